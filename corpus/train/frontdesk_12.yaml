service: moonlit_river_dinner_tables
description: Book a table on a dinner boat
slots:
  first: {descriptions: First name; guest first name, kind: first_name, examples: Paloma; Keith; Adil}
  last: {descriptions: Last name; guest surname, kind: last_name, examples: Vega; Rowntree; Mansour}
  adults: {descriptions: Adults; adult diners, choices: 1; 2; 3; 4; 5; 6}
  children: {descriptions: Children; child diners, choices: 0; 1; 2; 3}
  date: {descriptions: Date; evening, type: date, examples: tonight; 18 Aug; next friday}
  time: {descriptions: Time; sailing time, type: time, examples: 7pm; eight fifteen; "20:30"}
  window: {descriptions: Window table; by the window, choices: True; False}
  vegetarians: {descriptions: Vegetarian meals; how many vegetarian, choices: 0; 1; 2; 3; 4}
  phone: {descriptions: Phone; contact number, kind: phone, examples: 07700 900572; +49 151 5550 118; 555-0126}
conversations:
  - |
    A: How many of you?
    U: [my girlfriend and i](adults=2) im proposing so has to be a window {window=True}
  - |
    U: we are [four](adults=4) adult and [two](children=2) childs for [20 august](date), [three](vegetarians=3) is not eating meat
  - |
    A: Any vegetarians?
    U: [just my daughter](vegetarians=1)
  - |
    A: Which evening?
    U: does it still go if its raining
  - |
    A: Your first name?
    U: [Mbeki](last) is the surname, [07700 900295](phone)
  - |
    U: oh hello um we saw your leaflet at the hotel were only here till sunday so i was thinking [saturday](date) itd be [me and my two sisters](adults=3)
    A: We sail at [6:30](time) and [9:00](time).
    U: ooh nines a bit late {time=6:30}
    A: A window table is £10 more.
    U: no we wont bother {window=False}
  - |
    A: Name?
    U: [Anh](first) [Vu](last)
    A: Any children?
    U: [all adults](children=0), [6](adults)
  - |
    U: [tonight](date) [8](time) [me and hubby](adults=2)
    A: [tonight](date) is full. [Tomorrow](date)?
    U: ok same time {date=Tomorrow}
  - |
    A: Would you like a window table?
    U: not bothered {window=dontcare}
---
service: granite_mortgage_holiday
description: Ask for a break from mortgage payments
slots:
  account: {descriptions: Mortgage account number; account, kind: code, examples: M-4419027; 8830 1172; 60021944}
  borrower: {descriptions: Borrower; main name, kind: person, examples: Neil Garvey; Shabnam Ali; Tomas Novak}
  second_borrower: {descriptions: Second borrower; joint name, kind: person, examples: Claire Garvey; Asif Ali; Petra}
  break_length: {descriptions: Break length; how long, kind: period, examples: 3 months; six months; 8 weeks}
  start: {descriptions: Start date; first missed payment, type: date, examples: 1 May; the 28th; next monday}
  usual_payment: {descriptions: Usual payment; normal monthly amount, type: amount, examples: £920; 1340; seven hundred}
  can_pay: {descriptions: Reduced payment; what they can afford, type: amount, examples: £300; 500; two hundred quid}
  reason: {descriptions: Reason; what changed, choices: job loss; illness; new baby; separation}
conversations:
  - |
    U: been [made redundant](reason=job loss) can i stop the mortgage for [3 months](break_length) from [1st nov](start)
  - |
    A: What can you afford?
    U: its [1,085](usual_payment) normally we could do [400](can_pay)
  - |
    A: Whose names are on the mortgage?
    U: me [Danuta Pawlak](borrower) and my ex [Chris Meade](second_borrower) [hes moved out](reason=separation) thats why
  - |
    A: How long do you need?
    U: i honestly dont know
  - |
    A: What's the account number?
    U: [seven seven one four oh two nine](account)
  - |
    U: my wife is [going on maternity](reason=new baby) baby due 9 feb so from [1 march](start) we want pay less
    A: We allow [three months](break_length) or [six months](break_length).
    U: maximum please {break_length=six months}
    A: Your name?
    U: [Rajesh Thapa](borrower)
  - |
    U: [M-2207815](account) im [having chemo](reason=illness) and off work
    A: I'm sorry. Could you manage [£250](can_pay)?
    U: more like [150](can_pay)
  - |
    A: Your usual payment is [£760](usual_payment)?
    U: was. went up to [£890](usual_payment) in june
    A: Is anyone else on the mortgage?
    U: [Folasade Martins](second_borrower)
  - |
    U: does it go on my credit file
