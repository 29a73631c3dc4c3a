service: kerb_skip_drop
description: Hire a rubbish skip
slots:
  hirer: {descriptions: Name of the customer hiring the skip; account name, kind: person, examples: Dale Finch; Noor; Mrs Abbott}
  site_contact: {descriptions: Who meets the lorry on site; site contact, kind: person, examples: Baz; Ewa Nowak; Mr Singh}
  site_address: {descriptions: Where the skip is placed; site, kind: address, examples: 18 Quarry Road; 5 Nelson Place; 230 Bath Road}
  bill_to: {descriptions: Address for the invoice; billing address, kind: address, examples: 9 Market Row; Unit 4 Mill Yard; 66 Oak Lane}
  drop_day: {descriptions: Day the empty skip is delivered; delivery date, type: date, examples: Monday; 7 March; the 22nd}
  removal_day: {descriptions: Day the full skip is taken away; removal date, type: date, examples: Friday; 15 March; the 30th}
  yards: {descriptions: Skip size in cubic yards; size, choices: 2; 4; 6; 8; 12}
  waste: {descriptions: What is going in the skip; type of waste, examples: "rubble; soil and turf; old kitchen units; plasterboard; carpets; hedge cuttings; tiles, bricks and timber; broken furniture"}
  permit: {descriptions: Whether a road permit is needed; council permit, choices: True; False}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900401; 555-0121; 01632 960909}
conversations:
  - |
    U: I need a [six](yards=6) yard skip for [bathroom tiles and an old bath](waste), dropped on [Tuesday](drop_day) and gone by [Saturday](removal_day), because we've guests on Sunday.
  - |
    U: skip for [44 Cromwell Road](site_address) please, my foreman [Lenny](site_contact) will be there as im on another job in Slough
    A: No problem. Will it stand on the road or on private land?
    U: it fits on the drive so [no permit](permit=False), and invoice the office at [3 Corn Exchange](bill_to)
  - |
    U: We're digging out a pond, so it's mostly [clay](waste), and I've no idea what size to ask for.
    A: Most people take the [4](yards) yard at £160 or the [8](yards) yard at £250.
    U: Let's risk the cheaper one, and have it here on [the 14th](drop_day). {yards=4}
    A: That's a [4](yards) yard skip on [the 14th](drop_day). When shall we take it away?
    U: Whenever your lorry is passing, it's in nobody's way. {removal_day=dontcare}
  - |
    U: This is [Greta Holm](hirer) on [07700 900572](phone), and I'd like the skip taken away on [4 June](removal_day).
    A: I have the removal down for [4 June](removal_day). Is that definite?
    U: Hmm, no, rub that date out until the roofer gives me an answer. {removal_day=}
  - |
    U: My neighbour at 19 Alma Street had one of yours in April, and I wondered whether mattresses are allowed in them.
---
service: tiered_cake_studio
description: Order a celebration cake
slots:
  orderedBy: {descriptions: Name of the customer placing the order; who is ordering, kind: person, examples: Lucy Tran; Omar; Mrs Baird}
  nameOnCake: {descriptions: Name piped on the cake; who the cake is for, kind: first_name, examples: Alfie; Zara; Winnie}
  ageOnCake: {descriptions: Age being celebrated; number on the topper, kind: age, examples: 5; forty; 90}
  servings: {descriptions: How many people it should feed; portions, type: integer, examples: 12; thirty; 50}
  flavour: {descriptions: Flavour of the sponge; cake flavour, examples: lemon drizzle; red velvet; chocolate; coffee and walnut; vanilla; carrot; salted caramel; coconut and lime}
  tiers: {descriptions: Number of tiers; how many levels, choices: 1; 2; 3}
  deliverOn: {descriptions: Day the cake is delivered; delivery date, type: date, examples: Saturday; 3 May; the 17th}
  deliverAt: {descriptions: Time the cake is delivered; delivery time, type: time, examples: "10am; 2:30; half nine"}
  deliverTo: {descriptions: Address the cake goes to; delivery address, kind: address, examples: 7 Willow Bank; 102 Hope Street; 35 Chapel Lane}
  glutenFree: {descriptions: Whether it must be gluten free; no gluten, choices: True; False}
