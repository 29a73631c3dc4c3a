service: youth_hostel_inbox
description: General messages to a youth hostel's front desk
slots:
  date:
    descriptions: A single date; the day in question
    type: date
    examples: tonight; 3 July; Sunday
  checkin:
    descriptions: Start date of a stay or range; from
    type: date
    examples: 4th; Aug 9; Thursday
  checkout:
    descriptions: End date of a stay or range; to
    type: date
    examples: 7th; Aug 13; Monday
  period:
    descriptions: Calendar period such as next week; period
    kind: period
    examples: next week; July; this winter
  duration:
    descriptions: Length of a stay or wait; how long
    kind: duration
    examples: 2 nights; a month; 3 hours
  time:
    descriptions: A time of day; time
    type: time
    examples: 2am; 15:00; nine
  time_from:
    descriptions: Beginning of a time span; from time
    type: time
    examples: 10; 8am; 14:00
  time_to:
    descriptions: End of a time span; to time
    type: time
    examples: 6; 4pm; 22:00
  people:
    descriptions: Number of people; guests
    type: integer
    examples: 2; five; 18
  rooms:
    descriptions: Number of rooms; rooms
    type: integer
    examples: 1; two; 3
  person_name:
    descriptions: Name of a person; who
    kind: person
    examples: Lena; Tomás Ruiz; Akira
conversations:
  - "U: Hello, sorry for my English. I stayed in your hostel in 2019 and it was very nice, so now I want return with my students, we are total [17](people) persons and need maybe [four](rooms) rooms, arriving [the 11 of May](checkin) and going away [the 15](checkout). Is it possible a discount? Greetings, [Beata Wilk](person_name)"
  - "U: so my flight got moved and the airline is being useless and long story short i wont be there friday, itll be [saturday](checkin) probably around [1am](time), please please dont give my bed away"
  - "U: not a booking question but the girl who was in my dorm said theres a really good dumpling place like two streets from you guys and i cannot for the life of me remember the name"
  - |
    U: hola we are [5](people) from [20](checkin) until [23 of march](checkout) is possible?
    A: Yes. In one room?
    U: better [2](rooms)
    A: Name?
    U: [Nuria Soler](person_name)
    U: sorry we are [6](people)
  - |
    U: can i leave my pack from [11](time_from) to [7](time_to) on [tues](date)
    A: The store closes at [6](time_to).
    U: ok ill be back by then {time_to=6}
  - |
    A: How long would you like to stay?
    U: like [3 weeks](duration)?
    A: Our limit is [14 nights](duration).
    U: max it out {duration=14 nights}
    A: From?
    U: [monday](checkin)
  - |
    U: scout group of [22](people) in [April](period)
    A: How many rooms?
    U: however you want to split us {rooms=dontcare}
  - |
    U: arriving [3am](time) [saturday](checkin)
    A: I'll tell the night porter.
    U: bus got changed, forget the 3am, no idea now {time=}
  - |
    U: in [6/2](checkin) out [9/2](checkout)
    A: Booked.
    U: shift it to [7/2](checkin) and [10/2](checkout)
  - "U: is there a curfew"
  - "U: has [Jonas Weber](person_name) checked in yet hes my brother"
  - "U: got anything for [2](people) ppl [2nite](date)"
  - "U: left my charger there [last week](period)"
  - "U: guy in bed 5 snores like a tractor"
  - "U: can i work for my bed for [two months](duration) over [the summer](period)"
  - "U: quiet hours are [11pm](time_from) to [7am](time_to) right"
  - "U: breakfast still on at [9.45](time)?"
  - "U: im 41 am i too old lol"
  - "U: wanna stay on till [wednesday](checkout)"
  - "U: [three](rooms) private rooms on [St Patrick's Day](date), long shot I know"
  - "U: which tram from the station, the 4 or the 9"
  - "U: dryer's been stuck for [2 hrs](duration)"
  - "U: price for [one night](duration) [1](people) person"
  - "U: spoke to [Bea](person_name) [yesterday](date) about a refund"
  - "U: wifi password?"
  - "U: Do you have space from [Oct 30](checkin) for [4 nights](duration)?"
