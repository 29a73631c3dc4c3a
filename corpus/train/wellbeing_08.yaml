service: phlebotomy_home_collection
description: Book a blood sample collection at home
slots:
  panels:
    descriptions: Blood tests wanted; tests
    list: true
    choices: cholesterol; glucose; thyroid; iron; liver; vitamin_d
  pt_name:
    descriptions: Patient's name; name
    kind: person
    examples: Suresh Iyer; anne boyle; Mrs Fernandes
  addr:
    descriptions: Address for the collection; where to come
    kind: address
    examples: 12 MG Road; Flat 4B, Lake View; 88 Cedar Ave
  coll_date:
    descriptions: Collection day; date
    type: date
    examples: tomorrow; 6th; Sunday
  coll_time:
    descriptions: Collection time; time
    type: time
    examples: 7am; 6.30; eight
  coupon:
    descriptions: Discount coupon; offer code
    kind: code
    examples: HEALTH15; first100; WELL-5
  fasting:
    descriptions: Whether the patient will have fasted; fasting sample
    choices: True; False
conversations:
  - |
    U: Pls book [sugar](panels=glucose) and [lipid profile](panels=cholesterol) for [Kamala Rao](pt_name), [tomorrow](coll_date) [7 am](coll_time), [empty stomach](fasting=True)
    A: Address?
    U: [45 Temple Street](addr)
    A: Our package also adds [thyroid](panels) and [vitamin D](panels=vitamin_d).
    U: Only thyroid, D was done in March itself {panels=thyroid}
    U: Apply [SAVE20](coupon)
    A: That coupon is for new customers only.
    U: Then leave it {coupon=}
    A: All right.
    U: Report will come by 5 pm?
    A: Yes.
    U: She has glucometer at home so [sugar](-panels=glucose) not required
    A: Removed.
    U: Can we prepone to [6:30](coll_time)
    A: Done.
    U: Which all tests are there now {?panels}
  - |
    U: think I'm anaemic, check my [ferritin](panels=iron)
    A: Will you fast?
    U: no chance, I need breakfast {fasting=False}
    A: When?
    U: [Friday](coll_date), any time {coll_time=dontcare}
  - |
    U: [TSH](panels=thyroid) and [LFTs](panels=liver) at [9 Harbour St](addr)
    A: Noted.
    U: that's my office and they won't let you in. erase it {addr=}
  - |
    U: not for me, for my father [Ali Reza](pt_name)
    A: Which tests?
    U: [HbA1c](panels=glucose)
    A: [Monday](coll_date) at [8](coll_time)?
    U: Monday he has dialysis. 8 is fine {coll_time=8}
  - |
    U: [the sunshine vitamin](panels=vitamin_d), [the 11th](coll_date) at [ten](coll_time)
    A: Booked.
    U: I'm travelling, pls remove date and time both {coll_date=} {coll_time=}
  - |
    U: my cholesterol was 240 last year, is that bad
    A: It's high. Shall I book a [cholesterol](panels) test?
    U: not yet
  - |
    U: [Dean Fry](pt_name), code [N E W five zero](coupon)
    A: Applied. Day?
    U: [sat](coll_date)
---
service: otc_remedy_reservation
description: Reserve an over-the-counter remedy at a chemist
slots:
  ailment:
    descriptions: What the remedy is for; complaint
    choices: hay_fever; heartburn; cough; headache; travel_sickness
  product:
    descriptions: Product to put aside; brand
    examples: Gaviscon; Claritin; Benylin; Calpol; Dramamine; Panadol
  form:
    descriptions: Form of the medicine; formulation
    choices: tablet; liquid; spray; patch
  packs:
    descriptions: Number of packs; quantity
    choices: 1; 2; 3; 4
  forChild:
    descriptions: Whether it is for a child; paediatric
    choices: True; False
  collectBy:
    descriptions: Time of collection; pickup
    type: time
    examples: 5pm; noon; 3:30
