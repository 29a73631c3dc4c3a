service: city_hotel_guest_texts
description: General text line for guests of a city hotel
slots:
  date:
    descriptions: A date the guest mentions on its own; date
    type: date
    examples: tomorrow; 21 Jan; Wednesday
  date_from:
    descriptions: The date something starts; first day
    type: date
    examples: Monday; 3 Feb; the 14th
  date_to:
    descriptions: The date something ends; last day
    type: date
    examples: Thursday; 7 Feb; the 18th
  date_period:
    descriptions: A calendar span such as last week; period
    kind: period
    examples: last week; next month; December
  time_period:
    descriptions: How long something lasts; duration
    kind: duration
    examples: an hour; 2 nights; 30 min
  time:
    descriptions: A time the guest mentions on its own; time
    type: time
    examples: 7pm; 06:45; half eight
  time_from:
    descriptions: The time something starts; start time
    type: time
    examples: 9am; 2; 18:00
  time_to:
    descriptions: The time something ends; end time
    type: time
    examples: 1pm; 4; 22:00
  num_adults:
    descriptions: How many adults; adults
    type: integer
    examples: 2; one; 6
  num_children:
    descriptions: How many children; children
    type: integer
    examples: 1; two; 4
  num_rooms:
    descriptions: How many rooms; rooms
    type: integer
    examples: 1; three; 2
  person_name:
    descriptions: Name of a person; person
    kind: person
    examples: Mr Kaya; Julia Stern; Dom
conversations:
  - "U: Dear Reservations, further to my call, please hold [five](num_rooms) rooms for our auditors, arriving [Tuesday 17 March](date_from) and departing [Friday 20 March](date_to). Our purchase order is 44812. The lead guest will be [Dr Miriam Adler](person_name), who expects to reach you at about [21:30](time). Kind regards"
  - "U: hey so this is embarrassing but ive locked my passport in the safe and the code i was sure i used isnt working and now its flashing E4 at me"
  - "U: we were going to come in april but my wifes leave got refused so now looking at [June](date_period), [3 nights](time_period), [2](num_adults) adults and [1](num_children) very energetic six year old"
  - "U: I've got an important video call from [2.30](time_from) until [4](time_to) [tomorrow](date), is there any way the hoovering on our corridor could wait"
  - "U: yeah hi um i ordered a taxi through you for seven sorry for [seven thirty](time) just checking that's still happening"
  - "U: The gentleman on the door, I think [Emmanuel](person_name), ran two blocks after me with my scarf on [Thursday](date). Please make sure his manager hears about it."
  - "U: been told the lift would be fixed in no time and its now been [two days](time_period), im on the 9th floor with a pushchair"
  - "U: is there anywhere within 5 or 10 minutes walk that does a proper roast, doesnt have to be posh"
  - "U: conference got extended so keep me til [the 26th](date_to), and my husband's joining so thats [two](num_adults) adults in the room"
  - "U: PLEASE SEND ALL MY BILLS FOR [LAST MONTH](date_period) MY EXPENSES ARE OVERDUE"
  - "U: dont need the 2 rooms any more, [1](num_rooms) is fine, the [3](num_children) kids want to be in with us"
  - |
    U: need [3](num_rooms) rooms [mon](date_from)-[thu](date_to) for [3](num_adults) colleagues
    A: Under what name?
    U: [Petra Lind](person_name)
    U: one's dropped out: [2](num_rooms) rooms [2](num_adults) people
  - |
    U: boardroom on [the 9th](date) from [10](time_from) for [3 hours](time_period)
    A: It's free from [11](time_from).
    U: ok {time_from=11}
  - |
    A: What time would you like the sitter?
    U: [7](time_from) till [11.30](time_to)
    A: For how many children?
    U: [two](num_children)
  - |
    U: dinner for [4](num_adults) at [8](time) [tonight](date)
    A: Booked.
    U: keep the table but the time's up in the air, clear it {time=}
  - |
    U: [2 nights](time_period) sometime in [March](date_period)
    A: Arriving on which day?
    U: no preference {date_from=dontcare}
  - |
    U: is my booking [the 5th](date_from) to [the 7th](date_to)
    A: I have the 5th to the 6th.
    U: it should be to [the 7th](date_to)
  - "U: can u put me through to [Mr Adeleke](person_name)"
  - "U: what floor is the gym"
  - "U: do not disturb from [1](time_from) to [5](time_to) pls, jetlag"
  - "U: theres a minibar charge from [sunday](date) i never touched it"
  - "U: how many times did I stay [this year](date_period)"
  - "U: can i check in at [10am](time) on [June 2nd](date)"
  - "U: need a cot, we have [1](num_children) baby"
  - "U: key card for 1108 stopped working again"
  - "U: late checkout by [2 hrs](time_period)?"
  - "U: [Hannah Roe](person_name) will collect a key at [6.15](time)"
  - "U: Availability [28/12](date_from) – [02/01](date_to), [2](num_adults) ad [2](num_children) ch, [1](num_rooms) rm?"
  - "U: is it a 4 or 5 star"
  - "U: roof bar open [this weekend](date_period)?"
  - "U: leaving [saturday](date_to) instead"
  - "U: lovely stay thank u x"
  - "U: can we get [two](num_rooms) connecting rooms for [a week](time_period)"
  - "U: is breakfast 25 each or for both"
  - "U: fire alarm went off at [3 in the morning](time) [last night](date)!!"
