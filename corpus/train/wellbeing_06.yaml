service: fit_note_request_desk
description: Ask a doctor for a sick note for work
slots:
  condition:
    descriptions: Illness the note is for; diagnosis
    examples: shingles; stress; flu; slipped disc; covid; vertigo
  off_from:
    descriptions: First day off work; note starts
    type: date
    examples: last Monday; 2 Feb; yesterday
  off_to:
    descriptions: Last day off work; note ends
    type: date
    examples: Friday; 16 Feb; the 30th
  employer:
    descriptions: Where the patient works; employer
    kind: company
    examples: Tesco; Deloitte; Arriva
  send_via:
    descriptions: How the note is sent; delivery
    choices: email; text; paper
  extension:
    descriptions: Whether this continues an earlier note; is a renewal
    choices: True; False
conversations:
  - |
    U: Morning, sorry to be a pest, I know you're run off your feet, only I've been flat on my back with [labyrinthitis](condition) since [the 4th](off_from) and my manager at [Aldi](employer) says self certifying only covers 7 days so could the doctor sign me off up to [the 18th](off_to)
    A: Of course. Have you had a note for this already?
    U: no first one {extension=False}
    A: How should we send it?
    U: [print it, my son will fetch it](send_via=paper)
    U: does it have to name Aldi? I'd rather it didn't {employer=}
    A: It needn't. Removed.
    U: will it be ready by 3
    A: Tomorrow, I'm afraid.
    U: he's away tomorrow. [SMS](send_via=text) then
    A: Fine.
    U: and it was [the 5th](off_from) I went off, not the 4th
    A: Changed.
    U: what end date have you got {?off_to}
  - |
    U: [my last note runs out and I need another](extension=True), [depression](condition)
    A: Until when?
    U: whatever the doctor thinks {off_to=dontcare}
    U: please dont state the illness on it {condition=}
  - |
    U: til [March 9](off_to) from [March 1](off_from), [tonsillitis](condition), [to my inbox](send_via=email)
    A: Employer?
    U: left Amazon in Jan, it's [DHL](employer) now
  - |
    U: it wasn't covid in the end, [pneumonia](condition)
    A: Shall I date it from [Monday](off_from)?
    U: yes {off_from=Monday}
    A: To [Friday](off_to)?
    U: no way will I be right by Friday
  - |
    U: sick note until [the 22nd](off_to)
    A: OK.
    U: surgeon might keep me longer, hold off on the 22nd {off_to=}
  - |
    U: [email](send_via) it please
    A: Will do.
    U: locked out of my account argh, not email {send_via=}
  - |
    U: do you charge for these
    A: No.
    U: great, [sprained wrist](condition), [today](off_from)
---
service: wax_studio_appointment
description: Book hair removal
slots:
  areas:
    descriptions: Body areas to treat; zones
    list: true
    choices: legs; underarms; bikini; back; face; chest
  method:
    descriptions: How the hair is removed; technique
    choices: wax; sugaring; laser
  appt_day:
    descriptions: Day of the visit; date
    type: date
    examples: Thursday; 2 July; tmrw
  appt_hr:
    descriptions: Time of the visit; time
    type: time
    examples: 12:30; 6pm; ten
  skincare:
    descriptions: Active skin product in use; current skincare
    examples: retinol; Accutane; glycolic acid; Differin; tretinoin; fake tan
  first_time:
    descriptions: Whether it is the client's first treatment; new to this
    choices: True; False
conversations:
  - |
    U: [pits](areas=underarms) and a [brazilian](areas=bikini), [hot strips](method=wax), [thurs](appt_day) [5.30](appt_hr). [never done it before](first_time=True) 😬
    A: You'll be fine!
    U: chickening out of the [brazilian](-areas=bikini)
  - |
    U: [upper lip and chin](areas=face), I use [tret](skincare) at night
    A: We can't wax over that.
    U: oh I stopped it in May come to think of it, cross it off {skincare=}
    A: Method?
    U: [the lemon and syrup paste](method=sugaring)
  - |
    U: [zap it permanently](method=laser). [pecs](areas=chest) and [back](areas)
    A: First time?
    U: had six goes elsewhere {first_time=False}
    A: [Monday](appt_day) at [1](appt_hr)?
    U: 1 is ok but [Tuesday](appt_day) {appt_hr=1}
  - |
    U: [shins and thighs](areas=legs), anything but laser
    A: [Wax](method=wax) or [sugaring](method)?
    U: same to me {method=dontcare}
    A: Add [underarms](areas) for £5?
    U: oh go on {areas=underarms}
  - |
    U: [Sat](appt_day) at [11](appt_hr)
    A: Booked.
    U: sunburnt. take both off and I'll say when it's healed {appt_day=} {appt_hr=}
  - |
    U: flying on the 10th, how long before should I come
    A: Two days is ideal.
    U: [the 8th](appt_day), [4pm](appt_hr)
  - |
    U: [IPL](method=laser) on my [legs](areas)
    A: It doesn't work on fair hair.
    U: I'm blonde so forget that method {method=}
    A: Any active skincare?
    U: [salicylic acid](skincare)
