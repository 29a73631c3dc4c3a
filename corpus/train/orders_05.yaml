service: la_esquina_burritos
description: Order burritos and tacos for pickup or delivery
slots:
  menu_item:
    descriptions: The item from the menu; dish
    examples: California burrito; Baja tacos; quesadilla; El Jefe bowl; chimichanga; torta
  add_ons:
    descriptions: Extras put in or alongside; add-ons
    examples: guac; sour cream and queso; pickled onions; chips and salsa; cotija; fajita veggies
  filling:
    descriptions: Main filling; protein
    choices: chicken; steak; pork; fish; veggie
  salsa:
    descriptions: Heat of the salsa; salsa level
    choices: mild; medium; hot
  count:
    descriptions: How many of the item; quantity
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  order_type:
    descriptions: Pickup or delivery; how they get it
    choices: pickup; delivery
  address:
    descriptions: Street address for delivery; address
    kind: address
    examples: 912 Valencia St; 40 Mesa Drive; 1550 Grand Ave
  gate_code:
    descriptions: Code to open the gate or lobby door; entry code
    kind: code
    examples: 2580; 7731; A419
  rewards_id:
    descriptions: Customer's rewards number; rewards account
    kind: code
    examples: 90022817; LE-4471; 338 104
  time:
    descriptions: When the food is wanted; order time
    type: time
    examples: 1pm; 6:20; seven thirty
  driver_tip:
    descriptions: Tip for the driver; gratuity
    type: amount
    examples: $4; five bucks; 7 dollars
