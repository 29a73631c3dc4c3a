service: revenue_account_enquiries
description: Taxpayers' general questions about their tax account
slots:
  amount:
    descriptions: Sum mentioned by the taxpayer; amount
    type: amount
    examples: €1,140; £100; 386.20
  employer:
    descriptions: Employer or payer concerned; company
    kind: company
    examples: Dunnes; Accenture; Deliveroo
  agent:
    descriptions: Accountant or officer named; person dealing with it
    kind: person
    examples: Mr Hanlon; Priti Shah; eoin
  event_date:
    descriptions: Day of a payment, letter or filing; date
    type: date
    examples: 31 January; Monday; 5/11
  from:
    descriptions: First date of the span; start date
    type: date
    examples: 1 Jan; 6 April; 12 May
  until:
    descriptions: Last date of the span; end date
    type: date
    examples: 31 Dec; 5 April; 30 Sept
  tax_period:
    descriptions: Year or other calendar period; tax period
    kind: period
    examples: last year; 2024; this quarter
  wait:
    descriptions: How long something has taken; waiting time
    kind: duration
    examples: ten weeks; 3 months; 21 days
  letters:
    descriptions: Number of letters or penalties; count
    type: integer
    examples: 2; four; 3
  relief:
    descriptions: Type of expense or relief asked about; deduction category
    examples: medical expenses; rent credit; working from home; tuition fees; uniform; childcare
conversations:
  - |
    U: wheres my [€860](amount) refund for [2025](tax_period), its been [9 weeks](wait)
  - |
    U: fined [£100](amount) but [Mr Cassidy](agent) filed on [30 January](event_date)
  - |
    U: how much tax did [Tesco](employer) take off me from [3 Feb](from) to [28 August](until)
  - |
    U: got [three](letters) letters [this week](tax_period) all saying different things
  - |
    U: whats a tax credit
  - |
    U: was my [dental](relief) claim for [1,450](amount) allowed
  - |
    U: why does it say i still work at [Primark](employer)
  - |
    U: I paid [2,300](amount) on [Friday](event_date). Kindly confirm receipt.
  - |
    U: [flat rate expenses](relief) [last year](tax_period) did i get them
  - |
    U: sure the whole country's paying 52 percent, it's a joke
  - |
    U: interest charged since [1 Feb](from)?
  - |
    U: [Nuala](agent) said she'd ring back and that's [a fortnight](wait) gone
  - |
    U: income from [Uber](employer) up to [5 April](until)
  - |
    U: cant get into the website
  - |
    U: [2](letters) penalties of [300](amount) dated [14/8](event_date) for what
  - |
    U: can you renew my passport here
  - |
    U: i think i overpaid
    A: For which year?
    U: [2024](tax_period)
    A: You had two jobs, [Centra](employer) and [Intel](employer).
    U: the shop {employer=Centra}
    A: You overpaid [€412](amount).
    U: thats what i made it, send it on {amount=€412}
  - |
    A: From what date?
    U: [1 March](from)
    A: To?
    U: [1 June](until)
    A: Which employer?
    U: any at all {employer=dontcare}
  - |
    U: chasing my [mileage](relief) claim from [2 May](event_date)
    A: Nothing was received that day.
    U: scrub the date so. its [two months](wait) anyway {event_date=}
    A: Who sent it in?
    U: my accountant [Brid Foley](agent)
