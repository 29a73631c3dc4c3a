service: hospital_ward_menu_card
description: Choose an inpatient's meal
slots:
  ward:
    descriptions: Ward the patient is on; ward name
    examples: Nightingale; 7B; Cedar; cardiac; 12 North; Bramble
  bed:
    descriptions: Bed number; bed
    type: integer
    examples: 4; twelve; 21
  diet:
    descriptions: Dietary requirement; special diet
    choices: standard; vegetarian; halal; kosher; gluten_free
  main:
    descriptions: Main dish; entree
    examples: cottage pie; dal; macaroni cheese; baked cod; omelette; chicken korma
  pudding:
    descriptions: Dessert; sweet course
    examples: jelly; rice pudding; trifle; yoghurt; apple crumble; ice cream
  portion:
    descriptions: Size of the serving; portion
    choices: small; regular; large
conversations:
  - |
    U: [Willow](ward) bed [9](bed), [fish pie](main) then [custard](pudding), [I've only a bird's appetite](portion=small)
    A: Any special diet?
    U: [I'm coeliac](diet=gluten_free)
    A: The fish pie has flour in it.
    U: Well I can't have that can I {main=}
    A: There's [jacket potato](main) or [risotto](main).
    U: What time does it come round?
    A: About 12:15.
    U: The rice one. {main=risotto}
    U: And nurse says my sugars are up so nothing sweet after all. {pudding=}
    A: Removed.
    U: They've just wheeled me to bed [11](bed)
    A: Updated.
    U: What am I having again? {?main}
  - |
    U: dad [doesn't eat meat or fish](diet=vegetarian), he's on [5A](ward)
    A: Which bed?
    U: was 3 yesterday, [6](bed) today
    A: Main course?
    U: he'll eat anything {main=dontcare}
  - |
    U: [lasagne](main), [pile it high](portion=large)
    A: Jelly for after?
    U: anything but jelly
    A: [Bakewell tart](pudding)?
    U: now you're talking {pudding=Bakewell tart}
  - |
    U: We are Muslim, [meat must be zabiha](diet=halal). [lamb biryani](main) please
    A: Ward and bed?
    U: [maternity](ward), [fourteen](bed)
  - |
    U: someone's put me as [kosher](diet)
    A: Yes, that's on your card.
    U: that was the previous patient, take it off {diet=}
  - |
    U: yesterday's stew was vile
    A: Sorry. Today?
    U: [ham salad](main), [normal size](portion=regular)
  - |
    U: [sorbet](pudding) for bed [2](bed) on [Ash](ward)
    A: Thanks.
    U: being transferred, won't be Ash or that bed, dunno where {ward=} {bed=}
---
service: brow_lash_bar_visit
description: Book eyebrow and eyelash treatments
slots:
  treatments:
    descriptions: Treatments wanted; services
    list: true
    choices: brow_threading; brow_tint; lash_lift; lash_extensions
  guestName:
    descriptions: Client's name; booking name
    kind: person
    examples: Dee Marsh; Aaliyah Khan; june park
  patchDate:
    descriptions: Day of the allergy patch test; patch test
    type: date
    examples: Monday; 3rd; tomorrow
  visitDate:
    descriptions: Day of the treatment itself; appointment day
    type: date
    examples: Friday; 9 May; the 11th
  giftCard:
    descriptions: Gift card number; voucher
    kind: code
    examples: GC-2041; 88120; LASH50
conversations:
  - |
    U: [shape my brows with the cotton](treatments=brow_threading) and [dye them darker](treatments=brow_tint), [Saturday](visitDate), patch test [Weds](patchDate)
    A: Booked. Name?
    U: [Neha Kapoor](guestName)
    U: cant get in before sat so skip the [dye](-treatments=brow_tint) and the test {patchDate=}
  - |
    U: [russian volume set](treatments=lash_extensions), voucher [BB7741](giftCard)
    A: That has £4 left on it.
    U: lol not worth it, dont use it {giftCard=}
    A: Which day?
    U: [the 6th](visitDate), wedding's on the 8th
  - |
    U: no falsies, just [curl my own lashes](treatments=lash_lift)
    A: Patch test [Tuesday](patchDate), treatment [Thursday](visitDate)?
    U: test is ok, thursday isnt {patchDate=Tuesday}
    A: [Friday](visitDate)?
    U: 👍 {visitDate=Friday}
  - |
    U: does threading hurt
    A: A little.
    U: ill pass. [brow tint](treatments=brow_tint) for [Ivy Stone](guestName)
    A: When for the patch test?
    U: whenever {patchDate=dontcare}
  - |
    U: test [12th](visitDate) appt [10th](patchDate), sorry wrong way round obviously
    A: So test on the [10th](patchDate), treatment on the [12th](visitDate).
    U: yes
  - |
    U: [LVL](treatments=lash_lift) [monday](visitDate)
    A: Done.
    U: got a stye 😩 take monday out, ill rebook when it clears {visitDate=}
  - |
    A: Do you have a gift card?
    U: [Carmen Ruiz](guestName)
    A: Thanks, Carmen. And a gift card?
    U: oh, [five five one oh two](giftCard)
---
service: junior_football_registration
description: Register a child with a youth football club
slots:
  player:
    descriptions: Name of the child; player
    kind: person
    examples: Sam Otieno; ruby lane; Luca Bianchi
  position:
    descriptions: Preferred playing position; role on the pitch
    choices: goalkeeper; defender; midfielder; forward
  shirt_no:
    descriptions: Number wanted on the shirt; squad number
    type: integer
    examples: 7; ten; 23
  age_yrs:
    descriptions: The child's age; age
    kind: age
    examples: 8; eleven; 13
  prev_club:
    descriptions: Club played for before; former team
    examples: Oakwood Colts; St Mary's; Red Star Juniors; Hillside FC; Rovers; Bay United
  photos_ok:
    descriptions: Whether photos may be published; photo consent
    choices: True; False
conversations:
  - |
    U: [Jamal Wright](player), [9](age_yrs), [loves being between the sticks](position=goalkeeper), wants [1](shirt_no)
    A: Number 1 is taken.
    U: leave the number then, he'll sulk and choose later {shirt_no=}
    A: May we publish photos?
    U: fine by me {photos_ok=True}
  - |
    U: she was [centre back](position=defender) at [Millbrook Belles](prev_club)
    A: We'll write to them for a reference.
    U: please don't, it ended badly. remove them {prev_club=}
    A: Her name?
    U: [Erin Shaw](player)
  - |
    U: number [10](shirt_no), age [12](age_yrs), [striker](position=forward). [keep him off your Facebook](photos_ok=False)
    A: All noted.
    U: he's [11](age_yrs) sorry, 12 in June
  - |
    U: anywhere except in goal
    A: [Midfield](position=midfielder)?
    U: sure {position=midfielder}
    A: Shirts [4](shirt_no), [16](shirt_no) and [22](shirt_no) are free.
    U: middle one {shirt_no=16}
  - |
    U: he supports Arsenal and thinks he's Saka. never played for a team
    A: Name?
    U: [Tobi Ade](player)
    A: Position and number?
    U: he won't care about either {position=dontcare} {shirt_no=dontcare}
  - |
    U: put [Mia Cruz](player) [up front](position=forward)
    A: Done.
    U: she says no way, not up front {position=}
  - |
    U: what number did we get for [Alfie Dunn](player) {?shirt_no}
    A: [14](shirt_no).
    U: ta, is training still at 6
---
service: hearing_aid_aftercare
description: Arrange servicing of a hearing aid
slots:
  make:
    descriptions: Manufacturer of the aid; brand
    examples: Phonak; Oticon; Widex; Signia; Starkey; ReSound
  ear:
    descriptions: Which ear's aid; side
    choices: left; right; both
  fault:
    descriptions: What is wrong; problem
    choices: whistling; no_sound; poor_fit; lost
  serial:
    descriptions: Serial number of the device; serial
    kind: code
    examples: 2207H1; 5519034; SN-881
  route:
    descriptions: How the aid gets serviced; service route
    choices: clinic; post; home_visit
  tel:
    descriptions: Contact telephone; phone
    kind: phone
    examples: 01632 960114; 555-0188; 07700 900332
conversations:
  - |
    U: My [Oticon](make) is [squealing like a kettle](fault=whistling), the [right](ear) one.
    A: Could you come to the clinic?
    U: I no longer drive. [Could someone call at the house](route=home_visit)?
    A: Yes. Your number?
    U: [01632 960771](tel)
    U: On second thoughts do not telephone, I shan't hear it. Strike the number. {tel=}
  - |
    U: [the pair](ear=both) are [dead as a doornail](fault=no_sound), serial [19K442](serial)
    A: I can't find that serial.
    U: print's too tiny, disregard it {serial=}
    A: Brand?
    U: [widex](make)
  - |
    U: it's not lost, it just [keeps slipping out](fault=poor_fit)
    A: Which side?
    U: right's fine, other one {ear=left}
    A: Clinic or post?
    U: whichever {route=dontcare}
  - |
    U: [dropped it off a ferry](fault=lost). [Signia](make)
    A: Oh dear. Phone?
    U: [555-0109](tel)
  - |
    U: [I'll mail it in](route=post)
    A: That takes three weeks.
    U: I can't be deaf three weeks. not post {route=}
    A: You could come to the [clinic](route).
    U: I'll ask my son if he can take me
  - |
    U: used to have Starkey, these are [Bernafon](make)
    A: Serial and phone?
    U: [A7730](serial), [07700 900514](tel)
  - |
    U: how much are batteries
    A: £3 a pack.
    U: [I'll come by](route=clinic) then, the [left](ear) has [gone silent](fault=no_sound)
---
service: campus_study_room
description: Reserve a study room in a university library
slots:
  studentId:
    descriptions: Student number; ID
    kind: code
    examples: s2210448; 1904417; UG-5521
  groupSize:
    descriptions: Number of people using the room; occupants
    choices: 1; 2; 3; 4; 5; 6
  date:
    descriptions: Day of the booking; day
    type: date
    examples: today; Tues; 4 Dec
  startsAt:
    descriptions: Start time; from
    type: time
    examples: 2pm; 9; 13:30
  endsAt:
    descriptions: End time; until
    type: time
    examples: 4pm; 11; 17:00
  kit:
    descriptions: Equipment needed; room kit
    list: true
    examples: whiteboard; projector; HDMI cable; webcam; flip chart; speakers
conversations:
  - |
    U: [half a dozen](groupSize=6) of us [tmrw](date) [1](startsAt) to [3](endsAt), [projector](kit) + [markers](kit)
    A: The projector room is taken.
    U: we'll live without [it](-kit=projector)
    A: Student number?
    U: [s1988203](studentId)
  - |
    U: [solo](groupSize=1), until [midnight](endsAt)
    A: From?
    U: [8pm](startsAt)
    U: take off the end time, no clue how long this essay will take {endsAt=}
  - |
    U: [me and my lab partner](groupSize=2), not thursday
    A: [Wednesday](date) at [10](startsAt) or [Friday](date) at [4](startsAt)?
    U: sooner the better {date=Wednesday} {startsAt=10}
    A: Need a [monitor](kit)?
    U: nah
  - |
    U: id [2044871](studentId) room for [4](groupSize) on [the 5th](date)
    A: That ID has a block for fines.
    U: oh. dont use mine then, ill get someone elses {studentId=}
  - |
    U: exam's at 9 on Monday so we want [Sunday](date)
    A: What time?
    U: any start is fine {startsAt=dontcare}
    A: How many?
    U: [five](groupSize=5)
  - |
    U: [webcam](kit), [mic](kit) and a [ring light](kit)
    A: Reserved.
    U: interview's in person now, dont need any of that {kit=}
  - |
    U: finish [6](endsAt) start [4:30](startsAt)
    A: OK.
    U: [5](startsAt) for the start actually
---
service: respite_stay_request
description: Book a short stay in a care home
slots:
  resident:
    descriptions: Person who will stay; resident
    kind: person
    examples: Vera Lomax; Mr Haddad; Bill Ng
  arrive:
    descriptions: Arrival date; from
    type: date
    examples: 2 April; Monday; the 15th
  stay_len:
    descriptions: Length of the stay; how long
    kind: duration
    examples: a week; ten days; 3 nights
  mobility:
    descriptions: How the person gets about; mobility level
    choices: independent; walking_aid; wheelchair; bedbound
  funding:
    descriptions: Who pays; source of funding
    choices: self; council; insurance
  memory_care:
    descriptions: Whether dementia care is needed; dementia support
    choices: True; False
conversations:
  - |
    U: I'm having an operation on the 3rd so my husband [Ken Ashby](resident) needs somewhere from [the 2nd](arrive) for [a fortnight](stay_len). [He has Alzheimer's](memory_care=True) and [uses a Zimmer](mobility=walking_aid).
    A: How will it be funded?
    U: [Out of our savings](funding=self)
    U: The hospital has just postponed me. No arrival date for now. {arrive=}
  - |
    U: mum's [sharp as a tack](memory_care=False) but [can't get out of bed](mobility=bedbound)
    A: Who is paying?
    U: [social services](funding=council)
    A: We have no approval on file.
    U: hmm take that off till I've chased them {funding=}
  - |
    U: [5 nights](stay_len) for [Dolores Vega](resident)
    A: Does she use a wheelchair?
    U: no, [walks two miles a day unaided](mobility=independent)
    A: Arrival?
    U: we can fit round you {arrive=dontcare}
  - |
    A: We have a room from [9 June](arrive) for [one week](stay_len).
    U: date's good but we need [three weeks](stay_len) {arrive=9 June}
    A: That's possible. Dementia care?
    U: yes {memory_care=True}
  - |
    U: my aunt stayed a month in 2022. this is for uncle [Tadeusz Nowak](resident), [his long term care policy](funding=insurance) covers it
    A: How long?
    U: still being discussed
  - |
    U: [a month](stay_len), [powerchair user](mobility=wheelchair)
    A: That would be £5,600.
    U: a month's out of the question then {stay_len=}
  - |
    U: can visitors come after 8
    A: Any time.
    U: great, from [Friday](arrive) please
---
service: rabbit_rehoming_match
description: Adopt a small pet from a rescue
slots:
  species:
    descriptions: Kind of small animal; species
    choices: rabbit; guinea_pig; hamster; rat
  housing:
    descriptions: Where the animal will live; housing
    choices: indoor; outdoor
  pet_name:
    descriptions: Name of the listed animal applied for; which animal
    kind: first_name
    examples: Clover; Nibbles; Hazel
  adopter:
    descriptions: Name of the adopter; applicant
    kind: person
    examples: Rob Tate; Fatima Noor; Holly West
  donation:
    descriptions: Donation offered; gift amount
    type: amount
    examples: £30; $50; forty euro
conversations:
  - |
    U: [Joe Finch](adopter), after [Thumper](pet_name) the [lop](species=rabbit), he'd [have the run of the lounge](housing=indoor)
    A: Thumper was adopted yesterday.
    U: aw. not him then {pet_name=}
    A: [Parsley](pet_name) is similar.
    U: is she litter trained
    A: Yes.
    U: put me down for her {pet_name=Parsley}
  - |
    U: [cavies](species=guinea_pig), [hutch in the garden](housing=outdoor)
    A: Would you like to donate?
    U: [£25](donation)
    U: sorry, money's tight, can I retract that {donation=}
  - |
    U: NO RATS. a [little Syrian that runs on a wheel](species=hamster)
    A: Your name?
    U: [Pat Quill](adopter)
  - |
    U: we don't mind what kind or which one {species=dontcare} {pet_name=dontcare}
    A: Most people give [$40](donation).
    U: make it [$60](donation)
  - |
    U: I had a hamster called Bean as a kid. is [Remy](pet_name) available? I want him
    A: Yes, he's a [rat](species).
    U: I know, I love [ratties](species=rat)
  - |
    U: [bunny](species=rabbit), [in the shed](housing=outdoor)
    A: Sheds get too hot in summer.
    U: ok scratch the shed, I'll rethink {housing=}
  - |
    A: Who is adopting, and whom?
    U: [Daisy Moss](adopter), [Fudge](pet_name)
    U: and [a tenner](donation) for the tin
---
service: singing_teacher_block
description: Buy a block of singing lessons
slots:
  voice:
    descriptions: Voice type; vocal range
    choices: soprano; alto; tenor; bass
  style:
    descriptions: Style to study; repertoire
    choices: opera; musical_theatre; rock; gospel
  n_lessons:
    descriptions: Number of lessons in the block; lesson count
    type: integer
    examples: 5; ten; 8
  audition_song:
    descriptions: Song being prepared; piece
    examples: Defying Gravity; Nessun Dorma; Amazing Grace; Creep; On My Own; Summertime
  slot_time:
    descriptions: Time of the lesson; time
    type: time
    examples: 5pm; 10:30; seven
  recorded:
    descriptions: Whether lessons are recorded; make recordings
    choices: True; False
conversations:
  - |
    U: [West End stuff](style=musical_theatre), working on [Memory](audition_song), [6](n_lessons) lessons at [7](slot_time)
    A: Shall we record them?
    U: I'd die hearing myself {recorded=False}
    U: panel says no Lloyd Webber so Memory's out {audition_song=}
  - |
    U: I'm [the lowest of the men](voice=bass) and fancy some [Verdi and Puccini](style=opera)
    A: Blocks of [4](n_lessons) or [10](n_lessons)?
    U: smaller to start {n_lessons=4}
    A: Time?
    U: not before noon
  - |
    U: [Zeppelin and AC/DC](style=rock) covers. [tape it so I can listen back](recorded=True)
    A: Voice type?
    U: [tenor](voice) i guess
    U: honestly thats a guess, dont write it down {voice=}
  - |
    U: choir had me as soprano but I'm really a [contralto](voice=alto)
    A: Style?
    U: I like it all {style=dontcare}
    A: [6:15](slot_time) is open.
    U: perfect {slot_time=6:15}
  - |
    U: [Oh Happy Day](audition_song) for [my church praise choir](style=gospel), [three](n_lessons) lessons
    A: At [4pm](slot_time)?
    U: no, [5:30](slot_time)
  - |
    U: [twelve](n_lessons) at [9am](slot_time)
    A: Booked.
    U: I croak at 9am what was I thinking. remove {slot_time=}
  - |
    U: how many lessons have I bought {?n_lessons}
    A: [Eight](n_lessons).
    U: ok thanks
---
services: respite_stay_request; hearing_aid_aftercare
conversations:
  - |
    U: [Nora Flynn](respite_stay_request.resident) for [ten days](respite_stay_request.stay_len), [she has a stick](respite_stay_request.mobility=walking_aid)
    A: Noted.
    U: her [Phonak](hearing_aid_aftercare.make) also [gives feedback](hearing_aid_aftercare.fault=whistling)
    A: Which ear?
    U: [left](hearing_aid_aftercare.ear)
    U: about the stay, ten days isn't agreed yet, wipe that {respite_stay_request.stay_len=}
  - |
    U: grandpa's aid [has vanished](hearing_aid_aftercare.fault=lost) and he needs respite from [Monday](respite_stay_request.arrive)
    A: A number for the audiologist to ring?
    U: [555-0170](hearing_aid_aftercare.tel)
    A: And his name for the home?
    U: [Abe Stern](respite_stay_request.resident)
---
services: brow_lash_bar_visit; campus_study_room
conversations:
  - |
    U: study room [Friday](campus_study_room.date) from [10](campus_study_room.startsAt)
    A: Reserved.
    U: and [threading](brow_lash_bar_visit.treatments=brow_threading) that day {brow_lash_bar_visit.visitDate=Friday}
    A: Name?
    U: [Sana Mir](brow_lash_bar_visit.guestName)
    U: room's for [three](campus_study_room.groupSize=3) btw
  - |
    U: [lash perm](brow_lash_bar_visit.treatments=lash_lift) on [the 7th](brow_lash_bar_visit.visitDate), card [G4410](brow_lash_bar_visit.giftCard)
    A: Done.
    U: need a library room the same day too {campus_study_room.date=the 7th}
    A: Student number?
    U: [7710254](campus_study_room.studentId)
    U: save the gift card for another time {brow_lash_bar_visit.giftCard=}
---
services: junior_football_registration; rabbit_rehoming_match
conversations:
  - |
    U: signing up [Max Hart](junior_football_registration.player), [left back](junior_football_registration.position=defender)
    A: Done.
    U: I promised him a [guinea pig](rabbit_rehoming_match.species=guinea_pig) as well
    A: In whose name?
    U: mine, [Jill Hart](rabbit_rehoming_match.adopter)
  - |
    U: [Zoe Lam](rabbit_rehoming_match.adopter) adopting [Pip](rabbit_rehoming_match.pet_name)
    A: Lovely.
    U: and football for my [7](junior_football_registration.age_yrs) year old
    A: Shirt number?
    U: [9](junior_football_registration.shirt_no)
  - |
    U: We lost our old rabbit in February and the house has been far too quiet since, so after a lot of family meetings we have settled on [a hamster](rabbit_rehoming_match.species=hamster), and separately my daughter [Bella Amos](junior_football_registration.player) would like to join the team as [keeper](junior_football_registration.position=goalkeeper)
    A: Both noted. Photo consent for the club?
    U: I'd prefer not {junior_football_registration.photos_ok=False}
    U: she's changed her mind about going in goal {junior_football_registration.position=}
