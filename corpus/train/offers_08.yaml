service: acupuncture_rooms_booking
description: Book an acupuncture treatment
slots:
  patient: {descriptions: Who is being treated; patient name, kind: person, examples: Nora Field; Imtiaz; Mrs Cobb}
  practitioner: {descriptions: Acupuncturist seen; therapist, kind: person, examples: Dr Zhou; Helen; Paul Amis}
  ailment: {descriptions: What is being treated; complaint, examples: migraines; sciatica; insomnia; tennis elbow; hay fever; stiff neck; hot flushes; knee pain}
  day: {descriptions: Day of the treatment; appointment date, type: date, examples: Monday; 9 April; the 12th}
  time: {descriptions: Time of the treatment; appointment time, type: time, examples: 10:15; four; 6.30pm}
  fee: {descriptions: Price accepted; treatment cost, type: amount, examples: £45; £60; $85}
  sessions: {descriptions: Number of treatments booked; how many sessions, type: integer, examples: 3; six; 10}
  cupping: {descriptions: Whether cupping is added; add cupping, choices: True; False}
  room_floor: {descriptions: Which treatment room; floor, choices: ground; upstairs}
conversations:
  - |
    U: I've had a [frozen shoulder](ailment) since February and I'll try anything now.
    A: [Dr Lin](practitioner) has [Tuesday](day) at [£70](fee), and [Martha](practitioner) has [Friday](day) at [£48](fee).
    U: I can hang on a few more days, so the later one. {practitioner=Martha} {day=Friday} {fee=£48}
    A: Would you like to add cupping for another £15?
    U: And go to the pool looking like a pepperoni? I'll leave it. {cupping=False}
  - |
    U: Not at nine and not at five, because of the buses, but [twenty to twelve](time) on [Thursday](day), and it must be [downstairs](room_floor=ground) with my hip.
  - |
    U: its [Callie Burr](patient), id like [four](sessions) sessions starting [the 6th](day)
    A: That's [four](sessions) sessions, with the first on [the 6th](day).
    U: take the number off til ive asked my insurer, the 6th is still good {sessions=}
  - |
    U: I'd like to book my husband [Alun](patient) in for his [bad back](ailment).
    A: Of course. Which day would be best for him?
    U: He doesn't actually know I'm ringing.
  - |
    U: How many goes does it usually take before people notice anything?
    A: Most feel a change after [five](sessions), at [£55](fee) each.
    U: Thanks, that's good to bear in mind.
  - |
    A: I can offer [Wednesday](day) at [7pm](time) with [Jian](practitioner). Shall I book it?
    U: Jian on Wednesday, gladly, but I'm at choir by seven. {practitioner=Jian} {day=Wednesday}
    A: He also has [1:15](time) and [3:45](time) that day.
    U: The first of them, in my lunch hour. {time=1:15}
  - |
    U: My friend Bunty had it done on a cruise in 2017, somewhere off Bergen in a force eight, and swears she's not had a headache since, though she did also leave Gerald that year. Anyway I'm [Fay Corder](patient), it's for [tinnitus](ailment), and I'll [try the cups too](cupping=True).
  - |
    U: anything on [saturday](day) for [jaw pain](ailment)
    A: Only [8:00](time), in the [upstairs](room_floor) room.
    U: mm, dont think so, not at that hour
---
service: electric_gate_motor_repair
description: Book a repair to automatic driveway gates
slots:
  owner: {descriptions: Customer name; property owner, kind: person, examples: Sir Alan Roe; Meg; Mr Dhillon}
  engineer: {descriptions: Engineer sent; technician, kind: person, examples: Carl; Oksana; Pete Dunn}
  fault: {descriptions: What is wrong with the gates; problem, examples: stuck open; dead intercom; grinding motor; bent arm; faulty sensor; opens by itself; flooded control box; slow to close}
  address: {descriptions: Where the gates are; site address, kind: address, examples: The Limes; 4 Manor Drive; 19 Heath Road}
  keypad_code: {descriptions: Code for the gate keypad; entry code, kind: code, examples: 1471; 9032; A558}
  job_ref: {descriptions: Reference from an earlier job; job number, kind: code, examples: GT-2201; 55810; J7734}
  visit_date: {descriptions: Day of the repair; visit date, type: date, examples: Monday; 3 July; tomorrow}
  charge: {descriptions: Price accepted; call-out cost, type: amount, examples: £95; £150; £210}
  spare_fobs: {descriptions: Number of extra remote fobs; fobs to supply, choices: 0; 1; 2; 3}
  service_contract: {descriptions: Whether a yearly contract is taken; maintenance plan, choices: True; False}
