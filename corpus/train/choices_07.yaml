service: lockbox_self_storage_unit
description: Rent a self-storage unit
slots:
  goods:
    descriptions: Main kind of goods stored; contents
    choices: furniture; documents; vehicle; sports gear; business stock
  unit_size:
    descriptions: Size of the unit; space needed
    choices: small; medium; large
  floor:
    descriptions: Level the unit is on; floor
    choices: ground; upper
  climate_control:
    descriptions: Whether temperature and damp are controlled; heated unit
    choices: True; False
  padlock:
    descriptions: Whether a padlock is bought; needs a lock
    choices: True; False
  move_in:
    descriptions: Day the rental starts; start date
    type: date
    examples: Saturday; 1 May; the 14th
  rental_length:
    descriptions: How long the unit is needed; duration
    kind: duration
    examples: three months; a year; six weeks
  renter:
    descriptions: Person renting; account name
    kind: person
    examples: Abe Lister; Corinne; Ms Juarez
  second_keyholder:
    descriptions: Another person allowed in; additional access
    kind: person
    examples: Luke; Pam Reilly; Mr Oh
  cover_value:
    descriptions: Value to insure; worth of the contents
    type: amount
    examples: £2,000; five thousand dollars; €800
conversations:
  - |
    U: I need somewhere for [twenty years of tax returns](goods=documents), kept warm and dry so they don't go mouldy. A [cupboard-sized](unit_size=small) space will do. {climate_control=True}
    A: We have one free. When would you like to start?
    U: On [Monday](move_in), for [eighteen months](rental_length), and I've a lock of my own. {padlock=False}
  - |
    U: its for a [classic mini](goods=vehicle) so obviously [street level](floor=ground), insure it for [£9,000](cover_value)
  - |
    U: The furniture's all gone to my daughter, so it's only [skis and golf clubs](goods=sports gear).
    A: An [upper](floor) unit is cheaper, and a [medium](unit_size) one would fit those.
    U: I'm happy upstairs, but get me the [tiniest](unit_size=small) you have. {floor=upper}
    A: Certainly. Should anybody else have access?
    U: My son-in-law [Declan](second_keyholder), and I'm [Roy Amos](renter). You'd better sell me a lock too. {padlock=True}
  - |
    U: How large is a large, and is the ground floor more likely to flood?
    A: It's about a double garage, and we've never had a flood.
    U: All right, I'll measure up at the weekend and let you know.
  - |
    U: I've got my late aunt's oil paintings to store from [the 8th](move_in), worth about [twelve thousand pounds](cover_value).
  - |
    A: Last year you stored [furniture](goods) in a [large](unit_size) unit.
    U: I'll have the same size, but now it's [candles I sell on Etsy](goods=business stock). No heating, they'd only melt. {unit_size=large} {climate_control=False}
  - |
    U: [two sofas and a wardrobe](goods=furniture) for [ten weeks](rental_length), any floor, and let [Mags](second_keyholder) in too {floor=dontcare}
    A: I've added [Mags](second_keyholder) as a keyholder for the [ten weeks](rental_length).
    U: actually we've just had a row, take her off {second_keyholder=}
  - |
    U: A [mid sized](unit_size=medium) one [up a level or two](floor=upper), please, for [Ines Carvalho](renter).
---
service: fishmongers_slab_order
description: Order from a fishmonger
slots:
  catch:
    descriptions: Kind of seafood; product group
    choices: white fish; oily fish; shellfish; squid
  preparation:
    descriptions: How it is prepared; cut
    choices: whole; filleted; steaks
  source:
    descriptions: Where it comes from; sourcing
    choices: wild; farmed
  skin_on:
    descriptions: Whether the skin is left on; keep skin
    choices: True; False
  ice_pack:
    descriptions: Whether it is packed in ice; chilled packing
    choices: True; False
  weight_kg:
    descriptions: Weight in kilograms; how much
    type: decimal
    examples: 1.5; two; 0.75
  feeds:
    descriptions: Number of people to feed; servings
    type: integer
    examples: 4; six; 10
  collect_on:
    descriptions: Day of collection; pick-up day
    type: date
    examples: Friday; 24 December; tomorrow
  name:
    descriptions: Name for the order; customer
    kind: person
    examples: Moira Tait; Luca; Mr Eze
  add_ons:
    descriptions: Other things from the counter; extras
    list: true
    examples: lemons; samphire; tartare sauce; parsley; fish stock; capers; dill; breadcrumbs
