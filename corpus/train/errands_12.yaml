service: tarmac_van_rental
description: Rent a self-drive van
slots:
  renter: {descriptions: Person paying for the rental; renter, kind: person, examples: Kit Doran; Shreya; Mr Mullen}
  driver: {descriptions: Person who will drive; main driver, kind: person, examples: Pat Doran; Luca; Mrs Inman}
  driver_age: {descriptions: Age of the driver; driver's age, kind: age, examples: 26; forty; 58}
  licence: {descriptions: Driving licence number; licence, kind: code, examples: DORAN802; M4471190; INM55-20}
  voucher: {descriptions: Discount code; promo code, kind: code, examples: VAN10; WKND25; MOVE-5}
  phone: {descriptions: Renter's phone; contact number, kind: phone, examples: 07700 900283; 555-0168; 0151 496 0409}
  home_address: {descriptions: Renter's home address; billing address, kind: address, examples: 5 Laurel Road; 62 Cable Street; 17 Hythe Way}
  pickup_depot: {descriptions: Town where the van is collected; pickup depot, kind: city, examples: Wigan; Exeter; Luton}
  return_depot: {descriptions: Town where the van is left; return depot, kind: city, examples: Derby; Poole; Stirling}
  pickup_date: {descriptions: Day the van is collected; start date, type: date, examples: Saturday; 3 July; tomorrow}
  pickup_time: {descriptions: Time the van is collected; start time, type: time, examples: 8am; 10:30; one}
  return_date: {descriptions: Day the van is returned; end date, type: date, examples: Monday; 5 July; the 9th}
  return_time: {descriptions: Time the van is returned; end time, type: time, examples: 5pm; 17:45; noon}
  body: {descriptions: Kind of van; van type, choices: panel; tipper; refrigerated}
  seats: {descriptions: Seats needed in the cab; seats, choices: 2; 3; 5; 6}
  miles: {descriptions: Miles expected; estimated mileage, type: integer, examples: 80; 250; 600}
  extras: {descriptions: Accessories to add; extras, list: true, examples: sack truck; blankets; ratchet straps; sat nav; roof rack; ramp; tarpaulin; dolly}
  waiver: {descriptions: Whether the excess waiver is bought; damage waiver, choices: True; False}
  max_daily: {descriptions: Most to pay per day; daily budget, type: amount, examples: £55; 80 pounds; $70}
conversations:
  - |
    U: I'm [Fran Tully](renter) of [8 Moss Bank](home_address), on [07700 900716](phone). I'd like [an ordinary closed van](body=panel) with [three](seats=3) seats from [Preston](pickup_depot) on [Friday](pickup_date) at [9](pickup_time), left in [Dundee](return_depot) on [Sunday](return_date) by [4](return_time). My brother [Sean](driver) is driving, he's [35](driver_age).
  - |
    U: need something that'll [keep meat cold](body=refrigerated), and I'd be dropping it back in [Hereford](return_depot)
    A: We have one. Where would you like to collect it?
    U: not sure which depot is nearest the farm, I'll check. add [straps](extras) and a [trolley](extras) for now
    A: I've added [straps](extras) and a [trolley](extras) to the booking.
    U: the butcher's lending me his [trolley](-extras) so lose that
  - |
    U: [Ola Berg](driver) driving, aged [27](driver_age), licence [BERG9071](licence), code [WKND25](voucher), one that [dumps its load out the back](body=tipper), [tomorrow](pickup_date) at [7:30](pickup_time) from [Slough](pickup_depot), roughly [120](miles) miles, under [£90](max_daily) a day and no waiver thanks. {waiver=False}
  - |
    U: I'll get it in [Bath](pickup_depot) at [ten](pickup_time) and bring it back to the same place. {return_depot=Bath}
    A: Very good. Would you like the waiver, which takes the excess from £1000 to nothing?
    U: With my reversing, yes. I'll have it back by [half five](return_time). {waiver=True}
---
service: cubby_self_storage
description: Rent a self-storage unit
slots:
  tenant: {descriptions: Name on the storage agreement; customer, kind: person, examples: Bea Long; Matteo; Mr Ashe}
  second_key: {descriptions: Other person allowed into the unit; second keyholder, kind: person, examples: Jo Long; Ravi; Mrs Ashe}
  branch: {descriptions: Town of the storage site; branch, kind: city, examples: Derby; Croydon; Ayr}
  move_in: {descriptions: Day things are brought in; start date, type: date, examples: Saturday; 4 July; the 1st}
  arrival: {descriptions: Time of arrival on the first day; check-in time, type: time, examples: 11am; 2:30; four}
  term: {descriptions: How long the unit is kept; rental period, kind: duration, examples: two months; a year; six weeks}
  square_feet: {descriptions: Size of the unit in square feet; unit size, type: integer, examples: 25; fifty; 120}
  contents: {descriptions: What is stored; kind of goods, choices: furniture; documents; wine; sports gear}
  mobile: {descriptions: Number the gate code is texted to; mobile, kind: phone, examples: 07700 900945; 555-0107; 07700 900361}
conversations:
  - |
    U: I've [skis, a kayak and golf clubs](contents=sports gear) cluttering the hall, and think [25](square_feet) square feet in [Stirling](branch) would do.
  - |
    U: we have to keep [seven years of tax files](contents=documents) somewhere for [eighteen months](term)
    A: We can help. Whose name is it in, and who else needs access?
    U: my assistant [Noel](second_key) will need to get in, but it's under [Harriet Vane](tenant)
  - |
    U: My late father left [forty cases of claret](contents=wine) and the house must be clear by the 30th, so I'll come on [the 27th](move_in).
  - |
    U: Give my boyfriend [Dean](second_key) a key too, and text the code to [07700 900127](mobile).
    A: I've added [Dean](second_key) as your second keyholder.
    U: On second thoughts I'd rather be the only one with access. {second_key=}
---
service: bellwether_lettings
description: Arrange to view a home to rent
slots:
  viewer: {descriptions: Person looking for a home; applicant, kind: person, examples: Cleo Marr; Dan; Ms Iqbal}
  agent: {descriptions: Agent who shows the home; negotiator, kind: person, examples: Toby; Gemma Rice; Mr Fane}
  property: {descriptions: Home to be viewed; property address, kind: address, examples: 14 Albany Road; 3 Weir Court; 90 Park View}
  current_home: {descriptions: Where the applicant lives now; current address, kind: address, examples: 7 Dock Street; 28 Nile Road; 1 Ivy Cottages}
  date: {descriptions: Day of the viewing; viewing date, type: date, examples: Thursday; 8 March; tomorrow}
  time: {descriptions: Time of the viewing; viewing time, type: time, examples: 5:30; 11am; one}
  move_by: {descriptions: Day the applicant wants to move in; move date, type: date, examples: 1 April; the 30th; 15 May}
  max_rent: {descriptions: Highest monthly rent; rent budget, type: amount, examples: £950; 1400 pounds; $1800}
  pet: {descriptions: Animal that would live there; pet, choices: dog; cat; fish; none}
conversations:
  - |
    U: Could I see [22 Clarence Road](property) on [Saturday](date)? I should mention my [labradoodle](pet=dog), and that I need to be in by [1 March](move_by).
  - |
    U: i pay 1100 at [5 Hanover Street](current_home) and want to get down to [£900](max_rent)
    A: We have [8 Tudor Court](property) at £875 and [31 Mill Road](property) at £925.
    U: show me the one thats within budget then {property=8 Tudor Court}
  - |
    U: It's [Asif Khan](viewer), meeting [Gemma](agent) at [quarter past six](time), and my only pets are [guppies](pet=fish).
  - |
    U: I'd like to look at [4 Belle Vue](property) [tomorrow](date), and I've [no animals](pet=none).
    A: [Toby](agent) could meet you there at [noon](time). Would that suit?
    U: Toby's fine, but my lunch break isn't until [1:15](time). {agent=Toby}
---
service: quill_solicitors
description: Book a consultation with a solicitor
slots:
  client: {descriptions: Person seeking advice; client, kind: person, examples: Ann Pryce; Jakub; Mr Soames}
  other_party: {descriptions: Person on the other side of the matter; opposing party, kind: person, examples: Mr Grice; Lena Holt; Mrs Babb}
  solicitor: {descriptions: Solicitor wanted; lawyer, kind: person, examples: Ms Achebe; Giles Ward; Mr Roth}
  area: {descriptions: Area of law; type of matter, choices: housing; employment; family; wills}
  address: {descriptions: Property that the matter concerns; address in question, kind: address, examples: 6 Canon Street; 41 Firs Road; 12 Ship Lane}
  date: {descriptions: Day of the consultation; appointment date, type: date, examples: Monday; 11 March; the 5th}
  time: {descriptions: Time of the consultation; appointment time, type: time, examples: 10am; 3:30; two}
  fee_cap: {descriptions: Most the client will pay in fees; fee limit, type: amount, examples: £200; 500 pounds; $350}
conversations:
  - |
    U: I was [sacked without notice](area=employment) on the 3rd by [Mr Dacre](other_party) and would like advice on [Tuesday](date).
  - |
    U: I'm [Rita Olsen](client) and I want to [start a divorce](area=family).
    A: I'm sorry to hear that. May I take your spouse's name for our conflict check?
    U: He's [Per Olsen](other_party), and I'd like [Ms Achebe](solicitor), who acted for my friend Jean.
  - |
    U: need to sort out [who gets what when I die](area=wills), can you do it for [£250](fee_cap)
  - |
    U: My [landlord is trying to evict me](area=housing) from [19 Gable Street](address), can I come in at [nine](time)?
    A: Nobody is free until [eleven](time), I'm afraid. Would that do?
    U: Yes, that's all right, with whichever solicitor is free. {time=eleven} {solicitor=dontcare}
---
service: peloton_sportive
description: Enter a cycling event
slots:
  rider: {descriptions: Who is riding; entrant, kind: person, examples: Greg Oram; Suki; Mrs Laine}
  rider_age: {descriptions: Age of the rider; age, kind: age, examples: 31; fifty; 17}
  next_of_kin: {descriptions: Who to call after an accident; emergency contact, kind: person, examples: Jill Oram; Ben; Mr Laine}
  town: {descriptions: Town the event starts in; start town, kind: city, examples: Buxton; Brecon; Peebles}
  date: {descriptions: Day of the event; event date, type: date, examples: 12 May; Sunday; the 9th}
  wave: {descriptions: Start time of the rider's group; start wave, type: time, examples: 7:30; 8am; nine}
  terrain: {descriptions: Kind of course; discipline, choices: road; mountain; track}
  entries: {descriptions: Number of entries; riders entered, choices: 1; 2; 3; 4}
conversations:
  - |
    U: Please enter [Hattie Cole](rider), who's [19](rider_age), for the [velodrome](terrain=track) day in [Derby](town).
  - |
    U: [me and two mates](entries=3) want the one with [mud, roots and rocky descents](terrain=mountain)
    A: That's on [14 April](date), with waves at [8:00](wave) and [9:30](wave).
    U: great, put us in the later lot, we've a two hour drive {date=14 April} {wave=9:30}
  - |
    U: I'm [Ivor Bell](rider), doing the [hundred miles of tarmac](terrain=road), and if I fall off ring [Glenys Bell](next_of_kin).
  - |
    U: I'm [39](rider_age) and want to ride at [Brecon](town), with [Sam](next_of_kin) as my contact.
    A: Will Sam be reachable on the day, in case we need to call?
    U: Ah, no, Sam's riding too. Use my mum, [Carol Deakin](next_of_kin).
---
service: saddle_bike_hire
description: Hire bicycles
slots:
  hirer: {descriptions: Name on the hire; customer, kind: person, examples: Nat Hume; Elke; Mr Sarr}
  bike: {descriptions: Kind of bicycle; bike type, choices: road; mountain; tandem; electric}
  bikes: {descriptions: How many bicycles; quantity, choices: 1; 2; 3; 4}
  helmets: {descriptions: How many helmets; helmets, choices: 0; 1; 2; 3; 4}
  shop: {descriptions: Town of the hire shop; pickup location, kind: city, examples: Bakewell; Keswick; Aviemore}
  from_date: {descriptions: Day the hire starts; pickup date, type: date, examples: Saturday; 11 May; today}
  from_time: {descriptions: Time the bikes are collected; pickup time, type: time, examples: 9am; 6:45; noon}
  to_date: {descriptions: Day the bikes come back; return date, type: date, examples: Monday; 13 May; the 10th}
conversations:
  - |
    U: We'd like [one](bikes=1) [bicycle made for two](bike=tandem) and [two](helmets=2) helmets in [Bakewell](shop) on [Sunday](from_date).
  - |
    U: my knees are shot so I want [one with a battery](bike=electric), and I've [got my own lid](helmets=0)
    A: No problem. When would you like it, and for how long?
    U: from [today](from_date) at [2](from_time) through to [thursday](to_date)
  - |
    U: It's [Elke Braun](hirer), our ferry's been put back to Wednesday so we'll keep the bikes until [Tuesday](to_date).
  - |
    U: Could I have [four](bikes=4) with [fat tyres and suspension](bike=mountain), and a helmet for each? {helmets=4}
    A: That's [four](bikes=4) bikes and [four](helmets=4) helmets. Anything else?
    U: One of the lads has brought his own helmet, so [three](helmets=3).
---
services: tarmac_van_rental; cubby_self_storage
conversations:
  - |
    U: I'm [Lorna Sykes](tarmac_van_rental.renter) and I need a van from [Derby](tarmac_van_rental.pickup_depot) on [Saturday](tarmac_van_rental.pickup_date) at [8](tarmac_van_rental.pickup_time).
    A: The van is reserved. Do you need somewhere to put things?
    U: Yes, a unit in the same town from that day for [a sofa and two beds](cubby_self_storage.contents=furniture). I'll be there about [1](cubby_self_storage.arrival). {cubby_self_storage.branch=Derby} {cubby_self_storage.move_in=Saturday} {cubby_self_storage.tenant=Lorna Sykes}
  - |
    U: I'll do about [60](tarmac_van_rental.miles) miles in the van and I need [75](cubby_self_storage.square_feet) square feet of storage for [three months](cubby_self_storage.term).
  - |
    U: unit in [Croydon](cubby_self_storage.branch) from [the 2nd](cubby_self_storage.move_in), arriving [3pm](cubby_self_storage.arrival), gate code to [07700 900482](cubby_self_storage.mobile)
    A: Your unit is ready. Would you like a van to move in with?
    U: yes out and back that same day, collecting at [10](tarmac_van_rental.pickup_time) in [Sutton](tarmac_van_rental.pickup_depot), same mobile {tarmac_van_rental.pickup_date=the 2nd} {tarmac_van_rental.return_date=the 2nd} {tarmac_van_rental.phone=07700 900482}
    A: That's booked. What time will you bring the van back?
    U: by [6](tarmac_van_rental.return_time), and chuck in some [blankets](tarmac_van_rental.extras)
    A: They're added. Who will be driving the van?
    U: my dad [Alan Frew](tarmac_van_rental.driver), he's [63](tarmac_van_rental.driver_age)
    A: Thank you. Should anyone else have access to the unit?
    U: yeah give him a key as well {cubby_self_storage.second_key=Alan Frew}
    A: I've done that. Is there anything else to change?
    U: he's slow at loading so tell the storage place [4:30](cubby_self_storage.arrival)
  - |
    U: The storage is for my aunt, [Vera Lund](cubby_self_storage.tenant), and her [bottles of Burgundy](cubby_self_storage.contents=wine).
    A: That's noted. Is she renting the van too?
    U: No, she's ninety. I'm paying and driving, and I'm [Erik Lund](tarmac_van_rental.renter). {tarmac_van_rental.driver=Erik Lund}
  - |
    U: Van on [Friday](tarmac_van_rental.pickup_date) so I can load it overnight, storage from [Saturday](cubby_self_storage.move_in), and the van goes back on [Sunday](tarmac_van_rental.return_date).
  - |
    U: I'll be leaving the van in [Ayr](tarmac_van_rental.return_depot) on [9 May](tarmac_van_rental.return_date).
    A: That's fine. Where and when would you like the storage unit?
    U: Right there, on that day, for [a year](cubby_self_storage.term) while I'm in Australia. {cubby_self_storage.branch=Ayr} {cubby_self_storage.move_in=9 May}
  - |
    A: I have the van from [9am](tarmac_van_rental.pickup_time) and your storage check-in at [11am](cubby_self_storage.arrival).
    U: Check-in's fine, but give me the van at [7:30](tarmac_van_rental.pickup_time), as there are a lot of [filing boxes](cubby_self_storage.contents=documents). {cubby_self_storage.arrival=11am}
  - |
    U: start both on [the 20th](tarmac_van_rental.pickup_date), van and lockup, and use code [MOVE-5](tarmac_van_rental.voucher) on the van {cubby_self_storage.move_in=the 20th}
    A: Both start on [the 20th](cubby_self_storage.move_in). The unit is free for the first week if you start earlier.
    U: oh then have the unit from [the 15th](cubby_self_storage.move_in), I can take small stuff in the car
  - |
    U: I need [50](cubby_self_storage.square_feet) square feet for [surfboards](cubby_self_storage.contents=sports gear) and a van for under [£60](tarmac_van_rental.max_daily) a day.
    A: We can do both. Which storage branch and which van depot would you like?
    U: Store them in [Newquay](cubby_self_storage.branch), and I'll fetch the van from any depot that has one. {tarmac_van_rental.pickup_depot=dontcare}
---
services: bellwether_lettings; quill_solicitors
conversations:
  - |
    U: I'm [Mina Farr](bellwether_lettings.viewer), living at [3 Coal Lane](bellwether_lettings.current_home), and I'd like to view [50 Regent Road](bellwether_lettings.property) on [Tuesday](bellwether_lettings.date) at [10](bellwether_lettings.time).
    A: The viewing is booked. Can I help with anything else?
    U: I need a solicitor at [2](quill_solicitors.time) that day, because [my landlord won't return the deposit](quill_solicitors.area=housing) on where I am now. {quill_solicitors.date=Tuesday} {quill_solicitors.address=3 Coal Lane} {quill_solicitors.client=Mina Farr}
  - |
    U: I can go to [£1200](bellwether_lettings.max_rent) a month in rent and about [£300](quill_solicitors.fee_cap) for a lawyer to [read the lease](quill_solicitors.area=housing).
  - |
    U: I'm [Joanna Beale](quill_solicitors.client), and I need [Giles Ward](quill_solicitors.solicitor) on [Monday](quill_solicitors.date) about [custody of the children](quill_solicitors.area=family), against [Mark Beale](quill_solicitors.other_party).
    A: That's arranged. Is there anything else you need?
    U: Somewhere to live by [1 June](bellwether_lettings.move_by). Could I see [7 Pound Close](bellwether_lettings.property) on [Wednesday](bellwether_lettings.date)? We have a [kitten](bellwether_lettings.pet=cat). {bellwether_lettings.viewer=Joanna Beale}
    A: You can, and the viewing is down for [Wednesday](bellwether_lettings.date).
    U: Then let me see Giles on that day too, to save taking two off. {quill_solicitors.date=Wednesday}
  - |
    U: viewing of [11 Spa Road](bellwether_lettings.property) with [Toby](bellwether_lettings.agent) please
    A: That's booked. Would you like a solicitor to check its tenancy agreement?
    U: yes have them [go over the contract](quill_solicitors.area=housing) for that flat, the owner's a [Mrs Babb](quill_solicitors.other_party) {quill_solicitors.address=11 Spa Road}
  - |
    U: The viewing at [4](bellwether_lettings.time) is for my son [Luke](bellwether_lettings.viewer), and the solicitor at [11](quill_solicitors.time) is for me, [Peter Noakes](quill_solicitors.client), to [name my executors](quill_solicitors.area=wills).
  - |
    A: [Gemma](bellwether_lettings.agent) can show you round at [3pm](bellwether_lettings.time), and [Mr Roth](quill_solicitors.solicitor) is free at [3:30](quill_solicitors.time).
    U: I'll have both of them, and her time's fine, but I can't cross town that fast, so ask him for [5](quill_solicitors.time). {bellwether_lettings.agent=Gemma} {bellwether_lettings.time=3pm} {quill_solicitors.solicitor=Mr Roth}
  - |
    U: I'd like to see [2 Ferry Court](bellwether_lettings.property), with a limit of [£1000](bellwether_lettings.max_rent).
    A: Certainly. Is your legal appointment about [2 Ferry Court](quill_solicitors.address) as well?
    U: No, it's about [my redundancy pay](quill_solicitors.area=employment), which reminds me, drop the rent to [£850](bellwether_lettings.max_rent).
  - |
    U: flat viewing and solicitor both on [the 12th](bellwether_lettings.date), under [Sol Adeyemi](bellwether_lettings.viewer) {quill_solicitors.date=the 12th} {quill_solicitors.client=Sol Adeyemi}
    A: Both are booked for [the 12th](quill_solicitors.date). What times would you like?
    U: [9:30](quill_solicitors.time) for the legal one and [noon](bellwether_lettings.time) for the flat
  - |
    U: I want to move by [30 April](bellwether_lettings.move_by), and see a solicitor on [Thursday](quill_solicitors.date) for at most [£150](quill_solicitors.fee_cap).
    A: I've noted a move by [30 April](bellwether_lettings.move_by) and the consultation on [Thursday](quill_solicitors.date).
    U: Take the moving date off until I've heard what the solicitor says. {bellwether_lettings.move_by=}
---
services: peloton_sportive; saddle_bike_hire
conversations:
  - |
    U: I'm [Tess Varley](peloton_sportive.rider), entering the [off-road downhill](peloton_sportive.terrain=mountain) event in [Peebles](peloton_sportive.town) on [6 June](peloton_sportive.date), in the [9am](peloton_sportive.wave) wave.
    A: You're entered. Will you need to hire a bike?
    U: Yes, [one](saddle_bike_hire.bikes=1) to suit that course, from the shop there at [7:45](saddle_bike_hire.from_time) on the day. {saddle_bike_hire.bike=mountain} {saddle_bike_hire.shop=Peebles} {saddle_bike_hire.from_date=6 June} {saddle_bike_hire.hirer=Tess Varley}
  - |
    U: [Four](peloton_sportive.entries=4) of us are entering, but only [two](saddle_bike_hire.bikes=2) need bikes and only [one](saddle_bike_hire.helmets=1) needs a helmet.
  - |
    U: want a [drop handlebar racer](saddle_bike_hire.bike=road) from [friday](saddle_bike_hire.from_date) to [monday](saddle_bike_hire.to_date) in [Keswick](saddle_bike_hire.shop)
    A: It's reserved. Are you riding in an event that weekend?
    U: yes enter me for [sunday](peloton_sportive.date), the one starting in [Penrith](peloton_sportive.town)
    A: You're entered for [sunday](peloton_sportive.date) in [Penrith](peloton_sportive.town).
    U: may as well hand the bike back straight after the finish then {saddle_bike_hire.to_date=sunday}
  - |
    U: Enter my daughter [Megan Hart](peloton_sportive.rider), who's [16](peloton_sportive.rider_age), for the [banked indoor oval](peloton_sportive.terrain=track).
    A: She's in. Who is her emergency contact, and is any hire for her too?
    U: I'm the contact, [Owen Hart](peloton_sportive.next_of_kin), and the hire's for me, an [e-bike](saddle_bike_hire.bike=electric) to potter about on. {saddle_bike_hire.hirer=Owen Hart}
  - |
    U: We start at [8:30](peloton_sportive.wave) on [the 9th](peloton_sportive.date), so we'll collect the bikes on [the 8th](saddle_bike_hire.from_date) at [five](saddle_bike_hire.from_time).
  - |
    A: Your wave would go at [7:30](peloton_sportive.wave), but the hire shop doesn't open until [8:00](saddle_bike_hire.from_time).
    U: I'll be on their doorstep when they open, so put me in a [9:15](peloton_sportive.wave) wave. {saddle_bike_hire.from_time=8:00}
  - |
    U: [Three](peloton_sportive.entries=3) entries for [Buxton](peloton_sportive.town), with a bike and a helmet apiece. {saddle_bike_hire.bikes=3} {saddle_bike_hire.helmets=3}
    A: That's [three](peloton_sportive.entries=3) of everything. Is there anything to change?
    U: Jo's joining us on her own bike with her own gear, so it's [four](peloton_sportive.entries=4) riding.
  - |
    U: event and hire both [21 July](peloton_sportive.date) please, dont care which wave {saddle_bike_hire.from_date=21 July} {peloton_sportive.wave=dontcare}
    A: That event has been postponed to [28 July](peloton_sportive.date). Would you still like to enter?
    U: yes, and shift the bike to match {peloton_sportive.date=28 July} {saddle_bike_hire.from_date=28 July}
  - |
    U: I'm [Nils Berg](saddle_bike_hire.hirer), after a [two-seater](saddle_bike_hire.bike=tandem) in [Brecon](saddle_bike_hire.shop) on [Saturday](saddle_bike_hire.from_date).
    A: It's yours. There's a road event in [Brecon](peloton_sportive.town) that day, if you'd like to enter.
    U: Lord, no, we're only going three miles to the pub. We'll come for it at [eleven](saddle_bike_hire.from_time).
