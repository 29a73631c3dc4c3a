service: cedar_grill_kebab_order
description: Order from a Lebanese grill
slots:
  main:
    descriptions: The grill dish wanted; main dish
    examples: chicken shawarma; lamb kofta; shish taouk; mixed grill; falafel; adana kebab
  mezze:
    descriptions: Small dishes on the side; mezze
    examples: hummus; tabbouleh and fattoush; baba ganoush; vine leaves; batata harra; labneh, olives and pickles
  served_as:
    descriptions: How the main is served; format
    choices: wrap; rice_box; salad_box
  sauce:
    descriptions: Sauce on the main; sauce
    choices: garlic; chilli; tahini; none
  qty:
    descriptions: Number of mains; quantity
    choices: 1; 2; 3; 4; 5; 6
  mode:
    descriptions: Delivery or collection; order type
    choices: delivery; collection
  addr:
    descriptions: Delivery address; where to bring it
    kind: address
    examples: 44 Edgware Road; 7 Cable Street; Flat 12, Nile House
  when:
    descriptions: Time the food is wanted; order time
    type: time
    examples: 9pm; half seven; 11:45
  tel:
    descriptions: Contact phone number; phone
    kind: phone
    examples: 07700 900274; 020 7946 0815; 07700900139
  change_from:
    descriptions: Banknote the customer will pay with, so the driver brings change; paying with
    type: amount
    examples: £20; fifty; £10
conversations:
  - |
    U: Salaam, could you [deliver](mode=delivery) [four](qty=4) [lamb shish](main) [over rice](served_as=rice_box) with [moutabal and sambousek](mezze) to [23 Praed Mews](addr)? We break our fast at 7:52, so [7:40](when) would be perfect.
  - |
    U: I'll have [a](qty=1) [sujuk](main) [rolled up in flatbread](served_as=wrap), and no chilli because I've got a long drive.
    A: Of course. Would you like garlic or tahini instead, or no sauce at all?
    U: The [sesame one](sauce=tahini) please, since I'm meeting a client at 9.
    A: Very good. Is that for delivery or collection?
    U: I'll [come and get it](mode=collection), I'm only parked round the corner.
  - |
    U: can i get [2](qty) [chicken doner](main) with loads of [garlick](sauce=garlic), ive only got a [fifty](change_from) on me sorry
    A: That's fine, the total is £17 and the driver will bring change. What's your number?
    U: it's [07700 900583](tel), but don't ring the bell cos the baby's asleep
  - |
    U: I'm off carbs until June, so can I have the [grilled halloumi](main) [on salad](served_as=salad_box), completely [dry](sauce=none)?
    A: Certainly. Would you like some [muhammara](mezze) on the side for £4?
    U: Is there bread in that? I had some in Beirut and I think there was.
    A: Yes, it's thickened with breadcrumbs, I'm afraid.
    U: Then no thanks, but I'll take some [marinated olives](mezze).
  - |
    U: Send [three](qty=3) [beef shawarma](main) to [90 Lisson Grove](addr) at [ten](when), please.
    A: That's [three](qty=3) [beef shawarma](main) going to [90 Lisson Grove](addr) at [ten](when).
    U: Change of plan, we're walking past so we'll [collect](mode=collection). You can delete the address. {addr=}
  - |
    U: Is all your meat halal? My father-in-law is visiting on the 15th and it's the first thing he'll ask.
  - |
    A: Cedar Grill, good evening. What would you like, and with which sauce?
    U: The [lamb chops](main) please, and any sauce is fine by me. {sauce=dontcare}
    A: Lovely. We can have that ready at [8:20](when), if that suits you.
    U: Yes, that works, the film doesn't start till 9. {when=8:20}
  - |
    U: My number is [07700 900441](tel), and I want [five](qty=5) [arayes](main) with [hot sauce](sauce=chilli).
    A: Thank you, we'll ring [07700 900441](tel) when it's on its way.
    U: Oh, that's my work mobile and it's in my desk. Use [07700 900672](tel).
  - |
    U: What time have you got my [farrouj](main) down for? I'll be paying with a [£20](change_from) note, by the way. {?when}