conversations:
  - |
    U: Can you [bring over](order_type=delivery) [three](count=3) [carnitas](filling=pork) [mission burritos](menu_item) with [guacamole](add_ons)? We're at [2207 Alameda Blvd](address), punch in [6149](gate_code) to get through, and add [six bucks](driver_tip) for the driver since it's like 104 out.
  - |
    U: I'd like the [street tacos](menu_item) with [carne asada](filling=steak), and I'll [come get them](order_type=pickup) at [12:40](time).
    A: Sounds good. Would you like mild, medium or hot salsa with those?
    U: Keep the food hot but the salsa [mild](salsa), I've got an ulcer.
    A: Understood, we'll use the [mild](salsa) one. Are you a rewards member?
    U: I am, since about 2021, and my number is [4410 9923](rewards_id).
  - |
    U: my roommate gets chicken but I [don't eat meat or fish](filling=veggie), so just [one](count=1) [enchilada plate](menu_item) for me
    A: Of course. Would you like to add [rice and beans](add_ons) for two dollars?
    U: yeah that sounds good, I haven't eaten since like 7 {add_ons=rice and beans}
  - |
    U: We need [8](count) [breakfast burritos](menu_item) [delivered](order_type=delivery) to [300 Harbor Way](address) by [7:30](time).
    A: That's [8](count) [breakfast burritos](menu_item) at [7:30](time). Which filling would you like in them?
    U: Any filling is fine, the crew will eat whatever shows up. {filling=dontcare}
    A: No problem at all. Is there a gate code that our driver needs?
    U: It was 1100 until last week, but they changed it to [1357](gate_code).
  - |
    U: Is the fish grilled or fried? I had one at your Tucson truck in October and I can't remember.
  - |
    U: Put [shredded chiken](filling=chicken) on the [loaded nachos](menu_item), with [extra cheese and jalapeños](add_ons), and a [$5](driver_tip) tip.
    A: Got it, that's [loaded nachos](menu_item) with a [$5](driver_tip) tip for the driver.
    U: Actually I'm going right past, so I'll [pick up](order_type=pickup) and you can drop the tip. {driver_tip=}
  - |
    A: Hola, thanks for calling La Esquina. What can we get started for you?
    U: Um yeah, let me get two, no, [four](count=4) [tamales](menu_item), because my tía is coming over.
    A: Great, that's [four](count=4) [tamales](menu_item). We can have them ready at [5:15](time).
    U: That's way too early, she doesn't land until 6. Could you do [7:45](time)?
  - |
    U: The lobby code is [8802](gate_code) and my rewards thing is [5513](rewards_id), and I want the [taco salad](menu_item).
    A: Thanks. I can't find a rewards account with the number [5513](rewards_id).
    U: Oh, I mixed them up, each of those numbers is really the other one. {gate_code=5513} {rewards_id=8802}
  - |
    U: I want [a couple](count=2) of [mahi mahi](filling=fish) [tostadas](menu_item) with the [spiciest](salsa=hot) salsa you have.
    A: You got it. Will that be for pickup or delivery?
    U: Let me see if my car starts first, and I'll tell you in 5 minutes.
---
service: amma_tiffin_service
description: Order home-cooked tiffin meals to a home or workplace
slots:
  thali:
    descriptions: The meal or thali chosen; meal
    examples: Gujarati thali; rajma chawal; curd rice; Chettinad meals; dal khichdi; chole bhature
  avoid:
    descriptions: Ingredients the cook must not use; leave out
    examples: onion and garlic; brinjal; ghee; coconut; karela; green chillies
  diet:
    descriptions: Dietary category; diet
    choices: vegetarian; non_vegetarian; jain; vegan
  rotis:
    descriptions: Number of rotis in each tiffin; chapati count
    choices: 2; 3; 4; 5; 6
  tiffins:
    descriptions: Number of tiffins each day; boxes
    choices: 1; 2; 3; 4
  meal:
    descriptions: Which meal of the day; meal time
    choices: breakfast; lunch; dinner
  eater_name:
    descriptions: Person who will eat the food; meal is for
    kind: person
    examples: Rohit; Mrs Iyer; Sneha Kulkarni
  payer_name:
    descriptions: Person who pays the bill; payer
    kind: person
    examples: Vikram Shah; Lakshmi; Mr Menon
  locality:
    descriptions: Neighbourhood the tiffin is delivered to; area
    examples: Andheri East; Koramangala; T Nagar; Baner; Salt Lake; HSR Layout
  from_date:
    descriptions: First day of the service; start date
    type: date
    examples: Monday; 1st June; tomorrow
  till_date:
    descriptions: Last day of the service; end date
    type: date
    examples: 30th June; month end; Diwali
conversations:
  - |
    U: Namaste, myself [Suresh Nair](payer_name), I will be paying from Dubai. Kindly send [one](tiffins=1) [Kerala sadya](thali) for [lunch](meal) to my father [K. P. Nair](eater_name) in [Chembur](locality), starting [5th March](from_date).
  - |
    U: I want the [Punjabi thali](thali) in [pure veg](diet=vegetarian), but please don't put [capsicum](avoid) in anything.
    A: Certainly. How many tiffins would you like, and how many rotis in each?
    U: We are [two](tiffins=2) flatmates so one each, and [five](rotis=5) chapatis because we both go to the gym.
    A: Very good. Which area should we deliver to?
    U: Office is in Whitefield, but send it home to [Indiranagar](locality) only.
  - |
    U: My wife is going to her mother's place, so I need the [evening meal](meal=dinner) from [12th](from_date) up to [26th](till_date).
    A: Of course. Which thali would you like during that time?
    U: Anything is fine, I am not particular, as long as it's [non veg](diet=non_vegetarian). {thali=dontcare}
  - |
    U: pls send [poha and upma](thali) for [breakfast](meal) to my daughter [Ananya](eater_name), she is in hostel at [Kothrud](locality)
    A: We'd be happy to. Shall we begin from [tomorrow](from_date)?
    U: no tomorrow she has exam at 8 and won't eat, start [day after tomorrow](from_date)
  - |
    U: We are not Jain, but my mother-in-law cannot digest [chana and rajma](avoid), so keep those out of the [homestyle thali](thali).
    A: I've made a note of that. Would [4](rotis) rotis be enough for her?
    U: Four is too many at 78 years of age, [2](rotis) is sufficient.
  - |
    U: What are your rates for one month? My colleague Deepak was paying 3200 in Powai, but that was before Covid.
  - |
    U: I had given the last day as [31st January](till_date) for [Imtiaz Khan](eater_name), who is my nephew.
    A: Yes, the tiffin for [Imtiaz Khan](eater_name) runs until [31st January](till_date). Do you want to change it?
    U: His project is extended, so remove the end date and I will inform later. {till_date=}
    A: That's done. Whose name should the bill be in?
    U: He is earning now, so let him pay for it himself. {payer_name=Imtiaz Khan}
  - |
    A: Good morning, this is Amma's Tiffin. How may I help you?
    U: What would you suggest for someone who takes [no animal products at all](diet=vegan)?
      That is how I have eaten since 2020.
    A: We have [sambar rice](thali), which is light, and [millet bisibelebath](thali), which is more filling.
    U: I'll take the lighter one, at [midday](meal=lunch), otherwise I fall asleep at my desk. {thali=sambar rice}
  - |
    U: Please arrange [3](tiffins) [JAIN](diet=jain) tiffins with [6](rotis) phulkas each for our shop in [Zaveri Bazaar](locality).
    A: Certainly, that's [3](tiffins) tiffins with [6](rotis) rotis each. When shall we begin?
    U: From [coming Monday](from_date), and sorry, one more boy has joined so it is [4](tiffins) boxes.
---
service: tiered_wedding_cake_studio
description: Order a wedding cake with a tasting and venue delivery
slots:
  sponge:
    descriptions: Flavour of the cake itself; sponge flavour
    examples: Madagascan vanilla; rich fruit; Earl Grey; dark chocolate; orange and almond; coconut
  filling:
    descriptions: What goes between the layers; filling
    examples: raspberry jam; lemon curd; salted caramel; passion fruit cream; praline; cherry compote
  finish:
    descriptions: Outer covering; icing
    choices: fondant; buttercream; naked; ganache
  numTiers:
    descriptions: Number of tiers; tiers
    choices: 2; 3; 4; 5
  guestCount:
    descriptions: Number of guests to serve; guests
    type: integer
    examples: 80; a hundred and twenty; 65
  venue:
    descriptions: Reception venue the cake is delivered to; venue
    examples: Hedsor House; the Old Barn; Cliff Hotel; Kew Gardens; Tythe Hall; Marriott Riverside
  weddingDate:
    descriptions: Date of the wedding; the big day
    type: date
    examples: 12 June; the last Saturday in August; 3/9/27
  tastingDate:
    descriptions: Date of the tasting appointment; tasting
    type: date
    examples: next Sunday; 20 February; the 7th
  clientName:
    descriptions: Person making the order; client
    kind: person
    examples: Sophie Lane; Marcus Obi; Wei Ling
  partnerName:
    descriptions: Person the client is marrying; fiancé or fiancée
    kind: person
    examples: Tom Garrick; Amira; Joanne Peel
  plannerName:
    descriptions: Coordinator who receives the cake on the day; wedding planner
    kind: person
    examples: Fran Doyle; Mr Castillo; Bex
conversations:
  - |
    U: Hello! I'm [Imogen Clarke](clientName) and I'm marrying [Theo Mbeki](partnerName) on [19 September](weddingDate) at [Larchfield Manor](venue). We'd love [three](numTiers=3) tiers of [lemon](sponge) sandwiched with [blueberry jam](filling), to feed [ninety](guestCount).
  - |
    U: We can't stand fondant, so we'd like it [with the sponge showing through and no icing](finish=naked).
    A: That's a lovely rustic look. Would you like to come in for a tasting?
    U: Yes, could we do [next Saturday](tastingDate)? The wedding isn't until [2 May](weddingDate), but I like to be organised.
    A: Of course. Who will be at the venue to receive the cake?
    U: My mum Sheila wants to, but it should be [Carmen Ortiz](plannerName), who's running the day for us.
  - |
    U: [Priyanka](partnerName) has left the cake to me, God help us. I'm [Josh](clientName) and all I know is she likes [cardamom](sponge).
    A: Don't worry, we'll guide you. It goes well with [mango curd](filling) or [pistachio cream](filling) inside.
    U: She's allergic to nuts, so it's got to be the fruity one. {filling=mango curd}
  - |
    U: We've booked [The Boathouse](venue) for [140](guestCount) people and want [four](numTiers=4) tiers in [butter cream](finish=buttercream).
    A: Wonderful, that's [four](numTiers=4) tiers for [140](guestCount) guests at [The Boathouse](venue).
    U: Sorry, I was counting the evening lot. Only [105](guestCount) will be there for cake.
  - |
    U: My cousin had five tiers at Blenheim in July and it leaned like Pisa. Does that happen a lot in hot weather?
    A: Not if it's properly supported inside. Are you thinking of ordering one yourself?
    U: Maybe one day, but he hasn't asked me yet!
  - |
    U: We have a tasting on [the 14th](tastingDate) for the [chocolate stout](sponge) cake.
    A: Yes, I have you down for [the 14th](tastingDate). Is that still convenient?
    U: No, we're both on call that day. Take it out of the diary and we'll rebook when the rota is out. {tastingDate=}
  - |
    U: It's a tiny wedding, [24](guestCount) of us at [Islington Town Hall](venue), so [2](numTiers) tiers is plenty.
    A: That sounds perfect. Which finish and filling would you like?
    U: We're happy with anything for both, provided the cake is [ginger](sponge). {finish=dontcare} {filling=dontcare}
  - |
    A: Congratulations on your engagement! May I have your names and the date?
    U: Thank you! She is [Aoife Brennan](partnerName), I am [Marta Zielinska](clientName), and it's [New Year's Eve](weddingDate).
    A: How exciting. I could offer you a tasting on [6 October](tastingDate), if that suits.
    U: That's my birthday, so free cake sounds ideal. Book us in. {tastingDate=6 October}
  - |
    U: Could you cover ours in [ganash](finish=ganache) and hand it to [Mr Whitlow](plannerName) when you get to [Oakley Court](venue)?
    A: Certainly, we'll ask for [Mr Whitlow](plannerName) when we arrive.
    U: Thanks. And how many guests did I tell you, as the caterer's asking? {?guestCount}
