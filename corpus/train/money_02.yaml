service: credit_card_statement_help
description: Answer questions about a credit card statement
slots:
  amt:
    descriptions: Dollar figure the cardholder mentions; amount
    type: amount
    examples: $64.18; 200 bucks; nineteen dollars
  vendor:
    descriptions: Business that made the charge; merchant name
    kind: company
    examples: Target; doordash; Delta
  auth_user:
    descriptions: Authorized user whose spending is asked about; card member
    kind: person
    examples: Kayla; DeShawn Hill; joy
  txn_date:
    descriptions: Day of one specific charge; posted on
    type: date
    examples: 7/14; yesterday; Tuesday
  start_dt:
    descriptions: Beginning of the date range; from
    type: date
    examples: May 1; 2/1; the 10th
  end_dt:
    descriptions: End of the date range; through
    type: date
    examples: May 31; 2/28; today
  timeframe:
    descriptions: Named calendar period; statement period
    kind: period
    examples: last month; 2025; this quarter
  recurrence:
    descriptions: How often a charge repeats; frequency
    examples: every month; weekly; twice a month; every 2 weeks; annually; daily
  n_txns:
    descriptions: How many charges are meant; number of transactions
    type: integer
    examples: 2; ten; 6
  spend_cat:
    descriptions: Category of purchases; type of spend
    examples: gas; dining; groceries; streaming; airfare; home improvement
conversations:
  - |
    U: [Planet Fitness](vendor) keeps hitting me for [$24.99](amt) [every month](recurrence) and i cancelled
  - |
    U: total [dining](spend_cat) [6/1](start_dt) thru [8/31](end_dt)
  - |
    U: what did [Madison](auth_user) buy at [sephora](vendor) [saturday](txn_date)
  - |
    U: Top [10](n_txns) purchases [last year](timeframe)
  - |
    U: why is there interest of [41.07](amt) when i paid in full
  - |
    U: hey is this a real person
  - |
    U: um yeah so [uber](vendor) like [three](n_txns) charges on [the fifth](txn_date) and i only took the one ride
  - |
    U: [gas](spend_cat) [this week](timeframe)?
  - |
    U: anything that bills me [weekly](recurrence)
  - |
    U: Kindly list [Rohan](auth_user)'s transactions till [Dec 24](end_dt).
  - |
    U: do you give points on groceries or is that the other card
  - |
    U: [$1,340](amt) [BEST BUY](vendor) [TODAY](txn_date) NOT ME
  - |
    U: how much has [chewy](vendor) gotten out of me since [january 1](start_dt)
  - |
    U: my ex used to run up 900 a month on this thing lol. how do i change my pin
  - |
    U: refund from [Wayfair](vendor), should be [312 dollars](amt), did it land
  - |
    U: [Q3](timeframe) [hotels](spend_cat) for [Will](auth_user)
  - |
    U: i got double charged
    A: By whom?
    U: [walgreens](vendor)
    A: I see [$18.40](amt) on [Oct 3](txn_date) and [$52.11](amt) on [Oct 9](txn_date), each twice.
    U: the bigger one {amt=$52.11} {txn_date=Oct 9}
  - |
    U: [Costco](vendor) from [april 4](start_dt)
    A: Until when?
    U: [may 4](end_dt)
    A: $611.
    U: and [kroger](vendor) same dates
  - |
    U: [travel](spend_cat) spending by [Eli](auth_user)
    A: Nothing for him.
    U: take his name off the search {auth_user=}
  - |
    A: How often does the charge appear?
    U: [every other friday](recurrence), [7 bucks](amt) or so
  - |
    U: show [five](n_txns) [amazon](vendor) charges
    A: For which period?
    U: any. make it [eight](n_txns) {timeframe=dontcare}
  - |
    U: between [3/15](start_dt) and 3/2, oops I mean [3/22](end_dt)
