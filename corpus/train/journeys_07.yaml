service: school_trip_coach_charter
description: Charter coaches for a school outing
slots:
  teacher:
    descriptions: Member of staff booking the trip; organiser
    kind: person
    examples: Mrs Lyons; Tom Adey; miss kaur
  school:
    descriptions: School the coach leaves from; departure school
    examples: Elmwood Primary; St Joseph's; Northgate High; Priory Juniors; Abbey School; Kingsmead
  attraction:
    descriptions: Place being visited; destination
    examples: Chester Zoo; the Science Museum; Warwick Castle; Eden Project; Beamish; Cadbury World
  pupils:
    descriptions: Number of children going; pupils
    type: integer
    examples: 58; ninety; 31
  staff:
    descriptions: Number of adults going; supervisors
    choices: 2; 3; 4; 5; 6; 7; 8
  coaches:
    descriptions: Number of coaches; vehicles
    choices: 1; 2; 3; 4
  trip_date:
    descriptions: Day of the outing; date
    type: date
    examples: 12 June; next Thursday; the 3rd
  depart_school:
    descriptions: Time the coach leaves the school; outward time
    type: time
    examples: 9am; quarter to nine; 8.15
  depart_venue:
    descriptions: Time the coach leaves the attraction; homeward time
    type: time
    examples: 2pm; half one; 14:30
  wheelchair_lift:
    descriptions: Whether a coach with a wheelchair lift is needed; lift required
    choices: True; False
conversations:
  - |
    U: Hello, it's [Mr Pritchard](teacher) at [Meadowbank Primary](school). Year 4 are doing the Romans, so we're taking [sixty two](pupils) children and [seven](staff=7) adults to [Vindolanda](attraction) on [the 19th of March](trip_date).
  - |
    U: We have to be back for the 3.15 bell, so we'd leave [the Sea Life Centre](attraction) at [two](depart_venue), having set off at [ten past nine](depart_school).
    A: That should work well. Will anybody need a wheelchair lift?
    U: Yes, one of our boys uses a powered chair. {wheelchair_lift=True}
    A: I'll make sure of it. How many will be travelling?
    U: There are 30 in the class but two aren't coming, so [28](pupils) and [4](staff=4) of us.
  - |
    U: we've got [104](pupils) kids going to [Alton Towers](attraction) as an end of term treat
    A: For that number I would send [three](coaches=3) standard coaches. Does that sound right?
    U: the budget won't stretch, can we do [two](coaches=2) of your big ones instead
  - |
    U: Do all your coaches have three-point belts? A parent complained after the Year 6 trip to York in May.
    A: Yes, every seat in the fleet has one.
    U: Thank you, I'll pass that on to the governors on Monday.
  - |
    A: What time would you like to leave school, and when should we start back?
    U: We'll go at [8.30](depart_school), and the way back can be whenever suits the driver's hours. {depart_venue=dontcare}
  - |
    U: I'm [Ms Okoye](teacher), I need [a](coaches=1) coach to [the Globe](attraction) on [Friday 7th](trip_date), leaving there at [5pm](depart_venue).
    A: That's booked, leaving [the Globe](attraction) at [5pm](depart_venue).
    U: Actually I'm not sure how long Hamlet runs, so leave that time blank for now. {depart_venue=}
  - |
    U: It's [45](pupils) from [St Aidan's](school) visiting [Eureka](attraction), and no lift is needed. {wheelchair_lift=False}
    A: Thank you. I have coaches free on [Tuesday](trip_date), [Wednesday](trip_date) and [Friday](trip_date).
    U: We have swimming on the first and assembly on the last, so the middle one. {trip_date=Wednesday}
  - |
    U: We're going to visit [Hillcrest Secondary](attraction) for a taster day, from [Little Acorns](school), with [three](staff=3) teachers.
    A: Certainly, that's [three](staff=3) adults going to [Hillcrest Secondary](attraction).
    U: A couple of parents have volunteered, which makes [five](staff=5).
  - |
    U: [Jan Whitlow](teacher) here, I'm writing the letter home and need to know when we leave. {?depart_school}
    A: The coach leaves school at [7.45](depart_school) on [2 July](trip_date).
    U: Half of them will never make that, so can we say [eight fifteen](depart_school)?
