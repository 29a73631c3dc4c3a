service: budgeting_app_insights
description: Ask a budgeting app about past spending and income
slots:
  category:
    descriptions: Budget category in the question; spending bucket
    examples: coffee; rent; kids; booze; subscriptions; public transport
  shop:
    descriptions: Retailer or provider named; merchant
    kind: company
    examples: Woolies; Kmart; uber eats
  friend:
    descriptions: Person money went to or came from; contact
    kind: person
    examples: Tash; Liam Wu; dev
  period:
    descriptions: Calendar period to look at; timeframe
    kind: period
    examples: last month; this year; Feb
  since:
    descriptions: Day the range opens; start date
    type: date
    examples: 1 July; monday; the 5th
  until:
    descriptions: Day the range closes; end date
    type: date
    examples: 31 July; yesterday; the 25th
  single_day:
    descriptions: One particular day asked about; day
    type: date
    examples: today; Saturday; 26 Jan
  threshold:
    descriptions: Amount of money in the question; sum or cut-off
    type: amount
    examples: $50; 200; ten bucks
  after_time:
    descriptions: Only spending after this time of day; earliest time
    type: time
    examples: 10pm; 6am; midday
  before_time:
    descriptions: Only spending before this time of day; latest time
    type: time
    examples: 2am; 9:00; 5pm
  how_many:
    descriptions: Number of results or purchases; count
    type: integer
    examples: 3; five; 20
conversations:
  - |
    U: damage from [saturday](single_day) between [9pm](after_time) and [4am](before_time) 💀
  - |
    U: [bunnings](shop) [this financial year](period)
  - |
    U: [3](how_many) biggest [grocery](category) shops in [march](period)
  - |
    U: anything over [$100](threshold) from [the 1st](since) to [the 14th](until)
  - |
    U: how much have i lent [Jonno](friend) since [christmas day](since)
  - |
    U: why am i always broke
  - |
    U: Did I really go to [Maccas](shop) [eleven](how_many) times [last month](period)?
  - |
    U: [cofee](category) before [8am](before_time)
  - |
    U: what was the [67.30](threshold) at [Coles](shop) [yesty](single_day)
  - |
    U: everything except rent for [last week](period)
  - |
    U: can u do dark mode
  - |
    U: [pets](category) up until [30 june](until)
  - |
    U: has [Amber](friend) sent her [45](threshold) for the airbnb
  - |
    U: i reckon my sister spends 400 a week on clothes, is that normal
  - |
    U: add up [Ampol](shop) [12/8](since) - [9/9](until) thanks
  - |
    U: [lunches](category) [this week](period) under [fifteen dollars](threshold)
  - |
    U: how am i going on [alcohol](category)
    A: For [this month](period) or [this year](period)?
    U: the longer one {period=this year}
    A: $1,920.
    U: oof. just [Dan Murphys](shop)?
    A: $1,100.
    U: ok clear the shop and do [gym](category) {shop=}
  - |
    A: From what date?
    U: [2 Oct](since)
    A: To?
    U: [today](until)
    A: Any category?
    U: all of them, not fussed {category=dontcare}
  - |
    U: transfers to [Mia](friend)
    A: Do you mean [Mia Tran](friend) or [Mia Russo](friend)?
    U: russo {friend=Mia Russo}
    A: There are 14.
    U: latest [4](how_many)
  - |
    U: spending after [5pm](after_time) on [friday](single_day)
    A: $88.
    U: and after [7](after_time)?
