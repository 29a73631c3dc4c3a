service: korean_bbq_grill_table
description: Phone booking for a grill table at a Korean barbecue
slots:
  first_name: {descriptions: Booker's first name; given name, kind: first_name, examples: Minho; tess; Rafael}
  last_name: {descriptions: Booker's last name; family name, kind: last_name, examples: Yoon; baker; Costa}
  date: {descriptions: Which day to book; date, type: date, examples: Saturday; Jan 20; tonight}
  time: {descriptions: Which time to book; time, type: time, examples: 7; 8:30pm; six fifteen}
  people: {descriptions: Number in the group; how many people, examples: 6; four; me and my cousins; 5 adults and 2 kids; two of us plus a baby; sixteen}
conversations:
  - |
    U: yeah hi it's my roommate's twenty first on the ninth but we wanna do [the tenth](date) and there's like [thirteen](people) of us
    A: For that many, [5](time) or [9](time).
    U: [nine](time) for sure
    A: Name?
    U: [Devon](first_name) [Price](last_name)
    U: is it a two hour limit
  - |
    A: So that's [Jon](first_name) [Lee](last_name), [four](people) people?
    U: [Joon](first_name), the rest is right {last_name=Lee} {people=four}
    A: When?
    U: [tomorrow](date) [six thirty](time)
  - |
    U: [3](people) at [8](time) on [sunday](date)
    A: Booked.
    U: 8's no good after all, I'll call back with a time {time=}
    U: you've still got the day though? {?date}
  - "U: [me and my two brothers](people)"
  - "A: Name?\nU: Mr [Kang](last_name)"
  - "U: is it all you can eat"
  - "U: [in fifty minutes](time)"
  - "U: [Precious](first_name) [Moyo](last_name)"
  - "A: How many?\nU: [six adults and one child](people)"
  - "U: [a week from Sunday](date)"
  - "U: um [half past five](time)"
  - "A: Spelling of the surname?\nU: [h w a n g](last_name)"
  - "U: this is [Cody](first_name)"
  - "U: [twenty](people) guests"
  - "U: will my clothes smell of smoke"
  - "A: Which day?\nU: [the 31st](date)"
  - "U: [Aziz](last_name), [Samira](first_name), [two](people) people"
  - "U: anything but friday"
  - "A: Time?\nU: you tell me, we're easy {time=dontcare}"
---
service: snooker_club_table_chat
description: Book a snooker or pool table by chat
slots:
  f_name: {descriptions: Player's first name; forename, kind: first_name, examples: Ronnie; ali; Meg}
  l_name: {descriptions: Player's last name; surname, kind: last_name, examples: Hendry; ding; Walsh}
  play_date: {descriptions: Day of play; date, type: date, examples: 2day; Monday; 17/4}
  play_time: {descriptions: Start time; from, type: time, examples: 8pm; 1900; half 6}
  n_players: {descriptions: How many are playing; players, examples: 2; four; me and my grandad; 3 lads; only me; 2 adults 1 junior}
  table: {descriptions: Kind of table; game, choices: snooker; english_pool; american_pool}
conversations:
  - |
    U: [full size](table=snooker) table [tonight](play_date) [half 8](play_time) [me n me dad](n_players)
    A: Name?
    U: [lee](f_name) [garner](l_name)
    U: he cant get there til [9](play_time)
  - |
    U: we want [9 ball](table=american_pool)
    A: How many?
    U: [4](n_players)
    A: [Thursday](play_date) at [7](play_time) is open.
    U: sound {play_date=Thursday} {play_time=7}
  - |
    A: Which kind of table?
    U: whichevers free {table=dontcare}
    A: First name?
    U: [Hussain](f_name)
    A: Surname?
    U: [Malik](l_name)
  - "U: [just myself](n_players), practising"
  - "U: do i need to be a member"
  - "U: [Ray](f_name) [Church](l_name)"
  - "A: When?\nU: [in 5 mins](play_time) im outside"
  - "U: [next tues](play_date)"
  - "U: its Mr [O'Rourke](l_name)"
  - "A: Players?\nU: [2 adults and 2 juniors](n_players)"
  - "U: [2130](play_time)"
  - "U: surname [V-A-U-G-H-A-N](l_name)"
  - "A: Name?\nU: [steph](f_name)"
  - "U: [8 days from now](play_date) for [six](n_players)"
  - "U: is the final on the telly at 7"
  - "U: [me plus one](n_players), [reds and yellows](table=english_pool)"
  - "A: Date?\nU: [3](n_players) of us btw"
  - "U: not sat, [sun](play_date)"
---
service: funeral_tea_catering
description: Arrange food for a gathering after a funeral
slots:
  contact: {descriptions: Family member arranging it; contact, kind: person, examples: Anne Doyle; Mr Shah; peter}
  in_memory_of: {descriptions: Name of the person who died; deceased, kind: person, examples: Arthur Doyle; Nana Rose; Jim}
  day: {descriptions: Day of the gathering; date, type: date, examples: Tuesday; 9 Feb; the 14th}
  serve_at: {descriptions: Time food is served; serving time, type: time, examples: 1pm; 2.30; noon}
  mourners: {descriptions: Number expected; guests, type: integer, examples: 40; seventy; 25}
  spread: {descriptions: Style of food; menu, choices: tea_and_cake; sandwiches; hot_buffet}
conversations:
  - |
    U: My mother passed on the 2nd and I've never done this before.
    A: I'm so sorry. What was her name?
    U: [Edith Crane](in_memory_of)
    A: And yours?
    U: [Paul Crane](contact)
    A: When is the gathering?
    U: The service is at 11 on [the 18th](day), so food at [12.30](serve_at).
    A: How many?
    U: I honestly don't know.
    A: Families often plan for [50](mourners).
    U: Let's say that. {mourners=50}
    A: And the food?
    U: She'd want people to have [something warm](spread=hot_buffet).
    U: My sister thinks nearer [65](mourners).
    U: Sorry, what time did I say? {?serve_at}
  - |
    U: [Siobhan Daly](contact) for the late [Mick Daly](in_memory_of), [Friday](day) [2pm](serve_at), [120](mourners), [sambos](spread=sandwiches)
    A: Of course.
    U: the priest can only do [Saturday](day)
  - |
    U: [just a cuppa and a slice](spread=tea_and_cake) for [twenty](mourners) on [Monday](day)
    A: Certainly.
    U: The coroner has delayed things. Please remove the date. {day=}
  - |
    A: Shall we serve at [1](serve_at) or [3](serve_at)?
    U: the later, it's a long drive from the crem {serve_at=3}
    A: Menu?
    U: whatever you think best {spread=dontcare}
  - "U: You did my uncle Ted's in March, thank you for that"
  - |
    U: please deal with my son [Imran](contact), not me
    A: Of course. In whose memory?
    U: [Yusuf Patel](in_memory_of)
  - "U: [35](mourners) people at [quarter past one](serve_at)"
---
service: bottle_shop_click_collect
description: Order spirits and mixers to collect
slots:
  products: {descriptions: Bottles and cans ordered; basket, list: true, examples: Tanqueray; Baileys; Fever-Tree; Jack Daniel's; Campari; Corona}
  store: {descriptions: Store to collect from; branch, examples: Bondi; High Street; Northgate; Fitzroy; Retail Park; Queen St}
  collect_time: {descriptions: Time of collection; pickup, type: time, examples: 5pm; 18:30; four}
  dob: {descriptions: Buyer's date of birth; birth date, type: date, examples: 4/7/1990; 12 March 1985; 01.01.2000}
  chilled: {descriptions: Whether it should be cold; keep in fridge, choices: True; False}
conversations:
  - |
    U: [Bundy](products) and [Coopers](products) from [Newtown](store) at [5](collect_time), [cold ones](chilled=True)
    A: Date of birth?
    U: [3/11/88](dob)
    U: swap the [rum](-products=Bundy) for [Jameson](products)
  - |
    U: what do i need for a negroni, already have gin
    A: [Campari](products) and [Martini Rosso](products).
    U: add both {products=Campari} {products=Martini Rosso}
    A: Chilled?
    U: room temp's fine {chilled=False}
  - |
    A: Your date of birth?
    U: [ninth of may nineteen seventy](dob)
    A: Which store?
    U: any that has [Hennessy](products), that's what I'm after {store=dontcare}
  - |
    U: [Smirnoff](products), [Red Bull](products), [Malibu](products)
    A: Added.
    U: party's off. empty it {products=}
    U: actually one [Kopparberg](products) for my sorrows
  - |
    U: do you close at 9
    A: At 10.
    U: ill come [9.45](collect_time) then, [Leith](store) shop
  - |
    A: [Eastgate](store) has it in stock.
    U: too far. [Mill Road](store)
    U: whats in my basket {?products}
  - "U: no Prosecco, get me [Cava](products)"
---
service: planetarium_dome_show
description: Book seats at a planetarium show
slots:
  show: {descriptions: Title of the show; programme, examples: Black Holes; Dark Side of the Moon; Sky Tonight; Mars 1001; Aurora; little star}
  date: {descriptions: Day of the show; date, type: date, examples: Saturday; 12 Aug; today}
  start: {descriptions: Time of the show; showtime, type: time, examples: 11:15; 3pm; seven}
  seats: {descriptions: Number of seats; tickets, type: integer, examples: 2; five; 28}
  wheelchairs: {descriptions: Number of wheelchair spaces; accessible spaces, choices: 0; 1; 2; 3}
  captions: {descriptions: Whether captions are needed; subtitles, choices: True; False}
conversations:
  - |
    U: Year 5 trip: [31](seats) seats plus [one](wheelchairs=1) wheelchair space, [Solar Voyage](show), [14 Nov](date) at [10:30](start)
    A: Captions?
    U: We have a deaf pupil, so please. {captions=True}
    U: Forgot the staff. [35](seats)
  - |
    U: whats on for a date night
    A: Tonight we have:
       - **[Laser Bowie](show)** at [8:00](start)
       - **[Deep Field](show)** at [9:30](start)
    U: the music one [tonight](date) {show=Laser Bowie} {start=8:00}
    A: Seats?
    U: [2](seats)
  - |
    A: Any wheelchair spaces?
    U: none {wheelchairs=0}
    A: Captions?
    U: no {captions=False}
    U: its [Moonbase](show) we want
  - |
    U: [four](seats) for [sunday](date) [1pm](start)
    A: Which show?
    U: whatever's on then {show=dontcare}
    U: hm 1pm is nap time, clear that {start=}
  - "U: is the eclipse on April 8 visible from here"
  - |
    U: [Cosmic Collisions](show), [Mum and Dad both use chairs](wheelchairs=2)
    A: [Wednesday](date)?
    U: not Wednesday
    A: [Friday](date)?
    U: yes {date=Friday}
  - "U: how many seats was it {?seats}"
---
service: party_dj_hire
description: Hire a DJ for a party
slots:
  event_day: {descriptions: Date of the party; date, type: date, examples: 21 June; Saturday; 12/31}
  set_start: {descriptions: When the music starts; from, type: time, examples: 8pm; 19:30; seven}
  set_end: {descriptions: When the music stops; until, type: time, examples: midnight; 1am; 23:00}
  must_play: {descriptions: Songs or artists to play; requests, list: true, examples: ABBA; Mr Brightside; Beyoncé; September; Daft Punk; Jai Ho}
  banned: {descriptions: Music not to be played; do-not-play, examples: Macarena; Ed Sheeran; country; YMCA and Agadoo; drill; Baby Shark}
  fee: {descriptions: Most to pay the DJ; budget, type: amount, examples: £400; $750; 300 euro}
conversations:
  - |
    U: DJ for [Oct 11](event_day), [8](set_start) til [1](set_end), [£450](fee) max
    A: Requests?
    U: [Whitney](must_play), [Dancing Queen](must_play), [Outkast](must_play)
    A: Anything banned?
    U: [Sweet Caroline and Wonderwall](banned)
    U: remove [Outkast](-must_play), add [Usher](must_play)
  - |
    U: if he plays [Nickelback](banned) I'm not paying. lots of [Prince](must_play)
    A: End time?
    U: licence runs to 2 but stop at [12:30](set_end)
  - |
    A: DJ Kez can do [the 3rd](event_day) for [$600](fee).
    U: date's good, I can only pay [$500](fee) {event_day=the 3rd}
    A: Agreed. Start?
    U: [nine](set_start)
  - |
    U: ban [the Cha Cha Slide](banned)
    A: Done.
    U: nan loves it apparently. unban {banned=}
  - |
    U: ends [11pm](set_end) begins [6pm](set_start)
    A: Requests?
    U: trust the dj, anything {must_play=dontcare}
  - |
    A: Shall I add [Bad Bunny](must_play)?
    U: sí, and [Shakira](must_play) {must_play=Bad Bunny}
    U: whats my budget showing as {?fee}
  - "U: does he bring lights? the guy at my 30th didn't"
---
service: surf_school_lesson
description: Book a surfing lesson
slots:
  beach: {descriptions: Beach for the lesson; location, examples: Fistral; Bondi; Lahinch; Waikiki; Croyde; Noosa}
  day: {descriptions: Day of the lesson; date, type: date, examples: tomorrow; 3 Jan; Sunday}
  surfer: {descriptions: Person taking the lesson; student, kind: person, examples: Kai Lund; ella; Tom Ng}
  age: {descriptions: Age of the student; age, kind: age, examples: 11; thirty; 47}
  ability: {descriptions: Surfing ability; level, choices: first_timer; improver; advanced}
  wetsuit: {descriptions: Wetsuit size to borrow; suit size, choices: S; M; L; own}
conversations:
  - |
    U: [Bryony](surfer), [34](age), [never stood on a board](ability=first_timer), [Polzeath](beach) [thursday](day)
    A: Wetsuit?
    U: [medium](wetsuit=M)
    U: post-holiday, better say [large](wetsuit=L)
  - |
    U: I'm 52 but it's for my son [Jonah](surfer), he's [14](age)
    A: Level?
    U: [can catch whitewater, wants green waves](ability=improver)
    A: Suit?
    U: [he's got one](wetsuit=own)
  - |
    A: Swell's best at [Manly](beach) on [Friday](day), or [Maroubra](beach) on [Saturday](day).
    U: working friday so the other {beach=Maroubra} {day=Saturday}
    A: Level?
    U: [20 years, want barrel coaching](ability=advanced)
  - |
    U: any beach, [the 7th](day) {beach=dontcare}
    A: Name and age?
    U: [Luca Bassi](surfer) [26](age)
  - |
    U: lesson at [Bundoran](beach) [monday](day)
    A: Booked.
    U: storm coming monday, take the day off it {day=}
  - |
    U: sharks?
    A: None seen since 2009.
    U: ok [Muizenberg](beach), [smallest suit](wetsuit=S)
  - "U: which beach am I at {?beach}"
---
service: juice_cleanse_pack
description: Order a multi-day pack of cold-pressed juices
slots:
  length: {descriptions: How long the cleanse lasts; programme length, kind: duration, examples: 3 days; a week; five days}
  begins: {descriptions: First day; start date, type: date, examples: Monday; Jan 2; the 15th}
  style: {descriptions: Type of juices; blend, choices: all_green; fruity; mixed}
  per_day: {descriptions: Bottles each day; daily bottles, choices: 3; 4; 5; 6}
  zip: {descriptions: Delivery ZIP code; postcode, kind: postcode, examples: 90026; 10011; E8 3PH}
  coupon: {descriptions: Discount code; promo, kind: code, examples: GLOW15; RESET; new20}
conversations:
  - |
    U: [5 days](length) [6](per_day=6) a day from [monday](begins) to [78704](zip) code [KALE10](coupon)
    A: Which blend?
    U: [veg only no sugar](style=all_green)
    U: 5 days is ambitious. [2 days](length)
  - |
    U: wedding's on the 20th, when should I start
    A: I'd do [three days](length) from [the 16th](begins).
    U: do that {length=three days} {begins=the 16th}
    A: Blend?
    U: [the sweet ones](style=fruity)
  - |
    A: Bottles a day?
    U: [four](per_day=4)
    A: ZIP?
    U: [three three one three nine](zip)
    U: and [a bit of both](style=mixed) for flavors
  - |
    U: try [INSTA30](coupon)
    A: Expired.
    U: ok [FRESH5](coupon)
    A: Also expired.
    U: forget codes {coupon=}
  - "U: can i still have coffee"
  - |
    U: [one week](length), start date doesnt matter {begins=dontcare}
    A: [Five](per_day=5) bottles daily?
    U: fewer, [3](per_day=3)
  - "U: send to my office [02110](zip) rather than 02139"
---
services: surf_school_lesson; korean_bbq_grill_table
conversations:
  - |
    U: surf lesson [Saturday](surf_school_lesson.day) at [Venice](surf_school_lesson.beach) for me, [Nate](surf_school_lesson.surfer)
    A: Booked.
    U: and kbbq that night, [5](korean_bbq_grill_table.people) people {korean_bbq_grill_table.date=Saturday} {korean_bbq_grill_table.first_name=Nate}
    A: Last name and time?
    U: [Ferris](korean_bbq_grill_table.last_name), [8](korean_bbq_grill_table.time)
    U: tell the surf guy im a [total newbie](surf_school_lesson.ability=first_timer)
  - |
    U: grill for [2](korean_bbq_grill_table.people) [tonight](korean_bbq_grill_table.date) and a lesson for my niece [Poppy](surf_school_lesson.surfer) [tomorrow](surf_school_lesson.day)
    A: Her age?
    U: [10](surf_school_lesson.age)
    A: Dinner time?
    U: [7](korean_bbq_grill_table.time)
---
services: party_dj_hire; bottle_shop_click_collect
conversations:
  - |
    U: dj from [7pm](party_dj_hire.set_start) on [friday](party_dj_hire.event_day), play [Queen](party_dj_hire.must_play)
    A: Done.
    U: and i'll grab [Absolut](bottle_shop_click_collect.products) at [4](bottle_shop_click_collect.collect_time)
    A: Date of birth?
    U: [2 Feb 1994](bottle_shop_click_collect.dob)
    U: add [Blondie](party_dj_hire.must_play) and [Guinness](bottle_shop_click_collect.products)
  - |
    U: [Moët](bottle_shop_click_collect.products) from [Chelsea](bottle_shop_click_collect.store)
    A: Reserved.
    U: need a DJ too {@party_dj_hire}
    A: Date?
    U: [May 30](party_dj_hire.event_day)
---
services: planetarium_dome_show; snooker_club_table_chat
conversations:
  - |
    U: trying to fill a rainy day with my nephew
    A: The planetarium has [Asteroid Hunters](planetarium_dome_show.show) at [11](planetarium_dome_show.start).
    U: that'll do, [2](planetarium_dome_show.seats) seats [tomorrow](planetarium_dome_show.date) {planetarium_dome_show.show=Asteroid Hunters} {planetarium_dome_show.start=11}
    U: then [snooker](snooker_club_table_chat.table=snooker) at [2](snooker_club_table_chat.play_time) {snooker_club_table_chat.play_date=tomorrow}
    A: Players?
    U: [me and him](snooker_club_table_chat.n_players)
    A: Name?
    U: [Owen](snooker_club_table_chat.f_name) [Tranter](snooker_club_table_chat.l_name)
    U: his mum's coming to the show so [3](planetarium_dome_show.seats) seats
  - |
    U: table [friday](snooker_club_table_chat.play_date) for [four](snooker_club_table_chat.n_players)
    A: Booked.
    U: also [Saturn's Rings](planetarium_dome_show.show) at the dome
    A: Friday too?
    U: no the [sunday](planetarium_dome_show.date)
    A: Seats?
    U: [one](planetarium_dome_show.seats), [with subtitles](planetarium_dome_show.captions=True)
