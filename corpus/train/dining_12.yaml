service: greek_taverna_bookings
description: Take a table booking at a Greek taverna by phone
slots:
  given_name: {descriptions: Given name of the caller; first name, kind: first_name, examples: Eleni; rob; Kemi}
  family_name: {descriptions: Family name of the caller; last name, kind: last_name, examples: Pappas; moss; Ahmed}
  when_day: {descriptions: Day of the booking; date, type: date, examples: Saturday; 15 Aug; tonight}
  when_time: {descriptions: Time of the booking; time, type: time, examples: 8pm; seven; 19:15}
  persons: {descriptions: How many persons; party size, examples: 5; two; me and my family; 6 adults and 3 kids; my friend and I; eighteen}
conversations:
  - |
    U: hello yes sorry I'm driving can you hear me I need a table [friday](when_day) for [eight](persons)
    A: Friday for eighteen?
    U: no [eight](persons) one less than nine
    A: Time?
    U: [seven forty five](when_time)
    A: Name?
    U: [Gordon](given_name) [Frost](family_name)
  - |
    U: My colleague Helen recommended you. Could [my husband and I](persons) come on [2 October](when_day)?
    A: Yes, at [6](when_time) or [8:30](when_time).
    U: When does the bouzouki start?
    A: At nine.
    U: The earlier, in that case. {when_time=6}
  - |
    A: Name?
    U: [George](given_name) [Michaelides](family_name)
    A: Day?
    U: [tuesday](when_day)
    U: hmm no hold off on the day {when_day=}
    U: but it's definitely [twelve](persons) of us
  - "U: [7 adults and 4 children](persons)"
  - "U: do you still smash plates"
  - "A: Who's it for?\nU: Dr [Banerjee](family_name)"
  - "U: [in about half an hour](when_time)"
  - "U: [April](given_name) [Knight](family_name)"
  - "U: [a week tomorrow](when_day)"
  - "A: How many?\nU: [me, the wife and the mother-in-law](persons)"
  - "U: make it [nine](when_time) o'clock"
  - "U: family name [X E N A K I S](family_name)"
  - "A: First name?\nU: [Tobias](given_name)"
  - "U: [3](persons) please"
  - "U: I'm ringing about your gas supplier"
  - "A: When?\nU: [twenty sixth of may](when_day) at [one](when_time)"
  - "U: neither Monday nor Tuesday"
  - "U: name is [Oksana](given_name) [Bondar](family_name) we are [four](persons)"
  - "A: Shall I say [7:30](when_time)?\nU: go on then {when_time=7:30}"
