service: holiday_park_reception
description: General questions to a caravan and lodge holiday park
slots:
  day:
    descriptions: One particular day; date
    type: date
    examples: Monday; 7 Aug; tomorrow
  arrival:
    descriptions: Date the stay or range starts; from
    type: date
    examples: 1 Aug; Friday; the 10th
  departure:
    descriptions: Date the stay or range ends; until
    type: date
    examples: 8 Aug; Monday; the 17th
  season:
    descriptions: Calendar period asked about; period
    kind: period
    examples: next summer; May; this week
  length:
    descriptions: Length of time; duration
    kind: duration
    examples: 7 nights; two weeks; an hour
  clock:
    descriptions: A single time of day; time
    type: time
    examples: 4pm; ten; 09:30
  begins:
    descriptions: Time a span begins; start time
    type: time
    examples: 10; 1pm; 18:00
  ends:
    descriptions: Time a span ends; end time
    type: time
    examples: 12; 3pm; 21:00
  adults:
    descriptions: Number of adults; adults
    type: integer
    examples: 2; four; 1
  children:
    descriptions: Number of children; kids
    type: integer
    examples: 1; three; 2
  caravans:
    descriptions: Number of caravans or lodges; units
    type: integer
    examples: 1; two; 3
conversations:
  - |
    U: [2](caravans) caravans side by side [26 july](arrival) - [2 aug](departure) [4](adults) adults [5](children) kids
    A: That's £1,880.
    U: my niece isnt coming so [4](children) kids
  - |
    A: When were you thinking of?
    U: sometime in [September](season)
    A: For how long?
    U: [5 nights](length)
    A: I have [the 8th](arrival) or [the 22nd](arrival) to start.
    U: first one {arrival=the 8th}
  - |
    U: kids club [wednesday](day) from [9](begins) to [12](ends) for [two](children)
    A: It runs until [1](ends), if you like.
    U: no they'll want lunch
  - |
    U: can we get the keys at [1pm](clock)
    A: Earliest is [3pm](clock).
    U: suppose that'll have to do {clock=3pm}
  - |
    U: leaving on [the 19th](departure)
    A: Noted.
    U: scratch that we might stay on, ill confirm {departure=}
  - |
    U: cheapest deal for [3](adults) adults
    A: Any particular month?
    U: nope totally flexible {season=dontcare}
  - |
    U: Is the bar open [Christmas Day](day)?
    A: Yes.
    U: And [Boxing Day](day)?
  - "U: whos the entertainment [this week](season)"
  - "U: gas has run out in van 62"
  - "U: we'll be arriving [Friday](arrival) around [10 at night](clock), will the barrier be up"
  - "U: can i hire the tennis court for [2 hours](length)"
  - "U: do you allow XL bullies"
  - "U: what did i pay [last August](season)"
  - "U: Do [6](adults) adults fit in [one](caravans) lodge?"
  - "U: no hot water since [yesterday](day)"
  - "U: is the pool quieter between [8](begins) and [10am](ends)"
  - "U: thanks a million"
  - "U: want to come for [a long weekend](length) w [1](children) toddler"
  - "U: move our start to [3/6](arrival) and the end to [10/6](departure)"
  - "U: how far is the beach, 10 mins?"
  - "U: taxi is due at [half nine](clock) on [the 4th](day) can he drive in"
  - "U: prices for [2028](season) out yet"
  - "U: add [one](children) child pls"
---
service: yacht_haven_overnight
description: Reserve a visitor's berth at a marina
slots:
  vessel:
    descriptions: Name of the boat; vessel name
    examples: Sea Breeze; Aurora; second wind; Pelican; Nauti Buoy; Halcyon
  skipper:
    descriptions: Person in charge of the boat; skipper
    kind: person
    examples: Tom Reed; Ingrid; Capt. Silva
  loa:
    descriptions: Overall length in metres; length
    type: decimal
    examples: 9.8; 12.4; 11
  draught:
    descriptions: Depth of the keel in metres; draft
    type: decimal
    examples: 1.5; 2.1; 0.9
  eta_day:
    descriptions: Day of arrival; arrival date
    type: date
    examples: tonight; Sunday; 5 June
  hull:
    descriptions: Type of craft; boat type
    choices: sailing_yacht; motor_cruiser; catamaran; rib
  shore_power:
    descriptions: Whether an electric hook-up is needed; power
    choices: True; False
