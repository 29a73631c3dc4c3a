service: ironworks_gym_signup
description: Join a gym
slots:
  firstName: {descriptions: First name; new member's first name, kind: first_name, examples: Jade; Tariq; Bogdan}
  lastName: {descriptions: Last name; new member's surname, kind: last_name, examples: Mills; Hussain; Popescu}
  plan: {descriptions: Membership plan; tier, choices: off-peak; standard; premium; student}
  startDate: {descriptions: Start date; when membership begins, type: date, examples: monday; 1st Feb; today}
  term: {descriptions: Contract length; minimum term, kind: period, examples: 12 months; a year; three months}
  branch: {descriptions: Home gym; branch, examples: Croydon; Salford Quays; high street; Leith; retail park; Digbeth; northside; Canal Road}
  email: {descriptions: Email; email address, kind: email, examples: jade.m@example.com; tq88@example.org; b_pop@example.net}
  age: {descriptions: Age; member's age, kind: age, examples: 17; forty; 62}
  referredBy: {descriptions: Referred by; member who recommended us, kind: person, examples: Sam Oduya; Kirsty; Li Wen}
conversations:
  - |
    A: What's your name?
    U: [Deshawn](firstName) [Pruitt](lastName), my mate [Ollie Banks](referredBy) said to mention him so he gets his free month
  - |
    A: Which plan would you like?
    U: im at [uni](plan=student) so that one. im [19](age)
  - |
    A: When do you want to start?
    U: is there a joining fee
  - |
    U: so ive been at puregym for like 2 years and its just rammed all the time so i want to move to your [Walthamstow](branch) one from [1st march](startDate) but only [6 months](term) cos i might be moving
  - |
    A: And your email?
    U: [priya dot nathan at example dot com](email)
  - |
    U: hello i want inscribe to gym
    A: Great. [Standard](plan) is £32 a month and [off-peak](plan) is £21.
    U: i work in night so second is ok {plan=off-peak}
    A: Your first name?
    U: [Wanderson](firstName)
    A: And last name?
    U: [dos Santos](lastName)
  - |
    A: How long would you like to sign up for?
    U: [1 yr](term)
    A: That's [1 yr](term), starting [today](startDate)?
    U: no after payday, [the 26th](startDate)
  - |
    U: signing my daughter up shes [sixteen](age) [Isla](firstName) [McKeown](lastName)
    A: Which branch will she use?
    U: any really we live between two {branch=dontcare}
  - |
    U: [premium](plan) pls, [Hui Min](referredBy) refered me
    A: I can't find a member called [Hui Min](referredBy).
    U: maybe she left nvm take her off {referredBy=}
---
service: meridian_bank_transfer
description: Send money to someone
slots:
  payee: {descriptions: Payee; person or business being paid, examples: Tom Ashby; Greenway Lettings; Fatou Diallo; Sato Dental; mum; J Patel & Sons; Nkechi; Bolt Plumbing Ltd}
  amount: {descriptions: Amount; how much to send, type: amount, examples: £250; 40 quid; one thousand two hundred}
  from_account: {descriptions: From account; account to pay from, choices: current; savings; joint}
  sort_code: {descriptions: Sort code; payee's sort code, kind: code, examples: 20-41-77; 309812; 04 00 75}
  account_number: {descriptions: Account number; payee's account number, kind: code, examples: 41870256; 9930 1142; 70015583}
  reference: {descriptions: Payment reference; note on the payment, examples: rent; INV 2291; happy birthday; flat 4b; deposit; june fees; car; loan back}
  pay_on: {descriptions: Payment date; when to send it, type: date, examples: today; the 28th; friday}
  repeat: {descriptions: How often; frequency, choices: once; weekly; monthly}
conversations:
  - |
    U: send [60](amount) to [Chidi](payee) from [savings](from_account)
  - |
    A: How much would you like to send?
    U: well i owe her two hundred but i can only do um [a hundred and twenty](amount) this month
  - |
    A: Who are you paying?
    U: [Al-Noor Properties](payee) [£875](amount) [every month](repeat=monthly) ref [flat 12 rent](reference)
  - |
    A: What's the sort code?
    U: acc no is [58820147](account_number) sort [60-13-22](sort_code)
  - |
    A: Which account should it come from?
    U: whats in my current at the mo
  - |
    U: i need pay [Müller Bau GmbH](payee) [1,450](amount)
    A: When should it go?
    U: invoice is from 3 may but pay on [17 may](pay_on)
    A: Any reference?
    U: [RE-0552](reference)
  - |
    U: pay [grandad](payee) [fifteen pound](amount)
    A: Sending [£50](amount) to [grandad](payee), is that right?
    U: no no [fifteen](amount) one five
    A: Sorry. From your [current](from_account) account?
    U: yes that one {from_account=current}
  - |
    A: Is this a one-off?
    U: yeah {repeat=once}
    A: And their details?
    U: right so its [one one oh four six three](sort_code) and then [two nine nine one zero four four eight](account_number) out of [the one i share with my wife](from_account=joint)
  - |
    U: [£30](amount) to [Yuki Tanabe](payee) put [taxi money](reference) actually dont put anything {reference=}
---
service: fernleigh_shop_returns
description: Return an item bought online
slots:
  order_no: {descriptions: Order number; order ID, kind: code, examples: FL-220981; 77310054; W9921}
  item: {descriptions: Item; product being returned, examples: blue raincoat; kettle; running shoes; desk lamp; duvet cover; earbuds; linen shirt; yoga mat}
  reason: {descriptions: Reason; why it is going back, choices: too small; too big; faulty; wrong item; changed mind}
  outcome: {descriptions: Refund or exchange; what the customer wants, choices: refund; exchange; store credit}
  ordered_on: {descriptions: Order date; when it was bought, type: date, examples: 2 Nov; last monday; the 5th}
  arrived_on: {descriptions: Delivery date; when it arrived, type: date, examples: yesterday; 7 Nov; saturday}
  price: {descriptions: Price paid; cost of the item, type: amount, examples: £34.99; 80 dollars; twelve fifty}
  name: {descriptions: Customer name; name on the order, kind: person, examples: Ruth Amadi; jack lowe; Siti Rahma}
  opened: {descriptions: Packaging opened; has been opened, choices: True; False}
conversations:
  - |
    U: the [air fryer](item) came [tuesday](arrived_on) and it [dosent even turn on](reason=faulty) i paid [£79](price) for this i want my [money back](outcome=refund)
  - |
    A: What's your order number?
    U: where do i find that
  - |
    A: Why are you returning it?
    U: [cant get them over my knees](reason=too small) lol can i [swap](outcome=exchange) for a 14
  - |
    A: Has it been opened?
    U: no still sealed. order [FL-908113](order_no) {opened=False}
  - |
    A: When did you order it?
    U: it got here on [the 9th](arrived_on)
  - |
    U: dear sir i have ordered on [21 june](ordered_on) one [table cloth](item) but you are [sending me curtain instead](reason=wrong item) kindly do the needful
    A: I'm sorry about that. May I have your name and order number?
    U: [Venkatesh Iyer](name), [5530912](order_no)
  - |
    U: want to send back [wool coat](item) [just dont fancy it anymore](reason=changed mind)
    A: I can offer a [refund](outcome) in ten days or [store credit](outcome) straight away.
    U: the instant one {outcome=store credit}
  - |
    A: Which item is it?
    U: um the [boots](item) not the scarf im keeping the scarf
    A: How much were they?
    U: [sixty four ninety nine](price)
    A: And what's wrong with them?
    U: theyre [massive](reason=too big) i took them out the box and tried them once {opened=True}
  - |
    U: hi
    A: Hello, do you want to return something?
    U: yes [AX44107](order_no)
---
service: fibrenest_home_move
description: Move broadband to a new address
slots:
  old_address: {descriptions: Current address; address being left, kind: address, examples: 4 Elm Grove; flat 2 88 Park Rd; 190 Station Street}
  new_address: {descriptions: New address; address moving to, kind: address, examples: 17 Mill Lane; 6b Victoria Terrace; 52 Kings Ave}
  new_postcode: {descriptions: New postcode; postcode of the new home, kind: postcode, examples: OX4 1HJ; l8 3tf; DD2 1NA}
  stop_date: {descriptions: Disconnect date; last day at old address, type: date, examples: 30 April; friday; the 14th}
  start_date: {descriptions: Connect date; first day at new address, type: date, examples: 1 May; monday; the 16th}
  visit_slot: {descriptions: Engineer visit slot; part of the day, choices: morning; afternoon; evening}
  account_name: {descriptions: Account name; account holder, kind: person, examples: Noor Jaber; Phil Tranter; Ewa Lis}
  keep_number: {descriptions: Keep landline number; transfer the phone number, choices: True; False}
conversations:
  - |
    U: moving from [9 Brook Close](old_address) to [41 Albion Road](new_address) need internet on there by [the 3rd](start_date) i wfh
  - |
    A: What's the new address?
    U: [flat 5 22 cromwell st](new_address) [ng7 4gj](new_postcode)
  - |
    A: Morning or afternoon for the engineer?
    U: [after lunch](visit_slot=afternoon)
  - |
    A: Do you want to keep your landline number?
    U: oh yes dear ive had it since nineteen eighty two {keep_number=True}
  - |
    A: When should we switch off the old line?
    U: we havent exchanged yet solicitors being useless
  - |
    U: cut off [28 feb](stop_date) new place on [2 march](start_date)
    A: The earliest we can connect is [6 March](start_date).
    U: ugh fine. leave the old one on til [the 5th](stop_date) then {start_date=6 March}
  - |
    A: Who is the account holder?
    U: [Tesfaye Bekele](account_name)
    A: And where are you moving to?
    U: now i live [73 Harold Street](old_address), the new is [8 Linden Court](new_address)
    A: Do you know the postcode there?
    U: no sorry
  - |
    U: uh engineer on [thursday the tenth](start_date) any time im in all day {visit_slot=dontcare}
    A: Booked. That's for [12 Hazel Way](new_address)?
    U: no thats where i am now!! new one is [30 Quarry Bank](new_address) {old_address=12 Hazel Way}
  - |
    U: [Joanne Tsang](account_name) here, moving house, dont need the landline anymore {keep_number=False}
---
service: kestrel_air_change_booking
description: Change a booked flight
slots:
  booking_ref: {descriptions: Booking reference; confirmation code, kind: code, examples: QX7T2B; hj44kp; M9ZZ1A}
  given_name: {descriptions: Passenger given name; first name, kind: first_name, examples: Anil; Freya; Jean-Luc}
  family_name: {descriptions: Passenger family name; surname, kind: last_name, examples: Gupta; Nilsen; Abu Salem}
  old_date: {descriptions: Current flight date; date booked now, type: date, examples: 4 Oct; tomorrow; the 11th}
  new_date: {descriptions: New flight date; date wanted, type: date, examples: 6 Oct; sunday; the 18th}
  new_time: {descriptions: New departure time; flight time wanted, type: time, examples: "06:40; 2pm; nine fifteen"}
  seat: {descriptions: Seat preference; seat, choices: window; aisle; middle}
  bags: {descriptions: Checked bags; number of hold bags, choices: 0; 1; 2; 3}
  max_fee: {descriptions: Most they will pay to change; fee limit, type: amount, examples: £50; 100 dollars; seventy}
conversations:
  - |
    A: What's your booking reference?
    U: its uh [k for kilo seven seven b d two](booking_ref)
  - |
    U: need to fly [the 19th](new_date) instead of [the 16th](old_date) ref [PL83NC](booking_ref)
  - |
    A: What date would you like instead?
    U: my father is in hospital i must stay longer how much it cost
  - |
    A: Passenger's last name?
    U: [Kim](family_name), [Seo-yeon](given_name)
  - |
    A: Any bags to check in?
    U: [hand luggage only](bags=0). [window](seat) if theres one
  - |
    U: im on [friday](old_date) night flight can i go [saturday](new_date)
    A: There's a [07:05](new_time), a [13:20](new_time) and a [19:50](new_time).
    U: middle one {new_time=13:20}
    A: Any seat preference?
    U: [aisle](seat) im 6ft4
  - |
    U: [Obinna](given_name) [Eze](family_name) [TT4R9W](booking_ref) push it back to [12 jan](new_date) as long as its under [£80](max_fee)
    A: That would be £95, I'm afraid.
    U: ok go up to [100](max_fee) then
  - |
    A: Which date are you booked on now?
    U: [june second](old_date)
    A: I can move you to [June 3rd](new_date) at [6 am](new_time).
    U: days fine but not at that hour {new_date=June 3rd}
    A: How about [4:45 pm](new_time)?
    U: perfect and add [a suitcase](bags=1) {new_time=4:45 pm}
  - |
    U: i booked 2 bags by mistake only want [one](bags=1)
---
service: lantern_dim_sum_banquets
description: Book a private dining room
slots:
  host: {descriptions: Host name; person booking, kind: person, examples: Winnie Lau; Greg Posner; Aisha Bello}
  company: {descriptions: Company; business being billed, kind: company, examples: Arup; Hoshino Trading; Keane & Webb}
  adults: {descriptions: Adults; number of adult guests, type: integer, examples: 14; twenty; 32}
  children: {descriptions: Children; number of child guests, type: integer, examples: 3; six; 10}
  date: {descriptions: Date; day of the event, type: date, examples: 15 Dec; next thursday; the 2nd}
  from_time: {descriptions: Start time; room needed from, type: time, examples: 6pm; midday; seven thirty}
  to_time: {descriptions: End time; room needed until, type: time, examples: 10pm; 3; midnight}
  per_head: {descriptions: Budget per person; spend per head, type: amount, examples: £45; 60; thirty five pounds}
  allergies: {descriptions: Allergies; foods to avoid, list: true, examples: peanuts; shellfish; gluten; sesame; egg; dairy; soy; celery}
  karaoke: {descriptions: Karaoke wanted; karaoke machine, choices: True; False}
conversations:
  - |
    U: work do for [Okoro Logistics](company) about [25](adults) of us [dec 12](date) [7](from_time)-[11](to_time)
  - |
    A: How many guests?
    U: [eighteen](adults) grown ups and um [five](children) little ones
  - |
    A: What time would you like to start?
    U: we have to be out by [9.30](to_time) for the coach
  - |
    A: What's your budget per head?
    U: need to ask my boss
  - |
    U: its my grandmas 90th on [sunday 6 april](date) shes been coming to you since 1985, im [Calvin Yeung](host), no karaoke she'd hate it {karaoke=False}
  - |
    A: Any allergies?
    U: [prawns](allergies) and [nuts](allergies)
    A: Noted, [prawns](allergies) and [nuts](allergies).
    U: oh the [nuts](-allergies) guy isnt coming. but someone cant have [wheat](allergies)
  - |
    U: this is [Dagny Holm](host) from [Nordvik Shipping](company)
    A: Hello. Our set menus are [£38](per_head) or [£55](per_head) a head.
    U: dearer one its clients {per_head=£55}
    A: Would you like karaoke?
    U: god yes {karaoke=True}
  - |
    U: room from [1pm](from_time) till [half four](to_time) for [12](adults)
    A: Is this for a company?
    U: no i work at Tesco but its just family
  - |
    U: bill it to [Mehta Associates](company)
    A: Will do. Anything else?
    U: actually im paying myself remove the company. [40 each](per_head) max {company=}
---
service: voltaic_payment_plan
description: Spread an energy debt over instalments
slots:
  account_no: {descriptions: Account number; energy account, kind: code, examples: 30018842; VT-55120; 8812 0093}
  owed: {descriptions: Amount owed; balance outstanding, type: amount, examples: £640; 312.50; nine hundred pounds}
  instalment: {descriptions: Instalment amount; each payment, type: amount, examples: £25; 40; fifteen quid}
  frequency: {descriptions: Payment frequency; how often, choices: weekly; fortnightly; monthly}
  over: {descriptions: Repayment period; how long to spread it, kind: period, examples: 6 months; a year; ten weeks}
  first_payment: {descriptions: First payment date; when payments start, type: date, examples: 1st June; next friday; the 25th}
  method: {descriptions: Payment method; how they pay, choices: direct debit; card; cash}
  customer: {descriptions: Customer name; account holder, kind: person, examples: Shona Baird; Abdi Warsame; Mr Costa}
conversations:
  - |
    U: i got a letter saying i owe [£712](owed) and i just cant i lost my job in october i could do maybe [30](instalment) [a month](frequency=monthly)
  - |
    A: How much can you afford each time?
    U: can i spread it over [18 months](over)
  - |
    A: When would you like to start?
    U: i get paid [the 28th](first_payment) so then
  - |
    A: How would you like to pay?
    U: [notes at the post office](method=cash) [every two weeks](frequency=fortnightly)
  - |
    A: Can I have your account number?
    U: are you going to cut me off
  - |
    U: my name [Luz Marina Ospina](customer) account [77402219](account_no) debt is [430](owed)
    A: We could do [£43](instalment) [monthly](frequency) over [10 months](over).
    U: ok is good {instalment=£43} {frequency=monthly} {over=10 months}
  - |
    A: Could you manage [£20](instalment) [weekly](frequency)?
    U: [weekly](frequency) yes twenty no. [twelve pounds](instalment)
    A: That's fine. By [direct debit](method)?
    U: mm hm {method=direct debit}
  - |
    U: start the plan [3 feb](first_payment) over [two years](over)
    A: The longest we allow is [12 months](over).
    U: well itll have to be that wont it {over=12 months}
    A: And the name on the account?
    U: [g. mackenzie](customer)
  - |
    U: was 500 but i paid a bit so its [380](owed) now
---
service: thermae_bathhouse_passes
description: Book entry to thermal baths
slots:
  visit_date: {descriptions: Date of visit; day, type: date, examples: sunday; 14 Feb; tomorrow}
  entry_time: {descriptions: Entry time; arrival, type: time, examples: 9am; half two; "17:30"}
  stay: {descriptions: Length of stay; session length, kind: duration, examples: 2 hours; three hrs; 90 mins}
  adults: {descriptions: Adults; adult tickets, choices: 1; 2; 3; 4; 5; 6}
  kids: {descriptions: Children; child tickets, choices: 0; 1; 2; 3; 4}
  youngest_age: {descriptions: Age of youngest child; youngest's age, kind: age, examples: 5; nine; 12}
  robes: {descriptions: Robe hire; wants robes, choices: True; False}
  forename: {descriptions: Forename; first name, kind: first_name, examples: Zsofia; Mark; Imani}
  surname: {descriptions: Surname; last name, kind: last_name, examples: Nagy; Ellery; Mwangi}
conversations:
  - |
    A: How many tickets?
    U: [me and my boyfriend](adults=2) for [valentines day](visit_date)
  - |
    U: [1](adults) adult [2](kids) kids aged 11 and [7](youngest_age) [sat](visit_date) [10.30](entry_time)
  - |
    A: How long would you like to stay?
    U: come at [four](entry_time) stay like [three hours](stay)
  - |
    A: Would you like to hire robes?
    U: got our own ta {robes=False}
  - |
    A: How old is the youngest?
    U: why is there a limit
  - |
    U: hi um itd be [myself and three friends](adults=4) its a hen thing on [the twenty first of june](visit_date)
    A: We have [11:00](entry_time) or [15:00](entry_time).
    U: later one and robes for everyone {entry_time=15:00} {robes=True}
    A: Name, please?
    U: [Siobhan](forename) [Ní Bhriain](surname)
  - |
    A: First name?
    U: [Park](surname) is surname. first is [Jiho](forename)
    A: Thanks. Any children coming?
    U: [none](kids=0)
  - |
    U: [me and both my parents](adults=3) [monday](visit_date) whatever times quietest {entry_time=dontcare}
    A: That's [three](adults=3) adults on [monday](visit_date).
    U: dads cried off so [2](adults)
  - |
    U: [2hr](stay) session [tonite](visit_date)?
---
services: voltaic_payment_plan; meridian_bank_transfer
conversations:
  - |
    U: ill pay off the gas at [£35](voltaic_payment_plan.instalment) [monthly](voltaic_payment_plan.frequency) from [1 april](voltaic_payment_plan.first_payment)
    A: That plan is agreed.
    U: now set up a transfer to [Voltaic](meridian_bank_transfer.payee) same amount same date {meridian_bank_transfer.amount=£35} {meridian_bank_transfer.pay_on=1 april}
  - |
    U: send [Ama](meridian_bank_transfer.payee) [20](meridian_bank_transfer.amount)
    A: Sent.
    U: and my electric arrears [£266](voltaic_payment_plan.owed) can i do it over [6 months](voltaic_payment_plan.over)
---
services: ironworks_gym_signup; thermae_bathhouse_passes
conversations:
  - |
    U: [Farhan](ironworks_gym_signup.firstName) [Chowdhury](ironworks_gym_signup.lastName) joining on [standard](ironworks_gym_signup.plan) from [monday](ironworks_gym_signup.startDate)
    A: Welcome! New members get a free visit to the baths.
    U: ooh book me that for [the 20th](thermae_bathhouse_passes.visit_date) [on my own](thermae_bathhouse_passes.adults=1) {thermae_bathhouse_passes.forename=Farhan} {thermae_bathhouse_passes.surname=Chowdhury}
  - |
    A: How can I help?
    U: baths at [6pm](thermae_bathhouse_passes.entry_time) [today](thermae_bathhouse_passes.visit_date) and i wanna join the [Headingley](ironworks_gym_signup.branch) gym
