service: tiffin_house_curry_delivery
description: Order a curry for delivery
slots:
  dishName:
    descriptions: Curry ordered; name of the dish
    examples: lamb rogan josh; chana masala; butter chicken; Chicken 65; paneer jalfrezi; dal makhani; Goan fish; korma and dhansak
  sides:
    descriptions: Breads, rice and sides; accompaniments
    examples: garlic naan; pilau; poppadoms and raita; onion bhajis; chapatis; Bombay potato; lime pickle; peshwari
  leaveOut:
    descriptions: Ingredients to omit; what the customer does not want in it
    examples: coriander; onions; ghee; almonds and sultanas; cream; okra; green peppers; coconut
  heat:
    descriptions: Spice level; how hot
    choices: mild; medium; hot
  portions:
    descriptions: Number of portions; quantity
    type: integer
    examples: 2; four; 6
  customerName:
    descriptions: Person ordering; customer
    kind: person
    examples: Will Frost; Anjali; Ms Byrne
  deliverTo:
    descriptions: Delivery address; where the food goes
    kind: address
    examples: 12 Mill Road; Flat 3, 80 King Street; 5 The Green
  cutlery:
    descriptions: Whether to pack cutlery; forks needed
    choices: True; False
conversations:
  - |
    U: Send [three](portions) [hot](heat) [railway lamb](dishName) curries with [keema naan and jeera rice](sides) round to [27 Madras Road](deliverTo), would you?
  - |
    U: [Saag paneer](dishName) never lets me down, provided the chef goes without the [fenugreek](leaveOut).
    A: He can certainly do that. How spicy would you like it to be?
    U: [As gentle as possible](heat=mild), because I was up until 3 after the last one.
    A: Understood. And what name and address should the driver look for?
    U: [Sage Whitmore](customerName), at [9 Orchard Close](deliverTo), which is opposite number 30.
  - |
    U: its [rob curry](customerName) again, [haleem](dishName) for me and [parathas](sides) to mop it up, weve got our own forks {cutlery=False}
  - |
    A: Tiffin House, good evening. Tonight's specials are [nihari](dishName) and [prawn moilee](dishName).
    U: The seafood one sounds lovely, so [two](portions) of those, minus the [curry leaves](leaveOut). {dishName=prawn moilee}
    A: Very good. May I suggest [appams](sides) to go alongside it?
    U: I've never got on with those, I'd sooner have [lemon rice](sides).
  - |
    U: We've settled on [bhuna, pathia and tarka dal](dishName) after an hour of arguing, all of it [medium](heat).
    A: I'm glad that's resolved. Where should we bring the order?
    U: We're at my sister's tonight, [114 Station Parade](deliverTo), not the usual 6 Elm Row.
  - |
    U: can i get [4](portions) [hyderabadi goat](dishName) biryanis with [boiled egg](sides) but no [mint](leaveOut)
    A: That's [4](portions) of the [hyderabadi goat](dishName), with no [mint](leaveOut). Anything else?
    U: turns out it was jess who hates mint and shes not coming so leave everything in {leaveOut=}
  - |
    U: Is vindaloo really Portuguese? It came up in the quiz at the Red Lion on Monday.
    A: It does have Portuguese roots, yes. Would you like to order one?
    U: Heavens no, [pasanda](dishName) is more my speed, and do [put some spoons in](cutlery=True).
  - |
    U: um [malai kofta](dishName) [one](portions) portion and however the chef likes to spice it is fine {heat=dontcare}
    A: Certainly, and who shall I say the order is for?
    U: hold on someone's at the door
    A: No problem at all, take as long as you need.
    U: sorry about that it's [Tikka Virtanen](customerName)
---
service: groove_cellar_record_orders
description: Order records from a music shop
slots:
  album:
    descriptions: Title of the record; album
    examples: Rumours; Kind of Blue; OK Computer; 1989; Back to Black; Hounds of Love; Purple Rain; The Wall
  artist:
    descriptions: Who made the record; performer or band
    examples: Fleetwood Mac; Nina Simone; Blur; The National; Kendrick Lamar; Björk; Queen; Wet Leg
  care_items:
    descriptions: Record care extras; accessories added to the order
    examples: inner sleeves; carbon brush; slipmat; cleaning fluid and cloth; spare stylus; storage crate; dividers; 45 adapter
  format:
    descriptions: Physical format; medium
    choices: vinyl; CD; cassette
  condition:
    descriptions: New or second-hand; condition
    choices: new; used
  copies:
    descriptions: Number of copies; how many
    choices: 1; 2; 3; 4
  customer_name:
    descriptions: Person buying; customer
    kind: person
    examples: Ian Moss; Tasha; Colm Healy
  gift_for:
    descriptions: Who the record is a present for; recipient
    kind: person
    examples: Ellie; Uncle Ray; Marcus Webb
