service: hobb_and_last_shoe_reserve
description: Reserve a pair of shoes to try on in a shop
slots:
  model:
    descriptions: Shoe to be put aside; product name
    examples: Chelsea boots; Oxford brogues; Trailmaster 3; penny loafers; ballet flats; desert boots; court shoes; Harbour deck shoes
  size:
    descriptions: UK shoe size; size wanted
    type: decimal
    examples: 6; 9.5; eleven
  colour:
    descriptions: Colour of the shoes; leather shade
    examples: tan; oxblood; black; navy suede; chocolate; stone; forest green; burgundy
  width:
    descriptions: Width fitting; how broad the shoe is
    choices: narrow; standard; wide
  store:
    descriptions: Shop that holds the pair; branch
    kind: city
    examples: Chester; Bath; Durham
  hold_from:
    descriptions: First day the pair is held; start of the reservation
    type: date
    examples: today; Monday; 3 March
  hold_until:
    descriptions: Last day the pair is held; end of the reservation
    type: date
    examples: Saturday; the 12th; 9 March
  keep_box:
    descriptions: Whether the customer wants the shoebox; supply boxed
    choices: True; False
  shopper:
    descriptions: Name on the reservation; customer
    kind: person
    examples: Gil Foster; Mrs Nair; Tess
conversations:
  - |
    U: The 8 pinched and the 9 fell off, so could you put by the [monk straps](model) in an [8.5](size)? Any colour bar brown.
  - |
    U: Please hold the [walking sandals](model) in [Truro](store) from [Tuesday](hold_from) to [Friday](hold_until).
    A: They'll be behind the till in [Truro](store) from [Tuesday](hold_from) until [Friday](hold_until).
    U: Can we not have an end date on it yet? My car's in the garage and they won't say for how long. {hold_until=}
  - |
    U: my flatmate got the red clogs in a 5 from your york shop and they squeak, do they all do that
    A: They usually settle after a week or so. Would you like to try a pair?
    U: not those no, but id try the [mary janes](model) in a [4](size)
  - |
    U: They're a present, so I'll want the packaging they came in. That's the [sheepskin slippers](model), size [ten](size), under [Moira Gault](shopper). {keep_box=True}
    A: I've reserved the [sheepskin slippers](model) in a [ten](size), boxed.
    U: I've realised they have to squash into my hand luggage, so you can recycle the cardboard. {keep_box=False}
    A: Will do. Which of our shops is best for you?
    U: I pass all of them on my rounds, so wherever has a pair. {store=dontcare}
  - |
    U: I've got [broad](width=wide) feet and I'm after the [Derby boots](model) in [chestnut](colour), size [7](size).
    A: That's the [Derby boots](model) in [chestnut](colour), size [7](size), in the [wide](width) fitting.
    U: With thick socks on, you'd better say [7.5](size).
  - |
    A: We have that loafer in stock in [Harrogate](store) and in [Ripon](store).
    U: Harrogate's a nightmare with the roadworks, so the other one, and keep it till [Sunday](hold_until). {store=Ripon}
  - |
    U: They're for a school play and will be sprayed silver, so colour and width are neither here nor there. Just some [plimsolls](model) in a [3](size). {colour=dontcare} {width=dontcare}
  - |
    U: It's [Dominic Achterberg](shopper), for the [trail runners](model) in [orange](colour), size [11](size).
    A: I have the [trail runners](model) in [orange](colour), size [11](size), for [Dominic Achterberg](shopper).
    U: Don't put a size down, actually, I want to be measured properly when I come in. {size=}
  - |
    U: Supposing I came in on Saturday, would the Exeter shop be likely to have anything in a 13?
