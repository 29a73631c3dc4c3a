service: hospital_scan_scheduling
description: Schedule diagnostic imaging at a hospital
slots:
  modality:
    descriptions: Type of scan ordered; imaging test
    choices: x_ray; mri; ct; ultrasound; mammogram
  body_part:
    descriptions: Part of the body to be imaged; area
    examples: left knee; abdomen; lower back; skull; right wrist; chest
  mrn:
    descriptions: The patient's hospital number; medical record number
    kind: code
    examples: H204418; 00917 32; MRN-5521
  referral_no:
    descriptions: Number on the referral letter; order reference
    kind: code
    examples: REF8812; 44-091; r 7 7 2
  scan_date:
    descriptions: Day of the scan; date
    type: date
    examples: 8 May; Tuesday; the 21st
  interpreter:
    descriptions: Language for which an interpreter is needed; interpreter language
    examples: Polish; Urdu; Cantonese; BSL; Somali; Spanish
  implant:
    descriptions: Whether the patient has metal or a device in the body; has implant
    choices: True; False
conversations:
  - |
    U: doctor wants my [shoulder](body_part) done in [the noisy magnet tube](modality=mri)
    A: Any metal in your body?
    U: [I have a pacemaker](implant=True)
    A: Thank you. Hospital number?
    U: [K771203](mrn)
    A: And the referral?
    U: [55-1820](referral_no)
    A: That one has expired.
    U: that'll be last year's letter. strike it, I'll hunt for the new one {referral_no=}
    A: I can hold [Monday](scan_date) or [Friday](scan_date).
    U: how long does it take
    A: About 40 minutes.
    U: end of the week one {scan_date=Friday}
    U: and it's not the shoulder he wrote, it's [neck](body_part)
  - |
    U: my mother need [sonogram](modality=ultrasound) of [kidneys](body_part), she speak only [Tagalog](interpreter)
    A: I'll book an interpreter. Which day?
    U: [june 4](scan_date)
    U: I come with her so no need translator anymore {interpreter=}
  - |
    U: referral [A9902](referral_no) hospital no [310448](mrn) [cat scan](modality=ct)
    A: Those look reversed.
    U: you're right flip them {referral_no=310448} {mrn=A9902}
  - |
    U: I'm due my [breast screening](modality=mammogram). Anything but Wednesday.
    A: [Thursday the 9th](scan_date)?
    U: Lovely. {scan_date=Thursday the 9th}
  - |
    U: had an MRI in 2019, this time its only a [plain radiograph](modality=x_ray), [ankle](body_part)
    A: Any implants?
    U: none {implant=False}
    A: Preferred date?
    U: im off work so it makes no difference {scan_date=dontcare}
  - |
    U: [MRI](modality=mri) [tomorrow](scan_date)
    A: Please fast from midnight.
    U: cant, im diabetic. tomorrow's off until ive talked to the nurse {scan_date=}
  - |
    U: which scan am I down for? number's [P 4 4 0 9](mrn) {?modality}
    A: A [CT](modality=ct) of the [pelvis](body_part).
    U: thanks, is parking free
---
service: counselling_intake
description: Arrange a first session with a therapist
slots:
  concerns:
    descriptions: Issues the client wants to work on; presenting problems
    list: true
    choices: anxiety; depression; grief; relationships; addiction; sleep
  therapistGender:
    descriptions: Preferred gender of the therapist; counsellor gender
    choices: female; male
  clientName:
    descriptions: Name of the client; client
    kind: person
    examples: Joy Anand; pete marlowe; Siobhán Keane
  budget:
    descriptions: Most the client can pay per session; fee limit
    type: amount
    examples: £50; $120; 70 euro
  contactEmail:
    descriptions: Where to send the intake form; email
    kind: email
    examples: jo@example.com; p.m88@example.org; sk at example dot ie
  voicemailOk:
    descriptions: Whether a voicemail may be left; can leave messages
    choices: True; False
