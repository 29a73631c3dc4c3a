service: maple_motor_lodge
description: Reserve a motel room
slots:
  first_name: {descriptions: First name; guest first name, kind: first_name, examples: Wade; Marisol; Tyrone}
  last_name: {descriptions: Last name; guest last name, kind: last_name, examples: Hutchins; Ortega; Little Bear}
  check_in: {descriptions: Check-in date; arriving, type: date, examples: tonight; Oct 3; 7/14}
  nights: {descriptions: Nights; number of nights, type: integer, examples: 1; three; 5}
  guests: {descriptions: Guests; number of people, choices: 1; 2; 3; 4; 5}
  rooms: {descriptions: Rooms; number of rooms, choices: 1; 2; 3}
  bed: {descriptions: Bed type; beds, choices: king; queen; two queens}
  smoking: {descriptions: Smoking room; smoking, choices: True; False}
  eta: {descriptions: Arrival time; ETA, type: time, examples: 9pm; ten thirty; midnight}
  zip: {descriptions: Billing ZIP; zip code, kind: postcode, examples: 73102; 40511; nine eight one oh one}
conversations:
  - |
    U: yall got a room [tonight](check_in) [me and my boy](guests=2) we're bout 2 hours out should be there by [11](eta)
  - |
    A: How many nights?
    U: [2](rooms) rooms [3](nights) nights [5](guests) people
  - |
    A: Smoking or non-smoking?
    U: non {smoking=False}
  - |
    A: What's the billing ZIP?
    U: [six five eight oh four](zip) last name [yazzie](last_name)
  - |
    A: What day are you checking in?
    U: yall have a pool
  - |
    U: uh yes maam i need a room for [november the ninth](check_in) for [four](nights) nights my daughters graduating on the eleventh over in tulsa
    A: We have a [king](bed) at $79 or [two queens](bed) at $89.
    U: well its [me my wife and her mother](guests=3) so better be the two beds {bed=two queens}
  - |
    A: Name for the reservation?
    U: [Jose Luis](first_name) [Hernandez Cruz](last_name)
    A: Arriving when?
    U: [8/22](check_in) like [6 pm](eta)
    A: Bed preference?
    U: whatever u got {bed=dontcare}
  - |
    U: [one](rooms=1) room [one](nights) night [queen](bed) and i smoke {smoking=True}
    A: All our smoking rooms are taken.
    U: fine ill go outside {smoking=False}
  - |
    A: I have you as [Lee](first_name) [Morgan](last_name).
    U: backwards. [Morgan](first_name) [Lee](last_name)
---
service: halcyon_credit_limit
description: Change a credit card limit
slots:
  current_limit: {descriptions: Current limit; limit now, type: amount, examples: £1500; 3k; eight hundred}
  new_limit: {descriptions: New limit; limit wanted, type: amount, examples: £2500; 5k; twelve hundred}
  income: {descriptions: Monthly income; take-home pay, type: amount, examples: "1900; £2,650; three thousand"}
  housing_cost: {descriptions: Rent or mortgage; monthly housing cost, type: amount, examples: "700; £1,100; five fifty"}
  temporary: {descriptions: Temporary change; only for a while, choices: True; False}
  until: {descriptions: End date; when the limit goes back, type: date, examples: 31 Jan; the 15th; 1 Sept}
  card_ending: {descriptions: Card ending; last 4, kind: code, examples: 7702; 0418; three three nine one}
  name: {descriptions: Name; cardholder, kind: person, examples: Jas Bains; Helen Roe; Mamadou Sow}
