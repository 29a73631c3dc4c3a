service: smokestack_burger_counter
description: Order burgers at a grill
slots:
  item_name:
    descriptions: Burger chosen from the menu; menu item
    examples: Big Kahuna; bacon and blue; Smokehouse; double smash; Dirty Harry; buttermilk chicken; Firecracker; black bean
  extras:
    descriptions: Extra toppings; what is added to the burger
    examples: bacon; fried egg; onion rings; pickles and mustard; Monterey Jack; hash brown; pulled pork; mushrooms
  drink:
    descriptions: Drink with the meal; beverage
    examples: Dr Pepper; root beer; vanilla shake; Sprite; iced tea; Coke Zero; Irn-Bru; cloudy lemonade
  size:
    descriptions: Meal size; portion
    choices: junior; regular; large
  quantity:
    descriptions: Number of burgers; how many
    choices: 1; 2; 3; 4; 5; 6
  cooked:
    descriptions: How the patty is cooked; doneness
    choices: medium rare; medium; well done
  customer_name:
    descriptions: Name on the ticket; customer
    kind: person
    examples: Wendy Cho; Mack; Dom Perez
  table_number:
    descriptions: Table to bring it to; table
    type: integer
    examples: 4; twelve; 21
conversations:
  - |
    U: We're on table [six](table_number) and we'd like [two](quantity=2) [large](size) [Texas Ranger](item_name) burgers with [brisket and slaw](extras), plus a jug of [ginger beer](drink).
  - |
    U: [Sloppy Joe](item_name) for [Joe Slattery](customer_name), and yes, that's why I always order it.
    A: We wouldn't have it any other way. What are you drinking today?
    U: [Fanta](drink) will do, and stick some [jalapeños](extras) in the bun.
  - |
    U: is the [mushroom swiss](item_name) any good? go on ill risk it, [cooked right through](cooked=well done)
    A: You won't regret it. Would you like [crispy onions](extras) on that for a pound?
    U: no ta but a [strawberry malt](drink) would be nice, im at [14](table_number) by the window
  - |
    A: Welcome to Smokestack. What can I put on the grill for you?
    U: The boys will have [Hawaiian, Cowboy and Plain Jane](item_name), all [kids' size](size=junior).
    A: No problem. How would they like those cooked?
    U: They're 8, 10 and 11, so they won't notice either way. {cooked=dontcare}
  - |
    U: [Three](quantity=3) [halloumi stacks](item_name) with [chilli jam](extras) to table [9](table_number), please.
    A: That's nine burgers going to table [3](table_number), is that right?
    U: Goodness, no, it's [three](quantity=3) burgers, and the table is [9](table_number).
  - |
    U: What's the biggest thing you do? I haven't eaten since 6 this morning.
    A: The [Widowmaker](item_name) has three patties, and the [Lumberjack](item_name) has two.
    U: Three patties it is, [pink in the middle](cooked=medium rare), for [Carl](customer_name). {item_name=Widowmaker}
    A: Coming up, [Carl](customer_name). It goes well with a [cherry cola](drink).
    U: You've talked me into that as well, then. {drink=cherry cola}
  - |
    U: uh [one](quantity=1) [katsu](item_name) with [kimchi](extras) and a [lilt](drink)
    A: One [katsu](item_name) with [kimchi](extras) and a [lilt](drink). Anything else for you?
    U: take the drink off I've just remembered there's water in my bag {drink=}
  - |
    U: Last time the Inferno nearly killed me, so the [Classic](item_name) with [cheddar, lettuce and tomato](extras) today.
---
service: vintners_row_wine_cases
description: Buy wine from a merchant
slots:
  wine:
    descriptions: Wine being bought; label, grape or region
    examples: Chablis; Cloudy Bay; Rioja Reserva; Barolo; Picpoul; Whispering Angel; Malbec and Merlot; Pol Roger
  pairing:
    descriptions: Food it will be served with; dish to match
    examples: roast lamb; oysters; mushroom risotto; Stilton; paella; beef Wellington; Thai green curry; turkey
  bottles:
    descriptions: Number of bottles; quantity
    type: integer
    examples: 6; twelve; 24
  bottle_size:
    descriptions: Bottle format; size
    choices: half; standard; magnum
  vintage:
    descriptions: Year of the wine; vintage
    type: integer
    examples: 2016; 2020; 1998
  max_price:
    descriptions: Most to pay per bottle; price limit
    type: amount
    examples: £15; thirty pounds; $40
  customer_name:
    descriptions: Account holder; buyer
    kind: person
    examples: Hugh Ellery; Sanjay; Mrs Farrow
  gift_box:
    descriptions: Whether to pack it in a gift box; presentation box
    choices: True; False
conversations:
  - |
    U: I'd like [six](bottles) [2019](vintage) [Sancerre](wine) [magnums](bottle_size=magnum) to go with [dressed crab](pairing), on the account of [Margaux Hill](customer_name).
  - |
    U: [Coq au vin](pairing) is on the menu for Saturday and I can't go above [£18](max_price) a bottle.
    A: I'd pour [Fleurie](wine) at £16 or [Côtes du Rhône](wine) at £11 with that.
    U: There are ten of us, so the cheaper, and [8](bottles) bottles of it. {wine=Côtes du Rhône}
  - |
    U: [vinho verde](wine) got us through last summer so [a dozen](bottles) again pls, any year {vintage=dontcare}
  - |
    U: My godson was born in [2005](vintage) and I want [Taylor's](wine) port from that year.
    A: We have a few left. Would you like it in a wooden presentation box?
    U: Oh yes, and just the [one](bottles), under [Sherry Coleman](customer_name). {gift_box=True}
  - |
    A: Vintners Row, good afternoon. What are you in the mood for?
    U: [Prosecco, Cava and Crémant](wine), for a blind tasting, in [half bottles](bottle_size=half) if possible.
    A: What fun. Is there a price you'd like to stay under?
    U: Say [twelve pounds](max_price) each, and [no fancy packaging](gift_box=False).
  - |
    U: We're having [venison](pairing), and my husband insists on [Châteauneuf](wine), the [2015](vintage).
    A: That vintage is gone, but I have the [2017](vintage) or the [2018](vintage).
    U: The older of the two, then, and [three](bottles) bottles should do. {vintage=2017}
  - |
    U: keep it under [20 quid](max_price) and i think [Gavi](wine) would suit the [sea bass](pairing)
    A: Our best [Gavi](wine) is a little over that, at £23 a bottle.
    U: oh forget the limit then its her birthday {max_price=}
  - |
    U: We toured Chianti in 2018 and never found a bad glass. Do you hold tastings?
    A: We do, on the first Thursday of each month. Can I get you anything meanwhile?
    U: [Primitivo](wine) would be a change, so [four](bottles) [ordinary](bottle_size=standard) bottles for [Dino Clarke](customer_name).
---
service: footlights_box_office
description: Book theatre tickets
slots:
  show:
    descriptions: Production to see; name of the play or musical
    examples: Hamilton; The Mousetrap; Six; Les Mis; An Inspector Calls; Come From Away; Macbeth; Cats
  interval_order:
    descriptions: Drinks and snacks for the interval; refreshments
    examples: gin and tonic; prosecco; ice creams; house red and olives; orange juice; crisps; Pimm's; tea and shortbread
  seats:
    descriptions: Number of seats; tickets
    type: integer
    examples: 2; four; 11
  section:
    descriptions: Part of the house; seating area
    choices: stalls; dress circle; gallery; box
  performance:
    descriptions: Afternoon or evening performance; which showing
    choices: matinee; evening
  date:
    descriptions: Date of the performance; day
    type: date
    examples: Saturday; 14 February; tonight
  patron_name:
    descriptions: Person booking; patron
    kind: person
    examples: Judith Lane; Kwame; Mr Sayer
  collected_by:
    descriptions: Who collects the tickets at the door; collector
    kind: person
    examples: Phil; Anna Roche; Gwen
conversations:
  - |
    U: May I have [four](seats) [stalls](section) [Billy Elliot](show) tickets for [the 23rd](date)? My name is [Oliver Hart](patron_name).
  - |
    U: [Chicago](show) is my sister's favourite and she's over from Boston until the 30th.
    A: It's on all month. Which day would suit, and how many seats?
    U: [Two](seats) for [Wednesday](date) [afternoon](performance=matinee), with [champagne and almonds](interval_order) waiting at half time.
  - |
    U: [3](seats) for [Twelfth Night](show) on [the fifth](date) please, [annie](collected_by) will pick them up as im always late
  - |
    U: What's on [this Friday](date) that wouldn't bore a teenager rigid?
    A: There's [The Woman in Black](show) in the studio and [Grease](show) in the main house.
    U: He'd like being scared, so the first, and we'll sit anywhere. {show=The Woman in Black} {section=dontcare}
  - |
    A: Footlights box office, how can I help you this morning?
    U: It's [Romeo Castillo](patron_name), and I'd like [Othello](show), [up in the gods](section=gallery).
    A: I have seats there on [Monday](date) [evening](performance). Would that do?
    U: That's ideal, and [one](seats) is all I need. {date=Monday} {performance=evening}
  - |
    U: We'll do [Henry V and Richard III](show) in the one day, with [sandwiches](interval_order) to keep us going.
    A: That's the marathon ticket, with [sandwiches](interval_order). Who will collect at the door?
    U: [Richard Ames](collected_by) will, and scrap the food because he's bringing a hamper. {interval_order=}
  - |
    U: we saw mamma mia twice already so [Hadestown](show) this time, [five](seats) no [six](seats) in the [circle](section=dress circle)
  - |
    U: Does [Noises Off](show) still have [a box](section=box) free on [New Year's Day](date)? I'll take it if so.
    A: It does, and it's yours. What name should I book it under?
    U: Book it under me, [Clare Odell](patron_name), but my driver [Stan](collected_by) will call for the tickets.
---
service: treadwell_tyre_fitting
description: Buy tyres and have them fitted
slots:
  tyre:
    descriptions: Tyre brand or pattern; which tyre
    examples: Michelin Primacy; Pirelli P Zero; CrossClimate; Hankook Kinergy; Eagle F1; Blizzak; Toyo Proxes; Avon ZV7
  vehicle:
    descriptions: Car they go on; make and model
    examples: Passat; BMW 320d; Transit; Mazda 3; Outlander; Panda; Audi Q5; Swift
  problem:
    descriptions: What is wrong with the present tyres; reason for the change
    examples: slow puncture; cracked sidewall; uneven wear; blowout; vibration; bald tread; bulge; road noise
  add_services:
    descriptions: Other work during fitting; extras
    examples: balancing; tracking; new valves; nitrogen fill; alignment and rotation; brake check; disposal; locking nuts
  count:
    descriptions: Number of tyres; how many
    choices: 1; 2; 3; 4
  rim:
    descriptions: Wheel diameter; rim size
    choices: 15 inch; 16 inch; 17 inch; 18 inch
  customer_name:
    descriptions: Driver's name; customer
    kind: person
    examples: Lee Cooper; Bron; Mr Hussain
  fitting_time:
    descriptions: Time of fitting; appointment
    type: time
    examples: 9:30; two o'clock; 4 pm
conversations:
  - |
    U: I need [two](count=2) [17 inch](rim) [Bridgestone Turanza](tyre) tyres on the [Avensis](vehicle), with [balancing](add_services), because of a [nail through the shoulder](problem).
  - |
    U: The [Kuga](vehicle) failed its test on [exposed cords](problem), and I've ten days to sort it.
    A: We have [Falken Ziex](tyre) at £78 each and [Continental EcoContact](tyre) at £112.
    U: I do 20,000 miles a year, so the better ones, [all round](count=4). {tyre=Continental EcoContact}
  - |
    U: [Dunlop Sport](tyre) lasted ages on my old car so the same for the [fabia](vehicle) please, this is [jon goodyear](customer_name)
    A: Certainly. We could fit them at [11:15](fitting_time) if you can get here.
    U: cant, school assembly, [quarter past one](fitting_time) is the earliest
  - |
    U: [Wobble and pulling left](problem) started after a pothole on the B1040, so I'd like [alignment](add_services) as well as [one](count=1) new tyre.
  - |
    A: Treadwell Tyres, good morning. What are you driving?
    U: A [Defender](vehicle), on [eighteens](rim=18 inch), and I'd like [BFGoodrich All-Terrain](tyre) on it.
    A: We've got those. Shall we add [new valves and a pressure sensor reset](add_services)?
    U: Yes, do all that while the wheels are off. {add_services=new valves and a pressure sensor reset}
  - |
    U: any make will do for the [Ka](vehicle), its only got to last till april, [a pair](count=2) at [8am](fitting_time) {tyre=dontcare}
  - |
    U: Put [Nokian Snowproof](tyre) on the [Forester](vehicle) and do the [tracking](add_services), please.
    A: Will do. The [tracking](add_services) is an extra £45, just so you know.
    U: Leave that, then, it was only done in September. The name is [Ingrid Moe](customer_name). {add_services=}
    A: Thank you. Do you know the rim size on the car?
    U: It's [sixteen](rim=16 inch), I think. Yes, it says so here.
  - |
    U: My wife's Mokka is fine, it's my [Superb](vehicle) that [loses pressure overnight](problem).
---
service: deskside_software_training
description: Book a lesson in a computer program
slots:
  program:
    descriptions: Software to be taught; program name
    examples: Excel; InDesign; Revit; Premiere Pro; SPSS; QuickBooks; Word and PowerPoint; Logic
  topic:
    descriptions: Feature or difficulty to cover; what the learner is stuck on
    examples: pivot tables; mail merge; layer masks; colour grading; macros; bank reconciliation; charts and formulas; keyframes
  level:
    descriptions: Learner's level; experience
    choices: beginner; intermediate; advanced
  learners:
    descriptions: Number of people attending; class size
    type: integer
    examples: 1; four; 12
  length:
    descriptions: Length of the lesson; duration
    kind: duration
    examples: 90 minutes; two hours; half a day
  client_name:
    descriptions: Who is booking; client
    kind: person
    examples: Faye Dunn; Rohit; Mr Eze
  tutor_name:
    descriptions: Tutor requested; trainer
    kind: person
    examples: Greta; Paul Sims; Yan
  lesson_date:
    descriptions: Day of the lesson; date
    type: date
    examples: Thursday; 7 July; next Monday
  online:
    descriptions: Whether it is held by video; remote lesson
    choices: True; False
conversations:
  - |
    U: Could I book a [two hour](length) [beginner](level) [Lightroom](program) session on [presets and exporting](topic) for [Adele Obi](client_name)?
  - |
    U: [Access](program) has defeated all [five](learners) of us, particularly [queries](topic).
    A: You're not alone. [Martin](tutor_name) teaches that on [Tuesday](lesson_date), if that suits.
    U: He'll do nicely, but Tuesday is payroll, so make it [Friday](lesson_date). {tutor_name=Martin}
  - |
    U: i know photoshop inside out but [Illustrator](program) is [brand new to me](level=beginner), and the [pen tool](topic) makes me cry
    A: We can fix that. Would you like to come in or learn by video?
    U: im in orkney so [over zoom](online=True), and [45 mins](length) is all i can take
  - |
    U: The new starters need [Teams, SharePoint and OneNote](program) explained on [the Monday after Easter](lesson_date), [in person](online=False).
  - |
    A: Deskside Training here. Which program would you like help with?
    U: [R](program), believe it or not, and mainly [mixed models](topic). I've used it for 6 years, so pitch it [high](level=advanced).
    A: Both [Julia](tutor_name) and [Stefan](tutor_name) teach at that level.
    U: I don't know either of them, so whoever's free. {tutor_name=dontcare}
  - |
    U: [Sibelius](program) keeps getting the better of me and I hear [Clara](tutor_name) is patient. I'm [Jean Field](client_name).
    A: She is very patient. Is there something in particular to cover?
    U: Let's say [transposing parts](topic), since the concert's on the 21st.
    A: I'll tell [Clara](tutor_name) to prepare [transposing parts](topic) for you.
    U: Actually don't give her a topic, I'll just bring my questions. {topic=}
  - |
    U: [vlookups](topic) in [google sheets](program) for [3](learners) of us, we're [ok but not great](level=intermediate)
  - |
    U: I said Pages on your web form, but [Numbers](program) is the one I meant, for [an hour](length).
---
service: green_acre_seed_catalogue
description: Order vegetable seed from a catalogue
slots:
  variety:
    descriptions: Seed variety ordered; cultivar
    examples: Gardener's Delight; Boltardy; Little Gem; Kelvedon Wonder; Autumn King; Crown Prince; Sungold and Tigerella; Musselburgh
  failed_variety:
    descriptions: Variety that did badly before; last season's failure
    examples: Moneymaker; Ailsa Craig; Nantes; Webbs Wonderful; Marketmore; King Edward; Detroit; Hurst Greenshaft
  trouble:
    descriptions: Growing problem to guard against; pest or disease
    examples: blight; carrot fly; bolting; clubroot; rust and mildew; pigeons; blossom end rot; wireworm
  packets:
    descriptions: Number of packets; quantity
    type: integer
    examples: 2; five; 10
  packet_size:
    descriptions: Packet size; amount of seed
    choices: trial; standard; bulk
  organic:
    descriptions: Whether the seed must be organic; certified organic
    choices: True; False
  grower_name:
    descriptions: Customer's name; grower
    kind: person
    examples: Bob Flowers; Anke; Mrs Pell
  address:
    descriptions: Where to post the seed; delivery address
    kind: address
    examples: 4 Church Lane; 71 Holly Drive; Rose Cottage, Mill End
conversations:
  - |
    U: Please post [three](packets) [bulk](packet_size) [Scarlet Emperor](variety) runner beans to [Scarlett Young](grower_name) at [18 Weir Road](address).
  - |
    U: [Alicante](failed_variety) went down with [blight](trouble) in July, all twenty plants of it.
    A: [Crimson Crush](variety) stands up to it well, as does the smaller [Losetto](variety).
    U: I want proper big ones, so the first you said, [two](packets) packets. {variety=Crimson Crush}
  - |
    U: [cavolo nero, rainbow chard and pak choi](variety) for plot 17 please, and it [has to be certified](organic=True) or the committee will moan
  - |
    A: Green Acre Seeds, what would you like to grow this year?
    U: [Flyaway](variety) carrots, as [root fly](trouble) got every one of my [Chantenay](failed_variety).
    A: A wise choice. Would you like the trial, standard or bulk packet?
    U: I've only two rows, so [the smallest](packet_size=trial), and I don't mind whether it's organic. {organic=dontcare}
  - |
    U: [Charlotte](variety) always crops well for us, so [4](packets) of those. The name is [Desiree Platt](grower_name).
    A: Thank you. Are you still at [2 Glebe Close](address)?
    U: Still there after 35 years, and not going anywhere. {address=2 Glebe Close}
  - |
    U: send [five](packets) [French Breakfast](variety) radish to [the old forge, hay lane](address)
    A: That's [five](packets) packets going to [the old forge, hay lane](address).
    U: wait dont use that address we complete on the 12th, ill give you the new one later {address=}
  - |
    U: My grandad swore by Onward peas, but [Alderman](variety) suits my fence better, in [normal](packet_size=standard) packets.
  - |
    U: [Whitefly and caterpillars](trouble) finished off my [Greyhound](failed_variety), so I'm giving [Hispi](variety) a go.
    A: Good luck with it. How many packets shall I send?
    U: [One](packets) for me. Ted next door wants six but he can order his own.
---
service: streamline_movie_rentals
description: Rent a film or series on a streaming service
slots:
  title:
    descriptions: Film or series to rent; programme title
    examples: Succession; The Bear; Casablanca; Bluey; Mad Men; Get Out; Slow Horses; When Harry Met Sally
  just_watched:
    descriptions: Title recently enjoyed; basis for suggestions
    examples: Fargo; Breaking Bad; Amélie; The Crown; Jaws; Fleabag; Knives Out; Lost
  device:
    descriptions: Where it will be played; playback device
    examples: Roku; Fire Stick; Apple TV; Chromecast; LG OLED; iPad; Xbox; Sky Glass
  season:
    descriptions: Season number; which series
    type: integer
    examples: 1; three; 5
  quality:
    descriptions: Picture quality; resolution
    choices: SD; HD; 4K
  purchase_type:
    descriptions: Rent or buy; kind of purchase
    choices: rent; buy
  profile_name:
    descriptions: Profile it is added to; viewer's name
    kind: first_name
    examples: Mia; Callum; Nana
  subtitles:
    descriptions: Whether subtitles are on; captions
    choices: True; False
conversations:
  - |
    U: I'd like to [rent](purchase_type) [Frasier](title) season [four](season) in [high def](quality=HD) on [Niall](profile_name)'s profile, to watch on the [Nvidia Shield](device).
  - |
    U: [Chernobyl](just_watched) was the best thing I've seen in years, and now I don't know what to do with myself.
    A: You might like [The Terror](title), or the more recent [Dopesick](title).
    U: Try me on the newer one, [with captions](subtitles=True), as the baby sleeps at 7. {title=Dopesick}
  - |
    U: [frozen](title) again im afraid, we may as well [own it](purchase_type=buy) at this point, put it on [elsie](profile_name)
  - |
    U: Can the [Samsung Frame](device) play [Blade Runner](title) in [ultra HD](quality=4K)? That's tonight sorted if so.
    A: It can. Would you like to rent it for £3.49 or buy it for £9.99?
    U: I'll only watch it once, so [the three forty-nine one](purchase_type=rent).
  - |
    A: Welcome back to Streamline. Shall I line up season [2](season) of [Severance](title)?
    U: Right show, but my husband needs to catch up, so season [1](season). {title=Severance}
    A: No problem. Which profile should it go on?
    U: His, which is [Mark](profile_name), and [no subtitles](subtitles=False) because they annoy him.
  - |
    U: We loved [Before Sunrise](just_watched), so [Before Sunset and Before Midnight](title) are next, at any resolution. {quality=dontcare}
  - |
    U: put [You](title) on the [kindle fire](device), season [three](season)
    A: That's season [three](season) of [You](title), ready for the [kindle fire](device).
    U: its out of battery so never mind the device ill pick one later {device=}
  - |
    U: Wasn't Olivia Colman in Broadchurch? My mother says it was someone else.
    A: She was, in all three series. Would you like to watch it?
    U: No, I just wanted to be right. [Vera](title) is what we're after, for [Brenda](profile_name).
---
service: peak_form_supplement_shop
description: Order sports supplements and vitamins
slots:
  supplement:
    descriptions: Supplement ordered; product
    examples: creatine; Gold Standard whey; magnesium glycinate; Huel; omega 3; Berocca; zinc and vitamin C; ashwagandha
  flavour:
    descriptions: Flavour of the product; taste
    examples: chocolate; unflavoured; blue raspberry; cookies and cream; lemon; banana; salted caramel; tropical
  freebies:
    descriptions: Free extras chosen with the order; gifts
    list: true
    examples: shaker; scoop; pill box; gym towel; sample sachets; water bottle; wristband; funnel
  tub_size:
    descriptions: Size of the tub; pack weight
    choices: 250 g; 500 g; 1 kg; 2 kg
  quantity:
    descriptions: Number of tubs; how many
    choices: 1; 2; 3; 4
  customer_name:
    descriptions: Buyer's name; customer
    kind: person
    examples: Ryan Holt; Shaz; Petra Lang
  referred_by:
    descriptions: Coach or friend who referred them; referrer
    kind: person
    examples: Coach Dan; Mel Irwin; Tyrone
  promo_code:
    descriptions: Discount code; voucher
    kind: code
    examples: GAINS10; NY25; PF-2231
conversations:
  - |
    U: [Two](quantity=2) [one kilo](tub_size=1 kg) [vanilla](flavour) [Impact Isolate](supplement) tubs and a [shaker](freebies), please, for [Casey Inman](customer_name).
  - |
    U: [Beta alanine](supplement) was recommended by [Jorge](referred_by) at my gym, who says to quote [LIFT15](promo_code).
    A: That code works. Which flavour and size would you like?
    U: [Watermelon](flavour), and only [250 grams](tub_size=250 g) in case I hate it.
  - |
    U: need [collagen, turmeric and glucosamine](supplement) for my knees, im 58 and doing london in april
    A: Good for you. You can choose two free gifts with that order.
    U: the [pill organiser](freebies) and the [running cap](freebies) then
    A: I've added the [pill organiser](freebies) and the [running cap](freebies) for you.
    U: actually i never wear hats, give me [socks](freebies) instead {-freebies=running cap}
  - |
    A: Hello from Peak Form. Last time you had [pea protein](supplement) in [mocha](flavour).
    U: Same stuff again, but it tasted like soil, so let's try [strawberry](flavour). {supplement=pea protein}
  - |
    U: I'm [Dara Quinn](customer_name), [Simone Achebe](referred_by) sent me, and [Tailwind](supplement) is what she drinks on long rides.
    A: Welcome. Shall I order that for you, and in which flavour?
    U: Yes please, [three](quantity=3) bags, and any flavour is fine. {flavour=dontcare}
  - |
    U: [casein](supplement) in the [biggest tub](tub_size=2 kg) with code [SUMMER20](promo_code)
    A: I'm sorry, [SUMMER20](promo_code) expired at the end of August.
    U: worth a try lol, take it off and carry on {promo_code=}
  - |
    U: Not the C4, it makes my face itch, just [one](quantity=1) [half kilo](tub_size=500 g) [orange](flavour) [electrolyte](supplement) powder.
  - |
    U: Is there anything that helps with cramp at about mile 18?
    A: Runners tend to pick [SaltStick](supplement) capsules or [Nuun](supplement) fizzy tablets.
    U: I can't swallow capsules on the move, so the fizzy ones, in [lime](flavour). {supplement=Nuun}
---
services: footlights_box_office; smokestack_burger_counter
conversations:
  - |
    U: [Three](footlights_box_office.seats) for [Oklahoma](footlights_box_office.show) [tonight](footlights_box_office.date), please, in the name of [Laurie Beck](footlights_box_office.patron_name).
    A: Those are booked, and the curtain goes up at half past seven.
    U: Just time for a [Rodeo](smokestack_burger_counter.item_name) burger each, with [streaky bacon](smokestack_burger_counter.extras). {smokestack_burger_counter.quantity=3} {smokestack_burger_counter.customer_name=Laurie Beck}
  - |
    U: [chilli cheese](smokestack_burger_counter.item_name) and a [pepsi max](smokestack_burger_counter.drink) to table [2](smokestack_burger_counter.table_number) when youre ready
    A: That's on its way. Is there anything else I can arrange?
    U: i just saw the poster so yes, [Little Shop of Horrors](footlights_box_office.show) on [saturday](footlights_box_office.date)
---
services: vintners_row_wine_cases; streamline_movie_rentals
conversations:
  - |
    U: [Sideways](streamline_movie_rentals.title) is tonight's film, so [rent](streamline_movie_rentals.purchase_type) it on [Maya](streamline_movie_rentals.profile_name)'s profile.
    A: It's ready to play. Would you like something to drink with it?
    U: Anything but Merlot, so [two](vintners_row_wine_cases.bottles) [Pinot Noir](vintners_row_wine_cases.wine), to go with [duck confit](vintners_row_wine_cases.pairing).
  - |
    U: This is [Colin Frey](vintners_row_wine_cases.customer_name), and [Bollinger](vintners_row_wine_cases.wine) seems right for our anniversary, [boxed](vintners_row_wine_cases.gift_box=True).
    A: Congratulations, that's been put aside. Anything else for the evening?
    U: Queue up [Casino Royale](streamline_movie_rentals.title) on the [Bravia](streamline_movie_rentals.device), as that was our first date.