---
service: luton_van_man_hire
description: Hire a van with a driver to move things
slots:
  load_at:
    descriptions: Address to collect from; pickup
    kind: address
    examples: 9 Rye Lane; 140 Elm St; Flat 6, Bray Court
  unload_at:
    descriptions: Address to deliver to; drop-off
    kind: address
    examples: 33 Hill Rd; 2 Mill Yard; 71 Ocean Ave
  big_items:
    descriptions: Large things to be moved; inventory
    list: true
    examples: sofa; wardrobe; piano; fridge freezer; double bed; treadmill
  helpers:
    descriptions: People needed to carry; crew
    choices: 0; 1; 2; 3
  move_day:
    descriptions: Day of the move; date
    type: date
    examples: Saturday; 30 June; tomorrow
  lift:
    descriptions: Whether the building has a lift; elevator
    choices: True; False
conversations:
  - |
    U: moving on [the 1st](move_day), need a van
    A: From and to?
    U: [12 Acre Lane](load_at) to [88 Brook Drive](unload_at)
    A: What are the big things?
    U: [mattress](big_items) [desk](big_items) [washing machine](big_items) [Peloton](big_items)
    A: Is there a lift?
    U: 4th floor walk up sorry {lift=False}
    A: I'd send [two](helpers=2) people, then.
    U: how much extra
    A: £25 an hour.
    U: ok {helpers=2}
    U: landlord's buying the [washer](-big_items=washing machine) off me
    A: Removed.
    U: and its [86 Brook Drive](unload_at)
  - |
    U: bought a [Chesterfield](big_items) on ebay, bring it to [5 Kiln Close](unload_at) from [40 Manor Way](load_at) [sunday](move_day), [i'll do the lifting](helpers=0)
    A: £55.
    U: sound
  - |
    A: Which day?
    U: any, its just going into storage {move_day=dontcare}
    A: Lift?
    U: yes a big one {lift=True}
  - |
    U: deliver to [7 Vine St](unload_at) on [friday](move_day)
    A: Booked.
    U: the flat fell through 😭 no address now {unload_at=}
  - |
    U: [pool table](big_items) and [safe](big_items)
    A: That needs [three](helpers=3) people.
    U: if it must {helpers=3}
  - |
    U: are you insured for 10 grand
    A: Up to £15,000.
    U: ok ill get back to you
  - |
    U: from [3 North Rd](load_at) to [60 South Parade](unload_at)
    A: Got it.
    U: wrong way round sorry {load_at=60 South Parade} {unload_at=3 North Rd}
---
service: ocean_cruise_checkin
description: Check in online for an ocean cruise
slots:
  ship:
    descriptions: Name of the ship; vessel
    examples: Queen Mary 2; Iona; Wonder of the Seas; MSC Virtuosa; Carnival Breeze; Arvia
  booking_id:
    descriptions: Reservation number; booking
    kind: code
    examples: 7741902; WX4K9P; C-20117
  passport_no:
    descriptions: Passport number; passport
    kind: code
    examples: 533019284; PA1180442; K0912773
  issued_by:
    descriptions: Country of the passport; issuing country
    kind: country
    examples: Canada; Ireland; India
  expires:
    descriptions: Passport's expiry date; valid until
    type: date
    examples: 4 May 2031; 12/2029; Jan 9 2030
  arrival_slot:
    descriptions: Time of arrival at the terminal; boarding slot
    type: time
    examples: 11:30; 1pm; 14:15
  onboard_pay:
    descriptions: How onboard spending is settled; account type
    choices: credit_card; debit_card; cash
conversations:
  - |
    U: [Celebrity Apex](ship) booking [3390118](booking_id) passport [561204471](passport_no) [UK](issued_by) exp [8 Aug 2032](expires)
    A: Arrive at [12:00](arrival_slot) or [14:30](arrival_slot)?
    U: we want lunch on board so the first {arrival_slot=12:00}
  - |
    A: Passport number?
    U: [N four four one nine two zero six](passport_no)
    A: Issued by?
    U: born in Fiji but its [New Zealand](issued_by)
    A: Expiry?
    U: issued 2022, runs out [3 March 2032](expires)
  - |
    U: we loved Britannia but this time we're on [Ventura](ship)
    A: How will you settle on board?
    U: [straight from my current account](onboard_pay=debit_card)
  - |
    U: passport [C7720915](passport_no)
    A: That one expires before you sail.
    U: Oh heavens. Delete it, the new one's in the post. {passport_no=}
  - |
    U: any slot, we live 5 mins from the port {arrival_slot=dontcare}
    A: Payment?
    U: [dollar bills](onboard_pay=cash)
  - |
    U: can I bring 2 bottles of wine
    A: One each.
    U: ok. ref is [QP77ZD](booking_id), use my [Amex](onboard_pay=credit_card)
  - |
    U: what slot did I get {?arrival_slot}
    A: [10:45](arrival_slot).
    U: train only gets in at 12, give me [1.15](arrival_slot)
---
service: monthly_garage_space_rent
description: Rent a private parking space by the month
slots:
  neighbourhood:
    descriptions: Area where the space is wanted; district
    examples: Shoreditch; Back Bay; Surry Hills; the Loop; Ballsbridge; Leith
  from_when:
    descriptions: First day of the rental; start
    type: date
    examples: 1 Feb; Monday; the 15th
  commitment:
    descriptions: How long it is rented for; term
    kind: duration
    examples: 3 months; a year; six weeks
  per_month:
    descriptions: Most to pay each month; budget
    type: amount
    examples: £150; $300; 120 euro
  space:
    descriptions: Type of space; kind
    choices: driveway; lock_up; underground; open_lot
  needs:
    descriptions: Features required; must-haves
    list: true
    examples: CCTV; EV socket; gate; night access; lighting; high clearance
conversations:
  - |
    U: [Canary Wharf](neighbourhood) [basement](space=underground) [6 months](commitment) from [1 March](from_when) up to [£250](per_month) with [charging](needs)
    A: The ones with charging start at [£290](per_month).
    U: i can charge at work, forget [that](-needs=charging)
  - |
    U: Somewhere for my E-Type. [Its own garage with a door](space=lock_up), with [an alarm](needs) and [power](needs).
    A: Which area?
    U: Immaterial. {neighbourhood=dontcare}
    A: For how long?
    U: [Two years](commitment).
  - |
    U: i live in Queens but need it in [Tribeca](neighbourhood)
    A: An [open lot](space=open_lot) at [$420](per_month) or [underground](space=underground) at [$610](per_month).
    U: the 420 {space=open_lot} {per_month=$420}
  - |
    A: Start date?
    U: [next monday](from_when)
    A: Type?
    U: [outside someones house](space=driveway) is fine
  - |
    U: paying 18 a day at the moment its killing me
    A: What's your monthly budget?
    U: [200](per_month)
    U: [220](per_month) at a push
  - |
    U: [12 months](commitment) in [Fitzroy](neighbourhood)
    A: Noted.
    U: might be moving so dont put a term {commitment=}
  - |
    U: can I rent out MY drive through you
    A: That's a different team.
    U: ok ill ring them
---
service: tuk_tuk_and_guide_hire
description: Hire a local driver-guide for a day of sightseeing
slots:
  sights:
    descriptions: Places to visit; itinerary
    list: true
    examples: Angkor Wat; Amber Fort; the floating market; Belém Tower; Sigiriya; spice garden
  meet_at:
    descriptions: Hotel where the guide collects the guests; pickup hotel
    examples: Golden Temple Inn; the Oberoi; Mad Monkey; Raffles; Hotel Avenida; Lotus Villa
  tour_day:
    descriptions: Day of the tour; date
    type: date
    examples: tomorrow; Sunday; 8 Jan
  start_time:
    descriptions: Pickup time; start
    type: time
    examples: 4.30am; 9; 14:00
  guide:
    descriptions: Guide requested; driver name
    kind: first_name
    examples: Sokha; Raju; Nuno
  ride:
    descriptions: Type of vehicle; transport
    choices: tuk_tuk; car; jeep
  price:
    descriptions: Price agreed for the day; fare
    type: amount
    examples: $25; 1500 rupees; €60
conversations:
  - |
    U: [Bayon](sights) and [Ta Prohm](sights) [tomorrow](tour_day) from [Onederz](meet_at) at [7](start_time) with [Vuthy](guide) if he's free
    A: He is. [$22](price) for the day.
    U: perfect {price=$22}
    U: add [Banteay Srei](sights)?
    A: It's far, so [$32](price).
    U: still fine {price=$32}
  - |
    U: too hot for a rickshaw, [something with aircon](ride=car)
    A: [3000 rupees](price).
    U: [2200](price)
  - |
    A: Where shall we pick you up?
    U: we check out of the Hilton that morning so [Zostel](meet_at)
    A: Any guide in particular?
    U: anyone with english {guide=dontcare}
  - |
    U: [4x4](ride=jeep) to [Mount Batur](sights) for sunrise
    A: Sunrise is at 6, so pickup at [3.30am](start_time).
    U: ouch ok {start_time=3.30am}
  - |
    U: [City Palace](sights), [Hawa Mahal](sights), and NO gem shops
    A: Understood. The palace is shut on [Friday](tour_day).
    U: thats our only day so skip the [palace](-sights=City Palace) {tour_day=Friday}
  - |
    U: my friend Kate recommended [Ravi](guide) and his [three wheeler](ride=tuk_tuk)
    A: Ravi has retired.
    U: aw. take his name off then {guide=}
  - |
    U: do knees need covering
    A: At temples, yes.
    U: good to know
---
service: dealer_recall_appointment
description: Book a car in for a manufacturer's safety recall
slots:
  vin:
    descriptions: Vehicle identification number; VIN
    kind: code
    examples: 1HGCM82633A004352; WVWZZZ1KZ8W0912; ending 440918
  campaign:
    descriptions: Recall number on the letter; recall code
    kind: code
    examples: 23V-114; R/2026/088; 97FF
  branch:
    descriptions: Dealership to visit; location
    examples: Northside; Lookers Stockport; downtown; Airport Road; AutoNation Tempe; Parramatta
  appt_date:
    descriptions: Day of the appointment; date
    type: date
    examples: Tuesday; April 8; the 30th
  appt_time:
    descriptions: Time of the appointment; time
    type: time
    examples: 7:30; 1pm; ten
  meanwhile:
    descriptions: What the owner does during the repair; transport option
    choices: wait; shuttle; loaner
  cell:
    descriptions: Number for text updates; mobile
    kind: phone
    examples: 602-555-0131; 07700 900909; 555 0147
conversations:
  - |
    U: got letter re airbag recall [24V-301](campaign), vin [2T1BURHE5JC0417](vin), [Westgate](branch) [Thursday](appt_date) [8am](appt_time)
    A: Will you wait?
    U: [need a ride to work](meanwhile=shuttle)
    A: Cell?
    U: [480-555-0166](cell)
  - |
    U: The letter is dated 3 January. Could I come on [the 22nd](appt_date)? [I'll bring a book](meanwhile=wait).
    A: It takes six hours.
    U: Ah. [I'd better borrow a car](meanwhile=loaner).
  - |
    A: Which branch?
    U: bought it at Eastfield but [Riverside](branch) is closer
    A: They have [9:15](appt_time) on [Monday](appt_date) or [3:00](appt_time) on [Wednesday](appt_date).
    U: the wednesday {appt_date=Wednesday} {appt_time=3:00}
  - |
    U: is it safe to drive till then
    A: Which recall is it?
    U: [R4410](campaign)
  - |
    U: first opening anywhere, dont care which store or what time {branch=dontcare} {appt_time=dontcare}
    A: VIN?
    U: [JM1BK32F781229](vin)
  - |
    U: text [555-0119](cell)
    A: Will do.
    U: that's a landline duh. remove it {cell=}
  - |
    U: [june 3](appt_date) at [eleven](appt_time)
    A: Confirmed.
    U: sorry, [noon](appt_time)
---
service: unaccompanied_minor_flight
description: Register a child who is flying alone
slots:
  child:
    descriptions: Name of the child; minor
    kind: person
    examples: Leo Park; Amara; Josh Green
  child_age:
    descriptions: Child's age; age
    kind: age
    examples: 8; eleven; 14
  dropping_off:
    descriptions: Adult who brings the child to the airport; sender
    kind: person
    examples: Mina Park; Dad Tom; Carla Green
  picking_up:
    descriptions: Adult who meets the child; receiver
    kind: person
    examples: Joon Park; Ruth Obi; Al Green
  receiver_phone:
    descriptions: Phone of the adult meeting the child; contact at destination
    kind: phone
    examples: 305-555-0170; +44 7700 900140; 0433 555 201
  flight:
    descriptions: Flight number; flight
    kind: code
    examples: AA2210; QF431; ei 154
  medication:
    descriptions: Medicine the child carries; meds
    examples: Ventolin; EpiPen; insulin; Ritalin; Dramamine; antihistamines
conversations:
  - |
    U: [Zara Malik](child), [9](child_age), on [EK8](flight). I, [Sana Malik](dropping_off), take her and her grandfather [Iqbal Malik](picking_up) meets her.
    A: His number?
    U: [+971 50 555 0182](receiver_phone)
    A: Any medication?
    U: [inhaler and Piriton](medication)
  - |
    A: Who drops off and who collects?
    U: [Ben Cho](dropping_off), [Amy Cho](picking_up)
    U: wait this is the return flight so its the reverse {dropping_off=Amy Cho} {picking_up=Ben Cho}
  - |
    U: my son [River](child) is [twelve](child_age), his sister's 17 but on a different flight
    A: Which is his?
    U: [WN1408](flight)
  - |
    U: [Grace Oduya](picking_up) is meeting him, [404-555-0123](receiver_phone)
    A: Thank you.
    U: she cant get off work. take her and her number off, ill find someone {picking_up=} {receiver_phone=}
  - |
    U: can a 4 year old fly alone
    A: The minimum age is 5.
    U: we'll wait a year then
  - |
    U: she's 10, well [11](child_age) by then, and carries [Keppra](medication)
    A: Is [Paul Dunn](picking_up) collecting, as last time?
    U: yes him again {picking_up=Paul Dunn}
  - |
    U: who have i got down to meet her {?picking_up}
    A: The child's name?
    U: [Isabel Cruz](child)
---
service: snowmobile_and_quad_rental
description: Rent off-road vehicles for a guided ride
slots:
  machine:
    descriptions: Vehicle to ride; type
    choices: snowmobile; quad; buggy; dirt_bike
  drivers:
    descriptions: People who will drive; drivers
    type: integer
    examples: 2; four; 1
  pillions:
    descriptions: People riding as passengers; passengers
    type: integer
    examples: 1; two; 3
  trail:
    descriptions: Trail or tour name; route
    examples: Glacier Run; Red Dunes; aurora safari; Bear Creek; Sunset Loop; Old Mine
  ride_day:
    descriptions: Day of the ride; date
    type: date
    examples: tomorrow; Feb 9; Saturday
  ride_length:
    descriptions: How long the ride lasts; duration
    kind: duration
    examples: 2 hours; half a day; 45 minutes
conversations:
  - |
    U: [skidoos](machine=snowmobile) [3](drivers) driving [2](pillions) on the back, [Northern Lights trail](trail), [thursday](ride_day), [3 hours](ride_length)
    A: Drivers need a licence.
    U: ah so [2](drivers) driving [3](pillions) riding
  - |
    U: [four wheelers](machine=quad) for [5](drivers)
    A: [Meadow Track](trail) is gentle; [Devil's Spine](trail) is for experts.
    U: we're all beginners so the easy one {trail=Meadow Track}
  - |
    A: How long would you like?
    U: [an hour](ride_length)
    A: Which trail?
    U: guide's choice {trail=dontcare}
  - |
    U: [side by side with the roll cage](machine=buggy), [one](drivers) driver [one](pillions) passenger
    A: Date?
    U: [the 16th](ride_day)
    U: she's bottled it, no passenger {pillions=}
  - |
    U: raced motocross for 10 yrs, gimme [two wheels](machine=dirt_bike) for [a full day](ride_length)
    A: [Sunday](ride_day) is open.
    U: nope [monday](ride_day)
  - |
    U: what if it's minus 30
    A: We'd rebook you free.
    U: ok good
  - |
    U: did Canyon Rim last time, want [Eagle Pass](trail)
    A: How many drivers?
    U: [six](drivers)
---
services: city_hotel_guest_texts; tuk_tuk_and_guide_hire
conversations:
  - |
    U: [1](city_hotel_guest_texts.num_rooms) room [10 Feb](city_hotel_guest_texts.date_from) to [13 Feb](city_hotel_guest_texts.date_to)
    A: You're booked at [the Riverside](tuk_tuk_and_guide_hire.meet_at).
    U: and a guide from there on our last day to see [Wat Pho](tuk_tuk_and_guide_hire.sights) {tuk_tuk_and_guide_hire.meet_at=the Riverside} {tuk_tuk_and_guide_hire.tour_day=13 Feb}
    A: What time?
    U: [8.30](tuk_tuk_and_guide_hire.start_time)
    A: And how many adults in the room?
    U: [2](city_hotel_guest_texts.num_adults)
  - |
    U: [tuktuk](tuk_tuk_and_guide_hire.ride=tuk_tuk) at [9](tuk_tuk_and_guide_hire.start_time) [tomorrow](tuk_tuk_and_guide_hire.tour_day) and wake me at [7.45](city_hotel_guest_texts.time)
    A: Both arranged.
    U: driver at [10](tuk_tuk_and_guide_hire.start_time) actually, same wake up
---
services: luton_van_man_hire; monthly_garage_space_rent
conversations:
  - |
    U: van on [28 May](luton_van_man_hire.move_day) to [4 Wharf Rd](luton_van_man_hire.unload_at)
    A: From?
    U: [17 Cross St](luton_van_man_hire.load_at)
    A: Booked.
    U: new place has no parking, need a space in [Islington](monthly_garage_space_rent.neighbourhood) from moving day {monthly_garage_space_rent.from_when=28 May}
    A: Budget?
    U: [£180](monthly_garage_space_rent.per_month)
    U: theres a [bookcase](luton_van_man_hire.big_items) for the van too, and the space needs a [barrier](monthly_garage_space_rent.needs)
---
services: ocean_cruise_checkin; unaccompanied_minor_flight
conversations:
  - |
    U: checking in for [Disney Wish](ocean_cruise_checkin.ship), [44019277](ocean_cruise_checkin.booking_id)
    A: Arrival slot?
    U: [12:30](ocean_cruise_checkin.arrival_slot)
    A: Done.
    U: my granddaughter [Nia Bell](unaccompanied_minor_flight.child) is flying down alone to join us
    A: Her age and flight?
    U: [10](unaccompanied_minor_flight.child_age), [DL877](unaccompanied_minor_flight.flight)
    A: Who meets her?
    U: I will, [Loretta Bell](unaccompanied_minor_flight.picking_up)
    U: she lands at noon so change the ship to [2:30](ocean_cruise_checkin.arrival_slot)
