service: tern_air_rebooking_desk
description: Move a disrupted passenger to another flight
slots:
  booking_ref:
    descriptions: Reference of the existing booking; record locator
    kind: code
    examples: QX7P2L; HHB49K; 6TRM0D
  new_flight:
    descriptions: Number of the replacement flight; new flight
    kind: code
    examples: TN204; TN 88; TN1130
  new_date:
    descriptions: Day the passenger will now fly; new travel date
    type: date
    examples: tomorrow; 5 March; Sunday
  original_date:
    descriptions: Day the passenger was meant to fly; cancelled flight date
    type: date
    examples: today; 3 March; Friday
  via:
    descriptions: City where the passenger changes planes; connection point
    kind: city
    examples: Oslo; Doha; Frankfurt
  compensation:
    descriptions: Form in which compensation is given; payout type
    choices: cash; voucher; miles
  meal:
    descriptions: Dish wanted on board; in-flight meal
    examples: chicken curry; mushroom risotto; beef stew; cod and rice; lentil dal; pasta bake; Caesar salad; lamb tagine
  hotel_needed:
    descriptions: Whether an overnight room is arranged; needs a hotel
    choices: True; False
  traveller:
    descriptions: Name on the ticket; passenger
    kind: person
    examples: Erik Dahl; Ms Mbeki; Joan Price
conversations:
  - |
    U: My flight [today](original_date) was cancelled and the reference is [KD82MW](booking_ref).
    A: I'm sorry. I can put you on [TN410](new_flight) [tonight](new_date) or [TN402](new_flight) [tomorrow](new_date).
    U: I'm too shattered to go anywhere this evening, so the second. {new_flight=TN402} {new_date=tomorrow}
    A: Understood. Shall I arrange a hotel near the airport?
    U: It's fine, I'll crash at my cousin's place. {hotel_needed=False}
  - |
    A: You're entitled to compensation, as [cash](compensation), a [voucher](compensation) or [miles](compensation).
    U: After this I'm never flying with you again, so real money, please. {compensation=cash}
  - |
    U: [lars eide](traveller), ref [P9ZZ31](booking_ref), was meant to go on [the 4th](original_date), need [the 6th](new_date) now and [somewhere to sleep](hotel_needed=True)
  - |
    A: There's a route through [Helsinki](via) with a one-hour stop, or through [Istanbul](via) with a seven-hour stop.
    U: I've got a toddler with me, so the one with less hanging about. {via=Helsinki}
    A: Good. For dinner there's [salmon with dill](meal) or [vegetable lasagne](meal).
    U: I'll have the fish, and she can pick at mine. {meal=salmon with dill}
  - |
    A: To confirm, [Ms Quintero](traveller) moves from [Monday](original_date) to [Wednesday](new_date), on [TN77](new_flight).
    U: Yes, that's precisely what we agreed with your colleague. {traveller=Ms Quintero} {original_date=Monday} {new_date=Wednesday} {new_flight=TN77}
  - |
    U: I've been bumped and I need to know where I stand. It's booking [WL55AC](booking_ref).
    A: I see it. [TN915](new_flight) is delayed as well, and [Amsterdam](via) is closed by fog until noon.
    U: What a mess. Where has my suitcase ended up in all this?
  - |
    A: The best I can do is [Saturday](new_date), connecting in [Moscow](via). Would you accept that?
    U: I'll accept the day, but route me through [Warsaw](via), because I haven't a visa. {new_date=Saturday}
  - |
    U: I don't care where I change as long as I fly [this Thursday](new_date), and I'll take the [points on my frequent flyer card](compensation=miles). {via=dontcare}
  - |
    A: I have three options for you:
       1. [TN12](new_flight), arriving 14:05
       2. [TN340](new_flight), arriving 11:20
       3. [TN58](new_flight), arriving 19:45
    U: Whichever lands earliest, I have a funeral to get to. {new_flight=TN340}
    A: That's [TN340](new_flight), then. Would you like a [voucher](compensation) for the inconvenience?
    U: Sure, why not, I suppose I'll use it eventually. {compensation=voucher}
