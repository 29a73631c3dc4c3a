service: millstone_bread_preorder
description: Reserve bread and pastries at a bakery
slots:
  loaf:
    descriptions: The bread wanted; loaf
    examples: country sourdough; seeded rye; focaccia; challah; farmhouse tin; olive fougasse
  pastries:
    descriptions: Pastries or buns added to the order; sweet things
    examples: croissants; cardamom buns; Eccles cakes and scones; pains au chocolat; custard tarts; hot cross buns
  loaves:
    descriptions: Number of loaves; quantity
    choices: 1; 2; 3; 4; 5; 6
  slicing:
    descriptions: How the bread is sliced; cut
    choices: unsliced; thin; thick
  branch:
    descriptions: Shop or stall to collect from; pickup point
    examples: Mill Street; the farmers' market; Didsbury; Station Parade; Old Town; Harbourside
  day:
    descriptions: Day of collection; date
    type: date
    examples: Saturday; tomorrow; the 13th
  time:
    descriptions: Time of collection; pickup time
    type: time
    examples: 8am; half ten; 12:15
  reserved_for:
    descriptions: Name the order is under; customer
    kind: person
    examples: Ros Baker; Yannis; Mrs Ferreira
  picked_up_by:
    descriptions: Person sent to collect it; collector
    kind: person
    examples: Joel; Amina Diallo; Frank
  repeat_weekly:
    descriptions: Whether it is a standing weekly order; every week
    choices: True; False
conversations:
  - |
    U: Could you keep back [two](loaves=2) [walnut boules](loaf) and some [almond croissants](pastries) on [Sunday](day) for [Celia Hart](reserved_for)? I'm working until 2, so my lodger [Mateo](picked_up_by) will call in at [Bridge Street](branch) around [ten](time).
  - |
    U: I'd like [a](loaves=1) [malted bloomer](loaf), cut into [proper doorsteps](slicing=thick) for bacon sandwiches.
    A: Of course. Is that just this once, or would you like it every week?
    U: Make it a regular thing, as you've always sold out by 11 when I come. {repeat_weekly=True}
    A: We'll set that up. Which day of the week should we start on?
    U: Let's begin [this Friday](day), and I'll be there at [quarter to nine](time).
  - |
    U: please don't slice the [pumpernickel](loaf), it goes stale too fast. I'll have [3](loaves) as I'm freezing two {slicing=unsliced}
    A: Certainly. Which of our shops would you like to collect from?
    U: I used to go to Chorlton but [Sale](branch) is nearer my new job
  - |
    U: Have you anything without wheat for [tomorrow](day)? My sister's staying for 3 nights.
    A: We bake a [buckwheat loaf](loaf) and a [hundred percent rye](loaf). Would either of those suit her?
    U: She finds rye too heavy, so the first one, and only this once. {loaf=buckwheat loaf} {repeat_weekly=False}
  - |
    U: I've ordered [four](loaves=4) [ciabattas](loaf) and my husband [Neil](picked_up_by) was going to fetch them at [9](time).
    A: Yes, I have [Neil](picked_up_by) collecting at [9](time). Has anything changed?
    U: He's got a puncture, so it'll be our daughter [Freya](picked_up_by), and more like [11:30](time).
  - |
    U: What time do the cinnamon buns come out of the oven? I could smell them at 6:30 when I walked the dog.
    A: The first batch is ready at seven. Would you like me to reserve some?
    U: I'd better not, I only wanted to know when to avoid your street.
  - |
    U: Can I have [six](loaves=6) [baguettes](loaf) and a tray of [madeleines](pastries) for [Bastille Day](day)?
    A: Of course. What time would you like to collect them?
    U: Any time suits me. Oh, and Margaux is baking, so cancel the cakes. {time=dontcare} {pastries=}
  - |
    A: Good morning, Millstone Bakery. What name shall I put the order under?
    U: It's [Dr Whitmore](reserved_for), and I'd like the [spelt and honey](loaf), sliced [thinly](slicing=thin).
    A: Thank you. It could be at our [Market Square](branch) stall on [Wednesday](day).
    U: The stall is ideal, but I'm in surgery on Wednesdays, so [Thursday](day) please. {branch=Market Square}
  - |
    U: I'd like [5](loaves) [soda breads](loaf) for the parish lunch on [17 March](day). Which shop did I choose last time we spoke? {?branch}
