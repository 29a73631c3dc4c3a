service: azure_wake_cruise_cabins
description: Book a cabin on a cruise
slots:
  itinerary:
    descriptions: Voyage chosen; cruise name
    examples: Norwegian Fjords; Greek Isles; Baltic Capitals; Canary Sun; Alaska Passage; Adriatic Gems; Caribbean East; Round Britain
  sail_date:
    descriptions: Day the ship leaves; embarkation date
    type: date
    examples: 9 June; the 21st; 3 October
  embark_port:
    descriptions: Port where the guest joins the ship; departure port
    kind: city
    examples: Southampton; Miami; Genoa
  cabin:
    descriptions: Grade of cabin; stateroom type
    choices: inside; ocean view; balcony; suite
  deck:
    descriptions: Deck number; which deck
    type: integer
    examples: 5; nine; 12
  dinner_sitting:
    descriptions: When the guest dines; dining time
    choices: early; late; anytime
  drinks_package:
    descriptions: Whether drinks are prepaid; beverage package
    choices: True; False
  lead_guest:
    descriptions: Person making the booking; first guest
    kind: person
    examples: Rosemary Hunt; Mr Falk; Dinesh Rao
  companion:
    descriptions: Person sharing the cabin; second guest
    kind: person
    examples: Bill; Maria Costa; Jen
conversations:
  - |
    U: I'm [Audrey Finch](lead_guest), and my friend [Connie](companion) and I fancy a cruise next year.
    A: How about [Icelandic Wonders](itinerary) or [Moroccan Coast](itinerary)? Both are twelve nights.
    U: We get enough cold at home, so let's head for the sunshine. {itinerary=Moroccan Coast}
    A: It sails on [14 March](sail_date), [11 April](sail_date) and [9 May](sail_date).
    U: The April sailing would fit in between Connie's hospital appointments. {sail_date=11 April}
    A: There's an [inside](cabin) cabin or an [ocean view](cabin) left on that one.
    U: I'd go mad without a window, so you know which. {cabin=ocean view}
    A: Would you like to dine [early](dinner_sitting) or [late](dinner_sitting), and shall I add the drinks package?
    U: First sitting, and we only have the odd sherry, so it wouldn't pay. {dinner_sitting=early} {drinks_package=False}
    A: So that's [Moroccan Coast](itinerary) on [11 April](sail_date), deck [6](deck), dining [early](dinner_sitting).
    U: That all sounds marvellous, and that deck is fine by us. {deck=6}
  - |
    A: I have cabins on deck [4](deck) and deck [11](deck) at the same price.
    U: They say you feel the swell less lower down, so I'll go for that. {deck=4}
  - |
    U: honeymoon booking for me [tariq hussain](lead_guest) and [zara](companion), [the top of the range cabin](cabin=suite), out of [barcelona](embark_port), wedding's on the 5th
  - |
    U: Can we join [Western Isles](itinerary) without going all the way down south?
    A: You can board at [Liverpool](embark_port), [Greenock](embark_port) or [Belfast](embark_port).
    U: The Scottish one's practically on our doorstep, so we'll get on there. {embark_port=Greenock}
  - |
    A: I have [Mr Dalby](lead_guest) sharing with [Susan](companion) in a [balcony](cabin) cabin from [Venice](embark_port).
    U: She's [Suzanne](companion), and she'll notice if it's wrong. Otherwise correct. {lead_guest=Mr Dalby} {cabin=balcony} {embark_port=Venice}
    A: Corrected, with apologies. Do you want a fixed sitting or [anytime](dinner_sitting) dining?
    U: We like to wander in when we're hungry. {dinner_sitting=anytime}
  - |
    U: We'd like to do [Panama Canal](itinerary), though we haven't settled anything else.
    A: That ship was refitted last year. The pool is on deck [14](deck) and every [suite](cabin) has a butler.
    U: A butler, imagine! Do we have to dress up for dinner?
  - |
    A: There's a deal on a [balcony](cabin) for the [2 November](sail_date) sailing, with drinks included for £200.
    U: I'll have the cabin and the date, but you can keep the drinks. {cabin=balcony} {sail_date=2 November} {drinks_package=False}
  - |
    U: My sister has pulled out, so take her off the cabin and drop me to [one with no window](cabin=inside). {companion=}
  - |
    A: The two departures I can see are [20 July](sail_date) at £1,899 and [7 September](sail_date) at £1,249.
    U: That's quite a difference, we'll have the bargain and spend the rest on [all-inclusive drinks](drinks_package=True). {sail_date=7 September}
    A: Excellent. Would you like to be on deck [8](deck) or deck [10](deck)?
    U: It's all the same to us, you choose. {deck=dontcare}
