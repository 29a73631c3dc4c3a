service: corner_florist_sendout
description: Order flowers from a local florist to be sent to someone
slots:
  sender: {descriptions: Name of the person ordering; customer, kind: person, examples: Ruth Abara; tom keane; Mrs Patel}
  recipient: {descriptions: Who the flowers are for; recipient name, kind: person, examples: Joan Mills; priya; Mr Osei}
  flowers: {descriptions: Flowers wanted in the bunch; stems, examples: "tulips; white roses and freesias; dahlias; lilies, stocks and asters; sweet peas; gerberas"}
  extras: {descriptions: Gifts sent along with the flowers; add-ons, examples: "chocolates; a balloon and a teddy; prosecco; scented candle; fudge, tea and biscuits; hand cream"}
  deliver_to: {descriptions: Address the flowers go to; delivery address, kind: address, examples: 4 Mill Lane; 220 Oak Street; 9 Castle View}
  delivery_day: {descriptions: Day the flowers should arrive; delivery date, type: date, examples: Friday; 3 May; tomorrow}
  budget: {descriptions: What the customer wants to spend; price limit, type: amount, examples: £40; fifty pounds; $65}
  wrap: {descriptions: How the flowers are presented; packaging, choices: paper; box; vase; basket}
  include_card: {descriptions: Whether a greeting card goes with them; card wanted, choices: True; False}
conversations:
  - |
    U: Hello, this is [Maureen Doyle](sender) and I'd like some [peonies, stocks and eucalyptus](flowers) sent to [Anita Shah](recipient) on [Thursday](delivery_day). No card, she'll know who they're from. {include_card=False}
  - |
    U: Could you do about [£45](budget) worth of [sunflowers](flowers) in a [vase](wrap), with [truffles](extras), going to [18 Larch Close](deliver_to)?
    A: Of course. That's [sunflowers](flowers) in a [vase](wrap) with [truffles](extras). Which day should they arrive?
    U: [Saturday](delivery_day) please, and take the truffles off, I've just remembered she's given up sugar. {extras=}
  - |
    U: I'd like [yellow roses](flowers) for [Gwen](recipient), and definitely not in a basket because the cat sleeps in anything wicker.
    A: Understood. Would you like them in a [box](wrap), and shall I add some [shortbread](extras) for four pounds?
    U: The [box](wrap) sounds nice, but she won't want the shortbread, thank you.
  - |
    U: can you send [irises](flowers) from [Dev Malhotra](sender) to [Carla Ruiz](recipient) for [the 9th](delivery_day), its a work anniversary thing
    A: Certainly, [irises](flowers) for [Carla Ruiz](recipient), from [Dev Malhotra](sender), on [the 9th](delivery_day).
    U: oh no ive put the names the wrong way round, she's the one sending them to him {sender=Carla Ruiz} {recipient=Dev Malhotra}
  - |
    U: You did the lilies for my wedding on 12 June and they were glorious. Today I only need [daffodils](flowers) taken to [3 Priory Walk](deliver_to).
    A: How kind of you to say so. How much would you like to spend on these?
    U: Hang on a moment, the baby's crying, I'll be back in two minutes.
    A: Take all the time you need, I'll be right here.
    U: Sorry about that. Let's say [thirty pounds](budget), and I don't mind how they're wrapped. {wrap=dontcare}
  - |
    U: I want to spend around [$60](budget) on something for [Mr Lindqvist](recipient) next door, to arrive [Monday](delivery_day).
    A: That's a lovely thought. Are there any flowers he's especially fond of?
    U: Honestly anything that looks fresh will do. Oh, and make that [Tuesday](delivery_day). {flowers=dontcare}
  - |
    U: Please send [carnations](flowers) with [a balloon and a small teddy](extras) to [Nell Barker](recipient) at [71 Station Road](deliver_to) [tomorrow](delivery_day).
    A: I have [carnations](flowers) going to [71 Station Road](deliver_to) [tomorrow](delivery_day). Is that all correct?
    U: She's just been kept in hospital, so scrap the address and the day until I know more. {deliver_to=} {delivery_day=}
  - |
    U: Just out of curiosity, do your orchids really come all the way from Thailand? My aunt Rosa paid £80 for one in a vase last Easter.
  - |
    A: Good morning, you're through to Petal Corner. What can we make up for you?
    U: Something with [anemones and ranunculus](flowers) rather than roses, just in [brown paper](wrap=paper), and do pop a card in. {include_card=True}
    A: Lovely. Our van is in your area on [Wednesday](delivery_day), if that would suit you?
    U: Wednesday is no good at all, I'm afraid, there's nobody at home.
