service: energy_supplier_changeover
description: Switch a home's gas or electricity to a new supplier
slots:
  current_supplier: {descriptions: Supplier the customer is with now; leaving, examples: British Gas; AGL; Con Edison; EDF; Electric Ireland; Ovo}
  new_supplier: {descriptions: Supplier the customer is moving to; joining, examples: Octopus; Origin; Bord Gáis; E.ON Next; Green Mountain; Ecotricity}
  fuels: {descriptions: Which supplies are switched; fuel, choices: gas; electricity; dual_fuel}
  switch_on: {descriptions: Date the switch happens; switch date, type: date, examples: 1 Oct; Monday; the 15th}
  monthly: {descriptions: Monthly payment the customer agrees to; direct debit amount, type: amount, examples: £120; $85; ninety euro}
  mpan: {descriptions: Supply point number; meter point ref, kind: code, examples: 1200034417890; 4102991877; 10004412}
  paperless: {descriptions: Whether bills are online only; e-billing, choices: True; False}
conversations:
  - |
    U: to [Octopus](new_supplier) from [Scottish Power](current_supplier), [both gas n leccy](fuels=dual_fuel), my fix ends 30 sept so [1 oct](switch_on)
    A: We suggest [£142](monthly) a month.
    U: i pay 160 now so ok {monthly=£142}
    A: Online bills?
    U: yep {paperless=True}
  - |
    A: Who are you with now?
    U: it was npower but they got bought so it's [e on](current_supplier)
    A: Which fuels?
    U: [just the electric](fuels=electricity) we're on oil
    A: Supply number?
    U: [one nine double oh four four seven two](mpan)
    A: Paperless?
    U: no i like a proper letter {paperless=False}
  - |
    U: whos cheapest
    A: For your usage:
       1. **[Energia](new_supplier)**, about €128 a month
       2. **[Flogas](new_supplier)**, about €119 a month
    U: the 119 crowd {new_supplier=Flogas}
    A: From when?
    U: makes no odds {switch_on=dontcare}
  - |
    U: [gas](fuels) only, set the DD at [£60](monthly), from [the 5th](switch_on)
    A: Done.
    U: theres an exit fee til the 19th!! make it [the 20th](switch_on)
    U: and leave the amount off, ill see what u quote {monthly=}
  - |
    U: My daughter swears by Red Energy, but I'd like to stay clear of them. I'm leaving [Alinta](current_supplier).
    A: [Powershop](new_supplier), perhaps?
    U: I'll read up on them first.
    A: Of course.
    U: Yes, all right, they look decent. {new_supplier=Powershop}
  - |
    U: will i lose power during the switch
    A: No.
    U: ok mpan [2000 0551 2873](mpan), [email bills](paperless=True)
    A: Thanks.
    U: when does it go thru {?switch_on}
