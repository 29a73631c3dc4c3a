service: inkwell_stationers_invitations
description: Order printed invitations from a stationer
slots:
  card_colour:
    descriptions: Colour of the card; paper shade
    examples: ivory; kraft brown; pale blue; white; blush; sage; lemon; black
  ink_colour:
    descriptions: Colour of the printing; ink shade
    examples: navy; gold; charcoal; burgundy; silver; forest green; copper; violet
  copies:
    descriptions: Number of invitations; print run
    type: integer
    examples: 50; eighty; 120
  spare_envelopes:
    descriptions: Number of extra envelopes; spares
    type: integer
    examples: 10; twenty; 5
  event_date:
    descriptions: Date of the event printed on the card; the big day
    type: date
    examples: 6 September; 21 June; the 1st of May
  rsvp_date:
    descriptions: Date replies are due; RSVP deadline
    type: date
    examples: 1 August; 30 April; the end of March
  footer:
    descriptions: Line printed at the bottom; footnote wording
    examples: No gifts please; Carriages at midnight; Black tie; Children welcome; Bring a bottle; Dress for dancing; It's a secret; Parking at rear
  shape:
    descriptions: Shape of the card; format
    choices: square; portrait; landscape
  proof:
    descriptions: Whether a proof is checked before printing; see a sample first
    choices: True; False
conversations:
  - |
    U: We need [ninety](copies) on [cream](card_colour) card for [23 August](event_date), and the ink can be anything except gold, which my mother had.
  - |
    U: The party's on [10 May](event_date), replies by [12 April](rsvp_date), with [Adults only](footer) along the bottom.
    A: I have [10 May](event_date), with replies by [12 April](rsvp_date) and [Adults only](footer) as the last line.
    U: That sounds a bit frosty written down. Let's not have a bottom line at all. {footer=}
    A: It's gone. Are you happy with both of the dates?
    U: Omit the reply one as well, since nobody ever takes any notice of it. {rsvp_date=}
  - |
    U: id like to see one before you run off all [60](copies), [plum](ink_colour) ink on [grey](card_colour) {proof=True}
    A: Certainly, although a proof adds five working days to the order.
    U: havent got five days, ill trust you, just print them {proof=False}
  - |
    U: My cousin's were square with silver on navy, and she said 150 cost her a fortune to post. Is that because of the shape?
  - |
    U: I don't mind what shape they are or what the card's like in colour, it's only a leaving do. [Thirty](copies), printed in [red](ink_colour). {shape=dontcare} {card_colour=dontcare}
  - |
    U: Could we have [75](copies) invitations and [15](spare_envelopes) spare envelopes, [upright](shape=portrait), for [4 October](event_date)?
    A: That's [75](copies) invitations and [15](spare_envelopes) spare envelopes, for [4 October](event_date).
    U: I've been counting people instead of households, haven't I? It's [42](copies).
  - |
    A: On a dark card I'd suggest printing in [white](ink_colour) or [rose gold](ink_colour).
    U: Nothing metallic, he'd hate it, so the former. The card's [midnight blue](card_colour). {ink_colour=white}
  - |
    U: Make them [mint](card_colour) with [brown](ink_colour) lettering, [100](copies) of them plus [a dozen](spare_envelopes) extra envelopes.
    A: So that's [100](copies) in [mint](card_colour) and [brown](ink_colour), with [a dozen](spare_envelopes) spares.
    U: I've found a box of envelopes in the loft, so the extras can come off. {spare_envelopes=}
  - |
    U: The registry office bit was on 2 February and that's not to be mentioned. The date to print is [19 July](event_date).
