service: kaito_omakase_counter
description: Reserve seats at a chef's counter
slots:
  givenName: {descriptions: Given name; first name, kind: first_name, examples: Naomi; Felix; Arash}
  familyName: {descriptions: Family name; last name, kind: last_name, examples: Oda; Brandt; Tehrani}
  seats: {descriptions: Seats; number of diners, choices: 1; 2; 3; 4}
  date: {descriptions: Date; evening wanted, type: date, examples: 6 Feb; next sat; the 23rd}
  backupDate: {descriptions: Backup date; second choice of day, type: date, examples: 7 Feb; sunday; the 30th}
  time: {descriptions: Time; seating, type: time, examples: 6pm; eight thirty; "21:00"}
  avoid: {descriptions: Cannot eat; food to leave out, examples: uni; shellfish; raw egg; wasabi; eel; mackerel; gluten; squid and octopus}
  pairing: {descriptions: Drinks pairing; pairing, choices: sake; wine; tea; none}
  email: {descriptions: Email; confirmation address, kind: email, examples: n.oda@example.com; fb77@example.org; arash@example.net}
conversations:
  - |
    U: [2](seats) seats [march 7](date) or failing that [march 8](backupDate)
  - |
    A: How many seats?
    U: its [me and my fiancée](seats=2), she cant have [prawns or crab](avoid)
  - |
    A: Would you like a drinks pairing?
    U: [no thanks](pairing=none) driving
  - |
    A: Which date?
    U: [8.30](time)
  - |
    A: Do you have a second choice of date?
    U: not really its for his birthday
  - |
    U: hello ive been trying to get in since october my colleague Ben went and wont shut up about it, [solo](seats=1), ideally [fri 14th](date) but i could do [the 21st](backupDate) too, [sake](pairing) yes
    A: I have [6:00](time) on [Friday 14th](date).
    U: taking it {time=6:00}
    A: Your name?
    U: [Oyelaran](familyName), [Temitope](givenName)
  - |
    U: [three](seats=3) person [thursday](date), else [wednesday](backupDate)
    A: Both are available.
    U: oh then wednesday first and thursday as backup {date=wednesday} {backupDate=thursday}
  - |
    A: Your email?
    U: [l underscore moreau at example dot org](email)
    A: And your first name?
    U: [luc](givenName), [moreau](familyName) like the email
  - |
    A: Anything you can't eat?
    U: i eat everything
---
service: amanah_remit_counter
description: Send money abroad for cash pickup
slots:
  sender_first: {descriptions: Sender first name; your first name, kind: first_name, examples: Abdul; Rowena; Kojo}
  sender_last: {descriptions: Sender last name; your surname, kind: last_name, examples: Farah; Dizon; Antwi}
  receiver_first: {descriptions: Receiver first name; their first name, kind: first_name, examples: Hodan; Jomar; Abena}
  receiver_last: {descriptions: Receiver last name; their surname, kind: last_name, examples: Warsame; Bautista; Owusu}
  amount: {descriptions: Amount; money to send, type: amount, examples: £200; 350; five hundred dollars}
  country: {descriptions: Country; destination country, kind: country, examples: Somalia; philippines; Nepal}
  city: {descriptions: City; pickup town, kind: city, examples: Hargeisa; Cebu; Kumasi}
  payout: {descriptions: Payout method; how they receive it, choices: cash; bank; mobile wallet}
  relationship: {descriptions: Relationship; who they are to the sender, examples: mother; brother; wife; cousin; friend; son; aunt; business partner}
