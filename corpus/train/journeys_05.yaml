service: office_relocation_crew
description: Move a company from one office to another
slots:
  company:
    descriptions: Company that is moving; client firm
    kind: company
    examples: Brightside Media; Kemp & Lowe; Arden Analytics
  coordinator:
    descriptions: Person organising the move; main contact
    kind: person
    examples: Tess Obi; Martin Gale; yolanda cruz
  keyholder:
    descriptions: Person who will let the crew into the new office; contact at the new site
    kind: person
    examples: Frank; Asha Nair; Mr Doherty
  old_office:
    descriptions: Address being vacated; from
    kind: address
    examples: 10 Queen Square; Unit 3, Mill Yard; 200 Broadway
  new_office:
    descriptions: Address being moved to; to
    kind: address
    examples: 1 Temple Way; The Glassworks; 55 Market Street
  desks:
    descriptions: Number of desks to move; workstations
    type: integer
    examples: 24; sixty; 8
  crates:
    descriptions: Number of packing crates to supply; crates
    type: integer
    examples: 50; a hundred; 35
  crate_day:
    descriptions: Day the empty crates are dropped off; crate delivery
    type: date
    examples: Monday; 3 March; the 10th
  move_day:
    descriptions: Day of the move; moving date
    type: date
    examples: Saturday; 15 March; the 22nd
  heavy_item:
    descriptions: Heavy equipment that has to be moved; special item
    examples: fire safe; server rack; plotter; boardroom table; photocopier; vending machine
  to_dispose:
    descriptions: Things to be taken away and scrapped; for disposal
    examples: old monitors; broken chairs; carpet tiles; the reception sofa; a dead fridge; partitions
conversations:
  - |
    U: I'm [Bianca Rowe](coordinator), office manager at [Tidewater Legal](company). Our lease at [18 King Street](old_office) ends on the 31st, so we'd like [thirty two](desks) desks taken to [4 Harbour Exchange](new_office) on [the 27th](move_day).
  - |
    U: The [laser cutter](heavy_item) is coming with us, but the [filing cabinets and whiteboards](to_dispose) can go to the tip.
    A: Understood. How many desks are there, and how many crates would you like?
    U: We've got 20 staff but only [14](desks) desks, and I'd think [forty](crates) crates.
  - |
    U: we move on [friday 6th](move_day) and people will want a few days to pack
    A: I could drop [60](crates) crates off on [Monday 2nd](crate_day). Would that be enough time?
    U: the day's good but we're mostly paperless so [25](crates) will do {crate_day=Monday 2nd}
  - |
    U: This is [Arjun Mehta](coordinator), I'll stay at the old place and [Colette](keyholder) will meet you at [Bloc, 17 Marble Street](new_office).
    A: Thank you, the crew will ask for [Colette](keyholder) when they arrive.
    U: Sorry, she's on leave that week, so it will be [Warren Tse](keyholder).
  - |
    U: Do you work weekends, and are you insured above £50,000? We used Pickfords in 2020 and the board wants three quotes.
  - |
    U: We're [Nimbus Games](company), and we've a [pinball machine](heavy_item) to move and [six old sofas](to_dispose) to get rid of.
    A: Certainly. Disposing of [six old sofas](to_dispose) would cost £240.
    U: At that price I'll give them to the staff, so nothing to throw away. {to_dispose=}
  - |
    A: When would you like the crates, and when is the move itself?
    U: The crates can turn up whenever, but the move has to be [the first Saturday in May](move_day). {crate_day=dontcare}
    A: That's fine. Which addresses are we moving between?
    U: We're heading to [9 Foundry Square](new_office), after eleven years at [120 Park Row](old_office).
  - |
    U: How many crates did we order for [Oakline Recruitment](company)? Finance is asking me. {?crates}
    A: You ordered [75](crates) crates, to go with [30](desks) desks.
    U: Thanks. It's actually [28](desks) now, as two have collapsed.
  - |
    U: It's [Gemma Platt](coordinator), there's a [dental chair](heavy_item) of about 200 kilos going on [12 June](move_day).
    A: We'll bring a stair climber for that. Who will let us in at the new premises?
    U: That'll be me as well, I'll drive on ahead of you. {keyholder=Gemma Platt}
