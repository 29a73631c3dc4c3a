service: accounts_payable_vendor_desk
description: Questions to an accounts payable team about supplier invoices and payments
slots:
  inv_amount:
    descriptions: Value of the invoice or payment; amount
    type: amount
    examples: £3,420; 18k; $760.15
  supplier:
    descriptions: Supplier concerned; vendor
    kind: company
    examples: Grainger; Lyreco; Baxter & Sons
  requester:
    descriptions: Employee who ordered or approved it; buyer
    kind: person
    examples: Fiona Teo; Malik; j. hurst
  doc_date:
    descriptions: Date of one invoice or payment run; date
    type: date
    examples: 14 Feb; Thursday; 30/09
  dt_from:
    descriptions: Opening date of the ledger range; from
    type: date
    examples: 1 Jan; 01/04; the 15th
  dt_to:
    descriptions: Closing date of the ledger range; to
    type: date
    examples: 31 Mar; 30/06; today
  fin_period:
    descriptions: Accounting period meant; period
    kind: period
    examples: last quarter; FY25; November
  overdue_by:
    descriptions: How late the payment is; time overdue
    kind: duration
    examples: 30 days; two months; 6 wks
  n_invoices:
    descriptions: Number of invoices; count
    type: integer
    examples: 3; eleven; 40
  gl_category:
    descriptions: Expense heading; cost category
    examples: freight; marketing; stationery; legal fees; software; utilities
conversations:
  - |
    U: How much did we pay [Deloitte](supplier) between [1 April](dt_from) and [30 September](dt_to)?
  - |
    U: [Pinnacle Packaging](supplier) here. [4](n_invoices) invoices, [£11,860](inv_amount), [45 days](overdue_by) late. Stop on account from Monday.
  - |
    U: what did [Gareth](requester) sign off under [consulting](gl_category) [last quarter](fin_period)
  - |
    U: was [2,275.00](inv_amount) in the [friday](doc_date) run
  - |
    U: Out of office until 12 August. For urgent matters contact Lisa.
  - |
    U: anything more than [90 days](overdue_by) overdue
  - |
    U: top [five](n_invoices) [catering](gl_category) bills [this year](fin_period)
  - |
    U: looks like we paid [Iron Mountain](supplier) twice on [6/11](doc_date)
  - |
    U: who do i send a W-9 to
  - |
    U: Dear Sirs, our invoice dated [22 January](doc_date) for [EUR 5.900](inv_amount), ordered by [Mr Pryce](requester), remains unpaid. Kind regards, [Ferretti Srl](supplier)
  - |
    U: [adobe](supplier) spend up to [31 Dec](dt_to)
  - |
    U: why is [travel](gl_category) so high in [Oct](fin_period)
  - |
    U: at my last company we paid everyone in 14 days
  - |
    U: POs raised by [sun-hee](requester) since [the 3rd](dt_from)
  - |
    U: whats the [£499](inv_amount) to [Canva](supplier), is that [Dom](requester)?
  - |
    U: noted with thanks
  - |
    U: chasing a payment
    A: For which supplier?
    U: [Westgate Cleaning](supplier)
    A: There's [£840](inv_amount) from [2 May](doc_date) and [£910](inv_amount) from [2 June](doc_date).
    U: the older {inv_amount=£840} {doc_date=2 May}
    A: It's awaiting approval.
    U: its [three weeks](overdue_by) past due, nudge them
  - |
    U: [rent](gl_category) ledger
    A: Dates?
    U: [1/7](dt_from) [31/12](dt_to)
    A: Supplier?
    U: any {supplier=dontcare}
  - |
    U: [Ravi](requester)'s [Dell](supplier) orders
    A: None found.
    U: remove Ravi, try [Lenovo](supplier) {requester=}
  - |
    A: How many invoices are missing?
    U: [7](n_invoices)
    U: [6](n_invoices), one just turned up
