service: stationery_cupboard_restock
description: Order office stationery on a business account
slots:
  acct:
    descriptions: Business account number; account
    kind: code
    examples: ST-20981; 66310; b772
  items:
    descriptions: Stationery to be ordered; basket
    list: true
    examples: Post-its; staples; Sharpies; lever arch files; Blu Tack; C5 envelopes
  reams:
    descriptions: Reams of printer paper; paper quantity
    type: integer
    examples: 5; twenty; 50
  paper_size:
    descriptions: Size of the printer paper; sheet size
    choices: A4; A3; letter; legal
  deliver_on:
    descriptions: Day of delivery; delivery date
    type: date
    examples: tomorrow; Thursday; 8/8
  substitutes_ok:
    descriptions: Whether own-brand substitutes are accepted; allow alternatives
    choices: True; False
conversations:
  - |
    U: morning! cupboard's bare again
    A: Last time you had [biros](items), [Pritt sticks](items) and [treasury tags](items). Same again?
    U: all but the tags, we've got thousands {items=biros} {items=Pritt sticks}
    A: Paper?
    U: [15](reams) reams of [A4](paper_size)
    A: It's 10% off at [20](reams).
    U: twist my arm {reams=20}
    U: plus [Tipp-Ex](items) and [bulldog clips](items)
    A: Delivery [Wednesday](deliver_on) or [Friday](deliver_on)?
    U: we all work from home fridays so the other one {deliver_on=Wednesday}
    A: Account number?
    U: [ST-4471](acct)
    U: oh Dawn's found a box of [glue](-items=Pritt sticks), take that off
  - |
    U: acct [90312](acct) [ten](reams) reams [8.5 x 11](paper_size=letter) [tomorrow](deliver_on) no off-brand stuff {substitutes_ok=False}
    A: Confirmed.
    U: make it [twelve](reams)
  - |
    U: are Moleskines on offer this month?
    A: No, but [Leuchtturm notebooks](items) are.
    U: too posh for us
    U: just [whiteboard markers](items)
  - |
    A: If something's out of stock, may we substitute?
    U: course {substitutes_ok=True}
    A: Delivery day?
    U: someone's always in, so any {deliver_on=dontcare}
  - |
    U: [30](reams) reams A3, no what am I saying, [A4](paper_size), and [laminating pouches](items)
    A: Added.
    U: forget the paper altogether {reams=} {paper_size=}
  - |
    U: need [highlighters](items)
    A: [Stabilo Boss](items) at £6 or [own-brand chisel tips](items) at £2 in their place?
    U: the nice ones {-items=highlighters} {items=Stabilo Boss}
    U: what's in the basket now {?items}
---
service: ergonomic_chair_order
description: Buy office chairs for a workplace
slots:
  model:
    descriptions: Chair model; product
    examples: Aeron; Steelcase Leap; Markus; HAG Capisco; Zody; Humanscale Freedom
  qty:
    descriptions: Number of chairs; quantity
    choices: 1; 2; 3; 4; 5; 6
  colour:
    descriptions: Upholstery colour; shade
    examples: graphite; navy; burnt orange; light grey; black; moss green
  condition:
    descriptions: New or second-hand; stock type
    choices: new; refurbished
  maxEach:
    descriptions: Most to spend on one chair; budget per chair
    type: amount
    examples: £400; $650; 300 euros
  assembled:
    descriptions: Whether the chairs arrive built; assembly included
    choices: True; False
