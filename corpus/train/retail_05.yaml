service: lingerie_and_socks_multibuy
description: Order underwear and hosiery in packs
slots:
  article:
    descriptions: Product wanted; item
    examples: Calvin Klein trunks; ankle socks; Sloggi briefs; 60 denier tights; Bonds singlet; thermal vest
  packs:
    descriptions: Number of packs; quantity
    type: integer
    examples: 2; four; 10
  per_pack:
    descriptions: Pieces in each pack; pack size
    choices: 1; 3; 5; 7
  sz:
    descriptions: Clothing size; size
    choices: xs; s; m; l; xl
  col:
    descriptions: Colour; shade
    examples: black; nude; white; marl grey; navy stripe; assorted
  disc_code:
    descriptions: Discount code; offer code
    kind: code
    examples: SOCK3; multi15; NHS-20
  gift_card_no:
    descriptions: Number of a gift card used to pay; gift card
    kind: code
    examples: 6035 7710 22; GC-40918; 99120034
conversations:
  - |
    U: [4](packs) [3](per_pack)-packs [large](sz=l) [black](col) [Jockey boxers](article)
    A: Any codes?
    U: promo [FRESH10](disc_code) and gift card [7001 4428](gift_card_no)
    U: [medium](sz=m) sorry I've lost weight
  - |
    U: [two](packs) [small](sz=s) [white](col) [Hanes tanks](article)
    A: Packs of [3](per_pack) or [5](per_pack)?
    U: bigger pack {per_pack=5}
    A: Added.
    U: what colour did i pick {?col}
  - |
    U: gift card is [GC-55102](gift_card_no), has about £18 left on it
    A: What would you like?
    U: [Heattech leggings](article) [extra small](sz=xs) any colour {col=dontcare}
    A: Thanks.
    U: actually save the gift card for another time {gift_card_no=}
  - |
    A: Size?
    U: [Happy Socks](article), the [one for each day of the week](per_pack=7) box
    A: And the size?
    U: [XL](sz=xl)
    A: How many boxes?
    U: [1](packs)
  - |
    U: [Wolford opaques](article) not black, I have dozens. [bordeaux](col)
    A: Buy [3](packs) and save 20%?
    U: oh go on {packs=3}
  - |
    U: code [4471](disc_code)
    A: That isn't a discount code.
    U: oh its the gift card then {gift_card_no=4471} {disc_code=}
    A: Accepted.
    U: [6](packs) [grey](col) [Puma trainer liners](article) [sold singly](per_pack=1)
  - |
    U: can briefs be returned if the pack's open
    A: No, only sealed.
    U: fair enough
---
service: sympathy_wreath_order
description: Order funeral flowers
slots:
  deceased:
    descriptions: Name of the person who has died; in memory of
    kind: person
    examples: Arthur Penn; Mrs Olu Bankole; Nonna Rosa
  ordered_by:
    descriptions: Person ordering the tribute; sender
    kind: person
    examples: Claire Penn; Tunde; Mr Russo
  tribute:
    descriptions: Form of the arrangement; tribute type
    choices: wreath; casket_spray; posy; letters; cross
  colours:
    descriptions: Colour scheme; flower colours
    examples: white; cream and green; purple; claret and blue; soft pink; yellow
  venue:
    descriptions: Church, crematorium or funeral home; where to deliver
    examples: St Mary's; Golders Green Crematorium; Co-op Funeralcare; Forest Lawn; hennessy's funeral home; Holy Trinity
  service_date:
    descriptions: Date of the funeral; day
    type: date
    examples: Tuesday; 11 March; the 6th
  deliver_by:
    descriptions: Time the flowers must arrive; delivery time
    type: time
    examples: 9am; half ten; 13:00
  card_text:
    descriptions: Message on the card; card wording
    examples: Rest in peace; Forever in our hearts; Sleep tight Nan; With deepest sympathy; Until we meet again; Miss you mate
