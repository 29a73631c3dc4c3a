service: denim_store_order
description: Order jeans from an online denim shop
slots:
  style:
    descriptions: Brand and model of the jeans; product
    examples: Levi's 501; Wrangler Texas; lee rider; Diesel Sleenker; Nudie Grim Tim; g-star 3301
  pairs:
    descriptions: How many pairs are wanted; quantity
    choices: 1; 2; 3; 4; 5; 6
  waist:
    descriptions: Waist size in inches; waist
    type: integer
    examples: 32; twenty eight; 40
  leg:
    descriptions: Inside leg length in inches; inseam
    type: integer
    examples: 30; 34; thirty two
  wash:
    descriptions: Colour or wash of the denim; shade
    examples: black; stonewash; dark indigo; light blue; ecru; faded grey
  promo:
    descriptions: Discount code to apply; promo code
    kind: code
    examples: DENIM20; welcome10; BF-2291
  customer:
    descriptions: Name of the person ordering; buyer
    kind: person
    examples: Hunter Adeyemi; li wei; Mrs Doyle
conversations:
  - |
    U: [2](pairs) [black](wash) [Levi's 511](style) [34](waist)x[32](leg) code [BLUE15](promo)
    A: In the basket. What name is the order under?
    U: [dmitri volkov](customer)
    U: sorry [3](pairs), my brother wants one too
  - |
    A: Which jeans are you after?
    U: um [a](pairs=1) pair of the [wrangler greensboro](style), leg is [thirty](leg) and waist thirty six no [thirty eight](waist)
    A: They come in [rinse blue](wash) or [charcoal](wash).
    U: don't mind honestly {wash=dontcare}
    A: Any discount code?
    U: i had SUMMER5 last year but that'll have run out
  - |
    U: Do the Lee Brooklyn shrink? My last ones went from a 33 to about a 31.
    A: Very little if washed cold. Would you like the [Lee Brooklyn](style) in a [33](waist) waist?
    U: Yes, but go up to [34](waist) to be safe. {style=Lee Brooklyn}
    A: And the inseam?
    U: [31](leg)
  - |
    U: [a couple](pairs=2) of [Carhartt Newel](style) in anything but white
    A: I have [stone](wash) at £85 and [deep navy](wash) at £70.
    U: cheaper ones {wash=deep navy}
    A: Waist and leg?
    U: [30](waist) [34](leg)
    A: Waist [30](waist), leg [34](leg).
    U: ugh other way round {waist=34} {leg=30}
  - |
    U: THIS IS [BERNADETTE KEANE](customer) I WANT [MID BLUE](wash) [M&S SIENNA](style) WITH MY CODE [SPARKS44](promo)
    A: That code only works over £60. Keep it on?
    U: NO TAKE IT OFF {promo=}
  - |
    U: [half a dozen](pairs=6) [dickies 874](style) for the crew, all [36](waist) waist
    A: Length?
    U: not sure yet, need to ask them
    A: No problem.
    U: what waist did i put {?waist}
  - |
    U: [raw indigo](wash) [Edwin ED-55](style) W[29](waist) L[32](leg) x[1](pairs) thx
---
service: bouquet_delivery
description: Send a bouquet to somebody
slots:
  senderName:
    descriptions: Person the flowers are from; sender
    kind: person
    examples: Tom Abara; priya; Uncle Lou
  recipientName:
    descriptions: Person who receives the flowers; recipient
    kind: person
    examples: Rose Whitlock; Mrs Tanaka; ines
  stems:
    descriptions: Flowers to go in the bouquet; flower varieties
    list: true
    examples: peonies; white roses; gerberas; eucalyptus; freesias; sweet peas
  deliverTo:
    descriptions: Address the bouquet goes to; delivery address
    kind: address
    examples: 14 Alder Close; 220 W 9th St; Flat 2, 8 Quay Road
  deliverOn:
    descriptions: Day of delivery; delivery date
    type: date
    examples: Friday; 14 Feb; tomorrow
  budget:
    descriptions: How much to spend on the bouquet; price
    type: amount
    examples: £40; sixty dollars; 55
  vase:
    descriptions: Whether a vase is included; add vase
    choices: True; False
conversations:
  - |
    U: hi I'd like to send flowers to [Lily Marsh](recipientName)
    A: Lovely. Which flowers?
    U: [tulips](stems) [ranunculus](stems) and some [stocks](stems), no lilies funnily enough, she has a cat
    A: May I suggest [waxflower](stems) to fill it out?
    U: whats that look like
    A: Tiny pink blooms on woody stems.
    U: ok add it, and lose the [stocks](-stems) {stems=waxflower}
    A: Which day?
    U: her birthday is the 9th but she's away so [the 11th](deliverOn)
    A: Address?
    U: [3 Tanner's Row, Lewes](deliverTo)
    A: Our sizes are [£35](budget), [£50](budget) and [£75](budget).
    U: middle one {budget=£50}
    A: A vase for £8?
    U: she has loads {vase=False}
    A: And who is it from?
    U: [Gethin](senderName)
  - |
    U: from [Amara](senderName) to [Mrs Lindqvist](recipientName) [tomorrow](deliverOn) [$60](budget) [sunflowers](stems) in a vase 🌻 {vase=True}
    A: Where should they go?
    U: [901 Birch Ave apt 4](deliverTo)
  - |
    U: Good afternoon. My colleague [Daisy Okonkwo](recipientName) retires on [30 June](deliverOn) and I should like an arrangement delivered that day, signed [Peter Hale](senderName).
    A: Certainly. Any favourite flowers?
    U: I leave that entirely to the florist. {stems=dontcare}
  - |
    A: Who are they for, and who from?
    U: [noor](recipientName), [sam](senderName)
    A: For [noor](recipientName) from [sam](senderName). I could deliver [Saturday](deliverOn).
    U: saturday's no good
    A: [Monday](deliverOn) then?
    U: fine {deliverOn=Monday}
  - |
    U: [red roses](stems) and [gypsophila](stems) for [thursday](deliverOn), about [fifty quid](budget)
    A: Noted.
    U: actually scrap both of those, just [orchids](stems) {stems=}
    U: and forget thursday, I'll let you know {deliverOn=}
  - |
    U: are dahlias in season in may? my sister had them at her wedding
    A: Not until July, I'm afraid.
    U: ah never mind then
---
service: phone_screen_repair_desk
description: Book a phone in at a repair kiosk
slots:
  handset:
    descriptions: Make and model of the phone; device
    examples: iPhone 13 mini; Galaxy S22; pixel 7a; OnePlus Nord; Redmi Note 11; moto g54
  fault:
    descriptions: What needs repairing; fault category
    choices: screen; battery; charging_port; camera; water_damage; speaker
  drop_time:
    descriptions: Time the phone is left at the kiosk; drop-off time
    type: time
    examples: 10am; half nine; 13:15
  collect_time:
    descriptions: Time the customer returns for the phone; collection time
    type: time
    examples: 5pm; quarter to six; 16:30
  day:
    descriptions: Day of the repair; date
    type: date
    examples: today; Wed; 4 April
  genuine_parts:
    descriptions: Whether manufacturer parts must be used; OEM parts
    choices: True; False
  contact:
    descriptions: Number to ring while the phone is in; contact phone
    kind: phone
    examples: 07700 900221; 555-0148; 0412 555 019
conversations:
  - |
    U: dropped my [iphone 14 pro](handset) and the [glass is shattered](fault=screen), can i leave it at [9](drop_time) [tmrw](day) and get it at [1](collect_time)
    A: Yes. Apple part at £289 or a compatible one at £140?
    U: the 140 one lol {genuine_parts=False}
  - |
    U: my [Pixel 6](handset) [dies by lunchtime](fault=battery)
    A: We can replace that. Drop it at [11:00](drop_time) or [14:30](drop_time) [today](day)?
    U: the later {drop_time=14:30} {day=today}
    A: A number to reach you?
    U: my wife's, [07700 900784](contact)
  - |
    A: What happened to the phone?
    U: it [went in the pool](fault=water_damage) on sunday
    A: Which model?
    U: [samsung a54](handset). do you shut at 6?
    A: At 7.
    U: ok I'll pick up [half six](collect_time), bring it in [noon](drop_time)
  - |
    U: Hello sir, [Vivo V27](handset) [cable is not going inside properly](fault=charging_port). Only original parts please. Kindly call on [98450 55012](contact) {genuine_parts=True}
    A: Which day and time suit you?
    U: any day any time is ok {day=dontcare} {drop_time=dontcare}
  - |
    U: [photos come out blurry](fault=camera) on an iphone 11, sorry [iphone 12](handset). [Friday](day) [10.30](drop_time)?
    A: Booked [Friday](day) at [10.30](drop_time), ready by [3pm](collect_time) if that suits.
    U: can't do 3 or 4, make it [5:15](collect_time)
    A: Done.
    U: remind me when i'm dropping it {?drop_time}
  - |
    U: how much would a battery be if I bought a used xperia
    A: Around £55.
    U: cool. for now it's my [Nokia G22](handset), [no sound at all](fault=speaker)
  - |
    A: Best number for you?
    U: [oh four one two five five five oh seven seven](contact)
    A: Genuine parts only?
    U: either's fine mate {genuine_parts=dontcare}
---
service: mixed_wine_case
description: Build a case of wine for delivery
slots:
  wines:
    descriptions: Wines to put in the case; wine selection
    list: true
    examples: Cloudy Bay; Whispering Angel; malbec; Chablis; Campo Viejo Rioja; picpoul
  red_count:
    descriptions: Number of bottles of red; reds
    type: integer
    examples: 6; four; 8
  white_count:
    descriptions: Number of bottles of white; whites
    type: integer
    examples: 3; six; 10
  max_per_bottle:
    descriptions: Most to spend on one bottle; bottle price cap
    type: amount
    examples: £15; twenty dollars; 12.50
  ship_date:
    descriptions: Day the case should arrive; delivery day
    type: date
    examples: Friday; 20 Dec; next Tuesday
  voucher:
    descriptions: Voucher code; coupon
    kind: code
    examples: VINO25; cork10; WX-77-104
  pay:
    descriptions: How the customer pays; payment method
    choices: card; paypal; bank_transfer; gift_card
conversations:
  - |
    U: [8](red_count) red [4](white_count) white nothing over [£14](max_per_bottle) for [Friday](ship_date), on my [Amex](pay=card)
    A: Any particular wines?
    U: surprise me {wines=dontcare}
  - |
    U: [Oyster Bay](wines), [Barolo](wines), [19 Crimes](wines) please
    A: Great picks! Here are two more you might enjoy:
       1. **[Penfolds Koonunga Hill](wines)**, a bold shiraz
       2. **[Dr Loosen Riesling](wines)**, off-dry and fresh
       Shall I add either?
    U: the german one {wines=Dr Loosen Riesling}
    A: Added.
    U: swap the [barolo](-wines=Barolo) for a [Chianti Classico](wines)
  - |
    A: How many whites?
    U: [five](white_count)
    A: And reds?
    U: same again {red_count=five}
    A: Ten in all. Twelve ship free.
    U: go [seven](red_count) on the reds so
  - |
    U: we've 30 coming on the 14th so I need it by [the 12th](ship_date). code is [p as in peter a r t y two zero](voucher)
    A: That one has expired, sorry.
    U: bin it then {voucher=}
    A: How will you pay?
    U: i'll [wire it](pay=bank_transfer)
  - |
    U: is the Sancerre any good? last case had a corked one
    A: It's a new vintage and very good. Add the [Sancerre](wines)?
    U: nah. [gavi](wines) and [albariño](wines)
    A: Done.
    U: what's in there so far {?wines}
  - |
    U: whites [9](white_count) reds [3](red_count) max [25 bucks](max_per_bottle) [paypall](pay=paypal) [GRAPE15](voucher)
    A: All set.
    U: no limit on price actually, it's for my boss {max_per_bottle=dontcare}
---
service: fashion_return_label
description: Return a clothing item bought online
slots:
  orderNo:
    descriptions: Number of the original order; order reference
    kind: code
    examples: 4419023; UK-88213; a77b120
  garment:
    descriptions: Item being sent back; returned product
    examples: linen blazer; Barbour Bedale; wrap dress; adidas track top; cargo shorts; cashmere scarf
  reason:
    descriptions: Why it is being returned; return reason
    choices: too_small; too_large; faulty; wrong_item; changed_mind
  refundTo:
    descriptions: Where the money should go; refund method
    choices: original_payment; store_credit
  received:
    descriptions: Day the order arrived; date received
    type: date
    examples: last Monday; 2 May; yesterday
  labelEmail:
    descriptions: Email address for the return label; email
    kind: email
    examples: jo@example.com; m.haddad@mail.example; kev99 at example dot org
  tagsOn:
    descriptions: Whether the tags are still attached; tags intact
    choices: True; False
conversations:
  - |
    U: order [5520918](orderNo) came [tuesday](received), the [North Face Nuptse](garment) [swamps me](reason=too_large). still got the tags on {tagsOn=True}
    A: Refund to your card, or credit with 10% extra?
    U: [back on the card](refundTo=original_payment)
    A: Where do I send the label?
    U: [freya.n@example.com](labelEmail)
  - |
    U: Dear Customer Care, I ordered three items on 3 March and they were delivered on [8 March](received). The shirt and belt are splendid, but the [corduroy trousers](garment) have a [broken zip](reason=faulty). The reference is [GB-40417](orderNo).
    A: I'm sorry. Are the tags attached?
    U: I am afraid I had already cut them off. {tagsOn=False}
  - |
    A: Order number?
    U: hang on. its the [sequin skirt and the mesh top](garment)
    A: Thanks. And the number?
    U: [771 204 55](orderNo)
    A: Were they [too small](reason=too_small)?
    U: no they fit, i [just dont like them](reason=changed_mind)
  - |
    U: you sent me [somebody else's thing](reason=wrong_item)?? a [Patagonia fleece](garment)
    A: Apologies! I can issue [store credit](refundTo=store_credit) right away.
    U: how long would a normal refund take
    A: Up to 10 days.
    U: ok do the first thing you said {refundTo=store_credit}
  - |
    U: label to [raj.k@example.org](labelEmail), order [R2291](orderNo), [chinos](garment), [can't button them](reason=too_small)
    A: Sent to [raj.k@example.org](labelEmail).
    U: oops thats .com, [raj.k@example.com](labelEmail)
  - |
    U: is it 28 or 30 days for returns
    A: 30 days from delivery. When did yours arrive?
    U: [the 2nd](received) i think
    A: You're in time. How would you like the refund?
    U: whichever {refundTo=dontcare}
---
service: shirt_laundry_dropoff
description: Leave shirts and suits at a laundry
slots:
  shirts:
    descriptions: Number of shirts; shirt count
    type: integer
    examples: 5; ten; 12
  suits:
    descriptions: Number of suits; suit count
    type: integer
    examples: 1; two; 3
  starch:
    descriptions: How much starch to use; starch level
    choices: none; light; heavy
  finish:
    descriptions: How the shirts are returned; packing
    choices: hangers; folded
  in_day:
    descriptions: Day the clothes are brought in; drop-off day
    type: date
    examples: Monday; today; 6/11
  ready_day:
    descriptions: Day they must be ready; needed by
    type: date
    examples: Thursday; the 19th; tomorrow
  name:
    descriptions: Name on the ticket; customer
    kind: person
    examples: Mr Bell; Yusuf Demir; carla
conversations:
  - |
    U: [7](shirts) shirts [2](suits) suits in [Mon](in_day) out [Wed](ready_day) name [Kowalski](name)
    A: Starch?
    U: [stiff as a board](starch=heavy)
    A: On hangers?
    U: no I'm packing them in a case {finish=folded}
  - |
    U: I need them for [Saturday](ready_day), can bring them [Thursday](in_day)
    A: That works. How many shirts?
    U: [four](shirts)
    U: wait found another, [five](shirts)
  - |
    A: Morning, Mr Bell. The usual, [light](starch) starch on [hangers](finish)?
    U: hangers yes but [skip the starch](starch=none), it gave me a rash {finish=hangers}
    A: Ready [Friday](ready_day)?
    U: grand {ready_day=Friday}
  - |
    U: what do you charge for 10 shirts
    A: $28.
    U: hm ok just [one](suits) suit and [6](shirts) shirts for [Ngozi Eze](name)
    A: Got it.
    U: leave the suit off, I'm wearing it tonight {suits=}
  - |
    U: no preference on starch or how you pack them, just have them done by [the 21st](ready_day) {starch=dontcare} {finish=dontcare}
    A: Name?
    U: [May Chen](name)
  - |
    U: dropping [3](suits) suits [today](in_day), [just a touch](starch=light) of starch
    A: They'd be ready [Tuesday](ready_day), or [tomorrow](ready_day) with express.
    U: the sooner one {ready_day=tomorrow}
    A: Noted.
    U: how many did i say again {?suits}
---
service: namecard_press
description: Have business cards printed
slots:
  qty:
    descriptions: Number of cards to print; print run
    type: integer
    examples: 250; five hundred; 1000
  card_name:
    descriptions: Name printed on the card; cardholder
    kind: person
    examples: Dr Ilse Brandt; Kofi Mensah; jo park
  job_title:
    descriptions: Job title printed on the card; role
    examples: Head of Sales; midwife; Senior Quantity Surveyor; CTO; piano tuner; UX researcher
  firm:
    descriptions: Company printed on the card; business name
    kind: company
    examples: Northgate Ltd; Blue Fig Studio; Rao & Sons
  stock:
    descriptions: Paper finish; card stock
    choices: matte; gloss; recycled; linen
  dbl:
    descriptions: Whether both sides are printed; double sided
    choices: True; False
  due:
    descriptions: Date the cards are needed; deadline
    type: date
    examples: Friday; 3 Sept; next week Monday
conversations:
  - |
    U: [500](qty) [matt](stock=matte) [Elena Petrova](card_name) [Structural Engineer](job_title) [Arcbridge Partners](firm)
    A: One side or both?
    U: [front only](dbl=False)
    A: Needed by?
    U: conference is on the 18th so [16th](due)
  - |
    U: I'm Carol from the office, ordering for our new [paralegal](job_title), [Will Sharp](card_name)
    A: How many? Most people take [250](qty).
    U: [100](qty) will do him
    A: And the finish?
    U: something [eco friendly](stock=recycled)
  - |
    U: cards for [Tidewater Yoga](firm), logo on the back details on the front {dbl=True}
    A: Whose name and what title?
    U: [Anjali Rao](card_name), [founder](job_title)
    A: So far I have:
       - Name: **[Anjali Rao](card_name)**
       - Title: **[founder](job_title)**
       - Company: **[Tidewater Yoga](firm)**
    U: leave the title blank, looks pretentious {job_title=}
  - |
    U: not the shiny ones again, they smudged
    A: Try [linen](stock)?
    U: yeah ok, [two hundred](qty) {stock=linen}
  - |
    U: i am [sommelier](job_title) in [Hôtel Bellevue](firm), need [300](qty) for [next friday](due), [brilliant shiny paper](stock=gloss)
    A: 400 costs only €4 more. Go to [400](qty)?
    U: no thank you
  - |
    A: When do you need them?
    U: no rush at all {due=dontcare}
    A: How should the name read?
    U: Mike, no, make it [Michael T. Osei](card_name)
---
service: sofa_made_to_order
description: Order a made-to-order sofa
slots:
  range:
    descriptions: Name of the sofa model; range
    examples: Kivik; Chesterfield; the Harlow; Ektorp; Togo; Bluebell
  seats:
    descriptions: Number of seats; size
    choices: 2; 3; 4; 5
  fabric:
    descriptions: Upholstery material; cover
    choices: velvet; leather; linen; boucle
  colour:
    descriptions: Colour of the upholstery; shade
    examples: mustard; bottle green; oatmeal; slate grey; tan; blush pink
  deposit:
    descriptions: Sum paid up front; deposit
    type: amount
    examples: £200; 500; three hundred dollars
  monthly:
    descriptions: Sum paid each month; instalment
    type: amount
    examples: £45; 80; sixty
  address:
    descriptions: Where the sofa is delivered; delivery address
    kind: address
    examples: 5 Mill Lane; 88 Ocean Pde, Coffs Harbour; 17 Rue Haute
conversations:
  - |
    U: [teal](colour) [velvet](fabric) [3](seats) seater [Hampton](range), [£300](deposit) down [£60](monthly) a month
    A: Delivery address?
    U: [41 Garrick Street, Hull](address)
  - |
    U: just a [loveseat](seats=2), in [real hide](fabric=leather)
    A: That comes as the [Oslo](range) at $1,400 or the [Camden](range) at $1,900.
    U: is the camden deeper
    A: Yes, by 12 cm.
    U: that one then, in [oxblood](colour) {range=Camden}
  - |
    A: What would you like to pay monthly, and as a deposit?
    U: [75](monthly) and [250](deposit)
    A: That's 18 months.
    U: bump the deposit to [400](deposit)
  - |
    U: our old one's a grey two seater and we hate it. want the [Söderhamn](range) big enough for [four](seats=4)
    A: In [cream](colour)?
    U: with toddlers? no
    A: [Rust](colour) hides a lot.
    U: sold {colour=Rust}
  - |
    U: the [teddy bear texture](fabric=boucle) in [ivory](colour) to [9 Kestrel Way](address)
    A: Noted.
    U: hmm husband says not ivory. we'll have a think {colour=}
  - |
    U: what's my monthly figure again? {?monthly}
    A: You haven't chosen one. Would [£50](monthly) work?
    U: [forty](monthly) is my limit
---
services: bouquet_delivery; mixed_wine_case
conversations:
  - |
    U: [peonies](bouquet_delivery.stems) to [Oona Byrne](bouquet_delivery.recipientName) on [May 6](bouquet_delivery.deliverOn), [€70](bouquet_delivery.budget)
    A: Arranged.
    U: and a case for the same day, [6](mixed_wine_case.white_count) white [6](mixed_wine_case.red_count) red {mixed_wine_case.ship_date=May 6}
    A: Limit per bottle?
    U: [18](mixed_wine_case.max_per_bottle)
    U: oh and put a vase with the flowers {bouquet_delivery.vase=True}
  - |
    U: [Moët](mixed_wine_case.wines) for [Friday](mixed_wine_case.ship_date) and [white roses](bouquet_delivery.stems) for [Sunday](bouquet_delivery.deliverOn)
    A: Who gets the roses?
    U: [Grace](bouquet_delivery.recipientName)
    A: Thanks.
    U: wine a day earlier, [Thursday](mixed_wine_case.ship_date)
---
services: shirt_laundry_dropoff; denim_store_order
conversations:
  - |
    U: [Tariq Malik](shirt_laundry_dropoff.name) here, bringing [9](shirt_laundry_dropoff.shirts) shirts [tomorrow](shirt_laundry_dropoff.in_day)
    A: See you then.
    U: also order me [one](denim_store_order.pairs=1) pair of [grey](denim_store_order.wash) [Levi's 502](denim_store_order.style) {denim_store_order.customer=Tariq Malik}
    A: Waist?
    U: [33](denim_store_order.waist)
  - |
    U: [Lee Daren](denim_store_order.style) [32](denim_store_order.waist)/[30](denim_store_order.leg)
    A: Added. Anything else?
    U: yeah a question about the laundry {@shirt_laundry_dropoff}
    A: Sure, how many shirts?
    U: [8](shirt_laundry_dropoff.shirts), [boxed](shirt_laundry_dropoff.finish=folded)
  - |
    U: [4](shirt_laundry_dropoff.shirts) shirts to press and [2](denim_store_order.pairs) new [black](denim_store_order.wash) [Uniqlo selvedge](denim_store_order.style)
    A: When are the shirts needed?
    U: [sunday](shirt_laundry_dropoff.ready_day)
    A: And who are the jeans for?
    U: they're going on my son's account, [Leo Varga](denim_store_order.customer)
    A: Name for the laundry ticket?
    U: [Imre Varga](shirt_laundry_dropoff.name)
    A: Thanks.
    U: the jeans can be any colour come to think of it {denim_store_order.wash=dontcare}
---
services: phone_screen_repair_desk; namecard_press
conversations:
  - |
    U: need [250](namecard_press.qty) cards by [Thursday](namecard_press.due) for [Okoro Plumbing](namecard_press.firm)
    A: Name and title?
    U: [Ben Okoro](namecard_press.card_name) [gas engineer](namecard_press.job_title)
    A: Got it.
    U: while im in that day can you look at my [galaxy s21](phone_screen_repair_desk.handset) {phone_screen_repair_desk.day=Thursday}
    A: What's wrong with it?
    U: [big crack across the front](phone_screen_repair_desk.fault=screen)
    A: Bring it at [10](phone_screen_repair_desk.drop_time)?
    U: i'm on a job till 11
    A: [11:30](phone_screen_repair_desk.drop_time)?
    U: that'll do {phone_screen_repair_desk.drop_time=11:30}
    A: Genuine parts?
    U: yep {phone_screen_repair_desk.genuine_parts=True}
    A: Booked.
    U: double the cards, [500](namecard_press.qty)
    A: Printed on both sides?
    U: nah {namecard_press.dbl=False}
  - |
    U: [iPhone SE](phone_screen_repair_desk.handset) [won't hold charge](phone_screen_repair_desk.fault=battery), in [Monday](phone_screen_repair_desk.day)
    A: Fine. Anything else?
    U: do you print flyers or only cards {@namecard_press}
    A: Only cards.
    U: ok [150](namecard_press.qty) [glossy](namecard_press.stock=gloss)
    A: For [Monday](namecard_press.due) too?
    U: no those can wait til [the 28th](namecard_press.due)
  - |
    A: Repairs or printing?
    U: both. cards say [Hana Sato](namecard_press.card_name), [translator](namecard_press.job_title). phone is a [Pixel 8](phone_screen_repair_desk.handset)
    A: When will you collect the phone?
    U: [4ish](phone_screen_repair_desk.collect_time)
    A: Contact number?
    U: [021 555 0164](phone_screen_repair_desk.contact)
    A: And how many cards?
    U: [200](namecard_press.qty)
    A: Thank you.
    U: sorry which title did I give you {?namecard_press.job_title}
    A: [translator](namecard_press.job_title).
    U: change to [conference interpreter](namecard_press.job_title)
  - |
    U: right so bit of a nightmare, I was at a trade show on the 4th, handed out the last of my cards and then sat on my [Galaxy S23](phone_screen_repair_desk.handset) in the taxi so now [the display is all green lines](phone_screen_repair_desk.fault=screen), and I've another show in two weeks so I'll need [400](namecard_press.qty) more cards, [Sunil Varma](namecard_press.card_name), [Export Manager](namecard_press.job_title)
    A: That sounds like quite a day! I can help with both. For the phone, I have two drop-off slots on **[Wednesday](phone_screen_repair_desk.day)**:
       1. [9:15](phone_screen_repair_desk.drop_time), usually finished by lunch
       2. [15:00](phone_screen_repair_desk.drop_time), finished the next morning
       For the cards, let me know which stock you prefer (for example [matte](namecard_press.stock) or [linen](namecard_press.stock)).
    U: I can't be without it overnight so it'll have to be the first one, and I'll get back to you about the paper once I've seen what my colleague ordered {phone_screen_repair_desk.day=Wednesday} {phone_screen_repair_desk.drop_time=9:15}
