service: el_farolito_taco_truck
description: Order from a taco truck
slots:
  menu_item:
    descriptions: What is being ordered; dish or filling
    examples: al pastor; carne asada; Baja fish; birria; chicken tinga; carnitas and barbacoa; nopales; chile relleno
  add_ins:
    descriptions: Extras piled on; additions
    examples: guacamole; queso fresco; pickled onion; sour cream and pico; black beans; radishes; grilled corn; chipotle mayo
  hold:
    descriptions: Ingredients to leave off; omissions
    examples: cilantro; onions; cheese; jalapeños; lime; beans and rice; crema; cabbage
  count:
    descriptions: How many; number ordered
    type: integer
    examples: 3; five; 12
  size:
    descriptions: Portion size; how big
    choices: street; regular; jumbo
  tortilla:
    descriptions: Kind of tortilla; wrap
    choices: corn; flour
  guest_name:
    descriptions: Name to call out; customer name
    kind: person
    examples: Marisol; Jake Dunn; TJ
  pickup_time:
    descriptions: When it is picked up; ready time
    type: time
    examples: 12:15; one thirty; 6 pm
conversations:
  - |
    U: Lemme get [four](count) [jumbo](size) [cochinita pibil](menu_item) tacos with [avocado and cotija](add_ins), no [habanero](hold), for [Pastor Mike](guest_name).
  - |
    U: [lengua](menu_item) was sold out tuesday so im getting in early, [6](count) on [corn](tortilla)
    A: We have plenty today. When do you want to swing by?
    U: class lets out at noon so [12:10](pickup_time), and its [dani](guest_name)
  - |
    A: Hola, welcome to El Farolito. What can we get started for you?
    U: My crew wants [chorizo, suadero and shrimp](menu_item), with [salsa verde](add_ins) on everything.
    A: You got it. Would you like corn or flour tortillas?
    U: Those guys would eat it off a shovel, so either one. {tortilla=dontcare}
  - |
    U: I can't do [tomato](hold), so what's good that doesn't come with it?
    A: The [mushroom adobo](menu_item) is vegetarian, and the [pollo asado](menu_item) is our best seller.
    U: I'll trust the crowd, and give me [three](count) of the [little ones](size=street). {menu_item=pollo asado}
  - |
    U: [Two](count) [California](menu_item) burritos with [french fries](add_ins) inside, for [Dakota Reyes](guest_name).
    A: That's [two](count) of the [California](menu_item) with [french fries](add_ins). Sound right?
    U: My trainer is standing behind me, so nothing added, please. {add_ins=}
    A: Your secret is safe. They'll be up at [1:05](pickup_time) if that works.
    U: Works great, I'm only parked across on 5th. {pickup_time=1:05}
  - |
    U: yeah so [cabeza](menu_item) on [flour](tortilla) lose the [lettuce](hold) and double up on the [grilled onions](add_ins)
  - |
    U: Are you guys at the Oakland market on the 19th? Luis said your tamales are unreal.
    A: We are, from ten until three. Can I get you anything now?
    U: Sure, [rajas con crema](menu_item) will tide me over, just [one](count) [normal sized](size=regular) one.
  - |
    U: Put [extra lime](add_ins) on the [Gobernador](menu_item) and have it ready at two, wait, [two thirty](pickup_time).
---
service: quill_and_quire_book_orders
description: Order a book through a bookshop
slots:
  title:
    descriptions: Title of the book; book wanted
    examples: Middlemarch; Project Hail Mary; The Gruffalo; Normal People; 1984; Wolf Hall; Educated; Of Mice and Men
  author:
    descriptions: Who wrote it; author
    kind: person
    examples: Zadie Smith; Tolkien; Ann Patchett
  customer_name:
    descriptions: Who the order is for; customer
    kind: person
    examples: Ros Miller; Aidan; Mr Kapoor
  binding:
    descriptions: Format of the book; binding
    choices: paperback; hardback; large print
  copies:
    descriptions: Number of copies; quantity
    type: integer
    examples: 1; eight; 30
  extras:
    descriptions: Small items to go with the book; add-ons
    examples: bookmark; tote bag; gift wrap; reading light; card and ribbon; bookplates; dust cover; notebook
  needed_by:
    descriptions: Date it must arrive by; deadline
    type: date
    examples: Friday; 1 September; the 12th
  notify_by:
    descriptions: How to say it has come in; notification
    choices: text; email; phone call
