service: prairie_line_coach_seats
description: Buy seats on an intercity coach
slots:
  origin:
    descriptions: City where the rider boards; leaving from
    kind: city
    examples: Omaha; Des Moines; Tulsa
  destination:
    descriptions: City where the rider gets off; going to
    kind: city
    examples: Denver; Wichita; St. Louis
  travel_day:
    descriptions: Date of the trip; departure date
    type: date
    examples: Monday; March 3rd; the 18th
  departs:
    descriptions: When the coach leaves; departure time
    type: time
    examples: 6:10 am; noon; 11 pm
  riders:
    descriptions: Number of people travelling; seats
    choices: 1; 2; 3; 4
  bags:
    descriptions: Pieces of luggage in the hold; checked bags
    choices: 0; 1; 2; 3
  seat:
    descriptions: Preferred seat position; seat preference
    choices: window; aisle
  trip_type:
    descriptions: Whether a journey back is included; ticket kind
    choices: one way; round trip
  refundable:
    descriptions: Whether the ticket can be refunded; refund protection
    choices: True; False
conversations:
  - |
    U: I need to get from [Lincoln](origin) to [Chicago](destination) on [Friday](travel_day) for my niece's recital.
    A: The [6:15 am](departs) is direct and costs $58, and the [9:40 am](departs) changes in Omaha and costs $41.
    U: I'll pay the extra so I don't have to switch buses. {departs=6:15 am}
    A: You got it. Would you like a [window](seat) or an [aisle](seat) seat?
    U: Wherever I can stretch my leg out into the walkway, please. {seat=aisle}
  - |
    A: Is this going to be [one way](trip_type) or a [round trip](trip_type) today?
    U: I'm not coming back, I'm moving to [Boise](destination) for good, with [three](bags=3) suitcases. {trip_type=one way}
  - |
    U: [me and my boyfriend](riders=2) wanna go to [memphis](destination) [there and back](trip_type=round trip), we went to nashville last yr and it was meh
  - |
    U: What days do you run out of [Fargo](origin)? It's [just me](riders=1) traveling.
    A: We leave from there on [Tuesday](travel_day), [Thursday](travel_day) and [Sunday](travel_day) each week.
    U: I can only get away on a weekend, so that settles it. {travel_day=Sunday}
    A: Great. For four dollars more I can make that ticket refundable.
    U: Nah, I'm going no matter what happens. {refundable=False}
  - |
    A: Reading it back, I have [two](riders=2) riders from [Topeka](origin) to [Dallas](destination) on [June 9](travel_day).
    U: Everything's right except where we get off, which is [Fort Worth](destination). {riders=2} {origin=Topeka} {travel_day=June 9}
  - |
    U: I'm heading to [Santa Fe](destination) with [nothing but a backpack](bags=0) sometime soon.
    A: Just so you're aware, the [10:30 pm](departs) is usually half empty, and fares go up on [July 1](travel_day).
    U: Huh, okay. Do the buses have outlets for charging a phone?
  - |
    A: We don't stop in your town, but you could board at [Salina](origin) or at [Abilene](origin).
    U: Uh the second place you said, my sister can drop me there on her way to work. {origin=Abilene}
  - |
    U: Either seat is fine by me, but I do want to be able to [get my money back](refundable=True) if the [April 12](travel_day) trip falls through. {seat=dontcare}
  - |
    U: Anything to [Minneapolis](destination) for [four](riders=4) of us before the game on the 10th?
    A: I could put you on the [1:25 pm](departs) on [the 9th](travel_day), if that works for you.
    U: Love the time, but let's go on [the 8th](travel_day) and see the city a bit. {departs=1:25 pm}
