service: holiday_let_agency_chat
description: General questions to an agency that lets holiday homes
slots:
  date:
    descriptions: A single day referred to; date
    type: date
    examples: Saturday; 1 June; today
  start:
    descriptions: Arrival date or start of a range; date from
    type: date
    examples: 12 April; the 5th; Friday
  end:
    descriptions: Departure date or end of a range; date to
    type: date
    examples: 19 April; the 12th; Monday
  period:
    descriptions: Part of the calendar such as a month; calendar period
    kind: period
    examples: next year; October; this month
  length:
    descriptions: A duration; length of time
    kind: duration
    examples: a week; 3 nights; 48 hours
  time:
    descriptions: A clock time; time
    type: time
    examples: 4pm; 10; 19:30
  earliest:
    descriptions: Start of a time window; from time
    type: time
    examples: 2; 9am; 17:00
  latest:
    descriptions: End of a time window; to time
    type: time
    examples: 5; 11am; 20:00
  guests:
    descriptions: Number of people; guests
    type: integer
    examples: 4; ten; 2
  bedrooms:
    descriptions: Number of bedrooms; bedrooms
    type: integer
    examples: 2; three; 5
  pets:
    descriptions: Number of pets; animals
    type: integer
    examples: 1; two; 3
  contact:
    descriptions: A named person; name
    kind: person
    examples: Gill; Owen Hart; Mrs Petrie
conversations:
  - "U: Hi there, it's my mum's 70th next year and we're trying to get the whole family under one roof for once, which is [twelve](guests) of us plus [2](pets) fairly well behaved spaniels, so at least [5](bedrooms) bedrooms, ideally [Friday 8 May](start) to [Monday 11 May](end). Nothing with steep stairs please!"
  - "U: we've just got in and the place is lovely but theres a beeping coming from the cupboard under the stairs and none of the 3 remotes seem to do anything to the telly"
  - "U: someone called [Geoff](contact) turned up at [8.15](time) [this morning](date) to mow the lawn, nobody told us, is that normal"
  - "U: our kitchen is being ripped out so we need somewhere local for about [six weeks](length) starting [the 19th](start), doesnt need to be fancy, [two](bedrooms) bedrooms would do"
  - "U: not june, thats exams, and july is too dear. what have you got in [September](period)"
  - "U: Supermarket has given us a delivery slot of [3](earliest) to [4pm](latest) on [Saturday](date). Will the cleaners let them in if we are still on the M5?"
  - "U: I own a flat in Whitby and was wondering what commission you take, the current lot charge 22%"
  - |
    U: [4](bedrooms) bed for [7](guests) people and [2](pets) dogs [23 Aug](start)-[30 Aug](end)
    A: Only places that take [one](pets) dog.
    U: ok the old one can go to kennels {pets=one}
    A: Name?
    U: [Bridget Cole](contact)
  - |
    U: anything in [November](period)
    A: How long for?
    U: [4 nights](length)
    A: Bedrooms?
    U: not bothered {bedrooms=dontcare}
  - |
    A: When could the repair man call?
    U: [today](date) after [2](earliest), before [6](latest)
    U: before [5](latest) rather, we've a table at 6
  - |
    U: we're [8](guests) with [1](pets) cat
    A: Cats are £30.
    U: neighbour will feed her, take the cat off {pets=}
  - |
    U: arriving [the 3rd](start)
    A: Leaving on [the 10th](end)?
    U: no [the 8th](end)
  - |
    U: can we check out at [noon](time)
    A: [11](time) at the latest.
    U: itll have to be {time=11}
  - "U: key safe code isnt working, tried 1966"
  - "U: when's the balance due for [July](period)"
  - "U: Is [Fiona](contact) the owner or the cleaner?"
  - "U: can [two](guests) friends come over for dinner on [Tuesday](date)"
  - "U: power's been off [3 hours](length)"
  - "U: are towels provided"
  - "U: looking for a winter let, [1 Nov](start) to [31 March](end), [2](bedrooms) bedrooms"
  - "U: we wont get there til gone [10pm](time) on [fri](date)"
  - "U: which day is bin day"
  - "U: somewhere for [14](guests) over [Christmas week](period) with [six](bedrooms) rooms min"
  - "U: is the hot tub ok to use between [9pm](earliest) and [midnight](latest)"
  - "U: broke a wine glass sorry!!"
  - "U: deposit not back and its been [ten days](length)"
  - "U: would anywhere take [3](pets) labradors"
  - "U: could we stay on to [Sunday](end)"
  - "U: is it on the ground floor or the 1st"
  - "U: change the lead name to [Harpreet Gill](contact)"