conversations:
  - |
    U: Our reading group needs [nine](copies) [Jane Eyre](title) [paperbacks](binding=paperback) by [the 15th](needed_by), under [Charlotte Webb](customer_name).
  - |
    U: [Rebecca](title) has fallen to bits after thirty years, and I'd like a [hardback](binding) to replace it.
    A: That's the one by [Daphne du Maurier](author), isn't it? And your name, please?
    U: That's her. I'm [Emma Knight](customer_name), and do [ring me](notify_by=phone call) when it's in. {author=Daphne du Maurier}
  - |
    U: could you get [tomorrow and tomorrow and tomorrow](title) in by [tomorrow](needed_by), with [wrapping paper](extras)
  - |
    U: Year 9 are doing [Holes](title) this term, so [32](copies) of those in whatever binding is going. {binding=dontcare}
    A: We can have them here by [Wednesday](needed_by). Would that be soon enough?
    U: Lessons start on Thursday, so that's fine. {needed_by=Wednesday}
    A: Good. We could include some free [reading guides](extras) as well.
    U: Yes please, and make it [34](copies), because two always get lost. {extras=reading guides}
  - |
    A: Quill and Quire, good afternoon. Which book are you looking for?
    U: Anything by [Richard Osman](author) in [big type](binding=large print), for my mum who's 88.
    A: We can get [The Bullet That Missed](title) or [We Solve Murders](title) in that format.
    U: She's read the first, so it had better be the other. {title=We Solve Murders}
  - |
    U: [Circe, Piranesi and Small Things Like These](title) should keep me quiet in Crete, and a [clip-on lamp](extras) too.
  - |
    U: im [david copeland](customer_name) and i want [Demon Copperhead](title) before [march 3rd](needed_by)
    A: It's reprinting, so [march 3rd](needed_by) may be tight, I'm afraid.
    U: ok no deadline then, just [drop me a text](notify_by=text) {needed_by=}
  - |
    U: I gave up on Ulysses at page 40, so let me try [Dubliners](title), just [one](copies) copy.
    A: Much more manageable. How shall we let you know when it arrives?
    U: [Email](notify_by) is best, as I'm on nights until the 20th.
---
service: cloudcrate_plugin_store
description: Subscribe to apps for an online shop
slots:
  app:
    descriptions: App to subscribe to; product name
    examples: Klaviyo; Mailchimp; Yotpo; ShipStation; Judge.me; Zendesk; Loyalty Lion; Hotjar
  connect_to:
    descriptions: System it must integrate with; existing platform
    examples: Shopify; WooCommerce; Salesforce; Slack; Google Sheets; Magento; NetSuite and Stripe; Square
  pain_point:
    descriptions: Business problem to solve; reason for buying
    examples: abandoned carts; fake reviews; slow replies; overselling; chargebacks; spam signups; high churn; late invoices
  tier:
    descriptions: Pricing tier; plan
    choices: starter; growth; scale
  logins:
    descriptions: Number of staff logins; user count
    type: integer
    examples: 2; ten; 25
  trial:
    descriptions: Whether to start with a free trial; trial first
    choices: True; False
  store_name:
    descriptions: The customer's business; shop name
    kind: company
    examples: Fern & Fable; Bolt Cycles; Mama Lu Foods
  admin_name:
    descriptions: Account administrator; who manages it
    kind: person
    examples: Zoe Park; Idris; Hannah Roth
  start_date:
    descriptions: When the subscription starts; go-live date
    type: date
    examples: Monday; 1 April; today