---
service: yellowline_cab_dispatch
description: Order a local taxi
slots:
  from:
    descriptions: Where the cab picks up; pickup location
    examples: the Red Lion; 44 Grange Road; Asda; the General Hospital; platform exit; City Library; Oak Tree Surgery; the Odeon
  to:
    descriptions: Where the passenger is going; drop-off
    examples: the station; 9 Wharf Street; Newlands School; the crematorium; town hall; Aldi; the Travelodge; Bell Green
  stop_on_way:
    descriptions: An intermediate stop; via point
    examples: the chemist; a cashpoint; 12 Alma Road; the florist; Shell garage; the nursery; the post office; Mum's house
  when:
    descriptions: Time of pickup; booking time
    type: time
    examples: 6:45; ten past two; midnight
  vehicle:
    descriptions: Sort of cab; vehicle type
    choices: standard; estate; wheelchair
  sharing:
    descriptions: Whether the ride may be pooled with strangers; shared ride
    choices: True; False
  driver:
    descriptions: Driver requested; preferred driver
    kind: person
    examples: Mo; Big Steve; Halina
  rider:
    descriptions: Who is travelling; passenger name
    kind: person
    examples: Mrs Platt; Joe Kerr; Amina
  payment:
    descriptions: How the fare is paid; payment
    choices: cash; card
conversations:
  - |
    U: Can I have a cab from [Morrisons](from) to [16 Linden Grove](to)? I've a trolley full of shopping.
    A: I have a [standard](vehicle) car at [2:10](when), or an [estate](vehicle) at [2:35](when).
    U: The ice cream's melting, so whichever gets here first. {vehicle=standard} {when=2:10}
    A: It's three pounds less if you're willing to share the ride.
    U: I'd as soon have it to myself, love. {sharing=False}
    A: No problem. Will you pay by [cash](payment) or [card](payment)?
    U: I'll tap the machine, I've no change on me. {payment=card}
  - |
    A: Do you mean the [Kings Arms on Bridge Street](from) or the [Kings Arms at Holt](from)?
    U: the second one mate, out in the sticks, going to [the uni halls](to) {from=Kings Arms at Holt}
  - |
    U: It's for [Mr Iqbal](rider), who [stays in his chair](vehicle=wheelchair), going to [the day centre](to) at [9:20](when) by way of [Boots](stop_on_way).
  - |
    A: [Terry](driver) and [Yvonne](driver) are both on this morning, if you have a favourite.
    U: Oh, send her, please, he talks about football the whole way. {driver=Yvonne}
    A: She could be with you at [10:15](when) or [11:00](when).
    U: My appointment's not till half eleven, so the later will do. {when=11:00}
  - |
    A: That's from [the Infirmary](from) to [Cedar Court](to), calling at [the bakery](stop_on_way), at [four](when).
    U: Yes, apart from the stop, which we don't need any more. {from=the Infirmary} {to=Cedar Court} {when=four}
  - |
    U: I'll be needing a car to [the racecourse](to) at some point on Saturday.
    A: Roads close at [noon](when) for the parade, and there's a rank outside [the Corn Hall](from) as well.
    U: Right you are. I'll ring again when I know what the others are doing.
  - |
    U: i need picking up from [club nova](from), name's [shan](rider)
    A: I can do [1:30](when) in a shared car. Is that OK?
    U: dont mind sharing but can u make it [2](when), theyre playing my song {sharing=True}
  - |
    U: No, sorry, it's from [the dentist](from) and to [my office](to), not the other way, and I'll [pay with coins](payment=cash).
  - |
    A: We could stop for flowers at [Bloom Room](stop_on_way), or at [Tesco Express](stop_on_way), which is cheaper.
    U: It's for my mother-in-law, so it had better be the proper florist. {stop_on_way=Bloom Room}
    A: Got it. [Pavel](driver) is driving the school run, so it won't be him today.
    U: That's all right, anyone's fine with me. {driver=dontcare}
