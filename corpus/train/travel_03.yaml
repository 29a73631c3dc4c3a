service: van_rental_front_desk
description: General enquiries to a van rental branch
slots:
  on_date:
    descriptions: A single day mentioned by the customer; day
    type: date
    examples: Saturday; 2 April; today
  from_date:
    descriptions: Day the rental or range starts; start date
    type: date
    examples: Friday; the 6th; 1/3
  until_date:
    descriptions: Day the rental or range ends; end date
    type: date
    examples: Monday; the 9th; 4/3
  cal_period:
    descriptions: A stretch of the calendar, like next month; period
    kind: period
    examples: next month; this weekend; July
  how_long:
    descriptions: Length of time; duration
    kind: duration
    examples: two days; 4 hours; a month
  at_time:
    descriptions: A single time; time of day
    type: time
    examples: 8am; 17:30; noon
  from_time:
    descriptions: Time something begins; start time
    type: time
    examples: 9; 7am; 13:00
  until_time:
    descriptions: Time something finishes; end time
    type: time
    examples: 5; 6pm; 20:00
  n_vans:
    descriptions: Number of vans; vehicles
    type: integer
    examples: 1; two; 3
  n_people:
    descriptions: Number of people; headcount
    type: integer
    examples: 2; three; 9
  person:
    descriptions: Name of a person mentioned; who
    kind: person
    examples: Lee Chan; Debbie; Mr Novak
conversations:
  - |
    U: [2](n_vans) vans [fri](from_date) to [mon](until_date)
    A: What time will you collect?
    U: [7.30](at_time)
    U: one more van actually so [3](n_vans)
  - |
    U: moving house on [the 28th](on_date), need one from [8](from_time) till [4](until_time)
    A: Keeping it until [6](until_time) costs the same.
    U: may as well {until_time=6}
  - |
    A: How long do you need it?
    U: [3 weeks](how_long)
    A: From?
    U: [10 Jan](from_date)
  - |
    U: can [Stu Riley](person) collect instead of me
    A: Yes, with his licence.
    U: he's banned apparently. [Kim Riley](person)
  - |
    U: whats free [this week](cal_period)
    A: [Wednesday](on_date) or [Thursday](on_date).
    U: neither helps, thanks anyway
  - |
    U: will [five](n_people) people fit
    A: In a crew van. What time do you want it?
    U: not fussed {at_time=dontcare}
  - |
    U: returning it at [noon](at_time) on [Sunday](on_date)
    A: Noted.
    U: ignore the noon bit, no idea how long we'll be {at_time=}
  - "U: how much for [half a day](how_long)"
  - "U: will a 3 seater sofa go in a transit"
  - "U: still no deposit back from [last week](cal_period)"
  - "U: Could I speak with [Janice](person)? She served me on [Tuesday](on_date)."
  - "U: r u open [bank holiday monday](on_date) at [9am](at_time)"
  - "U: need it till [the 14th](until_date) now not the 12th"
  - "U: im 23 is that a problem"
  - "U: running [20 mins](how_long) late sorry"
  - "U: Quote please for [six](n_vans) vans for the whole of [November](cal_period)."
  - "U: [10am](from_time) to [2pm](until_time) [tomoz](on_date), [1](n_vans) van, [2](n_people) of us"
  - "U: diesel or petrol?"
  - "U: hire starting [3/9](from_date) for [ten days](how_long)"
  - "U: can i drop the keys off at [half 11](at_time) at night"
  - "U: whats the charge for going over 200 miles"
  - "U: pick up [June 1st](from_date) drop off [June 3rd](until_date) name [Ola Berg](person)"
  - "U: have a good weekend"
