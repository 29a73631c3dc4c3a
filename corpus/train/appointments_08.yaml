service: riverside_xray_booking
description: Book a scan at an imaging centre
slots:
  caller_name: {descriptions: Person ringing to book; caller, kind: person, examples: Denise Ward; tomas; Mr Achike}
  patient_name: {descriptions: Person being scanned if not the caller; patient, kind: person, examples: Len Ward; Sofia; mrs begum}
  consultant: {descriptions: Doctor who asked for the scan; referrer, examples: Mr Lacey; Dr Okoye; miss tran; Professor Gill; Dr Hana Weiss; dr moor}
  scan: {descriptions: Kind of scan; modality, choices: x_ray; mri; ct; ultrasound}
  body_part: {descriptions: Part to be scanned; area, examples: left knee; chest; lower spine; right shoulder; abdomen; wrist}
  implant: {descriptions: Metal or device in the body; implants, examples: pacemaker; hip replacement; cochlear implant; stent; plate and screws; insulin pump}
  claustrophobic: {descriptions: Whether the patient fears enclosed spaces; claustrophobia, choices: True; False}
  scan_date: {descriptions: Day of the scan; appointment date, type: date, examples: Monday; 12 March; the 5th}
  follow_up_date: {descriptions: Day the patient next sees the doctor; results needed by, type: date, examples: 26 March; the 19th; next Friday}
  scan_time: {descriptions: Time of the scan; appointment time, type: time, examples: 8.45; 7pm; half two}
conversations:
  - |
    U: I'm back with [Mr Lacey](consultant) on [26 March](follow_up_date) and he wants an [MRI](scan=mri) of my [left knee](body_part) before then, so would [12 March](scan_date) be possible?
  - |
    U: This is [Denise Ward](caller_name) for my husband [Len](patient_name), he needs a [chest](body_part) [xray](scan=x_ray), and you ought to know he had a [pacemaker](implant) fitted in 2021.
  - |
    U: I've had the ultrasound already, it's the [CAT scan](scan=ct) I need now, at [7pm](scan_time) if you can, and I [panic in small spaces](claustrophobic=True).
  - |
    U: [Dr Okoye](consultant) has referred me for an [ultrasound](scan) on my [right shoulder](body_part).
    A: Thank you. We have [Monday](scan_date) at [8.45](scan_time) here, or [Saturday](scan_date) at [half two](scan_time).
    U: I can't get time off, so it will have to be the weekend one. {scan_date=Saturday} {scan_time=half two}
  - |
    A: Do you have any metal in your body, such as a pacemaker or a stent?
    U: Neither of those, but I've got a [plate and screws](implant) from a motorbike accident when I was 24.
    A: Thank you for telling me. And are you uncomfortable in enclosed spaces?
    U: Not at all, I was a submariner for twelve years. {claustrophobic=False}
  - |
    U: my daughter [Sofia](patient_name) needs an [x-ray](scan=x_ray) of her [left wrist](body_part) [tomorrow](scan_date)
    A: Of course, that's an [x-ray](scan=x_ray) of the [left wrist](body_part) for [Sofia](patient_name).
    U: sorry i was facing her, it's her [right wrist](body_part)
  - |
    U: Good afternoon, I'm [Mr Achike](caller_name), and I'd like to book an [MRI](scan=mri) of my [lower spine](body_part).
    A: Certainly. When are you next seeing your doctor, so that we can send the report in time?
    U: That's on [the 19th](follow_up_date), with [Professor Gill](consultant) at the Royal.
    A: Then I would suggest [the 5th](scan_date). Is there a time of day you prefer?
    U: The fifth is fine, and any time at all. {scan_date=the 5th} {scan_time=dontcare}
  - |
    U: I'd like to bring [Mrs Begum](patient_name) for her [CT](scan=ct) on [Wednesday](scan_date) at [10](scan_time), I'm her carer.
    A: That's booked. Please make sure she has nothing to eat for four hours beforehand.
    U: That's tricky with her tablets, so take the time off until I've asked the nurse. {scan_time=}
    A: Of course, and I'll keep [Wednesday](scan_date) open for her. May I take your name?
    U: Yes, I'm [Tomas Varga](caller_name), from the Bluebird agency.
  - |
    U: What's the difference between a CT and an MRI? My neighbour had both in June and couldn't tell me.
