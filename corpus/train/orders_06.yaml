service: pearl_bubble_tea
description: Order bubble tea ahead for pickup
slots:
  tea:
    descriptions: The drink from the menu; drink name
    examples: taro milk tea; brown sugar latte; mango green tea; Thai tea; wintermelon; lychee oolong
  toppings:
    descriptions: Toppings in the cup; toppings
    list: true
    examples: tapioca pearls; grass jelly; cheese foam; aloe vera; egg pudding; red bean
  sweetness:
    descriptions: How sweet the drink is; sugar level
    choices: unsweetened; half; full; extra
  ice:
    descriptions: Amount of ice; ice level
    choices: no_ice; light; regular
  cup:
    descriptions: Cup size; size
    choices: medium; large
  drinks:
    descriptions: Number of drinks; quantity
    choices: 1; 2; 3; 4; 5; 6
  store:
    descriptions: Branch to pick up from; location
    examples: Chinatown; Union Station; Eastgate; Queen Street; the university; Harbour Centre
  ready_at:
    descriptions: Pickup time; when it should be ready
    type: time
    examples: 3:30; four o'clock; 5.15pm
  cup_name:
    descriptions: Name written on the cup; name
    kind: first_name
    examples: Mina; Jayden; Thuy
conversations:
  - |
    U: hii can I get [two](drinks=2) [large](cup) [honeydew milk teas](tea) with [boba](toppings), [half](sweetness) sweet? my lecture ends at 2 so I'll be at [Spadina](store) by [2:20](ready_at), name's [Kiki](cup_name)
  - |
    U: I'd like the [jasmine milk tea](tea) with [coconut jelly](toppings) and [popping pearls](toppings), please.
    A: Of course. How sweet would you like it, and how much ice?
    U: [No sugar at all](sweetness=unsweetened) because I'm diabetic, and [only a little](ice=light) ice.
    A: Just so you know, the [popping pearls](toppings) are filled with syrup.
    U: Oh, thanks for telling me. Take those out and put in [chia seeds](toppings). {-toppings=popping pearls}
  - |
    U: It's for my granddaughter [Summer](cup_name), so put her name on it. She's written down [strawberry matcha](tea), whatever that is.
    A: That's one of our favourites. Would she like a medium or a large?
    U: She's only 9, so the [smaller](cup=medium) of the two.
  - |
    U: I'm a regular at your [Northpoint](store) shop, and I want [3](drinks) [Hokkaido](tea) [without ice](ice=no_ice) from there.
    A: Certainly. They could be ready at [4:10](ready_at), if that works for you.
    U: My bus doesn't get in until half past, so could it be [4:35](ready_at)?
  - |
    U: what's good if I don't like milk? I tried the taro in Taipei once and it wasn't for me
    A: You might like the [passion fruit green](tea) or the [peach oolong](tea), which are both dairy free.
    U: ooh the peach one, and make it [super sweet](sweetness=extra) 🍑 {tea=peach oolong}
    A: Great choice. Which branch would you like to pick it up from?
    U: either's fine, I'm right in between them {store=dontcare}
  - |
    U: Does the large come with extra pearls, or just more tea? Kevin says it's a rip off.
  - |
    U: Could you make me [one](drinks=1) [Earl Grey latte](tea) with [pudding](toppings) and [Oreo crumbs](toppings), with [normal](ice=regular) ice?
    A: Sure, that's an [Earl Grey latte](tea) with [pudding](toppings) and [Oreo crumbs](toppings).
    U: Wait, I've just had my braces tightened, so no toppings at all please. {toppings=}
  - |
    A: Welcome to Pearl! What name should go on the cups?
    U: We need [five](drinks=5) [tiger milk](tea) at [100%](sweetness=full) sugar for our study group.
    A: I've got that down for you. And which name would you like on them?
    U: Oh sorry, just write [Arjun](cup_name), since he's the one who lost the bet.
  - |
    U: I ordered a [medium](cup) [rose lemonade](tea) at the [Riverside](store) branch for [6](ready_at).
    A: Yes, it will be waiting at [Riverside](store) at [6](ready_at).
    U: I've got on the wrong tram, lol. Can you switch it to [Central](store)?
