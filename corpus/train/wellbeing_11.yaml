service: outpatient_transport_ride
description: Book non-emergency transport to a hospital appointment
slots:
  rider:
    descriptions: Patient travelling; passenger
    kind: person
    examples: Doris Kemp; Mr Osman; Len Fry
  pickup:
    descriptions: Address to collect from; origin
    kind: address
    examples: 6 Poplar Way; 301 Grand Ave; 12 Abbey Court
  hospital:
    descriptions: Hospital to travel to; destination
    examples: St Thomas'; Royal Infirmary; Mercy General; the Mater; Addenbrooke's; Mount Sinai
  appt_time:
    descriptions: Time of the hospital appointment; must arrive by
    type: time
    examples: 10:15; 2pm; nine
  return_time:
    descriptions: Time of the trip home; return
    type: time
    examples: 1pm; 4:30; noon
  vehicle:
    descriptions: Vehicle needed; transport type
    choices: car; wheelchair_van; stretcher
  escort:
    descriptions: Whether someone travels with the patient; companion
    choices: True; False
conversations:
  - |
    U: [Alma Reid](rider) from [3 Beech Court](pickup) to [the Freeman](hospital) for [11](appt_time), home at [1](return_time)
    A: What vehicle?
    U: [she has to stay lying flat](vehicle=stretcher)
    A: Anyone with her?
    U: me {escort=True}
    U: they're keeping her in overnight so no trip back {return_time=}
    A: Understood.
    U: the letter says Ward 20, does the driver take her up
    A: Yes.
    U: oh hang on it says [the RVI](hospital) not the Freeman
    A: Changed.
    U: and [11:30](appt_time)
    A: Changed.
    U: turns out I'm working, she'll go by herself {escort=False}
    A: Noted.
    U: which address have you got {?pickup}
  - |
    U: [I need the one with a ramp](vehicle=wheelchair_van), going to [Beaumont](hospital)
    A: From [8 Strand Road](pickup), as usual?
    U: not this time, I'm at my sister's, [21 Kincora Ave](pickup)
  - |
    U: [ordinary saloon is fine](vehicle=car), [travelling alone](escort=False)
    A: Appointment and return times?
    U: [9:20](appt_time) and any time after {return_time=dontcare}
  - |
    U: to [Queen Elizabeth](hospital) for [half two](appt_time)
    A: Booked.
    U: clinic rang, it's moving site and time, they'll write. wipe both {hospital=} {appt_time=}
  - |
    U: last time the driver came at 7 for a 10 o'clock
    A: Sorry. When is this one?
    U: [3](appt_time). name's [Vic Lowe](rider)
  - |
    U: a [car](vehicle) for [Mrs Ito](rider)
    A: Can she manage a step?
    U: no actually. so a car won't do. I'll ask the nurse what she needs {vehicle=}
  - |
    U: out at [4](return_time), in for [noon](appt_time)
    A: Which hospital?
    U: not the General, [St Vincent's](hospital)
---
service: pill_organiser_packs
description: Have medicines packed into a weekly organiser
slots:
  am_meds:
    descriptions: Medicines taken in the morning; morning dose
    list: true
    examples: aspirin; furosemide; levothyroxine; vitamin D; losartan; metformin
  pm_meds:
    descriptions: Medicines taken at night; bedtime dose
    list: true
    examples: zopiclone; simvastatin; mirtazapine; senna; melatonin; donepezil
  pack:
    descriptions: Style of packaging; pack type
    choices: blister_tray; pouch_roll
  label_lang:
    descriptions: Language of the labels; label language
    examples: English; Bengali; Spanish; Turkish; Polish; Vietnamese
  cycle_start:
    descriptions: First day of the packs; start
    type: date
    examples: Monday; 1 Oct; the 8th
  big_print:
    descriptions: Whether labels use large type; large print
    choices: True; False
conversations:
  - |
    U: [ramipril](am_meds) and [folic acid](am_meds) with breakfast, [atorvastatin](pm_meds) before bed, from [Monday](cycle_start)
    A: Got it.
    U: GP's stopped the [folic acid](-am_meds)
    U: and the ramipril moves to night {-am_meds=ramipril} {pm_meds=ramipril}
  - |
    U: [the little tear-off sachets](pack=pouch_roll), labels in [Gujarati](label_lang), [her eyesight's poor](big_print=True)
    A: Noted.
    U: carers can't read Gujarati so remove that {label_lang=}
  - |
    A: What is taken at night?
    U: [trazodone](pm_meds), [Flomax](pm_meds)
    A: And mornings?
    U: [Plavix](am_meds). don't pack the Tylenol, that's as needed
    U: doc took him off everything at bedtime {pm_meds=}
  - |
    U: [dosette with the pop-out bubbles](pack=blister_tray)
    A: Large print?
    U: my eyes are fine {big_print=False}
    A: Start [the 2nd](cycle_start) or [the 9th](cycle_start)?
    U: I've enough for a week so the later {cycle_start=the 9th}
  - |
    U: begin [June 3](cycle_start), either packaging {pack=dontcare}
    A: OK.
    U: he's in hospital, suspend the start date {cycle_start=}
  - |
    U: not pouches, she can't tear them
    A: A [tray](pack=blister_tray), then?
    U: yes {pack=blister_tray}
    A: I see [omeprazole](am_meds) on her record. Add it to mornings?
    U: please {am_meds=omeprazole}
  - |
    U: what's in my morning slot {?am_meds}
---
service: facial_skin_studio
description: Book a facial
slots:
  facial:
    descriptions: Type of facial; treatment
    choices: hydrating; chemical_peel; microneedling; deep_cleanse
  skinType:
    descriptions: The client's skin type; skin
    choices: dry; oily; combination; sensitive
  range:
    descriptions: Product line to use; brand
    examples: Dermalogica; Elemis; Clarins; Obagi; La Mer; Murad
  addOn:
    descriptions: Extra added to the facial; add-on
    examples: LED mask; scalp massage; eye treatment; dermaplaning; gua sha; lip mask
  date:
    descriptions: Day of the appointment; day
    type: date
    examples: Friday; 12 Dec; tomorrow
  spend:
    descriptions: Budget for the visit; max spend
    type: amount
    examples: £70; $150; ninety euro
conversations:
  - |
    U: my face is [like an oil slick by noon](skinType=oily), need [blackheads squeezed out](facial=deep_cleanse), [sat](date), plus [blue light](addOn)
    A: That totals £95.
    U: lose the light thing {addOn=}
  - |
    U: [flaky and tight](skinType=dry), want [a big drink of moisture](facial=hydrating) with [ESPA](range), up to [£80](spend)
    A: ESPA starts at £90.
    U: it's my birthday, sod the budget {spend=}
    A: Day?
    U: [the 18th](date)
  - |
    U: no needles!! [glycolic acid one](facial=chemical_peel)
    A: Skin type?
    U: [everything makes me go red](skinType=sensitive)
    A: A peel may not suit you.
    U: ok take the peel off, advise me there {facial=}
  - |
    U: [Dermapen](facial=microneedling), [greasy T-zone dry cheeks](skinType=combination)
    A: Brand?
    U: they're all the same to me {range=dontcare}
    A: Add a [neck mask](addOn) or [hand massage](addOn)?
    U: hands {addOn=hand massage}
  - |
    U: I use Nivea at home but want [SkinCeuticals](range) for this
    A: [Monday](date)?
    U: Mondays and Tuesdays are hopeless
    A: [Thursday](date)?
    U: perf {date=Thursday}
  - |
    U: [Caudalie](range) [tomorrow](date)
    A: It contains grape seed.
    U: allergic! no Caudalie {range=}
  - |
    U: what can I get for [$100](spend), that's my limit
    A: The [hydrating](facial) facial.
    U: I'll think about it
---
service: running_club_race_entry
description: Enter a race organised by a running club
slots:
  distance:
    descriptions: Race distance; event
    choices: 5k; 10k; half_marathon; marathon
  runner:
    descriptions: Name of the entrant; runner
    kind: person
    examples: Eliud Koech; sam frost; Mary Lam
  target:
    descriptions: Predicted finishing time; expected duration
    kind: duration
    examples: 55 minutes; two hours; 3h45
  club:
    descriptions: Running club the entrant belongs to; affiliation
    examples: Serpentine; Belgrave Harriers; Road Runners; Clonliffe; Tri Valley; Night Owls
  charity:
    descriptions: Charity being supported; good cause
    examples: Macmillan; Oxfam; Red Cross; Mind; RNLI; St Jude
  finisher_gift:
    descriptions: Reward chosen for finishing; memento
    choices: medal; shirt; tree
conversations:
  - |
    U: [the full 26.2](distance=marathon), [Nia Bowen](runner), [Les Croupiers](club), [4 hours](target), for [Shelter](charity)
    A: Charity places need £1,500 raised.
    U: can't commit to that, no charity {charity=}
    A: Finisher's gift?
    U: [plant something instead](finisher_gift=tree)
  - |
    U: [13.1](distance=half_marathon) please. did the 10k last year in 58 minutes
    A: Predicted time?
    U: [2 hours 10](target)
    U: been injured so that's meaningless, delete it {target=}
  - |
    U: [the shortest, parkrun length](distance=5k), [I want the bling](finisher_gift=medal)
    A: Club?
    U: [Striders](club)
    U: my subs have lapsed, enter me unattached {club=}
  - |
    U: not the marathon, I'm not insane. [six-ish miles](distance=10k)
    A: Medal, shirt or tree?
    U: whichever's left over {finisher_gift=dontcare}
    A: Name?
    U: [Piotr Zielinski](runner)
  - |
    U: running for [Alzheimer's Society](charity) in memory of my gran Edith Cole
    A: And your name?
    U: [Becky Cole](runner)
    A: Gift?
    U: [something I can wear](finisher_gift=shirt)
  - |
    U: put me in the [half](distance=half_marathon)
    A: It has 400 m of climbing.
    U: absolutely not, undo {distance=}
  - |
    U: does it start at 9
    A: 9:30.
    U: which race am I in again {?distance}
---
service: module_swap_registry
description: Change university modules
slots:
  drop_mod:
    descriptions: Module to leave; dropping
    examples: Organic Chemistry; Stats 101; Medieval Europe; Macroeconomics; Tort; Linear Algebra
  add_mod:
    descriptions: Module to join; adding
    examples: Game Theory; Film Noir; Intro to Python; Ethics; Genetics; Spanish 1
  sid:
    descriptions: Student number; student id
    kind: code
    examples: 20417733; u661209; B00-4412
  semester:
    descriptions: Term the change applies to; semester
    choices: fall; spring; summer
  grading:
    descriptions: How the new module is assessed; grading basis
    choices: letter; pass_fail; audit
  advisor:
    descriptions: Adviser who approved it; sign-off by
    kind: person
    examples: Dr Lin; Professor Achterberg; Ms Cole
conversations:
  - |
    U: get me out of [Thermodynamics](drop_mod) and into [Astrobiology](add_mod) for [the term starting January](semester=spring), [30119284](sid)
    A: Astrobiology is full.
    U: just the drop then {add_mod=}
  - |
    U: [Ceramics](add_mod) instead of [Calc II](drop_mod), [only sitting in, no credit](grading=audit)
    A: Who approved it?
    U: [Prof Nakamura](advisor)
    U: well she hasn't technically replied. don't put her {advisor=}
  - |
    U: adding [Roman Law](add_mod), [autumn](semester=fall)
    A: Dropping anything?
    U: [Jurisprudence](drop_mod)
    U: actually I'll keep Jurisprudence and do both {drop_mod=}
    A: Grading?
    U: [A to F, I need the GPA](grading=letter)
  - |
    U: anything but another 8am. leaving [Logic](drop_mod)
    A: Open options:
       1. [Metaphysics](add_mod) (Tue 2pm)
       2. [Aesthetics](add_mod) (Fri 11am)
       3. [Philosophy of Mind](add_mod) (Mon 8am)
    U: number 2 {add_mod=Aesthetics}
    A: Grading?
    U: [credit/no credit](grading=pass_fail)
  - |
    U: drop [Biochem](drop_mod) add [Ecology](add_mod)
    A: You're in Ecology already, not Biochem.
    U: yeah meant the reverse {drop_mod=Ecology} {add_mod=Biochem}
    A: ID?
    U: [s 4 4 1 0 9 2](sid)
  - |
    U: [the July session](semester=summer), grading whatever {grading=dontcare}
    A: Aid doesn't cover that term.
    U: ugh not summer then {semester=}
  - |
    U: Dr Fox said no but [Dr Amin](advisor) signed it
---
service: kids_creche_gym_slot
description: Book a child into a drop-in creche
slots:
  tot:
    descriptions: Child's name; child
    kind: first_name
    examples: Arlo; Meera; Bo
  room:
    descriptions: Age room; group
    choices: babies; toddlers; preschool
  startT:
    descriptions: Drop-off time; from
    type: time
    examples: 9:30; ten; 1pm
  stay:
    descriptions: How long the child stays; length
    kind: duration
    examples: an hour; 90 minutes; 2 hrs
  comforter:
    descriptions: Toy or object that soothes the child; comfort item
    examples: dummy; blue blanket; Bluey toy; muslin; rabbit; Elmo
  nappies:
    descriptions: Whether the child wears nappies; in diapers
    choices: True; False
conversations:
  - |
    U: [Remi](tot), [not even crawling yet](room=babies), [10](startT) for [an hour](stay), settles with her [paci](comforter)
    A: Booked.
    U: we're weaning her off it so don't offer it, take it off the notes {comforter=}
  - |
    U: [he starts big school next year](room=preschool), [fully potty trained](nappies=False)
    A: Name?
    U: [Hugo](tot)
    A: Time?
    U: my spin class is 9:15 so [9](startT)
  - |
    U: [just started walking, into everything](room=toddlers), [still in Pampers](nappies=True)
    A: [11](startT) or [2](startT)?
    U: she naps at 2 {startT=11}
    A: For [two hours](stay)?
    U: only [45 min](stay)
  - |
    U: [3 hours](stay) for [Zain](tot)
    A: The maximum is two.
    U: scrap the length, I need to replan {stay=}
  - |
    U: not Ivy today, her brother [Ash](tot). any time you have {startT=dontcare}
    A: A comfort item?
    U: [Buzz Lightyear](comforter)
  - |
    U: [half nine](startT)
    A: Booked.
    U: she's just been sick in the car, half nine's not happening {startT=}
  - |
    U: put him with the [babies](room)
    A: He's 20 months, isn't he?
    U: yes ok not babies, you decide later {room=}
    U: do you give snacks
---
service: horse_livery_yard
description: Board a horse at a livery yard
slots:
  horse:
    descriptions: The horse's name; horse
    examples: Copper; Midnight; Sir Humphrey; Bramble; Apollo; Dolly
  livery:
    descriptions: Level of care; package
    choices: full; part; diy; grass
  hands:
    descriptions: Height in hands; size
    type: decimal
    examples: 15.2; 14; 16.3
  bedding:
    descriptions: Stable bedding; bed type
    choices: straw; shavings; rubber_mats
  farrier:
    descriptions: The owner's farrier; who shoes the horse
    kind: person
    examples: Tom Smithers; Kate Orr; Bill Dunn
  arrival:
    descriptions: Day the horse arrives; move-in
    type: date
    examples: 1 May; Saturday; the 16th
conversations:
  - |
    U: [Jasper](horse), [16.1](hands), arriving [1 Nov](arrival), [you do absolutely everything](livery=full), shod by [Neil Frost](farrier)
    A: Neil doesn't cover our area.
    U: cross him out then {farrier=}
    A: Straw?
    U: no he eats it. [wood flakes](bedding=shavings)
  - |
    U: [I'll muck out and feed myself](livery=diy), she's [14.2](hands) and 9 years old
    A: Name?
    U: [Misty](horse)
    A: Bedding?
    U: whatever's going {bedding=dontcare}
  - |
    U: [out in the field all year](livery=grass) for [Tonto](horse)
    A: Our fields flood in winter.
    U: that rules that out {livery=}
    A: [Part livery](livery=part) is £95 a week.
    U: does that include hay
    A: Yes.
    U: ok we'll take it {livery=part}
  - |
    U: [you do weekdays, I do weekends](livery=part), from [the 8th](arrival)
    A: Noted.
    U: lorry's broken down, 8th is off {arrival=}
  - |
    U: sold Blaze in spring, the new one's [Luna](horse)
    A: Height?
    U: [fifteen](hands)
    U: no [15.1](hands) on her passport
  - |
    U: [straw](bedding) please
    A: It's quite dusty.
    U: oh he has a cough, no straw {bedding=}
  - |
    A: We use [Dan Pye](farrier) or [Lisa Hart](farrier).
    U: heard bad things about Dan. her {farrier=Lisa Hart}
---
service: dietitian_first_consult
description: Book a consultation with a dietitian
slots:
  reason:
    descriptions: Why advice is wanted; consult topic
    choices: diabetes; gut_health; weight; sports; pregnancy
  eats:
    descriptions: Eating pattern; diet
    choices: omnivore; pescatarian; vegetarian; vegan
  supplements:
    descriptions: Supplements being taken; supplements
    examples: creatine; B12 and iron; fish oil; Centrum; magnesium; whey
  diary_period:
    descriptions: Period the food diary covers; diary span
    kind: period
    examples: last week; this month; the past fortnight
  appt:
    descriptions: Day of the consultation; date
    type: date
    examples: Wednesday; 2 Feb; the 13th
  email:
    descriptions: Where to send the plan; email
    kind: email
    examples: mo@example.com; l.fry@example.org; dee77@example.net
conversations:
  - |
    U: [bloating and IBS](reason=gut_health), [no animal products at all](eats=vegan), on [B12, zinc and algae oil](supplements), diary for [last month](diary_period)
    A: Please upload the diary.
    U: can't find it, forget the diary {diary_period=}
  - |
    U: [my A1c is creeping up](reason=diabetes). [I eat fish but no meat](eats=pescatarian)
    A: [Monday](appt)?
    U: not Monday, [Wednesday](appt)
    A: Email?
    U: [g.ruiz@example.com](email)
  - |
    U: not about weight, [fuelling for a triathlon](reason=sports)
    A: Diet?
    U: [steak, eggs, anything really](eats=omnivore)
    A: Supplements?
    U: [beta alanine](supplements)
    U: ran out weeks ago tbf, don't list it {supplements=}
  - |
    U: [eating for two](reason=pregnancy), [Jain, so dairy yes but no meat or egg](eats=vegetarian)
    A: Day?
    U: all days are okay {appt=dontcare}
  - |
    U: want to [drop two stone](reason=weight), [the 5th](appt), [tk@example.net](email)
    A: That address bounced.
    U: old account, bin it {email=}
  - |
    U: was vegan for a year, not any more
    A: What does your diary cover?
    U: [this week](diary_period)
  - |
    U: [Friday](appt)
    A: Booked.
    U: something's come up, release Friday {appt=}
---
services: outpatient_transport_ride; dietitian_first_consult
conversations:
  - |
    U: dietitian on [the 10th](dietitian_first_consult.appt) about [blood sugar](dietitian_first_consult.reason=diabetes)
    A: That's at [Northern General](outpatient_transport_ride.hospital) at [2:30](outpatient_transport_ride.appt_time).
    U: I'll need a lift there for then {outpatient_transport_ride.hospital=Northern General} {outpatient_transport_ride.appt_time=2:30}
    A: From where?
    U: [55 Crookes Road](outpatient_transport_ride.pickup)
  - |
    U: ride for [Sol Levy](outpatient_transport_ride.rider), [he stays in his chair](outpatient_transport_ride.vehicle=wheelchair_van), back at [5](outpatient_transport_ride.return_time)
    A: Booked.
    U: and he should see the dietitian, he lives on [Ensure](dietitian_first_consult.supplements)
    U: I'll drive him home myself so cancel the 5 {outpatient_transport_ride.return_time=}
---
services: kids_creche_gym_slot; running_club_race_entry
conversations:
  - |
    U: [Gemma Roy](running_club_race_entry.runner) for the [10k](running_club_race_entry.distance), should take [an hour](running_club_race_entry.target)
    A: Entered.
    U: creche for [Otto](kids_creche_gym_slot.tot) for that long {kids_creche_gym_slot.stay=an hour}
    A: From?
    U: [8:45](kids_creche_gym_slot.startT)
    U: make the creche [90 minutes](kids_creche_gym_slot.stay) to be safe
  - |
    U: [Pia](kids_creche_gym_slot.tot) into [toddlers](kids_creche_gym_slot.room), me into the [five km](running_club_race_entry.distance=5k) for [UNICEF](running_club_race_entry.charity)
    A: Your name?
    U: [Lars Holm](running_club_race_entry.runner)
    A: Is Pia in nappies?
    U: afraid so {kids_creche_gym_slot.nappies=True}
---
services: facial_skin_studio; horse_livery_yard
conversations:
  - |
    U: [Pearl](horse_livery_yard.horse) arrives [Sunday](horse_livery_yard.arrival)
    A: We'll be ready.
    U: I'll deserve a [peel](facial_skin_studio.facial=chemical_peel) after that, same day {facial_skin_studio.date=Sunday}
    A: Booked.
    U: horse is coming [Monday](horse_livery_yard.arrival) now, facial stays
  - |
    U: facial with [Decléor](facial_skin_studio.range), max [£60](facial_skin_studio.spend)
    A: Done.
    U: and switch my pony to [matting](horse_livery_yard.bedding=rubber_mats)
    A: Which pony?
    U: [Toffee](horse_livery_yard.horse)
    U: no Decléor after all {facial_skin_studio.range=}
  - |
    U: Good afternoon. Further to our call on the 2nd, I confirm that [Admiral](horse_livery_yard.horse) will join you on [14 October](horse_livery_yard.arrival) on [a do-it-yourself basis](horse_livery_yard.livery=diy). His present yard requires 30 days' notice, which I have given. Kind regards.
    A: Confirmed. Anything else?
    U: A facial, please. My skin is [parched](facial_skin_studio.skinType=dry).
    A: On 14 October?
    U: Certainly not that day. [The 16th](facial_skin_studio.date).
    A: With a [collagen mask](facial_skin_studio.addOn)?
    U: Yes, why not. {facial_skin_studio.addOn=collagen mask}
    U: The transporter cannot do the 14th. Please disregard that date. {horse_livery_yard.arrival=}
    U: And I shall do without the mask. {facial_skin_studio.addOn=}
