service: current_account_enquiry_line
description: Questions and complaints about activity on a current account
slots:
  amount:
    descriptions: Sum of money the customer asks about; amount
    type: amount
    examples: £42.10; 300 quid; twelve pounds
  merchant:
    descriptions: Shop or company involved in the transaction; merchant
    kind: company
    examples: Tesco; british gas; Spotify
  person:
    descriptions: Person who sent or received the money; other party's name
    kind: person
    examples: Rose; Imran Butt; mr cole
  date:
    descriptions: The single day asked about; transaction date
    type: date
    examples: yesterday; 4 May; last friday
  date_from:
    descriptions: First day of the range asked about; range start
    type: date
    examples: 1 June; monday; the 3rd
  date_to:
    descriptions: Last day of the range asked about; range end
    type: date
    examples: 30 June; today; the 19th
  period:
    descriptions: Calendar period the question covers; week, month or year meant
    kind: period
    examples: last month; this week; October
  time:
    descriptions: Time of day of the transaction; clock time
    type: time
    examples: 3am; 14:20; half nine
  count:
    descriptions: Number of transactions mentioned; how many payments
    type: integer
    examples: 3; five; 10
  category:
    descriptions: Kind of spending asked about; spending category
    examples: groceries; eating out; petrol; bills; clothes; travel
conversations:
  - |
    U: how much went to [Sainsburys](merchant) between [3 March](date_from) and [17 March](date_to)
  - |
    U: why was i charged [£35](amount) [yesterday](date)
  - |
    U: last [5](count) payments to [olu](person) pls
  - |
    U: whats my [petrol](category) spend [this month](period)
  - |
    U: There's a [£219.99](amount) [Argos](merchant) payment at [02:14](time) on [Sunday](date). I was ASLEEP.
  - |
    U: did [Hunter](person) pay me the [60 quid](amount) yet
  - |
    U: your app logs me out every time i open it
  - |
    U: everything up to [the 20th](date_to) starting [the 6th](date_from)
  - |
    U: [netflix](merchant) took [10.99](amount) [3](count) times [last week](period)??
  - |
    U: am i spending more on [takeaways](category) than i should
  - |
    U: what came out since [tuesday](date_from)
  - |
    U: I have banked with you for 31 years and have never been spoken to like that.
  - |
    U: money from [May Adeyemi](person) in [june](period)
  - |
    U: not the Aldi one, the [lidl](merchant) one for [8.40](amount)
  - |
    U: what does pending mean
  - |
    U: [greggs](merchant) [last year](period) total. be gentle 😬
  - |
    U: i don't recognise a payment
    A: Which day was it, and how much?
    U: [the 9th](date), [74](amount)
    A: On that day I see [EE](merchant) at [06:00](time) and [Trainline](merchant) at [18:42](time). Which one?
    U: the evening one {merchant=Trainline} {time=18:42}
  - |
    U: show [clothes](category) from [1/9](date_from) to [30/9](date_to)
    A: £184 over six purchases.
    U: push the end out to [15/10](date_to)
    A: £240.
    U: now drop the category {category=}
  - |
    A: Who was the payment to?
    U: [Siobhan](person)
    A: Roughly when?
    U: no idea sorry, it was [£150](amount) though
  - |
    U: how much at [costa](merchant)
    A: Over [this month](period)?
    U: no [last month](period)
  - |
    U: find a payment of [£500](amount)
    A: To any particular company or person?
    U: any company any person, just find it {merchant=dontcare} {person=dontcare}
  - |
    U: was my [vodaphone](merchant) bill taken on [monday](date), no wait
    U: [wednesday](date)
    A: Yes, [£28](amount).
    U: cheers. are branches open till 5 on saturday?
