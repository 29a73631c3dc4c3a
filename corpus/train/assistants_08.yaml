service: out_of_office_planner_ai
description: Request time off work and set up cover
slots:
  employee:
    descriptions: Person taking the time off; who is away
    kind: person
    examples: Nia Walsh; Tomasz; Aditi Shah
  cover_person:
    descriptions: Colleague who covers the work; stand-in
    kind: person
    examples: Rob; Helen Tsui; Kwabena
  line_manager:
    descriptions: Manager who approves the leave; approver
    kind: person
    examples: Ms Farrow; Dinesh; Carl Berg
  leave_type:
    descriptions: Kind of leave; absence type
    choices: annual; unpaid; parental; study; compassionate
  first_day_off:
    descriptions: First day away; leave starts
    type: date
    examples: 12 August; Monday; the 3rd
  back_on:
    descriptions: First day back at work; return date
    type: date
    examples: 27 August; the 10th; next Thursday
  handover_items:
    descriptions: Duties to be handed over; tasks to cover
    list: true
    examples: payroll; the weekly report; the Acme account; invoice approvals; the rota; the newsletter
  auto_reply:
    descriptions: Text of the automatic email reply; away message
    examples: Back soon; I am away with no email; Please contact reception; On leave this week; Gone fishing; Replies will be slow
  reachable:
    descriptions: Whether the employee may be contacted while away; contactable
    choices: True; False
conversations:
  - |
    U: I've got 9 days of [holiday](leave_type=annual) to use before the year ends and I'd like to make the most of them.
    A: These dates make good use of the public holidays:
       1. Off from **[18 December](first_day_off)**, back on **[4 January](back_on)**, with [Priti](cover_person) covering
       2. Off from **[22 November](first_day_off)**, back on **[3 December](back_on)**, with [Gordon](cover_person) covering
       Neither is confirmed until your manager approves, so don't book any flights yet.
    U: The Christmas one, obviously, and it needs to go to [Yvette](line_manager). {first_day_off=18 December} {back_on=4 January} {cover_person=Priti}
    A: Certainly. What will [Priti](cover_person) need to look after?
    U: Mainly [supplier payments](handover_items), [the petty cash](handover_items) and [month end](handover_items), the audit can wait until February.
    A: Here's your request:
       - **[Annual](leave_type=annual) leave** from [18 December](first_day_off), back on [4 January](back_on)
       - **Cover:** [Priti](cover_person), for [supplier payments](handover_items), [the petty cash](handover_items) and [month end](handover_items)
       - **Approver:** [Yvette](line_manager)
       I can also set an automatic reply, such as "[I am away until the new year](auto_reply)".
    U: That wording is fine. Yvette does [month end](-handover_items) herself, come to think of it, so take that off. {auto_reply=I am away until the new year}
    A: Done. May people contact you while you're away?
    U: Absolutely not, I'm leaving the laptop in my drawer. It's [Joel Amadi](employee), by the way. {reachable=False}
    U: Schools don't go back until the 5th, so make my return [6 January](back_on).
  - |
    U: I'm entering this for [Sofia Marin](employee), who's on [maternity](leave_type=parental) leave from [2 June](first_day_off), with [Jake](cover_person) stepping in and [Mr Adler](line_manager) signing it off.
  - |
    U: I'll be in again on [the 14th](back_on), off from [the 9th](first_day_off) [to revise for my exams](leave_type=study), and [people can ring me](reachable=True) if it's urgent.
  - |
    U: If I took unpaid leave for a month like Darren did, would it affect my annual bonus?
  - |
    U: My grandmother died last night and I need to be off from [tomorrow](first_day_off), I can't really think straight.
    A: I'm so sorry. I can request **[compassionate](leave_type=compassionate)** leave, with you returning on **[Monday](back_on)**, and ask [Leanne](cover_person) to cover. It doesn't come out of your holiday, and it can be extended later if you need more time.
    U: Yes to the leave and to Leanne, but the funeral is in Poland so I won't be back until [Wednesday](back_on). {leave_type=compassionate} {cover_person=Leanne}
  - |
    A: Hi! When would you like to be away?
    U: from [friday the 7th](first_day_off), [without pay](leave_type=unpaid) since I've used everything up, and someone needs to do [the stock count](handover_items)
    A: Understood. Who would you like to cover for you?
    U: anyone on the team can do it, I don't mind who {cover_person=dontcare}
  - |
    U: Set my away message to [Gone surfing, try again later](auto_reply) from [3 February](first_day_off).
    A: Here's what will be sent from [3 February](first_day_off):
       > [Gone surfing, try again later](auto_reply)

       Please note that it goes to everyone, including clients and the board, and that it doesn't say who to contact instead. Are you happy with it?
    U: Ah, I thought it was internal only. Delete it and I'll write something sensible later. {auto_reply=}
    A: It's deleted. When are you back at work?
    U: I fly home on the 15th and I'm in on [17 February](back_on).
  - |
    U: [Omar](cover_person) is taking over [the client demos](handover_items) and [on-call](handover_items) while I'm away, and [Beatrice](line_manager) needs to okay it.
    A: Thanks. Here's the handover:
       - **Covering:** [Beatrice](cover_person)
       - **Approving:** [Omar](line_manager)
       - **Duties:** [the client demos](handover_items) and [on-call](handover_items)
       They'll both get an email as soon as you confirm, so please check the names.
    U: Please don't put my director on call! Those two need switching. {cover_person=Omar} {line_manager=Beatrice}
  - |
    U: This is [Hana Novak](employee), could you add [the Friday newsletter](handover_items) to my handover?
    A: I've added [the Friday newsletter](handover_items) to the list.
    U: Thank you. Who did I ask to cover for me in the end? {?cover_person}
