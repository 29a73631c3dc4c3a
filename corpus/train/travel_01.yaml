service: seafront_hotel_enquiries
description: General enquiry line of a seafront hotel
slots:
  date:
    descriptions: A single date the guest mentions; date
    type: date
    examples: Friday; 14 March; tomorrow
  date_from:
    descriptions: First day of a stay or range; start date
    type: date
    examples: the 3rd; June 9; monday
  date_to:
    descriptions: Last day of a stay or range; end date
    type: date
    examples: the 8th; June 12; sunday
  date_period:
    descriptions: A calendar period such as a week or a month; period
    kind: period
    examples: next week; August; this weekend
  duration:
    descriptions: A length of time; how long
    kind: duration
    examples: 3 nights; a week; two hours
  time:
    descriptions: A single time of day; time
    type: time
    examples: 3pm; noon; 18:30
  time_from:
    descriptions: Start of a time range; start time
    type: time
    examples: 9; 2pm; 10.30
  time_to:
    descriptions: End of a time range; end time
    type: time
    examples: 11; 5pm; midnight
  adults:
    descriptions: Number of adults; grown-ups
    type: integer
    examples: 2; three; 1
  kids:
    descriptions: Number of children; children
    type: integer
    examples: 1; two; 3
  rooms:
    descriptions: Number of rooms; rooms
    type: integer
    examples: 1; two; 4