---
service: tidepool_spa_hotel_treatments
description: Book a treatment at a hotel spa
slots:
  treatment:
    descriptions: Treatment wanted; spa service
    examples: hot stone massage; seaweed wrap; express facial; reflexology; salt scrub; Indian head massage; pedicure; mud bath
  duration:
    descriptions: How long it lasts; treatment length
    kind: duration
    examples: 25 minutes; an hour; 80 minutes
  pressure:
    descriptions: Strength of the massage; pressure level
    choices: light; medium; firm
  oil:
    descriptions: Scent of the oil; aromatherapy blend
    examples: lavender; eucalyptus; sweet orange; rose; sandalwood; peppermint; lemongrass; unscented
  therapist_gender:
    descriptions: Preferred gender of the therapist; therapist preference
    choices: female; male
  date:
    descriptions: Day of the treatment; booking date
    type: date
    examples: today; Sunday; 14 Feb
  time:
    descriptions: When it begins; start time
    type: time
    examples: 11 am; half three; 17:00
  room_number:
    descriptions: Guest's hotel room; room
    kind: code
    examples: 214; 36; 905
  thermal_suite:
    descriptions: Whether sauna and steam access is added; thermal pass
    choices: True; False
conversations:
  - |
    U: I'm in room [318](room_number) and my back is in knots after the drive, so a [deep tissue massage](treatment), please.
    A: Would you like [light](pressure), [medium](pressure) or [firm](pressure) pressure?
    U: Really dig in, I promise I won't complain. {pressure=firm}
    A: We offer [45 minutes](duration) for £60 or [75 minutes](duration) for £90.
    U: Hang the expense, I'll have the ninety pound one. {duration=75 minutes}
    A: Would you like to use the sauna and steam rooms beforehand?
    U: They make me dizzy, so I'll sit that out. {thermal_suite=False}
  - |
    A: Our oils today are [chamomile](oil), [grapefruit](oil) and [cedarwood](oil).
    U: The citrusy one sounds like it would wake me up. {oil=grapefruit}
  - |
    U: [manicure](treatment) [tomorrow](date) at [10](time) for room [72](room_number) please, we check out at 12 and id prefer [a woman](therapist_gender=female)
  - |
    A: Would you prefer a [female](therapist_gender) or a [male](therapist_gender) therapist?
    U: A bloke, if there's one free, I'd feel less awkward. {therapist_gender=male}
    A: He's free [today](date) at [4:45](time) or [Saturday](date) at [9:30](time).
    U: We'll have gone by the weekend, so the former. {date=today} {time=4:45}
  - |
    A: I have a [Swedish massage](treatment) with [jasmine](oil) oil at [3 pm](time), for room [140](room_number).
    U: We were moved to [152](room_number) because of the noise, but the rest is as I asked. {treatment=Swedish massage} {oil=jasmine} {time=3 pm}
  - |
    U: I'd like to have the [radiance facial](treatment) on [Friday](date).
    A: Lovely. The pool is adults-only after [6 pm](time), and we sell our [neroli](oil) oil in the shop.
    U: I might have a look on the way out. Should I come down in my robe?
  - |
    A: Your voucher covers either a [scalp ritual](treatment) or a [foot soak](treatment).
    U: I've just had my hair done, so it'll have to be the other one. {treatment=foot soak}
    A: Then shall we say [Monday](date) at [noon](time), for [half an hour](duration)?
    U: Fine, except noon clashes with lunch, so try [2:30](time). {date=Monday} {duration=half an hour}
  - |
    U: Be [very gentle](pressure=light), as I bruise like a peach, and [I'd love the sauna](thermal_suite=True) afterwards, with any oil you like. {oil=dontcare}
  - |
    A: There's still [1:15](time) or [5:50](time) if you'd like to book something.
    U: Hmm, both of those are awkward, so let me talk to my husband first.
---
service: keynote_piano_lesson_studio
description: Book music lessons at a teaching studio
slots:
  instrument:
    descriptions: Instrument to be learned; subject
    examples: piano; cello; drums; clarinet; bass guitar; violin; trumpet; ukulele
  pupil:
    descriptions: Who takes the lessons; student
    kind: person
    examples: Mia; Tom Okafor; Mrs Reed
  pupil_age:
    descriptions: Age of the student; how old
    kind: age
    examples: 7; twelve; 45
  grade:
    descriptions: Last exam grade passed; current grade
    type: integer
    examples: 1; three; 6
  teacher:
    descriptions: Who gives the lessons; tutor
    kind: person
    examples: Mr Lindqvist; Bea; Carlos Ruiz
  style:
    descriptions: Kind of music studied; genre
    choices: classical; jazz; pop
  frequency:
    descriptions: How often lessons happen; schedule
    choices: weekly; fortnightly
  day:
    descriptions: Day of the lesson; lesson day
    type: date
    examples: Monday; Saturdays; Thursday
  time:
    descriptions: Time of the lesson; lesson time
    type: time
    examples: 4:30; six; 10 am
  hire_instrument:
    descriptions: Whether an instrument is rented from the studio; instrument hire
    choices: True; False
conversations:
  - |
    U: My daughter [Wren](pupil) is [nine](pupil_age) and has decided she wants to play something.
    A: For her age we have places on [flute](instrument), [guitar](instrument) and [drums](instrument).
    U: Anything but the last, for the neighbours' sake. Let's say the one with strings. {instrument=guitar}
    A: Would that be [weekly](frequency) or [fortnightly](frequency)?
    U: Every other week is all we can afford just now. {frequency=fortnightly}
    A: Would you like to hire an instrument from us?
    U: Her uncle has one gathering dust, so we're sorted. {hire_instrument=False}
  - |
    A: Are you more drawn to [classical](style), [jazz](style) or [pop](style)?
    U: I just want to play the stuff that's in the charts, really. {style=pop}
  - |
    U: im [leon](pupil), [16](pupil_age), passed grade [5](grade) [sax](instrument) in july and want a lesson [every week](frequency=weekly) to get to 8
  - |
    U: Who could take me for [viola](instrument)? I'm an adult returning after twenty years.
    A: [Miriam Katz](teacher) teaches on [Tuesdays](day), and [Owen Pryce](teacher) on [Saturdays](day).
    U: I work all week, so it would have to be him. {teacher=Owen Pryce} {day=Saturdays}
    A: He has [9:00](time), [11:30](time) and [3:00](time) free at the moment.
    U: The one just before lunch sounds civilised. {time=11:30}
  - |
    A: I've written [Hugo](pupil), aged [six](pupil_age), at grade [eight](grade) on [piano](instrument).
    U: He's no prodigy! He's [eight](pupil_age) years old and has passed grade [two](grade). The rest's right. {pupil=Hugo} {instrument=piano}
  - |
    U: I'd like to start on [harp](instrument), and [I'll have to rent one](hire_instrument=True).
    A: Certainly. Our founder [Dame Elin Rees](teacher) was a harpist, and there's a pupils' concert on [Sunday](day).
    U: I shan't be ready for that! How big a car do I need to move it?
  - |
    A: I can offer [Ms Yamada](teacher) on [Wednesday](day) at [5:15](time).
    U: We'd love her, and Wednesday's good, but he has Scouts, so [4:15](time) if possible. {teacher=Ms Yamada} {day=Wednesday}
    A: That works. So it's [Ms Yamada](teacher), [Wednesday](day), [4:15](time), studying [classical](style).
    U: Yes, that's it exactly, thank you. {style=classical}
  - |
    U: I'm [sixty-one](pupil_age) and want to play [jazz](style) like Thelonious Monk, on whatever day you have. {day=dontcare}
  - |
    A: Was it [Isaac](pupil) or his twin [Noah](pupil) who wanted the [trombone](instrument)?
    U: It's the second one who wants that, his brother's giving up music. {pupil=Noah} {instrument=trombone}
