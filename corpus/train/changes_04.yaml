service: main_street_auto_detailer
description: Schedule a car cleaning with a mobile detailer
slots:
  customer: {descriptions: Name of the customer; client, kind: person, examples: Troy Banks; maribel; Mr Ng}
  vehicle: {descriptions: Make and model; car, examples: Camry; Ford F-150; Subaru Outback; Tesla Model 3; Odyssey; Jeep Wrangler}
  mess: {descriptions: What needs cleaning up; problem areas, examples: "dog hair; sand and salt; spilled milk; tar, sap and bugs; smoke smell; crayon"}
  upgrades: {descriptions: Optional extras; add-ons, examples: "ceramic coating; wax and tire shine; headlight restoration; clay bar; engine bay; leather conditioning"}
  package: {descriptions: Detail package; package, choices: basic; deluxe; showroom}
  scent: {descriptions: Air freshener scent; fragrance, choices: vanilla; pine; citrus; new_car}
  where: {descriptions: Where the car will be parked; service address, kind: address, examples: 410 Maple Dr; 77 Commerce Blvd; 9 Sunset Ct}
  date: {descriptions: Day of the service; date, type: date, examples: Monday; June 8; tomorrow}
  time: {descriptions: Time of arrival; time, type: time, examples: 9am; two thirty; "11:45"}
  has_water: {descriptions: Whether an outdoor tap is available; water on site, choices: True; False}
conversations:
  - |
    U: My [Sienna](vehicle) is full of [crackers, glitter and juice](mess) after a week in Orlando. Can you come to [218 Alder Way](where) on [Friday](date)? There's no spigot outside, just so you know. {has_water=False}
  - |
    U: I'd like the [deluxe](package) on my [Accord](vehicle), plus [wax and headlight polish](upgrades), with the [pine](scent) freshener.
    A: Great choice. That's the [deluxe](package) with [wax and headlight polish](upgrades) and [pine](scent).
    U: You know what, nix the pine. My wife gets migraines and I should ask her first. {scent=}
  - |
    U: Hey, it's [Darnell Price](customer), I need my [Silverado](vehicle) done before I list it. I don't need showroom, it's a work truck.
    A: The [basic](package) should be plenty. I could be there [Tuesday](date) at [7am](time).
    U: Package and day both sound good, but there's no way I'm up at seven. {package=basic} {date=Tuesday}
    A: No problem. What time would work better for you?
    U: Honestly any other time, I'm home all day. {time=dontcare}
  - |
    U: can yall come out [thursday](date) at [3](time), theres [mud](mess) all over my [bronco](vehicle)
    A: We sure can, [thursday](date) at [3](time). Would you like a [ceramic coating](upgrades) for $199?
    U: for a truck im gonna mud again saturday? nah
    A: That's fair enough. What's the address?
    U: [5 County Line Rd](where). actually do [4](time), i dont clock out til 3
  - |
    U: I watched your video of that '67 Mustang three times last night. Did the clay bar really take five hours?
    A: It did, and it was worth every minute. Can we do something for your car?
    U: Maybe after tax season, right now I'm just a fan.
  - |
    A: Thanks for calling Main Street Detail. Where will the car be parked?
    U: Hold up, I'm at the drive-through. Yeah, a large vanilla latte, please. Sorry, one sec.
    A: No worries, go ahead and finish your order.
    U: Okay, it'll be at [1400 Tech Park Dr](where), and it's a [Prius](vehicle).
  - |
    U: This is [Gloria Yates](customer), I want the [showroom](package) package on [March 9](date) at [10:30](time), and you can use our hose. {has_water=True}
    A: You're set for [March 9](date) at [10:30](time) with the [showroom](package) package.
    U: I just got a jury summons for that week, so pull the date and the time, but keep the rest on file. {date=} {time=}
  - |
    U: Anything but citrus, it smells like a restroom. I mainly need the [pet hair and drool](mess) out of my [CR-V](vehicle).
    A: Understood. Would you like [vanilla](scent) or [new car](scent=new_car) instead?
    U: Let's try the second one, since it hasn't smelled that way since 2014. {scent=new_car}
  - |
    U: I'm [Wen Zhao](customer), and I'd like the [cheapest](package=basic) package with [seat shampoo](upgrades). I don't care what it smells like. {scent=dontcare}
    A: The [seat shampoo](upgrades) adds forty five dollars. Is that okay?
    U: Hmm, not really. Take that back off and I'll rent a machine. {upgrades=}
