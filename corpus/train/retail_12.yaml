service: bedding_and_towels_order
description: Order bed linen and towels
slots:
  product:
    descriptions: Item of linen; product
    examples: fitted sheet; Brooklinen duvet cover; bath sheets; Oxford pillowcases; Sheridan quilt cover; valance
  bed:
    descriptions: Bed size; size
    choices: single; double; queen; king
  hue:
    descriptions: Colour or print; colour
    examples: white; sage; navy stripe; blush; charcoal; gingham
  threads:
    descriptions: Thread count; TC
    type: integer
    examples: 200; 400; eight hundred
  sets:
    descriptions: How many to order; quantity
    type: integer
    examples: 2; four; 12
  monogram:
    descriptions: Initials to embroider; monogram
    examples: JRM; A & K; ET; Mr; LW; S.P.
  promoCode:
    descriptions: Discount code; promo
    kind: code
    examples: SNUG20; white15; JAN-SALE
conversations:
  - |
    U: [4](sets) [king](bed) [400](threads) thread [ivory](hue) [flat sheets](product) [COSY25](promoCode)
    A: Added. A monogram?
    U: [HB](monogram)
    A: Lovely.
    U: no monogram, they're for the airbnb on second thought {monogram=}
    U: and [6](sets) not 4
  - |
    U: [two](sets) [pink](hue) [twin](bed=single) [comforters](product) for the girls
    A: Pink is backordered. [Lilac](hue) or [mint](hue)?
    U: let me ask them
    A: Take your time.
    U: the purple one wins {hue=Lilac}
  - |
    U: is 1000 thread count actually better
    A: Not really. [300](threads) is crisp and [600](threads) silky.
    U: crisp {threads=300}
    A: Which item?
    U: [White Company duvet cover](product), [dbl](bed=double)
  - |
    A: Colour?
    U: we have grey now and I'm sick of it. [terracotta](hue)
    A: Bed size?
    U: [qeen](bed=queen)
    A: Thread count?
    U: couldn't care less {threads=dontcare}
  - |
    U: For a wedding gift, [Christy towels](product) in [white](hue), embroidered [M & D](monogram), [eight](sets) in all.
    A: Certainly.
    U: Would you confirm the initials? {?monogram}
    A: [M & D](monogram).
    U: Thank you, that is right.
  - |
    U: code [sleep ten](promoCode) on [1](sets) [silk pillowcase](product)
    A: [SILK30](promoCode) saves more. Switch?
    U: obviously {promoCode=SILK30}
  - |
    U: [20](sets) [200](threads) [white](hue) [single](bed) [fitted](product) hostel order
    A: In stock.
    U: [twenty four](sets)
---
service: headphone_warranty_swap
description: Get faulty headphones or speakers replaced under guarantee
slots:
  model:
    descriptions: Product that has failed; model
    examples: AirPods Pro; JBL Flip 6; sony xm4; Beats Studio; Jabra Elite; UE Boom
  side:
    descriptions: Which part is faulty; affected side
    choices: left; right; both; case
  symptom:
    descriptions: What is wrong; fault
    examples: crackling; won't charge; no sound; keeps disconnecting; buzzing; mic is dead
  store:
    descriptions: Where it was bought; retailer
    examples: Amazon; Currys; Best Buy; argos; Croma; Harvey Norman
  owned:
    descriptions: How long the customer has had it; age of product
    kind: duration
    examples: 8 months; a year; three weeks
  serial:
    descriptions: Serial number; S/N
    kind: code
    examples: H3KF92LQ; 5510 2284; tl0449
  has_receipt:
    descriptions: Whether there is proof of purchase; receipt
    choices: True; False
