service: night_owl_sleeper_berths
description: Reserve a berth on an overnight train
slots:
  boardAt:
    descriptions: Station where the traveller gets on; origin
    kind: city
    examples: Vienna; London; Hamburg
  alightAt:
    descriptions: Station where the traveller gets off; destination
    kind: city
    examples: Venice; Inverness; Zurich
  departureDate:
    descriptions: Evening the train leaves; travel date
    type: date
    examples: Friday; 3 October; the 25th
  accommodation:
    descriptions: What the traveller sleeps in; class of travel
    choices: seat; couchette; cabin
  bunk:
    descriptions: Height of the berth; bunk position
    choices: upper; middle; lower
  wakeUpCall:
    descriptions: When the steward knocks; wake-up time
    type: time
    examples: 6:30; seven; quarter to eight
  breakfastItem:
    descriptions: What is brought in the morning; breakfast order
    examples: porridge; bacon roll; croissant and jam; muesli; smoked salmon; fruit salad; cheese omelette; toast
  railcardNumber:
    descriptions: Number of a discount card; railcard
    kind: code
    examples: RC448120; 70 8812 4; SNR-5530
  bicycle:
    descriptions: Whether a cycle space is reserved; taking a bike
    choices: True; False
conversations:
  - |
    U: I'd like to go from [Munich](boardAt) to [Rome](alightAt) on [the 14th](departureDate), overnight.
    A: I can offer a [seat](accommodation) at 39 euros, a [couchette](accommodation) at 69 or a [cabin](accommodation) at 149.
    U: Not the cheapest and not the dearest, the one in between. {accommodation=couchette}
    A: Would you prefer the [upper](bunk), [middle](bunk) or [lower](bunk) bunk?
    U: Nearest the floor, please, I'm seventy-four and no good on ladders. {bunk=lower}
  - |
    A: In the morning we can bring you [porridge](breakfastItem), a [sausage bap](breakfastItem) or [yoghurt and granola](breakfastItem).
    U: Ooh, the meaty one, and give me a knock at [ten to seven](wakeUpCall). {breakfastItem=sausage bap}
  - |
    U: [a room to myself](accommodation=cabin) from [euston](boardAt) to [fort william](alightAt) pls, railcard [TT90417](railcardNumber), and [my bike's coming too](bicycle=True)
  - |
    U: I need to be in [Berlin](alightAt) for a conference that opens on the 9th.
    A: There are berths leaving [Brussels](boardAt) on [the 6th](departureDate) and on [the 8th](departureDate).
    U: From there, yes, on whichever is closer to the conference. {boardAt=Brussels} {departureDate=the 8th}
    A: Done. Do you need a space in the cycle van?
    U: Good heavens, I haven't been on one since school. {bicycle=False}
  - |
    A: So I have you from [Paris](boardAt) to [Nice](alightAt) on [Sunday](departureDate), in the [upper](bunk) bunk.
    U: Other direction, I'm starting in the south. The day and bunk are right. {boardAt=Nice} {alightAt=Paris} {departureDate=Sunday} {bunk=upper}
  - |
    U: I'll [just sit up all night](accommodation=seat) as far as [Aberdeen](alightAt), to save money.
    A: Very well. The train calls at [Dundee](alightAt) on the way, and the lights come on at [5:45](wakeUpCall).
    U: I doubt I'll be asleep anyway. Is the buffet open all night?
  - |
    A: The steward does rounds at [6:00](wakeUpCall) and [7:20](wakeUpCall). When shall he wake you?
    U: Let me have the lie-in, since we don't get there until eight. {wakeUpCall=7:20}
  - |
    U: Forget the breakfast, I'm meeting a friend for coffee at 9, and put me [right up top](bunk=upper). {breakfastItem=}
  - |
    A: There are two cards on your profile, [YP20931](railcardNumber) and [FF77502](railcardNumber). Which shall I apply?
    U: The first has expired, so use the other for the [Prague](alightAt) trip. {railcardNumber=FF77502}
---
service: spoke_and_tread_tyre_fitting
description: Book new tyres for a car
slots:
  registration:
    descriptions: Number plate of the car; vehicle reg
    kind: code
    examples: AB12 CDE; YK68 TUV; LM21XRP
  car_model:
    descriptions: Make and model; vehicle
    examples: Ford Focus; Skoda Octavia; Mini; Kia Sportage; Golf; Nissan Leaf; Volvo V60; Honda Jazz
  tyre_brand:
    descriptions: Maker of the new tyres; brand chosen
    examples: Michelin; Pirelli; Hankook; Goodyear; Falken; Continental; Avon; Nexen
  axle:
    descriptions: Which wheels get new tyres; position
    choices: front; rear; all
  season:
    descriptions: Weather the tyres are made for; tyre type
    choices: summer; winter; all-season
  fitting_day:
    descriptions: Date of the fitting; appointment day
    type: date
    examples: Saturday; 8 Nov; tomorrow
  fitting_time:
    descriptions: Time of the fitting; slot
    type: time
    examples: 8:30; eleven; 3 pm
  alignment:
    descriptions: Whether wheel alignment is added; tracking check
    choices: True; False
  budget_each:
    descriptions: Most the customer will pay per tyre; price limit
    type: amount
    examples: £80; 120 pounds; £65
conversations:
  - |
    U: My [Corsa](car_model) failed its test on the [two at the back](axle=rear), and the plate is [DN17 KWP](registration).
    A: I have [Bridgestone](tyre_brand) at £94, [Kumho](tyre_brand) at £61 and [Dunlop](tyre_brand) at £88.
    U: It's only a runabout, so the least expensive will do me. {tyre_brand=Kumho}
    A: Right you are. Shall we check the alignment while it's on the ramp?
    U: Leave it this time, it drives straight enough. {alignment=False}
  - |
    A: Are you after [summer](season), [winter](season) or [all-season](season) tyres?
    U: The sort I can leave on the whole year round, up to [£110](budget_each) each. {season=all-season}
  - |
    U: need [a full set](axle=all) of [snow tyres](season=winter) on the [outback](car_model) by [friday](fitting_day), driving to austria on the 18th
  - |
    U: Can you do my [Audi A3](car_model) on [Saturday](fitting_day)? I can't get off work in the week.
    A: We have [8:15](fitting_time) and [12:45](fitting_time) left on Saturday.
    U: First thing, then I can still make my daughter's football. {fitting_time=8:15}
  - |
    A: That's [Yokohama](tyre_brand) on the [front](axle) of [SG70 HBN](registration), on [the 5th](fitting_day).
    U: The reg ends in M for mother, [SG70 HBM](registration), and the rest is bang on. {tyre_brand=Yokohama} {axle=front} {fitting_day=the 5th}
  - |
    U: I'd like to price up the [fronts](axle=front) for a [Tesla Model 3](car_model).
    A: It left the factory on [Michelin](tyre_brand), and owners typically spend around [£190](budget_each) a tyre.
    U: Ouch. I'll need to sit down and have a think about that.
  - |
    A: You have two cars with us, the [Yaris](car_model) and the [Land Rover](car_model). Which is it this time?
    U: The little one, and [do the tracking](alignment=True), as it pulls left. {car_model=Yaris}
  - |
    A: I could get [Toyo](tyre_brand) in for [Wednesday](fitting_day) at [2 pm](fitting_time). Any good?
    U: Those tyres are fine and so is the time, only it has to be [Thursday](fitting_day). {tyre_brand=Toyo} {fitting_time=2 pm}
    A: [Thursday](fitting_day) is free as well. What's the registration?
    U: Hang on, I'll look out of the window, it's [PE19 ZZA](registration).
  - |
    U: Brand makes no odds to me so long as they're under [seventy quid](budget_each) and on by [tomorrow](fitting_day). {tyre_brand=dontcare}
---
service: clearview_eye_test_booking
description: Book an eye examination at an optician
slots:
  first_name:
    descriptions: Patient's given name; first name
    kind: first_name
    examples: Olive; Hassan; Ben
  surname:
    descriptions: Patient's family name; last name
    kind: last_name
    examples: Pratt; Okonkwo; Silva
  patient_age:
    descriptions: How old the patient is; age
    kind: age
    examples: 9; forty-two; 71
  store:
    descriptions: Branch for the test; which practice
    examples: High Street; Meadowhall; Didsbury; Castle Quay; Harborne; the retail park; Bridge Road; Jesmond
  test_date:
    descriptions: Day of the examination; appointment date
    type: date
    examples: Tuesday; 16 April; the 7th
  test_time:
    descriptions: Time of the examination; appointment time
    type: time
    examples: 10:20; half three; 5 pm
  eyewear:
    descriptions: What the prescription is for; type of correction
    choices: glasses; contacts; both
  retinal_scan:
    descriptions: Whether the optional 3D scan is added; OCT scan
    choices: True; False
  last_test:
    descriptions: When the eyes were last examined; previous test date
    type: date
    examples: March 2023; last June; 2019
conversations:
  - |
    U: I haven't had my eyes done since [May 2021](last_test) and I'm squinting at menus.
    A: Let's fix that. Is the test for [glasses](eyewear), [contacts](eyewear) or [both](eyewear)?
    U: Just specs, I can't bear poking myself in the eye. {eyewear=glasses}
    A: And would you like the retinal scan for an extra fifteen pounds?
    U: I think I'll give that a miss for now. {retinal_scan=False}
  - |
    U: My daughter [Isla](first_name) [McBride](surname) is [eight](patient_age) and can't see the whiteboard.
    A: We could see her on [Monday](test_date) at [10:40](test_time), or on [Wednesday](test_date) at [4:20](test_time).
    U: The after-school one, please, she's missed enough lessons already. {test_date=Wednesday} {test_time=4:20}
  - |
    A: Our nearest branches are [Northgate](store), with free parking, and [Cathedral Lane](store), in the pedestrian zone.
    U: I'll be driving, so wherever I can leave the car. {store=Northgate}
  - |
    U: its [omar](first_name), last name [bashir](surname), im [34](patient_age) and want [lenses](eyewear=contacts) before my wedding on 6 june
  - |
    A: I have the name as [Katherine](first_name) [Lyle](surname), coming in on [the 22nd](test_date). Is that right?
    U: It's [Catherine](first_name) with a C, but apart from that, yes. {surname=Lyle} {test_date=the 22nd}
  - |
    U: I'm [sixty-six](patient_age) and I'd like a test at your [Morningside](store) shop.
    A: It's free at your age. That shop opens at [9:00](test_time), and stays open late on [Thursdays](test_date).
    U: Well, there's one good thing about getting old. Do I need to bring proof?
  - |
    A: The optometrist is in on [3 Feb](test_date), [10 Feb](test_date) and [24 Feb](test_date).
    U: Give me the furthest away, and [include the scan](retinal_scan=True) because my dad had glaucoma. {test_date=24 Feb}
  - |
    U: Could I come [tomorrow](test_date)? I wear [specs at work and lenses for sport](eyewear=both).
    A: Yes, there's a gap at [1:10](test_time) at [Station Parade](store).
    U: That branch is handy, but I'm in a meeting then, so how about [half past two](test_time)? {store=Station Parade}
  - |
    A: We've got [11:00](test_time) or [11:30](test_time) if either is any use.
    U: Neither really, mornings are hopeless for me. I'll try again next month.
---
service: saffron_room_private_dining
description: Hire a private room at a restaurant for a group meal
slots:
  host:
    descriptions: Person organising and paying; host
    kind: person
    examples: Deepa Rao; Mr Lyle; Frances
  guest_of_honour:
    descriptions: Person the meal is held for; who is being celebrated
    kind: person
    examples: Grandpa Joe; Lena; Dr Osei
  room:
    descriptions: Private room hired; room name
    examples: the Library; Peacock Room; the Cellar; Orangery; Jaipur Suite; the Snug; Roof Pavilion; Mezzanine
  event_date:
    descriptions: Day of the meal; event date
    type: date
    examples: 12 December; Saturday; the 19th
  guests:
    descriptions: How many will attend; headcount
    type: integer
    examples: 14; twenty; 35
  service_style:
    descriptions: How the food is served; dining format
    choices: plated; buffet; sharing
  welcome_drink:
    descriptions: What guests are handed on arrival; arrival drink
    examples: prosecco; mango lassi; gin and tonic; mulled wine; elderflower fizz; champagne; masala chai; mojito
  spend_per_head:
    descriptions: Budget for each guest; price per person
    type: amount
    examples: £40; 55 pounds; £75
  projector:
    descriptions: Whether a screen and projector are set up; AV needed
    choices: True; False
conversations:
  - |
    U: I'm [Sunil Mehta](host) and I'm planning a dinner for my mother [Kamala](guest_of_honour), who turns 80 in March.
    A: How lovely. [The Verandah](room) seats sixteen and [the Durbar Hall](room) seats forty.
    U: With all the cousins we're [thirty-two](guests), so we'll need the larger. {room=the Durbar Hall}
    A: Would you like the food [plated](service_style), as a [buffet](service_style) or on [sharing](service_style) platters?
    U: Let people get up and help themselves, it's more relaxed. {service_style=buffet}
    A: And shall we set up the projector for photographs or speeches?
    U: God, no, my brother would talk for an hour. {projector=False}
  - |
    A: On arrival we can pour [cava](welcome_drink), [rum punch](welcome_drink) or [rose lemonade](welcome_drink).
    U: Most of them don't drink, so the soft one, please. {welcome_drink=rose lemonade}
  - |
    U: team dinner for [18](guests) on [5 dec](event_date), [big dishes in the middle](service_style=sharing), max [£45](spend_per_head) a head since finance moaned about last years £60
  - |
    A: Our packages are [£35](spend_per_head), [£50](spend_per_head) and [£80](spend_per_head) per person.
    U: The top one, as [Margaret](guest_of_honour) has given the firm forty years. {spend_per_head=£80}
  - |
    A: To confirm, [Tom Reilly](host) is hosting for [Aoife](guest_of_honour) in [the Snug](room) on [9 May](event_date).
    U: Yes, every word of that is right, and it's a surprise so don't ring the house. {host=Tom Reilly} {guest_of_honour=Aoife} {room=the Snug} {event_date=9 May}
  - |
    U: We'd be about [twenty-five](guests), and [we've got slides to show](projector=True).
    A: That's no trouble. We had a similar party in [the Gallery](room) last week who loved the [lychee martini](welcome_drink).
    U: I'm sure they did. What sort of deposit do you ask for?
  - |
    U: Is [the Wine Vault](room) free on a Friday in June? That's the room we want.
    A: It's free on [6 June](event_date) and again on [27 June](event_date).
    U: We'll have the one at the end of the month, once exams are over. {event_date=27 June}
  - |
    A: May I suggest a [plated](service_style) meal in [the Conservatory](room) with [kir royale](welcome_drink) to start?
    U: Yes to the first two, but swap the drink for [pink gin](welcome_drink). {service_style=plated} {room=the Conservatory}
  - |
    U: Two more have dropped out, so we're down from sixteen to [fourteen](guests), and skip the arrival drinks. {welcome_drink=}