---
service: flight_delay_compensation
description: Claim money for a delayed or cancelled flight
slots:
  airline:
    descriptions: Airline that ran the flight; carrier
    examples: Wizz Air; TAP; british airways; Vueling; Air Canada; Emirates
  flightCode:
    descriptions: Flight number; flight
    kind: code
    examples: FR812; u2 8841; LH901
  flownOn:
    descriptions: Date of the flight; date
    type: date
    examples: 4 Aug; last Monday; 19/12
  dueAt:
    descriptions: Scheduled arrival time; should have landed
    type: time
    examples: 14:10; 6pm; 9.25
  landedAt:
    descriptions: Actual arrival time; really landed
    type: time
    examples: 19:45; midnight; 1.30am
  disruption:
    descriptions: What happened; type of disruption
    choices: delayed; cancelled; denied_boarding; missed_connection
  expenses:
    descriptions: Money spent because of it; out-of-pocket costs
    type: amount
    examples: €84; £210; $37.50
conversations:
  - |
    U: want to claim against [Jet2](airline)
    A: What happened?
    U: [sat on the tarmac for hours](disruption=delayed)
    A: Flight and date?
    U: [LS218](flightCode) [22 july](flownOn)
    A: When were you due, and when did you land?
    U: got in [4.50pm](landedAt), meant to be [12.15](dueAt)
    A: Any expenses?
    U: [£31](expenses) on sandwiches
    A: You may be owed £350 each.
    U: my neighbour got 520 for hers
    A: That would be a longer route.
    U: fair. found another receipt so [£48](expenses) total
    A: Updated.
    U: and it was the [23rd](flownOn), we left after midnight
  - |
    U: [They oversold it and bumped me](disruption=denied_boarding). [Iberia](airline) [IB3167](flightCode), [2 May](flownOn). The hotel cost [€140](expenses).
    A: Have you a receipt?
    U: No. Leave the hotel out, then. {expenses=}
  - |
    U: booked through Expedia with Delta but [KLM](airline) flew it
    A: And the problem?
    U: [second plane left without us](disruption=missed_connection)
  - |
    A: Scheduled arrival?
    U: [21:00](dueAt)
    A: Actual?
    U: [00:20](landedAt)
  - |
    U: [they scrapped the flight](disruption=cancelled) [yesterday](flownOn), [aer lingus](airline) to Paris
    A: Was it [EI520](flightCode) in the morning or [EI528](flightCode) in the evening?
    U: evening {flightCode=EI528}
  - |
    U: does fog count
    A: Usually not.
    U: and a 2 hour delay?
    A: It must be over three.
    U: useless
  - |
    U: due [8](dueAt) landed [3](landedAt)
    A: Due at 8, landed at 3?
    U: no sorry reverse {dueAt=3} {landedAt=8}
---
service: outstation_cab_india
description: Book a car and driver between cities
slots:
  src:
    descriptions: City of pickup; from
    kind: city
    examples: Pune; Delhi; Mysuru
  dst:
    descriptions: City of drop; to
    kind: city
    examples: Shirdi; Agra; Ooty
  stops:
    descriptions: Places to halt on the way; stops
    list: true
    examples: Lonavala; Mathura; Murthal; Bandipur; Fatehpur Sikri; Srirangapatna
  trip:
    descriptions: One way or return; trip type
    choices: one_way; round_trip
  doj:
    descriptions: Date of journey; date
    type: date
    examples: 15th Aug; tomorrow; Sunday
  car:
    descriptions: Model of car wanted; cab
    examples: Innova; Dzire; Ertiga; Etios; Tempo Traveller; XUV700
  mob:
    descriptions: Customer's mobile; contact number
    kind: phone
    examples: 98450 55501; +91 99000 55512; 7012555034
