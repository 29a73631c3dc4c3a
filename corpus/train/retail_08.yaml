service: kids_wellies_and_shoes
description: Order children's shoes by size and width
slots:
  model:
    descriptions: Brand and style of shoe; shoe
    examples: Clarks Scape; Start-Rite Mary Janes; hunter wellies; Kickers; Crocs; Skechers light ups
  shoeSize:
    descriptions: Child's shoe size; size
    type: decimal
    examples: 11; 2.5; thirteen
  widthFit:
    descriptions: Width fitting; width
    choices: narrow; standard; wide
  fastening:
    descriptions: How the shoe does up; closure
    choices: laces; velcro; buckle; slip_on
  shade:
    descriptions: Colour; colour wanted
    examples: black patent; navy; yellow; pink glitter; brown; red
  numPairs:
    descriptions: Number of pairs; how many
    type: integer
    examples: 1; two; 3
  kidAge:
    descriptions: Age of the child; age
    kind: age
    examples: 4; seven; 10
conversations:
  - |
    U: [2](numPairs) [12](shoeSize) [wide](widthFit) [black](shade) [Geox Savage](model) [hook and loop](fastening=velcro), he's [6](kidAge)
    A: In the bag.
    U: just measured and hes [12.5](shoeSize)
    A: Updated.
    U: only [1](numPairs) pair at that price
  - |
    U: she's [three](kidAge) and a size [eight](shoeSize), needs something for puddles
    A: [Hunter First](model) come in [yellow](shade), [Joules Roll Ups](model) in [navy spot](shade).
    U: she'll want spots {model=Joules Roll Ups} {shade=navy spot}
    A: Width?
    U: [really skinny feet](widthFit=narrow)
  - |
    U: anything but laces, he can't tie them
    A: [Slip-on](fastening=slip_on)?
    U: ideal {fastening=slip_on}
    A: Brand?
    U: [Vans](model), [checkerboard](shade)
    A: Size?
    U: [1](shoeSize)
  - |
    A: Size and age?
    U: [4](shoeSize), [11](kidAge)
    A: Which style?
    U: [Dr Martens 8065](model) with the [strap and pin](fastening=buckle)
    A: Colour?
    U: school doesn't mind and nor do I {shade=dontcare}
  - |
    U: [white](shade) [Nike Revolution](model) [lace up](fastening=laces) [normal width](widthFit=standard) [13](shoeSize)
    A: Added.
    U: take the size off till I get her measured saturday {shoeSize=}
    A: Done.
    U: what width is on there {?widthFit}
  - |
    U: her brother had the Bobux and they lasted 2 years
    A: Would you like [Bobux](model) for her?
    U: yeah, [two](numPairs) pairs {model=Bobux}
---
service: office_plant_and_flower_plan
description: Set up regular flowers for a business reception
slots:
  business:
    descriptions: Name of the business; client
    kind: company
    examples: Lark & Finch LLP; Hotel Aurora; Nimbus Labs
  vases:
    descriptions: Number of arrangements each time; vase count
    type: integer
    examples: 2; five; 8
  per_vase:
    descriptions: Price of each arrangement; cost per vase
    type: amount
    examples: £35; $60; forty
  month_cap:
    descriptions: Most to spend in a month; monthly budget
    type: amount
    examples: £400; $1,000; three hundred
  cadence:
    descriptions: How often flowers are changed; frequency
    choices: weekly; fortnightly; monthly
  banned:
    descriptions: Flowers that must never be used; exclusions
    list: true
    examples: lilies; carnations; hyacinths; chrysanthemums; pampas; daffodils
  start:
    descriptions: First delivery; start date
    type: date
    examples: Monday; 1 March; the 6th
  contact:
    descriptions: Who signs for them; contact person
    kind: person
    examples: Fern Adler; reza; Ms Coleman
