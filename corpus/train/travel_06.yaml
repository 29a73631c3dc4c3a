service: airline_customer_line
description: General questions to an airline
slots:
  travel_date:
    descriptions: A single date the passenger refers to; date
    type: date
    examples: tomorrow; 8 July; Tuesday
  date_start:
    descriptions: Outbound date or start of a date range; from
    type: date
    examples: 1 May; the 4th; Friday
  date_end:
    descriptions: Return date or end of a date range; to
    type: date
    examples: 15 May; the 18th; Sunday
  period:
    descriptions: A named stretch of the calendar; period
    kind: period
    examples: next month; this year; June
  span:
    descriptions: A length of time; duration
    kind: duration
    examples: 5 hours; ten days; 45 min
  time:
    descriptions: One time of day; time
    type: time
    examples: 6:40; 9pm; noon
  time_start:
    descriptions: Earliest time; start of time window
    type: time
    examples: 8am; 14:00; six
  time_end:
    descriptions: Latest time; end of time window
    type: time
    examples: noon; 18:00; ten
  adults:
    descriptions: Number of adult passengers; adults
    type: integer
    examples: 1; two; 5
  children:
    descriptions: Number of child passengers; children
    type: integer
    examples: 1; two; 3
  bags:
    descriptions: Number of bags; luggage count
    type: integer
    examples: 1; three; 2
  person:
    descriptions: Name of someone mentioned; person
    kind: person
    examples: Ivan Roth; Chloe; Mrs Nair
conversations:
  - |
    U: fares [dec 18](date_start) thru [jan 4](date_end) for [2](adults) adults and [3](children) kids w [4](bags) bags
    A: From $3,900.
    U: what if we come back [jan 7](date_end), price that
  - |
    U: rebook me [tomorrow](travel_date), sometime from [1](time_start) to [5pm](time_end)
    A: There's a [14:20](time).
    U: take it {time=14:20}
  - |
    A: Whose booking is it?
    U: [Anil Mathew](person)
    A: And the date of travel?
    U: [29th](travel_date)
    U: sorry [28th](travel_date) night
  - |
    U: add [2](bags) bags
    A: That's £90.
    U: forget the bags {bags=}
  - |
    U: somewhere warm for [ten days](span)
    A: In which month?
    U: doesnt matter im retired {period=dontcare}
  - |
    U: [one](adults) adult [two](children) children
    A: So [two](adults) adults and [one](children) child?
    U: no!! [one](adults) adult, [two](children) children
  - "U: is a [50 minute](span) connection legal in Frankfurt"
  - "U: is my bag ok at 23.5 kg"
  - "U: how many miles did i earn [last year](period)"
  - "U: my [6:15am](time) flight [today](travel_date) got cancelled and nobody told me"
  - "U: name is spelt wrong should be [Katharine Boyd](person)"
  - "U: can i bring a guitar"
  - "U: show my trips between [1 Jan](date_start) and [31 March](date_end)"
  - "U: refund still not here after [six weeks](span)"
  - "U: can [1](children) child fly alone on [Aug 12](travel_date)"
  - "U: nothing before [10am](time_start) please i live 80 miles away"
  - "U: is flight 447 on time"
  - "U: have to land by [7pm](time_end) on [friday](travel_date)"
  - "U: sale on in [january](period)?"
  - "U: AGENT"
  - "U: only [1](bags) of my bags showed up"
  - "U: Please push my return to [the 22nd](date_end)."
  - "U: does check in open at [4](time)"
  - "U: whats the difference between basic and standard"
---
service: campervan_roadtrip_hire
description: Hire a campervan, one way or return
slots:
  pickup_depot:
    descriptions: City where the van is collected; pick-up
    kind: city
    examples: Cairns; Christchurch; Las Vegas
  return_depot:
    descriptions: City where the van is left; drop-off
    kind: city
    examples: Brisbane; Auckland; Seattle
  start:
    descriptions: First day of hire; from
    type: date
    examples: 3 Nov; Monday; 12/1
  finish:
    descriptions: Last day of hire; until
    type: date
    examples: 20 Nov; Sunday; 26/1
  berths:
    descriptions: How many it must sleep; berths
    choices: 2; 4; 6
  toilet:
    descriptions: Whether an onboard toilet is required; self-contained
    choices: True; False
  kit:
    descriptions: Camping gear to add; extras
    list: true
    examples: camp chairs; awning; bedding; barbecue; solar shower; bike rack
