service: drive_you_home_chauffeur
description: Have a driver take you home in your own car
slots:
  client:
    descriptions: Owner of the car, who is being driven; customer
    kind: person
    examples: Russell Dean; amy cho; Mr Whelan
  phone:
    descriptions: Number the driver should call; contact number
    kind: phone
    examples: 087 555 0142; 07700 900377; 312 555 0166
  venue:
    descriptions: Where the customer and the car are collected; pickup place
    examples: the golf club; O'Neill's; the Hilton; Cafe Rouge; the Crown; Leopardstown
  stop_off:
    descriptions: A place to call at on the way; intermediate stop
    kind: address
    examples: 4 Park Villas; the Spar on Main Street; 20 Grove Road
  home_address:
    descriptions: Where the journey ends; final address
    kind: address
    examples: 12 Seafield Road; 88 Oak Drive; The Rectory
  own_car:
    descriptions: The customer's car; make and model
    examples: Audi A6; Range Rover; Mini Cooper; Passat; Jaguar XF; Nissan Leaf
  transmission:
    descriptions: Gearbox of the customer's car; gears
    choices: manual; automatic
  night:
    descriptions: Date the driver is needed; date
    type: date
    examples: tonight; Friday; 19 December
  leave_at:
    descriptions: When the customer wants to leave; pickup time
    type: time
    examples: 11.30; midnight; one in the morning
  occupants:
    descriptions: People in the car, not counting the driver; passengers
    choices: 1; 2; 3; 4
conversations:
  - |
    U: It's [Donal Keane](client), I've a retirement dinner at [the Shelbourne](venue) on [Thursday](night) starting at 7.30. Could someone drive my [Lexus](own_car) back to [5 Vico Road](home_address) at [half eleven](leave_at)?
  - |
    U: We'll end up at [31 Manor Park](home_address), but we've to drop my sister at [2 Castle Court](stop_off) first.
    A: That's no problem. How many of you will be in the car?
    U: There'll be [three](occupants=3) of us leaving, and it's a [manual](transmission=manual) in case that matters.
    A: It does, thank you. What time would you like to set off?
    U: The bar closes at one, so say [ten past one](leave_at).
  - |
    U: ive had 3 glasses of wine at [the Ivy](venue) and i shouldnt drive, its a [Polo](own_car)
    A: Very sensible. I can have a driver with you at [10.20](leave_at), if that suits.
    U: perfect, tell him to ring [07700 900614](phone) as i wont hear a text {leave_at=10.20}
  - |
    A: Is your car a manual or an automatic?
    U: My last one was a manual but this is a [Tesla](own_car), so [there are no gears to change](transmission=automatic).
  - |
    U: Are your drivers insured on any car? My husband has a 1965 E-Type and he'd never forgive me.
    A: They are insured for any car worth up to £150,000.
    U: I'll tell him, and we might use you at Christmas.
  - |
    U: I'm [Vanessa Cole](client), leaving [the Town Hall](venue) [tonight](night) by way of [9 Brook Street](stop_off).
    A: Certainly, the driver will call at [9 Brook Street](stop_off) on the way.
    U: My colleague's getting a cab now, so we can skip that stop and it's [only me](occupants=1). {stop_off=}
  - |
    U: We're at a wedding at [Tankardstown](venue) on [the 21st](night), [myself and the wife](occupants=2).
    A: Very good. What time should the driver come for you?
    U: Any time at all, we'll go when he turns up. {leave_at=dontcare}
  - |
    U: Book me for [Saturday](night) at [midnight](leave_at), my number is [087 555 0119](phone).
    A: That's [Saturday](night) at [midnight](leave_at), and we'll ring [087 555 0119](phone).
    U: That's my work phone, come to think of it, so use [086 555 0173](phone).
  - |
    U: This is [Phil Amato](client), what time did I book the driver for? The speeches are dragging on. {?leave_at}
    A: He's due at [10.45](leave_at), and I could push that to [11.30](leave_at) or [12.15](leave_at).
    U: Give me the last of those, there's still the raffle to go. {leave_at=12.15}