conversations:
  - |
    U: [Wick and Willow](store_name) would like [six](logins) [growth](tier) [Gorgias](app) logins hooked up to [BigCommerce](connect_to), because [unanswered emails](pain_point) are costing us sales.
  - |
    U: [Stock counts drifting](pain_point) is our big headache, and everything lives in [Airtable](connect_to).
    A: [Katana](app) handles that well, and [Cin7](app) does too if you have several warehouses.
    U: We've only got the one shed, so the former, and I'd like to [try before paying](trial=True). {app=Katana}
  - |
    U: can [Zapier](app) talk to [Etsy](connect_to)? if so sign us up from [the first of next month](start_date)
    A: It can indeed. Who will be the administrator on the account?
    U: not me, im hopeless, put [Alexa Brandt](admin_name)
  - |
    U: We want [Canva, Buffer and Later](app) for [3](logins) people, all on the [cheapest plan](tier=starter).
  - |
    A: Welcome to Cloudcrate. What would you like to add to your store?
    U: [Recharge](app), starting [Monday](start_date), since [failed renewals](pain_point) lost us 40 customers in December.
    A: I can set that up. Would you like the fourteen-day trial first?
    U: No need, I used it at my last job. We trade as [Otter Coffee](store_name). {trial=False}
    A: Thank you. I have [Otter Coffee](store_name) going live on [Monday](start_date).
    U: Hmm, our developer is off sick, so take the date out for now. {start_date=}
    A: That's cleared. How many people will need to log in?
    U: There's me, Jo and two in packing, so [four](logins).
    A: For [four](logins) people I'd suggest the [growth](tier) plan.
    U: We're doubling this year, so go straight to [the top one](tier=scale).
    A: The [scale](tier) plan it is. Is there anything else I can do?
    U: Just tell me which app you've got written down. {?app}
  - |
    U: [Monday](app) is what the team voted for, and we'd start on [Tuesday](start_date), linked to [Outlook](connect_to).
  - |
    U: a rival shop swears by Privy but i prefer [Omnisend](app), any tier, im [Jasper Cole](admin_name) and ill run it {tier=dontcare}
  - |
    U: I need the [Signifyd](app) fraud tool to stop [stolen cards and refund scams](pain_point).
    A: That's a good fit. Which platform does your shop run on?
    U: It was Wix until the autumn, but we're on [PrestaShop](connect_to) now.
---
service: leafy_flat_houseplant_post
description: Send houseplants by post
slots:
  plant_name:
    descriptions: Houseplant ordered; kind of plant
    examples: monstera; string of pearls; ZZ; fiddle leaf fig; peace lily; Boston fern; golden pothos; aloe and jade
  pot_style:
    descriptions: Decorative pot it comes in; planter
    examples: terracotta; white ceramic; seagrass basket; brass; concrete; blue glaze; macramé hanger; bamboo
  care_extras:
    descriptions: Care products added; extras
    examples: mister; moss pole; Baby Bio; neem oil; perlite and bark; moisture meter; grow light; snips
  size:
    descriptions: Size of plant; how big
    choices: small; medium; large
  quantity:
    descriptions: How many plants; number
    choices: 1; 2; 3; 4; 5
  sender_name:
    descriptions: Who is buying; sender
    kind: person
    examples: Cara Finch; Joel; Mina Sato
  recipient_name:
    descriptions: Who receives the plant; recipient
    kind: person
    examples: Auntie Bev; Tom Reilly; Suki
  town:
    descriptions: Town it is sent to; destination
    kind: city
    examples: Leeds; Truro; Dundee
  pet_safe:
    descriptions: Whether it must be safe for pets; non-toxic only
    choices: True; False