---
service: channel_foot_passenger_ferry
description: Change or book an overnight ferry with a cabin
slots:
  passenger:
    descriptions: Lead passenger's name; traveller
    kind: person
    examples: Alice Verne; jan de wit; Mr Boyle
  sail_from:
    descriptions: Port of departure; from
    kind: city
    examples: Portsmouth; Hull; Rosslare
  sail_to:
    descriptions: Port of arrival; to
    kind: city
    examples: St Malo; Rotterdam; Bilbao
  outward:
    descriptions: Date of the outward sailing; out
    type: date
    examples: 7 April; Friday; the 19th
  inward:
    descriptions: Date of the sailing home; back
    type: date
    examples: 14 April; Monday week; the 26th
  party:
    descriptions: Number of passengers; people
    choices: 1; 2; 3; 4; 5; 6
  bicycles:
    descriptions: Number of bicycles brought on board; bikes
    choices: 0; 1; 2; 3; 4
  accommodation:
    descriptions: Where the passengers sleep; berth type
    choices: reclining_seat; inside_cabin; outside_cabin; deluxe_cabin
  booking_code:
    descriptions: Reference of an existing booking; booking number
    kind: code
    examples: FB882104; K9921X; 30417755
  club_number:
    descriptions: Frequent traveller club number; loyalty ID
    kind: code
    examples: CV-10442; 8800 1273; M662190
conversations:
  - |
    U: [Three](party=3) of us are cycling to Paris for charity, so that's [three](bicycles=3) bikes from [Portsmouth](sail_from) to [Caen](sail_to) on [the 9th of May](outward). We'll rough it in the [recliners](accommodation=reclining_seat).
  - |
    U: I'm a member, number [CV-58213](club_number), and I need to alter [FB104477](booking_code).
    A: Thank you, I have that booking open. What would you like to change?
    U: We can't come home on the 12th any more, so could we have [the 15th](inward)?
    A: You're now returning on [the 15th](inward). Is there anything else?
    U: Yes, I get claustrophobic in an inside cabin, so I'd like [one with a window](accommodation=outside_cabin).
  - |
    U: I'm [Saskia Brouwer](passenger) and I go to [Newcastle](sail_to) from [IJmuiden](sail_from) on [Thursday](outward), [by myself](party=1).
    A: Certainly. An [inside cabin](accommodation=inside_cabin) is €70 and a [deluxe cabin](accommodation=deluxe_cabin) is €190.
    U: I will only be sleeping, so the cheap one is good enough. {accommodation=inside_cabin}
  - |
    U: how rough does the santander crossing get in october? my wife was ill for 20 hours last time
    A: It can be lively, though the newer ship has good stabilisers.
    U: hmm ok, i'll have a word with her before we decide anything
  - |
    U: We'd like [Cork](sail_from) to [Roscoff](sail_to), out [21 June](outward) and home [5 July](inward), for [four](party=4).
    A: That's [four](party=4) passengers, home on [5 July](inward). Any bicycles?
    U: [None](bicycles=0) this year. And drop the return, we've found cheap flights back. {inward=}
  - |
    A: Would you like a seat or a cabin for the night?
    U: I can sleep anywhere, so whatever's left. It's [me and my daughter](party=2) and [one](bicycles=1) bike. {accommodation=dontcare}
  - |
    U: Please book [Malcolm Reeve](passenger) from [Harwich](sail_from) to [Hook of Holland](sail_to) for [Sunday night](outward).
    A: That's [Harwich](sail_from) to [Hook of Holland](sail_to) on [Sunday night](outward).
    U: My fault, he's already over there, so it needs to be the opposite direction. {sail_from=Hook of Holland} {sail_to=Harwich}
  - |
    U: I've lost my booking number, the name is [Yvonne Le Gall](passenger) and we sail on [2 August](outward). {?booking_code}
    A: It's [K4410P](booking_code), and I can offer you a [deluxe cabin](accommodation=deluxe_cabin) for £30 more.
    U: For thirty pounds, why not, we'll treat ourselves. {accommodation=deluxe_cabin}
  - |
    U: Can you add my club card [7741 0098](club_number), sorry, [7741 0089](club_number), and [2](bicycles=2) bikes to booking [FB773120](booking_code)?
---
service: party_marquee_and_chair_hire
description: Hire party equipment, brought out and taken back
slots:
  host:
    descriptions: Person hiring the equipment; customer
    kind: person
    examples: Dawn Ellis; kofi annor; Mrs Reid
  celebrant:
    descriptions: Person the party is for; guest of honour
    kind: first_name
    examples: Millie; Jayden; Arthur
  main_item:
    descriptions: The main thing being hired; hire item
    examples: marquee; bouncy castle; gazebo; dance floor; hog roast oven; photo booth
  item_size:
    descriptions: Size of the main item; dimensions
    examples: 6m by 12m; 12 x 12 ft; three by three; 20 foot; 4x8; nine metres
  chairs:
    descriptions: Number of chairs; chairs
    type: integer
    examples: 40; sixty; 24
  tables:
    descriptions: Number of tables; tables
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  drop_date:
    descriptions: Day the equipment is brought; delivery day
    type: date
    examples: Friday; 11 July; the 3rd
  fetch_date:
    descriptions: Day the equipment is taken away; collection day
    type: date
    examples: Monday; 14 July; the 6th
  surface:
    descriptions: What the equipment will stand on; ground
    choices: grass; paving; indoors
  extras:
    descriptions: Smaller add-ons; extras
    list: true
    examples: fairy lights; patio heater; bunting; tea urn; side walls; smoke machine
