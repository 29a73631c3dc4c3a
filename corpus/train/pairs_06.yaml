service: back_garden_marquee
description: Hire a marquee
slots:
  hirer: {descriptions: Name of the customer hiring the marquee; who is booking, kind: person, examples: Jill Harman; Kamal; Mr Everett}
  site_contact: {descriptions: Who meets the riggers; person on site, kind: person, examples: Rob; Mrs Dyer; Anton Weiss}
  pitch: {descriptions: Address where the marquee goes up; site address, kind: address, examples: 9 Paddock Lane; Grange Farm; 44 Vale Road}
  invoice_to: {descriptions: Address the invoice is sent to; billing address, kind: address, examples: 12 Cannon Street; 3 Lowther Mews; 80 Hill Road}
  up_date: {descriptions: Day it is put up; build date, type: date, examples: Thursday; 10 July; the 4th}
  down_date: {descriptions: Day it is taken down; dismantling date, type: date, examples: Monday; 14 July; the 8th}
  chairs: {descriptions: Number of chairs; seats to supply, type: integer, examples: 40; sixty; 100}
  tables: {descriptions: Number of tables; table count, type: integer, examples: 5; eight; 12}
  flooring: {descriptions: Floor inside the marquee; floor type, choices: grass; matting; boards}
  heated: {descriptions: Whether heaters are wanted; heating, choices: True; False}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900406; 555-0123; 01632 960688}
conversations:
  - |
    U: The party's on the 12th, so put it up on [the 11th](up_date) and take it down on [the 13th](down_date), with [fifty](chairs) chairs and [seven](tables) tables.
  - |
    U: its going in my uncle's field at [Church Farm](pitch) and he's [Wyn](site_contact), but send the bill to [18 Cardigan Road](invoice_to)
    A: Thank you. Would you like [matting](flooring) or [boards](flooring) underfoot?
    U: the wooden one, there'll be dancing, and [no heaters](heated=False) in july surely {flooring=boards}
  - |
    U: I'm [Cordelia Nash](hirer), and I'll want [80](chairs) chairs, [ten](tables) tables and [some heating](heated=True).
    A: That's [80](chairs) chairs and [ten](tables) tables, with heaters.
    U: Take the tables off, the church is lending us theirs, and go up to [90](chairs) on the other. {tables=}
  - |
    U: We had one from you for Lucy's wedding in 2015, and I wondered if you still do the striped sort.
---
service: clinic_run_volunteers
description: Book a volunteer driver to a medical appointment
slots:
  requester: {descriptions: Name of the person making the booking; caller, kind: person, examples: Ann Sutter; Bilal; Mrs Greene}
  rider: {descriptions: Person being driven; passenger, kind: person, examples: Fred Sutter; Mrs Oyelowo; Iris}
  escort: {descriptions: Companion travelling with the passenger; escort, kind: person, examples: Maria; Keith Bond; Zoe}
  from: {descriptions: Where the passenger is picked up; home address, kind: address, examples: 6 Bede Close; 27 South Street; 1 Mill Cottages}
  to: {descriptions: Address of the clinic; destination, kind: address, examples: 100 Infirmary Road; 14 Harley Place; 5 Surgery Lane}
  day: {descriptions: Day of the trip; travel date, type: date, examples: Tuesday; 19 March; the 7th}
  outbound_time: {descriptions: Time of the pickup from home; outward time, type: time, examples: "9:15; 1pm; half ten"}
  homeward_time: {descriptions: Time of the pickup from the clinic; return time, type: time, examples: "noon; 15:30; four"}
  mobility_aid: {descriptions: Aid that must fit in the car; mobility equipment, choices: stick; frame; wheelchair}
  callback: {descriptions: Phone number of the person booking; callback number, kind: phone, examples: 01632 960427; 555-0158; 07700 900839}
conversations:
  - |
    U: My neighbour [Mr Kaminski](rider) is due at the eye clinic at 11 on [Thursday](day), so fetch him at [ten](outbound_time) and bring him home at [one](homeward_time).
  - |
    U: this is [Pam Etheridge](requester), its for my husband [Roy](rider) and our daughter [Gill](escort) is going with him
    A: Thank you. Does he use a stick, a frame or a wheelchair?
    U: he had a stick till easter but its a [zimmer](mobility_aid=frame) now
  - |
    U: Mum needs getting to [40 Dispensary Road](to) from [8 Almond Walk](from) on [the last Wednesday of the month](day).
    A: A driver could call at [8:40](outbound_time) and bring her back at [11:00](homeward_time).
    U: Going is fine, but they always run late, so make the return [half twelve](homeward_time). {outbound_time=8:40}
  - |
    U: [Doreen](rider) will be in her [wheelchair](mobility_aid), with [Sam](escort) along to push, and I'm on [01632 960093](callback).
    A: I have [Doreen](rider) travelling with [Sam](escort). Is that correct?
    U: Ah, he's just texted that he's working, so take him off. {escort=}