---
service: snowcap_gelato_tubs
description: Order tubs of gelato to take home
slots:
  flavours:
    descriptions: Gelato flavours chosen; flavours
    list: true
    examples: stracciatella; pistachio; mango sorbet; rum and raisin; hazelnut; mint choc chip
  sundae_extras:
    descriptions: Cones, sauces and toppings to go with it; extras
    examples: waffle cones; hot fudge sauce; wafers and sprinkles; flakes; amarena cherries; crushed nuts
  tub_size:
    descriptions: Size of tub; size
    choices: small; medium; large
  tubs:
    descriptions: Number of tubs; quantity
    choices: 1; 2; 3; 4; 5; 6
  dairy_free:
    descriptions: Whether it must be dairy free; no dairy
    choices: True; False
  journey_time:
    descriptions: How long the trip home takes, for packing with ice; travel time
    kind: duration
    examples: 20 minutes; an hour; two and a half hours
  collect_day:
    descriptions: Day of collection; date
    type: date
    examples: today; Saturday; 5 August
  collect_time:
    descriptions: Time of collection; time
    type: time
    examples: 4pm; half past five; 11
  name:
    descriptions: Name for the order; customer
    kind: person
    examples: Gina Rossi; Tom; Mrs Hale
  stamp_card:
    descriptions: Number of the loyalty stamp card; loyalty number
    kind: code
    examples: 1184; SC-902; 77 310
conversations:
  - |
    U: Hello, it's [Paola Neri](name). I'd like [two](tubs=2) [large](tub_size) tubs, [fior di latte](flavours) and [blood orange](flavours), [tomorrow](collect_day) at [3](collect_time). Dinner isn't for another 4 hours after that, but the drive's only [forty minutes](journey_time).
  - |
    U: Can I get [three](tubs=3) tubs, [tiramisu](flavours), [lemon](flavours) and [bubblegum](flavours), with some [sugar cones](sundae_extras)?
    A: Of course you can. Which size of tub would you like?
    U: The [little](tub_size=small) ones, as our freezer is the size of a shoebox.
    A: That's [three](tubs=3) [small](tub_size) tubs. Is there anything else?
    U: Yes, I've been overruled on the [bubblegum](-flavours), so make that one [cookie dough](flavours).
  - |
    U: my son can't have milk at all, so what could he eat at his party on [Sunday](collect_day)? I'd collect that morning {dairy_free=True}
    A: Our [dark chocolate sorbet](flavours), [coconut](flavours) and [raspberry](flavours) are all dairy free.
    U: he hates coconut but the other two sound great {flavours=dark chocolate sorbet} {flavours=raspberry}
  - |
    U: I'd like [one](tubs=1) [medium](tub_size) tub of [salted caramel](flavours), and normal dairy is fine. {dairy_free=False}
    A: Certainly. How long will it take you to get it home?
    U: It's 10 minutes by car, but I'm on the bus today so say [half an hour](journey_time).
  - |
    U: Do you still do the ricotta and fig? We had 2 tubs of it on our honeymoon here in 2018.
    A: We only make that one in September, I'm afraid. Would you like something else?
    U: No, we'll wait, it gives us an excuse to come back.
  - |
    U: Please put aside [4](tubs) tubs of [vanilla](flavours) and a bottle of [butterscotch sauce](sundae_extras), on card [SC-4471](stamp_card).
    A: Of course. Which day and time would you like to collect?
    U: [Friday](collect_day), at any time you like. And I've found some sauce in the cupboard, so not that. {collect_time=dontcare} {sundae_extras=}
  - |
    A: Welcome to Snowcap! What name is the order for?
    U: It's for [Mr Berry](name), and I want [black cherry](flavours), nothing with coffee in it.
    A: Thank you. We could have it packed by [5:30](collect_time) today.
    U: [Today](collect_day) is right, but I finish work at 6, so [6:15](collect_time).
  - |
    U: I ordered [peach](flavours) and [amaretto](flavours) in the [family size](tub_size=large) for [the 3rd](collect_day).
    A: Yes, I have [peach](flavours) and [amaretto](flavours) for [the 3rd](collect_day).
    U: Could you scrap both of those and do it all in [zabaglione](flavours)? {flavours=}
  - |
    U: We'll take [six](tubs=6) tubs of [honeycomb](flavours), and pack them well because it's [three hours](journey_time) back to Leicester.
---
service: patio_gas_cylinder_swap
description: Order bottled gas and return empty cylinders
slots:
  gas:
    descriptions: Type of gas; gas
    choices: propane; butane; camping_gas
  cylinder_size:
    descriptions: Size of the cylinder; bottle weight
    examples: 13kg; 47 kilo; 6kg; nineteen kilo; 15 kg; 3.9kg
  full_wanted:
    descriptions: Number of full cylinders to deliver; fulls
    choices: 1; 2; 3; 4; 5; 6
  empties_back:
    descriptions: Number of empty cylinders to take away; empties
    choices: 0; 1; 2; 3; 4; 5; 6
  used_for:
    descriptions: Appliance the gas runs; what it is for
    examples: barbecue; cabinet heater; forklift; hob; patio heater; roofing torch
  fittings:
    descriptions: Hoses or other fittings wanted too; accessories
    examples: regulator; hose and clips; changeover valve; spanner; pigtail; level gauge
  site:
    descriptions: Address or mooring to deliver to; delivery address
    kind: address
    examples: Pitch 14, Sandy Bay; 3 Wharf Road; 27 Heath Drive
  boat_name:
    descriptions: Name of the boat, for deliveries to a mooring; vessel
    examples: Kingfisher; Lady Jane; Dunworkin; Serenity; Tom Bombadil; Marigold
  customer:
    descriptions: Name of the customer; who is ordering
    kind: person
    examples: Geoff Tate; Annie Rowe; Mr Dacosta
  round_day:
    descriptions: Day of delivery; date
    type: date
    examples: Tuesday; the 8th; tomorrow