---
service: crumb_and_coal_bagel_boxes
description: Order a box of filled bagels for a morning meeting
slots:
  bagel:
    descriptions: Kind of bagel; dough variety
    choices: plain; sesame; poppy seed; onion
  filling:
    descriptions: What goes in the bagels; filling
    examples: smoked salmon; salt beef; egg mayo; cream cheese and chive; hummus and pepper; tuna; bacon; peanut butter
  bagel_count:
    descriptions: Number of bagels; how many in the box
    type: integer
    examples: 12; twenty; 8
  coffee_count:
    descriptions: Number of coffees; hot drinks
    type: integer
    examples: 6; ten; 4
  halved:
    descriptions: Whether the bagels are cut in two; sliced in halves
    choices: True; False
  firm:
    descriptions: Company the order is for; business name
    kind: company
    examples: Harker Legal; Bluefin Media; Oakes and Co
  drop_day:
    descriptions: Day the box is delivered; delivery date
    type: date
    examples: Monday; tomorrow; 16 January
  drop_time:
    descriptions: Time the box is delivered; delivery time
    type: time
    examples: 8:15; nine; half past seven
  cost_code:
    descriptions: Internal code for the invoice; cost centre
    kind: code
    examples: MKT-12; 40077; HR/3
conversations:
  - |
    U: It's for [Tolland Architects](firm), [fifteen](bagel_count) with [pastrami](filling). Not poppy seed, please, we're seeing clients from Barwick Homes straight after.
  - |
    U: can we get [10](bagel_count) bagels and [10](coffee_count) coffees on [thursday](drop_day) at [8.45](drop_time)
    A: Yes, that's [10](bagel_count) bagels and [10](coffee_count) coffees on [thursday](drop_day) at [8.45](drop_time).
    U: our machines been fixed so the drinks can come off the order {coffee_count=}
  - |
    U: Please cut them down the middle so people can pick at them. We'd like [sesame](bagel) with [whitefish salad](filling). {halved=True}
    A: We'll halve the [sesame](bagel) bagels and fill them with [whitefish salad](filling).
    U: It's the warehouse team coming now, and they'll each want a whole one. {halved=False}
  - |
    U: The accountants upstairs had two dozen from you at 7:30 on Friday and the smell drove us mad. Do you have a price list?
    A: Yes, they're £4.20 each with any filling. Would you like to order?
    U: Go on, [nine](bagel_count) for [Wren Studio](firm), and surprise us with what's inside. {filling=dontcare}
  - |
    U: Charge it to [OPS-41](cost_code) and bring it on [the 9th](drop_day) at [eight](drop_time), please.
    A: It'll arrive on [the 9th](drop_day) at [eight](drop_time), charged to [OPS-41](cost_code).
    U: Beg your pardon, [OPS-14](cost_code).
    A: No problem, I've changed the code on the invoice.
    U: Now I'm told I have to pay on my own card and claim it back, so no code at all. {cost_code=}
  - |
    U: The office is closed on Monday for the rewiring, so [Tuesday](drop_day), and it makes no difference to us what time. {drop_time=dontcare}
  - |
    A: Your usual is [twelve](bagel_count) [onion](bagel) bagels with [chopped herring](filling). Would you like the same again?
    U: Same number and same bagels, but there was a mutiny over the herring. Try [cheddar and pickle](filling). {bagel_count=twelve} {bagel=onion}
  - |
    U: Whole or halved, seeds or none, we'll eat whatever comes. We just need [25](bagel_count) by [half eight](drop_time). {halved=dontcare} {bagel=dontcare}
  - |
    U: [Pike Logistics](firm) here, wanting [eighteen](bagel_count) [plain](bagel) for [Wednesday](drop_day) at [9am](drop_time).
    A: Lovely, we'll be with you on [Wednesday](drop_day) at [9am](drop_time).
    U: The board meeting's been put off, so park the day and keep everything else on file. {drop_day=}
