service: suds_lane_hand_car_wash
description: Book a hand car wash
slots:
  vehicle_type:
    descriptions: Type of vehicle to be washed; vehicle class
    choices: car; van; motorcycle; camper
  dirt:
    descriptions: Main thing that needs cleaning off; what the mess is
    choices: mud; bird droppings; pet hair; food spill; tree sap
  wax:
    descriptions: Whether a coat of wax is applied; add wax
    choices: True; False
  waits_on_site:
    descriptions: Whether the customer stays during the wash; customer is waiting
    choices: True; False
  payment:
    descriptions: How the customer pays; payment method
    choices: cash; card; voucher
  owner:
    descriptions: Name of the person booking; vehicle owner
    kind: person
    examples: Nina Kapoor; Doug; Mr Ferreira
  driver:
    descriptions: Who brings the vehicle in, if not the owner; person dropping it off
    kind: person
    examples: Lewis; Amara Obi; Jo
  wash_day:
    descriptions: Day of the wash; appointment date
    type: date
    examples: Saturday; 9 May; tomorrow
  arrival_time:
    descriptions: Time the vehicle arrives; drop-off time
    type: time
    examples: 9:15; half ten; 2pm
  plate:
    descriptions: Registration number; licence plate
    kind: code
    examples: KX19 PLM; 7ABC221; yd66 hru
conversations:
  - |
    U: The [seagulls have been using](dirt=bird droppings) my [hatchback](vehicle_type=car) as a toilet all week, so could you fit me in on [Friday](wash_day)? I'll sit in your café while you do it. {waits_on_site=True}
  - |
    U: Do you wash campers at all, and is wax included in the price or is that extra?
    A: We wash cars, vans, motorcycles and campers, and wax is five pounds on top.
    U: Good to know, that was for my dad. Mine's a [Ford Transit](vehicle_type=van), plate [BN21 KLO](plate), and I won't bother with the wax. {wax=False}
  - |
    U: last time i came in with the van but ive sold that, its a [motor bike](vehicle_type=motorcycle) now and its [caked in clay](dirt=mud) from the lanes
    A: We can sort that out for you. Which day were you thinking of?
    U: [the day after tomorrow](wash_day) about [ten past four](arrival_time), and ill put it on my [visa](payment=card)
  - |
    U: I've got a horse trailer that needs a good scrub, it's mostly graffiti. The name is [Hilary Stott](owner).
  - |
    A: Suds Lane here. We take cash, card or vouchers, so how can I help?
    U: My toddler [tipped a whole yoghurt](dirt=food spill) over the back seat. My brother [Ciaran](driver) can run it over at [8:30](arrival_time), then he has to dash off to work. {waits_on_site=False}
    A: That's no trouble. I could do [Monday](wash_day) or [Wednesday](wash_day) at that time.
    U: The earlier one please, before it starts to smell. {wash_day=Monday}
  - |
    U: Please book our [motorhome](vehicle_type=camper) in for [the 14th of June](wash_day) with a wax to finish, we leave for Brittany on the 16th. {wax=True}
    A: Certainly, the [camper](vehicle_type) on [the 14th of June](wash_day). Will you be paying by [card](payment)?
    U: No, my card's been swallowed by a machine, so it'll be [notes and coins](payment=cash).
  - |
    U: It isn't mud, whatever it looks like, it's [sticky resin off the pine](dirt=tree sap) I park my [saloon](vehicle_type=car) under.
  - |
    U: um hi it's [Farah Malik](owner) the boot's full of [labrador fur](dirt=pet hair) and I've got a [gift certificate](payment=voucher) to use
    A: Thank you, Farah. I'm afraid the vouchers from last year have all expired.
    U: oh right take that off then and I'll work out how to pay later, any day suits me {payment=} {wash_day=dontcare}