---
service: brightwater_meter_and_billing
description: Set up a household water account after moving
slots:
  holderName:
    descriptions: Person responsible for the bill; account holder
    kind: person
    examples: Gwen Pryce; Ali Raza; Mr Horvat
  newAddress:
    descriptions: Home being moved into; supply address
    kind: address
    examples: 4 Mill Race; 81 Albion Road; Flat 6, Quay House
  oldAddress:
    descriptions: Home being left; previous address
    kind: address
    examples: 19 Fern Bank; 2a Cross Street; 130 London Road
  moveDate:
    descriptions: Day the customer moves in; start of supply
    type: date
    examples: 1 April; last Saturday; the 30th
  firstPaymentDate:
    descriptions: Day the first payment is taken; first collection date
    type: date
    examples: 15 May; the 1st; the 28th
  tariff:
    descriptions: How charges are worked out; charging basis
    choices: metered; fixed
  billFrequency:
    descriptions: How often bills are issued; billing cycle
    choices: monthly; quarterly; yearly
  paperless:
    descriptions: Whether bills are online only; paperless billing
    choices: True; False
  occupants:
    descriptions: How many people live there; household size
    type: integer
    examples: 1; four; 6
conversations:
  - |
    U: I've just got the keys to [9 Heron Way](newAddress), and there are [two](occupants) of us living there.
    A: You can be [metered](tariff) or go on a [fixed](tariff) charge. Which would you like?
    U: We're out all day, so I'd rather pay only for what we use. {tariff=metered}
  - |
    A: We can bill you [monthly](billFrequency), [quarterly](billFrequency) or [yearly](billFrequency), as you prefer.
    U: The middle option, same as the gas, so I can keep track. {billFrequency=quarterly}
    A: Noted. Would you like to switch to paperless bills as well?
    U: I'd rather not, dear, I like something I can put in the folder. {paperless=False}
  - |
    U: leaving [12 canal walk](oldAddress) for [40 beech hill](newAddress) on [the 3rd of feb](moveDate), name's [stu barlow](holderName), been with you since 2015
  - |
    U: When would the first payment come out if I pay [every month](billFrequency=monthly)? That's how I want it.
    A: It can be taken on [the 5th](firstPaymentDate) or on [the 26th](firstPaymentDate), whichever you choose.
    U: I get paid on the 25th, so the one just after that. {firstPaymentDate=the 26th}
  - |
    A: So you're moving from [6 Priory Court](oldAddress) to [55 Ash Lane](newAddress) on [11 October](moveDate). Have I got that right?
    U: It's [65 Ash Lane](newAddress), six five, but yes to the rest of it. {oldAddress=6 Priory Court} {moveDate=11 October}
  - |
    U: The account should be in the name of [Precious Dlamini](holderName), starting [Monday](moveDate).
    A: Thank you. The previous owners were on the [fixed](tariff) charge and paid [yearly](billFrequency), for what it's worth.
    U: They did a lot of odd things, judging by the wallpaper. Where would I find the stopcock?
  - |
    A: That postcode brings up [1 Glebe Cottages](newAddress), [2 Glebe Cottages](newAddress) and [The Old Forge](newAddress). Which is your new home?
    U: We're the last one on your list, and there'll be [five](occupants) of us counting the baby. {newAddress=The Old Forge}
  - |
    U: I want [the same amount whatever we use](tariff=fixed), settled [once a year](billFrequency=yearly), and please [stop sending me letters](paperless=True).
  - |
    A: I suggest [quarterly](billFrequency) bills with the first payment on [1 September](firstPaymentDate). Is that acceptable?
    U: That date's no problem, but smaller bills [each month](billFrequency=monthly) would be easier on me. {firstPaymentDate=1 September}
    A: That's changed. I have [1 September](firstPaymentDate) and [monthly](billFrequency) billing for you.
    U: Perfect, and I should have said that I'm [Len Whitaker](holderName).
---
service: cracked_screen_phone_clinic
description: Book a mobile phone repair
slots:
  handset:
    descriptions: Make and model of the phone; device
    examples: iPhone 13; Pixel 7a; Galaxy S22; Moto G54; OnePlus Nord; Xperia 10; Fairphone 4; Redmi Note 12
  repairs:
    descriptions: Parts to be fixed or replaced; jobs
    list: true
    examples: screen; battery; charging port; rear camera; speaker; back glass; power button; microphone
  part_grade:
    descriptions: Quality of replacement parts; parts source
    choices: original; aftermarket
  handover:
    descriptions: How the phone gets to the technician; service method
    choices: walk-in; mail-in; call-out
  branch:
    descriptions: Shop doing the work; store location
    examples: Market Street; Westgate Mall; Camden; Union Square; the Arcade; Northcote; Riverside; Old Town
  drop_time:
    descriptions: When the phone is handed over; drop-off time
    type: time
    examples: 9:30; ten; 1 pm
  ready_time:
    descriptions: When the phone is to be fetched; collection time
    type: time
    examples: 5 pm; half four; 18:00
  protector:
    descriptions: Whether a glass protector is fitted; add screen protector
    choices: True; False
  owner:
    descriptions: Whose phone it is; customer name
    kind: person
    examples: Zac Miller; Leila; Mrs Ong