---
service: energy_bill_question_line
description: Questions and complaints about gas and electricity bills
slots:
  sum:
    descriptions: Amount of money queried; figure on the bill
    type: amount
    examples: £212; 96.40; €300
  supplier:
    descriptions: Energy company or collector mentioned; company
    kind: company
    examples: Octopus; Bord Gais; EDF
  acctName:
    descriptions: Name on the account; bill payer
    kind: person
    examples: Mrs Keogh; Alan Frost; s patel
  payDate:
    descriptions: Day of one payment or bill; date
    type: date
    examples: the 1st; yesterday; 18 Nov
  usageStart:
    descriptions: First day of the usage queried; billed from
    type: date
    examples: 1 Oct; 12/01; March 3rd
  usageEnd:
    descriptions: Last day of the usage queried; billed to
    type: date
    examples: 31 Dec; 11/02; June 2nd
  calPeriod:
    descriptions: Month, season or year asked about; period
    kind: period
    examples: last winter; January; this quarter
  howLong:
    descriptions: A length of time the customer mentions about the issue; duration
    kind: duration
    examples: 6 weeks; three months; 2 days
  billCount:
    descriptions: Number of bills or payments; how many
    type: integer
    examples: 2; three; 12
conversations:
  - |
    U: [£388](sum) for [4 Nov](usageStart) to [3 Dec](usageEnd)?? in a one bed flat??
  - |
    U: no bill for [five months](howLong) should i be worried
  - |
    U: why did ye take [€140](sum) on [the 2nd](payDate)
  - |
    U: [Scottish Power](supplier) say I still owe them [71.55](sum) for [September](calPeriod)
  - |
    U: send my last [3](billCount) bills, name is [Norah Quill](acctName)
  - |
    U: what is a standing charge
  - |
    U: You have billed me through [19 August](usageEnd) although the house was sold.
  - |
    U: [two](billCount) direct debits [today](payDate) both [110](sum)
  - |
    U: what did i use [last summer](calPeriod)
  - |
    U: waiting [8 weeks](howLong) for my [£260](sum) credit from [Bulb](supplier)
  - |
    U: heard on the news prices go up 10% in april, shocking
  - |
    U: account is under [D. Okonkwo](acctName), cost since [1st feb](usageStart) pls
  - |
    U: who are [Lowell](supplier) and why are they writing to me
  - |
    U: i paid [eighty five](sum) at the post office [last tuesday](payDate) its not showing
  - |
    U: do you do boilers
  - |
    U: bill ending [28/2](usageEnd) starting [29/1](usageStart) is estimated, why
  - |
    U: my bill is wrong
    A: Is that the [£174](sum) one issued on [6 May](payDate)?
    U: aye that one {sum=£174} {payDate=6 May}
    A: What looks wrong?
    U: i was away for [three weeks](howLong) of it
  - |
    A: Whose name is on the account?
    U: was my late husband Frank, now it's me, [Edith Sayer](acctName)
    A: And which period?
    U: [last quarter](calPeriod)
  - |
    U: usage from [June 1](usageStart) to [June 20](usageEnd)
    A: 143 kWh.
    U: start from [May 20](usageStart) instead and leave the end open {usageEnd=}
  - |
    U: you missed a payment of mine
    A: How much was it?
    U: [65](sum)
    U: or no [56](sum)
---
service: car_finance_application
description: Apply for finance to buy a car
slots:
  vehicle:
    descriptions: Car being financed; make and model
    examples: Ford Puma; Audi A3; nissan leaf; Skoda Octavia; Mini Cooper; Yaris
  cash_price:
    descriptions: Price of the car; sticker price
    type: amount
    examples: £14,500; 22k; 8995
  down_payment:
    descriptions: Paid up front; deposit
    type: amount
    examples: £2,000; 500; three grand
  months:
    descriptions: Length of the agreement in months; term
    choices: 24; 36; 48; 60
  product:
    descriptions: Type of finance; agreement type
    choices: hire_purchase; pcp; lease
  annual_miles:
    descriptions: Miles driven in a year; mileage allowance
    type: integer
    examples: 8000; 12,000; ten thousand
  trade_in:
    descriptions: Car given in part exchange; old car
    examples: Corsa; 2014 Fiesta; honda jazz; Peugeot 208; Clio; Volvo V40
