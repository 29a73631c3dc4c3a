service: corporate_card_admin_questions
description: A finance team's questions about staff spending on company cards
slots:
  total:
    descriptions: Amount asked about; charge size
    type: amount
    examples: $2,300; 500; 74.10
  merchant:
    descriptions: Vendor that was paid; merchant
    kind: company
    examples: Marriott; AWS; linkedin
  employee:
    descriptions: Cardholder asked about; employee
    kind: person
    examples: Brett; Aisha Khan; wu
  date:
    descriptions: Day of one charge; date
    type: date
    examples: Thursday; 5/22; yesterday
  begin:
    descriptions: Start of the date range; from
    type: date
    examples: April 1; 1/15; Monday
  finish:
    descriptions: End of the date range; to
    type: date
    examples: June 30; 2/15; today
  period:
    descriptions: Calendar period covered; reporting period
    kind: period
    examples: Q4; last month; this fiscal year
  time:
    descriptions: Time of a charge; clock time
    type: time
    examples: 1:40am; 19:00; noon
  freq:
    descriptions: How often a charge recurs; recurrence
    examples: monthly; every quarter; each week; once a year; daily; every 30 days
  count:
    descriptions: Number of charges or results; how many
    type: integer
    examples: 5; twenty; 3
  category:
    descriptions: Expense category; type of spend
    examples: airfare; client meals; SaaS; advertising; office supplies; rideshare
conversations:
  - |
    U: what did [Chad](employee) put on [entertainment](category) between [Jan 7](begin) and [Jan 10](finish)
  - |
    U: [$1,870](total) at [Nobu](merchant), [11:48pm](time) [wednesday](date). whose card
  - |
    U: who's paying [Zoom](merchant) [every month](freq)
  - |
    U: top [20](count) [software](category) charges [last quarter](period)
  - |
    U: how do I export to NetSuite
  - |
    U: [Ingrid](employee) has [seven](count) missing receipts from [May](period)?
  - |
    U: why did [Google Ads](merchant) bill [10k](total) [today](date)
  - |
    U: Anything on [Paolo Ricci](employee)'s card after [March 14](begin)? That was his last day.
  - |
    U: board meets at 3 so be quick. is the dashboard up
  - |
    U: [flights](category) [ytd](period)
  - |
    U: find the [49](total) that renews [annually](freq)
  - |
    U: [hertz](merchant) through [9/30](finish), not avis
  - |
    U: was the [6:15am](time) [Lyft](merchant) [Jade](employee)'s
  - |
    U: what if we capped meals at 75
  - |
    U: [3](count) identical [212.00](total) [fedex](merchant) charges on [the 18th](date)
  - |
    U: never mind found it
  - |
    U: pull [hotels](category)
    A: For which dates?
    U: [Oct 2](begin) to [Oct 6](finish)
    A: [Sean](employee) spent $2,100 and [Mira](employee) $640.
    U: drill into the big spender {employee=Sean}
    A: All at [Four Seasons](merchant).
    U: of course. all his categories now, lose the hotel filter {category=}
  - |
    A: Which employee?
    U: anyone {employee=dontcare}
    A: Which period?
    U: [this week](period)
    U: sorry [last week](period)
  - |
    U: theres a mystery subscription
    A: How much, and how often?
    U: [$299](total), [quarterly](freq)
    A: Could it be [Semrush](merchant)?
    U: thats it {merchant=Semrush}
---
service: insurance_premium_billing_line
description: Policyholders' questions about premiums and refunds
slots:
  premium:
    descriptions: Amount billed or expected; sum
    type: amount
    examples: $142; 68.30; R850
  insurer:
    descriptions: Insurer or finance company named; company
    kind: company
    examples: AXA; Premium Credit; NRMA
  broker:
    descriptions: Agent or broker named; agent
    kind: person
    examples: Lyle; Mrs Dlamini; Kurt Amos
  debitDate:
    descriptions: Day of the debit; date taken
    type: date
    examples: the 7th; today; 1 August
  coverFrom:
    descriptions: First day of the cover in question; from
    type: date
    examples: 1 Feb; May 12; 3/3
  coverTo:
    descriptions: Last day of the cover in question; to
    type: date
    examples: 31 Jan; Nov 12; 9/3
  period:
    descriptions: Calendar period asked about; month or year
    kind: period
    examples: this year; last month; April
  gap:
    descriptions: Length of a delay or lapse; duration
    kind: duration
    examples: 5 days; a month; six weeks
  instalments:
    descriptions: Number of instalments; count
    type: integer
    examples: 10; two; 12
  line:
    descriptions: Which insurance it concerns; policy type
    choices: auto; home; life; health
