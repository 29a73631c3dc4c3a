service: cobbler_doorstep_resole
description: Have shoes collected and mended
slots:
  customer: {descriptions: Name of the customer; who is paying for the repair, kind: person, examples: Ivan Petts; Lola; Mrs Kerr}
  leave_with: {descriptions: Who takes the shoes in when they come back; receiver, kind: person, examples: Bob; Sana Mir; Mr Toft}
  repair: {descriptions: Work needed; repair wanted, examples: new heels; leather soles; stitching; stretching; heels and soles; new zip; dyeing; toe caps}
  pairs: {descriptions: Number of pairs; how many pairs of shoes, choices: 1; 2; 3; 4}
  from_address: {descriptions: Where the shoes are collected; collection address, kind: address, examples: 6 Last Lane; 41 Derby Road; 13 Maltings}
  back_address: {descriptions: Where the shoes are returned; return address, kind: address, examples: 2 Finsbury Row; 79 Elm Park; 30 Ship Lane}
  collect_day: {descriptions: Day of collection; pickup date, type: date, examples: Monday; 3 May; tomorrow}
  back_day: {descriptions: Day of return; return date, type: date, examples: Friday; the 10th; 12 May}
  polish: {descriptions: Whether they are polished too; add a shine, choices: True; False}
conversations:
  - |
    U: I've [three](pairs=3) pairs needing [rubber soles](repair) at [28 Tanners Hill](from_address), and I'd like them back by [Thursday](back_day) for an interview on Friday.
  - |
    U: its [Dot Garvey](customer), my boots need [reheeling](repair) and if im out just leave them with [Mr Chu](leave_with) at the shop
    A: Certainly. Would you like them polished while we have them?
    U: [no i like them scruffy](polish=False), and come for them on [wednesday](collect_day)
  - |
    U: Could you bring my brogues back to the office at [5 Gresham Place](back_address), [with a good shine](polish=True)?
    A: We could have them there on [the 14th](back_day), if that suits.
    U: That suits me well, and it's only [the one](pairs=1) pair. {back_day=the 14th}
---
service: tree_lopping_gang
description: Book a tree surgeon
slots:
  client: {descriptions: Name of the customer; who is booking, kind: person, examples: Hilda Rowe; Marc; Mr Anand}
  neighbour: {descriptions: Neighbour who must be told about the work; adjoining owner, kind: person, examples: Mrs Snell; Tony; Uma Pillai}
  site: {descriptions: Address where the trees stand; work site, kind: address, examples: 3 Spinney End; 52 Avenue Road; Oak Lodge}
  species: {descriptions: Kind of tree; species, examples: sycamore; leylandii; oak; silver birch; willow; ash and elder; cherry; poplar}
  trees: {descriptions: How many trees; tree count, choices: 1; 2; 3; 4; 5}
  job: {descriptions: What is to be done; type of work, choices: prune; fell; grind stump}
  quote_day: {descriptions: Day of the visit to quote; survey date, type: date, examples: Tuesday; 2 October; the 5th}
  work_day: {descriptions: Day the work is done; job date, type: date, examples: 19 October; next Monday; the 23rd}
  start: {descriptions: Time work starts; start time, type: time, examples: "8am; 10:30; half nine"}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900422; 555-0126; 01632 960365}
conversations:
  - |
    U: I want [two](trees=2) [conifers](species) [taken right down](job=fell) at [19 Highgrove](site), and you'd better warn [Mrs Platt](neighbour) at number 21.
  - |
    U: our [walnut](species) needs [cutting back a bit](job=prune), can someone quote on [saturday](quote_day)
    A: Yes, and we could do the work itself on [the 18th](work_day) from [eight](start).
    U: date's fine but not before [half nine](start), my wife works nights {work_day=the 18th}
  - |
    U: I'm [Owen Teale](client), and there's [one](trees=1) old [stump to get rid of](job=grind stump), left from the storm in 2022.
    A: Which day would you like us to come and look at it?
    U: Any day will do, just ring [01632 960780](phone) beforehand. {quote_day=dontcare}
