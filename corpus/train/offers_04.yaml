service: lasting_power_notary_meeting
description: Book a meeting with a notary to witness documents
slots:
  signer: {descriptions: Person who will sign; client name, kind: person, examples: Edith Cole; Mr Varga; Anil Rao}
  notary: {descriptions: Notary conducting the meeting; officer seen, kind: person, examples: Ms Whitlow; Mr Adeyo; Karen Lutz}
  witness: {descriptions: Witness the client brings; second signatory, kind: person, examples: Bob Hale; Nita; Mrs Finn}
  document: {descriptions: Paper to be notarised; document type, examples: power of attorney; property deed; affidavit; travel consent; degree certificate; will; company resolution; statutory declaration}
  destination_country: {descriptions: Country where the document will be used; for use in, kind: country, examples: Spain; India; Canada}
  meeting_date: {descriptions: Day of the meeting; appointment date, type: date, examples: Tuesday; 9 September; the 16th}
  meeting_time: {descriptions: Time of the meeting; appointment time, type: time, examples: 9:30; noon; 4.15}
  fee: {descriptions: Fee accepted; agreed charge, type: amount, examples: £90; $40; £150}
  copies: {descriptions: Number of certified copies; extra copies, choices: 0; 1; 2; 3}
  apostille: {descriptions: Whether the office also obtains the apostille; add legalisation, choices: True; False}
conversations:
  - |
    U: I have a [deed of sale](document) that has to be witnessed for a flat in [Italy](destination_country).
    A: [Mr Lethbridge](notary) could see you on [Monday](meeting_date) for [£140](fee), or [Ms Chau](notary) on [Thursday](meeting_date) for [£105](fee).
    U: The buyer has waited since March and can wait a little longer, so the later appointment. {notary=Ms Chau} {meeting_date=Thursday} {fee=£105}
  - |
    U: need a [birth certificate](document) notarised for [Brazil](destination_country), im [Leo Matos](signer)
    A: Certainly. Would you like us to get the apostille, and make [two](copies=2) certified copies?
    U: yes to the apostle thing, but [one](copies=1) copy will do me {apostille=True}
  - |
    U: My mother, [Irene Salk](signer), will be signing, with her neighbour [Don Pryor](witness) as witness. She can't manage nine and she naps at two, so please say [11.15](meeting_time).
  - |
    U: Could I come on [the 4th](meeting_date) at [three](meeting_time)? I'll bring [Janet Oke](witness) to witness it.
    A: Yes, that's [the 4th](meeting_date) at [three](meeting_time), with [Janet Oke](witness) attending.
    U: I've just learned she's named in it, so strike her off. The date and time are unaffected. {witness=}
  - |
    U: My bank has sent me an [indemnity form](document) and says I need a notary.
    A: We can help with that. Which country is it going to be used in?
    U: It's all in the covering letter, which I've put somewhere safe.
  - |
    U: Which days is there actually somebody in your office?
    A: [Mrs Galloway](notary) is here every [Wednesday](meeting_date) from [10am](meeting_time).
    U: Much obliged. I shall ring again once the papers have come.
  - |
    A: I can offer [Friday](meeting_date) at [2:45](meeting_time) with [Mr Dacre](notary). Would that be acceptable?
    U: Mr Dacre is fine and so is quarter to three, but it would have to be [the following Monday](meeting_date). {notary=Mr Dacre} {meeting_time=2:45}
    A: That can be arranged. Shall we handle the apostille for £85?
    U: At that price I'll queue up for it myself. {apostille=False}
  - |
    U: It's a long story, but my great-uncle Stefan left an olive grove to fourteen cousins, three of whom are in Melbourne and haven't spoken since 1987. The upshot is I need a [renunciation of inheritance](document) for [Greece](destination_country), with [three](copies=3) copies.
  - |
    U: could i get a [sworn translation](document) stamped [tomorrow](meeting_date)
    A: Yes, at [8:45](meeting_time) or else at [5:30](meeting_time). Which would you prefer?
    U: oh hang on my other phone's going
    A: That's quite all right, I'll hold the line.
    U: sorry about that. the early one please {meeting_time=8:45}
