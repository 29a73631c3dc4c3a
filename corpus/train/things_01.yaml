service: lantern_wok_takeaway
description: Order Chinese food to take away
slots:
  dish_name:
    descriptions: Name of the dish; main course ordered; what the customer wants to eat
    examples: kung pao chicken; General Tso's; mapo tofu; Singapore vermicelli; beef in black bean sauce; Buddha's Delight; char siu; king prawn chow mein
  customer_name:
    descriptions: Name of the customer; who the order is under
    kind: person
    examples: Joy Lambert; dev; Mr Ashworth
  extras:
    descriptions: Things added to the dish; add-ons
    examples: cashews; fried egg; chilli oil and spring onion; water chestnuts; crispy shallots; bamboo shoots; pineapple; ginger, garlic and coriander
  allergy:
    descriptions: Food the kitchen must keep out; allergens
    examples: peanuts; sesame; shellfish; gluten and soy; egg; celery; MSG; tree nuts
  size:
    descriptions: Portion size; size of the tub
    choices: small; regular; large
  quantity:
    descriptions: Number of portions; how many
    choices: 1; 2; 3; 4; 5; 6
  ready_time:
    descriptions: When the food should be ready; collection time
    type: time
    examples: 7:15 pm; half six; ten past eight
  pay_by:
    descriptions: Payment method; how the customer pays
    choices: cash; card
conversations:
  - |
    U: Could we have [two](quantity=2) [large](size) [Shanghai pork](dish_name) noodles with [beansprouts and cashews](extras) for [quarter to eight](ready_time)? The name is [Ginger Holt](customer_name).
  - |
    U: [salt and pepper squid](dish_name) would go down well tonight, just [one](quantity=1) [small](size) tub since maggie is away till the 12th
    A: That sounds good. Is there anything the kitchen needs to keep out of it?
    U: i come up in a rash with [sesame](allergy), but pile on the [green chillies](extras)
  - |
    U: It's [Tom Yardley](customer_name) here, and the kids have voted for [lemon chicken, sweet and sour pork and egg foo yung](dish_name). I'll pay in [cash](pay_by).
  - |
    A: Good evening, Lantern Wok. What can we cook for you tonight?
    U: Last week's duck was a bit fatty, so I'll try [three](quantity=3) [regular](size) [Ants Climbing a Tree](dish_name) with [pak choi](extras).
    A: That's [three](quantity=3) of the [Ants Climbing a Tree](dish_name). Would [7:40](ready_time) suit you for collection?
    U: The time is fine, but my wife says it's to be [dan dan](dish_name) instead. {ready_time=7:40}
  - |
    U: Have you got something with a real kick that won't upset a [peanut](allergy) allergy?
    A: I'd suggest the [Hunan lamb](dish_name) or, for vegetarians, the [Chongqing aubergine](dish_name).
    U: I don't eat meat, so the second one, and any size will do. {dish_name=Chongqing aubergine} {size=dontcare}
  - |
    U: uh yeah [four](quantity=4) [Happy Family](dish_name) stir fries with [straw mushrooms](extras) and I'll [tap my Visa](pay_by=card) when I get there
    A: Certainly, and what name shall I write on the bag for you?
    U: [basil](customer_name)
    A: Thank you, [basil](customer_name), we'll start cooking that in a moment.
    U: oh hang on forget the add-ons the twins will only pick them out {extras=}
  - |
    U: My neighbour at number 16 says your Peking duck won a prize in 2019, is that true?
  - |
    U: [Moo shu pork](dish_name) is what I fancy, with [hoisin](extras) on top and nothing that's touched [prawns](allergy), ready for 6, no, [6.30](ready_time).
---
service: bramble_lane_nursery
description: Reserve plants at a nursery
slots:
  plant:
    descriptions: Plant or variety wanted; name of the plant
    examples: Gertrude Jekyll; Hidcote lavender; salvia Hot Lips; Japanese maple; hellebores; Bramley; star jasmine; foxgloves and lupins
  pest_problem:
    descriptions: Pest or disease the plants must cope with; trouble in the garden
    examples: black spot; slugs; honey fungus; rabbits and deer; powdery mildew; box blight; vine weevil; greenfly
  sundries:
    descriptions: Supplies to go with the plants; extras
    examples: bone meal; tree stakes; ericaceous compost; bark chips; canes and twine; Rootgrow; horticultural grit; fleece
  count:
    descriptions: Number of plants; how many to reserve
    type: integer
    examples: 3; twelve; 20
  pot_size:
    descriptions: Size of the pot; container size
    choices: 9 cm; 2 litre; 5 litre; bare root
  buyer:
    descriptions: Customer's name; person reserving
    kind: person
    examples: Edith Crane; Mo; Dr Sandhu
  collect_on:
    descriptions: Day of collection; pickup date
    type: date
    examples: Saturday; 4 April; the day after tomorrow
  aspect:
    descriptions: Light at the planting spot; sun or shade
    choices: full sun; part shade; shade
