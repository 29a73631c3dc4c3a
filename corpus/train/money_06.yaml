service: health_plan_claims_enquiry
description: Members' questions about medical claims and bills
slots:
  billed:
    descriptions: Dollar amount the member asks about; amount
    type: amount
    examples: $430; 1,875; sixty dollars
  facility:
    descriptions: Clinic, lab or pharmacy that billed; provider organization
    kind: company
    examples: Quest; Mercy Hospital; walgreens
  doctor:
    descriptions: Clinician who gave the care; doctor
    kind: person
    examples: Dr. Shah; dr wong; Nurse Kemp
  patient:
    descriptions: Family member who was treated; patient name
    kind: person
    examples: Owen; Maria Soto; lily
  service_date:
    descriptions: Day of the visit; date of service
    type: date
    examples: 4/12; Monday; July 7
  range_from:
    descriptions: First date of the claims search; from
    type: date
    examples: Jan 1; 3/1; the 5th
  range_to:
    descriptions: Last date of the claims search; to
    type: date
    examples: Dec 31; 6/30; today
  plan_period:
    descriptions: Calendar period asked about; period
    kind: period
    examples: this year; last month; February
  elapsed:
    descriptions: How long a claim has been waiting; time outstanding
    kind: duration
    examples: 45 days; two months; 3 weeks
  visits:
    descriptions: Number of visits or claims; count
    type: integer
    examples: 6; twelve; 2
  care_type:
    descriptions: Kind of care; benefit category
    examples: physical therapy; dental; prescriptions; MRI; lab work; counseling
