service: medical_bill_payment_plan
description: Set up instalments on a hospital bill
slots:
  acct:
    descriptions: Patient account number; account
    kind: code
    examples: 7741902; AC-5518; 00 314 88
  invoice:
    descriptions: Number of the bill; statement number
    kind: code
    examples: INV-2209; 881045; S7713
  down:
    descriptions: Amount paid today; initial payment
    type: amount
    examples: $200; 50 dollars; $1,000
  monthly:
    descriptions: Amount paid each month; instalment
    type: amount
    examples: $75; forty dollars; $120
  first_due:
    descriptions: Date of the first instalment; payments begin
    type: date
    examples: the 1st; March 15; next Friday
  method:
    descriptions: Where the money comes from; payment source
    choices: card; bank; hsa; check
  paperless:
    descriptions: Whether statements are electronic only; e-billing
    choices: True; False
conversations:
  - |
    U: I got a bill for $2,340 for my appendix back in June and there is just no way I can do that in one go, I could manage [$100](monthly) a month and maybe [$300](down) now, account is [5520981](acct)
    A: We can do that. Which statement?
    U: [ST-4471](invoice)
    A: How will you pay?
    U: [my pre-tax health savings thing](method=hsa)
    U: hold on the rent hasn't cleared. nothing today, scrap the 300 {down=}
    A: Without it the minimum is [$130](monthly).
    U: is there interest
    A: None.
    U: ok {monthly=$130}
    A: Starting [the 1st](first_due)?
    U: I get paid on the 15th so [the 16th](first_due)
    A: Paperless?
    U: no mail them {paperless=False}
    U: how much a month did we land on {?monthly}
  - |
    U: invoice [90112](invoice) acct [K3308](acct), [Discover](method=card), [stop sending me letters](paperless=True)
    A: That card was declined.
    U: take it off, I'll call the bank {method=}
  - |
    U: [50](down) down [200](monthly) monthly
    A: [50](down) today, then [200](monthly) a month.
    U: oops flip those {down=200} {monthly=50}
  - |
    U: I don't do cards. [I'll write one out and mail it](method=check).
    A: First payment date?
    U: Whatever suits you. {first_due=dontcare}
  - |
    U: [ACH](method=bank) from [April 2](first_due)
    A: Set.
    U: just got laid off, I can't promise April 2 {first_due=}
  - |
    U: bill number [77310](invoice)
    A: That one's already paid.
    U: oh wrong paper, disregard {invoice=}
    A: Do you have the account number?
    U: [four four nine oh two](acct)
  - |
    U: if I paid 500 now would you discount it
    A: No, sorry.
    U: then just [$60](monthly) a month
---
service: sleep_study_night
description: Book an overnight sleep study
slots:
  symptom:
    descriptions: Main sleep problem; complaint
    choices: snoring; insomnia; sleepwalking; daytime_sleepiness; restless_legs
  site:
    descriptions: Where the study is done; location
    choices: lab; home
  bedtime:
    descriptions: Usual time of going to bed; lights out
    type: time
    examples: 10:30; midnight; 11pm
  wake:
    descriptions: Usual time of getting up; alarm
    type: time
    examples: 6; 7:15am; half five
  night_of:
    descriptions: Night of the study; date
    type: date
    examples: Thursday; 9 Jan; the 22nd
  sleep_aid:
    descriptions: What the patient takes to sleep; sleep medicine
    examples: Ambien; melatonin; Nytol; valerian; Benadryl; temazepam