---
service: teen_card_parent_questions
description: Parents' questions about spending on a child's prepaid card
slots:
  kid:
    descriptions: Child whose card is meant; child's name
    kind: first_name
    examples: Maya; Ethan; river
  friend:
    descriptions: Someone the child sent money to or got it from; other person
    kind: person
    examples: Zach; Aunt Lou; bella m
  store:
    descriptions: Where the card was used; merchant
    kind: company
    examples: GameStop; Five Below; starbucks
  dollars:
    descriptions: Amount in question; sum
    type: amount
    examples: $23; 8.50; forty bucks
  onDate:
    descriptions: Single day asked about; date
    type: date
    examples: today; Tuesday; 4/18
  fromDate:
    descriptions: First day of a range; start
    type: date
    examples: June 10; Monday; the 1st
  toDate:
    descriptions: Last day of a range; end
    type: date
    examples: June 24; Friday; the 15th
  period:
    descriptions: Calendar period asked about; timeframe
    kind: period
    examples: this week; last month; July
  startTime:
    descriptions: Beginning of the hours asked about; after
    type: time
    examples: 8am; 10pm; noon
  endTime:
    descriptions: End of the hours asked about; before
    type: time
    examples: 3pm; 6am; 2:45
  category:
    descriptions: Type of purchase; category
    examples: games; fast food; makeup; candy; clothes; rides
conversations:
  - |
    U: did [Logan](kid) buy anything between [8:30](startTime) and [3](endTime) [today](onDate)? hes supposed to be in school
  - |
    U: why did [Harper](kid) send [Jaxon](friend) [$40](dollars)
  - |
    U: [snacks](category) total [this month](period)
  - |
    U: what did [zoe](kid) spend at camp, [July 8](fromDate) to [July 19](toDate)
  - |
    U: [$64](dollars) at [Ulta](store)?? she is TWELVE
  - |
    U: how do i set up chores
  - |
    U: has [Grandma Pat](friend)'s [25](dollars) reached [Eli](kid)
  - |
    U: any [steam](store) after [11pm](startTime) [last week](period)
  - |
    U: i got 2 dollars a week at his age
  - |
    U: not Ben, [Ava](kid). [chick fil a](store) [saturday](onDate)
  - |
    U: How much has gone on [in-app purchases](category) since [Christmas Day](fromDate)?
  - |
    U: card declined at [Subway](store) for [9.12](dollars) and hes standing there
  - |
    U: purchases before [7am](endTime)
  - |
    U: can a 6 year old get one
  - |
    U: who is [Kyle R](friend) and why is he paying [Destiny](kid) in [October](period)
  - |
    U: [amir](kid) [boba](category) thru [the 20th](toDate)
  - |
    U: check on my kid's spending
    A: [Chloe](kid), 15, or [Max](kid), 11?
    U: the younger one {kid=Max}
    A: For when?
    U: [last weekend](period)
    A: $18, mostly at [7-Eleven](store).
    U: ok now his sister {kid=Chloe}
  - |
    U: from [9pm](startTime) to [midnight](endTime) [friday](onDate)
    A: Nothing.
    U: go til [2am](endTime)
    A: Which child?
    U: either {kid=dontcare}
  - |
    U: [Target](store) charges over [$20](dollars)
    A: None.
    U: forget the 20 {dollars=}
---
service: home_equity_line_application
description: Apply for a line of credit secured on a home
slots:
  property:
    descriptions: Address of the home; property
    kind: address
    examples: 18 Juniper Way; 4402 N Oak Ave; 7 Heron Ct
  est_value:
    descriptions: What the home is worth; market value
    type: amount
    examples: $520,000; 380k; 1.1 million
  mortgage_left:
    descriptions: Owed on the first mortgage; mortgage balance
    type: amount
    examples: $210,000; 95k; 344000
  line_size:
    descriptions: Credit line wanted; requested limit
    type: amount
    examples: $60,000; 100k; twenty five thousand
  occupancy:
    descriptions: How the home is used; occupancy
    choices: primary; second_home; rental
  credit_score:
    descriptions: Applicant's credit score; FICO
    type: integer
    examples: 720; 685; 801
