service: mama_ife_kitchen_orders
description: Order West African and Caribbean food
slots:
  dish_name:
    descriptions: Dish being ordered; main meal
    examples: jollof; curry goat; egusi; jerk chicken; ackee and saltfish; suya; oxtail; waakye
  customer_name:
    descriptions: Name of the customer; who is ordering
    kind: person
    examples: Tola Bright; Marcia; Mr Owusu
  extras:
    descriptions: Sides added to the meal; extras
    examples: fried plantain; rice and peas; moi moi; coleslaw; festival; pounded yam; shito; dumplings and gravy
  dietary_issue:
    descriptions: Ingredient the customer cannot eat; allergy
    examples: crayfish; groundnuts; pork; scotch bonnet; palm oil; gluten; eggs and milk; stockfish
  size:
    descriptions: Size of the box; portion size
    choices: small; medium; large
  quantity:
    descriptions: Number of boxes; how many
    type: integer
    examples: 2; five; 10
  order_type:
    descriptions: Collection or delivery; how it is received
    choices: collection; delivery
  time:
    descriptions: When it is wanted; order time
    type: time
    examples: 6:45; one o'clock; half eight
conversations:
  - |
    U: Good evening, this is [Patty Brown](customer_name), and I'd like [four](quantity) [large](size) [brown stew chicken](dish_name) meals with [hard dough bread and callaloo](extras), [brought to the door](order_type=delivery).
  - |
    U: [Efo riro](dish_name) is what I've been dreaming about since I got back from Ibadan on the 3rd.
    A: We made a fresh pot this morning. Is there anything you can't eat?
    U: [Dried shrimp](dietary_issue) closes my throat up, so none of that, but do add [eba](extras).
    A: Understood, we'll cook yours separately. When would you like to have it?
    U: I'll [come by for it](order_type=collection) after choir, which should mean [twenty past eight](time).
  - |
    U: the lads on nights want [pepper soup, ayamase and fried yam](dish_name) and they want it at [11pm](time) if youre still open
  - |
    A: Welcome to Mama Ife. Today we have [red red](dish_name) and [escovitch fish](dish_name) as specials.
    U: I had fish yesterday, so the other one, [two](quantity) [small](size) boxes if you don't mind. {dish_name=red red}
    A: Not at all. Most people like some [kelewele](extras) on the side with that.
    U: Then I'll be like most people, and the name is [Kojo Mensah](customer_name). {extras=kelewele}
  - |
    U: can you do [3](quantity) [trini doubles](dish_name) with [tamarind sauce](extras) for about [half twelve](time)
    A: We can, that's [3](quantity) with [tamarind sauce](extras) for [half twelve](time).
    U: sorry my manager just moved lunch and i dont know to when, leave the time blank for now {time=}
  - |
    U: My auntie says nobody's okra beats hers, so I'll play safe with [ofada](dish_name), in whichever box is handy. {size=dontcare}
  - |
    U: Does [rasta pasta](dish_name) come without [cheese](dietary_issue)? I can't have it, but I'd love [one](quantity) if so.
    A: We can make it with coconut milk instead. Who is the order for?
    U: It's for [Delroy](customer_name), the same one who left his umbrella there on Tuesday.
---
service: inkwell_printer_supplies
description: Order cartridges and paper for a printer
slots:
  printer_model:
    descriptions: Printer the supplies are for; model
    examples: DeskJet 2710; EcoTank; Brother HL-1110; Pixma TS3350; LaserJet Pro; Kyocera Ecosys; Selphy; Envy 6000
  cartridge:
    descriptions: Ink or toner ordered; cartridge name
    examples: HP 305; TN-2420; Epson 603; PG-545; Canon 581; LC3213; 912XL; Starfish
  print_problem:
    descriptions: Fault showing on the pages; printing problem
    examples: streaks; faded text; smudges; paper jams; blank pages; banding and blotches; ghosting; pink tint
  extras:
    descriptions: Paper and other goods added; extras
    examples: photo paper; labels; envelopes; A4 and card; cleaning sheets; USB lead; staples; recycling bag
  capacity:
    descriptions: Cartridge yield; size
    choices: standard; high yield
  ink_colour:
    descriptions: Colour of ink; which colour
    choices: black; cyan; magenta; yellow; multipack
  quantity:
    descriptions: Number of cartridges; how many
    type: integer
    examples: 1; four; 10
  customer_name:
    descriptions: Who is ordering; customer
    kind: person
    examples: Ruth Page; Ollie; Mr Banerjee