conversations:
  - |
    U: [my dad died in March](concerns=grief) and since then I [lie awake all night](concerns=sleep)
    A: I'm so sorry. Would you prefer a man or a woman?
    U: just someone kind, either {therapistGender=dontcare}
    A: May we leave a voicemail?
    U: please don't, shared phone {voicemailOk=False}
  - |
    U: [panic attacks](concerns=anxiety), [drinking too much](concerns=addiction). [£60](budget) tops
    A: Thank you. This goes on your intake form.
    U: oh. take [the drinking](-concerns=addiction) off then
    A: Of course. Your name?
    U: [Ross Tierney](clientName)
  - |
    U: I would not be comfortable with a man. {therapistGender=female}
    A: Understood. Where shall I send the form?
    U: [h.noor@example.com](contactEmail)
    U: Wait, that's my work address and HR can see it. Please erase it. {contactEmail=}
  - |
    U: im not depressed or anything, me and my wife [just fight constantly](concerns=relationships)
    A: Any preference of therapist?
    U: [a bloke](therapistGender=male) i reckon
    A: Budget?
    U: havent worked that out
  - |
    U: [Autumn Price](clientName), [low mood](concerns=depression), max [$90](budget), [messages are fine](voicemailOk=True)
    A: Our lowest fee is $110.
    U: insurance just said they'll cover it so ignore my limit {budget=}
  - |
    U: my last therapist was a woman and charged 80
    A: What brings you back?
    U: [insomnia](concerns=sleep)
    A: Shall I note [anxiety](concerns) too?
    U: yeah that's fair {concerns=anxiety}
  - |
    U: a [lady](therapistGender=female) counsellor for [gambling](concerns=addiction)
    A: The wait is nine weeks.
    U: then withdraw that request about a lady, I need to think it over {therapistGender=}
---
service: nail_studio_booking
description: Book a manicure or pedicure
slots:
  svc:
    descriptions: Which nails are being done; service
    choices: manicure; pedicure; both
  finish:
    descriptions: Product used on the nails; finish
    choices: regular_polish; gel; acrylic; dip
  shade:
    descriptions: Nail colour wanted; polish colour
    examples: cherry red; nude; Bubble Bath; lilac; chrome; navy
  tech:
    descriptions: Nail technician requested; artist
    kind: first_name
    examples: Linh; Jade; Amber
  day:
    descriptions: Day of the appointment; date
    type: date
    examples: sat; Dec 23; tomorrow
  time:
    descriptions: Time of the appointment; hour
    type: time
    examples: 1pm; 10.30; six
conversations:
  - |
    U: [toes](svc=pedicure) in [coral](shade) w [Ruby](tech) [fri](day) [4](time) 💅
    A: Booked!
    U: gone off coral, ill pick when i get there {shade=}
  - |
    U: [hands and feet](svc=both), [shellac](finish=gel)
    A: Which day?
    U: not the weekend
    A: [Tuesday](day) at [11](time)?
    U: tuesday yes but [3](time) {day=Tuesday}
  - |
    U: no acrylics they wrecked my nails. [SNS powder](finish=dip) pls
    A: Colour and technician?
    U: [amber](shade), [Violet](tech)
    A: Violet is off this week.
    U: whoever then {tech=dontcare}
  - |
    U: [fingers only](svc=manicure), [normal varnish](finish=regular_polish), [12:15](time) [today](day)
    A: See you soon.
    U: boss just put a meeting in. lose the 12:15, still today tho {time=} {day=today}
    A: No problem.
    U: ok [5:45](time)
  - |
    U: my sister had emerald done by Kim on the 2nd and it looked unreal
    A: Would you like the same?
    U: different colour, [burgundy](shade), but yes [Kim](tech)
  - |
    A: I have [Mai](tech) at [9](time) or [Tia](tech) at [2](time).
    U: I don't do mornings {tech=Tia} {time=2}
    A: Finish?
    U: whats longest lasting
    A: [Acrylic](finish=acrylic).
    U: that {finish=acrylic}
  - |
    U: [gel](finish) [mani](svc=manicure) [sunday](day)
    A: Noted.
    U: just found out I'm allergic to gel 😭 {finish=}
    U: what time did I say {?time}
---
service: tennis_club_court_hire
description: Hire a court at a tennis club
slots:
  surface:
    descriptions: Playing surface; court type
    choices: grass; clay; hard
  players:
    descriptions: How many people will play; player count
    choices: 1; 2; 3; 4
  play_date:
    descriptions: Day of play; date
    type: date
    examples: Sunday; 5 Aug; tonight
  from_time:
    descriptions: When the hire starts; start time
    type: time
    examples: 7; 9am; 18:00
  to_time:
    descriptions: When the hire ends; finish time
    type: time
    examples: 8:30; 11am; 20:00
  rackets:
    descriptions: Number of rackets to borrow; loan rackets
    type: integer
    examples: 2; one; three