---
service: fern_and_frond_houseplants
description: Order houseplants for delivery
slots:
  plant:
    descriptions: The plant being ordered; plant name
    examples: monstera; snake plant; fiddle leaf fig; string of pearls; peace lily; ZZ plant
  care_extras:
    descriptions: Care products sent with it; accessories
    examples: plant food; mister; moss pole; watering can and compost; neem oil; grow light
  pot:
    descriptions: Kind of pot it comes in; planter
    choices: nursery_pot; terracotta; ceramic; basket
  plant_size:
    descriptions: How big the plant is; size
    choices: small; medium; large
  number:
    descriptions: How many plants; quantity
    choices: 1; 2; 3; 4; 5; 6
  is_gift:
    descriptions: Whether the order is a present; gift order
    choices: True; False
  recipient:
    descriptions: Who the plant is addressed to; recipient
    kind: person
    examples: Hana Mori; Greg; Olivia Stroud
  neighbour:
    descriptions: Neighbour who can take it in if nobody is home; leave with
    kind: person
    examples: Mr Dodd; Precious; Mrs Kaur
  address:
    descriptions: Delivery address; where it goes
    kind: address
    examples: 15 Wilton Way; Flat 3, 80 Acre Lane; 6 Maple Mews
  deliver_on:
    descriptions: Delivery date; day
    type: date
    examples: Friday; 10 April; next Tuesday
