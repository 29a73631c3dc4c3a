service: skyhop_scenic_flights
description: Book a sightseeing flight
slots:
  tour:
    descriptions: Flight route; tour name
    examples: Glacier Explorer; Harbour Circuit; Canyon Rim; Volcano Loop; City Lights; Reef Discovery; Twelve Peaks; Coastal Dash
  aircraft:
    descriptions: What is flown in; aircraft type
    choices: helicopter; seaplane
  date:
    descriptions: Day of the flight; date
    type: date
    examples: tomorrow; 8 January; Friday
  backup_date:
    descriptions: Day held in case of bad weather; reserve date
    type: date
    examples: Sunday; 10 January; the 15th
  takeoff:
    descriptions: Departure time; take-off
    type: time
    examples: 9:00; half two; 5:45 pm
  passengers:
    descriptions: Number flying; seats
    choices: 1; 2; 3; 4
  front_seat:
    descriptions: Whether the seat beside the pilot is reserved; front seat upgrade
    choices: True; False
  hotel_pickup:
    descriptions: Hotel the shuttle collects from; pickup hotel
    examples: the Rydges; Lakeview Motel; Hilton; Alpine Lodge; Holiday Park; the Sofitel; Base Backpackers; Crowne Plaza
  booker:
    descriptions: Name on the booking; customer
    kind: person
    examples: Tess Nolan; Mr Fujita; Aroha
conversations:
  - |
    U: [My husband and I](passengers=2) would love to see the mountains from the air on [Tuesday](date).
    A: [Quick Peak](tour) is twenty minutes, and [Grand Traverse](tour) is an hour with a snow landing.
    U: We'll only be here once, so the one where you get out. {tour=Grand Traverse}
    A: In case of cloud I can hold [Wednesday](backup_date) or [Friday](backup_date) as a reserve.
    U: The very next day, because we drive north on Thursday. {backup_date=Wednesday}
    A: Would either of you like the seat beside the pilot for fifty dollars?
    U: We'd only fight over it, so we'll both go in the back. {front_seat=False}
  - |
    A: That route can be flown by [helicopter](aircraft) or by [seaplane](aircraft).
    U: I've always wanted to take off from the water. {aircraft=seaplane}
  - |
    U: [just me](passengers=1) in the [chopper](aircraft=helicopter) for [sunset sounds](tour), [up front](front_seat=True), pick me up at [the novotel](hotel_pickup), its my 40th on the 3rd
  - |
    A: We have take-offs at [7:10](takeoff), when the air is smoothest, and at [2:40](takeoff).
    U: My stomach votes for the calm one. It's under [Priya Nand](booker). {takeoff=7:10}
  - |
    A: You're flying on [the 6th](date) at [11:30](takeoff), with [the 8th](backup_date) in reserve.
    U: The flight's right, but we're gone by then, so make the reserve [the 7th](backup_date). {date=the 6th} {takeoff=11:30}
  - |
    U: There are [three](passengers=3) of us interested in [Fiord Flyover](tour), and we do want to book.
    A: Great. Our desk is opposite [the Millennium](hotel_pickup), and [Monday](date) was cancelled for wind.
    U: Yes, it nearly blew us over. Do you really weigh everybody?
  - |
    A: The shuttle stops at [Peppers](hotel_pickup), [the Heritage](hotel_pickup) and [Copthorne](hotel_pickup).
    U: We're in an Airbnb just behind the last one, so we'll wait there. {hotel_pickup=Copthorne}
  - |
    A: I have a [helicopter](aircraft) doing [Crater Lakes](tour) at [4:00](takeoff) with spare seats.
    U: We'll join that tour in that machine, but on the [10:15](takeoff) if there's room. {aircraft=helicopter} {tour=Crater Lakes}
  - |
    U: We've hired a car now so cancel the shuttle, and any take-off time on [Saturday](date) is good. {hotel_pickup=} {takeoff=dontcare}
