service: hospital_visitor_pass
description: Book a visit to a hospital inpatient
slots:
  inpatient:
    descriptions: Name of the patient being visited; who is in hospital
    kind: person
    examples: Tom Bright; Mrs Achebe; lena fox
  visitor:
    descriptions: Name of the person visiting; visitor
    kind: person
    examples: Sara Bright; Chidi Obi; Will Fox
  unit:
    descriptions: Hospital unit; department
    choices: intensive_care; maternity; children; cardiac; oncology
  relation:
    descriptions: What the visitor is to the patient; relationship
    choices: partner; parent; child; sibling; friend
  arrive_at:
    descriptions: Time of the visit; arrival
    type: time
    examples: 2pm; 6:30; half three
  bringing:
    descriptions: What the visitor will bring in; gift
    examples: flowers; grapes; a balloon; pyjamas; home-made soup; an iPad
conversations:
  - |
    U: I'm [Nell Carey](visitor), [his wife](relation=partner), to see [Jim Carey](inpatient) on [the heart ward](unit=cardiac) at [3](arrive_at) with [lilies](bringing)
    A: Flowers aren't allowed, I'm afraid.
    U: I'll come empty-handed then {bringing=}
    A: Thank you.
    U: He had the bypass at 9 this morning, will he be awake?
    A: He has been moved to intensive care overnight.
    U: Oh. Make the pass for [ICU](unit=intensive_care) then
    A: Visits there are at [4](arrive_at) or [7](arrive_at).
    U: Is the car park open late?
    A: All night.
    U: The evening one {arrive_at=7}
    U: Our son says he'll go in my place, [Rob Carey](visitor) {relation=child}
    A: Changed.
    U: He can't manage 7 and doesn't know when he can {arrive_at=}
  - |
    U: [Asma Butt](inpatient) [just had twins](unit=maternity)! [I'm her brother](relation=sibling)
    A: Your name?
    U: [Imran Butt](visitor)
    A: Time?
    U: whenever you allow {arrive_at=dontcare}
  - |
    U: not family, [we're old army mates](relation=friend). he's [where they do chemo](unit=oncology)
    A: His name and yours?
    U: [Don Reyes](inpatient), [Hal Moon](visitor)
  - |
    U: [I'm her dad](relation=parent), [paeds](unit=children), bringing [her teddy and some Lego](bringing)
    A: Time?
    U: [5](arrive_at)
    U: no [5:30](arrive_at)
  - |
    U: visiting [Ola Berg](inpatient) in [cardiac](unit)
    A: She isn't on that unit.
    U: then I've been told wrong, take the unit off {unit=}
  - |
    U: could I bring a dog
    A: Only assistance dogs.
    U: just [magazines](bringing) then
  - |
    U: what time is my pass for {?arrive_at}
---
service: skin_clinic_mole_check
description: Book a dermatology consultation
slots:
  issue:
    descriptions: Skin problem; concern
    choices: mole; acne; eczema; hair_loss; wart
  site:
    descriptions: Where on the body; location
    examples: left shoulder; scalp; chin; both elbows; sole of foot; upper back
  tried:
    descriptions: Treatments already used; past remedies
    list: true
    examples: hydrocortisone; CeraVe; Rogaine; doxycycline; benzoyl peroxide; E45
  policyNo:
    descriptions: Health insurance policy number; policy
    kind: code
    examples: AX-220194; 7781002; VHI 5521
  authCode:
    descriptions: Insurer's pre-authorisation code; auth
    kind: code
    examples: PA9031; 44718; Z-208
  consultDate:
    descriptions: Day of the consultation; date
    type: date
    examples: 5 March; Monday; the 26th
conversations:
  - |
    U: [a dark freckle that's changed shape](issue=mole) on my [calf](site). policy [BP40012](policyNo) auth [77120](authCode)
    A: That authorisation has been used already.
    U: must be from my knee thing. delete it, I'll ring them {authCode=}
    A: I can see you [Friday](consultDate).
    U: yes please {consultDate=Friday}
  - |
    U: [zits](issue=acne) all over my [forehead](site), tried [Proactiv](tried) [Epiduo](tried) and [tea tree](tried). never been on accutane
    A: Thanks.
    U: the [Epiduo](-tried) was my brother's, I never actually used it
  - |
    U: [going bald](issue=hair_loss) at 26
    A: Have you used [minoxidil](tried)?
    U: yeah a year, and [finasteride](tried) {tried=minoxidil}
    A: Preferred day?
    U: none {consultDate=dontcare}
  - |
    U: [verruca](issue=wart), [right heel](site), [Bazuka](tried) did nothing
    A: Policy number?
    U: [H 3 3 0 9 1](policyNo)
    U: excess is 200 so I'll self pay, take the policy off {policyNo=}
  - |
    U: GP said it's not psoriasis, it's [atopic dermatitis](issue=eczema)
    A: Where?
    U: [behind the knees](site)
    A: [The 9th](consultDate)?
    U: 9th and 10th are both bad
  - |
    U: auth is [K81](authCode) for policy [5520019](policyNo), [next Tuesday](consultDate)
    A: Booked.
    U: jury duty!! cancel Tuesday {consultDate=}
  - |
    U: do you do botox
    A: No.
    U: ok just the [mole](issue)
---
service: tanning_studio_session
description: Book a tan at a beauty studio
slots:
  tan:
    descriptions: Tanning method; type
    choices: spray; lie_down_bed; stand_up_booth
  depth:
    descriptions: How dark the result should be; shade
    choices: light; medium; dark
  mins:
    descriptions: Minutes under the lamps; exposure minutes
    type: integer
    examples: 6; nine; 12
  lotion:
    descriptions: Tanning product to use; solution brand
    examples: St Tropez; Bondi Sands; Sienna X; Australian Gold; Fake Bake; Norvell
  when_t:
    descriptions: Time of the session; time
    type: time
    examples: 6pm; 12:45; half 9
  member_no:
    descriptions: Loyalty card number; member id
    kind: code
    examples: T1092; 66201; sun-44
conversations:
  - |
    U: [misted on, no UV](tan=spray), [just a hint of glow](depth=light), [Vita Liberata](lotion), [5](when_t)
    A: We no longer stock that.
    U: ah well scrap it {lotion=}
    A: [St Tropez](lotion)?
    U: made me orange, no
  - |
    U: [vertical one](tan=stand_up_booth) [9](mins) mins at [6](when_t) card [4402](member_no)
    A: Booked.
    U: make it [7](mins) mins i burnt last time
  - |
    U: want to be [mahogany](depth=dark) for ibiza
    A: Spray?
    U: no [the one you lay in](tan=lie_down_bed)
    A: Minutes?
    U: [20](mins)
    A: Staff would need to assess you for that.
    U: fine leave mins empty {mins=}
  - |
    U: [somewhere in the middle](depth=medium), any brand {lotion=dontcare}
    A: [10:30](when_t) or [2:15](when_t)?
    U: morning {when_t=10:30}
    A: Card?
    U: lost it
  - |
    U: [sunbed](tan=lie_down_bed) at [noon](when_t)
    A: You must be 18 or over.
    U: im 17 so not that i guess {tan=}
    A: A [spray](tan) is allowed.
    U: ok spray me {tan=spray}
  - |
    U: use card [B7719](member_no)
    A: That belongs to Karen.
    U: its my mums lol take it off {member_no=}
  - |
    U: not dark!! last time I looked like a hot dog
    A: Light or medium?
    U: [the paler](depth=light)
---
service: martial_arts_dojo_trial
description: Book a trial class at a martial arts club
slots:
  art:
    descriptions: Martial art; discipline
    choices: karate; judo; boxing; taekwondo; jiu_jitsu; muay_thai
  group:
    descriptions: Age group of the class; class group
    choices: kids; teens; adults
  belt:
    descriptions: Belt already held; current rank
    examples: white; yellow; blue; brown; black; green
  height_cm:
    descriptions: Height in centimetres for the loan uniform; height
    type: integer
    examples: 170; 128; 185
  trial_on:
    descriptions: Day of the trial; date
    type: date
    examples: Monday; 3 Sept; Saturday
  sparring:
    descriptions: Whether the student wants to spar; contact practice
    choices: True; False
conversations:
  - |
    U: [BJJ](art=jiu_jitsu), [purple](belt), [I'm 34](group=adults), [keen to roll live](sparring=True), [weds](trial_on)
    A: Height, for a gi?
    U: [181](height_cm)
    U: found my own gi so you can forget the height {height_cm=}
  - |
    U: [my six year old](group=kids) watched Cobra Kai and wants [what they do](art=karate)
    A: Sparring?
    U: no hitting yet please {sparring=False}
    A: [Tuesday](trial_on) or [Saturday](trial_on)?
    U: not a school night {trial_on=Saturday}
  - |
    U: [the Korean one with high kicks](art=taekwondo) for [a 15 yr old](group=teens), she's a [red](belt)
    A: We'd need her certificate.
    U: lost it in the move, don't record a belt {belt=}
  - |
    U: [like Tyson Fury, gloves and a ring](art=boxing)
    A: Day?
    U: [Thursday](trial_on)
    U: hmm dentist says no boxing with my implants {art=}
    A: Perhaps [judo](art)?
    U: no punches in that?
    A: None.
    U: sold {art=judo}
  - |
    U: [elbows and knees, trained it in Phuket](art=muay_thai). any day {trial_on=dontcare}
    A: Height?
    U: I'm 70 kilos and [175](height_cm)
  - |
    U: [the olympic throwing one](art=judo) on [the 14th](trial_on)
    A: Booked.
    U: 14th no good {trial_on=}
  - |
    U: his dad's a black belt, he's only [orange](belt)
---
service: parents_evening_slots
description: Book meetings at a school parents' evening
slots:
  teachers:
    descriptions: Teachers to meet; staff to see
    list: true
    kind: person
    examples: Mr Hale; Ms Okoye; Mrs Dunn
  student:
    descriptions: The pupil's name; child
    kind: person
    examples: Ethan Cho; Amira Said; Flo Banks
  notBefore:
    descriptions: Earliest time the parent can arrive; from
    type: time
    examples: 4:30; five; 6pm
  notAfter:
    descriptions: Time by which the parent must leave; until
    type: time
    examples: 7; 6:15; 8pm
  attend:
    descriptions: How the parent attends; format
    choices: on_site; video; phone
  topic:
    descriptions: Something the parent wants to raise; discussion point
    examples: bullying; homework load; dyslexia; GCSE options; predicted grades; seating plan
conversations:
  - |
    U: [Mr Boyd](teachers), [Miss Ali](teachers) and [Dr Stone](teachers) for [Cara Quinn](student), between [5](notBefore) and [6:30](notAfter)
    A: Only two will fit.
    U: skip [the last one](-teachers=Dr Stone)
    U: actually I've got a sitter so there's no leaving time {notAfter=}
  - |
    U: I'm on a rig so it'd have to be [FaceTime or similar](attend=video). want to bring up [detentions](topic)
    A: With whom?
    U: [Mrs Pike](teachers)
    U: he's explained the detentions, no need to raise it {topic=}
  - |
    U: gone by [7](notAfter), can't be there til [5:45](notBefore), [I'll come to the hall](attend=on_site)
    A: [Mr Lutz](teachers) has asked to see you.
    U: uh oh. ok {teachers=Mr Lutz}
    A: And [Ms Ray](teachers)?
    U: he dropped her subject so no
  - |
    U: no video, internet's awful. [ring my mobile](attend=phone)
    A: Earliest and latest?
    U: no limits either end {notBefore=dontcare} {notAfter=dontcare}
    A: Pupil?
    U: [Josh Amadi](student)
  - |
    U: [Mrs Khan](teachers) and [Mr Wood](teachers)
    A: They teach Year 7, not Year 10.
    U: those are her brother's, sorry! clear them all {teachers=}
  - |
    U: from [4](notBefore), about [reading level](topic)
    A: Noted.
    U: 4 was optimistic, take it out {notBefore=}
  - |
    U: is the choir on at 6 that night
    A: Yes.
    U: who am I booked with {?teachers}
---
service: library_makerspace_machine
description: Book equipment in a library makerspace
slots:
  machine:
    descriptions: Equipment to use; machine
    choices: 3d_printer; laser_cutter; sewing_machine; recording_booth; scanner
  material:
    descriptions: Material to be used; stock
    examples: PLA; birch ply; denim; acrylic; felt; cardboard
  software:
    descriptions: Program the file was made in; design app
    examples: Tinkercad; Inkscape; Blender; Audacity; Illustrator; Fusion 360
  hrs:
    descriptions: How long the machine is needed; booking length
    kind: duration
    examples: 2 hours; 30 min; an hour
  bk_date:
    descriptions: Day of the booking; date
    type: date
    examples: Saturday; 8 Oct; today
  inducted:
    descriptions: Whether safety training is complete; has had induction
    choices: True; False
conversations:
  - |
    U: want to [hem some curtains](machine=sewing_machine), [velvet](material), [two hours](hrs) [Thursday](bk_date)
    A: Have you had the induction?
    U: did it in June {inducted=True}
    U: Thursday's the boiler man, scrub it {bk_date=}
  - |
    U: [Glowforge](machine=laser_cutter), [PVC](material), drawn in [CorelDRAW](software)
    A: PVC gives off toxic fumes.
    U: yikes not that then {material=}
    A: We stock [MDF](material) and [cork](material).
    U: second {material=cork}
  - |
    U: [somewhere soundproof for my podcast](machine=recording_booth), I edit in [GarageBand](software)
    A: How long?
    U: episodes are 20 minutes but book [90 minutes](hrs)
    A: Inducted?
    U: never been before {inducted=False}
  - |
    U: [digitise my late mother's slides](machine=scanner), any day at all {bk_date=dontcare}
    A: For [one hour](hrs)?
    U: There are 600. [All afternoon](hrs).
  - |
    U: [the Prusa](machine=3d_printer) w [PETG](material), [6 hrs](hrs)
    A: Noted.
    U: slicer estimate was wrong, remove the duration {hrs=}
    A: Which software?
    U: not Blender, [OpenSCAD](software)
  - |
    U: file's from [Canva](software)
    A: We can't open those.
    U: ignore that, I'll redo it in something {software=}
  - |
    U: is the laser free to use
    A: You pay only for materials.
    U: maybe another time. [sewing machine](machine=sewing_machine) [monday](bk_date)
---
service: nanny_agency_brief
description: Brief an agency on the nanny a family needs
slots:
  live_in:
    descriptions: Whether the nanny lives with the family; live-in
    choices: True; False
  hours_pw:
    descriptions: Hours of work each week; weekly hours
    type: integer
    examples: 40; twenty; 32
  pay_hr:
    descriptions: Hourly pay offered; wage
    type: amount
    examples: £16; $28; 18 euro
  must_haves:
    descriptions: Skills the nanny must have; requirements
    list: true
    choices: driver; first_aid; cooking; swimming; newborn_experience
  speaks:
    descriptions: Extra language the nanny should speak; second language
    examples: French; Mandarin; Spanish; Gujarati; Irish; German
  area:
    descriptions: Town where the family lives; location
    kind: city
    examples: Bath; Austin; Pune
conversations:
  - |
    U: We're in [Guildford](area), [she'd have the loft room](live_in=True), [45](hours_pw) hours at [£17](pay_hr). Must [have a licence](must_haves=driver), [know CPR](must_haves=first_aid) and speak [Italian](speaks).
    A: No Italian speakers at present.
    U: The language can go. {speaks=}
    U: And school is walkable so [driving](-must_haves=driver) isn't essential.
  - |
    U: [used to tiny babies](must_haves=newborn_experience), [goes home at night](live_in=False)
    A: The going rate is [$30](pay_hr).
    U: we can stretch to [$26](pay_hr)
    A: Hours?
    U: depends on my return to work, tbd
  - |
    U: [20](hours_pw) hrs, [22](pay_hr) an hour, [Galway](area)
    A: Live in?
    U: we could do either {live_in=dontcare}
    U: don't advertise the pay actually {pay_hr=}
  - |
    U: doesn't need to cook. we have a pool so must be [strong in the water](must_haves=swimming)
    A: Add [first aid](must_haves=first_aid)?
    U: obviously {must_haves=first_aid}
  - |
    U: our last nanny did 50 hours and spoke Polish
    A: And now?
    U: [thirty](hours_pw), [Japanese](speaks)
    U: the thirty's not agreed with my partner, pull it {hours_pw=}
  - |
    U: [makes proper dinners](must_haves=cooking), [Boston](area)
    A: Noted.
    U: relocation to Boston fell through, city unknown {area=}
  - |
    U: what did I offer per hour {?pay_hr}
    A: [£15](pay_hr).
    U: bump to [£16.50](pay_hr)
---
service: dog_walker_rounds
description: Book regular walks with a pet sitter
slots:
  walk:
    descriptions: Alone or with other dogs; walk type
    choices: solo; group
  offLead:
    descriptions: Whether the dog may run loose; off-leash allowed
    choices: True; False
  park:
    descriptions: Where the dog should be walked; route
    examples: Hampstead Heath; the beach; Prospect Park; the canal; Phoenix Park; Bushy Park
  walkLen:
    descriptions: Length of each walk; duration
    kind: duration
    examples: 30 mins; an hour; 45 minutes
  trigger:
    descriptions: What upsets the dog; reactive to
    examples: bikes; squirrels; men in hats; buses; other males; fireworks
  entry:
    descriptions: How the walker gets in; access
    choices: lockbox; concierge; owner_home
  dogBreed:
    descriptions: Breed of the dog; breed
    examples: vizsla; beagle; lurcher; corgi; golden retriever; kelpie
conversations:
  - |
    U: [weimaraner](dogBreed), [an hour](walkLen) round [Richmond Park](park), [she loves a pack](walk=group), [recall's perfect so let her run](offLead=True)
    A: It's deer rutting season there.
    U: good point, not Richmond {park=}
    A: Access?
    U: [doorman has a key](entry=concierge)
  - |
    U: [he hates other dogs so on his own](walk=solo), goes mad at [skateboards](trigger). [NEVER unclip him](offLead=False)
    A: How long?
    U: [20 min](walkLen)
    A: Where?
    U: up to the walker {park=dontcare}
  - |
    U: [I work from the house so just knock](entry=owner_home)
    A: Noted.
    U: they've ordered us back to the office so that won't work {entry=}
    A: We can supply a [lockbox](entry).
    U: yes do {entry=lockbox}
  - |
    U: her file says [joggers](trigger)
    A: It does.
    U: trainer fixed that, you can remove it {trigger=}
  - |
    U: shelter said [lab mix](dogBreed)
    A: Thanks.
    U: DNA test says zero lab lol. leave breed blank {dogBreed=}
    A: [30 minutes](walkLen) or [60 minutes](walkLen)?
    U: longer, tire him out {walkLen=60 minutes}
  - |
    U: fine with cats, fine with kids, not [horses](trigger)
    A: Group walk?
    U: yep {walk=group}
  - |
    U: [key's in the coded box by the porch](entry=lockbox), [staffie](dogBreed)
---
services: hospital_visitor_pass; dog_walker_rounds
conversations:
  - |
    U: visiting [Ray Holt](hospital_visitor_pass.inpatient) at [2](hospital_visitor_pass.arrive_at), [I'm his daughter](hospital_visitor_pass.relation=child)
    A: Pass issued.
    U: his [westie](dog_walker_rounds.dogBreed) needs walking while he's in
    A: For how long each time?
    U: [half an hour](dog_walker_rounds.walkLen)
    U: he's in theatre at 2 so drop that time {hospital_visitor_pass.arrive_at=}
  - |
    U: walker to take him to [the common](dog_walker_rounds.park), and a pass for [critical care](hospital_visitor_pass.unit=intensive_care)
    A: Your name for the pass?
    U: [Mo Farouk](hospital_visitor_pass.visitor)
    A: May the dog go off lead?
    U: better not {dog_walker_rounds.offLead=False}
---
services: martial_arts_dojo_trial; library_makerspace_machine
conversations:
  - |
    U: [karate](martial_arts_dojo_trial.art) trial [Friday](martial_arts_dojo_trial.trial_on)
    A: Booked.
    U: I'll need to [stitch a badge on](library_makerspace_machine.machine=sewing_machine) at the library that day too {library_makerspace_machine.bk_date=Friday}
    A: How long?
    U: [15 minutes](library_makerspace_machine.hrs)
  - |
    U: [3d print](library_makerspace_machine.machine=3d_printer) in [ABS](library_makerspace_machine.material) [the 5th](library_makerspace_machine.bk_date), [boxing](martial_arts_dojo_trial.art) [the 6th](martial_arts_dojo_trial.trial_on)
    A: Both in.
    U: other way round with the dates {library_makerspace_machine.bk_date=the 6th} {martial_arts_dojo_trial.trial_on=the 5th}
    U: and no ABS, it warps {library_makerspace_machine.material=}
---
services: skin_clinic_mole_check; tanning_studio_session
conversations:
  - |
    U: [booth](tanning_studio_session.tan=stand_up_booth) for [8](tanning_studio_session.mins) minutes at [4](tanning_studio_session.when_t)
    A: Booked.
    U: also want a [beauty spot](skin_clinic_mole_check.issue=mole) on my [collarbone](skin_clinic_mole_check.site) looked at
    A: Avoid UV until it's been checked.
    U: ok [airbrush](tanning_studio_session.tan=spray) instead so no minutes {tanning_studio_session.mins=}
    A: Your insurance policy?
    U: [QX5510](skin_clinic_mole_check.policyNo)
  - |
    U: derm for [breakouts](skin_clinic_mole_check.issue=acne) on [June 2](skin_clinic_mole_check.consultDate)
    A: Done.
    U: and a [deep bronze](tanning_studio_session.depth=dark) tan
    A: Loyalty number?
    U: [30918](tanning_studio_session.member_no)
  - |
    U: um hi so I've got this [itchy flaky rash the GP called eczema](skin_clinic_mole_check.issue=eczema) on my uh on my [hands](skin_clinic_mole_check.site) and I've been slapping on [Aveeno](skin_clinic_mole_check.tried) for about three months
    A: I'll book you in. Anything else?
    U: yeah a tan at [quarter past three](tanning_studio_session.when_t)
    A: With [Fake Bake](tanning_studio_session.lotion)?
    U: no that stings
    U: you know what take the quarter past three off till I've seen the doctor {tanning_studio_session.when_t=}