conversations:
  - |
    U: Please put by [five](count) [bare root](pot_size) [Graham Thomas](plant) roses for [Heather Bloom](buyer), to be collected [a week on Saturday](collect_on).
  - |
    U: [Slugs and snails](pest_problem) ate all 14 of my hostas last year. What would survive in a bed that [never sees the sun](aspect=shade)?
    A: Both [Jack Frost brunnera](plant) and [soft shield fern](plant) do well there and are left alone.
    U: The fern appeals more, so I'll take [seven](count), along with some [leaf mould](sundries). {plant=soft shield fern}
  - |
    U: i reckon [portuguese laurel](plant) would make a better hedge than privet, so [30](count) in the [two litre](pot_size=2 litre) pots plus [blood fish and bone](sundries)
  - |
    U: Have you still got [Bishop of Llandaff](plant)? My mother Iris grew it in Ludlow for forty years.
    A: We have plenty in stock. How many would you like, and in what size of pot?
    U: [Three](count) should fill the gap, and I'm not bothered about the pot. {pot_size=dontcare}
    A: Very good, I can have [three](count) ready for you on [Thursday](collect_on).
    U: Thursday is my hospital day, so it'll have to be [Friday the 9th](collect_on).
  - |
    U: We get dreadful [canker](pest_problem) here, so not Cox. [Two](count) [5 litre](pot_size) [Egremont Russet](plant) apple trees, with [stakes, ties and guards](sundries).
  - |
    A: Welcome to Bramble Lane. Is there something we can set aside for you?
    U: [Cosmos, sweet peas and snapdragons](plant) are on my list, for a border that [bakes all day](aspect=full sun).
    A: They'll be very happy there. Whose name should go on the tray?
    U: Mine, it's [Rowan Pike](buyer), though my brother Ash might be the one who fetches it.
  - |
    U: can you hold [ten](count) [nine centimetre](pot_size=9 cm) [Rozanne](plant) geraniums for me to pick up on [sunday](collect_on)
    A: Of course, that's [ten](count) of the [Rozanne](plant) waiting for you on [sunday](collect_on).
    U: actually scrub the day, the car's in the garage and i dont know when its back {collect_on=}
  - |
    U: The [Nelly Moser](plant) clematis caught my eye, and I'd want [slate chippings](sundries) too, since [wilt](pest_problem) is what finishes them off in our garden.
---
service: keystone_software_licences
description: Buy software licences from a reseller
slots:
  product_name:
    descriptions: Program being bought; software title
    examples: AutoCAD LT; Photoshop; Sage 50; Final Cut Pro; IntelliJ IDEA; Visio and Project; Ableton Live; MATLAB
  add_ons:
    descriptions: Plug-ins or modules bought with it; optional add-ons
    examples: payroll; cloud backup; Simulink; stock photos; priority support; e-signatures and audit log; render farm; font library
  replacing:
    descriptions: Program being given up; software currently used
    examples: QuickBooks; GIMP; Lotus Notes; CorelDRAW; Eclipse; Excel; iMovie; Pro Tools
  seats:
    descriptions: Number of licences; how many users
    type: integer
    examples: 5; twenty; 140
  edition:
    descriptions: Licence tier; edition
    choices: standard; professional; enterprise
  billing:
    descriptions: Billing cycle; how often it is paid
    choices: monthly; annual
  company_name:
    descriptions: Organisation the licences are for; licensee
    kind: company
    examples: Norwood Design; Patel & Sons; Brightwater Ltd
  contact_name:
    descriptions: Person placing the order; contact
    kind: person
    examples: Lena Fischer; Omar; Kate Doyle
  key_email:
    descriptions: Address the keys are sent to; email
    kind: email
    examples: it@norwood.example; lena@example.com; office@example.org
