service: rail_passenger_helpline
description: General questions to a train company
slots:
  date:
    descriptions: The one day the question is about; date
    type: date
    examples: today; 9 Nov; Monday
  startDate:
    descriptions: Date a range begins, or the outward date; from date
    type: date
    examples: the 1st; Friday; 2/8
  endDate:
    descriptions: Date a range ends, or the return date; to date
    type: date
    examples: the 15th; Sunday; 9/8
  period:
    descriptions: A week, month or year referred to; calendar period
    kind: period
    examples: last month; this week; December
  duration:
    descriptions: An amount of time; duration
    kind: duration
    examples: 20 minutes; an hour; 3 months
  time:
    descriptions: One clock time; time
    type: time
    examples: 08:12; 5pm; noon
  startTime:
    descriptions: Earliest time of a window; from time
    type: time
    examples: 7; 9am; 16:00
  endTime:
    descriptions: Latest time of a window; until time
    type: time
    examples: 9; 11am; 19:00
  numAdults:
    descriptions: How many adults travel; adult count
    type: integer
    examples: 1; two; 4
  numChildren:
    descriptions: How many children travel; child count
    type: integer
    examples: 1; two; 3
  personName:
    descriptions: A person named in the question; name
    kind: person
    examples: Alan Webb; Sunita; Ms Doyle
conversations:
  - |
    U: the [07:42](time) on [tuesday](date) was [55 minutes](duration) late, do i get anything
    A: Half your fare. Name on the ticket?
    U: [Grace Mbeki](personName)
    U: it was [wednesday](date) actually
  - |
    U: out [18 aug](startDate) back [25 aug](endDate), [two](numAdults) grown ups [three](numChildren) kids
    A: Under-5s travel free and need no ticket.
    U: oh the baby's 1 so only [2](numChildren)
  - |
    A: When would you like to travel?
    U: between [6](startTime) and [8pm](endTime)
    A: On which day?
    U: [the 30th](date)
  - |
    U: any strikes [next week](period)
    A: One is planned for Thursday.
    U: typical
  - |
    U: I want a season ticket for [six months](duration)
    A: Starting [Monday](startDate)?
    U: No, from [1 October](startDate).
  - |
    U: need a train on [friday](date)
    A: There's a [10:03](time) and a [12:33](time). Any preference?
    U: either really {time=dontcare}
  - |
    U: change the return to [May 6](endDate)
    A: Done.
    U: hmm no remove it altogether ill get a lift home {endDate=}
  - "U: is the [17.15](time) running [today](date)"
  - "U: which platform for york"
  - "U: receipts for all my journeys in [march](period) please"
  - "U: can [Peter Lund](personName) use a ticket that i bought"
  - "U: we've been sat outside crewe for [half an hour](duration) whats going on"
  - "U: how much for [1](numAdults) adult + [1](numChildren) child"
  - "U: Is the line shut from [Dec 24](startDate) through [Dec 27](endDate)?"
  - "U: does the 16-25 railcard work in first class"
  - "U: anything leaving after [9:30](startTime) and before [11](endTime) [tmrw](date)"
  - "U: A guard called [Mo](personName) was so kind to me [last Sunday](date), please thank him"
  - "U: wifi doesnt work in coach 4"
  - "U: is [8 mins](duration) enough to change at new street"
  - "U: i got charged twice [this month](period)"
  - "U: group discount for [twelve](numAdults) adults on [4th June](date)?"
  - "U: hang on a second"
  - "U: my pass is only valid until [31/01](endDate) how do i renew"
---
service: sleeper_train_berth
description: Book a berth on an overnight train
slots:
  from_stn:
    descriptions: Station where the passenger boards; boarding at
    kind: city
    examples: Vienna; Howrah; Inverness
  to_stn:
    descriptions: Station where the passenger gets off; alighting at
    kind: city
    examples: Venice; Puri; London
  night:
    descriptions: Date the train leaves; travel date
    type: date
    examples: 2 May; sunday; the 11th
  berth:
    descriptions: Kind of accommodation; berth type
    choices: seat; couchette; shared_cabin; ensuite
  travellers:
    descriptions: Number of people; party
    choices: 1; 2; 3; 4; 5; 6
  wake_up:
    descriptions: When the steward should knock; wake-up call
    type: time
    examples: 6.30; seven; 05:45
  breakfast:
    descriptions: Items ordered for breakfast; breakfast order
    list: true
    examples: porridge; croissant; coffee; bacon roll; orange juice; yoghurt