conversations:
  - |
    U: can u put my limit up from [1200](current_limit) to [2000](new_limit)
  - |
    A: What limit would you like?
    U: its [£500](current_limit) at the moment which is useless
  - |
    A: What's your monthly income?
    U: [twenty one hundred](income) after tax and rents [eight fifty](housing_cost)
  - |
    A: Is this permanent?
    U: no just til [5 jan](until) for christmas {temporary=True}
  - |
    A: Is this a temporary change?
    U: for good {temporary=False}
  - |
    U: i want it LOWER, [750](new_limit), you keep raising it without asking and i spent 900 last month
    A: Understood. Which card?
    U: ends [6610](card_ending). [Niamh Costigan](name)
  - |
    U: need [6k](new_limit)
    A: The most I can approve is [£4,500](new_limit).
    U: go on then {new_limit=£4,500}
  - |
    A: How much is your rent or mortgage?
    U: i live with parents i give them [200](housing_cost) for room
    A: And your income?
    U: it changes
    A: Roughly?
    U: say [1600](income)
  - |
    U: why was i declined in ikea it was only £85
---
service: bluefin_cancel_contract
description: Cancel a TV, phone or broadband contract
slots:
  services: {descriptions: Services to cancel; what is ending, list: true, examples: broadband; tv; landline; sports pack; mobile; movies; multiroom; cloud storage}
  account: {descriptions: Account number; customer number, kind: code, examples: BF4402918; 7719 0046; 31-882-05}
  holder: {descriptions: Account holder; name on the bill, kind: person, examples: Terry Nash; Asha Menon; Goran Ilic}
  caller: {descriptions: Caller; person calling for the holder, kind: person, examples: Lisa Nash; Vivek; Maja Ilic}
  end_date: {descriptions: End date; when to stop, type: date, examples: 30 June; today; the 1st}
  reason: {descriptions: Reason; why they are leaving, choices: price; moving; poor service; bereavement}
  new_provider: {descriptions: New provider; who they are going to, kind: company, examples: Sky; Hyperoptic; Zen}
  kit_return: {descriptions: Equipment return; how the kit comes back, choices: post; store}
conversations:
  - |
    U: cancel my [broadband](services) and [tv](services) [its gone up again](reason=price) going to [virgin](new_provider)
  - |
    A: Am I speaking to the account holder?
    U: no im [Yvonne Tagoe](caller) its my dads account [Samuel Tagoe](holder) he [passed away](reason=bereavement) on the 3rd
  - |
    A: When should it end?
    U: [end of the month](end_date)
  - |
    A: May I ask why you're leaving?
    U: just cancel it
  - |
    A: What's the account number?
    U: 47 minutes ive been waiting. [BF9920153](account)
  - |
    U: get rid of [sports](services) and [kids channels](services) and the [home phone](services)
    A: I can do sports at half price for six months.
    U: oh alright keep [sports](-services)
  - |
    U: hello we [go to live in portugal](reason=moving) on 9 may so stop [internet](services) on [8 may](end_date)
    A: Will you post the router or take it to a store?
    U: i bring to [shop](kit_return=store)
    A: And the name on the account?
    U: [Filipa Antunes](holder)
  - |
    A: With notice, the earliest is [14 March](end_date).
    U: whatever fine {end_date=14 March}
    A: Who are you moving to?
    U: was gonna be bt but [plusnet](new_provider). [at least theirs works](reason=poor service)
  - |
    U: um account [double four one eight two six](account) ill [mail](kit_return=post) the box back
