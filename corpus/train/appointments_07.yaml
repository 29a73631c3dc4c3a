service: chatterbox_speech_therapy
description: Book a speech and language assessment for a child
slots:
  carer: {descriptions: Parent or carer who is calling; adult's name, kind: person, examples: Gemma Holt; adil; Mrs Brennan}
  child: {descriptions: Child to be assessed; child's name, kind: person, examples: Rory; Anaya; finn}
  therapist: {descriptions: Speech therapist requested; clinician, kind: person, examples: Louise; Mr Adler; shona}
  child_age: {descriptions: Age of the child; age, kind: age, examples: 4; two and a half; seven}
  difficulty: {descriptions: Speech problem noticed; concern, examples: stammer; lisp; mumbling; not talking; hoarse voice; mixing up sounds}
  home_language: {descriptions: Language spoken at home; family language, examples: Urdu; English; polish; French and English; Cantonese; Somali}
  school: {descriptions: School or nursery attended; setting, examples: St Anne's; Little Oaks; Moorside Primary; Busy Bees; park lane infants; Hillcrest}
  place: {descriptions: Where the assessment happens; location, choices: clinic; home; school; online}
  date: {descriptions: Day of the assessment; date, type: date, examples: Tuesday; 14 Jan; the 9th}
  time: {descriptions: Time of the assessment; time, type: time, examples: 9.30; 4pm; half one}
conversations:
  - |
    U: Miss Carr at [Moorside Primary](school) has noticed that [Rory](child) has a [stammer](difficulty), he's [six](child_age), and I'd like [Louise](therapist) to see him at the [clinic](place).
  - |
    U: We speak [Urdu](home_language) at home and my daughter [Anaya](child) is still [not talking](difficulty) at [two and a half](child_age), whereas her brother was chatting at 18 months.
  - |
    U: I'm [Gemma Holt](carer), and please don't do it at school as he'd be embarrassed, could someone [come to us](place=home) on [the 9th](date) at [4pm](time)?
  - |
    U: My [7](child_age) year old has a [lisp](difficulty) and the other children have started to copy it.
    A: I'm sorry, that's hard for a child. [Shona](therapist) could see you on [Tuesday](date) at [9.30](time).
    U: We'll take that, I can always drop her at school afterwards. {therapist=Shona} {date=Tuesday} {time=9.30}
  - |
    A: Which school or nursery does your child attend at the moment?
    U: He left Busy Bees in July and he's at [St Anne's](school) now, his name is [Finn](child).
    A: Thank you. Would you like us to see [Finn](child) there, at home or in the clinic?
    U: At [school](place) would be easiest, as we both work until six.
  - |
    U: Hello, I'm [Adil Warsame](carer), I'd like an [online](place) session on [14 Jan](date) about my son's [mumbling](difficulty).
    A: Of course, that's an [online](place) session on [14 Jan](date). What language do you use at home?
    U: It's mostly [Somali](home_language), and sorry, could we make that [the 15th](date)?
  - |
    U: I'd like [Mr Adler](therapist) to assess my foster daughter [Skye](child), who has a very [hoarse voice](difficulty).
    A: His waiting list is about four months long, I'm afraid, though the others are quicker.
    U: We can't wait that long, so any of the therapists will be fine. {therapist=dontcare}
    A: In that case I can offer [next Monday](date) or [the 27th](date) for [Skye](child).
    U: Whichever is sooner, so the Monday, and I'm [Mrs Brennan](carer). {date=next Monday}
  - |
    U: Could you see [Jakub](child) on [Thursday](date) at [half one](time)? He keeps [mixing up sounds](difficulty).
    A: Yes, I've booked [Jakub](child) for [half one](time) on [Thursday](date). How old is he?
    U: He's [4](child_age), and does it take more than an hour? I have the car until 3.
    A: It usually takes about ninety minutes, so that might be a little tight.
    U: Then scrap the time and I'll ask my husband when I can have the car. {time=}
  - |
    U: Is it normal for a three year old to say wabbit, or is that something you'd treat?
---
service: align_chiro_adjustment
description: Book a chiropractor
slots:
  pt_name: {descriptions: Name of the patient; patient, kind: person, examples: Wade Collins; maria; Mr. Nakamura}
  emergency_name: {descriptions: Person to contact in an emergency; next of kin, kind: person, examples: Jill Collins; hector; Aunt Fay}
  chiropractor: {descriptions: Chiropractor requested; provider, examples: Dr. Boyd; dr lin; Dr. Sara Quist; Doctor Mike; Dr. Abara; Dr Hess}
  complaint: {descriptions: What is hurting; problem, examples: lower back pain; whiplash; pinched nerve; stiff neck; hip pain; tingling}
  pain_score: {descriptions: Pain from one to ten; pain level, choices: 1; 2; 3; 4; 5; 6; 7; 8; 9; 10}
  new_patient: {descriptions: Whether this is a first visit; new to the practice, choices: True; False}
  insurer: {descriptions: Insurance company; carrier, kind: company, examples: Aetna; blue cross; Cigna}
  appt_date: {descriptions: Day of the visit; date, type: date, examples: Friday; October 3; tomorrow}
  appt_time: {descriptions: Time of the visit; time, type: time, examples: 5:15; 8am; noon}
  cell: {descriptions: Patient's own phone; mobile, kind: phone, examples: 512-555-0138; 303 555 0171; (206) 555-0115}
  emergency_phone: {descriptions: Phone of the emergency contact; next of kin's number, kind: phone, examples: 512-555-0199; 720 555 0104; (425) 555-0166}
conversations:
  - |
    U: I got rear-ended on the 2nd and the [whiplash](complaint) is about a [7](pain_score) today, I've [never been to you before](new_patient=True) but I have [Aetna](insurer) and can come at [5:15](appt_time).
  - |
    U: If anything happens call my wife [Jill](emergency_name) at [512-555-0199](emergency_phone), otherwise you can reach me, [Wade Collins](pt_name), at [512-555-0138](cell).
  - |
    U: I've [been coming for years](new_patient=False) and I'd like [Dr. Lin](chiropractor) to work on my [hip pain](complaint) [tomorrow](appt_date), any time she's free. {appt_time=dontcare}
  - |
    A: On a scale of one to ten, how bad is the pain right now?
    U: It was a nine when I woke up at 5, but it's down to a [four](pain_score=4) now.
    A: I'm glad it has eased. Can you tell me what the problem is?
    U: I think it's a [pinched nerve](complaint), I did it moving a couch for my daughter.
  - |
    U: I'd like to come in on [Friday](appt_date) about my [lower back pain](complaint), this is [Maria Soto](pt_name).
    A: Certainly, Maria. [Dr. Boyd](chiropractor) has [8am](appt_time) open, and [Dr. Hess](chiropractor) has [noon](appt_time).
    U: Dr. Boyd was a little rough last time, so I'll take the other one. {chiropractor=Dr. Hess} {appt_time=noon}
  - |
    U: i have [blue cross](insurer) through my job at Target and i need someone to look at my [stiff neck](complaint)
    A: Thank you. I should mention that we are out of network for [blue cross](insurer).
    U: ok then don't put any insurance down, i'll just pay cash {insurer=}
  - |
    U: This is [Ken Nakamura](pt_name), I'd like to book [October 3](appt_date) for some [tingling](complaint) I've been having.
    A: Of course. Have you been a patient with us before, Mr. Nakamura?
    U: No, my wife has, but this will be my first time. {new_patient=True}
    A: Then welcome. Could I have your own number and one for an emergency contact?
    U: Mine is [303 555 0171](cell), and my son [Hiro](emergency_name) is on [720 555 0104](emergency_phone).
  - |
    U: My [shoulder pain](complaint) is around a [5](pain_score), could I see [Dr. Abara](chiropractor) on [Monday](appt_date)?
    A: She is out on Monday, but she could see you on [Wednesday](appt_date) at [3](appt_time).
    U: Do you validate parking? Last time I paid 12 dollars.
    A: We do now, so just bring your ticket up to the front desk.
    U: Great, then Wednesday at three is fine, and honestly it's more like a [6](pain_score). {appt_date=Wednesday} {appt_time=3}
  - |
    U: I switched jobs recently, so can you tell me which insurance you have on file? {?insurer}
---
service: pointe_dance_trial
description: Book a trial dance class for a child
slots:
  adult: {descriptions: Parent booking the class; parent, kind: person, examples: Nicola Dean; sam; Mr Osei}
  dancer: {descriptions: Child attending; dancer's name, kind: person, examples: Evie; Kofi; lottie}
  friend: {descriptions: Friend the child wants to be placed with; classmate, kind: person, examples: Amber; Isla Ross; zac}
  teacher: {descriptions: Teacher wanted; class teacher, kind: person, examples: Miss Katie; Andre; madame Roux}
  style: {descriptions: Kind of dance; class style, choices: ballet; tap; street; jazz; contemporary}
  age: {descriptions: Age of the dancer; age, kind: age, examples: 5; nine; three and a half}
  shoeSize: {descriptions: Shoe size for borrowed shoes; shoe size, type: integer, examples: 11; two; 13}
  photoConsent: {descriptions: Whether the child may be photographed; photo permission, choices: True; False}
  trialDay: {descriptions: Day of the trial; date, type: date, examples: Saturday; 12 Sept; next Thursday}
  trialTime: {descriptions: Time of the class; time, type: time, examples: 9.30; 4pm; quarter to five}
conversations:
  - |
    U: [Evie](dancer) is [5](age) and takes an [11](shoeSize), and she'd love to try [tap](style) on [Saturday](trialDay) if she can be in with [Amber](friend) from her class.
  - |
    U: My son [Kofi](dancer) says ballet is not for him but he's keen on [hip hop](style=street) with [Andre](teacher), and I'm [happy for you to take photos](photoConsent=True).
  - |
    U: Hello, [Nicola Dean](adult) here, could my [three and a half](age) year old try [balet](style=ballet) at [9.30](trialTime)? Her sister did it with Miss Katie years ago.
  - |
    U: [Lottie](dancer) wants to do whatever [Isla Ross](friend) does, so can you put them together?
    A: Of course. [Isla Ross](friend) is in the [jazz](style) class on [Thursday](trialDay) at [4pm](trialTime).
    U: Then that's the one we'll come to, thank you so much. {style=jazz} {trialDay=Thursday} {trialTime=4pm}
  - |
    A: We sometimes take pictures for our website. Would you be comfortable with that?
    U: I'd rather you didn't, if it's all the same to you. {photoConsent=False}
    A: Not a problem. How old is your child, and what size shoes should we set aside?
    U: She's a size [two](shoeSize) already, and she's only [eight](age).
  - |
    U: i'd like [Mae](dancer) to try [contemporary](style) on [12 sept](trialDay) alongside [Zac](friend)
    A: Lovely, I'll place [Mae](dancer) next to [Zac](friend) on [12 sept](trialDay).
    U: they've fallen out apparently 🙄 so no need to put her with anyone {friend=}
  - |
    U: This is [Mr Osei](adult), my granddaughter [Abena](dancer) is [nine](age) and never stops dancing.
    A: She sounds perfect for us. We teach ballet, tap, street, jazz and contemporary.
    U: She would enjoy any of them, so you choose. {style=dontcare}
    A: Then she could join [Miss Katie](teacher) at [10](trialTime) or [Madame Roux](teacher) at [11.15](trialTime).
    U: The second one, please, as we come on two buses. {teacher=Madame Roux} {trialTime=11.15}
  - |
    U: We'd like to try [tap](style) [next Thursday](trialDay), and he'll need to borrow a size [13](shoeSize).
    A: We have those. The class starts at [quarter to five](trialTime), is that all right?
    U: That's fine, and I've just checked his trainers and they're a [12](shoeSize). {trialTime=quarter to five}
    A: I'll put out a size [12](shoeSize) instead. And what are your names, please?
    U: I'm [Sam Whitlow](adult) and the one doing the dancing is [Billy](dancer).
  - |
    U: Is the summer show still on 19 July, and can we buy more than four tickets?
---
service: inkwell_tattoo_consult
description: Book a tattoo appointment
slots:
  client: {descriptions: Person getting the tattoo; client, kind: person, examples: Jess Cole; marlon; Ari Stein}
  artist: {descriptions: Tattoo artist wanted; artist, kind: person, examples: Raven; Big Al; yuna}
  design: {descriptions: Picture to be tattooed; motif, examples: swallow; compass; koi carp; sprig of lavender; wolf; paw print}
  lettering: {descriptions: Words or name to be tattooed; text, examples: Elsie; carpe diem; Mum; still here; Jacob; breathe}
  placement: {descriptions: Where on the body it goes; position, examples: left wrist; shoulder blade; ankle; ribs; upper arm; calf}
  size: {descriptions: How big the tattoo is; size, examples: 5cm; three inches; palm sized; 10 by 15 cm; two inch; 20cm}
  ink: {descriptions: Colour or not; ink style, choices: colour; black_and_grey}
  client_age: {descriptions: Age of the client; age, kind: age, examples: 19; thirty four; 56}
  date: {descriptions: Day of the appointment; date, type: date, examples: Friday; 2 March; the 17th}
  time: {descriptions: Time of the appointment; time, type: time, examples: 1pm; 11; half three}
conversations:
  - |
    U: I'm [Jess](client) and I'd like [Raven](artist) to do a [sprig of lavender](design) with my daughter's name [Elsie](lettering) underneath, on my [left wrist](placement).
  - |
    U: I've already got a dragon on my back, and now I want a [koi carp](design) on my [calf](placement), about [20cm](size) and in full [color](ink=colour), on [the 17th](date) if poss.
  - |
    U: I turned [18](client_age) on Tuesday and I'd like the word [breathe](lettering) on my [ribs](placement), [no colour](ink=black_and_grey), and I could come in at [half three](time).
  - |
    U: We lost our dog in January and I'd like a [paw print](design), only [two inches](size) or so.
    A: I'm sorry for your loss. [Yuna](artist) does lovely small pieces and is free on [Friday](date).
    U: I've seen her work and I'd love that, Friday's good too. {artist=Yuna} {date=Friday}
  - |
    A: Where would you like the tattoo, and roughly how big should it be?
    U: I was going to say my forearm, but work would object, so the [shoulder blade](placement) and [palm sized](size).
    A: That's a good spot. I also have to ask your age before booking.
    U: I'm flattered, but I'm [fifty six](client_age), and the name is [Marlon Pike](client).
  - |
    U: i want a [compass](design) with [Jacob](lettering) round the edge on my [upper arm](placement)
    A: We can do that. We always suggest thinking carefully before having a partner's name.
    U: yeah you're probably right, leave the name off and just do the picture {lettering=}
  - |
    U: Does colour hurt more than black and grey? It would be my first one.
    A: They feel much the same, although [black and grey](ink=black_and_grey) is usually quicker to do.
    U: I'll have the quicker one then, a [swallow](design) on my [ankle](placement). {ink=black_and_grey}
    A: Lovely. Is there one of our artists that you'd like to book with?
    U: Not really, whoever is gentlest, I don't mind. {artist=dontcare}
  - |
    U: It's [Ari Stein](client), can [Big Al](artist) start my [wolf](design) on [2 March](date) at [11](time)?
    A: He has a client until half past twelve, but he could start at [1pm](time).
    U: One o'clock is no problem, I'll get some lunch first. {time=1pm}
    A: Great, that's [1pm](time) on [2 March](date). We have the size down as [10cm](size).
    U: No, it's grown since we spoke, I'm thinking [15cm](size) now.
  - |
    U: I sent over some wording last week, could you read it back so I can check the spelling? {?lettering}
---
service: houndstooth_daycare_day
description: Book a dog into day care
slots:
  human: {descriptions: Owner of the dog; customer, kind: person, examples: Claire Dunn; raf; Mr Ibekwe}
  dog: {descriptions: Dog attending; dog's name, examples: Waffle; Bella; otto; Lady; Chester; Kiwi}
  picked_up_by: {descriptions: Person collecting if not the owner; collector, kind: person, examples: Martin; Jo Dunn; kasia}
  breed: {descriptions: Breed of dog; breed, examples: labradoodle; whippet; French bulldog; jack russell; vizsla; corgi}
  weight: {descriptions: How heavy the dog is; weight, examples: 12kg; twenty five kilos; 30 lbs; 7 kilos; fifty pounds; 18.5kg}
  neutered: {descriptions: Whether the dog is neutered; spayed or castrated, choices: True; False}
  add_ons: {descriptions: Extras during the day; extras, list: true, choices: bath; nail_clip; lunch; training; swim}
  day: {descriptions: Day of attendance; date, type: date, examples: Monday; 8 May; tomorrow}
  in_at: {descriptions: Time the dog arrives; arrival, type: time, examples: 7.45; eight; 9am}
  out_at: {descriptions: Time the dog leaves; departure, type: time, examples: 5.30; six; 4pm}
conversations:
  - |
    U: I'm in London on [Monday](day) so [Waffle](dog) would be with you until [six](out_at), I'd bring him at [7.45](in_at) and my neighbour [Martin](picked_up_by) will take him home.
  - |
    U: [Bella](dog) is a 3 year old [vizsla](breed), [twenty two kilos](weight) and [spayed](neutered=True), and I'd like her to have a [swim](add_ons) and then a [bath](add_ons).
  - |
    U: This is [Claire Dunn](human), [Otto](dog) won't need lunch as he eats at home, but could you [trim his claws](add_ons=nail_clip) while he's in [tomorrow](day)?
  - |
    U: Can [Chester](dog) come on [8 May](day) with [lunch](add_ons) and some [training](add_ons) included?
    A: He can. I'm afraid our trainer is away that week, but the [pool](add_ons=swim) is open.
    U: Swap the [training](-add_ons) for a [swim](add_ons) then, he'll be thrilled.
  - |
    A: Has your dog been neutered? We ask so that we can choose the right playgroup.
    U: Not yet, he's having it done in October when he's one. {neutered=False}
    A: That's fine. What breed is he, and about how much does he weigh?
    U: He's a [French bulldog](breed), and he was [11.5kg](weight) on Saturday.
  - |
    U: i'll drop [Kiwi](dog) at [8](in_at) and get her at [4pm](out_at) on [wednesday](day)
    A: Thank you, I have [Kiwi](dog) from [8](in_at) until [4pm](out_at) on [wednesday](day).
    U: just had a meeting put in at 4, so it'll be [5.30](out_at) before i'm there
  - |
    U: Hello, I'm [Mr Ibekwe](human) and I'd like a day for my [whippet](breed), [Lady](dog).
    A: We'd love to have her. We have spaces on [Tuesday](day) and [Friday](day) this week.
    U: The end of the week is better, and [Kasia](picked_up_by) will collect her. {day=Friday}
    A: Very good. We'll need to see some identification from [Kasia](picked_up_by) at the door.
    U: On second thoughts remove her name, I will come for the dog myself. {picked_up_by=}
  - |
    U: How much extra is a bath? My [corgi](breed) [Biscuit](dog) always comes home filthy.
    A: A [bath](add_ons) is twelve pounds, and he would be dry by home time. Shall I add one?
    U: Yes, that's worth every penny, put it on for [Thursday](day). {add_ons=bath}
    A: I have. What time would you like to bring [Biscuit](dog) in?
    U: I'm off that day, so whatever time suits you. {in_at=dontcare}
  - |
    U: My husband made the booking for [Pickle](dog) and didn't write it down, when are we meant to collect? {?out_at}
---
service: evergreen_pension_review
description: Book a pension review with a financial adviser
slots:
  client_name: {descriptions: Person seeking advice; client, kind: person, examples: Brian Tull; lakshmi; Mrs Greaves}
  spouse_name: {descriptions: Husband or wife attending too; partner, kind: person, examples: Carol; Vijay; pat}
  adviser: {descriptions: Adviser requested; planner, kind: person, examples: Duncan; Ms Wray; sophie}
  current_age: {descriptions: Client's age now; age, kind: age, examples: 58; sixty one; 49}
  retire_age: {descriptions: Age at which they hope to retire; target age, kind: age, examples: 65; sixty; 67}
  provider: {descriptions: Company holding the pension; pension provider, kind: company, examples: Aviva; scottish widows; Standard Life}
  pot: {descriptions: Total saved so far; pension value, type: amount, examples: "£180,000; 95k; a quarter of a million"}
  monthly: {descriptions: Amount paid in each month; contribution, type: amount, examples: £300; five hundred; 150 quid}
  risk: {descriptions: Attitude to risk; risk level, choices: cautious; balanced; adventurous}
  meeting_date: {descriptions: Day of the review; date, type: date, examples: Thursday; 6 April; the 21st}
  meeting_time: {descriptions: Time of the review; time, type: time, examples: 10.30; 2pm; five}
conversations:
  - |
    U: I'd like to stop work at [62](retire_age) and I'm [58](current_age) now, with about [£180,000](pot) in [Aviva](provider), so could [Duncan](adviser) tell me if I'm dreaming?
  - |
    U: My name is [Lakshmi Iyer](client_name) and I'll be bringing [Vijay](spouse_name), my husband of 31 years, if you can do [2pm](meeting_time) on [6 April](meeting_date).
  - |
    U: I put away [£300](monthly) a month and it's grown to [95k](pot), and after what happened in 2008 I want to [play it safe](risk=cautious).
  - |
    U: I worked for Boots for twenty years and the pension is with [Scottish Widows](provider), could someone look at it?
    A: Certainly. [Ms Wray](adviser) is available on [Thursday](meeting_date) at [10.30](meeting_time), if that would suit.
    U: She'll do nicely and so will Thursday, but I'd prefer [five](meeting_time). {adviser=Ms Wray} {meeting_date=Thursday}
  - |
    A: Would you describe yourself as cautious, balanced or adventurous with money?
    U: My wife's the cautious one, I'd say I'm [middle of the road](risk=balanced).
    A: Thank you. How old are you, and when would you like to retire?
    U: I'm [sixty one](current_age), and I'd happily carry on until [seventy](retire_age).
  - |
    U: It's [Brian Tull](client_name), I'd like a review on [the 21st](meeting_date) for me and [Carol](spouse_name).
    A: Of course, I have you and [Carol](spouse_name) down for [the 21st](meeting_date).
    U: She's just reminded me she's at her sister's, so it'll only be me. {spouse_name=}
  - |
    U: i've got [a quarter of a million](pot) with [standard life](provider) and i pay in [five hundred](monthly)
    A: Thank you. Is the [five hundred](monthly) the total that goes in each month?
    U: no good point, with my employer's bit it's [eight hundred](monthly)
    A: I've updated that. Do you have a preferred adviser or day for the review?
    U: no preference on either, just send me something {adviser=dontcare} {meeting_date=dontcare}
  - |
    U: If someone retired at 55, could they really take a quarter of it tax free?
    A: Often they can, though it depends on the scheme. Would you like to book a review?
    U: Yes, I think I should, I'm [Mrs Greaves](client_name) and I'm [53](current_age).
    A: I can offer [Monday](meeting_date) with [Sophie](adviser), or [Friday](meeting_date) with [Duncan](adviser).
    U: I'd feel more comfortable with the lady, so I'll take her day. {adviser=Sophie} {meeting_date=Monday}
  - |
    U: Before I come in, could you tell me what figure I gave you for the total savings? {?pot}
---
service: forecourt_test_drive
description: Arrange to view and test drive a used car
slots:
  customer: {descriptions: Person making the booking; caller, kind: person, examples: Neil Barr; shazia; Mr Kowal}
  driver: {descriptions: Person who will drive if not the caller; test driver, kind: person, examples: Megan; Tom Barr; ola}
  salesperson: {descriptions: Member of staff to meet; sales contact, kind: person, examples: Darren; Priti; lee}
  model: {descriptions: Car to be viewed; model of interest, examples: Fiesta; Kia Sportage; golf; Yaris; Nissan Leaf; Mini Cooper}
  trade_in: {descriptions: Car the customer would part-exchange; present car, examples: Corsa; Honda Jazz; old astra; Focus; Skoda Fabia; Clio}
  stock_no: {descriptions: Stock number from the advert; listing reference, kind: code, examples: U4471; 20918; ST-663}
  trade_in_reg: {descriptions: Registration of the part-exchange; number plate, kind: code, examples: YK15 ABZ; ld62 xmw; SN18 TTO}
  driver_age: {descriptions: Age of the driver; age for insurance, kind: age, examples: 22; forty; 67}
  date: {descriptions: Day of the viewing; date, type: date, examples: Saturday; 10 Feb; tomorrow}
  time: {descriptions: Time of the viewing; time, type: time, examples: 10am; 3.30; midday}
conversations:
  - |
    U: I'm thinking of swapping my [Corsa](trade_in) for the [Kia Sportage](model) you've advertised, could I come and drive it on [Saturday](date) at [10am](time)?
  - |
    U: It's [Neil Barr](customer), the [Fiesta](model) is for my daughter [Megan](driver), who's [22](driver_age) and passed 2 years ago, and [Darren](salesperson) knows all about it.
  - |
    U: The advert says [U4471](stock_no), and the one I'd be giving you is [YK15 ABZ](trade_in_reg), a [Honda Jazz](trade_in) with 68,000 on the clock.
  - |
    U: I'd like to try something small and automatic [tomorrow](date), as my brother's Golf felt enormous.
    A: We have a [Yaris](model) at £9,500 and a [Mini Cooper](model) at £12,900 on the forecourt.
    U: I'll try the cheaper one first, and my name is [Shazia](customer). {model=Yaris}
  - |
    A: Do you have a car that you would like to part-exchange?
    U: Yes, a [Skoda Fabia](trade_in), we're keeping the Volvo for the dogs.
    A: Thank you. Could you give me the registration, so that we can value it?
    U: It's SN18 TTD, no sorry, that's an O at the end, [SN18 TTO](trade_in_reg).
  - |
    U: can i see the [nissan leaf](model), ref [20918](stock_no), and px my [clio](trade_in)
    A: Of course. As a guide, we would offer about £900 for the [clio](trade_in).
    U: for that i'll sell it privately, so no trade in thanks {trade_in=}
  - |
    U: Good morning, I am [Mr Kowal](customer) and my wife [Ola](driver) would like to drive the [Qashqai](model).
    A: With pleasure. For the insurance, may I ask how old she is?
    U: She is [forty](driver_age), and she has had her licence for 21 years.
    A: Thank you. [Priti](salesperson) could meet you on [10 Feb](date) at [midday](time).
    U: Yes, this is good for us, we will see her then. {salesperson=Priti} {date=10 Feb} {time=midday}
  - |
    U: I'd like to look at the [Golf](model) on [Sunday](date), but not with Lee, he was very pushy.
    A: I'm sorry about that, and I'll find someone else. What time would you like?
    U: Any time you're open is fine, we've no plans. {time=dontcare}
    A: Then I'll have the [Golf](model) cleaned and ready for [Sunday](date).
    U: Actually, make it the [Polo](model) parked next to it, the insurance is cheaper.
  - |
    U: I bought a Focus from you on 3 March and wondered when the second key would arrive.
---
service: brasserie_nord_booking
description: Book a table at a brasserie
slots:
  guestFirstName: {descriptions: Guest's first name; given name, kind: first_name, examples: Louise; amir; Patrick}
  guestLastName: {descriptions: Guest's last name; surname, kind: last_name, examples: Garnier; khan; Fitzgerald}
  bookingDate: {descriptions: Day of the booking; date, type: date, examples: Thursday; 19 May; tonight}
  bookingTime: {descriptions: Time of the booking; time, type: time, examples: 7.45; 1pm; half eight}
  partySize: {descriptions: Number of diners; how many people, examples: 2; five; 8; three; eleven; 6}
  area: {descriptions: Part of the restaurant; seating area, choices: main_room; garden; private_room; counter}
  request: {descriptions: Special request; notes, examples: wheelchair access; flowers on the table; birthday candle; space for a pram; quiet corner; dog bowl}
  phone: {descriptions: Contact number; phone, kind: phone, examples: 020 7946 0615; 07700 900354; 646-555-0177}
conversations:
  - |
    U: Yes, hello, um, I'd like to make a reservation for [three](partySize) people, and that would be for [Thursday](bookingDate) if possible.
  - |
    A: Who should I say the table is for?
    U: I'm calling for my boss, so put it under [Patrick](guestFirstName) [Fitzgerald](guestLastName), please, and I'm Jane.
  - |
    U: We're seeing a film at 8.30, so we'd need to sit down by [six fifteen](bookingTime) or so.
  - |
    A: How many of you will there be that evening?
    U: I'm sorry, I should know this, it's two, four, no, [five](partySize) of us.
  - |
    U: The last name is [Thomas](guestLastName) and the first name is [Henry](guestFirstName), I know they both sound like first names.
  - |
    A: What day would you like me to check for you?
    U: Could you try [the day after tomorrow](bookingDate)? That's when my parents arrive from Lyon.
  - |
    U: I'd like to know whether table 12 is the one by the kitchen, because we had it on Friday and it was noisy.
  - |
    A: And roughly what time should we expect you?
    U: I'd imagine we'll be with you at about [twenty past one](bookingTime), traffic permitting.
  - |
    U: Hi, my name is [Amir](guestFirstName) [Khan](guestLastName) and I need a table for [8](partySize) on [May 19th](bookingDate) at [7 in the evening](bookingTime).
  - |
    A: I just need a surname to finish off the booking.
    U: Oh right, it's [Ng](guestLastName), which is only the two letters, N and G.
  - |
    U: I don't need it for four any more, it'll be [two](partySize) of us, and still [tonight](bookingDate).
  - |
    A: We could do [6.30](bookingTime) or [9](bookingTime), whichever you prefer.
    U: We're not early eaters, so I think we'll go for the later one. {bookingTime=9}
  - |
    U: If it's sunny we'd love to be in the [garden](area) on [Sunday](bookingDate), and we'll need [space for a pram](request).
    A: That's no trouble at all. How many adults will there be, and at what time?
    U: There are [four](partySize) of us, and [12.30](bookingTime) fits in with her nap.
  - |
    U: We need [a room to ourselves](area=private_room) for [eleven](partySize) on [the 2nd](bookingDate), it's a board dinner.
    A: The [private room](area=private_room) is free from [7.45](bookingTime) that evening. Shall I reserve it?
    U: Yes, do, under [Louise](guestFirstName) [Garnier](guestLastName), on [020 7946 0615](phone). {bookingTime=7.45}
  - |
    U: could you have [flowers on the table](request) for [2](partySize) at [half eight](bookingTime) on [friday](bookingDate)
    A: We certainly can, and the florist charges thirty five pounds for that.
    U: hmm never mind the flowers, i'll bring some myself {request=}
  - |
    U: I'm dining alone, so it's just for [one](partySize) at [1pm](bookingTime), and you can seat me anywhere. {area=dontcare}
    A: Of course. May I have your name for the book?
    U: It's [Beatriz](guestFirstName), and the surname is [Almeida](guestLastName).
  - |
    U: Please book [six](partySize) of us for [Saturday](bookingDate), but not at the counter, as my father is 85.
    A: I'll put you in the [main room](area=main_room), then, if you're happy with that.
    U: That's ideal, and we'll need [wheelchair access](request) too. {area=main_room}
  - |
    U: I'd like [tomorrow](bookingDate) at [7](bookingTime) for [Steven](guestFirstName) [Marsh](guestLastName), please.
    A: Thank you, I have [Steven](guestFirstName) [Marsh](guestLastName) for [tomorrow](bookingDate) at [7](bookingTime).
    U: It's actually spelt [Stephen](guestFirstName), and you can text me on [07700 900354](phone).
  - |
    U: My wife booked for our anniversary and I've forgotten the time, could you quietly remind me? {?bookingTime}
---
services: houndstooth_daycare_day; forecourt_test_drive
conversations:
  - |
    U: I'm [Ruth Eastman](forecourt_test_drive.customer) and I'd like to drive the [Octavia](forecourt_test_drive.model) at [11](forecourt_test_drive.time) on [Friday](forecourt_test_drive.date).
    A: The [Octavia](forecourt_test_drive.model) will be ready for you. Is there anything else I can book?
    U: I'll need day care for [Monty](houndstooth_daycare_day.dog) on that day, from [9](houndstooth_daycare_day.in_at) until [2](houndstooth_daycare_day.out_at). {houndstooth_daycare_day.day=Friday} {houndstooth_daycare_day.human=Ruth Eastman}
    A: That's fine. What breed is [Monty](houndstooth_daycare_day.dog), so that we can pick his group?
    U: He's a [Great Dane](houndstooth_daycare_day.breed), which is why I need a bigger car.
    A: That makes sense! You're all booked in at both places.
    U: Thanks, and tell the garage I've got a [Fiat Panda](forecourt_test_drive.trade_in) to part-exchange.
  - |
    U: Could [Nell](houndstooth_daycare_day.dog) come to day care [tomorrow](houndstooth_daycare_day.day), and could my son [Joe](forecourt_test_drive.driver) try the [Ibiza](forecourt_test_drive.model) on [Saturday](forecourt_test_drive.date)?
    A: Yes to both. How old is [Joe](forecourt_test_drive.driver), for the insurance?
    U: He's [nineteen](forecourt_test_drive.driver_age), and he passed his test in June.
    A: Thank you. And what time will you be bringing [Nell](houndstooth_daycare_day.dog)?
    U: It'll be about [8.15](houndstooth_daycare_day.in_at), on my way to the office.
---
services: evergreen_pension_review; brasserie_nord_booking
conversations:
  - |
    U: I'd like to see [Duncan](evergreen_pension_review.adviser) at [11.30](evergreen_pension_review.meeting_time) on [the 14th](evergreen_pension_review.meeting_date) about my [Prudential](evergreen_pension_review.provider) pension.
    A: That's in his diary for [the 14th](evergreen_pension_review.meeting_date). Can I help with anything else?
    U: We may as well have lunch while we're in town, so a table for [two](brasserie_nord_booking.partySize) at [one](brasserie_nord_booking.bookingTime) that day. {brasserie_nord_booking.bookingDate=the 14th}
    A: Certainly. Whose name should the table be under?
    U: Use my friend's as she'll arrive first, she's [Moira](brasserie_nord_booking.guestFirstName) [Kendall](brasserie_nord_booking.guestLastName).
  - |
    U: Please reserve the [garden](brasserie_nord_booking.area) for [ten](brasserie_nord_booking.partySize) on [Friday](brasserie_nord_booking.bookingDate), as it's a colleague's leaving do.
    A: That's reserved for [ten](brasserie_nord_booking.partySize) people. Was there anything else you needed?
    U: It's made me think about my own pension, I'm [57](evergreen_pension_review.current_age) and could come for a review on [Monday](evergreen_pension_review.meeting_date).
    A: I have [2pm](evergreen_pension_review.meeting_time) available on [Monday](evergreen_pension_review.meeting_date), if that would suit you.
    U: It would, and the dinner has gone up to [twelve](brasserie_nord_booking.partySize), by the way. {evergreen_pension_review.meeting_time=2pm}