---
service: trailer_rental_yard
description: Rent a trailer to tow behind your own vehicle
slots:
  renterName:
    descriptions: Person renting the trailer; customer
    kind: person
    examples: Cody Barnes; lisa yang; Mr Ortiz
  trailerType:
    descriptions: Kind of trailer; trailer style
    choices: utility; box; car_hauler; livestock; boat
  towVehicle:
    descriptions: The vehicle that will pull the trailer; tow car
    examples: Tundra; Ford Ranger; Grand Cherokee; Chevy Tahoe; Honda Pilot; Sprinter
  load:
    descriptions: What will be carried on the trailer; cargo
    examples: riding mower; lumber; a Miata; two goats; mulch; bedroom furniture
  loadWeight:
    descriptions: Weight of the cargo; payload
    examples: 800 pounds; a ton and a half; 2,400 lbs; 500 kg; three thousand pounds; half a ton
  pickupYard:
    descriptions: Town where the trailer is picked up; from
    kind: city
    examples: Tulsa; Fresno; Macon
  dropYard:
    descriptions: Town where the trailer is returned; to
    kind: city
    examples: Wichita; Modesto; Savannah
  startDay:
    descriptions: Day the rental starts; pickup date
    type: date
    examples: Saturday; May 4; tomorrow
  days:
    descriptions: Number of days of rental; length
    choices: 1; 2; 3; 4; 5; 6; 7
  straps:
    descriptions: Number of ratchet straps to include; tie-downs
    choices: 0; 2; 4; 6; 8
conversations:
  - |
    U: I'll be pulling my son's [Civic](load) behind my [F-250](towVehicle), so I need a [car hauler](trailerType=car_hauler) for [three](days=3) days. I'd get it in [Lubbock](pickupYard) and leave it in [Abilene](dropYard).
  - |
    U: I'm moving about [1,200 pounds](loadWeight) of [flagstone](load) on [Sunday](startDay), and my [4Runner](towVehicle) is rated for 5,000.
    A: A [utility](trailerType=utility) trailer would be ideal for that. Shall I reserve one?
    U: Yes please, for [one](days=1) day, and throw in [four](straps=4) straps. {trailerType=utility}
  - |
    U: i'm not towing a boat, i just need a [box](trailerType=box) trailer to keep my [drum kit and amps](load) dry
    A: We have one available. Where would you like to pick it up and return it?
    U: pick up in [Athens](pickupYard) and i'll bring it right back there after the gig in atlanta {dropYard=Athens}
    A: That's fine. What name should I put on it?
    U: it's [Dee Lockhart](renterName), and we'll want it [a couple](days=2) of days
  - |
    U: Do I need trailer brakes in Colorado? Someone told me it's anything over 3,000 pounds.
  - |
    A: What will you be carrying, and what will you tow it with?
    U: I've got a [Ram 2500](towVehicle) and we're taking [three heifers](load) to the fair, so the [cattle one](trailerType=livestock).
    A: Certainly. Which day would you like to pick it up?
    U: They show on the 12th, so I'd want it [August 10](startDay).
  - |
    U: This is [Hank Mueller](renterName), I need a trailer for [5](days=5) days, dropping off in [Fargo](dropYard).
    A: That's [5](days=5) days, with a one-way fee for returning it in [Fargo](dropYard).
    U: Take Fargo off for now, my daughter hasn't signed her lease yet. {dropYard=}
  - |
    U: I need to haul a [hot tub](load) [tomorrow](startDay), and I don't care what type of trailer it is. {trailerType=dontcare}
    A: No problem. Do you know its weight, and would you like straps?
    U: Empty it's [seven hundred pounds](loadWeight), and [no straps](straps=0) because I have my own.
  - |
    U: Put me down for [6](straps=6) straps and [2](days=2) days, I'm carrying a [pontoon](load) on your [boat](trailerType=boat) trailer.
    A: That's [6](straps=6) straps and [2](days=2) days. What will you tow it with?
    U: My Escape, or no, that's too small, I'll borrow Dad's [Suburban](towVehicle).
  - |
    U: It's [Maria Tull](renterName), which yard am I supposed to go to on [Friday](startDay)? {?pickupYard}
    A: You're picking it up in [Salem](pickupYard), any time after seven.
    U: Oh, [Eugene](pickupYard) is a lot closer to me, can you switch it?
---
service: sleeper_bus_south_india
description: Reserve berths on an overnight bus
slots:
  pax:
    descriptions: Name of the passenger; traveller
    kind: person
    examples: Lakshmi Rao; arun kumar; Mr Fernandes
  pax_age:
    descriptions: Age of the passenger; age
    kind: age
    examples: 34; sixty two; 19
  src:
    descriptions: City the journey starts in; source
    kind: city
    examples: Bangalore; Chennai; Hyderabad
  dst:
    descriptions: City the journey ends in; destination
    kind: city
    examples: Mangalore; Madurai; Goa
  boarding_pt:
    descriptions: Stop where the passenger gets on; boarding point
    examples: Majestic; Koyambedu; Silk Board; Ameerpet; Madiwala; Guindy
  dropping_pt:
    descriptions: Stop where the passenger gets off; dropping point
    examples: Panjim; Mattuthavani; Gandhipuram; Vyttila; Jyothi Circle; Benz Circle
  doj:
    descriptions: Date of the journey; travel date
    type: date
    examples: 10th Nov; tomorrow; coming Friday
  berths:
    descriptions: Number of berths; tickets
    choices: 1; 2; 3; 4; 5; 6
  deck:
    descriptions: Upper or lower berth; berth level
    choices: upper; lower
  ac:
    descriptions: Whether an air-conditioned bus is wanted; AC
    choices: True; False
  operator:
    descriptions: Bus company preferred; travels
    examples: VRL; KSRTC; Orange Travels; SRS; Kallada; Parveen