---
service: arch_and_ember_lash_studio
description: Book lash and brow treatments
slots:
  lash_style:
    descriptions: Style of lash extensions; lash set
    choices: classic; hybrid; volume
  brow_method:
    descriptions: How the brows are shaped; brow technique
    choices: threading; waxing; tweezing
  brow_tint:
    descriptions: Tint colour for the brows; brow dye
    examples: light brown; taupe; graphite; auburn; dark brown; soft black; honey; ash
  lash_length:
    descriptions: Length of the extensions in millimetres; lash mm
    type: integer
    examples: 9; eleven; 14
  artist:
    descriptions: Beautician requested; staff member
    kind: first_name
    examples: Zara; Immy; Noor
  referred_by:
    descriptions: Friend who recommended the studio; referrer
    kind: person
    examples: Holly Marsh; Dee; Tash Singh
  client_name:
    descriptions: Person having the treatment; client
    kind: person
    examples: Megan Roe; Ola; Mrs Kent
  when:
    descriptions: Day of the treatment; appointment date
    type: date
    examples: Friday; 3 August; the 22nd
  quiet_session:
    descriptions: Whether the client prefers no conversation; silent appointment
    choices: True; False
conversations:
  - |
    U: Waxing brings me out in a rash, so [threading](brow_method) please, on [Tuesday](when). I'm [Leonie Park](client_name) and [Gita Rao](referred_by) sent me.
  - |
    U: i'd like [hybrids](lash_style=hybrid) at [12](lash_length) mm and a [medium brown](brow_tint) tint on [the 5th](when)
    A: That's a [hybrid](lash_style) set at [12](lash_length) millimetres and a [medium brown](brow_tint) tint.
    U: ditch the tint, i'm dyeing my hair next week and dunno what colour yet {brow_tint=}
  - |
    U: I'll be coming off a night shift, so I'd love to just lie there without chatting. It's [Adaeze](client_name), for [Monday](when). {quiet_session=True}
    A: Of course. You'll be with [Bonnie](artist) on [Monday](when), if that suits you.
    U: Bonnie's back? Oh lovely, yes, and then I'll want all her news, so let her talk away. {artist=Bonnie} {quiet_session=False}
  - |
    U: A girl on my course had 16 mm volume ones and they hit her glasses. Does that happen with the shorter ones too?
    A: Not usually. With glasses I'd go for [10](lash_length) millimetres in a [classic](lash_style) set.
    U: I'll take that length, but classic is a bit tame for me. [Hybrid](lash_style=hybrid), please. {lash_length=10}
  - |
    U: Thread them, wax them, I really don't care, and anybody can do it. They just need taming by [Saturday](when). {brow_method=dontcare} {artist=dontcare}
  - |
    U: My name's [Carys Bevan](client_name), I'd like [Elif](artist), and I heard about you from [Jo Tranter](referred_by).
    A: Thank you, we'll send [Jo Tranter](referred_by) a voucher for recommending you.
    U: Oh, please don't, I don't want her knowing I've been. Act as if nobody referred me. {referred_by=}
  - |
    U: Book me [volume](lash_style) lashes and a [black](brow_tint) tint for [Thursday](when) with [Kim](artist).
    A: You're with [Kim](artist) on [Thursday](when) for [volume](lash_style) lashes and a [black](brow_tint) tint.
    U: My daughter says I'll look like Groucho Marx. [Chestnut](brow_tint), then.
    A: I've softened that to [Chestnut](brow_tint). Is the day still good?
    U: No, I've just been called for jury service, so that needs to come out until I know more. {when=}
  - |
    U: any day except the 13th, im superstitious, and just [plucking](brow_method=tweezing) for the brows
  - |
    U: If I booked with Saffron for a Sunday, would it cost more than in the week?
---
service: summit_gutter_and_roof
description: Book gutter clearing and small roof repairs
slots:
  tasks:
    descriptions: Jobs to be done; work wanted
    list: true
    examples: gutter clearing; moss removal; ridge tiles; flashing; downpipe; chimney cowl; fascia boards; skylight seal
  storeys:
    descriptions: Number of floors in the building; height of the house
    choices: 1; 2; 3; 4
  roof_covering:
    descriptions: What the roof is made of; roof material
    choices: slate; tile; felt; thatch
  house_address:
    descriptions: Address of the house; where the job is
    kind: address
    examples: 5 Beacon Road; 62 West Street; 1 Glebe Cottages
  preferred_day:
    descriptions: Day the customer would like; first choice of date
    type: date
    examples: Monday; 8 October; the 17th
  reserve_day:
    descriptions: Day to use if the first is too windy; second choice of date
    type: date
    examples: Wednesday; 10 October; the 19th
  photos:
    descriptions: Whether before and after photographs are sent; picture report
    choices: True; False
  someone_home:
    descriptions: Whether anyone will be in; occupied during the visit
    choices: True; False
  spend_cap:
    descriptions: Most to spend without asking first; authorised limit
    type: amount
    examples: £150; 300; two hundred quid