---
service: tiffin_aunty_lunches
description: Order home-cooked lunch boxes from a small kitchen
slots:
  name: {descriptions: Name of the subscriber; customer, kind: person, examples: Rohit Jain; sneha; Mrs Pillai}
  office: {descriptions: Where lunch is delivered; delivery address, kind: address, examples: 12 MG Road; Tower B Cyber Park; 45 Nehru Nagar}
  dishes: {descriptions: Main dishes wanted; mains, examples: "rajma; dal and bhindi; chole; aloo gobi, kadhi and rice; palak paneer; fish curry"}
  avoid: {descriptions: Ingredients to leave out; restrictions, examples: "onion and garlic; peanuts; ghee; brinjal, karela and lauki; coriander; curd"}
  spice: {descriptions: How spicy the food is; heat, choices: mild; medium; hot}
  rotis: {descriptions: Number of rotis in each box; chapatis, choices: 1; 2; 3; 4; 5; 6}
  boxes: {descriptions: Boxes delivered each day; tiffins, choices: 1; 2; 3; 4; 5}
  from_date: {descriptions: First day of delivery; start date, type: date, examples: Monday; 1st July; tomorrow}
  till_date: {descriptions: Last day of delivery; end date, type: date, examples: Friday; 31st July; the 15th}
  sweet: {descriptions: Whether a dessert is included; with sweet, choices: True; False}
conversations:
  - |
    U: Myself [Karthik Rao](name), kindly send [dal, rice and one sabzi](dishes) to [7 Residency Road](office) from [Monday](from_date). No sweet please, doctor has warned me. {sweet=False}
  - |
    U: We need [4](boxes) tiffins daily with [2](rotis) rotis in each, [medium](spice) spice, for our accounts team.
    A: Certainly, that is [4](boxes) tiffins with [2](rotis) rotis in each one.
    U: Sorry, I have written it ulta. Please interchange the two numbers. {boxes=2} {rotis=4}
  - |
    U: Please deliver from [3rd August](from_date) till [28th August](till_date), and strictly no [mushroom or egg](avoid) in anything.
    A: Noted, from [3rd August](from_date) to [28th August](till_date), without [mushroom or egg](avoid).
    U: My project may get extended, so remove the end date for now, I will intimate you. {till_date=}
  - |
    U: I cannot take hot food at all, last time I was crying in the office. I want [khichdi](dishes) from [tomorrow](from_date).
    A: We can make it [mild](spice), and add a small sweet for twenty rupees.
    U: [Mild](spice) is good, but leave the sweet, I am trying to reduce. {sweet=False}
  - |
    U: Aunty your baingan bharta on Tuesday was just like my nani's in Lucknow. Do you roast it on coal?
    A: Thank you, beta, I do roast it on coal. Shall I send something this week?
    U: Yes please, [one](boxes=1) box, and cook whatever you like, I eat everything. {dishes=dontcare}
  - |
    U: hi this is [Farah Sheikh](name), want [chicken curry and jeera rice](dishes) at [22 Hill Road](office), [extra spicy](spice=hot)
    A: Lovely. How many rotis would you like with that?
    U: one min manager is standing behind me
    A: No problem, reply whenever you are free.
    U: ok he's gone, [three](rotis=3). also its [24 Hill Road](office) not 22
  - |
    U: Start from [the 10th](from_date) with [sambar and poriyal](dishes), without [coconut](avoid), and do include the sweet. {sweet=True}
    A: Of course, although the poriyal is rather plain without [coconut](avoid).
    U: True, and it is only a slight dislike. Forget I mentioned it. {avoid=}
  - |
    U: Just asking, if I took five boxes for a full month would there be any discount? My friend Neha said she got 10 percent.
    A: Yes, for [5](boxes) boxes I give ten percent off. Shall I book that?
    U: No no, not now, I have to first ask my flatmates.
  - |
    U: Spice level doesn't matter and number of rotis also anything is okay, only it should reach [Block C, Infocity](office) until [Diwali](till_date). {spice=dontcare} {rotis=dontcare}
