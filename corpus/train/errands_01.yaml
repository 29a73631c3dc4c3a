service: yak_removals
description: Book a crew and lorry for a house move
slots:
  customer: {descriptions: Name of the person moving; customer name, kind: person, examples: Ana Reyes; Tom Birch; Mrs Okafor}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900412; 0161 496 0732; 555-0142}
  email: {descriptions: Where the quote is emailed; email address, kind: email, examples: ana@example.com; t.birch@example.org; jo77@example.net}
  from_address: {descriptions: Address being moved out of; loading address, kind: address, examples: 4 Mill Lane; 118 Carlton Road; 9a Dock Street}
  to_address: {descriptions: Address being moved into; unloading address, kind: address, examples: 31 Elm Grove; 7 The Parade; 260 Station Road}
  from_town: {descriptions: Town the move starts in; origin town, kind: city, examples: Leeds; Bath; Dundee}
  to_town: {descriptions: Town the move ends in; destination town, kind: city, examples: York; Exeter; Milton Keynes}
  move_date: {descriptions: Day of the move; moving date, type: date, examples: Friday; 14 March; the 3rd}
  packing_date: {descriptions: Day the packers come; packing day, type: date, examples: Thursday; 12 March; next Monday}
  arrival_time: {descriptions: When the crew should arrive; start time, type: time, examples: 8am; half seven; 10:15}
  bedrooms: {descriptions: Bedrooms in the current home; size of home, choices: 1; 2; 3; 4; 5}
  movers: {descriptions: Number of people in the crew; crew size, choices: 2; 3; 4; 5}
  boxes: {descriptions: Roughly how many boxes; box count, type: integer, examples: 20; forty; 65}
  property: {descriptions: Kind of home being left; property type, choices: flat; house; bungalow; boat}
  lift: {descriptions: Whether there is a lift; lift available, choices: True; False}
  special_item: {descriptions: Category of item needing special handling; specialist load, choices: instrument; artwork; gym equipment; appliance}
  dismantle: {descriptions: Furniture to be taken apart; items to dismantle, list: true, examples: wardrobe; bunk beds; dining table; cot; corner desk; bookcase; sofa bed; shed}
  insured_value: {descriptions: Value to insure the goods for; cover amount, type: amount, examples: £20000; 15 grand; $8500}
  budget: {descriptions: Most the customer will pay; price limit, type: amount, examples: £900; 1200 pounds; $650}
  key_holder: {descriptions: Who lets the crew in at the new home; contact at destination, kind: person, examples: Pete; Sunita Rao; Mr Lowe}
conversations:
  - |
    U: Hello, I'm [Gwen Pritchard](customer) and we're leaving a [three](bedrooms=3) bedroom [semi](property=house) at [16 Alder Close](from_address) in [Hereford](from_town) for [2 Quarry Bank](to_address) in [Ludlow](to_town) on [9 April](move_date). There'll be about [fifty](boxes) boxes and a [baby grand](special_item=instrument), and I'd like the crew at [8am](arrival_time). My number is [07700 900318](phone).
  - |
    U: we've just exchanged on [44 Larch Way](to_address) after eleven months of waiting and need a firm to get us there
    A: Congratulations! Where are you moving from, and is there a lift in the building?
    U: it's a fourth floor [apartment](property=flat), stairs only I'm afraid, I'll send the address tonight {lift=False}
  - |
    U: Could the packers come on [the 5th](packing_date) with the move on [the 7th](move_date)? The [wardrobe](dismantle) and the [cabin bed](dismantle) need taking apart.
    A: Both days are free. Is there anything heavy or delicate that we should know about?
    U: Only the [treadmill](special_item=gym equipment). Oh, and forget the [wardrobe](-dismantle), the buyers have offered £50 for it.
  - |
    U: Quote please, to [m.osei@example.com](email): [two](bedrooms=2) bed [narrowboat](property=boat), [30](boxes) boxes, going to [Stafford](to_town) from [Rugby](from_town), [three](movers=3) men, [last Friday in May](move_date), insure it for [£12000](insured_value) and keep it under [£800](budget). My aunt [Comfort](key_holder) will be at the other end with the keys.
    A: With a crew of [three](movers=3) it comes to £870, but with [two](movers=2) it would be £690.
    U: Go with the smaller crew then, I can carry things myself. {movers=2}
