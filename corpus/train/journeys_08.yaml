service: prom_limousine_hire
description: Hire a limousine for a prom or celebration
slots:
  parent_name:
    descriptions: Adult making and paying for the booking; customer
    kind: person
    examples: Tracy Dunn; Mr Alvi; joanne pike
  star:
    descriptions: The young person whose occasion it is; guest of honour
    kind: first_name
    examples: Maisie; Jordan; Destiny
  limo:
    descriptions: The car wanted; vehicle
    examples: pink Hummer; Chrysler 300; Lincoln Town Car; Rolls Royce Phantom; party bus; Bentley
  first_pickup:
    descriptions: Address where the group is collected; pickup
    kind: address
    examples: 22 Fir Tree Avenue; 9 Coleridge Way; 140 Lake Street
  venue:
    descriptions: Where the event is held; drop-off
    examples: the Hilton; Oakwood Country Club; the Winter Gardens; Marriott Downtown; the racecourse; Crewe Hall
  event_date:
    descriptions: Date of the event; day
    type: date
    examples: 28 June; May 11; the last Friday of term
  collect_at:
    descriptions: Time the limousine comes to the house; pickup time
    type: time
    examples: 6pm; half five; 6:15
  arrive_at:
    descriptions: Time the group should reach the venue; arrival time
    type: time
    examples: 7pm; ten to seven; 7:30
  passengers:
    descriptions: Number riding in the limousine; group size
    choices: 2; 3; 4; 5; 6; 7; 8
  drinks:
    descriptions: Drinks to have on board; refreshments
    examples: Shloer; lemonade; sparkling cider; Coke and Fanta; mocktails; still water
  playlist:
    descriptions: Music to be played in the car; music
    examples: Taylor Swift; Afrobeats; ABBA; Drake; show tunes; K-pop
conversations:
  - |
    U: I'm [Donna Speight](parent_name), and my daughter [Paige](star) has set her heart on the [white Hummer](limo) for [3 July](event_date). There are [eight](passengers=8) girls, all 16, going to [Rudding Park](venue) from ours at [5 Holly Court](first_pickup).
  - |
    U: They need to pull up at [seven](arrive_at), but come at [quarter to six](collect_at) so there's time for photos.
    A: Of course. Would they like any particular drinks or music in the car?
    U: They'd love [Olivia Rodrigo](playlist) on, and some [Appletiser and Sprite](drinks) please.
    A: We'll have those ready. Whose big night is it?
    U: It's my stepson [Kai](star), and he's bringing his friend Hunter.
  - |
    U: my son [Darnell](star) wants something for [4](passengers=4) on [May 18](event_date), nothing pink he says
    A: I have a [black Escalade](limo) at $450 and a [silver Mercedes](limo) at $320.
    U: he's only graduating once, go with the expensive one {limo=black Escalade}
  - |
    U: Do your drivers have background checks? We used another company for Amy's prom in 2021 and he was 40 minutes late.
    A: They are all checked, and they arrive ten minutes early.
    U: Good, I'll see what the other mums think and let you know.
  - |
    A: Is there a particular car you'd like, and any music?
    U: Any car and any music, they'll be screaming too loudly to notice. It's [six](passengers=6) of them. {limo=dontcare} {playlist=dontcare}
  - |
    U: This is [Mr Rahimi](parent_name), I booked the [Bentley](limo) for [Leila](star) with [cherryade](drinks).
    A: Yes, I have the [Bentley](limo) with [cherryade](drinks) on board.
    U: Her mother has seen the dress and says no drinks at all. {drinks=}
  - |
    U: Please collect them from [18 Poplar Grove](first_pickup) at [6.20](collect_at) for [the Village Hotel](venue).
    A: That's [18 Poplar Grove](first_pickup) at [6.20](collect_at).
    U: They're all getting ready at Mia's now, so go to [41 Rowan Drive](first_pickup) instead.
  - |
    U: It's [Sandra Obeng](parent_name), what time is the car coming on [Friday](event_date)? The hairdresser's asking. {?collect_at}
    A: It's coming at [6.30](collect_at), to arrive at [7.15](arrive_at).
    U: The doors shut at ten past, so please get them there for [7](arrive_at).
  - |
    U: It was going to be seven but there's been a falling out, so [five](passengers=5) in the [stretch Lincoln](limo) to [the Pavilion](venue), with [Beyonce](playlist) playing.