conversations:
  - |
    U: I sat on my [Galaxy A54](handset) at a barbecue and now the [screen](repairs) is in pieces.
    A: We can fit an [original](part_grade) part for £129 or an [aftermarket](part_grade) one for £69.
    U: The knock-off will do, I'm upgrading in six months anyway. {part_grade=aftermarket}
    A: No problem. Want a glass protector on it for a tenner?
    U: You're all right, I've got a pack of them at home. {protector=False}
  - |
    A: You can use our [walk-in](handover), [mail-in](handover) or [call-out](handover) service for that.
    U: I live miles from anywhere, so I'll pop it in a padded envelope. It's a [Pixel 6](handset). {handover=mail-in}
  - |
    U: my [iphone 12 mini](handset) dies by lunchtime and wont charge properly
    A: That could need a new [battery](repairs), a new [charging port](repairs), or both of them.
    U: just do the first thing for now and we'll see how it goes {repairs=battery}
  - |
    U: It's [Hana Sato](owner), I'll [bring it to the counter](handover=walk-in) at [quarter to nine](drop_time) and be back for it at [half five](ready_time) after my 4 o'clock lecture.
  - |
    A: We have shops at [Broadmead](branch), next to the bus station, and [Clifton](branch), up by the university.
    U: I'll be coming in on the number 8, so the one by the buses. {branch=Broadmead}
    A: They can take it at [10:15](drop_time), [11:45](drop_time) or [2:30](drop_time).
    U: As late as possible, please, I'm on nights this week. {drop_time=2:30}
  - |
    A: I have the [speaker](repairs) and the [back glass](repairs) down for your [Nokia G42](handset). Is that the lot?
    U: Yes, that's both of them, and [use the manufacturer's own bits](part_grade=original). {repairs=speaker} {repairs=back glass} {handset=Nokia G42}
  - |
    U: Can you sort the [camera](repairs) and the [volume button](repairs) on a [Huawei P30](handset)?
    A: We can. Phones that old often need a [battery](repairs) too, and our [Kingsway](branch) shop keeps them in stock.
    U: It holds its charge fine. Actually leave the [button](-repairs=volume button), I can live with it.
  - |
    A: If you leave it with us at [noon](drop_time) you could collect it at [3](ready_time). Does that work?
    U: Dropping it then is fine, but I can't get back until [6](ready_time). {drop_time=noon}
  - |
    U: whichever shop is quietest honestly, and yeah [stick a protector on](protector=True), its for my nan [doris](owner) {branch=dontcare}
---
service: smile_street_dental_checkups
description: Make an appointment at a dental practice
slots:
  patient_name:
    descriptions: Person whose teeth are being seen; patient
    kind: person
    examples: Ravi Shah; Molly; Mr Dunne
  caller_name:
    descriptions: Person booking on the patient's behalf; caller
    kind: person
    examples: Sue Dunne; Anita; Joel Marks
  dentist:
    descriptions: Practitioner to be seen; preferred dentist
    kind: person
    examples: Dr Wu; Dr Hannah Bloom; Mr Sethi
  treatment:
    descriptions: What the visit is for; procedure
    examples: check-up; filling; scale and polish; crown fitting; whitening; root canal; extraction; denture repair
  date:
    descriptions: Day of the visit; appointment day
    type: date
    examples: Wednesday; 7 June; the 13th
  time:
    descriptions: Time of the visit; appointment slot
    type: time
    examples: 9:10; two thirty; 4 pm
  scheme:
    descriptions: Basis on which treatment is charged; patient type
    choices: NHS; private
  sedation:
    descriptions: Whether sedation is wanted; sedate the patient
    choices: True; False
  contact_by:
    descriptions: How reminders are sent; contact method
    choices: phone; text; letter
