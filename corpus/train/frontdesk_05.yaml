service: nomad_hostel_beds
description: Book hostel beds
slots:
  city: {descriptions: City; which hostel, kind: city, examples: Lisbon; krakow; Edinburgh}
  date_in: {descriptions: Date in; first night, type: date, examples: tonight; 4 Aug; fri}
  date_out: {descriptions: Date out; leaving day, type: date, examples: sunday; 9 Aug; the 12th}
  beds: {descriptions: Beds; number of people, choices: 1; 2; 3; 4; 5; 6}
  dorm: {descriptions: Room; dorm type, choices: mixed; female only; private}
  arrival_time: {descriptions: Arrival time; when they get there, type: time, examples: 11pm; four ish; "22:30"}
  given: {descriptions: Given name; first name, kind: first_name, examples: Lotte; Diego; Haruka}
  family: {descriptions: Family name; last name, kind: last_name, examples: Jansen; Quispe; Mori}
  passport_country: {descriptions: Passport country; where they are from, kind: country, examples: Germany; brazil; New Zealand}
conversations:
  - |
    U: bed in [porto](city) [tonite](date_in) [girls dorm](dorm=female only) [just me](beds=1)
  - |
    A: Which city?
    U: we come from [Chile](passport_country) and now we are in Vienna, we need for [Budapest](city)
  - |
    A: How many beds?
    U: [me and 4 mates](beds=5)
  - |
    A: What time will you arrive?
    U: bus gets in 22.40 so like [23.15](arrival_time)
  - |
    A: Mixed dorm, female only or private?
    U: are there lockers
  - |
    U: [prague](city) [12](date_in)-[15 sept](date_out)
    A: A [mixed](dorm) dorm is €18 and a [private](dorm) room is €60.
    U: [me and my gf](beds=2) so the 60 one {dorm=private}
    A: Name?
    U: [Thiago](given) [Nascimento](family)
  - |
    A: Your family name?
    U: [Wang](family)
    A: And given name?
    U: [Zi Xuan](given) but you can call me Kevin
  - |
    U: uh [three](beds=3) beds from [this thursday](date_in) any room we dont care {dorm=dontcare}
    A: Until when?
    U: [monday](date_out) i guess
    A: That's [thursday](date_in) to [monday](date_out).
    U: wait one guy bailed {beds=2}
  - |
    A: Which country issued your passport?
    U: i live in spain but passport is [Morocco](passport_country)
---
service: tillhouse_travel_money
description: Order foreign cash from the bank
slots:
  currency: {descriptions: Currency; money wanted, examples: euros; US dollars; yen; thai baht; zloty; dirhams; swiss francs; rand}
  spend: {descriptions: Amount to spend; cost in pounds, type: amount, examples: £300; 500 quid; two hundred pounds}
  branch: {descriptions: Branch; where to collect, kind: city, examples: Derby; ealing; Perth}
  collect_on: {descriptions: Collection date; pick-up day, type: date, examples: friday; 2 June; tomorrow}
  travel_on: {descriptions: Travel date; day they leave, type: date, examples: sunday; 5 June; the 20th}
  notes: {descriptions: Note size; denominations, choices: small; large; mixed}
  customer: {descriptions: Customer; who is ordering, kind: person, examples: Pat Lennon; Yasmin Akhtar; Luca Greco}
  buy_back: {descriptions: Buy-back guarantee; sell leftovers at the same rate, choices: True; False}
conversations:
  - |
    U: [£400](spend) in [euros](currency) pick up [weds](collect_on) we fly [sat](travel_on)
  - |
    A: Which currency?
    U: whatever they use in croatia now
  - |
    A: When do you travel?
    U: [the eighteenth](travel_on) so id want to get it on [the sixteenth](collect_on) from the [Truro](branch) branch
  - |
    A: What size notes?
    U: [bit of everything](notes=mixed)
  - |
    A: How much would you like to spend?
    U: [lira](currency) please. [250](spend)
  - |
    U: hi need [canadian dollars](currency) visiting my son in calgary
    A: Which branch will you collect from?
    U: i bank at Stirling but [Falkirk](branch) is nearer work
    A: Add the buy-back guarantee for £4?
    U: nah ill spend it all {buy_back=False}
  - |
    U: [Oluwadamilola Shonubi](customer), [one thousand pounds](spend) to [naira](currency)
    A: We don't stock that, but I can do [US dollars](currency).
    U: ok dollars. [big notes](notes=large) {currency=US dollars}
  - |
    A: It can be ready on [Thursday](collect_on).
    U: cant do thurs
    A: [Friday](collect_on), then?
    U: yep. and i want that thing where u buy it back {collect_on=Friday} {buy_back=True}
  - |
    U: whats the rate today it was 1.17 monday
