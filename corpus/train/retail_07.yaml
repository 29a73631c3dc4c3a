service: workwear_bulk_supply
description: Order protective workwear for staff
slots:
  item:
    descriptions: Product to order; workwear item
    examples: hi-vis vests; Snickers trousers; chef jackets; DeWalt boots; Portwest overalls; scrubs
  quantity:
    descriptions: How many units; qty
    type: integer
    examples: 12; thirty; 150
  size:
    descriptions: Size of the item; sizing
    examples: XL; medium; 10; 34R; 3XL; small
  colour:
    descriptions: Colour of the item; colourway
    examples: orange; yellow; navy; ceil blue; black; white
  logo:
    descriptions: How the logo is applied; branding
    choices: none; embroidered; printed
  company:
    descriptions: Business placing the order; customer company
    kind: company
    examples: Apex Scaffolding; Green & Co; Harbor Dental
  requester:
    descriptions: Person placing the order; ordered by
    kind: person
    examples: Tina Marsh; abdul; Ken Obi
  attention:
    descriptions: Person the delivery is marked for; FAO
    kind: person
    examples: Rob Steel; Mina; Mr Duarte
conversations:
  - |
    U: [24](quantity) [XL](size) [orange](colour) [bomber jackets](item) [stitched logo](logo=embroidered) [Kerr Civils](company) FAO [Dougie Rae](attention)
    A: And your name?
    U: [Fiona Kerr](requester)
    U: Dougie's on leave, mark it for [Sandy](attention)
  - |
    U: Good morning, [Lucia Ferraro](requester) from [Bayside Clinic](company). We require [fifteen](quantity) [teal](colour) [Cherokee tunics](item), size [M](size).
    A: For whose attention?
    U: Mine. {attention=Lucia Ferraro}
    A: Logo?
    U: [Plain](logo=none), thank you.
  - |
    U: [10](quantity) [9](size) [black](colour) [Caterpillar Holton](item)
    A: Ten pairs in size 9?
    U: other way, nine pairs size ten {quantity=9} {size=10}
  - |
    U: need [aprons](item), we had 20 last time and ran out
    A: [30](quantity) or [50](quantity)? Fifty gets a free [printed](logo) logo.
    U: the one with the freebie {quantity=50} {logo=printed}
    A: Colour?
    U: not white, they stain. [denim](colour)
  - |
    A: Company name?
    U: [Two Rivers Roofing](company)
    A: What do you need?
    U: [hard hats](item) x [8](quantity), color no preference {colour=dontcare}
    A: Added.
    U: who's it addressed to {?attention}
  - |
    U: [40](quantity) [large](size) [Ansell gloves](item)
    A: Added.
    U: hold the size, I need to ask the lads {size=}
  - |
    U: are your vests class 2 or 3
    A: Both are stocked.
    U: cheers, will get back to you
---
service: sheet_music_and_strings
description: Order instrument accessories from a music shop
slots:
  basket:
    descriptions: Accessories or books to buy; items
    list: true
    examples: Ernie Ball Slinkys; capo; rosin; Vandoren reeds; ABRSM grade 3 book; Vic Firth 5A
  instrument:
    descriptions: Instrument they are for; instrument
    examples: cello; Stratocaster; alto sax; ukulele; piano; clarinet
  level:
    descriptions: Player's standard; ability
    choices: beginner; intermediate; advanced
  teacher:
    descriptions: Teacher whose discount applies; music teacher
    kind: person
    examples: Mrs Harper; Juan Vidal; mr lim
  student:
    descriptions: Person the order is for; player
    kind: person
    examples: Melody Shaw; arun; Tess
  fulfil:
    descriptions: Collect or post; delivery method
    choices: collect; post