conversations:
  - |
    U: [Munich](from_stn) → [Zagreb](to_stn), [9 Sept](night), [my husband and I](travellers=2), [with our own shower](berth=ensuite)
    A: Booked. Breakfast?
    U: [muesli](breakfast), [rye bread](breakfast) and [tea](breakfast)
    A: And a wake-up call?
    U: when do we arrive
    A: At 08:40.
    U: [7:45](wake_up) then
    A: Set for [7:45](wake_up).
    U: he wants [hot chocolate](breakfast) rather than the [tea](-breakfast)
    A: Changed. There's also a [boiled egg](breakfast) at no charge.
    U: why not {breakfast=boiled egg}
    A: Anything else?
    U: we'll board at [Salzburg](from_stn) instead, visiting a friend there
    A: Fine.
    U: and no knocking after all, we have alarms {wake_up=}
  - |
    U: kindly book [Chennai](from_stn) to [Madurai](to_stn) for [three](travellers=3) members
    A: Which date?
    U: [day after tomorrow](night)
    A: A [couchette](berth=couchette) is available.
    U: ok do the needful {berth=couchette}
  - |
    U: cheapest to [Aberdeen](to_stn), [ill sit up all night](berth=seat) idc
    A: From?
    U: [preston](from_stn)
  - |
    A: How many are travelling?
    U: [travelling solo](travellers=1)
    A: What sort of berth?
    U: i'll take whatever's left {berth=dontcare}
  - |
    U: knock at [six](wake_up) with a [black coffee](breakfast) pls
    A: Certainly.
    U: ugh [half six](wake_up)
  - |
    U: Is it true the Paris one is stopping in December?
    A: It's paused for track works.
    U: Shame. [Brussels](to_stn) from [Prague](from_stn) on [Nov 28](night) then.
  - |
    U: [family of four](travellers=4) [friday](night) to [Kiruna](to_stn)
    A: Friday is full. [Thursday](night) or [Saturday](night)?
    U: the earlier {night=Thursday}
---
service: airport_car_hire_desk
description: Hire a car at an airport
slots:
  driver:
    descriptions: Main driver's name; driver
    kind: person
    examples: Luis Ortega; Jen Wu; mark
  second_driver:
    descriptions: Name of the additional driver; extra driver
    kind: person
    examples: Paula Ortega; Tim; Ife Bello
  driver_age:
    descriptions: Age of the main driver; age
    kind: age
    examples: 24; thirty one; 67
  collect_on:
    descriptions: Day the car is collected; pickup date
    type: date
    examples: June 2; monday; 14/7
  return_on:
    descriptions: Day the car comes back; drop-off date
    type: date
    examples: June 9; friday; 21/7
  size:
    descriptions: Class of car; car group
    choices: compact; sedan; suv; people_carrier; convertible
  full_cover:
    descriptions: Whether the excess waiver is added; full insurance
    choices: True; False
  extras:
    descriptions: Equipment added to the hire; add-ons
    list: true
    choices: gps; child_seat; snow_chains; roof_rack; toll_tag
