service: contact_lens_teach_visit
description: Book a contact lens trial with an optician
slots:
  wearer: {descriptions: Who is trying lenses; patient name, kind: person, examples: Kit Mallory; Sana; Mr Oduya}
  optician: {descriptions: Optician they will see; practitioner, kind: person, examples: Mrs Rahman; Joel; Dr Weir}
  store: {descriptions: Branch attended; which shop, examples: Bridge Street; the Arndale; Westfield; Market Place; Kingston; the Galleries; North End; Castle Mall}
  trial_day: {descriptions: Day of the first appointment; trial date, type: date, examples: Monday; 6 May; tomorrow}
  trial_time: {descriptions: Time of the first appointment; trial time, type: time, examples: 9:50; three; 5.20pm}
  follow_up_day: {descriptions: Day of the check afterwards; follow-up date, type: date, examples: 20 May; the 27th; Friday week}
  wearer_age: {descriptions: Age of the patient; years old, kind: age, examples: 14; thirty; 58}
  lens_type: {descriptions: How often lenses are replaced; kind of lens, choices: daily; fortnightly; monthly}
  retinal_scan: {descriptions: Whether a 3D eye scan is added; add OCT scan, choices: True; False}
conversations:
  - |
    U: My son [Jude](wearer) is [thirteen](wearer_age) and has broken three pairs of glasses at rugby, so we'd like to try [dailies](lens_type=daily).
    A: [Amrit](optician) can see him at [Fore Street](store) at [4:10](trial_time), or [Mr Bayliss](optician) at [Quayside](store) at [5:30](trial_time).
    U: The earlier of the two, we can come straight from school. {optician=Amrit} {store=Fore Street} {trial_time=4:10}
  - |
    U: id like to try [monthlies](lens_type=monthly) on [wednesday](trial_day), im [Bex Harlow](wearer)
    A: Certainly. Would you like to add a 3D retinal scan for £15?
    U: had one in march so i'll sit this one out {retinal_scan=False}
  - |
    U: The 4th is out and so is the 5th, because I'm invigilating, so the trial had better be [the 8th](trial_day) and the check-up [the 22nd](follow_up_day), at [Church Square](store).
  - |
    U: Book me in for [Friday](trial_day) at [11:40](trial_time), with the follow-up on [17 June](follow_up_day).
    A: That's [Friday](trial_day) at [11:40](trial_time), and back again on [17 June](follow_up_day).
    U: Oh bother, I'm in Crete then. Lose the follow-up, but this Friday is still on. {follow_up_day=}
  - |
    U: I'm [Graham Petrie](wearer) and my daughter says I ought to try contacts.
    A: It's well worth a go. Which branch is most convenient for you?
    U: Do I really have to touch my own eyeball?
    A: Only lightly, and [Suzanne](optician) at [Mill Gate](store) is wonderful with nervous beginners.
    U: Hm. Thank you. I'll need to sit down and think about that.
  - |
    A: I have [Thursday](trial_day) at [8:45](trial_time) with [Ms Kovac](optician). Would that suit?
    U: I'm glad it's Ms Kovac, and I like an early start, but it has to be [Saturday](trial_day). {optician=Ms Kovac} {trial_time=8:45}
    A: She can do that. Shall I add the retinal scan?
    U: Can't hurt, can it? {retinal_scan=True}
  - |
    U: I'm playing Lady Bracknell in November and the director, who is about twenty-four, says they didn't have purple varifocals in 1895, and I've already walked into the piano twice without them. So it's [Maud Ellis](wearer), aged [sixty-six](wearer_age), and any optician will do. {optician=dontcare}
  - |
    U: can i get a trial of the [two weekly](lens_type=fortnightly) ones at [Southside](store)
    A: The only gap this week is [Tuesday](trial_day) at [2:15](trial_time).
    U: no can do, thats right in the middle of my shift