conversations:
  - |
    U: I'm overdue for a [check-up](treatment), and my name is [Bernard Oakes](patient_name).
    A: Would you like [Dr Farrow](dentist), whom you saw last time, or our new colleague [Dr Imani](dentist)?
    U: I'll stick with the one who knows me, if it's all the same. {dentist=Dr Farrow}
    A: She has [Monday](date) at [8:50](time) or [Thursday](date) at [4:10](time).
    U: The Thursday one, because I have the grandchildren on Mondays. {date=Thursday} {time=4:10}
  - |
    A: Should we remind you by [phone](contact_by), by [text](contact_by) or by [letter](contact_by)?
    U: Just ping me a message, I never pick up unknown numbers. {contact_by=text}
  - |
    U: This is [Gloria Mensah](caller_name), ringing for my boy [Kofi](patient_name), who needs a [filling](treatment) on [the 4th](date) before we fly out on the 6th.
  - |
    U: i need a [wisdom tooth removal](treatment) and im not exactly looking forward to it
    A: That's understandable. We can offer sedation if you think it would help.
    U: nah ill tough it out, i have to drive home after {sedation=False}
    A: All right. The wait is ten weeks on the [NHS](scheme) or one week if you go [private](scheme).
    U: the quick one, i cant take ten more weeks of this {scheme=private}
  - |
    A: That's [Elsie Cho](patient_name) with [Dr Barnes](dentist) on [2 May](date) at [11:20](time). All correct?
    U: Yep, that matches what I've got on the calendar here. {patient_name=Elsie Cho} {dentist=Dr Barnes} {date=2 May} {time=11:20}
  - |
    U: Could I arrange a [hygienist clean](treatment) for some time next month?
    A: Certainly. Do bear in mind we're closed on [the 27th](date), and [Dr Lowe](dentist) is on maternity leave.
    U: Oh, how lovely, do pass on my congratulations to her.
  - |
    A: I have [9:00](time), [9:40](time), [12:15](time) and [3:30](time) free on that day.
    U: Put me in the last but one, so I can come in my lunch break. {time=12:15}
  - |
    U: Can you fit me in for a [crown](treatment) on [Friday](date) at [ten](time)?
    A: Yes. To confirm, that's a [crown](treatment) on [Friday](date) at [two](time).
    U: No, not two, it was [ten](time) I asked for, in the morning.
  - |
    U: I'm terrified, so [please knock me out](sedation=True) for the [implant](treatment), and [give me a ring](contact_by=phone) the day before.
---
service: lakeside_kayak_rental
description: Rent kayaks and boards on a lake
slots:
  craft:
    descriptions: Kind of boat or board; what is rented
    choices: kayak; canoe; paddleboard
  boats:
    descriptions: How many craft are needed; number of boats
    type: integer
    examples: 1; two; 4
  paddlers:
    descriptions: How many people are going out; group size
    type: integer
    examples: 2; five; 8
  launch_point:
    descriptions: Where the group sets off; put-in
    examples: North Beach; Heron Dock; the marina; Pine Cove; Miller's Landing; the dam; Sandy Point; Otter Bay
  day:
    descriptions: Date of the rental; day on the water
    type: date
    examples: today; Sunday; August 5
  launch_time:
    descriptions: When the rental begins; start time
    type: time
    examples: 8 am; ten thirty; 3:15
  length:
    descriptions: How long the rental lasts; rental period
    kind: duration
    examples: one hour; 90 minutes; half a day
  guide:
    descriptions: Whether a guide comes along; guided trip
    choices: True; False
  renter:
    descriptions: Person signing the waiver; renter's name
    kind: person
    examples: Casey Boyd; Luis; Ms Aldana