conversations:
  - |
    U: The gates at [Oak Lodge](address) are [jammed shut](fault) and I've had to climb over the wall.
    A: [Vik](engineer) can come [today](visit_date) for [£190](charge), or [Shelley](engineer) on [Thursday](visit_date) for [£110](charge).
    U: The first, I'm too old to do that twice. {engineer=Vik} {visit_date=today} {charge=£190}
  - |
    U: theres a [squealing hinge](fault), same as on job [GT-1904](job_ref), keypad is [6620](keypad_code)
    A: Thanks. Would you like our yearly contract, and [two](spare_fobs=2) spare fobs?
    U: fobs yes, we're always losing them. contract, not on your life {spare_fobs=2} {service_contract=False}
  - |
    U: Monday's the tree surgeon and Tuesday we're in London, so come on [Wednesday](visit_date) to [7 Priory Lane](address) and ask for me, [Mrs Ackland](owner).
  - |
    U: My old job number is [48821](job_ref) and you can let yourself in with [3107](keypad_code).
    A: I've recorded job [48821](job_ref) and entry code [3107](keypad_code).
    U: My wife says I mustn't give the code out, so please erase it. The job number can stay. {keypad_code=}
  - |
    U: This is [Bob Ferris](owner), and [one gate won't move](fault).
    A: We'll get that seen to. Do you have a reference from our last visit?
    U: Was it you who came last time, or the other lot?
  - |
    U: What does it cost these days just to have someone come out?
    A: It's [£105](charge), and [Declan](engineer) covers your area.
    U: Right-o, thanks. They're behaving at the moment.
  - |
    A: We could send [Rafa](engineer) on [Friday](visit_date), and it would be [£130](charge).
    U: No quarrel with Rafa or the price, but make it [the Monday](visit_date). {engineer=Rafa} {charge=£130}
    A: Certainly. Do you need any spare fobs?
    U: We've a drawer full, thanks anyway. {spare_fobs=0}
  - |
    U: A delivery driver tried to beat them on the 14th and very nearly did, and he left a lovely note and half a wing mirror, which my son has kept. So we've a [buckled leaf](fault) at [2 Warren Hill](address), and yes, [sign us up for the plan](service_contract=True).
---
service: coastal_foraging_walk_lessons
description: Book a guided foraging lesson
slots:
  name: {descriptions: Person booking; participant, kind: person, examples: Tess Arden; Yusuf; Ms Blake}
  forager: {descriptions: Who leads the lesson; guide, kind: person, examples: Robin; Mo Wilde; Elspeth}
  subject: {descriptions: What is being foraged; lesson theme, examples: seaweed; mushrooms; wild garlic; hedgerow fruit; cockles; spring greens; elderflower; razor clams}
  meeting_point: {descriptions: Where the walk starts; location, examples: Chesil Beach; the old quarry; Friston Forest; the lifeboat station; Hatch Wood; the estuary car park; Mill Meadow; the lighthouse}
  walk_date: {descriptions: Day of the lesson; date, type: date, examples: Sunday; 4 October; the 19th}
  walk_time: {descriptions: Time it starts; start time, type: time, examples: 9am; 2:30; ten}
  adults: {descriptions: Number of adults; grown-ups, type: integer, examples: 2; four; 1}
  children: {descriptions: Number of children; kids, type: integer, examples: 1; three; 2}
  cook_up: {descriptions: Whether the campfire meal is added; stay for the cook-up, choices: True; False}
  field_guide: {descriptions: Whether the book is bought; add field guide, choices: True; False}
conversations:
  - |
    U: We're [two](adults) adults and [one](children) child, and we'd love to learn about [fungi](subject).
    A: [Hazel](forager) walks [Abbots Wood](meeting_point) on [the 5th](walk_date), and [Ivo](forager) walks [Kings Copse](meeting_point) on [the 12th](walk_date).
    U: The second weekend's better for us. {forager=Ivo} {meeting_point=Kings Copse} {walk_date=the 12th}
    A: Would you like to stay for the cook-up, and buy the field guide?
    U: We'll eat, certainly, but I've got the book from the library. {cook_up=True} {field_guide=False}
  - |
    U: saturday's parkrun and monday's work so [sunday](walk_date), and the 7am is a joke surely, so [half ten](walk_time) for [samphire](subject), name [Gus Ferrier](name)
  - |
    U: Please book [three](adults) adults and [four](children) children at [Cuckmere](meeting_point).
    A: That's [three](adults) adults and [four](children) children, meeting at [Cuckmere](meeting_point).
    U: There's chickenpox going round, so leave the children's number empty for now. The adults are all definite. {children=}
  - |
    U: I'm [Lois Amery](name) and I'd like the [mussels](subject) walk, please.
    A: Lovely. How many adults will be coming?
    U: Has anyone ever been poisoned, can I just ask?
  - |
    U: when do the sloes come out round here normally
    A: [Sloes](subject) are at their best around [20 October](walk_date).
    U: magic, thanks, i know a hedge
  - |
    A: There's room on [Friday](walk_date) at [6:30](walk_time) with [Bram](forager), followed by the cook-up.
    U: We'll come on the walk, but we'll slope off before the nettle soup. {walk_date=Friday} {walk_time=6:30} {forager=Bram} {cook_up=False}
  - |
    U: My grandmother in Łódź could fill two buckets before breakfast and never told a soul where she went, not even the priest, and she took it to her grave in 2004. So I must learn [chanterelles](subject) from strangers. [One](adults) adult, and [I'll buy the book](field_guide=True).
  - |
    U: Is there a [dulse and kelp](subject) walk from [Hope Cove](meeting_point) soon?
    A: The tide's right on [Tuesday](walk_date) and on [Wednesday](walk_date).
    U: Sadly I'm tied up on both of those.
---
service: parquet_floor_sander_hire
description: Hire a floor sander or other decorating machine
slots:
  hirer: {descriptions: Name on the hire; customer, kind: person, examples: Jon Peake; Alma; Mr Wu}
  tool: {descriptions: Machine hired; equipment, examples: drum sander; edging sander; wallpaper steamer; floor polisher; tile cutter; paint sprayer; dehumidifier; carpet cleaner}
  from_date: {descriptions: Day the hire begins; collection day, type: date, examples: Friday; 2 March; tomorrow}
  to_date: {descriptions: Day it comes back; return day, type: date, examples: Monday; 5 March; the 9th}
  pickup_time: {descriptions: Time it is collected; pick-up time, type: time, examples: 8am; 4:30; noon}
  hire_charge: {descriptions: Price accepted; hire cost, type: amount, examples: £45; £80; £125}
  sundries: {descriptions: Supplies bought with the hire; consumables, list: true, examples: sanding belts; dust masks; varnish; ear defenders; wood filler; dust sheets; knee pads; hard wax oil}
  waiver: {descriptions: Whether the damage waiver is taken; accident cover, choices: True; False}
conversations:
  - |
    U: I've got a parquet hall to strip, from [Saturday](from_date) to [Monday](to_date).
    A: There's the [belt sander](tool) at [£65](hire_charge) or the gentler [Trio](tool) at [£110](hire_charge).
    U: Knowing me, I'd better have the second. {tool=Trio} {hire_charge=£110}
    A: Do you need [abrasive discs](sundries) and [lacquer](sundries) as well?
    U: The discs, yes, but I've got tins of the other stuff. {sundries=abrasive discs}
  - |
    U: [Kaz Novak](hirer) here, picking up a [corner sander](tool) at [half seven](pickup_time)
    A: It'll be ready. Would you like the damage waiver for £7?
    U: nah, what could possibly go wrong {waiver=False}
  - |
    U: Thursday's too soon as the carpet's still down, and I can't return it Sunday, so the [orbital sander](tool) from [Friday](from_date) till [Tuesday](to_date), [with the waiver](waiver=True).
  - |
    U: I'll collect the [plaster mixer](tool) on [the 11th](from_date) at [nine](pickup_time).
    A: That's [the 11th](from_date) at [nine](pickup_time), for the [plaster mixer](tool).
    U: Don't pin me to nine, actually, just leave the time out. It's the eleventh for sure. {pickup_time=}
  - |
    U: I need a [tile stripper](tool) from [tomorrow](from_date), if you've one in.
    A: We have. When will you be bringing it back?
    U: I wish I knew what was under those tiles.
  - |
    U: what do the professionals use, just so i know what to look for
    A: Most of them use the [Hummel](tool), which is [£140](hire_charge) for a weekend.
    U: cheers pal, very helpful
  - |
    A: I can have a [buffer](tool) ready on [Wednesday](from_date) at [8:00](pickup_time), with [polishing pads](sundries).
    U: I'll take it on Wednesday with the pads, but I can't be there until [five](pickup_time). {tool=buffer} {from_date=Wednesday} {sundries=polishing pads}
  - |
    U: We lifted the lino and found a Daily Mirror from 12 May 1937 and a sixpence, and then my partner Jules spent three hours reading it aloud instead of helping. Anyway, one [floor sander](tool) and some [goggles](sundries) for [Cat Merriman](hirer).
---
service: balloon_sunrise_flights
description: Book a hot air balloon flight
slots:
  passenger: {descriptions: Lead passenger; who is flying, kind: person, examples: Ada Finch; Mr Rossi; Gwil}
  buyer: {descriptions: Who is paying if it is a gift; purchaser, kind: person, examples: Tom Finch; Carla; Mrs Bose}
  pilot: {descriptions: Pilot of the balloon; who flies it, kind: person, examples: Clive; Anneka; Captain Moss}
  launch_site: {descriptions: Where the balloon takes off; launch field, examples: Ashton Court; Victoria Park; Bakewell; Tiverton; York Racecourse; Shugborough; Henley; Biggar}
  flight_day: {descriptions: Day of the flight; date, type: date, examples: Sunday; 14 June; the 2nd}
  launch_time: {descriptions: Time of take-off; launch time, type: time, examples: 6am; 7:15pm; half five}
  fare: {descriptions: Price per person accepted; ticket cost, type: amount, examples: £149; £199; £240}
  places: {descriptions: Number of passengers; places in the basket, choices: 1; 2; 3; 4}
  video: {descriptions: Whether the in-flight video is bought; add souvenir film, choices: True; False}
  toast: {descriptions: Drink served on landing; landing toast, choices: champagne; juice; none}
conversations:
  - |
    U: I'd like [two](places=2) places from [Bath](launch_site) on [20 July](flight_day).
    A: [Rollo](pilot) flies at [5:45am](launch_time) for [£165](fare), and [Tessa](pilot) at [7pm](launch_time) for [£195](fare).
    U: The later, as I'd like still to be married afterwards. {pilot=Tessa} {launch_time=7pm} {fare=£195}
  - |
    U: im [Neve Carroll](buyer) and its a present for my dad [Pádraig](passenger)
    A: How lovely. Shall I add the souvenir film and a [champagne](toast) toast?
    U: film yes, but he's teetotal so [orange juice](toast=juice) {video=True}
  - |
    U: The 3rd is her actual birthday but she's working, and the 4th is forecast gales, so book [one](places=1) place for [Lila Stern](passenger) on [the 10th](flight_day) from [Cirencester](launch_site).
  - |
    U: We'll fly from [Ripley Castle](launch_site) on [Saturday](flight_day), [three](places=3) of us.
    A: That's [three](places=3) from [Ripley Castle](launch_site) on [Saturday](flight_day).
    U: We may be staying further south, so unset the launch site. Saturday and the three of us still hold. {launch_site=}
  - |
    U: I'm [Hugh Danby](passenger) and I'd like to go up on [Friday](flight_day) before I think better of it.
    A: Splendid. Which launch site is nearest to you?
    U: How high does it go, exactly?
    A: About three thousand feet, and [Marjorie](pilot) has flown for thirty years.
    U: Thank you. That's both worse and better than I thought.
  - |
    A: There's space on [Tuesday](flight_day) at [6:10](launch_time) from [Stowe](launch_site).
    U: Stowe's handy and I don't mind the hour, but Tuesdays are impossible. {launch_site=Stowe} {launch_time=6:10}
    A: We could do the same on [Thursday](flight_day), and add the film for £25.
    U: Thursday's a winner. I'll just use my phone, though. {flight_day=Thursday} {video=False}
  - |
    U: One landed in our paddock in 2012 at seven in the morning with sixteen accountants in it, and they gave me a bottle of wine and frightened the donkey, and I've wanted a go ever since. It's [Bridget Oakley](passenger), any site you like, with [bubbly](toast=champagne). {launch_site=dontcare}
  - |
    U: whats the cheapest you ever do it for
    A: Weekday mornings from [Uttoxeter](launch_site) are [£119](fare) each.
    U: ok thank you, ill start dropping hints
---
service: small_bale_hay_delivery
description: Order hay or straw bales for delivery
slots:
  customer: {descriptions: Who is ordering; buyer, kind: person, examples: Pippa Reeve; Mr Gault; Jo}
  yard_contact: {descriptions: Who meets the trailer; person at the yard, kind: person, examples: Milly; Dan Crewe; Sioned}
  product: {descriptions: What the bales are; forage or bedding, examples: meadow hay; haylage; barley straw; timothy hay; wood shavings; wheat straw; lucerne; chopped hemp}
  bales: {descriptions: Number of bales; quantity, type: integer, examples: 20; fifty; 120}
  yard: {descriptions: Where the bales go; delivery address, kind: address, examples: Brook Stables; Home Farm; 3 Drovers Lane}
  delivery_day: {descriptions: Day of delivery; date, type: date, examples: Saturday; 8 November; tomorrow}
  bale_price: {descriptions: Price per bale accepted; unit price, type: amount, examples: £5; £6.50; £8}
  part_of_day: {descriptions: When in the day it comes; delivery window, choices: morning; afternoon}
  stack_in_barn: {descriptions: Whether the driver stacks the bales; stacking, choices: True; False}
conversations:
  - |
    U: I need [forty](bales) bales for two fat ponies at [Willow Paddocks](yard).
    A: We've [last year's hay](product) at [£4.50](bale_price) or [new season ryegrass](product) at [£7](bale_price).
    U: The first, they could do with less excitement. {product=last year's hay} {bale_price=£4.50}
    A: Shall the driver stack them in the barn for £20?
    U: Don't worry, it's cheaper than the gym. {stack_in_barn=False}
  - |
    U: wednesday's the farrier and friday we're at a show so [thursday](delivery_day) [after dinner time](part_of_day=afternoon), [60](bales) of [oat straw](product), [Tilda](yard_contact) will be about
  - |
    U: It's [Ros Hanbury](customer), [thirty](bales) bales to [Glebe Yard](yard) on [Monday](delivery_day).
    A: That's [thirty](bales) bales to [Glebe Yard](yard) on [Monday](delivery_day).
    U: The track's flooded, I've just heard, so take Monday off. I do still want all thirty. {delivery_day=}
  - |
    U: Could I order some [pea straw](product) for [5 Forge Cottages](yard)?
    A: You could. How many bales would you like?
    U: How big is a bale, compared with say a washing machine?
  - |
    U: whats hay fetching this year, ive got some of my own to sell
    A: Good [seed hay](product) is making about [£7.50](bale_price) a bale.
    U: thats handy to know, ta very much
  - |
    A: We're passing on [Tuesday](delivery_day) [morning](part_of_day) with [eighty](bales) bales spare. Do you want them?
    U: Tuesday morning's fine, but I've only room for [fifty-five](bales). {delivery_day=Tuesday} {part_of_day=morning}
  - |
    U: We only meant to have the one alpaca, but they pine, so we got two more from a woman in Hay-on-Wye, and one of those turned out to be expecting, and now there are seven. So [a hundred](bales) bales of [soft hay](product), [stacked please](stack_in_barn=True), for [Colin Veitch](customer).
  - |
    U: when could you bring [25](bales) of [miscanthus](product)
    A: Either [the 14th](delivery_day) in the [afternoon](part_of_day) or [the 9th](delivery_day) in the [morning](part_of_day).
    U: the earlier, im down to my last two {delivery_day=the 9th} {part_of_day=morning}
---
service: cracked_tablet_screen_kiosk
description: Book a screen or battery repair for a phone or tablet
slots:
  customer_name: {descriptions: Owner of the device; customer, kind: person, examples: Zak Ahmed; Lottie; Mr Ferris}
  repairer: {descriptions: Who does the repair; technician, kind: person, examples: Min; Jakub; Tee}
  device: {descriptions: Device to be repaired; model, examples: iPad Air; Galaxy S22; Pixel 7; iPhone 13; Kindle; Surface Go; Fire HD; OnePlus Nord}
  repair: {descriptions: Work needed; fault, examples: cracked screen; new battery; charging port; water damage; dead speaker; broken camera; stuck button; back glass}
  day: {descriptions: Day of the repair; booking date, type: date, examples: today; Friday; the 16th}
  time: {descriptions: Time of the repair; booking time, type: time, examples: 11:20; two; 5pm}
  price: {descriptions: Price accepted; repair cost, type: amount, examples: £49; £119; £85}
  part_quality: {descriptions: Grade of part used; genuine or copy, choices: original; compatible}
  screen_protector: {descriptions: Whether a glass protector is fitted; add tempered glass, choices: True; False}
conversations:
  - |
    U: I've sat on my [iPad mini](device) and now it's got a [shattered display](repair).
    A: An [original](part_quality) screen is [£160](price), and a [compatible](part_quality) one is [£89](price).
    U: The second, it's only for recipes. {part_quality=compatible} {price=£89}
    A: Would you like a glass protector on it for £10?
    U: That's shutting the stable door a bit, but go on. {screen_protector=True}
  - |
    U: cant do 12, cant do 1, got lectures, so [quarter past three](time) [tomorrow](day) for a [swollen battery](repair) on a [Moto G](device)
  - |
    U: I'm [Ana Petrov](customer_name), and I'll bring the [Xperia](device) on [Monday](day) at [ten](time).
    A: We'll see you on [Monday](day) at [ten](time), then.
    U: Sorry, drop the ten, my boss has moved a meeting. Monday's unaffected. {time=}
  - |
    U: My mum's phone has a [crackly microphone](repair) and she's asked me to sort it.
    A: We can do that. Which model is it?
    U: She says it's the blue one.
  - |
    U: do you know if you can even fix those folding ones
    A: Yes, [Hyun](repairer) does the [Z Flip](device), for about [£280](price).
    U: yikes ok, thanks, glad i didnt buy one
  - |
    A: [Omar](repairer) is free [today](day) at [4:40](time), and he can fit a protector too.
    U: I'll take the slot, and you can hang on to your protector. {repairer=Omar} {day=today} {time=4:40} {screen_protector=False}
  - |
    U: It went off the top deck of the number 38 at Dalston, and a man on a bike chased the bus for three stops to give it back, and I never got his name. It's an [iPhone 15](device) with a [smashed back](repair), and I want [proper Apple parts](part_quality=original).
  - |
    U: can you do a [loose headphone socket](repair) on [saturday](day)
    A: [Pia](repairer) has [9:30](time) and [Leon](repairer) has [2:00](time).
    U: later one obvs, its saturday {repairer=Leon} {time=2:00}
---
service: steam_railway_dining_excursion
description: Book a table on a steam train excursion
slots:
  booking_name: {descriptions: Name for the table; lead passenger, kind: person, examples: Ted Marlow; Mrs Anand; Jacqui}
  excursion: {descriptions: Which trip is taken; train name, examples: The Moorlander; Cathedrals Express; Sunday Luncheon; Fish and Chip Special; The Dalesman; Murder Mystery; Mince Pie Flyer; The Fellsman}
  boarding_at: {descriptions: Station where they get on; joining station, kind: city, examples: York; Carlisle; Pickering}
  trip_date: {descriptions: Day of the trip; travel date, type: date, examples: Sunday; 11 May; the 28th}
  departs_at: {descriptions: Departure time; train time, type: time, examples: 12:15; 7pm; half ten}
  diners: {descriptions: Number of people; party size, type: integer, examples: 2; six; 4}
  price_per_seat: {descriptions: Price each accepted; seat price, type: amount, examples: £69; £115; £240}
  carriage: {descriptions: Class of carriage; travel class, choices: standard; first; Pullman}
  flowers: {descriptions: Whether a bouquet is put on the table; add flowers, choices: True; False}
conversations:
  - |
    U: I'd like a table for [four](diners) on [16 August](trip_date), getting on at [Settle](boarding_at).
    A: [The Luncheon Belle](excursion) leaves at [12:30](departs_at) for [£85](price_per_seat), and [The Twilight Diner](excursion) at [18:45](departs_at) for [£110](price_per_seat).
    U: The first, so that we can actually see the viaduct. {excursion=The Luncheon Belle} {departs_at=12:30} {price_per_seat=£85}
  - |
    U: [two](diners) in [standard](carriage) on the [Coast Explorer](excursion) please
    A: Could I tempt you up to [Pullman](carriage), with a bouquet on the table?
    U: its me and my mate dave, so neither really {flowers=False}
  - |
    U: Mothering Sunday will be packed and the week after we're away, so [6 April](trip_date) in [first class](carriage=first), boarding at [Keighley](boarding_at) and not Haworth, under [Alison Peake](booking_name).
  - |
    U: Please book [eight](diners) on [The Jacobite](excursion) on [the 22nd](trip_date).
    A: That's [eight](diners) on [The Jacobite](excursion), on [the 22nd](trip_date).
    U: There's been a family falling-out, so clear the numbers. Some of us are going on the 22nd regardless. {diners=}
  - |
    U: I'm [Eric Noakes](booking_name) and I want to take my wife on the [Cream Tea Special](excursion).
    A: She'll love it. Which date were you thinking of?
    U: Our anniversary, if only I could remember when that is.
  - |
    U: What time does the engine come through? I only want to photograph it.
    A: It leaves [Grosmont](boarding_at) at [11:05](departs_at) on [Saturday](trip_date).
    U: Smashing, thank you, I'll be on the bridge.
  - |
    A: I have a [Pullman](carriage) table on [Friday](trip_date) at [£140](price_per_seat) a seat, and we can add flowers.
    U: We'll splash out on all of it, flowers included, provided it can be [Sunday](trip_date) instead. {carriage=Pullman} {price_per_seat=£140} {flowers=True}
  - |
    U: Dad was a fireman at Tebay shed until 1968 and still fries his eggs on a shovel given half a chance, and he'll be ninety on the 3rd. So that's [five](diners) of us on the [Shap Summit](excursion) from [Preston](boarding_at), on any date you've got. {trip_date=dontcare}
---
services: balloon_sunrise_flights; steam_railway_dining_excursion
conversations:
  - |
    U: I'm [Rhoda Glenn](steam_railway_dining_excursion.booking_name), and I'd like [two](steam_railway_dining_excursion.diners) seats on the [Valley Diner](steam_railway_dining_excursion.excursion) on [7 June](steam_railway_dining_excursion.trip_date).
    A: That's booked. You could add a balloon flight that day, at [6am](balloon_sunrise_flights.launch_time) for [£150](balloon_sunrise_flights.fare) or [8pm](balloon_sunrise_flights.launch_time) for [£180](balloon_sunrise_flights.fare).
    U: Oh, you only live once. The earlier, for [both of us](balloon_sunrise_flights.places=2). {balloon_sunrise_flights.launch_time=6am} {balloon_sunrise_flights.fare=£150} {balloon_sunrise_flights.flight_day=7 June} {balloon_sunrise_flights.passenger=Rhoda Glenn}
---
services: cracked_tablet_screen_kiosk; parquet_floor_sander_hire
conversations:
  - |
    U: i need my [Pixel 6](cracked_tablet_screen_kiosk.device) fixed on [friday](cracked_tablet_screen_kiosk.day), and a [disc sander](parquet_floor_sander_hire.tool) from the same day {parquet_floor_sander_hire.from_date=friday}
    A: Both are booked. Would you like a screen protector, and the damage waiver on the sander?
    U: given my record, yes to the waiver, but ive got a protector at home {parquet_floor_sander_hire.waiver=True} {cracked_tablet_screen_kiosk.screen_protector=False}
    A: Noted. So we'll see you for both on [friday](cracked_tablet_screen_kiosk.day).
    U: actually take the day off the phone, i cant be without it this week. sander's still on {cracked_tablet_screen_kiosk.day=}
