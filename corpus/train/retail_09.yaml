service: replica_kit_shop
description: Order a football shirt with printing
slots:
  club:
    descriptions: Team whose shirt it is; club
    examples: Arsenal; Real Madrid; celtic; Inter Miami; Matildas; Bayern
  strip:
    descriptions: Which kit; strip
    choices: home; away; third; goalkeeper
  size:
    descriptions: Shirt size; size
    examples: M; XXL; age 9-10; large; women's 12; small
  back_name:
    descriptions: Name printed on the back; lettering
    kind: last_name
    examples: Saka; MESSI; Kerr
  back_number:
    descriptions: Number printed on the back; squad number
    type: integer
    examples: 7; ten; 23
  shirts:
    descriptions: How many shirts; quantity
    type: integer
    examples: 1; two; 4
  buyer:
    descriptions: Person ordering; customer
    kind: person
    examples: Liam Doyle; sofia; Kwame Boateng
  member_no:
    descriptions: Supporters' club number; membership
    kind: code
    examples: 4410922; ST-1187; m20931
conversations:
  - |
    U: [2](shirts) [large](size) [Liverpool](club) [away](strip) [Salah](back_name) [11](back_number), member [7720145](member_no)
    A: Your name?
    U: [Jamie Rimmer](buyer)
    U: make them [home](strip) ones
  - |
    U: my lad's 8 and plays in nets, wants the [Man City](club) [keeper top](strip=goalkeeper)
    A: With [Ederson](back_name) [31](back_number)?
    U: his own name, [Novak](back_name), but keep the number {back_number=31}
    A: Size?
    U: [age 9-10](size)
  - |
    A: Name and number for the back?
    U: [Bellingham](back_name) [5](back_number)
    A: Quantity?
    U: [1](shirts)
    A: Team?
    U: not madrid, [England](club)
  - |
    U: [Chelsea](club) [3rd kit](strip=third) [XS](size) with [Palmer](back_name)
    A: Added.
    U: he might get sold lol take the name off {back_name=}
    A: Done.
    U: whats the size on it {?size}
  - |
    U: did you see us lose 4-0 on sunday
    A: Painful. Still want a shirt?
    U: sadly. [Everton](club), [medium](size), any of the kits {strip=dontcare}
  - |
    U: I am [Paulo Reis](buyer), [three](shirts) [Benfica](club) number [ten](back_number)
    A: Left in [S](size) or [3XL](size).
    U: the little one {size=S}
    A: OK.
    U: sorry [four](shirts) shirts
---
service: kitchen_knife_and_pan_shop
description: Buy cookware for a wedding list or yourself
slots:
  cart:
    descriptions: Cookware in the cart; products
    list: true
    examples: Le Creuset casserole; Global chef's knife; Lodge skillet; wok; Microplane; stockpot
  hob:
    descriptions: Type of hob the customer has; cooktop
    choices: gas; induction; ceramic
  enamel:
    descriptions: Colour for enamelled pieces; colour
    examples: volcanic; cerise; cream; matte black; teal; marseille blue
  registry:
    descriptions: Wedding list number; registry id
    kind: code
    examples: WL-50912; 774410; reg2281
  promo:
    descriptions: Promotional code; discount
    kind: code
    examples: COOK10; chef25; NEWHOME
  shipTo:
    descriptions: Person the order is shipped to; addressee
    kind: person
    examples: Mr and Mrs Vane; Ola Berg; tomoko
  hidePrices:
    descriptions: Whether prices are left off the packing slip; gift receipt
    choices: True; False