---
service: castle_keep_hotel_checkout
description: Arrange departure from a hotel
slots:
  room:
    descriptions: Room being vacated; room number
    kind: code
    examples: 27; 304; 1120
  checkout_time:
    descriptions: When the room is given up; check-out time
    type: time
    examples: 11:00; one; 2 pm
  bags_until:
    descriptions: When stored luggage is collected; luggage pickup time
    type: time
    examples: 4 pm; half five; 19:00
  currency:
    descriptions: Currency the card is charged in; billing currency
    choices: pounds; euros; dollars
  card_ending:
    descriptions: Last digits of the card to charge; card
    kind: code
    examples: 4417; 0092; 8830
  receipt:
    descriptions: How the bill is given; invoice format
    choices: printed; emailed
  receipt_email:
    descriptions: Address the bill goes to; email
    kind: email
    examples: j.hart@example.com; accounts@example.org; mo77@example.net
  porter:
    descriptions: Whether someone fetches the luggage; help with bags
    choices: True; False
  guest:
    descriptions: Name of the guest; guest
    kind: person
    examples: Mr Laurent; Ines Duarte; Dr Webb
conversations:
  - |
    U: This is [Mrs Calloway](guest) in [212](room), and I wondered about staying on a little tomorrow.
    A: You can keep the room until [noon](checkout_time) for nothing, or until [3 pm](checkout_time) for thirty pounds.
    U: The free extension will be quite enough, thank you. {checkout_time=noon}
    A: Shall I send the porter up for your cases?
    U: It's only one little bag on wheels, I can manage. {porter=False}
    A: And would you like the bill [printed](receipt) or [emailed](receipt)?
    U: A hard copy, please, for my accountant's shoebox. {receipt=printed}
  - |
    A: We can charge your card in [pounds](currency) or convert it to [dollars](currency).
    U: Keep it in the local money, my bank in Ohio gives a better rate. {currency=pounds}
  - |
    U: room [58](room), leaving at [9](checkout_time), can you keep the cases till [5.30](bags_until) and [send someone up for them](porter=True), train's at 6.12
  - |
    A: I have two cards on file, a personal one ending [7721](card_ending) and a corporate one ending [3056](card_ending).
    U: It was a work trip, so the company can pay. {card_ending=3056}
    A: Should the invoice go to [tom.b@example.com](receipt_email) or [expenses@example.org](receipt_email)?
    U: Straight to the second, then I can forget about it. {receipt_email=expenses@example.org} {receipt=emailed}
  - |
    A: So [Mr Ferrante](guest) leaves room [419](room) at [10:30](checkout_time), paying in [euros](currency).
    U: Sì, exactly so, everything is correct. {guest=Mr Ferrante} {room=419} {checkout_time=10:30} {currency=euros}
  - |
    U: We're in [77](room) and we're off in the morning.
    A: I hope you enjoyed your stay. Breakfast ends at [10:00](checkout_time), and the luggage room is locked at [9 pm](bags_until).
    U: We did, very much. Could I buy one of those pillows?
  - |
    A: I'll put you down to leave at [11:00](checkout_time) and collect your bags at [2:00](bags_until).
    U: Leaving then is fine, but the matinee runs long, so bags at [quarter to five](bags_until). {checkout_time=11:00}
  - |
    U: We'll take the luggage with us after all, and use the card ending [6604](card_ending), not the 1180 one. {bags_until=}
  - |
    A: I have a Mr Singh in [105](room) and another in [501](room). Which are you?
    U: The one on the fifth floor, the other is my brother. {room=501}