conversations:
  - |
    U: Please send [three](quantity=3) [small](size) [Pink Princess](plant_name) philodendrons in [speckled stoneware](pot_style) to [Fern Dawson](recipient_name) in [Norwich](town).
  - |
    U: [calathea](plant_name) keeps dying on me but im trying again, this time with a [humidifier](care_extras)
    A: That should help a lot. What size and pot would you like?
    U: [middling](size=medium), and i honestly dont mind about the pot {pot_style=dontcare}
  - |
    U: It's from [Ivy Chen](sender_name) to [Lily Marsh](recipient_name), and she has [two cats that chew everything](pet_safe=True).
    A: In that case a [parlour palm](plant_name) or a [spider plant](plant_name) would be safe.
    U: She's terrified of spiders, even the word, so the other one. {plant_name=parlour palm}
  - |
    U: [Mother-in-law's tongue](plant_name) seems the right present for [Brenda](recipient_name), and make it a [big](size=large) one in [black enamel](pot_style).
  - |
    A: Hello from Leafy Flat. What can we pot up for you?
    U: I'd like [hoya, pilea and a rubber plant](plant_name), with [leaf shine and feed](care_extras).
    A: A lovely trio. Which town are they travelling to?
    U: I'm ringing from work in Reading, but home is [Newbury](town).
  - |
    U: [two](quantity=2) [Swiss cheese](plant_name) plants with [coir poles](care_extras) for [Marek](recipient_name), theres no animals in the house {pet_safe=False}
    A: So that's [two](quantity=2) going to [Marek](recipient_name). Who shall I say they're from?
    U: from [Danuta](sender_name), and he can buy his own poles actually {care_extras=}
  - |
    U: Why would an orchid drop all its flowers? Mine did within 3 days of arriving from Tesco.
    A: Usually it's a cold draught. Would you like something hardier?
    U: Yes, I hear [aspidistra](plant_name) survives anything, so [one](quantity=1) of them.
  - |
    A: I have a [bird of paradise](plant_name) in [rattan](pot_style), going to [Bath](town).
    U: Plant and town are correct, but I asked for [copper](pot_style). {plant_name=bird of paradise} {town=Bath}
---
service: corner_chemist_click_collect
description: Reserve over-the-counter remedies
slots:
  product:
    descriptions: Remedy being bought; product name
    examples: Nurofen; Lemsip Max; cetirizine; Rennie; Voltarol; Night Nurse; Sudafed and Olbas; Dioralyte
  complaint:
    descriptions: What it is needed for; symptom or ailment
    examples: hay fever; sore throat; indigestion; back pain; cold sores; cough and fever; migraine; travel sickness
  already_taking:
    descriptions: Other medicines the person is on; current medication
    examples: warfarin; lisinopril; the pill; insulin; citalopram; aspirin and statins; methotrexate; iron
  pack_size:
    descriptions: Size of the pack; pack size
    choices: small; standard; large
  packs:
    descriptions: Number of packs; quantity
    choices: 1; 2; 3
  user_age:
    descriptions: Age of whoever will take it; patient's age
    kind: age
    examples: 6; forty-two; 71
  customer_name:
    descriptions: Name for collection; customer
    kind: person
    examples: Tess Boyle; Hamid; Mrs Oakes
  generic_ok:
    descriptions: Whether an own-brand version is acceptable; allow generic
    choices: True; False
conversations:
  - |
    U: I'd like [two](packs=2) [large](pack_size) [Clarityn](product) boxes for my [itchy eyes](complaint), and the name's [Ben Adler](customer_name).
  - |
    U: [Heartburn](complaint) has kept me up since Sunday and [Nexium](product) sorted it last time.
    A: I can reserve that. Are you taking anything else at the moment?
    U: Only [clopidogrel](already_taking), as they stopped the ramipril in May. I'm [67](user_age).
  - |
    U: my boy is [four](user_age) and has [earache and a temperature](complaint), his sister is 9 and fine
    A: The pharmacist may suggest [Calpol](product), and she'll talk it through when you come in.
    U: yes put [one](packs=1) by, and [your own brand is fine](generic_ok=True) {product=Calpol}
  - |
    U: Could you bag up [Compeed, Savlon and Deep Heat](product) for [Miles Walker](customer_name)? I did 26 miles on Sunday.
  - |
    A: Corner Chemist, how can I help you today?
    U: [Otrivine](product) nasal spray, please, and it [has to be the real thing](generic_ok=False).
    A: Of course. Which size of bottle would you like?
    U: Whichever's on the shelf, it's only for a [blocked nose](complaint). {pack_size=dontcare}
  - |
    U: I take [losartan and metformin](already_taking) and I want [Buscopan](product) for [stomach cramps](complaint).
    A: So you're on [Buscopan](already_taking) and you'd like to buy [losartan](product)?
    U: No, the other way about. [Buscopan](product) is the one I'm buying.
  - |
    U: is piriteze the same as zirtek, my mate kev reckons its just the box thats different
  - |
    U: [Three](packs=3) [travel-size](pack_size=small) [Kwells](product) packs, because [seasickness](complaint) ruined the ferry to Bilbao last year.
    A: I'll put those aside. Do you take any regular medicines?
    U: [Amitriptyline](already_taking), at night.
    A: Thank you, the pharmacist will want a word about the [Amitriptyline](already_taking).
    U: Oh, what am I saying, I finished that in October. I'm on nothing now. {already_taking=}
---
service: pixel_palace_game_preorders
description: Order video games from a games shop
slots:
  game:
    descriptions: Video game title; which game
    examples: Elden Ring; Mario Kart 8; Hades II; Stardew Valley; EA FC 25; The Last of Us; Minecraft; It Takes Two
  bonus_items:
    descriptions: Extras bought with the game; merchandise or add-ons
    examples: season pass; steelbook; art book; second controller; poster and pins; soundtrack; headset; amiibo
  trade_in_title:
    descriptions: Game handed in for credit; trade-in
    examples: Far Cry 6; Skyrim; Just Dance; Gran Turismo 7; Halo Infinite; Splatoon 2; Cyberpunk; Madden 23
  platform:
    descriptions: Console or system; platform
    choices: PS5; Xbox; Switch; PC
  edition:
    descriptions: Edition of the game; version
    choices: standard; deluxe; collector's
  copies:
    descriptions: Number of copies; how many
    choices: 1; 2; 3; 4
  customer_name:
    descriptions: Name on the order; buyer
    kind: person
    examples: Jordan Pike; Aisha; Leo Marin
  deposit:
    descriptions: Amount paid up front; deposit
    type: amount
    examples: £10; twenty dollars; 5 pounds
conversations:
  - |
    U: Put [Mario Benetti](customer_name) down for [two](copies=2) [deluxe](edition) [Alan Wake 2](game) discs with the [expansion pass](bonus_items), on [PlayStation](platform=PS5).
  - |
    U: [Starfield](trade_in_title) bored me stiff so im swapping it for [Sea of Thieves](game)
    A: We can give you £12 for that. Which system do you play on?
    U: [series x](platform=Xbox), and ill leave [£15](deposit) on top today
  - |
    U: My granddaughter is seven and has a [Switch](platform), and I haven't a clue what to get her.
    A: [Animal Crossing](game) is very gentle, while [Pikmin 4](game) has more puzzles in it.
    U: She does love a puzzle, so that one, with a [plush toy](bonus_items). {game=Pikmin 4}
  - |
    U: [Celeste, Hollow Knight and Ori](game) are all I need for the winter, just the [plain](edition=standard) versions.
  - |
    A: Pixel Palace here. Are you after something that's coming out soon?
    U: Yeah, [Fable](game), in the [big box with the statue](edition=collector's), plus [a map and keyring](bonus_items).
    A: That one needs a deposit of at least [£20](deposit). Is that all right?
    U: I'll put down [thirty quid](deposit), as I got paid on Friday.
  - |
    U: i want [Control](game) for [PC](platform) and ill bring in [Doom and Prey](trade_in_title)
    A: That's [Control](game), with [Doom and Prey](trade_in_title) coming in for credit.
    U: my flatmate says theyre his lol, so no trade {trade_in_title=}
    A: Probably wise. What name should the order go under?
    U: [Max Paine](customer_name), spelt with an i
  - |
    U: We finished Overcooked at Christmas, so [Split Fiction](game) is next, [one](copies=1) copy in any edition. {edition=dontcare}
  - |
    U: Has [Metroid Prime 4](game) come in? I'll have it with the [carry case](bonus_items) if so.
    A: It has, and there are four left. Would you like just the one?
    U: Better make it [three](copies=3), as my brothers will only steal mine.
---
service: crumb_and_co_patisserie
description: Order cakes and pastries from a bakery
slots:
  cake_name:
    descriptions: Cake or pastry ordered; name of the bake
    examples: Black Forest; Victoria sponge; Paris-Brest; red velvet; tarte Tatin; Battenberg; tres leches; éclairs and macarons
  decoration:
    descriptions: Finishing touches on top; decorations
    examples: fresh berries; gold leaf; sugar roses; candles; chocolate curls; sparklers and ribbon; candied orange; edible flowers
  avoid:
    descriptions: Ingredient that must not be used; dietary exclusion
    examples: nuts; alcohol; gelatine; eggs; wheat; soya and dairy; coconut; food colouring
  size:
    descriptions: Diameter of the cake; size
    choices: 6 inch; 8 inch; 10 inch
  how_many:
    descriptions: Number of items; quantity
    type: integer
    examples: 1; two; 24
  customer_name:
    descriptions: Who is ordering; customer
    kind: person
    examples: Alice Monk; Femi; Mrs Duval
  pickup_date:
    descriptions: Collection day; when it is fetched
    type: date
    examples: Friday; 20 June; Christmas Eve
  party_date:
    descriptions: Day it will be eaten; date of the occasion
    type: date
    examples: Saturday; 21 June; the 4th
conversations:
  - |
    U: [Two](how_many) [eight inch](size=8 inch) [Hummingbird](cake_name) cakes with [toasted pecans](decoration), please, for [Madeleine Roy](customer_name) to fetch on [Thursday](pickup_date).
  - |
    U: [Charlotte Royale](cake_name) is what my mother had at her wedding, and their anniversary do is on [the 17th](party_date).
    A: How lovely. When would you like to collect it, and in what name?
    U: On [the 16th](pickup_date), and I'm [Victoria Sands](customer_name). There mustn't be any [kirsch](avoid) in it.
  - |
    U: could i order [18](how_many) [pasteis de nata](cake_name) with [cinnamon sugar](decoration) for my last day, picking up [friday week](pickup_date)
  - |
    U: What can you make with no [almonds](avoid) for about twenty people?
    A: Either [carrot and orange](cake_name) or [Devil's Food](cake_name) would work in the [10 inch](size) tin.
    U: The chocolatey one in that size, covered in [raspberries and meringue kisses](decoration). {cake_name=Devil's Food} {size=10 inch}
  - |
    A: Crumb and Co, good morning. What can we bake for you?
    U: We'd like [stollen, panettone and a yule log](cake_name) for the office lunch on [December 19th](party_date).
    A: Wonderful. Would you like to collect them that same morning?
    U: Yes, the same day is easiest, as we've no fridge. {pickup_date=December 19th}
  - |
    U: [One](how_many) [Opera](cake_name) with [piped violets](decoration), the [smallest](size=6 inch) you do.
    A: That's one [Opera](cake_name) with [piped violets](decoration). Is that all correct?
    U: Sorry to dither, but [Sachertorte](cake_name) travels better, and leave the top plain. {decoration=}
  - |
    U: the pavlova in your window is gorgeous but its [baked cheesecake](cake_name) he asked for, size is up to you {size=dontcare}
    A: We'll pick a sensible one. Is there anything he can't eat?
    U: [kiwi and pineapple](avoid) make his mouth swell
  - |
    U: It's [Mr Kipkemboi](customer_name), and [Gâteau Basque](cake_name) would make my wife's day on [Sunday](party_date).
---
service: hearth_smart_home_install
description: Have smart home gadgets supplied and fitted
slots:
  device:
    descriptions: Gadget to be fitted; product
    examples: Nest Learning; Ring Pro; Philips Hue; Yale Linus; Arlo Ultra; Sonos Arc; Tado; Hive Mini
  hub:
    descriptions: Assistant or hub it must work with; existing system
    examples: Alexa; Google Home; HomeKit; SmartThings; Home Assistant; Siri; Homey; Hubitat
  add_ons:
    descriptions: Accessories fitted with it; extras
    list: true
    examples: chime; solar panel; wall mount; range extender; keypad; door sensor; dimmer switch; spare battery
  units:
    descriptions: Number of devices; how many
    type: integer
    examples: 1; three; 8
  finish:
    descriptions: Colour of the device; finish
    choices: white; black; silver
  customer_name:
    descriptions: Householder; customer's name
    kind: person
    examples: Neil Batra; Orla; Ms Franks
  fit_date:
    descriptions: Day of the installation; visit date
    type: date
    examples: Tuesday; 5 May; next Friday
  slot:
    descriptions: Part of the day; visit window
    choices: morning; afternoon; evening
conversations:
  - |
    U: I want [four](units) [black](finish) [Blink Outdoor](device) cameras with a [sync module](add_ons) fitted on [Monday](fit_date) [morning](slot).
  - |
    U: This is [Alexa Moore](customer_name), and before you ask, the house runs on [Google Assistant](hub).
    A: Very sensible. What would you like us to install for you?
    U: [Ecobee](device) gets the best reviews, so [one](units) of those with a [room sensor](add_ons) and a [trim plate](add_ons).
    A: That's the [Ecobee](device) with a [room sensor](add_ons) and a [trim plate](add_ons).
    U: We're replastering anyway, so the [plate](-add_ons=trim plate) can come off the order.
  - |
    U: [eufy doorbell and nuki lock](device) both need putting in and they have to play nice with [apple home](hub)
  - |
    U: Which soundbar would you fit in a small flat? Next door's Bose comes right through the wall.
    A: The [Sonos Ray](device) is £279 and the [Yamaha C20](device) is £199.
    U: I'll stretch to the dearer one, in [white](finish), with a [bracket](add_ons). {device=Sonos Ray}
  - |
    A: We could fit your [Nanoleaf](device) panels on [Thursday](fit_date) in the [afternoon](slot).
    U: Those are the ones, and that day is good, but it has to be [after work](slot=evening). {device=Nanoleaf} {fit_date=Thursday}
  - |
    U: [six](units) [Drayton Wiser](device) radiator valves please, we have seven radiators but the loo can stay cold
    A: Understood. Is there a day that would suit you best?
    U: [the second wednesday in march](fit_date), and im in all day so whenever {slot=dontcare}
  - |
    U: The Echo Show has been nothing but trouble, so give me the [Nest Hub Max](device) in [the grey metal look](finish=silver).
  - |
    U: Book [Owen Tate](customer_name) in for [Saturday](fit_date) to have the [Netatmo](device) weather station put up.
    A: You're booked for [Saturday](fit_date). The fitter will need to get onto the roof.
    U: Ah, the scaffolding won't be there by then. Cancel the date and I'll ring back. {fit_date=}
---
services: crumb_and_co_patisserie; quill_and_quire_book_orders
conversations:
  - |
    U: I'm [Hilary Boon](crumb_and_co_patisserie.customer_name), and [coffee and walnut](crumb_and_co_patisserie.cake_name) is what the book club wants, to collect on [the 11th](crumb_and_co_patisserie.pickup_date).
    A: It will be ready on [the 11th](crumb_and_co_patisserie.pickup_date). Do you need the books as well?
    U: Yes, [seven](quill_and_quire_book_orders.copies) of [Chocolat](quill_and_quire_book_orders.title) by that same day. {quill_and_quire_book_orders.needed_by=the 11th} {quill_and_quire_book_orders.customer_name=Hilary Boon}
  - |
    U: [Matilda](quill_and_quire_book_orders.title) in [hardback](quill_and_quire_book_orders.binding) with [gift wrap](quill_and_quire_book_orders.extras), for a girl turning eight.
    A: That's on order for you. Is there anything else for the birthday?
    U: It has to be a [ten inch](crumb_and_co_patisserie.size=10 inch) [chocolate fudge](crumb_and_co_patisserie.cake_name) cake with [Smarties](crumb_and_co_patisserie.decoration), doesn't it?
---
services: hearth_smart_home_install; pixel_palace_game_preorders
conversations:
  - |
    U: [two](hearth_smart_home_install.units) [Govee Glide](hearth_smart_home_install.device) light bars for the games room, name is [Kit Sorensen](hearth_smart_home_install.customer_name)
    A: Those are reserved. Is there anything else you need for the room?
    U: well [Astro Bot](pixel_palace_game_preorders.game) for the [ps5](pixel_palace_game_preorders.platform=PS5) would christen it nicely {pixel_palace_game_preorders.customer_name=Kit Sorensen}
  - |
    U: I'll trade [Returnal](pixel_palace_game_preorders.trade_in_title) against [Silent Hill 2](pixel_palace_game_preorders.game), if you'll take it.
    A: We will, and that's all arranged. It's quite a frightening one.
    U: Then you'd better fit a [SimpliSafe](hearth_smart_home_install.device) alarm with a [panic button](hearth_smart_home_install.add_ons) on [Friday](hearth_smart_home_install.fit_date) too.