conversations:
  - |
    U: I'd like [1.2](weight_kg) kilos of [haddock](catch=white fish), [taken off the bone](preparation=filleted) and skinned, for [Friday](collect_on). {skin_on=False}
    A: Certainly. Anything else from the counter?
    U: Some [lemons](add_ons) and [mushy peas](add_ons), and it's an hour's drive so keep it cold for me. {ice_pack=True}
    A: I've added [lemons](add_ons) and [mushy peas](add_ons), all on ice.
    U: No [lemons](-add_ons) after all, I've found three in the fridge.
  - |
    U: [mussels](catch=shellfish) for [six](feeds), [rope grown on a farm](source=farmed) is what i want, i only live round the corner so no ice {ice_pack=False}
  - |
    U: My husband can't eat shellfish, and the whole family is bored of white fish.
    A: Then how about some [oily fish](catch), or perhaps [squid](catch)?
    U: [Mackerel](catch=oily fish) would be good, [head, tail and all](preparation=whole), and leave the skin as I like it crispy. {skin_on=True}
  - |
    U: Is your salmon wild or farmed? I had an argument with my brother about it.
    A: We usually have both, clearly labelled on the slab.
    U: Then we were both right. I'm not buying today, but thank you.
  - |
    U: Could you get me a jar of caviar for [New Year's Eve](collect_on)? The name is [Mrs Orlova](name).
  - |
    A: Would you like it whole, filleted or cut into steaks?
    U: [Thick slices across the bone](preparation=steaks), please. It's [tuna](catch=oily fish) I'm after, [caught at sea](source=wild).
    A: For a family I'd suggest [0.8](weight_kg) kilos.
    U: You haven't seen them eat. Make it [1.5](weight_kg).
  - |
    U: [calamari](catch=squid) for [8](feeds) on [saturday](collect_on), cut however you think best {preparation=dontcare}
  - |
    U: Put by some [cod](catch=white fish) for [Dai Morgan](name), [filetted](preparation=filleted).
    A: That's [white fish](catch), [filleted](preparation), for [Dai Morgan](name).
    U: Blow it, it's our anniversary, change it to a [lobster](catch=shellfish), left [in one piece](preparation=whole).
---
service: townhopper_private_cab
description: Book a private hire cab
slots:
  going_to:
    descriptions: Kind of destination; where the trip ends
    choices: airport; station; hospital; hotel; venue
  car_class:
    descriptions: Class of vehicle; car type
    choices: standard; luxury; minibus
  luggage:
    descriptions: Bulky item being carried; special luggage
    choices: suitcase; pushchair; instrument; bicycle
  return_trip:
    descriptions: Whether a ride back is needed; round trip
    choices: True; False
  child_seat:
    descriptions: Whether a child seat is fitted; booster needed
    choices: True; False
  pickup_address:
    descriptions: Where the passenger is collected; start address
    kind: address
    examples: 22 Hill Rise; 5 Queen's Parade; 780 Maple Avenue
  pickup_time:
    descriptions: When the cab arrives; pick-up time
    type: time
    examples: 5:15am; half eight; 14:00
  day:
    descriptions: Day of travel; date
    type: date
    examples: tomorrow; Sunday; 3 April
  passenger:
    descriptions: Who is travelling; passenger name
    kind: person
    examples: Hal Jennings; Rekha; Mrs Blum
  riders:
    descriptions: Number of passengers; how many travelling
    type: integer
    examples: 1; three; 7
conversations:
  - |
    U: I need to get to [Heathrow](going_to=airport) [tomorrow](day) with my [cello](luggage=instrument). One way only, I'm emigrating. {return_trip=False}
    A: Good luck! Where and when should we collect you?
    U: The flight's at 11, so [6:45](pickup_time) from [9 Larch Close](pickup_address).
  - |
    U: [the royal infirmary](going_to=hospital) at [half nine](pickup_time) for my mum [Edna Poole](passenger), and bring her home after {return_trip=True}
  - |
    U: We live opposite the station, at [2 Railway Terrace](pickup_address), and we're off to [the Hilton](going_to=hotel).
    A: Would you like a standard car, a luxury one or a minibus?
    U: It's our honeymoon, so [a limo or the poshest thing you've got](car_class=luxury).
    A: Wonderful. Will you need a child seat at all?
    U: Give us a chance! No, it's only the [two](riders) of us. {child_seat=False}
  - |
    U: What would a minibus to the airport cost, and could it take a bicycle?
  - |
    U: Take me to my sister's farm on [Sunday](day), with the [buggy](luggage=pushchair) in the boot and something for my two-year-old to be strapped into. {child_seat=True}
  - |
    A: Your last trip was to the [hospital](going_to) in a [standard](car_class) car.
    U: All mended now, thanks. It's [the concert arena](going_to=venue) [tonight](day), and there are [eight](riders) of us so a [people mover with lots of seats](car_class=minibus).
    A: I can have one with you at [6:30](pickup_time).
    U: That's ideal, the doors open at half seven. {pickup_time=6:30}
  - |
    U: catching a train from [kings cross](going_to=station) with a [big wheelie case](luggage=suitcase), an [ordinary car](car_class=standard) is fine
  - |
    U: It's [Jonas Weber](passenger), going to the [air port](going_to=airport) with my [mountain bike](luggage=bicycle).
    A: That's the [airport](going_to), with a [bicycle](luggage). Which day is that?
    U: [The 22nd](day), and scratch the bike, I've decided to hire one out there. {luggage=}