conversations:
  - |
    U: why did my [car](line=auto) go up to [$211](premium) [this month](period)
  - |
    U: [Allianz](insurer) debited [340](premium) on [the 3rd](debitDate) after i cancelled
  - |
    U: i want back what i paid for [June 10](coverFrom) to [Dec 10](coverTo), the [house](line=home) was sold
  - |
    U: [Sipho](broker) promised [R620](premium) over [12](instalments) payments
  - |
    U: whats an excess
  - |
    U: payment was [four days](gap) late am i still covered
  - |
    U: total [medical](line=health) premiums [last year](period) for my return
  - |
    U: Who are [Close Brothers](insurer), and why have they had [three](instalments) payments of [£54.12](premium)?
  - |
    U: is my [truck](line=auto) paid up through [March 1](coverTo)
  - |
    U: that lizard on tv says i could save 15%
  - |
    U: refund from [Bupa](insurer) is [5 weeks](gap) overdue
  - |
    U: nothing came out [yesterday](debitDate) for my [term policy](line=life), should it have
  - |
    U: you billed me from [2 April](coverFrom) but i hadnt even bought it
  - |
    U: please stop sending me brochures
  - |
    U: did [Carol Ng](broker) pass on my [900](premium) in [January](period)
  - |
    U: not the home one, the [van](line=auto). [2](instalments) left or what
  - |
    U: wrong amount was taken
    A: On the [home](line=home) or the [auto](line=auto) policy?
    U: first {line=home}
    A: How much was taken?
    U: [188](premium)
    A: When?
    U: monday. no [tuesday](debitDate)
  - |
    U: payments to [Zurich](insurer) in [2025](period)
    A: Which policy?
    U: any of them {line=dontcare}
    A: None that year.
    U: leave the year out {period=}
  - |
    A: Which dates should the letter cover?
    U: until [30 Nov](coverTo) from [1 Dec](coverFrom)
    A: Who is your broker?
    U: [Des](broker)
---
service: lost_pension_tracing
description: Find pensions from previous jobs
slots:
  employers:
    descriptions: Former employers to search; past jobs
    list: true
    kind: company
    examples: Woolworths; British Rail; Marconi
  surname_now:
    descriptions: Current surname; last name
    kind: last_name
    examples: Hughes; Okeke; Bird
  surname_then:
    descriptions: Surname at the time; previous name
    kind: last_name
    examples: Lamb; Kaur; McBride
  ni_number:
    descriptions: National Insurance number; NINO
    kind: code
    examples: QQ123456C; QQ 44 81 20 A; qq907731b
  years_there:
    descriptions: How long they worked there; length of service
    kind: duration
    examples: six years; 18 months; 11 yrs
  old_postcode:
    descriptions: Postcode lived at then; former postcode
    kind: postcode
    examples: CV3 5FB; l8 0tu; G41 2PE
conversations:
  - |
    U: I was at [Debenhams](employers) for [nine years](years_there) as Miss [Tate](surname_then), I'm [Kowalski](surname_now) now. [QQ204418B](ni_number)
    A: Your postcode then?
    U: [NG7 1AA](old_postcode)
  - |
    U: try [Rover](employers) [Comet](employers) and [Blockbuster](employers). i can pick em eh
    A: Searching all three.
    U: [blockbuster](-employers=Blockbuster) was only saturdays, skip it
    A: Tax records also show [Kwik Save](employers).
    U: forgot that! yes {employers=Kwik Save}
    A: Surname?
    U: [Nash](surname_now)
    A: And back then?
    U: same {surname_then=Nash}
  - |
    A: National Insurance number?
    U: [q q five one double seven three oh d](ni_number)
    A: Old postcode?
    U: [SE15 4ST](old_postcode)
    U: no thats where my sister lived. leave it empty {old_postcode=}
  - |
    U: my husband found 30 grand from ICI this way
    A: Shall we look for yours?
    U: yes [Boots](employers)
    A: For how long?
    U: 4 years, well [5 years](years_there) with maternity
  - |
    U: now [Green](surname_now), formerly [Brown](surname_then)
    A: Which employer?
    U: I already have the NHS one. Its [Thomas Cook](employers)
  - |
    U: is this free
    A: Yes.
    U: ill dig out my papers and come back