conversations:
  - |
    A: Are you thinking of a [kayak](craft), a [canoe](craft) or a [paddleboard](craft) today?
    U: The one you stand up on, and we'd need [two](boats) of them. {craft=paddleboard}
    A: Sure thing. Would you like one of our guides to go out with you?
    U: Think we'll just wing it, but thanks. {guide=False}
  - |
    U: There are [six](paddlers) of us and we'd like [three](boats) [canoes](craft=canoe) on [Labor Day](day).
    A: You can start from [Cedar Inlet](launch_point), which is sheltered, or [Gull Point](launch_point), which gets more wind and waves.
    U: We've got a couple of nervous swimmers, so the calmer spot for sure. {launch_point=Cedar Inlet}
  - |
    U: hey its [dev](renter), can i grab [one](boats) [kayak](craft) at [6am](launch_time) [tmrw](day), gotta be at work by 9
  - |
    A: Rentals run for [one hour](length), [three hours](length) or [six hours](length).
    U: We're bringing a picnic, so give us the longest you've got. {length=six hours}
  - |
    U: We'd like to go out on [Saturday](day), and it's under [Monica Reyes](renter).
    A: How about [two hours](length) from [9:30](launch_time), leaving from [the boathouse](launch_point)?
    U: All good except my teenagers won't be up, so make it [11](launch_time). {length=two hours} {launch_point=the boathouse}
  - |
    A: I've written down [four](boats) boats for [two](paddlers) people on [July 20](day). Is that right?
    U: Flip those numbers, we can't paddle two each! The date's correct. {boats=two} {paddlers=four} {day=July 20}
  - |
    U: I'd like [someone to show us around](guide=True), since none of the [five](paddlers) of us has been before.
    A: Happy to. People often see eagles near [Birch Narrows](launch_point), especially around [7 am](launch_time).
    U: That's neat. Is there somewhere we can lock up our bags?
  - |
    A: The forecast is stormy for [Thursday](day) and sunny for [Friday](day), but I have boats on both.
    U: Well, obviously the dry day, for about [90 minutes](length). {day=Friday}
    A: Good call. I can launch you at [1 pm](launch_time) or [4 pm](launch_time).
    U: Either's fine, we're on vacation and have nowhere to be. {launch_time=dontcare}
  - |
    U: Scratch the start time until I hear from my brother, but keep us down for [Sunday](day). {launch_time=}
---
service: skylink_airport_transfers
description: Book a private car to or from the airport
slots:
  passenger:
    descriptions: Person being driven; name on the sign
    kind: person
    examples: Ms Delgado; Ian Crewe; Wei Zhang
  pickup_place:
    descriptions: Where the driver collects; pick-up point
    examples: Terminal 2; the Hilton; 8 Park Crescent; Gatwick South; Central Station; Luton arrivals; Queen's College; the cruise port
  dropoff_place:
    descriptions: Where the ride ends; destination
    examples: Terminal 5; Stansted; the Ibis; 31 Vine Street; City Airport; the conference centre; Richmond; Canary Wharf
  ride_date:
    descriptions: Day of the transfer; pickup date
    type: date
    examples: tomorrow; 12 Jan; Sunday
  pickup_time:
    descriptions: When the car should arrive; collection time
    type: time
    examples: 4:30 am; quarter to six; 14:00
  flight_number:
    descriptions: Flight to be tracked; flight code
    kind: code
    examples: BA117; EZY 8821; LH903
  car_class:
    descriptions: Type of vehicle; car category
    choices: saloon; executive; minibus
  meet_inside:
    descriptions: Whether the driver waits in the arrivals hall with a sign; meet and greet
    choices: True; False
  pay_with:
    descriptions: Means of payment; payment method
    choices: cash; card; account