conversations:
  - |
    U: wife says I [sound like a chainsaw](symptom=snoring). down at [11](bedtime) up at [6:30](wake). want to do it [in my own bed](site=home) on [Monday](night_of)
    A: The kit isn't free that night.
    U: ok no Monday {night_of=}
    A: [Wednesday](night_of)?
    U: let me check with her
  - |
    U: [woke up in the garden twice](symptom=sleepwalking), on [Lunesta](sleep_aid)
    A: That may be the cause.
    U: I quit it last week actually so take it off {sleep_aid=}
    A: At home?
    U: no, [wire me up at your place](site=lab)
  - |
    U: up at [4am](wake), bed [8pm](bedtime), I'm a baker. keep [nodding off at the wheel](symptom=daytime_sleepiness)
    A: Which night?
    U: any, soon as you like {night_of=dontcare}
  - |
    U: don't snore, just [stare at the ceiling for hours](symptom=insomnia)
    A: Usual bed and wake times?
    U: [1](bedtime), [9](wake)
    U: honestly there's no usual, I do shifts. blank them {bedtime=} {wake=}
  - |
    U: [calves twitch and I have to keep kicking](symptom=restless_legs)
    A: Taking anything?
    U: tried Unisom, gave up. now [magnesium](sleep_aid)
    A: Lab or home?
    U: either {site=dontcare}
  - |
    U: [lab](site) on [the 12th](night_of)
    A: You'd be filmed all night.
    U: nope nope not the lab {site=}
  - |
    U: can I leave by 6 for work
    A: Yes.
    U: [Sunday](night_of) then
---
service: wig_fitting_service
description: Book a wig fitting
slots:
  fibre:
    descriptions: What the wig is made of; hair type
    choices: human; synthetic
  curl:
    descriptions: Texture of the hair; curl pattern
    choices: straight; wavy; curly
  hue:
    descriptions: Colour of the wig; shade
    examples: auburn; salt and pepper; jet black; honey blonde; chestnut; silver
  head_cm:
    descriptions: Head circumference in centimetres; cap size
    type: decimal
    examples: 54; 56.5; 53
  voucherNo:
    descriptions: Hospital voucher number; voucher
    kind: code
    examples: WV-3301; 72018; NHS449
  privateRoom:
    descriptions: Whether a private room is wanted; privacy
    choices: True; False
conversations:
  - |
    U: Starting chemo on the 8th. I'd like [ringlets](curl=curly) in [strawberry blonde](hue), [real hair](fibre=human), and [somewhere nobody can see me](privateRoom=True). Voucher [W5512](voucherNo).
    A: The voucher only covers synthetic.
    U: I'll go without the voucher. {voucherNo=}
  - |
    U: [man-made is fine](fibre=synthetic), [poker flat](curl=straight), [55](head_cm) round
    A: Colour?
    U: I was grey but I'm not going back to that! [copper](hue)
    U: I measured over a hat, ignore the 55 {head_cm=}
  - |
    U: [beachy, bit of a kink](curl=wavy)
    A: In stock: [espresso](hue), [platinum](hue), [caramel](hue).
    U: darkest one {hue=espresso}
    A: Private room?
    U: shop floor's fine {privateRoom=False}
  - |
    U: [purple](hue)! life's short
    A: That's a six-week order.
    U: can't wait that long, no purple {hue=}
    A: Human or synthetic?
    U: no strong feelings {fibre=dontcare}
  - |
    U: nothing curly and nothing blonde
    A: [Straight](curl=straight) and [brown](hue)?
    U: straight yes, [black](hue) though {curl=straight}
  - |
    A: Head size and voucher number?
    U: [57.5](head_cm) and [six six one four](voucherNo)
    U: sorry [56.5](head_cm)
  - |
    U: [remy](fibre=human) please
    A: Those start at £900.
    U: oh. unselect that {fibre=}
---
service: ice_rink_skate_school
description: Enrol in skating lessons at an ice rink club
slots:
  strand:
    descriptions: Kind of skating; programme
    choices: figure; hockey; speed
  skater:
    descriptions: Name of the skater; participant
    kind: person
    examples: Anya Petrov; Cole Martin; jo singh
  gear:
    descriptions: Equipment to rent; hire items
    list: true
    examples: skates; helmet; knee pads; gloves; stick; wrist guards
  bootSize:
    descriptions: Skate size; boot
    type: decimal
    examples: 4; 7.5; 38
  startDay:
    descriptions: Day of the first lesson; start
    type: date
    examples: Saturday; Jan 11; the 4th
  locker:
    descriptions: Whether a locker is wanted; locker rental
    choices: True; False