---
service: atm_and_cash_complaints
description: General line for questions about cash machine withdrawals and deposits
slots:
  requested:
    descriptions: Amount keyed in or debited; amount charged
    type: amount
    examples: 5000 rupees; €100; 60
  received:
    descriptions: Cash that actually came out; amount dispensed
    type: amount
    examples: 2000; €40; twenty
  operator:
    descriptions: Bank or shop whose machine was used; ATM owner
    kind: company
    examples: HDFC; Euronet; 7-Eleven
  day:
    descriptions: Day it happened; date
    type: date
    examples: yesterday; 14/02; Sunday
  at:
    descriptions: Clock time it happened; time
    type: time
    examples: 8.15 pm; 13:05; noon
  span:
    descriptions: Calendar period asked about; period
    kind: period
    examples: this month; last week; May
  waited:
    descriptions: How long the customer has been waiting; wait so far
    kind: duration
    examples: 10 days; a fortnight; three weeks
  attempts:
    descriptions: Number of tries or withdrawals; count
    type: integer
    examples: 2; four; 7
  staff:
    descriptions: Staff member already spoken to; agent name
    kind: person
    examples: Priya; Mr Doyle; kevin
conversations:
  - |
    U: [10000](requested) debited but only [4000](received) came, [SBI](operator) atm [today](day) [11:40 am](at)
  - |
    U: Its been [12 days](waited) and [Anjali](staff) promised refund. Please do the needful
  - |
    U: how many withdrawals did i make [last month](span)
  - |
    U: got [€80](received) out, statement says [€180](requested)
  - |
    U: tried [3](attempts) times at the [Spar](operator) machine [friday](day) and it just beeped
  - |
    U: what is daily limit
  - |
    U: who took out [$400](requested) at [4:12am](at)
  - |
    U: fees paid to [travelex](operator) machines in [August](span)
  - |
    U: on hold [45 minutes](waited) now. disgraceful
  - |
    U: the screen at your high street machine is filthy
  - |
    U: I asked [two hundred](requested), machine give [one fifty](received), was [27 june](day) about [six pm](at)
  - |
    U: why am i charged for [5](attempts) withdrawals [this week](span)
  - |
    U: can I speak to [Faith](staff) again, its about the [Barclays](operator) one
  - |
    U: if it ever short changes me what would i do
  - |
    U: [axis](operator) [19:55](at) [2nd nov](day) [2500](requested) cash not dispensed
  - |
    U: machine shorted me
    A: How much did you ask for, and how much came out?
    U: [120](requested), [100](received)
    A: What time?
    U: it was [wednesday](day), time i'd have to check
  - |
    A: I see withdrawals at [09:02](at) and [17:48](at). Which went wrong?
    U: the morning one {at=09:02}
    A: That was for [£50](requested).
    U: yes, and it gave me [30](received) {requested=£50}
  - |
    U: chasing my claim from [the 4th](day), spoke to [Declan](staff)
    A: I have no note from Declan.
    U: maybe wasnt him, forget the name. been [two weeks](waited) anyway {staff=}
  - |
    U: [ICICI](operator) machine ate my deposit
    U: sorry [Kotak](operator), they are side by side
---
service: mortgage_agreement_in_principle
description: Get an initial decision on how much a buyer can borrow
slots:
  applicant1:
    descriptions: Main applicant's name; first applicant
    kind: person
    examples: Tara Singh; Joe Bloom; Oyin Ade
  applicant2:
    descriptions: Joint applicant's name; second applicant
    kind: person
    examples: Marc Petit; Lily Chow; sam reid
  price:
    descriptions: Price of the property; purchase price
    type: amount
    examples: £310,000; 450k; 189950
  deposit:
    descriptions: Money put down; deposit
    type: amount
    examples: 30k; £62,000; fifteen thousand
  termYears:
    descriptions: Years to repay over; mortgage term
    type: integer
    examples: 25; thirty; 18
  rateType:
    descriptions: Kind of interest rate; product type
    choices: fixed; tracker; offset
  occupation:
    descriptions: Main applicant's job; occupation
    examples: nurse; bus driver; quantity surveyor; barista; software tester; vicar
  firstTime:
    descriptions: Whether they are first-time buyers; FTB
    choices: True; False