conversations:
  - |
    U: [pollen's destroying me](ailment=hay_fever). [a couple](packs=2) of [Beconase](product), [the up-the-nose kind](form=spray), in at [1](collectBy)
    A: Beconase is out of stock.
    U: forget that brand then, I'll see what's on the shelf {product=}
  - |
    U: [my 6 year old](forChild=True) [pukes on every car ride](ailment=travel_sickness)
    A: Tablets?
    U: she can't swallow pills. [syrup](form=liquid)
    A: How many?
    U: [one bottle](packs=1)
  - |
    U: [acid coming up at night](ailment=heartburn), anything but Rennie
    A: [Nexium](product) at £11 or [Pepcid](product) at £6?
    U: cheaper {product=Pepcid}
    A: Is it for a child?
    U: I'm 58 {forChild=False}
  - |
    U: [Excedrin](product) [caplets](form=tablet) x[4](packs) for [my pounding skull](ailment=headache)
    A: We can't sell that many at once.
    U: oh, take the quantity off and I'll talk to the pharmacist {packs=}
  - |
    U: [hacking away all week](ailment=cough), don't care what brand or form {product=dontcare} {form=dontcare}
    A: When will you collect?
    U: you close at 6 right
    A: Yes.
    U: [5:50](collectBy)
  - |
    U: [the sticker behind the ear](form=patch) for [seasickness](ailment=travel_sickness), [noon](collectBy)
    A: Reserved.
    U: noon's out, meeting overran {collectBy=}
  - |
    U: wife swears by Sudafed but I want [Otrivine](product)
    A: One pack?
    U: yes {packs=1}
---
service: braiding_salon_chair
description: Book braids or locs at a hair salon
slots:
  style:
    descriptions: Protective style wanted; hairstyle
    examples: knotless braids; cornrows; Senegalese twists; faux locs; Fulani braids; Bantu knots
  braid_size:
    descriptions: Thickness of the braids; size
    choices: small; medium; jumbo
  length:
    descriptions: Finished length; how long
    choices: shoulder; mid_back; waist
  colour_no:
    descriptions: Extension colour code; hair shade number
    kind: code
    examples: 1B; 613; T27
  own_hair:
    descriptions: Whether the client brings the extensions; supplies hair
    choices: True; False
  deposit:
    descriptions: Deposit paid up front; down payment
    type: amount
    examples: $30; £20; 50 dollars
  day:
    descriptions: Appointment day; date
    type: date
    examples: Saturday; June 2; the 15th
conversations:
  - |
    U: [boho knotless](style) [teeny](braid_size=small) [down to my belt](length=waist) in [99J](colour_no), [friday](day), sending [$40](deposit)
    A: We're out of 99J.
    U: nooo. ok no color yet then {colour_no=}
    A: You could bring your own.
    U: bet ill do that {own_hair=True}
  - |
    U: [box braids](style), [big chunky ones](braid_size=jumbo)
    A: Length?
    U: [bra strap](length=mid_back)
    A: Bringing hair?
    U: use yours {own_hair=False}
  - |
    U: had passion twists in March and they frizzed so never again
    A: How about [goddess locs](style) or [stitch braids](style)?
    U: the locs {style=goddess locs}
    A: The deposit is usually [£25](deposit).
    U: I'll do [£50](deposit)
  - |
    U: colour [4](colour_no) on [the 27th](day), [bob](length=shoulder)
    A: Size?
    U: you choose {braid_size=dontcare}
    U: 27th is my cousin's graduation omg take it off {day=}
  - |
    U: put [$60](deposit) down for [lemonade braids](style)
    A: Deposits are non-refundable.
    U: oh then hold off on that {deposit=}
  - |
    U: not small, I can't sit 9 hours
    A: [Medium](braid_size=medium) takes five.
    U: fine {braid_size=medium}
    A: Day?
    U: [Tues](day)
  - |
    U: [marley twists](style) pls
    A: Noted.
    U: mum vetoed it. no style for now {style=}
---
service: golf_club_tee_sheet
description: Book a tee time at a golf club
slots:
  holes:
    descriptions: Length of the round; holes
    choices: 9; 18
  golfers:
    descriptions: Number of players; group size
    choices: 1; 2; 3; 4
  teeDate:
    descriptions: Day of the round; date
    type: date
    examples: Sunday; 4 May; tomorrow
  teeTime:
    descriptions: Tee-off time; start
    type: time
    examples: 7:52; 10am; two
  transport:
    descriptions: How players get round the course; getting around
    choices: walk; buggy; caddie
  handicap:
    descriptions: The booker's handicap index; handicap
    type: decimal
    examples: 12.4; 28; 5.1
  guest:
    descriptions: Name of a visiting guest; guest player
    kind: person
    examples: Al Brandt; Mr Sato; Colin Reeve
conversations:
  - |
    U: [fourball](golfers=4), [full round](holes=18), [Sat](teeDate) [8:10](teeTime), [we'll ride](transport=buggy). I'm off [14.2](handicap)
    A: No buggies Saturday, the ground's too wet.
    U: strike the buggy then, I'll ask the lads what they want {transport=}
  - |
    U: [just the front half](holes=9) [on my tod](golfers=1), [carrying my own bag](transport=walk)
    A: [3:40](teeTime) or [4:20](teeTime)?
    U: when's sunset
    A: 6:05.
    U: earlier one {teeTime=3:40}
  - |
    U: Bringing a client, [Hugh Lyle](guest), on [the 12th](teeDate). We'd like [someone to carry and read the greens](transport=caddie).
    A: Your handicap?
    U: His is 4. Mine is [18](handicap).
    U: Hugh has cried off, please remove him. {guest=}
  - |
    U: [threesome](golfers=3) [tomorrow](teeDate), not before 9
    A: [9:30](teeTime)?
    U: works {teeTime=9:30}
    A: Nine or eighteen?
    U: either {holes=dontcare}
  - |
    U: shot 82 on Tuesday! handicap's [9](handicap) now
    A: Our records don't show that yet.
    U: leave it blank till it updates {handicap=}
  - |
    U: [me and the missus](golfers=2) at [11](teeTime) [Sunday](teeDate)
    A: Sunday is the club championship.
    U: so no Sunday. ok {teeDate=}
    A: [Monday](teeDate)?
    U: aye {teeDate=Monday}
  - |
    U: when are we off {?teeTime}
    A: [1:16](teeTime).
    U: add [Pete Marr](guest) as my guest
---
service: student_halls_application
description: Apply for a room in university accommodation
slots:
  hall:
    descriptions: Preferred residence; hall
    examples: Owens Park; Trinity Hall; Baker House; Unite Central; West Quad; Lister
  bathroom:
    descriptions: Bathroom arrangement; washroom
    choices: ensuite; shared
  catered:
    descriptions: Whether meals are included; meal plan
    choices: True; False
  rent_cap:
    descriptions: Most the student can pay weekly; rent limit
    type: amount
    examples: £180; $300; 220 euro
  move_in:
    descriptions: Arrival date; move-in
    type: date
    examples: 14 Sept; Aug 25; the 20th
  flatmate:
    descriptions: Friend to be housed with; roommate request
    kind: person
    examples: Jess Kim; Omar Aziz; Tilly Ford
  vibe:
    descriptions: Kind of flat wanted; lifestyle
    choices: quiet; social; alcohol_free
conversations:
  - |
    U: [Chancellors Court](hall), [my own loo](bathroom=ensuite), [I can't cook to save my life](catered=True), with [Beth Lowe](flatmate), under [£210](rent_cap)
    A: Submitted.
    U: me and beth had a massive row. un-request her {flatmate=}
  - |
    U: I am Muslim and prefer [no drinking in flat](vibe=alcohol_free). I arrive [9 September](move_in)
    A: Catered?
    U: I cook myself {catered=False}
    U: visa is delayed so arrival date not valid now {move_in=}
  - |
    U: [party flat](vibe=social) 🎉 [happy to queue for a shower](bathroom=shared)
    A: Which hall?
    U: anywhere except Maple
    A: [Birch](hall) is £140 and [Rowan](hall) is £175.
    U: im skint so {hall=Birch}
  - |
    U: [in bed by ten, need silence](vibe=quiet), max [$250](rent_cap)
    A: Nothing quiet is under that.
    U: parents say they'll top up, remove the max {rent_cap=}
    A: Bathroom?
    U: not bothered {bathroom=dontcare}
  - |
    U: my brother was in Keynes and paid 120
    A: Would you like Keynes?
    U: no he said it had mice. [Darwin](hall)
  - |
    U: [Pollock](hall) from [the 7th](move_in)
    A: Pollock is first-years only.
    U: ah I'm third year, drop it {hall=}
    A: Any flatmate request?
    U: [Ravi Shah](flatmate)
  - |
    A: Budget and arrival date?
    U: [Sept 1](move_in), [190](rent_cap)
    U: [200](rent_cap) at a push, put that
---
service: summer_daycamp_weeks
description: Enrol a child at a holiday day camp
slots:
  camper:
    descriptions: Child's first name; camper
    kind: first_name
    examples: Zoe; Malik; Archer
  theme:
    descriptions: Camp programme; track
    choices: science; sports; performing_arts; outdoors
  week_of:
    descriptions: Week the child attends; week beginning
    type: date
    examples: July 8; 29 July; Aug 5
  tshirt:
    descriptions: T-shirt size; shirt
    choices: small; medium; large
  buddy:
    descriptions: Friend to be grouped with; buddy
    kind: first_name
    examples: Ella; Jonah; Pia
  bus_stop:
    descriptions: Stop where the camp bus picks up; bus stop
    examples: Main & 3rd; the library; Lincoln Elementary; Town Hall; Safeway lot; Elm Park
  late_care:
    descriptions: Whether after-hours care is needed; extended day
    choices: True; False
conversations:
  - |
    U: [Wyatt](camper) for [rockets and slime](theme=science) week of [July 15](week_of), with [Cooper](buddy), bus from [Grant Middle](bus_stop), size [M](tshirt=medium)
    A: The bus is $60 extra.
    U: I'll drive him, no stop {bus_stop=}
    A: Extended day?
    U: yes I work til 6 {late_care=True}
  - |
    U: she hates sports. [singing and dancing](theme=performing_arts)
    A: Her name, and a buddy?
    U: [Hope](camper), [Faith](buddy)
    U: Faith's family will be in Florida so nix that {buddy=}
  - |
    U: [canoes and campfires](theme=outdoors), any week {week_of=dontcare}
    A: Shirt?
    U: [biggest you have](tshirt=large)
    A: Late care?
    U: grandpa's getting him at 3 {late_care=False}
  - |
    U: not the week of July 4
    A: We have [June 24](week_of) and [August 12](week_of).
    U: june {week_of=June 24}
    A: Theme?
    U: [basketball soccer all that](theme=sports)
  - |
    U: [Ines](camper), [Aug 19](week_of), [tiniest](tshirt=small) shirt
    A: Enrolled.
    U: school starts Aug 19, duh. clear the week {week_of=}
  - |
    U: last year Ben did science from the Oak St stop
    A: The same again for [Ben](camper)?
    U: same kid, but the [fire station](bus_stop) stop {camper=Ben}
  - |
    U: put [Lulu](camper) in [outdoors](theme)
    A: Done.
    U: she just remembered bugs exist. not outdoors {theme=}
---
service: fall_alarm_install
description: Order a personal alarm for an older person
slots:
  device:
    descriptions: How the alarm is worn; device style
    choices: pendant; wristband; wall_button
  wearer:
    descriptions: Who will use the alarm; user
    kind: person
    examples: Mabel Cross; Mr Ivanov; Sid Green
  first_tel:
    descriptions: First number to call in an emergency; primary responder phone
    kind: phone
    examples: 07700 900121; 555-0150; 0491 570 006
  second_tel:
    descriptions: Number to try if the first fails; backup phone
    kind: phone
    examples: 01632 960400; 555-0177; 07700 900909
  fall_detect:
    descriptions: Whether it should sense falls automatically; auto fall detection
    choices: True; False
  fit_date:
    descriptions: Installation day; fitting date
    type: date
    examples: Wednesday; 7 Nov; the 18th
conversations:
  - |
    U: Mum, [Betty Lamb](wearer), was on the kitchen floor for 3 hours on Sunday and I can't go through that again, so I want [the one round the neck](device=pendant) and [it must go off by itself if she tumbles](fall_detect=True). Ring me on [07700 900345](first_tel), or my brother on [07700 900678](second_tel).
    A: When shall we fit it?
    U: [Tuesday](fit_date)
    U: My brother's useless, he never answers. Take his off. {second_tel=}
  - |
    U: he won't wear a necklace. [like a watch](device=wristband)
    A: Fall detection?
    U: no he'd set it off gardening {fall_detect=False}
    A: First number?
    U: [555-0114](first_tel)
  - |
    U: backup [555 0120](second_tel), main [555 0186](first_tel)
    A: Saved.
    U: try them in the opposite order {first_tel=555 0120} {second_tel=555 0186}
  - |
    U: [something fixed beside the bath](device=wall_button) for [Enid Pryce](wearer)
    A: Our engineer is free [Thursday](fit_date).
    U: Thursday's her day centre
    A: [Friday](fit_date)?
    U: super {fit_date=Friday}
  - |
    U: fit it [the 3rd](fit_date), any style {device=dontcare}
    A: Booked.
    U: she's been kept in hospital so the 3rd is off {fit_date=}
  - |
    U: does the pendant work in the garden
    A: Up to 100 metres.
    U: I'll have a think. It's for me, [Norman Gill](wearer)
  - |
    U: [bracelet](device=wristband)
    A: It contains nickel.
    U: she's allergic, can't be that one {device=}
---
service: sign_language_evening_class
description: Join a sign language class
slots:
  lang:
    descriptions: Which sign language; language
    choices: bsl; asl; auslan; isl
  motive:
    descriptions: Reason for learning; why
    choices: family; career; hobby
  termStart:
    descriptions: Start date of the course; intake
    type: date
    examples: 9 Sept; January; 22/4
  payPlan:
    descriptions: How the fee is paid; payment plan
    choices: upfront; instalments; employer
  org:
    descriptions: Organisation to invoice; sponsor
    kind: company
    examples: Barclays; NHS Lothian; Qantas
  firstName:
    descriptions: Learner's first name; name
    kind: first_name
    examples: Tara; Jiro; Mark
conversations:
  - |
    U: [Jules](firstName) here. [whatever Deaf people use in Sydney](lang=auslan), [my baby niece is deaf](motive=family), starting [February](termStart)
    A: Payment?
    U: [spread it out](payPlan=instalments)
    U: February's too hectic, I'll get back to you on when {termStart=}
  - |
    U: [British](lang=bsl), [want to qualify as an interpreter](motive=career). [work's footing the bill](payPlan=employer), [Capita](org)
    A: We'll invoice Capita.
    U: they've refused. remove them, I'll [pay it all now](payPlan=upfront) {org=}
  - |
    U: [just for fun](motive=hobby), [the American one](lang=asl) not British
    A: We start [Jan 8](termStart) and [April 15](termStart).
    U: whichever has room {termStart=dontcare}
    A: Name?
    U: [Dee](firstName)
  - |
    U: [the one they use in Dublin](lang=isl)
    A: Is it for work?
    U: no, [me da's losing his hearing](motive=family)
  - |
    U: [one lump sum](payPlan=upfront)
    A: That's £480 today.
    U: oof, hang on, undo that {payPlan=}
    A: [Instalments](payPlan=instalments) are £80 a month.
    U: any interest?
    A: None.
    U: those then {payPlan=instalments}
  - |
    U: I work at Boots but bill [Unison](org), my union
    A: And your name?
    U: [Cerys](firstName)
  - |
    U: when do I start {?termStart}
    A: [3 October](termStart).
    U: brill
---
services: phlebotomy_home_collection; fall_alarm_install
conversations:
  - |
    U: [iron](phlebotomy_home_collection.panels) test for [Gwen Pugh](phlebotomy_home_collection.pt_name) on [Wednesday](phlebotomy_home_collection.coll_date)
    A: Booked.
    U: fit her an alarm the same day {fall_alarm_install.wearer=Gwen Pugh} {fall_alarm_install.fit_date=Wednesday}
    A: Which style?
    U: [on a lanyard](fall_alarm_install.device=pendant)
    U: the bloods can't be Wednesday, alarm can stay {phlebotomy_home_collection.coll_date=}
  - |
    U: alarm for [Hari Lal](fall_alarm_install.wearer), emergency number [555-0191](fall_alarm_install.first_tel)
    A: Done.
    U: and a [diabetes check](phlebotomy_home_collection.panels=glucose) for me, not him
    A: Your name?
    U: [Anu Lal](phlebotomy_home_collection.pt_name)
---
services: golf_club_tee_sheet; otc_remedy_reservation
conversations:
  - |
    U: tee off [2pm](golf_club_tee_sheet.teeTime) [today](golf_club_tee_sheet.teeDate), and put by some [Piriteze](otc_remedy_reservation.product)
    A: When will you collect it?
    U: [1:15](otc_remedy_reservation.collectBy)
    A: And how many golfers?
    U: [two](golf_club_tee_sheet.golfers=2)
  - |
    U: [three](otc_remedy_reservation.packs=3) boxes of [Tums](otc_remedy_reservation.product)
    A: Reserved.
    U: and [nine](golf_club_tee_sheet.holes=9) holes [Friday](golf_club_tee_sheet.teeDate) with [a cart](golf_club_tee_sheet.transport=buggy)
    U: doc says exercise. [on foot](golf_club_tee_sheet.transport=walk)
---
services: braiding_salon_chair; summer_daycamp_weeks
conversations:
  - |
    U: camp for [Nia](summer_daycamp_weeks.camper) starting [July 22](summer_daycamp_weeks.week_of)
    A: Enrolled.
    U: she needs [feed-ins](braiding_salon_chair.style) before, say [July 20](braiding_salon_chair.day)
    A: What size braids?
    U: [medium](braiding_salon_chair.braid_size)
    A: And the camp shirt?
    U: [small](summer_daycamp_weeks.tshirt)
  - |
    U: [twists](braiding_salon_chair.style) for me [Monday](braiding_salon_chair.day), and [keep my son till 6](summer_daycamp_weeks.late_care=True) at camp
    A: His name?
    U: [Andre](summer_daycamp_weeks.camper)
    U: can't do Monday for the hair any more {braiding_salon_chair.day=}
  - |
    U: Last summer was a disaster because I left everything until the final week and both places were full, so this year I'm being organised, [Imani](summer_daycamp_weeks.camper) would like [the theatre one](summer_daycamp_weeks.theme=performing_arts) and before she goes I want her in [cornrows](braiding_salon_chair.style) so nobody has to touch her hair
    A: Any camp buddy?
    U: [Sade](summer_daycamp_weeks.buddy)
    U: no she says anyone but Sade now {summer_daycamp_weeks.buddy=}