---
service: mobile_bill_query_desk
description: Questions about charges on a mobile phone bill
slots:
  chargeAmount:
    descriptions: Size of the charge in question; charge
    type: amount
    examples: $18; 4.50; ninety dollars
  thirdParty:
    descriptions: Outside company that billed through the phone; billing company
    kind: company
    examples: Apple; Google Play; Boku
  lineUser:
    descriptions: Person whose line is asked about; line holder
    kind: person
    examples: Jayden; Mei Lin; grace
  day:
    descriptions: Day of the call or charge; date
    type: date
    examples: Aug 8; yesterday; the 2nd
  billPeriod:
    descriptions: Month or other period of the bill; billing period
    kind: period
    examples: last month; July; this cycle
  callLength:
    descriptions: How long the call or usage lasted; duration
    kind: duration
    examples: 40 minutes; two hours; 90 secs
  fromTime:
    descriptions: Start of the time window; from time
    type: time
    examples: 9pm; midnight; 08:00
  toTime:
    descriptions: End of the time window; until time
    type: time
    examples: 6am; noon; 23:30
  numItems:
    descriptions: Number of calls, texts or charges mentioned; count
    type: integer
    examples: 14; two; 200
conversations:
  - |
    U: [$46](chargeAmount) for a [12 minute](callLength) call is robbery
  - |
    U: who was [Tyler](lineUser) calling between [11pm](fromTime) and [3am](toTime) [last night](day)
  - |
    U: why is the [november](billPeriod) bill so high
  - |
    U: i see [4](numItems) charges from [Roblox](thirdParty), [9.99](chargeAmount) each, on [ava](lineUser)s line
  - |
    U: can i get paper bills
  - |
    U: data used after [10 pm](fromTime) on [Jan 14](day)
  - |
    U: It says I sent [312](numItems) texts [last week](billPeriod). I am 84 and do not text.
  - |
    U: WHAT IS [ZED MEDIA](thirdParty) AND WHY DO THEY GET [$6](chargeAmount)
  - |
    U: calls before [7:30am](toTime) [this month](billPeriod)
  - |
    U: no way i was on the phone [three hours](callLength) [saturday](day)
  - |
    U: is 5G extra
  - |
    U: please sir explain [Rs 499](chargeAmount) deducted [today](day) for [Hotstar](thirdParty)
  - |
    U: [1400](fromTime)-[1530](toTime) [03/11](day) itemised
  - |
    U: how much of [last quarter](billPeriod) was [Dmitri](lineUser)
  - |
    U: my neighbour only pays 20 bucks, good for her I guess. anyway how do i log in
  - |
    U: theres a weird call on my bill
    A: How long was it?
    U: [55 min](callLength)
    A: And the charge?
    U: [31.20](chargeAmount)
  - |
    U: usage for [Noor](lineUser) from [6](fromTime) till [9](toTime)
    A: Which day?
    U: [thursday](day). and make that till [11](toTime)
  - |
    A: Are you calling about the [$14.99](chargeAmount) from [Tidal](thirdParty)?
    U: that's the company but the one i mean is [$29.98](chargeAmount) {thirdParty=Tidal}
  - |
    U: list [Apple](thirdParty) charges for [Ben](lineUser)
    A: None on that line.
    U: ok check whoever's line then {lineUser=dontcare}
  - |
    U: [two](numItems) late fees in [March](billPeriod)?
    A: I see only one.
    U: sorry [April](billPeriod)
---
service: standing_order_setup
description: Set up a regular payment from a bank account
slots:
  payee:
    descriptions: Who receives the payment; payee name
    kind: person
    examples: Gwen Price; K Mensah; arjun
  sort_code:
    descriptions: Sort code of the receiving bank; sort code
    kind: code
    examples: 20-45-11; 309876; 04 00 04
  account_no:
    descriptions: Receiving account number; acct no
    kind: code
    examples: 11873420; 00456712; 6620 1984
  amount:
    descriptions: Sum paid each time; regular amount
    type: amount
    examples: £650; 25; forty pounds
  frequency:
    descriptions: How often it is paid; repeat interval
    choices: weekly; fortnightly; monthly; yearly
  first_payment:
    descriptions: Date of the first payment; starts
    type: date
    examples: 1 Feb; next friday; the 28th
  last_payment:
    descriptions: Date of the final payment; ends
    type: date
    examples: 1 December; 30/06/28; Aug 5th
