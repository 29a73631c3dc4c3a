service: towpath_narrowboat_holidays
description: Hire a narrowboat for a canal holiday
slots:
  boat:
    descriptions: Name of the boat hired; which vessel
    examples: Kingfisher; Lady Jane; Bramble; Water Vole; Rosie; Dragonfly; Old Tom; Willow Wren
  base:
    descriptions: Boatyard where the trip starts; hire base
    examples: Braunston; Skipton; Trevor Basin; Alvechurch; Stone; Bradford on Avon; Falkirk; Napton
  route:
    descriptions: Waterway to be cruised; planned route
    examples: Four Counties Ring; Llangollen Canal; the Oxford; Caen Hill; Warwick Ring; the Ashby; Cheshire Ring; Union Canal
  startDate:
    descriptions: Day the boat is collected; holiday start
    type: date
    examples: 5 July; Saturday; the 12th
  breakType:
    descriptions: Length of the hire; kind of break
    choices: weekend; midweek; full week
  crew:
    descriptions: Number of people aboard; party size
    type: integer
    examples: 2; five; 8
  dogs:
    descriptions: Number of dogs aboard; pets
    choices: 0; 1; 2
  tuition:
    descriptions: Whether an extra steering lesson is booked; helm training
    choices: True; False
  skipper:
    descriptions: Person responsible for the boat; lead hirer
    kind: person
    examples: Neil Ashby; Prue; Mrs Gill
conversations:
  - |
    U: There'll be [four](crew) of us and [the spaniel](dogs=1), and none of us has done this before.
    A: You might like the [Lancaster Canal](route), with no locks at all, or the [Stourport Ring](route), with over a hundred.
    U: We want a rest, not a workout, so the lazy one. {route=Lancaster Canal}
    A: Wise. Would you like an extra hour's steering lesson?
    U: How hard can it be at four miles an hour? We'll skip it. {tuition=False}
  - |
    A: We do a [weekend](breakType), a [midweek](breakType) break or a [full week](breakType).
    U: The Monday to Friday one, as we're retired and like it quiet. {breakType=midweek}
  - |
    U: [hugh pemberton](skipper) here, we'd like [moorhen](boat) again from [whitchurch](base) on [23 aug](startDate) for [all seven nights](breakType=full week), same as in 2024
  - |
    U: Which boats have you got free at [Gailey](base) for [six](crew)?
    A: There's [Hazel](boat), built this year, and [Duchess](boat), which dates from 1998.
    U: The newer one, my wife won't put up with an old loo. {boat=Hazel}
    A: She's available from [10 May](startDate), [17 May](startDate) or [31 May](startDate).
    U: The final one falls in half term, so let's take that. {startDate=31 May}
  - |
    A: Your booking reads [Periwinkle](boat) from [Hilperton](base), [three](crew) people and [no dogs](dogs=0).
    U: We've since adopted [a pair of greyhounds](dogs=2), but the rest hasn't changed. {boat=Periwinkle} {base=Hilperton} {crew=three}
  - |
    U: We're set on a [Friday to Sunday](breakType=weekend) trip sometime in autumn.
    A: Lovely time for it. The [Macclesfield Canal](route) has great colour then, and the season ends on [31 October](startDate).
    U: Duly noted. Do the boats have proper heating?
  - |
    A: I could let you have [Teasel](boat) from [Wrenbury](base) on [the 6th](startDate).
    U: Boat and yard suit us fine, only we can't get away until [the 13th](startDate). {boat=Teasel} {base=Wrenbury}
  - |
    U: Any boat that floats will do, but [I do want showing how to steer](tuition=True), and put [Carys Bevan](skipper) in charge. {boat=dontcare}
  - |
    A: Is it [Mr Whitlow](skipper) or [Mrs Whitlow](skipper) who'll be signing as skipper?
    U: That'll be my wife, she's the one with the sense of direction. {skipper=Mrs Whitlow}