conversations:
  - |
    U: It's [Rosie Gale](customer) on [Black Pearl](boat_name), moored at [Foxton Bottom Lock](site). Could you bring [two](full_wanted=2) [13 kilo](cylinder_size) [propane](gas) on [Thursday](round_day)? There's [one](empties_back=1) dead bottle on the roof for you.
  - |
    U: I've got [3](empties_back) to go back but I only need [1](full_wanted), as we've sold the caravan.
    A: That's no problem. Is it propane or butane, and what is it running?
    U: It's [butane](gas), for the [Superser heater](used_for) in my mother's front room.
    A: Thank you. Where should the driver come to?
    U: I'm in Kettering but she's at [16 Spinney Road](site), so go there.
  - |
    U: first time buying so I've got [nothing to return](empties_back=0). I need [a](full_wanted=1) bottle for a [paella burner](used_for) and a [clip on regulator](fittings)
    A: For that I would recommend [propane](gas) in the [11kg](cylinder_size) size. Is that all right?
    U: you know better than me, go with both of those {gas=propane} {cylinder_size=11kg}
  - |
    U: Please drop [four](full_wanted=4) [47kg](cylinder_size) bottles at [Hilltop Farm](site) on [Monday](round_day).
    A: Certainly. How many empty ones will there be to take away?
    U: The same number, it's a straight swap. {empties_back=4}
    A: Very good, we'll see you on [Monday](round_day) with [four](full_wanted=4) full bottles.
    U: Hang on, the lane's being tarmacked that day, so come on [Wednesday](round_day).
  - |
    U: Does butane stop working in the cold? A chap on Narrow Escape told me his froze up in February.
  - |
    U: I need some [Campingaz](gas=camping_gas) and a new [rubber hose](fittings) for our [two ring stove](used_for), and the name's [Ali Demir](customer).
    A: Of course. I'm afraid the [rubber hose](fittings) is on back order until the 20th.
    U: We leave on the 18th, so forget that and I'll get one on the way. {fittings=}
  - |
    A: Good morning, gas deliveries. Could I take your name and the name of the boat?
    U: She's the [Mary Ellen](boat_name), and I'm [Jean Harlow](customer), no relation.
    A: Thank you. Which day would you like us to call?
    U: Any day does for me, I'm not moving until the ice melts. {round_day=dontcare}
  - |
    U: We don't want butane again. Send [six](full_wanted=6) [propain](gas=propane) for the [burger van](used_for), the [19kg](cylinder_size) ones.
    A: Certainly. We're in your area on [Tuesday](round_day) and [Friday](round_day).
    U: We'll have run out by Friday, so the sooner of the two. {round_day=Tuesday}
  - |
    U: We've renamed the boat, so tell the driver to look for [Second Wind](boat_name) and not Doris. We're at [Braunston Marina](site) now.
---
service: teak_garden_furniture_order
description: Order garden furniture with optional assembly
slots:
  piece:
    descriptions: The furniture or set being ordered; product
    examples: Lutyens bench; Amalfi dining set; swing seat; sun lounger; bistro table; Adirondack chair
  accessories:
    descriptions: Covers, cushions and other add-ons; extras
    examples: parasol; winter cover; cushions and teak oil; ground anchors; side table; storage box
  material:
    descriptions: What it is made from; material
    choices: teak; oak; rattan; aluminium; cast_iron
  quantity:
    descriptions: How many of the item; number ordered
    choices: 1; 2; 3; 4; 5; 6
  plaqueText:
    descriptions: Wording for a plaque; inscription
    examples: In memory of Joan; Rest a while; Dad's spot; She loved this view; Gift of the Rotary Club; Sit long, talk much
  assembled:
    descriptions: Whether it should be put together by the crew; assembly service
    choices: True; False
  deliveryAddress:
    descriptions: Where the furniture goes; delivery address
    kind: address
    examples: 8 Laburnum Drive; The Coach House, Elham; 51 Seaview Road
  invoiceAddress:
    descriptions: Where the bill is sent; billing address
    kind: address
    examples: 2 Market Hill; 96 Queens Road; 13 Abbot's Walk
  notBefore:
    descriptions: Earliest date it may be delivered; from date
    type: date
    examples: 1 May; Monday; the 10th
  notAfter:
    descriptions: Latest date it may be delivered; final date
    type: date
    examples: 20 May; Friday; the end of June