conversations:
  - |
    U: I'd like to give [Ivy Chen](recipient) [a](number=1) [large](plant_size) [bird of paradise](plant) as a housewarming present. She gets the keys to [29 Fernhead Road](address) on the 3rd, so send it on [the 5th](deliver_on). {is_gift=True}
  - |
    U: Could I get [three](number=3) [spider plants](plant) in those [orange clay](pot=terracotta) pots, plus some [liquid feed](care_extras)?
    A: Of course you can. Are they a gift for somebody?
    U: No, they're all for me, I have no self control. {is_gift=False}
    A: We quite understand. Is there a neighbour we can leave them with?
    U: Not Mr Stokes, he kept my last delivery for 9 days. Try [Bernice](neighbour) upstairs.
  - |
    U: I've killed two calatheas and a fern since Christmas. What's the hardest thing to kill?
    A: I'd go for a [golden pothos](plant), which forgives almost anything. Would you like one?
    U: Does it mind a dark room? My window faces a wall about 6 feet away.
    A: It will grow a little more slowly, but it should be quite happy.
    U: All right, I'll take it, in the [littlest](plant_size=small) size so I feel less guilty. {plant=golden pothos}
  - |
    U: i want a [medium](plant_size) [rubber plant](plant), and [just the plastic pot it grew in](pot=nursery_pot) is fine as I've got a basket already {number=1}
    A: Certainly. Which day would you like it to arrive?
    U: [wednesday](deliver_on) is my work from home day so that one
  - |
    U: Please send [2](number) [kentia palms](plant) to [70 Brunswick Place](address) on [Monday](deliver_on).
    A: That's [2](number) [kentia palms](plant) for [Monday](deliver_on). Which pots would you like them in?
    U: I really have no opinion on pots. And it's Brunswick Square, sorry, [70 Brunswick Square](address). {pot=dontcare}
  - |
    U: Are aloes poisonous to rabbits? My flatmate Zoe has a large one that chews everything.
  - |
    U: It's a birthday surprise for [Uncle Femi](recipient), a [bonsai ficus](plant) with some [pruning snips](care_extras). {is_gift=True}
    A: How lovely. Just so you know, the [pruning snips](care_extras) won't be in until next month.
    U: Don't hold it up for those, just take them off the order. {care_extras=}
  - |
    A: Hello! Who is the plant going to, and who could take it in if they're out?
    U: If she's out then [Graham](neighbour) next door will have it, and it's meant for [Lucia Ferraro](recipient).
    A: Thank you. And what would you like to send her?
    U: A [moth orchid](plant) in a [glazed china](pot=ceramic) pot, like the one she had in Turin.
  - |
    U: Our cafe needs [six](number=6) [trailing philodendrons](plant) in [baskets](pot=basket), before we open on the 20th.
    A: We can deliver on [the 16th](deliver_on) or [the 18th](deliver_on). Which would you like?
    U: The painters are there until the 17th, so it can't be the first one. Go with the other. {deliver_on=the 18th}
---
service: hop_yard_keg_order
description: Order beer from a brewery for a party
slots:
  beer:
    descriptions: Name of the beer; brew
    examples: Old Thumper; Citra Pale; Midnight Stout; Helles; Yard Dog IPA; Summer Saison
  hire_kit:
    descriptions: Equipment borrowed with the beer; equipment hire
    list: true
    examples: hand pump; pint glasses; cooling jacket; stillage; gas bottle; drip tray
  container:
    descriptions: What the beer comes in; format
    choices: keg; cask; bag_in_box; cans
  containers:
    descriptions: Number of kegs, casks, boxes or cases; quantity
    choices: 1; 2; 3; 4; 5; 6
  drinkers:
    descriptions: How many people will be drinking; guests
    type: integer
    examples: 40; sixty; 25
  buyer_age:
    descriptions: Age of the person buying; customer's age
    kind: age
    examples: 34; twenty two; 58
  out_date:
    descriptions: Day the beer goes out; pickup date
    type: date
    examples: Friday; 8 August; the 21st
  return_date:
    descriptions: Day the empties come back; return date
    type: date
    examples: Monday; 11 August; the 24th
  buyer:
    descriptions: Name of the customer; buyer
    kind: person
    examples: Neil Ashton; Siobhan Daly; Kris
  pay:
    descriptions: Payment method; paying by
    choices: cash; card; bank_transfer