---
service: gleam_car_body_dent_repair
description: Book cosmetic bodywork repair for a car
slots:
  panel:
    descriptions: Damaged part of the car; panel
    examples: rear bumper; driver's door; bonnet; front wing; tailgate; wing mirror; sill; roof
  technique:
    descriptions: Repair method; type of repair
    examples: paintless dent pull; full respray; touch-up; smart repair; panel replacement; machine polish; filler and paint; vinyl wrap
  paint_finish:
    descriptions: Type of paint; finish
    choices: solid; metallic; matt
  quote:
    descriptions: Price agreed; estimate
    type: amount
    examples: £120; 350 pounds; £80
  drop_day:
    descriptions: Day the car is left; booking date
    type: date
    examples: Monday; 4 June; the 16th
  getting_home:
    descriptions: How the customer travels meanwhile; onward transport
    choices: courtesy car; lift; own way
  valet:
    descriptions: Whether the car is cleaned inside too; add valet
    choices: True; False
  reg:
    descriptions: Registration; number plate
    kind: code
    examples: HN18 RTU; CV70 AAB; Y22 JEM
  owner:
    descriptions: Customer; owner's name
    kind: person
    examples: Dee Foster; Mr Malik; Kieran
conversations:
  - |
    U: A trolley rolled into my [passenger door](panel) at the supermarket, and the plate is [KM21 WDE](reg).
    A: A [dent pull](technique) at [£90](quote) would leave a faint mark, or a [repaint](technique) at [£320](quote) would be perfect.
    U: It goes back to the lease company in March, so it has to be flawless. {technique=repaint} {quote=£320}
    A: Would you like a [courtesy car](getting_home) or a [lift](getting_home) home?
    U: Neither, I'll walk, it's only ten minutes. {getting_home=own way}
    A: We could valet the inside for twenty-five pounds.
    U: With my dogs it'd last an hour, so don't waste your time. {valet=False}
  - |
    A: Is the paint [solid](paint_finish), [metallic](paint_finish) or [matt](paint_finish)?
    U: It's got little sparkly flecks in it when the sun's out. {paint_finish=metallic}
  - |
    U: [jas gill](owner), scraped the [front bumper](panel) on the 9th, bringing it [weds](drop_day) and [ill need something to drive](getting_home=courtesy car)
  - |
    A: We can take it on [Thursday](drop_day), back the same day, or on [Friday](drop_day), back on Monday.
    U: I can't be without it over the weekend, so the first. {drop_day=Thursday}
  - |
    A: The estimate is [£210](quote) for a [blend and lacquer](technique) on the [rear quarter](panel), on [the 11th](drop_day).
    U: That's what we agreed, so go ahead, and [hoover it out](valet=True) while you're at it. {quote=£210} {technique=blend and lacquer} {panel=rear quarter} {drop_day=the 11th}
  - |
    U: Somebody has keyed my [boot lid](panel), and I'm absolutely livid.
    A: I'm sorry. A main dealer would ask about [£600](quote), and would probably insist on a [new panel](technique).
    U: Daylight robbery. Should I be reporting it to the police?
  - |
    A: Your photos show damage to the [wheel arch](panel) and the [grille](panel). For £100 I can do one of them.
    U: Do the former then for the [£100](quote), before it starts rusting. {panel=wheel arch}
  - |
    A: Shall we say [Tuesday](drop_day), with a [courtesy car](getting_home)?
    U: That day's good, but I'm not insured for other cars, so [just run me to the station](getting_home=lift). {drop_day=Tuesday}
  - |
    U: I gave you the wife's reg by mistake, mine's [OU68 FLP](reg), and any day suits. {drop_day=dontcare}
---
service: inkwell_life_drawing_school
description: Enrol in an art class
slots:
  subject:
    descriptions: Class to join; course
    examples: Life Drawing; Botanical Studies; Urban Sketching; Portraits; Abstract Colour; Seascapes; Still Life; Comics
  medium:
    descriptions: Material worked in; art medium
    examples: charcoal; watercolour; oils; pastel; ink; acrylic; pencil; gouache
  tutor:
    descriptions: Teacher; tutor
    kind: person
    examples: Marguerite; Joe Tan; Ms Albright
  student:
    descriptions: Person enrolling; student
    kind: person
    examples: Colin Frey; Ayo; Mrs Dent
  station:
    descriptions: How they work; easel or table
    choices: easel; table
  starts:
    descriptions: First class; start date
    type: date
    examples: 10 September; Monday; the 4th
  time:
    descriptions: Time of the class; class time
    type: time
    examples: 10 am; two; 6:30 pm
  weeks:
    descriptions: Number of weeks booked; course length
    type: integer
    examples: 4; six; 12
  materials_pack:
    descriptions: Whether supplies are bought from the school; materials included
    choices: True; False
