service: payment_wallet_activity_chat
description: Questions about payments made through a person-to-person wallet app
slots:
  value:
    descriptions: Amount of the payment asked about; sum
    type: amount
    examples: $20; 13.75; fifty bucks
  contact:
    descriptions: Person on the other side of the payment; friend's name
    kind: person
    examples: Bree; Carlos Mota; jin
  business:
    descriptions: Business paid with the wallet; merchant
    kind: company
    examples: Etsy; Lyft; CVS
  when:
    descriptions: The one day in question; payment date
    type: date
    examples: last night; June 6; Thursday
  range_open:
    descriptions: First date of a search; from date
    type: date
    examples: Jan 1; the 2nd; 4/15
  range_close:
    descriptions: Last date of a search; to date
    type: date
    examples: Jan 31; today; 5/15
  cal_window:
    descriptions: Calendar period searched; week, month or year
    kind: period
    examples: this month; last year; August
  clock:
    descriptions: Time the payment was made; time of day
    type: time
    examples: 1:15am; 6pm; noon
  pending_for:
    descriptions: How long a payment has been stuck; delay
    kind: duration
    examples: 3 days; an hour; two weeks
  times:
    descriptions: Number of payments; count
    type: integer
    examples: 2; six; 15
conversations:
  - |
    U: sent [Marcus](contact) [$85](value) [tuesday](when) and he says he never got it
  - |
    U: [220](value) has been pending for [4 days](pending_for) wtf
  - |
    U: total to [instacart](business) [Feb 10](range_open) through [Mar 10](range_close)
  - |
    U: why did it pay [Autumn](contact) [3](times) times at [11:52pm](clock)
  - |
    U: everything i got [last week](cal_window)
  - |
    U: how do i make my feed private
  - |
    U: I never authorized [forty dollars](value) to [Temu](business).
  - |
    U: what did [priya n](contact) send me in [december](cal_window)
  - |
    U: history before [9/30](range_close)
  - |
    U: the [7:05 am](clock) [dunkin](business) one [today](when), can i get a receipt
  - |
    U: my roommate says theres a 600 dollar tax rule is that true
  - |
    U: not Chris, [Kris](contact). did the [18](value) go thru
  - |
    U: [stubhub](business) refund stuck [two weeks](pending_for) now
  - |
    U: most recent [seven](times) starting [Oct 12](range_open)
  - |
    U: ugh
  - |
    U: rent to [Mr. Kowalski](contact) [this year](cal_window), need the total for a form
  - |
    U: i paid the wrong person
    A: Was it [$30](value) to [Dan Ho](contact) or [$55](value) to [Dana Holt](contact)?
    U: the second {value=$55} {contact=Dana Holt}
    A: I've asked for it back.
    U: how long does that take, 2 days?
  - |
    A: What day was it?
    U: [the 16th](when)
    A: Around what time?
    U: [3ish](clock)
    A: Nothing then.
    U: ignore the time i could be way off {clock=}
  - |
    U: [ebay](business) payments
    A: For what period?
    U: doesnt matter when {cal_window=dontcare}
  - |
    U: from [May 5](range_open) to [May 9](range_close)
    A: Two payments.
    U: go back to [May 1](range_open)
---
service: merchant_terminal_takings_line
description: A shop owner's questions about card takings and fees
slots:
  figure:
    descriptions: Sum the trader asks about; amount
    type: amount
    examples: £1,204; 18.50; ninety quid
  scheme:
    descriptions: Card company or platform involved; provider
    kind: company
    examples: Amex; Mastercard; Klarna
  cashier:
    descriptions: Staff member who ran the sale; operator
    kind: person
    examples: Beth; Tariq; old Jim
  tradingDay:
    descriptions: Single trading day; date
    type: date
    examples: Saturday; yesterday; 2 Dec
  firstDay:
    descriptions: Start of the report range; from
    type: date
    examples: 1 April; Monday; the 8th
  lastDay:
    descriptions: End of the report range; to
    type: date
    examples: 30 April; Sunday; the 21st
  reportPeriod:
    descriptions: Calendar period of the report; period
    kind: period
    examples: last month; Q1; this week
  shiftStart:
    descriptions: Start of the hours asked about; from time
    type: time
    examples: 8am; 12:00; five
  shiftEnd:
    descriptions: End of the hours asked about; to time
    type: time
    examples: 2pm; 17:30; ten
  txCount:
    descriptions: Number of sales or refunds; transactions
    type: integer
    examples: 4; twelve; 60