conversations:
  - |
    U: Hi, I'm [Dermot Keane](buyer) and it's my dad's 60th, with about [fifty](drinkers) coming. Could I take [two](containers=2) [casks](container=cask) of [Ploughboy Bitter](beer) on [Friday](out_date) and drop the empties back on [Tuesday](return_date)?
  - |
    U: I want [a](containers=1) [keg](container) of [Neon Haze](beer) for my mate's 21st, with a [party tap](hire_kit) and a [chiller](hire_kit).
    A: Certainly. As it's alcohol, may I ask how old you are?
    U: I turned [23](buyer_age) in November, and I can bring my licence.
    A: Thank you. Is there any other equipment you'd like to borrow?
    U: Add some [plastic cups](hire_kit), and forget the [chiller](-hire_kit) because we'll use the bath.
  - |
    U: we don't want a keg, too much faff. just [4](containers) cases of [tins](container=cans) of the [Pilsner](beer) and I'll [do a transfer](pay=bank_transfer)
    A: No problem at all. Which day would you like to pick them up?
    U: any day's good, the do isn't for another 3 weeks {out_date=dontcare}
  - |
    U: What would go down well with [eighty](drinkers) thirsty morris dancers?
    A: I'd suggest [Harvest Gold](beer) at 3.8% or [Black Shuck](beer) at 6.2%, in [three](containers=3) [casks](container=cask).
    U: The weaker one, as they're waving sticks about, and that amount in casks sounds right. {beer=Harvest Gold} {containers=3} {container=cask}
  - |
    U: I'm getting the [Ruby Mild](beer) on [the 4th](out_date) and returning everything on [the 6th](return_date).
    A: I'm afraid we're closed on [the 6th](return_date). Could you come on [the 7th](return_date) instead?
    U: I'm in Glasgow that day, so it would have to be [the 8th](return_date).
  - |
    U: How many pints are there in a firkin? We had one of your Porter at the cricket club in 2022 and it vanished in an hour.
  - |
    U: Can I order [one](containers=1) [20 litre box](container=bag_in_box) of [Orchard Cider](beer), with [tankards](hire_kit) and a [trestle table](hire_kit)?
    A: Of course. There's a £40 deposit on the hired equipment.
    U: In that case I won't borrow any of it, we'll make do. I'll pay in [cash](pay). {hire_kit=}
  - |
    A: Hop Yard Brewery, good afternoon. Could I take your name and age, please?
    U: It's [Patricia Vale](buyer), and I'm [sixty seven](buyer_age), so thank you for asking.
    A: We have to ask everyone, I'm afraid. What would you like to order?
    U: Enough [Golden Hind](beer) for [30](drinkers) people, on my [credit card](pay=card).
  - |
    U: Book me [five](containers=5) [kegs](container=keg) of [West Coast](beer), no sorry, I mean the other one, [East Coast](beer).
    A: That's [five](containers=5) [kegs](container=keg) of [East Coast](beer). When will they go out and come back?
    U: You'll have them back by [2 June](return_date), and we'll load up on [29 May](out_date).
---
service: workshop_timber_cut_to_size
description: Order timber and boards cut to size
slots:
  board:
    descriptions: The timber or sheet material; material
    examples: birch ply; MDF; European oak; Douglas fir; melamine chipboard; walnut
  project:
    descriptions: What the customer is making; intended use
    examples: bookshelves; desk top; window seat; wardrobe doors; raised bed; rabbit hutch
  length_mm:
    descriptions: Length of each piece in millimetres; length
    type: integer
    examples: 1200; 850; two thousand
  width_mm:
    descriptions: Width of each piece in millimetres; width
    type: integer
    examples: 300; 450; six hundred
  thickness_mm:
    descriptions: Thickness in millimetres; thickness
    choices: 6; 9; 12; 18; 25
  pieces:
    descriptions: Number of pieces; how many
    type: integer
    examples: 4; ten; 7
  edge:
    descriptions: How the edges are finished; edging
    choices: sawn; sanded; rounded; banded
  keep_offcuts:
    descriptions: Whether the customer wants the offcuts; include offcuts
    choices: True; False
  ready_on:
    descriptions: Day the order should be ready; collection date
    type: date
    examples: Saturday; 3 March; tomorrow
  quote_ref:
    descriptions: Reference of a quote already given; quote number
    kind: code
    examples: Q-1182; 77405; TQ/339
