service: trade_fixings_counter
description: Order screws and bolts from a trade counter
slots:
  fixing:
    descriptions: Type or brand of fixing; product
    examples: Spax wood screws; coach bolts; Rawlplugs; decking screws; masonry anchors; hex nuts
  boxes:
    descriptions: Number of boxes; quantity
    type: integer
    examples: 2; ten; 25
  gauge_mm:
    descriptions: Thickness in millimetres; diameter
    type: decimal
    examples: 4; 3.5; six
  length_mm:
    descriptions: Length in millimetres; length
    type: integer
    examples: 50; 100; seventy five
  metal:
    descriptions: Material or coating; finish
    choices: zinc; stainless; brass; galvanised
  trade_acct:
    descriptions: Trade account number; account
    kind: code
    examples: T-4410; 880231; BLD07
  po_number:
    descriptions: Customer's purchase order number; PO
    kind: code
    examples: PO-1192; 55/203; job44
conversations:
  - |
    U: [6](boxes) boxes [5](gauge_mm)x[80](length_mm) [stainless](metal) [Timco decking screws](fixing) acct [T-2087](trade_acct) PO [3391](po_number)
    A: On the counter in ten minutes.
    U: [8](boxes) boxes not 6
    A: Done.
    U: and the [70](length_mm)s, 80 will poke through
  - |
    U: need [carriage bolts](fixing) for a fence, [hot dipped](metal=galvanised)
    A: Diameter?
    U: M[10](gauge_mm)
    A: I stock [100](length_mm), [130](length_mm) and [150](length_mm).
    U: longest {length_mm=150}
    A: Boxes?
    U: just [one](boxes)
  - |
    A: Account and PO?
    U: [77104](trade_acct) [HS-22](po_number)
    A: What do you need?
    U: [drywall screws](fixing), [thirty two](length_mm) mil, finish don't matter {metal=dontcare}
  - |
    U: put it on order number [K118](po_number), account's [MUR004](trade_acct)
    A: K118 has been closed.
    U: leave the PO off and I'll get a new one from the office {po_number=}
    A: Fine.
    U: [4](boxes) of [Fischer Duopower](fixing)
  - |
    U: the 4 by 40s you sold me Tuesday all snapped
    A: Sorry. Try [Reisser Cutters](fixing) in [4.5](gauge_mm)?
    U: go on, [3](boxes) boxes {fixing=Reisser Cutters} {gauge_mm=4.5}
    A: Same length?
    U: aye [40](length_mm)
  - |
    U: little [slotted countersunk](fixing) ones for an antique hinge, [the gold coloured metal](metal=brass)
    A: Length?
    U: I'd have to measure
    A: No problem.
    U: how many boxes have I got down {?boxes}
  - |
    U: [BZP](metal=zinc) [penny washers](fixing) [twelve](boxes) box
---
service: saree_and_kurta_boutique
description: Order Indian occasion wear from a boutique
slots:
  outfit:
    descriptions: Garment wanted; product
    examples: Kanjivaram saree; lehenga; anarkali; Nehru jacket; chikankari kurta; sherwani
  colour:
    descriptions: Main colour; shade
    examples: rani pink; mustard; peacock blue; off white; maroon; emerald
  cloth:
    descriptions: Fabric; material
    choices: silk; cotton; georgette; velvet
  size:
    descriptions: Bust or chest size; size
    type: integer
    examples: 36; forty; 42
  pieces:
    descriptions: Number of pieces; quantity
    choices: 1; 2; 3; 4; 5; 6
  stitched:
    descriptions: Whether it is to be tailored; stitching required
    choices: True; False
  city:
    descriptions: City to ship to; delivery city
    kind: city
    examples: Chennai; Leicester; Edison
  byDate:
    descriptions: Date it must arrive; needed by
    type: date
    examples: 20 October; next Friday; 5/11