---
service: affinage_cheese_counter
description: Order cheese from a cheesemonger
slots:
  cheeses:
    descriptions: Cheeses on the order; cheese selection
    list: true
    examples: Comté; Stilton; Brie de Meaux; Manchego; Wensleydale; Taleggio; aged Gouda
  to_go_with:
    descriptions: Crackers, preserves and other accompaniments; on the side
    examples: quince paste; oatcakes and chutney; charcoal crackers; truffle honey; cornichons; fig jam
  wedgeWeight:
    descriptions: Weight of each piece; size of each cut
    examples: 200g; half a pound; 350 grams; quarter of a kilo; 8oz; 150g
  serves:
    descriptions: Number of people it is for; guests
    type: integer
    examples: 6; twelve; 20
  pasteurisedOnly:
    descriptions: Whether only pasteurised cheese may be used; no raw milk
    choices: True; False
  presentation:
    descriptions: How it is presented; packing
    choices: wrapped; boxed; platter
  totalBudget:
    descriptions: Most to spend on the whole order; budget
    type: amount
    examples: £40; sixty pounds; €55
  collectDate:
    descriptions: Day of collection; pickup date
    type: date
    examples: Friday; 22 December; tomorrow
  eatDate:
    descriptions: Day the cheese should be ripe for; day it will be eaten
    type: date
    examples: Sunday; Boxing Day; the 30th
  customerName:
    descriptions: Name on the order; customer
    kind: person
    examples: Oliver Dean; Mme Garnier; Bea Santos
conversations:
  - |
    U: Hello, it's [Harriet Long](customerName). I'd like [250g](wedgeWeight) each of [Tunworth](cheeses), [Roquefort](cheeses) and [Lincolnshire Poacher](cheeses), to be perfect on [Saturday](eatDate). I'm only in town on [Wednesday](collectDate), so I'll get them then.
  - |
    U: We're having [ten](serves) for drinks and I'd like [Gruyère](cheeses) and [Époisses](cheeses), [laid out ready to serve](presentation=platter).
    A: Certainly. Does everything need to be pasteurised?
    U: Oh, good point, yes, because Kate's expecting in April. {pasteurisedOnly=True}
    A: In that case I'd suggest [Baron Bigod](cheeses) in place of the [Époisses](cheeses).
    U: Lovely, do make that swap, and add some [rye crispbreads](to_go_with). {-cheeses=Époisses} {cheeses=Baron Bigod}
  - |
    U: nothing blue and no goat please, just a good [cheddar](cheeses) and some [Red Leicester](cheeses), for under [twenty quid](totalBudget)
    A: We can certainly do that. Would you like them wrapped, boxed or on a platter?
    U: [in paper](presentation=wrapped) is fine, it's only me and the telly
  - |
    U: I want [Raclette](cheeses) for [8](serves), to collect on [the 12th](collectDate).
    A: For [8](serves) people I would cut you a [1.6kg](wedgeWeight) piece. Is that all right?
    U: Yes, that sounds right, and raw milk is absolutely fine for us. {wedgeWeight=1.6kg} {pasteurisedOnly=False}
  - |
    U: Please put [Morbier](cheeses) and [Gorgonzola](cheeses) [in a box](presentation=boxed) with [pickled walnuts](to_go_with), and keep it to [£30](totalBudget).
    A: With the [pickled walnuts](to_go_with) that comes to £36, I'm afraid.
    U: Then the jar will have to go, since the cheese is the point. {to_go_with=}
  - |
    U: Is Camembert meant to smell of ammonia? I bought one in Calais on the 2nd and I'm a bit frightened of it.
    A: That means it's overripe, I'm afraid. Can I get you a fresh one?
    U: No thank you, I think I've had enough excitement for one week.
  - |
    U: I'd like some [Vacherin](cheeses) for [New Year's Eve](eatDate), picking up on the 29th, no, [the 30th](collectDate).
    A: Of course. Is there a budget you'd like us to keep to?
    U: No, spend whatever it takes, it's once a year. {totalBudget=dontcare}
  - |
    A: Good afternoon. So far you have [Ossau-Iraty](cheeses) in your basket. Would you like to keep it?
    U: No, that was my son playing with my phone. I only want [halloumi](cheeses) and [feta](cheeses).
    A: No problem. How much of each would you like?
    U: About [half a kilo](wedgeWeight) of each, under the name [Eleni Markou](customerName).
  - |
    U: Could I have [Cornish Yarg](cheeses), [Caerphilly](cheeses) and [Sage Derby](cheeses) for [fifteen](serves) people?
    A: Certainly, that's [Cornish Yarg](cheeses), [Caerphilly](cheeses) and [Sage Derby](cheeses) for [fifteen](serves).
    U: Drop the last one actually, the green puts people off. {-cheeses=Sage Derby}