conversations:
  - |
    U: My mother [Edith Crane](deceased) passed away on the 2nd. The funeral is on [the 15th](service_date) at [All Saints](venue) and I would like [flowers to lie on the coffin](tribute=casket_spray).
    A: I'm so sorry. Which colours?
    U: She loved [lilac and white](colours).
    A: What time should they arrive?
    U: The service is at noon, so [10.30](deliver_by).
    A: And your name?
    U: [Martin Crane](ordered_by)
  - |
    U: [wreath](tribute) for [Joe Tierney](deceased) from [Pat Walsh](ordered_by) [Glasnevin](venue) [Friday](service_date) [9am](deliver_by)
    A: Card message?
    U: [Ar dheis Dé go raibh a anam](card_text)
  - |
    U: we want [GRANDAD spelled out](tribute=letters) in [red, white and black](colours)
    A: For the card, families often choose "[Always with us](card_text)" or "[Gone but not forgotten](card_text)".
    U: first one {card_text=Always with us}
    A: Noted.
    U: mum wants to write the card herself so leave it blank {card_text=}
  - |
    A: Who is the tribute for?
    U: [Mr Hiro Yamada](deceased), a colleague. [Something small](tribute=posy).
    A: Colours?
    U: Whatever is appropriate. {colours=dontcare}
    A: Date?
    U: The family hasn't announced it.
  - |
    U: not to the church, to [Dignity Funerals](venue) by [8](deliver_by) on [Monday](service_date)
    A: Understood.
    U: it's been put back to [Wednesday](service_date)
    A: Changed.
    U: what time did I tell you {?deliver_by}
  - |
    U: this is [Luz Ortega](ordered_by), I need a [crucifix shape](tribute=cross) for my tío [Ramón](deceased)
    A: In [white](colours)?
    U: sí, yes {colours=white}
  - |
    U: how much was the heart we had for Dad in 2021
    A: Hearts are £95 now.
    U: I'll do a [round ring one](tribute=wreath) instead
---
service: tv_wall_purchase
description: Buy a television with optional installation
slots:
  tvModel:
    descriptions: Television make and range; TV
    examples: LG C3; Samsung Frame; sony bravia; TCL Roku; Hisense U8; Philips Ambilight
  inches:
    descriptions: Screen size in inches; diagonal
    type: integer
    examples: 55; sixty five; 43
  extras:
    descriptions: Accessories added to the order; add-ons
    list: true
    examples: Sonos Beam; HDMI cable; Fire Stick; surge protector; tilt bracket; Apple TV
  mount:
    descriptions: Whether it is to be wall mounted; installation
    choices: True; False
  coverYears:
    descriptions: Years of extended warranty; care plan length
    choices: 0; 2; 3; 5
  budget:
    descriptions: Most the customer wants to spend; budget
    type: amount
    examples: £800; $1,500; six hundred
  zip:
    descriptions: Postcode for delivery; ZIP
    kind: postcode
    examples: 78704; M20 4BX; 2042
conversations:
  - |
    U: [65](inches) [LG G4](tvModel) [Sonos Arc](extras) [hung on the wall](mount=True) [5](coverYears) yr cover [SW16 2PL](zip)
    A: Added.
    U: chuck in a [chromecast](extras) too
    A: Done.
    U: take the [soundbar](-extras=Sonos Arc) off, too dear
  - |
    U: got a 40 inch now, want bigger, up to [$700](budget)
    A: Within that:
       1. [Vizio Quantum](tvModel), [65](inches)", $549
       2. [Samsung Q60](tvModel), [55](inches)", $649
       Would either work?
    U: the larger screen {tvModel=Vizio Quantum} {inches=65}
    A: Warranty?
    U: [none](coverYears=0)
  - |
    A: Wall mount it?
    U: we rent so no {mount=False}
    A: Postcode?
    U: [4101](zip)
    A: Size?
    U: [fifty](inches)
  - |
    U: any make, [32](inches) inch for the kitchen, under [200 quid](budget) {tvModel=dontcare}
    A: Add an [indoor aerial](extras) or a [swivel arm](extras)?
    U: arm yes aerial no {extras=swivel arm}
  - |
    U: [Panasonic MZ980](tvModel) with [a couple of years](coverYears=2) warranty
    A: It already has a free year.
    U: hmm unset that, I'll read the terms first {coverYears=}
    A: Sure.
    U: what budget did i give you {?budget}
  - |
    U: would a 77 fit in a Golf
    A: Not a chance. We deliver.
    U: ha ok. [77](inches) [Sony A80L](tvModel) to [nine eight one oh three](zip)
  - |
    U: [optical cable](extras), [Roku Ultra](extras), [LED backlight](extras)
    A: Added.
    U: replace the [roku](-extras=Roku Ultra) with an [Nvidia Shield](extras)
