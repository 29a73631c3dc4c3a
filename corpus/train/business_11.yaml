service: executive_search_brief
description: Brief a headhunter on a senior vacancy
slots:
  hiring_co:
    descriptions: Company that is hiring; client
    kind: company
    examples: Norvik Marine; Tessel; Baxter Foods
  position:
    descriptions: Senior role to be filled; job title
    examples: CFO; VP of Sales; general counsel; plant director; Chief People Officer; head of design
  poach_from:
    descriptions: Companies to approach candidates at; target firms
    list: true
    examples: Unilever; Shopify; Tata Steel; McKinsey; Qantas; Diageo
  package:
    descriptions: Total yearly pay on offer; compensation
    type: amount
    examples: £180k; $320,000; 1.2 crore
  fee_model:
    descriptions: How the headhunter is paid; fee basis
    choices: retained; contingent
  shortlist_by:
    descriptions: Day the shortlist is due; shortlist date
    type: date
    examples: 30 Sept; end of May; the 15th
  confidential:
    descriptions: Whether the client's name is withheld from candidates; discreet search
    choices: True; False
conversations:
  - |
    U: Our COO doesn't know it yet but we need a new [COO](position). Keep our name out of it. {confidential=True}
    A: Understood. Your company?
    U: [Marlin Logistics](hiring_co)
    A: I'd look at [Kuehne+Nagel](poach_from), [DSV](poach_from) and [Wincanton](poach_from).
    U: Not the last, they're a customer. The others yes. {poach_from=Kuehne+Nagel} {poach_from=DSV}
    A: Package?
    U: He's on 160. Offer [£190k](package).
    A: [Retained](fee_model=retained) is 25% in stages; [contingent](fee_model) is 30%, on success only.
    U: Which gets your best people on it?
    A: Retained.
    U: That, then. {fee_model=retained}
    A: Shortlist by [14 March](shortlist_by)?
    U: Board meets on the 10th, so [7 March](shortlist_by).
    U: Add [Ocado](poach_from) as well.
    U: And my chairman sits on [DSV](-poach_from)'s board, so strike them.
  - |
    U: [CTO](position) for [Parsnip](hiring_co), [$280k](package), ex [Airbnb](poach_from) or [Uber](poach_from) ideally, [no hire no fee](fee_model=contingent)
    A: May we name you?
    U: shout it from the rooftops {confidential=False}
    U: really it's a [VP Engineering](position)
  - |
    U: what do finance directors earn in Dublin these days
    A: Around €150,000.
    U: I'm underpaid so
    A: Are you hiring one?
    U: no I am one
  - |
    A: Any target companies?
    U: cast the net wide, anywhere {poach_from=dontcare}
    A: Deadline?
    U: [end of Q1](shortlist_by)
  - |
    A: For a [marketing director](position) I'd budget [$210,000](package).
    U: Role's right. I can't commit to a number yet. {position=marketing director}
    A: Shortlist by [June 5](shortlist_by) or [June 26](shortlist_by)?
    U: take the extra time {shortlist_by=June 26}
  - |
    U: package [95 lakh](package)
    A: Noted.
    U: Kindly remove that figure, it is under review {package=}
    A: Fee basis?
    U: Either is acceptable {fee_model=dontcare}
---
service: seasonal_picker_signup
description: Apply for seasonal harvest work on a farm
slots:
  worker:
    descriptions: Name of the applicant; picker
    kind: person
    examples: Ivan Petrov; maya gurung; Luc Besson
  nationality_of:
    descriptions: Country of the applicant's passport; citizenship
    kind: country
    examples: Bulgaria; Nepal; France
  fruit:
    descriptions: Crop to be picked; harvest
    examples: strawberries; apples; grapes; asparagus; cherries; mangoes
  avail_from:
    descriptions: First day available; from
    type: date
    examples: 1 June; next Monday; May 20
  avail_to:
    descriptions: Last day available; until
    type: date
    examples: 30 Sept; end of August; Oct 5
  bed:
    descriptions: Where the worker sleeps; accommodation
    choices: caravan; dormitory; own_tent; off_site
  pay:
    descriptions: How the worker is paid; pay basis
    choices: hourly; piece_rate
