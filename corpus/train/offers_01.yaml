service: high_street_hearing_check
description: Book a hearing check with an audiologist
slots:
  patient: {descriptions: Name of the person being tested; patient name, kind: person, examples: Ivor Banks; Meena Shah; Mrs Dunne}
  audiologist: {descriptions: Clinician who carries out the test; staff member seen, kind: person, examples: Dr Lam; Fiona; Mr Achebe}
  companion: {descriptions: Who comes along with the patient; accompanying person, kind: person, examples: Ruth; Sam Oduya; Gareth}
  visit_date: {descriptions: Day of the appointment; appointment date, type: date, examples: Monday; 4 June; the 19th}
  visit_time: {descriptions: Time the appointment starts; appointment time, type: time, examples: 9:40; half two; 4pm}
  fee: {descriptions: Price agreed for the appointment; cost of the visit, type: amount, examples: £40; 65 pounds; $80}
  patient_age: {descriptions: How old the patient is; age in years, kind: age, examples: 67; eighty-one; 45}
  wax_removal: {descriptions: Whether ear wax removal is added; add microsuction, choices: True; False}
  ear: {descriptions: Which ear is giving trouble; affected side, choices: left; right; both}
  reminder: {descriptions: How the reminder is sent; reminder channel, choices: text; email; letter}
conversations:
  - |
    U: I'm [Norman Pell](patient), I'm [seventy-four](patient_age), and my wife says I've had the telly on 38 since Christmas, so I'd better get my [left](ear) ear looked at.
    A: We have [Dr Sandhu](audiologist) at [10:20](visit_time) or [Claire Boyd](audiologist) at [3:40](visit_time), both on [Wednesday](visit_date).
    U: I'm no good in the mornings, so put me down for the later one. {audiologist=Claire Boyd} {visit_time=3:40} {visit_date=Wednesday}
  - |
    U: could you fit my mum [Halina Nowak](patient) in on [the 12th](visit_date), its [both](ear) ears
    A: Yes, I can. Would she like [wax removal](wax_removal=True) at the same visit for an extra £30?
    U: nah you're alright, the nurse did all that back in october {wax_removal=False}
  - |
    U: Before I book anything, who actually does the tests at your branch and what do they cost?
    A: It's usually [Mr Farouk](audiologist), who is in every [Tuesday](visit_date), and a full test is [£55](fee).
    U: Thanks, that's useful to know. I'll talk it over with my daughter tonight.
  - |
    U: Monday's out because of the boiler man and Tuesday I have the grandchildren, so it has to be [Thursday](visit_date), not at nine but at [half past eleven](visit_time), and [Doreen](companion) will bring me.
  - |
    U: I'd like a test on [3 March](visit_date) at [2pm](visit_time) with [Anita](audiologist), and my son [Paul](companion) is coming too.
    A: That's [3 March](visit_date) at [2pm](visit_time). How would you like to be reminded?
    U: Oh, Paul's just said he's in Leeds that week, so take him off. Two o'clock still stands though. {companion=}
  - |
    U: My [right](ear) ear has been ringing ever since a concert on the 6th and I'd like it checked.
    A: I'm sorry to hear that. What name should I put the appointment under?
    U: Hang on a second, there's somebody at the door.
    A: Of course, take your time. I'll just need the name when you're back.
    U: Sorry, that was Maureen from number 14. It's [Leon Whitaker](patient).
  - |
    A: I can offer you [Friday](visit_date) at [8:30](visit_time) with [Dr Mensah](audiologist). Shall I book that?
    U: The day's fine and so is the doctor, but I can't possibly get there that early. {visit_date=Friday} {audiologist=Dr Mensah}
    A: She also has [12:15](visit_time) free, if that would be any easier for you.
    U: Much better, and [drop me a text](reminder=text) beforehand or I'll forget. {visit_time=12:15}
  - |
    U: hi its for [Joyce Amadi](patient) aged [82](patient_age), i dont mind who she sees as long as its [next monday](visit_date) and you [clear the wax out](wax_removal=True) too {audiologist=dontcare}