---
service: boat_tow_assistance
description: Get a tow for a broken-down boat
slots:
  captain:
    descriptions: Person in charge of the boat; caller
    kind: person
    examples: Rick Moreno; jen olsen; Captain Lee
  shore_contact:
    descriptions: Somebody on land to keep informed; contact ashore
    kind: person
    examples: Patty Moreno; Dale; Mrs Olsen
  vessel_name:
    descriptions: Name painted on the boat; boat name
    examples: Reel Time; Miss Linda; Knot Working; Osprey; Wet Dog; Sally Ann
  vessel_make:
    descriptions: Builder or model of the boat; make
    examples: Boston Whaler; Sea Ray; Bayliner; Grady-White; Catalina; Chris-Craft
  length_ft:
    descriptions: Length of the boat in feet; length
    type: integer
    examples: 22; thirty one; 18
  trouble:
    descriptions: What has gone wrong; problem
    examples: out of fuel; aground; fouled prop; engine won't turn over; lost steering; overheating
  position:
    descriptions: Where the boat is now; location
    examples: Egmont Key; marker 14; the Skyway Bridge; Shell Island; Fisher's Point; the north jetty
  tow_to:
    descriptions: Where the boat should be towed; destination dock
    examples: Harborage Marina; the city ramp; Pier 66; Bayside Yard; Snug Harbor; the fuel dock
  aboard:
    descriptions: Number of people on the boat; persons aboard
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  anchored:
    descriptions: Whether the anchor is down; at anchor
    choices: True; False
conversations:
  - |
    U: This is [Walt Jessup](captain) on [Carol Lee](vessel_name), a [26](length_ft) foot [Robalo](vessel_make). We've [thrown a belt](trouble) off [Anclote Key](position) in 12 feet of water, with [four](aboard=4) aboard and the hook down. {anchored=True}
  - |
    U: We need to get back to [Turtle Cove Marina](tow_to), we're sitting by [the Dunedin causeway](position) with [dead batteries](trouble).
    A: We can be there in thirty minutes. Is your anchor down?
    U: No, we don't have one, so we're drifting a little. {anchored=False}
    A: Please put your life jackets on. How many people are aboard?
    U: It's [me and my two boys](aboard=3), they're 8 and 11.
  - |
    U: can you let my wife [Annie](shore_contact) know we're ok? boat's called [Maggie May](vessel_name) and i'm [Cal Dorsey](captain)
    A: Of course. The nearest dock is [Pelican Landing](tow_to), shall we take you there?
    U: no my trailer's at [Veterans Park ramp](tow_to) so it has to be there
  - |
    U: What does a tow cost if you're not a member? A guy at the dock said he paid $900 from Captiva.
    A: It's $300 an hour without membership, which costs $179 a year.
    U: Okay, I'll think about joining before we launch in the spring.
  - |
    A: Can you tell me what's wrong and what kind of boat it is?
    U: We're not out of gas, there's [a crab line round the propeller](trouble). She's a [Key West](vessel_make), [nineteen](length_ft) feet.
    A: Understood. Where would you like us to tow you?
    U: Anywhere with a dock, I really don't care at this point. {tow_to=dontcare}
  - |
    U: I'm [Luis Vega](captain) and we're [stuck on a sandbar](trouble), please call [Marisol Vega](shore_contact) for me.
    A: We're on our way, and I'll ring [Marisol Vega](shore_contact) now.
    U: Actually don't, she'll only panic, take her off there. {shore_contact=}
  - |
    U: There are [five](aboard=5) of us on [Happy Hours](vessel_name) near [marker 22](position).
    A: I have [five](aboard=5) people near [marker 22](position). Is that right?
    U: I just got the binoculars out and it's [marker 32](position), sorry.
  - |
    U: It's [Bree Tanner](captain) again on the [Sea Hunt](vessel_make), where did you say you're taking us? {?tow_to}
    A: It can be [Gulfport Marina](tow_to), which has a mechanic, or [Maximo Park](tow_to), which is closer.
    U: The one with the mechanic, since it's [blowing white smoke](trouble). {tow_to=Gulfport Marina}
  - |
    U: I'm [out here alone](aboard=1) on my [Hunter](vessel_make), [Patience](vessel_name), and the [rudder has jammed](trouble) just south of [Point Judith](position).
---
service: relatives_laundry_run
description: Arrange a regular ironing and laundry round for a relative
slots:
  arranger:
    descriptions: Person setting up and paying for the round; payer
    kind: person
    examples: Susan Platt; vik rao; Mr Hale
  client:
    descriptions: Person whose laundry it is; relative
    kind: person
    examples: Edna Platt; Mr Rao; Bill Hale
  door_address:
    descriptions: Where the laundry is collected and returned; client's address
    kind: address
    examples: 3 Almshouse Row; Flat 12, Beech Court; 70 Park Lane
  invoice_address:
    descriptions: Where the bill is sent; billing address
    kind: address
    examples: 19 Hill View; 204 Leeds Road; 6 The Green
  take_day:
    descriptions: Weekday the laundry is taken away; collection day
    choices: monday; tuesday; wednesday; thursday; friday
  bring_day:
    descriptions: Weekday the laundry is brought back; return day
    choices: monday; tuesday; wednesday; thursday; friday
  laundry:
    descriptions: What is usually sent; items
    examples: sheets and pillowcases; nighties; shirts; cardigans; towels; trousers and vests
  detergent:
    descriptions: Washing product to use; soap
    examples: Persil; Fairy Non Bio; Ecover; Surcare; Daz; Bold
  key_safe:
    descriptions: Code of the key safe by the door; key code
    kind: code
    examples: 1948; 5521; C2709
  frequency:
    descriptions: How often the van calls; how often
    choices: weekly; fortnightly; monthly
