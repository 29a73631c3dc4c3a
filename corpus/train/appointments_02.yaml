service: clearwater_sight_test
description: Book an eye test at an optician
slots:
  caller: {descriptions: Who is making the booking; caller's name, kind: person, examples: Nina Holt; george; Mrs Abara}
  patient: {descriptions: Person whose eyes are tested if not the caller; who it is for, kind: person, examples: Leo; Vera Holt; maya}
  optometrist: {descriptions: Optometrist asked for; who does the test, kind: person, examples: Mr Sandhu; Claire; ms oduya}
  age: {descriptions: Age of the patient; years old, kind: age, examples: 10; seventy four; 45}
  complaint: {descriptions: Trouble with the eyes; symptom, examples: blurry vision; floaters; squinting; dry eyes; headaches; seeing double}
  exam: {descriptions: Kind of appointment; test type, choices: standard_test; contact_lens_fitting; retinal_scan}
  wears_glasses: {descriptions: Whether the patient already wears glasses; has spectacles, choices: True; False}
  day: {descriptions: Day of the test; date, type: date, examples: Monday; 6 Nov; next Saturday}
  time: {descriptions: Time of the test; time, type: time, examples: 9.10; 3pm; twenty to five}
conversations:
  - |
    U: His teacher Mrs Gale says [Leo](patient) keeps [squinting](complaint) at the board, he's [eight](age) and has [never had glasses](wears_glasses=False), so could we come on [Saturday](day)?
  - |
    U: I'm fed up with my [specs](wears_glasses=True) steaming up and want to be [fitted for contacts](exam=contact_lens_fitting), with [Claire](optometrist) if possible, at [5pm](time) on [the 11th](day).
  - |
    U: [Vikram Joshi](caller) here, I don't need the retinal scan, just an [ordinary eye test](exam=standard_test) any day you like. {day=dontcare}
  - |
    U: I've been getting [floaters](complaint) for about two weeks and at [68](age) I thought I'd better ask.
    A: You were right to call. I'd suggest a [retinal scan](exam=retinal_scan), and we could do it [today](day).
    U: Yes, let's do that, I can be there by [half past two](time). {exam=retinal_scan} {day=today}
  - |
    A: Clearwater Opticians, how may I help you this morning?
    U: I'm [Nina Holt](caller) and my mother [Vera](patient) has had a letter saying she's due, she usually sees [Mr Sandhu](optometrist).
    A: Thank you. Does [Vera](patient) wear glasses at the moment?
    U: She does, she's had the same pair since 2015. {wears_glasses=True}
  - |
    U: can you do [tuesday](day) at [11](time), my eyes are really [dry and itchy](complaint) after work
    A: Yes, I have you down for [11](time) on [tuesday](day).
    U: ugh sorry i have a meeting then, can we say [12.30](time)
  - |
    U: I'd like a [sight test](exam=standard_test) for my twin brother [Marek](patient), he is [34](age).
    A: Certainly. [Ms Oduya](optometrist) is in on [Wednesday](day), and [Mr Sandhu](optometrist) on [Friday](day).
    U: Are both of them at the branch on King Street?
    A: Yes, they both work from King Street, next to the bank.
    U: Then he'll take the first one you mentioned. {optometrist=Ms Oduya} {day=Wednesday}
  - |
    U: Please book me with [Claire](optometrist) on [4 May](day), I get [headaches](complaint) when I read.
    A: I can do that, though she is fully booked until the evening.
    U: In that case it doesn't have to be her, anyone qualified will do. {optometrist=dontcare}
    A: Then I can offer [10.15](time). May I have your name?
    U: That's good for me, and it's [Dawn Mercer](caller). {time=10.15}
  - |
    U: My little boy [Kit](patient) says he's [seeing double](complaint), could he come at [4](time) [tomorrow](day)?
    A: Of course, [Kit](patient) is booked for [4](time). How old is he?
    U: He's [five](age), he'll be six in September.
    A: Thank you. Children's tests are free and take twenty minutes.
    U: That's a relief, and what time did I say, so I can tell his dad? {?time}
---
service: greenlight_driving_tuition
description: Book a driving lesson with pick-up and drop-off
slots:
  payer: {descriptions: Person booking and paying; customer, kind: person, examples: Gail Norris; tony; Mr Hussain}
  learner: {descriptions: Learner driver if not the customer; who takes the lesson, kind: person, examples: Ellie; Jamal Reed; connor}
  instructor: {descriptions: Instructor wanted; who teaches, kind: person, examples: Steve; Parveen; mick}
  pickup: {descriptions: Where the learner is collected; start address, kind: address, examples: 12 Ash Lane; Hillside College; 4 dock road}
  dropoff: {descriptions: Where the learner is left afterwards; end address, kind: address, examples: 77 Bridge Street; the Tesco on London Road; 9 Elm Close}
  gearbox: {descriptions: Type of car; transmission, choices: manual; automatic}
  hours: {descriptions: Length of the lesson in hours; hours booked, choices: 1; 2; 3}
  practise: {descriptions: Skill to work on; lesson focus, examples: parallel parking; roundabouts; hill starts; night driving; clutch control; dual carriageways}
  lessonDate: {descriptions: Day of the lesson; lesson date, type: date, examples: Thursday; 2 June; tomorrow}
  testDate: {descriptions: Day of the driving test; test date, type: date, examples: 30 June; the 19th; next Friday}
  lessonTime: {descriptions: When the lesson starts; start time, type: time, examples: 4pm; half nine; 13:15}
conversations:
  - |
    U: I need to end up at [77 Bridge Street](dropoff) for my shift, and you can get me from [Hillside College](pickup) at [3](lessonTime) for [two](hours=2) hours.
  - |
    U: With my test on [the 19th](testDate) I'd like [Steve](instructor) to go over [roundabouts](practise) with me on [the 17th](lessonDate), since I failed on them in April.
  - |
    U: It's a present for my niece [Ellie](learner) who turns 17 on Sunday, she wants [automatic](gearbox) rather than manual, and I'm [Gail Norris](payer).
  - |
    U: could i have [an](hours=1) hour on [hill starts](practise) [tomorrow](lessonDate), i'm at [4 dock road](pickup)
    A: Certainly. Where would you like to be dropped at the end?
    U: just back at the same place you got me from thanks {dropoff=4 dock road}
  - |
    A: Would you like to learn in a manual or an automatic?
    U: I learned on an automatic in Texas, but I need to drive [stick](gearbox=manual) for my new job.
    A: No problem. [Parveen](instructor) teaches [manual](gearbox) and has [Monday](lessonDate) free.
    U: I'm happy with Parveen but Monday's no good, how about [Wednesday](lessonDate)? {instructor=Parveen}
  - |
    U: My son [Jamal](learner) needs collecting from [9 Elm Close](pickup) and leaving at [the leisure centre](dropoff).
    A: That's from [9 Elm Close](pickup) to [the leisure centre](dropoff). Have I got that right?
    U: Sorry, I've muddled it, he starts at the gym and finishes at home, so swap them. {pickup=the leisure centre} {dropoff=9 Elm Close}
  - |
    U: I'd like [3](hours) hours on [Saturday](lessonDate) as my test is on [2 June](testDate).
    A: Of course. Is there anything in particular you want to practise?
    U: My reversing's fine now, it's [dual carriageways](practise) that frighten me.
    A: We'll concentrate on [dual carriageways](practise) ahead of [2 June](testDate).
    U: Oh, they've just emailed to cancel my test, so rub that date out. {testDate=}
  - |
    U: How much is a block of ten hours, and does Mick still work for you?
    A: Ten hours costs £340, and yes, [Mick](instructor) is still with us.
    U: Good, he taught me, so I'd like him for my daughter [Orla](learner). {instructor=Mick}
    A: He could take her at [8am](lessonTime) or [6pm](lessonTime) on [Friday](lessonDate).
    U: She's useless in the mornings, so go for the evening one. {lessonTime=6pm} {lessonDate=Friday}
  - |
    U: Hello, I am [Tony Marangos](payer) and I want to practise [parallel parking](practise) on [12 August](lessonDate).
    A: Thank you, Tony. Do you have a preference for manual or automatic?
    U: Either is okay for me, I have driven both in Cyprus. {gearbox=dontcare}
---
service: acorns_nursery_place
description: Apply for a nursery place and book a look round
slots:
  parent_name: {descriptions: Parent applying; name of the adult, kind: person, examples: Hana Sato; luke perry-jones; Mrs Obi}
  child_name: {descriptions: Child who will attend; child's name, kind: person, examples: Otis; Mila; baby Arjun}
  emergency_contact: {descriptions: Other adult to ring in an emergency; backup contact, kind: person, examples: Pat Green; Auntie Flo; raj}
  child_age: {descriptions: How old the child is; age, kind: age, examples: 14 months; two; three and a half}
  days_per_week: {descriptions: Number of days a week; weekly days, choices: 1; 2; 3; 4; 5}
  session: {descriptions: Part of the day attended; session type, choices: mornings; afternoons; full_day}
  start_date: {descriptions: When the child starts; first day, type: date, examples: 6 January; September 2nd; next Monday}
  tour_date: {descriptions: Day of the look round; visit date, type: date, examples: Thursday; the 14th; tomorrow}
  allergies: {descriptions: Foods the child must avoid; allergies, examples: dairy; peanuts; egg and soya; gluten; strawberries; sesame}
  phone: {descriptions: Parent's phone; contact number, kind: phone, examples: 07700 900316; 0117 496 0552; 07700900845}
conversations:
  - |
    U: I go back to work on 8 January, so I'd want [Otis](child_name) to begin on [2 January](start_date), [three](days_per_week=3) days a week, and he's [ten months](child_age) now.
  - |
    U: Could we have a look round on [Thursday](tour_date)? I'm [Hana Sato](parent_name), my [2](child_age) year old is [Mila](child_name), and we'd need [4](days_per_week) [mornings](session).
  - |
    U: If you can't get me on [07700 900316](phone) then try my mother [Pat Green](emergency_contact), and please remember [Ada](child_name) can't have [egg, soya or sesame](allergies).
  - |
    U: We're after [two](days_per_week=2) days for [Arjun](child_name), and he'd be with you [all day](session=full_day).
    A: We have room for [Arjun](child_name). Does he have any food allergies?
    U: He's grown out of the dairy one, thank goodness, but [peanuts](allergies) are still a problem.
  - |
    A: Would you like to come and see us before deciding on a place?
    U: Yes please, [the 14th](tour_date) would be good, with a view to starting on [1 March](start_date).
    A: Lovely, we'll see you on [the 14th](tour_date). How old is your little one?
    U: My eldest is 6 and at school, this is for the baby who's [nine months](child_age).
  - |
    U: I'd like [Bonnie](child_name) to do [afternoons](session), [5](days_per_week) days if you have them.
    A: We do. Five [afternoons](session) would come to £185 a week.
    U: Ouch, better make it [3](days_per_week) and her nan can have her the other two.
  - |
    U: This is [Luke Farrow](parent_name), I'd like to register my stepson [Ezra](child_name).
    A: Thank you. Who should we ring in an emergency if we can't reach you?
    U: That would be [Simone Clarke](emergency_contact), she lives two doors down from you.
    A: I have put [Simone Clarke](emergency_contact) on the form.
    U: On second thoughts leave that blank until I've actually asked her. {emergency_contact=}
  - |
    U: do you take the 15 funded hours, and are you open over christmas
    A: We do take them, and we only close between 24 December and 2 January.
    U: great, then i'd like a place for [Remi](child_name), mornings or afternoons i really don't mind {session=dontcare}
    A: We could welcome [Remi](child_name) from [the 3rd of February](start_date), if that suits you.
    U: that would be perfect, my number is [07700900845](phone) {start_date=the 3rd of February}
  - |
    U: My wife and I would like to visit, but we can't do Monday or Friday.
    A: That's no problem. We run tours on [Tuesday](tour_date) and [Wednesday](tour_date).
    U: The second of those, please, and the name is [Chidi Obi](parent_name). {tour_date=Wednesday}
---
service: larkspur_kennel_stay
description: Board a dog at kennels
slots:
  owner_name: {descriptions: Owner of the dog; customer name, kind: person, examples: Jill Moss; andre; Mr Tan}
  pet_name: {descriptions: Name of the dog staying; dog's name, examples: Rufus; Daisy; milo; Captain; Nala; Bruce}
  collector: {descriptions: Person fetching the dog if not the owner; who collects, kind: person, examples: Neil Moss; sandra; Uncle Ray}
  arrive: {descriptions: Day the dog comes in; check-in date, type: date, examples: 4 August; Friday; the 10th}
  leave: {descriptions: Day the dog goes home; check-out date, type: date, examples: 18 August; Monday; the 24th}
  food: {descriptions: What the dog eats; usual food, examples: Royal Canin; chicken and rice; Butcher's tins; raw mince; Pedigree; kibble}
  medication: {descriptions: Medicine to be given during the stay; tablets, examples: Apoquel; ear drops; Metacam; insulin; joint tablets; eye ointment}
  walks: {descriptions: Walks a day; daily walks, choices: 1; 2; 3; 4}
  kennel: {descriptions: Type of kennel; accommodation, choices: standard; heated; suite}
  vaccinated: {descriptions: Whether vaccinations are up to date; jabs current, choices: True; False}
conversations:
  - |
    U: We're back from Crete on the 17th so we'd fetch [Rufus](pet_name) on [the 18th](leave), having left him with you on [4 August](arrive), and he's [had all his jabs](vaccinated=True).
  - |
    U: [Daisy](pet_name) is 13 and feels the cold, so a [heated](kennel) one please, and she has [Metacam](medication) mixed in with her [chicken and rice](food).
  - |
    U: I'm [Jill Moss](owner_name) but it'll be my brother [Neil](collector) who comes for [Bruce](pet_name) on [Monday](leave), and he needs walking [twice](walks=2) a day.
  - |
    U: Have you room for [Nala](pet_name) from [Friday](arrive) to [the following Wednesday](leave)?
    A: We have a [standard](kennel) kennel at £22 a night or a [suite](kennel) with a sofa at £38.
    U: Oh go on, she can have the one with the sofa, it's only five nights. {kennel=suite}
  - |
    A: Are your dog's vaccinations up to date, including kennel cough?
    U: Not at the moment, they ran out in May, but I'll get that sorted. {vaccinated=False}
    A: Thank you for telling me. What do you feed him at home?
    U: He turns his nose up at Pedigree, so it's [Royal Canin](food) these days.
  - |
    U: [milo](pet_name) is coming [the 10th](arrive) till [the 15th](leave) and he'll need his [ear drops](medication)
    A: That's fine, we will give [milo](pet_name) his [ear drops](medication) every day.
    U: actually the course finishes on the 8th so forget the drops {medication=}
  - |
    U: I'd like to board [Captain](pet_name) from [22 December](arrive), and it's [Andre Silva](owner_name) speaking.
    A: Certainly, Mr Silva. When would he be going home?
    U: I was going to say the 27th, but let's be safe and say [29 December](leave).
    A: Very good. We include [one](walks=1) walk a day, or you can add more.
    U: He's a 2 year old collie, he'll need [three](walks=3) or he'll eat the door.
  - |
    U: What's the difference between the suite and the standard ones?
    A: The suites are twice the size and have a webcam you can watch.
    U: He won't notice, so put [Ziggy](pet_name) in whichever is free on [Saturday](arrive). {kennel=dontcare}
    A: I will do. Will you be collecting him yourself?
    U: No, I'll still be in hospital, so [Sandra Pike](collector) is doing it.
  - |
    U: We'd like [Olive](pet_name) to stay until [Sunday](leave), and we'll bring her own [raw mince](food).
    A: We're closed for collections on Sundays, but you could come on [Monday morning](leave).
    U: That'll have to do then, and which day have you got her arriving? {leave=Monday morning} {?arrive}
---
service: stride_physio_assessment
description: Book a physiotherapy assessment
slots:
  name: {descriptions: Patient's name; who is being treated, kind: person, examples: Carl Dunn; aisha; Ms Romero}
  physio: {descriptions: Physiotherapist requested; therapist, kind: person, examples: Niamh; Ben Cole; yusuf}
  referred_by: {descriptions: Doctor who referred the patient; referrer, examples: Dr Patel; Mr Ashby; dr wong; Professor Hale; Dr Ruiz; Miss Kerr}
  injury: {descriptions: Injury or complaint; what hurts, examples: frozen shoulder; sciatica; sprained ankle; tennis elbow; stiff neck; torn hamstring}
  activity: {descriptions: Activity that caused it; how it happened, examples: netball; gardening; skiing; lifting boxes; running; five-a-side}
  injured_on: {descriptions: When the injury happened; injury date, type: date, examples: last Sunday; 3 Feb; yesterday}
  appointment_on: {descriptions: Day of the assessment; appointment date, type: date, examples: Wednesday; the 22nd; tomorrow}
  at: {descriptions: Time of the assessment; appointment time, type: time, examples: 7.30am; 6pm; quarter to one}
  policy_no: {descriptions: Health insurance policy number; membership number, kind: code, examples: BP448120; 77-30912; AX 5521 K}
  auth_code: {descriptions: Insurer's authorisation code for this claim; pre-approval code, kind: code, examples: A9931; PA-20418; 660215}
conversations:
  - |
    U: I got a [sprained ankle](injury) playing [netball](activity) [last Sunday](injured_on) and I'm hoping [Niamh](physio) can look at it on [Wednesday](appointment_on).
  - |
    U: The insurers approved it under [PA-20418](auth_code), I'm member [BP448120](policy_no), and it was [Dr Patel](referred_by) who sent me about my [sciatica](injury).
  - |
    U: [Mr Ashby](referred_by) did my operation and told me to ask for [Ben Cole](physio), my name's [Carl Dunn](name) and [7.30am](at) suits me best.
  - |
    U: I've had a [stiff neck](injury) ever since I spent the whole of [Saturday](injured_on) [gardening](activity).
    A: That sounds painful. Could you come in [tomorrow](appointment_on) at [1pm](at)?
    U: I could, yes, I'll just take a late lunch. {appointment_on=tomorrow} {at=1pm}
  - |
    A: Could I take your policy number and the authorisation code, please?
    U: Let me find the letter, right, it's [77-30912](policy_no) and then [A9931](auth_code).
    A: Thank you, I have policy [77-30912](policy_no) with code [A9931](auth_code).
    U: Sorry, I haven't got my glasses on, that last one is [A9937](auth_code).
  - |
    U: they call it [tennis elbow](injury) but ive never played tennis, i got it from [plastering](activity)
    A: That's very common. Would you like to see anyone in particular?
    U: no just whoever can see me on [the 22nd](appointment_on), im [Dean Marsh](name) {physio=dontcare}
  - |
    U: Hello, I'm [Aisha Karim](name) and I'd like an assessment for a [frozen shoulder](injury).
    A: Of course. I have [Monday](appointment_on) at [9](at) with [Yusuf](physio).
    U: Monday's out, I'm afraid, I'm in Manchester until the 5th.
    A: Then how about [the 7th](appointment_on) at [6pm](at), also with [Yusuf](physio)?
    U: Yes, that's much better, please book it. {appointment_on=the 7th} {at=6pm} {physio=Yusuf}
  - |
    U: I did my [knee ligaments](injury) [skiing](activity) on [3 Feb](injured_on), and my policy is [AX 5521 K](policy_no).
    A: Thank you. Please note that your insurer has an excess of £250.
    U: In that case take the policy off and I'll pay for it myself. {policy_no=}
    A: No problem. When would you like to come in?
    U: Could we do [a week tomorrow](appointment_on), [after 4pm](at)?
  - |
    U: My wife saw Niamh for her hip last year and I wondered if you treat backs too.
    A: We certainly do. Can you tell me what the trouble is?
    U: It's a [slipped disc](injury) according to [Dr Wong](referred_by), who said to ring you.
---
service: silverbirch_portrait_shoot
description: Book a portrait photographer
slots:
  client: {descriptions: Person booking the shoot; client, kind: person, examples: Amy Roche; felix; Mrs Danso}
  subject: {descriptions: Person being photographed if not the client; sitter, kind: person, examples: Harper; Grandpa Joe; Lina Roche}
  photographer: {descriptions: Photographer wanted; who takes the pictures, kind: person, examples: Ines; Rob Tate; kenji}
  shoot: {descriptions: Kind of shoot; session type, choices: newborn; family; headshot; graduation; maternity}
  location: {descriptions: Where the shoot takes place; setting, examples: Roundhay Park; your studio; Bamburgh beach; the botanic gardens; our back garden; Kew}
  products: {descriptions: Printed items ordered; things to buy, list: true, examples: canvas; album; framed print; keyrings; calendar; thank-you cards}
  shoot_date: {descriptions: Day of the shoot; session date, type: date, examples: Sunday; 9 May; the 30th}
  needed_by: {descriptions: When the pictures are needed; deadline, type: date, examples: 1 June; Christmas Eve; next Friday}
  shoot_time: {descriptions: Time of the shoot; start, type: time, examples: 10am; four; 18:30}
conversations:
  - |
    U: I need a [head shot](shoot=headshot) for my new job by [next Friday](needed_by), so could [Kenji](photographer) do it on [Tuesday](shoot_date) at [8.30](shoot_time)?
  - |
    U: Our baby [Harper](subject) is [six days old](shoot=newborn) and we'd love some pictures at [your studio](location), with a [canvas](products) for each set of grandparents.
  - |
    U: You did my cousin's graduation at York in 2021 and they were gorgeous, do you still have the same people?
  - |
    U: We'd like a [family](shoot) session in [Roundhay Park](location), with an [album](products) and a [calendar](products).
    A: That sounds lovely. The [album](products) is £120 and the [calendar](products) is £25.
    U: Let's lose the [album](-products) and have a [framed print](products) in its place.
  - |
    A: Who will we be photographing, and when would you like it done?
    U: It's my daughter [Lina](subject) in her [cap and gown](shoot=graduation), on [the 30th](shoot_date), and I'm [Amy Roche](client).
    A: Congratulations to [Lina](subject). Is there a date you need the pictures by?
    U: Her gran flies home on the 12th, so [10 August](needed_by) at the latest.
  - |
    U: i'm due on 20 june and would love some [bump](shoot=maternity) photos on [Bamburgh beach](location)
    A: How exciting. The light is best at [6am](shoot_time) or at [7.30pm](shoot_time).
    U: definitely the later one, i'm not getting up at five {shoot_time=7.30pm}
  - |
    U: This is [Felix Amoah](client), I'd like [Ines](photographer) to photograph [Grandpa Joe](subject) for his 90th.
    A: She would be delighted. Where would you like the pictures taken?
    U: He doesn't travel well, so it had better be [our back garden](location).
    A: Of course. Many people also order [thank-you cards](products), would you like some?
    U: What a nice idea, yes, add those, and let's do it on [Sunday](shoot_date). {products=thank-you cards}
  - |
    U: I'd like [headshots](shoot=headshot) taken at [Kew](location) on [9 May](shoot_date).
    A: I should mention that [Kew](location) charges a £150 permit fee.
    U: Then scrap Kew, I'll think of somewhere else and let you know. {location=}
    A: That's fine. Would you prefer Ines or Rob behind the camera?
    U: I've seen both their work and I'd be happy with either. {photographer=dontcare}
  - |
    U: We want pictures of the whole [family](shoot) on [Saturday](shoot_date), or no, [Sunday](shoot_date) since Tom works Saturdays.
    A: I have [Sunday](shoot_date) free at [11](shoot_time) with [Rob](photographer).
    U: Eleven with Rob is grand, and the name's [Mrs Danso](client). {shoot_time=11} {photographer=Rob}
---
service: keystone_mortgage_chat
description: Book a meeting with a mortgage adviser
slots:
  applicant: {descriptions: Main applicant; person calling, kind: person, examples: Joel Hart; simran; Ms Byrne}
  co_applicant: {descriptions: Person buying jointly; second applicant, kind: person, examples: Katie Hart; dom; Wei Lin}
  adviser: {descriptions: Adviser requested; who the meeting is with, kind: person, examples: Graham; Tanya Cole; mr bashir}
  purpose: {descriptions: What the mortgage is for; reason, choices: first_home; moving; remortgage; buy_to_let}
  price: {descriptions: Value of the property; purchase price, type: amount, examples: "£240,000; 310k; two hundred thousand"}
  deposit: {descriptions: Money being put down; deposit, type: amount, examples: "£25,000; 40k; fifteen grand"}
  lender: {descriptions: Bank holding the present mortgage; current lender, kind: company, examples: Halifax; nationwide; Santander}
  meeting_date: {descriptions: Day of the meeting; date, type: date, examples: Monday; 17 Sept; the 2nd}
  meeting_time: {descriptions: Time of the meeting; time, type: time, examples: 6pm; 12.30; ten}
  channel: {descriptions: How to meet; meeting format, choices: office; phone; video}
conversations:
  - |
    U: My partner [Dom](co_applicant) and I have [never bought before](purpose=first_home), we've saved [£25,000](deposit) and the flat we like is [£240,000](price).
  - |
    U: Our fix with [Halifax](lender) ends on 31 October, so I'd like to talk to [Graham](adviser) about [remortgaging](purpose=remortgage) on [Monday](meeting_date), [over Teams](channel=video) if he can.
  - |
    U: I'm [Simran Gill](applicant), I earn about 52k and could put [60k](deposit) towards a place to [rent out](purpose=buy_to_let), can someone [ring me](channel=phone) at [12.30](meeting_time)?
  - |
    U: We're [moving](purpose) to a house that costs [410k](price), and we'd like to come into the [office](channel).
    A: Certainly. [Tanya](adviser) can see you on [the 2nd](meeting_date) at [ten](meeting_time).
    U: The day and the adviser are fine, but could it be [two](meeting_time) instead? {adviser=Tanya} {meeting_date=the 2nd}
  - |
    A: May I take your name, and that of anyone you are buying with?
    U: I'm buying with my sister [Katie Hart](co_applicant), and I'm [Joel Hart](applicant).
    A: Thank you. Who is your current mortgage with?
    U: I bank with Barclays but the mortgage itself is with [Nationwide](lender).
  - |
    U: the house is [two hundred thousand](price) and we have [fifteen grand](deposit) to put down
    A: Thank you, so that's a deposit of [fifteen grand](deposit). Is any of it a gift?
    U: oh i forgot mum's five, so it's really [twenty grand](deposit)
  - |
    U: I'd like an appointment for myself and [Wei Lin](co_applicant) on [17 Sept](meeting_date).
    A: Of course. Would you like to meet at the office, by phone or by video?
    U: It's all the same to me, whichever your adviser prefers. {channel=dontcare}
    A: Very good. I'll need payslips for both you and [Wei Lin](co_applicant).
    U: Ah, she's between jobs, so take her off and I'll apply alone. {co_applicant=}
  - |
    U: If I did a buy to let one day, would I need a 25 percent deposit?
    A: Usually, yes, although a few lenders will accept twenty percent.
    U: Maybe in a few years then, for now I just want to [remortgage](purpose) away from [Santander](lender).
    A: I can book you with [Mr Bashir](adviser) at [6pm](meeting_time) [tomorrow](meeting_date).
    U: Smashing, that does me nicely, the name is [Cath Byrne](applicant). {adviser=Mr Bashir} {meeting_time=6pm} {meeting_date=tomorrow}
  - |
    U: I've lost my note of the meeting, could you tell me who I'm seeing? {?adviser}
---
service: clayworks_wheel_session
description: Book places at a pottery taster session
slots:
  firstName: {descriptions: Booker's first name; forename, kind: first_name, examples: Chloe; ravi; Ingrid}
  lastName: {descriptions: Booker's last name; family name, kind: last_name, examples: Barnes; de souza; Kim}
  date: {descriptions: Day of the session; date, type: date, examples: Sunday; 5 April; next Thursday}
  time: {descriptions: Start time of the session; time, type: time, examples: 2pm; half six; 10:00}
  groupSize: {descriptions: How many people are coming; size of the group, examples: 3; five; two; 10; eight; 4}
  activity: {descriptions: What the group will do; session type, choices: wheel; hand_building; painting}
  email: {descriptions: Email for the confirmation; email address, kind: email, examples: chloe.b@example.com; ravi88@example.org; ikim@example.net}
  voucher: {descriptions: Gift voucher code; voucher, kind: code, examples: CLAY20; GV-7731; xmas448}
conversations:
  - |
    U: Hello, I'd like to come along with some friends on [Sunday](date), and there would be [five](groupSize) of us.
  - |
    A: Whose name should I put the session under?
    U: You can put it under mine, which is [Beatrice](firstName) [Young](lastName).
  - |
    U: Is there any chance you could squeeze [3](groupSize) of us in at [3](time) [this coming Friday](date)?
  - |
    A: How many places would you like me to hold?
    U: Well, it's me and my husband and the couple next door, so [four](groupSize).
  - |
    U: My last name is [Delacroix](lastName), which nobody can ever spell, and the first name's [Simon](firstName).
  - |
    A: And what time would you like to start?
    U: We're having lunch at twelve, so shall we say [two thirty](time)?
  - |
    U: I came on the 6th with my niece and wondered whether our bowls are ready yet.
  - |
    A: Do you have a date in mind for your visit?
    U: I was thinking of [the second Saturday in May](date), if you're not too busy.
  - |
    U: This is Mr [Abernathy](lastName) calling, and I'd like to bring [two](groupSize) people [tomorrow](date) at [noon](time), myself included.
  - |
    A: Thank you, and what is your first name?
    U: It's [Grace](firstName), although everyone at work calls me by my surname.
  - |
    U: We're a team of [14](groupSize) from the 3rd floor at Aviva and we'd like [6pm](time) on [November 20th](date).
  - |
    A: Shall I put you down for [Saturday](date) morning, then?
    U: No, sorry, I can't do Saturday after all, it will have to be [Monday](date) at [ten](time).
  - |
    U: I got voucher [GV-7731](voucher) for my 40th and I'd like to try the [wheel](activity) with a friend, so [2](groupSize) places.
    A: What a nice present. We have [Thursday](date) at [7pm](time) available.
    U: That's ideal, and you can send the details to [chloe.b@example.com](email). {date=Thursday} {time=7pm}
  - |
    U: The kids are too small for the wheel, so we'd like to [paint some mugs](activity=painting) [tomorrow](date).
    A: Of course. How many of you will there be for [painting](activity)?
    U: There are [six](groupSize) of us, the youngest being 4.
  - |
    U: Please book [handbuilding](activity=hand_building) for [Ingrid](firstName) [Larsen](lastName) on [5 April](date).
    A: Certainly, I have that under [Ingrid](firstName) [Larsen](lastName).
    U: Sorry, my phone changed it, the surname should be [Larsson](lastName).
  - |
    U: i'd like [eight](groupSize) places at [11am](time) using code [CLAY20](voucher)
    A: I'm sorry, but [CLAY20](voucher) expired at the end of last month.
    U: oh well, take it off and we'll pay full price {voucher=}
  - |
    U: We'd like to come [next Wednesday](date), and we're not fussy about which activity. {activity=dontcare}
    A: We have sessions at [10](time), [1](time) and [4](time) that day.
    U: The last one, please, for [Ravi](firstName) [Menon](lastName). {time=4}
  - |
    U: Would we get to keep what we make if we did the wheel?
    A: Yes, we fire two pieces each, and they're ready in three weeks.
    U: Lovely, we'll do that then, [seven](groupSize) of us on [the 26th](date). {activity=wheel}
  - |
    U: It's [Tara](firstName) [Quinn](lastName) again, could you check which email you have for me? {?email}
  - |
    U: Can you do [half six](time) on [Tuesday](date)? I'm at [m.osei@example.org](email) if it's easier to write.
    A: Yes, [half six](time) is free. How many of you are coming?
    U: I'm not sure yet, I've asked nine people and nobody's answered.
---
services: larkspur_kennel_stay; greenlight_driving_tuition
conversations:
  - |
    U: I'm [Gwen Price](larkspur_kennel_stay.owner_name) and I'd like [Monty](larkspur_kennel_stay.pet_name) to board from [Thursday](larkspur_kennel_stay.arrive) until [the 9th](larkspur_kennel_stay.leave).
    A: [Monty](larkspur_kennel_stay.pet_name) is booked in. Is there anything else I can do?
    U: Yes, a driving lesson for my son [Huw](greenlight_driving_tuition.learner) on the day the dog goes in. {greenlight_driving_tuition.lessonDate=Thursday} {greenlight_driving_tuition.payer=Gwen Price}
    A: Certainly. Where should the instructor collect him from?
    U: He'll be waiting at [15 Chapel Row](greenlight_driving_tuition.pickup) from [4.30](greenlight_driving_tuition.lessonTime).
  - |
    U: I need [two](greenlight_driving_tuition.hours=2) hours in a [manual](greenlight_driving_tuition.gearbox) on [Monday](greenlight_driving_tuition.lessonDate), and a kennel for [Pip](larkspur_kennel_stay.pet_name) from [1 July](larkspur_kennel_stay.arrive).
    A: Both are possible. How many walks a day would [Pip](larkspur_kennel_stay.pet_name) like?
    U: Just the [one](larkspur_kennel_stay.walks=1), she's getting on a bit now.
---
services: silverbirch_portrait_shoot; clayworks_wheel_session
conversations:
  - |
    U: We'd like [painting](clayworks_wheel_session.activity) for [ten](clayworks_wheel_session.groupSize) on [12 June](clayworks_wheel_session.date) at [2pm](clayworks_wheel_session.time), it's a bit of a reunion.
    A: That's all booked for [12 June](clayworks_wheel_session.date). Can I help with anything else?
    U: Could we have a [family](silverbirch_portrait_shoot.shoot) photo taken the same day, at [5](silverbirch_portrait_shoot.shoot_time)? {silverbirch_portrait_shoot.shoot_date=12 June}
    A: Yes, the photographer is free at [5](silverbirch_portrait_shoot.shoot_time) that day.
    U: Wonderful, and the pottery is [eleven](clayworks_wheel_session.groupSize) now because Auntie May is coming.
  - |
    U: I'd like [Ines](silverbirch_portrait_shoot.photographer) for a [maternity](silverbirch_portrait_shoot.shoot) shoot on [Friday](silverbirch_portrait_shoot.shoot_date), please.
    A: She can do [Friday](silverbirch_portrait_shoot.shoot_date). Was there anything else today?
    U: I also want [two](clayworks_wheel_session.groupSize) pottery places, though I haven't picked a day for that.