---
service: saltgate_fish_bar_preorder
description: Pre-order fish and chips from a chip shop
slots:
  fish:
    descriptions: Fish wanted; which fish
    choices: cod; haddock; plaice; scampi
  fish_count:
    descriptions: Number of fish; how many pieces
    type: integer
    examples: 2; four; 7
  chip_count:
    descriptions: Number of portions of chips; how many bags
    type: integer
    examples: 3; one; 6
  side:
    descriptions: Pots and extras on the side; side order
    examples: mushy peas; curry sauce; gravy; pickled egg; baked beans; tartare sauce and lemon; a buttered roll; scraps
  salt_vinegar:
    descriptions: Whether salt and vinegar go on; seasoned in the shop
    choices: True; False
  gluten_free:
    descriptions: Whether the batter must be gluten free; coeliac batter
    choices: True; False
  ready_at:
    descriptions: Time to have it ready; collection time
    type: time
    examples: 5:45; six; twenty past seven
  ordered_by:
    descriptions: Person ordering; customer name
    kind: first_name
    examples: Stan; Meera; Joy
  fetched_by:
    descriptions: Person coming to the counter; who collects
    kind: first_name
    examples: Liam; Bev; Arun
conversations:
  - |
    U: [Three](fish_count) [haddock](fish) and [two](chip_count) chips for [half five](ready_at), and no curry sauce this time, it went all over the car.
  - |
    U: its [donna](ordered_by), [4](fish_count) [cod](fish) and [4](chip_count) chips with [onion rings](side), our [kyle](fetched_by) will come down
    A: That's [4](fish_count) [cod](fish), [4](chip_count) chips and [onion rings](side), for [kyle](fetched_by) to collect.
    U: knock the chips off altogether ive found a bag of oven ones {chip_count=}
    A: The chips are off the order. Is it still [kyle](fetched_by) who's coming?
    U: hes vanished so dont put anyone down for that yet {fetched_by=}
  - |
    U: My father-in-law is coeliac and he's eating with us, so it has to be the special batter on the [plaice](fish). {gluten_free=True}
    A: No problem, we'll cook the [plaice](fish) in the separate fryer.
    U: He's cried off with a cold, and the rest of us can eat anything. {gluten_free=False}
  - |
    U: When I was a lad you got a cod and two bags of chips for under a pound. What time do you stop frying these days?
  - |
    U: Whatever fish came in freshest, [five](fish_count) of them, and drown the lot in salt and vinegar. {fish=dontcare} {salt_vinegar=True}
    A: That's [five](fish_count) fish with salt and vinegar. When would you like them?
    U: Say [6.40](ready_at). Oh, it's a twenty minute drive and they'll go soggy, so we'll do our own sprinkling at home. {salt_vinegar=False}
  - |
    U: Hello, it's [Clive](ordered_by), wanting [scampi](fish) with [coleslaw](side) at [seven](ready_at).
    A: Right you are, [scampi](fish) and [coleslaw](side) at [seven](ready_at).
    U: The match kicks off then, what was I thinking? [Quarter past six](ready_at).
  - |
    A: We're low on cod tonight, but I can do you [haddock](fish) or [plaice](fish).
    U: I can't be doing with plaice and all its bones, so [two](fish_count) of the first one. {fish=haddock}
  - |
    U: Don't hand it to Reece, he ate half on the way home last Friday. [Amber](fetched_by) will collect, and it's [six](chip_count) lots of chips.
  - |
    U: Could I order [one](fish_count) [cod](fish) with [a pea fritter](side) for [12:15](ready_at), please?
    A: Of course. Unfortunately the fritters won't be ready until one o'clock.
    U: Then I'll go without anything on the side, I only get half an hour. {side=}