---
service: backpack_barn_hostel_beds
description: Book a bed in a city hostel
slots:
  guest:
    descriptions: Name on the reservation; guest
    kind: person
    examples: Lotte de Wit; Sam; Kenta Ito
  nationality_country:
    descriptions: Country that issued the passport; home country
    kind: country
    examples: Canada; Brazil; New Zealand
  arrive:
    descriptions: First night; check-in date
    type: date
    examples: tonight; 14 June; Friday
  depart:
    descriptions: Morning of leaving; check-out date
    type: date
    examples: Sunday; 17 June; the 2nd
  dorm_beds:
    descriptions: Number of beds in the dormitory; dorm size
    choices: 4; 8; 12
  dorm_type:
    descriptions: Who shares the room; dorm gender
    choices: mixed; female; male
  bunk:
    descriptions: Top or bottom bed; bunk preference
    choices: top; bottom
  towel:
    descriptions: Whether a towel is rented; towel hire
    choices: True; False
  activity:
    descriptions: Hostel event signed up for; social activity
    examples: pub crawl; paella night; bike tour; karaoke; salsa class; beach volleyball; quiz; sunrise hike
conversations:
  - |
    U: hey im [maddie](guest) from [australia](nationality_country), need a bed [tonight](arrive) till [thursday](depart)
    A: Sure. A [4](dorm_beds)-bed dorm is 32 euros, an [8](dorm_beds)-bed is 24 and a [12](dorm_beds)-bed is 17.
    U: im basically broke so cram me in the cheapest {dorm_beds=12}
    A: No problem. Would you like [mixed](dorm_type) or [female](dorm_type)?
    U: girls only pls, had enough snoring in lisbon {dorm_type=female}
  - |
    A: There's a [top](bunk) bunk and a [bottom](bunk) bunk left in that room.
    U: I don't mind climbing, and I hate people sitting on my bed, so the high one. {bunk=top}
    A: It's yours. Do you need to rent a towel for two euros?
    U: I'm good, I've got one of those travel ones. {towel=False}
  - |
    U: I am [Matteo Ricci](guest), passport of [Italy](nationality_country) but living in Berlin, and I want the [smallest dorm](dorm_beds=4) from [3 October](arrive) to [6 October](depart).
  - |
    A: Tonight we've got a [tapas crawl](activity) out in town or a [movie marathon](activity) in the lounge.
    U: My feet are destroyed, so I'll do the staying-in one. {activity=movie marathon}
  - |
    A: I've got you arriving [Friday](arrive) and leaving [Monday](depart), in a [male](dorm_type) dorm.
    U: Dates are right, but I'm travelling with my sister so it needs to be [co-ed](dorm_type=mixed). {arrive=Friday} {depart=Monday}
  - |
    U: I'll be getting in on [the 20th](arrive), pretty late, on the bus from Porto.
    A: Reception's open all night. There's a [rooftop barbecue](activity) that week, and we're full from [the 25th](depart).
    U: Cool, cool. Are the lockers big enough for a 60 litre pack?
  - |
    A: Did you want to check out on [the 9th](depart) or stay through to [the 11th](depart)?
    U: I'm loving it here, so the longer stay, and [I'll take a towel](towel=True) this time. {depart=the 11th}
  - |
    A: I can do a [top](bunk) bunk in the [8](dorm_beds)-bed room from [tomorrow](arrive).
    U: Room and date are great, but I've sprained my ankle, so [down low](bunk=bottom) please. {dorm_beds=8} {arrive=tomorrow}
  - |
    U: take me off the pub crawl, im way too hungover, and honestly any bunk is fine {activity=} {bunk=dontcare}