conversations:
  - |
    U: [2](pieces) [maroon](colour) [silk](cloth) [Banarasi saree](outfit) to [Hyderabad](city) before [18 Oct](byDate)
    A: Shall we stitch the blouses?
    U: no need, we have own tailor {stitched=False}
    U: kindly make it [3](pieces), one for bhabhi also
  - |
    U: hi! cousin's wedding is in Jaipur but ship to me in [Toronto](city). want a [sharara set](outfit), not red obviously
    A: We have [pistachio](colour) in [georgette](cloth) or [wine](colour) in [velvet](cloth).
    U: it'll be 35 degrees so the green one {colour=pistachio} {cloth=georgette}
    A: Size?
    U: [34](size), and ready to wear pls {stitched=True}
  - |
    U: [five](pieces=5) [ivory](colour) [pathani suits](outfit) [42](size) for groomsmen
    A: Fabric?
    U: anything is ok {cloth=dontcare}
    A: Delivery by [12 Dec](byDate)?
    U: too late yaar, [8 Dec](byDate)
  - |
    A: Which city?
    U: [Kochi](city)
    A: And what would you like?
    U: [a](pieces=1) [kasavu saree](outfit), [pure cottan](cloth=cotton)
    A: Noted.
    U: by when did I ask it {?byDate}
  - |
    U: [Manyavar bandhgala](outfit) [navy](colour) 38 no [40](size)
    A: Added.
    U: remove colour, I must match with my wife's outfit first {colour=}
  - |
    U: Is Diwali sale starting on 1st?
    A: On the 25th.
    U: Ok I will wait for that.
  - |
    U: [half dozen](pieces=6) [phulkari dupatta](outfit) [orange and pink](colour)
    A: To [Amritsar](city), as last time?
    U: haan yes {city=Amritsar}
---
service: console_repair_mail_in
description: Post a games console in for repair
slots:
  console:
    descriptions: Console model; device
    examples: PS5; Xbox Series X; switch lite; Steam Deck; PS4 Pro; Game Boy Color
  symptoms:
    descriptions: Problems with the console; faults
    list: true
    examples: stick drift; no HDMI signal; overheating; disc won't eject; loud fan; blue light
  opened_before:
    descriptions: Whether anyone has opened it before; seal broken
    choices: True; False
  turnaround:
    descriptions: Speed of the repair; service level
    choices: economy; standard; express
  approve_upto:
    descriptions: Cost that may go ahead without asking; pre-approved amount
    type: amount
    examples: £60; $100; eighty
  return_addr:
    descriptions: Address to send it back to; return address
    kind: address
    examples: 8 Linnet Rd; 315 Maple St, Erie; 2/14 Hope St
  email:
    descriptions: Email for updates; contact email
    kind: email
    examples: gg@example.com; kai.l@example.net; noob42@example.org
conversations:
  - |
    U: yo my [ps5 slim](console) has [no picture](symptoms) and [random shutdowns](symptoms)
    A: Has it been opened?
    U: i may have had a go with a youtube video {opened_before=True}
    A: Any [fan noise](symptoms)?
    U: yeah that too {symptoms=fan noise}
    A: How much can we spend without asking?
    U: a new one's 400 so like [120](approve_upto)
    A: [Standard](turnaround=standard) takes 7 days, [express](turnaround) 2.
    U: whats express cost
    A: £25 more.
    U: do it {turnaround=express}
    A: Return address?
    U: [19 Cobden St, Luton](return_addr)
    A: Email?
    U: [zayn.x@example.com](email)
    A: Thanks.
    U: oh the [picture thing](-symptoms=no picture) was just my cable lol
  - |
    U: [Switch OLED](console), [joycon drift](symptoms), [never been opened](opened_before=False), [slowest cheapest](turnaround=economy) option, ok up to [$50](approve_upto)
    A: Email?
    U: [mom_of_3@example.net](email)
  - |
    U: My son's [Xbox One S](console) [won't read discs](symptoms). He's had it since 2017.
    A: May we go ahead up to [£80](approve_upto)?
    U: No, [£45](approve_upto) at most.
    A: Understood.
    U: On reflection, approve nothing in advance. {approve_upto=}
  - |
    A: Where do we send it back?
    U: not my billing address, use [Hall C, 40 College Rd](return_addr)
    A: Speed?
    U: whatever {turnaround=dontcare}
  - |
    U: [dreamcast](console) with [dead clock battery](symptoms), [resets itself](symptoms), [sticky lid](symptoms)
    A: Logged.
    U: list them back to me {?symptoms}
  - |
    U: can you jailbreak stuff
    A: No, repairs only.
    U: fine. [3DS XL](console) [broken hinge](symptoms) [normal speed](turnaround=standard)
  - |
    U: updates to [b dot cole at example dot com](email)
    A: Got it.
    U: use work instead [bcole@example.org](email)
