service: elmfield_surgery_appointment
description: Book a GP or nurse appointment for yourself or a relative
slots:
  caller_name: {descriptions: Name of the person making the booking; who is calling, kind: person, examples: Joan Petrie; sam okoro; Mrs Dhillon}
  patient_name: {descriptions: Name of the patient when booking for someone else; who will be seen, kind: person, examples: Alfie; Doris Kemp; nikhil}
  doctor: {descriptions: Doctor or nurse the patient wants to see; preferred clinician, examples: Dr Rao; doctor Whitlock; Nurse Bell; Dr. Anna Szabo; dr finch; Sister Moyo}
  patient_age: {descriptions: Age of the patient; how old the patient is, kind: age, examples: 7; eighty two; 18 months}
  symptoms: {descriptions: What is wrong with the patient; reason for the visit, examples: sore throat; dizzy spells; coughing; rash and a fever; back pain; being sick}
  current_medication: {descriptions: Medicine the patient is already taking; current drugs, examples: ramipril; Calpol; metformin and aspirin; ibuprofen; warfarin; Ventolin}
  date: {descriptions: Day of the appointment; visit date, type: date, examples: tomorrow; Monday the 9th; 14 May}
  time: {descriptions: Time of the appointment; visit time, type: time, examples: 9.20; half past four; 11am}
  phone: {descriptions: Number to reach the caller on; contact number, kind: phone, examples: 07700 900114; 0113 496 0821; 07700900672}
  visit_type: {descriptions: How the consultation takes place; kind of consultation, choices: in_person; telephone; video; home_visit}
conversations:
  - |
    U: Good morning, this is [Helen Marsh](caller_name), I'm ringing for my son [Toby](patient_name) who's [six](patient_age) and has been [wheezing](symptoms) since Saturday, could [Dr Rao](doctor) see him [today](date)?
  - |
    U: My father [Stanley Cobb](patient_name) is [91](patient_age) and can't manage the stairs any more, so someone would have to [come to the house](visit_type=home_visit) to look at his [swollen ankles](symptoms).
  - |
    U: I saw Dr Finch in March about my knee but this time it's [migraines](symptoms), and I don't want a video call, I'd like to be seen [face to face](visit_type=in_person) on [Thursday](date).
  - |
    U: I've had an [earache](symptoms) for three days now and the [ibuprofen](current_medication) I'm taking isn't touching it, have you anything [tomorrow](date)?
    A: I'm sorry to hear that. I can offer [8.40](time) with [Dr Whitlock](doctor) or [3.10](time) with [Dr Amin](doctor).
    U: I do the school run first thing, so the later one would suit me much better. {time=3.10} {doctor=Dr Amin}
  - |
    U: Could I have a [phone call](visit_type=telephone) on [Monday](date) about my [blood pressure](symptoms)? You can get me on [07700 900341](phone).
    A: Of course, that's a [telephone](visit_type) appointment on [Monday](date). Is there a doctor you usually like to speak to?
    U: Whoever is free is fine by me, and sorry, it ends in 314, so that's [07700 900314](phone). {doctor=dontcare}
  - |
    A: Elmfield Surgery, good afternoon. Who is the appointment for, and how old are they?
    U: It's [Amara Nwosu](patient_name), she turned [four](patient_age) last week, and I'm her mum, [Blessing](caller_name).
    A: Thank you, [Blessing](caller_name). Could you tell me briefly what the trouble is?
    U: Her brother had chickenpox at Easter, but with her it's a [barking cough](symptoms) that keeps her up all night.
  - |
    U: hi id like to see [doctor szabo](doctor) on [the 12th](date) at [10.30](time) about some [numbness in my hand](symptoms)
    A: I have pencilled in [the 12th](date) at [10.30](time) with [doctor szabo](doctor). May I take your name?
    U: its [Rhys Bevan](caller_name), and is the car park still shut until 9 on fridays
    A: It is, I'm afraid, but there is free parking on Mill Lane.
    U: ok thanks, actually take the time off for now because i need to ask my manager first {time=}
  - |
    U: My wife has been getting [dizzy spells](symptoms) ever since she went on [amlodipine](current_medication), and I think she ought to be seen.
    A: I agree. Would she be able to come in on [Wednesday](date) at [2pm](time)?
    U: The day is fine but she's at the hairdresser until 3, could you make it [quarter past four](time)? {date=Wednesday}
    A: Yes, [quarter past four](time) is free. Could I have her name and yours?
    U: I'm [Gordon Lyle](caller_name) and she's [Maureen Lyle](patient_name), we've been with you since 1988.
  - |
    U: I need someone to look at a [mole on my back](symptoms), anyone but Dr Harker please, ideally [a week on Friday](date).
    A: Certainly. [Dr Iqbal](doctor) has an interest in skin problems and is in that day. Shall I book you with her?
    U: Before I say yes, do your appointments last ten minutes or fifteen?
    A: They are fifteen minutes as standard, and we can extend that if needed.
    U: Lovely, then please go ahead with her. What day did I ask for again? {doctor=Dr Iqbal} {?date}