---
service: opal_room_nail_booking
description: Book a manicure at a nail studio
slots:
  finish:
    descriptions: Kind of nails; product used
    choices: gel; acrylic; dip powder; plain polish
  hand_colour:
    descriptions: Polish colour for the fingers; fingernail shade
    examples: nude; pillar box red; lavender; milky white; emerald; coral; chrome silver; plum
  toe_colour:
    descriptions: Polish colour for the toes; toenail shade
    examples: hot pink; teal; black cherry; peach; gold; tangerine; baby blue; wine
  shape:
    descriptions: Shape the nails are filed to; nail shape
    choices: square; almond; oval; coffin
  soak_off:
    descriptions: Whether an old set must be removed first; removal needed
    choices: True; False
  technician:
    descriptions: Nail technician requested; staff member
    kind: first_name
    examples: Linh; Chloe; Bea
  date:
    descriptions: Day of the booking; appointment date
    type: date
    examples: Friday; 21 June; this Sunday
  time:
    descriptions: Time of the booking; appointment time
    type: time
    examples: 1pm; half four; 10.15
  guest:
    descriptions: Client's name; who is coming
    kind: person
    examples: Keisha Ford; Lou; Ms Varga
conversations:
  - |
    U: I'd like [lilac](hand_colour) on my fingers and [magenta](toe_colour) on my toes, in [gel](finish), on [Thursday](date).
    A: That's [gel](finish) on [Thursday](date), with [lilac](hand_colour) fingers and [magenta](toe_colour) toes.
    U: Take back what I said about my feet, I'll choose when I see the bottles. {toe_colour=}
  - |
    U: The bride is having almond acrylics in pearl on the 9th, and I've been told on no account to match her. So [oval](shape) for me, in [dove grey](hand_colour).
  - |
    U: ive still got last months set on so thatll need to come off first, [saturday](date) at [11](time) if poss {soak_off=True}
    A: I've allowed time for removal on [saturday](date) at [11](time).
    U: confession, i picked them all off in front of the telly so theyre bare now {soak_off=False}
  - |
    U: Anyone who's free can do them and any shape is fine, I'm just desperate for some [ordinary varnish](finish=plain polish) before my interview on Monday. {technician=dontcare} {shape=dontcare}
    A: We could see you [today](date) at [4:30](time) or [tomorrow](date) at [9](time).
    U: I'm stuck at work until six tonight, so the morning one. {date=tomorrow} {time=9}
  - |
    U: Does Mai still work on Sundays, and is dip powder really any kinder than acrylic?
  - |
    U: I'm [Farah Qureshi](guest) and I'd like [Trang](technician) at [2:45](time) for [scarlet](hand_colour) [acrylics](finish=acrylic).
    A: You're with [Trang](technician) at [2:45](time) for [scarlet](hand_colour) [acrylics](finish=acrylic).
    U: Hmm, that's a bit much for the office. Go with [mocha](hand_colour).
    A: I've changed it to [mocha](hand_colour). Which day were you thinking of?
    U: Well, I'm in Glasgow Monday to Wednesday, which leaves [Friday](date).
  - |
    U: Not coffin again, I couldn't type for a fortnight. Short and [squared off](shape=square) please, at [midday](time).
  - |
    U: Can you put me in with [Sasha](technician) on [the 27th](date) at [half three](time)? It's [Nell Oakes](guest).
    A: [Sasha](technician) is on holiday then, though the appointment itself is free.
    U: Then remove her from the booking and I'll ask my friend who she recommends. {technician=}
  - |
    U: You can paint my toes whatever you fancy since they'll be in boots, but the hands have to be [bottle green](hand_colour). {toe_colour=dontcare}