conversations:
  - |
    U: [Mila Novak](skater) wants [spins and jumps and sparkly dresses](strand=figure). rent [skates](gear) size [2](bootSize) and a [helmet](gear), from [Saturday](startDay)
    A: Enrolled.
    U: can she wear her bike one? if so
    A: Yes, she can.
    U: drop the [helmet](-gear)
  - |
    U: [wants to be the next Gretzky](strand=hockey) eh
    A: Most rent [pads](gear), a [stick](gear) and a [cage](gear).
    U: all but the stick {gear=pads} {gear=cage}
    A: Locker?
    U: you bet {locker=True}
  - |
    U: [short track racing](strand=speed), size [10](bootSize), [no locker](locker=False)
    A: Our boots run small.
    U: leave the size off, I'll try some on {bootSize=}
  - |
    U: [boots](gear) [gloves](gear) [elbow pads](gear) for [Tom Yeo](skater)
    A: Reserved.
    U: grandma bought him the lot for xmas, no rentals {gear=}
  - |
    U: not hockey, I like my teeth
    A: Figure or speed?
    U: whichever has adults in it, I don't mind {strand=dontcare}
    A: Start [Feb 3](startDay)?
    U: sure {startDay=Feb 3}
  - |
    U: start [the 9th](startDay)
    A: OK.
    U: she's sprained her wrist so not the 9th {startDay=}
  - |
    U: is public skate at 2
    A: At 3.
    U: thx. lessons for [Dawn Ellis](skater)
---
service: school_lunch_account
description: Top up and manage a pupil's canteen account
slots:
  pupilName:
    descriptions: The pupil; account holder
    kind: person
    examples: Ben Ochoa; Tara Singh; alfie day
  topUp:
    descriptions: Amount to add; top-up
    type: amount
    examples: £20; $35; fifteen pounds
  dailyCap:
    descriptions: Most the pupil may spend in a day; daily limit
    type: amount
    examples: £3.50; $6; a fiver
  blocked:
    descriptions: Items the pupil may not buy; banned items
    list: true
    examples: cookies; Gatorade; chips; chocolate milk; Doritos; flapjack
  repeat:
    descriptions: How often the top-up repeats; recurrence
    choices: once; weekly; monthly
  alerts:
    descriptions: Whether to send low-balance alerts; notify when low
    choices: True; False
