service: payroll_questions_inbox
description: Employees' general questions about their pay
slots:
  amount:
    descriptions: Money figure the employee asks about; amount
    type: amount
    examples: $212; 1,480.55; ninety dollars
  deducted_for:
    descriptions: Outside company a deduction goes to; provider
    kind: company
    examples: Aetna; Fidelity; MetLife
  colleague:
    descriptions: Manager or payroll person involved; who was told
    kind: person
    examples: Denise; Mr. Tran; paul k
  pay_date:
    descriptions: The single payday or work day meant; date
    type: date
    examples: Friday; 10/15; yesterday
  from_day:
    descriptions: First day of the stretch asked about; start date
    type: date
    examples: Sept 1; the 4th; Monday
  to_day:
    descriptions: Last day of the stretch asked about; end date
    type: date
    examples: Sept 15; the 18th; Sunday
  period:
    descriptions: Calendar period asked about; pay period
    kind: period
    examples: last month; this year; April
  clock_in:
    descriptions: Time the shift began; punch in
    type: time
    examples: 7am; 14:00; 6:45
  clock_out:
    descriptions: Time the shift ended; punch out
    type: time
    examples: 3:30pm; 22:00; midnight
  length:
    descriptions: Amount of time worked or taken off; duration
    kind: duration
    examples: 6 hours; two days; 30 min
  shifts:
    descriptions: Number of shifts or checks; count
    type: integer
    examples: 3; five; 12
conversations:
  - |
    U: worked [6a](clock_in) to [4:30p](clock_out) [sunday](pay_date) and its not on my check
  - |
    U: why is [Cigna](deducted_for) taking [$148](amount) now
  - |
    U: gross pay [Jan 1](from_day) to [June 30](to_day) for my landlord
  - |
    U: [Renee](colleague) approved [8 hours](length) PTO for [the 3rd](pay_date) where is it
  - |
    U: need my last [4](shifts) stubs
  - |
    U: how much have i put into [vanguard](deducted_for) [this year](period)
  - |
    U: where do i find the holiday calendar
  - |
    U: IM SHORT [300 DOLLARS](amount) FOR [LAST WEEK](period)
  - |
    U: forgot to punch out [yesterday](pay_date), left at [5:10](clock_out), [Hank](colleague) saw me
  - |
    U: they dock me [30 minutes](length) lunch on [five](shifts) shifts but i never take lunch
  - |
    U: a guy on nights says he gets 2 dollars more, whatever. is the portal down
  - |
    U: Was the [$1,000](amount) bonus included in [December](period)?
  - |
    U: overtime since [3/18](from_day)
  - |
    U: i was out [two weeks](length), [aug 5](from_day) thru [aug 16](to_day), did i get paid
  - |
    U: system has me starting at 9 but i started at [8](clock_in)
  - |
    U: thanks that fixed it
  - |
    U: my hours are off
    A: Which day?
    U: [tuesday](pay_date)
    A: When did you start and finish?
    U: [11](clock_in), [7:45](clock_out)
    A: Who was supervising?
    U: [Yolanda](colleague). and it was [wednesday](pay_date) my bad
  - |
    U: whats this deduction
    A: I see [$22](amount) to [Aflac](deducted_for) and [$61](amount) to [Delta Dental](deducted_for).
    U: the small one {amount=$22} {deducted_for=Aflac}
    A: That's accident insurance.
    U: huh ok
  - |
    U: stubs for [October](period)
    A: There are two.
    U: forget the month, just the latest [six](shifts) {period=}
  - |
    A: Up to what date?
    U: [the 31st](to_day)
    A: And from?
    U: doesn't matter, any {from_day=dontcare}
