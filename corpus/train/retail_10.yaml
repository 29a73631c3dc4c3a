service: yarn_and_haberdashery
description: Order knitting yarn
slots:
  yarn:
    descriptions: Brand and line of yarn; yarn
    examples: Rowan Felted Tweed; Stylecraft Special; malabrigo rios; Cascade 220; Drops Air; Lion Brand Mandala
  balls:
    descriptions: Number of balls; quantity
    type: integer
    examples: 5; twelve; 8
  ball_g:
    descriptions: Grams in each ball; ball size
    choices: 25; 50; 100
  shade:
    descriptions: Colour name; shade
    examples: duck egg; mustard; heather; charcoal; raspberry; natural
  dye_lot:
    descriptions: Dye lot to match; lot number
    kind: code
    examples: 4471; B220; 19-08
  needle_mm:
    descriptions: Size of needles to add, in millimetres; needle size
    type: decimal
    examples: 4; 3.25; six
  offer:
    descriptions: Offer code; discount code
    kind: code
    examples: KNIT15; purl5; WOOLWEEK
conversations:
  - |
    U: [9](balls) [50](ball_g)g [ochre](shade) [Sirdar Snuggly](yarn) [3.75](needle_mm) needles code [CASTON](offer)
    A: Added.
    U: pattern says [11](balls) for my size oops
    A: Updated.
    U: and I've got those needles somewhere, leave them out {needle_mm=}
  - |
    U: I've run out one sleeve from the end!! [Cascade 220](yarn) in [navy](shade), lot [7C0412](dye_lot)
    A: I have that lot. How many?
    U: [one](balls)
    U: no [two](balls), I'm not doing this again
  - |
    U: something soft for a baby blanket, not pink or blue
    A: [Debbie Bliss Cashmerino](yarn) in [primrose](shade), or [Paintbox Cotton](yarn) in [mint](shade).
    U: first yarn, second colour {yarn=Debbie Bliss Cashmerino} {shade=mint}
    A: [Six](balls) balls should do.
    U: ok {balls=Six}
  - |
    A: Dye lot?
    U: doesn't matter, new project {dye_lot=dontcare}
    A: Which yarn?
    U: [Lopi](yarn), the [big](ball_g=100) balls
    A: Needles?
    U: [four and a half](needle_mm)
  - |
    U: lot [2291](dye_lot) promo [5580](offer)
    A: Both noted. Which yarn?
    U: [Noro Kureyon](yarn)
    A: Lot 2291 is gone. I have [2304](dye_lot).
    U: will it show
    A: Slightly.
    U: I'll risk it {dye_lot=2304}
  - |
    U: is your knit night still Tuesdays at 7
    A: It is.
    U: good. [3](balls) [black](shade) [Kidsilk Haze](yarn), [mini ones](ball_g=25)
    A: Added.
    U: was that black or grey I said {?shade}
  - |
    U: [a dozen](balls) [Bernat Blanket](yarn) any shade, it's for charity {shade=dontcare}
    A: Any code?
    U: don't think so
---
service: gadget_cover_at_till
description: Buy an extended cover plan for a gadget
slots:
  gadget:
    descriptions: Gadget to cover; device
    examples: Apple Watch Ultra; Garmin Fenix; iPad Air; kindle oasis; DJI Mini 4; AirPods Max
  pricePaid:
    descriptions: What the gadget cost; purchase price
    type: amount
    examples: £399; $250; eight hundred
  excess:
    descriptions: Sum paid towards each claim; deductible
    type: amount
    examples: £25; $75; fifty
  risks:
    descriptions: What the plan covers; perils
    list: true
    choices: theft; loss; accidental_damage; breakdown
  boughtOn:
    descriptions: Day the gadget was bought; purchase date
    type: date
    examples: 3 Jan; last Saturday; yesterday
  coverFrom:
    descriptions: Day cover begins; start date
    type: date
    examples: today; 1 Feb; Monday
  billing:
    descriptions: How often the premium is paid; billing cycle
    choices: monthly; annual
