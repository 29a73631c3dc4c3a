service: overseas_container_move
description: Ship household goods to another country
slots:
  from_country: {descriptions: Country the goods leave; origin, kind: country, examples: Ireland; Singapore; Canada}
  to_country: {descriptions: Country the goods go to; destination, kind: country, examples: New Zealand; Portugal; Kenya}
  load: {descriptions: How much space is needed; container size, choices: few_boxes; shared_container; 20ft; 40ft}
  pack_date: {descriptions: Day the packers come; packing day, type: date, examples: 3 July; Monday; the 12th}
  fly_date: {descriptions: Day the customer flies out; own departure, type: date, examples: 10 July; Sunday; the 20th}
  declared: {descriptions: Declared value of the goods; customs value, type: amount, examples: €15000; $40k; £6500}
  restricted: {descriptions: Goods that must be declared to customs; declarable items, list: true, examples: wine; wooden masks; air rifle; lawnmower; spices; golf clubs}
conversations:
  - |
    U: emigrating to [Australia](to_country) from [Scotland](from_country), flying [22 Oct](fly_date), pack us [15 Oct](pack_date), [twenty footer](load=20ft)
    A: Anything to declare?
    U: [whisky](restricted), [hiking boots](restricted), a [deer skull](restricted)
    A: Animal remains need a permit.
    U: my brother can have the [skull](-restricted=deer skull)
    A: Value of the goods?
    U: [£22k](declared)
  - |
    U: we were in dubai before and now we're in [germany](from_country) and going home to [india](to_country)
    A: How much is there?
    U: not much [six seven cartons only](load=few_boxes)
    A: Packing day?
    U: flight is [ninth](fly_date) so [fifth](pack_date)
  - |
    A: A [shared container](load=shared_container) takes 12 weeks, and your own [20ft](load=20ft) takes 7.
    U: the faster {load=20ft}
    A: Destination?
    U: [Chile](to_country), via Panama i assume
  - |
    U: Packers on [4 May](pack_date); we fly [6 May](fly_date).
    A: Noted.
    U: Visa delayed and flights cancelled. Packing can go ahead. {fly_date=}
    A: Understood. Declared value?
    U: [$55,000](declared)
  - |
    U: wat would it cost to Japan, just curious
    A: From $4,000.
    U: ok real one is [Mexcio](to_country), [biggest container](load=40ft), any packing day {pack_date=dontcare}
  - |
    A: That's [France](from_country) to [Ghana](to_country).
    U: non, the contrary {from_country=Ghana} {to_country=France}
    A: Sorry. Anything to declare?
    U: [shea butter](restricted) and [drums](restricted)
    A: Added.
    U: the value I said was how much? {?declared}
  - |
    U: happy to [split one with other people](load=shared_container)
    A: We can pack on [the 18th](pack_date).
    U: grand {pack_date=the 18th}
