service: dancewear_studio_order
description: Order dance shoes and leotards
slots:
  item:
    descriptions: Product wanted; item
    examples: Bloch pointe shoes; Capezio tap shoes; leotard; jazz boots; ballet tights; character skirt
  qty:
    descriptions: How many; quantity
    choices: 1; 2; 3; 4; 5; 6
  size:
    descriptions: Size; fit
    examples: 4.5; child medium; 38; adult S; 2B; age 7
  colour:
    descriptions: Colour; shade
    examples: ballet pink; black; caramel; lavender; white; bronze
  studio:
    descriptions: Dance school, for its discount; school
    kind: company
    examples: Step Up Academy; Miss Jo's; City Ballet School
  dancer:
    descriptions: Who it is for; dancer's name
    kind: person
    examples: Clara Wong; zuri; Billy Marsh
  need_by:
    descriptions: Day it is needed; deadline
    type: date
    examples: Friday; 2 Dec; the 18th
conversations:
  - |
    U: [3](qty) [adult M](size) [tan](colour) [Capezio fishnets](item) [Starlight Dance](studio) by [Thursday](need_by)
    A: Dancer's name?
    U: [Roxy Hale](dancer)
    U: make it [5](qty) they ladder so fast
  - |
    U: [Amara](dancer) has her grade 2 exam on the 20th at [Elmhurst Dance](studio), what does she need
    A: They require a [sleeveless leotard](item) in [lilac](colour).
    U: [one](qty=1) of those then {item=sleeveless leotard} {colour=lilac}
    A: Size?
    U: [age 9](size)
    A: By when?
    U: [the 15th](need_by)
  - |
    A: Size?
    U: street shoe's a 6, in [Gaynor Mindens](item) I take [7.5](size)
    A: [Pink](colour) or [espresso](colour) satin?
    U: darker {colour=espresso}
    A: How many pairs?
    U: [a couple](qty=2)
  - |
    U: [six](qty=6) [red](colour) [tutus](item) [child small](size), studio [Twinkle Toes](studio)
    A: That studio has no account.
    U: never mind the studio then {studio=}
    A: OK.
    U: what size did I give {?size}
  - |
    U: do you do fittings on Sundays
    A: Saturdays only.
    U: I'll just order. [ghillies](item) [3](size), no deadline {need_by=dontcare}
  - |
    U: [leg warmers](item) in anything except neon
    A: [Grey](colour)?
    U: boring but ok {colour=Grey}
    A: For?
    U: [Marcus](dancer)
---
service: vacuum_spares_finder
description: Order spare parts for a home appliance
slots:
  appliance_model:
    descriptions: Appliance the part must fit; model
    examples: Dyson V11; Henry HVR200; miele c3; Roomba 960; Vitamix 5200; Shark NZ801
  parts:
    descriptions: Spares wanted; parts
    list: true
    examples: HEPA filter; brush bar; hose; battery; dust bags; crevice tool
  part_code:
    descriptions: Manufacturer's part number; part no
    kind: code
    examples: 970013-02; NVM-1CH; 4419
  genuine:
    descriptions: Whether parts must be original; OEM only
    choices: True; False
  post:
    descriptions: Delivery speed; shipping
    choices: economy; tracked; next_day
  house:
    descriptions: Street address for delivery; address
    kind: address
    examples: 12 Broom Close; 905 Lake St; 3/40 King Rd
  town:
    descriptions: Town for delivery; city
    kind: city
    examples: Swindon; Madison; Hobart
