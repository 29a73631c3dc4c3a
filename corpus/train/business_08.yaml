service: arable_seed_merchant_order
description: Order crop seed from an agricultural merchant
slots:
  farm:
    descriptions: Name of the farm; holding
    examples: Manor Farm; Glenbrook Station; Kelly Bros; High Ash; Two Rivers Ranch; Home Close
  crop:
    descriptions: Crop to be sown; species
    choices: wheat; barley; oilseed_rape; maize; beans
  variety:
    descriptions: Named variety of the seed; cultivar
    examples: Skyfall; Laureate; KWS Extase; Pioneer 1197; Scepter; Maris Otter
  hectares:
    descriptions: Area to be drilled in hectares; area
    type: decimal
    examples: 40; 12.5; two hundred
  tonnes:
    descriptions: Weight of seed in tonnes; quantity
    type: decimal
    examples: 3; 7.5; eleven
  dressed:
    descriptions: Whether the seed is chemically treated; seed dressing
    choices: True; False
  delivery:
    descriptions: Day the seed is delivered; delivery date
    type: date
    examples: 15 Sept; next week; Monday
conversations:
  - |
    U: [Coldharbour](farm) here, got [55](hectares) ha going into [wheat](crop) after the beans come off
    A: [Dawsum](variety) yields highest, [Crusoe](variety) has the best protein, and [Graham](variety) ripens earliest.
    U: it's for milling so protein {variety=Crusoe}
    A: About [10](tonnes) tonnes?
    U: I drill thick. [11.5](tonnes)
    A: Treated?
    U: aye {dressed=True}
  - |
    U: [canola](crop=oilseed_rape), [300](hectares) hectares, [Trident](variety), out to [Yarran Downs](farm) by [Anzac Day](delivery)
    A: Booked.
    U: make it [260](hectares), back paddock's under water
    A: Treated seed?
    U: either's fine {dressed=dontcare}
  - |
    U: grew Planet last year and it went flat in June
    A: [Diablo](variety) stands better. Want some?
    U: I'll ask my agronomist
    A: Shall I hold [5](tonnes) tonnes meanwhile?
    U: no don't
  - |
    A: Area and tonnage?
    U: [4](tonnes) ton for [22](hectares)
    A: Which crop?
    U: the [malting stuff for beer](crop=barley)
    A: Dressed?
    U: we're organic so no {dressed=False}
  - |
    U: [corn](crop=maize) seed [April 10](delivery)
    A: Variety?
    U: whatever you've got in the shed {variety=dontcare}
    U: too wet to plant, hold off on a date {delivery=}
  - |
    A: I can bring [2](tonnes) tonnes of [Lynx](variety) on [Thursday](delivery).
    U: mart day. anything else is grand, the seed and the amount like {tonnes=2} {variety=Lynx}
    A: [Friday](delivery) or [Saturday](delivery)?
    U: the weekend one {delivery=Saturday}
  - |
    U: what's wheat making today
    A: £188 a tonne.
    U: hardly worth growing. I'll do [faba](crop=beans)
    U: how much did I order {?tonnes}
---
service: silage_contractor_booking
description: Book an agricultural contractor for field work
slots:
  farmer:
    descriptions: Customer's name; farmer
    kind: person
    examples: Pat Hanlon; mrs yoder; Gurpreet Gill
  jobs:
    descriptions: Field operations wanted; work
    list: true
    choices: mowing; baling; wrapping; ploughing; slurry; hedge_cutting
  field:
    descriptions: Field to be worked; paddock name
    examples: Long Meadow; the top field; north forty; Church Piece; river flat; block 7
  acres:
    descriptions: Size of the job in acres; acreage
    type: decimal
    examples: 18; 6.5; ninety
  work_day:
    descriptions: Day the work is done; date
    type: date
    examples: Tuesday; 28 May; tomorrow
  rate:
    descriptions: Price per acre; charge
    type: amount
    examples: €28; £16.50; $22
