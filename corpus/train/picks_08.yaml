service: savanna_trails_safari_planner
description: Plan a guided safari holiday
slots:
  park:
    descriptions: Reserve to be visited; national park
    examples: Serengeti; Kruger; Etosha; Masai Mara; Chobe; South Luangwa; Amboseli; Hwange
  lodge:
    descriptions: Where the party stays; camp name
    examples: Acacia Camp; River Bend Lodge; Baobab House; Leopard Rock; Fig Tree; Sand River; Mopane Tents; Elephant Pan
  departure:
    descriptions: Day the trip starts; start date
    type: date
    examples: 4 August; the 12th; 20 January
  nights:
    descriptions: Nights on safari; length of stay
    type: integer
    examples: 4; seven; 10
  travellers:
    descriptions: Number in the party; people
    type: integer
    examples: 2; four; 6
  transfer:
    descriptions: How the party reaches the camp; transfer mode
    choices: road; air
  vehicle_use:
    descriptions: Whether the game vehicle is shared; jeep arrangement
    choices: private; shared
  balloon:
    descriptions: Whether a balloon flight is added; hot air balloon
    choices: True; False
  budget:
    descriptions: Total spend per person; budget
    type: amount
    examples: $3000; £2,500; 4000 euros
conversations:
  - |
    U: My wife and I have been saving for years, and the [two](travellers) of us can spend about [£4,000](budget) each.
    A: For that I'd suggest [Tarangire](park), which is famous for elephants, or [Bwindi](park), where you trek to see gorillas.
    U: She's been potty about elephants since she was a girl, so there's really no contest. {park=Tarangire}
    A: You can reach the camp by [road](transfer) in six hours or by [air](transfer) in forty minutes.
    U: I don't fancy being shaken about for half a day, so we'll take the little plane. {transfer=air}
    A: Would you like to add a dawn balloon flight for four hundred pounds?
    U: That's a bit rich for us, I think we'll admire them from the ground. {balloon=False}
  - |
    A: Game drives can be [private](vehicle_use) or [shared](vehicle_use) with up to four other guests.
    U: I'm a photographer and I'd drive other people mad, so we'd better have our own. {vehicle_use=private}
  - |
    U: we're [5](travellers) wanting [six](nights) nights in [okavango](park) from [3 sept](departure), friends did 10 in namibia last yr and said it was too long
  - |
    A: I have rooms at three places:
       1. [Marula Lodge](lodge), with a pool and air conditioning
       2. [Dry River Camp](lodge), simple tents with no electricity
       3. [Kopje House](lodge), a family villa
    U: We'd actually love to rough it a bit, so number two appeals the most. {lodge=Dry River Camp}
  - |
    A: To go over it again, it's [Ruaha](park) for [eight](nights) nights from [15 July](departure), for [three](travellers) people.
    U: You've got it all except the length, which we trimmed to [five](nights) when we spoke on Tuesday. {park=Ruaha} {departure=15 July} {travellers=three}
  - |
    U: We've decided on [Samburu](park), and we're [happy to muck in with other guests](vehicle_use=shared) on the drives.
    A: Wonderful. The rains usually begin around [20 October](departure), and [Palm Bank](lodge) was rebuilt after last year's flood.
    U: Goodness, I hope nobody was hurt. Would we need visas for Kenya?
  - |
    A: The group departures are on [6 February](departure) for the calving and [10 August](departure) for the river crossings.
    U: It's the baby animals we want to see, and [yes to the balloon](balloon=True) you mentioned in your email. {departure=6 February}
  - |
    A: My proposal would be [four](nights) nights at [Thorn Tree](lodge), going in by [air](transfer).
    U: I like the lodge and the length, but I'd sooner [be driven](transfer=road) and see the country. {nights=four} {lodge=Thorn Tree}
  - |
    U: Forget the figure I gave you, as we've come into some money, and pick any lodge you'd stay in yourself. {budget=} {lodge=dontcare}