conversations:
  - |
    U: g'day, [Darwin](pickup_depot) to [Broome](return_depot), [2 June](start) to [19 June](finish), [me and the missus](berths=2)
    A: Do you need a toilet on board?
    U: nah there's plenty of bush {toilet=False}
    A: Any gear?
    U: [esky](kit), [table](kit), [jerry can](kit)
    A: Added.
    U: is the Gibb River road allowed
    A: Not in this van, sorry.
    U: bugger. finish in [Perth](return_depot) then
    A: You'll want longer. Until [28 June](finish)?
    U: make it the [30th](finish)
    A: Done.
    U: she's read over my shoulder and [we're having the dunny](toilet=True)
    A: Of course.
    U: and ditch the [table](-kit)
  - |
    A: Where will you collect?
    U: [Queenstown](pickup_depot)
    A: And return?
    U: same {return_depot=Queenstown}
  - |
    U: dropping in [Denver](return_depot) on [9/14](finish), getting it in [Salt Lake City](pickup_depot) on [9/2](start)
    A: What size?
    U: [two couples](berths=4)
  - |
    U: [Lisbon](pickup_depot) to [Porto](return_depot)
    A: It's €150 cheaper in the other direction.
    U: oh do that {pickup_depot=Porto} {return_depot=Lisbon}
  - |
    U: [your biggest](berths=6), from [good friday](start)
    A: Toilet?
    U: either way {toilet=dontcare}
    A: The [linen pack](kit) is popular.
    U: we'll bring ours
  - |
    U: my cousin did Adelaide to Alice in 5 days, is that mad
    A: It's brisk.
    U: ok we'll stick to [Hobart](pickup_depot) for the start
  - |
    U: back on [the 8th](finish) with a [kayak rack](kit)
    A: Noted.
    U: not sure about the 8th anymore, unset it {finish=}
---
service: hotel_wakeup_and_checkout
description: Arrange a wake-up call and departure from a hotel
slots:
  Room:
    descriptions: Room number; room
    kind: code
    examples: 218; 1604; 9A
  WakeTime:
    descriptions: Time of the wake-up call; alarm
    type: time
    examples: 6am; 5:45; seven
  CheckoutTime:
    descriptions: Time the guest leaves the room; checkout
    type: time
    examples: 11; 1pm; 14:00
  StoreBags:
    descriptions: Whether luggage is kept after checkout; left luggage
    choices: True; False
  Paper:
    descriptions: Newspaper to leave at the door; newspaper
    examples: The Times; Le Monde; guardian; USA Today; The Hindu; WSJ
  InvoiceEmail:
    descriptions: Where the bill is sent; e-mail
    kind: email
    examples: a.k@example.com; accounts@example.org; bob9@example.net
conversations:
  - |
    U: [517](Room) ring me at [6.15](WakeTime), out by [8](CheckoutTime), bill to [d.roy@example.com](InvoiceEmail)
    A: Any newspaper?
    U: [FT](Paper)
  - |
    U: my train isnt till 5 so can i keep the room til [2](CheckoutTime)
    A: I can offer [1pm](CheckoutTime) and hold your bags after.
    U: yes to both {CheckoutTime=1pm} {StoreBags=True}
  - |
    A: What time shall we call?
    U: [quarter past four](WakeTime) god help me
    A: And your room?
    U: [twelve oh six](Room)
  - |
    U: cancel the wake up call for [330](Room), meeting's off {WakeTime=}
    A: Cancelled. Store your bags?
    U: ill take them with me {StoreBags=False}
  - |
    U: Wake me at [7](WakeTime) with the [Irish Times](Paper), please.
    A: We've run out of that, I'm sorry.
    U: Any paper will do. {Paper=dontcare}
  - |
    U: does breakfast start at 6.30
    A: At 7.
    U: then [6.40](WakeTime) for the call
    U: [6.50](WakeTime) even
  - |
    U: invoice to [finance at example dot org](InvoiceEmail) and [mind my case for the day](StoreBags=True)
    A: Certainly.
    U: when's my checkout {?CheckoutTime}