conversations:
  - |
    U: well it's [Mossie Breen](farmer), grass is fit
    A: What do you need?
    U: [cut it](jobs=mowing) and [bale it](jobs=baling)
    A: [Wrap](jobs=wrapping) as well?
    U: do {jobs=wrapping}
    A: Which field?
    U: [the Bog Garden](field), about [14](acres) acres
    A: I've [Wednesday](work_day) or [Friday](work_day). Rain's due Thursday.
    U: before the rain so {work_day=Wednesday}
    A: [€95](rate) an acre.
    U: it was 80 last year!
    A: Diesel's up. [€90](rate)?
    U: sure I've no choice {rate=€90}
    U: the young lad says he'll [mow](-jobs=mowing) it himself
  - |
    U: [muck spreading from the lagoon](jobs=slurry) on [Far Leys](field), [32](acres) acres
    A: When?
    U: whenever you're passing {work_day=dontcare}
    U: not Far Leys, there's ewes in it. [Pond Close](field)
  - |
    U: are you allowed to cut hedges in August
    A: Not until 1 September.
    U: thought not
    A: Book [hedge cutting](jobs=hedge_cutting) for [2 September](work_day)?
    U: yes put me down. [J. Thwaite](farmer) {jobs=hedge_cutting} {work_day=2 September}
  - |
    U: need [120](acres) acres [plowed](jobs=ploughing)
    A: [$24](rate) an acre, starting [Monday](work_day).
    U: Price is fair. Monday the ground'll still be froze. {rate=$24}
    A: When, then?
    U: I'll holler
  - |
    U: saw you at Dwyer's on Sunday with the new Krone
    A: She's a fine machine. Need anything done?
    U: no just admiring
  - |
    U: [round bales](jobs=baling) [saturday](work_day) [8](acres) acres
    A: Booked.
    U: forecast's turned, scratch saturday {work_day=}
  - |
    A: Name and acreage?
    U: [27.5](acres), [Heather Field](farmer)
    A: And your rate from last year was [£15](rate).
    U: happy with that again {rate=£15}
---
service: livestock_haulage_move
description: Book a lorry to move farm animals
slots:
  species:
    descriptions: Animals being moved; stock type
    choices: cattle; sheep; pigs; goats
  head:
    descriptions: Number of animals; head count
    type: integer
    examples: 24; eighty; 310
  load_at:
    descriptions: Place the animals are loaded; from
    examples: Brow Farm; Roma saleyards; Hexham mart; the home yards; Cold Fell; Miller's feedlot
  unload_at:
    descriptions: Place the animals are taken; to
    examples: Skipton auction; Dunbia; the winter grazing; Low Hall; Dodge City; the showground
  cph:
    descriptions: Holding or property identification number; holding ID
    kind: code
    examples: 08/112/0045; NA123456; 44-201-9
  move_date:
    descriptions: Day of the move; date
    type: date
    examples: Friday; 2 Oct; the 13th
  load_time:
    descriptions: Time loading starts; loading time
    type: time
    examples: 5am; half six; 13:00
conversations:
  - |
    U: [140](head) [gimmer lambs](species=sheep) to [Hawes mart](unload_at) from [Scar House](load_at) [Monday](move_date)
    A: Load at [5:30](load_time) or [7:30](load_time)? The sale starts at 10.
    U: early one, want a good pen {load_time=5:30}
    U: [138](head), two are lame
  - |
    U: got [sixty](head) [steers](species=cattle) at [Wandoan](load_at)
    A: Going to?
    U: was thinking Dalby but prices are better at [Gracemere](unload_at)
    A: Property code?
    U: [QDTR0412](cph)
    A: Time?
    U: any time mate {load_time=dontcare}
  - |
    A: So that's from [Elm Tree Farm](load_at) to [Malton](unload_at)?
    U: no I'm buying not selling, opposite way {load_at=Malton} {unload_at=Elm Tree Farm}
    A: What stock?
    U: [weaner piglets](species=pigs), [45](head)
  - |
    U: do you take alpacas
    A: Sorry, no.
    U: ok what about [nannies and kids](species=goats)
    A: Yes. How many?
    U: need to count them
  - |
    A: I have a wagon passing on [the 6th](move_date) at [4am](load_time), half price.
    U: I'll have the day but I'm milking till [8](load_time), come then {move_date=the 6th}
    A: Fine. [Heifers](species=cattle)?
    U: yep {species=cattle}
  - |
    U: [ewes](species=sheep) going to [Tan y Bryn](unload_at) on [Thursday](move_date)
    A: Noted.
    U: grazing's fallen through. still moving Thursday but don't know where {unload_at=} {move_date=Thursday}
  - |
    U: what time's the truck {?load_time}
    A: [6.15](load_time).
    U: ta. holding is [21/330/0071](cph)
    U: [21/330/0017](cph) I should say