conversations:
  - |
    U: The chimney was done in April so leave that be. It's the [gutters](tasks) at [38 Fir Tree Lane](house_address), which is a [bungalow](storeys=1).
  - |
    U: Come on [Tuesday](preferred_day), or [Thursday](reserve_day) if it's blowing, and don't go over [£250](spend_cap).
    A: That's [Tuesday](preferred_day), with [Thursday](reserve_day) in reserve and a limit of [£250](spend_cap).
    U: I've just seen we have the window cleaner on the spare day, so forget having a backup. {reserve_day=}
  - |
    U: ill be in all day to make the tea, its a [slate](roof_covering) roof with a leaky [valley](tasks) {someone_home=True}
    A: Thanks, I'll tell the roofer to knock when he arrives.
    U: been called into work so the place will be deserted, send me pics of what he does {someone_home=False} {photos=True}
  - |
    U: A man knocked yesterday and said I had four loose tiles and he'd do it for £600 cash. Does that sound like a con to you?
    A: It very often is. We can inspect it for free if you like.
    U: Yes please, at [11 Windsor Drive](house_address), on any day that suits you. {preferred_day=dontcare}
  - |
    U: It's [three](storeys=3) floors with a [tiled](roof_covering=tile) roof, and I want the [moss scraping](tasks) and the [soffits](tasks) done on [the 20th](preferred_day).
    A: That's [moss scraping](tasks) and [soffits](tasks) on [the 20th](preferred_day), at [three](storeys=3) storeys.
    U: I was counting the cellar, which hardly matters to you. It's [two](storeys=2).
    A: That makes it cheaper, as we won't need the tower.
    U: Good. The [soffits](-tasks) can wait until spring, while I think of it.
  - |
    U: Fix the [lead work](tasks) for up to [£400](spend_cap), and I'd like photographs as proof. {photos=True}
    A: We'll photograph the [lead work](tasks) and stay within [£400](spend_cap).
    U: I've no smartphone to look at them on, come to think of it, so I'll take his word for it. {photos=False}
  - |
    A: The roofer has gaps on [Wednesday](preferred_day) and [Friday](preferred_day) this week.
    U: The scaffolders next door are blocking the drive until Thursday, so it can't be the first. Go with the other. {preferred_day=Friday}
  - |
    U: Sort the [blocked hopper](tasks) on [6 November](preferred_day), with [£120](spend_cap) as the limit.
    A: I've booked [6 November](preferred_day) and set the limit at [£120](spend_cap).
    U: I'd better not authorise any sum, as it's the landlord's money. Wipe that and I'll ask him. {spend_cap=}
  - |
    U: Do you touch thatch at all? My aunt in Suffolk has a two-storey cottage and can't find anybody.
---
service: tradeshield_van_policy_change
description: Make a change to a van insurance policy
slots:
  policy_ref:
    descriptions: Policy being changed; policy number
    kind: code
    examples: TV-30918; 5520174; VN 88 210
  new_plate:
    descriptions: Registration of the van going on the policy; replacement vehicle
    kind: code
    examples: BK21 UHF; wn70xtc; FD68 OPL
  add_driver:
    descriptions: Person to be put on the policy; new named driver
    kind: person
    examples: Lee Carver; Jakub; Tina Moss
  remove_driver:
    descriptions: Person to be taken off the policy; departing driver
    kind: person
    examples: Sid Barnes; Marek; Ann Coles
  change_date:
    descriptions: Day the change takes effect; effective date
    type: date
    examples: today; 1 April; next Monday
  yearly_miles:
    descriptions: Miles driven in a year; annual mileage
    type: integer
    examples: 12000; 8,500; twenty thousand
  overnight:
    descriptions: Where the van is kept at night; overnight parking
    choices: street; driveway; garage; yard
  tools_cover:
    descriptions: Whether tools in the van are insured; tool cover
    choices: True; False
  breakdown:
    descriptions: Whether roadside assistance is included; breakdown cover
    choices: True; False