conversations:
  - |
    U: We'd like [two](quantity=2) [steamer chairs](piece) in [teak](material) sent to [Tide's Reach, Salcombe](deliveryAddress), with the bill to us at [40 Onslow Gardens](invoiceAddress). The house is empty until [3 July](notBefore), and we need them by [the 10th](notAfter).
  - |
    U: I want [a](quantity=1) [Windermere bench](piece) in [oak](material) for the allotments, in memory of a friend who died in March.
    A: I'm sorry to hear that. Would you like a plaque on it?
    U: Yes, it should read [Len's thinking seat](plaqueText), nothing more.
    A: That's lovely. Shall our crew put it together for you?
    U: Please do, as the youngest of us is 72. {assembled=True}
  - |
    U: nothing wooden, I can't be bothered oiling it. I like the [Marbella corner sofa](piece) in the [woven wicker stuff](material=rattan)
    A: A good choice. Would you like to add a [rain cover](accessories) for £60?
    U: we live in Manchester so yes, obviously. flat packed is fine though {accessories=rain cover} {assembled=False}
  - |
    U: Our pub needs [5](quantity) [picnic tables](piece) at [1 Ferry Lane](deliveryAddress) no later than [Good Friday](notAfter).
    A: Certainly. Should the invoice go to the same address?
    U: Yes, send it there too, we live above the bar. {invoiceAddress=1 Ferry Lane}
    A: Thank you. Is there a date before which we shouldn't come?
    U: No, come as early as you like. And make it [6](quantity), as one has just collapsed. {notBefore=dontcare}
  - |
    U: Does cast iron rust near the sea? My aunt in Whitby had a bistro set that lasted about 3 winters.
    A: It does need repainting quite often, so aluminium tends to be better on the coast.
    U: That's useful, I'll pass it on to her before she buys another.
  - |
    U: I'd like the [Victorian love seat](piece) in [cast iron](material=cast_iron), with [Forty years on](plaqueText) on a brass plate.
    A: Of course. The plaque adds two weeks, so it would arrive in late June.
    U: The anniversary's on the 12th, so do without the plaque. It must be here by [11 June](notAfter). {plaqueText=}
  - |
    A: Good afternoon. Which of our pieces are you interested in?
    U: The [Riviera recliner](piece), [four](quantity=4) of them, with [striped cushions](accessories).
    A: They come in [teak](material) at £420 each or [aluminium](material) at £260.
    U: At that price it has to be the metal ones. {material=aluminium}
  - |
    U: The patio's being laid, so don't bring the [egg chair](piece) before [Tuesday](notBefore).
    A: Understood, we won't deliver before [Tuesday](notBefore).
    U: The builder now says the cement needs longer, so change that to [Saturday](notBefore).
  - |
    U: Which address have you got for delivering my [tree seat](piece)? I've a horrible feeling I gave you the office. {?deliveryAddress}
---
service: ledger_office_supplies
description: Order stationery and supplies for a workplace
slots:
  item:
    descriptions: The product being ordered; stationery item
    examples: copier paper; lever arch files; Sharpies; toner; Post-it notes; padded envelopes
  printer_model:
    descriptions: Printer the supplies must fit; printer
    examples: HP LaserJet M404; Brother HL-2350; Canon Pixma; Epson EcoTank; Kyocera P2040; Xerox B210
  boxes:
    descriptions: Number of boxes; quantity
    type: integer
    examples: 5; twenty; 12
  colour:
    descriptions: Colour of the product; colour
    choices: black; blue; red; white; assorted
  own_brand_ok:
    descriptions: Whether the supplier's own brand is acceptable; own label ok
    choices: True; False
  requested_by:
    descriptions: Employee who wants the supplies; requester
    kind: person
    examples: Dana Fox; Mr Ito; Precious
  approved_by:
    descriptions: Manager who authorised the spend; approver
    kind: person
    examples: Karen Doyle; Hassan Ali; Ms Brandt
  department:
    descriptions: Department they are delivered to; team
    examples: Accounts; Marketing; reception; the post room; Human Resources; Legal
  cost_centre:
    descriptions: Cost centre to charge; budget code
    kind: code
    examples: CC-410; 7720; MKT03
  sku:
    descriptions: Product code from the catalogue; SKU
    kind: code
    examples: KF01082; 553-2210; Q8841
  required_by:
    descriptions: Date the supplies are needed; due date
    type: date
    examples: Monday; 30 September; tomorrow
conversations:
  - |
    U: Good morning, [Lydia Stone](requested_by) in [Payroll](department) would like [ten](boxes) boxes of [window envelopes](item) by [the 24th](required_by), as payslips go out on the 26th. [Raj Bhandari](approved_by) has signed it off against [CC-218](cost_centre).
  - |
    U: We need [2](boxes) boxes of [ink cartridges](item) in [black](colour) for our [Canon Maxify](printer_model), which has been flashing at us since Monday.
    A: Certainly. Would our own brand be acceptable, at about half the price?
    U: No, it has to be the originals, the last lot leaked all over Sandra. {own_brand_ok=False}
    A: Understood. Do you have the product code and a cost centre?
    U: Charge it to [5105](cost_centre), and the code on the old box is [PGI-2500](sku).
  - |
    U: can I get [six](boxes) boxes of [whiteboard markers](item), [a mix of colours](colour=assorted), and your cheap ones are fine {own_brand_ok=True}
    A: Of course. Which department should we deliver them to?
    U: I sit in Sales but they're for [Training](department) on the 2nd floor
  - |
    U: This is [Mr Black](requested_by), and I'd like some [ballpoint pens](item), not red, we have hundreds of those.
    A: Thank you. Shall I send [blue](colour), and would [3](boxes) boxes be enough?
    U: That colour is fine, but people walk off with them, so send [8](boxes). {colour=blue}
  - |
    U: The [laminating pouches](item) were okayed by [Fiona Marsh](approved_by) and should go on [OPS12](cost_centre).
    A: I'm afraid [OPS12](cost_centre) was closed at the end of the financial year.
    U: Typical. Leave the code empty and I'll chase Finance for the new one. {cost_centre=}
  - |
    U: Do you take back empty toners? We've got about 30 from an old Ricoh cluttering up reception.
  - |
    A: Ledger Supplies, good afternoon. Who is requesting the order, and who has approved it?
    U: My manager [Owen Price](approved_by) gave the go-ahead, and I'm [Bethan Lloyd](requested_by).
    A: Thank you, Bethan. What would you like, and in which colour?
    U: [Fifteen](boxes) boxes of [ring binders](item), and the colour really doesn't matter. {colour=dontcare}
  - |
    U: Please send [4](boxes) boxes of [address labels](item), code [L7160](sku), for [Friday](required_by).
    A: That's [4](boxes) boxes of [L7160](sku), arriving on [Friday](required_by).
    U: Apologies, I read the wrong line, it should be [L7163](sku). The rest is right.
  - |
    U: I need a [drum unit](item) for the [Brother MFC-L2710](printer_model) in [Dispatch](department).
    A: We can deliver that [tomorrow](required_by), if that would help.
    U: That would be marvellous, we've been handwriting everything for 2 days. {required_by=tomorrow}
---
service: loom_and_skein_yarn_order
description: Order yarn and notions from a wool shop
slots:
  yarn:
    descriptions: Name of the yarn; yarn range
    examples: Rowan Felted Tweed; Drops Alaska; Malabrigo Rios; Stylecraft Special; Cascade 220; Jamieson's Spindrift
  shade:
    descriptions: Name of the colour; shade
    examples: Duck Egg; mustard; Storm Blue; Raspberry; charcoal; Moss
  making:
    descriptions: What the customer is knitting or crocheting; project
    examples: baby blanket; socks; Fair Isle jumper; shawl; tea cosy; bobble hat
  thickness:
    descriptions: Weight of the yarn; yarn weight
    choices: lace; 4_ply; double_knit; aran; chunky
  balls:
    descriptions: Number of balls; quantity
    type: integer
    examples: 6; eleven; 2
  needle_mm:
    descriptions: Size of needles to add, in millimetres; needle size
    type: decimal
    examples: 4; 3.25; six
  dye_lot:
    descriptions: Dye lot to be matched; lot number
    kind: code
    examples: 4471; L-209; 88B
  shade_code:
    descriptions: Manufacturer's number for the colour; shade number
    kind: code
    examples: 170; 1820; SH052
  wound:
    descriptions: Whether skeins should be wound into balls; winding service
    choices: True; False
  postage:
    descriptions: How it gets to the customer; delivery option
    choices: first_class; second_class; collect
conversations:
  - |
    U: I'm starting a [cabled cardigan](making) for my grandson, who's 6, and I'd like [seven](balls) balls of [Sirdar Haworth](yarn) in [Bilberry](shade), the [DK](thickness=double_knit) one. Add some [3.75](needle_mm) needles and send it [second class](postage=second_class).
  - |
    U: I've run out halfway down a sleeve and need [2](balls) more of [Kidsilk Haze](yarn), urgently.
    A: Oh, how frustrating. What are the shade number and dye lot on the band?
    U: The batch is [30418](dye_lot), and next to the colour it says [641](shade_code).
    A: We have that very lot. How would you like it sent?
    U: By [the quickest post](postage=first_class) please, it's a present for the 12th.
  - |
    U: not chunky, it makes me look like a sofa. I want [aran](thickness) for a [tank top](making), in [Fox](shade)
    A: [West Yorkshire Croft](yarn) comes in that shade, and you'd need about [5](balls) skeins.
    U: lovely I'll have that, but give me [6](balls) as I always run short {yarn=West Yorkshire Croft}
  - |
    U: Could I have [three](balls) skeins of [Madelinetosh](yarn) in [four ply](thickness=4_ply)? I'll [pop in for them](postage=collect) on my lunch hour.
    A: Of course. Would you like us to wind them into balls for you?
    U: Oh yes please, last time it took me 2 hours and the cat got involved. {wound=True}
  - |
    U: Is aran the same as worsted? My American pattern says 8 skeins on size 7 needles and I'm lost.
    A: They're very close, and you can usually swap one for the other.
    U: Thank you, I'll knit a test square before I order anything.
  - |
    U: I'd like [twelve](balls) of the [Paintbox Cotton](yarn) for [dishcloths](making), plus a pair of [4.5](needle_mm) needles.
    A: Certainly. Which shade would you like them in?
    U: Any at all, they'll only end up grey. And I've just sat on my old needles, so I don't need those. {shade=dontcare} {needle_mm=}
  - |
    A: Hello, Loom and Skein. What are you making at the moment?
    U: I've just finished a scarf, and now I'm attempting a [wedding veil](making) in [laceweight](thickness=lace).
    A: How ambitious! Shall we wind the yarn for you?
    U: No, leave it in the hanks, I find it soothing. I'd like [Ivory](shade), please. {wound=False}
  - |
    U: Please send [4](balls) of [Léttlopi](yarn) in [Glacier Blue](shade), from lot [7702](dye_lot).
    A: I'm afraid lot [7702](dye_lot) has gone, but we do have [7719](dye_lot).
    U: It's for stripes so nobody will notice. That lot will be fine. {dye_lot=7719}
  - |
    U: I want [nine](balls) of [Big Wool](yarn) in Cherry, no, she's a redhead, so [Pine](shade) would be better for her [poncho](making).
---
service: fresh_press_juice_cleanse
description: Order cold-pressed juices for delivery
slots:
  juice:
    descriptions: The juice or programme chosen; product
    examples: Green Machine; Beet It; Sunrise Reset; carrot and turmeric; Deep Cleanse; Berry Bright
  boosters:
    descriptions: Shots or supplements added; boosters
    examples: ginger shots; spirulina; wheatgrass and chia; collagen; protein powder; aloe
  cannot_have:
    descriptions: Ingredient the customer must avoid; exclude
    examples: grapefruit; celery; almonds; pineapple and kiwi; kale; cayenne
  days:
    descriptions: Number of days the order covers; length in days
    choices: 1; 2; 3; 5; 7
  bottles_per_day:
    descriptions: Bottles for each day; daily bottles
    choices: 1; 2; 3; 4; 5; 6
  start_date:
    descriptions: First day of drinking; start
    type: date
    examples: Monday; January 8; the 15th
  drop_window:
    descriptions: When the delivery should come; delivery time
    type: time
    examples: between 6 and 8am; 7:30; after 6pm
  apartment:
    descriptions: Delivery address; address
    kind: address
    examples: 88 Bergen St, Apt 4; 1420 Sunset Blvd; 9 Pine Court
  member:
    descriptions: Name of the customer; customer
    kind: person
    examples: Alexis Grant; Noah Kim; Ms Rivera
  trainer:
    descriptions: Coach or trainer who referred the customer; referrer
    kind: person
    examples: Coach Dee; Marcus Webb; Tanya
  pay_method:
    descriptions: How they will pay; payment
    choices: card; apple_pay; venmo; gift_card
conversations:
  - |
    U: Hi, [Tasha Moore](trainer) from my gym sent me. I'm [Erin Walsh](member) and I want the [Glow Up](juice) for [three](days=3) days, [five](bottles_per_day=5) bottles a day, starting [the Monday after New Year's](start_date).
  - |
    U: I'd like the [Citrus Kick](juice) for [a full week](days=7), but I'm on statins so there can't be any [grapefruit](cannot_have) in it.
    A: Thanks for letting us know. How many bottles would you like each day?
    U: I'm still going to eat, so just [one](bottles_per_day=1) with breakfast.
    A: Sounds good. Where and when should we drop them off?
    U: I leave for work at 8, so [between 6:30 and 7:30](drop_window), at [315 Dean Street](apartment).
  - |
    U: can I do [2](days) days of [Sweet Greens](juice) with [turmeric shots](boosters), and I'll [venmo](pay_method) you
    A: Of course, that comes to $84 including the [turmeric shots](boosters).
    U: yikes ok, lose the shots and I'll use the [gift certificate](pay_method=gift_card) my sister gave me {boosters=}
  - |
    U: I've never done this before and my wedding is in 5 weeks. What's good for a beginner?
    A: Most beginners pick the [Gentle Start](juice), for [3](days) days. Would you like to try that?
    U: That program sounds right, but I'd only last [one](days=1) day. {juice=Gentle Start}
  - |
    U: Do you take Apple Pay in the store? My friend Jess did your 7 day thing in March and said she saw through time.
  - |
    U: Please start my [Roots and Fruits](juice) on [Wednesday](start_date), [4](bottles_per_day) a day, charged to my [Discover](pay_method=card).
    A: Certainly. What time would you like the delivery?
    U: We have a doorman, so any hour is fine. {drop_window=dontcare}
    A: Perfect, you're all set to begin on [Wednesday](start_date).
    U: Wait, that's my team dinner. Let's push it to [Thursday](start_date).
  - |
    A: Welcome to Fresh Press! Did anybody refer you to us?
    U: My old trainer was Kyle, but it was [Simone Baptiste](trainer) who told me about you.
    A: We'll be sure to thank her. Is there anything you can't have?
    U: I love ginger, but [beets and raw spinach](cannot_have) give me kidney stones.
  - |
    U: I want [Monday through Friday](days=5) covered with [Celery Pure](juice), plus [sea moss](boosters), paid by [ApplePay](pay_method=apple_pay).
    A: Great. Should we deliver to [62 Grove Street](apartment), like last time?
    U: No, we broke up, so I'm at [7 Willow Place](apartment) now.
  - |
    U: This is [Dominic Reyes](member), and I'd like [a couple](bottles_per_day=2) of [Watermelon Mint](juice) each day. When does my order start again? {?start_date}
