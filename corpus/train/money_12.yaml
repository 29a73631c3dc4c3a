service: gig_driver_earnings_help
description: Drivers' questions about their earnings and payouts
slots:
  money:
    descriptions: Amount the driver asks about; sum
    type: amount
    examples: $86; 14.25; two hundred
  platform:
    descriptions: App or bank involved; company
    kind: company
    examples: Lyft; Bolt; Chime
  rider:
    descriptions: Passenger named; customer
    kind: person
    examples: Jenna; Mr Abbas; phil
  day:
    descriptions: Single day in question; date
    type: date
    examples: last night; Sunday; 3/9
  dayFrom:
    descriptions: First day of the range; from
    type: date
    examples: Monday; Jan 1; the 6th
  dayTo:
    descriptions: Last day of the range; to
    type: date
    examples: Thursday; March 31; the 12th
  period:
    descriptions: Calendar period in question; week or month
    kind: period
    examples: last week; this month; 2025
  onlineAt:
    descriptions: Time the driver started; start time
    type: time
    examples: 5am; 18:00; seven
  offlineAt:
    descriptions: Time the driver stopped; end time
    type: time
    examples: 1pm; 2:30am; eleven
  duration:
    descriptions: Length of a wait or a ride; how long
    kind: duration
    examples: 15 minutes; an hour; 3 days
  rides:
    descriptions: Number of rides; trip count
    type: integer
    examples: 20; six; 45
  earningType:
    descriptions: Kind of earning or deduction; category
    choices: tips; bonus; tolls; cancellation_fee
conversations:
  - |
    U: drove [4pm](onlineAt) to [1am](offlineAt) [friday](day), [19](rides) rides and only [$112](money)??
  - |
    U: [Brittany](rider) said she would [leave me](earningType=tips) [10](money) in the app, did she
  - |
    U: waited [12 min](duration) no show where is my [cancel pay](earningType=cancellation_fee)
  - |
    U: total from [uber](platform) [Jan 1](dayFrom) to [Mar 31](dayTo) for taxes
  - |
    U: how i change my car in the app
  - |
    U: i finish [50](rides) trip [last week](period) but no get the [quest](earningType=bonus)
  - |
    U: cash out of [240](money) to [Cash App](platform) stuck [2 days](duration)
  - |
    U: [bridge fees](earningType=tolls) paid back in [november](period)?
  - |
    U: what i made after [10pm](onlineAt) [yesterday](day)
  - |
    U: gas is 5 dollars a gallon man this aint worth it
  - |
    U: why you take [$35](money) from me for [Oscar](rider) trip
  - |
    U: [gratuities](earningType=tips) since [the 15th](dayFrom)
  - |
    U: airport run took [an hour and a half](duration) on [tues](day) and paid [22.80](money)
  - |
    U: is it busy downtown
  - |
    U: earnings till [9am](offlineAt) only, [this week](period)
  - |
    U: my friend make 1500 a week he say. ok. how to see my rating
  - |
    U: pay is missing
    A: For which day?
    U: [saturday](day)
    A: What hours?
    U: [6](onlineAt) [2](offlineAt)
    A: I see [11](rides) rides.
    U: no was [13](rides)
    A: Do you remember a missing passenger?
    U: one is [Dolores](rider)
  - |
    U: statement up to [June 30](dayTo)
    A: From?
    U: [June 1](dayFrom)
    A: Which kind of earnings?
    U: dont matter {earningType=dontcare}
  - |
    U: [promo](earningType=bonus) of [$75](money) not paid
    A: The offer was [$60](money).
    U: ok you right, that one {money=$60}
    A: Was it with [Via](platform)?
    U: yes {platform=Via}