conversations:
  - |
    U: hello my name [Azamat Bekov](worker) from [Kyrgyzstan](nationality_of), i can work [10 may](avail_from) until [10 october](avail_to)
    A: We have [raspberries](fruit) under cover or [broccoli](fruit) outdoors.
    U: inside is better {fruit=raspberries}
    A: A [caravan](bed) is £65 a week and the [dormitory](bed) £40.
    U: cheap one please {bed=dormitory}
  - |
    U: need my 88 days for the visa, I live in Sydney but passport's [Germany](nationality_of). any crop {fruit=dontcare}
    A: Hourly or by the bin?
    U: I'm fast so [per bin](pay=piece_rate)
    A: Accommodation?
    U: I [brought camping gear](bed=own_tent)
  - |
    U: my cousin picked cherries with you in 2022, he says 900 a week is it true
    A: For the fastest pickers, yes.
    U: ok i think about it
  - |
    A: Can you do [pears](fruit) from [20 August](avail_from) to [30 September](avail_to)?
    U: yes but uni starts so I finish [18 September](avail_to) {fruit=pears} {avail_from=20 August}
    A: Need a bed?
    U: no [I live in the village](bed=off_site)
    A: Pay basis?
    U: don't mind {pay=dontcare}
  - |
    U: [Ioana Rusu](worker), [blueberrys](fruit), from [june 3](avail_from)
    A: Thank you.
    U: bus is changed, [june 5](avail_from)
    A: Until [July 31](avail_to)?
    U: i dont know yet
  - |
    U: till [Nov 1](avail_to), [static van](bed=caravan) pls
    A: Noted.
    U: might stay with my girlfriend, remove the accommodation for now {bed=}
  - |
    A: Most choose [piece rate](pay=piece_rate).
    U: not with my back. [by the hour](pay=hourly)
    U: what start date did i give {?avail_from}
---
service: apprentice_placement_match
description: Match a school leaver with an apprenticeship
slots:
  applicant:
    descriptions: Name of the young person; apprentice
    kind: person
    examples: Kai Brennan; zara ali; Tyler Moss
  age:
    descriptions: Applicant's age; years old
    kind: age
    examples: 16; seventeen; 21
  trade:
    descriptions: Trade to be learned; occupation
    choices: plumbing; carpentry; welding; hairdressing; accounting
  employer:
    descriptions: Firm offering the placement; host employer
    kind: company
    examples: Balfour Beatty; Toni & Guy; Hart Joinery
  home_town:
    descriptions: Town the applicant lives in; home
    kind: city
    examples: Rotherham; Ennis; Dubbo
  college_day:
    descriptions: Weekday spent at college; day release
    choices: monday; tuesday; wednesday; thursday; friday
  drives:
    descriptions: Whether the applicant has a driving licence; can drive
    choices: True; False
conversations:
  - |
    U: im [17](age) from [barnsley](home_town) wanna [work with wood](trade=carpentry), not passed my test yet {drives=False}
    A: [Oakfield Kitchens](employer) is on your bus route; [Redrow](employer) pays more but is 20 miles out.
    U: bus one {employer=Oakfield Kitchens}
    A: College on [Monday](college_day=monday) or [Friday](college_day=friday)?
    U: end of the week innit {college_day=friday}
    U: names [reece tandy](applicant) btw
  - |
    U: I'm writing for my daughter [Saoirse Quinn](applicant), who is [18](age). I did accounting myself but she wants [to be a stylist](trade=hairdressing).
    A: Any employer in mind?
    U: Any salon at all. {employer=dontcare}
    A: Does she drive?
    U: Passed last month. {drives=True}
  - |
    U: which pays more plumbing or welding
    A: [Welding](trade=welding), at first.
    U: hm
    A: Shall I put that down?
    U: nah [pipes and boilers](trade=plumbing), my uncle does it
  - |
    A: [Austal](employer) has a [welding](trade) place, with college on [Wednesday](college_day=wednesday).
    U: keen as, but wednesday's footy. [thurs](college_day=thursday)? {employer=Austal} {trade=welding}
    A: That works. Age?
    U: turning 20 in March so [19](age)
  - |
    U: put me with [BDO](employer) for [bookkeeping](trade=accounting)
    A: Done.
    U: mate says they're awful. take them off {employer=}
    A: College day?
    U: whichever {college_day=dontcare}
  - |
    A: Where do you live?
    U: [Jamal Reid](applicant)
    A: Thanks, Jamal. And your town?
    U: lol sorry [Luton](home_town)
  - |
    U: do apprentices get holidays
    A: At least 20 days.
    U: decent