conversations:
  - |
    U: [filter](parts) and [wand](parts) for [Dyson V8](appliance_model), [copies are fine](genuine=False), [77 Nile St](house) [Sunderland](town) [for tomorrow](post=next_day)
    A: The [charger](parts) is on offer too.
    U: don't need it
    U: wand turned up behind the sofa {-parts=wand}
  - |
    U: my [Sebo X4](appliance_model) smells of burning rubber
    A: That's usually the [drive belt](parts), part [5379](part_code).
    U: send me that {parts=drive belt} {part_code=5379}
    A: Genuine?
    U: yes {genuine=True}
    A: Shipping?
    U: [snail mail](post=economy)
  - |
    A: Part number?
    U: [four six two four, dash, eight](part_code)
    A: For which machine?
    U: [roomba i7](appliance_model)
    A: Address?
    U: [Tempe](town), [1180 E Vista Dr](house)
  - |
    U: [blade](parts), [gasket](parts), [lid](parts) for a [NutriBullet 600](appliance_model)
    A: Added.
    U: it's the [NutriBullet 900](appliance_model) sorry
    A: Changed.
    U: and a [cup](parts) rather than the [lid](-parts)
  - |
    U: code [AX-220](part_code), [with a tracking number](post=tracked)
    A: That code is for a kettle.
    U: ignore the code then {part_code=}
    A: OK. Original parts?
    U: either {genuine=dontcare}
  - |
    U: worth fixing a 15 year old Kirby?
    A: Often, yes.
    U: I'll ask my husband. where would it ship to, what've you got {?house}
---
service: roses_by_the_stem
description: Send a set number of roses on a chosen day
slots:
  roses:
    descriptions: Number of roses; stem count
    type: integer
    examples: 12; fifty; 24
  roseColour:
    descriptions: Colour of the roses; colour
    examples: red; white; peach; yellow; deep pink; lavender
  stemLength:
    descriptions: Length of the stems; stem
    choices: short; medium; long
  to:
    descriptions: Person receiving them; recipient
    kind: person
    examples: Scarlett Day; amir; Dr Lin
  from:
    descriptions: Person sending them; sender
    kind: person
    examples: Val; Romeo Diaz; kate
  workplace:
    descriptions: Company where they are delivered; recipient's employer
    kind: company
    examples: Deloitte; St James's Hospital; Bright Sparks Nursery
  treats:
    descriptions: Gifts added; add-ons
    list: true
    choices: chocolates; teddy; champagne; balloon
  onDay:
    descriptions: Day of delivery; date
    type: date
    examples: Feb 14; Friday; tomorrow
conversations:
  - |
    U: [24](roses) [long](stemLength) [red](roseColour) to [Rose Delaney](to) at [KPMG](workplace) [Feb 14](onDay) from [Hunter](from) with [truffles](treats=chocolates)
    A: A [teddy](treats) too?
    U: she's 45, no
    U: but [something fizzy](treats=champagne) yes
  - |
    U: I forgot our anniversary yesterday. help
    A: [Twelve](roses) says sorry, [fifty](roses) says very sorry.
    U: very sorry {roses=fifty}
    A: Colour?
    U: [white](roseColour)
    A: For whom?
    U: [Daniel](to)
    A: Where?
    U: he works at [Arup](workplace)
    A: [Today](onDay)?
    U: god yes {onDay=Today}
    A: Add-ons?
    U: [bear](treats=teddy) and a [balloon](treats)
    A: From?
    U: [Chris](from)
    A: Ready.
    U: [balloon](-treats) would embarrass him, remove
  - |
    A: Who's it from?
    U: [Ola](from), for [Precious](to)
    A: How many?
    U: [one](roses) single [yellow](roseColour) rose, stem any length {stemLength=dontcare}
  - |
    U: [a dozen](roses) [coral](roseColour), [stubby ones for a jam jar](stemLength=short), signed [Pete](from)
    A: Noted.
    U: don't sign it, let her guess {from=}
    A: Done.
    U: which day's it going {?onDay}
  - |
    U: what do yellow ones mean
    A: Friendship.
    U: oh no. [crimson](roseColour) for [May](to) on [June 1](onDay)
  - |
    U: send to [Nisha Rao](to), [Infosys](workplace), [18](roses) roses
    A: Noted.
    U: she has joined [Wipro](workplace) now, I forgot
