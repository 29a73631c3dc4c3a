service: packing_box_order
description: Order boxes and packing materials for a move
slots:
  small_boxes: {descriptions: Number of small boxes; small, type: integer, examples: 10; twenty; 15}
  large_boxes: {descriptions: Number of large boxes; large, type: integer, examples: 5; twelve; 8}
  supplies: {descriptions: Other packing materials; sundries, list: true, examples: bubble wrap; tape; marker pens; mattress bag; packing paper; Stanley knife}
  drop_addr: {descriptions: Where the empty boxes are delivered; delivery address, kind: address, examples: 4 Lodge Rd; 77 Bay View; 1300 Pearl St}
  return_addr: {descriptions: Where the used boxes are taken back from; return address, kind: address, examples: 9 Newlands; 52 King St; 8 Ibis Ct}
  drop_day: {descriptions: Day the boxes arrive; delivery day, type: date, examples: Monday; 2 June; tomorrow}
  material: {descriptions: What the boxes are made of; box type, choices: cardboard; plastic_crate}
conversations:
  - |
    U: [20](small_boxes) small [10](large_boxes) large [tape](supplies) [bubblewrap](supplies) to [6 Nelson St](drop_addr) on [fri](drop_day)
    A: Cardboard or reusable crates?
    U: [the reusable ones](material=plastic_crate)
    A: Where do we take them back from?
    U: new house, [41 Drake Rd](return_addr)
    A: Crates don't need tape.
    U: oh duh take [that](-supplies=tape) off
    A: Would [labels](supplies) help?
    U: yeah go on {supplies=labels}
    A: Added.
    U: just counted the books, about 600 of them
    A: That's around [30](small_boxes) small ones.
    U: ok do that {small_boxes=30}
    A: Updated.
    U: we dont move til the 28th so [monday](drop_day) is soon enough
    U: how many big ones was it {?large_boxes}
  - |
    U: um [a dozen](large_boxes) big ones and like [six](small_boxes) little
    A: Deliver where?
    U: [ninety elm street](drop_addr)
    A: And collect from?
    U: same place i'm only moving upstairs {return_addr=ninety elm street}
  - |
    U: Collect afterwards from [2 Harbour Ct](return_addr); deliver to [15 Moor Rd](drop_addr). [Ordinary brown boxes](material=cardboard).
    A: Which day?
    U: Any. {drop_day=dontcare}
    U: I'll pass them to my niece afterwards, so no collection address. {return_addr=}
  - |
    A: How many small and how many large?
    U: [8](small_boxes) [25](large_boxes)
    A: Large ones get very heavy.
    U: true flip those {small_boxes=25} {large_boxes=8}
  - |
    U: do u sell wardrobe rails
    A: Out of stock until the 12th.
    U: nvm. [moving blankets](supplies) and [shrink wrap](supplies), [tomoz](drop_day)
    A: Crates or cardboard?
    U: dont mind {material=dontcare}
  - |
    U: last move i ordered 40 and used half, so [20](small_boxes) smalls
    A: Deliver to [8 Mount Rd](drop_addr)?
    U: no ones in. send to work, [Unit 2 Gas St](drop_addr)
    A: Day?
    U: [wedensday](drop_day)