---
service: groove_cellar_record_order
description: Order a record from a record shop
slots:
  album:
    descriptions: Title of the album; record
    examples: Rumours; Kind of Blue; OK Computer; Back to Black; Hounds of Love; Blue Lines
  artist:
    descriptions: Band or musician; performer
    examples: Fleetwood Mac; Miles Davis; Radiohead; Amy Winehouse; Kate Bush; The Cure
  format:
    descriptions: Physical format; format
    choices: vinyl; cd; cassette
  condition:
    descriptions: New or second-hand; condition
    choices: new; used
  pressing_year:
    descriptions: Year of the pressing wanted; edition year
    type: integer
    examples: 1977; 2015; 1994
  max_price:
    descriptions: Most the customer will pay; price limit
    type: amount
    examples: £30; forty quid; $25
  buyer:
    descriptions: Name of the customer; buyer
    kind: person
    examples: Col Harvey; Nadine; Mr Abiola
  present_for:
    descriptions: Person the record is a gift for; gift recipient
    kind: person
    examples: Dad; Ellie Marr; Jonah
  hold_until:
    descriptions: Date to keep it behind the counter until; hold until
    type: date
    examples: Saturday; the 30th; next Friday
  email:
    descriptions: Address to write to when it is in; contact email
    kind: email
    examples: col.h@example.com; nadine88@example.org; abiola@example.net