conversations:
  - |
    U: I've sold YT15 MKA to a florist, and the one to insure from [Saturday](change_date) is [HJ22 RWE](new_plate). It won't fit in the garage, so it'll be on the [drive](overnight=driveway).
  - |
    U: On policy [TV-77204](policy_ref), put [Connor Hale](add_driver) on and take [Pete Rigby](remove_driver) off.
    A: I'll add [Connor Hale](add_driver) and remove [Pete Rigby](remove_driver) from [TV-77204](policy_ref).
    U: Pete's withdrawn his notice, so nobody's coming off after all. {remove_driver=}
  - |
    U: theres 4 grand of kit in the back so i want that covered, and recovery if it conks out {tools_cover=True} {breakdown=True}
    A: Both are added, at £9 and £6 a month respectively.
    U: wife says we already get towed for free with the bank account so no sense having yours {breakdown=False}
  - |
    U: What would it do to the price if I added a nineteen-year-old? My apprentice Josh keeps asking, but I've promised nothing.
  - |
    U: I'll be doing about [14,000](yearly_miles) miles from [1 June](change_date), and it's locked in our [compound](overnight=yard) at night.
    A: That's [14,000](yearly_miles) miles a year from [1 June](change_date), kept in a [yard](overnight).
    U: I left out the Carlisle contract. More like [19,000](yearly_miles).
  - |
    U: Put [Shazia Noor](add_driver) on [6618203](policy_ref) from whatever date is easiest your end. {change_date=dontcare}
    A: I can do that. Has she held a full licence for two years?
    U: Ah, only since March. Back her out of it, then, and I'll ring again next year. {add_driver=}
  - |
    U: The new van is [LC71 VVB](new_plate), starting [Thursday](change_date), and I take my tools indoors so they don't need insuring. {tools_cover=False}
    A: I've put [LC71 VVB](new_plate) on from [Thursday](change_date), without tool cover.
    U: Who am I kidding, I've not unloaded it since Christmas. You'd better stick that on. {tools_cover=True}
    A: It's added. Is the dealer still handing over on [Thursday](change_date)?
    U: He's gone vague on me, so void the date until he commits. {change_date=}
  - |
    U: My mate does 30,000 a year and parks on the street, and he pays less than me. Can you look at [TV-10552](policy_ref) and tell me why?
  - |
    U: It's not Dave Lund who's leaving, it's his brother [Mick Lund](remove_driver), as of [the 30th](change_date).
---
service: oakfield_school_uniform_order
description: Order school uniform through the school office
slots:
  garment:
    descriptions: Item of uniform; what is being bought
    examples: blazer; PE top; jumper; cardigan; polo shirt; fleece; rugby shirt; summer dress
  chest_size:
    descriptions: Chest size in inches; garment size
    type: integer
    examples: 28; thirty; 34
  quantity:
    descriptions: How many of the item; number wanted
    choices: 1; 2; 3; 4
  house:
    descriptions: School house shown on the badge; house
    choices: Austen; Brunel; Curie; Darwin
  pupil_name:
    descriptions: Child the uniform is for; pupil
    kind: person
    examples: Ruby Tate; Musa; Finlay Orr
  label_text:
    descriptions: Wording on the sewn-in name tape; label
    examples: R TATE; Musa K; Orr 7B; JLM; Evie P; B. Chan; Hughes; Sami Y4
  second_hand:
    descriptions: Whether a pre-loved item is wanted; used rather than new
    choices: True; False
  send_home:
    descriptions: Whether it goes home in the child's bag; sent with the pupil
    choices: True; False
  needed_by:
    descriptions: Day it is needed; deadline
    type: date
    examples: Monday; 2 September; the 10th