---
service: pension_payments_helpline
description: Pensioners' questions about payments they receive
slots:
  sum:
    descriptions: Amount of the payment or shortfall; money mentioned
    type: amount
    examples: £812; 46 pounds; 203.85
  provider:
    descriptions: Pension firm or former employer paying; scheme
    kind: company
    examples: Prudential; Royal Mail; Standard Life
  pensioner:
    descriptions: Whose pension it is; member name
    kind: person
    examples: Doris Platt; Mr Singh; albert
  dueDay:
    descriptions: Day a payment came or should have come; payment date
    type: date
    examples: Monday; the 28th; 6 April
  backFrom:
    descriptions: Start of the dates asked about; from
    type: date
    examples: 1 January; 6 April; the 2nd
  backTo:
    descriptions: End of the dates asked about; until
    type: date
    examples: 5 April; today; 31 October
  period:
    descriptions: Calendar period asked about; month or year
    kind: period
    examples: last month; this tax year; March
  howOften:
    descriptions: How often the pension is paid; frequency
    examples: weekly; every four weeks; monthly; once a year; quarterly; fortnightly
  missed:
    descriptions: Number of payments concerned; count
    type: integer
    examples: 2; three; 6
conversations:
  - |
    U: MY [AVIVA](provider) PENSION DID NOT COME ON [THE 25TH](dueDay)
  - |
    U: Good morning. Why have I had [£38](sum) less [this month](period)? Yours, [Winifred Ash](pensioner)
  - |
    U: ringing for my dad [Stan Kowal](pensioner) he's missed [two](missed) payments from [British Steel](provider)
  - |
    U: what was I paid from [6 April](backFrom) to [31 December](backTo)
  - |
    U: is it meant to be [every 4 weeks](howOften) because it keeps moving
  - |
    U: my grandson set this up for me I don't know if it is working
  - |
    U: a [£200](sum) has turned up [today](dueDay) and I don't want to spend it if it isn't mine
  - |
    U: how much tax came off [last year](period)
  - |
    U: I am owed arrears going back to [9 September](backFrom)
  - |
    U: Jean next door gets 260 a week. Lovely woman. Anyway are you open Saturdays
  - |
    U: [Scottish Widows](provider) [412.60](sum) [monthly](howOften) is that before or after tax
  - |
    U: list the last [six](missed) for [Mrs P Desai](pensioner)
  - |
    U: will it be early in [December](period)
  - |
    U: er it's about the er the [Nest](provider) one it was paid up to [the fourth of May](backTo) and then nothing
  - |
    U: I should like to speak to a human being
  - |
    U: not the state one, the [Zurich](provider) one due [Friday](dueDay)
  - |
    U: my money is wrong
    A: I'm sorry. Your name, please?
    U: [Cyril Bright](pensioner)
    A: Is it the payment on [1 August](dueDay)?
    U: That's it {dueDay=1 August}
    A: How much is it short?
    U: [nineteen pounds](sum)
  - |
    A: How often are you paid?
    U: used to be weekly, now [once a fortnight](howOften)
    A: Which month shall I check?
    U: any will do dear {period=dontcare}
  - |
    U: payments since [1 March](backFrom) from [Aegon](provider)
    A: I have nothing from Aegon.
    U: I may have the name wrong, cross that out {provider=}
  - |
    U: [3](missed) payments missing in [June](period)
    A: June hasn't started yet.
    U: [January](period) I mean
---
service: remortgage_rate_switch
description: Move an existing mortgage to a new deal
slots:
  current_lender:
    descriptions: Lender the mortgage is with now; existing lender
    kind: company
    examples: Nationwide; Santander; halifax
  balance:
    descriptions: Amount still owed; outstanding balance
    type: amount
    examples: £164,000; 92k; 310000
  home_value:
    descriptions: What the home is worth; valuation
    type: amount
    examples: £280,000; 450k; half a million
  current_rate:
    descriptions: Interest rate paid now; existing rate
    type: decimal
    examples: 1.89; 5.4; 3.25
  fix_years:
    descriptions: Years to fix the new rate; fixed period
    choices: 2; 3; 5; 10
  deal_ends:
    descriptions: Day the present deal finishes; expiry
    type: date
    examples: 31 March; 30/09; 1 Dec
  add_fee:
    descriptions: Whether the arrangement fee is added to the loan; fee on loan
    choices: True; False