conversations:
  - |
    U: [Freddie](celebrant) is turning 6 and wants the [pirate ship slide](main_item), which would go on [the lawn](surface=grass). I'm his mum, [Carly Benn](host), and we'd need it from [Saturday](drop_date) until [Sunday](fetch_date).
  - |
    U: We've 70 coming but only need [fifty](chairs) chairs and [six](tables=6) tables, under a [9m by 6m](item_size) [stretch tent](main_item).
    A: That will fit nicely. Would you like any extras, such as lighting or heaters?
    U: Yes, [festoon lights](extras) and a [fire pit](extras), please.
    A: I've added [festoon lights](extras) and a [fire pit](extras), though it can't go under the canvas.
    U: In that case lose the [fire pit](-extras) and give us an [electric heater](extras).
  - |
    U: the party's on the 18th so could you bring the [yurt](main_item) on [the 17th](drop_date)
    A: Of course. We could take it away on [the 19th](fetch_date) or [the 21st](fetch_date).
    U: the later one please, none of us will be fit for anything the morning after {fetch_date=the 21st}
  - |
    A: Will it be standing on grass, on paving or indoors?
    U: We had the grass taken up last year, so it's all [patio slabs](surface=paving) now, about 5 metres across.
  - |
    U: What happens if it's windy? My cousin's gazebo ended up next door at Ellie's christening in May.
  - |
    U: I'm [Tunde Bakare](host), I want a [candy floss machine](main_item) and [30](chairs) chairs for [Simi](celebrant)'s naming day, [inside the church hall](surface=indoors).
    A: Lovely, that's a [candy floss machine](main_item) and [30](chairs) chairs.
    U: The vicar says they have plenty of their own, so no chairs after all. {chairs=}
  - |
    U: Could I hire a [pagoda](main_item) with [4](tables=4) tables for [next Friday](drop_date)? Any size will do. {item_size=dontcare}
    A: Certainly. Most people add [weights](extras) and [a carpet](extras), would you like those?
    U: Just the first, I'm not paying for something to spill wine on. {extras=weights}
  - |
    U: It's a [15 x 15](item_size) [disco dome](main_item) for my twins, and [two](tables=2) tables for the food.
    A: I have a [15 x 15](item_size) [disco dome](main_item) and [two](tables=2) tables.
    U: I've just measured the garden and it'll have to be the [12 x 12](item_size).
  - |
    U: This is [Lorraine Fitch](host), when are you coming to take the [tipi](main_item) down? {?fetch_date}
    A: We have it down for [Tuesday](fetch_date), some time in the morning.
    U: I'm at the hospital on Tuesday, so could it be [Wednesday](fetch_date)?
---
service: city_left_luggage
description: Leave bags for a few hours or days
slots:
  depositor:
    descriptions: Person leaving the bags; customer
    kind: person
    examples: Mia Keller; josh tan; Mr Rossi
  collector:
    descriptions: Someone else allowed to collect the bags; authorised person
    kind: person
    examples: Lena Keller; Paolo; Sam Wright
  location:
    descriptions: Which shop or station counter; storage point
    examples: King's Cross; Termini; Penn Station; Gare du Nord; Old Town; Waverley
  num_bags:
    descriptions: Number of pieces left; bag count
    choices: 1; 2; 3; 4; 5; 6
  what:
    descriptions: What kind of things are left; items
    examples: suitcases; rucksack; guitar; pushchair; ski bag; wedding dress
  size:
    descriptions: Size class of the pieces; size
    choices: small; medium; large
  in_time:
    descriptions: Time the bags are dropped off; drop-off time
    type: time
    examples: 9am; half ten; 11:15
  out_time:
    descriptions: Time the bags are collected; pickup time
    type: time
    examples: 5pm; quarter past six; 20:30
  day:
    descriptions: Day the bags are left; date
    type: date
    examples: today; Sunday; 4 Sept
  declared_value:
    descriptions: Value of the contents, for insurance; worth
    type: amount
    examples: £500; 1000 euros; $300