---
service: feather_and_fur_holiday_boarding
description: Board a small pet while its owner is away
slots:
  animal:
    descriptions: Kind of animal staying; pet type
    choices: dog; cat; bird; rodent; reptile
  temperament:
    descriptions: How the pet behaves with strangers; its nature
    choices: friendly; nervous; aggressive
  housing:
    descriptions: Where the pet is kept during the stay; accommodation
    choices: indoor; outdoor
  ownFood:
    descriptions: Whether the owner supplies the food; brings own food
    choices: True; False
  photoUpdates:
    descriptions: Whether daily photos are sent; send pictures
    choices: True; False
  petName:
    descriptions: What the pet is called; pet's name
    examples: Biscuit; Mr Tibbs; Luna; Captain; Noodle; Pip; Duchess; Ziggy
  ownerName:
    descriptions: Name of the owner; customer
    kind: person
    examples: Gail Turner; Omar; Ms Lindqvist
  checkIn:
    descriptions: First day of the stay; arrival date
    type: date
    examples: 3 August; next Monday; the 20th
  checkOut:
    descriptions: Day the pet goes home; collection date
    type: date
    examples: 10 August; Sunday; the 27th
  petAge:
    descriptions: How old the pet is; age
    kind: age
    examples: 4; eleven; six months
conversations:
  - |
    U: Could you take our [cockatiel](animal=bird) [Mango](petName) from [July 2nd](checkIn) to [July 11th](checkOut)? He [adores everybody](temperament=friendly), and I'll pack a tub of his usual seed. {ownFood=True}
  - |
    U: My [gerbil](animal=rodent) needs somewhere to stay, because my sister has a cat and I don't trust it.
    A: Very wise. Would you describe your gerbil as friendly, nervous or aggressive?
    U: She's [terribly timid](temperament=nervous) and hides from everyone. She's [two](petAge) and her name is [Crumpet](petName).
  - |
    U: do you keep any dogs outdoor overnight? just curious after what i read about the place in Leek
    A: Only when owners ask for it, as we have both indoor and outdoor runs.
    U: ok well my [whippet](animal=dog) feels the cold so he has to be [in side](housing=indoor), arriving [this coming thursday](checkIn)
  - |
    U: I'm [Rhys Bevan](ownerName) and I have a tank of goldfish that needs minding until [the 19th](checkOut). No need to send me pictures of them. {photoUpdates=False}
  - |
    U: [Spike](petName) is a [bearded dragon](animal=reptile). He used to be aggressive as a youngster but these days he's [a total softie](temperament=friendly).
    A: He sounds lovely. Which dates would he be with us?
    U: From [the 8th](checkIn) until [the 15th](checkOut), and I'd love a snap of him each day. {photoUpdates=True}
    A: That's [the 8th](checkIn) to [the 15th](checkOut) of this month, with a daily photo.
    U: Sorry, I misread the ferry ticket, we don't get back for him until [the 17th](checkOut).
  - |
    A: We board dogs, cats, birds, rodents and reptiles. Who will be staying with us?
    U: Before I get into that, are you open over the Easter weekend at all?
  - |
    U: I should warn you that our [tabby](animal=cat) [hisses and goes for people](temperament=aggressive). Just feed her whatever you have in, she isn't picky. {ownFood=False}
    A: Thanks for the warning. There's a quiet [outdoor](housing) pen free, if she would like that.
    U: Yes, put her in there, she lives in the garden at home anyway. {housing=outdoor}
  - |
    U: its for a [budgie](animal=bird) not a dog, your form keeps saying dog. the name is [Mrs Anand](ownerName) and hes called [Joey](petName)
