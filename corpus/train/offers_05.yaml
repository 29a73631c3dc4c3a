service: travel_jab_nurse_clinic
description: Book travel vaccinations with a nurse
slots:
  patientName: {descriptions: Who is having the injections; patient, kind: person, examples: Holly Grant; Arjun; Mr Mbeki}
  nurseName: {descriptions: Nurse giving the injections; staff member, kind: person, examples: Sister Joy; Mark; Nurse Patel}
  country: {descriptions: Country being visited; destination, kind: country, examples: Kenya; Peru; Vietnam}
  vaccines: {descriptions: Vaccinations booked; jabs wanted, list: true, examples: typhoid; hepatitis A; rabies; yellow fever; tetanus; cholera; polio; meningitis}
  clinicDate: {descriptions: Day of the appointment; clinic visit date, type: date, examples: Monday; 8 July; the 13th}
  clinicTime: {descriptions: Time of the appointment; clinic visit time, type: time, examples: 9:20; five; 12.40}
  flyDate: {descriptions: Day the patient leaves on the trip; departure date, type: date, examples: 2 September; the 30th; Boxing Day}
  age: {descriptions: Age of the patient; years old, kind: age, examples: 19; sixty; 7}
  malariaTablets: {descriptions: Whether malaria tablets are supplied; add antimalarials, choices: True; False}
  certificate: {descriptions: Whether a vaccination certificate is issued; needs paperwork, choices: True; False}
conversations:
  - |
    U: I'm off to [Ghana](country) on [14 October](flyDate) and I've been told I need [yellow fever](vaccines).
    A: You do. We'd also suggest [typhoid](vaccines) and [rabies](vaccines), and a course of malaria tablets.
    U: I'll have the first of those and the tablets, but I don't plan on stroking any dogs. {vaccines=typhoid} {malariaTablets=True}
  - |
    U: its [Cleo Barnes](patientName), [22](age), going to [Cambodia](country), when can you see me
    A: [Nurse Adams](nurseName) has [8:40](clinicTime) on [Tuesday](clinicDate), and [Tobias](nurseName) has [5:10](clinicTime) on [Wednesday](clinicDate).
    U: second please, i cant face needles before breakfast {nurseName=Tobias} {clinicTime=5:10} {clinicDate=Wednesday}
  - |
    U: We fly on [the 28th](flyDate), so the 27th is obviously too late, and this Friday I'm in court all day. Could my [hep B](vaccines) be done on [the 6th](clinicDate) at [lunchtime](clinicTime)?
  - |
    U: Book my son [Rohan](patientName) for [3 June](clinicDate), we go to [Nepal](country) on [1 August](flyDate).
    A: That's an appointment on [3 June](clinicDate), ahead of travel on [1 August](flyDate).
    U: The airline's just cancelled on us, so clear the departure. We'll still come in for the jabs as arranged. {flyDate=}
  - |
    U: I'm going on a cruise and I think I need a [diphtheria booster](vaccines).
    A: We can certainly do that. Which country will you be visiting?
    U: My wife's keeping it as a surprise, which I now see is a problem.
  - |
    U: What would a person need for somewhere like Bolivia? It's only a daydream at this stage.
    A: For [Bolivia](country) we usually advise [hepatitis A](vaccines) and [tetanus](vaccines).
    U: Thanks ever so much, I'll start saving.
  - |
    A: I can fit you in on [Thursday](clinicDate) at [3:20](clinicTime) with [Gloria](nurseName).
    U: Gloria's lovely and Thursday's fine, but that's bang on school pick-up. {nurseName=Gloria} {clinicDate=Thursday}
    A: She could do [1:40](clinicTime) instead. Will you want a certificate, for £10?
    U: That's better. And I shan't bother with the bit of paper. {clinicTime=1:40} {certificate=False}
  - |
    U: I fainted at my BCG in 1985, straight into a trolley, and the whole of 3B saw, and Karen Mills still brings it up at reunions. So I'd like [Sister Anne](nurseName), who I hear is gentle. I'm [Neville Short](patientName), [fifty-four](age), bound for [Uganda](country).
  - |
    U: need [japanese encephalitis](vaccines) for [Laos](country) and [proof for the visa](certificate=True)
    A: Of course. Can we supply your malaria tablets as well?
    U: already sorted those online ta {malariaTablets=False}
