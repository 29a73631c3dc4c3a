service: pallet_haulage
description: Book a lorry to carry palletised freight
slots:
  shipper: {descriptions: Company sending the goods; consignor, kind: company, examples: Brayford Mills; Oxley Ltd; Norpak}
  consignee: {descriptions: Company receiving the goods; receiving firm, kind: company, examples: Tudor Foods; Keel and Co; Avanti Retail}
  load_address: {descriptions: Where the lorry loads; origin address, kind: address, examples: 4 Forge Way; Unit 7 Brook Estate; 210 Dock Road}
  unload_address: {descriptions: Where the lorry unloads; destination address, kind: address, examples: 18 Trent Drive; Unit 2 Apex Park; 66 Mill Street}
  load_date: {descriptions: Day of loading; dispatch date, type: date, examples: Monday; 8 May; tomorrow}
  unload_date: {descriptions: Day the goods must arrive; delivery date, type: date, examples: Wednesday; 10 May; the 14th}
  load_time: {descriptions: Time of loading; loading slot, type: time, examples: 6am; 13:00; half nine}
  unload_time: {descriptions: Time of unloading; delivery slot, type: time, examples: 2pm; 08:30; four}
  pallets: {descriptions: Pallets on the lorry; pallet count, type: integer, examples: 6; twelve; 22}
  tonnes: {descriptions: Total weight in tonnes; load weight, type: decimal, examples: 3.5; 12; 0.8}
  goods: {descriptions: What is being carried; cargo, examples: floor tiles; bottled water; printer paper; engine parts; yoghurt; garden chairs; flour; paint and varnish}
  temperature: {descriptions: Temperature the load travels at; trailer type, choices: ambient; chilled; frozen}
  tail_lift: {descriptions: Whether a tail lift is needed; tail lift, choices: True; False}
  driver: {descriptions: Driver requested for the run; driver's name, kind: person, examples: Mick; Jana Kral; Mr Boateng}
  recipient: {descriptions: Person who signs for the goods; recipient, kind: person, examples: Lou Hart; Deepa; Ms Vance}
  recipient_phone: {descriptions: Number of the person signing; recipient's phone, kind: phone, examples: 07700 900450; 555-0133; 0121 496 0772}
  po_number: {descriptions: Purchase order for the load; PO, kind: code, examples: PO-4471; 880213; B7/220}
  account: {descriptions: Haulage account number; customer account, kind: code, examples: AC1092; 55-310; HX774}
  value: {descriptions: Declared worth of the goods; cargo value, type: amount, examples: £9000; 24000 euros; $5600}
conversations:
  - |
    U: Morning, [Fenwick Dairy](shipper) here on account [FD220](account). We have [14](pallets) pallets of [ice cream](goods), [9.5](tonnes) tonnes, loading at [3 Creamery Lane](load_address) on [Tuesday](load_date) at [5am](load_time), for [Polar Stores](consignee) on [Wednesday](unload_date). Their order is [PO-7718](po_number) and [Hugh](recipient) will sign. {temperature=frozen}
  - |
    U: could we have [Big Terry](driver) on this run again, he knows the way into [40 Slate Wharf](unload_address) where it's being tipped
    A: I'll ask for [Terry](driver). Who signs for it, and do they have a forklift?
    U: dont know who's on shift, and no forklift so the lorry has to lower them itself {tail_lift=True}
  - |
    U: The [roof slates](goods) are sitting at [Unit 5 Carr Road](load_address), and I'll tell you where they're headed once the buyer has paid.
  - |
    U: Going to [Mercer Foods](consignee) from [Vale Growers](shipper), [eight](pallets) pallets of [lettuce](goods) at [fridge temperature](temperature=chilled), worth [£4200](value), due [the 6th](unload_date) by [7am](unload_time), ring [Sally Oke](recipient) on [07700 900803](recipient_phone) at the gate.
    A: That's [eight](pallets) pallets for [Mercer Foods](consignee) on [the 6th](unload_date). When can we load?
    U: The evening before, [the 5th](load_date), around [8pm](load_time). And it's [nine](pallets), I've just recounted.
---
service: stackwell_storage
description: Reserve short-term warehouse space
slots:
  company: {descriptions: Firm renting the space; customer company, kind: company, examples: Linton Toys; Baxter Ltd; Oruna}
  goods: {descriptions: What will be stored; stock, examples: candles; bicycle frames; tinned tomatoes; textbooks; duvets; cider; solar panels; shop fittings}
  spaces: {descriptions: Pallet spaces to reserve; number of bays, type: integer, examples: 10; four; 36}
  in_date: {descriptions: Day the stock comes in; inbound date, type: date, examples: Friday; 1 June; the 12th}
  in_time: {descriptions: Dock slot for the incoming stock; intake time, type: time, examples: 7am; 15:30; noon}
  out_date: {descriptions: Day the stock leaves; release date, type: date, examples: 30 June; next Monday; the 28th}
  zone: {descriptions: Part of the warehouse needed; storage zone, choices: general; bonded; flammable; freezer}
  contact: {descriptions: Person to call about the stock; contact name, kind: person, examples: Will Dunn; Aisha; Mr Petrov}
conversations:
  - |
    U: We've a container of [whisky](goods) with [the duty not yet paid](zone=bonded), and need [twenty](spaces) spaces from [3 October](in_date).
  - |
    U: This is [Rob Salter](contact) at [Kite Outdoor](company), our own shed is full until March.
    A: We can help with that. What would you be storing with us?
    U: It's [camping gas](goods), so it needs to be [well away from any sparks](zone=flammable).
  - |
    U: the stock that came in on the 2nd, can we leave it till [the 31st](out_date) instead of the 20th
  - |
    U: Have you a dock free on [Monday](in_date) for some [flat-pack desks](goods)?
    A: We could take them at [06:00](in_time) or at [14:00](in_time) that day.
    U: Nobody's getting up for the first one, so the other please. {in_time=14:00}
---
service: hearth_handyman
description: Call out a tradesperson for a household repair
slots:
  resident: {descriptions: Person who lives at the property; customer, kind: person, examples: Kay Dobson; Ali; Mrs Ferreira}
  address: {descriptions: Where the repair is needed; job address, kind: address, examples: 12 Ash Road; 5 Quay Street; 301 Park Lane}
  trade: {descriptions: Trade needed; type of work, choices: plumbing; electrical; carpentry; roofing; locksmith}
  day: {descriptions: Day of the call-out; visit date, type: date, examples: tomorrow; Thursday; 6 April}
  time: {descriptions: Time of the call-out; visit time, type: time, examples: 8am; half three; 13:15}
  worker: {descriptions: Tradesperson asked for; preferred worker, kind: person, examples: Gary; Ines; Mr Walsh}
  max_cost: {descriptions: Most that may be spent without asking; spending cap, type: amount, examples: £150; 80 quid; $200}
  urgent: {descriptions: Whether it is an emergency; urgent job, choices: True; False}
conversations:
  - |
    U: The [tap has been dripping](trade=plumbing) since Christmas at [9 Sefton Place](address). There's no rush, so [Friday](day) would be fine. {urgent=False}
  - |
    U: my [key snapped off in the front door](trade=locksmith) and I'm on the step with a baby, please hurry {urgent=True}
    A: We'll send someone right away. What's your name and address?
    U: [Tamsin Hoy](resident), [22 Beacon Hill](address), I'll wait next door at number 24
  - |
    U: [Marek](worker) did our shelves last year, could he come and [rehang a cupboard door](trade=carpentry) for under [£90](max_cost)?
  - |
    U: The wind took [some tiles off](trade=roofing) on Monday night and I'd like someone [tomorrow](day).
    A: [Phil](worker) can come at [8am](time), or [Dawn](worker) can come at [2pm](time).
    U: I'm on nights, so whichever of them comes after lunch. {worker=Dawn} {time=2pm}
---
service: brolly_home_claim
description: Make a claim on home insurance
slots:
  policyholder: {descriptions: Name on the policy; insured person, kind: person, examples: Neil Amos; Zara; Mr Lindqvist}
  policy_number: {descriptions: Policy reference; policy number, kind: code, examples: HP-220914; 7718830; BR55K}
  crime_ref: {descriptions: Reference given by the police; crime number, kind: code, examples: CR/4410/26; 0932-11; PX8821}
  property: {descriptions: Insured address where it happened; risk address, kind: address, examples: 8 Fern Close; 140 High Street; 2 Glebe Road}
  cause: {descriptions: What caused the loss; type of claim, choices: water; fire; theft; storm}
  incident_date: {descriptions: Day it happened; date of loss, type: date, examples: last Sunday; 2 January; yesterday}
  assessor_date: {descriptions: Day the assessor visits; inspection date, type: date, examples: Wednesday; the 15th; 20 January}
  assessor_time: {descriptions: Time the assessor visits; inspection time, type: time, examples: 10am; 4:30; midday}
  amount: {descriptions: Sum being claimed; value of the loss, type: amount, examples: £1400; 600 pounds; $3200}
conversations:
  - |
    U: We were [burgled](cause=theft) on [Saturday](incident_date) while we were in Whitby. The police gave me [CR/2291/27](crime_ref) and my policy is [HP-603318](policy_number).
  - |
    U: a [chip pan went up](cause=fire) [yesterday](incident_date) and the cupboards are ruined
    A: I'm sorry to hear that. Roughly how much do you expect to claim?
    U: the kitchen cost 8000 new but I reckon [£2500](amount) would put it right
  - |
    U: I'm ringing for my uncle [Joseph Mbeki](policyholder), whose fence at [61 Down Lane](property) [blew down in the gales](cause=storm).
  - |
    U: Could the assessor come on [Monday](assessor_date) at [ten](assessor_time) to look at the ceiling?
    A: Yes, that's arranged. Was it [Monday](incident_date) that the damage happened too?
    U: No, I honestly couldn't say when it began, we only noticed the stain this week.
---
service: snug_pet_hotel
description: Board a pet while its owner is away
slots:
  owner: {descriptions: The pet's owner; customer name, kind: person, examples: Beth Crowe; Idris; Mr Novak}
  pet_name: {descriptions: What the animal is called; pet's name, examples: Biscuit; Luna; Captain; Mr Whiskers; Pepper; Ziggy; Nala; Toffee}
  animal: {descriptions: Kind of animal; species, choices: dog; cat; bird; reptile; rodent}
  count: {descriptions: How many animals are staying; number of pets, choices: 1; 2; 3; 4}
  check_in: {descriptions: Day the pet arrives; first day of boarding, type: date, examples: Friday; 3 August; the 10th}
  drop_time: {descriptions: Time the pet is brought in; drop-off time, type: time, examples: 9am; 4:30; half ten}
  check_out: {descriptions: Day the pet goes home; last day of boarding, type: date, examples: Monday; 17 August; the 24th}
  backup_contact: {descriptions: Who to ring if the owner is unreachable; emergency contact, kind: person, examples: Jan; Leo Marsh; Mrs Adey}
conversations:
  - |
    U: Could you take my [African grey](animal=bird) from [the 4th](check_in) to [the 11th](check_out)? He's called [Nelson](pet_name) and I apologise for his language.
  - |
    U: i have [two](count=2) [gerbils](animal=rodent) that need a home for a bit, the cat is going to my sisters
    A: We'd be glad to have them. Who should we call if we can't reach you?
    U: my sister [Joy](backup_contact), and I'm [Femi Ojo](owner)
  - |
    U: [Max](owner) here, I'll bring [Charlie](pet_name) the [beagle](animal=dog) at [quarter past eight](drop_time) on my way to work.
  - |
    U: Do you have heat lamps? It's for a [bearded dragon](animal=reptile), going home on [Sunday](check_out).
    A: We do, and I have him leaving on [Sunday](check_out). When does he arrive?
    U: On [Thursday](check_in). Actually leave the end open, as we might stay on. {check_out=}
---
service: cove_cottages
description: Rent a holiday cottage
slots:
  lead_guest: {descriptions: Name the cottage is booked in; lead guest, kind: person, examples: Cara Quinn; Dev; Mrs Holt}
  town: {descriptions: Where the cottage should be; holiday location, kind: city, examples: Whitby; Tenby; St Ives}
  arrive: {descriptions: First night of the stay; arrival date, type: date, examples: Saturday; 5 August; the 2nd}
  arrive_time: {descriptions: When the guests expect to get there; check-in time, type: time, examples: 3pm; seven; 17:30}
  leave: {descriptions: Day the stay ends; departure date, type: date, examples: 12 August; Friday; the 9th}
  people: {descriptions: How many people are staying; party size, choices: 1; 2; 3; 4; 5; 6}
  setting: {descriptions: Surroundings wanted; setting, choices: coast; woodland; mountain; village}
  nightly_max: {descriptions: Highest price per night; nightly budget, type: amount, examples: £120; 90 pounds; €150}
conversations:
  - |
    U: We live in Derby and want to [wake up to the sound of waves](setting=coast), somewhere round [Padstow](town), for [the five of us](people=5).
  - |
    U: Anything near [Keswick](town) from [the second Friday in May](arrive) for no more than [£110](nightly_max) a night?
    A: The only one left is £135 a night, right at the foot of the fells.
    U: Oh go on, raise my limit to [£140](nightly_max), it is our tenth anniversary.
  - |
    U: its [only me](people=1), I don't care what town so long as its [deep in the trees](setting=woodland) {town=dontcare}
  - |
    A: Thanks for calling Cove Cottages. What name is the stay under?
    U: My friend Zoe paid, but it's under [Harriet Lam](lead_guest), and we won't get there until [nine](arrive_time).
---
services: pallet_haulage; stackwell_storage
conversations:
  - |
    U: We're [Ashby Ceramics](pallet_haulage.shipper) and we need [16](pallet_haulage.pallets) pallets of [mugs](pallet_haulage.goods) loaded on [Monday](pallet_haulage.load_date) and delivered on [Tuesday](pallet_haulage.unload_date).
    A: The lorry is booked. Do you need somewhere to keep them at the other end?
    U: Yes, store the lot for us from the day they land until [30 April](stackwell_storage.out_date). {stackwell_storage.company=Ashby Ceramics} {stackwell_storage.spaces=16} {stackwell_storage.goods=mugs} {stackwell_storage.in_date=Tuesday}
  - |
    U: The lorry will have [24](pallet_haulage.pallets) pallets on it, but I only want [ten](stackwell_storage.spaces) warehouse spaces as the rest sell straight away.
  - |
    U: Release our [patio heaters](stackwell_storage.goods) from the warehouse on [the 18th](stackwell_storage.out_date), please.
    A: They'll be ready. Shall I arrange transport for them as well?
    U: Yes, load them that day at [7](pallet_haulage.load_time) and run them to [90 Garden Way](pallet_haulage.unload_address). {pallet_haulage.load_date=the 18th} {pallet_haulage.goods=patio heaters}
    A: That's booked. Who will be there to sign for them?
    U: [Marta Gil](pallet_haulage.recipient) will. Any questions about the stored stock should come to me, [Ian Rudd](stackwell_storage.contact).
    A: Thank you. The earliest we could unload is [11:30](pallet_haulage.unload_time).
    U: That works for her, she's in from nine. {pallet_haulage.unload_time=11:30}
    A: Good. Is there anything else to add to either booking?
    U: Have the warehouse release them on [the 17th](stackwell_storage.out_date) so they're waiting on the dock, lorry unchanged.
    A: Done. Do you have a purchase order number for the load?
    U: It's [GW-3301](pallet_haulage.po_number), not the 3300 that's printed on the old paperwork.
  - |
    U: need a dock slot at [3pm](stackwell_storage.in_time) on [friday](stackwell_storage.in_date) for [fish fingers](stackwell_storage.goods) {stackwell_storage.zone=freezer}
    A: You have it. Do you also need a lorry to bring them in?
    U: no thats covered, but I do want one on [saturday](pallet_haulage.load_date) for some [empty crates](pallet_haulage.goods), [no cooling](pallet_haulage.temperature=ambient)
  - |
    U: Ask for [Stefan](pallet_haulage.driver) to drive it, and give the warehouse [Jill Amory](stackwell_storage.contact) as our contact.
  - |
    A: I have loading at [6am](pallet_haulage.load_time) and a warehouse intake slot at [10am](stackwell_storage.in_time) available. Shall I take both?
    U: Take the intake slot, but our yard doesn't open until [7:30](pallet_haulage.load_time), so load then. {stackwell_storage.in_time=10am}
  - |
    U: [Corbel Paints](stackwell_storage.company) would like [six](stackwell_storage.spaces) bays for [white spirit](stackwell_storage.goods) in the [fire-risk area](stackwell_storage.zone=flammable).
    A: Those are reserved. Is your company the sender on the haulage too?
    U: No, we're the ones receiving. It's coming from [Solvex](pallet_haulage.shipper), out of [2 Refinery Road](pallet_haulage.load_address). {pallet_haulage.consignee=Corbel Paints} {pallet_haulage.goods=white spirit}
  - |
    U: Deliver on [9 June](pallet_haulage.unload_date) and start the storage the same day, [twelve](pallet_haulage.pallets) pallets in both cases. {stackwell_storage.in_date=9 June} {stackwell_storage.spaces=twelve}
    A: Both are booked for [9 June](stackwell_storage.in_date). Is there anything to change?
    U: Give me [fifteen](stackwell_storage.spaces) on the racking so there's room to sort them.
  - |
    U: Our haulage account is [TR-909](pallet_haulage.account) and the load weighs [4.2](pallet_haulage.tonnes) tonnes.
    A: Thank you. Did you still want storage from [Thursday](stackwell_storage.in_date)?
    U: I'll have to ask my manager, she's back on the 11th, so just the lorry for now.
---
services: hearth_handyman; brolly_home_claim
conversations:
  - |
    U: A [pipe burst](brolly_home_claim.cause=water) at [14 Rowan Street](brolly_home_claim.property) [last night](brolly_home_claim.incident_date) and I need to claim. I'm [Sofia Marin](brolly_home_claim.policyholder).
    A: The claim is open. Would you like somebody to come and repair it?
    U: Yes please, send them here [today](hearth_handyman.day), it's still pouring out and can't wait. {hearth_handyman.trade=plumbing} {hearth_handyman.address=14 Rowan Street} {hearth_handyman.resident=Sofia Marin} {hearth_handyman.urgent=True}
  - |
    U: I want the assessor at [9](brolly_home_claim.assessor_time) and the repair man at [11](hearth_handyman.time), both on [Thursday](brolly_home_claim.assessor_date), so I only lose one morning. {hearth_handyman.day=Thursday}
  - |
    U: I need [new deadbolts](hearth_handyman.trade=locksmith) fitted on [Tuesday](hearth_handyman.day), up to [£200](hearth_handyman.max_cost).
    A: That's booked. Is this connected with an insurance claim?
    U: It is, [someone broke in](brolly_home_claim.cause=theft) on [Sunday](brolly_home_claim.incident_date) and took about [£1800](brolly_home_claim.amount) of things.
    A: I've recorded a claim for [£1800](brolly_home_claim.amount). I'm sorry that happened.
    U: Thanks. Let the fitter go to [£300](hearth_handyman.max_cost), I want decent ones this time.
  - |
    U: I'm the landlord, [Victor Hume](brolly_home_claim.policyholder), policy [LL-40977](brolly_home_claim.policy_number), and a [socket caught alight](brolly_home_claim.cause=fire) at [3 Canal View](brolly_home_claim.property).
    A: I've logged it. Do you need a tradesperson at the property?
    U: Yes, to [rewire the room](hearth_handyman.trade=electrical). The one living there is [Amy Zhou](hearth_handyman.resident). {hearth_handyman.address=3 Canal View}
  - |
    U: can [Dougie](hearth_handyman.worker) come [wednesday](hearth_handyman.day) at [2](hearth_handyman.time) about the [loose slates](hearth_handyman.trade=roofing)
    A: He can. The insurer's assessor should see the damage before he starts.
    U: ok have them come same day at [noon](brolly_home_claim.assessor_time) {brolly_home_claim.assessor_date=wednesday}
    A: The assessor is booked for [noon](brolly_home_claim.assessor_time) that day.
    U: thats cutting it fine, put Dougie back to [3:30](hearth_handyman.time)
  - |
    U: The claim is for [hurricane](brolly_home_claim.cause=storm) damage at our holiday place, [1 Dune Road](brolly_home_claim.property), and quite separately the [toilet won't flush](hearth_handyman.trade=plumbing) here at [58 Albert Square](hearth_handyman.address).
  - |
    A: I can send the assessor on [Monday](brolly_home_claim.assessor_date) and the joiner on [Friday](hearth_handyman.day). Does that work?
    U: Yes to both, and any hour suits for the [floorboards](hearth_handyman.trade=carpentry). {brolly_home_claim.assessor_date=Monday} {hearth_handyman.day=Friday} {hearth_handyman.time=dontcare}
  - |
    U: Put [£750](brolly_home_claim.amount) on the claim and book the repair for [the 20th](hearth_handyman.day).
    A: That's a claim of [£750](brolly_home_claim.amount), with the repair on [the 20th](hearth_handyman.day).
    U: Take the figure off until I've had a proper quote, I was only guessing. {brolly_home_claim.amount=}
  - |
    U: The [washing machine flooded the hall](brolly_home_claim.cause=water) on [3 February](brolly_home_claim.incident_date), and I'd like to claim for the carpet.
    A: Of course. Shall I book a plumber to look at it as well?
    U: No need, my brother-in-law Carl fixed it on the 4th for twenty quid.
---
services: snug_pet_hotel; cove_cottages
conversations:
  - |
    U: I'm [Una Brady](cove_cottages.lead_guest) and I'd like a cottage in [Oban](cove_cottages.town) for [four](cove_cottages.people=4) from [6 July](cove_cottages.arrive) to [13 July](cove_cottages.leave).
    A: That's reserved, though I should say it doesn't allow animals.
    U: Then my [two](snug_pet_hotel.count=2) [Siamese](snug_pet_hotel.animal=cat) had better board with you for the same dates. {snug_pet_hotel.check_in=6 July} {snug_pet_hotel.check_out=13 July} {snug_pet_hotel.owner=Una Brady}
  - |
    U: We'll drop the [spaniel](snug_pet_hotel.animal=dog) off at [10](snug_pet_hotel.drop_time) and should reach the cottage by [5](cove_cottages.arrive_time), all on [Saturday](snug_pet_hotel.check_in). {cove_cottages.arrive=Saturday}
  - |
    U: my [tortoise](snug_pet_hotel.animal=reptile) [Sheldon](snug_pet_hotel.pet_name) needs boarding from [the 8th](snug_pet_hotel.check_in)
    A: He's booked in. Are you going anywhere nice yourself?
    U: hoping to, got anything [up among the peaks](cove_cottages.setting=mountain) from [the 9th](cove_cottages.arrive) till [the 15th](cove_cottages.leave)
    A: Yes, I've reserved one. When will you collect [Sheldon](snug_pet_hotel.pet_name)?
    U: the day we leave the cottage, its on the way home {snug_pet_hotel.check_out=the 15th}
    A: That's noted, though the kennels shut at four that day.
    U: ah we'd never make it, say [the 16th](snug_pet_hotel.check_out) for him
  - |
    U: The cottage goes under [Marcus Dale](cove_cottages.lead_guest), for [a couple](cove_cottages.people=2), near [Rye](cove_cottages.town).
    A: All done. Is the pet booking in the same name?
    U: No, the [budgie](snug_pet_hotel.animal=bird) belongs to my girlfriend, [Lena Fox](snug_pet_hotel.owner), but use me as the emergency contact. {snug_pet_hotel.backup_contact=Marcus Dale}
  - |
    U: It's [three](snug_pet_hotel.count=3) [guinea pigs](snug_pet_hotel.animal=rodent) for boarding and [six](cove_cottages.people=6) humans for the cottage.
    A: That's [three](snug_pet_hotel.count=3) pets and a party of [six](cove_cottages.people=6). Anything else?
    U: My eldest has decided she's too cool to come, so we're [five](cove_cottages.people=5).
  - |
    U: We're staying on in the cottage until [Tuesday](cove_cottages.leave), so could you keep [Bramble](snug_pet_hotel.pet_name) until [Wednesday](snug_pet_hotel.check_out)?
  - |
    A: The cottage is free from [Friday](cove_cottages.arrive), and the cattery has a place from [Thursday](snug_pet_hotel.check_in).
    U: Lovely, I'll take both, and I'll bring the [old tabby](snug_pet_hotel.animal=cat) over at [six](snug_pet_hotel.drop_time). {cove_cottages.arrive=Friday} {snug_pet_hotel.check_in=Thursday}
  - |
    U: Somewhere [by the beach](cove_cottages.setting=coast) under [£100](cove_cottages.nightly_max) a night, and kennels for a [whippet](snug_pet_hotel.animal=dog) with [Mrs Pryce](snug_pet_hotel.backup_contact) as the person to ring.
    A: The kennels are fine, but nothing by the sea is that cheap.
    U: Then I don't mind what it looks out on, as long as the price holds. {cove_cottages.setting=dontcare}
  - |
    U: start the holiday and the boarding on [1 May](cove_cottages.arrive) please {snug_pet_hotel.check_in=1 May}
    A: Both now begin on [1 May](cove_cottages.arrive). What time should we expect you?
    U: at the cottage about [4pm](cove_cottages.arrive_time), I'll have to let you know about dropping off the animals