conversations:
  - |
    U: [Halden Architects](business), [3](vases) vases at [£45](per_vase) [every Monday](cadence=weekly) from [6 Jan](start), ask for [Petra](contact)
    A: Any flowers to exclude?
    U: [lilies](banned) and [freesia](banned), the partner sneezes
    A: Noted.
    U: he says [freesia](-banned) is ok, it's [mimosa](banned)
  - |
    U: We have [$500](month_cap) a month to spend at [Cedar Dental](business).
    A: That buys [2](vases) vases [weekly](cadence), or [4](vases) [fortnightly](cadence).
    U: More vases, less often. {vases=4} {cadence=fortnightly}
    A: Start date?
    U: We reopen on the 2nd, so [the 3rd](start).
  - |
    A: Price per vase, and a monthly cap?
    U: [30](per_vase) and [250](month_cap)
    A: Exclusions?
    U: no [gerberas](banned), no [dyed roses](banned)
    A: Got it.
    U: finance says no cap needed, remove it {month_cap=}
  - |
    U: I'm Jo but I'm leaving, so put [Heather Quill](contact)
    A: Business?
    U: [The Print Room](business)
    A: How often?
    U: [12 times a year](cadence=monthly)
    A: OK.
    U: what's on our no list {?banned}
  - |
    U: do orchids count as an arrangement
    A: Yes, at [£55](per_vase) each.
    U: fine, [six](vases) at that {per_vase=£55}
    A: Starting [next Tuesday](start)?
    U: start whenever you like {start=dontcare}
  - |
    U: [twelve](vases) bud vases for [Trattoria Nino](business), [8 euro](per_vase) each
    A: Noted.
    U: we've added tables, [fourteen](vases)
---
service: camera_kit_rental
description: Rent cameras and lenses
slots:
  body:
    descriptions: Camera body; camera
    examples: Sony A7 IV; Canon R5; fuji x-t5; Nikon Z8; RED Komodo; Blackmagic 6K
  lenses:
    descriptions: Lenses to rent; glass
    list: true
    examples: 24-70; 85mm prime; Sigma 35 Art; 70-200 f2.8; fisheye; 100mm macro
  batteries:
    descriptions: Number of spare batteries; spares
    type: integer
    examples: 2; four; 6
  cards:
    descriptions: Number of memory cards; media
    type: integer
    examples: 1; three; 5
  out_date:
    descriptions: Day the kit is collected; pickup
    type: date
    examples: Friday; 3 Oct; tomorrow
  back_date:
    descriptions: Day the kit is returned; return
    type: date
    examples: Monday; 7 Oct; the 15th
  insurance:
    descriptions: Who insures the kit; cover
    choices: own_policy; shop_cover