---
service: ski_week_package_ai
description: Put together a ski holiday package
slots:
  resort:
    descriptions: Ski resort to go to; destination
    examples: Val Thorens; Whistler; Bansko; St Anton; Niseko; Breckenridge
  chalet:
    descriptions: Name of the chalet or hotel; accommodation
    examples: Chalet Marmotte; Hotel Post; Pine Lodge; Haus Edelweiss; The Summit Inn; Les Balcons
  flyFrom:
    descriptions: City the flight leaves from; departure city
    kind: city
    examples: Birmingham; Toronto; Dublin
  arrival:
    descriptions: First day of the holiday; arrival date
    type: date
    examples: 18 January; next Saturday; the 4th
  skiers:
    descriptions: Number of people needing lift passes; skiers
    choices: 1; 2; 3; 4; 5; 6
  passDays:
    descriptions: Days on each lift pass; pass length
    choices: 2; 3; 4; 5; 6; 7
  ability:
    descriptions: How well the group skis; level
    choices: beginner; intermediate; expert
  board:
    descriptions: Meals included; board basis
    choices: self_catering; breakfast; half_board
  hireGear:
    descriptions: Equipment to rent; gear hire
    examples: skis and boots; a snowboard; helmets; poles; touring skis; a sledge
  lessons:
    descriptions: Whether to book ski school; lessons wanted
    choices: True; False
conversations:
  - |
    U: [Four](skiers=4) of us want a [six](passDays=6) day pass at [Mayrhofen](resort) from [8 February](arrival), out of [Manchester](flyFrom), and we'll [cook for ourselves](board=self_catering).
  - |
    U: We've [never skied before](ability=beginner), there are [3](skiers=3) of us, and my daughter is 9, so where would you send us?
    A: These resorts are gentle and friendly:
       1. **[Soldeu](resort)**, at [Hotel Naudi](chalet), [half board](board=half_board), from [12 January](arrival)
       2. **[La Plagne](resort)**, at [Les Pins](chalet), [self catering](board=self_catering), from [19 January](arrival)
       3. **[Alpbach](resort)**, at [Haus Anna](chalet), with [breakfast](board=breakfast), from [2 March](arrival)
       Snow is less reliable at the last, as it's quite low.
    U: I don't want to cook after falling over all day, so the one with dinner included. {resort=Soldeu} {chalet=Hotel Naudi} {board=half_board} {arrival=12 January}
    A: A wise choice. Would you like lessons, and do you need to hire anything?
    U: Lessons for sure, and we'll need [skis, boots and helmets](hireGear), though we can borrow jackets. {lessons=True}
    A: Noted. Where will you fly from, and how many days do you want on the slopes?
    U: [Bristol](flyFrom) is nearest, and we're there for 7 nights but [five](passDays=5) days will be plenty.
    A: Here's your package:
       - **[Soldeu](resort)**, at [Hotel Naudi](chalet), [half board](board=half_board)
       - From [Bristol](flyFrom) on [12 January](arrival)
       - [5](skiers=5) skiers with [3](passDays=3) day passes, plus [lessons](lessons=True)
       You'll need winter sports insurance, which isn't included. Does that look right?
    U: The numbers are jumbled, it's [three](skiers=3) people for [five](passDays=5) days.
    U: And she has a school trip that week, so could we go on [26 January](arrival)?
  - |
    U: I'm no expert, more of an [intermediate](ability=intermediate), so [skip the ski school](lessons=False) but rent me [a snowboard](hireGear) at [Park City](resort).
  - |
    U: Is Zermatt as expensive as people say? My boss paid 28 francs for a bowl of soup there.
  - |
    U: me and my brother, so [2](skiers=2), both [ski black runs and off piste all day](ability=expert), and not Chamonix again
    A: You might love **[Verbier](resort)**. I can get you into **[Le Stop](chalet)** from **[9 March](arrival)**, with [breakfast](board=breakfast). It's a converted bunker, so it's cheap but has no windows, and you should hire a guide for anything off piste.
    U: resort and date are spot on, but we're not sleeping in a bunker, find us something else later {resort=Verbier} {arrival=9 March}
  - |
    A: Hello! Where would you like to ski this winter?
    U: We'd like [Gulmarg](resort), flying from [Mumbai](flyFrom) on [25th December](arrival), for our first anniversary.
    A: Congratulations! Do you have a hotel in mind, and which meals would you like?
    U: Any hotel is all right, we would just like [B&B](board=breakfast). {chalet=dontcare}
  - |
    U: Book [Chalet Bellevue](chalet) in [Morzine](resort) for [six](skiers=6), with [carving skis](hireGear) for everyone.
    A: Here's the booking so far:
       - **[Chalet Bellevue](chalet)** in [Morzine](resort), for [6](skiers=6)
       - **Hire:** [carving skis](hireGear), at €140 each
       Your airline carries skis for free this season, so hiring may not be worthwhile if you own some.
    U: I didn't know that, we'll bring our own, so cancel the hire. {hireGear=}
    A: It's cancelled. How many days should the lift passes cover?
    U: We get there late on the first day, so [6](passDays=6) rather than 7.
  - |
    U: What have you got in [Banff](resort) for a long weekend, say a [three](passDays=3) day pass?
    A: Two places have rooms:
       1. **[Moose Hotel](chalet)** from [February 14](arrival), $1,320
       2. **[Elk Lodge](chalet)** from [March 7](arrival), $890
       The first falls on a holiday weekend, so expect long lift lines, and neither price includes the park fee.
    U: I hate crowds, so I'll take the quieter weekend. {chalet=Elk Lodge} {arrival=March 7}
  - |
    U: Please change our airport to [Glasgow](flyFrom), as the Edinburgh flight leaves at 6 in the morning.
    A: You're now flying from [Glasgow](flyFrom).
    U: Lovely. Remind me what we chose for meals? {?board}
---
service: office_purchase_request_bot
description: Raise a purchase request for office furniture or supplies
slots:
  item:
    descriptions: Thing to be bought; product
    examples: standing desk; Aeron chair; label printer; whiteboard; desk lamps; paper shredder
  justification:
    descriptions: Why it is needed; business reason
    examples: back pain; new starters; the old one broke; office move; safety audit; client visits
  vendor:
    descriptions: Supplier to buy from; vendor
    examples: Viking; Staples; IKEA; Officeworks; Lyreco; Amazon Business
  units:
    descriptions: How many to buy; quantity
    type: integer
    examples: 2; ten; 36
  unit_price:
    descriptions: Price of one; cost each
    type: amount
    examples: £249; $89.99; forty euros
  requester:
    descriptions: Person raising the request; requested by
    kind: person
    examples: Moira Kent; Jae; Mr Bose
  end_user:
    descriptions: Colleague who will use it; who it is for
    kind: person
    examples: Stefan; Lucy Amaro; Abdi
  floor:
    descriptions: Floor it is delivered to; level
    choices: 1; 2; 3; 4; 5
  need_by:
    descriptions: Day it is needed; required date
    type: date
    examples: Monday; 30 June; the 12th
  quote_ref:
    descriptions: Supplier's quote number; quotation
    kind: code
    examples: Q-20418; EST7731; 55/0912
  budget_code:
    descriptions: Internal budget to charge; account code
    kind: code
    examples: FAC-200; 6410; HR-WELL
