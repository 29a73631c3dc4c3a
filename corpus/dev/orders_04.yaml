service: bagel_brunch_platters
description: Order bagel platters for a meeting or brunch
slots:
  platter:
    descriptions: Which platter from the catering menu; platter name
    examples: Nova Lox; Lower East Side; egg salad; Garden Veggie; whitefish; Sunrise Sampler
  spreads:
    descriptions: Spreads served alongside; schmears
    examples: scallion cream cheese; honey walnut; hummus and butter; plain schmear; strawberry jam; olive tapenade
  platter_count:
    descriptions: Number of platters; how many trays
    choices: 1; 2; 3; 4; 5
  headcount:
    descriptions: Number of people eating; guests
    type: integer
    examples: 12; twenty five; 40
  sliced:
    descriptions: Whether the bagels come already sliced; pre-cut
    choices: True; False
  host:
    descriptions: Person placing the order; customer
    kind: person
    examples: Debra Katz; Luis Ortega; Mrs Han
  receiver:
    descriptions: Person who takes the delivery at the door; on-site contact
    kind: person
    examples: Manny; Sarah Blum; Terrence
  drop_address:
    descriptions: Where the platters are delivered; address
    kind: address
    examples: 220 West 14th Street; 9 Court Square; 73 Maple Ave
  drop_time:
    descriptions: Time the food should be delivered; delivery time
    type: time
    examples: 8:30; nine am; 10:45
  event_start:
    descriptions: Time the event itself begins; start time
    type: time
    examples: 9:30; eleven; noon
  pay_with:
    descriptions: How it will be paid for; payment
    choices: card; check; invoice
conversations:
  - |
    U: Hi, [Judy Feldman](host) here. We've got [thirty](headcount) coming for the baby naming at [11](event_start), so I'd like [three](platter_count=3) of the [Brooklyn Classic](platter) at [410 Ocean Parkway](drop_address) by [10:15](drop_time).
  - |
    U: I need [a](platter_count=1) [smoked trout](platter) tray with [dill cream cheese and capers](spreads) for our board meeting.
    A: Certainly. Who is ordering, and who should our driver look for?
    U: [Vince](receiver) at the front desk will sign for it, and this is [Alana Reyes](host).
    A: Thank you. Would you like the bagels sliced ahead of time?
    U: Yes please, our CFO needed 4 stitches the last time he tried. {sliced=True}
  - |
    U: we can't do a card because of the finance people, so please [bill us](pay_with=invoice) for the [2](platter_count) [Deli Deluxe](platter) trays
    A: That's no problem. How many people will be eating?
    U: we invited 26 but only [19](headcount) have said yes
  - |
    U: The workshop kicks off at [nine](event_start) and I'd like the [Mini Bagel Mix](platter).
    A: We could deliver at [8:00](drop_time) or [8:40](drop_time). Which would be better for you?
    U: Closer to the start is better, so they're still warm. {drop_time=8:40}
  - |
    U: Send the [Pastrami Lover](platter) to [55 Water Street](drop_address), and leave the bagels whole. {sliced=False}
    A: Of course, that's the [Pastrami Lover](platter) going to [55 Water Street](drop_address).
    U: Ugh, they just moved us to the other building. It's [180 Maiden Lane](drop_address) now.
  - |
    U: Can you check whether you're open on Yom Kippur? My cousin Marty swears he got a lox platter from you that day in 2019.
  - |
    U: I'd like [four](platter_count=4) [Farmers Market](platter) platters, and I'll write you a [cheque](pay_with=check).
    A: Wonderful. Which spreads would you like with those?
    U: Surprise us, any of them will be fine with a bunch of hungry runners. {spreads=dontcare}
  - |
    U: Please add [jalapeño cheddar](spreads) to my order and have the driver ask for [Noreen](receiver).
    A: I've added [jalapeño cheddar](spreads), and the driver will ask for [Noreen](receiver).
    U: Hmm, it's a retirement home, so maybe nix that spread. {spreads=}
    A: I've taken it off. How would you like to pay?
    U: Just run my [Amex](pay_with=card), same as you did in March.
  - |
    A: Good morning! How many guests are you expecting?
    U: I'm not sure yet, but I do know we want the [tuna and sprouts](platter) one.
    A: That's fine, you can tell us later. What time does it begin?
    U: People are invited for [half past ten](event_start), though my family is always an hour late.
