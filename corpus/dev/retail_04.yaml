service: school_uniform_outfitter
description: Buy school uniform for a pupil
slots:
  school:
    descriptions: School the pupil attends; school name
    examples: St Bede's; Hillview Primary; king edward's; Oakwood Academy; Loreto; DPS Noida
  garment:
    descriptions: Piece of uniform; item
    choices: blazer; jumper; trousers; skirt; pe_kit
  qty:
    descriptions: How many of the item; quantity
    type: integer
    examples: 2; three; 5
  age_size:
    descriptions: Age size on the label; size by age
    kind: age
    examples: 7; 11-12; nine
  colour:
    descriptions: Colour of the item; colour
    examples: navy; bottle green; grey; maroon; black; royal blue
  pupil:
    descriptions: Child's name for the name tapes; pupil
    kind: person
    examples: Isla Grant; mo rahman; Teddy Oke
  parent:
    descriptions: Adult placing the order; parent or guardian
    kind: person
    examples: Mrs Grant; Salma Rahman; dave
conversations:
  - |
    U: [3](qty) [grey](colour) [sweaters](garment=jumper) age [8](age_size) [Moorside Juniors](school) for [Poppy Lane](pupil), I'm [Kirsty Lane](parent)
    A: Added.
    U: she's shot up, do [9-10](age_size)
    A: Changed.
    U: and only [2](qty)
  - |
    U: my eldest is at Trinity but this is for [Yusuf](pupil) who starts at [Ashgrove High](school)
    A: He'll need a [blazer](garment), in [black](colour). Add one?
    U: yes [one](qty) {garment=blazer} {colour=black}
    A: Size?
    U: he's 11 but get [13](age_size) so it lasts
  - |
    A: Your name and the pupil's?
    U: [Wanjiru Kamau](parent), [Grace Kamau](pupil)
    A: Which item?
    U: [gym stuff](garment=pe_kit)
    A: [Red](colour) or [white](colour)?
    U: school allows both so either {colour=dontcare}
  - |
    U: [pants](garment=trousers) x[4](qty) [navy](colour), label them [Ben Ito](pupil)
    A: Name tapes are $6 extra.
    U: oh, no name then, I have a sharpie {pupil=}
    A: OK.
    U: how many pairs have I got {?qty}
  - |
    U: when does term start at your end, the 4th?
    A: Most schools go back on the 3rd.
    U: yikes. [skirt](garment) for [Sacred Heart](school), not the tartan, [plain green](colour)
  - |
    U: age [six](age_size) [pullover](garment=jumper)
    A: They're £12 for [1](qty) or £30 for [3](qty).
    U: the multipack {qty=3}
    A: School?
    U: [gaelscoil na mara](school)
  - |
    U: Order for Mr. [Anand Pillai](parent), that is myself, [two](qty) [school jackets](garment=blazer).
    A: Which size?
    U: I will check and revert.
---
service: watch_service_counter
description: Leave a watch for servicing
slots:
  watchBrand:
    descriptions: Make of the watch; brand and model
    examples: Omega Seamaster; seiko 5; Casio G-Shock; Tag Heuer Carrera; Tissot PRX; Rolex Datejust
  jobs:
    descriptions: Work to be carried out; jobs
    list: true
    choices: battery; strap; glass; full_service; reseal
  insuredValue:
    descriptions: Value declared for insurance; what the watch is worth
    type: amount
    examples: £2000; 350; five hundred dollars
  spendLimit:
    descriptions: Most to spend on the repair; repair budget
    type: amount
    examples: £80; 200; sixty euros
  wantedBy:
    descriptions: Date it is wanted back; due date
    type: date
    examples: Friday; 1 June; the 22nd
  surname:
    descriptions: Owner's family name; last name
    kind: last_name
    examples: Okafor; Bell; van Dijk
