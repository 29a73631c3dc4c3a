service: casa_azul_guesthouse
description: Book a stay at a guesthouse
slots:
  name_first: {descriptions: First name; guest's first name, kind: first_name, examples: Chiara; Sven; Adaora}
  name_last: {descriptions: Last name; guest's surname, kind: last_name, examples: Ferri; Ek; Umeh}
  from: {descriptions: From date; arrival, type: date, examples: 10 May; tuesday; the 2nd}
  to: {descriptions: To date; departure, type: date, examples: 14 May; saturday; the 7th}
  people: {descriptions: People; total guests, choices: 1; 2; 3; 4; 5}
  view: {descriptions: View; room outlook, choices: sea; garden; courtyard}
  cot: {descriptions: Cot; baby bed needed, choices: True; False}
  arrival_time: {descriptions: Arrival time; check-in time, type: time, examples: 3pm; ten at night; "18:40"}
  requests: {descriptions: Special requests; notes, examples: ground floor; quiet room; extra pillows; bath not shower; away from the lift; early breakfast; fridge; feather free bedding}
conversations:
  - |
    U: good evening, i would like reserve from [the 11](from) to [the 16 of june](to) for [me and my mother](people=2), she dont walk good so [no stairs](requests)
  - |
    A: Until when?
    U: [thurs](to)
  - |
    A: How many guests?
    U: [a couple and their teenager](people=3) its for my boss
  - |
    A: Sea or garden view?
    U: wanna [see the water](view=sea) and we need a crib {cot=True}
  - |
    A: What time will you arrive?
    U: depends on the ferry
  - |
    U: yeah hi so we were meant to be at the Miramar from the fourth but theyve double booked us so um is there anything from [the fourth](from) till [the eighth](to) theres [four](people=4) of us
    A: Yes, one room facing the [courtyard](view).
    U: well take it {view=courtyard}
    A: Name?
    U: [donna](name_first) [mcelhinney](name_last)
  - |
    A: Surname, please?
    U: i have two, [García Márquez](name_last)
    A: And first name?
    U: [Inés](name_first). we arrive [22h30](arrival_time) is problem?
  - |
    U: [sunday](from) to [wed](to)
    A: That's [sunday](from) to [wed](to). Need a cot?
    U: no. and push the start to [monday](from) {cot=False}
  - |
    A: Any requests?
    U: [a kettle](requests)
    A: Every room has one.
    U: oh nothing then {requests=}
---
service: thriftwell_fixed_saver
description: Open a savings account
slots:
  deposit: {descriptions: Opening deposit; first payment in, type: amount, examples: £1000; 5k; two hundred and fifty}
  monthly: {descriptions: Monthly saving; regular amount, type: amount, examples: £50; 200; twenty quid}
  term: {descriptions: Term; how long it is locked, kind: period, examples: 1 year; 18 months; five years}
  account_type: {descriptions: Account type; product, choices: easy access; fixed; ISA; junior}
  holder: {descriptions: Account holder; main name, kind: person, examples: Ellen Gray; Naveen Rao; Bukola Ojo}
  joint_holder: {descriptions: Joint holder; second name, kind: person, examples: Rob Gray; Latha Rao; Sam}
  interest_paid: {descriptions: Interest paid; how often, choices: monthly; yearly}
  birth_date: {descriptions: Date of birth; holder's DOB, type: date, examples: 2/2/1975; 19 Aug 2001; third of march sixty two}
conversations:
  - |
    U: want to put [3000](deposit) in to start then [100](monthly) a month, need to be able to [get at it whenever](account_type=easy access)
  - |
    A: How long would you like to fix for?
    U: [2 yrs](term)
  - |
    A: Whose name will it be in?
    U: mine and my wifes, [Emeka Obi](holder) and [Ifeoma Obi](joint_holder)
  - |
    A: How much will you open it with?
    U: is it protected if you go bust
  - |
    A: Date of birth?
    U: [oh six oh nine fifty eight](birth_date)
  - |
    U: my aunt left me 20 grand im using 5 on the roof and [fifteen thousand](deposit) can be [locked away](account_type=fixed)
    A: [One year](term) pays 4.6% and [three years](term) pays 4.1%.
    U: the higher rate obviously {term=One year}
    A: Interest monthly or yearly?
    U: [once a year](interest_paid=yearly)
  - |
    U: [kids account](account_type=junior) for my grandson [Rayan Haddou](holder) born [14 july 2019](birth_date)
    A: Will you pay in regularly?
    U: [a tenner](monthly)
  - |
    U: [isa](account_type=ISA) joint with [Marek](joint_holder)
    A: An [ISA](account_type) can only be in one name.
    U: ok only me [Zuzana Kral](holder) {joint_holder=}
  - |
    A: How much each month?
    U: i can save [75](monthly) and want interest [every month](interest_paid=monthly)
---
service: orbit_bill_query
description: Query a charge on a phone bill
slots:
  phone: {descriptions: Phone number; line billed, kind: phone, examples: 07700 900644; 07700900273; 555-0108}
  bill_date: {descriptions: Bill date; date on the bill, type: date, examples: 3 May; the 12th; 28/2}
  billed: {descriptions: Amount billed; bill total, type: amount, examples: £94; 61.20; a hundred and six}
  usual: {descriptions: Usual amount; normal bill, type: amount, examples: £20; 32.50; eighteen}
  charge_type: {descriptions: Charge type; what the charge is for, choices: roaming; premium texts; extra data; late fee}
  last_name: {descriptions: Last name; account surname, kind: last_name, examples: Sesay; Whitmore; Le}
  callback_from: {descriptions: Call back from; earliest time to ring, type: time, examples: 2pm; five; "09:30"}
  callback_to: {descriptions: Call back until; latest time to ring, type: time, examples: 4pm; eight; "12:00"}
  block: {descriptions: Block these charges; bar it in future, choices: True; False}
conversations:
  - |
    U: why is my bill [£88](billed) its normally [23](usual)
  - |
    A: When can we call you?
    U: between [3](callback_from) and [5.30](callback_to)
  - |
    A: What's the date on the bill?
    U: says [47.60](billed) and something about [use abroad](charge_type=roaming) i was in dover!!
  - |
    A: Shall I block these in future?
    U: obviously {block=True}
  - |
    A: What number is it about?
    U: this one
  - |
    U: i always pay [fifteen pound](usual) and in the bill of [9 october](bill_date) is [fifty two](billed) i dont understand i not call nobody
    A: It's for [premium texts](charge_type) to a quiz service. Is that the charge you mean?
    U: yes this. my son maybe. stop it please {charge_type=premium texts} {block=True}
  - |
    U: [Oduya](last_name) [07700900481](phone) got a [fine for paying late](charge_type=late fee) but i paid on the 1st
    A: A colleague will ring you. When suits?
    U: anytime after [six](callback_from)
  - |
    U: charged for [going over my data](charge_type=extra data)
    A: I can bar extra data.
    U: no dont i need it for work just ring me before [11am](callback_to) {block=False}
  - |
    A: Your surname?
    U: um [vasquez](last_name) with a zed at the end
---
service: puffin_air_name_fix
description: Correct the name on a plane ticket
slots:
  pnr: {descriptions: Booking code; reference, kind: code, examples: ZK4P8Q; bb71mx; 6TRW2L}
  wrong_first: {descriptions: First name on the ticket; first name as printed, kind: first_name, examples: Jon; Mohamed; Kate}
  right_first: {descriptions: Correct first name; first name in the passport, kind: first_name, examples: John; Muhammad; Katherine}
  wrong_last: {descriptions: Last name on the ticket; surname as printed, kind: last_name, examples: Smyth; Nguen; Brown}
  right_last: {descriptions: Correct last name; surname in the passport, kind: last_name, examples: Smith; Nguyen; Adler}
  reason: {descriptions: Reason; why it differs, choices: typo; marriage; nickname; names swapped}
  flight_date: {descriptions: Flight date; day of travel, type: date, examples: tomorrow; 9 Aug; monday}
  passport_no: {descriptions: Passport number; passport, kind: code, examples: 533019284; K7741902; YB 220 418}
conversations:
  - |
    U: ticket says [Liz](wrong_first) passport says [Elizabeth](right_first) flying [sat](flight_date) is that a problem
  - |
    A: What should the surname be?
    U: [Kowalska](right_last) not [Kowalski](wrong_last)
  - |
    A: What's the booking code?
    U: [R8D2KV](pnr) i [got married](reason=marriage) in may
  - |
    A: Why does the name differ?
    U: [fat fingers](reason=typo)
  - |
    A: What's your passport number?
    U: its upstairs
  - |
    U: the website [put my family name in the first name box](reason=names swapped). correct is first name [Minh](right_first) last name [Tran](right_last)
    A: I'll fix that. Booking code?
    U: [h h four q nine z](pnr)
  - |
    U: my husband booked it and put my maiden name [Ferris](wrong_last) honestly 11 years weve been married. its [Achebe](right_last)
    A: When do you fly?
    U: [2nd sept](flight_date)
    A: Passport number?
    U: [548102773](passport_no)
  - |
    A: The ticket reads [Sasha](wrong_first). Is that the mistake?
    U: yes [everyone calls him that](reason=nickname) but hes [Aleksandr](right_first) {wrong_first=Sasha}
  - |
    U: how much to change 1 letter
---
service: gearshift_rental_breakdown
description: Get roadside help for a hire car
slots:
  reg: {descriptions: Registration; number plate, kind: code, examples: MA22 RTX; 7719 LBC; fe71 uuo}
  location: {descriptions: Location; where the car is, examples: M5 junction 14; Lidl car park; A9 near Pitlochry; outside the hotel; Route 66 diner; ring road; services at Tebay; Via Roma}
  heading_to: {descriptions: Destination; where they were going, kind: city, examples: Plymouth; Florence; oban}
  problem: {descriptions: Problem; what happened, choices: flat tyre; won't start; wrong fuel; locked out; accident}
  people: {descriptions: People in the car; passengers including driver, choices: 1; 2; 3; 4; 5}
  safe: {descriptions: In a safe place; away from traffic, choices: True; False}
  driver: {descriptions: Driver; driver's name, kind: person, examples: Hugh Lyle; Amina Toure; Paolo Bassi}
  phone: {descriptions: Phone; number to ring, kind: phone, examples: 07700 900903; +39 333 555 0110; 555-0190}
  happened_at: {descriptions: Time it happened; when, type: time, examples: 2pm; ten past nine; "23:20"}
conversations:
  - |
    U: [puncture](problem=flat tyre) on the [A30 just past Bodmin](location) [me and 2 kids](people=3) were meant to be in [Penzance](heading_to) by 6
  - |
    A: Are you somewhere safe?
    U: not really lorries going right past {safe=False}
  - |
    A: What's the registration?
    U: cant see it from here. its a white corsa. [keys are inside it](problem=locked out)
  - |
    A: Where are you?
    U: [shell garage in Otley](location) i [put petrol in and its a diesel](problem=wrong fuel)
  - |
    A: How many of you are there?
    U: [my wife and myself](people=2)
  - |
    U: hello the car [make only click click](problem=won't start) since [7 o clock](happened_at), i am in [hotel parking](location) so is safe {safe=True}
    A: Your name and number?
    U: [Matteo Zanetti](driver) [+39 347 555 0126](phone)
  - |
    U: someones [gone into the back of us](problem=accident) about [quarter to four](happened_at) nobody hurt
    A: I'm glad. What's the registration?
    U: his is KP19 WWD ours is [DV73 HNA](reg)
  - |
    A: Where were you heading?
    U: [york](heading_to) from hull
    A: Can we reach you on [07700 900231](phone)?
    U: thats dying use my friends [07700 900876](phone)
  - |
    U: how long will he be its been 50 mins
---
service: stillwater_float_tanks
description: Book a float session at a wellness spa
slots:
  first: {descriptions: First name; client's first name, kind: first_name, examples: Rory; Anika; Jamal}
  last: {descriptions: Last name; client's surname, kind: last_name, examples: Keane; Bose; Wright}
  day: {descriptions: Day; date, type: date, examples: friday; 16 Jan; tomorrow}
  time: {descriptions: Time; session start, type: time, examples: 8pm; ten; "13:45"}
  length: {descriptions: Session length; minutes floating, kind: duration, examples: 60 mins; two hours; 90 minutes}
  tanks: {descriptions: People floating; number of tanks, choices: 1; 2; 3}
  first_time: {descriptions: First time; never floated before, choices: True; False}
  music: {descriptions: Music; sound in the tank, examples: ocean waves; piano; rain; whale song; singing bowls; white noise; my own playlist; jazz}
  promo: {descriptions: Promo code; offer code, kind: code, examples: FLOAT20; calm5; GRP-8812}
conversations:
  - |
    U: never done this before can i book [an hour](length) [sunday](day) got a groupon [GRP-55190](promo) {first_time=True}
  - |
    A: Have you floated before?
    U: loads {first_time=False}
  - |
    A: What time?
    U: [me and my mate](tanks=2) on [the 22nd](day)
  - |
    A: Any music?
    U: um [forest sounds](music) maybe yeah that
  - |
    A: Your name?
    U: does the lid have to be shut
  - |
    U: [Ishaan](first) [Malhotra](last) usual [90 min](length) please [tomorrow](day) [7.15](time) {first_time=False}
    A: [7.15](time) has gone. [8:45](time)?
    U: thatll do {time=8:45}
  - |
    A: First name?
    U: [Wren](first)
    A: Last?
    U: [St John](last)
    A: And what music would you like?
    U: suprise me {music=dontcare}
  - |
    U: [three](tanks=3) of us at [half ten](time) code [NEWYEAR](promo)
    A: That code has expired.
    U: oh well without then {promo=}
  - |
    U: i work till 6 so [six forty five](time) for [just myself](tanks=1)
---
service: solara_export_signup
description: Get paid for solar power sent to the grid
slots:
  owner: {descriptions: Owner; system owner's name, kind: person, examples: Bill Tranter; Shirin Vali; Ato Quaye}
  installer: {descriptions: Installer; company that fitted the panels, kind: company, examples: SunFix Ltd; Helios Energy; Brennan Electrical}
  panels: {descriptions: Panels; number of panels, type: integer, examples: 10; sixteen; 8}
  size_kw: {descriptions: System size in kW; capacity, type: decimal, examples: 3.6; 5.2; four}
  battery: {descriptions: Has a battery; battery storage, choices: True; False}
  installed: {descriptions: Install date; when fitted, type: date, examples: 12 June; last friday; 3/3/23}
  pay_from: {descriptions: Start date; when payments begin, type: date, examples: today; 1 July; monday}
  certificate: {descriptions: Certificate number; MCS number, kind: code, examples: MCS-0199214; 4471-A; 00882310}
  paid_by: {descriptions: Paid by; how to be paid, choices: bill credit; bank transfer}
conversations:
  - |
    U: had [12](panels) panels put on [4th april](installed) by [Greenroof Solar](installer) how do i get paid
  - |
    A: What size is the system?
    U: [fourteen](panels) panels dunno what that is in kilowatts
  - |
    A: Do you have a battery?
    U: yeah a 9.5 one, the panels are [4.8](size_kw) {battery=True}
  - |
    A: Who installed it?
    U: some bloke called keith
  - |
    A: How would you like to be paid?
    U: just [knock it off the bill](paid_by=bill credit)
  - |
    U: [Parisa Ahmadi](owner) here cert [MCS-0277140](certificate) no battery yet {battery=False}
    A: Payments can start on [1 November](pay_from).
    U: cant u backdate to [15 oct](pay_from)
  - |
    U: its [three point two](size_kw) kilowatt fitted [the ninth of may](installed)
    A: By which company?
    U: [van der Linde and Sons](installer) we got a quote off eon too but didnt use them
  - |
    A: Who owns the system?
    U: my father [Jozef Varga](owner) i only help him. money [to his bank](paid_by=bank transfer)
    A: How many panels?
    U: [9](panels)
  - |
    U: whats it per unit octopus pay 15p
---
service: boxwood_grocery_subscription
description: Manage a weekly grocery box from an online shop
slots:
  action: {descriptions: Action; what to do, choices: pause; change; cancel}
  pause_from: {descriptions: Pause from; first day without a box, type: date, examples: 3 Aug; next tues; the 20th}
  resume_on: {descriptions: Resume on; restart date, type: date, examples: 24 Aug; the 4th; 2 Jan}
  feeds: {descriptions: People to feed; box size, choices: 1; 2; 3; 4; 5; 6}
  dislikes: {descriptions: Never send; items to exclude, list: true, examples: beetroot; celery; fennel; turnips; coriander; mushrooms; kale; aubergine}
  leave_where: {descriptions: Safe place; where to leave it, examples: porch; behind the bins; with number 12; shed; side gate; reception; back step; greenhouse}
  email: {descriptions: Email; account email, kind: email, examples: h.ross@example.com; veg4us@example.org; linh.p@example.net}
  max_weekly: {descriptions: Weekly limit; most to spend, type: amount, examples: £25; 40; thirty pounds}
conversations:
  - |
    U: away so [stop the boxes for a bit](action=pause) from [the 10th](pause_from) start again [the 31st](resume_on)
  - |
    A: How many are you feeding?
    U: was four but both kids at uni now so [just the two of us](feeds=2)
  - |
    U: for the love of god no more [swede](dislikes) or [chard](dislikes)
  - |
    A: Where should we leave it?
    U: [under the bench](leave_where) not the doorstep it got nicked
  - |
    A: What's the account email?
    U: i just want to [unsubscribe](action=cancel)
  - |
    U: [cancel](action) pls too dear
    A: I could [change](action) you to a smaller box at [£16](max_weekly) a week.
    U: hm ok try that {action=change} {max_weekly=£16}
  - |
    U: no [onion](dislikes) no [garlic](dislikes) we dont eat for religion. we are [five](feeds=5)
    A: Noted.
    U: also [leek](dislikes). email is [jain.family@example.com](email)
  - |
    A: When should deliveries resume?
    U: um were back on the sixth so [the eighth](resume_on)
    A: And you still don't want [parsnips](dislikes)?
    U: actually theyre growing on me send them
  - |
    U: keep it under [35](max_weekly) a week
---
services: casa_azul_guesthouse; stillwater_float_tanks
conversations:
  - |
    U: [Leonie](casa_azul_guesthouse.name_first) [Baptiste](casa_azul_guesthouse.name_last) room [fri](casa_azul_guesthouse.from) to [sun](casa_azul_guesthouse.to)
    A: You're booked.
    U: float at [9](stillwater_float_tanks.time) the morning i leave {stillwater_float_tanks.day=sun} {stillwater_float_tanks.first=Leonie} {stillwater_float_tanks.last=Baptiste}
  - |
    U: we are [3](casa_azul_guesthouse.people) for the room but [only i](stillwater_float_tanks.tanks=1) want the floating
---
services: solara_export_signup; thriftwell_fixed_saver
conversations:
  - |
    U: im [Nigel Ashworth](solara_export_signup.owner) [6](solara_export_signup.size_kw) kw system
    A: You're registered. Expect about £40 a month.
    U: open me a saver and ill stick that [£40](thriftwell_fixed_saver.monthly) in each month {thriftwell_fixed_saver.holder=Nigel Ashworth}
  - |
    A: Savings or solar?
    U: savings. [500](thriftwell_fixed_saver.deposit) for [6 months](thriftwell_fixed_saver.term)