conversations:
  - |
    U: [Aoife Kane](applicant1), [midwife](occupation), buying with [Ben Osei](applicant2). [40k](deposit) down on a [£285,000](price) terrace, [never owned before](firstTime=True)
    A: Over how long?
    U: [35](termYears) years
  - |
    A: A [fixed](rateType=fixed) rate is 4.6%, a [tracker](rateType=tracker) 4.9%.
    U: could the tracker go up
    A: Yes, with the base rate.
    U: then i want it [locked](rateType=fixed)
  - |
    U: they were asking 400 but accepted [382k](price). we're [selling our current place](firstTime=False)
    A: Deposit?
    U: depends on the sale, not sure
  - |
    U: put [Gus Lindqvist](applicant1) first and [Ines Lindqvist](applicant2) second
    A: Done.
    U: swap us, she earns more. shes a [dentist](occupation) {applicant1=Ines Lindqvist} {applicant2=Gus Lindqvist}
  - |
    U: me and [Craig](applicant2), [25](termYears) yrs, one that [follows the base rate](rateType=tracker)
    A: Your name?
    U: [Dawn Ellery](applicant1). actually his credit is awful, leave him off {applicant2=}
  - |
    A: Is this your first home?
    U: it is! {firstTime=True}
    A: Any preference on rate type or term?
    U: open on both {rateType=dontcare} {termYears=dontcare}
  - |
    U: self employed [plasterer](occupation) with [22 grand](deposit) saved
    A: Thanks. Price of the house?
    U: [170](price). nan's chipping in so [27 grand](deposit) now
---
service: windscreen_glass_claim
description: Claim for damaged car glass and book the fitter
slots:
  policy_ref:
    descriptions: Motor policy number; policy
    kind: code
    examples: MP4410982; 77-120-AB; c0039184
  rego:
    descriptions: Vehicle registration; number plate
    kind: code
    examples: 1ABC234; YD68 KLM; xkr 402
  car:
    descriptions: Make or model of the vehicle; vehicle
    examples: Hilux; Mazda 3; golf; Kia Sportage; Model Y; Subaru Outback
  glass:
    descriptions: Which pieces of glass are damaged; damaged panes
    list: true
    choices: windscreen; rear_window; side_window; sunroof
  damage_date:
    descriptions: Day the damage happened; date of loss
    type: date
    examples: Sunday; 3 Feb; yesterday
  fit_date:
    descriptions: Day the fitter should come; repair date
    type: date
    examples: tomorrow; Friday week; the 21st
conversations:
  - |
    U: hail [last night](damage_date) did the [front screen](glass=windscreen) and [moonroof](glass=sunroof) on the [Camry](car), can someone come [monday](fit_date)
    A: Rego?
    U: [BZT 61P](rego)
    U: oh the [back glass](glass=rear_window) too
  - |
    U: policy [HM220941](policy_ref) plate [1QW8RT](rego)
    A: What's damaged?
    U: [drivers door window](glass=side_window) and [windsheild](glass=windscreen)
    A: Both noted.
    U: wiped it and the [windshield](-glass=windscreen) was just bird muck ha
  - |
    A: We have [Tuesday](fit_date) or [Thursday](fit_date).
    U: sooner the better {fit_date=Tuesday}
    A: And when did it happen?
    U: [the 30th](damage_date)
  - |
    U: will a glass claim hurt my no claim bonus? mate lost his in 2022
    A: It won't.
    U: beauty. [ranger](car), [stone chip right in my line of sight](glass=windscreen)
  - |
    U: book it for [12 May](fit_date), happened [8 May](damage_date)
    A: [12 May](fit_date) it is.
    U: ah im on shift, unbook that and ill ring back {fit_date=}
  - |
    A: Policy number, please.
    U: havent got it but the plate is [d for dog k l nine nine two](rego)
    A: Is that the [Corolla](car)?
    U: thats her {car=Corolla}
---
service: workplace_pension_contribution_change
description: Change what an employee pays into a workplace pension
slots:
  member_no:
    descriptions: Pension membership number; member ID
    kind: code
    examples: PN-448201; 9920137; m55a10
  current_pct:
    descriptions: Percentage of pay contributed now; old rate
    type: decimal
    examples: 5; 3.5; four
  new_pct:
    descriptions: Percentage wanted in future; new rate
    type: decimal
    examples: 8; 6.5; twelve
  from_date:
    descriptions: When the change starts; effective date
    type: date
    examples: 6 April; next payday; 1/1
  sacrifice:
    descriptions: Whether to use salary sacrifice; salary exchange
    choices: True; False
  funds:
    descriptions: Funds the money goes into; investment funds
    list: true
    examples: Global Equity; Sharia fund; gilts; Ethical Growth; property; emerging markets