---
service: heel_and_sole_cobbler_jobs
description: Leave shoes with a cobbler for repair
slots:
  footwear:
    descriptions: The shoes brought in; item
    examples: brogues; hiking boots; stilettos; Chelsea boots; loafers; cowboy boots; tap shoes; sandals
  work:
    descriptions: Repair to be carried out; job
    examples: new heels; full resole; restitching; zip replacement; stretching; toe caps; new insoles; dyeing
  sole_material:
    descriptions: What the new sole is made of; sole type
    choices: leather; rubber
  colour:
    descriptions: Shade of the finish; polish colour
    examples: black; oxblood; tan; dark brown; navy; neutral; cognac; burgundy
  speed:
    descriptions: How fast the job is done; turnaround
    choices: while you wait; next day; standard
  collect_on:
    descriptions: Day they are picked up; collection date
    type: date
    examples: Friday; the 15th; 3 March
  quoted_price:
    descriptions: Price agreed; quote
    type: amount
    examples: £18; 45 pounds; £72
  waterproofing:
    descriptions: Whether a protective treatment is applied; add waterproofing
    choices: True; False
  customer:
    descriptions: Name on the ticket; customer
    kind: person
    examples: Mr Penn; Asha Roy; Lil
conversations:
  - |
    U: These [Oxfords](footwear) have worn right through and want [new soles](work).
    A: I can do them in [leather](sole_material) for [£68](quoted_price) or [rubber](sole_material) for [£44](quoted_price).
    U: I walk to work in all weathers, so the grippy ones at the lower price. {sole_material=rubber} {quoted_price=£44}
    A: Shall I waterproof the uppers while I have them?
    U: I've a tin of dubbin at home, so I'll see to that myself. {waterproofing=False}
  - |
    A: I can do it [while you wait](speed), for [next day](speed), or on the [standard](speed) week.
    U: I've nothing else to walk home in, so I'll sit here if I may. {speed=while you wait}
  - |
    U: its [mrs dacosta](customer), the [knee boots](footwear) need a [new zip](work), [no rush at all](speed=standard), im in madeira until the 19th
  - |
    A: The nearest shades I have are [chestnut](colour), which is lighter, and [espresso](colour).
    U: The darker would hide the scuffs better, wouldn't it? Let's do that. {colour=espresso}
  - |
    A: So that's [heel tips](work) on the [court shoes](footwear) for [£12](quoted_price), ready [Thursday](collect_on).
    U: Yes, smashing, and you can write [Bernadette](customer) on the ticket. {work=heel tips} {footwear=court shoes} {quoted_price=£12} {collect_on=Thursday}
  - |
    U: Could you look at the [stitching](work) on my [walking boots](footwear)? It needs doing.
    A: I will. A new pair like that would cost you [£180](quoted_price), and mind, I'm shut on [Wednesday](collect_on).
    U: Don't I know it, they were a present. Have you been in this shop long?
  - |
    A: They could be ready on [Saturday](collect_on), or else [the Tuesday after](collect_on).
    U: The wedding's on Sunday, so it has to be the first. {collect_on=Saturday}
  - |
    A: I'd suggest [half soles](work) in [rubber](sole_material), finished in [black](colour).
    U: Agreed on the job and the colour, but they're dance shoes, so it must be [leather](sole_material). {work=half soles} {colour=black}
  - |
    A: Is it the [desert boots](footwear) or the [moccasins](footwear) you're leaving with me today?
    U: Just the former, and [give them a spray against the rain](waterproofing=True). {footwear=desert boots}
---
service: copper_pan_cookery_workshops
description: Book a place at a cookery school
slots:
  workshop:
    descriptions: Class being booked; workshop title
    examples: Fresh Pasta; Thai Street Food; Sourdough; Knife Skills; French Patisserie; Dim Sum; Vegan Feasts; Fish and Shellfish
  session_date:
    descriptions: Day of the class; workshop date
    type: date
    examples: 11 May; Sunday; the 24th
  session_time:
    descriptions: When the class starts; start time
    type: time
    examples: 10 am; half six; 14:00
  places:
    descriptions: Number of cooks; seats
    choices: 1; 2; 3; 4
  purchaser:
    descriptions: Person paying; buyer
    kind: person
    examples: Jill Marr; Tobias; Ms Aydin
  attendee:
    descriptions: Person attending when it is a gift; recipient
    kind: person
    examples: Dad; Priya Lal; Owen
  allergy:
    descriptions: Food that must be avoided; allergies
    examples: nuts; shellfish; gluten; sesame and soy; dairy; eggs; celery; kiwi
  afterwards:
    descriptions: What happens to the food cooked; eat in or take away
    choices: eat in; take home
  wine_pairing:
    descriptions: Whether matched wines are served; add wine
    choices: True; False