---
service: tenant_rent_ledger_queries
description: Tenants' questions about rent and charges on their account
slots:
  amt:
    descriptions: Amount queried; figure
    type: amount
    examples: £950; 42.50; $1,600
  firm:
    descriptions: Agency or contractor behind a charge; company
    kind: company
    examples: Foxtons; Dyno-Rod; Ray White
  flatmate:
    descriptions: Tenant whose payment is meant; payer
    kind: person
    examples: Callum; Wen Li; tasha
  dated:
    descriptions: Day of a payment or charge; date
    type: date
    examples: the 1st; yesterday; 3 Oct
  covers_from:
    descriptions: First day of the dates queried; from
    type: date
    examples: 1 Sept; the 14th; 10/2
  covers_to:
    descriptions: Last day of the dates queried; to
    type: date
    examples: 30 Sept; the 13th; 9/3
  month:
    descriptions: Calendar period queried; period
    kind: period
    examples: last month; August; this year
  arrears:
    descriptions: How far behind or ahead, as a length of time; duration
    kind: duration
    examples: two weeks; 3 months; 10 days
  n_payments:
    descriptions: Number of payments or charges; count
    type: integer
    examples: 2; six; 12
  charge_for:
    descriptions: What the charge is for; charge category
    examples: cleaning; water; parking; lock change; late fee; service charge
conversations:
  - |
    U: letter says im [3 weeks](arrears) behind but i paid [£780](amt) on [the 2nd](dated)
  - |
    U: has [Freya](flatmate) paid for [october](month)
  - |
    U: [£165](amt) for [carpet cleaning](charge_for) by [Sparkle Ltd](firm)?? there is no carpet
  - |
    U: how much do i owe for [18 June](covers_from) to [30 June](covers_to)
  - |
    U: the boiler is making that noise again
  - |
    U: Please send proof of my last [six](n_payments) payments.
  - |
    U: why was i charged [60](amt) [yesterday](dated)
  - |
    U: [heating](charge_for) costs [last winter](month)
  - |
    U: i moved out so why am i billed through [14 Aug](covers_to)
  - |
    U: upstairs pay 100 less than us apparently. whats the office number
  - |
    U: [Savills](firm) took [2](n_payments) lots of [1,250](amt) [this month](month)
  - |
    U: what has [Mohammed](flatmate) put in since [1 Jan](covers_from)
  - |
    U: am i really [a month](arrears) in credit
  - |
    U: can i paint the bedroom
  - |
    U: the [key fob](charge_for) thing on [9/5](dated) was [Lewis](flatmate) not me
  - |
    U: whats gone to [Pimlico Plumbers](firm) [this year](month)
  - |
    U: theres a charge i dont get
    A: There's [£30](amt) for [bins](charge_for) and [£85](amt) for [gardening](charge_for).
    U: 2nd {amt=£85} {charge_for=gardening}
    A: That was on 4 May.
    U: we dont even have a garden
  - |
    A: Which dates?
    U: [1 Feb](covers_from) to [1 May](covers_to)
    A: Whose payments?
    U: anyones {flatmate=dontcare}
    A: Sent.
    U: sorry need it from [1 Jan](covers_from)
  - |
    U: did [Ruby](flatmate)s [400](amt) arrive
    A: Nothing for that amount.
    U: ignore the amount {amt=}
    A: She paid £380.
    U: typical
---
service: bank_switch_guarantee
description: Move a current account over from another bank
slots:
  old_bank:
    descriptions: Bank being left; previous bank
    kind: company
    examples: Lloyds; TSB; monzo
  old_account:
    descriptions: Account number at the old bank; old acct no
    kind: code
    examples: 20417765; 00918823; 6601 2294
  switch_day:
    descriptions: Day the switch completes; switch date
    type: date
    examples: 14 March; next Monday; the 30th
  account_tier:
    descriptions: Account wanted; product
    choices: basic; rewards; premium; student
  payees:
    descriptions: Regular payments to bring across; direct debits
    list: true
    examples: council tax; Netflix; gym; TV licence; water; Vodafone
  paperless:
    descriptions: Whether statements are online only; paperless
    choices: True; False