---
service: supper_club_home_chef
description: Book a chef to cook a dinner at home
slots:
  host: {descriptions: Name of the customer hosting; who is booking, kind: person, examples: Clara Wynn; Dinesh; Mr Roux}
  honouree: {descriptions: Person the dinner is for; guest of honour, kind: person, examples: Magda; Peter Lowe; Aunt Bea}
  chef: {descriptions: Chef requested; cook, kind: person, examples: Antoine; Mei Ling; Tom Hardacre}
  kitchen_address: {descriptions: Where the chef cooks; dinner address, kind: address, examples: 8 Regency Walk; 35 Holland Road; Pear Tree House}
  dinner_date: {descriptions: Day of the dinner; event date, type: date, examples: Saturday; 14 February; the 20th}
  sit_down: {descriptions: Time guests sit down; dinner time, type: time, examples: "8pm; 19:15; half seven"}
  diners: {descriptions: Number of people eating; guests, type: integer, examples: 4; eight; 12}
  courses: {descriptions: Number of courses; menu length, choices: 2; 3; 4; 5}
  cuisine: {descriptions: Style of cooking; cuisine, examples: French; Thai; Lebanese; seafood; Sicilian; Keralan; modern British; Mexican}
  mobile: {descriptions: Customer's mobile number; contact number, kind: phone, examples: 07700 900187; 555-0153; 07700 900858}
conversations:
  - |
    U: I'd like [five](courses=5) courses of [Japanese](cuisine) food for [six](diners) on [Friday](dinner_date), as [Howard](honouree) has finally finished his doctorate after nine years.
  - |
    U: could [Yasmin](chef) cook at [14 Belle Vue](kitchen_address), we'd sit down at [8](sit_down) tho people are coming from 7
    A: She'd love to. She usually cooks [Persian](cuisine), is that all right?
    U: thats exactly why we want her, its under [Greg Salter](host) {cuisine=Persian}
  - |
    U: There will be [ten](diners) of us for [three](courses=3) courses, and I was thinking [Greek](cuisine).
    A: That's a [Greek](cuisine) menu of [three](courses=3) courses for [ten](diners).
    U: Leave the style of food undecided, I'd better ask my mother-in-law first. {cuisine=}
---
service: driveway_car_valeting
description: Have a car cleaned where it is parked
slots:
  name: {descriptions: Name of the customer; who is booking, kind: person, examples: Sean Daly; Preeti; Mrs Wolfe}
  keys_from: {descriptions: Who hands over the keys; key contact, kind: person, examples: Jan; Leo Marks; Mr Idowu}
  valeter: {descriptions: Valeter requested; cleaner, kind: person, examples: Ricky; Ana; Dom Price}
  where: {descriptions: Address where the car is parked; location, kind: address, examples: 11 Crescent Drive; 4 Business Park; 67 Hayes Lane}
  day: {descriptions: Day of the valet; appointment date, type: date, examples: tomorrow; Thursday; 9 July}
  time: {descriptions: Time of the valet; start time, type: time, examples: "9:30; 2pm; eleven"}
  cars: {descriptions: Number of cars; vehicles, choices: 1; 2; 3}
  package: {descriptions: What is cleaned; valet package, choices: outside; inside; full}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900634; 555-0171; 07700 900299}
conversations:
  - |
    U: My 3 year old spilt a milkshake, so I need [just the interior](package=inside) done [tomorrow](day) at [20 Foxhill](where), where [Nana Joy](keys_from) has the keys.
  - |
    U: [both](cars=2) cars need [the works](package=full), can [Benji](valeter) come at [ten](time)
    A: He's booked at that time, but [Carlos](valeter) is free then.
    U: no we'll wait for our usual chap, try [one](time) instead
  - |
    U: This is [Alma Reyes](name) on [07700 900751](phone), after an [exterior wash](package=outside) on Monday, or rather [Tuesday](day), since it's going to rain.