---
service: big_hickory_bbq_catering
description: Order barbecue by the pound for a gathering
slots:
  meat:
    descriptions: The smoked meat ordered; meat
    examples: brisket; pulled pork; burnt ends; St. Louis ribs; smoked turkey; hot links
  fixings:
    descriptions: Side dishes; sides
    examples: mac and cheese; slaw and cornbread; collard greens; potato salad; pit beans, pickles and rolls; fried okra
  sauce:
    descriptions: Sauce to go with it; sauce style
    choices: sweet; spicy; vinegar; mustard
  pounds:
    descriptions: Pounds of meat; weight in lb
    type: decimal
    examples: 5; twelve; 7.5
  guests:
    descriptions: Number of people being fed; headcount
    type: integer
    examples: 20; thirty five; 60
  plates_included:
    descriptions: Whether to include plates and cutlery; disposables
    choices: True; False
  event_address:
    descriptions: Where the food is dropped off; event location
    kind: address
    examples: 418 Pecan Street; 77 Lakeshore Drive; 1900 County Road 12
  billing_zip:
    descriptions: ZIP code of the payment card; billing ZIP
    kind: postcode
    examples: 78704; 37206; 64111
  event_day:
    descriptions: Date of the gathering; date
    type: date
    examples: Saturday; May 30th; Labor Day
  drop_off_time:
    descriptions: When the food should arrive; delivery time
    type: time
    examples: 11:30; 4pm; noon
  serve_time:
    descriptions: When guests will start eating; mealtime
    type: time
    examples: 12:30; five; 6pm
conversations:
  - |
    U: We've got [forty](guests) folks coming to the reunion on [June 14th](event_day), so I figure [fifteen](pounds) pounds of [chopped beef](meat) with [beans and potato salad](fixings). We eat at [1](serve_time), so have it at [602 Magnolia Lane](event_address) by [12:15](drop_off_time).
  - |
    U: I'd like [8](pounds) pounds of [spare ribs](meat) for my son's graduation, he's 18 and eats like a horse.
    A: Congratulations to him! Would you like sweet, spicy, vinegar or mustard sauce?
    U: No mustard, my daddy would roll over in his grave. Give us the [one with some kick](sauce=spicy).
    A: You got it. Do you need plates and cutlery too?
    U: We've still got 200 left over from the wedding, so no thank you. {plates_included=False}
  - |
    U: how much [smoked chicken](meat) do I need for [25](guests) people? that's what we're going with
    A: For [25](guests) people I'd recommend [10](pounds) pounds. Shall I put that down?
    U: sure go with that, and throw in the forks and paper plates {pounds=10} {plates_included=True}
  - |
    U: Please bring the [pork shoulder](meat) with [vinager](sauce=vinegar) sauce and [sweet potato casserole](fixings) at [5](drop_off_time).
    A: Certainly, we'll be there at [5](drop_off_time). When are you planning to serve?
    U: Right after the speeches, so [6:30](serve_time). Come to think of it, bring it at [6](drop_off_time) so it doesn't sit.
  - |
    U: Is your brisket still $28 a pound? We had it at my boss's place on Memorial Day and I haven't stopped thinking about it.
  - |
    U: It's going to the church hall at [15 Chapel Hill Road](event_address) on [Sunday](event_day), and we want the [jalapeño sausage](meat).
    A: Thank you. May I have the ZIP code for the card you're paying with?
    U: The church is in 37064, but my card's at [37027](billing_zip).
    A: That went through fine. Which sauce would you like?
    U: Any of them will do, Baptists aren't picky. {sauce=dontcare}
  - |
    U: I need [six and a half](pounds) pounds of [beef ribs](meat) and some [creamed corn](fixings) for [the Super Bowl](event_day).
    A: That's [six and a half](pounds) pounds of [beef ribs](meat) with [creamed corn](fixings).
    U: My wife says she's making all the sides herself, so scratch that corn. {fixings=}
  - |
    A: Big Hickory, this is Dale. How many people are we feeding?
    U: Well, we invited 70, but I'd bet on [fifty five](guests) showing up.
    A: All right. We have [pork belly](meat) on special this week, if you're interested.
    U: That's too fatty for this crowd. We'll stick with [turkey breast](meat) and the [sweet](sauce) sauce.
  - |
    U: Could you read me back the address you have for the [rib tips](meat) on [Friday](event_day)? {?event_address}
    A: Of course, we have it going to [81 Bluebonnet Trail](event_address).
    U: That's my house, but the party is at my sister's, [340 Cypress Bend](event_address).
---
service: cocoa_room_chocolate_boxes
description: Order a box of handmade chocolates
slots:
  centres:
    descriptions: Which chocolates go in the box; fillings chosen
    examples: sea salt caramels; champagne truffles; violet creams; pralines and marzipan; orange fondants; coffee ganache
  allergen:
    descriptions: Allergy of the person eating them; allergic to
    examples: hazelnuts; soya; gluten; peanuts and almonds; egg; sulphites
  chocolate:
    descriptions: Type of chocolate; coating
    choices: milk; dark; white; mixed
  pieces_per_box:
    descriptions: Number of chocolates in each box; box size
    choices: 6; 12; 24; 48
  boxes:
    descriptions: Number of boxes; quantity
    choices: 1; 2; 3; 4; 5; 6
  tag_message:
    descriptions: Words for the gift tag; gift note
    examples: With all my love; Thank you, Miss; Happy Diwali; Don't share these; You did it; For a rainy day
  giver:
    descriptions: Who the chocolates are from; sender
    kind: person
    examples: Paul Denny; Anneke; Mrs Rahman
  receiver:
    descriptions: Who the chocolates are for; recipient
    kind: person
    examples: Joyce Hill; Dr Mistry; Tomasz
  post_on:
    descriptions: Day the box is put in the post; dispatch date
    type: date
    examples: Monday; 10 February; the 1st
  occasion_date:
    descriptions: Date of the birthday or occasion; the day itself
    type: date
    examples: Thursday; 14 February; the 5th