conversations:
  - |
    U: leaving [Barclays](old_bank) acct [53310928](old_account) on [20 May](switch_day), want the [cashback one](account_tier=rewards), [no paper](paperless=True)
    A: Which payments should we move?
    U: [rent](payees) [EE](payees) [spotify](payees)
  - |
    U: is the £175 offer still on
    A: Until 30 June.
    U: im in. with [santander](old_bank) at the mo
    A: Account number?
    U: [77120456](old_account)
    A: We offer:
       1. [Basic](account_tier=basic), free
       2. [Premium](account_tier=premium), £15 a month with travel cover
    U: free one {account_tier=basic}
    A: I found [Sky](payees), [Admiral](payees) and [PureGym](payees).
    U: all but the gym {payees=Sky} {payees=Admiral}
    A: Switch on [the 27th](switch_day)?
    U: thats payday so no
    A: [The 3rd](switch_day)?
    U: ok {switch_day=The 3rd}
    U: cancelling [sky](-payees=Sky) anyway so dont bring it
    A: Paperless?
    U: yep {paperless=True}
  - |
    U: I should like [statements in the post](paperless=False), and [your best account](account_tier=premium).
    A: Which bank are you leaving?
    U: [Coutts](old_bank), after 40 years.
  - |
    U: [starting uni](account_tier=student) in sept, switch me [1 Aug](switch_day)
    A: Booked.
    U: wait for my loan first, undo the date {switch_day=}
  - |
    A: Switch date?
    U: no preference {switch_day=dontcare}
    A: Old account number?
    U: [four four oh one nine nine two six](old_account)
  - |
    U: keep my Starling, its the [RBS](old_bank) one im moving
    A: Any payments?
    U: only [childminder](payees)
---
service: benefits_open_enrollment
description: Choose workplace health and other benefits for next year
slots:
  medicalPlan:
    descriptions: Medical plan chosen; health plan
    choices: hmo; ppo; high_deductible; waive
  tier:
    descriptions: Who is covered; coverage level
    choices: self; self_spouse; self_children; family
  addOns:
    descriptions: Extra benefits chosen; voluntary benefits
    list: true
    choices: dental; vision; disability; legal
  hsaAmount:
    descriptions: Yearly health savings contribution; HSA
    type: amount
    examples: $2,000; 4150; fifteen hundred
  daycareAmount:
    descriptions: Yearly dependent care contribution; dependent care FSA
    type: amount
    examples: $5,000; 1200; three thousand
  pcp:
    descriptions: Primary care doctor; PCP
    kind: person
    examples: Dr. Levy; Dr Anita Rao; dr. moss
conversations:
  - |
    U: [HDHP](medicalPlan=high_deductible), [me wife and kids](tier=family), [3000](hsaAmount) hsa [5000](daycareAmount) daycare, plus [teeth](addOns=dental) and [eyes](addOns=vision)
    A: Primary doctor?
    U: [Dr. Osei](pcp)
  - |
    U: had the hmo and hated the referrals
    A: The [PPO](medicalPlan=ppo) needs none. Choose it?
    U: how much more
    A: $48 a paycheck.
    U: worth it {medicalPlan=ppo}
    A: Who's covered?
    U: [only me](tier=self)
  - |
    U: [im on my husbands insurance so no medical](medicalPlan=waive), but i want [glasses coverage](addOns=vision) and [the lawyer plan](addOns=legal)
    A: Add [disability](addOns=disability) too?
    U: yes, in place of [legal](-addOns=legal) {addOns=disability}
  - |
    A: HSA amount?
    U: [$1,800](hsaAmount)
    A: Dependent care?
    U: same {daycareAmount=$1,800}
    U: actually my mom's watching him now, clear daycare {daycareAmount=}
  - |
    U: [hmo](medicalPlan=hmo) for [me and my two boys](tier=self_children)
    A: Which doctor?
    U: whoever is taking patients {pcp=dontcare}
  - |
    U: is the deadline nov 15
    A: Yes.
    U: ok [my partner and i](tier=self_spouse), doctor is [Kaplan](pcp)
    A: Dr. Kaplan is out of network. [Dr. Yoon](pcp) shares the office.
    U: she's fine {pcp=Dr. Yoon}
  - |
    U: whats my hsa set to {?hsaAmount}
    A: [$1,000](hsaAmount).
    U: [2500](hsaAmount) pls