---
service: certified_statement_order
description: Order stamped bank statements for an official purpose
slots:
  acct:
    descriptions: Account number; account
    kind: code
    examples: 40918823; 0021-77810; 5501992034
  startDay:
    descriptions: First day the statements cover; from
    type: date
    examples: 1 Jan; 15/03; June 1
  endDay:
    descriptions: Last day the statements cover; to
    type: date
    examples: 30 June; today; 14/09
  copies:
    descriptions: Number of copies; sets
    choices: 1; 2; 3; 4
  purpose:
    descriptions: What they are needed for; reason
    choices: visa; mortgage; court; tax
  delivery:
    descriptions: How to get them; delivery method
    choices: post; branch; pdf
  neededBy:
    descriptions: Day they must arrive; deadline
    type: date
    examples: Friday; 20 July; tomorrow
conversations:
  - |
    U: for [Schengen application](purpose=visa) [1 Feb](startDay) to [30 April](endDay), [two](copies=2) sets, [I will collect](delivery=branch) by [thursday](neededBy)
    A: Account number?
    U: [66019284](acct)
  - |
    U: my [divorce hearing](purpose=court) is 12 Nov so i need them by [5 Nov](neededBy)
    A: Covering which dates?
    U: [1 Oct](startDay) til [today](endDay)
    A: Copies?
    U: [one for me, one for her side, one for the judge](copies=3)
    A: By [post](delivery=post)?
    U: yes {delivery=post}
  - |
    U: [lender wants them for the house](purpose=mortgage), [email is fine](delivery=pdf)
    A: Lenders usually want [1 July](startDay) to [30 September](endDay).
    U: start there but run to [15 October](endDay) {startDay=1 July}
  - |
    A: Account ending [4410](acct) or [9087](acct)?
    U: the latter {acct=9087}
    A: Delivery?
    U: i dont mind {delivery=dontcare}
    A: Deadline?
    U: [monday](neededBy)
    U: [auditor from the IRS](purpose=tax) gave me an extension, no deadline now {neededBy=}
  - |
    U: [a single](copies=1) copy
    A: It's £5 each, or four for £10.
    U: may as well have [four](copies=4)
  - |
    U: does the embassy accept printouts
    A: Most require a stamp.
    U: hmm i will check with them
---
service: boat_insurance_quote
description: Quote for insuring a boat
slots:
  boat:
    descriptions: Make or model of the boat; vessel
    examples: Boston Whaler; Catalina 30; Sea-Doo; Bayliner; Hobie Cat; Beneteau Oceanis
  length_ft:
    descriptions: Length in feet; LOA
    type: decimal
    examples: 22; 17.5; thirty
  hp:
    descriptions: Engine horsepower; HP
    type: integer
    examples: 150; 40; three hundred
  hull_value:
    descriptions: What the boat is worth; agreed value
    type: amount
    examples: $28,000; 9k; 115000
  home_port:
    descriptions: Town where it is kept; mooring
    kind: city
    examples: Annapolis; tampa; Hobart
  waters:
    descriptions: Where it is used; cruising area
    choices: inland; coastal; offshore
  liveaboard:
    descriptions: Whether the owner lives on it; liveaboard
    choices: True; False
