service: parental_leave_notice
description: Tell HR about planned parental leave
slots:
  staffNo:
    descriptions: Employee number; staff ID
    kind: code
    examples: E10442; 88213; hr-771
  leaveKind:
    descriptions: Type of parental leave; category
    choices: maternity; paternity; adoption; shared
  leaveStart:
    descriptions: First day away from work; leave begins
    type: date
    examples: 3 March; the 14th; next Monday
  backOn:
    descriptions: Day of return to work; return date
    type: date
    examples: 1 December; Jan 8; 02/09
  coverBy:
    descriptions: Colleague who covers the work; stand-in
    kind: person
    examples: Dev Anand; lucy; Mark Ibe
  kitDays:
    descriptions: Number of keeping-in-touch days; KIT days
    type: integer
    examples: 4; ten; 2
conversations:
  - |
    U: baby's due 20 August so I'd like to stop on [6 August](leaveStart) and come back [2 June](backOn), [mat leave](leaveKind=maternity)
    A: Congratulations! Who'll cover?
    U: not sure yet
    A: Your manager suggested [Imogen Sayle](coverBy).
    U: oh she'd be brilliant {coverBy=Imogen Sayle}
  - |
    A: Employee number?
    U: [55190](staffNo)
    A: And the type of leave?
    U: [I'm the dad](leaveKind=paternity), off from [the 9th](leaveStart)
    A: Two weeks would bring you back on [the 23rd](backOn).
    U: yep {backOn=the 23rd}
  - |
    U: If I took shared leave instead would I lose the enhanced pay?
    A: No, it's the same for 18 weeks.
    U: Good to know. I'll talk to my wife.
    A: Shall I pencil in [shared](leaveKind)?
    U: Not yet
  - |
    U: we've been [matched with a little boy](leaveKind=adoption)!! leave from [April 7](leaveStart), id [T-3302](staffNo)
    A: Wonderful. You can have up to [10](kitDays) keeping-in-touch days.
    U: [three](kitDays) is plenty
    U: social worker just rang, it's [April 14](leaveStart) now
  - |
    U: [Raj](coverBy) is covering, back [1 Oct](backOn)
    A: Noted.
    U: Raj resigned today lol. take him off {coverBy=}
    A: Anyone in mind instead?
    U: whoever, not my problem {coverBy=dontcare}
  - |
    A: You can return on [Monday 5th](backOn) or, using your holiday, [Monday 26th](backOn).
    U: the later the better {backOn=Monday 26th}
    A: Any keeping-in-touch days?
    U: [5](kitDays). last time I did 8 and regretted it
  - |
    U: when does my leave start on your system {?leaveStart}
    A: I have [11 May](leaveStart).
    U: should be [11 March](leaveStart)
    U: and we're [splitting it between us](leaveKind=shared)
---
service: benefits_open_enrolment
description: Choose workplace benefits for the coming year
slots:
  employee:
    descriptions: Name of the employee enrolling; member
    kind: person
    examples: Carla Dunn; yusuf ak; Pat O'Neil
  health_tier:
    descriptions: Who the medical plan covers; coverage tier
    choices: employee_only; plus_spouse; family
  pension_pct:
    descriptions: Percent of pay going to the retirement plan; contribution rate
    type: decimal
    examples: 5; 7.5; six
  perks:
    descriptions: Optional extras chosen; add-on benefits
    list: true
    choices: dental; vision; gym; cycle_scheme; life_cover
  beneficiary:
    descriptions: Person who receives the death benefit; nominee
    kind: person
    examples: Ellen Dunn; Kofi Mensah; maria lopez
  paperless:
    descriptions: Whether statements are sent only online; e-statements
    choices: True; False
conversations:
  - |
    U: hi it's [Tanner Briggs](employee), open enrollment ends Friday right?
    A: Right. Who needs medical cover?
    U: [me and my husband](health_tier=plus_spouse)
    A: Popular extras are:
       - [Dental](perks=dental), $14 a month
       - [Vision](perks=vision), $6 a month
       - [Gym](perks=gym), $22 a month
    U: everything under twenty bucks {perks=dental} {perks=vision}
    A: Retirement contribution? We match up to [6](pension_pct) percent.
    U: then I'll do exactly that {pension_pct=6}
    A: Beneficiary?
    U: [Luis Briggs](beneficiary)
    A: Paperless statements?
    U: sure {paperless=True}
    U: wait I had lasik, don't need the [eye one](-perks=vision)
    A: Removed.
    U: and we've got a baby coming so better [cover all of us](health_tier=family)
  - |
    U: Nominee [Lakshmi Pillai](beneficiary), employee [Suresh Pillai](employee), [12](pension_pct) percent
    A: Any extras?
    U: What is the cycle scheme exactly?
    A: A bike paid from gross salary.
    U: Not required. Only [term insurance](perks=life_cover).
  - |
    U: [just myself](health_tier=employee_only), divorce came through in June
    A: Keep [Dana Whit](beneficiary) as your beneficiary?
    U: absolutely not. [Owen Whit](beneficiary), my son
  - |
    U: put [4.5](pension_pct)% in, my coworker does 15 but she has no rent
    A: Done. Statements online only?
    U: i like them in the post {paperless=False}
  - |
    U: [teeth](perks=dental) and the [bike thing](perks=cycle_scheme)
    A: Added. [Gym](perks=gym) too?
    U: who am I kidding. no
    U: actually [gym](perks=gym) instead of the [bike](-perks=cycle_scheme)
  - |
    A: Paper or online statements?
    U: makes no difference to me {paperless=dontcare}
    A: Contribution of [3](pension_pct) or [8](pension_pct) percent?
    U: lower for now {pension_pct=3}
---
service: payslip_error_report
description: Report a mistake on a payslip to the payroll team
slots:
  emp_id:
    descriptions: Payroll number of the employee; works number
    kind: code
    examples: P-0098; 41772; AB130
  pay_period:
    descriptions: Pay run that is wrong; payslip period
    kind: period
    examples: last month; March; week 32
  expected:
    descriptions: Amount that should have been paid; correct pay
    type: amount
    examples: £2,140; $1800; 950 euro
  received:
    descriptions: Amount actually paid; pay received
    type: amount
    examples: £1,902; $1544.10; 700 euro
  cause:
    descriptions: What the mistake concerns; issue
    choices: overtime; tax; sick_pay; commission
  fix:
    descriptions: How the difference is paid; remedy
    choices: immediate_transfer; next_payroll
conversations:
  - |
    U: got [£1610](received) should of been [£1885](expected), you've missed my [extra hours](cause=overtime) [last month](pay_period)
    A: Sorry. Can it go in the [next payroll](fix=next_payroll)?
    U: no it cant, rents due on the 1st. [send it today](fix=immediate_transfer)
    A: Payroll number?
    U: [W 2217](emp_id)
  - |
    A: What were you expecting, and what arrived?
    U: [3200](expected), [2750](received)
    A: Which period?
    U: [October](pay_period). September was fine
    U: sorry it's [2570](received) that arrived, fat fingers
  - |
    U: I think [HMRC have me on an emergency code](cause=tax)
    A: We can refund by [transfer now](fix=immediate_transfer) or [with next month's pay](fix=next_payroll).
    U: whichever is less hassle for you {fix=dontcare}
  - |
    U: Asking for a colleague: if someone were $200 short, who would they talk to?
    A: They can report it here themselves.
    U: Thanks, I'll tell her.
  - |
    U: my [cut of the Henley sale](cause=commission) is missing, total should be [$6,400](expected)
    A: I calculate [$6,150](expected) against [$4,000](received) paid, for [Q2](pay_period).
    U: paid figure and quarter are right, I stand by my total {received=$4,000} {pay_period=Q2}
    A: I'll escalate it.
    U: hm, you may have a point. blank out my figure till I've checked {expected=}
  - |
    U: um it's k as in kilo, I mean the whole thing is [K seven seven three](emp_id)
    A: Is this about [overtime](cause)?
    U: no I was [off with flu](cause=sick_pay) for 4 days and got nothing
    A: Pay it [with the next run](fix=next_payroll)?
    U: that'll do {fix=next_payroll}
  - |
    U: mine was [900](expected) due and [1100](received) paid
    A: So you were overpaid, with [1100](received) received?
    U: no no, I got the 900 {received=900} {expected=1100}
---
service: new_hire_induction_setup
description: Prepare the first day of a new employee
slots:
  starter:
    descriptions: Name of the new employee; new joiner
    kind: person
    examples: Aoife Doyle; ken ito; April Moss
  buddy:
    descriptions: Colleague who shows the starter around; onboarding buddy
    kind: person
    examples: Femi; Laura Beck; old Stan
  day_one:
    descriptions: First day at work; start date
    type: date
    examples: Monday; 2 Sept; the 1st
  arrive_at:
    descriptions: Time the starter should arrive; report time
    type: time
    examples: 9; 8:30am; ten
  team:
    descriptions: Team the starter joins; department
    examples: accounts payable; Growth; goods-in; legal; customer care; R&D
  shirt:
    descriptions: Size of the welcome T-shirt; shirt size
    choices: S; M; L; XL
conversations:
  - |
    U: [Noor Haddad](starter) joins [procurement](team) [Jan 13](day_one) [9.30](arrive_at), pair her with [Greg](buddy)
    A: Greg's on holiday that week. [Sian](buddy) or [Matteo](buddy)?
    U: has Sian done it before?
    A: No, but Matteo has, twice.
    U: the experienced one then {buddy=Matteo}
  - |
    A: Shirt size for the welcome pack?
    U: no idea, never met him
    A: I could send a [large](shirt=L).
    U: go for it {shirt=L}
    U: his name's [Piotr Wrona](starter) by the way
  - |
    U: [Hope](buddy) will look after [Ezra Klein-Obi](starter)
    A: Start date?
    U: [the 4th](day_one), contract says the 3rd but that's a public holiday
    A: What time?
    U: any time really {arrive_at=dontcare}
  - |
    A: Shall I put [Monday](day_one) at [8](arrive_at) for [Tess Varga](starter)?
    U: yes but [10](arrive_at), nobody's in at 8 {day_one=Monday} {starter=Tess Varga}
    A: Team?
    U: [design](team)
    U: well technically [brand studio](team)
  - |
    U: When I started in 2019 nobody met me at reception. Let's do better for [Abdi Warsame](starter).
    A: Of course. A buddy?
    U: Anyone but Clive.
    A: [Renée](buddy)?
    U: Perfect. He's a [medium](shirt=M). {buddy=Renée}
  - |
    U: [li wei](starter) [may 6](day_one) [extra large](shirt=XL)
    A: All set.
    U: visa delayed so remove the date pls {day_one=}
  - |
    U: is there parking for new people
    A: Yes, in bay 12.
    U: cool. starter in [dispatch](team) at [quarter to seven](arrive_at)
---
service: leaver_exit_meeting
description: Hand in notice and arrange an exit interview
slots:
  leaver:
    descriptions: Employee who is leaving; name
    kind: person
    examples: Gus Hale; mina park; Mr Oyelaran
  final_day:
    descriptions: Last day of employment; leaving date
    type: date
    examples: 31 July; Friday week; the 28th
  meeting_day:
    descriptions: Day of the exit interview; meeting date
    type: date
    examples: Tuesday; 25 July; tomorrow
  reason:
    descriptions: Why the employee is leaving; reason
    choices: new_job; retirement; study; relocation
  next_employer:
    descriptions: Organisation the employee is moving to; new company
    kind: company
    examples: Siemens; Atlassian; the NHS
  manager_present:
    descriptions: Whether the line manager attends the meeting; manager joins
    choices: True; False
conversations:
  - |
    U: After 34 years I am [hanging up my boots](reason=retirement). I finish on [30 September](final_day). Regards, [Alec Munro](leaver)
    A: Congratulations. Exit interview on [the 24th](meeting_day) or [the 29th](meeting_day)?
    U: The earlier, please. {meeting_day=the 24th}
    A: With your manager?
    U: By all means. {manager_present=True}
  - |
    U: [been poached](reason=new_job) by [Canva](next_employer) 🎉 chat on [weds](meeting_day), gone by [the 20th](final_day)
    A: Noted.
    U: actually don't record where I'm going {next_employer=}
    U: and keep my boss out of the room {manager_present=False}
  - |
    U: hypothetically if I quit on the 1st would I still get my bonus
    A: Only if you're employed on 15 March.
    U: ok forget I asked
  - |
    A: Your notice runs to [12 June](final_day), and I can hold the interview on [10 June](meeting_day).
    U: Leaving date is right. I'm at the dentist on the 10th. {final_day=12 June}
    A: What suits?
    U: Just do it on my last day {meeting_day=12 June}
  - |
    U: [moving back to Lagos](reason=relocation), name is [Tolu Ajayi](leaver)
    A: When would you like the exit interview?
    U: any day, and I don't mind if my manager's there or not {meeting_day=dontcare} {manager_present=dontcare}
    A: Last day?
    U: [feb 28](final_day)
  - |
    A: Are you going to [another job](reason=new_job)?
    U: nah [doing a masters](reason=study)
    A: Last day?
    U: 22nd aug, sorry [29th aug](final_day)
  - |
    U: Jen left for Google and now I'm [off to work](reason=new_job) at [Stripe](next_employer)
    A: Your name?
    U: [Marcus Bell](leaver)
    A: Is [Thursday](meeting_day) all right for a talk?
    U: I'll check and come back
---
service: first_aid_course_seats
description: Reserve places on a workplace first aid course
slots:
  course:
    descriptions: Which course is booked; course level
    choices: emergency_1_day; full_3_day; paediatric; refresher
  seats:
    descriptions: Number of people attending; places
    type: integer
    examples: 2; nine; 14
  date:
    descriptions: Day the course starts; course date
    type: date
    examples: 8 April; next Thursday; 19/6
  centre:
    descriptions: Town of the training centre; venue town
    kind: city
    examples: Swindon; Galway; Perth
  po:
    descriptions: Purchase order number; PO
    kind: code
    examples: PO-5512; 700231; fa/22
  lunch:
    descriptions: Whether lunch is provided; catering wanted
    choices: True; False
conversations:
  - |
    U: we're a nursery so need the [babies and kids](course=paediatric) one for [5](seats) staff
    A: I have [Stockport](centre) on [2 May](date), [Bolton](centre) on [9 May](date) and [Wigan](centre) on [23 May](date).
    U: [Bolton](centre) is nearest {date=9 May}
    A: Lunch at £8 a head?
    U: they'll bring sandwiches {lunch=False}
  - |
    U: my cert runs out on 30 Nov, need to [renew](course=refresher)
    A: How many places?
    U: [one](seats)
    A: Where?
    U: I drive all over so anywhere {centre=dontcare}
  - |
    U: [12](seats) places [March 3](date) [Limerick](centre) PO [4412](po) with lunch {lunch=True}
    A: Only [9](seats) are left that day. All [12](seats) fit on [March 10](date).
    U: keep the date, I'll take what's left {seats=9}
    U: PO should be [4421](po)
  - |
    A: The [one-day](course=emergency_1_day) is £85 and the [three-day](course=full_3_day) is £240.
    U: which does a building site need
    A: Usually the longer.
    U: that one then {course=full_3_day}
  - |
    U: St John quoted us 70 each for 10 people. can you beat it
    A: I can match it on [Friday](date) in [Exeter](centre).
    U: matching isn't beating. I'll leave it
  - |
    U: [basic one dayer](course=emergency_1_day) x [4](seats) on PO [9981-B](po)
    A: Does [the 16th](date) work?
    U: yeah nah, stocktake
    A: [The 23rd](date)?
    U: beauty {date=The 23rd}
    U: that PO's been cancelled, take it off {po=}
  - |
    A: How many, and which day?
    U: [7](seats), [the 7th](date)
    A: Lunch?
    U: up to you {lunch=dontcare}
---
service: forklift_licence_training
description: Enrol an operator on lift truck training
slots:
  trainee:
    descriptions: Person being trained; operator name
    kind: person
    examples: Darek Sowa; jim teal; Blessing Eze
  truck:
    descriptions: Type of lift truck; machine class
    choices: counterbalance; reach; telehandler; pallet_truck
  yrs_exp:
    descriptions: Years of driving lift trucks; experience in years
    type: integer
    examples: 2; ten; 0
  trainee_age:
    descriptions: Age of the trainee; age
    kind: age
    examples: 19; forty two; 33
  begin:
    descriptions: First day of training; start date
    type: date
    examples: Monday; 6 Jan; the 12th
  language:
    descriptions: Language of the theory test; test language
    examples: Polish; english; Punjabi; Romanian; Spanish; Tagalog
conversations:
  - |
    U: hello I am [Ionut Barbu](trainee), [28](trainee_age), I drive [6](yrs_exp) years in my country but no paper. want [reach](truck)
    A: The test can be in [English](language) or [Romanian](language).
    U: second is better for me {language=Romanian}
    A: Start [Monday](begin)?
    U: monday I work. [thursday](begin) is possible?
  - |
    U: booking my son [Callum Reid](trainee), he's [18](trainee_age). I've had my ticket 25 years myself
    A: Which truck?
    U: the [normal forklift](truck=counterbalance)
    A: When?
    U: he's sat at home so whenever {begin=dontcare}
  - |
    A: Age and years of experience?
    U: [44](trainee_age) and [3](yrs_exp)
    A: Thanks.
    U: [45](trainee_age) actually, birthday was sunday
  - |
    U: need a ticket for the [Manitou with the extending boom](truck=telehandler)
    A: Courses begin [4 Nov](begin), [18 Nov](begin) and [2 Dec](begin).
    U: last of those {begin=2 Dec}
    A: Test language?
    U: [Welsh](language) if you have it
  - |
    U: does a reach licence let you drive a counterbalance
    A: No, each has its own.
    U: what a racket
  - |
    U: [Sione Fifita](trainee), [electric pallet jack](truck=pallet_truck), [10 Feb](begin)
    A: Test in [English](language)?
    U: he's fine with English or Tongan or anything really {language=dontcare}
    U: wrong brother! it's [Tevita Fifita](trainee)
  - |
    A: I have you down for [counterbalance](truck) from [the 8th](begin). Confirm?
    U: truck yes, date no {truck=counterbalance}
    A: Which date, then?
    U: waiting on my gaffer to say
    A: Name, in the meantime?
    U: [lee stubbs](trainee)
---
service: inhouse_software_workshop
description: Hire a trainer to teach a software package at the customer's office
slots:
  org:
    descriptions: Organisation being trained; client
    kind: company
    examples: Pell Insurance; Otago Water; brightside ltd
  package:
    descriptions: Software to be taught; application
    examples: Excel; Salesforce; InDesign; Xero; Jira; Revit
  level:
    descriptions: Ability of the group; level
    choices: beginner; intermediate; advanced
  learners:
    descriptions: How many people attend; group size
    type: integer
    examples: 8; fifteen; 22
  from_time:
    descriptions: Time the workshop starts; start
    type: time
    examples: 9am; 13:00; half nine
  to_time:
    descriptions: Time the workshop ends; finish
    type: time
    examples: 4pm; 12:30; five
  day:
    descriptions: Day of the workshop; date
    type: date
    examples: 14 Oct; Friday; the 2nd
conversations:
  - |
    U: [QuickBooks](package) for [6](learners) people who've [never opened it](level=beginner), [10](from_time) til [3](to_time) on [Sept 9](day)
    A: Lovely. Company?
    U: [Redfern Joinery](org)
    U: push the finish to [4](to_time)
  - |
    U: we're migrating off Sketch and want [Figma](package) training
    A: I'd suggest an [intermediate](level) session, [9:00](from_time) to [17:00](to_time).
    U: level's right, start's right, but they'll be fried by [2pm](to_time) {level=intermediate} {from_time=9:00}
    A: How many?
    U: [eleven](learners)
  - |
    A: What hours?
    U: must be done by [noon](to_time), start whenever {from_time=dontcare}
    A: And the software?
    U: [powerpiont](package)
  - |
    U: Do you teach SAP? Or Oracle?
    A: Neither, but we do [Dynamics](package) and [NetSuite](package).
    U: Those are no use to us, sorry.
  - |
    U: [Kestrel Bank](org), 40 staff in all but only [9](learners) need it. [Power users](level=advanced). [Alteryx](package).
    A: [Tuesday](day) is free with a junior trainer; [Friday](day) with our senior.
    U: Senior, please. {day=Friday}
    A: Booked.
    U: Remind me how many I said? {?learners}
  - |
    U: [blender](package) on [the 30th](day) for [4](learners)
    A: Noted.
    U: numbers are up in the air now, unset that {learners=}
    A: OK. Start at [9.30](from_time)?
    U: ya {from_time=9.30}
---
services: new_hire_induction_setup; forklift_licence_training
conversations:
  - |
    U: [Kacper Lis](new_hire_induction_setup.starter) starts in [goods-in](new_hire_induction_setup.team) on [3 June](new_hire_induction_setup.day_one), [Bev](new_hire_induction_setup.buddy) to show him round
    A: Set up.
    U: he'll need his [reach truck](forklift_licence_training.truck=reach) ticket too {forklift_licence_training.trainee=Kacper Lis}
    A: Begin on his first day, or [10 June](forklift_licence_training.begin)?
    U: first day {forklift_licence_training.begin=3 June}
    A: His age?
    U: [31](forklift_licence_training.trainee_age)
    U: tell him to come in at [7](new_hire_induction_setup.arrive_at)
  - |
    U: [counterbalance](forklift_licence_training.truck) course for [Ali Reza](forklift_licence_training.trainee), and separately an induction for [Jo Platt](new_hire_induction_setup.starter)
    A: When does Jo start?
    U: [Monday](new_hire_induction_setup.day_one)
    A: Same day for Ali's course?
    U: no, [the 19th](forklift_licence_training.begin)
---
services: inhouse_software_workshop; first_aid_course_seats
conversations:
  - |
    U: [Sage](inhouse_software_workshop.package) workshop for [8](inhouse_software_workshop.learners) on [12 March](inhouse_software_workshop.day)
    A: Booked. We run first aid too.
    U: oh good, same number for the [top-up course](first_aid_course_seats.course=refresher) {first_aid_course_seats.seats=8}
    A: [Leicester](first_aid_course_seats.centre), [20 March](first_aid_course_seats.date)?
    U: right place, but any date in fact {first_aid_course_seats.centre=Leicester} {first_aid_course_seats.date=dontcare}
    U: only [7](inhouse_software_workshop.learners) for the software one
  - |
    U: [2](first_aid_course_seats.seats) first aid places in [Cairns](first_aid_course_seats.centre)
    A: Done. Would an [Excel](inhouse_software_workshop.package) day interest you?
    U: we did Excel in May. [Outlook](inhouse_software_workshop.package) though, yes
    A: For how many?
    U: [16](inhouse_software_workshop.learners)
---
services: payslip_error_report; parental_leave_notice
conversations:
  - |
    U: staff no [30718](payslip_error_report.emp_id), my [bonus on sales](payslip_error_report.cause=commission) wasn't in [July](payslip_error_report.pay_period)
    A: I'll look into it.
    U: while I'm here, I'm [having a baby](parental_leave_notice.leaveKind=maternity) and stopping [10 Nov](parental_leave_notice.leaveStart) {parental_leave_notice.staffNo=30718}
    A: Congratulations! Return date?
    U: haven't decided
    A: And how much were you paid in July?
    U: [£2,020](payslip_error_report.received)
  - |
    U: back from leave on [3 Feb](parental_leave_notice.backOn)
    A: Noted. We also underpaid you; shall I [transfer it now](payslip_error_report.fix=immediate_transfer)?
    U: oh! [with my next wages](payslip_error_report.fix=next_payroll) is fine
    U: and it's [10 Feb](parental_leave_notice.backOn), not the 3rd