conversations:
  - |
    U: [Fenwick Architects](company_name) needs [twelve](seats) [professional](edition) [SketchUp](product_name) licences with [V-Ray](add_ons), billed [once a year](billing=annual).
  - |
    U: [Xero](product_name) won the vote on Tuesday, so [Quicken](replacing) is finally going in the bin after 11 years.
    A: Congratulations. How many people will use it, and do you need any modules?
    U: There are nine of us but only [4](seats) do the books, and we'd want [expenses and multi-currency](add_ons).
  - |
    U: we're dropping [Figma](replacing) for [Sketch](product_name) and the keys should go to [ops@tallpine.example](key_email)
    A: So that's a move from [Sketch](replacing) over to [Figma](product_name), is that right?
    U: no you've got them backwards, [Sketch](product_name) is the one we're buying
  - |
    U: This is [Maya Houdin](contact_name), and my animators are begging for [Blender Studio, ZBrush and Substance Painter](product_name) before the March deadline.
  - |
    U: I'm after something to edit podcasts with, because [Audacity](replacing) loses my work about twice a week.
    A: We sell [Hindenburg](product_name) at £12 a month and [Descript](product_name) at £24 a month.
    U: I'll go with the cheaper, just [one](seats) seat, paying [month by month](billing=monthly). {product_name=Hindenburg}
  - |
    U: Put down [40](seats) [Notion](product_name) seats with [AI search](add_ons) for [Okoro Legal](company_name), please.
    A: Certainly. Would that be the standard, professional or enterprise tier?
    U: I'd have to ask Daniel in finance, and he's in Leeds until Monday.
    A: That's fine. Most firms of your size choose [enterprise](edition) with [annual](billing) billing.
    U: Go on then for the tier, but we pay for everything [monthly](billing). {edition=enterprise}
    A: Understood. Who should I put down as the contact for the order?
    U: That would be me, [Ruby Pascal](contact_name), at [ruby@okoro.example](key_email).
    A: Thank you, [Ruby Pascal](contact_name). Is there anything else you'd like to change?
    U: Take the add-on off for now, as the partners are nervous about it. {add_ons=}
    A: It's gone, and the rest of the order stands as it was.
    U: Remind me how many seats I said at the start? {?seats}
  - |
    U: does [scrivener](product_name) come in a [basic](edition=standard) version, thats all i need for [2](seats) laptops
  - |
    U: Our auditors use Tableau, but [Power BI](product_name) suits us better, in whichever tier you like. {edition=dontcare}
---
service: regal_picturehouse_seats
description: Buy cinema tickets
slots:
  film:
    descriptions: Title of the film; movie to see
    examples: Past Lives; Dune Part Two; Paddington in Peru; Up; The Holdovers; Anora; Back to the Future; Poor Things
  snacks:
    descriptions: Food and drink ordered with the tickets; kiosk order
    examples: nachos; salted popcorn; Maltesers and a Coke; hot dogs; Tango Ice Blast; pick and mix; choc ices; Minstrels
  tickets:
    descriptions: Number of tickets; seats wanted
    choices: 1; 2; 3; 4; 5; 6
  seat_class:
    descriptions: Kind of seat; seating
    choices: standard; recliner; sofa
  show_date:
    descriptions: Day of the screening; date
    type: date
    examples: tonight; Friday; 2 June
  show_time:
    descriptions: Start of the screening; showtime
    type: time
    examples: 8 pm; 17:45; half two
  booker:
    descriptions: Name on the booking; customer name
    kind: person
    examples: Sam Ortega; Niamh; Mrs Bell
  youngest_age:
    descriptions: Age of the youngest viewer; child's age
    kind: age
    examples: 7; twelve; 15
