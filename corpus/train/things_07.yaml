service: grand_hotel_room_dining
description: Order room service at a hotel
slots:
  dish_name:
    descriptions: Dish ordered from the menu; food item
    examples: eggs Benedict; club sandwich; Caesar; steak frites; Dover sole; French onion; shepherd's pie; porridge and kippers
  guest_name:
    descriptions: Name of the guest; who is ordering
    kind: person
    examples: Mr Lowell; Ana Costa; Dr Weiss
  on_the_side:
    descriptions: Side orders and condiments; extras
    examples: chips; hollandaise; toast and marmalade; green salad; ketchup; spinach; mash; anchovies
  beverage:
    descriptions: Drink sent up with it; beverage
    examples: Darjeeling; Perrier; orange juice; Peroni; black coffee; Sauvignon; hot milk; ginger ale
  portions:
    descriptions: Number of portions; covers
    choices: 1; 2; 3; 4
  portion_size:
    descriptions: Size of the portion; serving
    choices: child; starter; main
  room:
    descriptions: Room number; where to send it
    kind: code
    examples: 412; 17; 1203
  serve_at:
    descriptions: Time to bring it up; serving time
    type: time
    examples: 7:30; nine; 10 pm
conversations:
  - |
    U: This is [Mr Benedict](guest_name) in [308](room). [Two](portions=2) [main-size](portion_size=main) [Waldorf](dish_name) salads with [sourdough](on_the_side), please, and a bottle of [Badoit](beverage).
  - |
    U: [Omelette Arnold Bennett](dish_name) sounds like just the thing before my 9:40 flight.
    A: An excellent choice. When shall we bring it, and to which room?
    U: [Six fifteen](serve_at), to [521](room), with a pot of [Assam](beverage).
  - |
    U: the kids want [fish fingers and macaroni cheese](dish_name) in [little portions](portion_size=child) with [peas](on_the_side), we're in [44](room)
  - |
    A: In-room dining, good evening. Tonight we have [coq au vin](dish_name) and [lobster Thermidor](dish_name).
    U: It's on expenses, so the lobster, with [dauphinoise](on_the_side). {dish_name=lobster Thermidor}
    A: Very good. May I suggest a glass of [Meursault](beverage) with it?
    U: Better not, I'm presenting at 8. [Tonic water](beverage) will do.
  - |
    U: [Welsh rarebit](dish_name) with [bacon](on_the_side) for [Ms Welsh](guest_name), whenever the kitchen has a moment. {serve_at=dontcare}
    A: Certainly. I have you in room [210](room), is that right?
    U: I was, but they moved me to [615](room) because of the lift noise.
  - |
    U: [one](portions=1) [minestrone](dish_name) and a [camomile](beverage) please im not feeling great
    A: I'm sorry to hear that. We'll bring the soup and the [camomile](beverage) shortly.
    U: ive just seen theres tea in the room so only the soup {beverage=}
  - |
    U: My wife had the risotto and raved about it, but [Chicken Kiev](dish_name) is more me, at [half past eight](serve_at).
  - |
    U: Send up [three](portions=3) [croque madames](dish_name) with [cornichons, mustard and fries](on_the_side), would you?
    A: With pleasure. May I have your name and room?
    U: [Madame Girard](guest_name), suite [9](room), at the end of the third floor.
---
service: rind_and_wheel_cheesemonger
description: Order cheese from a cheese shop
slots:
  cheese:
    descriptions: Cheese wanted; name of the cheese
    examples: Comté; Stinking Bishop; Manchego; Brie de Meaux; Cornish Yarg; Gorgonzola; Red Leicester; Gouda and Gruyère
  accompaniments:
    descriptions: Things to go with the cheese; extras
    examples: quince paste; oatcakes; fig chutney; crackers and grapes; honeycomb; walnuts; pickled onions; baguette
  pieces:
    descriptions: Number of pieces; how many wedges
    type: integer
    examples: 1; three; 6
  cut:
    descriptions: Size of each piece; weight
    choices: 100 g; 250 g; 500 g; whole
  pasteurised:
    descriptions: Whether it must be pasteurised; pasteurised only
    choices: True; False
  customer_name:
    descriptions: Name on the order; customer
    kind: person
    examples: Wallace Kerr; Mimi; Mrs Dale
  collection_day:
    descriptions: Day it is collected; pickup day
    type: date
    examples: Friday; 23 December; tomorrow
  branch:
    descriptions: Town of the shop to collect from; branch
    kind: city
    examples: Bath; Ludlow; York