---
service: osprey_air_delay_claim
description: Claim compensation for a disrupted flight
slots:
  flight: {descriptions: Flight number; flight, kind: code, examples: OS441; os 2210; FR918}
  date: {descriptions: Flight date; day of travel, type: date, examples: 12 Aug; last sunday; yesterday}
  scheduled: {descriptions: Scheduled arrival; time it should have landed, type: time, examples: "14:10; 9pm; six forty"}
  actual: {descriptions: Actual arrival; time it landed, type: time, examples: "19:55; 2am; half eleven"}
  delay: {descriptions: Length of delay; how late, kind: duration, examples: 4 hours; five and a half hrs; 200 minutes}
  passengers: {descriptions: Passengers; people claiming, choices: 1; 2; 3; 4; 5; 6}
  expenses: {descriptions: Expenses; money spent because of it, type: amount, examples: £62; 140 euros; thirty quid}
  payout: {descriptions: Payout; cash or voucher, choices: cash; voucher}
  surname: {descriptions: Surname; lead passenger's last name, kind: last_name, examples: Abara; Lindgren; McVey}
conversations:
  - |
    U: [OS772](flight) on [3 sept](date) meant to land [16.20](scheduled) landed [21.05](actual) i want compensation for [all four of us](passengers=4)
  - |
    A: How long was the delay?
    U: we didnt get in till [three in the morning](actual)
  - |
    A: How many passengers?
    U: [myself my wife and our daughter](passengers=3)
  - |
    A: Any expenses?
    U: taxi 48 food 22 so [£70](expenses)
  - |
    A: Flight number?
    U: the one from palma
  - |
    U: absolutely disgusting we were sat at gate 14 for [six hours](delay) on [saturday](date) with a toddler nobody told us anything and i had to spend [55 euro](expenses) on sandwiches
    A: I'm very sorry. You can have £220 in [cash](payout) or a £300 [voucher](payout).
    U: as if im flying with you again. [money](payout=cash)
  - |
    A: When was it due in?
    U: [ten past seven](scheduled)
    A: And when did it arrive?
    U: [quarter to midnight](actual)
    A: Surname?
    U: [Raghunathan](surname)
  - |
    U: [Bergström](surname) flight [os 19](flight) [only me](passengers=1) claiming my colleague does his own
    A: Would a [voucher](payout) be acceptable?
    U: sure {payout=voucher}
  - |
    U: does [3hrs 10](delay) count thats how late we were
---
service: citywheels_car_club
description: Book a shared car by the hour
slots:
  bay: {descriptions: Bay; where the car is parked, examples: Albert Square; Mill Rd; the library; Tesco car park; Dock Street; Queens Park; bay 14; north campus}
  date: {descriptions: Date; day of the trip, type: date, examples: today; sat; 19 Nov}
  start: {descriptions: Start time; from, type: time, examples: 9am; two; "13:30"}
  end: {descriptions: End time; to, type: time, examples: 11am; half five; "18:00"}
  vehicle: {descriptions: Vehicle; car type, choices: hatchback; estate; electric; van}
  member_no: {descriptions: Member number; membership, kind: code, examples: 204418; CW-771; 90 33 12}
  child_seats: {descriptions: Child seats; number of car seats, choices: 0; 1; 2}
  waiver: {descriptions: Damage waiver; reduce the excess, choices: True; False}
conversations:
  - |
    U: [10](start) til [2](end) [tmrw](date) the one on [Cowley Road](bay)
  - |
    A: From what time?
    U: need it back by [4.30](end) so from [1](start)
  - |
    A: Which type of car?
    U: getting a wardrobe so [van](vehicle)
  - |
    A: Any child seats?
    U: [one each for the twins](child_seats=2)
  - |
    A: Which bay?
    U: whats near the hospital
  - |
    U: um member [five five one oh nine](member_no) id like the [e v](vehicle=electric) [sunday](date) from [eight thirty a m](start) to [one p m](end)
    A: It's taken until 9. I can do [9:00](start) to [1:30](end).
    U: okay yeah {start=9:00} {end=1:30}
  - |
    U: car [today](date) [17:00](start)-[19:00](end)
    A: There's a [hatchback](vehicle) at [Elm Row](bay) and an [estate](vehicle) at [Pier Place](bay).
    U: elm row {bay=Elm Row} {vehicle=hatchback}
    A: Add the damage waiver?
    U: n {waiver=False}
  - |
    A: Until when?
    U: [noon](end)
    A: OK, until [noon](end).
    U: actually [half 12](end) and add the waiver thing {waiver=True}
  - |
    U: any car any bay i just need it [friday](date) {vehicle=dontcare} {bay=dontcare}
---
service: riverside_leisure_courts
description: Book a court at a leisure centre
slots:
  sport: {descriptions: Sport; activity, examples: badminton; squash; padel; tennis; five a side; table tennis; pickleball; netball}
  date: {descriptions: Date; day, type: date, examples: tonight; thurs; 8 Oct}
  time: {descriptions: Start time; from, type: time, examples: 7pm; six twenty; "20:00"}
  duration: {descriptions: Duration; how long, kind: duration, examples: an hour; 40 mins; 2 hrs}
  players: {descriptions: Players; number playing, choices: 1; 2; 3; 4; 5; 6}
  rackets: {descriptions: Rackets to hire; how many rackets, choices: 0; 1; 2; 3; 4}
  member: {descriptions: Is a member; has membership, choices: True; False}
  forename: {descriptions: Forename; first name, kind: first_name, examples: Jun; Abbie; Idris}
  surname: {descriptions: Surname; last name, kind: last_name, examples: Lim; Cartwright; Elmi}
conversations:
  - |
    U: [squash](sport) [weds](date) [7.40](time) [me v my brother](players=2) got our [own rackets](rackets=0)
  - |
    A: How long for?
    U: [hour and a half](duration)
  - |
    A: Are you a member?
    U: used to be {member=False}
  - |
    A: How many players?
    U: [doubles](players=4), [2](rackets) need rackets
  - |
    A: What time?
    U: what have u got
  - |
    U: hi i am member, [Chin Wei](forename) [Ong](surname), we want play [badminton](sport) [this saturday](date) for [two hours](duration) {member=True}
    A: Courts are free at [10:00](time) or [16:00](time).
    U: morning {time=10:00}
  - |
    U: [tennis](sport) [tomorrow](date)
    A: The tennis courts are being resurfaced. [Padel](sport) is free.
    U: never tried it but ok {sport=Padel}
    A: Surname?
    U: [abdullahi](surname)
  - |
    A: Name?
    U: [Fen](forename)
    A: And your last name?
    U: [Marlowe](surname). oh and its [me and two others](players=3) at [five past six](time)
  - |
    U: how long did i book it for {?duration}
---
service: emberline_boiler_cover_callout
description: Book a boiler engineer under an energy plan
slots:
  policy: {descriptions: Policy number; plan reference, kind: code, examples: EM-330918; 7742 1190; HC55102}
  issue: {descriptions: Issue; what is wrong, choices: no heating; no hot water; leak; annual service}
  error_code: {descriptions: Error code; code on the display, kind: code, examples: F22; E119; ea 227}
  make: {descriptions: Boiler make; manufacturer, kind: company, examples: Vaillant; worcester; Baxi}
  boiler_age: {descriptions: Boiler age; years old, kind: age, examples: 6; twelve; 20}
  visit_day: {descriptions: Visit day; date for the engineer, type: date, examples: today; monday; 4 Dec}
  window: {descriptions: Time window; morning or afternoon, choices: morning; afternoon}
  vulnerable: {descriptions: Vulnerable person at home; someone elderly or ill or a baby, choices: True; False}
  name: {descriptions: Name; policy holder, kind: person, examples: Doris Kemp; Anwar Miah; Sol Levy}
conversations:
  - |
    U: [radiators stone cold](issue=no heating) its flashing [F75](error_code) and ive got a 3 week old baby need someone [today](visit_day) {vulnerable=True}
  - |
    A: What's your policy number?
    U: it says [E133](error_code) on the screen
  - |
    A: How old is the boiler?
    U: we moved in 8 years ago and it was 2 then so [ten](boiler_age). its a [glow worm](make)
  - |
    A: Morning or afternoon?
    U: [first thing](window=morning)
  - |
    A: Is anyone at home vulnerable?
    U: no just cold {vulnerable=False}
  - |
    U: hello its [Ivy Braithwaite](name) im eighty eight and theres [water dripping](issue=leak) out the bottom of it {vulnerable=True}
    A: We can come [tomorrow](visit_day) in the [afternoon](window).
    U: thank you love {visit_day=tomorrow} {window=afternoon}
  - |
    U: [yearly check](issue=annual service) due, [HC90027](policy)
    A: Which day?
    U: [the 17th](visit_day) am or pm dont matter {window=dontcare}
  - |
    U: [shower only cold](issue=no hot water), boiler is [Ideal](make) code [L2](error_code)
    A: Try pressing reset. Is the code still there?
    U: code is gone now but still cold {error_code=}
    A: Then I'll send someone. Your name?
    U: [Dimitar Stoyanov](name)
  - |
    A: What make is it?
    U: its in the loft im not going up there
---
service: petalpost_flower_order_fix
description: Correct an online flower order
slots:
  order_ref: {descriptions: Order reference; order number, kind: code, examples: PP-61209; 448120; F7731}
  sender: {descriptions: Sender; who ordered, kind: person, examples: Mike Dunne; Ayesha; Lorenzo Riva}
  recipient_first: {descriptions: Recipient first name; who gets them, kind: first_name, examples: June; Thandi; Noor}
  recipient_last: {descriptions: Recipient last name; their surname, kind: last_name, examples: Abbott; Dlamini; Rahman}
  address: {descriptions: Delivery address; where they go, kind: address, examples: 7 Vine Street; 22 Moor View; flat 1 Regent Court}
  postcode: {descriptions: Postcode; delivery postcode, kind: postcode, examples: BA1 5NQ; yo24 1ab; SW9 8PS}
  deliver_on: {descriptions: Delivery date; day they arrive, type: date, examples: friday; 14 Feb; tomorrow}
  card_text: {descriptions: Card message; words on the card, examples: thinking of you; happy 60th; sorry; well done you; miss you; with sympathy; welcome home; love always}
conversations:
  - |
    U: put my own adress by mistake 3 Cedar Close it should go to [81 Bramley Road](address) [ls13 2ew](postcode)
  - |
    A: What's the order reference?
    U: no email came. im [Stefan Wojcik](sender) they were for [Halina](recipient_first)
  - |
    A: What should the card say?
    U: [happy retirement from all of us](card_text)
  - |
    A: Who are they for?
    U: [Nomvula](recipient_first) [Khumalo](recipient_last) shes back from holiday on the 6th so deliver [the 7th](deliver_on)
  - |
    A: Which date would you like?
    U: if shes not in will they leave them
  - |
    U: order [PP-30774](order_ref) autocorrect changed her name to Marina its [Mariam](recipient_first)
    A: Fixed. Is the surname [Said](recipient_last)?
    U: yh {recipient_last=Said}
  - |
    U: can they go [today](deliver_on)
    A: The earliest is [Tuesday](deliver_on).
    U: ok then change card to [sorry its late](card_text) {deliver_on=Tuesday}
  - |
    U: uh its [five five two one nine](order_ref) card should say [guess who](card_text)
    A: Done.
    U: no thats creepy. no message {card_text=}
  - |
    A: And the postcode?
    U: [c h four nine d l](postcode)
---
services: osprey_air_delay_claim; maple_motor_lodge
conversations:
  - |
    U: [Delgado](osprey_air_delay_claim.surname) flight [OS55](osprey_air_delay_claim.flight) got in [5 hrs](osprey_air_delay_claim.delay) late [me and my husband](osprey_air_delay_claim.passengers=2)
    A: Your claim is filed.
    U: missed the last bus so we need a motel [tonight](maple_motor_lodge.check_in) for both of us {maple_motor_lodge.guests=2} {maple_motor_lodge.last_name=Delgado}
  - |
    U: motel [friday](maple_motor_lodge.check_in) [2](maple_motor_lodge.nights) nights
    A: Reserved.
    U: also wanna claim for my flight on [may 2](osprey_air_delay_claim.date)
---
services: riverside_leisure_courts; citywheels_car_club
conversations:
  - |
    U: [padel](riverside_leisure_courts.sport) [sunday](riverside_leisure_courts.date) at [3](riverside_leisure_courts.time)
    A: Court 2 is yours.
    U: and a car that day [2.30](citywheels_car_club.start) to [5](citywheels_car_club.end) {citywheels_car_club.date=sunday}
  - |
    A: Court or car?
    U: car, [estate](citywheels_car_club.vehicle). courts already sorted
