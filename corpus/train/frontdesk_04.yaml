service: wharfside_meeting_rooms
description: Hire a meeting room
slots:
  organiser_first: {descriptions: Organiser first name; first name, kind: first_name, examples: Nadia; Craig; Takumi}
  organiser_last: {descriptions: Organiser last name; surname, kind: last_name, examples: Benali; Hurst; Ishikawa}
  organisation: {descriptions: Organisation; company name, kind: company, examples: Deloitte; Amani Health; Ruiz y Asociados}
  day: {descriptions: Day; meeting date, type: date, examples: weds; 7 Nov; tomorrow}
  from: {descriptions: From; start time, type: time, examples: 9; 2pm; ten thirty}
  until: {descriptions: Until; end time, type: time, examples: 11; 5pm; half four}
  attendees: {descriptions: Attendees; number of people, type: integer, examples: 6; twelve; 30}
  layout: {descriptions: Layout; room set-up, choices: boardroom; theatre; classroom}
  equipment: {descriptions: Equipment; kit needed, list: true, examples: projector; flipchart; whiteboard; speakerphone; hdmi cable; lectern; mic; webcam}
  po_number: {descriptions: PO number; purchase order, kind: code, examples: PO-4418; 700231; AX/19}
conversations:
  - |
    U: room for [8](attendees) [mon](day) [2](from) to [4](until)
  - |
    A: What time do you need it from?
    U: [nine fifteen](from) through till about um [twelve thirty](until) and therell be [fourteen](attendees) of us
  - |
    A: Which company is it for?
    U: [Banerjee Okafor LLP](organisation), were interviewing someone from KPMG so keep it quiet
  - |
    A: How many people?
    U: depends who replies
  - |
    A: Your name, please?
    U: [Lefèvre](organiser_last), [Anaïs](organiser_first)
  - |
    U: hi we did a training day with you on 3rd feb and want the same again [12th april](day), [rows of desks](layout=classroom), [projector](equipment) + [flip chart](equipment), i think its [22](attendees) this time not 18
    A: Certainly. Do you have a PO number?
    U: finance havent raised it yet
    A: No problem, send it when you can.
    U: oh here it is [4500918](po_number). and scrap the [flip chart](-equipment)
  - |
    A: The room is free from [10:00](from) to [13:00](until). Shall I hold it?
    U: start is fine but we'll be done by [12](until) {from=10:00}
    A: And the layout?
    U: [one big table](layout=boardroom)
  - |
    U: good morning i am [Khalid](organiser_first) [Al Mansoori](organiser_last) from [Gulf Marine Services](organisation) we require room [day after tomorrow](day)
    A: Until what time?
    U: [17h](until)
  - |
    A: Do you need any equipment?
    U: just a [tv screen](equipment). is there coffee