---
service: clearview_blinds_order
description: Order made-to-measure window blinds
slots:
  style:
    descriptions: Type of blind; blind style
    choices: roller; roman; venetian; vertical
  fabric:
    descriptions: Name of the fabric or finish from the sample book; design
    examples: Willow Bough; Arctic White; Linen Stone; Midnight Stripe; Honey Oak; Coastal Blue
  room:
    descriptions: Room the blinds are for; room
    examples: kitchen; nursery; back bedroom; conservatory; study; downstairs loo
  width:
    descriptions: Width of the window; across measurement
    examples: 120cm; 48 inches; 1.5 metres; 905mm; three feet; 76 cm
  drop:
    descriptions: Height of the window; drop measurement
    examples: 140cm; 60 inches; two metres; 1100mm; four feet; 98 cm
  blinds:
    descriptions: Number of blinds; quantity
    choices: 1; 2; 3; 4; 5; 6
  control_side:
    descriptions: Side the chain or wand is on; control position
    choices: left; right
  blackout:
    descriptions: Whether blackout lining is wanted; blackout
    choices: True; False
  fit_date:
    descriptions: Day the blinds are delivered and fitted; fitting date
    type: date
    examples: Tuesday; 19 May; next Monday
  sample_ref:
    descriptions: Code printed on the fabric sample; swatch number
    kind: code
    examples: SW-204; 7718; RB55
conversations:
  - |
    U: We'd like [two](blinds=2) [roman](style) blinds in [Strawberry Thief](fabric) for the [dining room](room). Each window is [95cm](width) across and [160cm](drop) down, and we'd love them up on [12 December](fit_date) before the family comes on the 20th.
  - |
    U: My son wakes at 5 every morning, so I need [a](blinds=1) [roller](style) for the [box room](room) that keeps all the light out. {blackout=True}
    A: We can certainly help with that. What are the measurements of the window?
    U: It's [42 inches](drop) high, and side to side it's [30 inches](width).
    A: Thank you. Should the chain be on the left or the right?
    U: Right, well, the cot's on the right, so it had better go on the [left](control_side).
  - |
    U: I want [the ones with horizontal slats](style=venetian) in [Smoked Walnut](fabric), and the swatch says [WD-118](sample_ref).
    A: Thank you, although [WD-118](sample_ref) is actually our [Dark Teak](fabric). Which did you mean?
    U: Go by the number then, I must have muddled the names. {fabric=Dark Teak}
  - |
    U: not vertical, they make it look like a dentist's. [3](blinds) [rollers](style=roller) for the [lounge](room) please
    A: Of course. Would you like blackout lining, and which side should the chains go?
    U: no lining as we like the light, and either side is fine {blackout=False} {control_side=dontcare}
  - |
    U: The [landing](room) window is [180cm](width) wide with a [60cm](drop) drop, and I like [Pebble Grey](fabric).
    A: So that's a wide, shallow window, [180cm](width) by [60cm](drop). Is that right?
    U: No, it's tall and thin! I've written them in the wrong boxes, so switch them. {width=60cm} {drop=180cm}
  - |
    U: Are roman blinds all right in a bathroom? My mother's went mouldy within 6 months.
    A: We wouldn't recommend them there, as they do hold the damp.
    U: I thought as much, I'll have another look at the brochure tonight.
  - |
    U: I need [four](blinds=4) [verticle](style=vertical) blinds for our [office](room), with the wands on the [right](control_side).
    A: Certainly. Our fitter is free on [Monday](fit_date) or on [the 26th](fit_date).
    U: Monday is our busiest day, so we'll take the other date. {fit_date=the 26th}
  - |
    U: You're fitting my [Botanical Green](fabric) blind in the [sun room](room) on [Thursday](fit_date).
    A: That's right, we have you down for [Thursday](fit_date). How can I help?
    U: The plasterer has let us down, so please cancel that day and I'll ring when the walls are dry. {fit_date=}
  - |
    A: Hello, Clearview Blinds. Which room are you thinking of?
    U: We did the kitchen last year, so now it's the [guest bedroom](room), in sample [L 4 0 9](sample_ref).
    A: Lovely. How wide is the window there?
    U: I make it [one metre twenty](width), and it's perfectly square so the drop's the same. {drop=one metre twenty}
---
service: copyshop_flyer_printing
description: Order printed flyers, cards or booklets
slots:
  product:
    descriptions: What is being printed; print product
    examples: flyers; business cards; orders of service; menus; raffle tickets; posters
  finishing:
    descriptions: Extra work after printing; finishing
    examples: folded in half; stapled; laminated; rounded corners; hole punched; gold foil
  copies:
    descriptions: Number of copies; print run
    type: integer
    examples: 250; a thousand; 75
  pages:
    descriptions: Pages in each copy; page count
    type: integer
    examples: 4; twelve; 28
  paper:
    descriptions: Paper finish; stock
    choices: matt; gloss; silk; recycled
  double_sided:
    descriptions: Whether to print on both sides; duplex
    choices: True; False
  client_company:
    descriptions: Organisation being invoiced; client
    kind: company
    examples: Brightside Dental; Lowell & Co; Parkside PTA
  designer:
    descriptions: Person who will send the artwork; designer
    kind: person
    examples: Zara Quinn; Ollie; Mr Fenn
  approver:
    descriptions: Person who signs off the proof; approver
    kind: person
    examples: Janet Moore; Rev Hall; Sunil
  proof_date:
    descriptions: When the proof is wanted; proof deadline
    type: date
    examples: Monday; the 4th; tomorrow
  due_date:
    descriptions: When the finished job is wanted; delivery deadline
    type: date
    examples: Friday; 11 October; the end of the month