---
service: departure_lounge_entry
description: Buy entry to an airport lounge
slots:
  airport:
    descriptions: Airport of the lounge; airport
    examples: Heathrow; Changi; LAX; schiphol; Dubai; O'Hare
  terminal:
    descriptions: Terminal; terminal number
    choices: 1; 2; 3; 4; 5
  visit_date:
    descriptions: Day of the visit; date
    type: date
    examples: tomorrow; 9 Sept; Friday
  entry:
    descriptions: Time of entering the lounge; entry time
    type: time
    examples: 6am; 13:30; four
  flight_time:
    descriptions: Time the flight leaves; departure
    type: time
    examples: 9am; 16:45; seven
  people:
    descriptions: Number of passes; guests
    choices: 1; 2; 3; 4; 5
  shower:
    descriptions: Whether a shower is reserved; shower slot
    choices: True; False
conversations:
  - |
    U: [Manchester](airport) [T2](terminal=2) [3](people=3) of us [18 May](visit_date), fly at [11.20](flight_time) so in at [8.30](entry)
    A: Shower?
    U: we'll have washed thanks {shower=False}
  - |
    U: 9 hr layover in [Doha](airport), [desperate for a wash](shower=True), [solo](people=1)
    A: When's your flight?
    U: [02:10](flight_time)
    A: Entry at [23:10](entry), then?
    U: earlier, [21:00](entry)
  - |
    A: Which terminal?
    U: [4](terminal=4)
    A: How many passes?
    U: [2](people=2)
    U: app says we go from [5](terminal=5) now
  - |
    U: flying to Faro from [Birmingham](airport) on [monday](visit_date)
    A: Entry time?
    U: any slot you have {entry=dontcare}
  - |
    U: is the champagne free
    A: Prosecco is.
    U: good enough, [me and mum](people=2), [tomorrow](visit_date)
  - |
    U: entry [3pm](entry), flight [noon](flight_time)
    A: That's after you leave.
    U: lol swap {entry=noon} {flight_time=3pm}
  - |
    U: [Gatwick](airport), [the 30th](visit_date)
    A: Noted.
    U: Airline's cancelled on us, so no date for now. {visit_date=}
---
service: mobile_mechanic_callout
description: Have a mechanic come to the car
slots:
  symptoms:
    descriptions: What the car is doing; symptoms
    list: true
    examples: squealing; oil leak; rough idle; white smoke; grinding; ABS light
  auto:
    descriptions: Make and model; car
    examples: Nissan Rogue; Focus; Mercedes C200; jetta; Kia Rio; Forester
  addr:
    descriptions: Where the car is parked; address
    kind: address
    examples: 45 Fern Dr; 1200 Oak St; 8 Bank Top
  day:
    descriptions: Day of the visit; date
    type: date
    examples: today; Thursday; March 3
  window_start:
    descriptions: Earliest arrival; available from
    type: time
    examples: 8; 1pm; 10:30
  window_end:
    descriptions: Latest arrival; available until
    type: time
    examples: 12; 5pm; 15:00
  driveable:
    descriptions: Whether the car can be driven; runs
    choices: True; False
