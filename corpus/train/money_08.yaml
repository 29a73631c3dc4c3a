service: upi_transaction_support
description: General help with UPI and net banking transactions
slots:
  amt:
    descriptions: Rupee amount in the query; transaction amount
    type: amount
    examples: Rs 450; ₹2,000; 15k
  merchant:
    descriptions: App, shop or biller paid; merchant
    kind: company
    examples: Swiggy; IRCTC; flipkart
  party:
    descriptions: Individual paid or paying; person
    kind: person
    examples: Suresh; Pooja Nair; imran
  txnDate:
    descriptions: Date of the transaction; day
    type: date
    examples: today; 12th Aug; 03-01-2026
  fromDate:
    descriptions: Statement start date; from
    type: date
    examples: 1st April; 10/5; Monday
  toDate:
    descriptions: Statement end date; till
    type: date
    examples: 31st March; 20/5; today
  period:
    descriptions: Calendar period asked about; month, week or year
    kind: period
    examples: last month; this week; July
  txnTime:
    descriptions: Time of the transaction; time
    type: time
    examples: 8.30 pm; 13:12; 11 am
  stuckFor:
    descriptions: How long the issue has lasted; pending duration
    kind: duration
    examples: 48 hours; 5 days; one week
  count:
    descriptions: Number of transactions; how many times
    type: integer
    examples: 2; three; 10
  head:
    descriptions: Type of expense; spend category
    examples: recharge; food; fuel; school fees; medicines; EMI
conversations:
  - |
    U: [₹640](amt) debited [2](count) times for [Zomato](merchant) [today](txnDate) [1.15pm](txnTime)
  - |
    U: Sir I sent [5000](amt) to [Lakshmi](party) but not credited since [3 days](stuckFor)
  - |
    U: statement [01-04-2026](fromDate) to [30-09-2026](toDate)
  - |
    U: how much spent on [petrol](head) [last month](period)
  - |
    U: upi pin forgot
  - |
    U: who is [Rakesh Yadav](party) why he got [1,999](amt) at [2:40 am](txnTime)
  - |
    U: [myntra](merchant) refund [ten days](stuckFor) over still nothing 🙏
  - |
    U: total [BigBasket](merchant) from [5th Jan](fromDate) onwards
  - |
    U: good morning
  - |
    U: mini statement last [5](count)
  - |
    U: my [electricity](head) payment of [Rs.2340](amt) to [BESCOM](merchant) on [day before yesterday](txnDate) is success or not
  - |
    U: my uncle lost 2 lakh in otp fraud, how to be safe
  - |
    U: what all i paid [Anand](party) in [Feb](period)
  - |
    U: [rent](head) entries till [15 Dec](toDate) needed for HRA
  - |
    U: by mistake sent to [Deepa](party) instead of Deepak, [eight hundred](amt)
  - |
    U: can I send 1 lakh in one go or there is limit
  - |
    U: payment failed money gone
    A: Sorry about that. Amount and date?
    U: [1250](amt) [9th](txnDate)
    A: Was it to [Ola](merchant) at [18:05](txnTime)?
    U: ya same {merchant=Ola} {txnTime=18:05}
    A: It will reverse in 48 hours.
    U: already [4 days](stuckFor) gone
  - |
    A: From which date?
    U: [1 June](fromDate)
    A: Till?
    U: 20 June. no, take [25 June](toDate)
  - |
    U: [Jio](merchant) payments [this year](period)
    A: None found.
    U: remove jio, see any [recharge](head) {merchant=}
  - |
    U: credits from [Farhan](party)
    A: For which month?
    U: any month no problem {period=dontcare}