conversations:
  - |
    U: [doubles](players=4) on [the red dirt](surface=clay), [Saturday](play_date) [10](from_time)-[12](to_time)
    A: Any rackets?
    U: [two](rackets)
    U: Bev's bringing spares, cancel the racket hire {rackets=}
  - |
    U: I want [what they play on at Wimbledon](surface=grass)
    A: The lawns open in May. Keep that?
    U: no point, take it off {surface=}
    A: Which day?
    U: [the 16th](play_date), [singles](players=2)
  - |
    U: need to be off by [8pm](to_time), on from [6.30](from_time)
    A: Surface?
    U: anything except clay, ruins my socks
    A: [Hard court](surface=hard)?
    U: aye {surface=hard}
  - |
    U: [practising serves on my own](players=1) [tmrw](play_date) at [7am](from_time)
    A: Until [8am](to_time)?
    U: leave the end open
    A: Fine. Court type?
    U: not fussed {surface=dontcare}
  - |
    U: [concrete](surface=hard) court for [3](players), [1](rackets) racket
    A: Got it.
    U: sorry [2](rackets) rackets
    A: When?
    U: we lost 6-4 last Thursday so rematch is [this Thursday](play_date)
  - |
    U: [Monday](play_date) [five](from_time) till [seven](to_time)
    A: Rain is forecast all evening.
    U: scrub both times, I'll see how the sky looks {from_time=} {to_time=}
  - |
    U: do the floodlights go off at 10?
    A: At 9:30.
    U: book me up to [9:30](to_time) then
    A: Starting?
    U: [eight](from_time)
---
service: nursery_waitlist_entry
description: Put a child on a day nursery's waiting list
slots:
  child:
    descriptions: The child's first name; child
    kind: first_name
    examples: Isla; Mateo; River
  child_age:
    descriptions: How old the child is; age
    kind: age
    examples: 2; 18 months; three
  days:
    descriptions: Weekdays on which care is needed; attendance days
    list: true
    choices: monday; tuesday; wednesday; thursday; friday
  start:
    descriptions: When the place should begin; start date
    type: date
    examples: September; 6 Jan; after Easter
  allergy:
    descriptions: What the child is allergic to; allergies
    examples: peanuts; egg; dairy and soy; kiwi; penicillin; sesame
  parent:
    descriptions: Name of the parent applying; guardian
    kind: person
    examples: Mel Carver; Ahmed Saleh; Ms Zhou
  sibling:
    descriptions: Whether a brother or sister already attends; sibling priority
    choices: True; False
conversations:
  - |
    U: [Wren](child), [14 months](child_age), [Mon](days=monday) [Weds](days=wednesday) [Fri](days=friday) from [April](start). I'm [Kat Doyle](parent)
    A: Does a sibling attend?
    U: she's our first {sibling=False}
    U: nana's offered to do [Fridays](-days=friday) so we won't need that
  - |
    U: [his big sister is in your Owls room](sibling=True), want to add [Kofi](child)
    A: Any allergies?
    U: [egg, milk and cashews](allergy)
    A: Days?
    U: [the first two days of the week](days=monday) {days=tuesday}
  - |
    U: you have [strawberries](allergy) down for [Noor](child)
    A: Yes, that's noted.
    U: the test came back clear, she can eat them. remove please {allergy=}
  - |
    U: every weekday except Thursday {days=monday} {days=tuesday} {days=wednesday} {days=friday}
    A: From when?
    U: depends on my mat leave, no idea
    A: The child's age?
    U: [nine months](child_age)
  - |
    A: Your name and your child's?
    U: [Viktor Hale](parent) and [April](child)
    A: We could start her on [3 June](start).
    U: too early, [1 July](start)
    U: job offer fell thru. keep her on the list with no start date {start=}
  - |
    U: [tues](days=tuesday) and [thurs](days=thursday) for a [3](child_age) yo
    A: We could also offer [Friday](days=friday).
    U: no ta
    U: shifts all changed, clear the days and I'll ring back {days=}
  - |
    U: is it nut free? not for mine, just curious
    A: It is.
    U: ok. [Theo](child), whenever a space comes up {start=dontcare}
---
service: cat_adoption_enquiry
description: Find a cat to adopt from a rescue
slots:
  lifeStage:
    descriptions: Age group of the cat; how old a cat
    choices: kitten; adult; senior
  sex:
    descriptions: Sex of the cat; gender
    choices: male; female
  coat:
    descriptions: Colour or pattern wanted; coat
    examples: ginger; tabby; tuxedo; calico; black; tortoiseshell
  garden:
    descriptions: Whether the home has outdoor access; has a garden
    choices: True; False
  numCats:
    descriptions: How many cats to adopt; number wanted
    choices: 1; 2; 3
  zip:
    descriptions: Postcode of the adopter's home; postal code
    kind: postcode
    examples: LS6 2AB; 97214; 3056