conversations:
  - |
    U: my car is being weird
    A: What's it doing?
    U: [shaking](symptoms) at like 60 and theres a [burning smell](symptoms)
    A: Which car?
    U: [Hyundai Elantra](auto)
    A: Can you drive it?
    U: technically yes {driveable=True}
    A: Where is it?
    U: [318 Juniper Ln](addr)
    A: I could come [Wednesday](day) between [9](window_start) and [11](window_end).
    U: how much is the callout
    A: $60.
    U: ok that slot works {day=Wednesday} {window_start=9} {window_end=11}
    U: the [smell](-symptoms=burning smell) was a plastic bag on the exhaust btw
    A: Good to know.
    U: come to my office instead, [77 Commerce Blvd](addr)
  - |
    U: [Clio](auto) [stalling](symptoms) + [battery light](symptoms), [stuck where it is](driveable=False), [2 Lime Walk](addr), [tomorrow](day)
    A: What hours?
    U: home all day so whenever {window_start=dontcare} {window_end=dontcare}
  - |
    A: When are you in?
    U: not before [2](window_start) and gone by [6](window_end)
    A: Which day?
    U: [fri](day)
  - |
    U: no warning lights, no smoke, just a [clunk](symptoms)
    A: Any [pulling to one side](symptoms)?
    U: now you mention it yes {symptoms=pulling to one side}
  - |
    U: last guy charged me 400 for nothing
    A: We quote first.
    U: alright. [Silverado](auto), [hard starting](symptoms)
  - |
    U: [Monday](day) up to [noon](window_end)
    A: Mornings are full.
    U: remove the noon cutoff {window_end=}
  - |
    U: do you fix lawnmowers
    A: No, sorry.
    U: k
---
service: heritage_steam_railway
description: Buy tickets for a steam train excursion
slots:
  event:
    descriptions: Which excursion; special train
    examples: Santa Special; Polar Express; cream tea train; Murder Mystery; Jacobite; 1940s weekend
  ride_date:
    descriptions: Day of travel; date
    type: date
    examples: 14 Dec; Sunday; the 21st
  train:
    descriptions: Departure time; train time
    type: time
    examples: 10.30; 1pm; 15:45
  full_fares:
    descriptions: Adult tickets; adults
    type: integer
    examples: 2; one; 4
  half_fares:
    descriptions: Child tickets; children
    type: integer
    examples: 2; three; 1
  carriage:
    descriptions: Where to sit; coach type
    choices: open_saloon; compartment; observation_car; dining_car
  gift_aid:
    descriptions: Whether Gift Aid is added; charity tax relief
    choices: True; False
