service: brunch_cafe_phone_diary
description: Ring a café to book a brunch table
slots:
  firstname: {descriptions: First name for the table; given name, kind: first_name, examples: Tahlia; ned; Anjali}
  lastname: {descriptions: Last name for the table; surname, kind: last_name, examples: Papadakis; reed; Vu}
  date: {descriptions: Day of the brunch; date, type: date, examples: Sunday; tomorrow; 25 April}
  time: {descriptions: Time of the brunch; time, type: time, examples: 10am; nine thirty; 11:15}
  numbers: {descriptions: How many are coming; party size, examples: 4; three; me and my mum; 4 adults and 2 bubs; the two of us; nine}
conversations:
  - |
    U: hiya just wondering if we could book in for [sunday](date) it's mothers group so [five adults and five babies](numbers)
    A: Sure, what time?
    U: after the nine o'clock nap so [half ten](time)
    A: Name?
    U: [Bec](firstname) [Hartley](lastname)
  - |
    A: I can do [8](time), [9:45](time) or [12](time).
    U: middle one thanks {time=9:45}
    A: For how many?
    U: [two](numbers)
    A: Day?
    U: oh [saturday](date) sorry
  - |
    U: [Chris](firstname) [Angelo](lastname), [6](numbers), [the 12th](date)
    A: Done.
    U: it's [Kris](firstname) with a K
    U: and scrub the numbers, half of them are flaky {numbers=}
  - "U: [me and hubby](numbers)"
  - "U: do you do eggs after 11"
  - "A: Name?\nU: [Autumn](firstname) [Bell](lastname)"
  - "U: be there [in quarter of an hour](time)"
  - "U: [this day next week](date)"
  - "U: Ms [Nguyen](lastname) thanks"
  - "A: How many?\nU: [2 big people 2 little people](numbers)"
  - "U: [ten past eleven](time)"
  - "A: Surname, spelled?\nU: [Z A M M I T](lastname)"
  - "U: pop it under [Gus](firstname)"
  - "U: table of [8](numbers)"
  - "U: I think I left my sunnies on table 4"
  - "A: What day?\nU: [anzac day](date)"
  - "U: [Rohan](firstname) [Mehta](lastname) [tomorrow](date) [9](time) [3](numbers) people"
  - "U: 8am's way too early"
  - "A: What time?\nU: haven't decided"