---
service: tolley_decorators_estimate
description: Ask a painter and decorator for an estimate
slots:
  rooms:
    descriptions: Rooms to be decorated; areas included
    list: true
    examples: hall; lounge; main bedroom; kitchen; stairwell; box room; downstairs loo; porch
  wall_colour:
    descriptions: Paint colour for the walls; wall shade
    examples: magnolia; pale grey; Hague Blue; sage green; warm white; ochre; blush pink; taupe
  woodwork_colour:
    descriptions: Paint colour for doors and skirting; trim shade
    examples: brilliant white; black; cream; graphite; ivory; dark green; putty; navy
  sheen:
    descriptions: Paint finish; how shiny
    choices: matt; eggshell; gloss
  supply_paint:
    descriptions: Whether the decorator buys the paint; materials included
    choices: True; False
  earliest_start:
    descriptions: First day work can begin; start date
    type: date
    examples: 6 May; Monday week; the 15th
  finish_by:
    descriptions: Day the work must be done by; deadline
    type: date
    examples: 30 May; Friday; the end of June
  max_price:
    descriptions: Most the customer wants to pay; budget
    type: amount
    examples: £900; 1,400; two thousand
  email:
    descriptions: Where to send the estimate; customer's email
    kind: email
    examples: jo@example.com; p.marsh@example.org; home22@example.net
conversations:
  - |
    U: We did the kitchen ourselves, so it's just the [dining room](rooms) and [landing](rooms), in anything that isn't magnolia, with [satin white](woodwork_colour) skirting.
  - |
    U: You could begin on [8 April](earliest_start) and I'd need it done by [the 20th](finish_by), for no more than [£1,200](max_price).
    A: I've noted a start on [8 April](earliest_start), finishing by [the 20th](finish_by).
    U: The visitors have cancelled, so you can ditch that deadline. The rest stands. {finish_by=}
  - |
    U: I've no car, so you'd have to bring the paint with you. It's [primrose](wall_colour) for the [nursery](rooms). {supply_paint=True}
    A: We'll include the cost of the [primrose](wall_colour) in the estimate.
    U: My dad's just turned up with three tins of it, so that's one thing you won't have to buy. {supply_paint=False}
  - |
    U: The people before us painted every door purple gloss in about 1998. How many coats does it take to hide something like that?
    A: Usually an undercoat and two top coats. What colour would you like instead?
    U: [Chalk](woodwork_colour) for the doors, and I've no opinion on how shiny it is. {sheen=dontcare}
  - |
    U: [teal](wall_colour) walls and [off white](woodwork_colour) woodwork in the [study](rooms), send it to [kit.b@example.com](email)
    A: I'll send an estimate for the [study](rooms) to [kit.b@example.com](email).
    U: oops its [kit.b@example.org](email)
    A: Thanks, I've corrected that. Are you settled on the colours?
    U: the woodwork yes but the walls are back to undecided, the tester dried horrible {wall_colour=}
  - |
    U: It's a rental and it's standing empty, so start when you like and finish when you like, provided it's under [£800](max_price). {earliest_start=dontcare} {finish_by=dontcare}
  - |
    U: Please price up the [hallway](rooms), [bathroom](rooms) and [attic](rooms), all in [flat matt](sheen=matt).
    A: That's the [hallway](rooms), [bathroom](rooms) and [attic](rooms) in [matt](sheen).
    U: The [bathroom](-rooms) is getting tiled, so leave it out. Another firm wanted £3,000, which I thought was cheeky.
  - |
    A: We could make a start on [Monday the 3rd](earliest_start). How does that sound?
    U: The electrician has the floors up that whole week, I'm afraid.
    A: In that case, how about [the 17th](earliest_start)?
    U: He'll be long gone by then, so pencil it in. {earliest_start=the 17th}
  - |
    U: Would eggshell be daft on a ceiling, and could it be done by Easter if we went ahead?
---
service: wayfarer_trip_cover
description: Buy travel insurance for a single trip
slots:
  traveller:
    descriptions: Person insured; lead traveller
    kind: person
    examples: Owen Pugh; Mrs Adeyemi; Lena Koch
  emergency_contact:
    descriptions: Person at home to be told in an emergency; next of kin
    kind: person
    examples: Rita Pugh; Hamid; Joe Lyle
  destination:
    descriptions: Country being visited; where the trip is to
    kind: country
    examples: Portugal; Canada; Vietnam
  depart:
    descriptions: Day the trip starts; outbound date
    type: date
    examples: 4 February; next Saturday; the 23rd
  return:
    descriptions: Day the trip ends; date home
    type: date
    examples: 18 February; Sunday week; the 31st
  traveller_age:
    descriptions: Age of the lead traveller; how old they are
    kind: age
    examples: 34; sixty-two; 71
  party_size:
    descriptions: Number of people covered; travellers
    type: integer
    examples: 2; five; 3
  winter_sports:
    descriptions: Whether skiing and snowboarding are covered; winter sports option
    choices: True; False
  tier:
    descriptions: Level of cover; policy tier
    choices: basic; standard; premier