conversations:
  - |
    U: [Galaxy Watch 6](gadget) [£279](pricePaid) bought [2 June](boughtOn), cover from [today](coverFrom) for [being nicked](risks=theft) and [drops](risks=accidental_damage)
    A: Excess?
    U: [£50](excess)
    A: Monthly or annual?
    U: [all in one go](billing=annual)
  - |
    U: I keep [leaving things on trains](risks=loss) so need that covered on my [Sony XM5](gadget)
    A: With a [$25](excess) deductible it's $6 a month, with [$100](excess) it's $3.
    U: the three dollar one {excess=$100} {billing=monthly}
    A: Add [theft](risks)?
    U: sure {risks=theft}
  - |
    A: When did you buy it?
    U: [March 9](boughtOn), and backdate the cover to then {coverFrom=March 9}
    A: We can't backdate. From [tomorrow](coverFrom)?
    U: fine {coverFrom=tomorrow}
    A: Price?
    U: list was 599, I paid [520](pricePaid)
  - |
    U: the works on my [Meta Quest 3](gadget): [theft](risks), [loss](risks), [damage](risks=accidental_damage), [mechanical failure](risks=breakdown)
    A: That's £11 a month.
    U: it never leaves the house, drop [loss](-risks) and [theft](-risks)
    A: £5 now.
    U: so what's left {?risks}
  - |
    U: My last policy refused a claim for £140, so I am wary.
    A: I understand. What would you like covered?
    U: A [reMarkable 2](gadget), in case it [simply stops working](risks=breakdown).
    A: Billing?
    U: It is all the same to me. {billing=dontcare}
  - |
    U: excess [30](excess), [oura ring](gadget) cost [299](pricePaid), start [friday](coverFrom)
    A: Quoted.
    U: no start date yet actually, hasn't shipped {coverFrom=}
  - |
    U: [per month](billing=monthly) pls
    A: For which gadget?
    U: [Fitbit Versa](gadget), got it [Boxing Day](boughtOn)
---
service: cheese_and_port_hamper
description: Send a food hamper
slots:
  contents:
    descriptions: Things to pack in the hamper; contents
    list: true
    examples: Stilton; Taylor's port; shortbread; fig chutney; Lindt truffles; smoked salmon
  sender:
    descriptions: Who the hamper is from; from
    kind: person
    examples: Gwen Lloyd; raj; Mr Baptiste
  recipient:
    descriptions: Who the hamper is for; to
    kind: person
    examples: Olive Berry; Dr Khan; uncle ted
  recipient_tel:
    descriptions: Recipient's phone, for the driver; delivery contact
    kind: phone
    examples: 01632 960740; 555-0104; 0491 570 159
  sender_tel:
    descriptions: Sender's phone; your number
    kind: phone
    examples: 07700 900058; 555-0177; 085 555 0120
  basket:
    descriptions: What it is packed in; container
    choices: wicker; box; tote
  arrive:
    descriptions: Day it should arrive; delivery date
    type: date
    examples: 22 Dec; Friday; the 1st