---
service: hot_tub_pump_callout
description: Book an engineer to repair a hot tub
slots:
  customer: {descriptions: Owner of the hot tub; customer name, kind: person, examples: Dawn Pickering; Mr Haq; Lee}
  engineer: {descriptions: Engineer who attends; technician, kind: person, examples: Scott; Marina; Jon Abel}
  tub_brand: {descriptions: Make of the tub; brand, examples: Jacuzzi; Hot Spring; Lay-Z-Spa; Sundance; Arctic Spas; Caldera; Wellis; Hydropool}
  trouble: {descriptions: What has gone wrong; fault, examples: not heating; leaking pump; weak jets; cloudy water; tripping fuse; blank display; noisy blower; cracked shell}
  error_code: {descriptions: Code shown on the panel; error message, kind: code, examples: FLO; E02; OH3}
  postcode: {descriptions: Postcode of the property; location, kind: postcode, examples: LA23 1AB; TR7 2QP; NR25 6DE}
  visit_day: {descriptions: Day of the call-out; visit date, type: date, examples: Thursday; 12 August; tomorrow}
  callout_fee: {descriptions: Call-out price accepted; charge, type: amount, examples: £75; £120; £99}
  drain_refill: {descriptions: Whether a drain and refill is added; water change, choices: True; False}
  consumables: {descriptions: Supplies the engineer brings; products to add, list: true, examples: filter; chlorine; test strips; headrest; cover lifter; pipe flush; bromine tablets; defoamer}
conversations:
  - |
    U: Our [Marquis](tub_brand) is [stone cold](trouble) and showing [HTR1](error_code), and we've guests checking in on Friday.
    A: [Tyler](engineer) can come on [Wednesday](visit_day) for [£135](callout_fee), or [Nadia](engineer) on [Saturday](visit_day) for [£85](callout_fee).
    U: Well, it'll have to be the first, won't it? {engineer=Tyler} {visit_day=Wednesday} {callout_fee=£135}
  - |
    U: got a [dripping valve](trouble) on a [Coleman](tub_brand) at [YO62 5LG](postcode)
    A: We can sort that. Would you like a drain and refill, and a [new filter](consumables)?
    U: i'll take the filter but im not paying someone to hold a hose {consumables=new filter} {drain_refill=False}
  - |
    U: Please don't come on Monday, it's changeover, or on Tuesday, when the cleaner's off. [Thursday week](visit_day) is fine, and it's [Paula Renshaw](customer) at [EX33 1HH](postcode).
  - |
    U: The [jets keep cutting out](trouble) and I think it said [E14](error_code). Could you come on [the 9th](visit_day)?
    A: Yes, I've logged [E14](error_code) and booked you for [the 9th](visit_day).
    U: Actually that was the dishwasher's code, so strike it. The ninth's still fine. {error_code=}
  - |
    U: My tub is [making a screeching noise](trouble), and I'm [Vic Amato](customer).
    A: That sounds like a bearing. Is there a code on the display?
    U: I switched it off at the wall and ran away, to be honest.
  - |
    U: what should i be putting in the water, ive only just moved in
    A: Most owners use [chlorine granules](consumables) and [pH minus](consumables) once a week.
    U: ah brill thanks, i'll see what they left in the shed
  - |
    A: [Rob](engineer) could call on [Friday](visit_day) for [£90](callout_fee), and change the water while he's there.
    U: Friday, ninety quid and fresh water are all fine, but could it be [Hannah](engineer)? She knows where the stopcock is. {visit_day=Friday} {callout_fee=£90} {drain_refill=True}
  - |
    U: So my nephew had his eighteenth here on the 2nd while we were in Madeira, and I'm told there were only eight of them, although I've found fourteen shoes and an entire bottle of bubble bath. It's a [Vita Spa](tub_brand) with a [seized pump](trouble), and bring some [anti-foam](consumables).