conversations:
  - |
    U: We need [300](copies) [concert programmes](product) of [16](pages) pages for [Hexham Choral Society](client_company), finished by [4 December](due_date). [Tom Liddell](designer) is drawing them up, but nothing gets printed until [Margaret Oake](approver) has said yes.
  - |
    U: Could I get [five hundred](copies) [leaflets](product) on that [shiny](paper=gloss) paper, [folded in three](finishing)?
    A: Of course. Would you like them printed on both sides?
    U: Yes, because the price list goes on the back. {double_sided=True}
    A: Very good. When would you like the proof and the finished job?
    U: I'd need the boxes by [Friday](due_date), so let me see a draft on [Tuesday](proof_date).
  - |
    U: we're an eco charity so no gloss, it has to be [recycled](paper). [150](copies) [postcards](product), front only {double_sided=False}
    A: Certainly. Who should we make the invoice out to?
    U: the grant's from the Lottery but bill [Friends of Ash Wood](client_company)
  - |
    U: I'd like [3](copies) copies of my [dissertation](product), which is [112](pages) pages, [spiral bound](finishing).
    A: That's [3](copies) copies of [112](pages) pages. We can have them ready [tomorrow](due_date).
    U: Tomorrow's brilliant. I forgot the appendix though, so it's really [126](pages). {due_date=tomorrow}
  - |
    U: [Kit Marlowe](designer) will email you the file for the [wedding invitations](product) tonight.
    A: Thank you. Who will be checking the proof before we print?
    U: The same person, since I can't spell to save my life. {approver=Kit Marlowe}
    A: Understood. Which paper would you like them on?
    U: I wouldn't know one from another, so any is fine. {paper=dontcare}
  - |
    U: Is it much cheaper to do 1000 than 500? Vistaprint charged us £48 in the spring and I'm just comparing.
  - |
    U: Please do [80](copies) [loyalty cards](product) for [Bean There Cafe](client_company) on [matte](paper=matt), with [spot UV](finishing).
    A: The [spot UV](finishing) would add £35 and another four working days.
    U: That's not worth it for something people lose, so skip the fancy bit. {finishing=}
  - |
    A: Good morning, this is the Copyshop. How many copies do you need, and of how many pages?
    U: It's [sixty](copies) and [eight](pages), for our [parish newsletter](product).
    A: Thank you. I'd suggest [silk](paper) paper, as it shows photographs well.
    U: Go ahead with that, and send the proof to [Father Dominic](approver). {paper=silk}
  - |
    U: When did I say I needed the [calendars](product) by? My boss Alan is asking and I've lost my note. {?due_date}
    A: You asked for them by [20 November](due_date). Is that still all right?
    U: He says that's too late for the trade fair, so could it be [13 November](due_date)?
---
service: paws_pantry_pet_food
description: Order pet food for home delivery
slots:
  food:
    descriptions: Brand or name of the food wanted; product
    examples: Royal Canin; Lily's Kitchen; Whiskas; James Wellbeloved; Burgess Excel; Orijen
  treats:
    descriptions: Treats or toys added to the order; extras
    examples: Dentastix; catnip mice; pig's ears and tennis balls; Dreamies; hay cubes; antler chew
  animal:
    descriptions: Kind of animal the food is for; pet type
    choices: dog; cat; rabbit; bird
  format:
    descriptions: Form the food takes; food type
    choices: dry; wet; raw
  packs:
    descriptions: Number of bags or cases; quantity
    choices: 1; 2; 3; 4; 5; 6
  pack_weight:
    descriptions: Size of each bag or case; pack size
    examples: 12kg; two kilos; 15 lb; 800g; 6 kg; ten kilo
  pet_weight:
    descriptions: What the animal weighs, for the feeding guide; pet's weight
    examples: 28kg; four and a half kilos; 60 pounds; 9 kg; 11 lbs; thirty kilos
  pet_name:
    descriptions: Name of the pet, for the label; pet
    examples: Biscuit; Luna; Mr Tibbs; Alfie; Pepper; George
  owner:
    descriptions: Name of the customer; owner
    kind: person
    examples: Jan Pollock; Ravi; Mrs Greer
  ship_date:
    descriptions: Day it should be delivered; delivery date
    type: date
    examples: Monday; the 2nd; next Thursday