conversations:
  - |
    U: [£725](amount) [every month](frequency=monthly) to [Piotr Zajac](payee) [40-11-62](sort_code) [71930025](account_no) from [1st March](first_payment)
    A: Is there an end date?
    U: dont know yet, depends on the lease
  - |
    A: Account number and sort code, please?
    U: [five five one two oh oh nine three](account_no) and um [sixty twelve oh four](sort_code)
    A: How much?
    U: [thirty](amount), [every other week](frequency=fortnightly)
  - |
    U: pocket money for [Daisy](payee), [a fiver](amount) [each saturday](frequency=weekly)
    A: Shall I start [this Saturday](first_payment)?
    U: yep {first_payment=this Saturday}
  - |
    U: Ending [5 Jan](last_payment), beginning [5 July](first_payment), payable to [Mrs A. Whitlock](payee).
    A: From [5 July](first_payment) to [5 Jan](last_payment). Amount?
    U: [£90](amount). Actually remove the end date. {last_payment=}
  - |
    U: whats the difference between this and a direct debit
    A: You control a standing order, while a company controls a direct debit.
    U: ok set one up for [farid](payee), 100 no [120](amount)
  - |
    U: i want to pay my cleaner regularly
    A: Of course. I'll need:
       - her name
       - the amount (say £40)
       - how often
    U: [Luz Ortega](payee)
    A: And the amount?
    U: [48](amount)
    A: [Monthly](frequency=monthly)?
    U: no she comes [once a week](frequency=weekly)
    A: Sort code?
    U: hang on let me find her text
    U: [77-02-19](sort_code)
    A: Account number?
    U: [30918846](account_no)
    A: I can start on [the 8th](first_payment) or [the 15th](first_payment).
    U: what if the 8th is a bank holiday
    A: It would go the next working day.
    U: the later one then {first_payment=the 15th}
    A: All set.
    U: read me back the account number {?account_no}
  - |
    U: [once a year](frequency=yearly) [£200](amount), start date doesnt matter {first_payment=dontcare}
---
service: lost_card_replacement
description: Block a missing or broken card and order another
slots:
  holder:
    descriptions: Name on the card; cardholder
    kind: person
    examples: J Okoro; Helen Marsh; wei zhang
  last4:
    descriptions: Last four digits of the card; card ending
    kind: code
    examples: 4417; 0092; eight one one six
  reason:
    descriptions: What happened to the card; cause
    choices: lost; stolen; damaged; retained_by_atm
  lastUsed:
    descriptions: Day the customer last used the card; last genuine use
    type: date
    examples: Monday; yesterday; 12 Oct
  sendTo:
    descriptions: Address for the new card; delivery address
    kind: address
    examples: 4 Mill Lane; Flat 9, 22 Holt Rd; 180 King St
  express:
    descriptions: Whether next-day delivery is wanted; rush delivery
    choices: True; False