---
service: marigold_celebration_cakes
description: Order a celebration cake from a bakery
slots:
  occasion:
    descriptions: What the cake is celebrating; event
    choices: birthday; wedding; retirement; new baby; graduation
  flavour:
    descriptions: Flavour family of the sponge; cake flavour
    choices: chocolate; citrus; berry; nut; vanilla
  shape:
    descriptions: Shape of the cake; tin shape
    choices: round; square; heart
  gluten_free:
    descriptions: Whether it must be made without gluten; gluten-free recipe
    choices: True; False
  delivered:
    descriptions: Whether the bakery delivers the cake; delivery wanted
    choices: True; False
  inscription:
    descriptions: Words piped on top; message on the cake
    examples: Happy 40th Sam; Well Done You; Just Married; Gone Fishing; Welcome Little One; We Love You Nan; Bon Voyage; Finally Free
  servings:
    descriptions: How many people it should feed; portions
    type: integer
    examples: 12; thirty; 80
  needed_on:
    descriptions: Day the cake is needed; due date
    type: date
    examples: Saturday; 4 October; next Friday
  customer:
    descriptions: Person ordering; customer name
    kind: person
    examples: Tessa Wong; Imran; Mrs Doyle
  honoree:
    descriptions: Person the cake is for; guest of honour
    kind: person
    examples: Alfie; Grace Mensah; Uncle Bob
conversations:
  - |
    U: My daughter [Elsie](honoree) [turns nine](occasion=birthday) and she'd like a [strawberry](flavour=berry) cake for [fifteen](servings) on [Sunday](needed_on). We'll come and fetch it ourselves. {delivered=False}
  - |
    U: You did a chocolate one for our wedding in 2019 and people still talk about it.
    A: How kind of you to say so. What can we bake for you this time?
    U: My colleague [Norman](honoree) is [finishing work for good](occasion=retirement), so a [lemon](flavour=citrus) one saying [Enjoy The Allotment](inscription).
  - |
    U: we're [tying the knot](occasion=wedding) and need cake for [120](servings), my fiance is coeliac so no wheat anywhere near it {gluten_free=True}
    A: Congratulations! We can make it [round](shape), [square](shape) or as a [heart](shape).
    U: god not the heart. the first one you said, and could you drive it to the venue {shape=round} {delivered=True}
  - |
    U: Is the nut one very heavy? And would a square cake cut into more slices than a round one?
  - |
    U: I need a coffee flavoured cake for a housewarming on [the last Saturday in March](needed_on), under the name [Petra Novak](customer).
    A: We have chocolate, citrus, berry, nut and vanilla, but no coffee, I'm afraid.
    U: Then [pistachio](flavour=nut) would be nice, and ordinary flour is fine as nobody has any allergies. {gluten_free=False}
  - |
    U: [choclate](flavour=chocolate) please and [circular](shape=round), its for [Dev](honoree) who just [got his degree](occasion=graduation)
    A: A [round](shape) [chocolate](flavour) cake for [Dev](honoree). Shall we write [Congratulations Dev](inscription) on it?
    U: yes do that, but his mum says he's gone off chocolate so make it [rasberry](flavour=berry) {inscription=Congratulations Dev}
  - |
    U: It's not a birthday, my neighbour has [just had twins](occasion=new baby). Any flavour will do so long as it stretches to [ten](servings) of us. {flavour=dontcare}
  - |
    U: This is [Colm Brady](customer), I'd like a [sqaure](shape=square) [orange](flavour=citrus) cake with [Thanks Everyone](inscription) on top.
    A: Of course. Is that for a birthday, or perhaps a retirement?
    U: Neither really, I just fancied treating the office. Actually, leave the writing off altogether. {inscription=}