conversations:
  - |
    U: This is [Molly Sharpe](owner), and [Henry](pet_name), my [labrador](animal=dog), is nearly out of [Arden Grange](food). He's [thirty two and a half kilos](pet_weight) now, so send [two](packs=2) of the [12 kilo](pack_weight) sacks on [Wednesday](ship_date).
  - |
    U: I need some [Applaws](food) for my [kitten](animal=cat), the [pouches in gravy](format=wet) and not the biscuits.
    A: Of course. What's your kitten called, so that we can put it on the box?
    U: We were going to call her Mabel, but she's ended up as [Noodle](pet_name).
    A: That's adorable. Would you like any treats for [Noodle](pet_name)?
    U: Oh go on, put in some [Lick-e-Lix and a feather wand](treats).
  - |
    U: it's not for the dog this time, it's for the [budgies](animal=bird). just [one](packs=1) [3kg](pack_weight) bag of [Trill](food)
    A: Certainly. Which day would you like it delivered?
    U: no preference, there's enough to last til the 20th {ship_date=dontcare}
  - |
    U: Could I order [4](packs) boxes of [Natural Instinct](food), the [uncooked frozen](format=raw) kind, for [Bruno](pet_name)?
    A: Of course. How much does [Bruno](pet_name) weigh, for the feeding guide?
    U: He was 24 in the summer but he's down to [21kg](pet_weight).
    A: Well done, [Bruno](pet_name). In that case [3](packs) boxes would last the month.
    U: Then I'll go with your number and save some freezer space. {packs=3}
  - |
    U: My [bunny](animal=rabbit) has gone off her usual nuggets, so what else have you got?
    A: We stock [Science Selective](food) and [Oxbow](food), and both are very popular.
    U: She's turned her nose up at the first one before, so I'll try the second. {food=Oxbow}
  - |
    U: Can cats eat dog food in an emergency? My neighbour's tabby, Sid, helps himself to ours about twice a week.
  - |
    U: Please send [Purina Pro Plan](food) [kibble](format=dry) and some [rawhide bones](treats) on [Friday](ship_date).
    A: That's [Purina Pro Plan](food) and [rawhide bones](treats), arriving on [Friday](ship_date).
    U: I've just read something horrible about those bones, so take them off please. {treats=}
  - |
    A: Hello and welcome to Paws Pantry. May I have your name and your pet's name?
    U: He's [Walter](pet_name) and I'm [Daisy](owner), and yes, people always guess it the other way round.
    A: Thank you, [Daisy](owner). What does [Walter](pet_name) like to eat?
    U: He's a [greyhound](animal=dog) with a delicate tummy, so it's [Chappie](food) [tins](format=wet).
  - |
    U: I'd like the [7.5kg](pack_weight) bag of [Hill's Science Plan](food), delivered [tomorrow](ship_date). {packs=1}
    A: Certainly, that's one [7.5kg](pack_weight) bag of [Hill's Science Plan](food).
    U: Sorry, I'll never get that up the stairs. Give me [three](packs=3) of the [2.5kg](pack_weight) instead.
---
service: goldsmith_ring_order
description: Order a ring from a jeweller's workshop
slots:
  design:
    descriptions: Name or style of the ring; ring design
    examples: solitaire; Claddagh; hammered band; Aurora halo; signet; three stone
  stone:
    descriptions: Gemstone set in the ring; gem
    examples: sapphire; diamond; opal; moissanite; garnet; emerald and pearl
  metal:
    descriptions: Metal it is made in; metal
    choices: silver; yellow_gold; white_gold; rose_gold; platinum
  ring_size:
    descriptions: Finger size; ring size
    examples: M; 7; P and a half; 54; K; 6.5
  inside_inscription:
    descriptions: Words engraved inside the band; engraving
    examples: Always; Mo anam cara; 14.06.27; Worth the wait; You and me; Put it back on
  wearer:
    descriptions: Who will wear the ring; who it is for
    kind: person
    examples: Ruby; Jonathan Pike; Mei
  client:
    descriptions: Who is ordering the ring; customer
    kind: person
    examples: Sam Oduya; Kirsty Bell; Mr Lindqvist
  budget:
    descriptions: Total the customer can spend; budget
    type: amount
    examples: £1,500; eight hundred pounds; $3000
  deposit:
    descriptions: Amount paid now; down payment
    type: amount
    examples: £300; two hundred; $500
  ready_by:
    descriptions: Date the ring must be ready; deadline
    type: date
    examples: 10 February; the end of May; next month