---
service: toolshed_equipment_hire
description: Hire tools and garden machinery
slots:
  tool:
    descriptions: Machine being hired; equipment
    examples: floor sander; mini digger; rotavator; pressure washer; cement mixer; wallpaper stripper; log splitter; scaffold tower
  power:
    descriptions: What it runs on; power source
    choices: petrol; mains; battery
  out_date:
    descriptions: Day the hire starts; from date
    type: date
    examples: Saturday; 4 May; tomorrow
  back_date:
    descriptions: Day it is returned; off-hire date
    type: date
    examples: Monday; 9 May; the 30th
  transport:
    descriptions: How it gets to the job; delivery or collection
    choices: deliver; collect
  site_address:
    descriptions: Where the work is; site
    kind: address
    examples: 2 Orchard Rise; 57 Station Road; Plot 4, Mill Farm
  deposit:
    descriptions: Sum held as security; deposit
    type: amount
    examples: £50; 200 pounds; £120
  safety_kit:
    descriptions: Whether goggles, gloves and ear defenders are added; PPE pack
    choices: True; False
  trade_account:
    descriptions: Trade account number; account code
    kind: code
    examples: TA-3318; 900472; BLD22
conversations:
  - |
    U: I've a conifer hedge to tackle on [Saturday](out_date) and need a [long-reach trimmer](tool).
    A: We have it in [petrol](power), [mains](power) and [battery](power) versions.
    U: The cordless electric, so I don't cut through the lead or deafen anyone. {power=battery}
    A: Shall we [deliver](transport) it, or will you [collect](transport)?
    U: I'll swing by in the car, it's only up the road. {transport=collect}
    A: Do you want the gloves and goggles pack?
    U: Got a shed full of that stuff, cheers. {safety_kit=False}
  - |
    A: For that patio you could use a [plate compactor](tool) or a [hand tamper](tool).
    U: My back says the one with an engine, and I'll return it on [Tuesday](back_date). {tool=plate compactor}
  - |
    U: account [TA-7702](trade_account), need a [breaker](tool) [dropped off](transport=deliver) at [19 foundry lane](site_address) [tomorrow](out_date) till [fri](back_date), gate code is 1466
  - |
    A: The deposit is [£100](deposit) with two forms of ID, or [£250](deposit) without.
    U: I've got my passport and a gas bill, so the lower amount. {deposit=£100}
  - |
    A: That's a [wood chipper](tool) going to [Rose Cottage](site_address) from [the 12th](out_date) to [the 14th](back_date).
    U: Start it a day sooner, on [the 11th](out_date), and leave the rest as is. {tool=wood chipper} {site_address=Rose Cottage} {back_date=the 14th}
    A: Done. For a chipper I'd strongly advise the ear defenders and visor.
    U: Oh, all right, you've talked me into it. {safety_kit=True}
  - |
    U: I want a [carpet cleaner](tool) before the landlord's inspection on the 28th.
    A: No problem. People often take a [dehumidifier](tool) with it, and we're closed on [Sunday](out_date).
    U: I'll just open the windows. Does the shampoo come with it?
  - |
    A: You can bring it back [Sunday](back_date) for £40 or [Wednesday](back_date) for £65.
    U: These jobs always overrun, so I'll pay for the extra days. {back_date=Wednesday}
  - |
    A: I've a [mains](power) [tile saw](tool) available from [Monday](out_date). Will that do?
    U: That's the machine, but I won't need it till [Thursday](out_date). {power=mains} {tool=tile saw}
  - |
    U: Where can you send the [turf cutter](tool)? I've had stuff from you at two places.
    A: I have [6 Hill View](site_address), your billing address, and [41 Meadow Way](site_address) from last spring.
    U: Not where the bills go, the other, and yes please bring it out. {site_address=41 Meadow Way} {transport=deliver}