---
service: intercity_coach_ticket
description: Buy a long-distance coach ticket
slots:
  leaving:
    descriptions: Town the coach is boarded in; from
    kind: city
    examples: Cardiff; Albany; Galway
  going:
    descriptions: Town travelled to; to
    kind: city
    examples: Reading; Boston; Cork
  when:
    descriptions: Day of travel; date
    type: date
    examples: sunday; 4 Oct; tomorrow
  departs:
    descriptions: Departure time; coach time
    type: time
    examples: 9:15; 2pm; 23:30
  tickets:
    descriptions: Number of tickets; seats
    choices: 1; 2; 3; 4; 5
  concession:
    descriptions: Fare category; discount
    choices: adult; student; senior; military
  promo:
    descriptions: Discount code; voucher
    kind: code
    examples: RIDE10; summer5; GO-2281
conversations:
  - |
    U: [a](tickets=1) ticket [leeds](leaving) [hull](going) [sat](when), [im at uni](concession=student)
    A: Coaches leave at [08:20](departs), [12:50](departs) and [17:05](departs).
    U: middle one {departs=12:50}
    U: code [FRESH15](promo)
    A: That has expired.
    U: bin it then {promo=}
  - |
    U: We are [two](tickets=2) [pensioners](concession=senior) wishing to visit [Bath](going) on [the 7th of May](when).
    A: From where?
    U: We live near Wells but would board at [Taunton](leaving).
  - |
    A: Where to?
    U: from [Buffalo](leaving)
    A: And going to?
    U: [Cleveland](going), [active duty](concession=military)
  - |
    U: is there a toilet on the 6am
    A: On every coach.
    U: k ill take the [9am](departs) anyway, to [Limerick](going)
  - |
    U: to Canberra... no, FROM [Canberra](leaving) to [Sydney](going), [3](tickets=3) seats
    A: What time?
    U: any mate {departs=dontcare}
  - |
    U: [Derby](leaving) to [Luton](going) [5 Jan](when) [full fare](concession=adult)
    A: Done.
    U: hang on thats the way back, reverse it {leaving=Luton} {going=Derby}
  - |
    U: [me and three mates](tickets=4) [tonight](when)
    A: The last is at [22:40](departs).
    U: too late. [tomorrow](when) at [7](departs)
---
service: city_ebike_hire
description: Rent bicycles for sightseeing
slots:
  renter:
    descriptions: Name on the rental; customer
    kind: person
    examples: Jonas Beck; Mei; Ruth Adler
  bike_kind:
    descriptions: Sort of bicycle; bike type
    choices: city; electric; tandem; cargo
  qty:
    descriptions: How many bikes; quantity
    type: integer
    examples: 1; two; 5
  height_m:
    descriptions: Rider's height in metres; height
    type: decimal
    examples: 1.72; 1.6; 1.95
  hire_for:
    descriptions: How long the bikes are out; duration
    kind: duration
    examples: 3 hours; two days; a week
  gear:
    descriptions: Accessories to include; kit
    list: true
    examples: helmet; basket; phone mount; poncho; panniers; lights
  phone:
    descriptions: Contact number; mobile
    kind: phone
    examples: +31 6 5550 1234; 07700 900555; 555 0102
conversations:
  - |
    U: [2](qty) [with a motor](bike_kind=electric) for [4 hrs](hire_for), [helmets](gear) and a [map](gear)
    A: Name and number?
    U: [Carla Dias](renter) [+351 912 555 010](phone)
  - |
    U: hi i want [the one with box in front for kids](bike_kind=cargo)
    A: How tall are you?
    U: [1.58](height_m)
    A: For how long?
    U: how much is whole day
    A: €38, or €20 for [three hours](hire_for).
    U: ok the short option {hire_for=three hours}
    A: Would you like a [rain cover](gear)?
    U: yes, and [cushion](gear) {gear=rain cover}
    A: Added. Your name?
    U: [Yasmin Haddad](renter)
    A: All set.
    U: sun is coming out, no [cover](-gear=rain cover)
    U: and we keep it [5 hours](hire_for), zoo is far
  - |
    U: [bicycle made for two](bike_kind=tandem) 😍 for [an afternoon](hire_for)
    A: Lovely. Phone number?
    U: rather not give it
  - |
    A: How many bikes?
    U: we are 6 but only [four](qty) will ride
    A: Which kind?
    U: makes no difference {bike_kind=dontcare}
  - |
    U: [plain pedal bike](bike_kind=city), im [1.91](height_m), need a [lock](gear)
    A: Sure.
    U: [1.81](height_m)! typo
  - |
    U: can i take it on the metro after 7
    A: Yes, with a bike ticket.
    U: great, [one](qty) for [Felix](renter)
  - |
    U: call [0655501987](phone) when theyre ready
    A: Will do.
    U: actually remove my number, phone's dead {phone=}