conversations:
  - |
    U: I'd love [an old soul to see out their days](lifeStage=senior). [14th floor flat, no outside](garden=False), [E14 9QT](zip)
    A: Boy or girl?
    U: makes no odds, nor does colour {sex=dontcare} {coat=dontcare}
    A: Just the one?
    U: yes {numCats=1}
  - |
    U: [a bonded pair](numCats=2) of [tiny babies](lifeStage=kitten), [grey](coat)
    A: No grey ones at present.
    U: forget grey {coat=}
    A: Do you have a garden?
    U: huge backyard {garden=True}
  - |
    U: no kittens!! something [fully grown but not elderly](lifeStage=adult)
    A: Any sex?
    U: a [tom](sex=male)
    U: hmm my neighbour says they spray. undo that, I need to read up {sex=}
  - |
    U: we have 2 dogs and used to have a siamese. after [one](numCats=1) [little girl](sex=female)
    A: Your postcode?
    U: [6011](zip)
    U: typo [6012](zip)
  - |
    U: what colours have you got
    A: Right now there's a [white](coat), a [tabby](coat) and a [black](coat).
    U: which gets overlooked most?
    A: The black one.
    U: that's the one for me {coat=black}
  - |
    U: [marmalade](coat) [boy](sex=male), [60614](zip)
    A: We'll arrange a home visit there.
    U: we're moving next month so that zip's no use {zip=}
  - |
    U: anything but long haired white
    A: Noted. How many?
    U: I'd take ten if I could. [a trio](numCats=3)
---
service: piano_lesson_trial
description: Book a trial piano lesson
slots:
  student:
    descriptions: Who will take the lesson; learner's name
    kind: person
    examples: Mina Cho; george abbott; Lark Evans
  level:
    descriptions: Current playing ability; standard
    choices: beginner; intermediate; advanced
  genre:
    descriptions: Style of music to study; genre
    choices: classical; jazz; pop
  piece:
    descriptions: A piece the learner wants to play; goal song
    examples: Clair de Lune; Für Elise; Let It Be; Take Five; River Flows in You; Hallelujah
  len:
    descriptions: Length of the lesson; how long
    kind: duration
    examples: 30 minutes; an hour; 45 min
  trial_day:
    descriptions: Day of the trial; date
    type: date
    examples: Wednesday; 2 Oct; next Sat