---
service: credit_report_question_line
description: Questions about entries on a person's credit report
slots:
  balance:
    descriptions: Debt or sum shown on the report; amount
    type: amount
    examples: $1,140; 89; six thousand
  creditor:
    descriptions: Lender or collector on the entry; company
    kind: company
    examples: Synchrony; Midland Credit; Comcast
  linked_name:
    descriptions: Other person's name appearing on the file; associated person
    kind: person
    examples: Roy Dunn; Tamika Bell; j alvarez
  entry_date:
    descriptions: Date of one entry or change; date
    type: date
    examples: May 4; yesterday; 2/17
  hist_start:
    descriptions: Start of the history asked about; since
    type: date
    examples: Jan 1; March 15; 6/1
  hist_end:
    descriptions: End of the history asked about; until
    type: date
    examples: today; Aug 31; 12/1
  period:
    descriptions: Calendar period meant; when
    kind: period
    examples: last month; 2023; this week
  days_late:
    descriptions: How late a payment is reported to be; delinquency length
    kind: duration
    examples: 30 days; two months; 90 days
  inquiries:
    descriptions: Number of searches or marks; count
    type: integer
    examples: 3; seven; 1
conversations:
  - |
    U: who is [Portfolio Recovery](creditor) and why do they say i owe [$612](balance)
  - |
    U: [5](inquiries) hard pulls on [Sept 9](entry_date) from one car dealer??
  - |
    U: [Discover](creditor) has me [60 days](days_late) late in [april](period). never been late in my life
  - |
    U: why is [Dwayne Potts](linked_name) on my report
  - |
    U: is 710 good
  - |
    U: what changed between [Oct 1](hist_start) and [Nov 15](hist_end)
  - |
    U: score tanked [yesterday](entry_date) 😭
  - |
    U: I settled [Wells Fargo](creditor) on [January 12](entry_date), yet [$3,905](balance) still appears.
  - |
    U: anyone check my credit [this month](period)
  - |
    U: i want to buy a house in 2 years any tips
  - |
    U: my ex [Carly](linked_name) opened a [kohls](creditor) card and theres [900](balance) on it
  - |
    U: show stuff older than [6/30](hist_end)
  - |
    U: [three](inquiries) late marks [last year](period), which company
  - |
    U: does checking this hurt my score
  - |
    U: new accounts after [feb 2](hist_start)?
  - |
    U: [one month](days_late) behind on [forty bucks](balance) and you ruin my life
  - |
    U: theres an account thats not mine
    A: I see [Affirm](creditor) for [$340](balance) and [OneMain](creditor) for [$5,200](balance).
    U: the big one {creditor=OneMain} {balance=$5,200}
    A: When did it appear?
    U: [last week](period)
  - |
    A: What name is showing?
    U: [Robert Lane Sr](linked_name)
    A: On which lender's entry?
    U: [citi](creditor)
    U: no [chase](creditor)
  - |
    U: inquiries from [July 4](hist_start) to [July 20](hist_end)
    A: None.
    U: no end date then {hist_end=}
    A: From a particular lender?
    U: any of em {creditor=dontcare}
---
service: personal_loan_quote
description: Get a rate for an unsecured loan
slots:
  borrow:
    descriptions: Amount to borrow; loan size
    type: amount
    examples: £7,500; 12k; three thousand
  salary:
    descriptions: Yearly income before tax; gross pay
    type: amount
    examples: £31,000; 45k; 26500
  repay_over:
    descriptions: How long to repay; term
    kind: duration
    examples: 3 years; 48 months; five yrs
  purpose:
    descriptions: What the loan is for; reason
    choices: vehicle; home_improvement; consolidation; wedding; education
  homeowner:
    descriptions: Whether the applicant owns their home; owns home
    choices: True; False
  email:
    descriptions: Where to send the quote; email
    kind: email
    examples: kay@mail.example; d.obi@post.example; tom77@web.example
