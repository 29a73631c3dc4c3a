service: hot_towel_shave_parlour
description: Book a shave or haircut at a barber's
slots:
  client: {descriptions: Who is getting the shave; client name, kind: person, examples: Marcus Bell; Idris; Mr Novak}
  barber: {descriptions: Barber requested; staff member, kind: person, examples: Emre; Big Tony; Shay}
  treatment: {descriptions: Service being booked; cut or shave, examples: wet shave; skin fade; beard trim; scissor cut; head shave; buzz cut; moustache tidy; cut and shave}
  day: {descriptions: Day of the appointment; booking date, type: date, examples: Saturday; the 14th; tomorrow}
  time: {descriptions: Time in the chair; appointment time, type: time, examples: 9:15; half five; 1pm}
  cost: {descriptions: Price agreed; what the client will pay, type: amount, examples: £18; $35; £42}
  phone: {descriptions: Number for the reminder; client's mobile, kind: phone, examples: 07700 900321; 555-0143; 07700 900678}
  facial: {descriptions: Whether a face mask and massage is added; add facial, choices: True; False}
  drink: {descriptions: Drink served on arrival; refreshment, choices: coffee; tea; whisky; none}
conversations:
  - |
    U: I'm best man on Sunday and I'd like a [cut-throat shave](treatment) on [Saturday](day).
    A: [Luca](barber) has [4:15](time) at [£38](cost), and [Dev](barber) has [11:30](time) at [£28](cost).
    U: I'll take the earlier, there's a rehearsal in the afternoon. {barber=Dev} {time=11:30} {cost=£28}
  - |
    U: yo can i get a [taper](treatment) with [Andre](barber) [tmrw](day)
    A: You sure can. Want to add a facial for ten dollars, and can we get you a drink?
    U: im straight on the facial but a [coffee](drink) would be clutch {facial=False}
  - |
    U: I went to a chap called Stavros in Wood Green for nineteen years, every other Friday at six, until he retired to Cyprus to grow lemons. So I'm rather at sea. I'm [Bernard Ash](client) and I just want a [short back and sides](treatment).
  - |
    U: Put me with [Kemal](barber) on [Thursday](day) at [six](time), the number's [07700 900552](phone).
    A: That's [Kemal](barber) on [Thursday](day) at [six](time). We'll see you then.
    U: Actually, don't hold me to Thursday, I'll ring with another day. Six is still the time I'd want. {day=}
  - |
    U: I need a [beard reshape](treatment), it's got completely out of hand.
    A: We can sort that out. Is there a particular barber you'd like to see?
    U: Who's the one with the tattoos and the little dog?
    A: That would be [Ozzy](barber), who works every [Wednesday](day).
    U: Ah, that's his name, thanks. Let me check my shifts.
  - |
    A: I've got [Sal](barber) free at [2:20](time) [today](day). Shall I put you in?
    U: Today's right and the time's right, but anyone except Sal, he took half my eyebrow off. {day=today} {time=2:20}
  - |
    U: Twelve's too tight and three clashes with a call, so make it [ten past one](time) for a [neck tidy](treatment), under [Jonah Weiss](client).
  - |
    U: how much is a [hot towel shave](treatment), i want to book one for my dad [Winston](client)
    A: It's [£30](cost) with a junior or [£45](cost) with a master barber.
    U: he's only 70 once, go for the dearer one {cost=£45}
    A: Lovely. Would he like a [whisky](drink) while he waits?
    U: twist his arm {drink=whisky}
  - |
    U: Have you any room on [Friday](day) for a [crew cut](treatment)?
    A: Only at [8am](time), I'm afraid. Would you like that one?
    U: Yeah, no, that's never going to happen.
---
service: upright_piano_tuning_round
description: Book a piano tuner to visit
slots:
  owner_name: {descriptions: Name of the piano's owner; customer, kind: person, examples: Judith Penn; Mr Asante; Clara}
  tuner: {descriptions: Tuner who will visit; technician, kind: person, examples: Mr Finch; Aoife; Leszek}
  keyholder: {descriptions: Who lets the tuner in; person at home, kind: person, examples: Gran; Tim Royle; Rosa}
  piano_make: {descriptions: Maker of the piano; brand, examples: Yamaha; Bechstein; Kawai; Knight; Broadwood; Petrof; Steinway; Chappell}
  piano_type: {descriptions: Shape of the piano; kind of instrument, choices: upright; baby grand; grand}
  repairs: {descriptions: Faults to be mended on the visit; extra work, list: true, examples: sticky key; squeaky pedal; broken string; loose hinge; buzzing note; chipped ivory; worn felts; wobbly castor}
  visit_on: {descriptions: Day of the tuning; visit date, type: date, examples: Monday; 12 November; the 3rd}
  visit_at: {descriptions: Time the tuner arrives; visit time, type: time, examples: 10am; 2:30; four}
  town: {descriptions: Town where the piano is; location, kind: city, examples: Ely; Stroud; Hexham}
  annual_reminder: {descriptions: Whether to join the yearly tuning scheme; automatic rebooking, choices: True; False}
conversations:
  - |
    U: We've a [Welmar](piano_make) [upright](piano_type) in [Lewes](town) that hasn't been touched since the move.
    A: [Mr Pym](tuner) is over your way on [the 7th](visit_on), and [Greta](tuner) on [the 21st](visit_on).
    U: Best leave it to settle a bit, so the later visit. {tuner=Greta} {visit_on=the 21st}
    A: Very wise. Shall I sign you up to be rebooked automatically every year?
    U: Let's see how the first one goes, eh? {annual_reminder=False}
  - |
    U: my [blüthner](piano_make) has a [dead middle C](repairs) and a [creaky lid](repairs)
    A: We can see to both. At that age it may also want [new dampers](repairs) and [key levelling](repairs).
    U: do the dampers by all means but the levelling can wait til im rich {repairs=new dampers}
  - |
    U: Not before ten, because my husband works nights, and not after three, because of pupils. [Half past twelve](visit_at) on [Wednesday](visit_on) would be ideal, and our au pair [Elodie](keyholder) will answer the door.
  - |
    U: I'm [Simon Achterberg](owner_name), could [Ruth](tuner) come on [16 March](visit_on) at [11](visit_at)?
    A: She could, so that's [Ruth](tuner) on [16 March](visit_on) at [11](visit_at).
    U: On reflection I shouldn't insist on Ruth, so remove her name for now. The appointment itself stands. {tuner=}
  - |
    U: I've been left a [baby grand](piano_type) by my aunt and it sounds dreadful.
    A: We'll soon put that right. Do you know who made it?
    U: There's some gold lettering, but it's mostly worn away.
  - |
    U: Is it true that there's a better time of year to have a piano tuned?
    A: Many people choose [the first week of October](visit_on), once the heating has been on a while.
    U: I never knew that, thank you kindly.
  - |
    A: Last year [Desmond](tuner) came to you in [Ripon](town) at [9:30](visit_at). Shall we do the same again?
    U: We'd love Desmond back, but we've moved to [Thirsk](town), and it'd need to be [two](visit_at). {tuner=Desmond}
  - |
    U: It came out of a pub in Bolton, where a woman called Elsie played it every Saturday from 1958, and there are still pint rings on the top, and we found a ten shilling note inside. It's a [Bentley](piano_make) with a [stuck soft pedal](repairs), and I'm [Mags Hurley](owner_name).
  - |
    U: could someone tune our school's [concert grand](piano_type=grand) in [Corby](town)
    A: Certainly. I can offer [Monday](visit_on) at [1pm](visit_at) to begin with.
    U: thats slap bang in the middle of exams so no
    A: Would [Friday](visit_on) at [4pm](visit_at) be any better for you?
    U: loads better, and yes [rebook us every year](annual_reminder=True) {visit_on=Friday} {visit_at=4pm}
---
service: motorway_confidence_driving
description: Book refresher driving lessons
slots:
  learner_name: {descriptions: Who is taking the lesson; driver's name, kind: person, examples: Pam Doherty; Yasmin; Mr Eze}
  instructor: {descriptions: Driving instructor; who teaches, kind: person, examples: Graham; Sunny; Liz Carr}
  pickup_place: {descriptions: Where the lesson begins; pick-up point, examples: home; the station; Tesco car park; my office; the college gates; 5 Birch Way; the library; the leisure centre}
  finish_place: {descriptions: Where the lesson ends; drop-off point, examples: work; the hospital; the town centre; 19 Park Row; the gym; the bus depot; my mum's; the nursery}
  lesson_date: {descriptions: Day of the lesson; date, type: date, examples: Sunday; 8 April; next Friday}
  start: {descriptions: Time of the lesson; start time, type: time, examples: 9am; 1.30; quarter to five}
  duration: {descriptions: How long the lesson is; lesson length, kind: duration, examples: two hours; 90 minutes; an hour}
  lesson_price: {descriptions: Price accepted for the lesson; fee, type: amount, examples: £40; £72; £55}
  gearbox: {descriptions: Type of transmission; manual or automatic, choices: manual; automatic}
  night_module: {descriptions: Whether a night driving session is added; add after-dark practice, choices: True; False}
  own_car: {descriptions: Whether the learner's own car is used; use own vehicle, choices: True; False}
conversations:
  - |
    U: I passed in 2009 and have never once been on a motorway. Could somebody collect me from [the health centre](pickup_place) in an [automatic](gearbox)?
    A: Yes, [Maxine](instructor) on [Tuesday](lesson_date) for [£68](lesson_price), or [Faisal](instructor) on [Saturday](lesson_date) for [£78](lesson_price).
    U: First one, before I lose my nerve. {instructor=Maxine} {lesson_date=Tuesday} {lesson_price=£68}
  - |
    U: id like [one hour](duration) on [monday](lesson_date) [in my own car](own_car=True)
    A: We'd recommend [three hours](duration), plus our night driving session. How does that sound?
    U: exhausting tbh. just what i asked for please {night_module=False}
  - |
    U: Start at [Morrisons](pickup_place) and finish at [the university](finish_place), at [10:45](start). I did say nine on your web form but ignore that, the buses don't run.
  - |
    U: It's [Carol Nzinga](learner_name), from [the post office](pickup_place) to [Elm Road surgery](finish_place) on [the 18th](lesson_date).
    A: So we'll meet at [the post office](pickup_place) and end at [Elm Road surgery](finish_place).
    U: The pick-up's still right, but scratch where we finish, my appointment's being moved. {finish_place=}
  - |
    U: I'd like a lesson with [Terry](instructor), my neighbour says he's very patient.
    A: He certainly is. What time would you like to start?
    U: Does he shout? My first instructor used to shout.
    A: Never. He's often out at [7am](start), when the roads are calm.
    U: That's a relief to hear, thank you.
  - |
    A: I could do [two hours](duration) on [Thursday](lesson_date) at [5pm](start), in our [manual](gearbox) car.
    U: Two hours on Thursday in the manual, yes. Rush hour, absolutely not. {duration=two hours} {lesson_date=Thursday} {gearbox=manual}
    A: Understood. There's [11am](start) or [2pm](start) that day as well.
    U: The latter suits me better. {start=2pm}
  - |
    U: my daughter's just had twins up in Aberdeen which is 412 miles and the train was two hundred quid last time and got stuck at Berwick for three hours so I've decided I'm driving it, name's [Glenys Pugh](learner_name), and I'd better [do the night bit too](night_module=True)
  - |
    U: This weekend's out and so is the 9th, but [the Sunday after Easter](lesson_date) works, for [an hour and a half](duration), with whichever instructor is around. {instructor=dontcare}
  - |
    U: Could I be picked up from [Croft School](pickup_place) at [3.30](start)?
    A: You could. Would you like to use your own car, which takes £5 off?
    U: I'd rather scrape yours, if it's all the same to you. {own_car=False}
---
service: morning_suit_hire_counter
description: Hire a formal suit for an occasion
slots:
  wearer: {descriptions: Who will wear the suit; wearer's name, kind: person, examples: Oscar Reid; Tariq; Mr Lund}
  booked_by: {descriptions: Who is arranging and paying; account name, kind: person, examples: Fran Reid; Mrs Aziz; Joel}
  outfit: {descriptions: Style of suit; outfit hired, examples: navy tails; black dinner suit; grey morning coat; tweed three-piece; white tuxedo; Highland outfit; velvet jacket; slim lounge suit}
  chest: {descriptions: Chest size in inches; jacket size, type: integer, examples: 38; forty-two; 46}
  waist: {descriptions: Waist size in inches; trouser size, type: integer, examples: 32; thirty-six; 40}
  fitting_date: {descriptions: Day of the fitting; try-on date, type: date, examples: Saturday; 3 May; tomorrow}
  event_date: {descriptions: Day the suit is worn; date of the occasion, type: date, examples: 24 May; the 30th; New Year's Eve}
  hire_cost: {descriptions: Hire price accepted; charge, type: amount, examples: £79; £125; £160}
  accessories: {descriptions: Items hired with the suit; extras, list: true, examples: top hat; cufflinks; cravat; shoes; pocket square; waistcoat; braces; bow tie}
  stain_cover: {descriptions: Whether accidental damage cover is taken; spill insurance, choices: True; False}
conversations:
  - |
    U: I need something for Ascot on [17 June](event_date). I'm a [40](chest) chest and a [34](waist) waist.
    A: We have [charcoal tails](outfit) at [£95](hire_cost) or [black herringbone tails](outfit) at [£135](hire_cost).
    U: The second sounds smarter, let's push the boat out. {outfit=black herringbone tails} {hire_cost=£135}
    A: Splendid. Will you want a [top hat](accessories) and [gloves](accessories) with that?
    U: They won't let me in without the hat, but I draw the line at gloves. {accessories=top hat}
  - |
    U: im [Donna Keane](booked_by), my son [Liam](wearer) needs a [blue tux](outfit) for prom on [the 28th](event_date)
    A: Certainly. Would you like damage cover for an extra £9?
    U: have you met sixteen year olds? obviously {stain_cover=True}
  - |
    U: I can't come for the fitting on Monday or at any point on Wednesday, so it'll be [Thursday](fitting_date), and the wedding itself is [12 August](event_date), not the 11th as the invitation says.
  - |
    U: Fitting on [6 April](fitting_date) please, for a dinner on [20 April](event_date), in the name of [Hugo Sant](wearer).
    A: I have a fitting on [6 April](fitting_date) and your event on [20 April](event_date).
    U: They've postponed the dinner and not said until when, so blank that. I'll still come and try it on. {event_date=}
  - |
    U: I'd like to hire a [kilt and jacket](outfit) for my boyfriend [Sean](wearer).
    A: With pleasure. Do you know his chest size?
    U: He's sort of, I don't know, a normal shape?
  - |
    U: What are grooms mostly going for this year? I'm only browsing for now.
    A: The [sage linen suit](outfit) is very popular, at [£110](hire_cost) for the weekend.
    U: Lovely, thanks, I'll mention it to him.
  - |
    A: Our records have you as a [42](chest) chest and a [34](waist) waist. Shall I use those?
    U: The chest is still true, but the waist is sadly [38](waist) these days. {chest=42}
    A: Not to worry. Would you like [patent shoes](accessories) and damage cover?
    U: You're all right, I'll manage without either. {stain_cover=False}
  - |
    U: I did own one, bought in Leeds in 1994 for sixty pounds, but my wife lent it to the amateur dramatics for An Inspector Calls and it never came home. So a [dinner jacket](outfit), please, with a [cummerbund](accessories), for [Alec Munro](wearer).
  - |
    U: can i come and try on a [burgundy suit](outfit) some time soon
    A: We have fittings free on [Friday](fitting_date) and on [the 19th](fitting_date).
    U: friday i cant, so by process of elimination {fitting_date=the 19th}
---
service: alpine_resort_shuttle_seats
description: Book a shuttle between an airport and a ski resort
slots:
  passenger: {descriptions: Lead passenger; name on the booking, kind: person, examples: Nina Falk; Rob Tate; Mr Osei}
  airport: {descriptions: Airport the shuttle leaves from; arrival airport, kind: city, examples: Geneva; Lyon; Innsbruck}
  resort: {descriptions: Resort travelled to; destination village, examples: Morzine; Val Thorens; St Anton; Les Gets; Verbier; Tignes; La Plagne; Sölden}
  travel_day: {descriptions: Day of the transfer up; arrival date, type: date, examples: Saturday; 14 January; the 2nd}
  home_day: {descriptions: Day of the transfer back; return date, type: date, examples: Sunday; 21 January; the 9th}
  shuttle_time: {descriptions: Time the shuttle departs; departure, type: time, examples: 11:00; 3.30pm; six}
  seat_price: {descriptions: Price per seat accepted; fare each, type: amount, examples: €39; €55; £48}
  seats: {descriptions: Number of seats; how many passengers, type: integer, examples: 2; five; 8}
  ski_bags: {descriptions: Number of ski or board bags; oversize luggage count, choices: 0; 1; 2; 3; 4}
  service_class: {descriptions: Shared or private vehicle; transfer type, choices: shared; private}
  supermarket_stop: {descriptions: Whether a shopping stop is added; stop for groceries, choices: True; False}
conversations:
  - |
    U: We land in [Grenoble](airport) at 10:40 on [Saturday](travel_day), [four](seats) of us heading for [Alpe d'Huez](resort).
    A: There's a shuttle at [11:30](shuttle_time) for [€44](seat_price) each and one at [13:00](shuttle_time) for [€36](seat_price).
    U: Our bags are always last off, so we'd better say the later. {shuttle_time=13:00} {seat_price=€36}
  - |
    U: [2](seats) seats on the [shared](service_class) bus to [Avoriaz](resort) with [one](ski_bags=1) board bag
    A: A [private](service_class) car would save you an hour, for [€95](seat_price) each. Shall I upgrade you?
    U: lovely thought but no, thats our cheese budget
  - |
    U: Last year we hired a car and my brother-in-law Clive put the chains on the wrong wheels, and we sat outside Moûtiers from four until midnight with one packet of crisps. Never again. [Six](seats) seats from [Chambéry](airport) to [Méribel](resort), under [Jo Pritchard](passenger).
  - |
    U: We go up on [8 March](travel_day) and come down on [15 March](home_day), staying in [Zermatt](resort).
    A: That's up on [8 March](travel_day) and back on [15 March](home_day). Would you like a supermarket stop on the way?
    U: No need, it's half board. And take the return off, we might get the train. The way up is unchanged. {supermarket_stop=False} {home_day=}
  - |
    U: I need a transfer from [Salzburg](airport) to [Saalbach](resort) on [the 27th](travel_day).
    A: Of course. How many ski bags will you be bringing?
    U: We're still arguing about whether to rent.
  - |
    U: How late do your buses run in the evening, generally speaking?
    A: The last one leaves [Geneva](airport) at [22:30](shuttle_time) all season.
    U: Super, thanks. We haven't booked flights yet.
  - |
    A: I can offer a [private](service_class) minibus at [15:00](shuttle_time), with a stop for groceries.
    U: We'll have the minibus at that time, but skip the shop, the kids will be feral by then. {service_class=private} {shuttle_time=15:00} {supermarket_stop=False}
  - |
    U: not the saturday, everyone does the saturday, we're coming [sunday 5th](travel_day) and leaving [friday 10th](home_day), [no skis](ski_bags=0), and we [would like to stop for food shopping](supermarket_stop=True)
  - |
    U: What have you got to [Cervinia](resort) for [three](seats) people?
    A: From [Turin](airport) it's [€52](seat_price) a head, and from [Milan](airport) it's [€67](seat_price).
    U: We can fly into either, so the first. I'm [Petra Sand](passenger). {airport=Turin} {seat_price=€52}
---
service: screened_topsoil_bulk_bags
description: Order bulk bags of soil or gravel for delivery
slots:
  account_name: {descriptions: Customer placing the order; buyer, kind: person, examples: Rick Howe; Mrs Tan; Olwen}
  firm: {descriptions: Business to be invoiced; company name, kind: company, examples: Greenway Landscapes; Howe & Sons; Plot Nine Ltd}
  material: {descriptions: Product ordered; what is in the bags, examples: topsoil; pea gravel; bark chips; sharp sand; mushroom compost; blue slate; Cotswold chippings; lawn dressing}
  bags: {descriptions: Number of bulk bags; quantity, type: integer, examples: 1; four; 10}
  site: {descriptions: Where the bags are delivered; site address, kind: address, examples: 7 Brook End; 120 Leeds Road; Moor Farm}
  lorry_day: {descriptions: Day the lorry comes; delivery date, type: date, examples: Thursday; 2 April; tomorrow}
  haulage: {descriptions: Delivery charge accepted; haulage cost, type: amount, examples: £20; £45; £12}
  po_number: {descriptions: Purchase order reference; PO, kind: code, examples: PO-4471; 88213; GW/209}
  drop_spot: {descriptions: Where on the property the bags go; unloading spot, choices: driveway; kerbside; over the wall}
  membrane: {descriptions: Whether weed membrane is added; add ground fabric, choices: True; False}
conversations:
  - |
    U: I need [three](bags) bags of [golden gravel](material) at [15 Hawthorn Drive](site), on the [drive](drop_spot=driveway) please.
    A: Would you like a roll of weed membrane to go under it, at £22?
    U: Got some kicking about in the shed, thanks all the same. {membrane=False}
  - |
    U: [Mo Sadiq](account_name) from [Acorn Gardens](firm), need [8](bags) of [loam](material) on order [AG-7730](po_number)
    A: I can get those to you on [Monday](lorry_day) for [£60](haulage), or on [Thursday](lorry_day) for [£25](haulage).
    U: ive got three lads stood about so the earlier, whatever it costs {lorry_day=Monday} {haulage=£60}
  - |
    U: Tuesday's bin day and you'd never get down the street, and Friday there's a skip coming, so [Wednesday](lorry_day) for the [play sand](material), and crane it [over the wall](drop_spot).
  - |
    U: Invoice [Birchall Estates](firm) under [BE-1182](po_number), for [five](bags) bags of [mulch](material).
    A: That's [five](bags) bags on [BE-1182](po_number), billed to [Birchall Estates](firm).
    U: Accounts say that order number's dead, so bin it. It's still the same company paying. {po_number=}
  - |
    U: I'm making some raised beds and I'd like your [vegetable mix](material).
    A: Good choice. How many bags do you need?
    U: Maths was never my strong point, they're about as long as a door.
    A: Beds that size usually take [two](bags) bags between them.
    U: Thanks, that gives me an idea. I'll measure properly before I commit.
  - |
    A: I can send [four](bags) bags of [plum slate](material) on [the 10th](lorry_day), left [kerbside](drop_spot).
    U: Yes to all of it except the kerb, they'd be nicked by teatime. Put them on the [driveway](drop_spot). {bags=four} {material=plum slate} {lorry_day=the 10th}
  - |
    U: I've had plot 23 since old Mr Hendry gave it up in 2018, and he grew a marrow there that weighed forty pounds and got in the Gazette, whereas I grow bindweed. Send [a single](bags) bag of [manure](material) to [Canal Lane Allotments](site), and [some of that weed fabric](membrane=True).
  - |
    U: can you bring [ballast](material) to [2 Forge Row](site), name of [Kerr](account_name)
    A: We could be with you on [Saturday](lorry_day), for [£35](haulage).
    U: saturdays no use, im at the match
    A: All right. Is there another day that works for you?
    U: i'll have to ask the wife
  - |
    U: I'd like [six](bags) bags of [river cobbles](material), any day you happen to be passing. {lorry_day=dontcare}
    A: If you go up to [ten](bags), the price drops by a fifth.
    U: Go on, you've talked me into it. {bags=ten}
---
service: sofa_reupholstery_workshop
description: Have a piece of furniture reupholstered
slots:
  client_name: {descriptions: Whose furniture it is; customer, kind: person, examples: Vivien Shaw; Mr Kaplan; Tomi}
  upholsterer: {descriptions: Who does the work; craftsperson, kind: person, examples: Bridget; Al Moreno; Hana}
  piece: {descriptions: Item to be recovered; furniture, examples: wing chair; chesterfield; footstool; chaise longue; two-seater sofa; piano stool; headboard; nursing chair}
  fabric: {descriptions: New covering chosen; material, examples: green velvet; oatmeal linen; tan leather; Harris tweed; ticking stripe; navy wool; mustard cord; cream bouclé}
  collect_on: {descriptions: Day the piece is fetched; collection date, type: date, examples: Monday; 5 February; the 12th}
  return_on: {descriptions: Day the piece comes home; return date, type: date, examples: 1 March; the 26th; Friday week}
  estimate: {descriptions: Price the customer accepts; agreed estimate, type: amount, examples: £380; £720; £1150}
  filling: {descriptions: What the cushions are filled with; cushion filling, choices: foam; feather; fibre}
  stain_guard: {descriptions: Whether a stain treatment is applied; fabric protection, choices: True; False}
  arm_caps: {descriptions: Whether matching arm covers are made; add arm caps, choices: True; False}
conversations:
  - |
    U: I've got a [club armchair](piece) that the cat has more or less eaten.
    A: It would be [£540](estimate) in [grey chenille](fabric) or [£790](estimate) in [oxblood hide](fabric).
    U: The first, since the cat isn't going anywhere. {fabric=grey chenille} {estimate=£540}
    A: Would you like stain guard and a pair of arm caps as well?
    U: Spray it, by all means, but arm caps remind me of my nan. {stain_guard=True} {arm_caps=False}
  - |
    U: id like my [sofa bed](piece) redone in [rust velvet](fabric) with [foam](filling) cushions
    A: [Feather](filling=feather) is much more luxurious, and only £120 extra. Would you consider it?
    U: cant be doing with all that plumping
  - |
    U: You can't fetch it on the 2nd as we're away, nor the 3rd, so come on [the 6th](collect_on), and I must have it back on [19 December](return_on). It's a [corner unit](piece), and I'm [Ola Berg](client_name).
  - |
    U: Please do the [ottoman](piece) in [pink damask](fabric) and pick it up on [Tuesday](collect_on).
    A: That's the [ottoman](piece) in [pink damask](fabric), collected on [Tuesday](collect_on).
    U: My husband has just seen the swatch and gone very quiet. Un-pick the fabric for now, but do still come Tuesday. {fabric=}
  - |
    U: This is [Mrs Delacroix](client_name), I'm ringing about my [rocking chair](piece).
    A: Good morning. Have you decided which fabric you would like?
    U: I've had eleven samples pinned to it for a month.
  - |
    U: Who did that gorgeous settee in your window, and what would one like it cost?
    A: That's [Wanda](upholsterer)'s work, in [teal mohair](fabric), and it came to [£1900](estimate).
    U: Thank you. One can dream, I suppose.
  - |
    U: when could you have a [window seat](piece) back to me by
    A: [Joss](upholsterer) would return it on [14 May](return_on), or [Meera](upholsterer) on [30 April](return_on).
    U: whichever's sooner, we've got guests coming {upholsterer=Meera} {return_on=30 April}
  - |
    U: My father bought it at an auction in Hereford for eight guineas the week I was born, and he read us the whole of The Hobbit in it, twice, and fell asleep in it every night at nine. It's a [library chair](piece), I want [brown corduroy](fabric), and I'd like [Isaac](upholsterer) to do it.
  - |
    A: We could collect on [Friday](collect_on) and do the job for [£610](estimate). How does that sound?
    U: I can live with the price, but I can't do Friday. {estimate=£610}
---
service: wheel_throwing_taster_class
description: Book a pottery class
slots:
  student: {descriptions: Who attends the class; participant, kind: person, examples: Elin Moore; Jay; Mrs Bhatt}
  gift_from: {descriptions: Who is giving the class as a present; giver's name, kind: person, examples: Auntie Sue; Dan Webb; Farah}
  potter: {descriptions: Teacher running the class; tutor, kind: person, examples: Keiko; Ned Lacey; Bruna}
  class_name: {descriptions: Class chosen; course title, examples: Intro to the Wheel; Make a Mug; Raku Day; Hand Building; Glaze Lab; Clay Date; Teapot Masterclass; Tile Painting}
  class_date: {descriptions: Day of the class; session date, type: date, examples: Sunday; 22 October; next Thursday}
  class_time: {descriptions: Time the class starts; session time, type: time, examples: 10am; 6:30; two}
  places: {descriptions: Number of places booked; how many people, choices: 1; 2; 3; 4}
  pots_fired: {descriptions: How many pots are kept and fired; pieces to fire, type: integer, examples: 2; three; 5}
  ticket_price: {descriptions: Price per place accepted; class fee, type: amount, examples: £45; £70; $60}
  apron: {descriptions: Whether a studio apron is bought; add an apron, choices: True; False}
  post_pots: {descriptions: Whether the finished pots are posted; send pots by mail, choices: True; False}
conversations:
  - |
    U: I'd like [two](places=2) places on [Throw a Bowl](class_name) this [Saturday](class_date).
    A: [Akira](potter) runs it at [10:30](class_time) for [£50](ticket_price), and [Fern](potter) at [6:00](class_time) for [£58](ticket_price) with a glass of wine.
    U: You had me at wine. {potter=Fern} {class_time=6:00} {ticket_price=£58}
  - |
    U: its a present for [Imani](student) from me, [Becca](gift_from), the [Big Planters](class_name) one
    A: How kind. Shall I add an apron, and have her pots posted when they're ready?
    U: apron's a cute idea, but she lives two minutes away so dont bother posting {apron=True} {post_pots=False}
  - |
    U: I was hoping for the 7th but that's parents' evening, and the 14th is half term, so book [the 21st](class_date) at [seven](class_time), [only me](places=1), and I'll want [four](pots_fired) pots fired.
  - |
    U: Book [three](places=3) of us on [Porcelain Basics](class_name) on [9 June](class_date) with [Silas](potter).
    A: That's [three](places=3) places on [9 June](class_date) with [Silas](potter).
    U: Sorry, the group chat has exploded. Reset the date, would you? All three of us are still in. {class_date=}
  - |
    U: I'm [Wendy Loach](student) and I fancy having a go at [Slab Vases](class_name).
    A: Wonderful. How many pieces would you like us to fire?
    U: You're assuming I'll make something that stands up.
  - |
    U: which class would you say is easiest for someone totally cack handed
    A: [Pinch Pots](class_name) is the gentlest, and [Maud](potter) teaches it every [Monday](class_date).
    U: noted, thank you!
  - |
    A: There's one place left on [Jugs and Handles](class_name), on [Wednesday](class_date) at [1pm](class_time).
    U: That's the class I want, but I'm at work then. Is there an evening one? {class_name=Jugs and Handles}
    A: There's [Tuesday](class_date) at [7:15](class_time) or [Thursday](class_date) at [6:45](class_time).
    U: Put me on the second. {class_date=Thursday} {class_time=6:45}
    A: Done. Would you like to buy an apron for £14?
    U: I'll just wear something ghastly. {apron=False}
  - |
    U: We binged all seven series of that pottery show in January when Martin had his knee done, and he cried more than the judge did, so now nothing will do but [Wheel Weekend](class_name) for [the pair of us](places=2), and [post the pots](post_pots=True) as we're in Orkney.
  - |
    U: I'd like [one](pots_fired) pot fired, and the name is [Ravi Lal](student).
    A: Most people keep [three](pots_fired), at just £6 for each extra one.
    U: I've only got the one windowsill, so I'll leave it there.
---
services: morning_suit_hire_counter; hot_towel_shave_parlour
conversations:
  - |
    U: I'm [Declan Shore](morning_suit_hire_counter.wearer) and I need [grey tails](morning_suit_hire_counter.outfit) for my wedding on [3 July](morning_suit_hire_counter.event_date).
    A: Congratulations. Our barber could give you a [royal shave](hot_towel_shave_parlour.treatment) that morning, at [8:00](hot_towel_shave_parlour.time) with [Nico](hot_towel_shave_parlour.barber) or [9:30](hot_towel_shave_parlour.time) with [Hal](hot_towel_shave_parlour.barber).
    U: Oh, why not. The earlier, as I won't be sleeping anyway. {hot_towel_shave_parlour.treatment=royal shave} {hot_towel_shave_parlour.time=8:00} {hot_towel_shave_parlour.barber=Nico} {hot_towel_shave_parlour.day=3 July} {hot_towel_shave_parlour.client=Declan Shore}
  - |
    U: can i get a [trim](hot_towel_shave_parlour.treatment) on [friday](hot_towel_shave_parlour.day) and a suit fitting the same day {morning_suit_hire_counter.fitting_date=friday}
    A: Yes, both are in the book for [friday](hot_towel_shave_parlour.day).
    U: actually pull the fitting date, im losing weight so i'll do it nearer the time. haircut stays {morning_suit_hire_counter.fitting_date=}
---
services: sofa_reupholstery_workshop; upright_piano_tuning_round
conversations:
  - |
    U: Could you collect my [duet stool](sofa_reupholstery_workshop.piece) on [the 8th](sofa_reupholstery_workshop.collect_on) and bring it back on [the 22nd](sofa_reupholstery_workshop.return_on)? I'm [Lydia Crane](sofa_reupholstery_workshop.client_name).
    A: We can. Would you like the piano tuned on either of those days?
    U: Yes, do it on the later one, and it's a [Schimmel](upright_piano_tuning_round.piano_make). {upright_piano_tuning_round.visit_on=the 22nd} {upright_piano_tuning_round.owner_name=Lydia Crane}
  - |
    U: I'd like our [upright](upright_piano_tuning_round.piano_type) tuned on [Monday](upright_piano_tuning_round.visit_on), we're in [Malvern](upright_piano_tuning_round.town).
    A: That's booked. We also recover stools, in [red velvet](sofa_reupholstery_workshop.fabric) for [£90](sofa_reupholstery_workshop.estimate).
    U: Good to know, thanks, but ours will see us out.