---
service: wok_this_way_noodles
description: Order noodles from a wok bar
slots:
  noodleDish:
    descriptions: The noodle dish wanted; dish
    examples: pad thai; Singapore vermicelli; yaki udon; chow mein; drunken noodles; laksa
  starter:
    descriptions: Starter ordered with it; appetiser
    examples: spring rolls; prawn crackers; satay skewers; sesame toast and wontons; bao buns; salt and pepper squid
  protein:
    descriptions: What goes in the noodles; meat or alternative
    choices: chicken; beef; prawn; tofu; duck
  spice:
    descriptions: How spicy; chilli level
    choices: mild; medium; hot
  boxes:
    descriptions: Number of boxes of noodles; quantity
    choices: 1; 2; 3; 4; 5; 6
  omit:
    descriptions: Ingredient to leave out; without
    examples: coriander; peanuts; beansprouts; egg and spring onion; mushrooms; fish sauce
  street:
    descriptions: Delivery address; where to deliver
    kind: address
    examples: 14 Boundary St; 3/88 Smith Street; 27 Wattle Road
  dueTime:
    descriptions: When it should arrive; delivery time
    type: time
    examples: 7; 6:45pm; half eight
  contactPhone:
    descriptions: Number for the rider to call; phone
    kind: phone
    examples: 0491 570 006; 0491 570 313; 07700 900468
  voucher:
    descriptions: Voucher code; promo code
    kind: code
    examples: WOK20; slurp5; NY-2027
conversations:
  - |
    U: G'day, can I get [two](boxes=2) [beef](protein) [ho fun](noodleDish) with no [onion](omit) and some [dim sims](starter) sent to [6/41 Gipps Street](street)? The footy starts at 7:30, so [quarter past seven](dueTime) would be ideal.
  - |
    U: I'd like the [mee goreng](noodleDish) with [shrimp](protein=prawn), and some [chicken wings](starter) to start.
    A: Certainly. Would you like the noodles mild, medium or hot?
    U: [As fiery as you can make it](spice=hot), I've got a cold I'm trying to shift.
    A: We'll do our best. What number can the rider reach you on?
    U: My phone's dead, so use my flatmate's, which is [0491 570 737](contactPhone).
  - |
    U: [one](boxes=1) [pad see ew](noodleDish) with chicken please, oh wait I'm doing meat free January, so [bean curd](protein=tofu)
    A: No problem, that's [pad see ew](noodleDish) with [tofu](protein). Do you have a voucher code?
    U: yep there's one on the fridge magnet, it says [NOODLE15](voucher)
  - |
    U: What's your most popular thing? I'm ordering for [three](boxes=3) and we'll each have a box.
    A: Most people go for the [dan dan noodles](noodleDish), with [pork dumplings](starter) to start. Shall I put both in?
    U: Just the noodles thanks, we had a big lunch, and keep them [mild](spice). {noodleDish=dan dan noodles}
  - |
    U: Is the duck cooked in the same wok as the prawns? My mate Lachie had a reaction somewhere in Bondi last year.
    A: We use a clean wok for every order. Would you like to go ahead?
    U: Good to hear, I'll check with him when he knocks off at five.
  - |
    U: Could you bring a [duck](protein) [ramen](noodleDish) to [19 Jacaranda Avenue](street) and use the code [FIRST10](voucher)? {boxes=1}
    A: I'm sorry, [FIRST10](voucher) is only for new customers. When would you like it?
    U: Fair enough, take the code off. It can come whenever, I'm not going anywhere. {voucher=} {dueTime=dontcare}
  - |
    U: We'll have [5](boxes) [char kway teow](noodleDish), [meduim](spice=medium), at [8pm](dueTime).
    A: That's [5](boxes) boxes of [char kway teow](noodleDish) for [8pm](dueTime). Is that right?
    U: Nearly, it's only [4](boxes) now because Priya's gone home sick.
  - |
    A: Welcome to Wok This Way. Is there anything you'd like left out of your order?
    U: Yes, [bamboo shoots and baby corn](omit), I can't stand the texture.
    A: Noted. And which dish are we leaving them out of?
    U: The [teriyaki soba](noodleDish), with anything but beef.
  - |
    U: I'm at [2 Esplanade](street) tonight and not my usual place on Hunter Street. Same [japchae](noodleDish) as ever, with [chook](protein=chicken).
