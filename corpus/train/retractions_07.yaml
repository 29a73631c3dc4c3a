service: hollins_butchers_festive_order
description: Order a roasting joint from a butcher for the holidays
slots:
  joint:
    descriptions: Bird or joint ordered; the roast
    examples: bronze turkey; goose; rib of beef; leg of lamb; gammon; pork loin; venison haunch; cockerel
  weight_kg:
    descriptions: Weight in kilos; size of the joint
    type: decimal
    examples: 4; 2.5; six
  diners:
    descriptions: Number of people eating; mouths to feed
    type: integer
    examples: 6; ten; 14
  stuffing:
    descriptions: Flavour of stuffing; stuffing
    examples: sage and onion; chestnut; apricot; cranberry; sausage meat; lemon and thyme; apple; haggis
  boned:
    descriptions: Whether the bone is taken out; boned and rolled
    choices: True; False
  giblets:
    descriptions: Whether giblets are included; bag of giblets
    choices: True; False
  shop:
    descriptions: Shop it is collected from; branch
    kind: city
    examples: Skipton; Ludlow; Hexham
  collect_on:
    descriptions: Day it is collected; pick-up date
    type: date
    examples: 23 December; Christmas Eve; Saturday
  family_name:
    descriptions: Surname on the order; customer
    kind: last_name
    examples: Bartlett; Okonkwo; Reyes
conversations:
  - |
    U: We had turkey for twelve last year and were still eating it in January. This time it's a [duck](joint) for [four](diners), under [Pemberton](family_name).
  - |
    U: I'd like a [shoulder of pork](joint), about [3](weight_kg) kilos, for [8](diners) people, with [prune](stuffing) stuffing.
    A: For [8](diners) people, [3](weight_kg) kilos may be a little on the small side.
    U: Then ignore my weight and just go by the number at the table. {weight_kg=}
  - |
    U: take the bone out of the [sirloin](joint) for me cos i cant carve to save my life, collecting [the 22nd](collect_on) {boned=True}
    A: We'll bone and roll the [sirloin](joint) for [the 22nd](collect_on).
    U: father in law says thats sacrilege and hes bringing his own knife so leave it as nature intended {boned=False}
  - |
    A: You can collect from our shop in [Otley](shop) or the one in [Leeds](shop).
    U: Not Leeds in the week before Christmas, thank you. The other one, on any day you like. {shop=Otley} {collect_on=dontcare}
  - |
    U: Would a five kilo goose fit in an ordinary oven? My neighbour Mrs Dunn had to saw the legs off hers.
  - |
    U: A [capon](joint) with [walnut](stuffing) stuffing for [Haworth](family_name), and I want the giblets for gravy. {giblets=True}
    A: That's a [capon](joint) with giblets and [walnut](stuffing) stuffing.
    U: There's a nut allergy coming, I've just been told. Do it unstuffed for now. {stuffing=}
    A: I've taken the stuffing off. Is there anything else?
    U: I'll be using granules, if I'm honest, so you can keep the innards. {giblets=False}
  - |
    U: It's a [turkey crown](joint) for [seven](diners), from [Ripon](shop) on [the 23rd](collect_on).
    A: A [turkey crown](joint) for [seven](diners) will be at [Ripon](shop) on [the 23rd](collect_on).
    U: My son's just announced he's bringing a girlfriend and her mother, so [nine](diners).
  - |
    U: Any stuffing you've got going, and with or without giblets, it's all one to me. Just a [4.5](weight_kg) kilo [chicken](joint). {stuffing=dontcare} {giblets=dontcare}
  - |
    U: I'm working right through Christmas Eve, so that's out. I'll come for the [brisket](joint) on [the 21st](collect_on).
---
service: pearl_cloud_bubble_tea
description: Order bubble tea ahead
slots:
  flavour:
    descriptions: Tea flavour; the drink
    examples: taro; brown sugar; matcha; mango green tea; jasmine milk tea; lychee; Thai tea; winter melon
  topping:
    descriptions: What goes in the bottom; pearls or jelly
    examples: tapioca; grass jelly; popping boba; aloe vera; red bean; egg pudding; coconut jelly; crystal pearls
  sugar:
    descriptions: How sweet it is; sugar level
    choices: none; half; full
  ice:
    descriptions: How much ice; ice level
    choices: light; normal; extra
  milk:
    descriptions: Type of milk; dairy or plant
    choices: dairy; oat; soya
  cups:
    descriptions: Number of drinks; how many cups
    type: integer
    examples: 1; three; 5
  own_cup:
    descriptions: Whether the customer brings a reusable cup; own cup discount
    choices: True; False
  name_on_cup:
    descriptions: Name written on the lid; customer
    kind: first_name
    examples: Yuki; Sam; Dara
  ready_for:
    descriptions: When it should be ready; pick-up time
    type: time
    examples: 3:30; four; ten past one
