service: outdoor_jacket_phone_order
description: Order outdoor clothing from a catalogue by phone
slots:
  catNo:
    descriptions: Catalogue number of the item; item code
    kind: code
    examples: JK4471; 220-918; w55
  custNo:
    descriptions: Customer number; account reference
    kind: code
    examples: 8810442; C-20931; 55 71 02
  item:
    descriptions: Name of the product; product
    examples: Berghaus fleece; Rab Microlight; Arc'teryx Beta; waterproof trousers; merino base layer; Columbia gilet
  size:
    descriptions: Size; garment size
    choices: small; medium; large; extra_large
  colour:
    descriptions: Colour; colourway
    examples: moss; red; ink blue; black; burnt orange; stone
  backupColour:
    descriptions: Colour to send if the first is sold out; second choice
    examples: navy; grey; olive; purple; teal; khaki
  qty:
    descriptions: How many; quantity
    choices: 1; 2; 3; 4; 5
conversations:
  - |
    U: yes hello um customer number [four four one nine oh two](custNo) and I'd like [two](qty=2) [large](size) [green](colour) [Regatta softshells](item) it's on page 34
    A: A second choice of colour?
    U: oh [brown](backupColour) I suppose
    A: And the item code?
    U: [r for romeo g two one seven](catNo)
  - |
    U: [a](qty=1) [med](size=medium) [Patagonia Torrentshell](item) in [yellow](colour) or failing that [blue](backupColour)
    A: Yellow is in stock.
    U: hmm put blue first and yellow as the fallback {colour=blue} {backupColour=yellow}
    A: Done.
    U: and size up, [L](size=large)
  - |
    A: Item code?
    U: [771-204](catNo)
    A: That's the [Montane Fireball](item), in [slate](colour) or [flame red](colour).
    U: the brighter one {item=Montane Fireball} {colour=flame red}
    A: Size?
    U: [XL](size=extra_large)
  - |
    U: [3](qty) [S](size=small) [black](colour) [Icebreaker tees](item), second choice [white](backupColour)
    A: Noted.
    U: no substitutes actually, take the white off {backupColour=}
    A: Removed.
    U: got my customer number there? {?custNo}
  - |
    U: my wife has the purple one and wears it daily. I'll have the men's [Craghoppers Kiwi](item)
    A: Colour?
    U: I'm colour blind, anything {colour=dontcare}
    A: [Medium](size=medium), like your last order?
    U: that's right {size=medium}
  - |
    U: item [5520](catNo) account [5502](custNo) qty [5](qty)
    A: Only [4](qty) are left.
    U: I'll take those {qty=4}
  - |
    U: is Gore-Tex worth the extra 80
    A: In heavy rain, yes.
    U: I'll mull it over
    A: Of course.
    U: no go on, [Mountain Equipment Lhotse](item) in [cobalt](colour)
---
service: piano_and_instrument_rental
description: Rent a musical instrument by the month
slots:
  instrument:
    descriptions: Instrument to rent; instrument
    examples: Yamaha Clavinova; cello; flute; Buffet clarinet; French horn; drum kit
  fraction:
    descriptions: Size of a string instrument; fractional size
    choices: quarter; half; three_quarter; full
  min_term:
    descriptions: How long it is rented; rental period
    kind: duration
    examples: 3 months; a year; one term
  player_age:
    descriptions: Age of the player; age
    kind: age
    examples: 8; eleven; 42
  monthly_limit:
    descriptions: Most to pay each month; monthly budget
    type: amount
    examples: £20; $45; thirty
  buy_option:
    descriptions: Whether rent counts towards buying it; rent to buy
    choices: True; False
  begins:
    descriptions: Day the rental starts; start date
    type: date
    examples: 1 September; Monday; the 10th