---
service: voltway_energy_switch
description: Move a home to a new electricity plan
slots:
  customer:
    descriptions: Name on the account; bill payer
    kind: person
    examples: Rita Coyle; Jamal Hart; Mr Novak
  postcode:
    descriptions: Postcode of the supply; property postcode
    kind: postcode
    examples: LS6 2QT; CF10 3NP; EH7 5AA
  current_supplier:
    descriptions: Company being left; old provider
    kind: company
    examples: Northern Power; EDF; Bright Spark Energy
  plan:
    descriptions: The new plan chosen; tariff name
    examples: Steady 12; Flexi Saver; Night Owl; Green Fix 24; Tracker; EV Plus; Simple Variable; Solar Export
  switch_date:
    descriptions: Day the new supply begins; switch date
    type: date
    examples: 1 March; next Monday; the 15th
  payment:
    descriptions: How the bill is paid; payment method
    choices: direct debit; on receipt; prepayment
  monthly_amount:
    descriptions: Sum paid each month; monthly payment
    type: amount
    examples: £90; 115 pounds; £72.50
  smart_meter:
    descriptions: Whether a smart meter is to be fitted; wants smart meter
    choices: True; False
  meter_reading:
    descriptions: Figure shown on the meter; opening reading
    type: integer
    examples: 40211; 8836; 17450