conversations:
  - |
    U: takings [12](shiftStart) to [2](shiftEnd) [yesterday](tradingDay)
  - |
    U: where's my [£940](figure) from [Amex](scheme)
  - |
    U: [Josie](cashier) did [6](txCount) refunds on [Friday](tradingDay), show me
  - |
    U: fees [last quarter](reportPeriod)
  - |
    U: Could I have all [Visa](scheme) sales between [7 April](firstDay) and [5 May](lastDay)?
  - |
    U: need more till rolls
  - |
    U: whats this [29.95](figure) youve docked me [this month](reportPeriod)
  - |
    U: how much did [Ollie](cashier) ring up after [6pm](shiftStart)
  - |
    U: [nine](txCount) declines before [10:30](shiftEnd) [today](tradingDay) customers walking out
  - |
    U: the cafe next door pays 1.2 percent you know
  - |
    U: nothing settled since [the 23rd](firstDay)
  - |
    U: chargeback [£76](figure) [paypal](scheme) [11 Nov](tradingDay) what do i do
  - |
    U: tips for [Sunny](cashier) in [July](reportPeriod)
  - |
    U: we open at 7 now, not that it matters to you. is the system down?
  - |
    U: upto [31/3](lastDay) for the accountant please
  - |
    U: evening sales report
    A: Which hours?
    U: [5](shiftStart) til [11](shiftEnd)
    A: For [today](tradingDay)?
    U: [saturday](tradingDay)
  - |
    U: my payout is short
    A: By how much?
    U: [one twenty](figure)
    A: That matches [3](txCount) refunds by [Leon](cashier). Shall I open those?
    U: please {txCount=3} {cashier=Leon}
  - |
    U: [Diners](scheme) sales [last week](reportPeriod)
    A: None.
    U: any card then {scheme=dontcare}
  - |
    U: report for [Ana](cashier) from [Monday](firstDay)
    A: Until?
    U: [Thursday](lastDay). and take Ana out of it {cashier=}
---
service: term_life_cover_quote
description: Quote for term life insurance
slots:
  age:
    descriptions: Age of the person insured; applicant age
    kind: age
    examples: 38; fifty two; 27
  payout:
    descriptions: Sum paid on death; cover amount
    type: amount
    examples: $500,000; 250k; a million
  monthly_budget:
    descriptions: Most they will pay each month; premium limit
    type: amount
    examples: $30; 45; twenty dollars
  smoker:
    descriptions: Whether they use tobacco; smoker
    choices: True; False
  medications:
    descriptions: Medicines taken regularly; current prescriptions
    list: true
    examples: metformin; Lipitor; sertraline; insulin; Ventolin; warfarin
  beneficiary:
    descriptions: Who gets the payout; beneficiary
    kind: person
    examples: Nora Bell; Ahmed Saleh; tess
  term:
    descriptions: Years of cover; policy length
    choices: 10; 20; 30
conversations:
  - |
    U: [41](age) [never touched a cigarette](smoker=False) [750k](payout) for [twenty](term=20) years under [$50](monthly_budget) a month
    A: Any medication?
    U: [lisinopril](medications) and [Nexium](medications)
    U: wait i came off the [nexium](-medications=Nexium) in june
  - |
    A: Do you smoke?
    U: only weekends {smoker=True}
    A: Age?
    U: [thirty three](age)
  - |
    U: I want [Hope Delgado](beneficiary) to get [$300,000](payout). My dad died at 58 with nothing in place.
    A: I'm sorry. [10](term=10) years is $14 a month and [30](term=30) is $29.
    U: The longer. {term=30}
  - |
    U: i take [synthroid](medications)
    A: Your file also lists [atorvastatin](medications). Still on it?
    U: yes, plus [ozempic](medications) {medications=atorvastatin}
  - |
    U: cap it at [25](monthly_budget), cover [200k](payout)
    A: Nothing fits that.
    U: remove the cap then {monthly_budget=}
    A: Term?
    U: you pick, any {term=dontcare}
  - |
    U: beneficiary [Greg](beneficiary)
    A: Noted.
    U: hm we're divorcing. make it [Lucy Ames](beneficiary). just [a decade](term=10) of cover
  - |
    U: do i need a blood test
---
service: loan_payment_holiday
description: Ask to pause repayments on a personal loan
slots:
  loanNo:
    descriptions: Loan agreement number; loan ref
    kind: code
    examples: LN5520817; 400-9921; 71b336
  hardship:
    descriptions: Why a pause is needed; reason
    choices: job_loss; illness; new_baby; bereavement
  pauseFrom:
    descriptions: First day of the pause; pause starts
    type: date
    examples: 1 Feb; next Monday; the 25th
  resumeOn:
    descriptions: Day repayments begin again; restart
    type: date
    examples: 1 May; 25 August; 3/10
  tokenPayment:
    descriptions: Reduced sum offered meanwhile; token payment
    type: amount
    examples: £20; 5; a tenner
  callback:
    descriptions: Number to call the borrower on; phone
    kind: phone
    examples: 07700 900218; 0161 496 0332; 085 555 0144