conversations:
  - |
    U: up to [9](new_pct)% from [5](current_pct) starting [1 May](from_date), [via salary sacrifice](sacrifice=True)
    A: Member number?
    U: [PX70331](member_no)
  - |
    U: which funds are there
    A: Popular ones include:
       1. [World Tracker](funds)
       2. [Green Future](funds)
       3. [Cash Plus](funds)
    U: first two {funds=World Tracker} {funds=Green Future}
    A: Added both.
    U: trade the [green one](-funds=Green Future) for [corporate bonds](funds)
  - |
    U: money's tight, cut me to [three](new_pct) percent
    A: Your employer only matches from [4](new_pct)%. Stay at that?
    U: ugh fine {new_pct=4}
    A: From when?
    U: no preference {from_date=dontcare}
  - |
    A: What do you pay now?
    U: [6.5](current_pct)
    A: Use salary sacrifice?
    U: better not, applying for a mortgage {sacrifice=False}
  - |
    U: colleague pays 15, mad. i'll do [10](new_pct), into [Asia Pacific](funds) and [UK smaller companies](funds)
    A: Noted.
    U: no [asia](-funds=Asia Pacific) on reflection
  - |
    U: [3301876](member_no), change it on 1 June, or rather [1 July](from_date)
    A: To what rate?
    U: still doing the sums
---
service: overseas_remittance_send
description: Send money to family in another country
slots:
  sender:
    descriptions: Name of the person sending; remitter
    kind: person
    examples: Jun Dela Cruz; Amina Warsame; Luis Paz
  recipient:
    descriptions: Name of the person receiving; beneficiary
    kind: person
    examples: Joy Santos; Kofi Boateng; Sunita Rai
  to_country:
    descriptions: Country the money goes to; destination
    kind: country
    examples: Ghana; the Philippines; nepal
  send_amount:
    descriptions: How much to send; amount
    type: amount
    examples: $200; 350 euro; 75
  payout:
    descriptions: How the recipient gets it; delivery method
    choices: cash_pickup; bank_deposit; mobile_wallet
  recipient_phone:
    descriptions: Recipient's phone number; their mobile
    kind: phone
    examples: +254 700 555 012; 0917 555 0144; 98765 43210
conversations:
  - |
    U: [$150](send_amount) to [Wanjiru Kamau](recipient) [kenya](to_country) [mpesa](payout=mobile_wallet) [+254 711 555 903](recipient_phone)
    A: Your name?
    U: [Peter Kamau](sender)
  - |
    U: Hello I am [José Peña](sender), I live in Canada, I want send for my mother [Inés Peña](recipient) in [Honduras](to_country)
    A: How should she receive it?
    U: she have no bank, she [go to the counter](payout=cash_pickup)
  - |
    U: last time i sent 500, this time only [300](send_amount)
    A: To [Bilal Ahmed](recipient) in [Pakistan](to_country) again?
    U: same country but to [Sana Ahmed](recipient) {to_country=Pakistan}
  - |
    A: Cash, bank or wallet?
    U: whichever is ok for her {payout=dontcare}
    A: Her phone?
    U: [0803 555 7712](recipient_phone)
    U: that is old number, delete it, i will ask her {recipient_phone=}
  - |
    U: how much is fee for 1000 to Vietnam, only asking
    A: $4.99.
    U: ok maybe next week
  - |
    U: [straight to his account](payout=bank_deposit), [Precious Moyo](recipient) from [Tendai Moyo](sender)
    A: How much?
    U: [two fifty](send_amount)
    A: Ready to send.
    U: what name did you put for receiver {?recipient}
---
service: freelancer_invoice_create
description: Draw up and send an invoice to a client
slots:
  Client:
    descriptions: Business being billed; client
    kind: company
    examples: Northwind Ltd; Bloom & Co; acme
  Email:
    descriptions: Where the invoice is sent; billing email
    kind: email
    examples: ap@northwind.example; jo@bloom.example; pay@acme.example
  Hours:
    descriptions: Hours billed; quantity of hours
    type: decimal
    examples: 12; 7.5; twenty
  Rate:
    descriptions: Charge per hour; hourly rate
    type: amount
    examples: $85; £40; 120
  Issued:
    descriptions: Date on the invoice; issue date
    type: date
    examples: today; 30 Sept; 1/4
  Due:
    descriptions: Date payment is due; due date
    type: date
    examples: 30 Oct; next Friday; the 15th
  Vat:
    descriptions: Whether to add VAT; charge sales tax
    choices: True; False