conversations:
  - |
    U: I'm fed up with [Albion Energy](current_supplier) and want to move my flat at [BS3 4LN](postcode) over to you.
    A: [Anchor 24](plan) locks your price for two years, while [Drift](plan) follows the market each month.
    U: I don't like surprises, so the locked one. {plan=Anchor 24}
    A: Good. Would you like us to fit a smart meter, free of charge?
    U: Not bothered about one of those, to be honest. {smart_meter=False}
  - |
    A: You can pay by [direct debit](payment), [on receipt](payment) of the bill, or by [prepayment](payment).
    U: Just take it out of my bank automatically, I'd only forget. {payment=direct debit}
    A: We could set it at [£85](monthly_amount), or at [£105](monthly_amount) to build up credit for winter.
    U: Go with the higher figure, January nearly finished me last time. {monthly_amount=£105}
  - |
    U: [col jessop](customer) here, meter says [52907](meter_reading) today, was 52110 in august, and i want to keep [topping up with the key](payment=prepayment)
  - |
    A: The switch can go through on [the 12th](switch_date) or on [the 1st of next month](switch_date).
    U: There's an exit fee until the 20th, so I'll wait for the later date. {switch_date=the 1st of next month}
  - |
    A: I have [Mrs Adair](customer) leaving [Southern Light](current_supplier), with a reading of [31480](meter_reading).
    U: You've swapped two digits, it's [31840](meter_reading). The names are both correct. {customer=Mrs Adair} {current_supplier=Southern Light}
  - |
    U: Do you supply [PA34 5QD](postcode)? That's where I'd want it.
    A: We do. Homes there average [£130](monthly_amount) a month, and many are on [Highland Heat](plan).
    U: That's more than I'd guessed. Are your call centres in this country?
  - |
    U: We've just bought an electric car and [we'd welcome one of the new meters](smart_meter=True).
    A: Then look at these:
       - [Daylight](plan), cheap from ten until four
       - [Moonlight](plan), cheap from midnight until six
    U: It charges while we sleep, so the overnight plan. {plan=Moonlight}
  - |
    A: Shall I start you on [Evergreen](plan) from [4 April](switch_date) at [£98](monthly_amount) a month?
    U: Plan and date are OK, but I can only stretch to [£80](monthly_amount). {plan=Evergreen} {switch_date=4 April}
  - |
    U: Start it whenever you like, but I'll [pay when the bill turns up](payment=on receipt) as I always have. {switch_date=dontcare}