conversations:
  - |
    U: i want send [300 pound](amount) to my [sister](relationship) [Sunita](receiver_first) [Gurung](receiver_last) in [Pokhara](city)
  - |
    A: Who is receiving the money?
    U: [Maria Cristina](receiver_first) is first name [Dela Cruz](receiver_last) is last
  - |
    A: What's your name?
    U: me [Ousmane](sender_first) [Diop](sender_last) and him [Cheikh](receiver_first) [Ndiaye](receiver_last)
  - |
    A: How much are you sending?
    U: what is rate today
  - |
    A: Which country?
    U: [Uganda](country), to [her phone](payout=mobile wallet)
  - |
    U: last month i send 150 this month is school fees so [four hundred](amount) to [ghana](country)
    A: Will they collect cash?
    U: yes in [Takoradi](city) {payout=cash}
    A: And how are you related?
    U: he is my [uncle](relationship)
  - |
    U: [Bilal](sender_first) [Chaudhary](sender_last) sending to my [dad](relationship)
    A: His name?
    U: [Tariq](receiver_first) same last name {receiver_last=Chaudhary}
  - |
    A: Pickup is available in [Medellin](city) or [Cali](city).
    U: the second is more near for her {city=Cali}
    A: Sending [£250](amount)?
    U: no [two fifteen](amount)
  - |
    U: [into his account](payout=bank) not cash, [1000](amount), [sri lanka](country)
---
service: relay_business_lines
description: Order mobile lines for a business
slots:
  company: {descriptions: Company name; business, kind: company, examples: Okafor Haulage; Blue Door Care; Zhang & Co}
  contact: {descriptions: Contact name; person ordering, kind: person, examples: Deb Walsh; Imtiaz Ali; Nils Berg}
  lines: {descriptions: Number of lines; SIMs needed, type: integer, examples: 5; twelve; 40}
  handsets: {descriptions: Number of handsets; phones needed, type: integer, examples: 3; ten; 25}
  term: {descriptions: Contract term; length, kind: period, examples: 24 months; one year; 30 days}
  per_line: {descriptions: Budget per line; monthly cost each, type: amount, examples: £15; 22; ten quid}
  go_live: {descriptions: Go-live date; start date, type: date, examples: 1 April; monday; the 15th}
  plan: {descriptions: Plan; tariff, choices: calls only; standard; unlimited}
  company_no: {descriptions: Company number; registration number, kind: code, examples: 08812734; SC440192; 1190 4471}