conversations:
  - |
    U: list [WL-20417](registry), the [Staub cocotte](cart) in [cherry](enamel) and the [Peugeot pepper mill](cart), to [Nina Farouk](shipTo), code [WED15](promo)
    A: Hide the prices?
    U: yes obviously {hidePrices=True}
  - |
    U: setting up a first kitchen, we have [the magnetic kind](hob=induction)
    A: A good starter set:
       - [Tefal frying pan](cart)
       - [Victorinox knife](cart)
       - [steel saucepan](cart)
       - [colander](cart)
       Want all four?
    U: all except the colander {cart=Tefal frying pan} {cart=Victorinox knife} {cart=steel saucepan}
    A: Added.
    U: upgrade the [knife](-cart=Victorinox knife) to a [Wüsthof Classic](cart)
    A: Swapped. Any code?
    U: [FIRST20](promo)
    A: Ship to?
    U: [Eli Gordon](shipTo)
    A: Thanks.
    U: is carbon steel hard to look after
    A: It needs seasoning.
    U: then no. add a [garlic press](cart)
    A: Done.
    U: run through the cart {?cart}
  - |
    A: Gas or electric?
    U: [flames](hob=gas)
    A: What would you like?
    U: [tagine](cart), colour's not important {enamel=dontcare}
  - |
    U: code [HOME5](promo), registry [88120](registry), [KitchenAid Artisan](cart) [pistachio](enamel)
    A: That's already been bought from the list.
    U: then it's for me! unlink the registry and show prices {registry=} {hidePrices=False}
  - |
    U: [pressure cooker](cart) [tawa](cart) [idli stand](cart)
    A: Added.
    U: tawa I have, remove {-cart=tawa}
    A: Hob?
    U: [flat black glass, glows red](hob=ceramic)
---
service: tablet_data_recovery_bench
description: Leave a drive or device for data recovery
slots:
  device:
    descriptions: Drive or device; media
    examples: WD My Passport; iPad mini; Seagate Barracuda; sandisk sd card; Synology NAS; Samsung T7
  cause:
    descriptions: How the data was lost; cause
    choices: dropped; liquid; deleted; unknown
  priority_files:
    descriptions: Data that matters most; files wanted
    examples: wedding photos; tax returns; my thesis; WhatsApp chats; Lightroom catalog; baby videos
  size_gb:
    descriptions: Amount of data in gigabytes; data size
    type: integer
    examples: 500; 64; two hundred
  failed:
    descriptions: Day it stopped working; failure date
    type: date
    examples: yesterday; Monday; 4 July
  deadline:
    descriptions: Day the data is needed; due date
    type: date
    examples: Friday; 31 Jan; the 12th
  ceiling:
    descriptions: Most the customer will pay; cost limit
    type: amount
    examples: £300; $750; two hundred
conversations:
  - |
    U: my [LaCie Rugged](device) [fell off the desk](cause=dropped) [Tuesday](failed), need the [client footage](priority_files) by [Monday](deadline), will pay up to [$900](ceiling)
    A: How much data?
    U: it's a 2000 gig drive with about [800](size_gb) on it
  - |
    U: oh god I [formatted it by mistake](cause=deleted). [Lexar card](device). all the [christening pics](priority_files)
    A: When?
    U: [last night](failed)
    A: It's usually under [£120](ceiling). Shall I set that as the limit?
    U: yes anything {ceiling=£120}
  - |
    A: What happened?
    U: [no idea, it just stopped](cause=unknown)
    A: Device?
    U: [Toshiba Canvio](device)
    A: Which files matter most?
    U: no particular ones {priority_files=dontcare}
  - |
    U: [latte all over](cause=liquid) my [Galaxy Tab](device), want it by [the 5th](deadline)
    A: Rush work doubles the price.
    U: take the deadline off {deadline=}
    A: Done. Limit?
    U: 200, well, [250](ceiling)
  - |
    U: another shop quoted me 1,100 which seems mad
    A: We start at £150. What's the device?
    U: [iMac fusion drive](device), [invoices, emails and music](priority_files)
    A: Noted.
    U: did I set a max {?ceiling}
  - |
    U: needed [Thursday](deadline), died [Sunday](failed), [128](size_gb)gb [kingston stick](device)
    A: Thursday is tight. [Friday](deadline)?
    U: no it has to be [Thursday](deadline)