---
service: splashlings_child_swim_enrolment
description: Enrol a child in swimming lessons
slots:
  child:
    descriptions: Name of the swimmer; child's name
    kind: person
    examples: Poppy; Idris Khan; Leo
  parent:
    descriptions: Adult responsible; parent or guardian
    kind: person
    examples: Sarah Voss; Mr Khan; Dele
  child_age:
    descriptions: Age of the child; how old
    kind: age
    examples: 4; six; 18 months
  group:
    descriptions: Class the child joins; ability group
    examples: Ducklings; Stage 3; Sharks; Tadpoles; Dolphins; Rookie Lifeguard; Seahorses; Stage 1
  pool:
    descriptions: Venue of the lessons; which pool
    examples: Victoria Baths; Moss Side; the Lido; St Anne's School; Parkside; Aquadome; Hillcrest; Leisure World
  lesson_day:
    descriptions: Day lessons take place; class day
    type: date
    examples: Saturday; Tuesdays; Friday
  lesson_time:
    descriptions: When the lesson starts; class time
    type: time
    examples: 9 am; half four; 17:15
  booking_length:
    descriptions: How much is booked at once; commitment
    choices: trial; term; year
  kit_bag:
    descriptions: Whether the cap and goggles pack is bought; starter kit
    choices: True; False