---
service: blue_badge_renewal
description: Renew a disabled parking badge
slots:
  badge_holder: {descriptions: Person the badge is for; holder, kind: person, examples: Ron Platt; Aziza Noor; Mrs Kaye}
  helper: {descriptions: Person filling in the form for them; carer, kind: person, examples: Jan Platt; Omar Noor; Lucy Kaye}
  badge_no: {descriptions: Number on the present badge; serial, kind: code, examples: AB12CD 0 0377; 771204X; BB-55018}
  expires: {descriptions: Date the present badge runs out; expiry, type: date, examples: 31 March; next month; 12/08}
  condition: {descriptions: Medical condition affecting mobility; diagnosis, examples: COPD; arthritis; MS; Parkinson's; heart failure; autism}
  aid: {descriptions: Walking aid used; mobility aid, choices: none; stick; frame; wheelchair}
  walk_m: {descriptions: Metres the person can walk; walking distance, type: integer, examples: 20; fifty; 80}
conversations:
  - |
    U: im [Tracy Webb](helper) doing this for my dad [Ken Webb](badge_holder), [emphysema](condition), uses a [zimmer](aid=frame), badge runs out [30 april](expires)
    A: How far can he walk?
    U: hes 84, maybe [25](walk_m) metres
    A: Badge number?
    U: [KW4471 9](badge_no)
  - |
    A: What's the condition?
    U: well i had my hip done in june but it's the [spinal stenosis](condition) really
    A: Do you use an aid?
    U: my [cane](aid=stick)
    A: And how far can you go?
    U: to the gate that's [thirty](walk_m) on a good day
  - |
    U: Issued 2 Sept 2024, expires [1 Sept 2027](expires), number [550921H](badge_no). Holder is [Priti Rana](badge_holder).
    A: Is [Anil Rana](helper) still helping with the form?
    U: No, I'm doing it myself. {helper=}
  - |
    U: my son has [cerebal palsy](condition), [powerchair](aid=wheelchair)
    A: His name, and yours?
    U: [Mason Lyle](badge_holder), [Becca Lyle](helper)
    A: Thanks.
    U: can we use it in spain in august
  - |
    U: i can do [100](walk_m) m, [dont use anything](aid=none)
    A: Is that without pain?
    U: no. without pain [40](walk_m)
    A: Diagnosis?
    U: [fibro](condition)
    U: its not confirmed yet so leave that empty {condition=}
  - |
    A: I have the expiry as [9 June](expires).
    U: let me get my glasses yes that's it {expires=9 June}
    A: And the number?
    U: [f for freddie r two two oh eight](badge_no)
    U: say it back to me {?badge_no}
---
service: ev_wallbox_fitting
description: Have a home charger for an electric car installed
slots:
  ev: {descriptions: The customer's electric car; vehicle, examples: Ioniq 5; Model Y; MG4; Leaf; ID.3; Polestar 2}
  charger: {descriptions: Charger model wanted; wallbox, examples: Zappi; Ohme; Pod Point; Easee; ChargePoint; Hypervolt}
  cable_run: {descriptions: Metres from the fuse box to the charger; cable length, type: decimal, examples: 7.5; 12; 3}
  main_fuse: {descriptions: Rating of the main fuse in amps; supply fuse, choices: 60; 80; 100}
  car_due: {descriptions: Day the car is delivered; car arrives, type: date, examples: 1 March; Friday; the 20th}
  fit_on: {descriptions: Day the charger is fitted; install date, type: date, examples: 24 Feb; Tuesday; the 15th}
  tethered: {descriptions: Whether the lead is permanently attached; tethered, choices: True; False}
conversations:
  - |
    U: [Kia EV6](ev) comes [12 march](car_due), want a [Zappi](charger) in on [6 march](fit_on), [9.5](cable_run)m run, [100](main_fuse)A fuse
    A: Tethered?
    U: yes cant be bothered with the boot {tethered=True}
  - |
    U: i'm trading the diesel golf for a [born](ev) what charger's good
    A: Popular ones:
       1. **[Ohme Home Pro](charger)**, £949, with a screen
       2. **[Easee One](charger)**, £899, the smallest
       3. **[Andersen A3](charger)**, £1,400, wood front
    U: um the wooden one's nice but no the small one {charger=Easee One}
    A: Main fuse?
    U: says [eighty](main_fuse=80)
    A: Fitting day?
    U: car's here [the ninth](car_due) so that day {fit_on=the ninth}
  - |
    A: How far is it from the fuse box?
    U: [14](cable_run)
    U: [16.5](cable_run) going round the door
    A: Attached lead?
    U: [socket only](tethered=False)
  - |
    U: fit [thurs](fit_on), car due [sat](car_due)
    A: Booked.
    U: dealer says its stuck on a boat, no date. fit it anyway {car_due=}
  - |
    U: My neighbour's Pod Point keeps failing, so not that. Otherwise any make. {charger=dontcare}
    A: What's the car?
    U: [Renault Zoe](ev)
    A: Is [Monday](fit_on) convenient?
    U: Not really. [Wednesday](fit_on).
  - |
    U: is [60](main_fuse) amps enough? thats what ive got
    A: Yes, with load balancing.
    U: cool, for a [teslla](ev)
    A: Noted.
    U: which day r u fitting {?fit_on}
---
service: graffiti_flytip_report
description: Report graffiti, dumped rubbish or street damage to the council
slots:
  problem: {descriptions: What is wrong; issue, choices: graffiti; fly_tipping; pothole; streetlight; abandoned_car}
  where_at: {descriptions: Address nearest the problem; location, kind: address, examples: 40 Canal Rd; 2 Station Approach; 118 West Ave}
  reporter_addr: {descriptions: Home address of the person reporting; your address, kind: address, examples: 7 Dale View; 63 Union St; 5 Rose Ct}
  landmark: {descriptions: Nearby landmark; near, examples: the Co-op; St Anne's School; the bus shelter; KFC; the war memorial; Shell garage}
  seen_on: {descriptions: When it was first seen; date seen, type: date, examples: this morning; Sunday; 8 May}
  dangerous: {descriptions: Whether it is a danger to people; hazard, choices: True; False}
  updates_to: {descriptions: E-mail for progress updates; email, kind: email, examples: al@example.com; p.ng@example.org; rosa5@example.net}
conversations:
  - |
    U: someones [dumped a load of tyres and a fridge](problem=fly_tipping) outside [90 Gas Lane](where_at) by [Screwfix](landmark), saw it [monday](seen_on). i live at [12 Cole St](reporter_addr)
    A: Is it dangerous?
    U: just ugly {dangerous=False}
    A: An e-mail for updates?
    U: [benk@example.com](updates_to)
  - |
    U: there's a [crater in the road](problem=pothole) [a cyclist came off](dangerous=True) it's um opposite [the red lion](landmark)
    A: Nearest address?
    U: [fifty one bath road](where_at) or fifty three no fifty one
    A: When did you see it?
    U: [yesterday](seen_on) on my way to the doctor's at nine
  - |
    U: The [lamp has been out](problem=streetlight) since [2 November](seen_on), directly outside my home, [8 Larch Walk](reporter_addr). {where_at=8 Larch Walk}
    A: Shall I send updates to [m.hale@example.org](updates_to)?
    U: Please do. {updates_to=m.hale@example.org}
    U: Actually I get far too much email. Take it off. {updates_to=}
  - |
    A: So the problem is at [4 Hill St](where_at)?
    U: no thats me. its at [44 Hill St](where_at) {reporter_addr=4 Hill St}
    A: Sorry. What is it?
    U: [spray paint tags](problem=graffiti) all over the shutters
  - |
    U: [Mondeo with no wheels been there a month](problem=abandoned_car) behind [Lidl](landmark)
    A: Which address?
    U: dunno. and its [Aldi](landmark) not lidl
    A: Your address?
    U: why do u need that
  - |
    U: you fixed the one on Park Rd in 2 days, thanks for that
    A: You're welcome.
    U: new [pot hole](problem=pothole) at [17 Vine Ter](where_at) tho
    A: Seen when?
    U: [2day](seen_on)
  - |
    U: which location did i report {?where_at}
---
service: auction_bidder_registration
description: Register to bid at a property auction
slots:
  bidder: {descriptions: Name of the bidder; buyer, kind: person, examples: Nick Papas; Hema Rao; J. Whitaker}
  lot: {descriptions: Lot number of the property; lot, kind: code, examples: 14; 27A; 103}
  max_bid: {descriptions: Highest bid the buyer authorises; ceiling, type: amount, examples: £165k; $820000; 98 thousand}
  opening_bid: {descriptions: Bid to open with; first bid, type: amount, examples: £120k; $700000; 70 thousand}
  mode: {descriptions: How the buyer will bid; bidding method, choices: in_room; telephone; online; proxy}
  solicitor_firm: {descriptions: Buyer's law firm; solicitors, kind: company, examples: Hart Brown; Keane & Co; Slater Legal}
  sale_date: {descriptions: Date of the auction; sale day, type: date, examples: 19 Feb; Saturday; the 3rd}
conversations:
  - |
    U: [Moira Kidd](bidder), lot [42](lot) on [11 March](sale_date), guide's 90k, start me at [£85k](opening_bid) and go to [£118k](max_bid)
    A: How will you bid?
    U: [you do it on my behalf](mode=proxy)
    A: Solicitors?
    U: [Aberdein Law](solicitor_firm)
  - |
    U: i'm after the terrace on smith street that's lot [nine](lot) i think
    A: Smith Street is lot [19](lot).
    U: oh right that one {lot=19}
    A: Will you attend?
    U: i'm in singapore so [ring me](mode=telephone)
    A: Your limit?
    U: [one point one million](max_bid)
  - |
    A: Opening bid and maximum?
    U: [60k](opening_bid), [75k](max_bid)
    A: Recorded.
    U: read the legal pack, knotweed. max [66k](max_bid)
    U: and no opening bid, let someone else start {opening_bid=}
  - |
    U: what did lot 7 go for in december
    A: £204,000.
    U: wow. ok register [Ashok Patel](bidder) for [31B](lot), [thru the website](mode=online)
    A: Solicitors?
    U: not appointed yet
  - |
    U: I'll [be there with a paddle](mode=in_room).
    A: The next sales are [4 June](sale_date) and [16 July](sale_date).
    U: My funds clear on 20 June, so the later. {sale_date=16 July}
    A: Is [Birch & Vane](solicitor_firm) still acting?
    U: They merged. It's [Vane Hollis](solicitor_firm) now.
  - |
    U: phone or online makes no difference to me {mode=dontcare}
    A: All right. Which lot?
    U: [55](lot)
    A: Thanks.
    U: wat limit have i set {?max_bid}
  - |
    U: right so um my wife and i drove past it on sunday the fourth and the roof's worse than the pictures and the one next door only made ninety so i think we'll stop at [eighty two thousand](max_bid) and it's lot [sixteen](lot) and put it in her name [bernadette cole](bidder)
    A: Thanks! Here's your registration so far:
       - **Bidder:** [Bernadette Cole](bidder)
       - **Lot:** [sixteen](lot)
       - **Limit:** [eighty two thousand](max_bid)
       You can bid [in the room](mode=in_room), [by phone](mode=telephone) or [online](mode=online). Which would you like?
    U: the second she hates computers {mode=telephone}
---
service: house_clearance_estate
description: Have a whole house cleared of its contents
slots:
  clear_addr: {descriptions: House to be cleared; property, kind: address, examples: 6 Vicar's Row; 141 Ocean Ave; 2 Holm Lea}
  keep_addr: {descriptions: Where kept items are delivered; send keepsakes to, kind: address, examples: 30 New Rd; 9 Finch Ct; 875 Lake Dr}
  keep: {descriptions: Items to be saved; things to keep, list: true, examples: grandfather clock; photo albums; Singer; Ercol table; medals; piano stool}
  rooms: {descriptions: Number of rooms to clear; rooms, type: integer, examples: 5; eight; 3}
  clutter: {descriptions: How full the house is; volume, choices: light; average; hoarded}
  clear_date: {descriptions: Day of the clearance; date, type: date, examples: 8 Jan; Tuesday; the 23rd}
  charity: {descriptions: Charity that gets usable goods; donate to, examples: Barnardo's; Goodwill; Vinnies; Emmaus; Salvation Army; Sue Ryder}
conversations:
  - |
    U: Clearing mum's at [11 Sandy Lane](clear_addr), [6](rooms) rooms. Save the [bureau](keep) and the [Wedgwood](keep) and bring them to me at [4 Thorn Rd](keep_addr).
    A: How full is it?
    U: [Floor to ceiling, you can hardly get in](clutter=hoarded)
    A: Which day?
    U: The sale completes on the 28th so [the 20th](clear_date)
    A: A charity for the rest?
    U: [Marie Curie](charity), they nursed her
    A: Of course.
    U: Also keep dad's [accordion](keep) if you find it
    A: We will.
    U: My sister's already taken the [china](-keep=Wedgwood)
    A: Removed.
    U: In fact send it all to hers, [19 Glen Rise](keep_addr), I've no room
    A: Changed.
    U: So what's being kept? {?keep}
  - |
    U: tenant did a runner from [two b cannon street](clear_addr) there's [hardly anything](clutter=light) just [three](rooms) rooms
    A: We could do [Friday](clear_date).
    U: yeah do it {clear_date=Friday}
    A: Any charity?
    U: whoever'll have it {charity=dontcare}
  - |
    A: Anything to keep?
    U: [record player](keep), [toolbox](keep)
    A: Deliver where?
    U: [77 Ford Rd](keep_addr)
    U: changed my mind keep nothing, no delivery {keep=} {keep_addr=}
  - |
    U: do you buy antiques, theres a dresser from 1890
    A: We can value it on the day.
    U: ok. [normal amount of stuff](clutter=average), [7](rooms) rooms
    U: [8](rooms) with the attic
  - |
    U: give it to [oxfam](charity), clear on [munday](clear_date)
    A: They don't take furniture here. [British Heart Foundation](charity) does.
    U: them then {charity=British Heart Foundation}
---
service: police_check_certificate
description: Apply for a criminal record certificate
slots:
  full_name: {descriptions: Applicant's name now; name, kind: person, examples: Tara Singh; Luke Amadi; Eva Berg}
  former_name: {descriptions: Any earlier name; previously known as, kind: person, examples: Tara Gill; Luke Adams; Eva Lund}
  purpose: {descriptions: Why the certificate is needed; purpose, choices: employment; visa; adoption; volunteering}
  current_address: {descriptions: Where the applicant lives; present address, kind: address, examples: 3 Kauri St; 58 Leys Rd; 1200 State St}
  previous_address: {descriptions: Where the applicant lived before; last address, kind: address, examples: 16 Totara Ave; 2 Fell View; 45 Union Sq}
  needed_by: {descriptions: Date the certificate is needed; deadline, type: date, examples: 1 May; next Friday; the 30th}
  express: {descriptions: Whether fast processing is wanted; priority service, choices: True; False}
conversations:
  - |
    U: [Hannah Cole](full_name), née [Hannah Firth](former_name). Its for [Canadian PR](purpose=visa), need it by [15 Aug](needed_by), [ill pay for fast track](express=True)
    A: Present and previous addresses?
    U: [8 Wharf St](current_address), and before that [101 Otley Rd](previous_address)
  - |
    U: i'm gonna be [coaching the under nines unpaid](purpose=volunteering) and they want a check
    A: Your name?
    U: [marcus webb](full_name)
    A: Where do you live?
    U: i was at [twelve bell street](previous_address) till march now i'm at [six crane court](current_address)
    A: Express?
    U: nah season's not till september {express=False}
  - |
    U: [new job](purpose=employment) starts on the 10th, HR want it by [the 3rd](needed_by)
    A: Standard takes three weeks. Express is $40 more.
    U: no choice then {express=True}
    A: Any former name?
    U: [Jo March](former_name)
    U: thats only a pen name does it count? no take it off {former_name=}
  - |
    A: I have you living at [4 Bay Rd](current_address), previously [27 Hill St](previous_address).
    U: we moved back so its the opposite now {current_address=27 Hill St} {previous_address=4 Bay Rd}
    A: Updated. Purpose?
    U: [we're hoping to adopt](purpose=adoption) 🤞
  - |
    U: does a speeding fine from 2017 show
    A: Usually not.
    U: phew. [Oluwaseun Ajayi](full_name), no particular deadline, any time {needed_by=dontcare}
    A: Thanks.
    U: which address is it going to {?current_address}
  - |
    A: Have you used another name?
    U: yes eh before marriage i was [olga marchenko](former_name) now [olga reid](full_name)
    A: When do you need it?
    U: embassy interview is twenty of may so [ten of may](needed_by)
    A: Present address?
    U: [fourteen castle view](current_address)
---
service: lawn_hedge_gardener
description: Book a gardener
slots:
  tasks: {descriptions: Garden jobs to be done; jobs, list: true, choices: mowing; hedges; weeding; leaves; planting}
  garden_addr: {descriptions: Address of the garden; address, kind: address, examples: 5 Meadow Cl; 390 Fern St; 21 Green End}
  visit_on: {descriptions: Day of the visit; date, type: date, examples: Friday; 2 April; tomorrow}
  how_long: {descriptions: How long the gardener stays; time booked, kind: duration, examples: two hours; half a day; 90 mins}
  rate: {descriptions: Agreed hourly rate; price per hour, type: amount, examples: £22; $40; 18 euro}
  plants: {descriptions: Plants to be put in; planting, examples: lavender; tulips and daffs; box; hydrangeas; a Japanese maple; roses}
  green_waste: {descriptions: Whether cuttings are taken away; remove waste, choices: True; False}
conversations:
  - |
    U: [cut the grass](tasks=mowing) n [trim the privet](tasks=hedges) at [14 Daisy Bank](garden_addr) [tues](visit_on), [3 hours](how_long), [take the clippings](green_waste=True)
    A: It's [£24](rate) an hour.
    U: fine {rate=£24}
    U: theres a nest in the [hedge](-tasks=hedges) leave it. [pull the dandelions](tasks=weeding) instead
  - |
    U: i'd like some [bulbs put in](tasks=planting) um [alliums and crocus](plants) the squirrels had all my tulips
    A: How long shall I book?
    U: oh [a morning](how_long)
    A: Take the waste?
    U: no it goes on my compost {green_waste=False}
  - |
    U: old guy charged 15
    A: Our juniors are [£19](rate) and seniors [£28](rate).
    U: junior {rate=£19}
    A: What needs doing?
    U: [raking](tasks=leaves). any day {visit_on=dontcare}
  - |
    U: Please plant [camellias](plants) at [The Laurels](garden_addr) on [9 March](visit_on). {tasks=planting}
    A: They dislike chalk soil.
    U: Oh. Leave the choice of plant blank, then, and I'll ask at the nursery. {plants=}
  - |
    A: Shall we [mow](tasks=mowing) on [Thursday](visit_on) as usual?
    U: mow yes but [saturday](visit_on), bbq is sunday {tasks=mowing}
    A: For how long?
    U: [an hr](how_long)
    A: Booked.
    U: what rate am i on {?rate}
  - |
    U: do u do ponds
    A: No, sorry.
    U: ok [weedin](tasks=weeding) only at [88 Brook Rd](garden_addr)
    A: [Monday](visit_on)?
    U: monday it rains
    A: [Wednesday](visit_on)?
    U: go for it {visit_on=Wednesday}
---
services: house_clearance_estate; lawn_hedge_gardener
conversations:
  - |
    U: clear [2 Mill Cottages](house_clearance_estate.clear_addr) on [6 June](house_clearance_estate.clear_date), keepsakes to [40 Queens Dr](house_clearance_estate.keep_addr)
    A: Booked.
    U: the [lawn](lawn_hedge_gardener.tasks=mowing) at the empty house needs doing that day too {lawn_hedge_gardener.garden_addr=2 Mill Cottages} {lawn_hedge_gardener.visit_on=6 June}
    A: For how long?
    U: [2 hours](lawn_hedge_gardener.how_long)
  - |
    U: gardener at mine [nine rook way](lawn_hedge_gardener.garden_addr) on [friday](lawn_hedge_gardener.visit_on)
    A: Done.
    U: and clear my uncle's flat [one tower court](house_clearance_estate.clear_addr) bring his [armchair](house_clearance_estate.keep) to my house {house_clearance_estate.keep_addr=nine rook way}
    A: Which day?
    U: [the twelfth](house_clearance_estate.clear_date)
---
services: overseas_container_move; police_check_certificate
conversations:
  - |
    U: shipping to [New Zealand](overseas_container_move.to_country), packers [2 Feb](overseas_container_move.pack_date), we fly [16 Feb](overseas_container_move.fly_date)
    A: Recorded.
    U: need a police cert for the [residency](police_check_certificate.purpose=visa) by the day we fly {police_check_certificate.needed_by=16 Feb}
    A: Name?
    U: [Gareth Pugh](police_check_certificate.full_name)
  - |
    U: police check by [june 1](police_check_certificate.needed_by) for a [teaching post](police_check_certificate.purpose=employment) in Qatar
    A: Ordered.
    U: and ship [a few boxes](overseas_container_move.load=few_boxes) to [Qatar](overseas_container_move.to_country)
    A: Packing day?
    U: [july 20](overseas_container_move.pack_date). make the check [express](police_check_certificate.express=True)
---
services: ev_wallbox_fitting; graffiti_flytip_report
conversations:
  - |
    U: [Ohme](ev_wallbox_fitting.charger) fitted [wednesday](ev_wallbox_fitting.fit_on) pls
    A: Booked.
    U: van wont get in, theres a [dumped sofa](graffiti_flytip_report.problem=fly_tipping) at [3 Back Lane](graffiti_flytip_report.where_at)
    A: When did you first see it?
    U: [saturday](graffiti_flytip_report.seen_on)
  - |
    U: [streetlight](graffiti_flytip_report.problem) dead near [the library](graffiti_flytip_report.landmark), and i want a charger for my [Enyaq](ev_wallbox_fitting.ev)
    A: When shall we fit it?
    U: [the 17th](ev_wallbox_fitting.fit_on)
---
services: blue_badge_renewal; auction_bidder_registration
conversations:
  - |
    U: Renew my badge please, [Clive Orton](blue_badge_renewal.badge_holder), expiring [3 May](blue_badge_renewal.expires).
    A: Submitted.
    U: And register me for the bungalow, lot [12](auction_bidder_registration.lot). {auction_bidder_registration.bidder=Clive Orton}
    A: Your maximum?
    U: [£190,000](auction_bidder_registration.max_bid)
  - |
    U: [Sana Butt](auction_bidder_registration.bidder), bidding [online](auction_bidder_registration.mode)
    A: Registered.
    U: im also doing the badge form for my nan [Razia Butt](blue_badge_renewal.badge_holder) {blue_badge_renewal.helper=Sana Butt}