conversations:
  - |
    U: [1/2](fraction=half) size [violin](instrument) for a [7](player_age) year old, [6 months](min_term) from [Sept 4](begins), max [£15](monthly_limit)
    A: Rent to buy?
    U: she'll outgrow it so no {buy_option=False}
    U: teacher just texted, [1/4](fraction=quarter)
  - |
    U: I'm [63](player_age), just retired, always wanted a [tenor sax](instrument)
    A: [Three months](min_term) at £40 a month, or [a year](min_term) at £30.
    U: Let's not get carried away. The short one. {min_term=Three months}
    A: Should the rent count towards purchase?
    U: May as well. {buy_option=True}
  - |
    A: Which instrument?
    U: he wanted drums but he's getting a [viola](instrument)
    A: Age?
    U: [twelve](player_age)
    A: I'd say [three-quarter](fraction=three_quarter).
    U: he's very tall, [adult size](fraction=full)
  - |
    U: [Roland FP-30](instrument) under [$35](monthly_limit)/mo starting [next Monday](begins)
    A: It's $39.
    U: ok forget the limit {monthly_limit=}
    A: For how long?
    U: [9 months](min_term)
  - |
    U: do you tune pianos
    A: No, only rentals.
    U: ok then rent me a [Kawai upright](instrument), start date's flexible {begins=dontcare}
    A: Sure.
    U: did I say how long for {?min_term}
  - |
    U: [double bass](instrument) [3/4](fraction=three_quarter) from the 1st, sorry [the 8th](begins)
    A: Budget?
    U: [60](monthly_limit)
  - |
    U: [cornet](instrument) for [2 terms](min_term)
    A: Rent to buy?
    U: ask me later
---
service: lawnmower_workshop_booking
description: Book garden machinery into a dealer's workshop
slots:
  machine:
    descriptions: Make and model of the machine; equipment
    examples: Honda Izy; Husqvarna Automower; john deere x350; Mountfield; Stihl strimmer; Flymo
  tasks:
    descriptions: Work wanted; jobs
    list: true
    choices: sharpen; oil_change; new_belt; pull_cord; carburettor
  under_warranty:
    descriptions: Whether it is still under warranty; in warranty
    choices: True; False
  in_date:
    descriptions: Day it comes in; drop-off date
    type: date
    examples: Monday; 3 March; tomorrow
  in_time:
    descriptions: Time it comes in; drop-off time
    type: time
    examples: 8.30; noon; 4pm
  owner:
    descriptions: Owner's name; customer
    kind: person
    examples: Reg Field; moira; Anton Weiss
  phone:
    descriptions: Number to ring; phone
    kind: phone
    examples: 01632 960902; 555-0156; 027 555 0114