conversations:
  - |
    U: [a pair](qty=2) of chairs, [second hand](condition=refurbished) is what I'm after, under [£450](maxEach) each
    A: Here's what I found:
       1. **[Mirra 2](model)** in [slate](colour), £390, 5-year warranty
       2. **[Gesture](model)** in [red](colour), £440, 2-year warranty
    U: the one with the longer warranty {model=Mirra 2} {colour=slate}
    A: Built or flat-packed?
    U: built please, I'm hopeless {assembled=True}
  - |
    U: my physio swears by the Embody, is it worth 1500?
    A: It's good, but the [Sayl](model) does most of it for a third.
    U: ok [a](qty=1) [Sayl](model) then
    A: Colour?
    U: couldn't care less, I'm sitting on it {colour=dontcare}
  - |
    U: [half a dozen](qty=6) [Series 1](model) [teal](colour) [brand new](condition=new)
    A: Teal is a 10-week wait; [charcoal](colour) ships now.
    U: we'll wait
    U: one person quit so [five](qty=5)
  - |
    A: How about the [Setu](model) in [white](colour)?
    U: like the chair, but white will be filthy in a week {model=Setu}
    A: [Berry](colour) or [ink](colour)?
    U: first {colour=Berry}
    A: Assembly is $25.
    U: we own an allen key {assembled=False}
  - |
    U: Budget is [$300](maxEach) a seat for [3](qty) seats.
    A: Nothing new at that price, I'm afraid.
    U: Then lift the cap, and new or used is all the same to me. {maxEach=} {condition=dontcare}
  - |
    U: we bought four Aerons off you in 2018, do you do spare castors
    A: Yes, through our parts shop.
    U: ta
  - |
    U: [four](qty=4) in [mustard](colour)
    A: Which model?
    U: [karman](model). on reflection not mustard {colour=}
---
service: building_fault_log
description: Report a fault in an office building to the facilities team
slots:
  fault:
    descriptions: Trade the fault belongs to; fault category
    choices: plumbing; lighting; heating_cooling; lift; doors_locks
  floor:
    descriptions: Floor number of the fault; level
    type: integer
    examples: 3; eleven; 7
  spot:
    descriptions: Room or area affected; location
    examples: kitchenette; ladies toilets; boardroom; post room; east stairwell; reception
  priority:
    descriptions: How urgent the repair is; urgency
    choices: routine; urgent; emergency
  reporter:
    descriptions: Person reporting the fault; contact name
    kind: person
    examples: Gail Sunter; imran; Bo Chen
  visit_time:
    descriptions: Time the technician should come; access time
    type: time
    examples: 7am; 17:30; midday
