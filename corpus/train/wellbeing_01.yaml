service: gp_same_week_slot
description: Book an appointment at a family doctor's surgery
slots:
  patient:
    descriptions: Full name of the person to be seen; patient
    kind: person
    examples: Maureen Platt; idris bello; Hope Tan
  dob:
    descriptions: The patient's date of birth; born on
    type: date
    examples: 4 June 1961; 12/03/1988; Jan 9 2015
  visit_day:
    descriptions: Day of the appointment; when to be seen
    type: date
    examples: tomorrow; Thursday; the 14th
  visit_time:
    descriptions: Time of the appointment; slot time
    type: time
    examples: 9:10; half two; 4pm
  mode:
    descriptions: How the consultation takes place; appointment format
    choices: in_person; telephone; video
  doctor:
    descriptions: Doctor the patient wants to see; preferred GP
    kind: person
    examples: Dr Shah; doctor Wynne; Dr. Okoro
  complaint:
    descriptions: What the appointment is about; symptom or reason
    examples: sore throat; migraines; a rash; back pain; dizziness; eczema
conversations:
  - |
    U: [Colm Feeney](patient) [3/11/1974](dob), [chest infection](complaint), could someone [ring me](mode=telephone) [tomorrow](visit_day)
    A: [Dr Patel](doctor) can call at [10:20](visit_time).
    U: time's grand but not Dr Patel, we didn't get on {visit_time=10:20}
    A: [Dr Lund](doctor) instead?
    U: she'll do {doctor=Dr Lund}
  - |
    U: want to [come down to the surgery](mode=in_person) on [friday](visit_day) about my [knee](complaint)
    A: Any particular doctor or time?
    U: no preference on either {doctor=dontcare} {visit_time=dontcare}
    U: ugh forget friday, my rota's not out. I'll let you know {visit_day=}
  - |
    A: Patient's name and date of birth, please?
    U: it's for my son [Arjun Nair](patient), [second of may twenty sixteen](dob)
    A: And the trouble?
    U: [earache](complaint). his sister had tonsillitis on the 3rd but he hasn't got that
    A: Would a video call suit?
    U: Not video, somebody needs to [physically look at him](mode=in_person)
  - |
    U: I can't do Monday or Tuesday
    A: There's [Wednesday](visit_day) at [8:40](visit_time) or [5:15](visit_time).
    U: the later {visit_day=Wednesday} {visit_time=5:15}
    A: Booked. Anything else?
    U: who am I seeing? {?doctor}
  - |
    U: [Zoom](mode=video) w/ [dr amadi](doctor) at [3](visit_time) re [anxiety](complaint)
    A: Noted. Which day?
    U: please take the reason off the booking, I'd rather tell him myself. [the 19th](visit_day) {complaint=}
  - |
    U: Does the pharmacy next door shut at 1 on Saturdays?
    A: Yes. Did you need an appointment?
    U: yes [today](visit_day) if poss, [Rose Hill](patient)
  - |
    U: book me with [Dr Greaves](doctor) at [11](visit_time)
    A: Dr Greaves is away until March.
    U: oh. well not him then obviously {doctor=}
    A: Anyone else in mind?
    U: not sure yet, let me ask my wife
---
service: dental_chair_booking
description: Book treatment at a dental practice
slots:
  treatment:
    descriptions: The dental work wanted; procedure
    choices: checkup; cleaning; filling; extraction; whitening; braces
  patientName:
    descriptions: Who is being treated; patient name
    kind: person
    examples: Lena Voss; Mr Adeyemi; hunter cole
  apptDate:
    descriptions: Date of the visit; day
    type: date
    examples: Monday; 6 Feb; next Wed
  apptTime:
    descriptions: Time of the visit; start
    type: time
    examples: 2:30; noon; 9 am
  insurer:
    descriptions: Dental insurance company; cover provider
    kind: company
    examples: Delta Dental; Bupa; Cigna
  sedation:
    descriptions: Whether the patient wants to be sedated; sedation wanted
    choices: True; False
