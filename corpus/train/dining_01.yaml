service: trattoria_phone_table
description: Reserve a table at an Italian trattoria by phone
slots:
  first_name: {descriptions: The caller's first name; given name, kind: first_name, examples: Maria; tom; Oluwaseun}
  last_name: {descriptions: The caller's last name; surname, kind: last_name, examples: Bianchi; o'connor; Wu}
  date: {descriptions: Day the table is wanted; booking date, type: date, examples: tomorrow; 14 March; next Friday}
  time: {descriptions: Time the party will arrive; booking time, type: time, examples: 7pm; half eight; 19:45}
  people: {descriptions: How many people the table is for; party size, examples: 4; two; me and my husband; 3 adults and a child; just me; eleven}
conversations:
  - |
    A: Buonasera, Da Nonna.
    U: hi yeah could i get a table for [five](people) [saturday](date) around [quarter to eight](time)
    A: I have [7:15](time) or [8:30](time).
    U: earlier one's better {time=7:15}
    A: And the name?
    U: [Dermot](first_name) [Kavanagh](last_name)
    U: sorry, [6](people), forgot my own mother
  - |
    U: We ate with you on 3 May and loved it. I'd like to come back on [21 June](date) with my sister.
    A: Wonderful. How many, and what time?
    U: [2](people), [8pm](time)
    A: Surname?
    U: [Hale](last_name). Do you shut at 10?
    A: The kitchen closes at 10:30.
    U: Fine. Actually leave the date open, I need to ask her. {date=}
  - |
    A: I have you down as [Steven](first_name) [Marsh](last_name), is that right?
    U: [Marsh](last_name) yes but it's [Stephen](first_name) with a ph
    A: Thanks. What time?
    U: whenever you can fit us {time=dontcare}
  - "U: table for [me and my wife](people) [in half an hour](time)"
  - "U: it's [Rose](first_name) [Hunter](last_name)"
  - "A: Name please?\nU: Mr [Adeyemi](last_name)"
  - "A: How many of you?\nU: [4 adults and 2 kids](people)"
  - "U: [a week from today](date) if you can"
  - "U: is there parking round the back"
  - "A: What time?\nU: [7](time)"
  - "A: For how many?\nU: [7](people)"
  - "U: [6:45 pm](time)"
  - "A: Could you spell the surname?\nU: [k o w a l s k i](last_name)"
  - "U: just put it under [Priya](first_name)"
  - "U: there's going to be [nine](people) of us not ten"
  - "U: is Giovanni working tonight"
  - "A: Which day?\nU: not monday, [the day after tomorrow](date)"
  - "U: surname [Lindqvist](last_name) first name [Maja](first_name)"
  - "U: we can't do 6 or 6.30"
  - "A: Would [9pm](time) do?\nU: bit late for the little ones"
  - "U: [tonight](date) [8ish](time) [three](people) people [carla](first_name) [de souza](last_name)"
---
service: escape_room_chat
description: Book an escape room session over web chat
slots:
  givenName: {descriptions: First name of the team captain; forename, kind: first_name, examples: Kai; beth; Anwar}
  familyName: {descriptions: Last name of the team captain; family name, kind: last_name, examples: Novak; price; Tanaka}
  gameDate: {descriptions: Date of the game; day, type: date, examples: Sunday; 2/11; the 19th}
  startTime: {descriptions: When the game starts; start, type: time, examples: 3pm; noon; 17.30}
  players: {descriptions: Who or how many will be playing; team size, examples: 5; six; me and 3 mates; 2 adults 2 teens; a couple; 4 or 5}
  room: {descriptions: Which themed room to play; theme, choices: pharaohs_tomb; bank_heist; haunted_asylum; space_station}
conversations:
  - |
    U: yo can [me and 4 friends](players) do the [scary one](room=haunted_asylum) [fri](gameDate) 😱
    A: Sure! Is [6:20pm](startTime) OK?
    U: how long does it last
    A: Sixty minutes.
    U: ok that slot works {startTime=6:20pm}
    U: hm one of them's chickening out of ghosts, [egypt](room=pharaohs_tomb) instead
  - |
    A: Which room would you like?
    U: Any, we've not done them before. [Oct 12](gameDate), [2 pm](startTime). {room=dontcare}
    A: Captain's first name?
    U: [Morgan](givenName)
    A: And last?
    U: [James](familyName)
  - |
    U: [robbery](room=bank_heist) room [8](players) players [tmrw](gameDate)
    A: Time?
    U: dunno yet
    U: how many did i put again {?players}
  - "U: [Tariq](givenName) [Mahmood](familyName) here"
  - "U: [myself and two colleagues](players)"
  - "A: When would you like to start?\nU: [in 45 mins](startTime)"
  - "U: what happens if we dont get out in 60 minutes lol"
  - "A: Last name?\nU: [van der Berg](familyName)"
  - "U: This is Ms [Okoro](familyName), I'd like [the 30th](gameDate)."
  - "A: How big is the team?\nU: we'll be there at [4](startTime)"
  - "U: [5](players) ppl"
  - "U: [next thursday](gameDate)"
  - "A: Who's booking?\nU: [jen](givenName)"
  - "U: my son turned 12 in April, is he old enough"
  - "U: make it [ten past five](startTime) rather than five"
  - "A: Day and time?\nU: [sat](gameDate) [11](startTime)"
  - "U: its spelt [N-G-U-Y-E-N](familyName), thats the surname"
  - "U: [2 grown ups + 3 children](players) for the [astronaut](room=space_station) one"
  - "U: anything but the asylum"
---
service: piped_party_cake
description: Order a decorated cake from a bakery
slots:
  sponge: {descriptions: Flavour of the cake; sponge, choices: chocolate; vanilla; lemon; red_velvet; carrot}
  servings: {descriptions: Number of people the cake should feed; portions, type: integer, examples: 12; twenty; 40}
  candles: {descriptions: Number of candles to include; candle count, type: integer, examples: 5; eighteen; 30}
  inscription: {descriptions: Words piped on top; message on cake, examples: Happy Birthday Mum; Well done Sam; 40 and fabulous; Bon voyage; Eid Mubarak; we'll miss you}
  theme: {descriptions: Character or subject of the decoration; design, examples: Bluey; dinosaurs; Arsenal; Minecraft; Frozen; sunflowers}
  collect_on: {descriptions: Day the cake is collected; pickup date, type: date, examples: Friday; 9 Aug; the 2nd}
  eggless: {descriptions: Whether it must be made without eggs; egg-free, choices: True; False}
conversations:
  - |
    U: [Paw Patrol](theme) cake, [choc](sponge=chocolate), [4](candles) candles, to feed [25](servings), for [Sat 6th](collect_on)
    A: Any writing?
    U: [Leo is 4](inscription)
    A: Is egg all right?
    U: yep no allergies {eggless=False}
  - |
    U: Kindly make one [without egg](eggless=True) cake for [30](servings) persons, we are pure veg.
    A: Certainly. [Vanilla](sponge=vanilla) and [lemon](sponge=lemon) both work well that way.
    U: The citrus one please. Write [Happy Anniversary Amma and Appa](inscription). {sponge=lemon}
  - |
    A: How many candles?
    U: [16](candles)
    A: And portions?
    U: same number {servings=16}
    U: actually scrap the candles we have some in the drawer {candles=}
  - |
    U: last year you did a unicorn for 20 but shes moved on to [taylor swift](theme)
    A: Ha! Flavour?
    U: not carrot. otherwise surprise us {sponge=dontcare}
  - |
    U: need it [wednesday](collect_on), [red velvit](sponge=red_velvet)
    A: The earliest I can do is [Thursday](collect_on).
    U: party's not till sunday so thats ok {collect_on=Thursday}
  - |
    U: would a cake for 50 need two tiers?
    A: Usually, yes.
    U: then keep it to [35](servings), with [Good Luck Janet](inscription) on it
    A: Will do.
    U: no writing after all, just [golf](theme) stuff {inscription=}
  - "U: [ten](candles) candles twelve slices no make that [fifteen](servings)"
---
service: cinema_seat_purchase
description: Buy tickets for a film screening
slots:
  film: {descriptions: Title of the film; movie, examples: Dune; Paddington 2; the godfather; Jawan; Past Lives; Inside Out}
  adults: {descriptions: Number of adult tickets; adults, choices: 1; 2; 3; 4; 5; 6}
  kids: {descriptions: Number of child tickets; children, choices: 0; 1; 2; 3; 4}
  showing: {descriptions: Start time of the screening; showtime, type: time, examples: 18:10; 9pm; half two}
  day: {descriptions: Date of the screening; day, type: date, examples: today; Tues; 5 July}
  format: {descriptions: Projection format; screen type, choices: standard_2d; 3d; imax}
conversations:
  - |
    U: [Oppenheimer](film) [tonight](day) [just me](adults=1)
    A: Here's what is left:
       1. **[17:40](showing)** in [2D](format=standard_2d)
       2. **[20:15](showing)** in [IMAX](format=imax)
       Which would you like?
    U: 2 {showing=20:15} {format=imax}
  - |
    U: taking [the twins](kids=2) to [moana](film), [one](adults=1) grown up
    A: 2D or 3D?
    U: the glasses give me a headache so [normal](format=standard_2d)
    A: There's an [11:00](showing) on [Sunday](day).
    U: sunday yes but they have swimming till 12, is there a [3pm](showing)? we'll take that {day=Sunday}
  - |
    A: How many adults and children?
    U: [three](adults=3) and [none](kids=0)
    A: For which film?
    U: [28 Days Later](film)
  - |
    U: is Wicked any good? my mate saw it Tuesday
    A: It's been very popular.
    U: nah musicals arent for me. [gladiator 2](film), [biggest screen you have](format=imax)
  - |
    U: [1](kids=1) CHILD [3](adults=3) ADULTS [FRIDAY](day) [7.30](showing)
    A: Got it.
    U: WRONG WAY ROUND {kids=3} {adults=1}
  - |
    U: [a pair](adults=2) for [Casablanca](film), any day any time, we're retired {day=dontcare} {showing=dontcare}
    A: [Monday](day) at [2pm](showing), then?
    U: Lovely. {day=Monday} {showing=2pm}
  - |
    U: [Nosferatu](film) [9:50](showing)
    A: OK.
    U: ugh last bus is 11. 9:50 is no good {showing=}
---
service: deli_sandwich_builder
description: Build a sandwich to collect from a deli counter
slots:
  bread: {descriptions: Kind of bread; bread, choices: white; wholemeal; rye; wrap; baguette}
  fillings: {descriptions: What goes in the sandwich; fillings, list: true, examples: pastrami; swiss; pickles; hummus; roast chicken; red onion}
  toasted: {descriptions: Whether it is served hot and toasted; toast it, choices: True; False}
  qty: {descriptions: How many of this sandwich; quantity, choices: 1; 2; 3; 4}
  ready_at: {descriptions: Time it should be ready; pickup time, type: time, examples: 12:30; 1pm; noon}
  name: {descriptions: Name to call out; customer, kind: person, examples: Lou; Dana K; Mrs Patel}
conversations:
  - |
    U: lemme get [a](qty=1) [turkey](fillings) and [provolone](fillings) on [rye](bread)
    A: Anything else on it?
    U: [lettuce](fillings) [tomato](fillings) no onion
    A: [Spicy mustard](fillings) goes well with that.
    U: sure {fillings=spicy mustard}
    A: Toasted?
    U: nah {toasted=False}
    U: swap the [provolone](-fillings) for [cheddar](fillings)
    A: Done. When will you be in?
    U: you guys slammed at 12?
    A: Pretty much until 1.
    U: [1:15](ready_at) then
    A: Name?
    U: [Vinnie](name). and lose the [tomato](-fillings)
  - |
    U: [couple of](qty=2) [brie](fillings) and [cranberry](fillings) on [french stick](bread=baguette), [warmed up](toasted=True)
    A: Sure.
    U: forget those fillings, just [ham](fillings) {fillings=}
  - "A: Which bread?\nU: whatever's freshest {bread=dontcare}"
  - |
    U: [Aoife](name) here, [tuna](fillings) on [brown](bread=wholemeal) for [half twelve](ready_at)
    A: Just the one?
    U: yeah {qty=1}
  - "U: is the pesto made with nuts? and how much is a wrap"
  - |
    U: [falafel](fillings) [olives](fillings) [feta](fillings) in a [tortilla](bread=wrap) x[3](qty=3)
    A: Coming up.
    U: theyre vegan oops, no [cheese](-fillings=feta). whats on it now {?fillings}
  - "U: [cold](toasted=False) is fine, put [Wei Ling](name) on the bag"
---
service: village_hall_hire
description: Hire a community hall for a private event
slots:
  hirer: {descriptions: Person responsible for the hire; hirer name, kind: person, examples: Jean Platt; Mr Hussain; bola ade}
  hire_date: {descriptions: Date the hall is needed; event date, type: date, examples: 4 April; next Sat; 12/12}
  from: {descriptions: Time the hire begins; start, type: time, examples: 2pm; 10:00; six}
  until: {descriptions: Time the hire ends; finish, type: time, examples: 5pm; midnight; 22:30}
  occasion: {descriptions: What the hall is used for; event type, examples: christening; quiz night; 80th birthday; AGM; baby shower; ceilidh}
  kitchen: {descriptions: Whether use of the kitchen is wanted; kitchen access, choices: True; False}
conversations:
  - |
    U: Dear Secretary, I wish to hire the hall on [Saturday 17 May](hire_date) from [1pm](from) to [4.30pm](until) for a [jumble sale](occasion). We [shall need the urn and oven](kitchen=True). Yours, [Margaret Ellwood](hirer)
    A: Brownies have it until 1.30. Would [2pm](from) suit?
    U: That will do; we shall finish at [5.30pm](until) in that case. {from=2pm}
  - |
    U: out by [11](until), in at [7](from), its a [salsa social](occasion)
    A: Kitchen too?
    U: we're bringing crisps thats all {kitchen=False}
  - |
    A: What time will you finish?
    U: no idea yet, starts at [three](from) though
    A: Name?
    U: my dad Colin usually books but this time it's me, [Tash Greer](hirer)
  - |
    U: [wake](occasion) on [the 9th](hire_date)
    A: I'm sorry for your loss. The 9th is free.
    U: the church just moved it to [the 11th](hire_date)
  - "U: does the music have to stop at 11 on fridays"
  - |
    U: [10](from)-[12](until) [sunday](hire_date) [toddler disco](occasion)
    A: Noted.
    U: blank the end time for now pls {until=}
  - "A: Which date?\nU: We're totally flexible on that. It's for a [first aid course](occasion). {hire_date=dontcare}"
---
service: wine_case_delivery
description: Order bottles of wine for home delivery
slots:
  wine: {descriptions: The wine being ordered; grape or label, examples: Malbec; Cloudy Bay; prosecco; Chablis; rioja reserva; Barolo}
  bottles: {descriptions: Number of bottles; qty, type: integer, examples: 6; twelve; 3}
  maxPrice: {descriptions: Most to pay for each bottle; price ceiling, type: amount, examples: £15; 20 dollars; €9.50}
  shipTo: {descriptions: Address the wine goes to; delivery address, kind: address, examples: 4 Vine St; 77 Harbour Rd; Flat 2 Elm Court}
  billTo: {descriptions: Address of the cardholder; billing address, kind: address, examples: 19 King Ave; 3 Mill Lane; 250 Oak Dr}
  promo: {descriptions: Discount code; voucher, kind: code, examples: CORK10; NEW25; xmas5}
conversations:
  - |
    U: [6](bottles) [Sancerre](wine) under [£22](maxPrice) each, code [LOIRE15](promo)
    A: Billing address?
    U: [8 Canal Walk](billTo)
    A: And delivery?
    U: same place {shipTo=8 Canal Walk}
  - |
    U: something for steak
    A: Try the [Catena Malbec](wine) at $24 or the [Jacob's Creek Shiraz](wine) at $11.
    U: cheaper one, [eight](bottles) of them {wine=Jacob's Creek Shiraz}
  - |
    U: It's a gift so send to [51 Wattle Cres](shipTo) but my card's registered at [2/14 Beach Pde](billTo)
    A: Any price limit?
    U: Nah she's worth it {maxPrice=dontcare}
  - |
    U: [veuve clicquot](wine) x [2](bottles) w [FIZZ20](promo)
    A: That code needs a six-bottle minimum.
    U: drop the code then {promo=}
  - "U: the 12 merlot I got in March were corked. try me on [gamay](wine), only [4](bottles) this time"
  - "A: Bottles and budget?\nU: [18](bottles), [ten quid](maxPrice)"
  - "U: where are you sending it? {?shipTo}"
---
service: ghost_walk_tickets
description: Join an evening ghost walking tour
slots:
  city: {descriptions: City of the walk; location, kind: city, examples: York; Savannah; Prague}
  night: {descriptions: Date of the walk; tour date, type: date, examples: Halloween; Friday; 3 Nov}
  walkers: {descriptions: Number of places; tickets, type: integer, examples: 2; five; 9}
  lang: {descriptions: Language the guide speaks; language, choices: en; es; fr; de}
  mobile: {descriptions: Number for the meeting-point text; phone, kind: phone, examples: 07700 900118; 912-555-0144; 0491 570 006}
  step_free: {descriptions: Whether a route without stairs is needed; accessible route, choices: True; False}
conversations:
  - |
    U: Hello we come from Lyon and visit [Edinburgh](city) the [8 august](night), we are [4](walkers)
    A: English or French guide?
    U: my parents do not understand english {lang=fr}
  - |
    U: [two](walkers) for [new orleans](city), husband's [in a wheelchair](step_free=True)
    A: A number for the text?
    U: [five oh four five five five oh one two two](mobile)
  - |
    A: The vaults have 40 steps. Do you need the level route?
    U: stairs are grand {step_free=False}
    A: [Thursday](night) has space.
    U: can't, [Saturday](night) please
  - "U: [Dublin](city) [31/10](night) [3](walkers) [07700 900731](mobile) in [spanish](lang=es)"
  - "U: I did the Bath one with 6 people years ago, is Mad Jack still guiding?"
  - |
    U: [chester](city), [7](walkers) tix
    A: Seven it is.
    U: two dropped out so [5](walkers)
  - "A: English or German?\nU: we speak both so either {lang=dontcare}"
---
services: trattoria_phone_table; cinema_seat_purchase
conversations:
  - |
    U: table for [2](trattoria_phone_table.people) on [Friday](trattoria_phone_table.date) at [6](trattoria_phone_table.time)
    A: Booked.
    U: and [Conclave](cinema_seat_purchase.film) afterwards for [both of us](cinema_seat_purchase.adults=2) {cinema_seat_purchase.day=Friday}
    A: Which showing?
    U: [8:20](cinema_seat_purchase.showing)
    U: better bring dinner forward to [5:30](trattoria_phone_table.time)
  - |
    U: [Barbie](cinema_seat_purchase.film) [tomorrow](cinema_seat_purchase.day) and a table [sunday](trattoria_phone_table.date)
    A: Name for the table?
    U: [Nia](trattoria_phone_table.first_name) [Powell](trattoria_phone_table.last_name)
---
services: village_hall_hire; piped_party_cake
conversations:
  - |
    U: hall for a [retirement do](village_hall_hire.occasion) [June 7](village_hall_hire.hire_date) from [6pm](village_hall_hire.from)
    A: It's yours.
    U: I'll pick up a [carrot](piped_party_cake.sponge=carrot) cake that same day, [40](piped_party_cake.servings) portions {piped_party_cake.collect_on=June 7}
  - |
    U: [Spiderman](piped_party_cake.theme) cake for [Friday](piped_party_cake.collect_on)
    A: Lovely.
    U: do you hire out the hall too? I want to book it {@village_hall_hire}
    A: Yes, which day?
    U: [Saturday](village_hall_hire.hire_date)
  - |
    A: Hall and bakery desk, how can I help?
    U: its my nans 90th soon
    A: How lovely! Do you need the hall?
    U: yes for a [tea party](village_hall_hire.occasion), [march 2nd](village_hall_hire.hire_date)
    A: Start and finish?
    U: [2](village_hall_hire.from) till [5](village_hall_hire.until)
    A: Would you like the kitchen?
    U: cant have a tea party without a kettle {village_hall_hire.kitchen=True}
    U: cake too, [lemon drizzle](piped_party_cake.sponge=lemon) with [roses](piped_party_cake.theme)
    A: How many candles?
    U: ha not 90. [9](piped_party_cake.candles)
    A: Collect on [March 1st](piped_party_cake.collect_on)?
    U: are you open sundays
    A: Yes, until noon.
    U: then yes that date {piped_party_cake.collect_on=March 1st}
    U: oh and keep the hall till [6](village_hall_hire.until) for clearing up
    A: Whose name for the hall?
    U: [Gemma Sykes](village_hall_hire.hirer)
---
services: escape_room_chat; trattoria_phone_table
conversations:
  - |
    U: [Lucas](escape_room_chat.givenName) [Ferreira](escape_room_chat.familyName), [vault](escape_room_chat.room=bank_heist) game for [4](escape_room_chat.players) on [the 15th](escape_room_chat.gameDate)
    A: What time?
    U: [5pm](escape_room_chat.startTime)
    A: All set.
    U: dinner at the italian after, same group {trattoria_phone_table.people=4} {trattoria_phone_table.date=the 15th} {trattoria_phone_table.first_name=Lucas} {trattoria_phone_table.last_name=Ferreira}
    A: When should they expect you?
    U: [7](trattoria_phone_table.time)
    U: my girlfriend's joining for the food only so [5](trattoria_phone_table.people) there
  - |
    U: lunch at [1](trattoria_phone_table.time), escape room at [3](escape_room_chat.startTime)
    A: Which day?
    U: both [saturday](trattoria_phone_table.date) {escape_room_chat.gameDate=saturday}
    A: How many are eating?
    U: [eight](trattoria_phone_table.people)
    A: And playing?
    U: depends who's brave, i'll get back to you
  - |
    U: could we do the [ghost](escape_room_chat.room=haunted_asylum) room at [8](escape_room_chat.startTime)
    A: Yes. A table beforehand?
    U: no we'll have eaten
    A: Your surname?
    U: [Brook](escape_room_chat.familyName)
    U: sorry [Brooke](escape_room_chat.familyName)