conversations:
  - |
    U: I'm [Jack Noonan](client) and I'm going to propose to [Amber](wearer) in Rome on the 14th, so I need it by [the 10th](ready_by). I'd like the [Willow twist](design) in [platinum](metal) with a [ruby](stone), and I can pay [£500](deposit) now out of [£2,400](budget) all in.
  - |
    U: I'd like a [court band](design) for my husband [Idris](wearer), who lost his in the sea after 22 years.
    A: Oh no, what a shame. Which metal would you like, and do you know his size?
    U: The old one was silver but he deserves [yellow gold](metal=yellow_gold), and he's a [T](ring_size).
    A: Lovely. Would you like anything engraved inside it?
    U: Yes, please put [Not for swimming](inside_inscription), he'll understand.
  - |
    U: anything but a diamond, she thinks they're boring. her name's [Pearl](wearer) and she likes [the pinkish gold](metal=rose_gold)
    A: A [morganite](stone) would look soft against that, or a [teal sapphire](stone) would stand out more.
    U: she'd want the one that stands out, definitely {stone=teal sapphire}
  - |
    U: I want the [Celtic knot](design) in [sterling](metal=silver), size [N](ring_size), as a 40th birthday present to myself.
    A: What a good idea. That's the [Celtic knot](design) in size [N](ring_size).
    U: Actually my fingers swell in the summer, so let's go up to [O](ring_size).
  - |
    U: Does white gold go yellow over time? My mother's emerald cluster from 1979 looks a bit tired.
    A: The plating does wear, but it can easily be renewed.
    U: That's a relief, I'll tell her when I visit at Easter.
  - |
    U: My limit is [nine hundred](budget) for an [eternity ring](design) with [amethysts](stone), and the name is [Carlos Vega](client).
    A: We can work with that. We usually ask for [£225](deposit) up front, if that's all right.
    U: I'd rather get more of it out of the way, so take [£400](deposit).
    A: Thank you. Which metal would you like it in?
    U: I'm happy with any of them, as long as it comes in on budget. {metal=dontcare}
  - |
    U: Please make the [Deco baguette](design) in [WHITE GOLD](metal=white_gold), with [Till the wheels fall off](inside_inscription) inside.
    A: I'm afraid [Till the wheels fall off](inside_inscription) won't fit on such a fine band.
    U: Then leave the inside empty, I can't think of anything shorter. {inside_inscription=}
  - |
    A: Good afternoon. Who is the ring for, and when do you need it?
    U: It's for my goddaughter [Beatrice](wearer), who's 21 on the 3rd, so by [the first of June](ready_by) to be safe.
    A: Wonderful. Do you know her ring size?
    U: Not yet, I'll have to get her mother to pinch one. Her birthstone is [alexandrite](stone), so I want that in it.
  - |
    U: This is [Naveen Rao](client), about the [toi et moi](design) ring. Could you tell me how much I put down on it? {?deposit}
---
service: prairie_seed_and_bulb
description: Order seeds, bulbs and young plants from a nursery catalog
slots:
  variety:
    descriptions: The variety wanted; plant name
    examples: Brandywine tomato; Queen of Night tulip; Cafe au Lait dahlia; Music garlic; Sugar Snap pea; Munstead lavender
  replacement:
    descriptions: Variety to send if the first is sold out; backup variety
    examples: Cherokee Purple; Black Parrot; Bishop of Llandaff; German Red; Oregon Giant; Hidcote
  form:
    descriptions: How it is supplied; supplied as
    choices: seeds; bulbs; plugs; bare_root
  packs:
    descriptions: Number of packs; quantity
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  zone:
    descriptions: USDA hardiness zone of the garden; growing zone
    choices: 3; 4; 5; 6; 7; 8; 9
  organic:
    descriptions: Whether it must be certified organic; organic only
    choices: True; False
  ship_week:
    descriptions: When the order should be shipped; ship date
    type: date
    examples: April 15; early May; the first week of October
  city:
    descriptions: City it is shipped to; destination
    kind: city
    examples: Omaha; Duluth; Boise
  catalog_no:
    descriptions: Item number in the catalog; item code
    kind: code
    examples: 2841G; TL-119; 00573
  offer_code:
    descriptions: Promotional code; coupon
    kind: code
    examples: GROW27; earlybird; SPR-15