conversations:
  - |
    U: [HSBC](current_lender) [2.14](current_rate)% ends [30 June](deal_ends), [188k](balance) left on a [340k](home_value) house
    A: How long a fix?
    U: [five](fix_years=5)
    A: Add the £999 fee to the loan?
    U: we'll pay it upfront {add_fee=False}
  - |
    U: bought for 210, worth about [£265,000](home_value) now
    A: And the balance?
    U: [141,300](balance)
    A: Today's best:
       - **[2](fix_years=2) years** at 4.7%
       - **[5](fix_years=5) years** at 4.3%
       - **[10](fix_years=10) years** at 4.9%
    U: lowest rate {fix_years=5}
  - |
    U: do you think rates will drop by christmas
    A: Nobody can say.
    U: just [a couple](fix_years=2) of years then and [roll the fee in](add_fee=True)
  - |
    U: started with Leeds but its with [Coventry](current_lender) now
    A: Rate?
    U: [six point two](current_rate)
    A: When does it end?
    U: [oct 31](deal_ends) i think
    U: letter says [nov 30](deal_ends)
  - |
    U: value [95000](home_value) owing [230000](balance)
    A: That would be negative equity. Is it right?
    U: no flip them {home_value=230000} {balance=95000}
  - |
    U: zoopla says [£510k](home_value)
    A: We'd send a valuer.
    U: leave the value empty till he's been. im easy on the fix length {home_value=} {fix_years=dontcare}
---
service: small_business_liability_cover
description: Quote for business insurance
slots:
  trade:
    descriptions: What the business does; occupation
    examples: electrician; dog groomer; yoga teacher; florist; roofer; wedding photographer
  tradingName:
    descriptions: Name of the business; trading as
    kind: company
    examples: Spark Bros; Petal & Stem; KJ Roofing
  staff:
    descriptions: Number of employees; headcount
    type: integer
    examples: 3; twelve; 0
  subbies:
    descriptions: Number of subcontractors; contractors used
    type: integer
    examples: 2; five; 8
  covers:
    descriptions: Types of cover wanted; sections
    list: true
    choices: public_liability; tools; professional_indemnity; cyber; stock
  turnover:
    descriptions: Yearly revenue; annual turnover
    type: amount
    examples: £60,000; 250k; 1.2m
  startOn:
    descriptions: Day cover begins; inception
    type: date
    examples: Monday; 1 Oct; today
conversations:
  - |
    U: [tiler](trade), [Level Best Tiling](tradingName), [2](staff) on the books [3](subbies) subbies, want [PL](covers=public_liability) and [my kit in the van](covers=tools) from [monday](startOn)
    A: Turnover?
    U: [140k](turnover)
  - |
    U: im a [bookkeeper](trade), worried about [being sued for a mistake](covers=professional_indemnity)
    A: Many bookkeepers add [cyber](covers=cyber) and [public liability](covers=public_liability).
    U: just the hacking one {covers=cyber}
    A: Staff?
    U: [0](staff)
  - |
    U: was a chef for 20 years, now a [cheesemonger](trade). cover [whats on the shelves](covers=stock) and [customers slipping](covers=public_liability)
    A: £54 a month.
    U: steep. drop the [stock](-covers=stock)
  - |
    A: Employees and subcontractors?
    U: [six](staff) and [one](subbies)
    A: Start date?
    U: old policy ends the 14th so [the 15th](startOn)
    U: and its [seven](staff) with the apprentice
  - |
    U: [Glow Up](tradingName), [nail tech](trade), about [28,000](turnover) a year
    A: Start [tomorrow](startOn)?
    U: not yet, salon isnt ready
  - |
    U: [4](subbies) contractors, starting [1 May](startOn)
    A: Do they have their own insurance?
    U: they do so take them off {subbies=}
    A: Business name?
    U: [Harbour Scaffolds](tradingName)