conversations:
  - |
    U: I am booking for my mother [Saroja Iyer](pax), aged [68](pax_age), she has to reach [Coimbatore](dst) from [Bangalore](src) and will travel on [18th October](doj). Kindly give [lower](deck=lower) only because of her knees.
  - |
    U: We will get down at [Edappally](dropping_pt) and get in at [Electronic City](boarding_pt), [4](berths=4) berths for [this Friday](doj).
    A: Certainly. Would you like an air-conditioned bus for the journey?
    U: No need, my 2 year old catches cold very fast. {ac=False}
  - |
    U: [one](berths=1) ticket [hyderabad](src) to [vizag](dst) [tonight](doj), my interview is at 10 tomorrow
    A: [Morning Star](operator) arrives at 6.15 and [Kaveri Travels](operator) arrives at 8.40. Which would you prefer?
    U: the one reaching earlier please, i need time to freshen up {operator=Morning Star}
    A: That's reserved. May I have your name and age?
    U: i am [Sai Teja](pax), [24](pax_age) years
  - |
    U: Last Diwali the fare to Tirunelveli went up to 2,400. Will it be the same this year also?
    A: Fares do rise in festival week, so it's best to book early.
    U: Okay, I will check my leave and then come back.
  - |
    A: Do you have a preferred operator, and would you like an upper or lower berth?
    U: Anything is okay for both, but AC is a must in this heat. {operator=dontcare} {deck=dontcare} {ac=True}
  - |
    U: Please book [two](berths=2) [top](deck=upper) berths on [Sugama](operator) to [Udupi](dst), boarding at [Anand Rao Circle](boarding_pt).
    A: I have [two](berths=2) berths, boarding at [Anand Rao Circle](boarding_pt).
    U: Remove that boarding point for now, I am not sure if we start from office or home. {boarding_pt=}
  - |
    U: Myself [Joseph D'Souza](pax), going [Goa](src) to [Mumbai](dst) on [2nd Jan](doj).
    A: Thank you, that's [Goa](src) to [Mumbai](dst) on [2nd Jan](doj).
    U: Sorry, cities are reversed by mistake, please interchange them. {src=Mumbai} {dst=Goa}
  - |
    U: Any bus except Kallada, we had a bad experience. It's [three](berths=3) of us for [Trivandrum](dst).
    A: I can offer [A1 Travels](operator), which drops at [Thampanoor](dropping_pt). Will that do?
    U: Bus is fine, but drop us at [Kazhakkoottam](dropping_pt), it comes before that. {operator=A1 Travels}
  - |
    U: Where does my father [Ramesh Gowda](pax) have to board? Also his age is wrongly entered as 17, he is [71](pax_age). {?boarding_pt}
    A: I've corrected his age, and he boards at [Hebbal](boarding_pt).
    U: Thank you, I will drop him there by 9.
---
service: fine_art_shuttle
description: Transport artworks between galleries and collectors
slots:
  lender:
    descriptions: Person the work is collected from; current holder
    kind: person
    examples: Lady Amory; Tom Feld; ines costa
  borrower:
    descriptions: Person who receives the work; recipient
    kind: person
    examples: Dr Marlow; Priya Sen; Hugo Best
  artist:
    descriptions: Who made the work; artist
    kind: person
    examples: Joan Eardley; Hockney; Barbara Rae
  title:
    descriptions: Title of the work; artwork
    examples: Winter Harbour; Girl with Apples; Untitled No. 4; Blue Field; The Long Road; Morning Tide
  medium:
    descriptions: Kind of artwork; type
    choices: painting; sculpture; print; ceramic; textile
  dimensions:
    descriptions: Size of the work; measurements
    examples: 120 x 90 cm; four foot by three; 60cm tall; 2m by 1.5m; 30 by 40 inches; a metre square
  weight:
    descriptions: Weight of the work; how heavy
    examples: 15 kg; ninety kilos; 40 lb; a quarter of a tonne; 6kg; two hundred kilos
  collect_city:
    descriptions: City the work leaves; origin
    kind: city
    examples: London; St Ives; Basel
  deliver_city:
    descriptions: City the work goes to; destination
    kind: city
    examples: Edinburgh; Paris; Wakefield
  insure_for:
    descriptions: Value to insure in transit; insured sum
    type: amount
    examples: £8,000; 25,000 euros; fifty thousand
  arrive_by:
    descriptions: Date the work must arrive; deadline
    type: date
    examples: 3 October; next Wednesday; the 20th
conversations:
  - |
    U: [Margaret Ould](lender) is lending [Boats at Dusk](title) by [Alfred Wallis](artist) to our curator [Simon Achterberg](borrower). The show opens on the 12th, so it must be in [Cambridge](deliver_city) by [the 5th](arrive_by).
  - |
    U: It's a [bronze statue](medium=sculpture), [1.4 metres high](dimensions) and roughly [a hundred and ten kilos](weight), currently in [Bath](collect_city).
    A: Thank you. What value should we insure it for in transit?
    U: I paid 12,000 in 2011, but it was valued last year at [£30,000](insure_for).
    A: I've put [£30,000](insure_for). Where is it travelling to?
    U: To my son [Jasper](borrower), who has a garden in [Lewes](deliver_city).
  - |
    U: I'm [Nell Hardy](artist) and I've sold one of my own [oils on canvas](medium=painting), [Salt Marsh II](title), which you'd collect from me. {lender=Nell Hardy}
    A: Congratulations. Our shuttle could have it there by [14 November](arrive_by), would that be soon enough?
    U: Yes, that's well before the buyer's birthday on the 30th. {arrive_by=14 November}
  - |
    U: Are your vans climate controlled? We once had a Piper come back from Norwich with mould on it.
  - |
    A: What kind of work is it, and how large?
    U: It looks like a painting but it's really a [screenprint](medium=print), [70 by 100cm](dimensions) with the frame.
    A: Thank you. When does it need to arrive?
    U: There's no particular date, whenever you're next going to [Glasgow](deliver_city). {arrive_by=dontcare}
  - |
    U: please take a [porcelain vase](medium=ceramic) by [Lucie Rie](artist) from [York](collect_city), insured for [£18,000](insure_for)
    A: Certainly. Cover for [£18,000](insure_for) adds £135 to the price.
    U: ah the museum says its own policy covers it, so drop your insurance {insure_for=}
  - |
    U: The [tapestry](medium=textile) is called [Four Seasons](title) and it's going to [Ghent](deliver_city) from [Durham](collect_city).
    A: I have [Four Seasons](title) going to [Ghent](deliver_city). Who will receive it?
    U: Ask for Els, no, she's retired, ask for [Wouter Claes](borrower).
  - |
    U: I need [Portrait of Anna](title) moved, it's [3ft x 4ft](dimensions) and weighs [9 kilos](weight).
    A: That's [3ft x 4ft](dimensions) and [9 kilos](weight). Is it glazed?
    U: It is, and I forgot about the glass, so it's nearer [sixteen kilos](weight).
  - |
    U: Could you confirm who you're collecting the [Paula Rego](artist) from? I'm [Clare Dunn](borrower) and it's coming to me. {?lender}
    A: We're collecting it from [Mr Azevedo](lender) in [Brighton](collect_city).
    U: He's the right man, but he keeps it at his flat in [London](collect_city).
---
service: river_canoe_shuttle
description: Hire canoes for a one-way river trip with a lift back
slots:
  party_name:
    descriptions: Name the hire is under; customer
    kind: person
    examples: Ros Tandy; ben achebe; Mr Lloyd
  put_in:
    descriptions: Where the trip starts; launch point
    examples: Glasbury; Kerne Bridge; Hoarwithy; Ross; Bredwardine; Byecross
  take_out:
    descriptions: Where the trip ends; landing point
    examples: Hay; Symonds Yat; Monmouth; Whitney Bridge; Hereford; Redbrook
  craft:
    descriptions: Kind of boat; craft
    choices: canoe; kayak; paddleboard; raft
  boats:
    descriptions: Number of boats; how many craft
    choices: 1; 2; 3; 4; 5; 6
  paddlers:
    descriptions: Number of people; party size
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  youngest_age:
    descriptions: Age of the youngest person; youngest
    kind: age
    examples: 6; nine; 14
  trip_day:
    descriptions: Day of the trip; date
    type: date
    examples: Sunday; 28 May; tomorrow
  launch_time:
    descriptions: Time the party sets off; start time
    type: time
    examples: 9.30; ten; 1pm
  lift_back_time:
    descriptions: Time the minibus collects the party at the end; shuttle time
    type: time
    examples: 4pm; half three; 17:00
conversations:
  - |
    U: We'd like [two](boats=2) [canoes](craft=canoe) for [five](paddlers=5) of us on [bank holiday Monday](trip_day), finishing at [Lydbrook](take_out) and starting from [Wilton](put_in). The kids are 12, 10 and [7](youngest_age).
  - |
    U: Could you fetch us at [half past four](lift_back_time) if we get on the water at [ten](launch_time)? We've a pub lunch booked for 1.
    A: That gives you plenty of time. Would you like canoes, kayaks or paddleboards?
    U: No paddleboards, I fell off one in Cornwall. We'll have [3](boats=3) [kayacks](craft=kayak).
    A: That's [3](boats=3) [kayaks](craft=kayak). What name shall I put down?
    U: It's [Heather Brook](party_name), and it's one each so [three](paddlers=3) people.
  - |
    U: its a stag do, [8](paddlers=8) lads on [saturday](trip_day) setting off from [Holme Lacy](put_in)
    A: You could stop at [Hoarwithy](take_out) after three hours, or go on to [Ross](take_out) in six.
    U: we'll be hanging so the shorter one, in [a](boats=1) big [raft](craft=raft) {take_out=Hoarwithy}
  - |
    U: Is the river very high at the moment? It was over two metres at Builth when we looked on Tuesday.
    A: It's dropping now and should be safe by the weekend.
    U: We'll keep an eye on it and ring you nearer the time.
  - |
    A: How many people are coming, and how old is the youngest?
    U: Little Rowan is [four](youngest_age), and there are [six](paddlers=6) of us counting him.
    A: That's fine. What time would you like to launch?
    U: Whenever you have a gap, we're camping next door. {launch_time=dontcare}
  - |
    U: I'm [Piet Smit](party_name), I'd like [one](boats=1) [SUP](craft=paddleboard) to [Biblins](take_out) and a lift at [3pm](lift_back_time).
    A: Certainly, the minibus will be at [Biblins](take_out) at [3pm](lift_back_time).
    U: My girlfriend says she'll pick me up, so I don't need the lift. {lift_back_time=}
  - |
    U: Can we go from [Hay](put_in) on [the 16th](trip_day) at [9](launch_time) in a [Canadian canoe](craft=canoe)?
    A: You can, and I've booked [the 16th](trip_day) at [9](launch_time).
    U: Sorry, the B&B doesn't do breakfast till 8.30, so [9.45](launch_time) is more realistic.
  - |
    U: It's [Alison Gwynne](party_name), where are we meant to get out? We've just passed a big stone bridge. {?take_out}
    A: You land at [Kerne Bridge](take_out), and I can bring the bus at [2.30](lift_back_time).
    U: Oh, that's here! Yes, come then, we'll get an ice cream. {lift_back_time=2.30}
  - |
    U: My dad's 70 and my daughter's [eleven](youngest_age), and the [three](paddlers=3) of us want to paddle down to [Tintern](take_out) [the day after tomorrow](trip_day).
---
service: emigration_sea_freight
description: Ship a household abroad by sea
slots:
  shipper_name:
    descriptions: Person who is emigrating; client
    kind: person
    examples: Joanne Reilly; mark du toit; Dr Okada
  local_contact:
    descriptions: Somebody at the destination who can receive the goods; overseas contact
    kind: person
    examples: Bruce Reilly; Anneke; Mr Pillai
  origin_country:
    descriptions: Country the goods leave; moving from
    kind: country
    examples: Ireland; the UK; Germany
  dest_country:
    descriptions: Country the goods go to; moving to
    kind: country
    examples: Australia; Canada; Portugal
  container:
    descriptions: How much container space is needed; container option
    choices: shared; 20ft; 40ft
  volume:
    descriptions: Estimated volume of the goods; size of shipment
    examples: 12 cubic metres; 600 cubic feet; 30 cbm; eight cubic metres; 1,000 cu ft; 5 m3
  declare_items:
    descriptions: Goods that must be declared to customs; declarable items
    list: true
    examples: wine; garden tools; wicker chairs; air rifle; hiking boots; wooden masks
  pack_date:
    descriptions: Day the crew packs the house; packing day
    type: date
    examples: 4 March; next Monday; the 18th
  fly_date:
    descriptions: Day the client leaves the country; own departure
    type: date
    examples: 10 March; Easter Sunday; the 25th
  email:
    descriptions: Where to send the quote; email address
    kind: email
    examples: jo.reilly@example.com; mdt@example.org; okada77@example.net
conversations:
  - |
    U: We're emigrating to [New Zealand](dest_country) after twenty years in [Scotland](origin_country), flying on [6 February](fly_date), so the packers should come on [the 2nd](pack_date). I'm [Fiona Laird](shipper_name), at [flaird@example.com](email).
  - |
    U: I think we'll need to declare the [lawnmower](declare_items), my [fishing gear](declare_items) and a [cowhide rug](declare_items) for [Australia](dest_country).
    A: Yes, all three will be inspected, and cleaning the [lawnmower](declare_items) costs about $200.
    U: It only cost 150 new, so we'll leave the [mower](-declare_items=lawnmower) behind. There's some [whisky](declare_items) too.
  - |
    U: its only a one bed flat, about [nine cubic metres](volume), going from [Spain](origin_country) back to [Argentina](dest_country)
    A: For that amount I would suggest a [shared](container=shared) container. Is that all right?
    U: does it take much longer than having my own?
    A: It usually adds two or three weeks to the journey.
    U: i can live with that, lets do it {container=shared}
  - |
    U: How long does a ship take to Cape Town? My brother's things took 14 weeks in 2021.
  - |
    A: Is there anybody at the other end who could take delivery for you?
    U: My father-in-law [Gord MacIsaac](local_contact) could, since we won't leave until [the end of August](fly_date).
    A: Thank you. And may I have your own name and email?
    U: I'm [Aoife Brennan](shipper_name), and it's [aoife dot b at example dot org](email).
  - |
    U: We'd fill a [forty foot](container=40ft) container, with packing on [12 May](pack_date) and our flight on [15 May](fly_date).
    A: I have packing on [12 May](pack_date) and your departure on [15 May](fly_date).
    U: The visas are delayed, so remove the flight date but keep the packing. {fly_date=}
  - |
    U: I'm French but I live in [Singapore](origin_country), and my company sends me to [Brazil](dest_country) with [25 cbm](volume).
    A: A [20ft](container=20ft) container would hold that. Which day would suit for packing?
    U: Good, I take that one, and for the packing any day is fine. {container=20ft} {pack_date=dontcare}
  - |
    U: Send the quote to [r.adeyemi@example.com](email), we have roughly [700 cubic feet](volume) for [Nigeria](dest_country).
    A: I'll send a quote for [700 cubic feet](volume) this afternoon.
    U: My wife points out I've forgotten the garage, so call it [850 cubic feet](volume).
  - |
    U: This is [Henk Visser](shipper_name), which day are the packers booked? {?pack_date}
    A: They're coming on [Tuesday the 7th](pack_date), starting at eight.
    U: Fine. Please add my [antique shotgun](declare_items) to the customs list, and [Marijke](local_contact) will sign over there.
---
service: roadside_motel_front_desk
description: Extend or change a stay at a motel
slots:
  guest_name:
    descriptions: Name of the registered guest; guest
    kind: person
    examples: Earl Simmons; tina vu; Mrs Baker
  joining_guest:
    descriptions: Another person joining the room; added guest
    kind: person
    examples: Wanda Simmons; Luis; Jay Patel
  current_room:
    descriptions: Room the guest is in now; present room number
    kind: code
    examples: 114; 27; 208
  new_room:
    descriptions: Room the guest wants to move to; requested room number
    kind: code
    examples: 120; 9; 231
  issue:
    descriptions: What is wrong with the present room; complaint
    examples: noisy ice machine; no hot water; smells of smoke; broken AC; dripping faucet; weak wifi
  bring_up:
    descriptions: Things to bring to the room; supplies wanted
    examples: extra towels; a crib; coffee pods; an iron; two pillows; a fan
  extra_nights:
    descriptions: Number of nights to add; extension
    choices: 1; 2; 3; 4; 5
  beds:
    descriptions: Bed layout wanted; beds
    choices: king; queen; two_doubles
  checkout_time:
    descriptions: Time the guest will leave the room; checkout
    type: time
    examples: noon; 1pm; 11:30
  wake_up:
    descriptions: Time of the wake-up call; alarm call
    type: time
    examples: 6am; five thirty; 7:15
conversations:
  - |
    U: This is [Ray Dunlap](guest_name) in [118](current_room), the [toilet keeps running](issue) and I saw the folks leave [124](new_room), so could I have that one? I'd stay [two](extra_nights=2) more nights.
  - |
    U: I'd like a call at [quarter to six](wake_up) for my 7 o'clock meeting, but I won't be out of the room until [12:30](checkout_time).
    A: That's no problem at all. Which room are you calling from?
    U: I'm in [two oh five](current_room), and could somebody bring [an ironing board and some hangers](bring_up)?
  - |
    U: my wife [Charlene](joining_guest) is driving in from amarillo tonight and this queen's too small for both of us
    A: I could move you to [room 30](new_room), which has a [king](beds=king). Would you like that?
    U: yes sir that'd be great, the name's [Boyd Tackett](guest_name) {new_room=room 30} {beds=king}
  - |
    U: What time does the pool close, and is the diner across the road open at 5?
    A: The pool closes at ten, and the diner is open all night.
    U: Thanks, that's all I needed to know for now.
  - |
    A: I'm sorry to hear there's a problem. What's wrong with the room?
    U: There are [ants in the bathroom](issue) here in [16](current_room), and I'll take any other room you've got. {new_room=dontcare}
    A: I do apologise. Would you like one bed or two?
    U: My sister's with me, so we need [a double bed each](beds=two_doubles).
  - |
    U: It's [Nadine Fox](guest_name), I set up a wake-up for [4:30](wake_up) and asked for [a rollaway bed](bring_up).
    A: Yes, I have the call at [4:30](wake_up), and the bed is on its way.
    U: Our flight's been cancelled, so kill the call and add [one](extra_nights=1) more night. {wake_up=}
  - |
    U: The part for my truck won't come till Thursday, so I need [3](extra_nights=3) more nights in [211](current_room).
    A: I've added [3](extra_nights=3) nights to [211](current_room) for you.
    U: The shop just texted again, ugh, better make it [4](extra_nights=4).
  - |
    U: We want to go into [102](new_room) from [302](current_room) because the [elevator rattles all night](issue).
    A: Of course. I can also offer a late checkout at [2pm](checkout_time) for $20.
    U: No thanks, we'll be on the road by [nine](checkout_time).
  - |
    U: This is [Mr Okonkwo](guest_name), by what time must I check out? My colleague [Sam Reyes](joining_guest) is sharing tonight. {?checkout_time}
---
service: gap_year_card_top_up
description: Top up a relative's prepaid travel card from your own card
slots:
  giver_name:
    descriptions: Person paying for the top-up; giver
    kind: person
    examples: Sue Harlow; imran butt; Mrs Keogh
  holder_name:
    descriptions: Person whose travel card is topped up; cardholder
    kind: person
    examples: Jack Harlow; Zoya; Ciara Keogh
  travel_card_no:
    descriptions: Number of the prepaid card receiving the money; card topped up
    kind: code
    examples: TC-448120; 6034 1182; PP90417
  paying_card_last4:
    descriptions: Last four digits of the card that pays; funding card
    kind: code
    examples: 4417; 0093; 7752
  top_up:
    descriptions: Amount to load; top-up sum
    type: amount
    examples: £100; 250 euros; eighty pounds
  low_balance:
    descriptions: Balance at which the giver is alerted; alert threshold
    type: amount
    examples: £20; fifty; 30 dollars
  wallet:
    descriptions: Currency wallet to load; currency
    choices: euro; us_dollar; australian_dollar; yen; baht
  load_on:
    descriptions: Day the money is loaded; date
    type: date
    examples: today; Friday; 1 August
  message:
    descriptions: Note sent to the cardholder with the money; gift message
    examples: Happy birthday; Love from Gran; Eat something green; Safe travels; Ring your mother; Well done
conversations:
  - |
    U: I'm [Maureen Tibbs](giver_name) and my grandson [Alfie Tibbs](holder_name) turns 21 in Bangkok, so please put [£150](top_up) on in [baht](wallet=baht) on [the 9th](load_on) and say [Have one on Nana](message).
  - |
    U: Take it off my card ending [3381](paying_card_last4) and put it on [TC-209914](travel_card_no), that's my daughter's.
    A: Of course. How much would you like to load, and in which currency?
    U: She's down to 12 so send [two hundred](top_up), in [euros](wallet=euro) please.
    A: That's done. Would you like an alert when her balance runs low?
    U: Yes, let me know when it drops to [forty](low_balance).
  - |
    U: tell me when he's under [$25](low_balance) and for now give him [$300](top_up), he's called [Mateo](holder_name)
    A: Certainly. Is that for the US dollar or the Australian dollar wallet?
    U: he left the states last week, so the [aussie](wallet=australian_dollar) one
  - |
    U: Is there a fee for using the card in Japan? My niece was charged 500 yen at a cash machine in Osaka.
    A: We don't charge one, though some machines add their own.
    U: I see, so it wasn't you. I'll let her know.
  - |
    U: This is [Paul Enright](giver_name), I'd like to send [Erin](holder_name) [£75](top_up) [today](load_on).
    A: Of course. Shall I use your saved card ending [6620](paying_card_last4)?
    U: No, that one expired in May, use the one ending [1908](paying_card_last4).
  - |
    U: Load [90 pounds](top_up) for [Kasia Nowak](holder_name) with the note [This is the last time](message).
    A: That's [90 pounds](top_up), with the note [This is the last time](message).
    U: That does sound harsh when you say it back, so send it with no note. {message=}
  - |
    A: On which day would you like the money to be loaded?
    U: Any day is fine, he doesn't fly until the 20th. It's [500](top_up) in [Japanese money](wallet=yen). {load_on=dontcare}
  - |
    U: It's from [Dev Anand](giver_name) to [Rhea Anand](holder_name), [120](top_up) in [USD](wallet=us_dollar).
    A: Thank you. I can load it [this evening](load_on) or on [Monday](load_on), when the rate may change.
    U: The sooner one, and round it up to [150](top_up). {load_on=this evening}
  - |
    U: What did I set the warning level to on [PP55102](travel_card_no)? I keep getting texts at 3am. {?low_balance}
    A: The alert is set at [£100](low_balance) on that card.
    U: No wonder, he never has that much. Change it to [£15](low_balance).
---
services: drive_you_home_chauffeur; fine_art_shuttle
conversations:
  - |
    U: I'm [Celia Marchant](fine_art_shuttle.lender), and you'll be collecting [Red Interior](fine_art_shuttle.title) from me for a show in [Bristol](fine_art_shuttle.deliver_city) by [2 May](fine_art_shuttle.arrive_by).
    A: It will be there by [2 May](fine_art_shuttle.arrive_by). Can I help with anything else?
    U: I'll need driving home from the opening at [the Arnolfini](drive_you_home_chauffeur.venue), in my own [Saab](drive_you_home_chauffeur.own_car). {drive_you_home_chauffeur.client=Celia Marchant}
    A: With pleasure. Which evening is that, and at what time?
    U: It's [7 May](drive_you_home_chauffeur.night), and I shall have had enough by [nine](drive_you_home_chauffeur.leave_at).
---
services: trailer_rental_yard; roadside_motel_front_desk
conversations:
  - |
    U: This is [Gus Lindqvist](roadside_motel_front_desk.guest_name) in [44](roadside_motel_front_desk.current_room), I need to stay [three](roadside_motel_front_desk.extra_nights=3) more nights to clear out my aunt's place.
    A: I've added [three](roadside_motel_front_desk.extra_nights=3) nights for you. Is there anything else?
    U: I'll want a [box](trailer_rental_yard.trailerType=box) trailer [tomorrow](trailer_rental_yard.startDay) for her [bedroom set](trailer_rental_yard.load). {trailer_rental_yard.renterName=Gus Lindqvist}
    A: Certainly. For how many days will you need it?
    U: Just [one](trailer_rental_yard.days=1), and wake me at [6:30](roadside_motel_front_desk.wake_up) so I can get started.
---
services: emigration_sea_freight; gap_year_card_top_up
conversations:
  - |
    U: I'm [Trish Doyle](emigration_sea_freight.shipper_name), we're moving to [Australia](emigration_sea_freight.dest_country) and our son [Liam Doyle](emigration_sea_freight.local_contact) is already there to take delivery.
    A: That's helpful, thank you. When would you like the packers to come?
    U: On [3 November](emigration_sea_freight.pack_date), please. Can I also put [£400](gap_year_card_top_up.top_up) on his travel card? {gap_year_card_top_up.holder_name=Liam Doyle} {gap_year_card_top_up.giver_name=Trish Doyle}
    A: Of course. When should that money be loaded?
    U: Do it [this Friday](gap_year_card_top_up.load_on), in [Australian dollars](gap_year_card_top_up.wallet=australian_dollar) obviously.
---
services: river_canoe_shuttle; drive_you_home_chauffeur
conversations:
  - |
    U: [Four](river_canoe_shuttle.paddlers=4) of us want to paddle to [the Saracens Head](river_canoe_shuttle.take_out) on [Saturday](river_canoe_shuttle.trip_day), the name's [Rob Tustin](river_canoe_shuttle.party_name).
    A: That's booked for [Saturday](river_canoe_shuttle.trip_day). Will you want the minibus back?
    U: No, my [Discovery](drive_you_home_chauffeur.own_car) will be parked there, but we'll all need driving home from there that night. {drive_you_home_chauffeur.venue=the Saracens Head} {drive_you_home_chauffeur.night=Saturday} {drive_you_home_chauffeur.occupants=4} {drive_you_home_chauffeur.client=Rob Tustin}
    A: Very wise. What time would you like to leave the pub?
    U: Let's say [ten thirty](drive_you_home_chauffeur.leave_at), and we'll launch at [eleven](river_canoe_shuttle.launch_time) in the morning.
  - |
    U: This is [Anna Frith](drive_you_home_chauffeur.client), I need a driver for my [Qashqai](drive_you_home_chauffeur.own_car) on [Friday](drive_you_home_chauffeur.night) after a leaving do.
    A: That's booked for [Friday](drive_you_home_chauffeur.night). Is there anything else I can arrange?
    U: I'd also like [two](river_canoe_shuttle.boats=2) [kayaks](river_canoe_shuttle.craft=kayak), but definitely not the morning after. {river_canoe_shuttle.party_name=Anna Frith}
    A: Quite understandable. Which day would you prefer for the river?
    U: [Sunday](river_canoe_shuttle.trip_day) is safer, starting from [Kerne Bridge](river_canoe_shuttle.put_in) if we can.
    A: Certainly. And where should Friday's driver come to find you?
    U: We'll be at [the Green Dragon](drive_you_home_chauffeur.venue), and home is [14 Aylestone Hill](drive_you_home_chauffeur.home_address).