conversations:
  - |
    U: I'm [Hilary Stokes](student), newly retired, and I'd like to learn to paint at last.
    A: We have places in [Landscapes](subject) and in [The Human Figure](subject).
    U: I'd blush at a nude, so hills and trees for me. {subject=Landscapes}
    A: You can work in [oils](medium), which dry slowly, or [acrylics](medium), which dry in minutes.
    U: The quick-drying ones, as I have to take it home on the bus. {medium=acrylics}
    A: Would you like an [easel](station) or a [table](station)?
    U: I can't stand for two hours, so somewhere I can sit and lean. {station=table}
    A: Do you want to book [five](weeks) weeks or the full [ten](weeks)?
    U: In for a penny, I'll do the whole course. {weeks=ten}
    A: Last question, would you like our materials pack for forty pounds?
    U: My colleagues gave me a lovely set as a leaving present. {materials_pack=False}
  - |
    A: [Anselm](tutor) teaches it at [10:30](time) and [Bo Yang](tutor) teaches it at [7:00](time).
    U: I'm at the office all day, so whoever does the evening. {tutor=Bo Yang} {time=7:00}
  - |
    U: sign [tariq](student) up for [manga drawing](subject) in [brush pen](medium) from [the 8th](starts), [6](weeks) weeks, hes 15 and [has no supplies so add those](materials_pack=True)
  - |
    A: The autumn group starts on [15 September](starts) and the winter group on [12 January](starts).
    U: I'll need cheering up after Christmas, so the second. {starts=12 January}
  - |
    A: Your enrolment shows [Animal Portraits](subject) in [graphite](medium) with [Nell](tutor), at an [easel](station).
    U: Almost, I switched to [coloured pencil](medium) last week. {subject=Animal Portraits} {tutor=Nell} {station=easel}
  - |
    U: I'd like to join [Printmaking](subject), if it isn't too advanced.
    A: Not at all. [Dmitri](tutor) has a show of his [woodcuts](medium) opening on [Friday](starts), incidentally.
    U: I might look in. Should I wear old clothes?
  - |
    A: I can put you in [Interiors](subject) for [eight](weeks) weeks from [Tuesday](starts).
    U: The class and the start are fine, but I move house in a month, so only [four](weeks). {subject=Interiors} {starts=Tuesday}
  - |
    A: Today's taster can be in [chalk](medium), [collage](medium) or [gold leaf](medium).
    U: ooh the shiny one, and i dont mind which teacher {medium=gold leaf} {tutor=dontcare}
  - |
    U: I paint with my whole arm so I'll need to [stand up to work](station=easel), at the [2 pm](time) class.
---
service: straightsmile_brace_consults
description: Book orthodontic treatment
slots:
  patient:
    descriptions: Person getting braces; patient
    kind: person
    examples: Ella Moss; Kai; Mr Dhillon
  age:
    descriptions: Patient's age; age
    kind: age
    examples: 13; sixteen; 38
  orthodontist:
    descriptions: Specialist; orthodontist
    kind: person
    examples: Dr Keane; Dr Yara Haddad; Mr Poole
  brace:
    descriptions: Type of appliance; brace type
    choices: metal; ceramic; aligners
  arch:
    descriptions: Which teeth are treated; jaw
    choices: upper; lower; both
  band_colour:
    descriptions: Colour of the elastics; bands
    examples: purple; clear; turquoise; red and white; silver; neon green; navy; pink
  fitting:
    descriptions: Day the brace is fitted; fitting date
    type: date
    examples: 6 March; Thursday; the 22nd
  monthly:
    descriptions: Monthly payment; instalment
    type: amount
    examples: £95; 150 pounds; £70
  whitening:
    descriptions: Whether whitening is added at the end; add whitening
    choices: True; False