---
service: brokerage_history_questions
description: Questions about past trades, dividends and fees on an investment account
slots:
  cashAmt:
    descriptions: Sum of money asked about; amount
    type: amount
    examples: $1,250; 9.95; five thousand
  issuer:
    descriptions: Company whose shares or fund are meant; holding
    kind: company
    examples: Pfizer; Shell; Vanguard
  adviser:
    descriptions: Adviser or broker named; broker
    kind: person
    examples: Neil Grady; Ms Ito; carmen
  tradeDate:
    descriptions: Day of one trade or payment; date
    type: date
    examples: March 8; yesterday; last Thursday
  startDate:
    descriptions: Start of the history wanted; from
    type: date
    examples: 6 April; 1/1; July 1st
  endDate:
    descriptions: End of the history wanted; to
    type: date
    examples: 5 April; 12/31; today
  window:
    descriptions: Calendar period of interest; reporting period
    kind: period
    examples: last quarter; 2024; year to date
  execTime:
    descriptions: Time an order went through; execution time
    type: time
    examples: 9:31; 3:59pm; 10am
  units:
    descriptions: Number of shares or trades mentioned; count
    type: integer
    examples: 50; two hundred; 8
  entryKind:
    descriptions: Type of account entry; transaction type
    choices: dividend; fee; trade; interest
conversations:
  - |
    U: [dividends](entryKind=dividend) from [Verizon](issuer) [last year](window)
  - |
    U: Why did [Alistair](adviser) sell [400](units) [Glencore](issuer) on [2 May](tradeDate) without ringing me?
  - |
    U: whats the [$75](cashAmt) [charge](entryKind=fee) [this quarter](window)
  - |
    U: my [9:32](execTime) [tesla](issuer) [order](entryKind=trade) [today](tradeDate) filled way off the quote
  - |
    U: gains between [Feb 1](startDate) and [Nov 15](endDate)
  - |
    U: is the market open on presidents day
  - |
    U: how much did [my idle cash earn](entryKind=interest) in [September](window)
  - |
    U: expected [£312](cashAmt) from [National Grid](issuer) on [the 11th](tradeDate), nothing
  - |
    U: all [commissions](entryKind=fee) ending [30 June](endDate)
  - |
    U: if i'd bought 100 amazon in 2005 id be retired
  - |
    U: who moved [20k](cashAmt) at [4:05pm](execTime) [friday](tradeDate)
  - |
    U: last [25](units) [buys and sells](entryKind=trade)
  - |
    U: What has [Ms. Varga](adviser) done with my money since [October 1](startDate)
  - |
    U: not fees, [payouts](entryKind=dividend), [ytd](window)
  - |
    U: explain cost basis like im five
  - |
    U: where did my [60](units) [Twitter](issuer) shares go
  - |
    U: need some history
    A: For a particular holding?
    U: [BHP](issuer)
    A: The tax year runs from [1 July](startDate) to [30 June](endDate). Use that?
    U: perfect {startDate=1 July} {endDate=30 June}
    A: Sent.
    U: do [Rio Tinto](issuer) next
  - |
    A: Which type of entry?
    U: all types, no matter {entryKind=dontcare}
    A: Which day?
    U: [Aug 19](tradeDate)
  - |
    U: [$49](cashAmt) came out in [May](window)
    A: I can't find that amount.
    U: drop the amount and look again {cashAmt=}
  - |
    U: i had two [Nike](issuer) fills
    A: At [10:04](execTime) and [15:20](execTime).
    U: the later {execTime=15:20}
---
service: auto_collision_first_notice
description: Report a car accident to the insurer
slots:
  driver:
    descriptions: Who was driving the insured car; our driver
    kind: person
    examples: Pat Nolan; Keisha Ward; tomas
  other_driver:
    descriptions: Driver of the other vehicle; third party
    kind: person
    examples: Glen Hart; Mrs Liu; andre
  other_insurer:
    descriptions: The other party's insurer; their insurance
    kind: company
    examples: Geico; Allstate; state farm
  crash_date:
    descriptions: Day of the accident; date of loss
    type: date
    examples: today; Nov 2; Saturday
  crash_time:
    descriptions: Time of the accident; time of loss
    type: time
    examples: 8:15am; 5ish; 22:40
  damaged_parts:
    descriptions: Parts of the car damaged; damage
    list: true
    examples: rear bumper; hood; left mirror; tailgate; headlight; passenger door
  injuries:
    descriptions: Whether anyone was hurt; injuries
    choices: True; False
  drivable:
    descriptions: Whether the car can be driven; roadworthy
    choices: True; False