conversations:
  - |
    U: why do i owe [Labcorp](facility) [$287](billed) for [blood work](care_type) on [5/9](service_date)
  - |
    U: [Dr. Okafor](doctor) saw [Mason](patient) [three](visits) times in [March](plan_period) and only one is showing
  - |
    U: claim has been processing for [7 weeks](elapsed)
  - |
    U: out of pocket between [July 1](range_from) and [Sept 30](range_to)
  - |
    U: what even is coinsurance
  - |
    U: [$4,100](billed) for an [ambulance](care_type)?!?! i would have walked
  - |
    U: how many [chiro](care_type) sessions has [Joy](patient) used [this year](plan_period)
  - |
    U: I have never met a [Dr. Feld](doctor). Why did you pay him [615 dollars](billed)?
  - |
    U: anything from [St. Luke's](facility) after [Oct 20](range_from)
  - |
    U: my old plan had a 10 dollar copay, i miss it
  - |
    U: [isabel](patient) [ER](care_type) [new years eve](service_date) denied why
  - |
    U: all claims thru [8/15](range_to) please
  - |
    U: mailed [2](visits) receipts from [Lenscrafters](facility) and been waiting [a month](elapsed)
  - |
    U: i need a new id card
  - |
    U: what did you pay [cvs](facility) [last month](plan_period)
  - |
    U: its for [Theo](patient) not Leo, the visit with [dr banerjee](doctor)
  - |
    U: got a bill i dont understand
    A: Who from?
    U: [Northside Imaging](facility)
    A: I have two claims there:
       1. [Feb 2](service_date), [$190](billed)
       2. [Feb 23](service_date), [$540](billed)
    U: first {service_date=Feb 2} {billed=$190}
  - |
    A: Who was the patient, and who was the doctor?
    U: [Anna Reid](patient), [Cho](doctor)
    A: No claims from that doctor.
    U: might have been a sub, any doctor {doctor=dontcare}
  - |
    U: [therapy](care_type) claims for [last year](plan_period)
    A: 22 claims.
    U: scrap last year, do [1/1](range_from) to [4/30](range_to) {plan_period=}
  - |
    U: still no reimbursement
    A: How long has it been?
    U: [60 days](elapsed)
    A: For how much?
    U: [325](billed)
---
service: toll_account_charges_line
description: Questions about charges on a road toll account
slots:
  charge:
    descriptions: Amount charged; toll or fee
    type: amount
    examples: $8.90; 25; €3.10
  agency:
    descriptions: Toll operator or hire firm that billed; company
    kind: company
    examples: Linkt; Hertz; SunPass
  driver:
    descriptions: Person whose tag is asked about; driver
    kind: person
    examples: Shane; Mrs Patel; kim lowe
  tripDay:
    descriptions: Day of the trip; date
    type: date
    examples: yesterday; 3 Aug; Wednesday
  stmtFrom:
    descriptions: First day of the statement; start
    type: date
    examples: 1 May; the 10th; 2/2
  stmtTo:
    descriptions: Last day of the statement; end
    type: date
    examples: 31 May; the 24th; today
  month:
    descriptions: Calendar period in question; period
    kind: period
    examples: last month; this week; June
  entered:
    descriptions: Time the car joined the road; entry time
    type: time
    examples: 7:10am; 16:45; six
  exited:
    descriptions: Time the car left the road; exit time
    type: time
    examples: 7:40am; 17:20; half six
  trips:
    descriptions: Number of crossings; trip count
    type: integer
    examples: 4; ten; 22
  topupFreq:
    descriptions: How often the account is being topped up; top-up frequency
    examples: every week; twice a month; daily; every 3 days; monthly; each fortnight
conversations:
  - |
    U: got on at [6:50](entered) off at [7:05](exited) and you charged [$19.40](charge)
  - |
    U: [Avis](agency) billed me for [8](trips) tolls [last week](month), i have my own tag
  - |
    U: why are you pulling [$50](charge) [every four days](topupFreq)
  - |
    U: [Bec](driver)'s trips [14 Jan](stmtFrom) to [28 Jan](stmtTo)
  - |
    U: tag doesnt beep anymore
  - |
    U: car was in my garage all day [Sunday](tripDay) so how is there a toll
  - |
    U: total for [october](month) for my boss
  - |
    U: It says I exited at [23:58](exited) on [the 17th](tripDay). Impossible.
  - |
    U: [two](trips) charges same minute, [4.75](charge) each, [E-ZPass](agency)
  - |
    U: traffic was shocking at 8 this morning, sort it out
  - |
    U: statement until [30 June](stmtTo) thx
  - |
    U: did [Angus](driver) go thru the tunnel [last night](tripDay)
  - |
    U: whats a [ten dollar](charge) admin fee doing there [monthly](topupFreq)
  - |
    U: are motorbikes cheaper
  - |
    U: everything from [Feb 3](stmtFrom) onward for [marco](driver)
  - |
    U: left the motorway [5.30pm](exited), joined [4.55pm](entered), [thurs](tripDay). is that peak?
  - |
    U: overcharged
    A: On what day?
    U: [9 April](tripDay)
    A: When did you join the road?
    U: [quarter to eight](entered)
    A: And leave?
    U: [8:20](exited)
  - |
    A: Is this about the [$32](charge) notice from [Transurban](agency)?
    U: yep {charge=$32} {agency=Transurban}
    A: It covers [5](trips) trips.
    U: i only did [3](trips)
  - |
    U: [Nat](driver)s tolls in [May](month)
    A: None.
    U: sorry [Matt](driver). and dont limit it to may {month=}
  - |
    A: Whose tag?
    U: either of ours, whichever {driver=dontcare}
---
service: international_wire_instruction
description: Send a bank wire abroad
slots:
  beneficiary_name:
    descriptions: Business being paid; beneficiary
    kind: company
    examples: Müller GmbH; Shenzhen Brightway; Casa Verde SL
  iban:
    descriptions: Beneficiary's account number; IBAN
    kind: code
    examples: DE44 5001 0517 5407; FR7630006000011; ES91 2100 0418
  swift:
    descriptions: Code of the receiving bank; BIC
    kind: code
    examples: DEUTDEFF; BNPAFRPP; caixesbb
  amount:
    descriptions: Sum to wire; amount
    type: amount
    examples: 12,500; 840.60; nine thousand
  currency:
    descriptions: Currency it is sent in; ccy
    choices: EUR; USD; CHF; CNY; GBP
  fees:
    descriptions: Who bears the bank charges; charge option
    choices: sender; shared; beneficiary
  value_date:
    descriptions: Day the wire goes; value date
    type: date
    examples: today; 12 March; Monday
conversations:
  - |
    U: Please remit [18,400](amount) [Swiss francs](currency=CHF) to [Keller AG](beneficiary_name), [CH93 0076 2011 6238](iban), [UBSWCHZH](swift), on [3 May](value_date).
    A: Who pays the charges?
    U: [We will cover them](fees=sender).
  - |
    U: [BKCHCNBJ](swift) [6217 0038 1002](iban)
    A: Thanks. Beneficiary and amount?
    U: [Ningbo Hardware Co](beneficiary_name) [56000](amount) [RMB](currency=CNY)
    A: Date?
    U: any day is ok {value_date=dontcare}
  - |
    U: invoice is 5,000 but we hold back ten percent so [4,500](amount) [euro](currency=EUR)
    A: Charges [shared](fees=shared), as usual?
    U: no, [take it out of their end](fees=beneficiary)
  - |
    A: We have [NL20 INGB 0001 2345](iban) saved for [De Wit BV](beneficiary_name). Use it?
    U: right company but they changed banks, ill get the new number {beneficiary_name=De Wit BV}
    U: here [NL91 ABNA 0417 1643](iban)
  - |
    U: whats the cutoff, 3pm?
    A: 2pm.
    U: missed it. [tomorrow](value_date) then, in [sterling](currency=GBP), [split the fees](fees=shared)
    A: BIC?
    U: [b a r c g b two two](swift)
  - |
    U: [7,200](amount) [dollars](currency=USD) to [Apex Tooling](beneficiary_name) [friday](value_date)
    A: Scheduled.
    U: goods arent shipped yet, take the date off {value_date=}
    A: Done.
    U: confirm the amount for me {?amount}
---
service: pawn_loan_valuation
description: Borrow against valuables at a pawnshop
slots:
  items:
    descriptions: Things being pledged; collateral
    list: true
    examples: gold chain; Nintendo Switch; Tag Heuer; DeWalt drill; trumpet; iPad
  loan_wanted:
    descriptions: Amount the customer wants to borrow; loan size
    type: amount
    examples: $300; 150; five hundred
  loan_length:
    descriptions: How long the loan runs; term
    kind: duration
    examples: 30 days; two months; 6 weeks
  id_type:
    descriptions: Identity document shown; ID
    choices: drivers_license; passport; state_id
  drop_time:
    descriptions: Time the customer will come in; arrival
    type: time
    examples: 4pm; 11:30; noon
  boxed:
    descriptions: Whether the original packaging is included; has box and papers
    choices: True; False
conversations:
  - |
    U: got a [Gibson SG](items) and an [xbox](items) need [450](loan_wanted) for [a month](loan_length) can be there at [3](drop_time)
    A: What ID will you bring?
    U: my [DL](id_type=drivers_license)
  - |
    U: [Seiko diver](items), [still in the original case with papers](boxed=True)
    A: I could lend [$120](loan_wanted).
    U: i paid 600 for it! i need [200](loan_wanted)
    A: Anything to add?
    U: [airpods](items)
  - |
    U: [grandmas brooch](items), [canon rebel](items), [chainsaw](items)
    A: OK.
    U: cant do it, not the [brooch](-items=grandmas brooch)
    A: Understood. Boxes?
    U: long gone {boxed=False}
  - |
    A: [30 days](loan_length) at 10% or [90 days](loan_length) at 25%?
    U: what if i pay early
    A: Interest is pro rata.
    U: longer one {loan_length=90 days}
    A: ID?
    U: license is suspended, ill bring a [pasport](id_type=passport)
  - |
    U: u open till 7?
    A: Yes.
    U: ill swing by [6:15](drop_time)
    U: ugh no ride. forget the time {drop_time=}
  - |
    A: How much do you need?
    U: whatever you'll give for a [Peloton](items) {loan_wanted=dontcare}
    A: We can't store those.
    U: then swap it for my [macbook](items) {-items=Peloton}
---
service: tax_debt_instalment_plan
description: Arrange to pay overdue tax in instalments
slots:
  taxRef:
    descriptions: Taxpayer reference; UTR
    kind: code
    examples: 48201 77365; 9910342871; K2238104
  taxKind:
    descriptions: Which tax is owed; liability type
    choices: income_tax; vat; corporation_tax; capital_gains
  owed:
    descriptions: Total outstanding; debt
    type: amount
    examples: £4,800; 12k; 2350
  upfront:
    descriptions: Sum paid straight away; initial payment
    type: amount
    examples: £500; 1000; two hundred
  perMonth:
    descriptions: Size of each instalment; monthly payment
    type: amount
    examples: £200; 75; three fifty
  firstDue:
    descriptions: Date of the first instalment; starts
    type: date
    examples: 28 Feb; the 1st; next Friday
conversations:
  - |
    U: owe [6,200](owed) [self assessment](taxKind=income_tax), can do [700](upfront) now and [300](perMonth) a month from [1 March](firstDue)
    A: Your reference?
    U: [55102 88431](taxRef)
  - |
    U: [sold a rental flat](taxKind=capital_gains) and spent the tax, i know, i know
    A: How much is due?
    U: [£14,000](owed)
    A: I can offer [£1,170](perMonth) over 12 months or [£590](perMonth) over 24.
    U: has to be the smaller {perMonth=£590}
  - |
    A: What can you pay today?
    U: [250](upfront)
    A: And monthly?
    U: same again {perMonth=250}
    A: Starting?
    U: whenever suits you {firstDue=dontcare}
  - |
    U: VAT's paid up, it's the [tax on company profits](taxKind=corporation_tax). ref [7730019284](taxRef)
    A: I show [£9,415](owed).
    U: Agreed. {owed=£9,415}
  - |
    U: [£150](perMonth) monthly, [£400](upfront) down
    A: Noted.
    U: van just failed its MOT so scratch the down payment {upfront=}
    A: First instalment on [the 5th](firstDue)?
    U: rent goes out then. [the 20th](firstDue)
  - |
    U: got a letter dated 3 jan saying bailiffs, is it real
    A: I can check. Reference?
    U: [three three eight one oh nine two two](taxRef)
    A: It's real, and about [VAT](taxKind=vat).
    U: right, set up a plan for that {taxKind=vat}
---
service: joint_account_opening
description: Open a shared bank account for two people
slots:
  holder_a:
    descriptions: Name of the person applying; first holder
    kind: person
    examples: Ciara Boyle; Sam Adler; yusuf kaya
  holder_b:
    descriptions: Name of the other account holder; second holder
    kind: person
    examples: Niall Ward; Eva Roth; April Jones
  dob_a:
    descriptions: Applicant's date of birth; your DOB
    type: date
    examples: 4 May 1991; 12/03/88; Jan 9 1975
  dob_b:
    descriptions: Second holder's date of birth; their DOB
    type: date
    examples: 30 Oct 1989; 07/07/93; March 2 1970
  home:
    descriptions: Home address; where you live
    kind: address
    examples: 14 Abbey Row; Apt 3, 90 Pine St; 2 The Green
  post_to:
    descriptions: Address for letters; correspondence address
    kind: address
    examples: PO Box 41; 8 Lake Dr; 27 Chapel St
  overdraft:
    descriptions: Whether an overdraft is wanted; overdraft
    choices: True; False
conversations:
  - |
    U: im [Orla Finn](holder_a) [2/6/94](dob_a), he's [Dara Quinn](holder_b) [19/11/92](dob_b), we're at [5 Strand Road](home)
    A: Post to the same address?
    U: yeah {post_to=5 Strand Road}
    A: Overdraft?
    U: god no {overdraft=False}
  - |
    U: account with my mother [Halina Bak](holder_b). I am [Marek Bak](holder_a)
    A: Dates of birth?
    U: hers [8 January 1951](dob_b) mine [23 April 1980](dob_a)
    A: Thanks.
    U: sorry she is [8 January 1952](dob_b)
  - |
    U: letters to [Unit 2 Mill Yard](post_to) as the post at [31 Fern Hill](home) goes missing
    A: Noted.
    U: and we'd [like a buffer in case we go below zero](overdraft=True)
  - |
    U: we get married on 14 June, should we wait till she changes her name
    A: No need.
    U: ok [Zoe Lark](holder_b) and me [Idris Cole](holder_a)
    A: Do you still live at [60 Vine St](home)?
    U: i do {home=60 Vine St}
  - |
    A: Your date of birth?
    U: [ninth of the ninth eighty five](dob_a)
    A: Mailing address?
    U: [12 Birch Ave](post_to)
    U: no scrap that, were moving {post_to=}
  - |
    A: Would you like an overdraft?
    U: dont mind either way {overdraft=dontcare}
    A: Who is the second holder?
    U: [tj](holder_b)
    A: Full name, please.
    U: [Thomas James Oduya](holder_b)
---
service: phone_insurance_claim
description: Claim for a broken or missing gadget
slots:
  device:
    descriptions: Gadget being claimed for; make and model
    examples: iPhone 15; Galaxy S23; pixel 8; Kindle; Apple Watch; Surface Pro
  incident:
    descriptions: What happened to it; claim type
    choices: cracked; liquid; theft; lost
  happened:
    descriptions: Day of the incident; incident date
    type: date
    examples: Saturday; 2 Nov; yesterday
  imei:
    descriptions: Serial number of the device; IMEI
    kind: code
    examples: 356938035643809; F2LX90QK; 4901 5420 3237
  crime_ref:
    descriptions: Police report number; crime reference
    kind: code
    examples: CR/44810/26; 0112398; CAD7731
  remedy:
    descriptions: What the customer wants; settlement
    choices: repair; replace; cash
conversations:
  - |
    U: [oneplus 12](device) [went in the toilet](incident=liquid) [friday](happened), [just send me the money](remedy=cash)
    A: IMEI?
    U: it wont turn on so ill have to find the box
  - |
    U: [guy on a moped snatched](incident=theft) my [iphone 14 pro](device) [yesterday](happened). police gave me [6520931/26](crime_ref) imei [352099001761481](imei)
    A: We can send a [replacement](remedy=replace) tomorrow.
    U: yes pls {remedy=replace}
  - |
    U: bought it 3 March, [dropped it on the tiles](incident=cracked) [10 March](happened) 🙃
    A: Which device?
    U: [Z Flip](device)
    A: Repair or replace?
    U: whichevers quicker, dont care {remedy=dontcare}
  - |
    U: my [ipad mini](device) was [stolen](incident=theft)
    A: Crime reference?
    U: [AB20771](crime_ref)
    A: Thanks.
    U: to be honest i probably [left it on the train](incident=lost). remove the police number {crime_ref=}
  - |
    A: Is this for the [Pixel 7](device) or the [Garmin Fenix](device)?
    U: the watch {device=Garmin Fenix}
    A: What would you like us to do?
    U: [fix it](remedy=repair)
    A: Serial?
    U: [6 t as in tango 4 4 1 9](imei)
  - |
    U: whats the excess
    A: £75.
    U: the shop down the road does screens for 60, never mind
---
services: health_plan_claims_enquiry; toll_account_charges_line
conversations:
  - |
    U: was [Nina](health_plan_claims_enquiry.patient)'s visit on [March 6](health_plan_claims_enquiry.service_date) covered
    A: Yes.
    U: and the tolls that same day? {toll_account_charges_line.tripDay=March 6}
    A: $11.
    U: i thought it was [4](toll_account_charges_line.trips) crossings
  - |
    U: tolls for [last year](toll_account_charges_line.month), doing my taxes
    A: $640.
    U: [prescriptions](health_plan_claims_enquiry.care_type) for the same period {health_plan_claims_enquiry.plan_period=last year}
    A: For which patient?
    U: [Gordon](health_plan_claims_enquiry.patient)
---
services: tax_debt_instalment_plan; pawn_loan_valuation
conversations:
  - |
    U: i owe [3100](tax_debt_instalment_plan.owed) in tax and want to put [600](tax_debt_instalment_plan.upfront) down
    A: Noted.
    U: to raise that ill pawn my [Breitling](pawn_loan_valuation.items) {pawn_loan_valuation.loan_wanted=600}
    A: For how long?
    U: [3 months](pawn_loan_valuation.loan_length)
  - |
    U: pawn a [keyboard](pawn_loan_valuation.items) at [2pm](pawn_loan_valuation.drop_time), and start my tax plan on [June 1](tax_debt_instalment_plan.firstDue)
    A: How much a month for the tax?
    U: [90](tax_debt_instalment_plan.perMonth)
    A: Set.
    U: shop visit [2:30](pawn_loan_valuation.drop_time) instead
---
service: credit_limit_change
description: Raise or lower the limit on a credit card
slots:
  limit_now:
    descriptions: Limit at present; current limit
    type: amount
    examples: $2,000; 5k; 750
  limit_wanted:
    descriptions: Limit being asked for; new limit
    type: amount
    examples: $6,000; 10k; fifteen hundred
  employment:
    descriptions: Work situation; employment status
    choices: employed; self_employed; student; retired
  job:
    descriptions: Cardholder's job; job title
    examples: welder; paralegal; UX designer; line cook; radiographer; realtor
  housing:
    descriptions: Living arrangement; housing status
    choices: own; rent; with_family
  temporary:
    descriptions: Whether the change is only for a short time; temporary increase
    choices: True; False
conversations:
  - |
    U: bump me to [8k](limit_wanted) from [4500](limit_now), [full time](employment=employed) [dental hygienist](job), [mortgage paid off](housing=own)
    A: Permanent?
    U: yes permanent {temporary=False}
  - |
    U: need more room on my card
    A: What's your limit now?
    U: [1200](limit_now)
    A: And what would you like?
    U: [3000](limit_wanted)
    A: Employment?
    U: i [work for myself](employment=self_employed)
    A: Doing what?
    U: [tattoo artist](job)
    A: Housing?
    U: [crashing at my parents](housing=with_family)
    A: I can approve [$2,200](limit_wanted).
    U: is that a hard pull
    A: No, a soft check.
    U: ill take it {limit_wanted=$2,200}
    A: Done.
    U: appreciate u
  - |
    U: Could it be [£7,500](limit_wanted) [just until the honeymoon is paid for](temporary=True)?
    A: Do you own or rent?
    U: We [have a landlord](housing=rent).
    A: Are you still a [surveyor](job)?
    U: I am. {job=surveyor}
  - |
    U: LOWER it. [9000](limit_now) is too tempting
    A: To [$5,000](limit_wanted) or [$2,500](limit_wanted)?
    U: the lower {limit_wanted=$2,500}
    A: Employment status?
    U: [on my pension](employment=retired), was a trucker
  - |
    U: my friend has a 20k limit how
    A: It depends on income and history.
    U: im [in my 2nd year of uni](employment=student) so prob not lol
    A: What limit would you like?
    U: anything you'll give {limit_wanted=dontcare}
    A: Your current limit?
    U: [500](limit_now)
  - |
    A: Job title?
    U: [store manager](job)
    U: well that starts next month, leave the job blank {job=}
    A: New limit?
    U: not 10000, [7000](limit_wanted)
    A: Noted.
    U: whats my limit right now {?limit_now}
    A: [$4,000](limit_now).
    U: and is there a fee for going over
    A: No.
    U: ok make it [6500](limit_wanted), [for good](temporary=False)
  - |
    U: [nurse practitioner](job), [renting](housing=rent)
    A: And the limit you want?
    U: [twelve thousand](limit_wanted)