conversations:
  - |
    U: I'm [Helen Crabb](arranger), and I live 200 miles from my father, [Arthur Crabb](client). Could you take his [shirts and bedding](laundry) on [Mondays](take_day=monday) and bring them back [Thursdays](bring_day=thursday), [every week](frequency=weekly)?
  - |
    U: The bills should come to me at [8 Marine Parade](invoice_address), as Mum gets in a state about them. She's at [2 Chapel Fold](door_address).
    A: Of course. Is there a key safe, in case she doesn't hear the door?
    U: There is, it's [1937](key_safe), and give her five minutes before you use it.
    A: We will. Does she have a preferred washing powder?
    U: Ariel brings her out in a rash, so please use [Surcare](detergent).
  - |
    U: my uncle [Ted](client) needs his [pyjamas and towels](laundry) doing [every other week](frequency=fortnightly)
    A: We could collect on [Tuesday](take_day=tuesday) and return on [Friday](bring_day=friday). Would that suit him?
    U: the collection's fine but he's at day centre fridays, so back on [thursday](bring_day=thursday) {take_day=tuesday}
  - |
    U: Do you sew name labels in as well? My aunt lost three cardigans in her first month at Fairlawns.
    A: We do, at fifty pence for each label.
    U: Thanks, I'll ask my cousin whether she wants that done.
  - |
    A: Which days would be best for collecting and returning the washing?
    U: She never goes out, so any day for either. [Once a month](frequency=monthly) will do, it's just [the big blankets](laundry). {take_day=dontcare} {bring_day=dontcare}
  - |
    U: It's for [Mrs Odell](client) at [Flat 4, Lime House](door_address), and the key safe is [8802](key_safe).
    A: Thank you, I've given the driver [8802](key_safe) for the key safe.
    U: My brother says we shouldn't be giving that out, so please delete it. {key_safe=}
  - |
    U: This is [Nasreen Akhtar](arranger), my mother-in-law lives with us at [55 Duckworth Lane](door_address).
    A: Thank you. And where should we send the invoices?
    U: To the same address, and please wash everything in [Comfort Pure](detergent). {invoice_address=55 Duckworth Lane}
  - |
    U: Take it on [Wednesday](take_day=wednesday) and drop it back on [Monday](bring_day=monday), please, for [Cyril Bunce](client).
    A: That's collection on [Wednesday](take_day=wednesday) and return on [Monday](bring_day=monday).
    U: Thinking about it, he'd have nothing for the weekend, so swap those two days. {take_day=monday} {bring_day=wednesday}
  - |
    U: Which powder are you using for [Joyce Tanner](client)? She says it smells different, and I'm her son, [Alan](arranger). {?detergent}
---
service: archive_box_retrieval
description: Send records to storage or call them back
slots:
  firm:
    descriptions: Company that owns the records; account
    kind: company
    examples: Webb Solicitors; Northern Dental; Carr & Co
  requested_by:
    descriptions: Person placing the request; requester
    kind: person
    examples: Lisa Monk; tariq aziz; Mrs Bell
  attention_of:
    descriptions: Person the retrieved box should be handed to; recipient
    kind: person
    examples: Mr Carr; Jo Finch; Dr Patel
  box_barcode:
    descriptions: Barcode of the box wanted back; box number
    kind: code
    examples: BX004417; 77120934; A-5521
  cost_centre:
    descriptions: Internal code the charge goes to; cost code
    kind: code
    examples: CC210; LIT-04; 6630
  records:
    descriptions: What the papers are; contents
    examples: title deeds; payroll records; patient notes; VAT returns; wills; site drawings
  boxes_in:
    descriptions: Number of boxes going into storage; new deposits
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  speed:
    descriptions: How fast the retrieval should be; service level
    choices: same_day; next_day; standard
  visit_date:
    descriptions: Day the van takes the new boxes; collection date
    type: date
    examples: Wednesday; 8 April; the 30th
  destroy_after:
    descriptions: Date after which the boxes may be shredded; destruction date
    type: date
    examples: 31 March 2033; January 2030; the end of 2035
