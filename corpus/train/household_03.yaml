service: conveyancing_quote_intake
description: Get a solicitor's quote for selling one home and buying another
slots:
  sale_address: {descriptions: Address of the home being sold; selling, kind: address, examples: 3 Mill Lane; 48 Argyle St; 12 Dean Close}
  purchase_address: {descriptions: Address of the home being bought; buying, kind: address, examples: The Old Forge; 9 Beech Ave; 101 York Road}
  sale_price: {descriptions: Agreed price of the home being sold; sale figure, type: amount, examples: £240k; 315000; $600k}
  purchase_price: {descriptions: Agreed price of the home being bought; purchase figure, type: amount, examples: £410k; 289950; half a million}
  tenure: {descriptions: Tenure of the home being bought; ownership type, choices: freehold; leasehold; shared_ownership}
  lender: {descriptions: Bank giving the mortgage; mortgage provider, examples: Halifax; Nationwide; ANZ; Santander; Bank of Ireland; HSBC}
  completion: {descriptions: Hoped-for completion date; target date, type: date, examples: 30 June; end of August; 5/12}
conversations:
  - |
    U: Buying [7 Larkfield](purchase_address) for [£385,000](purchase_price), selling [22 Hope St](sale_address) at [£260,000](sale_price). [NatWest](lender), [freehold](tenure).
    A: Target date?
    U: School starts 4 September so [22 August](completion).
    A: Noted.
    U: The survey found damp and they've come down to [£378,000](purchase_price).
  - |
    A: What are the two prices?
    U: um we're paying [four twenty](purchase_price) and getting [three ten](sale_price)
    A: Is the new one freehold?
    U: no it's a flat with [ninety years left on the lease](tenure=leasehold)
    A: Lender?
    U: we were with barclays but this one's [skipton](lender)
  - |
    U: selling [5 Quay Rd](sale_address) for [199k](sale_price)
    A: And buying?
    U: still looking. saw one on Marine Parade for 250 but nah
    A: Shall I put [1 March](completion) as a target?
    U: may as well {completion=1 March}
  - |
    U: [part buy part rent](tenure=shared_ownership), [14 Foundry Wharf](purchase_address), mortgage w [Leeds BS](lender)
    A: Thanks.
    U: they declined us 😞 blank the lender {lender=}
  - |
    A: Here's what I have:
       - Sale: [£450,000](sale_price)
       - Purchase: [£300,000](purchase_price)
       Is that right?
    U: Reverse those, we're going up not down. {sale_price=£300,000} {purchase_price=£450,000}
    A: Corrected. Completion date?
    U: We're flexible. {completion=dontcare}
  - |
    U: what wud stamp duty be on say 500k
    A: Around £12,500.
    U: ok ours is [430k](purchase_price)
    A: Address?
    U: [2 Warren Hill](purchase_address)
  - |
    U: remind me what completion date i gave {?completion}
    A: There isn't one yet.
    U: [9th jan](completion) then
---
service: plumber_leak_visit
description: Get a plumber out to fix something
slots:
  fixture: {descriptions: What needs fixing; faulty fixture, choices: toilet; tap; shower; pipe; water_heater}
  room: {descriptions: Room where the problem is; location in the house, examples: kitchen; ensuite; utility room; loft; downstairs loo; basement}
  addr: {descriptions: Address of the job; address, kind: address, examples: 6 Vale Rd; 1190 Oak St; 33 Tara Court}
  day: {descriptions: Day the plumber comes; visit day, type: date, examples: today; Saturday; 12th}
  earliest: {descriptions: Earliest time the plumber may arrive; not before, type: time, examples: 9; 1pm; half ten}
  latest: {descriptions: Latest time the plumber may arrive; not after, type: time, examples: noon; 5pm; 15:30}
  water_off: {descriptions: Whether the water has been shut off; mains off, choices: True; False}