conversations:
  - |
    U: [21](length_ft) ft [Bass Tracker](boat) [115](hp) horse worth [19k](hull_value), [lakes only](waters=inland), [Branson](home_port)
    A: Do you live aboard?
    U: my wife would say so but no {liveaboard=False}
  - |
    U: we sold the house and [she's home now](liveaboard=True)
    A: What is she?
    U: [Lagoon 42](boat)
    A: Where is she kept?
    U: bought in Miami, kept in [Key West](home_port)
    A: Cruising area?
    U: [crossing the Atlantic](waters=offshore) in May
    A: Similar boats are valued at [$480,000](hull_value).
    U: would the dinghy be included
    A: Yes.
    U: then that number's good {hull_value=$480,000}
    A: Horsepower?
    U: [114](hp)
    A: Length?
    U: [42](length_ft)
  - |
    A: Length and horsepower?
    U: [18](length_ft), [90](hp)
    A: Value?
    U: paid 15, insure it for [12,500](hull_value)
    U: motors a [70](hp) sorry
  - |
    U: [Quintrex](boat) out of [Cairns](home_port), [never lose sight of land](waters=coastal)
    A: Noted.
    U: might be moving it so take cairns off {home_port=}
  - |
    U: do kayaks need insurance
    A: Not usually.
    U: ok just the [Yamaha WaveRunner](boat)
    A: Which waters?
    U: quote any {waters=dontcare}
---
service: invoice_factoring_advance
description: Get cash early against an unpaid invoice
slots:
  seller:
    descriptions: Business that issued the invoice; your company
    kind: company
    examples: Ridge Haulage; Nova Staffing; JT Fabrication
  debtor:
    descriptions: Business that owes the money; customer
    kind: company
    examples: Kroger; Balfour Beatty; Acme Foods
  inv_no:
    descriptions: Invoice number; invoice ref
    kind: code
    examples: INV-2291; 100477; 24/088
  inv_value:
    descriptions: Value of the invoice; face value
    type: amount
    examples: $18,400; 62k; 7,950
  advance_pct:
    descriptions: Percentage paid up front; advance rate
    choices: 70; 80; 90
  terms:
    descriptions: How long the customer has to pay; payment terms
    kind: duration
    examples: 30 days; 60 days; three months
  confidential:
    descriptions: Whether the customer is kept unaware; undisclosed
    choices: True; False
conversations:
  - |
    U: [Sysco](debtor) owes us [$42,000](inv_value) on [INV-7718](inv_no), [60 days](terms). we're [Valley Greens](seller), want [90](advance_pct=90)%
    A: Can we tell them?
    U: rather they didnt know {confidential=True}
  - |
    U: [Kestrel Signs](seller) billed [Greggs](debtor)
    A: Value?
    U: [9,600](inv_value)
    A: [70](advance_pct=70)% costs 1.5%, and [80](advance_pct=80)% costs 2.2%.
    U: lower fee {advance_pct=70}
    A: Invoice number?
    U: [5520](inv_no)
  - |
    A: So [Orion Ltd](seller) is owed by [Maple Corp](debtor)?
    U: no WE are maple, orion owes us {seller=Maple Corp} {debtor=Orion Ltd}
    A: Sorry. Terms?
    U: contract says [45 days](terms), they take 80
  - |
    U: payroll is friday and im 11k short
    A: Which invoice can you factor?
    U: [A-309](inv_no), [15k](inv_value), [fine to contact them](confidential=False)
    U: thats disputed actually. pull the number and amount, ill find another {inv_no=} {inv_value=}
  - |
    U: [four fifths](advance_pct=80) up front on the [Amazon](debtor) one
    A: Confidential?
    U: makes no odds {confidential=dontcare}
    A: Done.
    U: what terms did i give you {?terms}
---
service: earned_wage_advance
description: Draw part of a wage before payday
slots:
  draw:
    descriptions: Amount to take early; advance
    type: amount
    examples: $100; 60; two hundred
  workplace:
    descriptions: Employer; where you work
    kind: company
    examples: Kroger; Wendy's; Sodexo
  badge:
    descriptions: Employee ID; badge number
    kind: code
    examples: 448120; W-7731; 09a22
  speed:
    descriptions: How fast the money arrives; transfer speed
    choices: instant; next_day
  repayOn:
    descriptions: Payday it is taken back; repayment date
    type: date
    examples: Friday; the 15th; 8/30
  splits:
    descriptions: Paychecks to spread repayment over; installments
    choices: 1; 2; 3
conversations:
  - |
    U: need [80](draw) [rn](speed=instant), work at [Dollar General](workplace) id [771204](badge)
    A: Repay on [the 22nd](repayOn)?
    U: ya {repayOn=the 22nd}
  - |
    U: how much can i get
    A: Up to [$215](draw).
    U: all of it {draw=$215}
    A: [Instant](speed=instant) for $3.99, or [next day](speed=next_day) free?
    U: not paying 4 bucks {speed=next_day}
    A: Over how many checks?
    U: [half and half](splits=2)
  - |
    U: light bill is 143 so gimme [150](draw), take it back [all at once](splits=1) on [Oct 4](repayOn)
    A: Employee ID?
    U: [m as in mary 2 2 9 0](badge)
  - |
    U: quit Arbys im at [Lowes](workplace) now
    A: Updated. Amount?
    U: [fifty](draw)
    U: [75](draw)
    A: Speed?
    U: whatever {speed=dontcare}
  - |
    U: [$120](draw) over [three](splits=3) checks
    A: Ready to send.
    U: wait my sister might lend me some. clear the amount {draw=}
  - |
    U: does my boss see this
    A: No.
    U: ok good
---
service: market_watchlist_alerts
description: Keep a watchlist of investments and set price alerts
slots:
  watch:
    descriptions: Investments on the watchlist; tickers
    list: true
    examples: Apple; gold; VOO; Infosys; brent crude; ASML
  above:
    descriptions: Alert when the price rises past this; upper trigger
    type: amount
    examples: $250; 1,900; 48.50
  below:
    descriptions: Alert when the price falls under this; lower trigger
    type: amount
    examples: $180; 1,500; 39
  quiet_from:
    descriptions: Time alerts stop for the night; do not disturb from
    type: time
    examples: 10pm; 21:30; eleven
  quiet_until:
    descriptions: Time alerts resume; do not disturb until
    type: time
    examples: 7am; 06:00; eight
  channel:
    descriptions: How alerts arrive; notify by
    choices: sms; email; app
conversations:
  - |
    U: watch [Palantir](watch), [text me](channel=sms) under [60](below) or over [95](above), nothing between [11pm](quiet_from) and [6:30](quiet_until)
    A: Set.
    U: top one [100](above)
  - |
    U: add [silver](watch) [QQQ](watch) [Novo Nordisk](watch)
    A: Added. People also follow [Eli Lilly](watch) and [Pfizer](watch).
    U: lilly yes pfizer no {watch=Eli Lilly}
    U: bored of [silver](-watch)
  - |
    U: what did Reliance close at
    A: 2,940.
    U: track [Reliance](watch), tell me if it dips to [2,800](below)
    A: By [email](channel=email)?
    U: never check it. [notification](channel=app)
  - |
    A: Quiet hours?
    U: until [9](quiet_until), from [midnight](quiet_from)
    A: Done.
    U: i trade asia now, scrap the quiet hours {quiet_from=} {quiet_until=}
  - |
    U: wipe the list and just keep an eye on [copper](watch) {watch=}
    A: Upper trigger?
    U: [$5.20](above)
    A: Channel?
    U: any {channel=dontcare}
---
services: corporate_card_admin_questions; certified_statement_order
conversations:
  - |
    U: [legal](corporate_card_admin_questions.category) spend [Feb 1](corporate_card_admin_questions.begin) to [May 31](corporate_card_admin_questions.finish)
    A: $14,200.
    U: get me stamped statements for those dates, its for [a lawsuit](certified_statement_order.purpose=court) {certified_statement_order.startDay=Feb 1} {certified_statement_order.endDay=May 31}
    A: Copies?
    U: [3](certified_statement_order.copies=3)
  - |
    U: [pdf](certified_statement_order.delivery=pdf) statements by [friday](certified_statement_order.neededBy), and what did [Lars](corporate_card_admin_questions.employee) spend [monday](corporate_card_admin_questions.date)
    A: $88. Which account for the statements?
    U: [30277190](certified_statement_order.acct)
---
services: insurance_premium_billing_line; earned_wage_advance
conversations:
  - |
    U: my [car insurance](insurance_premium_billing_line.line=auto) of [$164](insurance_premium_billing_line.premium) bounced [today](insurance_premium_billing_line.debitDate)
    A: You have ten days to pay.
    U: advance me that much from my check {earned_wage_advance.draw=$164}
    A: Repay when?
    U: [the 30th](earned_wage_advance.repayOn)
  - |
    U: [90](earned_wage_advance.draw) early from [Aldi](earned_wage_advance.workplace) pls
    A: Ready.
    U: also why did [Lemonade](insurance_premium_billing_line.insurer) charge me
    A: How much was it?
    U: [27](insurance_premium_billing_line.premium)
    A: That's your renewal.
    U: ugh make the advance [120](earned_wage_advance.draw)
---
services: boat_insurance_quote; market_watchlist_alerts; lost_pension_tracing
conversations:
  - |
    U: ok so long story but my uncle passed in february and left me his [Sea Ray](boat_insurance_quote.boat), its been sitting at a marina in [Sandusky](boat_insurance_quote.home_port) for 3 years and the guy there says i cant put it in the water without insurance, i think its [26](boat_insurance_quote.length_ft) feet, i know nothing about boats
    A: I'm sorry about your uncle, and happy to help. To finish the quote I need:
       1. The engine's horsepower (for example 150 or 300)
       2. What the boat is worth
       3. Where you plan to use it
    U: sticker on the engine says [260](boat_insurance_quote.hp) and it would only ever be [on the lake](boat_insurance_quote.waters=inland), no clue what its worth
    A: Boats like it sell for between [$18,000](boat_insurance_quote.hull_value) and [$27,000](boat_insurance_quote.hull_value), depending on condition.
    U: its in rough shape so go with the low end {boat_insurance_quote.hull_value=$18,000}
    A: That comes to $410 a year.
    U: not bad. he also left me a bunch of [Ford](market_watchlist_alerts.watch) and [Exxon](market_watchlist_alerts.watch), can you keep an eye on those and [shoot me an email](market_watchlist_alerts.channel=email) if anything happens
    A: Both are on your watchlist. Any quiet hours?
    U: i work nights so leave me alone from [8am](market_watchlist_alerts.quiet_from) to [3pm](market_watchlist_alerts.quiet_until)
    A: Done.
    U: marina just texted, the boat is [28](boat_insurance_quote.length_ft) feet
  - |
    U: Dear Sir or Madam, I turn 66 next spring and am putting my affairs in order. I believe I paid into a scheme at [Cadbury](lost_pension_tracing.employers) for some [twelve years](lost_pension_tracing.years_there), under my maiden name of [Fairley](lost_pension_tracing.surname_then), but the papers were lost when we moved in 1998. Yours faithfully, Mrs [Ashworth](lost_pension_tracing.surname_now)
    A: Thank you, Mrs [Ashworth](lost_pension_tracing.surname_now). I'll search for [Cadbury](lost_pension_tracing.employers) under the name [Fairley](lost_pension_tracing.surname_then). Could you give me your National Insurance number and, if you recall it, your postcode at the time?
    U: The postcode was [B30 2LU](lost_pension_tracing.old_postcode) and the number is [QQ 61 20 77 C](lost_pension_tracing.ni_number).
    A: Found it. The fund is mostly invested in the [FTSE 100](market_watchlist_alerts.watch). Would you like to follow that?
    U: Yes, I suppose I ought to. {market_watchlist_alerts.watch=FTSE 100}
    A: At what level shall I warn you?
    U: Should it fall under [7,500](market_watchlist_alerts.below). My husband says 7,000, but it is not his pension.
    A: Understood. How shall I reach you?
    U: [A message to my mobile telephone](market_watchlist_alerts.channel=sms).
    A: That's set.
    U: It occurs to me that I also did a spell at [Lucas](lost_pension_tracing.employers). Would you look there as well?
    A: Of course. I've added it.
    U: You have been most helpful.