conversations:
  - |
    U: It's [Fran Ogilvie](requested_by) at [Hartley Moss](firm), [Mr Moss](attention_of) needs the [probate files](records) in [BX118204](box_barcode) for court on the 9th, so [next day](speed=next_day) please.
  - |
    U: We've cleared a cupboard and have [six](boxes_in=6) boxes of [purchase invoices](records) from 2019, which can be shredded after [5 April 2031](destroy_after).
    A: Certainly. Which day should the van come for them?
    U: [This Thursday](visit_date) if you can, because the decorators start on Monday.
    A: That's booked. Is there a cost centre for the charge?
    U: Put it to [FIN-20](cost_centre), not the general one we used last time.
  - |
    U: charge it to [4410](cost_centre) and the one i want is [90033172](box_barcode), the auditors are sat here waiting
    A: I can send it [same day](speed=same_day) for £45, or by [standard](speed=standard) service for £6.
    U: it'll have to be the quick one, and hand it to [Bernadette](attention_of) {speed=same_day}
  - |
    U: How long do we legally have to keep personnel files? We've got about 40 boxes going back to 1995.
    A: Six years after the person leaves is the usual rule.
    U: Then I'll do a proper review in the summer before we order anything.
  - |
    A: How quickly do you need the box, and who should receive it?
    U: I don't mind which service, and it's for me, [Owen Tudor](requested_by). {speed=dontcare} {attention_of=Owen Tudor}
  - |
    U: [Ridgeway Surgery](firm) has [three](boxes_in=3) boxes of [X-rays](records) to store until [December 2032](destroy_after).
    A: Thank you, they will be destroyed after [December 2032](destroy_after).
    U: Sorry, the practice manager says there mustn't be a shred date on those at all. {destroy_after=}
  - |
    U: Could you bring back [A-7719](box_barcode) for [Ms Chowdhury](attention_of)? It isn't same day urgent, [the normal service](speed=standard) is fine.
    A: Of course. That box is listed as holding leases, is that right?
    U: No, she wants [planning consents](records), so it must be the next one, [A-7720](box_barcode).
  - |
    U: This is [Pete Lund](requested_by) from [Lund Architects](firm), when are you coming for our boxes? {?visit_date}
    A: We're coming on [the 17th](visit_date) for [two](boxes_in=2) boxes.
    U: The day's fine, but it has grown to [five](boxes_in=5) since we spoke.
  - |
    U: I've got [a](boxes_in=1) box of [exam scripts](records) weighing about 15 kilos for you to take [tomorrow](visit_date), on code [EDU-7](cost_centre).
---
service: safari_lodge_stay
description: Book a stay at a safari lodge with transfers in and out
slots:
  guestName:
    descriptions: Lead guest; booking name
    kind: person
    examples: Anna Kruger; phil stone; Dr Mehta
  rangerName:
    descriptions: Ranger the guests would like; preferred guide
    kind: first_name
    examples: Sipho; Daniel; Naledi
  arrivingFrom:
    descriptions: Town the guests are fetched from; inbound transfer
    kind: city
    examples: Hoedspruit; Arusha; Maun
  leavingTo:
    descriptions: Town the guests are taken to afterwards; onward transfer
    kind: city
    examples: Nelspruit; Nairobi; Kasane
  firstNight:
    descriptions: Date of arrival; check-in
    type: date
    examples: 9 August; next Sunday; the 21st
  nights:
    descriptions: Number of nights; stay length
    choices: 1; 2; 3; 4; 5; 6; 7
  adults:
    descriptions: Number of adults; grown-ups
    choices: 1; 2; 3; 4; 5; 6
  childAge:
    descriptions: Age of a child in the party; child's age
    kind: age
    examples: 8; twelve; 6
  lodging:
    descriptions: Type of accommodation; room type
    choices: tent; chalet; treehouse; villa
  wishAnimal:
    descriptions: Animals the guests most hope to see; wish list
    examples: leopard; wild dogs; elephants; rhino; pangolin; hippos and crocodiles