---
service: second_life_furniture_uplift
description: Have an unwanted household item taken away
slots:
  item_category:
    descriptions: Sort of item to remove; category
    choices: seating; bed; appliance; storage; table
  condition:
    descriptions: State the item is in; condition
    choices: like new; worn; broken
  location:
    descriptions: Where in the property the item is; item location
    choices: upstairs; downstairs; basement; outside
  needs_dismantling:
    descriptions: Whether the crew must take it apart; dismantle first
    choices: True; False
  parking_available:
    descriptions: Whether the truck can park at the property; has parking
    choices: True; False
  address:
    descriptions: Address the item is taken from; street address
    kind: address
    examples: 14 Mill Road; Flat 2, 90 King Street; 305 Birch Avenue
  visit_date:
    descriptions: Day the crew comes; removal date
    type: date
    examples: Tuesday; 21 February; the 5th
  earliest:
    descriptions: Earliest time the crew may arrive; window start
    type: time
    examples: 8am; ten; 13:00
  latest:
    descriptions: Latest time the crew may arrive; window end
    type: time
    examples: noon; 4:30; six pm
  phone:
    descriptions: Number to ring on the day; contact phone
    kind: phone
    examples: 07700 900412; 555-0172; 0161 496 0335
conversations:
  - |
    U: There's a [chest freezer](item_category=appliance) in my [cellar](location=basement) that [packed up](condition=broken) at Christmas. Can you come to [8 Tanner's Row](address) on [Thursday](visit_date)?
  - |
    U: I want rid of a [wardrobe](item_category=storage), the one next to the bed, and you'll have to unscrew it to get it through the door. {needs_dismantling=True}
    A: We can do that. Is it like new, worn or broken?
    U: Well, nothing's broken, it's only [a bit scuffed and shabby](condition=worn). Come any time between [nine](earliest) and [half past two](latest).
  - |
    U: the [sofa](item_category=seating) was upstairs but we've dragged it out [onto the patio](location=outside), and you can pull right up on our drive {parking_available=True}
  - |
    U: Would you take a table if it was broken, or do you only want things you can resell?
    A: We take seating, beds, appliances, storage and tables in any condition at all.
    U: Thanks, I'll talk it over with my wife and ring you back on Monday.
  - |
    U: I have an upright piano to go from [61 Albion Terrace](address). It's double yellow lines all along, so there's nowhere to stop. {parking_available=False}
    A: I'd have to check about a piano. What number can we reach you on?
    U: Use [07700 900633](phone), because the landline is being cut off on the 30th.
  - |
    U: We bought a [divan](item_category=bed) for the guest room and it's [never been slept on](condition=like new). It's [up stairs](location=upstairs) but comes out in one piece. {needs_dismantling=False}
    A: I can send a crew on [the 12th](visit_date), from [8am](earliest). Does that work?
    U: The day is fine but nobody will be up, so not before [10:30](earliest). {visit_date=the 12th}
  - |
    A: Am I right that this is about an [appliance](item_category) in the [basement](location)?
    U: No, you took that away last month. This is a [dining chair](item_category=seating) and it's on the [ground floor](location=downstairs).
  - |
    U: got a [tumble dryer](item_category=appliance) to go, any day you like, no later than [3pm](latest) because of the school run {visit_date=dontcare}
---
service: thimble_street_alterations
description: Have a garment altered or mended
slots:
  garment:
    descriptions: Type of garment; what is being altered
    choices: trousers; dress; coat; shirt; knitwear
  job:
    descriptions: Work to be done; alteration
    choices: shorten; lengthen; take in; let out; repair
  fabric:
    descriptions: What the garment is made of; material
    choices: wool; cotton; synthetic; leather; silk
  express:
    descriptions: Whether it is a rush job; express service
    choices: True; False
  fitting:
    descriptions: Whether the customer comes in to be pinned; fitting needed
    choices: True; False
  dropoff_date:
    descriptions: Day the garment is handed in; drop-off day
    type: date
    examples: Monday; 2 April; tomorrow
  ready_date:
    descriptions: Day it must be finished; ready by
    type: date
    examples: Friday; the 18th; 9 April
  surname:
    descriptions: Surname for the ticket; family name
    kind: last_name
    examples: Hughes; Nakamura; O'Dwyer
  colour:
    descriptions: Colour of the garment; shade
    examples: navy; bottle green; cream; charcoal grey; red and white; mustard; pale pink; black
  budget:
    descriptions: Most the customer will pay; price limit
    type: amount
    examples: £20; 35 dollars; fifteen quid