---
service: quayside_dental_visit
description: Arrange a visit to a family dental practice
slots:
  bookedBy: {descriptions: Person arranging the visit; caller, kind: person, examples: Tess Arden; mr kowalski; Uma Pillai}
  patient: {descriptions: Family member being treated if not the caller; who the visit is for, kind: person, examples: Oscar; Lily Tran; ben}
  dentist: {descriptions: Dentist or hygienist requested; who does the treatment, examples: Dr Mehta; Siobhan; Mr Clarke; dr lund; Dr Paula Reis; Karim}
  treatment: {descriptions: Treatment being booked; type of visit, choices: check_up; hygienist; filling; extraction; whitening}
  problem: {descriptions: Dental problem the patient has; complaint, examples: chipped tooth; bleeding gums; toothache; loose crown; jaw pain; sensitivity}
  visitDate: {descriptions: Date of the new visit; day to come in, type: date, examples: next Tuesday; 3 June; the 21st}
  lastVisit: {descriptions: When the patient last saw a dentist; previous visit, type: date, examples: last October; 2 February; March 2022}
  visitTime: {descriptions: Time of the visit; start time, type: time, examples: 8.15; noon; 4:45pm}
  nervous: {descriptions: Whether the patient is anxious about dentists; nervous patient, choices: True; False}
  mobile: {descriptions: Mobile number for reminders; contact phone, kind: phone, examples: 07700 900450; 085 555 0172; 0491 570 110}
conversations:
  - |
    U: I haven't been since [last January](lastVisit) because I'm honestly [terrified](nervous=True), but I've got a [cracked molar](problem) and I could come in on [Friday](visitDate).
  - |
    U: Hello, my daughter [Freya](patient) would like [Dr Mehta](dentist) to do her [checkup](treatment=check_up) again, any chance of [4.15](visitTime) on [the 9th](visitDate)? This is [Carol Innes](bookedBy).
  - |
    U: How much do you charge for whitening? My sister paid 300 in Leeds and I'm only curious at this stage.
  - |
    U: I was told on [3 April](lastVisit) that I need a [tooth taken out](treatment=extraction), and I'd like to get it over with on [22 April](visitDate).
    A: I can book the [extraction](treatment) for [22 April](visitDate). Do you get at all anxious about treatment?
    U: No, it doesn't bother me in the slightest, I nearly fell asleep last time. {nervous=False}
  - |
    U: can i get a [scale and polish](treatment=hygienist) with [Siobhan](dentist) on tuesday, no sorry [wednesday](visitDate), i've had [bleeding gums](problem) lately
    A: She has [9.30](visitTime), [12.10](visitTime) and [5pm](visitTime) available that day. Which would you like?
    U: the middle one please, i can pop over on my lunch break {visitTime=12.10}
  - |
    A: Quayside Dental, this is Megan speaking. How can I help you today?
    U: Hi Megan, it's [Paul Adeyemi](bookedBy), my husband [Chris](patient) needs two [fillings](treatment=filling) and he asked me to sort it out.
    A: No problem at all. What is the best number for his reminder?
    U: Don't use the landline ending 4410, send it to [07700 900277](mobile) instead.
  - |
    U: I'm getting married on 6 July, so I'd love to have my teeth [whitened](treatment=whitening) on [the last Monday in June](visitDate).
    A: Congratulations! [Dr Lund](dentist) could see you at [8am](visitTime) that day, if that suits.
    U: Oh no, that's far too early for me, have you got anything else?
    A: The only other opening is [2.30](visitTime) with [Mr Clarke](dentist).
    U: Yes, that one works nicely, put it under [Nadia Haddad](bookedBy). {visitTime=2.30} {dentist=Mr Clarke}
  - |
    U: My mum [Irene Walsh](patient) has a [loose crown](problem) and she'd like to see [Karim](dentist) on [Monday](visitDate).
    A: I'm afraid he is away on Monday, though the other dentists are all in.
    U: Then forget Monday, she only wants him, so I'll ask her about other days. {visitDate=}
    A: That's fine. Do you happen to know when she last came to us?
    U: I think it was [November](lastVisit), just after her 80th.
  - |
    U: I'd like a routine [examination](treatment=check_up), I don't need the hygienist this time round.
    A: Certainly. Is there a particular day or time that you would prefer?
    U: I'm retired so any day and any time will do for me. {visitDate=dontcare} {visitTime=dontcare}
    A: That makes it easy. Could I take your name and a mobile number?
    U: Yes, it's [Alan Frost](bookedBy), [07700 900903](mobile), though I hardly ever switch it on.
