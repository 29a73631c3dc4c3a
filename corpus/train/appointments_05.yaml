service: parkside_blood_draw
description: Book a blood test at a community clinic
slots:
  caller: {descriptions: Person arranging the test; who is ringing, kind: person, examples: Lynn Carver; abdul; Mr Rossi}
  patient: {descriptions: Person giving blood if not the caller; patient's name, kind: person, examples: Eric Carver; Nani; josie}
  requested_by: {descriptions: Doctor who ordered the test; requesting clinician, examples: Dr Bloom; dr nair; Mr Fenwick; Dr Ada Kone; Professor Lim; Doctor Hayes}
  tests: {descriptions: Tests to be run; what is being checked, list: true, examples: cholesterol; thyroid; vitamin D; iron; liver function; HbA1c}
  date_of_birth: {descriptions: Patient's date of birth; DOB, type: date, examples: 4 March 1958; 12/09/1990; the first of May 1971}
  test_date: {descriptions: Day of the blood test; appointment date, type: date, examples: Monday; 17 June; tomorrow}
  test_time: {descriptions: Time of the blood test; appointment time, type: time, examples: 8.10; half seven; 11am}
  hospital_no: {descriptions: Patient's hospital number; record number, kind: code, examples: H220941; 7731 004; RX58812}
  form_ref: {descriptions: Reference on the test request form; order number, kind: code, examples: BT-6604; 99120; Q4471}
  faints: {descriptions: Whether the patient tends to faint; needs to lie down, choices: True; False}
conversations:
  - |
    U: [Dr Bloom](requested_by) wants my [thyroid](tests) and [iron](tests) checked before I see her on the 20th, so could I come in on [17 June](test_date), as early as [8.10](test_time) if possible?
  - |
    U: This is [Lynn Carver](caller) ringing on behalf of [Eric Carver](patient), born [4 March 1958](date_of_birth), and I should warn you he [passes out](faints=True) at the sight of a needle.
  - |
    U: The form I was given says [BT-6604](form_ref) at the top, and the hospital knows me as [H220941](hospital_no), I hope that's enough to find me.
  - |
    U: I've been asked to get my [cholesterol](tests) and [vitamin D](tests) done, and I could manage [tomorrow](test_date).
    A: That's fine. For the [cholesterol](tests) test you would need to fast for twelve hours beforehand.
    U: I'm out for dinner tonight, so leave the [cholesterol](-tests) for another time and just do the other one.
  - |
    A: Could I take the patient's name and date of birth, please?
    U: Yes, it's my daughter [Josie Hart](patient) and she was born on [12/09/2010](date_of_birth), I'm just the taxi driver.
    A: Thank you. Has [Josie Hart](patient) ever felt faint when having blood taken?
    U: Never, she actually likes to watch, which is more than I can do. {faints=False}
  - |
    U: I need a [liver function](tests) test, and I start work at 9 so the earlier the better really.
    A: I can offer you [7.30](test_time) on [Thursday](test_date), or [8.20](test_time) on [Wednesday](test_date) if you prefer.
    U: The half seven one gives me more breathing room, so I'll take that. {test_time=7.30} {test_date=Thursday}
  - |
    U: Hello, my name is [Abdul Rahim](caller), and [Dr Nair](requested_by) has sent me for [HbA1c](tests).
    A: Thank you, Mr Rahim. Could you read me the reference printed on your request form?
    U: One moment please, it is [99120](form_ref), and underneath there is a phone number ending 4455.
    A: I'm afraid I can't find [99120](form_ref) on the system. Could you check it once more?
    U: My apologies, the last digit is smudged, I believe it is [99126](form_ref).
  - |
    U: Do you do allergy testing there, or is that only at the General on Tuesdays?
    A: That is only done at the General, but we do all the routine blood tests here.
    U: Never mind, I'll just book my [B12](tests) then, and any day at all is fine. {test_date=dontcare}
    A: Of course. Your notes show that a [kidney function](tests) test is also due, shall I add it?
    U: Yes, you might as well, it saves me being jabbed twice. {tests=kidney function}
  - |
    U: I'd like to bring my grandmother [Kamla Devi](patient) at [11am](test_time) on [Friday](test_date), if there is space.
    A: There is, and I have put [Kamla Devi](patient) down for [11am](test_time) on [Friday](test_date).
    U: Thank you, and can you tell me which doctor asked for it? She can't remember. {?requested_by}
---
service: fretboard_guitar_tuition
description: Book guitar or other string lessons
slots:
  booked_by: {descriptions: Person arranging the lessons; customer, kind: person, examples: Sal Moreno; jenny; Mr Blackwood}
  learner: {descriptions: Person taking the lessons if not the customer; student, kind: person, examples: Dylan; Rose; kai}
  teacher: {descriptions: Teacher requested; instructor, kind: person, examples: Hank; Luisa; big Dave}
  instrument: {descriptions: Instrument to be learned; instrument, choices: acoustic; electric; bass; ukulele}
  song: {descriptions: Song the learner wants to play; goal piece, examples: Wonderwall; Blackbird; hotel california; Smoke on the Water; Riptide; Fast Car}
  band: {descriptions: Artist the learner likes; favourite band, examples: Oasis; Taylor Swift; metallica; the Beatles; Arctic Monkeys; Queen}
  learner_age: {descriptions: Age of the learner; age, kind: age, examples: 11; fifty; 16}
  lessons: {descriptions: Number of lessons bought; lesson count, type: integer, examples: 5; ten; 12}
  first_date: {descriptions: Day of the first lesson; start date, type: date, examples: Tuesday; 6 Jan; next Saturday}
  slot_time: {descriptions: Time of the lesson; time, type: time, examples: 5pm; half six; 11.30}
conversations:
  - |
    U: My son [Dylan](learner) got an [electric](instrument) for Christmas and is mad about [Metallica](band), he's [13](learner_age) and I'd like to buy him [ten](lessons) lessons with [Hank](teacher).
  - |
    U: I want to play [Blackbird](song) at my daughter's wedding on 9 August, so I'd better start [next Saturday](first_date), and I've only got an old [acoustic](instrument).
  - |
    U: hey this is [Sal Moreno](booked_by), my girlfriend [Rose](learner) wants to learn [uke](instrument=ukulele) not guitar, could [Luisa](teacher) take her at [half six](slot_time)
  - |
    U: I'm [fifty](learner_age) and I've always fancied the [bass](instrument), mainly because of [Queen](band).
    A: It's never too late. We sell lessons in blocks of [5](lessons) for £120 or [12](lessons) for £260.
    U: I'll get the smaller block for now, in case I turn out to be hopeless. {lessons=5}
  - |
    A: Is there a particular song that your child would like to learn first?
    U: She's been singing [Riptide](song) for about six months solid, so probably that, and her name is [Kai](learner).
    A: That's a great one to start with. Could [Kai](learner) come on [Tuesday](first_date) at [5pm](slot_time)?
    U: Five is fine but Tuesday is Brownies, so could we do [Thursday](first_date)? {slot_time=5pm}
  - |
    U: I'd like [6](lessons) lessons starting on [6 Jan](first_date), and I'd like to crack [Hotel California](song).
    A: Of course, that's [6](lessons) lessons from [6 Jan](first_date), working on [Hotel California](song).
    U: Thinking about how long that solo is, you'd better make it [eight](lessons).
  - |
    U: Hi, I'm [Jenny Park](booked_by) and I'd like to book [Dave](teacher) for my nephew [Arlo](learner).
    A: I should tell you that [Dave](teacher) is away on tour until the end of March.
    U: Oh, then it needn't be him, I'm happy with whoever you've got. {teacher=dontcare}
    A: Thank you. Will he be learning acoustic, electric, bass or ukulele?
    U: I honestly don't know, I'll have to sneak a look in his room.
  - |
    U: Do you lend out electric guitars, or would I have to buy one before the first lesson?
    A: We can lend you an [electric](instrument) for the first month, if you'd like to learn on one.
    U: Brilliant, I'll do that, and I can come at [11.30](slot_time) on [Sunday](first_date). {instrument=electric}
    A: You're booked for [11.30](slot_time) on [Sunday](first_date), and we look forward to meeting you.
    U: Sorry to be a pain, could you take the time off again until I've seen my rota? {slot_time=}
  - |
    U: My boy [Theo](learner) is obsessed with [Arctic Monkeys](band), though I'm more of an Oasis man myself.
    A: Then he will get on well with [Hank](teacher), who plays in a tribute band. Shall I book him?
    U: Yes, go for it, and remind me how many lessons I've paid for? {teacher=Hank} {?lessons}
---
service: waggle_dog_training
description: Book a session with a dog trainer
slots:
  handler: {descriptions: Owner attending the session; owner's name, kind: person, examples: Pam Sutton; leo; Mrs Achebe}
  dog: {descriptions: Name of the dog; dog, examples: Bailey; Ziggy; poppy; Duke; Mabel; Rocket}
  trainer: {descriptions: Trainer requested; who runs the session, kind: person, examples: Gareth; Suzy; imran}
  breed: {descriptions: Breed of the dog; type of dog, examples: springer spaniel; German shepherd; dachshund; lurcher; staffy; husky}
  dogAge: {descriptions: Age of the dog; how old, kind: age, examples: 14 weeks; two; 6 months}
  behaviour: {descriptions: Behaviour to be worked on; problem, examples: pulling on the lead; barking; jumping up; chewing; chasing cyclists; digging}
  reward: {descriptions: What motivates the dog; favourite treat or toy, examples: cheese; tennis ball; sausage; liver cake; squeaky duck; chicken}
  format: {descriptions: Kind of session; format, choices: group_class; one_to_one; home_visit}
  goodWithDogs: {descriptions: Whether the dog is friendly with other dogs; sociable, choices: True; False}
  sessionDate: {descriptions: Day of the session; date, type: date, examples: Saturday; 3 Sept; next Wednesday}
  sessionTime: {descriptions: Time of the session; time, type: time, examples: 10am; half six; 2.15}
conversations:
  - |
    U: [Bailey](dog) is a [two](dogAge) year old [springer spaniel](breed) who's been [chasing cyclists](behaviour) all summer, though he'll do anything for [cheese](reward), and we're free on [Saturday](sessionDate).
  - |
    U: She [goes for other dogs](goodWithDogs=False) so a group class is out of the question, could [Gareth](trainer) [come to the house](format=home_visit) at about [half six](sessionTime)?
  - |
    U: I'm [Daisy Sutton](handler) and the puppy is [Henry](dog), people always get that backwards, he's [14 weeks](dogAge) and won't stop [chewing](behaviour).
  - |
    U: Our [dachshund](breed) keeps [barking](behaviour) from 6 in the morning and the neighbours have complained.
    A: We can help with that. A [group class](format=group_class) is £15, and a [one to one](format=one_to_one) session is £55.
    U: I think it had better be the dearer one, he needs the full attention. {format=one_to_one}
  - |
    A: How does your dog get on with other dogs, generally speaking?
    U: Oh, he loves every one of them, the trouble is [jumping up](behaviour) at people. {goodWithDogs=True}
    A: That's good to hear. What does he find most rewarding?
    U: He's not bothered about food at all, but he'd sell his soul for a [tennis ball](reward).
  - |
    U: i'd like to put [Ziggy](dog) in the [group class](format=group_class) on [3 Sept](sessionDate), he's a [lurcher](breed)
    A: Lovely, I have [Ziggy](dog) the [lurcher](breed) down for [3 Sept](sessionDate).
    U: actually the rescue did a dna test and he's a [saluki cross](breed), if it matters
  - |
    U: My last dog Bruno did your course in 2018, and now I've got [Rocket](dog) who's [6 months](dogAge).
    A: Welcome back. [Suzy](trainer) has a space [next Wednesday](sessionDate) at [10am](sessionTime), would that suit?
    U: Is that indoors or out in the field? I've just had my hip done.
    A: It's in the barn, and there are chairs for anyone who needs one.
    U: In that case yes, we'll take it, and I'm [Mrs Achebe](handler). {trainer=Suzy} {sessionDate=next Wednesday} {sessionTime=10am}
  - |
    U: I'd like [Imran](trainer) to help with [pulling on the lead](behaviour), on [Monday](sessionDate) if he can.
    A: He can do [Monday](sessionDate). Is there a time of day that works best for you?
    U: I work from home so it really doesn't matter when. {sessionTime=dontcare}
    A: Then I'll ask him to confirm a time for [Monday](sessionDate) by text.
    U: Wait, the forecast is awful, forget Monday and I'll pick another day later. {sessionDate=}
  - |
    U: If I were to get a husky next year, at what age could it start classes with you?
---
service: bloom_baby_scan
description: Book a private pregnancy ultrasound
slots:
  mother: {descriptions: Person having the scan; expectant mother, kind: person, examples: Leah Grant; sofia; Mrs Yilmaz}
  companion: {descriptions: Main person coming along; partner or friend, kind: person, examples: Tom; Aunty Bisi; carmen}
  sonographer: {descriptions: Sonographer requested; who does the scan, kind: person, examples: Gill; Anjali; ruth}
  weeks: {descriptions: How many weeks pregnant; gestation, type: integer, examples: 16; twenty two; 9}
  guests: {descriptions: Number of guests in the room; visitors, choices: 0; 1; 2; 3; 4; 5}
  scan_type: {descriptions: Kind of scan; package, choices: early; gender; growth; 4d}
  keepsake: {descriptions: Souvenir added to the scan; extra, examples: heartbeat bear; keyring; confetti cannon; USB video; photo frame; extra prints}
  due_date: {descriptions: When the baby is due; due date, type: date, examples: 12 October; March 3rd; Christmas Day}
  scan_date: {descriptions: Day of the scan; appointment date, type: date, examples: Saturday; 8 June; tomorrow}
  scan_time: {descriptions: Time of the scan; appointment time, type: time, examples: 6.30pm; ten; 14:20}
conversations:
  - |
    U: I'm [17](weeks) weeks and we can't wait any longer to [find out if it's a boy or a girl](scan_type=gender), could we come on [Saturday](scan_date) with [three](guests=3) guests?
  - |
    U: Baby's expected on [12 October](due_date) so I thought [2 August](scan_date) would be about right for the [4D](scan_type=4d), and I'd love a [heartbeat bear](keepsake) for my 4 year old.
  - |
    U: This is her husband [Tom](companion), I'll be coming with her, but the scan is for [Leah Grant](mother) and she's asked for [Anjali](sonographer) at [6.30pm](scan_time).
  - |
    U: I'm 38 and only [nine](weeks) weeks along, so I'd like an [early](scan_type) scan for peace of mind.
    A: Of course. We could see you [today](scan_date) at [5](scan_time), or on [Monday](scan_date) at [ten](scan_time).
    U: I won't sleep if I wait, so the first one, please. {scan_date=today} {scan_time=5}
  - |
    A: How many guests will you be bringing along to the scan?
    U: [Nobody](guests=0) this time, my partner's offshore until the 19th.
    A: That's no problem. Would you like a [USB video](keepsake) so that he can watch it later?
    U: Oh, he'd love that, yes please, and I'm [Sofia Marin](mother). {keepsake=USB video}
  - |
    U: can i book the [gender](scan_type) scan with a [confetti cannon](keepsake) for [8 june](scan_date)
    A: Certainly, that's the [gender](scan_type) scan on [8 june](scan_date) with a [confetti cannon](keepsake).
    U: my other half says no confetti because of the dog, so take that bit off {keepsake=}
  - |
    U: We don't want to know the gender, we just want a [growth](scan_type) scan as the midwife thought he was small.
    A: I understand. How many weeks are you now, and when are you due?
    U: I'm due on [March 3rd](due_date), which makes me [thirty one](weeks) weeks today.
    A: Thank you. Is there a sonographer you would prefer to see?
    U: No, anyone is fine, and sorry, I've counted again and it's [thirty two](weeks). {sonographer=dontcare}
  - |
    U: Hello, I'm [Mrs Yilmaz](mother) and I'd like to come [tomorrow](scan_date) with my friend [Carmen](companion).
    A: You'd both be very welcome. [Gill](sonographer) has an opening at [14:20](scan_time), if that suits.
    U: No, that clashes with the school pick-up, is there nothing in the morning?
    A: There has just been a cancellation at [9.40](scan_time) with [Ruth](sonographer).
    U: That's lucky, we'll have that one, thank you very much. {scan_time=9.40} {sonographer=Ruth}
  - |
    U: My sister had her 4D at 28 weeks, is that the best time or is later better?
---
service: ivy_lane_bridal_fitting
description: Book an appointment at a bridal shop
slots:
  bride: {descriptions: Name of the bride; who is trying dresses, kind: person, examples: Hannah Reid; zainab; Lucy Tan}
  organiser: {descriptions: Person booking on the bride's behalf; caller, kind: person, examples: Meg; Sandra Reid; bola}
  consultant: {descriptions: Shop consultant wanted; stylist, kind: person, examples: Yvonne; Clara; trish}
  dress: {descriptions: Dress or designer to try; gown, examples: Maggie Sottero; the Aurora; Pronovias; lace fishtail; Vera Wang; satin A-line}
  accessories: {descriptions: Accessories to have ready; extras to try, examples: cathedral veil; tiara; pearl belt; gloves and a cape; hair vine; ivory shoes}
  dress_size: {descriptions: Bride's dress size; size, type: integer, examples: 12; sixteen; 8}
  entourage: {descriptions: Number of guests coming with the bride; guests, choices: 1; 2; 3; 4; 5; 6}
  budget: {descriptions: Most she wants to spend; dress budget, type: amount, examples: "£1,500; two grand; 900 pounds"}
  wedding_date: {descriptions: Day of the wedding; big day, type: date, examples: 14 June; next September; May 2nd}
  fitting_date: {descriptions: Day of the shop appointment; visit date, type: date, examples: Saturday; 9 Nov; the 23rd}
  fitting_time: {descriptions: Time of the shop appointment; visit time, type: time, examples: 11am; half one; 4}
conversations:
  - |
    U: I'm [Meg](organiser), the maid of honour, and I'd like to bring [Hannah Reid](bride) in on [9 Nov](fitting_date), she's getting married on [14 June](wedding_date) and is a size [12](dress_size).
  - |
    U: I saw a [Maggie Sottero](dress) in your window and I'd love to try it with a [cathedral veil](accessories), as long as it's under [£1,500](budget), and I'd have [two](entourage=2) people with me.
  - |
    U: [Yvonne](consultant) was so kind when my sister bought her Pronovias, so could I have her at [half one](fitting_time) on [Saturday](fitting_date)? My name's [Zainab](bride).
  - |
    U: We've set the date for [May 2nd](wedding_date) and I haven't even started looking, help!
    A: There's plenty of time. Could you come on [the 23rd](fitting_date) at [11am](fitting_time) to see [Clara](consultant)?
    U: Yes, that's perfect, and it'll be [just my mum](entourage=1) coming with me. {fitting_date=the 23rd} {fitting_time=11am} {consultant=Clara}
  - |
    A: May I ask what size you usually wear, and what budget you have in mind?
    U: I'm a [sixteen](dress_size), and with the venue costing eight thousand I can only do [900 pounds](budget).
    A: We have some beautiful gowns at that price. Is there a style you like?
    U: Anything but a ballgown, I was picturing a [lace fishtail](dress).
  - |
    U: I'd like to try [the Aurora](dress) and a [tiara](accessories), and I'm bringing [five](entourage=5) friends.
    A: How lovely. I'll have [the Aurora](dress) and a [tiara](accessories) ready, with seats for [five](entourage=5).
    U: Make it [4](entourage), one's just cried off, and don't bother with the tiara after all. {accessories=}
  - |
    U: It's [Sandra Bell](organiser) here, I'm booking for my future daughter-in-law, [Lucy Tan](bride).
    A: Thank you, Sandra. Could you give me the wedding date and the day you'd like to visit?
    U: That would be [3 February](wedding_date) and [20 August](fitting_date), I think.
    A: So the wedding is on [3 February](wedding_date), and you're visiting us on [20 August](fitting_date).
    U: No, silly me, it's a summer wedding, so those should be the other way about. {wedding_date=20 August} {fitting_date=3 February}
  - |
    U: Do you stock Vera Wang, or would I need to go to London for that?
    A: We don't, I'm afraid, but we have a very similar [satin A-line](dress) that you could try.
    U: I'd like to see that one, and money's no object, so any price. {dress=satin A-line} {budget=dontcare}
    A: Wonderful. When would you like to come in and try it on?
    U: I'm on nights until Wednesday, so [Friday](fitting_date) at [4](fitting_time) would be best.
  - |
    U: This is [Bola Ade](bride), could you remind me what time my fitting is? {?fitting_time}
---
service: nourish_dietitian_consult
description: Book a consultation with a dietitian
slots:
  enquirer: {descriptions: Person getting in touch; caller, kind: person, examples: Rob Keane; alicia; Mrs Dutta}
  client: {descriptions: Person the advice is for if not the caller; client, kind: person, examples: Niall; Grace Keane; ravi}
  dietitian: {descriptions: Dietitian wanted; practitioner, kind: person, examples: Orla; Dr Shah; beth}
  condition: {descriptions: Health problem to address; reason, examples: IBS; prediabetes; bloating; high cholesterol; coeliac disease; reflux}
  avoids: {descriptions: Foods the client does not eat; exclusions, examples: pork; fish and eggs; mushrooms; red meat; onions and garlic; dairy}
  weight_now: {descriptions: Present weight; current weight, examples: 92kg; fourteen stone; 180 lbs; 61 kilos; nine and a half stone; 210 pounds}
  weight_goal: {descriptions: Weight they hope to reach; target weight, examples: 80kg; twelve stone; 160 lbs; 68 kilos; ten stone; 185 pounds}
  age: {descriptions: Age of the client; age, kind: age, examples: 47; nineteen; 63}
  mode: {descriptions: How the consultation is held; format, choices: clinic; video; phone}
  date: {descriptions: Day of the consultation; date, type: date, examples: Monday; 21 Jan; the 4th}
  time: {descriptions: Time of the consultation; time, type: time, examples: 1pm; half five; 9.15}
conversations:
  - |
    U: I'd like to get down to [80kg](weight_goal) from [ninety four and a half kilos](weight_now), as I'm [47](age) and have just been told I've got [prediabetes](condition).
  - |
    U: I'm [Alicia Keane](enquirer), my son [Niall](client) has [coeliac disease](condition) and on top of that won't eat [fish, eggs or mushrooms](avoids), could [Orla](dietitian) see him at the [clinic](mode)?
  - |
    U: My camera's broken so video's no use, but a [phone](mode) call about my [reflux](condition) at [1pm](time) on [Monday](date) would be great.
  - |
    U: I've had terrible [bloating](condition) for about 8 months and I've already given up [dairy](avoids).
    A: That sounds miserable. [Beth](dietitian) specialises in gut health and is free on [the 4th](date).
    U: I'd be glad to see her, but I'm away then, so could it be [the 11th](date)? {dietitian=Beth}
  - |
    A: If you don't mind my asking, what do you weigh at present?
    U: I was sixteen stone at my heaviest, but I'm [fourteen stone](weight_now) now.
    A: That's real progress. And where would you like to get to?
    U: I'd be over the moon with [twelve and a half stone](weight_goal) by my 60th.
  - |
    U: My father [Ravi Dutta](client) is [78](age) and has dropped to [52 kilos](weight_now), we want him back at [60 kilos](weight_goal).
    A: Thank you, I have noted a target of [60 kilos](weight_goal) for [Ravi Dutta](client).
    U: Actually please remove the target, the dietitian should decide that and not us. {weight_goal=}
  - |
    U: hi it's [Rob](enquirer), i need some help with my [IBS](condition), as soon as you can really
    A: Of course, Rob. Would you like to come to the clinic, or talk by video or phone?
    U: i don't mind which, whatever gets me seen {mode=dontcare}
    A: I have [9.15](time) or [half five](time) free [tomorrow](date), so which would you prefer?
    U: the after work one would be easier for me thanks {time=half five} {date=tomorrow}
  - |
    U: I'd like a [Zoom](mode=video) appointment with [Dr Shah](dietitian) about [high cholesterol](condition).
    A: Certainly. Are there any foods that you don't eat at all?
    U: My wife's vegetarian but I eat most things, only never [pork](avoids).
    A: I've noted that you avoid [pork](avoids). Which day would you like?
    U: Let's say [21 Jan](date), no, hang on, that's the dentist, [22 Jan](date).
  - |
    U: My friend lost 30 lbs with Orla last year, does she still give out those recipe books?
---
service: pathway_career_coaching
description: Book a session with a careers adviser
slots:
  name: {descriptions: Name of the client; who is booking, kind: person, examples: Tom Vance; precious; Ana Kovac}
  coach: {descriptions: Adviser requested; coach, kind: person, examples: Marcia; Neil Obi; fran}
  current_role: {descriptions: Job the client does now; present job, examples: teacher; warehouse picker; staff nurse; barista; sales manager; chef}
  target_role: {descriptions: Job the client wants; goal, examples: data analyst; paramedic; UX designer; electrician; project manager; librarian}
  employer: {descriptions: Where the client works now; current employer, kind: company, examples: Tesco; deloitte; Costa}
  focus: {descriptions: What the session covers; type of help, choices: cv_review; mock_interview; career_change}
  years_experience: {descriptions: Years in the present job; experience, type: integer, examples: 4; eleven; 20}
  session_day: {descriptions: Day of the session; date, type: date, examples: Tuesday; 5 March; tomorrow}
  interview_day: {descriptions: Day of an upcoming job interview; interview date, type: date, examples: Friday; the 12th; 8 March}
  session_time: {descriptions: Time of the session; time, type: time, examples: 6pm; noon; 8.30}
conversations:
  - |
    U: I've been a [teacher](current_role) for [eleven](years_experience) years and at 39 I want to [switch careers](focus=career_change), probably to [data analyst](target_role), could I talk to [Marcia](coach)?
  - |
    U: Siemens are seeing me on [Friday](interview_day) for a [project manager](target_role) job, so I'd like a [practice interview](focus=mock_interview) on [Tuesday](session_day) at [6pm](session_time).
  - |
    U: hello i'm [Precious](name), a [barista](current_role) at [Costa](employer), i don't need interview practice yet just someone to [look over my resume](focus=cv_review)
  - |
    U: I want to become a [paramedic](target_role) but right now I'm a [warehouse picker](current_role) and don't know where to begin.
    A: [Neil](coach) used to recruit for the ambulance service, and he has [5 March](session_day) free.
    U: He sounds like exactly the right person, so please book that. {coach=Neil} {session_day=5 March}
  - |
    A: Where do you work at the moment, and how long have you been there?
    U: I left Boots a while back and I've been with [Deloitte](employer) for [4](years_experience) years.
    A: Thank you, I've put [Deloitte](employer) on your record for the adviser.
    U: Could you leave the company name off, actually? I don't want it getting back to them. {employer=}
  - |
    U: My interview is on [the 12th](interview_day) and I'd like a [mock](focus=mock_interview) one beforehand.
    A: We could do [the 9th](session_day) or [the 11th](session_day), whichever you would find more useful.
    U: The day before would be best, so it's fresh in my mind. {session_day=the 11th}
  - |
    U: This is [Ana Kovac](name), I would like a [CV review](focus=cv_review) [tomorrow](session_day) at [noon](session_time).
    A: That's fine, Ana. What sort of position are you applying for?
    U: My parents want me to be a lawyer, but I am applying as a [UX designer](target_role).
    A: Then I'll tell the adviser to expect a [UX designer](target_role) CV at [noon](session_time).
    U: Thank you, but can we say [12.30](session_time), because my break has moved.
  - |
    U: I've been a [chef](current_role) for [20](years_experience) years and my knees have had enough.
    A: That's very understandable. Do you have a new line of work in mind?
    U: Not yet, that's what I was hoping to figure out with you.
    A: Of course. Is there an adviser or a day that you would prefer?
    U: Any of them is fine, but it has to be [Monday](session_day) when the restaurant's shut. {coach=dontcare}
  - |
    U: It's [Tom Vance](name) here, which of your advisers am I down to see? {?coach}
---
service: rosewood_tea_table
description: Reserve a table for afternoon tea
slots:
  forename: {descriptions: First name for the reservation; first name, kind: first_name, examples: Edith; paul; Mina}
  family_name: {descriptions: Last name for the reservation; surname, kind: last_name, examples: Crawford; singh; Lowe}
  day: {descriptions: Date of the tea; reservation date, type: date, examples: Sunday; 10 March; next Friday}
  sitting: {descriptions: Time of the tea; reservation time, type: time, examples: 3pm; half past two; 12:30}
  covers: {descriptions: Number of people at the table; party size, examples: 2; five; 9; three; twelve; 4}
  menu: {descriptions: Which tea is wanted; menu, choices: classic; champagne; vegan; gluten_free}
  cake_message: {descriptions: Words piped on the cake; inscription, examples: Happy 80th Nan; Congratulations; well done Amy; Bon Voyage; Love You Mum; Welcome Home}
  telephone: {descriptions: Contact number; phone, kind: phone, examples: 01632 960411; 07700 900873; 07700900052}
conversations:
  - |
    U: Good afternoon, I should like to reserve a table for [three](covers) on [Mothering Sunday](day), at [half past two](sitting) if you have it.
  - |
    A: May I ask what name the table should be under?
    U: Certainly, it's Dr [Edith](forename) [Crawford](family_name), and I believe I'm on your list from last time.
  - |
    U: It's our book club's outing and there are usually eleven of us, but only [9](covers) can come this time.
  - |
    A: Which sitting would you like me to book for you?
    U: Our coach gets in at 2.15, so I think [three o'clock](sitting) would be about right.
  - |
    U: Please could you put it in the name of [Singh](family_name), first name [Paul](forename), rather than my name.
  - |
    A: How many guests should we lay the table for?
    U: It's only going to be the [2](covers) of us, just my granddaughter and me.
  - |
    U: I was hoping to come on [the first Friday in April](day), as that's when my sister is over from Canada.
  - |
    A: And on what date would you like to visit us?
    U: Not this weekend as we're decorating, but [the 28th](day) would be lovely.
  - |
    U: We had a table for six with you in May and I think I left a blue scarf behind.
  - |
    A: Thank you, Mrs [Lowe](family_name). Could I also have your first name?
    U: Yes, it's [April](forename), like the month, which does confuse people.
  - |
    U: Hello there, [Mina](forename) [Farrokh](family_name) speaking, could you manage [four](covers) people at [four](sitting) [tomorrow](day)?
  - |
    A: We do have one table left at [12:30](sitting), if that is any use.
    U: That's a bit too close to breakfast for us, I was really after [3.30](sitting).
  - |
    U: We'd like the one [with bubbly](menu=champagne) for [five](covers), and could the cake say [Happy 80th Nan](cake_message)?
    A: Of course it can. We have [Saturday](day) at [1pm](sitting) or [Sunday](day) at [4pm](sitting).
    U: She has church on Sundays, so we'll go with the other one. {day=Saturday} {sitting=1pm}
  - |
    U: I don't want the champagne, just the [traditional](menu=classic) tea for [two](covers) [next Friday](day).
    A: Very good. Could I take a name and a telephone number for the booking?
    U: It's [Colin](forename) [Baker](family_name), and you'll get me on [01632 960411](telephone) after six.
  - |
    U: Could you pipe [Congratulations Amy](cake_message) on something for us on [10 March](day)?
    A: We'd be delighted to write [Congratulations Amy](cake_message) on a little sponge cake.
    U: On reflection the results aren't out yet, so best have no message at all. {cake_message=}
  - |
    U: we're all [plant based](menu=vegan) and there's [6](covers) of us, any sitting is ok {sitting=dontcare}
    A: That's no problem, I have the [vegan](menu) tea for [6](covers) people.
    U: sorry it's [7](covers), i forgot to count myself again
  - |
    U: Is the gluten free tea made in a separate kitchen? My friend was ill somewhere else.
    A: Yes, the [gluten free](menu=gluten_free) tea is prepared in its own room. Shall I book it?
    U: Please do, for [Wednesday](day) at [2](sitting), under [Hussain](family_name). {menu=gluten_free}
  - |
    U: I'm [Nora](forename) [Flynn](family_name) and I'd like a table for [twelve](covers) on [the 15th](day).
    A: For a party of [twelve](covers) we could only offer the [11.30](sitting) sitting that day.
    U: I don't think that will work, let me ask around and come back to you.
  - |
    U: I've changed my number to [07700 900873](telephone), and could you confirm which day we're booked for? {?day}
---
services: ivy_lane_bridal_fitting; rosewood_tea_table
conversations:
  - |
    U: I'm [Chloe Marsh](ivy_lane_bridal_fitting.bride) and I'd like to try dresses on [the 16th](ivy_lane_bridal_fitting.fitting_date) at [11](ivy_lane_bridal_fitting.fitting_time), with [three](ivy_lane_bridal_fitting.entourage=3) guests.
    A: That's booked for [the 16th](ivy_lane_bridal_fitting.fitting_date). Many brides go on to afternoon tea, would you like a table?
    U: Ooh yes, the same day at [2.30](rosewood_tea_table.sitting), for [four](rosewood_tea_table.covers), under my mum, [Denise](rosewood_tea_table.forename) [Porter](rosewood_tea_table.family_name). {rosewood_tea_table.day=the 16th}
    A: Your table for [four](rosewood_tea_table.covers) is reserved at [2.30](rosewood_tea_table.sitting) that afternoon.
    U: Thanks, and could the dress appointment be [11.30](ivy_lane_bridal_fitting.fitting_time) so we're not hanging about?
  - |
    U: We'd like the [champagne](rosewood_tea_table.menu) tea on [Sunday](rosewood_tea_table.day), and separately a fitting with [Trish](ivy_lane_bridal_fitting.consultant) on [Thursday](ivy_lane_bridal_fitting.fitting_date).
    A: I can arrange both of those. How many will there be for tea?
    U: There'll be [six](rosewood_tea_table.covers) of us if both grannies come, and they will.
---
services: parkside_blood_draw; nourish_dietitian_consult
conversations:
  - |
    U: This is [Joan Ferris](parkside_blood_draw.caller), my husband [Bill](parkside_blood_draw.patient) needs his [cholesterol](parkside_blood_draw.tests) tested on [Tuesday](parkside_blood_draw.test_date).
    A: I have [8.50](parkside_blood_draw.test_time) free on [Tuesday](parkside_blood_draw.test_date). Would that be all right for him?
    U: Yes, and he's meant to see the dietitian about his [gout](nourish_dietitian_consult.condition) too, perhaps on [the 30th](nourish_dietitian_consult.date). {parkside_blood_draw.test_time=8.50} {nourish_dietitian_consult.client=Bill} {nourish_dietitian_consult.enquirer=Joan Ferris}
    A: Certainly. What time would he like to see the dietitian?
    U: After his nap, so about [three](nourish_dietitian_consult.time) would be ideal.
  - |
    U: I'd like a [video](nourish_dietitian_consult.mode) call with [Orla](nourish_dietitian_consult.dietitian) on [Friday](nourish_dietitian_consult.date) about my [anaemia](nourish_dietitian_consult.condition).
    A: That's booked. She usually asks for an [iron](parkside_blood_draw.tests) test first, shall I arrange one?
    U: Yes please, I could come in for that on [Wednesday](parkside_blood_draw.test_date). {parkside_blood_draw.tests=iron}
  - |
    U: My sister saw your dietitian in March and said I should come about my [bloating](nourish_dietitian_consult.condition), so could I visit the [clinic](nourish_dietitian_consult.mode) on [the 8th](nourish_dietitian_consult.date)?
    A: Of course you can. We have [10.15](nourish_dietitian_consult.time) or [2.45](nourish_dietitian_consult.time) free on [the 8th](nourish_dietitian_consult.date).
    U: The morning one, please, and can I get my [ferritin](parkside_blood_draw.tests) tested on the same day? {nourish_dietitian_consult.time=10.15} {parkside_blood_draw.test_date=the 8th}
    A: Yes, that's easily done. Could I take your date of birth for the blood test?
    U: It's [2 February 1984](parkside_blood_draw.date_of_birth), so I've just had a big birthday.
    A: Thank you. And which doctor has asked for the test?
    U: It used to be Dr Hayes who looked after me, but this came from [Dr Kone](parkside_blood_draw.requested_by).