---
service: yoga_studio_class_spot
description: Reserve mats in a yoga class
slots:
  classStyle:
    descriptions: Style of yoga; class
    choices: vinyasa; yin; hot; prenatal; chair
  teacher:
    descriptions: Instructor leading the class; teacher
    kind: first_name
    examples: Asha; Leo; Willow
  classDay:
    descriptions: Day of the class; date
    type: date
    examples: tonight; Sunday; 8 Jan
  classTime:
    descriptions: When the class begins; time
    type: time
    examples: 6:30am; 7pm; noon
  spots:
    descriptions: Number of places; people attending
    type: integer
    examples: 1; two; 3
  towels:
    descriptions: Number of towels to hire; towel rental
    type: integer
    examples: 2; one; 4
conversations:
  - |
    U: [bikram](classStyle=hot) [tonight](classDay) [7:30](classTime), [2](spots) spots [4](towels) towels
    A: Towels are $3 each.
    U: we'll bring our own {towels=}
  - |
    U: something [slow where you hold stretches for ages](classStyle=yin), nothing sweaty
    A: [Mira](teacher) teaches it on [Sunday](classDay), [Josh](teacher) on [Wednesday](classDay).
    U: weekend one {teacher=Mira} {classDay=Sunday}
    A: How many?
    U: [one](spots)
  - |
    U: I'm 81 and can't get down on the floor, is there a [seated class](classStyle=chair)? Please book it.
    A: Yes, at [10](classTime).
    U: That's fine. {classTime=10}
    A: Any teacher?
    U: I don't know any of them so I don't mind. {teacher=dontcare}
  - |
    U: [flow](classStyle=vinyasa) w [Dawn](teacher)
    A: Dawn has a sub this week.
    U: then unpick dawn {teacher=}
    A: Day and time?
    U: [fri](classDay) [6am](classTime)
    U: who am i kidding, [6pm](classTime)
  - |
    U: [one](towels) towel, [three](spots) of us, [for mums-to-be](classStyle=prenatal)
    A: When?
    U: I'm due on 2 May so soon! [tomorrow](classDay)
  - |
    U: book [hot](classStyle) on [the 9th](classDay)
    A: Done.
    U: doc says no heat with my blood pressure {classStyle=}
    A: [Yin](classStyle=yin) instead?
    U: let me think
  - |
    U: not Kyle and not Monday
    A: [Tuesday](classDay) with [Ana](teacher)?
    U: lovely {classDay=Tuesday} {teacher=Ana}
---
service: transcript_order_registrar
description: Order an academic transcript from a university
slots:
  name_now:
    descriptions: Graduate's current surname; present last name
    kind: last_name
    examples: Okafor; Bell; Nguyen
  name_then:
    descriptions: Surname used while studying; former last name
    kind: last_name
    examples: Harris; Kowal; Singh
  grad_year:
    descriptions: Year of graduation; class of
    type: integer
    examples: 2009; 2021; 1996
  degree:
    descriptions: Subject of the degree; major
    examples: psychology; civil engineering; nursing; French; economics; zoology
  recipient:
    descriptions: Institution that gets the transcript; send to
    examples: McGill; WES; Stanford; KPMG; Monash; the Bar Council
  copies:
    descriptions: Number of copies; quantity
    choices: 1; 2; 3; 4
  medium:
    descriptions: Form of the transcript; format
    choices: digital; sealed_paper