---
service: interior_painter_quote
description: Get rooms painted by a decorator
slots:
  rooms: {descriptions: Rooms to be painted; areas, list: true, examples: hallway; kitchen; nursery; living room; landing; master bedroom}
  wall_colour: {descriptions: Colour for the walls; wall shade, examples: Elephant's Breath; magnolia; duck egg; Agreeable Gray; navy; terracotta}
  trim_colour: {descriptions: Colour for doors and skirting; woodwork shade, examples: brilliant white; Railings; cream; charcoal; Wimborne White; oak}
  sheen: {descriptions: Finish of the wall paint; sheen, choices: matt; eggshell; gloss}
  begin: {descriptions: Day work starts; start date, type: date, examples: 3 Feb; Monday; the 10th}
  done_by: {descriptions: Day work must be finished; deadline, type: date, examples: 14 Feb; Friday; Easter}
  supplies_paint: {descriptions: Whether the customer buys the paint; own paint, choices: True; False}
conversations:
  - |
    U: [lounge](rooms) and [stairs](rooms) in [Hague Blue](wall_colour), skirting [off white](trim_colour), finished by [12 dec](done_by), start [6 dec](begin)
    A: What finish?
    U: [no shine at all](sheen=matt)
    A: Are you supplying paint?
    U: no you get it {supplies_paint=False}
    A: About £1,400.
    U: how much of that is the stairs
    A: £600.
    U: do the [box room](rooms) instead of the [stairs](-rooms)
    A: £1,050.
    U: my mum arrives on the 15th btw so no overrunning
    A: Understood.
    U: partner says too dark. [Setting Plaster](wall_colour)
    A: Changed.
    U: and whats the woodwork down as {?trim_colour}
  - |
    U: baby's due march third so the [nursery](rooms) needs doing by [february tenth](done_by)
    A: Colour?
    U: um [pale yellow](wall_colour) and the trim the same {trim_colour=pale yellow}
    A: Start date?
    U: whenever works {begin=dontcare}
  - |
    A: Walls and woodwork?
    U: [sage](wall_colour), [black](trim_colour)
    A: [Sage](wall_colour) walls, [black](trim_colour) woodwork.
    U: ooh actually reverse it {wall_colour=black} {trim_colour=sage}
  - |
    U: [already bought the tins](supplies_paint=True), [eggshel](sheen=eggshell). [bathroom](rooms)
    A: Shall we do the [landing](rooms) while we're there?
    U: might as well {rooms=landing}
    A: [Monday](begin) start?
    U: no good
  - |
    U: Start on [the 4th](begin), finish by [the 8th](done_by).
    A: That is tight.
    U: Forget the deadline, the party is cancelled. {done_by=}
  - |
    U: its all beige at the moment and i hate it
    A: What would you like instead?
    U: still looking at samples. but [high shine](sheen=gloss) in the [pantry](rooms)
---
service: citizenship_test_seat
description: Book a seat for the citizenship test
slots:
  candidate: {descriptions: Name of the person taking the test; candidate, kind: person, examples: Olena Bondar; Kofi Asare; Li Na}
  birth_date: {descriptions: Candidate's date of birth; DOB, type: date, examples: 7 May 1988; 21/11/1979; 2 Jan 1995}
  test_date: {descriptions: Day of the test; exam date, type: date, examples: 14 March; Saturday; the 2nd}
  test_time: {descriptions: Time of the test; sitting, type: time, examples: 9:00; 2pm; eleven}
  centre: {descriptions: Town of the test centre; location, kind: city, examples: Croydon; Parramatta; Calgary}
  id_doc: {descriptions: Identity document the candidate will bring; ID, choices: passport; residence_card; driving_licence}
  id_no: {descriptions: Number on that document; ID number, kind: code, examples: RP8812034; ZW440917; 66120948}
conversations:
  - |
    U: [Mehmet Kaya](candidate) born [09.04.1983](birth_date) want test [16.02](test_date) in [Leicester](centre) with [BRP](id_doc=residence_card) [RX5501274](id_no)
    A: There are seats at [10:00](test_time) and [15:30](test_time).
    U: i work night so afternoon {test_time=15:30}
  - |
    A: Which centre?
    U: i live in slough but eh [reading](centre) is more easy by train
    A: Date of birth?
    U: [twenty two june nineteen ninety](birth_date)
    A: And the test date?
    U: i failed on fifth of january so now [second february](test_date)
  - |
    U: Booking for my father, [Ramesh Iyer](candidate). I am Divya. Any centre and any time is okay. {centre=dontcare} {test_time=dontcare}
    A: Which ID will he bring?
    U: His [pasport](id_doc=passport), [Z4418207](id_no)
    U: That one is expired, please remove the number, I will send the new {id_no=}
  - |
    U: how many question is there
    A: 24, in 45 minutes.
    U: ok i take [saturday](test_date) [9](test_time)
    A: Saturday is full. [Monday](test_date) at the same time?
    U: ok {test_date=Monday}
  - |
    U: no passport, home office has it. [drivers license](id_doc=driving_licence) ok?
    A: Yes. Name as shown?
    U: [Maria da Silva](candidate)
    U: full is [Maria Luísa da Silva](candidate)
  - |
    A: You're booked in [Ottawa](centre) on [May 6](test_date).
    U: May 6 is impossible, my exam for nursing. I will tell you other date {test_date=}
    A: All right.
    U: the hour was what? {?test_time}
  - |
    U: [glasgow](centre) not edinburgh
    A: Changed.
    U: thanks, my wife passed there in august
---
service: synagogue_yahrzeit_notice
description: Have a relative's name read in synagogue on the anniversary of their death
slots:
  remembered: {descriptions: Name of the relative who died; name to be read, kind: person, examples: Saul Levin; Miriam Katz; Rose Adler}
  member: {descriptions: Member making the request; requester, kind: person, examples: Dan Levin; Naomi Katz; Josh Stern}
  relation: {descriptions: How the deceased was related to the member; relationship, choices: parent; spouse; sibling; child; grandparent}
  passing: {descriptions: Date of death; died on, type: date, examples: 4 March 2009; 12 Tevet; June 8 1997}
  read_on: {descriptions: Date the name is read; service date, type: date, examples: this Shabbat; March 6; the 19th}
  gift: {descriptions: Donation in their memory; tzedakah, type: amount, examples: $18; £36; 180 dollars}
  kiddush: {descriptions: Whether the member sponsors the kiddush; sponsor refreshments, choices: True; False}
conversations:
  - |
    U: This is [Judith Perl](member). My [mother](relation=parent) [Hannah Weiss](remembered) died [November 9, 2014](passing). Please read her name on [November 13](read_on).
    A: Of course. Would you like to sponsor the kiddush?
    U: Not this year, but I'll give [$72](gift). {kiddush=False}
  - |
    U: it's for my [zayde](relation=grandparent) uh [morris fine](remembered)
    A: When did he pass?
    U: [third of adar](passing) the funeral was the fourth
    A: We could read it on [February 6](read_on) or [February 13](read_on).
    U: we're in florida till the tenth so the second one {read_on=February 13}
  - |
    A: Whose name should be read?
    U: [Leah Gold](remembered), my [big sister](relation=sibling)
    A: And you are?
    U: [Avi Gold](member)
    A: Many give [$36](gift).
    U: double it, [$72](gift), and [ill do the kiddush](kiddush=True)
  - |
    U: [£50](gift) for my late [husband](relation=spouse), on [the 21st](read_on)
    A: Thank you.
    U: I've already given by cheque, so take the £50 off. {gift=}
  - |
    U: what time is mincha on friday
    A: 4:40.
    U: thx. any week is fine for reading [Eli Roth](remembered), our [son](relation=child) {read_on=dontcare}
    A: The date he died?
    U: [aug 2 2019](passing)
  - |
    A: We'll read [Sam Baum](remembered), at the request of [Ira Baum](member).
    U: I'm Sam and very much alive! Ira is the one. {member=Sam Baum} {remembered=Ira Baum}
    A: Forgive me. Your relation?
    U: [Dad](relation=parent)
  - |
    U: last year you read it on the 3rd, what have we got this year {?read_on}
    A: Nothing yet.
    U: [jan 9](read_on) please
---
service: ewaste_tip_slot
description: Book a visit to the council recycling centre
slots:
  tip: {descriptions: Which recycling centre; site, examples: Smugglers Way; Longley Lane; Ballyogan; Kimbriki; North Depot; Seafield}
  date: {descriptions: Day of the visit; date, type: date, examples: Sunday; 2 May; today}
  slot: {descriptions: Arrival time; time slot, type: time, examples: 10:15; 3pm; half eleven}
  vehicle: {descriptions: Vehicle being brought; vehicle type, choices: car; van; car_with_trailer; on_foot}
  plate: {descriptions: Vehicle registration; reg, kind: code, examples: FD17 KLO; 1XY 4AB; 201-C-881}
  load: {descriptions: What is being thrown away; waste items, list: true, examples: microwave; paint; car battery; laminate; hedge cuttings; Dyson}
  rubble_bags: {descriptions: Number of bags of rubble; chargeable bags, type: integer, examples: 2; six; 10}
conversations:
  - |
    U: [Bilton](tip) [sunday](date) [11.20](slot) in the [Transit](vehicle=van) [YT65 WPA](plate), got a [telly](load) and [old doors](load)
    A: Any rubble?
    U: [4](rubble_bags) bags
    A: That's £12.
    U: ill use it as hardcore, cancel the rubble {rubble_bags=}
  - |
    U: er what time do you shut is it four
    A: Five. I have [3:30](slot) or [4:30](slot) [today](date).
    U: the last one {slot=4:30} {date=today}
    A: Vehicle?
    U: just the [fiesta](vehicle=car) reg [m for mike j one two o v b](plate)
  - |
    U: [printer](load), [engine oil](load), [gas bottle](load)
    A: We can't take gas bottles.
    U: ok minus [that](-load=gas bottle). plus a [toaster](load)
    A: Which centre?
    U: whichevers quietest {tip=dontcare}
  - |
    U: Went to Harbour Road on Saturday and was turned away for [towing a trailer](vehicle=car_with_trailer). I'll be towing again, so [Moor End](tip) on [Tuesday](date).
    A: Time?
    U: [Nine](slot).
  - |
    A: Registration?
    U: havent got one im [walking with a barrow](vehicle=on_foot)
    A: How many bags of rubble?
    U: [2](rubble_bags)
    U: [3](rubble_bags)
  - |
    A: Is it [KP14 ZZD](plate) again?
    U: no borrowing my dads, [WR68 NNE](plate)
    A: Day?
    U: not sat. [fri](date)
    A: Booked.
    U: which tip was it {?tip}
---
service: landlord_repair_ticket
description: Report a repair to a social landlord
slots:
  trade: {descriptions: Kind of repair; category, choices: damp_mould; heating; roof; door_window; electrical}
  tenancy_ref: {descriptions: Tenancy reference; rent account number, kind: code, examples: T-88214; 300417; HA/2291}
  flat: {descriptions: Address of the home; address, kind: address, examples: 14 Attlee House; 3 Brook Walk; 92 Tower Rd}
  first_noticed: {descriptions: When the problem began; started, type: date, examples: Monday; 2 January; last week}
  appt: {descriptions: Day of the repair visit; appointment, type: date, examples: Thursday; 19 Jan; tomorrow}
  tenant_name: {descriptions: Name of the tenant; tenant, kind: person, examples: Shaz Begum; Tony Rice; Mrs Oyelaran}
  phone: {descriptions: Contact number; phone, kind: phone, examples: 07700 900772; 020 7946 0331; 555-0105}
  keys_ok: {descriptions: Whether staff may enter when nobody is home; permission to enter, choices: True; False}
conversations:
  - |
    U: [black spots all up the wall](trade=damp_mould) since [november](first_noticed) at [22 Bevan Court](flat). [Kayleigh Moss](tenant_name) [07700 900640](phone). come [monday](appt)
    A: May we go in if you're out?
    U: absolutely not {keys_ok=False}
  - |
    U: the [radiators are stone cold](trade=heating) they've been off since [saturday](first_noticed) and i rang on sunday and nobody came
    A: I'm sorry. Your address?
    U: [six nye house](flat)
    A: We can come [tomorrow](appt).
    U: i've hospital at ten but [the warden can let them in](keys_ok=True) so yes {appt=tomorrow}
  - |
    A: Tenancy reference?
    U: [07700 900091](phone) is my number, dont know the ref
    A: It's on your rent letter.
    U: found it [T-40466](tenancy_ref)
    A: What's wrong?
    U: [slates off and rain coming in](trade=roof)
  - |
    U: I'm the support worker, Helen, writing for [Abdi Yusuf](tenant_name). His [front door won't lock](trade=door_window). Ring me on [020 7946 0818](phone).
    A: Would [Wednesday](appt) or [Friday](appt) suit?
    U: Either. {appt=dontcare}
  - |
    U: [sockets keep tripping](trade=electrical), began [the 3rd](first_noticed), visit on [the 10th](appt) pls
    A: Booked.
    U: got a shift on the 10th now. cancel that day ill msg when i know my rota {appt=}
  - |
    U: no 15 got a new kitchen when do i get one
    A: Your block is planned for 2029.
    U: typical. anyway im at [17 Keir Rd](flat), [windo](trade=door_window) is cracked
    A: Since when?
    U: [last nite](first_noticed)
    A: Thanks.
    U: wot number u got for me {?phone}
---
service: divorce_solicitor_intake
description: Arrange a first meeting with a family lawyer
slots:
  client_name: {descriptions: Name of the client; your name, kind: person, examples: Helen Ross; Marc Dubois; Anita Shah}
  spouse_name: {descriptions: Name of the client's husband or wife; other party, kind: person, examples: Neil Ross; Claire Dubois; Vik Shah}
  married_on: {descriptions: Date of the marriage; wedding date, type: date, examples: 5 June 2010; May 2004; 12/12/2015}
  separated_on: {descriptions: Date the couple separated; separation date, type: date, examples: last March; 1 Jan; August 2025}
  children: {descriptions: Number of children under 18; minors, choices: 0; 1; 2; 3; 4}
  issues: {descriptions: Matters the client needs help with; topics, list: true, choices: custody; house; pensions; maintenance; protection_order}
  safe_contact: {descriptions: How it is safe to get in touch; contact method, choices: phone; email; text; post}
conversations:
  - |
    U: I'm [Laura Finn](client_name), married to [Rob Finn](spouse_name) on [8 July 2012](married_on), separated [2 February](separated_on). [Twins](children=2), aged 9. I need advice on [who they live with](issues=custody) and [the family home](issues=house).
    A: Often [pensions](issues=pensions) matter too. Include them?
    U: Yes, his is large. {issues=pensions}
    A: How should we contact you?
    U: Not post. [Email](safe_contact=email).
  - |
    A: When did you separate?
    U: well she moved out in june but really it ended [last christmas](separated_on) put that
    A: And married?
    U: [april ninety eight](married_on)
    A: Children under 18?
    U: three kids but they're all grown so [none](children=0)
  - |
    U: need a [restraining order](issues=protection_order). [only sms](safe_contact=text), he listens to calls
    A: If you're in danger, call 999. His name?
    U: [Darren Pike](spouse_name)
    A: And yours?
    U: [Faith Pike](client_name)
    U: pls remove the contact method, dont contact me at all ill ring you {safe_contact=}
  - |
    U: [alimony](issues=maintenance) and the [house](issues)
    A: Noted.
    U: we agreed on the [house](-issues) last night actually
    A: Good. Children?
    U: [one](children=1), shes 4
  - |
    U: my sisters divorce took 2 years and cost 30k, is that normal
    A: Most are much quicker.
    U: ok. [Tom Achebe](client_name). contact me any way you like {safe_contact=dontcare}
  - |
    A: Wedding and separation dates, please.
    U: [3/3/2018](married_on) [9/10/2026](separated_on)
    A: Thanks.
    U: wedding was [3/4/2018](married_on), shows how much i cared
    A: Corrected.
    U: what topics are we covering {?issues}
  - |
    U: wife is [Sunita Rao](spouse_name), i am [Kiran Rao](client_name), living apart from [july 2025](separated_on)
    A: How should we reach you?
    U: [just call](safe_contact=phone), after 6 ideally
---
service: solar_roof_assessment
description: Book a roof survey for solar panels
slots:
  roof_faces: {descriptions: Direction the main roof faces; orientation, choices: north; south; east; west}
  kw: {descriptions: Size of system wanted in kilowatts; capacity, type: decimal, examples: 4.2; 6.6; 10}
  battery: {descriptions: Home battery wanted; battery model, examples: Powerwall; GivEnergy; Sonnen; BYD; Enphase IQ; Sungrow}
  bill: {descriptions: Present monthly electricity bill; monthly bill, type: amount, examples: $210; £140; 4500 rupees}
  spend: {descriptions: Most the customer will spend; budget, type: amount, examples: $15k; £9000; 3 lakh}
  addr: {descriptions: Address of the house; site, kind: address, examples: 7 Sunny Bank; 4410 Palm Dr; 18 Jarrah Way}
  survey: {descriptions: Day of the survey; survey date, type: date, examples: Tuesday; 8 March; the 27th}
conversations:
  - |
    U: [6.6](kw) kw plus a [Powerwall](battery), roof's [north](roof_faces) facing, [25 Marri St](addr), can go to [$18k](spend), paying [$310](bill) a month
    A: A surveyor could come [Friday](survey).
    U: righto {survey=Friday}
  - |
    A: Which way does the roof face?
    U: um it gets the [sunset](roof_faces=west) so
    A: And your monthly bill?
    U: it hit four hundred in august but usually [two twenty](bill)
    A: I'd suggest [7.5](kw) kW.
    U: let's go smaller [five point five](kw)
  - |
    U: budget [£7,500](spend) incl a [Fox ESS](battery)
    A: The battery alone is £3,800.
    U: no battery then {battery=}
    A: Address?
    U: [3 Downs View](addr)
  - |
    U: Neighbour at 44 installed 3kW in 2022 and is happy. We are at [46 Nehru Colony](addr), want [5](kw) kW.
    A: Survey date?
    U: After Diwali, say [12 Nov](survey)
    A: Booked.
    U: Kindly prepone to [2 Nov](survey)
  - |
    U: front is north, panels would go on the back so [south](roof_faces)
    A: Any battery preference?
    U: any brand {battery=dontcare}
    A: Budget?
    U: havent worked it out
  - |
    U: do they work in snow
    A: Once it slides off.
    U: lol ok. survey [the 30th](survey), bill is [95](bill)
    A: Thanks.
    U: what size did we settle on {?kw}
  - |
    A: Where is the house?
    U: it's uh [ninety one fig tree lane](addr) not ninety that's the one with the boat
    A: I can do [Monday](survey) or [Thursday](survey).
    U: how long's it take
    A: An hour.
    U: monday's fine then {survey=Monday}
---
services: landlord_repair_ticket; ewaste_tip_slot
conversations:
  - |
    U: [mould](landlord_repair_ticket.trade=damp_mould) at [5 Orwell House](landlord_repair_ticket.flat), can u come [tues](landlord_repair_ticket.appt)
    A: Yes.
    U: need a tip slot to dump the ruined [carpet](ewaste_tip_slot.load), not that day obviously
    A: Which day then?
    U: [weds](ewaste_tip_slot.date)
  - |
    U: tip on [the 6th](ewaste_tip_slot.date) at [8.30](ewaste_tip_slot.slot)
    A: Booked.
    U: im off all that day so send someone for the [boiler](landlord_repair_ticket.trade=heating) too {landlord_repair_ticket.appt=the 6th}
    A: Reference?
    U: [300982](landlord_repair_ticket.tenancy_ref)
---
services: solar_roof_assessment; energy_supplier_changeover
conversations:
  - |
    U: solar survey [9 April](solar_roof_assessment.survey), we pay [£130](solar_roof_assessment.bill) a month
    A: Booked.
    U: also switch me to [Good Energy](energy_supplier_changeover.new_supplier) and keep the direct debit at that figure {energy_supplier_changeover.monthly=£130}
    A: From when?
    U: [1 May](energy_supplier_changeover.switch_on)
  - |
    U: leaving [origin](energy_supplier_changeover.current_supplier) on [the first](energy_supplier_changeover.switch_on) and i want panels at [nine hakea court](solar_roof_assessment.addr)
    A: Survey day?
    U: [the fourth](solar_roof_assessment.survey)
    A: Done.
    U: make the changeover that day as well {energy_supplier_changeover.switch_on=the fourth}
---
services: divorce_solicitor_intake; citizenship_test_seat
conversations:
  - |
    U: I am [Irina Volk](divorce_solicitor_intake.client_name), separated from [Paul Grant](divorce_solicitor_intake.spouse_name) since [10 June](divorce_solicitor_intake.separated_on)
    A: A lawyer will be in touch.
    U: Also book my citizenship test in [Bristol](citizenship_test_seat.centre) {citizenship_test_seat.candidate=Irina Volk}
    A: Date of birth?
    U: [1 March 1987](citizenship_test_seat.birth_date)
  - |
    U: test for [Juan Mora](citizenship_test_seat.candidate), thats me, on [oct 4](citizenship_test_seat.test_date)
    A: Booked.
    U: and i need a lawyer about [child support](divorce_solicitor_intake.issues=maintenance) {divorce_solicitor_intake.client_name=Juan Mora}
    A: Your spouse's name?
    U: [Celia Mora](divorce_solicitor_intake.spouse_name)
---
services: synagogue_yahrzeit_notice; interior_painter_quote
conversations:
  - |
    U: Read [Bella Marks](synagogue_yahrzeit_notice.remembered) on [17 April](synagogue_yahrzeit_notice.read_on).
    A: We will.
    U: Family are coming back to mine, so the [dining room](interior_painter_quote.rooms) must be painted by then. {interior_painter_quote.done_by=17 April}
    A: Starting when?
    U: [12 April](interior_painter_quote.begin)
  - |
    U: painters [monday](interior_painter_quote.begin), [dove grey](interior_painter_quote.wall_colour) walls. and put [$54](synagogue_yahrzeit_notice.gift) toward my [grandmas](synagogue_yahrzeit_notice.relation=grandparent) yahrzeit
    A: Her name?
    U: [Pearl Singer](synagogue_yahrzeit_notice.remembered)