---
service: paws_and_claws_rehoming_enquiry
description: Register interest in adopting a rescue animal
slots:
  species:
    descriptions: Kind of animal wanted; species
    choices: dog; cat; rabbit; bird; horse
  life_stage:
    descriptions: Age of animal wanted; life stage
    choices: young; adult; senior
  sex:
    descriptions: Sex of animal wanted; gender
    choices: male; female
  energy:
    descriptions: How active the animal should be; energy level
    choices: calm; lively
  has_garden:
    descriptions: Whether the home has a garden; outdoor space
    choices: True; False
  owned_before:
    descriptions: Whether the applicant has kept animals before; experienced owner
    choices: True; False
  applicant:
    descriptions: Person applying; adopter
    kind: person
    examples: Bridget Lowe; Kwame; Mr Salter
  referee:
    descriptions: Person giving a reference; referee
    kind: person
    examples: Dr Nolan; Sue Park; Imogen
  hours_alone:
    descriptions: How long the animal would be left each day; time alone
    kind: duration
    examples: two hours; 4 hours; half a day
  visit_date:
    descriptions: Day to meet the animals; visit
    type: date
    examples: Saturday; 10 February; the 4th
  town:
    descriptions: Where the applicant lives; home town
    kind: city
    examples: Frome; Albany; Perth