conversations:
  - |
    U: [FX3](body) [16-35](lenses) [50mm 1.2](lenses) [4](batteries) batts [2](cards) cards [thu](out_date)-[sun](back_date)
    A: Insurance?
    U: [I'm with Hiscox](insurance=own_policy)
    U: add a [90 macro](lenses)
  - |
    U: going on safari on the 10th, what do I need
    A: I'd take the [Canon R7](body) with a [100-500](lenses) and a [24-105](lenses).
    U: the camera and the long one {body=Canon R7} {lenses=100-500}
    A: Pickup?
    U: [the 8th](out_date)
    A: Return?
    U: land on the 24th so [the 25th](back_date)
    A: Spare batteries?
    U: [three](batteries)
    A: Cards?
    U: ditto {cards=three}
    A: Our cover is £9 a day.
    U: does it include theft
    A: Yes.
    U: I'll take it {insurance=shop_cover}
    A: Booked.
    U: on second thoughts the shorter lens as well {lenses=24-105}
  - |
    U: [Leica Q3](body) for [Saturday](out_date), back the same evening {back_date=Saturday}
    A: Cards?
    U: [1](cards)
    A: OK.
    U: got my own actually, remove {cards=}
  - |
    A: Which lenses?
    U: I own a nifty fifty so just [Tamron 35-150](lenses) and [Laowa probe](lenses)
    A: Body?
    U: any that fits them {body=dontcare}
    A: Fine.
    U: [probe](-lenses=Laowa probe)'s out of budget, ditch it
  - |
    U: return [5/12](back_date) pickup [5/9](out_date) [nikon z6](body)
    A: The Z6 is out. [Z7 II](body) at the same rate?
    U: sweet {body=Z7 II}
    A: Reserved.
    U: when's it due {?back_date}
---
service: diy_timber_cutting
description: Order boards cut to size
slots:
  board:
    descriptions: Sheet material; timber type
    examples: MDF; birch ply; OSB; oak veneer; marine plywood; melamine
  thick:
    descriptions: Thickness in millimetres; thickness
    choices: 6; 9; 12; 18
  len:
    descriptions: Length of each piece in millimetres; length
    type: integer
    examples: 1200; 760; eight hundred
  wid:
    descriptions: Width of each piece in millimetres; width
    type: integer
    examples: 300; 445; six hundred
  pcs:
    descriptions: Number of pieces; quantity
    type: integer
    examples: 4; two; 10
  offcuts:
    descriptions: Whether the customer keeps the offcuts; keep waste
    choices: True; False
  cust:
    descriptions: Name to write on the boards; customer
    kind: person
    examples: Glen Sawyer; jan; Ash Patel
conversations:
  - |
    U: [6](pcs) off [18](thick)mm [MDF](board) [900](len) x [250](wid) name [Gaz](cust)
    A: Keep the offcuts?
    U: bin em {offcuts=False}
    U: [895](len) to be safe
  - |
    U: shelves for an alcove, [310](wid) deep and [1040](len) long, [four](pcs) of them
    A: For that span, [poplar ply](board) in [18](thick) mm.
    U: you're the expert {board=poplar ply} {thick=18}
    A: Offcuts?
    U: yes my kid builds stuff {offcuts=True}
  - |
    A: Length?
    U: [2000](len)
    A: Width?
    U: it's [hardboard](board) by the way, [thinnest you do](thick=6)
    A: And the width?
    U: [610](wid)
  - |
    U: [half inch](thick=12) [exterior ply](board) [500](len) square {wid=500}
    A: How many?
    U: 3, no [5](pcs)
    A: Name?
    U: [Rowan Birch](cust)
  - |
    U: a full sheet is 2440 isn't it
    A: Yes, by 1220.
    U: won't go in the car. cut the [chipboard](board) to [1500](len)
    A: OK.
    U: hang on cancel that length, let me measure the boot {len=}
  - |
    U: [two](pcs) bits of [nine](thick=9) mil [pegboard](board), offcuts up to you {offcuts=dontcare}
    A: Sure.
    U: did I give a width {?wid}
---
service: refund_chase_desk
description: Chase a refund that has not arrived
slots:
  order_id:
    descriptions: Original order number; order
    kind: code
    examples: 204-5519-88; ZA771902; 660184
  rma:
    descriptions: Return authorisation number; RMA
    kind: code
    examples: RMA-4410; r88213; 19-220
  expected:
    descriptions: Sum that should have been refunded; amount due
    type: amount
    examples: £64.99; $120; eighty euros
  received:
    descriptions: Sum refunded so far; amount received
    type: amount
    examples: £20; $45.50; 12
  sent_back:
    descriptions: Day the goods were returned; return date
    type: date
    examples: 3 March; last Tuesday; the 14th
  paid_with:
    descriptions: How the order was paid; original payment
    choices: card; paypal; gift_card; cash
  goods:
    descriptions: What was returned; item
    examples: Ugg slippers; blender; Fitbit Charge; two dresses; Le Creuset pot; curtains
conversations:
  - |
    U: returned the [GHD straighteners](goods) [Feb 2](sent_back), owed [£139](expected) got [£39](received). order [771-20944](order_id) rma [R5510](rma)
    A: How did you pay?
    U: [barclaycard](paid_with=card)
  - |
    U: THIRD TIME ASKING. WHERE IS MY [$86.40](expected)
    A: I'm sorry. Order number?
    U: [5529013](order_id)
    A: And the RMA?
    U: NOBODY GAVE ME ONE
    A: When did you return it?
    U: [OCT 9](sent_back), I CALLED ON THE 16TH AND THE 23RD
  - |
    U: only [15](received) came through out of [45](expected)
    A: Is this the [bath towels](goods), on order [H-30021](order_id)?
    U: right order but it's the [duvet cover](goods) {order_id=H-30021}
    A: Payment method?
    U: [a voucher from my aunt](paid_with=gift_card)
  - |
    A: Do you have the reference numbers?
    U: return one is [88 41 07](rma), order is [nine nine two one five](order_id)
    A: That return number belongs to a different order.
    U: oh scrub it then {rma=}
    A: What was the item?
    U: [kettle and toaster](goods)
  - |
    U: Good morning. I paid [in notes at the till](paid_with=cash) for a [Dualit toaster](goods) and handed it back [last Friday](sent_back).
    A: The amount was [£95](expected)?
    U: It was in the sale, £85. No, [£82](expected).
    A: Noted.
    U: What return date have you recorded? {?sent_back}
  - |
    U: how long do paypal refunds usually take
    A: Three to five days.
    U: only been 2, I'll wait
---
service: jewellery_ring_order
description: Order a ring from a jeweller
slots:
  metal:
    descriptions: Metal of the band; metal
    choices: yellow_gold; white_gold; rose_gold; platinum; silver
  stone:
    descriptions: Gemstone; stone
    examples: sapphire; lab diamond; opal; emerald; moissanite; garnet
  carat:
    descriptions: Stone weight in carats; carat
    type: decimal
    examples: 0.5; 1.25; two
  ringSize:
    descriptions: Finger size; ring size
    examples: M; 6.5; P; 52; L and a half; 8
  inscription:
    descriptions: Words engraved inside; engraving
    examples: Always; J & M 2024; mo chroí; You and me; Yes; 14.02.19
  buyerName:
    descriptions: Person buying; purchaser
    kind: person
    examples: Idris Cole; ben; Ruby Stone
  spend:
    descriptions: Budget; most to spend
    type: amount
    examples: £1,500; 3k; eight hundred dollars
conversations:
  - |
    U: [1.5](carat) ct [moissanite](stone) [platinum](metal) size [6](ringSize) under [$2500](spend)
    A: An inscription?
    U: [Still the one](inscription)
    A: Your name?
    U: [Andre Silva](buyerName)
  - |
    U: proposing to Ruby in June. she loves green, I've got [two grand](spend)
    A: An [emerald](stone) is classic but soft. A [tourmaline](stone) is tougher and cheaper.
    U: she's a climber so the tough one {stone=tourmaline}
    A: Metal?
    U: [the pinkish gold](metal=rose_gold)
    A: Size?
    U: no clue, I'll nick one of her rings
  - |
    U: [sterling](metal=silver) [amethyst](stone) [N](ringSize), engrave [Mum](inscription)
    A: Engraved rings can't be returned.
    U: no engraving in that case {inscription=}
    A: OK.
    U: and size [O](ringSize)
  - |
    A: Carat weight?
    U: what's the price gap between 0.7 and 1
    A: About £900.
    U: [0.7](carat)
    A: [White gold](metal=white_gold) or [yellow](metal=yellow_gold)?
    U: not white {metal=yellow_gold}
  - |
    U: [Pearl Okafor](buyerName), I want a [ruby](stone), money no object {spend=dontcare}
    A: Wonderful. Size?
    U: [fifty four](ringSize)
    A: Thank you.
    U: which metal have I chosen? {?metal}
  - |
    U: [aquamarine](stone) in [whitegold](metal=white_gold), any carat {carat=dontcare}
    A: Lovely.
    U: [topaz](stone), sorry, wrong birthstone
---
service: mobile_topup_abroad
description: Send prepaid mobile credit to someone
slots:
  to_number:
    descriptions: Number receiving the credit; recipient's phone
    kind: phone
    examples: +234 803 555 0101; 0917 555 0123; +52 55 5550 1188
  from_number:
    descriptions: Sender's own number, for the receipt; sender's phone
    kind: phone
    examples: 07700 900276; 305-555-0140; 087 555 0166
  operator:
    descriptions: Recipient's network; carrier
    examples: MTN; Digicel; globe; Telcel; Safaricom; Airtel
  country:
    descriptions: Recipient's country; destination
    kind: country
    examples: Ghana; Philippines; Jamaica
  credit:
    descriptions: How much to send; top-up value
    type: amount
    examples: $10; £15; 500 pesos
  bundle:
    descriptions: What the credit buys; top-up type
    choices: airtime; data; combo
  repeat:
    descriptions: Whether it repeats monthly; recurring
    choices: True; False
conversations:
  - |
    U: [$20](credit) [Digicel](operator) [Haiti](country) [509 3555 0142](to_number) from [786-555-0119](from_number)
    A: Airtime or data?
    U: [for calls](bundle=airtime)
    A: Repeat monthly?
    U: no {repeat=False}
  - |
    U: i am in Ireland, my mother in [Kenya](country) need [internet](bundle=data)
    A: Her network?
    U: [safaricom](operator)
    A: [€5](credit) buys 3 GB, [€10](credit) buys 8 GB.
    U: 8 gb one. and every month {credit=€10} {repeat=True}
  - |
    U: my number's [07700 900533](from_number), his is [0803 555 0177](to_number)
    A: That looks like [MTN](operator) in [Nigeria](country).
    U: country yes but he ported to [Glo](operator) {country=Nigeria}
    A: Amount?
    U: [a tenner](credit)
  - |
    A: Number to top up?
    U: [415 555 0108](to_number)
    A: That's a US number.
    U: oh that's mine. I need to look hers up {from_number=415 555 0108} {to_number=}
    U: ok [0917 555 0190](to_number)
  - |
    U: I sent 300 last week and it's gone already. [500 rupees](credit) on [Jio](operator), [calls and data both](bundle=combo)
    A: Ready.
    U: tell me amount once more {?credit}
  - |
    U: do you cover Cuba
    A: Not at present.
    U: pity
---
service: rug_dry_clean_counter
description: Have a rug or curtains cleaned
slots:
  article:
    descriptions: What is being cleaned; item
    examples: Persian rug; sheepskin; velvet curtains; kilim; duvet; Ruggable runner
  stains:
    descriptions: Stains to treat; marks
    list: true
    examples: red wine; coffee; candle wax; ink; mud; turmeric
  sq_m:
    descriptions: Area in square metres; size
    type: decimal
    examples: 3; 4.5; six
  protect:
    descriptions: Whether to apply stain guard; protector
    choices: True; False
  tier:
    descriptions: Type of clean; service
    choices: freshen; deep; hand_wash
  home_by:
    descriptions: Day it is wanted back; due
    type: date
    examples: Friday; 20 Dec; the 9th
  tel:
    descriptions: Customer's phone; contact number
    kind: phone
    examples: 020 7946 0311; 555-0175; 0491 570 006
conversations:
  - |
    U: [Berber rug](article) about [6](sq_m) sqm with [merlot](stains) and [hummus](stains) on it, good party. need it by [the 18th](home_by)
    A: I'd advise a [deep](tier) clean.
    U: go for it {tier=deep}
    U: there's [lipstick](stains) too
  - |
    U: My grandmother's [silk Qum](article), from 1930. [No machines please](tier=hand_wash).
    A: Any stains?
    U: Some [tea](stains). The brown patch is part of the pattern.
    A: Stain guard?
    U: No chemicals. {protect=False}
  - |
    A: Phone number?
    U: [020 7946 0872](tel)
    A: What's the item?
    U: [lounge curtains](article), [just a quick spruce up](tier=freshen), and [scotchgard](protect=True) them
    A: Ready [Monday](home_by).
    U: lovely {home_by=Monday}
  - |
    U: [felt tip](stains) [slime](stains) [ketchup](stains) on a [shag pile](article)
    A: Size?
    U: 2 by 1.5 so [3](sq_m)
    A: Noted.
    U: got the [slime](-stains) out with vinegar
  - |
    U: [cowhide](article) back by [wed](home_by), call [555-0186](tel)
    A: Wednesday is a rush fee.
    U: oh then it doesn't matter when {home_by=dontcare}
    A: Good.
    U: what number do you have {?tel}
  - |
    U: [jute mat](article), [4](sq_m) metres
    A: OK.
    U: that size was a guess, leave it empty and measure it there {sq_m=}
---
services: camera_kit_rental; jewellery_ring_order
conversations:
  - |
    U: [diamond](jewellery_ring_order.stone) ring size [K](jewellery_ring_order.ringSize), and a [GoPro 12](camera_kit_rental.body) from [Friday](camera_kit_rental.out_date) to film the proposal
    A: Carat?
    U: [1](jewellery_ring_order.carat)
    A: Spare batteries?
    U: [2](camera_kit_rental.batteries)
    A: Done.
    U: ring budget is [£3,000](jewellery_ring_order.spend) btw
  - |
    U: renting a [105 macro](camera_kit_rental.lenses) till [the 9th](camera_kit_rental.back_date)
    A: Reserved.
    U: can i ask about rings {@jewellery_ring_order}
    A: Which metal?
    U: [plat](jewellery_ring_order.metal=platinum)
---
services: rug_dry_clean_counter; mobile_topup_abroad
conversations:
  - |
    U: [prayer rug](rug_dry_clean_counter.article) for cleaning, my number [07700 900690](rug_dry_clean_counter.tel)
    A: Ticket made.
    U: also send [£10](mobile_topup_abroad.credit) credit to [Pakistan](mobile_topup_abroad.country) {mobile_topup_abroad.from_number=07700 900690}
    A: To which number?
    U: [0300 555 0144](mobile_topup_abroad.to_number)
    A: Sent.
    U: rug has [henna](rug_dry_clean_counter.stains) on it
  - |
    U: top up [876 555 0131](mobile_topup_abroad.to_number) on [Flow](mobile_topup_abroad.operator)
    A: Amount?
    U: [15](mobile_topup_abroad.credit)
    A: Anything else?
    U: a [hall runner](rug_dry_clean_counter.article) cleaned by [Saturday](rug_dry_clean_counter.home_by)
    A: Protector?
    U: why not {rug_dry_clean_counter.protect=True}
---
services: kids_wellies_and_shoes; refund_chase_desk
conversations:
  - |
    U: still no refund for the [Converse high tops](refund_chase_desk.goods) I sent back [the 3rd](refund_chase_desk.sent_back)
    A: Order number?
    U: [KS-90417](refund_chase_desk.order_id)
    A: And the amount?
    U: [£38](refund_chase_desk.expected)
    A: I'll chase it.
    U: meanwhile I'll have the same shoes in a [2](kids_wellies_and_shoes.shoeSize) {kids_wellies_and_shoes.model=Converse high tops}
    A: Colour?
    U: last ones were red, go [purple](kids_wellies_and_shoes.shade)
    A: Width?
    U: [regular](kids_wellies_and_shoes.widthFit=standard)
    A: Added.
    U: refund should be [£41.95](refund_chase_desk.expected) with postage
    A: How did you pay?
    U: [apple pay on my debit](refund_chase_desk.paid_with=card)
  - |
    U: [1](kids_wellies_and_shoes.numPairs) [tan](kids_wellies_and_shoes.shade) [Saltwater sandals](kids_wellies_and_shoes.model), and where's my money for return [RT-6612](refund_chase_desk.rma)
    A: Has any of it arrived?
    U: [$10](refund_chase_desk.received)
    A: I'll check. Sandal size?
    U: [9](kids_wellies_and_shoes.shoeSize)
    A: Child's age?
    U: [four](kids_wellies_and_shoes.kidAge)
    A: Thanks.
    U: what return number did I quote {?refund_chase_desk.rma}
    A: [RT-6612](refund_chase_desk.rma).
    U: should be [RT-6621](refund_chase_desk.rma)
  - |
    U: sorry to go on but I've been passed round 3 people since 9 this morning, I sent back a pair of [Lelli Kellys](refund_chase_desk.goods) on [12 August](refund_chase_desk.sent_back) and the [£54](refund_chase_desk.expected) never showed up, and meanwhile she's got nothing to wear for school so I also need [black](kids_wellies_and_shoes.shade) [Clarks Etch](kids_wellies_and_shoes.model) in a [10.5](kids_wellies_and_shoes.shoeSize)
    A: I'm really sorry for the runaround. I can see two orders on your account:
       1. **[CL-20418](refund_chase_desk.order_id)**, placed in June
       2. **[CL-23977](refund_chase_desk.order_id)**, placed in August
       Which one was the return from? The new shoes come with [velcro](kids_wellies_and_shoes.fastening) or a [buckle](kids_wellies_and_shoes.fastening).
    U: it'll be the more recent one, june was her sandals. and I really don't mind how they do up as long as they're here soon {refund_chase_desk.order_id=CL-23977} {kids_wellies_and_shoes.fastening=dontcare}