---
service: grand_meridian_room_service
description: Order food to a hotel room
slots:
  room_no:
    descriptions: Room the tray goes to; room number
    kind: code
    examples: 412; 1108; 27B
  main:
    descriptions: Main dish ordered; entrée
    examples: club sandwich; ribeye steak; pad thai; Cobb salad; eggs Benedict; fish pie; veggie burger; chicken soup
  side:
    descriptions: What comes alongside; side dish
    examples: fries; green salad; mashed potato; onion rings; steamed rice; coleslaw; spinach; garlic bread
  drink:
    descriptions: Beverage with the meal; drink
    examples: Merlot; orange juice; mint tea; sparkling water; IPA; hot chocolate; Diet Coke; espresso
  cooked:
    descriptions: How meat is cooked; doneness
    choices: rare; medium; well done
  deliver_at:
    descriptions: When the food should arrive; delivery time
    type: time
    examples: 7:30; nine; quarter past ten
  handoff:
    descriptions: How the tray is handed over; delivery manner
    choices: bring in; leave outside
  charge_to_room:
    descriptions: Whether it goes on the room bill; charge to room
    choices: True; False
  gratuity:
    descriptions: Tip added; gratuity
    type: amount
    examples: $5; ten dollars; $8
conversations:
  - |
    U: Good evening, this is room [618](room_no), and I'd like the [sirloin](main) sent up.
    A: Certainly. Would you like that [rare](cooked), [medium](cooked) or [well done](cooked)?
    U: Still mooing, if the chef doesn't mind. {cooked=rare}
    A: And with it, [truffle fries](side) or [steamed broccoli](side)?
    U: I'd better be good and have the green stuff. {side=steamed broccoli}
  - |
    A: Should the waiter [bring it in](handoff=bring in) or [leave it outside](handoff=leave outside) for you?
    U: The baby's finally asleep, so just put it by the door and don't knock. {handoff=leave outside}
  - |
    U: hi [1204](room_no) here, [pancakes](main) and a [flat white](drink) at [6.45](deliver_at) pls, my taxi's at 7.30, [stick it on my bill](charge_to_room=True)
  - |
    U: What wine do you have by the glass to go with my [sea bass](main)?
    A: We have a [Chablis](drink) and a [Rioja](drink) open this evening.
    U: The white, naturally, and add [six dollars](gratuity) for whoever carries it up. {drink=Chablis}
  - |
    A: That's a [cheeseburger](main) with [sweet potato wedges](side) and a [root beer](drink) for [309](room_no).
    U: Food's right, but I asked for a [ginger beer](drink), and yes that's my room. {main=cheeseburger} {side=sweet potato wedges} {room_no=309}
  - |
    U: Could I get the [mushroom omelette](main), please? I've just come off a twelve hour flight.
    A: Of course. Tonight's special is [duck confit](main), and the kitchen closes at [11:30](deliver_at).
    U: Mm-hm. Could someone also tell me the wifi password?
    A: It's on your key sleeve. Shall I put the omelette on your room account?
    U: Better not, the company sees that bill, so I'll tap my own card. {charge_to_room=False}
  - |
    A: We can have it with you at [8:10](deliver_at), or after the banquet at [9:40](deliver_at).
    U: I'll have fainted by the second, so the first one. {deliver_at=8:10}
  - |
    A: The chef recommends the [lamb rack](main), served [medium](cooked), with [couscous](side).
    U: That sounds wonderful, only I want it [with no pink at all](cooked=well done). {main=lamb rack} {side=couscous}
  - |
    U: Cancel the drink, I found one in the minibar, and have them [wheel it right into the room](handoff=bring in). {drink=}
