service: longcase_clock_mending
description: Have a clock collected for repair
slots:
  owner: {descriptions: Name of the customer; clock's owner, kind: person, examples: Muriel Kay; Anders; Mr Bellamy}
  restorer: {descriptions: Clockmaker requested; repairer, kind: person, examples: Mr Fell; Ingrid; Tobias Crane}
  clock: {descriptions: Kind of clock; clock type, choices: grandfather; mantel; wall; cuckoo}
  fault: {descriptions: What is wrong with it; symptom, examples: runs slow; won't chime; broken spring; cracked glass; loose hands; stops at night; strikes the wrong hour; snapped chain}
  collect_address: {descriptions: Where the clock is collected; pickup address, kind: address, examples: 3 Deanery Close; 48 Crown Street; The Gables}
  deliver_address: {descriptions: Where the clock goes once mended; delivery address, kind: address, examples: 12 Linden Road; 5 Harbour View; 91 Forest Drive}
  collect_date: {descriptions: Day it is collected; pickup date, type: date, examples: Monday; 8 April; the 15th}
  deliver_date: {descriptions: Day it is delivered; return date, type: date, examples: 6 May; the 30th; next Friday}
  ceiling: {descriptions: Most to spend without asking; repair limit, type: amount, examples: £250; 400 dollars; two hundred pounds}
  phone: {descriptions: Customer's phone number; telephone, kind: phone, examples: 01632 960136; 555-0173; 07700 900494}
conversations:
  - |
    U: My [longcase](clock=grandfather) dates from 1820 and [gains ten minutes a day](fault), so could [Mr Arkwright](restorer) fetch it from [2 Minster Gate](collect_address) on [Tuesday](collect_date)?
  - |
    U: its my late nans [cuckoo](clock) clock and the [bird is stuck](fault), i dont want to go over [£120](ceiling)
    A: We'll do our best. Where are we collecting it from?
    U: its still at hers, [9 Wash Lane](collect_address), but bring it to mine after, [34 Talbot Road](deliver_address)
  - |
    U: I'm [Edith Sorrel](owner), and I'd like the one from my [mantelpiece](clock=mantel) back by [20 December](deliver_date).
    A: Then we should collect it on [1 December](collect_date). Is there a limit on cost?
    U: That day's fine, and spend whatever it takes, it was a wedding present. {collect_date=1 December} {ceiling=dontcare}
---
service: home_swim_coaching
description: Book a private swimming lesson
slots:
  bookerName: {descriptions: Name of the adult making the booking; customer, kind: person, examples: Lisa Monk; Tariq; Mr Holloway}
  swimmerName: {descriptions: Who is having the lesson; swimmer, kind: first_name, examples: Elsie; Noah; Zainab}
  coachName: {descriptions: Coach requested; swimming teacher, kind: person, examples: Becky; Dmitri; Sue Lane}
  swimmerAge: {descriptions: Age of the swimmer; how old they are, kind: age, examples: 5; eleven; 8}
  lessons: {descriptions: Number of lessons in the block; lesson count, type: integer, examples: 4; six; 10}
  startDate: {descriptions: Day of the first lesson; start date, type: date, examples: Saturday; 13 January; the 6th}
  startTime: {descriptions: Time of the lesson; lesson time, type: time, examples: "9am; 16:30; half five"}
  level: {descriptions: Current ability; standard, choices: beginner; improver; advanced}
  mobile: {descriptions: Customer's mobile number; contact number, kind: phone, examples: 07700 900827; 555-0149; 07700 900109}
conversations:
  - |
    U: [Marnie](swimmerName) is [six](swimmerAge) and has [never been in without armbands](level=beginner), so I'd like [eight](lessons) lessons before we go to Crete on 20 July.
  - |
    U: my son [Kofi](swimmerName) [swims for the county](level=advanced) and wants [Hannah](coachName) to fix his turns
    A: She has [6am](startTime) on [Monday](startDate) or [7pm](startTime) on [Thursday](startDate).
    U: im not getting up at five so the evening one {startTime=7pm} {startDate=Thursday}
  - |
    U: It's [Paul Dreyer](bookerName), wanting [ten](lessons) lessons for [Otto](swimmerName), who's [seven](swimmerAge).
    A: So that's [seven](lessons) lessons for a [ten](swimmerAge) year old, is that right?
    U: No, you've mixed them up, it's as I said. You can text me on [07700 900548](mobile).
---
service: charity_furniture_uplift
description: Donate furniture to a charity that collects it
slots:
  donor: {descriptions: Name of the person donating; customer, kind: person, examples: Val Hughes; Imran; Mrs Petrie}
  door_opener: {descriptions: Who will be there when the van comes; on-site contact, kind: person, examples: Jim; Carla Mendes; Mr Long}
  items: {descriptions: Furniture being given; donated items, list: true, examples: wardrobe; sofa; dining table; bookcase; bunk beds; desk; sideboard; armchair}
  van_address: {descriptions: Where the van collects; collection address, kind: address, examples: 16 Mead Road; 7 Tower Court; 205 Bristol Road}
  home_address: {descriptions: Donor's home address for the tax form; donor address, kind: address, examples: 4 Birchwood; 53 Raglan Street; 28 The Avenue}
  van_date: {descriptions: Day of the collection; collection date, type: date, examples: Wednesday; 21 February; the 9th}
  van_time: {descriptions: Time of the collection; arrival time, type: time, examples: "10am; 13:00; half three"}
  flights: {descriptions: Flights of stairs to carry down; stairs, choices: 0; 1; 2; 3}
  gift_aid: {descriptions: Whether tax relief may be claimed; gift aid, choices: True; False}
  phone: {descriptions: Donor's phone number; contact number, kind: phone, examples: 07700 900263; 555-0116; 01632 960704}
conversations:
  - |
    U: I'm clearing Dad's flat at [8 Nelson House](van_address), and there's a [dresser](items) and a [bureau](items) to come down [two](flights=2) flights on [Friday](van_date).
  - |
    U: you can have our [futon](items), a [cot](items) and a [coffee table](items), all [on the ground floor](flights=0)
    A: Thank you very much. May we claim gift aid on them?
    U: [sure](gift_aid=True), but cross off the [cot](-items), we've just had some news
  - |
    U: I'm [Ron Tapp](donor), of [61 Ferndale](home_address), but I'll be at work so [Maggie](door_opener) will let you in.
    A: The van is in that area on [the 12th](van_date) at around [11:30](van_time).
    U: She's in all that morning, so yes, put us down for that. {van_date=the 12th} {van_time=11:30}
---
service: childrens_magic_show
description: Book a magician for a party
slots:
  organiser: {descriptions: Name of the adult booking; customer, kind: person, examples: Tina Marsh; Obi; Mr Castell}
  star: {descriptions: Child the show is for; birthday child, kind: first_name, examples: Harvey; Lila; Yusuf}
  magician: {descriptions: Performer requested; entertainer, kind: person, examples: Marvo; Miss Twinkle; Zed}
  turning: {descriptions: Age the child is turning; birthday age, kind: age, examples: 6; nine; 4}
  audience: {descriptions: Number of children watching; audience size, type: integer, examples: 12; twenty; 30}
  show_address: {descriptions: Where the show is held; party address, kind: address, examples: 5 Scout Hut Lane; 37 Rowley Road; 2 Park Mews}
  show_date: {descriptions: Day of the show; party date, type: date, examples: Sunday; 15 March; the 28th}
  show_time: {descriptions: Time the show starts; start time, type: time, examples: "2pm; 11:15; half four"}
  rabbit: {descriptions: Whether the live rabbit comes; include the rabbit, choices: True; False}
conversations:
  - |
    U: [Jonas](star) will be [eight](turning) on the 3rd, but the party is on [the 6th](show_date), with [fourteen](audience) children and [definitely the rabbit](rabbit=True).
  - |
    U: we saw [Mr Fizz](magician) at Ava's party and now [Cleo](star) wont have anyone else
    A: He'll be flattered. Where and at what time is the show?
    U: [26 Sandringham Road](show_address) at [3](show_time), and [no animals](rabbit=False) as one of them is allergic
  - |
    U: I'm [Bridget Noon](organiser), and I'd like a show at [half past one](show_time) for [25](audience) children.
    A: That's [25](audience) children at [half past one](show_time). Is the number confirmed?
    U: Not remotely, only four have replied, so leave it blank for now. {audience=}
---
service: spare_room_decorating
description: Book a painter and decorator
slots:
  customer_name: {descriptions: Name of the customer; who is booking the work, kind: person, examples: Gemma Tate; Piers; Mrs Nwosu}
  painter: {descriptions: Decorator requested; painter, kind: person, examples: Mick; Alina; Joe Farrell}
  job_address: {descriptions: Address being decorated; work address, kind: address, examples: 18 Albany Street; 6 Copse Hill; 73 Wellington Road}
  wall_colour: {descriptions: Colour for the walls; wall paint, examples: sage; magnolia; duck egg blue; terracotta; pale grey; mustard; blush pink; navy}
  trim_colour: {descriptions: Colour for doors and skirting; woodwork paint, examples: white; cream; black; ivory; slate; dark green; stone; off-white}
  rooms: {descriptions: Number of rooms to paint; room count, choices: 1; 2; 3; 4; 5}
  begin_on: {descriptions: Day work begins; start date, type: date, examples: Monday; 4 September; the 11th}
  finish_by: {descriptions: Day work must be finished; deadline, type: date, examples: Friday; 15 September; the 22nd}
  ceilings: {descriptions: Whether ceilings are painted too; include ceilings, choices: True; False}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900619; 555-0131; 07700 900380}
conversations:
  - |
    U: I'd like [two](rooms=2) rooms in [olive](wall_colour) with [chalk white](trim_colour) woodwork, finished by [the 20th](finish_by) as the baby's due on the 28th.
  - |
    U: can [Stevie](painter) do the walls [cream](wall_colour) and the doors [dark blue](trim_colour) at [15 Eden Terrace](job_address)
    A: He can. That's [cream](wall_colour) walls and [dark blue](trim_colour) doors.
    U: ooh no lets be brave and do it the other way round {wall_colour=dark blue} {trim_colour=cream}
  - |
    U: This is [Mr Laszlo](customer_name), and it's only [the one](rooms=1) bedroom, [ceiling included](ceilings=True), where we had the leak in March.
    A: We could begin on [Wednesday](begin_on), if that's convenient for you.
    U: The plaster won't be dry by then, so let's say [a week on Monday](begin_on).
---
service: terminal_transfer_minibus
description: Book a minibus to the airport and back
slots:
  lead_traveller: {descriptions: Name of the customer booking; lead passenger, kind: person, examples: Dawn Reilly; Sandeep; Mr Fox}
  door_address: {descriptions: Where the party is picked up; pickup address, kind: address, examples: 21 Ashby Road; 8 Fountain Court; 66 Lea Lane}
  airport: {descriptions: Airport being flown from; airport, examples: Gatwick; Manchester; Stansted; Heathrow Terminal 5; Bristol; Luton; Edinburgh; East Midlands}
  out_date: {descriptions: Day of the outward trip; departure date, type: date, examples: 2 August; Saturday; the 17th}
  back_date: {descriptions: Day of the return trip; return date, type: date, examples: 16 August; the 24th; September 3rd}
  out_time: {descriptions: Time of the pickup from home; pickup time, type: time, examples: "4am; 05:30; half six"}
  travellers: {descriptions: Number of people travelling; passengers, type: integer, examples: 3; six; 8}
  suitcases: {descriptions: Number of large cases; luggage, type: integer, examples: 2; five; 7}
  child_seat: {descriptions: Whether a child seat is needed; car seat, choices: True; False}
  mobile: {descriptions: Customer's mobile number; contact number, kind: phone, examples: 07700 900742; 555-0168; 07700 900057}
conversations:
  - |
    U: There are [seven](travellers) of us with [five](suitcases) cases going to [Birmingham](airport) on [9 August](out_date), and the flight's at 8, so come at [4:15](out_time).
  - |
    U: its [Marie Costello](lead_traveller) at [3 Sidings Close](door_address), out on [the 12th](out_date) and home [the 26th](back_date)
    A: Thank you. Will anybody in the party need a child seat?
    U: [yes the toddler will](child_seat=True), and sorry we land after midnight so thats [the 27th](back_date)
  - |
    U: We fly from [Newcastle](airport) at noon on [Friday](out_date), so when do you think we should leave?
    A: I'd suggest [8:00](out_time) to be safe, or [8:45](out_time) if you like a gamble.
    U: We'll play it safe, and there are [four](travellers) of us, [all adults](child_seat=False). {out_time=8:00}
---
service: cheese_hamper_post
description: Send a cheese hamper as a gift
slots:
  from_name: {descriptions: Name of the customer sending the hamper; sender, kind: person, examples: Oliver Nash; Ritu; Mrs Blythe}
  to_name: {descriptions: Who receives the hamper; recipient, kind: person, examples: Ken Adams; Sofia; Mr Lund}
  to_address: {descriptions: Where the hamper is sent; recipient's address, kind: address, examples: 10 Dairy Lane; 45 Prospect Road; 2 Glen View}
  card_address: {descriptions: Address the payment card is registered at; billing address, kind: address, examples: 19 Sloane Close; 88 Hope Road; 7 Market Hill}
  arrive_on: {descriptions: Day the hamper should arrive; delivery date, type: date, examples: Friday; 22 December; the 14th}
  cheeses: {descriptions: Cheeses to include; selection, examples: "Stilton; brie and cheddar; Manchego; Comté, Gouda and feta; Wensleydale; smoked cheddar; Roquefort; goat's cheese"}
  hampers: {descriptions: How many hampers; quantity, choices: 1; 2; 3; 4}
  drink: {descriptions: Bottle to include; drink, choices: port; red wine; cider; apple juice}
  spend: {descriptions: Amount to spend; budget, type: amount, examples: £50; 75 euros; forty pounds}
conversations:
  - |
    U: Please send [Mrs Abernethy](to_name) some [Lancashire and Stilton](cheeses) with a bottle of [port](drink) on [Thursday](arrive_on), from [Douglas](from_name), to thank her for 12 years of piano lessons.
  - |
    U: [two](hampers=2) hampers to [4 Station Cottages](to_address), about [£70](spend) in all, any cheese you like {cheeses=dontcare}
    A: Would you like [cider](drink) or [red wine](drink) to go with them?
    U: neither, theyre teetotal, so the [juice](drink=apple juice)
  - |
    U: It's for my brother [Nico](to_name), and my card is registered at [27 Arden Street](card_address).
    A: Thank you. Shall we deliver to [27 Arden Street](to_address) as well?
    U: No, he moved out in May, he's at [13 Ferry Path](to_address) now.
---
service: aerial_and_dish_fitting
description: Book an installer for a television aerial or dish
slots:
  account_holder: {descriptions: Name of the customer; who is booking, kind: person, examples: Barry Coles; Yumi; Mrs Daley}
  adult_present: {descriptions: Adult who will be in during the visit; person at home, kind: person, examples: Norma; Jack Ellis; Mr Said}
  installer: {descriptions: Installer requested; rigger, kind: person, examples: Daz; Pawel; Kim Rowe}
  install_address: {descriptions: Where it is fitted; installation address, kind: address, examples: 31 Ridgeway; 9 Signal Road; 142 Upper Street}
  equipment: {descriptions: What is being fitted; equipment, choices: aerial; dish; booster}
  sockets: {descriptions: Number of rooms needing a socket; TV points, choices: 1; 2; 3; 4}
  install_date: {descriptions: Day of the installation; visit date, type: date, examples: Tuesday; 7 June; the 19th}
  install_time: {descriptions: Time the installer arrives; visit time, type: time, examples: "9:00; 1pm; half ten"}
  remove_old: {descriptions: Whether the old equipment is taken down; remove old one, choices: True; False}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 01632 960248; 555-0184; 07700 900933}
conversations:
  - |
    U: Saturday's gale bent our [aerial](equipment), so could you fit a new one on [Wednesday](install_date), before the match on Friday, and [take the old one down](remove_old=True)?
  - |
    U: im [Kev Dunn](account_holder), its a [satellite](equipment=dish) for my mum [Pearl](adult_present) at [5 Larch Walk](install_address), she'll be in
    A: Thank you. How many rooms will need a socket?
    U: lounge and bedroom so [two](sockets=2)
  - |
    U: The picture breaks up whenever it rains, and I'd like [Lee](installer) to have a look.
    A: He'd probably fit a [booster](equipment), and he could come at [2:30](install_time).
    U: Let's try that gadget, but make it [four](install_time), and ring [07700 900471](phone) first. {equipment=booster}
---
services: terminal_transfer_minibus; spare_room_decorating
conversations:
  - |
    U: I'm [Helen Prosser](terminal_transfer_minibus.lead_traveller), and [four](terminal_transfer_minibus.travellers) of us need taking from [17 Wye Close](terminal_transfer_minibus.door_address) to [Cardiff](terminal_transfer_minibus.airport) on [3 August](terminal_transfer_minibus.out_date), coming back on [17 August](terminal_transfer_minibus.back_date).
    A: That's out on [3 August](terminal_transfer_minibus.out_date) and back on [17 August](terminal_transfer_minibus.back_date).
    U: While we're away I'd like the house you're collecting us from painted, starting [5 August](spare_room_decorating.begin_on) and done by the day we land. {spare_room_decorating.job_address=17 Wye Close} {spare_room_decorating.finish_by=17 August} {spare_room_decorating.customer_name=Helen Prosser}
    A: Certainly. How many rooms are to be painted?
    U: [Three](spare_room_decorating.rooms=3), all upstairs.
    A: Thank you. And how many suitcases will the minibus be carrying?
    U: [Five](terminal_transfer_minibus.suitcases), as my daughter can't pack light.
  - |
    U: can [Arek](spare_room_decorating.painter) start on [the 6th](spare_room_decorating.begin_on), [2](spare_room_decorating.rooms) rooms in [dove grey](spare_room_decorating.wall_colour), im on [07700 900316](spare_room_decorating.phone)
    A: He'll start on [the 6th](spare_room_decorating.begin_on). Is there anything else you need?
    U: im escaping the fumes so a ride to [Luton](terminal_transfer_minibus.airport) the day he starts, on the number i gave you {terminal_transfer_minibus.out_date=the 6th} {terminal_transfer_minibus.mobile=07700 900316}
    A: Of course. How many are travelling, and at what time?
    U: [3](terminal_transfer_minibus.travellers) of us at [10.15](terminal_transfer_minibus.out_time)
    A: That's [3](terminal_transfer_minibus.travellers) passengers at [10.15](terminal_transfer_minibus.out_time) on [the 6th](terminal_transfer_minibus.out_date).
    U: argh the flights actually [the 7th](terminal_transfer_minibus.out_date), dont move the painter though
  - |
    U: We need the minibus on [Sunday](terminal_transfer_minibus.out_date) from my sister's at [9 Kings Mead](terminal_transfer_minibus.door_address), and some painting done at our own place too.
    A: The minibus is booked. Which address is the painting at?
    U: That's [44 Broom Road](spare_room_decorating.job_address), and you can begin any day you like. {spare_room_decorating.begin_on=dontcare}
---
services: longcase_clock_mending; cheese_hamper_post
conversations:
  - |
    U: My name is [Rupert Ames](longcase_clock_mending.owner). Please take my [wall](longcase_clock_mending.clock) clock from [6 Cloister Walk](longcase_clock_mending.collect_address) on [4 November](longcase_clock_mending.collect_date) and deliver it to my daughter's at [58 Canon Road](longcase_clock_mending.deliver_address) on [2 December](longcase_clock_mending.deliver_date).
    A: It will be delivered on [2 December](longcase_clock_mending.deliver_date). May I help with anything else?
    U: Send a hamper to arrive with it, same door and same day, addressed to [Philippa](cheese_hamper_post.to_name). {cheese_hamper_post.to_address=58 Canon Road} {cheese_hamper_post.arrive_on=2 December} {cheese_hamper_post.from_name=Rupert Ames}
    A: With pleasure. Where is your card registered, and what would you like to spend?
    U: At the house you're collecting from, and about [sixty pounds](cheese_hamper_post.spend). {cheese_hamper_post.card_address=6 Cloister Walk}
    A: Thank you. And is there a limit for the repair?
    U: Don't go above [£350](longcase_clock_mending.ceiling) without asking me.
  - |
    U: [one](cheese_hamper_post.hampers=1) hamper for [Mr Oakes](cheese_hamper_post.to_name) at [21 Spring Bank](cheese_hamper_post.to_address) on [friday](cheese_hamper_post.arrive_on), [£40](cheese_hamper_post.spend), my cards at [3 Pound Close](cheese_hamper_post.card_address)
    A: That will reach [Mr Oakes](cheese_hamper_post.to_name) on [friday](cheese_hamper_post.arrive_on). Anything else?
    U: my clock [keeps stopping](longcase_clock_mending.fault), can you get it from the billing address on [monday](longcase_clock_mending.collect_date) {longcase_clock_mending.collect_address=3 Pound Close}
    A: We can. What kind of clock is it, and what's your name?
    U: its a [grandfather](longcase_clock_mending.clock) and im [Tess Ingram](longcase_clock_mending.owner), sign the hamper from me too {cheese_hamper_post.from_name=Tess Ingram}
---
services: childrens_magic_show; home_swim_coaching
conversations:
  - |
    U: Hi, I'm [Rachel Oyelowo](childrens_magic_show.organiser), and I'd like a magician for [Femi](childrens_magic_show.star) on [10 May](childrens_magic_show.show_date) at [two](childrens_magic_show.show_time), with [eighteen](childrens_magic_show.audience) children.
    A: That's booked for [10 May](childrens_magic_show.show_date). Is there anything else for him?
    U: Not for him, but his little sister [Tola](home_swim_coaching.swimmerName) needs swimming lessons from [17 May](home_swim_coaching.startDate) at [nine](home_swim_coaching.startTime). {home_swim_coaching.bookerName=Rachel Oyelowo}
    A: Of course. How old is she, and how many lessons?
    U: She's [four](home_swim_coaching.swimmerAge), and let's try [six](home_swim_coaching.lessons).
    A: Thank you. And what age is the birthday boy turning?
    U: He'll be [seven](childrens_magic_show.turning).
  - |
    U: [5](home_swim_coaching.lessons) lessons for [Mabel](home_swim_coaching.swimmerName) with [Jonty](home_swim_coaching.coachName) starting [saturday](home_swim_coaching.startDate) at [10](home_swim_coaching.startTime)
    A: [Mabel](home_swim_coaching.swimmerName) starts on [saturday](home_swim_coaching.startDate). Can I book anything else?
    U: i promised her a magic show if she gets in the water, so do that on the day of the first lesson {childrens_magic_show.star=Mabel} {childrens_magic_show.show_date=saturday}
    A: [Presto Pete](childrens_magic_show.magician) is free at [1pm](childrens_magic_show.show_time) or [4pm](childrens_magic_show.show_time) that day.
    U: hes fine, the later one, she'll need a nap first {childrens_magic_show.magician=Presto Pete} {childrens_magic_show.show_time=4pm}
    A: Lovely. How many children will be watching the show?
    U: only about [8](childrens_magic_show.audience)
---
services: charity_furniture_uplift; aerial_and_dish_fitting
conversations:
  - |
    U: I'm [Denise Walcott](charity_furniture_uplift.donor), of [12 Greenacre](charity_furniture_uplift.home_address), and there's a [piano stool](charity_furniture_uplift.items) to collect from my mother's at [70 Mount Street](charity_furniture_uplift.van_address) on [Tuesday](charity_furniture_uplift.van_date), where [Clive](charity_furniture_uplift.door_opener) will meet you.
    A: The van will be there on [Tuesday](charity_furniture_uplift.van_date). Is there anything else?
    U: I need a [dish](aerial_and_dish_fitting.equipment) put up on [Thursday](aerial_and_dish_fitting.install_date), at my own house, not where you're collecting from. {aerial_and_dish_fitting.install_address=12 Greenacre} {aerial_and_dish_fitting.account_holder=Denise Walcott}
    A: Certainly. Will [Clive](aerial_and_dish_fitting.adult_present) be there for that as well?
    U: No, it'll be my son [Aaron](aerial_and_dish_fitting.adult_present) for that one.
    A: Thank you. And what time should the furniture van come?
    U: [Half past nine](charity_furniture_uplift.van_time), if possible.
  - |
    U: new [aerial](aerial_and_dish_fitting.equipment) at [8 Curzon Road](aerial_and_dish_fitting.install_address) on [the 15th](aerial_and_dish_fitting.install_date) at [11](aerial_and_dish_fitting.install_time), [3](aerial_and_dish_fitting.sockets) sockets, [Shirley](aerial_and_dish_fitting.adult_present) will be in
    A: The installer will ask for [Shirley](aerial_and_dish_fitting.adult_present) on [the 15th](aerial_and_dish_fitting.install_date).
    U: you can have the old [tv cabinet](charity_furniture_uplift.items) as well, same place same day same person, but come at [3](charity_furniture_uplift.van_time) {charity_furniture_uplift.van_address=8 Curzon Road} {charity_furniture_uplift.van_date=the 15th} {charity_furniture_uplift.door_opener=Shirley}
    A: Thank you. How many flights of stairs are there?
    U: just [one](charity_furniture_uplift.flights=1)
---
services: home_swim_coaching; longcase_clock_mending
conversations:
  - |
    U: It's [Graham Petit](home_swim_coaching.bookerName) on [07700 900690](home_swim_coaching.mobile), booking my granddaughter [Esme](home_swim_coaching.swimmerName) in with [Carla](home_swim_coaching.coachName) from [8 March](home_swim_coaching.startDate).
    A: [Esme](home_swim_coaching.swimmerName) will start on [8 March](home_swim_coaching.startDate). Anything else today?
    U: She's been swinging on my [cuckoo](longcase_clock_mending.clock) clock, so please collect it on [11 March](longcase_clock_mending.collect_date), and you've got my number. {longcase_clock_mending.phone=07700 900690} {longcase_clock_mending.owner=Graham Petit}
    A: Oh dear. Is there a particular clockmaker you'd like?
    U: [Mrs Vogt](longcase_clock_mending.restorer), please, and which day did we say for the swimming? {?home_swim_coaching.startDate}
  - |
    U: so the clock goes on [Monday](longcase_clock_mending.collect_date) and comes back on [the twentieth](longcase_clock_mending.deliver_date) and I also want [Ravi](home_swim_coaching.swimmerName) to start swimming he's an [improver](home_swim_coaching.level)
    A: Certainly. On which day would you like him to begin?
    U: the day the clock comes back will do at [five thirty](home_swim_coaching.startTime) {home_swim_coaching.startDate=the twentieth}
    A: I'm afraid the pool is closed on [the twentieth](home_swim_coaching.startDate).
    U: oh well leave his start date empty then and I'll check his calendar {home_swim_coaching.startDate=}
---
services: spare_room_decorating; cheese_hamper_post
conversations:
  - |
    U: I'm [Lorraine Beck](spare_room_decorating.customer_name), and I'd like [four](spare_room_decorating.rooms=4) rooms at [23 Vernon Street](spare_room_decorating.job_address) painted between [3 June](spare_room_decorating.begin_on) and [14 June](spare_room_decorating.finish_by).
    A: We'll start on [3 June](spare_room_decorating.begin_on) and finish by [14 June](spare_room_decorating.finish_by).
    U: My neighbour [Mr Costa](cheese_hamper_post.to_name) at [25 Vernon Street](cheese_hamper_post.to_address) will hate the noise, so send him a hamper on the day you start. {cheese_hamper_post.arrive_on=3 June} {cheese_hamper_post.from_name=Lorraine Beck}
    A: Very diplomatic. Is your card registered at his address or another?
    U: At the one being painted, and just [one](cheese_hamper_post.hampers=1) hamper, with [cider](cheese_hamper_post.drink). {cheese_hamper_post.card_address=23 Vernon Street}
  - |
    U: send [gruyere and brie](cheese_hamper_post.cheeses) to [Anna](cheese_hamper_post.to_name) on [the 9th](cheese_hamper_post.arrive_on), and i want my hall painted [ochre](spare_room_decorating.wall_colour) by [the 30th](spare_room_decorating.finish_by)
    A: Both are noted. Should the painter do the ceiling as well?
    U: [no leave it](spare_room_decorating.ceilings=False), and her birthdays [the 8th](cheese_hamper_post.arrive_on) sorry so send it then
---
services: childrens_magic_show; charity_furniture_uplift
conversations:
  - |
    U: This is [Mina Farouk](childrens_magic_show.organiser). We want [Zelda](childrens_magic_show.magician) at [31 Albion Terrace](childrens_magic_show.show_address) on [21 September](childrens_magic_show.show_date) at [three](childrens_magic_show.show_time) for [Samir](childrens_magic_show.star).
    A: [Zelda](childrens_magic_show.magician) is booked for [21 September](childrens_magic_show.show_date). She'll need some floor space.
    U: Then the charity can have the [sofa](charity_furniture_uplift.items) out of that house on [19 September](charity_furniture_uplift.van_date), at [ten](charity_furniture_uplift.van_time). {charity_furniture_uplift.van_address=31 Albion Terrace} {charity_furniture_uplift.donor=Mina Farouk}
    A: That's very kind. May they claim gift aid on it?
    U: [Yes, of course](charity_furniture_uplift.gift_aid=True).
    A: And would you like the live rabbit in the show?
    U: [Better not](childrens_magic_show.rabbit=False), we have a terrier.
---
services: aerial_and_dish_fitting; terminal_transfer_minibus
conversations:
  - |
    U: [Norman Birch](aerial_and_dish_fitting.account_holder) speaking, I'd like a [booster](aerial_and_dish_fitting.equipment) fitted at [4 Downland Way](aerial_and_dish_fitting.install_address) on [Monday](aerial_and_dish_fitting.install_date) at [nine](aerial_and_dish_fitting.install_time).
    A: That's arranged for [Monday](aerial_and_dish_fitting.install_date). Will you be at home yourself?
    U: No, my lodger [Yann](aerial_and_dish_fitting.adult_present) will, because I need a minibus from there to [Gatwick](terminal_transfer_minibus.airport) that same morning. {terminal_transfer_minibus.door_address=4 Downland Way} {terminal_transfer_minibus.out_date=Monday} {terminal_transfer_minibus.lead_traveller=Norman Birch}
    A: I see. What time should the minibus call for you?
    U: [Twenty to six](terminal_transfer_minibus.out_time), worse luck.
    A: And how many sockets should the installer connect?
    U: [Two](aerial_and_dish_fitting.sockets=2) is all we have.