---
service: occupational_health_referral
description: Refer an employee for a workplace health assessment
slots:
  employee:
    descriptions: Employee being referred; patient
    kind: person
    examples: Glen Tait; fatima s; Rosa Klein
  manager:
    descriptions: Manager making the referral; referrer
    kind: person
    examples: Sue Park; Mr Njoroge; dan
  purpose:
    descriptions: Reason for the assessment; referral type
    choices: return_to_work; desk_assessment; hearing_test; night_worker
  off_for:
    descriptions: How long the employee has been absent; absence length
    kind: duration
    examples: three weeks; 2 months; 10 days
  appt_date:
    descriptions: Day of the assessment; appointment date
    type: date
    examples: Tuesday; 17 Jan; the 9th
  appt_time:
    descriptions: Time of the assessment; appointment time
    type: time
    examples: 9:20; 3pm; quarter past one
  consent:
    descriptions: Whether the employee has agreed to the referral; consent given
    choices: True; False
conversations:
  - |
    U: [Paula Grech](manager) here, referring [Stu Harker](employee), off [six weeks](off_for) after a knee op and [ready to come back](purpose=return_to_work). he's agreed {consent=True}
    A: [Monday](appt_date) [8:40](appt_time) with the nurse, or [Thursday](appt_date) [2:10](appt_time) with the doctor?
    U: doctor I think {appt_date=Thursday} {appt_time=2:10}
    U: checked, it's been [seven weeks](off_for)
  - |
    U: [Min-jun](employee) keeps getting [wrist pain at her workstation](purpose=desk_assessment)
    A: Has she consented?
    U: haven't told her yet, so no {consent=False}
    A: Provisionally [the 11th](appt_date)?
    U: let me speak to her first
  - |
    A: Employee and manager?
    U: [Al Novak](employee), [Bree Santos](manager)
    A: Reason?
    U: he's on the presses, [annual audiometry](purpose=hearing_test)
    A: Time?
    U: anything, I'll pull him off the line {appt_time=dontcare}
  - |
    U: do I have to refer someone who's been off 4 days with a cold
    A: No.
    U: good
  - |
    A: I can see [Ngozi Eke](employee) on [3 May](appt_date) at [11am](appt_time).
    U: She's [on permanent nights, that's what the check is for](purpose=night_worker), she'll be asleep at 11. Date's OK. {employee=Ngozi Eke} {appt_date=3 May}
    A: [7:30am](appt_time), after her shift?
    U: Ideal. {appt_time=7:30am}
  - |
    U: book [Lew Price](employee) [friday](appt_date) [10](appt_time)
    A: Booked.
    U: he's back in hospital. clear the day and time but keep the referral {appt_date=} {appt_time=}
  - |
    U: when is it again {?appt_date} {?appt_time}
    A: [Wednesday](appt_date) at [4](appt_time).
    U: could it be [3](appt_time)
---
service: staff_relocation_package
description: Arrange company support for an employee moving for work
slots:
  transferee:
    descriptions: Employee who is moving; assignee
    kind: person
    examples: Lena Ortiz; vikram n; Paul Schmid
  old_city:
    descriptions: City the employee is leaving; home location
    kind: city
    examples: Leeds; Austin; Pune
  new_city:
    descriptions: City the employee is moving to; host location
    kind: city
    examples: Zurich; Toronto; Singapore
  move_on:
    descriptions: Day of the move; moving date
    type: date
    examples: 1 August; Jan 10; the 25th
  dependants:
    descriptions: Family members moving too; number of dependants
    choices: 0; 1; 2; 3; 4
  support:
    descriptions: Help the company provides; services
    list: true
    choices: visa; removals; temporary_flat; school_search; language_lessons
  allowance:
    descriptions: Cash sum for the move; lump sum
    type: amount
    examples: $7,500; £4k; 10000 euros