conversations:
  - |
    U: bill [Harker Studio](Client) [16](Hours) hrs @ [£55](Rate) [plus vat](Vat=True) due [28 Feb](Due)
    A: Date it [today](Issued)?
    U: backdate to [31 Jan](Issued)
  - |
    U: [90](Rate) an hour for [6.5](Hours)
    A: Client?
    U: [Pemberton Foods](Client), [accounts at pemberton dot example](Email)
    A: Add VAT?
    U: im not registered {Vat=False}
  - |
    U: [Zenko](Client) again. they paid the last one 40 days late grr
    A: Shall I use [finance@zenko.example](Email) and your usual [$70](Rate)?
    U: email yes, rate is [$80](Rate) now {Email=finance@zenko.example}
  - |
    U: due [June 14](Due) dated [May 15](Issued)
    A: OK.
    U: no due date actually, they'll tell me their terms {Due=}
  - |
    U: new invoice
    A: For whom?
    U: [Oakline Dental](Client)
    A: Hours?
    U: [22](Hours)
    A: Rate?
    U: hm what did i charge them in april
    A: [£45](Rate).
    U: keep that {Rate=£45}
    A: Due when?
    U: [the 30th](Due)
    A: Draft ready, £990.
    U: forgot the 2 hour call, so [24](Hours)
    A: Now £1,080.
    U: send to [mira@oakline.example](Email), [no tax on it](Vat=False)
---
service: tax_preparer_appointment
description: Book a session with a tax preparer
slots:
  first:
    descriptions: Client's given name; first name
    kind: first_name
    examples: Dana; Hector; yuki
  last:
    descriptions: Client's family name; surname
    kind: last_name
    examples: Baker; Nguyen; O'Hara
  filing_status:
    descriptions: How the client files; filing status
    choices: single; married_joint; married_separate; head_of_household
  dependents:
    descriptions: Number of dependents; dependents claimed
    choices: 0; 1; 2; 3; 4
  forms:
    descriptions: Tax documents the client will bring; paperwork
    list: true
    examples: W-2; 1099-NEC; K-1; mortgage statement; 1098-T; donation receipts
  appt_day:
    descriptions: Day of the session; date
    type: date
    examples: March 3; Saturday; 4/10
  appt_time:
    descriptions: Time of the session; time
    type: time
    examples: 5:30; 10am; two
conversations:
  - |
    U: [Carla](first) [Young](last), [filing together with my husband](filing_status=married_joint), we have [twins](dependents=2), [sat](appt_day) at [9](appt_time)?
    A: Booked. What will you bring?
    U: [W2s](forms) and a [1099-INT](forms)
  - |
    U: deadline is april 15 right? get me in [april 2](appt_day)
    A: [11:15](appt_time), [2:00](appt_time) or [4:45](appt_time)?
    U: middle one {appt_time=2:00}
  - |
    A: Last name, then first?
    U: [Park](last) [Summer](first)
    A: Any dependents?
    U: [nope](dependents=0), [not married](filing_status=single) either
  - |
    U: ive got a [1099-K](forms), [crypto report](forms), [daycare receipts](forms)
    A: Got it.
    U: cant find the [daycare stuff](-forms=daycare receipts) so scratch that. found my [1095-A](forms) tho
  - |
    U: [tuesday](appt_day), any time works {appt_time=dontcare}
    A: Tuesday only has 7am.
    U: yikes. not tuesday, [wednesday](appt_day)
  - |
    U: my wife and i want to [do our own returns](filing_status=married_separate), im claiming [our son](dependents=1)