---
service: helium_balloon_arches
description: Order balloons for delivery
slots:
  buyerName: {descriptions: Name of the customer ordering; buyer, kind: person, examples: Kelly Shore; Nikos; Mrs Abara}
  celebrant: {descriptions: Name printed on the balloons; who they are for, kind: first_name, examples: Ruby; Amir; Dot}
  numeral: {descriptions: Age shown on the big number balloon; age being celebrated, kind: age, examples: 18; fifty; 3}
  balloons: {descriptions: How many balloons; quantity, type: integer, examples: 12; thirty; 100}
  colours: {descriptions: Colour scheme; balloon colours, examples: "rose gold; blue and silver; rainbow; black and gold; pastel pink; red, white and green; lilac; orange"}
  arrangement: {descriptions: How they are arranged; display style, choices: bunch; arch; column}
  dropAddress: {descriptions: Where they are delivered; delivery address, kind: address, examples: 3 Jubilee Way; 71 Tavern Street; 16 Oakfield}
  dropDate: {descriptions: Day of delivery; delivery date, type: date, examples: Saturday; 8 May; the 29th}
  dropTime: {descriptions: Time of delivery; arrival time, type: time, examples: "10am; 17:00; half two"}
conversations:
  - |
    U: [Tilda](celebrant) is [twenty one](numeral) on Sunday, so I'd like an [arch](arrangement) of [sixty](balloons) in [green and cream](colours) brought on [Saturday](dropDate).
  - |
    U: just a [bouquet](arrangement=bunch) of [9](balloons) for my dad [Vic](celebrant), any colour, he wont notice {colours=dontcare}
    A: Would you like a big number balloon with his age as well?
    U: go on then, [65](numeral), and its going to [20 Foundry Close](dropAddress)
  - |
    U: I'm [Renata Silva](buyerName), and I need [forty](balloons) [purple](colours) ones before the guests come at 7.
    A: We could deliver at [3pm](dropTime) or [5:30](dropTime). Which would you like?
    U: The later the better so they don't sag, and make them [purple and white](colours). {dropTime=5:30}