conversations:
  - |
    U: [Qashqai](vehicle) [17,995](cash_price) [2k](down_payment) down [4 years](months=48) [HP](product=hire_purchase)
    A: Any part exchange?
    U: an old [Micra](trade_in)
  - |
    U: swapping my [Astra](trade_in) for a [Tucson](vehicle)
    A: Great. Your options:
       1. **[Hire purchase](product=hire_purchase)**, you own it at the end
       2. **[PCP](product=pcp)**, with a final balloon payment
       3. **[Lease](product=lease)**, you hand it back
    U: number 2 {product=pcp}
    A: Yearly mileage?
    U: did 20000 in the old job but [9000](annual_miles) now
    A: Noted.
    U: my brother wants the astra so no part ex {trade_in=}
  - |
    A: [36](months=36) months is £310 a month, [60](months=60) is £205.
    U: id rather be done quicker {months=36}
    A: Deposit?
    U: [fifteen hundred](down_payment)
  - |
    U: i [just want to rent it and give it back](product=lease). [Polestar 2](vehicle)
    A: How many months?
    U: not bothered {months=dontcare}
  - |
    U: what if i put 5000 down would that change the apr
    A: No, only the repayments.
    U: then [1000](down_payment). car is [£11,250](cash_price)
  - |
    U: [bmw 1 series](vehicle) over [two years](months=24)
    A: Price?
    U: [19400](cash_price), and make it [five years](months=60) i cant afford two
  - |
    U: anything but pcp, got burnt before
    A: [Hire purchase](product=hire_purchase), then?
    U: sure {product=hire_purchase}
---
service: trip_insurance_quote
description: Price a travel insurance policy
slots:
  countries:
    descriptions: Countries being visited; destinations
    list: true
    kind: country
    examples: Peru; japan; Italy
  departDate:
    descriptions: Day the trip starts; outbound
    type: date
    examples: 4 Aug; next Monday; 20/12
  returnDate:
    descriptions: Day the trip ends; back home
    type: date
    examples: 18 Aug; the 30th; 3/1
  travellers:
    descriptions: Number of people covered; party size
    choices: 1; 2; 3; 4; 5; 6
  oldestAge:
    descriptions: Age of the oldest traveller; eldest
    kind: age
    examples: 34; seventy one; 58
  extras:
    descriptions: Optional cover added; add-ons
    list: true
    choices: winter_sports; gadget; cruise; golf
  medical:
    descriptions: Whether anyone has an existing medical condition; pre-existing conditions
    choices: True; False
conversations:
  - |
    U: [me and the wife](travellers=2) [skiing](extras=winter_sports) in [Austria](countries) [10 Feb](departDate) to [17 Feb](returnDate), im the older at [52](oldestAge)
    A: Any medical conditions?
    U: she has asthma {medical=True}
  - |
    U: [thailand](countries) [laos](countries) [cambodia](countries), [solo](travellers=1)
    A: Add [gadget](extras=gadget) cover for £9?
    U: does it cover drones
    A: Phones and laptops only.
    U: still, add it {extras=gadget}
    A: Dates?
    U: home [2 May](returnDate), leaving [6 March](departDate)
    U: and [vietnam](countries) instead of [laos](-countries)
  - |
    A: How old is the eldest?
    U: kids are 6 and 9, grandad is [77](oldestAge)
    A: How many of you?
    U: [five](travellers=5)
  - |
    U: we're [on a P&O ship](extras=cruise) round [Norway](countries) and I'm [taking my clubs](extras=golf)
    A: Both added.
    U: [Clubs](-extras=golf) are staying home, I'm told.
  - |
    U: [all fit and healthy](medical=False), [family of four](travellers=4), flying [saturday](departDate)
    A: Back on [the 22nd](returnDate), like your last quote?
    U: no [the 24th](returnDate)
  - |
    U: went to Egypt uninsured in 2019, never again. this time its [Mexico](countries) until [Nov 9](returnDate)
    A: And leaving?
    U: flights not booked. in fact wipe the return too {returnDate=}