---
service: fondue_igloo_messenger
description: Reserve a heated dining igloo by message
slots:
  first_nm: {descriptions: Lead guest's first name; first name, kind: first_name, examples: Heidi; sam; Farhan}
  last_nm: {descriptions: Lead guest's last name; last name, kind: last_name, examples: Keller; snow; Iqbal}
  visit_dt: {descriptions: Date of the visit; day, type: date, examples: 12 Dec; Sunday; xmas eve}
  visit_tm: {descriptions: Time of the visit; sitting, type: time, examples: 5pm; 19:30; eight}
  guest_ct: {descriptions: How many guests; headcount, examples: 6; four; me and my fiancé; 3 adults 2 kids; us 2; seven or eight}
  fondue: {descriptions: Which fondue; menu, choices: cheese; meat; chocolate}
conversations:
  - |
    U: igloo for [6](guest_ct) on [dec 18](visit_dt) at [7](visit_tm), [gruyere](fondue=cheese) obv 🧀
    A: Name?
    U: [Holly](first_nm) [Berry](last_nm)
    U: we're eating before actually so the [dessert](fondue=chocolate) one
  - |
    A: I have [4pm](visit_tm) on [Sunday](visit_dt).
    U: sunday works, 4 doesnt {visit_dt=Sunday}
    A: [6:15](visit_tm)?
    U: 👍 {visit_tm=6:15}
    A: Guests?
    U: [me n my 2 girls](guest_ct)
  - |
    U: Under [Brandt](last_nm), [bourguignonne](fondue=meat), any evening {visit_dt=dontcare}
    A: First name?
    U: [Ulrich](first_nm)
    U: Remove the menu, we shall decide there. {fondue=}
  - "U: [2 adults, 2 teens](guest_ct)"
  - "U: how warm is it inside"
  - "A: Name?\nU: [Noor](first_nm) [El-Amin](last_nm)"
  - "U: anything [in 90 minutes](visit_tm)"
  - "U: [3 weeks from today](visit_dt)"
  - "U: Mrs [Winterbottom](last_nm)"
  - "A: How many?\nU: [my wife & I](guest_ct)"
  - "U: [8.45pm](visit_tm)"
  - "U: its [J-O-H-A-N-S-S-O-N](last_nm), double s, surname"
  - "A: Your first name?\nU: [caz](first_nm)"
  - "U: [five](guest_ct) incl me"
  - "U: we came last Jan with 8 and it was a squeeze"
  - "A: Date?\nU: [2/1](visit_dt)"
  - "U: [Tom](first_nm) [Baker](last_nm) [sat](visit_dt) [6](visit_tm)"
  - "U: what time's our igloo {?visit_tm}"
---
service: chocolatier_pick_and_mix
description: Choose a box of handmade chocolates
slots:
  centres: {descriptions: Chocolates to include; flavours, list: true, examples: salted caramel; praline; rose cream; marzipan; champagne truffle; yuzu}
  pieces: {descriptions: Number of chocolates in the box; box size, choices: 6; 12; 24; 48}
  coating: {descriptions: Type of chocolate; shell, choices: dark; milk; white}
  boxes: {descriptions: Number of boxes; quantity, type: integer, examples: 1; three; 20}
  ribbon: {descriptions: Colour of the ribbon; ribbon, examples: red; gold; navy; sage green; ivory; hot pink}
  needed_by: {descriptions: Day they are needed; date, type: date, examples: 14 Feb; Friday; Diwali}
conversations:
  - |
    U: forgot our anniversary, it was Tuesday
    A: Oh dear. What size box?
    U: [the biggest](pieces=48)
    A: Dark, milk or white?
    U: she likes it [bitter, 70 percent](coating=dark)
    A: Centres?
    U: [hazelnut](centres), [cherry](centres), [coffee](centres)
    A: The [violet cream](centres) is lovely.
    U: tastes of soap, no
    U: take out [coffee](-centres), put [orange](centres)
    A: Ribbon?
    U: [burgundy](ribbon)
    A: When for?
    U: [today](needed_by), obviously
    U: just [1](boxes) box
  - |
    U: [60](boxes) boxes of [6](pieces=6), [ivory](ribbon) ribbon, by [3 May](needed_by)
    A: Centres?
    U: any mix {centres=dontcare}
  - |
    U: [two](boxes) boxes, [dozen](pieces=12) in each, [like Milkybar](coating=white), [blue](ribbon) bow
    A: Lovely.
    U: no bow, they're being posted {ribbon=}
  - |
    A: Our best sellers are [gianduja](centres), [mint](centres) and [rum truffle](centres).
    U: all but the boozy one {centres=gianduja} {centres=mint}
    A: Coating?
    U: [milk](coating=milk)
  - "U: do they keep for 3 weeks"
  - |
    U: need them [the 9th](needed_by)
    A: We can do [the 11th](needed_by).
    U: I suppose so {needed_by=the 11th}
    U: which flavours did I choose {?centres}
  - "U: [pistachio](centres) and [fudge](centres), [24](pieces=24) piece"
---
service: open_top_bus_pass
description: Buy passes for a hop-on sightseeing bus
slots:
  city: {descriptions: City to tour; city, kind: city, examples: Lisbon; Chicago; Cape Town}
  validity: {descriptions: How long the pass lasts; pass type, choices: 24h; 48h; 72h}
  first_use: {descriptions: First day of use; start date, type: date, examples: tomorrow; 7 April; Monday}
  adult_qty: {descriptions: Adult passes; adults, type: integer, examples: 2; one; 5}
  child_qty: {descriptions: Child passes; children, type: integer, examples: 1; three; 2}
  audio: {descriptions: Language of the commentary; audio guide, examples: Spanish; Mandarin; Hindi; German; polish; Arabic}
conversations:
  - |
    U: [Barcelona](city) [two day](validity=48h) pass, [2](adult_qty) adults [3](child_qty) kids, from [June 9](first_use)
    A: Commentary language?
    U: [Dutch](audio)
    U: eldest is 16, so [3](adult_qty) adults [2](child_qty) kids
  - |
    U: I am from Osaka, visiting [London](city). [Japanese](audio) guide please
    A: For how long?
    U: [only one day](validity=24h)
    A: Adults?
    U: [1](adult_qty)
  - |
    A: The [48-hour](validity=48h) pass is €35 and the [72-hour](validity=72h) €39.
    U: might as well go longer {validity=72h}
    A: Starting?
    U: we land wednesday night so [thursday](first_use)
  - |
    U: [Rome](city), [four](adult_qty) grownups, [one](child_qty) baby
    A: Under-fives ride free.
    U: remove the child ticket then {child_qty=}
  - "U: how often do they come past stop 12"
  - |
    A: Language?
    U: we never listen, any {audio=dontcare}
    A: City?
    U: [dubai](city)
    U: sorry [abu dhabi](city)
  - "U: when does my pass start {?first_use}"
---
service: garden_marquee_hire
description: Hire a marquee with furniture
slots:
  put_up: {descriptions: Day it is erected; build date, type: date, examples: Thursday; 5 July; the 12th}
  take_down: {descriptions: Day it is dismantled; removal date, type: date, examples: Monday; 8 July; the 15th}
  tables: {descriptions: Number of tables; tables, type: integer, examples: 6; ten; 15}
  chairs: {descriptions: Number of chairs; chairs, type: integer, examples: 48; eighty; 120}
  addons: {descriptions: Extra equipment; extras, list: true, choices: heater; dance_floor; lighting; toilets}
  width_m: {descriptions: Width in metres; span, type: decimal, examples: 6; 4.5; 9}
conversations:
  - |
    U: Party's on the 14th, so up on [the 12th](put_up) and down [the 16th](take_down). [64](chairs) chairs, [8](tables) tables.
    A: Width?
    U: Lawn's 10 across, so [7.5](width_m)
    A: Extras?
    U: [Fairy lights](addons=lighting) and [portaloos](addons=toilets)
    U: They can use the house. No [loos](-addons=toilets).
  - |
    A: Tables and chairs?
    U: [12](tables), [100](chairs)
    A: A [heater](addons=heater)?
    U: in November yes {addons=heater}
    U: and [somewhere to boogie](addons=dance_floor)
  - |
    U: collect [sunday](take_down), erect [friday](put_up)
    A: We don't work Sundays. [Monday](take_down) or [Tuesday](take_down)?
    U: sooner {take_down=Monday}
  - |
    U: [6](width_m) metre one with [five](tables) tables
    A: OK.
    U: borrowing tables from church, strike those {tables=}
  - "U: will it stand up to 40mph wind"
  - |
    U: up on [1 Aug](put_up)
    A: And down?
    U: whenever suits you {take_down=dontcare}
    U: [thirty](chairs) seats
  - "U: list my extras please {?addons}"
---
service: private_screening_room
description: Hire a small cinema screen for a private showing
slots:
  title: {descriptions: Film to be shown; film, examples: Amélie; Die Hard; Encanto; sholay; The Matrix; Mean Girls}
  date: {descriptions: Day of the showing; date, type: date, examples: 9 Feb; Sunday; the 28th}
  curtain: {descriptions: Start time; showtime, type: time, examples: 2pm; 19:00; ten}
  audience: {descriptions: Number of viewers; seats, type: integer, examples: 12; twenty; 35}
  snacks: {descriptions: Snacks to lay on; refreshments, examples: popcorn; nachos and hot dogs; pick n mix; prosecco; choc ices; samosas or chaat}
  booker: {descriptions: Who is hiring; name, kind: person, examples: Jo Platt; Amir; Ms Green}
conversations:
  - |
    U: want to show [12 Angry Men](title) to [15](audience) people at [6](curtain) on [the 4th](date)
    A: Snacks?
    U: [popcorn, Maltesers and coke](snacks)
    A: Name?
    U: [Henry Fond](booker)
  - |
    U: my wife's favourite is Titanic but I can't face it. [Notting Hill](title)
    A: How many?
    U: [2](audience)
    A: [Monday](date) at [8pm](curtain) is cheapest.
    U: sold {date=Monday} {curtain=8pm}
  - |
    U: [Friday the 13th](title) on [saturday](date)
    A: We can't license that. [Scream](title) or [Halloween](title)?
    U: the first {title=Scream}
  - |
    U: [Leila](booker), [22](audience) kids, [Up](title), [slushies](snacks)
    A: Lovely.
    U: parents have complained, no snacks {snacks=}
  - "U: can we plug in a PS5"
  - |
    A: Start time?
    U: doesn't matter {curtain=dontcare}
    A: Film?
    U: we're voting on it tomorrow
    U: vote's in early, [Hot Fuzz](title)
  - "U: [thirty](audience) seats not thirteen"
---
service: doorstep_milk_round
description: Set up doorstep milk deliveries
slots:
  milk: {descriptions: Kind of milk; type, choices: whole; semi_skimmed; skimmed; oat}
  pints: {descriptions: Pints at each delivery; quantity, choices: 1; 2; 3; 4; 5; 6}
  days: {descriptions: Days of the week to deliver; round days, list: true, choices: monday; wednesday; friday; saturday}
  door: {descriptions: Delivery address; address, kind: address, examples: 6 Dairy Lane; 41 Moor Rd; Flat 1 The Mews}
  from_date: {descriptions: When deliveries begin; start, type: date, examples: next week; 3 March; the 1st}
  householder: {descriptions: Account holder; name, kind: person, examples: Mrs Ogden; Raj Bains; tilly}
conversations:
  - |
    U: [2](pints=2) pints of [green top](milk=semi_skimmed) [mon](days=monday) and [fri](days=friday) to [17 Albion St](door)
    A: Starting when?
    U: [the 6th](from_date)
    U: change [fri](-days=friday) to [sat](days=saturday)
    A: Name?
    U: [Mr Entwistle](householder)
  - |
    U: My neighbour at number 9 has you. I'm at [11 Fell View](door).
    A: Which milk?
    U: [Full fat](milk=whole), [a](pints=1) pint
    A: Days?
    U: [Midweek](days=wednesday) only
  - |
    A: We pass on [Monday](days=monday), [Wednesday](days=wednesday) and [Friday](days=friday).
    U: all three {days=monday} {days=wednesday} {days=friday}
    A: Pints?
    U: teenagers, so [six](pints=6)
  - |
    U: [Ewa Sikora](householder), [plant based](milk=oat), from [1 June](from_date)
    A: Done.
    U: completion date slipped, clear the start {from_date=}
  - "U: the blue tits have been at the foil again"
  - |
    U: [fat free](milk=skimmed), any days {days=dontcare}
    A: [Three](pints=3) pints?
    U: one more than that {pints=4}
  - "U: which days do I get it {?days}"
---
service: pick_your_own_farm_slot
description: Reserve an entry slot at a pick-your-own farm
slots:
  crop: {descriptions: What they want to pick; produce, examples: strawberries; pumpkins; apples; sunflowers; cherries; sweetcorn}
  day: {descriptions: Day of the visit; date, type: date, examples: Saturday; 20 Oct; tomorrow}
  entry: {descriptions: Entry time; slot, type: time, examples: 9:30; 2pm; eleven}
  pickers: {descriptions: Number of people; visitors, type: integer, examples: 4; two; 7}
  cars: {descriptions: Number of cars; vehicles, choices: 0; 1; 2; 3}
  tractor_ride: {descriptions: Whether to add the tractor ride; hayride, choices: True; False}
conversations:
  - |
    U: [pumpkins](crop) [oct 26](day) [10am](entry), [7](pickers) people in [two](cars=2) cars
    A: Tractor ride?
    U: my son would never forgive me otherwise {tractor_ride=True}
    U: we can squeeze into [one](cars=1)
  - |
    U: what's ripe
    A: [Raspberries](crop) and [gooseberries](crop).
    U: [rasps and gooseberries](crop) then
    A: Cars?
    U: [we're cycling](cars=0)
  - |
    U: [blueberries](crop) for [3](pickers), [no hayride](tractor_ride=False)
    A: [8:30](entry) or [1](entry)?
    U: before it gets hot {entry=8:30}
    A: Day?
    U: [sunday](day)
  - |
    U: [friday](day) for [peaches](crop)
    A: They're two weeks off.
    U: oh. scratch friday {day=}
    U: put [Aug 9](day)
  - "U: are dogs allowed in the field"
  - |
    A: What would you like to pick?
    U: whatever's going {crop=dontcare}
    A: How many of you?
    U: [five](pickers)
  - "U: picked 6 kilos of plums last year, never again. [lavender](crop) please"
---
services: open_top_bus_pass; greek_taverna_bookings
conversations:
  - |
    U: [Athens](open_top_bus_pass.city) bus [Monday](open_top_bus_pass.first_use), [2](open_top_bus_pass.adult_qty) adults
    A: Issued.
    U: taverna that evening for [us two](greek_taverna_bookings.persons) {greek_taverna_bookings.when_day=Monday}
    A: Time and name?
    U: [9](greek_taverna_bookings.when_time), [Ian](greek_taverna_bookings.given_name) [Roper](greek_taverna_bookings.family_name)
    U: make the pass [three days](open_top_bus_pass.validity=72h)
  - |
    U: table for [9](greek_taverna_bookings.persons) [tonight](greek_taverna_bookings.when_day), and bus passes for [tomorrow](open_top_bus_pass.first_use)
    A: How many adult passes?
    U: [5](open_top_bus_pass.adult_qty)
    A: Children?
    U: [4](open_top_bus_pass.child_qty)
---
services: private_screening_room; chocolatier_pick_and_mix
conversations:
  - |
    U: [Chocolat](private_screening_room.title) for [18](private_screening_room.audience) on [7 March](private_screening_room.date)
    A: Booked.
    U: a box of chocs for each guest, ready that day {chocolatier_pick_and_mix.boxes=18} {chocolatier_pick_and_mix.needed_by=7 March}
    A: Size?
    U: [smallest](chocolatier_pick_and_mix.pieces=6)
    U: start the film at [7:30](private_screening_room.curtain)
  - |
    U: [3](chocolatier_pick_and_mix.boxes) boxes of [nougat](chocolatier_pick_and_mix.centres)
    A: Sure.
    U: also want the screen for [Elf](private_screening_room.title)
    A: How many viewers?
    U: [11](private_screening_room.audience)
---
services: pick_your_own_farm_slot; fondue_igloo_messenger
conversations:
  - |
    U: [apples](pick_your_own_farm_slot.crop) on [Oct 18](pick_your_own_farm_slot.day) for [5](pick_your_own_farm_slot.pickers)
    A: Entry time?
    U: [3](pick_your_own_farm_slot.entry)
    U: and an igloo that evening for the same lot {fondue_igloo_messenger.visit_dt=Oct 18} {fondue_igloo_messenger.guest_ct=5}
    A: Time and name?
    U: [6:30](fondue_igloo_messenger.visit_tm), [Greta](fondue_igloo_messenger.first_nm) [Moss](fondue_igloo_messenger.last_nm)
    U: for the farm we'll be in [2](pick_your_own_farm_slot.cars=2) cars
  - |
    U: igloo [friday](fondue_igloo_messenger.visit_dt), [me and my wife](fondue_igloo_messenger.guest_ct)
    A: Reserved.
    U: also want to pick [pears](pick_your_own_farm_slot.crop) sometime
    A: Which day?
    U: [the 2nd](pick_your_own_farm_slot.day)
    A: Tractor ride?
    U: not with my back {pick_your_own_farm_slot.tractor_ride=False}
