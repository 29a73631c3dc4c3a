service: anatolian_grill_tables
description: Reserve a table at a Turkish grill
slots:
  first_name: {descriptions: First name; guest's given name, kind: first_name, examples: Emre; Lucy; Oluwaseun}
  last_name: {descriptions: Last name; guest's surname, kind: last_name, examples: Kaya; Pritchard; van der Meer}
  people: {descriptions: Number of people; party size, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  date: {descriptions: Date; day of the booking, type: date, examples: tonight; 4th May; next fri}
  time: {descriptions: Time; arrival time, type: time, examples: 7pm; half six; 20.15}
  seating: {descriptions: Where to sit; seating area, choices: inside; terrace; counter}
  phone: {descriptions: Phone; contact number, kind: phone, examples: 07700 900112; 555-0142; 0161 496 0031}
  occasion: {descriptions: Occasion; what is being celebrated, examples: birthday; anniversary; leaving do; graduation; engagement; retirement; first date; eid}
conversations:
  - |
    A: How many will be dining?
    U: just [me and my wife](people=2), around [8ish](time)
  - |
    A: What name shall I put it under?
    U: [Szymanski](last_name). first name [Beata](first_name)
  - |
    A: What time would you like?
    U: is there parking
  - |
    U: uh hi yeah table for um [five](people=5) [this saturday](date) at [seven forty five](time) its my dads [seventieth](occasion)
  - |
    A: Which day were you thinking of?
    U: we are [4](people) person and want sit [outside](seating=terrace) if possible
  - |
    U: table [tomorow](date) [me my husband and our 2 girls](people=4)
    A: I have [6:15 pm](time) or [8:45 pm](time).
    U: early one, theyve got school {time=6:15 pm}
    A: And your name?
    U: [nia](first_name) [okonkwo](last_name)
  - |
    A: Would you like to sit [inside](seating) or on the [terrace](seating)?
    U: dont mind {seating=dontcare}
    A: And a number to reach you on?
    U: [oh seven seven double oh nine zero zero four one eight](phone)
  - |
    U: i booked for 6 on the 12th under [Haddad](last_name) but 2 dropped out so [4](people) and can we do [the 13th](date) instead
    A: Of course. May I have your first name?
    U: [Rami](first_name)
  - |
    U: [3](people) of us [sunday](date) [1pm](time)
    A: Sorry, [1pm](time) is full. Would [2:30](time) do?
    U: no too late forget the time for now ill ask mum {time=}
---
service: quayside_inn_rooms
description: Book a room at a harbour inn
slots:
  guest_first: {descriptions: Guest first name; forename, kind: first_name, examples: Ingrid; paulo; Mei}
  guest_last: {descriptions: Guest last name; family name, kind: last_name, examples: Larsen; Da Silva; chow}
  check_in: {descriptions: Check-in date; arrival day, type: date, examples: 3 June; friday; the 21st}
  check_out: {descriptions: Check-out date; departure day, type: date, examples: 6 June; monday; the 24th}
  adults: {descriptions: Adults; number of adults, choices: 1; 2; 3; 4}
  children: {descriptions: Children; number of kids, choices: 0; 1; 2; 3}
  room: {descriptions: Room type; kind of room, choices: single; double; twin; family}
  breakfast: {descriptions: Breakfast included; wants breakfast, choices: True; False}
  budget: {descriptions: Most to pay per night; nightly budget, type: amount, examples: £90; 120 euros; eighty quid}
conversations:
  - |
    U: need a room [14th](check_in) to [17th aug](check_out) [2](adults) adults [1](children) child
  - |
    A: When will you be arriving?
    U: well we leave on [the ninth](check_out) so um arriving [the sixth](check_in)
  - |
    A: How many adults?
    U: [me and my sister](adults=2), [no kids](children=0). [seperate beds](room=twin) pls
  - |
    A: Would you like breakfast with that?
    U: how much is it
  - |
    A: Could I take your surname?
    U: [Thanh Ha](guest_first) is my name and family name is [Pham](guest_last)
  - |
    U: hello i come for work from [monday](check_in) until [thursday](check_out), [only me](adults=1), company pay maximum [110 pound](budget)
    A: I have a [single](room) at £85 or a [double](room) at £105.
    U: the more big one {room=double}
    A: With breakfast?
    U: yes {breakfast=True}
  - |
    A: What date are you checking out?
    U: [2/10](check_out)
    A: And checking in?
    U: [29/9](check_in)
  - |
    U: stayed with you in march it was lovely. want the [family room](room=family) for [good friday](check_in), bringing [the twins](children=2)
    A: Lovely. How many adults, and until when?
    U: [myself partner and her mum](adults=3) till [easter monday](check_out), dont need brekkie {breakfast=False}
  - |
    A: That's [12 May](check_in) to [15 May](check_out) for [Aidan](guest_first) [Roche](guest_last). All correct?
    U: its [Aiden](guest_first) with an e, rest is right {check_in=12 May} {check_out=15 May} {guest_last=Roche}
---
service: juniper_day_spa
description: Book a spa treatment
slots:
  treatment: {descriptions: Treatment; which treatment, examples: hot stone massage; facial; mani pedi; reflexology; mud wrap; indian head massage; salt scrub; brow tint}
  length: {descriptions: Length of treatment; how long, kind: duration, examples: 60 min; half an hour; ninety minutes}
  day: {descriptions: Day; appointment date, type: date, examples: weds; 8 Feb; tomorrow}
  start: {descriptions: Start time; appointment time, type: time, examples: 10am; two thirty; 16:00}
  client: {descriptions: Client name; who the treatment is for, kind: person, examples: Jo Marsh; Farida Aziz; keiko}
  therapist: {descriptions: Preferred therapist; staff member, kind: person, examples: Noy; Agnieszka; Beth}
  guests: {descriptions: Number of guests; how many people, choices: 1; 2; 3; 4}
  pressure: {descriptions: Massage pressure; how firm, choices: light; medium; firm}
  voucher: {descriptions: Voucher code; gift card number, kind: code, examples: JN4471; SPA-20; 889 102}
conversations:
  - |
    A: Which treatment would you like?
    U: is [Malee](therapist) in on [thurs](day)? want her again
  - |
    U: [deep tissue](treatment) [1hr](length) [as hard as they can](pressure=firm) my backs been killing me for 3 weeks
  - |
    A: Do you have a preferred therapist?
    U: nah whoevers free {therapist=dontcare}
  - |
    A: Who is the appointment for?
    U: my mum [Carmen Ibarra](client), im Lucia im just booking it
  - |
    A: What time suits you?
    U: erm hang on let me find my diary
  - |
    U: got a voucher for xmas its [GV-20931](voucher) can [me and a friend](guests=2) use it
    A: You can. It covers an [express facial](treatment) or a [back massage](treatment).
    U: face one {treatment=express facial}
    A: When would you like to come?
    U: [sat 19th](day) [11](start)
  - |
    U: so id like the uh [aromatherapy](treatment) for [forty five minutes](length) at [quarter past three](start)
    A: [Dilys](therapist) is free at [quarter past three](start). Shall I book her?
    U: yeah go on {therapist=Dilys}
  - |
    A: How long a session?
    U: [90](length)
    A: And the pressure?
    U: [gentle](pressure=light) im 5 months pregnant. name is [shreya nair](client)
  - |
    U: not olga this time please, [Tess](therapist). [pedicure](treatment)
---
service: larkbank_lost_card
description: Report a lost or stolen bank card
slots:
  first_name: {descriptions: Cardholder first name; given name, kind: first_name, examples: Dean; Amara; Yusuf}
  surname: {descriptions: Cardholder surname; last name, kind: last_name, examples: Whelan; Nwosu; Demir}
  card_type: {descriptions: Card type; debit or credit, choices: debit; credit}
  last_four: {descriptions: Last 4 digits of card; card ending, kind: code, examples: 4417; 0092; six one one eight}
  what_happened: {descriptions: What happened to the card; reason, choices: lost; stolen; damaged; kept by ATM}
  missing_since: {descriptions: Date it went missing; when it happened, type: date, examples: yesterday; last friday; 2 Jan}
  birth_date: {descriptions: Date of birth; DOB, type: date, examples: 4/7/1988; 12 March 1960; first of may ninety one}
  postcode: {descriptions: Postcode; home postcode, kind: postcode, examples: LS6 2AB; n16 8jh; CF10 1EP}
  replace: {descriptions: Send a replacement; wants a new card, choices: True; False}
conversations:
  - |
    U: HELP my bag got [nicked](what_happened=stolen) on the 38 bus [last night](missing_since) [debit](card_type) card was in it
  - |
    A: What are the last four digits of the card?
    U: how would i know i havent got it
  - |
    A: Can I take your date of birth?
    U: [twenty third of june nineteen seventy four](birth_date) and the postcode is [b one four seven q t](postcode)
  - |
    A: Was it lost or stolen?
    U: neither the [machine swallowed it](what_happened=kept by ATM)
  - |
    A: Your full name please?
    U: [Mohammed Reza](first_name) [Karimi](surname)
  - |
    U: i [cant find](what_happened=lost) my card since [tuesday](missing_since)
    A: Is that the [debit](card_type) card ending [3301](last_four) or the [credit](card_type) card ending [7754](last_four)?
    U: [7754](last_four) {card_type=credit}
    A: It's frozen. Shall I send a new one?
    U: not yet it might turn up {replace=False}
  - |
    U: card [snapped in half](what_happened=damaged) need new one {replace=True}
    A: No problem. Surname and postcode?
    U: [o'driscoll](surname) [se15 4rd](postcode)
  - |
    A: When did you last have the card?
    U: [5 of april](missing_since) i think. my born date is [19.11.1993](birth_date) if you need
    A: Thank you. And the last four digits?
    U: 2268 no sorry thats my wifes, [2286](last_four)
  - |
    U: if i lose a card abroad do u post it to the hotel or what
---
service: pebble_mobile_roaming
description: Add a roaming pass to a mobile plan
slots:
  mobile: {descriptions: Mobile number; line to add roaming to, kind: phone, examples: 07700 900871; 07700900334; +44 7700 900 019}
  holder: {descriptions: Account holder; name on the account, kind: person, examples: Kwame Boateng; Liz Hart; Ivan Petrov}
  country: {descriptions: Destination country; where they are going, kind: country, examples: Spain; usa; Morocco}
  from_date: {descriptions: Start date; roaming from, type: date, examples: today; 1 July; sunday}
  to_date: {descriptions: End date; roaming until, type: date, examples: 15 July; the 30th; next weds}
  data: {descriptions: Data allowance; pass size, choices: 1GB; 5GB; 20GB; unlimited}
  spend_cap: {descriptions: Spending cap; limit on extra charges, type: amount, examples: £20; fifty pounds; 35}
  calls: {descriptions: Include calls; calls wanted as well as data, choices: True; False}
conversations:
  - |
    U: off to [turkey](country) [fri](from_date) back [the 28th](to_date) will my phone work
  - |
    A: Which country are you visiting?
    U: last year i got charged £140 in egypt and im not having that again
  - |
    A: How much data would you like?
    U: [five gig](data=5GB) and cap it at [thirty quid](spend_cap)
  - |
    A: Which number is this for?
    U: my sons, [07700 900652](mobile). account is me [Precious Mutasa](holder)
  - |
    A: When should the pass start?
    U: i am already in [Pakistan](country) so [today](from_date) please
  - |
    U: roaming for [canada](country)
    A: There's [5GB](data) for £15 or [unlimited](data) for £40.
    U: cheap one {data=5GB}
    A: Do you want calls too?
    U: no i just use whatsapp {calls=False}
  - |
    U: um from [the second of december](from_date) through to [january fourth](to_date) in uh [the philippines](country)
    A: Done. I'd suggest a cap of [£45](spend_cap).
    U: make it [25](spend_cap)
  - |
    U: put a [£10](spend_cap) limit on [07700900207](mobile)
    A: That cap is set. It will block calls once reached.
    U: oh. take it off then i need to ring people {spend_cap=} {calls=True}
  - |
    A: And when do you come home?
    U: dunno yet one way ticket lol
---
service: kestrel_air_fares
description: Search for flights
slots:
  origin: {descriptions: From; departure city, kind: city, examples: Leeds; Lagos; sao paulo}
  destination: {descriptions: To; arrival city, kind: city, examples: Faro; Delhi; new york}
  depart: {descriptions: Outbound date; departure date, type: date, examples: 9 Sept; next tuesday; the 1st}
  return: {descriptions: Return date; day of the flight back, type: date, examples: 16 Sept; sunday; the 20th}
  adults: {descriptions: Adult passengers; adults, choices: 1; 2; 3; 4; 5}
  children: {descriptions: Child passengers; children, choices: 0; 1; 2; 3; 4}
  cabin: {descriptions: Cabin; travel class, choices: economy; premium; business}
  direct: {descriptions: Direct flights only; non-stop, choices: True; False}
  max_fare: {descriptions: Maximum fare; budget, type: amount, examples: $600; 250; four hundred pounds}
conversations:
  - |
    U: [manchester](origin) [lahore](destination) [3 dec](depart) - [8 jan](return) [2](adults) adult [3](children) kids
  - |
    A: Where are you flying from?
    U: to [Accra](destination)
  - |
    A: How many passengers?
    U: [my husband and i](adults=2) plus [our little boy](children=1) hes 6
  - |
    U: i want go [Bucharest](destination) from [Luton](origin) [without change plane](direct=True) not more than [180 euro](max_fare)
  - |
    A: What date do you want to fly out?
    U: whenevers cheapest {depart=dontcare}
  - |
    U: uh [dublin](origin) to [boston](destination) on [march the fifteenth](depart)
    A: And coming back?
    U: [the twenty second](return) no wait the wedding's the twenty second make it [the twenty fourth](return)
    A: Which cabin?
    U: [cattle class](cabin=economy) haha
  - |
    U: flights [nice](origin) to [bristol](destination) [travelling alone](adults=1) {children=0}
    A: From [nice](origin) to [bristol](destination), on which date?
    U: oops other way round {origin=bristol} {destination=nice}
  - |
    A: There are seats on [Monday 6th](depart) at £212 and [Wednesday 8th](depart) at £164.
    U: 164 one {depart=Wednesday 8th}
    A: It has a stop in Oslo, is that all right?
    U: stops are fine {direct=False}
  - |
    A: Do you need a return flight?
    U: whats the baggage allowance is it 20 or 23
---
service: roadrunner_airport_cars
description: Hire a car
slots:
  pickup_place: {descriptions: Pick-up location; where the car is collected, examples: Malaga airport; Gatwick south; downtown Denver; Leeds station; terminal 2; Pisa; the ferry port; LAX}
  return_place: {descriptions: Drop-off location; where the car is returned, examples: Seville station; Heathrow; city centre; Glasgow airport; Porto; terminal 1; SFO; Cork}
  pickup_date: {descriptions: Pick-up date; first day of hire, type: date, examples: 5 April; saturday; tmrw}
  return_date: {descriptions: Drop-off date; last day of hire, type: date, examples: 12 April; tuesday; the 9th}
  pickup_time: {descriptions: Pick-up time; collection time, type: time, examples: 9am; ten thirty; "14:00"}
  return_time: {descriptions: Drop-off time; return time, type: time, examples: 5pm; noon; "0800"}
  size: {descriptions: Car size; vehicle class, choices: small; medium; SUV; people carrier}
  gearbox: {descriptions: Transmission; gearbox, choices: manual; automatic}
  driver: {descriptions: Main driver; driver's name, kind: person, examples: Hamid Noori; Sue Platt; Joao Reis}
  driver_age: {descriptions: Driver age; how old the driver is, kind: age, examples: 24; fifty one; 68}
conversations:
  - |
    U: car from [alicante airport](pickup_place) [6th](pickup_date) [10am](pickup_time) til [13th](return_date) [4pm](return_time)
  - |
    A: How old is the main driver?
    U: [23](driver_age) but ive had my licence 5 years
  - |
    A: Manual or automatic?
    U: [cant drive stick](gearbox=automatic)
  - |
    A: What time will you collect it?
    U: plane lands nine fifty so say um [ten forty](pickup_time)
  - |
    A: Where will you return the car?
    U: something [little](size=small) the roads there are tiny
  - |
    U: we take car in [Inverness](pickup_place) and leave in [Edinburgh airport](return_place) is possible?
    A: Yes, for a £60 fee. Which dates?
    U: [20 july](pickup_date) to [27 july](return_date)
    A: And who is driving?
    U: my wife [Xiaoling Zhou](driver) she have [41](driver_age) years
  - |
    U: [7 seater](size=people carrier) [this friday](pickup_date) from [stansted](pickup_place)
    A: Where are you dropping it off?
    U: same place {return_place=stansted}
  - |
    A: The desk opens at [7:30](pickup_time). Shall I put you down for then?
    U: yep and back by [6](return_time) {pickup_time=7:30}
    A: Any preference on gearbox?
    U: either {gearbox=dontcare}
  - |
    U: do you take debit cards for the deposit, hertz wouldnt last june
---
service: brightwatt_meter_reading
description: Submit a meter reading
slots:
  account: {descriptions: Account number; customer reference, kind: code, examples: A-7731902; 5500 1287; 90417733}
  last_name: {descriptions: Surname; account holder's last name, kind: last_name, examples: Begum; Mc Allister; Rossi}
  fuel: {descriptions: Fuel; which meter, choices: gas; electricity}
  day_reading: {descriptions: Day or standard reading; main meter reading, type: integer, examples: 40218; 7731; 118}
  night_reading: {descriptions: Night reading; off-peak reading, type: integer, examples: 19004; 2260; 845}
  read_on: {descriptions: Date of reading; when the meter was read, type: date, examples: today; 30 Sept; sunday}
  postcode: {descriptions: Postcode; supply postcode, kind: postcode, examples: NE4 5PL; g41 2aa; BS5 6HR}
  new_bill: {descriptions: Wants an updated bill; reissue bill, choices: True; False}
conversations:
  - |
    U: [leccy](fuel=electricity) day [28841](day_reading) night [10376](night_reading) acc [66120934](account)
  - |
    A: What's the reading?
    U: which numbers do i read theres red ones aswell
  - |
    A: What is your account number?
    U: havent got it on me. [Adebayo](last_name), [m14 7dd](postcode)
  - |
    U: you estimated 5120 but [gas](fuel) meter say [4877](day_reading) i look [this morning](read_on) please send correct bill {new_bill=True}
  - |
    A: When did you take the reading?
    U: [yday](read_on)
  - |
    A: What's the day reading?
    U: [31502](day_reading)
    A: And the night one?
    U: [8819](night_reading)
    A: That day figure is lower than the last one we have.
    U: ah misread it. [37502](day_reading)
  - |
    U: yeah hi its mrs [kowalczyk](last_name) account [four four one nine zero two seven](account)
    A: Thanks. Is it gas or electricity?
    U: the [electric](fuel=electricity) the gas is with someone else
  - |
    U: reading [6034](day_reading) taken on [the 1st](read_on)
    A: Got it. Would you like a fresh bill?
    U: nope next months is fine {new_bill=False}
  - |
    U: what reading did i give you {?day_reading}
---
services: kestrel_air_fares; roadrunner_airport_cars
conversations:
  - |
    U: [glasgow](kestrel_air_fares.origin) to [faro](kestrel_air_fares.destination) [may 4](kestrel_air_fares.depart) back [may 11](kestrel_air_fares.return) [me n the missus](kestrel_air_fares.adults=2)
    A: There's a flight at £148 each.
    U: need a car there too same dates, [auto](roadrunner_airport_cars.gearbox=automatic) {roadrunner_airport_cars.pickup_place=faro} {roadrunner_airport_cars.pickup_date=may 4} {roadrunner_airport_cars.return_date=may 11}
  - |
    U: hire car [saturday](roadrunner_airport_cars.pickup_date) im [34](roadrunner_airport_cars.driver_age)
    A: Where from?
    U: [Belfast docks](roadrunner_airport_cars.pickup_place). also seperate thing any flights to [Rome](kestrel_air_fares.destination) on [2 nov](kestrel_air_fares.depart)
---
services: quayside_inn_rooms; anatolian_grill_tables
conversations:
  - |
    U: [double](quayside_inn_rooms.room) for [friday](quayside_inn_rooms.check_in) name [Goran](quayside_inn_rooms.guest_first) [Jovanovic](quayside_inn_rooms.guest_last)
    A: Booked. Anything else?
    U: table at the grill the night we arrive [half 7](anatolian_grill_tables.time) [two of us](anatolian_grill_tables.people=2) {anatolian_grill_tables.date=friday} {anatolian_grill_tables.first_name=Goran} {anatolian_grill_tables.last_name=Jovanovic}
  - |
    A: Is it a room or a table you're after?
    U: both. dinner for [6](anatolian_grill_tables.people) on [the 8th](anatolian_grill_tables.date) and a [single](quayside_inn_rooms.room) that night for [just me](quayside_inn_rooms.adults=1) {quayside_inn_rooms.check_in=the 8th}