conversations:
  - |
    U: We're [two](adults=2) adults and our [nine](childAge) year old, who's desperate to see [cheetahs](wishAnimal). We'd like a [chalet](lodging=chalet) for [four](nights=4) nights from [12 August](firstNight), under [Miriam Cole](guestName).
  - |
    U: Afterwards we go on to [Maputo](leavingTo), and we'd need collecting in [Johannesburg](arrivingFrom) to start with.
    A: We can arrange both transfers. Is there a ranger you would like?
    U: My sister Kate had [Themba](rangerName) in 2023 and says we must ask for him.
    A: I'll request [Themba](rangerName). How long will you be staying?
    U: The whole trip is two weeks but we'd have [five](nights=5) nights with you.
  - |
    U: it's our honeymoon so [just the two of us](adults=2), arriving [3 October](firstNight), and my wife refuses to sleep in a tent
    A: In that case I'd suggest the [treehouse](lodging=treehouse), which overlooks the waterhole.
    U: does it have a proper toilet though
    A: It does, along with an outdoor shower and a locking door.
    U: then she says yes, for [3](nights=3) nights {lodging=treehouse}
  - |
    U: Is it a malaria area in July? We went to Etosha with the kids when they were 5 and 7 and didn't need tablets.
  - |
    A: Would you like a tent, a chalet, the treehouse or the villa?
    U: I'm only there for the [birds of prey](wishAnimal), so put me wherever you like. {lodging=dontcare}
  - |
    U: I'm [Stefan Roth](guestName), we come from [Livingstone](arrivingFrom) on [the 6th](firstNight) and then need a ride to [Victoria Falls](leavingTo).
    A: Certainly, we'll take you on to [Victoria Falls](leavingTo) at the end.
    U: Ah, our friends will fetch us by car, so cancel the onward ride. {leavingTo=}
  - |
    U: We'd like the [villa](lodging=villa) for [six](adults=6) adults and my granddaughter, who is [5](childAge).
    A: That's fine, though children must be six to join the game drives.
    U: Oh wait, she had her birthday last week, she's [6](childAge)!
  - |
    U: [Priya Naidoo](guestName) here, who is our ranger going to be? {?rangerName}
    A: You can have [Grace](rangerName), our best tracker, or [Pieter](rangerName), who is a photographer.
    U: I've just bought a new lens, so the second. I'm hoping for [lion cubs](wishAnimal). {rangerName=Pieter}
  - |
    U: I'd like to sleep [under canvas](lodging=tent) for [a week](nights=7), [on my own](adults=1), being picked up from and returned to [Windhoek](arrivingFrom). {leavingTo=Windhoek}
---
service: rail_ticket_handover
description: Move a train ticket to another journey or passenger
slots:
  booking_ref:
    descriptions: Reference of the ticket being changed; booking
    kind: code
    examples: 7HK29TXB; RT55018; C4LM88PQ
  railcard_no:
    descriptions: Number of the passenger's railcard; railcard
    kind: code
    examples: 05ABC1234; SR-771902; 4410 8823
  old_passenger:
    descriptions: Person the ticket is in the name of now; giver
    kind: person
    examples: Mark Ibbot; sue lane; Mr Kaya
  new_passenger:
    descriptions: Person the ticket is being given to; receiver
    kind: person
    examples: Ella Ibbot; Raj Nair; Tom Lane
  old_date:
    descriptions: Date on the ticket at present; original date
    type: date
    examples: Friday; 6 May; the 12th
  new_date:
    descriptions: Date the passenger now wants; new date
    type: date
    examples: Monday; 9 May; the 19th
  new_time:
    descriptions: Departure time now wanted; new train
    type: time
    examples: 10:03; half two; 6.45pm
  from_station:
    descriptions: Station the journey starts at; origin
    examples: Euston; Crewe; Bristol Parkway; Preston; Darlington; Peterborough
  to_station:
    descriptions: Station the journey ends at; destination
    examples: Penrith; Bangor; Truro; Stirling; Leeds; King's Cross
  travel_class:
    descriptions: Class of travel; class
    choices: standard; first
conversations:
  - |
    U: I've got flu, so I'd like my colleague [Hana Sato](new_passenger) to have my ticket. I'm [Colin Frayne](old_passenger), it's [9XK44RTM](booking_ref), for [Thursday](old_date) to [Newcastle](to_station).
  - |
    U: I'd like to go on [the 23rd](new_date) rather than [the 21st](old_date), as the funeral has been moved.
    A: I'm sorry to hear that. There are trains at [08:40](new_time), [10:40](new_time) and [13:40](new_time).
    U: The first one, please, I need to be there by noon. {new_time=08:40}
    A: Of course. Which stations are you travelling between?
    U: I get off at [Shrewsbury](to_station), and I start from [Cardiff Central](from_station).
  - |
    U: my railcard is [07TRV5520](railcard_no) and i need to change [BB2019LQ](booking_ref) to the [17:12](new_time)
    A: That's done. I can also move you to [first](travel_class=first) class for £18, if you like.
    U: no ta, it's the first time i've been under budget all month so [standard](travel_class=standard) is fine
  - |
    U: Is there a fee for changing an advance ticket? I was charged £10 in March going to Durham.
    A: There's no fee now, only any difference in the fare.
    U: Good to know. I'll wait and see if my shift changes.
  - |
    A: Which day would you like to travel instead, and at what time?
    U: [Next Tuesday](new_date), at any time you have a seat. My ticket says [tomorrow](old_date). {new_time=dontcare}
  - |
    U: Please move the ticket from [Dawn Ricci](old_passenger) to [Paolo Ricci](new_passenger), and make it [Sunday](new_date).
    A: That's now for [Paolo Ricci](new_passenger), travelling on [Sunday](new_date).
    U: He says he'd rather drive, so don't transfer it, but keep the new day. {new_passenger=}
  - |
    U: I want to go from [Lincoln](from_station) to [Derby](to_station) at [quarter past four](new_time), in [1st class](travel_class=first).
    A: I have [Lincoln](from_station) to [Derby](to_station) at [quarter past four](new_time).
    U: My lift's dropping me at [Newark Castle](from_station) now, so I'll start there.
  - |
    U: The ticket's in my name, [Aled Wynne](old_passenger), but what date is on it? I think I clicked the wrong month. {?old_date}
    A: It's for [14 July](old_date), going to [Holyhead](to_station).
    U: I knew it, I meant to book [14 June](new_date).
  - |
    U: My mum [Rita Gomez](old_passenger) can't use [RT90311](booking_ref) on [Saturday](old_date), so I'll have it for [the Saturday after](new_date). I'm [Nina Gomez](new_passenger).
