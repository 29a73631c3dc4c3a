service: orthotic_insole_fitting
description: Book a podiatrist to fit insoles
slots:
  client_name: {descriptions: Who the appointment is for; patient, kind: person, examples: Gail Sutton; Omar; Mr Tierney}
  podiatrist: {descriptions: Practitioner who sees the patient; clinician, kind: person, examples: Dr Voss; Hattie; Neil Amin}
  referrer: {descriptions: Doctor or physio who sent the patient; referred by, kind: person, examples: Dr Cheng; Sally Orr; Mr Baines}
  complaint: {descriptions: Foot problem to be treated; symptom, examples: heel pain; flat feet; bunions; shin splints; sore arches; numb toes; rolling ankles; plantar fasciitis}
  branch: {descriptions: Clinic location attended; which branch, examples: Headingley; Market Square; Northgate; the retail park; Clifton; Station Road; Riverside; Old Town}
  date: {descriptions: Day of the fitting; appointment day, type: date, examples: Tuesday; 17 May; the 2nd}
  time: {descriptions: Time of the fitting; appointment time, type: time, examples: 10:15; three; 5.30pm}
  gait_scan: {descriptions: Whether a video gait analysis is added; add gait scan, choices: True; False}
  pairs: {descriptions: How many pairs of insoles are made; number of pairs, choices: 1; 2; 3}
conversations:
  - |
    U: [Dr Okoro](referrer) told me to ring you about my [fallen arches](complaint). I'm [Stella Marsh](client_name).
    A: I can do [Thursday](date) at [Broad Street](branch) with [Ewan](podiatrist), or [Monday](date) at [Parkside](branch) with [Lucia](podiatrist).
    U: The second of those is right by my office, so I'll have that. {date=Monday} {branch=Parkside} {podiatrist=Lucia}
  - |
    U: i just want [one](pairs=1) pair for my work boots, ive got [aching heels](complaint)
    A: Most people take [two](pairs=2), as the second is half price, and we recommend a gait scan too.
    U: one's plenty, but yeah why not do the scan {gait_scan=True}
  - |
    U: I ran Manchester in April in four hours ten, which was twelve minutes quicker than my brother Rob, not that I go on about it, and I've had [Achilles pain](complaint) ever since. Could [Ms Devlin](podiatrist) see me on [the 23rd](date)?
  - |
    U: Could you put me in at [Kingsway](branch) on [Friday](date) at [twenty past four](time)?
    A: Yes, that's [Kingsway](branch) on [Friday](date). Did somebody refer you to us?
    U: Why, do I need to have been referred?
    A: Not at all, though many patients come to us from [Dr Hale](referrer) upstairs.
    U: Oh right, thanks, I didn't know there was a surgery up there.
  - |
    U: It's [Yusuf Kaya](client_name), I'd like [8 October](date) at [9am](time) with [Bernadette](podiatrist).
    A: All right, I've got you with [Bernadette](podiatrist) on [8 October](date) at [9am](time).
    U: Hmm, take the time back out, would you? I've the school run to sort. Bernadette and the eighth both stand. {time=}
  - |
    A: We have [11:00](time), [1:45](time) and [4:30](time) left on [Wednesday](date). Do any of those appeal?
    U: I'll go for the middle one, it's nearly my lunch break. {time=1:45} {date=Wednesday}
    A: Done. Would you like to add a gait scan for £35?
    U: Maybe another time, money's a bit tight this month. {gait_scan=False}
  - |
    U: My son [Theo](client_name) has [knock knees](complaint). Ten is no use and neither is two, since he's got exams, but [4:45](time) would work on any day you like. {date=dontcare}
  - |
    U: Have you got anything on [Saturday](date) at the [Harbour Road](branch) clinic?
    A: Only [8:10](time) with [Mr Quill](podiatrist), I'm afraid. Shall I reserve it?
    U: Oof, I think not, that's the one morning I get a lie-in.
  - |
    U: hello um I'm [Pat Lindo](client_name) my physio [Jan Roos](referrer) says I need [a couple of](pairs=2) pairs and [the treadmill video thing](gait_scan=True) as well