conversations:
  - |
    U: I'm [Grace Holloway](customer_name) and I'd like [two](copies=2) [sealed](condition=new) [Tapestry](album) [LPs](format=vinyl), the [Carole King](artist) one, with [anti-static sleeves](care_items).
  - |
    U: [Blue](album) is the only [Joni Mitchell](artist) my wife doesn't own, and she turns 60 on the 14th.
    A: What a good present. Shall I put a name on the gift tag?
    U: Yes, write [Maureen](gift_for) on it, and the order's under [Dennis Platt](customer_name).
  - |
    U: got any [portishead](artist) on [tape](format=cassette)? my car is from 1997 and so am i
    A: We have [Dummy](album) at £14 and [Third](album) at £18, both second-hand.
    U: ill take the first, and second hand is what i was after {album=Dummy} {condition=used}
  - |
    U: Could you order in [Parklife, Different Class and Definitely Maybe](album) on [CD](format)? Mine vanished when we moved from Hull.
  - |
    A: Groove Cellar, hello. What are you hunting for today?
    U: [Songs in the Key of Life](album), and I don't care if it's new or old so long as it plays. {condition=dontcare}
    A: We have it on [vinyl](format). Would you like a [velvet brush](care_items) with it?
    U: That format is just what I want, but I own three brushes already. {format=vinyl}
  - |
    U: My nephew [Otis](gift_for) has asked for [Currents](album) by [Tame Impala](artist), and I'll add [a cork mat](care_items).
    A: That's [Currents](album) for [Otis](gift_for). Is there anything to change?
    U: His mother has just texted that he's got it, so [Lonerism](album) it is.
    A: No trouble, I've switched it to [Lonerism](album). How many copies?
    U: Just the [one](copies=1), one is loud enough.
  - |
    U: i want [Boston](album) by [Boston](artist), [3](copies) copies, one each for me and my brothers
    A: A fine choice. What name should I hold them under?
    U: [Prince Adeyemi](customer_name), ill be in after work
  - |
    U: Please wrap [Harvest](album) for [Neil](gift_for), as he's retiring after 31 years.
    A: I'll wrap [Harvest](album) and put [Neil](gift_for) on the tag.
    U: Do you know, I think I'll keep it for myself, so no tag. {gift_for=}
---
service: appnest_crash_reports
description: Report a fault in a mobile app to its publisher
slots:
  app_name:
    descriptions: Which app the report is about; application
    examples: Sleepwell; Pocket Ledger; Trailmate; Word Garden; SnapScan Pro; Daily Stoic; Tidy; RunBuddy
  issue:
    descriptions: What goes wrong; the problem
    examples: crashes on launch; blank screen; won't sync; login loop; battery drain; freezes and restarts; missing notifications; double charge
  handset:
    descriptions: Device it runs on; phone or tablet model
    examples: iPhone 14; Pixel 7; Galaxy A54; iPad Air; Redmi Note 12; Fire HD 10; Nokia G22; Xperia 5
  version:
    descriptions: App version installed; build number
    kind: code
    examples: 4.2.1; v7.0; 2024.11
  account_id:
    descriptions: Customer's account number; user id
    kind: code
    examples: U-44812; 902211; AC77K
  reporter_name:
    descriptions: Who is reporting; user's name
    kind: person
    examples: Chloe Barnes; Yusuf; Hal Jensen
  plan:
    descriptions: Subscription held; plan
    choices: free; plus; family
  reinstalled:
    descriptions: Whether the app was already reinstalled; tried reinstalling
    choices: True; False
  since:
    descriptions: When the fault began; first seen
    type: date
    examples: yesterday; last Monday; 3 March