conversations:
  - |
    U: We check out at 10 and our train's not till 7, so can we leave [three](num_bags=3) [large](size=large) [suitcases](what) at [Paddington](location) from [10.30](in_time) until [six](out_time) [tomorrow](day)?
  - |
    U: I'm [Noemi Varga](depositor) and I will leave a [viola](what), but my friend [Bence Toth](collector) comes for it.
    A: That's fine. What value should we insure it for?
    U: The bow alone was 900, so please write [4,500 euros](declared_value) for everything.
  - |
    U: got [2](num_bags=2) [backpacks](what), not large at all, just [small](size=small) day ones
    A: No problem. We have counters at [Centraal](location) and at [Museumplein](location).
    U: we're going to the van gogh so the one by the museums {location=Museumplein}
    A: Good choice. What time will you be back for them?
    U: our tickets are for 2 so say [half four](out_time)
  - |
    U: What time do you close on Sundays, and is it per bag or per locker? I paid 12 euros in Milan.
  - |
    A: When will you drop the bags off and when will you collect them?
    U: I'd be back for them at [quarter to nine](out_time), after the show, and bring them about [1pm](in_time).
    A: That's [1pm](in_time) until [quarter to nine](out_time).
    U: I've just seen it runs three hours, so make that [ten fifteen](out_time).
  - |
    U: It's [Greg Sato](depositor), I'm leaving [one](num_bags=1) [medium](size=medium) [duffel](what) and [Kim Sato](collector) can pick it up.
    A: I've authorised [Kim Sato](collector) to collect it.
    U: On second thought I'd rather nobody but me could, her birthday present's inside. {collector=}
  - |
    U: I need somewhere for [five](num_bags=5) [sample cases](what) on [Thursday](day), and any of your shops is fine. {location=dontcare}
    A: Certainly. The standard cover is [£1,000](declared_value), will that be enough?
    U: That's plenty, it's only carpet swatches. {declared_value=£1,000}
  - |
    U: Which counter did I leave my [folding bike](what) at [today](day)? I'm [Ade Fashola](depositor) and I've been walking in circles. {?location}
    A: It's at [Charing Cross](location), beside platform one.
    U: Thank you! I'll be there for it at [5.20](out_time).
  - |
    U: we're four people but its [six](num_bags=6) bags, all [really big](size=large), arriving [8:40am](in_time) on [the 2nd](day)
    A: That's no trouble. What name shall I put them under?
    U: put them under my mum, [Rosario Diaz](depositor), she's the one handing them in
---
service: farm_haulage_tipper
description: Book a lorry to carry a bulk load
slots:
  consignor:
    descriptions: Business sending the load; sender
    kind: company
    examples: Hillside Farms; Tarmac; J Bell & Sons
  consignee:
    descriptions: Business receiving the load; receiver
    kind: company
    examples: Frontier Mills; Greenway Nurseries; Muntons
  cargo:
    descriptions: What is being carried; commodity
    examples: feed wheat; topsoil; sugar beet; limestone; woodchip; seed potatoes
  previous_load_ban:
    descriptions: What the trailer must not have carried before; banned previous cargo
    examples: manure; glass; fertiliser; bone meal; road salt; peanuts
  loads:
    descriptions: Number of lorry loads; trips
    choices: 1; 2; 3; 4; 5; 6
  tonnage:
    descriptions: Total weight to be moved; weight
    examples: 29 tonnes; sixty ton; 14t; 110 tonnes; eight and a half tonnes; 45 tons
  load_town:
    descriptions: Where the lorry loads; loading point
    kind: city
    examples: Driffield; Thetford; Louth
  tip_town:
    descriptions: Where the lorry tips; delivery point
    kind: city
    examples: Selby; Newark; Ipswich
  haul_date:
    descriptions: Day of the haul; date
    type: date
    examples: Monday; 9 September; the 14th
  rate:
    descriptions: Agreed price per tonne; haulage rate
    type: amount
    examples: £9; 11.50; twelve pounds
conversations:
  - |
    U: It's [Wold Top Farms](consignor), we've sold [eighty seven tonnes](tonnage) of [malting barley](cargo) to [Crisp Malt](consignee), so that's [three](loads=3) loads into [Ryburgh](tip_town) out of [Malton](load_town).
  - |
    U: I've got [organic oats](cargo) to shift on [Tuesday](haul_date), and the trailer mustn't have had [treated seed](previous_load_ban) in it.
    A: Understood. I can do that for [£12.50](rate) a tonne, if you're happy with it.
    U: Dawsons did it for 10 last harvest. I'll give you [£11](rate) and no more.
  - |
    U: We're [Fenland Turf](consignee) and we've bought some [sharp sand](cargo) off [Bardon Quarries](consignor) that needs bringing over.
    A: Certainly. How much is there, and where is it going?
    U: About [40 ton](tonnage), so [a couple](loads=2) of runs, to our yard at [Spalding](tip_town).
    A: I have a wagon free on [Thursday](haul_date). Would that suit?
    U: Aye, that'll do, we open at half six. {haul_date=Thursday}
  - |
    U: What's the most you can legally get on an eight wheeler? My neighbour reckons 20 tonnes but I have my doubts.
  - |
    U: need [4](loads=4) loads of [maize silage](cargo) from [Crewe](load_town) on [the 8th](haul_date)
    A: That's [4](loads=4) loads from [Crewe](load_town) on [the 8th](haul_date).
    U: forecast's turned horrible, take the date off and i'll ring when its fit {haul_date=}
  - |
    A: Which day would you like it moved, and where does it load?
    U: It's sat in the shed at [Alnwick](load_town) doing no harm, so any day. It's [rapeseed](cargo), [26t](tonnage). {haul_date=dontcare}
  - |
    U: [One](loads=1) load of [crushed concrete](cargo) is going from [Keltbray](consignor) to [Miller Homes](consignee), please.
    A: Thank you. Do you know the weight of it?
    U: The ticket says 18, hang on, that's the tare, it's [nineteen and a half tonnes](tonnage).
  - |
    U: What rate did we agree for the [field beans](cargo) going to [Tilbury](tip_town)? {?rate}
    A: We agreed [£14](rate) a tonne to [Tilbury](tip_town).
    U: Right. The merchant's redirected them to [King's Lynn](tip_town), so you may want to look at it again.
  - |
    U: It's not wheat this time, it's [linseed](cargo), and the buyer [Premium Crops](consignee) won't accept a wagon that's carried [compost or bark](previous_load_ban).
    A: We'll send a clean trailer. How many loads will there be?
    U: I won't know until we've finished combining on Friday.