conversations:
  - |
    U: We only change planes in Qatar, the holiday itself is in [Sri Lanka](destination). There are [four](party_size) of us and I don't want the basic policy.
  - |
    U: I'm [Greta Lindqvist](traveller), I'm [58](traveller_age), and I'll be on the slopes in [Austria](destination) from [12 January](depart). {winter_sports=True}
    A: I've included winter sports for [Austria](destination) from [12 January](depart).
    U: The physio has had a look at my knee, and I'll be watching from the cafe with a book. {winter_sports=False}
  - |
    U: out on [the 6th](depart) back on [the 20th](return), going to [mexico](destination)
    A: That's cover for [mexico](destination) from [the 6th](depart) to [the 20th](return).
    U: airline just cancelled the flight home so blank that one till they rebook us {return=}
    A: I've cleared it. Let me know when you hear from them.
    U: that was quick, theyve put us on [the 21st](return)
  - |
    U: My uncle is 79 and was charged a fortune for two weeks in Florida. At what age do your prices jump?
  - |
    U: The policy is for [Isaac Boateng](traveller), and if anything happens ring [Comfort Boateng](emergency_contact).
    A: I have [Comfort Boateng](emergency_contact) as the person to contact for [Isaac Boateng](traveller).
    U: She's decided to come along, so she can't very well be the one at home. Take her out of that box, and it's [2](party_size) travelling. {emergency_contact=}
  - |
    U: I only need a certificate for my [Turkey](destination) visa, so any level of cover will do. I turned [forty](traveller_age) last week. {tier=dontcare}
  - |
    U: There'll be [six](party_size) of us going to [Slovakia](destination) on [3 September](depart).
    A: That's [six](party_size) travellers to [Slovakia](destination), leaving on [3 September](depart).
    U: My wife is shouting from the kitchen that it's [Slovenia](destination).
  - |
    A: [Standard](tier=standard) is £38 and [premier](tier) is £61, with a higher baggage limit.
    U: I'm taking one rucksack, so the dear one would be wasted on me. I'll have the other. {tier=standard}
  - |
    U: We'd planned on Greece in May but that fell through, and now it's [Malta](destination), home again on [9 June](return).
---
service: quayside_temp_shift_request
description: Ask an agency to send temporary staff
slots:
  role:
    descriptions: Job the temps will do; position
    examples: forklift driver; kitchen porter; receptionist; picker; data entry clerk; steward; cleaner; care assistant
  headcount:
    descriptions: How many temps are needed; number of workers
    type: integer
    examples: 2; eight; 15
  shift_date:
    descriptions: Day of the shift; when they are needed
    type: date
    examples: tomorrow; Friday; 7 December
  shift_start:
    descriptions: Time the shift begins; clock-in
    type: time
    examples: 6am; 14:00; half eight
  shift_end:
    descriptions: Time the shift finishes; clock-out
    type: time
    examples: 2pm; 22:00; five
  hourly_rate:
    descriptions: Pay per hour; rate offered
    type: amount
    examples: £13; 12.60; fifteen pounds
  report_to:
    descriptions: Supervisor the temps ask for; on-site contact
    kind: person
    examples: Dawn Ellis; Marek; Mr Obi
  po_number:
    descriptions: Purchase order for the invoice; PO reference
    kind: code
    examples: PO-5521; 880914; WH/203
  bring_ppe:
    descriptions: Whether temps must bring their own safety gear; own boots and hi-vis
    choices: True; False