conversations:
  - |
    U: need a molar [yanked](treatment=extraction) and please [knock me out](sedation=True) for it. [Aetna](insurer)
    A: How is [Tuesday](apptDate) at [8](apptTime)?
    U: 8 is no good, day's fine {apptDate=Tuesday}
    A: [1:45](apptTime)?
    U: yep {apptTime=1:45}
  - |
    U: Hello, I'd like a [scale and polish](treatment=cleaning) on [12 April](apptDate). [Priya Menon](patientName), [Denplan](insurer).
    A: Your Denplan membership shows as lapsed.
    U: Ah, remove that then, I'll pay myself. {insurer=}
  - |
    U: how much is whitening vs invisalign
    A: $300 and from $3,200.
    U: ok just [get the coffee stains bleached out](treatment=whitening)
    A: When?
    U: any day, [4pm](apptTime) {apptDate=dontcare}
  - |
    U: GOT A [CAVITY THAT NEEDS PLUGGING](treatment=filling)
    A: Would you like sedation?
    U: NO IM DRIVING {sedation=False}
    A: What day?
    U: [WALT KOWALSKI](patientName)
  - |
    U: [six month once-over](treatment=checkup) for [May Lindqvist](patientName), [thurs](apptDate) [10](apptTime) no wait make that a question, is there parking
    A: Yes, six spaces.
    U: great. sorry, [11](apptTime)
    U: actually leave the time blank till I've sorted the school run {apptTime=}
  - |
    U: my daughter wants her [teeth straightened](treatment=braces), we're no longer with MetLife, it's [Guardian](insurer) now
    A: Her name?
    U: [Zuri Mbeki](patientName)
    A: I could do [June 3](apptDate) or [June 10](apptDate).
    U: neither, we're away
  - |
    U: put me down for an [extraction](treatment) [saturday](apptDate)
    A: Has a dentist advised that?
    U: well no. scratch the extraction, let him decide what it needs. keep saturday {treatment=} {apptDate=saturday}
---
service: repeat_script_request
description: Reorder repeat medicines from a pharmacy
slots:
  meds:
    descriptions: Medicines to reorder; items on the request
    list: true
    examples: metformin; Ventolin; ramipril; sertraline; Lipitor; levothyroxine
  surname:
    descriptions: Patient's family name; last name
    kind: last_name
    examples: Duffy; Chowdhury; Park
  rx_no:
    descriptions: Prescription number on the label; Rx ref
    kind: code
    examples: RX44810; 7720-19; b 3 3 9 1
  handover:
    descriptions: How the medicine reaches the patient; fulfilment
    choices: counter; home_delivery; locker
  needed_by:
    descriptions: Date the medicines are needed; deadline
    type: date
    examples: Friday; the 2nd; 30 Nov
  generic_ok:
    descriptions: Whether an unbranded equivalent is acceptable; allow generics
    choices: True; False
conversations:
  - |
    U: [amlodipine](meds) [omeprazole](meds) and [warfarin](meds) for [Brennan](surname)
    A: The warfarin needs a blood test first.
    U: leave [that one](-meds=warfarin) off then
    A: Collection or delivery?
    U: I'm housebound love {handover=home_delivery}
    A: When do you need them?
    U: [Monday](needed_by)
    A: You're also due [simvastatin](meds). Add it?
    U: how many did I get last time
    A: 56 tablets, on 2 October.
    U: go on, add it {meds=simvastatin}
    U: and not the [omeprazole](-meds), just found a box
    A: Done.
    U: so no deadline now really, take Monday off {needed_by=}
    A: All right.
    U: read me the list {?meds}
  - |
    U: refill [6610284](rx_no), [Synthroid](meds), [brand only](generic_ok=False)
    A: That number belongs to another pharmacy.
    U: oops ignore the number {rx_no=}
  - |
    U: can I get my [Symbicort](meds) from [that 24 hour machine outside](handover=locker)
    A: Yes. Is a generic all right?
    U: if it's cheaper sure {generic_ok=True}
  - |
    U: I've come off citalopram, don't send that. Only [naproxen](meds). I'll [pop in](handover=counter) [wed](needed_by)
  - |
    A: Surname and prescription number?
    U: [Osei](surname) [d as in dog four four one nine](rx_no)
    A: Pick up or delivered?
    U: either's fine {handover=dontcare}
  - |
    U: [zyrtec](meds) and [flonase](meds) pls
    A: Added both.
    U: wait wrong list, thats my husbands. wipe it. mine is [Eliquis](meds) {meds=}
  - |
    U: do you sell stamps
    A: Sorry, no.
    U: never mind. [insulin](meds) by [the 9th](needed_by), name of [Wu](surname)
