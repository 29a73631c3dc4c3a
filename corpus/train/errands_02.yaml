service: tithe_barn_venue
description: Hire a barn for an event
slots:
  host: {descriptions: Person hiring the venue; hirer, kind: person, examples: Ruth Adler; Kofi; Mrs Bain}
  honouree: {descriptions: Who the event is for; guest of honour, kind: person, examples: Maisie; Len Carter; Dr Wu}
  occasion: {descriptions: Kind of event; occasion, choices: wedding; birthday; funeral; business}
  date: {descriptions: Day of the event; hire date, type: date, examples: 6 June; Saturday; the 22nd}
  viewing_date: {descriptions: Day to look round beforehand; site visit, type: date, examples: Tuesday; 3 February; tomorrow}
  start: {descriptions: When the hire begins; start time, type: time, examples: 2pm; six; 18:30}
  finish: {descriptions: When the hire ends; finish time, type: time, examples: midnight; 11pm; half ten}
  guests: {descriptions: Number of people attending; headcount, type: integer, examples: 60; eighty; 125}
conversations:
  - |
    U: My father [Desmond](honouree) is [turning eighty](occasion=birthday) and we'd like the barn on [14 September](date) for about [45](guests) people.
  - |
    U: We're [tying the knot](occasion=wedding) next summer and wondered if we could have a look round on [Sunday](viewing_date).
    A: Of course. Do you have a date in mind for the day itself?
    U: Nothing firm yet, but we'd want the music going until [1am](finish).
  - |
    U: this is [Lorna Teague](host), its a [wake](occasion=funeral) for [Bill Teague](honouree), the service is at 11 so we'd be with you from [12:30](start)
  - |
    U: We'd like it from [nine](start) to [five](finish) for our [sales kick-off](occasion=business), with [70](guests) staff.
    A: That's [nine](start) until [five](finish) for [70](guests) people. Is that right?
    U: The Cardiff office has dropped out, so it's down to [55](guests).