conversations:
  - |
    U: He's burst out of the 30, so I need a [32](chest_size) [blazer](garment) for [Arlo Finch](pupil_name). His sister was in Curie but he's [Brunel](house).
  - |
    U: [two](quantity=2) [sweatshirts](garment) for [mia kowalski](pupil_name) with [MIA K](label_text) on the tape, by [friday](needed_by)
    A: That's [two](quantity=2) [sweatshirts](garment) labelled [MIA K](label_text), ready by [friday](needed_by).
    U: dont bother with any wording, theyll be handed down to her brother anyway {label_text=}
  - |
    U: Just pop the [tie](garment) in his book bag when it comes in. It's for [Jonah Webb](pupil_name). {send_home=True}
    A: We'll send the [tie](garment) home with [Jonah Webb](pupil_name).
    U: He lost two coats last term, so on reflection I'll come to the office for it myself. {send_home=False}
  - |
    U: New or pre-loved, I'm happy with either, and there's no particular day I need it by. It's [one](quantity=1) [art apron](garment). {second_hand=dontcare} {needed_by=dontcare}
  - |
    U: Is it true that Darwin is changing from green to purple in September? Somebody said so at the gate.
  - |
    U: I'd like [three](quantity=3) [white polos](garment) in a [26](chest_size), from the used rail if possible. {second_hand=True}
    A: We have [three](quantity=3) used ones in a [26](chest_size), though they're a little grey.
    U: It's photo week, so I'll splash out on fresh ones. {second_hand=False}
    A: New ones it is. They do come up rather small.
    U: Then go up to a [28](chest_size).
  - |
    U: It's a [house T-shirt](garment) for [Zoya Mir](pupil_name), who's in [Austen](house), for sports day on [the 12th](needed_by).
    A: I have a [house T-shirt](garment) in [Austen](house) colours for [Zoya Mir](pupil_name).
    U: She thinks they're being reshuffled, so take the house off until the letter comes. {house=}
  - |
    A: We have that [tracksuit top](garment) in a [34](chest_size) or a [38](chest_size) at the moment.
    U: He'd drown in the bigger one, so the smaller, and yes it's the top I want. {chest_size=34} {garment=tracksuit top}
  - |
    U: She won't wear a skirt for love nor money, so [2](quantity) pairs of [trousers](garment), marked [Bea Lowe](label_text).
---
service: cartwright_house_valuation
description: Ask an estate agent to value a home
slots:
  property_address:
    descriptions: Home to be valued; address of the property
    kind: address
    examples: 14 Manor Road; 2 The Paddocks; Flat 9, Regent Court
  owner:
    descriptions: Owner of the home; vendor
    kind: person
    examples: Mrs Ashworth; Dan Okoro; Leila Haddad
  valuer:
    descriptions: Agent asked for; who does the valuation
    kind: first_name
    examples: Giles; Nina; Asif
  purpose:
    descriptions: Why it is being valued; reason for the valuation
    choices: selling; letting; probate; remortgage
  hoped_price:
    descriptions: Price the owner hopes for; expected value
    type: amount
    examples: £325,000; 410k; half a million
  mortgage_left:
    descriptions: Amount still owed on the home; outstanding mortgage
    type: amount
    examples: £90,000; 140k; sixty thousand
  valuation_day:
    descriptions: Day of the valuation; visit date
    type: date
    examples: Saturday; 11 March; tomorrow
  valuation_time:
    descriptions: Time of the valuation; visit time
    type: time
    examples: 10am; half five; 13:30
  sale_board:
    descriptions: Whether a board may go up outside; for-sale sign
    choices: True; False