---
service: airline_lost_bag_report
description: Report a suitcase that did not arrive
slots:
  flight_no:
    descriptions: Number of the flight; flight
    kind: code
    examples: BA283; ek 17; UA 904
  tag_no:
    descriptions: Number on the baggage receipt; bag tag
    kind: code
    examples: 0125443901; LH662019; QF 118230
  bag_brand:
    descriptions: Maker of the bag; brand
    examples: Samsonite; rimowa; Osprey; American Tourister; Away; Delsey
  colour:
    descriptions: Colour of the bag; colour
    choices: black; blue; red; grey; green
  contents:
    descriptions: Things inside that identify it; contents
    list: true
    examples: wedding dress; hiking boots; insulin; Kindle; two suits; teddy bear
  deliver_to:
    descriptions: Where to send the bag; delivery address
    kind: address
    examples: 12 Oak Ave; Flat 3, 9 Dock Rd; 400 Pine St
  home_address:
    descriptions: Passenger's permanent address; home
    kind: address
    examples: 7 Hill Top; 88 Grove Street; 21 Rue Cler
conversations:
  - |
    U: my [navy](colour=blue) [Tumi](bag_brand) never came off [AF1681](flight_no), tag [0057 339120](tag_no)
    A: I'm sorry. Home address?
    U: [31 Linden Gardens](home_address)
    A: And where should we deliver?
    U: same place {deliver_to=31 Linden Gardens}
  - |
    A: Flight and tag numbers, please.
    U: [six e two one four](flight_no) and [three one two eight eight zero](tag_no)
    A: What's inside?
    U: [sarees](contents) [pressure cooker](contents) and my [laptop](contents)
    U: no the [laptop](-contents) is with me
  - |
    U: I stood at belt 7 for 2 hours. It's [charcoal](colour=grey), an [Antler](bag_brand), and has my [CPAP machine](contents) in it.
    A: We'll prioritise it. Tag number?
    U: I can't find the sticker.
  - |
    U: I live at [5 Kauri St](home_address) but bring it to [220 George Street](deliver_to)
    A: It should arrive by Thursday.
    U: ill have moved on by then, clear that, i'll tell you where {deliver_to=}
  - |
    U: flew DL40 then [DL1188](flight_no), it went missing on the second
    A: I see a [black](colour=black) [Travelpro](bag_brand) unclaimed. Yours?
    U: right brand but mine's [burgundy](colour=red) {bag_brand=Travelpro}
  - |
    U: can i claim for a toothbrush and socks
    A: Yes, keep the receipts.
    U: ok. its an [olive](colour=green) [north face](bag_brand) duffel
  - |
    U: tag [TK771204](tag_no)
    A: Not found.
    U: last digit's a 9, [TK771209](tag_no)
---
service: ski_chalet_week
description: Book a catered ski chalet
slots:
  resort:
    descriptions: Ski resort; where
    examples: Méribel; Verbier; whistler; St Anton; Niseko; Val d'Isère
  weekOf:
    descriptions: Arrival date; start of the week
    type: date
    examples: 11 Jan; Feb 15th; 28/12
  grownups:
    descriptions: Adults in the party; adults
    type: integer
    examples: 4; six; 10
  juniors:
    descriptions: Children in the party; under-16s
    type: integer
    examples: 2; three; 1
  board:
    descriptions: Catering arrangement; meals
    choices: self_catered; breakfast_only; fully_catered
  perHead:
    descriptions: Budget for each person; price per person
    type: amount
    examples: £900; 1200 euros; $1,500
  liftPasses:
    descriptions: Whether lift passes are included; add ski passes
    choices: True; False