---
service: drone_crop_survey
description: Order a drone flight to map crops
slots:
  grower:
    descriptions: Farm business ordering the survey; client
    kind: company
    examples: Vale Orchards; Patil Agro; red barn vineyards
  planted:
    descriptions: Crop in the field; crop
    examples: almonds; sugarcane; Pinot Noir; potatoes; cotton; blueberries
  mapType:
    descriptions: What the map shows; survey type
    choices: plant_health; weed_map; drainage; plant_count
  areaHa:
    descriptions: Hectares to be flown; area
    type: decimal
    examples: 35; 8.2; four hundred
  flyDate:
    descriptions: Day of the flight; survey date
    type: date
    examples: 4 June; Friday; tomorrow
  pilot:
    descriptions: Drone pilot; operator
    kind: person
    examples: Sky; Jonas Berg; Nikhil
  contactNo:
    descriptions: Number the pilot should ring; site phone
    kind: phone
    examples: 98220 55014; 07700 900771; 559-555-0160
conversations:
  - |
    U: Sir we have [14](areaHa) hectare [pomegranate](planted), want to see [which trees are stressed](mapType=plant_health). [Shinde Farms](grower), mobile [98500 55123](contactNo)
    A: [Amol](pilot) can fly on [Tuesday](flyDate), [Kavya](pilot) on [Sunday](flyDate).
    U: Sunday person only {pilot=Kavya} {flyDate=Sunday}
    U: one correction, [16](areaHa) hectare
  - |
    U: want to know [where the blackgrass is](mapType=weed_map)
    A: In which crop?
    U: [winter oats](planted). was linseed last year
    A: Pilot and date?
    U: not fussy about either {pilot=dontcare} {flyDate=dontcare}
  - |
    A: After a wet spring I'd suggest a [drainage](mapType) map.
    U: we know where it's wet, we sink there. I need [how many came up](mapType=plant_count)
    A: Area?
    U: [62.5](areaHa) of [sunflowers](planted)
  - |
    U: Can drones fly in 25 mph wind?
    A: No, 18 is our limit.
    U: Then this week's out.
    A: [Next Monday](flyDate) looks calm.
    U: Pencil it in. {flyDate=Next Monday}
  - |
    U: call [0427 555 310](contactNo) at the gate
    A: Will do.
    U: there's no signal out there come to think of it, remove the number {contactNo=}
  - |
    A: Same as last time: [Hillcrest Hops](grower), [20](areaHa) ha, with [Gwen](pilot)?
    U: yes, only Gwen said she was leaving, so [Idris](pilot) {grower=Hillcrest Hops} {areaHa=20}
    A: [The 9th](flyDate)?
    U: we're spraying
    A: [The 10th](flyDate)?
    U: ok {flyDate=The 10th}
  - |
    U: my neighbour had 200 ha of rice done and loved it
    A: Would you like a survey too?
    U: yes, mine's [olives](planted)
---
service: ready_mix_concrete_pour
description: Order ready-mixed concrete for a building site
slots:
  site:
    descriptions: Address of the site; delivery address
    kind: address
    examples: Plot 4 Kiln Lane; 1180 Ridge Rd; 22 Station St
  volume_m3:
    descriptions: Cubic metres of concrete; volume
    type: decimal
    examples: 6; 2.4; eighteen
  mix:
    descriptions: Strength class of the concrete; grade
    choices: C20; C25; C30; C40
  pour_date:
    descriptions: Day of the pour; date
    type: date
    examples: Thursday; 7 Aug; tomorrow
  first_truck:
    descriptions: Time the first truck arrives; on-site time
    type: time
    examples: 7:30; 1pm; eight
  pump:
    descriptions: Whether a concrete pump is needed; pump hire
    choices: True; False
  foreman:
    descriptions: Person receiving the load; site contact
    kind: person
    examples: Mick; Jose Ruiz; Tanya Holt