conversations:
  - |
    U: My grandson [Idris](nameOnCake) will be [seven](ageOnCake), and I'd like a [chocolate fudge](flavour) cake for [twenty](servings), though his brother is only 3 and won't eat much.
  - |
    U: could you do [two](tiers=2) tiers in [raspberry and almond](flavour) for [the second saturday in june](deliverOn)
    A: We certainly could. Whose name should we pipe on the top?
    U: put [Maeve](nameOnCake) on it, im [Conor Daly](orderedBy), and shes [coeliac](glutenFree=True) by the way
  - |
    U: The party starts at 4, so the cake should get to [58 Harbour Street](deliverTo) by [half past two](deliverAt).
    A: That's fine. How many people does it need to feed?
    U: Well he's turning [sixty](ageOnCake) and we've had [45](servings) say yes so far.
  - |
    U: I want something for [Hattie](nameOnCake), but not lemon again as we had that last year.
    A: How about our [sticky ginger](flavour) as a [single](tiers=1) tier? It's very popular in winter.
    U: She'd love that flavour, but go for [three](tiers=3) tiers, we want to show off. {flavour=sticky ginger}
  - |
    U: Hi, [Mr Adeleke](orderedBy) speaking, I need a cake on [Friday](deliverOn) with [Tayo](nameOnCake) on it, and [ordinary flour is fine](glutenFree=False).