conversations:
  - |
    U: I'd like [one](boxes=1) box of [24](pieces_per_box) [rum truffles](centres) in [dark](chocolate) for [Auntie Maud](receiver), from [Gregory](giver). Her birthday is on [the 9th](occasion_date), so please get them in the post on [the 6th](post_on).
  - |
    U: Can I have [six](boxes=6) boxes of [twelve](pieces_per_box=12) for the nurses who looked after Dad on Ward 4?
    A: What a kind thought. Would you like milk, dark, white or mixed?
    U: [A bit of each](chocolate=mixed) I think, since I don't know who likes what.
    A: Of course. What should the tags say?
    U: Just put [You were all wonderful](tag_message), from [the Pattersons](giver).
  - |
    U: my girlfriend [Noor](receiver) loves [pistachio gianduja](centres) but she's seriously allergic to [sesame](allergen)
    A: We'll make hers in a clean kitchen. Which size of box would you like?
    U: the [biggest](pieces_per_box=48) one, I forgot our anniversary on tuesday
  - |
    U: Anything but white, as he says it isn't real chocolate. I'd like [mint crisps](centres) sent to [Professor Adler](receiver).
    A: Certainly. Shall we do them in [milk](chocolate), which is our most popular?
    U: Yes, that will be fine, and [half a dozen](pieces_per_box=6) in the box is enough for a thank you. {chocolate=milk}
  - |
    U: Please post [2](boxes) boxes of [cherry liqueurs](centres) on [Friday](post_on), with [Guess who](tag_message) on the tag.
    A: That's [2](boxes) boxes going out on [Friday](post_on), with [Guess who](tag_message) on the tag.
    U: Oh, that sounds a bit creepy when you say it back. Leave the tag blank. {tag_message=}
  - |
    U: How long do the fresh cream ones keep? I was given a box of 12 on Boxing Day and I've only just found them.
    A: I'm afraid they only last about two weeks. Would you like to order some more?
    U: I'd better not, I start my diet on Monday.
  - |
    U: Their golden wedding is on [21 April](occasion_date), and I'd like [white](chocolate) chocolates for [Ken and Barbara](receiver).
    A: How lovely. Which centres would you like, and when should we post them?
    U: I'll leave the centres to you, anything goes, and post them on [17 April](post_on). {centres=dontcare}
    A: Very good, we'll send them on [17 April](post_on) in time for [21 April](occasion_date).
    U: Mum's just corrected me, they were married on [23 April](occasion_date). The posting day can stay.
  - |
    A: Good afternoon, the Cocoa Room. Who are the chocolates for?
    U: They're for my piano teacher, [Mr White](receiver), and this is [Candice Lowe](giver).
    A: Thank you. Does he have any allergies that we should know about?
    U: His wife can't have dairy, but he's the one eating them and it's only [walnuts](allergen) for him.
  - |
    U: I'll take [three](boxes=3) lots of [honeycomb and fudge](centres), [two dozen](pieces_per_box=24) to a box, in [plain chocolate](chocolate=dark).
---
service: county_heating_oil_order
description: Order heating fuel for a home tank
slots:
  fuel:
    descriptions: The fuel product; fuel
    examples: kerosene; premium heating oil; red diesel; HVO; gas oil; Aga grade
  additive:
    descriptions: Treatment or accessory supplied with the fuel; extras
    examples: anti-wax; sludge remover; tank lock; cooker additive; water soaker; sight gauge
  litres:
    descriptions: Litres to deliver; amount ordered
    type: integer
    examples: 500; nine hundred; 1000
  tank_capacity:
    descriptions: How many litres the tank holds; tank size
    type: integer
    examples: 1200; two thousand; 1350
  urgency:
    descriptions: How quickly it is needed; delivery speed
    choices: standard; express; emergency
  narrow_access:
    descriptions: Whether a small tanker is needed because of tight access; baby tanker
    choices: True; False
  property:
    descriptions: Address of the tank; delivery address
    kind: address
    examples: High Barn, Reeth; 2 Moor Cottages; 14 Main Street, Kilham
  account_holder:
    descriptions: Name on the account; who pays
    kind: person
    examples: Mr Alderson; Jean Metcalfe; Piotr Nowak
  occupant:
    descriptions: Person living at the property, if different; tenant
    kind: person
    examples: Mrs Raw; Liam Peacock; Sandra
  account_no:
    descriptions: Customer account number; account
    kind: code
    examples: 204471; CH-8830; A1192
  payment:
    descriptions: How it is paid for; payment
    choices: card; direct_debit; cheque