---
service: sash_window_joinery_visit
description: Book a joiner to repair sash windows
slots:
  customer: {descriptions: Name of the homeowner; client, kind: person, examples: Alice Crewe; Mr Bose; Fergus}
  joiner: {descriptions: Tradesperson doing the job; carpenter assigned, kind: person, examples: Wilf; Dana Holt; Piotr}
  problem: {descriptions: What needs mending; defect, examples: snapped cord; rotten sill; cracked pane; painted shut; rattling frame; loose putty; seized pulley; broken catch}
  window_count: {descriptions: How many windows need work; number of windows, type: integer, examples: 2; five; 9}
  postcode: {descriptions: Postcode of the property; where the job is, kind: postcode, examples: BS6 5TR; N16 8JH; EH9 1QW}
  survey_date: {descriptions: Day the joiner comes to measure; survey visit, type: date, examples: Monday; 3 March; tomorrow}
  work_date: {descriptions: Day the repair is carried out; job date, type: date, examples: 20 March; the 27th; Friday week}
  price: {descriptions: Quote the customer agrees to; accepted price, type: amount, examples: £180; £420; £95}
  draught_seals: {descriptions: Whether draught proofing is added; fit brush seals, choices: True; False}
  repaint: {descriptions: Whether the frames are repainted; add painting, choices: True; False}
conversations:
  - |
    U: I've got [three](window_count) windows with [frayed cords](problem) at [BA1 6QP](postcode).
    A: We could fit draught seals while the sashes are out, and repaint afterwards. Would you like either?
    U: The former, definitely, it's like a wind tunnel in here. I'll do the painting myself. {draught_seals=True} {repaint=False}
  - |
    U: how soon could you fix a [split glazing bar](problem), im [Noel Garvey](customer)
    A: [Hamish](joiner) could do the work on [the 6th](work_date) for [£210](price), or our apprentice [Tia](joiner) on [the 19th](work_date) for [£140](price).
    U: the earlier please, its letting rain in {joiner=Hamish} {work_date=the 6th} {price=£210}
  - |
    U: Come and measure on [Tuesday](survey_date), not Monday as I told your colleague, and do the job on [11 June](work_date), since the 10th is my graduation.
  - |
    U: I'd like the survey on [4 April](survey_date) and the repair on [25 April](work_date), please.
    A: I've noted [4 April](survey_date) for the survey and [25 April](work_date) for the repair.
    U: The plasterer's just let me down, so cancel the repair date. The survey can go ahead as planned. {work_date=}
  - |
    U: We've a [sagging top sash](problem) in the nursery, and I'm [Mrs Adair](customer).
    A: Thank you, Mrs Adair. Is it just that one, or how many windows are affected?
    U: I'd have to go round and try them all, and the baby's asleep.
  - |
    U: Roughly what do people pay to get a window going again? I'm only budgeting.
    A: A typical overhaul is about [£250](price), and [Stan](joiner) does most of them in a day.
    U: Brilliant, thanks, I'll pop that in my spreadsheet.
  - |
    U: The house was built in 1887 for a sea captain called Josiah Webb, who had nine children and apparently never opened a window in his life. Which may be why [seven](window_count) of them have [swollen frames](problem). We're at [PL1 3LE](postcode).
    A: [Marta](joiner) could come and survey them on [Thursday](survey_date), if that suits.
    U: I'd be delighted to have Marta, only not Thursday, that's my day at the food bank. {joiner=Marta}
    A: She's also free on [Friday](survey_date), any time after ten.
    U: Then that's settled, I'll have the kettle on. {survey_date=Friday}
  - |
    A: The [sill replacement](problem) comes to [£320](price), or [£395](price) with draught seals fitted.
    U: Just the basic job, thanks, spare me the frills. {problem=sill replacement} {price=£320} {draught_seals=False}
  - |
    U: its [Bea Lomax](customer) at [SE5 8RS](postcode), [2](window_count) windows, [paint them after](repaint=True) please and send whoever's free {joiner=dontcare}