conversations:
  - |
    U: got rear ended [today](crash_date) [7:50am](crash_time) by a [Chase Miller](other_driver), he has [Progressive](other_insurer). [trunk](damaged_parts) and [bumper](damaged_parts), [everyones ok](injuries=False)
    A: Can you drive it?
    U: drove it to work {drivable=True}
  - |
    U: um my daughter [Elena Ruiz](driver) had a crash, i wasn't there
    A: Was anyone hurt?
    U: sore neck, she's at urgent care {injuries=True}
    A: When was it?
    U: [last night](crash_date), she called at 11 but it happened [10:20](crash_time)
    A: Damage?
    U: [grille](damaged_parts) [radiator](damaged_parts), [it got towed](drivable=False)
  - |
    A: I have [Sam Otto](driver) driving your car and [Lee Burke](other_driver) in the other.
    U: other way around {driver=Lee Burke} {other_driver=Sam Otto}
    A: Fixed. Their insurer?
    U: [USAA](other_insurer) I think
    U: no i made that up, leave it blank {other_insurer=}
  - |
    U: [fender](damaged_parts), [side mirror](damaged_parts) and [door](damaged_parts)
    A: Got all three.
    U: the [door](-damaged_parts) dent is old tbh. add the [rim](damaged_parts)
  - |
    U: will my rate go up if it wasnt my fault
    A: Usually not.
    U: ok it was [June 9](crash_date) around [noon](crash_time)
    A: Who was driving?
    U: me, [Walt Greer](driver)
  - |
    A: Any injuries, and does the car still drive?
    U: no and no {injuries=False} {drivable=False}
    A: The police report says [4:35 pm](crash_time). Right?
    U: sounds right {crash_time=4:35 pm}
  - |
    U: [Liberty Mutual](other_insurer) keeps calling me about their guy [Viktor Hale](other_driver)
---
service: student_loan_plan_change
description: Switch the repayment plan on a student loan
slots:
  plan:
    descriptions: Repayment plan wanted; new plan
    choices: standard; graduated; income_driven; extended
  income:
    descriptions: Borrower's yearly income; annual earnings
    type: amount
    examples: $42,000; 58k; thirty thousand
  spouse_income:
    descriptions: Spouse's yearly income; partner earnings
    type: amount
    examples: $61,000; 20k; 47500
  household:
    descriptions: People in the household; family size
    choices: 1; 2; 3; 4; 5
  employer:
    descriptions: Where the borrower works; employer
    kind: company
    examples: Kaiser; Denver Public Schools; Walmart
  school:
    descriptions: College attended; school
    examples: Ohio State; NYU; Howard; UC Davis; Georgia Tech; Reed College
conversations:
  - |
    U: [Rutgers](school) grad making [39k](income) at [Goodwill](employer), [live alone](household=1), want it [based on what i earn](plan=income_driven)
  - |
    U: husband makes [70k](spouse_income) i make [44k](income)
    A: Family size?
    U: [us plus the baby](household=3)
    A: You could choose:
       - **[Standard](plan=standard)**: $410 a month
       - **[Extended](plan=extended)**: $230 a month
    U: lower payment {plan=extended}
  - |
    U: the one that [starts small and steps up](plan=graduated)
    A: Do you still work at [Oracle](employer)?
    U: laid off in March. im at [Trader Joes](employer)
    A: Income?
    U: [$36,500](income)
  - |
    A: Spouse's income?
    U: [52000](spouse_income)
    A: Thanks.
    U: oh we file separately so remove hers {spouse_income=}
    A: Removed. School?
    U: [purdue](school)
  - |
    U: is forgiveness still a thing, my cousin got 20k wiped
    A: For public service, yes.
    U: im a teacher with [Austin ISD](employer)
    A: Which plan?
    U: honestly whichever {plan=dontcare}
  - |
    U: get me off graduated. [plain ten year](plan=standard)
    A: Household of [2](household=2) still?
    U: [four](household=4) now
    A: Updated.
    U: what income do you have for me {?income}
  - |
    U: got into Duke but went to [Clemson](school)
    A: And your income?
    U: 60k, well [63k](income) with bonus