conversations:
  - |
    U: want [75k](line_size), house worth [610k](est_value), owe [280k](mortgage_left), score [748](credit_score), [we live there](occupancy=primary)
    A: Address?
    U: [92 Tamarack Ln](property)
  - |
    U: its our [lake cabin](occupancy=second_home) at [3 Loon Point Rd](property)
    A: Value and mortgage balance?
    U: [$340,000](est_value), [$88,000](mortgage_left)
    A: You could get up to [$150,000](line_size).
    U: dont need that much. [50,000](line_size)
    A: Credit score?
    U: mines [702](credit_score), wife's is like 790
  - |
    U: whats the difference between a heloc and a cash out refi
    A: A HELOC leaves your first mortgage alone.
    U: good, not giving up my 2.9
    A: How large a line?
    U: [forty thousand](line_size)
  - |
    A: Our estimate for the home is [$455,000](est_value).
    U: seems fair {est_value=$455,000}
    A: Do you live there?
    U: no [ive got tenants in it](occupancy=rental)
    A: Balance?
    U: [190k](mortgage_left)
    U: just looked, [183,400](mortgage_left)
  - |
    U: score is [760](credit_score), line of [$90k](line_size)
    A: Thanks.
    U: that score's from 2 years ago, take it off {credit_score=}
  - |
    A: How large a line would you like?
    U: any size really {line_size=dontcare}
    A: Which property?
    U: not the condo. [515 Bell St](property)
  - |
    U: remind me what value i put down {?est_value}
---
service: crop_hail_insurance
description: Insure growing crops against weather damage
slots:
  crops:
    descriptions: Crops to insure; what's planted
    list: true
    examples: canola; winter wheat; soybeans; barley; lentils; sorghum
  acres:
    descriptions: Area insured in acres; acreage
    type: integer
    examples: 640; 1,200; eighty
  perAcre:
    descriptions: Cover for each acre; dollars per acre
    type: amount
    examples: $300; 450; two hundred
  deductible:
    descriptions: Deductible as a percentage; deductible
    choices: 0; 10; 20
  planted:
    descriptions: Day of planting; seeding date
    type: date
    examples: May 4; 4/22; the 10th
  harvest:
    descriptions: Expected day of harvest; harvest date
    type: date
    examples: Sept 15; 10/1; August 28
  irrigated:
    descriptions: Whether the land is irrigated; irrigation
    choices: True; False
conversations:
  - |
    U: [900](acres) acres [corn](crops) and [beans](crops), [$550](perAcre) an acre, [under pivots](irrigated=True), in the ground [April 28](planted)
    A: Deductible?
    U: [ten](deductible=10)
  - |
    U: got hailed out july 9 last year, not doing that again
    A: What's planted this year?
    U: [durum](crops) [peas](crops) [flax](crops)
    A: Acres?
    U: farm 3000, insure [2200](acres)
    A: Cover per acre?
    U: [275](perAcre)
    A: [No deductible](deductible=0) is $14 an acre, [20](deductible=20)% is $8.
    U: does that include wind
    A: Only with hail.
    U: cheap one {deductible=20}
    A: Irrigated?
    U: all dryland {irrigated=False}
    A: Harvest?
    U: [Aug 25](harvest)
    U: [flax](-crops) never came up, reseeded to [oats](crops)
  - |
    U: combining around [Oct 5](harvest), seeded [May 12](planted)
    A: Which crop?
    U: [sunflowers](crops)
    U: with this rain who knows on harvest, leave it blank {harvest=}
  - |
    A: Same as last season, [cotton](crops) on [480](acres) acres?
    U: cotton yes but [520](acres) {crops=cotton}
    A: Deductible?
    U: [full coverage from the first dollar](deductible=0)
  - |
    U: [milo](crops), [160](acres) acres
    A: Cover per acre and deductible?
    U: dont much care on either {perAcre=dontcare} {deductible=dontcare}
  - |
    U: when's the sign up deadline
    A: Any time before damage.
    U: ill call back after calving
---
service: death_benefit_nomination
description: Name who receives a pension's death benefit
slots:
  member:
    descriptions: Name of the scheme member; your name
    kind: person
    examples: Alan Roe; Fatima Noor; Li Na
  primary:
    descriptions: First choice of beneficiary; main nominee
    kind: person
    examples: Jill Roe; Hamza Noor; Joy West
  contingent:
    descriptions: Who receives it if the first has died; backup nominee
    kind: person
    examples: Tim Roe; Sara Noor; Abe Katz
  share_pct:
    descriptions: Percentage for the main nominee; share
    type: integer
    examples: 100; 60; fifty
  relationship:
    descriptions: Main nominee's relationship to the member; relation
    choices: spouse; child; sibling; friend
  binding:
    descriptions: Whether the nomination binds the trustees; binding
    choices: True; False