conversations:
  - |
    U: These [beige](colour) [chinos](garment=trousers) drag on the floor and need [taking up](job=shorten) an inch. I've pinned them myself so I needn't try them on. {fitting=False}
  - |
    U: Moths have been at my [merino](fabric=wool) [cardigan](garment=knitwear), could you [darn the holes](job=repair)? There's no hurry whatsoever. {express=False}
    A: We certainly can. When would you like to bring it in?
    U: I'm collecting a coat from the cleaner's on [Wednesday](dropoff_date), so I'll drop it with you then. The name's [Pemberton](surname).
  - |
    U: do you work with leather or silk at all? my friend said you ruined her dress but I don't believe her
  - |
    U: I've lost two stone and my [ball gown](garment=dress) needs [making narrower](job=take in). Please don't shorten it, the length is perfect.
    A: Understood. Our express service is ten pounds more, and would have it done by [Friday](ready_date).
    U: Yes please, I'll pay the extra, and I'd better come in and be measured wearing it. {express=True} {ready_date=Friday} {fitting=True}
  - |
    U: I have a pair of [dark red](colour) curtains to be [made longer](job=lengthen), they're [polyester](fabric=synthetic), and I can go up to [£40](budget).
  - |
    U: my [parka](garment=coat) has a [ripped pocket](job=repair), ill bring it [the 9th](dropoff_date) and need it back [the 4th](ready_date)
    A: Just to check, that would have it ready five days before you bring it in.
    U: ha, other way round obviously {dropoff_date=the 4th} {ready_date=the 9th}
  - |
    A: Is the garment wool, cotton, synthetic, leather or silk?
    U: I thought it was silk but the label says [nylon](fabric=synthetic). It's a [blouse](garment=shirt) and it wants [loosening](job=let out) round the middle.
  - |
    U: Put [Adeleke](surname) on the ticket. It's a [suede](fabric=leather) [overcoat](garment=coat), and I need it as urgently as you can manage. {express=True}
    A: We can rush it through. Would you like us to [shorten](job) the sleeves as we did last time?
    U: Not this time, I'll show you what's wrong when I come in [tomorrow](dropoff_date).
---
service: allegro_home_music_tuition
description: Arrange private music lessons
slots:
  instrument_family:
    descriptions: Family of instrument to be taught; department
    choices: strings; brass; woodwind; keyboard; percussion; voice
  level:
    descriptions: Current standard of the pupil; ability
    choices: beginner; intermediate; advanced
  format:
    descriptions: Where lessons happen; lesson setting
    choices: studio; home; online
  has_instrument:
    descriptions: Whether the pupil already has an instrument; owns one
    choices: True; False
  exam_prep:
    descriptions: Whether lessons work towards graded exams; exam preparation
    choices: True; False
  pupil:
    descriptions: First name of the learner; student
    kind: first_name
    examples: Maya; Tobias; Wen
  teacher:
    descriptions: Teacher requested; tutor
    kind: person
    examples: Mr Halloran; Irina; Joy Campbell
  pupil_age:
    descriptions: Age of the learner; how old the pupil is
    kind: age
    examples: 7; fourteen; 52
  lesson_length:
    descriptions: How long each lesson lasts; duration
    kind: duration
    examples: 30 minutes; an hour; 45 mins
  start_date:
    descriptions: Date of the first lesson; starting day
    type: date
    examples: next Tuesday; 6 September; the 11th