conversations:
  - |
    U: I'd like [four](packs=4) bags of [Tête-à-tête daffodil](variety) [bulbs](form), number [DF-310](catalog_no) on page 42, shipped to [Madison](city) in [mid September](ship_week). We're zone [5](zone), and your postcard says to mention [FALL10](offer_code).
  - |
    U: Can I get [3](packs) packets of [Sungold](variety), as [seed](form=seeds)? If they're gone, I'd settle for [Sweet Million](replacement).
    A: Of course. Do they need to be certified organic?
    U: They do, since I sell at the Saturday market and get inspected. {organic=True}
    A: Understood. Which growing zone are you in?
    U: We used to be a 6, but the new map puts us in [seven](zone=7).
  - |
    U: I've got no luck with seeds, so send me [little starter plants](form=plugs) of the [Genovese basil](variety), just [one](packs=1) tray
    A: Certainly. We could ship those on [April 20](ship_week), if that works for you.
    U: we had snow on Mother's Day last year, so hold them until [May 18](ship_week)
  - |
    U: I want [Honeoye strawberries](variety), [bareroot](form=bare_root), going to my daughter's place in [Fargo](city).
    A: Those are selling quickly. If we run out, may we send [Jewel](replacement) instead?
    U: That would be just fine, I grew those in 2015 and loved them. {replacement=Jewel}
  - |
    U: Will figs survive in zone 4? My brother in Atlanta gets buckets of them and I'm jealous.
    A: Only in a pot that you bring indoors for the winter, I'm afraid.
    U: That sounds like too much work for a woman of 74.
  - |
    U: Please send [two](packs=2) packs of item [5512](catalog_no), the [Mammoth sunflower](variety), and they needn't be organic. {organic=False}
    A: Item [5512](catalog_no) is actually a zucchini. Could you check the number?
    U: My glasses were on my head, sorry. It's [5572](catalog_no).
    A: That's the one. When would you like them shipped?
    U: Oh, any time at all, they'll sit in a drawer until spring. {ship_week=dontcare}
  - |
    U: I'll have [Sarah Bernhardt peony](variety), or [Festiva Maxima](replacement) if you're out, using code [BLOOM5](offer_code).
    A: Thank you, I have [Sarah Bernhardt peony](variety) with [Festiva Maxima](replacement) as the backup.
    U: You know, I've set my heart on pink, so remove the backup. {replacement=}
  - |
    A: Thanks for calling Prairie Seed. How many packs would you like, and what's your zone?
    U: I'm in an [8](zone) down here in [Shreveport](city), and I want [6](packs).
    A: Thank you. And which variety would that be?
    U: The [Clemson Spineless okra](variety), same as my granddaddy grew.
  - |
    U: Could you ship [five](packs=5) bags of [Purple Sensation allium](variety) to [Spokane](city) around [October 1st](ship_week)? I get back from Alaska on the 28th.
---
service: sunday_roast_at_home
description: Order a cooked Sunday roast from a pub to eat at home
slots:
  roast:
    descriptions: The main roast; meat or alternative
    choices: beef; lamb; pork; chicken; nut_roast
  extra_trimmings:
    descriptions: Extra sides on top of the usual vegetables; extra sides
    examples: cauliflower cheese; Yorkshire puddings; stuffing and crackling; red cabbage; bread sauce; honey parsnips
  pudding:
    descriptions: Dessert ordered; afters
    examples: apple crumble; sticky toffee pudding; treacle tart; Eton mess; spotted dick; lemon posset
  adult_meals:
    descriptions: Number of adult portions; adults
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  child_meals:
    descriptions: Number of children's portions; kids' meals
    choices: 0; 1; 2; 3; 4
  hot:
    descriptions: Whether it should come hot and ready to eat; served hot
    choices: True; False
  sunday:
    descriptions: Which Sunday it is for; date
    type: date
    examples: this Sunday; the 14th; Easter Sunday
  slot_time:
    descriptions: Time it should arrive; delivery time
    type: time
    examples: 1pm; half two; between 12 and 1
  deliver_to:
    descriptions: Address it is taken to; delivery address
    kind: address
    examples: 6 Malthouse Lane; 22 Green End; Ivy Cottage
  orderer:
    descriptions: Person placing the order; customer
    kind: person
    examples: Phil Dawes; Moira; Mrs Anand
  diner:
    descriptions: Person the meal is being sent to, if someone else; recipient
    kind: person
    examples: Ted Dawes; Auntie Jean; Mr Collis