conversations:
  - |
    U: [Gwen Parry](member). [100](share_pct)% to my [husband](relationship=spouse) [Huw Parry](primary), failing him [Carys Parry](contingent)
    A: Make it binding?
    U: yes {binding=True}
  - |
    U: its still got my ex Darren on it!! change to [Mia Holt](primary)
    A: Her relationship to you?
    U: shes my [little girl](relationship=child)
    A: Share?
    U: [hundred](share_pct)
    A: A backup?
    U: need to think about that
  - |
    A: I have [Ravi Menon](primary) first and [Uma Menon](contingent) as backup.
    U: pls interchange them {primary=Uma Menon} {contingent=Ravi Menon}
    A: Done. Relationship?
    U: elder [sister](relationship=sibling)
  - |
    U: my [best mate](relationship=friend) [Dougie Bain](primary), [70](share_pct) percent, [trustees can use their judgement](binding=False)
    A: Your name?
    U: [Ross Muir](member)
    U: bump him to [75](share_pct)
  - |
    U: backup is [Noel King](contingent)
    A: Recorded.
    U: he's asked not to be named. no backup {contingent=}
    A: Binding?
    U: no opinion {binding=dontcare}
  - |
    U: is it taxed if i die after 75
    A: Yes, as the recipient's income.
    U: cheery. who have i got down at the moment {?primary}
    A: [Elaine Moss](primary).
    U: keep her {primary=Elaine Moss}
  - |
    A: Your name, then your nominee's?
    U: [Kenji Mori](member), [Aya Mori](primary)
---
service: ledger_journal_entry
description: Post a manual journal in the accounts
slots:
  dr_acct:
    descriptions: Account to debit; Dr
    examples: prepayments; rent expense; 6100; bad debts; office equipment; wages
  cr_acct:
    descriptions: Account to credit; Cr
    examples: accruals; bank; 2100; trade debtors; director's loan; petty cash
  amt:
    descriptions: Value of the journal; amount
    type: amount
    examples: 1,250.00; £480; 9k
  post_dt:
    descriptions: Posting date; journal date
    type: date
    examples: 31 March; 30/06; today
  rev_dt:
    descriptions: Day the journal reverses; reversal date
    type: date
    examples: 1 April; 01/07; the 1st
  ref:
    descriptions: Journal reference; ref
    kind: code
    examples: JNL-0412; ME06-3; adj17
  status:
    descriptions: Whether to post now or hold; status
    choices: draft; posted
conversations:
  - |
    U: dr [audit fees](dr_acct) cr [accruals](cr_acct) [4,500](amt) [31 Dec](post_dt) reversing [1 Jan](rev_dt) ref [YE-08](ref)
    A: Post it now?
    U: [park it](status=draft) for Mel to review
  - |
    U: credit [cash](cr_acct) debit [travel](dr_acct) [212.40](amt)
    A: Dr [travel](dr_acct), Cr [cash](cr_acct).
    U: its a refund, so flip it {dr_acct=cash} {cr_acct=travel}
    A: Date?
    U: [today](post_dt), [put it through](status=posted)
  - |
    U: need to book depreciation, van cost 24000 so [500](amt) this month
    A: I'd debit [Depreciation](dr_acct) and credit [Accumulated depreciation](cr_acct).
    U: yep {dr_acct=Depreciation} {cr_acct=Accumulated depreciation}
    A: Date?
    U: [30 April](post_dt)
  - |
    A: Debit account?
    U: [7200](dr_acct)
    A: Amount?
    U: [7020](amt)
    A: Credit account?
    U: [1200](cr_acct)
    A: Reference?
    U: anything {ref=dontcare}
  - |
    U: reverse on [1/10](rev_dt), post [30/9](post_dt), [£1,875](amt)
    A: Drafted.
    U: it shouldnt reverse at all {rev_dt=}
    U: and i transposed, [£1,785](amt)
  - |
    U: is february closed
    A: Yes, since 6 March.
    U: date it [1 March](post_dt) then, to the debit of [suspense](dr_acct)
  - |
    U: call it [PAY11](ref), not PAY10