---
service: direct_debit_cancel
description: Stop a direct debit on a bank account
slots:
  originator:
    descriptions: Company collecting the debit; who takes the money
    kind: company
    examples: PureGym; Sky; Aviva
  mandate_ref:
    descriptions: Reference on the mandate; DD ref
    kind: code
    examples: PG7731902; 0048812; SKY-22A
  account:
    descriptions: Account it comes out of; source account
    choices: personal; joint; business
  stop_from:
    descriptions: Day from which no more is taken; cancel date
    type: date
    examples: today; 1 March; the 16th
  claim_refund:
    descriptions: Whether to reclaim the last payment; indemnity claim
    choices: True; False
conversations:
  - |
    U: cancel [David Lloyd](originator) on [our shared account](account=joint) from [the 1st](stop_from)
    A: Reclaim the last payment?
    U: no that one was fair {claim_refund=False}
  - |
    U: keep Sky but stop [BT](originator)
    A: There are two, [BT40012](mandate_ref) from 2019 and [BT88307](mandate_ref) from this year.
    U: older one {mandate_ref=BT40012}
    A: From when?
    U: [today](stop_from) and [i want last months money back](claim_refund=True)
  - |
    A: Which company?
    U: ref is [a a nine four four one](mandate_ref)
    A: That's [The AA](originator), correct?
    U: it is {originator=The AA}
  - |
    U: would cancelling tv licence get me fined
    A: It could if you still watch live TV.
    U: leave it then
  - |
    U: stop [Sage](originator), comes off the [company account](account=business)
    A: Next collection is on the 12th. Cancel from [tomorrow](stop_from)?
    U: let that one go through, stop from [the 13th](stop_from)
  - |
    U: [admiral](originator), [my own acct](account=personal), [5 june](stop_from)
    A: Got it.
    U: wrong insurer!! [hastings](originator)
  - |
    U: Please end the payment to [Oxfam](originator); the date is immaterial. {stop_from=dontcare}
---
service: expense_claim_submit
description: Claim back a work expense
slots:
  claimant:
    descriptions: Employee making the claim; your name
    kind: person
    examples: Ian Moss; Zara Haq; bo chen
  approver:
    descriptions: Person who signs it off; line manager
    kind: person
    examples: Kate Dunn; Femi; Lars Berg
  total:
    descriptions: Amount claimed; claim total
    type: amount
    examples: £46.80; 212; $19
  spent_on:
    descriptions: Day of the expense; receipt date
    type: date
    examples: Tuesday; 9 Jan; yesterday
  exp_type:
    descriptions: Type of expense; category
    choices: meals; lodging; transport; equipment
  cost_centre:
    descriptions: Cost centre to charge; budget code
    kind: code
    examples: CC-410; 7720; MKT02
  has_receipt:
    descriptions: Whether there is a receipt; receipt available
    choices: True; False
conversations:
  - |
    U: [£128](total) [Premier Inn](exp_type=lodging) [14 Oct](spent_on) code [OPS-12](cost_centre), [pdf attached](has_receipt=True)
    A: Who approves?
    U: [Grant](approver)
  - |
    U: for [Hana Sato](approver) to sign, from [Rob Leary](claimant). [cab to the airport](exp_type=transport), [41](total)
    A: Receipt?
    U: driver never gave one {has_receipt=False}
  - |
    U: [dinner](exp_type=meals) was 92 but the wine was on me so claim [68](total)
    A: Date?
    U: [weds](spent_on)
    A: Charge it to [5510](cost_centre) as usual?
    U: yup {cost_centre=5510}
  - |
    A: Approver?
    U: whoever's in this week {approver=dontcare}
    A: What was it for?
    U: a [keyboard and mouse](exp_type=equipment), [$74.50](total)
  - |
    U: [train](exp_type=transport) on [3/6](spent_on) to [RD-9](cost_centre)
    A: Logged.
    U: not sure RD-9 is right, blank it {cost_centre=}
  - |
    U: whats the hotel cap in London
    A: £160 a night.
    U: good to know for next month
  - |
    U: this is [Chidi Eze](claimant), how much did i put on that claim {?total}