conversations:
  - |
    U: I'm putting up [alcove shelves](project) and need [five](pieces) bits of [tulipwood](board), [940](length_mm) long by [280](width_mm) wide and [25](thickness_mm) thick. I've got the van on [Saturday](ready_on), if that's doable.
  - |
    U: Could you cut me [12](pieces) panels of [marine ply](board) in [9](thickness_mm) mil for a [canoe](project)?
    A: Certainly. What length and width should each one be?
    U: They need to be [350](width_mm) across, and [2400](length_mm) from end to end.
    A: Thank you. Would you like to keep the offcuts?
    U: Yes, I've paid for the whole sheet so I'll have every scrap. {keep_offcuts=True}
  - |
    U: It's a [toy box](project) for a 3 year old, so I want [no sharp corners, curve them off](edge=rounded).
    A: Of course. I'd suggest [poplar ply](board) at [12](thickness_mm)mm, which is light but strong.
    U: That wood's fine, but go up to [18](thickness_mm) because he'll stand on it. {board=poplar ply}
  - |
    U: following up on quote [Q-5530](quote_ref) for the [iroko](board), the length should be [1850](length_mm)
    A: Thank you, I've updated [Q-5530](quote_ref) to [1850](length_mm) long.
    U: just measured again and the wall's not square, knock it down to [1838](length_mm)
  - |
    U: I need [two](pieces) sheets of [OSB](board) for the [shed roof](project), and you can bin whatever's left over. {keep_offcuts=False}
    A: Very good. How would you like the edges finished?
    U: It doesn't matter in the slightest, they'll be hidden under felt. {edge=dontcare}
  - |
    U: Would 6mm sag over a metre? My brother-in-law used MDF for his pantry and it looks like a banana.
    A: Yes, it would sag badly over that span. Can I cut something thicker for you?
    U: Not yet, I need to draw it all out properly this weekend.
  - |
    U: Please have the [white oak](board) ready on [Thursday](ready_on), [sanded](edge) smooth, under [66218](quote_ref).
    A: I'm afraid quote [66218](quote_ref) expired in December, so I'd need to reprice it.
    U: Fine, disregard that quote and start fresh, but keep everything else as I said. {quote_ref=}
  - |
    A: Good morning, cutting shop. What are you making, and from what?
    U: Some [kitchen cupboard doors](project) out of [Valchromat](board), with [edging tape ironed on](edge=banded).
    A: Very nice. We could have those ready on [the 15th](ready_on), if that suits you.
    U: That'll be grand, the fitter's not coming until the 19th. {ready_on=the 15th}
  - |
    U: I'd like [eight](pieces) slats of [cedar](board), [ninety](width_mm) wide and [six](thickness_mm=6) thick, [straight off the saw](edge=sawn).
    A: Certainly. And how long should each slat be?
    U: The gap is 1210, so cut them at [1200](length_mm) to give me some play.
---
service: team_kit_printing_order
description: Order printed shirts or hoodies for a group
slots:
  garment:
    descriptions: What is being printed on; clothing type
    choices: t_shirt; hoodie; polo; vest; cap
  garment_colour:
    descriptions: Colour of the clothing; fabric colour
    examples: navy; hot pink; black; forest green; maroon; heather grey
  ink_colour:
    descriptions: Colour of the printing; print colour
    examples: white; gold; silver; red; neon green; sky blue
  front_text:
    descriptions: Wording on the front; chest print
    examples: Team Bride; Riverside FC; Class of 2027; Dave's Last Stand; Crew; Run for Ellie
  back_text:
    descriptions: Wording on the back; back print
    examples: Benidorm 27; Volunteer; Eat my dust; Est. 1974; Ask me anything; Security
  quantity:
    descriptions: Number of garments; how many
    type: integer
    examples: 15; thirty; 120
  organiser:
    descriptions: Person placing the order; contact
    kind: person
    examples: Chloe Finn; Marcus; Mr Adeoye
  artwork_email:
    descriptions: Where to email the mock-up; email
    kind: email
    examples: chloe.f@example.com; club@example.org; m.ade@example.net
  in_hand_date:
    descriptions: Date the order must arrive; deadline
    type: date
    examples: 5 June; next Friday; the 30th
  event_date:
    descriptions: Date of the event they will be worn at; event day
    type: date
    examples: 12 June; Saturday; the first weekend in July