conversations:
  - |
    U: [Moodboard](app_name) [loses my drafts](issue) on the [Galaxy Tab S8](handset), and it has done ever since [last Thursday](since).
  - |
    U: [stuttering audio](issue) has made [Calm Harbour](app_name) useless, and i pay for [plus](plan)
    A: I'm sorry about that. Which version do you have, and what is your account number?
    U: the about page has [88213](account_id) for me and [6.3.0](version) for the app
    A: Thank you. Have you tried removing it and installing it again?
    U: twice, once on the train and once at home {reinstalled=True}
  - |
    U: This is [Robin Swift](reporter_name). Spotify and WhatsApp run perfectly on my [iPhone 13 mini](handset), but [Birdsong ID](app_name) [hangs at the logo](issue).
  - |
    A: Thanks for contacting AppNest. Which of our apps is giving you trouble?
    U: Both [Meal Wheel and Pantry Pal](app_name), with [duplicate entries](issue) all over the place.
    A: That sounds annoying. When did you first notice it happening?
    U: Around the 2nd, or no, it was [New Year's Eve](since), because we had twelve for dinner.
  - |
    U: I've got the [Lingo Owl](app_name) language app on an old [Moto E](handset) phone and there's [no sound](issue).
    A: Our records show version [3.8](version) on the [free](plan) plan. Is that still right?
    U: I've never paid, that's true, but it updated to [3.9.2](version) overnight. {plan=free}
  - |
    U: my son plays [Tower Tumble](app_name) and gets [lag and flickering](issue), we havent reinstalled cos he'd lose level 212 {reinstalled=False}
  - |
    U: Account [KD-5520](account_id) here, and [Budgie](app_name) keeps showing [wrong totals](issue).
    A: I have account [KD-5520](account_id), but it seems to belong to someone else.
    U: Oh, that's my partner's, take it off. I'll dig mine out this evening. {account_id=}
    A: That's removed. May I at least take your name for the report?
    U: Of course, it's [Penny Marsh](reporter_name), and we're on the [household](plan=family) subscription.
  - |
    U: When is Stargazer coming to Android? Your newsletter said spring 2026.
    A: It's planned for later this year. Is anything going wrong that I can log?
    U: Well, [Tide Table](app_name) does [forget my location](issue) now you mention it.
---
service: hop_yard_keg_sales
description: Order beer from a brewery for a party or bar
slots:
  beer:
    descriptions: Name of the beer; which brew
    examples: Old Peculier; Hazy Jane; Citra; Night Porter; Landlord; Golden Hour; Doom Bar; Neck Oil
  kit:
    descriptions: Equipment lent with the beer; extras
    list: true
    examples: hand pump; pint glasses; cooling jacket; drip tray; gas bottle; jugs; bar mats; stillage
  units:
    descriptions: Number of containers; quantity
    type: integer
    examples: 2; six; 10
  volume:
    descriptions: Container size; keg size
    choices: 5 litre; 30 litre; 50 litre
  buyer_name:
    descriptions: Person ordering; buyer
    kind: person
    examples: Greg Noon; Fi; Alun Price
  venue:
    descriptions: Pub, club or hall it goes to; venue name
    examples: The White Hart; Oakley Cricket Club; St Anne's Hall; Bar Nine; The Crown; Riverside Social; Manor Barn; Dog and Duck
  delivery_day:
    descriptions: Day the beer arrives; delivery date
    type: date
    examples: Friday; 12 July; tomorrow
  empties_day:
    descriptions: Day the empties are fetched; return date
    type: date
    examples: Monday; 15 July; the 3rd
conversations:
  - |
    U: [The Black Swan](venue) needs [four](units) [50 litre](volume) [Red Fox](beer) kegs on [Wednesday](delivery_day), and you can take the empties [the following Tuesday](empties_day).
  - |
    U: [Sunday Best](beer) went down a storm last time, so let's have [three](units) more for [Saturday](delivery_day).
    A: Glad to hear it. Do you need to borrow any equipment?
    U: Yes please, a [tap](kit), a [chiller](kit) and some [plastic cups](kit).
    A: I've added the [tap](kit), the [chiller](kit) and the [plastic cups](kit).
    U: Gary says the hall has a [chiller](-kit), so we can do without yours.
  - |
    U: hi its [stella brewer](buyer_name), could we get [mild, bitter and oatmeal stout](beer) in the [little five litre ones](volume=5 litre)
  - |
    U: What have you got that's light enough for an afternoon wedding at [Hollins Farm](venue)?
    A: There's [Daybreak](beer) at 3.4 percent or [Long Meadow](beer) at 4.6 percent.
    U: The weaker, given my uncles. We'll want [2](units) of the [thirty litre](volume=30 litre) size. {beer=Daybreak}
  - |
    A: So that's [Iron Bridge](beer) arriving on [the 8th](delivery_day), with empties on [the 5th](empties_day).
    U: The beer's right, but you've got the dates the wrong way round. {beer=Iron Bridge} {delivery_day=the 5th} {empties_day=the 8th}
  - |
    U: We've run dry of [Jack's Revenge](beer) at [Denton Rugby Club](venue), and I'll take whatever size is on the van. {volume=dontcare}
    A: We can be there [tomorrow](delivery_day). Who should the driver ask for?
    U: That'll do nicely. It's my order, so [Huw Bevan](buyer_name). {delivery_day=tomorrow}
  - |
    U: [eight](units) [Plum Porter](beer) mini kegs and a [mallet](kit) please, not the IPA, that sat there till easter
  - |
    U: I'd like [Wherry](beer) for my fiftieth, with the barrels collected on [Monday week](empties_day).
    A: Happy birthday in advance. We'll fetch them on [Monday week](empties_day).
    U: Actually leave the collection open, since we may not have finished it by then. {empties_day=}