conversations:
  - |
    U: I'm [Helena Voss](purchaser) and I'd like to treat my brother [Anton](attendee) to a class.
    A: This month we have [Chocolate Truffles](workshop) and [Smoke and Barbecue](workshop).
    U: He has no sweet tooth at all, so the savoury one. {workshop=Smoke and Barbecue}
    A: Would he like the wine pairing for twenty pounds more?
    U: He'll be on his motorbike, so best leave that. {wine_pairing=False}
  - |
    A: At the end you can [eat in](afterwards) with the group or [take home](afterwards) what you've made.
    U: Box it up for me, I want to show off to my flatmates. {afterwards=take home}
  - |
    U: [me plus two friends](places=3) for [sushi rolling](workshop) on [9 nov](session_date), one of us cant have [peanuts](allergy), we did your curry one in april
  - |
    U: When is [Macarons](workshop) next running? I'd like [two](places=2) places.
    A: It's on [Thursday the 3rd](session_date) at [6:30 pm](session_time) and [Sunday the 6th](session_date) at [11 am](session_time).
    U: The daytime one, we're both useless after work. {session_date=Sunday the 6th} {session_time=11 am}
  - |
    A: I have [Rob Tate](attendee) on [Pies and Pastry](workshop), with an allergy to [mustard](allergy).
    U: It's [mushrooms](allergy), not mustard, so I'm glad you checked! The rest is right. {attendee=Rob Tate} {workshop=Pies and Pastry}
  - |
    U: I'd like [a single place](places=1) on [Tapas at Home](workshop), please.
    A: Lovely. The same chef teaches [Paella Masterclass](workshop), and prices go up on [1 January](session_date).
    U: Just as well I'm booking now. Do I need to bring an apron?
  - |
    A: That day there are sittings at [9:30](session_time), [1:30](session_time) and [6:00](session_time).
    U: The middle sitting, and we'll [sit down with everyone after](afterwards=eat in), [wine and all](wine_pairing=True). {session_time=1:30}
  - |
    A: There are [two](places=2) spots on [Bread in a Day](workshop) on [the 15th](session_date). Shall I hold them?
    U: Hold them, yes, but for the [Bagels](workshop) class that same day. {places=2} {session_date=the 15th}
  - |
    U: It turns out she isn't allergic to anything after all, so clear that, and any date suits her. {allergy=} {session_date=dontcare}
---
service: greenbin_bulky_waste_collection
description: Ask the council to take away large household items
slots:
  items:
    descriptions: Things to be taken away; bulky items
    list: true
    examples: sofa; mattress; fridge freezer; wardrobe; carpet; exercise bike; dining table; cot
  address:
    descriptions: Property the items are at; collection address
    kind: address
    examples: 5 Brook Terrace; 72 Manor Road; 14 Kiln Yard
  left_at:
    descriptions: Where on the property the items will stand; presentation point
    examples: front garden; driveway; back alley; kerbside; by the garage; bin store; side gate; porch
  collection_day:
    descriptions: Day the crew calls; collection date
    type: date
    examples: Tuesday; 18 March; the 2nd
  outcome:
    descriptions: What should happen to the items; disposal route
    choices: donate; recycle
  carry_out:
    descriptions: Whether the crew fetches items from indoors; assisted collection
    choices: True; False
  rate:
    descriptions: Price category; fee band
    choices: full; concession
  resident:
    descriptions: Person making the request; resident's name
    kind: person
    examples: Ivy Clegg; Mr Rahman; Dean
  council_ref:
    descriptions: Council tax account number; resident reference
    kind: code
    examples: 60021874; CT-55102; 7781 220