---
service: lantern_noodle_bar_takeaway
description: Order noodles to take away
slots:
  dish:
    descriptions: Noodle dish ordered; main
    examples: pad see ew; laksa; chow mein; dan dan noodles; pho; yaki soba; Singapore noodles; tonkotsu ramen
  protein:
    descriptions: What goes in it; topping
    choices: chicken; beef; prawn; tofu
  heat:
    descriptions: How spicy; chilli level
    choices: mild; medium; hot
  portion:
    descriptions: Size of the box; portion size
    choices: regular; large
  starter:
    descriptions: Small dish on the side; starter
    examples: spring rolls; prawn toast; gyoza; satay skewers; edamame; salt and pepper squid; bao buns; seaweed
  leave_out:
    descriptions: Ingredient to omit; without
    examples: coriander; peanuts; beansprouts; egg; spring onion; mushrooms; fish sauce; garlic
  ready_at:
    descriptions: When it is picked up; collection time
    type: time
    examples: 7:15; half six; 1 pm
  cutlery:
    descriptions: Whether chopsticks or forks are packed; include cutlery
    choices: True; False
  order_name:
    descriptions: Name called out at the counter; customer
    kind: first_name
    examples: Jo; Marcus; Thuy
conversations:
  - |
    U: Could I get a [drunken noodles](dish) for [Nate](order_name), with no [basil](leave_out)?
    A: Sure, with [chicken](protein), [beef](protein), [prawn](protein) or [tofu](protein)?
    U: The seafood one, I've had meat twice today already. {protein=prawn}
    A: And would you like it [mild](heat), [medium](heat) or [hot](heat)?
    U: Blow my head off, I've got a cold to shift. {heat=hot}
    A: Is that a [regular](portion) or a [large](portion) box?
    U: Just the normal size will be plenty. {portion=regular}
    A: Any [dumplings](starter) on the side, or chopsticks in the bag?
    U: No to both, I'm eating at home. {cutlery=False}
    A: That'll be ready at [7:40](ready_at), or I can hold it until [8:00](ready_at).
    U: The sooner one, I'm only round the corner. {ready_at=7:40}
  - |
    A: The meal deal comes with [wonton soup](starter) or [crispy rolls](starter).
    U: soup would spill in my bike bag so the other thing {starter=crispy rolls}
  - |
    U: A [big](portion=large) [beef](protein) [ho fun](dish) at [quarter to one](ready_at) for [Gail](order_name), and [pop a fork in](cutlery=True) as I'm in the van till 3.
  - |
    U: I can't decide what to have, what do people usually go for?
    A: The [curry laksa](dish) is a soup, and the [mee goreng](dish) is a dry stir-fry.
    U: It's freezing out, so the brothy one, [with bean curd](protein=tofu). {dish=curry laksa}
  - |
    A: So that's [chicken](protein) [pad thai](dish), [hot](heat), without [lime](leave_out).
    U: Oh no, [barely any chilli](heat=mild), it's for my gran. The rest is right. {protein=chicken} {dish=pad thai} {leave_out=lime}
  - |
    U: One [udon](dish) please, and can you keep the [sesame](leave_out) off it?
    A: Of course. We've sold out of [duck pancakes](starter), and the kitchen shuts at [10](ready_at).
    U: No worries, I wasn't after those. Do you take Amex?
  - |
    A: Same as last time, [medium](heat) [japchae](dish) with [kimchi](starter)?
    U: Same noodles and spice, but I'll try the [fried chicken bites](starter) on the side. {heat=medium} {dish=japchae}
    A: Good choice. For a pound more you can go [large](portion).
    U: Go on, twist my arm. {portion=large}
  - |
    U: actually put the onions back in, it was my ex who hated them, and ill come at [9](ready_at) {leave_out=}
  - |
    A: Should I put that under [Sam](order_name) or [Priya](order_name)? I have both on this number.
    U: She's the one picking it up, so use her name, the second. {order_name=Priya}