conversations:
  - |
    U: [7.5](volume_m3) cube of [30 newton](mix=C30) to [9 Larch Grove](site) [fri](pour_date) [8am](first_truck) ask for [Deano](foreman)
    A: 8 has gone. I've [6:45](first_truck), [10:30](first_truck) or [2pm](first_truck).
    U: nearest to 8 {first_truck=6:45}
    A: Pump?
    U: no we'll barrow it {pump=False}
    U: trench collapsed a bit, call it [8.5](volume_m3)
  - |
    U: doing a shed base 4 by 3, 100 thick, how much is that
    A: About [1.2](volume_m3) cubic metres, and [C20](mix) is enough.
    U: mix sounds right, send [1.4](volume_m3) to be safe {mix=C20}
    A: Day?
    U: I'm retired so any {pour_date=dontcare}
  - |
    A: Is the delivery to your office at [5 Bank Parade](site)?
    U: christ no. [Lot 17 Heron Way](site)
    A: Who's on site?
    U: [Wiremu](foreman). its behind the house so we'll need the boom {pump=True}
  - |
    U: is C40 overkill for a driveway
    A: Yes. [C25](mix) or [C30](mix) would do.
    U: stronger of the two {mix=C30}
    A: [Tomorrow](pour_date)?
    U: shuttering's not up yet
  - |
    U: pour on [the 14th](pour_date) at [9](first_truck)
    A: Booked.
    U: inspector's coming at 10 so make it [11](first_truck)
    U: he's now cancelled altogether. take the date off {pour_date=}
  - |
    U: your driver was 2 hours late on Monday at Priory Road
    A: I'm sorry. Can I book anything?
    U: just wanted it noted
  - |
    U: [twenty two](volume_m3) metres [C forty](mix=C40)
    A: Time?
    U: whenever the plant's free {first_truck=dontcare}
    U: who've I got down as contact {?foreman}
---
service: mobile_crane_lift_hire
description: Hire a mobile crane for a lift
slots:
  load:
    descriptions: Thing to be lifted; load
    examples: roof trusses; hot tub; chiller unit; steel beams; narrowboat; transformer
  weight_t:
    descriptions: Weight of the load in tonnes; load weight
    type: decimal
    examples: 1.2; 8; fifteen
  radius_m:
    descriptions: Distance from crane to load in metres; reach
    type: decimal
    examples: 12; 25.5; thirty
  crane:
    descriptions: Crane model supplied; machine
    examples: Liebherr LTM 1060; Spierings; Franna; Grove 3050; Kato City; Maeda spider
  hire_type:
    descriptions: Who plans and supervises the lift; contract type
    choices: crane_only; contract_lift
  lift_day:
    descriptions: Day of the lift; date
    type: date
    examples: Sunday; 19 March; the 2nd
  road_closure:
    descriptions: Whether the road must be closed; traffic permit
    choices: True; False
conversations:
  - |
    U: [swim spa](load) over a house, [1.8](weight_t) tonne, about [24](radius_m) m
    A: Two machines can do it:
       - **[Böcker AK46](crane)**: fits on a driveway, £780
       - **[Tadano 70](crane)**: needs the whole street, £1,400
    U: driveway one, then no need to shut the road {crane=Böcker AK46} {road_closure=False}
    A: Have you an appointed person?
    U: a what? [you handle everything](hire_type=contract_lift)
  - |
    U: reach [18](radius_m) weight [6.4](weight_t), [precast stairs](load), [we have our own lift plan and slinger](hire_type=crane_only)
    A: Any particular crane?
    U: anything that'll lift it {crane=dontcare}
    U: drawings say [7.1](weight_t) with the rigging
  - |
    A: I could send the [Demag AC45](crane) on [Saturday](lift_day).
    U: is that the one that leaked oil on our slab in May
    A: No, that one's been sold.
    U: fine, send it {crane=Demag AC45} {lift_day=Saturday}
    A: Road closure?
    U: yes its a bus route {road_closure=True}
  - |
    U: what's your biggest crane, my 6 year old wants to know
    A: 500 tonnes!
    U: he's thrilled thank you
  - |
    U: lifting a [church bell](load) on [9 June](lift_day)
    A: Weight?
    U: records say [0.9](weight_t)
    U: the vicar says those records are for the old bell, so strike that {weight_t=}
  - |
    A: [Contract lift](hire_type=contract_lift) on [Monday](lift_day), then?
    U: contract yes, Monday no, [Wednesday](lift_day) {hire_type=contract_lift}
    A: Radius?
    U: I'll pace it out later
  - |
    U: need the [Franna](crane) for a [genset](load)
    A: It's out until the 20th. The [Terex 40](crane) is free.
    U: nah I'll wait, [the 21st](lift_day)