---
service: dreamwell_mattress_order
description: Order a mattress for home delivery
slots:
  mattress:
    descriptions: Name of the mattress model; model
    examples: Cloud Nine; Ortho Supreme; Tempur Original; Hybrid 2000; Natural Latex; Sleepeezee Jessica
  bedding:
    descriptions: Bedding bought along with it; accessories
    examples: pillows; mattress protector; duvet and fitted sheet; topper; bolster; electric blanket
  bed_size:
    descriptions: Size of the mattress; size
    choices: single; double; king; super_king
  firmness:
    descriptions: How firm it is; comfort grade
    choices: soft; medium; firm
  complaint:
    descriptions: Sleep problem the customer wants to solve; what is wrong now
    examples: back ache; overheating; sore hips; snoring; stiff neck; tossing and turning
  deliver_to:
    descriptions: Address the new mattress goes to; delivery address
    kind: address
    examples: 30 Ashgrove; 5 Pier Road; 118 London Road
  collect_old_from:
    descriptions: Address the old mattress is taken away from; recycling collection address
    kind: address
    examples: 2 Brewery Lane; 64 Elm Park; 17 Castle View
  delivery_on:
    descriptions: Date of delivery; delivery day
    type: date
    examples: Monday; 15 March; next weekend
  instalments:
    descriptions: Number of monthly payments; months to pay over
    choices: 1; 3; 6; 12
  budget:
    descriptions: Most the customer will spend; price limit
    type: amount
    examples: £600; eight hundred; 1,200
conversations:
  - |
    U: I've had [sciatica](complaint) for 2 years and my physio says to get the [Posture Pro](mattress) in [firm](firmness). I'd like a [king](bed_size), delivered on [the 14th](delivery_on).
  - |
    U: We're moving, so the new [Snowdon Pocket](mattress) goes to [8 Weavers Court](deliver_to) and you can grab the old one at [53 Canal Side](collect_old_from).
    A: That's no trouble. Which size would you like?
    U: We've always had a double, but there's room now for the [biggest you make](bed_size=super_king).
    A: Lovely. Would you like to spread the cost over 3, 6 or 12 months?
    U: Let's do it over [a year](instalments=12), what with the stamp duty.
  - |
    U: my son's 4 and coming out of his cot so I need a [single](bed_size), nothing over [£250](budget)
    A: The [Little Dreamer](mattress) is £180 and the [Junior Coil](mattress) is £240. Would you like either?
    U: the less expensive one will do, plus a [waterproof cover](bedding) for obvious reasons {mattress=Little Dreamer}
  - |
    U: I keep [waking up sweating](complaint), so I'd like to try the [Arctic Gel](mattress), just not in soft.
    A: Of course. That leaves medium or firm, so which would you prefer?
    U: Either of those, I honestly can't tell the difference in the shop. {firmness=dontcare}
  - |
    U: Please send a [double](bed_size) [Heritage Wool](mattress) to [21 King Street](deliver_to) on [Friday](delivery_on).
    A: Certainly. Is there an old mattress to collect, and if so from where?
    U: Yes, from the same house, it'll be out on the landing. {collect_old_from=21 King Street}
    A: Thank you, we'll see you on [Friday](delivery_on).
    U: Sorry, I've just remembered I'm at a wedding then. Could it be [the Monday after](delivery_on)?
  - |
    U: Just to double check, is the trial 100 nights or 200? My sister sent her Emma back after six months.
  - |
    U: I'll take the [Balmoral 3000](mattress) in [medium](firmness) with [goose down pillows](bedding), and pay [all in one go](instalments=1).
    A: With the [goose down pillows](bedding), that comes to £1,140 altogether.
    U: Goodness, I hadn't realised they were so dear. Leave those out, please. {bedding=}
  - |
    A: Welcome to Dreamwell. What's troubling you about your current bed?
    U: Mostly [shoulder pain](complaint), so I think I need something [squashy](firmness=soft).
    A: I'm sorry to hear that. Do you have a budget in mind?
    U: The last one cost 400, but I can stretch to [seven hundred](budget) over [six](instalments=6) months.
  - |
    U: Could you tell me what day my [Serenity Foam](mattress) is coming? I need to book the morning off. {?delivery_on}
---
service: pine_ridge_christmas_trees
description: Order a real Christmas tree with delivery and later collection
slots:
  variety:
    descriptions: Kind of tree; species
    examples: Nordmann fir; Norway spruce; Fraser fir; blue spruce; Scots pine; Douglas fir
  accessories:
    descriptions: Other things to bring with the tree; extras
    list: true
    examples: stand; door wreath; mistletoe; fairy lights; tree skirt; garland
  tree_height_ft:
    descriptions: Height of the tree in feet; tree height
    type: decimal
    examples: 6; seven; 5.5
  ceiling_ft:
    descriptions: Height of the room's ceiling in feet; ceiling height
    type: decimal
    examples: 8; nine; 10.5
  trees:
    descriptions: Number of trees; quantity
    choices: 1; 2; 3; 4
  potted:
    descriptions: Whether it should be a living tree in a pot; pot grown
    choices: True; False
  bring_date:
    descriptions: Day the tree is delivered; delivery date
    type: date
    examples: 5 December; next Saturday; the 10th
  takeaway_date:
    descriptions: Day the tree is taken away for recycling; collection date
    type: date
    examples: 6 January; Twelfth Night; the 3rd
  household:
    descriptions: Name of the customer; who is ordering
    kind: person
    examples: Holly Brandt; Mr Osei; Nick Carver
  address:
    descriptions: Where the tree goes; delivery address
    kind: address
    examples: 12 Yew Tree Road; 7 The Green; 340 Clifton Drive
