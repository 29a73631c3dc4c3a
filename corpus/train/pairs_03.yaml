service: lock_swap_callout
description: Call a locksmith to change locks
slots:
  customer_name: {descriptions: Name of the person booking; customer, kind: person, examples: Eileen Shaw; Bart; Mr Iqbal}
  met_by: {descriptions: Who will meet the locksmith at the door; person on site, kind: person, examples: Ross; Adaeze Obi; Mrs Lamb}
  job_address: {descriptions: Where the locks are changed; property address, kind: address, examples: 13 Latch Lane; 82 Broad Street; 5 Holm Court}
  keys_address: {descriptions: Where the spare keys are sent; address for spare keys, kind: address, examples: 40 Bell Street; 9 Amber Road; 126 East Parade}
  visit_day: {descriptions: Day of the visit; job date, type: date, examples: today; Monday; 11 February}
  visit_time: {descriptions: Time the locksmith arrives; arrival time, type: time, examples: "9am; 17:30; half four"}
  locks: {descriptions: Number of locks to change; lock count, choices: 1; 2; 3; 4; 5}
  spare_keys: {descriptions: Number of spare keys to cut; extra keys, type: integer, examples: 2; six; 10}
  door: {descriptions: What the door is made of; door material, choices: wood; uPVC; metal}
  phone: {descriptions: Customer's phone number; callback number, kind: phone, examples: 07700 900244; 555-0170; 01632 960058}
conversations:
  - |
    U: Our lodger Simon left on Friday without returning his key, so I need [two](locks=2) locks changed at [36 Warren Road](job_address) [today](visit_day), with [five](spare_keys) spares cut.
  - |
    U: its a [plastic](door=uPVC) door and i cant get off work so my dad [Terry](met_by) will be there at [half 3](visit_time)
    A: That's fine. Shall we leave the spare keys with him?
    U: god no he'll lose them, post them to the agent at [18 Sheep Street](keys_address)
  - |
    U: I'm [Monique Sarr](customer_name), and there's [one](locks=1) lock on an old [oak](door=wood) door that won't turn properly.
    A: We could come at [noon](visit_time) or at [6pm](visit_time) [tomorrow](visit_day). Which suits you?
    U: The evening one, please, and call [07700 900513](phone) if you're delayed. {visit_time=6pm} {visit_day=tomorrow}
  - |
    U: Could you do [three](locks=3) locks and [eight](spare_keys) keys on [the 17th](visit_day), when we get the shop?
    A: That's [three](locks=3) locks and [eight](spare_keys) spare keys on [the 17th](visit_day).
    U: Take the spares off the order for now, I don't know how many staff we'll have. {spare_keys=}
  - |
    U: A man called Phil quoted me 90 pounds last March, and I just wondered if your prices have gone up.
---
service: hall_buffet_caterer
description: Order a buffet for an event
slots:
  host: {descriptions: Name of the customer ordering the buffet; organiser, kind: person, examples: Sheila Oram; Tariq; Ms Novak}
  venue_contact: {descriptions: Caretaker or contact at the venue; who opens up, kind: person, examples: Mr Gill; Pat; Denise Hart}
  venue_address: {descriptions: Where the food is served; venue, kind: address, examples: 1 Institute Road; 55 Park Lane; 14 Temple Street}
  invoice_address: {descriptions: Where the invoice is sent; billing address, kind: address, examples: 7 Hazel Grove; 92 City Road; 30 Well Street}
  event_date: {descriptions: Day of the event; function date, type: date, examples: 6 September; Saturday; the 19th}
  tasting_date: {descriptions: Day of the trial tasting; tasting appointment, type: date, examples: Tuesday; 12 August; the 2nd}
  serve_time: {descriptions: Time the food is served; serving time, type: time, examples: "1pm; 19:30; half five"}
  guests: {descriptions: Total number of guests; head count, type: integer, examples: 40; sixty; 120}
  vegetarians: {descriptions: How many guests are vegetarian; meat-free meals, type: integer, examples: 3; ten; 14}
  dishes: {descriptions: Dishes on the buffet; menu items, list: true, examples: samosas; quiche; jollof rice; sausage rolls; poached salmon; coleslaw; trifle; chicken skewers}
  staffed: {descriptions: Whether serving staff are wanted; waiting staff, choices: True; False}
conversations:
  - |
    U: We're expecting [seventy](guests) on [14 June](event_date), [nine](vegetarians) of them vegetarian, and I'd like to come and taste things on [20 May](tasting_date) if I may.
  - |
    U: we'd like [pakoras](dishes), [egg sandwiches](dishes) and [pavlova](dishes) and [we'll serve ourselves](staffed=False)
    A: I have [pakoras](dishes), [egg sandwiches](dishes) and [pavlova](dishes). Any changes to that?
    U: swap the [sandwiches](-dishes=egg sandwiches) for [pork pies](dishes), uncle Ray says egg stinks the hall out
  - |
    U: It's at [3 Legion Way](venue_address), where [Mrs Tuck](venue_contact) has the keys, but bill me, [Olu Bankole](host), at [77 Sandy Lane](invoice_address).
    A: Thank you. Would you like the food served at [six](serve_time)?
    U: The speeches will go on, so [quarter to seven](serve_time) is safer.
  - |
    U: There'll be [50](guests) coming, including [6](vegetarians) veggies, and we'll [need a couple of waiters](staffed=True).
    A: That's [50](guests) guests with [6](vegetarians) vegetarians. When would you like a tasting?
    U: Any day is fine for that. And it's [8](vegetarians) now, I forgot the Desais. {tasting_date=dontcare}
