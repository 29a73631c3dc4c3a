service: tally_invoicing
description: Raise an invoice to a client
slots:
  issuer: {descriptions: Business sending the invoice; seller, kind: company, examples: Wren Studio; Holt Plumbing; Kestrel Ltd}
  client: {descriptions: Business being billed; client, kind: company, examples: Dunmore Hotels; Axial; Fry and Webb}
  attention: {descriptions: Person at the client it is addressed to; client contact, kind: person, examples: Sue Lamb; Imre; Mr Dawes}
  send_to: {descriptions: Email the invoice goes to; recipient email, kind: email, examples: ap@example.com; sue@example.org; pay@example.net}
  copy_to: {descriptions: Email that gets a copy; cc, kind: email, examples: me@example.com; books@example.org; boss@example.net}
  billing_address: {descriptions: Client's postal address; bill-to address, kind: address, examples: 40 Queen Street; 7 Trade Park; 118 Long Acre}
  work: {descriptions: What is being charged for; line description, examples: logo design; boiler service; May retainer; translation; site survey; staff training; copywriting; window cleaning}
  hours: {descriptions: Hours billed; time spent in hours, type: decimal, examples: 7.5; 12; 30}
  rate: {descriptions: Price per hour; hourly rate, type: amount, examples: £60; $95; 45 euros}
  deposit_paid: {descriptions: Amount already received; deposit, type: amount, examples: £200; $500; 150 euros}
  late_fee: {descriptions: Charge if paid late; late fee, type: amount, examples: £40; $25; 50 euros}
  issue_date: {descriptions: Date shown on the invoice; invoice date, type: date, examples: today; 1 June; the 30th}
  due_date: {descriptions: Day payment is due; due date, type: date, examples: 30 June; Friday; the 15th}
  invoice_no: {descriptions: Number of this invoice; invoice number, kind: code, examples: INV-0412; 2207; W-88}
  client_po: {descriptions: Client's purchase order; PO number, kind: code, examples: PO-7731; 450012; DH/19}
  project_code: {descriptions: Internal project it belongs to; project code, kind: code, examples: PRJ-20; ALPHA3; 6610}
  vat: {descriptions: Whether VAT is added; charge tax, choices: True; False}
  method: {descriptions: How the client should pay; payment method, choices: bank transfer; card; cheque}
  language: {descriptions: Language the invoice is written in; invoice language, choices: English; French; Dutch}
conversations:
  - |
    U: From [Lark Design](issuer) to [Hotel Bellevue](client), attention [Luc Perrin](attention), number [INV-311](invoice_no), for [menu design](work), [14](hours) hours at [70 euros](rate). Date it [today](issue_date), due [28 February](due_date), with no VAT, and [in the language they use in Paris](language=French). {vat=False}
  - |
    U: bill [Corran Homes](client) for [roof repairs](work), their order was [PO-5520](client_po)
    A: Certainly. Where should I send it, and have they paid anything yet?
    U: they gave me [£300](deposit_paid) up front, no idea on their email but copy me at [dai@example.com](copy_to)
  - |
    U: Invoice [Pemberton Ltd](client) at [9 Corn Street](billing_address), emailed to [ap@example.net](send_to), for [bookkeeping](work) on project [PB-4](project_code), [22.5](hours) hours at [£38](rate) plus VAT, payable by [BACS](method=bank transfer) by [the 20th](due_date) or there's a [£50](late_fee) penalty. {vat=True}
  - |
    U: The last one was 1045, so make this [1046](invoice_no), with a [£40](late_fee) late fee, payable by [Visa or Mastercard](method=card).
    A: Invoice [1046](invoice_no) is drafted with a [£40](late_fee) late fee.
    U: They've always paid on time, so the penalty looks rude. Take it out. {late_fee=}
---
service: receipto_expenses
description: Submit an expense claim
slots:
  claimant: {descriptions: Employee claiming the money; claimant, kind: person, examples: Nell Ashby; Omar; Mr Keogh}
  approver: {descriptions: Manager who signs it off; approver, kind: person, examples: Trish; Ian Bold; Ms Varga}
  merchant: {descriptions: Business that was paid; supplier, kind: company, examples: Premier Inn; Ryman; City Cabs}
  category: {descriptions: Kind of expense; category, choices: travel; meals; lodging; stationery}
  amount: {descriptions: Sum spent; amount claimed, type: amount, examples: £42.50; $118; 30 euros}
  spent_on: {descriptions: Day the money was spent; receipt date, type: date, examples: yesterday; 3 May; last Tuesday}
  project: {descriptions: Project it is charged to; project code, kind: code, examples: PRJ-14; DELTA; 7702}
  receipt: {descriptions: Whether there is a receipt; receipt kept, choices: True; False}
conversations:
  - |
    U: I paid [£18.40](amount) for a [cab from the station](category=travel) [yesterday](spent_on) and the driver gave me nothing in writing. {receipt=False}
  - |
    U: claiming for [toner and envelopes](category=stationery) from [Ryman](merchant), [£64](amount)
    A: Thank you. Who is claiming, and who will approve it?
    U: me, [Jon Sayle](claimant), and Trish is away so send it to [Ian Bold](approver)
  - |
    U: The bill at [Luigi's](merchant) came to £120 but my share of the [dinner](category=meals) was [£40](amount), on project [ORION](project).
  - |
    U: It's for [two nights' bed and breakfast](category=lodging), paid on [4 March](spent_on).
    A: I have [lodging](category) on [4 March](spent_on). Do you have the receipt?
    U: I'm looking at it now, and it actually says [6 March](spent_on). {receipt=True}
---
service: tidy_skip_hire
description: Hire a skip for waste
slots:
  customer: {descriptions: Who is hiring the skip; customer, kind: person, examples: Rob Tate; Ania; Mrs Guest}
  address: {descriptions: Where the skip is put; site address, kind: address, examples: 13 Cromer Road; 5 Well Lane; 202 Leek Road}
  waste: {descriptions: What goes in it; waste type, choices: rubble; garden; furniture; metal}
  yards: {descriptions: Size of the skip in cubic yards; skip size, choices: 2; 4; 6; 8}
  drop_date: {descriptions: Day the skip is delivered; delivery date, type: date, examples: Monday; 6 May; tomorrow}
  drop_time: {descriptions: Time the skip is delivered; delivery time, type: time, examples: 7:30; 11am; two}
  collect_date: {descriptions: Day the skip is taken away; collection date, type: date, examples: Friday; 13 May; the 20th}
  on_road: {descriptions: Whether it stands on the public road; road permit needed, choices: True; False}
conversations:
  - |
    U: I've knocked down a wall and have [a heap of bricks and mortar](waste=rubble), so a [six](yards=6) yarder on [Monday](drop_date), please.
  - |
    U: need a skip at [47 Fir Avenue](address) for [hedge clippings and branches](waste=garden)
    A: Certainly. Will it stand on the road or on your own land?
    U: theres room on the drive if I move the car {on_road=False}
  - |
    U: It's [Mrs Lomas](customer), the skip you left on the 2nd is full of [old sofas](waste=furniture) and can go on [Thursday](collect_date).
  - |
    U: What size would I need for [some radiators and copper pipe](waste=metal)?
    A: A [four](yards=4) yard skip is £160, or a [two](yards=2) yard one is £110.
    U: The little one will do, and bring it at [eight](drop_time). {yards=2}
---
service: lever_tool_hire
description: Hire tools and small plant
slots:
  hirer: {descriptions: Name on the hire agreement; hirer, kind: person, examples: Gus Moran; Lena; Mr Sethi}
  operator: {descriptions: Who will use the machine; operator, kind: person, examples: Mick; Dana Cruz; Mr Pryor}
  tool: {descriptions: Tool or machine wanted; equipment, examples: mini digger; floor sander; cement mixer; wood chipper; breaker; scaffold tower; rotavator; angle grinder}
  units: {descriptions: How many of the tool; quantity, choices: 1; 2; 3; 4}
  site: {descriptions: Where it is delivered; delivery address, kind: address, examples: 6 Barn Close; 81 Derby Road; 19 Lime Street}
  start_date: {descriptions: First day of hire; on-hire date, type: date, examples: Saturday; 7 May; tomorrow}
  start_time: {descriptions: Time it is delivered; delivery time, type: time, examples: 8am; 12:15; nine}
  end_date: {descriptions: Last day of hire; off-hire date, type: date, examples: Tuesday; 10 May; the 15th}
conversations:
  - |
    U: Could I have [two](units=2) [dehumidifiers](tool) at [10 Brook Side](site) from [today](start_date)? The river came in on Sunday.
  - |
    U: I'm [Sheila Dunn](hirer) and I'd like a [mini digger](tool), though I shan't be driving it at my age.
    A: That's quite all right. Who will be operating it?
    U: My grandson [Connor](operator), who can only stay until [Sunday](end_date), so end it then.
  - |
    U: [wallpaper steamer](tool) please, no wait the plaster's coming off anyway so a [breaker](tool), for [half eight](start_time)
  - |
    A: Your [floor sander](tool) is due back on [Monday](end_date). Is that still all right?
    U: I've barely done the hall, so can I keep that sander until [Wednesday](end_date)? {tool=floor sander}
---
service: clef_music_lessons
description: Book a trial music lesson
slots:
  pupil: {descriptions: Who is learning; pupil, kind: person, examples: Isaac; Mary Toller; Mr Eze}
  pupil_age: {descriptions: Age of the pupil; age, kind: age, examples: 9; fifteen; 62}
  payer: {descriptions: Adult who pays for lessons; bill payer, kind: person, examples: Ruth Gold; Sanjay; Mrs Lowry}
  teacher: {descriptions: Teacher wanted; teacher, kind: person, examples: Mr Petrov; Alison; Ms Duarte}
  family: {descriptions: Family of the instrument studied; department, choices: strings; brass; woodwind; percussion; keyboard}
  date: {descriptions: Day of the lesson; lesson date, type: date, examples: Tuesday; 12 September; the 3rd}
  time: {descriptions: Time of the lesson; lesson time, type: time, examples: 4pm; 5:30; ten}
  length: {descriptions: Length of the lesson; duration, kind: duration, examples: 30 minutes; an hour; 45 minutes}
conversations:
  - |
    U: [Nadia](pupil) is [ten](pupil_age) and has set her heart on the [oboe](family=woodwind), heaven help the neighbours.
  - |
    U: I played piano for 12 years but now I fancy the [trombone](family=brass), maybe on [Thursday](date).
    A: [Mr Petrov](teacher) has [6pm](time) free that day. Shall I book it?
    U: Yes please, and make it [a full hour](length). {teacher=Mr Petrov} {time=6pm}
  - |
    U: [drum](family=percussion) lessons for [Kit](pupil), his gran [Olwen Rees](payer) is paying so bill her not me
  - |
    U: I'd like a [cello](family=strings) lesson with [Alison](teacher) at [half four](time).
    A: She's fully booked at [half four](time), but is free at [seven](time).
    U: That's too late for us. Keep my time and give us any teacher. {teacher=dontcare}
---
service: reed_instrument_rental
description: Rent a musical instrument
slots:
  renter: {descriptions: Adult signing the rental agreement; renter, kind: person, examples: Paul Imrie; Devi; Mrs Koch}
  player: {descriptions: Who will play it; player, kind: person, examples: Hattie; Sol Berg; Mr Amis}
  instrument: {descriptions: Instrument to rent; instrument, examples: violin; alto sax; cornet; digital piano; flute; double bass; snare drum; French horn}
  period: {descriptions: How long it is rented for; rental term, kind: duration, examples: three months; a year; six weeks}
  pickup_date: {descriptions: Day it is collected; collection date, type: date, examples: Saturday; 9 September; tomorrow}
  pickup_time: {descriptions: Time it is collected; collection time, type: time, examples: 10am; 3:45; noon}
  monthly_max: {descriptions: Most to pay each month; monthly budget, type: amount, examples: £15; 25 pounds; $30}
  insured: {descriptions: Whether damage cover is added; damage waiver, choices: True; False}
conversations:
  - |
    U: We'd like a [clarinet](instrument) for [Joel](player) for [six months](period), with the damage cover, since he loses everything. {insured=True}
  - |
    U: what can I rent for [£20](monthly_max) a month, something low and mellow
    A: For that we have a [viola](instrument) or a [euphonium](instrument).
    U: the one you blow, I'll come in [saturday](pickup_date) {instrument=euphonium}
  - |
    U: I'm [Carmel Doyle](renter), coming at [quarter to four](pickup_time) for the [harp](instrument), and my home policy already covers it. {insured=False}
  - |
    U: A [trumpet](instrument) for [a year](period), please, for my son [Eli](player).
    A: That's a [trumpet](instrument) for [a year](period). Shall I draw up the agreement?
    U: He gave up karate in a fortnight, so let's start with [three months](period).
---
services: tally_invoicing; receipto_expenses
conversations:
  - |
    U: Invoice [Marlow Foods](tally_invoicing.client) for [8](tally_invoicing.hours) hours of [kitchen audit](tally_invoicing.work) at [£90](tally_invoicing.rate), on project [MF-12](tally_invoicing.project_code).
    A: The invoice is drafted. Did you have any expenses on that job?
    U: Yes, [£57](receipto_expenses.amount) for the [train](receipto_expenses.category=travel), same project. {receipto_expenses.project=MF-12}
  - |
    U: Date the invoice [today](tally_invoicing.issue_date) and log my [sandwich lunch](receipto_expenses.category=meals) from [last Friday](receipto_expenses.spent_on), which was [£7.20](receipto_expenses.amount).
  - |
    U: I spent [£140](receipto_expenses.amount) at [Grange Hotel](receipto_expenses.merchant) on [a room](receipto_expenses.category=lodging) on [2 May](receipto_expenses.spent_on).
    A: That's claimed. Is there an invoice to raise as well?
    U: Yes, to [Sefton Rail](tally_invoicing.client), dated the same day and due on [1 June](tally_invoicing.due_date). They've paid [£500](tally_invoicing.deposit_paid) already. {tally_invoicing.issue_date=2 May}
    A: I've deducted the [£500](tally_invoicing.deposit_paid) from their invoice.
    U: Good. I forgot the parking on the hotel bill, so my claim should be [£152](receipto_expenses.amount).
  - |
    U: address the invoice to [Karen Pugh](tally_invoicing.attention) and send my claim to [Karl](receipto_expenses.approver) for sign off
  - |
    U: I'm [Ted Mallory](receipto_expenses.claimant), claiming for [notebooks and pens](receipto_expenses.category=stationery) from [Inkwell Ltd](receipto_expenses.merchant).
    A: That's submitted. Who is the invoice going to?
    U: Funnily enough the same firm, we did their [website](tally_invoicing.work). It's from us, [Mallory Digital](tally_invoicing.issuer). {tally_invoicing.client=Inkwell Ltd}
  - |
    U: The invoice is [INV-77](tally_invoicing.invoice_no) against their order [PO-1904](tally_invoicing.client_po), under project [KAPPA](tally_invoicing.project_code).
    A: Saved. Should your expense go under [KAPPA](receipto_expenses.project) too?
    U: No, the [petrol](receipto_expenses.category=travel) was for a sales visit, so that's [BD-01](receipto_expenses.project).
  - |
    A: I have an hourly rate of [£45](tally_invoicing.rate) on the invoice and an expense of [£80](receipto_expenses.amount).
    U: If only lunch were the dear one. You've switched them, so swap the two figures. {tally_invoicing.rate=£80} {receipto_expenses.amount=£45}
  - |
    U: put both the invoice and the expense on [ZEN-9](tally_invoicing.project_code), client's in Rotterdam so [write it in their language](tally_invoicing.language=Dutch) {receipto_expenses.project=ZEN-9}
    A: Both are on [ZEN-9](tally_invoicing.project_code). Do you have a receipt for the expense?
    U: yep got a photo of it, and they can pay by [IBAN](tally_invoicing.method=bank transfer) {receipto_expenses.receipt=True}
  - |
    U: Make the invoice due on [the 30th](tally_invoicing.due_date), and my [flight](receipto_expenses.category=travel) was bought on [the 3rd](receipto_expenses.spent_on).
    A: That's payment due on [the 30th](tally_invoicing.due_date) and an expense dated [the 3rd](receipto_expenses.spent_on).
    U: They've asked for longer to pay, so give them until [15 July](tally_invoicing.due_date).
---
services: tidy_skip_hire; lever_tool_hire
conversations:
  - |
    U: I'm [Wayne Judd](lever_tool_hire.hirer) and I want a [jackhammer](lever_tool_hire.tool) at [24 Sandpit Lane](lever_tool_hire.site) from [Friday](lever_tool_hire.start_date) to [Sunday](lever_tool_hire.end_date).
    A: That's reserved. Do you need to get rid of what you dig up?
    U: Yes, a skip there for the [broken concrete](tidy_skip_hire.waste=rubble), arriving the same day and going on [Tuesday](tidy_skip_hire.collect_date). {tidy_skip_hire.address=24 Sandpit Lane} {tidy_skip_hire.drop_date=Friday} {tidy_skip_hire.customer=Wayne Judd}
  - |
    U: An [eight](tidy_skip_hire.yards=8) yard skip at [7](tidy_skip_hire.drop_time) and [two](lever_tool_hire.units=2) [wheelbarrows](lever_tool_hire.tool) at [9](lever_tool_hire.start_time), so the lorries don't meet in the lane.
  - |
    U: skip for [leaves and turf](tidy_skip_hire.waste=garden) from [the 5th](tidy_skip_hire.drop_date) to [the 12th](tidy_skip_hire.collect_date)
    A: That's booked. Would any machinery be useful?
    U: a [stump grinder](lever_tool_hire.tool) for the same dates {lever_tool_hire.start_date=the 5th} {lever_tool_hire.end_date=the 12th}
    A: That would come to £420 for the whole week.
    U: ouch, send it back on [the 6th](lever_tool_hire.end_date) then, the skip can stay
  - |
    U: The skip goes outside [3 Albion Terrace](tidy_skip_hire.address), on the street, in the name of [Irene Fox](tidy_skip_hire.customer). {tidy_skip_hire.on_road=True}
    A: I'll apply for the permit. Are the tools for the same name and address?
    U: Same address, but my builder [Marek Sowa](lever_tool_hire.hirer) is hiring them and his lad [Tomek](lever_tool_hire.operator) will use them. {lever_tool_hire.site=3 Albion Terrace}
  - |
    U: Take away both the skip and the [cement mixer](lever_tool_hire.tool) on [Thursday](tidy_skip_hire.collect_date), as we've finished early. {lever_tool_hire.end_date=Thursday}
  - |
    A: I can bring the skip on [Monday](tidy_skip_hire.drop_date) and the [cutting torch](lever_tool_hire.tool) on [Wednesday](lever_tool_hire.start_date).
    U: The torch is fine like that, but I won't have any [scrap iron](tidy_skip_hire.waste=metal) until [Thursday](tidy_skip_hire.drop_date), so bring the skip then. {lever_tool_hire.tool=cutting torch} {lever_tool_hire.start_date=Wednesday}
  - |
    U: I need a [four](tidy_skip_hire.yards=4) yard skip and [three](lever_tool_hire.units=3) [acrow props](lever_tool_hire.tool).
    A: That's a [four](tidy_skip_hire.yards=4) yard skip and [three](lever_tool_hire.units=3) props.
    U: Go up a size to [six](tidy_skip_hire.yards=6), I've just seen the [wardrobes and beds](tidy_skip_hire.waste=furniture) upstairs.
  - |
    U: We've two jobs on, so the [plate compactor](lever_tool_hire.tool) goes to [50 Ring Road](lever_tool_hire.site) and the skip to [9 Dairy Mews](tidy_skip_hire.address).
    A: I have both addresses. What time would you like each delivery?
    U: The machine at [7:30](lever_tool_hire.start_time) sharp, and the other whenever you're passing. {tidy_skip_hire.drop_time=dontcare}
  - |
    U: [chainsaw](lever_tool_hire.tool) till [saturday](lever_tool_hire.end_date) and the skip picked up then as well {tidy_skip_hire.collect_date=saturday}
    A: Both will be collected on [saturday](tidy_skip_hire.collect_date). Anything else?
    U: next door wants to chuck some bits in so leave the skip pickup open, I'll ring {tidy_skip_hire.collect_date=}
---
services: clef_music_lessons; reed_instrument_rental
conversations:
  - |
    U: I'm [Judith Amos](reed_instrument_rental.renter) and I want to rent a [violin](reed_instrument_rental.instrument) for [Leo](reed_instrument_rental.player), collecting on [Saturday](reed_instrument_rental.pickup_date) at [10](reed_instrument_rental.pickup_time).
    A: It's put aside. Would he like a lesson on it?
    U: Yes, the same day at [11](clef_music_lessons.time), and I'm paying for that too. {clef_music_lessons.pupil=Leo} {clef_music_lessons.family=strings} {clef_music_lessons.date=Saturday} {clef_music_lessons.payer=Judith Amos}
  - |
    U: I'd like a [45 minute](clef_music_lessons.length) lesson on the [tuba](reed_instrument_rental.instrument), and to rent one for [two months](reed_instrument_rental.period). {clef_music_lessons.family=brass}
  - |
    U: [piano](clef_music_lessons.family=keyboard) lesson for [Ana](clef_music_lessons.pupil), she's [7](clef_music_lessons.pupil_age), on [wednesday](clef_music_lessons.date) at [4:30](clef_music_lessons.time)
    A: She's booked in. Does she need an instrument to practise on?
    U: we've got one, but her brother [Rui](reed_instrument_rental.player) needs a [cornet](reed_instrument_rental.instrument), I'll get it that day at [5](reed_instrument_rental.pickup_time) {reed_instrument_rental.pickup_date=wednesday}
    A: The [cornet](reed_instrument_rental.instrument) will be ready at [5](reed_instrument_rental.pickup_time).
    U: can her lesson be [4:15](clef_music_lessons.time) so we're not rushing
  - |
    U: I'll fetch the [bassoon](reed_instrument_rental.instrument) on [the 2nd](reed_instrument_rental.pickup_date) and have my first lesson on it with [Ms Duarte](clef_music_lessons.teacher) on [the 9th](clef_music_lessons.date). {clef_music_lessons.family=woodwind}
  - |
    U: [Grace Whitlow](clef_music_lessons.payer) will be paying for [Sam](clef_music_lessons.pupil)'s [xylophone](clef_music_lessons.family=percussion) lessons.
    A: Thank you. Will she sign for the rented instrument too?
    U: No, I will, I'm [Neil Whitlow](reed_instrument_rental.renter). Same boy and same instrument, for under [£18](reed_instrument_rental.monthly_max) a month. {reed_instrument_rental.player=Sam} {reed_instrument_rental.instrument=xylophone}
  - |
    A: The teacher is free on [Monday](clef_music_lessons.date) or [Friday](clef_music_lessons.date), and your instrument comes in on [Wednesday](reed_instrument_rental.pickup_date).
    U: I'll collect it as soon as it's in, and take whichever lesson comes after that. {reed_instrument_rental.pickup_date=Wednesday} {clef_music_lessons.date=Friday}
  - |
    U: Lesson and collection both on [3 October](clef_music_lessons.date), please, as we live an hour away. {reed_instrument_rental.pickup_date=3 October}
    A: The shop is shut for stocktaking then, though the teacher is in.
    U: I'm not driving over twice, so do both on [10 October](reed_instrument_rental.pickup_date). {clef_music_lessons.date=10 October}
  - |
    U: I'm [68](clef_music_lessons.pupil_age) and finally learning the [banjo](clef_music_lessons.family=strings), with a lesson of [half an hour](clef_music_lessons.length) to begin with.
    A: Good for you. Would you like to rent a [banjo](reed_instrument_rental.instrument) as well?
    U: Yes, for [a year](reed_instrument_rental.period), and don't bother with the cover. {reed_instrument_rental.instrument=banjo} {reed_instrument_rental.insured=False}
    A: That's [a year](reed_instrument_rental.period) without damage cover. Anything else?
    U: I'm a slow learner, so stretch the lesson to [an hour](clef_music_lessons.length).
  - |
    U: lesson at [3](clef_music_lessons.time) with [Mr Okafor](clef_music_lessons.teacher) and pick up the [flute](reed_instrument_rental.instrument) at [2:30](reed_instrument_rental.pickup_time)
    A: That's the lesson at [3](clef_music_lessons.time) and collection at [2:30](reed_instrument_rental.pickup_time).
    U: she's now saying [piccolo](reed_instrument_rental.instrument) for the rental, times are fine