---
service: fixit_washer_and_fridge_visits
description: Book a repair for a kitchen appliance
slots:
  appliance:
    descriptions: Machine that is broken; appliance type
    choices: washing machine; dishwasher; fridge; oven
  brand:
    descriptions: Who made it; manufacturer
    examples: Bosch; Whirlpool; Miele; Beko; Samsung; Hotpoint; LG; Zanussi
  symptom:
    descriptions: What it is doing wrong; fault description
    examples: won't drain; not cooling; door won't shut; trips the fuse; grinding noise; leaking; smells of burning; stops mid-cycle
  error_code:
    descriptions: Code on the display; fault code
    kind: code
    examples: E18; F05; dE2
  bought_on:
    descriptions: When it was purchased; purchase date
    type: date
    examples: March 2022; last April; 2018
  visit_on:
    descriptions: Day the technician calls; repair date
    type: date
    examples: Monday; 11 Oct; tomorrow
  visit_at:
    descriptions: Time the technician arrives; arrival time
    type: time
    examples: 8 am; half one; 16:00
  pricing:
    descriptions: How the job is charged; pricing option
    choices: flat rate; hourly
  call_ahead:
    descriptions: Whether the technician phones when on the way; ring before arrival
    choices: True; False
  phone:
    descriptions: Number to reach the customer; contact phone
    kind: phone
    examples: 07700 900551; 555-0177; 0113 496 0140