conversations:
  - |
    U: It's [Alan Thwaite](account_holder), account [310558](account_no). My tenant [Miss Calvert](occupant) at [Beck Foot Cottage](property) is getting low, so please put in [700](litres) litres of [kerosene](fuel) and take it by [direct debit](payment=direct_debit).
  - |
    U: The tank holds [1400](tank_capacity) and there's about 300 left, so I'll have [a thousand](litres) of the [Glowmax](fuel).
    A: Certainly. Can a full-sized tanker get to the property?
    U: No, it can't, there's a humpback bridge, so you'll need the little one. {narrow_access=True}
    A: Thank you for warning us. Would you like standard, express or emergency delivery?
    U: It's no emergency, so [the ordinary](urgency=standard) service is fine.
  - |
    U: We've run completely dry and I've got a 3 week old baby, so it's an [emergancy](urgency=emergency). We're at [5 Quarry Bank](property).
    A: We'll get a driver out today. Would the minimum of [500](litres) litres be all right?
    U: Yes, whatever gets the boiler going, that's fine. {litres=500}
  - |
    U: can I get [600](litres) litres of [28 second oil](fuel) and a bottle of [boiler boost](additive)
    A: Of course, [600](litres) litres comes to £412, and the [boiler boost](additive) is £18.
    U: oh that's cheaper than I thought, go up to [850](litres) then
    A: Very good, I've changed that to [850](litres) litres. Is there anything else?
    U: my husband says that bottle stuff is snake oil so cross it off {additive=}
  - |
    U: What's your price per litre today? I paid 68p in September and Boilerjuice are quoting 71.
  - |
    U: I'm ordering [standard heating oil](fuel) for my mother, [Edna Sunter](occupant), but the account's in my name, [Ruth Sunter](account_holder).
    A: Thank you. How soon does she need it?
    U: She's on the red line, so make it [express](urgency). The big lorry gets up there with no trouble. {narrow_access=False}
  - |
    A: County Fuels, good morning. Could I have your account number, please?
    U: I've got invoice 99120 here, hang on, the account is [CH four four one seven](account_no).
    A: I've found you. How would you like to pay this time?
    U: However you like, it all comes out of the same pot. {payment=dontcare}
  - |
    U: We've just bought [The Old Manse, Muker](property) and we need [900](litres) litres, though I don't know what size the tank is.
    A: There's usually a plate on the top or side that gives the capacity.
    U: Found it under some ivy, and it says [2500](tank_capacity). I'll pop a [check](payment=cheque) in the post.
  - |
    U: Please send [four hundred and fifty](litres) litres of [tractor diesel](fuel) with some [fuel stabiliser](additive), on my [Visa](payment=card).
    A: Certainly. Should it go to the farm or to the house?
    U: Not the house this time, it's for [Low Field Yard](property).
---
service: little_threads_babywear
description: Order baby clothes, often as a gift
slots:
  item:
    descriptions: The piece of clothing; product
    examples: sleepsuit; knitted cardigan; dungarees; romper; pram suit; bodysuit set
  pattern:
    descriptions: Print or colour; design
    examples: little foxes; yellow stripes; sage green; rainbows; polka dots; sailing boats
  size:
    descriptions: Clothing size; size band
    choices: newborn; 0_3_months; 3_6_months; 6_12_months; toddler
  howMany:
    descriptions: Number of items; quantity
    choices: 1; 2; 3; 4; 5
  babyName:
    descriptions: Baby's name, to be embroidered; baby
    kind: first_name
    examples: Ada; Kian; Wren
  babyWeight:
    descriptions: What the baby weighs now; weight
    examples: 7lb 4oz; four kilos; 12 pounds; 3.2 kg; nine and a half pounds; 6kg
  parentName:
    descriptions: Parent the order is addressed to; addressee
    kind: person
    examples: Jess Morgan; Amal Said; Tom and Priya
  buyerName:
    descriptions: Person buying; customer
    kind: person
    examples: Linda Morgan; Chris; Mrs Abara
  giftReceipt:
    descriptions: Whether to include a gift receipt; gift receipt
    choices: True; False
  arriveBy:
    descriptions: Date it should arrive by; deadline
    type: date
    examples: Saturday; 11 March; the end of the week