conversations:
  - |
    U: I need collecting from [17 Hazel Road](pickup_place) on [Tuesday](ride_date) for flight [KL1008](flight_number), which leaves at 9.
    A: I'd suggest [5:15](pickup_time) to be safe, or [6:00](pickup_time) if you don't mind cutting it fine.
    U: I'm a worrier, so let's play it safe. {pickup_time=5:15}
  - |
    A: Would you like a [saloon](car_class) at £48 or an [executive](car_class) car at £75?
    U: It's for our chairman, [Sir Alec Moyo](passenger), so it had better be the posh one. {car_class=executive}
    A: Certainly. Will that be [cash](pay_with), [card](pay_with) or on [account](pay_with)?
    U: The last, please, just add it to the firm's monthly invoice. {pay_with=account}
  - |
    U: landing on [FR342](flight_number) [sunday](ride_date), going to [the premier inn](dropoff_place)
    A: Thanks. For eight pounds the driver can wait for you in the hall with a sign.
    U: oh dont bother with all that, ill find him in the car park {meet_inside=False}
  - |
    U: There are nine of us with golf bags, so send the [big van](car_class=minibus) to [the Royal Oak](pickup_place) at [twenty to four](pickup_time) and we'll [pay in notes](pay_with=cash).
  - |
    A: Your airline flies from both [Terminal 3](dropoff_place) for long haul and [Terminal 1](dropoff_place) for Europe. Where should we drop you?
    U: I'm only going to Lisbon, so it'll be the European one. {dropoff_place=Terminal 1}
  - |
    A: Confirming [Mrs Abara](passenger), from [Heathrow](pickup_place) to [Reading](dropoff_place), off flight [VS412](flight_number).
    U: She's been rebooked on [VS416](flight_number), but everything else stands. {passenger=Mrs Abara} {pickup_place=Heathrow} {dropoff_place=Reading}
  - |
    U: I'd like a car to [Bristol Airport](dropoff_place) on [23 December](ride_date), please.
    A: Of course. Traffic is heavy from about [7:30](pickup_time) that day, and most families take the [minibus](car_class).
    U: I'll check how many are coming before I decide anything else.
  - |
    A: I can send a [saloon](car_class) at [10:45](pickup_time), paid by [card](pay_with). Shall I go ahead?
    U: Yes, go for it, and [have him hold up a board](meet_inside=True) saying [Tanaka](passenger). {car_class=saloon} {pickup_time=10:45} {pay_with=card}
    A: That's all booked for [10:45](pickup_time). Anything else I can do?
    U: Only remind me what sort of car we said, so I can tell him. {?car_class}
  - |
    A: I see two flights from Dubai that day, [EK29](flight_number) in the morning and [EK31](flight_number) in the evening.
    U: mum's on the one that gets in first i'm pretty sure {flight_number=EK29}
---
service: lingua_viva_language_lessons
description: Sign up for language lessons
slots:
  language:
    descriptions: Language to be learned; target language
    examples: Italian; Japanese; Welsh; Brazilian Portuguese; Arabic; German; Korean; Swahili
  native_language:
    descriptions: Language the learner already speaks best; mother tongue
    examples: English; Polish; Urdu; French; Cantonese; Turkish; Spanish; Romanian
  learner:
    descriptions: Name of the student; learner
    kind: person
    examples: Piotr Nowak; Amy; Mr Chaudhry
  teacher:
    descriptions: Tutor giving the lessons; teacher
    kind: person
    examples: Giulia; Herr Brandt; Aiko Sano
  class_size:
    descriptions: Whether lessons are shared; lesson type
    choices: individual; pair; group
  mode:
    descriptions: Where lessons take place; delivery mode
    choices: online; classroom
  start_day:
    descriptions: Date of the first lesson; start date
    type: date
    examples: Monday; 9 Sept; the 2nd
  lesson_count:
    descriptions: Lessons in the package; number of lessons
    type: integer
    examples: 5; ten; 24
  exam_prep:
    descriptions: Whether the course prepares for a certificate; exam preparation
    choices: True; False