conversations:
  - |
    U: [been made redundant](hardship=job_loss), can i stop from [1 March](pauseFrom) til [1 June](resumeOn), loan [LN204471](loanNo)
    A: Can you pay anything meanwhile?
    U: [15](tokenPayment) maybe. yes [15](tokenPayment)
  - |
    U: my [mum passed](hardship=bereavement) on the 4th and i cant think straight
    A: I'm so sorry. I can pause from [the 20th](pauseFrom) and restart on [20 July](resumeOn).
    U: start is fine but restart [20 September](resumeOn) {pauseFrom=the 20th}
  - |
    A: Loan number and a phone number, please.
    U: [07700 900581](callback) [6630912](loanNo)
    A: Reason?
    U: [going on maternity](hardship=new_baby)
  - |
    U: i normally pay 210, could do [£40](tokenPayment) while [im having chemo](hardship=illness)
    A: You needn't pay anything.
    U: oh. then take the 40 off {tokenPayment=}
  - |
    U: will this show on my credit file
    A: It may.
    U: hmm
    U: ok do it, from [friday](pauseFrom)
    A: Restart when?
    U: couldnt tell you yet
  - |
    U: ring 0113 496 0770, no sorry thats work, [07700 900104](callback)
    A: Thanks.
    U: when do i start paying again? {?resumeOn}
---
service: company_formation_filing
description: Register a new limited company
slots:
  company_name:
    descriptions: Name for the new company; proposed name
    kind: company
    examples: Blue Heron Ltd; Kiln & Co; Fastfix Roofing
  directors:
    descriptions: People appointed as directors; board
    list: true
    kind: person
    examples: Ola Nowak; Ben Tate; Ruth Amadi
  reg_office:
    descriptions: Registered office address; official address
    kind: address
    examples: 12 Bank St; Unit 4 Dock Road; 88 Elm Grove
  trading_addr:
    descriptions: Where the business operates; trading address
    kind: address
    examples: 3 Market Row; 41 Station Rd; The Old Forge
  shares:
    descriptions: Number of shares issued; share count
    type: integer
    examples: 100; two; 1000
  vat_register:
    descriptions: Whether to register for VAT too; VAT registration
    choices: True; False
conversations:
  - |
    U: [Moss & Fern Ltd](company_name), directors [Ivy Clarke](directors) and [Raj Sethi](directors), [100](shares) shares, office [7 Albion Place](reg_office)
    A: Trading address?
    U: same place {trading_addr=7 Albion Place}
  - |
    U: we work out of [Arch 19 Viaduct St](trading_addr) but register it at [52 Park Crescent](reg_office)
    A: VAT?
    U: not till we're bigger {vat_register=False}
  - |
    U: call it [Brightside](company_name)
    A: That's taken. [Brightside North](company_name) and [Brightside Works](company_name) are free.
    U: neither. [Sunny Side Joinery](company_name)
    A: Available. Directors?
    U: [Tom Vale](directors), [Ed Vale](directors)
    A: Shares?
    U: [ten](shares)
    U: [Ed](-directors=Ed Vale) has got cold feet, put [Mo Idris](directors) on
    A: Done. Use our address, [1 Regent Court](reg_office), as the registered office?
    U: whats it cost
    A: £39 a year.
    U: grand, use it {reg_office=1 Regent Court}
    A: VAT?
    U: yes {vat_register=True}
  - |
    A: How many shares?
    U: no strong view {shares=dontcare}
  - |
    U: my old firm was Delta Print, dissolved 2021. does that matter
    A: No.
    U: good. new one is [Inkwell Labs](company_name), [sign us up for vat](vat_register=True)
  - |
    U: trading at [6 Ferry Lane](trading_addr)
    A: Noted.
    U: lease fell through, delete that {trading_addr=}
---
service: safe_deposit_box_rental
description: Rent a safe deposit box at a bank vault
slots:
  size:
    descriptions: Size of the box; box size
    choices: small; medium; large
  vault_city:
    descriptions: City of the vault; location
    kind: city
    examples: Boston; dublin; Perth
  contents:
    descriptions: What will be stored; items kept
    examples: deeds and passports; gold coins; a stamp album; jewellery; hard drives; war medals
  keys:
    descriptions: Number of keys; keyholders
    choices: 1; 2; 3
  rental_length:
    descriptions: How long it is rented; rental term
    kind: duration
    examples: a year; 6 months; 3 yrs
  visit:
    descriptions: Time of the first visit; appointment time
    type: time
    examples: 10am; 15:15; half two