conversations:
  - |
    U: [WATER COMING THROUGH THE CEILING](fault=plumbing) [PRINT ROOM](spot) FLOOR [4](floor) [SEND SOMEONE NOW](priority=emergency)
    A: On the way. Who's reporting?
    U: [DENISE](reporter)
    U: ITS [5](floor) SORRY
  - |
    U: I sit on 2 but it's the [quiet room](spot) on [6](floor) that's [freezing](fault=heating_cooling)
    A: A technician can come at [11am](visit_time) or after hours at [6pm](visit_time).
    U: the morning one {visit_time=11am}
    A: Mark it [urgent](priority)?
    U: nah [it can wait its turn](priority=routine)
  - |
    U: thanks for fixing the lift on Tuesday!
    A: You're welcome. Anything else?
    U: there's a [tube flickering](fault=lighting) in the [canteen](spot)
    A: When can we get in?
    U: anytime {visit_time=dontcare}
  - |
    A: Which floor?
    U: [Ahmed Saleh](reporter)
    A: Thanks, Ahmed. And the floor?
    U: oh, [nine](floor). [handle's come off](fault=doors_locks)
  - |
    U: [elevator](fault=lift) keeps stopping short at [12](floor)
    A: I'd log that as [urgent](priority), with a visit at [2pm](visit_time).
    U: agree on the priority. 2pm we have clients arriving {priority=urgent}
    A: [4:30](visit_time)?
    U: 👍 {visit_time=4:30}
  - |
    U: who do I talk to about the parking fines
    A: That's the landlord, on extension 210.
    U: right ok
  - |
    U: [blocked sink](fault=plumbing), [tea point](spot), come at [8](visit_time)
    A: Logged.
    U: don't hold me to 8, I'll message when I'm in {visit_time=}
---
service: contract_cleaning_quote
description: Get a quote for regular cleaning of business premises
slots:
  firm:
    descriptions: Name of the business; customer
    kind: company
    examples: Tolland Architects; Sunrise Clinic; kp motors
  site_addr:
    descriptions: Address to be cleaned; site
    kind: address
    examples: 4 Mill Court; 220 King St; Unit 9 Abbey Park
  bill_addr:
    descriptions: Address for invoices; billing address
    kind: address
    examples: PO Box 71; 18 Regent Row; 5 Elm Ave
  sqm:
    descriptions: Floor area in square metres; size
    type: integer
    examples: 200; 1500; ninety
  frequency:
    descriptions: How often the cleaners come; schedule
    choices: daily; twice_weekly; weekly; fortnightly
  extras:
    descriptions: Additional cleaning jobs; add-ons
    examples: windows; carpets and blinds; fridge; floor polishing; bins, mats and towels; deep kitchen clean
conversations:
  - |
    U: Invoices to [31 Castle Street](bill_addr), cleaning at [Unit 2 Weir Lane](site_addr), about [340](sqm) m2, [Monday to Friday](frequency=daily)
    A: Any extras?
    U: [windows, microwaves and the shower](extras)
    A: That's £1,480 a month, or £690 for [twice a week](frequency=twice_weekly).
    U: Ouch. Cheaper option. {frequency=twice_weekly}
  - |
    U: [Lotus Yoga](firm), [77 Pitt St](site_addr)
    A: Billing address?
    U: same {bill_addr=77 Pitt St}
    A: How often?
    U: [every other week](frequency=fortnightly)
  - |
    U: our current lot, Mitie, come weekly and it's awful
    A: Sorry to hear it. Want a quote?
    U: maybe when the contract ends in April
  - |
    A: Public records show [Hexley Dental](firm) at [9 Orchard Way](site_addr), [180](sqm) square metres. Use those?
    U: yes except we extended, it's [245](sqm) now {firm=Hexley Dental} {site_addr=9 Orchard Way}
    A: Add [upholstery steaming](extras)?
    U: not needed
  - |
    U: [once a week](frequency=weekly) with [carpet shampoo](extras)
    A: Area?
    U: [600](sqm)
    A: The carpets add $200.
    U: skip them {extras=}
  - |
    U: site [12 Dock Rd](site_addr) billing [3 Hill Rise](bill_addr)
    A: Got both.
    U: flip those, I was reading the wrong column {site_addr=3 Hill Rise} {bill_addr=12 Dock Rd}
    A: Frequency?
    U: no strong view, quote whatever {frequency=dontcare}
  - |
    U: its [sixty](sqm) metres, tiny
    A: Business name?
    U: [Pip & Co](firm)
---
service: hot_desk_day_pass
description: Buy a day pass at a coworking space
slots:
  branch:
    descriptions: Coworking location; which site
    examples: Shoreditch; Koramangala; the Docklands one; Fitzroy; Union Square; Northern Quarter
  day:
    descriptions: Day of the visit; date
    type: date
    examples: today; Friday; 17 Jan
  people:
    descriptions: Number of desks; passes
    choices: 1; 2; 3; 4
  zone:
    descriptions: Area of the space to sit in; seating zone
    choices: silent; open_plan; lounge
  monitor:
    descriptions: Whether an external monitor is wanted; second screen
    choices: True; False
  email:
    descriptions: Where the door code is sent; email
    kind: email
    examples: jo@studio.example; m.rao@mail.example; ben at post dot com
conversations:
  - |
    U: wifi's down at home, need a desk [today](day), [just me](people=1), somewhere [nobody's talking](zone=silent)
    A: [Hackney](branch) is 10 minutes from you for £30; [Stratford](branch) is 25 minutes for £18.
    U: closer one {branch=Hackney}
    A: Email?
    U: [fern@inkwell.example](email)
  - |
    U: [me and my cofounder](people=2), [Indiranagar](branch), [day after tomorrow](day)
    A: Which zone?
    U: anywhere is fine yaar {zone=dontcare}
    A: Monitors?
    U: laptops are enough {monitor=False}
  - |
    U: is the Soho one dog friendly
    A: No, but [Camden](branch) is.
    U: and what time does it shut
    A: 8pm.
    U: ok book me there [thurs](day) {branch=Camden}
  - |
    A: I've a [lounge](zone) seat left on [Monday](day).
    U: monday good, sofas bad for my back. [main floor](zone=open_plan)? {day=Monday}
    A: One just freed up.
    U: with a screen pls {monitor=True}
  - |
    U: [3](people) passes [Tuesday](day)
    A: Sure.
    U: Mo's coming too so [4](people)
    U: and [Wednesday](day) not Tuesday
  - |
    A: Which location and day?
    U: no preference on location, day I don't know yet {branch=dontcare}
    A: Where shall I send the options?
    U: [k dot obrien at eir dot ie](email)
  - |
    U: I used a WeWork in Lisbon last June and it had free beer. do you
    A: Only coffee, sadly.
    U: tragic