---
service: import_duty_estimate
description: Estimate customs duty and tax on imported goods
slots:
  goods:
    descriptions: What is being imported; product
    examples: leather boots; olive oil; e-scooters; ceramic tiles; green tea; guitars
  made_in:
    descriptions: Country where the goods were made; origin
    kind: country
    examples: China; italy; Bangladesh
  import_to:
    descriptions: Country they are entering; destination
    kind: country
    examples: Ireland; the UK; Canada
  goods_value:
    descriptions: Price of the goods; customs value
    type: amount
    examples: $4,000; €750; 12k
  freight:
    descriptions: Cost of shipping; freight charge
    type: amount
    examples: $600; 85; €1,100
  hs_code:
    descriptions: Tariff code; HS code
    kind: code
    examples: 6403.99; 150910; 8711 60
  commercial:
    descriptions: Whether the goods are for resale; business import
    choices: True; False
conversations:
  - |
    U: [cotton t-shirts](goods) [India](made_in) to [Australia](import_to) [$9,000](goods_value) plus [$700](freight) shipping, [to sell in my shop](commercial=True)
    A: Tariff code?
    U: [6109.10](hs_code)
  - |
    U: seller is in Germany but the [espresso machine](goods) is made in [Italy](made_in)
    A: Importing to?
    U: [Norway](import_to)
    A: For resale?
    U: just my kitchen {commercial=False}
    A: Value?
    U: list price 2000, i paid [1650](goods_value)
  - |
    U: [300](freight) freight on [5200](goods_value) of [bamboo flooring](goods)
    A: The code is probably [4418.73](hs_code) or [4409.21](hs_code).
    U: go with the first {hs_code=4418.73}
    U: supplier says shipping's included so remove it {freight=}
  - |
    U: into [Mexico](import_to) from [Japan](made_in)
    A: What goods?
    U: [kitchen knives](goods)
    U: they're actually made in [Taiwan](made_in), my mistake
  - |
    U: is anything under 150 duty free
    A: In many countries.
    U: good to know
  - |
    A: Value and freight?
    U: [eight thousand](goods_value), [nine hundred](freight)
    A: Origin?
    U: havent picked a factory, maybe Vietnam maybe Turkey
---
service: scam_payment_report
description: Report being tricked into sending money
slots:
  scam_type:
    descriptions: Kind of scam; fraud type
    choices: purchase; romance; investment; impersonation
  lost:
    descriptions: Money sent; loss
    type: amount
    examples: £2,400; 350; nine thousand
  alias:
    descriptions: Name the scammer used; scammer's name
    kind: person
    examples: Mark Stone; Sophia; Officer Daniels
  app:
    descriptions: Where contact was made; channel
    examples: WhatsApp; Facebook Marketplace; Hinge; telegram; Gumtree; Instagram
  their_phone:
    descriptions: Number the scammer used; suspect's phone
    kind: phone
    examples: 07700 900999; +1 202 555 0177; 020 7946 0821
  my_phone:
    descriptions: Victim's own number; callback number
    kind: phone
    examples: 07700 900120; 0117 496 0455; 07700900618
  sent_on:
    descriptions: Day the money was sent; payment date
    type: date
    examples: today; 8 Feb; last Wednesday
  shared_codes:
    descriptions: Whether passwords or codes were given away; details shared
    choices: True; False
conversations:
  - |
    U: paid [£280](lost) [yesterday](sent_on) to a [Liam Cross](alias) on [Vinted](app) for [a coat that doesnt exist](scam_type=purchase)
    A: Did you share any codes?
    U: no {shared_codes=False}
  - |
    U: oh god i think ive done something stupid
    A: Tell me what happened.
    U: a man rang [saying he was from your fraud team](scam_type=impersonation)
    A: From what number?
    U: [0161 496 0900](their_phone)
    A: Did he give a name?
    U: [James](alias)
    A: How much did you send?
    U: he wanted 12,000 but it only let me do [5,000](lost)
    A: When?
    U: [today](sent_on) and [i read him the text code](shared_codes=True)
    A: I've frozen the account. Shall we call [07700 900451](my_phone)?
    U: how do i know YOU are real
    A: You opened this chat inside our app.
    U: ok yes that number {my_phone=07700 900451}
  - |
    U: We met on [Match](app) and [I believed we were engaged](scam_type=romance). She called herself [Irina](alias). [£18,500](lost) in all.
    A: I'm very sorry. The date of the last payment?
    U: [3 November](sent_on)
  - |
    U: ring me on [07700 900302](my_phone), theirs was [07700 900877](their_phone)
    A: What sort of scam?
    U: [fake crypto trading](scam_type=investment) off [tiktok](app)
    U: dont use my number, they may have cloned it {my_phone=}
  - |
    U: got a text asking for 1.99, didnt click, just letting you know
    A: Thank you. Please delete it.
    U: will do
  - |
    A: I see [£600](lost) on [Monday](sent_on) and [£950](lost) on [Tuesday](sent_on).
    U: monday's was genuine its the other {lost=£950} {sent_on=Tuesday}
