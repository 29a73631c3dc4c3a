service: airport_parking_questions
description: General enquiry line of an airport parking firm
slots:
  date:
    descriptions: A single date in the question; the day
    type: date
    examples: Monday; 5 May; yesterday
  entry_date:
    descriptions: Date parking or a range starts; from date
    type: date
    examples: 2 June; Sat; the 11th
  exit_date:
    descriptions: Date parking or a range ends; to date
    type: date
    examples: 16 June; Tues; the 25th
  timeframe:
    descriptions: Calendar period like this month or next year; period
    kind: period
    examples: this month; April; next year
  stay_length:
    descriptions: How long something lasts; duration
    kind: duration
    examples: 8 days; two weeks; 15 minutes
  time:
    descriptions: A single time in the question; time
    type: time
    examples: 4am; 13:10; midnight
  entry_time:
    descriptions: Time parking or a range starts; from time
    type: time
    examples: 5am; 06:30; nine
  exit_time:
    descriptions: Time parking or a range ends; to time
    type: time
    examples: 11pm; 18:45; two
  cars:
    descriptions: Number of cars; vehicles
    type: integer
    examples: 1; two; 3
  passengers:
    descriptions: Number of people; passengers
    type: integer
    examples: 2; five; 7
  name:
    descriptions: A person named; name
    kind: person
    examples: Ed Shaw; Mrs Ali; Bronwyn
conversations:
  - |
    U: in [4 april](entry_date) [05:00](entry_time) out [11 april](exit_date) [23:30](exit_time)
    A: £74. How many cars?
    U: [1](cars)
    U: flights moved, back on the [12th](exit_date) at [1am](exit_time)
  - |
    A: When do you drop off and pick up?
    U: [thursday](entry_date) and [sunday](exit_date)
    A: How many for the shuttle?
    U: [six](passengers)
  - |
    U: how much is [10 days](stay_length) in [October](timeframe)
    A: From £61.
    U: and [2 weeks](stay_length)?
  - |
    U: booking's under [Frank Doyle](name)
    A: I have a [Frances Doyle](name).
    U: that's the wife, she must have done it, yes {name=Frances Doyle}
  - |
    U: i need the bus at [3.40am](time)
    A: They go at [3.30](time) and [3.50](time).
    U: earlier to be safe {time=3.30}
  - |
    U: [two](cars) cars from [Dec 22](entry_date) to [Jan 2](exit_date)
    A: Reserved.
    U: we've no return flight yet so blank the end date {exit_date=}
  - |
    U: quote for [the 9th](date)
    A: Arriving at what time?
    U: just put anything {entry_time=dontcare}
  - "U: barrier wont lift"
  - "U: you overcharged me on [17 Jan](date)"
  - "U: is the office staffed from [midnight](entry_time) to [5](exit_time)"
  - "U: plane's delayed [3 hours](stay_length) will i pay extra"
  - "U: height limit? my van is 2.1m"
  - "U: any offers [next month](timeframe)"
  - "U: Your driver [Kev](name) scratched my bumper [last Thursday](date)."
  - "U: [3](cars) cars [11](passengers) people, hen do, [may 16](entry_date) til [may 19](exit_date)"
  - "U: landing at [22:05](time) where do i go"
  - "U: is it terminal 1 or 2 you serve"
  - "U: can i come a day early, so [the 7th](entry_date)"
  - "U: vat receipts for [the last quarter](timeframe) pls"
  - "U: parking from [Monday](entry_date) for [five days](stay_length)"
  - "U: do u keep my keys"
  - "U: need to collect by [6pm](exit_time) instead"
  - "U: first time using you, how's it work"
---
service: farmhouse_bed_and_breakfast
description: Book a room at a small B&B
slots:
  lead_guest:
    descriptions: Who the booking is for; name
    kind: person
    examples: Joan Mills; Pieter; Dr Rao
  night_of:
    descriptions: First night; arrival date
    type: date
    examples: Friday; 6 Sept; the 2nd
  num_nights:
    descriptions: Number of nights; nights
    choices: 1; 2; 3; 4; 5; 6; 7
  bed:
    descriptions: Bed arrangement; room type
    choices: single; double; twin; family
  diet:
    descriptions: Dietary needs at breakfast; diet
    examples: vegetarian; no pork; lactose free; keto; nut allergy; diabetic
  eta:
    descriptions: Expected time of arrival; arriving at
    type: time
    examples: 5pm; half six; 20:00
  packed_lunch:
    descriptions: Whether a packed lunch is wanted; lunch to go
    choices: True; False