---
service: camera_gear_rental_house
description: Rent film and camera equipment
slots:
  renter:
    descriptions: Person responsible for the rental; account contact
    kind: person
    examples: Jo Castell; amir nouri; Ms Park
  runner:
    descriptions: Person sent to collect the kit; collector
    kind: person
    examples: Billy; Tess Ward; Kofi
  production:
    descriptions: Name of the film or job; project title
    examples: Night Shift; The Orchard; Salt; Dear Frank; Project Kite; Summer Campaign
  gear:
    descriptions: The main piece of equipment; kit
    examples: Sony FX6; Alexa Mini; Ronin gimbal; Aputure 600d; Canon R5; Sennheiser radio mics
  accessories:
    descriptions: Smaller items to go with it; add-ons
    examples: spare batteries; a matte box; ND filters; sandbags; two memory cards; a tripod
  quantity:
    descriptions: How many of the main item; units
    choices: 1; 2; 3; 4; 5; 6
  out_date:
    descriptions: Day the kit goes out; pickup date
    type: date
    examples: Thursday; 2 Feb; tomorrow
  in_date:
    descriptions: Day the kit comes back; return date
    type: date
    examples: Monday; 9 Feb; the 16th
  insurance:
    descriptions: Whose insurance covers the kit; cover
    choices: own_policy; damage_waiver
  deposit:
    descriptions: Sum held as security; deposit
    type: amount
    examples: £500; 1,000 dollars; two hundred