---
service: year_end_accounts_engagement
description: Hire an accountant to prepare annual accounts
slots:
  entity:
    descriptions: Legal form of the business; business type
    choices: sole_trader; partnership; limited_company; charity
  firmName:
    descriptions: Name of the client's business; business name
    kind: company
    examples: Tidal Yoga; Marsh & Marsh; BrightByte Ltd
  yearEnd:
    descriptions: Last day of the financial year; year end
    type: date
    examples: 31 March; 5 April; 31/12
  needBy:
    descriptions: Day the accounts are needed; deadline
    type: date
    examples: 30 September; next Friday; 1 Dec
  feeCap:
    descriptions: Most the client will pay; budget
    type: amount
    examples: £900; 1500; two grand
  audit:
    descriptions: Whether an audit is required; audit
    choices: True; False
conversations:
  - |
    U: [Otter Brewing](firmName), [ltd](entity=limited_company), YE [30 June](yearEnd), need them by [15 Oct](needBy), under [£1,800](feeCap)
    A: Audit?
    U: were way too small {audit=False}
  - |
    U: [its just me, self employed](entity=sole_trader), with a shoebox of receipts
    A: Year end [5 April](yearEnd)?
    U: i guess so yes {yearEnd=5 April}
    A: Budget?
    U: last guy charged 700 which was too much. [450](feeCap)
  - |
    U: We are a [registered non-profit](entity=charity) and our funder [insists on audited figures](audit=True) by [1 February](needBy).
    A: Name?
    U: [Northside Food Bank](firmName)
    A: Budget?
    U: No limit in particular. {feeCap=dontcare}
  - |
    U: [me and my brother go halves](entity=partnership), [Doyle Bros](firmName)
    A: We could deliver by [10 May](needBy) for a rush fee, or by [20 June](needBy).
    U: no rush {needBy=20 June}
  - |
    U: books close [31 Aug](yearEnd), cap [1200](feeCap)
    A: Our minimum is £1,400.
    U: take the cap off then {feeCap=}
    U: and its [31 July](yearEnd), we changed it
  - |
    U: do you do wills
    A: No, only accounts and tax.
    U: no worries
---
service: overdraft_arrangement
description: Arrange an overdraft on a current account
slots:
  limit:
    descriptions: Overdraft wanted; limit
    type: amount
    examples: £500; 1,200; two fifty
  takehome:
    descriptions: Monthly pay after tax; net income
    type: amount
    examples: £1,900; 2400; 3.1k
  housing_cost:
    descriptions: Monthly rent or mortgage; housing
    type: amount
    examples: £700; 1,050; nine hundred
  needed_for:
    descriptions: How long it is needed; duration
    kind: duration
    examples: two weeks; 3 months; a year
  alerts:
    descriptions: How to warn of a low balance; alert channel
    choices: sms; email; push
conversations:
  - |
    U: [£400](limit) for [6 weeks](needed_for), i clear [1750](takehome) rent is [625](housing_cost)
    A: How should we alert you?
    U: [text](alerts=sms)
  - |
    A: Take-home pay and housing cost?
    U: mortgage [880](housing_cost) pay [2,600](takehome)
    A: I can offer [£750](limit) or [£1,500](limit).
    U: smaller, i dont trust myself {limit=£750}
    A: Alerts?
    U: [ping me in the app](alerts=push)
  - |
    U: car repair is 320 so say [350](limit)
    A: For how long?
    U: [ten days](needed_for)
    U: better make it [a month](needed_for)
  - |
    U: whats the interest on 100 for a week
    A: About 65p.
    U: ok [100](limit), alerts any way you like {alerts=dontcare}
  - |
    U: rent [£540](housing_cost), no texts, [to my inbox](alerts=email)
    A: Noted.
    U: moving back home so delete the rent {housing_cost=}
