service: trainer_click_collect
description: Reserve trainers to collect from a branch
slots:
  shoe:
    descriptions: Brand and model of the trainers; shoe model
    examples: Nike Air Max 90; adidas Samba; new balance 574; Hoka Clifton 9; Vans Old Skool; asics gel kayano
  size:
    descriptions: Shoe size; size
    type: decimal
    examples: 9; 10.5; six and a half
  colour:
    descriptions: Colourway wanted; colour
    examples: white; triple black; navy; green and cream; burgundy; sail
  qty:
    descriptions: Number of pairs; quantity
    choices: 1; 2; 3; 4
  branch:
    descriptions: Town of the shop to collect from; pickup store
    kind: city
    examples: Leeds; Reading; Parramatta
  collect_day:
    descriptions: Day of collection; pickup date
    type: date
    examples: Saturday; tomorrow; 12th
  collector:
    descriptions: Who will pick the order up; collector's name
    kind: person
    examples: Jade Moss; omar; Chidi Nwosu
conversations:
  - |
    U: [2](qty) [white](colour) [air force 1](shoe) [8](size) [croydon](branch) [sat](collect_day)
    A: Who's collecting?
    U: me, [tyrese](collector)
    U: actually im working, my mum will. [Denise Clarke](collector)
  - |
    U: have you got [Gazelles](shoe) in a [5.5](size)
    A: [Bath](branch) has them in [pink](colour) and [Bristol](branch) in [blue](colour).
    U: the blue ones pls {colour=blue} {branch=Bristol}
    A: Which day?
    U: is it open sundays
    A: 11 to 5.
    U: [sunday](collect_day) then
  - |
    A: What size?
    U: I'm a 10 in Nike but these run small so [11](size)
    A: Which shoe is it?
    U: [On Cloud 5](shoe)
    A: Colour?
    U: whatever's in stock {colour=dontcare}
  - |
    U: one pair for each twin so [two](qty=2), [Converse Chuck 70](shoe), size [three](size), [red](colour)
    A: Reserved at [Cork](branch), your usual store?
    U: we've moved, [Limerick](branch)
    A: Done.
    U: what size did you put down {?size}
  - |
    U: [brooks ghost 15](shoe) [12](size) for pickup [the 3rd](collect_day)
    A: We only have [lime](colour).
    U: absolutely not
    A: [Grey](colour) arrives on [the 7th](collect_day).
    U: I'll wait for those {colour=Grey} {collect_day=the 7th}
  - |
    U: hold [a](qty=1) [black](colour) [Puma Suede](shoe) in [Pune](branch) for [Rohit Jain](collector) [today](collect_day)
    A: Held. Size?
    U: UK [9](size)
    A: Thanks.
    U: today is not possible now. will confirm the day later {collect_day=}
  - |
    U: my mate got jordan 4s off you for 150, still that price?
    A: They're £190 now.
    U: oof. leave it
---
service: toy_gift_dispatch
description: Send toys as a present
slots:
  toys:
    descriptions: Toys in the order; items
    list: true
    examples: Lego Millennium Falcon; Barbie Dreamhouse; play-doh; Jellycat bunny; Hot Wheels track; Uno
  childName:
    descriptions: First name of the child receiving the gift; gift recipient
    kind: first_name
    examples: Archie; zara; Mateo
  childAge:
    descriptions: Age of the child; age
    kind: age
    examples: 6; nine; 18 months
  giver:
    descriptions: Who the gift tag says it is from; sender
    kind: person
    examples: Auntie Bea; Grandpa Joe; Nadia
  wrap:
    descriptions: Whether to gift wrap; wrapping
    choices: True; False
  shipping:
    descriptions: Delivery speed; shipping option
    choices: standard; next_day; collect_in_store
  postcode:
    descriptions: Postcode to deliver to; zip
    kind: postcode
    examples: LS6 2AB; 30307; 3056