---
service: gleam_tenancy_clean
description: Book a deep clean of a home at the start or end of a tenancy
slots:
  name: {descriptions: Who is booking the clean; client, kind: person, examples: Dana Whitlock; Raj; Mr Oyelaran}
  address: {descriptions: Property to be cleaned; address of the job, kind: address, examples: 5 Park Row; 72 Union Street; 19b Hill Rise}
  date: {descriptions: Day of the clean; cleaning date, type: date, examples: Monday; 2 June; tomorrow}
  time: {descriptions: When the cleaners start; start time, type: time, examples: 9am; 2:30; noon}
  cleaners: {descriptions: How many cleaners to send; team size, choices: 1; 2; 3; 4}
  focus: {descriptions: Room that needs the most work; priority room, choices: kitchen; bathroom; bedroom; garage}
  carpets: {descriptions: Whether carpets are shampooed; carpet cleaning, choices: True; False}
  agent: {descriptions: Letting agency that inspects afterwards; letting agent, kind: company, examples: Hart and Co; Belmont Lettings; CityNest}
conversations:
  - |
    U: I'm handing [8 Tanner Street](address) back to [Redfern Lettings](agent) on the 30th, so I need it done on [the 29th](date). The [oven and hob](focus=kitchen) are the real horror.
  - |
    U: can you send [a couple of](cleaners=2) people round [tomorow](date), the [shower and toilet](focus=bathroom) are thick with limescale
    A: We can come at [9am](time) or at [1pm](time). Would you like the carpets shampooed too?
    U: the afternoon one, and no its all laminate {time=1pm} {carpets=False}
  - |
    A: Good morning, this is Gleam. Whose name shall I put the booking in?
    U: My landlord Mr Chaudhry recommended you, but it's for me, [Ellie Marsh](name), and any start time is fine. {time=dontcare}
  - |
    U: Please book [Saturday](date) at [ten](time) with the carpets included, since the last tenant had two dogs. {carpets=True}
    A: That's [Saturday](date) at [ten](time). Is there anything else I can add?
    U: Leave the time blank for now, actually, until I know when I get the keys. {time=}
---
service: skylark_flights
description: Book seats on a flight
slots:
  passenger: {descriptions: Lead passenger; name on the ticket, kind: person, examples: Ivo Marek; Leah Stone; Dr Banerjee}
  origin: {descriptions: City flown from; departure city, kind: city, examples: Bristol; Glasgow; Denver}
  destination: {descriptions: City flown to; arrival city, kind: city, examples: Malaga; Oslo; Boston}
  out_date: {descriptions: Date of the outbound flight; departure date, type: date, examples: 3 July; Friday; the 18th}
  back_date: {descriptions: Date of the flight home; return date, type: date, examples: 10 July; Sunday; the 25th}
  depart_time: {descriptions: Time the outbound flight leaves; take-off time, type: time, examples: 06:40; 2pm; ten past nine}
  seats: {descriptions: Number of travellers; seats to book, choices: 1; 2; 3; 4; 5}
  seat_pref: {descriptions: Where in the row to sit; seat preference, choices: window; aisle; middle}
  hold_bags: {descriptions: Number of checked bags; hold luggage, choices: 0; 1; 2; 3}
conversations:
  - |
    U: [My wife and I](seats=2) want to get to [Porto](destination) on [12 May](out_date), and it's [hand luggage only](hold_bags=0) since we're staying with friends from Leeds.
  - |
    U: I have to be back by the 20th, so I'd fly home on [the 19th](back_date), and I haven't settled the way out yet.
    A: That's fine. Which cities are you travelling between, and where do you like to sit?
    U: Into [Krakow](destination) out of [Luton](origin), and somewhere I can [look out at the clouds](seat_pref=window).
  - |
    U: a ticket for my mother [Irena Novak](passenger) from [Prague](origin) to [Dublin](destination) please, this is her son Pavel writing
    A: I have [Prague](origin) to [Dublin](destination) for [Irena Novak](passenger). Is that correct?
    U: sorry I've got them backwards, she's over here already and going home {origin=Dublin} {destination=Prague}
  - |
    U: What have you got to [Geneva](destination) on [Thursday](out_date) for [just me](seats=1)?
    A: There is a [07:05](depart_time) for £140 and a [16:30](depart_time) for £89.
    U: I'll take the cheaper one, with [one](hold_bags=1) case in the hold. {depart_time=16:30}