---
service: cut_to_size_blind_shop
description: Order window blinds cut to size
slots:
  blindType:
    descriptions: Kind of blind; style
    choices: roller; roman; venetian; vertical
  width:
    descriptions: Width in centimetres; how wide
    type: decimal
    examples: 120; 87.5; ninety
  drop:
    descriptions: Drop in centimetres; how long
    type: decimal
    examples: 150; 104.5; two hundred
  count:
    descriptions: Number of blinds; quantity
    type: integer
    examples: 1; three; 6
  pattern:
    descriptions: Colour or fabric design; fabric
    examples: Strawberry Thief; duck egg; Orla Kiely stem; plain white; ticking stripe; anthracite
  blackout:
    descriptions: Whether it must block all light; blackout lining
    choices: True; False
  chainSide:
    descriptions: Side the control hangs on; control side
    choices: left; right
conversations:
  - |
    U: [3](count) [ochre](pattern) [roman](blindType) [110](width) x [140](drop) [blackout](blackout=True) chain [left](chainSide)
    A: Added.
    U: remeasured, drop's [138.5](drop)
  - |
    U: for the baby's room so [it needs to be pitch dark](blackout=True). [95](drop) long [62](width) across
    A: A [roller](blindType) seals best. OK?
    U: right {blindType=roller}
    A: Chain side?
    U: [right](chainSide)
  - |
    U: the [horizontal slat](blindType=venetian) kind in [walnut](pattern), [two](count) of them
    A: Width?
    U: wall's 300 but the window is [180](width)
    A: Drop?
    U: same, it's square {drop=180}
  - |
    A: Fabrics in stock are [Willow Bough](pattern), [slate](pattern) and [oat](pattern).
    U: do you do free samples
    A: Up to eight.
    U: no need, I'll have the leafy one {pattern=Willow Bough}
    A: Chain side?
    U: either {chainSide=dontcare}
  - |
    U: [office type strips](blindType=vertical) for a patio door [240](width) by [210](drop), I want some light through {blackout=False}
    A: Noted.
    U: ignore the width my tape was bent {width=}
  - |
    U: w [150](width) d [60](drop)
    A: That's wide and short. Correct?
    U: nope swap em {width=60} {drop=150}
    A: Swapped.
    U: is it blackout? {?blackout}
  - |
    U: [4](count) [rollar](blindType=roller) blinds, anything except beige
    A: [Teal](pattern)?
    U: hmm no
---
service: sim_only_port_in
description: Take a SIM-only deal and bring a number across
slots:
  keep_number:
    descriptions: Number to transfer; number being ported
    kind: phone
    examples: 07700 900123; 0491 570 313; 202-555-0190
  daytime_number:
    descriptions: Another number to call meanwhile; alternative contact
    kind: phone
    examples: 01632 960555; 02 5550 4411; 202-555-0111
  leaving:
    descriptions: Network the customer is leaving; current provider
    examples: O2; AT&T; Optus; tesco mobile; Airtel; Lebara
  pac:
    descriptions: Porting authorisation code; PAC
    kind: code
    examples: ABC123456; vfn 882 104; TMO551902
  data_gb:
    descriptions: Monthly data allowance; data
    choices: 5; 20; 100; unlimited
  sim_kind:
    descriptions: Physical or embedded SIM; SIM type
    choices: physical; esim
  port_day:
    descriptions: Day the number moves; switch date
    type: date
    examples: Monday; 3rd May; tomorrow