---
services: credit_card_statement_help; tax_preparer_appointment
conversations:
  - |
    U: need my [charity](credit_card_statement_help.spend_cat) total for [last year](credit_card_statement_help.timeframe)
    A: $860.
    U: great, book the tax guy [Feb 20](tax_preparer_appointment.appt_day), ill bring the [card summary](tax_preparer_appointment.forms)
    A: What time?
    U: [3:30](tax_preparer_appointment.appt_time)
  - |
    U: tax appt for [Omar](tax_preparer_appointment.first) [Reyes](tax_preparer_appointment.last) on [the 12th](tax_preparer_appointment.appt_day)
    A: Done.
    U: also [TurboTax](credit_card_statement_help.vendor) charged me and i never used it
    A: On what day?
    U: [the 3rd](credit_card_statement_help.txn_date)
    A: Found it.
    U: and move my appointment to [the 13th](tax_preparer_appointment.appt_day)
---
services: atm_and_cash_complaints; overseas_remittance_send
conversations:
  - |
    U: [Chase](atm_and_cash_complaints.operator) atm took [$300](atm_and_cash_complaints.requested) [this morning](atm_and_cash_complaints.day) no cash came
    A: I have credited it back.
    U: good send that same money to [Rosa Lim](overseas_remittance_send.recipient) by [GCash](overseas_remittance_send.payout=mobile_wallet) {overseas_remittance_send.send_amount=$300}
    A: Which country?
    U: [Philippines](overseas_remittance_send.to_country)
  - |
    U: send [€90](overseas_remittance_send.send_amount) to [Morocco](overseas_remittance_send.to_country). and how many times i used atm [this month](atm_and_cash_complaints.span)?
    A: Four. Who receives the money?
    U: [Yassine Alami](overseas_remittance_send.recipient)
---
services: mortgage_agreement_in_principle; overseas_remittance_send
conversations:
  - |
    U: I'm [Nisha Thapa](mortgage_agreement_in_principle.applicant1), a [pharmacist](mortgage_agreement_in_principle.occupation), looking at a flat for [210k](mortgage_agreement_in_principle.price)
    A: That looks affordable.
    U: I also need to send [£400](overseas_remittance_send.send_amount) home to [Nepal](overseas_remittance_send.to_country) {overseas_remittance_send.sender=Nisha Thapa}
  - |
    U: [Kwame Addo](overseas_remittance_send.sender) here, sending to [Efua Addo](overseas_remittance_send.recipient)
    A: How much?
    U: [600](overseas_remittance_send.send_amount)
    A: Sent.
    U: now a mortgage decision, by myself, [£18,000](mortgage_agreement_in_principle.deposit) deposit {mortgage_agreement_in_principle.applicant1=Kwame Addo}
  - |
    U: mortgage question {@mortgage_agreement_in_principle}
    A: Sure. What's the property price?
    U: [339,000](mortgage_agreement_in_principle.price)
    A: Deposit?
    U: [51k](mortgage_agreement_in_principle.deposit)
    A: Your name and job?
    U: [Arun Pillai](mortgage_agreement_in_principle.applicant1), [train guard](mortgage_agreement_in_principle.occupation)
    A: I suggest [30](mortgage_agreement_in_principle.termYears) years.
    U: will sending money abroad count against me
    A: Only if it's a regular commitment.
    U: ok that term is good {mortgage_agreement_in_principle.termYears=30}
    A: Saved.
    U: then send [1000](overseas_remittance_send.send_amount) to [india](overseas_remittance_send.to_country) {overseas_remittance_send.sender=Arun Pillai}
    A: To whom?
    U: [Latha Pillai](overseas_remittance_send.recipient), by [NEFT](overseas_remittance_send.payout=bank_deposit)
    A: Sent.
    U: which leaves my deposit at [50k](mortgage_agreement_in_principle.deposit), update that
  - |
    A: How much would you like to send?
    U: not now, first the house loan. [ive had a mortgage before](mortgage_agreement_in_principle.firstTime=False)
    A: Which kind of rate?
    U: the one [linked to my savings](mortgage_agreement_in_principle.rateType=offset)
    A: Term?
    U: [twenty](mortgage_agreement_in_principle.termYears)
    A: Saved. And the transfer?
    U: [80](overseas_remittance_send.send_amount)
    A: Where to?
    U: [Jamaica](overseas_remittance_send.to_country)
    A: Phone number of the recipient?
    U: [876 555 0131](overseas_remittance_send.recipient_phone)
    A: Cash pickup or bank?
    U: she doesnt mind {overseas_remittance_send.payout=dontcare}
    A: Her name?
    U: [Pearl Grant](overseas_remittance_send.recipient)
    A: Thanks.
    U: no thank YOU