---
service: internal_account_transfer
description: Move money between a customer's own accounts
slots:
  from_acct:
    descriptions: Account the money leaves; source
    choices: checking; savings; money_market; credit_card
  to_acct:
    descriptions: Account the money goes into; destination
    choices: checking; savings; money_market; credit_card
  amount:
    descriptions: How much to move; transfer amount
    type: amount
    examples: $400; 75.25; two grand
  send_on:
    descriptions: Day the transfer is made; date
    type: date
    examples: today; the 15th; next Friday
  memo:
    descriptions: Note on the transfer; memo
    examples: vacation fund; car repair; june rent; taxes; for the dentist; xmas
conversations:
  - |
    U: [250](amount) [savings](from_acct=savings) to [checking](to_acct=checking) [today](send_on)
    A: Any memo?
    U: [new tires](memo)
  - |
    U: pay my [visa](to_acct=credit_card) out of [chequing](from_acct=checking)
    A: The minimum is [$35](amount) and the full balance is [$912.44](amount).
    U: in full {amount=$912.44}
    A: Today?
    U: i get paid the 14th so [the 15th](send_on)
  - |
    U: put [a thousand](amount) in the [money market](to_acct=money_market) from [savngs](from_acct=savings)
    A: [Savings](from_acct=savings) to [money market](to_acct=money_market), confirm?
    U: reverse that {from_acct=money_market} {to_acct=savings}
  - |
    A: From which account?
    U: my [rainy day](from_acct=savings) one
    A: To?
    U: [everyday spending](to_acct=checking)
    A: Amount?
    U: [60](amount)
    U: [80](amount)
  - |
    U: move [$500](amount) [monday](send_on) label it [wedding](memo)
    A: From where?
    U: whichever has enough. and no label, she sees the statement {from_acct=dontcare} {memo=}
  - |
    U: do transfers after 9pm post same day
    A: They post the next morning.
    U: k
  - |
    U: [cash advance](from_acct=credit_card) of [300](amount)
    A: That has a $15 fee.
    U: nope dont use the card {from_acct=}
    A: [Money market](from_acct=money_market) instead?
    U: ya {from_acct=money_market}
---
service: vat_return_lodgement
description: File a small business's VAT return
slots:
  vatNo:
    descriptions: VAT registration number; VRN
    kind: code
    examples: GB 123 4567 89; 884201736; IE6388047V
  quarter:
    descriptions: Period the return covers; VAT period
    kind: period
    examples: last quarter; Q2; Jan-Mar
  sales:
    descriptions: Total sales before VAT; turnover
    type: amount
    examples: £48,200; 19k; 7310.50
  purchases:
    descriptions: Total purchases before VAT; costs
    type: amount
    examples: £12,900; 4k; 880
  scheme:
    descriptions: Accounting scheme used; VAT scheme
    choices: accrual; cash; flat_rate
  software:
    descriptions: Bookkeeping software used; accounts package
    examples: Xero; QuickBooks; Sage 50; FreeAgent; excel; Zoho Books