conversations:
  - |
    U: Hi, it's [Lena Marsh](renter), producing a short called [Low Tide](production). We need [two](quantity=2) [Blackmagic Pocket](gear) bodies from [Friday](out_date) to [Tuesday](in_date), and [Marcus](runner) will come for them about 4.
  - |
    U: I'm shooting a wedding on the 14th, so I'd grab [a](quantity=1) [Nikon Z9](gear) on [the 13th](out_date) with [a battery grip and charger](accessories).
    A: Certainly. Do you have your own insurance, or would you like our damage waiver?
    U: My policy lapsed in June, so I'll take the [waiver](insurance=damage_waiver).
    A: That's added. When will you bring it back?
    U: You're shut Sunday, aren't you, so [the 16th](in_date).
  - |
    U: need [4](quantity=4) [astera tubes](gear) for a music video, [we're covered already](insurance=own_policy) up to 50k
    A: That's fine. For new customers we hold a deposit of [£750](deposit), is that all right?
    U: my card won't take that, could you do [£400](deposit)
  - |
    U: Is the FX3 any better than the A7S in low light? We used one on Paper Moon last year and it was noisy.
    A: They share a sensor, so the results are much the same.
    U: Right, I'll have a chat with my DP before we pick anything.
  - |
    U: We want a camera for interviews on [Hard Water](production), going out [Monday](out_date).
    A: I have a [Canon C70](gear), which is small, and a [Sony Venice](gear), which needs a crew of three.
    U: It's only me filming, so the little one. {gear=Canon C70}
  - |
    U: This is [Omar Reyes](renter), [Daisy Flint](runner) is collecting our [dolly and track](gear) [tomorrow](out_date).
    A: Thank you, we'll release it to [Daisy Flint](runner).
    U: She's just quit, so take her off and I'll tell you who later. {runner=}
  - |
    A: Which day would you like to return the equipment?
    U: We wrap on Wednesday so [Thursday](in_date), and either kind of insurance is fine by me. {insurance=dontcare}
  - |
    U: Can I get [three](quantity=3) [Rode NTG5](gear) mics with [boom poles](accessories) until [8 March](in_date)?
    A: Yes, that's [three](quantity=3) mics with [boom poles](accessories).
    U: Sorry, we own poles already, it's [furry windshields](accessories) that we're missing.
  - |
    U: How much deposit are you holding for [The Long Field](production)? I'm [Su-Lin Teo](renter) and I'm doing the accounts. {?deposit}
---
service: trip_cost_payback_app
description: Send or request money between friends in a payment app
slots:
  pay_to:
    descriptions: Person the user is sending money to; payee
    kind: person
    examples: Jamie; Priya Shah; marcus
  request_from:
    descriptions: Person the user is asking for money; debtor
    kind: person
    examples: Tom; Ana Lopez; chloe
  send_amount:
    descriptions: Sum being sent; outgoing amount
    type: amount
    examples: $20; 45 bucks; twelve fifty
  request_amount:
    descriptions: Sum being asked for; incoming amount
    type: amount
    examples: $35; sixty dollars; 18.75
  memo:
    descriptions: What the payment is for; note
    examples: gas money; concert tickets; the Airbnb; brunch; electric bill; ferry fare
  source:
    descriptions: Where the money is taken from; funding source
    choices: app_balance; checking; debit_card; credit_card
  visibility:
    descriptions: Who can see the payment; privacy
    choices: public; friends; private
  when:
    descriptions: Day the payment goes; send date
    type: date
    examples: today; Friday; the 15th
  remind_on:
    descriptions: Day to nudge the person who owes; reminder date
    type: date
    examples: Monday; the 1st; next Wednesday
conversations:
  - |
    U: [Tyler](request_from) still owes me [$60](request_amount) and I owe [Bethany](pay_to) [$140](send_amount), all for [the lake cabin](memo), so can you sort both of those out?
  - |
    U: I get paid on the 14th, so send [Noah Kim](pay_to) [eighty five dollars](send_amount) on [the 15th](when) for [the rental car](memo).
    A: Of course. Should that come from your balance, your checking account or a card?
    U: There's only 3 bucks in my balance, so use [checking](source=checking).
    A: That's scheduled. Who should be able to see it?
    U: I don't want my friends seeing, keep it [between the two of us](visibility=private).
  - |
    U: can you get [22.50](request_amount) off [jess](request_from) for [the uber home](memo), we split 45
    A: I've sent the request. Shall I remind her on [Friday](remind_on) if she hasn't paid?
    U: yeah do that, she always forgets {remind_on=Friday}
  - |
    U: Is there a fee if I use a credit card? Dan said he got charged 3% when he sent me $200.
    A: Yes, credit cards cost 3%, and everything else is free.
    U: Okay, that explains it. I don't need to send anything right now.
  - |
    U: Send [$50](send_amount) to [Aunt Carol](pay_to) [today](when), and write [bail money](memo) on it.
    A: That's [$50](send_amount) to [Aunt Carol](pay_to), with the note [bail money](memo).
    U: On second thought she won't find that funny, so leave the note empty. {memo=}
  - |
    A: Where should the money come from, and who can see the payment?
    U: Take it from my [debit](source=debit_card), and I couldn't care less who sees it. {visibility=dontcare}
  - |
    U: I need to pay [Luis](pay_to) [$30](send_amount) for [parking at the airport](memo).
    A: Certainly, I'm about to send [$30](send_amount) to [Luis](pay_to).
    U: Wait, no, I was the one who paid, so ask him for it instead of sending it. {pay_to=} {send_amount=} {request_from=Luis} {request_amount=$30}
  - |
    U: How much did I ask [Maya Patel](request_from) for last night? I was half asleep. {?request_amount}
    A: You asked her for [$450](request_amount), with the note [hotel room](memo).
    U: Oh no, that was meant to be [$45](request_amount)!
  - |
    U: Give [Coach Dave](pay_to) 15, actually [20](send_amount), out of [what's already in the app](source=app_balance), and make it [public](visibility=public) so the other parents chip in.
---
services: prom_limousine_hire; trip_cost_payback_app
conversations:
  - |
    U: I'm [Renee Cobb](prom_limousine_hire.parent_name), booking the [Hummer](prom_limousine_hire.limo) for [Jada](prom_limousine_hire.star) and her friends on [May 4](prom_limousine_hire.event_date).
    A: That's reserved for [May 4](prom_limousine_hire.event_date), and the total is $480.
    U: Then ask [Monique Hall](trip_cost_payback_app.request_from) for [$240](trip_cost_payback_app.request_amount), and nudge her on the day of the prom. {trip_cost_payback_app.remind_on=May 4}
    A: I've sent the request. How many will be riding in the car?
    U: It's [six](prom_limousine_hire.passengers=6), and put [limo share](trip_cost_payback_app.memo) on the request so she knows.
---
services: safari_lodge_stay; camera_gear_rental_house
conversations:
  - |
    U: This is [Ian Gault](safari_lodge_stay.guestName), I'd like [five](safari_lodge_stay.nights=5) nights from [10 September](safari_lodge_stay.firstNight), mainly for the [leopards](safari_lodge_stay.wishAnimal).
    A: That's booked from [10 September](safari_lodge_stay.firstNight). Can I help with anything else?
    U: I want to rent [a](camera_gear_rental_house.quantity=1) [Sigma telephoto](camera_gear_rental_house.gear) to take with me. {camera_gear_rental_house.renter=Ian Gault}
    A: Certainly. When would you like to collect and return it?
    U: I'd get it on [7 September](camera_gear_rental_house.out_date) before we fly, and bring it back on [the 18th](camera_gear_rental_house.in_date).
    A: Those dates are free. Will you come in for it yourself?
    U: No, my wife [Moira](camera_gear_rental_house.runner) will. She's coming on the trip too, so that's [two](safari_lodge_stay.adults=2) adults.
---
services: relatives_laundry_run; rail_ticket_handover
conversations:
  - |
    U: I'm [Gill Norris](rail_ticket_handover.old_passenger), and I need my ticket for [Friday](rail_ticket_handover.old_date) moved to [Sunday](rail_ticket_handover.new_date), as Dad's had a fall.
    A: I'm sorry to hear that. It's now for [Sunday](rail_ticket_handover.new_date).
    U: He'll need his washing done from now on too. He's [Ken Norris](relatives_laundry_run.client), at [6 Glebe Close](relatives_laundry_run.door_address). {relatives_laundry_run.arranger=Gill Norris}
    A: Of course. Which day should we collect it?
    U: [Tuesdays](relatives_laundry_run.take_day=tuesday) would be best, when his carer's there, and make it [weekly](relatives_laundry_run.frequency=weekly).
    A: That's arranged. Which train would you like on Sunday?
    U: The [11:06](rail_ticket_handover.new_time) if there's a seat, and send his bills to me at [30 Albany Road](relatives_laundry_run.invoice_address).
---
services: boat_tow_assistance; trip_cost_payback_app
conversations:
  - |
    U: It's [Pete Salerno](boat_tow_assistance.captain) on [Bella](boat_tow_assistance.vessel_name), we've [run out of gas](boat_tow_assistance.trouble), and my buddy [Greg Lutz](boat_tow_assistance.shore_contact) is waiting on shore.
    A: A towboat is on its way, and we'll keep [Greg Lutz](boat_tow_assistance.shore_contact) informed.
    U: Can you send him [$40](trip_cost_payback_app.send_amount) for [a jerry can](trip_cost_payback_app.memo) while we wait? {trip_cost_payback_app.pay_to=Greg Lutz}
    A: Certainly. Where should that money come from?
    U: Use my [credit card](trip_cost_payback_app.source=credit_card), and tow us to [Captain's Cove](boat_tow_assistance.tow_to), that's where he is.
    A: Will do. How many people are on board with you?
    U: There's [three](boat_tow_assistance.aboard=3) of us, and he says the can's more like [$55](trip_cost_payback_app.send_amount).
  - |
    U: I owe [Carrie Dunn](trip_cost_payback_app.pay_to) for [the marina fees](trip_cost_payback_app.memo), so please send her [$95](trip_cost_payback_app.send_amount) [tomorrow](trip_cost_payback_app.when).
    A: That will go to [Carrie Dunn](trip_cost_payback_app.pay_to) tomorrow. Is there anything else?
    U: Yes, my own boat [Dragonfly](boat_tow_assistance.vessel_name) has a [cracked fuel line](boat_tow_assistance.trouble) and I need a tow.
    A: I'm sorry to hear that. Where are you, and what is your name?
    U: I'm [Joel Abrams](boat_tow_assistance.captain), and we're anchored behind [Bird Island](boat_tow_assistance.position). {boat_tow_assistance.anchored=True}
    A: Thank you. Is there anybody ashore that we should keep informed?
    U: The same woman I'm paying, she's got my truck keys. {boat_tow_assistance.shore_contact=Carrie Dunn}
    A: We'll let her know. How long is the boat, and who built her?
    U: She's a 2004 [Wellcraft](boat_tow_assistance.vessel_make), [24](boat_tow_assistance.length_ft) feet with a 200 horse outboard.
    A: We could bring you into [Riverside Marina](boat_tow_assistance.tow_to) by four. Would that be all right?
    U: That works, and hold Carrie's money until [Friday](trip_cost_payback_app.when) now that I've got this to pay for. {boat_tow_assistance.tow_to=Riverside Marina}
    A: I've moved it to [Friday](trip_cost_payback_app.when). How many people are aboard?
    U: There are [two](boat_tow_assistance.aboard=2) of us, plus a very unhappy beagle.