conversations:
  - |
    U: put [£25](topUp) on [Kieran Moss](pupilName) [every Monday](repeat=weekly), max [£4](dailyCap) a day, and stop him buying [Radnor Fizz](blocked) and [doughnuts](blocked)
    A: Done.
    U: he says £4 doesn't cover a hot meal. remove the limit {dailyCap=}
    U: and fine he can have [doughnuts](-blocked)
  - |
    U: she spent $14 on Tuesday alone!! cap at [$5](dailyCap)
    A: Her name?
    U: [Kayla Dunn](pupilName)
    A: Top up too?
    U: not right now
  - |
    U: [one-off](repeat=once) [30](topUp), [ping me when it's running out](alerts=True)
    A: There's already 42 on it.
    U: oh no need to add anything then {topUp=} {repeat=}
  - |
    U: ban [Takis](blocked), [slushies](blocked), [Pop-Tarts](blocked)
    A: Blocked.
    U: he got straight As, unban everything {blocked=}
  - |
    U: limit [3](dailyCap), add [60](topUp) [each payday, end of the month](repeat=monthly)
    A: Alerts?
    U: I get enough emails {alerts=False}
  - |
    U: don't block fruit obviously
    A: Many parents block [energy drinks](blocked). Shall I?
    U: yes {blocked=energy drinks}
    A: Daily limit?
    U: whatever, not bothered {dailyCap=dontcare}
  - |
    U: what's the cap for [Ola Bello](pupilName) {?dailyCap}
    A: [£3](dailyCap).
    U: up it to [£3.80](dailyCap)
---
service: language_exchange_partner
description: Find a conversation partner for language practice
slots:
  learning:
    descriptions: Language the user wants to practise; target language
    examples: Japanese; French; Swahili; German; Korean; Arabic
  offering:
    descriptions: Language the user can teach; native language
    examples: English; Spanish; Hindi; Italian; Turkish; Polish
  app:
    descriptions: App to talk on; platform
    examples: WhatsApp; Discord; Zoom; Signal; WeChat; Telegram
  partner_city:
    descriptions: City the partner should be from; partner location
    kind: city
    examples: Osaka; Lyon; Bogotá
  fluency:
    descriptions: The user's level in the target language; level
    choices: basic; conversational; fluent
  chat_time:
    descriptions: Time for the calls; when
    type: time
    examples: 8pm; 7 am; noon
conversations:
  - |
    U: I can give [Portuguese](offering), I want [English](learning), somebody of [Manchester](partner_city), on [Skype](app) at [21h](chat_time)
    A: Nobody in Manchester yet.
    U: ok so take out the city {partner_city=}
    A: Your level?
    U: [I can hold a chat with mistakes](fluency=conversational)
  - |
    U: [korean](learning) for [english](offering). [only know hello and thank you](fluency=basic)
    A: Which app?
    U: anything but instagram
    A: [KakaoTalk](app)?
    U: oh sure {app=KakaoTalk}
  - |
    U: [Dutch](offering) / [Greek](learning)
    A: You teach [Dutch](offering) and learn [Greek](learning)?
    U: no the opposite {offering=Greek} {learning=Dutch}
  - |
    U: I live in Toronto, want a partner in [Marseille](partner_city). [basically bilingual](fluency=fluent) in [French](learning), just rusty
    A: Time and app?
    U: flexible on both {chat_time=dontcare} {app=dontcare}
  - |
    U: [Line](app) at [10pm](chat_time)
    A: That's 4am for most partners.
    U: oh right timezones. scrap 10pm {chat_time=}
    A: [7am](chat_time) or [noon](chat_time) would work.
    U: I'm not a morning person {chat_time=noon}
  - |
    U: gave up on Russian, doing [Mandarin](learning) now, via [Viber](app)
    A: Noted.
    U: uninstalled Viber btw {app=}
  - |
    U: is it free
    A: Yes.
    U: nice, I'm a native [Farsi](offering) speaker
---
service: retirement_village_tour
description: Book a tour of a retirement community
slots:
  careLevel:
    descriptions: Level of support needed; care tier
    choices: independent; assisted; nursing; memory_care
  unit:
    descriptions: Size of the home; apartment type
    choices: studio; one_bed; two_bed
  monthlyMax:
    descriptions: Most that can be paid per month; budget
    type: amount
    examples: $4,000; £2500; 3k
  tourDate:
    descriptions: Day of the tour; visit
    type: date
    examples: Saturday; 6 May; next Tuesday
  moveDate:
    descriptions: Hoped-for moving date; move-in
    type: date
    examples: September; 1 Jan; next spring
  pet:
    descriptions: Whether a pet comes too; has a pet
    choices: True; False
conversations:
  - |
    U: We [manage perfectly well, we're just tired of the lawn](careLevel=independent). We'd want [a spare room for the grandchildren](unit=two_bed) and [the poodle comes too](pet=True). Visit [Thursday](tourDate), move in [October](moveDate).
    A: Wonderful.
    U: The house hasn't sold, so don't hold us to October. {moveDate=}
  - |
    U: mom [wanders and forgets who we are](careLevel=memory_care). up to [$7,500](monthlyMax)
    A: Unit size?
    U: [all in one room](unit=studio) is safer
    U: my brother disputes the budget, strike it {monthlyMax=}
  - |
    U: not a nursing home, he just [needs a hand dressing and with pills](careLevel=assisted)
    A: Tours are [Monday](tourDate) and [Saturday](tourDate).
    U: I work weekdays {tourDate=Saturday}
    A: Pets?
    U: his cat died last year so no {pet=False}
  - |
    U: [feeding tube, needs an RN round the clock](careLevel=nursing), moving [next week](moveDate)
    A: Size?
    U: irrelevant really {unit=dontcare}
  - |
    U: [one bedroom](unit=one_bed), tour on [the 8th](tourDate)
    A: Booked.
    U: Auntie has got wind of it and won't come on the 8th {tourDate=}
  - |
    U: the place in Tampa wanted 6k
    A: Ours start at $3,900.
    U: our ceiling's [$4,500](monthlyMax)
  - |
    U: put [assisted](careLevel)
    A: Has she been assessed?
    U: no. leave it open until she is {careLevel=}
---
service: puppy_adoption_meet
description: Book a meeting with a shelter dog
slots:
  dog_id:
    descriptions: Shelter reference of the dog; animal id
    kind: code
    examples: A40912; D-771; 22 8105
  breed_pref:
    descriptions: Breed hoped for; breed
    examples: beagle; pit bull; poodle; husky; Jack Russell; boxer
  experience:
    descriptions: The adopter's experience with dogs; dog know-how
    choices: first_time; some; expert
  party:
    descriptions: People coming to the meeting; attendees
    choices: 1; 2; 3; 4; 5
  meet_day:
    descriptions: Day of the meeting; date
    type: date
    examples: Sunday; the 17th; tomorrow
  tenure:
    descriptions: Whether the adopter rents or owns; housing
    choices: rent; own
conversations:
  - |
    U: want to meet [A88120](dog_id) on [Sunday](meet_day), [me, hubby and our boy](party=3). [never had a dog](experience=first_time)
    A: That dog needs an experienced home.
    U: aw ok not that one {dog_id=}
    A: Any breed in mind?
    U: [cavalier](breed_pref)
  - |
    U: [trained police dogs for 20 years](experience=expert), after a [Malinois](breed_pref). [Mortgage is paid off](tenure=own).
    A: When?
    U: [Friday](meet_day), [coming alone](party=1)
  - |
    U: [rottie](breed_pref) pls. [landlord](tenure=rent) allows dogs
    A: Some leases exclude that breed.
    U: just read it, it does 😔 take rottie off {breed_pref=}
  - |
    U: any mutt will do, no huskies is all {breed_pref=dontcare}
    A: Experience?
    U: [had one growing up](experience=some)
    A: [Saturday](meet_day)?
    U: can't, wedding
  - |
    U: [the 2nd](meet_day), [4](party) of us, dog [D 5 1 9](dog_id)
    A: Booked.
    U: kids have chickenpox, cancel the date but keep the dog {meet_day=}
  - |
    U: is the fee 250
    A: $200.
    U: great. [both of us](party=2) [tomorrow](meet_day)
  - |
    U: saw B204 online but she's gone, so [B211](dog_id)
    A: Do you rent?
    U: nope {tenure=own}
---
services: sleep_study_night; medical_bill_payment_plan
conversations:
  - |
    U: sleep study [Tuesday](sleep_study_night.night_of) [at the clinic](sleep_study_night.site=lab)
    A: Booked. It's $900.
    U: can I pay [$150](medical_bill_payment_plan.monthly) a month starting that day {medical_bill_payment_plan.first_due=Tuesday}
    A: Yes. Anything today?
    U: [$50](medical_bill_payment_plan.down)
    U: the study can't be Tuesday. payments can still start then {sleep_study_night.night_of=}
  - |
    U: account [61207](medical_bill_payment_plan.acct), pay by [Visa](medical_bill_payment_plan.method=card). also the bills [keep me awake every night](sleep_study_night.symptom=insomnia), book me a study
    A: Usual bedtime?
    U: [11:30](sleep_study_night.bedtime)
    A: And the statement number?
    U: [S-209](medical_bill_payment_plan.invoice)
---
services: retirement_village_tour; puppy_adoption_meet
conversations:
  - |
    U: tour on [June 4](retirement_village_tour.tourDate) please, a [bedsit](retirement_village_tour.unit=studio)
    A: Booked.
    U: and meet a [dachshund](puppy_adoption_meet.breed_pref) the same day {puppy_adoption_meet.meet_day=June 4}
    A: Would the dog live with you at the village?
    U: that's the idea {retirement_village_tour.pet=True}
    U: dachshunds have bad backs I'm told, so forget the breed {puppy_adoption_meet.breed_pref=}
  - |
    U: [five](puppy_adoption_meet.party=5) of us to see [C7731](puppy_adoption_meet.dog_id) on [Saturday](puppy_adoption_meet.meet_day)
    A: Done.
    U: separately I need a tour for my dad {@retirement_village_tour}
    A: Which day?
    U: [Monday](retirement_village_tour.tourDate)
---
services: ice_rink_skate_school; school_lunch_account
conversations:
  - |
    U: [$20](school_lunch_account.topUp) lunch money for [Avery Lund](school_lunch_account.pupilName)
    A: Added.
    U: sign her up for [ice dance](ice_rink_skate_school.strand=figure) too {ice_rink_skate_school.skater=Avery Lund}
    A: Skate size?
    U: [3](ice_rink_skate_school.bootSize)
    U: make the lunch one [$30](school_lunch_account.topUp)
  - |
    U: Okay so the coach says [Liam Roy](ice_rink_skate_school.skater) can start [chasing pucks](ice_rink_skate_school.strand=hockey) on [Nov 2](ice_rink_skate_school.startDay) as long as he quits living on junk, which means I also need you to block [fries](school_lunch_account.blocked) at the cafeteria for him {school_lunch_account.pupilName=Liam Roy}
    A: Done. Any rentals?
    U: [shin guards](ice_rink_skate_school.gear)
    U: Nov 2 is a tournament, no lesson, so clear that {ice_rink_skate_school.startDay=}
    U: and let him have the [fries](-school_lunch_account.blocked), I give up
---
services: wig_fitting_service; language_exchange_partner
conversations:
  - |
    U: I'm going to be stuck at home for most of the next six months with treatment so I've made myself a little list, first a wig in something like my own [mousy brown](wig_fitting_service.hue), and second I'm finally going to learn [Italian](language_exchange_partner.learning) properly instead of just talking about it
    A: I can help with both. Here is what I have so far:
       - **Wig colour:** [mousy brown](wig_fitting_service.hue)
       - **Language:** [Italian](language_exchange_partner.learning)
       For the wig, [synthetic](wig_fitting_service.fibre) hair needs very little care, while [human](wig_fitting_service.fibre) hair can be heat styled. Which would you prefer?
    U: the low effort one {wig_fitting_service.fibre=synthetic}
    A: Good choice. For the language calls, three partners are free at the moment:
       1. Giulia in [Turin](language_exchange_partner.partner_city), at [9am](language_exchange_partner.chat_time)
       2. Marco in [Naples](language_exchange_partner.partner_city), at [2pm](language_exchange_partner.chat_time)
       3. Elena in [Rome](language_exchange_partner.partner_city), at [8pm](language_exchange_partner.chat_time)
    U: do any of them mind a beginner? I've [about ten words](language_exchange_partner.fluency=basic)
    A: Not at all, they have all worked with beginners before.
    U: number two then {language_exchange_partner.partner_city=Naples} {language_exchange_partner.chat_time=2pm}
    U: my daughter says why on earth would I choose mousy when I could have anything. she has a point, take the colour off {wig_fitting_service.hue=}
    A: Removed. You can try shades at the fitting. Would you like a private room?
    U: yes please {wig_fitting_service.privateRoom=True}
    U: and 2pm is when I have infusions so that can't stand {language_exchange_partner.chat_time=}
  - |
    U: [Welsh](language_exchange_partner.offering) speaker after [Basque](language_exchange_partner.learning). also need a [tight afro](wig_fitting_service.curl=curly) wig
    A: Thanks! To size the wig I need your head circumference in centimetres (for example, 54 or 56.5). Measure around the hairline, just above the ears.
    U: [58](wig_fitting_service.head_cm)
    A: And which app for the calls?
    U: [FaceTime](language_exchange_partner.app)