conversations:
  - |
    U: [Something like a RAV4](size=suv) [Jan 8](collect_on) to [Jan 15](return_on), [chains](extras=snow_chains) and [bars for the skis](extras=roof_rack)
    A: Who's driving?
    U: me, [Kurt Lang](driver), plus my wife [Bea Lang](second_driver)
    A: Add full cover?
    U: my credit card covers it {full_cover=False}
  - |
    U: im [22](driver_age) can i even rent
    A: Yes, with a surcharge, in a [compact](size=compact).
    U: fine by me {size=compact}
    U: and [zero excess](full_cover=True) pls im a nervous parker
  - |
    U: put [Tariq](second_driver) as second and [Hana](driver) as main
    A: Done.
    U: wait its his card so other way round {driver=Tariq} {second_driver=Hana}
  - |
    A: When will you pick up and return?
    U: [the 3rd](collect_on), [the 10th](return_on)
    A: Extras? We offer a [sat nav](extras=gps), a [child seat](extras=child_seat) and a [toll tag](extras=toll_tag).
    U: the last two {extras=child_seat} {extras=toll_tag}
    U: my sister's lending us a [booster](-extras=child_seat) so lose that
  - |
    U: honeymoon!! want [the roof down](size=convertible) from [saturday](collect_on)
    A: Congratulations! Until when?
    U: haven't decided
  - |
    U: Last time you gave me a minivan when I'd asked for a sedan.
    A: Sorry. What would you like this time?
    U: Honestly anything, provided it has [navigation](extras=gps). {size=dontcare}
  - |
    U: [seven seater](size=people_carrier), [Olu Martins](driver), [45](driver_age), also driving [Femi Martins](second_driver)
    A: The extra driver is $13 a day.
    U: take Femi off then {second_driver=}
---
service: multistorey_prebook
description: Pre-book a space in a city car park
slots:
  carpark:
    descriptions: Which car park; site
    examples: Quayside; Market Street; the Arndale; Castle Mall; North Deck; Pier 5
  vrm:
    descriptions: Vehicle registration; plate
    kind: code
    examples: GU17 KLA; 8XYZ204; ml70wwb
  day:
    descriptions: Day of parking; date
    type: date
    examples: today; Sat; 19 Dec
  in:
    descriptions: Time of entry; arrive
    type: time
    examples: 9am; 10:15; noon
  out:
    descriptions: Time of exit; leave
    type: time
    examples: 5pm; 23:00; four
  bay:
    descriptions: Type of space; bay
    choices: standard; disabled; ev_charging; parent_child
conversations:
  - |
    U: [theatre royal](carpark) [thurs](day) [6pm](in)-[11pm](out) [RK22 MVO](vrm)
    A: A standard bay?
    U: [need to plug in](bay=ev_charging)
  - |
    U: I'll be gone by [3](out), getting there about [11](in). I've a [blue badge](bay=disabled).
    A: Which car park?
    U: Whichever, they're all close. {carpark=dontcare}
  - |
    A: What time will you arrive?
    U: its for [christmas eve](day)
    A: Noted, and the time?
    U: [8.30](in)
    A: And leaving?
    U: [1](out)
  - |
    U: do you lock the gates at 10
    A: At midnight.
    U: ok book [Broad Lane](carpark) til [11.30](out)
  - |
    U: [tomorrow](day), [room to get the pram out](bay=parent_child), reg [wn64 aab](vrm)
    A: [Eastgate](carpark) is £9 and [Canal Road](carpark) is £5.50.
    U: the dearer one is nearer the shops so that {carpark=Eastgate}
    U: taking the other car, [wn21 ccx](vrm)
  - |
    U: [normal space](bay=standard) from [seven](in) to [seven](out) [monday](day)
    A: That's [seven](in) in the morning until [seven](out) at night.
    U: leave the exit open, could be a late one {out=}
  - |
    U: which reg have you got for me {?vrm}
    A: [LD09 FGH](vrm), from last time.
    U: yeah still that {vrm=LD09 FGH}
---
service: mot_and_service_garage
description: Book a car into an independent garage
slots:
  customer:
    descriptions: Owner of the car; name
    kind: person
    examples: Bill Frost; Nadia; Mr Osei
  model:
    descriptions: Make and model of the car; car
    examples: Astra; Honda Civic; bmw 320d; Qashqai; Peugeot 208; Swift
  year:
    descriptions: Year the car was made; model year
    type: integer
    examples: 2014; 2009; 2021
  mileage:
    descriptions: Miles on the clock; odometer
    type: integer
    examples: 64000; 112,500; 9800
  jobs:
    descriptions: Work to be done; jobs
    list: true
    examples: MOT; oil change; cambelt; brake pads; aircon regas; tracking
  drop_day:
    descriptions: Day the car is left; booking date
    type: date
    examples: Tuesday; 6 March; the 21st
  loan_car:
    descriptions: Whether a courtesy car is needed; loaner
    choices: True; False