conversations:
  - |
    U: It's [Holly Winters](household), and yes that's my real name. I'd like [a](trees=1) [seven](tree_height_ft) foot [noble fir](variety) brought on [4 December](bring_date) and gone again on [2 January](takeaway_date).
  - |
    U: Our ceilings are [8](ceiling_ft) feet and the angel needs some room, so a [6.5](tree_height_ft) [Serbian spruce](variety) I think.
    A: That should fit nicely. Would you like a [stand](accessories) or some [holly](accessories) with it?
    U: Only the first, we've got a bush full of the other. {accessories=stand}
    A: Of course. Where should we bring it?
    U: We're at [3 Rectory Lane](address), two doors down from the Red Lion.
  - |
    U: we want one with roots that we can plant out afterwards, about [4](tree_height_ft) ft, because my daughter cried when we binned last year's {potted=True}
    A: What a nice idea. Do you have a variety in mind?
    U: not at all, a tree's a tree as far as we're concerned {variety=dontcare}
  - |
    U: I need [two](trees=2) [lodgepole pines](variety) for the hotel lobby, with [white lights](accessories) and [pine cones](accessories).
    A: Certainly, that's [two](trees=2) trees with [white lights](accessories) and [pine cones](accessories).
    U: The manager says we have our own [lights](-accessories=white lights), so lose those and add [red bows](accessories).
  - |
    U: Could you deliver to [66 Albert Road](address) on [the first Sunday of Advent](bring_date)?
    A: Yes, we can. Shall we take it away again on [5 January](takeaway_date)?
    U: No, we keep Orthodox Christmas on the 7th, so make it [15 January](takeaway_date).
  - |
    U: Does a Norway spruce really drop that much? My gran had a 9 footer every year and we were hoovering until March.
  - |
    U: I've got a [Korean fir](variety) booked, with pickup on [the 8th](takeaway_date), under [Dev Malhotra](household).
    A: Yes, I can see that, with collection on [the 8th](takeaway_date). What would you like to change?
    U: The Scouts are doing it for charity, so you can cancel the pickup. I still want the tree of course. {takeaway_date=}
  - |
    U: An ordinary cut tree is fine, no pot, and I'd like it on the 12th, sorry, [the 13th](bring_date). {potted=False}
    A: Very good. How high is the ceiling in the room?
    U: It's an old chapel, so about [fourteen](ceiling_ft) feet.
    A: How wonderful. You could take a [10](tree_height_ft) or a [12](tree_height_ft) foot tree.
    U: Let's be bold and have the taller one. {tree_height_ft=12}
  - |
    U: Please send [3](trees) [balsam firs](variety) to [St Mark's Hall, Vine Street](address), any day you happen to be passing. {bring_date=dontcare}
---
service: stride_running_shoe_order
description: Order running shoes to a shop or home
slots:
  shoe:
    descriptions: Make and model of the shoe wanted; shoe
    examples: Brooks Ghost; Nike Pegasus; Hoka Clifton; Asics Kayano; Saucony Ride; On Cloudsurfer
  current_shoe:
    descriptions: Shoe the customer runs in at present; old shoes
    examples: Adidas Boston; Mizuno Wave Rider; New Balance 880; Altra Torin; Salomon Speedcross; Vaporfly
  shoe_size:
    descriptions: Shoe size; size
    type: decimal
    examples: 8; 10.5; six
  width:
    descriptions: Width fitting; width
    choices: narrow; standard; wide
  colour:
    descriptions: Colour wanted; colourway
    examples: black; neon yellow; navy and white; coral; grey; mint
  pairs:
    descriptions: Number of pairs; quantity
    choices: 1; 2; 3
  receive_by:
    descriptions: Posted home or picked up in store; fulfilment
    choices: home_delivery; store_pickup
  need_date:
    descriptions: Date the shoes have to be there; needed by
    type: date
    examples: Thursday; 2 April; the weekend
  race_date:
    descriptions: Date of the race they are for; race day
    type: date
    examples: 26 April; Sunday; the first of October
  club_code:
    descriptions: Running club discount code; club discount
    kind: code
    examples: HARRIERS10; rc-2291; STRIDE15
conversations:
  - |
    U: I've put 600 miles on my [Brooks Adrenaline](current_shoe) and fancy the [Hoka Arahi](shoe) next, in a [9.5](shoe_size). The marathon's on [18 April](race_date), so I'd want them by [1 March](need_date) to break them in.
  - |
    U: Could I order [two](pairs=2) pairs of the [Novablast](shoe) in [orange](colour), size [seven](shoe_size)?
    A: Of course. Do you need a narrow, standard or wide fitting?
    U: I've got [really broad feet](width=wide), like a duck according to my wife.
    A: [Wide](width) it is. Shall we post them, or will you collect?
    U: I'll [come into the shop](receive_by=store_pickup), I run past it every Tuesday.
  - |
    U: i want the [Endorphin Speed](shoe) in any colour you've got, and my club gets money off with [TRI-4410](club_code) {colour=dontcare}
    A: That code has been accepted. What size do you take?
    U: I'm a 10 in normal shoes but [10.5](shoe_size) for running
  - |
    U: I'm in the [Nike Vomero](current_shoe) now, but they rub after about 10k. What would you suggest?
    A: Many people with that problem like the [Brooks Glycerin](shoe). Shall I order a pair?
    U: Go on, I'll try [one](pairs=1) pair, but not in white as it's all mud round here. {shoe=Brooks Glycerin}
  - |
    U: Please [post them to my flat](receive_by=home_delivery), the [Inov-8 Mudclaw](shoe) in [green](colour) and a [5](shoe_size).
    A: Certainly, that's the [Inov-8 Mudclaw](shoe) in [green](colour), size [5](shoe_size).
    U: I've just read that they come up small, so go for [5.5](shoe_size).
  - |
    U: Do you stock a wide range of trail shoes? My friend got some Speedgoats off you for £110 in the January sale.
  - |
    U: I need the [Puma Deviate](shoe) by [Friday](need_date) for a half on [Sunday](race_date).
    A: We can get them to you by [Friday](need_date). Which width would you like?
    U: Just the [normal](width=standard) one. Oh, I've had an email saying the race is cancelled, so wipe that date, but I'll still have them Friday. {race_date=}
  - |
    A: Hello and welcome to Stride. What do you run in now, and what would you like to order?
    U: I'd like the [Altra Lone Peak](shoe), to replace some very tired [Merrells](current_shoe).
    A: Good choice. Do you have a running club code?
    U: I do, it's [fell two two nine](club_code), and I need the [narrow](width) fit.
  - |
    U: They're discontinuing my beloved [Wave Inspire](shoe), so I'll take [3](pairs) pairs in [purple or blue](colour) while I can.
    A: Very wise. Is there a date you need them by?
    U: I'm not sure yet, it depends when my knee is better.
---
service: canvas_photo_printing
description: Have a customer's own photo printed for the wall
slots:
  photo_subject:
    descriptions: Which of the uploaded photos to print; the picture
    examples: wedding kiss; sunset over Santorini; puppy in the snow; family on the beach; graduation; Grandad's boat
  retouching:
    descriptions: Edits to make to the photo first; retouch request
    examples: remove red eye; brighten the sky; crop out the bins; fix the scratches; blur the background; whiten teeth
  surface:
    descriptions: What it is printed on; print medium
    choices: canvas; acrylic; aluminium; wood
  tone:
    descriptions: Colour treatment; finish
    choices: colour; black_and_white; sepia
  width_cm:
    descriptions: Width of the print in cm; width
    type: integer
    examples: 60; ninety; 40
  height_cm:
    descriptions: Height of the print in cm; height
    type: integer
    examples: 45; thirty; 80
  prints:
    descriptions: Number of prints; copies
    choices: 1; 2; 3; 4
  upload_ref:
    descriptions: Reference given when the photo was uploaded; upload id
    kind: code
    examples: UP-55120; x7k92; 330871
  coupon:
    descriptions: Money-off code; coupon
    kind: code
    examples: WALL25; spring10; GRP-8841
  send_to:
    descriptions: Person the print is sent to; recipient
    kind: person
    examples: Nora Quill; Mum; Ahmed Farouk
conversations:
  - |
    U: I've uploaded the [twins on the swing](photo_subject) picture as [UP-80213](upload_ref), and I'd like it on [canvas](surface), [70](width_cm) across by [50](height_cm) high. Send it to [Brenda Lowe](send_to), their gran, and use [FAMILY20](coupon).
  - |
    U: Could you print my [Eiffel Tower](photo_subject) shot on [metal](surface=aluminium) and [take out the tourists](retouching)?
    A: We certainly can. Would you like it in colour, black and white, or sepia?
    U: I think [monochrome](tone=black_and_white) would look smartest in our kitchen.
    A: I agree. What size would you like it to be?
    U: It's a tall thin gap, so [100](height_cm) top to bottom and only [40](width_cm) side to side.
  - |
    U: I want [3](prints) of the [1962 wedding portrait](photo_subject), one for each of us sisters, in that [old fashioned brown](tone=sepia).
    A: What a lovely gift. Shall we [repair the crease](retouching) across the corner for £10?
    U: No, leave it be, it's part of the story.
  - |
    U: make it [60](width_cm) wide and [90](height_cm) tall on [perspex](surface=acrylic) please
    A: That's [60](width_cm) wide by [90](height_cm) tall, although your photo is landscape.
    U: oh of course it is, flip the two numbers then {width_cm=90} {height_cm=60}
  - |
    U: Not canvas this time, it sagged. Could I have [Bluebell Wood](photo_subject) on [acrylic](surface), in [full color](tone=colour)?
    A: Of course. Could you give me the upload reference?
    U: The email from 9:42 this morning says [q4m 771](upload_ref).
  - |
    U: Would a phone photo look all right at 120 wide? I'm only wondering, as my holiday isn't until August.
  - |
    U: Please do [two](prints=2) of the [rugby team](photo_subject) photo and [remove the date stamp](retouching).
    A: Certainly. What would you like them printed on?
    U: I've no preference, you're the experts. And on reflection don't edit it, the date's rather nice. {surface=dontcare} {retouching=}
  - |
    A: Hello! Who should we send the finished print to?
    U: It's from me, Carla, but it should go to [Giuseppe Conti](send_to).
    A: Thank you. Do you have a coupon you'd like to use?
    U: Yes, it's XMAS15, no sorry, that was last year's. It's [NEW15](coupon).
  - |
    U: Just [the one](prints=1) of [Max catching a frisbee](photo_subject), on [timber](surface=wood). Did my coupon go through, and which was it? {?coupon}
---
service: meadow_dairy_milk_round
description: Set up doorstep deliveries from a milk round
slots:
  milk_type:
    descriptions: Kind of milk; milk
    choices: whole; semi_skimmed; skimmed; oat
  pints:
    descriptions: Pints left at each delivery; pints per drop
    choices: 1; 2; 3; 4; 5; 6
  deliveries_per_week:
    descriptions: How many deliveries a week; frequency
    choices: 1; 2; 3
  other_goods:
    descriptions: Other groceries left with the milk; extras
    examples: eggs; orange juice; butter and yoghurt; sourdough; double cream; bacon, eggs and bread
  first_delivery:
    descriptions: Date deliveries begin; start date
    type: date
    examples: Monday; 1 February; next week
  last_delivery:
    descriptions: Date deliveries end; end date
    type: date
    examples: 30 June; the end of term; the 28th
  doorstep:
    descriptions: Address deliveries go to; address
    kind: address
    examples: 9 Orchard Way; 41 Church Road; Rose Cottage, Back Lane
  new_customer:
    descriptions: Name of the person signing up; account holder
    kind: person
    examples: Amy Thorne; Mr Bhatt; Declan Ward
  referred_by:
    descriptions: Existing customer who recommended the round; referrer
    kind: person
    examples: Sue Oakes; Mrs Pratt; Tariq
  glass_bottles:
    descriptions: Whether the milk comes in glass bottles; glass
    choices: True; False
conversations:
  - |
    U: [Maggie Holt](referred_by) from number 6 told me about you. I'm [Jon Avery](new_customer) at [10 Lark Rise](doorstep), and we'd like [three](pints=3) pints of [semi skimmed](milk_type=semi_skimmed) [twice](deliveries_per_week=2) a week.
  - |
    U: We're renting [Gull Cottage, Shore Road](doorstep) from [3 July](first_delivery) until [28 August](last_delivery) and would love milk for the whole stay.
    A: We'd be delighted. Which milk would you like, and how many pints each time?
    U: The children are 2 and 5, so [full cream](milk_type=whole), and [four](pints=4) at a time.
    A: Very good. Would you like it in glass bottles?
    U: Better not, with little ones running about barefoot. {glass_bottles=False}
  - |
    U: I can't have cow's milk so it'll be [oat](milk_type), just [a](pints=1) pint, and some [granola and apple juice](other_goods)
    A: Of course. We could start on [Wednesday](first_delivery), if that suits you?
    U: I'm away Wednesday so can we begin on [Friday](first_delivery)
  - |
    U: I'm trying to cut out plastic, so proper bottles please, [2](pints) pints of [fat free](milk_type=skimmed). {glass_bottles=True}
    A: Wonderful. Did anybody recommend us to you?
    U: Yes, my hairdresser, [Lorraine Dee](referred_by), has been with you for 15 years.
  - |
    U: Please deliver until [the end of March](last_delivery), with [half a dozen eggs](other_goods) each time.
    A: That's noted, with the last delivery at [the end of March](last_delivery).
    U: Actually our sale might fall through, so don't put an end date on it. {last_delivery=}
  - |
    U: What time does the milkman come? When I was a girl in Hull it was 5am and he woke the whole street.
    A: He's usually round before seven, and the float is very quiet. Would you like to sign up?
    U: I'll ask my husband, he's the one who drinks it.
  - |
    U: I'd like deliveries [three](deliveries_per_week=3) times a week, in the name of [Mrs Yasmin Akhtar](new_customer).
    A: Thank you, Mrs Akhtar. When would you like to start?
    U: Whenever is convenient for you. But make it only [once](deliveries_per_week=1) a week, now I think about it. {first_delivery=dontcare}
  - |
    A: Meadow Dairy, good morning. Would you like [whole](milk_type), [semi-skimmed](milk_type=semi_skimmed), [skimmed](milk_type) or [oat](milk_type) milk?
    U: The second one please, for the staff room at [88 Foundry Street](doorstep).
      {milk_type=semi_skimmed}
    A: Certainly. How many pints should we leave?
    U: There are 20 of us and we drink a lot of tea, so [six](pints=6).
  - |
    U: The whole family is coming to stay, so could you add [clotted cream](other_goods) from [next Monday](first_delivery)?
---
service: chain_gang_cycle_parts
description: Order bicycle components from a bike shop
slots:
  component:
    descriptions: The part being ordered; component
    examples: cassette; brake pads; bottom bracket; inner tubes; rear derailleur; dropper post
  part_brand:
    descriptions: Maker of the part; component brand
    examples: Shimano; SRAM; Campagnolo; Schwalbe; Hope; Continental
  bike:
    descriptions: Make and model of the bike it is for; the customer's bicycle
    examples: Trek Domane; Brompton; Specialized Rockhopper; Giant Defy; Dawes Galaxy; Cube Reaction
  bike_year:
    descriptions: Model year of the bike; year
    type: integer
    examples: 2019; 2022; 2008
  units:
    descriptions: How many of the part; quantity
    choices: 1; 2; 3; 4; 5; 6
  fitting:
    descriptions: Whether the shop should fit the part; fit it for me
    choices: True; False
  mechanic:
    descriptions: Mechanic asked to do the fitting; who fits it
    kind: first_name
    examples: Baz; Ines; Rory
  rider:
    descriptions: Name of the customer; customer
    kind: person
    examples: Kit Lawson; Femke de Wit; Sam
  pickup_day:
    descriptions: Day the customer comes in for it; collection day
    type: date
    examples: Saturday; the 9th; tomorrow
  price_cap:
    descriptions: Most the customer wants to pay; limit
    type: amount
    examples: £50; eighty quid; 120
conversations:
  - |
    U: It's [Lena Fischer](rider). My [2020](bike_year) [Cannondale Topstone](bike) needs [two](units=2) new [Panaracer](part_brand) [tyres](component), and I'd like [Gus](mechanic) to put them on when I come in on [Thursday](pickup_day). {fitting=True}
  - |
    U: I snapped the [mech hanger](component) on my [Boardman SLR](bike) 30 miles from home on Sunday and need another.
    A: Oh dear, that's bad luck. Do you know what year the bike is?
    U: I bought it second hand in 2023, but it's a [2017](bike_year).
    A: Thank you. Would you like us to fit it for you?
    U: No, it's only one bolt, I can manage that. {fitting=False}
  - |
    U: after some [pedals](component), anything but Look, for no more than [sixty quid](price_cap)
    A: We have [Crankbrothers](part_brand) at £58 or [Wellgo](part_brand) at £29. Would either of those do?
    U: I'll go for the 58 pound ones, buy cheap buy twice {part_brand=Crankbrothers}
  - |
    U: Can you order me [4](units) [spokes](component) for a [Tern GSD](bike), to collect on [Monday](pickup_day)?
    A: Of course, [4](units) [spokes](component) will be here on [Monday](pickup_day).
    U: Better get [6](units), since I keep breaking them with both kids on the back.
  - |
    U: I need [a](units=1) [chain](component), and I hope you can fit it too as I'm useless. {fitting=True}
    A: We'd be glad to. Do you have a preferred brand or a preferred mechanic?
    U: No to both, any make and anyone who's free. {part_brand=dontcare} {mechanic=dontcare}
  - |
    U: Is SRAM really better than Shimano? Dave on the club run won't stop going on about his Pinarello.
  - |
    U: I'd like a [Brooks](part_brand) [saddle](component), keeping it under [£100](price_cap), for [Tom Askew](rider), which is me.
    A: I'm afraid those start at £115, which is over your [£100](price_cap).
    U: Never mind the limit then, strike that and order it anyway. {price_cap=}
  - |
    A: Chain Gang, hello. Which bike is the part for?
    U: It's my daughter's [Frog 55](bike), and it's the [gear shifter](component) that has gone.
    A: We can get one in by [Wednesday](pickup_day). Could you come in then?
    U: Are you open after 5 that day? I don't get out of work until then.
    A: Yes, we stay open until 6:30 all week.
    U: Perfect, that day it is then. {pickup_day=Wednesday}
  - |
    U: Could [Marta](mechanic) do the fitting rather than Joe? It's the [Chris King](part_brand) [headset](component) for my [Surly](bike). {fitting=True}
---
services: pine_ridge_christmas_trees; meadow_dairy_milk_round
conversations:
  - |
    U: I'm [Ingrid Solberg](pine_ridge_christmas_trees.household), and I'd like a [six](pine_ridge_christmas_trees.tree_height_ft) foot [white spruce](pine_ridge_christmas_trees.variety) at [4 Fell View](pine_ridge_christmas_trees.address) on [18 December](pine_ridge_christmas_trees.bring_date). {pine_ridge_christmas_trees.trees=1}
    A: That's booked for [18 December](pine_ridge_christmas_trees.bring_date). Can I help with anything else?
    U: Could you start bringing milk to the same address from that day as well? {meadow_dairy_milk_round.doorstep=4 Fell View} {meadow_dairy_milk_round.first_delivery=18 December} {meadow_dairy_milk_round.new_customer=Ingrid Solberg}
    A: Of course. How many pints would you like each time?
    U: I should think [five](meadow_dairy_milk_round.pints=5), with all the custard we'll be making.
  - |
    U: Stop the milk on [22 December](meadow_dairy_milk_round.last_delivery) please, and have the tree collected on [4 January](pine_ridge_christmas_trees.takeaway_date).
    A: Certainly, I've noted both of those dates for you.
    U: Sorry, we fly a day later than I thought, so the last bottles can come on [23 December](meadow_dairy_milk_round.last_delivery).
---
services: chain_gang_cycle_parts; stride_running_shoe_order
conversations:
  - |
    U: I've entered a triathlon, so I need [aero bars](chain_gang_cycle_parts.component) for my [Ribble Endurance](chain_gang_cycle_parts.bike), and I'll come in on [the 10th](chain_gang_cycle_parts.pickup_day).
    A: They'll be here for [the 10th](chain_gang_cycle_parts.pickup_day). Is there anything else you need?
    U: Yes, some [Asics Magic Speed](stride_running_shoe_order.shoe) that I can [collect](stride_running_shoe_order.receive_by=store_pickup) on the same day. {stride_running_shoe_order.need_date=the 10th}
    A: Of course. What size would you like those in?
    U: An [8](stride_running_shoe_order.shoe_size) please, and the race itself is on [the 24th](stride_running_shoe_order.race_date).
  - |
    U: Can I get [one](stride_running_shoe_order.pairs=1) pair of [Hoka Mach](stride_running_shoe_order.shoe) and [two](chain_gang_cycle_parts.units=2) [bottle cages](chain_gang_cycle_parts.component)?
    A: Certainly. Which colour would you like for the shoes?
    U: I'd like [lime](stride_running_shoe_order.colour), so that drivers can see me at 6 in the morning.
    A: Very sensible. And which day will you come in for the bottle cages?
    U: I can do [Saturday](chain_gang_cycle_parts.pickup_day), straight after parkrun finishes at ten.
  - |
    U: The [disc rotor](chain_gang_cycle_parts.component) on my [Orbea Vector](chain_gang_cycle_parts.bike) is warped, so could you order a new one?
    A: Of course we can. Is there a limit on what you'd like to spend?
    U: Try to keep it below [£35](chain_gang_cycle_parts.price_cap). I also need some running shoes while the bike's off the road. {@stride_running_shoe_order}
    A: I can help with that too. Which shoe did you have in mind?
    U: My physio Karen suggested the [Saucony Guide](stride_running_shoe_order.shoe), and the price doesn't worry me for those.
    A: Very good. Would you like them posted, or will you pick them up?
    U: Please [send them to the house](stride_running_shoe_order.receive_by=home_delivery), as I've no way of getting into town.