conversations:
  - |
    U: Hi, I'm [Dylan Marsh](buyer), and I'm after [Blue](album) by [Joni Mitchell](artist) on [vinyl](format) for my wife [Nina](present_for). She was born in 1974, but I'd like a [1971](pressing_year) pressing if it's under [£80](max_price).
  - |
    U: Can you get me [Technique](album) by [New Order](artist)? I wore my first copy out in about 1992.
    A: We certainly can. Would you like it on vinyl, CD or cassette?
    U: My car's ancient, so it has to be on [tape](format=cassette).
    A: Excellent. Are you looking for a new copy or a used one?
    U: [Second hand](condition=used) please, and email me at [gaz.t@example.com](email) when it turns up.
  - |
    U: my niece [Willow](present_for) wants the [Taylor Swift](artist) one with the cardigan song, not on CD as she hasn't got a player
    A: That would be [Folklore](album), and we can order it on [vinyl](format). Shall I do that?
    U: yes that's the one, and it needs to be [still sealed](condition=new) {album=Folklore} {format=vinyl}
  - |
    U: I'd like [Graceland](album) on [LP](format=vinyl), and could you keep it for me until I get paid on [the 28th](hold_until)?
    A: Of course. We have a [1986](pressing_year) original at £22 and a [2012](pressing_year) reissue at £28.
    U: I'll have the original, I like a bit of crackle. {pressing_year=1986}
  - |
    U: I've got a copy of Abbey Road from 1969 that was my uncle Ray's. Any idea what it might be worth?
    A: It depends on the condition, so do bring it in and we'll take a look.
    U: Cheers, I might wander down on Saturday if it's not raining.
  - |
    U: Please order [Madvillainy](album) on [compact disc](format=cd), for no more than [twelve quid](max_price).
    A: The only copies I can find start at £18, which is over your [twelve quid](max_price).
    U: Go on then, scrub the limit. New or used makes no odds to me. {max_price=} {condition=dontcare}
  - |
    A: Groove Cellar, hello. Which artist and album are you looking for?
    U: It's [Boston](artist), and the album has the same name as the band. {album=Boston}
    A: A classic. What name shall I put it under?
    U: [Terry Lennon](buyer), and hang on to it until [the end of the month](hold_until) as I'm on the rigs.
  - |
    U: I want [Low](album) by [Bowie](artist), and you can reach me on [m.okoro@example.org](email).
    A: Thank you, that's [Low](album) by [Bowie](artist), and we'll email when it arrives.
    U: Sorry, I've just found that on my own shelf. I meant [Heroes](album).
  - |
    U: Anything by [Nina Simone](artist) will do, any album at all, as it's a Secret Santa for [Gordon](present_for) with a [£15](max_price) cap. {album=dontcare}
    A: I'm sure we can find something good. Which format does he play?
    U: I've no idea, so I'll ask around the office and come back to you.