conversations:
  - |
    U: [2016](year) [Mazda 3](model) [78000](mileage) miles needs [full service](jobs) + [wipers](jobs)
    A: At that mileage I'd also do the [spark plugs](jobs).
    U: how much are they
    A: £48 fitted.
    U: go ahead {jobs=spark plugs}
  - |
    U: Morning, [Pat Keane](customer) here. The [Berlingo](model) is making a desperate noise, my neighbour reckons gearbox but he's an eejit, I want the [clutch](jobs) looked at, [Friday](drop_day) if you can, and [I'll need something to drive](loan_car=True).
    A: No loan car on Friday, but there is on [Monday](drop_day).
    U: Monday so. {drop_day=Monday}
  - |
    A: Year and mileage?
    U: [2011](year), [143k](mileage)
    A: Need a courtesy car?
    U: ill walk {loan_car=False}
  - |
    U: [mot](jobs) and [exhaust](jobs) on the [yaris](model)
    A: £55 and about £220.
    U: just the mot this month {-jobs=exhaust}
  - |
    U: you did my discs in January, are they under warranty
    A: For 12 months, yes.
    U: good cos they squeal. [brake check](jobs) any day you like {drop_day=dontcare}
  - |
    U: its a twenty twelve no [twenty thirteen](year) [polo](model) under [mrs bright](customer)
    A: Shall we say [the 9th](drop_day)?
    U: no i don't think so
    A: [The 12th](drop_day)?
    U: that's better {drop_day=The 12th}
  - |
    U: [wensday](drop_day) for [battery](jobs), [dont need a courtesy car](loan_car=False)
    A: Booked.
    U: wensday is out, ill get back to u {drop_day=}
---
service: canal_narrowboat_holiday
description: Hire a narrowboat for a holiday
slots:
  base:
    descriptions: Marina where the trip starts; start base
    examples: Trevor Basin; Braunston; anderton; Bath Wharf; Foxton; Alvechurch
  boat:
    descriptions: Name of the boat; boat
    examples: Kingfisher; Lady Jane; the Wandering Duck; Bluebell; Hazel; Old Tom
  start:
    descriptions: First day aboard; start date
    type: date
    examples: 6 June; Monday; May 30th
  hire_length:
    descriptions: How long the boat is hired for; length
    kind: duration
    examples: a week; 4 nights; ten days
  crew:
    descriptions: People on board; crew size
    type: integer
    examples: 2; six; 8
  experience:
    descriptions: How much boating the hirer has done; experience level
    choices: none; some; expert
  deposit:
    descriptions: Amount paid now; deposit
    type: amount
    examples: £200; 350 pounds; £99
conversations:
  - |
    U: [a fortnight](hire_length) out of [Whitchurch](base) from [2 Aug](start), [4](crew) of us, [never steered a thing](experience=none)
    A: [Marigold](boat) (48ft) and [Bess](boat) (62ft) are free.
    U: shorter sounds safer {boat=Marigold}
  - |
    U: Is [Dragonfly](boat) available [Easter Monday](start)?
    A: She is. Have you boated before?
    U: [I lived aboard for eleven years](experience=expert).
    A: The minimum deposit is [£150](deposit).
    U: I'll put down [£400](deposit).
  - |
    A: How long for, and how many of you?
    U: [3 nights](hire_length) [7](crew)
    U: [six](crew), gran's chickened out
  - |
    U: how many locks between Stone and Stafford
    A: About five.
    U: ok start us at [Stone](base). [done it once or twice](experience=some)
  - |
    U: any boat any marina just get me on the water on [the 15th](start) {boat=dontcare} {base=dontcare}
    A: Can do. A [£250](deposit) deposit holds it.
    U: deal {deposit=£250}
  - |
    U: we'd like [Willow](boat) for [five days](hire_length)
    A: She has only one bathroom.
    U: oh not Willow then {boat=}
  - |
    U: do you sell boats too
    A: Only hire, sorry.
    U: no worries