conversations:
  - |
    U: anything free [12th](date_from) to [15th July](date_to) [2](adults) adults [1](kids) child
    A: Yes. How many rooms?
    U: [one](rooms) will do
    U: sorry till the [16th](date_to)
  - |
    A: Marine Hotel, how can I help?
    U: we're thinking of coming down [next month](date_period) for [four nights](duration)
    A: How many adults and how many children?
    U: [3](adults) and [2](kids)
  - |
    U: can I have the lounge on [Saturday](date) [2](time_from)-[5pm](time_to)
    A: It's taken until 3. I could do [3pm](time_from) to [6pm](time_to).
    U: that works {time_from=3pm} {time_to=6pm}
  - |
    U: [two](rooms) rooms for [five](adults) of us, all adults, arriving [Oct 2](date_from)
    A: And leaving?
    U: not sure yet
  - |
    U: table at [7.30](time) [tonight](date) possible?
    A: Only [6.15](time) or [9](time), I'm afraid.
    U: the later {time=9}
  - |
    U: price for [a week](duration) with [2](kids) kids
    A: When would that be?
    U: any dates, we home school {date_period=dontcare}
  - |
    U: Do you have [3](rooms) rooms on [New Year's Eve](date)?
    A: We do.
    U: Forget that date for now, my brother may be working. {date=}
  - "U: why was my card charged [yesterday](date)"
  - "U: Is the pool heated?"
  - "U: we land late so wont be with you until [11.45pm](time)"
  - "U: can housekeeping come between [10](time_from) and [11](time_to) [tomorrow](date)"
  - "U: extend my stay by [2 more nights](duration) pls"
  - "U: im in 214 and the tv wont turn on"
  - "U: what are ur rates like in [february](date_period)"
  - "U: need to add [1](adults) more adult to my booking"
  - "U: Checking out on [the 9th](date_to), checking in on [the 4th](date_from). Is parking included?"
  - "U: ive been waiting [40 minutes](duration) for towels!!"
  - "U: is there a 24 hour reception"
  - "U: me and my [three](kids) little ones, [this weekend](date_period), [1](rooms) family room"
  - "U: send me the invoices from [last year](date_period)"
  - "U: IS THE SPA OPEN AT [8AM](time) ON [SUNDAY](date)"
  - "U: one more thing, do you take amex"
  - "U: cancel [one](rooms) of the rooms I booked for [6/6](date)"
---
service: backpacker_dorm_bed
description: Reserve beds in a city backpackers' hostel
slots:
  guestName:
    descriptions: Name the beds are held under; guest
    kind: person
    examples: Lotte Visser; kenji; Sam O'Hara
  firstNight:
    descriptions: Date of arrival; check-in
    type: date
    examples: tonight; 4 May; friday
  nights:
    descriptions: How many nights; length of stay in nights
    type: integer
    examples: 2; five; 10
  beds:
    descriptions: Number of beds wanted; beds
    choices: 1; 2; 3; 4; 5; 6
  dorm:
    descriptions: Kind of dormitory; room type
    choices: mixed; female_only; male_only; private
  bunk:
    descriptions: Which bunk is preferred; bunk level
    choices: top; bottom
  rentals:
    descriptions: Things to rent at the desk; extras
    list: true
    examples: towel; padlock; hairdryer; plug adapter; extra blanket; locker
conversations:
  - |
    U: heyy [just me](beds=1), [3](nights) nights from [thursday](firstNight), [girls dorm](dorm=female_only) if u have it
    A: We do. Top or bottom bunk?
    U: dont mind {bunk=dontcare}
    A: Name?
    U: [Summer Adeyemi](guestName)
  - |
    A: Hi! How many beds and how many nights?
    U: [4](beds=4), [2](nights)
    A: I have a [mixed](dorm=mixed) dorm at €19 each or a [private](dorm=private) room at €31 each.
    U: we're broke, the cheap one {dorm=mixed}
    U: can we get a [towel](rentals) and a [padlock](rentals)
    A: Sure.
    U: oh found my [lock](-rentals=padlock) nvm that one
  - |
    U: Hello I am [Joaquín Ferrer](guestName), I arrive the [17 of april](firstNight) with [my girlfriend](beds=2), we like [room only for us](dorm=private)
    A: For how many nights?
    U: In Lisbon we stayed 6 and was too much. So [four](nights).
  - |
    U: do you have lockers big enough for a 70L pack
    A: Yes, under every bed.
    U: sweet. [one](beds=1) bed [tonite](firstNight), [no ladders](bunk=bottom) my knee is cooked
  - |
    U: [six](beds=6) lads, [12/9](firstNight), [2](nights) nights, [men's dorm](dorm=male_only)
    A: Got it: [6](beds=6) beds from [12/9](firstNight).
    U: Declan's pulled out so [5](beds=5)
    A: Updated. Add a [breakfast token](rentals) each?
    U: nah
  - |
    U: bed for [monday](firstNight), [up high](bunk=top) pls
    A: Which dorm?
    U: its under [priya](guestName) btw
    A: Thanks, and the dorm?
    U: [co-ed](dorm=mixed) is fine. how many nights did i put {?nights}
  - |
    U: I'd like [earplugs](rentals), [sheets](rentals) and a [fan](rentals) waiting when I get in on [the 20th](firstNight)
    A: No problem. We also rent a [reading lamp](rentals).
    U: ooh yes, and swap the [fan](-rentals) for a [heater](rentals) {rentals=reading lamp}
---
service: regional_flight_search
description: Search for short-haul flights
slots:
  orig:
    descriptions: City the flight leaves from; origin
    kind: city
    examples: Leeds; Denver; Pune
  dest:
    descriptions: City the flight goes to; destination
    kind: city
    examples: Porto; Boise; Kochi
  dep_dt:
    descriptions: Date of the outbound flight; departure date
    type: date
    examples: 3 June; tuesday; 11/04
  ret_dt:
    descriptions: Date of the flight back; return date
    type: date
    examples: 9 June; sunday; the 20th
  pax:
    descriptions: Number of passengers; travellers
    type: integer
    examples: 1; two; 5
  cabin:
    descriptions: Class of travel; cabin
    choices: economy; premium; business
  carrier:
    descriptions: Preferred airline; airline
    examples: Ryanair; Delta; IndiGo; Aer Lingus; klm; Jetstar
  nonstop:
    descriptions: Whether only direct flights will do; direct only
    choices: True; False
conversations:
  - |
    U: [dublin](orig) [krakow](dest) [8 nov](dep_dt) back [12 nov](ret_dt) [2](pax) ppl
    A: Any airline in mind?
    U: anything but ryanair
    A: [Lufthansa](carrier) has one via Frankfurt.
    U: a stop's grand, go with them {carrier=Lufthansa} {nonstop=False}
  - |
    U: I need to get to [Austin](dest) from [Tampa](orig) on [Wednesday](dep_dt), [coach](cabin=economy), [Southwest](carrier)
    A: Searching [Tampa](orig) to [Austin](dest).
    U: Ugh, I have it backwards. Flip those. {orig=Austin} {dest=Tampa}
  - |
    A: Where are you flying from?
    U: [Nagpur](orig)
    A: To?
    U: [Goa](dest)
    A: On what date?
    U: [22nd Dec](dep_dt), we are [4](pax) persons
    A: Here is what I found:
       1. **[IndiGo](carrier)**, 06:10, ₹6,400
       2. **[Akasa](carrier)**, 13:25, ₹7,150
       Would either suit?
    U: what is the baggage allowance, 15 kg?
    A: Yes, on both.
    U: ok the afternoon one {carrier=Akasa}
    A: And a return?
    U: [27th](ret_dt)
    U: no wait keep return blank, we may take train {ret_dt=}
    A: Done.
    U: and mother in law is also coming so [5](pax)
  - |
    U: um flights to [perth](dest) leaving the ninth no the [tenth](dep_dt) [no layovers](nonstop=True)
    A: Any preference on airline or cabin?
    U: no to both whatever's going {carrier=dontcare} {cabin=dontcare}
  - |
    U: my sister got to Malaga for £30 in May, how
    A: Probably a sale fare. Shall I search?
    U: yeah try [Faro](dest) out of [Bristol](orig)
  - |
    U: Returning [March 19](ret_dt), departing [March 15](dep_dt), [Zürich](orig) to [Oslo](dest), [club class](cabin=business).
    A: That is CHF 1,240.
    U: Goodness. [The one with a bit more legroom](cabin=premium) instead.
  - |
    U: [easyjet](carrier) to [Nice](dest) [tmrw](dep_dt)
    A: Direct only?
    U: yes {nonstop=True}
    A: They have nothing tomorrow.
    U: drop the airline then {carrier=}
---
service: town_minicab_dispatch
description: Order a minicab
slots:
  pickup:
    descriptions: Where the driver collects the passenger; from
    examples: 14 Mill Lane; the station; Tesco Extra; terminal 2; the Red Lion; St Mary's Hospital
  dropoff:
    descriptions: Where the passenger is going; to
    examples: the airport; 90 Kings Rd; Odeon; city hall; the Hilton; Elm Park School
  day:
    descriptions: Day of the ride; date
    type: date
    examples: today; saturday; 2 Feb
  at:
    descriptions: Time of collection; pickup time
    type: time
    examples: 6am; half nine; 22:15
  passenger:
    descriptions: Name of the person travelling; name
    kind: person
    examples: Joy; Mr Singh; Ellen Park
  vehicle:
    descriptions: Type of vehicle; car size
    choices: saloon; estate; minibus; wheelchair_accessible
  pay:
    descriptions: How the fare is paid; payment
    choices: cash; card; account
conversations:
  - |
    U: cab from [wetherspoons](pickup) to [7 Larch Close](dropoff) [11.30](at) name's [Baz](passenger)
    A: Cash or card?
    U: [apple pay](pay=card)
  - |
    U: My mother needs to be at [the eye clinic](dropoff) for 10 on [Monday](day). She [can't get out of her chair](vehicle=wheelchair_accessible).
    A: I'd suggest collecting at [9.20](at). From where?
    U: Make it [9](at), she's slow. [Rosewood Care Home](pickup).
    A: And her name?
    U: I'm Carol, she's [Edith Plum](passenger).
  - |
    A: Ace Cars, where to?
    U: [gatwick south](dropoff)
    A: From?
    U: [41 hove park road](pickup), [quarter to five](at) [tomorrow](day), [theres eight of us](vehicle=minibus)
  - |
    U: how much roughly is it to the airport
    A: About £35 from the centre.
    U: ok ta ill get the bus
  - |
    U: [Hunter Cole](passenger), [bill the firm](pay=account), [Unit 4 Dock Street](pickup) to [Central Station](dropoff)
    A: What time?
    U: [17:40](at)
    A: Booked for [17:40](at).
    U: meeting's overrunning. [18:10](at)
  - |
    U: TAXI TO [ASDA](dropoff) NOT FROM ASDA LIKE LAST TIME
    A: Sorry about that. What kind of car?
    U: ANY {vehicle=dontcare}
    U: ILL PAY [IN COINS](pay=cash)
  - |
    U: need [a station wagon](vehicle=estate) at [the ferry terminal](pickup) [fri](day) [2pm](at)
    A: Will do.
    U: scrub the time, the boat might be late, I'll ring you {at=}
---
service: mobile_tyre_fitter
description: Have tyres fitted at home or at work
slots:
  reg:
    descriptions: Registration of the car; number plate
    kind: code
    examples: AB12 CDE; yk68 xpl; 191-D-4432
  tyre_size:
    descriptions: Size printed on the tyre wall; size
    examples: 205/55 R16; 225 45 17; 195/65r15; 235/60R18; 175 70 14; 255/35 ZR19
  brand:
    descriptions: Make of tyre wanted; brand
    examples: Michelin; pirelli; Hankook; Goodyear; Falken; MRF
  positions:
    descriptions: Wheels that need a new tyre; which wheels
    list: true
    choices: front_left; front_right; rear_left; rear_right; spare
  fit_date:
    descriptions: Day of the fitting; date
    type: date
    examples: tomorrow; weds; 5th Jan
  max_each:
    descriptions: Most to spend per tyre; budget
    type: amount
    examples: £80; 120 dollars; ninety quid
conversations:
  - |
    U: [205/50 r17](tyre_size) [continental](brand) [left front](positions=front_left) [friday](fit_date)
    A: Registration?
    U: [LM19 TZO](reg)
    U: do the [right front](positions=front_right) as well while ur there
  - |
    U: both backs are bald {positions=rear_left} {positions=rear_right}
    A: I have [Bridgestone](brand) at £112 or [Nexen](brand) at £68.
    U: which lasts longer
    A: The first, by about 8,000 miles.
    U: those then {brand=Bridgestone}
  - |
    A: What's the plate?
    U: [w for whisky r six five k j n](reg)
    A: Any brand you prefer?
    U: long as it's round and under [seventy pounds](max_each) {brand=dontcare}
  - |
    U: I paid £140 for the last one, never again. [£90](max_each) tops, for [the one in the boot](positions=spare).
    A: Size?
    U: I'll have to go and look
    U: [185/60 R15](tyre_size)
  - |
    U: need [back left](positions=rear_left) and [front left](positions=front_left) done [monday](fit_date)
    A: Booked.
    U: the [front](-positions=front_left) was just a loose valve, take it off. and monday's no good now {fit_date=}
  - |
    U: Do you fit caravan tyres at all?
    A: Cars and vans only.
    U: Never mind. The car wants [Dunlops](brand) anyway, [HV21 ODD](reg).
  - |
    U: [yokohama](brand) for [DK70 PLU](reg) pls
    A: Could come [Tuesday](fit_date) or [Thursday](fit_date).
    U: cant do either, [sat](fit_date)?
---
service: manual_driving_lessons
description: Arrange lessons with a driving school
slots:
  learner:
    descriptions: Name of the learner; pupil
    kind: person
    examples: Will Tan; aisha; Owen Pryce
  instructor:
    descriptions: Instructor asked for; teacher
    kind: person
    examples: Dave; Mrs Khan; Lorna
  gearbox:
    descriptions: Type of transmission to learn on; gearbox
    choices: manual; automatic
  lesson_day:
    descriptions: Day of the lesson; date
    type: date
    examples: monday; 8 Sept; the 30th
  lesson_time:
    descriptions: When the lesson starts; time
    type: time
    examples: 4pm; ten; 08:30
  length:
    descriptions: How long the lesson lasts; lesson length
    kind: duration
    examples: an hour; 90 mins; 2 hrs
  theory_passed:
    descriptions: Whether the learner has passed the theory test; theory done
    choices: True; False
conversations:
  - |
    U: hi its [Maya Stone](learner) can i get [2 hours](length) with [Gary](instructor) [tues](lesson_day) at [4](lesson_time)
    A: Gary's away. [Nadia](instructor) is free then.
    U: ok she's fine {instructor=Nadia}
  - |
    U: Booking for my son [Tobias](learner). He wants to learn [stick](gearbox=manual).
    A: Has he passed his theory?
    U: Failed by 2 marks on Friday. {theory_passed=False}
    A: Any instructor in particular?
    U: Whoever is most patient, we don't know any of them. {instructor=dontcare}
  - |
    A: Which day and time?
    U: [14th](lesson_day) [half 10](lesson_time)
    A: Manual or automatic?
    U: [no clutch](gearbox=automatic) please god
  - |
    U: not Steve again. he shouts
    A: Understood. [Imran](instructor) can do [Thursday](lesson_day) at [1pm](lesson_time).
    U: imran and thursday yes but i finish college at 2 so [3pm](lesson_time) {lesson_day=Thursday} {instructor=Imran}
  - |
    U: [got my theory](theory_passed=True) 🎉 want [90 minutes](length) on [saturday](lesson_day)
    A: Congratulations! That's £54.
    U: oof just [an hour](length) then
  - |
    U: who's my instructor again {?instructor}
    A: What's your name?
    U: [chidi eze](learner)
  - |
    U: [Rose](instructor) is teaching [Daisy](learner) on [3/3](lesson_day), yes?
    A: Yes. What time would suit?
    U: Will check with her and come back to you.
---
service: lakeside_cottage_let
description: Rent a holiday cottage by the lakes
slots:
  cottage:
    descriptions: Name of the property; cottage
    examples: Heron's Nest; the old forge; Bramble Barn; Fell View; Mill House; Ty Gwyn
  arrive:
    descriptions: First day of the let; arrival
    type: date
    examples: 5 April; saturday; Aug 2nd
  depart:
    descriptions: Last day of the let; departure
    type: date
    examples: 12 April; the 9th; friday
  sleeps:
    descriptions: Number of people staying; party size
    type: integer
    examples: 4; six; 2
  dog:
    descriptions: Whether a dog is coming; pet
    choices: True; False
  must_haves:
    descriptions: Features the cottage must have; requirements
    list: true
    examples: hot tub; wifi; log burner; enclosed garden; dishwasher; EV charger
  email:
    descriptions: Where the confirmation is sent; e-mail
    kind: email
    examples: jo@example.com; p.nair@example.org; tb77@example.net
conversations:
  - |
    U: Dear Sirs, we should like [Otter Lodge](cottage) from [3rd May](arrive) until [10th May](depart). There will be [five](sleeps) of us and [our spaniel](dog=True). Kindly reply to [hgrant@example.com](email).
    A: It is free. Shall I hold it?
    U: Please do.
  - |
    U: somewhere with a [sauna](must_haves) and [lake view](must_haves) for [8](sleeps)
    A: [High Crag](cottage) has both but sleeps 6. [Boathouse End](cottage) sleeps 8 with the view only.
    U: we can live without the [sauna](-must_haves), the bigger one {cottage=Boathouse End}
    A: Any pets?
    U: none {dog=False}
  - |
    A: When would you like to leave?
    U: [the 21st](depart)
    A: And you arrive on [the 14th](arrive)?
    U: yep {arrive=the 14th}
  - |
    U: we had Beck Side in 2019 and loved it, is it still with you
    A: Yes, [Beck Side](cottage) is still on our books.
    U: lovely that one again, [two](sleeps) of us {cottage=Beck Side}
  - |
    U: needs [parking](must_haves), [a cot](must_haves), [wifi](must_haves)
    A: Noted.
    U: start again, all that matters is a [downstairs bathroom](must_haves) {must_haves=}
  - |
    U: [the piggery](cottage) [oct 24](arrive)-[oct 31](depart) [with dog](dog=True)
    A: There is a £40 dog fee.
    U: hmm [he can stay at mums](dog=False)
  - |
    U: send it to [lin.w@example.org](email)
    A: Sent.
    U: thats my work one oops, [linwei88@example.com](email)
---
service: hard_shoulder_rescue
description: Send a patrol to a broken-down car
slots:
  MemberNo:
    descriptions: Membership number; member id
    kind: code
    examples: 6354 2210; M-99812; 40017
  Plate:
    descriptions: Registration of the vehicle; plate
    kind: code
    examples: PE64 RRT; 7ABC123; sn17 oou
  Car:
    descriptions: Make and model; vehicle
    examples: Ford Focus; corolla; VW Golf; Kia Sportage; Tesla Model 3; mini
  Location:
    descriptions: Where the vehicle is stopped; location
    examples: M6 junction 14; Lidl car park; A30 near Bodmin; my driveway; I-80 mile 212; Shell on Bath Road
  Fault:
    descriptions: What has gone wrong; problem
    choices: flat_battery; puncture; out_of_fuel; locked_out; overheating
  Mobile:
    descriptions: Number the patrol can ring; phone
    kind: phone
    examples: 07700 900123; 555-0188; 0412 555 019
conversations:
  - |
    U: [skoda octavia](Car) [steam pouring out the bonnet](Fault=overheating) [A1 southbound past Grantham](Location)
    A: Stay behind the barrier. Membership number?
    U: [88213407](MemberNo) and ring me on [07700 900871](Mobile)
  - |
    A: What's happened?
    U: [left the lights on all night and it just clicks](Fault=flat_battery)
    A: Plate and membership number?
    U: [YT15 BNM](Plate) [R20456](MemberNo)
  - |
    U: my [keys are on the seat and the doors shut](Fault=locked_out) 😭 im at [Ikea Wembley](Location)
    A: What car?
    U: [fiat 500](Car)
    A: Someone will be there by 4.15.
    U: they shut at 6 so thats ok
  - |
    U: yeah hi i've [hit a nail](Fault=puncture) on uh the a40 sorry the [a48](Location)
    A: Shall we call you on [07700 900332](Mobile), the number on file?
    U: no that's the wife's use [oh seven seven double oh nine hundred four one six](Mobile)
  - |
    U: Would I be covered if I ran out of petrol in France?
    A: Only with European cover. Are you broken down now?
    U: No no, just planning.
  - |
    U: [tank's dry](Fault=out_of_fuel), [Hilux](Car), rego [1QZ 4KP](Plate)
    A: Where are you?
    U: [Hume Hwy just north of Yass](Location)
  - |
    U: member [551902](MemberNo), [Jazz](Car) won't go
    A: I can't find that number.
    U: delete it, that's my gym card {MemberNo=}
---
services: regional_flight_search; town_minicab_dispatch
conversations:
  - |
    U: [Glasgow](regional_flight_search.orig) to [Belfast](regional_flight_search.dest) on [6 Feb](regional_flight_search.dep_dt)
    A: There's a 09:05.
    U: good, and a cab to [the airport](town_minicab_dispatch.dropoff) that morning at [7](town_minicab_dispatch.at) {town_minicab_dispatch.day=6 Feb}
    A: From where?
    U: [22 Byres Road](town_minicab_dispatch.pickup)
  - |
    U: taxi [sunday](town_minicab_dispatch.day) for [Noor](town_minicab_dispatch.passenger), and look up flights to [Rome](regional_flight_search.dest) for [2](regional_flight_search.pax)
    A: Which day for the flights?
    U: [the 19th](regional_flight_search.dep_dt)
    U: taxi should be [saturday](town_minicab_dispatch.day) sorry
---
services: hard_shoulder_rescue; mobile_tyre_fitter
conversations:
  - |
    U: [blowout](hard_shoulder_rescue.Fault=puncture) on the [M4 by Reading](hard_shoulder_rescue.Location), [KP18 WSD](hard_shoulder_rescue.Plate)
    A: A patrol will fit your spare.
    U: then ill want a proper tyre on it [tomorrow](mobile_tyre_fitter.fit_date), [rear right](mobile_tyre_fitter.positions=rear_right) {mobile_tyre_fitter.reg=KP18 WSD}
  - |
    U: [Avon](mobile_tyre_fitter.brand) tyres for [BG66 HJA](mobile_tyre_fitter.reg)
    A: Noted.
    U: also my daughter's [Corsa](hard_shoulder_rescue.Car) [needs a jump](hard_shoulder_rescue.Fault=flat_battery)
    A: Its registration?
    U: [FD12 EEK](hard_shoulder_rescue.Plate)
---
services: backpacker_dorm_bed; town_minicab_dispatch
conversations:
  - |
    U: hi, [Anouk Smit](backpacker_dorm_bed.guestName) here, [me and a friend](backpacker_dorm_bed.beds=2) need beds
    A: From when?
    U: [July 7](backpacker_dorm_bed.firstNight)
    A: For how many nights?
    U: [3](backpacker_dorm_bed.nights)
    A: Done. Reception closes at 11pm.
    U: our bus gets in at 10.20, could a taxi get us from [the coach park](town_minicab_dispatch.pickup) at [10.30pm](town_minicab_dispatch.at) that night {town_minicab_dispatch.day=July 7} {town_minicab_dispatch.passenger=Anouk Smit}
    A: Yes. How will you pay?
    U: [mastercard](town_minicab_dispatch.pay=card)
    A: Booked.
    U: is the kitchen open at 7 in the morning?
    A: From 6.
    U: cool. make the stay [4](backpacker_dorm_bed.nights) actually
    A: Updated. Would you like a [locker](backpacker_dorm_bed.rentals)?
    U: yes pls {backpacker_dorm_bed.rentals=locker}
  - |
    U: what time is my cab {?town_minicab_dispatch.at}
    A: I don't have one booked.
    U: ah. [8am](town_minicab_dispatch.at) then, to [the docks](town_minicab_dispatch.dropoff)