conversations:
  - |
    U: I'm a grandma! I'm [Pauline Webb](buyerName), and I'd like [two](howMany=2) [babygrows](item) with [ducklings](pattern) on for little [Otis](babyName), who arrived on Tuesday at [8lb 2oz](babyWeight). Send them to my daughter, [Carly Webb](parentName).
  - |
    U: I'd like the [bear ears hoodie](item) in [oatmeal](pattern), but not newborn because everyone buys that.
    A: That's very true. Which size would you like instead?
    U: Let's do [three to six months](size=3_6_months), so it fits by the autumn.
    A: Lovely. Would you like a gift receipt in the box?
    U: Yes, pop one in, in case they've already got it. {giftReceipt=True}
  - |
    U: she's only [five and a half pounds](babyWeight) as she came 4 weeks early, and I need [5](howMany) [vests](item) that actually fit
    A: Congratulations! Our [newborn](size) size starts at five pounds, so shall I use that?
    U: yes please, and any pattern at all, I'm too tired to choose {size=newborn} {pattern=dontcare}
  - |
    U: Could you stitch [Elliot](babyName) on [a](howMany=1) [dressing gown](item) and get it there by [the 16th](arriveBy)?
    A: Of course, we'll embroider [Elliot](babyName) and have it there by [the 16th](arriveBy).
    U: I've just looked at the announcement and they spell it [Eliott](babyName). Thank goodness I checked.
  - |
    U: Do your toddler sizes run small? My nephew Max is 2 and already as big as his cousin.
  - |
    U: This is for a colleague, [Dina Farah](parentName), whose baby shower is on the 8th, so it must be here by [the 7th](arriveBy).
    A: Certainly. Our [cloud blanket](item) and our [bootie and hat set](item) are both popular for showers.
    U: The second one sounds sweet, in [mint](pattern) if you have it. {item=bootie and hat set}
  - |
    U: I want [3](howMany) [sleeping bags](item) in [6-12](size=6_12_months) with [Luna](babyName) on them, and no gift receipt as they're for my own baby. {giftReceipt=False}
    A: No problem. Please note that embroidered items can't be returned or exchanged.
    U: Hmm, and I'd want to hand them down too. Don't put a name on after all. {babyName=}
  - |
    A: Welcome to Little Threads. Who is the order from, and who is it going to?
    U: It's going to [Sam and Alex Reid](parentName), with love from [Great Uncle Bernard](buyerName).
    A: How nice. What would you like to send them?
    U: Some [corduroy overalls](item) in [toddler](size) size, as I'm about 18 months late with this.
  - |
    U: My son [Rafael](babyName) was 3 kilos at birth but he's [five point four kilos](babyWeight) now, so he needs new [pyjamas](item).
    A: He's growing well! Would you like [0 to 3 months](size=0_3_months) or [3 to 6 months](size=3_6_months)?
    U: Go for the bigger ones, with the [blue whales](pattern) on. {size=3_6_months}
---
service: motorfactor_car_parts
description: Order car parts from a motor factor
slots:
  part_wanted:
    descriptions: The part being ordered; part
    examples: alternator; brake discs; wing mirror; timing belt kit; shock absorbers; radiator
  consumables:
    descriptions: Fluids and small items to add; sundries
    examples: engine oil; coolant; brake cleaner and gloves; copper grease; screenwash; cable ties
  vehicle:
    descriptions: Make and model of the car; car
    examples: Ford Focus; Golf GTI; Nissan Qashqai; Toyota Yaris; Transit Custom; BMW 320d
  reg:
    descriptions: Registration number of the car; number plate
    kind: code
    examples: AB12 CDE; sn65 kpo; YD18 XRT
  position:
    descriptions: Which end of the car the part is for; axle
    choices: front; rear; both
  grade:
    descriptions: Quality of part; part grade
    choices: genuine; aftermarket; reconditioned
  qty:
    descriptions: How many; quantity
    choices: 1; 2; 3; 4
  garage:
    descriptions: Garage the part is delivered to; workshop
    kind: company
    examples: Hill Top Motors; Kwik Fit; A1 Autos
  needed_by:
    descriptions: Time the part has to be there; delivery time
    type: time
    examples: 10am; half two; 4:30
  trade_no:
    descriptions: Trade account number; account
    kind: code
    examples: T4410; 66-209; MF8871