conversations:
  - |
    U: [Bangalore](src) to [Coorg](dst) [coming Saturday](doj) [up and down](trip=round_trip) need [Innova Crysta](car)
    A: Any halts?
    U: [Ramanagara](stops) for tiffin and [Bylakuppe](stops)
    A: Your mobile?
    U: [9886055521](mob)
    U: skip [Ramanagara](-stops) we will eat at home only
  - |
    U: Sir [only drop](trip=one_way) required to [Jaipur](dst)
    A: From?
    U: [Gurgaon](src)
    A: [WagonR](car) is ₹2,800 and [Honda City](car) ₹4,100.
    U: lesser one is sufficient {car=WagonR}
  - |
    U: Booked for 12th, can we prepone to... just make it 10th. no, [9th](doj)
    A: Done. Which car?
    U: any AC vehicle {car=dontcare}
  - |
    A: Where to?
    U: [Nashik](dst) via [Igatpuri](stops)
    A: Many also stop at [Trimbakeshwar](stops).
    U: haan add that also {stops=Trimbakeshwar}
  - |
    U: toll is included or extra
    A: Extra, about ₹600.
    U: ok. [Kochi](src) pickup, [Munnar](dst) drop, [same cab should bring us back](trip=round_trip)
  - |
    U: share driver details on [nine eight two double zero five five five one seven](mob)
    A: For [Friday](doj)?
    U: date not yet fixed
  - |
    U: [Scorpio](car) from [Dehradun](src) on [3 June](doj)
    A: Booked.
    U: Leave got cancelled, please remove the date, rest keep as it is {doj=}
---
service: bodyshop_dent_quote
description: Get a quote for car bodywork repair
slots:
  panels:
    descriptions: Damaged parts of the car; panels
    list: true
    choices: bonnet; boot; front_bumper; rear_bumper; door; roof
  car:
    descriptions: Make and model; vehicle
    examples: Audi A1; RAV4; Ford Edge; jag xf; Citroen C3; Tesla
  colour:
    descriptions: Paint colour; colour
    examples: silver; metallic blue; red; Nardo grey; white; bronze
  payer:
    descriptions: Who is paying; payment source
    choices: self; own_insurer; other_party
  happened:
    descriptions: When the damage occurred; incident date
    type: date
    examples: yesterday; 3 Jan; Saturday
  inspect:
    descriptions: Day to bring the car for a look; inspection date
    type: date
    examples: tomorrow; the 12th; Weds
conversations:
  - |
    U: got rear ended [tuesday](happened), [back bumper](panels=rear_bumper) and [trunk](panels=boot), [white](colour) [Accord](car), [the guy who hit me is paying](payer=other_party)
    A: When can you bring it?
    U: [thursday](inspect)
  - |
    U: Can I pop in [Monday](inspect)? Hail on [the 4th](happened) dimpled the [hood](panels=bonnet) and [roof](panels=roof).
    A: Yes. Who's paying?
    U: [Claiming on my policy](payer=own_insurer)
    U: The [roof](-panels=roof) was only dirt, ha
  - |
    U: a red van scraped my [green](colour) [Fabia](car)
    A: Where?
    U: [drivers door](panels=door)
    A: Insurance?
    U: not worth losing my no claims, [out of pocket](payer=self)
  - |
    A: When did it happen?
    U: [christmas eve](happened)
    A: Could you come on [Jan 6](inspect)?
    U: is it quick
    A: Ten minutes.
    U: yes then {inspect=Jan 6}
  - |
    U: hit a bollard nose first {panels=front_bumper}
    A: Which day suits for a look?
    U: im easy {inspect=dontcare}
  - |
    U: its black. well the logbook says [Carbon Flash](colour)
    A: That's the name I need. Model?
    U: [Insignia](car)
  - |
    U: do you do alloy wheels
    A: No, only panels.
    U: ok ill try elsewhere