---
service: portuguese_conversation_hours
description: Book Portuguese conversation lessons
slots:
  learner: {descriptions: Name of the student; who is learning, kind: person, examples: Kate Doyle; Jun; Mr Abara}
  teacher: {descriptions: Tutor chosen; teacher's name, kind: person, examples: Inês; Rui Costa; Beatriz}
  goal: {descriptions: What the student wants to work on; lesson focus, examples: small talk; business meetings; pronunciation; the citizenship exam; past tenses; ordering food; listening; medical vocabulary}
  start_day: {descriptions: Day of the first lesson; start date, type: date, examples: Monday; 9 January; next week}
  hour: {descriptions: Time of the lesson; start time, type: time, examples: 7pm; 12:30; eight}
  length: {descriptions: How long each lesson lasts; lesson length, kind: duration, examples: 45 minutes; an hour; 90 minutes}
  hourly_fee: {descriptions: Fee agreed with the tutor; lesson price, type: amount, examples: €20; £24; $30}
  email: {descriptions: Where the video link is sent; student's email, kind: email, examples: kate@example.com; jun.li@example.org; abara7@example.net}
  variety: {descriptions: Which Portuguese is taught; dialect, choices: European; Brazilian}
  workbook: {descriptions: Whether the workbook is bought; add course book, choices: True; False}
  plan: {descriptions: How lessons are paid for; package, choices: single; monthly; term}
conversations:
  - |
    U: I'm moving to Porto in September, so I need the [European](variety) kind, mostly for [dealing with builders](goal).
    A: [Duarte](teacher) teaches at [6pm](hour) for [€22](hourly_fee), and [Filipa](teacher) at [8pm](hour) for [€27](hourly_fee).
    U: It'll have to be the later, I'm never home before seven. {teacher=Filipa} {hour=8pm} {hourly_fee=€27}
  - |
    U: id like a [one off](plan=single) lesson on [wednesday](start_day), [half an hour](length) is enough
    A: Our [monthly](plan) plan works out a fifth cheaper. Would you like to switch to it?
    U: lets not get ahead of ourselves
    A: No problem. Would you like the workbook, which is €15?
    U: i'll give that a miss too {workbook=False}
  - |
    U: My mother-in-law Graça came from Recife for three weeks last Christmas and we communicated entirely by pointing at cake. She's back on 20 December, so I want [Brazilian](variety) lessons in [family chat](goal), starting [this Thursday](start_day). I'm [Tom Selby](learner).
  - |
    U: Sign me up with [Marcos](teacher) at [7:15](hour) from [1 February](start_day), and send the link to [r.nash@example.com](email).
    A: You're with [Marcos](teacher) at [7:15](hour), and the link will go to [r.nash@example.com](email).
    U: Wait, delete that address, it's my work one and I'm leaving. The lesson itself is still on. {email=}
  - |
    U: I want to brush up my [verb endings](goal), the name is [Anneke Smit](learner).
    A: Welcome, Anneke. Would you like European or Brazilian Portuguese?
    U: Gosh, are they really all that different?
    A: They sound quite different, and most of our students pick [Brazilian](variety).
    U: Interesting, thank you. I'll ask my friend which she speaks.
  - |
    A: I'd suggest [ninety minutes](length) with [Leonor](teacher), beginning on [Tuesday](start_day).
    U: Leonor on Tuesday sounds great, but my brain melts after [fifty minutes](length), so let's cap it there. {teacher=Leonor} {start_day=Tuesday}
  - |
    U: Lunchtime never works and I've tried 6am and hated it, so [nine in the evening](hour) please, paid [by the term](plan=term), and [throw in the book](workbook=True).
  - |
    U: who have you got for [job interviews](goal)
    A: We have three tutors for that:
       1. [Caio](teacher), [$18](hourly_fee)
       2. [Renata](teacher), [$25](hourly_fee)
       3. [Dr Pires](teacher), [$40](hourly_fee)
    U: number two looks about right, link to [vik88@example.org](email) {teacher=Renata} {hourly_fee=$25}
  - |
    U: Could I have my first lesson with [Joana](teacher) at [half six](hour)?
    A: She could start you on [Sunday](start_day) or on [the 15th](start_day).
    U: Ugh, both of those are bad for me, I'm away with work.
---
service: stretch_tent_party_hire
description: Hire a stretch tent for an outdoor party
slots:
  host: {descriptions: Person hiring the tent; customer, kind: person, examples: Imogen Hart; Mr Sule; Danny}
  site_contact: {descriptions: Who meets the crew on the day; on-site contact, kind: person, examples: Ray; Chloe Benn; Uncle Vic}
  tent: {descriptions: Tent model chosen; which tent, examples: Sahara; Nomad 10; Little Dune; Oasis; Grand Canopy; Kalahari; Garden Wing; Mirage}
  venue: {descriptions: Where the tent is pitched; site address, kind: address, examples: Hill Farm; 8 Vicarage Lane; 33 Elm Drive}
  pitch_date: {descriptions: Day the tent goes up; set-up date, type: date, examples: Friday; 12 July; the 1st}
  strike_date: {descriptions: Day the tent comes down; take-down date, type: date, examples: Monday; 15 July; the 4th}
  guests: {descriptions: Number of people expected; guest count, type: integer, examples: 40; eighty; 120}
  hire_price: {descriptions: Hire cost accepted; agreed price, type: amount, examples: "£650; £900; £1,400"}
  fittings: {descriptions: Extras hired with the tent; add-ons, list: true, examples: festoon lights; heaters; dance floor; matting; trestle tables; side walls; a fire pit; benches}
  colour: {descriptions: Colour of the canvas; fabric shade, choices: white; sand; grey}
  wind_cover: {descriptions: Whether bad weather insurance is taken; weather cover, choices: True; False}
conversations:
  - |
    U: We're expecting [sixty](guests) at [Brook House](venue) for my dad's 80th, and I'd like it up on [the 9th](pitch_date).
    A: The [Atlas](tent) would be snug at [£700](hire_price), and the [Savannah](tent) roomy at [£950](hire_price).
    U: We'll squeeze into the first, half of them will be out on the lawn. {tent=Atlas} {hire_price=£700}
    A: Would you like [lanterns](fittings), [patio heaters](fittings) or a [bar counter](fittings) with it?
    U: Yes to the first two, but the bar's asking for trouble. {fittings=lanterns} {fittings=patio heaters}
  - |
    U: [Jade Mottram](host) here, want the [Bedouin](tent) in [sand](colour) for [45](guests) people
    A: Lovely. Can I interest you in weather cover for £60?
    U: eh, we'll risk it {wind_cover=False}
  - |
    U: Don't come on the Thursday, the sheep will still be in the field. Put it up on [Friday](pitch_date) and take it down on [Tuesday](strike_date) rather than the bank holiday, and ask for [Gethin](site_contact) at the gate.
  - |
    U: It's going up on [21 June](pitch_date) and down on [23 June](strike_date), and my brother [Sanjay](site_contact) will meet you.
    A: So that's [21 June](pitch_date) to [23 June](strike_date), with [Sanjay](site_contact) on site.
    U: Both dates are solid, but I shouldn't have volunteered Sanjay, so leave that bit empty. {site_contact=}
  - |
    U: I'd like a [grey](colour) tent at [2 Chapel Fields](venue) for our anniversary do.
    A: Congratulations! How many guests are you expecting?
    U: Ha, if only people would answer their invitations.
  - |
    U: What's the biggest one you do? I saw one at a festival near Frome.
    A: That's the [Colossus](tent), which holds [300](guests) and costs [£3,200](hire_price).
    U: Blimey. Well, thanks for satisfying my curiosity.
  - |
    A: For your numbers I'd propose the [Karoo](tent) in [white](colour), with [coir flooring](fittings).
    U: I like the tent and the flooring, but white will show every pigeon, so [the beige one](colour=sand). {tent=Karoo} {fittings=coir flooring}
    A: Very sensible. Would you like our weather cover as well?
    U: In an English August? You'd better believe it. {wind_cover=True}
  - |
    U: My cousin Beth had 200 at hers in Ludlow on the wettest day of 2023 and the band never turned up, so we're keeping it to [thirty-five](guests) with just [fairy lights](fittings) and [hay bales](fittings). Book it under [Rosa Linden](host).
  - |
    U: could you do the [Pavilion](tent) with [a stage](fittings) and [uplighters](fittings)
    A: Yes, and the crew could take it down on [Sunday](strike_date) if you like.
    U: god no, not sunday, we'll all be in bed. also ditch the [stage](-fittings=a stage), keep the lights
---
service: hebridean_car_ferry_desk
description: Book a vehicle and passengers on an island ferry
slots:
  lead_name: {descriptions: Name on the ticket; lead passenger, kind: person, examples: Iain Munro; Sara Blythe; Ms Ito}
  from_port: {descriptions: Port of departure; sailing from, examples: Oban; Mallaig; Uig; Ullapool; Kennacraig; Ardrossan; Tarbert; Lochaline}
  to_port: {descriptions: Port of arrival; sailing to, examples: Craignure; Armadale; Stornoway; Brodick; Castlebay; Port Ellen; Tiree; Lochmaddy}
  sail_date: {descriptions: Day of the crossing; travel date, type: date, examples: Saturday; 5 May; the 22nd}
  sailing: {descriptions: Departure time of the boat; sailing time, type: time, examples: 07:25; 2pm; quarter to six}
  total_fare: {descriptions: Fare accepted for the crossing; ticket cost, type: amount, examples: £48; £76.50; £112}
  adults: {descriptions: Number of adults; grown-ups travelling, type: integer, examples: 1; two; 4}
  children: {descriptions: Number of children; kids travelling, type: integer, examples: 2; one; three}
  vehicle: {descriptions: What is being driven aboard; vehicle type, choices: car; van; motorhome; motorbike}
  flexible_ticket: {descriptions: Whether the changeable ticket is bought; flexi upgrade, choices: True; False}
  lounge: {descriptions: Whether lounge seats are added; quiet lounge access, choices: True; False}
conversations:
  - |
    U: I need to take the [car](vehicle) from [Oban](from_port) to [Coll](to_port) on [Monday](sail_date), with [two](adults) adults and [three](children) kids.
    A: There's a boat at [06:45](sailing) for [£82](total_fare) and another at [13:10](sailing) for [£97](total_fare).
    U: With that lot to get dressed, it had better be the later. {sailing=13:10} {total_fare=£97}
  - |
    U: [one](adults) adult and a [motorbike](vehicle) to [Lochranza](to_port) on the [9.20](sailing) please
    A: Certainly. Would you like to make it flexible for £8, or add the lounge for £6?
    U: nope and nope, i'll be out on deck {flexible_ticket=False} {lounge=False}
  - |
    U: We'd meant to cross on the 3rd, then the cottage people moved us to the 5th, and now that's fallen through as well, so it's [the 12th](sail_date), in the [camper](vehicle=motorhome), to [Barra](to_port) from [Eriskay](from_port).
  - |
    U: How early does the first boat go, as a rule? I'm just being nosy for my blog.
    A: The first sailing is at [05:50](sailing), and it leaves from [Largs](from_port).
    U: Many thanks, that's all I needed to know.
  - |
    U: It's [Morag Bain](lead_name), on the [4pm](sailing) to [Rothesay](to_port) on [Friday](sail_date).
    A: I have you on the [4pm](sailing) on [Friday](sail_date). What will you be driving?
    U: That's up to the garage, they've had my car since Tuesday.
    A: No bother, we can add the vehicle later on.
    U: Come to think of it, take me off the four o'clock too. I'm still going Friday, I just don't know when. {sailing=}
  - |
    A: The direct boat is full, but I can offer [Sunday](sail_date) from [Mallaig](from_port) at [10:30](sailing).
    U: I don't mind driving round to Mallaig, but Sunday's no good to me at all. {from_port=Mallaig}
    A: Then there's [Tuesday](sail_date) at [11:15](sailing), for [£64](total_fare).
    U: Aye, that'll do grand. {sail_date=Tuesday} {sailing=11:15} {total_fare=£64}
  - |
    U: My uncle Hector skippered the old Columba for twenty-two years and used to let us steer past Lismore when we were six or seven, which I doubt is allowed now. It's [4](adults) adults in a [Transit](vehicle=van) to [Islay](to_port), under [Calum Reid](lead_name).
  - |
    U: Two grown-ups, sorry, [three](adults), and [one](children) child, to [Harris](to_port) on [30 July](sail_date).
    A: Thank you. Can I add a flexible ticket and lounge seats to that?
    U: The flexible thing's worth having with your weather. The lounge you can keep. {flexible_ticket=True} {lounge=False}
  - |
    U: any sailing on [thursday](sail_date) out of [Fishnish](from_port) is ok, and i do want the [quiet lounge](lounge=True), ive a report to write {sailing=dontcare}
---
service: pocket_spring_mattress_delivery
description: Order a mattress and arrange its delivery
slots:
  purchaser: {descriptions: Who is buying; customer name, kind: person, examples: Lorna Tate; Mr Haddad; Nico}
  recipient: {descriptions: Who the mattress is delivered to if someone else; recipient name, kind: person, examples: Edna Price; Josh; Mia Wong}
  model: {descriptions: Mattress model; product name, examples: Cloud Nine; Ortho 2000; Wensley; Dreamer Hybrid; Natural Wool; Regent; Backcare Plus; Luna}
  size: {descriptions: Size of the mattress; bed size, choices: single; double; king; super king}
  street_address: {descriptions: Address it goes to; delivery address, kind: address, examples: 14 Ferry Road; 6 Albion Court; 81 West Parade}
  delivery_date: {descriptions: Day it arrives; delivery day, type: date, examples: Wednesday; 18 October; tomorrow}
  arrival_time: {descriptions: Time the van is due; delivery time, type: time, examples: 8am; 1:30; six}
  shipping_cost: {descriptions: Delivery charge accepted; shipping price, type: amount, examples: £15; £39; £5}
  take_old_away: {descriptions: Whether the old mattress is removed; recycling service, choices: True; False}
  protector: {descriptions: Whether a mattress protector is added; add a cover, choices: True; False}
conversations:
  - |
    U: I'd like the [Harrogate](model) in a [king](size), sent to [22 Lime Grove](street_address).
    A: For £25 each we can take the old one away and add a waterproof protector.
    U: Please do get rid of the old thing, but I'm all right for protectors. {take_old_away=True} {protector=False}
  - |
    U: when can you get a [double](size) [Snug Foam](model) to me
    A: Express is [tomorrow](delivery_date) for [£45](shipping_cost), and standard is [the 17th](delivery_date) for [£10](shipping_cost).
    U: im sleeping on the floor mate so the sooner one {delivery_date=tomorrow} {shipping_cost=£45}
  - |
    U: I'm [Denise Platt](purchaser) and it's for my son [Kyle](recipient), who's in his second year at Hull and shares with five others, one of whom keeps a drum kit in the bath. He needs a [single](size), at [40 Cranbrook Avenue](street_address).
  - |
    U: Please bring it on [Saturday](delivery_date) at [10am](arrival_time) to [5 Tanner's Yard](street_address).
    A: That's [Saturday](delivery_date) at [10am](arrival_time), going to [5 Tanner's Yard](street_address).
    U: Hold on, we may not have the keys by then. Clear the address for now, but Saturday at ten is still right. {street_address=}
  - |
    U: I've decided on the [Cotswold Firm](model), and my name is [Ade Balogun](purchaser).
    A: An excellent choice. What size is your bed?
    U: It's a funny old frame we got in France, I'll need to find the tape measure.
  - |
    U: Which one do people with bad backs tend to go for?
    A: The [Spinal Support](model) is our best seller, and we deliver those every [Thursday](delivery_date).
    U: That's helpful, thank you. I'll come and lie on a few.
  - |
    A: Our van is in your area on [Monday](delivery_date) at [7:30](arrival_time). Would that be convenient?
    U: Monday's a yes, half seven is a very firm no. {delivery_date=Monday}
    A: We could come at [12:00](arrival_time) or [17:00](arrival_time) instead.
    U: The last one you said, I'll be back from work. {arrival_time=17:00}
  - |
    U: not the 4th and not the 5th, we're at a funeral in Cork, but [the 7th](delivery_date) [after lunch](arrival_time) is ok, and [leave the old one](take_old_away=False) as its going in the spare room
  - |
    U: A [super king](size) [Alpine](model) for my mother, [Vera Stanek](recipient), please.
    A: For only £200 more she could have the [Alpine Deluxe](model), with a pillow top.
    U: She'd never notice the difference, bless her. [Add a protector](protector=True), though.
---
service: passport_portrait_sitting
description: Book a sitting at a portrait studio
slots:
  sitter: {descriptions: Who is being photographed; subject's name, kind: person, examples: Amy Roth; Baby Leo; Mr Njoku}
  photographer: {descriptions: Who takes the pictures; studio photographer, kind: person, examples: Sven; Carla Diaz; Mo}
  purpose: {descriptions: What the pictures are for; use of the photos, examples: passport; LinkedIn; graduation; acting portfolio; visa application; book jacket; dating profile; company website}
  sitting_date: {descriptions: Day of the sitting; shoot date, type: date, examples: Friday; 6 November; today}
  sitting_time: {descriptions: Time of the sitting; shoot time, type: time, examples: 11am; 2:40; half four}
  needed_by: {descriptions: When the finished pictures are needed; deadline, type: date, examples: the 20th; Monday; 1 December}
  session_fee: {descriptions: Price accepted for the sitting; fee, type: amount, examples: £35; £120; $90}
  backdrop: {descriptions: Background used; backdrop colour, choices: white; grey; black}
  retouching: {descriptions: Whether the pictures are retouched; add airbrushing, choices: True; False}
  makeup: {descriptions: Whether a make-up artist is booked; add hair and make-up, choices: True; False}
conversations:
  - |
    U: I need a headshot for a [conference programme](purpose), and they want it by [the 14th](needed_by).
    A: On [Tuesday](sitting_date) I have [Elke](photographer) at [10:00](sitting_time) for [£60](session_fee) or [Rafael](photographer) at [3:00](sitting_time) for [£85](session_fee).
    U: The first one's fine, I look less tired in the morning. {sitting_date=Tuesday} {photographer=Elke} {sitting_time=10:00} {session_fee=£60}
  - |
    U: its for my [taxi licence](purpose), im [Baz Hussain](sitter), can i come [today](sitting_date)
    A: Of course. Would you like retouching, or some time with our make-up artist?
    U: haha behave, its only for the council {retouching=False} {makeup=False}
  - |
    U: The last picture anyone took of me was at Sandra's leaving do in Reading, in about 2011, and I'm holding two drinks and a traffic cone. So I need one for my [CV](purpose), against [grey](backdrop), at [5.15](sitting_time) if you can.
  - |
    U: Book my daughter [Ines](sitter) in on [2 May](sitting_date), and we need the prints by [9 May](needed_by).
    A: That's a sitting on [2 May](sitting_date) with prints by [9 May](needed_by).
    U: She's just told me she's on a school trip, so cross out the sitting day. We do still need them by the ninth. {sitting_date=}
  - |
    U: I'd like [Noor](photographer) to do my pictures, at [noon](sitting_time) on [Thursday](sitting_date).
    A: She's free then. Would you prefer a white, grey or black background?
    U: I haven't even thought about what I'm wearing yet.
  - |
    U: Who took the big picture of the boxer that's in your window?
    A: That's by [Gideon Marr](photographer), whose sittings start at [£300](session_fee).
    U: Ah, thanks, I've always wondered when I walk past.
  - |
    A: For an [author photo](purpose) I'd suggest a [black](backdrop) background, with make-up and light retouching.
    U: That's what it's for, and black is good. I'll have the make-up, but leave my wrinkles alone, I earned them. {purpose=author photo} {makeup=True} {retouching=False}
  - |
    U: Saturday would have been ideal if I weren't working, and Sunday you're closed, so let's do [Monday the 8th](sitting_date) for [Colm Deasy](sitter), with [a bit of airbrushing](retouching=True).
  - |
    U: any chance of a slot on [friday](sitting_date) for a [US visa](purpose) photo
    A: I can offer [9:05](sitting_time) or [9:35](sitting_time) that morning.
    U: cant do either, im on a train til 11
    A: Then the only other gap is [4:50](sitting_time), with [Jo](photographer).
    U: sold {sitting_time=4:50} {photographer=Jo}
---
service: alloy_wheel_refurb_van
description: Book a mobile repair for damaged alloy wheels
slots:
  driver: {descriptions: Name of the car's owner; customer, kind: person, examples: Lee Parr; Sonia; Mr Gill}
  technician: {descriptions: Repairer who attends; technician's name, kind: person, examples: Jamie; Arek; Col Dunn}
  car: {descriptions: Make and model of the car; vehicle, examples: Golf; Audi A3; Mini Cooper; Tesla Model 3; Kia Sportage; BMW 320; Fiesta; Volvo XC40}
  registration: {descriptions: Number plate; car registration, kind: code, examples: AB19 KLM; YT68 PXD; LM21 ZRA}
  voucher: {descriptions: Discount code; promo code, kind: code, examples: KERB10; SPRING5; WH-2290}
  wheels: {descriptions: How many wheels are repaired; number of wheels, choices: 1; 2; 3; 4}
  finish: {descriptions: Finish applied; wheel colour, choices: silver; gloss black; gunmetal}
  repair_day: {descriptions: Day of the repair; visit date, type: date, examples: Monday; 13 August; the 26th}
  repair_time: {descriptions: Time the van arrives; arrival time, type: time, examples: 8:30; two; 4pm}
  ceramic_coat: {descriptions: Whether a ceramic coating is added; protective coat, choices: True; False}
conversations:
  - |
    U: I've kerbed [two](wheels=2) wheels on my [Polo](car) in that awful multi-storey on Union Street.
    A: We could do all [four](wheels=4) for just £70 more, so that they match.
    U: Nah, the other side's spotless, leave it at that.
    A: Right you are. [Kev](technician) is free on [Wednesday](repair_day) and [Aisha](technician) on [Friday](repair_day).
    U: The later of the two, please, that's payday. {technician=Aisha} {repair_day=Friday}
  - |
    U: [Skoda Octavia](car), reg [PN70 HGV](registration), want [the whole set](wheels=4) in [gunmetal](finish) and ive got code [SHINE15](voucher) off your flyer
  - |
    U: I'm [Tanya Brook](driver), the plate is [KX17 OPL](registration) and my discount code is [NEW20](voucher).
    A: Thanks, though [NEW20](voucher) can only be used once. Do you want to use it on this job?
    U: In that case take it off and I'll save it for my husband's. The plate's right as it is. {voucher=}
  - |
    U: Could you come at [half eight](repair_time) on [the 11th](repair_day) to do [one](wheels=1) wheel?
    A: We can. Would you like a ceramic coating on it for £20?
    U: Sounds like snake oil to me, no offence. {ceramic_coat=False}
  - |
    U: I need the wheels tidied on my [Lexus](car) before the lease ends in March.
    A: No problem at all. Could I take the registration number?
    U: Three years I've had it and I still couldn't tell you without going outside.
  - |
    U: what colour do most people get these days
    A: [Gloss black](finish=gloss black) is the favourite, and [Dario](technician) does about ten sets a week.
    U: fair enough, cheers for the info
  - |
    A: I could send [Mick](technician) on [Thursday](repair_day) at [1pm](repair_time), and he'd do them in [silver](finish).
    U: That's all good apart from the time, I need him at [3:30](repair_time). {technician=Mick} {repair_day=Thursday} {finish=silver}
  - |
    U: So my lad passed his test on the 2nd, fourth attempt, and to celebrate he drove three mates to Skegness and found every kerb between here and the sea. It's [three](wheels=3) wheels on a [Corsa](car), and I'm [Phil Stokes](driver).
  - |
    U: I can't do mornings and five is too dark, so [2 o'clock](repair_time) on [Tuesday](repair_day), [with the ceramic stuff](ceramic_coat=True), and I'm not bothered who you send. {technician=dontcare}
---
services: stretch_tent_party_hire; passport_portrait_sitting
conversations:
  - |
    U: I'm [Harriet Lowe](stretch_tent_party_hire.host), and I want the [Oasis](stretch_tent_party_hire.tent) put up on [5 September](stretch_tent_party_hire.pitch_date) for my book launch.
    A: That's booked. Our studio could also take your portrait, on [20 August](passport_portrait_sitting.sitting_date) with [Kit](passport_portrait_sitting.photographer) or [27 August](passport_portrait_sitting.sitting_date) with [Alba](passport_portrait_sitting.photographer).
    U: Why not, I'll take the earlier, so long as I have the pictures by the day the tent goes up. {passport_portrait_sitting.sitting_date=20 August} {passport_portrait_sitting.photographer=Kit} {passport_portrait_sitting.needed_by=5 September} {passport_portrait_sitting.sitter=Harriet Lowe}
  - |
    U: we need a tent for [ninety](stretch_tent_party_hire.guests) at [Glebe Barn](stretch_tent_party_hire.venue), its our daughters graduation party
    A: Wonderful. Would she like a portrait sitting too? We have [Saturday](passport_portrait_sitting.sitting_date) free.
    U: shes had about a thousand photos taken already so we're sorted thanks
---
services: hebridean_car_ferry_desk; alloy_wheel_refurb_van
conversations:
  - |
    U: Can you fix [one](alloy_wheel_refurb_van.wheels=1) wheel on [Tuesday](alloy_wheel_refurb_van.repair_day)? The name is [Ross Imrie](alloy_wheel_refurb_van.driver).
    A: Yes, that's in the diary for [Tuesday](alloy_wheel_refurb_van.repair_day). Anything else today?
    U: I also need to get myself and the [car](hebridean_car_ferry_desk.vehicle) over to [Mull](hebridean_car_ferry_desk.to_port) on [Thursday](hebridean_car_ferry_desk.sail_date). {hebridean_car_ferry_desk.lead_name=Ross Imrie}
    A: There's the [08:15](hebridean_car_ferry_desk.sailing) at [£41](hebridean_car_ferry_desk.total_fare) or the [16:00](hebridean_car_ferry_desk.sailing) at [£36](hebridean_car_ferry_desk.total_fare).
    U: Second one. And drop the day for the wheel, I'll rebook that, but the ferry's definite. {hebridean_car_ferry_desk.sailing=16:00} {hebridean_car_ferry_desk.total_fare=£36} {alloy_wheel_refurb_van.repair_day=}