---
service: phone_family_plan_lines
description: Add lines to a family phone plan
slots:
  new_lines:
    descriptions: Number of lines to add; extra lines
    choices: 1; 2; 3; 4
  line_user:
    descriptions: Person who will use the new line; user
    kind: person
    examples: Maddie; Grandpa Lou; Tariq Aziz
  account_owner:
    descriptions: Person who holds the account; account holder
    kind: person
    examples: Susan Pike; Hamid Aziz; mr lowe
  device:
    descriptions: Phone for the new line; handset
    examples: iPhone 15; Galaxy A15; pixel 8a; Doro 8100; Moto G Power; Nokia 3210
  data_cap_gb:
    descriptions: Data limit in gigabytes; data cap
    type: integer
    examples: 5; twenty; 50
  blocked_apps:
    descriptions: Apps to block on the line; parental blocks
    list: true
    examples: TikTok; Snapchat; roblox; Instagram; Discord; YouTube
  roaming:
    descriptions: Whether use abroad is allowed; international roaming
    choices: True; False
  pin:
    descriptions: Account security PIN; passcode
    kind: code
    examples: 4471; 902210; one two nine nine
conversations:
  - |
    U: [Gloria Mendez](account_owner) pin [8820](pin), add [a](new_lines=1) line for [Nico](line_user) with an [iPhone 13](device), [10](data_cap_gb) gigs, block [TikTok](blocked_apps) and [Twitch](blocked_apps)
    A: Roaming?
    U: absolutely not {roaming=False}
    U: he's negotiated [Twitch](-blocked_apps) back
  - |
    U: my dad [Walter](line_user) is 84 and needs something simple
    A: The [Jitterbug Flip](device) has big buttons. The [Galaxy A15](device) is a touchscreen.
    U: buttons {device=Jitterbug Flip}
    A: Data cap?
    U: doesn't matter he won't use any {data_cap_gb=dontcare}
    A: Account holder?
    U: me, [Ruth Engel](account_owner)
  - |
    A: PIN please?
    U: [seven seven three one](pin)
    A: How many lines?
    U: we have 3 and want [two](new_lines=2) more
    A: Allow roaming?
    U: yes they're off to Spain {roaming=True}
  - |
    U: block [snap](blocked_apps) on [Ava](line_user)'s line and cap her at [3](data_cap_gb)
    A: Many parents also block [Omegle](blocked_apps) and [Reddit](blocked_apps).
    U: add both {blocked_apps=Omegle} {blocked_apps=Reddit}
    A: Done.
    U: lift the cap, she needs maps {data_cap_gb=}
  - |
    U: account is [Jordan Blake](account_owner), user is [Casey Blake](line_user)
    A: I only have an account for Casey.
    U: right, it's the reverse {account_owner=Casey Blake} {line_user=Jordan Blake}
    A: Thanks.
    U: any apps blocked on it? {?blocked_apps}
  - |
    U: what would 4 lines cost
    A: $120.
    U: just [three](new_lines=3) then, [Pixel 9](device)
---
service: handmade_market_seller_signup
description: Open a shop on a handmade goods marketplace
slots:
  shopName:
    descriptions: Name of the new shop; store name
    kind: company
    examples: Moth & Moon; KnotsByNell; Clay Corner
  sells:
    descriptions: What the shop sells; products
    examples: soy candles; earrings; lino prints; crochet toys; leather wallets; hot sauce
  ownerFirst:
    descriptions: Seller's first name; given name
    kind: first_name
    examples: Nell; arjun; Sky
  ownerLast:
    descriptions: Seller's surname; family name
    kind: last_name
    examples: Potter; Iyer; Brandt
  basedIn:
    descriptions: Country the seller works from; home country
    kind: country
    examples: UK; India; Portugal
  shipsTo:
    descriptions: Countries the shop delivers to; shipping destinations
    list: true
    kind: country
    examples: Germany; USA; Japan
  dispatch:
    descriptions: Time taken to send an order; handling time
    kind: duration
    examples: 2 days; a week; 48 hours
  tier:
    descriptions: Seller plan; plan
    choices: free; plus; pro