---
service: clay_shooting_first_lesson
description: Book an archery or clay shooting lesson
slots:
  lead_guest: {descriptions: Who is booking; lead name, kind: person, examples: Fiona Gault; Mr Mensah; Ollie}
  instructor: {descriptions: Instructor for the lesson; coach, kind: person, examples: Angus; Di; Mr Purdey}
  discipline: {descriptions: Which sport is taught; activity, choices: archery; clays; air rifle}
  date: {descriptions: Day of the lesson; lesson date, type: date, examples: Saturday; 13 September; the 2nd}
  time: {descriptions: Time of the lesson; start time, type: time, examples: 10am; 1:30; three}
  people: {descriptions: Number taking part; group size, type: integer, examples: 2; six; 12}
  shots_each: {descriptions: Number of shots per person; targets each, type: integer, examples: 25; fifty; 40}
  price_pp: {descriptions: Price per person accepted; cost each, type: amount, examples: £39; £65; £80}
  bacon_rolls: {descriptions: Whether breakfast rolls are added; add refreshments, choices: True; False}
  trophy: {descriptions: Whether a trophy is provided for the winner; add a prize, choices: True; False}
conversations:
  - |
    U: There are [nine](people) of us on a stag do, and we'd like to try [clays](discipline) on [Saturday](date).
    A: [Hamish](instructor) has [9:00](time) at [£45](price_pp) a head, and [Morven](instructor) has [1:00](time) at [£55](price_pp).
    U: Given the night before, definitely the later. {instructor=Morven} {time=1:00} {price_pp=£55}
    A: Very wise. Can I add bacon rolls and a trophy for the winner?
    U: Rolls, God yes. No cup, or we'll never hear the end of it. {bacon_rolls=True} {trophy=False}
  - |
    U: [two](people) of us for [bows and arrows](discipline=archery), [thirty](shots_each) shots each
    A: For £8 more you could have [sixty](shots_each) each. Would you like to?
    U: my arms would drop off, so no ta
  - |
    U: We'd said the 6th, but half the team's at a conference, and ten o'clock clashes with stand-up. Make it [the 13th](date) at [half eleven](time) for [fourteen](people), under [Nia Probert](lead_guest).
  - |
    U: Please book [air rifles](discipline=air rifle) for [five](people) on [28 May](date) at [2pm](time).
    A: That's [five](people) people on [28 May](date) at [2pm](time).
    U: Two of them have just gone wobbly on me, so scrub the head count. Date and time are set in stone. {people=}
  - |
    U: I'd like to book [clay pigeons](discipline=clays) as a retirement present, my name's [Jill Sharp](lead_guest).
    A: What a good idea. Which day did you have in mind?
    U: They don't use real pigeons at any point, do they?
  - |
    U: is it true one of your coaches went to the olympics
    A: Yes, [Rhona](instructor) did, and lessons with her are [£120](price_pp).
    U: wow, cheers, just wanted to check dad wasnt making it up
  - |
    A: I could give you [Sunday](date) at [11:00](time) with [Fergus](instructor), with [fifty](shots_each) shots each.
    U: Lovely, apart from the fifty. [Twenty-five](shots_each) is plenty for beginners. {date=Sunday} {time=11:00} {instructor=Fergus}
  - |
    U: My only experience is a fairground in Rhyl in 1989, where I aimed at a duck and won a goldfish belonging to the next stall, and he lived eleven years and was called Bryan. So, [archery](discipline) for [three](people), on [Father's Day](date), and [we'll want a trophy](trophy=True).