conversations:
  - |
    U: Morning, it's Baz at [Canal Street Garage](garage), account [T7723](trade_no). I've got a [Vauxhall Corsa](vehicle) on the ramp, [DK16 WPL](reg), that needs [two](qty=2) [rear](position) [coil springs](part_wanted) by [11](needed_by), as she's collecting at 3.
  - |
    U: My [Honda Jazz](vehicle) failed its MOT on Friday and I need a [catalytic converter](part_wanted) for it.
    A: I'm sorry to hear that. We have [genuine](grade) at £640 or [aftermarket](grade) at £185.
    U: The car's only worth 900, so it'll have to be the cheap one. {grade=aftermarket}
    A: Very sensible. Could I have the registration to check that it fits?
    U: Yes, it's [L for Lima R 09 T V N](reg).
  - |
    U: need [brake pads](part_wanted) [all round](position=both) for a [Skoda Octavia](vehicle) and chuck in some [DOT 4 fluid](consumables)
    A: Certainly. Do you want genuine or aftermarket pads?
    U: not bothered, whatever's on the shelf {grade=dontcare}
  - |
    U: I'm after [a](qty=1) [starter motor](part_wanted) for my [Land Rover Defender](vehicle), and a [rebuilt](grade=reconditioned) one is what I want.
    A: We have one in stock. Our van could drop it off at [2pm](needed_by).
    U: That's fine, but take it to [Mellor & Sons](garage), because they're the ones fitting it. {needed_by=2pm}
  - |
    U: Can you send a [front](position) [wheel bearing](part_wanted) for [MJ67 UAE](reg) over to [Speedy Tyres](garage)? {qty=1}
    A: Of course, that's a [front](position) [wheel bearing](part_wanted) for [MJ67 UAE](reg).
    U: Hang on, the lad's just told me it's the [back](position=rear) one that's humming.
  - |
    U: Roughly what would a clutch cost on a Mini? I'm looking at buying one on Saturday with 90,000 on the clock.
    A: The kit is usually around £160, plus fitting. Would you like me to order one?
    U: No, no, I just want something to haggle with.
  - |
    U: I'd like [4](qty) [glow plugs](part_wanted) for the [Peugeot Partner](vehicle) and a can of [penetrating oil](consumables), on [55-918](trade_no).
    A: I'm afraid account [55-918](trade_no) is on hold at the moment.
    U: Oh, the boss hasn't paid again. Take it off the account and I'll settle up myself. {trade_no=}
  - |
    A: Parts desk, good afternoon. Which vehicle is it for?
    U: Not my Astra for once, it's the wife's [Kia Sportage](vehicle).
    A: Right you are. What does it need?
    U: A new [headlight unit](part_wanted), and she insists on [the real Kia part](grade=genuine).
  - |
    U: What time did I ask for the [water pump](part_wanted) to get to [Northside Autocare](garage)? {?needed_by}
    A: You asked for it by [4pm](needed_by). Would you like to change that?
    U: Yes, bring it forward to [half one](needed_by) if you can, and add some [antifreeze](consumables).
---
service: pop_party_balloon_order
description: Order inflated balloons for a celebration
slots:
  display:
    descriptions: The balloon product; arrangement
    examples: organic arch; confetti bubble; giant numbers; table bunch; balloon column; ceiling cloud
  colours:
    descriptions: Colour scheme; colours
    examples: pink and gold; navy and silver; pastel rainbow; black; red, white and blue; sage and cream
  occasion:
    descriptions: What is being celebrated; event type
    choices: birthday; wedding; baby_shower; retirement; graduation
  sets:
    descriptions: How many of the display; quantity
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  guest_of_honour:
    descriptions: Person being celebrated; whose party it is
    kind: person
    examples: Mia; Grandad Ted; Shreya Patel
  age_shown:
    descriptions: Age to show on the balloons; milestone age
    kind: age
    examples: 18; forty; 1
  booker:
    descriptions: Person ordering; customer
    kind: person
    examples: Kelly Bright; Danny; Mrs Osborne
  venue:
    descriptions: Where to set the balloons up; venue
    examples: the Crown; Westfield Village Hall; Nando's; the rugby club; Hilton Garden Inn; St Peter's Centre
  setup_time:
    descriptions: Time the balloons are set up; arrival time
    type: time
    examples: 2pm; half five; 10:30
  party_time:
    descriptions: Time the party starts; start time
    type: time
    examples: 7pm; three o'clock; 12:30
  date:
    descriptions: Date of the party; event date
    type: date
    examples: Saturday; 4 July; the 27th