conversations:
  - |
    U: My son [Idris](pupil) is [eight](pupil_age) and wants to learn the [trombone](instrument_family=brass). He's [never played a note](level=beginner) and we don't own one yet. {has_instrument=False}
  - |
    U: I played percussion at school, but it's the [cello](instrument_family=strings) I want lessons on now, purely for fun with no grades. {exam_prep=False}
    A: Wonderful. We teach at the studio, at your home or online.
    U: I'm miles from anywhere, so [over Zoom](format=online) is best, for [three quarters of an hour](lesson_length) a time.
  - |
    U: What counts as intermediate with you, and are online lessons any cheaper than the studio ones?
    A: Intermediate is roughly grades three to five, and the price is the same everywhere.
    U: Then [Hana](pupil) is past that, she's [nearly at conservatoire standard](level=advanced) on the [oboe](instrument_family=woodwind) and needs getting through her grade 8 exam. {exam_prep=True}
  - |
    U: we inherited a [piano](instrument_family=keyboard) so thats sorted, could somebody [come to our house](format=home) starting [a week on monday](start_date) {has_instrument=True}
    A: Both [Mrs Varga](teacher) and [Daniel Oke](teacher) make home visits in your area.
    U: the lady please, my niece had her and loved her {teacher=Mrs Varga}
  - |
    U: I'm after lessons in music theory only, no playing, with [Fiona](teacher) if she has room. I'm [Graham](pupil) and I'm [67](pupil_age).
  - |
    U: I'd like [singing](instrument_family=voice) lessons, and not at home please, as the walls are paper thin.
    A: That leaves the [studio](format) or [online](format). Do you have a preference?
    U: I'll [come to your place](format=studio). I'm no beginner, by the way, I'd say [middling](level=intermediate).
  - |
    U: [wood wind](instrument_family=woodwind) for my daughter [Tilly](pupil) please, she's a [begginer](level=beginner)
    A: Lovely, I have [Tilly](pupil) down for [woodwind](instrument_family). When would she like to start?
    U: hang on she's shouting that she wants [drums](instrument_family=percussion) instead, lord help us. start her on [the 3rd](start_date)
  - |
    U: My wife takes brass lessons at your studio and I was wondering when her term finishes.
---
service: greenfingers_garden_visit
description: Book a gardener for a one-off visit
slots:
  plant_type:
    descriptions: What sort of planting needs the work; plant group
    choices: tree; hedge; lawn; flowers; vegetables
  task:
    descriptions: What the gardener should do; job
    choices: trim; remove; plant; feed
  garden_size:
    descriptions: Size of the garden; plot size
    choices: small; medium; large
  take_waste:
    descriptions: Whether the gardener takes the cuttings away; green waste removal
    choices: True; False
  dog_on_site:
    descriptions: Whether there is a dog at the property; dog present
    choices: True; False
  visit_day:
    descriptions: Day of the visit; date
    type: date
    examples: Wednesday; 17 April; tomorrow
  postcode:
    descriptions: Postcode of the garden; postal code
    kind: postcode
    examples: LS6 2QT; 97214; bn3 5fd
  gate_code:
    descriptions: Code that opens the side gate; access code
    kind: code
    examples: 4471; C1966; 08 12
  client:
    descriptions: Name of the householder; client
    kind: person
    examples: Moira Bell; Sanjay; Dr Whitaker
  extra_jobs:
    descriptions: Small additional jobs while there; odd jobs
    list: true
    examples: sweep the path; clear the gutters; oil the bench; turn the compost; net the pond; fix the trellis; wash the greenhouse; empty the water butt