---
service: oakmere_personal_loan
description: Apply for a personal loan
slots:
  loan_amount: {descriptions: Loan amount; how much to borrow, type: amount, examples: £5000; 12k; three thousand}
  term: {descriptions: Term; repayment period, kind: period, examples: 3 years; 24 months; five yrs}
  purpose: {descriptions: Purpose; what the loan is for, choices: car; home improvement; debt consolidation; wedding; other}
  income: {descriptions: Annual income; yearly salary, type: amount, examples: 28000; £41k; thirty two thousand}
  employer: {descriptions: Employer; where they work, kind: company, examples: Asda; NHS Lothian; Tanaka Motors}
  employment: {descriptions: Employment status; work situation, choices: full-time; part-time; self-employed; retired}
  first_name: {descriptions: First name; applicant's first name, kind: first_name, examples: Carl; Blessing; Ines}
  last_name: {descriptions: Last name; applicant's surname, kind: last_name, examples: Dobbs; Afolabi; Moreira}
  dependants: {descriptions: Dependants; number of dependent children, choices: 0; 1; 2; 3; 4}
conversations:
  - |
    U: can i borrow [7k](loan_amount) over [4 years](term) for a [new kitchen](purpose=home improvement)
  - |
    A: How much would you like to borrow?
    U: i earn [31,500](income) how much can i get
  - |
    A: Who do you work for?
    U: [myself](employment=self-employed) im a plasterer
  - |
    A: Any dependants?
    U: [a boy and a girl](dependants=2)
  - |
    A: What's the loan for?
    U: ive got 3 credit cards and a catalogue and i just want [it all in one payment](purpose=debt consolidation) its about [nine thousand](loan_amount) altogether so that
  - |
    U: hello my name [Grace](first_name) [Wanjiru](last_name) i work [full time](employment) in [Bupa](employer) since 3 years
    A: Thank you. What's your yearly income?
    U: [£24800](income) before the tax
    A: And how much do you need?
    U: [2500](loan_amount)
  - |
    U: [ten grand](loan_amount) [getting married](purpose=wedding)
    A: Over [3 years](term) it's £310 a month, over [5 years](term) it's £199.
    U: the longer one {term=5 years}
  - |
    A: Over how long?
    U: uh [thirty six months](term) no [forty eight months](term)
    A: And are you working?
    U: [on my pension](employment=retired) i was at Rolls Royce forty years
  - |
    A: Your last name?
    U: will this affect my credit score
---
service: aerolinea_sur_lost_bags
description: Report delayed baggage
slots:
  flight: {descriptions: Flight number; flight, kind: code, examples: AS204; ib 3167; LA801}
  tag: {descriptions: Bag tag number; baggage receipt, kind: code, examples: AS449021; 0075 118 204; LA70012}
  flew_from: {descriptions: Flew from; origin city, kind: city, examples: Lima; Madrid; miami}
  flew_to: {descriptions: Flew to; arrival city, kind: city, examples: Bogota; London; quito}
  flight_date: {descriptions: Flight date; day of travel, type: date, examples: today; 9 Jan; last night}
  bag_look: {descriptions: Bag description; what it looks like, examples: black samsonite; red rucksack; big grey hard case; green duffel; navy holdall; pink trolley case; golf bag; brown leather bag}
  bags_missing: {descriptions: Bags missing; how many bags, choices: 1; 2; 3; 4}
  deliver_to: {descriptions: Delivery address; where to send the bag, kind: address, examples: 12 Calle Mayor; 40 Queens Rd; 881 Ocean Drive}
  passenger: {descriptions: Passenger; traveller's name, kind: person, examples: Ximena Rojas; Neil Abbott; Ade Coker}
conversations:
  - |
    U: landed in [santiago](flew_to) from [madrid](flew_from) [this morning](flight_date) and [my case](bags_missing=1) never came out
  - |
    A: What does the bag look like?
    U: [purple hard shell with a yellow strap](bag_look)
  - |
    A: What's the flight number?
    U: i have this sticker it say [AS771093](tag)
  - |
    A: How many bags are missing?
    U: checked 3 got 1 {bags_missing=2}
  - |
    A: Where should we deliver it?
    U: my medication is in there i need it today
  - |
    U: um flight [a s four one seven](flight) on [the third](flight_date) name is [joaquin etcheverry](passenger)
    A: Thank you. Where shall we send it?
    U: [19 Avenida Brasil](deliver_to) thats my aunts im there til the 10th
  - |
    A: Where did you fly from?
    U: [Toronto](flew_from) with a change in panama, ended up in [Lima](flew_to)
    A: We've found a [blue backpack](bag_look) and a [black wheelie case](bag_look). Is either yours?
    U: first one!! {bag_look=blue backpack}
  - |
    U: [both](bags_missing=2) our bags lost. send to [5 Marine Parade](deliver_to)
    A: They should arrive on Saturday.
    U: well be gone by then, scrub that address ill give u another {deliver_to=}
  - |
    U: [Fatima Zahra Idrissi](passenger) flight [AS88](flight) tag [AS120554](tag)
---
service: corebox_freeze_membership
description: Pause a gym membership
slots:
  member_id: {descriptions: Member ID; membership number, kind: code, examples: CB20914; 558120; 7 7 4 1}
  full_name: {descriptions: Name; member's name, kind: person, examples: Zoe Kemp; Arjun Bhatt; Moses Kariuki}
  freeze_from: {descriptions: Freeze from; first day of pause, type: date, examples: 1 June; today; next monday}
  freeze_to: {descriptions: Freeze until; last day of pause, type: date, examples: 31 Aug; the 15th; 2 January}
  freeze_for: {descriptions: Freeze length; how long to pause, kind: period, examples: 2 months; six weeks; a month}
  reason: {descriptions: Reason; why they are pausing, choices: injury; travel; pregnancy; money; other}
  doctors_note: {descriptions: Has a doctor's note; medical letter, choices: True; False}
  keep_locker: {descriptions: Keep locker; hold the locker meanwhile, choices: True; False}
conversations:
  - |
    U: [done my acl](reason=injury) 2 weeks ago need to pause for [3 months](freeze_for)
  - |
    A: From what date?
    U: [10 dec](freeze_from) til [20 jan](freeze_to) [going home to nigeria](reason=travel)
  - |
    A: Do you have a doctor's note?
    U: can get one but not right now no {doctors_note=False}
  - |
    A: What's your member ID?
    U: [Sandeep Gill](full_name)
  - |
    A: Why are you pausing?
    U: do i have to say
  - |
    U: hi so im [expecting](reason=pregnancy) im due on the fourth of may so id like to stop from um [the first of march](freeze_from)
    A: Congratulations! For how long?
    U: [six months](freeze_for)
    A: Would you like to keep your locker?
    U: no give it to someone {keep_locker=False}
  - |
    U: [cant afford it](reason=money) atm. [CB77105](member_id)
    A: I can freeze it until [30 April](freeze_to) for free.
    U: ok ty {freeze_to=30 April}
  - |
    A: When will you be back?
    U: freeze it up to [the 18th](freeze_to) and leave my locker alone pls {keep_locker=True}
    A: Until [the 18th](freeze_to), starting when?
    U: [tomoz](freeze_from)
  - |
    U: i have letter from hospital for my [broken foot](reason=injury), number [40 2281](member_id), [Ilir Hoxha](full_name) {doctors_note=True}
---
service: lotus_spa_gift_vouchers
description: Buy a spa gift voucher
slots:
  buyer: {descriptions: Buyer; who it is from, kind: person, examples: Dev; Margaret Shaw; Kofi}
  recipient: {descriptions: Recipient; who it is for, kind: person, examples: Anjali; Nan; Rosa Jimenez}
  value: {descriptions: Value; voucher amount, type: amount, examples: £50; 75; a hundred pounds}
  message: {descriptions: Message; words on the voucher, examples: happy birthday; put your feet up; love you lots; thanks for everything; congrats; you earned it; merry xmas; get well soon}
  delivery: {descriptions: Delivery; how it is sent, choices: email; post; collect}
  send_on: {descriptions: Send date; when to send it, type: date, examples: today; 14 Feb; saturday}
  recipient_email: {descriptions: Recipient email; where the voucher goes, kind: email, examples: anj@example.com; rosa.j@example.org; nan41@example.net}
  buyer_email: {descriptions: Buyer email; where the receipt goes, kind: email, examples: dev@example.com; mshaw@example.net; kofi.a@example.org}
conversations:
  - |
    U: [£80](value) voucher for [Leila](recipient) from [Hassan](buyer)
  - |
    A: Who is it for?
    U: my wife. shes 40 on the 9th
  - |
    A: Any message?
    U: just put [enjoy the peace and quiet x](message)
  - |
    A: How much would you like it for?
    U: what does a massage cost
  - |
    A: What's her email?
    U: hers is [tanvi.r@example.com](recipient_email) but send the reciept to me [rk1984@example.org](buyer_email)
  - |
    U: hello dear its [Maureen Tibbs](buyer) id like to get something for my carer [Florentina](recipient) about [sixty pounds](value)
    A: How kind. Shall we email it or post it?
    U: oh i dont do computers ill [pop in for it](delivery=collect)
  - |
    U: voucher [by email](delivery=email) on [mothers day](send_on)
    A: Most people choose [£50](value) or [£100](value).
    U: inbetween, [75](value)
    A: Shall I write "[With love](message)"?
    U: sure {message=With love}
  - |
    A: That's for [Chloe](recipient), from [Ebony](buyer).
    U: no im chloe its FOR ebony {buyer=Chloe} {recipient=Ebony}
  - |
    U: [snail mail](delivery=post) pls, write [sorry about the car](message)
    A: Got it.
    U: lol no leave it blank {message=}
---
service: skylark_phone_topup
description: Top up a prepaid phone at home or abroad
slots:
  number: {descriptions: Number to top up; phone receiving credit, kind: phone, examples: 07700 900288; +234 803 555 0101; 0917 555 0144}
  amount: {descriptions: Amount; credit to add, type: amount, examples: £10; 20; five dollars}
  country: {descriptions: Country; where the phone is, kind: country, examples: Ghana; india; Jamaica}
  network: {descriptions: Network; mobile operator, kind: company, examples: MTN; Digicel; Airtel}
  top_up_type: {descriptions: Top-up type; credit or bundle, choices: credit; data; minutes}
  auto: {descriptions: Repeat automatically; auto top-up, choices: True; False}
  card_last4: {descriptions: Card ending; last 4 digits of payment card, kind: code, examples: 2210; 9047; one one five six}
  receipt_number: {descriptions: Number for the receipt; payer's own phone, kind: phone, examples: 07700 900941; 07700900060; 555-0177}
conversations:
  - |
    U: [tenner](amount) on [07700900413](number)
  - |
    A: Which country is the phone in?
    U: is my mother phone she is in [Bangladesh](country) with [Grameenphone](network)
  - |
    A: How much?
    U: [15](amount) but as [internet](top_up_type=data) he never calls anyone
  - |
    A: Which network?
    U: no clue can u tell from the number
  - |
    A: Shall I repeat this every month?
    U: no no only this time {auto=False}
  - |
    U: send [twenty pound](amount) [airtime](top_up_type=credit) to [Kenya](country) [safaricom](network)
    A: What's the number?
    U: [plus two five four seven one two five five five zero one nine](number)
    A: And where should I text the receipt?
    U: mine [07700 900736](receipt_number)
  - |
    A: Pay with the card ending [4402](card_last4)?
    U: thats expired use [8816](card_last4)
    A: Done. Set up auto top-up?
    U: ya {auto=True}
  - |
    U: i put 10 on sunday and its gone already?? do another [5](amount)
    A: On [07700 900154](number)?
    U: yes {number=07700 900154}
  - |
    U: top up my daughter [07700 900597](number) confirm to me on [07700 900822](receipt_number) card ending [3071](card_last4)
---
service: gridline_smart_meter_visit
description: Book a smart meter installation
slots:
  title_name: {descriptions: Customer; account holder's name, kind: person, examples: Mr Adeyinka; Jill Soames; Hana Novak}
  address: {descriptions: Address; where the meter is fitted, kind: address, examples: 8 Copse Hill; 201a London Rd; 15 Glebe Street}
  date: {descriptions: Visit date; appointment day, type: date, examples: 9 Oct; next tues; friday}
  earliest: {descriptions: Earliest time; not before, type: time, examples: 9am; half nine; "12:00"}
  latest: {descriptions: Latest time; not after, type: time, examples: 3pm; five; "16:30"}
  meter_location: {descriptions: Meter location; where the meter is, examples: under the stairs; garage; outside box; cellar; hallway; kitchen cupboard; porch; shared meter room}
  parking: {descriptions: Parking available; somewhere to park, choices: True; False}
  person_home: {descriptions: Who will be in; adult meeting the engineer, kind: person, examples: Raj; Doreen; Mateusz}
  pets: {descriptions: Pets at home; has pets, choices: True; False}
conversations:
  - |
    A: What time suits you?
    U: after [9.15](earliest) and gone by [2.45](latest) cos of school run
  - |
    A: Where is the meter?
    U: [behind the fridge](meter_location) dont ask
  - |
    A: Is there parking?
    U: its all double yellows. we got a big dog aswell {parking=False} {pets=True}
  - |
    U: [Mrs Thevarajah](title_name) [66 Ashgrove Road](address) i am working on [the 12th](date) but book it my son [Kavin](person_home) will open the door
  - |
    A: Which day would you like?
    U: do i have to have one of these things
  - |
    U: you lot didnt turn up on the 3rd i took a day off for nothing
    A: I'm very sorry. I can offer [Monday 10th](date) or [Thursday 13th](date).
    U: thursday. not before [10](earliest) {date=Thursday 13th}
  - |
    A: What's the address?
    U: uh [twenty nine b chapel walk](address) he can go on the drive {parking=True}
    A: Any pets?
    U: nope {pets=False}
    A: Who will be in?
    U: me, [Winston Clarke](person_home), its my account {title_name=Winston Clarke}
  - |
    U: any day is fine as long as its before [1pm](latest) {date=dontcare}
    A: And the meter is where?
    U: [basement](meter_location)
  - |
    U: [next wednesday](date) from [noon](earliest) onwards
---
service: harbourview_hotel_late_checkout
description: Extend a hotel stay or check out late
slots:
  room_number: {descriptions: Room number; guest's room, kind: code, examples: 214; 7B; eleven oh six}
  surname: {descriptions: Surname; guest's last name, kind: last_name, examples: Okamoto; Reilly; Haidari}
  leave_date: {descriptions: New departure date; day they now leave, type: date, examples: sunday; 12 May; tomorrow}
  leave_time: {descriptions: Check-out time; when they leave the room, type: time, examples: 1pm; two; "14:30"}
  extra_nights: {descriptions: Extra nights; nights to add, choices: 1; 2; 3; 4; 5}
  same_room: {descriptions: Must keep the same room; no room move, choices: True; False}
  store_bags: {descriptions: Store luggage; leave bags at reception, choices: True; False}
  payment: {descriptions: Payment; how to pay, choices: room bill; card; company}
conversations:
  - |
    U: room [412](room_number) can we stay til [2](leave_time) flights not til 7
  - |
    A: Your room number?
    U: [three oh eight](room_number) [mister castellanos](surname)
  - |
    A: How many more nights?
    U: until [tuesday](leave_date)
  - |
    A: What time would you like to leave?
    U: whats the latest without paying
  - |
    U: trains are cancelled so need [another night](extra_nights=1), dont mind moving rooms, [work is paying](payment=company) {same_room=False}
  - |
    U: we like to stay [two](extra_nights=2) night more, we are 3 in room [56](room_number)
    A: Of course, but you may have to change rooms.
    U: no please same room baby is settled {same_room=True}
    A: I'll arrange it. How will you pay?
    U: [add to the bill](payment=room bill)
  - |
    U: late checkout [Fitzgerald](surname)
    A: I can do [noon](leave_time) free or [3 pm](leave_time) for £30.
    U: free one obviously. can u hold our cases after {leave_time=noon} {store_bags=True}
  - |
    A: Shall we store your luggage?
    U: no well put it in the car {store_bags=False}
    A: And that's room [119](room_number)?
    U: [191](room_number)
  - |
    U: checking out [the 15th](leave_date) now not the 14th, about [eleven thirty](leave_time)
---
services: wharfside_meeting_rooms; harbourview_hotel_late_checkout
conversations:
  - |
    U: [Ravi](wharfside_meeting_rooms.organiser_first) [Subramaniam](wharfside_meeting_rooms.organiser_last) meeting room [thursday](wharfside_meeting_rooms.day) [9](wharfside_meeting_rooms.from)-[1](wharfside_meeting_rooms.until)
    A: That's held for you.
    U: then ill need my bedroom till that day too, im in [603](harbourview_hotel_late_checkout.room_number) {harbourview_hotel_late_checkout.leave_date=thursday} {harbourview_hotel_late_checkout.surname=Subramaniam}
  - |
    A: Front desk, how can I help?
    U: checkout at [1](harbourview_hotel_late_checkout.leave_time) pls and a room for [5](wharfside_meeting_rooms.attendees) people from [3](wharfside_meeting_rooms.from)
---
services: corebox_freeze_membership; lotus_spa_gift_vouchers
conversations:
  - |
    U: its [Mei Ling Tan](corebox_freeze_membership.full_name) freeze my gym [a month](corebox_freeze_membership.freeze_for)
    A: Done.
    U: also [£40](lotus_spa_gift_vouchers.value) spa voucher from me to [Joy](lotus_spa_gift_vouchers.recipient) {lotus_spa_gift_vouchers.buyer=Mei Ling Tan}
  - |
    U: voucher for [Anton](lotus_spa_gift_vouchers.recipient) send it [friday](lotus_spa_gift_vouchers.send_on)
    A: Will do. Anything else?
    U: yeah pause my membership [sprained my wrist](corebox_freeze_membership.reason=injury)