---
service: stairlift_survey_visit
description: Arrange a survey and fitting for a stairlift
slots:
  enquirer: {descriptions: Name of the person making the booking; customer, kind: person, examples: Jane Orton; Hasan; Mr Pell}
  user_name: {descriptions: Who will ride the stairlift; person it is for, kind: person, examples: Mavis; Arthur Orton; Mrs Das}
  user_age: {descriptions: Age of the person it is for; user's age, kind: age, examples: 79; eighty five; 92}
  house: {descriptions: Where it is installed; installation address, kind: address, examples: 5 Vicars Close; 38 Newton Road; 1 Mount View}
  quote_to: {descriptions: Where the written quote is posted; postal address, kind: address, examples: 60 Kingsway; 9 Heath Mews; 27 Bank Street}
  treads: {descriptions: Number of stairs; step count, type: integer, examples: 12; thirteen; 16}
  shape: {descriptions: Shape of the staircase; stair type, choices: straight; curved}
  survey_date: {descriptions: Day of the survey; measuring visit, type: date, examples: Monday; 7 March; the 13th}
  survey_time: {descriptions: Time of the survey; visit time, type: time, examples: "10am; 14:15; half three"}
  fitting_date: {descriptions: Day it is fitted; installation date, type: date, examples: 21 March; the 28th; next Friday}
conversations:
  - |
    U: My father [Cyrus](user_name) is [90](user_age) and has [fourteen](treads) stairs [with a bend at the top](shape=curved), so could you survey on [Wednesday](survey_date)?
  - |
    U: im [Lynn Hobday](enquirer), its for mum at [2 Glebe Cottages](house) but post the quote to me at [83 Marsh Road](quote_to) or she'll faint
    A: Understood. We could survey on [the 4th](survey_date) and fit on [the 11th](fitting_date).
    U: yes to both, shes out of hospital on the 12th {survey_date=the 4th} {fitting_date=the 11th}
---
service: brass_plaque_engraving
description: Order an engraved plaque
slots:
  ordered_by: {descriptions: Name of the customer; who is ordering, kind: person, examples: Sue Lyle; Anton; Mr Birkett}
  named_person: {descriptions: Name engraved on the plaque; who it honours, kind: person, examples: Walter Gray; Dr Amin; Betty}
  material: {descriptions: What the plaque is made of; material, choices: brass; slate; steel; oak}
  width: {descriptions: Width in centimetres; size, type: integer, examples: 15; twenty; 30}
  quantity: {descriptions: Number of plaques; how many, choices: 1; 2; 3}
  engraved_date: {descriptions: Date engraved on the plaque; date in the inscription, type: date, examples: 4 June; 1 May 2020; 12 October}
  delivery_date: {descriptions: Day the plaque is delivered; delivery day, type: date, examples: Friday; the 26th; 28 May}
  send_to: {descriptions: Where it is delivered; delivery address, kind: address, examples: 7 Pavilion Way; 46 Cross Street; 12 Manor Gardens}
conversations:
  - |
    U: I'd like [one](quantity=1) [slate](material) plaque reading [Edna Marlowe](named_person) and [3 April 1931](engraved_date), delivered by [next Thursday](delivery_date) for her bench.
  - |
    U: its for our coach [Bill Tranter](named_person), about [25](width) cm across, and im [Jo Pickard](ordered_by)
    A: Would you like [brass](material), which needs polishing, or [steel](material), which doesn't?
    U: nobody here will polish anything so the second one {material=steel}
---
service: sleeper_coach_seats
description: Book seats on an overnight coach
slots:
  purchaser: {descriptions: Name of the customer paying; purchaser, kind: person, examples: Ruth Agnew; Kemal; Mr Bond}
  traveller: {descriptions: Who is travelling if not the customer; lead passenger, kind: person, examples: Josie; Ade Bello; Mrs Tran}
  leaving_from: {descriptions: City the coach leaves from; origin, kind: city, examples: Glasgow; Leeds; Plymouth}
  going_to: {descriptions: City the coach goes to; destination, kind: city, examples: London; Aberdeen; Cardiff}
  outward: {descriptions: Day of the outward journey; travel date, type: date, examples: Friday; 6 June; the 2nd}
  homeward: {descriptions: Day of the return journey; return date, type: date, examples: Sunday; 10 June; the 9th}
  seats: {descriptions: Number of seats; tickets, choices: 1; 2; 3; 4}
  flexible: {descriptions: Whether the ticket can be changed; flexible fare, choices: True; False}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900026; 555-0197; 07700 900563}