---
service: hotel_room_service_tray
description: Order food to a hotel room
slots:
  room:
    descriptions: Room number; room
    kind: code
    examples: 412; 1107; 23B
  dishes:
    descriptions: Food ordered; dishes
    list: true
    examples: club sandwich; caesar salad; pad thai; fries; cheesecake; tomato soup
  drink:
    descriptions: What to drink; beverage
    examples: Diet Coke; merlot; Peroni; green tea; sparkling water; negroni
  deliver_at:
    descriptions: When to bring it up; delivery time
    type: time
    examples: 8pm; 7.15; midnight
  covers:
    descriptions: Sets of cutlery; number eating
    choices: 1; 2; 3; 4
  allergy:
    descriptions: Allergies the kitchen must know of; allergens
    examples: peanuts; gluten; shellfish; dairy; sesame; eggs
conversations:
  - |
    U: [608](room) [butter chicken](dishes) [naan](dishes) [Kingfisher](drink) [9pm](deliver_at)
    A: Any allergies?
    U: [cashews and almonds](allergy)
    A: The butter chicken has cashews. The [dal makhani](dishes) is safe.
    U: swap it for that {-dishes=butter chicken} {dishes=dal makhani}
  - |
    A: Room service, good evening.
    U: hi yes um a [ribeye](dishes) and the [risotto](dishes) for [the pair of us](covers=2) room [three one nine](room)
    A: To drink?
    U: [malbec](drink)
  - |
    U: what time does the kitchen close, 11?
    A: 11.30.
    U: ok [nachos](dishes) at [11.15](deliver_at), [only me eating](covers=1)
  - |
    U: Please send [eggs Benedict](dishes) and a [flat white](drink) to [1502](room).
    A: Would [7:30](deliver_at) suit?
    U: Perfect. {deliver_at=7:30}
    U: Cancel the coffee, there's a machine in here. {drink=}
  - |
    U: the burger yesterday was cold so [lasagne](dishes) tonight
    A: Sorry about that. What time?
    U: whenever its ready {deliver_at=dontcare}
  - |
    U: [tiramisu](dishes), [3](covers=3) spoons lol, rm [77](room)
    A: On its way to [77](room).
    U: *[71](room)
  - |
    U: [gin and tonic](drink) and some [olives](dishes) and [calamari](dishes)
    A: Right away.
    U: hold the [squid](-dishes=calamari), [Aperol spritz](drink) not the gin
---
service: used_car_test_drive
description: Arrange a test drive at a used-car dealer
slots:
  firstName:
    descriptions: Customer's given name; first name
    kind: first_name
    examples: Amy; Rafael; Ngozi
  surname:
    descriptions: Customer's family name; last name
    kind: last_name
    examples: Baker; Costa; Li
  wantedCar:
    descriptions: Car the customer wants to try; car of interest
    examples: Audi A3; Kona; Ford Puma; Camry; volvo xc40; Leaf
  tradeIn:
    descriptions: Car the customer would part-exchange; current car
    examples: Clio; Honda Accord; old Fiesta; Micra; Jeep Cherokee; Saab 9-3
  budget:
    descriptions: Most the customer will pay; top price
    type: amount
    examples: £12,000; 18k; $9500
  visitDate:
    descriptions: Day of the test drive; date
    type: date
    examples: Saturday; 3 Feb; tomorrow
  funding:
    descriptions: How the purchase is paid for; payment route
    choices: outright; finance; lease