---
service: copper_comb_hair_booking
description: Book a chair at a hair salon
slots:
  client: {descriptions: Name of the client; who the booking is under, kind: person, examples: Bea Lawson; imogen; Ms Achebe}
  stylist: {descriptions: Stylist the client asks for; hairdresser, kind: person, examples: Jade; marco; Kelly-Anne}
  hair_service: {descriptions: Main thing being done to the hair; service booked, examples: balayage; cut and blow dry; root touch-up; perm; fringe trim; full head of highlights}
  add_on: {descriptions: Extra added to the main service; add-on, examples: Olaplex; head massage; toner; deep conditioning mask; gloss; scalp scrub}
  hair_length: {descriptions: How long the hair is now; current length, choices: short; medium; long}
  day: {descriptions: Day of the appointment; date, type: date, examples: Saturday; 18th Dec; this Thursday}
  start: {descriptions: Time the appointment starts; start time, type: time, examples: 10am; half two; 17:30}
  finish_by: {descriptions: Time the client must leave by; latest finish, type: time, examples: 1pm; five; 3.15}
  patch_tested: {descriptions: Whether the client has had a skin test for colour; patch test done, choices: True; False}
conversations:
  - |
    U: I have to be out by [2.45](finish_by) for the kids, so could [Jade](stylist) start my [balayage](hair_service) at [11](start) on [Friday](day)? My hair's [down to my waist](hair_length=long).
  - |
    U: Hiya, it's [Rosie Long](client), my friend Dawn recommended [Marco](stylist) and I'd love a [cut and blow dry](hair_service) with a bit of [Olaplex](add_on) thrown in.
  - |
    U: Sorry for the short notice but I need my [roots](hair_service) done [tomorrow](day), I [had the skin test](patch_tested=True) on Monday and I don't mind who does it. {stylist=dontcare}
  - |
    U: Could I book a [perm](hair_service) and add the [head massage](add_on) for [a week on Saturday](day), please?
    A: Of course. With the [head massage](add_on) that comes to £92 altogether.
    U: Ooh, that's more than I thought, leave the massage off and keep the rest. {add_on=}
  - |
    U: i'd like [half a head of foils](hair_service) with [Kelly](stylist), starting at [4](start) and done by [1](finish_by)
    A: Just to check, I have you starting at [4](start) and leaving by [1](finish_by). Is that right?
    U: ha no, i've got those the wrong way round haven't i {start=1} {finish_by=4}
  - |
    A: Welcome to the Copper Comb. Would you say your hair is short, medium or long?
    U: It used to be long but it's about [shoulder length](hair_length=medium) now, and I'm after an [all-over colour](hair_service).
    A: Lovely. Have you had a patch test with us in the last six months?
    U: I haven't, no, I only moved here in August. {patch_tested=False}
  - |
    U: This is [Priya Nair](client), I've got an interview on the 15th so I'd like a [restyle](hair_service) on [the 13th](day).
    A: We have [Tom](stylist), a junior stylist, at £35, or [Francesca](stylist), our director, at £70.
    U: Money's a bit tight, so I'll go with the cheaper of the two. {stylist=Tom}
    A: That's no problem. What time would you like to come in?
    U: I finish work at 5, so let's say [quarter to six](start).
  - |
    U: Do you do keratin treatments, or would I have to go to your Bath branch for that?
    A: We do offer a [keratin treatment](hair_service) here, and it takes about three hours.
    U: Great, book me in for that on [Tuesday](day) at [9.30](start) then. {hair_service=keratin treatment}
    A: Done. Would you like a [gloss](add_on) on top for an extra £15?
    U: No thanks, I'll do without, and the name is [Wren Abbott](client).
  - |
    U: I want a [fringe trim](hair_service) [this Thursday](day) with [Sam](stylist) if she's about.
    A: She is, and she could fit you in at [12.20](start). What name shall I put?
    U: That's perfect, and I'm [Georgia](client), but I've just remembered it was [Alex](stylist) I liked, not Sam. {start=12.20}
    A: [Alex](stylist) is free at [12.20](start) too, so I've moved you over.
    U: Thanks so much, and can you remind me which day we said? {?day}