conversations:
  - |
    U: [9k](borrow) over [4 yrs](repay_over) for a [new kitchen](purpose=home_improvement), on [38,000](salary), [own the house](homeowner=True)
    A: Email?
    U: [bev.h@mail.example](email)
  - |
    U: i earn [27k](salary) and want [6k](borrow) to [clear three cards](purpose=consolidation)
    A: The rate drops from 11% to 6.9% at [£7,500](borrow).
    U: tempting but no
    A: Term?
    U: [36 months](repay_over)
  - |
    U: [motorbike](purpose=vehicle), [4200](borrow)
    A: [2 years](repay_over) is £190 a month and [5 years](repay_over) is £86.
    U: in between? [3 years](repay_over)
    A: Homeowner?
    U: i wish {homeowner=False}
  - |
    U: [getting hitched](purpose=wedding) on 8 August with 120 guests, help
    A: Congratulations! How much?
    U: [ten grand](borrow)
    A: Term?
    U: any {repay_over=dontcare}
  - |
    U: [masters fees](purpose=education), send to [lin at uni dot example](email)
    A: Will do.
    U: that address expires, dont use it {email=}
  - |
    A: Your income?
    U: partner gets 50, mine is [£22,400](salary)
    A: Borrow [£5,000](borrow), as in your saved quote?
    U: that's right {borrow=£5,000}
---
service: renters_policy_move
description: Move a renters insurance policy to a new home
slots:
  oldAddress:
    descriptions: Address being left; moving from
    kind: address
    examples: 220 Elm St; 4B, 19 Grove Ave; 77 Bay Rd
  newAddress:
    descriptions: Address being moved to; moving to
    kind: address
    examples: 915 Cedar Blvd; 12 W 4th St Apt 6; 3 Larch Ct
  newZip:
    descriptions: ZIP code of the new home; zip
    kind: postcode
    examples: 60614; 97205; 11211
  moveDate:
    descriptions: Day of the move; effective date
    type: date
    examples: Aug 1; Saturday; 10/15
  dogBreed:
    descriptions: Breed of any dog in the home; dog
    examples: beagle; pit bull; golden retriever; shih tzu; husky; labradoodle
  roommates:
    descriptions: Other people on the policy; additional insured
    list: true
    kind: person
    examples: Jess Tan; Omar Diaz; colby
conversations:
  - |
    U: moving to [408 Maple Dr](newAddress) [78704](newZip) from [16 Rio St](oldAddress) on [the 1st](moveDate) with my [corgi](dogBreed)
    A: Anyone else on the policy?
    U: [Hallie Brooks](roommates)
  - |
    U: add [Dev Rao](roommates) and [Sky Turner](roommates)
    A: Done. Should [Nick Paz](roommates) stay on?
    U: he's coming too yeah {roommates=Nick Paz}
    U: update, [sky](-roommates=Sky Turner) bailed
  - |
    A: Are you leaving [51 Dover Pl](oldAddress)?
    U: yup {oldAddress=51 Dover Pl}
    A: New address?
    U: [2200 Lake Shore Apt 9](newAddress)
    A: ZIP?
    U: [six oh six one one](newZip)
  - |
    U: do you cover rottweilers? thinking about getting one
    A: With an extra premium.
    U: hm. right now just a [dachshund](dogBreed)
  - |
    U: lease starts 6/1 but we actually move [6/5](moveDate). [german shepard](dogBreed)
    A: Noted.
    U: dog is staying with my ex, take him off {dogBreed=}
  - |
    U: old [9 Ash Ln](oldAddress) new [30 Pike St](newAddress)
    A: When?
    U: [friday](moveDate)
    U: movers cancelled, [sunday](moveDate)
---
service: property_tax_appeal
description: Challenge the assessed value of a property
slots:
  parcel_id:
    descriptions: Number of the land parcel; APN
    kind: code
    examples: 14-22-301-009; R0448120; 552 018 33
  assessed:
    descriptions: Value the county set; assessed value
    type: amount
    examples: $412,000; 290k; 655000
  opinion:
    descriptions: Value the owner believes is right; owner's estimate
    type: amount
    examples: $360,000; 240k; 600000
  grounds:
    descriptions: Reasons for the appeal; grounds
    list: true
    choices: comparable_sales; wrong_size; damage; missing_exemption
  hearing:
    descriptions: How the hearing is held; hearing format
    choices: in_person; phone; written
  hearing_day:
    descriptions: Date of the hearing; date
    type: date
    examples: June 11; next Tuesday; 7/2
