service: arch_garage_car_service
description: Book a car in at an independent garage
slots:
  keeper: {descriptions: Name of the car's owner; customer, kind: person, examples: Lee Barton; amara; Mrs Kowal}
  car: {descriptions: Make and model of the car; vehicle, examples: Ford Fiesta; Corolla; Skoda Octavia; mini cooper; Honda Jazz; Golf}
  reg: {descriptions: Registration plate; number plate, kind: code, examples: AB12 CDE; 7XYZ123; yk68 ttp}
  fault: {descriptions: What is wrong with the car; symptom, examples: squealing; pulling to the left; rattling and smoking; losing coolant; stalling; flat battery}
  parts: {descriptions: Parts the customer wants replaced; replacements, examples: "wipers; pads and discs; cambelt; oil, filter and plugs; front tyres; headlight bulb"}
  level: {descriptions: Level of service; service package, choices: interim; full; major}
  in_day: {descriptions: Day the car comes in; booking date, type: date, examples: Monday; 12 Feb; the 5th}
  back_day: {descriptions: Day the car is needed back; return date, type: date, examples: Friday; 14 Feb; the 7th}
  loan_car: {descriptions: Whether a courtesy car is wanted; loan car, choices: True; False}
  call_over: {descriptions: Cost above which the garage must ring first; approval limit, type: amount, examples: £200; 300 quid; $450}
conversations:
  - |
    U: My [Yaris](car) has been [juddering](fault) since we got back from Leeds on Sunday, can I bring it [Wednesday](in_day)? I won't need a courtesy car, I'll cycle. {loan_car=False}
  - |
    U: I'd like a [full](level) service on the [Qashqai](car), plate [LM19 RPO](reg), and new [wipers, bulbs and a cabin filter](parts).
    A: Certainly. Those parts would come to about ninety pounds on top of the service.
    U: Blimey. Knock all of those off, my son can fit them for nothing. {parts=}
    A: No problem, it's just the [full](level) service. Which day suits you?
    U: Any day is as good as another, I work from home. {in_day=dontcare}
  - |
    U: This is [Noor Haddad](keeper), I'll leave the [Polo](car) with you on [Thursday](in_day) and I need it for [Tuesday](back_day).
    A: So you'd be without it over the weekend, from [Thursday](in_day) until [Tuesday](back_day)?
    U: No no, I've said them in the wrong order, reverse them please. {in_day=Tuesday} {back_day=Thursday}
  - |
    U: its [overheating](fault) again, its the [astra](car), ring me if its going to be over [£250](call_over)
    A: We will. Shall we do a [major](level) service while it's here, and lend you a car?
    U: i'll have the car thanks but no service, it had one in august {loan_car=True}
  - |
    U: I had a Cortina in 1982 that did 200,000 miles on one clutch. Do you ever get any of those in nowadays?
    A: One or two a year, and we always enjoy them. What are you driving now?
    U: A boring old [Kia Ceed](car), and it's due the [interim](level), not the full one.
  - |
    U: Could you change the [front pads](parts) on [KP70 WXA](reg) on [the 22nd](in_day)? The name is [Errol Grant](keeper).
    A: I have [KP70 WXA](reg) booked in on [the 22nd](in_day) for [front pads](parts).
    U: I've just looked out of the window and it's [KP70 WXE](reg), apologies.
  - |
    A: Good morning, Arch Motors. Could I take the registration, please?
    U: Oh, hang on, I'll have to go outside and look. Where are my slippers?
    A: That's quite all right, I'll hold on for you.
    U: Here we go, [DN15 HJK](reg), and it's [leaking oil and ticking](fault).
  - |
    U: Put the [Berlingo](car) down for a [major](level) on [6 March](in_day), back by [8 March](back_day), with a limit of [£400](call_over).
    A: That's all noted, and we'll call if it goes above [£400](call_over).
    U: Remove the limit, would you, and the 8th too. I'll confirm both with my partner. {call_over=} {back_day=}
  - |
    U: It isn't the battery and it isn't the starter, I've had both checked, but the [Micra](car) keeps [cutting out](fault).
    A: We could look at it [tomorrow](in_day), if you're able to get it here.
    U: I can't do tomorrow, I'm at a funeral in Derby all day.
---
service: attic_music_lessons
description: Arrange music lessons at a small teaching studio
slots:
  parent: {descriptions: Adult arranging the lessons; contact name, kind: person, examples: Jill Amos; wei; Mr Byrne}
  pupil: {descriptions: Child who will learn; pupil's name, kind: first_name, examples: Ella; Kai; Zainab}
  tutor: {descriptions: Teacher requested; tutor, kind: person, examples: Mr Hale; Ingrid; Ms Costa}
  instrument: {descriptions: Instrument to be taught; subject, examples: piano; cello; flute and piccolo; drums; bass guitar; oboe}
  pupil_age: {descriptions: Age of the pupil; age, kind: age, examples: 7; eleven; 14}
  styles: {descriptions: Kinds of music the pupil wants to play; genres, examples: "jazz; pop and rock; classical; folk, blues and country; film themes; gospel"}
  weekday: {descriptions: Day of the lesson; lesson day, type: date, examples: Monday; Saturdays; Thursday}
  at: {descriptions: Time of the lesson; start time, type: time, examples: 4pm; half five; "10:30"}
  place: {descriptions: Where lessons happen; format, choices: studio; home; online}
  exams: {descriptions: Whether to work towards graded exams; exam track, choices: True; False}
conversations:
  - |
    U: I'm [Grace Obi](parent) and my [nine](pupil_age) year old, [Tobi](pupil), wants to learn [trumpet](instrument). We don't want him doing grades, it should just be fun. {exams=False}
  - |
    U: Could [Mr Pereira](tutor) teach [Isla](pupil) the [violin](instrument) on [Tuesdays](weekday) at [4:30](at)?
    A: He could, so that's [Tuesdays](weekday) at [4:30](at) with [Mr Pereira](tutor).
    U: Wait, netball might be moving to half four. Leave the time empty but keep the day. {at=}
  - |
    U: Not online please, we tried that in 2020 and it was hopeless. [Ben](pupil) likes [funk, soul and Motown](styles).
    A: We could teach him at the [studio](place), and [Ms Varga](tutor) would be a good match.
    U: She sounds ideal, but we have no car so she'd have to [come to our house](place=home). {tutor=Ms Varga}
  - |
    U: hello im [Robin](parent) and the lessons are for [Alex](pupil), on [clarinet](instrument)
    A: Thank you, I have [Robin](parent) as the contact and [Alex](pupil) as the pupil.
    U: this is the actual mum now, my kid typed that and mixed us up, the names need swapping {parent=Alex} {pupil=Robin}
  - |
    U: The concert on the 14th was wonderful, especially little Maya on the harp. Is she really only eight?
    A: She is, and she practises every day. Were you thinking about lessons?
    U: Perhaps one day, for now I only wanted to say well done.
  - |
    U: My daughter is [12](pupil_age) and wants [singing and piano](instrument), and we have no preference about the teacher or the day. {tutor=dontcare} {weekday=dontcare}
    A: That makes things easy. Would she like to work towards graded exams?
    U: She would, she loves a certificate. Oh, she's [13](pupil_age), she had a birthday last week! {exams=True}
  - |
    U: We'd like [guitar](instrument) [over Zoom](place=online) at [six](at), mostly [metal](styles) I'm sorry to say.
    A: That's fine by us. Might he like to try some [classical](styles) instead, for technique?
    U: I've just asked him and got a look, so that'll be a no.
    A: Understood. And what is your son's name?
    U: One minute, the smoke alarm's going off, it's only toast.
  - |
    U: Please put [Hugo](pupil) down for [saxophone](instrument) at the [studio](place) with [Dina](tutor), on [Saturday](weekday) mornings.
    A: I have [Hugo](pupil) learning [saxophone](instrument) with [Dina](tutor).
    U: He's now saying he isn't sure about the sax. Clear that and we'll tell you what he picks. {instrument=}
  - |
    U: Any day except Friday would have done last term, but now it has to be [Monday](weekday), at [quarter past five](at), for [Meera](pupil).
---
service: old_bank_nail_room
description: Book a manicure or pedicure at a small salon
slots:
  clientName: {descriptions: Who the appointment is for; client, kind: person, examples: Jade Cole; anh; Mrs Ross}
  techName: {descriptions: Nail technician requested; technician, kind: first_name, examples: Linh; Becky; Sol}
  treatment: {descriptions: Treatment wanted; service, examples: gel manicure; acrylics; BIAB; mani and pedi; file and polish; infills}
  colours: {descriptions: Polish colours; shades, examples: "coral; black and gold; nude; red, white and blue; lilac; sage green"}
  shape: {descriptions: Shape of the nails; nail shape, choices: square; oval; almond; coffin}
  apptDate: {descriptions: Day of the appointment; date, type: date, examples: Friday; 2 Dec; tomorrow}
  apptTime: {descriptions: Time of the appointment; time, type: time, examples: 2pm; half twelve; "17:45"}
  soakOff: {descriptions: Whether old gel must be removed first; removal needed, choices: True; False}
  giftCode: {descriptions: Gift card number; voucher, kind: code, examples: GC4410; NAIL-22; 90817}
conversations:
  - |
    U: hiya can i get [shellac](treatment) in [pink, peach and cream](colours) on [thursday](apptDate) at [1](apptTime), my nails are bare so nothing to soak off x {soakOff=False}
  - |
    U: I'd like [extensions](treatment) with [Thuy](techName), [almond](shape) shaped, in [burgundy](colours).
    A: Lovely, [almond](shape) [extensions](treatment) in [burgundy](colours). When would you like to come?
    U: [Saturday](apptDate) please. And forget burgundy, I'll choose once I've seen the dress. {colours=}
  - |
    U: Please no coffin shape this time, I couldn't type for a fortnight. I'm [Rhian Lloyd](clientName) and I need [infills](treatment).
    A: Of course. Would you prefer square, oval or almond instead?
    U: Whichever she thinks suits my hands, I'm honestly easy. {shape=dontcare}
  - |
    U: Can I book a [pedicure](treatment) for [the 16th](apptDate) with gift card [GC7782](giftCode)? My sister Amy gave it to me.
    A: You can. I have [11am](apptTime) with [Carmen](techName), if that suits you.
    U: Carmen's great, but eleven is too early after a night shift. {techName=Carmen}
    A: She also has [2:30](apptTime) and [4pm](apptTime) free that day.
    U: The last one then. Don't use the gift card after all, I'll save it. {apptTime=4pm} {giftCode=}
  - |
    U: booking for [Jess](clientName) with [Mai](techName), a [french manicure](treatment) at [3](apptTime)
    A: Thank you, so that's [Jess](clientName) seeing [Mai](techName) at [3](apptTime).
    U: lol no i got that backwards, im mai and jess is your girl {clientName=Mai} {techName=Jess}
  - |
    U: I still get compliments on the emerald green ovals Kim did in December. What brand was that, out of interest?
  - |
    U: I've got three week old gel on that needs taking off, then I want a [builder gel overlay](treatment), [square](shape), on [Monday](apptDate). {soakOff=True}
    A: That's booked for [Monday](apptDate). What name shall I put it under?
    U: Sorry, I'm just paying for my shopping, two secs.
    A: No rush at all, just tell me when you're ready.
    U: Okay, it's [Precious Dlamini](clientName). Can we say [oval](shape) instead?
  - |
    U: Could I come at [5:15](apptTime) [tomorrow](apptDate) for a [shape and paint](treatment) in [navy and silver](colours)?
    A: Yes, you can. For ten pounds more we could upgrade that to a [luxury manicure](treatment).
    U: That's kind, but I only have half an hour so I'll stick with what I've got.
  - |
    U: I'm [Olga Petrenko](clientName), I want [acrylic set](treatment) on [9 July](apptDate), colour is not important for me. {colours=dontcare}
    A: Thank you. I have an [acrylic set](treatment) on [9 July](apptDate).
    U: Excuse me, I wrote wrong month, it is [9 June](apptDate).
---
service: market_butcher_collect
description: Order meat from a butcher for collection
slots:
  order_name: {descriptions: Name the order is under; customer, kind: person, examples: Phil Dean; aoife; Mr Singh}
  meat: {descriptions: Main cut ordered; joint, examples: leg of lamb; brisket; pork belly; chicken thighs and wings; rib of beef; venison haunch}
  sides: {descriptions: Extras from the deli counter; trimmings, examples: "stuffing; gravy and dripping; chipolatas; bacon, eggs and black pudding; mint sauce; goose fat"}
  weight: {descriptions: Weight of the main cut; size, examples: 2kg; three pounds; a kilo and a half; 800g; 5 lb; four kilos}
  serves: {descriptions: Number of people being fed; diners, choices: 2; 3; 4; 5; 6; 7; 8}
  boned: {descriptions: Whether the bone is taken out; deboned, choices: True; False}
  marinade: {descriptions: Marinade applied; flavour, choices: garlic; barbecue; tandoori; lemon}
  collect_on: {descriptions: Day of collection; pickup date, type: date, examples: Saturday; 23 December; the 2nd}
  tel: {descriptions: Contact number; phone, kind: phone, examples: 01632 960114; 555-0188; 07700 900340}
conversations:
  - |
    U: I'd like a [shoulder of lamb](meat), about [two and a half kilos](weight), for [Saturday](collect_on). Leave the bone in please, it's for [six](serves=6) of us. {boned=False}
  - |
    U: Can I order a [turkey crown](meat) with [stuffing, bacon and cranberry sauce](sides) for [Christmas Eve](collect_on), name of [Dot Healey](order_name)?
    A: Of course, a [turkey crown](meat) with [stuffing, bacon and cranberry sauce](sides).
    U: My daughter-in-law's just announced she's doing the trimmings, so we won't need those. {sides=}
  - |
    U: I want [1.5kg](weight) of [drumsticks](meat), and anything other than tandoori because the kids won't touch it.
    A: How about the [barbecue](marinade) marinade, with a tub of [coleslaw](sides) on the side?
    U: Yes to the marinade. I make my own coleslaw, thanks all the same. {marinade=barbecue}
  - |
    U: That topside last Sunday fed eight and melted like butter. Which farm does it come from?
    A: It's from Hallam Farm, just up the valley. Would you like another?
    U: Not this week, but I'll take a [pork loin](meat), boned and rolled, on [Friday](collect_on). {boned=True}
  - |
    U: its [Gary Tibbs](order_name) on [07700 900518](tel), after some [short ribs](meat) for [4](serves) people
    A: Thanks Gary. Would you like a marinade on those, such as garlic or lemon?
    U: surprise me, any of them. oh and its [5](serves) now, her brother's invited himself {marinade=dontcare}
  - |
    U: Please set aside a [gammon](meat) of around [4 lb](weight) for [the 19th](collect_on), in the [garlic](marinade) marinade.
    A: I have a [4 lb](weight) [gammon](meat) with [garlic](marinade), for [the 19th](collect_on).
    U: Garlic on gammon, what was I thinking? Scratch that, and the weight too until I've measured my pan. {marinade=} {weight=}
  - |
    A: Morning, Ashby's Butchers. How many people are you cooking for?
    U: Now there's a question. Let me shout upstairs and find out who's coming.
    A: Go ahead, I'll wait while you count heads.
    U: Nobody's answering. Anyway, it's [sirloin and rump steaks](meat) I'm after.
  - |
    U: Is goose very fatty compared with duck? I saw a recipe for a 5kg one with lemon, not that my oven is big enough.
  - |
    U: I need [oxtail](meat) for [Wednesday](collect_on), and you can reach me on [01632 960772](tel).
    A: Our delivery comes later in the week. Could you collect on [Thursday](collect_on) instead?
    U: No, Thursday's out, and if Wednesday's impossible just leave the day open for now. {collect_on=}
---
service: copy_corner_print_job
description: Order printing from a neighbourhood copy shop
slots:
  contact: {descriptions: Person ordering the job; contact name, kind: person, examples: Val Green; hassan; Ms Ito}
  business: {descriptions: Organisation to be invoiced; company, kind: company, examples: Reed & Co; Oakfield PTA; Brightway Ltd}
  product: {descriptions: What is being printed; item, examples: flyers; menus; posters and postcards; raffle tickets; orders of service; booklets}
  finishing: {descriptions: Work done after printing; finishing, examples: "stapled; folded and trimmed; laminated; punched, bound and covered; perforated; numbered"}
  copies: {descriptions: Number of copies; quantity, type: integer, examples: 50; two hundred; 1000}
  pages: {descriptions: Pages in each copy; page count, type: integer, examples: 4; twelve; 32}
  paper: {descriptions: Paper finish; stock, choices: matt; gloss; silk; recycled}
  colour: {descriptions: Whether to print in colour; colour printing, choices: True; False}
  double_sided: {descriptions: Whether to print on both sides; duplex, choices: True; False}
  due: {descriptions: Day the job is needed; deadline, type: date, examples: Monday; 17 Oct; tomorrow}
conversations:
  - |
    U: I need [300](copies) [leaflets](product) by [Friday](due) for [Hillside Choir](business), black and white is all we can afford, and on one side only. {colour=False} {double_sided=False}
  - |
    U: Could you run off [16](copies) [programmes](product) of [120](pages) pages each, [folded and stapled](finishing)?
    A: Just to confirm, that's [16](copies) copies, with [120](pages) pages in each?
    U: Good grief, no, it's only a school play. Those numbers should be the other way about. {copies=120} {pages=16}
  - |
    U: This is [Anil Rao](contact), we want [wine lists](product) on [silk](paper), billed to [The Copper Pot](business).
    A: Certainly. I'll make the invoice out to [The Copper Pot](business).
    U: Actually leave the company off, I'm not sure which of our two it should go through. {business=}
  - |
    U: Gloss shows every fingerprint so not that, but I'd like [fifty](copies) [price lists](product) in full colour. {colour=True}
    A: I'd suggest [matt](paper) paper, and we could have them [laminated](finishing) as well.
    U: [Matt](paper) is perfect. No laminating, though, as the prices change every month.
  - |
    U: How many pages a minute does that big machine do? We had one at Barclays in 1995 that took all day over 500 copies.
    A: It manages about ninety a minute. Is there something we can print for you?
    U: Yes, my [dissertation](product), which is [84](pages) pages, and whatever paper is in the tray will do. {paper=dontcare}
  - |
    U: pls print [75](copies) [worksheets](product) on [recycled](paper), both sides, [hole punched and collated](finishing), for [tues](due) {double_sided=True}
    A: That's [75](copies) [worksheets](product), [hole punched and collated](finishing), by [tues](due).
    U: make it [90](copies), and dont bother with the finishing, the kids can do it {finishing=}
  - |
    U: I'm [Mina Park](contact) and I'd like [200](copies) [loyalty cards](product) for my cafe.
    A: We could do [500](copies) for only six pounds more. Would you like that?
    U: I don't think so, I'm changing the logo in the spring anyway.
    A: That makes sense. When do you need them by?
    U: Sorry, a customer's just walked in wanting two lattes, back shortly.
  - |
    U: The [newsletters](product) are [8](pages) pages and we need them on [the 28th](due), in colour. {colour=True}
    A: Colour would be forty pence a copy, ready on [the 28th](due).
    U: Ouch. We'll do without colour then, and you could have until [the 30th](due). {colour=False}
  - |
    U: There's no particular deadline, any day is fine, but I'd like [twenty](copies) [calendars](product) [trimmed, drilled and wire bound](finishing). {due=dontcare}
---
service: town_cabs_prebook
description: Pre-book a car with a small taxi firm
slots:
  booker: {descriptions: Person making the booking; caller, kind: person, examples: Ray Holt; suki; Mrs Ali}
  passenger: {descriptions: Person travelling when it is someone else; rider, kind: person, examples: Vera Lamb; Tomasz; Mr Eze}
  pickup: {descriptions: Where the ride starts; pickup point, kind: address, examples: 8 Bank St; the Royal Hotel; 51 Fern Road}
  dropoff: {descriptions: Where the ride ends; destination, kind: address, examples: the station; 2 Quarry Hill; City Hospital}
  when_day: {descriptions: Day of travel; date, type: date, examples: tomorrow; Sunday; 11 May}
  when_time: {descriptions: Time the car should arrive; pickup time, type: time, examples: 6am; ten to nine; "22:15"}
  seats: {descriptions: Number of people travelling; passengers, choices: 1; 2; 3; 4; 5; 6}
  luggage: {descriptions: What is carried besides people; baggage, examples: "suitcases; a pram and a car seat; golf clubs; skis, boots and bags; a walking frame; a cello"}
  vehicle: {descriptions: Kind of car; vehicle type, choices: saloon; estate; minibus; executive}
  return_trip: {descriptions: Whether a ride back is needed; return wanted, choices: True; False}
conversations:
  - |
    U: This is [Carol Innes](booker), I'm ringing for my father [Stan Innes](passenger). He's going to [the eye clinic](dropoff) from [4 Rowan Court](pickup) at [9:20](when_time), one way only as I'll bring him home. {return_trip=False}
  - |
    U: Can I have a car from [the Plough](pickup) to [19 Victoria Road](dropoff) on [Friday](when_day) for [four](seats=4) of us?
    A: Certainly, from [the Plough](pickup) to [19 Victoria Road](dropoff). What time?
    U: [Seven](when_time), and I've told you the journey backwards, we're going to the pub, not leaving it. {pickup=19 Victoria Road} {dropoff=the Plough}
  - |
    U: We're off to [Terminal 2](dropoff) on [the 3rd](when_day) with [two cases, a buggy and a surfboard](luggage).
    A: For that I'd send an [estate](vehicle). Shall I book your return journey too?
    U: An [estate](vehicle) makes sense. No return, thanks, we're flying back into Bristol on the 17th. {return_trip=False}
  - |
    U: need a cab at [11pm](when_time) [tonight](when_day) from [the Odeon](pickup) going to [6 Sandy Lane](dropoff)
    A: That's [11pm](when_time) from [the Odeon](pickup) to [6 Sandy Lane](dropoff).
    U: take sandy lane off, we havent decided whose house we're going back to {dropoff=}
  - |
    U: Your driver Mick took my mum to Asda on Tuesday and carried all six bags in. Would you pass on our thanks?
    A: I certainly will, he'll be delighted. Do you need a car today?
    U: Not today, no, I just thought someone should say it.
  - |
    U: It's [just me](seats=1), from [27 Holly Bank](pickup) at [half past five](when_time), and any sort of car will do. {vehicle=dontcare}
    A: Thank you, I have [half past five](when_time). Where will you be going?
    U: Hang on, the dog's going mad at the window cleaner.
    A: That's all right, I'll wait until things calm down.
    U: Right, [the bus station](dropoff). And could you come at [five](when_time) instead, to be safe?
  - |
    U: I don't want the minibus, it rattles. There are [3](seats) of us going to [Hartwell Manor](dropoff) on [Saturday](when_day), and we need bringing back. {return_trip=True}
    A: Would you like to arrive in an [executive](vehicle) car, for fifteen pounds more?
    U: It's only my cousin's wedding, so I don't think we'll go that far.
  - |
    U: I'm [Femi Cole](booker), please collect [Dr Weiss](passenger) from [the Grand](pickup) in an [executive](vehicle) car on [Monday](when_day).
    A: I have [Dr Weiss](passenger) travelling on [Monday](when_day) in an [executive](vehicle) car.
    U: They may be sending someone else, on a different day, so blank out the passenger and the date. {passenger=} {when_day=}
  - |
    U: Roughly what would it be to Manchester at 4am, if I ever did book one of those early flights?
---
service: sparkle_home_cleaners
description: Book a cleaner from a small domestic cleaning firm
slots:
  name: {descriptions: Name of the customer; client, kind: person, examples: Jo March; deepak; Ms Flynn}
  addr: {descriptions: Home to be cleaned; address, kind: address, examples: 10 Lime Ave; Apt 4 West Tower; 63 Cross St}
  cleaner: {descriptions: Cleaner asked for; staff member, kind: first_name, examples: Ewa; Marta; Dion}
  focus: {descriptions: Areas needing special attention; priorities, examples: "oven; kitchen and bathroom; skirting boards; fridge, hob and sink; shower; windows"}
  skip_rooms: {descriptions: Rooms the cleaner must stay out of; off limits, examples: study; nursery and loft; garage; spare room; basement; office and pantry}
  bedrooms: {descriptions: Number of bedrooms; beds, choices: 1; 2; 3; 4; 5}
  bathrooms: {descriptions: Number of bathrooms; baths, choices: 1; 2; 3; 4}
  day: {descriptions: Day of the clean; date, type: date, examples: Wednesday; 4 April; the 12th}
  window: {descriptions: Part of the day; time slot, choices: morning; afternoon; evening}
  bring_products: {descriptions: Whether the cleaner brings supplies; products needed, choices: True; False}
conversations:
  - |
    U: We're a [three](bedrooms=3) bed, [two](bathrooms=2) bath house at [28 Cedar Drive](addr), and the [oven, grout and patio doors](focus) are the worst bits. She needn't bring any products, I've got cupboards full. {bring_products=False}
  - |
    U: I'm [Sean Duffy](name), could [Agata](cleaner) come on [Thursday](day)? Please keep out of the [box room](skip_rooms).
    A: Of course. [Agata](cleaner) will come on [Thursday](day) and leave the [box room](skip_rooms) alone.
    U: You can lift that restriction actually, the lodger moves out on Monday. {skip_rooms=}
  - |
    U: my flat has [1](bedrooms) bedroom and [2](bathrooms) bathrooms and id like someone in the [afternoon](window)
    A: Thank you, that's [1](bedrooms) bedroom and [2](bathrooms) bathrooms, in the [afternoon](window).
    U: wait thats not right is it, switch the numbers {bedrooms=2} {bathrooms=1}
  - |
    U: Good morning! I'd like a clean on [the 7th](day), but evenings are hopeless with the twins' bedtime.
    A: I could send [Rosa](cleaner) in the [morning](window). Would that be all right?
    U: The [morning](window) is good. I'd prefer not to have Rosa, as she's my ex's cousin.
    A: I quite understand. Is there anyone you would like instead?
    U: No, beyond that I'm happy with whoever you send. {cleaner=dontcare}
  - |
    U: My gran cleaned a five bedroom house every morning with nothing but vinegar. Do any of your people still use it?
  - |
    U: Could you do [91 Harbour Road](addr) [next Friday](day), concentrating on the [carpets and blinds](focus), and bring your own supplies? {bring_products=True}
    A: We can. Would you like the [fridge](focus) done too, for twelve pounds?
    U: No, it's brand new. And it's [the Friday after next](day), I was looking at the wrong week.
  - |
    A: Hello, Sparkle Cleaners. What's the address of the property?
    U: Can you give me a minute? The plumber's asking me where the stopcock is.
    A: Certainly, come back to me whenever you're ready.
    U: Thanks. It's [5 Maple Mews](addr), and I'm not bothered what time of day they come. {window=dontcare}
  - |
    U: This is [Yolanda Cruz](name), I'd like [Petra](cleaner) on [Monday](day) [evening](window), staying out of the [studio and the cellar](skip_rooms).
    A: That's [Petra](cleaner) on [Monday](day) [evening](window). Is there anything else?
    U: Evening won't work after all, so unset that and I'll text you a better time. {window=}
  - |
    U: We used to have four bedrooms but we've downsized to [two](bedrooms=2), and it's mainly the [limescale](focus) I can't face.
---
service: frame_and_mount_workshop
description: Have a picture framed at a small workshop
slots:
  customer_name: {descriptions: Who the job is for; customer, kind: person, examples: Una Bright; carlos; Mr Tate}
  artwork: {descriptions: The thing being framed; piece, examples: watercolour; degree certificate; football shirt; medals and ribbons; wedding photo; map}
  width_cm: {descriptions: Width in centimetres; width, type: decimal, examples: 30; 42.5; sixty}
  height_cm: {descriptions: Height in centimetres; height, type: decimal, examples: 40; 59.4; ninety}
  moulding: {descriptions: Material of the frame; frame, choices: oak; walnut; aluminium; gilt}
  mount_colours: {descriptions: Colours of the card mount; mount, examples: ivory; grey and white; black; cream and gold; duck egg; charcoal}
  uv_glass: {descriptions: Whether to use UV protective glass; conservation glass, choices: True; False}
  needed_by: {descriptions: Day it must be ready; deadline, type: date, examples: Friday; 1 June; the 20th}
  limit: {descriptions: Most the customer wants to pay; budget, type: amount, examples: £80; a hundred pounds; $150}
conversations:
  - |
    U: I've a [concert poster](artwork) that's [50](width_cm) across and [70](height_cm) tall, to go in [aluminium](moulding). Skip the UV glass, it's for a windowless hallway. {uv_glass=False}
  - |
    U: My [tapestry](artwork) is [45](width_cm) wide by [80](height_cm) high and I'd like it in [walnut](moulding).
    A: So that's [45](width_cm) wide and [80](height_cm) high, in portrait format.
    U: Oh, it's landscape, so I must have the two measurements crossed. Please exchange them. {width_cm=80} {height_cm=45}
  - |
    U: I'm [Beatrix Hull](customer_name), with a [charcoal sketch](artwork) that needs a [white and slate](mount_colours) mount by [the 15th](needed_by).
    A: Lovely, a [white and slate](mount_colours) mount. Which frame would you like?
    U: [Oak](moulding), please. And undo the mount colours, I'd rather see samples in daylight first. {mount_colours=}
  - |
    U: Nothing gilt, it would look like a stately home. It's only my son's [finger painting](artwork), up to [£40](limit).
    A: A slim [oak](moulding) frame would suit it, and UV glass would stop it fading.
    U: I'll have the special glass, but oak doesn't go with anything we own. {uv_glass=True}
  - |
    U: Is the big walnut mirror in your window really 200 years old? I walk past it every Tuesday and wonder.
    A: It is, and it came from a house in Bath. Can we frame something for you?
    U: Maybe my [cross stitch](artwork), and I've no strong feelings about the frame or the mount. {moulding=dontcare} {mount_colours=dontcare}
  - |
    U: want my grandads [cap badge, photo and letters](artwork) framed together by [11 november](needed_by), budget about [£120](limit)
    A: We'd be honoured. That's by [11 november](needed_by), for up to [£120](limit).
    U: my sisters chipping in so call it [£200](limit)
    A: Thank you. Do you know roughly how wide it needs to be?
    U: no idea yet, id have to dig the tape measure out of the shed
  - |
    U: Could you put my [marathon bib](artwork) in a [metal](moulding=aluminium) frame for [Saturday](needed_by)? It's [Idris Bello](customer_name).
    A: We could, though finishing by [Saturday](needed_by) would mean a rush fee.
    U: Then forget about that date, I'll tell you later when I really need it. {needed_by=}
  - |
    U: It's an [oil portrait](artwork), [61](height_cm) high, and I'd like a [gold](moulding=gilt) frame for it.
    A: Would you like a [cream](mount_colours) mount inside the frame as well?
    U: No, I was always told that you don't put a mount on an oil.
  - |
    U: The shop in town quoted £95 for a 30 by 40 in oak, which seemed steep. Are you usually cheaper than them?
---
services: arch_garage_car_service; town_cabs_prebook
conversations:
  - |
    U: I'm [Moira Kent](arch_garage_car_service.keeper), my [Clio](arch_garage_car_service.car) is [misfiring](arch_garage_car_service.fault) and I'd like to bring it on [Tuesday](arch_garage_car_service.in_day).
    A: That's booked for [Tuesday](arch_garage_car_service.in_day). Would you like a courtesy car?
    U: No, just get me a taxi that day to [Elm Primary School](town_cabs_prebook.dropoff) at [8:15](town_cabs_prebook.when_time). {arch_garage_car_service.loan_car=False} {town_cabs_prebook.when_day=Tuesday} {town_cabs_prebook.booker=Moira Kent}
    A: Your taxi is set for [8:15](town_cabs_prebook.when_time). Will you need one back again?
    U: I won't, a colleague will run me. Drop the time for now as well, I need to check my timetable. {town_cabs_prebook.return_trip=False} {town_cabs_prebook.when_time=}
  - |
    U: The [Volvo](arch_garage_car_service.car) needs [tyres and a battery](arch_garage_car_service.parts), and I also want an [estate](town_cabs_prebook.vehicle) cab from [2 Ridge Way](town_cabs_prebook.pickup).
    A: Certainly. Shall we give the Volvo an [interim](arch_garage_car_service.level) service at the same time?
    U: Not this month, thank you. For the cab, any car is fine on reflection. {town_cabs_prebook.vehicle=dontcare}
---
services: copy_corner_print_job; frame_and_mount_workshop
conversations:
  - |
    U: I'd like [40](copy_corner_print_job.copies) [invitations](copy_corner_print_job.product) on [gloss](copy_corner_print_job.paper) by [the 9th](copy_corner_print_job.due), for [Leon Marsh](copy_corner_print_job.contact), that's me.
    A: Those will be ready on [the 9th](copy_corner_print_job.due). Is there anything else?
    U: Could you frame a [family tree](frame_and_mount_workshop.artwork) by the same date, with ordinary glass rather than UV? {frame_and_mount_workshop.needed_by=the 9th} {frame_and_mount_workshop.uv_glass=False} {frame_and_mount_workshop.customer_name=Leon Marsh}
    A: We can. Which kind of frame would you like for it?
    U: I'll think about it. Going back to the invitations, my wife says not gloss. {copy_corner_print_job.paper=}
  - |
    U: Please frame my [etching](frame_and_mount_workshop.artwork) in [oak](frame_and_mount_workshop.moulding) for under [£60](frame_and_mount_workshop.limit), and print [100](copy_corner_print_job.copies) [postcards](copy_corner_print_job.product) of it.
    A: That's an [oak](frame_and_mount_workshop.moulding) frame and [100](copy_corner_print_job.copies) [postcards](copy_corner_print_job.product).
    U: Let's go up to [150](copy_corner_print_job.copies), I sold eighty at the fair last June.
  - |
    U: We need [60](copy_corner_print_job.copies) [catalogues](copy_corner_print_job.product) for [Wharf Arts](copy_corner_print_job.business), [trimmed and stitched](copy_corner_print_job.finishing), but not on recycled as it dulls the pictures.
    A: Then I'd suggest [silk](copy_corner_print_job.paper) paper. Would that be all right?
    U: That's fine. I've also a [linocut](frame_and_mount_workshop.artwork) to frame, [35](frame_and_mount_workshop.width_cm) centimetres wide. {copy_corner_print_job.paper=silk}
    A: Lovely. And how tall is the linocut?
    U: Bear with me, the tape measure has rolled under the sofa.
    A: No hurry, I'll wait while you fish it out.
    U: It's [48](frame_and_mount_workshop.height_cm). And take the company off the printing, I'm paying for it myself. {copy_corner_print_job.business=}