---
service: fixed_deposit_open
description: Open a fixed-term deposit
slots:
  principal:
    descriptions: Sum to deposit; FD amount
    type: amount
    examples: 2 lakh; Rs 50,000; 75000
  tenure:
    descriptions: How long the money is locked; term
    kind: duration
    examples: 1 year; 444 days; eighteen months
  interest_payout:
    descriptions: When interest is paid; payout option
    choices: monthly; quarterly; at_maturity
  nominee:
    descriptions: Person who inherits the deposit; nominee
    kind: person
    examples: Kavita Rao; Aditya; S. Menon
  depositor_age:
    descriptions: Age of the depositor; age
    kind: age
    examples: 62; forty five; 29
  auto_renew:
    descriptions: Whether it renews on maturity; roll over
    choices: True; False
conversations:
  - |
    U: FD of [3 lakh](principal) for [2 years](tenure), [cumulative](interest_payout=at_maturity), nominee [Meera Joshi](nominee)
    A: Renew automatically?
    U: haan yes {auto_renew=True}
  - |
    U: I am [67](depositor_age) years, retired, need interest [every month](interest_payout=monthly) for expenses
    A: [400 days](tenure) pays 7.75% and [3 years](tenure) pays 7.4%.
    U: Higher rate one only {tenure=400 days}
    A: Amount?
    U: [₹8,00,000](principal)
  - |
    U: my friend got 8% in other bank for 5 years
    A: Our best is 7.25% for [15 months](tenure).
    U: let me think
  - |
    A: Who is the nominee?
    U: my son [Karthik](nominee), he is 19
    A: Noted.
    U: actually keep nominee empty for now {nominee=}
  - |
    U: [90000](principal) [6 months](tenure) [dont roll it over](auto_renew=False)
    A: Interest payout?
    U: anything is fine {interest_payout=dontcare}
    U: make it [1 lakh](principal) round figure
  - |
    U: interest [every three months](interest_payout=quarterly) pls
    A: For what tenure?
    U: not 1 year, [two and half years](tenure)
---
services: budgeting_app_insights; expense_claim_submit
conversations:
  - |
    U: what did i pay [Officeworks](budgeting_app_insights.shop) on [monday](budgeting_app_insights.single_day)
    A: [$139](budgeting_app_insights.threshold).
    U: that was a [monitor](expense_claim_submit.exp_type=equipment) for work, claim that amount for that day {expense_claim_submit.total=$139} {expense_claim_submit.spent_on=monday}
    A: Have you the receipt?
    U: yeah {expense_claim_submit.has_receipt=True}
  - |
    U: claim [$32](expense_claim_submit.total) [parking](expense_claim_submit.exp_type=transport), and show my [fuel](budgeting_app_insights.category) for [this month](budgeting_app_insights.period)
    A: Fuel is $210. What day was the parking?
    U: [the 7th](expense_claim_submit.spent_on)
    A: Submitted.
    U: now fuel for [last month](budgeting_app_insights.period)
---
services: energy_bill_question_line; direct_debit_cancel
conversations:
  - |
    U: [OVO](energy_bill_question_line.supplier) took [£305](energy_bill_question_line.sum) [yesterday](energy_bill_question_line.payDate) without warning
    A: That was a balance catch-up.
    U: cancel their direct debit {direct_debit_cancel.originator=OVO}
    A: From when?
    U: [today](direct_debit_cancel.stop_from)
    A: Reclaim the last payment?
    U: absolutely {direct_debit_cancel.claim_refund=True}
  - |
    U: stop [Virgin Media](direct_debit_cancel.originator) from [30 April](direct_debit_cancel.stop_from)
    A: Done.
    U: separately why was my gas so dear in [February](energy_bill_question_line.calPeriod)
    A: It was a colder month.
    U: fair. the virgin one is on the [joint](direct_debit_cancel.account=joint) account by the way
