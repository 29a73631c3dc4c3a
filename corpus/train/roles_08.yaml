service: watchmaker_bench_ticket
description: Leave a watch with a watchmaker
slots:
  customer_name: {descriptions: Person leaving the watch; customer, kind: person, examples: Ian Roe; Mrs Tan; bilal}
  maker_name: {descriptions: Make of the watch; brand, examples: Omega; Seiko; Tissot; Timex; Longines; Raymond Weil}
  engraving_name: {descriptions: Name to be engraved on the back; inscription, kind: first_name, examples: Albert; Dad; Mina}
  fault: {descriptions: What is wrong with the watch; fault, examples: losing time; stopped; misted glass; loose crown; running fast; broken clasp}
  links_out: {descriptions: Links to remove from the bracelet; links, choices: 1; 2; 3; 4; 5}
  watch_value: {descriptions: What the watch is worth; value, type: amount, examples: £900; $3000; two hundred}
  repair_limit: {descriptions: Most to spend on the repair; limit, type: amount, examples: £120; $200; eighty pounds}
  due_date: {descriptions: Day it is wanted back; deadline, type: date, examples: Friday; 6 June; the 14th}
conversations:
  - |
    U: I'm [Daniel Welling](customer_name), my [Daniel Wellington](maker_name) keeps [stopping](fault), and I'd like [Clara](engraving_name) put on the back while you have it.
    A: Certainly. What is it worth, and how much would you spend?
    U: Don't go past [£60](repair_limit), because the whole thing is only worth [£140](watch_value).
  - |
    A: Good morning. What make of watch have you brought us?
    U: [Hamilton](maker_name)
    A: Thank you. And what is your surname for the ticket?
    U: [Cartier](customer_name)
    A: How many links would you like taken out of the bracelet?
    U: [2](links_out=2), because it has been sliding round my wrist since I lost weight
  - |
    U: my [casio](maker_name) is [beeping all night](fault) and needs [3](links_out=3) links out, back by [saturday](due_date) pls as i fly on the sunday
  - |
    U: This [Rolex](maker_name) was my grandfather Otto's, and I'm passing it to my son, so please engrave [Felix](engraving_name).
    A: What a fine gift. It could be ready on [the 3rd](due_date) or [the 17th](due_date).
    U: He graduates on the 10th, so it has to be the earlier one. {due_date=the 3rd}
    A: Of course. What value should I put down for our insurance?
    U: It was appraised at [$6,000](watch_value), and you can spend up to [$500](repair_limit) on it.
  - |
    U: [Mrs Breguet](customer_name) here, the [second hand has fallen off](fault) my little [Rotary](maker_name), and I'd pay [fifty pounds](repair_limit) at most.
    A: That should cover it. Is there a day you need it by?
    U: No, I have another one to wear, so any day will do. {due_date=dontcare}
  - |
    U: Please write [Jonathan](engraving_name) on the [Citizen](maker_name), take [one](links_out=1) link out, and put it under [Joanna Marsh](customer_name).
    A: That's [Jonathan](engraving_name) on the back and [one](links_out=1) link removed.
    U: On second thoughts skip the engraving, in case he wants to exchange it. {engraving_name=}
  - |
    U: The Swatch you fixed in May is fine, it's the [Tudor](maker_name) that's [gaining ten minutes](fault) a day now.
    A: We'll have a look at the [Tudor](maker_name). May I have your name?
    U: [Stuart](customer_name)
    A: Thank you. When would you like to have it back?
    U: By [next Thursday](due_date) if you can, as I'm lost without it.
  - |
    U: For a [£2,000](watch_value) [Tag Heuer](maker_name) I don't mind paying [£300](repair_limit), so long as it stops [fogging up](fault).