conversations:
  - |
    U: [Dominant strings](basket), a [shoulder rest](basket) and [Suzuki book 2](basket) for [violin](instrument)
    A: Who's the player?
    U: [Mina Cho](student), she learns with [Mr Abbott](teacher)
    A: Collect or post?
    U: [we'll swing by](fulfil=collect)
    U: she's found her [rest](-basket=shoulder rest), under the bed
  - |
    U: just bought a [Telecaster](instrument), [never played a note](level=beginner)
    A: You'll want a [tuner](basket), [picks](basket) and a [strap](basket).
    U: got a strap already, the rest yes {basket=tuner} {basket=picks}
    A: Delivery?
    U: [ship it](fulfil=post)
  - |
    U: I teach, name's [Odile Roux](teacher). For my pupil [Sam Bright](student), [diploma standard](level=advanced), the [Henle Chopin Ballades](basket)
    A: For [piano](instrument)?
    U: naturally {instrument=piano}
  - |
    A: What do you play?
    U: used to do trumpet, now [trombone](instrument), [about grade 5](level=intermediate)
    A: What do you need?
    U: [slide oil](basket)
    A: Collect?
    U: either way {fulfil=dontcare}
  - |
    U: [Elixir 12s](basket) and a [Shubb capo](basket), teacher discount [Dave Hill](teacher)
    A: He isn't registered with us.
    U: ah take him off {teacher=}
    A: Done.
    U: change the [elixirs](-basket=Elixir 12s) to [D'Addario EJ16](basket)
  - |
    U: how much is the Steinway in the window haha
    A: £92,000.
    U: just a [metronome](basket) then
    A: Added.
    U: that's all I've got in there right? {?basket}
  - |
    U: [cork grease](basket) [oboe](instrument) [by mail](fulfil=post)
---
service: damaged_furniture_report
description: Report furniture that arrived damaged or incomplete
slots:
  piece:
    descriptions: Furniture concerned; product
    examples: Pax wardrobe; dining table; Malm drawers; bunk bed; Hemnes daybed; TV unit
  problem:
    descriptions: What is wrong; issue type
    choices: scratched; broken; parts_missing; wrong_colour
  orderId:
    descriptions: Order number; order
    kind: code
    examples: 120 554 871; F-20918; 77310a
  partNo:
    descriptions: Number of the affected part in the instructions; part code
    kind: code
    examples: 118331; B4; 10-0942
  partQty:
    descriptions: How many of the part are needed; parts count
    type: integer
    examples: 2; four; 12
  arrived:
    descriptions: Day it was delivered; delivery date
    type: date
    examples: yesterday; 7 May; last Friday
  wants:
    descriptions: Resolution wanted; remedy
    choices: spare_parts; full_replacement; partial_refund; return
conversations:
  - |
    U: step 14 of the [Kallax](piece) and I'm [short](problem=parts_missing) [4](partQty) of [104321](partNo). order [1288 4410](orderId)
    A: Shall I [post the parts](wants=spare_parts)?
    U: yes quick as you can {wants=spare_parts}
    U: found one in the carpet so [3](partQty)
  - |
    U: The [marble coffee table](piece) came [Saturday](arrived) [in two pieces](problem=broken). I waited ELEVEN WEEKS.
    A: I'm very sorry. I can send a [new one](wants=full_replacement) or [take it back](wants=return).
    U: I'm not waiting again. Take it. {wants=return}
    A: Order number?
    U: [WE-660213](orderId)
  - |
    U: [sideboard](piece) has a [scuff down one side](problem=scratched), can live with it for [some money off](wants=partial_refund)
    A: When did it arrive?
    U: ordered the 1st, came [the 9th](arrived)
  - |
    A: Order number and part number?
    U: [550912](orderId) and [H7](partNo)
    A: How many?
    U: [two](partQty)
    A: Thanks.
    U: hmm might not be H7, diagram's tiny. remove that and I'll send a photo {partNo=}
  - |
    U: i order oak but [is coming black](problem=wrong_colour), the [bed frame](piece), [yesterday](arrived)
    A: What would you like us to do?
    U: [send correct one](wants=full_replacement)
    A: Of course.
    U: you have my order number? {?orderId}
  - |
    U: [Billy](piece) shelf [snapped](problem=broken), the desk in the same order was fine
    A: Parts or a refund?
    U: I really don't mind {wants=dontcare}
  - |
    U: is it normal to have screws left over
    A: Yes, a few spares.
    U: phew
---
service: craft_beer_crate
description: Order beer by the crate from a bottle shop
slots:
  beer:
    descriptions: Beer to order; brand
    examples: Punk IPA; Guinness; Sierra Nevada; coopers pale; Leffe Blonde; Asahi
  crates:
    descriptions: Number of crates; cases
    type: integer
    examples: 1; three; 10
  pack:
    descriptions: Units in each crate; pack size
    choices: 6; 12; 24
  container:
    descriptions: Cans or bottles; packaging
    choices: cans; bottles
  chilled:
    descriptions: Whether it is delivered cold; chilled
    choices: True; False
  at_time:
    descriptions: Delivery time; when
    type: time
    examples: 6pm; half four; 17:45
  to_addr:
    descriptions: Delivery address; where to
    kind: address
    examples: 9 Dock St; 41 Beach Rd; 700 Pine Apt 3
  buyer_age:
    descriptions: Age of the buyer; age check
    kind: age
    examples: 25; thirty one; 47
conversations:
  - |
    U: [3](crates) [24](pack) packs [Modelo](beer) [cans](container) [ice cold](chilled=True) [512 Alamo St](to_addr) [7pm](at_time)
    A: Your age?
    U: [29](buyer_age)
  - |
    U: g'day [two](crates) slabs of [Stone & Wood](beer), [tinnies](container=cans)
    A: When?
    U: footy starts 7:20 so [six](at_time)
    A: Chilled is $3 more.
    U: nah got an esky {chilled=False}
  - |
    U: its for my brother's 21st, I'm [34](buyer_age). [Kronenbourg 1664](beer)
    A: [12](pack) or [24](pack) to a crate?
    U: the [dozen](pack=12), [5](crates) of them
    A: Cans or bottles?
    U: [glass](container=bottles)
  - |
    U: any [Neck Oil](beer)?
    A: Sold out. [Gamma Ray](beer) is similar, or [Hazy Jane](beer).
    U: neither, leave the beer blank while I ask the others {beer=}
    U: ok they say [Camden Hells](beer)
  - |
    A: Address?
    U: [Flat 6, 20 Ship Lane](to_addr)
    A: I can do [5:30](at_time) or [8](at_time).
    U: first {at_time=5:30}
    A: Cans or bottles?
    U: no pref {container=dontcare}
  - |
    U: [one](crates) [sixer](pack=6) of [Heineken 0.0](beer)
    A: Added.
    U: oh make it [2](crates)
    A: Sure.
    U: what time's it coming {?at_time}
---
service: thesis_binding_shop
description: Print and bind a thesis or report
slots:
  copies:
    descriptions: Number of bound copies; copies
    type: integer
    examples: 2; three; 6
  bw_pages:
    descriptions: Number of black and white pages; mono pages
    type: integer
    examples: 180; ninety; 242
  colour_pages:
    descriptions: Number of colour pages; colour pages
    type: integer
    examples: 12; thirty; 45
  binding:
    descriptions: Type of binding; binding style
    choices: hardback; softback; spiral
  cover:
    descriptions: Colour of the cover; cloth colour
    examples: navy; black; burgundy; dark green; red; grey
  spine_name:
    descriptions: Author's name on the spine; candidate
    kind: person
    examples: A. K. Bose; Wen Zhao; Niamh Foley
  uni:
    descriptions: University whose rules apply; institution
    examples: UCL; Trinity College Dublin; MIT; monash; IIT Bombay; University of Leeds
  ready:
    descriptions: Day it is needed; deadline
    type: date
    examples: Friday; 30 Sept; tomorrow
conversations:
  - |
    U: [3](copies) [navy](cover) [hardbound](binding=hardback) [212](bw_pages) b/w [28](colour_pages) colour [Durham](uni) spine [R. J. Okeke](spine_name)
    A: When for?
    U: viva's the 20th, hand-in [the 6th](ready), so that
    U: supervisor wants one too. [4](copies)
  - |
    U: HELP due [tomorrow](ready), [the coil kind](binding=spiral) is fine
    A: Page counts?
    U: [9](colour_pages) in colour, other [71](bw_pages) plain
    A: Cover colour?
    U: literally anything {cover=dontcare}
  - |
    U: I'm submitting at [Edinburgh](uni), did my masters at York
    A: Edinburgh asks for:
       - **[2](copies)** copies
       - **[hardback](binding)** in **[black](cover)**
       Shall I set that up?
    U: yes all of that {copies=2} {binding=hardback} {cover=black}
    A: Spine name?
    U: [Marguerite Dubois](spine_name)
  - |
    A: How many colour pages?
    U: [40](colour_pages)
    A: That's £20 a copy.
    U: ouch. remove those, I'll redo the graphs {colour_pages=}
    A: And mono?
    U: [one hundred and sixty](bw_pages)
  - |
    U: [paper cover glued](binding=softback), name [Li Na](spine_name), prof is Dr Wright if it matters
    A: Ready [Wednesday](ready) or [Thursday](ready).
    U: Wednesday I cannot. the other {ready=Thursday}
    A: Booked.
    U: how is the name written? {?spine_name}
  - |
    U: can you proofread it too
    A: Sorry, no.
    U: ok [five](copies) copies in [maroon](cover)
---
service: eyewear_frame_order
description: Order glasses frames online
slots:
  frameModel:
    descriptions: Brand and model of frame; frames
    examples: Ray-Ban Wayfarer; Oakley Holbrook; warby parker durand; Persol 649; Clubmaster; Moscot Lemtosh
  frameColour:
    descriptions: Colour of the frame; frame colour
    examples: tortoiseshell; matte black; crystal; gold; havana; gunmetal
  lensTint:
    descriptions: Colour of the lenses; tint
    examples: green; brown; clear; blue mirror; grey; amber
  coatings:
    descriptions: Lens treatments; coatings
    list: true
    choices: anti_glare; scratch_resistant; blue_light; polarised
  pairCount:
    descriptions: Number of pairs; quantity
    choices: 1; 2; 3
  pd:
    descriptions: Pupil distance in millimetres; PD
    type: decimal
    examples: 63; 58.5; sixty six
  voucher:
    descriptions: Voucher code; discount
    kind: code
    examples: SEE2020; specs30; EYE-114
conversations:
  - |
    U: [gold](frameColour) [Aviators](frameModel) [green](lensTint) lens [polarized](coatings=polarised) pd [64](pd) x[2](pairCount) [SUN25](voucher)
    A: Added.
    U: frames in [silver](frameColour) instead
  - |
    U: [brown](lensTint) lenses in a [black](frameColour) [Oliver Peoples Gregory Peck](frameModel)
    A: Coatings?
    U: [the one for screens](coatings=blue_light) and [anti reflective](coatings=anti_glare)
    A: Noted.
    U: read that [the screen one](-coatings=blue_light) is a gimmick, off please
  - |
    A: What's your PD?
    U: it says -2.25 and 61.5, guessing its the [61.5](pd)
    A: Yes. A second pair is half price.
    U: no [one](pairCount=1) is enough
    A: [Scratch protection](coatings=scratch_resistant)?
    U: with my kids yes {coatings=scratch_resistant}
  - |
    U: [Maui Jim Peahi](frameModel), frame and lens both [grey](frameColour) {lensTint=grey}
    A: Voucher?
    U: [ALOHA1O](voucher)
    A: Not recognised.
    U: zero not O, [ALOHA10](voucher)
  - |
    U: round face, what suits
    A: Angular ones like [Tom Ford 5401](frameModel) or [Ray-Ban Justin](frameModel).
    U: the tom fords, any colour {frameModel=Tom Ford 5401} {frameColour=dontcare}
    A: OK.
    U: do you have my pd {?pd}
  - |
    U: [a pair for home and one for work](pairCount=2), [rose](lensTint) tint
    A: Tints add £20.
    U: cancel the tint {lensTint=}
---
service: streaming_plan_cancellation
description: Cancel or pause a streaming subscription
slots:
  app:
    descriptions: Service being cancelled; subscription
    examples: Netflix; Spotify; hulu; Audible; Crunchyroll; YouTube Premium
  action:
    descriptions: What to do with the subscription; request
    choices: cancel; pause; downgrade
  why:
    descriptions: Reason for leaving; reason
    choices: too_expensive; not_using; technical; moving_abroad
  login:
    descriptions: Email on the account; login
    kind: email
    examples: binge@example.com; a.roy@example.net; pat at example dot org
  stop_on:
    descriptions: Day the change starts; effective date
    type: date
    examples: today; 30 April; the 12th
  resume_on:
    descriptions: Day a paused plan restarts; resume date
    type: date
    examples: 1 September; Jan 5; the 28th
  refund_period:
    descriptions: Period for which a refund is claimed; refund for
    kind: period
    examples: last month; this week; the past three months
conversations:
  - |
    U: [kill](action=cancel) my [Paramount+](app) [today](stop_on), [haven't opened it in ages](why=not_using), [dee@example.com](login)
    A: Done.
    U: and I want [last month](refund_period) refunded
    A: I can ask.
    U: actually [the last two months](refund_period)
  - |
    U: [freeze](action=pause) [Audible](app) from [June 1](stop_on) until [Sept 1](resume_on)
    A: Login?
    U: [h.berg@example.org](login)
    A: Paused.
    U: forget the restart date I'll turn it on myself {resume_on=}
  - |
    U: [18 bucks is robbery](why=too_expensive). [cancel](action) [Max](app)
    A: Would you take the [ad plan](action=downgrade) at $10?
    U: how many ads
    A: 4 minutes an hour.
    U: ugh fine {action=downgrade}
  - |
    A: Which subscription?
    U: keep Prime, it's [DAZN](app)
    A: Why?
    U: [buffers every match](why=technical)
    A: End it on [the 22nd](stop_on), when the month is up?
    U: yes {stop_on=the 22nd} {action=cancel}
  - |
    U: We are [emigrating to Portugal](why=moving_abroad) on 3 May, so please [terminate](action=cancel) [BritBox](app) on [30 April](stop_on).
    A: Certainly.
    U: Which address is the account under? {?login}
  - |
    U: [Deezer](app) [on hold](action=pause), back on [march 10](resume_on), start whenever {stop_on=dontcare}
    A: OK.
    U: will my playlists survive
---
services: workwear_bulk_supply; craft_beer_crate
conversations:
  - |
    U: [18](workwear_bulk_supply.quantity) [black](workwear_bulk_supply.colour) [polos](workwear_bulk_supply.item) for [The Anchor](workwear_bulk_supply.company), and [4](craft_beer_crate.crates) cases [Peroni](craft_beer_crate.beer)
    A: Polo size?
    U: [L](workwear_bulk_supply.size)
    A: Beer delivery time?
    U: [11](craft_beer_crate.at_time)
    A: Thanks.
    U: [20](workwear_bulk_supply.quantity) on the shirts
  - |
    U: [Budvar](craft_beer_crate.beer) [bottles](craft_beer_crate.container) to [Unit 3, Mill Park](craft_beer_crate.to_addr)
    A: How many crates?
    U: [6](craft_beer_crate.crates)
    A: Anything else?
    U: [fleeces](workwear_bulk_supply.item), don't know how many yet
---
services: thesis_binding_shop; eyewear_frame_order
conversations:
  - |
    U: [2](thesis_binding_shop.copies) copies [burgundy](thesis_binding_shop.cover) by [Monday](thesis_binding_shop.ready)
    A: Booked.
    U: and treating myself to [Cubitts Herbrand](eyewear_frame_order.frameModel) in the same colour as the cover {eyewear_frame_order.frameColour=burgundy}
    A: PD?
    U: [60](eyewear_frame_order.pd)
    A: And mono pages for the thesis?
    U: [190](thesis_binding_shop.bw_pages)
  - |
    U: [Prada Symbole](eyewear_frame_order.frameModel) with code [GRAD15](eyewear_frame_order.voucher)
    A: Added.
    U: now my dissertation, [wire bound](thesis_binding_shop.binding=spiral), [NYU](thesis_binding_shop.uni)
    A: Copies?
    U: [1](thesis_binding_shop.copies)
    A: Done.
    U: pull that code off the glasses, saving it {eyewear_frame_order.voucher=}
  - |
    U: I need glasses {@eyewear_frame_order}
    A: How many pairs?
    U: [three](eyewear_frame_order.pairCount=3), I lose them
    A: Anything else?
    U: bind my report, [Tomasz Lis](thesis_binding_shop.spine_name) on the spine
    A: By when?
    U: [14.06](thesis_binding_shop.ready)
---
service: real_christmas_tree_lot
description: Order a real Christmas tree
slots:
  variety:
    descriptions: Species of tree; variety
    examples: Nordmann fir; Norway spruce; fraser; blue spruce; Douglas fir; Scots pine
  height_ft:
    descriptions: Height in feet; tree height
    type: decimal
    examples: 6; 7.5; five
  trees:
    descriptions: Number of trees; quantity
    choices: 1; 2; 3; 4
  stand:
    descriptions: Whether a stand is needed; add stand
    choices: True; False
  bring_on:
    descriptions: Day the tree is delivered; delivery date
    type: date
    examples: Dec 5; Saturday; the 12th
  remove_on:
    descriptions: Day it is taken for recycling; removal date
    type: date
    examples: Jan 6; the 3rd; 2 January
  who:
    descriptions: Customer's name; name
    kind: person
    examples: Holly Frost; noel; Carol Singh
conversations:
  - |
    U: [2](trees) [7](height_ft)ft [nordmann](variety) w stands, deliver [dec 6](bring_on) remove [jan 4](remove_on), [Holly Bassett](who) {stand=True}
    A: Booked.
    U: found one old stand but still send them
  - |
    U: hello, after a tree that doesn't drop needles
    A: [Fraser fir](variety) holds best. [Noble fir](variety) smells nicer.
    U: the smelly one lol {variety=Noble fir}
    A: Height?
    U: ceiling is 8 foot so [6.5](height_ft)
    A: Stand?
    U: have one {stand=False}
    A: Delivery?
    U: not the 1st or 2nd, we're away
    A: [The 4th](bring_on)?
    U: ok {bring_on=The 4th}
    A: Removal?
    U: any time after, don't care {remove_on=dontcare}
    A: Name?
    U: [Noel Kavanagh](who)
    A: All done.
    U: go up to [7](height_ft) actually
  - |
    U: [one for the lobby and one for the bar](trees=2), [ten](height_ft) footers, take away [January 7](remove_on)
    A: Variety?
    U: whichever is bushiest {variety=dontcare}
    A: Delivery day?
    U: [Nov 28](bring_on)
    A: Removal is $40 each.
    U: we'll chip them ourselves, scrap that date {remove_on=}
  - |
    A: Name?
    U: [a](trees=1) [balsam](variety) please
    A: And your name?
    U: [Joy Lindo](who)
    A: Thanks.
    U: when's it being delivered {?bring_on}
  - |
    U: last year's was 9ft and we had to saw it
    A: Shall we say [eight](height_ft)?
    U: [seven and a half](height_ft)
    A: With a stand?
    U: yes go on {stand=True}
  - |
    U: do you sell mistletoe
    A: At the yard only.
    U: ok. [three](trees=3) [potted spruce](variety) for [friday](bring_on)
    A: Noted.
    U: sorry [4](trees)
---
services: real_christmas_tree_lot; sheet_music_and_strings
conversations:
  - |
    U: [5](real_christmas_tree_lot.height_ft) foot [Korean fir](real_christmas_tree_lot.variety), I'm [Beth Amos](real_christmas_tree_lot.who)
    A: Booked.
    U: and [Carols for Choirs](sheet_music_and_strings.basket) for me to play {sheet_music_and_strings.student=Beth Amos}
    A: Instrument?
    U: [organ](sheet_music_and_strings.instrument)
    A: Thanks.
    U: tree on [the 10th](real_christmas_tree_lot.bring_on) please
  - |
    U: [drumsticks](sheet_music_and_strings.basket) for [Kai](sheet_music_and_strings.student) and [one](real_christmas_tree_lot.trees=1) tree
    A: Name for the tree?
    U: [Mr Tuala](real_christmas_tree_lot.who)
    A: Collect the sticks?
    U: yep {sheet_music_and_strings.fulfil=collect}
  - |
    U: Hi there, I run the carol concert at our village hall, it's on the 17th at 7pm, and last year's tree was a sad little 4 foot thing so this time we'd like a [9](real_christmas_tree_lot.height_ft) foot [Norway spruce](real_christmas_tree_lot.variety) on [the 13th](real_christmas_tree_lot.bring_on), plus [valve oil](sheet_music_and_strings.basket) and a [music stand](sheet_music_and_strings.basket) for our [euphonium](sheet_music_and_strings.instrument) player
    A: That should look wonderful. To recap:
       - **Tree:** [9](real_christmas_tree_lot.height_ft) ft [Norway spruce](real_christmas_tree_lot.variety), arriving [the 13th](real_christmas_tree_lot.bring_on)
       - **Music shop:** [valve oil](sheet_music_and_strings.basket) and a [music stand](sheet_music_and_strings.basket)
       We could take the tree away on [January 5](real_christmas_tree_lot.remove_on). Would that suit?
    U: The hall's locked up until the playgroup starts again so it would have to be [January 8](real_christmas_tree_lot.remove_on), and he's just told me he doesn't need the [oil](-sheet_music_and_strings.basket=valve oil) after all