conversations:
  - |
    U: [Three](pieces) [250 gram](cut=250 g) [Lincolnshire Poacher](cheese) wedges with [plum bread](accompaniments), please, from your [Lincoln](branch) shop.
  - |
    U: [Brie Sanders](customer_name) here, and no, I don't want that one. [Époisses](cheese) is what I'm after.
    A: It's beautifully ripe this week. When would you like it?
    U: The dinner's on Saturday, so [Friday](collection_day), and I'll have it [uncut](cut=whole).
  - |
    U: my daughter is 5 months pregnant so it [has to be pasteurised](pasteurised=True), what have you got thats creamy
    A: There's [Wensleydale](cheese), which is mild, or [Barber's 1833](cheese), which is strong.
    U: the mild one with some [apple jelly](accompaniments) {cheese=Wensleydale}
  - |
    U: [Stilton, Tunworth and Ossau-Iraty](cheese) would make a fine board, collected on [Christmas Eve](collection_day) in [Cheltenham](branch).
  - |
    A: Rind and Wheel, good morning. What can I cut for you?
    U: [Raclette](cheese), [two](pieces) [half-kilo](cut=500 g) pieces, with [gherkins and new potatoes](accompaniments).
    A: Lovely. Which of our shops will you collect from?
    U: I live halfway between them, so it makes no odds. {branch=dontcare}
  - |
    U: [one](pieces) [Baron Bigod](cheese) with [charcoal biscuits](accompaniments) for [Colby Reyes](customer_name)
    A: I'm afraid the [charcoal biscuits](accompaniments) are sold out until Tuesday.
    U: just the cheese then, and [raw milk is fine](pasteurised=False) {accompaniments=}
  - |
    U: We drove through Cheddar in June and bought nothing, yet now [Caerphilly](cheese) is all I can think about, so [a hundred grams](cut=100 g) please.
  - |
    U: I ordered Taleggio yesterday, but [Reblochon](cheese) is what the recipe actually says.
    A: No trouble, I'll change it. Is [Thursday](collection_day) still all right?
    U: Yes, the day stays as it is. {collection_day=Thursday}
---
service: shutterbug_camera_hire
description: Hire cameras and video gear
slots:
  camera:
    descriptions: Camera body to hire; model
    examples: Sony A7 IV; Canon R5; Blackmagic 6K; Nikon Z8; Fuji X100; RED Komodo; Insta360; Lumix GH6
  lens:
    descriptions: Lens to go with it; glass
    examples: 24-70; nifty fifty; Sigma 18-35; 100mm macro; Cooke primes; 70-200; fisheye; 35 and 85
  extras:
    descriptions: Other kit added to the hire; accessories
    list: true
    examples: tripod; gimbal; spare batteries; ND filters; shotgun mic; monitor; rain cover; flash
  bodies:
    descriptions: Number of camera bodies; how many
    choices: 1; 2; 3; 4
  insured:
    descriptions: Whether damage cover is added; insurance
    choices: True; False
  hirer:
    descriptions: Person hiring; customer name
    kind: person
    examples: Eve Arden; Nikhil; Tom Bask
  start_date:
    descriptions: First day of hire; pickup date
    type: date
    examples: Friday; 6 June; tomorrow
  return_date:
    descriptions: Day it comes back; end of hire
    type: date
    examples: Monday; 9 June; the 20th
