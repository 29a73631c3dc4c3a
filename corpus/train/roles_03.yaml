service: ink_parlour_tattoo_slot
description: Book a tattoo sitting
slots:
  client_name: {descriptions: Person being tattooed; client, kind: person, examples: Jay Cole; Mina; Rob Tanner}
  artist_name: {descriptions: Tattooist asked for; artist, kind: person, examples: Spike; Lena; Marco Diaz}
  lettering_name: {descriptions: Name to be written in the tattoo; name in the design, kind: first_name, examples: Ella; Mum; Joseph}
  design: {descriptions: Picture to be tattooed; motif, examples: swallow; koi carp; compass; wild rose; wolf; crescent moon}
  body_part: {descriptions: Where on the body it goes; placement, examples: forearm; left ankle; shoulder blade; ribs; calf; wrist}
  size: {descriptions: Size of the piece; size, choices: small; medium; large}
  piece_count: {descriptions: Number of tattoos; how many, choices: 1; 2; 3; 4}
  consult_date: {descriptions: Day of the design consultation; consult, type: date, examples: Monday; 4 May; tomorrow}
  sitting_date: {descriptions: Day the tattoo is done; session, type: date, examples: 18 May; next Saturday; the 30th}
conversations:
  - |
    U: I'd like [Nico](artist_name) to put [Isabel](lettering_name) on my [collarbone](body_part), she was born three weeks ago. I'm [Danny Reeve](client_name).
    A: Congratulations! Would you like a picture to go with the name?
    U: Yes, [one](piece_count=1) [small](size) [hummingbird](design), like the one Kaz did for my brother.
  - |
    A: Thanks for getting in touch. Who is the tattoo for?
    U: [Raven](client_name)
    A: Great. And what would you like a picture of?
    U: [robin](design)
    A: Nice. Which of our artists would you like to do it?
    U: [Fox](artist_name)
    A: Is there a name you want written underneath?
    U: [Summer](lettering_name), for my sister who moved out to Perth last year
  - |
    U: can i get inked on [the 26th](sitting_date) and come talk it through on [the 19th](consult_date), im thinking [two](piece_count=2) [medium](size) [daggers](design) on my [shins](body_part)
    A: Both days are free. Would you like [Vee](artist_name) or [Old Tom](artist_name) to do the [daggers](design)?
    U: ive seen both their work and im happy with either tbh {artist_name=dontcare}
  - |
    U: I've got Karen on my arm from 2009 and I need it covered with a [big](size=large) [panther](design), preferably by [Karl](artist_name).
    A: We do a lot of those. Which part of the arm is it on?
    U: The [right bicep](body_part), and you can put me down as [Steve Mott](client_name).
  - |
    U: My wife [Anneka](client_name) wants [three](piece_count=3) [tiny](size=small) [stars](design) on her [neck](body_part), and I'm booking it as a surprise for [Friday](sitting_date).
    A: We'd need to meet her first. Could she come in on [Wednesday](consult_date)?
    U: That rather spoils the surprise, but yes, she can do that. {consult_date=Wednesday}
  - |
    U: Hi, [Luis Ortega](client_name) here, [Bea](artist_name) is doing an [anchor](design) with [Alberto](lettering_name) across it for me.
    A: Yes, I have the [anchor](design) with [Alberto](lettering_name) written across it.
    U: I've been thinking and I'd rather have no writing on it at all. {lettering_name=}
    A: That's no problem. Which day would you like to have it done?
    U: [9 March](sitting_date), since that would have been his birthday
  - |
    U: Does it hurt much on the foot? Never mind, I'll go for the [thigh](body_part), [a](piece_count=1) [large](size) [peony](design) by [Poppy](artist_name).
  - |
    U: [Jude](lettering_name) is what it should say and [Judith Lam](client_name) is who it's going on, so please don't mix them up.