conversations:
  - |
    U: I live in Perth, but the ticket is for my son [Callan](traveller), who's coming from [Bristol](leaving_from) to [Dundee](going_to) on [the 21st](outward).
  - |
    U: [two](seats=2) seats to [Inverness](going_to) from [Manchester](leaving_from), out [thursday](outward) and back [monday](homeward)
    A: For £8 more each I can make those tickets changeable. Shall I?
    U: [yeah do](flexible=True), and actually drop the return, we might get a lift {homeward=}
---
service: curtain_making_service
description: Order made-to-measure curtains
slots:
  customerName: {descriptions: Name of the customer; who is ordering, kind: person, examples: Anne Lisle; Bruno; Mrs Shah}
  consultant: {descriptions: Consultant requested; who comes to measure, kind: person, examples: Philippa; Raj; Mrs Gould}
  hangAddress: {descriptions: Where the curtains will hang; fitting address, kind: address, examples: 10 Bay Terrace; 54 Grosvenor Road; 3 Abbey Mews}
  windowCount: {descriptions: Number of windows; windows, type: integer, examples: 2; five; 7}
  material: {descriptions: Fabric wanted; cloth, examples: blue velvet; plain linen; floral chintz; grey wool; striped ticking; gold damask; white voile; green silk}
  blackout: {descriptions: Whether blackout lining is wanted; blackout, choices: True; False}
  measureOn: {descriptions: Day of the measuring visit; measuring date, type: date, examples: Tuesday; 5 February; the 8th}
  hangOn: {descriptions: Day the curtains are hung; fitting date, type: date, examples: 1 March; the 27th; next Saturday}
  hangAt: {descriptions: Time of the fitting; fitting time, type: time, examples: "11am; 15:30; half two"}
conversations:
  - |
    U: I work nights, so I need [proper blackout](blackout=True) on [three](windowCount) windows, in [plum velvet](material), measured on [Monday](measureOn) if possible.
  - |
    U: its [Mrs Ferrante](customerName) at [22 Clarence Square](hangAddress), id like [Judith](consultant) as she did my sisters
    A: She could measure on [the 2nd](measureOn) and hang them on [the 23rd](hangOn).
    U: the measuring's fine but i need them up by [the 19th](hangOn) {measureOn=the 2nd}
