service: lab_reagent_requisition
description: Order chemicals and consumables for a laboratory
slots:
  reagent:
    descriptions: Chemical or consumable ordered; item
    examples: acetonitrile; Taq polymerase; DMSO; agarose; Tween 20; fetal bovine serum
  vendor:
    descriptions: Company that supplies it; supplier
    examples: Sigma; Thermo Fisher; VWR; NEB; Qiagen; Merck
  cat_no:
    descriptions: Supplier's catalogue number; SKU
    kind: code
    examples: A9539; M0273L; 10-437-028
  cost_code:
    descriptions: Budget code to charge; account code
    kind: code
    examples: CHEM-410; 77120; g/5521
  packs:
    descriptions: Number of bottles or packs; quantity
    choices: 1; 2; 3; 4; 5; 6
  purity:
    descriptions: Purity grade; grade
    choices: technical; analytical; hplc
  needed:
    descriptions: Day it is needed by; required date
    type: date
    examples: Friday; 8 Nov; tomorrow
conversations:
  - |
    U: [couple](packs=2) of bottles of [methanol](reagent), [chromatography grade](purity=hplc), charge [AN-220](cost_code)
    A: [Fisher](vendor) is £38, arriving [Monday](needed). [Rathburn](vendor) is £24, arriving [the 19th](needed).
    U: we're out so the quick one {vendor=Fisher} {needed=Monday}
    U: [3](packs) bottles, Jo needs one
  - |
    U: cat [T9424](cat_no) from [sigma](vendor) on [BIO-7](cost_code)
    A: That's [TRI Reagent](reagent). Right?
    U: that's the one {reagent=TRI Reagent}
    A: How many?
    U: just [the one](packs=1)
  - |
    U: the trypsin we got from Gibco in March was dead on arrival
    A: Reorder [trypsin](reagent) from [Lonza](vendor)?
    U: reorder yes, from anybody {reagent=trypsin} {vendor=dontcare}
    A: By when?
    U: need to look at the cells first
  - |
    A: [Technical](purity=technical), [analytical](purity) or [HPLC](purity=hplc)?
    U: it's for washing glassware, the lowest {purity=technical}
    A: And the chemical?
    U: [acetone](reagent), [half dozen](packs=6)
  - |
    U: am I allowed to order picric acid
    A: Only with the safety officer's approval.
    U: thought so, never mind
  - |
    U: [Tris base](reagent) [B1500](cat_no) by [thursday](needed)
    A: That number is discontinued.
    U: ignore the number then, any grade is fine {cat_no=} {purity=dontcare}
    A: Charge [MB-118](cost_code)?
    U: no that's Ahmed's. [MB-181](cost_code)
  - |
    U: which budget did that go on {?cost_code}
    A: [PHY-02](cost_code).
    U: fine. make it [four](packs=4) packs
---
service: soil_sample_analysis_kit
description: Request soil testing for farmland
slots:
  landholder:
    descriptions: Name of the farmer; customer
    kind: person
    examples: Ewan Bright; lupe ramos; Mr Reddy
  samples:
    descriptions: Number of soil samples; sample count
    type: integer
    examples: 6; twenty; 14
  depth_cm:
    descriptions: Sampling depth in centimetres; core depth
    type: integer
    examples: 15; thirty; 60
  suite:
    descriptions: Set of tests run; package
    choices: ph_only; nutrients; carbon; contaminants
  last_crop:
    descriptions: Crop grown last season; previous crop
    examples: soybeans; spring barley; grass; paddy; onions; lucerne
  next_crop:
    descriptions: Crop to be grown next; planned crop
    examples: corn; winter wheat; carrots; chickpea; clover; tomatoes
  post_to:
    descriptions: Address the sample kit is sent to; mailing address
    kind: address
    examples: Rookery Farm, Ely; 4410 County Rd 12; RMB 220 Hay