conversations:
  - |
    U: I'd like [three](quantity) [high capacity](capacity=high yield) [black](ink_colour) [TN-247](cartridge) toners for the [Brother L3550](printer_model), with a box of [address labels](extras).
  - |
    U: The [OfficeJet 8022](printer_model) has started leaving [white stripes](print_problem), right before I print 90 wedding invitations.
    A: It's probably low on ink. That one takes the [HP 912](cartridge) range.
    U: Then send me those, [all the colours](ink_colour=multipack), along with some [ivory card](extras). {cartridge=HP 912}
  - |
    U: [pineapple 604](cartridge) is what it says on the old box, i need [2](quantity) and my name is [Jet Lindo](customer_name)
  - |
    A: Inkwell Supplies, good morning. Which printer are you buying for today?
    U: We got rid of the Lexmark, so it's the [Xerox B230](printer_model) now, and there's [grey shading and spots](print_problem) on everything.
    A: A fresh toner should cure that. Would you like standard or high yield?
    U: I really don't mind, whichever you can post this afternoon. {capacity=dontcare}
  - |
    U: [Six](quantity) [CLI-526](cartridge) in [yellow](ink_colour) please, and a ream of [glossy](extras) to go with them.
    A: That's [six](quantity) in [yellow](ink_colour), plus the [glossy](extras). Is that everything you need?
    U: I'm looking at the wrong light, it's [the pinkish one](ink_colour=magenta), and I've found paper so skip that. {extras=}
  - |
    U: the school office needs [HP 59A and HP 207X](cartridge) before reports go out, order is from [mrs inkster](customer_name)
  - |
    U: Why does ink cost more than champagne? I only paid £39 for the whole printer.
    A: It's a fair question, and we hear it daily. Which printer do you have?
    U: A little [Expression XP-2200](printer_model), and [one](quantity) [ordinary size](capacity=standard) cartridge is all I can face buying.
---
service: lockbox_escape_rooms
description: Book an escape room or virtual reality game
slots:
  room_name:
    descriptions: Game or room to play; title of the experience
    examples: The Heist; Pharaoh's Tomb; Dead Man's Chest; Cabin Fever; Alcatraz; Mission to Mars; Beat Saber; Witching Hour
  played_before:
    descriptions: Room the group has already done; previous game
    examples: Submarine; The Asylum; Gold Rush; Sherlock; Bunker 57; Toy Factory; Zombie Lab; Orient Express
  extras:
    descriptions: Extras added to the booking; add-ons
    examples: team photo; costumes; prosecco; cake and balloons; live actor; medals; party room; video
  players:
    descriptions: Number of players; team size
    choices: 2; 3; 4; 5; 6
  difficulty:
    descriptions: How hard the puzzles are; difficulty
    choices: easy; normal; expert
  team_name:
    descriptions: Name for the leaderboard; team name
    examples: The Locksmiths; Clueless; Key Workers; Team Rocket; No Idea; Houdinis; Accounts Payable; Lost Boys
  organiser:
    descriptions: Person booking; customer name
    kind: person
    examples: Jess Locke; Amir; Mr Tully
  date:
    descriptions: Day of the game; booking date
    type: date
    examples: Saturday; 17 August; tonight