---
services: curtain_making_service; driveway_car_valeting
conversations:
  - |
    U: I'm [Paula Renwick](curtain_making_service.customerName), and I'd like [six](curtain_making_service.windowCount) windows at [9 Sefton Drive](curtain_making_service.hangAddress) measured on [4 March](curtain_making_service.measureOn) and hung on [25 March](curtain_making_service.hangOn) at [ten](curtain_making_service.hangAt).
    A: We'll measure on [4 March](curtain_making_service.measureOn) and hang on [25 March](curtain_making_service.hangOn).
    U: Since I'll be stuck at home on the day of the fitting, have the cars cleaned there too. {driveway_car_valeting.day=25 March} {driveway_car_valeting.where=9 Sefton Drive} {driveway_car_valeting.name=Paula Renwick}
    A: Certainly. How many cars are there, and at what time?
    U: [Two](driveway_car_valeting.cars=2), at [half past one](driveway_car_valeting.time).
    A: Thank you. And would you like blackout lining in the curtains?
    U: [No](curtain_making_service.blackout=False), I like waking up with the sun.
  - |
    U: [full](driveway_car_valeting.package) valet at work, [16 Meridian Way](driveway_car_valeting.where), on [thursday](driveway_car_valeting.day) at [9](driveway_car_valeting.time), get the keys off [Trish](driveway_car_valeting.keys_from)
    A: We'll ask for [Trish](driveway_car_valeting.keys_from) on [thursday](driveway_car_valeting.day). Anything else?
    U: i need curtains measuring on [saturday](curtain_making_service.measureOn), thats for home though not the office
    A: Of course. What is your home address, and how many windows?
    U: [47 Ingle Road](curtain_making_service.hangAddress) and theres [4](curtain_making_service.windowCount)
    A: That's [4](curtain_making_service.windowCount) windows, to be measured on [saturday](curtain_making_service.measureOn).
    U: cheers, and shift the car to [friday](driveway_car_valeting.day) if you can
---
services: supper_club_home_chef; brass_plaque_engraving
conversations:
  - |
    U: This is [Leonard Abbey](supper_club_home_chef.host). I'd like a dinner for [twelve](supper_club_home_chef.diners) at [3 Provost Road](supper_club_home_chef.kitchen_address) on [28 June](supper_club_home_chef.dinner_date), in honour of [Margaret Oyle](supper_club_home_chef.honouree).
    A: That's booked for [28 June](supper_club_home_chef.dinner_date). Is there anything else for the evening?
    U: A [brass](brass_plaque_engraving.material) plaque with her name and the date of the dinner on it, delivered to that address on [25 June](brass_plaque_engraving.delivery_date). {brass_plaque_engraving.named_person=Margaret Oyle} {brass_plaque_engraving.engraved_date=28 June} {brass_plaque_engraving.send_to=3 Provost Road} {brass_plaque_engraving.ordered_by=Leonard Abbey}
    A: Very good. How wide should it be, in centimetres?
    U: About [eighteen](brass_plaque_engraving.width), I should think.
    A: And how many courses would you like the chef to serve?
    U: [Four](supper_club_home_chef.courses=4), with the cheese.
  - |
    U: [2](brass_plaque_engraving.quantity) [oak](brass_plaque_engraving.material) plaques saying [Frank Dooley](brass_plaque_engraving.named_person) and [9 May 1948](brass_plaque_engraving.engraved_date), delivered [the 16th](brass_plaque_engraving.delivery_date), in memory of my dad
    A: They'll be with you on [the 16th](brass_plaque_engraving.delivery_date). Can I help with anything more?
    U: the family's coming the day they arrive so id like a chef then, for [7](supper_club_home_chef.diners), its really a treat for my mum [Nuala](supper_club_home_chef.honouree) {supper_club_home_chef.dinner_date=the 16th}
    A: [Eamon](supper_club_home_chef.chef) could cook that evening and serve at [7:30](supper_club_home_chef.sit_down).
    U: he'll do nicely but she eats early so [6](supper_club_home_chef.sit_down) {supper_club_home_chef.chef=Eamon}