---
service: kinfolk_add_a_line
description: Add a family member to a phone plan
slots:
  holder_first: {descriptions: Account holder first name; your first name, kind: first_name, examples: Monique; Raul; Deepa}
  holder_last: {descriptions: Account holder last name; your surname, kind: last_name, examples: Carter; Mendez; Shah}
  user_name: {descriptions: New user; who the line is for, kind: first_name, examples: Jaylen; Sofia; Arnav}
  user_age: {descriptions: New user's age; age, kind: age, examples: 11; sixteen; 78}
  data: {descriptions: Data; monthly data, choices: 2GB; 10GB; unlimited}
  cap: {descriptions: Spend cap; limit on extras, type: amount, examples: $10; 25; five dollars}
  filter: {descriptions: Content filter; parental controls, choices: True; False}
  activate: {descriptions: Activation date; start day, type: date, examples: today; Dec 25; friday}
conversations:
  - |
    U: need a line for [Imani](user_name) shes [12](user_age), turn it on [christmas day](activate) and lock down the adult stuff {filter=True}
  - |
    A: Who is the line for?
    U: my father in law [Chung](user_name), account is under me [Grace](holder_first) [Yoon](holder_last)
  - |
    A: How much data?
    U: hes on tiktok 24/7 so [no limit](data=unlimited)
  - |
    A: Would you like parental controls?
    U: shes [74](user_age) lol {filter=False}
  - |
    A: How old are they?
    U: does that change the price
  - |
    U: uh yeah this is [hector](holder_first) [quintanilla](holder_last) wanna add my son
    A: Sure. [2GB](data) is $10 and [10GB](data) is $20.
    U: ten dollar one {data=2GB}
    A: Any spend cap?
    U: [five bucks](cap)
  - |
    U: line for [Noa](user_name) starting [monday](activate) cap [$15](cap)
    A: All set for [Noa](user_name).
    U: her bdays actually [tuesday](activate) do then
  - |
    A: Account holder's last name?
    U: [Jean-Baptiste](holder_last)
    A: I'll set a [$20](cap) cap, all right?
    U: ok {cap=$20}
  - |
    U: [ten gigs](data=10GB) for [Mateo](user_name) [fifteen](user_age) years old
---
service: skybridge_lounge_pass
description: Book an airline lounge
slots:
  airport: {descriptions: Airport; departure airport, kind: city, examples: Manchester; doha; Singapore}
  date: {descriptions: Date; travel day, type: date, examples: 2 June; sunday; tomorrow}
  entry: {descriptions: Entry time; arrival at the lounge, type: time, examples: 5am; two thirty; "16:00"}
  flight_time: {descriptions: Flight time; departure, type: time, examples: "08:10; 6pm; quarter to ten"}
  stay: {descriptions: Length of stay; how long, kind: duration, examples: 3 hours; 90 mins; five hrs}
  adults: {descriptions: Adults; adult guests, choices: 1; 2; 3; 4}
  children: {descriptions: Children; child guests, choices: 0; 1; 2; 3}
  shower: {descriptions: Shower; book a shower, choices: True; False}
  name: {descriptions: Name; lead guest, kind: person, examples: Ola Brekke; Tunde Ajayi; Carmen Li}
conversations:
  - |
    U: flights at [11.40](flight_time) want the lounge from [9](entry), [gatwick](airport) [14 may](date)
  - |
    A: What time will you come in?
    U: we take off at [six fifteen](flight_time)
  - |
    A: How many guests?
    U: [me](adults=1) and [my two boys](children=2) 8 and 10
  - |
    A: Which airport?
    U: flying perth to london with [7 hours](stay) in [Dubai](airport) so there for all of it, and i will need a wash {shower=True}
  - |
    A: How long will you stay?
    U: is the booze free
  - |
    U: honeymoon!! [me and my new wife](adults=2) [saturday](date) out of [Edinburgh](airport)
    A: Congratulations. Entry at [13:00](entry) or [14:30](entry)?
    U: earlier {entry=13:00}
    A: Lead name?
    U: [Morag Sinclair-Osei](name)
  - |
    U: [Takeshi Endo](name), [one](adults=1) person, [two hours](stay)
    A: Would you like a shower?
    U: no need {shower=False}
  - |
    U: lounge [tmrw](date) [4pm](entry) flight [7pm](flight_time)
    A: Booked.
    U: airline just moved it to [9.20pm](flight_time) so ill come at [6](entry)
  - |
    A: Any children?
    U: [not this time](children=0) thank god
---
service: evergreen_monthly_car_lease
description: Rent a car by the month
slots:
  model: {descriptions: Car; model wanted, examples: Toyota Prius; golf; Skoda Octavia; Kia Sportage; fiesta; Tesla Model Y; Corolla; Dacia Duster}
  period: {descriptions: Period; how long, kind: period, examples: 3 months; a year; six weeks}
  from: {descriptions: Start date; from, type: date, examples: 1 Feb; monday; the 15th}
  monthly: {descriptions: Monthly budget; price per month, type: amount, examples: £450; 600; four hundred}
  deposit: {descriptions: Deposit; paid up front, type: amount, examples: £500; 1000; two fifty}
  miles: {descriptions: Miles per month; mileage, type: integer, examples: 800; 1500; two thousand}
  use: {descriptions: Use; what it is for, choices: personal; business; private hire}
  company: {descriptions: Company; business name, kind: company, examples: Ahmed Care Ltd; Novak Design; BrightPath}
  points: {descriptions: Licence points; penalty points, choices: 0; 3; 6; 9}
conversations:
  - |
    U: need [prius](model) for [uber](use=private hire) [6 month](period) i do about [3000](miles) mile
  - |
    A: What's your monthly budget?
    U: [380](monthly) and i can put [700](deposit) down
  - |
    A: Any points on your licence?
    U: [clean](points=0)
  - |
    A: Personal or business?
    U: goes through [work](use=business), [Oyelaran Consulting](company)
  - |
    A: When do you want it from?
    U: for [ten weeks](period)
  - |
    U: my audi got written off on the 2nd and insurance are dragging their feet so i need something from [thursday](from) just [school run and shops](use=personal)
    A: I have a [Corsa](model) at [£410](monthly) or a [Qashqai](model) at [£560](monthly).
    U: corsa will do {model=Corsa} {monthly=£410}
  - |
    A: Any points?
    U: had six but three came off so [three](points=3)
    A: Which car?
    U: anything with 4 wheels {model=dontcare}
  - |
    U: uh a [passat estate](model) from [the first of october](from) for [a year](period)
    A: Monthly mileage?
    U: [twelve hundred](miles)
    A: The deposit is [£900](deposit).
    U: right ok {deposit=£900}
  - |
    U: is insurance included
---
service: flexhub_gym_creche
description: Book a child into the gym crèche
slots:
  parent_first: {descriptions: Parent first name; member's first name, kind: first_name, examples: Gemma; Yetunde; Pablo}
  parent_last: {descriptions: Parent last name; member's surname, kind: last_name, examples: Shaw; Adeleke; Marin}
  child: {descriptions: Child's name; who is being left, kind: first_name, examples: Arlo; Ife; Lucia}
  child_age: {descriptions: Child's age; age, kind: age, examples: 2; three; 18 months}
  day: {descriptions: Day; date, type: date, examples: tues; tomorrow; 9 Oct}
  drop_off: {descriptions: Drop-off time; from, type: time, examples: 9.15; ten; 1pm}
  pick_up: {descriptions: Pick-up time; until, type: time, examples: 10.45; noon; half two}
  allergy: {descriptions: Allergy; what the child cannot have, examples: dairy; egg; peanuts; strawberries; plasters; gluten; kiwi; soya}
  nappies: {descriptions: In nappies; needs changing, choices: True; False}
conversations:
  - |
    U: creche for [Otis](child) [thurs](day) [9.20](drop_off)-[10.40](pick_up) im doing the 9.30 spin
  - |
    A: How old is your child?
    U: [2](child_age) and still in nappies {nappies=True}
  - |
    A: Child's name?
    U: [Aaliyah](child), im [Naomi](parent_first) [Bekoe](parent_last)
  - |
    A: Any allergies?
    U: not that we know of
  - |
    A: What time will you drop off?
    U: ill fetch him at [eleven](pick_up)
  - |
    U: hello my son [Emir](child) has [three](child_age) years he cannot have [cow milk](allergy), can i leave him [monday](day)
    A: Yes, from [10:00](drop_off) to [11:30](pick_up).
    U: good {drop_off=10:00} {pick_up=11:30}
    A: Is he in nappies?
    U: no he use toilet {nappies=False}
  - |
    A: Your surname?
    U: mines [Lindsay](parent_last) hers is Okoro
    A: And her first name?
    U: [Ada](child)
  - |
    U: um [poppy](child) [tomorrow](day) at [quarter to ten](drop_off)
    A: Booked for [poppy](child).
    U: sorry not poppy shes at nursery its [finn](child) hes [14 months](child_age)
  - |
    U: what if she cries do u come get me
---
service: lumen_direct_debit_change
description: Change an energy direct debit
slots:
  account: {descriptions: Account number; customer number, kind: code, examples: L-5501937; 2290 4418; 77012356}
  current_amount: {descriptions: Current amount; paying now, type: amount, examples: £145; 210; ninety pounds}
  new_amount: {descriptions: New amount; wants to pay, type: amount, examples: £110; 175; eighty quid}
  old_day: {descriptions: Current payment date; day it goes out now, type: date, examples: the 1st; 15th; the twentieth}
  new_day: {descriptions: New payment date; day wanted, type: date, examples: the 28th; 5th; the tenth}
  refund: {descriptions: Refund amount; credit to pay back, type: amount, examples: £200; 85; three hundred}
  bank: {descriptions: Bank; bank it is paid from, kind: company, examples: Monzo; natwest; Santander}
  last_name: {descriptions: Last name; account surname, kind: last_name, examples: Pryce; Hossain; Duarte}
  paperless: {descriptions: Paperless bills; bills by email, choices: True; False}
conversations:
  - |
    U: youve put me up to [£196](current_amount) and im 400 in credit?? put it to [130](new_amount) and give me [300](refund) back
  - |
    A: Which date would you like?
    U: comes out [the 1st](old_day) but i get paid [the 6th](new_day) so then
  - |
    A: How much would you like to pay?
    U: amounts fine ive just moved from halifax to [starling](bank)
  - |
    A: Would you like paperless bills?
    U: no i like it on paper {paperless=False}
  - |
    A: Account number?
    U: one sec
  - |
    U: um its mister [oyewole](last_name) account [three three oh one eight seven four](account) id like to go down to [ninety five](new_amount)
    A: The lowest I can set is [£108](new_amount).
    U: well if thats the lowest {new_amount=£108}
  - |
    U: i pay [70](current_amount) but winter is coming i want pay more, [100](new_amount)
    A: Done. It still goes out on [the 12th](old_day).
    U: better [the 25](new_day) {old_day=the 12th}
  - |
    U: refund [£150](refund) pls
    A: That would put your payments up.
    U: oh leave it in then. email bills is fine btw {refund=} {paperless=True}
  - |
    A: Surname?
    U: [Kaur](last_name) [L-8802145](account)
---
service: nookhome_click_and_collect
description: Arrange collection of an online order from a shop
slots:
  order_number: {descriptions: Order number; order code, kind: code, examples: NI-330218; 7719402; C5-1180}
  pin: {descriptions: Collection PIN; pickup code, kind: code, examples: 4471; 90 12; six two two eight}
  store: {descriptions: Store; branch town, kind: city, examples: Luton; kingston; Paisley}
  day: {descriptions: Collection day; date, type: date, examples: today; sat; 20 Dec}
  time: {descriptions: Collection time; time, type: time, examples: 5.30; ten; 1pm}
  buyer: {descriptions: Buyer; name on the order, kind: person, examples: Tina Marsh; Jamil Haq; Oksana Bilyk}
  collector: {descriptions: Collector; who picks it up, kind: person, examples: Rob; Nasima Haq; Taras}
  to_car: {descriptions: Bring to the car; kerbside pickup, choices: True; False}
conversations:
  - |
    U: order [NI-772014](order_number) pin [5530](pin) can my son [Kieron](collector) get it [tomorrow](day)
  - |
    A: What's the order number?
    U: text only says code [8812](pin)
  - |
    A: Which store?
    U: i picked Newport by mistake meant [Newbury](store)
  - |
    A: Shall we bring it to your car?
    U: yes pls im on crutches be there [2ish](time) {to_car=True}
  - |
    A: Who is collecting?
    U: do they need id
  - |
    U: hi i ordered a lamp on monday its under [Svetlana Markovic](buyer) but im working til 8 all week so my neighbour [Mr Idowu](collector) will go
    A: When?
    U: [friday](day) about [half ten](time)
  - |
    U: uh collecting in [chester](store) order [four four nine one oh three](order_number)
    A: It's ready from [3 pm](time) [today](day).
    U: today yes but more like [twenty to six](time) {day=today}
    A: Kerbside?
    U: ill come in {to_car=False}
  - |
    A: Name on the order?
    U: [Wanjiku Kamau](buyer)
    A: And who's collecting?
    U: me {collector=Wanjiku Kamau}
  - |
    U: how many days do u hold it
---
services: skybridge_lounge_pass; moonlit_river_dinner_tables
conversations:
  - |
    U: boat dinner [thursday](moonlit_river_dinner_tables.date) for [me and my mum](moonlit_river_dinner_tables.adults=2)
    A: Booked.
    U: and lounge for the same people when we fly home [friday](skybridge_lounge_pass.date) {skybridge_lounge_pass.adults=2}
  - |
    A: What time?
    U: lounge at [10am](skybridge_lounge_pass.entry) and the dinner [7.30](moonlit_river_dinner_tables.time)
---
services: granite_mortgage_holiday; lumen_direct_debit_change
conversations:
  - |
    U: [lost my job](granite_mortgage_holiday.reason=job loss) can only pay [£350](granite_mortgage_holiday.can_pay) on the mortgage
    A: That's agreed for now.
    U: energy needs to come down too, to [60](lumen_direct_debit_change.new_amount)
  - |
    U: move my gas payment to [the 28th](lumen_direct_debit_change.new_day)
    A: Moved.
    U: start a [2 month](granite_mortgage_holiday.break_length) mortgage break that same date {granite_mortgage_holiday.start=the 28th}