conversations:
  - |
    U: [manchego](contents) [quince paste](contents) [Graham's tawny](contents) in a [proper basket](basket=wicker) to [Brie Lawson](recipient) from [Colby](sender) [Dec 20](arrive)
    A: Phone numbers?
    U: hers [555-0121](recipient_tel) mine [555-0188](sender_tel)
    U: she's pregnant!! no [port](-contents=Graham's tawny)
    A: [Elderflower cordial](contents) instead?
    U: perfect {contents=Elderflower cordial}
  - |
    U: thank you gift for our neighbour [Mr Papadakis](recipient) who fed the cat for 3 weeks
    A: Lovely! Our favourites:
       1. **[Comté](contents)**
       2. **[Walkers oatcakes](contents)**
       3. **[heather honey](contents)**
       Tell me which to include.
    U: top two {contents=Comté} {contents=Walkers oatcakes}
    A: From?
    U: [Sal and Jim](sender)
    A: Container?
    U: [cardboard's fine](basket=box)
  - |
    A: Recipient's number?
    U: it's a surprise so use mine for both, [07700 900377](sender_tel) {recipient_tel=07700 900377}
    A: Arriving when?
    U: anniversary's the 12th so [the 11th](arrive)
  - |
    U: [Tim Tams](contents), [Vegemite](contents), [Milo](contents) for homesick [Bec](recipient)
    A: [Wicker](basket=wicker) is £12 extra.
    U: nah, [the cloth bag](basket=tote)
    A: Done.
    U: what's in it again {?contents}
  - |
    U: From [Hartley](sender) to [Ms Osei](recipient), for [Monday](arrive), contents at your discretion. {contents=dontcare}
    A: Certainly.
    U: I gather she is away Monday. Please remove the date until I confirm. {arrive=}
  - |
    U: is the brie pasteurised
    A: It isn't.
    U: [cheddar](contents) then, and [pickled onions](contents)
    A: Added.
    U: start over, all sweet: [fudge](contents) and [panettone](contents) {contents=}
  - |
    U: [Kenji](recipient) on [0491 570 313](recipient_tel)
    A: Is Kenji the recipient?
    U: yes. I'm [Aya](sender)
---
service: dress_alteration_counter
description: Have a garment altered
slots:
  garment:
    descriptions: Garment to alter; item
    examples: bridesmaid dress; Levi's; suit trousers; Burberry trench; lehenga; wool skirt
  alteration:
    descriptions: Change to be made; job
    choices: shorten; lengthen; take_in; let_out; new_zip
  amount_cm:
    descriptions: By how many centimetres; adjustment
    type: decimal
    examples: 3; 2.5; five
  fitting_day:
    descriptions: Day of the fitting; fitting date
    type: date
    examples: Tuesday; 6 May; tomorrow
  fitting_time:
    descriptions: Time of the fitting; appointment time
    type: time
    examples: 11am; half five; 14:20
  finished_by:
    descriptions: Day it must be finished; deadline
    type: date
    examples: the 20th; next Friday; 1 June
  client:
    descriptions: Customer's name; name
    kind: person
    examples: Taylor Webb; nkechi; Mrs Amato
conversations:
  - |
    U: [prom dress](garment) [drags on the floor](alteration=shorten) by [6](amount_cm) cm, fitting [Wed](fitting_day) [4:15](fitting_time), need it [June 12](finished_by)
    A: Name?
    U: I'm Karen, but it's for [Ellie Moss](client), put her
    U: she's wearing heels so only [4](amount_cm)
  - |
    U: my [Hugo Boss trousers](garment) are [a bit snug after Christmas](alteration=let_out)
    A: Come [Monday](fitting_day) at [9](fitting_time), or [Thursday](fitting_day) at [6](fitting_time)?
    U: after work one {fitting_day=Thursday} {fitting_time=6}
    A: Deadline?
    U: none really {finished_by=dontcare}
  - |
    A: What needs doing?
    U: [fastener's bust](alteration=new_zip) on a [Canada Goose parka](garment)
    A: When do you need it?
    U: skiing on the 9th so [7th](finished_by)
    A: Name?
    U: [Lars Vik](client)
  - |
    U: lost 10 kilos and my [wedding gown](garment) is [falling off me](alteration=take_in)
    A: By about [5](amount_cm) cm?
    U: no idea, you'll need to pin it
    A: [Saturday](fitting_day) at [10](fitting_time)?
    U: saturday yes, but [twelve](fitting_time) {fitting_day=Saturday}
  - |
    U: done by [friday](finished_by), fit me [today](fitting_day) at [2](fitting_time)
    A: Booked.
    U: meeting came up, scrub the time and I'll text {fitting_time=}
    A: OK.
    U: but the finish date's still what? {?finished_by}
  - |
    U: how much to hem jeans
    A: £12.
    U: and the opposite? my son's [school trousers](garment) need [letting down](alteration=lengthen) [3.5](amount_cm) cm
  - |
    U: [Indira Gill](client), [sari blouse](garment)
    A: Take it in?
    U: yes {alteration=take_in}
    A: Fitting day?
    U: not Sunday or Monday. [Tuesday](fitting_day)
---
service: printer_ink_reorder
description: Reorder ink and paper for a printer
slots:
  printer:
    descriptions: Printer make and model; printer
    examples: HP Envy 6020; Epson XP-2200; canon pixma; Brother HL-L2350; EcoTank 2850; LaserJet M110
  black_qty:
    descriptions: Number of black cartridges; black count
    type: integer
    examples: 2; four; 1
  colour_qty:
    descriptions: Number of colour cartridges; colour count
    type: integer
    examples: 1; three; 6
  reams:
    descriptions: Reams of paper; paper quantity
    type: integer
    examples: 5; ten; 2
  paper_size:
    descriptions: Size of the paper; paper format
    choices: a4; a3; letter; legal
  own_brand:
    descriptions: Whether compatible cartridges are acceptable; non-original ink
    choices: True; False
  cost_centre:
    descriptions: Cost centre to charge; budget code
    kind: code
    examples: CC-410; 7720; MKT02
conversations:
  - |
    U: [DeskJet 2710](printer) [3](black_qty) black [2](colour_qty) tri-colour [5](reams) reams [A4](paper_size) charge [FIN-22](cost_centre)
    A: Are compatibles OK?
    U: no it rejects them {own_brand=False}
    U: paper [10](reams)
  - |
    U: out of ink on the [Canon TS3350](printer), [two](colour_qty) colour and the same in black {black_qty=two}
    A: Originals £58, ours £24.
    U: yours obviously {own_brand=True}
    A: Paper?
    U: got plenty
  - |
    A: How many black?
    U: [6](black_qty)
    A: Colour?
    U: [1](colour_qty)
    A: Reams?
    U: [twenty](reams), [8.5 by 11](paper_size=letter)
  - |
    U: same as last time please
    A: That was [4](black_qty) black, [4](colour_qty) colour and [2](reams) reams for an [Epson WF-2930](printer).
    U: yes but no paper {black_qty=4} {colour_qty=4} {printer=Epson WF-2930}
    A: Cost centre?
    U: [o p s seven one](cost_centre)
  - |
    U: [8](reams) of [the big poster size](paper_size=a3) on [HR-105](cost_centre)
    A: Done.
    U: HR won't pay. blank the code {cost_centre=}
    A: Cleared.
    U: reams at what number now {?reams}
  - |
    U: why does it say low after 40 pages
    A: Starter cartridges are small.
    U: typical. [one](black_qty) black for [Lexmark MB2236](printer), don't care what make {own_brand=dontcare}
  - |
    U: [5](black_qty) black [2](colour_qty) color
    A: [5](black_qty) black and [2](colour_qty) color.
    U: reverse that {black_qty=2} {colour_qty=5}
---
service: festival_tent_hire_shop
description: Hire camping gear for a festival or trip
slots:
  tent:
    descriptions: Tent model or style; tent
    examples: Vango Odyssey; bell tent; MSR Hubba; Coleman Sundome; pop-up; tipi
  sleepers:
    descriptions: How many people it must sleep; capacity
    choices: 1; 2; 3; 4; 5; 6
  addons:
    descriptions: Other gear hired; extras
    list: true
    examples: airbed; Trangia stove; head torch; camp chairs; cool box; sleeping bags
  event:
    descriptions: Festival or campsite; destination
    examples: Glastonbury; Electric Picnic; Yosemite; splendour; Latitude; Shell Island
  fromDay:
    descriptions: First day of hire; start
    type: date
    examples: Thursday; 26 June; the 2nd
  toDay:
    descriptions: Last day of hire; end
    type: date
    examples: Monday; 30 June; the 6th
  prePitched:
    descriptions: Whether staff put the tent up; pitched for you
    choices: True; False
conversations:
  - |
    U: [yurt](tent) for [me and my girlfriend](sleepers=2) at [Green Man](event) [14 Aug](fromDay) to [18 Aug](toDay), [ready when we arrive](prePitched=True)
    A: Extras?
    U: [duvets](addons) and a [lantern](addons)
    A: Added.
    U: her sister's coming 😑 [3](sleepers)
  - |
    U: never camped. [two adults two kids](sleepers=4), going to [Camp Bestival](event)
    A: The [Outwell Nevada](tent) would suit.
    U: is it hard to put up
    A: About 40 minutes.
    U: we'll take it but you do it {tent=Outwell Nevada} {prePitched=True}
    A: Dates?
    U: from [Friday](fromDay)
    A: Until [Sunday](toDay)?
    U: [Monday](toDay), avoid the traffic
    A: [Camp beds](addons), a [kettle](addons), a [trolley](addons)?
    U: beds and trolley {addons=Camp beds} {addons=trolley}
    A: Added.
    U: friend's lending us a [trolley](-addons)
    A: Removed.
    U: remind me of the dates {?fromDay} {?toDay}
  - |
    U: [solo](sleepers=1) on the [West Highland Way](event), [Hilleberg Akto](tent) and a [jetboil](addons)
    A: Shall we pitch it?
    U: lol no {prePitched=False}
  - |
    A: Which event?
    U: did Reading last year, this time [Leeds](event)
    A: Tent?
    U: any, there's [six](sleepers=6) of us {tent=dontcare}
  - |
    U: till [the 9th](toDay) from [the 5th](fromDay), [swag](tent)
    A: Reserved.
    U: might stay on so leave the end open {toDay=}
  - |
    U: what if it gets wrecked
    A: You lose the £50 deposit.
    U: fair. [Quechua 2 Seconds](tent) for [Download](event)
---
service: auction_absentee_bid
description: Leave a bid with an auction house
slots:
  lot:
    descriptions: Lot number; lot
    kind: code
    examples: 214; 88A; 1042
  paddle:
    descriptions: Bidder's registration number; paddle
    kind: code
    examples: 517; P-220; 9031
  object:
    descriptions: What the lot is; description
    examples: Ercol sideboard; Moorcroft vase; carriage clock; Lowry print; Steiff bear; Persian runner
  top_bid:
    descriptions: Highest hammer price; maximum bid
    type: amount
    examples: £300; 1,200; eighty pounds
  plus_one:
    descriptions: Whether to go one increment higher in a tie; plus one bid
    choices: True; False
  sale_date:
    descriptions: Day of the sale; auction date
    type: date
    examples: Thursday; 19 March; tomorrow
  bidder:
    descriptions: Name of the bidder; bidder
    kind: person
    examples: Mrs Ashby; Omar Fayed; lin
conversations:
  - |
    U: paddle [412](paddle) lot [97](lot) [£650](top_bid) [Wednesday](sale_date), the [G Plan dresser](object)
    A: Plus one in a tie?
    U: yes {plus_one=True}
    U: go to [£700](top_bid)
  - |
    U: Dear Sirs, I wish to bid on the [Lalique bowl](object), estimated at £400 to £600, in your sale of [4 October](sale_date). My limit is [£550](top_bid) and [not a penny more](plus_one=False). Yours, [Edmund Carrow](bidder)
    A: Is that lot [233](lot) or lot [234](lot)? The latter is chipped.
    U: The undamaged one. {lot=233}
    A: Your paddle?
    U: [B-118](paddle)
  - |
    A: Lot number?
    U: [three oh six](lot)
    A: Maximum?
    U: [two fifty](top_bid)
    A: Paddle?
    U: [seventy one](paddle)
  - |
    U: lot [55](lot), paddle [140](paddle)
    A: Paddle 140 isn't registered.
    U: got them muddled {lot=140} {paddle=55}
    A: That's the [Hornby train set](object).
    U: that's it {object=Hornby train set}
  - |
    U: what's the buyer's premium
    A: 28%.
    U: crikey. [180](top_bid) on the [Rolleiflex](object) then
    A: Entered.
    U: withdraw that figure, I want to view it first {top_bid=}
  - |
    U: it's [Zofia Lenart](bidder), what's my max on record {?top_bid}
    A: None yet. The reserve is [£90](top_bid). Bid that?
    U: please {top_bid=£90}
  - |
    U: [pair of Staffordshire dogs](object) in [next Friday](sale_date)'s sale
    A: Plus one?
    U: use your judgement, either {plus_one=dontcare}
---
service: meal_kit_box_plan
description: Manage a recipe box subscription
slots:
  recipes:
    descriptions: Recipes chosen for the box; meals
    list: true
    examples: chicken katsu; mushroom risotto; fish tacos; paneer tikka; shakshuka; beef bulgogi
  portions:
    descriptions: People each meal serves; servings
    choices: 1; 2; 3; 4
  meals_per_week:
    descriptions: Number of meals a week; recipe count
    choices: 2; 3; 4; 5
  diet:
    descriptions: Dietary plan; diet
    choices: classic; vegetarian; vegan; pescatarian
  box_day:
    descriptions: Day the box comes; delivery day
    type: date
    examples: Monday; the 8th; Sunday
  safe_place:
    descriptions: Where to leave the box; safe spot
    examples: porch; behind the bins; side gate; concierge; shed; garage
  promo:
    descriptions: Promotion code; code
    kind: code
    examples: FRESH60; eat40; BOX-2211
conversations:
  - |
    U: [4](meals_per_week) meals for [2](portions), [veggie](diet=vegetarian), [Tuesday](box_day), leave in the [greenhouse](safe_place), code [YUM50](promo)
    A: Recipes?
    U: [halloumi burgers](recipes), [dal makhani](recipes), [gnocchi bake](recipes), [bibimbap](recipes)
    A: Good picks.
    U: [pad thai](recipes) in place of the [gnocchi](-recipes=gnocchi bake)
  - |
    U: [I live alone](portions=1) and [eat fish but no meat](diet=pescatarian)
    A: How many meals?
    U: [every weeknight](meals_per_week=5)
    A: Try [miso salmon](recipes) or [prawn linguine](recipes)?
    U: allergic to shellfish so the first {recipes=miso salmon}
  - |
    A: Servings?
    U: [3](portions)
    A: Meals a week?
    U: also 3 {meals_per_week=3}
    A: Day?
    U: any {box_day=dontcare}
  - |
    U: last week's box was left in the road. put it under the [carport](safe_place)
    A: Noted.
    U: no wait, foxes. no safe place, they must knock {safe_place=}
    A: Understood.
    U: which day is it coming {?box_day}
  - |
    U: doing [plant based](diet=vegan) january, [jackfruit tacos](recipes) and [tofu laksa](recipes)
    A: So [2](meals_per_week) meals?
    U: yep {meals_per_week=2}
    A: Delivery [Saturday](box_day)?
    U: saturday doesn't work
  - |
    U: does HELLO30 still work or is it only for new people
    A: Only new. [BACK20](promo) works for you.
    U: use that. [we eat everything](diet=classic), [family of four](portions=4) {promo=BACK20}
---
services: cheese_and_port_hamper; yarn_and_haberdashery
conversations:
  - |
    U: hamper with [Wensleydale](cheese_and_port_hamper.contents) for [Nan](cheese_and_port_hamper.recipient), and [4](yarn_and_haberdashery.balls) [plum](yarn_and_haberdashery.shade) [Hayfield Bonus](yarn_and_haberdashery.yarn) for me
    A: Ball size?
    U: [100](yarn_and_haberdashery.ball_g)
    A: Hamper from?
    U: [Lottie](cheese_and_port_hamper.sender)
    A: Done.
    U: stick some [ginger biscuits](cheese_and_port_hamper.contents) in hers
  - |
    U: [Regia sock](yarn_and_haberdashery.yarn) x[2](yarn_and_haberdashery.balls)
    A: Needles?
    U: [2.5](yarn_and_haberdashery.needle_mm)
    A: Anything else?
    U: a hamper for [Easter Saturday](cheese_and_port_hamper.arrive)
---
services: festival_tent_hire_shop; meal_kit_box_plan
conversations:
  - |
    U: [bell tent](festival_tent_hire_shop.tent) for [4](festival_tent_hire_shop.sleepers), [July 3](festival_tent_hire_shop.fromDay) to [July 7](festival_tent_hire_shop.toDay)
    A: Reserved.
    U: and a recipe box for the same people, arriving the day the hire ends {meal_kit_box_plan.portions=4} {meal_kit_box_plan.box_day=July 7}
    A: Recipes?
    U: [lasagne](meal_kit_box_plan.recipes)
    A: OK.
    U: add a [gas hob](festival_tent_hire_shop.addons) to the camping stuff
  - |
    U: box on [Thursday](meal_kit_box_plan.box_day) with [chilli con carne](meal_kit_box_plan.recipes)
    A: Done.
    U: do you hire tents for [Boomtown](festival_tent_hire_shop.event)? I need one
    A: Yes. Sleeping how many?
    U: [two](festival_tent_hire_shop.sleepers=2)
    A: From when?
    U: [Aug 6](festival_tent_hire_shop.fromDay)
---
services: gadget_cover_at_till; printer_ink_reorder
conversations:
  - |
    U: [2](printer_ink_reorder.black_qty) black for my [OfficeJet 9010](printer_ink_reorder.printer)
    A: Added.
    U: can I get cover on that printer too {gadget_cover_at_till.gadget=OfficeJet 9010}
    A: What did it cost?
    U: [$229](gadget_cover_at_till.pricePaid)
    A: Bought when?
    U: [April 2](gadget_cover_at_till.boughtOn)
    A: Quoted.
    U: and [3](printer_ink_reorder.reams) reams of [legal](printer_ink_reorder.paper_size)
  - |
    U: insure a [Pixel Watch](gadget_cover_at_till.gadget) [yearly](gadget_cover_at_till.billing=annual) and send [1](printer_ink_reorder.colour_qty) colour cartridge
    A: Which printer?
    U: [Epson XP-4200](printer_ink_reorder.printer)
    A: Excess on the watch?
    U: [40](gadget_cover_at_till.excess)
  - |
    U: Morning, we've just had the auditors in for 3 days and they printed everything in the building, so I need [12](printer_ink_reorder.reams) reams [A4](printer_ink_reorder.paper_size) and [4](printer_ink_reorder.black_qty) black for the [Kyocera P2040](printer_ink_reorder.printer), and while I think of it the director wants his new [iPad Pro](gadget_cover_at_till.gadget) insured because the last one was [stolen](gadget_cover_at_till.risks=theft) and he wants that covered
    A: Of course. The supplies are in your basket. For the **[iPad Pro](gadget_cover_at_till.gadget)**, there are two ways to pay:
       1. [Monthly](gadget_cover_at_till.billing=monthly) at £9
       2. [Annually](gadget_cover_at_till.billing=annual) at £95
       I'll also need a cost centre for the supplies (for example [OPS-01](printer_ink_reorder.cost_centre)).
    U: accounts hate little recurring charges so the second please, and ours is [ADM-340](printer_ink_reorder.cost_centre) {gadget_cover_at_till.billing=annual}