conversations:
  - |
    U: I grew up speaking [Greek](native_language) and I want to pick up something Scandinavian for work.
    A: This term we teach [Swedish](language), [Danish](language) and [Norwegian](language).
    U: Our head office is in Copenhagen, so the second is the obvious choice. {language=Danish}
  - |
    A: Lessons can be [individual](class_size), in a [pair](class_size) or in a [group](class_size). What would you like?
    U: I'd die of embarrassment in front of others, so just me and the teacher. {class_size=individual}
    A: Understood. And would that be [online](mode) or in the [classroom](mode)?
    U: From my sofa, ideally, starting [the first Monday in March](start_day). {mode=online}
  - |
    U: im [yasmin](learner), i did french at school but now i want [eight](lesson_count) lessons of [spanish](language), [face to face](mode=classroom)
  - |
    U: I would like to improve my [English](language), my first language is [Ukrainian](native_language).
    A: We sell packages of [10](lesson_count), [20](lesson_count) or [40](lesson_count) lessons.
    U: For the beginning I take the smallest, and after we will see. {lesson_count=10}
    A: Good plan. Do you want the course to prepare you for a certificate?
    U: It is not necessary for me, I only want to talk with neighbours. {exam_prep=False}
  - |
    A: For [Mandarin](language) you could have [Li Na](teacher), who is quite strict, or [Kevin Zhou](teacher), who is more relaxed.
    U: That's the language, and I need someone who'll crack the whip, frankly. {language=Mandarin} {teacher=Li Na}
  - |
    U: Put [Harriet Vane](learner) down for [Russian](language), [with the diploma in mind](exam_prep=True).
    A: So that is [Harriet Vane](learner), [Russian](language), in a [group](class_size) from [14 January](start_day).
    U: The date's good, but she'll share [with one friend only](class_size=pair). {start_day=14 January}
  - |
    U: Do you do [Dutch](language)? I've made up my mind to learn it.
    A: We do. [Femke](teacher) wrote the textbook, and last year's intake began on [3 October](start_day).
    U: Impressive. Is the book included in the price or is that extra?
  - |
    A: You could begin [this Wednesday](start_day) or wait until [the 30th](start_day).
    U: No time like the present, is there? And I don't mind who teaches me. {start_day=this Wednesday} {teacher=dontcare}
  - |
    U: I said twelve lessons before, but let's do [fifteen](lesson_count), with [Signora Bassi](teacher), who taught my wife in 2019.
---
service: alpine_hut_bunk_reservations
description: Reserve beds in mountain huts
slots:
  hut:
    descriptions: Hut where the party sleeps; refuge name
    examples: Refuge du Lac; Edelweiss Hut; Rifugio Bonatti; Eagle's Rest; Cabane des Dix; Glacier Lodge; Col Hut; Larch Shelter
  coming_from:
    descriptions: Where the party walks from that day; previous stop
    examples: Chamonix; Arolla; the cable car; Courmayeur; Zinal; the valley car park; Les Houches; Trient
  night:
    descriptions: Date of the overnight stay; night booked
    type: date
    examples: 12 August; Friday; the 6th
  hikers:
    descriptions: Number of beds needed; party size
    type: integer
    examples: 2; three; 7
  sleeping:
    descriptions: Type of accommodation; bed type
    choices: dormitory; private room; tent pitch
  supper:
    descriptions: Which evening meal is served; dinner choice
    choices: meat; vegetarian; none
  breakfast_time:
    descriptions: When breakfast is wanted; breakfast sitting
    type: time
    examples: 4:30; six; 7.15
  packed_lunch:
    descriptions: Whether a picnic is made for the next day; packed lunch
    choices: True; False
  leader:
    descriptions: Person in charge of the party; group leader
    kind: person
    examples: Anke Roth; Jules; Mr Ferris