conversations:
  - |
    U: the [loo](fixture=toilet) in the [ensuite](room) wont stop running, [today](day) between [2](earliest) and [5](latest) pls
    A: Have you shut the water off?
    U: cant find the stopcock {water_off=False}
    A: Try under the sink.
    U: [got it, off now](water_off=True)
  - |
    U: hi uh my [faucet](fixture=tap)'s dripping it's been since like tuesday
    A: Where are you?
    U: [eleven ninety sycamore](addr)
    A: When can we come?
    U: [friday](day) no later than [three](latest) and not before [ten thirty](earliest)
  - |
    U: [Geyser](fixture=water_heater) is leaking in [guest bathroom](room). I have [closed the main valve](water_off=True).
    A: We can come [tomorrow](day) from [8am](earliest).
    U: Day is fine but from [11am](earliest) only {day=tomorrow}
  - |
    A: What's your window?
    U: [1](earliest) til [4](latest)
    A: Got it.
    U: im in all evening now so no cutoff, delete the 4 {latest=}
    A: And the address?
    U: [8 Sandpit Ln](addr)
  - |
    U: its not the shower its the [pipe](fixture) behind it
    A: Which room?
    U: [upstairs bathrom](room), its coming through in the kitchen
  - |
    U: you fixed our toilet in March, lovely chap called Steve
    A: Glad to hear it. What now?
    U: [shower](fixture) this time. any day any time from [9](earliest) {day=dontcare}
  - |
    A: Is it still [4 Kemble St](addr)?
    U: whats the callout fee
    A: £65.
    U: ok. and yes same address {addr=4 Kemble St}
    U: [sat](day) if poss