---
service: fernhill_piano_lessons
description: Arrange piano lessons for a child
slots:
  parent: {descriptions: Parent or guardian making the enquiry; adult's name, kind: person, examples: Mei Chen; david ross; Mrs Alvarez}
  pupil: {descriptions: Child who will learn; pupil's name, kind: person, examples: Ivy; Jonah; aarav}
  teacher: {descriptions: Teacher wanted; who gives the lesson, kind: person, examples: Mr Novak; Clara; miss hughes}
  pupil_age: {descriptions: Age of the child; pupil's age, kind: age, examples: 8; eleven; six and a half}
  grade: {descriptions: Exam grade the pupil is working towards; target grade, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  piece: {descriptions: Piece the pupil wants to learn; music to work on, examples: Für Elise; Clair de Lune; let it go; The Entertainer; Moonlight Sonata; River Flows in You}
  first_lesson: {descriptions: Date of the first lesson; start date, type: date, examples: 5 September; next Monday; the 20th}
  lesson_time: {descriptions: Time of day for the lesson; lesson slot, type: time, examples: 4pm; half five; 10:30}
  length: {descriptions: How long each lesson lasts; lesson length, kind: duration, examples: 30 minutes; an hour; 45 mins}
  venue: {descriptions: Where lessons are held; location, choices: studio; pupils_home; online}
conversations:
  - |
    U: My son [Jonah](pupil) would like [Mr Novak](teacher) to teach him, he's [nine](pupil_age) and working towards grade [3](grade), and we'd come to the [studio](venue).
  - |
    U: Dear Fernhill, [Isla](pupil) passed grade 4 in June and is starting on grade [five](grade=5). Might she begin on [the first Monday of next month](first_lesson)? Kind regards, [Fiona Baird](parent)
  - |
    U: online really didn't work for us in lockdown so we'd want someone [at our house](venue=pupils_home) for [half an hour](length), she's desperate to play [Let It Go](piece)
  - |
    U: I've got 3 children but it's only the [7](pupil_age) year old, [Zain](pupil), who wants lessons.
    A: How lovely. [Clara](teacher) is wonderful with beginners and has a space at [4.30](lesson_time). Would that suit?
    U: She sounds ideal, but he has swimming until 5, so it would need to be [6pm](lesson_time). {teacher=Clara}
  - |
    A: Thank you for contacting Fernhill. How long would you like each lesson to be?
    U: I should think [45 minutes](length) is plenty, since [Martha](pupil) only manages ten at home.
    A: That sounds sensible. Is there a teacher you had in mind for [Martha](pupil)?
    U: I don't know yet, I'll ask my neighbour Sue who her boys go to.
  - |
    U: Hello, [Tomasz Wrona](parent) here, my daughter has [12](pupil_age) years and she wants to learn [Clair de Lune](piece) [over Zoom](venue=online).
    A: We can certainly arrange [online](venue) lessons for a pupil of [12](pupil_age). What is her name?
    U: She is called [Hania](pupil), and excuse me, she is [13](pupil_age) since last Sunday.
  - |
    U: We'd like to start [Theo](pupil) on [8 January](first_lesson) at [5.15](lesson_time) with [Miss Hughes](teacher).
    A: That's all noted for [Theo](pupil). Is he preparing for an exam at the moment?
    U: Yes, he's doing grade [2](grade), and is your concert still on 14 March at 7?
    A: It is, and all our pupils are welcome to play in it.
    U: Wonderful, he'd like to work on [The Entertainer](piece) in that case.
  - |
    U: I'm looking for [an hour](length) a week for my granddaughter [Poppy](pupil), I'm her guardian, [June Ellery](parent).
    A: We teach at the studio, in your home or online. Which would you prefer?
    U: Any of those would be fine, we're only round the corner. {venue=dontcare}
    A: Then she could begin on [the 4th](first_lesson) or on [the 18th](first_lesson).
    U: The sooner the better, so let's take the first one. {first_lesson=the 4th}
  - |
    U: Could [Daniel](teacher) take [Noor](pupil) for grade [6](grade) from [next Wednesday](first_lesson)?
    A: He could, but only at eight in the evening, which is rather late.
    U: Hmm, no, take him off the booking then and I'll have a think about who. {teacher=}
    A: Of course. What time would work best for [Noor](pupil)?
    U: She's home by 3.40, so [between 4 and 5](lesson_time) would be ideal.
---
service: muddy_paws_groom
description: Book a dog in at a grooming parlour
slots:
  owner: {descriptions: Name of the dog's owner; customer, kind: person, examples: Liz Harding; omar; Mr Petrov}
  dog_name: {descriptions: What the dog is called; pet's name, examples: Biscuit; Luna; alfie; Sir Wiggles; Pepper; Max}
  groomer: {descriptions: Groomer requested; member of staff, kind: person, examples: Becky; josh; Anneka}
  breed: {descriptions: Breed of the dog; kind of dog, examples: cockapoo; border collie; Shih Tzu; westie; golden retriever; pug}
  dog_age: {descriptions: Age of the dog; how old it is, kind: age, examples: 3; five months; eleven}
  weight: {descriptions: Weight of the dog; how heavy it is, examples: 8kg; twelve kilos; 40 lbs; 6.5 kg; thirty pounds; 22 kilos}
  package: {descriptions: Grooming package; what is to be done, choices: full_groom; bath_only; nail_trim; hand_strip}
  groom_date: {descriptions: Day of the groom; date, type: date, examples: Saturday; 2 Feb; tomorrow}
  drop_off: {descriptions: Time the dog is left; drop-off time, type: time, examples: 9am; half eight; 13:00}
  collect: {descriptions: Time the dog is fetched; collection time, type: time, examples: noon; 3.30; five o'clock}
conversations:
  - |
    U: [Biscuit](dog_name) has rolled in something awful and just needs a [wash](package=bath_only), he's a [beagle](breed), I could bring him at [10](drop_off) [tomorrow](groom_date) and be back for him at [12](collect).
  - |
    U: Hi, I'm [Molly](owner) and my [cockapoo](breed) [George](dog_name) adores [Becky](groomer), so could she give him a [full groom](package=full_groom) on [the 16th](groom_date)?
  - |
    U: She's a [four](dog_age) year old [labrador](breed), about [twenty eight and a half kilos](weight), and she doesn't need a bath, only her [claws clipped](package=nail_trim).
  - |
    U: I can fetch [Pepper](dog_name) at [4pm](collect) if I leave her with you at [1.30](drop_off) on [Monday](groom_date).
    A: That works well for us. What breed is [Pepper](dog_name), and roughly what does she weigh?
    U: She's a [miniature schnauzer](breed), she was 9kg at Christmas but she's down to [7.5kg](weight) now.
  - |
    U: do any of you do [handstripping](package=hand_strip)? i want it booked for my [border terrier](breed) [Angus](dog_name)
    A: Yes, [Josh](groomer) is our specialist, and he's free on [Thursday](groom_date). Shall I put [Angus](dog_name) in?
    U: yes please that's brilliant, it's under [Kerr](owner) {groomer=Josh} {groom_date=Thursday}
  - |
    A: Good morning, Muddy Paws. What is your dog's name?
    U: We call him [Mr Darcy](dog_name), and he's only [five months](dog_age) so it's his first time.
    A: We'll be very gentle with him. Which day would you like to come?
    U: I can't do Tuesday or Wednesday, but [Friday](groom_date) is wide open.
  - |
    U: I'd like [Luna](dog_name) booked for [the full works](package=full_groom) on [Saturday](groom_date), dropping off at [9](drop_off).
    A: Certainly. She would be ready to collect at [11.30](collect), if that suits you.
    U: I'm at my son's football until 12, so could we say [12.30](collect)?
    A: That's fine, so it is [9](drop_off) until [12.30](collect) on [Saturday](groom_date).
    U: Oh hang on, make it [9.30](drop_off) for bringing her, the bus doesn't get in till quarter past.
  - |
    U: Our old spaniel Toffee used to come to you, and now we have a [Newfoundland](breed) called [Bear](dog_name).
    A: It's nice to have you back. Would you like a full groom, a bath or a nail trim?
    U: What would the full groom cost for a dog his size? He's [61 kilos](weight).
    A: A [full groom](package=full_groom) would be £110, and a [bath](package=bath_only) on its own is £60.
    U: We'll start with the sixty pound one and see how he copes. {package=bath_only}
  - |
    U: This is [Sunita Rao](owner), I want to bring [Coco](dog_name) on [3rd March](groom_date) and pick her up at [two](collect).
    A: Thank you. Is there a groomer you would particularly like for [Coco](dog_name)?
    U: Not really, she loves everybody, so whoever you have. {groomer=dontcare}
    A: Very good. I have her down for collection at [two](collect).
    U: Actually scrub the collection time, my husband's getting her and I don't know his shifts. {collect=}
---
service: hartwell_house_viewing
description: Arrange to view a property for sale
slots:
  viewer: {descriptions: Person who will view the property; buyer's name, kind: person, examples: Ian Sykes; lucia; Dr Banerjee}
  agent: {descriptions: Estate agent showing them round; negotiator, kind: person, examples: Harriet; Will Price; dev}
  property_address: {descriptions: Address of the property to view; house being viewed, kind: address, examples: 14 Linden Grove; Flat 2 Mill Court; 90 high street}
  home_address: {descriptions: Where the viewer lives now; current address, kind: address, examples: 3 Quarry Road; 27b Albion Place; 8 the green}
  viewing_date: {descriptions: Day of the viewing; date, type: date, examples: Saturday; 11 April; tomorrow}
  viewing_time: {descriptions: Time of the viewing; time, type: time, examples: 10am; 5.30; midday}
  attendees: {descriptions: How many people are coming; number viewing, choices: 1; 2; 3; 4; 5}
  budget: {descriptions: Most the buyer can spend; maximum budget, type: amount, examples: "£300,000; 425k; half a million"}
  funding: {descriptions: How the purchase is paid for; buying position, choices: cash; mortgage}
  phone: {descriptions: Viewer's phone number; contact number, kind: phone, examples: 07700 900781; 020 7946 0332; 07700900019}
conversations:
  - |
    U: We're at [6 Quarry Road](home_address) at the moment and we'd love a look round [14 Linden Grove](property_address) on [Saturday](viewing_date), there'll be [two](attendees=2) of us.
  - |
    U: [Harriet](agent) said she'd show me the 3 bed at [52 Canal Street](property_address) at [5.30](viewing_time), I'm [Owen Pryce](viewer) and I won't need a mortgage as I'm paying [cash](funding).
  - |
    U: I noticed 9 Abbey Close sold for £410,000 last spring, is that typical for the area these days?
  - |
    U: I know [Flat 4, Mill Court](property_address) is on at 265 but I can only go to [250k](budget), could I still see it?
    A: You certainly can. I have [Tuesday](viewing_date) at [1pm](viewing_time) or [Sunday](viewing_date) at [11am](viewing_time).
    U: The weekend one, please, and it'll be [just me](attendees=1). {viewing_date=Sunday} {viewing_time=11am}
  - |
    A: Before I book the viewing, may I ask where you are living at present?
    U: We rent at [27b Albion Place](home_address), and we've got a [morgage](funding=mortgage) agreed for anything up to [£380,000](budget).
    A: Thank you. And which property would you like to see?
    U: It's the one with the blue door, [88 Station Road](property_address), not number 86 next to it.
  - |
    U: Could [3](attendees) of us come and see [2 Orchard Way](property_address) at [4](viewing_time) [tomorrow](viewing_date)?
    A: Yes, that's [3](attendees) people at [4](viewing_time) [tomorrow](viewing_date). What number can we reach you on?
    U: It's [07700 900562](phone), and make that [four](attendees=4) as my dad wants to check the roof.
  - |
    U: My name is [Lucia Ferrante](viewer) and I would like to visit [19 Park Terrace](property_address) on [the 7th](viewing_date).
    A: With pleasure. [Dev](agent) could meet you there at [9.15](viewing_time), if that is convenient.
    U: I need to check the trains first, I'm coming from Bristol. Is it far from the station?
    A: It's about a six minute walk, straight down Victoria Road.
    U: Then yes, I can manage the time you offered, tell him I'll be there. {viewing_time=9.15} {agent=Dev}
  - |
    U: I'd like to see [41 Beech Avenue](property_address) but please don't send Will again, he was 40 minutes late.
    A: I do apologise for that. Which day and time would you like?
    U: [Next Thursday](viewing_date) is my day off, so any time at all. {viewing_time=dontcare}
    A: Thank you. May I ask what your budget is?
    U: I'd rather not say until I've seen my broker on the 20th.
  - |
    U: hi its [Kofi Mensah](viewer) on [07700 900128](phone), looking to spend up to [half a million](budget)
    A: Thanks, Kofi. [7 The Paddocks](property_address) has just come on at £485,000. Would you like to view it?
    U: yeah definitely, could i do it [the day after tomorrow](viewing_date) {property_address=7 The Paddocks}
    A: You can indeed, and I've added that to the diary.
    U: cheers, and can you delete that budget figure, i don't want the seller seeing it {budget=}
---
service: greenway_pharmacy_jabs
description: Book vaccinations at a pharmacy
slots:
  customer: {descriptions: Person making the booking; caller's name, kind: person, examples: Ruth Bale; imran; Mr Doyle}
  jab_for: {descriptions: Person getting the vaccine if not the caller; recipient, kind: person, examples: Edna Bale; Callum; sofia}
  age: {descriptions: Age of the person being vaccinated; recipient's age, kind: age, examples: 67; fifteen; 42}
  vaccines: {descriptions: Vaccines to be given; jabs wanted, list: true, examples: flu; typhoid; hepatitis A; shingles; yellow fever; tetanus}
  allergy: {descriptions: What the recipient is allergic to; known allergies, examples: eggs; penicillin; latex; nuts and shellfish; plasters; neomycin}
  destination: {descriptions: Country being travelled to; trip destination, kind: country, examples: Kenya; vietnam; Peru}
  travel_date: {descriptions: Day the trip begins; departure date, type: date, examples: 3 August; the 28th; next Friday}
  appt_date: {descriptions: Day of the vaccination; appointment date, type: date, examples: Monday; 10 July; tomorrow}
  appt_time: {descriptions: Time of the vaccination; appointment time, type: time, examples: 9.45; 2pm; ten past five}
conversations:
  - |
    U: I fly to [Kenya](destination) on [3 August](travel_date), so could I pop in on [10 July](appt_date) for [yellow fever](vaccines) and [typhoid](vaccines)? I had tetanus two years ago.
  - |
    U: This is [Ruth Bale](customer) calling for my neighbour [Edna Platt](jab_for), who's [84](age) and due her [flu](vaccines) jab, but [eggs](allergy) bring her out in hives.
  - |
    U: Could you do my [shingles](vaccines) vaccine at [ten past five](appt_time) [tomorrow](appt_date)? I know you shut at six and I'll be as quick as I can.
  - |
    U: My son [Callum](jab_for) needs [rabies](vaccines) and [hepatitis A](vaccines) for his gap year in [Peru](destination).
    A: We stock both. Just so you know, the [rabies](vaccines) course is three doses at £75 each.
    U: Goodness, drop the [rabies](-vaccines) for now and give him [typhoid](vaccines) instead.
  - |
    A: When do you leave, and when would you like to come in?
    U: We're off on [the 28th](travel_date) and I was hoping for [this Friday](appt_date), if you can.
    A: That should be fine. Which country are you visiting?
    U: We change planes in Qatar but the holiday itself is in [Vietnam](destination).
  - |
    U: hi im [Imran Shah](customer), im [52](age) and want the [covid](vaccines) booster on [saturday](appt_date)
    A: Certainly. We could give you the [flu](vaccines) vaccine at the same visit, at [10.20](appt_time).
    U: might as well have both while im there, and that time is fine {vaccines=flu} {appt_time=10.20}
  - |
    U: I'd like to book [Sofia](jab_for) in for the [HPV](vaccines) vaccine, she's [fifteen](age).
    A: Of course. Does she have any allergies that we should know about?
    U: I'm allergic to penicillin myself, but for her it's only [latex](allergy).
    A: I've noted [latex](allergy). Would [Monday](appt_date) at [3pm](appt_time) be any good?
    U: No, she has exams all that day, let me look at her timetable and ring back.
  - |
    U: Would I need anything for Morocco? We're only thinking about it for next year.
    A: Most travellers are advised to have hepatitis A, and some also have typhoid.
    U: Good to know. For now I just want the [pneumonia](vaccines) one, on [the 6th](appt_date).
    A: That's booked for [the 6th](appt_date). Is there a time you would prefer?
    U: Whenever you're quietest, it makes no difference to me. {appt_time=dontcare}
  - |
    U: I need [cholera](vaccines) before I go to [Bangladesh](destination) on [May 19](travel_date), name of [Farah Begum](customer).
    A: Thank you. I could see you on [May 2](appt_date), which leaves plenty of time.
    U: That suits me, though I've just looked and the flight is [May 17](travel_date). {appt_date=May 2}
    A: That's still fine, and I have corrected it on the form.
    U: Thank you, could you read back which vaccines I'm down for? {?vaccines}
---
service: lantern_room_table
description: Reserve a table at the Lantern Room restaurant
slots:
  first_name: {descriptions: First name of the guest booking; given name, kind: first_name, examples: Anna; marcus; Yusuf}
  last_name: {descriptions: Last name of the guest booking; surname, kind: last_name, examples: Whitaker; o'neill; Park}
  date: {descriptions: Date of the reservation; day, type: date, examples: Friday; 12 October; tonight}
  time: {descriptions: Time of the reservation; sitting time, type: time, examples: 7pm; half past eight; 12:45}
  people: {descriptions: Number of people in the party; party size, examples: 4; two; six; 11; nine; 3}
  phone: {descriptions: Contact number for the booking; phone, kind: phone, examples: 07700 900236; 212-555-0148; 0161 496 0770}
  seating: {descriptions: Where the party would like to sit; area, choices: window; terrace; bar; booth}
  occasion: {descriptions: What is being celebrated; occasion, examples: birthday; anniversary; graduation; retirement; engagement; leaving do}
conversations:
  - |
    U: Good evening, I was hoping you might have a table for [four](people) at [half past seven](time) [this Saturday](date).
  - |
    U: The booking should go under [Margaret](first_name) [Ashworth](last_name), although my husband Peter will probably get there first.
  - |
    U: There were going to be eight of us but two have dropped out, so it's [6](people) now.
  - |
    A: What time would you like the table for?
    U: The play finishes at nine, so I suppose [9.30](time) would be safest.
  - |
    A: Could I take a name for the reservation, please?
    U: Yes of course, my surname is [Okonkwo](last_name) and my first name is [Daniel](first_name).
  - |
    A: How many people will be dining with us?
    U: I think we'll be [five](people) altogether, if you count my 2 sisters.
  - |
    U: I'm ringing to see if you've got anything free on [the 23rd of March](date), sometime around [1pm](time).
  - |
    A: Which day were you thinking of coming?
    U: We don't get back from Spain until Tuesday, so it would have to be [Wednesday](date).
  - |
    U: Do you still do the set lunch between 12 and 3, and is it two courses or three?
  - |
    A: And may I have your last name as well?
    U: It's [Featherstone](last_name), all one word, just like the town.
  - |
    U: Hi there, this is [Joy](first_name), I'd like to bring [12](people) people in at [8](time) on [the 8th](date).
  - |
    A: I'm afraid we have nothing left at [seven](time) that evening.
    U: Never mind, could you try [quarter past eight](time) for the [three](people) of us instead?
  - |
    U: It's our [anniversary](occasion) so we'd love to be [outside](seating=terrace) on [Friday](date), just the [two](people) of us.
    A: How lovely. I can seat you on the [terrace](seating) at [6.15](time) or [8.45](time).
    U: We'll take the earlier one as the babysitter leaves at ten. {time=6.15}
  - |
    U: Can I get a [booth](seating) for [7](people) on [June 4](date)? The name's [Carlos](first_name) [Vega](last_name).
    A: Our booths only seat six, I'm afraid, but there's a large table by the [window](seating).
    U: The [window](seating) is fine then, and my cell is [212-555-0163](phone).
  - |
    U: I'd like to reserve for [Sunday](date) at [noon](time), under [James](first_name) [Martin](last_name).
    A: Certainly, that's first name [James](first_name) and surname [Martin](last_name).
    U: It's the other way round actually, everybody does that. {first_name=Martin} {last_name=James}
  - |
    U: We'll be [nine](people) for my daughter's [graduation](occasion), anywhere except the bar please.
    A: Congratulations to her. Do you know the date and time yet?
    U: It's [18 July](date), but I won't know the time until the university writes to us.
  - |
    U: could you fit [3](people) in [tonight](date) at [7](time), we really don't care where we sit {seating=dontcare}
    A: Yes, we can manage that. Whose name shall I put it under?
    U: put it under [Aoife](first_name), that's [Aoife](first_name) [Brennan](last_name) in full
  - |
    U: I'd like a table on [Thursday](date) for a [birthday](occasion), and my number is [07700 900488](phone).
    A: Wonderful, we'll bring out a candle for the [birthday](occasion). How many are coming?
    U: There's [ten](people) of us, but please take the birthday note off, he'd hate the fuss. {occasion=}
  - |
    U: My name is [Hiroshi](first_name) [Tanaka](last_name) and I would like dinner at [19:00](time) on [2 December](date).
    A: Thank you, Mr [Tanaka](last_name). For how many guests would that be?
    U: For [four](people) guests. Is the kitchen open until 11 as it was last year?
  - |
    U: Me and a mate just want to sit up at the [bar](seating) [tomorrow](date), so that's [2](people).
    A: No problem at all. Would [6pm](time) work for you both?
    U: Bit early, we don't knock off till half six, so make it [7.15](time).
  - |
    U: I rang earlier about a table for the [retirement](occasion) lunch, what time have you got us down for? {?time}
---
services: copper_comb_hair_booking; lantern_room_table
conversations:
  - |
    U: I'm [Elena Brooks](copper_comb_hair_booking.client) and I'd like an [updo](copper_comb_hair_booking.hair_service) at [3pm](copper_comb_hair_booking.start) on [Saturday](copper_comb_hair_booking.day).
    A: You're booked in for [3pm](copper_comb_hair_booking.start) on [Saturday](copper_comb_hair_booking.day). Is there anything else?
    U: Yes, a table for [six](lantern_room_table.people) that same day at [8](lantern_room_table.time), under my partner's name, [Rob](lantern_room_table.first_name) [Tierney](lantern_room_table.last_name). {lantern_room_table.date=Saturday}
    A: That's a table for [six](lantern_room_table.people) at [8](lantern_room_table.time), all confirmed.
    U: Sorry, could the hair be at [4](copper_comb_hair_booking.start) instead so it lasts the night?
  - |
    U: I need a [blow dry](copper_comb_hair_booking.hair_service) with [Jade](copper_comb_hair_booking.stylist) on [the 5th](copper_comb_hair_booking.day) and dinner for [two](lantern_room_table.people) on [the 6th](lantern_room_table.date).
    A: I can do both of those. What time would you like to eat?
    U: Around [half seven](lantern_room_table.time) would be lovely if you have it.
---
services: elmfield_surgery_appointment; greenway_pharmacy_jabs
conversations:
  - |
    U: It's [Karen Doyle](elmfield_surgery_appointment.caller_name), my dad [Frank](elmfield_surgery_appointment.patient_name) needs the doctor on [Tuesday](elmfield_surgery_appointment.date) for his [gout](elmfield_surgery_appointment.symptoms).
    A: I can offer him [10.50](elmfield_surgery_appointment.time) that morning. Would that be all right?
    U: That's fine, and could he get his [flu](greenway_pharmacy_jabs.vaccines) jab at the pharmacy the same day? {elmfield_surgery_appointment.time=10.50} {greenway_pharmacy_jabs.appt_date=Tuesday} {greenway_pharmacy_jabs.jab_for=Frank} {greenway_pharmacy_jabs.customer=Karen Doyle}
    A: Yes, he can. What time should I tell the pharmacy?
    U: Say [11.30](greenway_pharmacy_jabs.appt_time), as he's not very quick on his feet.
  - |
    U: I'd like a [tetanus](greenway_pharmacy_jabs.vaccines) booster on [Friday](greenway_pharmacy_jabs.appt_date) before my trip to [Nepal](greenway_pharmacy_jabs.destination).
    A: That's booked at the pharmacy for [Friday](greenway_pharmacy_jabs.appt_date). Can I help with anything else?
    U: My little girl [Esme](elmfield_surgery_appointment.patient_name) needs a GP for her [eczema](elmfield_surgery_appointment.symptoms), but that can wait until [next Monday](elmfield_surgery_appointment.date).
