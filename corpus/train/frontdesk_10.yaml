service: smokehouse_walk_in_list
description: Join a restaurant's waiting list
slots:
  first_name: {descriptions: First name; name to call out, kind: first_name, examples: Trey; Lupe; Hana}
  last_name: {descriptions: Last name; surname, kind: last_name, examples: Boone; Salazar; Cho}
  party: {descriptions: Party size; how many people, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  cell: {descriptions: Cell number; number to text, kind: phone, examples: 512-555-0144; 555 0181; (214) 555-0106}
  max_wait: {descriptions: Longest wait; how long they will wait, kind: duration, examples: 20 minutes; an hour; 45 min}
  arriving: {descriptions: Arrival time; when they will be here, type: time, examples: "6:30; seven; noon"}
  table: {descriptions: Table type; seating, choices: booth; patio; bar}
  high_chairs: {descriptions: High chairs; baby seats, choices: 0; 1; 2}
conversations:
  - |
    A: How many in your party?
    U: uh lets see me her and the three kids so [five](party=5), and [one](high_chairs=1) of em needs a high chair
  - |
    A: Name?
    U: [Dontae](first_name) party of [2](party)
  - |
    A: Booth, patio or bar?
    U: first available {table=dontcare}
  - |
    A: What number should we text?
    U: how longs the wait
  - |
    U: hey were leaving the game now its like 5:50 so well be there [6:20](arriving), [my buddy and i](party=2), can wait [half an hour](max_wait) tops, put it under [Kowalczuk](last_name)
  - |
    U: put us down [me and my folks](party=3) [outside](table=patio)
    A: The patio is 50 minutes, but a [booth](table) is open now.
    U: well take that {table=booth}
    A: Name and cell?
    U: [yesenia](first_name) [five one two five five five oh one three seven](cell)
  - |
    A: Last name?
    U: [Nakagawa](last_name)
    A: And first?
    U: [Emi](first_name). we're [4](party)
    A: Got it, [4](party).
    U: wait my sisters coming too {party=5}
  - |
    A: Any high chairs?
    U: [nope](high_chairs=0)
    A: How long are you willing to wait?
    U: movie starts at 9 so [15 mins](max_wait)
  - |
    U: did yall skip us we been here since 7
---
service: ashcombe_travel_notice
description: Tell the bank a card will be used abroad
slots:
  countries: {descriptions: Countries; places being visited, list: true, kind: country, examples: Thailand; peru; South Africa}
  leaving: {descriptions: Leaving date; trip starts, type: date, examples: 2 Feb; friday; tomorrow}
  returning: {descriptions: Return date; trip ends, type: date, examples: 20 Feb; the 9th; next sunday}
  card: {descriptions: Card; which card, choices: debit; credit; both}
  daily_limit: {descriptions: Daily cash limit; ATM limit, type: amount, examples: £200; 500; three hundred}
  phone_abroad: {descriptions: Phone abroad; number while away, kind: phone, examples: +66 81 555 0133; 07700 900724; +1 305 555 0148}
  first: {descriptions: First name; cardholder's first name, kind: first_name, examples: Alys; Rafael; Nkem}
  last: {descriptions: Last name; cardholder's surname, kind: last_name, examples: Probert; Souza; Okeke}
conversations:
  - |
    U: going [vietnam](countries) [laos](countries) and [cambodia](countries) [jan 6](leaving) - [feb 17](returning) dont block my card like u did in mexico
  - |
    A: When do you leave?
    U: back on [the thirtieth](returning)
  - |
    A: Which card will you take?
    U: [the two of them](card=both) just in case
  - |
    A: Where are you going?
    U: on a cruise
  - |
    A: Can I take your name?
    U: yes its doctor [Oluwaseyi](first) [Bankole](last)
  - |
    U: i go to [Iraq](countries) for my mother operation on [tuesday](leaving), there is only cash so i need take [400](daily_limit) each day with [debit](card)
    A: That's set. When do you return?
    U: i dont know yet depend on her
  - |
    U: [austria](countries) and [slovakia](countries) from [the 8th](leaving)
    A: Noted, [austria](countries) and [slovakia](countries).
    U: sorry [slovenia](countries) not [slovakia](-countries) i always do that
  - |
    A: Your cash limit is [£250](daily_limit) a day. Keep that?
    U: yeah plenty {daily_limit=£250}
    A: And a number while you're away?
    U: [0034 655 501 190](phone_abroad)
  - |
    U: [Whitaker](last), [usa](countries), [credit](card) card, home [12/4](returning)
---
service: wavelength_lost_sim
description: Block a lost phone and get a new SIM
slots:
  lost_number: {descriptions: Lost number; number to block, kind: phone, examples: 07700 900117; 07700900592; 07700 900 348}
  contact_number: {descriptions: Contact number; another phone to reach them, kind: phone, examples: 07700 900806; 01632 960235; 020 7946 0392}
  handset: {descriptions: Handset; phone model, examples: iphone 13; samsung s21; pixel 6; old nokia; Xiaomi 12; moto g; iPhone XR; Honor 90}
  lost_date: {descriptions: Date lost; when it went missing, type: date, examples: yesterday; saturday; 4 July}
  lost_time: {descriptions: Time lost; roughly what time, type: time, examples: 11pm; half three; "08:15"}
  stolen: {descriptions: Stolen; was it theft, choices: True; False}
  crime_ref: {descriptions: Crime reference; police number, kind: code, examples: CR-4471902; 5521/24; 01/88213}
  get_sim: {descriptions: New SIM delivery; how to get the SIM, choices: post; store; eSIM}
  name: {descriptions: Name; account holder, kind: person, examples: Kyle Benn; Sumaya Noor; Andrei Lupu}
conversations:
  - |
    U: guy on a bike snatched my [iphone 14](handset) [today](lost_date) about [5.30](lost_time) block it quick [07700900265](lost_number) {stolen=True}
  - |
    A: Which number should I block?
    U: im on my mums phone [07700 900741](contact_number), mine is [07700 900058](lost_number)
  - |
    A: Was it stolen?
    U: no left it in a taxi [friday](lost_date) {stolen=False}
  - |
    A: Do you have a crime reference?
    U: police havent got back to me
  - |
    A: When did you lose it?
    U: had it at 9 on the train, gone by [ten](lost_time)
  - |
    U: um so i dropped my [galaxy a fifty four](handset) in the canal {stolen=False}
    A: Oh dear. Shall I [post](get_sim) a SIM, or will you go to a [store](get_sim)?
    U: ill go in its quicker {get_sim=store}
    A: Your name?
    U: [lakshmi pillai](name)
  - |
    U: phone is robbed [sunday](lost_date), police give me paper [CR-660218](crime_ref) {stolen=True}
    A: How can we reach you?
    U: [01632 960871](contact_number) is my work ask for [Ibrahima Balde](name) thats me
  - |
    A: I can set up an [eSIM](get_sim) right now.
    U: my spares too old for that just [send one out](get_sim=post)
  - |
    U: will i get charged if someone rings australia on it
---
service: swift_air_standby_earlier
description: Ask to move to an earlier or later flight on the day
slots:
  confirmation: {descriptions: Confirmation code; record locator, kind: code, examples: GHT44P; x9l2mm; 7KQ1RD}
  last_name: {descriptions: Last name; passenger surname, kind: last_name, examples: Alvarado; Chen; Olsen}
  destination: {descriptions: Destination; flying to, kind: city, examples: Chicago; atlanta; San Juan}
  booked_time: {descriptions: Booked flight time; current departure, type: time, examples: "6:15 pm; 9; 14:05"}
  wanted_time: {descriptions: Wanted flight time; new departure, type: time, examples: "1:30; noon; 8pm"}
  travelers: {descriptions: Travelers; how many people, choices: 1; 2; 3; 4}
  checked_bag: {descriptions: Bag already checked; has checked luggage, choices: True; False}
  loyalty_no: {descriptions: Frequent flyer number; loyalty ID, kind: code, examples: SW2209184; 771 004 52; 90AA312}
conversations:
  - |
    U: meeting ended early im on the [7:40](booked_time) to [denver](destination) any room on the [3:15](wanted_time), carry on only {checked_bag=False}
  - |
    A: Which flight are you booked on?
    U: i want the [noon](wanted_time) one
  - |
    A: How many travelers?
    U: [me and a coworker](travelers=2)
  - |
    A: Have you checked a bag?
    U: yeah like 10 min ago. [LM28QC](confirmation) {checked_bag=True}
  - |
    A: Confirmation code?
    U: i got my miles number [SW8801274](loyalty_no) does that work, last name [Abdelrahman](last_name)
  - |
    U: stuck in traffic gonna miss my [9:05](booked_time)
    A: There's an [11:20](wanted_time), a [2:10](wanted_time) and a [5:45](wanted_time).
    U: soonest {wanted_time=11:20}
    A: Where to?
    U: [st louis](destination)
  - |
    U: uh [pham](last_name) [three](travelers=3) of us going to [houston](destination) wed like the [four thirty five](wanted_time) instead of the [eight ten](booked_time)
    A: Only two seats are left on that one.
    U: ok move [two](travelers=2) my husband can wait
  - |
    A: Which time would you like?
    U: anything just get me home {wanted_time=dontcare}
  - |
    U: is standby free for gold
---
service: atlas_chauffeur_hire
description: Hire a car with a driver
slots:
  passenger: {descriptions: Passenger; who is being driven, kind: person, examples: Ms Adeyemi; Hiroshi Mori; Paul Renard}
  booker: {descriptions: Booked by; person arranging it, kind: person, examples: Kelly Dunn; Samir; Joyce Tan}
  company: {descriptions: Company; account to bill, kind: company, examples: Siemens; Harlow Capital; Tata Steel}
  pickup: {descriptions: Pick-up; start point, examples: the Savoy; Heathrow T5; 20 Bank Street; Kings Cross; head office; City Airport; the Hilton; Canary Wharf}
  dropoff: {descriptions: Drop-off; end point, examples: Gatwick; the ExCeL; Oxford; 4 Park Lane; Wembley; St Pancras; the factory; Ascot}
  date: {descriptions: Date; day, type: date, examples: monday; 12 Nov; tomorrow}
  time: {descriptions: Pick-up time; start time, type: time, examples: 7am; "14:45; half eight"}
  hours: {descriptions: Hire length; how long, kind: duration, examples: 4 hours; half a day; 90 minutes}
  car: {descriptions: Car; vehicle class, choices: saloon; limousine; minibus}
conversations:
  - |
    U: [Trish](booker) from [Lindqvist Pharma](company) here need a car for [Dr Anand Krishnan](passenger) [weds](date) [0715](time)
  - |
    A: Where from?
    U: [Luton airport](pickup) to [the Dorchester](dropoff)
  - |
    A: Who is the passenger?
    U: our ceo
  - |
    A: How long do you need the car?
    U: from [two](time) for [six hours](hours)
  - |
    A: Which car?
    U: its prom so the [stretch](car=limousine) one obviously, [4 july](date)
  - |
    U: good afternoon i am assistant of [Madame Diabaté](passenger) she has lunch at 1 at [the Shard](dropoff) and must be collected from [Claridges](pickup)
    A: I suggest [12:15](time).
    U: she prefers early, [12:00](time)
    A: And your name?
    U: [Awa Koné](booker)
  - |
    U: [minibus](car) [the office](pickup) to [Twickenham](dropoff) [sat](date)
    A: Which company?
    U: [Rees Jones Surveyors](company)
  - |
    A: That's [Euston](pickup) to [Soho House](dropoff).
    U: other way {pickup=Soho House} {dropoff=Euston}
    A: Corrected. Who's travelling?
    U: me, [Jonah Weiss](passenger) {booker=Jonah Weiss}
  - |
    U: um [ordinary car](car=saloon) [twenty past five](time) [tomorrow](date)
---
service: grit_gym_guest_pass
description: Get a guest pass for a friend
slots:
  member_first: {descriptions: Member first name; your first name, kind: first_name, examples: Liam; Sana; Bruno}
  member_last: {descriptions: Member last name; your surname, kind: last_name, examples: Doherty; Mirza; Alves}
  guest_first: {descriptions: Guest first name; friend's first name, kind: first_name, examples: Cody; Rhea; Ming}
  guest_last: {descriptions: Guest last name; friend's surname, kind: last_name, examples: Platt; Kapoor; Xu}
  guest_age: {descriptions: Guest age; friend's age, kind: age, examples: 18; thirty; 55}
  from_date: {descriptions: Start date; first visit, type: date, examples: today; sat; 3 May}
  valid_for: {descriptions: Pass length; how long it lasts, kind: period, examples: 1 day; a week; three days}
  pool: {descriptions: Pool access; include swimming, choices: True; False}
conversations:
  - |
    U: can i bring my cousin [Tendai](guest_first) [Moyo](guest_last) [tomorrow](from_date) hes over for [a week](valid_for) so that long
  - |
    A: What's your name?
    U: im [Ryan](member_first) [Gallacher](member_last) shes [Mei](guest_first) [Sun](guest_last)
  - |
    A: Your guest's name?
    U: [Ximena](guest_first) dont know her last name
  - |
    A: How old is your guest?
    U: same as me ish, [26](guest_age)
  - |
    A: Do they want the pool?
    U: how much extra
  - |
    U: pass for my dad [Abdulla](guest_first) hes [sixty one](guest_age) only wants the swimming really {pool=True}
    A: For [one day](valid_for) or [five days](valid_for)?
    U: five {valid_for=five days}
  - |
    A: Member surname?
    U: [Fontaine](member_last)
    A: Guest surname?
    U: same shes my wife {guest_last=Fontaine}
    A: And her first name?
    U: [Odile](guest_first)
  - |
    U: [Kofi](member_first) here guest for [friday](from_date) weights only no pool {pool=False}
    A: Who is the guest?
    U: was gonna be jake but now [Harpreet](guest_first) [Dhaliwal](guest_last)
  - |
    U: [3 days](valid_for) starting [the 19th](from_date)
---
service: crofters_heating_oil
description: Order heating oil
slots:
  litres: {descriptions: Litres; amount of oil, type: integer, examples: 500; nine hundred; 1200}
  tank_size: {descriptions: Tank size in litres; capacity, type: integer, examples: 1000; 1350; two thousand}
  max_cost: {descriptions: Most to spend; budget, type: amount, examples: £400; 650; three hundred pounds}
  earliest: {descriptions: Earliest date; deliver from, type: date, examples: monday; 4 Nov; tomorrow}
  latest: {descriptions: Latest date; deliver by, type: date, examples: friday; 11 Nov; the 20th}
  address: {descriptions: Address; delivery address, kind: address, examples: 2 Glen Cottages; 14 Moss Road; 1 Church Brae}
  postcode: {descriptions: Postcode; delivery postcode, kind: postcode, examples: IV27 4HB; bt78 3nn; LD1 6PU}
  small_tanker: {descriptions: Small tanker needed; narrow access, choices: True; False}
  surname: {descriptions: Surname; customer's last name, kind: last_name, examples: MacLeod; Pugh; Janssen}
conversations:
  - |
    U: [700](litres) litres please tank holds [1200](tank_size) need it by [thurs](latest) were nearly dry
  - |
    A: How many litres?
    U: whatever [£350](max_cost) gets me
  - |
    A: When can we deliver?
    U: any time between [the 6th](earliest) and [the 10th](latest)
  - |
    A: Can a full-size tanker get in?
    U: no last fella took the gatepost off {small_tanker=True}
  - |
    A: How big is the tank?
    U: its a green one
  - |
    U: aye hello its [mcgarrigle](surname) at [nine lough road](address) looking [five hundred](litres) litres
    A: We're in your area on [Tuesday](earliest). Is that the earliest you can take it?
    U: aye any day from then {earliest=Tuesday}
  - |
    U: [1000](litres)l to [SY20 8QA](postcode)
    A: That's £742.
    U: jeez make it [600](litres)
    A: Is access narrow?
    U: no big lorry is fine {small_tanker=False}
  - |
    A: Address?
    U: [3 Hill Farm Lane](address) [ip21 4tz](postcode) name is [Wisniewska](surname)
    A: Any deadline?
    U: before my parents visit so by [22 dec](latest)
  - |
    U: whats the price today was 68p in september
---
service: zanzi_marketplace_account_help
description: Update details on an online shopping account
slots:
  old_email: {descriptions: Old email; email on the account now, kind: email, examples: jb1990@example.com; m.ali@example.org; sue@example.net}
  new_email: {descriptions: New email; email to use, kind: email, examples: j.bell@example.net; mali2@example.com; suew@example.org}
  first_name: {descriptions: First name; customer's first name, kind: first_name, examples: Jess; Mustafa; Ana}
  last_name: {descriptions: Last name; customer's surname, kind: last_name, examples: Bell; Ali; Kovac}
  phone: {descriptions: Phone; mobile number, kind: phone, examples: 07700 900399; 555-0155; +353 85 555 0121}
  last_order: {descriptions: Last order number; recent order, kind: code, examples: ZZ-40218; 9912035; 18-7743}
  last_total: {descriptions: Last order total; amount last spent, type: amount, examples: £18.40; 52; thirty dollars}
  marketing: {descriptions: Marketing emails; wants offers, choices: True; False}
conversations:
  - |
    U: change my email from [kaz77@example.com](old_email) to [karen.oduya@example.org](new_email)
  - |
    A: What's the email on the account?
    U: thats the thing i cant get in it anymore it was my work one. new one is [p.lindo@example.net](new_email)
  - |
    A: What was your last order number?
    U: dunno it was some socks about [£12](last_total)
  - |
    A: Would you like to receive offers?
    U: you send me 5 a day STOP {marketing=False}
  - |
    A: Your name?
    U: [Aigerim](first_name) [Nurlanovna](last_name)
  - |
    U: hello my grandson set this up and hes put his own email
    A: I can change that. What should it be?
    U: [w dot harcourt at example dot com](new_email)
    A: And your name?
    U: mrs [harcourt](last_name). [winifred](first_name)
  - |
    U: new number [07700 900928](phone) old one ended 114
    A: To confirm it's you, what was your last order?
    U: [ZZ-77301](last_order) came to [43.97](last_total)
  - |
    A: Is [t.ncube@example.com](old_email) the current address?
    U: yes {old_email=t.ncube@example.com}
    A: Keep getting offers?
    U: ye i like the vouchers {marketing=True}
  - |
    U: you spell my name Micheal its [Michael](first_name)
---
services: swift_air_standby_earlier; atlas_chauffeur_hire
conversations:
  - |
    U: move me to the [4:10](swift_air_standby_earlier.wanted_time) code [PP93XA](swift_air_standby_earlier.confirmation)
    A: You're on it.
    U: now car from [the Marriott](atlas_chauffeur_hire.pickup) at [1:45](atlas_chauffeur_hire.time) [today](atlas_chauffeur_hire.date)
  - |
    A: How can I help?
    U: [saloon](atlas_chauffeur_hire.car) to [JFK](atlas_chauffeur_hire.dropoff) and see if [we both](swift_air_standby_earlier.travelers=2) can get on an earlier [boston](swift_air_standby_earlier.destination) flight
---
services: ashcombe_travel_notice; zanzi_marketplace_account_help
conversations:
  - |
    U: [Idris](ashcombe_travel_notice.first) [Bello](ashcombe_travel_notice.last) in [Qatar](ashcombe_travel_notice.countries) from [monday](ashcombe_travel_notice.leaving) on [+974 5550 0142](ashcombe_travel_notice.phone_abroad)
    A: The bank has been told.
    U: put that number on my shop account too {zanzi_marketplace_account_help.phone=+974 5550 0142} {zanzi_marketplace_account_help.first_name=Idris} {zanzi_marketplace_account_help.last_name=Bello}
  - |
    U: no more promo emails {zanzi_marketplace_account_help.marketing=False}
    A: Done.
    U: and tell the bank im in [greece](ashcombe_travel_notice.countries) til [the 25th](ashcombe_travel_notice.returning)
