service: maternity_birth_preferences
description: Record birth preferences with a maternity hospital
slots:
  place:
    descriptions: Where the birth is planned; birth setting
    choices: labour_ward; midwife_unit; home
  painRelief:
    descriptions: Pain relief the mother is open to; analgesia
    list: true
    choices: gas_and_air; epidural; pethidine; tens; water
  dueDate:
    descriptions: Expected date of the birth; EDD
    type: date
    examples: 9 August; 22/11; March 3rd
  partner:
    descriptions: Main birth partner; companion
    kind: person
    examples: Tom Avery; Lucia Gomez; Dev Rao
  backup:
    descriptions: Second birth partner; backup companion
    kind: person
    examples: Ann Avery; Mrs Gomez; Kit Lowe
  students:
    descriptions: Whether trainees may attend; students allowed
    choices: True; False
conversations:
  - |
    U: due [17 May](dueDate), want it [in my own living room](place=home) with [a pool](painRelief=water) and [entonox](painRelief=gas_and_air)
    A: Who will be with you?
    U: [Jake Orr](partner), and if he's offshore [Sheila Orr](backup)
    A: May students attend?
    U: I don't want an audience {students=False}
    U: thinking about it I can't have my mother in law there. take Sheila off {backup=}
    A: Done. We can lend a [TENS machine](painRelief=tens).
    U: is that the sticky pads
    A: Yes.
    U: ok add it {painRelief=tens}
    U: landlord won't allow [the pool](-painRelief=water) 🙄
    A: Removed.
    U: scan moved me to [12 May](dueDate)
    A: Updated.
    U: so what pain relief is listed {?painRelief}
  - |
    U: [where the doctors are](place=labour_ward) and give me [the needle in the spine](painRelief=epidural). no pethidine, it made me sick with my first
    A: Students?
    U: everyone's got to learn {students=True}
  - |
    U: main [Rosa Diaz](partner) second [Luis Diaz](backup)
    A: Noted.
    U: switch them, Luis is offended {partner=Luis Diaz} {backup=Rosa Diaz}
  - |
    U: [birth centre](place=midwife_unit) please
    A: With twins that isn't advised.
    U: ok unset it until I've seen the consultant {place=}
    A: Due date?
    U: [jan 30](dueDate)
  - |
    U: my first was born at home on 3 June, 2 weeks late
    A: And this time?
    U: honestly anywhere {place=dontcare}
  - |
    U: [pethidine](painRelief) and [epidural](painRelief)
    A: Added.
    U: been doing hypnobirthing, want to go with nothing now {painRelief=}
  - |
    A: Birth partner?
    U: not the father. [Amy Tso](partner)
---
service: orthodontic_retainer_reorder
description: Order a replacement retainer from an orthodontist
slots:
  retainer:
    descriptions: Type of retainer; appliance
    choices: clear; wire; bonded
  arch:
    descriptions: Which teeth it fits; arch
    choices: top; bottom; both
  sets:
    descriptions: Number of sets; quantity
    choices: 1; 2; 3
  case_colour:
    descriptions: Colour of the storage case; case
    examples: teal; hot pink; black; glitter; orange; mint green
  chart_id:
    descriptions: Patient chart number; patient id
    kind: code
    examples: OR-2291; 50418; c 77 12
  why:
    descriptions: Why a replacement is needed; reason
    choices: lost; broken; outgrown