conversations:
  - |
    U: [Two](tickets=2) [recliner](seat_class) [Michael Clayton](film) tickets for [Thursday](show_date), please, and the name is [Carol Aird](booker).
  - |
    U: my daughter is [eight](youngest_age) and [inside out](film) is all she talks about, so [3](tickets) seats [this sunday](show_date)
    A: It's showing at [11:10](show_time) and again at [2:30](show_time) that afternoon.
    U: the later one as she swims at 10, and we'll have [sweet popcorn and two fantas](snacks) {show_time=2:30}
  - |
    U: We saw Wicked on the 3rd, so [tomorrow](show_date) it's the turn of [28 Days Later](film), at [nine fifteen](show_time).
  - |
    A: Hello and welcome to the Regal. What would you like to see?
    U: [Sausage Party](film) gets great reviews, so that, with [Revels](snacks) and a [sofa](seat_class) if there's one free.
    A: There is one left. How many of you will be coming along?
    U: There were five but Hassan has cried off, which leaves [four](tickets=4).
  - |
    U: Book me [one](tickets=1) for Barbie, sorry, I mean [Oppenheimer](film), on [the last Friday of the month](show_date), at any time at all. {show_time=dontcare}
  - |
    U: Is there anything funny on [Saturday](show_date) that a [thirteen](youngest_age) year old would be let into?
    A: You could see [Groundhog Day](film) at [4 pm](show_time) in our classics season.
    U: That's perfect, he's never seen it. Put it under [Murray Phillips](booker). {film=Groundhog Day} {show_time=4 pm}
  - |
    U: Who directed Conclave? My sister and I have had ten pounds riding on it since Christmas.
  - |
    U: id like to catch [Alien and Aliens](film) at the double bill with [loaded nachos](snacks) waiting for us
    A: That's [Alien and Aliens](film) with [loaded nachos](snacks). Which sort of seats would you like?
    U: [ordinary ones](seat_class=standard) are fine, and cancel the food because we're eating at Luigi's first {snacks=}
---
service: millbrook_garage_intake
description: Book a car in at a garage
slots:
  car_model:
    descriptions: Make and model of the car; vehicle
    examples: Ford Focus; Qashqai; Golf GTI; Honda Jazz; Model 3; Skoda Octavia; Fiat 500; Range Rover Evoque
  fault:
    descriptions: What is wrong with the car; problem reported
    examples: slipping clutch; oil leak; squealing brakes; won't start; misfire; flat battery; overheating; judder and smoke
  extra_work:
    descriptions: Routine jobs to do at the same visit; extras
    examples: MOT; oil change; valet; air con regas; wheel alignment; wipers and bulbs; tyre rotation; coolant flush
  owner_name:
    descriptions: Owner of the car; customer
    kind: person
    examples: Gail Turner; Imran; Mr Novak
  registration:
    descriptions: Number plate; registration mark
    kind: code
    examples: AB12 CDE; YK68 PLM; 7ABC123
  drop_off:
    descriptions: Day the car comes in; drop-off date
    type: date
    examples: Monday; 8 May; next Wednesday
  needed_back:
    descriptions: Day the car must be returned by; deadline
    type: date
    examples: Friday; the 20th; 11 May
  fuel:
    descriptions: What the car runs on; fuel type
    choices: petrol; diesel; hybrid; electric
  loan_car:
    descriptions: Whether a courtesy car is needed; loan vehicle
    choices: True; False