conversations:
  - |
    U: [Wren](ownerFirst) [Carpenter](ownerLast), [Salt & Slate](shopName), [ceramic mugs](sells), based in [Wales](basedIn) shipping to [Ireland](shipsTo) [France](shipsTo) [Spain](shipsTo)
    A: Handling time?
    U: [3 days](dispatch)
    A: Plan?
    U: [the one that costs nothing](tier=free)
    U: drop [France](-shipsTo), too many breakages
  - |
    U: Hello, I am making [block printed quilts](sells) in [India](basedIn) and wish to sell to [USA](shipsTo) and [Canada](shipsTo)
    A: Shop name?
    U: [Jaipur Threads](shopName)
    A: Taken. [Jaipur Threads Co](shopName) or [Threads of Jaipur](shopName)?
    U: Second is nice {shopName=Threads of Jaipur}
    A: Surname?
    U: [Rathore](ownerLast)
  - |
    A: First name?
    U: [Yuki](ownerFirst)
    A: What do you sell?
    U: used to do stickers, now [pins, patches and keyrings](sells)
    A: Ship where?
    U: anywhere {shipsTo=dontcare}
  - |
    U: what's the difference between plus and pro
    A: [Plus](tier=plus) is £8 with 100 listings. [Pro](tier=pro) is £25, unlimited.
    U: I've only 30 things so the cheaper {tier=plus}
    A: Dispatch in [24 hours](dispatch)?
    U: they're made to order! [two weeks](dispatch)
  - |
    U: call it [Bits n Bobs](shopName), [top plan](tier=pro)
    A: Saved.
    U: hate that name already, clear it {shopName=}
    A: Cleared.
    U: which country am I registered in {?basedIn}
  - |
    U: [Kovács](ownerLast) [Anna](ownerFirst), family name first, from [Hungary](basedIn)
    A: Ship to [Austria](shipsTo)?
    U: yes and [Slovakia](shipsTo) {shipsTo=Austria}
---
service: flatpack_wardrobe_collect
description: Reserve flat-pack furniture for collection
slots:
  article:
    descriptions: Product name; furniture
    examples: Billy bookcase; Malm dresser; kallax; Poäng chair; Lack table; Brimnes wardrobe
  count:
    descriptions: How many; quantity
    type: integer
    examples: 1; three; 6
  finish:
    descriptions: Colour or veneer; finish
    examples: white; black-brown; oak effect; birch; grey; walnut
  width_cm:
    descriptions: Width in centimetres; size
    type: integer
    examples: 80; forty; 160
  warehouse:
    descriptions: Town of the store; branch
    kind: city
    examples: Croydon; Tempe; Burbank
  slot_day:
    descriptions: Day of collection; date
    type: date
    examples: Saturday; 11 Jan; today
  slot_time:
    descriptions: Time of collection; time
    type: time
    examples: 10am; half six; 19:00
  van_hire:
    descriptions: Whether a van is hired to take it home; needs van
    choices: True; False