---
services: tenant_rent_ledger_queries; overdraft_arrangement
conversations:
  - |
    U: what do i owe for [march](tenant_rent_ledger_queries.month)
    A: [£460](tenant_rent_ledger_queries.amt).
    U: ill need an overdraft for that {overdraft_arrangement.limit=£460}
    A: For how long?
    U: [3 weeks](overdraft_arrangement.needed_for)
  - |
    U: [600](overdraft_arrangement.limit) overdraft pls, and has [Tom](tenant_rent_ledger_queries.flatmate) paid his bit
    A: Not yet. Your take-home pay?
    U: [2050](overdraft_arrangement.takehome)
    A: Approved.
    U: how about [Ines](tenant_rent_ledger_queries.flatmate)
---
services: gig_driver_earnings_help; year_end_accounts_engagement
conversations:
  - |
    U: [bolt](gig_driver_earnings_help.platform) earnings [6 April](gig_driver_earnings_help.dayFrom) to [5 April](gig_driver_earnings_help.dayTo)
    A: £27,300.
    U: need accountant, my year ends on that last date {year_end_accounts_engagement.yearEnd=5 April}
    A: Business type?
    U: [only myself](year_end_accounts_engagement.entity=sole_trader)
  - |
    U: accounts for [AK Cars](year_end_accounts_engagement.firmName) by [31 Jan](year_end_accounts_engagement.needBy)
    A: Booked.
    U: also my [tips](gig_driver_earnings_help.earningType=tips) are missing
    A: For which day?
    U: [sunday](gig_driver_earnings_help.day)
---
services: scam_payment_report; bank_switch_guarantee
conversations:
  - |
    U: right so my daughter told me to get in touch, I had a message on [WhatsApp](scam_payment_report.app) on [Saturday](scam_payment_report.sent_on) [pretending to be my son with a new phone](scam_payment_report.scam_type=impersonation) and like a fool I sent [£1,350](scam_payment_report.lost) that same afternoon, he then asked for another 900 which is when the penny dropped, I am 71 and have never been caught before
    A: I'm so sorry, and please don't blame yourself. Here is what I have recorded:
       - **Amount:** [£1,350](scam_payment_report.lost)
       - **Sent:** [Saturday](scam_payment_report.sent_on)
       - **Contacted on:** [WhatsApp](scam_payment_report.app)
       Do you have the number that the message came from?
    U: it's still here, hang on while I find my glasses, [07700 900913](scam_payment_report.their_phone)
    A: Thank you. Did you give them any passwords or codes?
    U: certainly not {scam_payment_report.shared_codes=False}
    A: Good. The report is filed.
    U: and since [Halifax](bank_switch_guarantee.old_bank) kept me on hold for two hours about it I'd like to move everything over to you, the [ordinary free account](bank_switch_guarantee.account_tier=basic) will do
    A: We'd be glad to have you. Which day would suit?
    U: my pension goes in on the 6th so let's say [the 10th](bank_switch_guarantee.switch_day), and looking again it was [£1,530](scam_payment_report.lost) I sent
  - |
    U: Hi there, I'm hoping to switch from [Co-op Bank](bank_switch_guarantee.old_bank) on [2 September](bank_switch_guarantee.switch_day) once we're back from holiday, and the only things that really have to come across are the [mortgage](bank_switch_guarantee.payees) and the [nursery fees](bank_switch_guarantee.payees) as the rest is on my partner's account.
    A: That's all arranged for [2 September](bank_switch_guarantee.switch_day). While checking I noticed a recent payment of [£220](scam_payment_report.lost) to [Dean Marlow](scam_payment_report.alias), an account that other customers have reported. Was it genuine?
    U: Oh no. That was for [a pram that still hasn't come](scam_payment_report.scam_type=purchase). Yes, report that payment please. {scam_payment_report.lost=£220} {scam_payment_report.alias=Dean Marlow}
    A: When did you send it?
    U: He listed it on the 1st and I paid on [the 4th](scam_payment_report.sent_on), it was on [Depop](scam_payment_report.app).
    A: Filed. Would you like the new account to be paperless?
    U: Yes please, we get enough post as it is. {bank_switch_guarantee.paperless=True}