conversations:
  - |
    U: [Dominic](end_user) has been getting [wrist pain](justification) and occupational health says he should have a [split keyboard](item).
    A: I've checked our approved suppliers:
       1. **[Posturite](vendor)**, at [£139](unit_price), arriving [Thursday](need_by)
       2. **[Viking](vendor)**, at [£96](unit_price), arriving [the 24th](need_by)
       3. **[Insight](vendor)**, at [£118](unit_price), arriving [next Monday](need_by)
       Prices exclude VAT, and anything over £100 needs a second signature.
    U: How long does the second signature usually take? It was 3 weeks for my monitor.
    A: Requests on health grounds are normally signed on the same day.
    U: Good, then go with the one that comes on Thursday, just [one](units) of them. {vendor=Posturite} {unit_price=£139} {need_by=Thursday}
    A: Done. Which budget should I charge, and where does he sit?
    U: Put it on [HS-310](budget_code), and he's on the [third](floor=3) floor at desk 42.
    A: Here's the request:
       - **[one](units) [split keyboard](item)** from [Posturite](vendor), at [£139](unit_price)
       - **For:** [Dominic](end_user), on floor [3](floor=3), by [Thursday](need_by)
       - **Reason:** [wrist pain](justification)
       The reason is visible to everyone in purchasing. Who shall I say is asking?
    U: It's from me, [Farida Osman](requester). That's private though, so please blank out the reason. {justification=}
    U: He works from home on Fridays, so we'd better get [2](units).
  - |
    U: [Steelcase](vendor) quoted [$410](unit_price) apiece for [12](units) [task chairs](item) on [Q-88410](quote_ref), and it should come out of [OPS-44](budget_code).
  - |
    U: It's [Glenda](requester) on the 1st floor, asking for a [footrest](item) for [Mr Tanaka](end_user) up on [five](floor=5), by [the end of the month](need_by).
  - |
    U: Whatever happened to the 6 monitors that Raj ordered from Dell in January? Nobody has seen them.
  - |
    U: we need a new [coffee machine](item) because [the old one leaks](justification), and please not from Argos
    A: Understood. **[Nisbets](vendor)** has a commercial model at **[£620](unit_price)**, which I could charge to **[FAC-100](budget_code)**. It has to be plumbed in, so facilities would need about a week's notice. Shall I raise the request?
    U: supplier and price are ok but facilities will never pay, use our own code [MKT-7](budget_code) {vendor=Nisbets} {unit_price=£620}
  - |
    A: Hello! What would you like to order?
    U: [Twenty five](units) [lanyards](item) for [the graduate intake](justification), they have to be here by [1 September](need_by).
    A: Certainly. Do you have a preferred supplier?
    U: Not at all, use whoever you like, and send them up to level [2](floor=2). {vendor=dontcare}
  - |
    U: Please raise [4](units) [filing cabinets](item) from [Godrej](vendor) against their quotation [GI/2291](quote_ref).
    A: Here's what I've entered:
       - **Item:** [filing cabinets](item), from [Godrej](vendor)
       - **Quantity:** [40](units)
       - **Quote:** [GI/2291](quote_ref)
       An order of this size has to go out to tender, which usually takes about a month.
    U: There is an extra zero, we need only [4](units).
    A: My apologies, that's corrected. What is the price of each?
    U: The total shown is 46,000, so it is [11,500 rupees](unit_price) per piece.
  - |
    U: Can we get [acoustic panels](item) for the [fourth](floor=4) floor? It's because of [noise complaints](justification) about the sales team.
    A: I found two quotes on file:
       1. **[Soundsorba](vendor)**, quote [SS-1049](quote_ref), at [€85](unit_price) a panel
       2. **[Muffle](vendor)**, quote [MF7720](quote_ref), at [€52](unit_price) a panel
       Both are over 60 days old, so the suppliers might not honour them.
    U: Don't use either, then. I'll ask for fresh ones on Monday.
  - |
    U: I'm [Pete Sandhu](requester) and I'd like a [monitor arm](item), it should cost about [sixty dollars](unit_price).
    A: That's entered. Who will be using it?
    U: It's for my own desk. Which budget code is it going against? {end_user=Pete Sandhu} {?budget_code}
---
service: online_course_picker_ai
description: Choose an online course and enrol in it
slots:
  course:
    descriptions: Course to enrol in; course title
    examples: Python for Everybody; Intro to UX; Financial Modelling; Creative Writing 101; AWS Foundations; Watercolour Basics
  completed_course:
    descriptions: Course already finished that counts as a prerequisite; prior course
    examples: Excel Essentials; CS50; Statistics One; Drawing I; Bookkeeping Level 2; HTML Basics
  provider:
    descriptions: Platform that runs the course; provider
    examples: Coursera; Udemy; edX; FutureLearn; Domestika; the Open University
  student:
    descriptions: Person who will study; learner
    kind: person
    examples: Ada Kim; Marlon; Mrs Fielding
  sponsor:
    descriptions: Employer paying the fee; sponsoring company
    kind: company
    examples: Deloitte; Harbour Foods; Tata Steel
  pace:
    descriptions: How the course is taught; study mode
    choices: self_paced; live; bootcamp
  weekly_hours:
    descriptions: Hours of study each week; time available
    type: integer
    examples: 4; ten; 20
  start_day:
    descriptions: Day the course begins; start date
    type: date
    examples: Monday; 6 January; today
  exam_day:
    descriptions: Day of the final exam; assessment date
    type: date
    examples: 28 March; the 15th; 2 June
  certificate:
    descriptions: Whether a paid certificate is wanted; with certificate
    choices: True; False
