service: pharmacy_holiday_jabs
description: Book travel vaccinations at a pharmacy clinic
slots:
  destination:
    descriptions: Country being visited; where the trip goes
    kind: country
    examples: Kenya; Peru; Vietnam
  jabs:
    descriptions: Vaccines wanted; shots
    list: true
    examples: typhoid; hep A; yellow fever; rabies; tetanus; cholera
  fly_date:
    descriptions: Day the trip begins; departure
    type: date
    examples: 3 March; next month; 14/7
  clinic_date:
    descriptions: Day of the vaccination appointment; jab day
    type: date
    examples: Monday; the 8th; Feb 1
  travellers:
    descriptions: Number of people to vaccinate; how many patients
    choices: 1; 2; 3; 4; 5
  pregnant:
    descriptions: Whether anyone being vaccinated is pregnant; pregnancy
    choices: True; False
conversations:
  - |
    U: [my husband and I](travellers=2) fly to [Ghana](destination) on [9 Nov](fly_date), can we come [Tuesday](clinic_date) for [yellow fever](jabs)
    A: For Ghana we'd also suggest:
       1. **[Typhoid](jabs)** (£35)
       2. **[Rabies](jabs)** (£180)
       Would you like either?
    U: the first, not the dear one {jabs=Typhoid}
    A: Is anyone pregnant?
    U: at 63? no {pregnant=False}
    U: Tuesday's no good now, car's in the garage {clinic_date=}
    A: [Thursday](clinic_date)?
    U: does it leave a sore arm
    A: For a day or so.
    U: ok that day then {clinic_date=Thursday}
    U: he's found his old certificate so it's [only me](travellers=1)
    A: Updated.
    U: remind me which jabs {?jabs}
  - |
    U: did Thailand last year, now its [Bolivia](destination). already had tetanus
    A: When do you leave?
    U: havent booked
  - |
    U: [hep b](jabs), [MMR](jabs), [polio](jabs). btw [I'm 20 weeks along](pregnant=True)
    A: MMR isn't given in pregnancy.
    U: no [MMR](-jabs) then
  - |
    U: jab on [the 4th](clinic_date), flight on [the 28th](fly_date), [India](destination)
    A: Noted.
    U: visa refused!! India's off, we'll go somewhere else same dates {destination=}
  - |
    A: How many of you, and where to?
    U: [two adults two kids](travellers=4), [tanzania](destination)
    A: Which day suits?
    U: we're easy {clinic_date=dontcare}
  - |
    U: [japanese encephalitis](jabs) before I go on [June 1st](fly_date)
    A: Added.
    U: June 1st isn't firm, don't record it {fly_date=}
  - |
    U: can you do passport photos
    A: Yes, at the counter.
    U: cool. [dengue](jabs) shot [sat](clinic_date)
---
service: hair_colour_salon
description: Book a hair colouring appointment
slots:
  currentColour:
    descriptions: Colour the hair is now; existing shade
    examples: dark brown; grey; box black; mousy; auburn; blonde
  targetColour:
    descriptions: Colour the client wants; desired shade
    examples: copper; ash blonde; pink; chestnut; platinum; caramel
  technique:
    descriptions: How the colour is applied; method
    choices: roots; full_head; highlights; balayage
  hairLength:
    descriptions: Length of the client's hair; length
    choices: short; medium; long
  stylist:
    descriptions: Colourist requested; stylist
    kind: first_name
    examples: Gina; Paolo; Sky
  blowDry:
    descriptions: Whether a blow-dry is included; add blow-dry
    choices: True; False
conversations:
  - |
    U: wanna go [cherry red](targetColour), im [light brown](currentColour) atm, [down to my waist](hairLength=long)
    A: All over?
    U: yep {technique=full_head}
    U: school says no red 🙄 back to the drawing board {targetColour=}
  - |
    U: Just [cover the regrowth](technique=roots) please, with [Denise](stylist).
    A: Blow-dry?
    U: I'll leave with it wet. {blowDry=False}
    A: Denise has left us, I'm afraid.
    U: Oh what a pity. Take her name off. {stylist=}
  - |
    U: [foils](technique=highlights), [honey](targetColour), on a [pixie cut](hairLength=short)
    A: Who with?
    U: not Marco
    A: [Elle](stylist) or [Jun](stylist)?
    U: either of them {stylist=dontcare}
  - |
    U: from [silver](currentColour) to [black](targetColour)
    A: [Silver](currentColour) now, going [black](targetColour).
    U: no i said it backwards {currentColour=black} {targetColour=silver}
    A: Length?
    U: [shoulders](hairLength=medium)
  - |
    U: [that hand painted sun kissed thing](technique=balayage) and [style it after](blowDry=True)
    A: That takes four hours.
    U: four?! scrap that method, I'll ask what's quicker when I'm in {technique=}
  - |
    U: would purple fade fast
    A: Within a month, usually.
    U: nah then. [chocolate](targetColour)
    A: And now it's?
    U: [ginger](currentColour)
  - |
    U: [hilights](technique=highlights) with [Fern](stylist) no [blowdry](blowDry=False)
    A: Booked.
    U: who've I got again {?stylist}
---
service: university_open_day
description: Register for a university open day
slots:
  applicant:
    descriptions: Name of the prospective student; attendee
    kind: person
    examples: Zara Malik; ewan scott; Chen Yu
  faculty:
    descriptions: Faculty of interest; school to visit
    choices: engineering; medicine; law; arts; business; science
  study_level:
    descriptions: Level of study; degree level
    choices: undergraduate; masters; doctoral
  event_date:
    descriptions: Open day to attend; date
    type: date
    examples: 21 June; Oct 5; Saturday
  guests:
    descriptions: Number of companions; extra guests
    type: integer
    examples: 2; one; 3
  car_reg:
    descriptions: Number plate for a parking permit; vehicle registration
    kind: code
    examples: KP19 XRT; 7ABC221; 191-D-4402
  halls_tour:
    descriptions: Whether to tour student accommodation; residence tour
    choices: True; False
conversations:
  - |
    U: [Maya Obi](applicant), [finishing A levels](study_level=undergraduate), I want to [be a barrister](faculty=law). [2](guests) guests, [14 Sept](event_date)
    A: Will you need parking?
    U: yes [YD68 LMN](car_reg)
    U: we're getting the train now so no permit {car_reg=}
  - |
    U: I am interested in [PhD](study_level=doctoral) in [astrophysics](faculty=science)
    A: Would you like to see the halls?
    U: I have already a flat {halls_tour=False}
    A: [3 May](event_date) or [7 June](event_date)?
    U: In May I have exams, so the other {event_date=7 June}
  - |
    U: my son wants to [design bridges](faculty=engineering). I did law myself, back in 1994
    A: His name?
    U: [Callum Reid](applicant)
    A: Guests?
    U: [one](guests), and [we'd like to see the dorms](halls_tour=True)
  - |
    U: [MSc](study_level=masters) in [marketing and finance](faculty=business), whichever date {event_date=dontcare}
    A: Any guests?
    U: maybe, not asked them yet
  - |
    U: put me for [medicine](faculty) on [the 22nd](event_date)
    A: Done.
    U: got my mock results and medicine is not happening lol {faculty=}
    A: Something else?
    U: [painting and sculpture](faculty=arts) maybe. yeah do that
  - |
    U: [3](guests) coming with me on [Saturday](event_date)
    A: The limit is two.
    U: they'll have to fight it out. blank the guests for now {guests=}
  - |
    A: Name and number plate?
    U: [li wei](applicant), [b for bravo x twelve k t p](car_reg)
    U: not undergrad btw, [taught postgrad](study_level=masters)
---
service: swim_school_enrolment
description: Enrol in swimming lessons at a leisure centre
slots:
  swimmer:
    descriptions: First name of the learner; swimmer
    kind: first_name
    examples: Poppy; Ayaan; Finn
  age:
    descriptions: Learner's age; years old
    kind: age
    examples: 6; four; 41
  ability:
    descriptions: How well the learner swims; level
    choices: non_swimmer; improver; confident
  class_size:
    descriptions: Private or shared lesson; format
    choices: private; group
  lesson_day:
    descriptions: Day of the weekly lesson; day
    type: date
    examples: Saturdays; Monday; thurs
  medical_note:
    descriptions: Medical condition the teacher should know of; health note
    examples: asthma; epilepsy; grommets; type 1 diabetes; eczema; hearing loss
conversations:
  - |
    U: [Ollie](swimmer) is [5](age) and [sinks like a stone](ability=non_swimmer). [asthma](medical_note). [Sundays](lesson_day)
    A: Group or private?
    U: [in with other kids](class_size=group)
    U: don't list the asthma, he's outgrown it {medical_note=}
  - |
    U: I'm [52](age) and too embarrassed for a class, so [one to one](class_size=private)
    A: Can you swim at all?
    U: [a wobbly width of doggy paddle](ability=improver)
    A: [Wednesday](lesson_day)?
    U: can't do Wednesday or Friday
  - |
    U: she [does 40 lengths no bother](ability=confident)
    A: Name and age?
    U: [Saoirse](swimmer) [11](age)
    U: well [12](age) as of yesterday
  - |
    U: [tuesday](lesson_day) [privates](class_size=private) for [Kai](swimmer)
    A: Those are $55 each.
    U: ouch. un-tick private, gotta talk to his dad {class_size=}
  - |
    U: his brother who's 9 swims Mondays. this is for [Idris](swimmer), [7](age)
    A: [Mondays](lesson_day) as well?
    U: that'd be handy {lesson_day=Mondays}
    A: Any conditions?
    U: nope
  - |
    U: group or solo, whichever has space {class_size=dontcare}
    A: Day?
    U: [Sat](lesson_day)
    U: hang on football's moved to Sat. so not that {lesson_day=}
  - |
    U: how warm is the pool
    A: 30 degrees.
    U: good, [Nell](swimmer) has [Raynaud's](medical_note)
---
service: school_absence_line
description: Report a pupil's absence to the school office
slots:
  pupil:
    descriptions: Name of the absent pupil; student
    kind: person
    examples: Jack Moyo; lily chen; Summer Ali
  class_name:
    descriptions: The pupil's class or form; class
    examples: 4B; Year 9; Robins; 7 Maple; second grade; 10JT
  reason:
    descriptions: Why the pupil is absent; absence category
    choices: illness; appointment; bereavement; religious; holiday
  first_day:
    descriptions: First day away; absent from
    type: date
    examples: today; Monday; 3 Oct
  back_on:
    descriptions: Day the pupil returns; return date
    type: date
    examples: Thursday; the 10th; next week
  send_work:
    descriptions: Whether schoolwork should be sent home; homework wanted
    choices: True; False
conversations:
  - |
    U: [Ava Kelly](pupil) [3C](class_name) [been throwing up all night](reason=illness) so off [today](first_day), back [Wednesday](back_on)
    A: Shall we send work?
    U: she's not up to it {send_work=False}
    U: now there's a fever too. Wednesday won't happen, I'll update you {back_on=}
  - |
    U: Dear Office, [Hamza Iqbal](pupil) will be away on [Friday](first_day) for [Eid](reason=religious). Regards, Sana Iqbal
    A: Thank you. His class?
    U: [Year 6](class_name)
    A: Back on [Monday](back_on)?
    U: Correct. {back_on=Monday}
  - |
    U: back [the 20th](back_on), away from [the 13th](first_day), we're [going to Disneyland](reason=holiday)
    A: That would be unauthorised.
    U: then don't put a reason {reason=}
    A: Pupil's name?
    U: [Mason Fox](pupil)
  - |
    U: he isn't sick, it's [his grandad's funeral](reason=bereavement)
    A: I'm sorry. Which day?
    U: [Thursday](first_day). [email his worksheets](send_work=True) if you can
  - |
    U: [orthodontist](reason=appointment) [tomorrow](first_day), [Tia Brown](pupil) in [8K](class_name)
    A: I can't find her in 8K.
    U: oh they reshuffled, that's wrong, no clue what it is now {class_name=}
  - |
    A: Which child is absent?
    U: Not Ben this time, his twin [Noah Weiss](pupil). [chickenpox](reason=illness)
    A: When will he return?
    U: who knows
  - |
    U: does term end on the 19th
    A: Yes.
    U: ok. what return date did my wife give for [Eva Novak](pupil) {?back_on}
---
service: cat_sitter_dropins
description: Book a sitter to visit pets at home
slots:
  animal:
    descriptions: Kind of pet; species
    choices: cat; dog; rabbit; bird; fish; reptile
  firstVisit:
    descriptions: Date of the first visit; from
    type: date
    examples: Friday; 2 Aug; the 23rd
  lastVisit:
    descriptions: Date of the last visit; until
    type: date
    examples: Monday; 9 Aug; the 30th
  extras:
    descriptions: Additional jobs around the house; extra chores
    list: true
    examples: water plants; bins; bring in post; close curtains; brushing; photo updates
  homeAddress:
    descriptions: Where the pet lives; address
    kind: address
    examples: 9 Elm Row; 402 W 5th St; 17 Banksia Ave
  tip:
    descriptions: Tip for the sitter; gratuity
    type: amount
    examples: $10; £5; twenty dollars
conversations:
  - |
    U: [bearded dragon](animal=reptile) at [31 Kiln Road](homeAddress), [May 3](firstVisit) thru [May 8](lastVisit), plus [mail](extras) and [trash](extras)
    A: Got it. Add a tip?
    U: [$15](tip)
    U: neighbor's doing the [trash](-extras)
  - |
    U: someone to feed my [budgies](animal=bird) from [Saturday](firstVisit)
    A: Until?
    U: open ended, I'm going into hospital
    A: We can also do [plant watering](extras).
    U: oh yes please {extras=plant watering}
  - |
    U: two [Maine Coons](animal=cat), add a [£20](tip) tip
    A: Added.
    U: on reflection I'll leave cash on the side, take it off the bill {tip=}
  - |
    U: the dog's coming with us, it's only the [bunny](animal=rabbit)
    A: Dates?
    U: last one [the 14th](lastVisit), first [the 10th](firstVisit)
    U: the 10th is wrong, ignore, need to check the ferry {firstVisit=}
  - |
    U: [koi](animal=fish), [6 Lotus Court](homeAddress), [skim the pond](extras), [check the pump](extras)
    A: Extras are $5 each.
    U: no extras at all then {extras=}
  - |
    A: Is it still [12 Dale View](homeAddress)?
    U: no we moved, [3 Orchard Way](homeAddress)
    A: And the pet?
    U: same old [moggy](animal=cat)
  - |
    U: [beagle](animal=dog), only [tomorrow](firstVisit) {lastVisit=tomorrow}
    A: Would you like to tip [$5](tip)?
    U: not now
    U: could they do a [short walk](extras) too
---
service: physio_self_referral
description: Refer yourself to a physiotherapist
slots:
  region:
    descriptions: Body region that hurts; problem area
    choices: neck; back; shoulder; knee; ankle; wrist
  side:
    descriptions: Side of the body; which side
    choices: left; right; both
  pain:
    descriptions: Pain score out of ten; pain level
    type: integer
    examples: 6; three; 8
  since:
    descriptions: How long the problem has lasted; symptom duration
    kind: duration
    examples: two weeks; 3 months; a year
  sport:
    descriptions: Activity that brought it on; cause
    examples: netball; gardening; CrossFit; skiing; five-a-side; lifting boxes
  occupation:
    descriptions: The patient's job; work
    examples: nurse; plasterer; bus driver; accountant; chef; dancer
conversations:
  - |
    U: [roofer](occupation), did my [left](side) [ACL](region=knee) at [rugby](sport), [3 weeks](since) now, about a [7](pain)
    A: Thanks, all noted.
    U: can you leave my job off, dont want the boss finding out {occupation=}
  - |
    U: [lumbar](region=back) pain
    A: For how long, and how bad out of ten?
    U: [six months](since), [four](pain)
    U: more like [five](pain)
  - |
    U: [carpal tunnel](region=wrist) in [each hand](side=both)
    A: What do you do?
    U: used to be a typist, now a [florist](occupation)
    A: Any activity behind it?
    U: not that I can think of
  - |
    U: [rotator cuff](region=shoulder), from [padel](sport) I think
    A: Which side?
    U: not the left {side=right}
    U: actually it hurt before I took up padel so don't blame that {sport=}
  - |
    U: [whiplash](region=neck), it's a [9](pain)
    A: A score of nine means we'd send you to A&E.
    U: oh don't be daft, rub that number out {pain=}
    A: How long have you had it?
    U: [ten days](since)
  - |
    U: knee's fine now thanks, its the [achilles](region=ankle)
    A: Is it the [right](side) again?
    U: yeah {side=right}
    A: How did it happen?
    U: [parkrun](sport)
  - |
    U: my mate waited 8 weeks, is that normal
    A: It's about three now.
    U: ok. [barista](occupation), [sciatica](region=back)
---
service: spanish_course_placement
description: Enrol on a Spanish course at a language school
slots:
  cefr:
    descriptions: Current level of Spanish; proficiency
    choices: beginner; intermediate; advanced
  goal:
    descriptions: Why the learner is studying; purpose
    choices: travel; work; exam; family
  schedule:
    descriptions: When classes run; timetable
    choices: morning; evening; weekend
  weeks:
    descriptions: Number of weeks to book; course length in weeks
    type: integer
    examples: 8; twelve; 4
  mother_tongue:
    descriptions: The learner's first language; native language
    examples: English; German; Hindi; Korean; Arabic; Dutch
  mail:
    descriptions: Learner's email; e-mail address
    kind: email
    examples: ann@example.com; t.berg@example.net; raj9@example.org
conversations:
  - |
    U: [all I know is hola](cefr=beginner), I want to [talk to my in-laws](goal=family), [after work](schedule=evening)
    A: For how many weeks?
    U: [10](weeks)
    U: I've been put on lates so evenings are impossible {schedule=}
  - |
    U: I prepare [the DELE](goal=exam), level [C1](cefr=advanced), I am native in [French](mother_tongue)
    A: We offer [6](weeks) or [12](weeks) weeks.
    U: the longer {weeks=12}
    A: Email?
    U: [luc.b@example.fr](mail)
  - |
    U: not for work, [backpacking round Colombia](goal=travel)
    A: When can you attend?
    U: [sat or sun](schedule=weekend)
    A: Level?
    U: no idea, test me
  - |
    U: [4](weeks) weeks, [before lunch](schedule=morning), [kp@example.com](mail)
    A: We'll add you to our newsletter too.
    U: ugh no, remove my email entirely {mail=}
  - |
    U: I speak Italian and some German but grew up with [Romanian](mother_tongue)
    A: And your Spanish?
    U: [I get by, B1ish](cefr=intermediate)
    A: Timetable?
    U: I'm retired, all the same to me {schedule=dontcare}
  - |
    U: [dealing with clients in Madrid](goal=work), book [sixteen](weeks) weeks
    A: That's €960.
    U: need sign-off for that. take the weeks out till I hear {weeks=}
  - |
    U: is there a Portuguese class
    A: Not this term.
    U: ok Spanish [from scratch](cefr=beginner)
---
services: pharmacy_holiday_jabs; cat_sitter_dropins
conversations:
  - |
    U: off to [Nepal](pharmacy_holiday_jabs.destination) on [Oct 4](pharmacy_holiday_jabs.fly_date), need [typhoid](pharmacy_holiday_jabs.jabs)
    A: Noted.
    U: and a sitter for my [tabby](cat_sitter_dropins.animal=cat) from the day I fly {cat_sitter_dropins.firstVisit=Oct 4}
    A: Until?
    U: [Oct 25](cat_sitter_dropins.lastVisit)
    U: add [rabies](pharmacy_holiday_jabs.jabs), for me not the cat
  - |
    U: [parrot](cat_sitter_dropins.animal=bird) sitting till [the 30th](cat_sitter_dropins.lastVisit), and jabs on [Monday](pharmacy_holiday_jabs.clinic_date)
    A: How many for vaccines?
    U: [three](pharmacy_holiday_jabs.travellers=3)
    U: forget Monday {pharmacy_holiday_jabs.clinic_date=}
---
services: school_absence_line; swim_school_enrolment
conversations:
  - |
    U: [Leo Marsh](school_absence_line.pupil) has [flu](school_absence_line.reason=illness), off [today](school_absence_line.first_day)
    A: Recorded.
    U: while I'm here, swimming for his sister [Edie](swim_school_enrolment.swimmer)
    A: Age?
    U: [6](swim_school_enrolment.age)
  - |
    U: lessons on [Thursday](swim_school_enrolment.lesson_day), [she's terrified of water](swim_school_enrolment.ability=non_swimmer)
    A: Booked.
    U: and tell school she's out that same day for [an eye test](school_absence_line.reason=appointment) {school_absence_line.first_day=Thursday}
    A: Which class?
    U: [Otters](school_absence_line.class_name)
---
services: university_open_day; spanish_course_placement
conversations:
  - |
    U: open day on [Nov 8](university_open_day.event_date) for [Ida Berg](university_open_day.applicant), [the MBA](university_open_day.faculty=business) {university_open_day.study_level=masters}
    A: Registered. Guests?
    U: [1](university_open_day.guests)
    U: does your language centre do Spanish? I'd need it [for my job](spanish_course_placement.goal=work)
    A: Yes. How many weeks?
    U: [8](spanish_course_placement.weeks)
    A: Mornings?
    U: anything but mornings
    U: oh and Nov 8 clashes with a wedding, pull that date {university_open_day.event_date=}
  - |
    U: spanish, [near fluent](spanish_course_placement.cefr=advanced), [7pm classes](spanish_course_placement.schedule=evening)
    A: Email?
    U: [o.diaz@example.com](spanish_course_placement.mail)
    U: also sign me up to look round the [history and philosophy](university_open_day.faculty=arts) department
    A: With a tour of halls?
    U: I'm 45, no {university_open_day.halls_tour=False}