conversations:
  - |
    U: you say [$488,000](assessed), its worth [410](opinion) tops. [foundation is cracked](grounds=damage) and [houses on my street went for less](grounds=comparable_sales)
    A: Parcel number?
    U: [08-113-420](parcel_id)
  - |
    U: Parcel [R771204](parcel_id). You [list 2,400 sq ft and it is 1,900](grounds=wrong_size).
    A: I also see [no homestead exemption](grounds=missing_exemption). Raise that too?
    U: Please do. {grounds=missing_exemption}
    A: Hearing format?
    U: I would like to [come down there](hearing=in_person).
  - |
    A: Hearings are open on [May 6](hearing_day) and [May 20](hearing_day).
    U: im having surgery the 5th so the other one {hearing_day=May 20}
    A: In person?
    U: [just call me](hearing=phone)
  - |
    U: should be [275k](opinion) not the [330k](assessed) on the notice
    A: Grounds?
    U: [comps](grounds=comparable_sales) and [flooding](grounds=damage)
    U: cant prove the [flood](-grounds=damage), skip it
  - |
    U: neighbor appealed and got 40k off
    A: Would you like to appeal?
    U: sure any format any day {hearing=dontcare} {hearing_day=dontcare}
  - |
    U: hearing [9/9](hearing_day)
    A: Booked.
    U: cancel the date ill [do it by mail](hearing=written) {hearing_day=}
---
service: new_starter_payroll_form
description: Add a new employee to the payroll
slots:
  given_name:
    descriptions: Employee's first name; forename
    kind: first_name
    examples: Amira; Joel; summer
  family_name:
    descriptions: Employee's surname; last name
    kind: last_name
    examples: Cook; Adebayo; Kowalczyk
  role:
    descriptions: Job they were hired for; position
    examples: forklift driver; sous chef; receptionist; data analyst; care assistant; joiner
  start:
    descriptions: First day at work; start date
    type: date
    examples: Monday; 2 Sept; 15/1
  pay_rate:
    descriptions: Rate of pay; wage or salary
    type: amount
    examples: £12.60; 34k; 15
  weekly_hours:
    descriptions: Contracted hours each week; hours
    type: decimal
    examples: 37.5; 20; sixteen
  student_loan:
    descriptions: Whether student loan deductions apply; has student loan
    choices: True; False
conversations:
  - |
    U: [Bartek](given_name) [Sowa](family_name) [kitchen porter](role) [12.21](pay_rate) [30](weekly_hours) hrs starts [3 Nov](start)
    A: Student loan?
    U: never went to uni {student_loan=False}
  - |
    U: replacing Karen who left on the 9th, new [practice nurse](role) from [the 16th](start)
    A: Name?
    U: [Grace](given_name) [Hunter](family_name)
    A: Same pay as Karen, [£36,000](pay_rate)?
    U: same {pay_rate=£36,000}
  - |
    U: surname [Morgan](family_name) first name [Taylor](given_name)
    A: [Taylor](given_name) [Morgan](family_name), thanks.
    U: just seen the passport, its the other way {given_name=Morgan} {family_name=Taylor}
  - |
    A: Hours and rate?
    U: [22.5](weekly_hours) at [14](pay_rate)
    A: Anything else?
    U: [shes on plan 2 repayments](student_loan=True)
  - |
    U: [lifeguard](role), [18](weekly_hours) hours, [saturday](start)
    A: Added.
    U: dbs isnt back so remove the start date {start=}
  - |
    U: whats minimum wage for a 19 yr old
    A: £10 an hour.
    U: ok put [Finn](given_name) on [10.50](pay_rate)
    A: Surname?
    U: [o brien](family_name)