conversations:
  - |
    U: Hi, it's [Becky Shaw](organiser), I'm doing Laura's hen on [15 May](event_date). We need [fourteen](quantity) [lilac](garment_colour) [tees](garment=t_shirt) with [Laura's Last Rodeo](front_text) across the chest in [rose gold](ink_colour), here by [8 May](in_hand_date).
  - |
    U: Could we have [yellow](ink_colour) lettering on [bottle green](garment_colour) [hoodies](garment=hoodie) for our Year 6 leavers?
    A: Of course. What would you like on the front and on the back?
    U: Put [We made it](back_text) on the reverse, and just [Oakfield School](front_text) on the other side.
    A: That will look great. How many would you like?
    U: There are 29 children plus two teachers, so [31](quantity) in total.
  - |
    U: I'd like [white](garment_colour) [polos](garment=polo) with [black](ink_colour) print saying [Moss Plumbing](front_text).
    A: That's [white](garment_colour) [polos](garment=polo) with [black](ink_colour) print. Is that right?
    U: Thinking about what we crawl through all day, reverse those colours. {garment_colour=black} {ink_colour=white}
  - |
    U: we need [60](quantity) [singlets](garment=vest) for the fun run on [3 October](event_date), any colour you have lots of {garment_colour=dontcare}
    A: Certainly. Where should I send the mock-up for approval?
    U: not to me, send it to our secretary at [pam.runs@example.org](artwork_email)
  - |
    U: Can you do [twenty](quantity) [baseball hats](garment=cap) with [Gone Fishing](front_text) on them and [Lake Erie 2027](back_text) behind?
    A: We can, although printing on the back adds $3 to each one.
    U: Oh, then leave the back plain, the guys won't care. {back_text=}
  - |
    U: Do your hoodies shrink? We got 40 from another firm last March and they'd fit a toddler now.
  - |
    U: This is [Imam Yusuf](organiser), and we would like [25](quantity) [T shirts](garment=t_shirt) for our open day on [the 22nd](event_date).
    A: Thank you. We could deliver on [the 18th](in_hand_date), or on [the 12th](in_hand_date) for a rush fee.
    U: There's no need to pay extra, the ordinary date will do nicely. {in_hand_date=the 18th}
    A: Very good. What should the shirts say?
    U: Please write [Here to help](front_text) on the front, large enough to read from 10 metres.
  - |
    A: Hello, and thanks for getting in touch. What can we print for you?
    U: Not T-shirts this year, it's too cold. [Hooded sweatshirts](garment=hoodie), with [Quiz Akabusi](front_text) on the front.
    A: What a great name. What email address should the proof go to?
    U: It's [tom dot reed at example dot com](artwork_email), and I'm [Tom Reed](organiser), obviously.
  - |
    U: I asked for [45](quantity) in [orange](garment_colour), to get here by [Wednesday](in_hand_date).
    A: Yes, that's [45](quantity) in [orange](garment_colour), arriving by [Wednesday](in_hand_date).
    U: Five people have dropped out, so could you make it [40](quantity)?
---
service: ridge_farm_veg_box
description: Order an organic produce box from a farm
slots:
  box_name:
    descriptions: Which box from the range; box
    examples: Seasonal Roots; Salad Lover; Family Favourites; Fruit Bowl; Juicing Box; Zero Air Miles
  dislikes:
    descriptions: Produce that should never go in the box; never send
    examples: beetroot; celery and fennel; swede; sprouts; turnips, kale and radishes; aubergine
  top_ups:
    descriptions: Extra produce added to the box; add-ons
    examples: lemons; eggs and honey; garlic; rhubarb; fresh ginger; apples, pears and plums
  size:
    descriptions: Size of the box; size
    choices: small; medium; large
  frequency:
    descriptions: How often it comes; schedule
    choices: one_off; weekly; fortnightly; monthly
  adults:
    descriptions: Adults in the household; grown-ups
    choices: 1; 2; 3; 4; 5
  children:
    descriptions: Children in the household; kids
    choices: 0; 1; 2; 3; 4
  start:
    descriptions: Date of the first box; first delivery
    type: date
    examples: Thursday; 2 April; next week
  postcode:
    descriptions: Postcode for delivery; postcode
    kind: postcode
    examples: EX4 6LT; ta1 3pf; BA11 2QD
  safe_place:
    descriptions: Where to leave the box if nobody is in; safe spot
    examples: porch; greenhouse; recycling bin; back step; bike shed; coal bunker