conversations:
  - |
    U: I'm [Patel](name_now) now but was [Desai](name_then), [pharmacology](degree), [2012](grad_year). [a](copies=1) [PDF](medium=digital) to [Johns Hopkins](recipient)
    A: Ordered.
    U: I've withdrawn from Hopkins so don't send it there. Will advise. {recipient=}
  - |
    U: [in an envelope with the stamp across the flap](medium=sealed_paper), [in triplicate](copies=3)
    A: Surname?
    U: [Young](name_now)
    A: And when you studied?
    U: same {name_then=Young}
  - |
    U: started 2003 finished [2007](grad_year), switched from physics to [geology](degree)
    A: We have no 2007 graduate matching.
    U: might have been conferred later. leave year empty {grad_year=}
    A: Surname then?
    U: [Baptiste](name_then)
  - |
    U: Oxford don't need one, [ETH Zurich](recipient) does
    A: Digital or paper?
    U: they accept both {medium=dontcare}
    A: Copies?
    U: [one and a spare](copies=2)
  - |
    U: maiden name [Quinn](name_then), married name [Rossi](name_now)
    A: Thanks.
    U: oh I'd already married when I enrolled, so Quinn's irrelevant, delete {name_then=}
  - |
    U: how much for 4
    A: $48.
    U: [two](copies=2) will do. not paper {medium=digital}
  - |
    A: Is this for [Yale](recipient), like your last order?
    U: no, [Duke](recipient)
    U: how many did I ask for? {?copies}
---
service: evening_babysitter_call
description: Book a babysitter for an evening
slots:
  kids:
    descriptions: Number of children to mind; how many kids
    choices: 1; 2; 3; 4
  youngest:
    descriptions: Age of the youngest child; youngest
    kind: age
    examples: 2; six months; 7
  night:
    descriptions: Date of the sit; evening
    type: date
    examples: Saturday; the 14th; tonight
  leave:
    descriptions: When the parents go out; start
    type: time
    examples: 7; 6:30pm; half seven
  home:
    descriptions: When the parents get back; end
    type: time
    examples: 11; midnight; 1am
  sitter:
    descriptions: Sitter requested; preferred sitter
    kind: first_name
    examples: Chloe; Marta; Ben
  banned:
    descriptions: Show, game or app the children may not use; off-limits screen content
    examples: Fortnite; TikTok; Cocomelon; YouTube; Peppa Pig; Roblox
conversations:
  - |
    U: [twins](kids=2), aged [4](youngest), [Friday](night) [7](leave) til [11:30](home). they're not allowed [Paw Patrol](banned)
    A: [Hannah](sitter) is free.
    U: she fell asleep last time, no
    A: [Bisi](sitter)?
    U: yes! {sitter=Bisi}
    U: husband says lift the Paw Patrol ban for one night {banned=}
  - |
    U: it's our tenth anniversary on [the 19th](night) and the table's booked for 8 so we'd need someone from [7:15](leave), it's [just the baby](kids=1) as the older two are at my mum's
    A: Back when?
    U: [10](home)
    U: actually don't pin us to 10, we may go dancing {home=}
  - |
    U: [triplets](kids=3) god help you
    A: Ages?
    U: all [5](youngest)
    A: Sitter?
    U: anyone brave {sitter=dontcare}
  - |
    U: kids are 12, 9 and [3](youngest) {kids=3}
    A: Any screen rules?
    U: Minecraft's fine, [Snapchat](banned) isn't
  - |
    U: [Grace](sitter) for [NYE](night), home by [2am](home)
    A: Grace charges triple that night.
    U: not Grace then lol {sitter=}
  - |
    U: [saturday](night) from [six](leave)
    A: Booked.
    U: concert got postponed, no new date yet, same time tho {night=}
  - |
    U: are they all police checked
    A: Yes.
    U: ok [tomorrow](night), back [9](home), out [5](leave)
---
service: meals_on_wheels_round
description: Arrange delivered meals for an older person
slots:
  diner:
    descriptions: Person receiving the meals; client
    kind: person
    examples: Elsie Ward; Mr Chan; Frank Doyle
  texture:
    descriptions: Food texture needed; consistency
    choices: normal; soft; pureed
  dislikes:
    descriptions: Foods never to send; exclusions
    list: true
    examples: liver; sprouts; mushrooms; fish; curry; beetroot
  served:
    descriptions: How meals arrive; temperature
    choices: hot; frozen
  meals_wk:
    descriptions: Meals per week; weekly quantity
    type: integer
    examples: 5; seven; 3
  door:
    descriptions: Delivery address; where to deliver
    kind: address
    examples: 8 Vicarage Close; 220 Maple Dr; 5 Kings Court