---
service: range_cooker_repair_visit
description: Arrange for an engineer to repair a cooker at home
slots:
  householder: {descriptions: Name of the customer; who is booking the repair, kind: person, examples: Tess Moran; Mr Iqbal; Dev}
  engineer: {descriptions: Engineer sent to the job; technician, kind: person, examples: Barry; Kasia; Tom Reid}
  make: {descriptions: Brand of the cooker; manufacturer, examples: Rangemaster; Smeg; Belling; Stoves; Aga; Lacanche; Bertazzoni; Falcon}
  fault: {descriptions: What is wrong with the cooker; problem reported, examples: door won't shut; noisy fan; grill not heating; cracked glass; trips the electrics; broken thermostat; weak flame; dead clock}
  address: {descriptions: Where the cooker is; address for the visit, kind: address, examples: 4 Mill Lane; 27 Ashby Road; 90 Kings Walk}
  callout_day: {descriptions: Day the engineer comes; visit date, type: date, examples: tomorrow; Friday; 8 May}
  callout_charge: {descriptions: Call-out price accepted; agreed charge, type: amount, examples: £70; £95; 60 quid}
  fuel: {descriptions: What the cooker runs on; fuel type, choices: gas; electric; dual fuel}
  care_plan: {descriptions: Whether the customer joins the monthly care plan; take breakdown cover, choices: True; False}
  deep_clean: {descriptions: Whether an oven clean is added; add a valet, choices: True; False}
conversations:
  - |
    U: Our [Leisure](make) range has a [blown element](fault) and I've got eleven people coming for lunch on Sunday.
    A: [Gus](engineer) can come [tomorrow](callout_day) for [£110](callout_charge), or [Petra](engineer) can come on [Friday](callout_day) for [£75](callout_charge).
    U: I daren't leave it, so I'll swallow the cost and have the earlier one. {engineer=Gus} {callout_day=tomorrow} {callout_charge=£110}
  - |
    U: its a [gas](fuel) [Britannia](make) at [18 Orchard Rise](address) and the [ignition keeps clicking](fault)
    A: Thanks. While we're there we could do a deep clean, and there's also our care plan at £9 a month. Interested?
    U: go on then with the clean, but i've got enough direct debits as it is {deep_clean=True} {care_plan=False}
  - |
    U: We inherited this [Esse](make) when we bought the house from the Pattersons in 2016, and they'd hauled it all the way from Devon on a trailer, which took four men and a whole Saturday. Anyway, it has a [dropped hinge](fault), and I'm [Celia Frost](householder).
  - |
    U: Could someone come out on [Tuesday](callout_day) to [7 Weir Close](address)? We had [Marek](engineer) before and I'd like him again.
    A: Certainly. Is the cooker gas, electric or dual fuel?
    U: You're asking the wrong person, my partner does all the cooking.
  - |
    U: Please book [Shona](engineer) for [the 21st](callout_day), under the name [Abdi Warsame](householder).
    A: I have [Shona](engineer) pencilled in for [the 21st](callout_day). Is there anything else?
    U: Scrub the date for now, my rota's changing. I do still want Shona. {callout_day=}
  - |
    U: The [oven light is flickering](fault) on my [electric](fuel) cooker, when could you get here?
    A: The first gap I have is [Monday](callout_day), with [Rhys](engineer). Would that do?
    U: Mondays are hopeless, I'm in Bristol all day.
    A: Then how about [Thursday the 9th](callout_day) with [Imran](engineer), at [£80](callout_charge)?
    U: Yep, that'll do nicely, stick that in the book. {callout_day=Thursday the 9th} {engineer=Imran} {callout_charge=£80}
  - |
    U: what would you charge just to come and look at a [Neff](make), mine's got a [stuck dial](fault)
    A: The standard call-out is [£85](callout_charge), and that covers the first half hour.
    U: ok cheers, im ringing round a few places first
  - |
    U: This is [Mrs Oyelowo](householder) at [52 Canal Street](address). Your leaflet goes on about a care plan, which I can live without, but I would like the [oven cleaned](deep_clean=True) when you come on [Saturday](callout_day). {care_plan=False}
---
service: cello_tuition_studio
description: Book cello lessons with a tutor
slots:
  pupil: {descriptions: Who is taking the lessons; student name, kind: person, examples: Isla; Ben Cho; Amara}
  payer: {descriptions: Parent or adult who books and pays; account holder, kind: person, examples: Helen Ward; Mr Sato; Luis Vega}
  tutor: {descriptions: Teacher giving the lesson; tutor name, kind: person, examples: Miss Adler; Jonas; Wen Li}
  pupil_age: {descriptions: Age of the student; how old the pupil is, kind: age, examples: 9; twelve; 41}
  lesson_count: {descriptions: How many lessons are booked; number of lessons, type: integer, examples: 4; ten; 6}
  first_lesson: {descriptions: Date of the first lesson; start date, type: date, examples: Saturday; 2 September; next Tuesday}
  lesson_time: {descriptions: Time the lesson begins; start time, type: time, examples: 4:30; ten; 6pm}
  rate: {descriptions: Price per lesson agreed; lesson fee, type: amount, examples: £28; $45; thirty pounds}
  level: {descriptions: Standard of the player; ability, choices: beginner; intermediate; advanced}
  instrument_loan: {descriptions: Whether a cello is borrowed from the studio; needs a loan instrument, choices: True; False}
  setting: {descriptions: Where lessons happen; lesson format, choices: studio; home; online}
conversations:
  - |
    U: My daughter [Noor](pupil) is [eight](pupil_age) and has [never touched a cello](level=beginner), but she's talked of nothing else since June.
    A: Two tutors take young children:
       1. [Hanna Weiss](tutor), [£32](rate) a lesson
       2. [Olu Bankole](tutor), [£26](rate) a lesson
    U: Let's try the second, and we'll start with [five](lesson_count) lessons. {tutor=Olu Bankole} {rate=£26}
  - |
    U: I'd like [six](lesson_count) lessons [over Zoom](setting=online) starting [a week on Monday](first_lesson).
    A: If you take [ten](lesson_count) you get the last one free. Shall I make it ten?
    U: Nice try, but I'll stick with what I said.
  - |
    U: im [Greg Tan](payer) booking for my son [Eli](pupil), he cant do 4 because of football and 7 is too near bedtime so [quarter past five](lesson_time) please
  - |
    A: [Madame Roux](tutor) has a space on [Saturday](first_lesson) at [9am](lesson_time), and we can lend you a cello too.
    U: Yes to her and to Saturday, but could it be [eleven](lesson_time)? And no need for the loan, I've got my aunt's. {tutor=Madame Roux} {first_lesson=Saturday} {instrument_loan=False}
  - |
    U: I want to sign up [Freddie](pupil), who is [13](pupil_age), for lessons [at our house](setting=home).
    A: Lovely. Would you call him a beginner, intermediate or advanced?
    U: Does it make a difference to the price?
    A: Not at all, home lessons are [£38](rate) whatever the standard.
    U: Right, thanks. I'll ask his school teacher what she reckons.
  - |
    U: Put [Maya](pupil) down for [14 April](first_lesson) at [3:45](lesson_time), and we'll [need to borrow a cello](instrument_loan=True).
    A: That's [Maya](pupil) on [14 April](first_lesson) at [3:45](lesson_time), with an instrument on loan.
    U: The fourteenth is still good, but leave the time blank until I've spoken to the childminder. {lesson_time=}
  - |
    U: I'm [Arthur Lisle](pupil), [sixty-two](pupil_age) and newly retired, and I played in an orchestra in Durham for three years with a marvellous man called Ted Haines, who must be ninety now. I'd say I'm [intermediate](level), and I'll [come to you](setting=studio).
  - |
    U: Have you got anything on [Wednesday](first_lesson) for an [advanced](level) player?
    A: There's [6:30](lesson_time) with [Pavel](tutor), or there's [2:00](lesson_time) with [Ingrid](tutor).
    U: Whichever is earlier, as I teach in the evenings myself. {lesson_time=2:00} {tutor=Ingrid}
---
service: stump_grinder_hire_yard
description: Hire a stump grinder or other garden machine
slots:
  machine: {descriptions: Machine being hired; equipment, examples: stump grinder; wood chipper; rotavator; turf cutter; log splitter; scarifier; post hole borer; flail mower}
  hirer: {descriptions: Name on the hire agreement; customer, kind: person, examples: Col Baxter; Nia Jones; Mr Petrov}
  out_date: {descriptions: Day the hire starts; collection date, type: date, examples: Friday; 6 April; tomorrow}
  back_date: {descriptions: Day the machine is returned; end of hire, type: date, examples: Monday; the 10th; 9 April}
  day_rate: {descriptions: Daily price accepted; cost per day, type: amount, examples: £60; £112; 85 pounds}
  mobile: {descriptions: Contact number of the hirer; phone, kind: phone, examples: 07700 900112; 07700 900854; 0113 496 0221}
  damage_waiver: {descriptions: Whether the damage waiver is taken; add insurance, choices: True; False}
  safety_kit: {descriptions: Whether helmet and gloves are included; add protective gear, choices: True; False}
  transport: {descriptions: How the machine gets to the site; collection or delivery, choices: collect; deliver}
conversations:
  - |
    U: I need a [stump grinder](machine) from [Thursday](out_date) until [Saturday](back_date), and I'll [fetch it myself](transport=collect).
    A: No problem. Would you like the damage waiver at £12 a day?
    U: I'll take my chances, ta. The name's [Wes Harding](hirer). {damage_waiver=False}
  - |
    U: what have you got that'll deal with a big heap of branches on [the 8th](out_date)
    A: There's the [compact shredder](machine) at [£48](day_rate) a day or the [towable chipper](machine) at [£125](day_rate).
    U: first one, i havent got a tow bar {machine=compact shredder} {day_rate=£48}
    A: Good choice. Do you want a helmet and gloves with it?
    U: may as well, i'm quite attached to my fingers {safety_kit=True}
  - |
    U: I was going to say Friday but the forecast's filthy, and Sunday you're shut, so [bring](transport=deliver) the [lawn aerator](machine) on [Monday](out_date) and ring [07700 900417](mobile) when you're close.
  - |
    U: It's [Priti Nair](hirer), I'd like the [trencher](machine) from [2 May](out_date) to [5 May](back_date).
    A: I have the [trencher](machine) going out on [2 May](out_date) and back on [5 May](back_date).
    U: Actually forget the return date, I've no idea how long it'll take. The start hasn't changed. {back_date=}
  - |
    U: I'd like to reserve a [brush cutter](machine) for [next Tuesday](out_date) if there's one going.
    A: There is. And which day will you be bringing it back?
    U: Well, that rather depends on the brambles, doesn't it?
  - |
    U: Just out of interest, what's the most popular thing you hire out in spring?
    A: That would be the [petrol tiller](machine), which goes for [£52](day_rate) a day.
    U: Huh, less than I'd have guessed. Thanks for that.
  - |
    A: I can do the [mini dumper](machine) from [Wednesday](out_date), delivered, at [£90](day_rate) a day.
    U: Machine, day and price are all fine, but don't deliver, my mate Stu has a flatbed so we'll [pick it up](transport=collect). {machine=mini dumper} {out_date=Wednesday} {day_rate=£90}
  - |
    U: uh yeah [Dean Foy](hirer) here I want the [hedge trimmer](machine) [with the waiver](damage_waiver=True) and you can keep your goggles and whatnot I've a shed full {safety_kit=False}
---
service: highland_sleeper_berths
description: Reserve a berth on an overnight train
slots:
  traveller: {descriptions: Name of the lead passenger; who is travelling, kind: person, examples: Moira Kerr; Jack Ellis; Dr Rao}
  from_city: {descriptions: Where the journey starts; departure station, kind: city, examples: London; Crewe; Perth}
  to_city: {descriptions: Where the journey ends; destination, kind: city, examples: Inverness; Aberdeen; Glasgow}
  out_night: {descriptions: Date of the outward journey; departure date, type: date, examples: Sunday; 11 July; the 30th}
  return_night: {descriptions: Date of the journey back; return date, type: date, examples: Thursday; 18 July; the 4th}
  departs: {descriptions: Departure time of the chosen train; train time, type: time, examples: 21:15; 11.40pm; half ten}
  fare: {descriptions: Fare accepted; ticket price, type: amount, examples: £140; £89; £230}
  berth: {descriptions: Type of accommodation; cabin class, choices: seat; bunk; ensuite}
  breakfast: {descriptions: Whether breakfast is added; include breakfast, choices: True; False}
  passengers: {descriptions: How many people travel; party size, choices: 1; 2; 3; 4}
conversations:
  - |
    U: [Two](passengers=2) of us need to get from [Preston](from_city) to [Dundee](to_city) on [the 16th](out_night) for a wedding on the 18th.
    A: There's a [22:05](departs) at [£160](fare) and a [23:50](departs) at [£128](fare) that night.
    U: The later train, please, then we can have dinner first. {departs=23:50} {fare=£128}
  - |
    U: a [bunk](berth) to [Fort William](to_city) on [friday](out_night) please, [just me](passengers=1)
    A: For £70 more I could move you up to an [ensuite](berth) cabin. Are you tempted?
    U: not on my wages lol
    A: Understood. How about a cooked breakfast for £11?
    U: ooh now you're talking {breakfast=True}
  - |
    U: My sister in Carlisle swears by the 7am flight, but I had a dreadful landing at Luton in 2019 and haven't flown since, so it's an [ensuite](berth) from [Stirling](from_city) to [London](to_city) on [the last Sunday in May](out_night), for [Una Gillies](traveller).
  - |
    U: I'm going up to [Aviemore](to_city) on [9 February](out_night) and coming home on [13 February](return_night).
    A: That's out on [9 February](out_night) and back on [13 February](return_night). Which station are you starting from?
    U: From [Watford](from_city). And drop the return, I may get a lift, but the ninth is definite. {return_night=}
  - |
    U: When does the last train leave [Edinburgh](from_city)? That's where I'd be starting from.
    A: The last one goes at [23:40](departs), and [seats](berth=seat) start at [£54](fare).
    U: Great, thank you, I just wanted a rough idea.
  - |
    U: I need to be on the sleeper to [Oban](to_city) some time next month, name of [Kofi Boateng](traveller).
    A: I have space on [the 3rd](out_night) or [the 10th](out_night). Does either work?
    U: Neither, I'm afraid, I'm on call for both of those.
    A: I see. Is there a date that you would prefer?
    U: Let me dig my diary out and I'll tell you.
  - |
    A: I can hold the [20:45](departs) on [Monday](out_night), coming back on [Wednesday](return_night). Is that all right?
    U: The way out is perfect, but Wednesday's too soon, make that [Saturday](return_night). {departs=20:45} {out_night=Monday}
  - |
    U: Book [three](passengers=3) [reclining seats](berth=seat) to [Euston](to_city) from [Pitlochry](from_city) for [tonight](out_night), any train will do, and don't bother offering breakfast because we never eat it. {departs=dontcare} {breakfast=False}
---
service: kiln_dried_log_drop
description: Order firewood for delivery
slots:
  buyer: {descriptions: Person placing the order; customer name, kind: person, examples: Ian Moss; Carys; Mrs Bell}
  receiver: {descriptions: Who will be there to take the delivery; person on site, kind: person, examples: Jo; Alan Pryce; Nadia}
  wood: {descriptions: Kind of wood ordered; timber species, examples: oak; ash; silver birch; mixed hardwood; beech; larch; hornbeam; alder and oak}
  crates: {descriptions: Number of crates; how many crates, type: integer, examples: 2; three; 5}
  drop_address: {descriptions: Where the logs go; delivery address, kind: address, examples: 3 Fell View; Rose Cottage; 61 High Street}
  drop_day: {descriptions: Day of delivery; delivery date, type: date, examples: Tuesday; 20 November; tomorrow}
  delivery_fee: {descriptions: Delivery charge agreed; carriage cost, type: amount, examples: £10; £25; eight pounds}
  window: {descriptions: Part of the day for delivery; delivery window, choices: morning; afternoon; evening}
  stacking: {descriptions: Whether the driver stacks the logs; stacking service, choices: True; False}
  add_ons: {descriptions: Small goods added to the order; extras, list: true, examples: kindling; firelighters; matches; a log basket; stove gloves; briquettes; a moisture meter; a tarpaulin}
conversations:
  - |
    U: Could I have [two](crates) crates of [ash](wood) sent to [9 Quarry Bank](drop_address)?
    A: Of course. Would you like [kindling](add_ons) and [firelighters](add_ons) with that?
    U: Chuck in the first, but I've got boxes of the other. {add_ons=kindling}
  - |
    U: its [Bron Evans](buyer), after [one](crates) crate of [oak and birch](wood) as soon as you can
    A: I can do [Saturday](drop_day) [morning](window) for [£18](delivery_fee) or [Tuesday](drop_day) [afternoon](window) for [£6](delivery_fee).
    U: we've enough to last the weekend so the second one {drop_day=Tuesday} {window=afternoon} {delivery_fee=£6}
    A: That's booked. Shall the driver stack them for you, for £15?
    U: thats what teenagers are for {stacking=False}
  - |
    U: Not Wednesday, as the lane's being dug up, and not the morning either. Send [4](crates) crates on [Friday](drop_day) [evening](window), and my lodger [Tomasz](receiver) will let you in.
  - |
    U: I'd like [beech](wood) on [the 5th](drop_day) with [fire bricks](add_ons) and [a poker](add_ons), and [Sheila](receiver) next door will take it in.
    A: All noted, and we'll ask for [Sheila](receiver) on [the 5th](drop_day).
    U: Take Sheila's name off, she's away, though the day can stay. And lose the [poker](-add_ons=a poker), I've found ours. {receiver=}
  - |
    U: Which sort burns the longest? We've only just had the stove put in.
    A: [Oak](wood) lasts longest, and most homes get through [three](crates) crates a winter.
    U: Ah, good to know, thanks very much. I'll go and measure the shed.
  - |
    U: I want some [sweet chestnut](wood) taken to my dad's at [Yew Tree Farm](drop_address), and [please stack it](stacking=True) because he's 86.
    A: We'd be glad to. How many crates should we bring him?
    U: Good question. He got through loads last year, but then it was bitter until April.
  - |
    U: Sorry about the barking, that's Monty, he's had it in for the postman since about 2021 and goes off at ten every morning like an alarm clock. Where was I? [Six](crates) crates of [softwood](wood) for [Hugh Latimer](buyer), whichever day suits you. {drop_day=dontcare}
  - |
    A: Shall I repeat your last order, [three](crates) crates of [birch](wood) to [12 Glebe Road](drop_address)?
    U: Same wood and same place, but that was far too much, so just [two](crates) this time. {wood=birch} {drop_address=12 Glebe Road}
---
service: wristwatch_overhaul_bench
description: Book a watch in for repair or servicing
slots:
  owner: {descriptions: Whose watch it is; customer name, kind: person, examples: Ravi Menon; Ms Clark; Otto}
  watchmaker: {descriptions: Repairer who does the work; craftsperson assigned, kind: person, examples: Mr Stein; Yuki; Anton}
  watch: {descriptions: Make or model of the watch; timepiece, examples: Omega Seamaster; Seiko 5; Tissot; Cartier Tank; Longines; Casio; Tudor Black Bay; Timex Marlin}
  job: {descriptions: Work to be done; repair needed, examples: new battery; full service; new crystal; reseal; crown replacement; bracelet resize; regulation; dial restoration}
  drop_off: {descriptions: Day the watch is handed in; drop-off date, type: date, examples: today; Monday; 7 June}
  ready_by: {descriptions: Day the watch is to be ready; collection date, type: date, examples: Friday; the 28th; 1 July}
  quote: {descriptions: Price the customer accepts; agreed quote, type: amount, examples: £45; £260; $120}
  polish: {descriptions: Whether the case is polished too; add polishing, choices: True; False}
  strap: {descriptions: Replacement strap wanted; new strap material, choices: leather; steel; rubber; none}
conversations:
  - |
    U: My [Oris](watch) needs a [full overhaul](job), and I can bring it in [tomorrow](drop_off).
    A: [Leopold](watchmaker) could finish by [the 30th](ready_by) for [£180](quote), or [Mina](watchmaker) by [the 15th](ready_by) for [£240](quote).
    U: There's no rush at all, so the later date is fine by me. {watchmaker=Leopold} {ready_by=the 30th} {quote=£180}
  - |
    U: It was my grandfather Albert's, he was given it in 1968 after forty years at the works in Derby, and he wound it at six every morning. It's a [Smiths Astral](watch) and it wants a [new mainspring](job). I'm [Jean Cotter](owner).
    A: What a lovely history. Would you like us to polish the case while we have it?
    U: Oh heavens, leave it be, those scratches are all his. {polish=False}
  - |
    U: just a [battery swap](job) on a [swatch](watch), i'll drop it in [thursday](drop_off)
    A: Certainly. We have [leather](strap) straps at half price this week, if you fancy one.
    U: im good thanks, the old one's got years in it {strap=none}
  - |
    U: I'll hand the [Hamilton](watch) in on [Monday](drop_off) and I need it back by [the 22nd](ready_by).
    A: So that's in on [Monday](drop_off) and ready by [the 22nd](ready_by).
    U: The trip's been called off, so you can wipe that deadline. I'm still coming in Monday. {ready_by=}
  - |
    U: I've got a watch here that needs a [pressure test](job) before I go diving in August.
    A: We can do that. What make is the watch?
    U: The writing's so tiny, and I've left my glasses in the car.
  - |
    A: The [glass replacement](job) would be [£65](quote), and I'd suggest a polish and a [steel](strap) bracelet as well.
    U: Do the glass at that price and yes, shine it up, but I'd sooner have [rubber](strap). {job=glass replacement} {quote=£65} {polish=True}
  - |
    U: This is [Femi Cole](owner). I can't get in today or tomorrow after all, so expect my [Citizen](watch) on [Saturday](drop_off), and please give it to [Mr Haas](watchmaker) rather than young Toby.
  - |
    U: Who was it that mended the town hall clock? I read about it in the paper.
    A: That was our own [Edith Vane](watchmaker), who finished it on [12 March](ready_by).
    U: Well, thank you, and do tell her it looks splendid.
---
service: paddleboard_coaching_cove
description: Book a stand-up paddleboard lesson
slots:
  booker: {descriptions: Name the booking is under; lead customer, kind: person, examples: Zoe Marsh; Kai; Mr Duarte}
  coach: {descriptions: Instructor leading the session; coach name, kind: person, examples: Finn; Lola; Matt Penrose}
  beach: {descriptions: Where the lesson launches from; launch spot, examples: Gyllyngvase; Swanpool; the harbour slip; Mill Bay; North Sands; Porthminster; the boating lake; Shell Cove}
  session_day: {descriptions: Day of the lesson; session date, type: date, examples: Sunday; 9 August; tomorrow}
  session_time: {descriptions: When the lesson starts; launch time, type: time, examples: 8am; half three; 17:30}
  paddlers: {descriptions: Number of people taking part; group size, type: integer, examples: 2; four; 7}
  youngest_age: {descriptions: Age of the youngest paddler; youngest participant's age, kind: age, examples: 10; fourteen; 8}
  wetsuits: {descriptions: Whether wetsuits are hired; wetsuit hire, choices: True; False}
  photos: {descriptions: Whether the photo package is bought; add photographs, choices: True; False}
  format: {descriptions: Private or shared lesson; lesson type, choices: private; group}
conversations:
  - |
    U: There are [five](paddlers) of us, the youngest is [eleven](youngest_age), and we'd love to go out on [Sunday](session_day).
    A: [Jago](coach) has [9:30](session_time) at [Maenporth](beach), and [Tilly](coach) has [2:30](session_time) at [Castle Beach](beach).
    U: We'll grab the earlier one before the wind gets up. {coach=Jago} {session_time=9:30} {beach=Maenporth}
    A: Great. Can I add wetsuits and the photo package for you?
    U: Suits yes, but nobody needs pictures of me falling in. {wetsuits=True} {photos=False}
  - |
    U: can i join a [group](format) lesson [tomorow](session_day), name's [Ash Kapoor](booker)
    A: You can, or for £20 more you could have a [private](format) hour with [Bex](coach).
    U: think i'll pass, i'd rather hide at the back
  - |
    U: We arrive Friday and Saturday's my mother's seventieth, so neither of those. Could [three](paddlers) of us do [the Monday after](session_day) at [ten-ish](session_time) from [Kynance](beach)? We've [got our own suits](wetsuits=False).
  - |
    U: Please book [Rory](coach) for [6 July](session_day) at [4pm](session_time), for [two](paddlers) people.
    A: That's [two](paddlers) with [Rory](coach) on [6 July](session_day) at [4pm](session_time).
    U: Keep the day and the time, but rub out the numbers until I've heard from my cousins. {paddlers=}
  - |
    U: I'm after a [one to one](format=private) lesson at [Readymoney Cove](beach), under [Lena Fischer](booker).
    A: Wonderful. What time of day would you like to go out?
    U: When's high tide at the moment?
    A: It's around [11:10](session_time) for most of this week.
    U: Okay, ta. I'll have a think and get back to you.
  - |
    A: We've had a cancellation on [Thursday](session_day) at [7am](session_time). Would you like it?
    U: Seven in the morning, on holiday? Not a chance.
    A: Fair enough. There's also [Friday](session_day) at [noon](session_time) with [Carmen](coach).
    U: Friday noon I can do, but my kids adore [Sol](coach), so it needs to be him. {session_day=Friday} {session_time=noon}
  - |
    U: so we did this in Croatia two years ago with a guy called Marko and there were like twelve of us and it was chaos anyway this time it's [four](paddlers) people youngest is [nine](youngest_age) and we [do want the photos](photos=True)
  - |
    U: I'm [Dara Quinn](booker), any beach is fine, and I'd like to go at [6.15 pm](session_time) on [the first Friday of June](session_day). {beach=dontcare}
---
services: highland_sleeper_berths; paddleboard_coaching_cove
conversations:
  - |
    U: I'm [Elspeth Roy](highland_sleeper_berths.traveller) and I need a [bunk](highland_sleeper_berths.berth) to [Penzance](highland_sleeper_berths.to_city) on [Thursday](highland_sleeper_berths.out_night).
    A: You could take the [21:30](highland_sleeper_berths.departs) for [£115](highland_sleeper_berths.fare) or the [23:45](highland_sleeper_berths.departs) for [£99](highland_sleeper_berths.fare).
    U: The first, I like to be in bed by ten. {highland_sleeper_berths.departs=21:30} {highland_sleeper_berths.fare=£115}
    A: That's reserved. Is there anything else I can arrange?
    U: Yes, book me a paddleboard lesson on [Saturday](paddleboard_coaching_cove.session_day) while I'm down there. {paddleboard_coaching_cove.booker=Elspeth Roy}
  - |
    U: We'd like a paddle lesson on [2 August](paddleboard_coaching_cove.session_day) at [3pm](paddleboard_coaching_cove.session_time), then the sleeper to [Crewe](highland_sleeper_berths.to_city) that same night. {highland_sleeper_berths.out_night=2 August}
    A: Both are available. Would you like wetsuits for the lesson, and breakfast on the train?
    U: We'll brave the cold, but breakfast sounds lovely. {paddleboard_coaching_cove.wetsuits=False} {highland_sleeper_berths.breakfast=True}
---
services: stump_grinder_hire_yard; kiln_dried_log_drop
conversations:
  - |
    U: [Martin Oakes](stump_grinder_hire_yard.hirer) here, I'd like to hire a [log splitter](stump_grinder_hire_yard.machine) from [Friday](stump_grinder_hire_yard.out_date).
    A: That's reserved. We also sell [kiln dried ash](kiln_dried_log_drop.wood), if you need something to burn in the meantime.
    U: Oh go on, send me [two](kiln_dried_log_drop.crates) crates of that on the same day. {kiln_dried_log_drop.wood=kiln dried ash} {kiln_dried_log_drop.drop_day=Friday} {kiln_dried_log_drop.buyer=Martin Oakes}
  - |
    U: i want [oak](kiln_dried_log_drop.wood) logs delivered on [the 14th](kiln_dried_log_drop.drop_day) and a [leaf blower](stump_grinder_hire_yard.machine) on hire from [the 17th](stump_grinder_hire_yard.out_date)
    A: I have the logs for [the 14th](kiln_dried_log_drop.drop_day) and the blower from [the 17th](stump_grinder_hire_yard.out_date).
    U: unbook the day for the logs, i need to clear the garage first. blower date is still fine {kiln_dried_log_drop.drop_day=}