---
service: pay_later_reschedule
description: Move an instalment on a buy-now-pay-later order
slots:
  orderId:
    descriptions: Order number; order
    kind: code
    examples: 88201347; AP-55190; k7x2210
  retailer:
    descriptions: Shop the order came from; store
    kind: company
    examples: ASOS; Foot Locker; cotton on
  oldDue:
    descriptions: Day the instalment is due now; current due date
    type: date
    examples: Friday; the 12th; 3 May
  newDue:
    descriptions: Day it should move to; new due date
    type: date
    examples: next Thursday; the 26th; 17 May
  payNow:
    descriptions: Part payment made today; paying now
    type: amount
    examples: $10; 25; fifteen
  method:
    descriptions: How it will be paid; payment method
    choices: debit_card; credit_card; apple_pay; bank_account
conversations:
  - |
    U: can u push my [gymshark](retailer) from [the 8th](oldDue) to [the 15th](newDue) 🥺
    A: Can you pay anything today?
    U: [10](payNow) on [aple pay](method=apple_pay)
  - |
    U: make it [next friday](newDue) instead of [tomorrow](oldDue), order [40917721](orderId)
    A: The latest I can do is [Wednesday](newDue).
    U: fiiine {newDue=Wednesday}
  - |
    U: cant pay this week
    A: Is it [JB Hi-Fi](retailer), due [2 June](oldDue), or [Myer](retailer), due [4 June](oldDue)?
    U: the electronics one {retailer=JB Hi-Fi} {oldDue=2 June}
    A: Move it to when?
    U: centrelink comes the 9th so [the 10th](newDue)
    A: Same card?
    U: no [pull it from my bank](method=bank_account)
  - |
    U: ill do [$30](payNow) now w my [amex](method=credit_card)
    A: That was declined.
    U: embarrassing. nothing today then {payNow=}
    A: Order number?
    U: [b for bravo 7 7 1 0 4](orderId)
  - |
    U: is there a late fee
    A: $8 after ten days.
    U: k move the [Nike](retailer) one
    A: To when?
    U: any day is fine {newDue=dontcare}
  - |
    A: New date?
    U: [21st](newDue)
    U: *[22nd](newDue)
    A: Method?
    U: [debit](method=debit_card)
---
service: monthly_pay_run_approval
description: Schedule and approve a company's payroll run
slots:
  pay_group:
    descriptions: Which staff are being paid; payroll group
    choices: salaried; hourly; contractors
  period_start:
    descriptions: First day worked in the run; period begins
    type: date
    examples: March 1; 6/16; the 2nd
  period_end:
    descriptions: Last day worked in the run; period ends
    type: date
    examples: March 15; 6/30; the 29th
  payday:
    descriptions: Day staff receive the money; check date
    type: date
    examples: Friday; July 5; the 20th
  skip:
    descriptions: Employees left out of this run; excluded staff
    list: true
    kind: person
    examples: Nate; Olga Petrov; j kim
  headcount:
    descriptions: Number of people paid; employees in the run
    type: integer
    examples: 14; thirty; 112
conversations:
  - |
    U: run [hourly](pay_group=hourly) [9/1](period_start)-[9/14](period_end) paying [9/19](payday), [23](headcount) people, skip [Dante](skip)
    A: Scheduled.
    U: skip [Rhea](skip) too shes on unpaid leave
  - |
    U: pay the [1099 folks](pay_group=contractors) [monday](payday)
    A: Monday is a bank holiday. [Friday](payday) or [Tuesday](payday)?
    U: early is better {payday=Friday}
    A: I count [9](headcount).
    U: should be [10](headcount)
  - |
    A: [Ian Cho](skip) and [Bree Lang](skip) have no timesheets. Leave them out?
    U: just ian {skip=Ian Cho}
    A: OK.
    U: he just sent it, put [him](-skip=Ian Cho) back in
  - |
    U: [exempt staff](pay_group=salaried), period ending [Oct 31](period_end)
    A: Starting [Oct 1](period_start)?
    U: correct {period_start=Oct 1}
    A: Payday?
    U: [Nov 3](payday)
    U: hold the pay date, waiting on a wire {payday=}
  - |
    U: whats the cutoff for friday deposits
    A: Wednesday at 5pm.
    U: thx