---
service: tow_truck_transport
description: Have a vehicle towed from one place to another
slots:
  from_addr:
    descriptions: Where the vehicle is now; collection address
    kind: address
    examples: 18 Birch St; 402 Route 9; 6 Quarry Lane
  to_addr:
    descriptions: Where it is to be taken; delivery address
    kind: address
    examples: 77 Industrial Way; 3 Forge Rd; 1500 Auto Mall Dr
  vehicle:
    descriptions: What is being towed; make and model
    examples: Chevy Malibu; MGB; Dodge Ram; Harley; Nissan Note; beetle
  rolls:
    descriptions: Whether the wheels turn freely; rolls and steers
    choices: True; False
  urgency:
    descriptions: How soon the truck is needed; priority
    choices: immediately; today; this_week
  contact:
    descriptions: Phone number of the person on site; phone
    kind: phone
    examples: 312-555-0144; 07700 900218; 555 0163
  quote:
    descriptions: Price agreed; fee
    type: amount
    examples: $120; £85; 200 bucks
conversations:
  - |
    U: [Impala](vehicle) at [950 W Lake St](from_addr) going to [12 Foundry Ave](to_addr), [blocking traffic hurry](urgency=immediately)
    A: It'll be [$145](quote). OK?
    U: yes yes {quote=$145}
    U: cell [773-555-0109](contact)
  - |
    U: Bought a barn find [Triumph Stag](vehicle), [brakes seized solid](rolls=False). [Any time in the next few days](urgency=this_week).
    A: Addresses?
    U: To mine, [4 Vicarage Close](to_addr), from [Holt Farm, Dereham Road](from_addr).
  - |
    A: Does it roll?
    U: yeah just wont start {rolls=True}
    A: That would be [£110](quote).
    U: other firm said 80. do [£90](quote) and its yours
  - |
    U: take it to [61 Depot Rd](to_addr)
    A: They close at 4.
    U: then not there. let me find another shop {to_addr=}
  - |
    U: [before tonight](urgency=today) if poss, [kia soul](vehicle)
    A: Where is it?
    U: [2210 maple](from_addr) uh [2210 maple court](from_addr)
  - |
    U: can i ride in the cab with 2 kids
    A: Yes, it seats four.
    U: ok call [555-0177](contact) when close
  - |
    U: my [Ducati Monster](vehicle) needs moving
    A: How soon?
    U: no rush and no preference {urgency=dontcare}
---
service: river_cruise_cabin
description: Book a cabin on a river cruise
slots:
  river:
    descriptions: River to cruise; route
    examples: Danube; the Nile; Mekong; Douro; rhine; Mississippi
  embark:
    descriptions: Sailing date; departure
    type: date
    examples: 4 May; Sept 12; 1/12
  deck:
    descriptions: Deck of the cabin; level
    choices: lower; middle; upper
  guest1:
    descriptions: First guest's name; lead passenger
    kind: person
    examples: Ron Bell; Marta Diaz; Mr Fox
  guest2:
    descriptions: Second guest's name; companion
    kind: person
    examples: Sue Bell; Jo; Ines Diaz
  excursions:
    descriptions: Shore trips to add; tours
    list: true
    examples: wine tasting; Melk Abbey; cycling tour; cooking class; Valley of the Kings; opera night
  dinner_sitting:
    descriptions: Time of dinner; sitting
    type: time
    examples: 6.30; 8pm; 19:00