---
service: child_benefit_newborn
description: Claim child benefit for a new baby
slots:
  baby_first: {descriptions: Baby's first name; child's given name, kind: first_name, examples: Noah; Amara; Summer}
  baby_last: {descriptions: Baby's surname; child's family name, kind: last_name, examples: Kelly; Osei; Rahman}
  baby_dob: {descriptions: Baby's date of birth; child born, type: date, examples: 3 March; last Tuesday; 11/09/2026}
  claimant_dob: {descriptions: Claimant's date of birth; parent born, type: date, examples: 8 May 1994; 2/2/1989; 30 Oct 2000}
  other_children: {descriptions: Children already claimed for; older children, choices: 0; 1; 2; 3; 4}
  bank: {descriptions: Bank the money is paid into; bank name, examples: Monzo; Lloyds; AIB; Starling; Westpac; TSB}
  paid: {descriptions: How often it is paid; payment frequency, choices: weekly; four_weekly}
conversations:
  - |
    U: [Ivy](baby_first) [Chapman](baby_last) born [14 jan](baby_dob), shes my [first](other_children=0), pay into [Revolut](bank) [every week](paid=weekly)
    A: Congratulations! Your own date of birth?
    U: [6/7/98](claimant_dob)
  - |
    A: When was the baby born?
    U: he was due the twentieth but he came on [the ninth](baby_dob)
    A: His name?
    U: [kai](baby_first) k a i and he's got his dad's surname [mcbride](baby_last) i'm a wilson
    A: Other children?
    U: [two](other_children=2) girls
  - |
    U: I was born [12 April 1991](claimant_dob) and my daughter on [12 October](baby_dob).
    A: Is the account still with [Barclays](bank)?
    U: No, I closed it. [Co-op](bank).
    A: Weekly or every four weeks?
    U: No preference. {paid=dontcare}
  - |
    U: name is [River](baby_first)
    A: Surname?
    U: [Stone](baby_last)
    U: partner's having second thoughts on River 🙄 leave the first name blank til we register {baby_first=}
  - |
    U: how much is it, my sister gets 102 for her two
    A: About £26 a week for the eldest.
    U: ok i already claim for [one](other_children=1). [monthlyish](paid=four_weekly) is fine
    A: Bank?
    U: [natwset](bank)
  - |
    A: I have the baby born [2 June 1996](baby_dob).
    U: thats ME lol. baby was [2 nov](baby_dob) {claimant_dob=2 June 1996}
    A: Sorry! Fixed.
    U: how have you spelt her name {?baby_first}
  - |
    U: uh claiming for [zara](baby_first) [hussain](baby_last)
    A: Born on?
    U: we registered her on the tenth she was born [first of august](baby_dob)
    A: Weekly or four-weekly?
    U: the first {paid=weekly}
---
service: roof_storm_repair
description: Get a roofer to repair damage
slots:
  covering: {descriptions: What the roof is covered with; roof type, choices: tile; slate; shingle; metal; flat_felt}
  damaged_on: {descriptions: Date the damage happened; date of damage, type: date, examples: Saturday; 7 Dec; last night}
  come_on: {descriptions: Day the roofer visits; visit, type: date, examples: tomorrow; Monday; the 13th}
  insurer: {descriptions: Customer's home insurer; insurance company, examples: Aviva; State Farm; NRMA; Allianz; Direct Line; USAA}
  claim_no: {descriptions: Insurance claim number; claim ref, kind: code, examples: CLM-77120; 0449218; H26/5531}
  addr: {descriptions: Address of the roof; property, kind: address, examples: 19 Gale St; 2804 Ranch Rd; 6 Brae Head}
  leaking: {descriptions: Whether water is getting in; active leak, choices: True; False}
conversations:
  - |
    U: hail on [april 9](damaged_on) tore up the [asphalt shingles](covering=shingle), [Allstate](insurer) claim [0771-2284](claim_no), [612 Pecan Dr](addr)
    A: Is water coming in?
    U: dry so far {leaking=False}
    A: [Thursday](come_on) work?
    U: adjuster's coming wednesday so yeah perfect {come_on=Thursday}
  - |
    U: i've [buckets all over the landing](leaking=True) can you come [today](come_on) it blew off [last night](damaged_on)
    A: What kind of roof?
    U: [terracotta](covering=tile) i think the orange ones
    A: Address?
    U: [five windy ridge](addr) no joke
  - |
    A: Insurer and claim number?
    U: [AAMI](insurer), [H5509172](claim_no)
    A: Thanks.
    U: excess is 2 grand so we'll pay ourselves, remove both {insurer=} {claim_no=}
  - |
    U: The main roof is slate and fine. It's the [bitumen one over the extension](covering=flat_felt).
    A: When did it happen?
    U: We came home on the 12th, but the neighbours say [the 8th](damaged_on).
    A: When may we call?
    U: Whenever you can. {come_on=dontcare}
  - |
    U: [colorbond](covering=metal) sheet lifted at [70 Coast Rd](addr)
    A: We can tarp it [Friday](come_on), or repair it fully on [the 22nd](come_on).
    U: ill wait for the proper fix {come_on=the 22nd}
    U: its [78 Coast Rd](addr) btw fat fingers
  - |
    U: are you the same firm that did the church
    A: We are.
    U: lovely job. mine's [slates](covering=slate) too, im with [NFU](insurer)
    A: Claim number?
    U: they havnt sent it
  - |
    A: When did it happen, and when can we come?
    U: [the 1st](damaged_on), [the 6th](come_on)
    A: Any leaks?
    U: theres a brown patch spreading on the ceiling so yes {leaking=True}
---
service: lost_property_police_desk
description: Tell the police about something lost in a public place
slots:
  item: {descriptions: What was lost; lost article, examples: Ray-Bans; wedding ring; Galaxy S23; keys and purse; hearing aid; Fitbit}
  colour: {descriptions: Colour of the item; colour, examples: black; rose gold; navy; silver; red and white; tan}
  set_off: {descriptions: Where the journey began; last had it at, examples: Victoria station; Aldi; the library; Terminal 2; Hyde Park; Queen Street}
  arrived: {descriptions: Where the owner found it missing; missed it at, examples: the Corn Exchange; Costa; City Hospital; Pier 4; the office; Flinders Street}
  day_lost: {descriptions: Day it was lost; date, type: date, examples: Monday; 5 Sept; today}
  time_lost: {descriptions: Rough time it was lost; time, type: time, examples: 5pm; 08:40; half one}
  owner_phone: {descriptions: Number to ring if it is found; contact, kind: phone, examples: 07700 900429; 555-0112; 086 555 0170}
conversations:
  - |
    U: lost my [green](colour) [Fjällräven](item) somewhere between [Euston](set_off) and [Borough Market](arrived) [saturday](day_lost) around [2](time_lost)
    A: A number to reach you on?
    U: [07700 900838](owner_phone)
  - |
    U: i got to [the dentist](arrived) and my [bracelet](item) wasn't on my wrist i know i had it in [boots](set_off)
    A: What colour?
    U: gold well [white gold](colour)
    A: When was this?
    U: [yesterday](day_lost) appointment was at four so about [half three](time_lost)
  - |
    A: What have you lost?
    U: [wallet and travelcard](item)
    A: Contact number?
    U: [555-0149](owner_phone)
    U: oh wait thats the phone that was cut off. delete it {owner_phone=}
  - |
    U: I found an umbrella in the park last month and handed it in, so I'm hoping for karma. I've lost a [Kindle](item).
    A: Where did you last have it?
    U: [Heuston](set_off)
    A: And where did you miss it?
    U: [Kent Station](arrived), on [the 3rd](day_lost)
  - |
    A: So you had it at [the gym](set_off) and missed it at [Nando's](arrived)?
    U: no nandos first then gym {set_off=Nando's} {arrived=the gym}
    A: Time?
    U: [8ish](time_lost)
  - |
    U: has anyone handed in [airpods max](item), [blue](colour)
    A: Not yet. Which day?
    U: tuesday or wednesday not sure
    A: Let me know.
    U: checked my photos, [wednesday](day_lost)
    U: what number do u have {?owner_phone}
---
service: landline_tv_relocation
description: Move an existing broadband service to a new home
slots:
  acct_id: {descriptions: Broadband account number; account, kind: code, examples: BB4402917; 8812-0045; VM771204}
  cur_addr: {descriptions: Address the service is at now; current home, kind: address, examples: 2 Slate St; 19 Ford Ave; 340 Hill Rd}
  new_addr: {descriptions: Address the service moves to; new home, kind: address, examples: 7 Kite Lane; 88 Dune Pde; 15 Abbots Way}
  cease_dt: {descriptions: Day service stops at the current home; switch-off, type: date, examples: 30 April; Friday; the 9th}
  live_dt: {descriptions: Day service starts at the new home; go-live, type: date, examples: 1 May; Saturday; the 10th}
  keep_number: {descriptions: Whether the landline number is kept; port number, choices: True; False}
  tv_packs: {descriptions: TV packs on the account; channels, list: true, choices: sport; movies; kids; asian}
conversations:
  - |
    U: on at [14 Swift Rd](new_addr) by [2 aug](live_dt), off at [3 Marsh Ln](cur_addr) on [5 aug](cease_dt), acct [BB7190226](acct_id)
    A: Keep your landline number?
    U: didnt know i had one. no {keep_number=False}
    A: Any TV packs?
    U: [the football](tv_packs=sport) and [cartoons](tv_packs=kids)
  - |
    U: i've had this number since nineteen seventy four and [i want it to come with me](keep_number=True)
    A: Of course. Where are you going?
    U: [flat nine homelea house](new_addr) it's sheltered
    A: When should it start there?
    U: [the sixteenth](live_dt)
    A: And stop at the old house?
    U: same day dear {cease_dt=the sixteenth}
  - |
    U: go live [monday](live_dt) at [22 Cove St](new_addr)
    A: The earliest there is [the 19th](live_dt).
    U: thats 2 weeks!! i wfh
    A: I can post a 4G hub for the gap.
    U: ok fine that date then {live_dt=the 19th}
  - |
    U: add [films](tv_packs=movies) and [Zee and Star Plus](tv_packs=asian) at the new place, cut the old one [31st](cease_dt)
    A: Done.
    U: swap [films](-tv_packs=movies) for [cricket](tv_packs=sport)
    U: and dont set a cut off yet, flatmate might stay on {cease_dt=}
  - |
    A: Are you still at [6 Ivy Bank](cur_addr)?
    U: til the end of the month yeah {cur_addr=6 Ivy Bank}
    A: New address?
    U: either 4 or 9 Dock Rd depending which flat we get
  - |
    A: Account number?
    U: [v m double six oh one](acct_id)
    A: Go-live date?
    U: any i'm not moving in for ages {live_dt=dontcare}
    A: Okay.
    U: which packs have i got {?tv_packs}
---
service: flatpack_assembly_help
description: Book a handyman to assemble furniture
slots:
  pieces: {descriptions: Furniture to be assembled; items, list: true, examples: PAX; Malm; bunk bed; standing desk; Kallax; trampoline}
  shop: {descriptions: Where the furniture was bought; retailer, examples: IKEA; Wayfair; Argos; Kmart; Pepperfry; John Lewis}
  arrives: {descriptions: Day the furniture is delivered; delivery date, type: date, examples: Tuesday; 4 May; today}
  build_day: {descriptions: Day the handyman comes; assembly date, type: date, examples: Wednesday; 6 May; Saturday}
  build_time: {descriptions: Time the handyman comes; start time, type: time, examples: 10am; 5:30; one}
  anchor: {descriptions: Whether items are fixed to the wall; wall fixing, choices: True; False}
  where: {descriptions: Address of the job; address, kind: address, examples: 12 Loom St; Apt 5 70 Court St; 3 Ash Mews}
conversations:
  - |
    U: [Hemnes](pieces) + [Billy](pieces) from [ikea](shop) landing [weds](arrives), build [thurs](build_day) [6pm](build_time)
    A: Fix them to the wall?
    U: renting so no holes {anchor=False}
    A: Address?
    U: [8 Spinners Yard](where)
  - |
    U: i tried for three hours and i've got eleven screws left over it's a [crib](pieces) from [target](shop)
    A: We can come [tomorrow](build_day) at [9](build_time) or [2](build_time).
    U: uh nap's at one so the first {build_day=tomorrow} {build_time=9}
  - |
    U: Please assemble a [sideboard](pieces) and a [wardrobe](pieces) on [the 12th](build_day). Delivery is [the 11th](arrives).
    A: Booked.
    U: They've sent the [sideboard](-pieces) ready made. And the wardrobe is delayed with no date, so clear both days. {arrives=} {build_day=}
  - |
    A: When is it being delivered?
    U: [friday](arrives)
    A: And the build?
    U: same day, any time {build_day=friday} {build_time=dontcare}
    A: Anchored?
    U: yes we get earthquakes {anchor=True}
  - |
    U: do you hang tvs
    A: That's another team.
    U: k. [gaming chair](pieces) off [amazn](shop)
    A: Where?
    U: was sent to my mums at 4 Bank St but ill have it at [27 Hive Rd](where)
  - |
    U: make it [11](build_time) instead of 10
    A: Done.
    U: [11:30](build_time) sorry
    A: No problem.
    U: whats he building again {?pieces}
---
service: street_party_closure
description: Apply to close a road for a street party
slots:
  road: {descriptions: Road to be closed; street, examples: Alma Road; Beech Grove; Cranmer St; The Avenue; Maple Crescent; Tenth Ave}
  diversion: {descriptions: Road the traffic is sent along; detour, examples: High Street; Station Rd; Park Lane; Mill Way; Oak Drive; Route 9}
  party_date: {descriptions: Day of the party; event date, type: date, examples: 6 June; Saturday; July 4}
  rain_date: {descriptions: Reserve day in case of bad weather; backup date, type: date, examples: 13 June; Sunday; July 11}
  close_at: {descriptions: Time the road closes; from, type: time, examples: noon; 10am; 14:00}
  reopen_at: {descriptions: Time the road reopens; until, type: time, examples: 6pm; ten; 20:30}
  organiser: {descriptions: Resident in charge; organiser, kind: person, examples: Mo Farouk; Jill Day; Ted Kowalski}
  alcohol_sold: {descriptions: Whether alcohol will be sold; bar, choices: True; False}
conversations:
  - |
    U: Close [Hazel Road](road) on [7 June](party_date), or [14 June](rain_date) if wet, [1pm](close_at) to [8pm](reopen_at). Cars can use [Birch Avenue](diversion). [Sunil Desai](organiser)
    A: Will alcohol be sold?
    U: Everyone brings their own. {alcohol_sold=False}
  - |
    U: we did it last year on the third of may and it poured so this time [the twelfth of july](party_date)
    A: Which road?
    U: [coleridge street](road)
    A: Hours?
    U: till [nine](reopen_at) from um [midday](close_at)
    A: A backup date?
    U: haven't thought
  - |
    A: I'd route traffic along [Canal St](diversion) or [School Lane](diversion).
    U: not past the school {diversion=Canal St}
    A: Organiser?
    U: [Pat Summers](organiser). theres [a beer tent, £3 a pint](alcohol_sold=True)
  - |
    U: block party [aug 16](party_date) rain date [aug 17](rain_date)
    A: Noted.
    U: band can only do the 17th so switch them {party_date=aug 17} {rain_date=aug 16}
    A: Switched.
    U: eh no rain date actually {rain_date=}
  - |
    U: shut [Orchard Pl](road) til [11pm](reopen_at)
    A: The latest allowed is [10pm](reopen_at).
    U: spoilsports. ok {reopen_at=10pm}
    A: Diversion?
    U: wherever you like {diversion=dontcare}
  - |
    U: does the 42 bus matter, it goes down London Rd
    A: Only if you close that road.
    U: no were [Sidney Terrace](road)
    A: Then it's fine.
    U: what time did we say we're closing it {?close_at}
---
service: asylum_reporting_reschedule
description: Change an immigration reporting appointment
slots:
  case_ref: {descriptions: Immigration case reference; case number, kind: code, examples: A1204478; 099-221-304; HO/77412}
  person: {descriptions: Name of the person who reports; name, kind: person, examples: Samira Idris; Dawit Bekele; Jorge Paz}
  missed_date: {descriptions: Date of the appointment being changed; original date, type: date, examples: 4 March; Tuesday; the 11th}
  new_date: {descriptions: Date asked for instead; new date, type: date, examples: 11 March; Friday; the 18th}
  why: {descriptions: Reason for the change; reason, choices: illness; childcare; court_hearing; transport; moved_house}
  office: {descriptions: City of the reporting office; centre, kind: city, examples: Solihull; Houston; Salford}
  solicitor: {descriptions: Law firm acting in the case; representative, kind: company, examples: Duncan Lewis; Rivera Law; Northside Legal}
conversations:
  - |
    U: i cannot come [9 april](missed_date) i have [operation in hospital](why=illness). please [23 april](new_date). [Yonas Tesfay](person) [A3309127](case_ref)
    A: Which office?
    U: [Liverpool](office)
    A: Do you have a solicitor?
    U: yes [Broudie Legal](solicitor)
  - |
    U: We at [Marsh & Cole](solicitor) act for [Ms Linh Dao](person). Please move her to [2 July](new_date) from [25 June](missed_date), when she is [before the tribunal](why=court_hearing).
    A: Her reference?
    U: Ours is MC/441; yours is [HO/90218](case_ref).
  - |
    A: Why do you need to change?
    U: eh [nobody for look after my baby](why=childcare) on [monday](missed_date)
    A: I can offer [Wednesday](new_date) or [Friday](new_date).
    U: friday is mosque so the other {new_date=Wednesday}
  - |
    U: [they moved me to new hotel](why=moved_house), before i report in Croydon now i want [Cardiff](office)
    A: On which day?
    U: any day ok {new_date=dontcare}
    A: Is your solicitor still [Aden & Co](solicitor)?
    U: yes {solicitor=Aden & Co}
    U: sorry no, they close my file. now i have nobody {solicitor=}
  - |
    U: [train strike](why=transport) on [the 6th](missed_date)
    A: Case number?
    U: [two one four eight eight oh](case_ref)
    A: Would [the 13th](new_date) work?
    U: no 13 no good
    A: [The 14th](new_date)?
    U: ok {new_date=The 14th}
  - |
    U: my friend miss on 2 may and they send him letter, is bad?
    A: It's best to rearrange beforehand.
    U: ok. what is my new date {?new_date}
---
services: packing_box_order; landline_tv_relocation
conversations:
  - |
    U: boxes to [4 Tay Rd](packing_box_order.drop_addr), take them back from [19 Spey Ct](packing_box_order.return_addr) after
    A: Ordered.
    U: internet needs to make the same trip {landline_tv_relocation.cur_addr=4 Tay Rd} {landline_tv_relocation.new_addr=19 Spey Ct}
    A: Go-live date?
    U: [8 sept](landline_tv_relocation.live_dt). boxes on [1 sept](packing_box_order.drop_day)
  - |
    U: moving my broadband to [six acre close](landline_tv_relocation.new_addr) from [ten mill street](landline_tv_relocation.cur_addr)
    A: Done.
    U: and send [fifteen](packing_box_order.large_boxes) large boxes to where i am now {packing_box_order.drop_addr=ten mill street}
    A: Which day?
    U: [tuesday](packing_box_order.drop_day)
---
services: flatpack_assembly_help; landline_tv_relocation
conversations:
  - |
    U: wifi live at [30 Lock View](landline_tv_relocation.new_addr) on [the 3rd](landline_tv_relocation.live_dt)
    A: Confirmed.
    U: someone to build my [desk](flatpack_assembly_help.pieces) there, same day {flatpack_assembly_help.where=30 Lock View} {flatpack_assembly_help.build_day=the 3rd}
    A: Time?
    U: [3](flatpack_assembly_help.build_time)
  - |
    U: [bed](flatpack_assembly_help.pieces) assembly [sat](flatpack_assembly_help.build_day), and switch my old broadband off [sun](landline_tv_relocation.cease_dt)
    A: Broadband account number?
    U: [4471-0093](landline_tv_relocation.acct_id)
    U: bed's from [Dunelm](flatpack_assembly_help.shop) if he needs to know
---
services: roof_storm_repair; lost_property_police_desk
conversations:
  - |
    U: wind took [tiles](roof_storm_repair.covering=tile) off on [friday](roof_storm_repair.damaged_on)
    A: When should we come?
    U: [monday](roof_storm_repair.come_on). lost my [house keys](lost_property_police_desk.item) the day of the storm too, what a week {lost_property_police_desk.day_lost=friday}
    A: Where did you last have them?
    U: [Morrisons](lost_property_police_desk.set_off)
  - |
    U: reporting a lost [briefcase](lost_property_police_desk.item), [the 2nd](lost_property_police_desk.day_lost)
    A: Logged.
    U: Also I need a roofer at [1 Kirk Wynd](roof_storm_repair.addr).
    A: When was it damaged?
    U: [New Year's Eve](roof_storm_repair.damaged_on)
---
services: child_benefit_newborn; asylum_reporting_reschedule
conversations:
  - |
    U: my son [Idris](child_benefit_newborn.baby_first) born [5 may](child_benefit_newborn.baby_dob), i want claim
    A: I've started it.
    U: also my reporting was that same day, i was [in hospital](asylum_reporting_reschedule.why=illness) {asylum_reporting_reschedule.missed_date=5 may}
    A: When can you come?
    U: [26 may](asylum_reporting_reschedule.new_date)
  - |
    U: change my check in to [june 3](asylum_reporting_reschedule.new_date), im [Rosa Lemus](asylum_reporting_reschedule.person)
    A: Changed.
    U: and benefit for my baby, she has my last name [Lemus](child_benefit_newborn.baby_last)
    A: Her birth date?
    U: [april 30](child_benefit_newborn.baby_dob)