conversations:
  - |
    U: [Hayter Harrier](machine), [blade's blunt](tasks=sharpen) and [the starter rope snapped](tasks=pull_cord). [Tuesday](in_date) [8am](in_time)? [Alan Moss](owner) [01632 960415](phone)
    A: Booked. An [oil change](tasks=oil_change) too?
    U: when was it last done
    A: Two years ago.
    U: best do it {tasks=oil_change}
  - |
    U: [Toro Recycler](machine) surges, [carb](tasks=carburettor) needs cleaning. [only had it 5 months](under_warranty=True)
    A: Bring it [Friday](in_date) at [9](in_time) or [1](in_time)?
    U: afternoon {in_date=Friday} {in_time=1}
    A: Name?
    U: [Dale Gardner](owner)
  - |
    A: Is it under warranty?
    U: it's older than my kids {under_warranty=False}
    A: What is it?
    U: [Victa](machine), wants a [drive belt](tasks=new_belt) and [fresh oil](tasks=oil_change)
    A: Noted.
    U: I'll do the [oil](-tasks=oil_change) myself
  - |
    U: bringing the [Cub Cadet](machine) [the 14th](in_date), time doesn't matter {in_time=dontcare}
    A: Phone?
    U: [555 0139](phone)
    A: Thanks.
    U: trailer's broke so cancel the 14th, I'll call with a day {in_date=}
  - |
    U: you shut for lunch at 1?
    A: 1 to 2.
    U: [quarter past two](in_time) then, [today](in_date)
    A: Fine.
    U: what jobs are listed {?tasks}
  - |
    U: [Mrs Thorn](owner) here, my [Bosch Rotak](machine) is [tearing the grass, not cutting](tasks=sharpen)
    A: Still on [01632 960077](phone)?
    U: no that's gone, [07700 900149](phone)
---
service: poster_and_banner_printing
description: Print posters or banners
slots:
  product:
    descriptions: What to print; product
    choices: poster; vinyl_banner; roller_banner; yard_sign
  dims:
    descriptions: Finished size; dimensions
    examples: A1; 6x3 ft; 24 by 36; A0; 2m x 1m; 18x24
  n:
    descriptions: Number to print; quantity
    type: integer
    examples: 5; fifty; 200
  laminate:
    descriptions: Whether to laminate; lamination
    choices: True; False
  file_name:
    descriptions: Name of the artwork file; file
    examples: poster_final.pdf; banner2.ai; sale.png; gig v3.pdf; IMG_2210.jpg; conf-poster.pptx
  proof_to:
    descriptions: Email that gets the proof; proof address
    kind: email
    examples: art@example.com; j.wu@example.edu; bea@example.org
  invoice_to:
    descriptions: Email that gets the invoice; billing email
    kind: email
    examples: ap@example.com; finance@example.edu; pay@example.org
  pickup:
    descriptions: Time of collection; ready by
    type: time
    examples: 5pm; 9:30; midday
conversations:
  - |
    U: [25](n) [A2](dims) [posters](product=poster) [laminated](laminate=True) [fete_FINAL2.pdf](file_name) by [4pm](pickup)
    A: Emails?
    U: invoice [treasurer@example.org](invoice_to) proof [mags@example.org](proof_to)
    U: wrong file! [fete_FINAL3.pdf](file_name)
  - |
    U: need [one](n) of those [pull-up stand things](product=roller_banner) for a trade show
    A: Sizes are [85x200](dims) and [120x200](dims).
    U: narrower {dims=85x200}
    A: Proof to?
    U: [ken@example.com](proof_to), bill there too {invoice_to=ken@example.com}
  - |
    U: running for school board, [150](n) [lawn signs](product=yard_sign) [18x24](dims)
    A: Laminate?
    U: they only need to last 3 weeks, no {laminate=False}
    A: 200 is the same price. [200](n)?
    U: heck yes {n=200}
  - |
    A: File name?
    U: [neuro_poster.pdf](file_name), [A0](dims)
    A: Ready at [11](pickup).
    U: my session's at 11, I need it by [10:15](pickup)
    A: OK. Laminate?
    U: no opinion {laminate=dontcare}
  - |
    U: [big PVC one with eyelets](product=vinyl_banner) [3m x 1m](dims), proof to [lol@example.net](proof_to)
    A: A proof adds a day.
    U: skip the proof email {proof_to=}
    A: Fine.
    U: size you've got? {?dims}
  - |
    U: what dpi do you need
    A: 150 or more.
    U: should be ok. [twelve](n) of [menu.png](file_name)
    A: Size?
    U: A4, no, [A3](dims)
  - |
    U: invoices go to [accounts at example dot com](invoice_to) now
    A: Updated.
    U: ta
---
service: cosmetics_shade_order
description: Order make-up in a chosen shade
slots:
  brand:
    descriptions: Make-up brand; brand
    examples: MAC; Fenty; charlotte tilbury; NARS; Maybelline; Rare Beauty
  category:
    descriptions: Type of product; product type
    choices: lipstick; foundation; mascara; blush; nail_polish
  shade_name:
    descriptions: Name or number of the shade; shade
    examples: Ruby Woo; Pillow Talk; 240; Mont Blanc; very black; NC30
  units:
    descriptions: How many; quantity
    choices: 1; 2; 3; 4
  freebies:
    descriptions: Free samples chosen; samples
    list: true
    examples: mini primer; Olaplex sachet; setting spray; eye cream; lip oil; cleanser
  code:
    descriptions: Discount code; promo
    kind: code
    examples: GLOW20; bday15; STUDENT10
  points_card:
    descriptions: Loyalty card number; rewards number
    kind: code
    examples: 6331 0042; BI-77120; 90441
conversations:
  - |
    U: [2](units) [MAC](brand) [Velvet Teddy](shade_name) [lippies](category=lipstick) code [KISS10](code) card [6331 7720](points_card)
    A: Pick two samples.
    U: [brow gel](freebies) and [toner](freebies)
    U: wait [sheet mask](freebies) not [toner](-freebies)
  - |
    U: [fenty](brand) [base](category=foundation) im 310 in winter but rn [335](shade_name)
    A: How many?
    U: [1](units)
    A: Code?
    U: is there one
    A: [NEW15](code) takes 15% off.
    U: yes pls {code=NEW15}
  - |
    U: my wife wants the [OPI](brand) red one, [for nails](category=nail_polish), that's all I know
    A: Probably [Big Apple Red](shade_name) or [Malaga Wine](shade_name).
    U: she said New York something {shade_name=Big Apple Red}
    A: Samples?
    U: whatever you like {freebies=dontcare}
  - |
    A: Brand and shade?
    U: [Benefit](brand), [Dandelion](shade_name), the [cheek powder](category=blush)
    A: Quantity?
    U: [three](units=3), bridesmaids
    A: Done.
    U: plus me so [4](units)
  - |
    U: [lancome](brand) [masacra](category=mascara) in [brown](shade_name), points card [88120](points_card)
    A: That card is in another name.
    U: oh its mums, remove it {points_card=}
    A: Removed.
    U: any code on this order? {?code}
  - |
    U: is Dior cruelty free
    A: No.
    U: then not Dior. [e.l.f.](brand)
    A: Which product?
    U: [for lips](category=lipstick), any shade {shade_name=dontcare}
---
service: fibre_contract_renewal
description: Renew a phone and broadband contract
slots:
  account:
    descriptions: Account number; account
    kind: code
    examples: GB2201947; 7710 4482; A-99021
  package:
    descriptions: Package to renew on; plan
    examples: Full Fibre 500; Gig1; essential; Superfast 80; Fios 300; M250
  months:
    descriptions: Contract length in months; term
    choices: 1; 12; 18; 24
  paying_now:
    descriptions: Current monthly price; present bill
    type: amount
    examples: £52; $80; forty five
  target_price:
    descriptions: Monthly price the customer wants; desired price
    type: amount
    examples: £30; $55; thirty five
  competitor:
    descriptions: Other provider that has quoted; rival
    examples: BT; Xfinity; hyperoptic; Spectrum; Aussie Broadband; Plusnet
  new_router:
    descriptions: Whether a new router is wanted; router upgrade
    choices: True; False
conversations:
  - |
    U: I'm on [£61](paying_now), [Community Fibre](competitor) have quoted me, and I'll stay for [£32](target_price). account [5519 0023](account)
    A: I can do [Fibre 150](package) for [£34](target_price) over [24](months) months.
    U: two years is long
    A: [18](months) months at the same price?
    U: deal {package=Fibre 150} {months=18} {target_price=£34}
    A: New router?
    U: yes ours is ancient {new_router=True}
  - |
    U: renew me on [Gigabit Extra](package), [no tie-in](months=1), keep my own router {new_router=False}
    A: Account?
    U: [8 4 9 9 1 0 2](account)
  - |
    A: What do you pay now?
    U: started at 40, it's crept up to [$72](paying_now)
    A: And what would you like to pay?
    U: [50](target_price)
    A: Any other quotes?
    U: [AT&T](competitor)
  - |
    U: want [25](target_price) not the [44](paying_now) you're charging, [a year](months=12) max
    A: Who has quoted?
    U: [Sky](competitor)
    A: Sky doesn't serve your street.
    U: ok I was bluffing, strike that {competitor=}
  - |
    U: there's 5 of us all streaming
    A: I'd recommend one of these:
       - **[Ultra 500](package)**: 500 Mbps, £39
       - **[Ultra 900](package)**: 900 Mbps, £49
    U: faster {package=Ultra 900}
    A: Term?
    U: not bothered {months=dontcare}
    A: OK.
    U: which package was that again {?package}
  - |
    U: when does my contract end, March?
    A: 14 March.
    U: sign me for [two more years](months=24) on [Home Basic](package)
    A: Router?
    U: take it or leave it {new_router=dontcare}
---
service: preloved_handbag_offer
description: Make an offer on a second-hand designer item
slots:
  item:
    descriptions: Item the offer is for; listing
    examples: Mulberry Bayswater; Gucci Marmont; LV Neverfull; coach tabby; Chanel flap; Longchamp Le Pliage
  seller:
    descriptions: Username of the seller; seller
    examples: vintagevee; closet_queen88; MariaK; luxe4less; tom.sells; thriftedbyjo
  offer:
    descriptions: Price offered; bid
    type: amount
    examples: £250; $900; four hundred
  postage:
    descriptions: Amount the buyer will pay for shipping; postage
    type: amount
    examples: £6; $15; ten
  authenticate:
    descriptions: Whether it goes through the authenticity check; verification
    choices: True; False
  valid_for:
    descriptions: How long the offer stands; expiry
    kind: duration
    examples: 24 hours; two days; a week
  ship_country:
    descriptions: Country to ship to; destination
    kind: country
    examples: France; USA; Singapore
conversations:
  - |
    U: offer [bagladyuk](seller) [£420](offer) plus [£8](postage) post for the [Loewe Puzzle](item), good for [48 hours](valid_for)
    A: Authenticity check for £10?
    U: definitely {authenticate=True}
    U: go [£450](offer), someone else is watching it
  - |
    U: the [Prada Re-Edition](item) is listed at 700, what would they take
    A: [chiara_m](seller) usually accepts around [€620](offer).
    U: send her that {seller=chiara_m} {offer=€620}
    A: Ship to?
    U: she's in Italy, I'm in [Belgium](ship_country)
  - |
    A: Your offer?
    U: [85](offer)
    A: Postage?
    U: [5](postage)
    A: For which item?
    U: [Kate Spade tote](item) from [amy2004](seller)
  - |
    U: [Birkin 30](item) [9k](offer) to [Hong Kong](ship_country) with [$200](postage) shipping
    A: This seller ships free.
    U: oh then delete the shipping {postage=}
    A: How long should it stand?
    U: indefinitely for all I care {valid_for=dontcare}
  - |
    U: got burned by fakes4u last month. this one's from [RoseAndRye](seller), a [Fendi Baguette](item)
    A: Verify it?
    U: no she's a friend {authenticate=False}
    A: OK.
    U: have I put a price in {?offer}
  - |
    U: [sixty quid](offer) on the [Radley crossbody](item)
    A: Valid for [a day](valid_for) or [three days](valid_for)?
    U: first {valid_for=a day}
---
service: firewood_and_gas_bottle_shop
description: Order logs and gas bottles from a hardware store
slots:
  wood:
    descriptions: Kind of firewood; species
    examples: kiln dried ash; oak; birch; red gum; hickory; mixed hardwood
  log_bags:
    descriptions: Bags of logs; log quantity
    type: integer
    examples: 5; twenty; 2
  kindling_bags:
    descriptions: Bags of kindling; kindling quantity
    type: integer
    examples: 1; three; 4
  gas:
    descriptions: Type of gas bottle; gas
    choices: propane; butane; none
  stacked:
    descriptions: Whether the driver stacks the wood; stacking
    choices: True; False
  addr:
    descriptions: Delivery address; address
    kind: address
    examples: 3 Mill Cottages; 780 Ridge Rd; Glenview, Kilkenny
  when:
    descriptions: Day of delivery; date
    type: date
    examples: Friday; 2 Nov; tomorrow
conversations:
  - |
    U: [15](log_bags) [beech](wood) [2](kindling_bags) kindling [1 Ash Grove](addr) [Thurs](when)
    A: Stack it for £10?
    U: yes my back's gone {stacked=True}
    A: Gas?
    U: [no gas](gas=none)
  - |
    U: something for the smoker, not pine
    A: [Apple](wood) is mild and [mesquite](wood) strong.
    U: mild {wood=Apple}
    A: How many bags?
    U: [three](log_bags), and a [propain](gas=propane) bottle
  - |
    A: Logs?
    U: [ten](log_bags)
    A: Kindling?
    U: half that, [five](kindling_bags)
    A: Where?
    U: [The Lodge, Ferry Road](addr), [just tip it on the drive](stacked=False)
  - |
    U: [blue Calor bottle](gas=butane) and [4](kindling_bags) kindling [tomorrow](when)
    A: Booked.
    U: neighbour's given me kindling, cross it off {kindling_bags=}
    A: Done.
    U: when's it coming again {?when}
  - |
    U: last load was damp, 25% on my meter
    A: Sorry. This batch is 14%.
    U: right, [8](log_bags) bags, any wood {wood=dontcare}
    A: [Saturday](when)?
    U: can't, [Monday](when)
  - |
    U: [ironbark](wood) to 62 no [26 Wattle St](addr)
    A: How much?
    U: [a dozen](log_bags) bags
---
services: lawnmower_workshop_booking; firewood_and_gas_bottle_shop
conversations:
  - |
    U: [Stiga ride-on](lawnmower_workshop_booking.machine) in on [Wednesday](lawnmower_workshop_booking.in_date) for a [belt](lawnmower_workshop_booking.tasks=new_belt)
    A: Time?
    U: [10](lawnmower_workshop_booking.in_time)
    A: Booked.
    U: and deliver [6](firewood_and_gas_bottle_shop.log_bags) bags of [oak](firewood_and_gas_bottle_shop.wood) that day {firewood_and_gas_bottle_shop.when=Wednesday}
    A: Kindling?
    U: [2](firewood_and_gas_bottle_shop.kindling_bags)
    A: Address?
    U: [4 Church Farm](firewood_and_gas_bottle_shop.addr)
    A: Thanks.
    U: mower at [11](lawnmower_workshop_booking.in_time) not 10
  - |
    U: [propane](firewood_and_gas_bottle_shop.gas) [Friday](firewood_and_gas_bottle_shop.when) and book my [chainsaw](lawnmower_workshop_booking.machine) in for [sharpening](lawnmower_workshop_booking.tasks=sharpen)
    A: Saw on [Friday](lawnmower_workshop_booking.in_date) too?
    U: no, [the 22nd](lawnmower_workshop_booking.in_date)
    A: Warranty?
    U: expired {lawnmower_workshop_booking.under_warranty=False}
---
services: cosmetics_shade_order; preloved_handbag_offer
conversations:
  - |
    U: [Chanel](cosmetics_shade_order.brand) [lipstick](cosmetics_shade_order.category) in [Pirate](cosmetics_shade_order.shade_name)
    A: Added.
    U: also offer [$300](preloved_handbag_offer.offer) on that [Marc Jacobs Snapshot](preloved_handbag_offer.item)
    A: Country?
    U: [Canada](preloved_handbag_offer.ship_country)
    A: Sent.
    U: [two](cosmetics_shade_order.units=2) of the lipstick
  - |
    U: message [reloved_ldn](preloved_handbag_offer.seller) with [190](preloved_handbag_offer.offer), and use [VIB20](cosmetics_shade_order.code) on my [Glossier](cosmetics_shade_order.brand) order
    A: Which shade?
    U: [Puff](cosmetics_shade_order.shade_name)
    A: Verify the bag?
    U: yes {preloved_handbag_offer.authenticate=True}
---
services: piano_and_instrument_rental; poster_and_banner_printing
conversations:
  - |
    U: doing a recital. rent a [Nord Stage](piano_and_instrument_rental.instrument) for [1 month](piano_and_instrument_rental.min_term) and print [40](poster_and_banner_printing.n) [A3](poster_and_banner_printing.dims) [posters](poster_and_banner_printing.product=poster)
    A: Rental from?
    U: [May 2](piano_and_instrument_rental.begins)
    A: File?
    U: [recital.pdf](poster_and_banner_printing.file_name)
    A: Laminated?
    U: nope {poster_and_banner_printing.laminate=False}
    A: OK.
    U: make it [60](poster_and_banner_printing.n)
  - |
    U: [2](poster_and_banner_printing.n) [vinyl banners](poster_and_banner_printing.product=vinyl_banner) for [3pm](poster_and_banner_printing.pickup)
    A: Done.
    U: my daughter wants to hire something as well {@piano_and_instrument_rental}
    A: How old is she?
    U: [9](piano_and_instrument_rental.player_age)
    A: Instrument?
    U: [harp](piano_and_instrument_rental.instrument), god help us
  - |
    U: hey so my band's first gig is on the 21st and our keyboard player's rig got stolen out of the van in Cardiff, so we need to rent a [Korg SV-2](piano_and_instrument_rental.instrument) from [the 18th](piano_and_instrument_rental.begins) for like [two months](piano_and_instrument_rental.min_term), and also print [75](poster_and_banner_printing.n) [posters](poster_and_banner_printing.product=poster) from [gig_v5.png](poster_and_banner_printing.file_name) cos nobody knows we exist
    A: Sorry to hear about the van! The **[Korg SV-2](piano_and_instrument_rental.instrument)** is reserved from [the 18th](piano_and_instrument_rental.begins). For the posters, popular sizes are:
       - [A4](poster_and_banner_printing.dims), good for café noticeboards
       - [A2](poster_and_banner_printing.dims), good for walls and windows
       Would you like the rent to count towards buying the keyboard?
    U: the noticeboard size is plenty, and yeah count it towards buying since the insurance is never going to pay out {poster_and_banner_printing.dims=A4} {piano_and_instrument_rental.buy_option=True}