---
service: cobbler_resole_ticket
description: Leave footwear with a cobbler
slots:
  footwear:
    descriptions: Shoes being repaired; shoes
    examples: Loake brogues; RM Williams boots; stilettos; red wings; Timberlands; loafers
  work:
    descriptions: Repairs needed; jobs
    list: true
    choices: soles; heels; stitching; stretch; polish; zip
  pairs:
    descriptions: Number of pairs; pairs
    choices: 1; 2; 3; 4
  sole_type:
    descriptions: Material of the new sole; sole
    choices: leather; rubber
  collect:
    descriptions: Day the customer collects; pickup day
    type: date
    examples: Friday; the 8th; tomorrow
  first:
    descriptions: Customer's first name; given name
    kind: first_name
    examples: Hugh; amina; Joy
  last:
    descriptions: Customer's surname; family name
    kind: last_name
    examples: Black; Sandhu; Moreau
conversations:
  - |
    U: [2](pairs) pairs [Church's oxfords](footwear) [resole](work=soles) and [reheel](work=heels) in [leather](sole_type), [Miles](first) [Taylor](last)
    A: Ready [next Thursday](collect). A [polish](work) as well?
    U: Thursday's fine, I shine my own {collect=next Thursday}
  - |
    U: my [Doc Martens](footwear) [pinch like hell](work=stretch) and the [zipper](work=zip) is stuck
    A: Name?
    U: [Reed](last), [Morgan](first)
    A: Thanks.
    U: got the [zip](-work) moving with a candle so just the other thing
  - |
    A: Leather or rubber?
    U: whichever lasts
    A: That's [rubber](sole_type).
    U: then that {sole_type=rubber}
    A: Collect when?
    U: [sat](collect)
  - |
    U: [seam's come apart](work=stitching) on [one](pairs=1) pair of [Clarks desert boots](footwear)
    A: The [soles](work) are nearly through too.
    U: how much extra
    A: £38.
    U: alright do them, [Vibram](sole_type=rubber) {work=soles}
  - |
    U: first name [Lee](first) last name [James](last)
    A: Thanks, Lee.
    U: sorry it's James Lee, I always do that {first=James} {last=Lee}
  - |
    U: [Louboutins](footwear), [new heel tips](work=heels) for [Friday](collect)
    A: Certainly.
    U: not sure about Friday anymore, leave the day open {collect=}
    A: OK.
    U: which jobs are on the ticket {?work}
  - |
    U: do you cut keys as well? need 3
    A: We do, at the counter.
    U: great. and [a shine](work=polish) on my [wedding shoes](footwear), any day's fine {collect=dontcare}
---
service: magazine_gift_subscription
description: Subscribe to a magazine for yourself or someone else
slots:
  mag:
    descriptions: Title of the magazine; publication
    examples: The Economist; National Geographic; private eye; Vogue; New Scientist; The Beano
  edition:
    descriptions: Print or digital; edition
    choices: print; digital; bundle
  term:
    descriptions: Length of the subscription; term
    kind: duration
    examples: 6 months; a year; two years
  reader:
    descriptions: Who receives the magazine; recipient
    kind: person
    examples: Olive Sharp; tomás; Dr Mehta
  payer:
    descriptions: Who pays; purchaser
    kind: person
    examples: Ian Sharp; Bea; Karim Said
  country:
    descriptions: Country it is sent to; delivery country
    kind: country
    examples: Ireland; Canada; NZ
  autorenew:
    descriptions: Whether it renews by itself; auto-renewal
    choices: True; False
conversations:
  - |
    U: [New Yorker](mag) [12 months](term) [paper copy](edition=print) for [Ada Lindgren](reader) in [Sweden](country), paid by [Carl Lindgren](payer)
    A: Renew automatically?
    U: no let it lapse {autorenew=False}
  - |
    U: I want [Time](mag) for [a year](term)
    A: Print, digital or both?
    U: [on my ipad only](edition=digital)
    A: Who's the reader, and who pays?
    U: me for both, [Sol Brenner](reader) {payer=Sol Brenner}
  - |
    U: something for my niece [Tilly](reader), 9, mad on animals
    A: [Nat Geo Kids](mag) or [Eco Kids Planet](mag)?
    U: she gets the first at school so second {mag=Eco Kids Planet}
    A: [Six months](term) is £24, [twelve months](term) £42.
    U: the £42 {term=twelve months}
  - |
    U: I live in Dubai but post it to [India](country), [Autocar](mag), [keep it rolling](autorenew=True)
    A: Edition?
    U: [magazine plus the app](edition=bundle)
    A: Good.
    U: tell me the country again {?country}
  - |
    U: [Wired](mag) for [Chad](reader)
    A: Country?
    U: [Jordan](country)
    A: Noted.
    U: turns out he hates Wired. hold off on the title {mag=}
  - |
    A: How long for?
    U: 3 months, hmm no [18 months](term)
    A: Print or digital?
    U: she won't mind {edition=dontcare}
  - |
    U: my March issue of Gardeners' World came soaked, just so you know
    A: Sorry about that!
    U: never mind. new sub for [Good Food](mag) please, bill [Maureen Ash](payer)
---
service: handset_trade_in_quote
description: Trade an old phone against a new one
slots:
  old_phone:
    descriptions: Phone being traded in; old device
    examples: iPhone 11; galaxy s10; Pixel 5; Huawei P30; iphone xr; OnePlus 8T
  new_phone:
    descriptions: Phone being bought; new device
    examples: iPhone 16 Pro; Galaxy Z Flip; pixel 9; Nothing Phone 2; S24 Ultra; Fairphone 5
  storage:
    descriptions: Storage of the new phone in GB; capacity
    choices: 128; 256; 512
  finish:
    descriptions: Colour of the new phone; colour
    examples: natural titanium; black; mint; obsidian; pink; ultramarine
  state:
    descriptions: Condition of the old phone; grade
    choices: flawless; scratched; cracked; dead
  imei:
    descriptions: IMEI of the old phone; device identifier
    kind: code
    examples: 356938035643809; 49 015420 323751; 86753090012
  network:
    descriptions: Mobile carrier; network
    examples: Vodafone; T-Mobile; giffgaff; Telstra; Jio; Three
conversations:
  - |
    U: [iphone 12](old_phone) [mint condition](state=flawless) for a [pink](finish) [256](storage) [iphone 15](new_phone) on [EE](network)
    A: IMEI?
    U: [353012119876540](imei)
  - |
    U: I want the [Pixel 8a](new_phone), giving you my [Moto G7](old_phone)
    A: Condition?
    U: [won't switch on](state=dead)
    A: Colour? [Aloe](finish), [bay](finish) or [porcelain](finish).
    U: last one {finish=porcelain}
    A: Network?
    U: leaving Verizon for [Mint](network)
  - |
    A: Which phone have you got now?
    U: [S20 FE](old_phone)
    A: And which would you like?
    U: [S24](new_phone), [half a terabyte](storage=512)
    A: Any damage?
    U: [few scuffs from keys](state=scratched)
  - |
    U: my son got 300 for his 13 Pro, what about my [XS Max](old_phone) with a [smashed back](state=cracked)
    A: About £45. Towards an [iPhone 14](new_phone)?
    U: not the 14
    A: The [iPhone 16](new_phone)?
    U: yes, [base storage](storage=128) {new_phone=iPhone 16}
  - |
    U: imei [86 4402 0551 7730](imei), network [O2](network)
    A: That IMEI is a tablet.
    U: wrong box! ignore that number {imei=}
  - |
    U: [Galaxy A55](new_phone), colour and network I'm easy on {finish=dontcare} {network=dontcare}
    A: OK.
    U: which phone am I trading again {?old_phone}
    A: You haven't said.
    U: [Redmi 9](old_phone)
  - |
    U: [Three](network), [128](storage) gig, [blue](finish)
    A: Noted.
    U: no [green](finish)
---
service: wedding_marquee_furniture_hire
description: Hire tables, chairs and linen for an event
slots:
  chairs:
    descriptions: Number of chairs; chair count
    type: integer
    examples: 80; forty; 120
  tables:
    descriptions: Number of tables; table count
    type: integer
    examples: 10; six; 15
  chairStyle:
    descriptions: Style of chair; chair type
    examples: chiavari; folding; ghost; cross back; bentwood; Tolix
  linen:
    descriptions: Colour of the tablecloths; linen colour
    examples: ivory; sage; white; dusty blue; burgundy; gold
  dropOff:
    descriptions: Day the furniture is delivered; delivery date
    type: date
    examples: Friday; 12 June; the 3rd
  takeAway:
    descriptions: Day the furniture is taken back; collection date
    type: date
    examples: Monday; 15 June; the 6th
  setUp:
    descriptions: Whether the crew sets everything out; set-up service
    choices: True; False
conversations:
  - |
    U: [96](chairs) [limewash chiavari](chairStyle) [12](tables) rounds [ivory](linen) cloths, in [Aug 8](dropOff) out [Aug 11](takeAway)
    A: Should we set up?
    U: the ushers can do it {setUp=False}
    U: rsvps are in, [88](chairs) and [11](tables)
  - |
    U: 50 guests but half will stand so [25](chairs) chairs
    A: I'd suggest [4](tables) tables.
    U: ok {tables=4}
    A: Chair style?
    U: cheapest, don't care {chairStyle=dontcare}
  - |
    A: Tables and chairs?
    U: [twenty](tables), [two hundred](chairs)
    A: Dates?
    U: mehndi is on 5th so bring on [4th](dropOff), take back [7th](takeAway), and your boys should arrange everything {setUp=True}
  - |
    U: [wishbone](chairStyle) chairs with [terracotta](linen) linen
    A: Terracotta is booked. I have [rust](linen) or [peach](linen).
    U: neither thanks, take linen off and we'll bring our own {linen=}
  - |
    U: deliver [saturday](dropOff) and collect that same night {takeAway=saturday}
    A: Night collection is $150 more. [Sunday](takeAway) is free.
    U: what time sunday
    A: Around 10.
    U: fine go with the free one {takeAway=Sunday}
  - |
    U: how many chairs are on my quote {?chairs}
    A: None yet.
    U: [sixty five](chairs), [white resin](chairStyle)
  - |
    U: do you know a good DJ
    A: Afraid not.
    U: worth asking. [8](tables) trestles pls
---
service: rival_price_beat
description: Ask a shop to match a rival's price
slots:
  product:
    descriptions: Product in question; item
    examples: Ninja air fryer; AirPods Pro; dyson airwrap; Kindle Paperwhite; Nespresso Vertuo; Makita drill
  rival:
    descriptions: Shop with the lower price; competitor
    examples: Argos; Best Buy; amazon; Costco; JB Hi-Fi; Currys
  our_price:
    descriptions: Price at this shop; our price
    type: amount
    examples: £199; $89.99; 250
  their_price:
    descriptions: Price at the rival; competitor's price
    type: amount
    examples: £179; $74; 219.50
  seen_on:
    descriptions: Day the lower price was seen; date seen
    type: date
    examples: today; yesterday; 24 Nov
  already_bought:
    descriptions: Whether the customer has bought it already; purchased
    choices: True; False
  order_ref:
    descriptions: Order number, if bought; order ref
    kind: code
    examples: 1029384; PM-5521; bb90177
conversations:
  - |
    U: [Walmart](rival) has the [Instant Pot Duo](product) for [$69](their_price) [today](seen_on), you're at [$99](our_price)
    A: Have you bought it?
    U: not yet {already_bought=False}
  - |
    U: I paid [£329](our_price) for [Bose QC45](product) on Monday, order [883 1150](order_ref), and [yesterday](seen_on) they were [£249](their_price) at [Richer Sounds](rival). Not happy. {already_bought=True}
    A: I can refund the £80.
    U: Sorry, it was [£259](their_price). Honest to a fault.
  - |
    A: Our price and theirs?
    U: [120](our_price) vs [95](their_price)
    A: Which shop?
    U: [Officeworks](rival)
    A: Product?
    U: [logitech mx keys](product)
  - |
    U: [GoPro Hero 12](product) is cheaper on [eBay](rival)
    A: We don't match auction sites.
    U: ok forget ebay, I'll look for another {rival=}
    U: found it, [Jessops](rival) [£299](their_price)
  - |
    U: about my [Shark vacuum](product)
    A: Is that order [A-77120](order_ref), at [$280](our_price)?
    U: yep both right {order_ref=A-77120} {our_price=$280} {already_bought=True}
    A: When did you see it cheaper?
    U: [Black Friday](seen_on)
  - |
    U: hypothetically if Tesco had it for a tenner less would you match
    A: We would.
    U: good to know
  - |
    U: yours [450](our_price) theirs [499](their_price)
    A: Then we're cheaper.
    U: lol reversed {our_price=499} {their_price=450}
    A: Thanks.
    U: did I give an order number {?order_ref}
---
services: sympathy_wreath_order; wedding_marquee_furniture_hire
conversations:
  - |
    U: [wreath](sympathy_wreath_order.tribute) for [Stan Wojcik](sympathy_wreath_order.deceased), funeral [March 4](sympathy_wreath_order.service_date)
    A: I'm sorry for your loss.
    U: we need [30](wedding_marquee_furniture_hire.chairs) chairs for the wake, brought that day {wedding_marquee_furniture_hire.dropOff=March 4}
    A: Collected when?
    U: [March 5](wedding_marquee_furniture_hire.takeAway)
  - |
    U: [5](wedding_marquee_furniture_hire.tables) tables with [cream](wedding_marquee_furniture_hire.linen) cloths
    A: Noted.
    U: and a [posy](sympathy_wreath_order.tribute) in that colour to [St Anne's](sympathy_wreath_order.venue) {sympathy_wreath_order.colours=cream}
    A: Of course.
    U: tables should be [7](wedding_marquee_furniture_hire.tables)
---
services: tv_wall_purchase; rival_price_beat
conversations:
  - |
    U: I'll take the [Hisense A6](tv_wall_purchase.tvModel) in [50](tv_wall_purchase.inches)
    A: That's £349.
    U: can you match [AO](rival_price_beat.rival) on it? they're [£319](rival_price_beat.their_price) {rival_price_beat.product=Hisense A6}
    A: When did you see that?
    U: [this morning](rival_price_beat.seen_on)
    A: Matched.
    U: deliver to [NE3 1AA](tv_wall_purchase.zip)
  - |
    U: match [Target](rival_price_beat.rival) on a [Keurig](rival_price_beat.product), and I also want a [43](tv_wall_purchase.inches)" tv under [$300](tv_wall_purchase.budget)
    A: What's Target's price?
    U: [$79](rival_price_beat.their_price)
    A: Mount the TV?
    U: yes please {tv_wall_purchase.mount=True}
---
services: cobbler_resole_ticket; magazine_gift_subscription
conversations:
  - |
    U: [Grensons](cobbler_resole_ticket.footwear) need [heels](cobbler_resole_ticket.work)
    A: Surname?
    U: [Achebe](cobbler_resole_ticket.last)
    A: First name?
    U: [Obi](cobbler_resole_ticket.first)
    A: Collect [Tuesday](cobbler_resole_ticket.collect)?
    U: are you open at 8
    A: From 7:30.
    U: tuesday's good then {cobbler_resole_ticket.collect=Tuesday}
    A: Anything else?
    U: a subscription to [GQ](magazine_gift_subscription.mag) for my brother [Emeka](magazine_gift_subscription.reader)
    A: Country?
    U: [Nigeria](magazine_gift_subscription.country)
    A: Post takes a month there.
    U: [online](magazine_gift_subscription.edition=digital) then, [6 months](magazine_gift_subscription.term)
    A: Done.
    U: add [new soles](cobbler_resole_ticket.work=soles) to the shoes
  - |
    U: [Which?](magazine_gift_subscription.mag) for [2 years](magazine_gift_subscription.term) and [three](cobbler_resole_ticket.pairs=3) pairs [polished](cobbler_resole_ticket.work=polish)
    A: Auto-renew the magazine?
    U: never {magazine_gift_subscription.autorenew=False}
    A: Which shoes?
    U: [two brogues and a chelsea boot](cobbler_resole_ticket.footwear)
  - |
    U: yeah hi um so I was in about three weeks ago with some brown ones and you did a lovely job, so now I've got my [Barker loafers](cobbler_resole_ticket.footwear) which have, uh, [a hole right through the bottom](cobbler_resole_ticket.work=soles), and I saw the sign about magazines so I'd like [Country Life](magazine_gift_subscription.mag) for my mother, that's [Hilda Roe](magazine_gift_subscription.reader)
    A: Thank you for coming back! A couple of quick choices:
       1. **Soles:** [leather](cobbler_resole_ticket.sole_type) looks smarter, while [rubber](cobbler_resole_ticket.sole_type) grips better in the wet.
       2. **Subscription:** [six months](magazine_gift_subscription.term) is £89 and [one year](magazine_gift_subscription.term) is £160.
    U: well I went flying outside the station in January so give me the grippy ones, and for mum do the, the hundred and sixty one {cobbler_resole_ticket.sole_type=rubber} {magazine_gift_subscription.term=one year}