---
service: suburban_mowing_mob
description: Book lawn mowing from a two-person yard business
slots:
  client: {descriptions: Name of the customer; client, kind: person, examples: Bev Hardy; lachlan; Mr Tran}
  property: {descriptions: Address of the lawn; site, kind: address, examples: 14 Wattle St; 3 Banksia Cres; 88 Beach Pde}
  areas: {descriptions: Parts of the yard to mow; areas, examples: "front lawn; back yard and verge; nature strip; front, back and side; paddock; courtyard"}
  hazards: {descriptions: Things to watch out for; hazards, examples: "sprinklers; a trampoline and a pond; bee hive; rocks, stumps and wire; chooks; hose"}
  height: {descriptions: How short to cut; cut height, choices: short; medium; long}
  day: {descriptions: Day of the mow; date, type: date, examples: Thursday; 6 Feb; next week}
  not_before: {descriptions: Earliest time to start; earliest, type: time, examples: 7am; nine; "10:30"}
  done_by: {descriptions: Time to be finished by; latest, type: time, examples: noon; 3pm; half four}
  edging: {descriptions: Whether edges are trimmed; edges, choices: True; False}
  quote: {descriptions: Agreed price; price, type: amount, examples: $60; eighty bucks; $45}
conversations:
  - |
    U: G'day, [Shane Kovac](client) here, need the [front, back and nature strip](areas) done at [9 Jarrah Ct](property) on [Friday](day). Don't worry about the edges. {edging=False}
  - |
    U: Could you start after [2](not_before) and be gone by [10](done_by)? We've got an open house that day.
    A: I have you down as starting after [2](not_before) and finishing by [10](done_by). Is that right?
    U: Nah, I've stuffed that up, they need switching around. {not_before=10} {done_by=2}
  - |
    U: Just the [back yard](areas) thanks, cut nice and [short](height), and mind the [paddling pool and the guinea pigs](hazards).
    A: No worries, we'll look out for the [paddling pool and the guinea pigs](hazards).
    U: Actually I'll shift them all before you come, so you can ditch that note. {hazards=}
  - |
    U: What would you charge for the [verge](areas) at [51 Ocean Rd](property)? The last bloke wanted $90.
    A: We'd do it for [$55](quote), and we could come on [Monday](day).
    U: The price is a beauty, but Monday's no good with the bins out. {quote=$55}
    A: Would [Wednesday](day) suit you better, in that case?
    U: Yeah, that'll do nicely, cheers. {day=Wednesday}
  - |
    U: Don't scalp it short in this heat, whatever you do. I'm [Noeline Webb](client) and I'd love the edges done too. {edging=True}
    A: We'll be careful. Would you like it left medium or long?
    U: You're the expert, love, either's fine with me. {height=dontcare}
  - |
    U: Is it true you found a brown snake at 12 Gum St on Saturday? The whole street's talking about it.
    A: It's true, and it was a big one. Do you need a mow yourself?
    U: Not till it rains, mate, mine's been dead since November.
  - |
    U: book us for [the 17th](day), not before [8](not_before) cos im on nights, finished by [1](done_by) at [2 Reef St](property)
    A: That's [the 17th](day), starting after [8](not_before) and done by [1](done_by).
    U: scrub the finish time, the bbq got called off. and make it [the 18th](day) {done_by=}
  - |
    A: Mowing Mob, how are you going? Which parts of the yard need doing?
    U: Hang on a tic, a magpie's having a go at the kids.
    A: No rush, go and rescue them first.
    U: All safe. It's the [side strip and the orchard](areas), and there's [irrigation pipe](hazards) everywhere.
  - |
    U: I'm [Con Pappas](client), and we agreed [seventy dollars](quote) for [tomorrow](day), leaving it fairly [long](height).
    A: That's right. For another fifteen we could do the edges as well.
    U: I'll pass on that, I've just bought a whipper snipper. {edging=False}
---
service: bridge_street_phone_fix
description: Book a phone or tablet repair at a small shop
slots:
  ownerName: {descriptions: Whose repair it is; customer, kind: person, examples: Cara Nolan; jin; Mr Abbas}
  device: {descriptions: Model of the device; handset, examples: iPhone 13; Galaxy S21; Pixel 7; iPad mini; Moto G; OnePlus Nord}
  damage: {descriptions: What is broken; fault, examples: "cracked screen; won't charge; speaker and microphone; camera, buttons and port; water damage; swollen battery"}
  buyAlso: {descriptions: Accessories bought with the repair; extras, examples: "case; charger and cable; screen protector; earbuds; power bank; strap, case and stand"}
  partGrade: {descriptions: Quality of replacement parts; parts, choices: original; aftermarket; refurbished}
  passcode: {descriptions: Code that unlocks the device; unlock PIN, kind: code, examples: 1984; 220011; 7305}
  ticketNo: {descriptions: Number of the quote given earlier; quote reference, kind: code, examples: Q5512; 88143; BR-207}
  visitDay: {descriptions: Day the device is brought in; date, type: date, examples: today; Tuesday; the 9th}
  backup: {descriptions: Whether the shop backs up the data first; backup wanted, choices: True; False}