conversations:
  - |
    U: [left](side) [Galaxy Buds 2](model) [static noise](symptom), [Costco](store) [5 months](owned) ago, [got the receipt](has_receipt=True)
    A: Serial?
    U: [RF2T10K9](serial)
    U: sorry its the [right](side), had them in the wrong ears
  - |
    U: my [Pixel Buds](model) [won't pair](symptom)
    A: One side or both?
    U: [neither works](side=both)
    A: Do you have a receipt?
    U: it was a gift so no {has_receipt=False}
    A: Bought where?
    U: I think my aunt said [Target](store)
  - |
    A: How long have you had them?
    U: warranty's 2 years and it's been [14 months](owned)
    A: What's wrong?
    U: [the little box they go in](side=case) [doesn't light up](symptom)
    A: Model?
    U: [Nothing Ear](model)
  - |
    U: serial [g as in golf x 7 7 1 0](serial)
    A: That's a [Bose SoundLink](model) from [John Lewis](store)?
    U: right speaker, but it came from [Selfridges](store) {model=Bose SoundLink}
    A: Fault?
    U: [rattles and cuts out](symptom)
  - |
    U: [Shokz OpenRun](model), s/n [S803-1142](serial)
    A: That's not a valid serial.
    U: must be the model number. wipe it, I'll look tonight {serial=}
    A: OK.
    U: which shop did i say {?store}
  - |
    U: if they went through the wash would that be covered
    A: No.
    U: asking for a friend
  - |
    U: [Marshall Major IV](model) [headband cracked](symptom) after [six weeks](owned)
    A: Receipt?
    U: in my email yeah {has_receipt=True}
---
service: champagne_sale_or_return
description: Order party drinks on sale or return with glass hire
slots:
  fizz:
    descriptions: Sparkling wine chosen; bubbly
    examples: Veuve Clicquot; prosecco; Nyetimber; cava; Bollinger; Crémant de Loire
  bottles:
    descriptions: Number of bottles; bottle count
    type: integer
    examples: 24; thirty six; 60
  flutes:
    descriptions: Number of glasses to borrow; glass hire
    type: integer
    examples: 48; one hundred; 72
  ice_kg:
    descriptions: Kilos of ice; ice
    type: integer
    examples: 10; twenty; 40
  format:
    descriptions: Bottle size; format
    choices: half; standard; magnum
  party_date:
    descriptions: Day the drinks are delivered; delivery date
    type: date
    examples: Saturday; 31 Dec; the 9th
  returns_date:
    descriptions: Day leftovers and glasses go back; return date
    type: date
    examples: Monday; 2 Jan; the 12th
  host:
    descriptions: Name of the host; customer
    kind: person
    examples: Cristal Moore; hugo; Mrs Adeleke
conversations:
  - |
    U: [36](bottles) [Pol Roger](fizz) [80](flutes) flutes [20](ice_kg)kg ice [Fri](party_date) back [Tues](returns_date), [Henry Vane](host)
    A: Standard bottles?
    U: yes {format=standard}
    U: glasses [96](flutes), people lose them
  - |
    U: 60 guests for my mum's 70th, how much do I need
    A: About [20](bottles) bottles and [70](flutes) glasses.
    U: bottles yes. glasses the hall has {bottles=20}
    A: [Taittinger](fizz) is £42 and [Freixenet](fizz) £9.
    U: she won't know the difference, cheap one {fizz=Freixenet}
    A: Date?
    U: [18 May](party_date)
    A: Returns on [20 May](returns_date)?
    U: I work that day
    A: [21 May](returns_date)?
    U: ok {returns_date=21 May}
    A: Ice?
    U: [15](ice_kg)
    A: Name?
    U: [Bola Shittu](host)
    A: All booked.
    U: hall's just said they've no glasses after all, so what you suggested {flutes=70}
  - |
    U: [six](bottles) [double size bottles](format=magnum) of [Laurent-Perrier rosé](fizz)
    A: Ice?
    U: [ten](ice_kg) kilos
    A: Noted.
    U: we've an ice machine, silly me. none {ice_kg=}
  - |
    A: Which wine?
    U: anything dry, up to you {fizz=dontcare}
    A: Bottles and glasses?
    U: [12](bottles) and [30](flutes)
  - |
    U: [50](bottles) [375ml](format=half) [Mumm](fizz) as favours for [June 7](party_date)
    A: Done.
    U: what's the return day {?returns_date}
  - |
    U: can I return ones with the labels soaked off
    A: No, sorry.
    U: noted. collect on [the 3rd](returns_date), deliver [the 1st](party_date)
---
service: board_game_preorder_club
description: Reserve board games and trading cards at a hobby shop
slots:
  games:
    descriptions: Games to reserve; titles
    list: true
    examples: Catan; Wingspan; Ticket to Ride; pandemic; Azul; Gloomhaven
  boosters:
    descriptions: Number of booster packs; packs
    type: integer
    examples: 6; ten; 36
  card_game:
    descriptions: Trading card game the packs are for; TCG
    examples: Pokémon; Magic; yu-gi-oh; Lorcana; One Piece; Flesh and Blood
  language:
    descriptions: Language edition; language
    choices: english; german; french; japanese
  deposit:
    descriptions: Deposit paid now; down payment
    type: amount
    examples: £10; $20; five
  member:
    descriptions: Name on the reservation; customer
    kind: person
    examples: Ash Ketterley; mei; Jon Bishop
  hold_until:
    descriptions: Last day the shop keeps it; hold date
    type: date
    examples: Friday; 30 Nov; the 15th
conversations:
  - |
    U: [Root](games), [Dune Imperium](games) and [12](boosters) [MTG](card_game) packs for [Felix Ng](member), [£20](deposit) down
    A: Hold until?
    U: payday, [the 28th](hold_until)
    U: cancel [dune](-games=Dune Imperium), flatmate bought it
  - |
    U: we've played Monopoly to death, what's good for two
    A: Try [Patchwork](games), [7 Wonders Duel](games) or [Jaipur](games).
    U: middle one and the quilt one {games=7 Wonders Duel} {games=Patchwork}
    A: Language?
    U: [auf Deutsch](language=german)
    A: Name?
    U: [Katrin Sommer](member)
  - |
    A: How many packs?
    U: [pokemon](card_game) 151 set, [five](boosters)
    A: [English](language=english) or [Japanese](language=japanese)?
    U: the imports {language=japanese}
    A: Deposit is [$10](deposit).
    U: cool {deposit=$10}
  - |
    U: hold [Risk](games) and [Sorry](games) till [Saturday](hold_until)
    A: Held.
    U: sorry, also [Clue](games)
    A: Added.
    U: so which ones is that {?games}
  - |
    U: [24](boosters) [pokemon](card_game), any language {language=dontcare}
    A: The limit is [10](boosters) each.
    U: forget the number then, I'll see what's there on the day {boosters=}
  - |
    U: is the tournament at 6 or 7
    A: 6:30.
    U: k. reserve [Carcassonne](games), [version française](language=french)
    A: Deposit?
    U: [15 euros](deposit)
---
service: carpet_roll_order
description: Order carpet cut from the roll
slots:
  carpet:
    descriptions: Range or type of carpet; range
    examples: Cormar Primo; berber loop; sisal; Axminster; saxony; wool twist
  colour:
    descriptions: Colour; shade
    examples: pebble; silver; oatmeal; midnight; biscuit; sage
  roll_width:
    descriptions: Width of the roll in metres; roll
    choices: 2; 4; 5
  length_m:
    descriptions: Length to cut in metres; cut length
    type: decimal
    examples: 3.5; 6; four point two
  room:
    descriptions: Room it is for; room
    choices: bedroom; living_room; stairs; office
  underlay:
    descriptions: Whether underlay is needed; add underlay
    choices: True; False
  fit_date:
    descriptions: Day it is fitted; fitting date
    type: date
    examples: Monday; 9 July; the 24th
  post_code:
    descriptions: Postcode of the property; postcode
    kind: postcode
    examples: NG7 2RD; 19104; D08 X2Y4
conversations:
  - |
    U: [5.2](length_m)m off the [4](roll_width)m [dove grey](colour) [Abingdon Stainfree](carpet) for the [lounge](room=living_room) with underlay, [CV5 8DT](post_code) {underlay=True}
    A: Fit on [the 11th](fit_date)?
    U: painter's in til the 12th. [the 13th](fit_date)
    U: and [5.4](length_m) to allow for the doorway
  - |
    U: something tough for [the steps and landing](room=stairs)
    A: [Seagrass](carpet) is cheap but slippery. [Brintons Bell Twist](carpet) wears best.
    U: not the slippery one {carpet=Brintons Bell Twist}
    A: Colour?
    U: [claret](colour)
    A: Underlay?
    U: the old stuff's fine {underlay=False}
  - |
    A: Roll width and length?
    U: [five](roll_width=5) by [three](length_m)
    A: Room?
    U: [where I work from home](room=office)
    A: Postcode?
    U: [EH6 5NP](post_code)
  - |
    U: [mink](colour) [shag](carpet) for the [nursery, where baby sleeps](room=bedroom), fit [Tuesday](fit_date)
    A: Booked.
    U: floor's damp, hold off on the date {fit_date=}
    A: Cleared.
    U: colour was what again {?colour}
  - |
    U: we paid £18 a metre in 2015, is it much more now
    A: About £27.
    U: hm. it's a rental so any carpet any colour {carpet=dontcare} {colour=dontcare}
    A: Length?
    U: [7](length_m)
  - |
    U: [narrowest](roll_width=2) roll, [coir](carpet), [1.5](length_m) long
    A: Underlay?
    U: do I need it?
    A: Not for coir.
    U: then no {underlay=False}
---
service: locker_wash_and_fold_plan
description: Subscribe to a wash-and-fold laundry plan
slots:
  kilos:
    descriptions: Kilos of laundry each time; load weight
    type: integer
    examples: 8; twelve; 20
  every:
    descriptions: How often; frequency
    choices: twice_weekly; weekly; fortnightly
  softener:
    descriptions: Fabric softener to use; conditioner
    examples: Lenor; Downy; comfort pure; Snuggle; Method; Cuddly
  air_dry:
    descriptions: Items never to be tumble dried; hang-dry list
    list: true
    examples: jeans; bras; wool jumpers; gym kit; silk blouse; football shirts
  ironing:
    descriptions: Whether ironing is included; pressed
    choices: True; False
  first_day:
    descriptions: Day the plan starts; start date
    type: date
    examples: Monday; 1 Oct; tomorrow
  locker:
    descriptions: Number of the locker used; locker
    kind: code
    examples: 14; B7; 203
conversations:
  - |
    U: [10](kilos) kg [once a week](every=weekly) locker [22](locker) from [Monday](first_day), hang the [leggings](air_dry) and [cardigans](air_dry)
    A: Softener?
    U: [Ecover](softener)
    A: Ironing?
    U: life's too short {ironing=False}
    U: [swimsuits](air_dry) shouldn't go in the dryer either
  - |
    U: we've newborn twins and are drowning
    A: Families usually take [15](kilos) kg, [twice a week](every=twice_weekly).
    U: YES {kilos=15} {every=twice_weekly}
    A: Softener?
    U: not Lenor, it gave them a rash. [Fairy](softener)
  - |
    A: Locker?
    U: flat 9, locker [C4](locker)
    A: Weight?
    U: [six](kilos)
    A: How often?
    U: [every two weeks](every=fortnightly), and [press my shirts](ironing=True)
  - |
    U: air dry [hoodies](air_dry), [linen pants](air_dry), [socks](air_dry)
    A: Each kind costs $2.
    U: lol [socks](-air_dry) can tumble
    A: OK.
    U: what's still on that list {?air_dry}
  - |
    U: [Downy](softener), start [the 5th](first_day)
    A: Noted.
    U: read it ruins towels, leave softener out {softener=}
    A: Removed. Locker?
    U: any free one {locker=dontcare}
  - |
    U: how heavy's a bin bag of clothes
    A: About 7 kilos.
    U: two of those so [14](kilos)
    A: Start [Wednesday](first_day)?
    U: yep {first_day=Wednesday}
---
service: toy_store_layaway
description: Put goods on layaway and pay by instalments
slots:
  goods:
    descriptions: Item put aside; product
    examples: Frog 52 bike; trampoline; Xbox Series S; dolls house; Micro scooter; Little Tikes car
  total:
    descriptions: Full price; ticket price
    type: amount
    examples: $320; £149; two hundred
  down:
    descriptions: Paid today; deposit
    type: amount
    examples: $40; £20; fifty
  instalments:
    descriptions: Number of further payments; payment count
    choices: 2; 3; 4; 6
  first_payment:
    descriptions: Day of the first instalment; first due date
    type: date
    examples: 1 Oct; Friday; the 15th
  collect_on:
    descriptions: Day the goods are collected; pickup date
    type: date
    examples: 23 Dec; Christmas Eve; the 20th
  shopper:
    descriptions: Name on the layaway; customer
    kind: person
    examples: Tanya Reed; jose; Mrs Winter
  reminders:
    descriptions: How reminders are sent; reminder channel
    choices: text; email; none
conversations:
  - |
    U: [Schwinn Koen](goods) [$180](total), [$30](down) today then [3](instalments) payments from [Oct 15](first_payment), pick up [Dec 22](collect_on)
    A: Name?
    U: [Renee Tate](shopper)
    A: Reminders?
    U: [sms](reminders=text)
  - |
    U: can u put the [Barbie camper](goods) away for me
    A: It's [£89](total). [Two](instalments=2) payments or [six](instalments=6)?
    U: spread it as far as poss {instalments=6} {total=£89}
    A: Deposit?
    U: only got [a tenner](down) on me
    A: Reminders by text?
    U: [no reminders](reminders=none) the kids use my phone
  - |
    A: When will you collect?
    U: his birthday's 3 March so [1 March](collect_on)
    A: First payment?
    U: [Jan 10](first_payment)
    A: Item?
    U: [Lego Hogwarts Castle](goods)
  - |
    U: [60](down) down on the [400](total) [Berg go-kart](goods), [four](instalments=4) payments
    A: Set up.
    U: I can stretch to [100](down)
    A: Updated.
    U: when's the first one due {?first_payment}
  - |
    U: [Marisol Vega](shopper), collecting [the 19th](collect_on), remind me [in my inbox](reminders=email)
    A: Noted.
    U: don't know my shifts yet so erase the 19th {collect_on=}
  - |
    U: what if I miss a payment
    A: You get 14 days' grace.
    U: ok. [PlayStation Portal](goods), however many payments is normal {instalments=dontcare}
---
service: art_supplies_class_pack
description: Order paints and canvases from an art shop
slots:
  paint_range:
    descriptions: Brand of paint; range
    examples: Winsor & Newton Cotman; Liquitex Basics; golden; Michael Harding; Daler Rowney; Holbein
  medium:
    descriptions: Kind of paint; medium
    choices: oil; acrylic; watercolour; gouache
  pigments:
    descriptions: Colours wanted; tubes
    list: true
    examples: burnt sienna; ultramarine; titanium white; cadmium red; Payne's grey; sap green
  tube_ml:
    descriptions: Tube size in millilitres; tube size
    type: integer
    examples: 37; 200; sixty
  canvases:
    descriptions: Number of canvases; canvas count
    type: integer
    examples: 3; ten; 24
  canvas_size:
    descriptions: Size of the canvases; dimensions
    examples: 16x20; A3; 30 by 40; 12 inch square; 50x70cm; 8x10
  student_id:
    descriptions: Student number for the discount; student card
    kind: code
    examples: 20441987; s1120934; UAL-5521
conversations:
  - |
    U: [Gamblin](paint_range) [oils](medium=oil) [150](tube_ml)ml [yellow ochre](pigments) [ivory black](pigments) [vermilion](pigments) + [4](canvases) [18x24](canvas_size) canvases
    A: Student card?
    U: [22019384](student_id)
    U: vermilion is HOW much? [cad red hue](pigments) instead {-pigments=vermilion}
  - |
    U: total beginner, want [the quick-drying plastic kind](medium=acrylic)
    A: [Galeria](paint_range) is good value. Start with [white](pigments), [phthalo blue](pigments) and [lemon yellow](pigments)?
    U: great, and [magenta](pigments) {paint_range=Galeria} {pigments=white} {pigments=phthalo blue} {pigments=lemon yellow}
    A: Canvases?
    U: [two](canvases)
    A: Size?
    U: any smallish, don't mind {canvas_size=dontcare}
  - |
    A: Tube size?
    U: [14](tube_ml)
    A: Which paint?
    U: [Schmincke](paint_range) [aquarelle](medium=watercolour), [indigo](pigments) only
  - |
    U: I teach 28 kids so [30](canvases) canvases [A4](canvas_size)
    A: Added.
    U: head says use paper. no canvases, no size {canvases=} {canvas_size=}
    A: Removed.
    U: just [gouash](medium=gouache), any brand {paint_range=dontcare}
  - |
    U: [raw umber](pigments) [viridian](pigments), student no [s 4 4 1 0 2](student_id)
    A: That card expired in June.
    U: worth a try. take it off {student_id=}
    A: Done.
    U: colours so far? {?pigments}
  - |
    U: is Old Holland really worth it
    A: For professionals, yes.
    U: so no. [Winton](paint_range), [two hundred](tube_ml) ml
---
services: carpet_roll_order; bedding_and_towels_order
conversations:
  - |
    U: [sage](carpet_roll_order.colour) [wool loop](carpet_roll_order.carpet) for the [guest bedroom](carpet_roll_order.room=bedroom)
    A: Length?
    U: [4](carpet_roll_order.length_m)
    A: Noted.
    U: and a [double](bedding_and_towels_order.bed) [bedspread](bedding_and_towels_order.product) in the same colour {bedding_and_towels_order.hue=sage}
    A: How many?
    U: [1](bedding_and_towels_order.sets)
    A: OK.
    U: carpet needs underlay too {carpet_roll_order.underlay=True}
  - |
    U: [3](bedding_and_towels_order.sets) [navy](bedding_and_towels_order.hue) [bath mats](bedding_and_towels_order.product), and carpet fitted [Aug 4](carpet_roll_order.fit_date)
    A: Carpet colour?
    U: [beige](carpet_roll_order.colour)
    A: Postcode?
    U: [OX4 1EU](carpet_roll_order.post_code)
---
services: toy_store_layaway; board_game_preorder_club
conversations:
  - |
    U: [Dawn Ellis](toy_store_layaway.shopper), layaway on a [Raleigh Pop](toy_store_layaway.goods), collecting [Dec 21](toy_store_layaway.collect_on)
    A: Deposit?
    U: [£35](toy_store_layaway.down)
    A: Done.
    U: keep [Codenames](board_game_preorder_club.games) for me until then too {board_game_preorder_club.hold_until=Dec 21} {board_game_preorder_club.member=Dawn Ellis}
    A: Deposit on that?
    U: [£5](board_game_preorder_club.deposit)
  - |
    U: [8](board_game_preorder_club.boosters) [Digimon](board_game_preorder_club.card_game) packs
    A: Reserved.
    U: how does layaway work, I want to start one {@toy_store_layaway}
    A: On which item?
    U: [Warhammer starter box](toy_store_layaway.goods)
    A: Payments?
    U: [3](toy_store_layaway.instalments)
    A: OK.
    U: packs down to [6](board_game_preorder_club.boosters)
  - |
    U: Hi, I'm trying to get ahead this year because last Christmas I left it till the 23rd and ended up spending 600 in one go, so could you put a [Razor scooter](toy_store_layaway.goods) on layaway for [Yolanda Pruitt](toy_store_layaway.shopper) with [$25](toy_store_layaway.down) down, and my oldest keeps going on about some game with birds in it so I'd like to reserve that as well
    A: Good thinking! The [Razor scooter](toy_store_layaway.goods) is put aside with [$25](toy_store_layaway.down) down. The bird game is probably one of these:
       1. **[Wingspan](board_game_preorder_club.games)**, about building a nature reserve
       2. **[Cubirds](board_game_preorder_club.games)**, a quick card game
       Do either of those ring a bell?
    U: she said it has little eggs and a reserve so it must be the first, same name on that one {board_game_preorder_club.games=Wingspan} {board_game_preorder_club.member=Yolanda Pruitt}
    A: Reserved. For the scooter, would [four](toy_store_layaway.instalments=4) payments starting [November 1](toy_store_layaway.first_payment) work?
    U: four is fine but rent comes out on the first so start it [November 8](toy_store_layaway.first_payment) {toy_store_layaway.instalments=4}
