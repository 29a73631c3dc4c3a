service: newstart_onboarding
description: Register a new employee with HR
slots:
  first_name: {descriptions: New starter's given name; first name, kind: first_name, examples: Amelia; Tariq; Jun}
  last_name: {descriptions: New starter's family name; surname, kind: last_name, examples: Whitby; Okoro; Sandoval}
  manager: {descriptions: Who the starter reports to; line manager, kind: person, examples: Sue Grant; Pavel; Mr Ahn}
  buddy: {descriptions: Colleague who shows the starter round; onboarding buddy, kind: person, examples: Theo; Nina Roy; Ms Clegg}
  job_title: {descriptions: Role being filled; job title, examples: data analyst; receptionist; head of sales; warehouse picker; junior designer; payroll clerk; nurse; site foreman}
  department: {descriptions: Department joined; team, choices: finance; legal; marketing; engineering}
  office: {descriptions: Office the starter works in; work location, kind: city, examples: Leeds; Lisbon; Chicago}
  home_address: {descriptions: Where the starter lives; home address, kind: address, examples: 9 Birch Road; 44 Quarry Street; 2 Lock View}
  personal_email: {descriptions: Starter's own email; personal email, kind: email, examples: amy@example.com; t.o@example.org; jun9@example.net}
  mobile: {descriptions: Starter's mobile; phone number, kind: phone, examples: 07700 900432; 555-0171; 07700 900096}
  start_date: {descriptions: First day at work; start date, type: date, examples: 3 March; Monday; the 1st}
  start_time: {descriptions: Time to report on the first day; arrival time, type: time, examples: 9am; 10:30; half eight}
  review_date: {descriptions: Day probation ends; probation review, type: date, examples: 3 June; 30 September; 1 December}
  salary: {descriptions: Yearly pay; salary, type: amount, examples: £32000; 48k; $75000}
  bonus: {descriptions: One-off payment on joining; signing bonus, type: amount, examples: £1000; 3k; $5000}
  holiday_days: {descriptions: Days of leave a year; holiday allowance, type: integer, examples: 25; twenty-eight; 30}
  office_days: {descriptions: Days a week in the office; on-site days, choices: 0; 1; 2; 3; 4; 5}
  contract: {descriptions: Type of contract; employment type, choices: permanent; temporary; intern}
  cost_centre: {descriptions: Budget code the salary is charged to; cost centre, kind: code, examples: CC-410; 7720; MK02}
conversations:
  - |
    U: We've hired [Imogen](first_name) [Sarkar](last_name) as a [tax accountant](job_title) in the [accounts team](department=finance) in [Bristol](office), reporting to [Dev Anand](manager). She starts on [7 April](start_date) at [9:30](start_time) on [£46000](salary) with [27](holiday_days) days' leave, [three](office_days=3) days in, and it's [open-ended](contract=permanent).
  - |
    U: this is Paula in sales, I've got a lad called [Kofi](first_name) coming as a [student on summer placement](contract=intern)
    A: Thank you, Paula. Will you be his manager, and who will show him round?
    U: no he's under [Martin Lee](manager), and [Becky](buddy) will look after him the first week
  - |
    U: New starter, surname [Thomas](last_name), first name [Morgan](first_name), [maternity cover](contract=temporary) with the [contracts lawyers](department=legal), [fully remote](office_days=0) from [14 Sea View](home_address), mobile [07700 900351](mobile), email [mt@example.org](personal_email), charge it to [LG-07](cost_centre), probation ending [1 August](review_date).
  - |
    U: She asked for 60k, and we settled on [56k](salary) plus [2k](bonus) for signing.
    A: I have a salary of [56k](salary) and a signing bonus of [2k](bonus).
    U: Finance have vetoed the sweetener, so remove it and make her pay [57k](salary). {bonus=}
---
service: deskkit_orders
description: Order office furniture and equipment for an employee
slots:
  requester: {descriptions: Who is asking for the equipment; requested by, kind: person, examples: Carl Moy; Anita; Ms Deane}
  user: {descriptions: Employee who will use it; end user, kind: person, examples: Jonah; Priti Shah; Mr Blake}
  item: {descriptions: Category of equipment; item type, choices: computer; seating; desk; audio; lighting}
  quantity: {descriptions: How many are needed; quantity, choices: 1; 2; 3; 4; 5}
  ship_address: {descriptions: Where it is sent; delivery address, kind: address, examples: 20 Fleet Road; 7 Garth Lane; 155 Main Street}
  needed_by: {descriptions: Day it must arrive; delivery date, type: date, examples: Friday; 28 February; the 5th}
  budget: {descriptions: Most that may be spent; spending limit, type: amount, examples: £400; 1200 pounds; $900}
  charge_code: {descriptions: Cost centre that pays; charge code, kind: code, examples: CC-118; 5503; OPS9}
conversations:
  - |
    U: [Hannah](user) needs a [MacBook](item=computer) before her trip on the 12th, so by [the 10th](needed_by), up to [£1500](budget).
  - |
    U: could we get [three](quantity=3) [noise cancelling headsets](item=audio), the builders next door are driving us mad
    A: Certainly. Who is making the request, and which code should be charged?
    U: I'm [Lewis Amey](requester) and it's [CS-220](charge_code), we stopped using CS-200 in May
  - |
    U: My back's gone again, so please send a [kneeling stool](item=seating) to my home at [3 Wick Lane](ship_address).
  - |
    U: [Sana](requester) here, asking for an [anglepoise](item=lighting) for [Bert](user).
    A: They start at £40. What limit shall I put on it?
    U: Whatever it costs is fine, he's been squinting for months. {budget=dontcare}
---
service: topsoil_yard
description: Order garden materials for delivery
slots:
  customer: {descriptions: Who is ordering; customer name, kind: person, examples: Viv Hart; Osman; Mr Gale}
  material: {descriptions: Material wanted; product, examples: bark chippings; sharp sand; turf; pea gravel; compost; sandstone slabs; railway sleepers; manure}
  bags: {descriptions: Number of bulk bags; quantity, type: integer, examples: 2; five; 8}
  address: {descriptions: Where it is delivered; drop address, kind: address, examples: 11 Orchard Way; 60 Heath Road; 4 Pond Close}
  date: {descriptions: Day of delivery; delivery date, type: date, examples: Thursday; 9 April; tomorrow}
  time: {descriptions: Time of delivery; delivery time, type: time, examples: 8am; 12:30; three}
  signer: {descriptions: Who will be there to take it in; person receiving, kind: person, examples: Ron; Elsa Byrne; Mrs Chow}
  crane: {descriptions: Whether it must be craned over a wall; crane offload, choices: True; False}
conversations:
  - |
    U: I'd like [three](bags) bags of [mushroom compost](material) at [25 Glebe Lane](address), and they'll have to be swung over the hedge. {crane=True}
  - |
    U: It's [Peter Quill](customer), I'm at work all [Friday](date) but that's when I want the [slate chips](material).
    A: That's no problem. Will anyone be there to take them in?
    U: [Doreen](signer) from number 8 has said she'll keep an eye out.
  - |
    U: last time I got 6 bags and had loads left so only [4](bags) of [ballast](material) this time, just drop it on the drive {crane=False}
  - |
    U: Can the [topsoil](material) come at [seven](time) on [Monday](date)?
    A: Our first lorry leaves at eight, so the earliest would be [8:30](time).
    U: That will have to do, I'll go in late. {time=8:30}
---
service: greenthumb_crew
description: Book gardeners for a job
slots:
  client: {descriptions: Who is hiring the gardeners; client, kind: person, examples: Moya Kerr; Seb; Mrs Ali}
  address: {descriptions: Garden to be worked on; job address, kind: address, examples: 2 Yew Walk; 39 Copse Hill; 170 London Road}
  job: {descriptions: Kind of work; job type, choices: lawn; trees; paving; fencing; pond}
  date: {descriptions: Day the work starts; job date, type: date, examples: Saturday; 12 April; the 8th}
  time: {descriptions: When the gardeners arrive; start time, type: time, examples: 9am; 1:30; ten}
  gardeners: {descriptions: How many gardeners; crew size, choices: 1; 2; 3; 4}
  hours: {descriptions: How long they are booked for; duration, kind: duration, examples: three hours; half a day; two days}
  foreman: {descriptions: Gardener asked to lead the job; lead gardener, kind: person, examples: Aled; Rosie Finn; Mr Tuck}
conversations:
  - |
    U: The [old sycamore needs lopping](job=trees) at [7 Rectory Road](address), and I'd guess it's [a full day](hours) for [two](gardeners=2).
  - |
    U: my [koi have nowhere to swim, the liner's split](job=pond), can [Aled](foreman) come
    A: He's away until the 20th, but [Rosie](foreman) could come [tomorrow](date).
    U: the fish cant wait so yes send her then {foreman=Rosie} {date=tomorrow}
  - |
    U: This is [Mrs Hargreave](client). The [grass is up to my knees](job=lawn), so please come at [ten](time) and no earlier.
  - |
    U: Could I have someone for [four hours](hours) to [replace three larch-lap panels](job=fencing)?
    A: Of course. Which day, and what is the address?
    U: It's [81 Common Side](address), and any day at all, as I'm retired. {date=dontcare}
---
service: encore_tickets
description: Buy tickets for a live show
slots:
  buyer: {descriptions: Name the tickets are held under; buyer, kind: person, examples: Faye Ling; Rob; Mr Castell}
  genre: {descriptions: Kind of show; genre, choices: opera; ballet; comedy; rock; play}
  city: {descriptions: Where the show is; city, kind: city, examples: Cardiff; Leeds; Brighton}
  date: {descriptions: Day of the performance; show date, type: date, examples: Friday; 21 March; tonight}
  time: {descriptions: When the performance starts; curtain time, type: time, examples: 7:30; 2:30pm; eight}
  tickets: {descriptions: How many tickets; seats, choices: 1; 2; 3; 4; 5; 6}
  section: {descriptions: Part of the auditorium; seating area, choices: stalls; circle; box}
  max_price: {descriptions: Most to pay for each ticket; price limit, type: amount, examples: £40; sixty pounds; $85}
conversations:
  - |
    U: Have you [two](tickets=2) for [Swan Lake](genre=ballet) in [Norwich](city) on [the 14th](date)? My daughter turns ten on the 13th.
  - |
    U: fancy some [stand up](genre=comedy) [tonight](date), nothing over [£25](max_price) a head
    A: There are shows at [7pm](time) and [9:45](time). Which would you like?
    U: the late one, I dont finish till 8 {time=9:45}
  - |
    U: [La Traviata](genre=opera), please, [down on the ground floor](section=stalls), in the name of [Whitaker](buyer).
  - |
    U: I'd like [four](tickets=4) for [Hamlet](genre=play) in the [circle](section).
    A: That's [four](tickets=4) in the [circle](section) at £38 each. Shall I go ahead?
    U: Add one for my mother-in-law, so five altogether, same seats. {tickets=5}
---
service: owl_babysitters
description: Book a babysitter
slots:
  parent: {descriptions: Parent making the booking; parent's name, kind: person, examples: Jen Cole; Mustafa; Mrs Ward}
  sitter: {descriptions: Babysitter asked for; sitter, kind: person, examples: Chloe; Ana Luz; Mrs Birch}
  date: {descriptions: Day the sitter is needed; date, type: date, examples: Saturday; 2 May; tomorrow}
  from_time: {descriptions: When the sitter arrives; start time, type: time, examples: 6pm; 5:45; half six}
  until_time: {descriptions: When the parents get back; end time, type: time, examples: 11pm; midnight; 10:30}
  children: {descriptions: Number of children to mind; how many children, choices: 1; 2; 3; 4}
  youngest_age: {descriptions: Age of the youngest child; youngest, kind: age, examples: 3; eighteen months; seven}
  town: {descriptions: Town the family lives in; home town, kind: city, examples: Otley; Penarth; Lewes}
conversations:
  - |
    U: We have [triplets](children=3) aged [four](youngest_age) and need someone brave in [Ilkley](town) on [Friday](date).
  - |
    U: is [Chloe](sitter) free [saturday](date), we'd be home by [11](until_time)
    A: She is free that evening. What time should she arrive?
    U: taxi's at 7 so [6:40](from_time), and it's [Dani Rees](parent) by the way
  - |
    U: There are [two](children=2) of them, Oliver who is nine and Mia who is [five](youngest_age), from [six](from_time) to [midnight](until_time).
  - |
    A: Last time you had [Mrs Birch](sitter) until [10:30](until_time). Would you like the same again?
    U: The same lady, yes, but we'll be out until [1am](until_time). {sitter=Mrs Birch}
---
services: newstart_onboarding; deskkit_orders
conversations:
  - |
    U: [Ravi](newstart_onboarding.first_name) starts on [10 March](newstart_onboarding.start_date) as a [backend developer](newstart_onboarding.job_title), and he lives at [28 Spring Gardens](newstart_onboarding.home_address).
    A: He's registered. Does he need any equipment ordering?
    U: [A](deskkit_orders.quantity=1) [ThinkPad](deskkit_orders.item=computer), sent to his house by [7 March](deskkit_orders.needed_by). {deskkit_orders.user=Ravi} {deskkit_orders.ship_address=28 Spring Gardens}
  - |
    U: Charge her salary to [MK-31](newstart_onboarding.cost_centre) but the [sit-stand workstation](deskkit_orders.item=desk) to facilities, which is [FAC-02](deskkit_orders.charge_code).
  - |
    U: I'm [Joan Petty](deskkit_orders.requester) and I need [two](deskkit_orders.quantity=2) [swivel chairs](deskkit_orders.item=seating) by [Monday](deskkit_orders.needed_by), on [CC-771](deskkit_orders.charge_code).
    A: They're ordered. Is there a new starter to register as well?
    U: Yes, [Elif](newstart_onboarding.first_name) [Kaya](newstart_onboarding.last_name), starting that day and reporting to me, same code. {newstart_onboarding.start_date=Monday} {newstart_onboarding.manager=Joan Petty} {newstart_onboarding.cost_centre=CC-771}
    A: She's down to start on [Monday](newstart_onboarding.start_date). How often will she be in?
    U: [Four](newstart_onboarding.office_days=4) days a week. And I miscounted the chairs, we only need [one](deskkit_orders.quantity=1).
  - |
    U: new hire is on [£29000](newstart_onboarding.salary) doing [adverts and social media](newstart_onboarding.department=marketing)
    A: I've saved that. Is there any kit to order for the role?
    U: a [podcast mic](deskkit_orders.item=audio) but dont go over [£180](deskkit_orders.budget)
  - |
    U: Set [Tom](newstart_onboarding.first_name) up in [Glasgow](newstart_onboarding.office) with [Ailsa](newstart_onboarding.buddy) as his buddy.
    A: That's done. Is the equipment order for [Tom](deskkit_orders.user) too?
    U: No, the [daylight lamp](deskkit_orders.item=lighting) is for his buddy, who's been asking since October. {deskkit_orders.user=Ailsa}
  - |
    A: I have her first day and her laptop delivery both on [1 May](newstart_onboarding.start_date).
    U: Her old firm is holding her to her notice, so she starts on [15 May](newstart_onboarding.start_date). The [laptop](deskkit_orders.item=computer) can still come when you said. {deskkit_orders.needed_by=1 May}
  - |
    U: [Lucas](newstart_onboarding.first_name) lives at [5 Ferry Road](newstart_onboarding.home_address), but ship his [desktop PC](deskkit_orders.item=computer) to the office at [100 Quayside](deskkit_orders.ship_address). {deskkit_orders.user=Lucas}
  - |
    U: Offer her a [£1500](newstart_onboarding.bonus) joining bonus and allow [£600](deskkit_orders.budget) for a [decent chair](deskkit_orders.item=seating).
    A: That's a [£1500](newstart_onboarding.bonus) bonus and [£600](deskkit_orders.budget) for the chair.
    U: She has another offer on the table, so raise the first figure to [£2500](newstart_onboarding.bonus).
  - |
    U: [Mr Oyelowo](newstart_onboarding.manager) is the manager and he's also the one requesting the kit, start date and delivery both [the 3rd](newstart_onboarding.start_date) {deskkit_orders.requester=Mr Oyelowo} {deskkit_orders.needed_by=the 3rd}
    A: I've entered that on both. Is there anything else?
    U: the visa's held up so leave the start date empty for now {newstart_onboarding.start_date=}
---
services: topsoil_yard; greenthumb_crew
conversations:
  - |
    U: I'm [Colette Ames](topsoil_yard.customer) and I want [four](topsoil_yard.bags) bags of [granite setts](topsoil_yard.material) at [19 Mere Lane](topsoil_yard.address) on [Tuesday](topsoil_yard.date) at [8](topsoil_yard.time).
    A: They're on their way. Would you like anyone to lay them?
    U: Yes, [two](greenthumb_crew.gardeners=2) people to [build the patio](greenthumb_crew.job=paving) there, same day from [10](greenthumb_crew.time). {greenthumb_crew.address=19 Mere Lane} {greenthumb_crew.date=Tuesday} {greenthumb_crew.client=Colette Ames}
  - |
    U: Drop the [turf](topsoil_yard.material) on [Friday](topsoil_yard.date) and have the gardeners [roll out the new grass](greenthumb_crew.job=lawn) on [Saturday](greenthumb_crew.date) before it yellows.
  - |
    U: can [Rosie](greenthumb_crew.foreman) come at [9](greenthumb_crew.time) on [the 6th](greenthumb_crew.date) to [plant some birches](greenthumb_crew.job=trees)
    A: She can. She'll need some compost delivered, if you have none.
    U: ok [2](topsoil_yard.bags) bags of [compost](topsoil_yard.material) that day at [11](topsoil_yard.time), she can sign for it {topsoil_yard.date=the 6th} {topsoil_yard.signer=Rosie}
    A: The delivery is booked for [11](topsoil_yard.time), with [Rosie](topsoil_yard.signer) signing.
    U: no sense her standing about, start her at [10:30](greenthumb_crew.time)
  - |
    U: The gardeners are for my own place, [3 Kiln Close](greenthumb_crew.address), for [five hours](greenthumb_crew.hours).
    A: That's booked. Should the delivery go to [3 Kiln Close](topsoil_yard.address) too?
    U: No, the [horse manure](topsoil_yard.material) is for my allotment at [50 Railway Terrace](topsoil_yard.address).
  - |
    U: I reckon on [three](topsoil_yard.bags) bags of [postcrete](topsoil_yard.material) and [three](greenthumb_crew.gardeners=3) men to [put up the pickets](greenthumb_crew.job=fencing).
    A: For a job that size our foreman suggests [two](greenthumb_crew.gardeners=2) gardeners and [five](topsoil_yard.bags) bags.
    U: I'll trust him on the bags, but I want it finished in a day, so keep my number of men. {topsoil_yard.bags=five}
  - |
    A: The lorry and the gardeners are both pencilled in for [Wednesday](topsoil_yard.date).
    U: They're digging up our road that day, so move everything to [next Monday](topsoil_yard.date). {greenthumb_crew.date=next Monday}
  - |
    U: [Harold Webb](greenthumb_crew.client) is hiring the gardeners for his [lily pool](greenthumb_crew.job=pond), and I, [Susan Webb](topsoil_yard.customer), am buying him the [cobbles](topsoil_yard.material).
  - |
    U: I need [sand](topsoil_yard.material) at [72 Cliff Road](topsoil_yard.address), lifted over the garage roof. {topsoil_yard.crane=True}
    A: We can do that. Would you like gardeners there to spread it?
    U: Just [one](greenthumb_crew.gardeners=1) for [two hours](greenthumb_crew.hours), any time suits. {greenthumb_crew.address=72 Cliff Road} {greenthumb_crew.time=dontcare}
  - |
    U: delivery at [noon](topsoil_yard.time) and the crew at the same time please {greenthumb_crew.time=noon}
    A: Both are set for [noon](topsoil_yard.time). Who will take in the delivery?
    U: my son [Kyle](topsoil_yard.signer), oh but he's not up till [2](topsoil_yard.time) so make the lorry then
---
services: encore_tickets; owl_babysitters
conversations:
  - |
    U: I'm [Laura Finch](encore_tickets.buyer) and I'd like [two](encore_tickets.tickets=2) for [Carmen](encore_tickets.genre=opera) in [Leeds](encore_tickets.city) on [Saturday](encore_tickets.date) at [7:30](encore_tickets.time).
    A: They're yours. Will you need a babysitter that evening?
    U: We will, from [6:15](owl_babysitters.from_time), for [one](owl_babysitters.children=1) little boy. We live out in [Wetherby](owl_babysitters.town). {owl_babysitters.date=Saturday} {owl_babysitters.parent=Laura Finch}
  - |
    U: [Four](encore_tickets.tickets=4) tickets for [the Foo Fighters](encore_tickets.genre=rock) and a sitter for [three](owl_babysitters.children=3) kids, all on [19 June](encore_tickets.date). {owl_babysitters.date=19 June}
  - |
    U: I've got [Ana](owl_babysitters.sitter) in mind for [Thursday](owl_babysitters.date), [seven](owl_babysitters.from_time) till [eleven](owl_babysitters.until_time), here in [Bath](owl_babysitters.town).
    A: She's booked. Are you going anywhere nice?
    U: Find us [something that'll make us laugh](encore_tickets.genre=comedy) in town that night. {encore_tickets.city=Bath} {encore_tickets.date=Thursday}
    A: There's a show at [8pm](encore_tickets.time) and another at [9:30](encore_tickets.time).
    U: The second one, so we can eat first, [two](encore_tickets.tickets=2) seats. {encore_tickets.time=9:30}
    A: Booked. That one finishes at about a quarter past eleven.
    U: Then Ana had better stay until [midnight](owl_babysitters.until_time).
    A: She's happy to. How old is your youngest?
    U: He's [six](owl_babysitters.youngest_age), and his sister's eight, so that's the [pair](owl_babysitters.children=2) of them.
    A: Thank you. Where would you like to sit at the show?
    U: Anywhere, as long as they're no more than [£30](encore_tickets.max_price) each. {encore_tickets.section=dontcare}
  - |
    U: taking my eldest to [the Nutcracker](encore_tickets.genre=ballet) at [2](encore_tickets.time) so need someone for the baby, who's [ten months](owl_babysitters.youngest_age), from [1](owl_babysitters.from_time) to [5:30](owl_babysitters.until_time)
  - |
    U: Hold a [private box](encore_tickets.section=box) under [Nick Aston](encore_tickets.buyer) for [Macbeth](encore_tickets.genre=play).
    A: It's held. Is the babysitter in your name as well?
    U: No, I've no children. That's for my guest, [Priya Menon](owl_babysitters.parent), who has [twins](owl_babysitters.children=2).
  - |
    U: We want the show and the sitter on [Friday](encore_tickets.date), please. {owl_babysitters.date=Friday}
    A: That night is sold out, but there are seats on [Sunday](encore_tickets.date).
    U: Take those, and obviously the sitter moves with it. {encore_tickets.date=Sunday} {owl_babysitters.date=Sunday}
  - |
    U: Tickets for [the 9th](encore_tickets.date) in [Oxford](encore_tickets.city), [three](encore_tickets.tickets=3) of them.
    A: Done. Shall I book a sitter for [the 9th](owl_babysitters.date) too?
    U: Granny's got them that night, but I do need one on [the 16th](owl_babysitters.date) for parents' evening.
  - |
    A: The curtain is at [7](encore_tickets.time), and [Chloe](owl_babysitters.sitter) could come at [6:45](owl_babysitters.from_time).
    U: The show time's fine and so is Chloe, but we'd never park in time, so ask her for [6](owl_babysitters.from_time). {encore_tickets.time=7} {owl_babysitters.sitter=Chloe}
  - |
    U: [5](encore_tickets.tickets=5) seats in the [upstairs tier](encore_tickets.section=circle), and minding for [2](owl_babysitters.children=2) children
    A: That's [five](encore_tickets.tickets=5) tickets and a sitter for [two](owl_babysitters.children=2).
    U: my friend is leaving hers at ours too so there'll be [4](owl_babysitters.children=4) to look after
