service: home_survey_inspection
description: Book a surveyor to inspect a house before purchase
slots:
  subject_addr: {descriptions: Address of the house to inspect; property, kind: address, examples: 7 Abbey Rd; 1904 Linden Ave; Well Cottage}
  report_addr: {descriptions: Address the printed report is sent to; buyer's address, kind: address, examples: 2 Kent Ct; 66 Rope St; 350 Pine Ave}
  level: {descriptions: Depth of the survey; survey type, choices: valuation; homebuyer; full_structural}
  built: {descriptions: Year the house was built; build year, type: integer, examples: 1930; 1885; 2004}
  worries: {descriptions: Things the buyer wants checked; concerns, list: true, examples: damp; asbestos; subsidence; termites; radon; the chimney}
  estate_agent: {descriptions: Agency holding the keys; selling agent, kind: company, examples: Savills; Ray White; Redfin}
  inspect_on: {descriptions: Day of the inspection; survey date, type: date, examples: Tuesday; 9 May; the 21st}
  report_by: {descriptions: Day the report is needed; deadline, type: date, examples: Friday; 16 May; the 28th}
conversations:
  - |
    U: [the works](level=full_structural) on [3 Tithe Barn Lane](subject_addr), built [1790](built), keys with [Knight Frank](estate_agent). worried about [woodworm](worries) and [the thatch](worries)
    A: We can go on [4 June](inspect_on).
    U: good, report by [10 June](report_by) as we exchange on the 12th {inspect_on=4 June}
    A: Where do we send it?
    U: [Flat 8 Kew House](report_addr)
    A: Houses that age often have [damp](worries). Check for it?
    U: yes {worries=damp}
    A: Added.
    U: seller has a certificate for the [worm](-worries=woodworm) from 2023 so skip it
    A: Removed.
    U: our last survey was £400, whats this
    A: £1,150.
    U: gulp ok. exchange is postponed btw so no deadline now {report_by=}
    A: Understood.
    U: listing actually says [1760](built)
    U: recap the concerns pls {?worries}
  - |
    U: we're under contract on [fourteen twelve oakdale](subject_addr) it's a [nineteen sixty two](built) ranch
    A: Which level?
    U: uh [the middle one](level=homebuyer)
    A: When?
    U: contingency ends the twentieth so inspect [the fifteenth](inspect_on) report [the seventeenth](report_by)
  - |
    U: Send the report to [9 Dean St](report_addr). The house is [41 Dean Park](subject_addr). I only need [to know what it's worth](level=valuation).
    A: Which agent?
    U: It was with Foxtons, but now [Dexters](estate_agent).
    A: Date?
    U: Any. {inspect_on=dontcare}
  - |
    A: [Monday](inspect_on) or [Thursday](inspect_on)?
    U: vendors away monday {inspect_on=Thursday}
    A: Any concerns?
    U: [cracks](worries) + [japanese knotweed](worries)
  - |
    U: do new builds need one
    A: A snagging check is wise.
    U: ill think about it
  - |
    U: keys are with [Harcourts](estate_agent), house is [5 Rimu St](subject_addr)
    A: When do you need the report?
    U: auction's the 30th so [the 26th](report_by)
---
service: gas_cooker_disconnect
description: Have appliances disconnected and reconnected for a move
slots:
  appliance: {descriptions: Appliance to be moved; appliance, choices: cooker; washing_machine; dishwasher; dryer}
  brand: {descriptions: Make of the appliance; make, examples: Rangemaster; Miele; Beko; Whirlpool; Smeg; Fisher & Paykel}
  off_addr: {descriptions: Address where it is disconnected; old home, kind: address, examples: 5 Rye St; 61 Park Vw; 208 Cole Ave}
  on_addr: {descriptions: Address where it is reconnected; new home, kind: address, examples: 12 Fir Rd; 3 Quay Ct; 940 Lark St}
  off_time: {descriptions: Time of the disconnection; disconnect at, type: time, examples: 8am; half seven; 09:30}
  on_time: {descriptions: Time of the reconnection; reconnect at, type: time, examples: 4pm; six; 17:15}
  date: {descriptions: Day of the job; date, type: date, examples: Friday; 2 Oct; the 27th}
conversations:
  - |
    U: [Stoves](brand) [range](appliance=cooker), unhook at [7 Peel Rd](off_addr) [8am](off_time), hook up at [52 Ashby Ave](on_addr) [4pm](on_time), [the 19th](date)
    A: All booked.
    U: movers say they wont be there til 5, so [5.30](on_time)
  - |
    U: it's the [washer](appliance=washing_machine) it's a [bosch](brand) it needs plumbing in at [ten heath drive](on_addr)
    A: And disconnecting where?
    U: [four bright street](off_addr)
    A: Which day?
    U: we get keys thursday but [friday](date)
    A: Times?
    U: don't mind for either {off_time=dontcare} {on_time=dontcare}
  - |
    A: I can disconnect at [7:30](off_time) and reconnect at [2](on_time).
    U: first is ok, second too early. [4](on_time) {off_time=7:30}
    A: Which appliance?
    U: [dishwaser](appliance=dishwasher)
  - |
    U: [tumbler](appliance=dryer) from [9 Kiln St](off_addr) to [30 Moat Rd](on_addr)
    A: Noted.
    U: its going into storage now, no reconnect address {on_addr=}
    A: Day?
    U: [3/4](date)
  - |
    U: can i just do the gas myself
    A: No, it must be a registered engineer.
    U: thought so. [oven](appliance=cooker), [Zanussi](brand), [monday](date)
    A: Disconnect at [18 Bay Rd](off_addr)?
    U: thats where its GOING {on_addr=18 Bay Rd}
    A: Sorry. From?
    U: [2 Cliff St](off_addr)
  - |
    U: what time's he coming to take it out {?off_time}
    A: [9](off_time).
    U: [quarter past nine](off_time) is better, school run
  - |
    U: hiya so we were meant to move on the third but the chain collapsed and now it's [the seventeenth](date) and the kids are at my mum's on vale road so there's nobody to let you in before [nine thirty](off_time) at [twelve nelson street](off_addr) and the new house is [eighty ridge way](on_addr)
    A: No problem. To recap:
       - **Date:** [the seventeenth](date)
       - **Disconnect:** [nine thirty](off_time) at [twelve nelson street](off_addr)
       - **Reconnect:** [eighty ridge way](on_addr), at either [1pm](on_time) or [5pm](on_time)
       Which reconnection time suits you?
    U: oh the later one definitely {on_time=5pm}
---
service: small_claims_builder_filing
description: File a small claim against a trader
slots:
  claimant: {descriptions: Person bringing the claim; plaintiff, kind: person, examples: Nora Blake; Sunil Das; Mr Ferris}
  defendant: {descriptions: Business being sued; defendant, kind: company, examples: AJ Roofing; Swift Plumbing Ltd; Delta Paving}
  claimant_addr: {descriptions: Claimant's address; your address, kind: address, examples: 8 Holt Rd; 515 Grove St; 2 Ash Row}
  defendant_addr: {descriptions: Trader's address; address for service, kind: address, examples: Unit 4 Brunel Way; 90 Trade St; 17 Yard Lane}
  sum: {descriptions: Amount claimed; claim value, type: amount, examples: £2400; $3100; 850}
  paid_date: {descriptions: Date the trader was paid; paid on, type: date, examples: 3 March; last June; 12/1}
  basis: {descriptions: What went wrong; grounds, choices: work_not_done; poor_work; damage; overcharged}
  mediation: {descriptions: Whether the claimant will try mediation; mediate, choices: True; False}
conversations:
  - |
    U: [Kwik Driveways](defendant) of [Unit 7 Forge Park](defendant_addr) [took my deposit and vanished](basis=work_not_done). [£1,800](sum), paid [4 April](paid_date). I'm [Maureen Tighe](claimant), [15 Elm Gdns](claimant_addr)
    A: Would you try mediation?
    U: He won't even answer the phone. No. {mediation=False}
  - |
    U: the whole job was nine thousand but i'm claiming [twenty two hundred](sum) that's what it cost to redo [the tiles all lifted](basis=poor_work)
    A: Who did it?
    U: guy's called rick the company's [tri county tile](defendant)
    A: When did you pay?
    U: they started may first i paid [may twentieth](paid_date)
    A: Open to mediation?
    U: sure if it's quicker {mediation=True}
  - |
    A: Your address, then theirs?
    U: [3 Lamb St](claimant_addr), [44 Dock Rd](defendant_addr)
    A: Thank you.
    U: letter came back from dock rd, theyve gone. remove it {defendant_addr=}
  - |
    U: movers [put a wardrobe through my banister](basis=damage). [Fast Van Co](defendant). [600](sum)
    A: With the £60 court fee that's [£660](sum). Claim that?
    U: yes add it {sum=£660}
    A: Your name?
    U: [Dom Ricci](claimant)
  - |
    U: whats the limit, 10k?
    A: Yes.
    U: ok locksmith [quoted 90 and billed 540](basis=overcharged) so i want [450](sum) back
    A: Paid when?
    U: [new years day](paid_date)
    A: Mediation?
    U: either way {mediation=dontcare}
  - |
    U: It's [Hale & Sons Builders](defendant), not Hale Builders.
    A: Amended.
    U: And how much is the claim for at present? {?sum}
---
service: buddhist_house_blessing
description: Invite monks from a temple to chant at a home
slots:
  sponsor: {descriptions: Person inviting the monks; host, kind: person, examples: Malee Suk; Nimal Perera; Anh Le}
  monks: {descriptions: Number of monks invited; monks, type: integer, examples: 5; nine; 3}
  lay_guests: {descriptions: Number of other guests; lay people, type: integer, examples: 20; twelve; 35}
  occasion: {descriptions: Reason for the chanting; occasion, choices: new_home; memorial; birthday; illness}
  home_addr: {descriptions: Where the monks should come; address, kind: address, examples: 14 Lily St; 702 Sunset Dr; 3 Weir Rd}
  dana_date: {descriptions: Day of the visit; date, type: date, examples: Sunday; 15 April; the 8th}
  pickup_time: {descriptions: Time the monks are fetched from the temple; pick-up, type: time, examples: 9am; 8:30; ten}
  meal_time: {descriptions: Time the meal is offered; lunch offering, type: time, examples: 11am; 10:45; half eleven}
conversations:
  - |
    U: we [bought a house](occasion=new_home) 🙏 invite [9](monks) monks to [28 Acorn Way](home_addr) on [sunday](dana_date), meal [11](meal_time), husband pick up [9.15](pickup_time)
    A: Only [five](monks) monks are here that day.
    U: ok ka, that is fine {monks=five}
    A: Your name?
    U: [Noi Harris](sponsor)
  - |
    U: it's the [three month almsgiving for my late father](occasion=memorial) he passed on the second of march so [second of june](dana_date)
    A: How many monks and guests?
    U: [seven](monks) and about [forty](lay_guests)
    A: The meal at [noon](meal_time)?
    U: isn't that too late for them say [eleven fifteen](meal_time)
  - |
    U: Mother is [very unwell](occasion=illness). She is home from hospital now, at [6 Kandy Close](home_addr). Any day. {dana_date=dontcare}
    A: We can come on [Tuesday](dana_date).
    U: Then that day, thank you. {dana_date=Tuesday}
    A: Pick-up time?
    U: [4pm](pickup_time)
  - |
    U: grandpa [turns 80](occasion=birthday), [3](monks) monks, [25](lay_guests) ppl, pickup [8](pickup_time)
    A: A volunteer can drive them.
    U: oh great no pickup then {pickup_time=}
    A: Date?
    U: [the 17th](dana_date)
    U: [the 18th](dana_date) sorry
  - |
    U: can they eat fish
    A: Yes.
    U: good. its at my aunts [90 Bell Rd](home_addr) not mine, but put my name [Thiri Aung](sponsor)
    A: Noted.
    U: what time is the meal {?meal_time}
  - |
    A: When should we expect the car, and when is the meal?
    U: [ten](pickup_time) and [eleven](meal_time)
    A: Which day?
    U: not the full moon day you'll be busy um [the twenty first](dana_date)
    A: Guests?
    U: no idea yet
---
service: hazardous_asbestos_pickup
description: Have asbestos tested or removed from a home
slots:
  need: {descriptions: What is wanted; service, choices: test_sample; removal; seal_in}
  material: {descriptions: Material suspected; what it is, examples: Artex; garage roof; floor tiles; pipe lagging; popcorn ceiling; fibro sheeting}
  sq_m: {descriptions: Area in square metres; area, type: decimal, examples: 12; 7.5; 30}
  year_built: {descriptions: Year the home was built; built, type: integer, examples: 1965; 1978; 1952}
  prop: {descriptions: Address of the home; address, kind: address, examples: 4 Prefab Rd; 88 Mine St; 230 Ridge Ave}
  on_date: {descriptions: Day of the visit; date, type: date, examples: Monday; 6 Sept; next week}
  damaged: {descriptions: Whether the material is broken; disturbed, choices: True; False}
conversations:
  - |
    U: [1971](year_built) house, [artex](material) ceilings about [22](sq_m) m2, just want to [find out if it is](need=test_sample). [10 Colley Rd](prop)
    A: Is it damaged?
    U: no its sound {damaged=False}
    A: [Wednesday](on_date)?
    U: plasterer's due friday so ideal {on_date=Wednesday}
  - |
    U: mate i've [put a drill through](damaged=True) the [fibro](material) in the laundry i want it [out](need=removal)
    A: Keep the door shut. Address?
    U: [sixty two gladstone road](prop)
    A: Year built?
    U: we bought in oh nine but it's [nineteen fifty eight](year_built)
    A: Area?
    U: [six point five](sq_m)
  - |
    A: [Removal](need=removal) is £1,900 and [sealing](need=seal_in) is £600.
    U: is the cheap one safe
    A: If left undisturbed.
    U: that then {need=seal_in}
    A: What's the material?
    U: [marley tiles](material)
  - |
    U: [shed roof](material), [18](sq_m) sqm, [tusday](on_date)
    A: Booked.
    U: i made that area up tbh, delete it and you measure {sq_m=}
  - |
    U: Number 5 had theirs removed in April. We're at [7 Airey Close](prop), same design.
    A: When would suit?
    U: No preference. {on_date=dontcare}
    A: Is any of it broken?
    U: One corner's crumbling. {damaged=True}
  - |
    U: when r u coming {?on_date}
    A: [The 9th](on_date).
    U: no good, nor the 10th {on_date=}
---
service: lodger_room_advert
description: Advertise a spare room for rent
slots:
  room_addr: {descriptions: Address of the room; property, kind: address, examples: 6 Hill Cres; 21 Canal St; 480 Fulton St}
  rent: {descriptions: Monthly rent asked; rent, type: amount, examples: £600; $950; 700 euro}
  bond: {descriptions: Deposit asked; deposit, type: amount, examples: £500; $1000; 350}
  free_from: {descriptions: Day the room is available; available, type: date, examples: 1 Sept; now; the 15th}
  free_until: {descriptions: Day the let must end; until, type: date, examples: 30 June; Christmas; end of May}
  bed: {descriptions: Kind of room; room type, choices: single; double; ensuite}
  bills_in: {descriptions: Whether bills are included; bills included, choices: True; False}
  near: {descriptions: Nearby place to mention in the advert; close to, examples: Addenbrooke's; UCD; the L train; Canary Wharf; Monash; the airport}
conversations:
  - |
    U: [dbl](bed=double) at [14 Mill Rd](room_addr), [£720](rent) [all in](bills_in=True), [£500](bond) dep, from [1 oct](free_from), 5 mins from [Anglia Ruskin](near)
    A: Any end date?
    U: son's back from uni 20 june so [15 june](free_until)
  - |
    U: it's the [box room](bed=single) the last girl paid four hundred
    A: Similar rooms get [€550](rent).
    U: ah that's a lot say [five hundred](rent)
    A: Deposit?
    U: the same {bond=five hundred}
    A: Bills included?
    U: no they'd be on top {bills_in=False}
  - |
    U: room [with its own bathroom](bed=ensuite) [jan 5](free_from) thru [may 30](free_until), by [Columbia](near)
    A: Posted.
    U: take the end date off, they can stay on {free_until=}
    A: Rent?
    U: [1600](rent)
  - |
    A: Your advert reads: [£400](rent) a month, [£650](bond) deposit.
    U: noo swap those before anyone sees {rent=£650} {bond=£400}
    A: Fixed. Available from?
    U: whenever they like {free_from=dontcare}
  - |
    U: do i pay tax on it
    A: Not under £7,500 a year.
    U: ok [£620](rent) then. address [3 Wren St](room_addr)
    U: dont publish the address actually, take it out {room_addr=}
    A: Removed.
    U: what deposit does it say {?bond}
  - |
    U: room free from [agust 1](free_from), current guy leaves july 28
    A: Shall I mention [Salford Royal](near) or [MediaCity](near)?
    U: the hospital, nurses are quiet {near=Salford Royal}
    A: Rent and deposit?
    U: [575](rent), [300](bond)
---
service: neighbourhood_watch_sighting
description: Report suspicious activity to the local police team
slots:
  activity: {descriptions: What was seen; activity, choices: trying_car_doors; doorstep_scam; drug_dealing; prowler}
  spot: {descriptions: Address where it happened; location, kind: address, examples: 30 Firs Rd; 118 Alder St; 2 Park Mews}
  date_seen: {descriptions: Day it happened; date, type: date, examples: last night; Monday; 4 Nov}
  time_seen: {descriptions: Time it happened; time, type: time, examples: 2am; 15:20; half ten}
  suspects: {descriptions: Number of people involved; how many, type: integer, examples: 1; two; 4}
  vehicle: {descriptions: Vehicle they used; vehicle, examples: white Transit; black Audi; moped; silver Corolla; e-scooter; red pickup}
  plate: {descriptions: Registration of that vehicle; number plate, kind: code, examples: YK12 ABF; 6TRJ244; part 59}
  witness: {descriptions: Name of the person reporting; witness, kind: person, examples: Carol Dean; Imtiaz Ali; Mr Fox}
conversations:
  - |
    U: [2](suspects) lads [pulling handles on every car](activity=trying_car_doors) outside [19 Byron Ave](spot) [3.10am](time_seen) [sunday](date_seen), left in a [blue Corsa](vehicle)
    A: Did you get the plate?
    U: [MT09 KLX](plate)
    A: Your name?
    U: [Josh Amin](witness)
    U: rewatched it, theres [3](suspects), one stayed in the car
  - |
    U: a man came saying [my roof needed doing and wanted cash up front](activity=doorstep_scam) it was tuesday no [wednesday](date_seen) because i'd had my hair done
    A: What time?
    U: my appointment was at ten so about [half twelve](time_seen)
    A: Any vehicle?
    U: my grandson drives a focus it wasn't like that it was a [flatbed truck](vehicle)
    A: Where was this?
    U: [five larkhill](spot)
  - |
    U: I live at 8 but it's [12 Mount St](spot). [Little packets handed through car windows](activity=drug_dealing). [Diane Roy](witness).
    A: Thank you.
    U: Please take my name off, I have to live here. {witness=}
  - |
    A: When was this?
    U: [yesterday](date_seen) [11pm](time_seen)
    A: What did you see?
    U: [somone creeping round back gardens](activity=prowler), just [1](suspects)
    A: Others reported a [grey van](vehicle). Did you see it?
    U: no
  - |
    U: plate was [k p six six something](plate) on a [bmw](vehicle)
    A: Noted.
    U: thats my neighbours new car it turns out. scrub both {plate=} {vehicle=}
    A: Done.
    U: what time did i say {?time_seen}
  - |
    U: is this the right place or shud i ring 999
    A: Ring 999 if it's happening now.
    U: no it was [thursday](date_seen), at [40 Gale Rd](spot)
    A: How many people?
    U: [four](suspects) on [mopeds](vehicle)
---
service: water_butt_compost_scheme
description: Order subsidised bins, composters and water butts from the council
slots:
  product: {descriptions: What is being ordered; item, choices: wheelie_bin; composter; water_butt; food_caddy}
  how_many: {descriptions: Number ordered; quantity, choices: 1; 2; 3}
  litres: {descriptions: Size in litres; capacity, type: integer, examples: 240; 140; 330}
  deliver_to: {descriptions: Address for delivery; delivery address, kind: address, examples: 6 Plot Lane; 42 Moor St; 9 Ings Rd}
  resident_addr: {descriptions: Resident's home address for proof of eligibility; home address, kind: address, examples: 13 Bank Rd; 5 Holme Ct; 77 Lime St}
  delivery_day: {descriptions: Day of delivery; date, type: date, examples: Thursday; 12 May; the 2nd}
  voucher: {descriptions: Discount code; voucher, kind: code, examples: GREEN5; ROT20; RAIN10}
conversations:
  - |
    U: [a couple](how_many=2) of [330](litres)l [compost bins](product=composter) to the allotments, [Plot 9 Carr Lane](deliver_to). i live at [21 Ings Way](resident_addr). code [GROW15](voucher)
    A: Delivery [Thursday](delivery_day)?
    U: ye {delivery_day=Thursday}
  - |
    U: someone set fire to mine on the fifth so i need [a](how_many=1) new [big bin for the rubbish](product=wheelie_bin)
    A: [140](litres) or [240](litres) litres?
    U: the bigger there's six of us {litres=240}
    A: Your address?
    U: [three tanfield road](resident_addr)
    A: Deliver there?
    U: yes please {deliver_to=three tanfield road}
  - |
    U: [rain barrel](product=water_butt) x[3](how_many), voucher [SAVE2](voucher)
    A: That code is for composters only.
    U: remove it. and just [2](how_many) {voucher=}
    A: Day?
    U: any {delivery_day=dontcare}
  - |
    U: Not a composter, the [small tub for peelings](product=food_caddy).
    A: We deliver on [the 3rd](delivery_day) and [the 17th](delivery_day).
    U: I'm away until the 10th. {delivery_day=the 17th}
    A: To [4 Cross Row](deliver_to)?
    U: Next door, [6 Cross Row](deliver_to), as she's always in.
  - |
    U: do composters attract rats
    A: Not if you leave out meat.
    U: hmm maybe later. whats on my order {?product}
  - |
    A: What would you like?
    U: um one of them [dalek things for the garden waste](product=composter)
    A: How many?
    U: my sister's got three but [just the one](how_many=1)
    A: Any voucher?
    U: [g r e e n five](voucher)
---
services: home_survey_inspection; hazardous_asbestos_pickup
conversations:
  - |
    U: survey [16 Coal Rd](home_survey_inspection.subject_addr), built [1968](home_survey_inspection.built), on [7 Oct](home_survey_inspection.inspect_on), report to [2 Lea Ct](home_survey_inspection.report_addr)
    A: Booked.
    U: get the [ceiling](hazardous_asbestos_pickup.material) [sampled](hazardous_asbestos_pickup.need=test_sample) on the same visit {hazardous_asbestos_pickup.prop=16 Coal Rd} {hazardous_asbestos_pickup.on_date=7 Oct} {hazardous_asbestos_pickup.year_built=1968}
    A: Area?
    U: [15](hazardous_asbestos_pickup.sq_m)
  - |
    U: [remove](hazardous_asbestos_pickup.need=removal) the [lagging](hazardous_asbestos_pickup.material) at my house [five mill brow](hazardous_asbestos_pickup.prop)
    A: Arranged.
    U: and i need a survey on the one i'm buying {@home_survey_inspection}
    A: Its address?
    U: [nine ash bank](home_survey_inspection.subject_addr) post the report to my house {home_survey_inspection.report_addr=five mill brow}
---
services: gas_cooker_disconnect; buddhist_house_blessing
conversations:
  - |
    U: move the [stove](gas_cooker_disconnect.appliance=cooker) from [4 Ray St](gas_cooker_disconnect.off_addr) to [60 Palm Ave](gas_cooker_disconnect.on_addr) on [friday](gas_cooker_disconnect.date)
    A: Booked.
    U: then monks to [bless the new house](buddhist_house_blessing.occasion=new_home) on [sunday](buddhist_house_blessing.dana_date) {buddhist_house_blessing.home_addr=60 Palm Ave}
    A: How many monks?
    U: [5](buddhist_house_blessing.monks)
  - |
    U: monks on [the 9th](buddhist_house_blessing.dana_date), meal at [11](buddhist_house_blessing.meal_time)
    A: Confirmed.
    U: need my [cooker](gas_cooker_disconnect.appliance) connected that morning or i cant cook {gas_cooker_disconnect.date=the 9th}
    A: What time?
    U: [7](gas_cooker_disconnect.on_time)
---
services: neighbourhood_watch_sighting; small_claims_builder_filing
conversations:
  - |
    U: [Alan Pyle](neighbourhood_watch_sighting.witness) here. [Fake roofers knocking](neighbourhood_watch_sighting.activity=doorstep_scam) at my house, [8 Dene Way](neighbourhood_watch_sighting.spot), on [2 May](neighbourhood_watch_sighting.date_seen).
    A: Logged.
    U: I paid them [£900](small_claims_builder_filing.sum) that day and want to sue. {small_claims_builder_filing.claimant=Alan Pyle} {small_claims_builder_filing.claimant_addr=8 Dene Way} {small_claims_builder_filing.paid_date=2 May}
    A: The firm's name?
    U: [Topline Roofcare](small_claims_builder_filing.defendant)
  - |
    U: claim against [BK Fencing](small_claims_builder_filing.defendant), paid [1 feb](small_claims_builder_filing.paid_date)
    A: Filed.
    U: and with no fence we had a [prowler](neighbourhood_watch_sighting.activity)
    A: When?
    U: [saturday](neighbourhood_watch_sighting.date_seen)
---
services: lodger_room_advert; water_butt_compost_scheme
conversations:
  - |
    U: list my spare [double](lodger_room_advert.bed) at [11 Kirk St](lodger_room_advert.room_addr) from [1 March](lodger_room_advert.free_from)
    A: Listed.
    U: we'll need [another](water_butt_compost_scheme.how_many=1) [wheelie bin](water_butt_compost_scheme.product=wheelie_bin) here on the day it starts {water_butt_compost_scheme.deliver_to=11 Kirk St} {water_butt_compost_scheme.delivery_day=1 March}
    A: Size?
    U: [180](water_butt_compost_scheme.litres). rent is [550](lodger_room_advert.rent) btw
  - |
    U: [water butt](water_butt_compost_scheme.product=water_butt) on [tuesday](water_butt_compost_scheme.delivery_day), and put my room up at [£480](lodger_room_advert.rent)
    A: When is the room free?
    U: [the 20th](lodger_room_advert.free_from)