conversations:
  - |
    U: I need [two](bodies=2) [Sony FX3](camera) bodies with the [16-35](lens) and a [slider](extras), from [Thursday](start_date) through [Sunday](return_date).
  - |
    U: [Alexa Mini](camera) is what the director insists on, heaven help the budget. I'm [Nik Cannon](hirer).
    A: We have one free. What else do you need with it?
    U: The [Zeiss Supremes](lens), a [matte box](extras) and a [follow focus](extras).
    A: I've added the [matte box](extras) and the [follow focus](extras). Would you like damage cover?
    U: Definitely, and our assistant is bringing her own [follow focus](-extras). {insured=True}
  - |
    U: whats best for puffins, im off to skomer on the 12th with my dad
    A: The [OM-1](camera) is light to carry, while the [Canon R3](camera) is heavier but faster.
    U: theres 87 steps so the light one, with a [150-400](lens) {camera=OM-1}
  - |
    U: [Osmo Pocket and Hero 12](camera) will cover the ski trip, back with you on [the 2nd of March](return_date).
  - |
    A: Shutterbug Hire. I have a note that you wanted the [Leica Q3](camera) from [Monday](start_date).
    U: Still that camera, but the shoot has slipped to [Wednesday](start_date). {camera=Leica Q3}
    A: That's changed. Do you want our insurance on it?
    U: No thanks, my own policy covers up to ten thousand. {insured=False}
  - |
    U: [one](bodies=1) [D850](camera) with any lens really, plus a [speedlight](extras), back on [tuesday](return_date) {lens=dontcare}
    A: That's due back on [tuesday](return_date). What name is the hire under?
    U: [Ansel Obuya](hirer), and leave the return open in case the weather turns {return_date=}
  - |
    U: My own 5D is in for repair, so [three](bodies=3) [R6](camera) kits with [memory cards](extras) will have to do for the wedding.
  - |
    U: Put the [tilt-shift](lens) on the [GFX100](camera) and I'll collect it [the day after tomorrow](start_date).
---
service: willow_ward_medication_queries
description: Leave a medication question for a surgery's pharmacist
slots:
  medication:
    descriptions: Medicine the question is about; current drug
    examples: Ozempic; prednisolone; fluoxetine; apixaban; Ritalin; co-codamol; lithium; insulin and gliclazide
  switch_to:
    descriptions: Alternative the patient asks about; requested replacement
    examples: Mounjaro; escitalopram; candesartan; Concerta; rosuvastatin; pantoprazole; naproxen; Evorel
  problem:
    descriptions: Side effect or difficulty; what is wrong
    examples: nausea; weight gain; bruising; tremor; dry mouth and thirst; constipation; leg cramps; palpitations
  dose:
    descriptions: Strength taken; dose
    examples: 20 mg; 5 milligrams; 500mg; half a tablet; 10 units; 75 mcg; two puffs; 2.5 ml
  times_daily:
    descriptions: How many times a day it is taken; frequency
    choices: 1; 2; 3; 4
  patient_name:
    descriptions: Person taking the medicine; patient
    kind: person
    examples: Joyce Hart; Emeka; Mr Doran
  caller_name:
    descriptions: Person calling for the patient; carer
    kind: person
    examples: Sue; Martin Hale; Farida
  urgent:
    descriptions: Whether a same-day call is needed; urgency
    choices: True; False