---
service: glamping_pod_booking
description: Book a tent, pod or hut on a glamping site
slots:
  unit:
    descriptions: Type of accommodation; unit
    choices: bell_tent; treehouse; shepherds_hut; dome
  arriving:
    descriptions: Arrival day; from
    type: date
    examples: Friday; 20 June; the 1st
  staying:
    descriptions: Length of stay; how long
    kind: duration
    examples: 2 nights; a week; three days
  big_people:
    descriptions: Number of adults; adults
    type: integer
    examples: 2; four; 3
  little_people:
    descriptions: Number of children; kids
    type: integer
    examples: 1; two; 3
  treats:
    descriptions: Extras waiting on arrival; add-ons
    list: true
    examples: firewood; marshmallows; prosecco; breakfast hamper; rose petals; bbq pack
  celebrating:
    descriptions: Special occasion; occasion
    examples: anniversary; 40th birthday; honeymoon; graduation; engagement; retirement
conversations:
  - |
    U: its our [tenth anniversary](celebrating) 💕 want [the one up in the branches](unit=treehouse) [14 Feb](arriving) [two nights](staying)
    A: How many of you?
    U: [2](big_people), kids are at nanas
    A: Add [chocolates](treats) or [cava](treats)?
    U: both obv {treats=chocolates} {treats=cava}
  - |
    U: [2](big_people) big [3](little_people) small [canvas one](unit=bell_tent) [aug 8](arriving)
    A: For how long?
    U: [5 nights](staying)
    U: make that [4 nights](staying)
  - |
    U: Which is warmest in November?
    A: The [hut](unit=shepherds_hut) has a stove; the [dome](unit=dome) has only a heater.
    U: Stove, please. And [logs](treats). {unit=shepherds_hut}
  - |
    U: [see the stars from bed](unit=dome) for a [proposal](celebrating)
    A: We'll put it on the welcome board!
    U: NO take that off she'll see it {celebrating=}
  - |
    A: Which type would you like?
    U: surprise us {unit=dontcare}
    A: Adults and children?
    U: [one](little_people) child and [three](big_people) adults
  - |
    U: [smores kit](treats), [kindling](treats), [cider](treats) for [friday](arriving)
    A: There's a fire ban this week.
    U: just the cider then {-treats=smores kit} {-treats=kindling}
  - |
    U: we came for my 30th in 2023, is the alpaca still there
    A: He is!
    U: aww. ill be in touch
---
service: rail_lost_property_office
description: Report something left on a train
slots:
  item:
    descriptions: What was lost; object
    examples: AirPods; umbrella; violin; passport; Nintendo Switch; wool scarf
  lost_on:
    descriptions: Day it was lost; date
    type: date
    examples: yesterday; Monday; 8 Nov
  service_time:
    descriptions: Departure time of the train; train
    type: time
    examples: 7.52; 18:03; 5pm
  got_on:
    descriptions: Station where the passenger boarded; from
    kind: city
    examples: Slough; Newark; Bray
  got_off:
    descriptions: Station where the passenger left the train; to
    kind: city
    examples: Oxford; Trenton; Howth
  where_left:
    descriptions: Where in the train it was; spot
    choices: seat; overhead_rack; table; toilet
  reply_to:
    descriptions: E-mail for updates; email
    kind: email
    examples: sam@example.com; r.ito@example.org; kb2@example.net