conversations:
  - |
    U: I'd love an [elderly](life_stage=senior) [greyhound](species=dog), a [real couch potato](energy=calm). I've had hounds all my life. {owned_before=True}
    A: They make lovely companions. Do you have a garden?
    U: Only a fourth-floor balcony, but the park in [Stroud](town), where I live, is opposite. {has_garden=False}
    A: That can work. How long would it be left each day?
    U: [Three hours](hours_alone) at most, and [Reverend Cole](referee) will vouch for me.
  - |
    U: we want a [girl](sex=female) [bunny](species=rabbit), its our first ever pet, we've a big lawn out the back {owned_before=False} {has_garden=True}
  - |
    U: Our old cat died in March and I couldn't face another one.
    A: I'm sorry. We also have dogs, rabbits, birds and horses waiting.
    U: A [canary](species=bird) would be company, a [boy](sex=male) because they sing.
  - |
    U: Are the young ones harder work, and is a male dog more likely to wander?
    A: Youngsters do take more time, but the sex makes little difference.
    U: Then either sex is fine. I do want a [spaniel](species=dog), but [fully grown](life_stage=adult). {sex=dontcare}
  - |
    U: Have you any ferrets? I'm [Col Hardy](applicant) and I'd come to see them on [Sunday](visit_date).
  - |
    A: We have a [lively](energy) [young](life_stage) [cat](species) who needs a home.
    U: A cat's just what I want, and young is good, but I need one that's [placid](energy=calm). {species=cat} {life_stage=young}
    A: Her sister is much quieter. Could you visit on [the 12th](visit_date)?
    U: Yes, I'm off work that day anyway. {visit_date=the 12th}
  - |
    U: looking for a [shetland pony](species=horse), [full of beans](energy=lively), im a senior myself but very fit
  - |
    U: My name is [Ottilie Marsh](applicant) and I'd like a [Siamese](species=cat), still [a tiny baby](life_stage=young).
---
service: printworks_copy_counter
description: Order printing at a copy shop
slots:
  product:
    descriptions: What is being printed; product
    choices: flyers; posters; cards; booklets; clothing
  ink:
    descriptions: Ink used; colour mode
    choices: colour; black and white
  paper:
    descriptions: Paper finish; stock
    choices: glossy; matte; recycled
  double_sided:
    descriptions: Whether both sides are printed; duplex
    choices: True; False
  proof:
    descriptions: Whether a sample is checked first; proof wanted
    choices: True; False
  copies:
    descriptions: Number of copies; quantity
    type: integer
    examples: 50; two hundred; 1000
  pages:
    descriptions: Pages in each copy; page count
    type: integer
    examples: 8; twelve; 32
  heading:
    descriptions: Main wording; headline
    examples: Grand Opening; Lost Cat; Summer Fete; Vote Patel; Save The Date; Yard Sale; Quiz Night; Half Price Week
  needed_by:
    descriptions: When it must be ready; deadline
    type: date
    examples: Thursday; 5 June; tomorrow
  organisation:
    descriptions: Organisation ordering; account
    kind: company
    examples: Elm Street Choir; Baxter Motors; Kite Yoga