conversations:
  - |
    U: [3](count) [80](width_cm)cm [white](finish) [Billy](article) [Wembley](warehouse) [sun](slot_day) [2pm](slot_time)
    A: Need a van?
    U: i drive a fiat 500 so yes {van_hire=True}
    U: wall's only 200, make them the [60](width_cm) ones
  - |
    U: [two](count) [oak](finish) [Hemnes nightstands](article)
    A: [Reading](warehouse) has them [today](slot_day), [Southampton](warehouse) on [Friday](slot_day).
    U: need them now so the first {warehouse=Reading} {slot_day=today}
    A: Time?
    U: finish work at 5, so [quarter to six](slot_time)
  - |
    A: Which finish?
    U: [Alex drawers](article)
    A: And the finish?
    U: whichever's in {finish=dontcare}
    A: How many?
    U: [4](count)
  - |
    U: [Pax](article) [150](width_cm) wide [dark grey](finish), [Tuesday](slot_day) [11](slot_time), [got my own ute](van_hire=False)
    A: Reserved.
    U: forget day and time, mate can't help lift {slot_day=} {slot_time=}
    A: Cleared.
    U: which store was it {?warehouse}
  - |
    U: is the restaurant open at 9, kids want meatballs
    A: From 9:30.
    U: collect at [10:30](slot_time) then, [Dublin](warehouse)
    A: Item?
    U: [one](count) [Kura bed](article)
  - |
    U: [six](count) [black](finish) [Ingolf chairs](article), not Leeds, [Sheffield](warehouse)
    A: Only [five](count) there.
    U: ugh ok {count=five}
---
service: unwanted_gift_return
description: Return an unwanted gift without the giver knowing
slots:
  gift:
    descriptions: Present being returned; gift
    examples: Kindle; foot spa; Yankee Candle set; Lynx gift box; air fryer; novelty jumper
  giver:
    descriptions: Person who bought it; purchaser
    kind: person
    examples: Aunt Carol; Mr Singh; dave
  returner:
    descriptions: Person returning it; gift recipient
    kind: person
    examples: Ellie Park; tom; Noor Aziz
  gift_receipt:
    descriptions: Number on the gift receipt; receipt code
    kind: code
    examples: GR-55120; 7781 0042; x99a1
  swap_for:
    descriptions: Product wanted instead; exchange item
    examples: Kobo Clara; slippers; Anker charger; Stanley cup; Moleskine; yoga mat
  opened:
    descriptions: Whether the packaging was opened; unsealed
    choices: True; False
  balance:
    descriptions: How any leftover value is given; remainder
    choices: gift_card; account_credit; donate
conversations:
  - |
    U: [Uncle Ray](giver) got me a [bread maker](gift), [still shrink wrapped](opened=False), want an [Aeropress](swap_for) instead. receipt [GR-20981](gift_receipt)
    A: Your name?
    U: [Priya Nand](returner)
    A: There's £40 left over.
    U: [give it to charity](balance=donate)
  - |
    U: will she find out
    A: No, the buyer isn't told.
    U: good. it's a [Pandora bracelet](gift) from [Linda Shaw](giver), I'm [Beth Shaw](returner)
    A: Opened?
    U: had to, she was watching {opened=True}
  - |
    A: Gift receipt number?
    U: [double five one nine oh](gift_receipt)
    A: That's the [Echo Dot](gift)?
    U: yeah I got 3 of them {gift=Echo Dot}
    A: Swap it for a [Fire Stick](swap_for) or a [Ring chime](swap_for)?
    U: tv one {swap_for=Fire Stick}
  - |
    U: swap the [Ted Baker washbag](gift) for [Sonicare heads](swap_for)
    A: Out of stock.
    U: no exchange item then, just [put it on my account](balance=account_credit) {swap_for=}
    A: Done.
    U: who've you got as the buyer {?giver}
  - |
    U: I'd like a [Lamy Safari](swap_for) in place of this [Parker pen](gift) that [Mr Okoye](giver) kindly gave me.
    A: And the remainder?
    U: Any method. {balance=dontcare}
    A: Receipt?
    U: I shall have to look for it.
  - |
    U: [socks and a tie](gift), [voucher](balance=gift_card) please
    A: Name?
    U: [Graham](returner)