---
service: forward_fx_contract
description: Lock in an exchange rate for a future date
slots:
  sell_ccy:
    descriptions: Currency being sold; from currency
    choices: GBP; EUR; USD; AUD; INR
  buy_ccy:
    descriptions: Currency being bought; to currency
    choices: GBP; EUR; USD; AUD; INR
  notional:
    descriptions: Size of the deal; amount
    type: amount
    examples: 50,000; 1.2m; 200k
  rate:
    descriptions: Exchange rate agreed or wanted; target rate
    type: decimal
    examples: 1.17; 0.655; 83.2
  settle:
    descriptions: Day the money is exchanged; settlement date
    type: date
    examples: 30 June; 15 Jan; 1/12
conversations:
  - |
    U: need [180k](notional) [euros](buy_ccy=EUR) out of [pounds](sell_ccy=GBP) for [12 Sept](settle), house in the Algarve
    A: I can lock [1.162](rate).
    U: done {rate=1.162}
  - |
    U: selling [aussie](sell_ccy=AUD) buying [greenbacks](buy_ccy=USD)
    A: Rate is [0.648](rate).
    U: it was 0.68 in May. i want [0.66](rate)
    A: Amount?
    U: [75,000](notional)
  - |
    U: [USD](sell_ccy=USD) to [rupees](buy_ccy=INR) on [31st March](settle)
    A: Selling [dollars](sell_ccy=USD), buying [rupees](buy_ccy=INR).
    U: sorry opposite, we are importer {sell_ccy=INR} {buy_ccy=USD}
  - |
    A: Target rate?
    U: ill take whatever the market is {rate=dontcare}
    A: Settlement?
    U: [28 Feb](settle)
    U: completion may slip, pull that date {settle=}
  - |
    U: where do you see sterling in six months
    A: We don't forecast.
    U: fine. hedge 40k, no make it [60k](notional), into [sterling](buy_ccy=GBP)
---
service: gold_jewellery_loan
description: Borrow against gold jewellery with a home visit
slots:
  grams:
    descriptions: Weight of the gold in grams; weight
    type: decimal
    examples: 40; 22.5; hundred
  purity:
    descriptions: Purity in carats; karat
    choices: 18; 22; 24
  needed:
    descriptions: Loan amount wanted; required amount
    type: amount
    examples: 1.5 lakh; Rs 60,000; 90000
  city:
    descriptions: City for the visit; location
    kind: city
    examples: Kochi; pune; Madurai
  visit_time:
    descriptions: Time the valuer should come; slot
    type: time
    examples: 11 am; 4.30; 6pm
  mobile:
    descriptions: Customer's mobile number; contact
    kind: phone
    examples: 98450 12345; 9900112233; +91 70123 45678
conversations:
  - |
    U: [55](grams) gram [916 hallmark](purity=22) need [2 lakh](needed) [Coimbatore](city) [98422 10456](mobile)
    A: Valuer at [10 am](visit_time) or [5 pm](visit_time)?
    U: evening {visit_time=5 pm}
  - |
    U: I have 4 bangles, total [48.5](grams) grams
    A: You can get up to [Rs 2,30,000](needed).
    U: that much not needed, [80,000](needed) enough
  - |
    U: native is Jaipur but staying in [Noida](city)
    A: Time?
    U: anytime, I am home only {visit_time=dontcare}
    A: Mobile?
    U: [nine eight one one zero double four two six seven](mobile)
  - |
    U: [pure gold](purity=24) coins, [20](grams) g
    A: Noted.
    U: weight I am not sure actually, remove it, he can check {grams=}
  - |
    U: other company is giving 9 percent
    A: We offer 8.8%.
    U: ok send person at [3.30](visit_time)
    U: make it [4](visit_time), school pickup is there
---
services: upi_transaction_support; gold_jewellery_loan
conversations:
  - |
    U: how much I paid [Apollo](upi_transaction_support.merchant) [this month](upi_transaction_support.period)
    A: [₹72,000](upi_transaction_support.amt).
    U: I need gold loan for that much {gold_jewellery_loan.needed=₹72,000}
    A: Weight?
    U: [30](gold_jewellery_loan.grams)
  - |
    U: gold loan visit [Nagpur](gold_jewellery_loan.city) [12 noon](gold_jewellery_loan.visit_time). also my [9 am](upi_transaction_support.txnTime) payment to [Vijay](upi_transaction_support.party) is stuck
    A: How much was that payment?
    U: [3500](upi_transaction_support.amt)