conversations:
  - |
    U: port [07700 900461](keep_number) from [Vodafone](leaving) PAC [VOD448120](pac) [20](data_gb)gb [esim](sim_kind) [Tuesday](port_day)
    A: Another number in case of trouble?
    U: [01632 960284](daytime_number)
  - |
    U: call me on [555-0163](daytime_number), the one I'm moving is [555-0129](keep_number)
    A: Who's it with?
    U: was Sprint, now [Cricket](leaving)
    A: Data?
    U: [no cap](data_gb=unlimited)
  - |
    U: i use about 12 gig
    A: [20](data_gb) GB is £8 and [100](data_gb) GB is £12.
    U: for four quid more may as well {data_gb=100}
    A: SIM type?
    U: [a little plastic one](sim_kind=physical)
    A: PAC?
    U: still waiting on the text
  - |
    A: Your porting code?
    U: [t for tango e s nine nine one two oh four](pac)
    A: Switch on [Friday](port_day)?
    U: not friday i'm on call. any other weekday
    A: [Monday](port_day)?
    U: yep {port_day=Monday}
  - |
    U: leaving [Boost](leaving), [smallest plan](data_gb=5), contact [0491 570 737](daytime_number)
    A: Noted.
    U: that's my ex's number, delete it!! {daytime_number=}
  - |
    U: Will I have signal in Donegal?
    A: 4G in most of it.
    U: Good. Move me off [Eir](leaving) whenever suits. {port_day=dontcare}
    A: Will do.
    U: Which number have you to move? {?keep_number}
  - |
    U: [QR code one](sim_kind=esim) pls, number [98200 55017](keep_number)
    A: OK.
    U: last digit wrong, [98200 55018](keep_number)
---
service: perfume_sample_box
description: Choose fragrance samples for a discovery box
slots:
  scents:
    descriptions: Fragrances in the box; samples
    list: true
    examples: Chanel No 5; Santal 33; Dior Sauvage; black opium; Aventus; Terre d'Hermès
  vial_ml:
    descriptions: Size of each vial in millilitres; vial size
    choices: 2; 5; 10
  avoid:
    descriptions: Note the customer dislikes; ingredient to avoid
    examples: patchouli; vanilla; oud; musk; rose; coconut
  for_whom:
    descriptions: Person the box is addressed to; recipient
    kind: person
    examples: Jasmine Lowe; theo; Amber Qureshi
  recurring:
    descriptions: Whether a new box comes every month; subscription
    choices: True; False
  creator_code:
    descriptions: Influencer discount code; promo
    kind: code
    examples: SNIFF15; jeremy10; TT-GLOW
conversations:
  - |
    U: [baccarat rouge](scents) [libre](scents) [good girl](scents) [5](vial_ml)ml code [MIA20](creator_code) ✨
    A: One-off or monthly?
    U: [just once](recurring=False)
    U: omg wait swap [libre](-scents) for [Delina](scents)
  - |
    U: for my wife [Violet](for_whom). she can't stand [jasmine](avoid)
    A: Then I'd suggest:
       1. [Wood Sage & Sea Salt](scents)
       2. [Philosykos](scents)
       3. [Light Blue](scents)
       All are fresh and easy to wear.
    U: 1 and 2 {scents=Wood Sage & Sea Salt} {scents=Philosykos}
    A: Vial size?
    U: [largest](vial_ml=10)
  - |
    U: I already own Bleu de Chanel so not that. [Tobacco Vanille](scents) and [Spicebomb](scents)
    A: Anything to avoid?
    U: [leather and smoke](avoid)
    A: Monthly?
    U: yeah keep them coming {recurring=True}
  - |
    A: Which scents?
    U: dealer's choice, in the [tiniest](vial_ml=2) size {scents=dontcare}
    A: Name for the label?
    U: [Sage Whitaker](for_whom)
  - |
    U: [Shalimar](scents), avoid [amber](avoid)
    A: Shalimar is an amber.
    U: ha then I guess I don't mind it, clear that {avoid=}
    A: Cleared.
    U: which code is applied {?creator_code}
  - |
    U: how many sprays in 2ml
    A: About 25.
    U: too few. [five](vial_ml=5). [CK One](scents) and [Daisy](scents)
    A: Added.
    U: minus the [Marc Jacobs](-scents=Daisy)
  - |
    U: code's [nose ten](creator_code), send it to [Olu](for_whom)
---
service: self_service_launderette_slot
description: Reserve machines at a launderette
slots:
  washers:
    descriptions: Number of washing machines; washers
    choices: 1; 2; 3; 4
  dryers:
    descriptions: Number of dryers; dryers
    choices: 0; 1; 2; 3
  temp:
    descriptions: Wash temperature; cycle heat
    choices: cold; warm; hot
  detergent:
    descriptions: Detergent brand to dispense; soap
    examples: Persil; Tide; ariel; Ecover; Omo; Surf Excel
  date:
    descriptions: Day of the booking; date
    type: date
    examples: Sunday; tonight; 9 Feb
  start:
    descriptions: Time the slot begins; start time
    type: time
    examples: 7pm; ten thirty; 08:15
  branch:
    descriptions: Street of the launderette; location
    kind: address
    examples: Mare Street; 5th Avenue; Lygon St