---
service: keyhole_locksmith_visits
description: Call out a locksmith
slots:
  door:
    descriptions: Which door or lock needs work; location of the lock
    examples: front door; patio door; garage; shed; back gate; shop shutter; bathroom; letterbox
  lock_model:
    descriptions: Lock to be fitted; replacement lock
    examples: Yale nightlatch; Chubb mortice; Ultion cylinder; keypad lock; Banham deadbolt; euro cylinder; smart lock; padlock
  finish:
    descriptions: Colour of the metal; finish
    choices: brass; chrome; black
  spare_keys:
    descriptions: Extra keys to be cut; number of keys
    type: integer
    examples: 2; three; 6
  address:
    descriptions: Property to attend; address
    kind: address
    examples: 7 Priory Street; Flat 4, Rutland House; 66 Lark Lane
  arrival:
    descriptions: Time the locksmith comes; arrival time
    type: time
    examples: 3 pm; half past nine; 18:20
  caller:
    descriptions: Person asking for the work; customer
    kind: person
    examples: Dee Barker; Mr Lim; Oksana
  payer:
    descriptions: Who is invoiced; bill to
    choices: tenant; landlord; insurer
  security_survey:
    descriptions: Whether the other locks are inspected; free security check
    choices: True; False
conversations:
  - |
    U: I've lost my keys and want the lock on the [front door](door) changed at [12 Sefton Drive](address).
    A: I can fit a [standard cylinder](lock_model) for £70 or an [anti-snap cylinder](lock_model) for £115.
    U: There have been break-ins on our road, so I'll have the tougher of the two. {lock_model=anti-snap cylinder}
    A: Does your door furniture look like [brass](finish), [chrome](finish) or [black](finish)?
    U: It's all the silvery kind, so match that if you would. {finish=chrome}
    A: While I'm there, I could check over your other locks for free.
    U: Kind of you, but I have to dash off to work straight after. {security_survey=False}
  - |
    A: Should the invoice go to you as the [tenant](payer), or to your [landlord](payer)?
    U: It broke by itself, so the chap who owns the place can pay for it. {payer=landlord}
  - |
    U: its [mina okoro](caller), key snapped in the [side gate](door) at [3 coopers yard](address), come at [5](arrival) as im at work till half 4
  - |
    A: Ray can be with you at [11:20](arrival), or Sandra at [2:00](arrival) without the call-out surcharge.
    U: I'm sitting on the step in my slippers, so I'll pay for the quicker one. {arrival=11:20}
  - |
    A: So that's a [five-lever deadlock](lock_model) on the [kitchen door](door), with [two](spare_keys) spare keys.
    U: Right lock and right door, but the cleaner needs one too, so make it [three](spare_keys). {lock_model=five-lever deadlock} {door=kitchen door}
  - |
    U: The [balcony door](door) won't lock, and [it's going through my home policy](payer=insurer).
    A: Understood. Those were often built with a [Mila gearbox](lock_model), and our night rate starts at [8 pm](arrival).
    U: I wouldn't know what's inside it. Will you give me a written report for the claim?
  - |
    A: The lock comes with [three](spare_keys) keys, or [five](spare_keys) in the family pack.
    U: Our lot lose them constantly, so the bigger pack, and [do look over the rest of the house](security_survey=True). {spare_keys=five}
  - |
    A: I've a [digital keypad](lock_model) in [black](finish) on the van and could fit it at [4:30](arrival).
    U: Yes to the keypad and the time, though I'd want it in [that gold colour](finish=brass). {lock_model=digital keypad} {arrival=4:30}
  - |
    A: Is it the [cellar hatch](door) or the [office door](door) that you'd like done today?
    U: The latter is the urgent one, and the name's [Mr Prentice](caller). {door=office door}
