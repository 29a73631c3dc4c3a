service: removal_crew_booking
description: Book a van and crew for a house move
slots:
  from_addr: {descriptions: Address the customer is moving out of; loading address, kind: address, examples: 14 Orchard Rise; Flat 2 Mill Court; 880 Pine St}
  to_addr: {descriptions: Address the customer is moving into; unloading address, kind: address, examples: 3 Canal Walk; 71 Bree Road; 19 Elm Ave Apt 4}
  move_date: {descriptions: Day of the move; moving day, type: date, examples: 12 May; next Friday; the 30th}
  start: {descriptions: Time the crew should arrive; start time, type: time, examples: 8am; half nine; 13:00}
  movers: {descriptions: How many movers are wanted; crew size, choices: 1; 2; 3; 4}
  customer: {descriptions: Name of the person moving; customer name, kind: person, examples: Ola Nowak; Mr Deng; faith}
  bulky: {descriptions: Large or awkward items to be moved; big items, list: true, examples: piano; wardrobe; chest freezer; Peloton; corner sofa; fish tank}
conversations:
  - |
    U: um yeah so we're going to [nine hazel grove](to_addr) from [forty two station road](from_addr) on the uh the sixth no sorry [the seventh](move_date)
    A: How many movers would you like?
    U: [a couple](movers=2) should do it my brother had four last year and they just stood about
  - |
    A: Where are we collecting from, and where are we going?
    U: [6 Tanner St](from_addr), [118 Albion Way](to_addr)
    A: From [6 Tanner St](from_addr) to [118 Albion Way](to_addr). Which day?
    U: oh wait ive put them backwards {from_addr=118 Albion Way} {to_addr=6 Tanner St}
    A: Swapped. And the day?
    U: dunno yet, solicitor hasnt said
  - |
    U: Need movers [March 3](move_date) [7:30am](start). Big stuff is a [Steinway upright](bulky), [gun safe](bulky) and a [treadmill](bulky)
    A: For that I'd send [three movers](movers=3). OK?
    U: do they stop for lunch at 12?
    A: They take half an hour, unbilled.
    U: ok then go with what you suggested {movers=3}
    A: What's the current address?
    U: [2207 W Juniper Dr](from_addr)
    U: oh and i sold the [treadmill](-bulky)
    A: Removed. And the new one?
    U: [45 Lakeshore Ct](to_addr). my mom's at 47 so dont knock there lol
    A: Noted. Name?
    U: [Hunter Bell](customer)
    A: All booked.
    U: what time did i say again {?start}
  - |
    A: I have [Tuesday](move_date) or [Saturday](move_date) free.
    U: the weekend one, any time {move_date=Saturday} {start=dontcare}
  - |
    U: [just one bloke](movers=1) and a van for [tomorow](move_date) pls, names [Kez](customer)
    A: [Tomorrow](move_date) with [one mover](movers=1). Where to?
    U: tomorrows no good actually, landlord's away. ill get back to you on that {move_date=}
  - |
    U: Do you ever go as far as Inverness? A friend is moving there in June.
    A: We cover the whole mainland.
    U: Good to know. Mine is only out of [Rose Cottage, Church Lane](from_addr), and not before nine please, say [ten](start).
  - |
    A: Who am I speaking to?
    U: its for [the 19th](move_date)
    A: Thanks. And your name?
    U: [Bukola Adeyemi](customer)
    A: Any large items?
    U: [american fridge](bulky), [cot](bulky). the piano stays with the house
    U: not the [cot](-bulky) i meant the [bunk beds](bulky)