---
services: credit_report_question_line; personal_loan_quote
conversations:
  - |
    U: does [Barclaycard](credit_report_question_line.creditor) still show [£4,300](credit_report_question_line.balance)
    A: It does.
    U: quote me a loan for exactly that to [pay it off](personal_loan_quote.purpose=consolidation) {personal_loan_quote.borrow=£4,300}
    A: Over how long?
    U: [2 years](personal_loan_quote.repay_over)
  - |
    U: [3000](personal_loan_quote.borrow) for a [van](personal_loan_quote.purpose=vehicle)
    A: There is a late marker on your file.
    U: the [30 days](credit_report_question_line.days_late) one from [O2](credit_report_question_line.creditor)? thats wrong
    A: I'll query it. Loan term?
    U: [18 months](personal_loan_quote.repay_over)
---
services: new_starter_payroll_form; renters_policy_move
conversations:
  - |
    U: got two bits of admin today
    A: Go ahead.
    U: new hire, a [barback](new_starter_payroll_form.role)
    A: Name?
    U: [Cruz](new_starter_payroll_form.given_name) [Medina](new_starter_payroll_form.family_name)
    A: Starting?
    U: [March 3](new_starter_payroll_form.start)
    A: Pay?
    U: [$17](new_starter_payroll_form.pay_rate)
    A: Added. And the second thing?
    U: im moving apartments that same day, need my policy switched {renters_policy_move.moveDate=March 3}
    A: New address?
    U: [77 Alder St](renters_policy_move.newAddress), [97214](renters_policy_move.newZip)
    A: Any dogs?
    U: one elderly [pug](renters_policy_move.dogBreed)
    A: Done.
    U: wait i cant train him on moving day. he starts [March 5](new_starter_payroll_form.start)
    A: Changed. Hours?
    U: [25](new_starter_payroll_form.weekly_hours)
  - |
    U: leaving [5 Kent Ave](renters_policy_move.oldAddress) for [140 Berry St](renters_policy_move.newAddress)
    A: When?
    U: [Oct 30](renters_policy_move.moveDate)
    A: Anyone to add?
    U: [Lola Kim](renters_policy_move.roommates)
    A: Done.
    U: also putting a [nanny](new_starter_payroll_form.role) on payroll
    A: First name?
    U: [Beatriz](new_starter_payroll_form.given_name)
    A: Last name?
    U: [Lima](new_starter_payroll_form.family_name)
    A: Does she start on [Oct 30](new_starter_payroll_form.start) too?
    U: no, we havent settled that
    A: Typical pay is [$22](new_starter_payroll_form.pay_rate) to [$28](new_starter_payroll_form.pay_rate).
    U: top of that range {new_starter_payroll_form.pay_rate=$28}
    A: Saved.
    U: shes live-in so put [Beatriz Lima](renters_policy_move.roommates) on the insurance too
  - |
    A: What can I do for you?
    U: my zip is changing to [30307](renters_policy_move.newZip) and [Ty](new_starter_payroll_form.given_name) starts [monday](new_starter_payroll_form.start) on [40](new_starter_payroll_form.weekly_hours) hours
    A: What's his job?
    U: [mechanic](new_starter_payroll_form.role)
    A: Student loan?
    U: he says yes {new_starter_payroll_form.student_loan=True}
    A: And your moving date?
    U: [the 18th](renters_policy_move.moveDate)
    A: Street address?
    U: does the premium change
    A: By about $2.
    U: ok [612 Euclid Ave](renters_policy_move.newAddress)
    A: All done.
    U: when did i say he starts {?new_starter_payroll_form.start}
    A: [Monday](new_starter_payroll_form.start).
    U: blank that out, he just texted he might need to give notice {new_starter_payroll_form.start=}