conversations:
  - |
    U: [2](washers) washers [1](dryers) dryer [sunday](date) [10am](start) [Holloway Road](branch) [boil wash](temp=hot)
    A: Detergent?
    U: [fairy non bio](detergent)
  - |
    U: my machine died on Thursday and I've 3 kids. [four](washers=4) machines [tomorrow](date) please
    A: [7:00](start) or [19:30](start)?
    U: evening {start=19:30}
    A: Dryers?
    U: [I'll hang it out](dryers=0)
  - |
    A: How many dryers?
    U: [a couple](dryers=2), and the same number of washers {washers=2}
    A: Temperature?
    U: [unheated](temp=cold), it's all wool
    A: Soap?
    U: any {detergent=dontcare}
  - |
    U: [one](washers=1) washer at [quarter to 6](start) with [Gain](detergent)
    A: Booked.
    U: take off the soap, bringing pods {detergent=}
    A: OK.
    U: push it to [6:30](start)
  - |
    U: last wash is at 9 right?
    A: Yes.
    U: then [8](start) [tonight](date) at the [Bedford Ave](branch) one
    A: That's full. [Grand St](branch) has space.
    U: works {branch=Grand St}
  - |
    U: not hot it shrank everything. [lukewarm](temp=warm)
    A: Sure.
    U: what day am i booked {?date}
  - |
    U: only drying, [three](dryers=3) of em, [wed](date)
    A: Time?
    U: depends on my shift
---
service: used_car_parts_wanted
description: Post a request for a used car part on a marketplace
slots:
  part:
    descriptions: Part wanted; component
    examples: alternator; wing mirror; tailgate; turbo; headlight; parcel shelf
  vehicle:
    descriptions: Make and model of the car; car
    examples: Ford Focus; Toyota Hilux; vw golf; Honda Civic; Maruti Swift; BMW 320d
  year:
    descriptions: Year of the car; model year
    type: integer
    examples: 2012; 2008; 2019
  paint:
    descriptions: Body colour to match; paint
    examples: silver; moondust; black; race red; pearl white; dark blue
  side:
    descriptions: Side of the car; which side
    choices: left; right
  maxPrice:
    descriptions: Highest price; budget
    type: amount
    examples: £60; $200; ninety
  radiusMiles:
    descriptions: How far the buyer will travel in miles; search radius
    type: integer
    examples: 20; fifty; 100
conversations:
  - |
    U: [2014](year) [Mazda 3](vehicle) [soul red](paint) [left](side) [front door](part) under [150](maxPrice) within [40](radiusMiles) miles
    A: Posted.
    U: make it [60](radiusMiles) miles
  - |
    U: reversed into a bollard on the 3rd, need a [rear light](part) for my [Peugeot 208](vehicle)
    A: Year?
    U: bought it in 2020 but its a [2016](year)
    A: Side?
    U: [RH](side=right)
  - |
    U: [bumper](part) for [Corolla](vehicle), any colour I'll respray {paint=dontcare}
    A: They go for about [$120](maxPrice). Use that as the limit?
    U: bit more, [$160](maxPrice)
  - |
    A: Budget and distance?
    U: [80](maxPrice), [25](radiusMiles)
    A: Part?
    U: [starter motor](part), [transit](vehicle) [2011](year)
    A: Nothing within 25 miles.
    U: drop the distance thing {radiusMiles=}
  - |
    U: would a Fabia gearbox fit a Polo
    A: Often. Post for a [gearbox](part) for a [Polo](vehicle)?
    U: yes do {part=gearbox} {vehicle=Polo}
    A: Done.
    U: what year did I put {?year}
  - |
    U: [bonnet](part) in [british racing green](paint) for a [Mini Cooper](vehicle)
    A: OK.
    U: [bonnet and grille](part) actually
---
services: cut_to_size_blind_shop; trade_fixings_counter
conversations:
  - |
    U: [2](cut_to_size_blind_shop.count) [white](cut_to_size_blind_shop.pattern) [rollers](cut_to_size_blind_shop.blindType=roller) and [1](trade_fixings_counter.boxes) box of [wall plugs](trade_fixings_counter.fixing)
    A: Blind width?
    U: [90](cut_to_size_blind_shop.width)
    A: Plug length?
    U: [35](trade_fixings_counter.length_mm)
    A: Thanks.
    U: blinds drop [120](cut_to_size_blind_shop.drop)
  - |
    U: [3](trade_fixings_counter.boxes) boxes [frame fixings](trade_fixings_counter.fixing) on account [D550](trade_fixings_counter.trade_acct)
    A: Done.
    U: same number of [venetians](cut_to_size_blind_shop.blindType=venetian) {cut_to_size_blind_shop.count=3}
---
services: sim_only_port_in; console_repair_mail_in
conversations:
  - |
    U: coming over from [Smarty](sim_only_port_in.leaving) on [the 12th](sim_only_port_in.port_day)
    A: Scheduled.
    U: u fix consoles too? {@console_repair_mail_in}
    A: Yes, which one?
    U: [ROG Ally](console_repair_mail_in.console), [sd slot dead](console_repair_mail_in.symptoms)
    A: Logged.
    U: back to the sim, [unlimited](sim_only_port_in.data_gb)
  - |
    U: [Wii U](console_repair_mail_in.console) repair [asap](console_repair_mail_in.turnaround=express), and port [07700 900818](sim_only_port_in.keep_number)
    A: Was the console opened before?
    U: no {console_repair_mail_in.opened_before=False}
    A: PAC?
    U: [EEL207731](sim_only_port_in.pac)
---
services: saree_and_kurta_boutique; perfume_sample_box
conversations:
  - |
    U: [lilac](saree_and_kurta_boutique.colour) [salwar kameez](saree_and_kurta_boutique.outfit) [38](saree_and_kurta_boutique.size)
    A: How many?
    U: [2](saree_and_kurta_boutique.pieces)
    A: Anything else?
    U: samples also, [Shamama](perfume_sample_box.scents) and [Coco Mademoiselle](perfume_sample_box.scents)
    A: Vial size?
    U: [2](perfume_sample_box.vial_ml)
    A: Addressed to?
    U: [Meher Kapoor](perfume_sample_box.for_whom)
    A: Thanks.
    U: for the clothes [one](saree_and_kurta_boutique.pieces=1) is enough, ship to [Indore](saree_and_kurta_boutique.city)
    A: Tailored?
    U: yes pls {saree_and_kurta_boutique.stitched=True}
  - |
    U: [Oud Wood](perfume_sample_box.scents) sample + [cream](saree_and_kurta_boutique.colour) [raw silk](saree_and_kurta_boutique.cloth=silk) [kurta](saree_and_kurta_boutique.outfit)
    A: When do you need the kurta?
    U: Eid's the 30th so [the 27th](saree_and_kurta_boutique.byDate)
    A: Any notes to avoid?
    U: [lavender](perfume_sample_box.avoid)
    A: Noted.
    U: which samples do i have {?perfume_sample_box.scents}
  - |
    U: Dear team, my engagement function is on 24th in Nagpur but I am staying in [Bengaluru](saree_and_kurta_boutique.city) till 22nd, so kindly deliver here itself by [20th](saree_and_kurta_boutique.byDate) [one](saree_and_kurta_boutique.pieces=1) [bottle green](saree_and_kurta_boutique.colour) [Paithani saree](saree_and_kurta_boutique.outfit). Also I want to try some perfumes for that day, only please nothing with [sandalwood](perfume_sample_box.avoid) as it gives me headache.
    A: Congratulations on your engagement! Your [Paithani saree](saree_and_kurta_boutique.outfit) will reach [Bengaluru](saree_and_kurta_boutique.city) by the [20th](saree_and_kurta_boutique.byDate). For the samples, I would suggest:
       - **[J'adore](perfume_sample_box.scents)**, a rich floral
       - **[Neroli Portofino](perfume_sample_box.scents)**, a bright citrus
       - **[Chloé Nomade](perfume_sample_box.scents)**, soft and fruity
    U: My sister is already wearing the Dior one daily, so leave that and put the remaining two. {perfume_sample_box.scents=Neroli Portofino} {perfume_sample_box.scents=Chloé Nomade}
