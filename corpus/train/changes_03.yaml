service: seafront_guesthouse_rooms
description: Reserve a room at a family-run guesthouse
slots:
  guest: {descriptions: Name the room is held under; lead guest, kind: person, examples: Nora Quill; ahmed; Mr Lund}
  arrive: {descriptions: First night of the stay; check-in date, type: date, examples: Friday; 3 August; the 10th}
  depart: {descriptions: Day of leaving; check-out date, type: date, examples: Sunday; 6 August; the 14th}
  adults: {descriptions: Number of adults; grown-ups, choices: 1; 2; 3; 4}
  kids: {descriptions: Number of children; children, choices: 0; 1; 2; 3; 4}
  room: {descriptions: Kind of room; room type, choices: single; double; twin; family}
  view: {descriptions: What the room looks onto; outlook, choices: sea; garden; street}
  breakfast: {descriptions: Whether breakfast is included; with breakfast, choices: True; False}
  parking: {descriptions: Whether a parking space is needed; car space, choices: True; False}
  in_room: {descriptions: Things to have ready in the room; requests, examples: "a cot; extra pillows and a fan; champagne; iron, board and hangers; flowers; a dog bowl"}
conversations:
  - |
    U: We'd like a [twin](room) from [the 4th](arrive) to [the 7th](depart) for [two](adults=2) adults. We're coming by train so no parking, and we never eat breakfast. {parking=False} {breakfast=False}
  - |
    U: It's for [3](adults) adults and [2](kids) children in the [family](room) room, arriving [Good Friday](arrive).
    A: I have [3](adults) adults and [2](kids) children. That may be a squeeze.
    U: That's because I've transposed them, it's the children there are more of. {adults=2} {kids=3}
  - |
    U: I'm [Petra Simek](guest), could we have a [double](room) facing the [sea](view), with [roses and a bottle of cava](in_room) waiting?
    A: How romantic. I've noted [roses and a bottle of cava](in_room) for your arrival.
    U: He's just read this over my shoulder, so the surprise is ruined. Cancel that bit. {in_room=}
  - |
    U: I need a [single](room) on [Monday](arrive), just not on the street side as I'm a light sleeper.
    A: I have one overlooking the [garden](view), and I can add breakfast for nine pounds.
    U: That room sounds peaceful, I'll take it. I'll be gone before breakfast, though. {view=garden} {breakfast=False}
    A: Very good. And which day will you be leaving us?
    U: That depends on how the job goes, I couldn't tell you yet.
  - |
    U: We honeymooned with you in July 1998, in the double with the sea view. Does Mrs Tully still make the marmalade?
    A: She does, every January. Are you thinking of coming back?
    U: We are, on [18 July](arrive), and we truly don't mind what we look out on. {view=dontcare}
  - |
    U: booking for [Tariq Aziz](guest), [fri](arrive) to [sun](depart), will need a space for the car {parking=True}
    A: That's [fri](arrive) to [sun](depart), with parking. How many adults will there be?
    U: sorry going into a tunnel might lose you
    A: No problem, I'll be here when you come out.
    U: back now, [only me](adults=1). and can we stretch it to [monday](depart)
  - |
    U: Could you hold a [double](room) from [2 May](arrive) until [5 May](depart), with [a cot and a night light](in_room)?
    A: Certainly, a [double](room) from [2 May](arrive) to [5 May](depart).
    U: My leave hasn't been approved after all. Erase both dates but hang on to the rest. {arrive=} {depart=}
  - |
    U: There are [no](kids=0) children, thank heavens, only my sister and me in [separate beds](room=twin), with breakfast. {breakfast=True}
    A: For twenty pounds more a night I could give you a [sea](view) view.
    U: We live in Whitby and see it every day, so we'll save our money.
  - |
    U: Is it true that Dickens once stayed in your family room? Our guide on Saturday swore that he did.