---
service: airport_meet_and_greet_cab
description: Have an arriving visitor met at the airport and driven on
slots:
  arranged_by:
    descriptions: Person arranging the pickup; booker
    kind: person
    examples: Nina Cole; Faisal Khan; mr brandt
  visitor:
    descriptions: Person being met; arriving passenger
    kind: person
    examples: Mrs Zhou; Pedro Lima; Dr Achebe
  booker_mobile:
    descriptions: Phone number of the person arranging it; booker's phone
    kind: phone
    examples: 07700 900140; 212 555 0177; 07700900762
  visitor_mobile:
    descriptions: Phone number of the arriving passenger; passenger's phone
    kind: phone
    examples: +91 98555 01234; +1 646 555 0109; +34 655 501 200
  flying_from:
    descriptions: City the flight comes from; flight origin
    kind: city
    examples: Lagos; Shanghai; Toronto
  drive_to:
    descriptions: Town the visitor is driven to; final destination
    kind: city
    examples: Reading; Oxford; Slough
  landing_date:
    descriptions: Day the flight lands; arrival date
    type: date
    examples: Wednesday; 2 Dec; the 16th
  landing_time:
    descriptions: Time the flight lands; arrival time
    type: time
    examples: 06:20; ten past three; 9.45pm
  terminal:
    descriptions: Arrival terminal; terminal number
    choices: 1; 2; 3; 4; 5
  suitcases:
    descriptions: Number of suitcases; luggage count
    choices: 1; 2; 3; 4; 5; 6
  language:
    descriptions: Language the driver should speak; driver's language
    examples: Punjabi; Mandarin; Spanish; Polish; Arabic; French
conversations:
  - |
    U: My mother [Kamala Devi](visitor) lands from [Hyderabad](flying_from) at [6.55am](landing_time) on [Tuesday](landing_date), terminal [5](terminal=5), with [3](suitcases=3) cases. I'm [Suresh](arranged_by) and I can't leave work, so please bring her to [Swindon](drive_to).
  - |
    U: [Mr Tanabe](visitor) has very little English, so a driver with [Japanese](language) would be ideal.
    A: We can arrange that. Could I have a number for him and one for you?
    U: I'm on [020 7946 0412](booker_mobile) until 6, and he'll have [+81 90 5550 1822](visitor_mobile) switched on.
  - |
    U: she takes off at 11pm on the 4th so she actually gets in on [the 5th](landing_date), from [Sao Paulo](flying_from)
    A: That flight lands at [14:10](landing_time) at terminal [3](terminal=3). Shall I use those details?
    U: yes that matches what she sent me {landing_time=14:10} {terminal=3}
    A: Thank you. And where is the driver taking her?
    U: to my flat in [Guildford](drive_to), and she's called [Luana Prado](visitor)
  - |
    U: How long does the driver wait for free? When my uncle came from Accra it took him two hours to get through passports.
    A: We wait for ninety minutes after landing at no charge.
    U: That's reasonable. I'll come back to you once he's got his visa.
  - |
    A: Does the driver need to speak any particular language?
    U: No, any is fine, she's German but her English is better than mine. She'll have [one](suitcases=1) case. {language=dontcare}
  - |
    U: This is [Helen Ostrow](arranged_by), please meet [Professor Adler](visitor), whose mobile is [+1 617 555 0133](visitor_mobile).
    A: Certainly, the driver will text [+1 617 555 0133](visitor_mobile) on arrival.
    U: He says it won't work abroad, so remove that and just use mine, [07700 900288](booker_mobile). {visitor_mobile=}
  - |
    U: They're coming into terminal [two](terminal=2) with [four](suitcases=4) suitcases and going on to [Cambridge](drive_to).
    A: That's terminal [two](terminal=2) with [four](suitcases=4) suitcases.
    U: Sorry, other way about, it's terminal [four](terminal=4) and [two](suitcases=2) cases.
  - |
    U: It's [Dmitri Volkov](arranged_by), what landing time do you have for my wife [Irina](visitor)? {?landing_time}
    A: We have her landing at [17:30](landing_time) from [Istanbul](flying_from).
    U: She missed that one and now gets in at [twenty past ten](landing_time).
  - |
    U: Not Hindi please, my grandad only speaks [Gujarati](language), and he's going to [Leicester](drive_to) off the [Nairobi](flying_from) flight [this Sunday](landing_date).