---
service: meter_read_submit
description: Submit day and night electricity meter readings
slots:
  acctNo: {descriptions: Energy account number; account ref, kind: code, examples: A-77120934; 850012276; EN44019}
  dayRead: {descriptions: Reading on the day-rate register; day reading, type: integer, examples: 20418; 7731; 55902}
  nightRead: {descriptions: Reading on the night-rate register; night reading, type: integer, examples: 9120; 31007; 448}
  readOn: {descriptions: Date the meter was read; reading date, type: date, examples: today; 1 Feb; Sunday}
  serial: {descriptions: Serial number printed on the meter; meter id, kind: code, examples: K04B11873; 19L2240017; Z88 1204}
  wantBill: {descriptions: Whether to issue a new bill straight away; bill now, choices: True; False}
conversations:
  - |
    U: night [18204](nightRead) day [40977](dayRead) acct [A-5520913](acctNo) taken [yesterday](readOn)
    A: Thanks. Want a fresh bill now?
    U: nah wait til the usual {wantBill=False}
  - |
    A: What does the day register show?
    U: hang on let me get the torch it's uh [three one four oh six](dayRead)
    A: And the night one?
    U: [nine nine two one](nightRead) and there's a red seven after but i think you ignore that
    A: That's right. Meter serial?
    U: [k as in kite one two d five five eight](serial)
  - |
    U: You estimated 61200 on 3 March which is nonsense. On [9 March](readOn) the day figure was [59844](dayRead). Please [rebill me](wantBill=True).
    A: Sorry about that. I've recorded [59844](dayRead) for [9 March](readOn).
    U: Apologies, [59488](dayRead). I transposed them.
  - |
    U: which one is rate 1, day or nite
    A: On most meters rate 1 is day and rate 2 is night.
    U: ok so rate 2 is [7715](nightRead) and rate 1 [22630](dayRead)
  - |
    A: Is this for account [850441902](acctNo)?
    U: yes thats the one, meter [21M0098817](serial) {acctNo=850441902}
    A: And the readings?
    U: scrub that meter number its next doors, theyre in the same cupboard {serial=}
  - |
    U: Kindly confirm which night reading you are having for me {?nightRead}
  - |
    U: [10450](dayRead) for days and [30211](nightRead) for nights
    A: Your night figure is unusually high. Could they be reversed?
    U: ah yep other way round {dayRead=30211} {nightRead=10450}
  - |
    U: i took them [this morning](readOn) about seven before work
    A: Go ahead with the account number.
    U: [double eight one four two oh six](acctNo)
    A: Night reading?
    U: [five thousand and twelve](nightRead)
    A: Last quarter it was 4,630. Shall I bill you now?
    U: yes get it over with {wantBill=True}