conversations:
  - |
    U: My son [Arlo](child) is [five](child_age) and I'd like to get him swimming before our holiday in July.
    A: [Minnows](group) is for children in armbands and [Penguins](group) is for those who can do a width.
    U: He sinks like a stone, so the first, definitely. {group=Minnows}
  - |
    A: You can book a single [trial](booking_length), a [term](booking_length) or a full [year](booking_length).
    U: Just a one-off taster, in case she screams the place down. {booking_length=trial}
    A: Sensible. Would you like our cap and goggles pack for nine pounds?
    U: We've got her brother's old ones, so we're covered. {kit_bag=False}
  - |
    U: hi im [becky shaw](parent), booking [freya](child) whos [7](child_age) into [stage 4](group), her cousin max is 9 and goes on mondays
  - |
    U: What have you got at [Crown Pools](pool) for my granddaughter [Suki](child)?
    A: There's [Thursday](lesson_day) at [4:30](lesson_time), or [Sunday](lesson_day) at [9:15](lesson_time).
    U: The weekday one, as we're at church on the other. {lesson_day=Thursday} {lesson_time=4:30}
  - |
    A: So the swimmer is [Jordan](child) and the parent is [Alex](parent), booked for a [term](booking_length).
    U: Ha, no, I'm the one called [Jordan](parent) and [Alex](child) is my kid. The length is right. {booking_length=term}
  - |
    A: We teach at [Eastfield](pool), which is kept at 32 degrees, and [the Old Baths](pool), which is 27.
    U: She's only [ten months](child_age), so it has to be the warmer water. {pool=Eastfield}
  - |
    U: I'd like [Mateo](child) to carry on for [the full twelve months](booking_length=year).
    A: Great. His friends have moved up to [Barracudas](group), and the gala is on [Saturday](lesson_day).
    U: He hasn't mentioned any gala. Can parents come and watch?
  - |
    A: A place has come up in [Turtles](group) on [Wednesday](lesson_day) at [5:00](lesson_time).
    U: We'll take it, and [chuck in the goggles set](kit_bag=True) too. {group=Turtles} {lesson_day=Wednesday} {lesson_time=5:00}
    A: Sorry, I've just seen that it's either [4:00](lesson_time) or [5:45](lesson_time), not five.
    U: Then whichever is nearer to what you first said. {lesson_time=5:45}
  - |
    U: Any pool is fine since we drive, but it must be [Saturday](lesson_day) at [ten](lesson_time), straight after her ballet. {pool=dontcare}