---
service: dumpling_house_platters
description: Order dumpling platters for an office lunch
slots:
  dish_name: {descriptions: Dish on the platter; dish, examples: har gow; pork bao; veggie gyoza; siu mai; spring rolls; momos}
  platter_size: {descriptions: Size of platter; size, choices: small; medium; large}
  platter_count: {descriptions: Number of platters; quantity, choices: 1; 2; 3; 4; 5; 6}
  dip: {descriptions: Sauce on the side; dip, examples: chilli oil; black vinegar; hoisin; sweet chilli; ponzu; peanut sauce}
  orderer_name: {descriptions: Person ordering; contact, kind: person, examples: Jo Lin; Mr Walsh; aditi}
  company_name: {descriptions: Firm the lunch is for; company, kind: company, examples: Norton Hale; Pixel Labs; Ward & Co}
  receptionist_name: {descriptions: Person who takes the food in; who meets the driver, kind: person, examples: Kim; Darnell; Mrs Oak}
  floor: {descriptions: Floor of the office; floor, type: integer, examples: 2; 9; 14}
  lunch_time: {descriptions: Time the food arrives; delivery time, type: time, examples: noon; 12.30; 1pm}
conversations:
  - |
    U: It's [Morgan Lee](orderer_name) at [Morgan Stanley](company_name), could you leave [four](platter_count=4) [large](platter_size) [xiao long bao](dish_name) with [Stanley](receptionist_name) on the desk?
    A: Of course. Which floor are you on, and what time is lunch?
    U: The meeting breaks at one, so get here at [12.45](lunch_time), and we're on [11](floor).
  - |
    A: How many platters would you like us to bring?
    U: [2](platter_count=2)
    A: Thank you. And which floor is your office on?
    U: [4](floor)
    A: Got it. What time should the food get there?
    U: [1](lunch_time), because half of the team are on a call until then
  - |
    U: [3](platter_count=3) [medium](platter_size) [prawn toast](dish_name) with [plum sauce](dip) for [Brightside](company_name) at [noon](lunch_time), theres 15 of us and were starving
  - |
    U: [Ginger](receptionist_name) will meet your driver, and we'd like [ginger and scallion](dip) with [one](platter_count=1) [small](platter_size) [chicken wontons](dish_name).
    A: Certainly. Could I have your name and the company's as well?
    U: The firm is [Alice Yu Architects](company_name), but I'm not her, I'm [Ben Tran](orderer_name).
  - |
    U: The duck pancakes were too messy last time, so let's have [five](platter_count=5) [big](platter_size=large) [potstickers](dish_name) for [Harlow Legal](company_name).
    A: Good choice. Would you like [soy and garlic](dip) to go with them?
    U: Yes, that sounds right, and bring them up to floor [six](floor). {dip=soy and garlic}
    A: We will. Who should the driver ask for up there?
    U: Ask for [Noreen](receptionist_name), since Paul who usually does it is on leave.
  - |
    U: Hi, I'm [Sana Qazi](orderer_name) and I'll come down for the [six](platter_count=6) [small](platter_size) [mushroom buns](dish_name) myself. {receptionist_name=Sana Qazi}
    A: Thank you. Which dipping sauce would you like with those?
    U: Surprise us, nobody here is fussy about sauce. {dip=dontcare}
  - |
    U: Could we get [two](platter_count=2) [medium](platter_size) [General Tso's](dish_name) at [1.15](lunch_time), charged to [General Freight](company_name)?
    A: Yes, that's [two](platter_count=2) platters of [General Tso's](dish_name) at [1.15](lunch_time).
    U: Sorry, make it [three](platter_count=3), the auditors have decided to stay.
    A: No problem. And whose name is the order under?
    U: [Orlando](orderer_name)
  - |
    U: [Wei](orderer_name) is ordering and [May](receptionist_name) is receiving, up on [3](floor), and [half twelve](lunch_time) would be great.