---
service: sunrise_yoga_studio_timetable
description: Reserve a mat in a yoga class
slots:
  class_name:
    descriptions: Class to attend; session
    examples: Vinyasa Flow; Yin; Hot 26; Pregnancy Yoga; Ashtanga; Restorative; Chair Yoga; Power Hour
  instructor:
    descriptions: Who teaches it; teacher
    kind: person
    examples: Anouk; Dev Patel; Marisol
  member:
    descriptions: Who is booking; member name
    kind: person
    examples: Kate Lowry; Ben; Ms Achterberg
  guest:
    descriptions: Friend brought along; guest name
    kind: person
    examples: Lou; Tamsin Grey; Hiro
  day:
    descriptions: Day of the class; date
    type: date
    examples: tomorrow; Sunday; 8 April
  time:
    descriptions: Start of the class; time
    type: time
    examples: 6:30 am; noon; quarter past seven
  attendance:
    descriptions: Whether they come in or stream it; attendance mode
    choices: studio; livestream
  mat_row:
    descriptions: Where the mat is placed; spot in the room
    choices: front; back
  rent_mat:
    descriptions: Whether a mat is hired; mat rental
    choices: True; False
conversations:
  - |
    U: It's [Jenna Moss](member), and I'd like to do something [tomorrow](day) after a horrible week.
    A: We have [Rocket](class_name) at [7 am](time), which is very sweaty, and [Candlelit Nidra](class_name) at [8 pm](time), which is mostly lying down.
    U: Lying down is about all I'm capable of, so book me into that. {class_name=Candlelit Nidra} {time=8 pm}
    A: Would you like a spot at the [front](mat_row) or at the [back](mat_row)?
    U: Hide me away where nobody can see me, please. {mat_row=back}
    A: And do you need to hire a mat for two pounds?
    U: I've got mine in the boot of the car, thanks. {rent_mat=False}
  - |
    A: You can join in the [studio](attendance) or by [livestream](attendance), for the same price.
    U: I've got a sniffle, so I'll do it from my living room and spare everyone. {attendance=livestream}
  - |
    U: [hatha](class_name) on [sat](day) with [ruben](instructor) pls, im [ola](member) and im bringing my sister [kasia](guest) who's over till the 20th
  - |
    A: [Slow Flow](class_name) is taught by [Imani](instructor) on [Monday](day) and by [Greg](instructor) on [Thursday](day).
    U: I'll take that class with the first of them, I've heard she's wonderful. {class_name=Slow Flow} {instructor=Imani} {day=Monday}
  - |
    A: I have you in [Core Yoga](class_name) on [Friday](day) at [12:15](time), with [Paolo](guest) as your guest.
    U: Paolo's bailed on me, so it's [Nico](guest) coming instead, and the rest is unchanged. {class_name=Core Yoga} {day=Friday} {time=12:15}
  - |
    U: I'd like to try [Kundalini](class_name), [in person](attendance=studio) rather than on a screen.
    A: Great. [Siri](instructor) has just come back from India, and the studio is being painted on [the 14th](day).
    U: Oh, I did wonder about the ladders. Are there showers I can use?
  - |
    A: The morning classes are at [6:15](time), [7:30](time) and [9:45](time).
    U: The second earliest, so I can still be at my desk by nine. {time=7:30}
    A: Sorry, that one has just filled. Would either of the others do?
    U: Ugh, then it'll have to be the really early one. {time=6:15}
  - |
    A: There's a [front](mat_row) row place in [Iyengar](class_name) on [Wednesday](day). Do you want it?
    U: Go on then, I'll be brave, and [I'll need to borrow a mat](rent_mat=True). {mat_row=front} {class_name=Iyengar} {day=Wednesday}
  - |
    U: I'm coming on my own after all, and it makes no difference to me who's teaching. {guest=} {instructor=dontcare}
---
service: old_mill_inn_sunday_lunch
description: Pre-order a Sunday roast at a country pub
slots:
  roast:
    descriptions: Main course; which roast
    examples: sirloin of beef; leg of lamb; pork belly; nut roast; half chicken; gammon; venison; mushroom wellington
  pudding:
    descriptions: Dessert; sweet
    examples: apple crumble; sticky toffee pudding; trifle; lemon posset; cheese board; treacle tart; Eton mess; sorbet
  with_pudding:
    descriptions: What is served on the dessert; accompaniment
    choices: custard; cream; ice cream
  plate_size:
    descriptions: Size of the serving; portion
    choices: small; regular; large
  room:
    descriptions: Where the table is; seating
    choices: bar; restaurant; garden
  sunday:
    descriptions: Date of the lunch; which Sunday
    type: date
    examples: this Sunday; 12 May; the 26th
  time:
    descriptions: Time of the table; arrival
    type: time
    examples: 12:30; two; quarter to four
  diners:
    descriptions: Number at the table; party size
    type: integer
    examples: 2; five; 10
  cauliflower_cheese:
    descriptions: Whether the cauliflower cheese side is added; extra side
    choices: True; False