---
service: doorstep_barber_van
description: Book a barber to come to the house
slots:
  bookedBy: {descriptions: Name of the customer making the booking; who is booking, kind: person, examples: Sonia Peck; Jamal; Mr Rees}
  haircutFor: {descriptions: Who is having the haircut when it is someone else; person in the chair, kind: person, examples: Archie; Stan Boyle; Yusuf}
  barber: {descriptions: Barber requested; stylist, kind: person, examples: Enzo; Kez; Mehmet}
  address: {descriptions: Where the van should park; home address, kind: address, examples: 22 Ridge Road; 6 Plover Close; 151 Main Street}
  day: {descriptions: Day of the haircut; appointment day, type: date, examples: Friday; 2 March; tomorrow}
  time: {descriptions: Time of the haircut; appointment time, type: time, examples: "5:30; 10am; twenty past six"}
  style: {descriptions: Cut wanted; hairstyle, examples: skin fade; short back and sides; buzz cut; scissor trim; crew cut; taper; flat top; French crop}
  beardTrim: {descriptions: Whether the beard is trimmed too; add beard trim, choices: True; False}
  payBy: {descriptions: How the customer pays; payment method, choices: cash; card; voucher}
  mobile: {descriptions: Customer's mobile number; contact number, kind: phone, examples: 07700 900366; 555-0128; 07700 900904}
conversations:
  - |
    U: Could [Luigi](barber) give my grandad [Wilf](haircutFor) a [tidy-up](style) on [Thursday](day)? He's 91 and says to [leave the beard alone](beardTrim=False).
  - |
    U: yo its [Deshawn](bookedBy), need a [low fade](style) at [7](time) before i go out at 9
    A: We can fit you in at [7](time). Where should the van come?
    U: [45 Lancaster Road](address), and ive got a [gift certificate](payBy=voucher) from my sister
  - |
    U: My son [Mateo](haircutFor) needs a cut before his school photo on the 12th, and not a buzz cut this time.
    A: [Ali](barber) could come on [the 10th](day) at [4:15](time), if that works for you.
    U: That all works perfectly, and I'll pay by [card](payBy). {barber=Ali} {day=the 10th} {time=4:15}
  - |
    U: I'd like a [side parting](style) and [the beard shaped](beardTrim=True), and I really don't care who comes. {barber=dontcare}
    A: No problem. Could I have a mobile number for the booking?
    U: It's [07700 900472](mobile), no sorry, that's the old one, it's [07700 900427](mobile).
---
service: sofa_recover_workshop
description: Have furniture collected and reupholstered
slots:
  owner: {descriptions: Name of the customer; who owns the furniture, kind: person, examples: Judy Crane; Pascal; Mrs Ito}
  piece: {descriptions: Furniture to be recovered; item, examples: wing chair; chesterfield; dining chairs; footstool; chaise longue; headboard; window seat; two-seater sofa}
  fabric: {descriptions: New covering material; fabric choice, choices: velvet; linen; leather; tweed}
  colour: {descriptions: Colour of the new covering; shade, examples: mustard; bottle green; navy; oatmeal; dusky pink; charcoal; rust; cream and gold}
  pickup_address: {descriptions: Where the furniture is collected; collection address, kind: address, examples: 8 Sycamore Road; 61 Grove Park; 3 Tennis Court Lane}
  return_address: {descriptions: Where the finished furniture goes; delivery address, kind: address, examples: 17 Ship Street; 94 Downs View; Larch House}
  pickup_date: {descriptions: Day the furniture is collected; collection date, type: date, examples: Monday; 3 April; the 10th}
  return_date: {descriptions: Day the furniture comes back; delivery date, type: date, examples: 1 May; the 28th; next Friday}
  cushions: {descriptions: Number of matching cushions to make; scatter cushions, choices: 0; 1; 2; 3; 4}
  budget: {descriptions: Most the customer will pay; spending limit, type: amount, examples: £600; 450 dollars; nine hundred pounds}
conversations:
  - |
    U: The cat has wrecked my [armchair](piece), and I'd like it in [teal](colour) [velvet](fabric) for under [£500](budget), though it only cost 80 at auction.
  - |
    U: please fetch the [settee](piece) from [20 Hatton Road](pickup_address) on [the 6th](pickup_date), we move house on the 9th
    A: We can do that. Where and when should we bring it back?
    U: to the new place, [5 Curlew Rise](return_address), on [the last day of the month](return_date)
  - |
    U: I'm [Bernard Oakley](owner), and I've a [piano stool](piece) that wants something hard-wearing in [brown](colour).
    A: I'd suggest [leather](fabric) at £210 or [tweed](fabric) at £140 for that.
    U: I'll have the dearer one, and [no cushions](cushions=0), obviously. {fabric=leather}
  - |
    U: Could you do my [rocking chair](piece) in [yellow](colour) [linen](fabric) with [a pair of](cushions=2) cushions to match?
    A: Certainly, that's [yellow](colour) [linen](fabric) with [two](cushions=2) cushions.
    U: My wife is pulling a face, so scratch the colour until we've seen some swatches. {colour=}
---
service: kitchen_table_tutors
description: Arrange a private tutor for a child
slots:
  parent_name: {descriptions: Name of the parent who is booking; customer, kind: person, examples: Farah Malik; Greg; Mrs Owusu}
  pupil_name: {descriptions: Child being taught; student, kind: first_name, examples: Isla; Hamza; Ben}
  tutor_name: {descriptions: Tutor requested; teacher, kind: person, examples: Mr Lowry; Beatriz; Dr Shah}
  pupil_age: {descriptions: Age of the child; how old the pupil is, kind: age, examples: 9; fourteen; 17}
  subject: {descriptions: Subject to be taught; school subject, examples: maths; French; chemistry; English and history; physics; reading; Latin; biology}
  first_lesson: {descriptions: Day of the first lesson; start date, type: date, examples: Monday; 8 January; the 14th}
  exam_date: {descriptions: Day of the exam being prepared for; exam day, type: date, examples: 15 May; June 3rd; the 26th}
  lesson_time: {descriptions: Time lessons start; lesson time, type: time, examples: "4:30; 6pm; half five"}
  per_week: {descriptions: Lessons each week; weekly frequency, choices: 1; 2; 3}
  format: {descriptions: How lessons are held; lesson format, choices: online; in person}
  email: {descriptions: Parent's email address; contact email, kind: email, examples: f.malik@example.com; greg77@example.org; home@example.net}
conversations:
  - |
    U: [Nina](pupil_name) is [fifteen](pupil_age) and sits [German](subject) on [22 May](exam_date), so I'd like lessons [twice](per_week=2) a week from [1 March](first_lesson).
  - |
    U: my eldest had Mr Crabb and hated him so could [Joe](pupil_name) have [Miss Adair](tutor_name) for [algebra](subject)
    A: She has space this term. Would that be online or in person?
    U: [at the house](format=in person) please, he just plays games if theres a screen
  - |
    U: I'm [Dr Anand](parent_name), and my daughter needs help with [geography](subject), [once](per_week=1) a week [over video](format=online).
    A: [Colm](tutor_name) could start on [Tuesday](first_lesson) at [5pm](lesson_time). Does that suit?
    U: He sounds fine and so does the day, but she swims until 5:30, so [6:15](lesson_time). {tutor_name=Colm} {first_lesson=Tuesday}
  - |
    U: Please send the details to [lmoreau@example.com](email), it's for [Luc](pupil_name), who is [ten](pupil_age).
    A: Thank you. Is he working towards an exam on a particular date?
    U: I'd have to ask the school, his sister's was in September but it may have changed.
---
service: rolling_tyre_fitters
description: Have tyres fitted where the car is parked
slots:
  driver_name: {descriptions: Name of the customer; who is booking the tyres, kind: person, examples: Neil Cobb; Shreya; Mr Duarte}
  key_with: {descriptions: Who will hand over the car key; key contact, kind: person, examples: Lynne; Abe Cohen; Mo}
  parked_at: {descriptions: Address where the car will be; fitting location, kind: address, examples: 9 Depot Road; 71 Hawthorn Way; 2 Science Park}
  plate: {descriptions: Vehicle registration; number plate, kind: code, examples: GH17 XRT; 5ABC882; ne21 kpl}
  tyre_size: {descriptions: Size code on the tyre wall; tyre size, kind: code, examples: 205/55 R16; 195/65R15; 225 45 17}
  tyres: {descriptions: How many tyres are needed; quantity, choices: 1; 2; 3; 4}
  grade: {descriptions: Quality of tyre; price range, choices: budget; mid-range; premium}
  fit_date: {descriptions: Day the tyres are fitted; fitting date, type: date, examples: tomorrow; Wednesday; 20 October}
  fit_time: {descriptions: Time the fitter arrives; fitting time, type: time, examples: "8:00; 2pm; half eleven"}
  contact: {descriptions: Customer's phone number; contact phone, kind: phone, examples: 07700 900159; 555-0146; 01632 960870}
conversations:
  - |
    U: I need [both fronts](tyres=2) replaced on [KT18 WVB](plate), size [215/60 R17](tyre_size), before I drive 400 miles to Aberdeen on Sunday.
  - |
    U: car will be at work, [14 Enterprise Way](parked_at), all day [tuesday](fit_date) so come whenever {fit_time=dontcare}
    A: That's helpful, thank you. Who should the fitter ask for the key?
    U: ask [Bev](key_with) on reception, tell her its for [Craig Lunt](driver_name)
  - |
    U: I hit a pothole on Mill Road and need just the [one](tyres=1) tyre, as soon as you can.
    A: We have a [budget](grade) tyre at £55 or a [premium](grade) one at £120, fitted [today](fit_date).
    U: I'm selling it next month, so the cheap one, and yes to that day. {grade=budget} {fit_date=today}
  - |
    U: uh [a full set](tyres=4) please, [the best you've got](grade=premium), at [ten fifteen](fit_time)
    A: That's [four](tyres=4) [premium](grade) tyres at [ten fifteen](fit_time). What's your number?
    U: it's [07700 900836](contact) and sorry which time did I say again {?fit_time}
---
service: quayside_guest_rooms
description: Book rooms at a guest house
slots:
  booker: {descriptions: Name of the customer making and paying for the booking; booker, kind: person, examples: Carol Innes; Tobias; Mr Yeo}
  guest: {descriptions: Who is staying when it is not the booker; lead guest, kind: person, examples: Marta Silva; Ed; Mrs Doyle}
  arrive: {descriptions: Day of arrival; check-in date, type: date, examples: Friday; 7 August; the 1st}
  depart: {descriptions: Day of leaving; check-out date, type: date, examples: Sunday; 10 August; the 4th}
  eta: {descriptions: Expected time of arrival; check-in time, type: time, examples: "3pm; 21:00; half seven"}
  adults: {descriptions: Number of adults staying; adults, type: integer, examples: 2; five; 1}
  rooms: {descriptions: Number of rooms; room count, choices: 1; 2; 3; 4}
  bed: {descriptions: Kind of room; bed type, choices: single; double; twin}
  breakfast: {descriptions: Whether breakfast is included; with breakfast, choices: True; False}
  booker_phone: {descriptions: Booker's phone number; telephone, kind: phone, examples: 01632 960391; 555-0102; 07700 900720}
conversations:
  - |
    U: I'm [Lorna Bain](booker), booking [a](rooms=1) [single](bed) for my colleague [Mr Tanaka](guest) from [Monday](arrive) to [Thursday](depart), as our conference is on the Wednesday.
  - |
    U: [3](rooms) rooms for [6](adults) of us on [the 24th](arrive), we wont get in till [10pm](eta) cos of the ferry
    A: That's no trouble. Would you like breakfast in the morning?
    U: [no thanks](breakfast=False), we're off walking at 6, and we need [separate beds](bed=twin)
  - |
    U: We'd like a [double](bed) from [5 April](arrive) until [8 April](depart), [with the cooked breakfast](breakfast=True).
    A: I have a [double](bed) from [5 April](arrive) to [8 April](depart).
    U: Actually we'll stay on until [the 9th](depart), since the trains are on strike.
  - |
    U: My parents stayed with you for two nights in 2018, and I wondered if Maggie still runs the place.
    A: She does indeed. Would you like to make a booking?
    U: Go on then, for my mother, [Ann Lister](guest), arriving [a fortnight on Saturday](arrive).
---
service: hedge_and_lawn_crew
description: Book gardeners for a tidy-up
slots:
  client: {descriptions: Name of the customer; who is booking the gardeners, kind: person, examples: Hazel Dunne; Kiran; Mr Petrov}
  resident: {descriptions: Who lives at the property if not the customer; occupant, kind: person, examples: Mrs Ash; Leonard; Bina Shah}
  gardener: {descriptions: Gardener requested; crew leader, kind: person, examples: Rowan; Ted Mills; Ines}
  garden_address: {descriptions: Address of the garden; where the work is done, kind: address, examples: 15 Bramble Way; 4 Glebe Close; 68 Heath Road}
  billing_address: {descriptions: Where the bill is sent; invoice address, kind: address, examples: 23 Canal Street; 101 Station Approach; 7 Lark Hill}
  work_date: {descriptions: Day of the work; visit date, type: date, examples: Thursday; 9 June; the 27th}
  start_time: {descriptions: Time the crew starts; start time, type: time, examples: "8:30; 1pm; nine"}
  jobs: {descriptions: What needs doing; garden tasks, examples: "mowing; hedge trimming; weeding and edging; pruning; leaf clearing; ivy removal; strimming, raking and mulching; planting"}
  hours: {descriptions: Hours of work booked; length of visit in hours, choices: 2; 3; 4; 6}
  take_waste: {descriptions: Whether cuttings are taken away; remove green waste, choices: True; False}
conversations:
  - |
    U: My aunt [Dilys](resident) at [2 Chapel Bank](garden_address) needs some [mowing and pruning](jobs), and the bill comes to me, [Huw Parry](client), at [59 Severn Road](billing_address).
  - |
    U: can [Fergus](gardener) do [three](hours=3) hours of [weeding](jobs) on [friday](work_date), the in-laws land on saturday
    A: He can. Would you like him to take the cuttings away?
    U: [no need](take_waste=False), we've got 2 compost bins
  - |
    U: It's a jungle out there, mainly [bramble clearing](jobs), and I want [every scrap carted off](take_waste=True).
    A: I'd allow [six](hours=6) hours, starting at [eight](start_time). Would that be all right?
    U: The start is fine, but I can only afford [four](hours=4) hours this month. {start_time=eight}
  - |
    U: Book us in for [the first Monday in May](work_date) at [half nine](start_time) with [Nell](gardener), please.
    A: I'm afraid [Nell](gardener) is on holiday for that whole week.
    U: Never mind, send anybody, the date matters more to me. {gardener=dontcare}
---
services: hall_buffet_caterer; rolling_tyre_fitters
conversations:
  - |
    U: I'm [Frances Odum](hall_buffet_caterer.host), and I need a buffet for [45](hall_buffet_caterer.guests) on [16 March](hall_buffet_caterer.event_date), with a tasting on [2 March](hall_buffet_caterer.tasting_date).
    A: The tasting is on [2 March](hall_buffet_caterer.tasting_date) and the event on [16 March](hall_buffet_caterer.event_date).
    U: I'm off work on the day of the tasting, so could I have my tyres done then as well? {rolling_tyre_fitters.fit_date=2 March} {rolling_tyre_fitters.driver_name=Frances Odum}
    A: Of course. How many tyres do you need replacing?
    U: [Three](rolling_tyre_fitters.tyres=3), apparently.
    A: Thank you. And for the buffet, how many guests are vegetarian?
    U: I make it [four](hall_buffet_caterer.vegetarians).
  - |
    U: [2](rolling_tyre_fitters.tyres) tyres for the club minibus on [saturday](rolling_tyre_fitters.fit_date) at [11](rolling_tyre_fitters.fit_time), its at [6 Pavilion Road](rolling_tyre_fitters.parked_at) and [Norrie](rolling_tyre_fitters.key_with) has the key
    A: The fitter will ask for [Norrie](rolling_tyre_fitters.key_with) at [11](rolling_tyre_fitters.fit_time). Anything else?
    U: we need food for [30](hall_buffet_caterer.guests) at that address on [sunday](hall_buffet_caterer.event_date), same fella opens up {hall_buffet_caterer.venue_address=6 Pavilion Road} {hall_buffet_caterer.venue_contact=Norrie}
    A: Certainly. What time would you like it to be served?
    U: [quarter to five](hall_buffet_caterer.serve_time), straight after the match
  - |
    U: The wake is at [9 Friary Lane](hall_buffet_caterer.venue_address) on [Thursday](hall_buffet_caterer.event_date), food at [two](hall_buffet_caterer.serve_time), and the invoice goes to my home, [38 Ashgrove](hall_buffet_caterer.invoice_address).
    A: I'm sorry for your loss. That's all arranged for [Thursday](hall_buffet_caterer.event_date).
    U: I've a flat tyre on top of everything, so could someone come to my house [tomorrow](rolling_tyre_fitters.fit_date) and change that [one](rolling_tyre_fitters.tyres=1)? {rolling_tyre_fitters.parked_at=38 Ashgrove}
    A: We could be there at [9:45](rolling_tyre_fitters.fit_time), if that would help.
    U: Yes, that would be a great help, thank you. {rolling_tyre_fitters.fit_time=9:45}
---
services: sofa_recover_workshop; lock_swap_callout
conversations:
  - |
    U: This is [Imran Sethi](sofa_recover_workshop.owner). Please collect my [sofa bed](sofa_recover_workshop.piece) from [11 Argyle Street](sofa_recover_workshop.pickup_address) on [3 May](sofa_recover_workshop.pickup_date) and deliver it to [72 Moss Lane](sofa_recover_workshop.return_address) on [24 May](sofa_recover_workshop.return_date).
    A: We'll collect on [3 May](sofa_recover_workshop.pickup_date) and deliver on [24 May](sofa_recover_workshop.return_date). Anything else?
    U: I'd like the locks changed at the house you're delivering to, on the day you deliver. {lock_swap_callout.job_address=72 Moss Lane} {lock_swap_callout.visit_day=24 May} {lock_swap_callout.customer_name=Imran Sethi}
    A: Certainly. How many locks are there, and where should the spare keys go?
    U: There are [two](lock_swap_callout.locks=2), and send the spares where you're collecting from, as my parents still live there. {lock_swap_callout.keys_address=11 Argyle Street}
  - |
    U: locksmith to [4 Dyers Yard](lock_swap_callout.job_address) on [monday](lock_swap_callout.visit_day) please, [3](lock_swap_callout.locks) locks, my cleaner [Agata](lock_swap_callout.met_by) will meet him
    A: That's booked for [monday](lock_swap_callout.visit_day). Is there anything else you need?
    U: the burglars slashed my [ottoman](sofa_recover_workshop.piece) too so pick it up from there on [wednesday](sofa_recover_workshop.pickup_date) {sofa_recover_workshop.pickup_address=4 Dyers Yard}
    A: How awful. Would you like any matching cushions made, and what name is it?
    U: just [1](sofa_recover_workshop.cushions), and im [Felicity Marr](sofa_recover_workshop.owner) for both jobs {lock_swap_callout.customer_name=Felicity Marr}
  - |
    U: I'd like my [bench seat](sofa_recover_workshop.piece) fetched on [the 12th](sofa_recover_workshop.pickup_date) and a locksmith on [the 13th](lock_swap_callout.visit_day) at [ten](lock_swap_callout.visit_time).
    A: That's the collection on [the 12th](sofa_recover_workshop.pickup_date) and the locksmith on [the 13th](lock_swap_callout.visit_day).
    U: Could the locks be done on the collection day instead, so I only take one day off? {lock_swap_callout.visit_day=the 12th}
    A: Yes, that's changed. How many spare keys shall we cut?
    U: [Four](lock_swap_callout.spare_keys) will be enough.
---
services: kitchen_table_tutors; doorstep_barber_van
conversations:
  - |
    U: I'm [Grace Mwangi](kitchen_table_tutors.parent_name), and my son [Daniel](kitchen_table_tutors.pupil_name) needs [physics](kitchen_table_tutors.subject) from [6 April](kitchen_table_tutors.first_lesson), for an exam on [11 June](kitchen_table_tutors.exam_date).
    A: We can start [Daniel](kitchen_table_tutors.pupil_name) on [6 April](kitchen_table_tutors.first_lesson). Can I help with anything else?
    U: He can't see for hair, so book him a cut on the day of his first lesson, at [two](doorstep_barber_van.time). {doorstep_barber_van.haircutFor=Daniel} {doorstep_barber_van.day=6 April} {doorstep_barber_van.bookedBy=Grace Mwangi}
    A: That's done. And what time should the lessons begin?
    U: [Half past four](kitchen_table_tutors.lesson_time), I think.
  - |
    U: can [Rocco](doorstep_barber_van.barber) come [friday](doorstep_barber_van.day) at [6](doorstep_barber_van.time) to do my husband [Pete](doorstep_barber_van.haircutFor), its [Leanne Cox](doorstep_barber_van.bookedBy)
    A: [Rocco](doorstep_barber_van.barber) will be with you on [friday](doorstep_barber_van.day). Anything else, Leanne?
    U: i also want a [spelling](kitchen_table_tutors.subject) tutor for [Maisie](kitchen_table_tutors.pupil_name), starting [next tuesday](kitchen_table_tutors.first_lesson) at [4](kitchen_table_tutors.lesson_time) {kitchen_table_tutors.parent_name=Leanne Cox}
    A: Of course. How old is she, if I may ask?
    U: shes [8](kitchen_table_tutors.pupil_age)
    A: Thank you. Do you have a particular tutor in mind?
    U: no anyone patient will do, and move the haircut to [6.45](doorstep_barber_van.time) would you {kitchen_table_tutors.tutor_name=dontcare}
  - |
    U: We need a [chemistry](kitchen_table_tutors.subject) tutor for [Sami](kitchen_table_tutors.pupil_name), and a barber for his grandfather [Nabil](doorstep_barber_van.haircutFor) at [26 Orchard Street](doorstep_barber_van.address).
    A: For lessons there's [Ms Kerr](kitchen_table_tutors.tutor_name) or [Mr Bose](kitchen_table_tutors.tutor_name), and our barbers are [Tony](doorstep_barber_van.barber) and [Faisal](doorstep_barber_van.barber).
    U: We'll have the first tutor and the second barber, please. {kitchen_table_tutors.tutor_name=Ms Kerr} {doorstep_barber_van.barber=Faisal}
---
services: quayside_guest_rooms; hedge_and_lawn_crew
conversations:
  - |
    U: Hello, [Martin Eccles](quayside_guest_rooms.booker) here, I'd like a room for my mother, [Joyce](quayside_guest_rooms.guest), from [12 July](quayside_guest_rooms.arrive) to [15 July](quayside_guest_rooms.depart).
    A: We look forward to seeing [Joyce](quayside_guest_rooms.guest) on [12 July](quayside_guest_rooms.arrive).
    U: As a surprise, send gardeners to her house at [8 Pear Tree Lane](hedge_and_lawn_crew.garden_address) on the day she checks out, starting at [eight](hedge_and_lawn_crew.start_time). {hedge_and_lawn_crew.work_date=15 July} {hedge_and_lawn_crew.resident=Joyce} {hedge_and_lawn_crew.client=Martin Eccles}
    A: What a treat. And when will she reach the guest house on her first day?
    U: Her coach gets her to you for [4:20](quayside_guest_rooms.eta).
  - |
    U: we need [four](hedge_and_lawn_crew.hours=4) hours of [hedge cutting](hedge_and_lawn_crew.jobs) on [the 20th](hedge_and_lawn_crew.work_date) ahead of a garden party on the 22nd
    A: That's booked for [the 20th](hedge_and_lawn_crew.work_date). Do any of your guests need rooms?
    U: yes my cousin [Rafa Ortiz](quayside_guest_rooms.guest) and his lot, arriving on the day of the party and leaving [the 23rd](quayside_guest_rooms.depart) {quayside_guest_rooms.arrive=the 22nd}
    A: Lovely. How many rooms will they need between them?
    U: [two](quayside_guest_rooms.rooms=2), theres [three](quayside_guest_rooms.adults) adults
  - |
    U: I want [one](quayside_guest_rooms.rooms=1) [double](quayside_guest_rooms.bed) from [Friday](quayside_guest_rooms.arrive) to [Monday](quayside_guest_rooms.depart), and some [lawn mowing](hedge_and_lawn_crew.jobs) at home on [Wednesday](hedge_and_lawn_crew.work_date).
    A: Both are in the diary. Shall the gardeners take the clippings with them?
    U: [Yes please](hedge_and_lawn_crew.take_waste=True), our bin is full.
    A: Very good. And would you like breakfast during your stay?
    U: [No](quayside_guest_rooms.breakfast=False), we'll go to the café on the front.
---
services: lock_swap_callout; quayside_guest_rooms
conversations:
  - |
    U: I'm [Petra Vogel](lock_swap_callout.customer_name) on [07700 900651](lock_swap_callout.phone), and my key has snapped in the door at [30 Chandler Street](lock_swap_callout.job_address).
    A: I'm afraid the earliest we can come is [tomorrow](lock_swap_callout.visit_day) at [8am](lock_swap_callout.visit_time).
    U: That'll have to do. Then I need a room [tonight](quayside_guest_rooms.arrive), leaving the day the locksmith comes, on the number I gave you. {lock_swap_callout.visit_day=tomorrow} {lock_swap_callout.visit_time=8am} {quayside_guest_rooms.depart=tomorrow} {quayside_guest_rooms.booker_phone=07700 900651} {quayside_guest_rooms.booker=Petra Vogel}
    A: We have a room for you. What time will you get here?
    U: By [half ten](quayside_guest_rooms.eta), if I can find a cab.
  - |
    U: a [twin](quayside_guest_rooms.bed) room for my tenant [Mr Haas](quayside_guest_rooms.guest) from [9 feb](quayside_guest_rooms.arrive) to [12 feb](quayside_guest_rooms.depart) while we redo the flat
    A: That's reserved for [Mr Haas](quayside_guest_rooms.guest). Is there anything else?
    U: new locks on [11 feb](lock_swap_callout.visit_day), he wont be there so my builder [Janusz](lock_swap_callout.met_by) will let you in
    A: The locksmith will ask for [Janusz](lock_swap_callout.met_by) on [11 feb](lock_swap_callout.visit_day).
    U: hmm the paint wont be dry so keep the room till [13 feb](quayside_guest_rooms.depart), locks can stay as they are
---
services: doorstep_barber_van; rolling_tyre_fitters
conversations:
  - |
    U: It's [Kofi Asante](doorstep_barber_van.bookedBy), after a [shape-up](doorstep_barber_van.style) at [19 Malvern Road](doorstep_barber_van.address) on [Saturday](doorstep_barber_van.day) at [nine](doorstep_barber_van.time), mobile [07700 900298](doorstep_barber_van.mobile).
    A: You're booked for [Saturday](doorstep_barber_van.day) at [nine](doorstep_barber_van.time). Anything else while you're on?
    U: Might as well get [two](rolling_tyre_fitters.tyres=2) tyres fitted while I'm in, so same day, place and number, but at [eleven](rolling_tyre_fitters.fit_time). {rolling_tyre_fitters.fit_date=Saturday} {rolling_tyre_fitters.parked_at=19 Malvern Road} {rolling_tyre_fitters.contact=07700 900298} {rolling_tyre_fitters.driver_name=Kofi Asante}
    A: That's arranged. What is the registration of the car?
    U: It's [BV20 HJU](rolling_tyre_fitters.plate).
  - |
    U: so the car's at my office [3 Canal Wharf](rolling_tyre_fitters.parked_at) and I want [mid-range](rolling_tyre_fitters.grade) tyres on [Thursday](rolling_tyre_fitters.fit_date) at [one](rolling_tyre_fitters.fit_time)
    A: The fitter will come at [one](rolling_tyre_fitters.fit_time) on [Thursday](rolling_tyre_fitters.fit_date).
    U: and a haircut that day too but not at the office obviously, at home, [57 Juniper Drive](doorstep_barber_van.address) {doorstep_barber_van.day=Thursday}
    A: We could do [5:30](doorstep_barber_van.time) or [7:00](doorstep_barber_van.time). Which would you like?
    U: I won't be back for the first so the other one {doorstep_barber_van.time=7:00}
---
services: hedge_and_lawn_crew; kitchen_table_tutors
conversations:
  - |
    U: My name's [Tamsin Roe](hedge_and_lawn_crew.client), and I'd like [Bram](hedge_and_lawn_crew.gardener) for [three](hedge_and_lawn_crew.hours=3) hours on [Monday](hedge_and_lawn_crew.work_date) at my father [Cyril](hedge_and_lawn_crew.resident)'s.
    A: [Bram](hedge_and_lawn_crew.gardener) will be there on [Monday](hedge_and_lawn_crew.work_date). What else can I do?
    U: On a different subject, my daughter [Elowen](kitchen_table_tutors.pupil_name) needs a [Spanish](kitchen_table_tutors.subject) tutor from [the 17th](kitchen_table_tutors.first_lesson). {kitchen_table_tutors.parent_name=Tamsin Roe}
    A: Certainly. How many lessons a week would she like?
    U: [Two](kitchen_table_tutors.per_week=2), until she catches up.
  - |
    U: [online](kitchen_table_tutors.format) [maths](kitchen_table_tutors.subject) for [Arlo](kitchen_table_tutors.pupil_name) at [10am](kitchen_table_tutors.lesson_time), his exam is [19 may](kitchen_table_tutors.exam_date)
    A: That's noted, with the exam on [19 may](kitchen_table_tutors.exam_date). Anything else?
    U: i need some [strimming](hedge_and_lawn_crew.jobs) done and its noisy so do it the day hes out at the exam, from [9](hedge_and_lawn_crew.start_time) {hedge_and_lawn_crew.work_date=19 may}
    A: The crew will start at [9](hedge_and_lawn_crew.start_time) on [19 may](hedge_and_lawn_crew.work_date).
    U: ta, and drop the lesson time for now, he says he's not a morning person {kitchen_table_tutors.lesson_time=}
---
services: sofa_recover_workshop; hall_buffet_caterer
conversations:
  - |
    U: I'm [Rosalind Achebe](hall_buffet_caterer.host), and we're having [35](hall_buffet_caterer.guests) people to [16 Belmont Crescent](hall_buffet_caterer.venue_address) on [21 September](hall_buffet_caterer.event_date) for our ruby wedding.
    A: Congratulations. I have a buffet for [35](hall_buffet_caterer.guests) on [21 September](hall_buffet_caterer.event_date).
    U: The [couch](sofa_recover_workshop.piece) there is a disgrace, so fetch it on [30 August](sofa_recover_workshop.pickup_date) and bring it back to the same house on the day of the party. {sofa_recover_workshop.pickup_address=16 Belmont Crescent} {sofa_recover_workshop.return_address=16 Belmont Crescent} {sofa_recover_workshop.return_date=21 September} {sofa_recover_workshop.owner=Rosalind Achebe}
    A: We can manage that, though it leaves little room for delay.
    U: You're right, bring it on [18 September](sofa_recover_workshop.return_date) instead, and do it in [ruby red](sofa_recover_workshop.colour).
  - |
    U: can you redo our [pub benches](sofa_recover_workshop.piece) in [tweed](sofa_recover_workshop.fabric) for [£1200](sofa_recover_workshop.budget) tops and have them back [the 5th](sofa_recover_workshop.return_date)
    A: Yes, they'll be back on [the 5th](sofa_recover_workshop.return_date). Are you planning a reopening?
    U: we are, on [the 7th](hall_buffet_caterer.event_date), so [scotch eggs](hall_buffet_caterer.dishes) and [cheese straws](hall_buffet_caterer.dishes) for [eighty](hall_buffet_caterer.guests) please
