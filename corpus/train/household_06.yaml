service: weekly_maid_schedule
description: Set up a regular home cleaner
slots:
  weekday: {descriptions: Day of the week the cleaner comes; regular day, choices: monday; tuesday; wednesday; thursday; friday; saturday}
  from_time: {descriptions: Time the cleaner starts; start, type: time, examples: 9am; 1:30; ten}
  to_time: {descriptions: Time the cleaner finishes; finish, type: time, examples: noon; 4pm; 12:30}
  chores: {descriptions: Tasks the cleaner should do; jobs, list: true, examples: ironing; hoovering; bathrooms; change the beds; dusting; mopping}
  cleaner: {descriptions: Preferred cleaner; requested person, kind: first_name, examples: Marta; Joy; Denise}
  entry: {descriptions: How the cleaner gets in; access, choices: someone_home; key_safe; concierge; own_key}
  home: {descriptions: Address to clean; address, kind: address, examples: 8 Regal Court; 33 Fox Hill; 1021 Bay St}
conversations:
  - |
    U: [tues](weekday=tuesday) [10](from_time) to [1](to_time) at [6 Arden Rd](home), mainly [ironing](chores) and [floors](chores)
    A: How will they get in?
    U: theres a [lockbox](entry=key_safe)
    A: [Rose](cleaner) and [Ewa](cleaner) both work your area.
    U: my neighbour has Rose on fridays and isnt keen. the other {cleaner=Ewa}
    A: Ewa it is.
    U: add [bathrooms](chores)
    A: That may not fit in three hours.
    U: finish at [2](to_time) then
    A: Updated.
    U: does she bring products
    A: Yes.
    U: great. lose the [ironing](-chores), husband says hell do it (ha)
    A: Removed.
    U: so whats on the list now {?chores}
  - |
    U: um i need her gone by [three](to_time) cause the baby naps so start at [twelve thirty](from_time)
    A: Which day?
    U: [middle of the week](weekday=wednesday) and [i'll be in](entry=someone_home)
  - |
    U: Please send [Grace](cleaner) again, to [Apt 12F, 200 Water St](home). [The doorman will let her up](entry=concierge).
    A: Grace has left us, I'm sorry.
    U: Then anyone is fine. {cleaner=dontcare}
  - |
    A: We could do [Monday](weekday=monday) or [Thursday](weekday=thursday).
    U: mondays are chaos so the other {weekday=thursday}
    A: From when to when?
    U: [8](from_time), [11](to_time)
  - |
    U: [satrday](weekday=saturday) from [9](from_time), ill [cut her a key](entry=own_key)
    A: Saturdays cost 20% more.
    U: hmm take the day off ill think {weekday=}
  - |
    U: [dishes](chores) [laundry](chores)
    A: Added.
    U: actually start over, only [windows](chores) and [dusting](chores) {chores=}
  - |
    U: r u working over christmas
    A: Except the 25th and 26th.
    U: 👍
---
service: power_outage_log
description: Report a power cut to the network operator
slots:
  postcode: {descriptions: Postcode without power; postcode, kind: postcode, examples: TN12 6RS; 97405; 2480}
  went_off: {descriptions: Time the power went off; outage start, type: time, examples: 6:20pm; about four; 03:00}
  extent: {descriptions: How much is affected; scope, choices: part_of_house; whole_house; whole_street}
  hazard: {descriptions: Any danger seen; hazard, choices: line_down; sparks; burning_smell; none_seen}
  vulnerable: {descriptions: Whether someone there depends on power for their health; priority customer, choices: True; False}
  sms: {descriptions: Mobile number for text updates; text number, kind: phone, examples: 07700 900530; 555-0117; 0491 571 266}
  caller: {descriptions: Name of the person reporting; caller, kind: person, examples: Ian Frost; Mei Ling Ho; tasha}
conversations:
  - |
    U: [entire road is dark](extent=whole_street) since [7.15](went_off), [EX15 2JD](postcode), theres a [cable lying in the lane](hazard=line_down)
    A: Keep well away. Does anyone rely on medical equipment?
    U: husband has a CPAP {vulnerable=True}
    A: Number for texts?
    U: [07700 900187](sms)
  - |
    U: hello yes the clock on the cooker stopped at [ten past two](went_off) i didn't notice till five
    A: Are your neighbours off too?
    U: no their telly's on it's [just me but every room](extent=whole_house)
    A: Seen anything dangerous?
    U: no nothing like that {hazard=none_seen}
    A: Your name?
    U: [ivy marchant](caller)
  - |
    U: [only upstairs is out](extent=part_of_house) and it [smells like melting plastic](hazard=burning_smell)
    A: Switch off at the mains now. Zip code?
    U: [44107](postcode)
    U: sorry [44017](postcode) typing in the dark
  - |
    A: Shall I text [555-0163](sms)?
    U: yes {sms=555-0163}
    A: Will do.
    U: batterys at 4% dont bother, remove it {sms=}
  - |
    U: third cut this month. the 2nd, the 11th and now. went at [9pm](went_off). [Raúl Peña](caller). [nobody here is medical](vulnerable=False)
    A: We expect power back by 1am.
    U: 1am?! i get up at 5
  - |
    U: transformer on the pole is [arcing and flashing](hazard=sparks)
    A: Where?
    U: im at work in 3000 but home is [3796](postcode), wife rang me
    A: When did it go off?
    U: she didnt say
  - |
    U: can i claim for my freezer food
    A: After 12 hours, yes.
    U: what time did i report it going off {?went_off}
---
service: mortgage_in_principle
description: Get a mortgage agreement in principle
slots:
  price: {descriptions: Price of the home; purchase price, type: amount, examples: £250000; $480k; 320 grand}
  down_payment: {descriptions: Cash the buyer puts in; deposit, type: amount, examples: £25k; $60000; forty thousand}
  income: {descriptions: Yearly income before tax; salary, type: amount, examples: £42000; $95k; 58k}
  years: {descriptions: Length of the loan in years; term, type: integer, examples: 25; thirty; 15}
  rate_type: {descriptions: Kind of interest rate; product, choices: fixed; tracker; interest_only}
  job: {descriptions: Applicant's occupation; job title, examples: paramedic; data analyst; bus driver; dentist; joiner; teacher}
  joint: {descriptions: Whether two people are applying; joint application, choices: True; False}
conversations:
  - |
    U: [midwife](job) on [£39k](income), [£22k](down_payment) saved, flat is [£195k](price), [30](years) yrs, [buying alone](joint=False)
    A: Fixed or tracker?
    U: i want to [know what im paying every month](rate_type=fixed)
  - |
    A: What's the purchase price?
    U: it's listed at three forty but they took [three twenty five](price)
    A: Down payment?
    U: fifty thousand well [sixty thousand](down_payment) with what my dad's giving us
    A: Is it a joint application?
    U: me and my wife yeah {joint=True}
  - |
    U: what would 35 years look like vs 25
    A: Over [35](years) it's £890 a month, over [25](years) £1,080.
    U: the shorter, id be 70 otherwise {years=25}
    A: Income?
    U: [47500](income)
  - |
    U: I'm a [locum pharmacist](job). I earned £61,000 in 2024 but it's [£68,000](income) now. Something that [follows the base rate](rate_type=tracker).
    A: And the price?
    U: We haven't found anywhere yet.
  - |
    U: [400k](price) house [80k](down_payment) down
    A: Term and rate type?
    U: open on both {years=dontcare} {rate_type=dontcare}
    A: Occupation?
    U: [sofware engineer](job)
    U: we got outbid. clear the price {price=}
  - |
    A: I have income [£30,000](income) and deposit [£55,000](down_payment).
    U: Those are the wrong way round. {income=£55,000} {down_payment=£30,000}
    A: Corrected.
    U: And [interest only](rate_type=interest_only), please.
  - |
    U: does this hit my credit score
    A: No, it's a soft check.
    U: ok [my partner and i together](joint=True), [20](years) years
    A: Thanks.
    U: what deposit is on there {?down_payment}
---
service: headstone_inscription_order
description: Order a headstone from a monumental mason
slots:
  in_memory_of: {descriptions: Name carved on the stone; the deceased, kind: person, examples: Harold Finch; Bridget Ryan; Kwok Wai Lam}
  birth: {descriptions: Date of birth on the stone; born, type: date, examples: 3 May 1941; 12.8.1950; 1 January 1938}
  death: {descriptions: Date of death on the stone; died, type: date, examples: 9 June 2026; 4.2.2025; 30 October 2024}
  stone: {descriptions: Material of the headstone; material, choices: granite; marble; slate; sandstone}
  epitaph: {descriptions: Words carved below the name; inscription, examples: Rest in peace; Forever in our hearts; Gone fishing; Beloved Nana; Until we meet again; She did it her way}
  cemetery: {descriptions: Where the grave is; burial ground, examples: Glasnevin; Highgate; St Luke's churchyard; Green-Wood; Southern Cemetery; Karrakatta}
  plot: {descriptions: Grave or plot number; plot ref, kind: code, examples: K-114; 22/507; B7}
conversations:
  - |
    U: For [Norman Ashby](in_memory_of), [14 March 1939](birth) to [2 November 2026](death), in [Welsh slate](stone=slate), with "[A gentle man](epitaph)".
    A: Which cemetery?
    U: The service was at St John's, but he's in [Arnos Vale](cemetery), plot [R-208](plot).
  - |
    A: What dates should go on it?
    U: she died [the fifth of july twenty twenty five](death) and she was born um [the ninth of april nineteen fifty two](birth)
    A: And the name?
    U: everyone called her peggy but put [margaret doyle](in_memory_of)
    A: Any words?
    U: [always with us](epitaph)
  - |
    U: which lasts longest
    A: [Granite](stone=granite) outlasts [marble](stone=marble) by far.
    U: the tough one then {stone=granite}
    A: An inscription? Some choose "[At rest](epitaph)" or "[Dearly loved](epitaph)".
    U: second is nice {epitaph=Dearly loved}
    U: my brother hates it. leave the wording empty till we agree {epitaph=}
  - |
    U: [white Carrara](stone=marble) for [Giuseppe Conti](in_memory_of) at [Fawkner](cemetery)
    A: Plot number?
    U: Mum's is 41 and he's next to her, [42](plot)
  - |
    A: The proof reads [Jean Muir](in_memory_of), born [6 June 1944](birth).
    U: It's [16 June 1944](birth). The name is right. {in_memory_of=Jean Muir}
    A: Thank you. Material?
    U: Whatever the churchyard allows, we don't mind. {stone=dontcare}
  - |
    U: can it be up by fathers day, june 20
    A: The ground needs six months to settle.
    U: he passed [11 sept 2026](death) so thats ok
    A: Yes. Where is he buried?
    U: [mount jerome](cemetery)
  - |
    U: could you read me the inscription {?epitaph}
    A: None is recorded yet.
    U: [Love you to the moon](epitaph)
    A: Lovely.
    U: and not marble, [sandstone](stone)
---
service: council_tax_discount_form
description: Apply for a discount on council tax
slots:
  acct: {descriptions: Council tax account number; account, kind: code, examples: 90021733; CT-550128; 4471902X}
  ground: {descriptions: Reason for the discount; discount type, choices: single_person; student; disability; empty_home}
  since: {descriptions: Date from which the discount applies; effective date, type: date, examples: 1 Sept; 14 Feb; last Friday}
  property: {descriptions: Address the discount is for; taxed address, kind: address, examples: 3 Dover Close; 88 West St; 1 Mill Fold}
  leaver: {descriptions: Adult who has moved out; person who left, kind: person, examples: Gary Holt; Priya Nair; Sam}
  leaver_addr: {descriptions: Where that adult has gone; their new address, kind: address, examples: 20 Park Ave; 6 Cable St; 145 Ring Rd}
  band: {descriptions: Valuation band of the home; tax band, choices: A; B; C; D; E}
conversations:
  - |
    U: [Craig Dunn](leaver) moved out [3 march](since) to [11 Spring St](leaver_addr) so [its only me](ground=single_person) at [70 Hawthorn Rd](property) now
    A: Account number?
    U: [80417722](acct)
    A: Band?
    U: [b](band=B)
  - |
    U: we're all [at uni full time](ground=student) at [nineteen brudenell mount](property)
    A: Since when?
    U: tenancy started first of july but term began [twenty third of september](since)
    A: Do you know the band?
    U: [d for dog](band=D) i think
  - |
    U: My aunt's house, [Holly Lodge](property), has [stood vacant](ground=empty_home) since [12 January](since). I live at 4 Bell St myself.
    A: The account number?
    U: Mine is 5510293, but hers is [5598801](acct).
  - |
    A: Who has left, and where have they gone?
    U: my daughter [Ellie Shaw](leaver), [Flat 4 Dock House](leaver_addr)
    A: Thank you.
    U: she says she doesnt want her address given, delete it {leaver_addr=}
  - |
    U: we built a [wet room for my wheelchair](ground=disability), does that count
    A: It does. I have you in [band C](band=C).
    U: thats right {band=C}
    A: From when?
    U: [5/6](since)
    U: typo [5/8](since)
  - |
    U: why did it go up 5% in april
    A: That's the annual rise.
    U: robbery. acount [CT-771045](acct), [i live alone](ground=single_person)
    A: Shall I backdate it to [1 April](since)?
    U: yes pls {since=1 April}
  - |
    U: which address is this claim on {?property}
    A: [9 Forge Lane](property).
    U: no thats where he went! im at [2 Tenter St](property) {leaver_addr=9 Forge Lane}
---
service: satellite_internet_rural_kit
description: Order and install satellite internet for a rural property
slots:
  service_addr: {descriptions: Where the dish will be used; service address, kind: address, examples: 1180 County Rd 9; Lot 4 Creek Rd; High Fell Farm}
  ship_addr: {descriptions: Where the kit is sent; shipping address, kind: address, examples: 22 Main St; PO Box 61; 7 Depot Ave}
  mount: {descriptions: How the dish is mounted; mount type, choices: roof; wall; pole; ground}
  mesh_nodes: {descriptions: Number of extra wifi units; mesh extenders, choices: 0; 1; 2; 3}
  install_on: {descriptions: Day of the installation; install date, type: date, examples: April 6; Friday; the 25th}
  self_install: {descriptions: Whether the customer fits it; DIY, choices: True; False}
  email: {descriptions: E-mail for the account; login email, kind: email, examples: ranch@example.com; k.berg@example.org; moo@example.net}
conversations:
  - |
    U: ship to my office [310 Front St](ship_addr), its for the cabin at [9 Elk Ridge Rd](service_addr). [ill put it up myself](self_install=True) on a [post in the yard](mount=pole)
    A: Any mesh units?
    U: [none](mesh_nodes=0), its one room
    A: E-mail?
    U: [dwade@example.com](email)
  - |
    U: yeah we're out at [four twenty boundary road](service_addr) nearest town's about eighty k
    A: Ship it there too?
    U: yeah nah postie won't come out send it to [twelve railway parade](ship_addr)
    A: Will you fit it?
    U: not at my age {self_install=False}
    A: Our installer is out your way on [the ninth](install_on).
    U: we're shearing till the tenth so [the twelfth](install_on)
  - |
    A: Service address?
    U: [Tigh na Mara, Achiltibuie](service_addr)
    A: And shipping?
    U: the same {ship_addr=Tigh na Mara, Achiltibuie}
    A: Mount?
    U: not the roof, too windy. [gable end](mount=wall)
  - |
    U: [a pair](mesh_nodes=2) of extenders, install [firday](install_on), [up on the shingles](mount=roof)
    A: Booked.
    U: snow forecast. drop the date ill rebook {install_on=}
  - |
    U: does it work under trees? my brother in Maine gets 40mbps
    A: It needs open sky.
    U: ok mount it however works best {mount=dontcare}
    A: I'd suggest [one](mesh_nodes=1) mesh unit.
    U: sure {mesh_nodes=1}
  - |
    U: email is [h dot olsen at example dot org](email)
    A: Got it.
    U: sorry [h dot olson at example dot org](email) with an o
    A: Updated.
    U: where's it being sent {?ship_addr}
---
service: piano_mover_specialist
description: Move a piano between two addresses
slots:
  piano: {descriptions: Type of piano; instrument, choices: upright; baby_grand; concert_grand; digital}
  maker: {descriptions: Maker of the piano; brand, examples: Yamaha; Bechstein; Kawai; Blüthner; Roland; Baldwin}
  collect: {descriptions: Address the piano leaves; collection address, kind: address, examples: 5 Grove Pk; 811 Ash St; The Rectory}
  deliver: {descriptions: Address the piano goes to; delivery address, kind: address, examples: 27 Hill Rise; 4 School Lane; 60 Bond St}
  steps_out: {descriptions: Number of steps at the collection address; stairs at pickup, type: integer, examples: 3; twelve; 0}
  steps_in: {descriptions: Number of steps at the delivery address; stairs at drop-off, type: integer, examples: 14; two; 6}
  day: {descriptions: Day of the move; date, type: date, examples: 8 March; Thursday; the 1st}
  tune_after: {descriptions: Whether it is tuned after the move; tuning, choices: True; False}
conversations:
  - |
    U: [Bösendorfer](maker) [baby grand](piano=baby_grand) going to [2 Crescent Gdns](deliver) ([15](steps_in) steps) out of [40 Church St](collect) ([2](steps_out) steps)
    A: Which day?
    U: Recital's on the 20th, so [the 13th](day), and [have it tuned](tune_after=True).
  - |
    U: it's my nan's old [stand up one](piano=upright) says [chappell](maker) on the lid
    A: From where?
    U: she's in a home on bury road now but the piano's still at [seven cotton street](collect)
    A: To?
    U: [thirty one lee lane](deliver)
    A: Steps at each end?
    U: [one](steps_out) and [four](steps_in)
  - |
    U: [Clavinova](maker), [electric](piano=digital), so [no tuning](tune_after=False) lol
    A: We have a van passing on [Monday](day) for £70, or [Saturday](day) for £110.
    U: cheap day {day=Monday}
  - |
    A: I've put [10](steps_out) steps at collection and [3](steps_in) at delivery.
    U: other way about {steps_out=3} {steps_in=10}
    A: Fixed. Tuning?
    U: ill ask her teacher
  - |
    U: [nine foot](piano=concert_grand) [Fazioli](maker) to [Assembly Rooms, King St](deliver) on [5 Dec](day)
    A: Booked.
    U: The venue may change. Remove the delivery address but hold the date. {deliver=}
  - |
    U: are you insured? last firm dropped it down 6 stairs
    A: Up to £100,000.
    U: good. any day at all, from [18 Rowan Way](collect) {day=dontcare}
    A: Steps there?
    U: [5](steps_out)
    U: [7](steps_out) counting the porch
---
service: fence_panel_install
description: Have a garden fence put up
slots:
  style: {descriptions: Style of fence; fence type, choices: closeboard; picket; slatted; chain_link}
  run_ft: {descriptions: Length of the fence in feet; length, type: integer, examples: 40; sixty; 125}
  height_ft: {descriptions: Height of the fence in feet; height, choices: 3; 4; 5; 6}
  colour: {descriptions: Colour of the paint or stain; finish, examples: forest green; Urban Slate; black; natural cedar; white; sage}
  gates: {descriptions: Number of gates; gates, type: integer, examples: 1; two; 3}
  remove_old: {descriptions: Whether the old fence is taken away; haul away, choices: True; False}
  start: {descriptions: Day work begins; start date, type: date, examples: Monday; 19 April; the 7th}
conversations:
  - |
    U: [80](run_ft) ft of [six](height_ft=6) foot [featheredge](style=closeboard), [1](gates) gate, [cart the old one off](remove_old=True)
    A: Any colour?
    U: [dark oak](colour)
    A: We can start [3 May](start).
    U: thats the bank holiday. [4 May](start)
  - |
    U: i want the [classic pointy one](style=picket) in [white](colour) about [waist high three feet](height_ft=3)
    A: How long?
    U: lot's a hundred deep but just the front so [forty five](run_ft)
    A: Remove an old fence?
    U: there isn't one {remove_old=False}
  - |
    U: dog can jump 4ft so not that
    A: [Five](height_ft=5) or [six](height_ft=6), then.
    U: taller {height_ft=6}
    A: Style?
    U: [wire mesh](style=chain_link), dont care about color {colour=dontcare}
  - |
    U: [modern horizontal boards](style=slatted) in [anthracite](colour), [two](gates) gates
    A: Gates are £180 each.
    U: just [one](gates)
    U: and hold off on the colour, wife hasnt seen it {colour=}
  - |
    A: Length and height?
    U: [32](run_ft) and [5](height_ft)
    A: Start date?
    U: storm took it down on the 9th, so asap, [tomorow](start)
  - |
    U: whose fence is it if its on the left
    A: Your deeds will say.
    U: ill look. when are you starting {?start}
  - |
    U: erm so we're away the first to the eighth can you start [the ninth](start)
    A: Yes. Shall we take the old fence?
    U: leave it i'll burn it {remove_old=False}
---
services: piano_mover_specialist; weekly_maid_schedule
conversations:
  - |
    U: move my [upright](piano_mover_specialist.piano) from [3 Vine Ct](piano_mover_specialist.collect) to [58 Laurel Rd](piano_mover_specialist.deliver)
    A: Booked.
    U: need a cleaner at the new place on [fridays](weekly_maid_schedule.weekday=friday) {weekly_maid_schedule.home=58 Laurel Rd}
    A: Start time?
    U: [9.30](weekly_maid_schedule.from_time)
  - |
    U: cleaner for [ten park row](weekly_maid_schedule.home) please
    A: Done.
    U: and i've bought a [kemble](piano_mover_specialist.maker) it's at [two abbey street](piano_mover_specialist.collect) bring it to mine {piano_mover_specialist.deliver=ten park row}
    A: Steps at yours?
    U: [three](piano_mover_specialist.steps_in)
---
services: headstone_inscription_order; council_tax_discount_form
conversations:
  - |
    U: A stone for my wife [Edna Royle](headstone_inscription_order.in_memory_of), born [2 May 1946](headstone_inscription_order.birth), died [8 August 2026](headstone_inscription_order.death).
    A: I have that.
    U: I'm [on my own in the house](council_tax_discount_form.ground=single_person) now. The discount should run from the day she died. {council_tax_discount_form.since=8 August 2026}
    A: Your account number?
    U: [7720913](council_tax_discount_form.acct)
  - |
    U: dads house [4 Kirk Brae](council_tax_discount_form.property) is [unoccupied](council_tax_discount_form.ground=empty_home), and i need to order his stone in [granite](headstone_inscription_order.stone)
    A: What's the plot number?
    U: [F-77](headstone_inscription_order.plot)
    A: And the council tax account?
    U: [3300417](council_tax_discount_form.acct)
---
services: satellite_internet_rural_kit; fence_panel_install
conversations:
  - |
    U: dish install [May 11](satellite_internet_rural_kit.install_on) at [700 Mesa Rd](satellite_internet_rural_kit.service_addr)
    A: Scheduled.
    U: have the fence guys start then too, [200](fence_panel_install.run_ft) feet {fence_panel_install.start=May 11}
    A: Done.
    U: move only the dish to [May 14](satellite_internet_rural_kit.install_on)
  - |
    U: [picket](fence_panel_install.style) fence, and internet with the dish [on the lawn](satellite_internet_rural_kit.mount=ground)
    A: How many gates?
    U: [2](fence_panel_install.gates)
    A: And mesh units?
    U: [3](satellite_internet_rural_kit.mesh_nodes)
---
services: power_outage_log; satellite_internet_rural_kit
conversations:
  - |
    U: power off at [4am](power_outage_log.went_off) in [2630](power_outage_log.postcode)
    A: Crews are out.
    U: so put my dish install back to [thursday](satellite_internet_rural_kit.install_on)
    A: Moved.
    U: text me about the power on [0491 572 549](power_outage_log.sms)
  - |
    U: kit to [6 Post Rd](satellite_internet_rural_kit.ship_addr) pls. also [the whole block](power_outage_log.extent=whole_street) just lost power
    A: Name for the outage report?
    U: [Cora Lind](power_outage_log.caller)