conversations:
  - |
    U: [Morzine](resort) [8 Feb](weekOf) [6](grownups)+[4](juniors) kids [with a chef](board=fully_catered)
    A: Lift passes too?
    U: go on {liftPasses=True}
  - |
    U: anywhere snowy under [£700](perHead) pp, [we'll cook](board=self_catered) {resort=dontcare}
    A: A few ideas:
       - **[Bansko](resort)**, Bulgaria, £480
       - **[Livigno](resort)**, Italy, £660
       Shall I hold one?
    U: the italian one {resort=Livigno}
  - |
    U: [3](juniors) children and [5](grownups) adults
    A: So [3](juniors) children, [5](grownups) adults.
    U: sorry I've muddled them, it's the opposite {juniors=5} {grownups=3}
  - |
    U: Chamonix was too steep last year. [La Plagne](resort) please, [we've got season passes already](liftPasses=False).
    A: Arriving when?
    U: [March 7](weekOf)
    A: How many adults?
    U: [Eight](grownups)
  - |
    A: What catering would you like?
    U: [just something in the mornings](board=breakfast_only), we eat out
    A: Budget?
    U: need to ask the others
  - |
    U: [zermatt](resort) on [dec 20](weekOf), [2000 francs](perHead) each
    A: Nothing at that price.
    U: take the budget off and show me what there is {perHead=}
  - |
    U: is half term the 15th?
    A: For most schools.
    U: avoid that, [22 Feb](weekOf), no not 22, [1 March](weekOf)
---
service: windscreen_chip_repair
description: Repair or replace car glass
slots:
  glass:
    descriptions: Which piece of glass is damaged; window
    choices: windscreen; rear_window; side_window; sunroof
  vehicle:
    descriptions: Make and model; car
    examples: Ford Ranger; Audi Q5; i10; Subaru Outback; sprinter; Renault Zoe
  insurer:
    descriptions: Insurance company; insurer
    examples: Aviva; Geico; admiral; NRMA; State Farm; Direct Line
  policy:
    descriptions: Policy number; policy ref
    kind: code
    examples: P-4491027; MV88213; 700 412 99
  postcode:
    descriptions: Postcode where the car will be; location
    kind: postcode
    examples: LS6 2AB; 94110; 3056
  appt:
    descriptions: Day of the visit; date
    type: date
    examples: tomorrow; 12th; Thursday
conversations:
  - |
    U: stone hit the [front screen](glass=windscreen) of my [Touran](vehicle) on monday, with [Hastings](insurer), can you come [friday](appt) to [NG7 1QX](postcode)
    A: Policy number?
    U: [XA20993817](policy)
  - |
    U: someone smashed the [passenger door glass](glass=side_window)
    A: Are you claiming on insurance?
    U: ya [progressive](insurer)
    A: The deductible is $500; the job is $260.
    U: lol leave the insurer out of it {insurer=}
  - |
    A: Where will the car be?
    U: home is BS5 but itll be at work, [BS1 6QF](postcode)
    A: [Tuesday](appt)?
    U: does it take long
    A: 45 minutes.
    U: thats fine then {appt=Tuesday}
  - |
    U: hail cracked the [glass roof](glass=sunroof), [Model Y](vehicle), [AAMI](insurer) [MPA 0071 553](policy)
    A: When suits?
    U: any day, I work from home {appt=dontcare}
  - |
    U: its the [back one with the heater lines](glass=rear_window)
    A: On what car?
    U: [picanto](vehicle)
  - |
    U: would a 5mm chip fail an MOT
    A: Not usually.
    U: ill leave it then cheers
  - |
    U: [AXA](insurer) policy [d for delta nine nine four one](policy)
    A: AXA shows it as lapsed.
    U: oh we moved to [Allianz](insurer), don't have that number to hand so wipe the old one {policy=}
---
service: island_car_ferry
description: Book a crossing on a vehicle ferry
slots:
  port_out:
    descriptions: Port of departure; sailing from
    examples: Oban; Holyhead; portsmouth; Tsawwassen; Wellington; Piraeus
  port_in:
    descriptions: Port of arrival; sailing to
    examples: Craignure; Dublin; Fishbourne; Nanaimo; picton; Naxos
  sail_date:
    descriptions: Day of the crossing; date
    type: date
    examples: 3 July; Friday; 21/8
  sailing:
    descriptions: Time of the sailing; departure
    type: time
    examples: 07:30; 2pm; 19.45
  taking:
    descriptions: What is being brought aboard; vehicle type
    choices: on_foot; bicycle; motorbike; car; motorhome
  length_m:
    descriptions: Vehicle length in metres; length
    type: decimal
    examples: 4.5; 6.2; 7
  heads:
    descriptions: Number of passengers; people
    type: integer
    examples: 2; four; 1
conversations:
  - |
    U: [Ullapool](port_out) [Stornoway](port_in) [12 June](sail_date) [camper](taking=motorhome) [6.4](length_m)m [3](heads) people
    A: [10:30](sailing) or [17:30](sailing)?
    U: morning {sailing=10:30}
  - |
    U: over to [Cherbourg](port_in) on the [Ducati](taking=motorbike)
    A: From [Poole](port_out) or [Rosslare](port_out)?
    U: im in wexford so the irish one {port_out=Rosslare}
    A: Date?
    U: [sept 2](sail_date)
  - |
    A: Are you bringing a vehicle?
    U: no [just walking on](taking=on_foot), [two](heads) of us on the [4.15](sailing)
    U: we'll miss that. next one's [5.45](sailing) right? that
  - |
    U: the 8 o'clock was cancelled yesterday is it rough today too
    A: It's calm today.
    U: ok [today](sail_date) with the [volvo](taking=car), any sailing {sailing=dontcare}
  - |
    U: I would like go to [Split](port_in) from [Ancona](port_out) with my [pushbike](taking=bicycle)
    A: On which day?
    U: I don't know still
  - |
    U: van is [5.9](length_m) metres
    A: Including the bike rack?
    U: ah. [6.35](length_m)
  - |
    U: [five](heads) for [Saturday](sail_date) at [9](sailing)
    A: Gales are forecast.
    U: Unset the day and time, we'll watch the weather. {sail_date=} {sailing=}
---
service: hotel_housekeeping_request
description: Ask housekeeping for items or cleaning
slots:
  rm:
    descriptions: Guest's room number; room
    kind: code
    examples: 305; 1210; G4
  items:
    descriptions: Things to bring to the room; supplies
    list: true
    choices: towels; pillows; toiletries; iron; blanket; coffee_pods
  clean_after:
    descriptions: Earliest time to clean; not before
    type: time
    examples: 10; 11am; 13:30
  clean_before:
    descriptions: Time cleaning must be finished by; done by
    type: time
    examples: 2; 4pm; 17:00
  change_linen:
    descriptions: Whether to change the bed; fresh sheets
    choices: True; False
  guest:
    descriptions: Guest's family name; surname
    kind: last_name
    examples: Moreau; Patel; king
conversations:
  - |
    U: [Alvarez](guest) in [914](rm), out of [shampoo](items=toiletries) and [nespresso capsules](items=coffee_pods)
    A: Coming up. Shall we change the sheets?
    U: no need {change_linen=False}
  - |
    U: baby naps till [2](clean_after) so after that, and finish by [4](clean_before)
    A: Room?
    U: [226](rm)
    U: oh and [strip the bed](change_linen=True), there was an incident
  - |
    U: freezing in here, [something warm for the bed](items=blanket) pls
    A: Of course. Extra [pillows](items=pillows) too?
    U: got plenty
  - |
    A: When may we clean?
    U: we're out all day so start and finish whenever {clean_after=dontcare} {clean_before=dontcare}
  - |
    U: need to [press a shirt](items=iron) and more [towles](items=towels), room [51](rm)
    A: There's an iron in the wardrobe.
    U: so there is. only the other thing {-items=iron}
  - |
    U: the people in 402 were shouting until 3am
    A: I'm sorry. Which room are you in?
    U: [404](rm), and dont come before [noon](clean_after)
  - |
    U: Please have the room done by [3pm](clean_before). [Dubois](guest).
    A: Certainly, by [3pm](clean_before).
    U: Our plans have changed; [1pm](clean_before), if possible.
---
services: intercity_coach_ticket; island_car_ferry
conversations:
  - |
    U: coach [Birmingham](intercity_coach_ticket.leaving) to [Liverpool](intercity_coach_ticket.going) on [4 June](intercity_coach_ticket.when)
    A: There's one at [11:00](intercity_coach_ticket.departs).
    U: yes, then the boat from there to [Douglas](island_car_ferry.port_in) same day, [no vehicle](island_car_ferry.taking=on_foot) obviously {intercity_coach_ticket.departs=11:00} {island_car_ferry.port_out=Liverpool} {island_car_ferry.sail_date=4 June}
    A: Which sailing?
    U: [19:15](island_car_ferry.sailing)
  - |
    U: ferry to [Larne](island_car_ferry.port_in) for [3](island_car_ferry.heads)
    A: Noted.
    U: my son needs [a](intercity_coach_ticket.tickets=1) coach seat to [Dundee](intercity_coach_ticket.going) as well
    A: When?
    U: [Monday](intercity_coach_ticket.when). so ferry's only [2](island_car_ferry.heads)
---
services: hotel_housekeeping_request; city_ebike_hire
conversations:
  - |
    U: room [33](hotel_housekeeping_request.rm) needs [towels](hotel_housekeeping_request.items=towels), and can we hire [two](city_ebike_hire.qty) [ebikes](city_ebike_hire.bike_kind=electric)
    A: For how long?
    U: [6 hours](city_ebike_hire.hire_for)
    A: Reserved.
    U: clean while we're out, from [10](hotel_housekeeping_request.clean_after)
  - |
    U: a [tandem](city_ebike_hire.bike_kind=tandem) under [Nils Ek](city_ebike_hire.renter)
    A: Done.
    U: also [new sheets](hotel_housekeeping_request.change_linen=True) today please
    A: Which room?
    U: [108](hotel_housekeeping_request.rm)
---
services: windscreen_chip_repair; van_rental_front_desk
conversations:
  - |
    U: crack right across the [windshield](windscreen_chip_repair.glass=windscreen) of my [Vivaro](windscreen_chip_repair.vehicle)
    A: Who insures it?
    U: [Zurich](windscreen_chip_repair.insurer)
    A: We could come on [the 8th](windscreen_chip_repair.appt).
    U: nothing sooner?
    A: Afraid not.
    U: alright {windscreen_chip_repair.appt=the 8th}
    A: Postcode?
    U: [DE22 3FY](windscreen_chip_repair.postcode)
    A: Booked.
    U: cant work without wheels so ill rent [1](van_rental_front_desk.n_vans) van from [tomorrow](van_rental_front_desk.from_date) up to that day {van_rental_front_desk.until_date=the 8th}
    A: What time will you collect?
    U: [7](van_rental_front_desk.at_time)
    A: We open at [7.30](van_rental_front_desk.at_time).
    U: that then {van_rental_front_desk.at_time=7.30}
    U: glass postcode should be the yard, [DE24 8UP](windscreen_chip_repair.postcode)
  - |
    U: van for [48 hours](van_rental_front_desk.how_long) how much
    A: £130.
    U: and if a stone hits it who pays
    A: You would, up to £250.
    U: hm. reminds me my own [Kuga](windscreen_chip_repair.vehicle) has a chip in the [back glass](windscreen_chip_repair.glass=rear_window)
    A: When shall we come?
    U: [next Friday](windscreen_chip_repair.appt)
    A: Insurer?
    U: [LV](windscreen_chip_repair.insurer)
    A: And the policy number?
    U: ill dig it out later
    U: found it [LV5530182](windscreen_chip_repair.policy)