conversations:
  - |
    U: I'm [Dana Whitfield](patient), I'm [forty-one](age), and I've hated my teeth for thirty years.
    A: We offer [metal](brace) braces, tooth-coloured [ceramic](brace) ones, or removable [aligners](brace).
    U: I give presentations, so the kind I can take out. {brace=aligners}
    A: You can pay [£210](monthly) a month for a year, or [£110](monthly) for two years.
    U: The smaller payments, even if it drags on. {monthly=£110}
    A: Would you like whitening added at the end?
    U: One thing at a time, let's get them straight first. {whitening=False}
  - |
    A: We could treat the [upper](arch) teeth, the [lower](arch) or [both](arch).
    U: Only the top row shows when I smile, so just those. {arch=upper}
  - |
    U: [zac](patient) is [14](age) and wants [train tracks](brace=metal) [top and bottom](arch=both) with [orange](band_colour) bands, his sister had hers at 12
  - |
    A: Today we have bands in [lilac](band_colour), [black](band_colour) and [lime](band_colour).
    U: She's going through a goth phase, so I think you can guess. {band_colour=black}
    A: [Dr Amin](orthodontist) can fit them on [the 9th](fitting), or [Dr Shaw](orthodontist) on [the 30th](fitting).
    U: School photos are on the 20th, so the one that comes after. {orthodontist=Dr Shaw} {fitting=the 30th}
  - |
    A: The plan is [ceramic](brace) on the [lower](arch) teeth for [Mr Obuya](patient), at [£125](monthly) a month.
    U: That's my understanding too, so let's get on with it. {brace=ceramic} {arch=lower} {patient=Mr Obuya} {monthly=£125}
  - |
    U: Our dentist says [Lottie](patient) should see you, and she's [eleven](age).
    A: That's a good time. Many start at [thirteen](age), and [Dr Frey](orthodontist) has just joined us from Leeds.
    U: She's mostly worried about her flute. Can she still play?
  - |
    A: I can book [Dr Costa](orthodontist) for [Monday](fitting), if that suits you.
    U: Yes to the doctor, but make it [Friday](fitting) so I have the weekend to ache. {orthodontist=Dr Costa}
  - |
    A: I've noted [Ravi](patient), aged [fifty](age), for [aligners](brace).
    U: [Fifteen](age), one five! The other two things are right. {patient=Ravi} {brace=aligners}
  - |
    U: He doesn't care what colour the bands are, and [we will have the bleaching](whitening=True) when they come off. {band_colour=dontcare}
---
service: county_power_outage_planning
description: Arrange a planned electricity disconnection or meter move
slots:
  work:
    descriptions: Job requested; type of work
    examples: meter move; fuse upgrade; cable shrouding; temporary disconnection; three-phase upgrade; pole relocation; earthing check; new connection
  site:
    descriptions: Address of the work; site address
    kind: address
    examples: 5 Tanyard Lane; Hill Top Farm; 90 Albert Road
  power_off:
    descriptions: When the supply goes off; switch-off time
    type: time
    examples: 8:00; half nine; 1 pm
  power_on:
    descriptions: When the supply is restored; switch-on time
    type: time
    examples: noon; four; 17:30
  date:
    descriptions: Day of the work; date
    type: date
    examples: 12 May; Wednesday; the 3rd
  cable_route:
    descriptions: How the cable reaches the house; route
    choices: overhead; underground
  digging_by:
    descriptions: Who digs the trench; excavation
    choices: customer; network
  generator:
    descriptions: Whether a standby generator is supplied; temporary power
    choices: True; False
  site_contact:
    descriptions: Person on site that day; contact
    kind: person
    examples: Baz; Helen Roe; Mr Tomkins