---
service: scaffold_erection_quote
description: Arrange scaffolding for a building job
slots:
  addr:
    descriptions: Building to be scaffolded; site address
    kind: address
    examples: 41 Cromwell Rd; 7 The Green; 300 Harbor Blvd
  storeys:
    descriptions: Height of the building in floors; storeys
    choices: 1; 2; 3; 4; 5
  sides:
    descriptions: Faces of the building covered; elevations
    examples: front; rear and gable; all round; left side; chimney; front, back and side
  up_on:
    descriptions: Day the scaffold goes up; erect date
    type: date
    examples: Monday; 3 April; the 8th
  down_on:
    descriptions: Day the scaffold comes down; strike date
    type: date
    examples: 1 May; the 29th; Friday week
  quote:
    descriptions: Price agreed for the job; cost
    type: amount
    examples: £950; $2,200; 1400
  tin_roof:
    descriptions: Whether a temporary roof is included; weather cover
    choices: True; False
conversations:
  - |
    U: [bungalow](storeys=1) at [6 Sandy Lane](addr), [front and back](sides), up [Tues](up_on) down [the 27th](down_on)
    A: [£720](quote) open, or [£1,900](quote) with a temporary roof.
    U: we're stripping the tiles in November so the covered one {quote=£1,900} {tin_roof=True}
    U: roofer wants till [the 30th](down_on)
  - |
    U: next door at 14 had yours up. we're [16 Albion St](addr), [ground plus two](storeys=3)
    A: Which sides?
    U: [gable end](sides)
    A: When should it come down?
    U: whenever you need the poles back {down_on=dontcare}
  - |
    A: I can erect on [5 May](up_on) and strike on [2 June](down_on) for [€1,600](quote).
    U: Dates are grand. I was quoted 1,200 elsewhere. {up_on=5 May} {down_on=2 June}
    A: [€1,350](quote), final.
    U: I'll think it over.
    A: The price holds until Friday.
    U: Ah go on, I'll take it. {quote=€1,350}
  - |
    U: do I need a licence if it's on the pavement
    A: Yes, we arrange it.
    U: ok good. [four](storeys=4) floors, [street side](sides), no lid {tin_roof=False}
  - |
    U: down by [Aug 30](down_on), up [Aug 4](up_on)
    A: Noted.
    U: painter's vague about finishing, leave the takedown open {down_on=}
  - |
    A: Street View shows [two](storeys=2) storeys at [88 Vine Ave](addr).
    U: right house, but we've added a floor, [three](storeys=3) {addr=88 Vine Ave}
    A: Temporary roof?
    U: what would you do?
    A: In summer, skip it.
    U: skipped {tin_roof=False}
  - |
    U: what was the price {?quote}
    A: [£1,050](quote).
    U: thanks
---
service: subcontractor_tender_return
description: Submit a subcontractor's bid for a construction package
slots:
  bidder:
    descriptions: Firm submitting the bid; subcontractor
    kind: company
    examples: Dunne Drylining; Apex Mechanical; ruiz & sons
  project:
    descriptions: Construction project bid for; scheme
    examples: Riverside School; Terminal 2; the Maltings; Elm Park phase 3; county jail; Northgate flats
  trade:
    descriptions: Package of work; trade
    choices: groundworks; brickwork; electrical; roofing; decorating
  bid_sum:
    descriptions: Total price of the bid; tender sum
    type: amount
    examples: £184,000; 1.2 million; $76k
  day_rate:
    descriptions: Charge per worker per day for extra work; daywork rate
    type: amount
    examples: £240; $480; 310
  programme:
    descriptions: Time needed to do the work; duration
    kind: duration
    examples: 12 weeks; five months; 40 days
  exclusions:
    descriptions: Things left out of the price; not included
    list: true
    examples: scaffolding; skips; asbestos removal; night work; permits; craneage