---
service: private_office_lease_tour
description: Arrange a viewing of a serviced private office
slots:
  CompanyName:
    descriptions: Business looking for an office; tenant
    kind: company
    examples: Nimbus Labs; Orr & Sons; fablehouse
  Desks:
    descriptions: Number of desks needed; team size
    type: integer
    examples: 6; twenty; 14
  MonthlyBudget:
    descriptions: Most rent per month; budget
    type: amount
    examples: £3,500; $8k; 2 lakh
  Term:
    descriptions: Length of the lease; commitment
    kind: duration
    examples: 6 months; a year; 24 months
  TourDate:
    descriptions: Day of the viewing; tour day
    type: date
    examples: Thursday; 5 Feb; tomorrow
  MoveIn:
    descriptions: Day the tenant moves in; occupancy date
    type: date
    examples: 1 March; mid-July; the 15th
  Building:
    descriptions: Building to be viewed; property
    examples: The Tannery; 1 Canal Square; Maple House; Pier 4; the old post office; Tower B
conversations:
  - |
    U: We're [Quillon](CompanyName), [14](Desks) desks, in by [1 May](MoveIn), up to [£7k](MonthlyBudget), could look round [Friday](TourDate)
    A: [Foundry Yard](Building) has a roof terrace, [Clerk's Court](Building) has parking, and [The Granary](Building) is by the station.
    U: none of us drive, so the one near the trains {Building=The Granary}
    A: For how long?
    U: [18 months](Term)
  - |
    U: we're 5 now but hiring, so quote for [nine](Desks)
    A: Terms are [3 months](Term), [12 months](Term) or [36 months](Term).
    U: shortest {Term=3 months}
    A: Budget?
    U: money isn't the issue, anything {MonthlyBudget=dontcare}
  - |
    A: Would you like to see [Harbour One](Building) on [Tuesday](TourDate)?
    U: Saw it last year, too dark. Tuesday's fine for something else though. {TourDate=Tuesday}
    A: [Skylight Works](Building)?
    U: Promising name. Yes. {Building=Skylight Works}
  - |
    U: our lease ends 30 June so move [24 June](MoveIn)
    A: And the tour?
    U: [the 3rd](TourDate)
    U: landlord may extend us, so scrub the move date {MoveIn=}
  - |
    U: what would 50 desks cost, ballpark? just curious
    A: About $30,000 a month.
    U: yikes. we're [4](Desks) with [$2500](MonthlyBudget)
  - |
    U: [Atlas House](Building) [tmrw](TourDate), company's [Verdigris](CompanyName)
    A: Booked.
    U: sorry [Atlas Wharf](Building), there's two
    U: when am I coming again? {?TourDate}
  - |
    A: We usually do [a year](Term).
    U: I'd sign for [two years](Term) if you knock something off
    A: 5% off, then.
    U: lovely
---
service: confidential_shredding_visit
description: Book a mobile shredding truck for confidential waste
slots:
  sacks:
    descriptions: Number of sacks of paper; bags
    type: integer
    examples: 10; thirty; 4
  drives:
    descriptions: Number of hard drives to destroy; disks
    type: integer
    examples: 2; twelve; 25
  postcode:
    descriptions: Postcode of the premises; zip
    kind: postcode
    examples: LS1 4AP; 60614; D02 X285
  visit:
    descriptions: Day the truck comes; service date
    type: date
    examples: Monday; 22 Nov; next week
  window:
    descriptions: Part of the day; time window
    choices: morning; afternoon
  witness:
    descriptions: Whether the customer watches the destruction; witnessed shred
    choices: True; False
conversations:
  - |
    U: [8](drives) hard drives and [22](sacks) bags, [NG7 2RD](postcode), our auditor has to see it done {witness=True}
    A: [Tuesday](visit) [morning](window) or [Thursday](visit) [afternoon](window)?
    U: the after lunch one {visit=Thursday} {window=afternoon}
    U: found more, [26](sacks) bags
  - |
    U: clearing out my late father's practice, files going back to 1987, maybe [forty](sacks) sacks
    A: Any drives?
    U: I haven't looked yet
    A: Would you like to watch?
    U: no, I trust you {witness=False}
  - |
    A: Sacks and drives?
    U: [6](sacks) and [15](drives)
    A: [6](sacks) sacks, [15](drives) drives.
    U: other way round sorry {sacks=15} {drives=6}
  - |
    U: [Friday](visit), [30309](postcode)
    A: Morning or afternoon?
    U: either or {window=dontcare}
    A: Drives are $12 each, if you have any.
    U: good to know
  - |
    U: [3](drives) disks + [5](sacks) sacks, [first thing](window=morning)
    A: Noted.
    U: IT want to keep the disks {drives=}
    A: Come on [the 11th](visit)?
    U: can't do the 11th or the 12th
  - |
    U: do staples need to come out
    A: No. Shall I book you for [tomorrow](visit)?
    U: go ahead. [BT9 6AA](postcode) {visit=tomorrow}
  - |
    U: which day's the van coming {?visit}
    A: [Wednesday](visit).
    U: move it to [next monday](visit) [pm](window=afternoon)
---
service: visitor_badge_preregistration
description: Register a guest with building reception ahead of a visit
slots:
  guest:
    descriptions: Name of the visitor; guest
    kind: person
    examples: Helga Roth; sanjay; Dr Amy Wu
  host:
    descriptions: Employee being visited; host
    kind: person
    examples: Nick Farr; Oona; mr bassey
  guest_org:
    descriptions: Company the visitor is from; visitor's firm
    kind: company
    examples: KPMG; Otis; Lark Media
  visit_day:
    descriptions: Day of the visit; date
    type: date
    examples: tomorrow; 4 July; Thurs
  eta:
    descriptions: Time the visitor arrives; arrival
    type: time
    examples: 10:15; 2pm; nine thirty
  parking:
    descriptions: Whether a parking space is needed; visitor bay
    choices: True; False
conversations:
  - |
    U: [Ingrid Moe](guest) from [Equinor](guest_org) is seeing [Carl Dace](host) [Thursday](visit_day) at [half ten](eta), she's driving {parking=True}
    A: Registered.
    U: Carl's ill, [Bea Long](host) will meet her
  - |
    U: this is [Tariq](host), expecting [Mr Fox](guest) [tomorrow](visit_day)
    A: Time?
    U: his flight lands at 9 so say [11](eta)
    A: Parking?
    U: he's getting an uber {parking=False}
  - |
    A: Is it [Joan Pike](guest) from [Zurich](guest_org) again?
    U: same firm, different person. [Neil Abara](guest) {guest_org=Zurich}
    A: Who's hosting?
    U: anyone on the team can fetch him {host=dontcare}
  - |
    U: do kids need a badge? my daughter might pop in on Friday
    A: Not under 16.
    U: great nothing to do then
  - |
    U: [Wen Zhao](guest) [3pm](eta) [12 Aug](visit_day)
    A: Reception is unstaffed at 3. [2:30](eta) or [3:45](eta)?
    U: earlier {eta=2:30}
    U: spelling is [Wen Zhou](guest)
  - |
    U: auditor from [Grant Thornton](guest_org) on [Monday](visit_day), name to follow
    A: Shall I put [9am](eta)?
    U: leave it for now
    U: they've postponed, no new date {visit_day=}
---
services: hot_desk_day_pass; private_office_lease_tour
conversations:
  - |
    U: [two](hot_desk_day_pass.people=2) day passes for [Thursday](hot_desk_day_pass.day)
    A: Done. Care to see a private office while you're in?
    U: why not, we'd need [7](private_office_lease_tour.Desks) desks {private_office_lease_tour.TourDate=Thursday}
    A: [Ropeworks](private_office_lease_tour.Building) is £2,900; [Signal House](private_office_lease_tour.Building) is £3,600.
    U: show me the dearer one {private_office_lease_tour.Building=Signal House}
    U: passes for [3](hot_desk_day_pass.people) actually
  - |
    U: [Tidal Apps](private_office_lease_tour.CompanyName) moving in [Oct 1](private_office_lease_tour.MoveIn), and till then I need [a](hot_desk_day_pass.people=1) hot desk at [Midtown](hot_desk_day_pass.branch)
    A: Which day for the desk?
    U: [Sept 26](hot_desk_day_pass.day)
    A: And the lease length?
    U: flexible on that {private_office_lease_tour.Term=dontcare}
---
services: confidential_shredding_visit; visitor_badge_preregistration
conversations:
  - |
    U: shredding [18](confidential_shredding_visit.sacks) sacks on [9 Jan](confidential_shredding_visit.visit)
    A: Your operator is [Vic Lowe](visitor_badge_preregistration.guest) of [ShredSafe](visitor_badge_preregistration.guest_org). Register him with reception for that day?
    U: yes do, he'll need a bay {visitor_badge_preregistration.guest=Vic Lowe} {visitor_badge_preregistration.guest_org=ShredSafe} {visitor_badge_preregistration.visit_day=9 Jan} {visitor_badge_preregistration.parking=True}
    A: Host?
    U: me, [Sal Ortega](visitor_badge_preregistration.host)
  - |
    U: badge for [Ms Adler](visitor_badge_preregistration.guest) [Friday](visitor_badge_preregistration.visit_day) [1pm](visitor_badge_preregistration.eta)
    A: Done.
    U: also [4](confidential_shredding_visit.drives) drives to destroy but NOT the day she's here
    A: [Monday](confidential_shredding_visit.visit)?
    U: ok {confidential_shredding_visit.visit=Monday}
---
services: stationery_cupboard_restock; ergonomic_chair_order
conversations:
  - |
    U: new starter, so [one](ergonomic_chair_order.qty=1) chair, a [desk tidy](stationery_cupboard_restock.items) and a [stapler](stationery_cupboard_restock.items)
    A: A [refurbished](ergonomic_chair_order.condition) [Think](ergonomic_chair_order.model) is £210; a [new](ergonomic_chair_order.condition) [Flintan](ergonomic_chair_order.model) is £80.
    U: what state is the used one in
    A: Grade A, new foam.
    U: ok that {ergonomic_chair_order.condition=refurbished} {ergonomic_chair_order.model=Think}
    A: Colour?
    U: anything but pink
    A: [Blue](ergonomic_chair_order.colour)?
    U: fine {ergonomic_chair_order.colour=Blue}
    A: Any paper?
    U: [2](stationery_cupboard_restock.reams) reams
    U: he can share my [stapler](-stationery_cupboard_restock.items) actually
    A: When should the stationery come?
    U: he starts on the 9th so [the 6th](stationery_cupboard_restock.deliver_on)
  - |
    U: [three](stationery_cupboard_restock.reams) reams of [A3](stationery_cupboard_restock.paper_size)
    A: Added. Chairs are half price this week.
    U: Are they indeed. The [Cosm](ergonomic_chair_order.model), then.
    A: [3](ergonomic_chair_order.qty) as well?
    U: Goodness no, [a single one](ergonomic_chair_order.qty=1).
    A: Assembled?
    U: As you like. {ergonomic_chair_order.assembled=dontcare}
  - |
    U: last order had 12 broken pens in it
    A: Sorry! Replace them with [Uni-ball Eyes](stationery_cupboard_restock.items)?
    U: yes and dont send lookalikes {stationery_cupboard_restock.items=Uni-ball Eyes} {stationery_cupboard_restock.substitutes_ok=False}
    U: also a chair budget of [250](ergonomic_chair_order.maxEach) each, see what you find