---
service: mountain_hut_beds
description: Reserve beds in a mountain hut
slots:
  group_leader:
    descriptions: Person responsible for the party; booking name
    kind: person
    examples: Urs Meier; kate lowry; Jan Novak
  guide:
    descriptions: Mountain guide accompanying the party; guide's name
    kind: person
    examples: Luc Favre; Heidi; Marco Bassi
  hut:
    descriptions: Hut where the party will sleep; hut booked
    examples: Rifugio Bonatti; Hornli Hut; Refuge du Gouter; Cabane de Moiry; Olperer Hut; Lagazuoi
  coming_from:
    descriptions: Place the party walks in from that day; previous stop
    examples: Courmayeur; Zinal; Les Houches; Arolla; the Falzarego pass; Champex
  going_to:
    descriptions: Where the party heads the next day; next objective
    examples: La Fouly; the Matterhorn; Gruben; Cortina; Mont Blanc; Trient
  night_of:
    descriptions: Date of the night booked; date
    type: date
    examples: 19 July; Saturday; 2 August
  beds:
    descriptions: Number of beds; people sleeping
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  packed_lunches:
    descriptions: Number of packed lunches for the next day; picnics
    choices: 0; 1; 2; 3; 4; 5; 6
  board:
    descriptions: Which meals are included; meal plan
    choices: bed_only; bed_and_breakfast; half_board
  allergy:
    descriptions: Food somebody in the party cannot eat; allergy
    examples: gluten; nuts; dairy; eggs; sesame; mushrooms
conversations:
  - |
    U: I'm [Rachel Imrie](group_leader) and I'd like [five](beds=5) beds at [Cabane des Dix](hut) on [22 July](night_of), one being for our guide [Thierry](guide). We walk up from [Pralong](coming_from) and carry on to [the Pigne](going_to).
  - |
    U: We'd like [dinner and breakfast](board=half_board) for [four](beds=4), but only [two](packed_lunches=2) picnics as the others are going down early.
    A: Of course. Does anybody in the party have a food allergy?
    U: My son can't have [peanuts or lentils](allergy). He's fine with cheese, luckily.
  - |
    U: any room at [Rifugio Elena](hut) on [friday](night_of) for [2](beds=2)?
    A: I'm sorry, that hut is full, but [Rifugio Bertone](hut) has space that night. Would that do?
    U: how much further is it from the bus?
    A: It's about two hours on foot, with 700 metres of climbing.
    U: ok we'll take that one, [just the bunks](board=bed_only) as we carry a stove {hut=Rifugio Bertone}
  - |
    U: Is there still snow on the col in late June? We turned back there in 2021 with a party of six.
  - |
    A: For safety, could you tell me where you're coming from and where you go next?
    U: We are aiming for [Zermatt](going_to) the day after, and we start that morning in [St Niklaus](coming_from).
    A: Thank you. Would you like half board, or just breakfast?
    U: We are happy with whatever you normally do. {board=dontcare}
  - |
    U: This is [Pavel Horak](group_leader), we are [three](beds=3) on [8 August](night_of), led by [Anton Gruber](guide).
    A: Thank you, I've noted [Anton Gruber](guide) as your guide.
    U: He has just cancelled and we go without a guide, so only [two](beds=2) beds. {guide=}
  - |
    U: [One](beds=1) bed at [the Britannia Hut](hut) for [tomorrow](night_of) please, [B&B](board=bed_and_breakfast), since I won't arrive until 9.
    A: Certainly. Would you like a packed lunch for the next day?
    U: [No lunch](packed_lunches=0), thanks, I've got enough flapjack for a week.
  - |
    U: Which night have you got us down for? The name is [Solveig Aas](group_leader). {?night_of}
    A: You're booked for [3 September](night_of), with [six](beds=6) beds.
    U: Good. Please add [6](packed_lunches=6) lunches, and no [celery](allergy) in them as it makes me swell up.
  - |
    U: We'll be [8](beds=8) at [Refuge de la Flegere](hut) on the 14th, I mean [the 15th](night_of), coming over from [Argentiere](coming_from).