---
service: chequebook_stop_payment
description: Stop a cheque that has been written
slots:
  cheque_no:
    descriptions: Number of the cheque; serial
    kind: code
    examples: 000417; 1052; 338901
  acct_no:
    descriptions: Account it is drawn on; account number
    kind: code
    examples: 50100238871; 7741-0092; 20938844
  written_to:
    descriptions: Who it was made out to; payee
    kind: person
    examples: Harold Finch; R. Gupta; tina lopez
  face_value:
    descriptions: Amount on the cheque; value
    type: amount
    examples: $1,200; Rs 35,000; 86.50
  dated:
    descriptions: Date written on it; cheque date
    type: date
    examples: 5 May; 11/2; last Monday
  why:
    descriptions: Reason for the stop; reason
    choices: lost_in_mail; dispute; wrong_amount; duplicate
conversations:
  - |
    U: stop check [2218](cheque_no) [$950](face_value) to [Vern Tully](written_to) dated [8/1](dated), [he never finished the deck](why=dispute)
    A: Account?
    U: [44018823](acct_no)
  - |
    U: a/c [31077420019](acct_no) chq [004512](cheque_no) kindly stop, [I already paid by UPI](why=duplicate)
    A: Amount?
    U: [Rs. 18,500](face_value)
  - |
    U: i [wrote 540 when it should be 450](why=wrong_amount)
    A: So the cheque shows [540](face_value)?
    U: right {face_value=540}
    A: Number?
    U: [one oh seven six](cheque_no)
    U: no thats the next blank. [one oh seven five](cheque_no)
  - |
    U: birthday cheque for [Poppy](written_to) [never arrived](why=lost_in_mail). her birthday was the 9th, I wrote it on [the 2nd](dated)
    A: Cheques [000331](cheque_no) and [000334](cheque_no) are uncashed.
    U: It'll be the last one {cheque_no=000334}
  - |
    U: how much is a stop
    A: $30.
    U: the check is only for 25 so forget it
  - |
    U: payee [Lou Marin](written_to), [March 3](dated)
    A: Thanks.
    U: not certain of the date, leave it out {dated=}
    A: Amount?
    U: [three hundred even](face_value)
    A: Stopped.
    U: which check number was that {?cheque_no}
---
service: robo_portfolio_setup
description: Start a managed investment portfolio
slots:
  goal:
    descriptions: What the money is for; savings goal
    examples: retirement; a house deposit; kids' college; a boat; sabbatical; our wedding
  risk:
    descriptions: Appetite for risk; risk level
    choices: cautious; balanced; aggressive
  initial:
    descriptions: First lump sum; opening deposit
    type: amount
    examples: $5,000; 500; 20k
  monthly:
    descriptions: Added each month; regular contribution
    type: amount
    examples: $200; 50; one fifty
  horizon:
    descriptions: How long it stays invested; time horizon
    kind: duration
    examples: 10 years; five yrs; 18 months
  exclusions:
    descriptions: Industries to keep out of the portfolio; screened sectors
    list: true
    examples: tobacco; oil; weapons; gambling; fast fashion; mining