conversations:
  - |
    U: I need an [armchair](items) and a [bed frame](items) taking from [31 Coronation Avenue](address).
    A: We can [donate](outcome) them if they're sound, or else [recycle](outcome) them.
    U: There's years left in them, so let somebody else have the use. {outcome=donate}
    A: The van is in your street on [the 8th](collection_day) and [the 22nd](collection_day).
    U: The new ones aren't delivered till the 15th, so the one after that. {collection_day=the 22nd}
  - |
    A: Will you leave it on the [front path](left_at) or in the [rear lane](left_at)?
    U: Round the back is easier, there's no steps that way. {left_at=rear lane}
    A: Do you need the crew to carry it out of the house?
    U: My grandson's coming over, so we'll cope. {carry_out=False}
  - |
    U: [stan wojcik](resident), ref [40917753](council_ref), one [tumble dryer](items), [break it up for scrap](outcome=recycle), it blew up on sunday
  - |
    A: It's £32 at the [full](rate) rate, or £16 at the [concession](rate) rate if you get benefits.
    U: I'm on pension credit, so I'd be the half price one. {rate=concession}
  - |
    A: I have a [piano stool](items), a [bookcase](items) and a [futon](items) for [Friday](collection_day).
    U: That day's right, but drop the last one, as a student's bought it. {items=piano stool} {items=bookcase} {collection_day=Friday}
  - |
    U: I've an old [chest freezer](items) to get rid of, and I'm [Nora Flynn](resident).
    A: Noted. We can't take [paint tins](items), and there are no rounds on [Easter Monday](collection_day).
    U: That's fine, I haven't any. Does it need to be defrosted?
  - |
    A: Could you have it on the [pavement](left_at) for [Wednesday](collection_day)?
    U: The day is fine, but it'll get nicked there, so it'll be in the [carport](left_at). {collection_day=Wednesday}
  - |
    U: I'm ninety and upstairs, so [they'll have to come in and get it](carry_out=True), whichever day they like. {collection_day=dontcare}
  - |
    A: Is that [8 Church Street](address) in the town, or [8 Church Lane](address) out in the village?
    U: We're the village one, everybody muddles them. {address=8 Church Lane}
---
service: stride_podiatry_bookings
description: Book a foot care appointment
slots:
  client:
    descriptions: Person to be treated; patient
    kind: person
    examples: Wilf Carter; Anjali; Mrs Bruno
  podiatrist:
    descriptions: Practitioner seen; clinician
    kind: person
    examples: Ms Kaye; Tom Adler; Fran
  complaint:
    descriptions: Problem with the foot; reason for visit
    examples: ingrown toenail; verruca; heel pain; corns; cracked heels; bunion; fungal nail; fallen arches
  foot:
    descriptions: Which foot is affected; side
    choices: left; right; both
  surgery:
    descriptions: Practice location; clinic site
    examples: Abbey Road; Health Centre; Westcliff; Market Cross; the Pavilion; Northfield; Queensway; Harbour House
  day:
    descriptions: Date of the appointment; day
    type: date
    examples: Monday; 21 Jan; the 6th
  hour:
    descriptions: Time of the appointment; time
    type: time
    examples: 9:15; two; ten to five
  session_length:
    descriptions: How long the appointment is; appointment length
    kind: duration
    examples: 20 minutes; half an hour; an hour
  gait_scan:
    descriptions: Whether a walking analysis is included; gait analysis
    choices: True; False