conversations:
  - |
    U: My [Indesit](brand) [washer](appliance=washing machine) [won't spin](symptom) and it's flashing [F12](error_code).
    A: We can charge a [flat rate](pricing) of £99 or go [hourly](pricing) at £55.
    U: I'd like to know the damage up front, so the all-in price. {pricing=flat rate}
    A: Fine. The technician can come at [8:30](visit_at) or [1:30](visit_at) on [Tuesday](visit_on).
    U: After lunch is better that day, I'm at the gym early. {visit_at=1:30} {visit_on=Tuesday}
  - |
    A: You've registered a [dishwasher](appliance) and an [oven](appliance) with us. Which one needs attention?
    U: The thing we cook in, it [takes an hour to heat up](symptom). {appliance=oven}
  - |
    U: [fridge](appliance) is a [haier](brand), got it in [jan 2024](bought_on), its [icing up at the back](symptom), can someone come [friday](visit_on)
  - |
    U: You can reach me on [07700 900284](phone) if anything changes about [Thursday](visit_on).
    A: Thanks. Would you like the technician to ring when he's on his way?
    U: He needn't, I'll be in all day with my feet up. {call_ahead=False}
  - |
    A: I have a [Neff](brand) [dishwasher](appliance) showing [E24](error_code), bought in [June 2020](bought_on).
    U: Now I look again it says [E25](error_code), but you've got the other bits right. {brand=Neff} {appliance=dishwasher} {bought_on=June 2020}
  - |
    U: The [Smeg](brand) has started [buzzing loudly](symptom) in the night.
    A: If you see [E3](error_code) appear, unplug it. Anything bought after [May 2025](bought_on) is still under warranty.
    U: I'll keep an eye out, and I'll try to dig up the receipt.
  - |
    A: The part arrives on Wednesday, so we could do [the 17th](visit_on), [the 18th](visit_on) or [the 21st](visit_on).
    U: Not the first and not the last, as I'm away for both of those. {visit_on=the 18th}
  - |
    A: How about [tomorrow](visit_on) at [7:30 am](visit_at), charged [hourly](pricing)?
    U: Day and charging are OK, but that's inhuman, so could he do [9](visit_at)? {visit_on=tomorrow} {pricing=hourly}
  - |
    A: Should we use your landline, [0151 496 0633](phone), or your mobile, [07700 900719](phone)?
    U: The house phone, there's no signal here, and [do have him call first](call_ahead=True). {phone=0151 496 0633}
---
service: mirror_signal_driving_lessons
description: Arrange driving lessons
slots:
  pupil:
    descriptions: Person learning to drive; learner
    kind: person
    examples: Chloe Webb; Yusuf; Mr Tan
  instructor:
    descriptions: Person teaching; driving instructor
    kind: person
    examples: Barry; Nasreen Ali; Mike Dunn
  transmission:
    descriptions: Type of car learned in; gearbox
    choices: manual; automatic
  course_style:
    descriptions: How lessons are spread; course type
    choices: weekly; intensive
  lesson_length:
    descriptions: Length of each lesson; duration
    kind: duration
    examples: an hour; 90 minutes; two hours
  first_lesson:
    descriptions: Date of the first lesson; start date
    type: date
    examples: Saturday; 2 Sept; the 14th
  test_date:
    descriptions: Date of the practical test; driving test day
    type: date
    examples: 30 November; the 8th; 4 Jan
  pickup:
    descriptions: Where the instructor collects the pupil; pick-up place
    examples: home; the college gates; Tesco car park; 12 Rowan Drive; the station; my office; the library; Park Lane bus stop
  theory_app:
    descriptions: Whether the theory revision app is added; theory package
    choices: True; False
conversations:
  - |
    U: I've got my test on [19 March](test_date) and I've barely driven, so I need help.
    A: We offer [weekly](course_style) lessons or an [intensive](course_style) course. Which appeals?
    U: The crash course, if you'll pardon the expression. {course_style=intensive}
    A: Ha, I will. Do you want our theory app thrown in for five pounds?
    U: Passed that bit already, thank goodness. {theory_app=False}
  - |
    A: In your area we have [Derek](instructor) and [Samira](instructor), both with spaces.
    U: My daughter [Hafsa](pupil) would be more comfortable with the lady. {instructor=Samira}
  - |
    U: im [kyle](pupil), wanna learn [stick shift](transmission=manual) starting [next weds](first_lesson), get me from [the sixth form](pickup), i turned 17 on the 2nd
  - |
    A: Lessons last [one hour](lesson_length) at £36 or [two hours](lesson_length) at £68.
    U: The double works out better value, so I'll go for that. {lesson_length=two hours}
    A: And should we collect you from [your flat](pickup) or from [the hospital](pickup) where you work?
    U: From work, as my shift ends right before. {pickup=the hospital}
  - |
    A: So your first lesson is on [5 May](first_lesson) and your test is on [5 August](test_date), in an [automatic](transmission).
    U: The test got pushed to [12 September](test_date), otherwise that's all correct. {first_lesson=5 May} {transmission=automatic}
  - |
    U: I'm [Patrice Lowe](pupil), I'm fifty-two, and I'd like to take it slowly, [once a week](course_style=weekly).
    A: That's a good way. [Gordon](instructor) has our best pass rate, and most mature pupils choose [automatic](transmission).
    U: I don't know about that yet. How many lessons do people usually need?
  - |
    A: We teach in both [manual](transmission) and [automatic](transmission) cars, so it's up to you.
    U: the latter, i tried gears in my dads car and stalled eleven times {transmission=automatic}
  - |
    A: [Lorraine](instructor) could start you on [Monday](first_lesson) with [90 minutes](lesson_length). Shall I book it?
    U: Yes to her and yes to that day, but I'd only last [an hour](lesson_length). {instructor=Lorraine} {first_lesson=Monday}
  - |
    U: Anyone patient will do as the teacher, and [I'd like the revision app](theory_app=True) for my son [Eli](pupil). {instructor=dontcare}
---
service: wayfarer_travel_jab_clinic
description: Book travel vaccinations
slots:
  traveller:
    descriptions: Person being vaccinated; patient
    kind: person
    examples: Nina Holt; Sanjay; Mr Abebe
  destination:
    descriptions: Country to be visited; where they are going
    kind: country
    examples: Kenya; Peru; Vietnam
  leaves_on:
    descriptions: Day the trip begins; departure date
    type: date
    examples: 3 July; next Friday; the 28th
  appointment_on:
    descriptions: Day of the clinic visit; appointment date
    type: date
    examples: Monday; 6 June; tomorrow
  appointment_at:
    descriptions: Time of the clinic visit; appointment time
    type: time
    examples: 9:45; noon; twenty past five
  vaccines:
    descriptions: Vaccines to be given; jabs
    list: true
    examples: typhoid; hepatitis A; yellow fever; rabies; cholera; tetanus; Japanese encephalitis; polio
  malaria_tablets:
    descriptions: How often antimalarials are taken; tablet regimen
    choices: daily; weekly; none
  arm:
    descriptions: Arm used for the injection; which arm
    choices: left; right
  certificate:
    descriptions: Whether a stamped certificate is issued; proof of vaccination
    choices: True; False
conversations:
  - |
    U: I'm off to [Ghana](destination) on [14 August](leaves_on) and I haven't a clue what I need.
    A: I'd recommend [yellow fever](vaccines), [typhoid](vaccines) and, optionally, [rabies](vaccines).
    U: I'll have the first two and steer clear of dogs. {vaccines=yellow fever} {vaccines=typhoid}
    A: For malaria, there's a [daily](malaria_tablets) tablet or a [weekly](malaria_tablets) one.
    U: Whichever means swallowing fewer pills. {malaria_tablets=weekly}
  - |
    A: Would you like the injection in your [left](arm) arm or your [right](arm)?
    U: I'm right-handed and have an exam tomorrow, so use the other one. {arm=left}
  - |
    U: [tess morland](traveller), going to [laos](destination) on [the 30th](leaves_on), need [hep B](vaccines) on [tuesday](appointment_on), had tetanus in 2022
  - |
    U: Can the nurse see me on [Saturday](appointment_on) about [Bolivia](destination)?
    A: She's free at [9:05](appointment_at), [10:50](appointment_at) and [12:25](appointment_at).
    U: The second of the three would be just right. {appointment_at=10:50}
    A: Booked. Would you like a stamped certificate for twelve pounds?
    U: I shouldn't think I'll need it, so let's not. {certificate=False}
  - |
    A: I've noted that you fly on [2 May](leaves_on) and come to us on [20 May](appointment_on).
    U: That would be a bit late! Those two dates should be swapped over. {leaves_on=20 May} {appointment_on=2 May}
  - |
    U: My husband [Graham](traveller) is being sent to [India](destination) for work.
    A: Some people going there consider [cholera](vaccines), and we run a walk-in session on [Wednesdays](appointment_on).
    U: I'll pass that on to him. Does the company usually get invoiced?
  - |
    A: You're down for [meningitis](vaccines) and [polio](vaccines) on [the 9th](appointment_on). Is that still right?
    U: The date is, and the former, but my GP did the latter last week. {vaccines=meningitis} {appointment_on=the 9th}
  - |
    U: Either arm is fine, I [won't be taking any malaria pills](malaria_tablets=none), and the border at [Uganda](destination) [will want the paperwork](certificate=True). {arm=dontcare}
  - |
    A: Could you manage [Thursday](appointment_on) at [8:15](appointment_at)? It's our first free slot.
    U: I can manage the day, though I'd need [5:30](appointment_at) or I'll be late for work. {appointment_on=Thursday}
---
service: rovers_matchday_tickets
description: Buy tickets for a football club's home matches
slots:
  opponent:
    descriptions: Visiting team; the fixture
    examples: Wrexham; Port Vale; Leyton Orient; Carlisle; Stockport County; Barnsley; Exeter City; Lincoln
  match_date:
    descriptions: Day of the match; fixture date
    type: date
    examples: Saturday; 26 December; the 9th
  stand:
    descriptions: Part of the ground; which stand
    examples: North Bank; Main Stand; Family Enclosure; the Kop; Railway End; East Upper; Riverside; Town End
  place_type:
    descriptions: Whether the fan sits or stands; ticket type
    choices: seated; standing
  tickets:
    descriptions: How many tickets; quantity
    type: integer
    examples: 1; three; 6
  price_band:
    descriptions: Age category of the tickets; concession
    choices: adult; junior; senior
  fan_id:
    descriptions: Supporter number; membership id
    kind: code
    examples: 1004482; RV-2291; 88 310
  pie_deal:
    descriptions: Whether the pie and drink offer is added; food voucher
    choices: True; False
  ticket_format:
    descriptions: Form the ticket takes; delivery format
    choices: mobile; paper
conversations:
  - |
    U: I want to take my lad to a game this month, so [two](tickets) tickets.
    A: We play [Walsall](opponent) on [Tuesday the 7th](match_date) and [Bradford](opponent) on [Saturday the 18th](match_date).
    U: The weekend one, he can't be out late on a school night. {opponent=Bradford} {match_date=Saturday the 18th}
    A: There's room in the [Shed End](stand), which is loud, and the [West Paddock](stand), which is calmer.
    U: He's only six, so the quieter bit. {stand=West Paddock}
  - |
    A: Would you like [seated](place_type) or [standing](place_type) for the [Crewe](opponent) match?
    U: For that one I'll be on my feet on the terrace like always. {place_type=standing} {opponent=Crewe}
    A: Fancy adding a pie and a pint for seven pounds?
    U: After the last pie I had there? Not likely. {pie_deal=False}
  - |
    U: [3](tickets) [OAP](price_band=senior) tickets for [tranmere](opponent) in the [south stand](stand), number [2207719](fan_id), we've not missed one since 1974
  - |
    A: Do you want a [mobile](ticket_format) ticket or a [paper](ticket_format) one?
    U: Something I can hold, I keep the stubs in a scrapbook. {ticket_format=paper}
  - |
    A: That's [four](tickets) [adult](price_band) tickets against [Grimsby](opponent) in the [Dock End](stand).
    U: They're all [under sixteen](price_band=junior), it's a birthday trip. The rest's fine. {tickets=four} {opponent=Grimsby} {stand=Dock End}
  - |
    U: Put me down for the [Notts County](opponent) game, my fan number is [RV-6604](fan_id).
    A: Will do. Away fans have the [Canal Side](stand) that day, and the cup replay is on [the 22nd](match_date).
    U: Don't remind me about the cup. Which turnstiles open first?
  - |
    A: I've only [two](tickets) together in the [Directors' Row](stand). Do you want them?
    U: I'll have that spot, but just the [one](tickets), since Dave's cried off. {stand=Directors' Row}
  - |
    U: Sit me anywhere you like as long as [there's a chair under me](place_type=seated), and [send it to my phone](ticket_format=mobile). {stand=dontcare}
  - |
    A: I found two supporter numbers under that name, [551208](fan_id) from 2009 and [903377](fan_id) from last year.
    U: Use the old one, it's got all my loyalty points on it. {fan_id=551208}
---
service: powder_peak_ski_hire
description: Rent ski and snowboard equipment
slots:
  gear:
    descriptions: What is ridden; equipment type
    choices: skis; snowboard
  range:
    descriptions: Quality tier of the equipment; package level
    choices: bronze; silver; gold
  boot_size:
    descriptions: Size of boots; shoe size
    type: decimal
    examples: 8; 42; 10.5
  rider_height:
    descriptions: Height of the rider in centimetres; height
    type: integer
    examples: 165; 180; 152
  from_day:
    descriptions: First day of hire; pick-up date
    type: date
    examples: Sunday; 6 February; the 13th
  until_day:
    descriptions: Last day of hire; return date
    type: date
    examples: Friday; 12 February; the 20th
  shop:
    descriptions: Shop where the kit is collected; outlet
    examples: Village Centre; Gondola Base; Les Praz; Mid Station; Hotel Alpina; Sunny Side; Le Fornet; Ice Rink
  helmet:
    descriptions: Whether a helmet is included; needs helmet
    choices: True; False
  rider:
    descriptions: Who the equipment is for; rider's name
    kind: person
    examples: Jonas; Ellie Ward; Mr Caron
conversations:
  - |
    A: Will it be [skis](gear) or a [snowboard](gear) for you this week?
    U: Two planks for me, I'm too old to be sitting in the snow. {gear=skis}
    A: We have [bronze](range) at 18 euros a day, [silver](range) at 26 and [gold](range) at 37.
    U: One step up from the basic should be about right. {range=silver}
    A: And would you like a helmet with those?
    U: Brought my own, ta. I'm [178](rider_height) tall if you need that. {helmet=False}
  - |
    U: I need a [board](gear=snowboard) from [Saturday](from_day) to [Wednesday](until_day) for my son [Felix](rider).
    A: You can collect at [Church Square](shop) down in town or at [Top Lift](shop) on the mountain.
    U: Up the hill, so he doesn't have to lug it on the bus. {shop=Top Lift}
  - |
    U: [your very best kit](range=gold) for [ingrid](rider), [171](rider_height) cm, boots [39](boot_size), from [new years day](from_day), she raced till she was 19
  - |
    A: You're between sizes, so we could give you a [43](boot_size) or a [44](boot_size).
    U: The smaller pair, they always loosen after a day. {boot_size=43}
  - |
    A: I have [Marco](rider) on [silver](range) from [the 3rd](from_day) until [the 8th](until_day). All good?
    U: He's staying on until [the 10th](until_day) now, but the rest is good. {rider=Marco} {range=silver} {from_day=the 3rd}
  - |
    U: I'd like [skis](gear) and [a lid for my head](helmet=True), please.
    A: No problem. Fresh snow is due on [Thursday](from_day), and our [Forest Run](shop) shop has a boot dryer.
    U: Excellent news about the snow. Do you sell lift passes as well?
  - |
    A: You can bring it back on [Friday](until_day), or keep it until [Saturday](until_day) at no extra charge.
    U: If it's free I'll hang on to it for the extra day. {until_day=Saturday}
  - |
    A: For a beginner I'd suggest [bronze](range) [skis](gear) from our [Nursery Slope](shop) shop.
    U: Yes to the level and the shop, but she's set her heart on [boarding](gear=snowboard). {range=bronze} {shop=Nursery Slope}
  - |
    U: I told you a 9 but I've just checked my trainers and it's [9.5](boot_size), and any of your shops is OK. {shop=dontcare}
---
service: fibrelane_broadband_install
description: Order home broadband and book the installation
slots:
  subscriber:
    descriptions: Person taking the contract; account holder
    kind: person
    examples: Maya Flint; Mr Obi; Chris Vega
  install_address:
    descriptions: Where the line goes in; service address
    kind: address
    examples: 3 Dover Place; 118 King Street; Flat 9, Ivy Court
  package:
    descriptions: Broadband product; speed plan
    examples: Essential 50; Turbo 500; Gigablast; Family 150; Lite; Gamer Pro; Home Office 300; Social Tariff
  contract:
    descriptions: Minimum commitment; contract type
    choices: rolling; 12 months; 24 months
  install_date:
    descriptions: Day the engineer comes; installation date
    type: date
    examples: 9 April; Monday; the 23rd
  install_slot:
    descriptions: Half of the day for the visit; engineer slot
    choices: morning; afternoon
  router_room:
    descriptions: Room where the router is fitted; router location
    examples: hallway; living room; study; kitchen; back bedroom; loft; landing; garage
  landline:
    descriptions: Whether a home phone is included; add phone line
    choices: True; False
  old_provider:
    descriptions: Company supplying broadband now; current provider
    kind: company
    examples: TalkTalk; Sky; Plusnet
conversations:
  - |
    U: We're at [27 Weavers Way](install_address) and [Virgin](old_provider) keeps dropping out during my calls.
    A: I can offer [Swift 100](package) for £27 or [Rocket 900](package) for £44 a month.
    U: With three teenagers in the house, give me the faster one. {package=Rocket 900}
    A: Would you like a home phone line with it?
    U: Does anybody still use those? We certainly don't. {landline=False}
  - |
    A: The contract can be [rolling](contract), [12 months](contract) or [24 months](contract).
    U: My lease is shaky, so the one I can walk away from any time. {contract=rolling}
  - |
    U: [femi lawal](subscriber), [flat 2 crane wharf](install_address), ill sign for [two years](contract=24 months), router in the [box room](router_room), been with my old lot since 2019
  - |
    U: How soon could you put in [Everyday 75](package)? That's the one I've settled on.
    A: An engineer is free on [Wednesday](install_date) [afternoon](install_slot) or [Friday](install_date) [morning](install_slot).
    U: The latter, since that's my day working from home. {install_date=Friday} {install_slot=morning}
  - |
    A: The cable can come in at the [front porch](router_room) or at the [dining room](router_room).
    U: Where we eat is more central, so let's have it there. {router_room=dining room}
  - |
    A: To sum up, it's [Stream 250](package) on [12 months](contract), fitted on [the 16th](install_date) in the [afternoon](install_slot).
    U: Lovely, that's everything, and the bill goes to [Mrs Pereira](subscriber). {package=Stream 250} {contract=12 months} {install_date=the 16th} {install_slot=afternoon}
  - |
    U: I'm with [BT](old_provider) at the moment, and I [must keep a house phone](landline=True) for my alarm pendant.
    A: That's fine. Your street was cabled on [2 February](install_date), and several neighbours took [Ultra 600](package).
    U: I saw them digging. Would there be much drilling involved?
  - |
    A: Shall we say [8 November](install_date), in the [morning](install_slot)?
    U: Keep the date, but come [after lunch](install_slot=afternoon), I've a hospital appointment at 10. {install_date=8 November}
  - |
    U: Scrub the installation date, because the builders have overrun and I can't say when we'll be in. {install_date=}
---
services: tern_air_rebooking_desk; grand_meridian_room_service
conversations:
  - |
    U: I'm stuck in room [522](grand_meridian_room_service.room_no) after the cancellation, and my booking is [RT61QN](tern_air_rebooking_desk.booking_ref).
    A: I can fly you out on [Monday](tern_air_rebooking_desk.new_date) or [Tuesday](tern_air_rebooking_desk.new_date). For supper tonight there's [ramen](grand_meridian_room_service.main) or [a Greek salad](grand_meridian_room_service.main).
    U: The sooner flight, and something hot, so the first dish too. {tern_air_rebooking_desk.new_date=Monday} {grand_meridian_room_service.main=ramen}
    A: And on the plane, would you like [chicken teriyaki](tern_air_rebooking_desk.meal) or [spinach gnocchi](tern_air_rebooking_desk.meal)?
    U: The veggie one, please, I'm trying to cut down. {tern_air_rebooking_desk.meal=spinach gnocchi}
  - |
    U: send [french toast](grand_meridian_room_service.main) up at [5](grand_meridian_room_service.deliver_at), and move me onto [TN63](tern_air_rebooking_desk.new_flight) which boards at 7
---
services: fibrelane_broadband_install; fixit_washer_and_fridge_visits
conversations:
  - |
    U: I've just moved into [6 Sexton Road](fibrelane_broadband_install.install_address) and need the internet putting in.
    A: We can come on [the 11th](fibrelane_broadband_install.install_date) or [the 19th](fibrelane_broadband_install.install_date).
    U: The nearer date, and could someone look at the [dishwasher](fixit_washer_and_fridge_visits.appliance) on the same day? {fibrelane_broadband_install.install_date=the 11th} {fixit_washer_and_fridge_visits.visit_on=the 11th}
    A: Yes, at [10 am](fixit_washer_and_fridge_visits.visit_at) or [3 pm](fixit_washer_and_fridge_visits.visit_at).
    U: Make it the later, and have the broadband man [before noon](fibrelane_broadband_install.install_slot=morning) so they don't collide. {fixit_washer_and_fridge_visits.visit_at=3 pm}
  - |
    A: I have both the [oven](fixit_washer_and_fridge_visits.appliance) repair on [Friday](fixit_washer_and_fridge_visits.visit_on) and the fibre on [Friday](fibrelane_broadband_install.install_date).
    U: The repair is right, but the fibre should be [next Monday](fibrelane_broadband_install.install_date). {fixit_washer_and_fridge_visits.appliance=oven} {fixit_washer_and_fridge_visits.visit_on=Friday}