---
service: northstar_broadband_fault
description: Report a home broadband or phone fault
slots:
  problem: {descriptions: Problem; type of fault, choices: no connection; slow; keeps dropping; noisy line}
  since: {descriptions: Started on; when the fault began, type: date, examples: monday; yesterday; 3 Feb}
  landline: {descriptions: Landline; number with the fault, kind: phone, examples: 0113 496 0220; 020 7946 0813; 01632 960447}
  callback: {descriptions: Callback number; best number to ring, kind: phone, examples: 07700 900365; 07700900718; 07700 900 092}
  light: {descriptions: Router light; colour of the light, choices: green; orange; red; off}
  restarted: {descriptions: Router restarted; tried turning it off and on, choices: True; False}
  engineer_day: {descriptions: Engineer date; day for a visit, type: date, examples: thursday; tomorrow; 9 Feb}
  last_name: {descriptions: Last name; account surname, kind: last_name, examples: Prosser; Chaudhry; Ivanova}
conversations:
  - |
    U: [no internet](problem=no connection) since [sunday](since) and yes ive turned it off and on {restarted=True}
  - |
    A: What colour is the light on the router?
    U: sort of [amber](light=orange)
  - |
    A: When did it start?
    U: it [cuts out every 10 mins](problem=keeps dropping) my kids are going mental
  - |
    A: What's the landline number?
    U: [01632 960118](landline) but dont ring that its broke ring [07700 900542](callback)
  - |
    A: Have you restarted the router?
    U: which box is the router
  - |
    U: i pay for 100mb and getting 3 its been [crawling](problem=slow) since [the 20th](since)
    A: Sorry. Have you restarted it?
    U: not yet {restarted=False}
    A: Please try now.
    U: ok done it. same. light is [green](light) {restarted=True}
  - |
    U: hello this is mister [papadopoulos](last_name) the telephone is [making crackle crackle](problem=noisy line)
    A: An engineer can come [tomorrow](engineer_day) or [Saturday](engineer_day).
    U: tomorrow i have doctor so the other {engineer_day=Saturday}
  - |
    A: Which day suits for an engineer?
    U: asap any day {engineer_day=dontcare}
    A: And a mobile number?
    U: [oh double seven double oh nine hundred two six one](callback)
  - |
    U: [no lights at all](light=off) since the storm [last night](since) send someone [friday](engineer_day) im off then