---
services: patio_gas_cylinder_swap; teak_garden_furniture_order
conversations:
  - |
    U: I'd like [one](teak_garden_furniture_order.quantity=1) [Tuscany fire pit table](teak_garden_furniture_order.piece) delivered to [14 Orchard Rise](teak_garden_furniture_order.deliveryAddress) by [1 May](teak_garden_furniture_order.notAfter).
    A: Certainly, it will be with you by [1 May](teak_garden_furniture_order.notAfter). Is there anything else?
    U: I'll need [two](patio_gas_cylinder_swap.full_wanted=2) bottles of [propane](patio_gas_cylinder_swap.gas) sent to the same address, won't I? {patio_gas_cylinder_swap.site=14 Orchard Rise}
    A: You will. Do you have any empty cylinders to return?
    U: [None](patio_gas_cylinder_swap.empties_back=0), we've always used charcoal. Oh, and please build the table for us. {teak_garden_furniture_order.assembled=True}
  - |
    U: Can you bring [3](patio_gas_cylinder_swap.full_wanted) [butane](patio_gas_cylinder_swap.gas) to [Pitch 22, Dunes Park](patio_gas_cylinder_swap.site) on [Saturday](patio_gas_cylinder_swap.round_day)?
    A: Yes, that's booked for [Saturday](patio_gas_cylinder_swap.round_day). Can I help with anything else?
    U: I also want some [folding deckchairs](teak_garden_furniture_order.piece), but those go to our house at [5 Cromwell Street](teak_garden_furniture_order.deliveryAddress).
