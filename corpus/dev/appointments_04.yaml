service: soundwell_hearing_check
description: Book a hearing test or hearing aid appointment
slots:
  caller_name: {descriptions: Person making the call; who is booking, kind: person, examples: Trish Bond; owen; Mr Saleh}
  patient_name: {descriptions: Person to be seen if not the caller; patient, kind: person, examples: Ken Bond; Dot; yosef}
  audiologist: {descriptions: Audiologist requested; clinician, kind: person, examples: Mrs Reid; Sanjay; helen}
  patient_age: {descriptions: Age of the patient; age, kind: age, examples: 72; eighty five; 59}
  symptom: {descriptions: Hearing trouble described; symptom, examples: ringing; muffled hearing; tinnitus; blocked feeling; buzzing; earache}
  aid_model: {descriptions: Hearing aid the patient has; make of aid, examples: Phonak Lumity; Oticon; Signia Pure; ReSound One; Widex Moment; starkey}
  ear: {descriptions: Which ear is affected; side, choices: left; right; both}
  appointment: {descriptions: Type of appointment; what is booked, choices: hearing_test; wax_removal; aid_repair}
  date: {descriptions: Day of the appointment; date, type: date, examples: Thursday; 2 Oct; the 16th}
  time: {descriptions: Time of the appointment; time, type: time, examples: 11am; 2.20; half nine}
conversations:
  - |
    U: I'm [Trish Bond](caller_name) and my husband [Ken](patient_name), who's [74](patient_age), has the telly on 60 these days, so I'd like his [hearing tested](appointment=hearing_test) on [Thursday](date).
  - |
    U: Right, so it's my [left](ear) ear, there's been a [buzzing](symptom) since the concert on the 5th, and I could come at [2.20](time).
  - |
    U: My [Phonak Lumity](aid_model) went through the wash and needs [fixing](appointment=aid_repair), could [Sanjay](audiologist) look at it [tomorrow](date)?
  - |
    U: I don't need another test, I just want the [wax taken out](appointment=wax_removal).
    A: Of course. Is that the left ear, the right ear or both?
    U: You may as well do [the pair of them](ear=both) while I'm there.
  - |
    U: My gran [Dot](patient_name) says everything sounds [muffled](symptom), and she's [ninety](patient_age).
    A: We can see her on [Monday](date) with [Mrs Reid](audiologist) or [Friday](date) with [Helen](audiologist).
    U: She has her lunch club on Mondays, so the other day please. {date=Friday} {audiologist=Helen}
  - |
    A: Which hearing aid do you wear at the moment?
    U: I had an Oticon for years but this one's a [Widex Moment](aid_model), in the [right](ear) ear.
    A: Thank you. Would [half nine](time) on [the 16th](date) be convenient?
    U: The day's fine, but my bus pass doesn't start till ten, so [11am](time) is better. {date=the 16th}
  - |
    U: I'd like a [hearing test](appointment=hearing_test) on [2 Oct](date) because of my [tinnitus](symptom).
    A: Certainly. Do you have a preferred audiologist or time?
    U: No, I'm not bothered about either of those. {audiologist=dontcare} {time=dontcare}
    A: Then I just need your name for [2 Oct](date).
    U: It's [Owen Saleh](caller_name), and sorry, I meant [3 Oct](date), I was looking at last year's calendar.
  - |
    U: Could [Yosef](patient_name) come in at [4](time) on [Wednesday](date) for [microsuction](appointment=wax_removal)?
    A: He can, as long as he uses olive oil drops for five days first.
    U: Then Wednesday's too soon, so take the day off and I'll ring back. {date=}
    A: No problem, I'll keep the rest of his details.
    U: Thank you, and what time had I asked for? {?time}
  - |
    U: My brother paid two thousand for a Signia in Cardiff, are yours about the same?