conversations:
  - |
    U: We're building an extension at [14 Fuller's Close](site) and need a [supply diversion](work).
    A: The new cable can run [overhead](cable_route) or [underground](cable_route).
    U: Bury it, please, we don't want wires across the view. {cable_route=underground}
    A: [We](digging_by=network) can dig the trench, or [you](digging_by=customer) can and save £600.
    U: The builder has a digger here already, so we'll take the saving. {digging_by=customer}
    A: Would you like a generator while the power's off?
    U: We'll survive on a flask for a few hours. {generator=False}
  - |
    A: The crew can isolate you from [8:00](power_off) to [12:00](power_on), or from [1:00](power_off) to [5:00](power_on).
    U: I have calls all morning, so the second window. {power_off=1:00} {power_on=5:00}
  - |
    U: [meter relocation](work) at [the old dairy](site) on [7 july](date), ask for [mick](site_contact), and [we need backup power](generator=True) for 2 freezers of lamb
  - |
    A: We have crews free on [the 10th](date), [the 17th](date) and [the 24th](date).
    U: The scaffold comes down on the 20th, so only the last of those works. {date=the 24th}
  - |
    A: The order is for a [service upgrade](work) at [2 Glebe Road](site), off at [9:00](power_off) and back on at [3:00](power_on).
    U: The café must reopen for lunch, so back on by [11:30](power_on), and the rest is right. {work=service upgrade} {site=2 Glebe Road} {power_off=9:00}
  - |
    U: The painters have asked me to arrange [line insulation](work) before they put ladders up.
    A: That's free of charge. We were at [8 Mill Bank](site) for the same thing on [Monday](date).
    U: Oh yes, I saw your van. How long do the covers stay on?
  - |
    A: Who will meet the crew, [Mrs Irwin](site_contact) the owner or [Pawel](site_contact) the foreman?
    U: The builder, he actually understands what you're doing. {site_contact=Pawel}
  - |
    A: I can schedule [Thursday](date), with the power going off at [7:30](power_off).
    U: That day is OK, but let the children have breakfast first, so [8:45](power_off). {date=Thursday}
  - |
    U: Come on any date you can, [string it from the pole](cable_route=overhead), and [your lads can do any spadework](digging_by=network). {date=dontcare}
---
service: chefs_counter_omakase_seats
description: Reserve seats at a chef's tasting counter
slots:
  date:
    descriptions: Evening of the meal; date
    type: date
    examples: Friday; 14 February; the 9th
  seating_time:
    descriptions: Start of the seating; time
    type: time
    examples: 5:30; eight; 8:45 pm
  seats:
    descriptions: Number of stools; guests
    choices: 1; 2; 3; 4
  courses:
    descriptions: Number of courses; menu length
    type: integer
    examples: 8; twelve; 18
  pairing:
    descriptions: Drinks served alongside; drinks pairing
    choices: sake; wine; tea; none
  chef:
    descriptions: Chef whose station they sit at; itamae
    kind: person
    examples: Chef Mori; Aiko; Daniel Park
  avoid:
    descriptions: Ingredient not to be served; dislikes
    examples: sea urchin; shellfish; wasabi; raw squid; eel and roe; gluten; mackerel; pork
  wagyu:
    descriptions: Whether the beef supplement is added; wagyu course
    choices: True; False
  diner:
    descriptions: Name on the reservation; guest name
    kind: person
    examples: Nora Quinn; Mr Abe; Felix