conversations:
  - |
    U: I've had [arch pain](complaint) in [each foot](foot=both) since a half marathon on the 12th.
    A: You can book [30 minutes](session_length) or [50 minutes](session_length) for a first visit.
    U: Make it the longer one, I've a lot of questions. {session_length=50 minutes}
    A: And would you like a gait scan on the treadmill?
    U: Might as well, while I'm there. {gait_scan=True}
  - |
    A: Is it the [left](foot) foot, the [right](foot), or [both](foot)?
    U: Only the one I do the clutch with, the first you said, and it's a [blister that won't heal](complaint). {foot=left}
  - |
    U: booking for my mum [edna royle](client), [thick toenails](complaint), with [Mr Sandhu](podiatrist) at [eleven](hour) on [thursday](day) as her carer comes at 9
  - |
    A: [Joanne](podiatrist) works at [Mill Street](surgery) and [Callum](podiatrist) works at [Seafront](surgery).
    U: I live right by the beach, so I'll see whoever's down there. {podiatrist=Callum} {surgery=Seafront}
    A: He has [10:00](hour) or [10:40](hour) on [Friday](day).
    U: My bus pass only starts at half nine, so the later one that day. {hour=10:40} {day=Friday}
  - |
    A: That's [Peter Ng](client), [right](foot) foot, on [4 April](day) at [3:15](hour).
    U: Wrong foot, I'm afraid, it's the other. Everything else is fine. {foot=left} {client=Peter Ng} {day=4 April} {hour=3:15}
  - |
    U: I think I've got [athlete's foot](complaint) and the cream isn't shifting it.
    A: We can help. [Dr Amos](podiatrist) wrote our leaflet on it, which you can get at [Park View](surgery).
    U: I've probably read it already. Is it catching, do you think?
  - |
    U: I just need my [calluses](complaint) trimmed [next Tuesday](day).
    A: Certainly. We have an offer on gait scans this month, if you're interested.
    U: I've been walking for eighty years, I think I've got the hang of it. {gait_scan=False}
  - |
    A: I could do [the 19th](day) at [8:30](hour) at [Castle Street](surgery).
    U: When is fine, where isn't, so can it be at [Oakwood](surgery)? {day=the 19th} {hour=8:30}
  - |
    U: It doesn't matter who I see, I only need [twenty minutes](session_length) for a [corn](complaint). {podiatrist=dontcare}
---
service: starlight_picturehouse_seats
description: Reserve cinema seats
slots:
  film:
    descriptions: Film to be seen; movie title
    examples: Casablanca; The Iron Giant; Dune; Paddington; Alien; Spirited Away; Jaws; Little Women
  day:
    descriptions: Day of the screening; date
    type: date
    examples: tonight; Saturday; 2 March
  showing:
    descriptions: Start time of the screening; showtime
    type: time
    examples: 6:20; quarter to nine; 1 pm
  seats:
    descriptions: Number of seats; tickets
    type: integer
    examples: 2; three; 6
  position:
    descriptions: Where in the auditorium; seat area
    choices: front; middle; back
  version:
    descriptions: How a foreign film is presented; language version
    choices: subtitled; dubbed
  snack:
    descriptions: Food ordered ahead; concession item
    examples: salted popcorn; nachos; hot dog; pick and mix; choc ice; cheese board; pretzel; Maltesers
  member_no:
    descriptions: Membership card number; member id
    kind: code
    examples: SP10442; 339 201; M-7781
  recliner:
    descriptions: Whether seats are upgraded to recliners; premium seats
    choices: True; False