---
service: village_dog_groom_parlour
description: Book a dog in at a grooming parlour
slots:
  ownerName: {descriptions: Name of the dog's owner; customer, kind: person, examples: Kim Lowe; raj; Mr Dunne}
  dogName: {descriptions: What the dog is called; pet's name, examples: Biscuit; Luna; Mr Pickles; otis; Bear; Daisy}
  breed: {descriptions: Breed of the dog; kind of dog, examples: cockapoo; border terrier; shih tzu; golden retriever; lurcher; Samoyed}
  groomer: {descriptions: Member of staff requested; preferred groomer, kind: first_name, examples: Jo; Marek; Tilly}
  package: {descriptions: Grooming package; service level, choices: bath_only; tidy_up; full_groom; hand_strip}
  addOns: {descriptions: Extra treatments on top of the package; extras, examples: "nail trim; teeth and ears; flea rinse; paw balm; nails, ears and glands; de-shed"}
  day: {descriptions: Day of the appointment; date, type: date, examples: Monday; 8 April; next Friday}
  dropOff: {descriptions: Time the dog is brought in; drop-off time, type: time, examples: 9am; half ten; "8:45"}
  pickUp: {descriptions: Time the dog is collected; collection time, type: time, examples: 1pm; noon; "4:30"}
  cologne: {descriptions: Whether to finish with a scented spray; perfume wanted, choices: True; False}
conversations:
  - |
    U: Can [Waffles](dogName) come in for a [full groom](package=full_groom) on [Friday](day)? He's a [labradoodle](breed), and please skip the perfume as it makes him sneeze. {cologne=False}
  - |
    U: I'd bring [Pip](dogName) at [11](dropOff) and fetch her at [9](pickUp) on [the 14th](day), she only needs [a wash](package=bath_only).
    A: Just to check, I have her arriving at [11](dropOff) and going home at [9](pickUp). Is that right?
    U: Ha, no, flip those two round, I haven't had my coffee yet. {dropOff=9} {pickUp=11}
  - |
    U: This is [Owen Pryce](ownerName), I'd like [Sasha](groomer) to do my [schnauzer](breed), with [nails, teeth and ears](addOns) as well.
    A: Certainly. [Sasha](groomer) is very busy this month, so it may be a three week wait.
    U: In that case take her name off the booking for now and leave the rest as it is. {groomer=}
  - |
    U: my [westie](breed) [Hamish](dogName) could do with a [tidy up](package=tidy_up), not the full groom he had in March
    A: No problem. I can offer [Tuesday](day) with a drop-off at [8:30](dropOff). Would that work?
    U: the day is fine but i'm on the school run then so not that time {day=Tuesday}
    A: I understand. Would [10:15](dropOff) be any easier for you?
    U: yes thats much better, and any of your groomers is fine by us {dropOff=10:15} {groomer=dontcare}
  - |
    A: Welcome to Suds and Paws. Which day would you like to bring your dog in?
    U: One second, he's got hold of a sock. Rufus, drop it! Sorry, what did you ask?
  - |
    U: I'm after a [hand strip](package=hand_strip) for [Mabel](dogName) [next Wednesday](day), and I can be with you by [ten](dropOff).
    A: That's booked. Would you like to add a [blueberry facial](addOns) for six pounds?
    U: She rolls in fox muck daily, so I think a facial would be wasted on her.
  - |
    U: Please book [Koda](dogName), our [husky](breed), with a [de-shed and a flea rinse](addOns). We'll collect at [3pm](pickUp).
    A: I've noted a [de-shed and a flea rinse](addOns), with collection at [3pm](pickUp).
    U: Sorry, [4pm](pickUp), I forgot about my meeting at 2.
  - |
    U: I'm [Fatima Noor](ownerName) and I need [Saturday](day) for my [pug](breed), with the nice smelling spray at the end please. {cologne=True}
    A: Thank you, that's [Saturday](day) for your [pug](breed). Is there anything else?
    U: Is that your spaniel in the window? We had one called Bruno who lived to 16.
    A: Yes, that's the boss's dog, and he supervises everything we do.
    U: Sweet. Actually forget Saturday, I need to see my rota before I commit. {day=}
  - |
    U: Anyone but Darren please, he clipped [Teddy](dogName) far too short last time. I can drop him off at [half past nine](dropOff).
---
service: high_street_cobbler_chat
description: Leave shoes or bags with a cobbler for repair
slots:
  customer: {descriptions: Name on the repair ticket; customer name, kind: person, examples: Ian Frost; mei; Ms Adeyemi}
  item: {descriptions: The thing to be mended; item, examples: brogues; Chelsea boots; leather satchel; Birkenstocks; walking boots; court shoes}
  work: {descriptions: Repairs to be done; the job, examples: "new heels; soles and heels; restitching; new zip; stretching, dyeing and a polish; toe caps"}
  sole_material: {descriptions: What new soles are made of; sole type, choices: leather; rubber; crepe}
  pairs: {descriptions: Number of pairs left; how many pairs, choices: 1; 2; 3; 4; 5}
  bring_in: {descriptions: Day the item is handed in; drop-off day, type: date, examples: today; Monday; the 6th}
  ready_by: {descriptions: Day the item is needed back; deadline, type: date, examples: Friday; 20 June; next week}
  mobile: {descriptions: Number to text when ready; phone, kind: phone, examples: 07700 900121; 555-0147; 087 555 0199}
  express: {descriptions: Whether to pay for the rush service; express job, choices: True; False}
conversations:
  - |
    U: I've got [two](pairs=2) pairs of [loafers](item) needing [soles, heels and a good polish](work), and there's no need for the rush service as I'm away until the 20th. {express=False}
  - |
    U: My [Doc Martens](item) need [resoling](work), I can bring them [Monday](bring_in) and would like them back by [Friday](ready_by).
    A: That's fine. Would you like leather, rubber or crepe soles on them?
    U: Well not leather, I went flying on those in the snow. Let's go with [rubber](sole_material).
  - |
    U: Hi it's [Colm Tierney](customer), text me on [087 555 0132](mobile) when the [riding boots](item) are done.
    A: Will do, I have [087 555 0132](mobile) down for the text message.
    U: Actually remove that, it's my work phone and I'm handing it back this week. {mobile=}
  - |
    U: I'd like [new heel tips](work) on my [stilettos](item), dropping off [the 18th](bring_in) and collecting [the 11th](ready_by).
    A: I think those dates might be back to front. Shall I exchange them?
    U: Yes please do, I can't very well collect them before you've had them. {bring_in=the 11th} {ready_by=the 18th}
  - |
    U: My grandfather was a cobbler in Northampton and did forty pairs a week, all in leather. Do you still stitch by hand?
    A: We do, on most welted shoes. Is there something we can mend for you?
    U: Yes, the [strap and buckle](work) on my [handbag](item), and it doesn't matter when I get it back. {ready_by=dontcare}
  - |
    U: could you look at my [desert boots](item) [tomorrow](bring_in), just the [one](pairs=1) pair, name is [yusuf kaya](customer)
    A: Certainly. I'd suggest [crepe](sole_material) soles, and for eight pounds more we can do them express.
    U: [crepe](sole_material) yes, express no, ive got other shoes to wear {express=False}
  - |
    U: I have [3](pairs) pairs of [school shoes](item) that need [gluing](work) before term, so by [2 September](ready_by).
    A: That's [3](pairs) pairs for [gluing](work). What name shall I put on the ticket?
    U: Wait, I've just found another lot under the stairs, so it's [4](pairs).
    A: I've changed that to [4](pairs). And the name for the ticket, please?
    U: Bear with me, there's someone at the door.
  - |
    U: Please put [leather](sole_material) soles on my [Oxfords](item), and make it express because I need them for [Thursday](ready_by). {express=True}
    A: Of course, [leather](sole_material) soles by [Thursday](ready_by) on the express service.
    U: The interview's been postponed, so drop the deadline and don't bother with express. {ready_by=} {express=False}
  - |
    U: I can't get in on Tuesday or Wednesday, but the [zip](work) has gone on my [ankle boots](item) and I'm happy with whatever sole you use. {sole_material=dontcare}
---
service: family_bakery_tray_order
description: Order trays of baked goods from a family bakery
slots:
  name: {descriptions: Who is placing the order; customer, kind: person, examples: Sue Tran; marco; Dr Bell}
  collector: {descriptions: Person who will pick the order up; collected by, kind: person, examples: Alfie; Nina Cole; jas}
  bakes: {descriptions: Baked goods ordered; items, examples: "brownies; scones and flapjacks; cinnamon buns; eclairs, tarts and meringues; sausage rolls; baklava"}
  leave_out: {descriptions: Ingredients that must not be used; allergies, examples: "nuts; egg and dairy; sesame; raisins; soy, wheat and milk; coconut"}
  trays: {descriptions: How many trays; tray count, choices: 1; 2; 3; 4; 5; 6}
  pickup_date: {descriptions: Day of collection; pickup day, type: date, examples: Sunday; May 4; the 30th}
  pickup_time: {descriptions: Time of collection; pickup hour, type: time, examples: 8am; noon; quarter to three}
  branch: {descriptions: Shop to collect from; location, choices: market_square; riverside; station}
  sliced: {descriptions: Whether the bakes are cut into portions; pre-cut, choices: True; False}
  voucher: {descriptions: Discount code; promo code, kind: code, examples: BUN10; SPRING5; X72K}
conversations:
  - |
    U: This is [Helen Voss](name), I need [three](trays=3) trays of [lemon drizzle, parkin and rocky road](bakes) for [Saturday](pickup_date). Leave them uncut please, and [Jamie](collector) will fetch them. {sliced=False}
  - |
    U: Can I get [2](trays) trays of [blondies](bakes) from the [riverside](branch) shop at [9:30](pickup_time), using code [CRUMB15](voucher)?
    A: You can, though [CRUMB15](voucher) can only be used once, and it saves more on large orders.
    U: Oh, then scrap the code and I'll keep it for Christmas. {voucher=}
  - |
    U: We'd like [apple turnovers](bakes) made without [walnuts or almonds](leave_out), it's for a class of 28 six year olds.
    A: We can do that. Which shop would you like, Market Square, Riverside or the station?
    U: Any of them is fine, I drive past all three, and the time makes no difference either. {branch=dontcare} {pickup_time=dontcare}
  - |
    U: order's for [Bola Ade](name), [Chris Wynn](collector) is collecting, [one](trays=1) tray of [cheese straws](bakes) on [the 21st](pickup_date)
    A: Thank you. That's ordered by [Bola Ade](name) and collected by [Chris Wynn](collector).
    U: can you switch us over, chris is ordering now and i'll do the pickup {name=Chris Wynn} {collector=Bola Ade}
  - |
    U: Your doughnuts at the station shop on Sunday were the best I've had in 20 years, I just wanted to tell somebody.
  - |
    U: I'd love a [couple](trays=2) of trays of [pecan slices](bakes), cut into squares, for [Friday week](pickup_date). {sliced=True}
    A: Wonderful. If you take [3](trays) trays the third is half price. Are you tempted?
    U: Very, but there are only nine of us, so I'd better not.
    A: Very sensible. What time would you like to collect them?
    U: I don't know yet, it depends when my sister's train gets in.
  - |
    U: Put me down for [croissants and pains au chocolat](bakes) at [7am](pickup_time) on [March 3rd](pickup_date), from [Market Square](branch=market_square).
    A: That's [March 3rd](pickup_date) at [7am](pickup_time) from [Market Square](branch=market_square). Does that look right?
    U: I meant [the 4th](pickup_date), sorry, and it can't be Market Square as the road's shut. {branch=}
  - |
    U: I want [millionaire's shortbread](bakes) and my neighbour [Pat](collector) will come at [two](pickup_time), but not to the riverside one, she can't park there.
    A: I can have it ready at the [station](branch) shop and slice it for you. Would that help?
    U: Yes to the shop, but don't slice it because it dries out. {branch=station} {sliced=False}
  - |
    A: Hello from Hobb's Bakery. What name should I put the order under?
    U: Before I forget, there mustn't be any [gelatine](leave_out) in the [fruit tarts](bakes).
    A: I've made a note to leave out [gelatine](leave_out). And your name, please?
    U: It's [Imran Qureshi](name). Oh, you can delete that note, the vegetarian cousin isn't coming after all. {leave_out=}
---
service: two_lads_van_moves
description: Book a small van and helpers for a local move
slots:
  client: {descriptions: Name of the person booking; client, kind: person, examples: Zoe Hart; ali; Mr Novak}
  from_addr: {descriptions: Where the load is collected; starting address, kind: address, examples: 5 Elm Road; Flat 2 Quay House; 88 King St}
  to_addr: {descriptions: Where the load is taken; destination, kind: address, examples: 17 Moor Lane; 301 Pine Ave; 6 The Green}
  load: {descriptions: Things being moved; goods, examples: "sofa; bed and wardrobe; fridge freezer; desk, chair and shelves; treadmill; dining table"}
  move_date: {descriptions: Day of the move; date, type: date, examples: Saturday; 1 August; the 27th}
  start: {descriptions: Time the van arrives; start time, type: time, examples: 8am; half one; "14:00"}
  helpers: {descriptions: Number of movers sent; crew size, choices: 1; 2; 3; 4}
  van: {descriptions: Size of van; vehicle, choices: small; transit; luton}
  insured: {descriptions: Whether extra goods cover is wanted; insurance, choices: True; False}
conversations:
  - |
    U: I need a [sofa, two armchairs and a rug](load) taken to [40 Beech Grove](to_addr) from [12 Canal Street](from_addr) on [Sunday](move_date). Don't add insurance, it's all ancient. {insured=False}
  - |
    U: It's a [washing machine](load) going from [9 Hill Rise](from_addr) to [22 Albion Terrace](to_addr), and I'm [Greg Sandhu](client).
    A: Thanks, so we collect at [9 Hill Rise](from_addr) and deliver to [22 Albion Terrace](to_addr).
    U: Other way round, sorry. I'm so used to typing my own address first. {from_addr=22 Albion Terrace} {to_addr=9 Hill Rise}
  - |
    U: Could I have [two](helpers=2) lads on [the 15th](move_date) at [8am](start)? I doubt we need the Luton for a studio flat.
    A: I'd recommend the [Transit](van=transit), and a third mover so we have [3](helpers) for the stairs.
    U: I'll take your advice on the van, but we'll stay with the crew I asked for. {van=transit}
  - |
    U: hiya moving my [piano](load) to [3 Orchard Way](to_addr) on [friday](move_date) around [noon](start)
    A: Lovely, I have [friday](move_date) at [noon](start). Where are we collecting it from?
    U: ugh the solicitor just rang and its all delayed, wipe the date and time for now {move_date=} {start=}
    A: I'm sorry to hear that. I've taken both off and kept everything else.
    U: thanks, third time this has happened, we were meant to be in by 1 november
  - |
    U: The last firm sent four men and a Luton to 8 Park Row and still broke my mirror. Are your people trained at all?
    A: They are, and everything is wrapped in blankets. What would you like moved?
    U: A [chest of drawers and a cot](load), and this time I do want the insurance. {insured=True}
  - |
    U: Send whichever van is free, it's only a [bookcase](load) from [Flat 6, Marine Court](from_addr), and [one](helpers=1) person can manage it. {van=dontcare}
  - |
    U: I'm [Lucia Ferraro](client) and I'd like the [small](van) van to take my things to [14 Dean Road](to_addr).
    A: Certainly, the [small](van) van to [14 Dean Road](to_addr). What time should we come?
    U: That should be [41 Dean Road](to_addr), my thumbs are too big for this phone.
  - |
    U: We're shifting some [gym equipment](load) [next Tuesday](move_date) and we'd want the [Luton](van=luton) for it.
    A: I could send the crew at [7am](start) or at [3:30pm](start) that day.
    U: Neither of those works, unfortunately. Let me talk to my husband and come back.
  - |
    A: Thanks for calling Two Lads. Which address are we picking up from?
    U: Just a sec, I'm driving, let me pull over by this garage on London Road.
    A: Of course, please stop somewhere safe before you carry on.
    U: Right, it's [60 Tanner Street](from_addr), and any day suits me as I'm retired. {move_date=dontcare}
---
service: backstreet_barber_diary
description: Book a chair at a barber shop
slots:
  booked_by: {descriptions: Person making the booking; caller, kind: person, examples: Dan Webb; sunita; Mr Cho}
  child: {descriptions: Child having the haircut; child's name, kind: first_name, examples: Leo; Arjun; Finn}
  barber: {descriptions: Barber asked for; staff member, kind: first_name, examples: Mo; Stavros; Kelly}
  cut: {descriptions: Style of haircut; the cut, examples: skin fade; short back and sides; buzz cut; French crop; scissor trim; taper}
  also: {descriptions: Extra services besides the cut; extras, examples: "beard trim; wash and head massage; ear wax; eyebrows, ears and nose; line-up; wet shave"}
  date: {descriptions: Day of the visit; appointment day, type: date, examples: today; Thursday; 5th Jan}
  time: {descriptions: Time of the visit; appointment time, type: time, examples: 5pm; ten past two; "11:20"}
  pay: {descriptions: How the customer will pay; payment, choices: cash; card; gift_voucher}
  reminder: {descriptions: Whether to send a reminder text; text reminder, choices: True; False}
conversations:
  - |
    U: It's [Nadia Karim](booked_by), my son [Sami](child) would like [Luca](barber) to give him a [mid fade](cut) on [Saturday](date). Please don't text me reminders, I get enough. {reminder=False}
  - |
    U: can i get a [crew cut](cut) plus [beard trim and hot towel](also) [tomorrow](date) at [6](time)
    A: We close at half six, so there would only be time for the [crew cut](cut).
    U: fair enough lose the extras then and ill just have the haircut {also=}
  - |
    U: I'd like [Max](child) to see [Theo](barber) for a [trim](cut) at [4:15](time), straight after school finishes at 3:30.
    A: We don't have a barber called [Theo](barber), but we do have a Max.
    U: Of course you do, I've muddled them. [Theo](child) is my boy and [Max](barber) is the barber.
  - |
    U: I need a [flat top](cut) before my brother Eli's wedding on the 19th, so [the 17th](date) would be ideal.
    A: [Jonno](barber) has a space at [1pm](time) that day. Shall I book it?
    U: The time's great, but not Jonno, we had words about the football. {time=1pm}
    A: No problem at all. Is there someone else you would prefer?
    U: Not really, I'll let you know when I've asked my mate who he goes to.
  - |
    U: Whoever's free can do it, I just want a [number two all over](cut) [this afternoon](date) and I'll pay [cash](pay). {barber=dontcare}
  - |
    U: Book me in for [Friday](date) at [ten](time), I'm [Will Achebe](booked_by) and I've got a [gift voucher](pay=gift_voucher) to use.
    A: You're booked for [Friday](date) at [ten](time). Would you like a [wet shave](also) while you're here?
    U: No thanks. And ignore what I said about the voucher, I see it expired in May. {pay=}
  - |
    U: How long has the shop been there? My dad used to get a short back and sides from old Sal every Friday for two quid.
    A: Since 1974, and Sal still drops in. Can I book you anything?
    U: Go on then, a [taper](cut) on [Wednesday](date), and do send me a text or I'll forget. {reminder=True}
  - |
    U: I won't be paying by card as mine's been stolen, but could [Ravi](barber) fit me in at [half five](time) for a [quiff](cut)?
    A: He can, so that's [half five](time) with [Ravi](barber). Which day did you have in mind?
    U: [Monday](date), and better say [quarter to six](time) with the traffic.
  - |
    U: My lad [Oscar](child) needs a [bowl cut](cut) for a school play, believe it or not.
    A: We've had stranger requests. What time would you like to bring him?
    U: Hold on, the pasta's boiling over, give me five minutes.
---
service: lane_end_garden_tidy
description: Arrange a visit from a jobbing gardener
slots:
  householder: {descriptions: Name of the customer; householder, kind: person, examples: Edith Crane; paul; Ms Wu}
  garden_address: {descriptions: Where the garden is; site address, kind: address, examples: 2 Ivy Cottages; 45 Ash Drive; 190 Lake Rd}
  jobs: {descriptions: Work to be done; tasks, examples: "mowing; weeding and edging; hedge cutting; pruning, raking and mulching; jet washing; leaf clearance"}
  plants: {descriptions: Plants the gardener should supply; new plants, examples: "lavender; box and yew; clematis; hostas, ferns and foxgloves; pansies; laurel"}
  visit: {descriptions: Day of the first visit; date, type: date, examples: Tuesday; 9 March; next week}
  hours: {descriptions: Hours of work booked; length of visit, choices: 1; 2; 3; 4; 5; 6}
  repeat: {descriptions: How often the gardener comes; frequency, choices: once; weekly; fortnightly; monthly}
  take_waste: {descriptions: Whether cuttings are taken away; waste removal, choices: True; False}
  gate_code: {descriptions: Code for the side gate; access code, kind: code, examples: 4471; C209; 1066A}
  max_spend: {descriptions: Most the customer will pay per visit; budget, type: amount, examples: £60; eighty pounds; $120}
conversations:
  - |
    U: I need [mowing, strimming and some weeding](jobs) at [7 Glebe Road](garden_address) [every other week](repeat=fortnightly). Leave the cuttings behind, they go on my compost heap. {take_waste=False}
  - |
    U: Could someone do [three](hours=3) hours of [pruning](jobs) on [Thursday](visit)? The gate opens with [5820](gate_code).
    A: Certainly, [3](hours) hours on [Thursday](visit), and I've noted [5820](gate_code) for the gate.
    U: On second thoughts I'd rather that number wasn't on file. I'll let him in myself. {gate_code=}
  - |
    U: I'm [Arthur Penn](householder), and I'd like some [salvias and verbena](plants) put in, but no roses, I've fought blackspot for 30 years.
    A: Good choices. Many customers have us back [monthly](repeat) to keep on top of things. Would you like that?
    U: I shouldn't think so, I'm not one for standing arrangements.
  - |
    U: the [ivy removal](jobs) is a [one off](repeat=once), up to [£150](max_spend), and id like it all carted away after {take_waste=True}
    A: Understood, with a limit of [£150](max_spend). Which day would suit you best?
    U: whenever you like im always in. actually you can go to [£180](max_spend) {visit=dontcare}
  - |
    U: I saw what you did at 15 Manor Way, those hydrangeas are stunning. Did that really take only four hours?
  - |
    U: We'd like [turf laying](jobs) done at [33 Fell View](garden_address), starting on [the first Monday in April](visit).
    A: I'd allow [5](hours) hours, and we could bring some [heathers](plants) for the border too.
    U: Five hours is fair enough. We'll pass on the heathers though, our soil is all chalk. {hours=5}
  - |
    U: Please come [weekly](repeat) for [2](hours) hours of [general tidying](jobs), and bring some [geraniums](plants), keeping it under [£70](max_spend).
    A: That's [weekly](repeat) visits with [geraniums](plants), for no more than [£70](max_spend).
    U: Cross off the geraniums and the seventy pounds, my daughter wants a say in both. {plants=} {max_spend=}
  - |
    A: Good afternoon, Lane End Gardens. How many hours of work were you thinking of?
    U: Oh goodness, where have I put my glasses? I had it all written on an envelope.
    A: There's no hurry at all. Perhaps start with what needs doing?
    U: Here we are. It's the [hedge and the pond](jobs), for [Mrs Ellery](householder), which is me.
  - |
    U: Not weekly, that's too much for a little yard, but [once a month](repeat=monthly) for [sweeping and deadheading](jobs) would be grand.
    A: [Monthly](repeat=monthly) it is. Could we start on [the 10th](visit) or [the 24th](visit)?
    U: The later one please, we're in Portugal until the 12th. {visit=the 24th}
---
service: quayside_launderette_wash
description: Arrange a service wash at a launderette
slots:
  cust: {descriptions: Name on the laundry bag; customer, kind: person, examples: Bea Long; kofi; Mr Marsh}
  laundry: {descriptions: What is being washed; items, examples: "towels; sheets and pillowcases; king size duvet; shirts, socks and jeans; curtains; football kit"}
  stains: {descriptions: Marks that need treating; stain type, examples: red wine; grass and mud; coffee; engine oil; biro; curry}
  bags: {descriptions: Number of bags; bag count, choices: 1; 2; 3; 4; 5; 6}
  temp: {descriptions: Wash temperature; heat, choices: cold; warm; hot}
  softener: {descriptions: Whether fabric softener is used; conditioner, choices: True; False}
  ironing: {descriptions: Whether the load is ironed; pressing, choices: True; False}
  in_time: {descriptions: When the bags are dropped in; drop-off time, type: time, examples: 8am; nine thirty; "12:15"}
  out_time: {descriptions: When the bags are picked up; collection time, type: time, examples: 5pm; six; "18:30"}
conversations:
  - |
    U: I'll drop [two](bags=2) bags of [bedding and towels](laundry) at [8](in_time) and be back at [5:30](out_time). No softener and no ironing, thanks. {softener=False} {ironing=False}
  - |
    U: There's [gravy and candle wax](stains) on my [tablecloths](laundry), and whatever you do don't wash them hot.
    A: We'd suggest a [warm](temp) wash, and we could iron them afterwards. How does that sound?
    U: [Warm](temp) is fine, but I quite enjoy ironing so I'll do that part myself. {ironing=False}
  - |
    U: name's [Jude Okoro](cust), bringing [overalls](laundry) at [4](in_time) and getting them at [10](out_time)
    A: So that's in at [4](in_time) and out at [10](out_time). We do close at seven, I'm afraid.
    U: sorry got them backwards, swap the times {in_time=10} {out_time=4}
  - |
    U: Could you do my [sleeping bag](laundry) on a [cold](temp) wash? I'll come for it at [six](out_time).
    A: Of course, a [cold](temp) wash, ready for you at [six](out_time).
    U: Hmm, don't hold me to six. Leave that blank and I'll ring when I know my shift. {out_time=}
  - |
    U: It's just [gym clothes](laundry), [one](bags=1) bag, any temperature you like and I'm not fussed about softener either way. {temp=dontcare} {softener=dontcare}
  - |
    U: When I was a student I'd lug five bags here every Sunday at 9. Is the lady with the parrot still around?
    A: She retired last year, but she visits. What can we wash for you today?
    U: [Baby clothes](laundry) these days! Please do them [hot](temp), and keep conditioner well away from them. {softener=False}
  - |
    U: I have [4](bags) bags of [work shirts](laundry) that need pressing too, under [Stefan Ilic](cust). {ironing=True}
    A: That's [4](bags) bags, washed and ironed. When will you bring them in?
    U: About [half seven](in_time), and it's actually [three](bags=3), I squashed them down.
  - |
    U: My [cricket whites](laundry) have [grass](stains) all down them, and I'd like softener in the wash. {softener=True}
    A: We can treat the [grass](stains) for three pounds extra. How many bags will there be?
    U: Three pounds? Forget the stain then, I'll have a go with soap first. {stains=}
    A: That's fine, I've removed it. And how many bags will there be?
    U: Sorry, my boss is ringing on the other line, one moment.
  - |
    U: Would a hot wash shrink wool, just hypothetically? My flatmate Sam put three jumpers in at home and isn't speaking to anyone.
---
services: corner_florist_sendout; family_bakery_tray_order
conversations:
  - |
    U: I'm [Tess Morgan](corner_florist_sendout.sender) and I'd like [freesias and roses](corner_florist_sendout.flowers) sent to [Nana Jean](corner_florist_sendout.recipient) on [Sunday](corner_florist_sendout.delivery_day), with [fudge](corner_florist_sendout.extras).
    A: Those are ordered for [Sunday](corner_florist_sendout.delivery_day). Can I help with anything else?
    U: Yes, [one](family_bakery_tray_order.trays=1) tray of [scones](family_bakery_tray_order.bakes) from the bakery for the same day. {family_bakery_tray_order.pickup_date=Sunday} {family_bakery_tray_order.name=Tess Morgan}
    A: That's [1](family_bakery_tray_order.trays) tray of [scones](family_bakery_tray_order.bakes), to be collected on [Sunday](family_bakery_tray_order.pickup_date).
    U: With all those scones she won't need the fudge, so take it off the flowers. {corner_florist_sendout.extras=}
  - |
    U: I need [brownies](family_bakery_tray_order.bakes) at [11am](family_bakery_tray_order.pickup_time), not sliced, and separately some [tulips](corner_florist_sendout.flowers) for about [£25](corner_florist_sendout.budget). {family_bakery_tray_order.sliced=False}
    A: Certainly. Would you like the tulips in a [vase](corner_florist_sendout.wrap), with a card?
    U: A card would be good, but she has a cupboard full of vases already. {corner_florist_sendout.include_card=True}
---
services: two_lads_van_moves; lane_end_garden_tidy
conversations:
  - |
    U: We're moving [beds and boxes](two_lads_van_moves.load) to [5 Weir Lane](two_lads_van_moves.to_addr) on [the 8th](two_lads_van_moves.move_date), and the name is [Hana Sato](two_lads_van_moves.client).
    A: Your move to [5 Weir Lane](two_lads_van_moves.to_addr) is booked. Is there anything else you need?
    U: The new place needs [bramble clearing](lane_end_garden_tidy.jobs) too, but not on moving day, that would be chaos. {lane_end_garden_tidy.garden_address=5 Weir Lane} {lane_end_garden_tidy.householder=Hana Sato}
    A: I understand. Which day would you like the gardener instead?
    U: Any other time, I really don't mind which day. {lane_end_garden_tidy.visit=dontcare}
  - |
    U: Can I have the gardener on [Monday](lane_end_garden_tidy.visit) for [lifting pots](lane_end_garden_tidy.jobs), and a [small](two_lads_van_moves.van) van on [Wednesday](two_lads_van_moves.move_date)?
    A: Yes, that's the gardener on [Monday](lane_end_garden_tidy.visit) and the van on [Wednesday](two_lads_van_moves.move_date).
    U: Could you trade those two days over? It works better with my shifts. {lane_end_garden_tidy.visit=Wednesday} {two_lads_van_moves.move_date=Monday}
  - |
    U: I'd like [three](two_lads_van_moves.helpers=3) movers to bring a [shed and a bench](two_lads_van_moves.load) over from [2 Kiln Road](two_lads_van_moves.from_addr) at [9am](two_lads_van_moves.start).
    A: That's arranged for [9am](two_lads_van_moves.start). Would you like extra cover for the goods?
    U: No, I'll take my chances. Could your gardener do [two](lane_end_garden_tidy.hours=2) hours of [digging](lane_end_garden_tidy.jobs) as well? {two_lads_van_moves.insured=False}
    A: Certainly, and he could plant some [laurel](lane_end_garden_tidy.plants) while he's there.
    U: We had laurel at our last house and it grew twelve feet, so never again.
    A: That's understood. Is there a code for the gate?
    U: Give me a second, my toddler has just tipped her juice over.
    A: Of course, there's no rush at all.
    U: Okay, it's [7731](lane_end_garden_tidy.gate_code). And take the time off the van booking, I need to ask the seller. {two_lads_van_moves.start=}
    A: I've removed the start time and noted the gate code for the gardener.
    U: You've been far more helpful than the people I rang on Friday, thank you.