conversations:
  - |
    U: Could I book a [five](players=5) player [expert](difficulty) [Dracula's Castle](room_name) session with [capes and candles](extras) for [the Friday before Halloween](date)?
  - |
    U: [Prison Break](played_before) only took us 41 minutes, so [Time Machine](room_name) had better put up a fight.
    A: It's our toughest room. What should we call you on the leaderboard?
    U: We go by [Great Escapists](team_name), and the booking is under [Tim Wells](organiser).
  - |
    U: whats not too scary for [four](players=4) of us including my nan, she's 81 and sharper than all of us
    A: I'd suggest [Sweet Shop](room_name), or [Lost Luggage](room_name) if she enjoys word puzzles.
    U: she does the crossword every day so that one, [sunday](date) if poss {room_name=Lost Luggage}
  - |
    U: [The Usual Suspects](team_name) would like to attempt [Murder at the Manor and Vault 9](room_name) back to back, at any level. {difficulty=dontcare}
  - |
    A: Lockbox Escape Rooms here. I see that you played [Atlantis](played_before) with us in March.
    U: We did, and loved it. [Area 51](room_name) is next, with a [souvenir photo](extras) this time. {played_before=Atlantis}
    A: The photo is £8 extra. How many of you will be playing?
    U: There are [three](players=3) of us, and for eight pounds we'll take a selfie instead. {extras=}
  - |
    U: its [Alice Warren](organiser) and id like [Wonderland](room_name) on [the gentle setting](difficulty=easy) for [tomorrow](date)
  - |
    U: Put us down for Titanic, no wait, Dad gets seasick even indoors, so [Moonshine](room_name) for [six](players=6).
---
service: petal_post_cut_flowers
description: Order cut flowers from a florist
slots:
  flowers:
    descriptions: Flowers or named bouquet ordered; main blooms
    examples: peonies; Sweet William; Avalanche roses; tulips and freesias; Summer Meadow; sunflowers; ranunculus; stargazer
  foliage:
    descriptions: Greenery and fillers added; extras in the bunch
    examples: eucalyptus; gypsophila; ferns; ruscus and ivy; pussy willow; wheat; rosemary; bear grass
  avoid:
    descriptions: Flowers that must not be included; dislikes
    examples: lilies; carnations; chrysanthemums; daisies; hyacinths; gerberas; orchids; lavender
  bunches:
    descriptions: Number of bunches; how many
    choices: 1; 2; 3; 4; 5
  size:
    descriptions: Size of the bunch; bouquet size
    choices: posy; classic; grand
  customer_name:
    descriptions: Who is sending them; customer
    kind: person
    examples: Adam Reeve; Tina; Mr Flores
  recipient_name:
    descriptions: Who gets the flowers; recipient
    kind: person
    examples: Grandma; Joy Adams; Suzanne
  delivery_date:
    descriptions: Day they should arrive; delivery date
    type: date
    examples: Friday; 14 February; tomorrow
conversations:
  - |
    U: Please send [two](bunches=2) [grand](size) [Café au Lait](flowers) dahlia bouquets with [smoke bush](foliage) to [Dahlia Freeman](recipient_name) on [the 19th](delivery_date).
  - |
    U: [Violets](flowers) were in [Rose](recipient_name)'s wedding bouquet in 1974, and I'd like to surprise her.
    A: What a lovely thought. Is there anything she wouldn't want in with them?
    U: She can't abide [roses](avoid), funnily enough. Sign it from [William](customer_name), please.
  - |
    U: [stocks, delphiniums and snapdragons](flowers) would cheer the office up, [3](bunches=3) bunches with a bit of [mint](foliage) through them
  - |
    A: Good morning, Petal Post. We have beautiful [anemones](flowers) and [narcissi](flowers) in from Cornwall.
    U: The second sort, as she likes a scent, and only a [little one](size=posy) for her bedside. {flowers=narcissi}
    A: Of course. We could deliver them [tomorrow](delivery_date) if that would suit her.
    U: She's not home from hospital until [Thursday](delivery_date), so then, and it's [Mrs Hale](recipient_name).
  - |
    U: id like [Golden Hour](flowers) from your website with [pampas](foliage) added, from [Iris](customer_name) to [Poppy](recipient_name)
    A: So that's from [Poppy](customer_name), going to [Iris](recipient_name), with added [pampas](foliage).
    U: other way round, im [Iris](customer_name) and shes [Poppy](recipient_name), and drop the grass it sheds everywhere {foliage=}
  - |
    U: Choose whatever flowers look best, so long as there are no [lilies or tulips](avoid), because of her cat. {flowers=dontcare}
  - |
    U: Last year's gerberas drooped within two days, so [alstroemeria](flowers) this time, [one](bunches=1) bunch in the [middle size](size=classic).
---
services: petal_post_cut_flowers; mama_ife_kitchen_orders
conversations:
  - |
    U: I'm [Femi Coker](petal_post_cut_flowers.customer_name), and [birds of paradise](petal_post_cut_flowers.flowers) might get me forgiven by [Ngozi](petal_post_cut_flowers.recipient_name).
    A: We'll make them look their very best. Is there anything else that might help?
    U: [Two](mama_ife_kitchen_orders.quantity) [large](mama_ife_kitchen_orders.size) [ogbono](mama_ife_kitchen_orders.dish_name) soups with [fufu](mama_ife_kitchen_orders.extras) certainly wouldn't hurt my chances. {mama_ife_kitchen_orders.customer_name=Femi Coker}
---
services: lockbox_escape_rooms; inkwell_printer_supplies
conversations:
  - |
    U: [Spy School](lockbox_escape_rooms.room_name) is my son's birthday pick, so [six](lockbox_escape_rooms.players=6) players on [the 27th](lockbox_escape_rooms.date), under [Gail Bond](lockbox_escape_rooms.organiser).
    A: That's all booked, and we've emailed some invitations for you to print.
    U: Then I'll need [one](inkwell_printer_supplies.quantity) [HP 62](inkwell_printer_supplies.cartridge) cartridge, because the [Envy 5540](inkwell_printer_supplies.printer_model) is giving me [faint pages](inkwell_printer_supplies.print_problem). {inkwell_printer_supplies.customer_name=Gail Bond}
---
service: harbourside_fish_counter
description: Order fresh fish from a fishmonger
slots:
  fish:
    descriptions: Fish or shellfish ordered; species
    examples: John Dory; sea bream; monkfish; Arbroath smokies; scallops; hake and haddock; turbot; langoustines
  recipe:
    descriptions: Dish it is meant for; what the customer is cooking
    examples: bouillabaisse; fish pie; ceviche; kedgeree; paella; sushi; chowder; moules marinière
  extras:
    descriptions: Other things from the counter; add-ons
    examples: samphire; lemons; tartare sauce; parsley and dill; fish stock; squid ink; aioli; breadcrumbs
  count:
    descriptions: Number of fish or pieces; how many
    type: integer
    examples: 2; six; 12
  size:
    descriptions: Size of each fish; size
    choices: small; medium; large
  prep:
    descriptions: How it is prepared; preparation
    choices: whole; gutted; filleted
  customer_name:
    descriptions: Name on the order; customer
    kind: person
    examples: Rick Lane; Moira; Mr Sato
  collect_day:
    descriptions: Day of collection; pickup date
    type: date
    examples: Friday; tomorrow; 24 December
conversations:
  - |
    U: Could you put by [four](count) [medium](size) [red mullet](fish), [off the bone](prep=filleted), with [fennel and lemons](extras), for [John Doran](customer_name)?
  - |
    U: [Cullen skink](recipe) is on the menu for Burns Night and I've no idea what goes in it.
    A: You'll want [smoked haddock](fish), and we'd suggest some [chives](extras) as well.
    U: I'll take the fish, [three](count) pieces, but the garden's full of chives. {fish=smoked haddock}
  - |
    U: [mussels, clams and prawns](fish) should do for a [cioppino](recipe), ill be in [saturday](collect_day) after the kids football
  - |
    A: Harbourside Fish, good morning. The boats brought in [gurnard](fish) and [lemon sole](fish) today.
    U: The ugly one has more flavour, doesn't it? [Two](count) of the first, [just cleaned](prep=gutted). {fish=gurnard}
    A: It certainly does. Would you like small, medium or large ones?
    U: Whatever comes to hand is fine, and the name is [Mrs Salmon](customer_name). {size=dontcare}
  - |
    U: [Mackerel](fish) does well on a barbecue, so [eight](count) [big](size=large) ones with [horseradish](extras) for [Sunday](collect_day).
    A: I'm afraid we're shut on [Sunday](collect_day), and the sauce is sold out.
    U: Never mind the sauce, then, and I'll come [the Saturday before](collect_day). {extras=}
---
service: podium_audiobook_gifts
description: Buy an audiobook as a gift
slots:
  title:
    descriptions: Audiobook to buy; title
    examples: Becoming; The Hobbit; Sapiens; Born a Crime; Atomic Habits; Gone Girl; Dune; This Is Going to Hurt
  narrator:
    descriptions: Preferred reader; narrator
    kind: person
    examples: Stephen Fry; Juliet Stevenson; Andy Serkis
  listening_app:
    descriptions: App it will be played in; player
    examples: Audible; Libro; Apple Books; Spotify; Kobo; Storytel; BookBeat; Google Play
  buyer_name:
    descriptions: Who is giving it; customer
    kind: person
    examples: Lorna Kay; Vik; Mr Abbot
  recipient_name:
    descriptions: Who receives it; recipient
    kind: person
    examples: Dad; Freya; Colin Marsh
  version:
    descriptions: Full or shortened recording; version
    choices: unabridged; abridged; dramatised
  copies:
    descriptions: Number of gift codes; copies
    choices: 1; 2; 3; 4
  send_on:
    descriptions: Day the gift is sent; delivery date
    type: date
    examples: today; 25 December; Sunday
conversations:
  - |
    U: I'd like [two](copies=2) [unabridged](version) [Anna Karenina](title) codes, the [Maggie Gyllenhaal](narrator) recording, and my name is [Anna Kerr](buyer_name).
  - |
    U: [Emma](title) would suit [Harriet](recipient_name) down to the ground, as she drives three hours a day.
    A: A good long one, then. Which app does she listen in, and when shall we send it?
    U: She uses [Chirp](listening_app) for everything, and her birthday is [the 4th of next month](send_on).
  - |
    U: my grandad [Stanley](recipient_name) likes anything with spies in it but his eyes arent what they were
    A: He might enjoy [Tinker Tailor Soldier Spy](title) or the shorter [Our Man in Havana](title).
    U: the short one as he nods off, and the [full cast version](version=dramatised) if there is one {title=Our Man in Havana}
  - |
    U: [Northern Lights and The Subtle Knife](title) should last the drive to Cornwall, and anyone can be reading them. {narrator=dontcare}
  - |
    U: Send [Shuggie Bain](title) to [Douglas](recipient_name) on [Monday](send_on), with love from [Agnes](buyer_name).
    A: That's [Shuggie Bain](title), going out to [Douglas](recipient_name) on [Monday](send_on).
    U: It's a bit bleak for a get-well present, so make it [Three Men in a Boat](title).
---
service: showroom_appliance_reservations
description: Reserve kitchen gadgets at an electrical store
slots:
  product:
    descriptions: Gadget to reserve; product name
    examples: Ninja Foodi; Instant Pot; Vitamix; SodaStream; Sage Barista; Dualit Classic; Thermomix; Magimix 4200
  attachments:
    descriptions: Attachments and supplies bought with it; extras
    examples: dough hook; milk jug; spare gas; liners and tongs; descaler; travel cups; pasta roller; recipe book
  old_fault:
    descriptions: What went wrong with the one being replaced; problem
    examples: burnt-out motor; peeling coating; leaks; cracked jug; dead display; rust; blown fuse; jammed lid
  size:
    descriptions: Capacity; size of the model
    choices: compact; standard; family
  units:
    descriptions: How many; quantity
    choices: 1; 2; 3
  recycle_old:
    descriptions: Whether the old one is handed in; recycling
    choices: True; False
  customer_name:
    descriptions: Name for the reservation; customer
    kind: person
    examples: Russell Dean; Nia; Mrs Hobbs
  store:
    descriptions: Town of the store; branch
    kind: city
    examples: Swindon; Perth; Derby
conversations:
  - |
    U: Please reserve [two](units=2) [family](size) [Tefal ActiFry](product) fryers with [snack baskets](attachments) at [Preston](store) for [Ken Wood](customer_name).
  - |
    U: [Sparks and a smell of plastic](old_fault) were the end of our blender, and [Blendtec](product) is supposed to last for ever.
    A: It has a ten year guarantee. Would you like us to recycle the old one?
    U: Yes please, I'll bring it along when I come to [Chester](store) on Saturday. {recycle_old=True}
  - |
    U: my son starts uni on the 20th so [Crock-Pot, Breville and a Brita](product) for him, all in the [dinky](size=compact) size
  - |
    A: We have the [Dedica](product) at £179 and the [Bambino](product) at £329 in stock today.
    U: I only drink two cups a day, so the cheaper, with a [tamper and knock box](attachments). {product=Dedica}
    A: Those two add £40 to the price. Which store will you collect from?
    U: Forty is steep, so leave them off, and any branch will do. {attachments=} {store=dontcare}
  - |
    U: The Morphy Richards had a [stuck paddle](old_fault), so [one](units=1) [Panasonic Croustina](product) bread maker, and I'm [keeping the old one for parts](recycle_old=False).
---
service: sunny_side_juice_cleanse
description: Order bottled juices from a juice bar
slots:
  juice_name:
    descriptions: Juice ordered; blend name
    examples: Green Goddess; Beet It; carrot and ginger; Morning Glory; Sunrise; celery; Pink Lady; Kale Mary
  boosters:
    descriptions: Boosters blended in; extras
    examples: spirulina; turmeric; wheatgrass; flax and chia; bee pollen; cayenne; maca; protein
  without:
    descriptions: Ingredient to leave out; omission
    examples: banana; grapefruit; ginger; celery; honey; kiwi; mint and parsley; apple
  bottles:
    descriptions: Number of bottles; how many
    type: integer
    examples: 3; six; 14
  bottle_size:
    descriptions: Bottle size; volume
    choices: shot; regular; litre
  repeat_weekly:
    descriptions: Whether the order repeats each week; standing order
    choices: True; False
  customer_name:
    descriptions: Customer; name on the bag
    kind: person
    examples: Clem Ford; Asha; Ms Berry
  pickup_time:
    descriptions: Collection time; when it is ready
    type: time
    examples: 7:45; noon; ten past five
conversations:
  - |
    U: Could I have [five](bottles) [litre](bottle_size) [Ruby Tuesday](juice_name) juices with [ginseng](boosters) for [Ruby Marsh](customer_name), [every week from now on](repeat_weekly=True)?
  - |
    U: [Flu Fighter](juice_name) got me through last January, though I'd rather it came minus the [garlic](without).
    A: That's easily done. How many would you like, and at what time?
    U: [Seven](bottles) of the [tiny ones](bottle_size=shot), and I pass your door at [five to nine](pickup_time).
  - |
    U: [watermelon, cucumber cooler and plain orange](juice_name) for the yoga group please, [just this once](repeat_weekly=False) as we break up on the 15th
  - |
    A: Morning! Our new blends are [Purple Haze](juice_name) with berries and [Gold Rush](juice_name) with mango.
    U: Berries for me, with [hemp and cacao](boosters) in it, and any size you've got chilled. {juice_name=Purple Haze} {bottle_size=dontcare}
    A: Lovely, though I should say the boosters do make it a little gritty.
    U: Oh, in that case have it plain, and put [Hazel Dunn](customer_name) on the bag. {boosters=}
  - |
    U: my trainer drinks the Hulk but [Mellow Yellow](juice_name) is more my thing, [2](bottles) with no [pineapple](without) and extra [lime](boosters)