conversations:
  - |
    U: [Rhône](river), [June 8](embark), [Walter Pike](guest1) and [June Pike](guest2), [as high up as possible](deck=upper)
    A: Dinner is at [6:15](dinner_sitting) or [8:30](dinner_sitting).
    U: We're early birds. {dinner_sitting=6:15}
  - |
    U: We've done the Rhine twice so the [Seine](river) this time
    A: Popular trips are [Giverny](excursions), [the D-Day beaches](excursions) and [Versailles](excursions).
    U: all but the last {excursions=Giverny} {excursions=the D-Day beaches}
    A: Which deck?
    U: no preference {deck=dontcare}
  - |
    U: My friend [Doris Kemp](guest2) is sharing with me, [Ada Lowe](guest1).
    A: Noted.
    U: Doris can't come. I'll find someone else. {guest2=}
  - |
    A: Which date?
    U: is 3 October still warm
    A: About 22 degrees.
    U: go for [3 October](embark), [down by the waterline](deck=lower) to save money
  - |
    U: add [camel ride](excursions) and [Abu Simbel](excursions)
    A: Both added.
    U: my hip says no to the [camel](-excursions=camel ride). [balloon flight](excursions) instead
  - |
    U: [Elbe](river) on [April 20](embark)
    A: Only the [middle deck](deck=middle) is left.
    U: That's alright. {deck=middle}
  - |
    U: please send a brochure, not booking yet
    A: Gladly.
    U: ta
---
service: new_car_configurator
description: Specify and order a new car
slots:
  model:
    descriptions: Model to order; car
    examples: Ioniq 5; Golf GTI; Mustang; yaris cross; Nexon; Polestar 2
  paint:
    descriptions: Exterior colour; paint
    examples: pearl white; racing green; black; Soul Red; silver; midnight blue
  upholstery:
    descriptions: Interior colour or material; seats
    examples: tan leather; grey cloth; black; alcantara; cream; vegan suede
  fuel:
    descriptions: Powertrain; fuel type
    choices: petrol; diesel; hybrid; electric
  options:
    descriptions: Optional equipment; options
    list: true
    examples: panoramic roof; tow hitch; head-up display; winter pack; 360 camera; 19 inch wheels
  down_payment:
    descriptions: Money paid up front; deposit
    type: amount
    examples: £3,000; $5k; 2 lakh
  monthly:
    descriptions: Target monthly payment; per month
    type: amount
    examples: £299; $450; 400 euros
conversations:
  - |
    U: [Sportage](model) [self charging](fuel=hybrid) [white](paint) outside [black](upholstery) inside, [4k](down_payment) down [£350](monthly) a month
    A: Any options?
    U: [heated wheel](options) and [harman kardon](options)
    A: That takes it to [£378](monthly).
    U: i can live with that {monthly=£378}
  - |
    U: [red](upholstery) seats, [grey](paint) body
    A: Bold!
    U: hm other way round actually {paint=red} {upholstery=grey}
  - |
    A: Which engine?
    U: [gas](fuel=petrol)
    A: Colour?
    U: whichever comes quickest {paint=dontcare}
  - |
    U: I pay $520 on my current lease. For the [Equinox](model) I want [$400](monthly).
    A: You'd need [$6,000](down_payment) down.
    U: Let me talk to my husband.
  - |
    U: [Enyaq](model), [battery only](fuel=electric), [heat pump](options), [matrix lights](options)
    A: The lights add 12 weeks.
    U: lose [them](-options=matrix lights)
  - |
    U: not diesel, not black
    A: There's a [petrol](fuel=petrol) in [ocean blue](paint) in stock.
    U: like the engine, hate blue {fuel=petrol}
  - |
    U: deposit [£2500](down_payment) on a [Mini Countryman](model)
    A: Noted.
    U: wipe the deposit till i know what my old one fetches {down_payment=}