---
service: apron_parking
description: Reserve a space in an airport car park
slots:
  driver: {descriptions: Person who will drive the car in; driver's name, kind: person, examples: Sam Ortiz; Priya; Mr Kemp}
  plate: {descriptions: Vehicle registration; number plate, kind: code, examples: AB12 CDE; YK68 TRX; 7HJK221}
  airport_city: {descriptions: City whose airport the car is left at; airport, kind: city, examples: Manchester; Cardiff; Newcastle}
  entry_date: {descriptions: Day the car is left; arrival date at the car park, type: date, examples: 4 August; Monday; the 9th}
  entry_time: {descriptions: Time of arrival at the car park; drop-off time, type: time, examples: 5am; 11:30; quarter to four}
  exit_date: {descriptions: Day the car is collected; exit date, type: date, examples: 11 August; Saturday; the 16th}
  shuttle_riders: {descriptions: People taking the shuttle bus; shuttle passengers, choices: 1; 2; 3; 4; 5}
  power: {descriptions: What the car runs on; fuel type, choices: petrol; diesel; electric}
conversations:
  - |
    U: I need to leave my [Tesla](power=electric) at [Birmingham](airport_city) from [the 6th](entry_date) until [the 13th](exit_date) while we're in Crete.
  - |
    U: Our plane goes at 9:15 so we'd be pulling in at about [6:30](entry_time), and there are [four](shuttle_riders=4) of us for the bus.
    A: Thank you. Could I have the registration and the name of the driver?
    U: It's [LM19 OPW](plate), my car, but [Declan](driver) will be behind the wheel.
  - |
    U: hi we're stuck in Faro an extra two nights so I'll be fetching the car on [wednesday](exit_date) not monday
  - |
    U: The plate is [SN21 KLA](plate) and it's going in on [Sunday](entry_date) at [Edinburgh](airport_city).
    A: I have [SN21 KLA](plate) arriving on [Sunday](entry_date). When will you be collecting it?
    U: I'm not sure yet, and we're taking the other car now, the [diesel](power), which is [SK70 BVD](plate).
---
service: tappet_garage
description: Book a car into the workshop
slots:
  owner: {descriptions: Owner of the car; customer, kind: person, examples: Nia Lloyd; Frank; Ms Haddad}
  car: {descriptions: Make and model being repaired; vehicle, examples: Ford Focus; Golf; Honda Jazz; Skoda Octavia; Mini Cooper; Kia Sportage; Volvo V60; Clio}
  area: {descriptions: Part of the car at fault; type of repair, choices: brakes; tyres; engine; electrics; bodywork}
  drop_date: {descriptions: Day the car comes in; workshop date, type: date, examples: Tuesday; 8 October; tomorrow}
  drop_time: {descriptions: Time the car is dropped off; check-in time, type: time, examples: 8:15; nine; 1pm}
  ready_date: {descriptions: Day the car is needed back; deadline, type: date, examples: Friday; the 11th; next Wednesday}
  mileage: {descriptions: Miles on the clock; odometer reading, type: integer, examples: 42000; 118500; 9000}
  mobile: {descriptions: Number to ring with the estimate; owner's phone, kind: phone, examples: 07700 900221; 555-0177; 020 7946 0331}
conversations:
  - |
    U: Somebody reversed into my [Yaris](car) at Tesco on Saturday and left a [dent in the door](area=bodywork), could you see it on [Thursday](drop_date)?
  - |
    U: its got a [slow puncture](area=tyres) and I need it back by [friday](ready_date) for a 200 mile drive
    A: We can manage that. What is the car, and what is the mileage?
    U: its a [Seat Leon](car) with [67000](mileage) on it, bought it at 40000
  - |
    U: This is [Hamid Noor](owner), I spoke to your mechanic Steve about the [blown head gasket](area=engine).
    A: Steve can take it on [Monday](drop_date) at [8:30](drop_time). Would that suit you?
    U: The day is good but I can't get there before [ten](drop_time). {drop_date=Monday}
  - |
    U: The [headlights and radio keep cutting out](area=electrics). Don't use the home number you have, ring me on [07700 900654](mobile).
---
service: standin_loan_car
description: Reserve a courtesy car
slots:
  driver: {descriptions: Who will drive the courtesy car; named driver, kind: person, examples: Carla Diaz; Owen; Mr Singh}
  driver_age: {descriptions: Age of the driver; how old the driver is, kind: age, examples: 24; fifty-two; 37}
  start_date: {descriptions: First day of the loan; collection date, type: date, examples: Monday; 5 May; today}
  start_time: {descriptions: Time the loan car is collected; handover time, type: time, examples: 9am; 10:45; half eight}
  end_date: {descriptions: Day the loan car is returned; last day, type: date, examples: Thursday; 9 May; the 21st}
  gearbox: {descriptions: Transmission wanted; gearbox, choices: manual; automatic}
  size: {descriptions: Class of car; body style, choices: small; estate; van}
  child_seats: {descriptions: Child seats to fit; number of child seats, choices: 0; 1; 2; 3}
  phone: {descriptions: Driver's phone number; contact number, kind: phone, examples: 07700 900870; 555-0119; 0113 496 0550}
conversations:
  - |
    U: I've [never learnt to use a clutch](gearbox=automatic), and I'll need seats for the [twins](child_seats=2), from [Wednesday](start_date) if you can.
  - |
    U: I'm 58 but the loan car is for my daughter [Freya](driver), who is [23](driver_age).
    A: That's no problem. Does she have a preference for size or gearbox?
    U: Something [like a Fiat 500](size=small), and she can drive either kind. {gearbox=dontcare}
  - |
    U: I'm a plasterer so it has to be a [Transit or similar](size=van), and I'd bring it back on [the 17th](end_date).
  - |
    U: could I pick one up [today](start_date) around [four](start_time) and keep it till [monday](end_date)
    A: Only an [estate](size) is free today, otherwise there is a [small](size) car tomorrow.
    U: the big one's fine, I can't wait another day {size=estate}
---
services: yak_removals; gleam_tenancy_clean
conversations:
  - |
    U: We're moving out of [27 Cobden Road](yak_removals.from_address) on [3 June](yak_removals.move_date) and I'd like the lorry there at [7:30](yak_removals.arrival_time).
    A: That's in the diary. Would you like the old place cleaned once it's empty?
    U: Yes please, the same day but not until [3pm](gleam_tenancy_clean.time). {gleam_tenancy_clean.date=3 June} {gleam_tenancy_clean.address=27 Cobden Road}
  - |
    U: I need [four](yak_removals.movers=4) movers on [Friday](yak_removals.move_date) and [two](gleam_tenancy_clean.cleaners=2) cleaners on [Saturday](gleam_tenancy_clean.date), if you can arrange both.
  - |
    U: I'm [Tariq Bell](yak_removals.customer), going from [5 Wren Court](yak_removals.from_address) to [90 Foxhill Drive](yak_removals.to_address) on [the 21st](yak_removals.move_date).
    A: Thank you, the move is booked for [the 21st](yak_removals.move_date). Can I help with anything else?
    U: I'd like the new house scrubbed on [the 20th](gleam_tenancy_clean.date) before our things arrive, same name. {gleam_tenancy_clean.address=90 Foxhill Drive} {gleam_tenancy_clean.name=Tariq Bell}
    A: The cleaners will be at [90 Foxhill Drive](gleam_tenancy_clean.address) on [the 20th](gleam_tenancy_clean.date).
    U: The solicitor has just rung, so push the lorry to [the 24th](yak_removals.move_date). The clean can stay where it is.
  - |
    U: can i get a clean at [11 Dean Street](gleam_tenancy_clean.address) on [tuesday](gleam_tenancy_clean.date) at [2](gleam_tenancy_clean.time), mostly for the [fridge and sink](gleam_tenancy_clean.focus=kitchen)
    A: Certainly, that's booked. Do you need any help with the move itself?
    U: yeah everything has to be out of there first so get the crew in at [8](yak_removals.arrival_time) that morning {yak_removals.from_address=11 Dean Street} {yak_removals.move_date=tuesday}
  - |
    U: Put the removal under [Joanne Kirk](yak_removals.customer), it's a [two](yak_removals.bedrooms=2) bedroom [maisonette](yak_removals.property=flat) with a couple of big [oil paintings](yak_removals.special_item=artwork).
    A: I have all that. Should the end of tenancy clean go under the same name?
    U: No, my flatmate [Asha Menon](gleam_tenancy_clean.name) is sorting that one, and [Brightmove](gleam_tenancy_clean.agent) insist on having the carpets done. {gleam_tenancy_clean.carpets=True}
  - |
    A: I have the movers at [9am](yak_removals.arrival_time) and the cleaners at [1pm](gleam_tenancy_clean.time) pencilled in. Are you happy with those?
    U: The first is fine, but loading will take longer than that, so make the second [4pm](gleam_tenancy_clean.time). {yak_removals.arrival_time=9am}
  - |
    U: Please do both the move and the clean on [18 August](yak_removals.move_date), as it's my only day off. {gleam_tenancy_clean.date=18 August}
    A: We can do both that day. How many people would you like on each job?
    U: [Three](gleam_tenancy_clean.cleaners=3) for the mopping and [two](yak_removals.movers=2) for the lifting should be enough.
    A: That's [three](gleam_tenancy_clean.cleaners=3) cleaners and a crew of [two](yak_removals.movers=2).
    U: Hmm, I'd forgotten the [American fridge freezer](yak_removals.special_item=appliance), you'd better send [four](yak_removals.movers=4) with the van.
  - |
    U: We're relocating to [Norwich](yak_removals.to_town) with roughly [35](yak_removals.boxes) boxes, and also want my mum's place at [6 Abbey Walk](gleam_tenancy_clean.address) cleaned, which is nothing to do with the move.
  - |
    U: Cleaners on [Monday](gleam_tenancy_clean.date) please, and your packers on [Wednesday](yak_removals.packing_date).
    A: Both are noted. Which day would you like the move itself?
    U: That'll be [Thursday](yak_removals.move_date). Take the cleaning date off for now, I see it makes no sense before we've left. {gleam_tenancy_clean.date=}
---
services: skylark_flights; apron_parking
conversations:
  - |
    U: I'd like [three](skylark_flights.seats=3) seats from [Leeds](skylark_flights.origin) to [Alicante](skylark_flights.destination), out on [2 August](skylark_flights.out_date) and home on [16 August](skylark_flights.back_date).
    A: Those are held on the [10:20](skylark_flights.depart_time). Will you be driving to the airport?
    U: That flight's perfect, and yes, park us there for the whole trip, arriving at [7:45](apron_parking.entry_time). {skylark_flights.depart_time=10:20} {apron_parking.airport_city=Leeds} {apron_parking.entry_date=2 August} {apron_parking.exit_date=16 August}
  - |
    U: Book me on the [06:10](skylark_flights.depart_time) to [Munich](skylark_flights.destination) on [Tuesday](skylark_flights.out_date), but the car goes in on [Monday](apron_parking.entry_date) because I'm staying at the airport hotel.
  - |
    U: The ticket is for [Helen Voss](skylark_flights.passenger), going to [Nice](skylark_flights.destination) on [the 8th](skylark_flights.out_date).
    A: That's reserved. Would you like to add a parking space?
    U: Yes, for that day, though it's her brother [Martin Voss](apron_parking.driver) driving, in [RV17 HNE](apron_parking.plate). {apron_parking.entry_date=the 8th}
  - |
    U: need parking at [Bristol](apron_parking.airport_city) from [friday](apron_parking.entry_date), getting there for [noon](apron_parking.entry_time)
    A: Your space is reserved. Have you already booked your flight?
    U: not yet, I want the [3:25](skylark_flights.depart_time) from there to [Belfast](skylark_flights.destination) same day {skylark_flights.origin=Bristol} {skylark_flights.out_date=friday}
    A: You're on the [3:25](skylark_flights.depart_time) to [Belfast](skylark_flights.destination). Is there anything else?
    U: thats a long wait actually, I'll roll up at the barrier at [1:30](apron_parking.entry_time) instead
  - |
    U: There are [five](skylark_flights.seats=5) of us flying, but only [two](apron_parking.shuttle_riders=2) will need the car park bus since the rest are coming by train.
    A: Understood. How many bags will you be checking in between you?
    U: [Three](skylark_flights.hold_bags=3) I think, and the car's a [Nissan Leaf](apron_parking.power=electric) if that affects where we park.
  - |
    U: I fly home on [the 14th](skylark_flights.back_date) and I'll get the car out that same day. {apron_parking.exit_date=the 14th}
    A: That flight lands at five to midnight, so you may not reach the car until after twelve.
    U: Good point, extend the space to [the 15th](apron_parking.exit_date) and leave the flight alone.
  - |
    U: I'm [Oscar Lind](skylark_flights.passenger) and I need [one](skylark_flights.seats=1) seat to [Stockholm](skylark_flights.destination), [on the gangway](skylark_flights.seat_pref=aisle) because of my knee.
    A: That's done. Is there anything more you need for the trip?
    U: I'll be driving myself in, so a space for my [unleaded](apron_parking.power=petrol) Astra, [DE66 WUT](apron_parking.plate). {apron_parking.driver=Oscar Lind}
  - |
    U: We're flying out of [Glasgow](skylark_flights.origin) on [9 March](skylark_flights.out_date), with the car parked there from that date too. {apron_parking.airport_city=Glasgow} {apron_parking.entry_date=9 March}
    A: I have both the flight and the parking starting on [9 March](skylark_flights.out_date).
    U: The school won't let the kids off, so move the whole lot to [11 March](skylark_flights.out_date). {apron_parking.entry_date=11 March}
  - |
    U: I'd like to go to [Rome](skylark_flights.destination) on [Saturday](skylark_flights.out_date), and I don't mind what time it takes off. {skylark_flights.depart_time=dontcare}
    A: Very good. Shall I reserve parking from [Saturday](apron_parking.entry_date) as well?
    U: No thanks, my neighbour Alan has offered to run me over at 5.
---
services: tappet_garage; standin_loan_car
conversations:
  - |
    U: My [Passat](tappet_garage.car) [squeals whenever I slow down](tappet_garage.area=brakes), can I leave it with you on [Monday](tappet_garage.drop_date) at [8](tappet_garage.drop_time)?
    A: Yes, that's booked. Will you need something to drive in the meantime?
    U: I will, from the moment I drop mine off until [Wednesday](standin_loan_car.end_date). {standin_loan_car.start_date=Monday} {standin_loan_car.start_time=8}
  - |
    U: I'm [Bea Lawson](tappet_garage.owner) and the [Corsa](tappet_garage.car) is mine, but the courtesy car will be driven by my partner [Jon Achebe](standin_loan_car.driver), who's [41](standin_loan_car.driver_age).
  - |
    U: I'll bring the car in at [half seven](tappet_garage.drop_time) on [the 12th](tappet_garage.drop_date), and ring [07700 900733](tappet_garage.mobile) with the price.
    A: Thank you. Did you want a loan car on that day?
    U: Yes, but I'll come back for it at [5pm](standin_loan_car.start_time) after work. Same number. {standin_loan_car.start_date=the 12th} {standin_loan_car.phone=07700 900733}
    A: The loan car will be ready for you at [5pm](standin_loan_car.start_time).
    U: Thanks. Going back to my own car, could I leave it at [8:15](tappet_garage.drop_time) instead?
  - |
    U: i want a [stick shift](standin_loan_car.gearbox=manual) loaner from [thursday](standin_loan_car.start_date) with [one](standin_loan_car.child_seats=1) booster in the back
    A: That's reserved for you. What work does your own car need?
    U: the [battery keeps going flat](tappet_garage.area=electrics), its an automatic [Qashqai](tappet_garage.car) and the tow truck is bringing it [tomorrow](tappet_garage.drop_date)
  - |
    U: The [scraped bumper](tappet_garage.area=bodywork) has to be fixed by [6 May](tappet_garage.ready_date), and I'll hand your car back then as well. {standin_loan_car.end_date=6 May}
  - |
    U: It's [Colin Reeve](tappet_garage.owner) here, my [Mondeo](tappet_garage.car) is [overheating and misfiring](tappet_garage.area=engine) at [131000](tappet_garage.mileage) miles.
    A: We can take it on [Tuesday](tappet_garage.drop_date), though no loan car is free until [Wednesday](standin_loan_car.start_date).
    U: Both of those are okay, I'll work from home for a day. Put me down as the driver. {tappet_garage.drop_date=Tuesday} {standin_loan_car.start_date=Wednesday} {standin_loan_car.driver=Colin Reeve}
  - |
    A: What number should the workshop call, and is it the same for the loan car?
    U: The workshop can get me on [0161 496 0204](tappet_garage.mobile), but my son's driving the other one and he's on [07700 900145](standin_loan_car.phone).
  - |
    U: Can I have an [estate](standin_loan_car.size) until [Friday](standin_loan_car.end_date) while you fit [four new Michelins](tappet_garage.area=tyres)?
    A: Of course. When do you need your own car to be finished?
    U: By [Thursday](tappet_garage.ready_date) ideally, though I'd still like yours for the extra day.
    A: That's fine, the [estate](standin_loan_car.size) is yours until [Friday](standin_loan_car.end_date).
    U: The tip run's been called off, so any size will do now. {standin_loan_car.size=dontcare}
  - |
    U: workshop on [the 3rd](tappet_garage.drop_date) and the courtesy car from [the 2nd](standin_loan_car.start_date) please
    A: So you would collect our car the day before yours comes in?
    U: oh no I've muddled them, it's the other way round {tappet_garage.drop_date=the 2nd} {standin_loan_car.start_date=the 3rd}