conversations:
  - |
    U: I'd like [two](seats=2) seats on [the 21st](date) for our anniversary, under [Adrian Cole](diner).
    A: We have seatings at [5:45](seating_time) and at [8:30](seating_time) that evening.
    U: We're not early-bird people, so the second seating. {seating_time=8:30}
    A: The menu is [nine](courses) courses for £95 or [sixteen](courses) for £160.
    U: It's ten years, so let's go the whole hog. {courses=sixteen}
    A: Would you like to add the wagyu course for thirty pounds?
    U: I think we might burst, so we'll leave it there. {wagyu=False}
  - |
    A: We offer a pairing of [sake](pairing), [wine](pairing) or [tea](pairing).
    U: I'm driving, so the only one that won't cost me my licence. {pairing=tea}
  - |
    U: [solo diner](seats=1) on [thursday](date) at [6](seating_time), no [octopus](avoid) pls, [just water for me](pairing=none), had 14 courses last time and loved it
  - |
    A: You can sit with [Chef Ishida](chef), who works in silence, or [Chef Marlowe](chef), who explains every dish.
    U: It's our first time, so the chatty one would be a help. {chef=Chef Marlowe}
  - |
    A: I have [four](seats=4) on [3 May](date) with the [wine](pairing) pairing, and no [scallops](avoid).
    U: We changed to [the rice wine](pairing=sake), if you remember, but the rest is correct. {seats=4} {date=3 May} {avoid=scallops}
  - |
    U: We'd be [three](seats=3), and we'd [definitely like the beef](wagyu=True).
    A: Very good. [Chef Ono](chef) is guesting in Paris this month, and bookings for [December](date) open next week.
    U: How glamorous. Is it all right to take photographs?
  - |
    A: A cancellation has come up for [tonight](date) at [7:15](seating_time), for [two](seats=2).
    U: I'll snap that up, though it'll be [only me](seats=1). {date=tonight} {seating_time=7:15}
  - |
    A: Your profile says you avoid either [oysters](avoid) or [clams](avoid), but the note is unclear.
    U: It's the former, I had a bad one in Whitstable. {avoid=oysters}
  - |
    U: I've decided to be brave and eat everything, so clear that note, and seat me with any of the chefs. {avoid=} {chef=dontcare}
---
service: marina_visitor_berths
description: Reserve a visitor's berth at a marina
slots:
  vessel:
    descriptions: Name of the boat; vessel name
    examples: Sea Biscuit; Halcyon; Blue Moon; Tern; Second Wind; Morwenna; Puffin II; Aurora
  length_m:
    descriptions: Overall length in metres; boat length
    type: decimal
    examples: 8.5; 11; 13.2
  draught_m:
    descriptions: Depth of the keel in metres; draught
    type: decimal
    examples: 1.2; 1.8; 2.1
  berth:
    descriptions: Berth allocated; berth number
    kind: code
    examples: C14; V3; H22
  mooring:
    descriptions: Kind of mooring; berth type
    choices: pontoon; buoy; quay wall
  side_to:
    descriptions: Side the boat ties up on; fender side
    choices: port; starboard
  arrival:
    descriptions: Day of arrival; date
    type: date
    examples: today; Saturday; 18 July
  lock_time:
    descriptions: Time the boat enters through the lock; lock slot
    type: time
    examples: 14:30; six; 09:15
  shore_power:
    descriptions: Whether electricity is connected; shore power
    choices: True; False