---
service: barber_walk_in_queue
description: Reserve a chair at a barbershop
slots:
  name:
    descriptions: First name for the queue; who is coming
    kind: first_name
    examples: Dev; Marcus; olly
  cut:
    descriptions: Haircut style wanted; style
    examples: skin fade; crew cut; mullet; short back and sides; taper; French crop
  barber:
    descriptions: Barber requested; who does the cut
    kind: first_name
    examples: Sal; Kwame; Tony
  at:
    descriptions: Time of the cut; arrival time
    type: time
    examples: 5; half 3; 11:15am
  beard:
    descriptions: Whether a beard trim is included; beard too
    choices: True; False
  heads:
    descriptions: Number of people having a cut; headcount
    choices: 1; 2; 3; 4
conversations:
  - |
    U: yo its [Dre](name), [burst fade](cut) with [Luis](barber) at [6](at), [tidy the whiskers](beard=True) too
    A: Luis leaves at 5. Keep Luis or keep the time?
    U: keep the time, drop luis {barber=}
  - |
    U: [me and my two lads](heads=3), [ten thirty](at)
    A: Any barber?
    U: anyone but Gaz
    A: [Yusuf](barber)?
    U: sound {barber=Yusuf}
  - |
    A: Name, and who would you like?
    U: I'd like [Chase](barber). I'm [Will](name)
    A: Beard as well?
    U: can't grow one mate {beard=False}
  - |
    U: [buzz cut](cut) for [the pair of us](heads=2)
    A: What time?
    U: whenever's quiet {at=dontcare}
    U: he's bailed so [only me](heads=1)
  - |
    U: thinking a [pompadour](cut), [2pm](at)
    A: [Pompadour](cut) at [2pm](at). Name?
    U: [Anil](name). girlfriend says absolutely no pompadour 😂 i'll bring a photo {cut=}
  - |
    U: last time I had a mohawk off Benny and hated it
    A: Sorry! What would you like this time?
    U: [ivy league](cut), and [don't touch the beard](beard=False)
    A: [Noon](at) with [Rico](barber), or [4:30](at) with [Sam](barber)?
    U: Rico one {at=Noon} {barber=Rico}
  - |
    U: [quarter to five](at) for [Seán](name)
    A: You're in.
    U: stuck on the M50, won't make quarter to five. no idea when I'll land {at=}
---
service: gym_membership_signup
description: Join a gym
slots:
  member:
    descriptions: Name of the new member; joiner
    kind: person
    examples: Tess Oduya; bilal khan; Grace Young
  plan:
    descriptions: Membership category; tariff
    choices: standard; student; senior; off_peak; family
  start_dt:
    descriptions: First day of membership; start
    type: date
    examples: 1 March; today; next Monday
  promo:
    descriptions: Discount code; voucher
    kind: code
    examples: FIT20; newyear; JAN-50
  pay:
    descriptions: How the fees are paid; payment method
    choices: card; direct_debit; cash
  referrer:
    descriptions: Existing member who recommended the gym; referred by
    kind: person
    examples: Jo Baines; Carlos Mena; Mr Li
conversations:
  - |
    U: I'm [in second year at uni](plan=student), [Femi Alade](member), code [FRESH10](promo), starting [Monday](start_dt)
    A: The code can't be combined with that rate.
    U: bin the code {promo=}
    A: How will you pay?
    U: [mastercard](pay=card)
  - |
    U: [Nadia Rahman](referrer) told me to join. I'm [Clare Dunne](member)
    A: Which plan?
    U: I'd [only come mid-morning when it's empty](plan=off_peak)
    U: oh and don't put Nadia down, she's left apparently {referrer=}
  - |
    U: I am 74 and would like the [pensioners' rate](plan=senior).
    A: Certainly. Direct debit?
    U: I do not hold with direct debits. [Notes and coins](pay=cash).
    A: Starting [today](start_dt)?
    U: Very well. {start_dt=today}
  - |
    U: one membership for [me, wife and kids](plan=family) from [1/9](start_dt)
    A: Payment?
    U: [take it from my bank each month](pay=direct_debit)
    U: 1/9 won't work after all, house move's slipped {start_dt=}
  - |
    U: if I were a student what would it be
    A: £19, against £32.
    U: shame. [regular one](plan=standard) then
    A: Do you have a promo code?
    U: somewhere, I'll have to look
  - |
    A: Your name, and who referred you?
    U: [Tom Reed](member), [Ana Silva](referrer)
    A: Thanks, Tom.
    U: other way round sorry! I'm Ana {member=Ana Silva} {referrer=Tom Reed}
  - |
    U: sign me up with [SWEAT25](promo), start date doesnt matter {start_dt=dontcare}
    A: Card or cash?
    U: not cash. [apple pay](pay=card)
---
service: maths_science_tutor_match
description: Find a private school tutor
slots:
  subjects:
    descriptions: Subjects the pupil needs help with; topics to tutor
    list: true
    choices: maths; physics; chemistry; biology; english; history
  pupil_age:
    descriptions: Age of the pupil; how old
    kind: age
    examples: 14; nine; 17
  min_rate:
    descriptions: Lowest hourly rate to show; price floor
    type: amount
    examples: £15; $20; 25 dollars
  max_rate:
    descriptions: Most the family will pay per hour; price ceiling
    type: amount
    examples: £40; $60; fifty quid
  where:
    descriptions: Where lessons are held; setting
    choices: online; pupil_home; tutor_home
  weekday:
    descriptions: Day for lessons; lesson day
    type: date
    examples: Tuesdays; Saturday; weds
conversations:
  - |
    U: my [15](pupil_age) year old is drowning in [algebra](subjects=maths) and [Shakespeare](subjects=english)
    A: Budget?
    U: [30](min_rate) to [45](max_rate)
    A: Few tutors cover both.
    U: drop [the Shakespeare](-subjects=english), and get rid of the minimum {min_rate=}
  - |
    U: someone to [come to ours](where=pupil_home) [Sundays](weekday) for [the periodic table and moles](subjects=chemistry)
    A: Physics as well?
    U: no she's fine at physics
    U: Sundays are out, forgot about church {weekday=}
  - |
    U: Kindly arrange [bio](subjects=biology) and [physics](subjects) tuition, maximum [Rs 800](max_rate), [via Google Meet](where=online).
    A: How old is the pupil?
    U: He is [sixteen](pupil_age). Elder one is 21, already in college.
    A: Which day?
    U: Any day is okay. {weekday=dontcare}
  - |
    U: [tudors and ww2](subjects=history), no more than [£25](max_rate)
    A: Nobody at that price, I'm afraid.
    U: take the cap off and show me whats there {max_rate=}
  - |
    U: not online, he just plays roblox
    A: Your home or the tutor's?
    U: [we'll drive to them](where=tutor_home)
    A: I have [Monday](weekday) or [Thursday](weekday).
    U: first {weekday=Monday}
  - |
    U: [chem](subjects=chemistry) tutor under [$70](max_rate) but at least [$35](min_rate)
    A: Searching.
    U: swap [chem](-subjects=chemistry) for [calculus](subjects=maths)
  - |
    A: Which subject?
    U: shes [11](pupil_age)
    A: And the subject?
    U: [fractions](subjects=maths) mainly
---
service: dog_boarding_kennel
description: Board a dog at kennels while the owner is away
slots:
  dog:
    descriptions: The dog's name; pet name
    kind: first_name
    examples: Biscuit; Luna; Max
  breed:
    descriptions: Breed of the dog; kind of dog
    examples: labrador; cockapoo; German shepherd; staffy; whippet; shih tzu
  dropOff:
    descriptions: Day the dog arrives; stay starts
    type: date
    examples: 3 July; Friday; 20/12
  pickUp:
    descriptions: Day the dog goes home; stay ends
    type: date
    examples: 10 July; Sunday; the 27th
  ownFood:
    descriptions: Whether the owner supplies the food; brings own food
    choices: True; False
  ownerPhone:
    descriptions: Owner's contact number; phone
    kind: phone
    examples: 07700 900118; 555-0144; 0491 570 110
conversations:
  - |
    U: [Pepper](dog) [border collie](breed) [aug 2](dropOff) to [aug 9](pickUp)
    A: Will you bring her food?
    U: yes she's fussy {ownFood=True}
    U: return flight got cancelled so aug 9 is off, dunno the new one {pickUp=}
  - |
    U: collecting on [the 18th](pickUp), leaving him with you [the 11th](dropOff)
    A: Name and breed?
    U: [Duke](dog). everyone thinks he's a husky but he's a [malamute](breed)
    A: And a number?
    U: [0491 570 313](ownerPhone)
  - |
    U: room for a [dachshund](breed) [tomorrow](dropOff)? [feed her whatever you've got](ownFood=False)
    A: Yes. Number?
    U: [07700 900871](ownerPhone)
    U: hang on that won't work abroad, delete it {ownerPhone=}
  - |
    U: we used you at Easter for Bruno, sadly he's passed. this is for [Olive](dog)
    A: I'm so sorry. When would she come?
    U: the 4th, no, [the 5th](dropOff)
  - |
    U: [Friday](dropOff) til [Monday](pickUp)
    A: We don't release dogs on Mondays. Options:
       - **[Sunday](pickUp)**, saving a night
       - **[Tuesday](pickUp)**, for $40 more
    U: do you walk them twice a day?
    A: Three times.
    U: ok the cheaper option {pickUp=Sunday}
  - |
    U: [Mochi](dog), [shiba](breed)
    A: Shall I put [22 May](dropOff), like last year?
    U: no don't
  - |
    U: what pickup date do you have for [Rex](dog) {?pickUp}
    A: [March 6](pickUp).
    U: should be [March 8](pickUp). and [I'll pack his kibble](ownFood=True)
---
service: library_hold_request
description: Place a hold on a public library title
slots:
  title:
    descriptions: Title of the work; what to reserve
    examples: Middlemarch; Dune; The Gruffalo; Atomic Habits; Beloved; Life of Pi
  author:
    descriptions: Who wrote it; writer
    kind: person
    examples: Toni Morrison; Ishiguro; Lee Child
  fmt:
    descriptions: Edition format; medium
    choices: print; large_print; ebook; audiobook
  branch:
    descriptions: Branch to collect from; pickup library
    examples: Central; Eastside; Mill Road; Harbour; Northcote; Oak Park
  card:
    descriptions: Library card number; borrower id
    kind: code
    examples: 2100458; L-99120; 44 81 02
conversations:
  - |
    U: [Wolf Hall](title) [Hilary Mantel](author), [something I can listen to in the car](fmt=audiobook)
    A: Card number?
    U: [3300917](card)
  - |
    U: have you got [Persuasion](title), [my eyes need the big letters](fmt=large_print)
    A: One copy. Collect at [Central](branch)?
    U: Not Central, all those steps. [Fernhill](branch).
  - |
    U: [gone girl](title) by [paula hawkins](author)
    A: No match for that pair.
    U: might have the writer wrong, search without {author=}
    A: Found it. Which format?
    U: [kindle](fmt=ebook)
  - |
    U: anything by [Terry Pratchett](author), don't mind which {title=dontcare}
    A: As an ebook?
    U: no screens. [actual paper](fmt=print)
    A: Branch?
    U: [westgate](branch)
  - |
    U: hold [1984](title) on card [20771](card) at [Riverside](branch)
    A: Riverside is shut for repairs.
    U: then not there. I'll look at the map {branch=}
  - |
    U: just finished Circe, loved it
    A: You might enjoy [Ariadne](title) or [The Song of Achilles](title).
    U: read the first, reserve the other {title=The Song of Achilles}
  - |
    U: [It](title) by [stephen king](author) on [CD](fmt=audiobook)
    A: There are 14 people waiting.
    U: ok any format then {fmt=dontcare}
---
services: gp_same_week_slot; dental_chair_booking
conversations:
  - |
    U: [Ines Duarte](gp_same_week_slot.patient), doctor on [Thursday](gp_same_week_slot.visit_day) at [9](gp_same_week_slot.visit_time) for [heartburn](gp_same_week_slot.complaint)
    A: Booked.
    U: and the [hygienist](dental_chair_booking.treatment=cleaning) for me that same day {dental_chair_booking.apptDate=Thursday} {dental_chair_booking.patientName=Ines Duarte}
    A: What time for the dentist?
    U: [2](dental_chair_booking.apptTime)
    U: the GP can't be 9, take that time out {gp_same_week_slot.visit_time=}
  - |
    U: dental [exam](dental_chair_booking.treatment=checkup) [Monday](dental_chair_booking.apptDate) for my son [Eli Ross](dental_chair_booking.patientName), and a GP [call](gp_same_week_slot.mode=telephone) for me [Tuesday](gp_same_week_slot.visit_day)
    A: Your name?
    U: [Dana Ross](gp_same_week_slot.patient)
    A: Thanks.
    U: swap those days {dental_chair_booking.apptDate=Tuesday} {gp_same_week_slot.visit_day=Monday}
---
services: dog_boarding_kennel; repeat_script_request
conversations:
  - |
    U: [Alfie](dog_boarding_kennel.dog) needs kennels from [June 6](dog_boarding_kennel.dropOff) to [June 20](dog_boarding_kennel.pickUp)
    A: Reserved.
    U: I'll need my own [bisoprolol](repeat_script_request.meds) by the day he goes in {repeat_script_request.needed_by=June 6}
    A: Surname?
    U: [Marsh](repeat_script_request.surname)
  - |
    U: [drop my tablets round](repeat_script_request.handover=home_delivery), the [gabapentin](repeat_script_request.meds), by [Friday](repeat_script_request.needed_by)
    A: Will do.
    U: also need to board a dog {@dog_boarding_kennel}
    A: From Friday?
    U: no, [the 30th](dog_boarding_kennel.dropOff). she's a [pug](dog_boarding_kennel.breed)
---
services: gym_membership_signup; barber_walk_in_queue
conversations:
  - |
    U: [Omar Haddad](gym_membership_signup.member) here, joining from [Saturday](gym_membership_signup.start_dt)
    A: Which plan?
    U: [im doing my masters](gym_membership_signup.plan=student)
    A: Done.
    U: can the barber downstairs fit [Omar](barber_walk_in_queue.name) in for a [low taper](barber_walk_in_queue.cut)
    A: At what time?
    U: [1ish](barber_walk_in_queue.at)
    A: All set.
    U: about the gym, saturday's too soon. unset it for now {gym_membership_signup.start_dt=}
    U: and [line up the goatee](barber_walk_in_queue.beard=True) while im in the chair
  - |
    U: haircut at [4](barber_walk_in_queue.at), [just myself](barber_walk_in_queue.heads=1)
    A: With [Nico](barber_walk_in_queue.barber)?
    U: god no
    A: [Ade](barber_walk_in_queue.barber), then?
    U: better {barber_walk_in_queue.barber=Ade}
    U: he's the one who told me about your gym actually, put him as my referral {gym_membership_signup.referrer=Ade}
    A: And how would you pay?
    U: [amex](gym_membership_signup.pay=card)