conversations:
  - |
    U: [Patel & Nguyen Dental](company) need [9](lines) sims [4](handsets) with phones
  - |
    A: How many lines?
    U: weve got 30 staff but only the drivers need one so [eighteen](lines)
  - |
    A: What's the company called?
    U: its [Kenji Watanabe](contact) speaking from [Sakura Freight UK](company)
  - |
    A: What contract length?
    U: under [£12](per_line) each if poss
  - |
    A: Do you have the company number?
    U: accountant has it
  - |
    U: hi yeah were with vodafone till the end of may so starting [june first](go_live), um [six](lines) lines, [all you can eat](plan=unlimited)
    A: That's £24 each on [12 months](term) or £19 on [36 months](term).
    U: not tying in for three years, the other {term=12 months}
  - |
    A: Company name and number?
    U: [El-Sayed Import Export Ltd](company) [12009348](company_no)
    A: Do you need handsets?
    U: [2](handsets)
    A: And how many lines?
    U: same {lines=2}
  - |
    U: [no data just talk](plan=calls only) for [two years](term), [Moira](contact) is the contact
    A: How many lines?
    U: [15](lines) no [16](lines) new girl starts monday
  - |
    U: [o'neill scaffolding](company)
---
service: condor_group_travel
description: Request a group fare
slots:
  group_name: {descriptions: Group name; club or organisation, kind: company, examples: St Brigid's Choir; Hackney Harriers; Lycée Voltaire}
  leader: {descriptions: Group leader; organiser, kind: person, examples: Fiona Rae; Mr Otieno; Carlos Pena}
  adults: {descriptions: Adults; adult travellers, type: integer, examples: 12; twenty; 4}
  minors: {descriptions: Under 18s; children travelling, type: integer, examples: 28; fifteen; 9}
  from: {descriptions: From; origin, kind: city, examples: Cardiff; Milan; denver}
  to: {descriptions: To; destination, kind: city, examples: Rome; Reykjavik; jeddah}
  out: {descriptions: Outbound date; going out, type: date, examples: 2 April; friday 9th; the 20th}
  back: {descriptions: Return date; coming back, type: date, examples: 7 April; monday 12th; the 27th}
  flexible: {descriptions: Flexible dates; can move a day or two, choices: True; False}
  special_bags: {descriptions: Special baggage; oversize items, examples: 10 bikes; golf clubs; two cellos; skis; wheelchairs; surfboards; drum kit; hockey sticks}
conversations:
  - |
    U: school trip [32](minors) kids [4](adults) teachers [birmingham](from) to [naples](to) [oct 21](out) to [oct 25](back)
  - |
    A: How many adults?
    U: [twenty two](adults) and theyve all got [golf bags](special_bags)
  - |
    A: What's the name of the group?
    U: [Masjid Al-Falah](group_name), i am [Yahya Siddiqui](leader) we go to [Madinah](to)
  - |
    A: Are your dates flexible?
    U: the final is on the 14th so no {flexible=False}
  - |
    A: Where from?
    U: do we get a free seat for the organiser
  - |
    U: stag do [14](adults) lads to [riga](to)
    A: From which airport?
    U: dont care whichevers cheapest {from=dontcare}
    A: Dates?
    U: out [6 june](out) home [8 june](back) could shift a bit {flexible=True}
  - |
    U: um this is [bronwen](leader) from [the rhondda youth band](group_name) were taking [tubas and a bass drum](special_bags)
    A: How many are travelling?
    U: [nineteen](minors) under eighteen and [seven](adults) over
  - |
    A: Flying out on [3 May](out) and back on [10 May](back) is cheapest.
    U: out is fine, back [the 9th](back) {out=3 May}
  - |
    U: into [Oslo](to) out of [Aberdeen](from) [11](adults) pax
---
service: tidewater_campervan_hire
description: Hire a campervan
slots:
  from_date: {descriptions: From; pick-up date, type: date, examples: 5 July; next fri; the 1st}
  to_date: {descriptions: To; return date, type: date, examples: 19 July; monday; the 10th}
  adults: {descriptions: Adults; adults travelling, choices: 1; 2; 3; 4}
  children: {descriptions: Children; children travelling, choices: 0; 1; 2; 3}
  depot: {descriptions: Depot; pick-up town, kind: city, examples: Auckland; inverness; Hobart}
  extras: {descriptions: Extras; add-ons, list: true, examples: awning; bike rack; bedding; camping chairs; bbq; porta loo; sat nav; heater}
  licence_country: {descriptions: Licence country; where the licence was issued, kind: country, examples: Ireland; japan; Netherlands}
  licence_held: {descriptions: Licence held for; driving experience, kind: period, examples: 3 years; eighteen months; 20 yrs}
  abroad: {descriptions: Taking it abroad; leaving the country, choices: True; False}
conversations:
  - |
    U: camper [aug 2](from_date)-[aug 16](to_date) [me and my partner](adults=2) + [our 5 yr old](children=1)
  - |
    A: How long have you held your licence?
    U: im 27 passed at 21 so [6 years](licence_held)
  - |
    A: Any extras?
    U: [table](extras) [duvets](extras) and a [kayak rack](extras) if u do them
  - |
    A: Will you take it abroad?
    U: ferry to france yeah {abroad=True}
  - |
    A: When will you bring it back?
    U: picking up [the third](from_date) in [Exeter](depot)
  - |
    U: hallo we are [two](adults=2) from Hamburg and will make the north coast 500, my licence is from [Germany](licence_country) since [twelve years](licence_held)
    A: Lovely. Which dates?
    U: from [08.09.](from_date) till [18.09.](to_date)
  - |
    U: add [awning](extras) and [wifi](extras)
    A: Added. Would you like the [bedding pack](extras) too?
    U: yes and drop the [wifi](-extras) meant to be a holiday {extras=bedding pack}
  - |
    A: Who's travelling?
    U: [three](adults=3) of us all [over 18](children=0)
    A: Staying in the UK?
    U: yep just cornwall {abroad=False}
  - |
    A: Which depot?
    U: does it have a shower
---
service: splashpoint_swim_lessons
description: Enrol in swimming lessons at a gym pool
slots:
  swimmer_first: {descriptions: Swimmer first name; pupil's first name, kind: first_name, examples: Alfie; Inaya; Kai}
  swimmer_last: {descriptions: Swimmer last name; pupil's surname, kind: last_name, examples: Webb; Iqbal; Tanaka}
  age: {descriptions: Age; swimmer's age, kind: age, examples: 4; seven; 45}
  parent: {descriptions: Parent; parent or guardian, kind: person, examples: Jo Webb; Sadia Iqbal; Ken}
  level: {descriptions: Level; ability, choices: non-swimmer; improver; confident}
  start: {descriptions: Start date; first lesson, type: date, examples: saturday; 6 Sept; the 12th}
  time: {descriptions: Lesson time; time, type: time, examples: 4pm; half nine; "17:15"}
  lesson_type: {descriptions: Lesson type; group or private, choices: group; private}
  phone: {descriptions: Phone; emergency contact number, kind: phone, examples: 07700 900512; 07700900138; 0117 496 0664}
conversations:
  - |
    U: my daughter [Zuri](swimmer_first) is [5](age) [never been in the water](level=non-swimmer)
  - |
    A: What's the swimmer's name?
    U: [Oskar](swimmer_first) [Lewandowski](swimmer_last) im his mum [Kasia](parent)
  - |
    A: How old is he?
    U: just turned [six](age) his brother whos nine already comes
  - |
    A: Group or private?
    U: its for me im [52](age) and bit embarassed so [one to one](lesson_type=private)
  - |
    A: What level is she?
    U: how warm is the pool
  - |
    U: after school lessons? he [can do a width but thats it](level=improver)
    A: We have [4:00](time) or [5:30](time), starting [Monday](start).
    U: i dont finish til 5 so later one, monday good {time=5:30} {start=Monday}
  - |
    A: Parent's name and number?
    U: [Ahmed Barakat](parent) [07700 900359](phone)
    A: And the child's surname?
    U: same as mine {swimmer_last=Barakat}
  - |
    U: um [with other kids](lesson_type=group) from [the fourth of january](start) at [nine fifteen](time)
    A: First name?
    U: [evie](swimmer_first) well [evelyn](swimmer_first) officially put that
  - |
    U: shes a [really strong swimmer](level=confident) [11](age) yrs any time weekends {time=dontcare}
---
service: keyline_prepay_emergency_credit
description: Get help with a prepayment energy meter
slots:
  meter: {descriptions: Meter; gas or electric, choices: gas; electricity}
  balance: {descriptions: Balance; credit left on the meter, type: amount, examples: 40p; £1.20; two pounds}
  advance: {descriptions: Advance; credit requested, type: amount, examples: £20; 30; fifteen quid}
  off_supply: {descriptions: Off supply; power or gas has stopped, choices: True; False}
  next_paid: {descriptions: Next payday; when money comes in, type: date, examples: friday; the 25th; 1 March}
  card_number: {descriptions: Top-up card number; key or card ID, kind: code, examples: 9826 0041 77; 63318820; 7710-44}
  postcode: {descriptions: Postcode; home postcode, kind: postcode, examples: TS3 8LN; b8 1rs; L20 4QE}
  household: {descriptions: People at home; household size, choices: 1; 2; 3; 4; 5; 6}
conversations:
  - |
    U: [electrics](meter=electricity) gone off and i dont get paid til [thursday](next_paid) its [me and 3 kids](household=4) {off_supply=True}
  - |
    A: How much is left on the meter?
    U: [67p](balance) can u lend me [25](advance)
  - |
    A: Has your supply stopped?
    U: not yet but its beeping {off_supply=False}
  - |
    A: What's the card number?
    U: ive lost the card thats the problem
  - |
    A: When are you next paid?
    U: uc goes in on [the 9th](next_paid)
  - |
    U: hello no [gas](meter) in house is very cold, i put 10 pound monday and finish already {off_supply=True}
    A: I can add [£30](advance) now. Is that enough?
    U: yes thank you god bless {advance=£30}
    A: Your postcode?
    U: [bd8 7hs](postcode)
  - |
    A: Who lives there?
    U: [im on me own](household=1)
    A: And the number on your key?
    U: hang on [six three three one nine oh two four](card_number)
  - |
    U: need [£40](advance) on the [gas](meter)
    A: You'd repay it at £5 a week.
    U: make it [20](advance) then. theres [£1.80](balance) on there now
  - |
    U: whys it taking 3 quid a day when were not even in
---
service: cartwheel_price_match
description: Ask an online shop to match a lower price
slots:
  product: {descriptions: Product; item, examples: Dyson V11; 55 inch LG tv; pushchair; Kindle; office chair; PS5 controller; tumble dryer; tent}
  our_price: {descriptions: Our price; price in this shop, type: amount, examples: £299; 84.99; a hundred and ten}
  their_price: {descriptions: Competitor price; lower price seen, type: amount, examples: £259; 69.99; ninety five}
  competitor: {descriptions: Competitor; other shop, kind: company, examples: Argos; currys; MediaMarkt}
  seen_on: {descriptions: Date seen; when the price was spotted, type: date, examples: today; sunday; 24 Nov}
  already_bought: {descriptions: Already bought; has ordered it, choices: True; False}
  order_no: {descriptions: Order number; order, kind: code, examples: CW-900312; 6611084; A77-120}
  credit_as: {descriptions: Refund the difference as; how to pay it back, choices: card refund; gift card}
conversations:
  - |
    U: you want [349](our_price) for the [shark hoover](product) and [AO](competitor) have it for [299](their_price)
  - |
    A: What price did you see?
    U: [£62](their_price) i paid u [£75](our_price) {already_bought=True}
  - |
    A: Where did you see it?
    U: online
  - |
    A: Have you already ordered?
    U: its in my basket {already_bought=False}
  - |
    A: When did you see it?
    U: [last night](seen_on) on [john lewis](competitor)
  - |
    U: bought a [monitor](product) off you on the 2nd order [CW-448017](order_no) and now [Scan](competitor) doing it 30 quid cheaper {already_bought=True}
    A: We can return the difference as a [card refund](credit_as) or a [gift card](credit_as).
    U: back on my card {credit_as=card refund}
  - |
    U: uh its the [garmin watch](product) theyve got it at [one seventy nine](their_price)
    A: Who has?
    U: [decathlon](competitor) or was it halfords. no decathlon
  - |
    A: Our price is [£120](our_price), correct?
    U: yes and theirs [99](their_price) {our_price=£120}
    A: Would a [gift card](credit_as) do?
    U: i suppose {credit_as=gift card}
  - |
    U: do u match ebay
---
services: condor_group_travel; kaito_omakase_counter
conversations:
  - |
    U: [10](condor_group_travel.adults) adults to [Osaka](condor_group_travel.to) back on [14 april](condor_group_travel.back)
    A: I'll request a quote.
    U: and sushi the day we get back just [me and my wife](kaito_omakase_counter.seats=2) {kaito_omakase_counter.date=14 april}
  - |
    A: Flights or dinner?
    U: dinner first [sat](kaito_omakase_counter.date) [6pm](kaito_omakase_counter.time) then i need a quote for [25](condor_group_travel.minors) scouts to [Bern](condor_group_travel.to)
---
services: amanah_remit_counter; keyline_prepay_emergency_credit
conversations:
  - |
    U: send [80](amanah_remit_counter.amount) to [Eritrea](amanah_remit_counter.country) for my [mother](amanah_remit_counter.relationship)
    A: Sent.
    U: now i have nothing for [electric](keyline_prepay_emergency_credit.meter=electricity) until [monday](keyline_prepay_emergency_credit.next_paid) can have advance?
  - |
    U: [£15](keyline_prepay_emergency_credit.advance) emergency credit pls
    A: Added.
    U: same amount to [Rosa](amanah_remit_counter.receiver_first) in [Quito](amanah_remit_counter.city) {amanah_remit_counter.amount=£15}