conversations:
  - |
    U: This is the yacht [Kittiwake](vessel), [10.4](length_m) metres, drawing [1.7](draught_m), looking for a berth [tonight](arrival).
    A: I can give you a [pontoon](mooring) at £38 or a [buoy](mooring) in the bay at £16.
    U: Our dinghy's got a puncture, so we need the one we can step ashore from. {mooring=pontoon}
    A: There's [A2](berth), next to the showers, or [F19](berth), out at the quiet end.
    U: Peace and quiet wins, we don't mind the walk. {berth=F19}
    A: Will you be wanting shore power?
    U: The solar's keeping up nicely, thanks. {shore_power=False}
  - |
    A: Would you rather come in [port](side_to) side to or [starboard](side_to)?
    U: She kicks to the left going astern, so that side, please. {side_to=port}
  - |
    U: motor cruiser [lady pat](vessel), [9](length_m) m, coming [friday](arrival), happy [against the harbour wall](mooring=quay wall) but [we need a plug](shore_power=True), left poole on the 2nd
  - |
    A: The lock opens at [05:40](lock_time) and again at [18:05](lock_time) on [Sunday](arrival).
    U: We've sixty miles to do that day, so it'll be the evening tide. {lock_time=18:05} {arrival=Sunday}
  - |
    A: I have [Osprey](vessel) at [2.2](length_m) metres long, drawing [12.5](draught_m), for berth [D7](berth).
    U: She'd be an odd shape! Swap those two figures and you've got it. {vessel=Osprey} {length_m=12.5} {draught_m=2.2} {berth=D7}
  - |
    U: We're [Wild Goose](vessel) and we're thinking of calling in next month.
    A: You'd be welcome. There's [1.5](draught_m) metres over the sill at low water, and regatta week starts on [9 August](arrival).
    U: Useful to know, I'll look at the tide tables. Do you sell diesel?
  - |
    A: Take [B11](berth), [starboard](side_to) side to, on the [15:20](lock_time) lock.
    U: Roger the berth and the side, but we won't make that lock, so the [16:20](lock_time). {berth=B11} {side_to=starboard}
  - |
    A: I have room on [the 4th](arrival) or, failing that, [the 6th](arrival).
    U: There's a gale due on the 5th, so let's be tied up before it. {arrival=the 4th}
  - |
    U: Put us in any berth you like, and scrub the lock time because the wind's died on us. {berth=dontcare} {lock_time=}
---
services: castle_keep_hotel_checkout; skyhop_scenic_flights
conversations:
  - |
    U: I'm [Mr Lindgren](castle_keep_hotel_checkout.guest) in room [64](castle_keep_hotel_checkout.room), and I'd like a flight before I leave [tomorrow](skyhop_scenic_flights.date). {skyhop_scenic_flights.booker=Mr Lindgren}
    A: There are take-offs at [8:30](skyhop_scenic_flights.takeoff) and [11:15](skyhop_scenic_flights.takeoff).
    U: The earlier, so that I can shower afterwards. {skyhop_scenic_flights.takeoff=8:30}
    A: Then would you like to check out at [11:00](castle_keep_hotel_checkout.checkout_time) or at [1:00](castle_keep_hotel_checkout.checkout_time)?
    U: For that I'll take the later, in case we're delayed. {castle_keep_hotel_checkout.checkout_time=1:00}
  - |
    A: You check out at [10:00](castle_keep_hotel_checkout.checkout_time), fly [Loch Loop](skyhop_scenic_flights.tour), and collect your bags at [3:00](castle_keep_hotel_checkout.bags_until).
    U: all good except the bags, make that [4](castle_keep_hotel_checkout.bags_until) {castle_keep_hotel_checkout.checkout_time=10:00} {skyhop_scenic_flights.tour=Loch Loop}
---
services: marina_visitor_berths; chefs_counter_omakase_seats
conversations:
  - |
    U: We're bringing [Saltheart](marina_visitor_berths.vessel) in next week and would like a good dinner ashore.
    A: I have a berth on [Wednesday](marina_visitor_berths.arrival) or [Saturday](marina_visitor_berths.arrival).
    U: The weekday, and [two](chefs_counter_omakase_seats.seats=2) at the counter that same night. {marina_visitor_berths.arrival=Wednesday} {chefs_counter_omakase_seats.date=Wednesday}
    A: Would you like the [seven](chefs_counter_omakase_seats.courses) course menu or the [thirteen](chefs_counter_omakase_seats.courses)?
    U: The shorter, we'll be falling asleep after the crossing. {chefs_counter_omakase_seats.courses=seven}
  - |
    U: Book us a [swinging mooring](marina_visitor_berths.mooring=buoy) for [Friday](marina_visitor_berths.arrival), please.
    A: Done. The sushi counter on the quay has seats at [7:00](chefs_counter_omakase_seats.seating_time) that evening too.
    U: We caught six mackerel today, so we're all right for fish.