conversations:
  - |
    U: [2](cups) [honeydew](flavour) with [half](sugar) sugar, and literally any topping except red bean
  - |
    U: Could I have a [rose milk tea](flavour) with [tapioca](topping) and [oat](milk) milk at [4.15](ready_for)?
    A: That's a [rose milk tea](flavour) with [oat](milk) milk and [tapioca](topping), for [4.15](ready_for).
    U: I've just had my braces tightened, so nothing chewy in the bottom after all. {topping=}
  - |
    U: im bringing my own tumbler, [passion fruit](flavour) with [loads of](ice=extra) ice for [mina](name_on_cup) {own_cup=True}
    A: Great, that's 30p off your [passion fruit](flavour) for bringing a cup.
    U: ugh its on the draining board at home. one of yours then {own_cup=False}
  - |
    U: My friend Jia always has the taro with no sugar and soya. Does it actually taste of anything like that?
    A: It's quite nutty, though most people prefer it with [half](sugar) sugar.
    U: I'll pass on the taro, but that sweetness sounds right, in a [hojicha](flavour). {sugar=half}
  - |
    U: Don't worry about the ice or the sweetness, however it comes is fine. It's [four](cups) [peach oolong](flavour) for [Theo](name_on_cup). {ice=dontcare} {sugar=dontcare}
  - |
    U: [three](cups) [black sesame](flavour) with [cow's](milk=dairy) milk for [half five](ready_for) please
    A: Sure, [three](cups) [black sesame](flavour) with [dairy](milk) milk at [half five](ready_for).
    U: lecture's been cancelled woohoo, [quarter to four](ready_for)
    A: We'll have them ready at [quarter to four](ready_for) instead.
    U: and un-pick the milk, one of them might be vegan and i need to ask {milk=}
  - |
    A: We've run out of tapioca, but we have [mango pearls](topping) and [herbal jelly](topping).
    U: The jelly tastes like cough medicine to me, so the other, with [just a little](ice=light) ice. {topping=mango pearls}
  - |
    U: Last time you wrote Shivon on the lid. It's [Siobhan](name_on_cup), and I'd like a [strawberry](flavour), [unsweetened](sugar=none).
  - |
    U: I'd like [six](cups) [classic milk tea](flavour) at [one](ready_for) for the office, under [Gus](name_on_cup).
    A: That's [six](cups) [classic milk tea](flavour) for [Gus](name_on_cup) at [one](ready_for).
    U: People keep changing their minds, so reset how many and I'll do a proper count. {cups=}
---
service: bronze_age_spray_tan
description: Book a spray tan
slots:
  depth:
    descriptions: How dark the tan is; shade
    choices: light; medium; dark
  coverage:
    descriptions: Which parts are sprayed; area
    choices: full body; legs; upper body
  brand:
    descriptions: Tanning product used; solution
    examples: Sienna X; St Tropez; Vita Liberata; Fake Bake; Bondi Sands; Nouvatan; Crazy Angel; Minetan
  tan_day:
    descriptions: Day of the tan; appointment date
    type: date
    examples: Thursday; 9 July; tomorrow
  event_day:
    descriptions: Day of the occasion the tan is for; event date
    type: date
    examples: Saturday; 11 July; the 30th
  tan_time:
    descriptions: Time of the appointment; start time
    type: time
    examples: 6pm; half ten; 14:20
  home_visit:
    descriptions: Whether the therapist comes to the client; mobile appointment
    choices: True; False
  scrub_first:
    descriptions: Whether the skin is exfoliated beforehand; add a body scrub
    choices: True; False
  booked_for:
    descriptions: Person being tanned; client
    kind: person
    examples: Chelsea Ward; Dom; Mrs Avery
conversations:
  - |
    U: The prom is on [Friday](event_day), so [Ellie Shaw](booked_for) needs doing on [Wednesday](tan_day). Not dark, whatever she tells you.
  - |
    U: Could you come to the house on [the 3rd](tan_day) and do me [head to toe](coverage=full body)? {home_visit=True}
    A: Yes, we'll need a clear space about two metres square for the tent.
    U: You've not seen my flat. I'll come to you. {home_visit=False}
  - |
    U: [just legs](coverage=legs) on [thurs](tan_day) at [5.30](tan_time) for a wedding on [sat](event_day)
    A: That's [legs](coverage) on [thurs](tan_day) at [5.30](tan_time), ready for [sat](event_day).
    U: weddings off!! long story. still want the tan so just take the occasion date away {event_day=}
  - |
    U: My sister had the dark St Tropez on a Monday and was the colour of a satsuma by Wednesday. What went wrong there?
  - |
    U: They all smell of biscuits to me so use any brand, and I can come at any hour on [Tuesday](tan_day). A [subtle](depth=light) shade, please. {brand=dontcare} {tan_time=dontcare}
  - |
    U: I've still got patches from the last one, so scrub me down first. It's [Renee Dubois](booked_for), [medium](depth), at [11](tan_time). {scrub_first=True}
    A: I've added exfoliation before your [medium](depth) tan at [11](tan_time).
    U: An hour in the bath with a loofah has seen to it, so go straight to the spraying. {scrub_first=False}
  - |
    U: I'd like [Bondi Sands](brand) on [12 June](tan_day) at [two](tan_time), for a competition on [14 June](event_day).
    A: You're booked on [12 June](tan_day) at [two](tan_time), with [Bondi Sands](brand).
    U: My coach says under stage lights it has to be [Pro Tan](brand).
    A: We stock that too, so I've switched it for you.
    U: Thanks. Give that two o'clock to someone else, and I'll call with a better time. {tan_time=}
  - |
    A: I have an opening [tomorrow](tan_day) at [9am](tan_time), or [Friday](tan_day) at [7pm](tan_time).
    U: I've got aqua aerobics tomorrow and it'd all wash off, so the evening one. {tan_day=Friday} {tan_time=7pm}
  - |
    U: I'll be in a floor-length dress so there's no point doing my legs. Only [arms, back and chest](coverage=upper body), and it's [Pia](booked_for).
---
service: truelay_carpet_fitters
description: Order carpet and book the fitters
slots:
  area:
    descriptions: Part of the house to be carpeted; room
    examples: stairs; living room; front bedroom; hall and landing; playroom; office; attic; snug
  shade:
    descriptions: Colour of the carpet; shade
    examples: biscuit; silver grey; mink; heather; deep red; navy; pebble; moss green
  pile:
    descriptions: Type of pile; carpet texture
    choices: twist; loop; saxony
  room_length:
    descriptions: Length of the room in metres; long side
    type: decimal
    examples: 4.2; five; 6.1
  room_width:
    descriptions: Width of the room in metres; short side
    type: decimal
    examples: 3.1; three; 2.75
  new_underlay:
    descriptions: Whether new underlay is supplied; replace the underlay
    choices: True; False
  move_furniture:
    descriptions: Whether the fitters shift the furniture; furniture moving
    choices: True; False
  fit_on:
    descriptions: Day the carpet is laid; fitting date
    type: date
    examples: Tuesday; 15 April; the 8th
  price_per_metre:
    descriptions: Most to pay for a square metre; budget per metre
    type: amount
    examples: £20; 15.99; thirty pounds
conversations:
  - |
    U: We've a cat who'd pull a loop to shreds, so a [twist](pile) for the [sitting room](area), in any colour but beige.
  - |
    U: The [guest room](area) is [4.4](room_length) long by [3.2](room_width) wide, and I'd like [pale blue](shade).
    A: That's [4.4](room_length) by [3.2](room_width) metres in [pale blue](shade).
    U: I didn't go into the alcoves, so throw out the width and I'll measure it again. {room_width=}
  - |
    U: need new underlay and the lads will have to shift the bed and wardrobe, [friday](fit_on) if poss {new_underlay=True} {move_furniture=True}
    A: I've included underlay and furniture moving for [friday](fit_on).
    U: my sons home from uni so the room will be bare when they get here {move_furniture=False}
    A: That saves you £40. Is the underlay still wanted?
    U: had a peek and whats down is nearly new so theyll be laying on top of that {new_underlay=False}
  - |
    U: My mother paid £45 a metre for a cream saxony and it shows every footprint. Is there a trick to hoovering it?
  - |
    U: It's for tenants, so I couldn't care less about colour or pile as long as it's under [£12](price_per_metre) a metre. {shade=dontcare} {pile=dontcare}
  - |
    U: I'd like [graphite](shade) on the [staircase](area), fitted on [the 19th](fit_on), at up to [£25](price_per_metre).
    A: That's [graphite](shade) for the [staircase](area) on [the 19th](fit_on).
    U: The painter won't be finished, and I don't want gloss on it. Push it to [the 26th](fit_on).
  - |
    A: The fitters are free on [Monday](fit_on) or [Thursday](fit_on) of next week.
    U: I'm away Monday, so the other day, and it's the [dining room](area) rather than the lounge. {fit_on=Thursday}
  - |
    U: Something [deep and fluffy](pile=saxony) for the [nursery](area), in [lemon](shade), at no more than [£18](price_per_metre).
    A: I'm afraid we have nothing in [lemon](shade) for under [£18](price_per_metre).
    U: The grandparents are paying now, so the price limit can go out of the window. Keep the colour. {price_per_metre=}
  - |
    U: the room is [5](room_length) metres long and [3.5](room_width) across
    A: Thank you, I have [5](room_length) metres by [3.5](room_width) metres.
    U: sorry thats a 6 not a 5, cant read my own scrawl, so [6](room_length)
---
service: gizmoguard_device_claim
description: Claim on gadget insurance
slots:
  device:
    descriptions: Gadget being claimed for; item
    examples: iPhone 14; Galaxy tablet; MacBook Air; Kindle; smartwatch; Pixel 8; games console; wireless earbuds
  cause:
    descriptions: What happened to it; type of claim
    choices: dropped; liquid; stolen; lost
  bought_on:
    descriptions: Day it was bought; purchase date
    type: date
    examples: 3 March; last Boxing Day; 20 August
  happened_on:
    descriptions: Day of the mishap; incident date
    type: date
    examples: yesterday; Saturday; the 6th
  serial:
    descriptions: Serial number of the device; manufacturer's number
    kind: code
    examples: F2LX90QK; 3520 9911; RZ8N-441
  certificate:
    descriptions: Number of the insurance certificate; policy number
    kind: code
    examples: GG-40218; 771903; CERT/5520
  price_paid:
    descriptions: What it cost new; purchase price
    type: amount
    examples: £799; 249; six hundred pounds
  has_receipt:
    descriptions: Whether the customer has proof of purchase; receipt available
    choices: True; False
  settlement:
    descriptions: How the claim should be settled; preferred outcome
    choices: repair; replacement; cash
conversations:
  - |
    U: The laptop was in the same bag and survived, but my [iPad mini](device) got [soaked](cause=liquid) on [Sunday](happened_on). I don't want cash for it.
  - |
    U: My certificate is [GG-88130](certificate) and the serial on the [camera](device) is [KX4471B](serial).
    A: That serial number seems to belong to a lens rather than a [camera](device).
    U: I've picked up the wrong box. Discard it, and I'll go up in the loft for the right one. {serial=}
  - |
    U: paid [£429](price_paid) for the [Switch](device) and yes ive got the receipt somewhere {has_receipt=True}
    A: Good. Could you upload a photograph of it for us?
    U: turned the house upside down and it must have gone out with the recycling {has_receipt=False}
  - |
    U: When my daughter's phone was stolen in Barcelona in May you sent a new one in two days. Is it always that quick?
  - |
    U: Mend it, swap it or pay me, I really don't mind which. I [let it fall](cause=dropped) down the stairs [last night](happened_on), and it's a [Chromebook](device). {settlement=dontcare}
  - |
    U: My [Fitbit](device) was [nicked](cause=stolen) at the gym on [Monday](happened_on), and I only bought it on [2 January](bought_on).
    A: I'm sorry. For a theft on [Monday](happened_on) we'd need a police report.
    U: Well, I can't swear anyone took it. It's fairer to say I [mislaid](cause=lost) it.
    A: Thank you. And you bought it on [2 January](bought_on)?
    U: That was a guess as well, so leave it blank till I've seen my bank statement. {bought_on=}
  - |
    A: We can offer you either a [repair](settlement) or a refurbished [replacement](settlement).
    U: I don't want somebody's second-hand one, all my photos are on this. Do the first. {settlement=repair}
  - |
    U: It was a present so I've no paperwork, but the [headphones](device) cost about [£300](price_paid). {has_receipt=False}
    A: I'll note a price of [£300](price_paid), with no proof of purchase.
    U: Bless her, my aunt has just forwarded the invoice, and it says [£279](price_paid). {has_receipt=True}
  - |
    U: Ignore the letter quoting 550218, which was last year's. The current certificate is [550977](certificate).
---
service: fernlea_instrument_lessons
description: Request instrumental lessons at school
slots:
  learner:
    descriptions: Pupil who wants lessons; child's name
    kind: person
    examples: Imogen Clay; Tariq; Ben Sato
  instrument:
    descriptions: Instrument to be learnt; first choice
    examples: violin; flute; drums; cello; trumpet; guitar; piano; clarinet
  reserve_instrument:
    descriptions: Instrument to try if the first is full; second choice
    examples: viola; oboe; cornet; ukulele; bassoon; keyboard; trombone; harp
  grade:
    descriptions: Highest exam grade passed; current grade
    choices: 0; 1; 2; 3; 4; 5
  lesson_length:
    descriptions: Length of each lesson; duration
    kind: duration
    examples: 20 minutes; half an hour; 45 minutes
  shared:
    descriptions: Whether the lesson is shared with other pupils; group lesson
    choices: True; False
  hire:
    descriptions: Whether an instrument is hired from the school; needs a loan instrument
    choices: True; False
  tutor:
    descriptions: Teacher requested; music tutor
    kind: person
    examples: Mr Bellamy; Ms Ito; Mrs Kovacs
  lesson_day:
    descriptions: Day of the week for lessons; weekday
    choices: Monday; Tuesday; Wednesday; Thursday; Friday
conversations:
  - |
    U: We live in a terrace, so drums are out of the question. [Caleb Moyo](learner) will do [classical guitar](instrument), on any day but Thursday.
  - |
    U: [Anouk](learner) wants the [saxophone](instrument), or the [French horn](reserve_instrument) if that's full, for [thirty minutes](lesson_length).
    A: I have [saxophone](instrument) first and [French horn](reserve_instrument) as the alternative.
    U: She says it's saxophone or nothing, so there's no plan B any more. {reserve_instrument=}
  - |
    U: we'll need to borrow a [cello](instrument) and hes happy in a group, hes a [total beginner](grade=0) {hire=True} {shared=True}
    A: That's a group [cello](instrument) lesson, with an instrument on hire.
    U: his godmother has just dropped her old one round so were sorted on that front {hire=False}
  - |
    U: I got to grade 5 on the oboe myself, with a terrifying woman called Miss Crabtree. Do you still put on a summer concert?
  - |
    U: Whichever teacher and whichever day, we'll fit in. [Suki Lam](learner) has passed grade [three](grade=3) on [piano](instrument). {tutor=dontcare} {lesson_day=dontcare}
  - |
    U: Could [Joel](learner) have [Mr Anand](tutor) on a [Tuesday](lesson_day), sharing with someone to keep the cost down? {shared=True}
    A: Yes, [Mr Anand](tutor) has a group of three on [Tuesday](lesson_day).
    U: He's gone pale at the idea of anyone hearing him. He'll need the teacher to himself. {shared=False}
    A: In that case it couldn't be with [Mr Anand](tutor), who only takes groups.
    U: Then take the teacher's name out and we'll ask around. {tutor=}
  - |
    U: [Martha Quinn](learner) is grade [2](grade) on the [flute](instrument), and we'd like [25 minutes](lesson_length) on [Fridays](lesson_day=Friday).
    A: That's [25 minutes](lesson_length) of [flute](instrument) on [Friday](lesson_day), at grade [2](grade).
    U: Her certificate came this morning, so that's [3](grade) now.
  - |
    A: The brass teacher comes in on [Monday](lesson_day) and on [Wednesday](lesson_day).
    U: He can't miss maths again, which is Monday, so the other. It's for [euphonium](instrument). {lesson_day=Wednesday}
  - |
    U: Would twenty minutes be enough for a six-year-old on violin, or is that a waste of money?
---
service: keyline_tenant_repair_report
description: Report a repair to a property manager
slots:
  fault:
    descriptions: What is wrong; the problem
    examples: dripping tap; broken extractor fan; damp patch; cracked window; faulty socket; loose banister; blocked sink; cold radiator
  room:
    descriptions: Room with the problem; location in the home
    examples: kitchen; en suite; hallway; second bedroom; lounge; balcony; bathroom; utility room
  flat_number:
    descriptions: Number of the tenant's flat; unit
    kind: code
    examples: 12; 4B; 207
  tenant:
    descriptions: Tenant reporting it; name
    kind: person
    examples: Zoe Carr; Mr Haddad; Femi
  noticed_on:
    descriptions: Day the fault was first noticed; when it began
    type: date
    examples: yesterday; last Tuesday; 2 November
  repair_on:
    descriptions: Day wanted for the repair; visit date
    type: date
    examples: Friday; tomorrow; the 14th
  use_office_key:
    descriptions: Whether the contractor may let themselves in; access with the agent's key
    choices: True; False
  priority:
    descriptions: How pressing it is; urgency
    choices: routine; urgent; emergency
  access_note:
    descriptions: Note for the contractor; things to know on entry
    examples: don't let the cat out; alarm is by the door; lift is broken; flatmate sleeps days; wipe your feet; buzzer doesn't work; bike in the hall; use the rear stairs
conversations:
  - |
    U: The leak in flat 9 has nothing to do with me. I'm [Hollie Grant](tenant) in [11](flat_number), and mine's a [jammed window](fault) in the [bedroom](room).
  - |
    U: There's a [broken oven door](fault), and he can let himself in on [Wednesday](repair_on). Tell him [the rabbit is loose](access_note). {use_office_key=True}
    A: He'll use our key on [Wednesday](repair_on), and I've warned him about the rabbit.
    U: My flatmate isn't comfortable with strangers coming in while we're out, so he'll have to wait for one of us to open up. {use_office_key=False}
    A: That's fine, he'll knock and wait to be let in.
    U: And we'll have the rabbit in its hutch, so that message can be binned. {access_note=}
  - |
    U: [mould](fault) in the [shower room](room) since [last monday](noticed_on), can someone come [the 20th](repair_on)
    A: I've logged [mould](fault) since [last monday](noticed_on), with a visit on [the 20th](repair_on).
    U: just remembered ive got exams all that day so take the visit date off, ill send another {repair_on=}
  - |
    U: At my last place the boiler was off for nine days in February and nobody came. Who would I ring here if that happened at night?
  - |
    U: It's only a [squeaky hinge](fault), so it's [not pressing](priority=routine) and any day is all right. I'm in [3A](flat_number). {repair_on=dontcare}
  - |
    U: This is an [emergency](priority), there's [water coming through the ceiling](fault) in the [kitchen](room) of number [26](flat_number).
    A: I'm treating it as an [emergency](priority) and calling a plumber now.
    U: Upstairs have turned their bath off and it's stopped. Put it down as [urgent](priority).
  - |
    A: The contractor could come on [Tuesday](repair_on). Would that be convenient for you?
    U: I'm away Tuesday, and please don't let him in without me. It's [Marek Zielinski](tenant), by the way. {use_office_key=False}
    A: Understood. He also has a space on [Thursday](repair_on).
    U: I'm home by then, so that works. {repair_on=Thursday}
  - |
    U: I spotted a [crack in the plaster](fault) in the [hall](room) on [5 January](noticed_on).
    A: I've recorded that it first appeared on [5 January](noticed_on).
    U: It might have been there for months behind the coats, so I'd rather no date was put on it. {noticed_on=}
  - |
    U: Your email says the bathroom, but it's the [cloakroom](room) that has the [running toilet](fault).
---
service: penhallow_ceremony_rooms
description: Book a council register office room for a ceremony
slots:
  ceremony:
    descriptions: Kind of ceremony; occasion
    choices: marriage; civil partnership; naming; vow renewal
  room:
    descriptions: Room wanted; ceremony room
    examples: Mayor's Parlour; Council Chamber; Garden Room; Oak Room; Rotunda; Jubilee Suite; Long Gallery; Blue Room
  date:
    descriptions: Day of the ceremony; date
    type: date
    examples: 6 March; Friday; the 29th
  time:
    descriptions: Time of the ceremony; start
    type: time
    examples: 11am; half two; 15:30
  guest_count:
    descriptions: Number of guests; people attending
    type: integer
    examples: 8; thirty; 55
  first_witness:
    descriptions: First person who signs as witness; witness one
    kind: person
    examples: Jane Oakley; Tom; Mr Farah
  second_witness:
    descriptions: Second person who signs as witness; witness two
    kind: person
    examples: Ali Rahman; Sue; Mrs Boyle
  certificates:
    descriptions: Copies of the certificate; number of certificates
    choices: 1; 2; 3; 4
  livestream:
    descriptions: Whether the ceremony is streamed online; webcast
    choices: True; False
conversations:
  - |
    U: My parents married in the Council Chamber in 1984, but it's far too grand for us. We'd like the [Willow Room](room) for a [civil partnership](ceremony) with [ten](guest_count) guests.
  - |
    U: Our witnesses are [Karen Doyle](first_witness) and [Imran Butt](second_witness), for [17 April](date) at [noon](time).
    A: I have [Karen Doyle](first_witness) and [Imran Butt](second_witness) as witnesses on [17 April](date).
    U: He's having his hip done that week, so he can't be one. Leave that space free for now. {second_witness=}
  - |
    U: nan's in australia so we need it online for her, its a [wedding](ceremony=marriage) on [the 8th](date) {livestream=True}
    A: I've added the webcast to your [marriage](ceremony) on [the 8th](date).
    U: she's only gone and booked a flight!! so no need for cameras {livestream=False}
  - |
    U: Any room and any time of day would suit us, as there'll only be [four](guest_count) watching. We'd want [two](certificates=2) certificates. {room=dontcare} {time=dontcare}
  - |
    U: Could you get sixty people in the Garden Room at a push, and do you ever open on Sundays?
  - |
    U: We're [renewing our vows](ceremony=vow renewal) on [2 June](date) at [3pm](time), with [25](guest_count) guests.
    A: That's a [vow renewal](ceremony) on [2 June](date) at [3pm](time), for [25](guest_count).
    U: The restaurant wants us seated by then, so [1.30](time) would be wiser.
    A: I've changed it to [1.30](time). Is the number of guests firm?
    U: Far from it, so clear that and I'll tell you when the replies are in. {guest_count=}
  - |
    A: On that date we have the [Regency Room](room) upstairs and the [Courtyard Room](room) on the ground floor.
    U: Dad's in a wheelchair and doesn't trust lifts, so not the upstairs one. We'll take the other. {room=Courtyard Room}
  - |
    U: My brother assumes he's a witness, but he isn't. It's [Lorna Page](first_witness) first and [Ted Amis](second_witness) second.
  - |
    U: It's our baby's [naming](ceremony) in the [Atrium](room) on [Saturday week](date), and we'd like [3](certificates) certificates.
    A: That's the [Atrium](room) on [Saturday week](date), with [3](certificates) certificates at £12.50 each.
    U: I didn't know they were charged for. Take that line off and we'll think about it. {certificates=}
---
services: truelay_carpet_fitters; keyline_tenant_repair_report
conversations:
  - |
    U: There's a [rotten floorboard](keyline_tenant_repair_report.fault) in the [lounge](keyline_tenant_repair_report.room) of flat [8](keyline_tenant_repair_report.flat_number). Could it be fixed on [Monday](keyline_tenant_repair_report.repair_on)?
    A: Yes, a joiner will come to flat [8](keyline_tenant_repair_report.flat_number) on [Monday](keyline_tenant_repair_report.repair_on).
    U: Then I'd like that room carpeted on [Friday](truelay_carpet_fitters.fit_on), in anything but cream. {truelay_carpet_fitters.area=lounge}
    A: The fitters will lay the [lounge](truelay_carpet_fitters.area) carpet on [Friday](truelay_carpet_fitters.fit_on).
    U: Suspend the carpet day until I know the joiner's really been. {truelay_carpet_fitters.fit_on=}
---
services: bronze_age_spray_tan; penhallow_ceremony_rooms
conversations:
  - |
    U: We're [getting married](penhallow_ceremony_rooms.ceremony=marriage) on [10 July](penhallow_ceremony_rooms.date) at [eleven](penhallow_ceremony_rooms.time), and I don't mind which room. {penhallow_ceremony_rooms.room=dontcare}
    A: Your ceremony is booked for [10 July](penhallow_ceremony_rooms.date) at [eleven](penhallow_ceremony_rooms.time).
    U: I'd like a [light](bronze_age_spray_tan.depth) tan for it on [8 July](bronze_age_spray_tan.tan_day), only not in the morning. {bronze_age_spray_tan.event_day=10 July}