conversations:
  - |
    U: [Joan Tibbs](diner), [14 Weir Street](door), [seven](meals_wk) a week, [blended smooth](texture=pureed) since her stroke. never send [peas](dislikes) or [lamb](dislikes)
    A: Hot or frozen?
    U: she can't work a microwave {served=hot}
    U: she says she likes [lamb](-dislikes) now, it's [pork](dislikes) she's gone off
  - |
    U: I've all my own teeth thank you, [ordinary food](texture=normal). [I'll stock the freezer](served=frozen).
    A: Many take [five](meals_wk) a week.
    U: That'll do. {meals_wk=five}
    A: Anything you dislike?
    U: I lived through rationing, I eat everything.
  - |
    U: [easy to chew](texture=soft) for [Mr Abara](diner)
    A: Noted.
    U: the speech therapist is reassessing Thursday so take the texture off until then {texture=}
  - |
    U: exclude [onions](dislikes), [garlic](dislikes), [eggs](dislikes)
    A: That leaves only two dishes.
    U: oh dear. lift all of those, she can pick bits out {dislikes=}
    A: Address?
    U: I'm at 3 Park Row but she's at [61 Canal Walk](door)
  - |
    U: [4](meals_wk) meals to [2 The Green](door)
    A: That's outside our area.
    U: remove it, I'll see if his friend can take them in {door=}
  - |
    U: hot or frozen, he isn't bothered {served=dontcare}
    A: His name?
    U: [Reg Hunter](diner)
    A: Shall I exclude [nuts](dislikes)?
    U: yes best had {dislikes=nuts}
  - |
    U: do drivers come before 1
    A: Usually.
    U: good. 3, no, make it weekdays, so [5](meals_wk)
---
service: greyhound_foster_signup
description: Apply to foster a rescued dog
slots:
  home_type:
    descriptions: Kind of home; dwelling
    choices: apartment; house; farm
  other_pets:
    descriptions: Animals already in the home; resident pets
    examples: a cat; two spaniels; chickens; a tortoise; ferrets; an old lab
  alone_for:
    descriptions: How long the dog would be left each day; time alone
    kind: duration
    examples: 3 hours; half a day; 45 minutes
  energy:
    descriptions: Energy level wanted in the dog; activity
    choices: low; medium; high
  town:
    descriptions: Town where the fosterer lives; location
    kind: city
    examples: Geelong; Limerick; Tulsa
  has_kids:
    descriptions: Whether children live in the home; kids at home
    choices: True; False
conversations:
  - |
    U: [third floor condo](home_type=apartment) in [Denver](town), want [a total couch potato](energy=low), [no little ones](has_kids=False)
    A: How long would it be left?
    U: [6 hours](alone_for)
    U: my job's changing so scratch that, I don't know my hours {alone_for=}
  - |
    U: we've [200 acres with a dairy herd](home_type=farm) outside [Mullingar](town), and [two collies and a barn cat](other_pets)
    A: Children?
    U: four of them {has_kids=True}
    A: Energy level?
    U: we'll take what comes {energy=dontcare}
  - |
    U: you've got [a rabbit](other_pets) on my form
    A: Yes, which rules out most greyhounds.
    U: he went with my ex. take him off {other_pets=}
  - |
    U: after [a running buddy that never tires](energy=high)
    A: Greyhounds mostly sleep.
    U: really? huh. drop that requirement {energy=}
    A: Your home?
    U: [three bed semi](home_type=house)
  - |
    U: grew up in Perth with whippets, live in [Hobart](town) now
    A: Children at home?
    U: all grown and flown {has_kids=False}
    A: Time alone?
    U: [an hour](alone_for) tops
  - |
    U: not hyper, not comatose, [in between](energy=medium)
    A: Other pets?
    U: [goldfish](other_pets)
  - |
    U: do you cover food costs
    A: Yes, all of them.
    U: sweet. [bungalow](home_type=house), [Leeds](town)
    U: well [Otley](town) technically
---
service: string_instrument_lessons
description: Take lessons at a music school with optional instrument hire
slots:
  instr:
    descriptions: Instrument to learn; instrument
    choices: violin; cello; guitar; ukulele; harp
  hire:
    descriptions: Whether an instrument is rented from the school; needs rental
    choices: True; False
  learner:
    descriptions: Learner's first name; student
    kind: first_name
    examples: Iris; Kenji; Wade
  board:
    descriptions: Exam board or method followed; syllabus
    examples: ABRSM; Suzuki; Trinity; Rockschool; AMEB; RCM
  grade:
    descriptions: Grade being worked towards; exam grade
    type: integer
    examples: 3; five; 8
  freq:
    descriptions: How often lessons happen; frequency
    choices: weekly; fortnightly; monthly
