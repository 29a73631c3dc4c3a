service: castlegate_card_dispute
description: Dispute a card payment
slots:
  merchant: {descriptions: Merchant; who took the payment, kind: company, examples: Zalando; QuickFuel; Ng's Hardware}
  charged: {descriptions: Amount charged; sum on the statement, type: amount, examples: £89.99; 240; sixty two dollars}
  expected: {descriptions: Correct amount; what should have been charged, type: amount, examples: £8.99; 24; forty dollars}
  charge_date: {descriptions: Transaction date; date of the payment, type: date, examples: 3 March; yesterday; the 17th}
  problem: {descriptions: Problem; type of dispute, choices: not recognised; charged twice; wrong amount; goods not received}
  card_ending: {descriptions: Card ending; last four digits, kind: code, examples: 1180; 6642; nine oh three one}
  contacted: {descriptions: Already contacted the merchant; has spoken to the seller, choices: True; False}
  cardholder: {descriptions: Cardholder; name on the card, kind: person, examples: R Mensah; Elif Sahin; Colin Frye}
conversations:
  - |
    U: whats this [49.99](charged) from [DGTL MEDIA LTD](merchant) on [the 6th](charge_date) [never heard of them](problem=not recognised)
  - |
    A: How much was the charge?
    U: shouldve been [eighteen fifty](expected) and they took [a hundred and eighty five](charged) {problem=wrong amount}
  - |
    A: Have you contacted the merchant?
    U: rang 3 times emailed twice nothing {contacted=True}
  - |
    A: What date was the payment?
    U: it was [Bella Napoli](merchant) the restaurant
  - |
    A: Which card was it?
    U: the blue one
  - |
    U: i buy sofa from [Casa Mobili](merchant) in [11 january](charge_date) pay [£620](charged) and until now [nothing arrive](problem=goods not received)
    A: I'm sorry. Have you asked them about it?
    U: not yet my english on phone is not good {contacted=False}
    A: That's all right. What name is on the card?
    U: [Olena Hrytsenko](cardholder)
  - |
    U: [uber](merchant) has [come out two times](problem=charged twice)
    A: I see [£14.20](charged) on [Friday](charge_date) and [£31.00](charged) on [Sunday](charge_date). Which one?
    U: sundays {charge_date=Sunday} {charged=£31.00}
  - |
    A: Last four digits, please?
    U: [5093](card_ending)
    A: And the merchant?
    U: [shell](merchant) no sorry [esso](merchant), shell was fine
  - |
    U: how long do disputes take my sisters took 8 weeks with barclays
---
service: pinecrest_lodge_cabins
description: Book a holiday cabin
slots:
  arrive: {descriptions: Arrival date; first night, type: date, examples: 18 July; next friday; boxing day}
  length: {descriptions: Length of stay; how long, kind: period, examples: a week; 3 nights; ten days}
  adults: {descriptions: Adults; grown-ups staying, choices: 1; 2; 3; 4; 5; 6}
  children: {descriptions: Children; kids staying, choices: 0; 1; 2; 3; 4}
  dogs: {descriptions: Dogs; number of dogs, choices: 0; 1; 2}
  hot_tub: {descriptions: Hot tub; cabin with hot tub, choices: True; False}
  cabin: {descriptions: Cabin name; which cabin, examples: Otter; Birch Hollow; The Bothy; Lakeview 2; Heron; Squirrel's Rest; Aspen; Old Forge}
  lead_first: {descriptions: Lead guest first name; first name, kind: first_name, examples: Gemma; Rohan; Anke}
  lead_last: {descriptions: Lead guest last name; surname, kind: last_name, examples: Tully; Sethi; de Wit}
conversations:
  - |
    A: Who's coming?
    U: [me the wife](adults=2) [3](children) kids and [the dog](dogs=1)
  - |
    U: [a fortnight](length) from [26 july](arrive) must have hot tub {hot_tub=True}
  - |
    A: When would you like to arrive?
    U: just [two nights](length)
  - |
    A: Are you bringing any dogs?
    U: does a cat count
  - |
    U: we had Kingfisher in 2022 but the stairs were too much for my mother so this time [Willow](cabin) if its free, [3](adults) adults [no children](children=0), coming [may 9th](arrive)
  - |
    U: [two couples](adults=4) [new years eve](arrive) [4 nights](length)
    A: [Badger](cabin) has a hot tub, and [Fern Cottage](cabin) is cheaper but has none.
    U: cheaper. dont want a tub {cabin=Fern Cottage} {hot_tub=False}
  - |
    A: Lead guest's name?
    U: [Maarten](lead_first) [van den Berg](lead_last)
    A: How many adults and children?
    U: [i am alone](adults=1) with [my son](children=1)
    A: Hot tub?
    U: not important {hot_tub=dontcare}
  - |
    U: um [five days](length) starting [the monday after easter](arrive) with [both our spaniels](dogs=2)
    A: Only one dog is allowed that week, sorry.
    U: right well [neither then](dogs=0) they can go to kennels
  - |
    A: Surname?
    U: [ferreira-lopes](lead_last)
---
service: tello_keep_my_number
description: Bring a phone number over from another network
slots:
  number_to_keep: {descriptions: Number to keep; old mobile number, kind: phone, examples: 07700 900450; 07700900981; 07700 900 762}
  temp_number: {descriptions: Temporary number; number on the new SIM, kind: phone, examples: 07700 900003; 07700900516; 07700 900 240}
  pac: {descriptions: PAC; switching code, kind: code, examples: ABC123456; vfn 882014; TLK509911}
  old_network: {descriptions: Old network; provider being left, kind: company, examples: Vodafone; O2; Lebara}
  switch_day: {descriptions: Switch date; day to move the number, type: date, examples: tomorrow; monday; 12 Aug}
  old_plan: {descriptions: Old plan type; contract or prepaid, choices: contract; pay as you go}
  sim: {descriptions: SIM type; kind of SIM, choices: physical; eSIM}
  name: {descriptions: Full name; customer, kind: person, examples: Imran Qureshi; Beth Oakes; Dario Conti}
conversations:
  - |
    U: leaving [three](old_network) want to keep [07700 900318](number_to_keep) pac is [HTG440192](pac)
  - |
    A: Which number do you want to keep?
    U: the one you gave me is [07700900774](temp_number) and my real one is [07700900125](number_to_keep)
  - |
    A: Do you have your PAC?
    U: my what
  - |
    A: Who are you with at the moment?
    U: [lycamobile](old_network) i [top up](old_plan=pay as you go)
  - |
    A: When shall we switch it?
    U: not monday ive got an interview. [weds](switch_day)
  - |
    U: yeah hi [Marlon Baptiste](name) ive got the code here its [e e x nine one four four two seven](pac)
    A: Thank you. Were you on a contract?
    U: yeah finished in june {old_plan=contract}
    A: Physical SIM or eSIM?
    U: the [download one](sim=eSIM)
  - |
    A: We can move it on [Tuesday](switch_day). OK?
    U: k {switch_day=Tuesday}
    A: You may lose signal for a few hours.
    U: oh then hold off on the date ill get back to you {switch_day=}
  - |
    U: keep [07700 900609](number_to_keep), new sim says [07700 900882](temp_number)
    A: Done. Anything else?
    U: wait i got them backwards {number_to_keep=07700 900882} {temp_number=07700 900609}
  - |
    U: i am [Nguyen Van Duc](name) before i use [giffgaff](old_network) i need [normal plastic sim](sim=physical)
---
service: pulse_studio_classes
description: Book a fitness class
slots:
  class: {descriptions: Class; class name, examples: spin; body pump; hot yoga; zumba; reformer pilates; boxfit; aqua aerobics; HIIT}
  day: {descriptions: Day; class date, type: date, examples: tues; tomorrow; 5 Nov}
  time: {descriptions: Time; class start, type: time, examples: 6.30am; seven; "18:15"}
  instructor: {descriptions: Instructor; who teaches it, kind: person, examples: Marco; Tash; Ayodele}
  member_name: {descriptions: Member name; who is booking, kind: person, examples: Kerry Dunn; Omar Fathi; lin}
  member_no: {descriptions: Member number; membership ID, kind: code, examples: 100482; PS7719; 22 904}
  spaces: {descriptions: Spaces; how many places, choices: 1; 2; 3; 4}
  level: {descriptions: Level; difficulty, choices: beginner; intermediate; advanced}
  waitlist: {descriptions: Join waiting list if full; waitlist, choices: True; False}
conversations:
  - |
    U: [spin](class) [tmrw](day) [6.45](time) w [Jaz](instructor)
  - |
    A: How many spaces?
    U: [me + my flatmate](spaces=2), weve [never done it before](level=beginner)
  - |
    A: What's your member number?
    U: dont know it, [Halima Yusuf](member_name)
  - |
    A: That class is full. Join the waiting list?
    U: might aswell {waitlist=True}
  - |
    A: Which class?
    U: whats good for a bad knee
  - |
    U: hiya its [Becca](member_name) i normally do pump on mondays with Steve but im away so can i do [kettlebells](class) on [thursday](day)
    A: There's [12:15](time) with [Ngozi](instructor) or [19:00](time) with [Paul](instructor).
    U: ngozis {instructor=Ngozi} {time=12:15}
  - |
    U: er [yin yoga](class) at [ten past eight](time) member [three oh nine four four](member_no)
    A: Which day?
    U: [sunday](day)
    A: Any instructor in particular?
    U: no {instructor=dontcare}
  - |
    U: [advanced](level) [circuits](class) x[3](spaces)
    A: Only two places are left. Shall I put you on the waiting list?
    U: no just give us the [two](spaces=2) {waitlist=False}
  - |
    U: what time did i book again {?time}
---
service: vanhub_self_drive
description: Hire a van
slots:
  van: {descriptions: Van size; type of van, choices: small; transit; luton; tipper}
  depot: {descriptions: Depot; branch to collect from, kind: city, examples: Reading; Stockport; swansea}
  from_day: {descriptions: From date; hire starts, type: date, examples: saturday; 2 Oct; the 30th}
  from_time: {descriptions: From time; collection time, type: time, examples: 8am; half seven; "13:00"}
  hire_length: {descriptions: Hire length; how long it is needed, kind: period, examples: 2 days; a week; 24 hours}
  driver_first: {descriptions: Driver first name; given name, kind: first_name, examples: Lee; Mihai; Sana}
  driver_last: {descriptions: Driver last name; surname, kind: last_name, examples: Garrity; Ionescu; Malik}
  business: {descriptions: Business name; company hiring, kind: company, examples: JD Roofing; Singh Bros; Petal & Stem}
  miles: {descriptions: Expected mileage; miles to be driven, type: integer, examples: 120; fifty; 400}
  excess_cover: {descriptions: Excess cover; extra insurance, choices: True; False}
conversations:
  - |
    U: need a [luton](van) [sat](from_day) from [Watford](depot) moving my daughter to Leeds
  - |
    A: Which depot?
    U: [luton](depot). only need a [little](van=small) van
  - |
    A: How long do you need it?
    U: [3 days](hire_length), pick up [7am](from_time), prob do [250](miles) miles
  - |
    A: Would you like excess cover?
    U: whats the excess without
  - |
    A: Is this for a business?
    U: yeah [Kaczmarek Tiling](business) im [Piotr](driver_first)
  - |
    U: alright mate after a [tipper](van) for [a fortnight](hire_length) ours failed its mot on tuesday
    A: From when?
    U: [tomorrow](from_day) [half six](from_time)
    A: We open at [7](from_time).
    U: that then {from_time=7}
  - |
    A: Driver's name?
    U: im booking but my brother drives, [Jamal](driver_first) [Osei-Tutu](driver_last)
    A: Excess cover is £12 a day.
    U: go on then hes a terrible driver {excess_cover=True}
  - |
    U: [transit](van) [the first of next month](from_day) no extras no insurance {excess_cover=False}
    A: Roughly how many miles?
    U: uh [ninety](miles) ish
  - |
    A: What time will you collect?
    U: [0830](from_time)
---
service: sunhaven_tariff_switch
description: Switch energy supplier
slots:
  current_supplier: {descriptions: Current supplier; who supplies them now, kind: company, examples: British Gas; EDF; Octopus}
  address: {descriptions: Address; supply address, kind: address, examples: 3 Orchard Row; 118 Dale St; flat 9 Marlow House}
  postcode: {descriptions: Postcode; postal code, kind: postcode, examples: S10 2PW; ex4 6lt; KY1 3DN}
  fuels: {descriptions: Fuel; what to switch, choices: gas; electricity; both}
  tariff: {descriptions: Tariff; tariff type, choices: fixed; variable; EV}
  monthly_spend: {descriptions: Current monthly bill; what they pay now, type: amount, examples: £130; 95; two hundred quid}
  occupants: {descriptions: People in the home; household size, choices: 1; 2; 3; 4; 5; 6}
  bedrooms: {descriptions: Bedrooms; number of bedrooms, choices: 1; 2; 3; 4; 5}
  switch_on: {descriptions: Switch date; when to start, type: date, examples: 1 Oct; next monday; the 15th}
conversations:
  - |
    U: with [eon](current_supplier) paying [£210](monthly_spend) a month for a [2](bedrooms) bed which is a joke
  - |
    A: How many people live there?
    U: [me my partner and the baby](occupants=3)
  - |
    A: Gas, electricity or both?
    U: [gas and electric](fuels=both), and i want the price [locked in](tariff=fixed)
  - |
    A: Who is your current supplier?
    U: no idea only moved in on the 4th. its [27 Napier Road](address) [e11 3jz](postcode)
  - |
    A: How many bedrooms?
    U: [four](bedrooms=4) but its [just me](occupants=1) now since my husband passed
  - |
    U: want change from [Scottish Power](current_supplier) only [the light](fuels=electricity)
    A: We have [fixed](tariff), [variable](tariff) or an [EV](tariff) tariff.
    U: last one i have tesla {tariff=EV}
    A: When should it start?
    U: my contract finish 30 june so [1 july](switch_on)
  - |
    A: What's the postcode?
    U: [p l four eight a a](postcode)
    A: Is that [14 Seaton Place](address)?
    U: no [40 Seaton Place](address)
  - |
    U: [5](occupants) of us [3](bedrooms) bedrooms
    A: What do you pay now?
    U: bout [160](monthly_spend)
  - |
    U: is there an exit fee if i leave
---
service: trattoria_change_reservation
description: Change or cancel a restaurant booking
slots:
  action: {descriptions: Change or cancel; what to do, choices: change; cancel}
  surname: {descriptions: Surname on the booking; last name, kind: last_name, examples: Bianchi; Oyelowo; Stott}
  booked_date: {descriptions: Booked date; original date, type: date, examples: tonight; friday; 8 March}
  booked_time: {descriptions: Booked time; original time, type: time, examples: 7pm; eight; "19:30"}
  new_date: {descriptions: New date; date to move to, type: date, examples: saturday; 15 March; tomorrow}
  new_time: {descriptions: New time; time to move to, type: time, examples: 8.30; six fifteen; 9pm}
  covers: {descriptions: New party size; how many people now, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  highchair: {descriptions: High chair needed; baby seat, choices: True; False}
conversations:
  - |
    U: running late can u [move](action=change) our [7](booked_time) to [7.45](new_time) name [Achterberg](surname)
  - |
    U: have to [cancel](action) [tonight](booked_date) sorry all got covid
  - |
    A: What name is the booking under?
    U: either mine or my husbands try [Rahimi](surname)
  - |
    A: What time would you like instead?
    U: times fine its the day, [sunday](new_date) not [saturday](booked_date) {action=change}
  - |
    A: How many will there be now?
    U: [the two of us and my in laws](covers=4)
  - |
    U: hello yes we have a table um [the fourteenth](booked_date) at [half past twelve](booked_time) and i need to [change](action) it
    A: Of course. To when?
    U: same time on [the twenty first](new_date) {new_time=half past twelve}
    A: Done. Anything else?
    U: something for the baby to sit in {highchair=True}
  - |
    U: [cancel](action) [Lindqvist](surname) [thurs](booked_date)
    A: I can, or I could move you to [Friday](new_date) at [8 pm](new_time).
    U: oh actually yeah do that {action=change} {new_date=Friday} {new_time=8 pm}
  - |
    A: I have you down for 5. Is that still right?
    U: one more now {covers=6}
    A: Do you need a high chair?
    U: hes 34 so no {highchair=False}
  - |
    A: Which date was it booked for?
    U: cant remember it was on the email
---
service: bazaarly_missing_order
description: Chase an online order that has not arrived
slots:
  order_id: {descriptions: Order ID; order number, kind: code, examples: 204-88123; BZ771045; 9910284}
  product: {descriptions: Product; what was ordered, examples: phone case; school shoes; rice cooker; printer ink; cot mattress; hair dryer; lego set; garden hose}
  seller: {descriptions: Seller; shop that sold it, kind: company, examples: Shenzhen Yida; HomeBits UK; Marchetti Shoes}
  placed: {descriptions: Order date; when it was placed, type: date, examples: 1 Dec; last tuesday; the 3rd}
  due: {descriptions: Promised date; when it was due, type: date, examples: 5 Dec; yesterday; monday}
  resolution: {descriptions: What they want; resend or refund, choices: resend; refund; keep waiting}
  email: {descriptions: Email; account email, kind: email, examples: mo.k@example.com; lisa1979@example.net; t.abe@example.org}
  contact_by: {descriptions: Contact method; how to send updates, choices: email; text; phone}
conversations:
  - |
    U: WHERE IS MY [TOASTER](product) ordered [nov 28](placed) supposed to be here [dec 2](due)
  - |
    A: What's the order number?
    U: its a [winter jacket](product) from [Alpenwerk](seller)
  - |
    A: Would you like it resent or refunded?
    U: the party was saturday its no use now just [give me the money](resolution=refund)
  - |
    A: When was it due?
    U: this is the third time ive explained this get me a human
  - |
    A: How should we update you?
    U: [sms](contact_by=text)
  - |
    U: order [BZ300971](order_id) not came
    A: Sorry about that. Is it the [car charger](product) or the [wall clock](product)?
    U: clock. charger i have {product=wall clock}
    A: Shall we send another?
    U: yes please {resolution=resend}
  - |
    A: What's the email on the account?
    U: [d.achebe@example.com](email)
    A: I can't find that one.
    U: try [dachebe82@example.net](email) and [ring me](contact_by=phone) when u know
  - |
    U: um i got some [curtain poles](product) on [the tenth](placed) off [Wright and Daughter](seller)
    A: They're delayed but should come by Friday.
    U: oh thats alright ill [hang on](resolution=keep waiting)
  - |
    U: [118-40072](order_id) was due [yday](due)
---
services: pinecrest_lodge_cabins; vanhub_self_drive
conversations:
  - |
    U: cabin [3 aug](pinecrest_lodge_cabins.arrive) for [a week](pinecrest_lodge_cabins.length), [Tomasz](pinecrest_lodge_cabins.lead_first) [Wrona](pinecrest_lodge_cabins.lead_last)
    A: You're booked in.
    U: and [small](vanhub_self_drive.van) van for the bikes same day same length, me driving {vanhub_self_drive.from_day=3 aug} {vanhub_self_drive.hire_length=a week} {vanhub_self_drive.driver_first=Tomasz} {vanhub_self_drive.driver_last=Wrona}
  - |
    U: van from [Carlisle](vanhub_self_drive.depot) [friday](vanhub_self_drive.from_day)
    A: Reserved. Anything else?
    U: is [Otter](pinecrest_lodge_cabins.cabin) free [20 oct](pinecrest_lodge_cabins.arrive) for [me and my dad](pinecrest_lodge_cabins.adults=2)
---
services: bazaarly_missing_order; castlegate_card_dispute
conversations:
  - |
    U: [drill](bazaarly_missing_order.product) from [ToolKing](bazaarly_missing_order.seller) bought [4 may](bazaarly_missing_order.placed) never showed
    A: That seller has closed, so your bank may be quicker.
    U: fine dispute it with the bank then, [£64](castlegate_card_dispute.charged) {castlegate_card_dispute.merchant=ToolKing} {castlegate_card_dispute.charge_date=4 may} {castlegate_card_dispute.problem=goods not received}
  - |
    A: What can I do for you?
    U: chase order [7720193](bazaarly_missing_order.order_id) and also [Spotify](castlegate_card_dispute.merchant) [billed me double](castlegate_card_dispute.problem=charged twice)