conversations:
  - |
    U: Hiya, I'm [Stacey Cole](booker), and my sister [Jade](guest_of_honour) is turning [30](age_shown) and having her [birthday](occasion) at [the Boathouse](venue) on [Saturday](date). Can we have [an](sets=1) [entrance garland](display) in [white and rose gold](colours)?
  - |
    U: Our caretaker [Mr Hobbs](guest_of_honour) is [finishing work for good](occasion=retirement) after 35 years, and we'd like [six](sets=6) [helium clusters](display).
    A: How lovely. What time does it start, and when can we get in?
    U: The hall's free from [3:30](setup_time), so come then, and everyone piles in at [4:15](party_time).
    A: We'll be there at [3:30](setup_time). Do you have any colours in mind?
    U: Any colours are fine, he's colour blind, bless him. {colours=dontcare}
  - |
    U: It isn't a birthday, [Temi](guest_of_honour) has just [got her degree](occasion=graduation), and I want a [photo backdrop](display) in [purple](colours).
    A: Congratulations to her! Where should we set it up?
    U: The ceremony's at the Barbican, but the meal is at [Enish Restaurant](venue), so there.
  - |
    U: I need [foil digits](display) for my dad, he's going to be [64](age_shown) on [9 March](date), which is when we're having the do.
    A: Certainly, that's a [64](age_shown) in [foil digits](display) for [9 March](date).
    U: Mum's just told me he's [65](age_shown). What kind of daughter am I?
  - |
    U: What would you suggest for a [babyshower](occasion=baby_shower) at [the Orangery](venue)? We don't know if it's a boy or a girl.
    A: A [teddy hoop](display) looks lovely, and I'd do it in [lemon and grey](colours). How does that sound?
    U: I love the hoop idea, but could it be [peach and ivory](colours) instead? {display=teddy hoop}
  - |
    U: How long does helium last? The ones from Card Factory for Alfie's 5th were on the floor by 2 o'clock.
  - |
    U: We'd like [8](sets) [heart bouquets](display) for when we [get married](occasion=wedding) on [22 May](date), set up at [noon](setup_time).
    A: That's [8](sets) [heart bouquets](display), and we'll arrive at [noon](setup_time).
    U: The hotel now says they can't promise the room by then, so clear that time until I've spoken to them. {setup_time=}
  - |
    A: Hello, this is Pop Party. Who are we celebrating?
    U: My twins' best friend [Harper](guest_of_honour), who's turning [seven](age_shown). {occasion=birthday}
    A: Wonderful. And what name should I put the order under?
    U: Her mum Jo is paying me back, but put it under mine, [Nicola Dunmore](booker).
  - |
    U: Guests arrive at [7:30](party_time), and I'd like [two](sets=2) [light up pillars](display) either side of the stage at [the Legion](venue).
    A: Of course. We could set up at [5pm](setup_time) or [6:30](setup_time), whichever you prefer.
    U: The earlier slot, please, so I've time to go home and change. {setup_time=5pm}
---
service: day_boat_fish_box
description: Order fresh fish from a harbour fishmonger
slots:
  catch:
    descriptions: The fish or shellfish wanted; fish
    examples: sea bass; monkfish; Dover sole; hand dived scallops; mackerel; brown crab
  second_choice:
    descriptions: What to send if the first fish was not landed; alternative
    examples: bream; pollock; gurnard; hake; mussels; megrim
  prep:
    descriptions: How the fish is prepared; preparation
    choices: whole; gutted; filleted; steaks
  weight:
    descriptions: How much by weight; amount
    examples: 1kg; two pounds; 750g; a kilo and a half; 3 kilos; half a kilo
  people:
    descriptions: How many people it is for; portions
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  skin_on:
    descriptions: Whether the skin is left on; keep skin
    choices: True; False
  boat:
    descriptions: Boat whose catch the customer wants; preferred vessel
    examples: Girl Rona; Our Katie; Provider; Silver Dawn; Harvest Reaper; Mary Anne
  customer:
    descriptions: Name of the customer; who is ordering
    kind: person
    examples: Helen Trevose; Marco Bellini; Mr Yeo
  town:
    descriptions: Town the box is sent to; destination
    kind: city
    examples: Bristol; Reading; Exeter
  arrive:
    descriptions: Day the box should arrive; delivery day
    type: date
    examples: Friday; 24 December; next Wednesday