conversations:
  - |
    U: [never touched a piano](level=beginner) but I dream of playing [Bohemian Rhapsody](piece)
    A: How long a lesson?
    U: [half an hour](len)
    U: that song's too ambitious isn't it. cross it out {piece=}
  - |
    U: [Yuki Mori](student), [conservatory graduate](level=advanced), want to get into [bebop and Bill Evans](genre=jazz)
    A: [Monday](trial_day) for [90 minutes](len)?
    U: Monday works, only [60 minutes](len) though {trial_day=Monday}
  - |
    U: she loves [Taylor Swift and whatever's in the charts](genre=pop), no classical please
    A: Her name and level?
    U: [Faith Ncube](student), [about grade 4, middling](level=intermediate)
    A: Day?
    U: any {trial_day=dontcare}
  - |
    U: [Chopin and Bach](genre=classical) are my thing. [the 12th](trial_day)?
    A: Available.
    U: oh the 12th is my anniversary, better not {trial_day=}
    A: Another day?
    U: I'll check the calendar
  - |
    U: [gymnopedie no 1](piece), [45 mins](len), [thursday](trial_day), [Ben Ito](student)
    A: Which style overall?
    U: open to all of it {genre=dontcare}
    U: how long did I book for? {?len}
  - |
    U: put [advanced](level)
    A: That tier expects diploma repertoire.
    U: yikes, no I'm not that. leave it empty and let the teacher judge {level=}
  - |
    U: do you also teach drums
    A: Only piano.
    U: fine, piano [Sunday](trial_day) for [Raj Sethi](student)
---
service: home_carer_visits
description: Set up home care visits for an older person
slots:
  client:
    descriptions: The older person receiving care; care recipient
    kind: person
    examples: Edna Walsh; Mr Gupta; Pearl Simmons
  contact:
    descriptions: Relative arranging the care; family contact
    kind: person
    examples: Sue Walsh; Nikhil Gupta; Dan Ortiz
  tasks:
    descriptions: What the carer should help with; duties
    list: true
    choices: bathing; meals; medication; shopping; housework; companionship
  visits_per_day:
    descriptions: Number of visits each day; daily calls
    choices: 1; 2; 3; 4
  addr:
    descriptions: Where the client lives; home address
    kind: address
    examples: 4 Larch Close; 118 Pine St; Flat 2, 9 Quay Road
  keysafe:
    descriptions: Code for the key box; key safe number
    kind: code
    examples: 4471; C1958; 0 2 2 6
conversations:
  - |
    U: I'm [Helen Birch](contact), it's for my father [Stan Birch](client) at [22 Moor Lane](addr). He needs [help in the shower](tasks=bathing) and [reminding about his pills](tasks=medication)
    A: How many visits?
    U: [morning and night](visits_per_day=2)
    A: Should we prepare [meals](tasks) too?
    U: No, he's proud of his cooking
  - |
    U: mum's [terribly lonely](tasks=companionship) and can't manage [the hoovering](tasks=housework)
    A: Is there a key safe?
    U: [1942](keysafe)
    U: actually I shouldn't give that over chat, delete it {keysafe=}
    U: and we've found a cleaner so no [hoovering](-tasks=housework)
  - |
    U: [breakfast lunch and tea](visits_per_day=3), someone to [cook](tasks=meals) for [Mrs Kaur](client)
    A: Address?
    U: [7 Albion Terrace](addr)
    U: she may be moving in with my brother, so not that address. tbc {addr=}
  - |
    A: Who is the care for?
    U: myself, [Arthur Penn](client). I'm 88
    A: Shall I list your daughter [Gail Penn](contact) as contact?
    U: Leave her out of it. My neighbour [Lou Marino](contact).
  - |
    U: [groceries](tasks=shopping) only, [once daily](visits_per_day=1)
    A: Noted.
    U: replace that with [getting her washed](tasks=bathing) {-tasks=shopping}
  - |
    U: the old agency came 4 times a day and it was too much
    A: Would [two](visits_per_day=2) suit?
    U: let's try it {visits_per_day=2}
    A: Contact name?
    U: [Bea Lopez](contact)
  - |
    U: contact is [Martin Frye](contact)
    A: Thanks.
    U: Martin doesn't want to be involved any more {contact=}
---
services: hospital_scan_scheduling; home_carer_visits
conversations:
  - |
    U: dad needs a [hip](hospital_scan_scheduling.body_part) [xray](hospital_scan_scheduling.modality=x_ray) and a carer to [make his dinner](home_carer_visits.tasks=meals)
    A: Hospital number?
    U: [T6610](hospital_scan_scheduling.mrn)
    A: And the key safe at home?
    U: [8830](home_carer_visits.keysafe)
    U: that hospital number's my own, sorry, scrap it {hospital_scan_scheduling.mrn=}
  - |
    U: care for [Iris Bloom](home_carer_visits.client), [twice a day](home_carer_visits.visits_per_day=2)
    A: Arranged.
    U: she's also to have a [CT](hospital_scan_scheduling.modality=ct), [she's got a titanium knee](hospital_scan_scheduling.implant=True)
    A: Which day?
    U: [Feb 2](hospital_scan_scheduling.scan_date)
---
services: nail_studio_booking; tennis_club_court_hire
conversations:
  - |
    U: court [Sunday](tennis_club_court_hire.play_date) [9](tennis_club_court_hire.from_time) to [11](tennis_club_court_hire.to_time)
    A: Done.
    U: and a [pedi](nail_studio_booking.svc=pedicure) after, same day {nail_studio_booking.day=Sunday}
    A: At what time?
    U: [12:30](nail_studio_booking.time)
  - |
    U: nails [Thursday](nail_studio_booking.day) with [Joy](nail_studio_booking.tech)
    A: Booked.
    U: also tennis for [four of us](tennis_club_court_hire.players=4), but not that day
    A: [Friday](tennis_club_court_hire.play_date)?
    U: ok {tennis_club_court_hire.play_date=Friday}
    U: and take Joy off the nail one {nail_studio_booking.tech=}
  - |
    U: [grass](tennis_club_court_hire.surface=grass) court [tomorrow](tennis_club_court_hire.play_date)
    A: From when?
    U: [noon](tennis_club_court_hire.from_time)
    U: and I've snapped a nail, need [extensions](nail_studio_booking.finish=acrylic) [Monday](nail_studio_booking.day)
