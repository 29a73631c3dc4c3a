service: regent_chauffeurs
description: Book a chauffeur-driven car
slots:
  booker: {descriptions: Person arranging the car; booked by, kind: person, examples: Pam Neale; Oscar; Ms Idowu}
  booker_phone: {descriptions: Number of the person arranging it; booker's phone, kind: phone, examples: 020 7946 0118; 555-0149; 07700 900230}
  passenger: {descriptions: Person being driven; lead passenger, kind: person, examples: Mr Tanaka; Eve Marlow; Dr Fuchs}
  passenger_phone: {descriptions: Mobile of the person being driven; passenger's phone, kind: phone, examples: 07700 900684; 555-0113; 07700 900057}
  chauffeur: {descriptions: Driver asked for; chauffeur, kind: person, examples: Winston; Karl Mertz; Mrs Dhillon}
  pickup: {descriptions: Where the journey starts; pickup address, kind: address, examples: 10 Eaton Row; 55 Bank Street; 3 Airport Way}
  stop: {descriptions: Address to call at on the way; intermediate stop, kind: address, examples: 8 Cedar Road; 121 High Street; 4 Mews Lane}
  dropoff: {descriptions: Where the journey ends; drop-off address, kind: address, examples: 1 Congress Square; 76 River Road; 30 Castle Hill}
  date: {descriptions: Day of the journey; pickup date, type: date, examples: Monday; 9 October; tomorrow}
  time: {descriptions: When the car arrives; pickup time, type: time, examples: 7am; 18:20; half four}
  return_time: {descriptions: When to be fetched for the trip back; return pickup, type: time, examples: 11pm; 17:00; six}
  riders: {descriptions: People in the car; passenger count, choices: 1; 2; 3; 4; 5; 6}
  cases: {descriptions: Suitcases to carry; luggage count, choices: 0; 1; 2; 3; 4}
  car_class: {descriptions: Type of car; vehicle class, choices: saloon; people carrier; limousine; vintage}
  language: {descriptions: Language the chauffeur should speak; driver's language, choices: English; German; Spanish; Mandarin}
  flight: {descriptions: Flight being met; flight number, kind: code, examples: BA117; LH 904; EK29}
  account: {descriptions: Account the fare is charged to; account code, kind: code, examples: RC-2210; 88143; CORP7}
  wheelchair: {descriptions: Whether wheelchair access is needed; accessible car, choices: True; False}
conversations:
  - |
    U: This is [Pippa Shaw](booker) on [020 7946 0450](booker_phone), account [RC-881](account). Please meet [Herr Brandt](passenger) off [LH 922](flight) on [Tuesday](date) at [10:15](time) and take him to [5 Canada Place](dropoff). He has [two](cases=2) cases, he [only speaks what they speak in Berlin](language=German), and an [S-Class](car_class=saloon) would do.
  - |
    U: I need fetching from [22 Lansdowne Road](pickup), and I'd like [Winston](chauffeur) if he's working.
    A: He is. Where are you going, and what name shall he ask for?
    U: I'm [Cora Bell](passenger), and the restaurant's a surprise, so my husband will ring you with that.
  - |
    U: [stretch](car_class=limousine) for [six](riders=6) on prom night, which is [4 July](date), from [9 Elm Drive](pickup) at [6:30](time), via [40 Oak Avenue](stop), to [1 Manor Park](dropoff), back at [11:30](return_time). I'm [Donna Leigh](booker) and my daughter [Kayla](passenger) is on [07700 900725](passenger_phone).
  - |
    U: Grandad would love a [1930s Rolls](car_class=vintage) to get him to [17 Church Street](dropoff), if his wheelchair can go in it. {wheelchair=True}
    A: Only our [people carrier](car_class) has a ramp, I'm sorry to say.
    U: It had better be that one then, he can't manage a step. {car_class=people carrier}
---
service: summit_conference
description: Register delegates for a conference
slots:
  delegate: {descriptions: Name on the badge; attendee, kind: person, examples: Ines Faro; Bill; Dr Kwan}
  employer: {descriptions: Organisation shown on the badge; company, kind: company, examples: Medway Water; Tessel; Arno Labs}
  day: {descriptions: Day being attended; conference date, type: date, examples: Wednesday; 10 October; the 5th}
  badge_time: {descriptions: Slot for collecting the badge; check-in time, type: time, examples: 8:30; 9am; ten}
  venue: {descriptions: Address of the conference centre; venue, kind: address, examples: 2 Forum Way; 90 Dock Road; 14 College Green}
  passes: {descriptions: Number of passes; tickets, choices: 1; 2; 3; 4; 5}
  track: {descriptions: Stream of talks chosen; track, choices: security; climate; finance; education}
  mobile: {descriptions: Delegate's mobile; contact number, kind: phone, examples: 07700 900319; 555-0158; 07700 900802}
conversations:
  - |
    U: Please register [Dr Amy Lau](delegate) of [Northgate College](employer) for the talks on [teaching and classrooms](track=education).
  - |
    U: we want [3](passes) passes for the [hackers and ransomware](track=security) day
    A: That stream runs on [Wednesday](day) and is repeated on [Friday](day).
    U: the repeat please, we've got a release midweek {day=Friday}
  - |
    U: My train gets in at 8:10, so I'll collect my badge at [8:45](badge_time) from [6 Exchange Square](venue).
  - |
    U: I'm [Joe Tindall](delegate) from [Verdant](employer), here for [carbon and sea levels](track=climate).
    A: Your badge will read [Joe Tindall](delegate), [Verdant](employer). Is that right?
    U: Leave the firm off, actually, as I'll have resigned by then. {employer=}
---
service: volt_energy_move
description: Open an energy account at a new home
slots:
  holder: {descriptions: Name on the energy bill; account holder, kind: person, examples: Lisa Munt; Goran; Mr Peake}
  old_address: {descriptions: Home being left; previous address, kind: address, examples: 3 Hope Street; 67 Ridge Road; 12 Alma Place}
  new_address: {descriptions: Home to be supplied; new address, kind: address, examples: 8 Lark Rise; 140 Bath Road; 5 Tower Court}
  start_date: {descriptions: Day supply starts at the new home; move-in date, type: date, examples: 1 June; Friday; the 20th}
  reading: {descriptions: Opening meter reading; meter figure, type: integer, examples: 20417; 883; 55120}
  fuel: {descriptions: What is supplied; fuel, choices: electricity; gas; both}
  monthly: {descriptions: Monthly direct debit; payment amount, type: amount, examples: £90; 120 pounds; £145}
  pay_day: {descriptions: Date of the first payment; first debit, type: date, examples: the 1st; 28 June; the 15th}
conversations:
  - |
    U: I'm [Ewa Nowak](holder) and I get the keys to [16 Swift Close](new_address) on [Friday](start_date). It's [all storage heaters with no gas pipe](fuel=electricity).
  - |
    U: we're leaving [4 Tan Yard](old_address) and wanted to tell you early
    A: Thank you. Where are you moving to, and when?
    U: still house hunting, we're at my mums in Crewe for a month or two
  - |
    U: The last people left a note saying 30110 but the meter shows [30186](reading), and I can manage [£110](monthly) a month.
  - |
    U: I want [gas and electric](fuel=both) from [2 May](start_date), paying from [the 5th](pay_day).
    A: Supply starts on [2 May](start_date), with the first payment on [the 5th](pay_day).
    U: I don't get paid until the 25th, so take the money on [the 26th](pay_day).
---
service: fibrely_install
description: Order home broadband and book the engineer
slots:
  customer: {descriptions: Name on the broadband contract; customer, kind: person, examples: Max Ferry; Lola; Mrs Quaye}
  address: {descriptions: Where the line is installed; installation address, kind: address, examples: 21 Holm Road; 9 Dyers Walk; 304 Green Lane}
  install_date: {descriptions: Day the engineer comes; installation date, type: date, examples: Monday; 4 June; the 23rd}
  install_time: {descriptions: Time the engineer comes; appointment time, type: time, examples: 8am; 1pm; half ten}
  at_home: {descriptions: Who lets the engineer in; person at home, kind: person, examples: Ted; Mina Ray; Mr Coe}
  speed: {descriptions: Package speed; tier, choices: basic; fast; gigabit}
  boosters: {descriptions: Wi-fi boosters to supply; number of extenders, choices: 0; 1; 2; 3}
  max_monthly: {descriptions: Most to pay each month; monthly budget, type: amount, examples: £30; 45 pounds; $60}
conversations:
  - |
    U: I only do emails, so [your slowest package](speed=basic) is plenty at [2 Almshouse Row](address), under [£25](max_monthly) if possible.
  - |
    U: three gamers in the house so we want the [1000 meg](speed=gigabit) one with [two](boosters=2) boosters
    A: Certainly. Whose name is it in, and who will let the engineer in?
    U: [Yusuf](at_home) never leaves so him for the door, contract's me, [Callum Reid](customer)
  - |
    U: The engineer didn't turn up on the 3rd, so can we try [the 10th](install_date) at [eight](install_time)?
  - |
    A: I can offer [Tuesday](install_date) at [9am](install_time) or [Saturday](install_date) at [1pm](install_time).
    U: The weekend one, please, as I've no holiday left to take. {install_date=Saturday} {install_time=1pm}
---
service: coral_dive_trips
description: Book places on a dive boat
slots:
  diver: {descriptions: Lead diver; name on the booking, kind: person, examples: Finn Oakes; Marisol; Mr Dacre}
  guide: {descriptions: Dive guide wanted; guide, kind: person, examples: Nico; Bea Strand; Captain Ali}
  site: {descriptions: Kind of dive; dive site, choices: wreck; reef; cave}
  harbour: {descriptions: Town the boat leaves from; departure harbour, kind: city, examples: Plymouth; Oban; Weymouth}
  date: {descriptions: Day of the trip; dive date, type: date, examples: Sunday; 14 August; the 2nd}
  time: {descriptions: When the boat leaves; departure time, type: time, examples: 7:30; 1pm; nine}
  divers: {descriptions: People diving; places on the boat, choices: 1; 2; 3; 4; 5; 6}
  logged: {descriptions: Dives the lead diver has done; logged dives, type: integer, examples: 15; forty; 200}
conversations:
  - |
    U: [Three](divers=3) of us want to see the [sunken destroyer](site=wreck) off [Portland](harbour), and I've [85](logged) dives in my book.
  - |
    U: is [Nico](guide) taking anyone to the [coral and clownfish](site=reef) on [thursday](date)
    A: He is, leaving at [8:15](time). How many places would you like?
    U: [just mine](divers=1) on that boat, my wife will be on the beach {time=8:15}
  - |
    U: It's [Petra Lind](diver), I'd like the [underwater grotto](site=cave), and any day next month is fine. {date=dontcare}
  - |
    U: We'll go from [Swanage](harbour) on [the 9th](date), there are [four](divers=4) of us.
    A: That's [four](divers=4) divers from [Swanage](harbour) on [the 9th](date).
    U: Sorry, Swanage is where we're staying. The boat we want goes from [Poole](harbour).
---
service: snorkel_kit_hire
description: Hire diving equipment
slots:
  hirer: {descriptions: Who is hiring the gear; customer, kind: person, examples: Gail Roe; Anton; Mr Yeoh}
  gear: {descriptions: Items to hire; equipment, list: true, examples: drysuit; regulator; fins; torch; dive computer; mask; weight belt; hood}
  tanks: {descriptions: Number of air cylinders; tanks, type: integer, examples: 2; four; 6}
  size: {descriptions: Suit size; size, choices: small; medium; large}
  shop: {descriptions: Town of the shop used; pickup shop, kind: city, examples: Falmouth; Largs; Brixham}
  collect_date: {descriptions: Day the gear is picked up; hire start, type: date, examples: Friday; 13 August; tomorrow}
  collect_time: {descriptions: Time the gear is picked up; pickup time, type: time, examples: 7am; 5:30; noon}
  return_date: {descriptions: Day the gear comes back; hire end, type: date, examples: Monday; 16 August; the 4th}
conversations:
  - |
    U: I've my own mask but need a [wetsuit](gear) and [fins](gear), and I'm [six foot four and broad with it](size=large).
  - |
    U: could I get a [torch](gear), a [compass](gear) and [2](tanks) cylinders from [friday](collect_date)
    A: Of course. When will you bring them back?
    U: [monday](return_date), and scratch the [torch](-gear), I've just found mine
  - |
    U: [Ola Sund](hirer) here, I'll be at the [Penzance](shop) shop at [half seven](collect_time), before the boat goes at nine.
  - |
    U: I took a medium [drysuit](gear) last time and it was swimming on me.
    A: Would you like to try a [small](size) on this occasion?
    U: Yes, let's do that, and I'll return it on [the 18th](return_date). {size=small}
---
services: regent_chauffeurs; summit_conference
conversations:
  - |
    U: Register [Helen Marsh](summit_conference.delegate) for [Tuesday](summit_conference.day) at [3 Forum Street](summit_conference.venue), picking up her badge at [9](summit_conference.badge_time).
    A: She's registered. Would she like a car to take her?
    U: Yes, get her there from [48 Priory Gardens](regent_chauffeurs.pickup), leaving at [8:10](regent_chauffeurs.time). {regent_chauffeurs.passenger=Helen Marsh} {regent_chauffeurs.dropoff=3 Forum Street} {regent_chauffeurs.date=Tuesday}
  - |
    U: I need [five](summit_conference.passes=5) passes, but only [three](regent_chauffeurs.riders=3) of us want the car because the others live nearby.
  - |
    U: I'm [Tomas Vega](summit_conference.delegate), attending the [banking and markets](summit_conference.track=finance) sessions at [20 Guild Road](summit_conference.venue) on [the 8th](summit_conference.day).
    A: You're registered. Do you need a car to the venue?
    U: Not to it, but away from it, at [5:30](regent_chauffeurs.time) that day. I'll tell the driver where when I know. {regent_chauffeurs.pickup=20 Guild Road} {regent_chauffeurs.date=the 8th} {regent_chauffeurs.passenger=Tomas Vega}
  - |
    U: car for [Ms Zhang](regent_chauffeurs.passenger) off flight [CA855](regent_chauffeurs.flight) on [sunday](regent_chauffeurs.date), she needs a driver who [speaks Chinese like in Beijing](regent_chauffeurs.language=Mandarin)
    A: That's arranged. Is she attending the conference?
    U: yes on [monday](summit_conference.day), for [Huaxin Solar](summit_conference.employer) {summit_conference.delegate=Ms Zhang}
    A: She's registered for [monday](summit_conference.day). Anything else?
    U: she's flying a day early now so the car is [saturday](regent_chauffeurs.date)
  - |
    U: I'm [Bridget](regent_chauffeurs.booker), the PA, on [0113 496 0917](regent_chauffeurs.booker_phone), and the car is for [Mr Aziz](regent_chauffeurs.passenger) on [07700 900148](regent_chauffeurs.passenger_phone).
    A: Thank you. Which name and number should go on the conference pass?
    U: His, in both cases, as I'm staying in the office. {summit_conference.delegate=Mr Aziz} {summit_conference.mobile=07700 900148}
  - |
    A: I have the car at [7:45](regent_chauffeurs.time) and badge collection at [8:30](summit_conference.badge_time).
    U: The badge slot is right, but with the roadworks the car should come at [7:15](regent_chauffeurs.time). {summit_conference.badge_time=8:30}
  - |
    U: Have [Karl](regent_chauffeurs.chauffeur) drive on [6 March](regent_chauffeurs.date), and put [Nora Quist](summit_conference.delegate) on the delegate list for that date, as she's the one he's driving. {summit_conference.day=6 March} {regent_chauffeurs.passenger=Nora Quist}
  - |
    U: [Two](summit_conference.passes=2) passes please, and a [minivan](regent_chauffeurs.car_class=people carrier) for the same two, calling at [7 Mill Bank](regent_chauffeurs.stop) on the way. {regent_chauffeurs.riders=2}
    A: That's done, with a stop at [7 Mill Bank](regent_chauffeurs.stop).
    U: No need to stop now, he'll walk round to mine. And add a pass for our intern, who'll cycle, so [three](summit_conference.passes=3). {regent_chauffeurs.stop=}
  - |
    U: we're at the [encryption](summit_conference.track=security) talks on [thursday](summit_conference.day)
    A: That's noted. Shall I book a car for [thursday](regent_chauffeurs.date)?
    U: no we'll walk that day, but [friday](regent_chauffeurs.date) we need one to [1 Terminal Road](regent_chauffeurs.dropoff) with [four](regent_chauffeurs.cases=4) suitcases
---
services: volt_energy_move; fibrely_install
conversations:
  - |
    U: I'm [Aaron Platt](volt_energy_move.holder), moving from [2 Sidney Street](volt_energy_move.old_address) to [35 Orchard Park](volt_energy_move.new_address) on [9 June](volt_energy_move.start_date).
    A: Your energy account is set up. Would you like broadband too?
    U: Yes, at the new place, with the engineer on [11 June](fibrely_install.install_date). {fibrely_install.address=35 Orchard Park} {fibrely_install.customer=Aaron Platt}
  - |
    U: I can afford [£130](volt_energy_move.monthly) a month for [heating and power together](volt_energy_move.fuel=both) and no more than [£35](fibrely_install.max_monthly) for the internet.
  - |
    U: install the [middle](fibrely_install.speed=fast) package at [7 Ropery Walk](fibrely_install.address) on [friday](fibrely_install.install_date) at [10](fibrely_install.install_time)
    A: That's booked. Do you need energy at that address as well?
    U: yes from the same day, [just for the boiler and hob](volt_energy_move.fuel=gas) {volt_energy_move.new_address=7 Ropery Walk} {volt_energy_move.start_date=friday}
    A: Your gas starts on [friday](volt_energy_move.start_date). Do you have a meter reading?
    U: it says [4471](volt_energy_move.reading). oh and can the wifi man come at [2](fibrely_install.install_time), the van's there in the morning
  - |
    U: The energy goes in my name, [Shona Reid](volt_energy_move.holder), and the broadband in my flatmate [Lily Chen](fibrely_install.customer)'s.
    A: That's done. Who will be in for the engineer?
    U: That'll be me, since Lily works twelve-hour shifts. {fibrely_install.at_home=Shona Reid}
  - |
    U: Start the power and fit the router on [1 September](volt_energy_move.start_date), both at [60 Abbey Road](volt_energy_move.new_address). {fibrely_install.install_date=1 September} {fibrely_install.address=60 Abbey Road}
    A: The energy is fine, but the first engineer is on [4 September](fibrely_install.install_date).
    U: We'll survive three days on our phones, so take that. {fibrely_install.install_date=4 September}
  - |
    U: I'm closing the energy at [18 Vale Terrace](volt_energy_move.old_address), and my daughter is staying on there and wants broadband put in under [Jess Howe](fibrely_install.customer). {fibrely_install.address=18 Vale Terrace}
  - |
    A: I suggest [£95](volt_energy_move.monthly) a month for energy, starting on [the 1st](volt_energy_move.pay_day). And how many boosters for the broadband?
    U: The amount's fine but take it on [the 16th](volt_energy_move.pay_day), and [none](fibrely_install.boosters=0), it's a tiny flat. {volt_energy_move.monthly=£95}
  - |
    U: Supply from [Monday](volt_energy_move.start_date) please, and the engineer on [Wednesday](fibrely_install.install_date) with Dad's friend [Reg](fibrely_install.at_home) letting him in.
    A: That's energy from [Monday](volt_energy_move.start_date) and broadband on [Wednesday](fibrely_install.install_date).
    U: The landlord says we can have the keys on [Saturday](volt_energy_move.start_date), so bring the first one forward.
  - |
    U: new house is [3 Pippin Close](volt_energy_move.new_address) for the [lights and sockets](volt_energy_move.fuel=electricity) account
    A: It's opened. Should the broadband go to [3 Pippin Close](fibrely_install.address) as well?
    U: no thats for my shop at [88 Market Street](fibrely_install.address), any time of day is ok {fibrely_install.install_time=dontcare}
---
services: coral_dive_trips; snorkel_kit_hire
conversations:
  - |
    U: I'm [Ross Tait](coral_dive_trips.diver) and I'd like [two](coral_dive_trips.divers=2) places from [Oban](coral_dive_trips.harbour) on [Saturday](coral_dive_trips.date) at [9](coral_dive_trips.time).
    A: You're aboard. Do you need to hire any equipment?
    U: [Four](snorkel_kit_hire.tanks) tanks from your shop there, picked up at [8](snorkel_kit_hire.collect_time) that morning. {snorkel_kit_hire.shop=Oban} {snorkel_kit_hire.collect_date=Saturday} {snorkel_kit_hire.hirer=Ross Tait}
  - |
    U: We dive the [old steamer on the seabed](coral_dive_trips.site=wreck) on [the 12th](coral_dive_trips.date), so I'll get a [drysuit](snorkel_kit_hire.gear) on [the 11th](snorkel_kit_hire.collect_date) and return it on [the 13th](snorkel_kit_hire.return_date).
  - |
    U: need a [regulator](snorkel_kit_hire.gear) and [gloves](snorkel_kit_hire.gear) from [tuesday](snorkel_kit_hire.collect_date) to [friday](snorkel_kit_hire.return_date)
    A: They're reserved. Would you like a place on the boat?
    U: yes on the last day of the hire, with [Bea](coral_dive_trips.guide) {coral_dive_trips.date=friday}
    A: You're with [Bea](coral_dive_trips.guide), but the boat gets back after the shop shuts.
    U: then I'll bring the kit back [saturday](snorkel_kit_hire.return_date)
    A: That's extended. Which harbour would you like to leave from?
    U: [Looe](coral_dive_trips.harbour), though I'll get the gear in [Plymouth](snorkel_kit_hire.shop) where I live
    A: Very good. How many dives have you logged so far?
    U: about [sixty](coral_dive_trips.logged). swap the [gloves](-snorkel_kit_hire.gear) for a [hood](snorkel_kit_hire.gear) btw
    A: Done. The boat leaves at [7:30](coral_dive_trips.time) or [12:30](coral_dive_trips.time).
    U: the dawn one, the water's clearer {coral_dive_trips.time=7:30}
  - |
    U: [Three](coral_dive_trips.divers=3) divers on the boat and [six](snorkel_kit_hire.tanks) cylinders, please.
    A: That's [three](coral_dive_trips.divers=3) places and [six](snorkel_kit_hire.tanks) cylinders.
    U: Dan's got an ear infection, so we're down to [two](coral_dive_trips.divers=2), but we'll use his air ourselves.
  - |
    U: The trip to the [flooded caverns](coral_dive_trips.site=cave) is under [Maya Ortiz](coral_dive_trips.diver).
    A: Thank you. Is the equipment hire in the same name?
    U: No, she has her own. It's me, [Ben Ortiz](snorkel_kit_hire.hirer), who needs a [medium](snorkel_kit_hire.size) [wetsuit](snorkel_kit_hire.gear).
  - |
    A: I have the boat at [8am](coral_dive_trips.time) and your gear collection at [10am](snorkel_kit_hire.collect_time).
    U: I can hardly collect it after we've sailed, those two are reversed. {coral_dive_trips.time=10am} {snorkel_kit_hire.collect_time=8am}
  - |
    U: boat, kit pickup and kit return all on [sunday](coral_dive_trips.date) please, its only a day trip {snorkel_kit_hire.collect_date=sunday} {snorkel_kit_hire.return_date=sunday}
  - |
    U: I'd like the [atoll](coral_dive_trips.site=reef) trip on [2 May](coral_dive_trips.date), and an [underwater camera](snorkel_kit_hire.gear) from the same day. {snorkel_kit_hire.collect_date=2 May}
    A: Gales are forecast then, so the skipper may have to reschedule.
    U: Clear the trip date until he decides. I'll still take the camera for the rock pools. {coral_dive_trips.date=}
  - |
    U: I'll be at the [Brixham](snorkel_kit_hire.shop) shop at [five](snorkel_kit_hire.collect_time) for a [dive computer](snorkel_kit_hire.gear).
    A: It'll be ready. Would you like to sail from [Brixham](coral_dive_trips.harbour) as well?
    U: Yes, from there, and I don't mind which guide we get. {coral_dive_trips.harbour=Brixham} {coral_dive_trips.guide=dontcare}