---
service: wedding_dress_cleaning_round
description: Have a special garment collected, cleaned and sent on
slots:
  owner:
    descriptions: Person the garment belongs to and is collected from; customer
    kind: person
    examples: Abby Cole; Mrs Lindo; sana mir
  return_to_person:
    descriptions: Person the cleaned garment is handed to, if different; recipient
    kind: person
    examples: Jean Cole; Tilly; Noor Mir
  garment:
    descriptions: The garment to be cleaned; item
    examples: wedding dress; lehenga; christening gown; kilt; ball gown; morning suit
  fabric:
    descriptions: What the garment is made of; material
    examples: silk; lace; velvet; satin; tulle; wool
  marks:
    descriptions: What has stained it; stains
    examples: mud; champagne; fake tan; chocolate; rust; foundation
  repair:
    descriptions: Mending wanted as well; repair job
    examples: torn hem; loose beads; broken zip; missing button; split seam; frayed strap
  pickup_day:
    descriptions: Day the van collects the garment; collection
    type: date
    examples: Tuesday; 5 June; tomorrow
  needed_day:
    descriptions: Day it has to be back; return by
    type: date
    examples: 30 June; next Friday; the 12th
  packaging:
    descriptions: How it comes back; packaging
    choices: hanger; keepsake_box; vacuum_pack
  value:
    descriptions: What the garment is worth; declared value
    type: amount
    examples: £1,200; 800 pounds; two thousand
conversations:
  - |
    U: I'm [Joanna Peake](owner) and I'm lending my [silk](fabric) [bridal gown](garment) to my niece [Lottie](return_to_person), so it should go to her afterwards. She marries on 9 August and needs it by [the 1st](needed_day).
  - |
    U: My [sherwani](garment) has [turmeric](marks) down the front and a [ripped cuff](repair) from the dancing.
    A: We can see to both. What is it made of, and what is it worth?
    U: It's [brocade](fabric), and it cost about [£900](value) in Jaipur two years ago.
  - |
    U: got married saturday and my [dress](garment) is covered in [grass and red wine](marks) lol
    A: Congratulations! It can come back on a [hanger](packaging=hanger) or in a [keepsake box](packaging=keepsake_box).
    U: its going in the loft so the second one {packaging=keepsake_box}
    A: Lovely. Which day should we collect it?
    U: we're in crete till the 20th so [the 22nd](pickup_day)
  - |
    U: Can you get yellowing out of something from 1974? I haven't asked Mum yet whether she'd let me have it done.
    A: Very often we can, though we would test a small patch first.
    U: That's encouraging, I'll raise it with her at the weekend.
  - |
    U: Please collect a [cashmere](fabric) [overcoat](garment) from [Edward Lisle](owner) on [Monday](pickup_day) and fix the [torn lining](repair).
    A: Certainly. Mending the [torn lining](repair) would add ten days.
    U: He can't wait that long, so skip the mending and just clean it. {repair=}
  - |
    A: When do you need it back, and how would you like it packed?
    U: There's no deadline at all, but please [suck the air out and seal it](packaging=vacuum_pack), as we have moths. {needed_day=dontcare}
  - |
    U: It's a [prom dress](garment) in [chiffon](fabric) with [mascara](marks) on it, and I need it [Thursday](needed_day).
    A: That's a [chiffon](fabric) [prom dress](garment) for [Thursday](needed_day).
    U: I've just read the label and it's actually [organza](fabric), sorry.
  - |
    U: This is [Mairi Gunn](owner), which day is the van coming for my [tartan sash](garment)? {?pickup_day}
    A: It's coming on [Friday](pickup_day), and will bring it back to you a week later.
    U: I'll be away by then, so hand it to my neighbour [Ishbel Ross](return_to_person).
  - |
    U: I don't want a box, a [hanger](packaging=hanger) is fine for the [tuxedo](garment). Get it [tomorrow](pickup_day) and have it home by [the 14th](needed_day).
---
services: office_relocation_crew; city_left_luggage
conversations:
  - |
    U: I'm [Dina Farouk](office_relocation_crew.coordinator) at [Loop Studio](office_relocation_crew.company), and we're moving [twelve](office_relocation_crew.desks) desks on [9 April](office_relocation_crew.move_day).
    A: That's in the diary for [9 April](office_relocation_crew.move_day). Is there anything else?
    U: I'd like to leave [two](city_left_luggage.num_bags=2) [camera cases](city_left_luggage.what) somewhere safe that day, from [8am](city_left_luggage.in_time). {city_left_luggage.day=9 April} {city_left_luggage.depositor=Dina Farouk}
    A: Of course. Will you be collecting them yourself?
    U: No, [Piers](city_left_luggage.collector) will, and he's also the one letting your crew into the new place. {office_relocation_crew.keyholder=Piers}