conversations:
  - |
    U: I dropped my [Pixel 6](device) at a gig on Saturday and the [screen, back glass and camera](damage) are all smashed. No need to back it up, it's all in the cloud. {backup=False}
  - |
    U: My quote was [4409](ticketNo) and the phone unlocks with [71582](passcode), I'll be in [tomorrow](visitDay).
    A: I can't find a quote numbered [4409](ticketNo). Ours usually have five digits.
    U: Ah, then I've mixed the two up, so each one is really the other. {ticketNo=71582} {passcode=4409}
  - |
    U: It's [Niamh Foley](ownerName), my [iPhone 12](device) has a [dead battery](damage) and the code is [090807](passcode).
    A: Thanks, I've noted [090807](passcode) so that we can test it afterwards.
    U: Ah here, I shouldn't have typed that in a chat. Would you wipe it, please? {passcode=}
  - |
    U: no aftermarket bits please, the last one went green. its a [Galaxy A54](device) with a [flickering display](damage)
    A: We have an [original](partGrade) panel in stock, and I can add a [screen protector](buyAlso) for five euro.
    U: go for the panel, skip the protector, they always bubble on me {partGrade=original}
  - |
    U: My Nokia 3310 went through the wash twice in 2003 and never complained. Why are the new ones so delicate?
    A: There's a great deal more glass in them now. What are you using today?
    U: A [Xiaomi 11](device), and it [keeps restarting](damage). Any kind of parts will do me. {partGrade=dontcare}
  - |
    U: I'd like the [charging port](damage) fixed on [Friday](visitDay), and I'll take a [case, cable and plug](buyAlso) too. Please save my photos first. {backup=True}
    A: Certainly. The [case, cable and plug](buyAlso) come to forty two euro.
    U: Yikes, put those back on the shelf so. And it'll be [Saturday](visitDay). {buyAlso=}
  - |
    A: Bridge Street Phone Fix, hello. Do you have your quote number handy?
    U: It's on a scrap of paper in my other coat, give me a minute.
    A: Take your time, I'll be here.
    U: Found it, [Q7731](ticketNo), under [Tunde Bakare](ownerName). Or is that a seven? Yes, it's [Q7737](ticketNo).
    A: Thank you. Would you like us to back up the phone first?
    U: What would that cost me, and how long does it take?
  - |
    U: Can I bring my son's [iPad Air](device) on [Monday](visitDay)? [Refurbished](partGrade) parts are fine as he'll only break it again.
    A: We're closed on [Monday](visitDay) for the bank holiday, but [Tuesday](visitDay) is free.
    U: Then Monday's off, and I can't do Tuesday either. I'll get back to you. {visitDay=}
  - |
    U: I'm [Elif Demir](ownerName), my [headphone socket](damage) is broken, and I can come any day at all as I work next door. {visitDay=dontcare}
---
service: sunday_portrait_studio
description: Book a portrait session with a local photographer
slots:
  booker: {descriptions: Person booking the session; client, kind: person, examples: Amy Stroud; vikram; Mrs Lee}
  sitters: {descriptions: Who will be in the pictures; subjects, examples: "Ava; Tom and Jerry; the twins; Mum, Dad and Oli; Grandpa Joe; Bella and Max"}
  props: {descriptions: Props the studio should provide; props, examples: "balloons; a stool and a blanket; hay bales; books, globe and lamp; bubbles; rocking horse"}
  backdrop: {descriptions: Background used; backdrop, choices: white; grey; black; woodland}
  shoot_date: {descriptions: Day of the session; date, type: date, examples: Sunday; 12 April; the 3rd}
  prints_by: {descriptions: Day the prints are needed; delivery deadline, type: date, examples: 1 May; Christmas; the 20th}
  shoot_time: {descriptions: Time of the session; time, type: time, examples: 10am; half two; "16:00"}
  prints: {descriptions: Number of prints; print count, type: integer, examples: 5; twelve; 20}
  retouch: {descriptions: Whether pictures are retouched; airbrushing, choices: True; False}
  share_online: {descriptions: Whether the studio may post the pictures; social media consent, choices: True; False}