conversations:
  - |
    U: [dog chewed it to bits](why=broken). [see-through plastic](retainer=clear), [uppers](arch=top), chart [40771](chart_id)
    A: A case colour?
    U: [purple](case_colour)
    U: nvm found the old case, don't need one {case_colour=}
  - |
    U: my son [threw it out with his lunch tray](why=lost) AGAIN so send [three](sets=3)
    A: Which type?
    U: [Hawley](retainer=wire), [upper and lower](arch=both)
    A: That's $900.
    U: good lord. not three. I'll talk to his father {sets=}
  - |
    U: want [the one glued behind the teeth](retainer=bonded), no more removables
    A: Which arch?
    U: top's fine, it's the other {arch=bottom}
    A: Chart number?
    U: [m as in mary 2 2 8 0](chart_id)
  - |
    U: [doesn't fit since her wisdom teeth came](why=outgrown)
    A: Cases come in [red](case_colour), [sky blue](case_colour) or [yellow](case_colour).
    U: anything but yellow
    A: Red, then?
    U: the blue {case_colour=sky blue}
  - |
    U: [a](sets=1) new [Essix](retainer=clear), any colour case {case_colour=dontcare}
    A: Chart?
    U: [88213](chart_id)
    U: thats my sister's, ignore {chart_id=}
  - |
    U: it's [gone missing](why=lost)
    A: Lost ones aren't under warranty.
    U: um. can you not put a reason {why=}
  - |
    U: is wire sturdier than clear
    A: Generally.
    U: [wire](retainer) it is, [a pair](sets=2)
---
service: bridal_makeup_artist
description: Book a make-up artist for an event
slots:
  occasion:
    descriptions: The event; occasion
    choices: wedding; prom; photoshoot; party
  look:
    descriptions: Style of make-up; look
    choices: natural; glam; vintage
  faces:
    descriptions: Number of people being made up; headcount
    type: integer
    examples: 1; four; 6
  eventDay:
    descriptions: Date of the event; big day
    type: date
    examples: 12 July; Saturday; 3/10
  trialDay:
    descriptions: Date of the trial run; trial
    type: date
    examples: 20 June; next Tuesday; the 1st
  venue:
    descriptions: Where the artist should come; location
    examples: the Hilton; Hedsor House; Taj Palace; Oak Barn; the Ritz; Marriott Downtown
  brand:
    descriptions: Cosmetics brand to use; preferred products
    examples: MAC; Fenty; Charlotte Tilbury; NARS; Lakmé; Bobbi Brown
conversations:
  - |
    U: [tying the knot](occasion=wedding) [6 Sept](eventDay) at [Cliveden](venue)!! [5](faces) of us, [barely there](look=natural), trial [2 Aug](trialDay)
    A: Congratulations! The trial is £90.
    U: oh I'll skip the trial {trialDay=}
  - |
    U: [year 12 formal](occasion=prom), [smoky eye contour the works](look=glam), all [Huda](brand)
    A: Date?
    U: [nov 21](eventDay)
    U: huda broke me out last week so not that {brand=}
  - |
    U: [headshots for my agent](occasion=photoshoot), [1950s pin-up](look=vintage)
    A: Preferred brand?
    U: whatever's in your kit {brand=dontcare}
    A: Where?
    U: [Pier 59 Studios](venue)
  - |
    U: Hello ji, my cousin's [shaadi](occasion=wedding) is on [14 December](eventDay), around 400 guests are coming but makeup is only for [three](faces) ladies, we will be getting ready at [Leela Palace](venue) and not at the house as earlier planned
    A: I can do a trial on [1 December](trialDay) or [8 December](trialDay).
    U: Earlier one is better {trialDay=1 December}
    U: Hotel booking has fallen through, please remove. {venue=}
  - |
    U: not a wedding, [my 40th bash](occasion=party)
    A: How many faces?
    U: [2](faces)
    A: [Glam](look=glam)?
    U: no, I haven't picked yet
  - |
    U: trial [the 9th](trialDay) event [the 16th](eventDay)
    A: Noted.
    U: event's [the 17th](eventDay) sorry
  - |
    U: never Maybelline please, [Dior](brand)
    A: Of course.
    U: what number of people did I give you {?faces}
---
service: climbing_wall_induction
description: Book a session at an indoor climbing centre
slots:
  discipline:
    descriptions: Kind of climbing; session type
    choices: bouldering; top_rope; lead
  adults:
    descriptions: Number of adult climbers; adults
    type: integer
    examples: 2; one; 5
  juniors:
    descriptions: Number of climbers under 18; children
    type: integer
    examples: 1; three; 4
  shoe_size:
    descriptions: Size of hire shoes; shoe rental size
    type: decimal
    examples: 8; 6.5; 42
  sess_date:
    descriptions: Day of the session; date
    type: date
    examples: Saturday; 5 Jan; today
  instructor:
    descriptions: Whether an instructor is wanted; coached
    choices: True; False
conversations:
  - |
    U: [low walls no ropes](discipline=bouldering), [2](adults) grown ups [3](juniors) kids, [Sunday](sess_date), [we'll need showing what to do](instructor=True)
    A: Booked.
    U: kids are at their dad's, take them off altogether {juniors=}
  - |
    U: [clipping quickdraws as I go](discipline=lead), [no coach needed](instructor=False)
    A: Shoes?
    U: [9.5](shoe_size)
    U: found mine in the van, cancel the hire {shoe_size=}
  - |
    U: [one](juniors) 10 year old and [one](adults) adult
    A: Bouldering?
    U: no she wants [a harness with the rope already hanging](discipline=top_rope)
    A: Day?
    U: any but Monday
    A: [Wednesday](sess_date)?
    U: k {sess_date=Wednesday}
  - |
    A: How many adults and juniors?
    U: [4](adults) and [2](juniors)
    A: [4](adults) adults, [2](juniors) juniors.
    U: backwards, sorry {adults=2} {juniors=4}
  - |
    U: I'm a 7 in trainers, do they run small
    A: Yes, I'd take [7.5](shoe_size).
    U: go with that {shoe_size=7.5}
    A: Which discipline?
    U: easy either way {discipline=dontcare}
  - |
    U: [lead](discipline) [tomorrow](sess_date)
    A: You need a belay test first.
    U: not got one, so lead's out {discipline=}
    A: An instructor could test you.
    U: yes book one {instructor=True}
  - |
    U: came on the 2nd with 6 mates, loved it. [the 23rd](sess_date) this time
---
service: primary_school_admission
description: Apply for a primary school place
slots:
  first_pref:
    descriptions: First-choice school; top preference
    examples: St Anne's; Brookfield; Park Lane; Holy Cross; Greenacres; Whitmore Academy
  second_pref:
    descriptions: Second-choice school; fallback
    examples: Mill Hill; St Jude's; Oakridge; The Grove; Castle View; Kingsway
  child_name:
    descriptions: The child's full name; child
    kind: person
    examples: Ada Mensah; oscar bly; Mei Lin
  child_dob:
    descriptions: The child's date of birth; born
    type: date
    examples: 3 May 2022; 11/10/21; Jan 8 2022
  home_pc:
    descriptions: Home postcode; postcode
    kind: postcode
    examples: B14 7QP; M20 2LN; NW5 1TL
  priority:
    descriptions: Ground for priority; admission criterion
    choices: sibling; faith; medical; staff_child
conversations:
  - |
    U: [Isaac Boon](child_name) [6/2/22](child_dob) [SE23 1AA](home_pc), [Fairlawn](first_pref) or failing that [Dalmain](second_pref). [his brother's already there](priority=sibling)
    A: Is the brother staying next year?
    U: ah no he leaves in July. so that doesn't count {priority=}
  - |
    U: We would settle for [Ashgrove](second_pref) but our hearts are set on [Sacred Heart](first_pref). [She's baptised and we go to Mass](priority=faith).
    A: Recorded.
    U: Having visited Ashgrove today, absolutely not. No second choice for now. {second_pref=}
  - |
    U: anywhere but Northfield
    A: Your nearest are [Elmwood](first_pref) (0.3 miles) and [Priory Road](first_pref) (0.9 miles).
    U: closest first, other one second {first_pref=Elmwood} {second_pref=Priory Road}
    A: Child's name?
    U: [Hana Yusuf](child_name)
  - |
    U: [I teach at](priority=staff_child) [Larkhill](first_pref) so that one
    A: Second choice?
    U: don't mind {second_pref=dontcare}
    A: Date of birth?
    U: [CV5 6FB](home_pc)
    A: Thanks, and the birth date?
    U: [30 August 2022](child_dob)
  - |
    U: 1 [Beacon](first_pref) 2 [St Luke's](second_pref). [he needs step-free access for his cerebral palsy](priority=medical)
    A: St Luke's is the one with a lift.
    U: then reverse the order {first_pref=St Luke's} {second_pref=Beacon}
  - |
    U: postcode [LE2 3BD](home_pc)
    A: We'll need proof you live there.
    U: it's my mum's tbh. take it off {home_pc=}
  - |
    U: is the deadline 15 Jan
    A: Yes.
    U: what's my top choice showing as {?first_pref}
---
service: library_storytime_seats
description: Book places at a library event
slots:
  event:
    descriptions: Which library event; session
    choices: storytime; book_club; author_talk; computer_help; craft
  lib:
    descriptions: Branch hosting it; library
    examples: Central; Southgate; Carnegie; Hill Street; Bayview; Fulton
  seats:
    descriptions: Number of places; seats
    choices: 1; 2; 3; 4; 5
  evDate:
    descriptions: Date of the event; day
    type: date
    examples: Tuesday; 11 March; the 2nd
  access:
    descriptions: Access support needed; accessibility
    examples: hearing loop; wheelchair space; sign interpreter; quiet corner; front row seat; large print handout
  remind:
    descriptions: Whether to send a reminder; reminder
    choices: True; False
conversations:
  - |
    U: [the toddler rhymes and picture books thing](event=storytime) at [Eastwood](lib), [me plus one](seats=2), [Weds](evDate)
    A: A reminder?
    U: yes I forget everything {remind=True}
    U: weds is her nap, forget that day {evDate=}
  - |
    U: I need [someone to show me how to do email](event=computer_help). I'll want a [hearing loop](access).
    A: Which branch?
    U: Whichever, I have a bus pass. {lib=dontcare}
    U: My new aids are marvellous so never mind the loop. {access=}
  - |
    U: [the evening where Ann Cleeves is speaking](event=author_talk), [four](seats=4) please, [no nagging texts](remind=False)
    A: She's at [Central](lib) on [3 May](evDate) and [Whitley](lib) on [5 May](evDate).
    U: can't do the 3rd so the other {lib=Whitley} {evDate=5 May}
  - |
    U: not the book club, [glue and glitter](event=craft)
    A: Places?
    U: [three](seats=3). they're 5, 6 and 8
    A: Any access needs?
    U: [step-free entry](access)
  - |
    U: [reading group](event=book_club) at [Maple Road](lib)
    A: They're doing Ulysses.
    U: oh no. not that event then {event=}
    A: Something else there?
    U: I'll browse the leaflet
  - |
    U: can I return DVDs at Northside
    A: At any branch.
    U: ta. [a single seat](seats=1) on [the 20th](evDate)
  - |
    U: [Carnegie](lib) [friday](evDate)
    A: Carnegie has no parking.
    U: hmm remove carnegie {lib=}
---
service: cattery_suite_stay
description: Board cats at a cattery
slots:
  cat_names:
    descriptions: Names of the cats staying; cats
    list: true
    examples: Tigger; Smokey; Cleo; Mittens; Salem; Pumpkin
  suite:
    descriptions: Type of pen; accommodation
    choices: standard; family; luxury
  check_in:
    descriptions: Arrival day; from
    type: date
    examples: 4 Aug; Thursday; 19/12
  check_out:
    descriptions: Departure day; to
    type: date
    examples: 11 Aug; Monday; 2 Jan
  food_brand:
    descriptions: Food the cats eat; diet brand
    examples: Whiskas; Royal Canin; Felix; Fancy Feast; Sheba; Iams
  vaccinated:
    descriptions: Whether vaccinations are current; jabs up to date
    choices: True; False
conversations:
  - |
    U: [Simba](cat_names) and [Nala](cat_names), [Dec 22](check_in)-[Dec 28](check_out), [Purina One](food_brand), [the poshest you've got](suite=luxury)
    A: Are they vaccinated?
    U: boosters done last month {vaccinated=True}
    U: [Nala](-cat_names) is staying with a neighbour
  - |
    U: [Felix](cat_names) eats [Applaws](food_brand)
    A: We charge extra for that brand.
    U: scratch it, I need to think what else he'd eat {food_brand=}
    A: Pen?
    U: [nothing fancy](suite=standard)
  - |
    U: [one big pen they can all share](suite=family) for [Tom](cat_names), [Dick](cat_names), [Harriet](cat_names)
    A: Dates?
    U: home on [the 15th](check_out), in on [the 1st](check_in)
    A: Jabs?
    U: overdue I'm afraid {vaccinated=False}
  - |
    A: Is it [Marmite](cat_names) again?
    U: yes plus the new kitten [Bovril](cat_names) {cat_names=Marmite}
    A: Food?
    U: they're dustbins, anything {food_brand=dontcare}
  - |
    U: [Friday](check_in) to [Sunday](check_out)
    A: Reserved.
    U: builders are overrunning so Sunday's no longer the end, can't say when {check_out=}
  - |
    U: [penthouse](suite=luxury) for [Duchess](cat_names)
    A: That's £45 a night.
    U: more than my hotel! no {suite=}
  - |
    U: she won't touch Whiskas or Sheba
    A: We also stock [Hill's](food_brand).
    U: that she'll eat {food_brand=Hill's}
---
service: speech_therapy_assessment
description: Book a speech and language assessment
slots:
  difficulty:
    descriptions: Main communication difficulty; concern
    choices: stammer; late_talking; pronunciation; voice; swallowing
  client_age:
    descriptions: Age of the person being assessed; age
    kind: age
    examples: 3; seven; 68
  home_lang:
    descriptions: Language spoken at home; home language
    examples: English; Punjabi; Welsh; Mandarin; Yoruba; Portuguese
  setting:
    descriptions: Where the assessment happens; venue
    choices: clinic; school; video
  referred_by:
    descriptions: Professional who referred; referrer name
    kind: person
    examples: Dr Moss; Mrs Tiwari; Karen Bell
  slot:
    descriptions: Time of the assessment; time
    type: time
    examples: 9:30; 2pm; four
conversations:
  - |
    U: he's [two and a half](client_age) and [has barely five words](difficulty=late_talking). we speak [Tamil and English](home_lang). [Dr Owen](referred_by) sent us
    A: We have no letter from Dr Owen.
    U: it was only a chat really, so no referrer {referred_by=}
  - |
    U: I [get stuck and repeat sounds](difficulty=stammer), I'm [29](client_age)
    A: By video?
    U: calls make it worse. [at your place](setting=clinic)
    A: [11](slot) or [3:30](slot)?
    U: afternoon {slot=3:30}
  - |
    U: she has [a lisp](difficulty=pronunciation), could you [see her during class time](setting=school)
    A: Yes. Age?
    U: [6](client_age)
    U: she'd be mortified in front of her friends, so not at school {setting=}
  - |
    U: Dad [chokes on his tea](difficulty=swallowing). Speech is fine.
    A: Home language?
    U: [Greek](home_lang)
    A: Time?
    U: He's always in. {slot=dontcare}
  - |
    U: teacher, [permanently hoarse](difficulty=voice), [teams call](setting=video) at [4](slot)
    A: Booked.
    U: staff meeting at 4, release it {slot=}
  - |
    U: my eldest stammered at 4 and grew out of it
    A: And who is this for?
    U: the youngest, [three](client_age). [Nurse Adey](referred_by) referred
  - |
    U: what time are we {?slot}
    A: [10:15](slot).
    U: cheers
---
services: maternity_birth_preferences; cattery_suite_stay
conversations:
  - |
    U: I'm due [October 2](maternity_birth_preferences.dueDate), [hospital delivery suite](maternity_birth_preferences.place=labour_ward)
    A: Recorded.
    U: put [Socks](cattery_suite_stay.cat_names) in the cattery from my due date {cattery_suite_stay.check_in=October 2}
    A: Until?
    U: [October 9](cattery_suite_stay.check_out)
  - |
    U: [Oreo](cattery_suite_stay.cat_names) in [Monday](cattery_suite_stay.check_in), and add [Pam Lee](maternity_birth_preferences.partner) as my birth partner
    A: Both done. Is Oreo vaccinated?
    U: yep {cattery_suite_stay.vaccinated=True}
    U: Pam faints at blood apparently. remove {maternity_birth_preferences.partner=}
---
services: climbing_wall_induction; library_storytime_seats
conversations:
  - |
    U: [bouldering](climbing_wall_induction.discipline) on [Saturday](climbing_wall_induction.sess_date) for [2](climbing_wall_induction.juniors) kids
    A: Booked.
    U: and [story hour](library_storytime_seats.event=storytime) same day {library_storytime_seats.evDate=Saturday}
    A: Seats?
    U: [3](library_storytime_seats.seats)
  - |
    U: [meet the novelist](library_storytime_seats.event=author_talk) at [Central](library_storytime_seats.lib) on [the 6th](library_storytime_seats.evDate)
    A: Reserved.
    U: climbing too, shoes in a [5](climbing_wall_induction.shoe_size)
    A: Also on the 6th?
    U: no, [the 7th](climbing_wall_induction.sess_date)
---
services: bridal_makeup_artist; orthodontic_retainer_reorder
conversations:
  - |
    U: [prom](bridal_makeup_artist.occasion) makeup [May 10](bridal_makeup_artist.eventDay), and she [snapped](orthodontic_retainer_reorder.why=broken) her retainer
    A: Top or bottom?
    U: [lower](orthodontic_retainer_reorder.arch=bottom)
    A: And the make-up look?
    U: [fresh and subtle](bridal_makeup_artist.look=natural)
  - |
    U: [2](orthodontic_retainer_reorder.sets) [invisible](orthodontic_retainer_reorder.retainer=clear) retainers, [gold](orthodontic_retainer_reorder.case_colour) case
    A: Ordered.
    U: also makeup for [4](bridal_makeup_artist.faces) at [the Savoy](bridal_makeup_artist.venue)
    U: gold's tacky, lose it {orthodontic_retainer_reorder.case_colour=}
---
services: primary_school_admission; speech_therapy_assessment
conversations:
  - |
    U: We've just moved over from Lisbon and I am a bit lost with the system, my boy [Tiago Reis](primary_school_admission.child_name) should start in September and the neighbours all say [Ferndale](primary_school_admission.first_pref) is the good one so please put that
    A: Done. A second choice?
    U: [Moorside](primary_school_admission.second_pref)
    U: also he [cannot say his r and s](speech_therapy_assessment.difficulty=pronunciation), can someone assess
    A: Yes. His age?
    U: [4](speech_therapy_assessment.client_age)
    U: I saw Moorside is two buses away, cancel that one {primary_school_admission.second_pref=}
  - |
    U: assessment for a [stutter](speech_therapy_assessment.difficulty=stammer), [online](speech_therapy_assessment.setting=video)
    A: Booked.
    U: and on her school form our postcode's now [BS7 8NN](primary_school_admission.home_pc)
    A: Updated. What time for the assessment?
    U: [1:30](speech_therapy_assessment.slot)