conversations:
  - |
    U: left my [MacBook](item) [up top](where_left=overhead_rack) on the [17:48](service_time) [Woking](got_on) to [Salisbury](got_off) [today](lost_on) 😩
    A: E-mail?
    U: [jess.h@example.com](reply_to)
  - |
    U: My son's [toy rabbit](item) is missing. We got off at [Stroud](got_off) on [Sunday](lost_on).
    A: Where did you board?
    U: [Swindon](got_on), though the train came from London
    A: Was it the [2.14](service_time) or the [3.14](service_time)?
    U: The earlier, I think. {service_time=2.14}
  - |
    A: What have you lost?
    U: [wallet and keys](item)
    A: Where in the train?
    U: [by the sink in the loo](where_left=toilet)
  - |
    U: [Ray-Bans](item), on [the fold down tray](where_left=table), [friday](lost_on)
    A: Nothing from Friday.
    U: might have been [thursday](lost_on)
  - |
    U: it was the [6.10](service_time) from [Derby](got_on)
    A: There's no 6.10 from Derby.
    U: then i dont know the time, blank it {service_time=}
  - |
    U: how long do you keep things, 3 months?
    A: Yes.
    U: ok its a [Barbour jacket](item) left [where i was sitting](where_left=seat), write to [tomf@example.org](reply_to)
  - |
    U: found someones phone who do i give it to
    A: Any member of staff, thank you.
    U: will do
---
service: motorbike_cbt_training
description: Book basic motorcycle rider training
slots:
  given:
    descriptions: Rider's first name; forename
    kind: first_name
    examples: Kyle; Ana; Dev
  family:
    descriptions: Rider's last name; surname
    kind: last_name
    examples: Wood; Souza; Mehta
  training_day:
    descriptions: Day of the course; date
    type: date
    examples: Saturday; 9 March; the 17th
  site:
    descriptions: Training ground; centre
    examples: Croydon; the airfield; Wimbledon; north yard; Salford; Eastside
  bike:
    descriptions: Machine to train on; bike
    choices: own_bike; hire_geared; hire_automatic
  borrow:
    descriptions: Clothing to borrow; kit
    list: true
    choices: helmet; gloves; jacket; boots
  renewal:
    descriptions: Whether the rider has held the certificate before; renewing
    choices: True; False