conversations:
  - |
    U: I need [500](copies) [leaflets](product=flyers) headed [Jumble Sale](heading), in [greyscale](ink=black and white), with the map on the reverse. {double_sided=True}
    A: Of course. Would you like to see a sample first?
    U: There's no time, just run them. They're for [Moorside Scouts](organisation), by [Friday](needed_by). {proof=False}
  - |
    U: [twelve](copies) [t shirts](product=clothing) saying [Team Bride](heading) in [full rainbow](ink=colour), show me one before you do the rest {proof=True}
  - |
    U: The posters you did were great, but the glossy paper reflected the lights.
    A: We could use [matte](paper) or [recycled](paper) this time.
    U: The [eco one made from old paper](paper=recycled), please. These are [brochures](product=booklets), [sixteen](pages) pages, and I want [80](copies).
  - |
    U: Is colour a lot dearer than black and white, and can I pay by card?
    A: It's about three times the price, and we take all cards.
    U: Thank you, I'll take that back to the committee on Tuesday.
  - |
    U: Can you do [thirty](copies) mugs with [World's Okayest Boss](heading) on them for [the 15th](needed_by)?
  - |
    A: We print flyers, posters, cards, booklets and clothing.
    U: [Big sheets to paste on walls](product=posters), [nice and shiny](paper=glossy), and leave the backs blank. {double_sided=False}
    A: The best price break is at [100](copies) copies.
    U: I haven't got a hundred walls. [Forty](copies) will do.
  - |
    U: [postcards](product=cards) for [Juniper Nails](organisation), [250](copies) of them on whatever paper's cheapest, i really dont mind {paper=dontcare}
  - |
    U: I'd like [24](copies) [book lets](product=booklets) of [60](pages) pages, with a [non reflective](paper=matte) cover.
    A: That's [24](copies) copies with [60](pages) pages in each.
    U: Sorry, I've got those the wrong way about. {copies=60} {pages=24}
---
service: warmhome_heating_engineer
description: Call out a heating engineer
slots:
  fuel:
    descriptions: What the heating runs on; fuel type
    choices: gas; oil; electric; solid fuel
  symptom:
    descriptions: What is wrong; fault
    choices: no heat; leak; noise; smell
  part_of_day:
    descriptions: Part of the day for the visit; time window
    choices: morning; afternoon; evening
  vulnerable:
    descriptions: Whether someone frail lives there; vulnerable occupant
    choices: True; False
  on_plan:
    descriptions: Whether the customer has a care plan; covered by plan
    choices: True; False
  maker:
    descriptions: Make of the boiler; manufacturer
    examples: Worcester; Vaillant; Baxi; Grant; Ideal; Viessmann; Rayburn; Potterton
  error_code:
    descriptions: Code on the display; fault code
    kind: code
    examples: F22; E119; EA 227
  account_no:
    descriptions: Customer account number; account
    kind: code
    examples: WH-10442; 300 918; A77120
  visit_date:
    descriptions: Day of the visit; date
    type: date
    examples: today; Tuesday; 9 January
  address:
    descriptions: Address of the property; where to come
    kind: address
    examples: 4 Kiln Lane; 67 Grove Road; Flat 1, 20 Bridge Street
conversations:
  - |
    U: The [radiators are stone cold](symptom=no heat) and my father is 91 and bedridden. It's a [Baxi](maker) that burns [kerosene](fuel=oil), showing [E133](error_code). {vulnerable=True}
    A: We'll treat that as a priority. What's the address?
    U: [15 Fell View](address), and please come [today](visit_date), [before lunch](part_of_day=morning).
  - |
    U: theres [water dripping out the bottom](symptom=leak), i pay you monthly for cover, account [WH-55017](account_no) {on_plan=True}
  - |
    U: Good morning. We took the gas out years ago and it all runs on [logs and coal](fuel=solid fuel).
    A: Thank you. Is the problem no heat, a leak, a noise or a smell?
    U: There's no leak that I can find, but it [bangs and clanks](symptom=noise) all night.
    A: I can send someone on [Thursday](visit_date) in the [morning](part_of_day).
    U: Thursday's fine, but I'm at work until six so it must be [after that](part_of_day=evening). {visit_date=Thursday}
  - |
    U: Would electric be cheaper to run than oil, do you think? We're only mulling it over.
  - |
    U: The thermostat's display has gone blank on our [Vaillant](maker). We're both young and healthy so there's no panic, and we never took out your plan. {vulnerable=False} {on_plan=False}
  - |
    A: We fixed a [leak](symptom) for you in November. Has it come back?
    U: No, that's been fine. Now there's a [fishy odour](symptom=smell) from the [storage heaters on the night tariff](fuel=electric).
    A: Please switch them off at the wall. When can we come?
    U: They're off now. [Tomorrow](visit_date), at any time of day. {part_of_day=dontcare}
  - |
    U: [propane](fuel=gas) boiler [wont warm up](symptom=no heat), code was F28 yesterday but now it says [F75](error_code)
  - |
    U: Could somebody call at [8 Priory Court](address) at [around two or three](part_of_day=afternoon) about a [whistling](symptom=noise)?
---
service: trailhead_guided_day_tours
description: Book a guided day tour
slots:
  interest:
    descriptions: Theme of the tour; main interest
    choices: birds; architecture; food; geology; ghosts
  getting_about:
    descriptions: How the group travels; transport
    choices: walking; cycling; bus; boat
  difficulty:
    descriptions: How demanding it is; effort
    choices: easy; moderate; hard
  private_tour:
    descriptions: Whether the group has the guide to itself; private booking
    choices: True; False
  packed_lunch:
    descriptions: Whether lunch is provided; include a picnic
    choices: True; False
  date:
    descriptions: Day of the tour; date
    type: date
    examples: Sunday; 14 September; tomorrow
  people:
    descriptions: Number in the party; group size
    type: integer
    examples: 2; five; 9
  youngest_age:
    descriptions: Age of the youngest participant; minimum age in the party
    kind: age
    examples: 6; twelve; 30
  staying_at:
    descriptions: Where the party is staying; hotel for pick-up
    examples: the Crown; Seaview Guest House; Premier Lodge; Harbour Hostel; the Grand; Mill Cottage; Hotel Astoria; Dune Campsite
  booker:
    descriptions: Person booking; lead name
    kind: person
    examples: Carys Lloyd; Anton; Mrs Fujita
conversations:
  - |
    U: [Three](people) of us want to see [puffins](interest=birds) on [Tuesday](date), [from the water](getting_about=boat), and we'd rather not share with strangers. {private_tour=True}
    A: We can arrange that. Shall we provide lunch?
    U: [The Anchor Inn](staying_at), where we're staying, is making us sandwiches, so no. {packed_lunch=False}
  - |
    U: [cathedrals and old bridges](interest=architecture), [on foot](getting_about=walking), [nice and flat](difficulty=easy) as our youngest is [5](youngest_age)
  - |
    U: We did the ghosts last night and it's hard to say who screamed more.
    A: I'm glad it worked. We also have [food](interest) and [geology](interest) tours.
    U: [Fossils and rocks](interest=geology), then, [on bikes](getting_about=cycling), and make it [a proper lung-buster](difficulty=hard).
    A: There's a group going on [Friday](date), if you don't mind joining them.
    U: The more the merrier, and do pack us something to eat. {date=Friday} {private_tour=False} {packed_lunch=True}
  - |
    U: Is there much walking on the bus tour, and will there be food anywhere on the way?
    A: There's very little walking, and we stop at a café.
    U: Then I'll see whether Mother's up to it and ring you back.
  - |
    U: Do you run anything about Beatles locations? There'd be [six](people) of us, under [Kenji Mori](booker).
  - |
    A: You can go walking, cycling, by bus or by boat.
    U: My knees vote for the [coach](getting_about=bus). We're keen on [cheese and pie tasting](interest=food).
    A: How many are coming, and how old is the youngest?
    U: There are [eleven](people), and the baby of the group is [sixty-two](youngest_age).
  - |
    U: we're early birds so any day works, we want [haunted houses and spooks](interest=ghosts), [middling](difficulty=moderate) effort {date=dontcare}
  - |
    U: I'd like to look for [owls and kestrels](interest=birds) on [the 7th](date), [hiking](getting_about=walking).
    A: That's [birds](interest), [walking](getting_about), on [the 7th](date).
    U: The forecast is foul for then, so move it to [the 9th](date), please.
---
service: clickcart_returns_desk
description: Return something bought from an online shop
slots:
  department:
    descriptions: Kind of product returned; product category
    choices: clothing; footwear; kitchenware; electronics; books
  reason:
    descriptions: Why it is going back; return reason
    choices: wrong size; damaged; late; changed mind
  outcome:
    descriptions: What the customer wants; resolution
    choices: refund; exchange; credit
  opened:
    descriptions: Whether the packaging was opened; seal broken
    choices: True; False
  has_printer:
    descriptions: Whether the customer can print a label; printer available
    choices: True; False
  order_no:
    descriptions: Order number; purchase reference
    kind: code
    examples: CC-902114; 4471 0093; A18827
  ordered_on:
    descriptions: Day it was ordered; purchase date
    type: date
    examples: 2 May; last Monday; the 11th
  received_on:
    descriptions: Day it arrived; date received
    type: date
    examples: yesterday; 6 May; Friday
  paid:
    descriptions: Price paid; cost
    type: amount
    examples: £34.99; sixty dollars; €18
  email:
    descriptions: Email on the order; contact email
    kind: email
    examples: lou@example.com; d.pham@example.org; shop22@example.net
conversations:
  - |
    U: The [frying pan](department=kitchenware) that came [yesterday](received_on) has [a great dent in it](reason=damaged), and I'd like [my money back](outcome=refund).
    A: I'm sorry about that. Could I have the order number?
    U: It's [CC-771930](order_no), and it cost [£42](paid). I've nothing to print a label on, mind. {has_printer=False}
  - |
    U: these [loafers](department=footwear) [pinch, theyre too small](reason=wrong size), can i [swap for a 9](outcome=exchange), ive had them out the box obviously {opened=True}
  - |
    U: There's nothing damaged about the [blu-ray player](department=electronics), I've simply [gone off the idea](reason=changed mind). It's still sealed. {opened=False}
    A: That's no problem. We can give you a [refund](outcome) or [credit](outcome) with ten percent extra.
    U: The one with the extra, since I shop with you all the time. {outcome=credit}
    A: Lovely. I'll email you a label to stick on.
    U: Send it to [ros.k@example.com](email) and I'll run it off on my inkjet. {has_printer=True}
  - |
    U: Sorry to write so late. If I ordered clothing and it was the wrong size, would an exchange be free?
    A: Yes, exchanges are always free within thirty days.
    U: Good, then I'll risk it and place the order tonight.
  - |
    U: You sent me a garden gnome that was meant for somebody else entirely, under order [55 20817](order_no).
  - |
    A: Is it the wrong size, damaged or late, or have you changed your mind?
    U: I ordered the [novel](department=books) on [the 1st](ordered_on) for her birthday and it [missed the day by a week](reason=late), turning up on [the 16th](received_on).
    A: I do apologise. Would you like an [exchange](outcome)?
    U: What use would that be? [Put it back on my card](outcome=refund).
  - |
    U: [hoodie](department=clothing) arrived [with a rip in the sleeve](reason=damaged), sort it whichever way is quickest {outcome=dontcare}
  - |
    U: I'm returning some [head phones](department=electronics) that cost [$59](paid), for a [refnud](outcome=refund).
    A: That's a [refund](outcome) of [$59](paid) on [electronics](department).
    U: I've just checked the statement, and with the discount it was [$53.10](paid).
---
services: trailhead_guided_day_tours; townhopper_private_cab
conversations:
  - |
    U: I'm [Una Frost](trailhead_guided_day_tours.booker), and [four](trailhead_guided_day_tours.people) of us want to see [herons](trailhead_guided_day_tours.interest=birds) by [bike](trailhead_guided_day_tours.getting_about=cycling) on [Saturday](trailhead_guided_day_tours.date).
    A: You're booked for [Saturday](trailhead_guided_day_tours.date). Can I help with anything else?
    U: Afterwards we'll all need a cab to [Gatwick](townhopper_private_cab.going_to=airport) at [5pm](townhopper_private_cab.pickup_time), and we're not coming back. {townhopper_private_cab.day=Saturday} {townhopper_private_cab.riders=four} {townhopper_private_cab.passenger=Una Frost} {townhopper_private_cab.return_trip=False}
---
services: warmhome_heating_engineer; lockbox_self_storage_unit
conversations:
  - |
    U: Our boiler is [pouring water through the ceiling](warmhome_heating_engineer.symptom=leak) at [30 Vine Street](warmhome_heating_engineer.address), so please come [today](warmhome_heating_engineer.visit_date).
    A: An engineer will be there [today](warmhome_heating_engineer.visit_date). Do you need anything else?
    U: Somewhere to put the [beds and armchairs](lockbox_self_storage_unit.goods=furniture) from the same day, for [a month](lockbox_self_storage_unit.rental_length), and it has to be damp-proof and heated. {lockbox_self_storage_unit.move_in=today} {lockbox_self_storage_unit.climate_control=True}