conversations:
  - |
    U: We'd like the [large](size) [Market Garden](box_name) [every other week](frequency=fortnightly) from [9 February](start). There are [two](adults=2) of us plus [three](children=3) kids aged 4 to 11, and none of them will touch [parsnips or cabbage](dislikes).
  - |
    U: I live [on my own](adults=1) so the [small](size) [Soup Box](box_name) will do, with some [onions and thyme](top_ups) on top. {children=0}
    A: Lovely. How often would you like it to come?
    U: Weekly would be far too much, so let's say [once a month](frequency=monthly).
    A: Of course. Where should we leave it if you're out?
    U: Pop it in the [old dog kennel](safe_place), it's been empty since 2020.
  - |
    U: never send me [courgettes](dislikes), I've got 12 plants of my own, but do chuck in some [sweetcorn](top_ups)
    A: That's noted. Which of our boxes would you like?
    U: whichever you think, they all look nice to me {box_name=dontcare}
  - |
    U: Do you come out as far as [TQ9 7DL](postcode)? That's us, and I'd like the [Christmas Dinner Box](box_name) [just this once](frequency=one_off).
    A: We do, and we could bring it on [21 December](start) or [23 December](start).
    U: The one nearer Christmas please, so the sprouts don't go yellow. {start=23 December}
  - |
    U: It's for a shared house of [4](adults) students, [no](children=0) children, and we want the [Budget Basics](box_name) [every week](frequency=weekly).
    A: For [4](adults) adults I would recommend the [medium](size) box. Shall I go with that?
    U: Two of them are rowers, so I think we'll need the [big](size=large) one.
  - |
    U: Are the carrots in the small box washed? My friend in Totnes gets hers on Fridays and says they're caked in mud.
    A: We leave the soil on because they keep much longer that way.
    U: That makes sense, I'll mention it to her when I see her on Sunday.
  - |
    U: Please leave my [Greens Galore](box_name) in the [side passage](safe_place), and no [leeks](dislikes).
    A: Certainly, we'll use the [side passage](safe_place) and never send [leeks](dislikes).
    U: Actually I've found a good recipe, so you can clear my never list. {dislikes=}
  - |
    A: Welcome to Ridge Farm. How many adults and children are you feeding?
    U: Just [the one](children=1) toddler, and [three](adults=3) grown-ups now that my mother has moved in.
    A: Thank you. What's your postcode, and when would you like to start?
    U: It's [PL21 0AE](postcode), and we're away until the 6th so [the week after next](start).
  - |
    U: I'd like a [medium](size) [Stir Fry Box](box_name) on Tuesday, or rather [Wednesday](start), with [limes](top_ups).
    A: Of course, your first box will come on [Wednesday](start) with [limes](top_ups) added.
    U: Thank you. Which postcode have you got for me, the old one or the new? {?postcode}
---
services: tiered_wedding_cake_studio; hop_yard_keg_order
conversations:
  - |
    U: I'm [Rhys Bevan](tiered_wedding_cake_studio.clientName), getting married on [7 August](tiered_wedding_cake_studio.weddingDate), and we need a [bara brith](tiered_wedding_cake_studio.sponge) cake for [110](tiered_wedding_cake_studio.guestCount).
    A: Congratulations, I've noted all of that. Is there anything else for the day?
    U: Yes, [four](hop_yard_keg_order.containers=4) [casks](hop_yard_keg_order.container=cask) of [Dragon's Breath](hop_yard_keg_order.beer) for the same number of people. {hop_yard_keg_order.drinkers=110} {hop_yard_keg_order.buyer=Rhys Bevan}
    A: Certainly. Which day would you like to pick the beer up?
    U: It needs time to settle, so [5 August](hop_yard_keg_order.out_date) rather than the day itself.
  - |
    U: Could we taste the [hazelnut](tiered_wedding_cake_studio.sponge) cake on [Saturday](tiered_wedding_cake_studio.tastingDate) and collect some [cans](hop_yard_keg_order.container) of [Table Beer](hop_yard_keg_order.beer) that same day? {hop_yard_keg_order.out_date=Saturday}
    A: Of course, both are booked in for Saturday.
    U: Sorry, move the tasting to [Sunday](tiered_wedding_cake_studio.tastingDate), but leave the beer as it is.
---
services: fern_and_frond_houseplants; workshop_timber_cut_to_size
conversations:
  - |
    U: I'm building a [plant stand](workshop_timber_cut_to_size.project) and need [3](workshop_timber_cut_to_size.pieces) pieces of [ash](workshop_timber_cut_to_size.board) for [Friday](workshop_timber_cut_to_size.ready_on).
    A: Certainly, we'll have them cut by [Friday](workshop_timber_cut_to_size.ready_on). Anything else?
    U: I suppose I need something to stand on it, so send some [Boston ferns](fern_and_frond_houseplants.plant) that day too. {fern_and_frond_houseplants.deliver_on=Friday}
    A: Of course. How many ferns would you like?
    U: I think [two](fern_and_frond_houseplants.number=2), as the top shelf is for the radio.
  - |
    U: Please deliver a [large](fern_and_frond_houseplants.plant_size) [yucca](fern_and_frond_houseplants.plant) to [8 Sawmill Lane](fern_and_frond_houseplants.address). I also have a question about timber. {fern_and_frond_houseplants.number=1} {@workshop_timber_cut_to_size}
    A: The [yucca](fern_and_frond_houseplants.plant) is ordered. What timber do you need?
    U: Some [reclaimed pine](workshop_timber_cut_to_size.board) for a [headboard](workshop_timber_cut_to_size.project), [1500](workshop_timber_cut_to_size.length_mm) long.