---
service: island_air_taxi
description: Book seats on a small island plane where everything is weighed
slots:
  flyer:
    descriptions: Name of the passenger; traveller
    kind: person
    examples: Morag Flett; dan hicks; Dr Soto
  met_by:
    descriptions: Person meeting the passenger on landing; greeter
    kind: person
    examples: Erlend; Sue Hicks; Tom Rendall
  depart_strip:
    descriptions: Airfield of departure; from
    examples: Kirkwall; Land's End; Tingwall; Newquay; Connemara; Oban
  arrive_strip:
    descriptions: Airfield of arrival; to
    examples: Westray; St Mary's; Fair Isle; Inis Mor; Coll; Sanday
  fly_out:
    descriptions: Date of the outward flight; out
    type: date
    examples: Monday; 8 May; the 23rd
  fly_back:
    descriptions: Date of the flight back; return
    type: date
    examples: Friday; 15 May; the 27th
  body_weight:
    descriptions: The passenger's own weight; passenger weight
    examples: 80 kg; twelve stone; 165 lbs; sixty four kilos; 14 st 2; 95kg
  bag_weight:
    descriptions: Total weight of the luggage; baggage weight
    examples: 15 kg; ten kilos; 30 lbs; 7.5kg; eighteen kilos; 22 kilograms
  bags:
    descriptions: Number of bags; pieces
    choices: 0; 1; 2; 3; 4
  freight:
    descriptions: Anything unusual being carried; special cargo
    examples: a tripod; live crabs; a wedding cake; survey equipment; a fiddle; engine parts