---
service: meeple_manor_game_shop
description: Reserve board games at a hobby shop
slots:
  game_title:
    descriptions: The game wanted; title
    examples: Catan; Ticket to Ride; Wingspan; Azul; 7 Wonders; Pandemic; Codenames; Betrayal at House on the Hill
  expansion:
    descriptions: Expansion or add-on for the game; extra content
    examples: Seafarers; Oceania; Inns and Cathedrals; Prelude; On the Brink; Leaders; Rise of Ix; Riverfolk
  already_owns:
    descriptions: A game the customer has and likes; used for recommendations
    examples: Monopoly; Risk; Scrabble; Carcassonne; Uno; Cluedo; Dominion; Dixit
  boxes:
    descriptions: Number of copies; boxes
    choices: 1; 2; 3; 4
  players:
    descriptions: Size of the gaming group; number of players
    type: integer
    examples: 2; five; 8
  edition:
    descriptions: Which edition; box version
    choices: standard; deluxe; travel
  customer:
    descriptions: Name for the reservation; customer name
    kind: person
    examples: Isla Grant; Ben; Noor Haddad
  hold_until:
    descriptions: Last day it is held; reservation end date
    type: date
    examples: Saturday; the 18th; end of the month
conversations:
  - |
    U: Could you keep [two](boxes=2) [deluxe](edition) [Everdell](game_title) boxes with [Pearlbrook](expansion) behind the counter until [the 28th](hold_until)?
  - |
    U: We've played [Splendor](already_owns) to death, and there are usually [five](players) of us on a Thursday.
    A: You might enjoy [Century Spice Road](game_title) or the rowdier [Camel Up](game_title).
    U: Rowdy is us all over. Save it for [Felix Oduya](customer), please. {game_title=Camel Up}
  - |
    U: [root](game_title) has been on my wishlist since 2021 and today is the day, throw in [underworld](expansion) too
    A: Excellent choice. How long would you like us to hold them?
    U: till [friday](hold_until), and skip the expansion on reflection, rent is due {expansion=}
  - |
    U: The school club would like [Dobble, Blokus and Sushi Go](game_title), under the name [Mrs Abernathy](customer).
  - |
    A: Meeple Manor, how can I help you this afternoon?
    U: Is [Sorry](game_title) in stock? I want the [pocket-sized](edition=travel) one for a nine hour flight.
    A: It is, and we have three on the shelf. How many do you need?
    U: [One](boxes=1) is plenty for the [four](players) of us.
  - |
    U: I own [Gloomhaven](already_owns) and love it, so [Frosthaven](game_title) is next, in any edition you can find. {edition=dontcare}
    A: We have one coming on Tuesday. Who should I reserve it for?
    U: [Arthur King](customer), and no, that isn't a game.
  - |
    U: do you run a chess night? someone called marta said it was wednesdays at 7
  - |
    U: Put aside [Terraforming Mars](game_title) with [Venus Next and Colonies](expansion) for me, would you?
    A: Certainly, I can hold them until [Sunday](hold_until) if that helps.
    U: I'm in Bristol all weekend, so stretch it to [next Tuesday](hold_until).
    A: That's fine, they're held until [next Tuesday](hold_until). Anything else?
    U: Yes, my friend says [Ark Nova](game_title) is better, so that instead, with [Marine Worlds](expansion).