---
service: ladle_caterers
description: Order catering for an event
slots:
  client: {descriptions: Who is placing the order; client name, kind: person, examples: Mina Shah; Greg; Mr Dube}
  client_phone: {descriptions: Client's own number; client phone, kind: phone, examples: 07700 900301; 555-0126; 0117 496 0880}
  site_contact: {descriptions: Who meets the caterers on the day; on-site contact, kind: person, examples: Paula; Ed Finch; Ms Ito}
  site_phone: {descriptions: Number of the on-site contact; phone on the day, kind: phone, examples: 07700 900562; 555-0190; 0131 496 0114}
  event_address: {descriptions: Where the food is served; delivery address, kind: address, examples: 3 Church Lane; 40 Canal Wharf; 15 Priory Road}
  billing_address: {descriptions: Where the invoice is posted; billing address, kind: address, examples: 88 King Street; 2 Rose Mews; 501 Oak Avenue}
  event_date: {descriptions: Day the food is needed; event date, type: date, examples: 7 July; Friday; the 30th}
  tasting_date: {descriptions: Day of the menu tasting; tasting, type: date, examples: Monday; 2 May; the 11th}
  setup_time: {descriptions: When the caterers may start setting up; access time, type: time, examples: 3pm; eleven; 16:15}
  serve_time: {descriptions: When the food is served; meal time, type: time, examples: 7pm; half past one; noon}
  adults: {descriptions: Adult meals; number of adults eating, type: integer, examples: 40; ninety; 112}
  children: {descriptions: Children's meals; number of children eating, type: integer, examples: 6; twelve; 15}
  vegans: {descriptions: How many vegan meals; vegan count, type: integer, examples: 3; seven; 10}
  waiters: {descriptions: Waiting staff wanted; number of servers, choices: 0; 1; 2; 3; 4; 5}
  cuisine: {descriptions: Style of cooking; cuisine, choices: Indian; Italian; Mexican; Japanese; British}
  format: {descriptions: How the meal is served; service style, choices: buffet; seated; canapes}
  allergens: {descriptions: Ingredients to keep out; allergies, list: true, examples: peanuts; sesame; shellfish; gluten; egg; celery; soya; mustard}
  dessert: {descriptions: Pudding wanted; dessert, examples: lemon tart; tiramisu; Eton mess; brownies and cream; kulfi; churros; fruit salad; cheesecake}
  per_head: {descriptions: Budget for each guest; price per head, type: amount, examples: £25; 40 pounds; $32}
  crockery: {descriptions: Whether plates and cutlery are supplied by the caterer; crockery hire, choices: True; False}
conversations:
  - |
    U: Good afternoon, [Nadia Farouk](client) here on [07700 900488](client_phone). We need [tacos and enchiladas](cuisine=Mexican) for [64](adults) adults and [nine](children) kids at [12 Weir Road](event_address) on [20 June](event_date), [help-yourself style](format=buffet), eating at [6:30](serve_time). You can get in from [4](setup_time), and it's [churros](dessert) for afters.
  - |
    U: Please send the bill to [71 Crown Street](billing_address), and keep [walnuts](allergens) and [prawns](allergens) out of everything.
    A: Certainly. Where is the event being held, and who should we ask for?
    U: I'm still hunting for a hall, but ask for [Dominic](site_contact). The one who can't eat [prawns](-allergens) isn't coming after all.
  - |
    U: ok so [sit down dinner](format=seated), [risotto and lasagne](cuisine=Italian) sort of thing, [thirty](adults) grown ups with [4](vegans) vegan, [two](waiters=2) waiters, [£35](per_head) each tops, [next saturday](event_date) at [8pm](serve_time), we have our own plates, and call [Bev](site_contact) on [07700 900912](site_phone) when you arrive {crockery=False}
  - |
    U: Could we come and try the [sushi](cuisine=Japanese) before we commit to anything?
    A: We hold tastings on [Tuesday](tasting_date) and [Thursday](tasting_date). Which would you prefer?
    U: The earlier one, as the party itself is on [the 28th](event_date). {tasting_date=Tuesday}
---
service: beck_surgery
description: Book an appointment at a doctor's surgery
slots:
  patient: {descriptions: Who the appointment is for; patient name, kind: person, examples: Iris Cole; Ahmed; Mr Pike}
  doctor: {descriptions: Clinician asked for; preferred doctor, kind: person, examples: Dr Rao; Dr Ellis; Nurse Kemi}
  birth_date: {descriptions: Patient's date of birth; DOB, type: date, examples: 4 May 1971; 12/09/1988; 2 January 2015}
  day: {descriptions: Day of the appointment; appointment date, type: date, examples: Monday; 9 March; tomorrow}
  time: {descriptions: Time of the appointment; slot, type: time, examples: 9:10; 3pm; twenty past four}
  clinic: {descriptions: Which clinic fits the complaint; type of problem, choices: skin; chest; joints; vaccination; sleep}
  mode: {descriptions: How the patient is seen; consultation type, choices: in person; phone; video}
  phone: {descriptions: Number to reach the patient on; contact number, kind: phone, examples: 07700 900017; 555-0155; 0114 496 0623}
conversations:
  - |
    U: My son [Reuben](patient), born [8 July 2016](birth_date), has had [an itchy rash](clinic=skin) since Sunday and I'd like him seen [today](day).
  - |
    U: I saw Dr Malik last time but I'd prefer [Dr Owens](doctor) for this [stiff knee](clinic=joints).
    A: [Dr Owens](doctor) has [10:40](time) on [Friday](day). Would you like to come in?
    U: That time is fine, but could she [just ring me](mode=phone)? I can't manage the bus. {time=10:40} {day=Friday}
  - |
    U: need my [tetanus booster](clinic=vaccination) before I go to Peru on the 19th, whoever's free can do it {doctor=dontcare}
  - |
    A: Surgery reception, good morning. Who is the appointment for?
    U: It's for me, [Agnes Toth](patient), I've been [lying awake every night](clinic=sleep) for three weeks.
---
service: mortar_pharmacy
description: Arrange for a prescription to be made up and collected
slots:
  patient: {descriptions: Name on the prescription; patient, kind: person, examples: Carl Webb; Sana; Mrs Doyle}
  collector: {descriptions: Who picks the medicine up; person collecting, kind: person, examples: Jess; Omar Aziz; Mr Tull}
  prescriber: {descriptions: Doctor who wrote the prescription; prescriber, kind: person, examples: Dr Shaw; Dr Mensah; Dr Lin}
  medicine: {descriptions: Medicine to dispense; drug name, examples: amoxicillin; ramipril; salbutamol; metformin; sertraline; naproxen; omeprazole; levothyroxine}
  packs: {descriptions: Number of packs; quantity, choices: 1; 2; 3; 4}
  day: {descriptions: Day of collection; pickup date, type: date, examples: Wednesday; 4 April; today}
  time: {descriptions: Time of collection; pickup time, type: time, examples: 5pm; 11:30; half two}
  form: {descriptions: Form the medicine takes; formulation, choices: tablet; liquid; cream; inhaler}
  text_number: {descriptions: Mobile to text when ready; number for alerts, kind: phone, examples: 07700 900276; 555-0108; 07700 900841}
conversations:
  - |
    U: [Dr Bose](prescriber) sent over some [penicillin](medicine) for [Lily Grant](patient), and as she's only four could we have the [syrup](form=liquid)?
  - |
    U: hi its [Derek](collector), I'll be in at [ten past five](time) for my wifes [pills](form=tablet)
    A: Thank you. What is your wife's name, and which medicine is it?
    U: [Maureen Ash](patient), and its the [atorvastatin](medicine), she's stopped the aspirin
  - |
    U: I'd like [two](packs=2) of my [blue puffer](form=inhaler) for [Thursday](day), because I'm away for six weeks from Friday.
  - |
    U: Please text [07700 900339](text_number) when it's ready and [Noor](collector) will come for it.
    A: We'll do that, and we'll expect [Noor](collector) at the counter.
    U: Take her name off, she's been called into work and I don't know who it'll be. {collector=}
---
service: huddle_rooms
description: Reserve an office meeting room
slots:
  organiser: {descriptions: Who is running the meeting; booked by, kind: person, examples: Tess Moran; Vik; Ms Abara}
  title: {descriptions: Name shown on the room display; meeting title, examples: Q3 review; design crit; board prep; supplier pitch; retro; onboarding; budget planning; all hands}
  date: {descriptions: Day of the meeting; date, type: date, examples: Monday; 15 October; tomorrow}
  start: {descriptions: When the meeting starts; start time, type: time, examples: 10am; 14:30; three}
  length: {descriptions: How long the room is needed; duration, kind: duration, examples: an hour; 45 minutes; two hours}
  attendees: {descriptions: People in the room; seats needed, type: integer, examples: 4; nine; 16}
  site: {descriptions: Which office the room is in; office city, kind: city, examples: London; Austin; Lyon}
  kit: {descriptions: Equipment needed; room equipment, choices: projector; whiteboard; video link}
conversations:
  - |
    U: Grab me a room for [six](attendees) at [2](start) [tomorrow](date) with [something to put my slides on the wall](kit=projector), for [ninety minutes](length).
  - |
    U: I'm booking for [Carmen Ruiz](organiser), who is running the [pricing workshop](title) in [Reading](site).
    A: How many people will attend, and do they need any equipment?
    U: [Eight](attendees) in the room, and another three [dialling in on Zoom](kit=video link) from Madrid.
  - |
    U: can you shift [sprint planning](title) from 9 to [9:45](start), the trains are a mess again
  - |
    U: Is there anything free on [the first Monday of next month](date) for [half an hour](length)?
    A: There are rooms at [11:00](start), [13:30](start) and [16:00](start) that day.
    U: The middle one will do nicely, thanks very much. {start=13:30}
---
service: lobby_passes
description: Register visitors with office reception
slots:
  visitor: {descriptions: Name of the lead visitor; guest, kind: person, examples: Alan Yeo; Birgit; Mr Costa}
  visitor_company: {descriptions: Firm the visitor comes from; visitor's employer, kind: company, examples: Norvia; Pike and Sons; Delta Legal}
  host: {descriptions: Employee who receives the visitor; host, kind: person, examples: Jo Platt; Imran; Ms Keane}
  date: {descriptions: Day of the visit; visit date, type: date, examples: Tuesday; 3 November; today}
  arrival: {descriptions: When the visitor reaches reception; arrival time, type: time, examples: 9:45; 1pm; ten to three}
  passes: {descriptions: Number of visitor badges; passes to print, choices: 1; 2; 3; 4; 5}
  office: {descriptions: Office being visited; city of the building, kind: city, examples: Leeds; Berlin; Toronto}
  purpose: {descriptions: Reason for the visit; visit type, choices: interview; maintenance; sales; audit}
conversations:
  - |
    U: [Keith Obi](visitor) from [CoolAir](visitor_company) is coming to [fix the air conditioning](purpose=maintenance) on [Wednesday](date), and [Sandra](host) will take him up to the roof.
  - |
    U: [Mei Tan](host) is expecting [a job candidate](purpose=interview) at [quarter to ten](arrival).
    A: Thank you. What is the candidate's name, and which office is it?
    U: He's [Luis Prado](visitor), travelling down from Carlisle to our [Manchester](office) building.
  - |
    U: need [3](passes) badges for the [Harlow Finch](visitor_company) people who are [going through our books](purpose=audit), sorry [4](passes), they're bringing a trainee
  - |
    U: Please put down [Anya](visitor) as the guest and [Robert](host) as the host.
    A: I have [Anya](visitor) visiting [Robert](host). Which day is that?
    U: It's [Friday](date), but wait, Anya's the one who works here and he's the outsider. {visitor=Robert} {host=Anya}
---
services: tithe_barn_venue; ladle_caterers
conversations:
  - |
    U: I'm [Fiona Garvey](tithe_barn_venue.host) and I'd like the barn on [5 July](tithe_barn_venue.date) from [4pm](tithe_barn_venue.start) for our [marriage celebration](tithe_barn_venue.occasion=wedding).
    A: The barn is yours that day. Would you like our caterer as well?
    U: Yes, same name and date, with dinner going out at [7](ladle_caterers.serve_time). {ladle_caterers.client=Fiona Garvey} {ladle_caterers.event_date=5 July}
  - |
    U: We'll have [120](tithe_barn_venue.guests) in the barn, but only [80](ladle_caterers.adults) adults and [ten](ladle_caterers.children) children are being fed, as the rest come later for the dancing.
  - |
    U: Could we see the barn on [Saturday](tithe_barn_venue.viewing_date) and taste the [curries](ladle_caterers.cuisine=Indian) while we're over that day? {ladle_caterers.tasting_date=Saturday}
    A: The viewing is fine, but the kitchen's next tasting is on [Monday](ladle_caterers.tasting_date).
    U: We'll make two trips then, that's no bother. {ladle_caterers.tasting_date=Monday}
  - |
    U: its our [shareholders meeting](tithe_barn_venue.occasion=business), [40](tithe_barn_venue.guests) people, [10am](tithe_barn_venue.start) till [3pm](tithe_barn_venue.finish)
    A: That's all booked. Will you want any food for them?
    U: [nibbles on trays](ladle_caterers.format=canapes) for all of them at [1](ladle_caterers.serve_time), all adults obviously {ladle_caterers.adults=40}
    A: I have [canapes](ladle_caterers.format) for [40](ladle_caterers.adults), served at [1](ladle_caterers.serve_time).
    U: and can we hang on to the room till [4:30](tithe_barn_venue.finish), the chairman does go on
  - |
    U: The barn is for [Priya](tithe_barn_venue.honouree)'s [21st](tithe_barn_venue.occasion=birthday), hired by me, [Anil Kapoor](tithe_barn_venue.host).
    A: Lovely. Shall I put the catering in your name too?
    U: No, her grandmother [Usha Kapoor](ladle_caterers.client) is ordering that, and the invoice goes to [9 Linden Road](ladle_caterers.billing_address).
  - |
    U: We need [roast beef and Yorkshires](ladle_caterers.cuisine=British) on [the 16th](ladle_caterers.event_date), with your cooks setting up from [eleven](ladle_caterers.setup_time).
    A: Certainly. Do you have somewhere to hold it yet?
    U: Not yet, so book the barn that day, opening when the cooks arrive and closing at [six](tithe_barn_venue.finish). {tithe_barn_venue.date=the 16th} {tithe_barn_venue.start=eleven}
  - |
    A: I have the barn and the catering both pencilled in for [2 May](tithe_barn_venue.date). Shall I confirm them?
    U: The band can't make that, so change both to [9 May](tithe_barn_venue.date), and add [three](ladle_caterers.waiters=3) servers. {ladle_caterers.event_date=9 May}
  - |
    U: Book the barn for [90](tithe_barn_venue.guests) on [Friday](tithe_barn_venue.date). Separately I need lunch for [12](ladle_caterers.adults) at my own house, [3 Orchard End](ladle_caterers.event_address), on [Sunday](ladle_caterers.event_date).
    A: Both are noted. Would you like us to bring plates for the lunch?
    U: Yes, do. And the evening do at the barn has crept up to [95](tithe_barn_venue.guests). {ladle_caterers.crockery=True}
  - |
    U: We want [apple crumble](ladle_caterers.dessert) served at [two](ladle_caterers.serve_time), and the barn from [noon](tithe_barn_venue.start) for Gran's [memorial](tithe_barn_venue.occasion=funeral).
    A: I'm sorry for your loss. That's the barn from [noon](tithe_barn_venue.start) with food at [two](ladle_caterers.serve_time).
    U: Scrub the barn's start time until the vicar gets back to me, but keep the food as it is. {tithe_barn_venue.start=}
---
services: beck_surgery; mortar_pharmacy
conversations:
  - |
    U: I'm [Paul Etim](beck_surgery.patient) and I'd like [Dr Hale](beck_surgery.doctor) to hear this [wheezy cough](beck_surgery.clinic=chest) on [Monday](beck_surgery.day) at [9:20](beck_surgery.time).
    A: That's booked. Is there anything you need from the pharmacy next door?
    U: Yes, my repeat [lisinopril](mortar_pharmacy.medicine), which can be ready at [ten](mortar_pharmacy.time) the same morning. {mortar_pharmacy.patient=Paul Etim} {mortar_pharmacy.day=Monday}
  - |
    U: I need the doctor on [Wednesday](beck_surgery.day) for [Evie](beck_surgery.patient)'s [eczema](beck_surgery.clinic=skin), and my dad [Stan Moss](mortar_pharmacy.patient)'s [warfarin](mortar_pharmacy.medicine) made up for [Friday](mortar_pharmacy.day).
  - |
    U: [Dr Iqbal](mortar_pharmacy.prescriber) prescribed me an [ointment](mortar_pharmacy.form=cream) and I'll fetch it [tomorrow](mortar_pharmacy.day).
    A: It will be ready. The note says you should also book a review.
    U: Then book it with the same doctor, on [the 26th](beck_surgery.day), [over the webcam](beck_surgery.mode=video) if possible. {beck_surgery.doctor=Dr Iqbal}
  - |
    U: can the doctor [call](beck_surgery.mode=phone) me at [2](beck_surgery.time) on [07700 900590](beck_surgery.phone)
    A: Yes, that's arranged. Where should the pharmacy text you about your prescription?
    U: same mobile, and I'll be in for it at [5:30](mortar_pharmacy.time) {mortar_pharmacy.text_number=07700 900590}
    A: They will expect you at [5:30](mortar_pharmacy.time) this evening.
    U: oh hang on I'm teaching at 2, can the call be [3:15](beck_surgery.time)
  - |
    U: This is about my neighbour [Olive Crane](beck_surgery.patient), date of birth [3 March 1939](beck_surgery.birth_date), who is due her [flu jab](beck_surgery.clinic=vaccination).
    A: I've found her record. She also has a prescription waiting at the pharmacy.
    U: I'll pick that up for her, [one](mortar_pharmacy.packs=1) box is plenty. My name's [Gareth Poole](mortar_pharmacy.collector). {mortar_pharmacy.patient=Olive Crane}
  - |
    A: I can offer the doctor at [8:50](beck_surgery.time), and your medicine could be ready by [9:30](mortar_pharmacy.time).
    U: I'll take the appointment, but I'll come back for the [pills](mortar_pharmacy.form=tablet) at [six](mortar_pharmacy.time) on my way home. {beck_surgery.time=8:50}
  - |
    U: Could I do the check-up and get my [insulin](mortar_pharmacy.medicine) in one trip on [Thursday](beck_surgery.day)? {mortar_pharmacy.day=Thursday}
    A: I'm afraid the surgery is closed for training then, but [Friday](beck_surgery.day) is open.
    U: Move the check-up to that, but I run out before then so the pharmacy stays put. {beck_surgery.day=Friday}
  - |
    U: The [tramadol](mortar_pharmacy.medicine) that [Dr Finch](mortar_pharmacy.prescriber) wrote for me needs making up, [two](mortar_pharmacy.packs=2) packs.
    A: We'll get that ready. Would you like to see Dr Finch again?
    U: Not him, no. I'd like [Dr Amadi](beck_surgery.doctor) to look at my [hip](beck_surgery.clinic=joints), [face to face](beck_surgery.mode=in person).
  - |
    U: um any time on [tuesday](beck_surgery.day) is fine for the doctor but the chemist has to be [half past twelve](mortar_pharmacy.time) because that's when [Kerry](mortar_pharmacy.collector) gets her lunch {beck_surgery.time=dontcare}
---
services: huddle_rooms; lobby_passes
conversations:
  - |
    U: I'm [Nisha Patel](huddle_rooms.organiser) and I need a room in [Leeds](huddle_rooms.site) on [Thursday](huddle_rooms.date) at [11](huddle_rooms.start) for [seven](huddle_rooms.attendees).
    A: The room is reserved. Are any of those people from outside the company?
    U: [Two](lobby_passes.passes=2) are, from [Arden Bank](lobby_passes.visitor_company). They'll get there at [10:45](lobby_passes.arrival) and I'll fetch them myself. {lobby_passes.host=Nisha Patel} {lobby_passes.date=Thursday} {lobby_passes.office=Leeds}
  - |
    U: Tell reception [Yusuf Demir](lobby_passes.visitor) arrives at [1:30](lobby_passes.arrival), and hold a room from [2](huddle_rooms.start) for [an hour](huddle_rooms.length), both on [Monday](lobby_passes.date). {huddle_rooms.date=Monday}
  - |
    U: a rep is coming to [pitch us her software](lobby_passes.purpose=sales) on [the 9th](lobby_passes.date), name of [Greta Holm](lobby_passes.visitor)
    A: Her pass is ordered. Do you need a room to meet her in?
    U: yep same day at [3](huddle_rooms.start), call it [vendor demo](huddle_rooms.title) {huddle_rooms.date=the 9th}
    A: The room is booked for [3](huddle_rooms.start) under [vendor demo](huddle_rooms.title).
    U: also let the front desk know she'll turn up around [2:40](lobby_passes.arrival)
  - |
    U: [Owen Tate](huddle_rooms.organiser) is chairing the [panel](huddle_rooms.title), and he'll want [somewhere to scribble with marker pens](huddle_rooms.kit=whiteboard).
    A: That's arranged. Will he be meeting the visitor at reception too?
    U: No, [Lucy](lobby_passes.host) from HR collects all the [applicants](lobby_passes.purpose=interview).
  - |
    U: I need [five](lobby_passes.passes=5) guest badges and a room that seats [twelve](huddle_rooms.attendees).
    A: That's [five](lobby_passes.passes=5) passes and a room for [twelve](huddle_rooms.attendees). Anything else?
    U: Two of our own team have pulled out, so [ten](huddle_rooms.attendees) chairs will be enough.
  - |
    U: Book a room in [Dublin](huddle_rooms.site) for [Tuesday](huddle_rooms.date), for the [contract signing](huddle_rooms.title).
    A: Done. Should I register a visitor there for the same day?
    U: No, but I do have [Mr Sato](lobby_passes.visitor) coming to the [Cork](lobby_passes.office) office on [Friday](lobby_passes.date).
  - |
    U: The meeting's at [ten](huddle_rooms.start) and the [auditors](lobby_passes.purpose=audit) will be downstairs at [9:30](lobby_passes.arrival).
    A: I have the room from [ten](huddle_rooms.start) and their arrival at [9:30](lobby_passes.arrival).
    U: Their flight's delayed, so now it's [noon](lobby_passes.arrival) at the desk and [12:15](huddle_rooms.start) upstairs.
  - |
    U: Sign in [Clare Nwosu](lobby_passes.visitor) for [4 March](lobby_passes.date) at our [Bristol](lobby_passes.office) site, visiting me, [Dan Frost](lobby_passes.host).
    A: She's registered. There is also a room free there at [14:00](huddle_rooms.start) that day if you'd like it.
    U: Go on then, put it in my name for [45 minutes](huddle_rooms.length). {huddle_rooms.start=14:00} {huddle_rooms.site=Bristol} {huddle_rooms.date=4 March} {huddle_rooms.organiser=Dan Frost}
  - |
    U: room for [wednesday](huddle_rooms.date) pls, and a pass that day for the [lift engineer](lobby_passes.purpose=maintenance) {lobby_passes.date=wednesday}
    A: Both are down for [wednesday](huddle_rooms.date). What time is the engineer due?
    U: no idea, and they've now said they can't promise the day either so blank that, my room stays {lobby_passes.date=}