conversations:
  - |
    U: The [Clio](car_model) has developed a [rattling exhaust](fault), and it could do with a [full service](extra_work) while it's with you on [Tuesday](drop_off).
  - |
    U: [Mercedes Lopez](owner_name) speaking. My [diesel](fuel) [Vauxhall Astra](car_model) estate [keeps stalling](fault), twice on the A38 this morning.
    A: I'm sorry to hear that. When could you bring it in, and when do you need it back?
    U: I've got to have it by [the 19th](needed_back), so I'll leave it on [the 16th](drop_off) and borrow my son's Corsa. {loan_car=False}
  - |
    U: [white smoke and a burning smell](fault) from the [berlingo](car_model) again im afraid, plate is [WN17 KTO](registration)
  - |
    U: We sold the Polo in June, so it's the [Kia Niro](car_model) this time, with a [dead touchscreen](fault).
    A: We could take it on [Wednesday](drop_off) and do a [brake fluid change](extra_work) while it's here.
    U: The day works, but leave the fluid. I will need something to drive, though. {drop_off=Wednesday} {loan_car=True}
  - |
    A: Millbrook Garage, good morning. Which vehicle are you calling about?
    U: It's a little red [Aygo](car_model) hatchback, [petrol](fuel), about ninety thousand on the clock.
    A: Thank you. And what seems to be the trouble with it?
    U: There's a [knocking over bumps](fault), and you might as well do the [MOT and tracking](extra_work) too.
  - |
    U: My [Leaf](car_model) [won't charge](fault), so I'll have it towed over on [Monday](drop_off) and I want it back [Thursday](needed_back).
    A: That's in on [Monday](drop_off) and back by [Thursday](needed_back). What name is it under?
    U: [Austin Morris](owner_name), and yes, I've heard all the jokes. There's no deadline after all, so remove that. {needed_back=}
  - |
    U: Nothing's broken, but our [Volvo XC60](car_model) is due a [cambelt](extra_work) and any day suits us. {drop_off=dontcare}
  - |
    U: the reg is LD20 XRA no sorry [LD20 XRE](registration) and it's a [Prius](car_model) with a [seized caliper](fault)
---
service: ashgrove_pharmacy_refills
description: Request a repeat prescription from a pharmacy
slots:
  medicine:
    descriptions: Medicine to be refilled; drug name
    examples: metformin; Ventolin; ramipril; sertraline; Eliquis; omeprazole and naproxen; levothyroxine; folic acid
  side_effect:
    descriptions: Unwanted effect to tell the pharmacist about; problem with the medicine
    examples: dry cough; dizziness; heartburn; swollen ankles; nausea and headaches; insomnia; rash; muscle cramps
  counter_items:
    descriptions: Shop goods to add to the bag; over-the-counter extras
    list: true
    examples: plasters; Strepsils; Gaviscon; cotton wool; Calpol; vitamin D; Sudocrem; eye drops
  patient_name:
    descriptions: Who takes the medicine; patient
    kind: person
    examples: Arthur Penn; Leila; Mrs Chaudhry
  prescriber:
    descriptions: Doctor who prescribed it; GP
    kind: person
    examples: Dr Shah; Dr Emma Lowe; Nurse Adams
  packs:
    descriptions: Number of packs; how many boxes
    choices: 1; 2; 3; 4
  form:
    descriptions: Form of the medicine; how it is taken
    choices: tablets; capsules; liquid; inhaler; cream
  due_date:
    descriptions: Day it is needed; collection date
    type: date
    examples: Friday; tomorrow; 6 October
  delivery:
    descriptions: Whether to deliver to the home; home delivery
    choices: True; False
conversations:
  - |
    U: I need [two](packs=2) boxes of [amlodipine](medicine) [tablets](form) for [Walter Grieve](patient_name), who has been getting [hot flushes](side_effect) on them.
  - |
    U: [Symbicort](medicine) is nearly out and we fly to Malaga on the 22nd, so could I have it by [the 20th](due_date)?
    A: Yes, that's no trouble. Would you like anything from the shop put in with it?
    U: Some [Piriton](counter_items), [sun cream](counter_items) and [Imodium](counter_items), please.
    A: I've added all three of those to the bag for you.
    U: My husband's just found the [sun cream](-counter_items) from last year, so swap that for [insect repellent](counter_items).
  - |
    U: [dr mensah](prescriber) took me off simvastatin and put me on [atorvastatin](medicine), can you [drop it round](delivery=True), its for [allegra stone](patient_name)
  - |
    U: My mother takes [bisoprolol, warfarin and furosemide](medicine) and she's down to her last four days.
    A: We'll get those ready. Could I have her name and the prescriber's?
    U: I'm Janet, but she's [Doris Kemp](patient_name) and she's under [Dr Kowalski](prescriber).
  - |
    U: The [gabapentin](medicine) gives me [drowsiness and blurred vision](side_effect), though I still want [one](packs=1) more pack.
    A: I'll tell the pharmacist. It comes as [capsules](form) or as a [liquid](form), so which do you prefer?
    U: Either is fine by me, and I'll walk down for it [tomorrow](due_date). {form=dontcare} {delivery=False}
  - |
    U: Can you take ibuprofen on an empty stomach? A chap at bowls told me you shouldn't.
  - |
    A: Our records show [lansoprazole](medicine) from [Dr Reid](prescriber). Is that the one you need again?
    U: That's the one, but make it [three](packs=3) boxes as I'm offshore for 12 weeks. {medicine=lansoprazole} {prescriber=Dr Reid}
  - |
    U: little [Noah](patient_name) has used up his [Eumovate](medicine) [cream](form) and we'd like some [cotton gloves](counter_items) with it
---
service: copper_kettle_coffee_ahead
description: Order coffee and tea ahead
slots:
  drink_name:
    descriptions: The drink ordered; beverage
    examples: flat white; Earl Grey; caramel macchiato; cortado; London Fog; iced matcha; dirty chai; americano
  toppings:
    descriptions: Syrups and toppings added; extras in the drink
    examples: whipped cream; vanilla syrup; cinnamon; marshmallows and sprinkles; honey; cold foam; nutmeg; hazelnut
  pastry:
    descriptions: Something to eat with it; baked item
    examples: almond croissant; flapjack; pain au raisin; banana bread; cheese scone; cinnamon bun; Eccles cake; brownie
  cup_size:
    descriptions: Size of the cup; drink size
    choices: small; medium; large
  milk:
    descriptions: Kind of milk; milk choice
    choices: whole; skimmed; oat; soy; none
  cups:
    descriptions: Number of drinks; how many cups
    type: integer
    examples: 2; three; 8
  cup_name:
    descriptions: Name written on the cup; customer's first name
    kind: first_name
    examples: Jo; Mateo; Priya
  pickup:
    descriptions: Pickup time; when it should be ready
    type: time
    examples: 8:10; nine; twenty to three
conversations:
  - |
    U: [three](cups) [medium](cup_size) [pumpkin spice](drink_name) lattes with [cinnamon dust](toppings) for [Hazel](cup_name), we'll be there at [ten past 9](pickup)
  - |
    U: A [mocha](drink_name) might just get me through the 10 o'clock meeting, especially with a [cardamom bun](pastry) beside it.
    A: We can certainly help with that. Which milk and what size would you like?
    U: [Oat](milk), and the [biggest you do](cup_size=large), with [chocolate shavings and cream](toppings).
  - |
    U: Could I get [2](cups) [small](cup_size) [Lady Grey](drink_name) teas, [black](milk=none), with [lemon](toppings)? It's [Earl](cup_name).
  - |
    A: Morning! Would you like your usual [cappuccino](drink_name) with [skimmed](milk) milk?
    U: Same milk, but [rooibos](drink_name) today because the doctor has been on at me. {milk=skimmed}
    A: One [rooibos](drink_name) coming up. The [apricot danish](pastry) is just out of the oven too.
    U: Oh, you've twisted my arm, I'll have one. {pastry=apricot danish}
  - |
    U: the office wants [espresso, cold brew and a hot chocolate](drink_name) for [0845](pickup), and dave is paying for once
  - |
    U: I'd like [four](cups) [piccolos](drink_name) with [salted caramel](toppings) and a slice of [lemon drizzle](pastry).
    A: That's [four](cups) [piccolos](drink_name) and the [lemon drizzle](pastry). Will that be everything?
    U: Make it [five](cups), Anil has just walked in, and lose the cake. {pastry=}
  - |
    U: No syrup in the [long black](drink_name) this time please, and it's [Siobhan](cup_name), not Sharon like yesterday.
  - |
    U: [horchata](drink_name) sounds nice, whatever milk is open, i get off the 47 bus at [five to eight](pickup) {milk=dontcare}
---
service: second_spark_gadget_trade
description: Trade in a gadget against a refurbished one
slots:
  old_device:
    descriptions: Gadget being traded in; what the customer has now
    examples: iPhone 11; Galaxy S20; Kindle Paperwhite; PS4; Fitbit Versa; ThinkPad T480; GoPro Hero 7; Nintendo Switch
  new_device:
    descriptions: Gadget being bought; model wanted
    examples: Pixel 8; MacBook Air; Steam Deck; iPad mini; Garmin Fenix; Xbox Series X; Kobo Libra; Surface Go
  defects:
    descriptions: Damage on the traded gadget; known problems
    examples: cracked screen; weak battery; stick drift; dead pixels; dents and scratches; loose port; water damage; sticky keys
  accessories:
    descriptions: Accessories to buy with the new gadget; extras
    examples: screen protector; charger; leather case; stylus and keyboard; memory card; dock; spare strap; car mount
  storage:
    descriptions: Storage on the new gadget; capacity
    choices: 64 GB; 128 GB; 256 GB; 512 GB
  budget:
    descriptions: Most the customer will pay on top; spending limit
    type: amount
    examples: £200; 350 dollars; ninety quid
  customer_name:
    descriptions: Customer's name; seller
    kind: person
    examples: Kofi Asante; Beth; Liam Ward
  phone:
    descriptions: Contact number; customer's phone
    kind: phone
    examples: 07700 900312; 555-0142; 020 7946 0011
  boxed:
    descriptions: Whether the old gadget has its box; original packaging
    choices: True; False
conversations:
  - |
    U: I'd like a [256 gig](storage=256 GB) [Galaxy Z Flip](new_device) handset with a [wireless charger](accessories) in exchange for my [OnePlus Nord](old_device), which has a [crackly speaker](defects).
  - |
    U: my [Wii U](old_device) has been in the loft since 2018 and a [Switch OLED](new_device) would get far more use
    A: We'd be glad to take it. Is there any damage, and do you have the box?
    U: [scuffed corners and a missing battery cover](defects), and the box went in the recycling years ago {boxed=False}
  - |
    U: What laptop could I get for my [Chromebook Spin](old_device) and no more than [£300](budget)?
    A: We have a [Dell Latitude](new_device), a [ZenBook 14](new_device) and an [HP Envy](new_device) in that range.
    U: The middle one, with a [sleeve](accessories). Ring me on [07700 900481](phone) when it's in. {new_device=ZenBook 14}
  - |
    U: [Siri Nilsen](customer_name) here. The [Apple Watch SE](old_device) is [still in its packaging](boxed=True), since I always wanted a [Forerunner 265](new_device).
  - |
    U: [iPad Pro](new_device) please, with [a pencil, folio and hub](accessories), and storage doesn't matter as it all lives in the cloud. {storage=dontcare}
    A: That would come to £640 before any trade-in. Does that work for you?
    U: Ouch, no. Drop the accessories and keep it under [five hundred pounds](budget). {accessories=}
  - |
    U: My brother got 90 quid for his Xperia from you. I've a [Moto G8](old_device) with [screen burn](defects).
  - |
    A: I have you trading a [Pixel 6](old_device) for a [Pixel 7a](new_device), is that correct?
    U: The old one's right, but I've set my heart on the [Fairphone 5](new_device) now, in [128](storage=128 GB). {old_device=Pixel 6}
---
services: regal_picturehouse_seats; lantern_wok_takeaway
conversations:
  - |
    U: I'm [Nadia Karim](regal_picturehouse_seats.booker) and I'd like [two](regal_picturehouse_seats.tickets=2) for [Chicken Run](regal_picturehouse_seats.film) at [5:20](regal_picturehouse_seats.show_time).
    A: Those are booked, and the film finishes at about seven o'clock.
    U: Then we'll collect a [large](lantern_wok_takeaway.size) [crispy chilli beef](lantern_wok_takeaway.dish_name) at [7:20](lantern_wok_takeaway.ready_time) on the way home. {lantern_wok_takeaway.customer_name=Nadia Karim}
  - |
    U: [three](lantern_wok_takeaway.quantity=3) [yeung chow](lantern_wok_takeaway.dish_name) fried rice with [curry sauce](lantern_wok_takeaway.extras) please, one for each of us
    A: That's gone through to the kitchen. Can I help with anything else?
    U: yes the same number of seats for [Heat](regal_picturehouse_seats.film) [tonight](regal_picturehouse_seats.show_date) {regal_picturehouse_seats.tickets=3}
---
services: millbrook_garage_intake; ashgrove_pharmacy_refills
conversations:
  - |
    U: This is [Peter Yaris](millbrook_garage_intake.owner_name), and the [Mondeo](millbrook_garage_intake.car_model) is coming in on [Friday](millbrook_garage_intake.drop_off) with a [coolant leak](millbrook_garage_intake.fault).
    A: We've got that in the diary for [Friday](millbrook_garage_intake.drop_off). Is there anything else?
    U: I'll pick up my [allopurinol](ashgrove_pharmacy_refills.medicine) the same day, seeing as I'm in town. {ashgrove_pharmacy_refills.due_date=Friday} {ashgrove_pharmacy_refills.patient_name=Peter Yaris} {ashgrove_pharmacy_refills.delivery=False}
  - |
    U: My father [Ivor Rees](ashgrove_pharmacy_refills.patient_name) needs his [tamsulosin](ashgrove_pharmacy_refills.medicine) [brought to the house](ashgrove_pharmacy_refills.delivery=True) this month.
    A: We'll arrange that for him. Is there a reason you can't collect as usual?
    U: My [Duster](millbrook_garage_intake.car_model) has a [snapped spring](millbrook_garage_intake.fault), so book that in too, would you?