---
service: northgate_motors_test_drive
description: Arrange a test drive at a car dealer
slots:
  model:
    descriptions: Car to be test driven; model of interest
    examples: Sportage; Ioniq 5; Mini Countryman; CX-30; Peugeot 208; Mustang Mach-E; Yaris Cross; Enyaq
  options:
    descriptions: Optional equipment wanted on the car; extras
    examples: panoramic roof; heated seats; tow bar; head-up display; leather and alloys; heat pump; parking camera; roof rails
  part_exchange:
    descriptions: Car the customer would trade in; current car
    examples: Fiesta; Honda Civic; Zafira; Audi A3; Micra; Seat Leon; Freelander; Saab 9-3
  gearbox:
    descriptions: Transmission; gearbox type
    choices: manual; automatic
  driver_name:
    descriptions: Customer taking the drive; driver
    kind: person
    examples: Paula Grey; Tariq; Mr Lindqvist
  salesperson:
    descriptions: Member of staff asked for; sales adviser
    kind: person
    examples: Darren; Kim Lowe; Jas
  date:
    descriptions: Day of the drive; appointment date
    type: date
    examples: Saturday; 9 March; tomorrow
  time:
    descriptions: Time of the drive; appointment time
    type: time
    examples: 10 am; half three; 14:15
conversations:
  - |
    U: I'd like to try an [automatic](gearbox) [Tucson](model) SUV with [adaptive cruise](options) on [Saturday](date), and my [Picasso](part_exchange) would go against it.
  - |
    U: [Megan Ford](driver_name) here. [Craig](salesperson) told me the [Puma](model) would be in by now.
    A: It arrived on Monday. When would you like to come and drive it?
    U: I finish at four [tomorrow](date), so [twenty to five](time) would be comfortable.
  - |
    U: the [Touran](part_exchange) has to go now the kids have left, and the [MX-5](model) is calling me
    A: A good swap. Do you want a manual or an automatic?
    U: [stick shift](gearbox=manual) obviously, and [bose speakers and a hard top](options) if you have one like that
  - |
    U: Could I drive the [Kodiaq and the Sorento](model) back to back on [the first Sunday in February](date)? Any time suits. {time=dontcare}
  - |
    A: We have a [Corolla](model) free at [11](time) and a [RAV4](model) free at [2](time).
    U: The bigger car, at the time you said, because we've two Labradors. {model=RAV4} {time=2}
    A: Lovely. Would you like [Simone](salesperson) to go out with you?
    U: I dealt with [Victor](salesperson) in 2022 and I'd rather stay with him.
  - |
    U: I'm keen on the [Polestar 2](model) with the [Pilot pack](options), trading in my [Insignia](part_exchange).
    A: Noted. We'll value the [Insignia](part_exchange) while you're out on the road.
    U: Don't bother after all, my daughter has just claimed it. {part_exchange=}
  - |
    U: uh my neighbour's got the Juke and hates it so [Captur](model) for me please around [ten thirty](time)
    A: Certainly. Could I take the name on your driving licence?
    U: it's [Alfa Diallo](driver_name) A L F A
  - |
    U: [Jogger](model) seems the cheapest way to get [seven seats](options), and I can drive either kind of gearbox. {gearbox=dontcare}