conversations:
  - |
    U: [Longines Conquest](watchBrand), [new cell](jobs=battery) and [the crystal is chipped](jobs=glass), worth about [£900](insuredValue), don't go over [£150](spendLimit)
    A: Shall we [reseal](jobs) it too?
    U: yes I swim in it {jobs=reseal}
    A: Surname?
    U: [Young](surname)
  - |
    U: It was my father's, he bought it in 1968 for £40. It's an [Omega Geneve](watchBrand) and needs [a complete overhaul](jobs=full_service).
    A: What should we insure it for?
    U: [1,200](insuredValue)
    A: And a limit on the cost?
    U: Whatever it takes. {spendLimit=dontcare}
  - |
    U: [band](jobs=strap) and [battery](jobs) on a [fossil](watchBrand) by [thursday](wantedBy)
    A: Straps start at $45.
    U: skip the [band](-jobs=strap) then
    A: Fine.
    U: so whats being done {?jobs}
  - |
    A: Surname, please?
    U: [Nguyen](surname), n g u y e n
    A: It could be ready on [the 10th](wantedBy) or, cheaper, [the 24th](wantedBy).
    U: cheaper one {wantedBy=the 24th}
  - |
    U: cap the bill at [300](spendLimit), insure for [4000](insuredValue), [Tudor Black Bay](watchBrand)
    A: Noted.
    U: my home policy covers it so scrap the declared value {insuredValue=}
    U: and limit [350](spendLimit)
  - |
    U: do you do clocks
    A: Only watches.
    U: ok just my [Swatch](watchBrand), [make it waterproof again](jobs=reseal)
  - |
    U: [Citizen Eco-Drive](watchBrand) under [O'Dea](surname)
    A: Back by [Monday](wantedBy)?
    U: Monday's useless, I travel Sunday. [Saturday](wantedBy)
---
service: mattress_trial_purchase
description: Buy a mattress with home delivery
slots:
  mattress:
    descriptions: Brand and model; mattress name
    examples: Emma Original; Tempur Cloud; simba hybrid; Casper Wave; Sealy Posturepedic; Koala
  bed_size:
    descriptions: Size of the bed; mattress size
    choices: single; double; king; super_king
  firmness:
    descriptions: How firm it feels; comfort grade
    choices: soft; medium; firm
  take_old:
    descriptions: Whether the old mattress is taken away; recycling
    choices: True; False
  deliv_date:
    descriptions: Day of delivery; delivery date
    type: date
    examples: Tuesday; 18 Jan; tomorrow
  window_from:
    descriptions: Earliest delivery time; not before
    type: time
    examples: 9am; noon; 14:00
  window_to:
    descriptions: Latest delivery time; not after
    type: time
    examples: 1pm; half five; 18:00
  coupon:
    descriptions: Discount code; coupon
    kind: code
    examples: SLEEP40; zzz100; POD-15
conversations:
  - |
    U: [king](bed_size) [firm](firmness) [Nectar Premier](mattress) [Thursday](deliv_date) between [10](window_from) and [2](window_to) code [DREAM30](coupon)
    A: Take the old one away for £35?
    U: please {take_old=True}
  - |
    U: I like to [really sink in](firmness=soft)
    A: Two good options:
       - **[Tempur Sensation](mattress)**, £1,599
       - **[Otty Aura](mattress)**, £549
       Which appeals?
    U: not spending 1599 so the other {mattress=Otty Aura}
    A: Size?
    U: [the biggest there is](bed_size=super_king)
  - |
    U: has to come before [3pm](window_to) and after [9:30](window_from), school run
    A: Which day?
    U: any {deliv_date=dontcare}
    A: Which mattress?
    U: [silentnight miracoil](mattress), [twin](bed_size=single)
  - |
    U: [Purple Plus](mattress) [full size](bed_size=double), keeping the old one for the guest room {take_old=False}
    A: Deliver [June 2](deliv_date), from [8am](window_from)?
    U: day's good, but not until [11](window_from) {deliv_date=June 2}
    A: Done.
    U: what day was it {?deliv_date}
  - |
    U: podcast said use [NIGHT200](coupon)
    A: It doesn't combine with the sale, which saves more.
    U: lose it then {coupon=}
    A: Firmness?
    U: [somewhere in between](firmness=medium)
  - |
    U: if I hate it after 60 nights can I send it back
    A: Yes, up to 100.
    U: right, [Hypnos Pillow Top](mattress), [rock hard](firmness=firm)
  - |
    A: Latest time we can come?
    U: [quarter past four](window_to)
    A: Earliest?
    U: early as you like {window_from=dontcare}
---
service: broadband_home_move
description: Move a broadband and TV contract to a new home
slots:
  oldAddr:
    descriptions: Address being left; current address
    kind: address
    examples: 3 Vine St; 88 King's Rd; Apt 5, 210 Lake Dr
  newAddr:
    descriptions: Address being moved to; new address
    kind: address
    examples: 16 Heron Walk; 7 Station Pde; 940 Cedar Ct
  offDate:
    descriptions: Day service stops at the old home; disconnection date
    type: date
    examples: 30 June; Friday; the 1st
  onDate:
    descriptions: Day service starts at the new home; connection date
    type: date
    examples: 2 July; Monday; the 3rd
  speed:
    descriptions: Broadband tier; speed
    choices: basic; fast; gigabit
  keepLandline:
    descriptions: Whether to keep the home phone; keep landline
    choices: True; False
  holder:
    descriptions: Name on the account; account holder
    kind: person
    examples: Ivo Petrov; Ms Chau; bill west
conversations:
  - |
    U: moving to [12 Larkhill](newAddr) from [5b Albion Rd](oldAddr), off [the 28th](offDate) on [the 29th](onDate), name [Sinead Roche](holder)
    A: Keep the landline?
    U: never use it {keepLandline=False}
    A: Speed?
    U: [fastest you've got](speed=gigabit)
  - |
    U: We complete on the 10th but aren't in until [the 14th](onDate), so connect it then
    A: And disconnect the old line?
    U: same day {offDate=the 14th}
    A: New address?
    U: [Yew Tree Barn, Ludlow](newAddr)
  - |
    A: Are you still at [40 Marine Tce](oldAddr)?
    U: yep till [sunday](offDate), cut it off then {oldAddr=40 Marine Tce}
    A: Where next?
    U: lease isn't signed yet
  - |
    U: account's in my husband's name [Gordon Platt](holder), I'm Jean. We must keep our phone number {keepLandline=True}
    A: Of course. Would you like [fast](speed) for £5 more?
    U: no the [cheapest](speed=basic) does us
  - |
    U: old [8 Rue Verte](oldAddr) new [31 Canal View](newAddr), start [1 sept](onDate)
    A: Engineers are free [3 Sept](onDate) or [6 Sept](onDate).
    U: first available {onDate=3 Sept}
    A: Booked.
    U: it's [13 Canal View](newAddr), typo
  - |
    U: stop it [Mar 31](offDate)
    A: Scheduled.
    U: sale fell through!! take that date off {offDate=}
    A: Removed.
    U: whose name is it in btw {?holder}
  - |
    U: is there an exit fee if you don't cover Orkney
    A: No fee in that case.
    U: good to know thanks
---
service: photo_canvas_printing
description: Print a photo on canvas or in a frame
slots:
  width_cm:
    descriptions: Width in centimetres; width
    type: integer
    examples: 40; sixty; 90
  height_cm:
    descriptions: Height in centimetres; height
    type: integer
    examples: 30; eighty; 50
  copies:
    descriptions: Number of prints; copies
    choices: 1; 2; 3; 4; 5
  surface:
    descriptions: What it is printed on; material
    choices: canvas; acrylic; aluminium; paper
  frame:
    descriptions: Frame colour or wood; frame
    examples: oak; black; antique gold; walnut; white; brushed silver
  mono:
    descriptions: Whether to print in black and white; monochrome
    choices: True; False
  upload_id:
    descriptions: Reference of the uploaded picture; image id
    kind: code
    examples: IMG_4412; up-99301; DSC0087
conversations:
  - |
    U: [IMG_2207](upload_id) [2](copies) [canvas](surface) [60](width_cm)x[40](height_cm) [oak](frame) [b&w](mono=True)
    A: That picture is portrait.
    U: oh switch the width and height then {width_cm=40} {height_cm=60}
  - |
    U: wall is 200 across so I'm thinking [120](width_cm) wide [80](height_cm) tall on [metal](surface=aluminium)
    A: Frame?
    U: haven't decided
    A: Colour or mono?
    U: [full colour](mono=False)
  - |
    U: one each for the [three](copies=3) grandparents, picture [p7781](upload_id)
    A: On [paper](surface) in a [white](frame) frame?
    U: paper yes, frame in [walnut](frame) {surface=paper}
    A: Height?
    U: [thirty](height_cm)
  - |
    U: [perspex](surface=acrylic), [50](width_cm) square {height_cm=50}
    A: With a [black](frame) frame?
    U: ok {frame=black}
    U: hmm no, take the frame off {frame=}
  - |
    A: Which upload?
    U: [d s c zero four four](upload_id), the one from Crete in 2019
    A: How many?
    U: [only one](copies=1)
    A: Surface?
    U: you pick {surface=dontcare}
  - |
    U: what width did I choose {?width_cm}
    A: None so far. [45](width_cm) or [75](width_cm) suit that photo.
    U: the smaller {width_cm=45}
  - |
    U: anything but gold for the frame
    A: [Ash](frame)?
    U: lovely, and make it [greyscale](mono=True) {frame=Ash}
---
service: whisky_shop_gift
description: Send a bottle of spirits as a gift
slots:
  bottle:
    descriptions: Which spirit; bottle
    examples: Lagavulin 16; Hendrick's; Redbreast 12; maker's mark; Hibiki Harmony; Diplomatico
  n:
    descriptions: Number of bottles; quantity
    type: integer
    examples: 1; two; 6
  giftee:
    descriptions: Person receiving it; recipient
    kind: person
    examples: Angus Bain; Dr Rao; mei
  buyer:
    descriptions: Person sending it; sender
    kind: person
    examples: Lorna Tait; Sam; Pedro Luz
  engraving:
    descriptions: Words engraved on the bottle; inscription
    examples: Happy 50th; Cheers Dad; Slàinte; To the next chapter; Best Man; Well done you
  dest_city:
    descriptions: City it is sent to; destination
    kind: city
    examples: Perth; Boston; Leeds
  box:
    descriptions: Packaging; gift box
    choices: none; card_tube; wooden_case
conversations:
  - |
    U: [2](n) [Glenfiddich 18](bottle) to [Rory Mack](giftee) [Aberdeen](dest_city) from [Elspeth](buyer), [timber box](box=wooden_case)
    A: Any engraving?
    U: [Lang may yer lum reek](engraving)
  - |
    U: my boss [Helen Cho](giftee) is leaving after 25 years, likes smoky stuff
    A: [Ardbeg 10](bottle) is from Islay and [Talisker Storm](bottle) from Skye.
    U: how much is the Skye one
    A: £45.
    U: that'll do {bottle=Talisker Storm}
    A: How many?
    U: [1](n)
    A: Engrave [Happy Retirement](engraving)?
    U: she's not retiring! put [Thanks for everything](engraving)
    A: Where to?
    U: office is in London but send to her home in [St Albans](dest_city)
    A: Packaging?
    U: [the cardboard one](box=card_tube)
    A: From?
    U: [Nikhil](buyer)
    A: Engraving adds 5 days.
    U: no time, drop the engraving {engraving=}
  - |
    U: [Don Julio 1942](bottle) for [Marco](giftee), [just the bare bottle](box=none)
    A: City?
    U: [Austin](dest_city). wait he moved. [Denver](dest_city)
  - |
    A: Who is sending it?
    U: it's going to [Basil Thorne](giftee)
    A: And the sender?
    U: [Ivy Thorne](buyer)
  - |
    U: [six](n) [monkey 47](bottle), packaging doesn't matter {box=dontcare}
    A: Noted.
    U: [5](n), one client left
  - |
    U: I bought him Jameson last year and he never opened it. Try [Woodford Reserve](bottle).
    A: Good choice.
    U: Who have you got as the recipient? {?giftee}
---
service: pram_and_cot_rental
description: Rent baby equipment for a trip
slots:
  gear:
    descriptions: Equipment to rent; items
    list: true
    examples: travel cot; Babyzen Yoyo; high chair; Maxi-Cosi car seat; baby monitor; steriliser
  from:
    descriptions: First day of the rental; start date
    type: date
    examples: 3 Aug; Saturday; the 12th
  until:
    descriptions: Last day of the rental; end date
    type: date
    examples: 10 Aug; next Friday; the 19th
  baby_age:
    descriptions: Age of the child; baby's age
    kind: age
    examples: 9 months; two; 14 weeks
  hotel:
    descriptions: Where the family is staying; accommodation
    examples: Hilton Garden Inn; Premier Inn; Center Parcs; hotel miramar; the Ritz; Novotel
  mobile:
    descriptions: Parent's mobile number; phone
    kind: phone
    examples: 07700 900345; 555-0117; +34 655 501 220
conversations:
  - |
    U: [crib](gear) [stroller](gear) [Marriott Waikiki](hotel) [July 8](from)-[July 15](until) she's [10 months](baby_age)
    A: Add a [bath seat](gear)?
    U: no we're good
    U: oh the hotel has a [crib](-gear), don't need it
  - |
    U: we leave on [the 20th](until), arriving [the 13th](from)
    A: What do you need?
    U: [Bugaboo Donkey](gear) and a [bottle warmer](gear)
    A: Mobile?
    U: [0491 570 110](mobile)
  - |
    A: How old is your child?
    U: big one's 5 but it's for the baby, [six months](baby_age)
    A: I'd suggest a [bouncer](gear), a [play mat](gear) and a [Sleepyhead](gear).
    U: all but the mat {gear=bouncer} {gear=Sleepyhead}
  - |
    U: [Stokke Tripp Trapp](gear) to the [Ibis](hotel) from [Friday](from)
    A: Until?
    U: [Tues](until)
    A: Booked.
    U: Ibis cancelled on us, blank that until we rebook {hotel=}
  - |
    U: is everything cleaned between hires
    A: Steam cleaned, yes.
    U: then a [hiking carrier](gear) please. when did I say it starts? {?from}
  - |
    U: [moses basket](gear) till [2/9](until), ring [07700 900 912](mobile)
    A: Got it.
    U: change of plan, only a [Snoo](gear) {gear=}
---
service: sneaker_resale_bid
description: Place a bid on a resale marketplace
slots:
  listing:
    descriptions: Product being bid on; item
    examples: Yeezy 350 Zebra; Jordan 1 Chicago; supreme box logo hoodie; Dunk Low Panda; Kobe 6 Grinch; Telfar bag
  us_size:
    descriptions: US size; size
    type: decimal
    examples: 9; 11.5; seven
  open_bid:
    descriptions: First bid to place; opening offer
    type: amount
    examples: $180; 220; three hundred
  max_bid:
    descriptions: Highest the buyer will go; auto-bid ceiling
    type: amount
    examples: $260; 400; five fifty
  expiry:
    descriptions: How long the bid stands; bid validity
    kind: duration
    examples: 3 days; a week; 24 hours
  boxed:
    descriptions: Whether the original box is required; needs box
    choices: True; False
  wallet:
    descriptions: Payment method; pay with
    choices: card; paypal; pay_later; balance
conversations:
  - |
    U: [jordan 4 bred](listing) [10.5](us_size) [240](open_bid) up to [300](max_bid) [klarna](wallet=pay_later)
    A: How long should it stand?
    U: [7 days](expiry)
    U: og box a must btw {boxed=True}
  - |
    U: last sale on [New Balance 990v3](listing) was 210 right? bid [195](open_bid)
    A: Set a ceiling of [$215](max_bid)?
    U: bet {max_bid=$215}
    A: Size?
    U: [9](us_size)
  - |
    A: Opening bid and maximum?
    U: max [500](max_bid), start [350](open_bid)
    A: Payment?
    U: [what's left from my last sale](wallet=balance)
    A: Need the box?
    U: idc {boxed=dontcare}
  - |
    U: [Travis Scott Mocha](listing) ceiling [1.2k](max_bid) on my [mastercard](wallet=card)
    A: Set.
    U: nah turn the ceiling off ill bid by hand {max_bid=}
  - |
    U: [Salomon XT-6](listing), an 8, no an [8.5](us_size), no box is fine {boxed=False}
    A: Bids can last [24 hours](expiry) or [30 days](expiry).
    U: longer {expiry=30 days}
    A: Done.
    U: whats my opening bid {?open_bid}
  - |
    U: how do u know theyre not fakes
    A: Each pair is inspected.
    U: k
---
services: whisky_shop_gift; watch_service_counter
conversations:
  - |
    U: [one](whisky_shop_gift.n) [Oban 14](whisky_shop_gift.bottle) for [Tom Reilly](whisky_shop_gift.giftee)
    A: Done.
    U: also my [Hamilton Khaki](watch_service_counter.watchBrand) needs a [strap](watch_service_counter.jobs)
    A: Surname?
    U: [Castillo](watch_service_counter.surname)
    A: Thanks.
    U: send the whisky to [Galway](whisky_shop_gift.dest_city)
  - |
    U: [Timex](watch_service_counter.watchBrand) back by [Friday](watch_service_counter.wantedBy), and a [Tanqueray](whisky_shop_gift.bottle) engraved [Love you Mum](whisky_shop_gift.engraving)
    A: Repair budget?
    U: [£30](watch_service_counter.spendLimit)
    A: How many bottles?
    U: [2](whisky_shop_gift.n)
---
services: broadband_home_move; mattress_trial_purchase
conversations:
  - |
    U: connect [6 Weir Close](broadband_home_move.newAddr) on [May 19](broadband_home_move.onDate)
    A: Booked.
    U: and deliver a [double](mattress_trial_purchase.bed_size) [Eve Hybrid](mattress_trial_purchase.mattress) that day as well {mattress_trial_purchase.deliv_date=May 19}
    A: Earliest time?
    U: [1pm](mattress_trial_purchase.window_from)
    A: OK.
    U: old line can go off [May 18](broadband_home_move.offDate)
  - |
    U: [Leesa](mattress_trial_purchase.mattress) for [Saturday](mattress_trial_purchase.deliv_date), haul the old one away {mattress_trial_purchase.take_old=True}
    A: Will do.
    U: need to sort the internet for the move too {@broadband_home_move}
    A: Account holder?
    U: [Dana Weiss](broadband_home_move.holder)
    A: Connect on [Saturday](broadband_home_move.onDate) too?
    U: no, [Monday](broadband_home_move.onDate)
    A: Keep the home phone?
    U: sure {broadband_home_move.keepLandline=True}
  - |
    U: [1000 meg](broadband_home_move.speed=gigabit) at the new place and a [med](mattress_trial_purchase.firmness=medium) [king](mattress_trial_purchase.bed_size) mattress
    A: Any coupon for the mattress?
    U: [MOVE10](mattress_trial_purchase.coupon)
    A: And which address are you leaving?
    U: [2 Fore Street](broadband_home_move.oldAddr)
    A: Thanks.
    U: go [firm](mattress_trial_purchase.firmness) actually, bad back
---
services: school_uniform_outfitter; photo_canvas_printing
conversations:
  - |
    U: [Arlo Finn](school_uniform_outfitter.pupil) starts at [Westfield](school_uniform_outfitter.school), need [2](school_uniform_outfitter.qty) [jumpers](school_uniform_outfitter.garment=jumper)
    A: Colour?
    U: [royal blue](school_uniform_outfitter.colour)
    A: Age size?
    U: [5](school_uniform_outfitter.age_size)
    A: Added.
    U: and I want his nursery photo printed, [N-3318](photo_canvas_printing.upload_id)
    A: How many?
    U: [4](photo_canvas_printing.copies)
    A: [30](photo_canvas_printing.width_cm) wide by [40](photo_canvas_printing.height_cm) high?
    U: perfect {photo_canvas_printing.width_cm=30} {photo_canvas_printing.height_cm=40}
    A: Done.
    U: one more jumper, he's messy. [3](school_uniform_outfitter.qty)
  - |
    U: [pine](photo_canvas_printing.frame) framed [paper](photo_canvas_printing.surface) print plus a [black](school_uniform_outfitter.colour) [blazer](school_uniform_outfitter.garment)
    A: Your name?
    U: [Rhian Pugh](school_uniform_outfitter.parent)
    A: Print in black and white?
    U: no {photo_canvas_printing.mono=False}