---
service: quayside_fish_counter
description: Reserve fish at a fishmonger's
slots:
  fish_name: {descriptions: Fish or shellfish wanted; the fish, examples: sea bass; mackerel; dressed crab; haddock; lemon sole; red mullet}
  fish_count: {descriptions: How many are wanted; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  fish_size: {descriptions: Size of each; size, choices: small; medium; large}
  prep: {descriptions: How it is to be prepared; preparation, examples: filleted; gutted; butterflied; skinned and boned; scaled; cut into steaks}
  sides: {descriptions: Other things to go in the bag; extras, examples: samphire; two lemons; tartare sauce; parsley; fish stock; garlic butter}
  customer_name: {descriptions: Person ordering; customer, kind: person, examples: Jan Hooper; Mr Costa; mei}
  collector_name: {descriptions: Person picking it up; collector, kind: person, examples: Alf; Rita Sousa; Kieran}
  collect_day: {descriptions: Day of collection; day, type: date, examples: Friday; Christmas Eve; tomorrow}
  collect_time: {descriptions: Time of collection; time, type: time, examples: 9am; noon; half three}
conversations:
  - |
    U: Would you keep back [two](fish_count=2) [large](fish_size) [John Dory](fish_name) for [John Darcy](customer_name), [filleted](prep) if you have the time? We're six for dinner.
    A: Of course, [two](fish_count=2) [John Dory](fish_name) for you. When will you be in?
    U: I won't, but [Maggie](collector_name) will, at about [eleven](collect_time) on [Saturday](collect_day).
  - |
    A: Morning! What can I put aside for you today?
    U: [ray](fish_name)
    A: Lovely. And what name is it for?
    U: [Pollock](customer_name)
    A: Thank you. What time will you be coming by?
    U: [4](collect_time)
    A: And how many would you like me to keep?
    U: [2](fish_count=2), and could you have them [skinned](prep) as I always make a mess of it
  - |
    U: [6](fish_count=6) [small](fish_size) [sardines](fish_name) [heads off](prep) plus [a tub of aioli](sides) for [tmrw](collect_day), bbq is at 5 if the rain holds off
  - |
    U: The bream was lovely last week, but this time I want [four](fish_count=4) [medium](fish_size) [rainbow trout](fish_name) with [a bunch of dill](sides).
    A: Certainly. Would you like them [gutted](prep) for you?
    U: Yes please, I can't bear doing it. It's for [Mrs Salmon](customer_name), and I've heard all the jokes. {prep=gutted}
  - |
    U: [Paolo](collector_name) from the kitchen will be down at [7](collect_time) for [eight](fish_count=8) [big](fish_size=large) [lobsters](fish_name), on the account of [Gianna Russo](customer_name).
    A: I'm sorry, we only have five large ones, though there are plenty of [medium](fish_size).
    U: Then give me all eight in that size so that the plates match. {fish_size=medium}
    A: Will do. Which day is [Paolo](collector_name) coming for them?
    U: [Thursday](collect_day), we have a wedding in on the Friday.
  - |
    U: I would like please [one](fish_count=1) [large](fish_size) [carp](fish_name) for [23 December](collect_day), [scaled](prep), with [horseradish](sides).
    A: That's reserved for [23 December](collect_day). May I have your name?
    U: [Danuta Wilk](customer_name), and I am collecting it myself. No horseradish after all, I have found a jar. {collector_name=Danuta Wilk} {sides=}
  - |
    U: Could I get [three](fish_count=3) [Dover sole](fish_name) for [Wednesday](collect_day), my sister's coming up from Dover as it happens.
    A: Of course. Would you like small, medium or large ones?
    U: Whatever comes off the boat, I'm really not fussed about the size. {fish_size=dontcare}
  - |
    U: Give the [kippers](fish_name) to [Wilf](collector_name) when he calls at [half eight](collect_time), and tell him they're [Peggy Nunn](customer_name)'s order.
---
service: learner_driving_block
description: Book a block of driving lessons
slots:
  learner_name: {descriptions: Person learning to drive; learner, kind: person, examples: Amy Ross; Kai; Deepa Nair}
  payer_name: {descriptions: Person paying for the lessons; payer, kind: person, examples: Mr Ross; Gill Tate; Nan}
  instructor_name: {descriptions: Instructor wanted; teacher, kind: person, examples: Barry; Shabnam; Mr Cole}
  learner_age: {descriptions: Age of the learner; age, kind: age, examples: 17; twenty two; 34}
  lessons: {descriptions: Number of lessons; block size, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  meet_address: {descriptions: Where the lesson starts; pickup, kind: address, examples: 4 Kiln Lane; the college; 90 West Road}
  end_address: {descriptions: Where the learner is left afterwards; drop-off, kind: address, examples: 12 Bank Street; the retail park; 7 Ridge Way}
  first_lesson: {descriptions: Date of the first lesson; start date, type: date, examples: Monday; 2 June; next week}
  test_date: {descriptions: Date of the driving test; test day, type: date, examples: 14 August; the 29th; 3 Oct}
  gearbox: {descriptions: Type of car; transmission, choices: manual; automatic}
conversations:
  - |
    U: I'm [Carol Hume](payer_name) and I'm treating [Ethan](learner_name), who's [seventeen](learner_age), to [six](lessons=6) lessons with [Raj](instructor_name).
    A: What a good present. Where should [Raj](instructor_name) meet him?
    U: He'll need leaving at [8 Cedar Avenue](end_address) afterwards, but he'll be coming out of [Barton Sixth Form](meet_address).
  - |
    U: my test is on [12 nov](test_date) and i havent driven since april so can i start [this saturday](first_lesson), [automatic](gearbox) only
    A: We can do that. How many lessons would you like before [12 nov](test_date)?
    U: [8](lessons=8)
    A: Good plan. And may I ask how old you are?
    U: [28](learner_age)
    A: Thank you. What name shall I put on the booking?
    U: [Memphis Clarke](learner_name) and im paying for it myself {payer_name=Memphis Clarke}
  - |
    A: Which of our instructors were you hoping for?
    U: [Morris](instructor_name)
    A: He has some space. And who is going to be learning?
    U: [Austin](learner_name)
    A: Thank you. Who should the invoice be made out to?
    U: [Mrs Lane](payer_name), that's his grandmother, she promised him when he got his exam results
  - |
    U: [Denise](instructor_name) got our eldest, Tom, through first time, so we'd like her for [Phoebe](learner_name) too, in a [manual](gearbox), from [the 3rd](first_lesson).
  - |
    U: Could you get me from [15 Foundry Street](meet_address) and finish up at [the hospital](end_address)? My shift there starts at two.
    A: Certainly, starting at [15 Foundry Street](meet_address) and ending at [the hospital](end_address).
    U: Hang on, I'm on earlies that month, so I need it the opposite way round. {meet_address=the hospital} {end_address=15 Foundry Street}
  - |
    U: My uncle [Sunil Mehta](payer_name) is paying for [five](lessons=5) classes. I am [Pooja](learner_name), [19](learner_age), and I would prefer a lady instructor.
    A: We have [Gwen](instructor_name), who teaches in the mornings, and [Farida](instructor_name), who does evenings.
    U: The evening one please, as I have college until four. {instructor_name=Farida}
  - |
    U: I want [three](lessons=3) refreshers in a [stick shift](gearbox=manual) starting [June 2](first_lesson), ahead of my road test on [June 20](test_date).
    A: That's three lessons from [June 2](first_lesson), with the test on [June 20](test_date).
    U: They just emailed to cancel the test, so take that date off until I get a new one. {test_date=}
  - |
    U: At [52](learner_age) I'm probably your oldest, but [Mick](instructor_name) said he'd take me on. It's [Bernadette Cray](learner_name), and I'll try [two](lessons=2) to start.
---
service: cat_hotel_stay
description: Book a cat into a cattery
slots:
  owner_name: {descriptions: Person who owns the cat; owner, kind: person, examples: Liz Barr; Mr Oyelaran; pete}
  cat_name: {descriptions: What the cat is called; cat, examples: Smudge; Gerald; Luna; Mrs Norris; Kevin; Tokyo}
  contact_name: {descriptions: Person to ring while the owner is away; emergency contact, kind: person, examples: Sue Dent; Arjun; Mrs Kay}
  food_name: {descriptions: Food the cat eats; diet, examples: Whiskas; Felix; Royal Canin; Sheba; boiled chicken; James Wellbeloved}
  cat_age: {descriptions: Age of the cat; age, kind: age, examples: 3; eleven; 16}
  meals: {descriptions: Meals a day; daily feeds, choices: 1; 2; 3; 4}
  check_in: {descriptions: Day the cat arrives; from, type: date, examples: Friday; 2 August; the 10th}
  check_out: {descriptions: Day the cat goes home; until, type: date, examples: 16 August; Sunday; the 24th}
  owner_phone: {descriptions: Owner's own number; owner mobile, kind: phone, examples: 07700 900221; 555-0109; 087 555 0143}
  contact_phone: {descriptions: Number of the emergency contact; backup number, kind: phone, examples: 01632 960300; 555-0166; 07700 900875}
conversations:
  - |
    U: [Arthur](cat_name) will only eat [Felix](food_name), [twice](meals=2) a day, and if anything happens please ring [Oscar](contact_name), who is my son.
    A: Thank you, I've noted that. May I take your name and both numbers?
    U: He's on [07700 900614](contact_phone), and I'm [Vera Lyle](owner_name) on [07700 900158](owner_phone), though I'll have no signal on the ship.
  - |
    A: We'd be happy to have your cat. What is she called?
    U: [Wednesday](cat_name)
    A: What a good name. When will she be arriving?
    U: [Friday](check_in)
    A: Thank you. How many meals does she have a day?
    U: [3](meals=3)
    A: And how old is she now?
    U: [4](cat_age), or thereabouts, as she came to us as a stray
  - |
    U: we land late on the 20th so id get [Dave](cat_name) on [the 21st](check_out), and id bring him [the 7th](check_in). im [Mittal](owner_name), dave is the cat
  - |
    U: This is [Kitty Malone](owner_name), booking for [Margaret](cat_name), who's [thirteen](cat_age) and on [Hill's kidney diet](food_name) now.
    A: We'll look after [Margaret](cat_name). Who should we call if we can't reach you?
    U: Not my sister Bríd, she's coming with me. Try [Donal Fahy](contact_name) on [086 555 0127](contact_phone).
  - |
    U: Could you have [Boston](cat_name) while we're in Chicago, from [May 5](check_in) through [May 12](check_out)?
    A: We can. We usually serve [Purina](food_name), would that be all right for him?
    U: That's what he gets at home, so that's perfect, just [once](meals=1) a day as he's getting fat. {food_name=Purina}
    A: Understood, [one](meals=1) meal a day. Is there anything else?
    U: Actually make it [the 13th](check_out), we won't be back before you close.
  - |
    U: I'm ringing on behalf of [Mr Pickles](owner_name), who has gone into hospital, about his cat [Stanley](cat_name). I'm [Joan](contact_name) from next door, so call me if there's trouble.
    A: That's kind of you, [Joan](contact_name). When would [Stanley](cat_name) come and go?
    U: I'd bring him [tomorrow](check_in), but we've no idea yet when he'll be going home.
  - |
    U: Hello, I'd like a room for my [two](cat_age) year old, [Miso](cat_name), from [Good Friday](check_in) onwards.
    A: Of course. Is there a particular food that [Miso](cat_name) needs?
    U: She'd eat the bowl if you let her, so anything you have is fine. {food_name=dontcare}
  - |
    U: If I don't pick up on [555-0152](owner_phone), then [555-0197](contact_phone) will get you [Marisol](contact_name), who knows [Pablo](cat_name) as well as I do.
---
service: copy_shop_print_run
description: Order printed items from a copy shop
slots:
  item: {descriptions: Thing to be printed; product, examples: posters; roller banners; menus; site plans; canvas prints; seating charts}
  copies: {descriptions: Number of copies; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  sheet_size: {descriptions: Paper size; format, choices: A4; A3; A2; A1}
  finish: {descriptions: Finishing wanted; finish, examples: laminated; spiral bound; gloss; mounted on foam; folded; matt}
  file_name: {descriptions: Name of the artwork file; file, examples: final_v2.pdf; menu.docx; scan004; Spring Fair; logo.png; draft3}
  customer_name: {descriptions: Person ordering; customer, kind: person, examples: Al Singh; Ms Verity; joanne}
  company_name: {descriptions: Business to be invoiced; company, kind: company, examples: Holt & Co; Bright Dental; Norris Homes}
  proof_day: {descriptions: Day the proof is wanted; proof date, type: date, examples: tomorrow; Monday; 3 Feb}
  due_day: {descriptions: Day the finished job is wanted; deadline, type: date, examples: Friday; 10 Feb; the 25th}
conversations:
  - |
    U: Could you run off [six](copies=6) [A2](sheet_size) [floor plans](item), [folded](finish), for [Laura Ashby](customer_name) at [Thomas Reed](company_name)?
    A: Certainly. Which file should we print those from?
    U: Use [plot7_revC](file_name), and ignore the revB that Colin sent you on Monday.
  - |
    U: The finished [wedding signs](item) have to be with me by [Thursday](due_day), so I'd want to check a proof on [Tuesday](proof_day).
    A: That's achievable. How many would you like, and at what size?
    U: [Three](copies=3) [A1](sheet_size) please, [on easel board](finish), as there are 120 guests to steer around.
  - |
    A: Could you tell me what the file is called?
    U: [Emily](file_name)
    A: I've found it. And what is your own name?
    U: [Page](customer_name)
    A: Thank you. Which business should we invoice for this?
    U: [James Grant](company_name)
    A: And how many copies would you like us to print?
    U: [5](copies=5), one for each of the partners and one for the front desk
  - |
    U: need [8](copies=8) [a3](sheet_size=A3) [allergen charts](item) [laminated](finish) by [tonight](due_day), inspector's coming at 9 tomorrow, bill [Golden Wok](company_name)
  - |
    U: [Pemberton Lowe](company_name) will be paying, but any questions should come to me, [Ade Lowe](customer_name). It's [two](copies=2) [A4](sheet_size) [tender documents](item).
    A: Thank you. We could have a proof on [Monday](proof_day) and the finished job on [Wednesday](due_day).
    U: Wednesday's fine for the job, but I'm in court Monday so send the proof [this Friday](proof_day). {due_day=Wednesday}
  - |
    U: I've sent over [mum80.jpg](file_name) and would like [four](copies=4) [A3](sheet_size) [photo prints](item) in [satin](finish).
    A: I have [mum80.jpg](file_name) here, but it may look blurry at [A3](sheet_size).
    U: Oh dear, go down to [A4](sheet_size) then, and have them ready [Saturday](due_day).
    A: Will do. What name shall I put on the envelope?
    U: [Frances Oak](customer_name), and it's personal so there's no company involved.
  - |
    U: We had flyers from you in June, and now [Castle Players](company_name) need [seven](copies=7) [A2](sheet_size) [show posters](item) from the file [Hamlet](file_name).
    A: With pleasure. Would you like them gloss, matt or laminated?
    U: They'll only be up a fortnight so I don't mind which. {finish=dontcare}
  - |
    U: Show me a draft on [the 8th](proof_day) and I'll collect the [one](copies=1) [A1](sheet_size) [conference poster](item) on [the 11th](due_day), before I fly on the 12th.
---
service: rental_flat_boiler_visit
description: Send a heating engineer to a rented home
slots:
  landlord_name: {descriptions: Owner of the property; landlord, kind: person, examples: Mr Greaves; Anita Shah; phil}
  tenant_name: {descriptions: Person living there; tenant, kind: person, examples: Jo Ellis; Kwame; Miss Tran}
  engineer_name: {descriptions: Engineer asked for; fitter, kind: person, examples: Stu; Marek; Debbie}
  boiler_name: {descriptions: Make or model of boiler; boiler, examples: Worcester Bosch; Vaillant; Baxi 800; Ideal Logic; Potterton; Glow-worm}
  symptom: {descriptions: What the boiler is doing wrong; fault, examples: no hot water; banging; losing pressure; dripping; won't ignite; whistling}
  job_address: {descriptions: Where the boiler is; property, kind: address, examples: 3 Union Street; Flat 6 Dene House; 48 Rye Lane}
  invoice_address: {descriptions: Where the bill is sent; billing address, kind: address, examples: 1 Manor Close; PO Box 22; 17 Hill Rise}
  error_code: {descriptions: Code on the boiler's display; fault code, kind: code, examples: F22; E119; EA}
  keysafe_code: {descriptions: Code for the key safe; access code, kind: code, examples: 4471; 1966; C2580}
  visit_day: {descriptions: Day of the visit; date, type: date, examples: today; Thursday; 9 January}
conversations:
  - |
    U: I rent from [Mr Baxter](landlord_name) and he told me to ring you, the [Baxi](boiler_name) is [kettling](symptom). I'm [Leanne Fry](tenant_name) at [22 Spring Street](job_address).
    A: I'm sorry to hear that. Is there anything showing on the display?
    U: It's flashing [E133](error_code), and if I'm out then [8052](keysafe_code) will get you the key.
  - |
    U: Post the bill to [4 The Paddocks](invoice_address), but the boiler's at [117 Station Road](job_address), where [Mrs Adeleke](tenant_name) has had [no heating](symptom) since Sunday.
    A: We'll get someone there quickly. Are you the landlord?
    U: I am, [Roger Vane](landlord_name), and I'd like [Gareth](engineer_name) to go [today](visit_day) since he fitted it.
  - |
    A: What number will open the key safe for our engineer?
    U: [2290](keysafe_code)
    A: Thank you. And what number is the boiler showing?
    U: [227](error_code)
    A: I see. Do you know which make it is?
    U: [Worcester](boiler_name)
    A: And who is living at the property at present?
    U: [Kent](tenant_name), he's a student so don't knock before ten
  - |
    U: [Yusuf](tenant_name) says the [Viessmann](boiler_name) keeps [locking out](symptom), so could [Col](engineer_name) pop round [Friday](visit_day)? This is the agent for the owner, [Dr Lindqvist](landlord_name).
  - |
    U: hi our [alpha](boiler_name) is [leaking underneath](symptom) at [flat 2, 9 albert square](job_address), the upstairs lot had the same in october
    A: We can come on [Tuesday](visit_day), or on [Monday](visit_day) if it's urgent.
    U: the sooner one please theres a bucket under it {visit_day=Monday}
    A: That's booked for [Monday](visit_day). Who should receive the bill?
    U: our landlady [Mrs Patel](landlord_name), shes at [60 Woodside](invoice_address)
  - |
    U: I'm [Hugh Tranter](landlord_name), and [Sofia](tenant_name) has the annexe at [Mill House, Eye](job_address), where the [radiators stay cold](symptom).
    A: Thank you, Mr Tranter. Where would you like the invoice sent?
    U: To that same address, as I live in the main house. {invoice_address=Mill House, Eye}
  - |
    U: Tell [Bri](engineer_name) to punch in [7314](keysafe_code) by the side gate, and that it said [F75](error_code) before it died.
    A: I've passed on [7314](keysafe_code) and [F75](error_code) to [Bri](engineer_name).
    U: Actually delete the key code, [Tomas](tenant_name) is working from home and can let her in. {keysafe_code=}
  - |
    U: It was Wayne who came last time but I'd sooner have [Asif](engineer_name), because the [Vokera](boiler_name) is still [humming](symptom) all night.
---
service: trophy_engraver_order
description: Order engraved trophies for a club
slots:
  trophy_style: {descriptions: Kind of award; the item, examples: silver cup; shield; glass star; tankard; golden boot; rose bowl}
  trophy_size: {descriptions: Size of the award; size, choices: small; medium; large}
  trophy_count: {descriptions: How many awards; quantity, choices: 1; 2; 3; 4; 5; 6}
  winner_name: {descriptions: Person whose name is engraved; winner, kind: person, examples: Sam Idowu; K. Walsh; Lily Chen}
  club_name: {descriptions: Club giving the award; club, examples: Ashby Harriers; Red Lion Darts; St Mark's FC; Otters; Valley Archers; Elm Park Bowls}
  award_name: {descriptions: Title of the award; prize name, examples: Player of the Year; Most Improved; Founders Cup; Best Newcomer; Top Scorer; Fair Play}
  orderer_name: {descriptions: Person placing the order; contact, kind: person, examples: Viv Stone; Mr Hale; gurpreet}
  engraved_date: {descriptions: Date to be cut into the plate; date on the trophy, type: date, examples: 4 May 2026; June 2025; 12.09.26}
  needed_by: {descriptions: Day the order must be ready; deadline, type: date, examples: Friday; 1 May; the 20th}
conversations:
  - |
    U: [Ellie Marsh](winner_name) has won the [Harold Webb Memorial](award_name) this year, so we need [one](trophy_count=1) [large](trophy_size) [salver](trophy_style). I'm [Pat Nolan](orderer_name), the secretary.
    A: Congratulations to her. Which club is it, and what date should appear?
    U: We're [Trent Rowing Club](club_name). I need it in my hands by [3 June](needed_by), and it should say [7 June](engraved_date).
  - |
    A: Whose name are we engraving on the plate?
    U: [Victor](winner_name)
    A: Thank you. And what is the award called?
    U: [Captain's Choice](award_name)
    A: Very good. Which club is presenting it?
    U: [Richmond](club_name)
    A: And who shall I ring when it's ready?
    U: [Sterling](orderer_name), I'm the treasurer so I'll be settling up as well
  - |
    U: [5](trophy_count=5) [small](trophy_size) [medals](trophy_style) for [Dolphins](club_name) by [next thurs](needed_by) please, its the under 8s gala and nobody goes home empty handed
  - |
    U: Last year's went to Jack Doyle, but this time it's [Jack Boyle](winner_name) who gets [Clubman of the Year](award_name).
    A: I'll be careful with the spelling. Would you like a [shield](trophy_style) again, or a [crystal vase](trophy_style)?
    U: Let's have the glass one for a change, in [medium](trophy_size). {trophy_style=crystal vase}
  - |
    U: This is [Coach Ramirez](orderer_name) with the [Westside Tigers](club_name), and I need [two](trophy_count=2) [big](trophy_size=large) [plaques](trophy_style) dated [March 14](engraved_date).
    A: Of course, [two](trophy_count=2) [plaques](trophy_style) showing [March 14](engraved_date). When do you need them?
    U: [April 2](needed_by)
    A: That's fine. Is there anything you would like to change?
    U: Yeah, leave the date off the plate, and make it [three](trophy_count=3). {engraved_date=}
  - |
    U: It's a bit embarrassing, but I'm [Neville Cross](orderer_name) and I've won the [Seniors Singles](award_name) myself, so it's my name that goes on. {winner_name=Neville Cross}
    A: Well done! What size of trophy would you like?
    U: Oh, any size will do, so long as it's a [cup](trophy_style) and ready by [Saturday](needed_by). {trophy_size=dontcare}
  - |
    U: On behalf of [Queen Mary Chess Society](club_name), [Ibrahim Sow](orderer_name) would like to order [four](trophy_count=4) [medium](trophy_size) [wooden kings](trophy_style).
    A: With pleasure. Is there a name to go on them?
    U: All four go to [Anya Petrenko](winner_name), who beat Ibrahim in every single final.
  - |
    U: Engrave [Golden Glove](award_name) above [Marcus Bell](winner_name), with [Bell Lane Rovers](club_name) along the bottom of the base.
---
service: log_yard_firewood_drop
description: Order firewood for delivery
slots:
  wood: {descriptions: Kind of wood or fuel; product, examples: kiln-dried ash; oak; birch; mixed hardwood; softwood; heat logs}
  load_size: {descriptions: Size of each crate; crate size, choices: small; medium; large}
  crates: {descriptions: Number of crates; quantity, choices: 1; 2; 3; 4; 5; 6}
  log_inches: {descriptions: Length of the logs in inches; log length, type: integer, examples: 8; ten; 12}
  customer_name: {descriptions: Person ordering; customer, kind: person, examples: Ed Rowe; Mrs Munro; lars}
  house_name: {descriptions: Name of the house; property name, examples: Rose Cottage; The Laurels; Glenview; Old Rectory; Windy Ridge; Dunroamin}
  village_name: {descriptions: Village or town of the house; place, kind: city, examples: Alston; Much Wenlock; Crieff}
  earliest_time: {descriptions: Earliest the lorry may come; not before, type: time, examples: 9am; ten; 1.30}
  latest_time: {descriptions: Latest the lorry may come; not after, type: time, examples: 4pm; noon; half five}
  drop_date: {descriptions: Day of delivery; date, type: date, examples: Friday; 6 October; tomorrow}
conversations:
  - |
    U: [Two](crates=2) [large](load_size) [beech](wood) for [Ash Cottage](house_name) in [Oakham](village_name), please, cut to [nine](log_inches) inches as the stove is tiny.
    A: Certainly, [two](crates=2) crates of [beech](wood). Are there any times we should avoid?
    U: I go out at [3](latest_time), and I won't be back from the dentist until [11](earliest_time), so somewhere in between.
  - |
    A: Good afternoon, log yard. Who's calling, please?
    U: [Birch](customer_name)
    A: Thank you. What sort of wood would you like?
    U: [alder](wood)
    A: Fine. What length should we cut it, in inches?
    U: [6](log_inches)
    A: And how many crates are you after?
    U: [4](crates=4), because we ran out in February last year and I'm not doing that again
  - |
    U: It's [Tom Hartley](customer_name) over at [Hartley Wintney](village_name), the house is [Pippins](house_name), wanting [one](crates=1) [medium](load_size) [apple wood](wood) on [Monday](drop_date).
  - |
    U: no later than [2pm](latest_time) and no earlier than [half nine](earliest_time) pls, its [3](crates=3) [small](load_size) [kindling](wood) for [saturday](drop_date)
    A: That's noted for [saturday](drop_date). Which village are you in?
    U: [Clare](village_name)
    A: Thank you. And what is the house called?
    U: [St Ives](house_name), its the pink one two doors down from the Bell
  - |
    U: The larch you brought spat everywhere, so I'll have [five](crates=5) [big](load_size=large) [hornbeam](wood) instead this winter.
    A: A good choice. We're in your area on [the 9th](drop_date) and again on [the 23rd](drop_date).
    U: The first of those, please, any time up to [dusk](latest_time). It's [Morag Bain](customer_name). {drop_date=the 9th}
  - |
    U: Could you take [a](crates=1) [small](load_size) [seasoned oak](wood) to my mother's at [Lark Rise](house_name)? I'm [Julian Frost](customer_name) and I live in London myself.
    A: Of course. Which village is [Lark Rise](house_name) in, and which day would suit?
    U: It's in [Bampton](village_name), and she never goes out so any day is fine. {drop_date=dontcare}
  - |
    U: I'm ordering [six](crates=6) [medium](load_size) [sycamore](wood) in [12](log_inches) inch lengths, and please don't come before [eight](earliest_time).
    A: That's [six](crates=6) crates of [12](log_inches) inch logs, not before [eight](earliest_time).
    U: I've just measured the firebox and they'll need to be [10](log_inches), sorry about that.
  - |
    U: We've moved from Hawes to [Leyburn](village_name), so it's [Curlew Barn](house_name) now, but still [Mrs Alderson](customer_name) and still [two](crates=2) [large](load_size) [ash](wood).
---
services: cat_hotel_stay; rental_flat_boiler_visit
conversations:
  - |
    U: I'm [Nina Roche](cat_hotel_stay.owner_name) and I need [Basil](cat_hotel_stay.cat_name) boarded from [Tuesday](cat_hotel_stay.check_in) to [Friday](cat_hotel_stay.check_out), as the flat is freezing.
    A: [Basil](cat_hotel_stay.cat_name) is booked in. Can I help with the heating too?
    U: Please, the [Ariston](rental_flat_boiler_visit.boiler_name) [won't fire](rental_flat_boiler_visit.symptom). Send someone the day he goes in. I rent it from [Mr Dacre](rental_flat_boiler_visit.landlord_name). {rental_flat_boiler_visit.visit_day=Tuesday} {rental_flat_boiler_visit.tenant_name=Nina Roche}
    A: Certainly. What is the address of the flat?
    U: [5b Cannon Street](rental_flat_boiler_visit.job_address)
  - |
    U: My landlady [Ruth Amos](rental_flat_boiler_visit.landlord_name) wants [Lee](rental_flat_boiler_visit.engineer_name) to look at the [gurgling](rental_flat_boiler_visit.symptom) on [the 6th](rental_flat_boiler_visit.visit_day).
    A: That's arranged with [Lee](rental_flat_boiler_visit.engineer_name) for [the 6th](rental_flat_boiler_visit.visit_day).
    U: I'm away from [the 4th](cat_hotel_stay.check_in) so [Ziggy](cat_hotel_stay.cat_name) needs the cattery, and she can be the emergency contact. {cat_hotel_stay.contact_name=Ruth Amos}
---
services: trophy_engraver_order; copy_shop_print_run
conversations:
  - |
    U: [Mo Farouk](trophy_engraver_order.orderer_name) here from [Canal Runners](trophy_engraver_order.club_name), we need [three](trophy_engraver_order.trophy_count=3) [small](trophy_engraver_order.trophy_size) [shields](trophy_engraver_order.trophy_style) by [18 May](trophy_engraver_order.needed_by).
    A: Those will be ready by [18 May](trophy_engraver_order.needed_by). Is there anything else?
    U: The same number of [A4](copy_shop_print_run.sheet_size) [certificates](copy_shop_print_run.item) for the same day, invoiced to the club. {copy_shop_print_run.copies=3} {copy_shop_print_run.due_day=18 May} {copy_shop_print_run.company_name=Canal Runners} {copy_shop_print_run.customer_name=Mo Farouk}
    A: Of course. When would you like to see a proof of them?
    U: [11 May](copy_shop_print_run.proof_day)
---
services: quayside_fish_counter; log_yard_firewood_drop
conversations:
  - |
    U: It's [Isobel Kerr](quayside_fish_counter.customer_name), could I have [two](quayside_fish_counter.fish_count=2) [large](quayside_fish_counter.fish_size) [salmon](quayside_fish_counter.fish_name) for [Friday](quayside_fish_counter.collect_day)? [Angus](quayside_fish_counter.collector_name) will fetch them.
    A: They'll be waiting for [Angus](quayside_fish_counter.collector_name) on [Friday](quayside_fish_counter.collect_day).
    U: We're smoking them, so I need [one](log_yard_firewood_drop.crates=1) [small](log_yard_firewood_drop.load_size) [cherry](log_yard_firewood_drop.wood) brought to [Shore House](log_yard_firewood_drop.house_name) that day too. {log_yard_firewood_drop.drop_date=Friday} {log_yard_firewood_drop.customer_name=Isobel Kerr}
    A: That's ordered. Is everything else as you want it?
    U: Make the fish [three](quayside_fish_counter.fish_count=3), his brother has just invited himself.
---
services: learner_driving_block; ink_parlour_tattoo_slot
conversations:
  - |
    U: I'm [Tess Whelan](learner_driving_block.learner_name), my test is [20 July](learner_driving_block.test_date) and I'd like [four](learner_driving_block.lessons=4) more lessons with [Des](learner_driving_block.instructor_name).
    A: That's [four](learner_driving_block.lessons=4) lessons with [Des](learner_driving_block.instructor_name). Anything else today?
    U: Pass or fail, I want [Suki](ink_parlour_tattoo_slot.artist_name) to tattoo a [small](ink_parlour_tattoo_slot.size) [shamrock](ink_parlour_tattoo_slot.design) on me on test day. {ink_parlour_tattoo_slot.sitting_date=20 July} {ink_parlour_tattoo_slot.client_name=Tess Whelan}
    A: What a way to mark it. Whereabouts would you like it?
    U: [heel](ink_parlour_tattoo_slot.body_part)