conversations:
  - |
    U: Number 18 went for £390,000 in the spring, and ours has the bigger garden. We're [20 Chestnut Way](property_address), and we're [putting it on the market](purpose=selling), not renting it out.
  - |
    U: I'm hoping for [£280,000](hoped_price), there's [£115,000](mortgage_left) owing, and you could come on [Friday](valuation_day).
    A: I've noted [£280,000](hoped_price) as your hope and [£115,000](mortgage_left) outstanding.
    U: Please expunge what I'm hoping for. I don't want the valuer simply telling me what I'd like to hear. {hoped_price=}
  - |
    U: stick a sign up by all means, its [6 Harbour View](property_address) and im [col mcbride](owner) {sale_board=True}
    A: Thank you, we'll arrange a board for [6 Harbour View](property_address).
    U: wait we havent told the neighbours or the kids, nothing outside that gives it away {sale_board=False}
  - |
    U: It's my late aunt's house and the [executors need a figure](purpose=probate). Send whoever you like at whatever time, but on [the 15th](valuation_day), when I'm over from Belfast. {valuer=dontcare} {valuation_time=dontcare}
  - |
    A: I could send either [Rupert](valuer) or [Jasmine](valuer) on [Monday](valuation_day).
    U: The day's fine, but Rupert undervalued my mother's by forty thousand, so not him. {valuation_day=Monday} {valuer=Jasmine}
  - |
    U: This is [Eleanor Voss](owner). Could [Tim](valuer) come at [4pm](valuation_time) on [Wednesday](valuation_day)?
    A: Yes, [Tim](valuer) will be with you on [Wednesday](valuation_day) at [4pm](valuation_time).
    U: It'll be dark by then and he won't see the view. Let's say [half eleven](valuation_time).
    A: I've moved it to [half eleven](valuation_time). Is there anything else?
    U: I'm away Wednesday, what an idiot. Drop the day and I'll phone when I have my diary. {valuation_day=}
  - |
    U: Roughly what would a two-bed on Canal Wharf fetch? I don't own one, I'm just nosy.
  - |
    U: We're [switching lender](purpose=remortgage) with [172k](mortgage_left) to pay, and reckon it's worth [300k](hoped_price).
    A: So that's a [remortgage](purpose), with [172k](mortgage_left) owing on a home worth about [300k](hoped_price).
    U: I'd rather our debt wasn't on your system, if you wouldn't mind removing it. {mortgage_left=}
  - |
    U: I live at 3 Bell Lane, but that's not the one. It's the flat at [44 Corn Street](property_address), which I want to [rent out](purpose=letting).
---
service: thornbury_pest_control_visit
description: Book a council pest control officer
slots:
  pest:
    descriptions: Pest that is causing trouble; what needs treating
    examples: rats; mice; wasps; bed bugs; cockroaches; fleas; ants; squirrels
  seen_in:
    descriptions: Where the pest has been seen; affected place
    examples: loft; kitchen; garden shed; under the decking; bedroom; cellar; airing cupboard; garage
  tenure:
    descriptions: Who owns the home; type of tenure
    choices: owner; council tenant; private tenant
  visit_on:
    descriptions: Day of the first treatment; first visit
    type: date
    examples: Monday; tomorrow; 19 August
  follow_up_on:
    descriptions: Day the officer comes back; second visit
    type: date
    examples: the 26th; 2 September; Friday week
  part_of_day:
    descriptions: Part of the day for the visit; time window
    choices: morning; afternoon; evening
  poison_allowed:
    descriptions: Whether poison may be put down; consent to bait
    choices: True; False
  concession:
    descriptions: Whether the resident gets the reduced fee; on qualifying benefits
    choices: True; False
  contact_number:
    descriptions: Resident's phone number; number for the officer
    kind: phone
    examples: 07700 900268; 01632 960905; 0117 496 0144