conversations:
  - |
    U: Hello, my sister and I are walking the coast path and wondered if you had a room with [separate beds](bed=twin) on [12 June](night_of), [just the one](num_nights=1) night. We should stagger in about [six](eta). She is [pescatarian](diet).
    A: We do. Packed lunch for the next day?
    U: That would be marvellous. {packed_lunch=True}
    A: And the name?
    U: [Hilary Frost](lead_guest)
    A: So that's a [twin](bed=twin) on [12 June](night_of) for [Hilary Frost](lead_guest).
    U: Is there a pub? The last place stopped serving at 8.
    A: The Ship serves until 9.
    U: In that case we'll eat first and come at [8.30](eta).
    A: Fine.
    U: My sister wants a rest day, so [two](num_nights=2) nights.
    A: Still the lunch?
    U: No, we shan't need it now. {packed_lunch=False}
    U: What time did I say? {?eta}
  - |
    U: [one big bed](bed=double) [sat](night_of) [3](num_nights=3) nights [Marek](lead_guest)
    A: When will you arrive?
    U: dunno depends on traffic
  - |
    A: How many nights?
    U: [a week](num_nights=7)
    A: Any dietary needs?
    U: [no eggs or mushrooms](diet)
  - |
    U: anything at all for [tonight](night_of), don't care what bed {bed=dontcare}
    A: Yes, if you're here by [10pm](eta).
    U: i can do that {eta=10pm}
  - |
    U: [us plus 2 kids in one room](bed=family), [aug 3](night_of)
    A: Only [Aug 4](night_of) is free.
    U: no good sorry
  - |
    U: put down [vegan](diet) for [Sky Turner](lead_guest)
    A: Noted.
    U: apparently that phase is over, delete it {diet=}
  - |
    U: room [for one](bed=single), [the 19th](night_of), [no lunch needed](packed_lunch=False)
    A: Lovely.
    U: great, see you at [4](eta)
---
service: chauffeur_airport_transfer
description: Book a private chauffeur to or from the airport
slots:
  bookerName:
    descriptions: Person making the booking; booker
    kind: person
    examples: Helen Cho; Raj; Ms Weiss
  travellerName:
    descriptions: Person being driven; passenger
    kind: person
    examples: Dr Amin; Carl Olsen; Mr Ito
  flightNumber:
    descriptions: Flight to meet; flight
    kind: code
    examples: VS4; QR 003; aa100
  destination:
    descriptions: Where the passenger is taken; drop-off
    examples: the Savoy; 1 Canada Square; Marriott downtown; head office; 55 Park Lane; ExCeL
  pickupDate:
    descriptions: Day of the transfer; date
    type: date
    examples: 8 Oct; Monday; tomorrow
  carClass:
    descriptions: Type of car; vehicle class
    choices: executive; luxury; van; electric
  onboard:
    descriptions: Things to have in the car; amenities
    list: true
    examples: still water; Financial Times; champagne; phone charger; mints; flowers