conversations:
  - |
    U: [Q3](quarter) sold [31,400](sales) bought [9,150](purchases) all in [Xero](software) vrn [402118765](vatNo)
    A: Which scheme?
    U: we [only count it when the customer pays](scheme=cash)
  - |
    A: Sales and purchases, please.
    U: [£22,000](sales) / [£6,300](purchases)
    A: Thanks.
    U: found another receipt, [£6,480](purchases)
  - |
    U: We moved from Sage to [KashFlow](software) in the spring and need to file for [last quarter](quarter).
    A: I can see sales of [£58,770](sales) and purchases of [£20,115](purchases). Use those?
    U: Sales are right. Purchases should be [£21,040](purchases). {sales=£58,770}
  - |
    U: whats the fine if im 3 days late
    A: A penalty point, with no fine the first time.
    U: phew. im on the [fixed percentage thing](scheme=flat_rate)
    A: VAT number?
    U: [seven one nine four four oh two six eight](vatNo)
  - |
    U: outgoings [3k](purchases) takings [14k](sales)
    A: For which period?
    U: [this quarter](quarter)
    U: hold on the takings include a loan. clear that and ill redo it {sales=}
  - |
    U: [invoice basis](scheme=accrual), [wave](software)
    A: Period?
    U: need to ask the bookkeeper
    A: No problem.
    U: she says [Q1](quarter)
  - |
    A: Which software format shall I export?
    U: makes no difference to me {software=dontcare}
---
service: annuity_quote_request
description: Get a quote for turning a pension pot into an income
slots:
  pot:
    descriptions: Value of the pension pot; fund size
    type: amount
    examples: £140,000; 85k; 310000
  lump_sum:
    descriptions: Tax-free cash taken first; lump sum
    type: amount
    examples: £20,000; 35k; ten thousand
  own_age:
    descriptions: Age of the retiree; your age
    kind: age
    examples: 66; sixty; 71
  partner_age:
    descriptions: Age of the spouse; partner's age
    kind: age
    examples: 63; fifty nine; 74
  escalation:
    descriptions: How the income changes each year; increase option
    choices: level; fixed_3_percent; inflation_linked
  conditions:
    descriptions: Health conditions to declare; medical history
    list: true
    examples: diabetes; angina; high blood pressure; COPD; arthritis; a stroke
conversations:
  - |
    U: I am [68](own_age), my wife [65](partner_age), pot of [£192,000](pot), and I should like [£40,000](lump_sum) up front.
    A: Should the income rise?
    U: It should [keep pace with prices](escalation=inflation_linked).
  - |
    U: does being poorly get you more
    A: Often, yes.
    U: well ive [emphysema](conditions) and [gout](conditions). husband has parkinsons
    A: Your notes mention [hypertension](conditions) too.
    U: yes that as well. dont bother with the [gout](-conditions) {conditions=hypertension}
  - |
    A: [Level](escalation=level) starts at £7,100 a year, [rising 3%](escalation=fixed_3_percent) at £5,300.
    U: more money now please {escalation=level}
    A: Tax-free cash? The maximum is [£26,000](lump_sum).
    U: max {lump_sum=£26,000}
  - |
    U: [110k](pot), age [61](own_age), partner [70](partner_age)
    A: Quoting for both of you.
    U: he has his own pension, leave him out {partner_age=}
  - |
    U: was 150 before the crash, [128,000](pot) today
    A: Your age?
    U: [sixty four](own_age)
    A: Level or rising?
    U: no preference {escalation=dontcare}
  - |
    U: [three percent a year](escalation=fixed_3_percent), [type 2 diabetes](conditions)
    A: Any lump sum?
    U: [15 thousand](lump_sum)
    A: Noted.
    U: my daughter says wait till April, but carry on