---
service: rooftop_bar_concierge_chat
description: Reserve a table at a rooftop bar by chat
slots:
  FirstName: {descriptions: Guest's given name; first name, kind: first_name, examples: Layla; max; Ikenna}
  LastName: {descriptions: Guest's family name; last name, kind: last_name, examples: Nasser; stone; Dupont}
  Date: {descriptions: Evening of the reservation; date, type: date, examples: Friday; 31 Dec; tonight}
  Time: {descriptions: Arrival time; time, type: time, examples: 6:45pm; 22:00; eight}
  PartySize: {descriptions: Number of guests; group, examples: 2; seven; my girlfriend and I; 3 couples; me + 4; 12 adults}
  MinSpend: {descriptions: Minimum spend agreed; table minimum, type: amount, examples: $200; £150; AED 500}
conversations:
  - |
    U: [thursday](Date) for [me + 3](PartySize), when's sunset?
    A: Sunset is at 7:52. I'd suggest **[7:15](Time)**. Tables:
       1. Lounge, [$150](MinSpend) minimum
       2. Skyline edge, [$400](MinSpend) minimum
    U: that time, cheaper table {Time=7:15} {MinSpend=$150}
    A: Name?
    U: [Sky](FirstName) [Anand](LastName)
  - |
    U: Booking on behalf of Mr [Al Thani](LastName), [10](PartySize) guests, [23:00](Time).
    A: Minimum spend?
    U: Immaterial. {MinSpend=dontcare}
    A: Date?
    U: [6 March](Date)
  - |
    U: happy to commit to [£300](MinSpend) on [sat](Date)
    A: Weekdays have no minimum.
    U: oh then [wed](Date) and drop the minimum {MinSpend=}
    U: are trainers ok
  - "U: [my boyfriend and me](PartySize) 🥂"
  - "A: Full name?\nU: [Ana Sofía](FirstName) [del Río](LastName)"
  - "U: what floor are you on"
  - "U: [in an hr](Time) for [3](PartySize)"
  - "U: [the friday after next](Date)"
  - "A: Last name?\nU: [whitlock](LastName)"
  - "U: [6 women and 2 men](PartySize)"
  - "A: Arrival?\nU: [9.15](Time)"
  - "U: first name [K-E-I-R-A](FirstName)"
  - "U: I'm [Dex](FirstName)"
  - "U: if it rained at 8 would we be moved inside"
  - "A: Guests?\nU: [five](PartySize)"
  - "U: [Victor](FirstName) [Cruz](LastName), [12/31](Date)"
  - "U: down to [4](PartySize) from 6"
  - "U: what name's it under {?LastName}"
---
service: late_night_in_room_dining
description: Order food to a hotel room
slots:
  room: {descriptions: Room number; room, kind: code, examples: 412; 1108; 27B}
  order: {descriptions: Food and drink wanted; items, list: true, examples: club sandwich; Caesar salad; fries; cheesecake; Evian; omelette}
  bring_at: {descriptions: When to bring it; delivery time, type: time, examples: 7am; 21:30; eight}
  settings: {descriptions: Number of place settings; cutlery for, choices: 1; 2; 3; 4}
  payment: {descriptions: How it is paid; payment, choices: room_charge; card; cash}
  knock: {descriptions: Whether staff should knock; knock on door, choices: True; False}
conversations:
  - |
    A: In-room dining, good evening.
    U: hi is the kitchen still open i just landed from singapore
    A: Until 2.
    U: great a [carbonara](order) and [tomato soup](order)
    A: Room?
    U: [nine oh four](room)
    A: Some [tiramisu](order)?
    U: twist my arm {order=tiramisu}
    U: then i don't need the [soup](-order=tomato soup)
    A: For how many?
    U: [all mine](settings=1)
    A: Payment?
    U: [put it on my bill](payment=room_charge)
    U: and [leave it outside quietly the baby's asleep](knock=False)
  - |
    U: [615](room), [pancakes](order) and [coffee](order) at [6:15](bring_at) for [two](settings=2)
    A: Shall we knock?
    U: loudly {knock=True}
  - |
    U: [nachos](order) to [302](room)
    A: On the room?
    U: work pays for the room so no, [Mastercard](payment=card)
    U: [320](room)! not 302
  - |
    U: [porridge](order) at [7](bring_at)
    A: Of course.
    U: leave the time, I'll ring when I'm up {bring_at=}
  - "U: what time is checkout, and can I get more towels"
  - |
    A: When would you like it?
    U: any time {bring_at=dontcare}
    A: Payment?
    U: [I've got euros to use up](payment=cash)
  - |
    U: [biryani](order), plates for [3](settings=3)
    U: read that back? {?order}
---
service: private_chef_at_home
description: Book a private chef to cook at home
slots:
  cuisine: {descriptions: Style of food; cuisine, examples: Lebanese; Japanese; modern British; Oaxacan; Tuscan; Nigerian}
  chef: {descriptions: Chef requested; chef's name, kind: person, examples: Marco; Chef Amina; Lucy Tan}
  dinner_date: {descriptions: Date of the dinner; day, type: date, examples: 8 Nov; Saturday; the 21st}
  diners: {descriptions: Number of diners; guests, type: integer, examples: 6; eight; 2}
  courses: {descriptions: Number of courses; courses, choices: 2; 3; 5; 7}
  home: {descriptions: Address of the kitchen; address, kind: address, examples: 5 Lark Rise; 220 Ocean Dr; Ivy Barn Stow}
conversations:
  - |
    U: [five](courses=5) courses for [seven](diners), [Peruvian](cuisine), [March 1](dinner_date) at [18 Cedar Ct](home)
    A: [Chef Rosa](chef) or [Chef Daniel](chef) could do it.
    U: which one's from Lima
    A: Rosa.
    U: her then {chef=Chef Rosa}
  - |
    U: we had Antoine last time and it was too rich. [Yotam](chef) please
    A: Cuisine?
    U: up to him {cuisine=dontcare}
    A: Guests?
    U: [10](diners)
  - |
    A: Guests and courses?
    U: [3](diners) and [3](courses=3)
    A: Where?
    U: our airbnb, [Seaview, 2 Cliff Rd](home)
    U: [goan](cuisine) food if poss
  - |
    U: [Pierre](chef) on [the 9th](dinner_date)
    A: He's away then.
    U: date matters more, remove him {chef=}
  - "U: does the chef wash up"
  - |
    U: [only main and pudding](courses=2), [Greek](cuisine)
    A: [Friday](dinner_date) is available.
    U: we'd want [Sunday](dinner_date)
    U: [Cypriot](cuisine) really, to be precise
  - "U: no French or Italian. [Sichuan](cuisine) for [4](diners)"
---
service: photo_booth_rental
description: Rent a photo booth for an event
slots:
  booth: {descriptions: Type of booth; model, choices: enclosed; mirror; spin_360}
  date: {descriptions: Day of the event; date, type: date, examples: 2 May; Friday; 10/10}
  hire_length: {descriptions: How long it runs; duration, kind: duration, examples: 3 hours; two hrs; all night}
  caption: {descriptions: Text printed on the photos; print text, examples: Amy & Joe; Prom 2027; Sweet 16; Team Acme; 25 Years; Hello Baby}
  venue: {descriptions: Place of the event; venue, examples: the Hilton; Elks Lodge; Town Hall; Oak Barn; Lincoln High; The Grand}
  props: {descriptions: Whether to supply props; hats and signs, choices: True; False}
conversations:
  - |
    U: the [one that whirls round you](booth=spin_360) at [Crowne Plaza](venue) [Dec 12](date) for [4 hours](hire_length)
    A: Props?
    U: its a law firm. no {props=False}
    A: Print text?
    U: [Winter Gala](caption)
  - |
    U: prints should say [Mazel Tov Eli](caption), [bring the silly hats](props=True)
    A: Which booth?
    U: [old school with a curtain](booth=enclosed)
    A: How long?
    U: party is 5 hours but booth for [3 hours](hire_length)
  - |
    A: The [mirror](booth=mirror) booth is on offer for [two hours](hire_length).
    U: ill take it {booth=mirror} {hire_length=two hours}
    A: Venue?
    U: [Masonic Hall](venue)
  - |
    U: caption [Kev and Stacey](caption)
    A: Saved.
    U: [Stacey and Kev](caption) or ill never hear the end
    U: you know what no text {caption=}
  - "U: how much floor space does it need"
  - |
    U: any booth, [June 20](date) {booth=dontcare}
    A: Where?
    U: still choosing between the Ritz and a pub
  - |
    U: moved from the Legion to [Riverside Golf Club](venue)
    U: what date do you have {?date}
---
service: school_dinner_preorder
description: Choose and pay for a pupil's school lunch
slots:
  pupil: {descriptions: Child's name; pupil, kind: person, examples: Mia Jones; arlo; Zainab K}
  class_code: {descriptions: Child's class; form, kind: code, examples: 3B; Y5; 7RW}
  lunch_day: {descriptions: Day of the lunch; date, type: date, examples: Monday; tomorrow; 9th}
  main: {descriptions: Meal chosen; dish, examples: fish fingers; macaroni; jacket potato; roast dinner; veggie chilli; chicken wrap}
  pudding: {descriptions: Dessert; afters, choices: fruit; yoghurt; cake; none}
  top_up: {descriptions: Money to add to the account; top-up, type: amount, examples: £10; 25 pounds; £12.50}
conversations:
  - |
    U: [Alfie Stott](pupil) [4C](class_code) [cottage pie](main) [wednesday](lunch_day) and add [£15](top_up)
    A: Pudding?
    U: he'll want the [sponge](pudding=cake)
    U: dentist says otherwise, [apple](pudding=fruit)
  - |
    U: her sister has packed lunch but [Amara](pupil) needs dinner [tomorrow](lunch_day)
    A: It's [sausage and mash](main) or [lentil dhal](main).
    U: she can't have pork so the other {main=lentil dhal}
    A: Class?
    U: [2M](class_code)
  - |
    U: balance says 3.20, put [twenty quid](top_up) on
    A: OK.
    U: her dad's just paid, cancel mine {top_up=}
  - |
    A: Main and pudding?
    U: he eats anything so either for both {main=dontcare} {pudding=dontcare}
    A: Name?
    U: [Oskar Nowak](pupil)
  - "U: is the 17th an inset day"
  - |
    U: [spag bol](main) on [thurs](lunch_day), [skip dessert](pudding=none)
    A: For [Ruby](pupil)?
    U: no her twin [Pearl](pupil)
    U: shes in [6A](class_code)
  - "U: what's he having friday {?main}"
---
service: river_punt_charter
description: Hire a punt on the river
slots:
  start_point: {descriptions: Where the trip begins; departure landing, examples: Mill Lane; Magdalene Bridge; Quayside; the boathouse; Folly Bridge; Jesus Green}
  end_point: {descriptions: Where the trip ends; final landing, examples: Grantchester; the Anchor; Botanic Garden; Victoria Arms; the weir; Silver Street}
  day: {descriptions: Day of the trip; date, type: date, examples: today; 4 June; Sunday}
  cast_off: {descriptions: Time of departure; time, type: time, examples: 2pm; 11:30; five}
  aboard: {descriptions: Number of passengers; people, type: integer, examples: 4; six; 12}
  chauffeur: {descriptions: Whether a guide does the punting; chauffeured, choices: True; False}
conversations:
  - |
    U: [6](aboard) of us to [the Orchard](end_point) from [Scudamore's](start_point), [Saturday](day) [noon](cast_off)
    A: With a chauffeur?
    U: how hard can it be, we'll do it {chauffeur=False}
    U: watched a video. [send a professional](chauffeur=True)
  - |
    A: Starting where?
    U: [Quayside](start_point)
    A: And ending?
    U: round trip {end_point=Quayside}
    A: People?
    U: [two](aboard)
  - |
    U: from [Darwin](start_point) to [St John's](end_point)
    A: That's against the breeze.
    U: reverse it then {start_point=St John's} {end_point=Darwin}
  - |
    A: [3:20](cast_off) or [4:40](cast_off) [today](day)?
    U: how long does it take
    A: 45 minutes.
    U: first one, train's at 5 {cast_off=3:20} {day=today}
  - "U: has anyone fallen in this week"
  - |
    U: [graduation day](day), [9](aboard) passengers, ending at [the Granta](end_point)
    A: Noted.
    U: pub's shut, leave the end blank {end_point=}
    U: and start anywhere {start_point=dontcare}
  - "U: not 10, [10:30](cast_off)"
---
services: river_punt_charter; brunch_cafe_phone_diary
conversations:
  - |
    U: brunch [Sunday](brunch_cafe_phone_diary.date) at [10](brunch_cafe_phone_diary.time) for [4](brunch_cafe_phone_diary.numbers), [Isobel](brunch_cafe_phone_diary.firstname) [Grant](brunch_cafe_phone_diary.lastname)
    A: Booked.
    U: then a punt for all of us {river_punt_charter.day=Sunday} {river_punt_charter.aboard=4}
    A: Time?
    U: [12](river_punt_charter.cast_off)
    U: brunch at [10:30](brunch_cafe_phone_diary.time) actually
  - |
    U: punt [friday](river_punt_charter.day) for [8](river_punt_charter.aboard), brunch [saturday](brunch_cafe_phone_diary.date)
    A: Eight for brunch as well?
    U: no just [me and my dad](brunch_cafe_phone_diary.numbers)
    A: Name?
    U: [Okonkwo](brunch_cafe_phone_diary.lastname)
---
services: private_chef_at_home; photo_booth_rental
conversations:
  - |
    U: chef for [14](private_chef_at_home.diners) at [Holly House](private_chef_at_home.home) on [9 May](private_chef_at_home.dinner_date)
    A: Arranged.
    U: photo booth there too, same night {photo_booth_rental.venue=Holly House} {photo_booth_rental.date=9 May}
    A: For how long?
    U: [2 hours](photo_booth_rental.hire_length)
    U: food should be [Persian](private_chef_at_home.cuisine)
  - |
    U: [selfie mirror](photo_booth_rental.booth=mirror) for the office party [Dec 5](photo_booth_rental.date)
    A: Done.
    U: and for my own family a [Thai](private_chef_at_home.cuisine) chef
    A: When?
    U: [Dec 23](private_chef_at_home.dinner_date)
---
service: ballet_rush_tickets
description: Request last-minute tickets for the ballet
slots:
  ballet: {descriptions: Ballet to see; production, examples: Swan Lake; Giselle; Coppélia; don quixote; Manon; La Bayadère}
  dancer: {descriptions: Principal they hope to see; lead dancer, kind: person, examples: Ana Petrova; Luca Ferri; Mei Tan}
  perf_date: {descriptions: Day of the performance; date, type: date, examples: tonight; Saturday; 4 Dec}
  house: {descriptions: Afternoon or evening show; performance, choices: matinee; evening}
  qty: {descriptions: Number of tickets; seats, choices: 1; 2; 3; 4}
  ceiling: {descriptions: Most to pay for a seat; max price, type: amount, examples: £30; $45; twenty euros}
conversations:
  - |
    U: any returns this week
    A: A few, for [Onegin](ballet) and [Sleeping Beauty](ballet).
    U: the fairy tale, its for my goddaughter {ballet=Sleeping Beauty}
    A: Day?
    U: [Saturday](perf_date)
    A: Matinee or evening?
    U: she's in bed by 8 {house=matinee}
    A: How many?
    U: [her and me](qty=2)
    A: Price limit?
    U: [£40](ceiling)
    U: her brother wants in. [3](qty=3), and lower it to [£30](ceiling)
    A: Any dancer in mind?
    U: they wouldn't know the difference {dancer=dontcare}
  - |
    U: [one](qty=1) for [Mayerling](ballet) with [Irina Volk](dancer), [tomorrow](perf_date) [night](house=evening), up to [$60](ceiling)
    A: She's withdrawn, I'm afraid.
    U: oh no. take her off, I'll still go {dancer=}
    U: what limit did I set {?ceiling}
  - |
    U: I saw Nureyev in 1977, you know
    A: How wonderful. What would you like to see?
    U: [Romeo and Juliet](ballet), when [Carlos Mena](dancer) is on
    A: That's [the 12th](perf_date).
    U: Splendid. {perf_date=the 12th}
  - |
    A: Seats are [€25](ceiling) standing or [€70](ceiling) seated.
    U: max [€50](ceiling) for me
    A: Which ballet?
    U: anything but Nutcracker
    A: [La Sylphide](ballet)?
    U: oui {ballet=La Sylphide}
  - |
    U: [four](qty=4) tix [cinderella](ballet) [wed](perf_date)
    A: Noted.
    U: wed is out, forget the day {perf_date=}
    U: [daytime](house=matinee) is best though
  - |
    U: do you sell opera glasses
    A: For £2.
    U: ok. [Firebird](ballet), [a pair](qty=2) of seats
    A: Afternoon or evening?
    U: both fine {house=dontcare}
  - |
    U: [Jewels](ballet) on [9 Feb](perf_date)
    A: For how many?
    U: waiting to hear from my sister
    U: she's in, [two](qty=2)