---
service: fibre_install_visit
description: Arrange an engineer to install fibre broadband
slots:
  address: {descriptions: Where the broadband is to be installed; install address, kind: address, examples: 5 Kiln Lane; 220 Harbour St; 8b Victoria Terrace}
  day: {descriptions: Date of the engineer's visit; appointment date, type: date, examples: Monday; 4th June; 11/02}
  window: {descriptions: Part of the day for the visit; time band, choices: morning; afternoon; evening}
  speed: {descriptions: Broadband speed ordered; package, choices: 100_mbps; 500_mbps; 1_gbps}
  old_isp: {descriptions: Provider the customer is leaving; current supplier, examples: Virgin Media; Comcast; Telstra; Airtel; Sky; eir}
  holder: {descriptions: Name on the account; account holder, kind: person, examples: Li Wen; Pat Doyle; s. raman}
  mobile: {descriptions: Number the engineer should ring; contact phone, kind: phone, examples: 07700 900221; 555-0147; 0491 570 110}
conversations:
  - |
    U: sick of [TalkTalk](old_isp). want the [gigabit](speed=1_gbps) at [27 Fenwick Rd](address), [thurs](day) [after lunch](window=afternoon)
    A: Can I take a name and number?
    U: [dev malhotra](holder) [07700 900384](mobile)
  - |
    A: We have three plans:
       - **[100 Mbps](speed=100_mbps)**, £24
       - **[500 Mbps](speed=500_mbps)**, £32
       - **[1 Gbps](speed=1_gbps)**, £45
    U: middle one {speed=500_mbps}
    A: An engineer can come on [the 14th](day) in the [morning](window=morning).
    U: day's fine but make it [after work](window=evening) {day=the 14th}
  - |
    U: so my [optus](old_isp) contract runs out on the twentieth so if someone could come on [the eighteenth](day) that'd be that'd be great
    A: Sure. Morning, afternoon or evening?
    U: i work from home so whichever {window=dontcare}
  - |
    U: anything but mornings
    A: [Afternoon](window=afternoon) then?
    U: 👍 {window=afternoon}
  - |
    U: The bills go to 4 Priory Close but the line is for my studio, [Unit 9 Dyers Yard](address). [Slowest you do](speed=100_mbps) is plenty.
    A: Which number should the engineer call?
    U: [0161 496 0733](mobile)
    U: No, take that off, it's being disconnected. {mobile=}
  - |
    U: would 500 be enough for two gamers
    A: Comfortably. Shall I order [500 Mbps](speed=500_mbps)?
    U: let me ask my flatmate first
  - |
    U: [Jio](old_isp) is going down daily. Please install at [B-204 Lotus Enclave](address)
    A: Is [Wednesday](day) all right?
    U: How long it will take? Last time they came at 11 and left at 4
    A: About two hours.
    U: Then ok for that day {day=Wednesday}
    A: Name?
    U: [Sneha Kulkarni](holder)
    U: No wait put in husband's name, [Amol Kulkarni](holder)
---
service: tenancy_deep_clean
description: Book an end-of-tenancy clean
slots:
  property: {descriptions: Address to be cleaned; property, kind: address, examples: 12 Ash Court; 301 Queen St; 9 The Maltings}
  clean_on: {descriptions: Day of the clean; cleaning date, type: date, examples: Friday; 29 Aug; the 1st}
  inspection_on: {descriptions: Day the landlord inspects the property; check-out date, type: date, examples: Monday; 31 Aug; the 2nd}
  beds: {descriptions: Number of bedrooms; bedrooms, type: integer, examples: 2; three; 1}
  baths: {descriptions: Number of bathrooms; bathrooms, type: integer, examples: 1; two; 3}
  add_ons: {descriptions: Extra jobs on top of the standard clean; extras, list: true, choices: oven; carpets; windows; fridge; balcony}
  furnished: {descriptions: Whether furniture will still be there; furnished, choices: True; False}
conversations:
  - |
    U: [2](beds) bed [1](baths) bath, [completely empty](furnished=False), agent comes [Monday](inspection_on) so clean it [Saturday](clean_on)
    A: Any extras?
    U: the [cooker](add_ons=oven) is grim. [carpts](add_ons=carpets) too
    A: Added. [Windows](add_ons=windows) are half price this month.
    U: go on, and drop the [carpets](-add_ons), ive hired a machine {add_ons=windows}
  - |
    A: How many bedrooms and bathrooms?
    U: [4](beds) and [2](baths)
    A: Thanks. Address?
    U: sorry [3](baths), forgot the ensuite. [58 Marlow Drive](property)
  - |
    U: We moved in on 1 September two years ago and hand back the keys at the inspection on [31 August](inspection_on). Could you come on [the 29th](clean_on)?
    A: Yes. Will there be furniture?
    U: Yes, it's all the landlord's. {furnished=True}
  - |
    U: do the [fridge](add_ons) and the [terrace](add_ons=balcony) at [flat six beacon house](property)
    A: [Fridge](add_ons=fridge) and [balcony](add_ons=balcony) added.
    U: er scrap both of them just the [oven](add_ons) {add_ons=}
  - |
    U: how much is a 3 bed roughly? asking for my neighbour
    A: About £240.
    U: ta. mines a [one](beds) bed, any day suits {clean_on=dontcare}
  - |
    U: clean [12th](clean_on), checkout [13th](inspection_on)
    A: Booked for the [12th](clean_on).
    U: THEY CANCELLED THE CHECKOUT, NO NEW DATE YET. KEEP THE CLEAN {inspection_on=}
  - |
    U: hiya quote for [7 Rope Walk](property)
    A: Bedrooms?
    U: [three](beds) though one's a box room
    A: Which day?
    U: cant do the 5th or 6th
    A: [The 7th](clean_on)?
    U: yeah, and do [all the glass](add_ons=windows) {clean_on=the 7th}
---
service: council_bulky_uplift
description: Ask the council to take away large household items
slots:
  items: {descriptions: Things to be taken away; items for collection, list: true, examples: mattress; washing machine; armchair; Billy bookcase; carpet roll; old telly}
  addr: {descriptions: Address to collect from; pick-up address, kind: address, examples: 7 Glebe St; 140 Moor Lane; 2/1 33 Dale Road}
  pcode: {descriptions: Postcode of the property; postcode, kind: postcode, examples: G41 2PX; LS6 1AB; 3056}
  uplift_date: {descriptions: Day of the collection; collection date, type: date, examples: Wednesday; 8 Jan; next Tues}
  left_at: {descriptions: Where the items will be left; presentation point, choices: kerbside; front_garden; back_lane; bin_store}
  concession: {descriptions: Whether the resident claims the reduced fee; discount claimed, choices: True; False}
conversations:
  - |
    U: got a [sofa](items) n a [tumble drier](items) to go, [19 Craigie Ave](addr) [KA8 0EQ](pcode), theyll be [on the pavement](left_at=kerbside)
    A: Next rounds are [6 Feb](uplift_date) and [20 Feb](uplift_date).
    U: sooner the better {uplift_date=6 Feb}
    A: Booked.
    U: swap the [drier](-items=tumble drier) for a [bed frame](items), scrap man took it
  - |
    A: Postcode, please?
    U: it's [n e six five l t](pcode)
    A: And what are we collecting?
    U: well it's my late husband's [recliner](items) he bought it in 1998 in gateshead and i can't look at it
    A: I'm sorry. Pensioners pay half. Would you like to claim that?
    U: oh yes please pet {concession=True}
  - |
    U: Do you take paint tins or tyres?
    A: No, those go to the recycling centre at 2 Depot Road.
    U: Right. Only the [Hotpoint freezer](items) then. It's in the [alley behind the house](left_at=back_lane).
  - |
    U: [wensday](uplift_date), not tuesday, and ill [pay full price](concession=False)
    A: Where will you leave things?
    U: wherevers easiest for the lads {left_at=dontcare}
  - |
    U: you missed me on the 4th at [88 Holly Bank](addr). come on [the 11th](uplift_date)
    A: Apologies. Rebooked for [the 11th](uplift_date).
    U: whats on my list {?items}
  - |
    U: uh one [chest of drawers](items) and a [rowing machine](items)
    A: Address and postcode?
    U: [101 Tay Street](addr), [DD1 4JG](pcode)
    A: [Monday](uplift_date) is free.
    U: sure {uplift_date=Monday}
    U: hang on im in hospital monday. take the date off and ill ring when im home {uplift_date=}
    A: Done.
    U: and my grandson wants the [rower](-items=rowing machine)
---
service: postal_redirect_order
description: Forward post from an old address to a new one
slots:
  oldAddress: {descriptions: Address the post is currently sent to; previous address, kind: address, examples: 4 Bell Row; 77 Ocean Pde; 1600 Grant Ave}
  newAddress: {descriptions: Address the post should be forwarded to; forwarding address, kind: address, examples: 21 Vine St; PO Box 118; 6 Abbey Mews}
  startDate: {descriptions: First day of forwarding; starts, type: date, examples: 1 July; Monday; the 15th}
  length: {descriptions: How long forwarding lasts; term, choices: 3_months; 6_months; 12_months}
  fullName: {descriptions: Person whose post is forwarded; addressee, kind: person, examples: Irene Tsang; Joe Baptiste; Dr Amin}
  email: {descriptions: Where the confirmation is sent; e-mail, kind: email, examples: it@example.com; joe.b@example.org; amin7@example.net}
conversations:
  - |
    U: Dear Sir, please forward all post for [Margit Szabó](fullName) to [10 Linden Square](newAddress), previously [3 Forge End](oldAddress), for [half a year](length=6_months) from [2 April](startDate).
    A: Certainly. An e-mail for the confirmation?
    U: [margit.sz@example.com](email)
  - |
    U: i leave [512 Cedar Blvd](oldAddress) on the 28th but dont start til [the 1st](startDate), roommate will grab stuff
    A: Where should it go?
    U: not my work at 90 Main. send it to [PO Box 4471](newAddress)
  - |
    A: How long for? Most people take [12 months](length=12_months).
    U: too dear. [the shortest](length=3_months)
    A: Name?
    U: [will](fullName)
    A: Your full name, please.
    U: [will ferreira](fullName)
  - |
    U: new place is six uh sorry is this the post office
    A: It is. What's the full new address?
    U: [sixteen quarry bank](newAddress) and email's [tam dot reid at example dot com](email)
  - |
    U: redirect from [8 Poplar Way](oldAddress) to [2 Weir View](newAddress)
    A: From [8 Poplar Way](oldAddress) to [2 Weir View](newAddress). Starting when?
    U: ugh Weir View just fell through. leave the new one blank for now {newAddress=}
  - |
    U: does it cover parcels? last time i did 6 months and they didnt come
    A: Letters only, I'm afraid.
    U: fine. [a year](length=12_months) this time
  - |
    U: mail forwarding pls
    A: From when?
    U: [next monday](startDate)
    A: We have [j.park@example.org](email) on file. Use that?
    U: thats old, [jiwoo88@example.net](email)
    A: Updated.
    U: and when does it kick in again {?startDate}
---
service: lockout_locksmith_dispatch
description: Send a locksmith to a home
slots:
  job: {descriptions: What the locksmith is needed for; job type, choices: locked_out; change_locks; broken_key; burglary_repair}
  where: {descriptions: Address of the door; call-out address, kind: address, examples: 31 Park Row; 902 5th Ave; 4 Mews Lane}
  lock_make: {descriptions: Make of the lock; lock brand, examples: Yale; Schlage; Chubb; Kwikset; Godrej; Banham}
  arrive_by: {descriptions: Time the locksmith should be there; arrival time, type: time, examples: 9pm; noon; quarter to six}
  locks: {descriptions: Number of locks to work on; lock count, type: integer, examples: 1; two; 4}
  spare_keys: {descriptions: Number of spare keys to cut; extra keys, type: integer, examples: 3; five; 2}
  callback: {descriptions: Number to ring on arrival; phone, kind: phone, examples: 555-0122; 07700 900876; 087 555 0143}
conversations:
  - |
    U: HELP [door slammed with my keys inside](job=locked_out) im at [44 Garnet St](where) its a [yale](lock_make)
    A: Someone can be there by [11:15pm](arrive_by).
    U: ok ok yes. ring [07700 900052](callback) {arrive_by=11:15pm}
  - |
    U: My ex still has a key so I want [new locks](job=change_locks). [Three](locks) of them, with [six](spare_keys) spares.
    A: [Three](locks) locks and [six](spare_keys) keys. When?
    U: I pick the kids up at 3, so [4:30](arrive_by). And make it [four](spare_keys) keys.
  - |
    A: What's happened?
    U: it's uh it's [snapped off in the barrel](job=broken_key)
    A: Do you know the make?
    U: no idea it's brass
    A: No problem. Address?
    U: i'm ringing from the neighbour's at number twelve but mine's [fourteen cobden place](where)
  - |
    U: [someone forced the back door](job=burglary_repair) around 2am. need [2](locks) [Schlage](lock_make) deadbolts
    A: I'm sorry. We're out of that brand today.
    U: any make then i dont care {lock_make=dontcare}
  - |
    U: come at [5](arrive_by), and cut [2](spare_keys) extra
    A: Spare keys are £9 each.
    U: yikes forget the spares {spare_keys=}
    U: r u open sundays btw
  - |
    A: How many locks, and how many spare keys?
    U: [1](locks), [5](spare_keys)
    A: I can do [2pm](arrive_by) or [6pm](arrive_by).
    U: later one {arrive_by=6pm}
    A: Best number?
    U: [oh eight seven five five five oh one nine](callback)
    U: its an [Abloy](lock_make) by the way if that matters
---
service: storage_unit_hire
description: Rent a self-storage unit
slots:
  size: {descriptions: Size of the unit; unit size, choices: locker; small; medium; large}
  in_date: {descriptions: Day the goods go in; move-in date, type: date, examples: Saturday; 5 Oct; tomorrow}
  out_date: {descriptions: Day the unit is emptied; move-out date, type: date, examples: 5 Jan; end of March; the 22nd}
  branch: {descriptions: Town of the storage site; location, kind: city, examples: Reading; Tucson; Geelong}
  cover: {descriptions: Value to insure the goods for; insured sum, type: amount, examples: £2000; $5k; 800 euros}
  renter: {descriptions: Who is renting the unit; name, kind: person, examples: Noor Aziz; Ben Stone; Ms Ito}
  heated: {descriptions: Whether a climate-controlled unit is wanted; climate control, choices: True; False}
conversations:
  - |
    U: [biggest you have](size=large) in [Swindon](branch), until [30 Nov](out_date) starting [2 Sept](in_date), insure for [£8,000](cover)
    A: Climate controlled?
    U: theres guitars so yeah {heated=True}
  - |
    U: im going home to Jakarta for summer, just need space for [two suitcases, the tiniest one](size=locker)
    A: We have those in [Leeds](branch) at £9 and [Bradford](branch) at £6 a week.
    U: cheaper is ok {branch=Bradford}
    A: Dates?
    U: [june 14](in_date) - [sept 20](out_date)
    A: [June 14](in_date) to [Sept 20](out_date). Name?
    U: [Putri Wibowo](renter). my flight lands sept 21 hmm so [sept 22](out_date) better
  - |
    A: How much cover would you like?
    U: the sofa alone was nine hundred so let's say [three grand](cover)
    A: And the size?
    U: not the small one um [medium](size) and [no heating](heated=False)
  - |
    U: From [Friday](in_date) to [the 28th](out_date) please, either branch is fine {branch=dontcare}
    A: Reserved until [the 28th](out_date).
    U: Actually leave the end open, the builders keep slipping. {out_date=}
  - |
    U: how much am I insured for {?cover}
  - |
    U: whats your Dayton site like, my cousin had a unit there in 2019
    A: Newly refitted.
    U: cool but [Akron](branch) is closer so there
    A: Standard cover is [$2,500](cover). Enough?
    U: plenty {cover=$2,500}
    A: Move-in date?
    U: [1/15](in_date). [Marcy Oh](renter)
  - |
    U: a [lockr](size=locker) from [today](in_date)
    A: Until when?
    U: not sure yet
    A: That's fine. Heated?
    U: don't mind either way {heated=dontcare}
---
services: removal_crew_booking; postal_redirect_order
conversations:
  - |
    U: [Aoife Brennan](removal_crew_booking.customer) here, moving [12 June](removal_crew_booking.move_date) from [5 Strand Road](removal_crew_booking.from_addr) to [80 Oakpark](removal_crew_booking.to_addr)
    A: The crew is booked.
    U: grand, and forward my post the same way from that day {postal_redirect_order.oldAddress=5 Strand Road} {postal_redirect_order.newAddress=80 Oakpark} {postal_redirect_order.startDate=12 June} {postal_redirect_order.fullName=Aoife Brennan}
    A: For how long?
    U: [6](postal_redirect_order.length=6_months)
  - |
    U: redirect mail from [9 Cole St](postal_redirect_order.oldAddress) to my sisters, [14 Bay Rd](postal_redirect_order.newAddress)
    A: Done. Anything else?
    U: movers from the old place too but furniture goes to [Unit 3 Dock Lane](removal_crew_booking.to_addr) {removal_crew_booking.from_addr=9 Cole St}
    A: How many movers?
    U: [3](removal_crew_booking.movers). oh and my sister is [41 Bay Rd](postal_redirect_order.newAddress) not 14
  - |
    U: van on [4 Oct](removal_crew_booking.move_date), post forwarded from [6 Oct](postal_redirect_order.startDate)
    A: Where is the van unloading?
    U: [60 Larch Close](removal_crew_booking.to_addr)
    A: And where should the post go?
    U: there as well {postal_redirect_order.newAddress=60 Larch Close}
    A: E-mail for the redirect?
    U: [cb@example.com](postal_redirect_order.email)
---
services: tenancy_deep_clean; council_bulky_uplift
conversations:
  - |
    U: clean at [23 Ivy Terrace](tenancy_deep_clean.property) on [friday](tenancy_deep_clean.clean_on) pls
    A: Booked for [friday](tenancy_deep_clean.clean_on).
    U: can the council take a [futon](council_bulky_uplift.items) from there on [wednesday](council_bulky_uplift.uplift_date) {council_bulky_uplift.addr=23 Ivy Terrace}
    A: Yes. Where will it be?
    U: [by the communal bins](council_bulky_uplift.left_at=bin_store). and get the cleaners to do the [oven](tenancy_deep_clean.add_ons)
  - |
    U: i need a [fridge](council_bulky_uplift.items) taken away [the ninth](council_bulky_uplift.uplift_date) and a clean on [the tenth](tenancy_deep_clean.clean_on)
    A: What's the address for the collection?
    U: [two lime walk](council_bulky_uplift.addr)
    A: Is the clean there too?
    U: yep {tenancy_deep_clean.property=two lime walk}
---
services: fibre_install_visit; lockout_locksmith_dispatch
conversations:
  - |
    U: Just bought [17 Heron Way](fibre_install_visit.address). Fibre on [Monday](fibre_install_visit.day) please, my number is [07700 900613](fibre_install_visit.mobile).
    A: That's arranged.
    U: I'd like the [locks replaced](lockout_locksmith_dispatch.job=change_locks) there as well. {lockout_locksmith_dispatch.where=17 Heron Way} {lockout_locksmith_dispatch.callback=07700 900613}
    A: How many?
    U: [2](lockout_locksmith_dispatch.locks)
  - |
    U: my dad [cant get in his house](lockout_locksmith_dispatch.job=locked_out), [6 Firs Ave](lockout_locksmith_dispatch.where), call him on [555-0181](lockout_locksmith_dispatch.callback)
    A: On our way.
    U: thx. separately i need internet put in at my own place {@fibre_install_visit}
    A: What address?
    U: [310 Union St](fibre_install_visit.address)
---
services: storage_unit_hire; removal_crew_booking
conversations:
  - |
    U: [small](storage_unit_hire.size) unit from [3 May](storage_unit_hire.in_date) to [3 Aug](storage_unit_hire.out_date), [Tomás Vidal](storage_unit_hire.renter)
    A: Reserved.
    U: and [two guys](removal_crew_booking.movers=2) with a van on the day it ends {removal_crew_booking.move_date=3 Aug} {removal_crew_booking.customer=Tomás Vidal}
    A: What time?
    U: [9ish](removal_crew_booking.start)
  - |
    A: Your movers can come on [the 21st](removal_crew_booking.move_date).
    U: perfect, storage starting same day {removal_crew_booking.move_date=the 21st} {storage_unit_hire.in_date=the 21st}
    A: Both set. Which branch?
    U: [Luton](storage_unit_hire.branch). hm shift just the van to [the 22nd](removal_crew_booking.move_date)