---
services: stairlift_survey_visit; sleeper_coach_seats
conversations:
  - |
    U: I'm [Alison Baird](stairlift_survey_visit.enquirer), and my mother [Jessie](stairlift_survey_visit.user_name) needs a stairlift, surveyed on [6 May](stairlift_survey_visit.survey_date) and fitted on [20 May](stairlift_survey_visit.fitting_date).
    A: The survey is on [6 May](stairlift_survey_visit.survey_date) and the fitting on [20 May](stairlift_survey_visit.fitting_date).
    U: My brother [Neil](sleeper_coach_seats.traveller) should be there, so I'll pay for his coach from [London](sleeper_coach_seats.leaving_from) to [Stirling](sleeper_coach_seats.going_to) on [19 May](sleeper_coach_seats.outward), going home the night of the fitting. {sleeper_coach_seats.homeward=20 May} {sleeper_coach_seats.purchaser=Alison Baird}
    A: Certainly. How many seats will he need?
    U: [Two](sleeper_coach_seats.seats=2), his wife's coming.
    A: Thank you. And how many stairs does your mother have?
    U: [Thirteen](stairlift_survey_visit.treads), in a [straight](stairlift_survey_visit.shape) run.
  - |
    U: [one](sleeper_coach_seats.seats=1) seat for my nan [Olwen](sleeper_coach_seats.traveller) from [Swansea](sleeper_coach_seats.leaving_from) to [York](sleeper_coach_seats.going_to) on [the 3rd](sleeper_coach_seats.outward), shes moving in with us
    A: That's booked for [the 3rd](sleeper_coach_seats.outward). Will she need anything at your end?
    U: a stairlift at [14 Fulford Grove](stairlift_survey_visit.house), fitted the day she sets off, and post the quote there too {stairlift_survey_visit.user_name=Olwen} {stairlift_survey_visit.fitting_date=the 3rd} {stairlift_survey_visit.quote_to=14 Fulford Grove}
    A: Of course. When can we come and survey the stairs?
    U: [tomorrow](stairlift_survey_visit.survey_date) at [4](stairlift_survey_visit.survey_time) if youre free
---
services: tree_lopping_gang; driveway_car_valeting
conversations:
  - |
    U: It's [Douglas Finn](tree_lopping_gang.client) on [07700 900808](tree_lopping_gang.phone), and I've [three](tree_lopping_gang.trees=3) [limes](tree_lopping_gang.species) to [prune](tree_lopping_gang.job) at [7 Park Crescent](tree_lopping_gang.site) on [11 October](tree_lopping_gang.work_day) from [eight](tree_lopping_gang.start).
    A: The gang will be there on [11 October](tree_lopping_gang.work_day). Anything else?
    U: They've dripped sap all over the car, so have it washed there on [12 October](driveway_car_valeting.day), and use the number I gave you. {driveway_car_valeting.where=7 Park Crescent} {driveway_car_valeting.phone=07700 900808} {driveway_car_valeting.name=Douglas Finn}
    A: Certainly. What time would you like the valeter to come?
    U: [Eleven](driveway_car_valeting.time) or so.
    A: Thank you. Is there a neighbour we should tell about the trees?
    U: Yes, [Miss Aldridge](tree_lopping_gang.neighbour), and do be tactful.
  - |
    U: can [Shay](driveway_car_valeting.valeter) do [one](driveway_car_valeting.cars=1) car on [monday](driveway_car_valeting.day) at [2](driveway_car_valeting.time), my neighbour [Ken](driveway_car_valeting.keys_from) has the keys
    A: He can, and he'll knock for [Ken](driveway_car_valeting.keys_from). Is there anything else?
    U: get a tree man to quote the same day for [felling](tree_lopping_gang.job=fell) my [eucalyptus](tree_lopping_gang.species), it hangs over that same neighbour so he needs telling {tree_lopping_gang.quote_day=monday} {tree_lopping_gang.neighbour=Ken}
    A: We could do the felling itself on [the 29th](tree_lopping_gang.work_day), if you like.
    U: lets not fix that till ive seen the price