conversations:
  - |
    U: I'm being sent to [Munich](new_city) from [Bengaluru](old_city) on [1 Feb](move_on) with [wife and two kids](dependants=3). [Karthik Raman](transferee).
    A: Your grade includes:
       - [Work permit](support=visa)
       - [Shipping your belongings](support=removals)
       - [School search](support=school_search)
       - [German classes](support=language_lessons)
    U: All except shipping, we are selling everything {support=visa} {support=school_search} {support=language_lessons}
    A: Then you may take [€5,000](allowance) in cash.
    U: Very good {allowance=€5,000}
    U: Also need [somewhere to stay the first month](support=temporary_flat)
  - |
    U: [Denver](old_city) > [Dublin](new_city), [only me](dependants=0), unless the cat counts
    A: Sadly not. Moving date?
    U: totally flexible {move_on=dontcare}
    A: [Visa](support=visa) help?
    U: have an Irish passport, so no
  - |
    U: if I went to Tokyo rather than Seoul would the allowance be bigger
    A: By about 20%.
    U: ok still deciding
  - |
    A: I have you moving from [Perth](old_city) to [Calgary](new_city).
    U: that was 2021, now I'm coming home, so the reverse {old_city=Calgary} {new_city=Perth}
    A: Anyone with you?
    U: [my partner](dependants=1)
    U: and a baby by then! [2](dependants)
  - |
    U: need [movers](support=removals) and a [serviced apartment](support=temporary_flat) for [June 9](move_on)
    A: Arranged.
    U: found a house already so cancel the [apartment](-support=temporary_flat)
  - |
    A: Choose [$12,000](allowance) with no services, or [$3,000](allowance) with [removals](support).
    U: the big cheque {allowance=$12,000}
    A: Move on [the 1st](move_on)?
    U: lease runs to the 14th so [the 15th](move_on)
  - |
    U: moving [3 March](move_on) to [Lyon](new_city)
    A: Noted.
    U: project's frozen, no date any more {move_on=}
---
service: uniform_ppe_issue
description: Request work clothing and protective gear from stores
slots:
  badge:
    descriptions: Worker's badge number; clock number
    kind: code
    examples: 20417; C-339; w8812
  gear:
    descriptions: Protective items requested; PPE
    list: true
    choices: hard_hat; hi_vis; boots; gloves; goggles; ear_defenders
  boot_size:
    descriptions: Shoe size; boot size
    type: decimal
    examples: 9; 10.5; 42
  top_size:
    descriptions: Size of vests and jackets; garment size
    choices: small; medium; large; xl
  why:
    descriptions: Why the gear is needed; reason
    choices: new_starter; worn_out; lost
  collect:
    descriptions: Day the gear is collected from stores; collection day
    type: date
    examples: today; Monday; the 6th