---
service: blush_bridal_makeup_visit
description: Book a mobile make-up artist
slots:
  booker: {descriptions: Person booking; customer, kind: person, examples: Tina Marsh; kemi; Mrs Lowe}
  for_whom: {descriptions: Person being made up if not the customer; who it is for, kind: person, examples: Paige; Anjali; mum Carol}
  artist: {descriptions: Make-up artist wanted; artist, kind: person, examples: Sasha; Dee; noor}
  look: {descriptions: Style of make-up; look, examples: soft glam; smoky eye; natural; vintage red lip; dewy; full glam}
  extras: {descriptions: Extras added; add-ons, examples: strip lashes; hair curling; brow shape; body shimmer; touch-up kit; lashes and gems}
  occasion: {descriptions: What it is for; event, choices: wedding; prom; party; photoshoot}
  faces: {descriptions: Number of people being made up; how many, choices: 1; 2; 3; 4; 5; 6}
  address: {descriptions: Where the artist should come; getting-ready address, kind: address, examples: 8 Cherry Close; the Grand Hotel; 41 marine parade}
  date: {descriptions: Day of the booking; date, type: date, examples: 28 June; Saturday; the 3rd}
  arrive_at: {descriptions: When the artist should arrive; start time, type: time, examples: 8am; half three; 2}
  ready_by: {descriptions: When everyone must be finished; finish time, type: time, examples: noon; 6pm; 5.30}
conversations:
  - |
    U: It's my daughter [Paige](for_whom)'s [prom](occasion) on [28 June](date), the limo comes at 6.30 so she must be done by [6](ready_by), and she wants [soft glam](look) with [strip lashes](extras).
  - |
    U: I'm [getting married](occasion=wedding) at St Luke's but we're getting ready at [the Grand Hotel](address), there'll be [four](faces=4) of us and I'd like [Sasha](artist) there from [8am](arrive_at).
  - |
    U: hi it's [Kemi](booker), not a wedding just a [birthday do](occasion=party), could someone do a [smoky eye](look) for [just me](faces=1) on [saturday](date)
  - |
    U: I've got a [photo shoot](occasion=photoshoot) on [the 3rd](date) and I'd like something quite [natural](look).
    A: [Noor](artist) is excellent for camera work. Would you like her to add [hair curling](extras) as well?
    U: I'll have Noor, but no thanks to the hair, they have someone for that. {artist=Noor}
  - |
    A: What time do you need to be ready, and where should we come?
    U: We have to be finished by [noon](ready_by), and we'll be at my mum's, [8 Cherry Close](address).
    A: In that case I'd suggest that we arrive at [9.30](arrive_at), to be comfortable.
    U: You know best, so let's go with that. {arrive_at=9.30}
  - |
    U: There are [3](faces) of us wanting [full glam](look) and [body shimmer](extras) on [Friday](date).
    A: How fun. That's [3](faces) people on [Friday](date), all with [body shimmer](extras).
    U: Leanne's joining so it's [4](faces), and cancel the shimmer, it gets on everything. {extras=}
  - |
    U: This is [Mrs Lowe](booker), I would like to treat my sister [Anjali](for_whom) before her 60th [party](occasion).
    A: What a lovely idea. Is there an artist that she has used before?
    U: No, it's her first time, so anyone you recommend is fine. {artist=dontcare}
    A: Very good. Where should the artist go, and at what time?
    U: I live at 2 Bay Road but she's at [41 Marine Parade](address), and [half three](arrive_at) would be right.
  - |
    U: Could [Dee](artist) come at [5](arrive_at) and have me ready by [4](ready_by) [tomorrow](date)?
    A: I think those times may be reversed, as I have her arriving at [5](arrive_at) and finishing at [4](ready_by).
    U: Oh, you're right, switch them over, I've not had my coffee. {arrive_at=4} {ready_by=5}
    A: That's sorted. What kind of look did you have in mind?
    U: I had a smoky eye last time and looked tired, so a [vintage red lip](look) please.
  - |
    U: It's [Tina Marsh](booker), could you tell me which address you've got for us? {?address}