---
service: bridlepath_riding_lesson
description: Book a horse riding lesson
slots:
  booker: {descriptions: Adult making the booking; customer, kind: person, examples: Kate Ellis; jorge; Mrs Pym}
  rider: {descriptions: Person riding if not the customer; rider's name, kind: person, examples: Tilly; Sam Ellis; ines}
  instructor: {descriptions: Riding instructor wanted; teacher, kind: person, examples: Georgina; Pete; miss frost}
  horse: {descriptions: Horse or pony asked for; mount, examples: Bramble; Major; toffee; Silver; Big Ted; Duchess}
  rider_age: {descriptions: Age of the rider; age, kind: age, examples: 9; thirteen; 41}
  rider_weight: {descriptions: Weight of the rider; weight, examples: 30kg; nine stone; 140 lbs; 62 kilos; eleven and a half stone; 45 kg}
  level: {descriptions: Riding experience; ability, choices: beginner; intermediate; advanced}
  hat_hire: {descriptions: Whether a riding hat is needed; borrow a helmet, choices: True; False}
  lesson_day: {descriptions: Day of the lesson; date, type: date, examples: Sunday; 7 April; the 12th}
  lesson_time: {descriptions: Time of the lesson; time, type: time, examples: 10am; 3.30; two o'clock}
conversations:
  - |
    U: [Tilly](rider) would love to ride [Bramble](horse) again with [Georgina](instructor) teaching, she's [nine](rider_age) now and about [30kg](rider_weight).
  - |
    U: I'm [Jorge Lima](booker), I'm [41](rider_age) and have [never sat on a horse](level=beginner), so I'll [need to borrow a helmet](hat_hire=True) on [Sunday](lesson_day).
  - |
    U: Please don't put me on Major after what happened in May, I'd like [Duchess](horse) at [two o'clock](lesson_time), and I've [got my own hat](hat_hire=False).
  - |
    A: Could you tell me the rider's age and approximate weight?
    U: He's [thirteen](rider_age) and roughly [seven and a half stone](rider_weight), and his name is [Sam](rider).
    A: Thank you. [Big Ted](horse) would carry him nicely, shall I reserve him?
    U: Yes please, he sounds like a sweetheart. {horse=Big Ted}
  - |
    U: I wouldn't call myself advanced, more [intermediate](level), and I'm free on [7 April](lesson_day).
    A: There's a lesson at [9](lesson_time) with [Pete](instructor) and one at [3.30](lesson_time) with [Miss Frost](instructor).
    U: I'll take the morning one, as we have people coming at four. {lesson_time=9} {instructor=Pete}
  - |
    U: can [ines](rider) have [toffee](horse) on [saturday](lesson_day) at [11](lesson_time)
    A: I'm sorry, but [toffee](horse) is resting a sore leg this week.
    U: poor thing, any pony will do then {horse=dontcare}
  - |
    U: This is [Kate Ellis](booker), I'd like a lesson on [the 12th](lesson_day) for my goddaughter [Bella](rider).
    A: Lovely. Will [Bella](rider) need to hire a hat?
    U: Yes she will, she's only got a bike one. {hat_hire=True}
    A: That's fine. And roughly how much does she weigh?
    U: About 40 kilos, no wait, her mum's saying [44 kilos](rider_weight).
  - |
    U: I've [competed at national level](level=advanced) and would like an hour with [Pete](instructor).
    A: He mostly teaches jumping. Is that what you're after?
    U: Not really, so take his name off and I'll read the staff page. {instructor=}
    A: Of course. Shall I hold [Friday](lesson_day) for you meanwhile?
    U: No, don't hold anything, I may be in Dublin that day.
  - |
    U: Is old Silver still with you? I learned on him when I was 8.
---
service: purrfect_cattery_booking
description: Board cats at a cattery with collection from home
slots:
  owner: {descriptions: Cat owner's name; customer, kind: person, examples: Bev Stone; li na; Mr Achterberg}
  cat_names: {descriptions: Name of the cat or cats; pets staying, examples: Smudge; Salt and Pepper; oscar; Mrs Tibbs; Fig; Tom and Mabel}
  cats: {descriptions: Number of cats; how many, choices: 1; 2; 3; 4}
  from_date: {descriptions: First day of the stay; arrival, type: date, examples: 9 July; Friday; the 1st}
  to_date: {descriptions: Last day of the stay; departure, type: date, examples: 23 July; Tuesday; the 8th}
  collect_from: {descriptions: Address the cat is fetched from; pick-up address, kind: address, examples: 4 Holly Bank; 19 Weir Road; flat 3 rose court}
  return_to: {descriptions: Address the cat is taken back to; return address, kind: address, examples: 72 Manor Way; 1 Kiln Cottages; 50 park hill}
  diet: {descriptions: What the cat is fed; food, examples: Whiskas; Felix pouches; boiled fish; Hill's renal; dry biscuits; Sheba}
  owner_phone: {descriptions: Owner's own number; owner's phone, kind: phone, examples: 07700 900207; 07700900634; 0131 496 0418}
  backup_phone: {descriptions: Number of someone to ring while the owner is away; emergency number, kind: phone, examples: 07700 900951; 0141 496 0073; 07700900386}
conversations:
  - |
    U: We're moving house, so [Smudge](cat_names) comes back to [72 Manor Way](return_to) on [the 8th](to_date) but you'd fetch him from [4 Holly Bank](collect_from) on [the 1st](from_date).
  - |
    U: I have [two](cats=2) cats, [Salt and Pepper](cat_names), both 11, and they'll only eat [Felix pouches](diet).
  - |
    U: I'll be at sea so ring my sister on [07700 900951](backup_phone) if there's trouble, mine is [07700 900207](owner_phone) and I'm [Bev Stone](owner).
  - |
    U: Could you fetch [Oscar](cat_names) from [19 Weir Road](collect_from) on [Friday](from_date)?
    A: Certainly. When is he going home, and to which address?
    U: On [Tuesday](to_date), and just bring him back where you found him. {return_to=19 Weir Road}
  - |
    A: How many cats will be staying with us?
    U: We've got four but only [three](cats=3) are coming, from [9 July](from_date) to [23 July](to_date).
    A: Thank you, that's [three](cats=3) cats until [23 July](to_date).
    U: Sorry, make that [the 24th](to_date), our flight lands at midnight.
  - |
    U: [Fig](cat_names) needs a pen from [tomorrow](from_date), and he usually has Sheba but he's on [boiled fish](diet) now.
    A: We're full tomorrow, I'm afraid, but could take him on [Thursday](from_date).
    U: That will be all right, my neighbour can cover one night. {from_date=Thursday}
  - |
    U: Hello, I am [Li Na](owner), I want to book for [one](cats=1) cat called [Mochi](cat_names).
    A: Of course. We serve Whiskas or Iams, does she have a preference?
    U: She eats everything, so any food is fine. {diet=dontcare}
    A: Good. Is there someone we can ring while you are away?
    U: Yes, my colleague, her number is [0141 496 0073](backup_phone).
  - |
    U: Please collect [Mrs Tibbs](cat_names) from [Flat 3, Rose Court](collect_from) on [the 20th](from_date).
    A: We can do that, and the collection fee is twelve pounds.
    U: Oh, then scrap the collection address and I'll drive her over myself. {collect_from=}
    A: That's fine. What is the best number for you?
    U: It's [07700900634](owner_phone), but not before 9 please.
  - |
    U: Could you remind me what day you're bringing [Mabel](cat_names) home? {?to_date}
---
service: gloss_nail_studio
description: Book a nail appointment
slots:
  clientName: {descriptions: Client's name; who is booking, kind: person, examples: Tasha; Erin Moy; lola}
  technician: {descriptions: Nail technician wanted; tech, kind: person, examples: Kim; Thuy; amber}
  finish: {descriptions: Type of nails; product used, choices: gel; acrylic; regular_polish; dip_powder}
  shade: {descriptions: Colour wanted; polish shade, examples: Bubble Bath; cherry red; lilac; Big Apple Red; nude pink; navy}
  nailArt: {descriptions: Decoration added; design, examples: daisies; French tips; gold foil; snowflakes; rhinestones; tiny hearts}
  shape: {descriptions: Nail shape; shape, choices: square; almond; round; coffin}
  removal: {descriptions: Whether an old set must be taken off; soak-off needed, choices: True; False}
  day: {descriptions: Day of the appointment; date, type: date, examples: Friday; the 22nd; tomorrow}
  time: {descriptions: Time of the appointment; time, type: time, examples: 12.15; 6pm; half ten}
conversations:
  - |
    U: hiya can [Thuy](technician) do me [gels](finish=gel) in [Bubble Bath](shade) with [tiny hearts](nailArt) on [friday](day)? it's my hen do saturday 🥂
  - |
    U: I work round the corner on Queen Square and could pop in at [12.15](time) for [almond](shape) [acrylics](finish=acrylic), and my [old set needs soaking off](removal=True).
  - |
    U: It's [Ruby Moy](clientName), no gel for me thanks, just [normal varnish](finish=regular_polish) in [navy](shade) with [Amber](technician).
  - |
    A: Do you have anything on your nails that we'd need to remove?
    U: No, they're completely bare, and I'd like [dip](finish=dip_powder) this time. {removal=False}
    A: Lovely. And which shape would you like?
    U: Coffin is hopeless for typing, so keep them [round](shape).
  - |
    U: I'd like [cherry red](shade) with [snowflakes](nailArt) on [the 22nd](day), please.
    A: Of course. The [snowflakes](nailArt) add about half an hour and £12.
    U: I'll do without the design then and just have the colour. {nailArt=}
  - |
    U: Have you got anything [tomorrow](day) for [square](shape) [gel](finish) nails?
    A: I have [half ten](time) with [Kim](technician), or [6pm](time) with [Thuy](technician).
    U: The one with Kim, please, she did them beautifully in June. {technician=Kim} {time=half ten}
  - |
    U: this is [lola](clientName), i'd like [lilac](shade) with [daisies](nailArt)
    A: That sounds pretty. When would you like to come in?
    U: i'm off all next week so whatever day you like {day=dontcare}
    A: Great, I'll text you a slot for [lilac](shade) with [daisies](nailArt).
    U: ooh actually can it be [mint green](shade) to match my dress
  - |
    U: Which lasts longer, acrylic or dip? I'm away for three weeks.
    A: [Acrylic](finish=acrylic) usually lasts a little longer, so I'd suggest that.
    U: I'll go with your suggestion, on [Monday](day) if you can. {finish=acrylic}
    A: I have [4.45](time) on [Monday](day). Have you chosen a colour?
    U: That time's good, and I'll decide the colour when I see them. {time=4.45}
  - |
    U: It's [Tasha](clientName), who have you got doing my nails this week? {?technician}
---
service: brace_yourself_orthodontics
description: Book an orthodontic appointment for a child
slots:
  parent: {descriptions: Parent calling; guardian's name, kind: person, examples: Dana Kirk; raul; Mrs Nguyen}
  child: {descriptions: Young patient; child's name, kind: person, examples: Mason; Ava Kirk; linh}
  orthodontist: {descriptions: Orthodontist to be seen; specialist, examples: Dr Levy; dr amari; Dr Joan Pike; Mr Booth; Dr Cho; Doctor Weiss}
  referring_dentist: {descriptions: Family dentist who sent them; referrer, examples: Dr Singh; Dr Hall; dr ortega; Mrs Blake; Dr Tom Reyes; Doctor Ames}
  child_age: {descriptions: Age of the child; age, kind: age, examples: 12; fourteen; 10}
  issue: {descriptions: Problem with the teeth or brace; reason, examples: overbite; crowding; broken wire; loose bracket; gap in the front; lost retainer}
  brace: {descriptions: Type of brace; appliance, choices: metal; ceramic; clear_aligners}
  patient_no: {descriptions: Patient number at the practice; record number, kind: code, examples: P-4417; 30982; OR771}
  date: {descriptions: Day of the visit; date, type: date, examples: Monday; March 9; the 25th}
  time: {descriptions: Time of the visit; time, type: time, examples: 3:45; 8am; four fifteen}
conversations:
  - |
    U: [Dr. Singh](referring_dentist) thinks [Mason](child) should see [Dr. Levy](orthodontist) about his [overbite](issue), he's [twelve](child_age) and I'm his mom, [Dana Kirk](parent).
  - |
    U: [Ava](child) has a [broken wire](issue) on her [train tracks](brace=metal), her number is [P-4417](patient_no), and we could be there at [3:45](time) [today](date).
  - |
    U: She refuses to have metal ones at [14](child_age), so we'd like to start [Invisalign](brace=clear_aligners) on [March 9](date).
  - |
    A: May I have your child's name and patient number?
    U: He's [Diego](child), and it's [30982](patient_no), not the 55120 on the insurance card.
    A: Thank you. What seems to be the trouble?
    U: He bit into an apple on Sunday and now there's a [loose bracket](issue).
  - |
    U: We were sent by [Dr. Hall](referring_dentist) because of [crowding](issue) in the bottom teeth.
    A: [Dr. Cho](orthodontist) could see you on [the 25th](date) at [8am](time).
    U: That works, she can go to school right after. {orthodontist=Dr. Cho} {date=the 25th} {time=8am}
  - |
    U: i'd like [linh](child) to see [dr amari](orthodontist) on [monday](date) at [four fifteen](time)
    A: I have [linh](child) down for [monday](date) at [four fifteen](time).
    U: oops she has violin, can it be [tuesday](date) at the same time
  - |
    U: What's the price difference between ceramic and metal braces?
    A: [Metal](brace=metal) is about $4,000 and [ceramic](brace) is about $5,200.
    U: We'll go for the less expensive kind, for my son [Wyatt](child). {brace=metal}
    A: Certainly. Which orthodontist would you like him to see?
    U: We have no preference, whoever has room first. {orthodontist=dontcare}
  - |
    U: This is [Raul Mendez](parent), my [ten](child_age) year old has a [lost retainer](issue), I think she's patient [OR771](patient_no).
    A: I'm afraid that number belongs to a different patient.
    U: Then ignore it, I'll find the card when I get home. {patient_no=}
    A: That's fine. Could you bring her on [Friday](date) at [noon](time)?
    U: No, I'm on shift until six that day, sorry.
  - |
    U: Could you tell me what time [Harriet](child) is due in? I've lost the slip. {?time}
---
service: ledgerly_tax_meeting
description: Book a meeting with a tax adviser
slots:
  client: {descriptions: Name of the client; who is calling, kind: person, examples: Noel Grant; yasmin; Ms Petrakis}
  accountant: {descriptions: Adviser requested; accountant, kind: person, examples: Barbara; Tim Oyelaran; mr katz}
  business_name: {descriptions: Name of the client's business; trading name, kind: company, examples: Grant Joinery; Little Fern Cafe; yas designs}
  topic: {descriptions: What the meeting is about; subject, examples: capital gains; VAT registration; self assessment; payroll; rental income; expenses}
  structure: {descriptions: Legal form of the business; business type, choices: sole_trader; partnership; limited_company}
  turnover: {descriptions: Yearly sales; turnover, type: amount, examples: "£80,000; 45k; ninety thousand"}
  employees: {descriptions: Number of staff; employees, type: integer, examples: 3; twelve; 1}
  meeting_day: {descriptions: Day of the meeting; meeting date, type: date, examples: Wednesday; 8 Jan; the 15th}
  deadline: {descriptions: Date the filing is due; deadline, type: date, examples: 31 January; the 7th; next Friday}
  meeting_time: {descriptions: Time of the meeting; time, type: time, examples: 9am; 4.30; two}
conversations:
  - |
    U: My [self assessment](topic) is due on [31 January](deadline) and I'm in a mess, could [Barbara](accountant) see me on [8 Jan](meeting_day)? It's [Noel Grant](client).
  - |
    U: I run [Little Fern Cafe](business_name) with [six](employees) staff, we took [£92,000](turnover) last year and made about 18k, so I need to talk about [VAT registration](topic).
  - |
    U: I'm not a limited company, just [self-employed on my own](structure=sole_trader), and [4.30](meeting_time) on [Wednesday](meeting_day) would be best.
  - |
    U: I sold a flat on 3 May and need advice on [capital gains](topic).
    A: [Mr Katz](accountant) handles that, and is free at [9am](meeting_time) or [two](meeting_time) [tomorrow](meeting_day).
    U: I'll see him at the later time, thank you. {accountant=Mr Katz} {meeting_time=two} {meeting_day=tomorrow}
  - |
    A: What is the business called, and how is it set up?
    U: It's [Hale and Daughter](business_name), and we're a [partnership](structure), have been since 2016.
    A: Thank you. How many people do you employ?
    U: There's [4](employees), plus two lads who help out but aren't on the books as staff.
  - |
    U: hi i'm [yasmin](client) from [yas designs](business_name), we're a [ltd](structure=limited_company) turning over [45k](turnover)
    A: Thanks, Yasmin. I have noted a turnover of [45k](turnover).
    U: sorry fat fingers, that should be [54k](turnover)
  - |
    U: I need help with [payroll](topic) before it's due on [the 19th](deadline).
    A: [Tim](accountant) could go through it with you on [the 15th](meeting_day).
    U: Is the first meeting free, or is it £90 like the website says?
    A: The first half hour is free for all new clients.
    U: Then I'll take that appointment, any time of day. {accountant=Tim} {meeting_day=the 15th} {meeting_time=dontcare}
  - |
    U: This is [Ms Petrakis](client), I'd like to discuss [rental income](topic) on [Monday](meeting_day) at [ten](meeting_time).
    A: That's booked for [Monday](meeting_day) at [ten](meeting_time). Is there a filing deadline?
    U: I'm not sure, I'd have to dig out the letter.
    A: That's fine, just bring it along with you.
    U: I will, but clear the time for now, as the plumber hasn't confirmed. {meeting_time=}
  - |
    U: If I ever went over 90,000, would I have to become a limited company?
---
service: campus_room_viewing
description: View a student house to rent
slots:
  student: {descriptions: Student enquiring; lead tenant, kind: person, examples: Abi Cole; jun; Femi Ade}
  guarantor: {descriptions: Person guaranteeing the rent; guarantor, kind: person, examples: Paul Cole; mrs ade; Linda Marsh}
  letting_agent: {descriptions: Agent doing the viewing; staff member, kind: person, examples: Craig; Zoe; nat}
  house: {descriptions: Address to be viewed; property, kind: address, examples: 33 Brudenell Road; 7 Hyde Terrace; 120 tiverton road}
  bedrooms: {descriptions: Bedrooms needed; size of house, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  max_rent: {descriptions: Highest weekly rent each; budget, type: amount, examples: £120; 95 quid; a hundred and ten}
  bills_included: {descriptions: Whether bills should be included; all-inclusive rent, choices: True; False}
  view_on: {descriptions: Day of the viewing; viewing date, type: date, examples: Wednesday; 20 Nov; tomorrow}
  move_in: {descriptions: When the tenancy should start; move-in date, type: date, examples: 1 July; September 10th; the 15th}
  view_at: {descriptions: Time of the viewing; time, type: time, examples: 2pm; half four; 11.15}
conversations:
  - |
    U: we need a [5](bedrooms) bed from [1 July](move_in) and wondered if we could see [33 Brudenell Road](house) on [wednesday](view_on), only 3 of us can make it though
  - |
    U: I'm [Abi Cole](student), my dad [Paul Cole](guarantor) will cover the rent if I can't, and I can go up to [£120](max_rent) [with bills](bills_included=True).
  - |
    U: [Zoe](letting_agent) showed us 9 Ash Grove yesterday and it was damp, could she show us [7 Hyde Terrace](house) at [half four](view_at)?
  - |
    A: How many bedrooms are you looking for, and from when?
    U: It's [four](bedrooms=4), and term starts on the 22nd so we'd want the keys on [September 10th](move_in).
    A: Thank you. Would you like the bills included in the rent?
    U: No, we'd rather sort those out ourselves. {bills_included=False}
  - |
    U: I'm after a [two](bedrooms=2) bedroom place for under [a hundred and ten](max_rent) each.
    A: There's [12 Moor View](house) with a garden, or [5 Cliff Road](house) with parking.
    U: Neither of us drives, so the one with the garden. {house=12 Moor View}
  - |
    U: this is [Jun](student), can i see [120 tiverton road](house) [tomorrow](view_on) at [2pm](view_at)
    A: Yes, I've booked [2pm](view_at). Who will be your guarantor?
    U: my aunt [Mei Zhou](guarantor), and sorry the house is [102 tiverton road](house)
  - |
    U: We want [six](bedrooms=6) rooms and can't pay more than [95 quid](max_rent) a week.
    A: I'm afraid we have nothing that size at that price.
    U: Okay, drop the price limit and we'll see what there is. {max_rent=}
    A: Then [Craig](letting_agent) can show you [48 Regent Park](house) on [20 Nov](view_on).
    U: Go on then, we'll all be there. {letting_agent=Craig} {house=48 Regent Park} {view_on=20 Nov}
  - |
    U: My name is [Femi Ade](student) and I'd like to view [3 College Row](house).
    A: Certainly. Would [Monday](view_on) morning be any good?
    U: I have lectures all Monday, but I'm free on [Thursday](view_on).
    A: [Thursday](view_on) is fine. What time would you like?
    U: Whatever suits you, I've nothing on that day. {view_at=dontcare}
  - |
    U: I'm outside and nobody's here, which address was I meant to go to? {?house}
---
service: lockbox_escape_session
description: Book an escape room session
slots:
  first: {descriptions: First name of the organiser; first name, kind: first_name, examples: Liam; sara; Kwesi}
  last: {descriptions: Last name of the organiser; surname, kind: last_name, examples: Doyle; haddad; Brooks}
  date: {descriptions: Day of the game; date, type: date, examples: Saturday; 30 Oct; tonight}
  time: {descriptions: Start time of the game; time, type: time, examples: 5pm; half seven; 20:15}
  players: {descriptions: Number of people playing; team size, examples: 4; six; three; 8; two; 10}
  room: {descriptions: Name of the game; room, examples: The Heist; Pharaoh's Tomb; cabin fever; Submarine; Cell Block 9; Wizard's Attic}
  difficulty: {descriptions: How hard the puzzles are; level, choices: easy; normal; hard}
  mobile: {descriptions: Organiser's mobile; phone, kind: phone, examples: 07700 900165; 312-555-0190; 07700900528}
conversations:
  - |
    U: Hi, I was wondering whether you have space for [six](players) of us on [Halloween](date), at around [8pm](time).
  - |
    A: Can I take the organiser's full name, please?
    U: That would be me, and I'm [Kwesi](first) [Brooks](last).
  - |
    U: We'd like to come at [quarter past five](time), because the restaurant's booked for seven.
  - |
    A: How many will be playing on the day?
    U: Grandad's only watching, so that leaves [4](players) of us.
  - |
    U: The family name is [Haddad](last) and my own name is [Sara](first), without an h.
  - |
    A: Which day would you like to play?
    U: If it's not too short notice, we were hoping for [this evening](date).
  - |
    U: We got out with 3 minutes to spare last August, is our photo still on the wall?
  - |
    A: What time shall I put you down for?
    U: Most of us finish at 6, so [7pm](time) should give everyone a chance.
  - |
    U: Could you put [Will](first) [Page](last) down for [ten](players) people at [ten](time) on [Sunday](date)?
  - |
    A: I have your first name, but could I take your surname too?
    U: Sorry, yes, it's [O'Halloran](last), with an apostrophe.
  - |
    U: I said Friday in my email but I actually need [Thursday the 4th](date), for [three](players) players.
  - |
    A: Would [2pm](time) be all right for your group?
    U: That's absolutely fine, and there'll be [eight](players) of us by the way. {time=2pm}
  - |
    U: We've done The Heist, so we'd like [Pharaoh's Tomb](room) on the [toughest](difficulty=hard) setting.
    A: Very brave! I have [5pm](time) or [8.15](time) on [Saturday](date).
    U: We'll have the second one, for [five](players) people. {time=8.15} {date=Saturday}
  - |
    U: It's for my son's 10th, so keep it [simple](difficulty=easy), and he's picked [Wizard's Attic](room).
    A: A good choice. Could I take a name and mobile number?
    U: I'm [Joanne](first) [Teal](last), and it's [07700 900165](mobile).
  - |
    U: can [2](players) of us do [Cell Block 9](room) at [6](time) [tomorrow](date)
    A: I'm sorry, [Cell Block 9](room) needs at least four players.
    U: no worries, any room is fine by us {room=dontcare}
  - |
    U: I'd like [Submarine](room) on [30 Oct](date) at [normal](difficulty) level.
    A: Certainly. Do be aware that [Submarine](room) is a very tight space.
    U: Oh, Priya would hate that, so take it off and I'll ask what she fancies. {room=}
  - |
    U: Please book [half seven](time) for [Liam](first) [Doyle](last), on [312-555-0190](mobile).
    A: That's [half seven](time) for [Liam](first), and I'll text [312-555-0190](mobile).
    U: That's my old cell, sorry, use [312-555-0144](mobile).
  - |
    U: Is the hard level really that hard, or would first-timers manage it?
    A: Only one team in ten escapes, so I'd suggest [normal](difficulty).
    U: We'll take your advice, on [Friday](date) please. {difficulty=normal}
  - |
    U: This is [Anya](first) [Petrov](last), could you tell me which room we booked? {?room}
  - |
    U: Our office of [12](players) wants [Cabin Fever](room) on [the last Friday in November](date), starting at [3](time).
---
services: bridlepath_riding_lesson; lockbox_escape_session
conversations:
  - |
    U: I'd like a riding lesson for [Imogen](bridlepath_riding_lesson.rider), who's [12](bridlepath_riding_lesson.rider_age), at [10am](bridlepath_riding_lesson.lesson_time) on [5 May](bridlepath_riding_lesson.lesson_day).
    A: She's booked in for [10am](bridlepath_riding_lesson.lesson_time). Anything else for the day?
    U: Yes, an escape room for [five](lockbox_escape_session.players) that same day at [3](lockbox_escape_session.time). {lockbox_escape_session.date=5 May}
    A: That's reserved at [3](lockbox_escape_session.time) for [five](lockbox_escape_session.players) players.
    U: Great, and I forgot to say she'd like to ride [Bramble](bridlepath_riding_lesson.horse).
  - |
    U: We want [The Heist](lockbox_escape_session.room) on [Friday](lockbox_escape_session.date) and a [beginner](bridlepath_riding_lesson.level) riding lesson on [Sunday](bridlepath_riding_lesson.lesson_day).
    A: Both are available. What time would you like to ride?
    U: Let's say [eleven](bridlepath_riding_lesson.lesson_time), so we can have a lie-in.
---
services: purrfect_cattery_booking; gloss_nail_studio
conversations:
  - |
    U: It's [Carys Bell](purrfect_cattery_booking.owner), I'm off to Malta and need [Tigger](purrfect_cattery_booking.cat_names) looked after from [the 6th](purrfect_cattery_booking.from_date) to [the 13th](purrfect_cattery_booking.to_date).
    A: We'd be glad to have [Tigger](purrfect_cattery_booking.cat_names). Is there anything else?
    U: I'd like my nails done in [coral](gloss_nail_studio.shade) on the day he goes in. {gloss_nail_studio.day=the 6th} {gloss_nail_studio.clientName=Carys Bell}
    A: I can offer [1pm](gloss_nail_studio.time) at the studio that day.
    U: Perfect, and make the cat's last day [the 14th](purrfect_cattery_booking.to_date) just in case. {gloss_nail_studio.time=1pm}
  - |
    U: Could I get [gel](gloss_nail_studio.finish) nails [tomorrow](gloss_nail_studio.day), and also board my [two](purrfect_cattery_booking.cats=2) cats at some point?
    A: Of course. When would the cats be arriving?
    U: Not until [12 December](purrfect_cattery_booking.from_date), so there's no rush.
  - |
    U: I'm going to a wedding on the 20th, so I'd like [acrylics](gloss_nail_studio.finish=acrylic) with [gold foil](gloss_nail_studio.nailArt) on [the 18th](gloss_nail_studio.day).
    A: That will look lovely. On [the 18th](gloss_nail_studio.day) I can offer you [10.30](gloss_nail_studio.time) in the morning or [4.15](gloss_nail_studio.time) in the afternoon, so do tell me which of those would suit you better.
    U: The afternoon one, please, and my cat [Juniper](purrfect_cattery_booking.cat_names) will need somewhere to stay from that day as well. {gloss_nail_studio.time=4.15} {purrfect_cattery_booking.from_date=the 18th}
    A: We would be very happy to have [Juniper](purrfect_cattery_booking.cat_names) from [the 18th](purrfect_cattery_booking.from_date). Our driver collects from anywhere in town at no trouble to you, so which address should he come to?
    U: He'll find us at [26 Larch Avenue](purrfect_cattery_booking.collect_from), which is the one opposite number 31.
    A: Thank you, I have [26 Larch Avenue](purrfect_cattery_booking.collect_from) for the collection. We keep Whiskas, Felix and Iams in the kitchen, or you can send her own food, so what does she usually eat?
    U: She won't touch any of those, I'm afraid, so I'll send her [Sheba](purrfect_cattery_booking.diet) along with her.