---
services: channel_foot_passenger_ferry; mountain_hut_beds
conversations:
  - |
    U: [Four](channel_foot_passenger_ferry.party=4) of us are sailing to [Santander](channel_foot_passenger_ferry.sail_to) on [2 July](channel_foot_passenger_ferry.outward), under the name [Huw Bevan](channel_foot_passenger_ferry.passenger).
    A: That's booked for [four](channel_foot_passenger_ferry.party=4) passengers. Can I help with the rest of the trip?
    U: We'll all need beds at [Refugio Urriellu](mountain_hut_beds.hut) on [5 July](mountain_hut_beds.night_of), if there's room. {mountain_hut_beds.beds=4} {mountain_hut_beds.group_leader=Huw Bevan}
    A: There is. Where will you be walking in from?
    U: From [Sotres](mountain_hut_beds.coming_from), and I forgot to say the boat home is [11 July](channel_foot_passenger_ferry.inward).
---
services: party_marquee_and_chair_hire; airport_meet_and_greet_cab
conversations:
  - |
    U: It's [Grace Amadi](party_marquee_and_chair_hire.host), I need a [marquee](party_marquee_and_chair_hire.main_item) brought on [Friday](party_marquee_and_chair_hire.drop_date) for my father [Chidi](party_marquee_and_chair_hire.celebrant), who'll be 75.
    A: How lovely. It will be with you on [Friday](party_marquee_and_chair_hire.drop_date).
    U: He flies in from [Abuja](airport_meet_and_greet_cab.flying_from) the same day, so could somebody meet him? {airport_meet_and_greet_cab.visitor=Chidi} {airport_meet_and_greet_cab.landing_date=Friday} {airport_meet_and_greet_cab.arranged_by=Grace Amadi}
    A: Certainly. How many suitcases will he have?
    U: Knowing him it'll be [four](airport_meet_and_greet_cab.suitcases=4), and add [five](party_marquee_and_chair_hire.tables=5) tables to the other order.
---
services: wedding_dress_cleaning_round; party_marquee_and_chair_hire
conversations:
  - |
    U: You're taking our [dance floor](party_marquee_and_chair_hire.main_item) away on [Monday](party_marquee_and_chair_hire.fetch_date), the name's [Imogen Hart](party_marquee_and_chair_hire.host).
    A: That's right, we'll be there on [Monday](party_marquee_and_chair_hire.fetch_date).
    U: Could you take my [veil](wedding_dress_cleaning_round.garment) for cleaning then too? It's got [candle wax](wedding_dress_cleaning_round.marks) on it. {wedding_dress_cleaning_round.pickup_day=Monday} {wedding_dress_cleaning_round.owner=Imogen Hart}
  - |
    U: I need my [saree](wedding_dress_cleaning_round.garment) clean by [the 10th](wedding_dress_cleaning_round.needed_day), and [eighty](party_marquee_and_chair_hire.chairs) chairs for the reception.
    A: I can do both. Which day should the chairs come?
    U: Those aren't needed until [the 13th](party_marquee_and_chair_hire.drop_date), thank you.
  - |
    U: This is [Paulette Grant](party_marquee_and_chair_hire.host), I'm planning a christening party for baby [Nathaniel](party_marquee_and_chair_hire.celebrant) and need a [pop-up gazebo](party_marquee_and_chair_hire.main_item).
    A: How lovely. What size would you like, and what will it stand on?
    U: The [3m x 6m](party_marquee_and_chair_hire.item_size) should do, and it'll be on the [grass](party_marquee_and_chair_hire.surface=grass) behind the house.
    A: Very good. When should we bring it and take it away again?
    U: The service is on the 8th, so bring it [the 7th](party_marquee_and_chair_hire.drop_date) and fetch it [the 9th](party_marquee_and_chair_hire.fetch_date).
    A: That's booked from [the 7th](party_marquee_and_chair_hire.drop_date). Can I help with anything else?
    U: I've got the family [christening robe](wedding_dress_cleaning_round.garment) here, and it needs to be back clean the day the gazebo comes. {wedding_dress_cleaning_round.needed_day=the 7th} {wedding_dress_cleaning_round.owner=Paulette Grant}
    A: We can manage that. What is it made of, and is it marked at all?
    U: It's [cotton lawn](wedding_dress_cleaning_round.fabric) from 1932, with some old [milk stains](wedding_dress_cleaning_round.marks) at the neck.
    A: Our van could collect it on [Wednesday](wedding_dress_cleaning_round.pickup_day), if you'll be at home.
    U: Yes, I'm in all day, so that's perfect. {wedding_dress_cleaning_round.pickup_day=Wednesday}
    A: Thank you. Should it come back to you afterwards?
    U: No, give it straight to his mother, [Simone Grant](wedding_dress_cleaning_round.return_to_person), on a [hanger](wedding_dress_cleaning_round.packaging=hanger).
    A: We'll hand it to [Simone Grant](wedding_dress_cleaning_round.return_to_person). Will you need any seating for the party?
    U: Oh yes, [twenty](party_marquee_and_chair_hire.chairs) chairs and [three](party_marquee_and_chair_hire.tables=3) tables, for the older ones mainly.