---
service: old_quarter_walking_tours
description: Book places on a guided city walk
slots:
  tour:
    descriptions: Which walk is booked; tour name
    examples: Ghosts and Gallows; Street Art Trail; Tapas Crawl; Roman Walls; Jewish Quarter; Hidden Gardens; Riverside at Dusk; Market Morning
  tour_date:
    descriptions: Day of the walk; date
    type: date
    examples: tomorrow; 8 May; Sunday
  start_time:
    descriptions: When the walk sets off; departure time
    type: time
    examples: 10:00; two; 8.30pm
  walkers:
    descriptions: Number of places; party size
    type: integer
    examples: 2; four; 9
  commentary:
    descriptions: Language the guide speaks; tour language
    choices: English; Spanish; German; French
  meeting_point:
    descriptions: Where the party joins the guide; meeting place
    examples: the clock tower; Plaza Mayor; the cathedral steps; North Gate; the tourist office; Lion Fountain; the old bridge; Opera metro
  staying_at:
    descriptions: Hotel where the visitor is staying; accommodation
    examples: Hotel Alfonso; the Marriott; Casa Azul; Pension Rosa; the youth hostel; Novotel; Palacio Real; Ibis Centro
  pace:
    descriptions: How fast the group walks; walking pace
    choices: gentle; brisk
  headset:
    descriptions: Whether an audio headset is hired; earpiece
    choices: True; False