conversations:
  - |
    U: looking to get out of my [Zafira](tradeIn) into a [Tucson](wantedCar), [15 grand](budget) max, [monthly payments](funding=finance)
    A: When can you come in?
    U: [sunday](visitDate)
    A: Name?
    U: [Dean](firstName) [Marsh](surname)
  - |
    A: Surname, please?
    U: [James](surname)
    A: And first name?
    U: [Taylor](firstName)
    U: here about the [MX-5](wantedCar)
  - |
    U: my mate got a Golf off you for 8k
    A: We have a [Leon](wantedCar) at £8,400 and a [Fabia](wantedCar) at £6,900.
    U: ill try the first {wantedCar=Leon}
  - |
    U: [Nakamura](surname), [Emi](firstName). [Prius](wantedCar), [March 12](visitDate), [paying in full](funding=outright).
    A: Anything to trade?
    U: A [2008 Civic](tradeIn).
    U: Actually my nephew wants it, so no trade. {tradeIn=}
  - |
    U: can i see the [Defender](wantedCar) not the Discovery
    A: Of course. Budget?
    U: no limit for the right one {budget=dontcare}
  - |
    U: if i leased would it be cheaper
    A: Per month, usually.
    U: ill think on it. keep it under [$20,000](budget) either way
  - |
    U: [tomorow](visitDate) for the [corsa](wantedCar), im [Kez](firstName)
    A: See you [tomorow](visitDate).
    U: cant, work. [the 16th](visitDate)
---
services: airport_car_hire_desk; multistorey_prebook
conversations:
  - |
    U: [small hatchback](airport_car_hire_desk.size=compact) from [9 May](airport_car_hire_desk.collect_on) to [11 May](airport_car_hire_desk.return_on)
    A: Reserved.
    U: and parking at [Harbour Point](multistorey_prebook.carpark) the day I collect it, from [2pm](multistorey_prebook.in) {multistorey_prebook.day=9 May}
    A: Until?
    U: [8](multistorey_prebook.out)
    U: the car goes back on the [12th](airport_car_hire_desk.return_on), sorry
  - |
    U: [charger bay](multistorey_prebook.bay=ev_charging) [today](multistorey_prebook.day), and separately a [saloon](airport_car_hire_desk.size=sedan) for [Ivo Petrov](airport_car_hire_desk.driver)
    A: When does he collect?
    U: [Friday](airport_car_hire_desk.collect_on)
---
services: mot_and_service_garage; used_car_test_drive
conversations:
  - |
    U: [head gasket](mot_and_service_garage.jobs) on my [Mondeo](mot_and_service_garage.model), [thursday](mot_and_service_garage.drop_day)
    A: That could be £900.
    U: yikes. while im there can i try the [Superb](used_car_test_drive.wantedCar), id trade mine in {used_car_test_drive.visitDate=thursday} {used_car_test_drive.tradeIn=Mondeo}
    A: Budget?
    U: [£11k](used_car_test_drive.budget)
  - |
    U: test drive of the [Juke](used_car_test_drive.wantedCar) on [the 5th](used_car_test_drive.visitDate) please
    A: Booked.
    U: my dad's [Rover 75](mot_and_service_garage.model) needs an [MOT](mot_and_service_garage.jobs) sometime too, I'll ask him when
    A: Will he need a courtesy car?
    U: yes he will {mot_and_service_garage.loan_car=True}
---
services: sleeper_train_berth; canal_narrowboat_holiday
conversations:
  - |
    U: we've a boat to sort out, from [Falkirk](canal_narrowboat_holiday.base), [18 July](canal_narrowboat_holiday.start)
    A: For how long?
    U: [one week](canal_narrowboat_holiday.hire_length)
    A: [Thistle](canal_narrowboat_holiday.boat) is free.
    U: does she have heating
    A: Yes, and a stove.
    U: we'll have her {canal_narrowboat_holiday.boat=Thistle}
    A: Anything else?
    U: the sleeper up from [Euston](sleeper_train_berth.from_stn) on the [17th](sleeper_train_berth.night)
    A: To which station?
    U: [Stirling](sleeper_train_berth.to_stn)
    A: Seats or a cabin?
    U: [private loo](sleeper_train_berth.berth=ensuite) or nothing
    A: Booked.
    U: put [£300](canal_narrowboat_holiday.deposit) down on the boat
  - |
    U: [two](sleeper_train_berth.travellers=2) for the night train to [Penzance](sleeper_train_berth.to_stn)
    A: Which date?
    U: [Apr 3](sleeper_train_berth.night). do your narrowboats allow cats btw {@canal_narrowboat_holiday}