conversations:
  - |
    U: [Easter Bunny Express](event) [good friday](ride_date) [11am](train) [2](full_fares) + [3](half_fares) children
    A: Where would you like to sit?
    U: [those little private rooms like harry potter](carriage=compartment)
    A: Gift Aid?
    U: sure {gift_aid=True}
  - |
    U: Taking my [two](half_fares) grandsons to [Thomas](event), so [one](full_fares) adult.
    A: Trains are at [10](train), [12.15](train) and [2.30](train).
    U: The last. {train=2.30}
    U: [I don't pay tax](gift_aid=False), before you ask.
  - |
    U: [a table with lunch](carriage=dining_car) on [Mothers Day](ride_date) for [4](full_fares)
    A: Which departure?
    U: any {train=dontcare}
  - |
    U: is Flying Scotsman coming in May
    A: On [the 17th](ride_date) and [the 18th](ride_date).
    U: first day, [the glass coach at the back](carriage=observation_car) {ride_date=the 17th}
  - |
    A: Adults and children?
    U: [6](full_fares), [1](half_fares)
    U: little one has chickenpox, no child ticket {half_fares=}
  - |
    U: we did the ale train last year, this time the [fish and chip special](event)
    A: Date?
    U: [sat 9th](ride_date)
  - |
    U: can dogs come
    A: In the [open saloon](carriage=open_saloon) only.
    U: put us in there {carriage=open_saloon}
---
service: car_finance_settlement
description: Get a figure to pay off a car loan early
slots:
  acctNo:
    descriptions: Finance agreement number; account
    kind: code
    examples: 300418822; HP-77120; F9921A
  dob:
    descriptions: Customer's date of birth; DOB
    type: date
    examples: 3 March 1980; 11/07/92; June 5 1975
  payOn:
    descriptions: Day the payment will be made; settlement date
    type: date
    examples: Friday; 30 April; the 1st
  scope:
    descriptions: Paying all or part; settlement type
    choices: full; partial
  lumpSum:
    descriptions: Amount to pay now; overpayment
    type: amount
    examples: £2,000; $750; 5k
  why:
    descriptions: Reason for settling; reason
    choices: selling; trading_in; written_off; refinancing; spare_cash
conversations:
  - |
    U: [clear the lot](scope=full) on [HP-40917](acctNo) by [the 28th](payOn), [got a buyer lined up](why=selling)
    A: Date of birth?
    U: [14/2/88](dob)
  - |
    U: [got my bonus](why=spare_cash), want to [knock a chunk off](scope=partial), [£3000](lumpSum)
    A: The balance is £7,410. When will you pay?
    U: [tomorrow](payOn)
    U: [£2500](lumpSum), need tyres
  - |
    A: Agreement number and date of birth, please.
    U: [ninth of may seventy one](dob) and its [six six two oh one nine four](acctNo)
    A: Why are you settling?
    U: [insurer totalled it](why=written_off)
  - |
    U: what if I paid 1000, would the 289 a month drop
    A: To £254.
    U: hardly worth it
  - |
    U: [my bank's offered a lower rate](why=refinancing)
    A: I can quote to [15 June](payOn) or [15 July](payOn).
    U: later one gives me breathing room {payOn=15 July}
  - |
    U: [dealer's taking it in part ex](why=trading_in) on [Saturday](payOn)
    A: Noted.
    U: new car's delayed, no date now {payOn=}
  - |
    U: whats my account number {?acctNo}
    A: First, your date of birth?
    U: [Oct 30 1996](dob)
---
service: cycle_tour_luggage_transfer
description: Plan a self-guided cycling holiday with hired bikes
slots:
  route:
    descriptions: Named cycle route; trail
    examples: Coast to Coast; Loire à Vélo; Otago Rail Trail; Camino; Hebridean Way; Katy Trail
  set_off:
    descriptions: First day of riding; start date
    type: date
    examples: 3 June; Sunday; Sept 9
  riders:
    descriptions: Number of cyclists; group size
    type: integer
    examples: 2; five; 8
  km_per_day:
    descriptions: Daily distance in kilometres; km a day
    type: integer
    examples: 40; sixty; 85
  bikes:
    descriptions: Type of hire bike; bike
    choices: hybrid; gravel; road; e_bike
  overnight_in:
    descriptions: Towns to sleep in; overnight stops
    list: true
    kind: city
    examples: Keswick; Amboise; Clyde
  bags_moved:
    descriptions: Whether luggage is carried between hotels; bag transfer
    choices: True; False
conversations:
  - |
    U: [4](riders) of us, [Danube Path](route), [May 20](set_off), about [50](km_per_day) k a day on [pedelecs](bikes=e_bike), nights in [Linz](overnight_in) [Grein](overnight_in) and [Melk](overnight_in)
    A: Shall we move your bags?
    U: god yes {bags_moved=True}
    U: [Krems](overnight_in) in place of [Melk](-overnight_in)
  - |
    U: [skinny tyres and drop bars](bikes=road), [120](km_per_day) a day, [we carry our own stuff](bags_moved=False)
    A: Which route?
    U: [Way of the Roses](route)
  - |
    U: something flat for beginners
    A: Try the [Canal du Midi](route) in France or the [Greenway](route) in Ireland.
    U: france {route=Canal du Midi}
    A: Bike type?
    U: you choose {bikes=dontcare}
  - |
    A: How many riders, and how far a day?
    U: [three](riders), [35](km_per_day)
    U: we can manage [45](km_per_day) apparently
  - |
    U: I rode 200 once in my twenties. Never again. [Sixty](km_per_day), on [something for rough tracks](bikes=gravel).
    A: Starting when?
    U: [The first of August](set_off).
  - |
    U: stop in [Hexham](overnight_in)
    A: And [Carlisle](overnight_in)?
    U: no we know it too well
  - |
    U: start [easter monday](set_off), [2](riders) riders
    A: Many hotels are still shut then.
    U: hm take the date out {set_off=}
---
service: hotel_valet_parking
description: Ask a hotel's valet to bring the car round
slots:
  ticket:
    descriptions: Number on the valet stub; claim ticket
    kind: code
    examples: 4471; V-209; 00832
  room:
    descriptions: Guest's room; room number
    kind: code
    examples: 612; 1809; 27
  car:
    descriptions: Make or model of the car; vehicle
    examples: Lexus; Tahoe; BMW X5; camry; Porsche; Odyssey
  ready_at:
    descriptions: When the car should be outside; time
    type: time
    examples: 8.15; noon; 7pm
  door:
    descriptions: Entrance to bring it to; entrance
    choices: front; side; garage
  returning:
    descriptions: Whether the car is coming back tonight; in and out
    choices: True; False
  tip:
    descriptions: Gratuity to add; tip
    type: amount
    examples: $5; ten dollars; £3
conversations:
  - |
    U: ticket [5518](ticket) rm [1402](room) [Escalade](car) [7:45](ready_at) [main doors](door=front)
    A: Back tonight?
    U: no checking out {returning=False}
    U: add [$10](tip) for the guys
  - |
    U: lost my stub, its the [Subaru](car), room [330](room)
    A: Found it. When?
    U: dinner's at 8 so [7.30](ready_at), [back after](returning=True)
  - |
    A: Ticket number?
    U: [906](ticket)
    A: That isn't one of ours.
    U: thats my room lol. ticket is [2274](ticket) {room=906}
  - |
    U: [downstairs in the car park](door=garage) pls its pouring
    A: It will be there at [9:10](ready_at).
    U: great {ready_at=9:10}
  - |
    U: [Audi](car) at [six](ready_at), tip [twenty](tip)
    A: Thank you.
    U: I'll tip in cash, take it off the bill {tip=}
  - |
    U: is it really $65 a night
    A: It is.
    U: wow
  - |
    U: bring up [V-77](ticket)
    A: Front or side?
    U: whichever's quicker {door=dontcare}
---
service: boat_winter_layup
description: Have a boat lifted out and stored for the winter
slots:
  boat_make:
    descriptions: Make of the boat; builder
    examples: Beneteau; Boston Whaler; Westerly; Sea Ray; jeanneau; Catalina
  feet:
    descriptions: Length in feet; size
    type: integer
    examples: 22; thirty four; 41
  tonnes:
    descriptions: Weight in tonnes; displacement
    type: decimal
    examples: 3.5; 7.2; 12
  haul_out:
    descriptions: Day the boat is lifted out; lift date
    type: date
    examples: Oct 15; Monday; 1 November
  relaunch:
    descriptions: Day the boat goes back in; launch date
    type: date
    examples: April 10; 1 May; the 28th
  storage:
    descriptions: Where it is kept; storage type
    choices: outdoors; shed; heated_shed
  yard_work:
    descriptions: Jobs to do ashore; work list
    list: true
    examples: antifoul; anodes; shrink wrap; engine service; hull polish; rig check
conversations:
  - |
    U: [Moody](boat_make) [36](feet) about [6.8](tonnes)t, out [20 Oct](haul_out) in [2 April](relaunch), [on the hard is fine](storage=outdoors)
    A: Any work?
    U: [pressure wash](yard_work), [seacocks](yard_work), [antifouling](yard_work)
    U: I'll do the [bottom paint](-yard_work=antifouling) myself
  - |
    U: She's a wooden [Chris-Craft](boat_make) so [somewhere warm](storage=heated_shed).
    A: Length?
    U: [19](feet)
    A: We lift on [Nov 3](haul_out) or [Nov 17](haul_out).
    U: Before the frost, the sooner. {haul_out=Nov 3}
  - |
    A: When would you like to launch?
    U: by [Memorial Day](relaunch)
    A: And haul out?
    U: whenever the crane's free {haul_out=dontcare}
  - |
    U: [under cover but no need for heat](storage=shed), [Bayliner](boat_make)
    A: I'd recommend [winterizing](yard_work).
    U: yep cracked a block in 2018 never again {yard_work=winterizing}
  - |
    U: launch [March 15](relaunch)
    A: Booked.
    U: might sell her, so leave the launch open {relaunch=}
  - |
    U: whats your crane rated for, 20?
    A: 25 tonnes.
    U: good shes [14.5](tonnes)
  - |
    U: [28](feet) ft [Hunter](boat_make)
    A: Including the bowsprit?
    U: fine, [31](feet)
---
services: hotel_valet_parking; departure_lounge_entry
conversations:
  - |
    U: car at [5.30am](hotel_valet_parking.ready_at) please, stub [8812](hotel_valet_parking.ticket), and a lounge at [Logan](departure_lounge_entry.airport) from [6.30](departure_lounge_entry.entry)
    A: What time is the flight?
    U: [9:05](departure_lounge_entry.flight_time)
    A: How many?
    U: [the two of us](departure_lounge_entry.people=2)
    A: Will the car be back?
    U: no {hotel_valet_parking.returning=False}
    U: have it out by [5.15](hotel_valet_parking.ready_at) to be safe
  - |
    U: lounge [Thursday](departure_lounge_entry.visit_date), terminal [3](departure_lounge_entry.terminal=3)
    A: Done.
    U: and fetch my [Volvo](hotel_valet_parking.car)
    A: Room?
    U: [3](hotel_valet_parking.room)
---
services: holiday_let_agency_chat; heritage_steam_railway
conversations:
  - |
    U: cottage from [12 Dec](holiday_let_agency_chat.start) to [15 Dec](holiday_let_agency_chat.end) for [5](holiday_let_agency_chat.guests)
    A: I have one in Pickering.
    U: and the [Santa train](heritage_steam_railway.event) on our first day {heritage_steam_railway.ride_date=12 Dec}
    A: Adults?
    U: [2](heritage_steam_railway.full_fares) and [3](heritage_steam_railway.half_fares) kids
    A: The [4pm](heritage_steam_railway.train) has seats.
    U: lovely {heritage_steam_railway.train=4pm}
    U: cottage needs [3](holiday_let_agency_chat.bedrooms) bedrooms
---
services: cycle_tour_luggage_transfer; mobile_mechanic_callout
conversations:
  - |
    U: we start the [Devon Coast to Coast](cycle_tour_luggage_transfer.route) on [Saturday](cycle_tour_luggage_transfer.set_off) but the [Galaxy](mobile_mechanic_callout.auto) is [overheating](mobile_mechanic_callout.symptoms)
    A: When can the mechanic come?
    U: [Thursday](mobile_mechanic_callout.day)
    A: Address?
    U: [19 Holly Bank](mobile_mechanic_callout.addr)
    A: And how many are cycling?
    U: [six](cycle_tour_luggage_transfer.riders)
    U: start [Sunday](cycle_tour_luggage_transfer.set_off) in case he needs parts