conversations:
  - |
    U: We're fine for drivers, it's [packers](role) we're short of, [five](headcount) on [Monday](shift_date). Please don't send the lad who came on the 4th.
  - |
    U: I need a [barista](role) from [7am](shift_start) to [3pm](shift_end) at [£13.20](hourly_rate), on order [PO-7740](po_number).
    A: That's a [barista](role) from [7am](shift_start) to [3pm](shift_end), billed to [PO-7740](po_number).
    U: Finance say that order's been closed, so please remove it and I'll raise a fresh one. {po_number=}
    A: It's removed. Are the hours still right?
    U: The start is. Leave the finish empty, since it depends how busy we get. {shift_end=}
  - |
    U: weve got no spare boots or vests so the [3](headcount) [labourers](role) will have to come kitted out {bring_ppe=True}
    A: I'll tell all [3](headcount) to bring their own safety gear.
    U: a pallet of it has just landed, they can turn up in trainers and well sort them out {bring_ppe=False}
  - |
    U: The agency down the road quoted £11.90 for ten stewards on a Saturday. Is that even legal now?
  - |
    U: They should ask for [Bernie Walsh](report_to) when they get here at [6](shift_start) on [Thursday](shift_date).
    A: I'll have them report to [Bernie Walsh](report_to) at [6](shift_start) on [Thursday](shift_date).
    U: Ignore that, she's on leave. It'll be [Tariq](report_to).
  - |
    U: It's only filing, so the day and the start time can be whatever suits the temp. [One](headcount) [office junior](role) is plenty. {shift_date=dontcare} {shift_start=dontcare}
  - |
    A: Last time you had [twelve](headcount) [waiters](role) at [£14](hourly_rate). Shall I repeat that?
    U: Same job and the same money, but twelve were falling over each other. Send [nine](headcount). {role=waiters} {hourly_rate=£14}
  - |
    U: We're shut Wednesday for stocktaking, so have the [machine operator](role) come on [Thursday](shift_date) and stay till [half past four](shift_end).
  - |
    U: Could I get [2](headcount) [porters](role) [tomorrow](shift_date) at [12.75](hourly_rate) an hour?
    A: Yes, I can find [2](headcount) [porters](role) at [12.75](hourly_rate).
    U: I shouldn't have quoted pay without my manager's say-so. Consider that unsaid. {hourly_rate=}
---
service: alder_lettings_wishlist
description: Register what a tenant is looking for with a letting agent
slots:
  area:
    descriptions: Neighbourhood to search; preferred area
    examples: Chorlton; the old town; Jesmond; Southville; Leith; the docks; Roath; Kemptown
  home_type:
    descriptions: Sort of home; property type
    choices: flat; house; bungalow; studio
  bedrooms:
    descriptions: Number of bedrooms; beds
    choices: 1; 2; 3; 4
  bathrooms:
    descriptions: Number of bathrooms; baths
    choices: 1; 2; 3
  min_rent:
    descriptions: Lowest monthly rent to show; bottom of the range
    type: amount
    examples: £600; 750; eight hundred
  max_rent:
    descriptions: Highest monthly rent; top of the range
    type: amount
    examples: £1,100; 950; fifteen hundred
  furnished:
    descriptions: Whether it should come with furniture; furnished let
    choices: True; False
  needs_parking:
    descriptions: Whether a parking space is required; off-street parking
    choices: True; False
  move_in:
    descriptions: Day the tenancy should start; moving date
    type: date
    examples: 1 September; the 15th; next Friday
