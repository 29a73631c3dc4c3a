service: team_tshirt_printing
description: Order printed T-shirts for a group
slots:
  n_small:
    descriptions: Number of small shirts; size S count
    type: integer
    examples: 5; ten; 14
  n_medium:
    descriptions: Number of medium shirts; size M count
    type: integer
    examples: 8; twenty; 12
  n_large:
    descriptions: Number of large shirts; size L count
    type: integer
    examples: 6; fifteen; 30
  shirt_colour:
    descriptions: Colour of the fabric; garment colour
    examples: navy; heather grey; black; hot pink; forest green; white
  ink_colour:
    descriptions: Colour of the print; ink
    examples: gold; white; neon yellow; red; silver; sky blue
  slogan:
    descriptions: Words to print; text on the shirt
    examples: Team Bride; Run Like You Stole It; Class of 2025; STAFF; Dave's Last Stand; Go Otters
  needed_by:
    descriptions: Date the shirts are needed; deadline
    type: date
    examples: 9 May; Friday; the 30th
conversations:
  - |
    U: [10](n_small) S [15](n_medium) M [8](n_large) L [white](ink_colour) on [maroon](shirt_colour) saying [Hillcrest Rowing](slogan)
    A: By when?
    U: [April 12](needed_by)
    U: mediums [18](n_medium) sorry
  - |
    U: hen do!! [black](shirt_colour) tees with [Shaz's Last Sesh](slogan) in [rose gold](ink_colour) 🥂
    A: Sizes?
    U: large [3](n_large), small [4](n_small), medium [5](n_medium)
    A: Ready by [Thursday](needed_by), OK?
    U: yesss we fly friday {needed_by=Thursday}
  - |
    A: How many large?
    U: [twelve](n_large)
    A: Medium?
    U: the same {n_medium=twelve}
    A: Small?
    U: still counting heads
  - |
    U: [yellow](shirt_colour) shirts [blue](ink_colour) lettering
    A: [Blue](ink_colour) print on [yellow](shirt_colour).
    U: flip them, I think it reads better {shirt_colour=blue} {ink_colour=yellow}
    A: Wording?
    U: [Ask Me For Help](slogan)
  - |
    U: Last year we had 50 in green and they faded. This time [40](n_large) large, any colour you have plenty of. {shirt_colour=dontcare}
    A: Ink in [black](ink_colour) or [orange](ink_colour)?
    U: Not orange. The other. {ink_colour=black}
    A: Done.
    U: What deadline do you have down? {?needed_by}
  - |
    U: [6](n_small) smalls [6](n_large) larges, text [Volunteer 2026](slogan), need by [3/14](needed_by)
    A: Got it.
    U: kill the smalls {n_small=}
    A: Removed.
    U: text should just be [Volunteer](slogan)
  - |
    U: is there a discount over 100 shirts
    A: Yes, 15%.
    U: we're nowhere near. [twenty two](n_medium) medium
---
service: garden_centre_plant_order
description: Order plants and compost from a garden centre
slots:
  plants:
    descriptions: Plants wanted; plant list
    list: true
    examples: lavender; Japanese maple; hostas; Gertrude Jekyll rose; box hedging; salvia
  compostBags:
    descriptions: Number of bags of compost; compost quantity
    type: integer
    examples: 3; ten; 6
  potSize:
    descriptions: How mature the plants are; pot size
    choices: plug; small_pot; large_pot; bare_root
  peatFree:
    descriptions: Whether compost must be peat free; peat-free
    choices: True; False
  dropAddress:
    descriptions: Where to deliver; delivery address
    kind: address
    examples: 2 Orchard Lane; Rose Cottage, Church St; 118 Fern Rd
  dropDay:
    descriptions: Day of delivery; date
    type: date
    examples: Saturday; 2 April; tomorrow
  loyaltyId:
    descriptions: Garden club membership number; loyalty card
    kind: code
    examples: GC10442; 7781 02; m-5521
conversations:
  - |
    U: [foxgloves](plants), [lupins](plants) and [delphiniums](plants) please
    A: What size?
    U: [the biggest you do](potSize=large_pot), I've no patience
    A: Lovely. [Verbena](plants) and [cosmos](plants) go well with those.
    U: I grow cosmos from seed but I'll take the other {plants=Verbena}
    A: Compost?
    U: [4](compostBags) bags
    A: Peat free?
    U: always {peatFree=True}
    A: Noted.
    U: are foxgloves poisonous? we have a puppy
    A: Yes, very.
    U: take them off then {-plants=foxgloves}
    A: Done. Where and when?
    U: [Ivy House, Pound Lane](dropAddress), [next Wednesday](dropDay)
    A: Booked.
    U: oh, my club card! [GC22871](loyaltyId)
  - |
    U: [12](compostBags) bags to [7 Holly Drive](dropAddress) [Friday](dropDay) member [44019](loyaltyId)
    A: Peat free is 50p more.
    U: the normal stuff's fine {peatFree=False}
  - |
    U: after some [kangaroo paw](plants) and [grevillea](plants), just [tiny seedlings](potSize=plug)
    A: We deliver [Tuesday](dropDay) or [Saturday](dropDay).
    U: weekend one {dropDay=Saturday}
    U: swap [grevillea](-plants) for [banksia](plants) would ya
  - |
    A: Anything I can help with?
    U: my neighbour's wisteria is gorgeous but I've no wall. I'll have [beech hedging](plants), [dormant with no pot](potSize=bare_root)
    A: Shall I add [five](compostBags) bags of compost?
    U: [two](compostBags) is plenty
  - |
    U: [basil](plants) [thyme](plants) [mint](plants) and [3](compostBags) compost
    A: Added.
    U: found compost in the shed, cancel that bit {compostBags=}
    A: Pot size?
    U: any {potSize=dontcare}
  - |
    U: which address is it going to {?dropAddress}
    A: I have [30 Elm Grove](dropAddress) on file. Use that?
    U: no the allotment, [Plot 14, Marsh Lane](dropAddress)
  - |
    U: cafe open till 4?
    A: Until 4:30.
    U: great. deliver my [hydrangea](plants) on the 6th, no [the 8th](dropDay)
---
service: laptop_configurator
description: Configure and buy a laptop
slots:
  model:
    descriptions: Laptop model; machine
    examples: MacBook Pro 14; Dell XPS 13; thinkpad x1 carbon; Surface Laptop 5; Asus Zenbook; HP Spectre
  ram_gb:
    descriptions: Memory in gigabytes; RAM
    choices: 8; 16; 32; 64
  ssd:
    descriptions: Storage capacity; drive size
    choices: 256gb; 512gb; 1tb; 2tb
  units:
    descriptions: How many laptops; quantity
    type: integer
    examples: 1; five; 20
  software:
    descriptions: Programs to preinstall; bundled software
    list: true
    examples: Office; Photoshop; Norton; AutoCAD; Logic Pro; quickbooks
  bill_addr:
    descriptions: Billing address; invoice address
    kind: address
    examples: 1 Canal St; PO Box 220, Dayton; 45 MG Road
  ship_addr:
    descriptions: Shipping address; where to deliver
    kind: address
    examples: 60 Pine Ave; Unit 4, Dock Yard; 12 Hill Top
conversations:
  - |
    U: [5](units) [Latitude 5440](model) [16](ram_gb)/[512](ssd=512gb) with [Office](software) and [Acrobat](software)
    A: Billing address?
    U: [200 Commerce Dr, Reno](bill_addr)
    A: And shipping?
    U: same {ship_addr=200 Commerce Dr, Reno}
  - |
    U: my old one has 8 gigs and crawls. want a [MacBook Air M3](model)
    A: It comes with [16](ram_gb) or [32](ram_gb) GB.
    U: the bigger {ram_gb=32}
    A: Storage?
    U: [a terabyte](ssd=1tb)
  - |
    U: ship to [Room 12, Keble Hall](ship_addr), bill my parents at [4 Larch Close](bill_addr)
    A: Which laptop?
    U: [lenovo yoga 7](model), [smallest drive](ssd=256gb)
    A: Add [McAfee](software) for £1?
    U: god no
  - |
    U: [Razer Blade 16](model) [max ram](ram_gb=64) [2 TB](ssd=2tb) [Blender](software) [Premiere](software)
    A: Configured.
    U: [DaVinci Resolve](software) rather than [premiere](-software=Premiere)
    A: Swapped.
    U: what ram was that again {?ram_gb}
  - |
    A: How many units?
    U: we are 14 staff but [9](units) for now
    A: Memory and storage?
    U: no preference on either, they only do email {ram_gb=dontcare} {ssd=dontcare}
  - |
    U: [Framework 13](model) to [77 Bay St](ship_addr)
    A: It ships in six weeks.
    U: I'll have moved by then. clear the address {ship_addr=}
    A: Cleared.
    U: [sixteen](ram_gb=16) gig btw
  - |
    U: XPS or Spectre, which has the better battery
    A: The [HP Spectre](model), by about two hours.
    U: interesting
    A: Shall I put it in your basket?
    U: yeah go ahead {model=HP Spectre}
---
service: size_swap_exchange
description: Exchange an item for another size or colour
slots:
  product:
    descriptions: Item being exchanged; product
    examples: Dr Martens 1460; hoodie; Lululemon Align leggings; rain jacket; Birkenstock Arizona; polo shirt
  have_size:
    descriptions: Size the customer received; current size
    examples: M; 12; large; 42; XS; 9.5
  want_size:
    descriptions: Size wanted instead; new size
    examples: L; 14; small; 43; XXL; 10
  want_colour:
    descriptions: Colour of the replacement; new colour
    examples: black; olive; cherry red; navy; taupe; lilac
  ref:
    descriptions: Order reference; order id
    kind: code
    examples: EX-20931; 5518802; w4471k
  method:
    descriptions: How the swap is done; exchange route
    choices: in_store; by_post; locker
conversations:
  - |
    U: got the [Gymshark joggers](product) in [M](have_size) need [L](want_size) order [GS771203](ref)
    A: In store, by post or locker?
    U: [i'll mail them](method=by_post)
    U: can the new ones be [charcoal](want_colour)
  - |
    U: I need a [7](want_size) instead of the [6](have_size) you sent. [Blundstones](product).
    A: Same colour?
    U: Any colour as long as they fit. {want_colour=dontcare}
    A: Order number?
    U: [90 114 27](ref)
  - |
    A: What size do you have, and what do you need?
    U: [16](have_size), [14](want_size)
    A: The 14 is left in [plum](want_colour) or [camel](want_colour).
    U: ooh the purply one {want_colour=plum}
    A: Item?
    U: [wool wrap coat](product)
  - |
    U: husband's [Ralph Lauren oxford](product) is a [small](have_size) and he hasn't been a small since 1998
    A: Try a [medium](want_size)?
    U: bless you. [extra large](want_size)
    A: How will you return it?
    U: [I'll come by the shop](method=in_store)
  - |
    U: swap [Crocs](product) [38](have_size) to [39](want_size) [green](want_colour) via [InPost](method=locker)
    A: Green is out until March.
    U: drop the colour for now, I'll ask her {want_colour=}
  - |
    U: order [a as in apple 4 4 9 1](ref)
    A: That's the [linen shirt](product) in [XL](have_size)?
    U: that's the one {product=linen shirt} {have_size=XL}
    A: New size?
    U: what's the chest on the L
    A: 42 inches.
    U: [L](want_size) then
  - |
    U: which size did I ask for {?want_size}
    A: None yet.
    U: 10, sorry [10.5](want_size)
---
service: vinyl_preorder
description: Pre-order a record from a music shop
slots:
  artist:
    descriptions: Performer or band; artist
    examples: Radiohead; Taylor Swift; fela kuti; The Cure; Björk; Fontaines DC
  album:
    descriptions: Title of the record; album
    examples: Rumours; Kind of Blue; in rainbows; Blue Lines; Midnights; Back to Black
  medium:
    descriptions: Physical format; format
    choices: vinyl; cd; cassette
  signed:
    descriptions: Whether a signed copy is wanted; autographed
    choices: True; False
  count:
    descriptions: Number of copies; copies
    choices: 1; 2; 3
  mail:
    descriptions: Email for the release notice; email
    kind: email
    examples: spin@example.com; d.ortiz@example.net; lou at example dot com
  code:
    descriptions: Presale or discount code; code
    kind: code
    examples: RSD24; earlybird; FAN-0921
conversations:
  - |
    U: [2](count) [Kate Bush](artist) [Hounds of Love](album) [LP](medium=vinyl) code [WAX10](code)
    A: Email?
    U: [cathy.h@example.com](mail)
    A: Signed copies are £20 more.
    U: plain is fine {signed=False}
  - |
    U: [Purple Rain](album) [prince](artist) on [tape](medium=cassette)
    A: How many?
    U: [just the one](count=1)
    U: actually my walkman's dead, [compact disc](medium=cd)
  - |
    U: is the [Pink Floyd](artist) reissue up yet? want to reserve it
    A: There are two: [Animals](album), out 3 May, and [Meddle](album), out 21 June.
    U: the june one {album=Meddle}
    A: Format?
    U: [12 inch](medium=vinyl) of course
  - |
    U: saw Mitski in Glasgow last week, unreal. anyway [autographed](signed=True) [Phoebe Bridgers](artist) [Punisher](album) pls
    A: Got a presale code?
    U: [skel3ton](code)
    A: Not valid, sorry.
    U: forget the code {code=}
  - |
    A: Which artist and album?
    U: [Yes](artist), [Fragile](album)
    A: Signed or not?
    U: makes no odds {signed=dontcare}
  - |
    U: [three](count=3) of [21](album) by [Adele](artist), notify [t dot ng at example dot org](mail)
    A: Done.
    U: read the email back? {?mail}
    A: [t dot ng at example dot org](mail).
    U: great thanks
  - |
    U: do you buy old 78s
    A: We don't, sorry.
    U: ok. put me down for [Blue Train](album), any format {medium=dontcare}
---
service: power_tool_hire
description: Hire tools from a hardware depot
slots:
  tool:
    descriptions: Tool to hire; equipment
    examples: wacker plate; Kärcher pressure washer; floor sander; Hilti breaker; cement mixer; tile cutter
  startDate:
    descriptions: First day of hire; from
    type: date
    examples: Monday; 4 Aug; tomorrow
  hireLength:
    descriptions: How long the tool is kept; hire period
    kind: duration
    examples: 3 days; a week; 48 hours
  power:
    descriptions: Power source; how it runs
    choices: mains; cordless; petrol
  damageWaiver:
    descriptions: Whether damage cover is taken; waiver
    choices: True; False
  siteAddress:
    descriptions: Address where the tool is used; job site
    kind: address
    examples: 19 Foundry Rd; Lot 6, Creek St; 402 Oak Blvd
  hirer:
    descriptions: Name of the person hiring; customer
    kind: person
    examples: Mick Farrell; ana costa; J. Singh
conversations:
  - |
    U: [Pavel Novak](hirer) [rotavator](tool) [petrol](power) [Saturday](startDate) [2 days](hireLength) [6 Beck Side](siteAddress)
    A: Damage waiver at 15%?
    U: yes better have it {damageWaiver=True}
  - |
    U: need to get a stump out, what do I want
    A: A [stump grinder](tool). It's £90 for [one day](hireLength) or £140 for [the weekend](hireLength).
    U: yeah that, the shorter hire {tool=stump grinder} {hireLength=one day}
    A: Starting?
    U: [day after tomorrow](startDate)
  - |
    U: [DeWalt nail gun](tool), there's no electric on site so [battery](power=cordless)
    A: How long?
    U: job was meant to be 3 days but say [a week](hireLength)
    A: Waiver?
    U: got my own insurance {damageWaiver=False}
  - |
    A: Name and site?
    U: [Colm Brady](hirer), [The Old Forge, Navan](siteAddress)
    A: What do you need?
    U: [dehumidifier and a fan](tool), [plug in](power=mains)
    A: From [Monday](startDate)?
    U: can't do monday or tuesday
    A: [Wednesday](startDate)?
    U: grand so {startDate=Wednesday}
  - |
    U: [Stihl hedge trimmer](tool) from [the 9th](startDate) for [24 hours](hireLength)
    A: Reserved.
    U: rain forecast, forget the 9th ill ring when it clears {startDate=}
  - |
    U: [mini digger](tool) to 14 sorry [40 Quarry Rd](siteAddress)
    A: OK.
    U: did I take the waiver {?damageWaiver}
    A: Not yet.
    U: add it {damageWaiver=True}
  - |
    U: hiring a [chainsaw](tool), don't mind what it runs on {power=dontcare}
    A: Name?
    U: [Forrest Hill](hirer)
---
service: coffee_bean_subscription
description: Set up a recurring coffee bean delivery
slots:
  coffee:
    descriptions: Blend or origin; which coffee
    examples: Yirgacheffe; house espresso; Monsoon Malabar; colombian huila; Blue Mountain; Sumatra Mandheling
  grind:
    descriptions: How the coffee is ground; grind
    choices: whole_bean; espresso; filter; coarse
  bags:
    descriptions: Bags in each delivery; bag count
    choices: 1; 2; 3; 4
  grams:
    descriptions: Weight of each bag in grams; bag size
    type: integer
    examples: 250; 500; one thousand
  freq:
    descriptions: How often it is sent; frequency
    choices: weekly; fortnightly; monthly
  first_box:
    descriptions: Date of the first delivery; start
    type: date
    examples: Monday; 1 Feb; the 15th
  referral:
    descriptions: Referral code from a friend; invite code
    kind: code
    examples: SAM-4471; brew50; JK22X
conversations:
  - |
    U: [2](bags) [250](grams)g [Kenya AA](coffee) [unground](grind=whole_bean) [every other week](freq=fortnightly) from [March 3](first_box)
    A: Referral code?
    U: [NINA-882](referral)
  - |
    U: I use a [french press](grind=coarse) and like chocolatey stuff
    A: Try [Brazil Santos](coffee) (cocoa, nuts) or [Guatemala Antigua](coffee) (toffee, orange).
    U: nutty one {coffee=Brazil Santos}
    A: How often?
    U: I drink 3 cups a day so [every 7 days](freq=weekly)
    A: Bags?
    U: [a single](bags=1) bag
  - |
    A: Bag size?
    U: [500](grams)
    A: Grind?
    U: its for a [V60](grind=filter)
    A: Coffee?
    U: roaster's choice {coffee=dontcare}
  - |
    U: [Old Brown Java](coffee) [once a month](freq=monthly), code [beans5](referral), for my [Gaggia](grind=espresso)
    A: That code is for new customers only.
    U: ah remove it {referral=}
    A: Start on [Friday](first_box)?
    U: I'm away till the 20th, so [the 21st](first_box)
  - |
    U: not the decaf again please. [Tarrazú](coffee), [three](bags=3) bags
    A: Noted.
    U: hm, [a pair](bags=2) is enough
    A: Sure.
    U: how often is it coming {?freq}
  - |
    U: can I pause if I go on holiday in August
    A: Any time.
    U: then start me [tomorrow](first_box), [weekley](freq=weekly)
  - |
    A: Most people choose [250](grams) g, [fortnightly](freq). Shall I?
    U: size yes, but [every four weeks](freq=monthly) {grams=250}
---
service: store_gift_card_send
description: Buy a digital gift card for someone
slots:
  retailer:
    descriptions: Shop the card is for; brand
    examples: John Lewis; Sephora; amazon; Bunnings; Steam; Home Depot
  value:
    descriptions: Amount loaded on the card; card value
    type: amount
    examples: £25; fifty dollars; 100
  to_name:
    descriptions: Who gets the card; recipient
    kind: person
    examples: Joy Mbeki; hamish; Coach Daniels
  from_name:
    descriptions: Who is giving the card; sender
    kind: person
    examples: Mum; Alex Roy; Farida
  to_email:
    descriptions: Email the card is sent to; recipient's email
    kind: email
    examples: joy@example.com; h.b@example.org; dan77@example.net
  receipt_email:
    descriptions: Email for the buyer's receipt; buyer's email
    kind: email
    examples: me@example.com; aroy@example.org; fk@example.net
  send_on:
    descriptions: Day to send the card; send date
    type: date
    examples: today; 25 December; Sunday
conversations:
  - |
    U: [$50](value) [Target](retailer) for [Hope Alvarez](to_name) [hope.a@example.com](to_email) from [Gus](from_name) send [Friday](send_on)
    A: Where should the receipt go?
    U: [gus@example.net](receipt_email)
  - |
    U: [Marta](from_name) here. My nephew [Kuba](to_name) is 15 and plays games all day
    A: [PlayStation](retailer), [Xbox](retailer) or [Nintendo](retailer)?
    U: he has the Microsoft one {retailer=Xbox}
    A: Amount?
    U: I gave 20 last time so [30](value)
  - |
    U: receipt to [accounts@example.org](receipt_email), card to [w.tan@example.org](to_email)
    A: Which shop?
    U: [Myer](retailer), [a hundred bucks](value)
    A: When?
    U: [Christmas Eve](send_on)
  - |
    A: Recipient's email?
    U: I want to print it so use mine for both, [lena@example.de](to_email) {receipt_email=lena@example.de}
    A: Who's it for?
    U: [Frau Keller](to_name)
    A: Value? [€25](value) is typical.
    U: ok {value=€25}
  - |
    U: [Boots](retailer) card to [Faith](to_name) from [Owen](from_name)
    A: Got it.
    U: make it anonymous {from_name=}
    A: Done.
    U: and [Superdrug](retailer) not Boots
  - |
    U: do they expire? I had a Debenhams one go to waste
    A: After 24 months.
    U: fine. [£40](value) [Waterstones](retailer), send whenever {send_on=dontcare}
    A: Noted.
    U: how much was that {?value}
  - |
    U: [Deepa](to_name) should receive it, [Vikram](from_name) is paying, [Myntra](retailer) [₹2000](value)
    A: Sending [today](send_on)?
    U: yes {send_on=today}
---
services: power_tool_hire; garden_centre_plant_order
conversations:
  - |
    U: [turf cutter](power_tool_hire.tool) at [21 Meadow Way](power_tool_hire.siteAddress) on [Friday](power_tool_hire.startDate)
    A: For how long?
    U: [2 days](power_tool_hire.hireLength)
    A: Reserved.
    U: send [8](garden_centre_plant_order.compostBags) bags of compost there too, same day {garden_centre_plant_order.dropAddress=21 Meadow Way} {garden_centre_plant_order.dropDay=Friday}
    A: Any plants?
    U: [heather](garden_centre_plant_order.plants)
  - |
    U: [laurel](garden_centre_plant_order.plants) delivered [the 5th](garden_centre_plant_order.dropDay) and an [auger](power_tool_hire.tool) from [the 6th](power_tool_hire.startDate)
    A: Name for the hire?
    U: [Bryn Jones](power_tool_hire.hirer)
    A: Thanks.
    U: plants on [the 4th](garden_centre_plant_order.dropDay) instead
---
services: vinyl_preorder; store_gift_card_send
conversations:
  - |
    U: [Blur](vinyl_preorder.artist) [Parklife](vinyl_preorder.album), email [ste@example.com](vinyl_preorder.mail)
    A: Reserved.
    U: plus a [£20](store_gift_card_send.value) [HMV](store_gift_card_send.retailer) card for [Jas](store_gift_card_send.to_name), receipt to that email {store_gift_card_send.receipt_email=ste@example.com}
    A: And Jas's email?
    U: [jas@example.org](store_gift_card_send.to_email)
  - |
    U: [Spotify](store_gift_card_send.retailer) gift card, [30 dollars](store_gift_card_send.value), to [mo@example.com](store_gift_card_send.to_email)
    A: OK.
    U: and for myself [SOS](vinyl_preorder.album) by [SZA](vinyl_preorder.artist)
    A: Signed?
    U: YES {vinyl_preorder.signed=True}
  - |
    U: ok so my sister turns 30 on the 9th and I was going to get her the Fleetwood Mac box set but she's apparently bought it herself, so instead can I do a [£45](store_gift_card_send.value) [Rough Trade](store_gift_card_send.retailer) card to [Bronagh](store_gift_card_send.to_name) from [Ciarán](store_gift_card_send.from_name), and since I'm here I'll have [Loveless](vinyl_preorder.album) by [My Bloody Valentine](vinyl_preorder.artist) for myself
    A: Great choices! The card is set to **[£45](store_gift_card_send.value)** for **[Bronagh](store_gift_card_send.to_name)**. I can send it [today](store_gift_card_send.send_on), or hold it until [the 9th](store_gift_card_send.send_on) so that it lands on her birthday. The album is available on [vinyl](vinyl_preorder.medium) (£32) or [CD](vinyl_preorder.medium=cd) (£11). What would you prefer?
    U: hold it for the birthday, and seeing as I've just spent all my money on her it had better be the cheap format for me {store_gift_card_send.send_on=the 9th} {vinyl_preorder.medium=cd}