---
service: ironworks_personal_training
description: Book a personal training session
slots:
  member_name: {descriptions: Gym member booking; member, kind: person, examples: Dan Foley; ayesha; Mr Brandt}
  buddy: {descriptions: Friend training alongside; training partner, kind: person, examples: Chris; Mel Tran; jonno}
  trainer: {descriptions: Personal trainer wanted; PT, kind: person, examples: Kyle; Bianca; tee}
  exercise: {descriptions: What they want to work on; training focus, examples: deadlifts; pull-ups; kettlebells; boxing; core strength; squats and lunges}
  injury: {descriptions: Injury the trainer should know about; limitation, examples: bad knee; slipped disc; shin splints; sore wrist; hernia; plantar fasciitis}
  age: {descriptions: Age of the member; age, kind: age, examples: 33; fifty eight; 24}
  body_weight: {descriptions: Member's body weight; weight, examples: 85kg; twelve stone; 170 lbs; 64 kilos; ninety kilos; 200 pounds}
  sessions: {descriptions: Sessions being bought; number of sessions, choices: 1; 2; 3; 4; 5; 6; 8; 10}
  member_no: {descriptions: Membership number; card number, kind: code, examples: M20488; 55-1093; IW7702}
  day: {descriptions: Day of the first session; date, type: date, examples: Monday; 4 Jan; tomorrow}
  time: {descriptions: Time of the session; time, type: time, examples: 6.30am; 7pm; half twelve}
conversations:
  - |
    U: I'm [33](age) and [85kg](body_weight) and stuck at 120kg on my [deadlifts](exercise), so I'd like [five](sessions=5) sessions with [Kyle](trainer), starting on [Monday](day).
  - |
    U: It's [Ayesha](member_name), card [M20488](member_no), my flatmate [Mel](buddy) is going to train with me and we'd like [Bianca](trainer) for [boxing](exercise) at [7pm](time).
  - |
    U: I can't run because of my [shin splints](injury), so I thought I'd try [a single](sessions=1) session of [kettlebells](exercise) [tomorrow](day), before my 9 o'clock meeting.
  - |
    U: I'm [fifty eight](age) and my doctor says I need to work on my [core strength](exercise).
    A: We can help with that. Most people begin with a block of [4](sessions) or a block of [10](sessions).
    U: I'll take the bigger block, or I know I'll give up. {sessions=10}
  - |
    A: Do you have any injuries that your trainer should be aware of?
    U: My shoulder's all healed now, but I do have a [bad knee](injury) from rugby.
    A: Thank you. Could I also take your weight and your membership number?
    U: I'm about [fifteen stone](body_weight), and the card says [55-1093](member_no).
  - |
    U: me and [Jonno](buddy) want to do [pull-ups](exercise) at [6.30am](time) on [wednesday](day)
    A: Great, I have you and [Jonno](buddy) at [6.30am](time) on [wednesday](day).
    U: he's just seen the time and bailed lol, take him off {buddy=}
  - |
    U: This is [Dan Foley](member_name), I'd like [three](sessions=3) sessions from [4 Jan](day), as it's my resolution.
    A: Good for you. [Tee](trainer) has a regular space at [half twelve](time), would that work?
    U: Is he the one who takes the spin class on Thursdays at 6?
    A: That's him, and he has been with us for seven years.
    U: Then yes, I'll have him at that time, he's brilliant. {trainer=Tee} {time=half twelve}
  - |
    U: I'd like to learn [squats and lunges](exercise) properly, and my number is [IW7702](member_no).
    A: Thank you. Do you have a trainer or a time of day in mind?
    U: I'm flexible on both, as long as it's on [Saturday](day). {trainer=dontcare} {time=dontcare}
    A: I'll find you something on [Saturday](day) and send a text to confirm it.
    U: Sorry, I meant [Sunday](day), I'm at a wedding the day before.
  - |
    U: My mate Chris said he got 8 sessions for the price of 6, is that offer still going?
---
service: nightowl_babysitter_request
description: Book a babysitter for an evening
slots:
  parent: {descriptions: Parent booking the sitter; customer, kind: person, examples: Laura Finch; dev; Mrs Castillo}
  children_names: {descriptions: Names of the children; who is being looked after, examples: Ben and Lily; Oscar; maya; Jo and Sam; Theo; Nia and Kofi}
  sitter: {descriptions: Babysitter requested; sitter, kind: person, examples: Hannah; Grace; emil}
  kids: {descriptions: How many children; number of children, choices: 1; 2; 3; 4}
  youngest_age: {descriptions: Age of the youngest child; youngest, kind: age, examples: 2; nine months; six}
  home: {descriptions: Where the sitter should come; home address, kind: address, examples: 17 Alder Road; Flat 9 Quay House; 3 the maltings}
  parents_at: {descriptions: Where the parents will be; venue for the evening, examples: the Odeon; Luigi's; Theatre Royal; the golf club; 22 Park Street; the Crown}
  date: {descriptions: Day the sitter is needed; date, type: date, examples: Friday; 14 Feb; tonight}
  from_time: {descriptions: When the sitter starts; start, type: time, examples: 7pm; half six; 18:00}
  until_time: {descriptions: When the parents are back; end, type: time, examples: 11pm; midnight; half ten}
  bedtime: {descriptions: When the children go to bed; bedtime, type: time, examples: 7.30; eight; quarter to nine}
conversations:
  - |
    U: We'll be at [the Theatre Royal](parents_at) on [Friday](date), so could [Hannah](sitter) come to [17 Alder Road](home) for [half six](from_time)? We should be back by [11](until_time).
  - |
    U: I've got [two](kids=2), [Ben and Lily](children_names), he's 7 and she's [three](youngest_age), and they both go down at [7.30](bedtime) whatever they tell you.
  - |
    U: This is [Mrs Castillo](parent), our usual girl Amy has let us down and I need anyone you have for [Oscar](children_names) [tonight](date), [6pm](from_time) to [midnight](until_time). {sitter=dontcare}
  - |
    U: We need a sitter on [14 Feb](date) for [one](kids=1) baby who is [nine months](youngest_age).
    A: [Grace](sitter) is a trained nursery nurse, and [Emil](sitter) is a student, and both are free.
    U: With her being so little I'd prefer the nursery nurse. {sitter=Grace}
  - |
    A: Where will the sitter be coming to, and where will you be that evening?
    U: We're only going to [Luigi's](parents_at), which is two minutes from us at [Flat 9, Quay House](home).
    A: Thank you. What time should the children be in bed?
    U: It's eight on school nights, but they can stay up until [quarter to nine](bedtime) this once.
  - |
    U: hi it's [Dev](parent), can i get someone for [3](kids) kids on [saturday](date) from [7](from_time) till [half ten](until_time)
    A: Of course, that's [3](kids) children from [7](from_time) until [half ten](until_time) on [saturday](date).
    U: the eldest has a sleepover so it's [2](kids), and let's say [11.30](until_time) to be safe
  - |
    U: I'm [Laura Finch](parent) and I'd like [Emil](sitter) to look after [Nia and Kofi](children_names) while we're at [the golf club](parents_at).
    A: He would be glad to. Which evening is that, and from what time?
    U: It's [the 21st](date), and dinner's at 8, so he should come at [7.15](from_time).
    A: Lovely, and I'll let him know you can be reached at [the golf club](parents_at).
    U: They may be changing the venue, actually, so leave that blank for now. {parents_at=}
  - |
    U: Do you charge extra after midnight? We might go on somewhere after the meal.
    A: Yes, it's five pounds more an hour, so many parents book until [11.45](until_time).
    U: We'll do that and be sensible, it's for [Theo](children_names) on [New Year's Eve](date). {until_time=11.45}
    A: Very good. Could the sitter start at [5pm](from_time), as the roads close early?
    U: No, that's too early for us, let me talk to my wife about it.
  - |
    U: I'm just writing a note for the fridge, who did you say is coming to sit? {?sitter}
---
service: pearl_denture_clinic
description: Book an appointment with a denture technician
slots:
  rung_by: {descriptions: Person telephoning; caller, kind: person, examples: Maureen Platt; col; Mr Devine}
  wearer: {descriptions: Denture wearer if not the caller; patient, kind: person, examples: Harry Platt; Nan; mrs oakley}
  technician: {descriptions: Technician requested; who they will see, kind: person, examples: Stuart; Mr Anand; bridget}
  wearer_age: {descriptions: Age of the wearer; patient's age, kind: age, examples: 81; seventy six; 68}
  denture_age: {descriptions: How long they have had the denture; age of the plate, kind: duration, examples: ten years; 6 months; 3 years}
  trouble: {descriptions: What is wrong; fault, examples: rubbing; snapped in half; slipping; clicking; missing tooth; stained}
  plate: {descriptions: Which denture it is; upper or lower, choices: upper; lower; both}
  job: {descriptions: Work wanted; service, choices: repair; reline; new_set; cleaning}
  day: {descriptions: Day of the appointment; date, type: date, examples: Tuesday; 9 Sept; today}
  hour: {descriptions: Time of the appointment; time, type: time, examples: 10.15; two; half eleven}
  tel: {descriptions: Telephone number; contact, kind: phone, examples: 01632 960733; 07700 900812; 0191 498 0246}
conversations:
  - |
    U: My [top](plate=upper) plate has [snapped in half](trouble) and I've a funeral on Thursday, could you possibly [mend](job=repair) it [today](day)? I'm on [01632 960733](tel).
  - |
    U: It's [Maureen Platt](rung_by), pet, my [Harry](wearer) is [81](wearer_age) and he's had the same teeth for [twenty years](denture_age), so it's time he had a [new set](job=new_set).
  - |
    U: The upper one is fine, it's the [lower](plate) that keeps [slipping](trouble), and I'd like [Stuart](technician) to look at it at [half eleven](hour) on [Tuesday](day).
  - |
    U: I've only had them [6 months](denture_age) but they've been [rubbing](trouble) since I lost a bit of weight.
    A: It sounds as though they need a [reline](job). [Bridget](technician) could do that on [9 Sept](day).
    U: If that's what they need then yes, book me in with her. {job=reline} {technician=Bridget} {day=9 Sept}
  - |
    A: Is it the upper denture, the lower one, or both of them?
    U: It's [top and bottom](plate=both), I'm afraid, they're badly [stained](trouble) from all my tea.
    A: We can do a [cleaning](job) while you wait, at [10.15](hour) or at [two](hour).
    U: A clean is just the thing, and I'll come to the morning one. {job=cleaning} {hour=10.15}
  - |
    U: I'm ringing for [Mrs Oakley](wearer) next door, who needs a [repair](job), and you can get me on [07700 900812](tel).
    A: Thank you, I have [07700 900812](tel) as the number for [Mrs Oakley](wearer).
    U: Come to think of it I'm away next week, so use her landline, [0191 498 0246](tel).
  - |
    U: This is [Mr Devine](rung_by), I'm [seventy six](wearer_age) and my dentures have started [clicking](trouble) when I talk.
    A: We can look into that. How long have you had them, Mr Devine?
    U: Let me see, I got them when I retired, so [eleven years](denture_age).
    A: Thank you. Is there anyone in particular you would like to see?
    U: No, I'm sure they're all very good, whoever's there. {technician=dontcare}
  - |
    U: I'd like [Mr Anand](technician) on [Friday](day) at [3](hour) about a [missing tooth](trouble).
    A: That's booked for [Friday](day) at [3](hour), and it should take half an hour.
    U: Does the number 14 bus still stop outside, or has it moved?
    A: It does, but there are no buses this Friday because of the strike.
    U: Oh bother, then cancel the Friday and I'll see when my son can drive me. {day=}
  - |
    U: How much would a new set be, roughly? I'm not ready to book, my sister paid £900.
---
service: gateway_visa_advice
description: Book a consultation with an immigration adviser
slots:
  caller: {descriptions: Person booking the consultation; enquirer, kind: person, examples: Mark Ellison; chioma; Mr Haddad}
  applicant: {descriptions: Person who needs the visa if not the caller; applicant, kind: person, examples: Lucia; Wen Jie; farid}
  adviser: {descriptions: Adviser requested; caseworker, kind: person, examples: Ms Rahman; Peter; olga}
  passport_country: {descriptions: Country that issued the passport; nationality, kind: country, examples: Brazil; nigeria; India}
  living_in: {descriptions: Country the applicant lives in now; residence, kind: country, examples: Spain; dubai; Canada}
  visa: {descriptions: Kind of visa; route, choices: work; student; spouse; visitor}
  expires: {descriptions: When the present visa runs out; expiry date, type: date, examples: 30 April; next month; June 12th}
  case_ref: {descriptions: Reference of an existing application; case number, kind: code, examples: GWF0441872; 1212-0034; C/88213}
  interpreter: {descriptions: Language for an interpreter; interpreting needed, examples: Portuguese; Farsi; mandarin; Arabic; Ukrainian; Bengali}
  meet_on: {descriptions: Day of the consultation; date, type: date, examples: Tuesday; 3 April; tomorrow}
  meet_at: {descriptions: Time of the consultation; time, type: time, examples: 9am; 4.30; one}
conversations:
  - |
    U: I'm [Mark Ellison](caller), my wife [Lucia](applicant) is from [Brazil](passport_country) but has been living in [Spain](living_in), and we need a [spouse](visa) visa so she can join me in Leeds.
  - |
    U: My permission ends on [30 April](expires) and I have a job offer, so please can I see [Ms Rahman](adviser) on [3 April](meet_on) about a [work](visa) visa.
  - |
    U: I work until 4 so [4.30](meet_at) is best, it's about my father [Farid](applicant) [coming for a holiday](visa=visitor), and he will need someone who speaks [Farsi](interpreter).
  - |
    U: I have a place at university from September and I need help with the [student](visa) visa.
    A: Congratulations. [Peter](adviser) handles those, and he is free [tomorrow](meet_on) at [9am](meet_at) or [one](meet_at).
    U: Because of the time difference the later one is better, I am in [Canada](living_in). {adviser=Peter} {meet_on=tomorrow} {meet_at=one}
  - |
    A: Which country issued your passport, and where are you living at present?
    U: I have been in [Qatar](living_in) for six years, but my passport is from [India](passport_country).
    A: Thank you. Do you have a reference from an earlier application?
    U: Yes, it is [GWF0441872](case_ref), and I paid the fee on 2 January.
  - |
    U: Hello, I'm booking for [Wen Jie](applicant) on [Tuesday](meet_on), and we'd like a [Mandarin](interpreter) interpreter.
    A: Certainly. A [Mandarin](interpreter) interpreter would add sixty pounds to the fee.
    U: In that case we'll manage without, I can translate for him. {interpreter=}
  - |
    U: good morning my name is [Chioma Eze](caller), i am from [nigeria](passport_country) and my visa finishes [june 12th](expires)
    A: Thank you. Are you hoping for a work, student, spouse or visitor visa next?
    U: i am a student now but i want to change to [skilled worker](visa=work)
    A: I understand. We should meet well before [june 12th](expires), so which day suits you?
    U: any day is ok, and sorry i checked my card and it's [june 21st](expires) {meet_on=dontcare}
  - |
    U: This is [Mr Haddad](caller), I would like to discuss case [C/88213](case_ref) with [Olga](adviser).
    A: Of course. She could see you on [Friday](meet_on) at [noon](meet_at), if that is convenient.
    U: I'm sorry, Friday at noon is not possible for me because of prayers.
    A: I quite understand. Would [Monday](meet_on) at [10.30](meet_at) be better?
    U: Yes, that is very good, thank you for your patience. {meet_on=Monday} {meet_at=10.30}
  - |
    U: My cousin went to Australia on a student visa in 2019, do you advise on other countries too?
---
service: little_chefs_party_session
description: Book a cookery class session for a group
slots:
  first_name: {descriptions: Organiser's first name; first name, kind: first_name, examples: Becky; omar; Francesca}
  last_name: {descriptions: Organiser's last name; surname, kind: last_name, examples: Holloway; aziz; Green}
  session_date: {descriptions: Day of the class; date, type: date, examples: Saturday; 7 December; next Friday}
  session_time: {descriptions: Time the class starts; time, type: time, examples: 10am; half four; 18:30}
  party_size: {descriptions: Number of people cooking; group size, examples: 6; four; 12; two; nine; 3}
  dish: {descriptions: What the group will cook; recipe, examples: fresh pasta; sushi; cupcakes; Thai green curry; sourdough; dumplings}
  allergy: {descriptions: Allergies in the group; foods to avoid, examples: nuts; shellfish; gluten; egg and milk; sesame; kiwi}
  aprons: {descriptions: Whether souvenir aprons are wanted; add aprons, choices: True; False}
  contact: {descriptions: Organiser's phone; phone number, kind: phone, examples: 07700 900948; 917-555-0153; 07700900270}
conversations:
  - |
    U: I'm trying to organise something for [nine](party_size) of us, and the only day everyone can do is [the 7th of December](session_date).
  - |
    A: Could I start by taking your name, please?
    U: Sure, my name is [Francesca](first_name) [Holloway](last_name), and I emailed someone called Tim last week.
  - |
    U: School finishes at 3.20, so if we could start at [four](session_time) that would be perfect.
  - |
    A: How many people will be cooking on the day?
    U: She's turning 11 and she's invited seven friends, so [eight](party_size) including her.
  - |
    U: I booked before under my maiden name, Price, but I'm [Becky](first_name) [Green](last_name) now.
  - |
    A: Is there a particular date that you had in mind?
    U: We were thinking of [two weeks on Saturday](session_date), once the exams are out of the way.
  - |
    U: I saw that you have a class for twelve on your Instagram, how big is the kitchen exactly?
  - |
    A: When would you like the class to begin?
    U: Could we do [10 in the morning](session_time), so that we can eat it all for lunch?
  - |
    U: Good evening, I would like to reserve for [2](party_size) persons [next Friday](session_date) at [18:30](session_time), my family name is [Novak](last_name).
  - |
    A: I have the surname as [Aziz](last_name). And your first name?
    U: My first name's [Omar](first_name), the same as my father's, so do check you've got the right one.
  - |
    U: It isn't for the 5th, it's for [the 6th](session_date), and there are [5](party_size) of us, which is probably the mix-up.
  - |
    A: Shall I keep the booking at [six](party_size) people for now?
    U: Yes, keep it at that, and we'll be there at [half past eleven](session_time). {party_size=six}
  - |
    U: The [four](party_size) of us would love to make [sushi](dish), but [shellfish](allergy) puts my brother in hospital.
    A: We'll keep the kitchen clear of it. Would you like souvenir aprons for everyone?
    U: Oh yes, they'd make a nice keepsake, and we'd like [Sunday](session_date). {aprons=True}
  - |
    U: We did cupcakes last year, so this time it's [dumplings](dish), and we [don't need aprons](aprons=False).
    A: Lovely. We have [Saturday](session_date) at [10am](session_time) or at [2pm](session_time).
    U: The afternoon one, please, and my number is [07700 900948](contact). {session_date=Saturday} {session_time=2pm}
  - |
    U: can [12](party_size) of us do [sourdough](dish) on [thursday](session_date) after work
    A: I'm afraid [sourdough](dish) takes all day, so we can't offer it in the evening.
    U: no worries, we'll cook whatever you like {dish=dontcare}
  - |
    U: I'm [Nate](first_name) [Baker](last_name), I'd like [fresh pasta](dish) for [3](party_size), and please note [sesame](allergy).
    A: Thank you, I've recorded the [sesame](allergy) allergy for your group.
    U: Sorry, the friend with the allergy isn't in this group, so you can remove that. {allergy=}
  - |
    U: Please put us down for [Thai green curry](dish) at [7](session_time) on [the 18th](session_date).
    A: That's [Thai green curry](dish) at [7](session_time). What number can we reach you on?
    U: It's [917-555-0153](contact), and could we start at [7.30](session_time) instead?
  - |
    U: Would [six](party_size) be too few for a private class? That's how many we are.
    A: Not at all. We could do [tomorrow](session_date), as we've had a cancellation.
    U: That's too soon for us, I need to give people a bit of notice.
  - |
    U: It's [Priya](first_name) [Shah](last_name) here, could you remind me what we're supposed to be making? {?dish}
---
services: nightowl_babysitter_request; little_chefs_party_session
conversations:
  - |
    U: My husband and I would like the [dumplings](little_chefs_party_session.dish) class on [Friday](little_chefs_party_session.session_date) at [7](little_chefs_party_session.session_time), so that's [two](little_chefs_party_session.party_size) places.
    A: You're both booked for [Friday](little_chefs_party_session.session_date). Is there anything else you need?
    U: We'll need a sitter for [Isla](nightowl_babysitter_request.children_names) that evening, from [6.15](nightowl_babysitter_request.from_time) until [ten](nightowl_babysitter_request.until_time). {nightowl_babysitter_request.date=Friday}
    A: Of course. How old is [Isla](nightowl_babysitter_request.children_names), and where should the sitter come?
    U: She's [four](nightowl_babysitter_request.youngest_age), and we're at [4 Brook Terrace](nightowl_babysitter_request.home).
    A: Thank you, that's everything arranged for the evening.
    U: One more thing, tell the cookery school he can't have [nuts](little_chefs_party_session.allergy).
  - |
    U: I need [Grace](nightowl_babysitter_request.sitter) to babysit on [the 9th](nightowl_babysitter_request.date), and I'd also like a [cupcakes](little_chefs_party_session.dish) class for the children on [the 16th](little_chefs_party_session.session_date).
    A: I can book both. How many children will the sitter be looking after?
    U: Only my own [two](nightowl_babysitter_request.kids=2), thankfully, the cousins aren't staying over.
    A: And how many will be coming to the cookery class?
    U: That one's [seven](little_chefs_party_session.party_size), because the cousins are coming to that.
---
services: riverside_xray_booking; pearl_denture_clinic
conversations:
  - |
    U: This is [Sandra Birch](riverside_xray_booking.caller_name), my dad [Alf](riverside_xray_booking.patient_name) had a fall and needs his [hip](riverside_xray_booking.body_part) [x-rayed](riverside_xray_booking.scan=x_ray) [tomorrow](riverside_xray_booking.scan_date).
    A: I'm sorry to hear that. We could see him at [9.20](riverside_xray_booking.scan_time), if you can get him here.
    U: We can, and his denture got [cracked](pearl_denture_clinic.trouble) too, so can he have that [fixed](pearl_denture_clinic.job=repair) the same day? {riverside_xray_booking.scan_time=9.20} {pearl_denture_clinic.day=tomorrow} {pearl_denture_clinic.wearer=Alf} {pearl_denture_clinic.rung_by=Sandra Birch}
    A: Yes, he can. Is it the upper or the lower denture?
    U: It's the [bottom](pearl_denture_clinic.plate=lower) one, and we could get there by [eleven](pearl_denture_clinic.hour).
  - |
    U: I'd like a [reline](pearl_denture_clinic.job) with [Stuart](pearl_denture_clinic.technician) on [Monday](pearl_denture_clinic.day), as they've been loose since Easter.
    A: That's booked with [Stuart](pearl_denture_clinic.technician) for [Monday](pearl_denture_clinic.day). Can I help with anything else?
    U: My wife [Jean](riverside_xray_booking.patient_name) needs an [ultrasound](riverside_xray_booking.scan), but not on the same day as me.
    A: Of course. Which day would be better for [Jean](riverside_xray_booking.patient_name)?
    U: She's free on [Thursday](riverside_xray_booking.scan_date), once the cleaner has gone at ten.
  - |
    U: I need an [MRI](riverside_xray_booking.scan=mri) of my [ankle](riverside_xray_booking.body_part) on [the 12th](riverside_xray_booking.scan_date), and while I'm ringing, my mother [Edie](pearl_denture_clinic.wearer) wants her dentures [cleaned](pearl_denture_clinic.job=cleaning).
    A: I can arrange both of those. How old is [Edie](pearl_denture_clinic.wearer), and when could she come in?
    U: She's [eighty four](pearl_denture_clinic.wearer_age), and [Wednesday](pearl_denture_clinic.day) is the day I usually take her shopping.
---
service: thumper_rabbit_boarding
description: Board rabbits and other small pets
slots:
  owner: {descriptions: Adult making the booking; customer, kind: person, examples: Jill Tanner; marek; Mrs Amos}
  pet_names: {descriptions: What the animals are called; pets' names, examples: Clover; Pip and Squeak; nibbles; Mr Fluff; Hazel; Bubble and Fudge}
  dropped_by: {descriptions: Person bringing the animals if not the owner; who drops off, kind: person, examples: Grandad Roy; Tess; paul}
  species: {descriptions: Kind of animal; species, choices: rabbit; guinea_pig; hamster; chinchilla}
  how_many: {descriptions: Number of animals; count, choices: 1; 2; 3; 4}
  pet_age: {descriptions: Age of the animal; age, kind: age, examples: 3; eight months; six}
  greens: {descriptions: Fresh food to be given; daily vegetables, examples: kale; parsley and basil; cucumber; dandelion leaves; romaine; red pepper}
  housing: {descriptions: Where the hutch is kept; accommodation, choices: indoor; outdoor}
  arrives: {descriptions: First day of the stay; check-in, type: date, examples: 2 August; Friday; the 11th}
  leaves: {descriptions: Last day of the stay; check-out, type: date, examples: 16 August; Monday; the 19th}
conversations:
  - |
    U: My 9 year old has [two](how_many=2) [guinea pigs](species=guinea_pig), [Pip and Squeak](pet_names), and we'd collect them on [16 August](leaves) if you can take them from [2 August](arrives).
  - |
    U: [Clover](pet_names) is a [six](pet_age) year old [bunny](species=rabbit) who has never lived outdoors, so she'd need to be [inside](housing=indoor), and she has [kale, parsley and basil](greens) every morning.
  - |
    U: I'm [Jill Tanner](owner), but we fly at 6am, so my neighbour [Tess](dropped_by) will bring the [hamster](species) over on [Friday](arrives).
  - |
    U: Have you got room for [one](how_many=1) [rabbit](species) called [Hazel](pet_names) until [the 19th](leaves)?
    A: We have an [indoor](housing) pen at nine pounds a night, or an [outdoor](housing) hutch at six.
    U: The six pound one is fine, she's in the garden all year at home. {housing=outdoor}
  - |
    A: Is there any fresh food that you would like us to give each day?
    U: Lettuce upsets his tummy, so just a bit of [red pepper](greens), please.
    A: Of course. And what is his name, and how old is he?
    U: The children named him [Mr Fluff](pet_names), and he's about [eight months](pet_age) now.
  - |
    U: hi this is [Marek](owner), i have [3](how_many) [chinchillas](species=chinchilla) to board from [the 11th](arrives) to [monday](leaves)
    A: Thank you, Marek. That's [3](how_many) of them from [the 11th](arrives) until [monday](leaves).
    U: sorry can we say [tuesday](leaves), the ferry gets in really late
  - |
    U: [Grandad Roy](dropped_by) is going to bring [Nibbles](pet_names) to you [next Saturday](arrives), as I'm working.
    A: That's no problem. Would you like [Nibbles](pet_names) to be kept indoors or outdoors?
    U: Either is fine at this time of year, wherever you have space. {housing=dontcare}
    A: Very good, and we'll look out for [Grandad Roy](dropped_by) on the day.
    U: Oh, he's just said his car's off the road, so take his name off for now. {dropped_by=}
  - |
    U: Would you ever take a tortoise? My sister Anne has one and she's away in May.
  - |
    U: It's [Mrs Amos](owner) here, I've mislaid my diary, so which day am I due to collect them? {?leaves}