conversations:
  - |
    U: [Brightspark Ltd](bidder) pricing the [wiring](trade=electrical) at [Canal Wharf](project): [£212,500](bid_sum), [16 weeks](programme), excludes [fire alarms](exclusions) and [trenching](exclusions)
    A: Day rate?
    U: [£265](day_rate)
    A: The client needs fire alarms included.
    U: ok we'll cover [those](-exclusions=fire alarms), new total [£238,000](bid_sum)
  - |
    A: Two packages are open: [roofing](trade) at [Mercy Hospital](project) and [groundworks](trade) at [Gateway Park](project).
    U: we dig holes, so that one {trade=groundworks} {project=Gateway Park}
    A: Most bidders exclude [rock](exclusions) and [dewatering](exclusions).
    U: same here, plus [contaminated soil](exclusions) {exclusions=rock} {exclusions=dewatering}
  - |
    U: what did the winning bid come in at on the library job? we were 95k
    A: £88,000.
    U: they'll lose their shirt
  - |
    U: [220](day_rate) a day, [41,750](bid_sum) lump sum, [painting and papering](trade=decorating)
    A: Could you finish in [6 weeks](programme)?
    U: not a chance. [9 weeks](programme)
    U: pull the day rate, I don't want extras {day_rate=}
  - |
    U: we're [brickies](trade=brickwork), [Mason & Mason](bidder)
    A: Which project?
    U: any you've got, we're quiet {project=dontcare}
    A: Price?
    U: need drawings first
  - |
    A: Your draft shows [$640,000](bid_sum) over [4 months](programme). Submit it?
    U: Schedule's good. Shingles went up, so [$662,000](bid_sum). {programme=4 months}
    U: and which exclusions did I list? {?exclusions}
  - |
    U: excluding [hoarding](exclusions), [welfare cabins](exclusions)
    A: Bids with exclusions score lower.
    U: fine, remove them all {exclusions=}
---
services: ready_mix_concrete_pour; scaffold_erection_quote
conversations:
  - |
    U: [5](ready_mix_concrete_pour.volume_m3) cube to [30 Forge Row](ready_mix_concrete_pour.site) on [Monday](ready_mix_concrete_pour.pour_date)
    A: Booked.
    U: scaffold at the same address, [rear](scaffold_erection_quote.sides) only {scaffold_erection_quote.addr=30 Forge Row}
    A: Up on [Monday](scaffold_erection_quote.up_on) too?
    U: on wet concrete? no. [Thursday](scaffold_erection_quote.up_on)
    A: How many storeys?
    U: [2](scaffold_erection_quote.storeys)
    U: and concrete's [5.5](ready_mix_concrete_pour.volume_m3)
  - |
    U: strike the scaffold at [1 Mere View](scaffold_erection_quote.addr) on [the 12th](scaffold_erection_quote.down_on)
    A: OK.
    U: also a pour on my other job, [64 Kings Drive](ready_mix_concrete_pour.site), same date {ready_mix_concrete_pour.pour_date=the 12th}
    A: [7:00](ready_mix_concrete_pour.first_truck) or [12:00](ready_mix_concrete_pour.first_truck)?
    U: lunchtime {ready_mix_concrete_pour.first_truck=12:00}
---
services: arable_seed_merchant_order; drone_crop_survey
conversations:
  - |
    U: [barley](arable_seed_merchant_order.crop) seed for [48](arable_seed_merchant_order.hectares) ha
    A: Noted. A [drainage](drone_crop_survey.mapType) survey of that land before drilling?
    U: good shout, the whole lot {drone_crop_survey.mapType=drainage} {drone_crop_survey.areaHa=48}
    A: Fly on [1 March](drone_crop_survey.flyDate) and deliver seed on [8 March](arable_seed_merchant_order.delivery)?
    U: flight yes, seed [15 March](arable_seed_merchant_order.delivery) {drone_crop_survey.flyDate=1 March}
  - |
    U: fly my [sugar beet](drone_crop_survey.planted) [Friday](drone_crop_survey.flyDate)
    A: Booked. Any seed? [Insitor](arable_seed_merchant_order.variety) is on offer.
    U: saving my own this year
    A: A number for the pilot?
    U: [01632 960 418](drone_crop_survey.contactNo)
  - |
    U: [weeds](drone_crop_survey.mapType=weed_map) map for my [peas](drone_crop_survey.planted), and [3](arable_seed_merchant_order.tonnes) t of [Mulika](arable_seed_merchant_order.variety) seed
    A: How big is the pea field?
    U: [19](drone_crop_survey.areaHa)
    A: Deliver the seed on [the 4th](arable_seed_merchant_order.delivery)?
    U: yes and fly it that day as well {arable_seed_merchant_order.delivery=the 4th} {drone_crop_survey.flyDate=the 4th}
