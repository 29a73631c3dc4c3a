service: dental_pain_triage_line
description: Get an urgent dental slot for pain or injury
slots:
  problem:
    descriptions: What has happened; dental problem
    choices: toothache; broken_tooth; lost_filling; swelling; bleeding
  jaw:
    descriptions: Upper or lower jaw; which arch
    choices: upper; lower
  painkillers:
    descriptions: Pain relief already taken; medicines tried
    list: true
    examples: ibuprofen; Tylenol; co-codamol; clove oil; aspirin; Orajel
  callback:
    descriptions: Number to ring back; phone
    kind: phone
    examples: 07700 900245; 555 0131; 087 555 0144
  earliest:
    descriptions: Earliest time the patient can arrive; not before
    type: time
    examples: 10; 2:30pm; noon
  registered:
    descriptions: Whether the caller is already a patient; existing patient
    choices: True; False
conversations:
  - |
    U: bit an olive stone and [half my molar snapped off](problem=broken_tooth), [bottom](jaw=lower) row. took [nurofen](painkillers) and [paracetamol](painkillers)
    A: Are you registered with us?
    U: [been coming since I was six](registered=True)
    A: How soon can you get here?
    U: [11](earliest)
    U: no wait the car won't start. ignore 11 {earliest=}
    A: All right. A number?
    U: [07700 900466](callback)
    A: Thank you. To recap:
       - [Broken tooth](problem=broken_tooth), [lower](jaw) jaw
       - Taken [nurofen](painkillers) and [paracetamol](painkillers)
    U: just checked the packet, it wasnt [paracetamol](-painkillers) it was [codeine](painkillers)
    A: Corrected.
    U: is it 70 quid still
    A: £75.
    U: neighbour's giving me a lift, [half twelve](earliest)
  - |
    U: [cheek's puffed up like a hamster](problem=swelling), no blood or anything
    A: Taken anything?
    U: can't have ibuprofen so nothing
    A: Existing patient?
    U: just moved here {registered=False}
  - |
    U: [the silver bit fell out](problem=lost_filling) um on the [top](jaw=upper)
    A: When can you come?
    U: literally any time {earliest=dontcare}
  - |
    U: [THROBBING ALL NIGHT](problem=toothache) CALL [555 0162](callback)
    A: We'll ring shortly.
    U: PHONE ABOUT TO DIE DONT USE THAT NUMBER {callback=}
  - |
    U: [gum won't stop oozing red](problem=bleeding) since monday's extraction
    A: Upper or lower?
    U: [upper](jaw)
    U: tbh can't tell where it's coming from, don't put upper {jaw=}
  - |
    U: would whisky help
    A: No. What have you taken?
    U: [Advil](painkillers)
  - |
    A: Could you be here by [3](earliest)?
    U: not 3, I finish at 4 so [4:20](earliest)
    A: Number?
    U: [oh eight seven five five five oh one nine two](callback)
---
service: pharmacy_script_transfer
description: Move a prescription from one pharmacy to another
slots:
  from_pharmacy:
    descriptions: Pharmacy that holds the prescription now; old pharmacy
    kind: company
    examples: Walgreens; Boots; Rite Aid
  to_pharmacy:
    descriptions: Pharmacy it should move to; new pharmacy
    kind: company
    examples: CVS; Costco; Well
  drug:
    descriptions: The medicine prescribed; medication
    examples: lisinopril; Ozempic; Adderall; atorvastatin; Lexapro; prednisone
  supply:
    descriptions: Days of supply per fill; fill size
    choices: 30_days; 60_days; 90_days
  auto_refill:
    descriptions: Whether refills happen automatically; auto refill
    choices: True; False
  birth_date:
    descriptions: Patient's date of birth; DOB
    type: date
    examples: 7/4/1980; March 2 1955; 19-11-92
conversations:
  - |
    U: send my [Wellbutrin](drug) to [Kroger](to_pharmacy), it's at [CVS](from_pharmacy). [three months at a time](supply=90_days)
    A: Date of birth?
    U: [8/19/87](birth_date)
    A: Kroger is out of network for you.
    U: ugh then not Kroger. I'll call my insurer {to_pharmacy=}
  - |
    U: I'm done with [Lloyds](from_pharmacy). Anywhere else will do. {to_pharmacy=dontcare}
    A: Which medicine?
    U: [methotrexate](drug)
    A: Refill automatically?
    U: No, I like to ask. {auto_refill=False}
  - |
    U: [Walmart](from_pharmacy) to [Publix](to_pharmacy)
    A: Walmart has nothing on file.
    U: reverse it, my bad {from_pharmacy=Publix} {to_pharmacy=Walmart}
    A: Supply?
    U: [monthly](supply=30_days), [and just keep them coming](auto_refill=True)
  - |
    U: not the metoprolol, that stays. only [Jardiance](drug)
    A: [90 days](supply=90_days) is cheapest.
    U: dose might change so [two months](supply=60_days)
    U: you know what leave the quantity for the doctor to fill in {supply=}
  - |
    U: is Safeway open past 9
    A: Until 10. [Albertsons](to_pharmacy) is open all night.
    U: the all night one {to_pharmacy=Albertsons}
    A: From where?
    U: [Duane Reade](from_pharmacy)
  - |
    A: Medicine and date of birth?
    U: [oct third fifty one](birth_date) [tamsulosin](drug)
    U: that's my husband's pill, silly me. take it out and I'll fetch my bottle {drug=}
  - |
    U: where's my [Yaz](drug) going to again {?to_pharmacy}
    A: [Target](to_pharmacy).
    U: good
---
service: day_spa_massage_menu
description: Book a massage at a day spa
slots:
  massageType:
    descriptions: Kind of massage; treatment
    choices: swedish; deep_tissue; hot_stone; prenatal; reflexology
  pressure:
    descriptions: How hard the therapist presses; pressure
    choices: light; medium; firm
  oil:
    descriptions: Scent of the oil; aroma
    examples: lavender; eucalyptus; rose; sandalwood; lemongrass; ylang ylang
  avoidArea:
    descriptions: Part of the body to leave alone; area to avoid
    examples: feet; neck; left hip; scalp; stomach; lower back
  minutes:
    descriptions: Length of the massage; duration
    kind: duration
    examples: 60 minutes; an hour and a half; 45 mins
  when:
    descriptions: Day of the visit; date
    type: date
    examples: Sunday; 14 Feb; today
conversations:
  - |
    U: [I'm 7 months gone and want the bump one](massageType=prenatal), [gently please](pressure=light), [an hour](minutes), [Friday](when)
    A: Any oil?
    U: [mandarin](oil)
    U: just thinking about it made me queasy. no scent {oil=}
  - |
    U: [sports massage to get the knots out](massageType=deep_tissue), [really dig in](pressure=firm). stay off my [calves](avoidArea)
    A: When?
    U: marathon's Sunday so [Monday](when)
    U: calves are ok now, no need to avoid them {avoidArea=}
  - |
    U: [the one with warm rocks](massageType=hot_stone)
    A: With lavender?
    U: anything but lavender, reminds me of my nan
    A: [Bergamot](oil) or [cedar](oil)?
    U: the citrusy one {oil=Bergamot}
  - |
    U: [classic relaxing one](massageType=swedish), [not too hard not too soft](pressure=medium)
    A: Oil and day?
    U: surprise me on the oil. [the 21st](when) {oil=dontcare}
    A: [90 minutes](minutes)?
    U: why not {minutes=90 minutes}
  - |
    U: [foot pressure points](massageType=reflexology) for [30 mins](minutes)
    A: We don't offer that to anyone with a foot injury.
    U: ah I've a broken toe. cancel that choice, keep the slot {massageType=}
  - |
    U: my friend had the hot stone on Saturday. is it very hot?
    A: About 50°C.
    U: not for me. [swedish](massageType) and don't touch my [face](avoidArea)
  - |
    U: [tomorrow](when) [75 min](minutes)
    A: Booked.
    U: sitter cancelled, tomorrow is a no {when=}
---
service: pt_session_planner
description: Set up sessions with a personal trainer
slots:
  aim:
    descriptions: Main fitness goal; objective
    choices: lose_weight; build_muscle; endurance; flexibility
  kg_now:
    descriptions: Current body weight in kilograms; weight now
    type: decimal
    examples: 82.5; 70; 104
  kg_goal:
    descriptions: Target body weight in kilograms; goal weight
    type: decimal
    examples: 75; 63.5; 90
  per_week:
    descriptions: Sessions each week; weekly frequency
    choices: 1; 2; 3; 4; 5
  coach:
    descriptions: Trainer requested; PT
    kind: first_name
    examples: Bex; Andre; Mo
  tracker:
    descriptions: Fitness app or device the client uses; tracker
    examples: Fitbit; Strava; Apple Watch; Garmin; Whoop; MyFitnessPal
conversations:
  - |
    U: want to [shift this beer belly](aim=lose_weight), get to [85](kg_goal) from [98.4](kg_now), [twice](per_week=2) a week
    A: Any trainer?
    U: not the shouty one
    A: [Priya](coach) is very calm.
    U: her then {coach=Priya}
    U: and ditch the target, numbers stress me out {kg_goal=}
  - |
    U: [get jacked](aim=build_muscle) 💪 [every weekday](per_week=5) with [Tyrone](coach), I log on [Hevy](tracker)
    A: Weight?
    U: [68](kg_now). I bench 80
    A: Tyrone is fully booked.
    U: damn ok take him off {coach=}
  - |
    U: I'd like to [touch my toes again](aim=flexibility). I'm not trying to lose weight.
    A: How often?
    U: [Just the once](per_week=1), with whoever is free. {coach=dontcare}
  - |
    U: [last a whole ironman](aim=endurance), all my data's on [Coros](tracker)
    A: May we link it?
    U: rather you didn't have it at all actually {tracker=}
    A: Sessions a week?
    U: [mon wed fri](per_week=3)
  - |
    A: Current and goal weight?
    U: [77](kg_now) [70](kg_goal)
    U: scales said [78.2](kg_now) this morning, use that
  - |
    U: I was 60 kilos at my wedding, imagine
    A: Shall I make [60](kg_goal) the goal?
    U: ha no. [sixty eight](kg_goal)
  - |
    U: [4](per_week) a week
    A: That's £640 a month.
    U: yeah not 4. let me do some sums {per_week=}
---
service: afterschool_club_places
description: Book a child into after-school club
slots:
  kid:
    descriptions: Child's name; pupil
    kind: person
    examples: Evie Cole; Yusuf Demir; sky turner
  activities:
    descriptions: Clubs the child will join; activities
    list: true
    choices: chess; drama; coding; art; football; cookery
  collector:
    descriptions: Adult who will pick the child up; collected by
    kind: person
    examples: Jean Cole; Mr Demir; Ama Boateng
  collect_at:
    descriptions: Pick-up time; collection
    type: time
    examples: 5:30; 6pm; quarter to five
  password:
    descriptions: Word the collector must give; collection password
    examples: pineapple; bluebird; rocket7; teapot; marmite; sunflower
  snack:
    descriptions: Whether the child has the club snack; snack wanted
    choices: True; False
conversations:
  - |
    U: [Rafi Ahmed](kid) wants [the Scratch and Python one](activities=coding) and [acting](activities=drama). [Nasrin Ahmed](collector) collects at [5:15](collect_at)
    A: Password?
    U: [mango](password)
    U: he's just shouted it across the playground. void it, I'll think of another {password=}
    U: also he's got stage fright so no [acting](-activities=drama)
  - |
    U: [baking](activities=cookery) and [painting](activities=art) for [Lottie Gray](kid), [she'll be starving so feed her](snack=True)
    A: Cookery is full. [Chess](activities=chess) instead?
    U: ok swap {-activities=cookery} {activities=chess}
  - |
    U: [Derek Shaw](collector) at [six](collect_at)
    A: Noted.
    U: Derek is NOT to collect any more. Please remove him. {collector=}
    A: Done. Who instead?
    U: I'll confirm by Friday
  - |
    U: anything that isn't football
    A: There's space in [art](activities) and [coding](activities).
    U: both {activities=art} {activities=coding}
    A: Snack?
    U: he brings his own {snack=False}
  - |
    U: do you fine after 6?
    A: £5 per quarter hour.
    U: [ten to six](collect_at) then, password [otter](password)
  - |
    U: [soccer](activities=football) for [Diego Paz](kid), pickup [4:45](collect_at)
    A: All set.
    U: my train times changed, 4:45 is no good {collect_at=}
  - |
    A: Child's name and collector's?
    U: grandma [Olga Petrova](collector) is getting [Nina Petrova](kid)
    U: what password did I set {?password}
---
service: interlibrary_article_loan
description: Request a journal article from another library
slots:
  journal:
    descriptions: Journal that published the article; periodical
    examples: Nature; The Lancet; Mind; Past & Present; Econometrica; BMJ
  pubYear:
    descriptions: Year of publication; year
    type: integer
    examples: 1998; 2014; 1972
  firstPage:
    descriptions: First page of the article; from page
    type: integer
    examples: 112; 7; 1403
  lastPage:
    descriptions: Last page of the article; to page
    type: integer
    examples: 130; 19; 1411
  requester:
    descriptions: The requester's status at the university; borrower type
    choices: student; staff; alumni; visitor
  maxFee:
    descriptions: Highest fee the requester accepts; fee cap
    type: amount
    examples: $15; £8; 20 euros
  rush:
    descriptions: Whether the request is urgent; expedite
    choices: True; False
conversations:
  - |
    U: [Cell](journal) [2006](pubYear) pp [663](firstPage)-[676](lastPage), [I lecture here](requester=staff), [need it yesterday](rush=True)
    A: A fee limit?
    U: [$25](maxFee)
    U: the grant's paying, so drop that limit {maxFee=}
  - |
    U: [I graduated in 2015](requester=alumni). Looking for something in [Antiquity](journal) from [1987](pubYear)
    A: Nothing matches that year.
    U: The citation may be off. Lose the year. {pubYear=}
    A: Is it urgent?
    U: Not remotely. {rush=False}
  - |
    U: ends on [58](lastPage), starts [41](firstPage), volume 12
    A: Which journal?
    U: not Science, [Scientific American](journal)
    A: Your status?
    U: [first year undergrad](requester=student)
  - |
    U: [no connection to the university, just a member of the public](requester=visitor)
    A: The fee is up to [£12](maxFee). Acceptable?
    U: yes {maxFee=£12}
    A: Rush it?
    U: what does that add?
  - |
    U: [JAMA](journal), pages [200](firstPage) to [290](lastPage)
    A: Copyright limits us to one article.
    U: I don't know where it ends then, delete the 290 {lastPage=}
  - |
    U: cost is no object {maxFee=dontcare}
    A: Journal and year?
    U: [Ethics](journal), [nineteen eighty](pubYear)
  - |
    U: last time it took 9 days
    A: Sorry. Expedite this one?
    U: please {rush=True}
---
service: doggy_daycare_days
description: Book a dog into daycare
slots:
  pup:
    descriptions: Name of the dog; dog
    kind: first_name
    examples: Milo; Bear; Daisy
  size:
    descriptions: Size of the dog; size group
    choices: small; medium; large
  care_date:
    descriptions: Day of care; date
    type: date
    examples: Monday; the 9th; tomorrow
  in_time:
    descriptions: Drop-off time; arrives
    type: time
    examples: 7:30; 8am; nine
  out_time:
    descriptions: Collection time; leaves
    type: time
    examples: 5; 6:15pm; half four
  fixed:
    descriptions: Whether the dog is neutered or spayed; desexed
    choices: True; False
  treat:
    descriptions: Treat the dog may be given; allowed snack
    examples: Dentastix; carrot; peanut butter; Schmackos; cheese; pig ears
conversations:
  - |
    U: [Tank](pup) the [chihuahua](size=small), [Tues](care_date) [8](in_time) till [5](out_time), [he's had the snip](fixed=True)
    A: Any treat?
    U: [liver bites](treat)
    U: he's meant to be dieting, scrap those {treat=}
  - |
    U: she's a [Great Dane](size=large) called [Tiny](pup)
    A: Spayed?
    U: booked for next month, so not yet {fixed=False}
    A: Day?
    U: can't do Thursday. [Friday](care_date)
  - |
    U: pick up [6](out_time) drop off [7:15](in_time) for [Juno](pup)
    A: We close at 5:30.
    U: hm 6 won't fly then. let me see who can fetch her {out_time=}
    A: Sure.
    U: my sister can do [5](out_time)
  - |
    U: [cocker spaniel, about 14 kilos](size=medium), [still intact](fixed=False)
    A: Treats?
    U: whatever the others get {treat=dontcare}
  - |
    U: no chicken or rawhide for [Scout](pup)
    A: Is [sweet potato](treat) all right?
    U: loves it {treat=sweet potato}
    A: Drop off at [7](in_time) or [9](in_time)?
    U: the early one {in_time=7}
  - |
    U: [Waffles](pup) [wednesday](care_date)
    A: Booked.
    U: wfh wednesday now so remove the day, will tell you which instead {care_date=}
  - |
    U: he's scared of big dogs, he's a [yorkie](size=small)
    A: They're kept apart. Name?
    U: [Mr Pickles](pup)
---
service: exam_prep_bootcamp
description: Enrol in a test preparation course
slots:
  test:
    descriptions: Exam being prepared for; target test
    examples: SAT; IELTS; GMAT; NEET; LSAT; eleven plus
  last_score:
    descriptions: Most recent score; current result
    type: decimal
    examples: 6.5; 1180; 152
  target_score:
    descriptions: Score being aimed for; goal
    type: decimal
    examples: 7.5; 1400; 168
  sitting:
    descriptions: Date of the exam; test day
    type: date
    examples: 4 May; December 7; 21/08
  delivery:
    descriptions: How the course is taught; mode
    choices: classroom; live_online; self_paced
  weak_area:
    descriptions: Section the student finds hardest; weakest section
    choices: reading; writing; speaking; maths
conversations:
  - |
    U: [IELTS](test) need [7](target_score) got [6](last_score), [essays](weak_area=writing) are killing me, exam [12 March](sitting)
    A: How would you like to study?
    U: [recorded videos in my own time](delivery=self_paced)
    U: centre has cancelled 12 March, new date not yet announced {sitting=}
  - |
    U: [ACT](test) for my son, [geometry and trig](weak_area=maths) are the issue. His sister got a 33.
    A: His last score?
    U: [24](last_score)
    A: Aim for [28](target_score)?
    U: Let's say [30](target_score).
    U: He says that's too much pressure. No target. {target_score=}
  - |
    U: [TOEFL](test). I [freeze when I must talk](weak_area=speaking)
    A: Online?
    U: no online please, I want [real room with teacher](delivery=classroom)
  - |
    U: cant decide GRE or GMAT
    A: Most business schools take the [GMAT](test).
    U: ok that {test=GMAT}
    A: Format?
    U: any is fine sir {delivery=dontcare}
  - |
    U: [1250](last_score) → [1500](target_score), [zoom classes](delivery=live_online)
    A: Was 1250 an official result?
    U: nah a practice app, dont count it {last_score=}
  - |
    U: [comprehension passages](weak_area=reading), [CAT](test) on [24 Nov](sitting)
    A: Noted.
    U: mock shows comprehension is fine actually, remove it {weak_area=}
  - |
    U: when's my exam again {?sitting}
    A: [June 6](sitting).
    U: moved it to [Aug 22](sitting)
---
services: doggy_daycare_days; day_spa_massage_menu
conversations:
  - |
    U: [deep tissue](day_spa_massage_menu.massageType=deep_tissue) on [Thursday](day_spa_massage_menu.when)
    A: Booked.
    U: and daycare for [Otis](doggy_daycare_days.pup) while I'm there {doggy_daycare_days.care_date=Thursday}
    A: Size?
    U: [St Bernard](doggy_daycare_days.size=large)
    A: And pressure for you?
    U: [medium](day_spa_massage_menu.pressure)
  - |
    U: dog in at [9](doggy_daycare_days.in_time) on [the 3rd](doggy_daycare_days.care_date), massage on [the 4th](day_spa_massage_menu.when) with [jasmine](day_spa_massage_menu.oil)
    A: Both booked.
    U: move the massage to the dog's day {day_spa_massage_menu.when=the 3rd}
    U: and forget the jasmine {day_spa_massage_menu.oil=}
---
services: dental_pain_triage_line; pharmacy_script_transfer
conversations:
  - |
    U: [tooth is killing me](dental_pain_triage_line.problem=toothache), had [Aleve](dental_pain_triage_line.painkillers)
    A: We'll fit you in.
    U: also my [amoxicillin](pharmacy_script_transfer.drug) is stuck at [Meijer](pharmacy_script_transfer.from_pharmacy)
    A: Move it where?
    U: [Hy-Vee](pharmacy_script_transfer.to_pharmacy)
  - |
    U: transfer my [tramadol](pharmacy_script_transfer.drug) to [Superdrug](pharmacy_script_transfer.to_pharmacy)
    A: Done.
    U: and I need a dentist, [chipped a front tooth](dental_pain_triage_line.problem=broken_tooth)
    A: Taken anything for it?
    U: the stuff I just transferred {dental_pain_triage_line.painkillers=tramadol}
    U: Superdrug's shut today so undo that destination {pharmacy_script_transfer.to_pharmacy=}
---
services: pt_session_planner; afterschool_club_places
conversations:
  - |
    U: PT with [Jo](pt_session_planner.coach) to [bulk up](pt_session_planner.aim=build_muscle), and club for [Ned Park](afterschool_club_places.kid) till [5:30](afterschool_club_places.collect_at)
    A: Who collects Ned?
    U: me, [Sunny Park](afterschool_club_places.collector)
    A: And how many sessions a week?
    U: [a couple](pt_session_planner.per_week=2)
  - |
    U: [chess](afterschool_club_places.activities) for [Ada King](afterschool_club_places.kid)
    A: Done.
    U: gives me an hour to [slim down](pt_session_planner.aim=lose_weight), book me a trainer
    A: Current weight?
    U: [74](pt_session_planner.kg_now)
  - |
    U: I've been promising myself since New Year that I'd [get fit enough for a half marathon](pt_session_planner.aim=endurance) and it only works if somebody has [Tom Healy](afterschool_club_places.kid) until [6](afterschool_club_places.collect_at), because his dad doesn't get in before 7 these days
    A: We can do both. Snack for Tom?
    U: yes please {afterschool_club_places.snack=True}