conversations:
  - |
    U: We'd like a table for [four](diners) [this Sunday](sunday), after a walk round the reservoir.
    A: I have [12:15](time) in the [restaurant](room), or [2:30](time) in the [bar](room), where dogs are allowed.
    U: We'll have the Labrador with us, so it needs to be where he's welcome. {time=2:30} {room=bar}
    A: The roasts that day are [rib of beef](roast), [roast turkey](roast) and [stuffed squash](roast).
    U: We're all having the first, we've been thinking about it all week. {roast=rib of beef}
    A: Can I add a dish of cauliflower cheese for the table?
    U: I think we'll have enough on our plates as it is. {cauliflower_cheese=False}
    A: For pudding there's [rhubarb pie](pudding) or [chocolate fondant](pudding).
    U: The fruity one, so we can pretend it's healthy. {pudding=rhubarb pie}
    A: And would you like [custard](with_pudding), [cream](with_pudding) or [ice cream](with_pudding) on that?
    U: The hot yellow stuff, and plenty of it. {with_pudding=custard}
  - |
    A: We do that as a [small](plate_size), a [regular](plate_size) or a [large](plate_size) plate.
    U: Mother eats like a sparrow, so the littlest, at [one o'clock](time) if you can. {plate_size=small}
  - |
    U: [7](diners) of us on [the 19th](sunday) at [3](time), [out the back in the sun](room=garden), all having [lamb](roast), its grandads 85th
  - |
    A: I've got [shoulder of pork](roast) and then [bread and butter pudding](pudding), for [two](diners) at [1:45](time).
    U: That's the ticket, you've remembered it better than I had. {roast=shoulder of pork} {pudding=bread and butter pudding} {diners=two} {time=1:45}
  - |
    U: I'd like to order the [topside](roast), and [we must have the cauliflower](cauliflower_cheese=True).
    A: Of course. The [pavlova](pudding) has come off the menu, I'm afraid, and there's a christening in on [2 June](sunday).
    U: Never mind, I'm not a pudding person. Is the car park still free?
  - |
    A: We're full on Easter Day, but there's room on [the 13th](sunday) before it or [the 27th](sunday) after.
    U: Afterwards is better, as my son will be home from college by then. {sunday=the 27th}
  - |
    A: Shall I do you the [jam sponge](pudding) with [cream](with_pudding), like last time?
    U: The sponge, yes, but with [a scoop of vanilla](with_pudding=ice cream) for a change. {pudding=jam sponge}
  - |
    U: We'll sit wherever you can squeeze in [nine](diners), and the rugby lads will all want [the biggest you do](plate_size=large). {room=dontcare}
  - |
    A: That's [six](diners) in the [garden](room) at [noon](time) on [5 May](sunday).
    U: It's forecast to pour, so move us [into the proper dining room](room=restaurant), and the rest can stay. {diners=six} {time=noon} {sunday=5 May}
---
service: summit_cableway_tickets
description: Buy tickets for a mountain cable car
slots:
  top_station:
    descriptions: Station the visitor rides up to; destination
    examples: Eagle Ridge; Glacier Plateau; Mittelalp; Panorama; Lac Bleu; First Saddle; North Peak; Almhütte
  ticket:
    descriptions: Which directions are covered; ticket type
    choices: ascent; descent; return
  date:
    descriptions: Day of the ride; date
    type: date
    examples: today; 14 August; Friday
  up_time:
    descriptions: Boarding time going up; ascent slot
    type: time
    examples: 8:10; half nine; 11 am
  down_time:
    descriptions: Boarding time coming down; descent slot
    type: time
    examples: 3:40; four; 17:00
  adults:
    descriptions: Adult tickets; grown-ups
    type: integer
    examples: 1; two; 5
  youngest_age:
    descriptions: Age of the youngest child; child age
    kind: age
    examples: 3; seven; 12
  car_floor:
    descriptions: Type of cabin; cabin
    choices: standard; glass floor
  lunch_voucher:
    descriptions: Whether a summit meal is included; add lunch
    choices: True; False
conversations:
  - |
    U: We're [two](adults) adults with a [four](youngest_age) year old, and we'd like to go up [tomorrow](date).
    A: You can ride to [Marmot Meadow](top_station) at 1,900 metres or on to [Ice Needle](top_station) at 3,600.
    U: The doctor said not to take her too high, so the lower stop. {top_station=Marmot Meadow}
    A: Would you like a [standard](car_floor) cabin or the [glass floor](car_floor)?
    U: I'd prefer not to see what's underneath me, thank you very much. {car_floor=standard}
    A: I can add a lunch voucher for eighteen francs each.
    U: We've made sandwiches, so we're all right on that front. {lunch_voucher=False}
  - |
    A: Is that an [ascent](ticket), a [descent](ticket) or a [return](ticket) ticket?
    U: We're hiking up and only want a lift back to the valley, at about [4:20](down_time). {ticket=descent}
  - |
    U: [3](adults) [up and down](ticket=return) to [sky terrace](top_station) on [sunday](date), up at [9](up_time) and down at [2](down_time), our train leaves at 4
  - |
    A: There's space at [7:30](up_time), when it's usually clear, and at [1:00](up_time), when the cloud builds.
    U: We've come for the view, so we'll set an alarm. {up_time=7:30}
    A: For coming down there is [11:15](down_time), [2:15](down_time) or the last car at [5:15](down_time).
    U: We'll stay up there as long as we're allowed. {down_time=5:15}
  - |
    A: I have [four](adults) adults going up at [10:40](up_time) and down at [12:40](down_time) on [the 7th](date).
    U: That only gives us two hours, so push the ride down to [3:10](down_time) and keep the rest. {adults=four} {up_time=10:40} {date=the 7th}
  - |
    U: I'm paragliding off the top, so it's [just the way up](ticket=ascent) for [one](adults).
    A: Fine. The lift to [South Col](top_station) is on wind hold, and we close for maintenance on [3 November](date).
    U: I'd seen the wind report. Is there a charge for my big rucksack?
  - |
    A: The forecast is best on [Thursday](date), and I have the [glass floor](car_floor) at [9:50](up_time).
    U: We'll have the scary cabin at that time, but it must be [Wednesday](date) as we leave after that. {car_floor=glass floor} {up_time=9:50}
  - |
    U: The little one is [six](youngest_age), not five, she had a birthday on Monday, and [we will take the meal deal](lunch_voucher=True).
  - |
    A: Would you like to come down at [1:30](down_time) or at [3:30](down_time)?
    U: It's much of a muchness to us, so whichever is emptier. {down_time=dontcare}
---
service: sweepwell_chimney_and_stove_care
description: Book a chimney sweep
slots:
  fire_type:
    descriptions: What the flue serves; appliance
    choices: open fire; wood stove; gas fire
  flues:
    descriptions: Number of chimneys to sweep; flues
    choices: 1; 2; 3
  last_swept:
    descriptions: When it was last done; previous sweep
    type: date
    examples: last October; 2021; March 2024
  visit_date:
    descriptions: Day of the visit; sweep date
    type: date
    examples: Thursday; 9 September; the 17th
  visit_time:
    descriptions: When the sweep arrives; time
    type: time
    examples: 8:30; eleven; 2 pm
  cowl:
    descriptions: Cap to be fitted on the pot; cowl model
    examples: bird guard; anti-downdraught cowl; rain cap; spinner; mesh dome; terracotta hood; spark arrestor; H-cowl
  camera_check:
    descriptions: Whether the flue is inspected by camera; CCTV survey
    choices: True; False
  householder:
    descriptions: Customer's name; householder
    kind: person
    examples: Mrs Thorpe; Alun Rees; Bea
  postcode:
    descriptions: Postcode of the house; postcode
    kind: postcode
    examples: HX7 8AD; SY23 1LT; TA4 2BB
conversations:
  - |
    U: We've just bought a cottage at [LD3 7HP](postcode) and the chimney hasn't been touched since [2018](last_swept).
    A: Does it serve an [open fire](fire_type), a [wood stove](fire_type) or a [gas fire](fire_type)?
    U: It's one of those cast iron log burners with a glass door. {fire_type=wood stove}
    A: After so long, would you like a camera inspection for sixty pounds?
    U: The surveyor did one in May, so we can do without. {camera_check=False}
    A: We're in your area on [2 October](visit_date) and [16 October](visit_date).
    U: It's getting chilly already, so the nearer of those, please. {visit_date=2 October}
  - |
    A: I can fit a [jackdaw cage](cowl) to stop nesting, or a [rotary cowl](cowl) to stop smoke blowing back.
    U: It's the birds that are the nuisance, we had two down it in April. {cowl=jackdaw cage}
  - |
    U: [mr gledhill](householder), [HD9 2JT](postcode), [both chimneys](flues=2) need doing on [monday](visit_date), theyre [ordinary grates](fire_type=open fire)
  - |
    A: He could make you his first call at [7:45](visit_time) or his last at [4:30](visit_time).
    U: I'd like to be his last, so I've time to move the furniture. {visit_time=4:30}
  - |
    A: Our card says [Mrs Ingle](householder), [one](flues=1) flue, last swept in [November 2025](last_swept).
    U: That's me and that's when, but we've opened up the bedroom one so there are [two](flues=2) now. {householder=Mrs Ingle} {last_swept=November 2025}
  - |
    U: I need the flue for my [gas fire](fire_type) checked for the landlord's certificate.
    A: We can do that. Next door had a [steel terminal](cowl) fitted when we came on [the 3rd](visit_date).
    U: Yes, I heard the ladder. Does it make much mess indoors?
  - |
    A: Would [Saturday](visit_date) at [9:00](visit_time) suit, with the camera survey included?
    U: Saturday's good and so is the camera, but give me until [10:30](visit_time) to get up. {visit_date=Saturday} {camera_check=True}
  - |
    U: Don't fit anything on top after all, the roofer's doing it, and come at any hour on [Friday](visit_date). {cowl=} {visit_time=dontcare}
  - |
    A: Did you say [BA2 5NN](postcode) or [BA2 5MM](postcode)? The line isn't very good.
    U: The first one, with N for November twice. {postcode=BA2 5NN}
---
service: cradle_antenatal_scan_clinic
description: Book a pregnancy ultrasound
slots:
  mother:
    descriptions: Person being scanned; patient
    kind: person
    examples: Aisha Begum; Laura; Ms Novak
  supporter:
    descriptions: Who comes with her; birth partner
    kind: person
    examples: Dan; Mum; Chloe Marsh
  weeks:
    descriptions: Weeks of pregnancy; gestation
    type: integer
    examples: 9; twenty; 32
  due_date:
    descriptions: When the baby is expected; due date
    type: date
    examples: 4 September; 22 March; the 1st of June
  scan_date:
    descriptions: Day of the scan; appointment date
    type: date
    examples: Saturday; 10 Feb; the 15th
  scan_time:
    descriptions: Time of the scan; appointment time
    type: time
    examples: 10:20; six; half past one
  package:
    descriptions: Scan package; type of scan
    examples: Early Reassurance; Growth Check; 4D Bonding; Dating Scan; Wellbeing Plus; Presentation Scan; First Glimpse; Anomaly Scan
  reveal_sex:
    descriptions: Whether the parents are told the sex; find out gender
    choices: True; False
  images:
    descriptions: How pictures are supplied; photo format
    choices: prints; digital; both
conversations:
  - |
    U: I'm [Bryony Kemp](mother), I'm [27](weeks) weeks along and I'd love another look at the baby.
    A: [Quick Peek](package) is ten minutes in black and white, and [Face to Face](package) is half an hour in 4D.
    U: The one where you can see the little features, please. {package=Face to Face}
    A: Would you like us to tell you whether it's a boy or a girl?
    U: Don't you dare, we've held out this long. {reveal_sex=False}
    A: Our lips are sealed. Do you want [prints](images), [digital](images) files or [both](images)?
    U: One of each kind, since my nan doesn't have a smartphone. {images=both}
  - |
    A: We have [Tuesday](scan_date) at [11:10](scan_time) or [Thursday](scan_date) at [7:20](scan_time) in the evening.
    U: [Marek](supporter) is coming and he can't get out of work, so the evening appointment. {scan_date=Thursday} {scan_time=7:20}
  - |
    U: [jade](mother) here, [16](weeks) weeks, due [9 october](due_date), want a scan on [the 30th](scan_date) and [yes we wanna know what it is](reveal_sex=True)
  - |
    A: I have two due dates in your notes, [12 May](due_date) from your own dates and [19 May](due_date) from the hospital.
    U: Go by what the hospital said, mine was a bit of a guess. {due_date=19 May}
  - |
    A: That's [Nkechi Obi](mother) at [34](weeks) weeks for a [Position Check](package), with [Emeka](supporter) attending.
    U: I'll be [35](weeks) by then, if that matters, but otherwise yes. {mother=Nkechi Obi} {package=Position Check} {supporter=Emeka}
  - |
    U: I've just had a positive test and I think I'm about [six](weeks) weeks.
    A: Congratulations. Our [Heartbeat](package) scan works from seven weeks, and we're closed on [the 25th](scan_date).
    U: OK, I'll let it sink in first. Should I be ringing my GP?
  - |
    A: I could book [Growth and Doppler](package) for [Sunday](scan_date), with [prints](images) included.
    U: That scan on that day is great, but [just send them to my phone](images=digital). {package=Growth and Doppler} {scan_date=Sunday}
  - |
    A: Only one adult can come in, so will it be [Yvette](supporter) or [Tom](supporter)?
    U: It had better be my husband rather than my mother, or he'll sulk. {supporter=Tom}
    A: Noted. I have [9:00](scan_time), [9:30](scan_time) and [3:00](scan_time) free.
    U: I'm sick every morning, so the only one that isn't. {scan_time=3:00}
  - |
    U: I'll be coming alone now, as he's been posted abroad, and any time of day is fine. {supporter=} {scan_time=dontcare}
---
service: encore_festival_passes
description: Buy passes for a music festival
slots:
  pass_type:
    descriptions: Length of admission; pass
    choices: day; weekend
  day_attending:
    descriptions: Date for a one-day pass; which day
    type: date
    examples: Friday; 21 June; Sunday
  passes:
    descriptions: Number of passes; quantity
    type: integer
    examples: 1; four; 6
  campsite:
    descriptions: Camping area; where they sleep
    examples: Quiet Meadow; Party Hill; Tipi Village; Family Field; Bell Tents; Campervan East; Pod Town; Green Zone
  coach_from:
    descriptions: City of the festival coach; coach departure
    kind: city
    examples: Bristol; Leeds; Cardiff
  pay:
    descriptions: How the cost is paid; payment plan
    choices: in full; instalments
  refund_cover:
    descriptions: Whether cancellation protection is bought; ticket insurance
    choices: True; False
  buyer:
    descriptions: Lead booker; name on the order
    kind: person
    examples: Jess Malone; Kwame; Mr Fry
  promo:
    descriptions: Discount code; promo code
    kind: code
    examples: EARLY10; LOCAL25; NUS-448
conversations:
  - |
    U: i want [4](passes) passes for me and the girls, name's [Roisin Daly](buyer)
    A: Would you like [day](pass_type) passes at £75 or [weekend](pass_type) passes at £190?
    U: we're doing the whole thing, its my hen do {pass_type=weekend}
    A: You can camp in [Owl Wood](campsite), silent after eleven, or [Neon Flats](campsite), beside the all-night stage.
    U: we can sleep when we're dead, so the noisy one {campsite=Neon Flats}
    A: Do you want refund protection for nine pounds each?
    U: nahh we'll be there even if we have to crawl {refund_cover=False}
  - |
    A: The rock bands are on [Friday](day_attending), dance acts on [Saturday](day_attending) and folk on [Sunday](day_attending).
    U: I'm a fiddles and beards man myself, so [just the one day](pass_type=day) for that. {day_attending=Sunday}
  - |
    U: [Two](passes) passes with the coach from [Sheffield](coach_from), code [STAFF15](promo), and I'll [pay it all today](pay=in full) since I was paid on the 28th.
  - |
    A: Coaches run from [Manchester](coach_from), [Birmingham](coach_from) and [London](coach_from).
    U: The Midlands one is closest to us in Coventry. {coach_from=Birmingham}
    A: And will you pay [in full](pay) or by [instalments](pay)?
    U: A bit each month, or my bank will have words with me. {pay=instalments}
  - |
    A: Your basket has [three](passes) [weekend](pass_type) passes, [Yurt Circle](campsite) and the coach from [Oxford](coach_from).
    U: All good, but lose the coach, as Ben's offered to drive us. {passes=three} {pass_type=weekend} {campsite=Yurt Circle}
  - |
    U: I'd like [one](passes) pass, and [I want the insurance](refund_cover=True) after last year's washout.
    A: Sensible. [Lakeview](campsite) has sold out already, and the code [SPRING5](promo) expired yesterday.
    U: Typical of my luck. When do you announce the headliners?
  - |
    A: You can only use one code. [FRIEND20](promo) saves twenty pounds and [BULK8](promo) saves thirty-two.
    U: Well, whichever knocks more off, obviously. {promo=BULK8}
  - |
    A: I can hold [five](passes) [day](pass_type) passes for [Saturday](day_attending) for ten minutes.
    U: Keep the number and the type but switch to [Friday](day_attending), that's when Pulp are on. {passes=five} {pass_type=day}
  - |
    U: We'll pitch wherever there's room, and the order should say [Callum Reid](buyer), not my mum's name. {campsite=dontcare}
---
services: old_mill_inn_sunday_lunch; sunrise_yoga_studio_timetable
conversations:
  - |
    U: I'd like to earn my lunch with [Morning Flow](sunrise_yoga_studio_timetable.class_name) first, both on the same Sunday.
    A: Both have space on [9 March](sunrise_yoga_studio_timetable.day) and on [23 March](sunrise_yoga_studio_timetable.day).
    U: The later Sunday for both, and the table is for [three](old_mill_inn_sunday_lunch.diners). {sunrise_yoga_studio_timetable.day=23 March} {old_mill_inn_sunday_lunch.sunday=23 March}
    A: Would you like the [roast duck](old_mill_inn_sunday_lunch.roast) or the [lentil loaf](old_mill_inn_sunday_lunch.roast)?
    U: After an hour of exercise I think I deserve the bird. {old_mill_inn_sunday_lunch.roast=roast duck}
  - |
    A: So it's yoga at [10](sunrise_yoga_studio_timetable.time) with [Freya](sunrise_yoga_studio_timetable.instructor) and lunch at [12](old_mill_inn_sunday_lunch.time).
    U: The yoga part is right, but I'll need a shower, so lunch at [half one](old_mill_inn_sunday_lunch.time). {sunrise_yoga_studio_timetable.time=10} {sunrise_yoga_studio_timetable.instructor=Freya}
---
services: keyhole_locksmith_visits; sweepwell_chimney_and_stove_care
conversations:
  - |
    U: I'm [Edwin Shaw](keyhole_locksmith_visits.caller), I've inherited [4 Tithe Barn Lane](keyhole_locksmith_visits.address) and can't open the [back door](keyhole_locksmith_visits.door).
    A: The locksmith can come at [9:30](keyhole_locksmith_visits.arrival) or [1:15](keyhole_locksmith_visits.arrival) on any day.
    U: The morning one, and send the sweep at the other time, in my name too. {keyhole_locksmith_visits.arrival=9:30} {sweepwell_chimney_and_stove_care.visit_time=1:15} {sweepwell_chimney_and_stove_care.householder=Edwin Shaw}
  - |
    U: could you sweep [one](sweepwell_chimney_and_stove_care.flues=1) chimney on [tuesday](sweepwell_chimney_and_stove_care.visit_date) please
    A: Yes. Our locksmith is nearby that day and could fit a [door chain](keyhole_locksmith_visits.lock_model) for twenty pounds.
    U: youre alright, ive got a big dog