---
services: payroll_questions_inbox; internal_account_transfer
conversations:
  - |
    U: did my [$750](payroll_questions_inbox.amount) bonus go out [friday](payroll_questions_inbox.pay_date)
    A: Yes.
    U: move all of it to [savings](internal_account_transfer.to_acct=savings) {internal_account_transfer.amount=$750}
    A: When?
    U: [tomorrow](internal_account_transfer.send_on)
  - |
    U: [200](internal_account_transfer.amount) from [savings](internal_account_transfer.from_acct=savings) please, since payroll missed [two](payroll_questions_inbox.shifts) shifts [last week](payroll_questions_inbox.period)
    A: Who is your supervisor?
    U: [Gil](payroll_questions_inbox.colleague)
    A: And where should the transfer go?
    U: [checking](internal_account_transfer.to_acct=checking)
---
services: brokerage_history_questions; annuity_quote_request
conversations:
  - |
    U: what did [Legal & General](brokerage_history_questions.issuer) pay me in [2025](brokerage_history_questions.window)
    A: £2,310.
    U: Not enough. Quote me an annuity on [£90,000](annuity_quote_request.pot).
    A: Your age?
    U: [72](annuity_quote_request.own_age)
  - |
    U: annuity for a [65](annuity_quote_request.own_age) year old, [same income every year](annuity_quote_request.escalation=level)
    A: Pot size?
    U: first tell me the [platform charges](brokerage_history_questions.entryKind=fee) since [1 Jan](brokerage_history_questions.startDate)
    A: £410, leaving [£203,000](annuity_quote_request.pot).
    U: use that figure {annuity_quote_request.pot=£203,000}
---
service: card_abroad_notice
description: Tell the bank about upcoming travel so that cards keep working
slots:
  places:
    descriptions: Countries to be visited; where you're going
    list: true
    kind: country
    examples: Brazil; south korea; Greece
  leave:
    descriptions: Day of departure; out
    type: date
    examples: June 2; Friday; 9/14
  back:
    descriptions: Day of return; in
    type: date
    examples: June 20; the 28th; 10/1
  card:
    descriptions: Which card is being taken; card
    choices: debit; credit; both
  reach_at:
    descriptions: Phone number while away; contact number
    kind: phone
    examples: 312-555-0150; +44 7700 900233; 646 555 0118
  daily_cash:
    descriptions: Daily cash limit while away; ATM limit
    type: amount
    examples: $600; 300; eight hundred
conversations:
  - |
    U: [Chile](places) and [Argentina](places) [jan 8](leave)-[jan 29](back) [all my cards](card=both) cell [503-555-0166](reach_at)
    A: Keep the [$400](daily_cash) cash limit?
    U: double it to [800](daily_cash)
  - |
    U: going away
    A: Where to?
    U: [turkey](places)
    A: Leaving?
    U: [the 6th](leave)
    A: Returning?
    U: visa runs out the 30th, we're home [the 19th](back)
    A: Which card?
    U: the one [tied to my checking](card=debit)
    A: Any other countries?
    U: does a 2 hr layover in Germany count
    A: Only if you'll use the card. Add [Germany](places)?
    U: nah
    A: Is [917-555-0102](reach_at) the best number?
    U: yes {reach_at=917-555-0102}
    U: on second thought ill want a pretzel, add it {places=Germany}
  - |
    U: Returning [4 October](back), departing [21 September](leave). [Morocco](places), [Spain](places).
    A: Noted.
    U: The ferry is off, so no [Morocco](-places); [Portugal](places) instead.
    A: Cash limit?
    U: Anything you think sensible. {daily_cash=dontcare}
  - |
    A: Debit or credit?
    U: just [credit](card=credit)
    A: Phone while away?
    U: [two oh six five five five oh one nine one](reach_at)
    U: hm that wont roam. take it off {reach_at=}
  - |
    U: my card got blocked in Italy last year, so embarrassing
    A: Sorry! Are you travelling again?
    U: yes [Iceland](places) [tomorrow](leave)
    A: Until?
    U: sunday, no [monday](back)
  - |
    U: whole trip changed, its only [Japan](places) now {places=}
    A: Updated.
    U: limit [$250](daily_cash) a day