conversations:
  - |
    U: [Niamh](learner) wants [the fiddle](instr=violin), [every other week](freq=fortnightly), [we have her granny's one](hire=False)
    A: Following [ABRSM](board)?
    U: sure {board=ABRSM}
    U: she says no exams, so no syllabus after all {board=}
  - |
    U: [the big one Yo-Yo Ma plays](instr=cello). [don't own one so I'd need to borrow](hire=True)
    A: How often?
    U: [each Tuesday](freq=weekly)
    A: Name?
    U: [Grant](learner)
  - |
    U: passed 4, going for [5](grade), [Rockschool](board), on my [Stratocaster](instr=guitar)
    A: The next sitting is in three weeks.
    U: not ready for that, remove the grade {grade=}
  - |
    U: not guitar, hands too small. [uke](instr=ukulele)
    A: [Weekly](freq=weekly) is £80 a month, [monthly](freq) is £25.
    U: cheap option {freq=monthly}
    A: Hire?
    U: yeah {hire=True}
  - |
    U: [harp](instr) for [Seren](learner)
    A: You would need to transport it yourselves.
    U: in a Fiat 500? no. harp's out, she'll choose something else {instr=}
  - |
    U: any board is fine {board=dontcare}
    A: Which grade?
    U: [two](grade). he's 8
    U: sorry [three](grade)
  - |
    U: I played violin at school
    A: Would you like to take it up again?
    U: heavens no. [classical guitar](instr=guitar)
---
services: evening_babysitter_call; yoga_studio_class_spot
conversations:
  - |
    U: [yin](yoga_studio_class_spot.classStyle) on [Thursday](yoga_studio_class_spot.classDay) at [8pm](yoga_studio_class_spot.classTime)
    A: Reserved.
    U: need a sitter that night from [7:30](evening_babysitter_call.leave) {evening_babysitter_call.night=Thursday}
    A: How many children?
    U: [two](evening_babysitter_call.kids=2)
    A: And yoga places?
    U: [1](yoga_studio_class_spot.spots)
  - |
    U: sitter [Sunday](evening_babysitter_call.night), ask for [Lucy](evening_babysitter_call.sitter)
    A: Done.
    U: and [power flow](yoga_studio_class_spot.classStyle=vinyasa) with [Ravi](yoga_studio_class_spot.teacher), different day though
    U: Lucy's just texted she's ill {evening_babysitter_call.sitter=}
---
services: fit_note_request_desk; wax_studio_appointment
conversations:
  - |
    U: note for [gastroenteritis](fit_note_request_desk.condition) to [Wednesday](fit_note_request_desk.off_to)
    A: Requested.
    U: and move my wax to [Saturday](wax_studio_appointment.appt_day)
    A: What time?
    U: [2](wax_studio_appointment.appt_hr)
  - |
    U: [sugaring](wax_studio_appointment.method) [the 11th](wax_studio_appointment.appt_day), [armpits](wax_studio_appointment.areas=underarms)
    A: Booked.
    U: unrelated, I need signing off from [today](fit_note_request_desk.off_from), [broken toe](fit_note_request_desk.condition)
    U: so the 11th isn't happening {wax_studio_appointment.appt_day=}
---
services: meals_on_wheels_round; greyhound_foster_signup
conversations:
  - |
    U: meals for my dad [Cyril Oakes](meals_on_wheels_round.diner), [piping hot](meals_on_wheels_round.served=hot), and I'd like to foster [a calm dog](greyhound_foster_signup.energy=low)
    A: Where do you live?
    U: [Derby](greyhound_foster_signup.town)
    A: And his address?
    U: [9 Forge Lane](meals_on_wheels_round.door)
  - |
    U: fostering, I'm in a [cottage](greyhound_foster_signup.home_type=house) with [a parrot](greyhound_foster_signup.other_pets)
    A: Thanks.
    U: and [six](meals_on_wheels_round.meals_wk) dinners a week for myself, no [kidney](meals_on_wheels_round.dislikes)
    U: six is too many, I'll count up and tell you {meals_on_wheels_round.meals_wk=}
  - |
    U: [Ida Rowe](meals_on_wheels_round.diner) at [6 Bell Yard](meals_on_wheels_round.door) would like meals
    A: Any texture needs?
    U: [nothing tough, her dentures hurt](meals_on_wheels_round.texture=soft)
    U: and she'd foster a dog, she's in [sheltered flats](greyhound_foster_signup.home_type=apartment)