---
services: car_finance_application; trip_insurance_quote
conversations:
  - |
    U: finance on a [VW California](car_finance_application.vehicle), [£48k](car_finance_application.cash_price)
    A: Saved.
    U: and holiday cover, [three](trip_insurance_quote.travellers=3) of us going to [Portugal](trip_insurance_quote.countries)
    A: Leaving when?
    U: [July 6](trip_insurance_quote.departDate)
    A: And the deposit on the van?
    U: [10k](car_finance_application.down_payment)
  - |
    U: insure me for [Canada](trip_insurance_quote.countries), im [26](trip_insurance_quote.oldestAge)
    A: Any conditions?
    U: none {trip_insurance_quote.medical=False}
    A: £38.
    U: cool. also want a [Fiat 500](car_finance_application.vehicle) over [36](car_finance_application.months=36) months
---
service: balance_transfer_request
description: Move debt from other credit cards onto this one
slots:
  old_issuer:
    descriptions: Lender the debt is moving from; current card provider
    kind: company
    examples: Capital One; MBNA; barclaycard
  old_card_end:
    descriptions: Last digits of the card being paid off; source card
    kind: code
    examples: 2291; 0457; six six one oh
  new_card_end:
    descriptions: Last digits of the card taking the debt; destination card
    kind: code
    examples: 8830; 1902; 7745
  move_amount:
    descriptions: Balance to move; transfer amount
    type: amount
    examples: £2,400; 900; three thousand
  promo_months:
    descriptions: Interest-free months; offer length
    choices: 12; 18; 24
  autopay:
    descriptions: Automatic repayment each month; direct debit option
    choices: minimum; fixed_sum; none
conversations:
  - |
    U: move [1850](move_amount) off my [Vanquis](old_issuer) [3316](old_card_end) onto [9042](new_card_end)
    A: [12](promo_months=12) months has no fee, and [24](promo_months=24) costs 3%.
    U: no fee one {promo_months=12}
  - |
    U: onto the one ending [5108](new_card_end) from the one ending [7263](old_card_end)
    A: From [7263](old_card_end) to [5108](new_card_end).
    U: ah ive got them backwards {old_card_end=5108} {new_card_end=7263}
    A: Swapped. Amount?
    U: i owe 4100 but do [3000](move_amount)
  - |
    U: hiya
    A: Hello! How can I help?
    U: paying 29% on a store card and its killing me
    A: Who is it with?
    U: [Very](old_issuer)
    A: How much shall we move?
    U: [£760](move_amount)
    A: I can give you [18](promo_months=18) months at 0%.
    U: what happens after
    A: It goes to 22.9%.
    U: alright ill take it {promo_months=18}
    A: Automatic payments?
    U: [the least i can get away with](autopay=minimum)
    A: Last four digits of the old card?
    U: [zero zero eight three](old_card_end)
    U: oh and a jumper just went on so [£795](move_amount)
  - |
    U: [Tesco Bank](old_issuer), [two years](promo_months=24), [I'll pay by hand each month](autopay=none)
    A: The full [£5,200](move_amount)?
    U: Yes, all of it. {move_amount=£5,200}
    U: Wait, a refund is due. Leave the amount blank until it lands. {move_amount=}
  - |
    A: Which offer length?
    U: any. and [take the same set amount monthly](autopay=fixed_sum) {promo_months=dontcare}
    A: Which lender?
    U: not halifax thats cleared, [natwest](old_issuer)
  - |
    U: can you transfer from a partners card
    A: Only from your own.
    U: ok then mine, [Amex](old_issuer) [1007](old_card_end)
    A: Amount?
    U: [twelve hundred](move_amount)
    A: Done.
    U: which card is it going on again {?new_card_end}
    A: [6654](new_card_end).
    U: yes thats the right one {new_card_end=6654}