---
services: roses_by_the_stem; dancewear_studio_order
conversations:
  - |
    U: [2](dancewear_studio_order.qty) [white](dancewear_studio_order.colour) [ballet tights](dancewear_studio_order.item) for [Odette Marsh](dancewear_studio_order.dancer) by [March 8](dancewear_studio_order.need_by)
    A: Size?
    U: [adult S](dancewear_studio_order.size)
    A: Added.
    U: and roses for her that day, it's opening night {roses_by_the_stem.to=Odette Marsh} {roses_by_the_stem.onDay=March 8}
    A: How many?
    U: [20](roses_by_the_stem.roses)
    A: Colour?
    U: [pink](roses_by_the_stem.roseColour)
    A: From?
    U: [Dad](roses_by_the_stem.from)
    A: Lovely.
    U: tights [3](dancewear_studio_order.qty) pairs
  - |
    U: [10](roses_by_the_stem.roses) [cream](roses_by_the_stem.roseColour) roses to [Miss Hannah](roses_by_the_stem.to), and [black](dancewear_studio_order.colour) [jazz shoes](dancewear_studio_order.item) for [Leo](dancewear_studio_order.dancer)
    A: Shoe size?
    U: [2](dancewear_studio_order.size)
    A: Roses when?
    U: last day of term, [the 19th](roses_by_the_stem.onDay)
    A: Stems?
    U: [mid length](roses_by_the_stem.stemLength=medium)
---
services: flatpack_wardrobe_collect; vacuum_spares_finder
conversations:
  - |
    U: [2](flatpack_wardrobe_collect.count) [Ivar cabinets](flatpack_wardrobe_collect.article) from [Cardiff](flatpack_wardrobe_collect.warehouse) on [Monday](flatpack_wardrobe_collect.slot_day)
    A: Time?
    U: [noon](flatpack_wardrobe_collect.slot_time)
    A: Reserved.
    U: also post me [bags](vacuum_spares_finder.parts) for a [Henry](vacuum_spares_finder.appliance_model), I live in that same city {vacuum_spares_finder.town=Cardiff}
    A: Street?
    U: [9 Plasnewydd Rd](vacuum_spares_finder.house)
    A: Genuine?
    U: nah {vacuum_spares_finder.genuine=False}
    A: OK.
    U: I'll want the van monday {flatpack_wardrobe_collect.van_hire=True}
  - |
    U: [roller](vacuum_spares_finder.parts) for my [Vax Blade](vacuum_spares_finder.appliance_model) to [Luton](vacuum_spares_finder.town)
    A: Added.
    U: and reserve a [pine](flatpack_wardrobe_collect.finish) [Tarva bed](flatpack_wardrobe_collect.article)
    A: Which store?
    U: [Milton Keynes](flatpack_wardrobe_collect.warehouse)
    A: Width?
    U: [140](flatpack_wardrobe_collect.width_cm)
    A: Done.
    U: send the spare [express](vacuum_spares_finder.post=next_day)
---
services: unwanted_gift_return; phone_family_plan_lines
conversations:
  - |
    U: I'm [Dee Farrow](unwanted_gift_return.returner), returning a [karaoke machine](unwanted_gift_return.gift) for a [Moto G34](unwanted_gift_return.swap_for)
    A: Opened?
    U: never {unwanted_gift_return.opened=False}
    A: Exchanged.
    U: put that phone on a new line on my plan for [Ollie](phone_family_plan_lines.line_user) {phone_family_plan_lines.device=Moto G34} {phone_family_plan_lines.account_owner=Dee Farrow} {phone_family_plan_lines.new_lines=1}
    A: PIN?
    U: [3306](phone_family_plan_lines.pin)
    A: Data cap?
    U: [8](phone_family_plan_lines.data_cap_gb)
    A: Any blocks?
    U: [Fortnite](phone_family_plan_lines.blocked_apps)
    A: Done.
    U: forgot the gift receipt, it's [GR-7714](unwanted_gift_return.gift_receipt)
  - |
    U: [2](phone_family_plan_lines.new_lines) extra lines, and I've a [smart scale](unwanted_gift_return.gift) from [Moira](unwanted_gift_return.giver) to send back
    A: Roaming on the lines?
    U: sure {phone_family_plan_lines.roaming=True}
    A: Refund for the scale?
    U: [gift card](unwanted_gift_return.balance=gift_card)
    A: Thanks.
    U: how many lines did I ask for {?phone_family_plan_lines.new_lines}