conversations:
  - |
    U: Hello dear, I want something for my grandson [Alfie](childName), he is [seven](childAge), his sister is ten but I have done hers
    A: Popular at that age:
       1. **[Lego City Fire Station](toys)** (£45)
       2. **[Nerf Elite](toys)** (£20)
       3. **[Guess Who](toys)** (£14)
    U: The first and the last. No guns. {toys=Lego City Fire Station} {toys=Guess Who}
    A: Shall I wrap them?
    U: Oh yes do {wrap=True}
    A: Who is it from?
    U: [Nana Pat](giver)
    A: Postcode?
    U: Mine is YO1 7HH but it is going to [DH1 4RT](postcode)
    A: Thank you.
    U: His mother says he has [the guessing game](-toys=Guess Who) already
    A: Removed. Something else?
    U: [Dobble](toys)
    A: Delivery speed?
    U: [The ordinary post](shipping=standard) is fine
    A: All set.
    U: Read me the list would you {?toys}
  - |
    U: [furby](toys) [tamagotchi](toys) to [60614](postcode) [overnight](shipping=next_day) no wrap {wrap=False}
    A: Name on the tag?
    U: to [Willow](childName) from [Uncle Dev](giver)
  - |
    A: How old is the child?
    U: her name's [Imogen](childName)
    A: And her age?
    U: turning [4](childAge) on the 22nd
    A: How about a [Bluey playset](toys)?
    U: perfect she's obsessed {toys=Bluey playset}
  - |
    U: [Brio train set](toys), [i'll pop in for it](shipping=collect_in_store)
    A: Gift wrap is free.
    U: not fussed either way {wrap=dontcare}
  - |
    U: [Tonies box](toys) and [Sylvanian Families cottage](toys) for [Esme](childName) from [Kit](giver)
    A: For [Esme](childName), from [Kit](giver).
    U: wait I mixed that up, Kit's the kid and I'm Esme {childName=Kit} {giver=Esme}
    A: Fixed.
    U: no name for who it's from actually, it's meant to be santa {giver=}
  - |
    U: is Monopoly ok for a 5 year old
    A: It's 8+. [Monopoly Junior](toys) would suit.
    U: hmm no. [jenga](toys) and [kinetic sand](toys)
    A: Added.
    U: empty the basket, just found them cheaper {toys=}
  - |
    A: Zip code?
    U: [nine four one one zero](postcode)
    A: [Standard](shipping=standard) shipping okay?
    U: no the party's really soon I need it [in 24 hours](shipping=next_day)
---
service: appliance_warranty_claim
description: Claim on the warranty of a household appliance
slots:
  brand:
    descriptions: Manufacturer of the appliance; make
    examples: Bosch; whirlpool; Miele; LG; Fisher & Paykel; hotpoint
  appliance:
    descriptions: Kind of appliance; product type
    choices: washing_machine; dishwasher; fridge; oven; dryer
  serial_no:
    descriptions: Serial number on the rating plate; S/N
    kind: code
    examples: FD9912 00431; 88120475; kx44a901
  receipt_no:
    descriptions: Number on the till receipt; proof of purchase number
    kind: code
    examples: R-10442; 7731; INV20931
  bought_on:
    descriptions: Date of purchase; purchase date
    type: date
    examples: 4 March 2023; last June; 11/02/24
  failed_on:
    descriptions: Date the fault appeared; failure date
    type: date
    examples: yesterday; Sunday; 9 Oct
  remedy:
    descriptions: What the customer wants done; outcome sought
    choices: repair; replacement; refund
conversations:
  - |
    U: our [Beko](brand) [washer](appliance=washing_machine) packed in on [Sunday](failed_on) and we only got it [12 January](bought_on). I want [my money back](remedy=refund)
    A: Do you have the serial and receipt numbers?
    U: receipt [40921](receipt_no) serial [WT7741902](serial_no)
  - |
    A: Serial number, please.
    U: it's showing E24, is that it
    A: That's an error code. Look inside the door.
    U: ah. [f for freddie d 0 3 1 1 8](serial_no)
    A: Thanks. Brand and appliance?
    U: [siemens](brand) [dish washer](appliance=dishwasher)
  - |
    U: [Samsung](brand) [refrigerator](appliance=fridge) is warm since [yesterday](failed_on), lost $200 of groceries
    A: I can arrange a [repair](remedy) or a [replacement](remedy).
    U: you've repaired it twice. the other one {remedy=replacement}
    A: Purchase date?
    U: [8/15/2023](bought_on)
  - |
    U: Dear Sirs, the [Neff](brand) [cooker](appliance=oven) purchased [2 May](bought_on) under invoice [NV-5520](receipt_no) ceased heating on [19 November](failed_on). Please [send an engineer](remedy=repair).
    A: I can't find [NV-5520](receipt_no).
    U: My apologies, [NV-5502](receipt_no).
    A: Found it.
    U: Which serial number do you hold for it? {?serial_no}
  - |
    U: [tumble drier](appliance=dryer) squeals. not the Zanussi, that's the old one, the [AEG](brand)
    A: When did it start?
    U: no idea, tenant only just told me
    A: What outcome would you like?
    U: I don't care as long as it's sorted {remedy=dontcare}
  - |
    U: serial [55019](serial_no) receipt [A8830271](receipt_no)
    A: That serial looks short.
    U: yeah i've got them backwards {serial_no=A8830271} {receipt_no=55019}
    A: Thanks.
    U: hmm that receipt's for the kettle. delete it, I'll dig out the right one {receipt_no=}
  - |
    U: is the warranty 2 years or 5 on a [Haier](brand), mine's broken
    A: Two. When did you buy it?
    U: [last April](bought_on)
---
service: paint_mixing_counter
description: Have paint mixed at a hardware shop
slots:
  shade:
    descriptions: Name of the paint colour; colour
    examples: Elephant's Breath; Hague Blue; magnolia; Agreeable Gray; Egyptian Cotton; sage
  maker:
    descriptions: Paint brand; manufacturer
    examples: Dulux; Farrow & Ball; sherwin williams; Behr; Little Greene; Valspar
  sheen:
    descriptions: Finish of the paint; sheen
    choices: matt; eggshell; satin; gloss
  tins:
    descriptions: Number of tins; how many cans
    type: integer
    examples: 2; three; 6
  litres:
    descriptions: Size of each tin in litres; tin size
    type: decimal
    examples: 2.5; five; 0.75
  exterior:
    descriptions: Whether it is for outdoor use; exterior grade
    choices: True; False
  readyAt:
    descriptions: Time the customer will collect; pickup time
    type: time
    examples: 8am; half three; 12:45
conversations:
  - |
    U: [3](tins) x [5](litres)L [Dulux](maker) [Timeless](shade) [matt](sheen) for [7.30](readyAt)
    A: Interior?
    U: yep {exterior=False}
    U: make it [4](tins), forgot the landing
  - |
    U: front door job. [Railings](shade) by [farrow and ball](maker), [really shiny](sheen=gloss) {exterior=True}
    A: One door takes about 0.75 litres. [One](tins) [0.75](litres) litre tin?
    U: sounds right {tins=One} {litres=0.75}
    A: Collect when?
    U: after lunch, say [2](readyAt)
  - |
    A: Which colour?
    U: we did the hall in Polished Pebble but for this room [Chantilly Lace](shade)
    A: That's [Benjamin Moore](maker). Their base, or a cheaper match?
    U: theirs {maker=Benjamin Moore}
    A: Finish?
    U: [flat](sheen=matt)
  - |
    U: any brand, just [brilliant white](shade), [ten](litres) litre tubs, [two](tins) of {maker=dontcare}
    A: [Satin](sheen=satin) is on offer.
    U: not satin. [eggshel](sheen=eggshell)
    A: OK.
    U: how big were the tubs again {?litres}
  - |
    U: will 2.5 litres cover 40 square metres
    A: For one coat, nearly.
    U: then [5](litres), in [Sulking Room Pink](shade)
    A: Mixing [Sulking Room Pink](shade) now?
    U: STOP wife has vetoed the colour. we'll come back to it {shade=}
  - |
    U: [Resene](maker) [Alabaster](shade) for the weatherboards outside {exterior=True}
    A: Ready at [10](readyAt) or [3](readyAt).
    U: earlier's better {readyAt=10}
  - |
    A: How many tins and what size?
    U: [6](tins), [1](litres)
    A: Sheen?
    U: what do people use in bathrooms
    A: Usually [satin](sheen).
    U: go with that {sheen=satin}
---
service: indie_book_request
description: Order a book that the shop does not stock
slots:
  title:
    descriptions: Title of the book; book
    examples: Middlemarch; The God of Small Things; dune; Atomic Habits; Half of a Yellow Sun; 1984
  author:
    descriptions: Who wrote the book; author
    kind: person
    examples: Zadie Smith; murakami; Colm Tóibín
  format:
    descriptions: Edition format; binding
    choices: hardback; paperback; large_print; audiobook
  copies:
    descriptions: Number of copies; quantity
    type: integer
    examples: 1; twelve; 30
  customer:
    descriptions: Name of the person ordering; ordered by
    kind: person
    examples: Ruth Amiel; paolo; Ms Fenwick
  tel:
    descriptions: Number to ring when it arrives; phone
    kind: phone
    examples: 01632 960118; 555 0133; 087 555 0142
conversations:
  - |
    U: [8](copies) [paperback](format) [Small Things Like These](title) [Claire Keegan](author) for book club, I'm [Maeve Dunne](customer)
    A: A phone number?
    U: [086 555 0170](tel)
    U: two dropped out so [6](copies)
  - |
    U: do you have [Jane Eyre](title)? put it under [Charlotte King](customer)
    A: We can order it. [Hardback](format=hardback) £16.99 or [paperback](format) £6.99?
    U: the nice one, it's a gift {format=hardback}
    A: Lovely.
    U: whose name did I say to put it under {?customer}
  - |
    U: I loved Wolf Hall, what's the next one called
    A: [Bring Up the Bodies](title), by [Hilary Mantel](author). Order it?
    U: yes please, in [the big type](format=large_print), my eyes aren't what they were {title=Bring Up the Bodies} {author=Hilary Mantel}
    A: Name?
    U: [Mr Aldous Finch](customer)
  - |
    A: Title and author?
    U: [Fahrenheit 451](title) [bradbury](author), [32](copies) copies for year 9
    A: Format?
    U: doesn't matter {format=dontcare}
  - |
    U: uh the [stephen king](author) one, not Carrie, [It](title)
    A: Sure. Format?
    U: [to listen to in the truck](format=audiobook)
    A: Number?
    U: [five five five oh one nine two](tel)
    A: We'll ring.
    U: you know what don't keep my number I'll just stop by {tel=}
  - |
    U: Bonjour, I search [L'Étranger](title) of [Camus](author), [softcover](format=paperback), [2](copies) exemplaires
    A: It takes ten days. Your name?
    U: [Inès Marchal](customer), [06 55 50 12 34](tel)
  - |
    U: is Sally Rooney signing on the 14th?
    A: No, that's another branch.
    U: shame. order me [Normal People](title) anyway {author=Sally Rooney}
---
service: tv_package_change
description: Change a pay-TV package
slots:
  acct:
    descriptions: Customer account number; account
    kind: code
    examples: 6200 4418; TV-99120; 30017745
  add_channels:
    descriptions: Channels or apps to add; additions
    list: true
    examples: Sky Sports; HBO; Disney+; netflix; Zee TV; Eurosport
  drop_channel:
    descriptions: Channel or app to cancel; removal
    examples: Showtime; BT Sport; Paramount+; starz; Nickelodeon; Hayu
  boxes:
    descriptions: Number of set-top boxes; rooms with a box
    choices: 1; 2; 3; 4
  picture:
    descriptions: Picture quality; resolution
    choices: sd; hd; uhd
  from_date:
    descriptions: When the change takes effect; start date
    type: date
    examples: 1 August; today; next Monday
  max_bill:
    descriptions: Most the customer will pay a month; monthly ceiling
    type: amount
    examples: £60; ninety dollars; 45
conversations:
  - |
    U: cancel [Cinemax](drop_channel) add [ESPN](add_channels) and [Peacock](add_channels) starting [the 1st](from_date) acct [8841 2207](acct)
    A: That comes to $112.
    U: I'm paying 95 now and won't go past [$105](max_bill)
    A: Then one has to go.
    U: [peacock](-add_channels=Peacock)
  - |
    U: want [4k](picture=uhd) in [the lounge and the bedroom](boxes=2)
    A: Sure. Account number?
    U: [TV-40388](acct)
    A: Add [TNT Sports](add_channels), half price for 3 months?
    U: not a sports house
  - |
    A: What would you like to remove?
    U: [Cartoon Network](drop_channel), kids are 19 and 22 now
    A: Anything to add? [Discovery+](add_channels) and [Apple TV](add_channels) are popular.
    U: both why not {add_channels=Discovery+} {add_channels=Apple TV}
    A: From when?
    U: makes no difference {from_date=dontcare}
  - |
    U: pls add [Star Plus](add_channels), [Sony Max](add_channels), [Colors](add_channels) in [high definition](picture=hd)
    A: Added.
    U: instead of [Colors](-add_channels) give [Sun TV](add_channels)
    A: Done.
    U: budget is [Rs 600](max_bill) only
  - |
    U: get rid of [Sky Cinema](drop_channel) from [today](from_date)
    A: You'd lose the bundle discount of £9.
    U: oh. don't cancel anything then {drop_channel=}
    A: Understood.
    U: how many boxes am I down for {?boxes}
  - |
    U: if I added MUBI what would it be
    A: £11 more.
    U: ok thinking about it. meanwhile we only need [the one](boxes=1) box
  - |
    A: Account number please?
    U: [three double oh one nine two](acct), been with you 12 years
    A: Thank you. Start the change on [5 June](from_date)?
    U: a week later, [12 June](from_date)
---
service: formalwear_hire
description: Hire a suit for an occasion
slots:
  outfit:
    descriptions: Style of suit; outfit type
    choices: dinner_suit; morning_suit; lounge_suit; highland
  chest:
    descriptions: Chest size in inches; jacket size
    type: integer
    examples: 40; forty four; 38
  collar:
    descriptions: Collar size in inches; neck
    type: decimal
    examples: 15.5; 17; sixteen and a half
  hireFrom:
    descriptions: Day the suit is collected; hire start
    type: date
    examples: Thursday; 5 July; the 20th
  hireTo:
    descriptions: Day the suit comes back; hire end
    type: date
    examples: Monday; 9 July; the 24th
  accessories:
    descriptions: Extras hired with the suit; add-ons
    list: true
    choices: shoes; waistcoat; bow_tie; cufflinks; top_hat
  wearer:
    descriptions: Who will wear the suit; wearer's name
    kind: person
    examples: Callum Reid; jun; Femi Ade
conversations:
  - |
    U: [tux](outfit=dinner_suit) [42](chest) chest [16](collar) neck [fri](hireFrom) to [mon](hireTo) with [shoes](accessories) and a [dickie bow](accessories=bow_tie)
    A: Name?
    U: [Marcus Bright](wearer)
    U: scratch the [shoes](-accessories) my dad has some
  - |
    U: It's for my son [Euan](wearer), he needs [a kilt and all that](outfit=highland). The wedding's the 14th.
    A: Collect [the 12th](hireFrom), return [the 16th](hireTo)?
    U: Collecting is fine but we can't get it back until [the 18th](hireTo). {hireFrom=the 12th}
    A: Chest size?
    U: I'll have to measure him.
  - |
    A: Chest and collar?
    U: [38](chest) [15](collar)
    A: What's the event?
    U: Ascot so [tails](outfit=morning_suit), and [a topper](accessories=top_hat)
    A: A [waistcoat](accessories) too?
    U: obviously {accessories=waistcoat}
  - |
    U: back on [3 Oct](hireTo), picking up [29 Sept](hireFrom), just a [regular business suit](outfit=lounge_suit)
    A: Any accessories?
    U: a [vest](accessories=waistcoat) and [cuff links](accessories=cufflinks)
    A: Noted.
    U: when's it due back {?hireTo}
  - |
    U: i was a 40 at uni, more like [44](chest) now
    A: And collar?
    U: seventeen, no [seventeen and a half](collar)
    A: Style?
    U: invite says [black tie](outfit=dinner_suit)
  - |
    U: suit for [Arjun Nair](wearer) from [Tuesday](hireFrom) till [Sunday](hireTo)
    A: Reserved.
    U: event got postponed, wipe both dates for now {hireFrom=} {hireTo=}
  - |
    U: do you do alterations on dresses?
    A: Sorry, only suit hire.
    U: no worries ta
---
service: marketplace_listing_create
description: List a second-hand item for sale on a marketplace
slots:
  item:
    descriptions: What is being sold; item
    examples: PS5; Ikea Billy bookcase; Bugaboo Fox; dyson v8; Canon 80D; KitchenAid mixer
  condition:
    descriptions: State of the item; condition
    choices: new; like_new; used; for_parts
  asking:
    descriptions: Advertised price; asking price
    type: amount
    examples: £120; 45; two hundred
  floor:
    descriptions: Lowest offer the seller accepts; minimum price
    type: amount
    examples: £90; 30; 150 dollars
  town:
    descriptions: Where the item is; location
    kind: city
    examples: Derby; Tucson; Geelong
  will_post:
    descriptions: Whether the seller will ship it; postage offered
    choices: True; False
  run_for:
    descriptions: How long the advert stays up; listing length
    kind: duration
    examples: 7 days; two weeks; a month
conversations:
  - |
    U: selling [Nintendo Switch OLED](item) [barely touched](condition=like_new) [£210](asking) would take [180](floor) collection only [Stockport](town) {will_post=False}
    A: How long should it run?
    U: [10 days](run_for)
  - |
    U: I paid 900 for my [Peloton](item), what's it worth
    A: Similar ones sell for about [$450](asking). List at that?
    U: try [$500](asking)
    A: Auto-reject offers below [$400](floor)?
    U: sure {floor=$400}
    A: Condition?
    U: [ridden plenty, few scuffs](condition=used)
  - |
    U: [macbook air 2015](item) [doesnt turn on](condition=for_parts)
    A: Price?
    U: nothing under [40](floor), advertise at [65](asking)
    A: Will you ship?
    U: yeah can do {will_post=True}
  - |
    A: Where's the item?
    U: I'm in Sydney but it's at mum's in [Wollongong](town)
    A: And what is it?
    U: [Weber Q](item), [still sealed in the box](condition=new)
    A: Listing length?
    U: however long, don't care {run_for=dontcare}
  - |
    U: list my [Thule roof box](item) at [150](asking) min [130](floor) for [a fortnight](run_for)
    A: Here's your draft:
       - **Item:** [Thule roof box](item)
       - **Price:** [150](asking) (minimum [130](floor))
       Ready to publish?
    U: remove the minimum, I'll look at offers myself {floor=}
    U: and [140](asking) not 150
  - |
    U: what am I asking for it at the moment {?asking}
    A: There's no price yet.
    U: [thirty five euro](asking), and same for the lowest, no hagglers {floor=thirty five euro}
  - |
    U: [table and four chairs](item) [Nice](town)
    A: Would you post them?
    U: a table? lol {will_post=False}
---
services: toy_gift_dispatch; indie_book_request
conversations:
  - |
    U: [Playmobil ark](toy_gift_dispatch.toys) for [Noah](toy_gift_dispatch.childName) from me, [Helen Voss](toy_gift_dispatch.giver)
    A: Added.
    U: also order in [The Gruffalo](indie_book_request.title) for me {indie_book_request.customer=Helen Voss}
    A: How many?
    U: [1](indie_book_request.copies)
    A: OK.
    U: and wrap the toy {toy_gift_dispatch.wrap=True}
  - |
    U: [Matilda](indie_book_request.title) in [hardcover](indie_book_request.format=hardback), plus a [Rubik's cube](toy_gift_dispatch.toys) for [Charlie](toy_gift_dispatch.childName)
    A: How old is Charlie?
    U: [11](toy_gift_dispatch.childAge)
    A: Name for the book order?
    U: [Sunita Bose](indie_book_request.customer)
---
services: formalwear_hire; trainer_click_collect
conversations:
  - |
    U: [Dan Price](formalwear_hire.wearer), [tuxedo](formalwear_hire.outfit=dinner_suit) from [June 6](formalwear_hire.hireFrom) to [June 9](formalwear_hire.hireTo)
    A: Reserved.
    U: I'll grab [white](trainer_click_collect.colour) [Stan Smiths](trainer_click_collect.shoe) the day I get the suit {trainer_click_collect.collect_day=June 6} {trainer_click_collect.collector=Dan Price}
    A: Size?
    U: [10](trainer_click_collect.size)
    A: And chest for the jacket?
    U: [40](formalwear_hire.chest)
  - |
    U: [Reebok Club C](trainer_click_collect.shoe) [7](trainer_click_collect.size) from [Derby](trainer_click_collect.branch) [Wednesday](trainer_click_collect.collect_day)
    A: Held.
    U: separately my partner [Luis](formalwear_hire.wearer) needs [morning dress](formalwear_hire.outfit=morning_suit), dates tbc
    A: Noted.
    U: trainers in [7.5](trainer_click_collect.size) sorry
  - |
    U: Hello, my nephew is getting married on 16 August and has decided, at the age of 41, that the ushers must all wear trainers with their suits, so I suppose I need [an ordinary two-piece](formalwear_hire.outfit=lounge_suit) in a [46](formalwear_hire.chest) chest from [14 August](formalwear_hire.hireFrom), and [a](trainer_click_collect.qty=1) pair of [green](trainer_click_collect.colour) [Adidas Spezial](trainer_click_collect.shoe), size [9](trainer_click_collect.size).
    A: What a fun idea! Here is what I have so far:
       - **Suit:** [lounge suit](formalwear_hire.outfit=lounge_suit), chest [46](formalwear_hire.chest), from [14 August](formalwear_hire.hireFrom)
       - **Trainers:** [Adidas Spezial](trainer_click_collect.shoe) in [green](trainer_click_collect.colour), size [9](trainer_click_collect.size)
       Would returning the suit on [18 August](formalwear_hire.hireTo) work, and shall I add [cufflinks](formalwear_hire.accessories)?
    U: The return date is perfectly all right, but I have my late father's cufflinks and should prefer to wear those. {formalwear_hire.hireTo=18 August}