---
service: station_assistance_booking
description: Book help at railway stations for disabled passengers
slots:
  traveller:
    descriptions: Passenger needing help; name
    kind: person
    examples: Iris Webb; Mr Chaudhry; Len
  board_at:
    descriptions: Station where the journey starts; from
    kind: city
    examples: York; Exeter; Perth
  alight_at:
    descriptions: Station where the journey ends; to
    kind: city
    examples: Durham; Truro; Leeds
  change_at:
    descriptions: Station where trains are changed; via
    kind: city
    examples: Crewe; Reading; Ely
  train_time:
    descriptions: Departure time of the train; time
    type: time
    examples: 10:32; 2.15pm; nine
  help:
    descriptions: Kinds of help needed; assistance
    list: true
    choices: ramp; luggage; sighted_guide; buggy; station_wheelchair
  companion:
    descriptions: Whether someone travels with the passenger; accompanied
    choices: True; False
conversations:
  - |
    U: [Norwich](board_at) to [Sheffield](alight_at) via [Peterborough](change_at) on the [09:57](train_time), [I'm blind and need an arm](help=sighted_guide), [travelling alone](companion=False)
    A: Your name?
    U: [Martin Oke](traveller)
  - |
    U: dad [can't lift his case](help=luggage) and needs [the little electric cart](help=buggy)
    A: His name, and is anyone with him?
    U: [Stan Wojcik](traveller) and yes me {companion=True}
    U: he's too proud for the [cart](-help=buggy) he says
  - |
    A: Where do you change?
    U: [Doncaster](change_at)
    A: There's a direct train at [11:20](train_time).
    U: oh better, that one, no change then {train_time=11:20} {change_at=}
  - |
    U: powerchair user, [need the boards put down to get on](help=ramp) at [Stockport](board_at)
    A: Going to?
    U: [Milton Keynes](alight_at)
  - |
    U: last time nobody met me at Preston and I ended up in Carlisle
    A: I'm so sorry. Where to this time?
    U: [Lancaster](alight_at), the [ten past two](train_time)
  - |
    U: could we [borrow a chair](help=station_wheelchair) at [Bath](board_at)
    A: Yes. Help with [bags](help=luggage) too?
    U: please {help=luggage}
  - |
    U: getting off at [Hove](alight_at), on at [Lewes](board_at)
    A: Which train?
    U: whichever you have staff for {train_time=dontcare}
---
service: dock_bike_share_support
description: Report a problem with a public bike-share ride
slots:
  bike_id:
    descriptions: Number on the bike; bike number
    kind: code
    examples: 20418; B-771; e5520
  start_dock:
    descriptions: Station where the ride began; taken from
    examples: Union Square; Hyde Park Corner; the library; 8th & Pine; Town Hall; Pier 40
  end_dock:
    descriptions: Station where the ride ended; returned to
    examples: Waterloo; Grand St; the university; Market Cross; Museum Quarter; Bay & King
  ride_time:
    descriptions: When the ride took place; time
    type: time
    examples: 8.40; 6pm; 23:10
  issue:
    descriptions: What went wrong; problem
    choices: wont_unlock; wont_dock; damaged; overcharged; stolen
  refund:
    descriptions: Sum the rider wants back; refund
    type: amount
    examples: £6; $14.50; three euros
conversations:
  - |
    U: rode [Soho Square](start_dock) to [Angel](end_dock) at [5.30](ride_time) and [u billed me for 4 hours](issue=overcharged), want my [£13.20](refund)
    A: Bike number?
    U: [55102](bike_id)
  - |
    U: bike [3318](bike_id) [has no brakes](issue=damaged)!!
    A: Are you hurt? Where did you leave it?
    U: im ok. [Canal St](end_dock)
  - |
    A: What's the problem?
    U: [light stays red when i push it in the slot](issue=wont_dock)
    A: At [Riverside](end_dock)?
    U: no thats where i got it, im at [Opera](end_dock) {start_dock=Riverside}
  - |
    U: [someone rode off on it](issue=stolen) while i was in the shop about [2pm](ride_time)
    A: Do you know its number?
    U: no idea
  - |
    U: [cant get it out of the stand](issue=wont_unlock) at [Central Park South](start_dock)
    A: I can refund [$4.79](refund).
    U: ok thanks {refund=$4.79}
  - |
    U: refund [€8](refund) pls
    A: It looks like that was only a hold.
    U: ah ur right never mind the refund {refund=}
  - |
    U: is the first 30 min still free
    A: For members, yes.
    U: cool. btw [seat's snapped](issue=damaged) on [A904](bike_id)
---
services: hotel_wakeup_and_checkout; station_assistance_booking
conversations:
  - |
    U: I'm on the [8.45](station_assistance_booking.train_time) from [Harrogate](station_assistance_booking.board_at) and need the [ramp](station_assistance_booking.help=ramp). Wake me at [6.30](hotel_wakeup_and_checkout.WakeTime) too.
    A: Which room?
    U: [14](hotel_wakeup_and_checkout.Room)
    A: And where is the train to?
    U: [London](station_assistance_booking.alight_at)
    U: Make the call [6](hotel_wakeup_and_checkout.WakeTime), I'm slow in the mornings.
  - |
    U: checking out at [10](hotel_wakeup_and_checkout.CheckoutTime)
    A: Noted.
    U: and someone to [carry my cases](station_assistance_booking.help=luggage) at [Chester](station_assistance_booking.board_at) station
    A: Train time?
    U: [11:02](station_assistance_booking.train_time)
---
services: tow_truck_transport; new_car_configurator
conversations:
  - |
    U: the [Astra](tow_truck_transport.vehicle) has died for good, tow it from [9 Glebe Rd](tow_truck_transport.from_addr)
    A: To where?
    U: [40 Scrapyard Lane](tow_truck_transport.to_addr). and i suppose im ordering a [Mokka](new_car_configurator.model)
    A: The tow is [£75](tow_truck_transport.quote). What deposit on the new car?
    U: tow's fine. [£1500](new_car_configurator.down_payment) {tow_truck_transport.quote=£75}
  - |
    U: [Bronco](new_car_configurator.model) in [orange](new_car_configurator.paint)
    A: Saved.
    U: can you haul my old [Wrangler](tow_truck_transport.vehicle) [by end of day](tow_truck_transport.urgency=today)
    A: Does it roll?
    U: nope, on blocks {tow_truck_transport.rolls=False}
---
services: river_cruise_cabin; airline_customer_line
conversations:
  - |
    U: Good afternoon. The [Danube](river_cruise_cabin.river), please.
    A: We sail on [10 May](river_cruise_cabin.embark) and [24 May](river_cruise_cabin.embark).
    U: Our granddaughter is christened on the 11th, so the second. {river_cruise_cabin.embark=24 May}
    A: Names?
    U: [Colin Reid](river_cruise_cabin.guest1) and [Mavis Reid](river_cruise_cabin.guest2).
    A: Thank you.
    U: We should fly out on the sailing day and home on [31 May](airline_customer_line.date_end). {airline_customer_line.date_start=24 May}
    A: How many adults?
    U: [Two](airline_customer_line.adults).
    A: Bags?
    U: [Three](airline_customer_line.bags), knowing Mavis.
    A: Any time preference?
    U: Not before [9](airline_customer_line.time_start).
    A: And for dinner on board?
    U: [7.30](river_cruise_cabin.dinner_sitting)
    U: She says put her first, as she's paying. {river_cruise_cabin.guest1=Mavis Reid} {river_cruise_cabin.guest2=Colin Reid}
    A: Done.
    U: Much obliged.
  - |
    U: flights in [november](airline_customer_line.period) for [1](airline_customer_line.adults) adult
    A: Where are you heading?
    U: joining a [nile](river_cruise_cabin.river) boat, need a cabin on that too
    A: Which deck?
    U: [cheapest, bottom](river_cruise_cabin.deck=lower)
    A: Add [Karnak by night](river_cruise_cabin.excursions)?
    U: whats it cost
    A: £40.
    U: yeah ok {river_cruise_cabin.excursions=Karnak by night}
    U: flights in [december](airline_customer_line.period) instead
    A: Noted. Sailing date?
    U: [dec 6](river_cruise_cabin.embark)