---
service: clearline_windscreen_repair
description: Arrange a car glass repair or replacement
slots:
  glass:
    descriptions: Which pane is damaged; window
    choices: windscreen; side; rear
  job:
    descriptions: What is to be done; work type
    choices: repair; replace
  vehicle:
    descriptions: Make and model; car
    examples: Toyota Aygo; Transit; BMW X3; Fiat 500; Polo; Mazda 6; Dacia Duster; Prius
  insurer:
    descriptions: Insurance company; who covers the car
    kind: company
    examples: Aviva; Admiral; Direct Line
  policy_no:
    descriptions: Insurance policy number; policy
    kind: code
    examples: P4471902; AD-88-2031; 5520 1187
  damaged_on:
    descriptions: When the damage happened; incident date
    type: date
    examples: yesterday; 3 May; last Friday
  fix_on:
    descriptions: Day of the work; appointment date
    type: date
    examples: Monday; 10 May; tomorrow
  where:
    descriptions: Place the technician does the job; work location
    examples: my driveway; the office car park; Leeds depot; 4 Vicar Lane; the school; Trafford workshop; the farm; the station car park
  new_wipers:
    descriptions: Whether wiper blades are changed too; add wipers
    choices: True; False
conversations:
  - |
    U: A stone hit the [front glass](glass=windscreen) of my [Qashqai](vehicle) [yesterday](damaged_on) on the M6.
    A: At that size we could [repair](job) it or [replace](job) it. It's your choice.
    U: Just fill the chip, I don't want to pay the excess. {job=repair}
    A: We can do it at [your home](where) or at our [Preston centre](where).
    U: I'll come to you, there's nowhere to park on my street. {where=Preston centre}
    A: Would you like new wiper blades at the same time?
    U: They're only a month old, so I'll pass. {new_wipers=False}
  - |
    A: Is it the [windscreen](glass), a [side](glass) window or the [rear](glass) screen?
    U: The one in the driver's door, some charmer smashed it on [Sunday](damaged_on). {glass=side}
  - |
    U: im with [hastings](insurer), policy [XA2290417](policy_no), the [back window](glass=rear) on the [zafira](vehicle) needs [a whole new one](job=replace)
  - |
    A: The glass can be here for [Thursday](fix_on), or [Saturday](fix_on) if you'd rather.
    U: It's got a bin bag taped over it, so as soon as you can. {fix_on=Thursday}
    A: And are you still with [Churchill](insurer), or is it [LV](insurer) now? I have both on file.
    U: The newer one, I switched in January. {insurer=LV}
  - |
    A: So it was damaged on [the 6th](damaged_on), and we'll fix it on [the 13th](fix_on) at [the hospital car park](where).
    U: Correct on all three counts, I'll leave the keys at reception. {damaged_on=the 6th} {fix_on=the 13th} {where=the hospital car park}
  - |
    U: There's a crack creeping across the screen of my [Clio](vehicle). {glass=windscreen}
    A: Frost is forecast for [Tuesday](fix_on), which can spread it. Insurers like [AXA](insurer) usually cover this.
    U: I'd have to look up who I'm with. Is it safe to drive meanwhile?
  - |
    A: We could come to [your workplace](where) on [Friday](fix_on), if that helps.
    U: That day's good, but I'll be at [my mother's in Ripon](where). {fix_on=Friday}
  - |
    U: It happened on [2 March](damaged_on), not the 3rd, and [do swap the blades](new_wipers=True), whenever you can come. {fix_on=dontcare}
  - |
    A: I have the policy as [HB5530921](policy_no) with [Saga](insurer). Is that right?
    U: Right company, but it starts with an M, [MB5530921](policy_no). {insurer=Saga}
---
service: hearwell_audiology_visits
description: Book a hearing clinic appointment
slots:
  patient:
    descriptions: Person whose hearing is seen to; patient
    kind: person
    examples: Ron Tilley; Mrs Achebe; Dilys
  accompanied_by:
    descriptions: Who comes along; companion
    kind: person
    examples: Karen; Paul Tilley; Sister Agnes
  reason:
    descriptions: Purpose of the visit; appointment type
    examples: hearing test; wax removal; aid fitting; tinnitus advice; aid repair; custom earplugs; annual review; balance check
  ear:
    descriptions: Which ear; side affected
    choices: left; right; both
  aid_style:
    descriptions: Shape of hearing aid; device style
    choices: behind the ear; in the ear
  visit_date:
    descriptions: Day of the appointment; date
    type: date
    examples: Wednesday; 12 Nov; the 3rd
  visit_time:
    descriptions: Time of the appointment; time
    type: time
    examples: 10:30; two; quarter past four
  results_by:
    descriptions: How the report is sent; results delivery
    choices: post; email
  copy_gp:
    descriptions: Whether the family doctor gets the report; share with GP
    choices: True; False
conversations:
  - |
    U: My wife says the television's too loud, so I suppose I need a [hearing check](reason). It's [Ken Bramley](patient).
    A: We have [Monday](visit_date) at [9:20](visit_time), [Tuesday](visit_date) at [2:00](visit_time) or [Friday](visit_date) at [4:30](visit_time).
    U: I play bowls at both ends of the week, so the middle one. {visit_date=Tuesday} {visit_time=2:00}
    A: Would you like the results by [post](results_by) or by [email](results_by)?
    U: Through the letterbox, I don't do computers. {results_by=post}
    A: And shall we send a copy to your doctor?
    U: Don't go bothering him, he's enough on. {copy_gp=False}
  - |
    A: Would you like to try the [behind the ear](aid_style) kind or the [in the ear](aid_style) kind?
    U: The little hidden ones that go inside, I'm rather vain. {aid_style=in the ear}
  - |
    U: [microsuction](reason) for [maggie oduya](patient), [the pair of them](ear=both) are blocked since swimming on the 1st, [thursday](visit_date) please
  - |
    A: Last time [Linda](accompanied_by) came with you, and the time before it was [Stephen](accompanied_by). Who will it be?
    U: My son this time, as my daughter's away in Tenerife. {accompanied_by=Stephen}
  - |
    A: I have a [retune](reason) of the [right](ear) aid for [Mr Costello](patient) on [8 July](visit_date).
    U: Speak up, dear. Yes, that's me and that's the day for it, but it's the [left](ear). {reason=retune} {patient=Mr Costello} {visit_date=8 July}
    A: The [left](ear), then. Would [11:15](visit_time) or [11:45](visit_time) be better?
    U: The quarter to, please, it gives me time for the bus. {visit_time=11:45}
  - |
    U: I'd like a [tinnitus assessment](reason), as the ringing's keeping me up.
    A: Of course. There's also a support group on [the 15th](visit_date) at [7 pm](visit_time), run by volunteers.
    U: I'm not really a group person. Is there anything I can try tonight?
  - |
    A: How would [the 20th](visit_date) at [8:45](visit_time) be for your father?
    U: He's no good that early, so keep the day and make it [one o'clock](visit_time). I'm [Farah](accompanied_by) and I'll bring him. {visit_date=the 20th}
  - |
    U: Send it [to my inbox](results_by=email) and [let my doctor see it too](copy_gp=True), since she asked for it back in May.
  - |
    A: Is this for a [new mould](reason) or a [battery change](reason)?
    U: The former, the old one whistles, and it's the type that [hooks over the top](aid_style=behind the ear). {reason=new mould}