---
service: scoop_parlour_tubs
description: Order ice cream tubs from a parlour
slots:
  flavour:
    descriptions: Ice cream flavour; which ice cream
    examples: rum and raisin; pistachio; Rocky Road; mint choc chip; stracciatella; Cherry Garcia; mango; honeycomb
  toppings:
    descriptions: Sauces and toppings; what goes on top
    examples: hot fudge; chopped nuts; sprinkles and wafers; strawberry sauce; a flake; crushed Oreos; cherries; toffee pieces
  tub_size:
    descriptions: Size of tub; portion
    choices: mini; pint; family
  tubs:
    descriptions: Number of tubs; how many
    type: integer
    examples: 2; six; 15
  dairy_free:
    descriptions: Whether it must be dairy free; vegan base
    choices: True; False
  order_name:
    descriptions: Name on the order; customer
    kind: person
    examples: Lucy Tan; Ade; Mr Rossi
  birthday_name:
    descriptions: Name to pipe on the lid; whose birthday it is
    kind: first_name
    examples: Poppy; Zain; Theo
  collect_at:
    descriptions: Collection time; when it is picked up
    type: time
    examples: 3 pm; quarter to five; 12:40
conversations:
  - |
    U: We'd love [three](tubs) [family](tub_size) [salted caramel](flavour) tubs with [chocolate brownie](toppings) on top, for [Cherry Nolan](order_name).
  - |
    U: [bubblegum](flavour) is the only thing [Alfie](birthday_name) will eat and he's 6 on sunday
    A: We'll put [Alfie](birthday_name) on the lids. How many tubs do you need?
    U: [fourteen](tubs) of the [tiny ones](tub_size=mini), with [jelly beans](toppings)
    A: That's [fourteen](tubs) with [jelly beans](toppings). When will you collect them?
    U: party starts at 2 so [one-ish](collect_at)
  - |
    U: Can you do [vanilla, coffee and black cherry](flavour) [without any milk](dairy_free=True)? My father-in-law is staying until the 9th.
  - |
    A: This week we have [rhubarb crumble](flavour) and [burnt honey](flavour) in the cabinet.
    U: Neither tempts me, I'm afraid. [Tutti frutti](flavour) with [raspberry sauce](toppings) is what I came for.
    A: A classic. Shall I make it a [pint](tub_size) tub?
    U: Yes, that's about right for one evening. {tub_size=pint}
  - |
    U: [2](tubs) [cookies and cream](flavour) with [cookie crumbs and cream](toppings), yes i know, ready for [5.45](collect_at)
    A: No judgement here. What name shall we put on the order?
    U: [ben jerrold](order_name), and make it [3](tubs)
  - |
    U: Please write [Olive](birthday_name) on [one](tubs) [lemon meringue](flavour) tub, and ordinary dairy is fine. {dairy_free=False}
    A: We'll pipe [Olive](birthday_name) on the lid in yellow icing.
    U: She says she doesn't want a fuss about turning forty, so leave the lid blank. {birthday_name=}
  - |
    U: Surprise me on flavour, as long as there's [butterscotch](toppings) all over it by [half past four](collect_at). {flavour=dontcare}
  - |
    U: I had the hazelnut at your Whitby branch in August and I still think about it.
    A: That's kind of you to say. Would you like some today?
    U: Go on then, [a couple](tubs) of tubs of that, with nothing on them. {flavour=hazelnut}
---
service: whitegoods_direct_spares
description: Order spare parts for a household appliance
slots:
  appliance_model:
    descriptions: Make or model of the appliance; the machine
    examples: Dyson V8; Hotpoint Aquarius; KitchenAid Artisan; Bosch Serie 4; Henry; Nespresso Pixie; Miele C3; Roomba 692
  part:
    descriptions: Spare part needed; component
    examples: door seal; drive belt; carbon brushes; filter and hose; drain pump; heating element; brush bar; water tank
  symptom:
    descriptions: How the appliance misbehaves; fault
    examples: leaking; no suction; won't spin; trips the fuse; grinding noise; stays cold; cuts out; burning smell
  qty:
    descriptions: Number of the part; quantity
    choices: 1; 2; 3; 4
  genuine:
    descriptions: Maker's own or a compatible part; part grade
    choices: genuine; compatible
  serial:
    descriptions: Serial number of the appliance; serial
    kind: code
    examples: SN448201; 7KX-UK-221; 00931877
  customer_name:
    descriptions: Who is ordering; customer
    kind: person
    examples: Pat Sykes; Wen; Joan Amis
  postcode:
    descriptions: Delivery postcode; where to post it
    kind: postcode
    examples: LS6 2QT; N16 8AA; 94110