conversations:
  - |
    U: We're paying £900 for a one-bed flat in Hulme and we've outgrown it. We want a [house](home_type) with [three](bedrooms=3) bedrooms, anywhere except near the airport.
  - |
    U: Show me places in [Clifton](area) between [£800](min_rent) and [£1,250](max_rent) a month.
    A: I'm searching [Clifton](area) from [£800](min_rent) to [£1,250](max_rent).
    U: Get rid of the lower limit, it was silly of me to give one. {min_rent=}
  - |
    U: i dont own so much as a chair so it needs everything in it, and somewhere to put the van {furnished=True} {needs_parking=True}
    A: I'll look for furnished homes with a parking space.
    U: work are taking the van back so ill be on the bus from now on {needs_parking=False}
    A: Understood, parking is no longer needed. Anything else?
    U: and nan is giving me her whole houseful so i need the place empty lol {furnished=False}
  - |
    U: Flat or house, furnished or not, it's all the same to us. What matters is being in [Headingley](area) by [20 August](move_in). {home_type=dontcare} {furnished=dontcare}
  - |
    U: Is it true that a studio in Didsbury went for £1,400 last week? My colleague swears it did.
  - |
    U: We need [2](bedrooms) bedrooms and [2](bathrooms) bathrooms, up to [1300](max_rent), from [1 March](move_in).
    A: That's [2](bedrooms) bedrooms and [2](bathrooms) bathrooms, at up to [1300](max_rent).
    U: Take bathrooms out of the search, and we'll talk about that once we've seen what there is. {bathrooms=}
  - |
    U: My mother can't manage stairs, so it's a [bungalow](home_type) we're after, in [Formby](area), no more than [£1,000](max_rent).
    A: There's very little in [Formby](area) at that price, I'm sorry to say.
    U: I feared as much. We could stretch to [£1,175](max_rent).
  - |
    A: At that rent I'd suggest looking in either [Easton](area) or [Bedminster](area).
    U: My ex lives in Easton, so that's a firm no. Try the second, for [one](bedrooms=1) bedroom. {area=Bedminster}
  - |
    U: I can move whenever, as I'm on a friend's sofa, but please don't show me any basements or studios. [Seven hundred](max_rent) is my ceiling. {move_in=dontcare}
---
service: denholme_visitor_permit
description: Apply to the council for a visitor's parking permit
slots:
  householder:
    descriptions: Resident applying; applicant
    kind: person
    examples: Pat Irving; Mr Chaudhry; Elise Moreau
  visitor:
    descriptions: Person who will park; guest's name
    kind: person
    examples: Rob; Aunt Jean; Kemi Ola
  registration:
    descriptions: Number plate of the visiting car; vehicle registration
    kind: code
    examples: YK19 TZD; ab12cde; LM70 XRP
  council_tax_ref:
    descriptions: Council tax account of the household; account number
    kind: code
    examples: 50021873; CT-44190; 7718 2204
  street:
    descriptions: Street where the car will be parked; road name
    examples: Albion Street; Park Crescent; Nelson Road; The Avenue; Weavers Row; Grove Terrace; Cross Lane; Queen's Drive
  valid_from:
    descriptions: First day of the permit; start date
    type: date
    examples: Friday; 22 December; tomorrow
  valid_to:
    descriptions: Last day of the permit; expiry
    type: date
    examples: Sunday; 2 January; the 9th
  paper_copy:
    descriptions: Whether a printed permit is posted; paper permit wanted
    choices: True; False
  vehicle:
    descriptions: Type of vehicle; vehicle class
    choices: car; van; motorbike