conversations:
  - |
    U: putting [spuds](next_crop) in after [rye](last_crop), want [P, K and mag](suite=nutrients) on [9](samples) samples
    A: For potatoes, sample to [23](depth_cm) cm.
    U: righto {depth_cm=23}
    A: Post the kit to?
    U: [Fen End, Spalding](post_to)
  - |
    U: bought land next to an old battery factory, worried about [heavy metals](suite=contaminants)
    A: I'd take [20](samples) samples at [10](depth_cm) cm.
    U: depth ok, but I can only afford [eight](samples) {depth_cm=10}
    A: What will you grow?
    U: depends what you find!
  - |
    A: Previous crop and next crop?
    U: [cotton](last_crop), [groundnut](next_crop)
    A: Thank you.
    U: Sorry, it is the opposite {last_crop=groundnut} {next_crop=cotton}
    U: Myself [Venkat Reddy](landholder)
  - |
    A: [pH](suite=ph_only) is $8, [nutrients](suite) $25 and [carbon](suite) $60.
    U: the credit scheme wants the dear one {suite=carbon}
    A: Depth?
    U: whatever the standard is, no preference {depth_cm=dontcare}
  - |
    U: my neighbor's came back at 5.2, is that bad
    A: It's acidic. Want yours done?
    U: yeah [just to see if I need lime](suite=ph_only), [4](samples) fields one sample each
  - |
    U: going into [maize](next_crop), kit to [2 Glebe Cottages](post_to)
    A: Sent.
    U: may fallow it after all, remove the maize {next_crop=}
  - |
    U: is it too wet to sample in January
    A: Not if you can walk on it.
    U: I can't
    A: Shall I post [12](samples) bags for later?
    U: no I'd only lose them
---
service: grain_forward_sale
description: Sell harvested grain to a merchant
slots:
  grain:
    descriptions: Commodity being sold; grain type
    choices: milling_wheat; feed_wheat; barley; oats; soybeans
  tonnage:
    descriptions: Tonnes sold; quantity
    type: integer
    examples: 29; 200; five hundred
  price:
    descriptions: Price per tonne; sale price
    type: amount
    examples: £192; $310; 205 euro
  moisture:
    descriptions: Moisture content in percent; moisture
    type: decimal
    examples: 14.5; 13; fifteen
  movement:
    descriptions: Month the grain moves; delivery period
    kind: period
    examples: November; next month; Jan to March
  haulage:
    descriptions: Who transports the grain; basis
    choices: ex_farm; delivered
  contract_ref:
    descriptions: Contract number; reference
    kind: code
    examples: GC-5510; 220417; s/88