conversations:
  - |
    U: This is [Nora Quinn](bookerName), PA to [Sir Alan Reeve](travellerName), who lands on [BA178](flightNumber) on [3 March](pickupDate) and goes to [Claridge's](destination).
    A: Which class of car?
    U: [Top of the range](carClass=luxury). With [Evian](onboard) and [The Economist](onboard).
  - |
    U: [EK29](flightNumber) [tomorrow](pickupDate) to [Canary Wharf](destination), [9 suitcases so something big](carClass=van)
    A: Your name?
    U: [Omar Saleh](bookerName)
    A: And the passenger?
    U: myself {travellerName=Omar Saleh}
  - |
    A: Who will we be meeting?
    U: [Ms Lindqvist](travellerName)
    A: On which flight?
    U: She was on SK525 but has been rebooked to [SK531](flightNumber).
  - |
    U: [zero emission](carClass=electric) pls, company policy
    A: Of course. We can stock [coffee](onboard), [fruit](onboard) or [newspapers](onboard).
    U: first two {onboard=coffee} {onboard=fruit}
    U: actually [coffee](-onboard) will go cold, leave it
  - |
    U: car for [Tess](travellerName) booked by [Grant](bookerName)
    A: Where to?
    U: [the Shard](destination)
    U: venue's not confirmed, hold off on the destination {destination=}
  - |
    U: how long do you wait if immigration takes 2 hours
    A: As long as it takes.
    U: good. [UA901](flightNumber), [Friday](pickupDate), any car {carClass=dontcare}
  - |
    U: [E-class or similar](carClass=executive) on the fifth sorry [sixth](pickupDate)
    A: To [the Ned](destination) as usual?
    U: as usual {destination=the Ned}
---
service: auto_parts_counter
description: Order car parts for collection
slots:
  parts:
    descriptions: Parts wanted; items
    list: true
    examples: alternator; oil filter; brake discs; wing mirror; radiator; glow plugs
  fits:
    descriptions: Vehicle the parts are for; car
    examples: Ford Transit; Corolla; E46; Silverado; Saab 900; alto
  yr:
    descriptions: Year of the vehicle; year
    type: integer
    examples: 2004; 2018; 1999
  engine_l:
    descriptions: Engine size in litres; displacement
    type: decimal
    examples: 1.6; 2.0; 5.3
  grade:
    descriptions: Quality of part; part grade
    choices: genuine; aftermarket; used
  acct:
    descriptions: Trade account number; account
    kind: code
    examples: T4410; 88-201; GAR077
  po:
    descriptions: Purchase order number; PO
    kind: code
    examples: PO-119; 55023; job 41
conversations:
  - |
    U: [water pump](parts) [thermostat](parts) [2010](yr) [Passat](fits) [1.9](engine_l) acct [B2207](acct) po [6618](po)
    A: Genuine or aftermarket?
    U: [pattern](grade=aftermarket) is fine
  - |
    U: after a [tail light](parts) for a [Navara](fits), [from a wrecker](grade=used) is ok
    A: Year?
    U: [2015](yr)
    A: You'll likely want the [gasket](parts) too.
    U: chuck it in {parts=gasket}
  - |
    A: Account and order number?
    U: [7731](acct), [A-90](po)
    U: hang on got those the wrong way about {acct=A-90} {po=7731}
  - |
    U: thought it was the starter but it's the [battery](parts). [Fiesta](fits) [1.25](engine_l)
    A: Any preference on grade?
    U: whatever's on the shelf {grade=dontcare}
  - |
    U: [front shocks](parts), [top mounts](parts), [drop links](parts), [OEM only](grade=genuine)
    A: The mounts are on back order.
    U: ill source [those](-parts=top mounts) elsewhere
  - |
    U: open till 5 saturday?
    A: Until 1.
    U: right. put a [fan belt](parts) by for a [98](yr) [Land Cruiser](fits)
  - |
    U: on PO [3302](po) please
    A: That order number was used already.
    U: leave the PO empty {po=}
---
service: intensive_driving_course
description: Enrol on a crash course to pass the driving test quickly
slots:
  pupil:
    descriptions: Name of the learner; student
    kind: person
    examples: Zoe Hart; Kwame; Liam Ng
  age:
    descriptions: Learner's age; age
    kind: age
    examples: 17; twenty five; 41
  hours_done:
    descriptions: Hours of lessons already taken; previous hours
    type: integer
    examples: 0; 12; thirty
  hours_wanted:
    descriptions: Hours to buy; course hours
    type: integer
    examples: 20; 35; forty
  begin:
    descriptions: Day the course starts; start date
    type: date
    examples: 7 July; Monday; the 1st
  weak_spots:
    descriptions: Skills to concentrate on; focus areas
    list: true
    choices: parking; roundabouts; hill_starts; motorway; night_driving
  postcode:
    descriptions: Where the learner is collected; postcode
    kind: postcode
    examples: M14 5RT; E17 4PP; CF10 1AA
conversations:
  - |
    U: [Ria Kapoor](pupil) [19](age) done [15](hours_done) hrs want [25](hours_wanted) more from [aug 4](begin) [HA3 0QT](postcode)
    A: Anything to focus on?
    U: [reversing into bays](weak_spots=parking) and [roundabouts](weak_spots=roundabouts) terrify me
  - |
    U: I'm [52](age) and have had [zero](hours_done) lessons. Is it too late?
    A: Not at all. I'd recommend [45](hours_wanted) hours, or [30](hours_wanted) if you can practise privately.
    U: The bigger one, I've nobody to practise with. {hours_wanted=45}
  - |
    A: How many hours have you had, and how many would you like?
    U: [40](hours_done) and [10](hours_wanted)
    A: Start date?
    U: asap any day works {begin=dontcare}
  - |
    U: i [roll back on slopes](weak_spots=hill_starts) and ive never been out [in the dark](weak_spots=night_driving)
    A: Evening lessons cost extra.
    U: forget the [dark](-weak_spots=night_driving) do [motorways](weak_spots=motorway)
  - |
    U: my brother passed with you in 5 days
    A: Great! Shall I enrol you?
    U: ye [connor](pupil), [17](age)
  - |
    U: start [the 14th](begin)
    A: Booked.
    U: boss refused the leave 😤 remove the date {begin=}
  - |
    U: its for my daughter [Amber](pupil), she's [eighteen](age), I'm paying
    A: Postcode?
    U: mine's SK4 but she's at her dad's, [SK8 2JD](postcode)
---
service: whale_watching_trip
description: Book seats on a whale-watching boat
slots:
  trip_date:
    descriptions: Day of the trip; date
    type: date
    examples: tomorrow; July 9; Sunday
  departure:
    descriptions: Time the boat leaves; sailing time
    type: time
    examples: 9am; 13:00; four
  adult_tix:
    descriptions: Adult tickets; adults
    type: integer
    examples: 2; one; 6
  child_tix:
    descriptions: Child tickets; children
    type: integer
    examples: 1; two; 3
  craft:
    descriptions: Type of boat; vessel
    choices: covered_cruiser; speedboat; schooner
  language:
    descriptions: Language of the commentary; guide language
    examples: English; German; mandarin; Spanish; French; Japanese
  hotel:
    descriptions: Hotel for the shuttle pickup; staying at
    examples: Fosshotel; Best Western; the Empress; Harbour Inn; novotel; Sea Lodge
conversations:
  - |
    U: [2](adult_tix) adults [2](child_tix) kids [friday](trip_date) [10am](departure) on [the fast one](craft=speedboat)
    A: That has a minimum age of 10.
    U: ah ours are 5 and 7. [the one with a roof](craft=covered_cruiser)
  - |
    U: Guten Tag, is tour in [German](language) on [14.08.](trip_date) possible? We sleep in [Hotel Borg](hotel).
    A: Yes, at [9:00](departure) or [17:00](departure).
    U: In the evening please {departure=17:00}
  - |
    A: How many adults?
    U: [3](adult_tix)
    A: Children?
    U: [0](child_tix)
    A: Which boat?
    U: [with the sails](craft=schooner)!
  - |
    U: did they see any orcas yesterday
    A: A pod of six.
    U: omg ok [today](trip_date), any time, [one](adult_tix) adult {departure=dontcare}
  - |
    U: pick us up at the [Radisson](hotel)
    A: Will do.
    U: we rented a car, no pickup {hotel=}
  - |
    U: [four](adult_tix) adults and [one](child_tix) child, [Sat](trip_date)
    A: Children are under 13.
    U: he's 14. so [five](adult_tix) adults and [zero](child_tix) children
  - |
    U: Not the 8 o'clock, we'd never be up. [Noon](departure), in [Italian](language) if you have it.
    A: Which day?
    U: We'll see what the forecast says.
---
service: serviced_apartment_longstay
description: Rent a serviced apartment for work stays
slots:
  city:
    descriptions: City of the stay; location
    kind: city
    examples: Leeds; Singapore; Austin
  employer:
    descriptions: Company paying for the stay; company
    kind: company
    examples: Deloitte; Acme Ltd; Infosys
  move_in:
    descriptions: First day; move-in date
    type: date
    examples: 1 Feb; Monday; March 15
  term:
    descriptions: How long the stay is; length
    kind: duration
    examples: 3 months; six weeks; a year
  bedrooms:
    descriptions: Size of the apartment; bedrooms
    choices: studio; one_bed; two_bed; three_bed
  monthly_cap:
    descriptions: Most that can be paid a month; budget
    type: amount
    examples: £2,500; $4000; 3k
  parking:
    descriptions: Whether a parking space is required; car space
    choices: True; False
conversations:
  - |
    U: [Siemens](employer) is sending me from Munich to [Manchester](city) for [4 months](term) from [Jan 10](move_in), allowance [£2800](monthly_cap)
    A: What size?
    U: [all in one room](bedrooms=studio) is enough, [no car](parking=False)
  - |
    U: [2BHK](bedrooms=two_bed) in [Hyderabad](city) [with parking](parking=True)
    A: For how long?
    U: [90 days](term), may extend
  - |
    A: Who is the bill going to?
    U: [Arup](employer)
    A: Thanks.
    U: sorry they've said I pay and claim back, so no company {employer=}
  - |
    U: anything in [Dublin](city) under [€3000](monthly_cap)
    A: Two options:
       - a [studio](bedrooms=studio) in Smithfield, €2,600
       - a [one-bed](bedrooms=one_bed) in Ranelagh, €2,950
    U: is Ranelagh on the tram
    A: Yes, the green line.
    U: that one so {bedrooms=one_bed}
  - |
    U: Moving in [1 Sept](move_in) for [eight weeks](term).
    A: Size and parking?
    U: I have no strong feelings on either. {bedrooms=dontcare} {parking=dontcare}
  - |
    U: the Chicago one last spring was noisy
    A: Sorry to hear it. Where this time?
    U: [Denver](city), [3 br](bedrooms=three_bed), family's coming
  - |
    U: start on [the 5th](move_in)
    A: Done.
    U: visa delay. [the 26th](move_in)
---
service: parking_fine_appeal
description: Challenge a parking ticket
slots:
  pcn:
    descriptions: Number on the penalty notice; ticket number
    kind: code
    examples: WM40021873; 7710-332; PCN99104
  plate:
    descriptions: Vehicle registration; reg
    kind: code
    examples: EA15 UUB; 6TRJ244; ko20 lmx
  issued:
    descriptions: Day the ticket was given; date of issue
    type: date
    examples: 3 Jan; last Friday; 14/2
  street:
    descriptions: Where the car was parked; location
    examples: High Street; Aldi car park; Elm Rd; 5th and Main; the hospital; Station Approach
  grounds:
    descriptions: Reason for the appeal; grounds
    choices: already_paid; unclear_signs; machine_broken; emergency; not_my_vehicle
  fine:
    descriptions: Amount demanded; penalty
    type: amount
    examples: £70; $45; sixty pounds
conversations:
  - |
    U: [£100](fine)!!! for [Church Walk](street) on [saturday](issued) when [i had a valid ticket on the dash](grounds=already_paid)
    A: Notice number and registration?
    U: [CW2201947](pcn) and [MF63 OPA](plate)
  - |
    U: I wish to contest notice [LB77120045](pcn). [My wife had gone into labour](grounds=emergency).
    A: When was it issued?
    U: The letter is dated 9 May but the ticket was [2 May](issued).
  - |
    A: Why are you appealing?
    U: [the sign was behind a hedge](grounds=unclear_signs)
    A: Where?
    U: [orchard way](street)
  - |
    U: [i sold that car in june](grounds=not_my_vehicle), [BD11 XXE](plate)
    A: Is the fine [£65](fine)?
    U: its gone up to [£130](fine) now
  - |
    U: tried to put in £2.40 but [the meter kept spitting out coins](grounds=machine_broken), got a [$55](fine) ticket
    A: Ticket number?
    U: [4 4 0 9 1 8](pcn)
    U: thats the meter id sorry, remove. ticket's in the car {pcn=}
  - |
    U: if I lose do I still get the 14 day discount
    A: Yes.
    U: worth a punt. it was [yesterday](issued) on [Mill Bank](street)
  - |
    U: reg [SO18 HHT](plate)
    A: [SO18 HHT](plate), thank you.
    U: zero not O, [S018 HHT](plate)
---
services: serviced_apartment_longstay; chauffeur_airport_transfer
conversations:
  - |
    U: flat in [London](serviced_apartment_longstay.city) from [6 Oct](serviced_apartment_longstay.move_in) for [two months](serviced_apartment_longstay.term)
    A: I've one at [18 Hatton Wall](chauffeur_airport_transfer.destination).
    U: great, and a car there off [SQ322](chauffeur_airport_transfer.flightNumber) on move-in day {chauffeur_airport_transfer.destination=18 Hatton Wall} {chauffeur_airport_transfer.pickupDate=6 Oct}
    A: Passenger name?
    U: [Wei Ling Tan](chauffeur_airport_transfer.travellerName)
    U: bill the flat to [DBS](serviced_apartment_longstay.employer)
  - |
    U: transfer on [Tuesday](chauffeur_airport_transfer.pickupDate) for [Mr Abara](chauffeur_airport_transfer.travellerName)
    A: Booked.
    U: Later in the year he'll need a [one bedroom](serviced_apartment_longstay.bedrooms=one_bed) in [Aberdeen](serviced_apartment_longstay.city).
    A: From when?
    U: [1 November](serviced_apartment_longstay.move_in)
---
services: farmhouse_bed_and_breakfast; whale_watching_trip
conversations:
  - |
    U: a [double](farmhouse_bed_and_breakfast.bed=double) on [May 9](farmhouse_bed_and_breakfast.night_of) and the whale boat on [May 10](whale_watching_trip.trip_date)
    A: What time for the boat?
    U: [11](whale_watching_trip.departure)
    A: And what time will you reach the B&B?
    U: [7ish](farmhouse_bed_and_breakfast.eta)
  - |
    U: [2](whale_watching_trip.adult_tix) adults for the whales [Wednesday](whale_watching_trip.trip_date)
    A: Booked.
    U: got a room that night? name [Orla Finn](farmhouse_bed_and_breakfast.lead_guest) {farmhouse_bed_and_breakfast.night_of=Wednesday}
    A: Yes. How many nights?
    U: [a couple](farmhouse_bed_and_breakfast.num_nights=2)
---
services: airport_parking_questions; parking_fine_appeal
conversations:
  - |
    U: got a [£80](parking_fine_appeal.fine) ticket in [the drop off zone](parking_fine_appeal.street)
    A: When was that?
    U: [6 March](parking_fine_appeal.issued)
    A: On what grounds do you appeal?
    U: [nothing anywhere said you had to pay](parking_fine_appeal.grounds=unclear_signs)
    A: Registration?
    U: [YR67 BCD](parking_fine_appeal.plate)
    A: Lodged.
    U: ill park properly next time. how much from [2 May](airport_parking_questions.entry_date)
    A: Until?
    U: [9 May](airport_parking_questions.exit_date)
    A: £58. Most people on morning flights arrive at [4.30](airport_parking_questions.entry_time).
    U: ours is at 2 so [11](airport_parking_questions.entry_time)
    A: Noted.
    U: just looked, the ticket says [5 March](parking_fine_appeal.issued)
    U: and its number is [AP300912](parking_fine_appeal.pcn)
    A: Updated.
    U: how long till I hear, 28 days? {@parking_fine_appeal}
  - |
    U: parking for [a fortnight](airport_parking_questions.stay_length)
    A: From when?
    U: [sunday](airport_parking_questions.entry_date)
    A: Reserved. I see an unpaid notice, [AP118004](parking_fine_appeal.pcn).
    U: yes i want to fight that, [i paid on the app](parking_fine_appeal.grounds=already_paid) {parking_fine_appeal.pcn=AP118004}
    A: Date of issue?
    U: cant remember
    A: No matter. How many for the shuttle on Sunday?
    U: [4](airport_parking_questions.passengers)
    U: [3](airport_parking_questions.passengers), one's meeting us there
