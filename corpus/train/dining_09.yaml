service: seafood_shack_host_stand
description: Call ahead for a table at a seafood restaurant
slots:
  customer_first: {descriptions: The customer's first name; first name, kind: first_name, examples: Wade; lucy; Andre}
  customer_last: {descriptions: The customer's last name; last name, kind: last_name, examples: Fisher; boudreaux; Kim}
  reservation_date: {descriptions: Date for the table; date, type: date, examples: today; Memorial Day; June 2nd}
  reservation_time: {descriptions: Time for the table; time, type: time, examples: 5:30; six; 1 pm}
  party_size: {descriptions: How many will be seated; number of people, examples: 4; nine; me and my old man; 2 adults 4 kids; a party of one; 13}
  seating: {descriptions: Where they want to sit; area, choices: deck; inside; bar}
conversations:
  - |
    U: hey y'all got room for [ten](party_size) [tonight](reservation_date) [out by the water](seating=deck)
    A: At [8:45](reservation_time), yes.
    U: whew that's late. how bout if we sat inside
    A: [Inside](seating=inside) I can do [6:30](reservation_time).
    U: we'll do that {seating=inside} {reservation_time=6:30}
    A: Name?
    U: [Beau](customer_first) [Landry](customer_last)
  - |
    A: Name, please?
    U: [Carter](customer_last), that's my last name
    A: First?
    U: [Allison](customer_first) two l's
    A: Seating?
    U: first available {seating=dontcare}
  - |
    U: [july third](reservation_date) at [five](reservation_time) for [me and my grandkids](party_size)
    A: Done.
    U: fireworks are on the fourth at nine right
    A: Right.
    U: good keep it as is
  - "U: [three adults two kids](party_size)"
  - "U: are the crabs running yet"
  - "A: When?\nU: we're about to leave so [in twenty five minutes](reservation_time)"
  - "U: [Sandy](customer_first) [Shore](customer_last)"
  - "U: Captain [Morales](customer_last)"
  - "U: [two weeks from saturday](reservation_date)"
  - "A: How many?\nU: [just the wife and me](party_size)"
  - "U: [four forty five](reservation_time)"
  - "A: Spell the last name?\nU: [t h i b o d e a u x](customer_last)"
  - "U: put down [Deb](customer_first)"
  - "U: [2](party_size) on [stools](seating=bar)"
  - "U: are you hiring"
  - "A: Date?\nU: [8/19](reservation_date)"
  - "U: we're [7](party_size) now, the Hendersons cancelled"
  - "U: 5 is too early"
---
service: board_game_cafe_dm
description: Reserve a gaming table at a board game café
slots:
  given: {descriptions: Given name of the booker; first name, kind: first_name, examples: Finn; yasmin; Theo}
  family: {descriptions: Family name of the booker; last name, kind: last_name, examples: Marsh; osei; Lindgren}
  on_date: {descriptions: Day of the booking; date, type: date, examples: weds; 9 Jan; tomorrow}
  from_time: {descriptions: Time the table is wanted; arrival, type: time, examples: 6pm; 14:00; half 3}
  heads: {descriptions: How many players; group size, examples: 4; six; me and 2 pals; 2 parents 2 kids; us three; 5-6}
  game: {descriptions: Game to set aside; title, examples: Catan; Wingspan; Ticket to Ride; gloomhaven; Cluedo; Azul}
conversations:
  - |
    U: [Pandemic](game) [sun](on_date) [1pm](from_time) [4](heads) of us, [Robin](given) [Achebe](family)
    A: Our copy is out for repair. [Spirit Island](game) is similar.
    U: never heard of it, leave the game blank {game=}
    U: ooh wait [7 Wonders](game)
  - |
    A: How many players?
    U: [me, my partner and her brother](heads)
    A: When?
    U: [tonight](on_date) [7ish](from_time)
    A: A game?
    U: we'll browse, anything {game=dontcare}
  - |
    U: [twilight imperium](game) so we need to start at [10am](from_time) lol
    A: [Saturday](on_date) is free.
    U: yep {on_date=Saturday}
    A: Name?
    U: [Magnus](given)
  - "U: [5](heads) players"
  - "U: do you buy second hand games"
  - "A: Name?\nU: [Eun-ji](given) [Seo](family)"
  - "U: [in like an hour](from_time)"
  - "U: [1 adult and 5 kids](heads)"
  - "U: Mx [Rowe](family)"
  - "A: Day?\nU: [a wk from today](on_date)"
  - "U: [18.45](from_time)"
  - "U: surname: [P-R-Z-Y-B-Y-L](family)"
  - "A: How many?\nU: [me n the husband](heads)"
  - "U: Ben said you close at 11 on Fridays?"
  - "U: [Page](family) is the surname, [Lily](given) first"
  - "U: [the 3rd](on_date) at [3](from_time)"
  - "A: Is [5pm](from_time) any good?\nU: nope"
  - "U: what day is my table {?on_date}"
---
service: doughnut_box_builder
description: Fill a box of doughnuts
slots:
  kinds: {descriptions: Doughnuts in the box; flavours, list: true, examples: glazed; Boston cream; maple bar; jam; Biscoff; apple fritter}
  box_size: {descriptions: Number the box holds; box, choices: 4; 6; 12; 24}
  pickup_day: {descriptions: Day of collection; date, type: date, examples: tomorrow; Fri; 2 May}
  branch: {descriptions: Shop to collect from; store, examples: Main Street; the airport; Camden; Westfield; Union Station; Northside}
  note: {descriptions: Message on the lid; gift note, examples: Happy Friday; sorry!; Welcome back Jo; Congrats team; love you; Get well soon}
conversations:
  - |
    U: i broke the build so i owe the team doughnuts
    A: How many?
    U: [a dozen](box_size=12)
    A: Flavours?
    U: [custard](kinds), [choc sprinkle](kinds), [lemon meringue](kinds)
    A: The [pistachio](kinds) is new. Add it?
    U: someone's allergic, no
    U: drop [custard](-kinds) add [cinnamon twist](kinds)
    A: Branch?
    U: [Old Street](branch), [tomorrow](pickup_day)
    A: A note?
    U: [My bad](note)
    U: the interns are in too, [two dozen](box_size=24)
  - |
    U: [half dozen](box_size=6) [crullers](kinds) at [Elm Plaza](branch) [sunday](pickup_day)
    A: A note?
    U: no need
  - |
    U: write [Will you marry me](note) on it
    A: Oh wow.
    U: lost my nerve. no note {note=}
  - |
    A: Collect from [Downtown](branch) or [Riverside Mall](branch)?
    U: the mall {branch=Riverside Mall}
    A: Flavours?
    U: assorted, whatever {kinds=dontcare}
  - "U: what time do they come out hot"
  - |
    U: [smallest box](box_size=4), [Nutella](kinds) only
    A: Day?
    U: [the 14th](pickup_day)
  - "U: which shop did I choose {?branch}"
---
service: brewery_taproom_buyout
description: Hire a brewery taproom for a private party
slots:
  host: {descriptions: Person hosting; host, kind: person, examples: Matt Ruiz; jen; Alok Jain}
  honoree: {descriptions: Person the party is for; guest of honour, kind: person, examples: Dad; Carla; Big Steve}
  date: {descriptions: Date of the party; day, type: date, examples: March 14; Friday; 11/2}
  crowd: {descriptions: Number of guests; headcount, type: integer, examples: 40; sixty; 25}
  tab_limit: {descriptions: Limit on the bar tab; tab cap, type: amount, examples: $800; £500; 1k}
  space: {descriptions: Which space; room, choices: barrel_room; beer_garden; whole_venue}
conversations:
  - |
    U: Surprise 50th for [Denise](honoree), [April 20](date), around [45](crowd). I'm her brother [Curtis Webb](host).
    A: Which space?
    U: [outside](space=beer_garden)
    A: Cap the tab?
    U: [$1,200](tab_limit)
    U: April's chancy for weather, do the [one with the casks](space=barrel_room)
  - |
    A: Who's hosting?
    U: [Priyanka](host)
    A: And who's it for?
    U: me, it's my own leaving do {honoree=Priyanka}
    U: [thirty](crowd) ish
  - |
    U: we want [the entire place](space=whole_venue) on [Dec 13](date), tab to [$3000](tab_limit)
    A: Done.
    U: CEO says no cap, so remove it {tab_limit=}
  - |
    U: what's a normal tab for 60
    A: About [$1,500](tab_limit).
    U: go with that, and yes [60](crowd) {tab_limit=$1,500}
  - "U: Is Marco still head brewer?"
  - |
    U: host [Al](host), party for [Bo](honoree)
    A: Got it.
    U: thats backwards my bad {host=Bo} {honoree=Al}
    A: Space?
    U: no preference {space=dontcare}
  - "U: can't be the 7th, make it [the 8th](date)"
---
service: whale_watch_boat_trip
description: Book a whale watching boat trip
slots:
  port: {descriptions: Harbour of departure; port, kind: city, examples: Monterey; Hervey Bay; Reykjavik}
  trip_date: {descriptions: Day of the trip; date, type: date, examples: 9 Aug; Tuesday; tomorrow}
  sailing: {descriptions: Departure time; sailing, type: time, examples: 8am; 13:30; ten}
  n_adult: {descriptions: Adult passengers; adults, type: integer, examples: 2; three; 5}
  n_child: {descriptions: Child passengers; children, type: integer, examples: 1; two; 4}
  boat: {descriptions: Type of boat; vessel, choices: catamaran; rib; sailboat}
conversations:
  - |
    U: [Kaikoura](port) [12 Feb](trip_date), [2](n_adult) adults [2](n_child) littlies
    A: Sailings are [7:15](sailing), [10:00](sailing) and [12:45](sailing).
    U: earliest, they're up anyway {sailing=7:15}
    A: Boat?
    U: I get seasick so the [big twin hull](boat=catamaran)
  - |
    U: we're staying in Boston but want to sail from [Gloucester](port)
    A: How many?
    U: [one](n_child) child and [four](n_adult) adults
    U: on the [fast inflatable](boat=rib)
    A: Children can't ride that one.
    U: then she'll stay ashore, no kids {n_child=}
  - |
    A: There's space [Thursday](trip_date) at [2pm](sailing).
    U: Thursday ok but morning, [9](sailing) {trip_date=Thursday}
    A: Adults?
    U: [3](n_adult)
  - "U: saw 14 humpbacks with you in 2022!"
  - |
    U: [Húsavík](port), the [schooner](boat=sailboat), day and time dont matter {trip_date=dontcare} {sailing=dontcare}
    A: Adults?
    U: [six](n_adult)
  - |
    U: refund if we see nothing?
    A: A free second trip.
    U: fair. [Dingle](port) [saturday](trip_date)
  - "U: what time do we sail {?sailing}"
---
service: coffee_bean_club
description: Subscribe to roasted coffee by post
slots:
  origin: {descriptions: Country the beans come from; origin, kind: country, examples: Ethiopia; Colombia; Kenya}
  grind: {descriptions: How it is ground; grind, choices: whole_bean; espresso; filter; cafetiere}
  bags: {descriptions: Bags in each delivery; quantity, choices: 1; 2; 3; 4}
  every: {descriptions: How often it ships; frequency, choices: weekly; fortnightly; monthly}
  machine: {descriptions: Brewer used at home; equipment, examples: AeroPress; Gaggia Classic; V60; moka pot; Chemex; Breville}
  referral: {descriptions: Friend's referral code; code, kind: code, examples: AMY10; BEAN-442; r7k2}
conversations:
  - |
    U: [two](bags=2) bags of [Guatemala](origin) [every other week](every=fortnightly), [I grind my own](grind=whole_bean)
    A: What do you brew on?
    U: [Rancilio Silvia](machine)
    A: Referral code?
    U: [JOSH-77](referral)
  - |
    U: got a [Moccamaster](machine) for my birthday, what grind
    A: [Filter](grind=filter).
    U: ok that {grind=filter}
    A: Origin?
    U: couldnt tell the difference so any {origin=dontcare}
  - |
    U: went off Brazil. [Rwanda](origin) please, for a [french press](grind=cafetiere)
    A: How often?
    U: [every 4 weeks](every=monthly)
    A: Bags?
    U: [a single](bags=1)
  - |
    U: code [SIP5](referral), [3](bags=3) bags [each week](every=weekly)
    A: That's your own code.
    U: worth a try. delete it {referral=}
  - "U: I'm in Peru till March, do you ship there"
  - |
    A: This month we have [Yemen](origin) at £22 and [Honduras](origin) at £9.
    U: the affordable one {origin=Honduras}
    U: [fine ground](grind=espresso) for my [DeLonghi](machine)
  - "U: how often is mine coming {?every}"
---
service: open_air_festival_pass
description: Buy passes for a music festival
slots:
  festival: {descriptions: Name of the festival; event, examples: Glastonbury; Coachella; Electric Picnic; Splendour; Green Man; Bonnaroo}
  arrive: {descriptions: Day of arrival; first day, type: date, examples: Thursday; 26 June; the 4th}
  leave: {descriptions: Day of departure; last day, type: date, examples: Monday; 30 June; the 7th}
  passes: {descriptions: Number of passes; tickets, type: integer, examples: 2; four; 6}
  sleeping: {descriptions: Accommodation; camping option, choices: own_tent; glamping; campervan; off_site}
  parking: {descriptions: Whether a parking pass is needed; car park, choices: True; False}
conversations:
  - |
    U: [3](passes) for [Latitude](festival) [fri](arrive) to [mon](leave)
    A: Where will you sleep?
    U: too old for roughing it, [posh yurt](sleeping=glamping)
    A: Parking?
    U: getting the train {parking=False}
  - |
    U: leaving [the 18th](leave) arriving [the 15th](arrive), [VW bus](sleeping=campervan)
    A: Which festival?
    U: [boomtown](festival)
    A: Passes?
    U: [2](passes)
  - |
    U: [Lollapalooza](festival), coming [Saturday](arrive)
    A: Until?
    U: going home that night {leave=Saturday}
    U: [I'll be driving](parking=True)
  - |
    U: [5](passes) [Download](festival) til [sunday](leave), [bringing our own canvas](sleeping=own_tent)
    A: OK.
    U: unsure about sunday now, unset it {leave=}
  - "U: who's headlining the Friday at Reading"
  - |
    A: Shall I add parking for £30?
    U: hang on asking my mate
    U: he says yes {parking=True}
  - "U: not Primavera, [Sónar](festival). we have a [hotel](sleeping=off_site)"
---
services: whale_watch_boat_trip; seafood_shack_host_stand
conversations:
  - |
    U: whales from [Bar Harbor](whale_watch_boat_trip.port) [Monday](whale_watch_boat_trip.trip_date) at [1](whale_watch_boat_trip.sailing), [4](whale_watch_boat_trip.n_adult) adults
    A: You're back at 4:30.
    U: table at [5](seafood_shack_host_stand.reservation_time) for everyone then {seafood_shack_host_stand.reservation_date=Monday} {seafood_shack_host_stand.party_size=4}
    A: Name?
    U: [Joan](seafood_shack_host_stand.customer_first) [Pelletier](seafood_shack_host_stand.customer_last)
    U: one's skipping the boat, [3](whale_watch_boat_trip.n_adult) on that
  - |
    U: dinner [friday](seafood_shack_host_stand.reservation_date) [on the patio](seafood_shack_host_stand.seating=deck)
    A: Sure.
    U: boat trip the day before, so [thursday](whale_watch_boat_trip.trip_date)
    A: Time?
    U: [11](whale_watch_boat_trip.sailing)
---
services: brewery_taproom_buyout; doughnut_box_builder
conversations:
  - |
    U: taproom [June 6](brewery_taproom_buyout.date) for [24](brewery_taproom_buyout.crowd)
    A: Held.
    U: doughnuts that day, [one each](doughnut_box_builder.box_size=24) {doughnut_box_builder.pickup_day=June 6}
    A: Flavours?
    U: [maple bacon](doughnut_box_builder.kinds)
  - |
    U: [six](doughnut_box_builder.box_size=6) [old fashioned](doughnut_box_builder.kinds) for [today](doughnut_box_builder.pickup_day), and I need to book a party for [Ollie](brewery_taproom_buyout.honoree)
    A: Party date?
    U: [Sept 9](brewery_taproom_buyout.date)
    A: Your name?
    U: [Kat Weiss](brewery_taproom_buyout.host)
    U: add [sour cream](doughnut_box_builder.kinds) to the box
---
service: poke_bowl_counter
description: Build a poke bowl for pickup
slots:
  base: {descriptions: What goes at the bottom; base, choices: white_rice; brown_rice; greens; noodles}
  protein: {descriptions: Main protein; fish or tofu, examples: ahi; salmon; tofu; spicy tuna; shrimp; octopus}
  mix_ins: {descriptions: Toppings mixed in; toppings, list: true, examples: edamame; avocado; mango; seaweed; masago; cucumber}
  scoops: {descriptions: Scoops of protein; scoops, choices: 1; 2; 3}
  pickup: {descriptions: Time to collect; ready at, type: time, examples: 12:10; 1pm; six}
  dressing_aside: {descriptions: Whether the dressing comes separately; sauce on the side, choices: True; False}
conversations:
  - |
    U: bowl pls, cutting carbs
    A: [Greens](base=greens) for the base?
    U: yep {base=greens}
    A: Protein?
    U: [yellowtail](protein), [double](scoops=2)
    A: Toppings?
    U: [radish](mix_ins) [scallion](mix_ins) [crispy onion](mix_ins)
    U: wait the [crispy stuff](-mix_ins=crispy onion) is breaded, no
    A: [Macadamias](mix_ins) for crunch?
    U: ooo yes {mix_ins=Macadamias}
    A: Dressing on the side?
    U: nah toss it {dressing_aside=False}
    A: Pickup?
    U: call ends 12:30 so [12:45](pickup)
    U: forget the diet, [sushi rice](base=white_rice)
  - |
    U: [soba](base=noodles) [eel](protein) [3](scoops=3) scoops [ginger](mix_ins) [sauce in a pot](dressing_aside=True) [6pm](pickup)
    A: Got it.
    U: unset the time, stuck on the train {pickup=}
    U: moving again. [6:40](pickup)
  - |
    U: im pregnant so nothing raw
    A: We have [grilled chicken](protein) or [tempeh](protein).
    U: the vegan one {protein=tempeh}
    A: Base?
    U: anything {base=dontcare}
    U: w [corn](mix_ins)
  - |
    U: how much is an extra scoop
    A: $3.
    U: just [the one](scoops=1) then, [salmon](protein)
    A: Rice?
    U: [wholegrain](base=brown_rice)
  - |
    U: [pineapple](mix_ins), [jalapeno](mix_ins) and [nori](mix_ins)
    A: Added.
    U: keep only the nori {-mix_ins=pineapple} {-mix_ins=jalapeno}
    U: whats left {?mix_ins}
  - |
    A: It can be ready at [1:05](pickup).
    U: is that the 5th street store
    A: Yes.
    U: ok that time's fine {pickup=1:05}
    U: [dont pour the dressing on](dressing_aside=True)
  - |
    U: had the scallop monday, meh
    A: Sorry! What today?
    U: [crab](protein) with [avo](mix_ins)
    A: Scoops?
    U: [2](scoops=2)
    U: thx