conversations:
  - |
    U: [3k](initial) now [250](monthly)/mo [15 years](horizon) for [early retirement](goal), [go big](risk=aggressive)
    A: Any industries to exclude?
    U: [coal](exclusions) and [private prisons](exclusions)
  - |
    U: I [can't sleep if it drops](risk=cautious). It's for [a new roof](goal).
    A: How long for?
    U: [Four years](horizon).
    A: Many start with [$1,000](initial) plus [$100](monthly) a month.
    U: The monthly part is fine, but I'll open with [$6,000](initial). {monthly=$100}
  - |
    U: hi
    A: Hi! What are you saving for?
    U: [grad school](goal)
    A: Risk level?
    U: my brother lost 8k on options so def not aggressive
    A: [Balanced](risk=balanced), perhaps?
    U: whats the fee
    A: 0.25% a year.
    U: ok ya balanced works {risk=balanced}
    A: Opening deposit?
    U: [800](initial)
    A: Exclusions?
    U: [alcohol](exclusions), [defense](exclusions), [palm oil](exclusions)
    U: who am i kidding, [alcohol](-exclusions) can stay in
    A: Monthly amount?
    U: [75](monthly)
  - |
    U: [middle of the road](risk=balanced), [400](monthly) a month
    A: Time horizon?
    U: no particular one {horizon=dontcare}
    U: and pause the monthly bit, ill decide after my raise {monthly=}
---
service: bill_split_request
description: Split a bill and ask friends for their shares
slots:
  what:
    descriptions: What the bill was for; description
    examples: sushi; Glastonbury tickets; the cabin; wifi; karaoke; Mum's present
  total:
    descriptions: Whole bill; total
    type: amount
    examples: £96; 240; $58.20
  tip:
    descriptions: Tip on top; gratuity
    type: amount
    examples: £10; 15; five bucks
  people:
    descriptions: Friends sharing it; who owes
    list: true
    kind: first_name
    examples: Jas; Milo; Hope
  payBy:
    descriptions: Day they should pay by; deadline
    type: date
    examples: Friday; the 30th; tomorrow
  remind:
    descriptions: Whether to send reminders; auto nudge
    choices: True; False
conversations:
  - |
    U: [tapas](what) [132](total) plus [14](tip) tip w [Kit](people) [Sana](people) [Drew](people) by [sunday](payBy)
    A: Send reminders?
    U: yes drew never pays {remind=True}
  - |
    U: split [£310](total) for [the airbnb](what) with [Fran](people) and [Will](people). Tom dropped out
    A: Last time you included [Asha](people). Add her?
    U: oh yeah {people=Asha}
    U: [will](-people=Will) just gave me cash
  - |
    U: [bowling](what), [dont nag them](remind=False)
    A: Total?
    U: [64](total)
    A: Deadline?
    U: whenever {payBy=dontcare}
  - |
    U: tip was [20](tip), bill [175](total)
    A: Got it.
    U: ill cover the tip myself, take it off {tip=}
    A: Who's sharing?
    U: [bo](people), [lupe](people)
  - |
    U: can people pay if they dont have the app
    A: Yes, by link.
    U: cool [Hamilton tickets](what) [Ezra](people) by [the 1st](payBy)
    A: Added.
    U: wrong show lol [Wicked tickets](what)
---
services: accounts_payable_vendor_desk; chequebook_stop_payment
conversations:
  - |
    U: did we pay [Uline](accounts_payable_vendor_desk.supplier) twice [last month](accounts_payable_vendor_desk.fin_period)
    A: Yes, by transfer and by cheque [5561](chequebook_stop_payment.cheque_no) for [$1,030](chequebook_stop_payment.face_value).
    U: stop that cheque, its a [double payment](chequebook_stop_payment.why=duplicate) {chequebook_stop_payment.cheque_no=5561} {chequebook_stop_payment.face_value=$1,030}
    A: Stopped.
    U: check [Staples](accounts_payable_vendor_desk.supplier) as well
  - |
    U: stop the cheque to [Ann Voss](chequebook_stop_payment.written_to) and show [postage](accounts_payable_vendor_desk.gl_category) costs since [1 Feb](accounts_payable_vendor_desk.dt_from)
    A: What date is on the cheque?
    U: [12 Feb](chequebook_stop_payment.dated)
---
services: pension_payments_helpline; robo_portfolio_setup
conversations:
  - |
    U: has my [£9,000](pension_payments_helpline.sum) come from [Royal London](pension_payments_helpline.provider)
    A: Yes, this morning.
    U: Invest the whole thing, [safely](robo_portfolio_setup.risk=cautious) {robo_portfolio_setup.initial=£9,000}
    A: For how long?
    U: [6 years](robo_portfolio_setup.horizon)
  - |
    U: put [£50](robo_portfolio_setup.monthly) a month away for [the grandchildren](robo_portfolio_setup.goal)
    A: Done.
    U: and my pension was late {@pension_payments_helpline}
    A: When was it due?
    U: [Tuesday](pension_payments_helpline.dueDay)
    A: It arrives tomorrow.
    U: best make the savings [£40](robo_portfolio_setup.monthly)
---
service: super_fund_rollover
description: Combine old superannuation accounts into one fund
slots:
  oldFunds:
    descriptions: Funds to roll out of; old super accounts
    list: true
    examples: Hostplus; REST; Cbus; AMP; HESTA; UniSuper
  tfn:
    descriptions: Tax file number; TFN
    kind: code
    examples: 123 456 782; 876543210; 459 599 230
  memberNo:
    descriptions: Member number in the receiving fund; member ID
    kind: code
    examples: 70441982; M-20931; 5512007
  option:
    descriptions: Investment option for the money; investment mix
    choices: conservative; balanced; high_growth; sustainable
  keepInsurance:
    descriptions: Whether to carry over insurance; transfer cover
    choices: True; False
  birthDate:
    descriptions: Member's date of birth; DOB
    type: date
    examples: 3/4/1987; 19 Sept 1970; 1 Jan 95
conversations:
  - |
    U: gday roll in my [Sunsuper](oldFunds) and [MLC](oldFunds), member [6620913](memberNo) dob [14/2/85](birthDate)
    A: Keep the insurance?
    U: yeah nah {keepInsurance=False}
    A: Investment option?
    U: [all shares, ive got decades](option=high_growth)
  - |
    U: reckon ive got lost super from my pub days
    A: What's your TFN?
    U: [six four eight, two two one, nine oh five](tfn)
    A: Date of birth?
    U: [7 July 1991](birthDate)
    A: I found three:
       1. [Hostplus](oldFunds), $2,140
       2. [Club Plus](oldFunds), $380
       3. [Aware](oldFunds), $9,700
    U: any exit fees
    A: None.
    U: first and last {oldFunds=Hostplus} {oldFunds=Aware}
    A: Added.
    U: ah may as well do the little one too {oldFunds=Club Plus}
    A: Aware includes income protection.
    U: oh leave [aware](-oldFunds=Aware) where it is then
    A: Option?
    U: [no fossil fuels](option=sustainable)
    A: Member number?
    U: [3009471](memberNo)
  - |
    A: TFN and member number?
    U: [331 870 446](tfn), [A77120](memberNo)
    A: Thanks.
    U: hang on thats the missus's member number, wipe it {memberNo=}
    A: Cleared. Which fund?
    U: [colonial first state](oldFunds)
  - |
    U: I retire in 2029 so [nothing risky](option=conservative). Moving [QSuper](oldFunds), and I [want my life cover to come across](keepInsurance=True).
    A: Date of birth?
    U: [22 March 1963](birthDate)
    A: Lodged.
    U: Will it be done by the 30th?
  - |
    A: Shall I use the default [balanced](option=balanced) option?
    U: too easy {option=balanced}
    A: Insurance?
    U: couldnt care less {keepInsurance=dontcare}
    A: Which fund are we moving?
    U: not BT, closed that. [Mercer](oldFunds)
  - |
    U: [REST](oldFunds) pls
    A: Any others?
    U: dunno yet
    A: Date of birth?
    U: [5/6/99](birthDate)
    U: [6/5/99](birthDate) sorry, lived in the states too long
    A: Fixed.
    U: what tfn have you got down {?tfn}
  - |
    U: chuck my [Cbus](oldFunds) in, [keep the cover](keepInsurance=True)
    A: Member number?
    U: [8810442](memberNo)