conversations:
  - |
    U: The [sycamore](plant_type=tree) behind the hedge is dead and needs [felling](task=remove). Leave the wood with us, we'll burn it. We're at [HG2 8AP](postcode). {take_waste=False}
  - |
    U: could someone [mow](task=trim) the [grass](plant_type=lawn) on [saturday](visit_day), its a [postage stamp](garden_size=small) of a garden so it wont take long
    A: Yes, we have someone free. Is there anything else to do while we're there?
    U: maybe [weed the drive](extra_jobs) and [rake the gravel](extra_jobs). dont mind our spaniel, she only barks {dog_on_site=True}
    A: Noted, we'll [weed the drive](extra_jobs) and [rake the gravel](extra_jobs) too.
    U: forget [the gravel](-extra_jobs=rake the gravel), my son did it yesterday. the gate is [2580](gate_code)
  - |
    U: Is it too late in the year to plant vegetables, or should I wait until the spring?
  - |
    U: I'd like fifty [tulips](plant_type=flowers) [put in](task=plant), please. We used to have a dog who dug them up, but we've no pets now. {dog_on_site=False}
    A: Would you call the garden small, medium or large?
    U: I really couldn't say, we only moved in on the 2nd. I'm [Una Gallagher](client).
  - |
    U: Please don't remove the [privet along the boundary](plant_type=hedge), it only wants [clipping](task=trim), and cart off the mess afterwards. {take_waste=True}
  - |
    U: We've got an [enormous](garden_size=large) garden, three acres, and the patio needs pressure washing on [the first Monday in May](visit_day).
    A: We can look at that. Shall we [feed](task) the [lawn](plant_type) during the same visit?
    U: No thank you, my husband won't let anybody else touch his lawn.
  - |
    A: Good afternoon, this is Greenfingers. What needs doing in the garden?
    U: My [leeks and cabbages](plant_type=vegetables) could do with [some fertiliser](task=feed). It's an [average sized](garden_size=medium) plot at [NR3 1LD](postcode).
  - |
    U: this is [Mr Kowal](client), the code was 1100 but it's [7734](gate_code) now, and it's the [old oak](plant_type=tree) that needs [pruning](task=trim)
---
service: lantern_room_table_booking
description: Reserve a restaurant table
slots:
  seating_area:
    descriptions: Part of the restaurant to sit in; seating
    choices: terrace; bar; dining room; private room
  allergy:
    descriptions: Allergen the kitchen must avoid; food allergy
    choices: shellfish; nuts; dairy; gluten; egg
  meal:
    descriptions: Which sitting is wanted; meal
    choices: breakfast; lunch; dinner
  high_chair:
    descriptions: Whether a high chair is needed; baby seat
    choices: True; False
  step_free:
    descriptions: Whether the table must be reachable without steps; accessible table
    choices: True; False
  party_size:
    descriptions: Number of diners; covers
    type: integer
    examples: 2; six; 11
  date:
    descriptions: Day of the reservation; booking date
    type: date
    examples: tonight; 14 February; Sunday
  time:
    descriptions: Time of the reservation; arrival time
    type: time
    examples: 7:30; one o'clock; 20:15
  booking_name:
    descriptions: Name the table is held under; guest name
    kind: person
    examples: Lucia Romano; Ben; Mr Achebe
  mobile:
    descriptions: Mobile number for the confirmation; phone
    kind: phone
    examples: 07700 900218; 555 0144; 087 555 0190