---
services: teen_card_parent_questions; pay_later_reschedule
conversations:
  - |
    U: what did [Nora](teen_card_parent_questions.kid) spend at [H&M](teen_card_parent_questions.store) [yesterday](teen_card_parent_questions.onDate)
    A: $45.
    U: i have a pay later with the same store, move it to [the 28th](pay_later_reschedule.newDue) {pay_later_reschedule.retailer=H&M}
    A: When is it due now?
    U: [the 21st](pay_later_reschedule.oldDue)
  - |
    U: delay my [Wayfair](pay_later_reschedule.retailer) payment and show [Cole](teen_card_parent_questions.kid)'s [gaming](teen_card_parent_questions.category) spend
    A: He spent $30. What new date for the payment?
    U: [Aug 2](pay_later_reschedule.newDue)
    A: Moved.
    U: i meant [last month](teen_card_parent_questions.period) for cole
---
services: revenue_account_enquiries; ledger_journal_entry
conversations:
  - |
    U: did our [£7,340](revenue_account_enquiries.amount) reach you on [19 July](revenue_account_enquiries.event_date)
    A: It did.
    U: journal it that day, debit [PAYE control](ledger_journal_entry.dr_acct) {ledger_journal_entry.amt=£7,340} {ledger_journal_entry.post_dt=19 July}
    A: Credit?
    U: [current account](ledger_journal_entry.cr_acct)
  - |
    U: accrue [900](ledger_journal_entry.amt) to [penalties](ledger_journal_entry.dr_acct)
    A: Drafted.
    U: and ask the tax office why we got [two](revenue_account_enquiries.letters) fines in [March](revenue_account_enquiries.tax_period)
    A: One was cancelled.
    U: so journal is [450](ledger_journal_entry.amt)
---
services: monthly_pay_run_approval; home_equity_line_application
conversations:
  - |
    U: Morning. Bit of a week, our bookkeeper is out until the 19th and I have never done this myself, so bear with me. I need the [people who clock in](monthly_pay_run_approval.pay_group=hourly) paid on [Thursday](monthly_pay_run_approval.payday) for [May 5](monthly_pay_run_approval.period_start) through [May 18](monthly_pay_run_approval.period_end), all except [Curtis Webb](monthly_pay_run_approval.skip), who walked out in April.
    A: No problem at all. Here is the run as it stands:
       - **Period:** [May 5](monthly_pay_run_approval.period_start) to [May 18](monthly_pay_run_approval.period_end)
       - **Payday:** [Thursday](monthly_pay_run_approval.payday)
       - **Left out:** [Curtis Webb](monthly_pay_run_approval.skip)
       The total is $21,400. Is there anything else I can help with?
    U: That is more than I thought we had in the bank, frankly. Could I open a [$30,000](home_equity_line_application.line_size) line against [the house we live in](home_equity_line_application.occupancy=primary), at [64 Quarry Rd](home_equity_line_application.property), just as a cushion?
  - |
    U: so the appraiser finally came out and he put the place at [$395,000](home_equity_line_application.est_value) which is less than the 430 the neighbors got but whatever, we still owe [$172,000](home_equity_line_application.mortgage_left) on it
    A: Thanks, that leaves plenty of equity. How large a line would you like? For example, some owners choose $25,000 for small projects and others $100,000.
    U: let me sit on that. meanwhile run payroll for the [freelancers](monthly_pay_run_approval.pay_group=contractors), theres [6](monthly_pay_run_approval.headcount) of them this time
