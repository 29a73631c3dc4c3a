service: lakeview_pediatrics_visit
description: Schedule a child's visit to a pediatric office
slots:
  parent_name: {descriptions: Parent who is calling; caller, kind: person, examples: Monica Hayes; derek; Mrs. Patel}
  child_name: {descriptions: Child to be seen; patient, kind: person, examples: Hunter; Olivia Hayes; mateo}
  brought_by: {descriptions: Adult bringing the child if not the parent; accompanying adult, kind: person, examples: Grandma Lois; Tanya; uncle Rick}
  provider: {descriptions: Pediatrician requested; doctor, examples: Dr. Feld; dr kim; Nurse Ortiz; Dr. Amy Wolfe; Doctor Banks; Dr. Osei}
  child_age: {descriptions: Age of the child; age, kind: age, examples: 3; eight months; eleven}
  symptom: {descriptions: What is wrong; complaint, examples: throwing up; pink eye; ear pain; hives; limping; stomach ache}
  temperature: {descriptions: Child's latest temperature; fever reading, type: decimal, examples: 101.4; 99.8; 38.5}
  visit_kind: {descriptions: Type of visit; reason category, choices: sick_visit; well_check; sports_physical; shots}
  appt_day: {descriptions: Day of the visit; date, type: date, examples: today; August 12; next Monday}
  appt_time: {descriptions: Time of the visit; time, type: time, examples: 2:40; 9am; four thirty}
  callback: {descriptions: Number to call back; phone, kind: phone, examples: 773-555-0142; (414) 555-0187; 6085550119}
conversations:
  - |
    U: Hi, this is [Monica Hayes](parent_name), [Hunter](child_name) has been [throwing up](symptom) since 3 this morning and he's at [101.4](temperature), is there any way [Dr. Feld](provider) could see him [today](appt_day)?
  - |
    U: My [eleven](child_age) year old needs a [physical for soccer](visit_kind=sports_physical) before tryouts on the 20th, so [August 12](appt_day) would be great, and our sitter [Tanya](brought_by) will drive her.
  - |
    U: She isn't sick, it's just [Olivia](child_name)'s [yearly checkup](visit_kind=well_check), and you can call me at [773-555-0142](callback) if [9am](appt_time) doesn't work.
  - |
    U: My baby is [eight months](child_age) and he's broken out in [hives](symptom), though he seems happy enough.
    A: We should take a look. [Dr. Kim](provider) has [11:10](appt_time), and [Dr. Osei](provider) has [2:40](appt_time).
    U: He naps at two, so let's take the morning one. {provider=Dr. Kim} {appt_time=11:10}
  - |
    A: Has your child had a fever, and if so how high has it been?
    U: It hit 103 last night but it's [99.8](temperature) right now, and the [ear pain](symptom) is the main thing.
    A: Thank you. Could I have your name and your child's name, please?
    U: Sure, he's [Mateo Ruiz](child_name) and I'm his dad, [Derek Ruiz](parent_name).
  - |
    U: [Ella](child_name) is due for her [vaccines](visit_kind=shots) and [Grandma Lois](brought_by) will bring her [next Monday](appt_day).
    A: That's fine, but we'll need a signed consent form for [Grandma Lois](brought_by).
    U: Oh, that's a hassle, take her name off and I'll come myself. {brought_by=}
  - |
    U: I need a [sick visit](visit_kind=sick_visit) for [Jayden](child_name), the school nurse thinks it's [pink eye](symptom).
    A: Of course. Would you like to see his usual doctor, or whoever is available?
    U: Whoever can get us in, it makes no difference to me. {provider=dontcare}
    A: Then please come at [four thirty](appt_time) [today](appt_day). What is the best number for you?
    U: We'll be there, and it's [(414) 555-0187](callback). {appt_time=four thirty} {appt_day=today}
  - |
    U: My daughter's been [limping](symptom) ever since a birthday party on Saturday, and she's [five](child_age).
    A: I'm sorry to hear that. Could you bring her in [tomorrow](appt_day) at [8:15](appt_time)?
    U: Tomorrow is fine, but I drop her brother off at 8:20, so how about [9:15](appt_time)? {appt_day=tomorrow}
    A: Yes, [9:15](appt_time) is open with [Dr. Banks](provider), so I'll put her there if that's okay.
    U: Dr. Banks is great, and I don't know why I said five, she just turned [six](child_age). {provider=Dr. Banks}
  - |
    U: At what point should I worry about a fever, like is 102 too high for a toddler?
---
service: baseline_tennis_coaching
description: Book tennis coaching
slots:
  member: {descriptions: Club member making the booking; who is booking, kind: person, examples: Fiona Clark; arun; Mr Dupont}
  player: {descriptions: Person being coached if not the member; pupil, kind: person, examples: Jack; Amelie; sana}
  coach: {descriptions: Coach wanted; pro, kind: person, examples: Goran; Steph; luca}
  shot: {descriptions: Part of the game to improve; focus, examples: backhand; second serve; volleys; footwork; topspin forehand; lobs and smashes}
  surface: {descriptions: Court surface; court type, choices: clay; grass; hard; indoor}
  player_age: {descriptions: Age of the player; age, kind: age, examples: 10; fifteen; 52}
  lesson_length: {descriptions: How long the lesson is; duration, kind: duration, examples: an hour; 90 minutes; half an hour}
  rackets: {descriptions: Rackets to borrow; loan rackets, choices: 0; 1; 2; 3; 4}
  date: {descriptions: Day of the lesson; date, type: date, examples: Saturday; 2 July; next Tuesday}
  time: {descriptions: Start of the lesson; time, type: time, examples: 7am; 5.30; four}
conversations:
  - |
    U: My [second serve](shot) fell apart in Sunday's match, so could I have [90 minutes](lesson_length) with [Goran](coach) on the [clay](surface) [next Tuesday](date)?
  - |
    U: This is [Fiona Clay](member), my [10](player_age) year old [Jack](player) would like [Steph](coach) to coach him at [four](time), and he'll need to borrow [a](rackets=1) racket.
  - |
    U: My forehand is fine, it's the [backhand](shot) that's hard, and with rain forecast I'd like to be [under cover](surface=indoor) on [Saturday](date).
  - |
    U: I'd like [an hour](lesson_length) on [volleys](shot) sometime on [2 July](date), before the club tournament on the 5th.
    A: Certainly. [Luca](coach) is free at [7am](time), and [Steph](coach) is free at [5.30](time).
    U: I'll go with Luca, I like to get it done before work. {coach=Luca} {time=7am}
  - |
    A: Will you need to borrow any rackets for the lesson?
    U: Yes, [two](rackets=2) please, as ours have been in the shed for 15 years.
    A: No problem at all. Would you like clay, grass, a hard court or indoors?
    U: We wouldn't know the difference, so put us on anything. {surface=dontcare}
  - |
    U: could [Sana](player) have [half an hour](lesson_length) on the [grass](surface) on [friday](date), she's [fifteen](player_age)
    A: She could, although most players of [fifteen](player_age) find [half an hour](lesson_length) rather short.
    U: fair point, let's do [45 minutes](lesson_length) and see how she gets on
  - |
    U: Good morning, it's [Mr Dupont](member), I wish to book [Goran](coach) for my wife [Amelie](player).
    A: With pleasure. He has a lesson free on [Wednesday](date) at [ten](time), would that suit her?
    U: Is Wednesday not the day when the courts are being swept until eleven?
    A: That has moved to Thursdays, so the courts will all be open.
    U: Ah, very good, then she will take the lesson you proposed. {date=Wednesday} {time=ten}
  - |
    U: I want to work on my [footwork](shot) on a [hard](surface) court at [6](time) on [Monday](date).
    A: That's all booked for [Monday](date) at [6](time). Do you need a racket?
    U: [No](rackets=0), I've got three of my own, thanks.
    A: Very good, I'll let the coach know that it's [footwork](shot) you want to cover.
    U: Actually don't put a focus down, I'd rather he watched me and decided. {shot=}
  - |
    U: It's [Arun](member) here, how long did I book for this weekend's lesson? {?lesson_length}
---
service: derma_skin_clinic_slot
description: Book a skin clinic appointment
slots:
  patientName: {descriptions: Name of the patient; who is being seen, kind: person, examples: Kerry Lamb; jin; Ms Afolabi}
  clinician: {descriptions: Clinician requested; who treats, examples: Dr Voss; Nurse Kelly; dr mirza; Joanna; Mr Tate; Dr Elena Roos}
  recommendedBy: {descriptions: Friend who recommended the clinic; referrer, kind: person, examples: Sue Lamb; marta; Dev Patel}
  concern: {descriptions: Skin problem; complaint, examples: acne; rosacea; psoriasis; skin tags; sun damage; scarring}
  bodyArea: {descriptions: Where on the body it is; area, examples: cheeks; upper back; scalp; neck and chest; left forearm; chin}
  procedure: {descriptions: Treatment being booked; procedure, choices: consultation; laser; peel; microneedling}
  productsUsed: {descriptions: What the patient uses on it now; current creams, examples: retinol; CeraVe; benzoyl peroxide; steroid cream; Differin; tea tree oil}
  howLong: {descriptions: How long the problem has lasted; duration, kind: duration, examples: two years; 6 weeks; a few months}
  apptDate: {descriptions: Day of the appointment; date, type: date, examples: Thursday; 19 Feb; the 6th}
  apptTime: {descriptions: Time of the appointment; time, type: time, examples: 10.45; 5pm; half twelve}
conversations:
  - |
    U: I've had [acne](concern) on my [chin](bodyArea) for [two years](howLong) and [Differin](productsUsed) is doing nothing, so I'd like a [consultation](procedure) on [Thursday](apptDate).
  - |
    U: My colleague [Marta](recommendedBy) told me to ask for [Dr Voss](clinician), I'm [Kerry Lamb](patientName) and I'd like [laser](procedure) for some [sun damage](concern).
  - |
    U: I had a peel elsewhere in 2020 and never again, I want [micro needling](procedure=microneedling) on my [cheeks](bodyArea), ideally at [5pm](apptTime) on [the 6th](apptDate).
  - |
    U: My [psoriasis](concern) has spread to my [scalp](bodyArea) and I'm not sure what I should be booking.
    A: I'd suggest starting with a [consultation](procedure), and [Dr Mirza](clinician) has space on [19 Feb](apptDate).
    U: That all sounds sensible, please put me in for it. {procedure=consultation} {clinician=Dr Mirza} {apptDate=19 Feb}
  - |
    A: How long has this been going on, and are you using anything on it?
    U: About [6 weeks](howLong) now, and I stopped the retinol so it's only [CeraVe](productsUsed).
    A: Thank you. May I ask how you heard about the clinic?
    U: It was my brother-in-law [Dev Patel](recommendedBy), who came to you about his eczema.
  - |
    U: i have some [skin tags](concern) on my [neck](bodyArea) id like looked at on [monday](apptDate)
    A: Of course, I've noted [skin tags](concern) on the [neck](bodyArea) for [monday](apptDate).
    U: its really [neck and shoulders](bodyArea) now i look in the mirror
  - |
    U: How long is the recovery after laser? I've got a christening on the 14th.
    A: It's about a week after [laser](procedure), but only two days after a [peel](procedure).
    U: Then I'll have the one with the quicker recovery, for my [scarring](concern). {procedure=peel}
    A: Certainly. Would you like to come at [10.45](apptTime) or [half twelve](apptTime)?
    U: Neither, I'm afraid, I can't get away until [3](apptTime).
  - |
    U: This is [Ms Afolabi](patientName), I'd like [Nurse Kelly](clinician) to see my [rosacea](concern) on [Friday](apptDate).
    A: I'm sorry, but Nurse Kelly left the clinic at the end of last month.
    U: What a shame, take her off then and I'll look at who else you have. {clinician=}
    A: Of course. Is there a time on [Friday](apptDate) that you would like me to hold?
    U: Any time will do, I've booked the whole day off. {apptTime=dontcare}
  - |
    U: Hi, it's [Jin](patientName), I just wanted to double check which treatment I'm booked in for. {?procedure}
---
service: meadowbank_care_home_tour
description: Arrange a tour of a care home for a relative
slots:
  enquirer_name: {descriptions: Relative making the enquiry; caller, kind: person, examples: Alison Frey; raj; Mr Tomlin}
  resident_name: {descriptions: Person who would move in; future resident, kind: person, examples: Betty Frey; Arthur; mrs kaur}
  host: {descriptions: Staff member giving the tour; who shows them round, kind: person, examples: Maureen; Joseph; nurse Anna}
  resident_age: {descriptions: Age of the future resident; age, kind: age, examples: 87; ninety two; 79}
  condition: {descriptions: Main health condition; diagnosis, examples: Parkinson's; arthritis; Alzheimer's; heart failure; COPD; poor eyesight}
  hobbies: {descriptions: What the resident enjoys; interests, examples: gardening; bingo and crosswords; knitting; cricket; singing; jigsaws}
  stay_type: {descriptions: Kind of stay; permanent or short, choices: permanent; respite; day_care}
  wheelchair: {descriptions: Whether the resident uses a wheelchair; wheelchair user, choices: True; False}
  tour_day: {descriptions: Day of the tour; visit date, type: date, examples: Wednesday; 4 April; the 18th}
  move_day: {descriptions: When the stay would begin; admission date, type: date, examples: 1 May; next month; the 30th}
  tour_time: {descriptions: Time of the tour; visit time, type: time, examples: 11am; 2.30; four}
conversations:
  - |
    U: I'm [Alison Frey](enquirer_name) and I'm looking for somewhere for my mother [Betty](resident_name), who is [87](resident_age) and has [Parkinson's](condition), could I look round on [Wednesday](tour_day)?
  - |
    U: We only need [a fortnight's break](stay_type=respite) for Dad starting on [1 May](move_day) while I have my knee done, and we'd like to see the place on [4 April](tour_day) at [2.30](tour_time).
  - |
    U: [Maureen](host) said on the phone she'd take us round, it's for [Arthur](resident_name), who [walks perfectly well](wheelchair=False) and lives for [cricket, crosswords and his tomatoes](hobbies).
  - |
    U: My aunt has [Alzheimer's](condition) and we've accepted that she needs to move in [for good](stay_type=permanent).
    A: That's a hard decision. [Joseph](host) could show you round on [the 18th](tour_day) at [11am](tour_time) or at [four](tour_time).
    U: We're driving up from Devon, so the later time would be safer. {host=Joseph} {tour_day=the 18th} {tour_time=four}
  - |
    A: Does your relative use a wheelchair, so that I can plan the route?
    U: Yes, she has done since her fall in February, and she's [ninety two](resident_age) now. {wheelchair=True}
    A: Thank you. And what does she like to do with her time?
    U: She can't manage the knitting any more, but she still loves [singing](hobbies).
  - |
    U: We'd want [Mrs Kaur](resident_name) to start [day care](stay_type=day_care) on [the 30th](move_day), and I'm her son-in-law [Raj](enquirer_name).
    A: Thank you, Raj. Shall I ask the manager to hold a place from [the 30th](move_day)?
    U: Better not, take that date off until the hospital says when she's coming out. {move_day=}
  - |
    U: I'd like to visit on [Tuesday](tour_day) to see if it would suit my husband [Ron](resident_name).
    A: You'd be most welcome. What time on [Tuesday](tour_day) would you like to come?
    U: Whenever is least trouble for you, I'm only five minutes away. {tour_time=dontcare}
    A: That's kind. May I ask how old [Ron](resident_name) is, and how his health is?
    U: I'm 78 and he's [83](resident_age), and it's his [COPD](condition) that's getting too much for me.
  - |
    U: Is respite charged by the night, and is it true that it's £1,400 a week now?
    A: It is charged weekly, at £1,250. Would you like to come and see us on [Friday](tour_day)?
    U: Friday's no good as I have the grandchildren, but [Thursday](tour_day) I could.
    A: Then we'll expect you on [Thursday](tour_day). What name shall I give to reception?
    U: It's [Mr Tomlin](enquirer_name), and sorry, I meant [Thursday week](tour_day), not this one.
  - |
    U: My late father was with you until 2019 and I only wanted to send my regards to Maureen.
---
service: lingua_conversation_class
description: Book a trial language lesson
slots:
  student_name: {descriptions: Person who will study; student, kind: person, examples: Paolo Greco; yuki; Beth Owens}
  tutor_name: {descriptions: Tutor requested; teacher, kind: person, examples: Carmen; Herr Vogel; amelie}
  learn_language: {descriptions: Language to be learned; target language, examples: Spanish; Japanese; german; Portuguese; Welsh; English}
  native_language: {descriptions: Language the student already speaks; mother tongue, examples: Italian; Polish; english; Tamil; Arabic; Korean}
  level: {descriptions: Present ability; level, choices: beginner; intermediate; advanced}
  goal: {descriptions: What the language is needed for; aim, examples: IELTS; job interviews; holiday; citizenship test; talking to my in-laws; business meetings}
  per_week: {descriptions: Lessons a week; frequency, choices: 1; 2; 3; 4; 5}
  trial_date: {descriptions: Day of the trial lesson; date, type: date, examples: Monday; 13 Oct; tomorrow}
  trial_time: {descriptions: Time of the trial lesson; time, type: time, examples: 7pm; 8.30; noon}
  email: {descriptions: Where to send the lesson link; email, kind: email, examples: paolo.g@example.com; yuki22@example.org; bowens@example.net}
conversations:
  - |
    U: Hello, I am [Paolo Greco](student_name), I grew up speaking [Italian](native_language) and I need better [English](learn_language) for [IELTS](goal), maybe [3](per_week) lessons each week.
  - |
    U: I did French at school but I'm [starting from scratch](level=beginner) in [Portuguese](learn_language), and I'd like a trial [tomorrow](trial_date) at [7pm](trial_time).
  - |
    U: My friend Yuki studies with [Carmen](tutor_name) and I'd like her too, for [Spanish](learn_language), so please send the link to [bowens@example.net](email).
  - |
    U: I want [German](learn_language) for [business meetings](goal), as I'm in Munich twice a month.
    A: [Herr Vogel](tutor_name) teaches business clients, and he could give you a trial on [Monday](trial_date) at [8.30](trial_time).
    U: He sounds right and so does Monday, but I'd need it at [noon](trial_time). {tutor_name=Herr Vogel} {trial_date=Monday}
  - |
    A: Which language would you like to learn, and what is your first language?
    U: At home we speak [Tamil](native_language), and it is [Japanese](learn_language) I am wanting to learn.
    A: Wonderful. Would you call yourself a beginner, intermediate or advanced?
    U: I have studied 2 years so not a beginner, I would say [intermediate](level).
  - |
    U: I'd like [Welsh](learn_language) [twice](per_week=2) a week, for [talking to my in-laws](goal).
    A: What a good reason. I'll look for a [Welsh](learn_language) tutor with [two](per_week=2) weekly slots.
    U: Let's be realistic and say [once](per_week=1), I've got three kids under five.
  - |
    U: this is [Min-jun](student_name), my [english](learn_language) is [nearly fluent](level=advanced) but i get nervous in [job interviews](goal)
    A: We can certainly help with that. Do you have a favourite among our tutors?
    U: no i don't know them, any tutor is ok for me {tutor_name=dontcare}
    A: That's fine. Where should we send the link for your trial lesson?
    U: not my work one please, use [minjun.k@example.org](email)
  - |
    U: Could I try a lesson in [Arabic](learn_language) on [13 Oct](trial_date) at [6](trial_time)?
    A: Yes, that time is free. May I have your name for the booking?
    U: It's [Beth Owens](student_name), and do you also teach Greek? My son was asking.
    A: We do, on Tuesdays and Saturdays, if he would like to get in touch.
    U: I'll tell him, and could you cancel the 13th for now, as I may be travelling. {trial_date=}
  - |
    U: I've got my trial lesson this week, but I can't find what time it starts. {?trial_time}
---
service: corner_chemist_review
description: Book a medicines review with a pharmacist
slots:
  caller: {descriptions: Person making the booking; who is speaking, kind: person, examples: Janet Poole; sunil; Mr Gray}
  on_behalf_of: {descriptions: Patient if someone else; whose medicines they are, kind: person, examples: Wilf Poole; Amma; doreen}
  pharmacist: {descriptions: Pharmacist requested; staff member, kind: person, examples: Mr Chaudhry; Lisa; tunde}
  new_medicine: {descriptions: Medicine recently started; new drug, examples: sertraline; atorvastatin; Eliquis; lisinopril; gabapentin; omeprazole}
  stopped_medicine: {descriptions: Medicine no longer taken; old drug, examples: warfarin; citalopram; simvastatin; codeine; Zantac; ramipril}
  side_effect: {descriptions: Side effect noticed; problem, examples: nausea; leg cramps; dry cough; drowsy; bruising; itching}
  tablets_daily: {descriptions: Doses taken each day; tablets a day, choices: 1; 2; 3; 4; 5; 6}
  where: {descriptions: How the review is done; format, choices: in_store; phone}
  date: {descriptions: Day of the review; date, type: date, examples: Friday; 7 Nov; tomorrow}
  time: {descriptions: Time of the review; time, type: time, examples: 10am; 3.15; half four}
  phone: {descriptions: Contact number; phone number, kind: phone, examples: 01632 960275; 07700 900699; 0151 496 0834}
conversations:
  - |
    U: They took me off [simvastatin](stopped_medicine) and put me on [atorvastatin](new_medicine) three weeks ago, and the [leg cramps](side_effect) are worse, could I [pop in](where=in_store) on [Friday](date)?
  - |
    U: It's [Janet Poole](caller), my dad [Wilf](on_behalf_of) has been very [drowsy](side_effect) on [gabapentin](new_medicine), he takes [three](tablets_daily=3) a day, the 300mg ones.
  - |
    U: I can't get to the shop with this leg, so could [Mr Chaudhry](pharmacist) [ring me](where=phone) on [01632 960275](phone) at about [half four](time)?
  - |
    U: I'm on [Eliquis](new_medicine) now instead of [warfarin](stopped_medicine) and I've noticed a lot of [bruising](side_effect).
    A: That's worth checking promptly. [Lisa](pharmacist) could see you [today](date) at [3.15](time), if you can come.
    U: Yes, I can be there for then, thank you for fitting me in. {pharmacist=Lisa} {date=today} {time=3.15}
  - |
    A: Which medicine have you recently started, and how many do you take a day?
    U: It's [sertraline](new_medicine), just the [one](tablets_daily=1), at 8 each morning with my breakfast.
    A: Thank you. Have you noticed any side effects since you began taking it?
    U: I haven't had the headaches they warned about, but the [nausea](side_effect) is awful.
  - |
    U: my mum [Doreen](on_behalf_of) has stopped [lisinopril](stopped_medicine) and started [ramipril](new_medicine)
    A: Thank you, so she is now taking [ramipril](new_medicine) in place of [lisinopril](stopped_medicine).
    U: hang on i've got the boxes here and it's the opposite way round {new_medicine=lisinopril} {stopped_medicine=ramipril}
  - |
    U: Hello, this is [Sunil Nair](caller), I had a text saying that I'm due a review.
    A: That's right, Mr Nair. Would you like to do it in the store or over the phone?
    U: Either way suits me, as long as it's on [7 Nov](date). {where=dontcare}
    A: On [7 Nov](date) we have [10am](time), [11.45](time) and [2pm](time) still available.
    U: I'll take the last of those, since I'm at the hospital in the morning. {time=2pm}
  - |
    U: I'd like to talk to [Tunde](pharmacist) about some [itching](side_effect), I'm taking [2](tablets_daily) [omeprazole](new_medicine) a day.
    A: Of course. What is the best number to reach you on if he's running late?
    U: You can use [07700 900699](phone), that's my daughter's but she's always with me.
    A: Thank you, I have saved [07700 900699](phone) with the booking.
    U: She's just said she'd rather you didn't, so please take that number off. {phone=}
  - |
    U: Is it all right to take paracetamol with a glass of wine, or should I wait four hours?
---
service: snapday_event_photographer
description: Hire a photographer for a family event
slots:
  hirer: {descriptions: Person hiring the photographer; client, kind: person, examples: Dee Palmer; josh; Mrs Mensah}
  guest_of_honour: {descriptions: Person the event is for; who is being celebrated, kind: person, examples: Noah; Grandad Pete; aaliyah}
  photographer: {descriptions: Photographer requested; who shoots, kind: person, examples: Cass; Miguel; ewan}
  event: {descriptions: Type of event; occasion, examples: christening; bar mitzvah; golden wedding; 21st birthday; engagement party; baby shower}
  ceremony_at: {descriptions: Where the photographer starts; first venue, examples: St Mary's; the town hall; 14 Fern Road; Holy Trinity; the registry office; Beth Shalom}
  party_at: {descriptions: Where the celebration moves on to; second venue, examples: the Red Lion; Oakley Manor; the rugby club; 3 Mill Lane; Hotel Bristol; the village hall}
  event_date: {descriptions: Day of the event; date, type: date, examples: 11 May; Saturday the 3rd; next Sunday}
  start_time: {descriptions: When coverage begins; from, type: time, examples: 11am; two; 5.30}
  end_time: {descriptions: When coverage ends; until, type: time, examples: 4pm; nine; midnight}
  guests: {descriptions: Number of guests; headcount, type: integer, examples: 40; sixty; 120}
  budget: {descriptions: Most they will pay; budget, type: amount, examples: £400; six hundred; $750}
conversations:
  - |
    U: It's [Noah](guest_of_honour)'s [christening](event) on [11 May](event_date), we'll all end up at [the Red Lion](party_at) but we'd need you at [St Mary's](ceremony_at) first, from [11am](start_time).
  - |
    U: I'm [Dee Palmer](hirer) and I'd like [Cass](photographer) to cover an [engagement party](event) for about [sixty](guests) people, staying till [ten](end_time) and arriving at [seven](start_time).
  - |
    U: We've already spent two thousand on the food, so [£400](budget) is my limit for the [golden wedding](event) photos on [Saturday the 3rd](event_date).
  - |
    U: We need someone for a [bar mitzvah](event) starting at [Beth Shalom](ceremony_at), with [120](guests) guests.
    A: We could send [Miguel](photographer), who charges £600, or [Ewan](photographer), who charges £450.
    U: Let's have the more expensive one, it only happens once. {photographer=Miguel}
  - |
    A: Where is the ceremony, and where will you be going afterwards?
    U: It starts at [Oakley Manor](ceremony_at), and the party's in the same place so nobody has to drive. {party_at=Oakley Manor}
    A: That makes things easy. What hours would you like us to be there?
    U: Guests come at half one, but you needn't start until [two](start_time) and you can go at [six](end_time).
  - |
    U: it's a [baby shower](event) for my cousin [Aaliyah](guest_of_honour) [next sunday](event_date), around [25](guests) people
    A: How lovely. I have a [baby shower](event) for [25](guests) guests [next sunday](event_date).
    U: her mum's been inviting people behind my back so it's more like [40](guests)
  - |
    U: This is [Mrs Mensah](hirer), we are holding a [retirement do](event) for [Grandad Pete](guest_of_honour) and going on to [the rugby club](party_at).
    A: Wonderful. Is there one of our photographers you would particularly like?
    U: They all look very good to me, so send whoever is free. {photographer=dontcare}
    A: I will, and I'll tell them that the party is at [the rugby club](party_at).
    U: Oh, the club has just double-booked us, so strike that until I find somewhere else. {party_at=}
  - |
    U: What would it cost if we kept you until midnight, just out of interest?
    A: It would be an extra £80 an hour. Most families book us until [nine](end_time).
    U: That's plenty, we'll do the same, and start at [5.30](start_time). {end_time=nine}
    A: Very good, that's [5.30](start_time) until [nine](end_time). What is the date of the event?
    U: Her actual birthday is the 12th but the party's on [15 March](event_date).
  - |
    U: Hi, [Josh Reid](hirer) here, what time did we agree you'd be finishing? {?end_time}
---
service: vinecroft_tasting_places
description: Book places at a vineyard tasting session
slots:
  fname: {descriptions: First name of the lead guest; first name, kind: first_name, examples: Helen; marco; Tunde}
  lname: {descriptions: Last name of the lead guest; last name, kind: last_name, examples: Pryor; bianchi; Stone}
  visit_date: {descriptions: Day of the tasting; date, type: date, examples: Saturday; 21 June; next Sunday}
  visit_time: {descriptions: Time of the tasting; time, type: time, examples: 11am; half two; 16:00}
  num_people: {descriptions: How many are coming; party size, examples: 2; six; 14; four; nine; 5}
  flight: {descriptions: Wines to be tasted; tasting flight, choices: red; white; sparkling; mixed}
  nibbles: {descriptions: Food ordered with the tasting; snacks, examples: cheese board; olives and bread; charcuterie; ploughman's; crackers; picnic hamper}
  phone: {descriptions: Contact number; phone, kind: phone, examples: 07700 900431; 707-555-0126; 0491 570 313}
conversations:
  - |
    U: We're staying nearby until the 9th and wondered if [four](num_people) of us could come along on [the 7th](visit_date) at [eleven](visit_time).
  - |
    A: Could I have the name of the lead guest, please?
    U: That'll be me, I suppose, so it's [Helen](fname) [Pryor](lname), with a y.
  - |
    U: I've hired a 16 seater minibus but there are only [thirteen](num_people) of us actually tasting.
  - |
    A: What time were you hoping to arrive?
    U: We check out of the hotel at 10, so we could easily be there for [10.45](visit_time).
  - |
    U: You should have me as [Bianchi](lname), [Marco](fname), because in Italy we always put the family name first.
  - |
    A: And how many people will be in your group?
    U: It's three couples, so that makes [six](num_people) of us in all.
  - |
    U: Would you have any room on [bank holiday Monday](visit_date), or are you already full? I'd like to book if so.
  - |
    A: Which date would you like me to look at?
    U: My husband turns 50 on [21 June](visit_date), and I'd like it to be on the day itself.
  - |
    U: A friend called Sarah Hill said your tours take about two hours, is that right?
  - |
    A: Thanks, [Tunde](fname). What is your last name?
    U: It's [Adebayo-Stone](lname), with a hyphen in the middle, if your system allows it.
  - |
    U: My name is [Chris](fname) and I'd like to book for [2](num_people) at [2.30](visit_time) [next Sunday](visit_date), if that's possible.
  - |
    A: So that's [five](num_people) people at [noon](visit_time), is that correct?
    U: It's [five](num_people) people, yes, but I said [one o'clock](visit_time) rather than noon.
  - |
    U: Red gives me a headache, so we'd like the [fizz](flight=sparkling) and a [cheese board](nibbles) for [two](num_people).
    A: An excellent choice. We have tastings at [11am](visit_time) and [3pm](visit_time) on [Saturday](visit_date).
    U: Eleven's a bit early to be drinking, so the other one. {visit_time=3pm} {visit_date=Saturday}
  - |
    U: This is [Jo](fname) [White](lname), and we'd like to try the [reds](flight=red) on [Friday](visit_date).
    A: Certainly. Would you like some [charcuterie](nibbles) to go with them?
    U: Go on then, and my mobile's [07700 900431](phone) if you need me. {nibbles=charcuterie}
  - |
    U: there's [9](num_people) of us wanting [a bit of everything](flight=mixed) and a [picnic hamper](nibbles)
    A: Lovely. The [picnic hamper](nibbles) would be £22 for each person.
    U: yikes, forget the hamper, we'll eat before we come {nibbles=}
  - |
    U: We'd like to come at [16:00](visit_time) [tomorrow](visit_date), and you can pour whatever you like. {flight=dontcare}
    A: We'll surprise you, then. What name shall I put on the list?
    U: Put it under [Ferreira](lname), and my first name is [Ines](fname).
  - |
    U: I'd like the [white](flight) tasting for [eight](num_people) on [the 3rd](visit_date).
    A: That's the [white](flight) flight for [eight](num_people) guests on [the 3rd](visit_date).
    U: Sorry, I meant [the 4th](visit_date), the 3rd is when we're driving down.
  - |
    U: Could [five](num_people) of us come on [Thursday](visit_date)? You can reach me at [707-555-0126](phone).
    A: On [Thursday](visit_date) the only tasting left is at [5.30](visit_time). Shall I hold it?
    U: No, that's too late for us, we have dinner reservations at six.
  - |
    U: It's [Sam](fname) [Okafor](lname), I can't remember whether I ordered any food, could you check? {?nibbles}
---
services: snapday_event_photographer; vinecroft_tasting_places
conversations:
  - |
    U: I'd like [Cass](snapday_event_photographer.photographer) to photograph our [vow renewal](snapday_event_photographer.event) on [6 July](snapday_event_photographer.event_date), from [noon](snapday_event_photographer.start_time), with [30](snapday_event_photographer.guests) guests.
    A: She is free on [6 July](snapday_event_photographer.event_date). Is there anything else I can arrange for you?
    U: Yes, a wine tasting later that day, but only for the [eight](vinecroft_tasting_places.num_people) of us who are staying over. {vinecroft_tasting_places.visit_date=6 July}
    A: Certainly. What time would you like the tasting to begin?
    U: Let's say [five](vinecroft_tasting_places.visit_time), and the photographer can finish at [three](snapday_event_photographer.end_time).
  - |
    U: Could you book the [sparkling](vinecroft_tasting_places.flight) tasting for [Friday](vinecroft_tasting_places.visit_date) under [Nina](vinecroft_tasting_places.fname) [Roy](vinecroft_tasting_places.lname)?
    A: That's done for [Friday](vinecroft_tasting_places.visit_date). Can I help with anything else today?
    U: I also need a photographer for my niece's [christening](snapday_event_photographer.event), though they haven't fixed the date.
---
services: lakeview_pediatrics_visit; baseline_tennis_coaching
conversations:
  - |
    U: This is [Dana Wells](lakeview_pediatrics_visit.parent_name), my son [Cole](lakeview_pediatrics_visit.child_name) is [12](lakeview_pediatrics_visit.child_age) and needs a [sports physical](lakeview_pediatrics_visit.visit_kind=sports_physical) on [Tuesday](lakeview_pediatrics_visit.appt_day).
    A: I have [Cole](lakeview_pediatrics_visit.child_name) down for [Tuesday](lakeview_pediatrics_visit.appt_day). Is there anything else you need?
    U: Yes, get him a tennis lesson with [Luca](baseline_tennis_coaching.coach) on [Saturday](baseline_tennis_coaching.date) as well. {baseline_tennis_coaching.player=Cole} {baseline_tennis_coaching.player_age=12} {baseline_tennis_coaching.member=Dana Wells}
    A: Of course. What time would he like to play on [Saturday](baseline_tennis_coaching.date)?
    U: Around [10](baseline_tennis_coaching.time) is good, and could the doctor be [Wednesday](lakeview_pediatrics_visit.appt_day) instead?
  - |
    U: I need [an hour](baseline_tennis_coaching.lesson_length) on my [serve](baseline_tennis_coaching.shot) [tomorrow](baseline_tennis_coaching.date), and someone should look at [Mia](lakeview_pediatrics_visit.child_name)'s [rash](lakeview_pediatrics_visit.symptom) [today](lakeview_pediatrics_visit.appt_day).
    A: I can arrange both. The pediatrician could see her at [3:20](lakeview_pediatrics_visit.appt_time), would that work?
    U: That works fine, I'll get her out of school a little early. {lakeview_pediatrics_visit.appt_time=3:20}
  - |
    U: My daughter [June](baseline_tennis_coaching.player) would like a lesson with [Steph](baseline_tennis_coaching.coach) on [May 6](baseline_tennis_coaching.date), she's been watching Wimbledon clips all week.
    A: That's booked for [June](baseline_tennis_coaching.player) on [May 6](baseline_tennis_coaching.date). Is there anything else I can help with?
    U: Her little brother [Owen](lakeview_pediatrics_visit.child_name) has had a [stomach ache](lakeview_pediatrics_visit.symptom) for two days, so he needs the doctor.
    A: I'm sorry to hear that. How old is he, and when could you bring him in?
    U: He's [four](lakeview_pediatrics_visit.child_age), and we could be there at [five](lakeview_pediatrics_visit.appt_time) [today](lakeview_pediatrics_visit.appt_day).
    A: We'll see [Owen](lakeview_pediatrics_visit.child_name) at [five](lakeview_pediatrics_visit.appt_time), so please come to the side entrance.
    U: Thank you, and going back to the tennis, she'll need to borrow [one](baseline_tennis_coaching.rackets=1) racket.