---
service: fishing_tackle_mail_order
description: Order rods, reels and bait from a tackle shop
slots:
  reel:
    descriptions: Make and model of the reel; reel
    examples: Shimano Stradic; Daiwa Ninja; penn battle; Abu Garcia Revo; Okuma Ceymar; Hardy Marquis
  rod_ft:
    descriptions: Length of the rod in feet; rod length
    type: decimal
    examples: 9; 7.5; twelve
  line_lb:
    descriptions: Breaking strain of the line in pounds; line strength
    type: integer
    examples: 8; fifteen; 30
  spools:
    descriptions: Number of spools of line; quantity
    choices: 1; 2; 3; 4
  line_colour:
    descriptions: Colour of the line; colour
    examples: clear; moss green; hi-vis yellow; camo; blue; brown
  baits:
    descriptions: Baits and lures to include; bait list
    list: true
    examples: maggots; Rapala minnow; boilies; squid; Mepps spinner; sweetcorn
  club_code:
    descriptions: Angling club discount code; discount
    kind: code
    examples: CARP10; tightlines; AC-2291
conversations:
  - |
    U: [3](spools) spools [20](line_lb)lb [green](line_colour) and a [10](rod_ft)ft rod with a [Penn Slammer](reel), code [PIER15](club_code)
    A: Here's your order so far:
       - **Rod:** [10](rod_ft) ft, with a [Penn Slammer](reel)
       - **Line:** [3](spools) spools of [20](line_lb) lb in [green](line_colour)
       Would you like any bait, such as [ragworm](baits) or [mackerel strips](baits)?
    U: just the worms, and make the line [25](line_lb) because I lost a good one off the rocks on Sunday {baits=ragworm}
  - |
    U: I haven't fished since I was about 12 when my grandad used to take me on the canal with a 6 foot cane thing, but my own lad wants to try it now so I'm after something forgiving, maybe [eleven](rod_ft) foot, and honestly whatever reel you think because I wouldn't know one from another {reel=dontcare}
    A: What a lovely thing to pass on! For a canal I'd go with [4](line_lb) lb line in [clear](line_colour). Good starter baits are [casters](baits), [hemp](baits) and [luncheon meat](baits). Shall I add all of that?
    U: the line sounds right, and the baits apart from the meat, he'd only eat it {line_lb=4} {line_colour=clear} {baits=casters} {baits=hemp}
    A: How many spools?
    U: [a couple](spools=2), we'll be in the trees a lot
  - |
    U: [Daiwa Saltist](reel) plus [pilchards](baits) [prawns](baits) [soft plastics](baits) thanks mate
    A: Added. Do you have a club code?
    U: [b for bravo a y two two](club_code)
    A: I'm afraid that one ran out at the end of last season.
    U: ah well take it off, and the [prawns](-baits) too, servo sells them cheaper {club_code=}
  - |
    A: What rod length and line strength would you like?
    U: [nine](rod_ft), [six](line_lb)
    A: And the line colour?
    U: anything but that bright orange, I'm sure the trout can see it
    A: How about [smoke grey](line_colour)?
    U: that'll do nicely {line_colour=smoke grey}
  - |
    U: does the season open on the 16th of June on rivers or is that just England
    A: That's England and Wales.
    U: right. which reel have I got in the basket {?reel}
    A: None yet. The [Shimano Sienna](reel) is £30 and the [Shimano Vanford](reel) is £190.
    U: don't tell my wife but the dear one {reel=Shimano Vanford}