conversations:
  - |
    U: I finished [SQL Basics](completed_course) in the spring and now want [Data Visualisation](course) on [DataCamp](provider), [at my own speed](pace=self_paced), about [five](weekly_hours) hours a week.
  - |
    U: I keep getting handed projects at work with no training, and [Balfour Beatty](sponsor) have finally agreed to pay for something.
    A: Here are three well-reviewed courses:
       1. **[Project Management Foundations](course)** on [LinkedIn Learning](provider), [self-paced](pace=self_paced), from [today](start_day)
       2. **[PRINCE2 Practitioner](course)** with [QA](provider), [live](pace=live), from [4 March](start_day)
       3. **[Agile Intensive](course)** with [General Assembly](provider), a [bootcamp](pace=bootcamp), from [8 April](start_day)
       Employers value these differently, so it's worth asking yours.
    U: I never finish anything without a teacher and I can't take weeks off, so number 2. {course=PRINCE2 Practitioner} {provider=QA} {pace=live} {start_day=4 March}
    A: That one has a prerequisite. Have you completed any related course?
    U: I passed [PRINCE2 Foundation](completed_course) about 4 years ago, under my name [Kirsty Laird](student).
    A: That counts. How much time do you have, and when would you like to sit the exam?
    U: I can find [six](weekly_hours) hours, and I'd like it over with on [2 May](exam_day), before we go away on the 10th.
    A: Here's your enrolment:
       - **[PRINCE2 Practitioner](course)** with [QA](provider), [live](pace=live)
       - Starting on [4 March](start_day), with the exam on [2 May](exam_day)
       - Paid for by [Balfour Beatty](sponsor)
       The official certificate is £90 extra, and it has to be renewed every three years. Would you like it?
    U: Yes, there's not much point without it. {certificate=True}
    U: That exam clashes with a site handover, sorry, so make it [7 May](exam_day).
  - |
    U: Enrol my dad [Victor Lam](student) in [Beginner's Guitar](course) from [next Monday](start_day), he's 71 and [isn't after any certificate](certificate=False).
  - |
    U: I live near a bootcamp that charges 9,000 for 12 weeks, do people really get jobs out of those?
  - |
    U: i want to do [Machine Learning](course) but I'm not using Udemy again, the last one was all out of date
    A: Understood. **[Coursera](provider)** has a current version, taught **[live](pace=live)**, which needs about **[12](weekly_hours)** hours a week. It assumes you're comfortable with algebra and a little Python, so the first fortnight can be steep. Shall I enrol you?
    U: coursera and live classes are good, but with the twins I've only got [7](weekly_hours) {provider=Coursera} {pace=live}
  - |
    A: Hello! What would you like to learn?
    U: [Medical Terminology](course), and I must sit the test on [30 November](exam_day) because my new job begins in December.
    A: That's achievable. Do you have a preferred platform or start date?
    U: The platform is not important to me, but I'd like to begin [tomorrow](start_day). {provider=dontcare}
  - |
    U: Sign me up for [Screenwriting](course) on [MasterClass](provider) and bill it to [Norland Insurance](sponsor).
    A: Here's the enrolment:
       - **Course:** [Screenwriting](course), on [MasterClass](provider)
       - **Paid by:** [Norland Insurance](sponsor)
       Please note that sponsors receive the course title and a monthly report on your progress, and your manager will be asked to approve it.
    U: Oh no, they don't need to know about my screenplay. Take them off and I'll pay myself. {sponsor=}
    A: They've been removed. What name should I enrol you under?
    U: Use [Desmond Achterberg](student), not the pen name that's on my email.
  - |
    U: Having done [Spanish A2](completed_course), I am ready for [Spanish B1](course), starting on [15 September](start_day).
    A: Great! Here's what I have:
       - **Enrolling in:** [Spanish A2](course)
       - **Starting:** [15 September](start_day)
       There's a short placement test in the first week, and you can change level for free if it turns out to be too easy.
    U: That's the one I have already passed, the new one is [Spanish B1](course).
  - |
    U: Put me on the [boot camp](pace=bootcamp) version, I've been made redundant so I have [40](weekly_hours) hours a week now.
    A: I'm sorry to hear that. I've moved you to the [bootcamp](pace=bootcamp).
    U: Thanks. What date is my exam now? {?exam_day}
---
service: used_car_search_copilot
description: Search for a used car and book a test drive
slots:
  wanted_model:
    descriptions: Car the customer wants to buy; model
    examples: Golf; Toyota Yaris; Honda CR-V; Mini Cooper; Hyundai i30; Ford Focus
  part_exchange:
    descriptions: Car the customer is trading in; current car
    examples: Astra; Nissan Micra; 2012 Civic; Peugeot 208; old Volvo; Camry
  features:
    descriptions: Features the car must have; must-haves
    list: true
    examples: heated seats; a tow bar; CarPlay; parking sensors; a sunroof; cruise control
  fuel:
    descriptions: What the car runs on; fuel type
    choices: petrol; diesel; hybrid; electric
  gearbox:
    descriptions: Kind of transmission; gearbox
    choices: manual; automatic
  max_miles:
    descriptions: Highest mileage accepted on the new car; mileage limit
    type: integer
    examples: 40,000; sixty thousand; 25000
  top_price:
    descriptions: Most the customer will pay in total; budget
    type: amount
    examples: £12,000; $18k; nine grand
  deposit:
    descriptions: Amount paid up front; down payment
    type: amount
    examples: £2,000; $3,500; five hundred
  dealer:
    descriptions: Dealership to visit; showroom
    kind: company
    examples: Arnold Clark; CarMax; Hilltop Motors
  test_drive:
    descriptions: Day of the test drive; appointment date
    type: date
    examples: Saturday; 11 May; tomorrow
conversations:
  - |
    U: Baby number 3 is on the way and the [Polo](part_exchange) has to go, we can spend up to [£16,000](top_price) on something bigger.
    A: Congratulations! These will take three child seats:
       1. **[Touran](wanted_model)**, [diesel](fuel=diesel), [manual](gearbox=manual), at [Lookers](dealer), £13,900
       2. **[Prius Plus](wanted_model)**, [hybrid](fuel=hybrid), [automatic](gearbox=automatic), at [Steven Eagell](dealer), £15,750
       3. **[Berlingo](wanted_model)**, [petrol](fuel=petrol), [manual](gearbox=manual), at [Evans Halshaw](dealer), £11,400
       I'd always get an independent history check before paying.
    U: My wife can't drive a manual, so it has to be the Toyota. {wanted_model=Prius Plus} {fuel=hybrid} {gearbox=automatic} {dealer=Steven Eagell}
    A: They have a few in stock. Are there any features you need, or a mileage limit?
    U: We want [a reversing camera](features), [roof rails](features) and [leather seats](features), and under [70,000](max_miles), ours has done 112,000.
    A: Here's your search:
       - **[Prius Plus](wanted_model)**, [hybrid](fuel=hybrid) [automatic](gearbox=automatic), under [70,000](max_miles) miles
       - **Needs:** [a reversing camera](features), [roof rails](features), [leather seats](features)
       Nothing matches all three within [£16,000](top_price). Dropping the seats would give you two cars to choose from.
    U: Fine, we can live without [leather](-features=leather seats), but add [tinted windows](features) for the baby.
    A: Both cars have those. When would you like a test drive, and how much can you put down?
    U: [Sunday](test_drive) would be best, and we've [£4,000](deposit) saved.
    U: Her scan's been moved to Sunday, would you believe, so [Saturday](test_drive) instead.
  - |
    U: With [$2,500](deposit) down and [$15k](top_price) all in, I'd like a [Mazda 3](wanted_model), [stick shift](gearbox=manual), and you can have my [Corolla](part_exchange).
  - |
    U: It needs [electric windows](features) and [a big boot](features), it should run on [unleaded](fuel=petrol), and I can get to [Fords of Winsford](dealer) on [Friday](test_drive).
  - |
    U: Are diesels going to be banned from city centres? My brother just paid 14 grand for a Passat and he's worried.
  - |
    U: looking for a first car for my daughter under [six thousand](top_price), anything but a Fiat 500
    A: A **[Hyundai i10](wanted_model)** would be cheap to insure. There's a [petrol](fuel=petrol) one at **[Motorpoint](dealer)**, which she could try on **[Tuesday](test_drive)**. It has had three owners, so do ask to see the full service history. Shall I book it?
    U: that exact car at that place yes, but she's at college tuesday so [thursday](test_drive) {wanted_model=Hyundai i10} {fuel=petrol} {dealer=Motorpoint}
  - |
    A: Hello! What kind of car are you looking for?
    U: I want to go [fully electric](fuel=electric), with no more than [thirty thousand](max_miles) on the clock.
    A: There's plenty of choice. Is there a model or a dealer you prefer?
    U: I'm open to any model from any dealer, so long as it has [a heat pump](features). {wanted_model=dontcare} {dealer=dontcare}
  - |
    U: I'd like a [Subaru Forester](wanted_model), [auto](gearbox=automatic), and I'll trade in my [Hilux](part_exchange).
    A: Here's what I have:
       - **Looking for:** [Subaru Forester](wanted_model), [automatic](gearbox=automatic)
       - **Trading in:** [Hilux](part_exchange), worth about $14,000 to a dealer
       You would probably get $3,000 more by selling it privately, although that takes longer.
    U: For three grand I'll sell it myself, so no trade-in. {part_exchange=}
    A: Understood. What's the most you'd like to spend?
    U: I'd go to [$28,000](top_price) for the right one, my mate got his for 25.
  - |
    U: My ceiling is [€20,000](top_price) for a [Skoda Kodiaq](wanted_model), of which I can pay [€5,000](deposit) straight away.
    A: Thank you. I'll look for a **[Skoda Kodiaq](wanted_model)** costing up to **[€5,000](top_price)**. I should warn you that at that price there are very few, and most have been in accidents or have done a very high mileage.
    U: No, that figure is only what I pay on the day. The limit is [€20,000](top_price).
  - |
    U: Book me in at [Sandhu Autos](dealer) for [the first Saturday in April](test_drive), I'm bringing my dad to kick the tyres.
    A: You're booked in at [Sandhu Autos](dealer). Is there anything else?
    U: Yes, read me back the features I asked for so I can check them off. {?features}
---
service: magazine_gift_sub_bot
description: Take out a newspaper or magazine subscription
slots:
  publication:
    descriptions: Newspaper or magazine to subscribe to; title
    examples: The New Yorker; National Geographic; Private Eye; Vogue; New Scientist; The Hindu
  free_gift:
    descriptions: Welcome gift chosen with the subscription; sign-up gift
    examples: tote bag; a mug; the desk diary; headphones; seed packets; a book token
  edition:
    descriptions: Form it comes in; format
    choices: print; digital; both
  issues:
    descriptions: Number of issues; subscription length
    choices: 6; 12; 24; 52
  reader_name:
    descriptions: Person who receives it; recipient
    kind: person
    examples: Uncle Bert; Mina Rao; Mr Hale
  buyer_name:
    descriptions: Person who pays; purchaser
    kind: person
    examples: Claire Hale; Otis; Dr Wen
  mail_to:
    descriptions: Address the copies are sent to; delivery address
    kind: address
    examples: 8 Priory Walk; 1550 Lake Street; 3 Banyan Road
  card_address:
    descriptions: Address of the payer's card; billing address
    kind: address
    examples: 44 Station Road; 72 Fifth Avenue; Flat 1, 9 Dock Lane
  first_issue:
    descriptions: Day the subscription starts; start date
    type: date
    examples: 1 January; next Monday; the 15th
  pay_by:
    descriptions: How it is paid for; payment method
    choices: card; direct_debit; paypal
conversations:
  - |
    U: I'd like [Gardeners' World](publication) to go to [Mrs Pym](reader_name) at [2 Rectory Close](mail_to), paid for by me, [Alec Pym](buyer_name), of [60 Hanover Street](card_address).
  - |
    U: My nephew [Caleb](reader_name) is 11 and asks questions all day long, so I thought a magazine might buy his parents some peace.
    A: These are favourites at that age:
       1. **[The Week Junior](publication)**, [52](issues=52) issues in [print](edition=print), with [a backpack](free_gift), £125
       2. **[How It Works](publication)**, [12](issues=12) issues in [print and digital](edition=both), with [a robot kit](free_gift), £68
       3. **[Aquila](publication)**, [6](issues=6) issues in [print](edition=print), with [a puzzle book](free_gift), £40
       Gifts are sent separately, while stocks last.
    U: Oh, he'd go mad for the one with the robot. {publication=How It Works} {issues=12} {edition=both} {free_gift=a robot kit}
    A: Great. Where should it go, and when should it start?
    U: They live at [17 Foxhill Drive](mail_to), and his birthday's the 6th so start on [3 October](first_issue).
    A: Thank you. May I have your name and billing address, and how will you pay?
    U: I'm [Rhona Gillies](buyer_name), at [Flat 4, 81 Queen Street](card_address), and I'll use my [Mastercard](pay_by=card).
    A: Here's the order:
       - **[How It Works](publication)** for [Caleb](reader_name), [12](issues=12) issues
       - To [17 Foxhill Drive](mail_to), from [3 October](first_issue)
       - **Gift:** [a robot kit](free_gift)
       Paying by [direct debit](pay_by=direct_debit) would save £8, but the subscription would then renew automatically.
    U: I'll stick with what I said, thanks. It's [71 Foxhill Drive](mail_to), though, I always flip it.
    U: And his mum's strict about screens, so make it [paper only](edition=print).
  - |
    U: Sign me up to [The Atlantic](publication), [online only](edition=digital), for [twenty four](issues=24) issues by [Pay Pal](pay_by=paypal), and I'll have the [tote](free_gift).
  - |
    U: The print in The Spectator seems to have shrunk since January, or is that just my eyes at 79?
  - |
    U: I want to get [Runner's World](publication) for my coach [Denise](reader_name), as a thank you from the under 12s.
    A: What a nice gesture. The most popular option is **[12](issues=12)** issues in **[print](edition=print)**, which comes with **[a water bottle](free_gift)**, for $36. The first copy can take up to six weeks to arrive. Shall I set that up?
    U: Print and the bottle are great, but we only collected 20 bucks so do [six](issues=6). {edition=print} {free_gift=a water bottle}
  - |
    A: Hello! Which title would you like to subscribe to?
    U: [Le Monde diplomatique](publication) for myself, [Yann Morel](reader_name), I am the one paying also. {buyer_name=Yann Morel}
    A: Thank you. Which welcome gift would you like, and when should it start?
    U: From [the first of next month](first_issue), and any gift, it is all the same to me. {free_gift=dontcare}
  - |
    U: send [Empire](publication) to [9 Canal Side](mail_to) with the [cinema vouchers](free_gift), by [direct debit](pay_by=direct_debit)
    A: Here's your subscription:
       - **[Empire](publication)**, to [9 Canal Side](mail_to)
       - **Payment:** [direct debit](pay_by=direct_debit)
       - **Gift:** [cinema vouchers](free_gift)
       Taking a gift ties you in for a full year, whereas without one you can cancel at any time.
    U: don't want to be tied in so forget the vouchers {free_gift=}
    A: They've been removed. What is your billing address?
    U: same place the magazine's going, I've not moved in 8 years {card_address=9 Canal Side}
  - |
    U: My card is registered at [310 Oak Park Ave](card_address), but [Scientific American](publication) should go to my dorm, [12 College Row](mail_to).
    A: Thanks. Here's what I have:
       - **Title:** [Scientific American](publication)
       - **Deliver to:** [310 Oak Park Ave](mail_to)
       - **Bill to:** [12 College Row](card_address)
       You can redirect copies over the summer, though it needs about a month's notice.
    U: The addresses are swapped, my parents don't want my magazines. {mail_to=12 College Row} {card_address=310 Oak Park Ave}
  - |
    U: I'd like [The Economist](publication) [on paper and in the app](edition=both), starting [Friday](first_issue), as I've an interview coming up.
    A: That's arranged, and good luck with the interview.
    U: Thank you. How many issues does that run for? {?issues}
---
service: kitchen_refit_estimator_ai
description: Get an estimate for a new kitchen and book a design visit
slots:
  range_name:
    descriptions: Range of cabinets wanted; kitchen style
    examples: Shaker; Metod; Fairford; Clerkenwell; Milano; Country Oak
  worktop:
    descriptions: Material of the worktop; countertop
    examples: quartz; butcher block; black granite; laminate; Corian; concrete
  appliances:
    descriptions: New appliances to include; built-in appliances
    examples: an induction hob; a dishwasher; double oven and extractor; a wine fridge; a boiling tap; a range cooker
  shape:
    descriptions: Layout of the kitchen; floor plan
    choices: galley; l_shape; u_shape; island
  room_length:
    descriptions: Length of the room in metres; long side
    type: decimal
    examples: 4.2; five; 3.65
  room_width:
    descriptions: Width of the room in metres; short side
    type: decimal
    examples: 2.4; three; 2.85
  spend:
    descriptions: Most the customer wants to spend; budget
    type: amount
    examples: £12,000; $30k; eight thousand euros
  designer:
    descriptions: Designer who makes the home visit; consultant
    kind: person
    examples: Imogen; Raj Mistry; Claude
  client:
    descriptions: Name of the customer; homeowner
    kind: person
    examples: Mrs Doherty; Ben Ito; Salma
  visit_on:
    descriptions: Day of the design visit; appointment
    type: date
    examples: Tuesday; 14 March; tomorrow
  fit_on:
    descriptions: Day the fitting starts; installation date
    type: date
    examples: 2 June; the first Monday in May; the 20th
conversations:
  - |
    U: Our kitchen dates from 1988 and it's [2.7](room_width) metres across by [4.5](room_length) long, we've put aside [£14,000](spend).
    A: Here are three designs that would fit:
       1. **[Galley](shape=galley)** in [Chelford](range_name), with [laminate](worktop) tops, about £7,500
       2. **[L-shaped](shape=l_shape)** in [Elmbridge](range_name), with [solid oak](worktop) tops, about £11,800
       3. **[U-shaped](shape=u_shape)** in [Hockley](range_name), with [quartz](worktop) tops, about £15,200
       These exclude plastering and any electrical work.
    U: The dearest one that's still within our budget, please. {shape=l_shape} {range_name=Elmbridge} {worktop=solid oak}
    A: Good choice. Would you like any new appliances?
    U: We're keeping the fridge, but we'd like [an induction hob and a slimline dishwasher](appliances).
    A: Certainly. A designer can come and measure up:
       1. **[Saskia](designer)** on [Monday the 8th](visit_on)
       2. **[Anthony](designer)** on [Friday the 12th](visit_on)
       The visit is free and takes about 90 minutes. It helps if everyone who has a say is at home.
    U: We're both in on Fridays, so that one, and the name is [Mrs Pemberton](client). {designer=Anthony} {visit_on=Friday the 12th}
    A: That's booked. When would you like the fitting to begin?
    U: On [16 June](fit_on), since we're in France from the 14th and would miss the dust.
    U: I've been reading that wood needs oiling every 3 months, so let's have [granite](worktop) after all.
  - |
    U: I'm [Carlos Vega](client), and I'd like [Whitney](designer) to come by on [Thursday](visit_on) about an [island](shape=island) kitchen, to be put in from [August 4](fit_on).
  - |
    U: It's a narrow [galley](shape=galley), [3.8](room_length) by [1.9](room_width), and I've set my heart on [Voxtorp](range_name) with [terrazzo](worktop) on top.
  - |
    U: My sister spent 40,000 on marble and an island and now she's scared to cut a lemon on it.
  - |
    U: we just want something tidy for a rental flat, [five grand](spend) tops, and no high gloss
    A: For a rental I'd suggest the **[Greenwich](range_name)** range with **[laminate](worktop)** worktops, plus [a basic oven and hob](appliances). It's hard-wearing and easy to replace door by door, though it won't add much to the flat's value. Shall I price that?
    U: yes to the range and the tops, the oven's fine as it is but it needs [a washer dryer](appliances) {range_name=Greenwich} {worktop=laminate}
  - |
    A: Hello! Tell me about the kitchen you have in mind.
    U: It should go [round three walls like a U](shape=u_shape), with [a chimney hood](appliances), and my name is [Lakshmi Nair](client).
    A: Thank you. Which designer would you like, and on which day?
    U: Any designer is fine, but please come on [Saturday](visit_on) as I am in office on weekdays. {designer=dontcare}
  - |
    U: We'd like [Harewood](range_name) fitted from [3 November](fit_on), with [white quartz](worktop).
    A: Here's the plan so far:
       - **Range:** [Harewood](range_name)
       - **Worktop:** [white quartz](worktop)
       - **Fitting from:** [3 November](fit_on)
       Holding a fitting date needs a 25% deposit, and moving it afterwards costs £300.
    U: Our extension isn't even built yet, so don't hold any date for now. {fit_on=}
    A: I've released it. How big will the room be?
    U: The plans say [six](room_length) metres long and [four and a half](room_width) wide.
  - |
    U: Could someone measure up on [9 April](visit_on)? We're hoping the work could begin on [19 May](fit_on).
    A: Of course. Here's the schedule:
       - **Design visit:** [9 April](visit_on), with [Gareth](designer)
       - **Fitting starts:** [9 May](fit_on)
       Cabinets take about a month to make, so that's rather tight. Are you happy with the dates and the designer?
    U: Gareth is fine, but it needn't be tight as I said [19 May](fit_on). {designer=Gareth}
  - |
    U: We can go up to [$35,000](spend) now, because the bathroom came in 4,000 under.
    A: That's good news, and I've raised your budget to [$35,000](spend).
    U: Great. Which countertop did we settle on last time? {?worktop}
---
service: webinar_setup_copilot
description: Schedule a webinar and its registration page
slots:
  webinar_title:
    descriptions: Title of the webinar; event name
    examples: Pensions Made Simple; Meet the Founders; Hiring in 2027; Ask an Architect; Spring Product Tour; Cyber Basics
  audience:
    descriptions: Who the webinar is aimed at; target audience
    examples: new customers; HR managers; parents; small business owners; resellers; alumni
  speaker:
    descriptions: Person who presents; main speaker
    kind: person
    examples: Dr Lena Ruiz; Tom Achebe; Mina
  moderator:
    descriptions: Person who runs the questions; chair
    kind: person
    examples: Josh; Carmel Byrne; Mr Sato
  live_date:
    descriptions: Day of the webinar; broadcast date
    type: date
    examples: 18 March; next Wednesday; the 5th
  live_time:
    descriptions: Time the webinar starts; start time
    type: time
    examples: 1pm; half past ten; 16:00
  rehearsal_date:
    descriptions: Day of the practice run; dry run
    type: date
    examples: Monday; 15 March; the 2nd
  capacity:
    descriptions: Most people who can register; seat limit
    type: integer
    examples: 100; five hundred; 1,000
  ticket_price:
    descriptions: Price to attend; fee
    type: amount
    examples: $25; £10; fifteen euros
  questions:
    descriptions: How the audience asks questions; Q&A mode
    choices: chat; microphone; in_advance
  replay:
    descriptions: Whether a recording is shared afterwards; replay available
    choices: True; False
conversations:
  - |
    U: [Anjali](moderator) will field the questions while [Professor Reed](speaker) presents [Sleep and Memory](webinar_title) on [12 May](live_date) at [6pm](live_time), with a run-through on [10 May](rehearsal_date).
  - |
    U: I want to run something for [first-time landlords](audience) called [Your First Tenant](webinar_title), we had 60 people ask about it.
    A: These times usually draw the best attendance:
       1. **[Tuesday the 4th](live_date)** at [12:30](live_time), for up to [100](capacity) people
       2. **[Thursday the 13th](live_date)** at [7pm](live_time), for up to [500](capacity) people
       Only about 40% of those who register tend to turn up, so it's safe to aim high.
    U: Most of them have day jobs, so the evening one. {live_date=Thursday the 13th} {live_time=7pm} {capacity=500}
    A: Done. Who is presenting, and who will moderate?
    U: Our solicitor [Hugh Denholm](speaker) is doing the talking and I'll keep order, I'm [Patrice Long](moderator).
    A: Thank you. Will you charge for it, and how should people ask questions?
    U: Let's say [£15](ticket_price), and have them [type their questions during the talk](questions=chat), no open microphones.
    A: Here's your webinar:
       - **[Your First Tenant](webinar_title)**, on [Thursday the 13th](live_date) at [7pm](live_time)
       - [Hugh Denholm](speaker), moderated by [Patrice Long](moderator)
       - [£15](ticket_price) a ticket, with questions by [chat](questions=chat)
       I'd recommend a rehearsal on [Tuesday the 11th](rehearsal_date) and [sharing a replay](replay=True), provided your speaker agrees.
    U: The rehearsal is a good idea, but Hugh won't allow a recording of legal advice. {rehearsal_date=Tuesday the 11th} {replay=False}
    U: Since there's no recording, bring the price down to [£10](ticket_price).
  - |
    U: Cap it at [two hundred](capacity) [school nurses](audience) paying [$20](ticket_price) each, with questions [sent in beforehand](questions=in_advance), and [email everyone the recording](replay=True).
  - |
    U: Just a quick chat about last Thursday's session, do you know why only 31 of the 140 showed up?
  - |
    U: we need a product demo for [resellers](audience) with [Bo Lindqvist](speaker) presenting, and he can't do Fridays
    A: I could call it **"[What's New This Quarter](webinar_title)"** and schedule it for **[next Wednesday](live_date)** at **[9am](live_time)**. That's the middle of the night on the US west coast, so anyone there would need a replay. Shall I set it up?
    U: title and day are fine, but half of them are in California so go with [5pm](live_time) {webinar_title=What's New This Quarter} {live_date=next Wednesday}
  - |
    A: Hello! What is your webinar called, and who is it for?
    U: It's [Grant Writing Basics](webinar_title), meant for [volunteer treasurers](audience), on [the second Tuesday in June](live_date).
    A: Lovely. How would you like people to ask their questions?
    U: However they like, I really don't mind, it'll be a small friendly crowd. {questions=dontcare}
  - |
    U: Schedule [Mindful Mondays](webinar_title) at [8:15](live_time) with [Sunita Bose](speaker), and a practice on [Friday](rehearsal_date).
    A: Here's what I have:
       - **Title:** [Mindful Mondays](webinar_title)
       - **Speaker:** [Sunita Bose](speaker), at [8:15](live_time)
       - **Rehearsal:** [Friday](rehearsal_date)
       Rehearsals count towards the ten hours included in your plan, and you have only two left this month.
    U: She's done this fifty times, so we can do without the practice. {rehearsal_date=}
    A: I've removed it. How many people should be able to register?
    U: We have 85 staff, so [90](capacity) gives us a little room.
  - |
    U: For [Careers in Film](webinar_title), [Dee](moderator) introduces [Marlon Pike](speaker) and then lets people [unmute and ask out loud](questions=microphone).
    A: Got it. The registration page will read:
       - **[Careers in Film](webinar_title)**
       - **Speaker:** [Dee](speaker)
       - **Moderator:** [Marlon Pike](moderator)
       The page is public as soon as I publish it, and search engines may keep a copy.
    U: Don't publish that, Marlon's the star and Dee is just hosting. {speaker=Marlon Pike} {moderator=Dee}
  - |
    U: Move the broadcast to [the 26th](live_date) please, the 25th turns out to be a holiday in Australia.
    A: It's now on [the 26th](live_date), and I'll tell everyone who has registered.
    U: Thanks. What are we charging for this one again? {?ticket_price}
---
services: ski_week_package_ai; out_of_office_planner_ai
conversations:
  - |
    U: I've been promising myself a week in [Tignes](ski_week_package_ai.resort), [just me](ski_week_package_ai.skiers=1), flying from [Leeds](ski_week_package_ai.flyFrom).
    A: There are two single rooms left in [Tignes](ski_week_package_ai.resort):
       1. [Hotel Levanna](ski_week_package_ai.chalet), [half board](ski_week_package_ai.board=half_board), from [20 January](ski_week_package_ai.arrival), £1,240
       2. [Le Paquis](ski_week_package_ai.chalet), with [breakfast](ski_week_package_ai.board=breakfast), from [10 March](ski_week_package_ai.arrival), £890
       Deposits aren't refundable, so make sure you can get the time off.
    U: The cheaper one, and you'd better book me [annual](out_of_office_planner_ai.leave_type=annual) leave starting that same day. {ski_week_package_ai.chalet=Le Paquis} {ski_week_package_ai.board=breakfast} {ski_week_package_ai.arrival=10 March} {out_of_office_planner_ai.first_day_off=10 March}
    A: Of course. When will you be back at work, and who approves your leave?
    U: On [18 March](out_of_office_planner_ai.back_on), and it's [Sandeep](out_of_office_planner_ai.line_manager). For the skiing, add a [6](ski_week_package_ai.passDays=6) day pass.
---
services: webinar_setup_copilot; office_purchase_request_bot
conversations:
  - |
    U: [Renata Silva](webinar_setup_copilot.speaker) is presenting [Payroll Changes Explained](webinar_setup_copilot.webinar_title) on [22 April](webinar_setup_copilot.live_date), with a dry run on [19 April](webinar_setup_copilot.rehearsal_date).
    A: That's scheduled. Does she have everything she needs?
    U: No, order her a [USB microphone](office_purchase_request_bot.item), and it has to be here by the day of the dry run. {office_purchase_request_bot.end_user=Renata Silva} {office_purchase_request_bot.need_by=19 April}
    A: Two suppliers can deliver by [19 April](office_purchase_request_bot.need_by):
       1. [Thomann](office_purchase_request_bot.vendor), at [€79](office_purchase_request_bot.unit_price)
       2. [Lyreco](office_purchase_request_bot.vendor), at [€112](office_purchase_request_bot.unit_price)
       Only the second is on our approved list, so the first would need an exception from finance.
    U: Use the approved one. And the webinar itself should start at [11](webinar_setup_copilot.live_time). {office_purchase_request_bot.vendor=Lyreco} {office_purchase_request_bot.unit_price=€112}