---
services: cedar_grill_kebab_order; snowcap_gelato_tubs
conversations:
  - |
    U: I'll [pick up](cedar_grill_kebab_order.mode=collection) [three](cedar_grill_kebab_order.qty=3) [kofta](cedar_grill_kebab_order.main) [wraps](cedar_grill_kebab_order.served_as=wrap) at [6:45](cedar_grill_kebab_order.when), after swimming lessons.
    A: They'll be ready at [6:45](cedar_grill_kebab_order.when). Would you like anything else?
    U: Yes, I'll grab [a](snowcap_gelato_tubs.tubs=1) tub of [rose and pistachio](snowcap_gelato_tubs.flavours) gelato at the same time. {snowcap_gelato_tubs.collect_time=6:45}
    A: Of course. Which size of tub would you like?
    U: A [large](snowcap_gelato_tubs.tub_size) one, and I forgot to ask for [garlic](cedar_grill_kebab_order.sauce) on the wraps.
  - |
    U: Could I order [two](snowcap_gelato_tubs.tubs=2) tubs of [banana](snowcap_gelato_tubs.flavours) for [Sunday](snowcap_gelato_tubs.collect_day), and some [chicken wings](cedar_grill_kebab_order.main) [delivered](cedar_grill_kebab_order.mode=delivery) tonight?
    A: Certainly. Which address should the wings go to?
    U: We're at [31 Harrow Place](cedar_grill_kebab_order.addr), the one with the yellow door.
    A: Thank you. And whose name shall I put on the gelato?
    U: Put it under [Samira Khoury](snowcap_gelato_tubs.name), although my brother might be the one who comes.
    A: That's no problem at all. Is there anything else you'd like to change?
    U: Could you bring the wings at [half past eight](cedar_grill_kebab_order.when)? The children go to bed at 8.