conversations:
  - |
    U: My own plate is DN65 KLA and that's already covered. This is for [Hugo](visitor), whose [van](vehicle) is [PE21 WSX](registration).
  - |
    U: I'm [Alma Reid](householder), account [60417752](council_tax_ref), and my guest's car is [SF18 HNB](registration). {vehicle=car}
    A: Thank you, I have [SF18 HNB](registration) against account [60417752](council_tax_ref).
    U: She's hiring one instead and won't know the plate until the day, so delete what I gave you. {registration=}
  - |
    U: I don't trust these virtual things and I'd like something to put in the windscreen, starting [Monday](valid_from). {paper_copy=True}
    A: We can post one, but it takes ten days to arrive.
    U: He'll have been and gone by then. Save your stamp. {paper_copy=False}
  - |
    U: my brother got a ticket on victoria road on 14 june even though he had a permit, who do i moan at
    A: You can challenge it online within 28 days. Do you need a new permit as well?
    U: yeah but for my mate [dec](visitor) on [hope street](street), he comes on a [motorcycle](vehicle=motorbike)
  - |
    U: Please cover [Thursday](valid_from) to [Saturday](valid_to) on [Garden Walk](street) for [Mina Farouk](visitor).
    A: The permit will run from [Thursday](valid_from) to [Saturday](valid_to).
    U: She's just texted to say she's staying on, so make that [Tuesday](valid_to).
  - |
    U: Posted or electronic makes no odds to me, as long as it's live by [3 October](valid_from). The name is [Stuart Baird](householder). {paper_copy=dontcare}
  - |
    A: Your corner house qualifies for either [Mill Street](street) or [Abbey Road](street).
    U: They're digging up Mill Street until November, so it had better be the other. {street=Abbey Road}
  - |
    U: It's for [Noor](visitor), from [the 10th](valid_from) until [the 16th](valid_to), and my reference is [CT-90815](council_tax_ref).
    A: That's [the 10th](valid_from) to [the 16th](valid_to) for [Noor](visitor).
    U: Her arrival is up in the air now, so unset that. She'll still be leaving when I said. {valid_from=}
    A: Done. I'm afraid that reference also belongs to a closed account.
    U: That'll be from the old house. Bin it and I'll dig out this year's bill. {council_tax_ref=}
  - |
    U: If a builder came with a van on a Sunday, would he even need a permit on Castle Hill?
---
services: alder_lettings_wishlist; tolley_decorators_estimate
conversations:
  - |
    U: I want a [flat](alder_lettings_wishlist.home_type) from [5 July](alder_lettings_wishlist.move_in) at up to [£950](alder_lettings_wishlist.max_rent), and not in Salford.
    A: I'll look for a [flat](alder_lettings_wishlist.home_type) available from [5 July](alder_lettings_wishlist.move_in).
    U: My current [lounge](tolley_decorators_estimate.rooms) needs repainting by that same day, for [£400](tolley_decorators_estimate.max_price) at most. {tolley_decorators_estimate.finish_by=5 July}
    A: I've asked the decorator to finish by [5 July](tolley_decorators_estimate.finish_by), within [£400](tolley_decorators_estimate.max_price).
    U: Lose the budget on the painting, but the rent limit stays. {tolley_decorators_estimate.max_price=}
  - |
    U: The decorator can use any colour he likes on the walls of the [hall](tolley_decorators_estimate.rooms), but I'm choosier about my next home, which has to be in [Moseley](alder_lettings_wishlist.area). {tolley_decorators_estimate.wall_colour=dontcare}
---
services: wayfarer_trip_cover; denholme_visitor_permit
conversations:
  - |
    U: I'm [Leah Stern](wayfarer_trip_cover.traveller), off to [Japan](wayfarer_trip_cover.destination) from [2 April](wayfarer_trip_cover.depart) to [19 April](wayfarer_trip_cover.return).
    A: You're covered for [Japan](wayfarer_trip_cover.destination) on those dates. Is there anything else?
    U: [Gus](denholme_visitor_permit.visitor) is house-sitting and needs to park for the same dates. Don't make him my emergency contact, he never answers. {denholme_visitor_permit.valid_from=2 April} {denholme_visitor_permit.valid_to=19 April} {denholme_visitor_permit.householder=Leah Stern}
    A: The permit for [Gus](denholme_visitor_permit.visitor) will end on [19 April](denholme_visitor_permit.valid_to).
    U: Hold off on the permit's last day, he may stay longer. My flights aren't changing. {denholme_visitor_permit.valid_to=}