conversations:
  - |
    U: [Ramipril](medication) has given me a [tickly cough](problem) since October, and I wondered about [losartan](switch_to) instead. I'm [Lyra Kemp](patient_name).
  - |
    U: I'm [Yasmin Bell](caller_name), ringing for my father [George Bell](patient_name), who's on [Madopar](medication).
    A: Thank you. What dose does he take, and what has been happening?
    U: It's [125 mg](dose) [three times](times_daily=3) a day, and he's had [confusion and falls](problem), so [today please](urgent=True).
  - |
    U: the [50mg](dose) [sertraline](medication) tablets are causing [night sweats](problem), [no rush](urgent=False) though
  - |
    A: Willow Ward pharmacy line. Which medicine is your question about?
    U: [Metformin](medication), which I take [morning and night](times_daily=2), and it's the [stomach upset](problem).
    A: The pharmacist could talk about [Glucophage SR](switch_to) or about [sitagliptin](switch_to).
    U: My sister does well on the first, so ask about that. {switch_to=Glucophage SR}
  - |
    U: Between [tramadol, pregabalin and zopiclone](medication), something is giving me [headaches](problem).
    A: I'll pass that on. Whose record should I attach it to?
    U: Mine, [Allegra Dunn](patient_name), born in 1958.
  - |
    U: id like to come off [Microgynon](medication) and try [Cerazette](switch_to)
    A: I'll note that you're asking about [Cerazette](switch_to). Is something wrong?
    U: just [mood swings](problem), and actually dont name one, ill hear what she suggests {switch_to=}
  - |
    U: My husband takes statins with no bother, but [Lipitor](medication) leaves me with [aching thighs](problem) on only [ten milligrams](dose).
  - |
    U: [Keppra](medication) is out of stock everywhere and [Toby](patient_name) has two days left, so [it can't wait](urgent=True).
    A: We'll ring you this morning. What strength does he take?
    U: 250, sorry, it went up, [500 mg](dose). Ask for [Gemma](caller_name).
---
service: encore_karaoke_requests
description: Request a song at a karaoke bar
slots:
  song:
    descriptions: Song to be sung; title
    examples: Jolene; Mr Brightside; I Will Survive; Wonderwall; Valerie; Don't Stop Me Now; Africa; Shallow
  original_artist:
    descriptions: Whose version to play; recording artist
    examples: Dolly Parton; ABBA; Toto; Amy Winehouse; Oasis; Whitney; The Beatles; Adele
  singer_name:
    descriptions: Who is singing; customer's name
    kind: person
    examples: Big Dave; Chantelle; Omar
  dedicated_to:
    descriptions: Who the song is for; dedication
    kind: person
    examples: Nan; Lisa; Coach Tim
  mics:
    descriptions: Number of microphones; mics needed
    choices: 1; 2; 3; 4
  key:
    descriptions: Pitch of the backing track; key change
    choices: lower; original; higher
  props:
    descriptions: Props and effects wanted; extras
    examples: tambourine; smoke machine; wigs; disco ball; feather boa and shades; cowboy hat; confetti; air guitar
  slot_time:
    descriptions: When they want to go on; time
    type: time
    examples: 9:30; eleven; midnight
conversations:
  - |
    U: [Caroline](singer_name) wants to do [Sweet Caroline](song) with [three](mics=3) mics and the [bubble machine](props) at [ten](slot_time).
  - |
    U: [Hallelujah](song) is my party piece, the [Jeff Buckley](original_artist) one, though [take it down a bit](key=lower).
    A: Lovely. Who's singing, and is it for anyone special?
    U: I'm [Jude](singer_name), and it's for [Eileen](dedicated_to), who's 70 today.
  - |
    U: put [nine to five](song) on at [quarter to eleven](slot_time) for me, with [rhinestone hats](props)
  - |
    U: We need a duet that two people who can't sing could get through.
    A: [Islands in the Stream](song) is forgiving, and [Summer Nights](song) is mostly shouting.
    U: Shouting we can do, so [two](mics=2) mics for that, any time. {song=Summer Nights} {slot_time=dontcare}
  - |
    A: Evening! What would you like to sing for us?
    U: A medley of [Waterloo, SOS and Fernando](song), [just as it was recorded](key=original).
    A: Brilliant. I can get you on at [9:50](slot_time), with [capes](props) if you like.
    U: That time is good, but we came in our own costumes. {slot_time=9:50}
  - |
    U: [Roxanne](song) by [the police](original_artist) and say its for [Michelle](dedicated_to)
    A: I'll announce that [Roxanne](song) is for [Michelle](dedicated_to).
    U: god no she'll take it the wrong way, no dedication {dedicated_to=}
  - |
    U: Someone murdered Angels ten minutes ago, so I'll go for [Delilah](song). The name's [Tom Johns](singer_name).
  - |
    U: [Yesterday](song) would suit my voice, with a [spotlight](props) and [one](mics=1) microphone.
    A: Of course. Do you mind whose version we use?
    U: Not in the least, but [nudge it up](key=higher) as I'm a tenor. {original_artist=dontcare}
---
service: stride_right_trainer_store
description: Reserve trainers at a sports shoe shop
slots:
  shoe_model:
    descriptions: Shoe wanted; model name
    examples: Pegasus 40; Gel-Kayano; Stan Smith; Clifton 9; Air Max 90; Speedcross; Gazelle; Fresh Foam 1080
  foot_problem:
    descriptions: Foot trouble to allow for; fit issue
    examples: flat feet; bunions; shin splints; blisters; plantar fasciitis; overpronation; high arches; black toenails
  add_ons:
    descriptions: Extras bought with the shoes; accessories
    examples: insoles; running socks; lock laces; protector spray; heel cups and tape; shoe bag; spikes; gaiters
  shoe_size:
    descriptions: Shoe size; size
    type: decimal
    examples: 7; 9.5; eleven
  width:
    descriptions: Width fitting; fit
    choices: narrow; regular; wide
  pairs:
    descriptions: Number of pairs; quantity
    choices: 1; 2; 3
  customer_name:
    descriptions: Name for the reservation; customer
    kind: person
    examples: Paula Reid; Mo; Chris Tan
  pickup_day:
    descriptions: Day of collection; pickup
    type: date
    examples: Saturday; the 9th; today
conversations:
  - |
    U: Please hold [two](pairs=2) size [ten](shoe_size) [wide](width) [Brooks Ghost](shoe_model) trainers with [gel insoles](add_ons) for [Brooke Adams](customer_name).
  - |
    U: [Heel pain](foot_problem) has stopped me running since May, and my physio swears by [Bondi](shoe_model).
    A: They're very cushioned. What size are you, and when can you come in?
    U: I'm a 6 in work shoes but [6.5](shoe_size) in trainers, and [Thursday](pickup_day) is my day off.
  - |
    U: [sambas](shoe_model) for my lad, hes 13 and already a [9](shoe_size), plus [suede cleaner](add_ons)
  - |
    U: What would you put on someone with [weak ankles](foot_problem) for a muddy half marathon?
    A: The [Peregrine](shoe_model) has deeper lugs, and the [Cascadia](shoe_model) is more stable.
    U: Stability matters most, so [one](pairs=1) pair of those, in a [slim](width=narrow) fit. {shoe_model=Cascadia}
  - |
    A: Stride Right, hello. Which shoes were you interested in?
    U: I'd like to try [Vaporfly, Adios Pro and Metaspeed](shoe_model), all in an [8](shoe_size).
    A: We'll have them out for you. Would [Saturday](pickup_day) suit?
    U: It would, straight after parkrun. I'm [Jordan Nike-Obi](customer_name). {pickup_day=Saturday}
  - |
    U: [Chuck Taylor](shoe_model) high tops with [rainbow laces](add_ons) for [Taylor Finn](customer_name), any width {width=dontcare}
    A: The [rainbow laces](add_ons) only come in a children's length, I'm afraid.
    U: never mind them then, ill pop in [tomorrow](pickup_day) {add_ons=}
  - |
    U: The Nimbus gave me [numb toes and hot spots](foot_problem), so it's back to the [Wave Rider](shoe_model) for me.
  - |
    U: [Cloudmonster](shoe_model) is a ridiculous name, but I'll have [three](pairs=3) pairs before they change it.
    A: Very wise. Which size shall I put by?
    U: Eleven, or rather [11.5](shoe_size), as they come up small.
---
service: pantry_box_meal_kits
description: Choose recipes for a meal kit box
slots:
  recipe:
    descriptions: Recipe chosen for the box; meal
    examples: chicken katsu; toad in the hole; miso salmon; chilli con carne; shakshuka; Marry Me Chicken; gnocchi bake; fajitas and ramen
  skip_recipe:
    descriptions: Recipe to take out of the box; meal not wanted
    examples: fish pie; lentil dhal; stroganoff; cauliflower tacos; liver and onions; pork larb; nut roast; cottage pie
  add_ons:
    descriptions: Market extras added; add-ons
    examples: garlic bread; tiramisu; smoothies; granola and yoghurt; dough balls; fruit box; brownies; side salad
  last_box_issue:
    descriptions: What was wrong with the previous box; complaint
    examples: wilted herbs; missing rice; leaking cream; warm chicken; bruised avocado; wrong card; split bag; mouldy lemon
  servings:
    descriptions: People each recipe feeds; servings
    choices: 2; 3; 4; 5
  kits:
    descriptions: How many kits of the recipe; quantity
    type: integer
    examples: 1; two; 3
  subscriber_name:
    descriptions: Account holder; customer
    kind: person
    examples: Katie Moon; Arjun; Ms Ferro
  delivery_date:
    descriptions: Day the box arrives; delivery day
    type: date
    examples: Monday; 12 May; next Sunday
conversations:
  - |
    U: Could I have [two](kits) [four](servings=4) person [Tuscan sausage](recipe) pasta kits with [focaccia](add_ons) for [Tuesday](delivery_date)?
  - |
    U: [Jambalaya](recipe) can take the place of [mushroom orzo](skip_recipe), which nobody here will touch.
    A: That's swapped. Was everything all right with your last box?
    U: Mostly, apart from [cracked eggs and no stock cube](last_box_issue). It's under [Rosemary Cook](subscriber_name).
  - |
    U: [bulgogi, paella and bangers and mash](recipe) this week please, for [3](servings) now that our eldest is at uni
  - |
    A: This week's new recipes are [harissa cod](recipe) and [Philly cheesesteak](recipe).
    U: We're trying to eat more fish, so that one, and drop the [meatloaf](skip_recipe). {recipe=harissa cod}
    A: Done. Would you like [sticky toffee pudding](add_ons) for £3 as well?
    U: There goes the health kick, but yes. {add_ons=sticky toffee pudding}
  - |
    U: [Soggy spinach](last_box_issue) spoiled the last one, but [saag aloo](recipe) deserves another chance.
    A: I'm sorry, and I've credited you £4. Which day would you like the box?
    U: I work from home now, so any day at all. {delivery_date=dontcare}
  - |
    U: take out the [tofu stir fry](skip_recipe) and add [one](kits) [Hunter's Chicken](recipe)
    A: So the [tofu stir fry](skip_recipe) goes and the [Hunter's Chicken](recipe) comes in.
    U: my partner has just objected so dont take anything out {skip_recipe=}
  - |
    U: It's [Diane Steak](subscriber_name), and [beef rendang](recipe) for [the two of us](servings=2) would be lovely on [the Friday after next](delivery_date).
  - |
    U: Add [cookie dough](add_ons) to the [carbonara](recipe) order, and I don't mean in it.
    A: I'm relieved to hear it. How many should it serve?
    U: Usually four, but Gran's staying, so [five](servings=5).
---
service: voltage_ev_and_scooter_store
description: Order electric bikes and scooters
slots:
  model_name:
    descriptions: Bike or scooter model; product
    examples: Brompton Electric; Ninebot Max; VanMoof S5; Xiaomi Pro 2; RadRunner; Tern GSD; Cowboy 4; Turbo Vado
  accessories:
    descriptions: Accessories fitted; extras
    examples: mudguards; D-lock; panniers and rack; child seat; helmet; second charger; basket; mirrors
  colour:
    descriptions: Frame colour; colour
    examples: matte black; sand; racing green; orange; silver; navy; cream; flame red
  frame_size:
    descriptions: Size of the frame; size
    choices: small; medium; large
  units:
    descriptions: How many; number ordered
    type: integer
    examples: 1; two; 6
  payment:
    descriptions: How it is paid for; payment plan
    choices: outright; finance; work scheme
  buyer_name:
    descriptions: Who is buying; customer
    kind: person
    examples: Jan Visser; Priti; Mr Ogden
  rider_name:
    descriptions: Who will ride it, if somebody else; rider
    kind: person
    examples: Ella; Sean Kirk; Dad
conversations:
  - |
    U: We'd like [two](units) [medium](frame_size) [Gazelle Ultimate](model_name) bikes in [petrol blue](colour) with [saddlebags](accessories), [paid in full](payment=outright).
  - |
    U: [Pure Air](model_name) is the scooter my son [Leon](rider_name) has been hinting about since his 18th.
    A: It's a popular one. Who is buying, and do you need any accessories?
    U: I am, [Trish Segal](buyer_name), and he's not leaving the house without [a helmet and lights](accessories).
  - |
    U: what would get two kids up a steep hill, we live at the top of park street
    A: The [Urban Arrow](model_name) carries them in front, and the [Yuba Spicy Curry](model_name) carries them behind.
    U: i want to see what theyre up to so in front, with a [rain canopy](accessories) {model_name=Urban Arrow}
  - |
    U: The café needs [four](units) [Carrera Crossfire](model_name) bikes with [insulated boxes](accessories), [spread over monthly payments](payment=finance).
  - |
    A: Voltage, good afternoon. We have the [Ribble Hybrid](model_name) you asked about, in [teal](colour).
    U: Great, that's the bike, but [anthracite](colour) hides the dirt better. {model_name=Ribble Hybrid}
    A: We can order that. Which frame size do you take?
    U: I'm six foot four, so [the biggest](frame_size=large), through [Cycle to Work](payment=work scheme).
  - |
    U: [one](units) [Gocycle](model_name) for [Marta](rider_name), any colour, shes tiny so [small](frame_size) {colour=dontcare}
    A: I'll put [Marta](rider_name) down as the rider for the fitting.
    U: she says she'd rather walk so its for me now {rider_name=}
  - |
    U: My Raleigh was stolen on the 4th, and [Orbea Vibe](model_name) is what the insurer will pay for, with a [Kryptonite chain](accessories).
  - |
    U: [Apollo City and Niu KQi3](model_name) both look good, so we'll take the pair, under [Niall Rudd](buyer_name).
---
services: grand_hotel_room_dining; encore_karaoke_requests
conversations:
  - |
    U: It's [Gloria Tan](grand_hotel_room_dining.guest_name) in [702](grand_hotel_room_dining.room), and [nasi goreng](grand_hotel_room_dining.dish_name) with [prawn crackers](grand_hotel_room_dining.on_the_side) would be perfect at [seven](grand_hotel_room_dining.serve_at).
    A: We'll bring that up. There's karaoke in the bar later, should you fancy it.
    U: Oh, go on, put me down for [Respect](encore_karaoke_requests.song) at [half nine](encore_karaoke_requests.slot_time). {encore_karaoke_requests.singer_name=Gloria Tan}
  - |
    U: [American Pie](encore_karaoke_requests.song) for my mate [Don](encore_karaoke_requests.singer_name) please, he'll need a [stool](encore_karaoke_requests.props)
    A: He's on the list. Is there anything for you while you wait?
    U: send a [steak and ale](grand_hotel_room_dining.dish_name) pie and a [Guinness](grand_hotel_room_dining.beverage) up to [118](grand_hotel_room_dining.room), im not sitting through that
---
services: pantry_box_meal_kits; rind_and_wheel_cheesemonger
conversations:
  - |
    U: [Tartiflette](pantry_box_meal_kits.recipe) for [four](pantry_box_meal_kits.servings=4) on [Saturday](pantry_box_meal_kits.delivery_date), please. The account is [Remy Fournier](pantry_box_meal_kits.subscriber_name).
    A: That's in your box for [Saturday](pantry_box_meal_kits.delivery_date). Anything else?
    U: I'll collect [two](rind_and_wheel_cheesemonger.pieces) [Beaufort](rind_and_wheel_cheesemonger.cheese) wedges that day as well. {rind_and_wheel_cheesemonger.collection_day=Saturday} {rind_and_wheel_cheesemonger.customer_name=Remy Fournier}
  - |
    U: [pecorino](rind_and_wheel_cheesemonger.cheese) with [truffle honey](rind_and_wheel_cheesemonger.accompaniments) from the [Oxford](rind_and_wheel_cheesemonger.branch) shop please
    A: That's put aside for you. Can I help with anything else?
    U: then [cacio e pepe](pantry_box_meal_kits.recipe) should go in my box instead of the [bean burgers](pantry_box_meal_kits.skip_recipe)