conversations:
  - |
    U: A table for [five](party_size) for [supper](meal=dinner) on [Friday](date), please, [out in the open air](seating_area=terrace). One of us swells up if she eats [prawns](allergy=shellfish).
  - |
    U: We sat at the bar last time and my mother couldn't manage it, as she uses a wheelchair. {step_free=True}
    A: I'm sorry about that. The [dining room](seating_area) and the [private room](seating_area) are both on the level.
    U: We'd like [a room to ourselves](seating_area=private room) then, for [nine](party_size) people at [quarter to one](time).
  - |
    U: is there egg in your fresh pasta? nobody's allergic, im just trying to copy the recipe at home
  - |
    U: Can I book [break fast](meal=breakfast) for [3](party_size) under [Yusuf Demir](booking_name)? The baby will stay in her pram, so no special seat. {high_chair=False}
    A: Of course. Does anybody have an allergy to shellfish, nuts, dairy, gluten or egg?
    U: None of those, although I do come out in a rash with kiwi fruit.
  - |
    U: My son is fine with nuts now, but he still can't have [milk or cheese](allergy=dairy). He's 18 months so he'll need something to sit in. {high_chair=True}
    A: I'll tell the kitchen. I have [12:30](time) on the [terrace](seating_area) this [Sunday](date).
    U: The day and time are great, but not the terrace with this wind, the [dinning room](seating_area=dining room) please. {date=Sunday} {time=12:30}
  - |
    U: hi yeah just [two](party_size) of us for a [midday meal](meal=lunch) [tomorrow](date) stick us anywhere and stairs are no bother {seating_area=dontcare} {step_free=False}
  - |
    A: Would you like to join us for lunch or for dinner?
    U: Which would be quieter? I'm allergic to [cashews](allergy=nuts) and like to talk to the waiter properly.
    A: [Lunch](meal=lunch) is much the calmer of the two, especially midweek.
    U: Let's do that then, and you can text me on [07700 900871](mobile). {meal=lunch}
  - |
    U: We'll perch [at the counter where the drinks are made](seating_area=bar) at [8ish](time), as we're having dinner elsewhere afterwards. It's [Saskia](booking_name).
---
services: feather_and_fur_holiday_boarding; suds_lane_hand_car_wash
conversations:
  - |
    U: I'm [Joan Pryce](feather_and_fur_holiday_boarding.ownerName) and my [collie](feather_and_fur_holiday_boarding.animal=dog) needs boarding from [the 6th](feather_and_fur_holiday_boarding.checkIn), with a picture every day if you can. {feather_and_fur_holiday_boarding.photoUpdates=True}
    A: That's booked from [the 6th](feather_and_fur_holiday_boarding.checkIn). Is there anything else I can arrange?
    U: Yes, get my [estate](suds_lane_hand_car_wash.vehicle_type=car) washed that same day, since it's covered in [his fur](suds_lane_hand_car_wash.dirt=pet hair). {suds_lane_hand_car_wash.wash_day=the 6th} {suds_lane_hand_car_wash.owner=Joan Pryce}
  - |
    U: my [vespa](suds_lane_hand_car_wash.vehicle_type=motorcycle) is covered in [pigeon poo](suds_lane_hand_car_wash.dirt=bird droppings), can you wash it [tuesday](suds_lane_hand_car_wash.wash_day)
    A: Yes, we have room on [Tuesday](suds_lane_hand_car_wash.wash_day). Would you like it waxed?
    U: nah. also i need boarding for my [corn snake](feather_and_fur_holiday_boarding.animal=reptile), dont know the dates yet {suds_lane_hand_car_wash.wax=False}
---
services: lantern_room_table_booking; marigold_celebration_cakes
conversations:
  - |
    U: I'd like an [evening meal](lantern_room_table_booking.meal=dinner) for [twelve](lantern_room_table_booking.party_size) on [20 May](lantern_room_table_booking.date), and one guest can't touch [peanuts](lantern_room_table_booking.allergy=nuts).
    A: That's reserved for [twelve](lantern_room_table_booking.party_size). Is it a special occasion?
    U: It's Dad's [seventieth](marigold_celebration_cakes.occasion=birthday), so I also want a [lime](marigold_celebration_cakes.flavour=citrus) cake for that day, enough for all of us. {marigold_celebration_cakes.needed_on=20 May} {marigold_celebration_cakes.servings=twelve}
  - |
    U: This is [Aled Price](marigold_celebration_cakes.customer), ordering a [hazelnut](marigold_celebration_cakes.flavour=nut) cake, and please bring it round to me. {marigold_celebration_cakes.delivered=True}
    A: We'll deliver a [nut](marigold_celebration_cakes.flavour) cake. Can I help with anything else?
    U: Book me a table for [lunch](lantern_room_table_booking.meal) on [Monday](lantern_room_table_booking.date) too, anywhere except the bar. {lantern_room_table_booking.booking_name=Aled Price}