conversations:
  - |
    U: What's on [tonight](day) that [two](seats) tired parents might enjoy?
    A: We have [The Shining](film) at [8:00](showing) and [Notting Hill](film) at [8:30](showing).
    U: Not the scary one, I'd never sleep, so the romance. {film=Notting Hill} {showing=8:30}
    A: Would you like to upgrade to recliners for three pounds each?
    U: We'd be snoring in ten minutes, so normal seats. {recliner=False}
  - |
    A: We're showing it both [subtitled](version) and [dubbed](version). Which would you like?
    U: The kids can't read fast enough yet, so with English voices. {version=dubbed}
  - |
    U: [4](seats) for [jurassic park](film) [sat](day) at [3.10](showing), [as far from the screen as poss](position=back), card is [SP20977](member_no)
  - |
    A: There are seats at the [front](position), in the [middle](position) and at the [back](position).
    U: Right up close, I've left my glasses at the office. {position=front}
    A: And would you like [toffee popcorn](snack) or [cheesy nachos](snack) waiting for you?
    U: The sweet one, please, it's been that kind of day. {snack=toffee popcorn}
  - |
    A: I've got [three](seats) for [Amélie](film) on [Sunday](day) at [5:40](showing), [subtitled](version).
    U: Yeah, that's the one, go ahead and take the payment. {seats=three} {film=Amélie} {day=Sunday} {showing=5:40} {version=subtitled}
  - |
    U: I'd like to see [Vertigo](film), just [one](seats) seat.
    A: Good choice. It's part of a season that continues with [Rear Window](film) on [the 17th](day).
    U: I've seen that one plenty. Is this the restored print?
  - |
    A: It's playing at [12:30](showing), [3:45](showing), [7:00](showing) and [10:15](showing).
    U: the last showing, i dont get off till half nine {showing=10:15}
    A: That's the [10:15](showing). It finishes at ten to one, is that all right?
    U: oh no thats after the last tram, go back one {showing=7:00}
  - |
    A: Your usual is [two](seats) in the [middle](position) with [a bag of Revels](snack). Same again?
    U: Same seats, but I'm off sugar, so make it [olives](snack). {seats=two} {position=middle}
  - |
    U: We'll sit anywhere at all provided it's [the ones that tip back](recliner=True), for [Heat](film) on [Friday](day). {position=dontcare}
---
service: parkwise_airport_parking
description: Pre-book parking at an airport
slots:
  car_park:
    descriptions: Which car park is used; parking product
    examples: Long Stay; Purple Zone; Multi-storey 2; JetParks; Terminal Plus; Economy North; Meadow Lot; Short Stay
  entry_date:
    descriptions: Day the car is left; drop-off date
    type: date
    examples: 4 August; Friday; the 16th
  entry_time:
    descriptions: Time the car is left; arrival time
    type: time
    examples: 5 am; half ten; 13:30
  exit_date:
    descriptions: Day the car is fetched; return date
    type: date
    examples: 18 August; Monday; the 23rd
  plate:
    descriptions: Registration of the car; number plate
    kind: code
    examples: WR19 OPL; KX70 BBA; N44 TOM
  keys:
    descriptions: Who parks the car; parking method
    choices: self-park; valet
  cover:
    descriptions: Whether the space has a roof; space type
    choices: covered; open-air
  wash:
    descriptions: Whether the car is cleaned during the stay; add car wash
    choices: True; False
  terminal:
    descriptions: Terminal flown from; departure terminal
    choices: north; south
conversations:
  - |
    U: I need to leave the car from [7 April](entry_date) to [14 April](exit_date) while we're in Crete.
    A: [Orchard Field](car_park) is £52 with a bus ride, and [Skybridge](car_park) is £96 and a two-minute walk.
    U: With a buggy and three cases, we'll pay for the one we can walk from. {car_park=Skybridge}
    A: Would you like it washed while you're away?
    U: The rain can do that for nothing. {wash=False}
  - |
    A: Would you like [self-park](keys) or our [valet](keys) service?
    U: Nobody drives it but me, thanks, and the reg is [J8 GTR](plate). {keys=self-park}
    A: Understood. Do you want a [covered](cover) or an [open-air](cover) space?
    U: Under a roof, because of the seagulls. {cover=covered}
  - |
    U: dropping [FE21 LMN](plate) on [monday](entry_date) at [4.15am](entry_time) for a 6.30 flight from the [south](terminal) terminal, back [the 12th](exit_date)
  - |
    A: Are you flying from the [north](terminal) or the [south](terminal) terminal?
    U: Let me check the boarding pass... it's the first one you said. {terminal=north}
  - |
    A: You're in [Blue Lot](car_park) from [the 2nd](entry_date) at [9:00](entry_time) until [the 9th](exit_date).
    U: We land after midnight, so it's really [the 10th](exit_date). The rest is correct. {car_park=Blue Lot} {entry_date=the 2nd} {entry_time=9:00}
  - |
    U: I'd like to [hand the keys over at the door](keys=valet) on [Thursday](entry_date).
    A: Certainly. Be aware that [Hangar Road](car_park) is shut for resurfacing, and queues peak at [6 am](entry_time).
    U: That won't affect me much. Are your drivers fully insured?
  - |
    A: I have [BD66 XYA](plate), the estate, and [RO23 EVV](plate), the electric, saved for you.
    U: We're taking the battery one, and [have it cleaned](wash=True), would you? {plate=RO23 EVV}
  - |
    A: For that flight I'd suggest arriving at [11:30](entry_time) and using [Park and Glide](car_park).
    U: I'll use that car park, but I like to be early, so say [10:45](entry_time). {car_park=Park and Glide}
  - |
    U: It's a twenty-year-old banger, so [out in the weather](cover=open-air) is fine, in whichever car park you like. {car_park=dontcare}