conversations:
  - |
    U: [Sloop](hull=sailing_yacht) [Morning Star](vessel), [10.7](loa) long drawing [1.8](draught), in [tomorrow](eta_day)
    A: Shore power?
    U: we've solar thanks {shore_power=False}
  - |
    A: Length and draught, please?
    U: [13.2](loa) and [1.2](draught)
    A: Type of boat?
    U: [twin hull](hull=catamaran)
    A: Name?
    U: mine or the boat's
    A: Both, please.
    U: I'm [Yves Caron](skipper), she's [Marie Claire](vessel)
    A: When do you arrive?
    U: high water is 16:10 on [Thursday](eta_day) so then
    A: Berth C14 is yours.
    U: [we'll want to plug in](shore_power=True)
    A: No problem.
    U: wind's turned, [Friday](eta_day)
    U: what draught did I give you {?draught}
  - |
    U: how deep is the entrance, 2m?
    A: 2.3 at low water.
    U: fine we only draw [1.45](draught)
  - |
    U: room for a little [rigid inflatable](hull=rib) on [sat](eta_day)
    A: Yes. Is it [Zippy](vessel), as last time?
    U: sold her. new one is [Blue Fin](vessel)
  - |
    U: [Hope](vessel), skipper [Ben Ashby](skipper)
    A: Thanks.
    U: Ben's hurt his back, take his name off until we find someone {skipper=}
  - |
    U: [gin palace](hull=motor_cruiser) i'm afraid, [17.5](loa) metres
    A: Do you need power?
    U: take it or leave it {shore_power=dontcare}
  - |
    U: are the showers open all night
    A: Yes, with a code.
    U: good. [Orca](vessel) arriving [14 May](eta_day)
---
service: practical_test_rebook
description: Move a driving test to another date or centre
slots:
  licence_no:
    descriptions: Driving licence number; licence
    kind: code
    examples: SMITH902114AB9CD; D4471902; K12 884 031
  booking_ref:
    descriptions: Reference of the test booking; ref
    kind: code
    examples: 44810273; T-9921; 6610 2288
  old_date:
    descriptions: Date the test is booked for now; current date
    type: date
    examples: 3 March; Tuesday; 12/11
  new_date:
    descriptions: Date the candidate wants instead; new date
    type: date
    examples: 20 April; the 9th; next Monday
  new_time:
    descriptions: Time of the new test; slot
    type: time
    examples: 8:10; 2.32pm; eleven
  centre:
    descriptions: Test centre wanted; location
    examples: Goodmayes; Mill Hill; tallaght; Bolton; Sale; Hither Green
conversations:
  - |
    U: move my test from [9 feb](old_date) to [2 march](new_date) ref [51907734](booking_ref)
    A: I have [08:57](new_time) and [13:35](new_time).
    U: not rush hour, the other one {new_time=13:35}
  - |
    U: Could I have [June 4](new_date) in place of [May 21](old_date)? I have an exam.
    A: At which centre?
    U: Anywhere with a slot. {centre=dontcare}
    A: Licence number?
    U: [OKORO056192N99TR](licence_no)
  - |
    A: What is your booking reference?
    U: i only have my licence, [P8830215](licence_no)
    A: That works. You're booked on [the 16th](old_date).
    U: yes thats the one i want rid of {old_date=the 16th}
  - |
    U: everyone fails at Wood Green, put me at [Enfield](centre)
    A: [Oct 7](new_date) at [10:14](new_time)?
    U: date is ok but later in the day {new_date=Oct 7}
    A: [15:02](new_time)?
    U: 👍 {new_time=15:02}
  - |
    U: ref [seven seven two oh one nine](booking_ref) licence [h four four one eight two](licence_no)
    A: What new date?
    U: gotta ask my instructor
  - |
    U: [friday](new_date) [9.07](new_time) at [Pinner](centre)
    A: Held.
    U: no friday's no good he's got another pupil {new_date=}
  - |
    U: is it 3 or 10 days notice to change
    A: Ten working days.
    U: phew mines not till [30 Nov](old_date)
---
service: hotel_concierge_tickets
description: Have the concierge get tickets for shows and sights
slots:
  attraction:
    descriptions: Show or sight to book; event
    examples: Hamilton; the Louvre; Sagrada Familia; Swan Lake; Alcatraz; London Eye
  forDate:
    descriptions: Day of the visit; date
    type: date
    examples: tonight; Thursday; 9 May
  ticketCount:
    descriptions: How many tickets; quantity
    choices: 1; 2; 3; 4; 5; 6
  maxPrice:
    descriptions: Highest price per ticket; limit
    type: amount
    examples: $150; 60 euros; £45
  roomNo:
    descriptions: Guest's room; room number
    kind: code
    examples: 702; 15; 2204
  settle:
    descriptions: How the tickets are paid for; payment
    choices: room_bill; card; cash
conversations:
  - |
    U: [a pair](ticketCount=2) for [Wicked](attraction) [tomorrow](forDate), under [$200](maxPrice), [stick it on our tab](settle=room_bill), we're in [1118](roomNo)
    A: Tomorrow is sold out. [Sunday](forDate)?
    U: we fly out sunday at 6 but a matinee's ok so yes {forDate=Sunday}
  - |
    U: we did the Colosseum already, what else
    A: Guests love:
       1. [Borghese Gallery](attraction)
       2. [the Vatican Museums](attraction)
       3. [Ostia Antica](attraction)
    U: number 3 {attraction=Ostia Antica}
    A: How many?
    U: [me, my wife and our son](ticketCount=3)
  - |
    U: [La Traviata](attraction), [one](ticketCount=1) seat.
    A: Is there a price limit?
    U: Money is no object. {maxPrice=dontcare}
    A: And payment?
    U: [Amex](settle=card).
  - |
    A: Your room number?
    U: [4](roomNo)
    A: And how many tickets?
    U: [5](ticketCount=5)
  - |
    U: [madame tussauds](attraction) [mon](forDate) ill [bring notes down](settle=cash)
    A: Certainly.
    U: kids have vetoed the waxworks, keep the day and ill think {attraction=}
  - |
    U: where's the nearest pharmacy
    A: Two doors to the left.
    U: thx. also [Anne Frank House](attraction) for [four](ticketCount=4) if you can work miracles
  - |
    U: up to [fifty pounds](maxPrice) for [the Mousetrap](attraction)
    A: The cheapest left is [£62](maxPrice).
    U: oh go on {maxPrice=£62}
---
service: scooter_and_moped_rental
description: Rent a scooter on holiday
slots:
  rider:
    descriptions: Name of the rider; name
    kind: person
    examples: Jake Moss; Léa; Arun Das
  licence_country:
    descriptions: Country that issued the licence; licence from
    kind: country
    examples: Germany; India; Canada
  scooter:
    descriptions: Model wanted; scooter
    examples: Vespa; Honda PCX; nmax; Activa; Scoopy; Piaggio Liberty
  days:
    descriptions: Number of days; days
    type: integer
    examples: 3; seven; 14
  helmets:
    descriptions: Number of helmets; helmets
    choices: 0; 1; 2
  bring_to:
    descriptions: Hotel or place to deliver to; delivery spot
    examples: Villa Lotus; the pier; Ibis; Sunset Hostel; bus station; Coco Resort
conversations:
  - |
    U: [vario](scooter) [5](days) days [2](helmets=2) helmets to [Puri Garden](bring_to)
    A: Where is your licence from?
    U: [australia](licence_country)
  - |
    U: I live in Dubai but licence is from [Pakistan](licence_country), is ok?
    A: Yes. Name?
    U: [Bilal Raza](rider)
    A: Helmets?
    U: [I have my own](helmets=0)
  - |
    A: We have a [Click](scooter) at 250 a day or a [Forza](scooter) at 600.
    U: which is better on hills
    A: The more powerful second one.
    U: ok that, for [ten](days) days {scooter=Forza}
  - |
    U: any scooter, [2](days) days, [Robin Banks](rider) yes really {scooter=dontcare}
    A: Delivery?
    U: [the night market](bring_to)
    U: nah no delivery ill come to you {bring_to=}
  - |
    U: need [one for my passenger too](helmets=2), helmet i mean
    A: Sure. How many days?
    U: four or five, say [five](days)
  - |
    U: my friend crashed one in 2022 and paid 400 dollars, do u have insurance
    A: It's included.
    U: ok ill think about it
  - |
    U: [Primavera](scooter) at [Hotel Bellavista](bring_to) for [Sofia Marin](rider)
    A: For [3](days) days, like your last rental?
    U: just [1](days)
---
service: car_valet_detailing
description: Book a car clean
slots:
  package:
    descriptions: Level of clean; package
    choices: exterior_only; interior_only; full_valet
  add_ons:
    descriptions: Additional treatments; extras
    list: true
    examples: wax; pet hair removal; engine bay; ceramic coat; headlight polish; leather feed
  car:
    descriptions: Make and model; vehicle
    examples: Range Rover; Civic; F-150; Mini Cooper; porsche 911; Sienna
  date:
    descriptions: Day of the clean; date
    type: date
    examples: Friday; 2nd; 18 Oct
  drop_time:
    descriptions: When the car is left; drop-off
    type: time
    examples: 8; 9.30am; noon
  ready_time:
    descriptions: When the car must be ready; collection
    type: time
    examples: 3; 5pm; 16:45
conversations:
  - |
    U: [inside and out](package=full_valet) on a [Macan](car) [thursday](date), drop at [8](drop_time) collect [1](ready_time)
    A: Any extras?
    U: [clay bar](add_ons) and [wheel sealant](add_ons)
    A: With those it's ready at [3](ready_time).
    U: too late, skip the [sealant](-add_ons=wheel sealant)
  - |
    U: milk spilled in the back. [just the cabin](package=interior_only), and [odour bomb](add_ons)
    A: When?
    U: [today](date) PLEASE
  - |
    U: I need it back by [4.30](ready_time) and can bring it at [11](drop_time).
    A: Which car?
    U: Not the Jag this time, the [Volvo V60](car).
  - |
    A: Would you like [rain repellent](add_ons) for £10?
    U: sure {add_ons=rain repellent}
    A: And [tyre shine](add_ons)?
    U: no
  - |
    U: [quick wash of the outside](package=exterior_only) [sunday](date)
    A: What time will you drop it?
    U: you pick {drop_time=dontcare}
  - |
    U: [polish](add_ons), [scratch removal](add_ons), [seat shampoo](add_ons) for my [altima](car)
    A: That adds $190.
    U: whoa no extras at all then {add_ons=}
  - |
    U: do you do motorbikes
    A: We don't.
    U: just the [Skoda Yeti](car) then, [the 23rd](date)
---
service: flight_seat_and_meal
description: Choose a seat and special meal on a booked flight
slots:
  pnr:
    descriptions: Booking reference; record locator
    kind: code
    examples: X7K2PQ; ab91zz; MMT40L
  lastname:
    descriptions: Passenger's surname; last name
    kind: last_name
    examples: Young; Fernandez; Oyelaran
  seat_pref:
    descriptions: Where in the row to sit; seat position
    choices: window; aisle; middle
  meal:
    descriptions: Special meal; meal type
    choices: vegan; halal; kosher; gluten_free; child
  bags:
    descriptions: Checked bags; hold luggage
    choices: 0; 1; 2; 3
  priority:
    descriptions: Whether priority boarding is added; board first
    choices: True; False
conversations:
  - |
    U: [QW82LM](pnr) [Brennan](lastname), [want to see the view](seat_pref=window), [im coeliac](meal=gluten_free), [hand luggage only](bags=0)
    A: Priority boarding for €8?
    U: the plane leaves at the same time so no {priority=False}
  - |
    A: Booking reference and surname?
    U: [j for juliet four t t nine b](pnr), [long](lastname)
    A: Seat preference?
    U: [i get up a lot](seat_pref=aisle)
  - |
    U: anything but the middle
    A: [Window](seat_pref=window) then?
    U: ok {seat_pref=window}
    U: and [plant based](meal=vegan) food
  - |
    U: add [a](bags=1) suitcase and [speedy boarding](priority=True)
    A: Done.
    U: been shopping. [two](bags=2)
  - |
    U: is the chicken halal on the 9pm flight
    A: Only if you order that meal.
    U: then order it pls, [Siddiqui](lastname) {meal=halal}
  - |
    U: [kids meal](meal=child) on [HH3R0D](pnr)
    A: Added. Seat?
    U: wherever {seat_pref=dontcare}
    U: he says he's too old for that meal, remove {meal=}
  - |
    U: how many bags am i down for {?bags}
    A: What's your reference?
    U: [zp55ke](pnr)
---
service: private_car_sale_listing
description: Advertise a car for sale
slots:
  make_model:
    descriptions: Car being sold; make and model
    examples: Ford Ka; Lexus IS; Wagon R; Dacia Duster; bmw x3; Commodore
  reg_year:
    descriptions: Year of first registration; year
    type: integer
    examples: 2015; 2008; 2020
  owners:
    descriptions: Number of previous keepers; owners
    type: integer
    examples: 1; two; 4
  asking:
    descriptions: Advertised price; asking price
    type: amount
    examples: £4,500; 7k; $11,900
  floor:
    descriptions: Lowest offer accepted; minimum
    type: amount
    examples: £4,000; 6500; $10k
  features:
    descriptions: Equipment to mention in the advert; selling points
    list: true
    examples: heated seats; tow bar; CarPlay; sunroof; new clutch; parking sensors
  town:
    descriptions: Where the car can be seen; location
    kind: city
    examples: Swindon; Fresno; Geelong
conversations:
  - |
    U: [2017](reg_year) [Seat Ibiza](make_model) [2](owners) owners [Wigan](town) [£6250](asking) wont go below [£5800](floor)
    A: Features?
    U: [cruise control](features), [alloys](features), [dab](features)
  - |
    U: I paid 14k for it new. I'd take [5k](floor) but list at [6k](asking).
    A: Similar cars list at [£6,750](asking).
    U: Oh, use that. {asking=£6,750}
  - |
    A: What are you selling?
    U: late father's [Honda Jazz](make_model), [one](owners) owner
    A: Year?
    U: [2012](reg_year) i think. yes
  - |
    U: mention [aircon](features) and [full history](features)
    A: Added.
    U: the [aircon](-features) doesnt actually blow cold better not. put [new tyres](features)
  - |
    U: minimum [$3000](floor) on the [Tacoma](make_model)
    A: Noted.
    U: get rid of the minimum, I'll hear offers first {floor=}
  - |
    U: how long does the ad run, 4 weeks?
    A: Six.
    U: ok. car's in [Ballarat](town), I'm in Melbourne
  - |
    U: whats it listed at {?asking}
    A: [£2,995](asking).
    U: knock it down to [£2,700](asking)
---
services: yacht_haven_overnight; scooter_and_moped_rental
conversations:
  - |
    U: [Petra Novak](yacht_haven_overnight.skipper) skippering [Luna](yacht_haven_overnight.vessel), in on [Tuesday](yacht_haven_overnight.eta_day)
    A: Length?
    U: [11.9](yacht_haven_overnight.loa)
    A: Reserved.
    U: I'd also like a [Vespa](scooter_and_moped_rental.scooter) brought to [the fuel dock](scooter_and_moped_rental.bring_to) {scooter_and_moped_rental.rider=Petra Novak}
    A: For how many days?
    U: [2](scooter_and_moped_rental.days)
    U: and [electricity](yacht_haven_overnight.shore_power=True) at the berth, forgot
  - |
    U: moped for my crewman [Ali](scooter_and_moped_rental.rider), [Turkey](scooter_and_moped_rental.licence_country) licence
    A: Done.
    U: we need a berth [tonight](yacht_haven_overnight.eta_day) too
    A: Draught?
    U: [2.05](yacht_haven_overnight.draught)
---
services: private_car_sale_listing; car_valet_detailing
conversations:
  - |
    U: selling my [Audi TT](private_car_sale_listing.make_model) for [£8,900](private_car_sale_listing.asking)
    A: The advert is drafted.
    U: get it [the works](car_valet_detailing.package=full_valet) before the photos, [Monday](car_valet_detailing.date) {car_valet_detailing.car=Audi TT}
    A: Drop-off time?
    U: [9](car_valet_detailing.drop_time)
    U: put [Bose speakers](private_car_sale_listing.features) in the ad
  - |
    U: [wax](car_valet_detailing.add_ons) on the [Tiguan](car_valet_detailing.car), and list the [Punto](private_car_sale_listing.make_model)
    A: At what price?
    U: [£950](private_car_sale_listing.asking)
    A: How many owners?
    U: [five](private_car_sale_listing.owners) lol
---
services: flight_seat_and_meal; hotel_concierge_tickets
conversations:
  - |
    U: could you sort my flight home, ref [TR40PX](flight_seat_and_meal.pnr)
    A: Surname?
    U: [Whitlock](flight_seat_and_meal.lastname)
    A: Window or aisle?
    U: [something to lean on](flight_seat_and_meal.seat_pref=window)
    A: Done.
    U: and for our last night, [the Lion King](hotel_concierge_tickets.attraction)
    A: Which date is that?
    U: [the 11th](hotel_concierge_tickets.forDate)
    A: How many?
    U: [3](hotel_concierge_tickets.ticketCount=3)
    A: Seats are [£89](hotel_concierge_tickets.maxPrice).
    U: no more than [£70](hotel_concierge_tickets.maxPrice) please
    A: I'll try. Any bags on the flight?
    U: [2](flight_seat_and_meal.bags=2)
  - |
    U: [Uffizi](hotel_concierge_tickets.attraction) [tomorrow](hotel_concierge_tickets.forDate), room [41](hotel_concierge_tickets.roomNo)
    A: How will you pay?
    U: [at checkout with everything else](hotel_concierge_tickets.settle=room_bill)
    U: also need a [kosher](flight_seat_and_meal.meal=kosher) meal on the plane
    A: Reference?
    U: its upstairs, one sec