conversations:
  - |
    U: someone [nicked my purse](reason=stolen) card ends [3308](last4) i last used it [friday](lastUsed)
    A: Blocked. Next-day delivery for £6?
    U: normal post is fine {express=False}
  - |
    U: the [machine swallowed it](reason=retained_by_atm)
    A: Name on the card?
    U: [Tomasz Wrona](holder)
    A: Send the new one to [17 Garth Road](sendTo)?
    U: I moved. [2b Orchard Close](sendTo)
  - |
    U: card's [snapped in half](reason=damaged), need one [by tomorrow](express=True), [Bea Flanagan](holder), [61 Quay St](sendTo)
  - |
    A: Is it the card ending [1190](last4) or [5524](last4)?
    U: first {last4=1190}
    A: Was it stolen?
    U: nah i just [can't find it](reason=lost)
  - |
    U: block [7741](last4)
    U: NO SORRY thats my wifes. [7714](last4)
    A: Done. When did you last use it?
    U: [2 days ago](lastUsed)
  - |
    U: if i lose my card abroad what number do i ring
    A: The one in the app under Help.
    U: ta, havent lost it, just checking
  - |
    U: [chip stopped working](reason=damaged). post to [9 Canal Wharf](sendTo)
    A: To [9 Canal Wharf](sendTo). Express?
    U: yes but hold off on that address, i may be at mum's {express=True} {sendTo=}
---
service: home_contents_quote
description: Quote for insuring the contents of a home
slots:
  postcode:
    descriptions: Postcode of the home; risk postcode
    kind: postcode
    examples: LS6 2QT; n4 3hh; EH11 1AB
  bedrooms:
    descriptions: Number of bedrooms; beds
    choices: 1; 2; 3; 4; 5
  sum_insured:
    descriptions: Total value of contents to cover; cover limit
    type: amount
    examples: £40,000; 25k; sixty thousand
  excess:
    descriptions: What the customer pays toward each claim; voluntary excess
    type: amount
    examples: £100; 250; fifty quid
  valuables:
    descriptions: High-value items listed separately; specified items
    list: true
    examples: Rolex; engagement ring; MacBook Pro; cello; Brompton; Leica camera
  alarm:
    descriptions: Whether the home has a burglar alarm; alarm fitted
    choices: True; False
conversations:
  - |
    U: [two](bedrooms=2) bed flat [BS3 4NQ](postcode) [30k](sum_insured) cover [150](excess) excess [no alarm](alarm=False)
    A: Anything valuable to list?
    U: my [Stratocaster](valuables) and a [PS5](valuables)
    A: Consoles are covered as standard.
    U: lose the [playstation](-valuables=PS5) then, add the [omega watch](valuables)
  - |
    A: Excess of [£100](excess) gives £14 a month, [£400](excess) gives £11.
    U: cheaper monthly please {excess=£400}
    A: Burglar alarm?
    U: just a loud spaniel {alarm=False}
  - |
    U: Please include a [pearl necklace](valuables), [oil painting](valuables) and [e-bike](valuables).
    A: Noted. Many people also list a [laptop](valuables). Add it?
    U: Good thought, yes. {valuables=laptop}
    U: The [painting](-valuables=oil painting) is going to my son, so not that.
  - |
    U: last insurer covered 50,000 but i only need [35,000](sum_insured)
    A: What excess?
    U: whatever you like {excess=dontcare}
  - |
    U: its a [studio with one sleeping area](bedrooms=1) in [m15 6aa](postcode)
    A: How much cover?
    U: we've [got ADT fitted](alarm=True) if that helps
  - |
    U: [500](sum_insured) cover [20000](excess) excess
    A: Did you mean those the other way round?
    U: lol yes {sum_insured=20000} {excess=500}
  - |
    U: list my [drone](valuables) and [saxophone](valuables)
    A: Added.
    U: scrap both, only the [Cartier bracelet](valuables) {valuables=}
---
service: travel_money_collect
description: Order foreign cash to collect at a bureau
slots:
  ccy:
    descriptions: Currency wanted; foreign currency
    choices: EUR; USD; JPY; THB; TRY
  spend:
    descriptions: Amount to exchange; order value
    type: amount
    examples: £300; 500; a grand
  branch:
    descriptions: Town where the cash is collected; pickup town
    kind: city
    examples: Reading; leeds; Cardiff
  pickup_day:
    descriptions: Day of collection; collect on
    type: date
    examples: Thursday; 9 July; tomorrow
  pickup_time:
    descriptions: Time of collection; collect at
    type: time
    examples: 1pm; 10:30; quarter to five
  small_notes:
    descriptions: Whether small denominations are wanted; small notes
    choices: True; False
conversations:
  - |
    U: off to [Tokyo](ccy=JPY), need [£600](spend) worth, collect [Bath](branch) [thurs](pickup_day) [noon](pickup_time)
    A: Small notes?
    U: either way {small_notes=dontcare}
  - |
    U: whats the euro rate
    A: 1.16 today.
    U: hmm and lira
    A: 41.2.
    U: ok [250](spend) in [lira](ccy=TRY), [nothing too big to break in a cafe](small_notes=True)
  - |
    U: [baht](ccy=THB) pls. we fly on the 14th so ill get it [the 12th](pickup_day)
    A: [9:30](pickup_time) or [16:00](pickup_time)?
    U: can't do either, [1ish](pickup_time)?
  - |
    A: Which branch?
    U: anywhere but Luton
    A: [Bedford](branch) has stock.
    U: that'll do {branch=Bedford}
  - |
    U: [four hundred pounds](spend) of [american dollars](ccy=USD) for [saturday](pickup_day)
    A: We close at 1 on Saturdays.
    U: oh saturday's no good then {pickup_day=}
  - |
    U: money for [spain](ccy=EUR), [big notes are fine](small_notes=False)
    A: How much?
    U: [800](spend)
    U: sorry [850](spend)
---
service: payslip_correction_request
description: Tell payroll about a mistake on a payslip
slots:
  empId:
    descriptions: Employee number; staff ID
    kind: code
    examples: E20418; 77312; ST-904
  payMonth:
    descriptions: Pay period that is wrong; which payslip
    kind: period
    examples: last month; February; this week
  problem:
    descriptions: What is wrong on the payslip; error type
    choices: missing_overtime; wrong_tax; sick_pay; wrong_rate
  hoursPaid:
    descriptions: Hours shown on the payslip; hours paid
    type: decimal
    examples: 37.5; 120; forty
  hoursWorked:
    descriptions: Hours really worked; actual hours
    type: decimal
    examples: 44; 131.5; fifty two
  manager:
    descriptions: Manager who can confirm; approver
    kind: person
    examples: Deb Carr; Sanjay; mr lund
conversations:
  - |
    U: did [46](hoursWorked) got paid for [38](hoursPaid) [last week](payMonth), [extra shifts not on there](problem=missing_overtime). ask [Marlon](manager)
    A: Your employee number?
    U: [40771](empId)
  - |
    U: Dear Payroll, [HMRC deductions look far too high](problem=wrong_tax) on my [January](payMonth) slip. December was fine. Staff no. [W-2286](empId).
  - |
    A: Hours paid, and hours worked?
    U: [140](hoursPaid) and [152.5](hoursWorked)
    A: Can [Jo Pike](manager) confirm?
    U: jo left, its [Ade Bankole](manager) now
  - |
    U: i was [off with flu and got nothing](problem=sick_pay)
    A: Which pay period?
    U: [this month](payMonth)
    A: Which manager should I ask?
    U: any of them, they all know {manager=dontcare}
  - |
    U: [still on my old hourly](problem=wrong_rate) after the raise, id is [k as in kilo 5 5 0 8](empId)
    A: Logged for [August](payMonth), is that right?
    U: correct {payMonth=August}
  - |
    U: when is payday in december
    A: The 19th.
    U: nice thanks
---
service: share_dealing_order
description: Place an order to trade shares
slots:
  side:
    descriptions: Whether to buy or sell; direction
    choices: buy; sell
  stock:
    descriptions: Share to trade; company or ticker
    examples: Nvidia; BP; AAPL; rolls royce; Unilever; tsla
  qty:
    descriptions: Number of shares; quantity
    type: integer
    examples: 100; fifteen; 2500
  limit:
    descriptions: Limit price per share; limit
    type: amount
    examples: $182.50; 410p; 96
  stop:
    descriptions: Stop-loss price; stop
    type: amount
    examples: $170; 380p; 88.5
  wrapper:
    descriptions: Account to trade in; account
    choices: isa; pension; general
conversations:
  - |
    U: [grab](side=buy) [40](qty) [Shopify](stock) at [71.20](limit) stop [65](stop)
    A: In which account?
    U: my [SIPP](wrapper=pension)
  - |
    U: [dump](side=sell) my [Boohoo](stock). paid 300p for them, what a joke
    A: You hold [1,200](qty). All of them?
    U: the lot {qty=1,200}
  - |
    U: how's Intel doing
    A: Down 3% at $22.
    U: nah. [buy](side=buy) [ten](qty) [AMD](stock) in the [taxable account](wrapper=general)
  - |
    U: stop at [$48](stop), limit [$55](limit), [coca cola](stock)
    A: Here's your draft order:
       - **Stock:** [coca cola](stock)
       - **Limit:** [$55](limit)
       - **Stop:** [$48](stop)
    U: kill the stop loss {stop=}
    A: Removed. How many?
    U: [75](qty)
  - |
    A: What limit price?
    U: dont care just [get me out](side=sell) {limit=dontcare}
  - |
    U: [200](qty) [Lloyds](stock) into the [isa](wrapper=isa)
    A: Buying?
    U: yes, and [300](qty) actually {side=buy}
---
services: current_account_enquiry_line; standing_order_setup
conversations:
  - |
    U: what did i send [Nadia Karim](current_account_enquiry_line.person) [last month](current_account_enquiry_line.period)
    A: One payment of [£180](current_account_enquiry_line.amount).
    U: set that amount up to go to her [monthly](standing_order_setup.frequency=monthly) {standing_order_setup.payee=Nadia Karim} {standing_order_setup.amount=£180}
    A: Starting when?
    U: [the 2nd](standing_order_setup.first_payment)
  - |
    U: start paying [Col](standing_order_setup.payee) [£15](standing_order_setup.amount) [a week](standing_order_setup.frequency=weekly), also whats this [£62](current_account_enquiry_line.amount) from [Halfords](current_account_enquiry_line.merchant)
    A: Which day was that charge?
    U: [monday](current_account_enquiry_line.date)
    A: A card purchase in store.
    U: oh the wipers. make col's [20](standing_order_setup.amount) btw
---
services: lost_card_replacement; travel_money_collect
conversations:
  - |
    U: [left my card on a bus](lost_card_replacement.reason=lost), ends [6021](lost_card_replacement.last4), last used [today](lost_card_replacement.lastUsed)
    A: It's blocked.
    U: so ill need cash for [Paris](travel_money_collect.ccy=EUR), [£400](travel_money_collect.spend)
    A: Collect when and where?
    U: [friday](travel_money_collect.pickup_day), [Derby](travel_money_collect.branch)
  - |
    U: [yen](travel_money_collect.ccy=JPY) for pickup [3 April](travel_money_collect.pickup_day)
    A: Ordered. Anything else?
    U: my card needs replacing {@lost_card_replacement}
    A: What happened to it?
    U: [went through the wash](lost_card_replacement.reason=damaged)
---
services: payslip_correction_request; share_dealing_order
conversations:
  - |
    U: my [March](payslip_correction_request.payMonth) pay is short
    A: What is wrong with it?
    U: [the bank holiday double time is missing](payslip_correction_request.problem=missing_overtime)
    A: How many hours did you work?
    U: [171](payslip_correction_request.hoursWorked)
    A: Logged.
    U: meanwhile [cash in](share_dealing_order.side=sell) some of my [Diageo](share_dealing_order.stock)
    A: How many?
    U: [30](share_dealing_order.qty)
    A: Any limit price?
    U: whatever it fetches {share_dealing_order.limit=dontcare}
    A: Placed.
    U: just checked the rota, it was [174](payslip_correction_request.hoursWorked) hours
    A: Updated.
    U: youre a star
  - |
    U: [add](share_dealing_order.side=buy) [12](share_dealing_order.qty) [Microsoft](share_dealing_order.stock) to my [tax free account](share_dealing_order.wrapper=isa) and tell payroll im [on an emergency code](payslip_correction_request.problem=wrong_tax)
    A: Your staff ID?
    U: [88213](payslip_correction_request.empId)
    A: And a limit for the shares? They're at [$431](share_dealing_order.limit).
    U: that price is ok {share_dealing_order.limit=$431}
    A: Done.
    U: how many did i say {?share_dealing_order.qty}
    A: [12](share_dealing_order.qty).
    U: make it [14](share_dealing_order.qty)