---
services: copper_pan_cookery_workshops; starlight_picturehouse_seats
conversations:
  - |
    U: I'm planning a day out for [the two of us](copper_pan_cookery_workshops.places=2), starting with [Ramen from Scratch](copper_pan_cookery_workshops.workshop).
    A: That runs on [8 March](copper_pan_cookery_workshops.session_date) and [22 March](copper_pan_cookery_workshops.session_date).
    U: The second is nearer her birthday, and let's see a film that evening, [two](starlight_picturehouse_seats.seats) seats. {copper_pan_cookery_workshops.session_date=22 March} {starlight_picturehouse_seats.day=22 March}
    A: We have the cartoon [Ratatouille](starlight_picturehouse_seats.film) or the thriller [Memento](starlight_picturehouse_seats.film).
    U: It has to be the animated one after a day of cooking. {starlight_picturehouse_seats.film=Ratatouille}
  - |
    A: You have [five](starlight_picturehouse_seats.seats) seats for [Grease](starlight_picturehouse_seats.film). Would the same group like our [Diner Classics](copper_pan_cookery_workshops.workshop) class?
    U: The cinema's right. The class sounds fun but it'd be [only me](copper_pan_cookery_workshops.places=1), so book that. {starlight_picturehouse_seats.seats=five} {starlight_picturehouse_seats.film=Grease} {copper_pan_cookery_workshops.workshop=Diner Classics}
---
services: stride_podiatry_bookings; heel_and_sole_cobbler_jobs
conversations:
  - |
    U: I'm [Arthur Lisle](stride_podiatry_bookings.client) and my new shoes have given me a [bunion](stride_podiatry_bookings.complaint).
    A: We can see you on [Monday](stride_podiatry_bookings.day) or [Thursday](stride_podiatry_bookings.day). The cobbler next door does [stretching](heel_and_sole_cobbler_jobs.work) too.
    U: Later in the week, and yes, have him do that to my [derbies](heel_and_sole_cobbler_jobs.footwear) so I can fetch them the same day. {stride_podiatry_bookings.day=Thursday} {heel_and_sole_cobbler_jobs.work=stretching} {heel_and_sole_cobbler_jobs.collect_on=Thursday} {heel_and_sole_cobbler_jobs.customer=Arthur Lisle}
  - |
    U: my [work boots](heel_and_sole_cobbler_jobs.footwear) need [reheeling](heel_and_sole_cobbler_jobs.work), they always wear down on one side
    A: That can be [next day](heel_and_sole_cobbler_jobs.speed) or [standard](heel_and_sole_cobbler_jobs.speed). Uneven wear is something [Ms Thorne](stride_podiatry_bookings.podiatrist) could look at.
    U: the quicker one pls, and my feet are fine ta {heel_and_sole_cobbler_jobs.speed=next day}