conversations:
  - |
    U: [smallest](size=small) box in [Cork](vault_city) for [two years](rental_length), just [a will, two rings and some letters](contents)
    A: How many keys?
    U: [one each for me and my sister](keys=2)
  - |
    U: somewhere for my [Krugerrands](contents)
    A: A [medium](size=medium) would suit.
    U: go a size up {size=large}
  - |
    A: We can see you at [9:45](visit) or [3:30](visit).
    U: do you shut at 4?
    A: At 5.
    U: afternoon slot then {visit=3:30}
  - |
    U: not Chicago, too far. [Evanston](vault_city)
    A: Size and term?
    U: either's flexible, no preference {size=dontcare} {rental_length=dontcare}
  - |
    U: [a single](keys=1) key, [9 months](rental_length), coming at [eleven](visit)
    A: Booked.
    U: [quarter past eleven](visit) rather
  - |
    U: can i keep cash in one
    A: We advise against it.
    U: ok only the [Pokemon cards](contents)
---
service: crypto_recurring_buy
description: Schedule regular purchases of a cryptocurrency
slots:
  coin:
    descriptions: Cryptocurrency to buy; asset
    examples: bitcoin; ETH; Solana; doge; Cardano; XRP
  amt:
    descriptions: Money spent on each purchase; per buy
    type: amount
    examples: $25; 100; ten euros
  cadence:
    descriptions: How often to buy; schedule
    choices: daily; weekly; monthly
  maxPrice:
    descriptions: Skip the purchase above this price; price ceiling
    type: amount
    examples: $70k; 3,500; 0.40
  fundingSrc:
    descriptions: How it is paid for; payment source
    choices: card; bank; cash_balance
  begin:
    descriptions: Day of the first purchase; start
    type: date
    examples: tomorrow; Friday; 1st Nov
conversations:
  - |
    U: dca [$15](amt) into [btc](coin) [every morning](cadence=daily) off my [mastercard](fundingSrc=card) unless its over [95k](maxPrice)
    A: Starting when?
    U: [tmrw](begin)
  - |
    U: wish id bought eth at 200 lol
    A: Want to set up a regular buy?
    U: ya but [polkadot](coin), [50](amt) [a month](cadence=monthly)
  - |
    A: Pay by [card](fundingSrc=card) with a 3% fee, or [bank](fundingSrc=bank) for free?
    U: free obviously {fundingSrc=bank}
    A: Price ceiling?
    U: any price idc {maxPrice=dontcare}
  - |
    U: ceiling [140](maxPrice), spend [40](amt), [litecoin](coin)
    A: [Weekly](cadence=weekly) from [Monday](begin)?
    U: 👍 {cadence=weekly} {begin=Monday}
    U: actually ditch the ceiling {maxPrice=}
  - |
    U: use [whats already sitting in my account](fundingSrc=cash_balance) for [chainlink](coin)
    A: How much each time?
    U: twenty no [thirty](amt)
  - |
    U: no memecoins. whats the safest
    A: None is safe, though [Bitcoin](coin) is the largest.
    U: ill sleep on it
---
services: payment_wallet_activity_chat; crypto_recurring_buy
conversations:
  - |
    U: how much went to [DraftKings](payment_wallet_activity_chat.business) [last month](payment_wallet_activity_chat.cal_window)
    A: [$160](payment_wallet_activity_chat.value).
    U: yikes. put that much in [ethereum](crypto_recurring_buy.coin) [monthly](crypto_recurring_buy.cadence=monthly) instead {crypto_recurring_buy.amt=$160}
    A: From when?
    U: [the 1st](crypto_recurring_buy.begin)
  - |
    U: buy [$10](crypto_recurring_buy.amt) of [sol](crypto_recurring_buy.coin) [each week](crypto_recurring_buy.cadence=weekly), and did [Tori](payment_wallet_activity_chat.contact) pay me
    A: How much were you expecting?
    U: [35](payment_wallet_activity_chat.value)
    A: It arrived.
    U: sweet bump the sol to [20](crypto_recurring_buy.amt)