conversations:
  - |
    U: I thought it was mice, but my son has seen one and they're definitely [rats](pest), in the [compost bin](seen_in). Mornings are no good as I'm at dialysis.
  - |
    U: Put down whatever poison you need to, I just want the [mice](pest) out of my [pantry](seen_in). {poison_allowed=True}
    A: The officer will bring bait for the [mice](pest) in the [pantry](seen_in).
    U: I've remembered I'm minding a crawling baby all next month, so it'll have to be traps only. {poison_allowed=False}
  - |
    U: first visit [the 3rd](visit_on) and come back [the 17th](follow_up_on), [after lunch](part_of_day=afternoon), im on [07700 900381](contact_number)
    A: That's [the 3rd](visit_on) and [the 17th](follow_up_on), both in the [afternoon](part_of_day).
    U: unbook the return trip, ill see if the first go does the trick {follow_up_on=}
  - |
    U: The flat above had cockroaches in June and you came out twice. Should I be worried, even though I've not seen any?
  - |
    U: There are [hornets](pest) in the [porch roof](seen_in), and I'll take any day and any part of the day you can give me. {visit_on=dontcare} {part_of_day=dontcare}
    A: We'll come as soon as we can. Do you receive any benefits?
    U: Yes, I'm on pension credit, and I [rent from yourselves](tenure=council tenant). {concession=True}
  - |
    U: We [own the house](tenure=owner), there are [moths](pest) in the [box room](seen_in), and I should get the cheaper rate. {concession=True}
    A: The reduced fee needs proof of a current claim. Can you show that?
    U: It stopped when I went back to work in May, so I suppose I'm paying full whack. {concession=False}
  - |
    U: Could someone deal with the [silverfish](pest) in our [bathroom](seen_in) on [Thursday](visit_on)?
    A: Yes, an officer will treat the [bathroom](seen_in) on [Thursday](visit_on).
    U: My daughter's looked at one through her magnifying glass and says they're [carpet beetles](pest).
  - |
    U: We've got [pigeons](pest) in the [attic](seen_in), and you can reach me on [01632 960622](contact_number).
    A: Thank you. Are you sure that it's [pigeons](pest) you can hear?
    U: Not really, it's just scrabbling. Don't write down what it is until he's had a look. {pest=}
  - |
    A: I can offer you [Tuesday](visit_on) [morning](part_of_day) or [Wednesday](visit_on) [evening](part_of_day).
    U: I'm away Tuesday, so the second of those, and don't ring the landline as it's been cut off. {visit_on=Wednesday} {part_of_day=evening}
---
services: cartwright_house_valuation; summit_gutter_and_roof
conversations:
  - |
    U: Please value [9 Rectory Close](cartwright_house_valuation.property_address) on [the 22nd](cartwright_house_valuation.valuation_day), since we're [selling](cartwright_house_valuation.purpose).
    A: A valuer will come to [9 Rectory Close](cartwright_house_valuation.property_address) on [the 22nd](cartwright_house_valuation.valuation_day).
    U: The [gutters](summit_gutter_and_roof.tasks) there need doing first, on [the 18th](summit_gutter_and_roof.preferred_day), for [£100](summit_gutter_and_roof.spend_cap) at most. {summit_gutter_and_roof.house_address=9 Rectory Close}
    A: The roofer is booked for [the 18th](summit_gutter_and_roof.preferred_day), within [£100](summit_gutter_and_roof.spend_cap).
    U: Shelve the agent's date until I've seen what the roofer finds. {cartwright_house_valuation.valuation_day=}
---
services: inkwell_stationers_invitations; arch_and_ember_lash_studio
conversations:
  - |
    U: I need [forty](inkwell_stationers_invitations.copies) invitations for [6 December](inkwell_stationers_invitations.event_date) in [black](inkwell_stationers_invitations.ink_colour) ink, and my brows [waxed](arch_and_ember_lash_studio.brow_method=waxing), though not on the day itself.
    A: The invitations are ordered. When would you like your brows done?
    U: On [3 December](arch_and_ember_lash_studio.when), by anyone who's in. And let's have [dark green](inkwell_stationers_invitations.ink_colour) on the cards instead. {arch_and_ember_lash_studio.artist=dontcare}