---
service: gutter_and_fascia_mending
description: Book a roofer to mend gutters
slots:
  resident: {descriptions: Customer's name; who is booking, kind: person, examples: Moira Dean; Mr Yilmaz; Chris}
  roofer: {descriptions: Tradesperson attending; who does the work, kind: person, examples: Big Al; Tash; Connor Reilly}
  defect: {descriptions: What is wrong; repair needed, examples: leaking joint; blocked downpipe; sagging gutter; rotten fascia; missing bracket; cracked hopper; loose soffit; overflowing corner}
  property: {descriptions: Address where the work is done; job address, kind: address, examples: 11 Ash Grove; 4 The Green; 58 Station Road}
  billing_address: {descriptions: Where the invoice is sent; billing address, kind: address, examples: 9 Regent Place; 210 London Road; 3 Abbey Mews}
  job_day: {descriptions: Day of the work; visit date, type: date, examples: Friday; 20 October; tomorrow}
  agreed_price: {descriptions: Price accepted; quote, type: amount, examples: £80; £145; £260}
  storeys: {descriptions: Height of the building; number of floors, choices: 1; 2; 3}
  leaf_guards: {descriptions: Whether leaf guards are fitted; add gutter mesh, choices: True; False}
  moss_removal: {descriptions: Whether the roof is cleared of moss; add roof scrape, choices: True; False}
conversations:
  - |
    U: There's a [split downpipe](defect) on my [bungalow](storeys=1) at [6 Larch Close](property).
    A: We can fix that. While the ladder's up, would you like leaf guards or the moss taken off?
    U: I'm quite fond of the moss, actually, but the guards sound sensible. {leaf_guards=True} {moss_removal=False}
  - |
    U: ive got a [dripping elbow](defect) right over the front door, how soon can you come
    A: [Darren](roofer) can come on [the 15th](job_day) for [£70](agreed_price), or [Mo](roofer) on [the 4th](job_day) for [£95](agreed_price).
    U: earlier one, the postman's complaining {roofer=Mo} {job_day=the 4th} {agreed_price=£95}
  - |
    U: I'm the landlord, [Mr Castellan](resident), so the work's at [31 Cobden Street](property) but the bill comes to [Holly Lodge](billing_address). The tenants say no to Monday and no to Wednesday, which leaves [Thursday](job_day).
  - |
    U: The job's at [17 Marine Parade](property), and send the invoice to [2 Priory Gardens](billing_address).
    A: So that's work at [17 Marine Parade](property), invoiced to [2 Priory Gardens](billing_address).
    U: Hmm, I'll have moved by then, so take out the invoice address. The job's where I said. {billing_address=}
  - |
    U: My name's [Sylvia Roe](resident) and I've a [gutter hanging off](defect) at the back.
    A: I'm sorry to hear it. How many storeys does the house have?
    U: Does a loft conversion count, or not really?
  - |
    U: What did you charge them at number 40? I saw your van there.
    A: That was [£180](agreed_price) for [new brackets](defect), and [Lenny](roofer) did it in a morning.
    U: Righto, thanks. Just being a nosy neighbour.
  - |
    A: [Fraser](roofer) can do it on [Tuesday](job_day) for [£120](agreed_price), and he'd recommend scraping the moss too.
    U: Fraser and the price are fine, and go on, do the moss. Tuesday I'm at the hospital, though. {roofer=Fraser} {agreed_price=£120} {moss_removal=True}
    A: Would [Saturday](job_day) be any better for you?
    U: Can't see why not. {job_day=Saturday}
  - |
    U: We had starlings in there from April, five chicks, and my granddaughter Evie named every one, so we weren't allowed to touch it until they'd gone, which they did on the 9th. Now there's a [chewed fascia](defect) on a [three](storeys=3) storey house, and anyone you've got will do. {roofer=dontcare}
  - |
    U: can you clear a [clogged outlet](defect) at [73 Moor Lane](property) on [monday](job_day)
    A: Yes we can. Leaf guards would stop it happening again, for £6 a metre.
    U: they're chopping the tree down next month so save your breath {leaf_guards=False}
---
service: junior_chess_coaching_club
description: Book chess coaching for a child
slots:
  child: {descriptions: Name of the child; pupil, kind: first_name, examples: Anya; Joseph; Wei}
  parent: {descriptions: Parent making the booking; guardian's name, kind: person, examples: Olga Marin; Mr Desai; Kate}
  coach: {descriptions: Chess coach; trainer, kind: person, examples: Mr Tal; Irina; Sam Cohen}
  child_age: {descriptions: How old the child is; age, kind: age, examples: 7; ten; 13}
  rating: {descriptions: Child's current chess rating; Elo, type: integer, examples: 850; 1200; 1475}
  topic: {descriptions: What the coaching covers; focus area, examples: openings; endgames; tactics; time management; the Sicilian; basic checkmates; pawn play; tournament prep}
  day: {descriptions: Day of the session; lesson date, type: date, examples: Saturday; 5 November; next Wednesday}
  time: {descriptions: Time of the session; lesson time, type: time, examples: 4pm; 10:30; half five}
  session_cost: {descriptions: Price per session accepted; fee, type: amount, examples: £20; $50; £35}
  group_size: {descriptions: Solo or shared coaching; class format, choices: solo; pair; squad}
  tournament_entry: {descriptions: Whether the child is entered in the club tournament; add competition entry, choices: True; False}
conversations:
  - |
    U: [Milo](child) is [nine](child_age), rated about [1050](rating), and he keeps throwing away won positions, so [endgames](topic) please.
    A: [Vera](coach) has [4:15](time) at [£30](session_cost), and [Mr Anand](coach) has [6:00](time) at [£42](session_cost).
    U: He's useless after tea, so the earlier slot. {coach=Vera} {time=4:15} {session_cost=£30}
  - |
    U: id like [Zara](child) to join the [squad](group_size) on [saturday](day), im [Nasreen Ali](parent)
    A: She's very welcome. Shall I enter her for the spring tournament as well?
    U: ooh bit soon for that i think {tournament_entry=False}
  - |
    U: Monday is Cubs, Tuesday is swimming and Thursday he's at his dad's, so [Friday](day), and [five](time) rather than four. He'd like to be [with one other child](group_size=pair).
  - |
    U: Please book [Hana](child) with [Boris](coach) on [the 12th](day) to work on [the French Defence](topic).
    A: That's [Hana](child) with [Boris](coach) on [the 12th](day), covering [the French Defence](topic).
    U: She says she's gone off the French. Leave the subject blank, everything else as it is. {topic=}
  - |
    U: My grandson [Teddy](child) would like some [one-to-one](group_size=solo) lessons.
    A: We'd be delighted. Do you know what his rating is?
    U: He beats me every Sunday, if that's any guide.
  - |
    U: who's your strongest coach, out of interest
    A: That's [Grandmaster Ilic](coach), who charges [£90](session_cost) and comes in on [Sunday](day).
    U: impressive, thanks for that
  - |
    A: I'd suggest [solo](group_size) sessions with [Nora](coach), at [11am](time) on [Sunday](day).
    U: Yes to Nora and yes to solo, but we're at church then. Could it be [2pm](time) the same day? {coach=Nora} {group_size=solo} {day=Sunday}
    A: It could. And would you like a tournament place too?
    U: He'd never forgive me if I said no. {tournament_entry=True}
  - |
    U: It all began when we were stuck at Schiphol for eleven hours and a Dutch gentleman of about eighty called Wim got out a pocket set, and she's not stopped since. Her name is [Orla](child), she's [twelve](child_age), and I'm [Fintan Walsh](parent).
  - |
    U: have you got anything for a [1400](rating) player who needs [calculation](topic)
    A: There's a place on [Wednesday](day) at [7pm](time) with [Dmitri](coach).
    U: hmm no, thats orchestra night
---
service: wedding_vintage_car_chauffeur
description: Hire a vintage car with a chauffeur
slots:
  client: {descriptions: Person making the booking; customer, kind: person, examples: Gemma Royle; Mr Anand; Pete}
  passenger: {descriptions: Who rides in the car; person collected, kind: person, examples: Lucy; Nana Jean; Sofia Marr}
  chauffeur: {descriptions: Driver of the car; chauffeur's name, kind: person, examples: Mr Hobbs; Clive; Yvonne}
  vehicle: {descriptions: Car chosen; which car, examples: Silver Cloud; Beauford; Jaguar Mark 2; Daimler; VW camper; Morris Minor; Bentley S1; Austin Princess}
  collect_from: {descriptions: Where the car picks up; starting point, examples: 5 Orchard Way; the Swan Hotel; my parents' house; Mill Cottage; the Travelodge; 40 Park Avenue; the farm; the salon}
  drive_to: {descriptions: Where the car goes; ceremony venue, examples: St Mary's; the town hall; Hedsor House; the registry office; the gurdwara; Tithe Barn; the synagogue; Kew Gardens}
  big_day: {descriptions: Date of the hire; wedding date, type: date, examples: 6 June; Saturday; the 21st}
  collect_at: {descriptions: Time the car arrives; pick-up time, type: time, examples: 12:30; one; 10.45}
  hire_fee: {descriptions: Price accepted; hire cost, type: amount, examples: £350; £495; £620}
  ribbons: {descriptions: Colour of the ribbons; car decoration, choices: ivory; pink; navy; none}
  champagne: {descriptions: Whether champagne is provided; add a bottle of fizz, choices: True; False}
conversations:
  - |
    U: I need a car on [19 July](big_day) to take my daughter [Phoebe](passenger) to [All Saints](drive_to).
    A: We have the [Armstrong Siddeley](vehicle) at [£380](hire_fee) or the [Phantom](vehicle) at [£650](hire_fee).
    U: It's only a mile, so the first will do perfectly well. {vehicle=Armstrong Siddeley} {hire_fee=£380}
    A: Of course. Would you like [ivory](ribbons) ribbons and champagne?
    U: Ribbons, naturally. No bubbles, she'd only spill it down the dress. {ribbons=ivory} {champagne=False}
  - |
    U: we want the [Citroën DS](vehicle) from [the Crown Inn](collect_from) to [Leeds Civic Hall](drive_to)
    A: Lovely. Shall we dress it with ribbons and chill some champagne for you?
    U: keep it plain, we're not ribbon people, but i wont say no to a drink {ribbons=none} {champagne=True}
  - |
    U: The service is at two, so half one is cutting it fine and noon is silly. Come to [Beech House](collect_from) at [ten past one](collect_at), and I'm [Ronald Ames](client).
  - |
    U: It's the [Riley](vehicle) on [2 May](big_day), picking up at [24 Vine Street](collect_from) at [11:15](collect_at).
    A: I have [24 Vine Street](collect_from) at [11:15](collect_at) on [2 May](big_day).
    U: I might be getting ready at my sister's instead, so take the address off. Quarter past eleven is right either way. {collect_from=}
  - |
    U: Hello, I'm [Tasha Cole](client) and I've fallen in love with your [pink Cadillac](vehicle).
    A: She is a beauty. What date is the wedding?
    U: Well, he hasn't technically asked me yet.
  - |
    U: Who was the nice driver who did my niece's wedding at Easter?
    A: That would have been [Mr Tibbs](chauffeur), in the [Wolseley](vehicle).
    U: That's it, thank you. I want to send him a card.
  - |
    A: The [Lagonda](vehicle) is free that day, with [Arthur](chauffeur) collecting at [midday](collect_at).
    U: We'll have the car and Arthur, but my mother's never been ready by midday in her life. Say [12:40](collect_at). {vehicle=Lagonda} {chauffeur=Arthur}
  - |
    U: My grandad drove one just like it for the Co-op in Wigan, funerals mostly, and he courted my gran in it on his Wednesdays off, so it's got to be the [Humber](vehicle). We're marrying at [Haigh Hall](drive_to) on [the last Saturday in September](big_day), with [dark blue](ribbons=navy) ribbons.
  - |
    U: what time would you pick me up for [St Bede's](drive_to)
    A: [Winnie](chauffeur) could come at [1:00](collect_at), or [Gerald](chauffeur) at [1:25](collect_at).
    U: the later, brides are meant to keep them waiting {chauffeur=Gerald} {collect_at=1:25}
---
service: desert_camp_overnight_trek
description: Book an overnight camel trek and camp
slots:
  traveller_name: {descriptions: Lead traveller; booking name, kind: person, examples: Anna Lind; Marco; Dr Owusu}
  guide_name: {descriptions: Guide who leads the trek; trek leader, kind: person, examples: Hassan; Brahim; Fatima}
  start_town: {descriptions: Town where the trip begins; starting point, kind: city, examples: Marrakesh; Fes; Agadir}
  end_town: {descriptions: Town where the trip ends; finishing point, kind: city, examples: Ouarzazate; Rabat; Tangier}
  leaving: {descriptions: Day the trip starts; departure date, type: date, examples: Monday; 3 April; the 17th}
  nights: {descriptions: Nights spent in camp; number of nights, choices: 1; 2; 3; 4}
  riders: {descriptions: How many people are going; number of travellers, type: integer, examples: 2; five; 3}
  price_each: {descriptions: Price per person accepted; cost each, type: amount, examples: €120; €260; $180}
  tent_type: {descriptions: Standard of tent; accommodation, choices: shared; private; luxury}
  activities: {descriptions: Optional activities added; extras, list: true, examples: sandboarding; quad biking; stargazing; drumming; bread making; fossil hunting; henna painting; sunrise yoga}
conversations:
  - |
    U: There are [three](riders) of us in [Fes](start_town), and we would like [two](nights=2) nights in the dunes.
    A: [Youssef](guide_name) leaves on [Tuesday](leaving) for [€190](price_each) each, and [Amina](guide_name) on [Friday](leaving) for [€170](price_each).
    U: We take the first one, because our flight is on Sunday. {guide_name=Youssef} {leaving=Tuesday} {price_each=€190}
  - |
    U: [one](nights=1) night in a [shared](tent_type) tent, for [Jonas Eck](traveller_name)
    A: For €60 more you could have a [luxury](tent_type) tent, and we also offer [dune buggies](activities) and [astronomy](activities).
    U: im a backpacker, the cheap tent is fine, but the stars thing yes {activities=astronomy}
  - |
    U: We can't leave on the 9th as we only land that night, and the 10th is my birthday dinner, so [the 11th](leaving), from [Marrakesh](start_town), finishing in [Meknes](end_town) and not back where we began.
  - |
    U: Please book us from [Zagora](start_town) to [Essaouira](end_town), leaving [6 March](leaving).
    A: That is [Zagora](start_town) to [Essaouira](end_town) on [6 March](leaving). Is it all correct?
    U: The start is correct, but please remove the end town, we are still discussing it. {end_town=}
  - |
    U: I'm [Bridie Nash](traveller_name) and I'd love a [private](tent_type) tent and some [sand skiing](activities).
    A: With pleasure. How many nights would you like to stay?
    U: Is it true that there are scorpions?
    A: Very few, and most guests happily stay [three](nights=3) nights.
    U: Very few. Right. Thank you for your honesty.
  - |
    A: I propose [four](nights=4) nights with [Omar](guide_name), starting from [Merzouga](start_town).
    U: Omar and Merzouga sound good, but my back will only stand [two](nights=2) nights of camel. {guide_name=Omar} {start_town=Merzouga}
    A: Of course. Would you like to add [a cooking class](activities)?
    U: I come on holiday to get away from that.
  - |
    U: When I was twenty I hitched from Algeciras with a Canadian called Doug and forty dollars, and we never got further than Chefchaouen, for reasons I won't go into. Now I'm going properly, [four](riders) of us, in the [fanciest tent you have](tent_type=luxury), on [20 October](leaving).
  - |
    U: we're [6](riders) people and want [quad bikes](activities) and [live music](activities), any guide is fine {guide_name=dontcare}
    A: There is space on [the 2nd](leaving) at [€210](price_each) each.
    U: cant make the 2nd, so hold off. and cross out the [quads](-activities=quad bikes) but the music stays
  - |
    U: When is the best time of year to do this, in your opinion?
    A: Around [15 November](leaving) is ideal, and prices fall to [€140](price_each).
    U: Great tip, thanks, maybe next year then.
---
service: farm_heating_oil_tanker
description: Order heating oil for a domestic tank
slots:
  account_holder: {descriptions: Name on the account; customer, kind: person, examples: Gwyn Rees; Mrs Platt; Tom Ardley}
  account_no: {descriptions: Customer account number; account reference, kind: code, examples: H20931; 774-102; OIL5568}
  gate_code: {descriptions: Code that opens the gate; entry code, kind: code, examples: 1966; 4402; C7291}
  litres: {descriptions: Amount of oil in litres; quantity, type: integer, examples: 500; 900; twelve hundred}
  tank_address: {descriptions: Where the tank is; delivery address, kind: address, examples: Pen y Bryn; 2 Church Cottages; Low Fold Farm}
  tanker_day: {descriptions: Day of delivery; delivery date, type: date, examples: Thursday; 9 January; tomorrow}
  total: {descriptions: Total price accepted; order cost, type: amount, examples: £340; £615; £802}
  grade: {descriptions: Grade of oil; fuel type, choices: standard; premium}
  tank_monitor: {descriptions: Whether a level monitor is fitted; add smart gauge, choices: True; False}
  payment: {descriptions: How the order is paid for; payment method, choices: card; direct debit; cash}
conversations:
  - |
    U: We're nearly on fumes at [Top Withens Farm](tank_address), so I need [700](litres) litres.
    A: It's [£520](total) if we come [tomorrow](tanker_day), or [£455](total) if you can wait until [the 14th](tanker_day).
    U: We'll put jumpers on and take the later. {total=£455} {tanker_day=the 14th}
  - |
    U: account [K4471](account_no), [five hundred](litres) of the [ordinary](grade=standard) please, gate's [2580](gate_code)
    A: Thanks. Can I interest you in [premium](grade) for £20 more, or a smart gauge for the tank?
    U: you try this every time love. i've got a stick, it works fine {tank_monitor=False}
  - |
    U: Don't send him on Wednesday, as we're moving cattle, or on Thursday, which is market. [Friday](tanker_day) is clear, it's [1000](litres) litres for [Huw Bevan](account_holder), and I'll pay the driver in [notes](payment=cash).
  - |
    U: My account is [88-3012](account_no) and the gate code is [7714](gate_code), for delivery on [Monday](tanker_day).
    A: I've noted account [88-3012](account_no) and gate code [7714](gate_code).
    U: Oh, they're changing the lock this weekend, so forget that code. The account number's good. {gate_code=}
  - |
    U: This is [Mrs Ainsley](account_holder) at [3 Mill Cottages](tank_address), I think we need some oil.
    A: Certainly, Mrs Ainsley. How many litres would you like?
    U: My late husband always saw to all that, you see.
    A: I understand. He generally ordered [600](litres) litres of [premium](grade).
    U: Then I'll have just what he had, dear. {litres=600} {grade=premium}
  - |
    U: whats the price like this week, im not ordering yet
    A: Today [500](litres) litres would come to [£329](total), which is slightly down.
    U: ok ta, i'll keep an eye on it
  - |
    A: We have a tanker in your village on [Tuesday](tanker_day). Shall we bring [900](litres) litres and charge your [card](payment)?
    U: Tuesday's grand and the card's fine, but it won't take more than [650](litres). {tanker_day=Tuesday} {payment=card}
    A: A smart gauge would tell you exactly. Shall the driver fit one?
    U: Ach, go on then. {tank_monitor=True}
  - |
    U: We ran out on Christmas Eve in 2010 with fourteen people staying and had to do the turkey on the barbecue in a foot of snow, and my sister Jan has never let it drop. So [eight hundred](litres) litres to [The Old Rectory](tank_address) please, any day at all. {tanker_day=dontcare}
  - |
    U: id like the [additive one](grade=premium), paying by [direct debit](payment)
    A: Fine. We could deliver on [the 20th](tanker_day) or [the 22nd](tanker_day).
    U: we're in tenerife for both of those unfortunately
---
service: robot_mower_winter_service
description: Book a lawnmower in for servicing or repair
slots:
  owner: {descriptions: Owner of the mower; customer name, kind: person, examples: Ken Bright; Dilys; Mr Sandoval}
  mechanic: {descriptions: Mechanic doing the work; technician, kind: person, examples: Trev; Annika; Joe Platt}
  mower: {descriptions: Make or model of mower; machine, examples: Husqvarna Automower; Honda Izy; Hayter Harrier; Flymo; Mountfield; Worx Landroid; John Deere ride-on; Bosch Indego}
  symptom: {descriptions: What is wrong with it; fault, examples: won't start; smoking; blunt blade; snapped pull cord; flat battery; loses signal; oil leak; wheel wobble}
  serial: {descriptions: Serial number of the mower; serial, kind: code, examples: HQ220418; 77-90312; MZB4410}
  in_day: {descriptions: Day the mower comes in; booking-in date, type: date, examples: Monday; 2 December; the 8th}
  out_day: {descriptions: Day the mower goes home; return date, type: date, examples: Friday; 1 March; the 22nd}
  bill: {descriptions: Price accepted; service cost, type: amount, examples: £65; £129; £210}
  service_level: {descriptions: Service package; level of service, choices: basic; full; gold}
  storage: {descriptions: Whether it is stored over winter; add winter storage, choices: True; False}
conversations:
  - |
    U: My [Robomow](mower) keeps [going round in circles](symptom), and I'd like it serviced as well.
    A: We do a [basic](service_level) at [£79](bill), a [full](service_level) at [£135](bill) and a [gold](service_level) at [£199](bill).
    U: Let's go down the middle. {service_level=full} {bill=£135}
    A: Good. Would you like us to store it until spring?
    U: It's got its own little house, so you're all right. {storage=False}
  - |
    U: [Atco](mower) with a [slipping clutch](symptom), serial [AT55102](serial), when can you take it
    A: [Norris](mechanic) has room on [Thursday](in_day), and [Bex](mechanic) on [the 30th](in_day).
    U: the first, grass is up to my knees {mechanic=Norris} {in_day=Thursday}
  - |
    U: I can't get it to you on Saturday since my son has the trailer, so it'll be [Tuesday](in_day), and I'd want it back on [the 16th](out_day), not the 18th, as it's open gardens on the 17th.
  - |
    U: It's [Audrey Keen](owner), bringing the [Stiga](mower) on [4 November](in_day) and having it back on [11 November](out_day).
    A: That's in on [4 November](in_day) and home on [11 November](out_day).
    U: Thinking about it, [hang on to it for the winter](storage=True) and scrap the return date. The fourth stands. {out_day=}
  - |
    U: I've got a [Gardena Sileno](mower) that's [not charging](symptom).
    A: We can look at that. Could you read me the serial number?
    U: It's under the hedge at the moment and it's pouring with rain.
  - |
    U: Is old Mr Gosling still with you? He used to do my father's.
    A: Yes, [Mr Gosling](mechanic) still comes in every [Friday](in_day).
    U: How marvellous, thank you. He must be getting on for eighty.
  - |
    A: I'd recommend the [gold](service_level) service, and we could take it in on [Wednesday](in_day).
    U: Wednesday suits, but it only cost ninety quid new, so [bog standard](service_level=basic) will do. {in_day=Wednesday}
  - |
    U: the kids call him Gerald and last june he escaped through the side gate and got as far as number 19 where he did half of mrs abbott's lawn before anyone noticed, anyway he's a [Segway Navimow](mower) with a [cracked bumper](symptom) and im [Lou Farrant](owner)
  - |
    U: I'd like the [full](service_level) service on my [Toro](mower), and I don't mind who does it. {mechanic=dontcare}
    A: We could have it back to you on [Monday](out_day) for [£110](bill).
    U: The money's fine, but nobody's home on Monday. {bill=£110}
---
service: sourdough_kitchen_workshop
description: Book a baking lesson at a cookery school
slots:
  attendee: {descriptions: Who is attending; student name, kind: person, examples: Mae Lin; Robert; Mrs Achterberg}
  baker: {descriptions: Baker teaching the lesson; tutor, kind: person, examples: Chef Remy; Ingrid; Paul Obi}
  workshop: {descriptions: Lesson chosen; workshop title, examples: Sourdough Basics; Croissant Day; Nordic Buns; Bagels; Rye and Spelt; Festive Breads; Focaccia; French Patisserie}
  workshop_date: {descriptions: Day of the lesson; class date, type: date, examples: Sunday; 15 February; the 9th}
  starts_at: {descriptions: Time the lesson starts; class time, type: time, examples: 9:30; two; 6pm}
  benches: {descriptions: Number of places; how many attending, choices: 1; 2; 3; 4}
  allergy: {descriptions: Allergy the school should know of; dietary need, examples: nuts; sesame; dairy; eggs; soya; mustard; shellfish; nuts and eggs}
  fee_each: {descriptions: Price per place accepted; class fee, type: amount, examples: £85; £140; $95}
  voucher_code: {descriptions: Gift voucher number; voucher, kind: code, examples: LOAF22; GV-80413; BAKE7Q}
  starter_kit: {descriptions: Whether the take-home kit is bought; add banneton and starter, choices: True; False}
  stay_for_lunch: {descriptions: Whether lunch is added; add the meal, choices: True; False}
conversations:
  - |
    U: I've got voucher [XM-4410](voucher_code) from my children and I'd like to use it on [Baguettes](workshop).
    A: It runs on [8 March](workshop_date) with [Thierry](baker) and on [12 April](workshop_date) with [Sunniva](baker).
    U: The later date, I think, when the roads are better. {workshop_date=12 April} {baker=Sunniva}
  - |
    U: [two](benches=2) places on [Cinnamon Swirls](workshop) pls, one of us is allergic to [almonds](allergy)
    A: Noted. Would you like to stay for lunch, and buy the take-home kit?
    U: lunch sounds lush, the kit would just sit in a cupboard with the pasta machine {stay_for_lunch=True} {starter_kit=False}
  - |
    U: I'd have loved the Saturday but I'm on nights, and the nine o'clock is beyond me, so put [Joy Adeleke](attendee) down for [Sunday](workshop_date) at [one thirty](starts_at).
  - |
    U: Book me on [Pretzels](workshop) on [the 24th](workshop_date), using voucher [GIFT903](voucher_code).
    A: That's [Pretzels](workshop) on [the 24th](workshop_date), paid with [GIFT903](voucher_code).
    U: Actually, take the voucher back off, I'll give it to my niece. I'm still coming on the day. {voucher_code=}
  - |
    U: I'm booking [Soda Bread](workshop) for my father-in-law, [Eamon Tighe](attendee).
    A: What a nice present. Does he have any allergies we should know about?
    U: I'd have to ask his wife, he just eats what he's given.
  - |
    U: which is the one everybody raves about on instagram
    A: That's [Laminated Doughs](workshop) with [Coco](baker), at [£165](fee_each) a place.
    U: ah ok thank youuu, one for payday maybe
  - |
    A: We have [three](benches=3) places left on [Wild Yeast](workshop), at [10am](starts_at) on [Friday](workshop_date).
    U: I'll take that class, day and time, but I only need [one](benches=1) of the places. {workshop=Wild Yeast} {starts_at=10am} {workshop_date=Friday}
    A: Certainly. Will you join us for lunch afterwards?
    U: After eating bread all morning? I think I'll cope without. {stay_for_lunch=False}
  - |
    U: I started a starter in March 2020 like everyone else and named him Clint Yeastwood, and he lived for six weeks until my flatmate Anna poured him down the sink. I'm ready to love again, so [First Loaf](workshop) for [Tim Sayer](attendee), [with the kit](starter_kit=True).
  - |
    U: Is there room on [Flatbreads](workshop) this [Thursday](workshop_date)?
    A: Yes, at [11:00](starts_at) for [£70](fee_each) or at [6:30](starts_at) for [£80](fee_each).
    U: The evening one. No, hang on, I'm off that day, so the other. {starts_at=11:00} {fee_each=£70}
---
services: desert_camp_overnight_trek; travel_jab_nurse_clinic
conversations:
  - |
    U: I'm [Carys Holt](desert_camp_overnight_trek.traveller_name), and I'd like the trek from [Agadir](desert_camp_overnight_trek.start_town) on [9 April](desert_camp_overnight_trek.leaving).
    A: That's booked. Our partner clinic can do your jabs on [2 March](travel_jab_nurse_clinic.clinicDate) with [Bola](travel_jab_nurse_clinic.nurseName) or [16 March](travel_jab_nurse_clinic.clinicDate) with [Stuart](travel_jab_nurse_clinic.nurseName).
    U: Best get it over with, so the earlier. I fly out on [7 April](travel_jab_nurse_clinic.flyDate). {travel_jab_nurse_clinic.clinicDate=2 March} {travel_jab_nurse_clinic.nurseName=Bola} {travel_jab_nurse_clinic.patientName=Carys Holt}
  - |
    U: i need [typhoid](travel_jab_nurse_clinic.vaccines) for [Morocco](travel_jab_nurse_clinic.country), can i come [friday](travel_jab_nurse_clinic.clinicDate)
    A: You can. While you're there, would you fancy a camel trek from [Fes](desert_camp_overnight_trek.start_town) for [€150](desert_camp_overnight_trek.price_each)?
    U: its a work trip sadly so i'll have to pass
---
services: gutter_and_fascia_mending; farm_heating_oil_tanker
conversations:
  - |
    U: It's [Meg Tulloch](gutter_and_fascia_mending.resident) at [Burnside Croft](gutter_and_fascia_mending.property), with a [broken gutter end](gutter_and_fascia_mending.defect).
    A: We can mend that on [Wednesday](gutter_and_fascia_mending.job_day), if that suits you.
    U: That'll do fine, and send [500](farm_heating_oil_tanker.litres) litres of oil to the same place the same day. {gutter_and_fascia_mending.job_day=Wednesday} {farm_heating_oil_tanker.tanker_day=Wednesday} {farm_heating_oil_tanker.tank_address=Burnside Croft} {farm_heating_oil_tanker.account_holder=Meg Tulloch}
    A: Both are booked, though the tanker and the van may not fit in your lane together.
    U: True enough. Leave the oil without a date for now, and the gutter stays as it is. {farm_heating_oil_tanker.tanker_day=}