conversations:
  - |
    U: My [Kenwood Chef](appliance_model) mixer [slips under load](symptom), so I'm after [two](qty=2) [original](genuine=genuine) [drive belts](part), sent to [BA2 4DL](postcode).
  - |
    U: [Hetty](appliance_model) has [lost her puff](symptom) after nine years of dog hair. I'm [Henry Cole](customer_name), by the way.
    A: That's usually the [cloth filter](part), or now and then the [motor](part).
    U: Let's try the likelier one first, and a [pattern part](genuine=compatible) will do. {part=cloth filter}
  - |
    U: need [hinges, handle and latch](part) for a [beko ecosmart](appliance_model), serial [22-104477-03](serial)
    A: We have all three in stock. Where should we post them?
    U: ive moved from M14 so its [SK4 3HJ](postcode) now
  - |
    U: The [Gaggia Classic](appliance_model) [drips from the group head](symptom) and the forum says a [gasket](part) cures it.
    A: The forum is right. Would you like genuine or compatible?
    U: Whichever can get here sooner, and send [three](qty=3) so I've got spares. {genuine=dontcare}
  - |
    A: Whitegoods Direct here. Could you read me the serial number on the plate?
    U: It says 240 volts, then 1400 rpm, and underneath [ZW90318](serial). It's a [Zanussi Lindo](appliance_model).
    A: Thank you. And what is it doing, or not doing?
    U: [Not draining](symptom), and there's a week of towels in there.
  - |
    U: A [blade assembly](part) for the [Nutribullet 900](appliance_model), please, serial [NB55120](serial).
    A: I can't find [NB55120](serial) in our system, I'm afraid.
    U: That's because I read it off the toaster. Ignore it and just put [Farah Malik](customer_name) on the order. {serial=}
  - |
    U: the Shark is fine its the [Vax Blade](appliance_model) that [dies after a minute](symptom), so [one](qty=1) [battery](part) pls
  - |
    U: [Error E15 and a puddle](symptom) greeted me this morning from the [Neff N50](appliance_model) dishwasher.
---
services: hop_yard_keg_sales; tiffin_house_curry_delivery
conversations:
  - |
    U: It's [Megan Tull](hop_yard_keg_sales.buyer_name), and [two](hop_yard_keg_sales.units) [Bengal Lancer](hop_yard_keg_sales.beer) kegs should see us through the quiz.
    A: Those are reserved for you. Will you be needing food as well?
    U: Yes, [twenty](tiffin_house_curry_delivery.portions) [mild](tiffin_house_curry_delivery.heat) [chicken tikka](tiffin_house_curry_delivery.dishName) curries with [samosas](tiffin_house_curry_delivery.sides), in the same name. {tiffin_house_curry_delivery.customerName=Megan Tull}
  - |
    U: [dopiaza](tiffin_house_curry_delivery.dishName) for [six](tiffin_house_curry_delivery.portions) please, hold the [tomatoes](tiffin_house_curry_delivery.leaveOut)
    A: That's with the kitchen now. Can I get you anything else?
    U: separately id like [one](hop_yard_keg_sales.units) keg of [Proper Job](hop_yard_keg_sales.beer) for [next friday](hop_yard_keg_sales.delivery_day)
---
services: scoop_parlour_tubs; groove_cellar_record_orders
conversations:
  - |
    U: [Banoffee](scoop_parlour_tubs.flavour) is the birthday girl's favourite, so pipe [Imogen](scoop_parlour_tubs.birthday_name) on a [pint](scoop_parlour_tubs.tub_size) of it.
    A: We'll do that with pleasure. Is there anything else for the day?
    U: She's also getting [Lemonade](groove_cellar_record_orders.album) on [vinyl](groove_cellar_record_orders.format), with her name on the tag. {groove_cellar_record_orders.gift_for=Imogen}
  - |
    U: Hold [Moon Safari](groove_cellar_record_orders.album) by [Air](groove_cellar_record_orders.artist) for me, the name's [Luc Perrin](groove_cellar_record_orders.customer_name).
    A: It's behind the counter for you until we close at six.
    U: I'll fetch [two](scoop_parlour_tubs.tubs) [peach melba](scoop_parlour_tubs.flavour) tubs next door at [5:30](scoop_parlour_tubs.collect_at) while I'm there. {scoop_parlour_tubs.order_name=Luc Perrin}