conversations:
  - |
    U: There are [three](walkers) of us at [the Mercure](staying_at) with nothing to do [tomorrow](tour_date).
    A: We're running [Plague and Pestilence](tour), [Wine Cellars](tour) and [Royal Palaces](tour).
    U: The boozy one, obviously, we're on holiday. {tour=Wine Cellars}
    A: You can join it at [the fish market](meeting_point) or at [St Peter's Gate](meeting_point).
    U: The latter, we walked past it this morning so we know the way. {meeting_point=St Peter's Gate}
  - |
    A: Would you like the [gentle](pace) group or the [brisk](pace) one?
    U: My husband uses a stick, so we'd better go with the slowcoaches. {pace=gentle}
    A: Of course. Would headsets help, at two euros each?
    U: Oh, we'll hear well enough if we stay near the front. {headset=False}
  - |
    U: [2](walkers) for [smugglers alley](tour) on [friday](tour_date) at [7pm](start_time), in [german](commentary=German) pls, my parents are over from Bremen
  - |
    A: The guide can do it in [English](commentary) or [French](commentary) that day.
    U: We are from Lyon, so our own language would be much easier. {commentary=French}
  - |
    U: I'd like the [Art Nouveau](tour) walk on [the 11th](tour_date), for [one](walkers).
    A: It leaves at [9:30](start_time), [1:00](start_time) and [5:30](start_time).
    U: It's meant to hit 38 degrees, so the morning departure, please. {start_time=9:30}
  - |
    A: You're booked for [six](walkers) on [Castle Hill](tour), meeting at [the funicular](meeting_point) at [11](start_time).
    U: One more has tagged along, so [seven](walkers), and no other changes. {tour=Castle Hill} {meeting_point=the funicular} {start_time=11}
  - |
    U: We're at [Hostal Goya](staying_at) and we like to [keep up a good speed](pace=brisk).
    A: You're very near [the bullring](meeting_point), then. Our [Flamenco Roots](tour) walk won an award last year.
    U: Congratulations. What happens with the walks if it rains?
  - |
    A: I have room on [Secret Courtyards](tour) on [Monday](tour_date) at [4 pm](start_time), if you'd like it.
    U: That walk, that time, but [Tuesday](tour_date), as Monday's our beach day. {tour=Secret Courtyards} {start_time=4 pm}
  - |
    U: I'm a bit deaf so [I'll want the earpiece](headset=True), and I'll meet you wherever's easiest for the guide. {meeting_point=dontcare}
---
service: boxwell_storage_unit_rental
description: Rent a self-storage unit
slots:
  tenant:
    descriptions: Person renting the unit; account holder
    kind: person
    examples: Dan Pike; Mrs Ferreira; Lucia
  keyholder:
    descriptions: Someone else allowed in; second key holder
    kind: person
    examples: Moira; Sam Tran; Uncle Ted
  site:
    descriptions: Storage facility; location
    examples: Ring Road; Battersea; Dockside; Southside; Oak Industrial Park; Midtown; Airport Way; Kelvin
  unit_size:
    descriptions: Size of the space; unit type
    choices: locker; closet; garage
  floor:
    descriptions: Level the unit is on; floor
    choices: ground; upper
  move_in:
    descriptions: Day the rental starts; move-in date
    type: date
    examples: June 1; Saturday; the 20th
  term:
    descriptions: How long the unit is needed; rental length
    kind: duration
    examples: three months; 6 weeks; a year
  contents:
    descriptions: What will be stored; goods
    examples: furniture; books and records; ski gear; business stock; a piano; tools; wedding decorations; tax files
  climate_control:
    descriptions: Whether temperature and humidity are regulated; climate controlled
    choices: True; False
conversations:
  - |
    U: I need somewhere for [a whole apartment's furniture](contents) while I'm in Seoul for [eight months](term).
    A: Our units come as a [locker](unit_size), a [closet](unit_size) or a [garage](unit_size).
    U: It's going to have to be the biggest of those. {unit_size=garage}
    A: Would you like climate control for twenty dollars a month more?
    U: It's all flat-pack junk, it'll survive without. {climate_control=False}
  - |
    A: A [ground](floor) floor unit is $95, and an [upper](floor) one is $78.
    U: I'll take the elevator and save the money. The name's [Curtis Bell](tenant). {floor=upper}
  - |
    U: this is [ana petrov](tenant), storing [vinyl and guitars](contents) from [march 15](move_in) so it [has to stay cool and dry](climate_control=True), and my bandmate [Rico](keyholder) needs a key
  - |
    A: We have space at [Fulton Street](site), two miles from you, and at [Bayview](site), nine miles away.
    U: The closer one, since I'll be in and out for [market stall stock](contents) every week. {site=Fulton Street}
  - |
    A: The discount applies if you sign for [six months](term) or for [twelve months](term).
    U: I'd rather not be tied down, so the shorter, starting [Monday](move_in). {term=six months}
    A: Fine. That's [six months](term) from [Monday](move_in) at our [Lakeshore](site) site.
    U: Sounds good to me, go ahead and send the paperwork. {site=Lakeshore}
  - |
    A: Our file shows [Greg Olsen](tenant) as the renter and [Tina Olsen](keyholder) as the second key holder.
    U: I'm still the renter, but we've divorced, so give her key to my brother [Nils](keyholder). {tenant=Greg Olsen}
  - |
    U: I've only got [a few boxes of photos](contents), so [the tiniest thing you have](unit_size=locker).
    A: Sure. We're opening a new site at [Elm Plaza](site) on [September 3](move_in), by the way.
    U: Good for you. Are the gates open on Sundays?
  - |
    A: I can give you a [closet](unit_size) on the [upper](floor) floor from [the 10th](move_in).
    U: Size and date work, but with my back I need to be [at street level](floor=ground). {unit_size=closet} {move_in=the 10th}
  - |
    U: I don't know how long it'll be any more, so wipe that, the house sale fell through on Tuesday. {term=}
---
services: night_owl_sleeper_berths; old_quarter_walking_tours
conversations:
  - |
    U: I'd like a [cabin](night_owl_sleeper_berths.accommodation) to [Krakow](night_owl_sleeper_berths.alightAt) on [Thursday](night_owl_sleeper_berths.departureDate), and a walk on [Friday](old_quarter_walking_tours.tour_date) when I arrive.
    A: That day we have [Wawel Legends](old_quarter_walking_tours.tour) at [10:00](old_quarter_walking_tours.start_time) and [Pierogi Trail](old_quarter_walking_tours.tour) at [12:30](old_quarter_walking_tours.start_time).
    U: The food one, I'll be starving by then. {old_quarter_walking_tours.tour=Pierogi Trail} {old_quarter_walking_tours.start_time=12:30}
    A: Booked. On the train, would you like [rolls and ham](night_owl_sleeper_berths.breakfastItem) or [a fruit cup](night_owl_sleeper_berths.breakfastItem) in the morning?
    U: Only the lighter one, so I leave room. {night_owl_sleeper_berths.breakfastItem=a fruit cup}
  - |
    A: Your [Bridges by Lamplight](old_quarter_walking_tours.tour) walk is on [2 June](old_quarter_walking_tours.tour_date). Still happy with that?
    U: Yes, and I want the sleeper out of [Budapest](night_owl_sleeper_berths.boardAt) later the same night. {old_quarter_walking_tours.tour=Bridges by Lamplight} {old_quarter_walking_tours.tour_date=2 June} {night_owl_sleeper_berths.departureDate=2 June}
---
services: voltway_energy_switch; boxwell_storage_unit_rental
conversations:
  - |
    U: I'm [Joy Amadi](voltway_energy_switch.customer), moving house, and I need the power put on at [M20 6RT](voltway_energy_switch.postcode).
    A: We can start on [7 July](voltway_energy_switch.switch_date) or [14 July](voltway_energy_switch.switch_date).
    U: The earlier, and I'll need a storage unit from that day as well. {voltway_energy_switch.switch_date=7 July} {boxwell_storage_unit_rental.move_in=7 July} {boxwell_storage_unit_rental.tenant=Joy Amadi}
    A: Would a [locker](boxwell_storage_unit_rental.unit_size) do, or do you need a [closet](boxwell_storage_unit_rental.unit_size)?
    U: The roomier of the two, it's for [camping gear](boxwell_storage_unit_rental.contents). {boxwell_storage_unit_rental.unit_size=closet}
  - |
    U: id like a unit at [canal side](boxwell_storage_unit_rental.site) for [10 weeks](boxwell_storage_unit_rental.term)
    A: Done. Our energy partner has a plan called [Fresh Start](voltway_energy_switch.plan) for people on the move.
    U: im only redecorating so no ta, but make the unit [downstairs](boxwell_storage_unit_rental.floor=ground)