---
service: fancy_dress_costume_hire
description: Hire a costume
slots:
  character:
    descriptions: Costume or character; outfit
    examples: Darth Vader; flapper; Elsa; Henry VIII; banana; Wednesday Addams
  fit:
    descriptions: Size of the costume; size
    choices: child; small; medium; large
  how_many:
    descriptions: Number of costumes; quantity
    type: integer
    examples: 1; four; 9
  wig:
    descriptions: Whether a wig is included; with wig
    choices: True; False
  pickUp:
    descriptions: Day of collection; from
    type: date
    examples: Friday; 30 Oct; tomorrow
  nights:
    descriptions: How long it is kept; hire length
    kind: duration
    examples: 2 nights; a week; three days
  name:
    descriptions: Name for the booking; hirer
    kind: person
    examples: Robin Banks; shauna; Vik Anand
conversations:
  - |
    U: [4](how_many) [medium](fit) [ABBA jumpsuits](character) with wigs [Fri](pickUp) [3 nights](nights) under [Donna Sheridan](name) {wig=True}
    A: Reserved.
    U: Bev's coming now so [5](how_many)
  - |
    U: [Harry Potter](character) for [my six year old](fit=child), I'm [Alice Moon](name)
    A: Collect when?
    U: book day is Thursday so [Wednesday](pickUp)
    A: Wig?
    U: his hair's messy enough {wig=False}
  - |
    U: theme is villains, any ideas
    A: [Cruella](character), [the Joker](character) or [Maleficent](character).
    U: the dalmatian lady {character=Cruella}
    A: Size?
    U: [petite](fit=small)
    A: [One night](nights) or [the weekend](nights)?
    U: longer {nights=the weekend}
  - |
    A: Name?
    U: [Peter Parker](name), really
    A: And the costume?
    U: [Batman](character), [I'm a big bloke](fit=large)
  - |
    U: [two](how_many) [Santa suits](character) from [Dec 19](pickUp)
    A: Booked.
    U: work do's been moved, no new date yet so clear it {pickUp=}
    A: OK.
    U: how many have I got on hold {?how_many}
  - |
    U: went as a pirate last year so not that. dont care otherwise {character=dontcare}
    A: For how long?
    U: [48 hrs](nights)
---
service: wedding_stationery_press
description: Order printed wedding invitations
slots:
  partner_a:
    descriptions: Name printed first; first partner
    kind: first_name
    examples: Aoife; James; Priya
  partner_b:
    descriptions: Name printed second; second partner
    kind: first_name
    examples: Tomás; Wei; Grace
  wedding_date:
    descriptions: Date of the wedding; big day
    type: date
    examples: 14 June; Sept 20 2026; 3/5/26
  rsvp_date:
    descriptions: Date guests must reply by; RSVP deadline
    type: date
    examples: 1 May; July 31; 1st March
  venue:
    descriptions: Where the wedding is held; venue
    examples: Hedsor House; The Plaza; kew gardens; Ballymaloe; Taj Falaknuma; Old Mill Barn
  invites:
    descriptions: Number of invitations; quantity
    type: integer
    examples: 60; eighty five; 150
  process:
    descriptions: Printing method; finish
    choices: digital; letterpress; foil
  typeface:
    descriptions: Font; typeface
    examples: Garamond; Futura; copperplate; Baskerville; Didot; Gill Sans
conversations:
  - |
    U: [Maya](partner_a) & [Theo](partner_b), [22 August](wedding_date), [Pembroke Lodge](venue), rsvp [30 June](rsvp_date), [70](invites) in [shiny gold](process=foil)
    A: Font?
    U: [Bodoni](typeface)
    U: his mum wants his name first 🙄 {partner_a=Theo} {partner_b=Maya}
  - |
    U: 140 guests, mostly couples, so [80](invites) invites
    A: Names?
    U: [June](partner_a) and [August](partner_b)
    A: And the date?
    U: [October 4](wedding_date)
    A: Replies by [September 1](rsvp_date)?
    U: earlier, [August 15](rsvp_date)
  - |
    U: I want [the kind that's pressed into the card](process=letterpress), not Comic Sans obviously
    A: [Caslon](typeface) is traditional and [Avenir](typeface) modern.
    U: modern {typeface=Avenir}
    A: Venue?
    U: torn between two, will say later
  - |
    U: replies by [1 Feb](rsvp_date) for a wedding on [12 April](wedding_date) at [Leela Palace](venue)
    A: Noted.
    U: hotel has double booked us. remove the venue for now {venue=}
    A: Oh no. Removed.
    U: what RSVP date is there? {?rsvp_date}
  - |
    A: How many?
    U: [forty](invites), [ordinary flat print](process=digital), any font {typeface=dontcare}
    A: First name on the card?
    U: [Sean](partner_a)
    A: Second?
    U: [Marek](partner_b). oh and mine has a fada, [Seán](partner_a)
---
service: second_hand_book_buyback
description: Sell used books to a bookshop
slots:
  titles:
    descriptions: Books being sold; titles
    list: true
    examples: Gray's Anatomy; Sapiens; the hobbit; Campbell Biology; Wolf Hall; Ulysses
  grade:
    descriptions: Condition of the books; condition
    choices: as_new; good; worn
  payout:
    descriptions: How the seller is paid; payment
    choices: cash; store_credit; bank_transfer
  min_total:
    descriptions: Least the seller will take for the lot; minimum
    type: amount
    examples: £20; $45; fifteen
  visit_day:
    descriptions: Day the books are brought in; drop-off date
    type: date
    examples: Saturday; today; the 21st
  visit_time:
    descriptions: Time the books are brought in; drop-off time
    type: time
    examples: 2pm; ten fifteen; 16:30
  seller:
    descriptions: Seller's name; name
    kind: person
    examples: Paige Turner; oskar; Dr Nair
conversations:
  - |
    U: selling [Organic Chemistry](titles), [Calculus Early Transcendentals](titles) and [Beloved](titles), [highlighted and dog eared](grade=worn), can come [today](visit_day) [3:30](visit_time)
    A: Payment?
    U: [bills in hand](payout=cash)
    U: keeping [the Morrison](-titles=Beloved) actually
  - |
    U: I have a [Folio Society Dune](titles), [never opened](grade=as_new). It cost £80 and I'd want [£40](min_total).
    A: We could do £35 in [cash](payout) or £45 in [credit](payout=store_credit).
    U: The higher one. {payout=store_credit}
    A: Name?
    U: [Winston Achterberg](seller)
  - |
    A: When can you come in?
    U: [half eleven](visit_time)
    A: Which day?
    U: [sat](visit_day)
    A: Which books?
    U: [1984](titles) [Catch-22](titles) [Emma](titles), [read once but tidy](grade=good)
  - |
    U: do you take encyclopaedias
    A: No, sorry.
    U: then just [Shantaram](titles), at least [$10](min_total), [to my account](payout=bank_transfer)
    A: We'd pay about $4.
    U: ok forget the minimum {min_total=}
  - |
    U: [Imani Cole](seller) coming [Monday](visit_day), any time {visit_time=dontcare}
    A: Monday we're shut. [Tuesday](visit_day)?
    U: sure {visit_day=Tuesday}
    A: See you.
    U: have I listed any titles yet {?titles}
---
service: rent_to_own_appliances
description: Rent a household appliance by the week
slots:
  product:
    descriptions: Appliance to rent; item
    examples: Hotpoint washer; chest freezer; Samsung fridge; tumble dryer; Dyson vacuum; air con unit
  weeklyMax:
    descriptions: Most to pay each week; weekly payment
    type: amount
    examples: £6; $15; nine pounds
  upfront:
    descriptions: First payment; money down
    type: amount
    examples: £30; $50; twenty
  agreement:
    descriptions: Length of the agreement; term
    kind: duration
    examples: 12 months; two years; 78 weeks
  refurb:
    descriptions: Whether a refurbished one is acceptable; reconditioned
    choices: True; False
  applicant:
    descriptions: Person taking the agreement; customer
    kind: person
    examples: Kelly Dunn; amir; Mrs Tupou
  guarantor:
    descriptions: Person who guarantees the payments; co-signer
    kind: person
    examples: Ray Dunn; Leila Haddad; Sione
  pcode:
    descriptions: Postcode of the home; postcode
    kind: postcode
    examples: B12 9QR; 2770; 44105
conversations:
  - |
    U: [Indesit washer dryer](product) [£8](weeklyMax) a week [£25](upfront) down over [18 months](agreement), [Stacey Holt](applicant) [S5 7AA](pcode)
    A: A guarantor?
    U: my dad [Keith Holt](guarantor)
    A: Is refurbished OK?
    U: long as it works {refurb=True}
  - |
    U: [Mele Fonua](guarantor) will vouch for me, I'm [Tavita Fonua](applicant). need a [fridge freezer](product)
    A: It's [$14](weeklyMax) over [two years](agreement) or [$22](weeklyMax) over [one year](agreement).
    U: lower weekly {weeklyMax=$14} {agreement=two years}
    A: Postcode?
    U: [2566](pcode)
  - |
    A: How much up front?
    U: i get paid 320 on friday so [40](upfront)
    A: And weekly?
    U: [seven](weeklyMax)
    A: For what?
    U: [electric cooker](product), [brand new only](refurb=False)
  - |
    U: guarantor is [Dean Marsh](guarantor)
    A: Noted.
    U: he's said no. take him off {guarantor=}
    A: Done.
    U: what's my deposit showing as {?upfront}
  - |
    U: what's the APR
    A: 69.9%.
    U: blimey. I'll think about it
  - |
    U: [dehumidifier](product), term doesn't matter, new or used doesn't either {agreement=dontcare} {refurb=dontcare}
    A: Postcode?
    U: [c f ten, three a t](pcode)
---
service: balloon_party_shop
description: Order helium balloons for a party
slots:
  latex_count:
    descriptions: Number of plain balloons; latex quantity
    type: integer
    examples: 12; twenty; 50
  numeral:
    descriptions: Number shown by the giant foil balloon; age numeral
    type: integer
    examples: 5; 21; forty
  colours:
    descriptions: Balloon colours; palette
    list: true
    examples: gold; baby blue; lilac; black; sage; hot pink
  theme:
    descriptions: Character or theme; party theme
    examples: Paw Patrol; Frozen; dinosaurs; Minecraft; Gatsby; unicorns
  inflated:
    descriptions: Whether they are filled in the shop; with helium
    choices: True; False
  day:
    descriptions: Day of collection; date
    type: date
    examples: Saturday; 8 Nov; tomorrow
  time:
    descriptions: Time of collection; pickup time
    type: time
    examples: 10am; quarter to one; 15:00
conversations:
  - |
    U: [30](latex_count) [black](colours) [gold](colours) and a giant [50](numeral) [blown up](inflated=True) [sat](day) [11](time)
    A: Lovely.
    U: [silver](colours) instead of [gold](-colours)
    A: Changed.
    U: party's at 7, will they last? better pick up at [4](time)
  - |
    U: big [6](numeral) and [ten](latex_count) normal ones, he's into [Spiderman](theme)
    A: [Red](colours) and [blue](colours) then?
    U: yep plus [white](colours) {colours=Red} {colours=blue}
    A: Filled here?
    U: no I've a canister {inflated=False}
  - |
    A: Which number for the foil?
    U: she's 40 but insists on [39](numeral)
    A: Colours?
    U: any {colours=dontcare}
    A: Day?
    U: [the 17th](day)
  - |
    U: [Peppa Pig](theme), [two dozen](latex_count), [pink](colours)
    A: Added.
    U: she's gone off peppa overnight. no theme {theme=}
    A: Removed.
    U: which colours are down {?colours}
  - |
    U: [18](latex_count) balloons and a [21](numeral)
    A: So a giant 21 and 18 plain.
    U: no wait she's eighteen, and twenty one plain {numeral=18} {latex_count=21}
---
services: wedding_stationery_press; balloon_party_shop
conversations:
  - |
    U: [55](wedding_stationery_press.invites) invitations for [May 30](wedding_stationery_press.wedding_date), [Lou](wedding_stationery_press.partner_a) and [Sam](wedding_stationery_press.partner_b)
    A: Noted.
    U: and [100](balloon_party_shop.latex_count) [ivory](balloon_party_shop.colours) balloons on the wedding day {balloon_party_shop.day=May 30}
    A: Time?
    U: [9.15](balloon_party_shop.time)
    A: OK.
    U: invites up to [60](wedding_stationery_press.invites)
  - |
    U: [blush](balloon_party_shop.colours) balloons [Friday](balloon_party_shop.day) for the engagement do, and invites in [Optima](wedding_stationery_press.typeface)
    A: How many invitations?
    U: [90](wedding_stationery_press.invites)
    A: Balloons?
    U: [15](balloon_party_shop.latex_count)
---
services: fancy_dress_costume_hire; replica_kit_shop
conversations:
  - |
    U: [Connor Bligh](fancy_dress_costume_hire.name), [6](fancy_dress_costume_hire.how_many) [Smurf](fancy_dress_costume_hire.character) outfits for a stag
    A: Booked.
    U: and [one](replica_kit_shop.shirts) [Sunderland](replica_kit_shop.club) shirt for the groom, he's a Newcastle fan {replica_kit_shop.buyer=Connor Bligh}
    A: Size?
    U: [XL](replica_kit_shop.size)
    A: Done.
    U: smurfs collected [Thursday](fancy_dress_costume_hire.pickUp)
  - |
    U: [Brazil](replica_kit_shop.club) [home](replica_kit_shop.strip) [9](replica_kit_shop.back_number) [Ronaldo](replica_kit_shop.back_name)
    A: Added.
    U: also hire a [referee](fancy_dress_costume_hire.character) costume for [2 days](fancy_dress_costume_hire.nights)
    A: Wig?
    U: ha yes {fancy_dress_costume_hire.wig=True}
---
services: rent_to_own_appliances; kitchen_knife_and_pan_shop
conversations:
  - |
    U: hiya im [Chantelle Brooks](rent_to_own_appliances.applicant), just got a flat and need a [Beko cooker](rent_to_own_appliances.product) on weekly
    A: How much a week?
    U: [a fiver](rent_to_own_appliances.weeklyMax)
    A: That would be [three years](rent_to_own_appliances.agreement).
    U: what if i put 50 down
    A: Then [30 months](rent_to_own_appliances.agreement).
    U: ok do that, [50](rent_to_own_appliances.upfront) down {rent_to_own_appliances.agreement=30 months}
    A: Done.
    U: need pans too, a [milk pan](kitchen_knife_and_pan_shop.cart) and a [roasting tin](kitchen_knife_and_pan_shop.cart) {kitchen_knife_and_pan_shop.shipTo=Chantelle Brooks}
    A: Which hob?
    U: [gas](kitchen_knife_and_pan_shop.hob)
    A: Any promo?
    U: [NEST10](kitchen_knife_and_pan_shop.promo)
    A: Applied. Postcode for the cooker?
    U: [L8 3TF](rent_to_own_appliances.pcode)
    A: Guarantor?
    U: ill have to ask around
    A: No problem.
    U: mums giving me a [tin](-kitchen_knife_and_pan_shop.cart=roasting tin) so take that out
---
services: second_hand_book_buyback; kitchen_knife_and_pan_shop
conversations:
  - |
    U: I'd like to sell [Salt Fat Acid Heat](second_hand_book_buyback.titles) and [Jerusalem](second_hand_book_buyback.titles)
    A: Condition?
    U: [splattered, frankly](second_hand_book_buyback.grade=worn)
    A: Name?
    U: [Miriam Adler](second_hand_book_buyback.seller)
    A: When will you come?
    U: [Thursday](second_hand_book_buyback.visit_day) [noon](second_hand_book_buyback.visit_time)
    A: See you then.
    U: Also a [mandoline](kitchen_knife_and_pan_shop.cart) sent to my son [Josh Adler](kitchen_knife_and_pan_shop.shipTo).
    A: Hide the price?
    U: No, let him see it. {kitchen_knife_and_pan_shop.hidePrices=False}
    A: Done.
    U: Make my visit [1.30](second_hand_book_buyback.visit_time).
    A: And payment?
    U: [Shop vouchers](second_hand_book_buyback.payout=store_credit) will do.
---
services: tablet_data_recovery_bench; wedding_stationery_press
conversations:
  - |
    U: our [guest list spreadsheet](tablet_data_recovery_bench.priority_files) is on a [Surface Go](tablet_data_recovery_bench.device) that [got rained on](tablet_data_recovery_bench.cause=liquid)
    A: When?
    U: [Saturday](tablet_data_recovery_bench.failed)
    A: Needed by?
    U: [the 14th](tablet_data_recovery_bench.deadline)
    A: Logged.
    U: and we need the invites themselves {@wedding_stationery_press}
    A: Wedding date?
    U: [9 November](wedding_stationery_press.wedding_date)
    A: Venue?
    U: [Islington Town Hall](wedding_stationery_press.venue)
    A: How many?
    U: that's on the spreadsheet! say [45](wedding_stationery_press.invites)
    A: OK.
    U: cap the recovery at [£180](tablet_data_recovery_bench.ceiling)
  - |
    U: [letter press](wedding_stationery_press.process=letterpress) cards for [Ana](wedding_stationery_press.partner_a) + [Bo](wedding_stationery_press.partner_b), plus rescue a [Crucial SSD](tablet_data_recovery_bench.device)
    A: How many gigabytes?
    U: [250](tablet_data_recovery_bench.size_gb)
    A: And how many cards?
    U: [120](wedding_stationery_press.invites)
    A: Thanks.
    U: the drive's no hurry by the way {tablet_data_recovery_bench.deadline=dontcare}
  - |
    U: So we got engaged in Lisbon last May and wanted to put that photo on the invitations, except it's on an [old Maxtor drive](tablet_data_recovery_bench.device) that [the toddler threw down the stairs](tablet_data_recovery_bench.cause=dropped), so that needs rescuing first, and then it's [75](wedding_stationery_press.invites) invitations for [Rosa](wedding_stationery_press.partner_a) and [Will](wedding_stationery_press.partner_b), getting married [6 September](wedding_stationery_press.wedding_date)
    A: Congratulations to you both! Here's what I'd suggest:
       - **Recovery:** a limit of [£250](tablet_data_recovery_bench.ceiling) covers most drops
       - **Printing:** [digital](wedding_stationery_press.process) reproduces photographs best
       - **Replies:** by [26 July](wedding_stationery_press.rsvp_date), six weeks ahead
       Shall I go ahead with those?
    U: yes to the first two, but the caterer wants numbers earlier than that so let's say [1 July](wedding_stationery_press.rsvp_date) {tablet_data_recovery_bench.ceiling=£250} {wedding_stationery_press.process=digital}