conversations:
  - |
    U: what are you bidding for [bread wheat](grain=milling_wheat)? I've some to sell
    A: [£228](price) for [October](movement), [£234](price) for [January](movement), [£239](price) for [May](movement).
    U: I need the shed clear by lambing in March
    A: Then one of the first two.
    U: best price of those {price=£234} {movement=January}
    A: How much?
    U: [145](tonnage) ton
    A: Moisture?
    U: came off at 17 but it's dried to [14.2](moisture)
    A: Will you deliver?
    U: no [you fetch it](haulage=ex_farm)
    U: weighbridge says there's more, [174](tonnage)
    A: Done, on contract [W-9920](contract_ref).
    U: what price did I end up with {?price}
  - |
    U: [300](tonnage) t [beans, the soy kind](grain=soybeans), [12.8](moisture) moisture, [I'll truck em in](haulage=delivered)
    A: [$402](price)?
    U: Cargill's at 410. gimme [$412](price)
    A: Agreed. When?
    U: anytime {movement=dontcare}
  - |
    U: sold at 150 in August like a fool
    A: It's [£171](price) today. Got more?
    U: a bit, but I'm holding
  - |
    A: It failed the protein test, so I can only take it as [feed](grain=feed_wheat) at [€185](price).
    U: feed so be it, but not at that money {grain=feed_wheat}
    A: [€189](price).
    U: right {price=€189}
  - |
    U: on [GB-4471](contract_ref), the [porridge oats](grain=oats), move them [this month](movement)
    A: The mill's shut for repairs.
    U: leave the month open then {movement=}
  - |
    A: Tonnage and moisture?
    U: [58](tonnage) at [15](moisture)
    A: [Ex-farm](haulage=ex_farm) or [delivered](haulage)?
    U: either suits {haulage=dontcare}
---
service: builders_merchant_site_drop
description: Order building materials to a site from a trade merchant
slots:
  materials:
    descriptions: Building materials ordered; order lines
    list: true
    examples: sharp sand; Celotex; OSB; rebar; plasterboard; breeze blocks
  job_ref:
    descriptions: Builder's job reference; order ref
    kind: code
    examples: J114; SMITH-EXT; 2209
  siteAddress:
    descriptions: Where the materials go; site
    kind: address
    examples: 19 Ferry Rd; Plot 2 Orchard End; 740 Maple St
  dropDate:
    descriptions: Day of delivery; date
    type: date
    examples: tomorrow; Weds; 5 June
  offload:
    descriptions: How the lorry is unloaded; offload method
    choices: crane; forklift; by_hand
  siteMobile:
    descriptions: Number the driver rings; site phone
    kind: phone
    examples: 07700 900604; 0400 555 212; 503-555-0149
conversations:
  - |
    U: [cement](materials) [ballast](materials) [DPM](materials) to [3 Cherry Walk](siteAddress) [tomoz](dropDate), [hiab it over the wall](offload=crane)
    A: Need [mesh](materials) or [spacers](materials) with that?
    U: mesh, good shout {materials=mesh}
    A: A number for the driver?
    U: [07700 900417](siteMobile)
    U: got half a roll of [dpm](-materials=DPM) in the van, knock it off
  - |
    U: need [Kingspan](materials), ref [LOFT22](job_ref)
    A: It's out of stock. [Recticel](materials) is the same spec; [Rockwool](materials) is thicker.
    U: same spec one instead {-materials=Kingspan} {materials=Recticel}
    A: [Monday](dropDate)?
    U: not on site till [Wednesday](dropDate)
  - |
    U: how much is a sheet of 18mm ply now
    A: £34.
    U: it was 22 before covid
  - |
    A: To [55 Kent Ave](siteAddress) again?
    U: that job's done. [210 Alder Ct](siteAddress)
    A: How do we unload?
    U: [my guys will carry it](offload=by_hand)
    A: Day?
    U: any, we're there all month {dropDate=dontcare}
  - |
    U: [gyprock](materials) and [cornice](materials) [friday](dropDate), ring [0411 555 870](siteMobile)
    A: Booked.
    U: dropped that phone in a pier hole, don't use it {siteMobile=}
  - |
    A: I can deliver [Tuesday](dropDate) with a [forklift](offload) truck or [Thursday](dropDate) with a [crane](offload).
    U: ground's too soft for forks {dropDate=Thursday} {offload=crane}
    A: Job reference?
    U: [p as in peter 4 4 0](job_ref)
  - |
    U: start that order again. just [roof battens](materials) and [clout nails](materials) {materials=}
    A: Done. Offload?
    U: however you like {offload=dontcare}
---
service: site_cabin_rental
description: Rent portable cabins for a construction site
slots:
  unit:
    descriptions: Kind of cabin; unit type
    choices: office; canteen; toilet_block; storage
  how_many:
    descriptions: Number of cabins; units
    choices: 1; 2; 3; 4
  on_hire:
    descriptions: Day the hire starts; delivery day
    type: date
    examples: 4 March; Monday; the 1st
  hire_len:
    descriptions: How long the cabins are kept; hire period
    kind: duration
    examples: 12 weeks; six months; a year
  postcode:
    descriptions: Postcode of the site; site zip
    kind: postcode
    examples: S9 1XU; 85004; T12 K8AF
  weekly:
    descriptions: Weekly charge agreed; hire rate
    type: amount
    examples: £48; $130; 75 euro
  generator:
    descriptions: Whether a generator is included; own power
    choices: True; False
conversations:
  - |
    U: [somewhere for the lads to eat](unit=canteen), [one](how_many=1), [DN4 5HX](postcode), [20 weeks](hire_len) from [6 Jan](on_hire), no mains yet so needs a genny {generator=True}
    A: A new one is [£190](weekly) a week, an older one [£135](weekly).
    U: they'll wreck it anyway. old {weekly=£135}
    U: [26 weeks](hire_len), be realistic
  - |
    U: [two](how_many=2) [lockups for tools](unit=storage)
    A: From [Friday](on_hire)?
    U: gates aren't in till the 12th so [the 13th](on_hire)
    A: For how long?
    U: how long's a piece of string
  - |
    A: For 40 workers the rules call for [2](how_many) [toilet blocks](unit=toilet_block).
    U: then that's what I'll have {how_many=2} {unit=toilet_block}
    A: Generator?
    U: we've got a temp supply {generator=False}
    A: Start date?
    U: any day is ok {on_hire=dontcare}
  - |
    U: Portakabin want 95 a week. thoughts
    A: I'd do an [office](unit) at [£82](weekly).
    U: send me that in writing and I'll see
  - |
    U: [place for the PM's desk and drawings](unit=office), zip [78702](postcode), starting [Aug 5](on_hire)
    A: Reserved.
    U: permit's stuck, take off the start date {on_hire=}
    U: and zip's [78720](postcode)
  - |
    A: [Three](how_many=3) units at [€60](weekly) for [8 weeks](hire_len)?
    U: price and length yes, only [a pair](how_many=2) {weekly=€60} {hire_len=8 weeks}
    A: Generator?
    U: don't care {generator=dontcare}
  - |
    U: what am I paying a week {?weekly}
---
service: roro_machinery_shipment
description: Ship a vehicle or machine on a roll-on roll-off vessel
slots:
  machine:
    descriptions: Vehicle or machine shipped; unit
    examples: John Deere 6155; Land Cruiser; Scania tipper; combine; motorhome; Cat D6
  vin:
    descriptions: Chassis or serial number; VIN
    kind: code
    examples: JTEBU29J205; 1L06155RX22; YS2P8X400
  from_port:
    descriptions: Port of departure; load port
    kind: city
    examples: Zeebrugge; Baltimore; Nagoya
  to_port:
    descriptions: Port of arrival; discharge port
    kind: city
    examples: Tema; Durban; Fremantle
  runs:
    descriptions: Whether it can be driven aboard; self-propelled
    choices: True; False
  sailing:
    descriptions: Day the vessel sails; sailing date
    type: date
    examples: 9 April; the 27th; next Sunday
  receiver:
    descriptions: Person collecting it at the far end; consignee
    kind: person
    examples: Kwesi Appiah; maria dos santos; Tom Weir
conversations:
  - |
    U: sending a [Massey 290](machine) to my brother [Chidi Okeke](receiver) in [Lagos](to_port), starts and drives fine {runs=True}
    A: From [Tilbury](from_port) on [3 May](sailing), or from [Liverpool](from_port) on [17 May](sailing)?
    U: I'm in Manchester so the northern one {from_port=Liverpool} {sailing=17 May}
    U: he's travelling, put my sister [Ada Okeke](receiver)
  - |
    U: [Hino dump truck](machine) [Kobe](from_port) [Mombasa](to_port) chassis [FS1E-10442](vin)
    A: Does it run?
    U: engine is seized {runs=False}
    A: Sailing?
    U: any vessel {sailing=dontcare}
  - |
    U: can I leave stuff inside the van when it ships
    A: No, it must be empty.
    U: hm. a friend sent one to Auckland full of furniture
    A: That would have been in a container.
    U: ah
  - |
    A: No ship calls at Kampala. [Dar es Salaam](to_port) or [Mombasa](to_port)?
    U: the Tanzanian one {to_port=Dar es Salaam}
    A: Sailing [the 8th](sailing)?
    U: The logbook will not be ready.
    A: [The 22nd](sailing)?
    U: That is fine. {sailing=The 22nd}
  - |
    U: vin [WDB9634031L](vin), it's an [Actros](machine)
    A: That VIN is too short.
    U: delete it, I'll read it off the door tomorrow {vin=}
  - |
    A: [Airstream](machine), [Jacksonville](from_port) to [Bremerhaven](to_port). Correct?
    U: all but the start, we'll drop it at [Brunswick](from_port) {machine=Airstream} {to_port=Bremerhaven}
    U: who's listed to pick it up {?receiver}
---
service: virtual_mailbox_plan
description: Rent a business mailing address from a coworking operator
slots:
  bizname:
    descriptions: Business using the address; company
    kind: company
    examples: Fox Digital; Amara Consulting; tiny oak ltd
  location:
    descriptions: Address being rented; virtual address
    kind: address
    examples: 20 Fenwick St; 1 Market Plaza; 88 Collins St
  forward_to:
    descriptions: Address the post is sent on to; forwarding address
    kind: address
    examples: 6 Brook Cottages; Apt 4, 19 Pine St; 71 Hill Rd
  mail:
    descriptions: What happens to incoming post; mail handling
    choices: scan; forward; hold
  billing:
    descriptions: How often the plan is paid; billing cycle
    choices: monthly; annual
  calls:
    descriptions: Whether phone calls are answered too; receptionist service
    choices: True; False
conversations:
  - |
    U: don't want clients knowing [Wren Tax](bizname) is run from my spare room
    A: [12 Berkeley Square](location) is £79 a month; [40 Old Street](location) is £29.
    U: the fancy one {location=12 Berkeley Square}
    A: And your post?
    U: [send it on](mail=forward) to [9 Larkspur Close](forward_to)
    A: Call answering?
    U: no I like talking to people {calls=False}
  - |
    U: I'm in Bali half the year so [email me photos of the letters](mail=scan), and pick up the phone for me {calls=True}
    A: Paying [annually](billing=annual) saves 15%.
    U: might not exist in a year. [month by month](billing=monthly)
    A: Which address?
    U: any downtown is fine, no preference {location=dontcare}
  - |
    U: can I use it as my registered office
    A: Yes.
    U: and for my driving licence?
    A: No.
    U: ok thanks
  - |
    A: Keep forwarding to [3 Dene Road](forward_to)?
    U: I've sold that, remove it. [I'll collect in person](mail=hold) {forward_to=}
    A: Renew [yearly](billing=annual)?
    U: yep {billing=annual}
  - |
    U: [500 Howard St](location) for [Lumen AI](bizname)
    A: Set up.
    U: name was taken, we're [Lumenly Inc](bizname)
    A: Billing?
    U: either {billing=dontcare}
  - |
    U: where's my mail going atm {?forward_to}
    A: [17 Quay St](forward_to).
    U: it's [71 Quay St](forward_to)! no wonder
---
service: influencer_collab_brief
description: Commission sponsored posts from a social media creator
slots:
  product:
    descriptions: Product being promoted; what is advertised
    examples: oat latte; running shoes; budgeting app; air fryer; retinol cream; board game
  creator:
    descriptions: Creator making the content; influencer
    kind: person
    examples: Mia Sol; chef tunde; Jay Park
  content:
    descriptions: Kind of content; deliverable
    choices: short_video; story; long_review; livestream
  posts:
    descriptions: Number of posts; deliverable count
    type: integer
    examples: 3; one; 10
  fee:
    descriptions: Fee paid to the creator; payment
    type: amount
    examples: $1,500; £400; 50k
  go_live:
    descriptions: Day the first post appears; launch date
    type: date
    examples: Black Friday; 2 May; next Thursday
  code:
    descriptions: Discount code the creator shares; promo code
    kind: code
    examples: MIA15; TRYIT; jay-20
conversations:
  - |
    U: launching a [cold brew kit](product) on [June 1](go_live), want [3](posts) [reels](content=short_video)
    A: Good matches:
       - **[Noor Bakes](creator)**: 40k followers, [$600](fee)
       - **[Dan Ristretto](creator)**: 310k followers, [$3,500](fee)
    U: small accounts convert better, go with her {creator=Noor Bakes} {fee=$600}
    A: Code [NOOR10](code)?
    U: make it [NOOR15](code)
  - |
    U: how much would MrBeast be
    A: Millions.
    U: lmao ok. any creator then, [£250](fee) {creator=dontcare}
    A: Product?
    U: [dog raincoats](product)
  - |
    A: [Tara Vine](creator) offers [5](posts) [stories](content=story) for [€900](fee).
    U: Her and the price yes, but stories vanish. [One](posts) [proper in-depth YouTube video](content=long_review). {creator=Tara Vine} {fee=€900}
    A: Launch date?
    U: We're waiting on stock.
  - |
    U: [Ravi Tech](creator) to [go live](content=livestream) with our [earbuds](product) on [Diwali](go_live), code [RAVI500](code)
    A: Confirmed.
    U: finance says no discounts, drop the code {code=}
  - |
    U: the last girl posted 2 weeks late and spelled our name wrong
    A: [Elle Marsh](creator) is very reliable.
    U: I'll have a scroll through her feed first
    A: Take your time.
    U: ok she's good, book her {creator=Elle Marsh}
  - |
    A: Which format and how many?
    U: leave both up to the creator {content=dontcare} {posts=dontcare}
    U: what fee did we say {?fee}
---
services: builders_merchant_site_drop; site_cabin_rental
conversations:
  - |
    U: [a](site_cabin_rental.how_many=1) [steel container for materials](site_cabin_rental.unit=storage) on [Monday](site_cabin_rental.on_hire)
    A: [£22](site_cabin_rental.weekly) a week. OK?
    U: fine {site_cabin_rental.weekly=£22}
    U: and [lime](builders_merchant_site_drop.materials) and [lintels](builders_merchant_site_drop.materials) same day {builders_merchant_site_drop.dropDate=Monday}
    A: Street address and postcode?
    U: [8 Tanyard Lane](builders_merchant_site_drop.siteAddress) [HR6 8AB](site_cabin_rental.postcode)
    U: materials [Tuesday](builders_merchant_site_drop.dropDate) actually so the box is there first
  - |
    U: [joists](builders_merchant_site_drop.materials) for job [K7](builders_merchant_site_drop.job_ref)
    A: Added. Need a [toilet block](site_cabin_rental.unit=toilet_block) on that site?
    U: client lets us use hers
    A: Or an [office](site_cabin_rental.unit)?
    U: hm yes for [3 months](site_cabin_rental.hire_len) {site_cabin_rental.unit=office}
  - |
    U: cabin from [the 9th](site_cabin_rental.on_hire) with power {site_cabin_rental.generator=True}
    A: Done. Any materials that day?
    U: [Heras fencing](builders_merchant_site_drop.materials), but earlier, [the 7th](builders_merchant_site_drop.dropDate)
    A: Unload by [crane](builders_merchant_site_drop.offload)?
    U: we've a [telehandler with forks](builders_merchant_site_drop.offload=forklift)
---
services: soil_sample_analysis_kit; grain_forward_sale
conversations:
  - |
    U: selling [87](grain_forward_sale.tonnage) t of [barley](grain_forward_sale.grain)
    A: [£166](grain_forward_sale.price) for [December](grain_forward_sale.movement)?
    U: done {grain_forward_sale.price=£166} {grain_forward_sale.movement=December}
    U: and test that field before I put [linseed](soil_sample_analysis_kit.next_crop) in, it's just had [barley](soil_sample_analysis_kit.last_crop)
    A: How many samples?
    U: [5](soil_sample_analysis_kit.samples)
  - |
    U: [Hank Dubois](soil_sample_analysis_kit.landholder), [organic matter](soil_sample_analysis_kit.suite=carbon) test at [30](soil_sample_analysis_kit.depth_cm) cm
    A: Ordered. [Oats](grain_forward_sale.grain=oats) are up to [$260](grain_forward_sale.price), if you have any.
    U: fed them all to the horses
    U: got [40](grain_forward_sale.tonnage) tonnes of [soy](grain_forward_sale.grain=soybeans) though
    A: Moisture?
    U: [13](grain_forward_sale.moisture)
  - |
    U: kit to [Mill Farm, Diss](soil_sample_analysis_kit.post_to) please
    A: [10](soil_sample_analysis_kit.samples) or [25](soil_sample_analysis_kit.samples) bags?
    U: small pack {soil_sample_analysis_kit.samples=10}
    U: and contract [F-310](grain_forward_sale.contract_ref), [we'll bring it to you](grain_forward_sale.haulage=delivered)
    A: Noted.
    U: go back, I'll want the big pack after all {soil_sample_analysis_kit.samples=25}
---
services: virtual_mailbox_plan; influencer_collab_brief
conversations:
  - |
    U: new brand [Sola Skin](virtual_mailbox_plan.bizname), need an address plus someone to plug our [SPF stick](influencer_collab_brief.product)
    A: [5 Castle Row](virtual_mailbox_plan.location) is available, and [Kiki Moon](influencer_collab_brief.creator) is free.
    U: address yes. kiki works with our rival {virtual_mailbox_plan.location=5 Castle Row}
    A: [Bo Lindo](influencer_collab_brief.creator)?
    U: love him {influencer_collab_brief.creator=Bo Lindo}
    A: How many posts?
    U: [4](influencer_collab_brief.posts)
  - |
    U: pay the creator [$800](influencer_collab_brief.fee), posting [Friday](influencer_collab_brief.go_live)
    A: Expect fan mail. Shall we [scan](virtual_mailbox_plan.mail) it?
    U: just [keep it at the desk](virtual_mailbox_plan.mail=hold)
    U: posting [Saturday](influencer_collab_brief.go_live), my bad
  - |
    U: So my accountant, who I saw on the 14th, says I really shouldn't have my home address on the packaging now that strangers are buying the stuff, and my sister pays about 40 a month for one of these in Leeds, so I suppose I'd like the same for [Moth & Moon](virtual_mailbox_plan.bizname), and I'd sooner [pay for the whole year up front](virtual_mailbox_plan.billing=annual) and forget about it
    A: That's a sensible step! Two addresses are available at the moment:
       1. **[14 Park Square](virtual_mailbox_plan.location)**, a Georgian terrace with meeting rooms
       2. **[Unit 3 Canal Works](virtual_mailbox_plan.location)**, which also accepts bulky returns
       I can also introduce you to [Fern Ashby](influencer_collab_brief.creator), who reviews homeware.
    U: People do send things back, annoyingly, so it had better be the one that takes those. I'm not ready for influencers just yet, ask me after Christmas. {virtual_mailbox_plan.location=Unit 3 Canal Works}