conversations:
  - |
    U: [Wesley](given) [Pinto](family) [sunday](training_day) [Edgware](site), [my last one's expiring](renewal=True), [bringing my own](bike=own_bike)
    A: Need any kit?
    U: just [gloves](borrow=gloves)
  - |
    U: [total beginner](renewal=False), want a [twist and go](bike=hire_automatic)
    A: We lend a [helmet](borrow=helmet), [jacket](borrow=jacket) and [boots](borrow=boots).
    U: everything except the boots {borrow=helmet} {borrow=jacket}
    A: Which site?
    U: any {site=dontcare}
  - |
    A: First name?
    U: [Morgan](given)
    A: Surname?
    U: [Ashley](family)
    A: Done it before?
    U: never {renewal=False}
  - |
    U: [one of yours with a clutch](bike=hire_geared) on [the 21st](training_day)
    A: Full, sorry. [The 28th](training_day)?
    U: cant. take the date off ill look at my shifts {training_day=}
  - |
    U: need a [lid](borrow=helmet) and [something for my feet](borrow=boots)
    A: OK.
    U: got a [helmet](-borrow=helmet) for my birthday so not that
  - |
    U: can i ride a 125 at 16
    A: Only a 50cc.
    U: ill wait till april then
  - |
    U: surname [Kowalczyk](family) first name [Ola](given), at [Dagenham](site)
    A: Thanks.
    U: [Romford](site) is closer, there pls
---
service: fishing_charter_day
description: Charter a boat for a fishing trip
slots:
  target:
    descriptions: Fish the party hopes to catch; species
    examples: marlin; snapper; cod; striped bass; barramundi; halibut
  anglers:
    descriptions: People fishing; rods
    type: integer
    examples: 3; six; 2
  riders:
    descriptions: People coming along without fishing; spectators
    type: integer
    examples: 1; two; 3
  day:
    descriptions: Day of the charter; date
    type: date
    examples: June 14; Saturday; tomorrow
  cast_off:
    descriptions: Time the boat leaves; departure
    type: time
    examples: 5am; 6.30; noon
  captain:
    descriptions: Skipper requested; captain
    kind: person
    examples: Captain Ray; Mack; Lucy Tate
  fillet:
    descriptions: Whether the catch is cleaned and bagged; filleting
    choices: True; False
conversations:
  - |
    U: [4](anglers) fishing [2](riders) watching, [mahi](target), [May 3](day) [6am](cast_off) w [Captain Dale](captain)
    A: Want the catch filleted?
    U: heck yes {fillet=True}
  - |
    U: what's biting
    A: [Kingfish](target) offshore and [flathead](target) in the bay.
    U: wife gets seasick so the bay one {target=flathead}
    A: How many fishing?
    U: [three](anglers), [we'll throw em back](fillet=False)
  - |
    A: Which captain?
    U: anybody but Rick
    A: [Sal](captain) is free on [Sunday](day).
    U: Sal's good. [Monday](day) though {captain=Sal}
  - |
    U: [5](anglers) rods and [1](riders) passenger for [tuna](target)
    A: Noted.
    U: grandpa's staying home, nobody's just riding along {riders=}
  - |
    U: dont care what we catch or when we leave, [friday](day) {target=dontcare} {cast_off=dontcare}
    A: How many?
    U: [2](anglers)
  - |
    U: caught a 40lb ling with you in August
    A: A fine fish! Going again?
    U: aye, [pollack](target) this time, off at [seven](cast_off)
  - |
    U: what time do we leave {?cast_off}
    A: I'd suggest [5:15](cast_off).
    U: brutal but ok {cast_off=5:15}
---
services: glamping_pod_booking; fishing_charter_day
conversations:
  - |
    U: [hut](glamping_pod_booking.unit=shepherds_hut) from [6 Sept](glamping_pod_booking.arriving) for dad's [60th](glamping_pod_booking.celebrating)
    A: How many adults?
    U: [3](glamping_pod_booking.big_people)
    A: Booked.
    U: and take us all out for [mackerel](fishing_charter_day.target) on the day we arrive {fishing_charter_day.day=6 Sept} {fishing_charter_day.anglers=3}
    A: What time?
    U: [2pm](fishing_charter_day.cast_off)
    A: Shall we fillet them?
    U: yes and have [charcoal](glamping_pod_booking.treats) at the hut {fishing_charter_day.fillet=True}
    A: Will do. How long are you staying?
    U: [3 nights](glamping_pod_booking.staying)
  - |
    U: boat for [six](fishing_charter_day.anglers) on [the 12th](fishing_charter_day.day)
    A: Done.
    U: unrelated but a [dome](glamping_pod_booking.unit=dome) for me and the wife later in the year
    A: Arriving?
    U: [Oct 4](glamping_pod_booking.arriving)
    U: boat's [seven](fishing_charter_day.anglers) now
---
services: rail_lost_property_office; youth_hostel_inbox
conversations:
  - |
    U: my [tent](rail_lost_property_office.item) went on without me, i got off at [Penrith](rail_lost_property_office.got_off)
    A: Which train?
    U: the [13:30](rail_lost_property_office.service_time)
    A: Logged.
    U: so i need a hostel bed for [2 nights](youth_hostel_inbox.duration) from [tonight](youth_hostel_inbox.checkin)
    A: What time will you arrive?
    U: [6](youth_hostel_inbox.time)
    U: email me about the tent on [wren@example.net](rail_lost_property_office.reply_to)
  - |
    U: beds for [4](youth_hostel_inbox.people) on [Friday](youth_hostel_inbox.date), and has anyone handed in a [GoPro](rail_lost_property_office.item)
    A: When did you lose it?
    U: [Tuesday](rail_lost_property_office.lost_on)
    A: Boarding where?
    U: [Bangor](rail_lost_property_office.got_on)
    A: I'll check. Name for the beds?
    U: [Cerys Vaughan](youth_hostel_inbox.person_name)