---
services: cobbler_doorstep_resole; supper_club_home_chef
conversations:
  - |
    U: I'm [Vivian Oke](cobbler_doorstep_resole.customer). Please collect [two](cobbler_doorstep_resole.pairs=2) pairs from my office at [40 Chancery Row](cobbler_doorstep_resole.from_address) on [Tuesday](cobbler_doorstep_resole.collect_day) and return them to [6 Myddleton Road](cobbler_doorstep_resole.back_address) on [Saturday](cobbler_doorstep_resole.back_day).
    A: They'll be back with you on [Saturday](cobbler_doorstep_resole.back_day). Anything else?
    U: I'd like a chef that evening, at the address you're bringing them back to, cooking [Malaysian](supper_club_home_chef.cuisine). {supper_club_home_chef.dinner_date=Saturday} {supper_club_home_chef.kitchen_address=6 Myddleton Road} {supper_club_home_chef.host=Vivian Oke}
    A: With pleasure. How many people will be eating?
    U: [Four](supper_club_home_chef.diners), including me.
    A: And who can take the shoes in if you're out shopping?
    U: My partner [Jules](cobbler_doorstep_resole.leave_with) will be home.
  - |
    U: dinner for [2](supper_club_home_chef.diners) on [the 14th](supper_club_home_chef.dinner_date) at [8.30](supper_club_home_chef.sit_down), im proposing to [Isabel](supper_club_home_chef.honouree), and my good shoes need [new soles](cobbler_doorstep_resole.repair) by [the 12th](cobbler_doorstep_resole.back_day)
    A: How exciting. Which day shall we collect the shoes?
    U: [the 8th](cobbler_doorstep_resole.collect_day), and [polish them](cobbler_doorstep_resole.polish=True) till they gleam
---
services: sleeper_coach_seats; tree_lopping_gang
conversations:
  - |
    U: This is [Erica Lund](sleeper_coach_seats.purchaser), [07700 900345](sleeper_coach_seats.phone), buying [three](sleeper_coach_seats.seats=3) seats to [Penzance](sleeper_coach_seats.going_to) for my husband [Mats](sleeper_coach_seats.traveller) and the boys, out on [8 April](sleeper_coach_seats.outward) and back on [13 April](sleeper_coach_seats.homeward).
    A: That's out on [8 April](sleeper_coach_seats.outward) and back on [13 April](sleeper_coach_seats.homeward).
    U: While it's quiet I'll have the [apple](tree_lopping_gang.species) trees done on [10 April](tree_lopping_gang.work_day), with the quote on the day they leave. Same phone. {tree_lopping_gang.quote_day=8 April} {tree_lopping_gang.phone=07700 900345} {tree_lopping_gang.client=Erica Lund}
    A: Certainly. How many trees are there altogether?
    U: [Five](tree_lopping_gang.trees=5), all quite small.
    A: Thank you. And which city is the coach leaving from?
    U: From [Sheffield](sleeper_coach_seats.leaving_from), and could they come back on [14 April](sleeper_coach_seats.homeward) instead?
---
services: cobbler_doorstep_resole; stairlift_survey_visit
conversations:
  - |
    U: my names [Barry Quill](stairlift_survey_visit.enquirer) and dad, [Ted](stairlift_survey_visit.user_name), needs a stairlift survey at [11 Coronation Street](stairlift_survey_visit.house) on [friday](stairlift_survey_visit.survey_date), quote to me at [58 Ashley Road](stairlift_survey_visit.quote_to)
    A: The surveyor will call on [friday](stairlift_survey_visit.survey_date). Is there anything else?
    U: pick his shoes up from his house on the day of the survey for [non-slip soles](cobbler_doorstep_resole.repair), and bring them back to where the quotes going {cobbler_doorstep_resole.from_address=11 Coronation Street} {cobbler_doorstep_resole.collect_day=friday} {cobbler_doorstep_resole.back_address=58 Ashley Road} {cobbler_doorstep_resole.customer=Barry Quill}
    A: We will. How many pairs of shoes are there?
    U: [three](cobbler_doorstep_resole.pairs=3) with his slippers
    A: Thank you. For the survey, may I ask how old he is?
    U: hes [83](stairlift_survey_visit.user_age) and dont let him tell you different