---
services: tidepool_spa_hotel_treatments; yellowline_cab_dispatch
conversations:
  - |
    U: I'd like a [body polish](tidepool_spa_hotel_treatments.treatment) [today](tidepool_spa_hotel_treatments.date), and then a taxi to [the marina](yellowline_cab_dispatch.to).
    A: The spa can take you at [2:00](tidepool_spa_hotel_treatments.time) or [4:00](tidepool_spa_hotel_treatments.time).
    U: The earlier, so I'm not going out with wet hair. {tidepool_spa_hotel_treatments.time=2:00}
    A: And shall the cab come at [5:30](yellowline_cab_dispatch.when) or [6:15](yellowline_cab_dispatch.when)?
    U: The later for that one, and it's for [Ms Laurent](yellowline_cab_dispatch.rider). {yellowline_cab_dispatch.when=6:15}
  - |
    A: Your cab is at [9](yellowline_cab_dispatch.when) and your [back massage](tidepool_spa_hotel_treatments.treatment) is at [11](tidepool_spa_hotel_treatments.time).
    U: That's the right treatment, but those times should be the other way about. {tidepool_spa_hotel_treatments.treatment=back massage} {yellowline_cab_dispatch.when=11} {tidepool_spa_hotel_treatments.time=9}
---
services: hearwell_audiology_visits; azure_wake_cruise_cabins
conversations:
  - |
    U: I'm [Vera Stanton](hearwell_audiology_visits.patient) and I need an [aid service](hearwell_audiology_visits.reason) before I go away.
    A: We can see you on [3 May](hearwell_audiology_visits.visit_date) or [10 May](hearwell_audiology_visits.visit_date).
    U: The first, and [Harold](hearwell_audiology_visits.accompanied_by) will come with me. {hearwell_audiology_visits.visit_date=3 May}
    A: That's booked. Is there anything else I can help with?
    U: Yes, book the two of us on [Danube Delights](azure_wake_cruise_cabins.itinerary), in my name. {azure_wake_cruise_cabins.lead_guest=Vera Stanton} {azure_wake_cruise_cabins.companion=Harold}
    A: Would you like an [ocean view](azure_wake_cruise_cabins.cabin) cabin or a [balcony](azure_wake_cruise_cabins.cabin)?
    U: The one where he can sit outside with his paper. {azure_wake_cruise_cabins.cabin=balcony}
  - |
    U: we sail on [1 june](azure_wake_cruise_cabins.sail_date) from [dover](azure_wake_cruise_cabins.embark_port) so can i get [ear syringing](hearwell_audiology_visits.reason) on [28 may](hearwell_audiology_visits.visit_date)