conversations:
  - |
    U: I'm [Hannah Weiss](booker) and I'd like pictures of [Noa, Eitan and baby Tal](sitters) on [Sunday](shoot_date). Please don't airbrush them, and don't put them on Instagram. {retouch=False} {share_online=False}
  - |
    U: Could we shoot on [20 May](shoot_date) and have [ten](prints) prints by [6 May](prints_by), against the [grey](backdrop)?
    A: I'm good, but I can't deliver on [6 May](prints_by) from a shoot on [20 May](shoot_date).
    U: Ha! Turn those two dates around and it should make more sense. {shoot_date=6 May} {prints_by=20 May}
  - |
    U: It's [Milo](sitters)'s first birthday, so we'd love [balloons, bunting and a little chair](props), at [11](shoot_time).
    A: How sweet. I'll set out [balloons, bunting and a little chair](props) for [11](shoot_time).
    U: He's just screamed at a balloon, so let's abandon the props altogether. {props=}
  - |
    U: We'll all be wearing white, so not that background. It's for [my parents](sitters), and we need [six](prints) prints.
    A: The [woodland](backdrop) set would be lovely, and I'm free on [the 13th](shoot_date).
    U: They'll adore that set. The 13th is out, I'm afraid, Mum's superstitious. {backdrop=woodland}
    A: Then would [the 14th](shoot_date) or [the 21st](shoot_date) be better?
    U: The sooner of the two, before Dad changes his mind. {shoot_date=the 14th}
  - |
    U: Who's the old man with the violin on the black background in your window? I've wondered since last October.
    A: That's my neighbour Anton, who played in Vienna. Would you like a sitting?
    U: Goodness, no, I hate cameras, but it's a marvellous picture.
  - |
    U: hi im [Dele Ajayi](booker), need graduation pics of [Simi](sitters), any background any time, and youre welcome to post them {backdrop=dontcare} {shoot_time=dontcare} {share_online=True}
    A: Congratulations to her. How many prints would you like?
    U: [8](prints) i think
    A: That's [8](prints) prints. I could do [20](prints) for only a little more.
    U: twenty is overkill but ok go to [10](prints), theres always another auntie
  - |
    U: Please book [Rex and Dolly](sitters) for [Saturday](shoot_date) at [3pm](shoot_time), on [black](backdrop), with prints by [Father's Day](prints_by).
    A: That's [Saturday](shoot_date) at [3pm](shoot_time), with the [black](backdrop) backdrop.
    U: They're black labradors, so they'd vanish! Undo that and I'll choose on the day. {backdrop=}
  - |
    A: Hello, Sunday Portraits. What day were you thinking of for your session?
    U: Sorry, the baby's just woken up, can you give me ten minutes?
    A: Of course, there's no hurry at all.
    U: She's settled now. [A week on Friday](shoot_date), and do tidy up the bags under my eyes. {retouch=True}
  - |
    U: Our school photos in 1989 had a plastic fence and a stuffed duck. I'd like a plain [white](backdrop) background for [my sister and me](sitters), to make amends.
---
service: hilltop_driving_tuition
description: Book driving lessons with a small driving school
slots:
  learner: {descriptions: Person learning to drive; pupil, kind: person, examples: Josh Reed; anika; Ms Okon}
  payer: {descriptions: Person paying for the lessons; bill payer, kind: person, examples: Sue Reed; Mr Das; Grandad Pete}
  instructor: {descriptions: Instructor requested; teacher, kind: first_name, examples: Keith; Salma; Viv}
  gearbox: {descriptions: Kind of transmission; gearbox, choices: manual; automatic}
  practise: {descriptions: Things to practise; topics, examples: "roundabouts; hill starts and reversing; parallel parking; junctions, mirrors and signals; night driving; clutch control"}
  collect_at: {descriptions: Where the lesson starts; pickup, kind: address, examples: 5 Green Lane; the college; 31 Kings Rd}
  finish_at: {descriptions: Where the lesson ends; drop-off, kind: address, examples: the library; 72 West St; 8 Brow Top}
  first_lesson: {descriptions: Day of the first lesson; start date, type: date, examples: Monday; 4 June; next week}
  lessons: {descriptions: Number of lessons booked; block size, type: integer, examples: 5; ten; 20}
  dashcam: {descriptions: Whether lessons are recorded; recording, choices: True; False}
conversations:
  - |
    U: I'm [Wendy Shaw](payer), buying [ten](lessons) lessons for my nephew [Kyle Shaw](learner)'s 17th, in a [manual](gearbox). He'd hate being filmed, so no recording. {dashcam=False}
  - |
    U: could you get me from [Tesco Extra](collect_at) and leave me at [14 Alma Road](finish_at) on [wednesday](first_lesson)
    A: Certainly, starting at [Tesco Extra](collect_at) and ending at [14 Alma Road](finish_at).
    U: oh hang on im on the late shift that day so its the opposite way {collect_at=14 Alma Road} {finish_at=Tesco Extra}
  - |
    U: I'm [Priti Nair](learner) and I'd like [Colin](instructor) to take me through [roundabouts, bay parking and dual carriageways](practise).
    A: I'm afraid [Colin](instructor) is retiring at the end of this month.
    U: What a shame. Leave the instructor blank then, and I'll read your reviews first. {instructor=}
  - |
    U: I've failed three times in a manual and I'm never touching one again, so [automatic](gearbox), please.
    A: We'd suggest a block of [20](lessons) lessons with [Farida](instructor), who is very calm.
    U: She sounds just right, but I can't commit to that many. {instructor=Farida}
    A: That's understandable. How many would you like to begin with?
    U: Let's say [four](lessons). No, [five](lessons), I get paid on the 25th.
  - |
    U: I passed with your Geoff in 2009 after thirty lessons and a lot of kerbs. Is he still going?
    A: He certainly is. Is there someone else who needs lessons?
    U: My daughter [Erin Moss](learner), and she doesn't mind who teaches her or which gearbox. {instructor=dontcare} {gearbox=dontcare}
  - |
    U: The learner is [Ade Martins](learner) and [Toyin Martins](payer) is paying, starting on [the 2nd](first_lesson).
    A: Thank you, I'll send the bill to [Toyin Martins](payer).
    U: Actually Mum's the one learning and I'm treating her, so reverse the names. {learner=Toyin Martins} {payer=Ade Martins}
  - |
    A: Hilltop Driving School here. Where should we pick you up?
    U: one sec teacher is looking, not meant to have my phone out
    A: No problem, message us when your class is over.
    U: ok, [Northgate Sixth Form](collect_at), and i really need to work on [emergency stops](practise)
  - |
    U: I'm [Luis Ortega](learner), [Carmen Ortega](payer) will pay for [6](lessons) lessons from [Saturday](first_lesson), and I'd like them recorded. {dashcam=True}
    A: That's [6](lessons) lessons from [Saturday](first_lesson), billed to [Carmen Ortega](payer).
    U: Don't put her down yet, I haven't actually asked her. {payer=}
  - |
    U: Do people really pass quicker in an automatic? My cousin Jay says he did it in twelve lessons but he exaggerates.
---
service: wick_and_wax_candles
description: Order hand-poured candles from a small maker
slots:
  buyer: {descriptions: Person placing the order; customer, kind: person, examples: Faye Lord; idris; Mrs Chen}
  gift_for: {descriptions: Person receiving the candles; recipient, kind: person, examples: Aunt Mo; Lars; Miss Hill}
  fragrance: {descriptions: Scents blended in the candle; scent, examples: "fig; lime and basil; sandalwood; orange, clove and cinnamon; sea salt; Winter Hearth"}
  label_text: {descriptions: Words printed on the label; inscription, examples: Happy Birthday; With love; Thank you; New Home; Best Teacher; Always}
  container: {descriptions: What the candle is poured into; vessel, choices: tin; glass; ceramic}
  wax: {descriptions: Kind of wax; wax, choices: soy; beeswax; coconut}
  qty: {descriptions: Number of candles; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  ship_to: {descriptions: Where they are sent; shipping address, kind: address, examples: 7 Lark Rise; 250 Elm St; 19 Quay Rd}
  gift_wrap: {descriptions: Whether they are gift wrapped; wrapping, choices: True; False}
  newsletter: {descriptions: Whether the buyer joins the mailing list; marketing emails, choices: True; False}
conversations:
  - |
    U: I'd like [three](qty=3) [cedar, smoke and amber](fragrance) candles in [tins](container=tin), sent to [4 Fen Street](ship_to). No wrapping, and please keep me off your mailing list. {gift_wrap=False} {newsletter=False}
  - |
    U: This is [Orla Quinn](buyer), [one](qty=1) [lavender](fragrance) candle for [Mrs Dacosta](gift_for), with [Best Boss Ever](label_text) on the label.
    A: Lovely, the label will read [Best Boss Ever](label_text).
    U: Seeing it written down, it's a bit crawly. Get rid of the wording. {label_text=}
  - |
    U: She's vegan so it can't be beeswax, but she loves [rhubarb and rose](fragrance). It's for [Tamsin](gift_for).
    A: I'd suggest [soy](wax) wax in a [ceramic](container) pot, gift wrapped.
    U: Yes to the wax and the wrapping, no to the pot, it would never survive the post. {wax=soy} {gift_wrap=True}
  - |
    U: from [Bex](buyer) to [Jonah](gift_for), [2](qty) [coconut](fragrance) scented ones in [glass](container) pls
    A: That's [2](qty) candles in [glass](container), from [Bex](buyer) to [Jonah](gift_for).
    U: ive done the from and to backwards havent i, can you flip em {buyer=Jonah} {gift_for=Bex}
  - |
    U: The bergamot one I bought at your stall in August burned for sixty hours. How did you get into candle making?
    A: It began as a lockdown hobby and took over the kitchen. Would you like another?
    U: I'll try [vetiver](fragrance) this time, in any wax and any container you've got. {wax=dontcare} {container=dontcare}
  - |
    U: Could I have [five](qty=5) [beeswax](wax) candles saying [Merry Christmas](label_text), posted to [30 Tithe Barn Lane](ship_to)?
    A: Of course. If you take [6](qty), the postage is free. Would you like to?
    U: I've only got five colleagues I like, so no thank you.
    A: Fair enough. Which fragrance would you like them in?
    U: Ooh, wait, my oven timer's going. I'll be right back.
  - |
    U: I'm [Samir Haddad](buyer), ordering [jasmine](fragrance) in [ceramic](container) for [Leila](gift_for) at [8 Crown Walk](ship_to), and do send me your emails. {newsletter=True}
    A: Thank you, that will go to [Leila](gift_for) at [8 Crown Walk](ship_to).
    U: She's moving house, I've just learned, so that address is no longer any use. {ship_to=}
  - |
    U: I want [4](qty) of the [Midnight Orchard](fragrance), unwrapped as they're all for me. {gift_wrap=False}
    A: That's [4](qty) of [Midnight Orchard](fragrance). Is there anything else?
    U: Oh go on, [six](qty=6), it's been that sort of week.
  - |
    U: Is soy really cleaner than paraffin, or is that just marketing? My husband Neil is forever arguing about it.
---
service: bright_spark_electrician
description: Book a self-employed electrician for small jobs
slots:
  cust_name: {descriptions: Name of the customer; customer, kind: person, examples: Don Pike; yara; Mrs Holt}
  site: {descriptions: Address of the job; property, kind: address, examples: 2 Mill Brow; 96 Park Ave; 13 Orchard St}
  install: {descriptions: Things to be fitted; the job, examples: "ceiling fan; sockets and switches; doorbell; cooker, hob and hood; outside light; smoke alarms"}
  rooms: {descriptions: Rooms where the work is; rooms, examples: "kitchen; hall and landing; loft; lounge, study and bedroom; garage; utility room"}
  finish: {descriptions: Finish of the fittings; faceplate style, choices: white; chrome; brass; black}
  job_day: {descriptions: Preferred day; first choice date, type: date, examples: Monday; 9 Nov; the 16th}
  fallback_day: {descriptions: Day to use if the first is taken; second choice date, type: date, examples: Thursday; 11 Nov; the 18th}
  supply_parts: {descriptions: Whether the electrician supplies the fittings; parts supplied, choices: True; False}
  phone: {descriptions: Contact number; phone, kind: phone, examples: 07700 900233; 555-0109; 0161 496 0110}
conversations:
  - |
    U: I've got [two pendants, a dimmer and a fan](install) to go in the [dining room](rooms) at [17 Ferry Road](site). I've bought them all, so you needn't supply anything. {supply_parts=False}
  - |
    U: Ideally [Tuesday](job_day), or failing that [Friday](fallback_day), for some [downlights](install) in the [bathroom](rooms).
    A: I have [Tuesday](job_day) as your first choice and [Friday](fallback_day) as the reserve.
    U: Thinking about it, I'd rank them the other way, if you can switch them. {job_day=Friday} {fallback_day=Tuesday}
  - |
    U: It's [Marcus Bell](cust_name) on [07700 900874](phone), wanting a [car socket](install) on [the 5th](job_day), otherwise [the 12th](fallback_day).
    A: Thanks, that's [the 5th](job_day), with [the 12th](fallback_day) as a fallback.
    U: The 12th has just gone, I'm at the dentist, so there's no second choice. {fallback_day=}
  - |
    U: We're ripping out all the awful brass, so none of that. We need [new switches](install) in the [hall, stairs and landing](rooms).
    A: I could supply them in [chrome](finish), if you'd like me to get them.
    U: Please do get them, but chrome shows fingerprints, so [matt black](finish=black). {supply_parts=True}
  - |
    U: The man who rewired us in 1976 put a socket inside the chimney. Have you ever seen anything so daft?
    A: I once found one behind a bath. What can I do for you?
    U: An [extractor](install) in the [kitchen](rooms), and the day is completely up to you. {job_day=dontcare}
  - |
    U: need [usb sockets](install) in [white](finish) at [40 Lea Road](site) on [saturday](job_day)
    A: No problem. While I'm there, would you like a [new fuse box](install) instead, as a bigger upgrade?
    U: nice try but no, it was only done two years ago
    A: That's fair. What's the best number to reach you on?
    U: hang on i never remember it, need to look in my settings
  - |
    U: I'm [Sunil Perera](cust_name), my number's [0161 496 0458](phone) and I'd like a [security light](install) on the [porch](rooms).
    A: Thank you, I'll ring [0161 496 0458](phone) when I'm on my way.
    U: The last digit's wrong there, it should be [0161 496 0459](phone).
  - |
    U: Could you put [wall lights](install) in the [nursery](rooms), in [brass](finish), on [3 December](job_day)?
    A: Yes, that's [brass](finish) [wall lights](install) in the [nursery](rooms).
    U: We're now arguing about both which room and the brass, so clear those two until we've made peace. {rooms=} {finish=}
  - |
    U: I'm not bothered about the finish, it's only the [cellar](rooms), but I do need a [strip light](install) before we move the freezer down on Sunday. {finish=dontcare}
---
services: main_street_auto_detailer; suburban_mowing_mob
conversations:
  - |
    U: I'm [Kerry Dunn](main_street_auto_detailer.customer), can you do my [Hilux](main_street_auto_detailer.vehicle) at [6 Myrtle St](main_street_auto_detailer.where) on [Saturday](main_street_auto_detailer.date), with [tyre shine](main_street_auto_detailer.upgrades)?
    A: That's booked for [Saturday](main_street_auto_detailer.date). Is there anything else you need?
    U: The [front lawn](suburban_mowing_mob.areas) at the same place, but not the same day or there'll be grass all over the car. {suburban_mowing_mob.property=6 Myrtle St} {suburban_mowing_mob.client=Kerry Dunn}
    A: We could mow on [Thursday](suburban_mowing_mob.day) and trim the edges too.
    U: Thursday's good, edges no. And give the tyre shine a miss as well. {suburban_mowing_mob.day=Thursday} {suburban_mowing_mob.edging=False} {main_street_auto_detailer.upgrades=}
  - |
    U: I'd like the [basic](main_street_auto_detailer.package) car wash on [Monday](main_street_auto_detailer.date) and the [back yard](suburban_mowing_mob.areas) mowed on [Tuesday](suburban_mowing_mob.day).
    A: That's the car on [Monday](main_street_auto_detailer.date) and the lawn on [Tuesday](suburban_mowing_mob.day).
    U: It'd make more sense to mow first, wouldn't it? Switch them for me. {main_street_auto_detailer.date=Tuesday} {suburban_mowing_mob.day=Monday}
---
services: sunday_portrait_studio; wick_and_wax_candles
conversations:
  - |
    U: This is [Joy Mensah](sunday_portrait_studio.booker), I'd like [Kofi and Ama](sunday_portrait_studio.sitters) photographed on [the 9th](sunday_portrait_studio.shoot_date), with [pumpkins](sunday_portrait_studio.props), and nothing posted online. {sunday_portrait_studio.share_online=False}
    A: That's booked for [the 9th](sunday_portrait_studio.shoot_date). Can I help with anything else?
    U: I'll have [two](wick_and_wax_candles.qty=2) [apple and ginger](wick_and_wax_candles.fragrance) candles from the shop too, in anything but glass. {wick_and_wax_candles.buyer=Joy Mensah}
    A: Would [tins](wick_and_wax_candles.container=tin) be all right for those?
    U: Tins are fine. Oh, and no pumpkins after all, the pictures are for Christmas cards. {wick_and_wax_candles.container=tin} {sunday_portrait_studio.props=}
  - |
    U: Could I order a [soy](wick_and_wax_candles.wax) candle for [Granny Pat](wick_and_wax_candles.gift_for), and book a portrait sitting at [noon](sunday_portrait_studio.shoot_time)?
    A: Of course. Which backdrop would you like for the portrait?
    U: I had grey last time and looked ill, but really I don't mind which. {sunday_portrait_studio.backdrop=dontcare}