conversations:
  - |
    U: I'm [Isobel Drever](flyer), going over to [North Ronaldsay](arrive_strip) on [Tuesday](fly_out) and home on [Thursday](fly_back). I'm [sixty eight kilos](body_weight), and my [two](bags=2) bags come to [fourteen and a half kilos](bag_weight).
  - |
    A: As it's a small aircraft, may I ask your weight and that of your luggage?
    U: The case is [12 kg](bag_weight), and I'm afraid I'm [fifteen stone](body_weight) since Christmas.
    A: That's perfectly fine. Are you carrying anything unusual?
    U: Only [a telescope](freight), I'm going for the autumn migration.
    A: We'll stow that carefully. Is anyone meeting you?
    U: The warden, [Alison](met_by), said she'd come down with the Land Rover.
  - |
    U: my mum [Jean Trezise](flyer) is flying from [Exeter](depart_strip) and my brother [Kit](met_by) will get her at [St Mary's](arrive_strip)
    A: Lovely. There are seats on [the 4th](fly_out) and [the 6th](fly_out). Which would she like?
    U: she's got the dentist on the 5th so the one after that {fly_out=the 6th}
  - |
    U: How often does fog stop the flights in June? I was stuck on Foula for three days once.
    A: It happens about one day in ten at that time of year.
    U: Hmm, I might look at the boat before I commit.
  - |
    U: I need to get to [Papa Westray](arrive_strip) [tomorrow](fly_out) with [a replacement pump](freight), coming back [Saturday](fly_back).
    A: That's booked out [tomorrow](fly_out) and back on [Saturday](fly_back).
    U: On reflection I'll get the ferry home, so take off the return. {fly_back=}
  - |
    U: It's [Neil Garson](flyer), I'm just over for a meeting so [no luggage](bags=0), leaving from [Stronsay](depart_strip) on [Wednesday](fly_out).
    A: Thank you. And which day would you like to come back?
    U: The very same day, on the last plane if there's room. {fly_back=Wednesday}
  - |
    U: I have [three](bags=3) bags, [20 kilos](bag_weight) together, for the flight to [Colonsay](arrive_strip).
    A: The limit is 15 kilos, so there would be a charge for the extra.
    U: Then I'll leave the tent behind, which makes it [2](bags=2) bags and [13 kilos](bag_weight).
  - |
    U: I'd like to see [Fair Isle](arrive_strip) and I can fly out any day at all, I'm retired. {fly_out=dontcare}
    A: That makes it easy. Will you leave from Tingwall or from Sumburgh?
    U: Not Sumburgh, it's an hour's drive, so [Tingwall](depart_strip).
  - |
    U: Which day is [Nurse Halcrow](flyer) flying back? I'm the one who's meeting her, [Magnus Isbister](met_by). {?fly_back}
---
service: static_caravan_haulage
description: Move a static caravan from one holiday park to another
slots:
  owner:
    descriptions: Owner of the caravan; customer
    kind: person
    examples: Terry Nolan; sharon webb; Mr Ellis
  park_manager:
    descriptions: Person in charge at the receiving park; site contact
    kind: person
    examples: Gwyn; Debbie Shaw; Mr Frost
  caravan:
    descriptions: Make and model of the caravan; unit
    examples: Willerby Rio; ABI Ambleside; Swift Loire; Pemberton; Atlas Debonair; Carnaby Helmsley
  size:
    descriptions: Length and width of the caravan; size
    examples: 35 x 12; 28ft by 10; thirty eight by twelve; 40x14; 32 by 12 foot; 36 x 10
  leaving_park:
    descriptions: Park the caravan is on now; from
    examples: Golden Sands; Sunnyvale; Blue Dolphin; Ty Mawr; Seaview; Primrose Valley
  new_park:
    descriptions: Park the caravan is going to; to
    examples: Oak Tree Park; Sandy Bay; Lakeside; Bryn Teg; Far Grange; Silver Birches
  old_pitch:
    descriptions: Pitch the caravan stands on now; current plot
    kind: code
    examples: B14; 207; K9
  new_pitch:
    descriptions: Pitch the caravan is to be sited on; new plot
    kind: code
    examples: C3; 58; W21
  move_on:
    descriptions: Day of the move; date
    type: date
    examples: 3 November; Monday; the 15th
  disconnect:
    descriptions: Whether the haulier should disconnect gas and water; disconnection needed
    choices: True; False
conversations:
  - |
    U: Site fees at [Reighton Sands](leaving_park) have gone up to £5,200, so we're taking our [Willerby Sierra](caravan) to [Cliff Farm](new_park). It's a [36 by 12](size), and I'm [Brenda Oxley](owner).
  - |
    U: She's going onto [F22](new_pitch) at the new place, and you'll find her on [113](old_pitch) at [Presthaven](leaving_park).
    A: Thank you. Would you like us to disconnect the gas and water?
    U: No, the park insists on doing that itself. {disconnect=False}
    A: Understood. Who should the driver ask for when he arrives?
    U: He wants [Huw Parry](park_manager), who's in the office from 9.
  - |
    U: we have to be off by the 31st, its an [ABI Windermere](caravan) and we'll need it unplumbing too {disconnect=True}
    A: I have a low loader free on [the 24th](move_on). Would that be all right?
    U: do we have to be there in person?
    A: No, as long as the park has your keys and the decking is down.
    U: in that case yes book that day {move_on=the 24th}
  - |
    U: Do you need a police escort for a 14 foot wide? The people two doors down paid £600 for one to Skegness.
  - |
    A: Which day would you like it moved, and where is it going?
    U: Any day you like, we're not using it. It's going to [Woodland Rise](new_park), plot [nine](new_pitch). {move_on=dontcare}
  - |
    U: This is [Alf Dacre](owner), my [Cosalt](caravan) is going to pitch [A7](new_pitch) at [Beacon Fell View](new_park).
    A: I have it going to [A7](new_pitch) at [Beacon Fell View](new_park).
    U: They've just told me that one's flooded, so scrub the pitch until they find another. {new_pitch=}
  - |
    U: It's a [Delta Bromley](caravan), [28 x 12](size), to go on [Thursday](move_on).
    A: That's a [28 x 12](size) on [Thursday](move_on), so it will fit our smaller lorry.
    U: Hang on, I've found the handbook and it says [32 x 12](size).
  - |
    U: I'm [Pauline Roe](owner) and I want it taken from [Riverside](leaving_park) to [The Elms](new_park), where [Craig](park_manager) is expecting it.
    A: Certainly, that's from [Riverside](leaving_park) to [The Elms](new_park).
    U: Oh dear, I've put the parks back to front, we're leaving The Elms. {leaving_park=The Elms} {new_park=Riverside}
  - |
    U: When are you shifting the van on [D40](old_pitch)? I need to get the telly out first. {?move_on}
    A: We're booked to move it on [9 October](move_on).
    U: That's fine, I'll go over the weekend before. It's under [Stan Mercer](owner), by the way.
---
service: mobility_scooter_holiday_hire
description: Hire mobility equipment delivered to a hotel
slots:
  hirer:
    descriptions: Person arranging and paying for the hire; booker
    kind: person
    examples: Karen Doyle; mike ansell; Mrs Joshi
  user_name:
    descriptions: Person who will use the equipment; rider
    kind: person
    examples: Edith Doyle; Ron; Mr Joshi
  user_weight:
    descriptions: Weight of the person using it; rider weight
    examples: 14 stone; 90 kg; 220 pounds; eleven and a half stone; 120 kilos; 18st
  aid:
    descriptions: The equipment to be hired; item
    examples: boot scooter; powerchair; hoist; shower chair; rollator; profiling bed
  add_ons:
    descriptions: Accessories to go with it; extras
    examples: a basket; rain cape; stick holder; spare battery; a sun canopy; gel cushion
  deliver_hotel:
    descriptions: Hotel the equipment is delivered to; first hotel
    examples: the Imperial; Hotel Sol; the Grand; Bay View; the Metropole; Rio Park
  collect_hotel:
    descriptions: Hotel the equipment is collected from afterwards; last hotel
    examples: the Savoy; Hotel Flamingo; the Cliffs; Sea Crest; the Majestic; Don Pancho
  from_date:
    descriptions: First day of the hire; start
    type: date
    examples: 6 May; Saturday; the 11th
  to_date:
    descriptions: Last day of the hire; end
    type: date
    examples: 13 May; next Friday; the 25th
  units:
    descriptions: How many are needed; quantity
    choices: 1; 2; 3; 4
conversations:
  - |
    U: I'm [Lynne Farrow](hirer) and I'm after [a](units=1) [heavy duty scooter](aid) for my husband [Keith](user_name), who's [nineteen stone](user_weight). We're at [the Norbreck](deliver_hotel) from [4 September](from_date) to [the 11th](to_date) for the illuminations.
  - |
    U: We finish the holiday at [the Palace](collect_hotel) but begin it at [the Belgrave](deliver_hotel), and we'd want [two](units=2) [folding wheelchairs](aid).
    A: That's no trouble. Would you like any accessories, such as cushions or rain covers?
    U: Some [leg rests and a blanket](add_ons) please. We'll bring our own cushions.
  - |
    U: my nan [Doris](user_name) is 89 and only about [eight stone](user_weight), she can't manage the prom any more
    A: Our [lightweight scooter](aid) would suit her, or a [transit chair](aid) if you'd rather push.
    U: she'd be a menace driving so the one we push {aid=transit chair}
    A: Very wise. When does the holiday start?
    U: we get there [a week on monday](from_date), at [the Marine](deliver_hotel)
  - |
    U: Are scooters allowed on the trams? We hired one in Benidorm last October and couldn't take it anywhere.
    A: The smaller ones are allowed on all the new trams.
    U: That's good news, I'll ring back when we've booked a hotel.
  - |
    A: Where should we deliver it, and where will we collect it from?
    U: We're at [Hotel Ambassador](deliver_hotel) the whole fortnight, so there both times. {collect_hotel=Hotel Ambassador}
  - |
    U: It's for myself, [Geoffrey Platt](hirer), I'd like a [riser recliner](aid) with [an overbed table](add_ons). {user_name=Geoffrey Platt}
    A: Certainly, Mr Platt. Adding [an overbed table](add_ons) is £15 for the week.
    U: I can manage with a tray for that money, so leave it off. {add_ons=}
  - |
    U: We need a [commode](aid) from [Sunday](from_date) until [Thursday](to_date), please.
    A: I have that from [Sunday](from_date) until [Thursday](to_date).
    U: The coach doesn't leave till the morning after, so we'll keep it till [Friday](to_date).
  - |
    U: [Three](units=3) of our residents each need a [walking frame](aid) at [the Headlands](deliver_hotel) on [2 June](from_date).
    A: Of course. Which day should we fetch them back?
    U: Whenever you're passing, the hotel will keep them in the store room. {to_date=dontcare}
  - |
    U: This is [Anita Shah](hirer), what weight did I give you for [Bharat](user_name)? {?user_weight}
    A: You told us [85 kg](user_weight) when you booked in January.
    U: He's lost a lot since his operation and is [72 kg](user_weight) now.
---
service: festival_campsite_shuttle
description: Book a seat and luggage space on a festival bus
slots:
  ticket_holder:
    descriptions: Name on the bus ticket; passenger
    kind: person
    examples: Izzy Ford; marcus bell; Tara Singh
  festival:
    descriptions: Festival being attended; event
    examples: Glastonbury; Green Man; Latitude; Boomtown; Download; Electric Picnic
  going_from:
    descriptions: City the bus is boarded in on the way there; outward city
    kind: city
    examples: Bristol; Leeds; Brighton
  returning_to:
    descriptions: City the bus goes back to afterwards; homeward city
    kind: city
    examples: London; Cardiff; Sheffield
  out_day:
    descriptions: Day of travel to the festival; arrival day
    choices: wednesday; thursday; friday
  home_day:
    descriptions: Day of travel home; leaving day
    choices: sunday; monday; tuesday
  seats:
    descriptions: Number of seats; people
    choices: 1; 2; 3; 4; 5; 6
  bulky_gear:
    descriptions: Big items for the hold; oversize luggage
    list: true
    examples: trolley; bell tent; cool box; camp bed; guitar; gazebo
  festival_ticket_no:
    descriptions: Number of the festival entry ticket; entry reference
    kind: code
    examples: GM-884120; 55190327; LT24X9
  promo:
    descriptions: Discount code for the bus; promo code
    kind: code
    examples: GREEN10; EARLYBUS; NUS15
conversations:
  - |
    U: hiya, [four](seats=4) of us are doing [End of the Road](festival), going [thursday](out_day=thursday) from [Oxford](going_from) and back [monday](home_day=monday). we're all working friday at the bar tent lol
  - |
    U: I'm leaving from uni in [Nottingham](going_from) but afterwards I'm going home to my parents in [Norwich](returning_to).
    A: That's no problem. Which days would you like to travel?
    U: There on [Weds](out_day=wednesday), and I can't do Monday so back [Sunday](home_day=sunday) night.
    A: That's reserved. What name should be on the ticket?
    U: It's [Poppy Adeleke](ticket_holder), and I've got the code [STUDENT20](promo).
  - |
    U: We're bringing a [wheelbarrow](bulky_gear), a [double airbed](bulky_gear) and a [flagpole](bulky_gear) to [Shambala](festival).
    A: The first two are fine, but the [flagpole](bulky_gear) would have to be under two metres.
    U: It's five, so forget the [flagpole](-bulky_gear). We'll take [camping chairs](bulky_gear) instead.
  - |
    U: Can we bring cans on the bus? At Reading last year they made us pour out about 24 of them.
    A: Unopened cans can travel in the hold, but not in the cabin.
    U: Fair enough, I'll tell the others before we book.
  - |
    A: Could I have your festival ticket number, and a promo code if you have one?
    U: My mate gave me [BUSLOVE](promo) to try, and the ticket says [WD-771045](festival_ticket_no).
    A: Thank you. I'm afraid [BUSLOVE](promo) only works on Friday buses.
    U: Just take it off then, we're going on [Thursday](out_day=thursday). {promo=}
  - |
    U: [Just me](seats=1) going to [Bluedot](festival) from [Liverpool](going_from), and back to the same place. {returning_to=Liverpool}
    A: Lovely. Would you like to come home on Sunday, Monday or Tuesday?
    U: I've got the whole week off so I really don't mind. {home_day=dontcare}
  - |
    U: I want [2](seats=2) seats for [Creamfields](festival), in the name of [Kieran Walsh](ticket_holder).
    A: The [Thursday](out_day=thursday) bus is £42 and the [Friday](out_day=friday) bus is £29.
    U: We'll have the cheaper one, there's nobody good on the first night. {out_day=friday}
  - |
    U: Can I book [3](seats=3) seats from [Glasgow](going_from) to [Kendal Calling](festival), home on [Tuesday](home_day=tuesday)?
    A: You can. That's [3](seats=3) seats, coming home on [Tuesday](home_day=tuesday).
    U: wait no, Ash has sold her ticket so it's [two](seats=2)
  - |
    U: I'm [Ollie Grant](ticket_holder), which day is my bus home? Everything I own is covered in mud. {?home_day}
---
service: cash_in_transit_collection
description: Have a shop's takings collected and change delivered
slots:
  shop:
    descriptions: Business the cash is collected from; customer
    kind: company
    examples: Patel News; The Copper Kettle; Harbour Arcade
  bank:
    descriptions: Bank the takings are paid into; receiving bank
    examples: Barclays; Bank of Ireland; NatWest; TSB; Co-op Bank; Lloyds
  requester:
    descriptions: Person making the request; caller
    kind: person
    examples: Nita Patel; Joe Lamb; mrs green
  handover_person:
    descriptions: Member of staff who hands over the bags; on-site contact
    kind: person
    examples: Chloe; Amir Shah; Denise Orr
  takings:
    descriptions: Sum being sent to the bank; deposit
    type: amount
    examples: £4,200; 9000 pounds; six thousand
  change_order:
    descriptions: Sum of change to be brought to the shop; float
    type: amount
    examples: £300; 150 pounds; five hundred
  coins:
    descriptions: Which coins or notes the change should be in; denominations
    examples: pound coins; fivers; 20ps and 50ps; two pound coins; tens and twenties; coppers
  sealed_bags:
    descriptions: Number of sealed bags; bags
    choices: 1; 2; 3; 4; 5; 6
  seal_no:
    descriptions: Number printed on the bag seal; seal
    kind: code
    examples: S7741902; 00418833; GB-55120
  visit_date:
    descriptions: Day the van should call; collection date
    type: date
    examples: Monday; 27 December; tomorrow
conversations:
  - |
    U: It's [Raj Bhandal](requester) at [Corner Wines](shop), we've had a big weekend with the football so there's [£7,450](takings) in [two](sealed_bags=2) bags for [HSBC](bank). Could you come [Tuesday](visit_date)?
  - |
    U: Please bring us [£400](change_order) in [pound coins and fifties](coins) when you come for the [£3,100](takings).
    A: Certainly. Who will be handing the bags over to our crew?
    U: I'm [Wendy Marsh](requester) but I'm off that day, so it'll be [Callum](handover_person).
    A: Thank you, the crew will ask for [Callum](handover_person). Which day is that?
    U: It's [the 14th](visit_date), the day after our stocktake.
  - |
    U: the safe at [Pier Amusements](shop) is only insured to 10,000 and we've got [nine and a half thousand](takings) in it
    A: In that case I can send a van [this afternoon](visit_date) for a £35 fee. Shall I?
    U: yes do, its [5](sealed_bags=5) bags and they're heavy, about 12 kilos each {visit_date=this afternoon}
  - |
    U: Do you still collect on bank holidays? Last Easter we ended up sitting on £15,000 for four days.
    A: We work on every bank holiday except Christmas Day.
    U: That's a relief, I'll bear it in mind for May.
  - |
    A: Could you read me the seal number and tell me the amount inside?
    U: There's [£2,085.50](takings) in it and the seal is [S 4 4 0 9 1 7](seal_no).
    A: Thank you, I have [£2,085.50](takings) under that seal.
    U: Oh, I've torn it closing the bag, so it's in a new one, [S440918](seal_no).
  - |
    U: This is [Bloom & Wild Cafe](shop), we'd like [£250](change_order) of change on [Friday](visit_date).
    A: That's [£250](change_order) of change. Which coins would you like it in?
    U: Any mix you like, we just need something in the tills. {coins=dontcare}
  - |
    U: I'm [Tom Askew](requester), there's [one](sealed_bags=1) bag to go and we ordered [£600](change_order) to come in.
    A: Yes, I can see the [£600](change_order) on tomorrow's van.
    U: Cancel the change, would you? Everyone's paying by card these days. {change_order=}
  - |
    U: We've left Santander, so from now on the money from [Lakeside Garden Centre](shop) goes to [Metro Bank](bank).
    A: I've changed it to [Metro Bank](bank). Who am I speaking to, please?
    U: This is [Oona Brady](requester), and I'll be handing it over myself. {handover_person=Oona Brady}
  - |
    U: When's the next van due at [The Fish Plaice](shop)? We have [three](sealed_bags=3) bags waiting and I'm getting nervous. {?visit_date}
---
service: home_swap_holiday
description: Arrange to swap homes with another member for a holiday
slots:
  member:
    descriptions: The member making the request; own name
    kind: person
    examples: Cath Ellery; jonas berg; Mrs Amato
  swap_partner:
    descriptions: The member whose home they will stay in; host
    kind: person
    examples: Marie Dupont; Sven; Lucy Ong
  home_city:
    descriptions: Where the member's own home is; city offered
    kind: city
    examples: York; Malmo; Denver
  wanted_city:
    descriptions: Where the member wants to stay; city wanted
    kind: city
    examples: Lyon; Valencia; Montreal
  bedrooms_offered:
    descriptions: Bedrooms in the member's own home; size offered
    choices: 1; 2; 3; 4; 5
  bedrooms_needed:
    descriptions: Bedrooms needed in the other home; size wanted
    choices: 1; 2; 3; 4; 5
  start:
    descriptions: First day of the swap; from
    type: date
    examples: 20 July; half term; the 1st
  length:
    descriptions: How long the swap lasts; duration
    kind: duration
    examples: two weeks; ten nights; a month
  chores:
    descriptions: What the visitors would have to look after; duties
    examples: feeding the cat; watering tomatoes; two hens; the fish tank; putting bins out; mowing
  must_have:
    descriptions: What the other home has to have; requirement
    examples: a garden; parking; air conditioning; a pool; a desk; a lift
  car_swap:
    descriptions: Whether cars are swapped too; include car
    choices: True; False
conversations:
  - |
    U: We're in a [four](bedrooms_offered=4) bed in [Harrogate](home_city) and would love [three weeks](length) in [Bologna](wanted_city) from [the 25th of July](start). The children have left, so [one](bedrooms_needed=1) bedroom is all we need.
  - |
    U: I'm [Judith Amis](member) and I've been chatting to [Pilar Ortega](swap_partner), who has a flat in [Cadiz](wanted_city).
    A: How nice. Would you like to include your cars in the swap?
    U: No, she's never driven on the left and I'd worry. {car_swap=False}
    A: Understood. Is there anything she would need to look after?
    U: Only [the tortoise and the greenhouse](chores), our son's taking the dog.
  - |
    U: we need [3](bedrooms_needed=3) bedrooms and [a dishwasher](must_have) somewhere in [Copenhagen](wanted_city)
    A: [Mette Holm](swap_partner) has a house by the beach, and [Anders Kjaer](swap_partner) has a flat in the centre.
    U: the kids would love the seaside one, and yes to swapping cars if they want {swap_partner=Mette Holm} {car_swap=True}
  - |
    U: What happens if something gets broken? Friends of ours swapped with a family from Boston and lost a 200 year old jug.
    A: Members are covered for damage of up to £5,000.
    U: That's reassuring, I'll try to talk my wife round.
  - |
    A: Where would you like to go, and for how long?
    U: Anywhere at all, we just want to get out of [Aberdeen](home_city) for [a fortnight](length). {wanted_city=dontcare}
  - |
    U: I'm [Theo Marsh](member), looking at [Lisbon](wanted_city) from [1 October](start), and it must have [a roof terrace](must_have).
    A: I'm afraid nothing with [a roof terrace](must_have) is free from that date.
    U: Then drop that condition, it was only a daydream. {must_have=}
  - |
    U: Ours has [two](bedrooms_offered=2) bedrooms and we're after [three](bedrooms_needed=3), for [ten days](length) at [Christmas](start).
    A: That's [two](bedrooms_offered=2) offered and [three](bedrooms_needed=3) wanted.
    U: My mother's decided to come too, heaven help us, so we'll need [four](bedrooms_needed=4).
  - |
    U: I grew up in [Galway](wanted_city) and want to show it to the kids, we live in [Seattle](home_city) now.
    A: [Una Conneely](swap_partner) is free from [June 8](start) and would like your area. Shall I propose it?
    U: Yes to Una, but school runs late this year so it'd be [June 20](start). {swap_partner=Una Conneely}
  - |
    U: It's [Ben Sorley](member), how long did we agree with [Katrin](swap_partner)? She should know there's [a sourdough starter to feed](chores). {?length}
---
service: bicycle_tour_van_transfer
description: Have cyclists and their bikes driven back to the start of a route
slots:
  organiser:
    descriptions: Person booking for the group; contact
    kind: person
    examples: Graham Tull; nic evans; Ms Ferris
  collect_town:
    descriptions: Town where the van meets the group; pickup
    kind: city
    examples: Tynemouth; Bridlington; Inverness
  return_town:
    descriptions: Town the group is driven to; drop-off
    kind: city
    examples: Whitehaven; Morecambe; Glasgow
  riders:
    descriptions: Number of people in the van; passengers
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  bikes:
    descriptions: Number of bikes carried; cycles
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  odd_bike:
    descriptions: Any non-standard cycle in the group; unusual bike
    examples: tandem; recumbent; cargo bike; trike; handcycle; fat bike
  heaviest:
    descriptions: Weight of the heaviest bike; top weight
    examples: 25 kg; thirty kilos; 18kg; 50 lb; twenty two kilos; 34 kilograms
  transfer_day:
    descriptions: Day of the van journey; date
    type: date
    examples: Sunday; 14 May; the 2nd
  meet_time:
    descriptions: Time the van meets the group; pickup time
    type: time
    examples: 3pm; half past four; 10:00
  mobile:
    descriptions: Number to reach the group on the day; phone
    kind: phone
    examples: 07700 900256; 07700900809; 07700 900 431
conversations:
  - |
    U: We set off on the 10th and should reach [Sunderland](collect_town) on [the 13th](transfer_day) by [four](meet_time). Our cars will be in [Workington](return_town), and there are [six](riders=6) of us with [five](bikes=5) bikes, one being a [tandem](odd_bike).
  - |
    U: I'm [Sally Innes](organiser) and we have [4](bikes=4) e-bikes, mine's the worst at [twenty seven and a half kilos](heaviest).
    A: The rack can take that. How many of you need a seat?
    U: Only [three](riders=3), as Pam's staying on with her sister in Whitby.
    A: Thank you. Could I have a number for the day?
    U: Mine's [07700 900572](mobile), though there's no signal on the moors.
  - |
    U: [2](riders=2) of us need getting back to [Lancaster](return_town) from [York](collect_town) on [saturday](transfer_day)
    A: The van could meet you at [1pm](meet_time) or at [6pm](meet_time). Which would be better?
    U: we've 60 miles to ride that day so the evening one {meet_time=6pm}
  - |
    U: Do you take the pedals off? A firm in Penzance scratched my Colnago in 2022 and I'm still cross.
    A: We don't, and each bike travels in its own padded slot.
    U: Good. I'll put it to the club on Wednesday night.
  - |
    A: What time would you like the van to meet you?
    U: We'll have finished the night before, so any time suits. We're staying in [Berwick](collect_town). {meet_time=dontcare}
  - |
    U: It's [Mo Hendry](organiser), we've [five](bikes=5) bikes including a [recumbent trike](odd_bike).
    A: Thank you. The [recumbent trike](odd_bike) will need the trailer, at £30 extra.
    U: Ian's pulled out, I've just heard, so there's no trike and only [four](bikes=4) bikes. {odd_bike=}
  - |
    U: Please collect [eight](riders=8) people, each with a bike, from [Fort William](collect_town) on [7 June](transfer_day). {bikes=8}
    A: That's [eight](riders=8) riders on [7 June](transfer_day). Where are we taking you?
    U: Back to Glasgow, or rather [Milngavie](return_town), that's where we parked.
  - |
    U: This is [Dave Lister](organiser), what time are you meeting us? We've had three punctures. {?meet_time}
    A: We're due at [3.30](meet_time), but I could make it [5](meet_time) if that helps.
    U: Yes please, that would take the pressure off. {meet_time=5}
  - |
    U: It's not a tandem, just an ordinary bike with a [child trailer](odd_bike), going to [Carlisle](return_town) [tomorrow](transfer_day) with [me and my son](riders=2).
---
services: school_trip_coach_charter; mobility_scooter_holiday_hire
conversations:
  - |
    U: I'm [Mrs Harte](school_trip_coach_charter.teacher), taking [40](school_trip_coach_charter.pupils) pupils to [Blackpool Tower](school_trip_coach_charter.attraction) on [6 June](school_trip_coach_charter.trip_date).
    A: That's booked for [6 June](school_trip_coach_charter.trip_date). Is there anything else you need?
    U: Our assistant [Colin Webb](mobility_scooter_holiday_hire.user_name) has broken his ankle and needs a [knee walker](mobility_scooter_holiday_hire.aid) for just that day. {mobility_scooter_holiday_hire.from_date=6 June} {mobility_scooter_holiday_hire.to_date=6 June} {mobility_scooter_holiday_hire.hirer=Mrs Harte}
    A: Of course. Roughly how much does he weigh?
    U: He says [thirteen stone](mobility_scooter_holiday_hire.user_weight), and with him there'll be [five](school_trip_coach_charter.staff=5) adults on the coach.
---
services: island_air_taxi; home_swap_holiday
conversations:
  - |
    U: It's [Ruth Calder](home_swap_holiday.member), we've agreed a swap with [Inga Scollay](home_swap_holiday.swap_partner) for [a week](home_swap_holiday.length) from [3 August](home_swap_holiday.start).
    A: I've recorded that from [3 August](home_swap_holiday.start). Can I help with the journey?
    U: Yes, I need the plane to [Eday](island_air_taxi.arrive_strip) on the day it starts, and she'll meet me with the keys. {island_air_taxi.fly_out=3 August} {island_air_taxi.met_by=Inga Scollay} {island_air_taxi.flyer=Ruth Calder}
    A: Certainly. How much luggage will you be bringing?
    U: Just [one](island_air_taxi.bags=1) holdall of about [eleven kilos](island_air_taxi.bag_weight), and I'm [70 kg](island_air_taxi.body_weight).
---
services: festival_campsite_shuttle; bicycle_tour_van_transfer
conversations:
  - |
    U: I'm [Jess Tandy](festival_campsite_shuttle.ticket_holder) and I'd like [two](festival_campsite_shuttle.seats=2) seats to [Green Man](festival_campsite_shuttle.festival) from [Cardiff](festival_campsite_shuttle.going_from).
    A: Those are reserved for you. Was there anything else?
    U: On a different trip, my club needs a van from [Holyhead](bicycle_tour_van_transfer.collect_town) on [20 September](bicycle_tour_van_transfer.transfer_day). {bicycle_tour_van_transfer.organiser=Jess Tandy}
    A: Certainly. How many people will that be, and where to?
    U: There'll be [seven](bicycle_tour_van_transfer.riders=7), going back to the city my festival bus leaves from. {bicycle_tour_van_transfer.return_town=Cardiff}
---
services: static_caravan_haulage; cash_in_transit_collection
conversations:
  - |
    U: This is [Vic Storey](cash_in_transit_collection.requester) at [Storey's Chippy](cash_in_transit_collection.shop), there's [£5,600](cash_in_transit_collection.takings) to go on [Monday](cash_in_transit_collection.visit_date).
    A: The van will call on [Monday](cash_in_transit_collection.visit_date). Can I help with anything else?
    U: My own caravan wants moving to [Thornwick Bay](static_caravan_haulage.new_park) now the season's over, it's a [Swift Bordeaux](static_caravan_haulage.caravan). {static_caravan_haulage.owner=Vic Storey}
    A: We can do that. Which day would you like?
    U: [The 2nd of November](static_caravan_haulage.move_on) would suit, and I've recounted the cash and it's [£5,640](cash_in_transit_collection.takings).
    A: I've corrected that to [£5,640](cash_in_transit_collection.takings). Where is the caravan at present?
    U: It's on [G12](static_caravan_haulage.old_pitch) at [Skipsea Sands](static_caravan_haulage.leaving_park), right at the back.
    A: Thank you. Should we disconnect the gas and water for you?
    U: Yes please, I wouldn't know where to start. {static_caravan_haulage.disconnect=True}
    A: That's added. And who will hand the takings over on Monday?
    U: That'll be my daughter [Kelly](cash_in_transit_collection.handover_person), and it's all in [one](cash_in_transit_collection.sealed_bags=1) bag.
  - |
    U: Please move our [Victory Echo](static_caravan_haulage.caravan) on [Wednesday](static_caravan_haulage.move_on), and the park shop has [£1,900](cash_in_transit_collection.takings) to be banked as well.
    A: I can arrange both of those. When should the cash van call?
    U: The same day as the caravan would be easiest, as I'll be on site. {cash_in_transit_collection.visit_date=Wednesday}