conversations:
  - |
    U: We're [four](hikers), walking up from [Argentière](coming_from) on [19 July](night). Where could we sleep?
    A: [Refuge Albert](hut) is at 2,700 metres and [Chalet Charamillon](hut) is at 1,850.
    U: The higher one, so there is less to climb next morning. {hut=Refuge Albert}
    A: Breakfast there is served at [4:00](breakfast_time) and at [7:00](breakfast_time).
    U: We must be on the glacier before it softens, so the brutal one, I'm afraid. {breakfast_time=4:00}
  - |
    A: Would you like the [dormitory](sleeping), a [private room](sleeping) or a [tent pitch](sleeping)?
    U: We're happy to bunk in with everybody else, we've brought earplugs. {sleeping=dormitory}
  - |
    U: [two](hikers) beds at [marmot hut](hut) for [saturday](night), [no meat for either of us](supper=vegetarian), we stayed at the col on thursday and it was all sausage
  - |
    U: I'm [Ruedi Amman](leader) and I'm bringing [eleven](hikers) people over from [Grimentz](coming_from).
    A: Very good. Shall the kitchen make up packed lunches for the following day?
    U: Save yourselves the work, we're carrying far too much cheese already. {packed_lunch=False}
  - |
    A: For supper there is a [meat](supper) dish or a [vegetarian](supper) one.
    U: Neither, thanks, we'll be cooking on our own stove [beside the tent](sleeping=tent pitch). {supper=none}
  - |
    A: I have [three](hikers) of you at [Ibex Lodge](hut) on [the 8th](night) in a [private room](sleeping).
    U: That's right as far as it goes, except we've been slow and it's now [the 9th](night). {hikers=three} {hut=Ibex Lodge} {sleeping=private room}
  - |
    U: Please keep a bed for me, [Sofie Lund](leader), at [Rifugio Elena](hut).
    A: Gladly. Note that the path from [La Fouly](coming_from) is closed and the hut shuts on [20 September](night).
    U: Thanks for the warning. Can I pay by card up there?
  - |
    A: We're full on Friday, but I could take you on [Thursday](night) or [Sunday](night).
    U: The former, then, and [we'd love sandwiches to take away](packed_lunch=True). {night=Thursday}
  - |
    A: I can offer [Gentian Hut](hut) on [2 August](night), with breakfast at [6:30](breakfast_time).
    U: We'll take the hut and the night, but could we eat at [quarter to eight](breakfast_time)? {hut=Gentian Hut} {night=2 August}
---
services: prairie_line_coach_seats; lakeside_kayak_rental
conversations:
  - |
    U: [Three](prairie_line_coach_seats.riders=3) of us want to ride up to [Duluth](prairie_line_coach_seats.destination) for some paddling.
    A: I have seats on [August 8](prairie_line_coach_seats.travel_day) for $30 or [August 10](prairie_line_coach_seats.travel_day) for $22.
    U: The cheaper day, and we'd like boats for that same afternoon. {prairie_line_coach_seats.travel_day=August 10} {lakeside_kayak_rental.day=August 10}
    A: Would you like a [kayak](lakeside_kayak_rental.craft) each or a big [canoe](lakeside_kayak_rental.craft) to share?
    U: Let's all pile into the [one](lakeside_kayak_rental.boats), all [three](lakeside_kayak_rental.paddlers) of us. {lakeside_kayak_rental.craft=canoe}
  - |
    U: i want a [paddleboard](lakeside_kayak_rental.craft) on [sunday](lakeside_kayak_rental.day) at [10](lakeside_kayak_rental.launch_time), then a bus home to [madison](prairie_line_coach_seats.destination) on [monday](prairie_line_coach_seats.travel_day)
    A: Buses leave at [7:20 am](prairie_line_coach_seats.departs) and [2:05 pm](prairie_line_coach_seats.departs) that day.
    U: not the crack of dawn one lol, ill be too sore {prairie_line_coach_seats.departs=2:05 pm}
---
services: skylink_airport_transfers; cracked_screen_phone_clinic
conversations:
  - |
    U: I'm [Nadia Karim](cracked_screen_phone_clinic.owner) and the [microphone](cracked_screen_phone_clinic.repairs) on my [iPhone 15](cracked_screen_phone_clinic.handset) has died just before a trip.
    A: It could be ready at [1:30](cracked_screen_phone_clinic.ready_time) or, if you're in no hurry, at [5:00](cracked_screen_phone_clinic.ready_time).
    U: I'm in a huge hurry, so the first, and I need a car to [Gatwick](skylink_airport_transfers.dropoff_place) at that very time. {cracked_screen_phone_clinic.ready_time=1:30} {skylink_airport_transfers.pickup_time=1:30} {skylink_airport_transfers.passenger=Nadia Karim}
    A: Would you like a [saloon](skylink_airport_transfers.car_class) or an [executive](skylink_airport_transfers.car_class) car for that?
    U: Nothing fancy, the ordinary one is fine. {skylink_airport_transfers.car_class=saloon}
  - |
    A: Your transfer is set for [Friday](skylink_airport_transfers.ride_date) at [8:15](skylink_airport_transfers.pickup_time). Is that still right?
    U: It is, thanks. Separately, my son's [Pixel 8](cracked_screen_phone_clinic.handset) needs a [screen](cracked_screen_phone_clinic.repairs), and he's [Adam](cracked_screen_phone_clinic.owner). {skylink_airport_transfers.ride_date=Friday} {skylink_airport_transfers.pickup_time=8:15}