---
service: parade_tailor_alterations
description: Have clothes altered by a local tailor
slots:
  who: {descriptions: Customer's name; name on the ticket, kind: person, examples: Ed Nash; lola; Mrs Kaur}
  garment: {descriptions: Clothing to be altered; garment, examples: trousers; bridesmaid dress; jacket and waistcoat; kilt; jeans; winter coat}
  alteration: {descriptions: Changes to be made; work, examples: "hemmed; taken in; let out and relined; shortened, tapered and pressed; patched; re-zipped"}
  pieces: {descriptions: How many garments; item count, choices: 1; 2; 3; 4; 5; 6}
  fitting_day: {descriptions: Day of the fitting; fitting date, type: date, examples: Tuesday; 5 Sept; today}
  fitting_time: {descriptions: Time of the fitting; fitting hour, type: time, examples: 10am; half four; "13:15"}
  wear_date: {descriptions: Day it has to be finished; needed by, type: date, examples: Saturday; 21 Sept; the 30th}
  thread: {descriptions: Thread to sew with; stitching colour, choices: matching; contrast; invisible}
  keep_offcuts: {descriptions: Whether spare fabric is returned; keep offcuts, choices: True; False}
conversations:
  - |
    U: I've got [three](pieces=3) pairs of [chinos](garment) to be [shortened and tapered](alteration) by [Friday](wear_date), and you can bin the leftover fabric. {keep_offcuts=False}
  - |
    U: Could I have my [lehenga](garment) fitted on [the 25th](fitting_day) and ready for [the 12th](wear_date) of this month?
    A: That would put the fitting after the finish date. Did you mean them the other way?
    U: I did, yes, thank you for catching it. {fitting_day=the 12th} {wear_date=the 25th}
  - |
    U: It's [Hugh Pollard](who), my [dinner jacket](garment) needs to be [let out](alteration), and I can come [Wednesday](fitting_day) at [noon](fitting_time).
    A: We'll see you on [Wednesday](fitting_day) at [noon](fitting_time).
    U: Blast, I've a lunch. Strike out noon and I'll telephone with another time. {fitting_time=}
  - |
    U: can u get my [levis](garment) [hemmed](alteration), and pls not that contrast stitching like last time
    A: Of course. We'll use [matching](thread) thread, and you could come [tomorrow](fitting_day) to be pinned.
    U: [matching](thread) is good but tomorrow im in college all day
  - |
    U: My mother made all our clothes on a Singer, six dresses every Easter. What machines do you use there?
    A: Mostly Jukis, with one old Singer for leather. Have you something to alter?
    U: Just [one](pieces=1) [skirt](garment) to be [taken in](alteration), and the thread is entirely up to you. {thread=dontcare}
  - |
    U: I'm [Adaeze Nwosu](who) and my [wedding dress](garment) must be [bustled, hemmed and steamed](alteration) by [14 June](wear_date). Please save me the scraps. {keep_offcuts=True}
    A: Congratulations. I have [14 June](wear_date) as the deadline. When can you come for a fitting?
    U: Any day and any time, I've taken the month off. Best say [12 June](wear_date), for my nerves. {fitting_day=dontcare} {fitting_time=dontcare}
  - |
    A: Parade Tailors, good afternoon. How many items will you be bringing?
    U: Just a tick, I've got the kettle in one hand and a grandchild in the other.
    A: Please take your time and put the kettle down first.
    U: There. It's [two](pieces=2) [blazers](garment), for [Mrs Oduya](who).
  - |
    U: I want my [overcoat](garment) [relined](alteration) with [invisible](thread) stitching, in time for [November 1st](wear_date).
    A: Having it [relined](alteration) would be ninety pounds, ready by [November 1st](wear_date).
    U: That's more than the coat cost. Take the relining off and I'll ask what else you can do when I'm in. {alteration=}
  - |
    U: I can't make Monday or Thursday, but [Saturday](fitting_day) at [9:45](fitting_time) would work for my [suit](garment).
    A: That's booked. Would you like it [pressed](alteration) for eight pounds?
    U: No need, my wife runs a dry cleaner's on Bridge Street.
---
service: greengrocer_veg_delivery
description: Order a box from a greengrocer for home delivery
slots:
  acct_name: {descriptions: Name of the customer; account holder, kind: person, examples: Liv Berg; omar; Mr Finch}
  street: {descriptions: Where the box is delivered; delivery address, kind: address, examples: 3 Well Lane; 77 North Rd; 12b Mount St}
  box: {descriptions: Size of the box; box size, choices: small; medium; large}
  wanted: {descriptions: Produce that must be in the box; include, examples: "leeks; apples and pears; kale; onions, garlic and ginger; rhubarb; new potatoes"}
  never: {descriptions: Produce the customer dislikes; exclude, examples: "celery; swede and turnip; fennel; okra, radish and chard; grapefruit; beetroot"}
  first_drop: {descriptions: Day of delivery; delivery date, type: date, examples: Thursday; 2 Oct; next week}
  organic: {descriptions: Whether produce must be organic; organic only, choices: True; False}
  substitutes: {descriptions: Whether replacements are allowed; substitutions ok, choices: True; False}
  leave_at: {descriptions: Where to leave the box if nobody is in; safe place, examples: porch; shed; behind the bins; side passage; greenhouse; back step}
  promo: {descriptions: Discount code; offer code, kind: code, examples: VEG5; FRESH20; K9912}
conversations:
  - |
    U: A [medium](box) box to [14 Copse End](street) please, with plenty of [carrots, spinach and plums](wanted) and never any [sprouts](never). If you're out of something, don't replace it. {substitutes=False}
  - |
    U: I'd like [mushrooms](wanted) in and [aubergine](never) out, in a [small](box) box on [Friday](first_drop).
    A: So that's [mushrooms](wanted) included and no [aubergine](never), on [Friday](first_drop).
    U: My partner says I have that precisely backwards. Can you flip them? {wanted=aubergine} {never=mushrooms}
  - |
    U: This is [Rita Gomes](acct_name), a [large](box) one for [Tuesday](first_drop), and leave it in the [carport](leave_at).
    A: We'll leave your [large](box) box in the [carport](leave_at) on [Tuesday](first_drop).
    U: Thinking about it, the foxes get in there. Delete that, please. {leave_at=}
  - |
    U: It doesn't have to be organic, I just want lots of [tomatoes and basil](wanted) sent to [2 Forge Yard](street). {organic=False}
    A: The [large](box) box is the best value, and I can deliver on [Wednesday](first_drop).
    U: Wednesday's fine, but a large would rot before I got through it. {first_drop=Wednesday}
    A: Would the [small](box) one be a better fit, in that case?
    U: Yes, that's more my speed, I live on my own. {box=small}
  - |
    U: What on earth was the knobbly thing in last Thursday's box? My neighbour Jim reckons celeriac but I say kohlrabi.
  - |
    U: hi im [Kenji Mori](acct_name), organic only pls, ive got code [GREEN10](promo), and any delivery day works {organic=True} {first_drop=dontcare}
    A: Thank you. I'm afraid [GREEN10](promo) isn't coming up on our system.
    U: ah try [GREENS10](promo), my bad
    A: That one has expired, unfortunately. Would you like me to keep it on the order?
    U: nah no point, get rid {promo=}
  - |
    U: Please send [squash and sweetcorn](wanted) to [50 Abbey Road](street), and feel free to swap things if you run short. {substitutes=True}
    A: We will. Which size would you like, small, medium or large?
    U: Oh no, the cat's just been sick on the stairs. Don't go away.
  - |
    U: I'll have the [biggest](box=large) box with [mangoes](wanted), no [parsnips or cabbage](never), left by the [garage](leave_at).
    A: That's a [large](box) box with [mangoes](wanted) and without [parsnips or cabbage](never).
    U: We're trying to be less fussy, so clear the dislikes, and the mango request can go too. {never=} {wanted=}
  - |
    U: I grew my own leeks and beans for thirty years until my knees went. Now I need you to bring a [small](box) box on [Monday](first_drop), and put it wherever you like. {leave_at=dontcare}
---
service: spoke_and_chain_workshop
description: Book a bicycle into a local workshop
slots:
  rider: {descriptions: Name of the customer; owner, kind: person, examples: Tim Oakes; freya; Ms Diaz}
  mechanic: {descriptions: Mechanic asked for; staff member, kind: first_name, examples: Baz; Ola; Henrik}
  bike: {descriptions: Make or model of the bike; bicycle, examples: Brompton; Trek Marlin; Raleigh; Specialized Allez; Dawes Galaxy; Cannondale}
  trouble: {descriptions: What is going wrong; problem, examples: creaking; skipping gears; wobbling and rubbing; slow puncture; spongy brakes; clicking}
  fit_accessories: {descriptions: Accessories to be fitted; add-ons, examples: "mudguards; rack and panniers; kickstand; bell, lights and mirror; child seat; bottle cage"}
  tier: {descriptions: Service package; service level, choices: bronze; silver; gold}
  drop_day: {descriptions: Day the bike comes in; drop-off date, type: date, examples: Monday; 7 May; tomorrow}
  cap: {descriptions: Most to spend without asking; spending cap, type: amount, examples: £50; ninety quid; $100}
  wash: {descriptions: Whether the bike is washed; clean wanted, choices: True; False}
conversations:
  - |
    U: My [Boardman](bike) keeps [dropping its chain](trouble), so I'd like the [silver](tier) service on [Thursday](drop_day). Don't wash it, the mud puts thieves off. {wash=False}
  - |
    U: Could [Nico](mechanic) fit [mudguards, a rack and a bell](fit_accessories) to my [Pashley](bike), for up to [£90](cap)?
    A: He could, though all of those together may come to a little over [£90](cap).
    U: Then take the cap away and I'll decide on a figure when I see the parts. {cap=}
  - |
    U: It's a gold coloured [Peugeot](bike) from 1985 and it's [squeaking and grinding](trouble). I don't want the bronze, that's only a check over.
    A: I'd recommend the [gold](tier) service, with a wash included if you'd like one.
    U: A wash would be lovely, but gold is too rich for me, so make it [silver](tier). {wash=True}
  - |
    U: customer is [Sam](rider), mechanic [Charlie](mechanic), dropping the [Giant](bike) off on [the 11th](drop_day)
    A: Thanks, I have [Sam](rider) booked in with [Charlie](mechanic) on [the 11th](drop_day).
    U: whoops i filled that in upside down, swap those names {rider=Charlie} {mechanic=Sam}
  - |
    U: I rode a Bianchi from Calais to Nice in twelve days once, with two punctures. Do any of you go touring?
    A: Most of us do, when we get the chance. Is it the Bianchi that needs work?
    U: No, that's long gone. It's a [Ribble](bike) with a [buckled wheel](trouble), and any mechanic will do. {mechanic=dontcare}
  - |
    U: I'm [Layla Hussein](rider) and I want a [basket](fit_accessories) put on, plus the [bronze](tier) service, on [Saturday](drop_day).
    A: That's the [bronze](tier) service and a [basket](fit_accessories) on [Saturday](drop_day).
    U: Sorry, I should have said [next Saturday](drop_day). And lose the basket, I've been given one. {fit_accessories=}
  - |
    A: Spoke and Chain, hello. What seems to be the trouble with the bike?
    U: Wait there, my bus is coming and I need to find my pass.
    A: That's fine, reply once you've got a seat.
    U: Made it. The [brakes are sticking](trouble), and I don't want to go above [sixty pounds](cap).
  - |
    U: Please book my [Orbea](bike) in for the [top](tier=gold) package with [Wes](mechanic), whichever day he's free. {drop_day=dontcare}
    A: Certainly. Would you like some new [lights](fit_accessories) fitted before the clocks change?
    U: I've got three sets in a drawer already, so no thank you.
  - |
    U: What actually is the difference between silver and gold? My mate Dave paid £110 in April and couldn't tell me.
---
service: church_lane_cafe_buffet
description: Order a buffet from a small cafe
slots:
  organiser: {descriptions: Person arranging the buffet; contact, kind: person, examples: Pam Reid; jorge; Rev Adams}
  honouree: {descriptions: Person the event is for; guest of honour, kind: person, examples: Uncle Ted; Shirin; Mr Blake}
  fillings: {descriptions: Sandwich fillings; sandwiches, examples: "egg and cress; ham, cheese and tuna; coronation chicken; hummus; salmon and cucumber; beef"}
  sweets: {descriptions: Cakes and puddings; desserts, examples: "scones; trifle and eclairs; carrot cake; tarts, brownies and fruit; cheesecake; macarons"}
  heads: {descriptions: Total number of guests; headcount, type: integer, examples: 20; thirty five; 60}
  veggies: {descriptions: How many guests are vegetarian; vegetarian count, type: integer, examples: 3; six; 10}
  bread: {descriptions: Bread used; bread type, choices: white; wholemeal; granary; sourdough}
  event_day: {descriptions: Day of the event; date, type: date, examples: Friday; 19 March; the 8th}
  serve_at: {descriptions: Time food is served; serving time, type: time, examples: 1pm; half twelve; "15:00"}
  crockery: {descriptions: Whether plates and cups are supplied; crockery hire, choices: True; False}
conversations:
  - |
    U: I'm [Lynne Carr](organiser), arranging [Bob Tanner](honouree)'s retirement after 41 years. We'll be [thirty](heads), wanting [ham, egg and cheddar](fillings) at [1pm](serve_at), and we have our own plates. {crockery=False}
  - |
    U: We've [5](heads) coming and [40](veggies) of them are vegetarian, on [the 23rd](event_day).
    A: I have [5](heads) guests and [40](veggies) vegetarians, which can't be quite right.
    U: No it can't, can it? Put each number where the other one is. {heads=40} {veggies=5}
  - |
    U: Could we have [prawn and chicken](fillings) on [granary](bread), with [Victoria sponge](sweets), for [Sunday](event_day)?
    A: Of course, [prawn and chicken](fillings) on [granary](bread), and a [Victoria sponge](sweets).
    U: Auntie Flo's insisting on baking, so no cake from you after all. {sweets=}
  - |
    U: It's a baby shower for [Keisha](honouree), [18](heads) of us, and she can't stand wholemeal or granary.
    A: We could use [sourdough](bread), and add some [mini pavlovas](sweets) to follow.
    U: The pavlovas, absolutely. Sourdough's a bit chewy for the grannies, though. {sweets=mini pavlovas}
    A: Then shall we keep it simple with soft [white](bread) bread?
    U: Yes, that's safest, and we'll need to borrow cups and plates. {bread=white} {crockery=True}
  - |
    U: You fed seventy at Dad's wake in February and people still talk about the salmon. I never did thank you properly.
  - |
    U: hello its [Marek Zielinski](organiser), lunch for [25](heads) on [thursday](event_day), fillings and bread i leave to you {fillings=dontcare} {bread=dontcare}
    A: Thank you. What time would you like the food served?
    U: [12:30](serve_at). ah and two more just replied so [27](heads)
  - |
    U: We'd like [flapjack, shortbread and grapes](sweets) at [half past three](serve_at) for our book club.
    A: That sounds lovely. How many guests should we cater for?
    U: I'm so sorry, someone's alarm is going off outside and I can't hear myself think.
  - |
    U: Put us down for [2 October](event_day) at [noon](serve_at), [fifty](heads) people with [eight](veggies) veggie.
    A: That's [fifty](heads) guests, [eight](veggies) of them vegetarian, on [2 October](event_day).
    U: The invitations haven't even gone out, so I'm only guessing. Remove both numbers for now. {heads=} {veggies=}
  - |
    U: This is [Asha Menon](organiser), and we want [paneer and chutney](fillings) sandwiches for [Dr Iyer](honouree)'s farewell.
    A: Certainly. Would you like to hire crockery, and add [lemon tarts](sweets) for afterwards?
    U: Neither, thank you, the department has a very tight budget. {crockery=False}
---
service: keyhole_locksmith_visit
description: Arrange a planned visit from a local locksmith
slots:
  caller: {descriptions: Person booking the visit; customer, kind: person, examples: Bill Kerr; nisha; Ms Romano}
  on_site: {descriptions: Person who will let the locksmith in; site contact, kind: person, examples: Gail; Mr Petrov; Andy Loh}
  job_address: {descriptions: Where the work is; property, kind: address, examples: 6 Tower St; 120 Heath Rd; 9 Dock Mews}
  bill_address: {descriptions: Where the invoice goes; billing address, kind: address, examples: 1 Market Pl; 44 Queens Ave; 15 Rye Lane}
  doors: {descriptions: Doors needing work; which doors, examples: "front door; garage and shed; patio door; porch, kitchen and cellar; back gate; French windows"}
  lock: {descriptions: Kind of lock to fit; lock type, choices: mortice; cylinder; smart; padlock}
  keys: {descriptions: Number of keys to supply; keys, choices: 1; 2; 3; 4; 5; 6}
  date: {descriptions: Day of the visit; date, type: date, examples: Monday; 13 Jan; tomorrow}
  keyed_alike: {descriptions: Whether one key opens all locks; same key, choices: True; False}
conversations:
  - |
    U: I need new locks on the [front, back and garage](doors) at [8 Slate Row](job_address), with [four](keys=4) keys. They mustn't all open with the same key, as the garage is let. {keyed_alike=False}
  - |
    U: The work's at [30 Union Street](job_address) and you can send the bill to [2 Chapel Fold](bill_address), for [Diane Frost](caller).
    A: Thank you. We'll attend [30 Union Street](job_address) and invoice [2 Chapel Fold](bill_address).
    U: I've given you those the wrong way round, Union Street is my office. {job_address=2 Chapel Fold} {bill_address=30 Union Street}
  - |
    U: I'm [Raj Bhatt](caller), my tenant [Molly](on_site) will let you in on [Wednesday](date) to do the [side door](doors).
    A: That's [Wednesday](date), and we'll ask for [Molly](on_site) when we arrive.
    U: She's just said she's away, so take her off. I'll find somebody else. {on_site=}
  - |
    U: No smart locks, I don't trust anything with a battery. It's only the [shed](doors) that needs doing.
    A: A good [padlock](lock) would do the job, and it comes with [6](keys) keys.
    U: A [padlock](lock)'s fine, but I'd only lose six. Just give me [two](keys=2).
  - |
    U: Could you really open a mortice lock in thirty seconds like on television? I was locked out at 2am once in Hull and it took hours.
    A: It usually takes us a bit longer than that. Do you need a visit?
    U: Not at the moment, touch wood, I was simply curious.
  - |
    U: moving into [17 Brook Vale](job_address) on the 5th so can you come [the 6th](date), any kind of lock as long as one key does the lot {lock=dontcare} {keyed_alike=True}
    A: We can come on [the 6th](date). How many keys would you like?
    U: [3](keys) please
    A: That's [3](keys) keys. Is there anything else I can help with?
    U: better go [5](keys), forgot about the grandparents
  - |
    A: Keyhole Locksmiths, good morning. Which day would you like us to call?
    U: Let me fetch the calendar, it's on the back of the kitchen door somewhere.
    A: Of course, I'll hold while you find it.
    U: I can't find it, but it won't be Friday. The name's [Winston Hale](caller), anyway.
  - |
    U: Please fit a [cylinder](lock) to the [shop entrance](doors) on [Monday](date), invoicing [5 Corn Exchange](bill_address).
    A: I have a [cylinder](lock) lock for [Monday](date), billed to [5 Corn Exchange](bill_address).
    U: The insurers may insist on something else, so withdraw the cylinder until I've read the policy. {lock=}
  - |
    U: My mother [Edna Price](on_site) will be home at [11 Laurel Bank](job_address), and it's her [conservatory](doors) that won't lock.
    A: We could come [this afternoon](date) for an emergency fee of forty pounds.
    U: It's been like that since June, so it's hardly worth forty pounds. No thanks.
---
service: little_otters_swim_school
description: Enrol a child in lessons at a small swim school
slots:
  guardian: {descriptions: Parent or carer enrolling; adult's name, kind: person, examples: Kate Imrie; bilal; Mrs Yoon}
  swimmer: {descriptions: Child taking lessons; child, kind: first_name, examples: Noah; Amira; Poppy}
  coach: {descriptions: Instructor requested; teacher, kind: first_name, examples: Dean; Lotte; Shay}
  age: {descriptions: Age of the child; child's age, kind: age, examples: 4; six; 10}
  skills: {descriptions: What the child should work on; goals, examples: "floating; backstroke and diving; front crawl; breathing, kicking and turns; butterfly; treading water"}
  class_kind: {descriptions: Size of class; lesson format, choices: group; pair; private}
  lesson_day: {descriptions: Day of the lesson; day, type: date, examples: Saturday; Mondays; Wednesday}
  lesson_time: {descriptions: Time of the lesson; time, type: time, examples: 9am; four fifteen; "17:30"}
  photos_ok: {descriptions: Whether the child may be photographed; photo consent, choices: True; False}
  referral: {descriptions: Refer-a-friend code; referral, kind: code, examples: OTT44; PAL-193; SW2210}
conversations:
  - |
    U: I'm [Bronwen Rees](guardian), [Gethin](swimmer) is [five](age) and needs help with [floating, kicking and putting his face in](skills). Please don't take any pictures of him. {photos_ok=False}
  - |
    U: Could [Zara](swimmer) have [one to one](class_kind=private) lessons with [Callum](coach) on [Sundays](lesson_day) at [10](lesson_time)?
    A: Yes, [Callum](coach) is free on [Sundays](lesson_day) at [10](lesson_time).
    U: Oh bother, that's church. Forget the day and the time, but we do still want Callum. {lesson_day=} {lesson_time=}
  - |
    U: A group would overwhelm him, so not that. [Eli](swimmer) is [7](age), and his sister is 11 and already swims.
    A: He could learn in a [pair](class_kind) with another boy, on [Thursdays](lesson_day).
    U: Sharing with one other child is perfect, but Thursdays he's at his dad's. {class_kind=pair}
  - |
    U: id like [Jordan](coach) to teach [Riley](swimmer) some [breaststroke](skills) at [4pm](lesson_time)
    A: I have [Riley](swimmer) learning with [Jordan](coach), though I can't find that name on our staff.
    U: omg because jordan is my child. other way round!! {swimmer=Jordan} {coach=Riley}
  - |
    U: I learnt in that very pool when I was six, with a terrifying woman called Brenda on Saturday mornings. Is the water still freezing?
    A: It's a cosy thirty degrees these days. Who would you like to enrol?
    U: My granddaughter [Lily](swimmer), and any of the teachers will be lovely, I'm sure. {coach=dontcare}
  - |
    U: This is [Paolo Greco](guardian), I'd like a [group](class_kind) class for [Nina](swimmer), with referral code [OTT81](referral). Photos are fine. {photos_ok=True}
    A: Thank you, I've added [OTT81](referral) and noted that photos are allowed.
    U: My wife would rather there weren't photos, sorry. And that code was for the gym, so ignore it. {photos_ok=False} {referral=}
  - |
    U: We're hoping for [Tuesday](lesson_day) at [half four](lesson_time), to work on [diving and tumble turns](skills).
    A: We have space then. How old is your child?
    U: Put that down, Archie! No, not in your mouth! Sorry, one second.
    A: Don't worry, it sounds as though you have your hands full.
    U: That was the little one. The swimmer is [nine](age), and can we do [five o'clock](lesson_time) instead?
  - |
    U: [Yusuf](swimmer) can come whenever there's a gap, the time is all the same to us, as long as it's on a [Saturday](lesson_day). {lesson_time=dontcare}
    A: Wonderful. He would progress faster in [private](class_kind) lessons, if you'd consider them.
    U: I'm sure he would, but they're beyond our means at present.
  - |
    U: Ruby got her 25 metre badge with Tom on Monday and she's slept with it ever since, so thank you all.
---
service: clearview_window_round
description: Join a window cleaner's round
slots:
  resident: {descriptions: Name of the customer; resident, kind: person, examples: Alan Roe; shabnam; Mrs Todd}
  house: {descriptions: Address to be cleaned; property, kind: address, examples: 21 Birch Rd; 4 The Limes; 300 Coast Hwy}
  storeys: {descriptions: Number of floors; floors, choices: 1; 2; 3; 4}
  panes: {descriptions: Number of windows; window count, type: integer, examples: 8; twelve; 20}
  extra_jobs: {descriptions: Other things to clean; extras, examples: "gutters; fascias and soffits; conservatory roof; skylights, porch and garage door; solar panels; cladding"}
  every: {descriptions: How often they are cleaned; frequency, choices: monthly; bimonthly; quarterly}
  start_on: {descriptions: Day of the first clean; start date, type: date, examples: Tuesday; 1 March; next week}
  insides: {descriptions: Whether the insides are done too; interior clean, choices: True; False}
  payment: {descriptions: How the customer pays; payment method, choices: cash; bank_transfer; direct_debit}
conversations:
  - |
    U: We're in a [bungalow](storeys=1) at [6 Heron Way](house) with [nine](panes) windows, outsides only, and I'd like you [every three months](every=quarterly). {insides=False}
  - |
    U: I'm [Joyce Amadi](resident), could you do the windows [monthly](every), and the [gutters, fascias and porch](extra_jobs) too?
    A: Certainly. The [gutters, fascias and porch](extra_jobs) would add seventy pounds to the bill.
    U: Then those can wait until spring. Just the windows for now, please. {extra_jobs=}
  - |
    U: I won't do direct debit after what happened with the gas company. It's [82 Moss Lane](house), on [three](storeys=3) floors.
    A: You could pay by [bank transfer](payment=bank_transfer), and we could begin on [Friday](start_on).
    U: A [transfer](payment=bank_transfer) is fine. Not Friday, though, we've got scaffolding up until then.
  - |
    U: its a tiny cottage, [3](storeys) floors and [2](panes) windows at the front, start [monday](start_on) if you can
    A: I have [3](storeys) floors and [2](panes) windows, starting [monday](start_on).
    U: that would be a lighthouse haha, numbers are reversed sorry {storeys=2} {panes=3}
  - |
    U: How do you reach four storeys with that pole? Our old chap Ron used a ladder and only ever took cash.
    A: It's carbon fibre, so it's very light. Would you like to join the round?
    U: I would. I'm [Ted Lacey](resident), and I'll pay whichever way is easiest for you. {payment=dontcare}
  - |
    U: Please do inside and out at [15 Vicarage Close](house), all [14](panes) windows, starting on [the 20th](start_on). {insides=True}
    A: That's [14](panes) windows, inside and out, from [the 20th](start_on).
    U: I've walked round again and it's [16](panes), I always forget the landing and the loo.
  - |
    A: Hello, Clearview here. How often would you like us to come?
    U: Could you hold on? I think that's my prescription being delivered.
    A: Of course, go and answer the door.
    U: Thank you, dear. [Every other month](every=bimonthly) is plenty, and I'll leave [cash](payment) under the pot.
  - |
    U: Sign me up [monthly](every) by [direct debit](payment=direct_debit) from [1 April](start_on), with the [skylights](extra_jobs) included.
    A: You're down for [monthly](every) cleans from [1 April](start_on). Shall we do the insides too?
    U: No, not the insides. And I'm having doubts about monthly, so leave how often undecided. {insides=False} {every=}
  - |
    U: Start whenever you're next in the street, it's all one to me. The name's [Ngozi Eke](resident) and the house is [39 Poplar Avenue](house). {start_on=dontcare}
---
services: seafront_guesthouse_rooms; church_lane_cafe_buffet
conversations:
  - |
    U: I'm [Iris Kemp](seafront_guesthouse_rooms.guest) and I need a [single](seafront_guesthouse_rooms.room) from [12 May](seafront_guesthouse_rooms.arrive) to [14 May](seafront_guesthouse_rooms.depart), without parking. {seafront_guesthouse_rooms.parking=False}
    A: Your room is reserved from [12 May](seafront_guesthouse_rooms.arrive). Can I help with anything else?
    U: Yes, a buffet for [twenty](church_lane_cafe_buffet.heads) on the day I arrive, for [Cousin Wilf](church_lane_cafe_buffet.honouree)'s 90th. {church_lane_cafe_buffet.event_day=12 May} {church_lane_cafe_buffet.organiser=Iris Kemp}
    A: How lovely. Would you like [egg and ham](church_lane_cafe_buffet.fillings) sandwiches, followed by [trifle](church_lane_cafe_buffet.sweets)?
    U: The sandwiches, yes, but not trifle. And rub out my leaving date, I may stay on. {church_lane_cafe_buffet.fillings=egg and ham} {seafront_guesthouse_rooms.depart=}
  - |
    U: We want [scones and jam](church_lane_cafe_buffet.sweets) served at [4](church_lane_cafe_buffet.serve_at), and a [double](seafront_guesthouse_rooms.room) for the night with any view at all. {seafront_guesthouse_rooms.view=dontcare}
    A: Certainly. Would you like breakfast with your room?
    U: After all those scones I shouldn't think we'll want any. {seafront_guesthouse_rooms.breakfast=False}
---
services: keyhole_locksmith_visit; clearview_window_round
conversations:
  - |
    U: I've just bought [3 Fuller Street](keyhole_locksmith_visit.job_address) and want the [front and back doors](keyhole_locksmith_visit.doors) changed on [Tuesday](keyhole_locksmith_visit.date).
    A: The locksmith will come on [Tuesday](keyhole_locksmith_visit.date). Is there anything else?
    U: The windows there are filthy, so could they be done on [Thursday](clearview_window_round.start_on), not the insides? {clearview_window_round.house=3 Fuller Street} {clearview_window_round.insides=False}
    A: Yes, that's locks on [Tuesday](keyhole_locksmith_visit.date) and windows on [Thursday](clearview_window_round.start_on).
    U: I don't get the keys until Wednesday, come to think of it, so swap the days. {keyhole_locksmith_visit.date=Thursday} {clearview_window_round.start_on=Tuesday}
  - |
    U: I'd like a [smart](keyhole_locksmith_visit.lock) lock fitted, and my [ten](clearview_window_round.panes) windows and the [gutters](clearview_window_round.extra_jobs) cleaned [quarterly](clearview_window_round.every).
    A: I've noted the [smart](keyhole_locksmith_visit.lock) lock and the [quarterly](clearview_window_round.every) clean.
    U: The landlord says gutters are his job, so you can cross them out. {clearview_window_round.extra_jobs=}
  - |
    U: This is [Cyril Banks](keyhole_locksmith_visit.caller), I need a [mortice](keyhole_locksmith_visit.lock) on the [cellar door](keyhole_locksmith_visit.doors), with [two](keyhole_locksmith_visit.keys=2) keys.
    A: Certainly. We could send someone on [Saturday](keyhole_locksmith_visit.date), if that suits.
    U: Saturdays are for bowls, so no. Could your window man put me on his round as well? {clearview_window_round.resident=Cyril Banks}
    A: He'd be glad to. How often would you like him to call?
    U: My late wife had them done monthly, but I really don't mind how often. {clearview_window_round.every=dontcare}
    A: That's noted. Is there anything you'd like to change?
    U: Only the number of keys, leave that open until I've asked my son. {keyhole_locksmith_visit.keys=}