---
service: inflatable_castle_garden_hire
description: Hire a bouncy castle for a party
slots:
  parent_name: {descriptions: Adult making the booking; hirer, kind: person, examples: Stacey Bloom; Mr Idowu; Raj}
  birthday_child: {descriptions: Child the party is for; birthday child's name, kind: first_name, examples: Poppy; Zayn; Archie}
  turning: {descriptions: Age the child will be; birthday age, kind: age, examples: 4; six; 9}
  kids: {descriptions: Number of children coming; head count, type: integer, examples: 12; twenty; 8}
  castle: {descriptions: Inflatable chosen; castle theme, examples: Jungle Run; Princess Palace; Pirate Ship; Dino Den; Disco Dome; Unicorn; Space Rocket; Mega Slide}
  party_date: {descriptions: Day of the party; hire date, type: date, examples: Saturday; 19 July; the 3rd}
  set_up_time: {descriptions: Time it is put up; delivery time, type: time, examples: 9am; 11:30; noon}
  collect_time: {descriptions: Time it is taken away; collection time, type: time, examples: 5pm; 6:30; seven}
  price: {descriptions: Hire price accepted; cost, type: amount, examples: £70; £110; £145}
  surface: {descriptions: What it stands on; ground type, choices: grass; concrete; indoors}
  party_extras: {descriptions: Other items hired; add-ons, list: true, examples: ball pit; bubble machine; candy floss; soft play; speaker; giant Jenga; rain cover; generator}
conversations:
  - |
    U: [Esme](birthday_child) is turning [five](turning) on the 9th, but the party's on [the 11th](party_date), with [fifteen](kids) children.
    A: I have [Fairy Glade](castle) at [£75](price) or [Under the Sea](castle) at [£95](price).
    U: She's mermaid mad, so the second. {castle=Under the Sea} {price=£95}
    A: Lovely. How about a [popcorn cart](party_extras) or a [bubble blower](party_extras)?
    U: Bubbles, fine. I'm not picking popcorn out of the lawn until October. {party_extras=bubble blower}
  - |
    U: want the [Superhero](castle) on [sunday](party_date), its going on the [patio](surface=concrete)
    A: For £40 more you could have the [Assault Course](castle) instead. Interested?
    U: you havent seen the size of my patio
  - |
    U: Eight is far too early for the neighbours, so put it up at [ten](set_up_time), and don't come at four as we'll be doing the cake, come at [half five](collect_time). I'm [Gail Okoro](parent_name).
  - |
    U: It's the [Safari](castle) in the [village hall](surface=indoors), up at [12:30](set_up_time) and down at [4:30](collect_time).
    A: So we'll set up at [12:30](set_up_time) and collect at [4:30](collect_time).
    U: I need to check when the hall's booked until, so leave the collection open. Half twelve stands. {collect_time=}
  - |
    U: I'd like a castle on the [lawn](surface=grass) for my boy [Kian](birthday_child), who'll be [7](turning).
    A: How lovely. How many children are you expecting?
    U: He's been inviting people in the street, so who can say.
  - |
    U: do you have any that grown ups are allowed on? asking for a friend
    A: Adults can use the [Big Top](castle), which is [£160](price) for the day.
    U: my friend will be thrilled, thanks
  - |
    A: We could bring [Monster Truck](castle) on [Saturday](party_date) at [7:45](set_up_time).
    U: Right castle, right day, but nobody will be dressed at that hour. {castle=Monster Truck} {party_date=Saturday}
    A: We could also do [9:30](set_up_time) or [11:15](set_up_time).
    U: The first of those will be okay. {set_up_time=9:30}
  - |
    U: Last year we had a magician called Mr Twizzle who lost his rabbit behind our boiler and stayed until nine at night with a torch, so this time it's just the [Rainbow](castle) and a [ball pool](party_extras) for [ten](kids) children, on [21 June](party_date).
---
service: lakeside_seaplane_hops
description: Book a seat on a seaplane flight
slots:
  flyer: {descriptions: Lead passenger; name on the booking, kind: person, examples: Joan Tremblay; Eli; Mr Nakamura}
  pilot: {descriptions: Pilot flying the trip; captain, kind: person, examples: Captain Roy; Marie; Hank Olsen}
  depart_from: {descriptions: Dock the flight leaves from; origin, kind: city, examples: Vancouver; Nanaimo; Seattle}
  fly_to: {descriptions: Where the flight lands; destination, kind: city, examples: Victoria; Tofino; Whistler}
  flight_date: {descriptions: Day of the flight; travel date, type: date, examples: Friday; July 8; the 30th}
  takeoff: {descriptions: Time of departure; flight time, type: time, examples: 7:40; 2 PM; noon}
  airfare: {descriptions: Fare accepted; ticket price, type: amount, examples: $149; $220; $95}
  seats: {descriptions: Number of seats; passengers, choices: 1; 2; 3; 4}
  copilot_seat: {descriptions: Whether the front seat upgrade is bought; sit beside the pilot, choices: True; False}
  refundable: {descriptions: Whether the fare is refundable; cancellation protection, choices: True; False}
conversations:
  - |
    U: I need [two](seats=2) seats from [Richmond](depart_from) to [Sechelt](fly_to) on [Thursday](flight_date).
    A: There's an [8:20](takeoff) at [$135](airfare) and a [4:50](takeoff) at [$112](airfare).
    U: Let's do the earlier so we get the whole day. {takeoff=8:20} {airfare=$135}
    A: Great. Would you like to make that refundable for $20?
    U: Eh, I'll roll the dice. {refundable=False}
  - |
    U: [one](seats=1) seat to [Comox](fly_to) for [Dale Fortin](flyer) please
    A: Sure. Do you want the seat beside the pilot, and cancellation protection?
    U: oh heck yes to sitting up front, hard pass on the other {copilot_seat=True} {refundable=False}
  - |
    U: Monday's fogged in from what I hear, and Tuesday I'm in surgery all day, so get me on the [6:15](takeoff) on [Wednesday](flight_date), to [Ganges](fly_to) out of [Victoria](depart_from).
  - |
    U: This is [Anita Gill](flyer), for the [noon](takeoff) flight to [Powell River](fly_to) on [August 3](flight_date).
    A: You're down for [noon](takeoff) on [August 3](flight_date), to [Powell River](fly_to).
    U: Sorry, can you back out the date? My client's waffling. It'll be the noon one whichever day it is. {flight_date=}
  - |
    U: We'd like to fly to [Friday Harbor](fly_to) for our anniversary.
    A: Congratulations. What time of day would you like to leave?
    U: Honey, what time do we want to, oh, he's gone out to the garage.
  - |
    U: Who was flying that little yellow plane I saw come in this morning?
    A: That was [Captain Birch](pilot), on the [9:10](takeoff) from [Kenmore](depart_from).
    U: Thanks, my grandson waved and he waved right back.
  - |
    A: I have [Saturday](flight_date) with [Noelle](pilot) for [$180](airfare), or [Sunday](flight_date) with [Gord](pilot) for [$155](airfare).
    U: I'll take the second one, but it's [three](seats=3) of us now, not two. {flight_date=Sunday} {pilot=Gord} {airfare=$155}
  - |
    U: we sat in the ferry lineup for five hours on the july long weekend with two kids and a wet labrador and missed the 3 o'clock by one car, so never again, [four](seats=4) seats to [Nanaimo](fly_to), any time is fine, and [make it refundable](refundable=True) {takeoff=dontcare}
---
service: craft_keg_cellar_supply
description: Order kegs of beer for a pub or event
slots:
  venue_name: {descriptions: Pub or business ordering; account, kind: company, examples: The Red Lion; Harbour Social; Oakfield Rugby Club}
  orderer: {descriptions: Who is placing the order; caller's name, kind: person, examples: Mick Doyle; Shaz; Ms Lowry}
  cellar_contact: {descriptions: Who meets the dray; person taking the delivery, kind: person, examples: Benny; Aga; Tom Frost}
  beer: {descriptions: Beer ordered; product, examples: Hazy Jane; best bitter; oatmeal stout; Pilsner; Golden Hop; session IPA; dark mild; Amber Fox}
  kegs: {descriptions: Number of kegs to deliver; quantity, type: integer, examples: 2; six; 10}
  keg_litres: {descriptions: Size of each keg in litres; keg size, choices: 20; 30; 50}
  dray_day: {descriptions: Day of delivery; delivery date, type: date, examples: Tuesday; the 17th; tomorrow}
  dray_time: {descriptions: Time of delivery; drop time, type: time, examples: 7am; 10:30; two}
  keg_price: {descriptions: Price per keg accepted; unit cost, type: amount, examples: £88; £120; £145}
  line_clean: {descriptions: Whether the beer lines are cleaned too; add line cleaning, choices: True; False}
conversations:
  - |
    U: It's [Lorraine](orderer) at [The Ship](venue_name), I need [four](kegs) kegs of something pale for the weekend.
    A: We've [Citra Sunrise](beer) at [£128](keg_price) or [Plain Sailing](beer) at [£96](keg_price).
    U: My lot won't pay six quid a pint, so the second. {beer=Plain Sailing} {keg_price=£96}
  - |
    U: [3](kegs) of the [porter](beer) in [thirties](keg_litres=30) please
    A: If you take [five](kegs) we'll clean your lines for half price. How about it?
    U: no room in the cellar pal, and i did the lines sunday {line_clean=False}
  - |
    U: You can't come at eight, the road's shut for the market, and Thursday I'm at the cash and carry. Do [Wednesday](dray_day) at [half six](dray_time), and [Ferg](cellar_contact) will open the hatch.
  - |
    U: Send [six](kegs) of [Old Tom](beer) on [Friday](dray_day), and ask for [Marnie](cellar_contact).
    A: That's [six](kegs) of [Old Tom](beer) on [Friday](dray_day), with [Marnie](cellar_contact) meeting us.
    U: Ah, Marnie's just handed her notice in, so take her name off. The order itself is unchanged. {cellar_contact=}
  - |
    U: We're having a do at [Thornby Cricket Club](venue_name) and we'd like your [summer ale](beer).
    A: Gladly. How many kegs will you be needing?
    U: Depends whether we win, really.
  - |
    U: whats shifting well for everyone else at the minute
    A: [Mango Sour](beer) is flying out, at [£140](keg_price) for a [thirty](keg_litres=30) litre keg.
    U: takes all sorts. ta for that
  - |
    A: Your standing order is [eight](kegs) kegs of [Helles](beer) on [Monday](dray_day). Shall I put it through?
    U: Same beer, same number, but Monday's the bank holiday so [Tuesday](dray_day). {kegs=eight} {beer=Helles}
    A: No problem. The dray can do [7:30](dray_time) or [11:00](dray_time), and your lines are due a clean.
    U: The later one, and aye, you'd best do them. {dray_time=11:00} {line_clean=True}
  - |
    U: We had forty morris men in on the 1st with no warning whatsoever, and they drank us dry by three and one of them's left a hobby horse in the gents. So that's [seven](kegs) [fifties](keg_litres=50) of [Ploughman's Bitter](beer) for [The Plough](venue_name), any day you can. {dray_day=dontcare}
---
service: sewing_machine_timing_repair
description: Book a sewing machine in for repair
slots:
  owner_name: {descriptions: Whose machine it is; customer, kind: person, examples: Beryl Cox; Anjali; Mr Toms}
  repairer: {descriptions: Who will mend it; mechanic, kind: person, examples: Mr Singh; Olive; Des Hart}
  machine: {descriptions: Make or model; sewing machine, examples: Janome; Bernina 1008; Singer 201; Brother overlocker; Pfaff; Juki; Elna Lotus; Husqvarna Viking}
  complaint: {descriptions: What it is doing wrong; fault, examples: skipping stitches; jammed bobbin; snapping thread; dead pedal; burning smell; stuck in reverse; bad tension; breaking needles}
  hand_in: {descriptions: Day it is brought in; drop-off date, type: date, examples: Tuesday; 7 January; today}
  wanted_back: {descriptions: Day it is to be ready; collection date, type: date, examples: Saturday; the 21st; 2 February}
  repair_cost: {descriptions: Price accepted; agreed charge, type: amount, examples: £49; £85; £110}
  loan_machine: {descriptions: Whether a machine is lent meanwhile; courtesy machine, choices: True; False}
  scissor_sharpening: {descriptions: Whether scissors are sharpened too; add sharpening, choices: True; False}
conversations:
  - |
    U: My [Frister Rossmann](machine) is [chewing up the fabric](complaint), and I've three bridesmaids' dresses to finish.
    A: [Wilma](repairer) can have it ready on [Friday](wanted_back) for [£90](repair_cost), or [Mr Oakes](repairer) on [the 26th](wanted_back) for [£60](repair_cost).
    U: The sooner one, please, or they'll be going up the aisle in pins. {repairer=Wilma} {wanted_back=Friday} {repair_cost=£90}
  - |
    U: bringing my [Toyota](machine) in [tomorrow](hand_in), its got a [wobbly needle bar](complaint)
    A: Would you like to borrow a machine meanwhile, and have your scissors sharpened?
    U: ive got four others, dont tell my husband. scissors would be great tho {loan_machine=False} {scissor_sharpening=True}
  - |
    U: Wednesday is quilting and on Thursday there's no bus, so I'll bring it on [Friday](hand_in) and fetch it on [the 14th](wanted_back). The name is [Mrs Pargeter](owner_name).
  - |
    U: I'll drop the [Necchi](machine) in on [Monday](hand_in) for [Clive](repairer) to look at, and collect on [the 10th](wanted_back).
    A: That's in on [Monday](hand_in) and ready on [the 10th](wanted_back), with [Clive](repairer).
    U: My lift has fallen through, so cross off the drop-off day. I do still need it for the tenth. {hand_in=}
  - |
    U: I'm [Toby Vance](owner_name) and I've got a [Jones](machine) that isn't right.
    A: We'll have a look. What exactly is it doing?
    U: It's easier if I just show you, I don't know any of the words.
  - |
    U: Are the old black hand-crank ones worth having serviced, generally?
    A: Very much so. A [Singer 99](machine) costs about [£55](repair_cost) and will outlive us all.
    U: That's nice to know, thank you. I've seen one in the hospice shop.
  - |
    A: The [timing fault](complaint) would be [£72](repair_cost), ready on [Thursday](wanted_back), and we can lend you a machine.
    U: Go ahead at that price, and I'd love the loan, but I can't collect until [the Monday after](wanted_back). {complaint=timing fault} {repair_cost=£72} {loan_machine=True}
    A: That's fine. Any scissors for us to sharpen?
    U: Not today, thanks, I've only just bought new. {scissor_sharpening=False}
  - |
    U: i volunteer with the panto and this year its forty mice and a dame who's six foot five, and somewhere around mouse thirty one i sewed straight over a zip, so its a [Babylock](machine) with a [bent looper](complaint) and i dont care who fixes it {repairer=dontcare}
---
service: voiceover_mic_technique_coaching
description: Book a voice coaching session
slots:
  student_name: {descriptions: Who is being coached; client, kind: person, examples: Lara Quinn; Deji; Mr Sandberg}
  voice_coach: {descriptions: Coach taking the session; teacher, kind: person, examples: Penelope; Marc Dunn; Yasmin}
  aim: {descriptions: What the session works on; goal, examples: audiobooks; commercials; an American accent; projection; podcast hosting; cartoon voices; a wedding speech; breath control}
  session_on: {descriptions: Day of the session; date, type: date, examples: Wednesday; 18 February; next Monday}
  session_at: {descriptions: Time of the session; start time, type: time, examples: 10:30; four; 7pm}
  session_length: {descriptions: How long the session lasts; duration, kind: duration, examples: an hour; 45 minutes; two hours}
  rate: {descriptions: Fee accepted; session price, type: amount, examples: £50; £95; $120}
  contact_email: {descriptions: Where scripts are sent; email, kind: email, examples: lara@example.com; deji.o@example.org; ms44@example.net}
  location: {descriptions: Where the session happens; in the booth or remote, choices: booth; remote}
  showreel: {descriptions: Whether a demo reel is produced; add showreel, choices: True; False}
conversations:
  - |
    U: I'd like [ninety minutes](session_length) on [documentary narration](aim), [in your studio](location=booth) if possible.
    A: [Rupert](voice_coach) is free on [Tuesday](session_on) for [£110](rate), and [Imelda](voice_coach) on [Friday](session_on) for [£85](rate).
    U: I'll plump for the latter. {voice_coach=Imelda} {session_on=Friday} {rate=£85}
    A: Excellent. Would you like us to produce a showreel too?
    U: Let me learn to walk first. {showreel=False}
  - |
    U: need help with a [best man speech](aim), [30 mins](session_length) [over video](location=remote) should do it
    A: We'd really recommend [a full hour](session_length). Shall I extend it?
    U: yeah ok you're probably right, its quite bad {session_length=a full hour}
  - |
    U: My voice is gravel at nine and gone by six, so [two thirty](session_at), and not tomorrow but [the day after tomorrow](session_on). Send the scripts to [h.bright@example.com](contact_email).
  - |
    U: I'm [Sol Adeyemi](student_name), and I'd like [Greta](voice_coach) on [the 15th](session_on) at [11](session_at).
    A: You're with [Greta](voice_coach) on [the 15th](session_on) at [11](session_at).
    U: I've just had a recall for that day. Keep me with Greta, but let the day and time both go. {session_on=} {session_at=}
  - |
    U: I want to work on [video game characters](aim), and I [do want a reel](showreel=True).
    A: Wonderful. Which email address should we send the scripts to?
    U: You won't put me on a mailing list, will you?
  - |
    U: is it right that one of your coaches is the voice of the tube announcements
    A: Nearly, [Celia](voice_coach) does the buses, and she teaches on [Thursday](session_on).
    U: ha, amazing, thank you. i hear her every morning
  - |
    A: May I suggest [two hours](session_length) in the [booth](location) with [Anders](voice_coach), at [3pm](session_at)?
    U: Anders at three for two hours is ideal, but I'm in Shetland, so it'll be [down the line](location=remote). {session_length=two hours} {voice_coach=Anders} {session_at=3pm}
  - |
    U: For thirty years I read out the platform alterations at Crewe, and a lady once wrote in from Stafford to say I'd made a two-hour delay sound like a bedtime story. So I thought I'd try [children's books](aim). I'm [Len Hartley](student_name), and [next Thursday](session_on) would suit.
---
services: inflatable_castle_garden_hire; craft_keg_cellar_supply
conversations:
  - |
    U: I'm [Jo Tranmer](inflatable_castle_garden_hire.parent_name), and I'd like the [Wild West](inflatable_castle_garden_hire.castle) castle on [5 July](inflatable_castle_garden_hire.party_date) for our street party.
    A: That's booked. For the adults we could bring [lager](craft_keg_cellar_supply.beer) at [£90](craft_keg_cellar_supply.keg_price) a keg or [cider](craft_keg_cellar_supply.beer) at [£80](craft_keg_cellar_supply.keg_price).
    U: Ooh, [two](craft_keg_cellar_supply.kegs) of the first, on the same day. {craft_keg_cellar_supply.beer=lager} {craft_keg_cellar_supply.keg_price=£90} {craft_keg_cellar_supply.dray_day=5 July} {craft_keg_cellar_supply.orderer=Jo Tranmer}
  - |
    U: [five](craft_keg_cellar_supply.kegs) kegs of [red ale](craft_keg_cellar_supply.beer) to [The Anchor](craft_keg_cellar_supply.venue_name) on [thursday](craft_keg_cellar_supply.dray_day) please
    A: Done. Would you like our [Pirate Cove](inflatable_castle_garden_hire.castle) castle for the beer garden, at [£85](inflatable_castle_garden_hire.price)?
    U: with my regulars? the insurers would faint
---
services: lakeside_seaplane_hops; clay_shooting_first_lesson
conversations:
  - |
    U: It's [Murray Scott](lakeside_seaplane_hops.flyer), I'd like to fly to [Inveraray](lakeside_seaplane_hops.fly_to) on [Friday](lakeside_seaplane_hops.flight_date) and have an [archery](clay_shooting_first_lesson.discipline) lesson there on [Sunday](clay_shooting_first_lesson.date). {clay_shooting_first_lesson.lead_guest=Murray Scott}
    A: The flight is at [10:05](lakeside_seaplane_hops.takeoff), and the lesson could be at [9:00](clay_shooting_first_lesson.time). Do those suit?
    U: The flight's spot on, but the lesson's too early, and come to that, take Sunday off until I've seen the forecast. {lakeside_seaplane_hops.takeoff=10:05} {clay_shooting_first_lesson.date=}
