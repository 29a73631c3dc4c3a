service: gp_new_patient_registration
description: Register with a new family practice
slots:
  given:
    descriptions: The patient's first name; forename
    kind: first_name
    examples: Amara; Joe; Lily
  family:
    descriptions: The patient's surname; family name
    kind: last_name
    examples: Stone; Haddad; O'Neill
  old_addr:
    descriptions: Where the patient lived before; previous address
    kind: address
    examples: 3 Hill Rise; 90 Dock Road; 14b Union St
  new_addr:
    descriptions: Where the patient lives now; current address
    kind: address
    examples: 27 Ash Grove; Flat 6, Mill House; 1 Sea View
  smoking:
    descriptions: Smoking status; tobacco use
    choices: never; former; current
  conditions:
    descriptions: Long-term conditions; medical history
    list: true
    examples: asthma; hypertension; COPD; Crohn's; gout; arthritis
  share_record:
    descriptions: Whether the record may be shared with hospitals; data sharing consent
    choices: True; False
conversations:
  - |
    U: [Morgan](given) [James](family), just moved to [5 Tanner's Row](new_addr) from [81 Bright Street](old_addr)
    A: Do you smoke?
    U: [packed it in ten years ago](smoking=former)
    A: Any long-term conditions?
    U: [lupus](conditions) and [high blood pressure](conditions). mum has diabetes if that matters
    A: Thanks. So far:
       - Name: [Morgan](given) [James](family)
       - Address: [5 Tanner's Row](new_addr)
       May we share your record with hospitals?
    U: who sees it exactly
    A: Only staff treating you.
    U: all right then {share_record=True}
    U: names are the wrong way round btw, my fault. James is my first name {given=James} {family=Morgan}
    A: Corrected.
    U: and the [lupus](-conditions) was never confirmed so best not list it
    A: Removed.
    U: Bright Street was only an Airbnb, take that out too {old_addr=}
    A: Done.
    U: what's left under conditions {?conditions}
  - |
    U: [twenty Marlboro a day](smoking=current) sadly, [emphysema](conditions)
    A: Noted.
    U: will that affect my life insurance? just leave the smoking box empty {smoking=}
  - |
    U: surname [Adeleke](family), first name [Bisola](given). [keep my data to yourselves](share_record=False)
    A: Smoker?
    U: [not one puff in my life](smoking=never)
  - |
    A: Current address?
    U: well I was at [2 Quarry Bank](old_addr)
    A: And now?
    U: [40 Lime Walk](new_addr)
    U: sorry [42 Lime Walk](new_addr)
  - |
    U: no asthma no epilepsy, only [migraine](conditions)
    A: Your old notes mention [eczema](conditions). Include it?
    U: nah long gone
  - |
    U: moving into [7 Priory Mews](new_addr)
    A: Thanks.
    U: sale collapsed this morning 😞 {new_addr=}
  - |
    U: are you open Saturdays
    A: Until noon.
    U: good, sign me up, [Hunter](given) [Wells](family)
---
service: denture_lab_repair
description: Get dentures repaired or made
slots:
  job:
    descriptions: Work needed on the denture; job type
    choices: repair; reline; add_tooth; new_set
  plate:
    descriptions: Which denture; plate
    choices: upper; lower; both
  base:
    descriptions: What the denture is made of; material
    choices: acrylic; metal; flexible
  dropAt:
    descriptions: Time it is left at the lab; drop-off
    type: time
    examples: 9; 8:30am; ten
  readyBy:
    descriptions: Time it must be ready; pick-up
    type: time
    examples: 1pm; four; 5:30
  quoteCap:
    descriptions: Most to spend without a call; price limit
    type: amount
    examples: £80; $150; sixty pounds
conversations:
  - |
    U: My [top set](plate=upper) has [cracked clean in two](job=repair). I can bring it at [9](dropAt) and need it by [12](readyBy) as I'm lunching out.
    A: Noon is tight.
    U: I've put the lunch off, so there's no deadline now. {readyBy=}
  - |
    U: [gone loose and rattle, need padding out](job=reline), [top and bottom](plate=both)
    A: Material?
    U: [pink plastic](base=acrylic)
    A: A price limit?
    U: [£120](quoteCap)
    U: oh never mind the limit, just do it {quoteCap=}
  - |
    U: had another one pulled so [stick one more on](job=add_tooth) my [cobalt chrome](base=metal)
    A: Upper?
    U: no {plate=lower}
  - |
    U: these are 30 years old, I want to [start afresh](job=new_set). No metal.
    A: [Acrylic](base=acrylic) is $600, [flexible](base) is $950.
    U: The dearer, I deserve it {base=flexible}
    A: When can you come?
    U: Any hour {dropAt=dontcare}
  - |
    U: back by [5](readyBy), in at [11](dropAt), [Valplast](base=flexible)
    A: Are you sure it's Valplast?
    U: not really, it's my nan's. don't put that {base=}
  - |
    U: I tried superglue
    A: Please don't. Shall I book a [repair](job)?
    U: yes, under [$90](quoteCap) {job=repair}
    A: Drop off at [8](dropAt)?
    U: no bus that early. [9:45](dropAt)
  - |
    U: [reline](job) please
    A: Booked.
    U: dentist says a reline won't help, hold off {job=}
---
service: piercing_parlour_slot
description: Book a piercing
slots:
  placement:
    descriptions: Where the piercing goes; placement
    examples: helix; septum; navel; lobes; tragus; eyebrow
  metal:
    descriptions: Jewellery metal; material
    choices: titanium; gold; steel
  jewel:
    descriptions: Shape of the jewellery; style
    choices: stud; hoop; barbell
  how_many:
    descriptions: Number of piercings; count
    choices: 1; 2; 3
  client_age:
    descriptions: Age of the person being pierced; age
    kind: age
    examples: 16; twenty two; 9
  numbing:
    descriptions: Whether numbing cream is wanted; anaesthetic
    choices: True; False
  gem:
    descriptions: Stone set in the jewellery; gemstone
    examples: opal; cubic zirconia; turquoise; garnet; pearl; amethyst
conversations:
  - |
    U: [a](how_many=1) [nostril](placement), [little ring](jewel=hoop), [14 karat](metal=gold) w an [opal](gem)
    A: Opal adds $70.
    U: plain is fine, no stone {gem=}
    A: Age?
    U: [19](client_age)
  - |
    U: daughter's [8](client_age), [one in each](how_many=2) [earlobe](placement), [slather on the Emla](numbing=True)
    A: Steel?
    U: no she reacts to steel. [titanium](metal)
    A: Studs?
    U: yes {jewel=stud}
  - |
    U: already have conch and rook, want [industrial](placement), [straight bar with balls on](jewel=barbell)
    A: Numbing?
    U: pain's half the fun {numbing=False}
    A: Not every ear suits an industrial.
    U: ok leave placement open til you've seen it {placement=}
  - |
    U: [triple](how_many=3) [forward helix](placement), whatever metal {metal=dontcare}
    A: We have [emerald](gem), [ruby](gem) or [sapphire](gem).
    U: the green {gem=emerald}
  - |
    U: [surgical stainless](metal=steel) [hoop](jewel)
    A: Hoops heal slowly.
    U: scrap the hoop then
      ill ask on the day {jewel=}
  - |
    U: does a daith help migraines
    A: There's no good evidence.
    U: meh. [belly button](placement)
    A: How old are you?
    U: [17](client_age), 18 in a month
  - |
    U: no gold no gems no cream {numbing=False}
    A: [Titanium](metal=titanium)?
    U: ye {metal=titanium}
---
service: gym_freeze_or_cancel
description: Pause or end a gym membership
slots:
  action:
    descriptions: What to do with the membership; request
    choices: freeze; cancel; downgrade
  memberId:
    descriptions: Membership number; member no
    kind: code
    examples: M448120; 90 22 17; PG-3301
  fromDate:
    descriptions: When the change takes effect; effective from
    type: date
    examples: 1 June; today; end of the month
  resumeDate:
    descriptions: When the membership restarts; back on
    type: date
    examples: 1 Sept; January; 15/3
  cause:
    descriptions: Reason for the change; why
    choices: injury; moving; cost; pregnancy; travel
  rival:
    descriptions: Gym or service the member is switching to; competitor
    kind: company
    examples: PureGym; Peloton; Planet Fitness
conversations:
  - |
    U: [tore my hamstring](cause=injury), [put it on ice](action=freeze) [today](fromDate) till [May 1](resumeDate), [G20417](memberId)
    A: Done.
    U: physio says May is a fantasy. no return date {resumeDate=}
  - |
    U: [I WANT OUT](action=cancel). [CANT AFFORD IT](cause=cost). GOING TO [CRUNCH](rival)
    A: Could I offer a freeze instead?
    U: NO
    A: Your member number?
    U: [7718204](memberId)
  - |
    U: not cancelling! [just a break](action=freeze), [baby due in April](cause=pregnancy)
    A: From [1 March](fromDate)?
    U: bit sooner, [15 Feb](fromDate)
    U: please don't log the reason, haven't told people yet {cause=}
  - |
    U: [drop to the cheaper tier](action=downgrade), doing most of my workouts on [Apple Fitness](rival)
    A: I'll note Apple Fitness for our survey.
    U: rather you didn't {rival=}
    A: From when?
    U: no preference {fromDate=dontcare}
  - |
    U: back [Oct 10](resumeDate), leave [Aug 10](fromDate), [backpacking round Asia](cause=travel)
    A: So a [freeze](action)?
    U: yup {action=freeze}
  - |
    U: [terminate](action=cancel) pls, [relocating to Dubai](cause=moving)
    A: There's a £90 exit fee.
    U: whoa. don't do anything yet, withdraw that {action=}
  - |
    U: joined 3 Jan 2021, paid 39 a month, number is [five five oh two one](memberId)
    A: How can I help?
    U: when does my freeze end {?resumeDate}
---
service: thesis_writing_centre
description: Book a consultation at a university writing centre
slots:
  doc_type:
    descriptions: Kind of writing; document
    choices: essay; thesis; lab_report; personal_statement
  focus:
    descriptions: What to get help with; focus areas
    list: true
    choices: grammar; structure; citations; argument
  ref_style:
    descriptions: Referencing style used; citation format
    examples: APA; Harvard; Chicago; MLA; Vancouver; OSCOLA
  words:
    descriptions: Length of the draft in words; word count
    type: integer
    examples: 2500; 12000; 800
  due:
    descriptions: Submission deadline; due date
    type: date
    examples: Friday; 30 April; the 12th
  meet:
    descriptions: Day of the consultation; session day
    type: date
    examples: Tuesday; tomorrow; 25 April
conversations:
  - |
    U: [dissertation](doc_type=thesis) due [May 9](due), [14000](words) words, [commas and tenses](focus=grammar) plus [my bibliography](focus=citations), can I come [Monday](meet)
    A: Which style?
    U: [APA](ref_style)
    U: zotero fixed the [bibliography](-focus=citations) so skip that
  - |
    U: [write-up of my titration experiment](doc_type=lab_report), [paragraphs are in a mad order](focus=structure)
    A: When is it due?
    U: [Thursday](due)
    U: got an open extension, no deadline now {due=}
  - |
    U: My English is okay, I don't need grammar. Professor says [my claim is not convincing](focus=argument).
    A: [Wednesday](meet) or [Friday](meet)?
    U: Deadline is [Friday](due), so the other {meet=Wednesday}
  - |
    U: [the bit about myself for med school apps](doc_type=personal_statement)
    A: Length?
    U: limit's 650, mine's [910](words)
    U: just deleted it all and restarted so ignore the count {words=}
  - |
    U: [term paper](doc_type=essay) in [Turabian](ref_style), any day works {meet=dontcare}
    A: Your department doesn't accept Turabian.
    U: oh no. blank that, I'll email my TA {ref_style=}
  - |
    U: come [the 3rd](meet), hand in [the 6th](due)
    A: Shall we look at [structure](focus) and [grammar](focus)?
    U: first one only {focus=structure}
    U: can't make the 3rd now {meet=}
  - |
    U: will you write it for me
    A: No, we only advise.
    U: worth a try. [essay](doc_type), [1500](words)
---
service: drum_school_band_night
description: Join a coached student band at a music school
slots:
  role:
    descriptions: What the student plays in the band; instrument
    choices: drums; bass; guitar; keys; vocals
  fav_band:
    descriptions: Artist the student wants to cover; influence
    examples: Nirvana; Fleetwood Mac; Arctic Monkeys; Queen; Paramore; Muse
  played_for:
    descriptions: How long the student has played; experience
    kind: duration
    examples: two years; 6 months; a decade
  night:
    descriptions: Rehearsal day; night
    type: date
    examples: Mondays; Thursday; Sunday
  gig:
    descriptions: Whether the student will perform in the showcase; plays the gig
    choices: True; False
  who:
    descriptions: Student's name; name
    kind: person
    examples: Cal Reid; Suki Rao; Dusty Miller
conversations:
  - |
    U: [Jo Banks](who), [behind the kit](role=drums) for [3 years](played_for), big on [Foo Fighters](fav_band), [Tuesdays](night)
    A: Will you play the showcase?
    U: try and stop me {gig=True}
    U: uni timetable just killed Tuesdays {night=}
  - |
    U: [I sing](role=vocals). anything but Coldplay
    A: We have an [ABBA](fav_band) group and a [Metallica](fav_band) group.
    U: the Swedes obviously {fav_band=ABBA}
    A: Showcase?
    U: too shy {gig=False}
  - |
    U: [four strings, low end](role=bass), [eighteen months](played_for)
    A: Any artist or night?
    U: easy on both {fav_band=dontcare} {night=dontcare}
  - |
    U: [synth and organ](role=keys), [Radiohead](fav_band)
    A: The Radiohead group is advanced.
    U: not that one then {fav_band=}
    A: How long have you played?
    U: I'm 44, been at it [a year](played_for)
  - |
    U: [Les Paul](role=guitar) player
    A: We have nine guitarists waiting.
    U: ha. take guitar off, I might switch to something {role=}
    A: Your name?
    U: [Ant Cole](who)
  - |
    U: saw your gig on Friday, that last lot were great
    A: Thanks! That was the [Oasis](fav_band) group. They rehearse [Wednesdays](night).
    U: put me with them {fav_band=Oasis} {night=Wednesdays}
  - |
    U: [Rin Abe](who) [thursday](night) [no stage for me](gig=False)
    A: Instrument?
    U: undecided
---
service: seniors_day_centre_place
description: Arrange attendance at a day centre for older people
slots:
  attendee:
    descriptions: Who will attend; member
    kind: person
    examples: Olive Marsh; Mr Tan; George Bell
  pastimes:
    descriptions: Activities the person enjoys; interests
    list: true
    examples: bingo; dominoes; tai chi; knitting; singalong; gardening
  travel:
    descriptions: How the person gets there; transport
    choices: minibus; family; taxi; walks
  session:
    descriptions: Part of the day; session
    choices: morning; afternoon; full_day
  first_day:
    descriptions: First day of attendance; start
    type: date
    examples: Monday; 4 Nov; the 20th
  kin_phone:
    descriptions: Next of kin's number; emergency phone
    kind: phone
    examples: 07700 900290; 555-0123; 021 555 0160
conversations:
  - |
    U: [Wilf Hardy](attendee) likes [cribbage](pastimes), [bowls](pastimes) and [quizzes](pastimes). [Nine till four](session=full_day) from [Monday](first_day), [your van to fetch him](travel=minibus)
    A: The minibus is full.
    U: Oh. Leave transport for now {travel=}
    U: and no [bowls](-pastimes), his hip's bad
  - |
    U: she can't abide bingo. [mahjong](pastimes) yes
    A: Morning?
    U: she's never up. [after lunch](session=afternoon)
    A: Transport?
    U: [I'll run her over, I'm her niece](travel=family)
  - |
    U: It's for me, [Ruth Adler](attendee). [I'm only round the corner, I'll toddle](travel=walks).
    A: Next of kin's number?
    U: [555-0166](kin_phone)
    U: No, she'll only fuss. Rub it out. {kin_phone=}
  - |
    U: [Uber](travel=taxi), [home before lunch](session=morning)
    A: Start [the 6th](first_day)?
    U: he has chiropody on the 6th
    A: [The 7th](first_day)?
    U: fine {first_day=The 7th}
  - |
    U: start [Thursday](first_day), either half of the day {session=dontcare}
    A: Booked.
    U: dad's refusing to go Thursday, give me time to talk him round {first_day=}
  - |
    U: he used to love woodwork before the stroke
    A: We have [painting](pastimes) and [chair yoga](pastimes).
    U: painting he'd try {pastimes=painting}
  - |
    U: is lunch at 12
    A: 12:30.
    U: ok. my number's [07700 900733](kin_phone)
---
service: aviary_bird_boarding
description: Board a pet bird
slots:
  species:
    descriptions: Kind of bird; species
    examples: cockatiel; African grey; budgie; macaw; lovebird; conure
  birds:
    descriptions: Number of birds; how many
    choices: 1; 2; 3; 4
  cage:
    descriptions: Whose cage is used; cage
    choices: own; provided
  nights:
    descriptions: Number of nights; stay length in nights
    type: integer
    examples: 5; ten; 14
  from:
    descriptions: Arrival day; start date
    type: date
    examples: 2 June; Friday; the 19th
  wing_clip:
    descriptions: Whether wings are trimmed during the stay; clip wings
    choices: True; False
conversations:
  - |
    U: [a breeding pair](birds=2) of [zebra finches](species), [7](nights) nights from [the 3rd](from), [I'll bring their house](cage=own)
    A: Reserved.
    U: trip may run longer so unset the 7 {nights=}
  - |
    U: [galah](species), [just the one](birds=1), [leave his feathers alone](wing_clip=False)
    A: Cage?
    U: [his won't fit in the ute, use yours](cage=provided)
    A: From?
    U: [Saturday](from) for [three](nights) nights
  - |
    U: he's not a parrot he's a [mynah](species)
    A: Noted. Wing trim?
    U: yes he keeps hitting windows {wing_clip=True}
  - |
    U: [4](birds) [canaries](species) [12](nights) nights
    A: Thanks.
    U: one's died 😢 so [3](birds)
    A: I'm sorry. Whose cage?
    U: doesn't matter {cage=dontcare}
  - |
    U: from [Dec 20](from)
    A: We're full until [Dec 27](from). Take that?
    U: no use to me, and cancel the 20th obviously {from=}
  - |
    U: [use one of your cages](cage=provided) for my [cockatoo](species)
    A: Ours have thin bars.
    U: he'd eat through that. not yours then, I'll work something out {cage=}
  - |
    U: how much for 10 nights
    A: $150.
    U: book [eight](nights)
---
services: gp_new_patient_registration; gym_freeze_or_cancel
conversations:
  - |
    U: [moving house](gym_freeze_or_cancel.cause=moving) so [end my gym contract](gym_freeze_or_cancel.action=cancel) on [31 July](gym_freeze_or_cancel.fromDate)
    A: Done.
    U: and register me at the surgery, [18 Fell Road](gp_new_patient_registration.new_addr)
    A: Name?
    U: [Kim](gp_new_patient_registration.given) [Sato](gp_new_patient_registration.family)
    U: completion slipped, 31 July's void {gym_freeze_or_cancel.fromDate=}
  - |
    U: new patient, I've got [endometriosis](gp_new_patient_registration.conditions), [lifelong non smoker](gp_new_patient_registration.smoking=never)
    A: Noted.
    U: also [suspend](gym_freeze_or_cancel.action=freeze) my gym
    A: Member number?
    U: [A55902](gym_freeze_or_cancel.memberId)
---
services: seniors_day_centre_place; aviary_bird_boarding
conversations:
  - |
    U: [Ivy Dale](seniors_day_centre_place.attendee) starts [3 March](seniors_day_centre_place.first_day)
    A: Lovely.
    U: her [parakeet](aviary_bird_boarding.species) needs boarding from then too {aviary_bird_boarding.from=3 March}
    A: Nights?
    U: [5](aviary_bird_boarding.nights)
  - |
    U: [two](aviary_bird_boarding.birds=2) [doves](aviary_bird_boarding.species) from [Sunday](aviary_bird_boarding.from), and grandad for [whist](seniors_day_centre_place.pastimes) in the [a.m.](seniors_day_centre_place.session=morning)
    A: Does he start Sunday too?
    U: no, [Tuesday](seniors_day_centre_place.first_day)
    U: he says no [whist](-seniors_day_centre_place.pastimes), they cheat
---
services: thesis_writing_centre; drum_school_band_night
conversations:
  - |
    U: band on [Thursday](drum_school_band_night.night), [lead singer](drum_school_band_night.role=vocals)
    A: You're in.
    U: writing centre that day as well, for [footnotes](thesis_writing_centre.focus=citations) {thesis_writing_centre.meet=Thursday}
    A: Style?
    U: [MHRA](thesis_writing_centre.ref_style)
  - |
    U: my [essay](thesis_writing_centre.doc_type) on Bowie is due [Monday](thesis_writing_centre.due), need a session
    A: Sure.
    U: and sign me up on [piano](drum_school_band_night.role=keys) in the band thing
    A: Which artist?
    U: [Elton John](drum_school_band_night.fav_band)
    U: Monday was a different module, scratch that deadline {thesis_writing_centre.due=}
---
services: denture_lab_repair; piercing_parlour_slot
conversations:
  - |
    U: Bit of an odd pair of errands, my grandad has [sat on his teeth and split them](denture_lab_repair.job=repair) so I'm dropping them at [10](denture_lab_repair.dropAt), and since I'll be hanging about in town for hours anyway I want my [tragus](piercing_parlour_slot.placement) done
    A: Which plate is it?
    U: [the bottom](denture_lab_repair.plate=lower)
    A: And your age, for the piercing?
    U: [23](piercing_parlour_slot.client_age), he's 84
    U: might not be 10, he's still looking for the other half. take the time out {denture_lab_repair.dropAt=}
  - |
    U: [two](piercing_parlour_slot.how_many=2) [studs](piercing_parlour_slot.jewel=stud) with [topaz](piercing_parlour_slot.gem)
    A: Booked.
    U: and mum's dentures must be ready by [3](denture_lab_repair.readyBy)
    U: don't bother with the topaz {piercing_parlour_slot.gem=}