---
service: visa_extension_advice
description: Book a consultation with an immigration adviser
slots:
  applicant: {descriptions: Person whose visa it is; applicant, kind: person, examples: Thuy Pham; Omar Said; Ana Lima}
  citizenship: {descriptions: Country of the applicant's passport; nationality, kind: country, examples: Vietnam; Egypt; Ghana}
  current_visa: {descriptions: Visa held now; present status, choices: student; work; partner; visitor}
  wanted_visa: {descriptions: Visa being applied for; target status, choices: student; work; partner; permanent}
  expiry: {descriptions: Date the present visa runs out; visa end date, type: date, examples: 30 Sept; 12/01/2028; next month}
  consult_date: {descriptions: Day of the consultation; appointment, type: date, examples: Monday; 3 Aug; tomorrow}
  interpreter_lang: {descriptions: Language for an interpreter; interpreter, examples: Arabic; Tagalog; Mandarin; Portuguese; Urdu; Tigrinya}
conversations:
  - |
    U: hello i am [Farid Rahimi](applicant) from [Iran](citizenship), now [doing masters degree](current_visa=student), finish visa [31 october](expiry). company want [sponsor me for job](wanted_visa=work)
    A: When would you like to meet?
    U: [next tuesday](consult_date) is possible?
    A: Yes. Do you need an interpreter?
    U: [Farsi](interpreter_lang) please
    A: Arranged.
    U: my friend Reza came 5 June and he say you are very good
    A: That's kind of him.
    U: sorry i look the card, is [13 october](expiry) not 31
    A: Updated.
    U: and cancel interpreter, i want try in english {interpreter_lang=}
    A: Of course.
    U: which day we said? {?consult_date}
    A: [Next tuesday](consult_date).
    U: thank you very much
  - |
    U: I'm writing for my wife, [Yuki Mori](applicant). I'm British, her passport is from [Japan](citizenship). She wants [indefinite leave](wanted_visa=permanent) after five years on a [spouse visa](current_visa=partner).
    A: We have [4 May](consult_date) or [11 May](consult_date).
    U: The earlier, as it expires on [2 June](expiry). {consult_date=4 May}
  - |
    A: Which country issued your passport?
    U: i was born in kuwait but it's [india](citizenship)
    A: Current visa?
    U: [h one b](current_visa=work) and i want the [green card](wanted_visa=permanent)
  - |
    U: here as [turist](current_visa=visitor), can i change to study?
    A: Sometimes. Is that what you want to apply for?
    U: yes {wanted_visa=student}
    A: Is [Friday](consult_date) OK?
    U: friday i cannot
  - |
    U: appt [the 6th](consult_date), visa ends [the 26th](expiry), [Spanish](interpreter_lang)
    A: Your name?
    U: [Ángel Cruz](applicant)
  - |
    U: Any date will do, I only need it soon. {consult_date=dontcare}
    A: What are you applying for?
    U: I haven't decided between work and partner.
---
service: water_account_move
description: Tell the water company about a change of address
slots:
  cust_ref: {descriptions: Customer reference on the bill; account number, kind: code, examples: 4410-2291; W0098812; 77 310 554}
  leaving: {descriptions: Address being vacated; old address, kind: address, examples: 2 Fern Bank; 19 Dock St; 805 Maple Dr}
  going_to: {descriptions: Address being moved into; new address, kind: address, examples: 54 Priory Rd; 1 The Green; 6 Cliff Tce}
  out_on: {descriptions: Last day at the old address; move-out, type: date, examples: 28 Feb; Friday; the 30th}
  in_on: {descriptions: First day at the new address; move-in, type: date, examples: 1 March; Saturday; the 2nd}
  final_read: {descriptions: Closing meter reading in cubic metres; last reading, type: decimal, examples: 412.6; 1088.25; 97.3}
  occupants: {descriptions: People who will live at the new address; household size, choices: 1; 2; 3; 4; 5; 6}
conversations:
  - |
    U: get keys to [9 Teal Close](going_to) on [3 nov](in_on), out of [61 Bridge St](leaving) [7 nov](out_on). ref [5520-1187](cust_ref)
    A: How many people?
    U: [me, him and the twins](occupants=4)
    A: Closing reading?
    U: will send it on the day
  - |
    A: What does the meter show?
    U: [six four two point eight](final_read)
    A: And when did you leave?
    U: [last sunday](out_on) well we slept there saturday
    A: And you moved in?
    U: same day {in_on=last sunday}
  - |
    U: I shall be [living alone](occupants=1) at [4 Almshouse Yard](going_to).
    A: And you're leaving [17 Manor Way](leaving)?
    U: Yes, after forty-one years. {leaving=17 Manor Way}
  - |
    U: acount [W3318840](cust_ref) meter [1204.5](final_read)
    A: Thanks.
    U: ignore that reading it was the gas 🤦 {final_read=}
    U: water is [388.1](final_read)
  - |
    U: moving from [12 Cleve Rd](leaving) to [12 Cleve Gardens](going_to), yes really
    A: Ha! Dates out and in?
    U: [the 14th](out_on), [the 15th](in_on)
    A: Occupants?
    U: [three](occupants=3), four when the baby comes in July
  - |
    U: in on [june 1](in_on)
    A: Noted.
    U: builder says it wont be ready, no idea when, wipe that {in_on=}
  - |
    U: is there a hosepipe ban in Kent
    A: Until 30 September.
    U: ok. whats my reference number {?cust_ref}
  - |
    A: Where are you moving to?
    U: um it's near the big asda it's [twenty eight holme road](going_to)
    A: From?
    U: [four garth street](leaving)
    A: How many will live there?
    U: [just the two of us](occupants=2) my son's at uni till june
---
service: parish_baptism_request
description: Ask a church to baptise a child
slots:
  child: {descriptions: Name of the child; candidate, kind: person, examples: Isla Grant; Mateo Ruiz; Grace Obi}
  parent: {descriptions: Parent making the request; parent's name, kind: person, examples: Fiona Grant; Carla Ruiz; Emeka Obi}
  born: {descriptions: Child's date of birth; born on, type: date, examples: 2 March; 14/07/2026; Christmas Eve}
  ceremony: {descriptions: Date of the baptism; christening day, type: date, examples: 9 June; Easter Sunday; the 21st}
  godparents: {descriptions: Names of the godparents; sponsors, list: true, kind: person, examples: Tom Hale; Rita Gomez; Joy}
  setting: {descriptions: Whether it is in the main service or private; ceremony type, choices: during_mass; private}
  guests: {descriptions: Number of guests expected; attendance, type: integer, examples: 20; fifteen; 45}
conversations:
  - |
    U: We'd love to have [Róisín Daly](child), born [8 January](born), christened on [16 May](ceremony). I'm her mam, [Orla Daly](parent).
    A: Lovely. Godparents?
    U: [Seán Daly](godparents) and [Maeve Tighe](godparents)
    A: At Mass or privately?
    U: [Just family, on our own](setting=private). About [25](guests).
    U: [Seán](-godparents=Seán Daly) can't get home from Perth, it'll be [Conor Walsh](godparents).
  - |
    A: What's the little one's name?
    U: [august king](child)
    A: And which date would you like?
    U: his sister was done on the fourth of april here so um [the eleventh of april](ceremony)
    A: Guests?
    U: thirty no [forty](guests)
  - |
    U: can it be [with the whole congregation](setting=during_mass)
    A: Yes, on [2 March](ceremony) or [6 April](ceremony).
    U: april, warmer {ceremony=6 April}
  - |
    U: padrinos are [Luz Ortega](godparents), [Beto Ortega](godparents)
    A: Thank you. Have they been confirmed?
    U: hmm i dont think so. clear them both for now {godparents=}
  - |
    U: do godparents have to be catholic? my mate Raj isnt
    A: At least one must be.
    U: ok ill think. baby is [Theo Marsh](child) dob [30/9](born)
    A: Private or during Mass?
    U: either {setting=dontcare}
  - |
    A: So the child is [Blessing Eze](child) and you are [Mercy Eze](parent)?
    U: Other way, I am Blessing {parent=Blessing Eze} {child=Mercy Eze}
    A: My apologies. How many guests?
    U: [60](guests)
  - |
    U: [sunday week](ceremony) if Father's free
    A: He is.
    U: what time is confession on saturday
---
service: unemptied_bin_return
description: Report a bin that the council did not empty
slots:
  bins: {descriptions: Which bins were missed; bin types, list: true, choices: general; recycling; food; garden; glass}
  house: {descriptions: Address where the bin was missed; address, kind: address, examples: 5 Avon Rd; 102 Long Lane; 7 Kiln Court}
  due: {descriptions: Day it should have been emptied; missed on, type: date, examples: Monday; yesterday; 3 Jan}
  return_day: {descriptions: Day the crew will come back; re-collection, type: date, examples: Thursday; tomorrow; 6 Jan}
  put_out: {descriptions: Time the bin was put out; out at, type: time, examples: 6am; 9pm; quarter to seven}
  whole_street: {descriptions: Whether the neighbours were missed too; street-wide, choices: True; False}
  contact_email: {descriptions: E-mail for updates; email, kind: email, examples: a.b@example.com; nell@example.org; rk22@example.net}
conversations:
  - |
    U: YOU MISSED MY [BLACK BIN](bins=general) AGAIN [TUESDAY](due) [31 OXLEY ROAD](house) IT WAS OUT AT [6AM](put_out)
    A: Sorry. Were your neighbours missed?
    U: NO JUST ME AS USUAL {whole_street=False}
    A: We can return [Friday](return_day).
    U: FINE {return_day=Friday}
  - |
    U: the [cardboard and cans](bins=recycling) and the [little kitchen caddy](bins=food) weren't done [this morning](due) [nobody on the road got done](whole_street=True)
    A: Address?
    U: [nine cavell street](house)
    U: oh hang on they've just come for the [caddy](-bins=food)
  - |
    U: [Garden waste](bins=garden) was due on [the 4th](due). Please come back on [the 8th](return_day), as we're away from the 9th.
    A: Booked. An e-mail for updates?
    U: [h.lowe@example.org](contact_email)
  - |
    A: When was it put out?
    U: truck came at 7.10 and i had it out by [6.45](put_out)
    A: Which bin?
    U: [bottles n jars](bins=glass). general was fine
    A: When shall we come back?
    U: dont care just come {return_day=dontcare}
  - |
    U: is it bin day tomorrow or is it moved for the bank holiday
    A: Moved to Wednesday.
    U: ah so you havent missed it, never mind
  - |
    U: [recyling](bins=recycling) at [2 Pound Close](house), updates to [jt@example.com](contact_email)
    A: Logged.
    U: actually no emails, remove it {contact_email=}
    U: and the [food](bins) one was missed too
  - |
    A: I can send a crew [Wednesday](return_day) or [Saturday](return_day).
    U: neither, [thursday](return_day)
    A: All right. Which day was it missed?
    U: [mon](due)
---
service: housing_benefit_change
description: Report a change in rent or income for housing benefit
slots:
  claimRef: {descriptions: Benefit claim reference; claim number, kind: code, examples: HB2209114; 60031877; CL-4471}
  niNumber: {descriptions: National Insurance number; NINO, kind: code, examples: QQ123456C; QQ 65 43 21 A; qq778812b}
  oldRent: {descriptions: Rent before the change; previous rent, type: amount, examples: £520; 110 a week; 675}
  newRent: {descriptions: Rent after the change; new rent, type: amount, examples: £580; 125 a week; 720}
  changeDate: {descriptions: Date the change takes effect; from, type: date, examples: 1 April; last Monday; 6/10}
  workStatus: {descriptions: Claimant's present work situation; employment, choices: full_time; part_time; unemployed; retired}
  employer: {descriptions: Who the claimant works for; employer, kind: company, examples: Asda; Serco; Brightside Care}
conversations:
  - |
    U: rents gone up to [£640](newRent) from [£575](oldRent) as of [1st may](changeDate), claim [HB7710342](claimRef)
    A: Any change in work?
    U: still [16 hrs a week](workStatus=part_time) at [Greggs](employer)
  - |
    A: Your National Insurance number?
    U: [q q four one double two nine oh d](niNumber)
    A: And the claim reference?
    U: is that the one at the top [six double oh four one eight](claimRef)
    A: Yes. What has changed?
    U: i got [laid off](workStatus=unemployed) from the warehouse on [the ninth](changeDate) i'd been there six years
  - |
    U: The letter is dated 2 February, but the new rent of [£142.50](newRent) starts on [3 April](changeDate).
    A: We have your old rent as [£131](oldRent).
    U: That's correct. {oldRent=£131}
    A: Are you working?
    U: I'm 78, [on my pension](workStatus=retired).
  - |
    U: left Lidl, started at [Amazon](employer) [40 hours](workStatus=full_time)
    A: From when?
    U: [monday](changeDate)
    U: hold on its thru an agency, take the employer off til i see the payslip {employer=}
  - |
    U: if my rent went to 900 would you cover it
    A: Only up to the local cap.
    U: ok hes not decided yet. ni is [QQ550912A](niNumber) ref [CL-9023](claimRef) just so you have it
  - |
    A: Old rent and new rent?
    U: [480](oldRent) [530](newRent)
    A: Thanks.
    U: *[535](newRent)
    A: Corrected.
    U: what date have u got it from {?changeDate}
  - |
    U: its [HB1188206](claimRef)
    A: I can't find that.
    U: oh thats last years, [HB1290554](claimRef)
---
service: window_round_signup
description: Join a window cleaner's regular round
slots:
  name: {descriptions: Householder's name; customer, kind: person, examples: Bev Carr; Tariq Ali; Mrs Winter}
  street_address: {descriptions: House to be cleaned; address, kind: address, examples: 11 Lea Road; 4 Copse End; 73 Shore St}
  how_often: {descriptions: How often the windows are cleaned; frequency, choices: fortnightly; monthly; quarterly; one_off}
  storeys: {descriptions: Number of floors; storeys, choices: 1; 2; 3}
  first_clean: {descriptions: Date of the first clean; start, type: date, examples: Thursday; 10 March; next week}
  gate_code: {descriptions: Code for the side gate; access code, kind: code, examples: 1966; C4471; 0808}
  pay_by: {descriptions: How the customer pays; payment, choices: cash; card; bank_transfer}
conversations:
  - |
    U: [bungalow](storeys=1) at [3 Sea View](street_address), [every 4 weeks](how_often=monthly), [Pam Tuck](name), ill [leave the money under the mat](pay_by=cash)
    A: Is there a gate code?
    U: [2580](gate_code)
    A: First clean [Tuesday](first_clean)?
    U: lovely {first_clean=Tuesday}
  - |
    U: you do number twenty opposite on fridays can you do mine it's [twenty three mayfield](street_address)
    A: Sure. How often?
    U: erm [just the once](how_often=one_off) we're selling
    A: How many floors?
    U: two well [three](storeys=3) with the dormer
  - |
    A: Monthly is £16 a time, quarterly £24.
    U: the cheaper per visit {how_often=monthly}
    A: Payment?
    U: [mastercard](pay_by=card)
  - |
    U: gate is [1745](gate_code), house is [17 Acre Lane](street_address)
    A: Thanks.
    U: we took the padlock off so delete the code {gate_code=}
  - |
    U: Please begin on [12 April](first_clean); the scaffolding comes down on the 10th.
    A: Certainly. How will you pay?
    U: Whichever you prefer. {pay_by=dontcare}
    A: And the name?
    U: [Alasdair Frost](name)
  - |
    U: [evry other week](how_often=fortnightly), seagulls. no cash, [BACS](pay_by=bank_transfer)
    A: Can we start [Monday](first_clean)?
    U: monday's bad
    A: [Wednesday](first_clean)?
    U: ya {first_clean=Wednesday}
  - |
    U: how often am i down for {?how_often}
---
services: conveyancing_quote_intake; water_account_move
conversations:
  - |
    U: Selling [8 Tudor Rd](conveyancing_quote_intake.sale_address), buying [30 Ley Hill](conveyancing_quote_intake.purchase_address), completing [17 July](conveyancing_quote_intake.completion).
    A: Quote sent.
    U: Tell the water company too: same two houses, out and in on completion day. {water_account_move.leaving=8 Tudor Rd} {water_account_move.going_to=30 Ley Hill} {water_account_move.out_on=17 July} {water_account_move.in_on=17 July}
    A: How many of you?
    U: [2](water_account_move.occupants)
  - |
    U: close the water at [five bank top](water_account_move.leaving) on [the first](water_account_move.out_on)
    A: Done.
    U: i'm selling it for [one eighty](conveyancing_quote_intake.sale_price) what are your legal fees {conveyancing_quote_intake.sale_address=five bank top}
    A: £950. Completion date?
    U: not known yet i'm just leaving early
---
services: unemptied_bin_return; window_round_signup
conversations:
  - |
    U: [garden](unemptied_bin_return.bins) bin missed [thursday](unemptied_bin_return.due) at [44 Rook Lane](unemptied_bin_return.house)
    A: Reported.
    U: also want my windows done [once a month](window_round_signup.how_often=monthly) {window_round_signup.street_address=44 Rook Lane}
    A: Starting when?
    U: [the 20th](window_round_signup.first_clean)
  - |
    U: windows at [6 Glen Ave](window_round_signup.street_address) on [friday](window_round_signup.first_clean), and a missed bin at my mums, [90 Park Drive](unemptied_bin_return.house)
    A: When should the bin crew return?
    U: same day as my windows {unemptied_bin_return.return_day=friday}
    A: Which bin?
    U: [normal rubbish](unemptied_bin_return.bins=general)
---
services: plumber_leak_visit; housing_benefit_change
conversations:
  - |
    U: landlord put the rent up to [£700](housing_benefit_change.newRent) from [1 June](housing_benefit_change.changeDate) and the [tap](plumber_leak_visit.fixture) still leaks
    A: Rent recorded. When should the plumber come?
    U: [tomorrow](plumber_leak_visit.day) after [3](plumber_leak_visit.earliest)
    A: Booked.
    U: rent's [£710](housing_benefit_change.newRent) sorry just checked
  - |
    U: plumber to [2 Alma Pl](plumber_leak_visit.addr) on [the 8th](plumber_leak_visit.day)
    A: Done. Anything else?
    U: yes i need to update my benefit claim {@housing_benefit_change}
    A: Reference?
    U: [60044192](housing_benefit_change.claimRef)
---
services: visa_extension_advice; parish_baptism_request
conversations:
  - |
    U: I am [Marites Santos](visa_extension_advice.applicant), [Philippines](visa_extension_advice.citizenship), I need the adviser on [March 9](visa_extension_advice.consult_date)
    A: Booked.
    U: Also baptism for my son [Jun Santos](parish_baptism_request.child) {parish_baptism_request.parent=Marites Santos}
    A: Which date?
    U: [March 21](parish_baptism_request.ceremony) po
  - |
    U: christening [5 sept](parish_baptism_request.ceremony), godmother [Ama Boateng](parish_baptism_request.godparents)
    A: Noted.
    U: she needs visa advice too, hers runs out that very day {visa_extension_advice.applicant=Ama Boateng} {visa_extension_advice.expiry=5 sept}
