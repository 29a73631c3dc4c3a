service: green_door_bistro_table
description: Reserve a table at a neighbourhood bistro
slots:
  booking_name: {descriptions: Name the table is under; host, kind: person, examples: Ellen Roy; giles; Mr Sato}
  celebrating: {descriptions: Person whose occasion it is; guest of honour, kind: person, examples: Mia; Uncle Raj; Tom Reilly}
  diners: {descriptions: Number of people eating; party size, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  highchairs: {descriptions: Number of high chairs; baby seats, choices: 0; 1; 2; 3}
  date: {descriptions: Day of the meal; date, type: date, examples: Friday; 14 Feb; tonight}
  time: {descriptions: Time of the table; time, type: time, examples: 7pm; half eight; "12:45"}
  area: {descriptions: Where to sit; seating, choices: window; booth; terrace; bar}
  allergies: {descriptions: Foods a guest cannot eat; allergies, examples: "nuts; gluten and dairy; shellfish; egg, soy and sesame; mustard; celery"}
  on_table: {descriptions: Things waiting on arrival; pre-order, examples: "prosecco; olives and bread; oysters; rosé, water and almonds; a cake; flowers"}
  dog: {descriptions: Whether a dog is coming; bringing a dog, choices: True; False}
conversations:
  - |
    U: A table for [five](diners=5) on [Saturday](date) at [7:30](time) please, under [Imogen Platt](booking_name). We're leaving the dog at home this time, and one of us can't have [peanuts, cashews or sesame](allergies). {dog=False}
  - |
    U: I'd like a [booth](area) for [Sunday](date), with [champagne and olives](on_table) ready, as it's [Nuala](celebrating)'s 40th.
    A: How lovely. We'll have [champagne and olives](on_table) waiting in your [booth](area).
    U: I've just seen the price on your website. Let's not have anything waiting, we'll order when we sit down. {on_table=}
  - |
    U: Anywhere but the terrace, we froze out there in April. There'll be [four](diners=4) of us [tomorrow](date).
    A: I have a table by the [window](area) at [9:15](time). Would that do?
    U: I'd love that table, but quarter past nine is past my bedtime. {area=window}
    A: The same table is also free at [6](time), if you can come early.
    U: Early suits us much better, we'll take it. {time=6}
  - |
    U: its for [2](diners) people plus [3](highchairs) highchairs at [noon](time), name [Dara Keogh](booking_name)
    A: Goodness, that's [2](diners) diners and [3](highchairs) high chairs. Triplets?
    U: god no, twins! i put the numbers in the wrong spots {diners=3} {highchairs=2}
  - |
    U: I proposed at your window table on 9 September six years ago, and she said yes between the mussels and the duck.
    A: That has made my day. Would you like to book for the anniversary?
    U: Yes, [9 September](date) for [the two of us](diners=2), and this time we'll sit wherever you put us. {area=dontcare}
  - |
    U: This is [Oskar Lind](booking_name), booking for [Ingrid](celebrating)'s graduation on [the 11th](date) at [one](time), [seven](diners=7) people.
    A: That's [7](diners) at [one](time) on [the 11th](date). Is there anything else?
    U: She'd be mortified if the staff knew, so take her name off. And we're [eight](diners=8). {celebrating=}
  - |
    A: Good evening, the Green Door. What time would you like your table?
    U: Hang on, I'm asking the group chat and they're all typing at once.
    A: Take your time, I know how that goes.
    U: They're useless. Just put [Thursday](date) for now, and we'll have our whippet with us. {dog=True}
  - |
    U: Could we sit at the [bar](area) at [8](time) on [Friday](date)? My friend is allergic to [fish](allergies).
    A: Of course. Shall I have a plate of [charcuterie](on_table) ready for you?
    U: No, thanks. Also she's not coming now, so you can clear the allergy. {allergies=}
  - |
    U: Do you still do that set lunch on Wednesdays for £18? Four of my colleagues keep going on about it.
    A: We do, from noon until half past two. Shall I reserve a table?
    U: Not yet, I was only settling an argument in the office.
---
service: logs_and_kindling_yard
description: Order firewood from a farm yard
slots:
  customer: {descriptions: Name of the customer; buyer, kind: person, examples: Rob Muir; sian; Mrs Ashe}
  deliver_addr: {descriptions: Where the logs go; delivery address, kind: address, examples: 1 Moor Cottages; High Fold Farm; 23 Beck Side}
  woods: {descriptions: Kinds of wood; species, examples: "ash; oak and birch; larch; beech, cherry and alder; hornbeam; mixed hardwood"}
  sundries: {descriptions: Other goods on the load; extras, examples: "kindling; firelighters and matches; coal; briquettes, peat and kindling; a log basket; charcoal"}
  drying: {descriptions: How the wood was dried; seasoning, choices: kiln_dried; air_dried; green}
  bags: {descriptions: Number of bulk bags; quantity, choices: 1; 2; 3; 4; 5}
  log_length: {descriptions: Length of each log; cut size, examples: 25cm; ten inches; 8 inch; 30 cm; a foot; twenty centimetres}
  drop_date: {descriptions: Day of delivery; date, type: date, examples: Saturday; 4 Nov; next week}
  stacking: {descriptions: Whether the driver stacks the logs; stacking service, choices: True; False}
conversations:
  - |
    U: [Two](bags=2) bags of [ash, oak and sycamore](woods) to [Crag End Farm](deliver_addr) please, cut to [nine inches](log_length). Don't stack them, it's the only exercise my son gets. {stacking=False}
  - |
    U: I'm [Morag Bain](customer), I'd like [kiln dried](drying=kiln_dried) [birch](woods), with [kindling and firelighters](sundries), on [Friday](drop_date).
    A: Certainly, [birch](woods) with [kindling and firelighters](sundries), coming on [Friday](drop_date).
    U: I've just opened the shed and found heaps of both, so only the logs. {sundries=}
  - |
    U: The last lot I had from elsewhere was green and just hissed, so not that. I need [one](bags=1) bag of [beech](woods).
    A: Ours is [air dried](drying=air_dried) for two years, and we can stack it for ten pounds.
    U: That sounds dry enough. I'll do my own stacking, thank you. {drying=air_dried} {stacking=False}
  - |
    U: any wood any length, its for a fire pit, [3](bags) bags to [6 Tarn Road](deliver_addr) {woods=dontcare} {log_length=dontcare}
    A: No problem. We could bring it on [Monday](drop_date) or [Tuesday](drop_date).
    U: cant do either of those, im offshore til the 9th
    A: Then how about [the 10th](drop_date), once you're home?
    U: aye thats fine, and make it [4](bags) {drop_date=the 10th}
  - |
    U: Is it true that elm burns cold, like in the old poem? My father swore by apple and got through five loads a winter.
    A: There's some truth in it, as elm is slow to catch. Would you like to order?
    U: I'm all electric these days, sadly, I only wondered.
  - |
    U: Please bring [oak](woods) at [40cm](log_length) to [9 Kiln Brow](deliver_addr) on [the 16th](drop_date), and stack it, as I've a bad hip. {stacking=True}
    A: We'll bring [40cm](log_length) logs on [the 16th](drop_date) and stack them for you.
    U: I'm not at all sure that size fits the new stove. Leave it blank till I've measured. {log_length=}
  - |
    A: Hello, the log yard. How many bags are you wanting?
    U: Wait a minute, the sheep have got into the lane again.
    A: Off you go, I'll stay on the line.
    U: Sorted. [A couple](bags=2) of bags, for [Alun Pugh](customer).
  - |
    U: Send [alder](woods) to [12 Church Bank](deliver_addr) on [Wednesday](drop_date), it's [Jean Tyson](customer).
    A: That's [alder](woods) to [12 Church Bank](deliver_addr). Would you like any [coal](sundries) with it?
    U: No coal. And I've given you my old house out of habit, it's [3 School Lane](deliver_addr).
  - |
    U: I'd like [5](bags) bags of [larch](woods), [unseasoned](drying=green), delivered [before Easter](drop_date).
    A: That's [5](bags) bags of [larch](woods). Is there anything else?
    U: Actually I'm not certain I've room for five, so forget the number for the moment. {bags=}
---
service: tiny_toes_childminder
description: Ask a childminder for a day's care
slots:
  parent_name: {descriptions: Parent making the request; parent, kind: person, examples: Jen Oakley; tariq; Ms Bloom}
  child_name: {descriptions: Child to be looked after; child, kind: first_name, examples: Ivy; Reuben; Anaya}
  morning_adult: {descriptions: Person bringing the child; dropped off by, kind: person, examples: Grandma Sue; Paul; Nina Roy}
  evening_adult: {descriptions: Person fetching the child; collected by, kind: person, examples: Uncle Ken; Dana; Mr Ortiz}
  child_age: {descriptions: Age of the child; age, kind: age, examples: two; 18 months; 4}
  care_day: {descriptions: Day care is needed; date, type: date, examples: Monday; 7 March; the 21st}
  wont_eat: {descriptions: Foods not to give; diet, examples: "egg; pork and gelatine; strawberries; milk, cheese and yoghurt; honey; fish"}
  meal: {descriptions: Meal to be provided; meal, choices: breakfast; lunch; dinner}
  nap: {descriptions: Whether the child should have a nap; nap, choices: True; False}
  screen_time: {descriptions: Whether television is allowed; screens ok, choices: True; False}
conversations:
  - |
    U: It's [Leah Marsden](parent_name), could you have [Arlo](child_name) on [Tuesday](care_day)? He's [three](child_age) now. No nap or he's up till ten, and no telly please. {nap=False} {screen_time=False}
  - |
    U: [Grandpa Mike](morning_adult) will bring [Esme](child_name) and [Auntie Jo](evening_adult) will fetch her on [Friday](care_day).
    A: Lovely, so [Grandpa Mike](morning_adult) in the morning and [Auntie Jo](evening_adult) at home time.
    U: They've just traded with each other, so it's the reverse now. {morning_adult=Auntie Jo} {evening_adult=Grandpa Mike}
  - |
    U: [Zayd](child_name) will need [lunch](meal), with no [ham, sausages or jelly sweets](wont_eat), and [Samira](evening_adult) is collecting.
    A: That's fine. I'll expect [Samira](evening_adult) at the end of the day.
    U: She might be on call, so don't put anyone down for that yet. {evening_adult=}
  - |
    U: She won't need breakfast, she has two at home. [Nell](child_name) is [20 months](child_age) and still has a sleep after midday. {nap=True}
    A: I could have her on [Wednesday](care_day), and give her [dinner](meal) before she goes.
    U: Wednesday would be brilliant, but we like to eat together in the evening. {care_day=Wednesday}
  - |
    U: My eldest, Finlay, is eleven now and still talks about making finger puppets with you on Thursdays. I thought you'd like to know.
    A: Oh, that's lovely to hear. Do give him my love.
    U: I will. He's taller than his gran now, you'd never recognise him.
  - |
    U: hi its [Kasia Wojcik](parent_name), need [the 14th](care_day) for [Olek](child_name), nap or no nap is all the same to me {nap=dontcare}
    A: I have space on [the 14th](care_day). Is there anything he shouldn't eat?
    U: hold on hes climbing the bookcase
    A: Go and get him down, I'll wait.
    U: ok alive. no [kiwi](wont_eat). and i meant [the 15th](care_day)
  - |
    U: Please keep [Amara](child_name) off [dairy](wont_eat) on [Thursday](care_day), and a bit of CBeebies is fine. {screen_time=True}
    A: Of course, no [dairy](wont_eat) for [Amara](child_name). Anything else?
    U: The clinic's just rung with her results and she's clear, so you can cross that off. {wont_eat=}
  - |
    U: I'm [Theo Blake](parent_name) and I've got a job interview, so I need [Monday](care_day) for [Wren](child_name), with [tea at five](meal=dinner).
    A: Good luck! Would you like her to have a nap while she's here?
    U: Please don't let her, she gave them up in the summer. {nap=False}
  - |
    U: [Dad](morning_adult) is dropping [Kit](child_name) round on [the 3rd](care_day), and he should have [breakfast](meal) with you.
    A: That's [Kit](child_name) on [the 3rd](care_day), with [breakfast](meal).
    U: Cancel the meal, he'll eat in the car, and the date's in doubt too so clear that. {meal=} {care_day=}
---
service: etch_and_key_engravers
description: Have a gift or plaque engraved
slots:
  orderedBy: {descriptions: Person ordering; customer, kind: person, examples: Guy Ames; rhea; Mrs Lowry}
  object: {descriptions: The thing being engraved; item, examples: hip flask; tankard; pen and lighter; locket; bench plaque; watch}
  frontText: {descriptions: Words for the front; front inscription, examples: Best Man; To Dad; Forever; J.R.M.; Champion; With thanks}
  backText: {descriptions: Words for the back; reverse inscription, examples: Love Mum; Paris 2019; Carpe diem; From us all; Always yours; Well done}
  font: {descriptions: Style of lettering; typeface, choices: script; block; gothic; roman}
  metal: {descriptions: What it is made of; material, choices: silver; brass; pewter; steel}
  readyOn: {descriptions: Day it is needed; deadline, type: date, examples: Friday; 18 May; the 2nd}
  giftBox: {descriptions: Whether a presentation box is wanted; boxed, choices: True; False}
  proof: {descriptions: Whether to send a proof first; proof wanted, choices: True; False}
conversations:
  - |
    U: I'd like a [pewter](metal) [goblet](object) with [Captain](frontText) on the front, by [Thursday](readyOn). No box, and don't bother sending a proof, I trust you. {giftBox=False} {proof=False}
  - |
    U: Please put [Love, Nan](frontText) on the face of the [bracelet](object) and [Isabella](backText) on the reverse.
    A: That's [Love, Nan](frontText) on the front and [Isabella](backText) on the back.
    U: Her name ought to be the side people see, oughtn't it? Swap them over. {frontText=Isabella} {backText=Love, Nan}
  - |
    U: I'm [Conor Walsh](orderedBy), with a [compass](object) that needs [Find your way](frontText), and [You owe me a tenner](backText) behind.
    A: Very good. I have both inscriptions down for the [compass](object).
    U: My mother says the joke has to go, so leave the back plain. {backText=}
  - |
    U: Gothic is impossible to read, so not that. It's a [brass](metal) [door plate](object) saying [The Old Dairy](frontText).
    A: I'd suggest [roman](font) lettering, and I could have it ready on [Saturday](readyOn).
    U: The lettering sounds right. Saturday's too late, though, I need it by [Wednesday](readyOn). {font=roman}
  - |
    U: I found a silver spoon marked Edith 1911 in my garden. Would that have been done by hand in those days?
    A: Almost certainly, with a small steel graver. Have you anything to engrave?
    U: Now you mention it, a [dog tag](object), in whichever metal and lettering you like. {metal=dontcare} {font=dontcare}
  - |
    U: need [cufflinks, a tie pin and a money clip](object) done in [joined up writing](font=script) for [the 27th](readyOn), boxed pls {giftBox=True}
    A: Certainly. What would you like them to say?
    U: erm. good question. let me stare at the wall for a bit
    A: Take as long as you need, it's worth getting right.
    U: ok [Top Usher](frontText). no, [Chief Usher](frontText)
  - |
    U: This is [Bernadette Cho](orderedBy), I want a [steel](metal) [trophy plate](object) in [block](font) capitals for [5 June](readyOn).
    A: That's [block](font) lettering by [5 June](readyOn). Shall I email you a proof?
    U: Yes, do. The dinner's been postponed, by the way, so strike the date. {proof=True} {readyOn=}
  - |
    U: Can you engrave [Ten years](frontText) on a [silver](metal) [photo frame](object)? It's for my wife Clara.
    A: We can. Would you like a gift box, or [With all my love](backText) on the reverse?
    U: Neither, thanks, she'd think I'd done something wrong. {giftBox=False}
  - |
    U: The [locket](object) should say [Mae](frontText), and the order's in the name of [Julian Frost](orderedBy).
    A: Thank you, I have [Mae](frontText) for the front of the [locket](object).
    U: Thank goodness you repeated it, she spells it [May](frontText).
---
service: wheels_and_waves_hire
description: Hire kayaks and paddleboards from a lakeside hut
slots:
  hirer: {descriptions: Person hiring; customer, kind: person, examples: Cal Finch; nia; Mr Berg}
  craft: {descriptions: Kind of boat; craft, choices: kayak; canoe; paddleboard; pedalo}
  how_many: {descriptions: Number of boats; quantity, choices: 1; 2; 3; 4; 5; 6}
  hours: {descriptions: Hours of hire; duration, choices: 1; 2; 3; 4}
  launch_at: {descriptions: Where the trip begins; launch point, examples: North Jetty; the boathouse; Heron Bay; Mill Weir; the marina; Pooley Bridge}
  land_at: {descriptions: Where the boats are returned; landing point, examples: South Beach; the old pier; Otter Creek; Town Quay; the campsite; Fell Foot}
  kit: {descriptions: Extra gear wanted; equipment, examples: "wetsuits; dry bag and map; helmets; boots, gloves and cags; a cool box; spray decks"}
  day: {descriptions: Day of hire; date, type: date, examples: Sunday; 20 July; tomorrow}
  guide: {descriptions: Whether an instructor goes along; guided, choices: True; False}
conversations:
  - |
    U: We'd like [three](how_many=3) [kayaks](craft=kayak) for [two](hours=2) hours on [Saturday](day), with [wetsuits, boots and a dry bag](kit). We've all paddled for years so no instructor. {guide=False}
  - |
    U: Can we take a [canoe](craft) from [Swan Point](launch_at) down to [Ferry House](land_at) [tomorrow](day)?
    A: You can, though from [Swan Point](launch_at) you'd be paddling into the wind all the way.
    U: Then let's do it in the opposite direction, I'm not a masochist. {launch_at=Ferry House} {land_at=Swan Point}
  - |
    U: [4](how_many) [paddle boards](craft=paddleboard) for [1](hours) hour pls, name is [Lottie Hume](hirer)
    A: That's [4](how_many) boards for [1](hours) hour. Is that correct?
    U: no sorry flip it, its only me and i want a long go {how_many=1} {hours=4}
  - |
    U: No pedalos, my knees won't stand it. My grandson and I would like to go out on [Wednesday](day).
    A: A [canoe](craft) would suit you both, and I can send an instructor along.
    U: We'll have that boat, but we'll manage without the chaperone. {craft=canoe} {guide=False}
  - |
    U: I'm [Priya Lal](hirer), I've asked for [helmets and gloves](kit) and we're finishing at [Reed Bay](land_at) on [the 5th](day).
    A: Yes, I have [helmets and gloves](kit), and a finish at [Reed Bay](land_at).
    U: We can borrow the gear from the scouts, so remove it. We haven't agreed where to finish, either. {kit=} {land_at=}
  - |
    U: How deep is the lake off Gull Rock? My uncle claims he lost a canoe there in 1987 and it took three hours to swim back.
    A: It's about forty metres there. Are you planning to go out yourself?
    U: Yes, on [Sunday](day), in any sort of boat, and after that story I'd like a guide. {craft=dontcare} {guide=True}
  - |
    A: Hello from the hire hut. How many boats will you need?
    U: Hang on, I'm trying to get sun cream on a four year old.
    A: That's no easy task, take your time.
    U: Done. Just [a](how_many=1) [pedalo](craft), from [the main beach](launch_at).
  - |
    U: Put [Anders Holm](hirer) down for [2](how_many) [canoes](craft=canoe) on [12 August](day), starting wherever is convenient for you. {launch_at=dontcare}
    A: Certainly. Most people take them for [3](hours) hours. Shall I book that?
    U: No, that's too long for the children, I'll ask them what they can manage.
    A: That's fine, I'll leave it open for now.
    U: They say [one](hours=1) hour. And it's [13 August](day), I misread the calendar.
  - |
    U: I want to try a [paddleboard](craft) on [Friday](day), and I'll need a [buoyancy aid](kit).
    A: I should warn you that it will be quite choppy on [Friday](day).
    U: Hmm, then not a paddleboard. I'll see what looks sensible when I arrive. {craft=}
---
service: county_opticians_diary
description: Book a visit to an independent optician
slots:
  patient: {descriptions: Person whose eyes are seen; patient, kind: person, examples: Roy Ince; salma; Mrs Beck}
  calling_person: {descriptions: Person booking on the patient's behalf; caller, kind: person, examples: Tina Ince; Omar; Mr Beck}
  optometrist: {descriptions: Optician requested; clinician, kind: person, examples: Dr Rao; Ms Field; Mr Kemal}
  symptoms: {descriptions: Trouble with the eyes; complaint, examples: "headaches; blurry and itchy; floaters; dry, red and sore; squinting; double vision"}
  visit_type: {descriptions: Kind of appointment; reason, choices: eye_test; contact_lenses; frame_repair; collection}
  appt_day: {descriptions: Day of the visit; date, type: date, examples: Monday; 9 Oct; the 23rd}
  appt_time: {descriptions: Time of the visit; time, type: time, examples: 9am; twenty past two; "16:40"}
  retinal_scan: {descriptions: Whether the optional retinal scan is wanted; OCT scan, choices: True; False}
  plan_number: {descriptions: Insurance or care plan number; policy, kind: code, examples: EP22841; 7700412; VC-9915}
conversations:
  - |
    U: This is [Lorna Pike](calling_person), my husband [Des Pike](patient) needs an [eye test](visit_type=eye_test) as he's been [squinting, blinking and getting headaches](symptoms). He won't pay for the scan, so leave that out. {retinal_scan=False}
  - |
    U: I'm [Hamid Noori](patient), I'd like to see [Dr Ellis](optometrist) about [contacts](visit_type=contact_lenses) on [Thursday](appt_day), plan number [EP40917](plan_number).
    A: Thank you. Our records show that [EP40917](plan_number) ended in December.
    U: Of course, I changed jobs. Delete it and I'll pay on the day. {plan_number=}
  - |
    U: It's not a collection, I've had the glasses a month, but I [sat on them and bent the arm](visit_type=frame_repair).
    A: We can sort that out [today](appt_day), at [3:10](appt_time) if you like.
    U: Today's perfect, though I'm on the school run at ten past three. {appt_day=today}
    A: Would [4:30](appt_time) or [5](appt_time) be any better for you?
    U: Honestly any other time is fine, I really do not mind. {appt_time=dontcare}
  - |
    U: appointment for [Maya Stone](patient), booked by [Ruth Stone](calling_person), shes getting [blurry vision](symptoms)
    A: Thank you, I have [Maya Stone](patient) as the patient. Is she a child?
    U: oh no im maya, its my gran who needs seeing. names are back to front {patient=Ruth Stone} {calling_person=Maya Stone}
  - |
    U: Mr Adler spotted my dad's glaucoma in 2016 when he'd only come in for a repair. We've never forgotten it.
    A: Thank you, I'll be sure to tell him. Can I book anything for you?
    U: A [sight check](visit_type=eye_test) on [the 18th](appt_day) with whoever is available, and I'll definitely have the scan. {optometrist=dontcare} {retinal_scan=True}
  - |
    A: County Opticians, good morning. Do you have a care plan number?
    U: It's on a card that I can't read without the glasses I'm ringing about. One moment.
    A: There's no hurry, perhaps somebody nearby can help.
    U: The postman says it's [VC-3308](plan_number). I want to [pick up my new pair](visit_type=collection) on [Friday](appt_day).
  - |
    U: Could [Ms Tanaka](optometrist) see my son [Joel](patient) on [Monday](appt_day) at [10:20](appt_time)?
    A: She could, so that's [Monday](appt_day) at [10:20](appt_time).
    U: He has a spelling test then, apparently. Take off the time and I'll ask his teacher. {appt_time=}
  - |
    U: My eyes have been [watering](symptoms) since the weekend, so could I come [tomorrow](appt_day) at [2](appt_time)? It's [Bea Lomax](patient).
    A: Yes, you're booked for [2](appt_time). Would you like to add a retinal scan for twenty five pounds?
    U: I had one in March, so no. Could you make it [half past two](appt_time)? {retinal_scan=False}
  - |
    U: Do carrots actually do anything, or was that invented in the war? My seven year old wants a professional opinion.
---
service: cover_up_upholstery
description: Have a piece of furniture re-covered
slots:
  client: {descriptions: Name of the customer; client, kind: person, examples: Meg Dale; anton; Mrs Sule}
  piece: {descriptions: Furniture to be worked on; item, examples: wing chair; chesterfield; sofa and footstool; headboard; dining chairs; chaise longue}
  repairs: {descriptions: Structural work needed; repairs, examples: "springs; webbing and frame; loose leg; castors, buttons and seams; sagging seat; arms"}
  cloth: {descriptions: Type of covering; fabric, choices: velvet; leather; tweed; linen}
  main_shade: {descriptions: Colour of the main covering; body colour, examples: moss green; tan; navy; rust; blush; slate}
  piping_shade: {descriptions: Colour of the piping; trim colour, examples: gold; cream; black; scarlet; silver; mustard}
  filling: {descriptions: What the cushions are stuffed with; stuffing, choices: foam; feather; horsehair}
  fetch_on: {descriptions: Day the piece is collected; collection date, type: date, examples: Tuesday; 4 Sept; the 12th}
  stain_guard: {descriptions: Whether stain protection is applied; fabric guard, choices: True; False}
  spend: {descriptions: Most the customer will pay; budget, type: amount, examples: £400; six hundred; $900}
conversations:
  - |
    U: My [nursing chair](piece) needs its [springs, webbing and back leg](repairs) done and covering in [heather](main_shade) [tweed](cloth). No stain spray, I don't like the chemicals. {stain_guard=False}
  - |
    U: I'd like the [ottoman](piece) in [pink](main_shade) [velvet](cloth), piped in [bottle green](piping_shade).
    A: That will be very smart, [pink](main_shade) with [bottle green](piping_shade) piping.
    U: With two muddy spaniels, who am I kidding? Reverse the colours. {main_shade=bottle green} {piping_shade=pink}
  - |
    U: It's [Rupert Okafor](client), about my [club chair](piece), in [oxblood](main_shade) [leather](cloth) with [black](piping_shade) piping.
    A: Certainly, [oxblood](main_shade) [leather](cloth), edged in [black](piping_shade).
    U: I'm unsure of the black now. Leave that undecided and keep everything else. {piping_shade=}
  - |
    U: Feather sets my asthma off so that's out. The [two seater](piece) just has [flat cushions](repairs).
    A: I'd use [foam](filling), and I could collect it on [Friday](fetch_on).
    U: [Foam](filling)'s fine, but not Friday, we've people coming and they'll need somewhere to sit.
  - |
    U: Did you really find a 1940s love letter inside a horsehair sofa? It was in the Gazette on Tuesday.
    A: We did, and we traced the family too. Do you have something to re-cover?
    U: Only a [piano stool](piece), in any fabric you've got left over, for under [£80](spend). {cloth=dontcare}
  - |
    U: got a [corner sofa](piece) id like in [grey](main_shade) [linen](cloth), budget [£600](spend), with the stain stuff cos toddlers {stain_guard=True}
    A: I'm afraid one that size in [linen](cloth) would be nearer twelve hundred.
    U: oof. ok forget linen and forget the budget, ill come in and talk options {cloth=} {spend=}
  - |
    A: Cover Up Upholstery, hello. When could we collect the piece?
    U: Sorry, could you repeat that? They're drilling up the road outside.
    A: Of course. Which day would suit you for the collection?
    U: [The 9th](fetch_on), and the name is [Sylvie Marchand](client).
    A: Thank you, we'll be with you on [The 9th](fetch_on).
    U: No, wait, I'm in Lyon then, so it must be [the 16th](fetch_on).
  - |
    U: I've inherited a [Victorian armchair](piece) and want it done properly with [horsehair](filling), collected whenever you're passing. {fetch_on=dontcare}
    A: Wonderful. Shall we replace the [castors](repairs) and add stain protection?
    U: Do the castors, but no protection, nobody will be allowed to sit on it. {repairs=castors} {stain_guard=False}
  - |
    U: My mother had an orange velvet suite that cost £300 in 1975, and I've just seen one like it for four thousand.
---
service: ink_and_stitch_workwear
description: Order printed or embroidered clothing for a small team
slots:
  contact: {descriptions: Person ordering; contact name, kind: person, examples: Gus Hart; amy; Mr Lopes}
  firm: {descriptions: Business whose logo is used; company, kind: company, examples: Hart Roofing; Bean There; Lopes & Sons}
  garments: {descriptions: Clothing ordered; items, examples: "polos; hoodies and caps; aprons; fleeces, tees and beanies; hi-vis vests; tunics"}
  sizes: {descriptions: Sizes needed; size range, examples: "medium; small and large; XL; S, M and L; 10 and 12; XXL"}
  cloth_colour: {descriptions: Colour of the clothing; garment colour, examples: navy; black; bottle green; maroon; grey; sky blue}
  logo_colour: {descriptions: Colour of the logo; print colour, examples: white; gold; red; orange; silver; lime}
  method: {descriptions: How the logo is applied; decoration, choices: embroidery; screen_print; vinyl}
  units: {descriptions: Total number of garments; quantity, type: integer, examples: 12; thirty; 100}
  po_number: {descriptions: Purchase order reference; PO, kind: code, examples: PO-1182; 55017; A2291}
  sample_first: {descriptions: Whether a sample is made first; sample wanted, choices: True; False}
conversations:
  - |
    U: We need [24](units) [polos, fleeces and caps](garments) for [Dale Landscapes](firm), [embroidered](method=embroidery), in [medium, large and XL](sizes). Skip the sample, we've had them before. {sample_first=False}
  - |
    U: I'm [Bianca Russo](contact), and I'd like [white](cloth_colour) [aprons](garments) with our logo in [brown](logo_colour).
    A: Certainly, [white](cloth_colour) [aprons](garments) with a [brown](logo_colour) logo.
    U: My barista points out that we spill coffee all day. Can we have those colours the other way round? {cloth_colour=brown} {logo_colour=white}
  - |
    U: Please make [forty](units) [T-shirts](garments) for [Northside Runners](firm) against order [PO-7741](po_number).
    A: That's [forty](units) [T-shirts](garments), under [PO-7741](po_number).
    U: That reference belongs to the medals, sorry. Remove it and I'll raise a new one on Monday. {po_number=}
  - |
    U: The vinyl peeled after six washes last time, so never again. It's [15](units) [hoodies](garments) in [charcoal](cloth_colour).
    A: [Screen printing](method=screen_print) lasts much longer, and the price drops if you order [25](units).
    U: We'll go with that method, but I've only got so many staff, so no more than I said. {method=screen_print}
  - |
    U: How many stitches go into a logo, roughly? I watched your machine do twelve red caps through the window and was hypnotised.
    A: About eight thousand for a small one. Would you like to order something?
    U: I'm retired, I'm afraid, so I've nothing to advertise.
  - |
    U: hi [Mo Farouk](contact) from [Swift Plumbing](firm), want [10](units) [softshells](garments), any colour, however you want to put the logo on {cloth_colour=dontcare} {method=dontcare}
    A: No problem. Which sizes will you need?
    U: two ticks im under a sink
    A: That's fine, reply when you come up for air.
    U: [L and XXL](sizes). and up it to [12](units), taking on an apprentice
  - |
    U: We'd like [purple](cloth_colour) [tunics](garments) with [silver](logo_colour) lettering in [8, 12 and 16](sizes), and please send one to check first. {sample_first=True}
    A: I have [purple](cloth_colour) [tunics](garments) in [8, 12 and 16](sizes), with a sample first.
    U: Half the girls have changed their minds, so clear the sizes and I'll send round a list. {sizes=}
  - |
    U: It's [Harriet Voss](contact) at [Voss Dental](firm), ordering [scrubs](garments) under [88214](po_number).
    A: Thank you. Would you like a sample before we make the whole batch?
    U: There isn't time for that. The number's [88241](po_number), by the way, I jumbled it. {sample_first=False}
  - |
    U: We used to be Green & Gray, all in green, but now we're [Gray Joinery](firm) and want [sweatshirts](garments) in anything except that.
---
services: green_door_bistro_table; tiny_toes_childminder
conversations:
  - |
    U: I'm [Ana Petrov](green_door_bistro_table.booking_name) and I'd like lunch for [two](green_door_bistro_table.diners=2) on [Friday](green_door_bistro_table.date) at [1pm](green_door_bistro_table.time), on the [terrace](green_door_bistro_table.area).
    A: Your table is booked for [Friday](green_door_bistro_table.date). Is there anything else?
    U: I'll need the childminder for [Luka](tiny_toes_childminder.child_name) that day, and he mustn't watch any cartoons. {tiny_toes_childminder.care_day=Friday} {tiny_toes_childminder.parent_name=Ana Petrov} {tiny_toes_childminder.screen_time=False}
    A: She can have him on [Friday](tiny_toes_childminder.care_day). Should she give him [lunch](tiny_toes_childminder.meal)?
    U: Yes please. It's forecast to pour, so forget the terrace. {tiny_toes_childminder.meal=lunch} {green_door_bistro_table.area=}
  - |
    U: Could [Rosie](tiny_toes_childminder.child_name) come on [the 6th](tiny_toes_childminder.care_day), keeping her off [egg and nuts](tiny_toes_childminder.wont_eat), and could I have a bistro table at [noon](green_door_bistro_table.time)?
    A: Certainly. Should the bistro avoid egg and nuts as well?
    U: No, that's only her. We'll be [three](green_door_bistro_table.diners=3) adults on that same date, without the dog. {green_door_bistro_table.date=the 6th} {green_door_bistro_table.dog=False}
---
services: etch_and_key_engravers; ink_and_stitch_workwear
conversations:
  - |
    U: This is [Stu Barnes](ink_and_stitch_workwear.contact), I need [18](ink_and_stitch_workwear.units) [red](ink_and_stitch_workwear.cloth_colour) [jerseys](ink_and_stitch_workwear.garments) for [Oakley Rovers](ink_and_stitch_workwear.firm).
    A: Those are on order. Can I help with anything else?
    U: A [shield](etch_and_key_engravers.object) engraved with [Player of the Year](etch_and_key_engravers.frontText), and it needn't come in a box. {etch_and_key_engravers.giftBox=False} {etch_and_key_engravers.orderedBy=Stu Barnes}
    A: Of course. Would you like that in [gothic](etch_and_key_engravers.font) lettering?
    U: Heavens, no. Oh, and the league says we can't wear red, so take that off for now. {ink_and_stitch_workwear.cloth_colour=}
  - |
    U: I want [six](ink_and_stitch_workwear.units) [gilets](ink_and_stitch_workwear.garments) with a [gold](ink_and_stitch_workwear.logo_colour) logo, and a [name badge](etch_and_key_engravers.object) in [brass](etch_and_key_engravers.metal).
    A: That's [six](ink_and_stitch_workwear.units) [gilets](ink_and_stitch_workwear.garments) and a [brass](etch_and_key_engravers.metal) badge.
    U: Make it [seven](ink_and_stitch_workwear.units), and the badge can be any metal really. {etch_and_key_engravers.metal=dontcare}