---
service: gutter_clearing_round
description: Have gutters cleared
slots:
  customer: {descriptions: Name of the person booking; customer name, kind: person, examples: Brian Holt; Shabnam; Ms Leary}
  neighbour: {descriptions: Neighbour whose garden gives ladder access; access neighbour, kind: person, examples: Mrs Pratt; Ali; Joe Mercer}
  house: {descriptions: Address of the house; job address, kind: address, examples: 35 Poplar Road; 2 Rectory Close; 118 Long Lane}
  date: {descriptions: Day of the job; visit date, type: date, examples: Friday; 12 November; the 1st}
  time: {descriptions: Time the crew arrives; start time, type: time, examples: "8:30; 2pm; eleven"}
  house_type: {descriptions: Kind of house; property type, choices: terrace; semi; detached; bungalow}
  downpipes: {descriptions: Number of downpipes to flush; downpipes, choices: 1; 2; 3; 4; 5}
  max_price: {descriptions: Most the customer will pay; price limit, type: amount, examples: £80; 120 dollars; ninety quid}
  photos: {descriptions: Whether before and after photos are wanted; send pictures, choices: True; False}
  mobile: {descriptions: Customer's mobile; contact number, kind: phone, examples: 07700 900352; 555-0196; 07700 900771}
conversations:
  - |
    U: It's a [semi](house_type) at [47 Alexandra Road](house) with [three](downpipes=3) downpipes, and [Mr Quinn](neighbour) at 49 says you can put the ladder on his patio.
  - |
    U: theres a small tree growing out of mine lol, can you come [thursday](date) for under [£100](max_price)
    A: We can. Would you like photographs from before and after?
    U: [yes id love to see](photos=True), send them to [07700 900146](mobile)
  - |
    U: I'm [Mrs Tennant](customer), in a [bungalow](house_type), and the water pours over the back door whenever it rains.
    A: We're in your road on [the 16th](date) at about [9:30](time). Shall we call then?
    U: I'm at the hairdresser's till ten, so that day but [eleven](time), please. {date=the 16th}
---
service: wedding_morning_makeup
description: Book a make-up artist to visit
slots:
  client: {descriptions: Name of the customer booking; client, kind: person, examples: Erin Walsh; Mehreen; Ms Duval}
  artist: {descriptions: Make-up artist requested; stylist, kind: person, examples: Coco; Jade Lin; Bianca}
  trial_date: {descriptions: Day of the trial run; practice session, type: date, examples: 2 April; Sunday; the 15th}
  event_date: {descriptions: Day of the occasion; event date, type: date, examples: 20 May; June 8th; the 30th}
  arrive_at: {descriptions: Time the artist arrives on the day; start time, type: time, examples: "7am; 9:30; half six"}
  ready_by: {descriptions: Time everyone must be finished; finish time, type: time, examples: "noon; 13:15; eleven"}
  getting_ready_at: {descriptions: Address the artist comes to; location, kind: address, examples: 4 Belvedere Road; Lake House; 62 Priory Street}
  faces: {descriptions: How many people need make-up; number of faces, choices: 1; 2; 3; 4; 5; 6}
  look: {descriptions: Style wanted; make-up look, examples: natural; smoky eyes; full glam; 1950s; dewy; bold red lip; soft and bronzed; gothic}
  lashes: {descriptions: Whether false lashes are wanted; add lashes, choices: True; False}
conversations:
  - |
    U: I'd like a trial on [9 March](trial_date) for my wedding on [27 April](event_date), when [five](faces=5) of us need to be done by [half twelve](ready_by).
  - |
    U: im after something [barely there](look), nothing like what my sister Jo had, and [no falsies](lashes=False)
    A: [Simran](artist) is known for natural looks and [Roxy](artist) for dramatic ones.
    U: well the first one obviously, im [Abi Thorne](client) btw {artist=Simran}
  - |
    U: Please come to [13 Marina Court](getting_ready_at) at [eight](arrive_at), as we must be ready by [eleven](ready_by).
    A: That's arriving at [eight](arrive_at) and finished by [eleven](ready_by). How many faces?
    U: [Me and my mum](faces=2), so you needn't come until [nine](arrive_at), really.
---
service: cycle_workshop_pickup
description: Have a bicycle collected, serviced and brought back
slots:
  account_name: {descriptions: Name of the customer; who is paying for the service, kind: person, examples: Will Tyler; Anika; Mr Sato}
  rider_name: {descriptions: Whose bike it is when not the customer's; rider, kind: person, examples: Finn; Laura Beck; Moses}
  bike: {descriptions: Kind of bicycle; bike type, choices: road; mountain; folding; electric}
  work: {descriptions: Parts that need attention; repairs, list: true, examples: brakes; chain; gears; front wheel; headset; tyres; pedals; mudguards}
  pickup_place: {descriptions: Address the bike is collected from; collection address, kind: address, examples: 10 Spoke Street; 58 Avon Road; 3 College Court}
  return_place: {descriptions: Address the bike is returned to; return address, kind: address, examples: 1 Exchange Square; 24 Laurel Way; 77 Mill Road}
  pickup_day: {descriptions: Day the bike is collected; collection date, type: date, examples: Monday; 6 May; tomorrow}
  return_day: {descriptions: Day the bike comes back; return date, type: date, examples: Wednesday; the 10th; 9 May}
  lock_code: {descriptions: Combination of the bike lock; lock code, kind: code, examples: 4471; 0 9 2 6; 1830}
  gate_code: {descriptions: Code for the gate or bike store; entry code, kind: code, examples: C2589; 7734; 1066A}
conversations:
  - |
    U: My [Brompton](bike=folding) is in the store at [2 Weir Mill](pickup_place), where the door is [5820](gate_code) and my own lock is [1974](lock_code), and the [gears](work) keep slipping.
  - |
    U: my son [Reuben](rider_name) has bent the [forks](work) and wrecked the [saddle](work) on his [mtb](bike=mountain)
    A: Oh dear. We'll look at the [forks](work) and the [saddle](work).
    U: actually leave the [saddle](-work), ive got a spare, but check the [back brake](work)
  - |
    U: It's [Ines Duarte](account_name). Collect on [Tuesday](pickup_day), please, and bring it to my work at [90 Corporation Street](return_place).
    A: It could be back with you on [Thursday](return_day), if that's convenient.
    U: I work from home that day, so [Friday](return_day) would be better.
---
service: holiday_house_minders
description: Book someone to look in on a house while the owner is away
slots:
  owner: {descriptions: Name of the customer; home owner, kind: person, examples: Celia Brandt; Hugh; Dr Rahman}
  emergency_contact: {descriptions: Who to ring if something is wrong; emergency contact, kind: person, examples: Ted; Maya Brandt; Mrs Ollis}
  minder: {descriptions: Minder requested; who does the visits, kind: person, examples: Barbara; Ken Ito; Lucinda}
  home_address: {descriptions: House to be looked after; property address, kind: address, examples: 7 Beacon Hill; 32 Rosebank; 150 Coast Road}
  first_day: {descriptions: Day visits begin; start date, type: date, examples: 3 August; Saturday; the 12th}
  last_day: {descriptions: Day visits end; end date, type: date, examples: 17 August; the 26th; September 1st}
  visits_weekly: {descriptions: Visits each week; frequency, choices: 1; 2; 3; 7}
  tasks: {descriptions: What the minder should do; duties, examples: "watering the tomatoes; moving the post; bins; curtains and lights; running the taps; feeding the fish; airing the rooms; post, plants and bins"}
  owner_phone: {descriptions: Owner's own phone number; customer's mobile, kind: phone, examples: 07700 900505; 555-0142; 07700 900238}
  emergency_phone: {descriptions: Phone number of the emergency contact; emergency number, kind: phone, examples: 01632 960319; 555-0180; 07700 900911}
conversations:
  - |
    U: We're in Portugal from [2 July](first_day) to [23 July](last_day), and need someone [twice](visits_weekly=2) a week for [the greenhouse and the post](tasks).
  - |
    U: im [Nadine Farr](owner) on [07700 900364](owner_phone) but ill be on a ship with no signal
    A: Then who should we ring if anything goes wrong at the house?
    U: my brother [Lyle](emergency_contact), hes on [01632 960852](emergency_phone)
  - |
    U: Could [Maureen](minder) go in [every day](visits_weekly=7) at [11 Hawkshead Road](home_address), starting on [the 5th](first_day) and finishing [the 19th](last_day)?
    A: She can do [the 5th](first_day) to [the 19th](last_day) without any trouble.
    U: Leave the end open, would you, as it depends how my sister's operation goes. {last_day=}
---
service: coffee_cart_hire
description: Hire a coffee cart and barista for an event
slots:
  contact_name: {descriptions: Name of the customer booking the cart; organiser, kind: person, examples: Dina Moss; Fraser; Mr Achterberg}
  company: {descriptions: Firm that will be invoiced; business name, kind: company, examples: Harlow & Dean; Brightwell Ltd; Northgate Dental}
  barista: {descriptions: Barista requested; who runs the cart, kind: person, examples: Matteo; Suki; Jon Reed}
  location: {descriptions: Address where the cart stands; event address, kind: address, examples: 5 Innovation Way; 29 Market Place; 64 Albion Road}
  date: {descriptions: Day of the event; hire date, type: date, examples: Friday; 11 September; the 24th}
  opens: {descriptions: Time serving starts; opening time, type: time, examples: "8am; 10:30; half seven"}
  closes: {descriptions: Time serving stops; closing time, type: time, examples: "noon; 15:00; two"}
  cups: {descriptions: Number of drinks included; cups, type: integer, examples: 50; two hundred; 120}
  milk: {descriptions: Main milk to stock; milk type, choices: dairy; oat; soya}
  pastries: {descriptions: Whether pastries are included; add pastries, choices: True; False}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 020 7946 0284; 555-0105; 07700 900677}
conversations:
  - |
    U: I'm [Leah Stein](contact_name) from [Corvid Software](company), and we'd like [150](cups) coffees served from [eight](opens) to [half eleven](closes) for our 10th anniversary.
  - |
    U: can [Paco](barista) bring the cart to [17 Sports Ground Lane](location) on [sunday](date), race starts at 9
    A: He can. Would you like pastries on the cart as well?
    U: [no ta](pastries=False) the scouts are doing cakes, but bring mostly [oat](milk)
  - |
    U: We've about 70 staff and I never know how much they'll drink, so what do you suggest?
    A: Most firms that size take [100](cups) cups, opening at [9am](opens).
    U: That many sounds right, but we're early birds, so open at [7:45](opens). {cups=100}
---
services: back_garden_marquee; cycle_workshop_pickup
conversations:
  - |
    U: I'm [Giles Thornton](back_garden_marquee.hirer), and I want a marquee at [Mill House](back_garden_marquee.pitch), up on [5 June](back_garden_marquee.up_date) and down on [9 June](back_garden_marquee.down_date), billed to [22 Lombard Road](back_garden_marquee.invoice_to).
    A: It will go up on [5 June](back_garden_marquee.up_date) and come down on [9 June](back_garden_marquee.down_date).
    U: My daughter [Pippa](cycle_workshop_pickup.rider_name)'s bike needs a service too, so take it from the marquee address on the day you dismantle. {cycle_workshop_pickup.pickup_place=Mill House} {cycle_workshop_pickup.pickup_day=9 June} {cycle_workshop_pickup.account_name=Giles Thornton}
    A: Certainly. Where and when should we bring it back?
    U: To where the bill's going, on [13 June](cycle_workshop_pickup.return_day). {cycle_workshop_pickup.return_place=22 Lombard Road}
    A: Thank you. And how many chairs do you want in the marquee?
    U: [Seventy two](back_garden_marquee.chairs), at the last count.
  - |
    U: my [racer](cycle_workshop_pickup.bike=road) needs a new [cassette](cycle_workshop_pickup.work), grab it [monday](cycle_workshop_pickup.pickup_day) and have it back [thursday](cycle_workshop_pickup.return_day) for the club time trial
    A: It will be back on [thursday](cycle_workshop_pickup.return_day). Does the club need anything for the event?
    U: a marquee actually, up on [friday](back_garden_marquee.up_date) with [4](back_garden_marquee.tables) tables, [Stan](back_garden_marquee.site_contact) will meet your lot
    A: That's booked. Going back to the bike, what's the combination for the lock?
    U: its [3391](cycle_workshop_pickup.lock_code)
    A: Thanks. And which day should the marquee come down?
    U: [sunday](back_garden_marquee.down_date) would be ideal
  - |
    U: I need a marquee on [the 18th](back_garden_marquee.up_date) with [matting](back_garden_marquee.flooring), and my [e-bike](cycle_workshop_pickup.bike=electric) collecting from [9 Teasel Way](cycle_workshop_pickup.pickup_place) on [the 20th](cycle_workshop_pickup.pickup_day).
    A: Both are booked. Is the marquee going up at [9 Teasel Way](back_garden_marquee.pitch) too?
    U: Heavens, no, I've only a yard. It's at the school, [1 Beacon Road](back_garden_marquee.pitch).
---
services: clinic_run_volunteers; gutter_clearing_round
conversations:
  - |
    U: Hello, I'm [Janet Orme](clinic_run_volunteers.requester) on [07700 900583](clinic_run_volunteers.callback), and my dad [Leslie](clinic_run_volunteers.rider) needs taking from [14 Coach Road](clinic_run_volunteers.from) to [2 Hospital Way](clinic_run_volunteers.to) on [Wednesday](clinic_run_volunteers.day) at [9:20](clinic_run_volunteers.outbound_time).
    A: A driver will call for [Leslie](clinic_run_volunteers.rider) at [9:20](clinic_run_volunteers.outbound_time). Anything else?
    U: Have the gutters done where you're collecting him from, the same day at [ten](gutter_clearing_round.time), so he can't try to help. Same phone number. {gutter_clearing_round.house=14 Coach Road} {gutter_clearing_round.date=Wednesday} {gutter_clearing_round.mobile=07700 900583} {gutter_clearing_round.customer=Janet Orme}
    A: Very wise. What time should we fetch him from the clinic?
    U: [Quarter past twelve](clinic_run_volunteers.homeward_time) ought to do it.
    A: Thank you. And what sort of house is it?
    U: It's an end of [terrace](gutter_clearing_round.house_type).
  - |
    U: gutters at [60 Moorside](gutter_clearing_round.house) on [the 8th](gutter_clearing_round.date) at [2](gutter_clearing_round.time), youll need to go through [Mrs Bhatt](gutter_clearing_round.neighbour)'s garden
    A: That's booked for [the 8th](gutter_clearing_round.date). Is there anything more I can do?
    U: she asked me to get her a lift to the clinic on [the 10th](clinic_run_volunteers.day), shes next door at [62 Moorside](clinic_run_volunteers.from) {clinic_run_volunteers.rider=Mrs Bhatt}
    A: Of course. Will anybody be travelling with her?
    U: her grandson [Dev](clinic_run_volunteers.escort)
    A: Thank you. And may I have your own name for both bookings?
    U: im [Colin Frayne](clinic_run_volunteers.requester) {gutter_clearing_round.customer=Colin Frayne}
  - |
    U: I'd like a lift for [Auntie Vi](clinic_run_volunteers.rider) on [Monday](clinic_run_volunteers.day) at [one](clinic_run_volunteers.outbound_time), and my own gutters cleared on [Tuesday](gutter_clearing_round.date) at [nine](gutter_clearing_round.time).
    A: The lift is on [Monday](clinic_run_volunteers.day) and the gutters are on [Tuesday](gutter_clearing_round.date).
    U: Hang on, her letter says [Thursday](clinic_run_volunteers.day), so change that and leave mine alone.
---
services: wedding_morning_makeup; holiday_house_minders
conversations:
  - |
    U: I'm [Carys Bevan](wedding_morning_makeup.client), getting married on [17 August](wedding_morning_makeup.event_date), and I'd like [Lola](wedding_morning_makeup.artist) for a trial on [20 July](wedding_morning_makeup.trial_date).
    A: [Lola](wedding_morning_makeup.artist) has both dates free. Is there anything else to arrange?
    U: Someone to mind the house from the wedding day until we're back from honeymoon on [2 September](holiday_house_minders.last_day). {holiday_house_minders.first_day=17 August} {holiday_house_minders.owner=Carys Bevan}
    A: Certainly. How many visits would you like each week?
    U: [Three](holiday_house_minders.visits_weekly=3) would put my mind at rest.
    A: Lovely. And how many people need make-up on the morning?
    U: [Four](wedding_morning_makeup.faces=4), if my gran agrees.
  - |
    U: were away [the 3rd](holiday_house_minders.first_day) to [the 14th](holiday_house_minders.last_day), house is [25 Heather Bank](holiday_house_minders.home_address), any problems ring [Mandy](holiday_house_minders.emergency_contact) on [07700 900728](holiday_house_minders.emergency_phone)
    A: That's all noted, with [Mandy](holiday_house_minders.emergency_contact) as the contact. Anything else?
    U: ive got a ball on [the 16th](wedding_morning_makeup.event_date) so can someone come to the house and do my face, [just mine](wedding_morning_makeup.faces=1) {wedding_morning_makeup.getting_ready_at=25 Heather Bank}
    A: Of course. What time do you need to be ready by?
    U: [6.30](wedding_morning_makeup.ready_by), taxi's at 7
  - |
    U: We'll be getting ready at my parents', [6 Orchard Brae](wedding_morning_makeup.getting_ready_at), on [12 October](wedding_morning_makeup.event_date), and I want a [vintage](wedding_morning_makeup.look) look.
    A: That's booked for [12 October](wedding_morning_makeup.event_date). Will your own home be empty?
    U: Yes, [39 Leith Row](holiday_house_minders.home_address) will be, from [10 October](holiday_house_minders.first_day), so please send somebody for [the houseplants](holiday_house_minders.tasks).
    A: I could give you [Gordon](holiday_house_minders.minder) for the house and [Elise](wedding_morning_makeup.artist) for the make-up.
    U: He's fine, but I'd rather have [Nadia](wedding_morning_makeup.artist) doing my face. {holiday_house_minders.minder=Gordon}
---
services: helium_balloon_arches; clinic_run_volunteers
conversations:
  - |
    U: This is [Sharon Mbeki](clinic_run_volunteers.requester). My mother [Gloria](clinic_run_volunteers.rider) has her last treatment on [22 May](clinic_run_volunteers.day), going from [7 Acacia Road](clinic_run_volunteers.from) at [nine](clinic_run_volunteers.outbound_time) and coming back at [three](clinic_run_volunteers.homeward_time).
    A: That's wonderful news, and the driver is booked for [22 May](clinic_run_volunteers.day).
    U: I'd like balloons with her name on delivered to her house that day at [one](helium_balloon_arches.dropTime), before she's home. {helium_balloon_arches.celebrant=Gloria} {helium_balloon_arches.dropAddress=7 Acacia Road} {helium_balloon_arches.dropDate=22 May} {helium_balloon_arches.buyerName=Sharon Mbeki}
    A: How many balloons would you like, and in what colour?
    U: [Eighteen](helium_balloon_arches.balloons), one for each session, all in [yellow](helium_balloon_arches.colours).
  - |
    U: a balloon [column](helium_balloon_arches.arrangement) for [Jayden](helium_balloon_arches.celebrant) who's turning [10](helium_balloon_arches.numeral), to [53 Kiln Road](helium_balloon_arches.dropAddress) on [saturday](helium_balloon_arches.dropDate) at [11](helium_balloon_arches.dropTime)
    A: That will be delivered on [saturday](helium_balloon_arches.dropDate). Can I do anything else?
    U: his great grandad [Alf](clinic_run_volunteers.rider) needs a lift to the foot clinic on [tuesday](clinic_run_volunteers.day), he lives at the same address {clinic_run_volunteers.from=53 Kiln Road}
    A: Certainly. What time should the driver call for him?
    U: [ten to two](clinic_run_volunteers.outbound_time), he's slow on his [stick](clinic_run_volunteers.mobility_aid)
    A: The driver will come at [ten to two](clinic_run_volunteers.outbound_time) and allow extra time.
    U: great, oh and the party's been put back so bring those at [12](helium_balloon_arches.dropTime)
---
services: coffee_cart_hire; gutter_clearing_round
conversations:
  - |
    U: It's [Robin Achard](coffee_cart_hire.contact_name) at [Achard Interiors](coffee_cart_hire.company), and we'd like the cart at [8 Showroom Lane](coffee_cart_hire.location) on [14 October](coffee_cart_hire.date) from [ten](coffee_cart_hire.opens) to [two](coffee_cart_hire.closes).
    A: The cart is booked for [14 October](coffee_cart_hire.date). Anything else for the open day?
    U: The gutter drips right where it'll stand, so get that cleared on [11 October](gutter_clearing_round.date) at [eight](gutter_clearing_round.time). {gutter_clearing_round.house=8 Showroom Lane} {gutter_clearing_round.customer=Robin Achard}
    A: We will. How many downpipes does the building have?
    U: [Four](gutter_clearing_round.downpipes=4), I believe.
    A: And how many drinks should the cart be stocked for?
    U: Let's go with [ninety](coffee_cart_hire.cups).
  - |
    U: can you do the gutters at home on [friday](gutter_clearing_round.date), [detached](gutter_clearing_round.house_type), up to [£140](gutter_clearing_round.max_price), my mobile is [07700 900215](gutter_clearing_round.mobile)
    A: Yes, that's booked for [friday](gutter_clearing_round.date). Is there anything else?
    U: work thing now, coffee cart at [30 Science Park](coffee_cart_hire.location) on [the 27th](coffee_cart_hire.date), you can use the number i gave you {coffee_cart_hire.phone=07700 900215}
    A: Certainly. Would you like pastries served with the coffee?
    U: [yes please](coffee_cart_hire.pastries=True)
    A: And for the gutters, would you like photographs afterwards?
    U: [no i trust you](gutter_clearing_round.photos=False)
---
services: holiday_house_minders; cycle_workshop_pickup
conversations:
  - |
    U: I'm [Theo Marsh](holiday_house_minders.owner), and I need [19 Quince Street](holiday_house_minders.home_address) looked in on [weekly](holiday_house_minders.visits_weekly=1) from [6 January](holiday_house_minders.first_day) to [3 February](holiday_house_minders.last_day).
    A: We'll visit from [6 January](holiday_house_minders.first_day) until [3 February](holiday_house_minders.last_day).
    U: Service my bike while I'm gone, taking it from there on the first day and returning it to the same place on the last. {cycle_workshop_pickup.pickup_place=19 Quince Street} {cycle_workshop_pickup.return_place=19 Quince Street} {cycle_workshop_pickup.pickup_day=6 January} {cycle_workshop_pickup.return_day=3 February} {cycle_workshop_pickup.account_name=Theo Marsh}
    A: Certainly. Will we need any codes to get at it?
    U: The side gate is [2208](cycle_workshop_pickup.gate_code), and the bike itself is on [7715](cycle_workshop_pickup.lock_code).
  - |
    U: my lodger [Sven](cycle_workshop_pickup.rider_name) needs his [brakes](cycle_workshop_pickup.work) fixed, collect [tomorrow](cycle_workshop_pickup.pickup_day), im paying and im [Ursula King](cycle_workshop_pickup.account_name)
    A: We'll collect it [tomorrow](cycle_workshop_pickup.pickup_day). Is there anything else you need?
    U: house minding from [the 20th](holiday_house_minders.first_day) as we're both away, emergency contact is my niece [Freda](holiday_house_minders.emergency_contact) {holiday_house_minders.owner=Ursula King}
    A: Thank you. What is the best number for her?
    U: [01632 960571](holiday_house_minders.emergency_phone), thats her landline
    A: And on which day should the bike come back?
    U: any day at all, he never rides it {cycle_workshop_pickup.return_day=dontcare}
---
services: back_garden_marquee; wedding_morning_makeup
conversations:
  - |
    U: [Amrita Gill](back_garden_marquee.hirer) here. The marquee goes up at [41 Lakeside](back_garden_marquee.pitch) on [24 May](back_garden_marquee.up_date) for my wedding on 26 May, and my cousin [Harpreet](back_garden_marquee.site_contact) will meet the riggers.
    A: That's arranged for [24 May](back_garden_marquee.up_date). Have you booked make-up yet?
    U: No, so please do, for the wedding day at that same address, with the trial on the day the marquee goes up. {wedding_morning_makeup.event_date=26 May} {wedding_morning_makeup.getting_ready_at=41 Lakeside} {wedding_morning_makeup.trial_date=24 May} {wedding_morning_makeup.client=Amrita Gill}
    A: Certainly. How many people will need their make-up done?
    U: [Six](wedding_morning_makeup.faces=6), starting at [5:30am](wedding_morning_makeup.arrive_at), I'm afraid.
    A: We'll be there. And how many tables for the marquee?
    U: [Fifteen](back_garden_marquee.tables) round ones.
  - |
    U: make-up for [3](wedding_morning_makeup.faces) on [the 9th](wedding_morning_makeup.event_date), and a marquee with [30](back_garden_marquee.chairs) chairs going up on [the 8th](back_garden_marquee.up_date)
    A: Both are booked. Would you like heaters in the marquee, and false lashes?
    U: [heaters yes](back_garden_marquee.heated=True), [lashes no](wedding_morning_makeup.lashes=False), and remind me how many chairs i said {?back_garden_marquee.chairs}
---
services: coffee_cart_hire; helium_balloon_arches
conversations:
  - |
    U: I'm [Maxine Boateng](coffee_cart_hire.contact_name), and I'd like [Luca](coffee_cart_hire.barista) and the cart at [12 Wharf Street](coffee_cart_hire.location) on [Thursday](coffee_cart_hire.date), opening at [8:30](coffee_cart_hire.opens) with [sixty](coffee_cart_hire.cups) cups.
    A: [Luca](coffee_cart_hire.barista) will open at [8:30](coffee_cart_hire.opens). Is it a celebration?
    U: Our caretaker [Winston](helium_balloon_arches.celebrant) is turning [seventy](helium_balloon_arches.numeral), so send [25](helium_balloon_arches.balloons) balloons to the same place that day, arriving when the cart opens. {helium_balloon_arches.dropAddress=12 Wharf Street} {helium_balloon_arches.dropDate=Thursday} {helium_balloon_arches.dropTime=8:30} {helium_balloon_arches.buyerName=Maxine Boateng}
    A: The balloons will arrive at [8:30](helium_balloon_arches.dropTime) on [Thursday](helium_balloon_arches.dropDate).
    U: Then start the coffee a bit later, at [nine](coffee_cart_hire.opens), so we've time to tie them up.
  - |
    U: uh an [arch](helium_balloon_arches.arrangement) in [teal and orange](helium_balloon_arches.colours) for [the first of March](helium_balloon_arches.dropDate) at [seven](helium_balloon_arches.dropTime) it's for a shop opening
    A: That's booked for [the first of March](helium_balloon_arches.dropDate). Would a coffee cart help?
    U: not for the opening but maybe yeah book it for [the ninth](coffee_cart_hire.date) and invoice [Pebble Books](coffee_cart_hire.company)
    A: Certainly. What time should the cart stop serving?
    U: oh about [four](coffee_cart_hire.closes)