---
services: company_formation_filing; merchant_terminal_takings_line; safe_deposit_box_rental
conversations:
  - |
    U: what did the stall take [last year](merchant_terminal_takings_line.reportPeriod)
    A: £96,000.
    U: time to go limited then. [Crumb Bakery Ltd](company_formation_filing.company_name), [with VAT](company_formation_filing.vat_register=True)
    A: Directors?
    U: only me, [Lena Fox](company_formation_filing.directors)
    A: Filed.
    U: and a [little](safe_deposit_box_rental.size=small) box for the [share certificates](safe_deposit_box_rental.contents)
    A: Which city?
    U: [York](safe_deposit_box_rental.vault_city)
  - |
    U: vault box in [Leeds](safe_deposit_box_rental.vault_city), ill come at [2pm](safe_deposit_box_rental.visit)
    A: Booked.
    U: also card sales until [1pm](merchant_terminal_takings_line.shiftEnd) [today](merchant_terminal_takings_line.tradingDay)
    A: £412.
    U: busy, better make my visit [4](safe_deposit_box_rental.visit)
    A: Moved. For how long do you want the box?
    U: [12 months](safe_deposit_box_rental.rental_length)
    A: Keys?
    U: [three](safe_deposit_box_rental.keys=3)
---
service: burst_pipe_home_claim
description: Report water damage under a home insurance policy
slots:
  policy:
    descriptions: Home policy number; policy no
    kind: code
    examples: HP-660214; 90817723; zh44c1
  source:
    descriptions: Where the water came from; cause
    choices: pipe; appliance; roof; neighbour
  rooms:
    descriptions: Rooms that were damaged; affected rooms
    list: true
    examples: kitchen; hall; spare bedroom; basement; lounge; ensuite
  found_on:
    descriptions: Day the damage was found; discovery date
    type: date
    examples: Sunday; 6 Jan; yesterday
  inspect_on:
    descriptions: Day the assessor should visit; inspection date
    type: date
    examples: Wednesday; the 12th; tomorrow
  estimate:
    descriptions: Estimated cost of repair; loss value
    type: amount
    examples: £3,000; 850; ten grand
  habitable:
    descriptions: Whether the home can still be lived in; habitable
    choices: True; False
conversations:
  - |
    U: [dishwasher](source=appliance) let go [monday](found_on), [kitchen](rooms) and [dining room](rooms) soaked, about [4k](estimate)
    A: Can you still live there?
    U: yeah upstairs is fine {habitable=True}
    A: Policy number?
    U: [HP771040](policy)
  - |
    U: water everywhere please help
    A: Is it turned off?
    U: yes found the stopcock at 3am
    A: Where did it come from?
    U: [the flat above](source=neighbour)
    A: Which rooms?
    U: [bathroom](rooms) [landing](rooms) [nursery](rooms)
    A: When did you find it?
    U: [today](found_on)
    A: An assessor can come [Thursday](inspect_on) or [Saturday](inspect_on).
    U: should i move the furniture
    A: Yes, and take photos.
    U: ok the earlier day {inspect_on=Thursday}
    U: [nursery](-rooms) is dry actually its the [office](rooms)
    A: Updated.
    U: ceiling just fell, [we cant stay here](habitable=False)
  - |
    U: Please send someone on [14 February](inspect_on) regarding damage discovered on [9 February](found_on). Policy [55-20981](policy).
    A: What caused it?
    U: [Slates came off in the gale](source=roof).
    A: Any estimate?
    U: One builder said 9,000, which is absurd. Put [£5,500](estimate).
  - |
    A: Which day suits for the visit?
    U: im in all week, any {inspect_on=dontcare}
    A: Which rooms?
    U: just the [garage](rooms)
    A: Your plumber's report also mentions the [utility room](rooms).
    U: oh yeah include that {rooms=utility room}
  - |
    U: [frozen copper split](source=pipe) in the [loft](rooms), reckon [1200](estimate)
    A: Noted, [1200](estimate).
    U: thats a pure guess, take it out {estimate=}
    A: When was it found?
    U: [boxing day](found_on)
    A: Visit on [the 29th](inspect_on)?
    U: no good
    A: [The 30th](inspect_on)?
    U: yep {inspect_on=The 30th}
  - |
    U: we claimed for the cellar in 2020, does that count against us
    A: Not for a new incident.
    U: right. its the [conservatory](rooms) now
    A: Policy number?
    U: [q for queen seven seven two one](policy)
    A: Is the house liveable?
    U: oh aye {habitable=True}
    A: Thanks.
    U: what day have you got for the visit {?inspect_on}
  - |
    U: [washing machine hose](source=appliance), found [3/3](found_on)
    A: Cost?
    U: [six hundred](estimate)
    A: Logged.
    U: it was [4/3](found_on) sorry
    A: Changed.
    U: ta
