service: cash_and_carry_trade_account
description: Open a trade account with a wholesaler
slots:
  trading_name:
    descriptions: Name the business trades under; shop name
    kind: company
    examples: Patel News; The Copper Pot; quickstop mart
  proprietor:
    descriptions: Owner of the business; account holder
    kind: person
    examples: Hema Patel; con murphy; Bill Sage
  vat_no:
    descriptions: VAT or tax registration number; tax ID
    kind: code
    examples: GB 220 4471 09; 27AAPFU0939F; 84-2210987
  company_no:
    descriptions: Company registration number; registry number
    kind: code
    examples: 09912345; SC441020; 552 118
  outlet:
    descriptions: Type of business; sector
    choices: convenience_store; restaurant; pub; care_home
  credit_limit:
    descriptions: Credit requested; limit
    type: amount
    examples: £5,000; 2k; $10000
  terms:
    descriptions: When invoices are paid; payment terms
    choices: cash_on_delivery; net_14; net_30
conversations:
  - |
    U: I run a [corner shop](outlet=convenience_store), [Singh's Local](trading_name), name [Harjit Singh](proprietor), after about [£3000](credit_limit) credit
    A: New accounts start at [£1,500](credit_limit) on [14 days](terms=net_14).
    U: 14 days I can live with but not that limit {terms=net_14}
    A: [£2,250](credit_limit) is my best.
    U: go on {credit_limit=£2,250}
  - |
    A: VAT number and company number, please.
    U: [GB 771 2039 44](vat_no) and [11820455](company_no)
    A: Type of business?
    U: we [look after 30 elderly residents](outlet=care_home)
    U: company number ends 56 sorry, [11820456](company_no)
  - |
    U: Booker give me 30 days. what do you give
    A: Up to 30, after checks.
    U: might switch in the new year then
  - |
    U: [The Drovers Arms](trading_name), it's a [boozer](outlet=pub)
    A: Payment terms?
    U: I'll [pay the driver](terms=cash_on_delivery), hate owing
    A: Owner's name?
    U: it's in the wife's name, [Maureen Tighe](proprietor)
  - |
    U: reg no [SC610233](company_no), vat [GB 100 5521 87](vat_no)
    A: That VAT number shows as cancelled.
    U: ah yes we deregistered, leave it blank {vat_no=}
  - |
    A: Is this for [Casa Lupe](trading_name), owner [Guadalupe Ríos](proprietor)?
    U: sí, both correct. is a [taqueria](outlet=restaurant) {trading_name=Casa Lupe} {proprietor=Guadalupe Ríos}
    A: What credit limit?
    U: what you decide is ok {credit_limit=dontcare}
  - |
    U: what limit did I ask for {?credit_limit}
    A: [$4,000](credit_limit).
    U: up it to [$6,000](credit_limit) with [a month to pay](terms=net_30)
  - |
    U: do I need to be VAT registered
    A: No.
    U: great, [Bun Voyage](trading_name), [Kit Lam](proprietor)
---
service: market_produce_standing_order
description: Order fruit and vegetables from a wholesale market for a kitchen
slots:
  kitchen:
    descriptions: Restaurant or kitchen ordering; customer
    kind: company
    examples: Osteria Nove; St Anne's School; the green fig
  produce:
    descriptions: Fruit and vegetables on the order; lines
    list: true
    examples: shallots; Maris Pipers; pak choi; Meyer lemons; okra; Hass avocados
  grade:
    descriptions: Quality class of the produce; grade
    choices: premium; standard; wonky
  drop_day:
    descriptions: Day of delivery; drop
    type: date
    examples: tomorrow; Saturday; 12th
  drop_time:
    descriptions: Time of delivery; arrival time
    type: time
    examples: 5am; 06:30; seven
  organic:
    descriptions: Whether produce must be organic; organic only
    choices: True; False
conversations:
  - |
    U: chef at [Larder & Vine](kitchen) here. [leeks](produce) [celeriac](produce) [bramleys](produce) for [tmrw](drop_day)
    A: Got those. [Chanterelles](produce) and [quince](produce) just came in.
    U: the mushrooms yes {produce=Chanterelles}
    A: The celeriac is poor today. [Swede](produce) instead?
    U: god no. just take it off {-produce=celeriac}
    A: Grade?
    U: [best you've got](grade=premium)
    A: The van does [5:15](drop_time) or [8:40](drop_time).
    U: nobody's in at 5 {drop_time=8:40}
    A: Organic only?
    U: doesn't matter {organic=dontcare}
    U: oh and [chervil](produce)
    U: read that list back to me {?produce}
  - |
    U: it's all going in soup so [ugly ones are fine](grade=wonky). [carrots](produce) and [onions](produce)
    A: Deliver [Monday](drop_day)?
    U: we're closed mondays
    A: [Tuesday](drop_day)?
    U: yes {drop_day=Tuesday}
  - |
    U: what are Alphonso mangoes going for
    A: £19 a box.
    U: robbery. I'll wait till May
  - |
    U: [Dosa Junction](kitchen), [curry leaves](produce), [drumsticks](produce), [brinjal](produce), by [6 am](drop_time) sharp
    A: Noted.
    U: replace [brinjal](-produce) with [ash gourd](produce)
  - |
    A: Your usual is [romaine](produce) and [vine tomatoes](produce) on [Friday](drop_day).
    U: same stuff but [Thursday](drop_day) this week {produce=romaine} {produce=vine tomatoes}
    U: must be certified organic, we've an inspection {organic=True}
  - |
    U: the strawberries on Wednesday were mouldy
    A: I've credited £22. Replace them with [raspberries](produce)?
    U: no we've changed the dessert
  - |
    U: [rocket](produce) at [7](drop_time), conventional is fine {organic=False}
    A: We may be late.
    U: any time then {drop_time=dontcare}
---
service: boutique_apparel_wholesale
description: Place a wholesale clothing order for a shop
slots:
  styleCode:
    descriptions: Style number in the line sheet; article
    kind: code
    examples: DR-204; 77310; kn12
  colourway:
    descriptions: Colour ordered; colourway
    examples: oatmeal; indigo; rust; ditsy floral; black and ivory; sage
  packs:
    descriptions: Number of size packs; pack quantity
    type: integer
    examples: 4; twelve; 30
  sizeRun:
    descriptions: Range of sizes in each pack; size curve
    choices: petite; core; plus
  shipFrom:
    descriptions: Earliest day the order may ship; start ship
    type: date
    examples: Aug 1; 15 January; the 10th
  cancelAfter:
    descriptions: Day after which an unshipped order lapses; cancel date
    type: date
    examples: Aug 30; 15 February; the 31st
conversations:
  - |
    U: [8](packs) packs [JK-551](styleCode) in [camel](colourway), window [9/1](shipFrom) to [9/20](cancelAfter)
    A: Camel's sold out. I have [tobacco](colourway), [cobalt](colourway) and [cream](colourway).
    U: the blue {colourway=cobalt}
    A: Size run?
    U: [18 to 28](sizeRun=plus), my customers are curvy
  - |
    U: TP-90 flew off the rails last spring! anything like it
    A: [TP-114](styleCode) is the new version, minimum [6](packs) packs.
    U: I'll do the minimum {styleCode=TP-114} {packs=6}
    A: Colour?
    U: send whatever's selling {colourway=dontcare}
  - |
    U: cancel if not out by [March 15](cancelAfter), and don't ship before [Feb 20](shipFrom)
    A: Our factory needs until [March 31](cancelAfter).
    U: Too close to Easter. My date stands.
  - |
    U: [3](packs) of [SK-18](styleCode), [regular sizes](sizeRun=core)
    A: Thanks.
    U: wrong page, [SK-81](styleCode)
    U: and no cancel date, remove whatever's there {cancelAfter=}
  - |
    A: Shall I write up [10](packs) packs in [plum](colourway), [petite](sizeRun)?
    U: halve it, [5](packs), otherwise spot on {colourway=plum} {sizeRun=petite}
    A: Earliest ship?
    U: as early as you like {shipFrom=dontcare}
  - |
    U: is the shop down the road stocking this line too
    A: No one within 10 miles.
    U: good, I'll go through the catalogue tonight
  - |
    A: Style number?
    U: d as in dog, so [D4402](styleCode)
    A: Packs?
    U: [fifteen](packs) in [charcoal and moss](colourway)
---
service: fcl_container_booking
description: Book a full shipping container on an ocean service
slots:
  pol:
    descriptions: Port where the container is loaded; port of loading
    kind: city
    examples: Ningbo; Felixstowe; Santos
  pod:
    descriptions: Port where the container is discharged; destination port
    kind: city
    examples: Rotterdam; Savannah; Mombasa
  equipment:
    descriptions: Type of container; box type
    choices: 20ft; 40ft; high_cube; reefer
  boxes:
    descriptions: Number of containers; container count
    choices: 1; 2; 3; 4; 5
  commodity:
    descriptions: Goods being shipped; cargo
    examples: ceramic tiles; frozen prawns; scrap copper; flat-pack furniture; basmati rice; tyres
  carrier:
    descriptions: Shipping line; ocean carrier
    examples: Maersk; MSC; CMA CGM; Hapag-Lloyd; Evergreen; ONE
  etd:
    descriptions: Day the ship sails; departure date
    type: date
    examples: 14 March; next Friday; 02/11
conversations:
  - |
    U: [2](boxes) x [40HC](equipment=high_cube) [cotton yarn](commodity) [Mundra](pol) to [Antwerp](pod)
    A: Sailings found:
       1. **[MSC](carrier)**, departs [6 May](etd), 34 days, $2,100
       2. **[Maersk](carrier)**, departs [9 May](etd), 22 days, $2,650
       3. **[COSCO](carrier)**, departs [13 May](etd), 29 days, $1,900
    U: Kindly book the fastest transit. {carrier=Maersk} {etd=9 May}
    A: Booked.
    U: Buyer has increased the order, make it [three](boxes=3).
  - |
    U: need [a](boxes=1) [refrigerated box](equipment=reefer) into [Dubai](pod) out of [Cape Town](pol), [table grapes](commodity)
    A: Carrier?
    U: anyone but Evergreen
    A: [Hapag](carrier) on [the 19th](etd)?
    U: line is fine, fruit isn't picked till the 21st {carrier=Hapag}
    A: [The 26th](etd), then.
    U: lekker {etd=The 26th}
  - |
    U: what are rates like Shanghai to LA at the moment? just for a slide
    A: About $3,000 a forty-foot.
    U: thx
  - |
    A: From and to?
    U: [Busan](pol) [Auckland](pod)
    A: [Busan](pol) to [Auckland](pod).
    U: it's the return leg actually so reverse it {pol=Auckland} {pod=Busan}
  - |
    U: [twenty footer](equipment=20ft) of [granite slabs](commodity) from [Chennai](pol)
    A: Which line and sailing?
    U: no preference for either, cargo is not urgent {carrier=dontcare} {etd=dontcare}
    A: Destination?
    U: [Hamburg](pod), our last one went to Gdansk
  - |
    A: [Oakland](pod) is congested. Divert to [Seattle](pod)?
    U: how long's the queue
    A: Nine days.
    U: ok divert {pod=Seattle}
  - |
    U: book [ZIM](carrier) [Oct 3](etd)
    A: Done.
    U: factory's behind. pull the date, keep the line {etd=}
---
service: air_cargo_space_request
description: Reserve space for freight on a cargo flight
slots:
  orig:
    descriptions: City the freight flies from; origin
    kind: city
    examples: Nairobi; Frankfurt; Memphis
  dest:
    descriptions: City the freight flies to; destination
    kind: city
    examples: Amsterdam; Doha; Lima
  pcs:
    descriptions: Number of pieces or skids; piece count
    type: integer
    examples: 4; eighteen; 60
  kgs:
    descriptions: Gross weight in kilograms; weight
    type: decimal
    examples: 850; 1240.5; ninety
  handling:
    descriptions: Special handling class; product
    choices: general; perishable; dangerous_goods; valuable
  flt_date:
    descriptions: Day of the flight; uplift date
    type: date
    examples: tonight; 17 Jun; Thursday
  awb:
    descriptions: Air waybill number; AWB
    kind: code
    examples: 176-44120093; 020 5512 7781; 61870021135
conversations:
  - |
    U: [Bogotá](orig)-[Miami](dest) [42](pcs) pcs [1180](kgs) kg [fresh roses](handling=perishable) [Feb 9](flt_date)
    A: That flight is full. [Feb 8](flt_date) or [Feb 11](flt_date)?
    U: earlier, obviously, it's Valentine's {flt_date=Feb 8}
    A: AWB?
    U: [729-11048822](awb)
    U: reweighed, [1206.5](kgs)
  - |
    U: would lithium batteries count as DG
    A: Yes, class 9.
    U: ok so [hazmat](handling=dangerous_goods), [3](pcs) skids to [Dublin](dest)
    A: From?
    U: [Shenzhen](orig)
  - |
    A: Pieces and weight?
    U: [310](kgs) kilos over [7](pcs)
    A: Any special handling?
    U: [nothing special, it's t-shirts](handling=general)
    A: Date?
    U: whichever flight's cheapest, any day {flt_date=dontcare}
  - |
    A: We can't reach Lyon, but I can fly it to [Geneva](dest) on [Tuesday](flt_date).
    U: Tuesday yes. Geneva means Swiss customs, so [Paris](dest). {flt_date=Tuesday}
    A: Contents?
    U: [Gold bullion](handling=valuable).
  - |
    U: last week's 125-9930 sat in Doha for 3 days
    A: I apologise. Would you like to book another?
    U: not with you, no
  - |
    U: awb [618 2204 5510](awb) ex [Singapore](orig)
    A: That number has been used.
    U: scrap it, I'll pull a fresh one from stock {awb=}
  - |
    U: what weight's on the booking {?kgs}
    A: [500](kgs) kg in [5](pcs) pieces.
    U: it's [6](pcs) pieces
---
service: import_customs_entry
description: Ask a customs broker to clear an imported consignment
slots:
  importer:
    descriptions: Business importing the goods; consignee
    kind: company
    examples: Harlow Imports; Teak & Twine; BJ Autoparts
  bl_number:
    descriptions: Bill of lading number; B/L
    kind: code
    examples: MAEU2210448; HLCU-77120; 5501982
  hs_code:
    descriptions: Tariff classification of the goods; commodity code
    kind: code
    examples: 9403.60; 6109 10 00; 850440
  made_in:
    descriptions: Country where the goods were made; origin
    kind: country
    examples: Vietnam; Turkey; Brazil
  shipped_from:
    descriptions: Country the goods were sent from; country of dispatch
    kind: country
    examples: Singapore; the Netherlands; China
  goods_value:
    descriptions: Invoice value of the goods; customs value
    type: amount
    examples: $18,400; €7200; 52k
  incoterm:
    descriptions: Delivery terms of the sale; Incoterm
    choices: EXW; FOB; CIF; DDP
conversations:
  - |
    U: clearing for [Oakum Home](importer), B/L [ONEYSGN44102](bl_number), made in [Cambodia](made_in) but shipped out of [Thailand](shipped_from), [$26,300](goods_value) [free on board](incoterm=FOB)
    A: Baskets could be [4602.11](hs_code) for bamboo or [4602.12](hs_code) for rattan.
    U: they're rattan {hs_code=4602.12}
    A: Filed.
    U: supplier reissued the invoice at [$25,900](goods_value)
  - |
    A: Country of origin?
    U: [Portugal](made_in)
    A: Dispatched from?
    U: there too {shipped_from=Portugal}
    A: Terms?
    U: [we collected at the factory gate](incoterm=EXW)
  - |
    U: if I sourced from Bangladesh instead would duty be lower
    A: Probably zero.
    U: interesting. this lot's from [China](made_in) regardless, made and shipped {shipped_from=China}
  - |
    A: From the invoice I read [Nordlys AS](importer), [€14,050](goods_value), [CIF](incoterm).
    U: Name and terms yes. The value is [€41,050](goods_value). {importer=Nordlys AS} {incoterm=CIF}
    A: Use tariff code [8471.30](hs_code)?
    U: I must ask our engineer.
  - |
    U: hs [6403 99](hs_code) bol [CMDU881204](bl_number)
    A: That code is for leather shoes.
    U: ours are canvas, hm. blank it {hs_code=}
    A: [6404 19](hs_code) fits canvas.
    U: use that {hs_code=6404 19}
  - |
    U: what does DDP mean
    A: The seller pays the duty.
    U: ah, I wish. not ours
  - |
    U: which bill of lading is this entry against? {?bl_number}
    A: [EGLV1420](bl_number).
    U: should be [EGLV1402](bl_number)
---
service: bonded_pallet_storage
description: Store pallets in a third-party warehouse
slots:
  pallets:
    descriptions: Number of pallets stored; pallet spaces
    type: integer
    examples: 26; eight; 140
  stock:
    descriptions: What is on the pallets; goods
    examples: Rioja; garden furniture; protein powder; toys; coffee beans; solar panels
  temp:
    descriptions: Storage temperature; regime
    choices: ambient; chilled; frozen
  depot:
    descriptions: Town of the warehouse; site
    kind: city
    examples: Daventry; Reno; Bhiwandi
  date_in:
    descriptions: Day the pallets arrive; inbound date
    type: date
    examples: Monday; 3 Sept; the 14th
  date_out:
    descriptions: Day the pallets leave; outbound date
    type: date
    examples: 1 Dec; Friday; the 30th
  bonded:
    descriptions: Whether goods are held under customs bond; duty suspended
    choices: True; False
conversations:
  - |
    U: [52](pallets) pallets of [Prosecco](stock), duty unpaid so under bond, in [Oct 6](date_in) out [Dec 12](date_out) {bonded=True}
    A: [Tilbury](depot) is £3.10 a week and [Corby](depot) £2.40.
    U: which is nearer the port
    A: Tilbury.
    U: go with the cheap one anyway {depot=Corby}
  - |
    U: our freezer's died and I've [9](pallets) pallets of [Magnums](stock) melting, need [minus 18](temp=frozen) [today](date_in)
    A: Which depot?
    U: ANY {depot=dontcare}
    A: Until?
    U: no idea, depends on the engineer
  - |
    A: I have [30](pallets) [ambient](temp) spaces from [the 1st](date_in).
    U: only need [18](pallets), the rest is fine {temp=ambient} {date_in=the 1st}
    A: Bonded?
    U: no it's all cleared {bonded=False}
  - |
    U: we keep 200 with DHL in Rugby, are you cheaper
    A: Often. Want a quote?
    U: send a brochure for now
  - |
    U: [cheddar](stock), [fridge temp](temp=chilled), leaving [March 9](date_out)
    A: How many pallets?
    U: 14, well, [sixteen](pallets) with the samples
    U: buyer pulled out, so no leaving date {date_out=}
  - |
    U: arriving [tuesday](date_in) at [Laredo](depot)
    A: Tuesday's dock is full. [Wednesday](date_in)?
    U: driver can't wait overnight
    A: [Monday](date_in)?
    U: he can make that {date_in=Monday}
  - |
    U: storing [yoga mats](stock)
    A: Temperature?
    U: makes no odds to a mat {temp=dontcare}
---
service: marine_cargo_cover
description: Insure goods for a sea or air voyage
slots:
  insured:
    descriptions: Business being insured; policyholder
    kind: company
    examples: Delta Spice Co; Wren Cycles; okoye exports
  cargo:
    descriptions: Goods to be insured; subject matter
    examples: violins; machine parts; cashews; laptops; marble; used cars
  sum_insured:
    descriptions: Value to be insured; cover amount
    type: amount
    examples: $80,000; £15k; 40 lakh
  excess:
    descriptions: Part of a claim the customer pays; deductible
    type: amount
    examples: $500; £1,000; 250
  cover:
    descriptions: Breadth of the cover; clauses
    choices: all_risks; named_perils; total_loss_only
  voyage_to:
    descriptions: Where the voyage ends; destination
    kind: city
    examples: Lagos; Halifax; Jebel Ali
conversations:
  - |
    U: insure [£64,000](sum_insured) of [lab glassware](cargo) to [Accra](voyage_to), [against everything](cover=all_risks)
    A: With a [£250](excess) excess it's £410; with [£2,000](excess) it's £260.
    U: lower excess, it's glass {excess=£250}
    A: Policyholder?
    U: [Meniscus Ltd](insured)
  - |
    U: deductible [1000](excess), value [120000](sum_insured)
    A: It's usual to add 10%, making [132000](sum_insured).
    U: fine add it {sum_insured=132000}
    A: Cargo?
    U: [steel coil](cargo). [only if the ship sinks](cover=total_loss_only)
  - |
    U: A mate lost 30 grand of surfboards off Sydney. Would that be covered?
    A: Under all risks, yes.
    U: Good to know, nothing shipping yet.
  - |
    A: Which excess would you like?
    U: standard, high, low, I really don't mind {excess=dontcare}
    A: Destination?
    U: [Valparaíso](voyage_to) via Panama
  - |
    A: For [timber](cargo) I suggest [named perils](cover=named_perils).
    U: It's [oak veneer](cargo), and agreed. {cover=named_perils}
    A: Value?
    U: [€38k](sum_insured)
    U: Wait, that was last order's. Delete it until I find the invoice. {sum_insured=}
  - |
    U: [Kiwi Honey Co](insured), [manuka](cargo), [Tokyo](voyage_to)
    A: Got it.
    U: [Yokohama](voyage_to) strictly
  - |
    U: remind me of my excess {?excess}
---
services: fcl_container_booking; marine_cargo_cover
conversations:
  - |
    U: [one](fcl_container_booking.boxes=1) [forty foot](fcl_container_booking.equipment=40ft) of [bicycles](fcl_container_booking.commodity), [Taichung](fcl_container_booking.pol) to [Southampton](fcl_container_booking.pod)
    A: Booked. Insure it?
    U: yes for [$95,000](marine_cargo_cover.sum_insured) {marine_cargo_cover.cargo=bicycles} {marine_cargo_cover.voyage_to=Southampton}
    A: [All risks](marine_cargo_cover.cover=all_risks) with a [$750](marine_cargo_cover.excess) excess?
    U: cover yes, excess [$500](marine_cargo_cover.excess) {marine_cargo_cover.cover=all_risks}
    U: and sail after the holiday, on [20 Feb](fcl_container_booking.etd)
  - |
    U: cover for [pianos](marine_cargo_cover.cargo) going to [Boston](marine_cargo_cover.voyage_to)
    A: Done.
    U: separate job, a container of [paper pulp](fcl_container_booking.commodity) from [Gothenburg](fcl_container_booking.pol)
    A: Also to [Boston](fcl_container_booking.pod)?
    U: no, [Izmir](fcl_container_booking.pod)
---
services: air_cargo_space_request; bonded_pallet_storage
conversations:
  - |
    U: fly [5](air_cargo_space_request.pcs) skids [Milan](air_cargo_space_request.orig) to [Chicago](air_cargo_space_request.dest) on [June 2](air_cargo_space_request.flt_date)
    A: Reserved.
    U: then store all of them there from that day {bonded_pallet_storage.pallets=5} {bonded_pallet_storage.depot=Chicago} {bonded_pallet_storage.date_in=June 2}
    A: What are the goods, and what do they weigh?
    U: [handbags](bonded_pallet_storage.stock), [640](air_cargo_space_request.kgs)
  - |
    U: my pallets leave the warehouse on [Friday](bonded_pallet_storage.date_out)
    A: There's a freighter to [Riyadh](air_cargo_space_request.dest) on [Saturday](air_cargo_space_request.flt_date).
    U: they're going by road, thanks
    U: and make that [Thursday](bonded_pallet_storage.date_out)
---
services: cash_and_carry_trade_account; market_produce_standing_order
conversations:
  - |
    U: opening a [bistro](cash_and_carry_trade_account.outlet=restaurant) on the 1st, need an account
    A: Trading name?
    U: [Chez Odette](cash_and_carry_trade_account.trading_name)
    A: Owner?
    U: Odette was my gran. I'm [Luc Ferrand](cash_and_carry_trade_account.proprietor)
    A: [Cash on delivery](cash_and_carry_trade_account.terms=cash_on_delivery) earns 2% off; [30 days](cash_and_carry_trade_account.terms=net_30) earns nothing.
    U: I'll have the discount {cash_and_carry_trade_account.terms=cash_on_delivery}
    U: can I put in a veg order for the place now? [endive](market_produce_standing_order.produce) and [ratte potatoes](market_produce_standing_order.produce) {market_produce_standing_order.kitchen=Chez Odette}
    A: Of course. [White asparagus](market_produce_standing_order.produce) is in season too.
    U: at what price
    A: £14 a kilo.
    U: non merci
    A: Deliver on [the 30th](market_produce_standing_order.drop_day) at [6](market_produce_standing_order.drop_time)?
    U: day ok, but [9](market_produce_standing_order.drop_time) {market_produce_standing_order.drop_day=the 30th}
    U: thinking about cash flow, give me [a fortnight to pay](cash_and_carry_trade_account.terms=net_14) after all
  - |
    U: [lemons](market_produce_standing_order.produce) and [mint](market_produce_standing_order.produce) for [The Anchor](market_produce_standing_order.kitchen)
    A: You've no account yet. Open one in that name?
    U: yeah go on {cash_and_carry_trade_account.trading_name=The Anchor}
    A: VAT number?
    U: don't have it on me
    A: Credit limit?
    U: [500 quid](cash_and_carry_trade_account.credit_limit)
    U: [limes](market_produce_standing_order.produce) not [lemons](-market_produce_standing_order.produce) sorry