conversations:
  - |
    U: This is [Anna Pascoe](customer) in [Oxford](town). I'd like [two and a half kilos](weight) of [turbot](catch) off the [Emily Rose](boat) for [Friday](arrive), or [brill](second_choice) if she hasn't caught any.
  - |
    U: I'm cooking [John Dory](catch) for [four](people=4) on my wife's 50th, and I'm hopeless with a knife.
    A: We can do the hard part for you. Would you like it gutted, filleted or cut into steaks?
    U: Please [take it right off the bone](prep=filleted), but leave the skin so I can crisp it. {skin_on=True}
    A: Of course. Which day should it arrive?
    U: Her birthday's on the Sunday, so send it for [Saturday](arrive).
  - |
    U: could I get [800g](weight) of [red mullet](catch), [just as they come out of the sea](prep=whole)
    A: Certainly. If there isn't any, would [sardines](second_choice) do instead?
    U: no not sardines, they stink the flat out. [sea trout](second_choice) maybe, yes put that
  - |
    U: We holidayed in Newlyn in August and met the skipper of the [Ajax](boat), so we'd like his [ling](catch) sent up to [Derby](town).
    A: I'm afraid the [Ajax](boat) is in for repairs until next month.
    U: What a shame. Any boat will do in that case, we still want the fish. {boat=dontcare}
  - |
    U: Do you sell the whole tuna or only steaks? I saw Rick Stein do something with one on Tuesday night.
    A: We only sell it in steaks, and only in season. Shall I put some by?
    U: Not for now, I was just being nosy really.
  - |
    U: I need [halibut](catch) [steaks](prep) for [6](people), with the skin taken off, and [cod](second_choice) as a fallback. {skin_on=False}
    A: That's [halibut](catch) for [6](people), or [cod](second_choice) if we can't get it.
    U: On reflection it's halibut or nothing, so remove the fallback. And we're [7](people) now. {second_choice=}
  - |
    A: Good morning from the quay. Today we have [lobster](catch), [squid](catch) and [lemon sole](catch).
    U: I'll have the last of those, enough for [just me](people=1). {catch=lemon sole}
    A: Lovely. Who is it for, and where is it going?
    U: I'm [Mr Fisher](customer), believe it or not, and I've moved from Bath to [Frome](town).
  - |
    U: Send me [three pounds](weight) of [herring](catch), [cleaned with the insides out](prep=gutted), on [the 11th](arrive).
    A: Certainly, [three pounds](weight) of [herring](catch) will reach you on [the 11th](arrive).
    U: My smoker holds more than I thought, so let's say [five pounds](weight).
  - |
    U: I'd like whatever [langoustines](catch) the [Boy Andrew](boat) lands, for [eight](people=8) of us, under [Fiona Mackay](customer).
---
services: big_hickory_bbq_catering; pop_party_balloon_order
conversations:
  - |
    U: I need [pulled chicken](big_hickory_bbq_catering.meat) for [30](big_hickory_bbq_catering.guests) on [August 2nd](big_hickory_bbq_catering.event_day), dropped off at [3pm](big_hickory_bbq_catering.drop_off_time).
    A: That's all set for [August 2nd](big_hickory_bbq_catering.event_day). Can I help with anything else?
    U: Yes, have a [balloon wall](pop_party_balloon_order.display) put up that same day and time, it's for [Coach Ramirez](pop_party_balloon_order.guest_of_honour) who's [retiring](pop_party_balloon_order.occasion=retirement). {pop_party_balloon_order.date=August 2nd} {pop_party_balloon_order.setup_time=3pm}
    A: Wonderful. Which colors would you like for it?
    U: The team plays in [maroon and white](pop_party_balloon_order.colours), so those. And bump the food up to [38](big_hickory_bbq_catering.guests) people.
  - |
    U: Could I get [4](pop_party_balloon_order.sets) [star bunches](pop_party_balloon_order.display) and [nine](big_hickory_bbq_catering.pounds) pounds of [tri-tip](big_hickory_bbq_catering.meat) for my son's party?
    A: Of course. How old should the balloons say he is?
    U: He'll be [sixteen](pop_party_balloon_order.age_shown), and he's already asking for the car keys.
---
services: little_threads_babywear; cocoa_room_chocolate_boxes
conversations:
  - |
    U: This is [Rita Gomez](little_threads_babywear.buyerName), and I'd like a [newborn](little_threads_babywear.size) [wrap cardigan](little_threads_babywear.item) sent to [Elena Marsh](little_threads_babywear.parentName). {little_threads_babywear.howMany=1}
    A: Certainly, that will go to [Elena Marsh](little_threads_babywear.parentName). Would you like anything else?
    U: She did all the work, so send her some [raspberry truffles](cocoa_room_chocolate_boxes.centres) from me too. {cocoa_room_chocolate_boxes.receiver=Elena Marsh} {cocoa_room_chocolate_boxes.giver=Rita Gomez}
    A: What a nice idea. How many chocolates would you like in the box?
    U: She was in labour for 26 hours, so she deserves the [48](cocoa_room_chocolate_boxes.pieces_per_box).
  - |
    U: I'd like [two](cocoa_room_chocolate_boxes.boxes=2) boxes of [ginger thins](cocoa_room_chocolate_boxes.centres) for my neighbour [Stan](cocoa_room_chocolate_boxes.receiver).
    A: Of course, I've ordered those for [Stan](cocoa_room_chocolate_boxes.receiver). Is that everything?
    U: No, I also need a [sun hat](little_threads_babywear.item) for my own little one, [Bea](little_threads_babywear.babyName), by [Thursday](little_threads_babywear.arriveBy).