conversations:
  - |
    U: It's [Gillian Rudd](orderer), and I can't get over to Dad's [this weekend](sunday), so could you take [one](adult_meals=1) [lamb](roast) dinner and a [rice pudding](pudding) to him at [half twelve](slot_time)? He's [Norman Rudd](diner) at [3 Almond Close](deliver_to), and he's 88.
  - |
    U: We'd like the [sirloin](roast=beef) for [four](adult_meals=4) grown-ups and [two](child_meals=2) little ones, with more [roast potatoes and gravy](extra_trimmings).
    A: Certainly. Would you like it hot, or chilled to heat up yourselves?
    U: Chilled please, because we never know when rugby will finish. {hot=False}
    A: No problem. Can I tempt you to a pudding as well?
    U: We had the trifle last time, so let's try the [Bakewell tart](pudding).
  - |
    U: no pork for us, and my wife's gone off chicken. we'll have [2](adult_meals) of the [vegetarian one](roast=nut_roast) on [the 21st](sunday)
    A: Of course. We could come [between 1 and 2](slot_time) or [between 3 and 4](slot_time).
    U: the later slot, we like a long walk first {slot_time=between 3 and 4}
  - |
    U: Can you bring [six](adult_meals=6) [chicken](roast) dinners to [The Limes, Church Walk](deliver_to), piping hot? There are [no](child_meals=0) children. {hot=True}
    A: That's [six](adult_meals=6) adult [chicken](roast) dinners, delivered hot.
    U: I tell a lie, Sophie's bringing the boy, so add [one](child_meals=1) small one.
  - |
    U: Is the beef served pink? We ate in on Mothering Sunday at about 3 and it was rather grey by then.
  - |
    U: I'd like [pork](roast) for [3](adult_meals), with [pigs in blankets](extra_trimmings) and a [jam roly poly](pudding).
    A: Lovely. What time would you like it to arrive?
    U: Whenever the driver's passing is fine. And we'd best not have the afters, we're meant to be slimming. {slot_time=dontcare} {pudding=}
  - |
    A: Good evening, the Fox and Hounds. Is the meal for yourself?
    U: No, it's for [Mrs Lamb](diner) across the road, who's just lost her husband. I'm [Tony Birch](orderer).
    A: That's very kind. Would she like the [beef](roast), which is our special this week?
    U: I think she'd love that, and it's number 9, so [9 Paddock Way](deliver_to). {roast=beef}
  - |
    U: I've booked [five](adult_meals=5) roasts for [next Sunday](sunday) at [2pm](slot_time).
    A: Yes, I have [five](adult_meals=5) for [next Sunday](sunday) at [2pm](slot_time). How can I help?
    U: We've all got colds, so could you push it back to [the 28th](sunday) and keep the time?
  - |
    U: We'll have any of the meats, whatever you have most of, for [eight](adult_meals=8) adults and [3](child_meals) kids. {roast=dontcare}
    A: That's very helpful. Where should we bring it?
    U: Not to ours, as the kitchen's being done. We'll all be at [17 Glebe Road](deliver_to).
---
services: millstone_bread_preorder; affinage_cheese_counter
conversations:
  - |
    U: I'm [Lucy Amory](millstone_bread_preorder.reserved_for), and I'd like [three](millstone_bread_preorder.loaves=3) [ficelles](millstone_bread_preorder.loaf) on [Saturday](millstone_bread_preorder.day) for a picnic.
    A: Certainly, they'll be ready on [Saturday](millstone_bread_preorder.day). Is there anything else?
    U: Yes, I'll pick up some [Reblochon](affinage_cheese_counter.cheeses) and [Cantal](affinage_cheese_counter.cheeses) on the same day. {affinage_cheese_counter.collectDate=Saturday} {affinage_cheese_counter.customerName=Lucy Amory}
    A: Of course. How many people is the cheese for?
    U: There will be [seven](affinage_cheese_counter.serves) of us, so perhaps make the bread [four](millstone_bread_preorder.loaves=4).
  - |
    U: Could I have [Stichelton](affinage_cheese_counter.cheeses) for [Friday](affinage_cheese_counter.collectDate), and [a](millstone_bread_preorder.loaves=1) [fig and fennel](millstone_bread_preorder.loaf) loaf the morning after, on [Saturday](millstone_bread_preorder.day)?
    A: With pleasure. How would you like the loaf sliced?
    U: Please [leave it whole](millstone_bread_preorder.slicing=unsliced), I like tearing it at the table.
---
services: sunday_roast_at_home; paws_pantry_pet_food
conversations:
  - |
    U: This is [Brian Kemp](sunday_roast_at_home.orderer), and I'd like [two](sunday_roast_at_home.adult_meals=2) [chicken](sunday_roast_at_home.roast) roasts on [the 9th](sunday_roast_at_home.sunday).
    A: That's booked for [the 9th](sunday_roast_at_home.sunday), Mr Kemp. Can I help with anything else?
    U: The [spaniel](paws_pantry_pet_food.animal=dog) needs feeding too, so send some [Burns](paws_pantry_pet_food.food) on the same date. {paws_pantry_pet_food.ship_date=the 9th} {paws_pantry_pet_food.owner=Brian Kemp}
    A: Of course. How many bags would you like?
    U: Just [one](paws_pantry_pet_food.packs=1), as we go to France on the 25th.
  - |
    U: I need [six](paws_pantry_pet_food.packs=6) boxes of [Felix](paws_pantry_pet_food.food) for [Marmalade](paws_pantry_pet_food.pet_name), please.
    A: Certainly, I've ordered those for [Marmalade](paws_pantry_pet_food.pet_name). Was there anything else today?
    U: Yes, a [beef](sunday_roast_at_home.roast) dinner for [just myself](sunday_roast_at_home.adult_meals=1), with [horseradish](sunday_roast_at_home.extra_trimmings).