---
service: albatross_special_assistance
description: Request airport assistance for a passenger
slots:
  passenger_first: {descriptions: Passenger first name; traveller's given name, kind: first_name, examples: Edith; Gurdev; Amal}
  passenger_last: {descriptions: Passenger last name; traveller's surname, kind: last_name, examples: Crane; Sandhu; Khoury}
  passenger_age: {descriptions: Passenger age; how old, kind: age, examples: 84; seventy; 9}
  contact_name: {descriptions: Contact; person making the request, kind: person, examples: Paula Crane; Manjit; Sami Khoury}
  assistance: {descriptions: Assistance; help needed, choices: wheelchair; visual; hearing; escort}
  flight_no: {descriptions: Flight number; flight, kind: code, examples: AB112; ab 9041; EK30}
  date: {descriptions: Date; day of the flight, type: date, examples: 6 Dec; next sunday; the 2nd}
  companions: {descriptions: Companions; people travelling with them, choices: 0; 1; 2; 3}
  stairs: {descriptions: Can manage stairs; able to climb aircraft steps, choices: True; False}
conversations:
  - |
    U: my mum [Parveen](passenger_first) [Akhtar](passenger_last) is [79](passenger_age) needs a [wheelchair](assistance) shes flying [by herself](companions=0)
  - |
    A: Can the passenger manage stairs?
    U: slowly but yes {stairs=True}
  - |
    A: What's the flight number?
    U: the morning one to dubai on [the 14th](date)
  - |
    A: Who is the passenger?
    U: i am [Rosalind Achterberg](contact_name) and its for my father [Henk](passenger_first), same surname {passenger_last=Achterberg}
  - |
    A: Is anyone travelling with him?
    U: [my brother and his wife](companions=2)
  - |
    U: im [registered blind](assistance=visual) on [AB407](flight_no) [3rd july](date)
    A: Thank you. Your name?
    U: [colm](passenger_first) [devaney](passenger_last)
  - |
    U: my son he is [eleven](passenger_age) years first time fly alone someone can [walk with him to the gate](assistance=escort)? {companions=0}
    A: Yes. What's his name?
    U: [Yonas](passenger_first) [Gebremariam](passenger_last)
    A: And yours?
    U: [Tigist Alemu](contact_name)
  - |
    A: That's a [wheelchair](assistance) on [AB220](flight_no). Correct?
    U: chair yes but flights [AB202](flight_no) and she cant do steps at all {assistance=wheelchair} {stairs=False}
  - |
    A: What help is needed?
    U: does it cost anything
---
service: copper_kettle_afternoon_tea
description: Book afternoon tea
slots:
  name: {descriptions: Name; booking name, kind: person, examples: Hilary Boon; Sade; Mrs Mistry}
  adults: {descriptions: Adults; adult teas, choices: 1; 2; 3; 4; 5; 6}
  children: {descriptions: Children; children's teas, choices: 0; 1; 2; 3}
  date: {descriptions: Date; day, type: date, examples: sunday; 22 March; the 5th}
  sitting: {descriptions: Time; sitting, type: time, examples: 2pm; half three; "12:30"}
  menu: {descriptions: Menu; which tea, choices: classic; champagne; vegan}
  dietary: {descriptions: Dietary needs; special diet, examples: gluten free; no pork; nut allergy; halal; dairy free; diabetic; no egg; low salt}
  cake_for: {descriptions: Name on the cake; who is celebrating, kind: person, examples: Nana; Ruby; Aunty Bola}
  deposit: {descriptions: Deposit; amount paid up front, type: amount, examples: £20; 40; ten pounds}
conversations:
  - |
    U: tea for [me and my mum](adults=2) [sunday](date) at [3](sitting) with the [bubbles](menu=champagne)
  - |
    A: How many adults and children?
    U: [three](adults=3) and [one](children=1)
  - |
    A: Any dietary needs?
    U: one [coeliac](dietary) and can u put [Oma](cake_for) on the cake
  - |
    A: Which sitting?
    U: [the 19th](date)
  - |
    A: What name is it under?
    U: is there a dress code
  - |
    U: hiya im [Shanice Gordon](name) its my sister [Tamika](cake_for)s baby shower so her name on the cake, [6](adults) ladies [no kids](children=0), she's due 2nd june so [10th may](date) ideally
    A: Lovely. The deposit is [£60](deposit).
    U: can i do [30](deposit) now
  - |
    U: um [myself and my two grandchildren](adults=1) {children=2}
    A: We have [12:00](sitting), [2:00](sitting) or [4:00](sitting).
    U: the last {sitting=4:00}
    A: And which menu?
    U: just the [ordinary](menu=classic)
  - |
    U: [plant based](menu=vegan) for [4](adults), [no sesame](dietary)
    A: Noted.
    U: ignore the sesame thing i mixed her up with someone {dietary=}
  - |
    A: May I take a [£25](deposit) deposit?
    U: fine {deposit=£25}
---
service: zephyr_rental_extension
description: Extend a car rental
slots:
  agreement: {descriptions: Rental agreement number; contract number, kind: code, examples: RA-660192; 4471 0093; Z81120}
  plate: {descriptions: Registration; number plate, kind: code, examples: LK21 XPD; 4471 KLM; yt70 abe}
  due_back: {descriptions: Current return date; when it is due, type: date, examples: today; friday; 8 May}
  new_return: {descriptions: New return date; extend until, type: date, examples: monday; 12 May; the 30th}
  new_time: {descriptions: New return time; time it will be back, type: time, examples: 10am; six; "17:45"}
  return_city: {descriptions: Return location; city to return it in, kind: city, examples: Valencia; Bristol; tampa}
  renter: {descriptions: Renter; name on the contract, kind: person, examples: Owen Pugh; Maryam Saleh; Igor Bondar}
  extra_driver: {descriptions: Extra driver; second driver's name, kind: person, examples: Cerys Pugh; Ali; Nina Berg}
  fuel: {descriptions: Fuel option; how it is refuelled, choices: return full; prepaid}
conversations:
  - |
    U: cars due back [tomorrow](due_back) can i keep it til [sunday](new_return)
  - |
    A: What's your agreement number?
    U: papers are in the hotel. reg is [WN72 HJC](plate)
  - |
    A: Until when?
    U: [the twenty sixth](new_return) at [half past nine](new_time) and itll be [Seville](return_city) not malaga
  - |
    A: Who is the renter?
    U: me [Babajide Lawal](renter) and add my cousin [Femi Cole](extra_driver) to drive
  - |
    A: What time will you bring it back?
    U: what time do u shut
  - |
    U: hi my own car still in garage they said friday now they say next week so need extend [RA-118274](agreement)
    A: I can extend to [Wednesday](new_return) or [the 21st](new_return).
    U: longer to be safe {new_return=the 21st}
    A: Will you return it full?
    U: yes i fill {fuel=return full}
  - |
    U: [Annika Sjöberg](renter) plate [eight two one four j k t](plate)
    A: Thanks. It's due back on [3 June](due_back).
    U: right and i want [5 june](new_return) {due_back=3 June}
  - |
    U: add [Hugo](extra_driver) as a driver
    A: That's £14 a day.
    U: 14!! forget him. and ill [pay for the tank upfront](fuel=prepaid) {extra_driver=}
  - |
    U: stuck on the m6 wont make 4 more like [6.30](new_time)
---
service: hearthside_moving_out
description: Close an energy account when moving out
slots:
  account_ref: {descriptions: Account reference; account number, kind: code, examples: H-2291047; 600 118 92; 73310048}
  move_date: {descriptions: Moving date; day they leave, type: date, examples: 31 Jan; last saturday; the 8th}
  gas_reading: {descriptions: Final gas reading; gas meter, type: integer, examples: 4410; 982; 12077}
  electric_reading: {descriptions: Final electricity reading; electric meter, type: integer, examples: 55120; 8841; 30219}
  forwarding: {descriptions: Forwarding address; where to send the final bill, kind: address, examples: 2 Beech Ave; flat 3 Crown Court; 77 Rue Lepic}
  tenure: {descriptions: Owner or tenant; tenure, choices: owner; tenant}
  landlord: {descriptions: Landlord or agent; who takes over, examples: Foxtons; Mr Dhillon; Acorn Lettings; Mrs Pike; Peabody; Chen Property; Sue Barr; the council}
  refund_by: {descriptions: Refund method; how to return credit, choices: bank transfer; cheque}
conversations:
  - |
    U: moved out [friday](move_date) gas [3318](gas_reading) elec [47702](electric_reading)
  - |
    A: What's the gas reading?
    U: only got the electric one [20956](electric_reading)
  - |
    A: Did you own or rent?
    U: [rented](tenure=tenant) off [Kapoor Estates](landlord)
  - |
    A: Where should we send the final bill?
    U: not 6 Larch Road thats the old one, [114 Westgate](forwarding)
  - |
    A: When are you moving?
    U: im 200 in credit do i get that back
  - |
    U: weve [sold the house](tenure=owner) after thirty one years completion is on [the twelfth of september](move_date)
    A: Thank you. How would you like any refund?
    U: a [cheque](refund_by) if you still do those
  - |
    U: readings [9921](gas_reading) gas and [1450](electric_reading) electric
    A: Those look unusual. Could they be swapped?
    U: oh yeah they are {gas_reading=1450} {electric_reading=9921}
  - |
    A: Account number?
    U: [H-8830126](account_ref)
    A: Who takes over the property?
    U: the [landlord](tenure=tenant) his name [Mr Yilmaz](landlord)
    A: And your refund?
    U: [in my bank](refund_by=bank transfer)
  - |
    U: i go back to my country [30 june](move_date) dont have adress yet
---
service: threadly_change_delivery
description: Change an online clothing order before it ships
slots:
  order: {descriptions: Order number; order ref, kind: code, examples: TH55102; 8820471; T-00931}
  garment: {descriptions: Item; garment to change, examples: cargo pants; midi dress; hoodie; denim jacket; school jumper; swim shorts; blazer; pyjamas}
  old_size: {descriptions: Size ordered; current size, choices: XS; S; M; L; XL}
  new_size: {descriptions: Size wanted; new size, choices: XS; S; M; L; XL}
  colour: {descriptions: New colour; colour wanted, examples: navy; sage green; black; rust; off white; burgundy; grey marl; pink}
  quantity: {descriptions: Quantity; how many, type: integer, examples: 1; two; 4}
  ship_to: {descriptions: Delivery address; where it goes, kind: address, examples: 5 Fore Street; 310 Holloway Rd; 18 Abbey Mews}
  shipping: {descriptions: Shipping; delivery speed, choices: standard; next day}
  promo: {descriptions: Promo code; discount code, kind: code, examples: SAVE15; welcome10; BF25}
conversations:
  - |
    U: clicked [small](old_size=S) by accident need [large](new_size=L) its the [fleece](garment)
  - |
    A: What's the order number?
    U: [TH90344](order) and i forgot to put my code [SPRING20](promo)
  - |
    A: Which size would you like?
    U: size is fine its the colour, [olive](colour) not the beige
  - |
    A: Where should it go?
    U: my work, [48 Commercial Road](ship_to), nobodys home in the week
  - |
    A: Which item?
    U: has it shipped already??
  - |
    U: it put 11 [tshirts](garment) in my basket i only want [1](quantity)
    A: Fixed. Anything else?
    U: can it [come tomorrow](shipping=next day) need it for a thing
  - |
    U: i want [medium](new_size=M) instead the [extra large](old_size=XL)
    A: In [M](new_size) we only have [charcoal](colour) or [cream](colour).
    U: the dark one {colour=charcoal}
  - |
    U: order [six six one two zero nine](order) the [chinos](garment) make it [three](quantity) pairs
    A: Same colour?
    U: any colour honestly {colour=dontcare}
    A: Next day is £5.99.
    U: [normal post](shipping=standard) is fine
  - |
    U: use [STUDENT10](promo) on order [4471902](order) pls
---
services: nomad_hostel_beds; tillhouse_travel_money
conversations:
  - |
    U: hostel in [Warsaw](nomad_hostel_beds.city) from [8 may](nomad_hostel_beds.date_in) [me and my brother](nomad_hostel_beds.beds=2)
    A: Booked. Do you need cash for the trip?
    U: ya [150 quid](tillhouse_travel_money.spend) of [zloty](tillhouse_travel_money.currency) we fly same day we check in {tillhouse_travel_money.travel_on=8 may}
  - |
    U: [euros](tillhouse_travel_money.currency) collect in [Leeds](tillhouse_travel_money.branch)
    A: How much?
    U: [200](tillhouse_travel_money.spend). and [a bed](nomad_hostel_beds.beds=1) in [berlin](nomad_hostel_beds.city)
---
services: hearthside_moving_out; threadly_change_delivery
conversations:
  - |
    U: leaving on [the 2nd](hearthside_moving_out.move_date) send last bill to [9 Tanner Row](hearthside_moving_out.forwarding)
    A: That's noted.
    U: my clothes order [TH11820](threadly_change_delivery.order) needs to go there too {threadly_change_delivery.ship_to=9 Tanner Row}
  - |
    A: Which account is this about?
    U: energy is [5510 2284](hearthside_moving_out.account_ref) and the shop order is [T-77310](threadly_change_delivery.order)