conversations:
  - |
    U: [first day monday](why=new_starter), told to get kitted out
    A: The standard issue is [helmet](gear=hard_hat), [vest](gear=hi_vis), [boots](gear) and [gloves](gear).
    U: got my own boots, rest please {gear=hard_hat} {gear=hi_vis} {gear=gloves}
    A: Vest size?
    U: [L](top_size=large)
    A: Collect [Friday](collect)?
    U: yep {collect=Friday}
  - |
    U: [steel toecaps](gear=boots) size [11](boot_size), [soles have gone](why=worn_out), badge [7731](badge)
    A: I've only [10.5](boot_size) or [12](boot_size) in stock.
    U: bigger, I'll wear two socks {boot_size=12}
    U: and some [muffs](gear=ear_defenders)
  - |
    U: left my [safety specs](gear=goggles) on the bus {why=lost}
    A: When will you collect?
    U: whenever stores is open {collect=dontcare}
    U: found them!! cancel the [specs](-gear=goggles)
  - |
    U: why does Dave get the nice orange jacket
    A: He works trackside.
    U: typical
  - |
    A: Last time you had size [6](boot_size) boots and a [small](top_size) top. Same sizes?
    U: feet haven't changed. top, [medium](top_size) 😅 {boot_size=6}
    A: Which items?
    U: [wellies](gear=boots) and a [yellow vest](gear=hi_vis)
  - |
    A: Badge number?
    U: [four oh nine two](badge), picking up [tomorrow](collect)
    A: Stores is shut tomorrow.
    U: scrub that then, I'll see what shifts I get {collect=}
  - |
    U: need a new [lid](gear=hard_hat), [it's cracked](why=worn_out)
    A: [Gloves](gear=gloves) too?
    U: no ta
    U: what badge no have you got for me {?badge}
---
service: team_offsite_retreat
description: Plan an away day or retreat for a work team
slots:
  attendees:
    descriptions: Number of people going; team size
    type: integer
    examples: 18; forty; 9
  bedrooms:
    descriptions: Number of bedrooms; rooms
    type: integer
    examples: 10; twenty; 5
  venue:
    descriptions: Place the retreat is held; venue
    examples: Ashdown Park; Lake Lodge; Coorg Estate; the Old Rectory; Asilomar; Delphi Resort
  arrive:
    descriptions: Day the team arrives; start date
    type: date
    examples: 12 May; Wednesday; Oct 1
  depart:
    descriptions: Day the team leaves; end date
    type: date
    examples: 14 May; Friday; Oct 3
  activity:
    descriptions: Team-building activity; group activity
    examples: kayaking; escape room; cookery class; archery; pub quiz; falconry and cider tasting
  per_head:
    descriptions: Budget for each person; spend per head
    type: amount
    examples: £300; $550; 15k
conversations:
  - |
    U: [24](attendees) people sharing [12](bedrooms) rooms, [Sept 17](arrive) to [Sept 19](depart), [£400](per_head) pp
    A: [Tarn Hall](venue) is on a lake, [The Maltings](venue) is in town, and [Crag House](venue) has no phone signal.
    U: no signal sounds like heaven {venue=Crag House}
    A: Activity? [Abseiling](activity) is popular.
    U: HR would kill me. [pottery](activity)
    U: directors won't share so [14](bedrooms) rooms
  - |
    U: we did go karting at Whittlebury last year and someone broke a rib
    A: Something gentler: [foraging](activity) or [wine blending](activity)?
    U: half the team don't drink {activity=foraging}
    A: Venue?
    U: open to anywhere {venue=dontcare}
  - |
    A: [Pine Ridge](venue) is free from [March 4](arrive) to [March 7](depart).
    U: love the place, arrival works, but we leave [March 6](depart) {venue=Pine Ridge} {arrive=March 4}
    A: How many?
    U: [31](attendees)
    A: Rooms?
    U: one apiece {bedrooms=31}
  - |
    U: is an offsite tax deductible
    A: Often, but ask your accountant.
    U: will do
  - |
    U: [paintball](activity) for [15](attendees) on [Friday](arrive)
    A: Noted.
    U: team voted it down. no activity for now {activity=}
    A: Budget?
    U: no limit, we had a good year {per_head=dontcare}
  - |
    U: leaving [the 10th](depart), arriving [the 8th](arrive)
    A: That's about [$700](per_head) a head.
    U: max is [$520](per_head)
    U: which venue did we hold {?venue}
---
service: professional_exam_sitting
description: Book a seat for a professional certification exam
slots:
  exam:
    descriptions: Certification being sat; exam name
    examples: PMP; CFA Level 1; NEBOSH; AWS Solutions Architect; PRINCE2; Series 7
  cand_id:
    descriptions: Candidate number; registration ID
    kind: code
    examples: 5520931; CAN-7718; z40021
  voucher:
    descriptions: Prepaid exam voucher; voucher code
    kind: code
    examples: VX88-21; CORP2024; 9f3k7
  delivery:
    descriptions: Where the exam is taken; mode
    choices: test_centre; online_proctored
  exam_day:
    descriptions: Day of the exam; date
    type: date
    examples: 20 June; Saturday; the 4th
  exam_time:
    descriptions: Time the exam starts; sitting
    type: time
    examples: 8am; 12:30; five pm
  resit:
    descriptions: Whether this is a repeat attempt; retake
    choices: True; False
conversations:
  - |
    U: failed [CISSP](exam) by 10 points on May 3, going again [July 12](exam_day), [from home](delivery=online_proctored) {resit=True}
    A: [7:00](exam_time), [12:15](exam_time) or [18:45](exam_time)?
    U: last, once the kids are down {exam_time=18:45}
    A: Candidate number?
    U: [881204](cand_id)
  - |
    U: voucher [ACME-551](voucher) id [C99120](cand_id) [Six Sigma Green Belt](exam) first attempt {resit=False}
    A: That voucher has expired.
    U: remove it, I'll pay myself {voucher=}
    A: Centre or online?
    U: no preference {delivery=dontcare}
  - |
    U: is ITIL harder than Scrum Master
    A: A little.
    U: I'll ask which one work will fund
  - |
    A: There's a [test centre](delivery=test_centre) seat on [Tuesday](exam_day) at [9](exam_time).
    U: centre and 9 are good, but I need another week. [the 23rd](exam_day) {delivery=test_centre} {exam_time=9}
    A: Which exam?
    U: [CIMA P1](exam)
    U: [CIMA P2](exam) sorry, passed P1
  - |
    A: Would you like to sit it [online](delivery=online_proctored)?
    U: With my broadband? [In person](delivery=test_centre).
    A: Day and time?
    U: Any of either. {exam_day=dontcare} {exam_time=dontcare}
  - |
    U: booking [CCNA](exam)
    A: [Friday](exam_day) is the last seat this month.
    U: can I bring a calculator
    A: No, there's one on screen.
    U: ok take the seat {exam_day=Friday}
---
services: staff_relocation_package; professional_exam_sitting
conversations:
  - |
    U: moving to [New York](staff_relocation_package.new_city) on [Aug 4](staff_relocation_package.move_on) and I have to pass the [Series 63](professional_exam_sitting.exam) first
    A: Sit it on [July 21](professional_exam_sitting.exam_day) or [Aug 11](professional_exam_sitting.exam_day)?
    U: the one before the move, obviously {professional_exam_sitting.exam_day=July 21}
    A: Where are you moving from?
    U: [Glasgow](staff_relocation_package.old_city)
    U: push the move to [Aug 18](staff_relocation_package.move_on)
  - |
    U: [IELTS](professional_exam_sitting.exam) on [2 Feb](professional_exam_sitting.exam_day)
    A: Booked. Shall I add [language lessons](staff_relocation_package.support=language_lessons) to your relocation?
    U: yes, and [immigration paperwork](staff_relocation_package.support=visa) {staff_relocation_package.support=language_lessons}
    A: Exam time?
    U: [10.30](professional_exam_sitting.exam_time)
---
services: occupational_health_referral; uniform_ppe_issue
conversations:
  - |
    U: [ear check](occupational_health_referral.purpose=hearing_test) for [Baz Cole](occupational_health_referral.employee) on [Thursday](occupational_health_referral.appt_date)
    A: Booked.
    U: he can grab new [ear protection](uniform_ppe_issue.gear=ear_defenders) the same day {uniform_ppe_issue.collect=Thursday}
    A: His badge?
    U: [3318](uniform_ppe_issue.badge)
    A: And is [1:40](occupational_health_referral.appt_time) OK for the test?
    U: spot on {occupational_health_referral.appt_time=1:40}
  - |
    U: [gloves](uniform_ppe_issue.gear) for [Monday](uniform_ppe_issue.collect), my wrists ache in the old ones
    A: Shall I book a [workstation assessment](occupational_health_referral.purpose=desk_assessment) too?
    U: no it's just the gloves
    U: [Tuesday](uniform_ppe_issue.collect) rather
---
services: apprentice_placement_match; seasonal_picker_signup
conversations:
  - |
    U: im [Ellie Marsh](apprentice_placement_match.applicant), [18](apprentice_placement_match.age), after a [plumbing](apprentice_placement_match.trade) apprenticeship
    A: [Aquaflow](apprentice_placement_match.employer) starts in September.
    U: sound. any picking work till then? {apprentice_placement_match.employer=Aquaflow} {seasonal_picker_signup.worker=Ellie Marsh}
    A: [Plums](seasonal_picker_signup.fruit), from [14 July](seasonal_picker_signup.avail_from).
    U: ok but I'm in Ibiza that week, [21 July](seasonal_picker_signup.avail_from) {seasonal_picker_signup.fruit=Plums}
  - |
    U: I want to pick [hops](seasonal_picker_signup.fruit), and my son [Danylo](apprentice_placement_match.applicant) wants [welding](apprentice_placement_match.trade)
    A: Your name?
    U: [Oksana Melnyk](seasonal_picker_signup.worker)
    A: And his age?
    U: [16](apprentice_placement_match.age)
  - |
    U: any [apple](seasonal_picker_signup.fruit) work going
    A: Yes, until [20 Oct](seasonal_picker_signup.avail_to). We also place apprentices.
    U: I'm 54 love, bit late for that. that end date suits {seasonal_picker_signup.avail_to=20 Oct}
    A: [Hourly](seasonal_picker_signup.pay=hourly) or [piece rate](seasonal_picker_signup.pay=piece_rate)?
    U: first one {seasonal_picker_signup.pay=hourly}