---
service: garage_door_spring_fix
description: Schedule a repair to a garage door
slots:
  homeowner: {descriptions: Customer's name; who is calling, kind: person, examples: Chuck Miller; Ana Ruiz; Mrs Park}
  tech: {descriptions: Technician sent out; repair person, kind: person, examples: Cody; Luis; Tamika}
  issue: {descriptions: What is wrong with the door; problem, examples: broken spring; bent track; dead opener; frayed cable; dented panel; bad sensor; grinding noise; stuck halfway}
  street: {descriptions: Address of the home; service address, kind: address, examples: 418 Maple Ave; 77 Canyon Dr; 1520 Oak Street}
  service_day: {descriptions: Day of the visit; service date, type: date, examples: today; Wednesday; March 3rd}
  arrival: {descriptions: Time the technician arrives; arrival time, type: time, examples: 8 AM; 1:30; four}
  trip_fee: {descriptions: Service call fee accepted; trip charge, type: amount, examples: $59; $129; 80 dollars}
  door_width: {descriptions: Size of the door; single or double, choices: single; double}
  tune_up: {descriptions: Whether a full tune-up is added; lube and balance, choices: True; False}
  parts_to_add: {descriptions: Extra parts to install; add-on parts, list: true, examples: keypad; spare remote; nylon rollers; bottom seal; battery backup; wifi hub; LED light; new hinges}
conversations:
  - |
    U: We've got a [snapped torsion spring](issue) and my truck is trapped inside, at [903 Juniper Court](street).
    A: [Wade](tech) can be there at [2 PM](arrival) for [$149](trip_fee), or [Rosa](tech) at [6 PM](arrival) for [$89](trip_fee).
    U: Gimme the earlier one, I've got a shift at five. {tech=Wade} {arrival=2 PM} {trip_fee=$149}
  - |
    U: its a [double](door_width) door and its [off the rails](issue), can yall come [friday](service_day)
    A: We sure can. Want to add a tune-up for $39 while we're out there?
    U: nah we're good, just get it moving {tune_up=False}
    A: You got it. How about a [keypad](parts_to_add) or a [second remote](parts_to_add)?
    U: the second thing actually, my kid lost hers {parts_to_add=second remote}
  - |
    U: So my wife says it was the wind and I say it was her Subaru, and we've been married thirty-one years as of June 8th so I know when to quit. Either way there's a [cracked bottom panel](issue). This is [Walt Jensen](homeowner).
  - |
    U: Put me down for [Tuesday](service_day) at [10:30](arrival), over at [26 Birchwood Lane](street).
    A: Okay, that's [Tuesday](service_day) at [10:30](arrival). Anything else I can do?
    U: Shoot, I've got the dentist sometime that morning. Nix the time, Tuesday's still a go. {arrival=}
  - |
    U: The thing [reverses before it closes](issue) and it's driving me up the wall.
    A: That's usually an easy fix. What's the address of the property?
    U: Wait, do you guys even come out past the county line?
    A: We do, and [Hector](tech) covers that area every [Thursday](service_day).
    U: Okay, good deal, thanks for letting me know.
  - |
    A: I have [Brandon](tech) open [Saturday](service_day) at [7:30](arrival). Would that work for you?
    U: Saturday works and Brandon's great, but not at the crack of dawn. Can he do [eleven](arrival)? {service_day=Saturday} {tech=Brandon}
  - |
    U: Not today, not tomorrow, we're at the lake, but [next Monday](service_day) is wide open. It's a [one-car](door_width=single) door and I [want the tune-up](tune_up=True) plus [quiet rollers](parts_to_add).
  - |
    U: whats it run just to have somebody come take a look
    A: Our standard trip charge is [$75](trip_fee), waived if you go ahead with the repair.
    U: gotcha, appreciate it
  - |
    U: This is [Denise Okafor](homeowner), I've got a [burned out motor](issue).
    A: I could get somebody out [Wednesday](service_day) or [Sunday](service_day).
    U: Yeah, neither of those is gonna fly, sorry.
---
service: adult_front_crawl_coaching
description: Book swimming lessons at a pool
slots:
  swimmer: {descriptions: Who is learning to swim; swimmer's name, kind: person, examples: Tina Moss; Kwame; Mr Bright}
  emergency_contact: {descriptions: Person to call in an emergency; next of kin, kind: person, examples: Rob Moss; Efua; Lynne Day}
  coach_name: {descriptions: Swimming teacher; coach, kind: person, examples: Becky; Tomas; Adaeze}
  pool: {descriptions: Pool where lessons are held; venue, examples: the Lido; Victoria Baths; Eastfield; the university pool; Marine Centre; Crown Pools; Kingsmead; the teaching pool}
  skill: {descriptions: Stroke or skill to work on; focus, examples: front crawl; breaststroke; treading water; tumble turns; breathing; backstroke; diving; floating}
  begins: {descriptions: Date of the first lesson; start date, type: date, examples: Monday; 6 January; next week}
  slot_time: {descriptions: Time of the lesson; lesson time, type: time, examples: 7am; 12:15; eight}
  sessions: {descriptions: Number of lessons in the block; how many sessions, type: integer, examples: 6; ten; 3}
  swimmer_age: {descriptions: Age of the swimmer; years old, kind: age, examples: 34; fifty-eight; 17}
  video_review: {descriptions: Whether underwater filming is added; video analysis, choices: True; False}
  membership: {descriptions: Pool membership taken with the lessons; membership level, choices: none; off-peak; full}
conversations:
  - |
    U: I'm [Gwen Parry](swimmer), I'm [51](swimmer_age), and I want to finally learn [putting my face in](skill).
    A: Good for you. [Nadine](coach_name) teaches at [Castle Baths](pool) at [6:30](slot_time), and [Owen](coach_name) at [Westgate](pool) at [8:00](slot_time).
    U: I'll try the first, it's on my bus route. {coach_name=Nadine} {pool=Castle Baths} {slot_time=6:30}
  - |
    U: [8](sessions) lessons on [butterfly](skill) starting [the 3rd](begins) pls
    A: Would you like underwater video, and a [full](membership) membership so you can practise?
    U: video sounds horrifying but useful so ok. only need the [off peak](membership=off-peak) tho {video_review=True}
  - |
    U: I signed up for a triathlon in Windermere on 14 June after three pints with a man named Gaz, who has since dropped out, and it turns out the swim is 1500 metres. So I need [open water sighting](skill), [twelve](sessions) lessons, with any coach who'll have me. {coach_name=dontcare}
  - |
    U: It's for [Samir Haddad](swimmer), starting [Thursday](begins), and you can put [Leila](emergency_contact) as the person to ring.
    A: I have [Samir Haddad](swimmer) from [Thursday](begins), with [Leila](emergency_contact) as the emergency contact.
    U: She's abroad until May, come to think of it, so empty that box. He's still starting Thursday. {emergency_contact=}
  - |
    U: I'd like some help with my [leg kick](skill) at [Riverside](pool).
    A: We can do that. How many lessons would you like to book?
    U: How long is a piece of string? I'm really quite bad.
  - |
    U: When is the pool at its emptiest? I'm a bit self-conscious.
    A: [Abbey Pool](pool) is very quiet around [2pm](slot_time) on weekdays.
    U: Thank you, that's reassuring. I'll work up the courage.
  - |
    U: Six in the morning is inhuman and nine at night is worse, so [half past twelve](slot_time) with [Carys](coach_name), from [the first Tuesday in March](begins), and [no membership](membership=none), before you ask.
  - |
    A: You've finished your block with [Jerome](coach_name). Shall I book another [six](sessions) with him?
    U: With him, absolutely, but just [four](sessions) as I'm off to Lagos soon. {coach_name=Jerome}
    A: Of course. Can I tempt you with our video analysis this time?
    U: You can't, but full marks for persistence. {video_review=False}
  - |
    U: my son [Alfie](swimmer) is [15](swimmer_age) and needs [lifesaving skills](skill)
    A: There's a course beginning on [Saturday](begins) at [9am](slot_time).
    U: he's got his paper round then
    A: There's also [Sunday](begins) at [4pm](slot_time), with [Mr Doyle](coach_name).
    U: thats the one {begins=Sunday} {slot_time=4pm} {coach_name=Mr Doyle}
---
service: canal_day_boat_rental
description: Rent a narrowboat for a day or a short break
slots:
  skipper: {descriptions: Person responsible for the boat; hirer's name, kind: person, examples: Neil Frost; Asha; Mr Connolly}
  boat: {descriptions: Boat chosen; name of the boat, examples: Kingfisher; Lady Jane; Little Otter; Bramble; Rosie; Water Vole; Dabchick; Jolly Roger}
  start_wharf: {descriptions: Where the boat is picked up; starting base, examples: Trevor Basin; Foxton; Bradford Wharf; Skipton; Braunston; Anderton; Goytre; Hebden Bridge}
  cast_off_date: {descriptions: Day the hire begins; start date, type: date, examples: Saturday; 10 May; the 24th}
  hand_back_date: {descriptions: Day the boat is returned; end date, type: date, examples: Monday; 13 May; the 27th}
  handover_time: {descriptions: Time of the handover briefing; pick-up time, type: time, examples: 9am; 1:30; half ten}
  crew: {descriptions: Number of people aboard; party size, type: integer, examples: 4; eight; 10}
  rental: {descriptions: Rental price accepted; hire charge, type: amount, examples: £130; £480; £215}
  hamper: {descriptions: Food hamper ordered; catering, choices: none; picnic; cream tea}
  steering_lesson: {descriptions: Whether an instructor comes for the first hour; add tuition, choices: True; False}
conversations:
  - |
    U: There'll be [seven](crew) of us on [Sunday](cast_off_date), setting off from [Whaley Bridge](start_wharf).
    A: [Moorhen](boat) goes out at [9:00](handover_time) for [£150](rental) and [Teasel](boat) at [11:00](handover_time) for [£125](rental).
    U: The later boat, please, some of us are coming from Sheffield. {boat=Teasel} {handover_time=11:00} {rental=£125}
    A: Lovely. Would you like a [cream tea](hamper) waiting on board?
    U: Kind of you, but Mum's already making sandwiches for forty. {hamper=none}
  - |
    U: id like [Heron](boat) on [the 2nd](cast_off_date), name of [Joe Tully](skipper)
    A: She's free. Shall I add a steering lesson and a [picnic](hamper) hamper?
    U: i was 12 years in the navy so i'll skip the lesson, picnic yes {steering_lesson=False} {hamper=picnic}
  - |
    U: We can't start on the Friday because of school, and Tuesday's too late to come back, so it's [Saturday 6th](cast_off_date) to [Monday 8th](hand_back_date) for [five](crew) people.
  - |
    U: Please hold [Bluebell](boat) from [18 August](cast_off_date) to [22 August](hand_back_date) for [six](crew) of us.
    A: I'm holding [Bluebell](boat) for [six](crew), from [18 August](cast_off_date) to [22 August](hand_back_date).
    U: I've just seen she's only got one loo. Let go of that boat, but our dates are staying put. {boat=}
  - |
    U: I want to hire a boat from [Stone](start_wharf) for my hen do, I'm [Kirsty Bell](skipper).
    A: How exciting. How many people will be aboard?
    U: Don't, it changes every time I look at my phone.
  - |
    U: Which boat was it they used on that television programme?
    A: That was [Marigold](boat), who's based at [Llangollen](start_wharf).
    U: I thought so, thanks. That's settled an argument.
  - |
    A: I can give you [Pipit](boat) from [Napton](start_wharf) on [Wednesday](cast_off_date), at [8:30](handover_time).
    U: All fine bar the half eight. We could be there by [ten](handover_time). {boat=Pipit} {start_wharf=Napton} {cast_off_date=Wednesday}
  - |
    U: The last time was 1998, on the Kennet and Avon, when my father wedged us sideways at Devizes for two hours and a man called Reg had to tow us off with a tractor. So we'll [definitely want the lesson](steering_lesson=True). It's [Helen Orme](skipper), and any boat will do. {boat=dontcare}
  - |
    U: we'd like to go out on [easter monday](cast_off_date) with [scones and jam](hamper=cream tea) on board
    A: You could keep her until [Wednesday](hand_back_date) for only [£260](rental) altogether.
    U: tempting but some of us have jobs
---
service: vineyard_minibus_day_tour
description: Book seats on a day tour of vineyards
slots:
  guest: {descriptions: Name the seats are booked under; lead guest, kind: person, examples: Bree Lawson; Tom Ng; Ms Keller}
  guide: {descriptions: Guide leading the tour; tour host, kind: person, examples: Macca; Sophie; Jean-Luc}
  tour: {descriptions: Which tour is taken; itinerary name, examples: Valley Classic; Bubbles and Brie; Hidden Cellars; Big Reds; Sunset Sipper; Organic Trail; Coast and Vines; Harvest Special}
  tour_date: {descriptions: Day of the tour; travel date, type: date, examples: Friday; 7 February; tomorrow}
  pickup_at: {descriptions: Time of the hotel pick-up; departure time, type: time, examples: 8:45; ten; 1pm}
  pickup_hotel: {descriptions: Where guests are collected; pick-up place, examples: the Hilton; Central Station; Seaview Motel; the youth hostel; Park Lodge; the visitor centre; the Ibis; the marina}
  dropoff_place: {descriptions: Where guests are left afterwards; drop-off place, examples: the airport; Chinatown; the Novotel; the ferry terminal; the casino; the night market; Rose Cottage; the main square}
  party: {descriptions: Number of seats; how many guests, type: integer, examples: 2; six; 9}
  per_head: {descriptions: Price per person accepted; ticket price, type: amount, examples: $120; $89; €75}
  lunch: {descriptions: Lunch option; meal, choices: none; platter; three-course}
  chocolate_pairing: {descriptions: Whether the chocolate tasting is added; add chocolate flight, choices: True; False}
conversations:
  - |
    U: G'day, [four](party) of us are keen on a tour this [Saturday](tour_date), staying at [the Rydges](pickup_hotel).
    A: [Shiraz Safari](tour) leaves at [9:15](pickup_at) for [$165](per_head), and [Lazy Afternoon](tour) at [12:30](pickup_at) for [$99](per_head).
    U: Reckon the second's more our speed. {tour=Lazy Afternoon} {pickup_at=12:30} {per_head=$99}
    A: No worries. Would you like the chocolate pairing for $15 each?
    U: Yeah nah, we'll be right. {chocolate_pairing=False}
  - |
    U: [two](party) for [Pinot Pilgrimage](tour) with the [cheese board](lunch=platter) please
    A: You could upgrade to the [three-course](lunch) lunch, and add a chocolate flight too.
    U: we'd fall asleep after three courses, but chocolate, obviously {chocolate_pairing=True}
  - |
    U: Collect us from [Quay Apartments](pickup_hotel) and leave us at [the opera house](dropoff_place). Not on the 5th, when we'll be jet-lagged, or the 6th, which is the cricket, but on [the 7th](tour_date).
  - |
    U: It's [Marisa Conti](guest), pick-up at [the Grand](pickup_hotel) and drop-off at [Luigi's restaurant](dropoff_place).
    A: So we'll collect you at [the Grand](pickup_hotel) and finish at [Luigi's restaurant](dropoff_place).
    U: Luigi's can't fit us in, so forget that end of it. We're still at the Grand. {dropoff_place=}
  - |
    U: We'd love to do [Cellar Door Secrets](tour) on [Thursday](tour_date).
    A: Great choice. Where should the bus pick you up?
    U: My sister booked the accommodation and she's in the shower.
  - |
    U: is it the same guide every day? my friend had someone hilarious
    A: That was probably [Davo](guide), who leads [Backroads and Barrels](tour) on [Tuesdays](tour_date).
    U: haha thats him, thanks, i'll tell her he's still going
  - |
    A: I have seats on [Sparkling Day Out](tour) on [Monday](tour_date) with [Priya](guide).
    U: That's exactly the tour we're after, only we fly home Sunday night. {tour=Sparkling Day Out}
    A: It also runs on [Wednesday](tour_date) with [Lachlan](guide) and [Friday](tour_date) with [Mei](guide).
    U: The earlier of those, in case it rains later on. {tour_date=Wednesday} {guide=Lachlan}
  - |
    U: My husband did a one-day wine course in Adelaide in 2015 and has been saying things taste of wet slate ever since, even tea, so this is partly to get him corrected by a professional. [Two](party) seats for [Ruth Amsel](guest), and [we'll bring our own food](lunch=none).
  - |
    U: we're a group of [eleven](party), eight thirty's too early for this lot so [quarter to ten](pickup_at), with [Gus](guide) if he's on
---
service: office_water_cooler_refills
description: Order bottled water deliveries for a workplace
slots:
  company: {descriptions: Business receiving the water; account name, kind: company, examples: Harlow Legal; Pixel Forge; Dunn & Webb}
  ordered_by: {descriptions: Person placing the order; caller, kind: person, examples: Sue Park; Imran; Ms Odell}
  sign_for: {descriptions: Who signs for the delivery; receiving contact, kind: person, examples: Marge; Theo Banks; Kofi}
  full_bottles: {descriptions: Number of full bottles to deliver; bottles wanted, type: integer, examples: 6; ten; 15}
  empties: {descriptions: Number of empty bottles to take back; returns, type: integer, examples: 4; nine; 12}
  round_day: {descriptions: Day of the delivery; delivery date, type: date, examples: Tuesday; the 15th; tomorrow}
  round_time: {descriptions: Time the driver calls; delivery time, type: time, examples: 8am; 2:30; eleven}
  supplies: {descriptions: Other goods in the order; sundries, list: true, examples: paper cones; plastic cups; a drip tray; a bottle rack; tea bags; sanitiser wipes; coffee sachets; a cup holder}
  frequency: {descriptions: How often deliveries repeat; schedule, choices: once; weekly; fortnightly; monthly}
  cooler_clean: {descriptions: Whether the cooler is sanitised on the visit; add cleaning, choices: True; False}
conversations:
  - |
    U: Hello, it's [Bev](ordered_by) at [Tarrant Surveyors](company). We need [eight](full_bottles) bottles and there are [five](empties) to go back.
    A: Thanks, Bev. Your cooler is due a clean, so shall I add that, and some [cups](supplies)?
    U: Clean it, yes, it's gone a bit green. We're drowning in cups, though. {cooler_clean=True}
  - |
    U: we've run dry, can you bring [twelve](full_bottles) to [Nimbus Games](company) asap
    A: The van passes you on [Wednesday](round_day) at [4pm](round_time) and on [Friday](round_day) at [9am](round_time).
    U: the first, people are drinking from the tap like animals {round_day=Wednesday} {round_time=4pm}
  - |
    U: Nobody's in on Mondays or Fridays any more, so come on [Thursday](round_day), and not at eight, more like [half past ten](round_time). [Yolanda](sign_for) on reception will sign.
  - |
    U: Could we have [six](full_bottles) bottles as a [one-off](frequency=once), please?
    A: A [weekly](frequency) order would save you ten per cent. Shall I set that up?
    U: I'd need three signatures for that, so let's not.
  - |
    U: Send [ten](full_bottles) on [the 9th](round_day) and take away [seven](empties), [Colin](sign_for) will be there.
    A: That's [ten](full_bottles) in and [seven](empties) out on [the 9th](round_day).
    U: Disregard my number for the empties, I need to count again. Ten full is still correct. {empties=}
  - |
    U: This is [Raj Bedi](ordered_by) from [Oakline Dental](company), I've taken over ordering the water.
    A: Nice to meet you. How many bottles would you like this time?
    U: What did my predecessor usually get?
    A: She generally had [nine](full_bottles) bottles, delivered [fortnightly](frequency).
    U: Okay, thanks. I'll see what's in the cupboard before I decide.
  - |
    A: Your usual is [fourteen](full_bottles) bottles on [Tuesday](round_day), with [cone cups](supplies). Same again?
    U: Same day and the cones, but half the floor's on holiday so only [seven](full_bottles). {round_day=Tuesday} {supplies=cone cups}
  - |
    U: sorry about the noise they're drilling on the third floor, have been since the 2nd, apparently it's going to be a wellness suite for forty people, anyway it's [Kestrel Media](company) and we'd like to go [every two weeks](frequency=fortnightly) with [sugar sticks](supplies) and [stirrers](supplies)
  - |
    U: Just [four](full_bottles) bottles for [Lowe Architects](company), whenever you're next round. {round_day=dontcare}
    A: Will do. Would you like the cooler sanitised for £18?
    U: Not this time round, cheers. {cooler_clean=False}
---
service: walking_boot_resole_shop
description: Have boots or shoes resoled by a cobbler
slots:
  name: {descriptions: Customer's name; whose boots they are, kind: person, examples: Alf Wain; Jess Tran; Mrs Hope}
  cobbler: {descriptions: Who does the repair; cobbler's name, kind: person, examples: Sid; Magda; Mr Loake}
  footwear: {descriptions: Boots or shoes brought in; item, examples: walking boots; brogues; Dr Martens; climbing shoes; cowboy boots; loafers; riding boots; Chelsea boots}
  sole: {descriptions: Type of new sole; sole material, examples: Vibram; leather; Dainite; crepe; commando; sticky rubber; cork; Ridgeway}
  pair_count: {descriptions: Number of pairs; how many pairs, choices: 1; 2; 3; 4}
  bring_in: {descriptions: Day they are brought in; drop-off day, type: date, examples: today; Saturday; 4 March}
  pick_up: {descriptions: Day they are collected; ready date, type: date, examples: Friday; the 18th; 2 April}
  charge: {descriptions: Price accepted; repair cost, type: amount, examples: £55; £90; £32}
  reproof: {descriptions: Whether waterproofing is added; wax and proof, choices: True; False}
  new_laces: {descriptions: Whether new laces are fitted; add laces, choices: True; False}
conversations:
  - |
    U: My [Scarpa boots](footwear) are worn smooth and I can drop them in on [Monday](bring_in).
    A: Express would have them ready on [Thursday](pick_up) for [£105](charge), and standard on [the 25th](pick_up) for [£80](charge).
    U: I'm not walking anywhere till Easter, so the slower one. {pick_up=the 25th} {charge=£80}
  - |
    U: [two](pair_count=2) pairs of [oxfords](footwear) to be done in [oak bark leather](sole), for [Giles Fenn](name)
    A: Very good. Shall we wax them and put in fresh laces while we're at it?
    U: laces yes, wax no, i find polishing them therapeutic {new_laces=True} {reproof=False}
  - |
    U: These [Meindls](footwear) have done the Pennine Way twice and 214 Wainwrights, and they got me off Helvellyn in the dark one February with a lad called Pete who'd lost a crampon. I won't part with them. I'd like [Arnold](cobbler) to do them, and [proof them too](reproof=True).
  - |
    U: I'll bring my [work boots](footwear) in [tomorrow](bring_in) and collect them on [Saturday](pick_up).
    A: That's in [tomorrow](bring_in) and out on [Saturday](pick_up), then.
    U: Tomorrow's still on, but take Saturday off the ticket, I don't know when I'm next in town. {pick_up=}
  - |
    U: I've some [desert boots](footwear) with a hole right through the bottom.
    A: We can fix those. What sort of sole would you like on them?
    U: I didn't realise there was more than one sort.
    A: There are several, and [natural crepe](sole) is closest to the original, at [£60](charge).
    U: Well, you learn something every day. Ta.
  - |
    A: I'd put a [studded rubber](sole) sole on those for [£70](charge), ready on [Wednesday](pick_up).
    U: Go ahead with that sole at that price, but I can't get in until [the Friday](pick_up). {sole=studded rubber} {charge=£70}
  - |
    U: cant do today, cant do tuesday, so i'll bring the [tango shoes](footwear) on [wednesday](bring_in), [just the one pair](pair_count=1), with [suede](sole) soles
  - |
    U: Who could do my [Red Wings](footwear) for me? The name's [Nat Ellery](name).
    A: [Bruno](cobbler) charges [£120](charge) and stitches by hand, or [Kit](cobbler) does them by machine for [£75](charge).
    U: They deserve it, so the first chap. {cobbler=Bruno} {charge=£120}
    A: Right you are. New laces for £4?
    U: These have a bit of life left in them yet. {new_laces=False}
---
service: cinema_lens_rental_house
description: Rent camera lenses and kit for a shoot
slots:
  renter: {descriptions: Person renting the kit; customer, kind: person, examples: Ola Smith; Jin Park; Mr Reyes}
  runner: {descriptions: Who collects the kit; person picking up, kind: person, examples: Tash; Ben Okoye; Milo}
  production: {descriptions: Production company billed; company, kind: company, examples: Blue Door Films; Halcyon Pictures; Tenfold Media}
  lens: {descriptions: Lens being rented; glass, examples: Sigma 18-35; Cooke S4 set; Canon 70-200; Zeiss 50mm; Laowa probe; Atlas anamorphic; Sony 24-70; Fujinon zoom}
  mount: {descriptions: Camera mount needed; lens mount, choices: PL; EF; Sony E}
  from_date: {descriptions: First day of the rental; pick-up date, type: date, examples: Monday; 11 October; tomorrow}
  until_date: {descriptions: Last day of the rental; return date, type: date, examples: Friday; 15 October; the 20th}
  daily_rate: {descriptions: Day rate accepted; price per day, type: amount, examples: £45; $200; £130}
  extras: {descriptions: Accessories added; additional kit, list: true, examples: matte box; follow focus; ND filters; tripod; monitor; spare batteries; rain cover; polariser}
  insurance: {descriptions: Whether house insurance is bought; take rental cover, choices: True; False}
conversations:
  - |
    U: I'm after a fast wide lens in [PL](mount) from [Tuesday](from_date) to [Thursday](until_date).
    A: We have two on the shelf:
       - [Arri 18mm](lens) at [£140](daily_rate) a day
       - [Tokina 11-20](lens) at [£55](daily_rate) a day
    U: It's a music video with no budget, so the bottom one. {lens=Tokina 11-20} {daily_rate=£55}
  - |
    U: [Cal Innes](renter) for [Northlight Docs](production), need the [Canon 100 macro](lens)
    A: It's available. Do you want our insurance, and maybe a [slider](extras) or a [ring light](extras)?
    U: we've got our own policy so you're ok there, i'll have the slider tho {insurance=False} {extras=slider}
  - |
    U: The shoot was the 3rd, then the 8th, then the actor got shingles, and now we truly do need the [Angenieux zoom](lens) from [the 17th](from_date) until [the 21st](until_date). [Poppy](runner) will collect.
  - |
    U: Book the [Samyang primes](lens) from [Friday](from_date), and my assistant [Idris](runner) will pick them up.
    A: That's the [Samyang primes](lens) from [Friday](from_date), released to [Idris](runner).
    U: Idris has just taken another job, so wipe him from the booking. Friday holds. {runner=}
  - |
    U: I'd like to rent the [Nikon 85mm](lens) for a wedding, I'm [Faye Dorsey](renter).
    A: No problem. Which mount does your camera take?
    U: It's borrowed, and all I can tell you is that it's black.
  - |
    U: what did they shoot that lighthouse film on, do you know
    A: Vintage [Baltars](lens), which we rent at [£400](daily_rate) a day.
    U: wow ok, thanks, was just curious
  - |
    A: Your quote has the [Zeiss Supremes](lens) from [6 May](from_date) to [10 May](until_date), with a [wireless focus](extras).
    U: Approve the lenses and the start date, but we wrap on [9 May](until_date), and our puller brings her own focus kit. {lens=Zeiss Supremes} {from_date=6 May}
    A: Updated. Would you like our insurance on those?
    U: They're worth more than my flat, so I think I'd better. {insurance=True}
  - |
    U: We're filming puffins on Skomer, where last July our sound man Geoff sat in a burrow and lost two radio mics and most of his dignity. So I want the [Sigma 150-600](lens) in [Canon fit](mount=EF), plus a [dry bag](extras), billed to [Tern Films](production).
---
services: canal_day_boat_rental; cinema_lens_rental_house
conversations:
  - |
    U: I'm [Mira Sethi](canal_day_boat_rental.skipper) and I need a boat to film on, for a crew of [five](canal_day_boat_rental.crew).
    A: [Willow](canal_day_boat_rental.boat) is free on [12 June](canal_day_boat_rental.cast_off_date), and [Damsel](canal_day_boat_rental.boat) on [19 June](canal_day_boat_rental.cast_off_date).
    U: The earlier, please, and I'll want a [Cooke 32mm](cinema_lens_rental_house.lens) starting that same day. {canal_day_boat_rental.boat=Willow} {canal_day_boat_rental.cast_off_date=12 June} {cinema_lens_rental_house.from_date=12 June} {cinema_lens_rental_house.renter=Mira Sethi}
    A: Both are booked. Would you like lens insurance and a steering lesson?
    U: Insure the lens, given all that water, but I know how to steer. {cinema_lens_rental_house.insurance=True} {canal_day_boat_rental.steering_lesson=False}
  - |
    U: boat til [sunday](canal_day_boat_rental.hand_back_date) and the [fisheye](cinema_lens_rental_house.lens) til [tuesday](cinema_lens_rental_house.until_date) please
    A: The boat comes back [sunday](canal_day_boat_rental.hand_back_date) and the lens [tuesday](cinema_lens_rental_house.until_date).
    U: leave the lens open ended actually, the boat's still sunday {cinema_lens_rental_house.until_date=}
---
services: lasting_power_notary_meeting; vineyard_minibus_day_tour
conversations:
  - |
    U: I'm [Paul Renner](lasting_power_notary_meeting.signer), and I need a [lease](lasting_power_notary_meeting.document) witnessed on [Thursday](lasting_power_notary_meeting.meeting_date).
    A: That's arranged. We also have a vineyard tour that afternoon, [Rolling Hills](vineyard_minibus_day_tour.tour), if you'd like to celebrate.
    U: I like the sound of that tour, but not the same day. Make it [Saturday](vineyard_minibus_day_tour.tour_date), for [two](vineyard_minibus_day_tour.party). {vineyard_minibus_day_tour.tour=Rolling Hills} {vineyard_minibus_day_tour.guest=Paul Renner}
  - |
    U: We're doing [Old Vines](vineyard_minibus_day_tour.tour) on [the 11th](vineyard_minibus_day_tour.tour_date), please. Is there a notary in town, by any chance?
    A: Yes, [Ms Barr](lasting_power_notary_meeting.notary) has an office on the square and charges [$50](lasting_power_notary_meeting.fee).
    U: Handy to know, thanks. It's only if my brother sends the forms.