---
service: valley_paddle_trip
description: Hire canoes for a one-way river trip
slots:
  craft_name: {descriptions: Kind of boat; craft, examples: Canadian canoe; kayak; paddleboard; Old Town; sit-on-top; raft}
  craft_count: {descriptions: Number of boats; boats, choices: 1; 2; 3; 4; 5; 6}
  paddlers: {descriptions: Number of people; party size, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  put_in: {descriptions: Where the trip starts; launch point, examples: Glasbury; Kerne Bridge; the weir; Mill Landing; Ross; Miller's Ford}
  take_out: {descriptions: Where the trip ends; landing point, examples: Hay; Symonds Yat; the boathouse; Town Quay; Monmouth; Eagle Bend}
  leader_name: {descriptions: Person in charge of the group; group leader, kind: person, examples: Jo Banks; Mr Ito; kieran}
  guide_name: {descriptions: River guide asked for; guide, kind: person, examples: Huw; Tamsin; Big Al}
  trip_day: {descriptions: Day of the trip; date, type: date, examples: Sunday; 12 July; tomorrow}
conversations:
  - |
    U: We'd like to end up at [Whitney](take_out), starting from [Boughrood](put_in), with [three](craft_count=3) [open canoes](craft_name) between the [seven](paddlers=7) of us.
    A: That's a lovely stretch. Who is leading, and would you like a guide?
    U: [Bryn](guide_name) was recommended to us, and I'm the one in charge, [Whitney Cole](leader_name).
  - |
    A: How many people are there in your party?
    U: [4](paddlers=4)
    A: Thank you. And how many boats will you need?
    U: [2](craft_count=2)
    A: Fine. Whose name should the group go under?
    U: [River](leader_name), which my parents would be very pleased to see me living up to
  - |
    U: [just me](paddlers=1) and [1](craft_count=1) [sea kayak](craft_name) on [sat](trip_day), fetch me from [the ferry inn](take_out) after i set off at [lydbrook](put_in)
  - |
    U: [Miss Ford](leader_name) is bringing a party of [eight](paddlers=8) on [9 June](trip_day), and she has asked for [Nia](guide_name) to take them.
    A: Certainly. They can land at [Bredwardine](take_out) after two hours or [Byford](take_out) after four.
    U: The shorter trip, I think, as they have to be back at school by three. {take_out=Bredwardine}
    A: Very wise. What sort of boats would they like?
    U: Whatever you have is fine, none of them has paddled before. {craft_name=dontcare}
  - |
    U: We're staying in Hereford but want to paddle from [Holme Lacy](put_in) to [Hoarwithy](take_out) on [Friday](trip_day).
    A: Of course. How many boats would you like for [Friday](trip_day)?
    U: [Five](craft_count=5) [single kayaks](craft_name), one each, so that's [five](paddlers=5) people.
  - |
    U: hi its [Dev Lal](leader_name), can we go [Fox Island](put_in) to [Cedar Falls](take_out) with [Hank](guide_name)
    A: That would be upstream, I'm afraid. Did you mean the other direction?
    U: haha yes flip them round, we arent that fit {put_in=Cedar Falls} {take_out=Fox Island}
  - |
    U: I'd like to book a guided trip for my husband's 50th, for [six](paddlers=6) of us.
    A: How nice. Which of our guides would you like?
    U: [Ross](guide_name)
    A: He's free. And where would you like to set off from?
    U: [Clifford](put_in), as it's only five minutes from where we're camping
  - |
    U: Have [Megan](guide_name) meet [Captain Shaw](leader_name) at [Lock Cottage](put_in) on [Monday](trip_day) with [four](craft_count=4) [paddleboards](craft_name).
---
service: paint_counter_mix
description: Have tins of paint mixed at a decorating shop
slots:
  shade_name: {descriptions: Colour to be mixed; shade, examples: Elephant's Breath; Duck Egg; Hague Blue; magnolia; Polished Pebble; Sage}
  brand_name: {descriptions: Make of paint; brand, examples: Dulux; Little Greene; Crown; Benjamin Moore; Valspar; Johnstone's}
  room_name: {descriptions: Room being painted; room, examples: kitchen; nursery; hall; bathroom; study; back bedroom}
  tin_size: {descriptions: Size of tin; size, choices: small; medium; large}
  tin_count: {descriptions: Number of tins; quantity, choices: 1; 2; 3; 4; 5; 6}
  coats: {descriptions: Number of coats planned; coats, choices: 1; 2; 3; 4}
  customer_name: {descriptions: Person paying; customer, kind: person, examples: Pat Gray; Mr Sule; irene}
  decorator_name: {descriptions: Decorator who will collect it; painter, kind: person, examples: Mick; Ola Nowak; Denny}
conversations:
  - |
    U: [Benjamin](decorator_name) will call in for [two](tin_count=2) [large](tin_size) [Chantilly Lace](shade_name) by [Benjamin Moore](brand_name), and it's on my bill, [Mrs Moore](customer_name).
    A: We'll have it mixed. Which room is it for, and how many coats?
    U: It's the [dining room](room_name), and he reckons [three](coats=3) to cover the red.
  - |
    A: Which shade would you like us to mix for you?
    U: [Dorian Gray](shade_name)
    A: Certainly. And what name is the order in?
    U: [Hazel Brown](customer_name)
    A: Thank you. Who will be coming in to collect it?
    U: [Rusty](decorator_name), he's doing the whole of the downstairs for us next week
  - |
    U: [1](tin_count=1) [small](tin_size) [Railings](shade_name) for the [porch](room_name) pls, doing [2](coats=2) coats, the one i got in march has gone solid
  - |
    U: I'm painting the [lounge](room_name) in [Drawing Room Blue](shade_name), and I'd like it in [Leyland](brand_name) to save money.
    A: That's no problem. How many coats will you be giving it?
    U: [2](coats=2)
    A: Then you'll want the [medium](tin_size) tins. How many shall I mix?
    U: That size is fine, and let's say [4](tin_count=4) so I don't run short. {tin_size=medium}
  - |
    U: We tried Cornforth White and hated it, so it's [Setting Plaster](shade_name) now, [three](tin_count=3) [big](tin_size=large) ones for the [landing](room_name).
    A: A lovely colour. Is there a brand you would like it in?
    U: Any make will do, [Terry](decorator_name) who's painting it says they're all alike. {brand_name=dontcare}
  - |
    U: This is [Jade Green](customer_name), wanting [five](tin_count=5) [medium](tin_size) [Olive](shade_name), which [Sean](decorator_name) is picking up.
    A: Thank you, that's [five](tin_count=5) tins of [Olive](shade_name) for [Sean](decorator_name) to collect.
    U: Oh, he's just said his van's off the road, so it'll be his mate [Kaz](decorator_name).
  - |
    U: Could you mix [six](tin_count=6) [small](tin_size) [Nancy's Blushes](shade_name) for the [playroom](room_name)? It's for my daughter Nancy, of course.
    A: Of course. We stock it in [Farrow & Ball](brand_name), would that suit?
    U: Yes, let's have the real thing, and the name's [Adam Bloom](customer_name). {brand_name=Farrow & Ball}
    A: Thank you. How many coats are you planning on?
    U: I haven't worked that out yet, I'll see how the first one looks.
  - |
    U: It took three coats last time and still looked patchy, so [four](coats=4) now, and [two](tin_count=2) [large](tin_size) [Timeless](shade_name) for the [stairwell](room_name).
---
service: ballroom_first_dance
description: Book private dance lessons for a couple
slots:
  student_name: {descriptions: Person booking the lessons; student, kind: person, examples: Amy Roe; Mr Vance; tunde}
  partner_name: {descriptions: Their dance partner; partner, kind: person, examples: Josh; Mira Sen; Dad}
  teacher_name: {descriptions: Teacher asked for; instructor, kind: person, examples: Anton; Oti; Mrs Day}
  dance_name: {descriptions: Dance to be learnt; style, examples: waltz; salsa; foxtrot; jive; rumba; Lindy hop}
  song_name: {descriptions: Song to dance to; music, examples: Perfect; Moon River; At Last; Sway; Valerie; Fly Me to the Moon}
  lessons: {descriptions: Number of lessons; lessons, choices: 1; 2; 3; 4; 5; 6}
  start_date: {descriptions: Day of the first lesson; start, type: date, examples: Monday; 3 April; next week}
  event_date: {descriptions: Day they will perform; the event, type: date, examples: 20 June; the 14th; New Year's Eve}
conversations:
  - |
    U: [Michelle](partner_name) and I want [Paul](teacher_name) to teach us a [quickstep](dance_name) to [Come On Eileen](song_name). I'm [Rory Dunn](student_name).
    A: What fun. When is the big day, and when can you start?
    U: We're on show on [8 August](event_date), so we'd better get going on [2 May](start_date).
  - |
    A: Who will you be dancing with, may I ask?
    U: [Charleston](partner_name)
    A: Thank you. And which dance would you like to learn?
    U: [Boston](dance_name)
    A: Lovely. Which song have you chosen to dance to?
    U: [Jolene](song_name), which I know is a strange one to pick for a wedding
  - |
    U: need [4](lessons=4) lessons of [tango](dance_name) from [tuesday](start_date), my boyfriend [Nico](partner_name) has 2 left feet and the ball is [dec 12](event_date)
  - |
    U: My name's [Grace Kelleher](student_name) and I'd like to surprise Mum by dancing to [Unforgettable](song_name) with [Dad](partner_name).
    A: How sweet. [Fred](teacher_name) teaches at weekends and [Rita](teacher_name) teaches on weeknights.
    U: It would have to be the weekend one, as I work away. {teacher_name=Fred}
    A: That's fine. How many lessons would you like with [Fred](teacher_name)?
    U: Let's say [three](lessons=3), and we'd like a simple [slow waltz](dance_name).
  - |
    U: We did cha-cha with Karen years ago, but now [Luis](partner_name) and I fancy [bachata](dance_name), [six](lessons=6) lessons.
    A: Wonderful. Is there a teacher you would like this time?
    U: We don't mind who, as long as we can begin [this Friday](start_date). {teacher_name=dontcare}
  - |
    U: It's [Hana Kim](student_name), I'm dancing to [Rosanna](song_name) with [Anna](partner_name), and [Rosa](teacher_name) is teaching us.
    A: Yes, I have [Rosanna](song_name) down as your song. Is that still right?
    U: We've gone off it, so leave the song blank until we agree on one. {song_name=}
  - |
    U: Hello, I'd like [two](lessons=2) lessons before my sister's wedding so that I don't embarrass myself.
    A: We can help with that. When is the wedding?
    U: [the 24th](event_date)
    A: And when would you like your first lesson to be?
    U: [The 10th](start_date), and you can put it under [Marcus Webb](student_name).
  - |
    U: Could [Ginger](teacher_name) show me and my wife [Peggy](partner_name) how to [rock and roll](dance_name) to [Peggy Sue](song_name) in [five](lessons=5) lessons?
---
service: tyre_bay_fitting
description: Have tyres fitted at a tyre shop
slots:
  tyre_name: {descriptions: Make of tyre; tyre brand, examples: Michelin; Goodyear; Pirelli; Hankook; Avon; Falken}
  tyre_count: {descriptions: Number of tyres; quantity, choices: 1; 2; 3; 4; 5}
  rim_inches: {descriptions: Wheel size in inches; rim, type: integer, examples: 15; seventeen; 19}
  model_name: {descriptions: Car they are for; vehicle, examples: Focus; Polo; Tesla; Dacia Duster; Civic; Transit}
  customer_name: {descriptions: Person paying; customer, kind: person, examples: Lee Ward; Mrs Gul; danny}
  fitter_name: {descriptions: Fitter asked for; fitter, kind: person, examples: Jase; Mo; Carla}
  plate: {descriptions: Registration of the car; number plate, kind: code, examples: AB12 CDE; 7XKR221; YT68 LMO}
  quote_ref: {descriptions: Reference of the online quote; quote number, kind: code, examples: Q8812; TY-4402; 66190}
  fit_time: {descriptions: Time of the fitting; time, type: time, examples: 9am; half two; 4.15}
conversations:
  - |
    U: It's [Mr Dunlop](customer_name), I need [two](tyre_count=2) [16](rim_inches) inch [Cooper](tyre_name) on the [Mini Cooper](model_name), and I'd like [Ash](fitter_name) to do them.
    A: No problem. Do you have the registration and your quote number?
    U: The website gave me [QX51207](quote_ref), and the car is [KX15 ORT](plate).
  - |
    A: How many tyres do you need us to replace?
    U: [4](tyre_count=4)
    A: Thank you. And what size are the wheels, in inches?
    U: [18](rim_inches)
    A: Right. What time would you like to bring it in?
    U: [2](fit_time), as I can sneak out of the office for an hour then
  - |
    U: hit a pothole on the A40 and need [1](tyre_count=1) [continental](tyre_name) for my [corsa](model_name), reg [LD19 PXA](plate), can do [half 4](fit_time)
  - |
    U: I had Kumhos before and they were noisy, so what else would suit a [Sportage](model_name) on [17](rim_inches) inch wheels?
    A: I have [Bridgestone](tyre_name) at £130 each or [Nexen](tyre_name) at £85 each.
    U: I'll pay for the dearer ones, [all four](tyre_count=4) of them. {tyre_name=Bridgestone}
    A: Very good. What name shall I put on the job?
    U: [Kia Lawson](customer_name), and yes, I did buy the car because of my name.
  - |
    U: [Gary](fitter_name) quoted my wife under [55031](quote_ref) for [three](tyre_count=3) tyres on [WN70 HJK](plate), and I'm paying, [Tom Avery](customer_name).
    A: I have that here. Which make of tyre would you like?
    U: Round and black is all I ask, any make you like. {tyre_name=dontcare}
  - |
    U: Could [Shaz](fitter_name) put [a pair](tyre_count=2) of [Toyo](tyre_name) on the [Toyota](model_name) at [ten](fit_time)?
    A: She can, that's [two](tyre_count=2) [Toyo](tyre_name) tyres at [ten](fit_time).
    U: Sorry, [eleven](fit_time), I forgot I've got the dentist at half nine.
  - |
    U: Morning, I'd like to get [five](tyre_count=5) new tyres, including the spare, before we drive to France.
    A: Certainly. What sort of car are they for?
    U: [Lincoln](model_name)
    A: Thank you. And could I take your surname, please?
    U: [Firestone](customer_name), and I'd like to come at [8.30](fit_time) when you open.
  - |
    U: On [MJ21 RRB](plate), which is the [Sprinter](model_name) and not the little van, please fit what's on [TB-2210](quote_ref).
  - |
    U: [Mrs Goodyear](customer_name) would like [Kev](fitter_name) to put [two](tyre_count=2) [Uniroyal](tyre_name) on her [Micra](model_name), I'm only the neighbour dropping it off.
    A: That's no trouble at all. What time will you be bringing the [Micra](model_name) round to us?
    U: About [three](fit_time), once I've collected my own two from school.
---
service: stationer_birthday_invites
description: Order printed birthday invitations from a stationer
slots:
  design_name: {descriptions: Design of the invitation; design, examples: Meadow; Art Deco; Jungle; Florence; Confetti; Midnight}
  pack_size: {descriptions: Size of each pack; pack, choices: small; medium; large}
  pack_count: {descriptions: Number of packs; quantity, choices: 1; 2; 3; 4; 5}
  birthday_name: {descriptions: Person whose birthday it is; celebrant, kind: person, examples: Ava; Grandpa Sid; Leon}
  rsvp_name: {descriptions: Person that guests reply to; replies to, kind: person, examples: Kate; Mrs Obi; Sunil}
  turning_age: {descriptions: Age being celebrated; age, kind: age, examples: 5; forty; 80}
  party_date: {descriptions: Day of the party; party day, type: date, examples: 9 May; Saturday 3rd; 14 June}
  reply_date: {descriptions: Day replies are due; RSVP by, type: date, examples: 1 May; the 20th; 30 April}
conversations:
  - |
    U: [Two](pack_count=2) [large](pack_size) [Matilda](design_name) please, for [Tilly](birthday_name), who's turning [seven](turning_age), with replies going to [Martha](rsvp_name).
    A: Lovely. Which dates would you like printed on the cards?
    U: They should let us know by [2 March](reply_date) whether they can come on [16 March](party_date).
  - |
    A: Whose birthday are the invitations for?
    U: [August](birthday_name)
    A: Thank you. And how old will he be?
    U: [3](turning_age)
    A: How sweet. How many packs would you like?
    U: [1](pack_count=1), since we're only asking the cousins and a few from nursery
  - |
    U: [3](pack_count=3) [small](pack_size) [disco ball](design_name) as im turning [30](turning_age), party is [nov 8](party_date), im [Bex](birthday_name) but replies go to [Lou](rsvp_name)
  - |
    U: It's a surprise, so people must answer to [Diane](rsvp_name) and on no account to [Roger](birthday_name), who'll be [65](turning_age).
    A: Understood. For him I'd suggest [Vintage Cars](design_name) or [Harbour](design_name).
    U: The boaty one, he's never cared about cars. {design_name=Harbour}
    A: Good choice. When is the party to be held?
    U: On [21 September](party_date), though his real birthday is the 18th.
  - |
    U: We had Dinosaurs for his brother, but [Idris](birthday_name) wants [Space Rocket](design_name), [four](pack_count=4) [medium](pack_size) packs.
    A: Certainly. Would you like replies by [1 July](reply_date)?
    U: Yes, that leaves a clear fortnight before the party on [15 July](party_date). {reply_date=1 July}
  - |
    U: Please print that [Nonna Pia](birthday_name) is [ninety](turning_age) and that [Gianni](rsvp_name) needs to hear by [Easter](reply_date).
    A: I will, with replies to [Gianni](rsvp_name) by [Easter](reply_date).
    U: Actually leave the deadline off, our family would ignore it anyway. {reply_date=}
  - |
    U: I'd like [five](pack_count=5) [big](pack_size=large) packs of invitations, as we're asking the whole village.
    A: Of course. Which design would you like for them?
    U: [Daisy](design_name)
    A: Thank you. And who should the guests reply to?
    U: To [Poppy](rsvp_name), that's me, and the birthday girl is my mother [Iris](birthday_name).
  - |
    U: With [June](rsvp_name) collecting answers until [May 20](reply_date), [April](birthday_name) will be celebrating on [June 4](party_date).
---
service: ladder_and_leather_round
description: Join a window cleaner's round
slots:
  customer_name: {descriptions: Person whose windows are cleaned; customer, kind: person, examples: Sue Pane; Mr Idowu; gail}
  referrer_name: {descriptions: Person who recommended the firm; referred by, kind: person, examples: Mrs Cook; Dai; Anil Shah}
  cleaner_name: {descriptions: Cleaner asked for; cleaner, kind: person, examples: Rob; Kasia; Old Tom}
  clean_address: {descriptions: House to be cleaned; address, kind: address, examples: 4 Elm Close; 92 High Road; 7 The Rise}
  front_windows: {descriptions: Windows at the front; front count, type: integer, examples: 4; six; 9}
  back_windows: {descriptions: Windows at the back; rear count, type: integer, examples: 3; five; 8}
  weeks_between: {descriptions: Weeks between cleans; frequency in weeks, choices: 2; 4; 6; 8}
  extra_job: {descriptions: Additional job wanted; extra, examples: gutters; conservatory roof; solar panels; fascias; skylights; garage door}
conversations:
  - |
    U: [Mrs Bright](referrer_name) at number 9 gave me your card. I'm [Colin Glass](customer_name) at [11 Poplar Way](clean_address), and I'd like [Lewis](cleaner_name) who does hers.
    A: Thank you for calling. How many windows do you have?
    U: There are [seven](back_windows) overlooking the back garden and [five](front_windows) facing the street.
  - |
    A: How many windows are there at the back of the house?
    U: [6](back_windows)
    A: Thank you. And how many are there at the front?
    U: [4](front_windows)
    A: And how many weeks would you like between cleans?
    U: [8](weeks_between=8), we're on a quiet road so they don't get very dirty
  - |
    U: [3](front_windows) front [4](back_windows) back at [26 quarry st](clean_address) every [4](weeks_between=4) weeks, and can u do the [porch roof](extra_job) too
  - |
    U: You come highly recommended by [Father Byrne](referrer_name), so would you add [Miss Tully](customer_name), that's me, to your round?
    A: Gladly. Most people have us every [four](weeks_between=4) weeks, would that suit?
    U: With the seagulls here it had better be [fortnightly](weeks_between=2).
    A: Very well. And which address should we come to?
    U: It's [3 Marine Parade](clean_address), not Marine Terrace, where the post always goes.
  - |
    U: I work at 50 Bank Street, where I met your man, but it's my house at [8 Sorrel Drive](clean_address) that needs doing.
    A: Of course. Is there a cleaner you would like us to send?
    U: Anybody will do, as long as he can manage the [Velux](extra_job) as well. {cleaner_name=dontcare}
  - |
    U: It's [Hema Pillai](customer_name), I've [eight](front_windows) at the front and [ten](back_windows) behind, plus the [greenhouse](extra_job).
    A: That's [eight](front_windows) at the front, [ten](back_windows) at the back and the [greenhouse](extra_job).
    U: My husband says he'll do the greenhouse himself, so take that off. {extra_job=}
  - |
    U: Hello, I'd like to have my windows done every [six](weeks_between=6) weeks from now on.
    A: We'd be pleased to. Who told you about us?
    U: [Dawn](referrer_name)
    A: We'll thank her. And what is your own name?
    U: [Sunny](customer_name), and I live two doors along from her at [17 East View](clean_address).
  - |
    U: Tell [Marek](cleaner_name) that [Joyce Hill](referrer_name) sent me, and that he's to ask for [Mr Dale](customer_name) at the side door.
---
services: watchmaker_bench_ticket; stationer_birthday_invites
conversations:
  - |
    U: I need [two](stationer_birthday_invites.pack_count=2) [medium](stationer_birthday_invites.pack_size) [Gatsby](stationer_birthday_invites.design_name) for [Edwin](stationer_birthday_invites.birthday_name), who's [eighty](stationer_birthday_invites.turning_age) at the party on [5 May](stationer_birthday_invites.party_date), replies to me, [Clare Voss](stationer_birthday_invites.rsvp_name).
    A: Those are ordered for [Edwin](stationer_birthday_invites.birthday_name). Is there anything else?
    U: I'm giving him a [Bulova](watchmaker_bench_ticket.maker_name), so engrave his name on it and have it ready for the party. {watchmaker_bench_ticket.engraving_name=Edwin} {watchmaker_bench_ticket.due_date=5 May} {watchmaker_bench_ticket.customer_name=Clare Voss}
    A: Certainly. How many links should we take out for him?
    U: [3](watchmaker_bench_ticket.links_out=3)
---
services: paint_counter_mix; ladder_and_leather_round
conversations:
  - |
    U: It's [Nora Platt](paint_counter_mix.customer_name), [Vince](paint_counter_mix.decorator_name) will collect [three](paint_counter_mix.tin_count=3) [large](paint_counter_mix.tin_size) [Cotton White](paint_counter_mix.shade_name) for my [sun room](paint_counter_mix.room_name).
    A: They'll be ready for [Vince](paint_counter_mix.decorator_name). Can I help with anything else?
    U: He recommended your window cleaners too, so put [2 Orchard Lane](ladder_and_leather_round.clean_address) on the round. {ladder_and_leather_round.referrer_name=Vince} {ladder_and_leather_round.customer_name=Nora Platt}
    A: Gladly. How many weeks would you like between visits?
    U: [4](ladder_and_leather_round.weeks_between=4)
---
services: valley_paddle_trip; ballroom_first_dance
conversations:
  - |
    U: I'm [Ewan Reid](valley_paddle_trip.leader_name), booking [one](valley_paddle_trip.craft_count=1) [tandem kayak](valley_paddle_trip.craft_name) for the [two](valley_paddle_trip.paddlers=2) of us on [Saturday](valley_paddle_trip.trip_day), with [Cass](valley_paddle_trip.guide_name) guiding.
    A: That's booked with [Cass](valley_paddle_trip.guide_name) for [Saturday](valley_paddle_trip.trip_day). Anything else for you?
    U: [Fiona](ballroom_first_dance.partner_name) and I would also like to start [salsa](ballroom_first_dance.dance_name) lessons that same evening. {ballroom_first_dance.start_date=Saturday} {ballroom_first_dance.student_name=Ewan Reid}
    A: What a busy day. How many lessons shall I book?
    U: [5](ballroom_first_dance.lessons=5), and I forgot to say we're launching from [Aberfeldy](valley_paddle_trip.put_in).
---
services: dumpling_house_platters; tyre_bay_fitting
conversations:
  - |
    U: [Raj Anand](dumpling_house_platters.orderer_name) from [Anand Couture](dumpling_house_platters.company_name) here, we'd like [four](dumpling_house_platters.platter_count=4) [small](dumpling_house_platters.platter_size) [paneer momos](dumpling_house_platters.dish_name) at [12.30](dumpling_house_platters.lunch_time).
    A: Those will be with you at [12.30](dumpling_house_platters.lunch_time). Is there anything else?
    U: Get me [two](tyre_bay_fitting.tyre_count=2) [Yokohama](tyre_bay_fitting.tyre_name) fitted on my [Lexus](tyre_bay_fitting.model_name) at the same time, while everyone's eating. {tyre_bay_fitting.fit_time=12.30} {tyre_bay_fitting.customer_name=Raj Anand}
    A: Certainly. What size are the wheels, in inches?
    U: [19](tyre_bay_fitting.rim_inches)