---
service: learner_driver_hours
description: Book a driving lesson
slots:
  payer: {descriptions: Name of the customer who books and pays; account holder, kind: person, examples: Helen Dyce; Raf; Mr Mensah}
  learner: {descriptions: Who is taking the lesson; pupil, kind: person, examples: Josh; Amara Eze; Tilly}
  instructor: {descriptions: Instructor wanted; teacher, kind: person, examples: Clive; Nasreen; Mr Potts}
  start_point: {descriptions: Address where the lesson begins; pickup point, kind: address, examples: 20 Birch Avenue; 1 School Lane; 73 West Way}
  end_point: {descriptions: Address where the lesson ends; drop-off point, kind: address, examples: 8 Mill Court; 49 Queens Road; 15 The Parade}
  lesson_day: {descriptions: Day of the lesson; lesson date, type: date, examples: Thursday; 10 April; tomorrow}
  lesson_time: {descriptions: Time the lesson starts; start time, type: time, examples: "4pm; 9:15; half three"}
  hours: {descriptions: Length of the lesson in hours; hours booked, choices: 1; 2; 3}
  gearbox: {descriptions: Type of car; transmission, choices: manual; automatic}
  mobile: {descriptions: Customer's mobile number; contact phone, kind: phone, examples: 07700 900630; 555-0155; 07700 900087}
conversations:
  - |
    U: I'm [Paula Grieve](payer) and I'd like my son [Euan](learner) to have [two](hours=2) hours with [Malcolm](instructor) before his test on the 27th.
  - |
    U: can the lesson start from college at [90 Tower Road](start_point) and finish at my work, thats [6 Retail Park Way](end_point)
    A: Yes, that's quite usual. Which day and time were you thinking of?
    U: [weds](lesson_day) at [3.10](lesson_time), my shift starts at 5
  - |
    U: My daughter [Suki](learner) gave up on gears, so she'll need an [automatic](gearbox) this time round.
    A: [Brenda](instructor) teaches on [Monday](lesson_day) and [Tariq](instructor) on [Saturday](lesson_day). Which is better for her?
    U: It has to be the weekend one, she's at school otherwise. {instructor=Tariq} {lesson_day=Saturday}
  - |
    U: Put [Lewis](learner) down with [Dawn](instructor) for [an hour](hours=1) in a [stick shift](gearbox=manual) please.
    A: That's [Lewis](learner) with [Dawn](instructor), for [one](hours=1) hour in a [manual](gearbox) car.
    U: Sorry, wrong twin, it's [Aaron](learner) who needs it, and you can text me on [07700 900815](mobile).
  - |
    U: any instructor will do as long as it's [tomorrow](lesson_day) at [eight in the morning](lesson_time), I'm getting really nervous {instructor=dontcare}
---
service: flue_and_soot_sweep
description: Book a chimney sweep
slots:
  customer: {descriptions: Name of the person booking; customer name, kind: person, examples: Alan Birtles; Simone; Mrs Kaya}
  tenant: {descriptions: Tenant who will answer the door; occupier, kind: person, examples: Jess; Piotr Lis; Ms Young}
  sweep: {descriptions: Which sweep should come; preferred tradesperson, kind: person, examples: Bert; Nina Cross; Old Jim}
  address: {descriptions: Address of the house with the chimney; job address, kind: address, examples: 2 Forge Lane; 37 Victoria Terrace; Yew Tree Farm}
  day: {descriptions: Day of the visit; appointment date, type: date, examples: Friday; 2 October; the 6th}
  time: {descriptions: Time of the visit; arrival time, type: time, examples: "9:30; noon; 3pm"}
  flues: {descriptions: How many chimneys need sweeping; number of flues, choices: 1; 2; 3; 4}
  appliance: {descriptions: What is at the bottom of the chimney; fire type, choices: open fire; wood stove; range cooker}
  certificate: {descriptions: Whether a certificate is wanted; paperwork for insurers, choices: True; False}
  telephone: {descriptions: Customer's telephone number; callback number, kind: phone, examples: 01632 960203; 555-0190; 07700 900346}
conversations:
  - |
    U: We've a [log burner](appliance=wood stove) at [11 Pound Lane](address) that hasn't been swept since 2021, and the insurers [want a certificate](certificate=True) by the 30th.
  - |
    U: I'm the landlord, [Victor Amis](customer), but it's [Chloe](tenant) who'll let you in on [Thursday](day).
    A: Thank you. How many chimneys are there to be swept?
    U: There are four pots on the roof but only [two](flues=2) are in use.
  - |
    U: could [Reg](sweep) come and do the [aga](appliance=range cooker), he knows where everything is
    A: [Reg](sweep) could be with you at [7:30](time) on [the 9th](day). Is that too early?
    U: no thats grand, we're up at five for the cows anyway {time=7:30} {day=the 9th}
  - |
    U: There's a jackdaw nest above our [open fire](appliance), so could someone come at [ten to twelve](time) [today](day)?
    A: I'll try my best. What number can the sweep reach you on?
    U: Use [01632 960614](telephone), not the mobile, as there's no signal down here.
  - |
    U: It's [Mrs Garrity](customer), just the [one](flues=1) chimney on Monday, sorry, [Tuesday](day), Monday's the bank holiday.
---
service: family_portrait_sitting
description: Book a photographer for a portrait at home
slots:
  client: {descriptions: Name of the customer booking the shoot; client, kind: person, examples: Bea Lomax; Anil; Dr Fraser}
  subject: {descriptions: Main person being photographed; sitter, kind: person, examples: Poppy; Walter Finn; Jun}
  photographer: {descriptions: Photographer requested; who takes the pictures, kind: person, examples: Elke; Sam Dorsey; Rui}
  shoot_address: {descriptions: Where the pictures are taken; shoot location, kind: address, examples: 4 Meadow View; 88 Grange Road; Ivy Lodge}
  prints_address: {descriptions: Where the finished prints are posted; postal address, kind: address, examples: 12 Duke Street; 301 Kings Road; 6 Fir Close}
  shoot_date: {descriptions: Day of the shoot; session date, type: date, examples: Sunday; 21 April; the 5th}
  shoot_time: {descriptions: Time the shoot starts; session time, type: time, examples: "11:00; 4pm; half one"}
  people: {descriptions: How many people are in the pictures; group size, type: integer, examples: 3; nine; 15}
  prints: {descriptions: How many prints are ordered; number of copies, type: integer, examples: 5; ten; 24}
  finish: {descriptions: Look of the pictures; colour treatment, choices: colour; black and white; sepia}
conversations:
  - |
    U: There'll be [eleven](people) of us at [29 Cedar Road](shoot_address) on [Boxing Day](shoot_date), and we'd like [six](prints) prints so each household gets one.
  - |
    U: i'd like some [monochrome](finish=black and white) pictures of my father [Ibrahim](subject) while he's over from Cairo
    A: That would be a pleasure. Where should we post the prints afterwards?
    U: to me, [Salma Nour](client), at [14 Wharf Road](prints_address)
  - |
    U: Is [Astrid](photographer) free on [the 23rd](shoot_date)? She did our wedding back in 2016.
    A: She's away then, but [Kwame](photographer) could come at [10:30](shoot_time) on that date.
    U: Then we'll go with him, only make it [three](shoot_time), after the baby's nap. {photographer=Kwame}
  - |
    U: We want [four](prints) prints of the [eight](people) of us, in [sepia](finish) to match the old ones on the stairs.
    A: That's [four](prints) prints in [sepia](finish), with [eight](people) people in the group.
    U: Leave the number of prints undecided, we'll see how they come out first. {prints=}
  - |
    U: How long do prints usually take? My friend Carla waited 3 weeks for hers from a place in Derby.
---
service: home_physio_call
description: Arrange a physiotherapist's home visit
slots:
  caller_name: {descriptions: Name of the person making the booking; caller, kind: person, examples: Judith Amos; Ken; Ms Baptiste}
  patient_name: {descriptions: Who is being treated; patient, kind: person, examples: Harold Amos; Lina; Mr Wu}
  therapist: {descriptions: Physiotherapist requested; clinician, kind: person, examples: Gemma; Arjun Nair; Ms Roth}
  patient_age: {descriptions: Age of the patient; how old the patient is, kind: age, examples: 82; fifteen; 47}
  complaint: {descriptions: What needs treating; the problem, examples: frozen shoulder; sciatica; stiff neck; sprained ankle; tennis elbow; hip pain; bad back; sore knee and calf}
  visit_address: {descriptions: Where the therapist should come; patient's address, kind: address, examples: 3 Almshouse Row; 56 Green Lane; 21 Hill Crest}
  first_visit: {descriptions: Day of the first visit; start date, type: date, examples: Monday; 16 January; the 8th}
  visit_time: {descriptions: Time of the visit; appointment time, type: time, examples: "10:15; 2pm; quarter to five"}
  sessions: {descriptions: Number of sessions booked; course length, choices: 1; 2; 3; 4; 5; 6}
  funding: {descriptions: Who pays for treatment; funding, choices: self; insurer; employer}
  caller_phone: {descriptions: Caller's phone number; contact number, kind: phone, examples: 07700 900778; 555-0114; 0117 496 0330}
conversations:
  - |
    U: I'm [Rosa Klein](caller_name), ringing about my father [Emil](patient_name), who's [88](patient_age) and has had a [swollen knee](complaint) since he fell on the 2nd.
  - |
    U: my wife needs [four](sessions=4) sessions for [whiplash](complaint) and [the insurance is paying](funding=insurer)
    A: I'm sorry to hear that. Could I take her name and the address?
    U: shes [Tanya Brook](patient_name) and we're staying at [70 Elder Street](visit_address) for now
  - |
    U: Dr Malik said to ask for [Fiona](therapist), and to start on [the Monday after next](first_visit) if we could.
    A: [Fiona](therapist) has [9:00](visit_time), [12:30](visit_time) or [16:00](visit_time) free on that day.
    U: We'll take the middle one, as the carer is here until noon. {visit_time=12:30}
  - |
    U: It's for my lad [Corey](patient_name), he's [sixteen](patient_age) and has a [pulled hamstring](complaint) from football.
    A: Would you like to book a block of [six](sessions=6) sessions for him?
    U: Not that many when [I'm paying for it myself](funding=self), let's try [two](sessions=2) and see.
  - |
    U: yes hello please send whoever is free to [9 Lock Cottages](visit_address) on [Friday](first_visit) and phone me first on [07700 900359](caller_phone) {therapist=dontcare}
---
service: shirt_press_rounds
description: Have laundry collected, pressed and returned
slots:
  name: {descriptions: Name of the customer; whose order it is, kind: person, examples: Miles Okoro; Tara; Mr Benn}
  fetch_from: {descriptions: Where the laundry is collected; collection address, kind: address, examples: 25 Union Street; 7 Crane Wharf; 110 North Road}
  bring_to: {descriptions: Where the clean laundry is returned; return address, kind: address, examples: 1 Bank Square; 42 Vine Street; 19 Rowan Way}
  fetch_day: {descriptions: Day the laundry is collected; collection day, type: date, examples: tomorrow; Tuesday; 5 May}
  back_day: {descriptions: Day the laundry comes back; return day, type: date, examples: Friday; the 12th; 9 May}
  bags: {descriptions: Number of bags; bag count, choices: 1; 2; 3; 4; 5}
  garments: {descriptions: Items needing special care; special items, list: true, examples: silk blouse; dinner jacket; duvet; linen suit; curtains; wool coat; kilt; tablecloth}
  starch: {descriptions: Whether shirts are starched; use starch, choices: True; False}
  number: {descriptions: Customer's phone number; contact phone, kind: phone, examples: 07700 900932; 555-0183; 020 7946 0112}
conversations:
  - |
    U: Please take [three](bags=3) bags from [16 Albert Mews](fetch_from) on [Monday](fetch_day) and bring them to my office at [200 Fleet Road](bring_to) on [Wednesday](back_day).
  - |
    U: theres a [cashmere jumper](garments) and a [velvet dress](garments) in with it so please go gently
    A: We'll treat the [cashmere jumper](garments) and the [velvet dress](garments) separately. Anything else?
    U: take the [dress](-garments=velvet dress) off, im wearing it friday, and add my [trench coat](garments)
  - |
    U: It's [Gordon Pike](name), just [the one](bags=1) bag this week, and [no starch](starch=False) because my collars were like cardboard.
    A: I do apologise. Shall we bring it back on [Thursday](back_day) as usual?
    U: I'm in Glasgow until the 18th, so [the 19th](back_day) would be better.
  - |
    A: Good morning, which day would you like us to collect your laundry?
    U: Come [the day after tomorrow](fetch_day), and ring [07700 900127](number) as the buzzer for flat 4 is broken.
---
service: party_bounce_castle
description: Hire a bouncy castle for a party
slots:
  parent: {descriptions: Name of the adult hiring the castle; customer, kind: person, examples: Kerry Dunn; Vikram; Mrs Lowe}
  birthday_child: {descriptions: Child whose party it is; birthday child, kind: first_name, examples: Ollie; Mia; Zayn}
  supervisor: {descriptions: Adult who will watch the children; responsible adult, kind: person, examples: Dave; Lorraine Fox; Nico}
  venue: {descriptions: Address where it is set up; party address, kind: address, examples: 10 Daisy Close; 63 Common Road; 2 Hall Lane}
  party_date: {descriptions: Day of the party; hire date, type: date, examples: Saturday; 28 July; the 13th}
  setup_time: {descriptions: Time it is put up; set-up time, type: time, examples: "10am; 11:30; half twelve"}
  takedown_time: {descriptions: Time it is taken down; finish time, type: time, examples: "5pm; 18:30; six"}
  children: {descriptions: How many children are coming; number of kids, type: integer, examples: 10; eighteen; 25}
  theme: {descriptions: Design of the castle; theme, choices: pirate; princess; jungle; space}
  generator: {descriptions: Whether a generator is needed; bring power, choices: True; False}
conversations:
  - |
    U: [Freya](birthday_child) is turning 6 and wants the [rocket one](theme=space), up at [eleven](setup_time) and down at [four](takedown_time), for about [fifteen](children) children.
  - |
    U: we're in the field behind [5 Tithe Barn Lane](venue) on [sunday](party_date) and [theres no socket anywhere near](generator=True)
    A: We'll bring a generator. Which adult will be supervising the children?
    U: my brother in law [Stu](supervisor) will, but the booking's mine, [Nadia Kerr](parent)
  - |
    U: Have you anything left for [30 August](party_date)? It's for [Theo](birthday_child), and I've left it terribly late.
    A: We still have the [jungle](theme) and the [princess](theme) castles on that date.
    U: The first one then, and [we've an outdoor plug](generator=False) so that's no bother. {theme=jungle}
  - |
    U: Set it up at [1pm](setup_time) for [twelve](children) kids please, and any design is fine as they're only three. {theme=dontcare}
    A: That's [twelve](children) children, with the castle going up at [1pm](setup_time).
    U: Better make that [12.30](setup_time), somebody always turns up early.
---
services: tiered_cake_studio; flue_and_soot_sweep
conversations:
  - |
    U: I'm [Wendy Achterberg](tiered_cake_studio.orderedBy), and I'd like a cake with [Piet](tiered_cake_studio.nameOnCake) on it brought to [8 Millrace Lane](tiered_cake_studio.deliverTo) on [12 November](tiered_cake_studio.deliverOn).
    A: That's down for [12 November](tiered_cake_studio.deliverOn). Can I help with anything else?
    U: We'll want the fire lit, so have the chimney at that address swept on [the 10th](flue_and_soot_sweep.day). {flue_and_soot_sweep.address=8 Millrace Lane} {flue_and_soot_sweep.customer=Wendy Achterberg}
    A: Certainly. What time would you like the sweep to call?
    U: [Nine thirty](flue_and_soot_sweep.time) would suit me.
    A: Thank you. And what time should the cake arrive on the day?
    U: Around [three](tiered_cake_studio.deliverAt), while he's out at golf.
  - |
    U: need [2](flue_and_soot_sweep.flues) chimneys done at [31 Bower Street](flue_and_soot_sweep.address) on [friday](flue_and_soot_sweep.day), my tenant [Marisol](flue_and_soot_sweep.tenant) will be home
    A: The sweep will call on [friday](flue_and_soot_sweep.day) and ask for [Marisol](flue_and_soot_sweep.tenant).
    U: its her birthday that day as it happens so send a [banana](tiered_cake_studio.flavour) cake there with her name on {tiered_cake_studio.deliverOn=friday} {tiered_cake_studio.deliverTo=31 Bower Street} {tiered_cake_studio.nameOnCake=Marisol}
    A: What a nice idea. How many tiers would you like?
    U: oh just [one](tiered_cake_studio.tiers=1), im not made of money
  - |
    U: Could I order a cake for [30](tiered_cake_studio.servings) on [Saturday](tiered_cake_studio.deliverOn) at [noon](tiered_cake_studio.deliverAt), and get [Arthur](flue_and_soot_sweep.sweep) round to sweep the [stove](flue_and_soot_sweep.appliance=wood stove) some time?
    A: The cake is booked. [Arthur](flue_and_soot_sweep.sweep) could come on [Wednesday](flue_and_soot_sweep.day) at [8am](flue_and_soot_sweep.time).
    U: That day works, but could he leave it until [ten](flue_and_soot_sweep.time)? {flue_and_soot_sweep.day=Wednesday}
    A: He can. Is there anything else you'd like to change?
    U: Yes, the cake had better come on [Friday](tiered_cake_studio.deliverOn), at the time I said before.
---
services: kerb_skip_drop; learner_driver_hours
conversations:
  - |
    U: It's [Darren Oakes](kerb_skip_drop.hirer), [07700 900688](kerb_skip_drop.phone), and I want an [eight](kerb_skip_drop.yards=8) yarder at [52 Brickfield Road](kerb_skip_drop.site_address) on [Monday](kerb_skip_drop.drop_day).
    A: That will be with you on [Monday](kerb_skip_drop.drop_day). Is there anything else?
    U: Yeah, a driving lesson for my girl [Shannon](learner_driver_hours.learner) on [Thursday](learner_driver_hours.lesson_day), starting from where the skip's going, and use the number I gave you. {learner_driver_hours.start_point=52 Brickfield Road} {learner_driver_hours.mobile=07700 900688} {learner_driver_hours.payer=Darren Oakes}
    A: Of course. How many hours would she like to book?
    U: [Two](learner_driver_hours.hours=2) should be plenty.
  - |
    U: My nephew [Kai](learner_driver_hours.learner) needs a lesson on [the 15th](learner_driver_hours.lesson_day), from [3 Sandpit Lane](learner_driver_hours.start_point) and ending at my house, [27 Coronation Avenue](learner_driver_hours.end_point).
    A: That's arranged for [the 15th](learner_driver_hours.lesson_day). What else can I do for you?
    U: He's paying me back by clearing the garage, so put a skip where the lesson finishes, on that same date. {kerb_skip_drop.site_address=27 Coronation Avenue} {kerb_skip_drop.drop_day=the 15th}
    A: Very good. When should we take it away, and who will meet the lorry?
    U: Take it on [the 18th](kerb_skip_drop.removal_day), and the lad himself will be there to meet it. {kerb_skip_drop.site_contact=Kai}
  - |
    U: skip full of [fence panels](kerb_skip_drop.waste), bring it [2 may](kerb_skip_drop.drop_day) and fetch it [6 may](kerb_skip_drop.removal_day) please
    A: I have delivery on [2 may](kerb_skip_drop.drop_day) and removal on [6 may](kerb_skip_drop.removal_day).
    U: and a [manual](learner_driver_hours.gearbox) lesson with [Yvonne](learner_driver_hours.instructor) the day it gets taken away, since the drive will be clear then {learner_driver_hours.lesson_day=6 may}
    A: She's free that day. And which size of skip did you want?
    U: the [4](kerb_skip_drop.yards) i think
---
services: home_physio_call; shirt_press_rounds
conversations:
  - |
    U: My name is [Anneke Smit](home_physio_call.caller_name), and my mother [Truus](home_physio_call.patient_name) needs a physio at [6 Convent Close](home_physio_call.visit_address) on [Tuesday](home_physio_call.first_visit).
    A: We'll visit [Truus](home_physio_call.patient_name) on [Tuesday](home_physio_call.first_visit). How many sessions would you like?
    U: [Five](home_physio_call.sessions=5), to begin with.
    A: That's [five](home_physio_call.sessions=5) sessions booked. Is there anything else that would help?
    U: Could you collect [two](shirt_press_rounds.bags=2) bags of washing from her place on [Wednesday](shirt_press_rounds.fetch_day) and bring them to mine at [48 Tulip Street](shirt_press_rounds.bring_to)? It's my order. {shirt_press_rounds.fetch_from=6 Convent Close} {shirt_press_rounds.name=Anneke Smit}
  - |
    U: hi its [Joel Marks](shirt_press_rounds.name), laundry from [12 Foxglove Road](shirt_press_rounds.fetch_from) on [the 3rd](shirt_press_rounds.fetch_day), back on [the 6th](shirt_press_rounds.back_day)
    A: That's all booked, Joel. Do you need anything else today?
    U: physio for my partner [Andre](home_physio_call.patient_name) and his [slipped disc](home_physio_call.complaint), at the address youre collecting from {home_physio_call.visit_address=12 Foxglove Road} {home_physio_call.caller_name=Joel Marks}
    A: Certainly. Which day would be best for the first visit?
    U: whichever day i said the washing comes back, we'll be in for that anyway {home_physio_call.first_visit=the 6th}
  - |
    U: I'd like [Hamish](home_physio_call.therapist) at [quarter past ten](home_physio_call.visit_time) on [Friday](home_physio_call.first_visit), and you can reach me on [01632 960482](home_physio_call.caller_phone).
    A: [Hamish](home_physio_call.therapist) is booked for [Friday](home_physio_call.first_visit). Is that everything for today?
    U: I also have an [eiderdown](shirt_press_rounds.garments) to be fetched on [Monday](shirt_press_rounds.fetch_day), but for that ring my mobile, [07700 900741](shirt_press_rounds.number).
    A: We'll collect the [eiderdown](shirt_press_rounds.garments) on [Monday](shirt_press_rounds.fetch_day) and ring your mobile first.
    U: Thank you. Just remind me which day the physio is coming? {?home_physio_call.first_visit}
---
services: party_bounce_castle; family_portrait_sitting
conversations:
  - |
    U: I'm [Simone Achille](party_bounce_castle.parent), and I'd like the [pirate](party_bounce_castle.theme) castle for [Remy](party_bounce_castle.birthday_child) on [18 May](party_bounce_castle.party_date), with [twenty](party_bounce_castle.children) children coming.
    A: The [pirate](party_bounce_castle.theme) castle is yours on [18 May](party_bounce_castle.party_date). Anything else for the day?
    U: A photographer to do a portrait of the birthday boy, on the day of the party at [ten](family_portrait_sitting.shoot_time), before he gets filthy. {family_portrait_sitting.subject=Remy} {family_portrait_sitting.shoot_date=18 May} {family_portrait_sitting.client=Simone Achille}
    A: Very wise. How many people will be in the pictures altogether?
    U: Just [four](family_portrait_sitting.people), him and us and his sister.
  - |
    U: we want pictures taken at [33 Larkspur Drive](family_portrait_sitting.shoot_address) on [sunday](family_portrait_sitting.shoot_date) at [2](family_portrait_sitting.shoot_time) with the prints going to nan at [7 Priors Court](family_portrait_sitting.prints_address)
    A: That's booked for [sunday](family_portrait_sitting.shoot_date) at [2](family_portrait_sitting.shoot_time). Can I add anything else?
    U: a bouncy castle the same day to bribe the kids, at the place the photos are being done obviously, not nans {party_bounce_castle.party_date=sunday} {party_bounce_castle.venue=33 Larkspur Drive}
    A: Of course. When should we put it up and take it down?
    U: up at [3](party_bounce_castle.setup_time) and down at [half 6](party_bounce_castle.takedown_time)
  - |
    U: The castle should go up at [9:30](party_bounce_castle.setup_time) and come down at [3:45](party_bounce_castle.takedown_time), and my sister [Bernie](party_bounce_castle.supervisor) will keep an eye on things.
    A: That's noted, with [Bernie](party_bounce_castle.supervisor) supervising. Would you like photographs as well?
    U: Yes, but start them at the time it comes down so it isn't in the background, and ask for [Leon](family_portrait_sitting.photographer). {family_portrait_sitting.shoot_time=3:45}
    A: I'll ask [Leon](family_portrait_sitting.photographer) to start at [3:45](family_portrait_sitting.shoot_time). How many prints would you like?
    U: Let's have [eight](family_portrait_sitting.prints), please.
---
services: learner_driver_hours; tiered_cake_studio
conversations:
  - |
    U: This is [Marcus Bell](learner_driver_hours.payer), booking a first lesson for [Imogen](learner_driver_hours.learner) with [Rashid](learner_driver_hours.instructor) on [9 March](learner_driver_hours.lesson_day) at [11am](learner_driver_hours.lesson_time).
    A: [Imogen](learner_driver_hours.learner) is booked with [Rashid](learner_driver_hours.instructor). Is it a special occasion?
    U: She's [seventeen](tiered_cake_studio.ageOnCake) that very day, so I'd like a cake with her name on delivered then, at [half past twelve](tiered_cake_studio.deliverAt). {tiered_cake_studio.nameOnCake=Imogen} {tiered_cake_studio.deliverOn=9 March} {tiered_cake_studio.orderedBy=Marcus Bell}
    A: Lovely. How many people should the cake feed?
    U: [Fourteen](tiered_cake_studio.servings) or so.
  - |
    U: a [three](tiered_cake_studio.tiers=3) tier [pistachio](tiered_cake_studio.flavour) cake to [60 Navigation Street](tiered_cake_studio.deliverTo) on [the 21st](tiered_cake_studio.deliverOn) please, it's for the office
    A: That will be delivered on [the 21st](tiered_cake_studio.deliverOn). Was there anything else?
    U: yes [one](learner_driver_hours.hours=1) hour's driving lesson on [the 24th](learner_driver_hours.lesson_day), from home at [2 Tansy Walk](learner_driver_hours.start_point) and finishing where the cake's going {learner_driver_hours.end_point=60 Navigation Street}
    A: I have a lesson on [the 24th](learner_driver_hours.lesson_day), starting from [2 Tansy Walk](learner_driver_hours.start_point).
    U: oh wait that's my shift, can you move it to [the 25th](learner_driver_hours.lesson_day)
  - |
    U: I need a cake on [Thursday](tiered_cake_studio.deliverOn) saying well done [Priya](tiered_cake_studio.nameOnCake), and a driving lesson for her brother [Nikhil](learner_driver_hours.learner), who's jealous.
    A: Happy to arrange both. Which day would he like his lesson?
    U: [Saturday](learner_driver_hours.lesson_day), and he isn't fussy about manual or automatic. {learner_driver_hours.gearbox=dontcare}
---
services: shirt_press_rounds; kerb_skip_drop
conversations:
  - |
    U: We've had a flood, so please take [five](shirt_press_rounds.bags=5) bags from [4 Riverside](shirt_press_rounds.fetch_from) [tomorrow](shirt_press_rounds.fetch_day) and return them to my sister's at [81 Upland Road](shirt_press_rounds.bring_to).
    A: I'm so sorry. We'll collect [tomorrow](shirt_press_rounds.fetch_day). What name is it under?
    U: [Cathy Rourke](shirt_press_rounds.name), and I'll need a skip at the flooded house on [Friday](kerb_skip_drop.drop_day) for the [wet carpets](kerb_skip_drop.waste). {kerb_skip_drop.site_address=4 Riverside} {kerb_skip_drop.hirer=Cathy Rourke}
    A: We can do that. Where should the bill for the skip go?
    U: The same place as the clean washing, we're stopping there till March. {kerb_skip_drop.bill_to=81 Upland Road}
  - |
    U: er a [two](kerb_skip_drop.yards=2) yard skip from [the 8th](kerb_skip_drop.drop_day) to [the 11th](kerb_skip_drop.removal_day) and [it'll need a permit](kerb_skip_drop.permit=True) as we've no drive
    A: That's booked with a permit. Did you want the laundry service as well?
    U: yes collect on [the 12th](shirt_press_rounds.fetch_day) once the dust has settled and have it back by [the 15th](shirt_press_rounds.back_day)
    A: Certainly. How many bags do you expect there to be?
    U: probably [four](shirt_press_rounds.bags=4)
    A: So that's [four](shirt_press_rounds.bags=4) bags, coming back on [the 15th](shirt_press_rounds.back_day).
    U: right and can you leave the skip's removal open for now because the plasterer might overrun {kerb_skip_drop.removal_day=}
---
services: family_portrait_sitting; flue_and_soot_sweep
conversations:
  - |
    U: Good afternoon, I'm [Lady Fenwick](family_portrait_sitting.client), and I should like [Oscar](family_portrait_sitting.photographer) to photograph my husband [Gerald](family_portrait_sitting.subject) at [Thorn House](family_portrait_sitting.shoot_address) on [4 December](family_portrait_sitting.shoot_date).
    A: [Oscar](family_portrait_sitting.photographer) would be delighted. Is there anything further I can arrange?
    U: He's to sit by the hearth, so have all [three](flue_and_soot_sweep.flues=3) chimneys there swept on [1 December](flue_and_soot_sweep.day), by whomever you like. {flue_and_soot_sweep.address=Thorn House} {flue_and_soot_sweep.customer=Lady Fenwick} {flue_and_soot_sweep.sweep=dontcare}
    A: Very good. And how many prints of the portrait will you want?
    U: [Two](family_portrait_sitting.prints) will be ample.
  - |
    U: sweep for [19 Kestrel Way](flue_and_soot_sweep.address) at [1.15](flue_and_soot_sweep.time) on [monday](flue_and_soot_sweep.day) pls, [dont need the certificate](flue_and_soot_sweep.certificate=False)
    A: That's booked for [monday](flue_and_soot_sweep.day) at [1.15](flue_and_soot_sweep.time). Anything else I can do?
    U: photo shoot on [saturday](family_portrait_sitting.shoot_date) at the same time of day, its at my mums so ill get back to you with her address {family_portrait_sitting.shoot_time=1.15}
    A: No hurry at all. Do you know where the prints should go?
    U: they can come to the house with the chimney {family_portrait_sitting.prints_address=19 Kestrel Way}
---
services: home_physio_call; party_bounce_castle
conversations:
  - |
    U: I'm [Becca Stone](home_physio_call.caller_name), and my husband [Rhys](home_physio_call.patient_name) needs seeing for a [torn calf](home_physio_call.complaint) on [Wednesday](home_physio_call.first_visit) at [five](home_physio_call.visit_time).
    A: That's arranged for [Wednesday](home_physio_call.first_visit). May I ask how old he is?
    U: He's [41](home_physio_call.patient_age). I also need a castle for [Evie](party_bounce_castle.birthday_child)'s 8th on [Saturday](party_bounce_castle.party_date), and he can supervise since he can't go anywhere. {party_bounce_castle.supervisor=Rhys} {party_bounce_castle.parent=Becca Stone}
    A: That seems fair. How many children are you expecting?
    U: [Sixteen](party_bounce_castle.children), heaven help us.
  - |
    U: castle at [24 Primrose Hill](party_bounce_castle.venue) on [7 july](party_bounce_castle.party_date), going up at [ten](party_bounce_castle.setup_time), and do you do physio too? only asking in case i fall off it
    A: We do offer home visits. Would you like me to book one now?
    U: ha no, not unless it happens, just put the castle under [Gavin Teo](party_bounce_castle.parent)
