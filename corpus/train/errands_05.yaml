service: ledgerly_signup
description: Set up a subscription to accounting software
slots:
  company: {descriptions: Business taking the subscription; organisation, kind: company, examples: Moss Joinery; Tandem Ltd; Bluefin}
  admin: {descriptions: Person who administers the account; admin user, kind: person, examples: Lara Pike; Yusuf; Mr Crane}
  admin_email: {descriptions: Login email of the administrator; admin email, kind: email, examples: lara@example.com; it@example.org; y.k@example.net}
  billing_contact: {descriptions: Person who receives the invoices; billing contact, kind: person, examples: Donna; Paul Ames; Ms Ng}
  billing_email: {descriptions: Where invoices are emailed; billing email, kind: email, examples: ap@example.com; bills@example.org; donna@example.net}
  plan: {descriptions: Subscription tier; plan, choices: starter; growth; enterprise}
  editors: {descriptions: Users with full access; full seats, type: integer, examples: 5; twelve; 40}
  viewers: {descriptions: Users with read-only access; viewer seats, type: integer, examples: 2; eight; 25}
  cycle: {descriptions: How often it is billed; billing cycle, choices: monthly; quarterly; annual}
  start_date: {descriptions: Day the subscription goes live; start date, type: date, examples: 1 April; Monday; the 15th}
  year_end: {descriptions: Last day of the firm's financial year; year end, type: date, examples: 31 March; 31 December; 30 June}
  region: {descriptions: Where the data is hosted; data region, choices: Europe; America; Asia}
  country: {descriptions: Country the business pays tax in; tax country, kind: country, examples: Ireland; Canada; Spain}
  old_system: {descriptions: Software being replaced; migrating from, examples: Sage; Xero; spreadsheets; QuickBooks; FreeAgent; Wave; NetSuite; Zoho Books}
  modules: {descriptions: Add-ons to switch on; extra modules, list: true, examples: payroll; stock control; expenses; projects; multi-currency; fixed assets; budgets; time tracking}
  tax_id: {descriptions: VAT or tax number; tax registration, kind: code, examples: GB4471902; IE882103T; 12-3456789}
  promo: {descriptions: Discount code; voucher, kind: code, examples: SPRING20; NEWCO; PAL-15}
  sso: {descriptions: Whether single sign-on is enabled; SSO, choices: True; False}
conversations:
  - |
    U: We're [Harrow Cycles](company), taxed in [Ireland](country), leaving [Sage](old_system) on [1 March](start_date). We want [growth](plan) with [seven](editors) full users and [three](viewers) read-only, paid [once a year](cycle=annual), hosted in [Frankfurt](region=Europe). I'm [Niamh Daly](admin) and I'll run it, logging in as [niamh@example.com](admin_email).
  - |
    U: switch on [payroll](modules) and [expenses](modules), and send the bills to [Trevor](billing_contact) at [accounts@example.org](billing_email)
    A: Those are set. Who will be administering the account?
    U: not decided yet, deffo not Trevor. swap [expenses](-modules) for [projects](modules) btw
  - |
    U: Sign up [Lotus Imports](company) on [your cheapest tier](plan=starter), tax number [SG20931K](tax_id), code [HELLO10](promo), billed [every three months](cycle=quarterly), servers in [Singapore](region=Asia), books closing [30 September](year_end), [2](editors) editors, and staff should log in through Okta. {sso=True}
  - |
    U: We have sixty staff, but only [nine](editors) will actually be entering anything.
    A: Would the others need to view reports, at £4 a seat?
    U: Just the [four](viewers) directors, and they can use ordinary passwords like the rest of us. {sso=False}
---
service: rampup_training
description: Schedule a software training session
slots:
  organisation: {descriptions: Firm being trained; client company, kind: company, examples: Denby Foods; Arcline; Voss and Hale}
  organiser: {descriptions: Who arranges the session for the client; organiser, kind: person, examples: Kit Mason; Amara; Mr Leung}
  trainer: {descriptions: Trainer requested; instructor, kind: person, examples: Bianca; Joel Fry; Ms Tran}
  invite_email: {descriptions: Where the invitation goes; invite email, kind: email, examples: kit@example.com; team@example.org; office@example.net}
  date: {descriptions: Day of the session; training date, type: date, examples: Thursday; 8 April; the 20th}
  time: {descriptions: When the session starts; start time, type: time, examples: 9:30; 2pm; eleven}
  learners: {descriptions: How many people attend; trainees, type: integer, examples: 4; ten; 18}
  delivery: {descriptions: How it is taught; format, choices: online; on site}
conversations:
  - |
    U: Could someone [come to our office](delivery=on site) and teach [eleven](learners) of us at [Quill Legal](organisation) on [the 9th](date)?
  - |
    U: This is [Farah Amin](organiser). We had Joel last year, but the team preferred [Bianca](trainer).
    A: She has [10am](time) or [3pm](time) free on [Tuesday](date). Would either suit?
    U: The morning one, [over Teams](delivery=online), before everybody gets sleepy. {time=10am} {date=Tuesday}
  - |
    U: send the invite to [ops@example.net](invite_email) rather than my own address, I'm on leave till the 4th
  - |
    U: Book a session for [six](learners) at [half past two](time), whichever day you like. {date=dontcare}
    A: That's [six](learners) learners at [half past two](time). Anything to add?
    U: Two new starters join next week, which makes [eight](learners).
---
service: sleeper_rail
description: Buy intercity train tickets
slots:
  traveller: {descriptions: Name on the tickets; traveller, kind: person, examples: Ian Moffat; Chloe; Dr Sethi}
  from_city: {descriptions: Where the journey starts; departure station, kind: city, examples: York; Crewe; Aberdeen}
  to_city: {descriptions: Where the journey ends; arrival station, kind: city, examples: London; Bath; Inverness}
  date: {descriptions: Day of travel; outward date, type: date, examples: Friday; 6 May; tomorrow}
  leave_at: {descriptions: Time the train leaves; departure time, type: time, examples: 08:12; 5pm; ten past six}
  return_date: {descriptions: Day of the journey back; return date, type: date, examples: Sunday; 9 May; the 14th}
  tickets: {descriptions: Number of tickets; passengers, choices: 1; 2; 3; 4; 5}
  railcard: {descriptions: Discount card held; railcard, choices: student; senior; forces; none}
conversations:
  - |
    U: I'm [in my second year at uni](railcard=student) with the card to prove it, and need to get home to [Truro](to_city) on [Friday](date).
  - |
    U: [two](tickets=2) tickets from [Durham](from_city) please, we're [pensioners with the card](railcard=senior)
    A: Certainly. Where are you travelling to, and on which day?
    U: to [Peterborough](to_city) on [the 3rd](date), our son's driving us on to Ely from there
  - |
    U: The match kicks off at 3, so put me on the [10:47](leave_at) to [Newcastle](to_city), coming back [Sunday](return_date).
  - |
    U: It's for [Corporal Hayes](traveller), who has an [army discount card](railcard=forces), leaving from [Salisbury](from_city).
    A: I have [Corporal Hayes](traveller) leaving from [Salisbury](from_city). Where to?
    U: He's still waiting to be told, so I'll ring back with that tomorrow.
---
service: lantern_hotel
description: Reserve a hotel room
slots:
  guest: {descriptions: Who is staying; guest name, kind: person, examples: Nora Beck; Luis; Mr Adeyemi}
  city: {descriptions: City of the hotel; location, kind: city, examples: Leeds; Cardiff; Glasgow}
  check_in: {descriptions: First night; arrival date, type: date, examples: Monday; 2 June; tonight}
  check_out: {descriptions: Day of leaving; departure date, type: date, examples: Wednesday; 5 June; the 8th}
  eta: {descriptions: When the guest will reach the hotel; arrival time, type: time, examples: 6pm; 22:30; half three}
  rooms: {descriptions: Number of rooms; rooms needed, choices: 1; 2; 3; 4}
  bed: {descriptions: Beds in the room; room type, choices: single; double; twin}
  breakfast: {descriptions: Whether breakfast is included; with breakfast, choices: True; False}
conversations:
  - |
    U: My colleague and I will share [one](rooms=1) room in [Chester](city), but we'd want [separate beds](bed=twin).
  - |
    U: I need somewhere [tonight](check_in), my car's broken down and I won't be with you until [11pm](eta).
    A: We have a room for you. Would you like breakfast in the morning?
    U: No, I'll be gone by six. The name is [Pete Sandhu](guest). {breakfast=False}
  - |
    U: its a surprise for my mum [Carol Innes](guest), [king size bed](bed=double), full english included, leaving on [the 21st](check_out) {breakfast=True}
  - |
    U: Could I have [three](rooms=3) rooms from [4 May](check_in) until [6 May](check_out)?
    A: Yes, that's [three](rooms=3) rooms, checking out on [6 May](check_out).
    U: Keep the start as it is but we'll stay on to [7 May](check_out) for the bank holiday.
---
service: posy_florist
description: Send flowers to someone
slots:
  sender: {descriptions: Who the flowers are from; sender, kind: person, examples: Dan Wills; Mira; Mr Oduya}
  recipient: {descriptions: Who the flowers are for; recipient, kind: person, examples: Grace; Tilly Moore; Mrs Hahn}
  flowers: {descriptions: Flowers in the bouquet; blooms, examples: tulips; white lilies; roses and freesias; sunflowers; peonies; sweet peas; dahlias; orchids}
  address: {descriptions: Where the flowers go; delivery address, kind: address, examples: 7 Vicar Lane; 82 North Road; 15 Kings Court}
  date: {descriptions: Day of delivery; delivery date, type: date, examples: Friday; 14 February; tomorrow}
  time: {descriptions: Time of delivery; delivery time, type: time, examples: 9am; 1:30; five}
  price: {descriptions: Amount to spend on the bouquet; budget, type: amount, examples: £35; fifty pounds; $60}
  card: {descriptions: Kind of card attached; card design, choices: sympathy; congratulations; get well; apology}
conversations:
  - |
    U: [Anna Bright](recipient) has just [had her appendix out](card=get well), so could you take some [gerberas](flowers) to [4 Coppice Way](address)?
  - |
    U: I [forgot our anniversary and I'm in the doghouse](card=apology), what can you do for [£60](price)?
    A: We could do [red roses](flowers) or [pink peonies](flowers) for that. Who are they from?
    U: The second ones, she finds roses corny. They're from [Stuart](sender). {flowers=pink peonies}
  - |
    U: for [Mr Ellison](recipient) from [Judy](sender), his [wife passed away](card=sympathy) on monday, deliver [thursday](date) please
  - |
    U: She's [passed her driving test](card=congratulations), so send them to her work at [120 Bridge Street](address) at [noon](time).
    A: We'll deliver to [120 Bridge Street](address) at [noon](time).
    U: Oh, she's at home that day, so it's [6 Fell View](address), same time.
---
service: saffron_table
description: Reserve a restaurant table
slots:
  name: {descriptions: Name the table is under; booking name, kind: person, examples: Eva Lund; Chris; Mr Bassi}
  date: {descriptions: Day of the meal; reservation date, type: date, examples: Saturday; 3 March; tonight}
  time: {descriptions: Time of the meal; sitting, type: time, examples: 7:30; 1pm; eight}
  diners: {descriptions: Number of people eating; covers, type: integer, examples: 2; six; 11}
  highchairs: {descriptions: High chairs needed; baby seats, choices: 0; 1; 2; 3}
  area: {descriptions: Where to sit; seating area, choices: indoors; terrace; bar}
  diet: {descriptions: Dietary need in the party; special diet, choices: vegan; gluten free; dairy free; halal}
  phone: {descriptions: Number for the booking; contact phone, kind: phone, examples: 07700 900125; 555-0164; 0141 496 0278}
conversations:
  - |
    U: A table for [five](diners) on [Sunday](date) please, [out in the sunshine](area=terrace), and my aunt is [coeliac](diet=gluten free).
  - |
    U: we've got a 7:45 curtain at the theatre so could we eat at [5:30](time)
    A: Of course. How many of you are there, and under what name?
    U: [4](diners) of us under [Kowalski](name), with [a](highchairs=1) high chair
  - |
    U: I'm [lactose intolerant](diet=dairy free) and happy to [perch on a stool at the counter](area=bar) [tonight](date). You can reach me on [07700 900772](phone).
  - |
    U: Have you got [eight o'clock](time) on [Friday](date) for [two](diners)?
    A: I'm afraid not, only [6:15](time) or [9:30](time) that evening.
    U: We'll eat late then, and sit wherever you can fit us. {time=9:30} {area=dontcare}
---
services: ledgerly_signup; rampup_training
conversations:
  - |
    U: Set up [Penrose Timber](ledgerly_signup.company) with [twelve](ledgerly_signup.editors) full seats, going live on [2 April](ledgerly_signup.start_date).
    A: The account is ready. Would you like some training?
    U: Yes, for [five](rampup_training.learners) of them, on launch day at [9](rampup_training.time). {rampup_training.date=2 April} {rampup_training.organisation=Penrose Timber}
  - |
    U: Train us on [Thursday](rampup_training.date) but don't start the subscription until [Monday](ledgerly_signup.start_date), as I don't want to pay for the weekend.
  - |
    U: The admin is [Olga Berg](ledgerly_signup.admin) at [olga@example.com](ledgerly_signup.admin_email), and invoices go to [pay@example.com](ledgerly_signup.billing_email).
    A: Thank you. Who is organising the training, and where should the invitation go?
    U: Olga again, and use her address rather than the invoices one. {rampup_training.organiser=Olga Berg} {rampup_training.invite_email=olga@example.com}
  - |
    U: we'd like [Marco](rampup_training.trainer) to do a [webinar](rampup_training.delivery=online) for [20](rampup_training.learners) people
    A: That's arranged. How many licences will you need?
    U: same number, all with full access, on [enterprise](ledgerly_signup.plan) {ledgerly_signup.editors=20}
    A: That's [20](ledgerly_signup.editors) editors on the [enterprise](ledgerly_signup.plan) plan.
    U: the night shift cant attend so the class is only [14](rampup_training.learners)
    A: I've reduced the class. Which day would you like it?
    U: [the 6th](rampup_training.date), and go live on [the 8th](ledgerly_signup.start_date)
    A: Both dates are set. Where should your data be held?
    U: [Virginia](ledgerly_signup.region=America) is closest, we file our taxes in [Canada](ledgerly_signup.country)
    A: Done. Is there anything else that needs changing?
    U: Marco's session clashes with stocktake, make it [the 7th](rampup_training.date)
  - |
    U: I'm [Simon Teale](rampup_training.organiser) from [Teale Advisory](rampup_training.organisation), and I want my own staff trained [in our boardroom](rampup_training.delivery=on site).
    A: Certainly. Is the subscription for your firm too?
    U: No, that's for a client of ours, [Bramley Bakes](ledgerly_signup.company), who are still on [Excel](ledgerly_signup.old_system).
  - |
    A: I suggest going live on [1 June](ledgerly_signup.start_date), with training on [28 May](rampup_training.date). Does that suit?
    U: The launch date's good, but we'll have forgotten it all by then, so train us on [31 May](rampup_training.date). {ledgerly_signup.start_date=1 June}
  - |
    U: We need [three](ledgerly_signup.editors) editors, [ten](ledgerly_signup.viewers) look-only logins and [stock control](ledgerly_signup.modules), plus a lesson for [six](rampup_training.learners) at [2pm](rampup_training.time).
  - |
    U: Our year ends on [31 January](ledgerly_signup.year_end), and [Wanda](ledgerly_signup.billing_contact) deals with the bills, [month by month](ledgerly_signup.cycle=monthly).
    A: I've saved that. Should I book training for [31 January](rampup_training.date) as well?
    U: Heavens, no, that's our worst day. Try [12 February](rampup_training.date), with any trainer. {rampup_training.trainer=dontcare}
  - |
    U: use promo [SAVE25](ledgerly_signup.promo) and send the training invite to [hr@example.org](rampup_training.invite_email)
    A: The invitation is sent, but that code has expired, I'm afraid.
    U: never mind, take it off and bill that same email address {ledgerly_signup.promo=} {ledgerly_signup.billing_email=hr@example.org}
---
services: sleeper_rail; lantern_hotel
conversations:
  - |
    U: I need [two](sleeper_rail.tickets=2) tickets from [Preston](sleeper_rail.from_city) to [Edinburgh](sleeper_rail.to_city) on [Friday](sleeper_rail.date), back on [Monday](sleeper_rail.return_date).
    A: Those are booked. Will you need somewhere to stay?
    U: Yes, [one](lantern_hotel.rooms=1) [double](lantern_hotel.bed) there for as long as we're up. {lantern_hotel.city=Edinburgh} {lantern_hotel.check_in=Friday} {lantern_hotel.check_out=Monday}
  - |
    U: Put me on the [16:05](sleeper_rail.leave_at) and tell the hotel to expect me around [8](lantern_hotel.eta), both under [Ruth Kemi](sleeper_rail.traveller). {lantern_hotel.guest=Ruth Kemi}
  - |
    U: a room in [Bristol](lantern_hotel.city) from [the 10th](lantern_hotel.check_in) to [the 12th](lantern_hotel.check_out) please
    A: That's reserved. Do you need a train to get there?
    U: I'm getting a lift down, but I need one out of there to [Derby](sleeper_rail.to_city) the day I check out {sleeper_rail.from_city=Bristol} {sleeper_rail.date=the 12th}
  - |
    U: The sleeper to [Inverness](sleeper_rail.to_city) on [Tuesday](sleeper_rail.date), please, for [three](sleeper_rail.tickets=3).
    A: You're booked. Shall I reserve a hotel in [Inverness](lantern_hotel.city) from [Tuesday](lantern_hotel.check_in)?
    U: We don't get in until [Wednesday](lantern_hotel.check_in), so from then, and in [Nairn](lantern_hotel.city), [two](lantern_hotel.rooms=2) rooms.
    A: That's [two](lantern_hotel.rooms=2) rooms in [Nairn](lantern_hotel.city) from [Wednesday](lantern_hotel.check_in).
    U: My brother's coming along and sharing with me, so we need [four](sleeper_rail.tickets=4) on the train.
  - |
    U: I've a room for [Mr Haas](lantern_hotel.guest) to book in [York](lantern_hotel.city), and a train for myself, [Jill Porter](sleeper_rail.traveller), to [Hull](sleeper_rail.to_city).
  - |
    A: There's a train at [09:30](sleeper_rail.leave_at) or [13:30](sleeper_rail.leave_at), and the hotel asks when you'll arrive.
    U: The later train, which should get me to reception by [five](lantern_hotel.eta). {sleeper_rail.leave_at=13:30}
  - |
    U: We're coming home on [Sunday](sleeper_rail.return_date), checking out that morning too. {lantern_hotel.check_out=Sunday}
    A: There is a rail strike that day, so nothing will be running.
    U: Typical. Shift both to [Monday](sleeper_rail.return_date), and we'll have the breakfasts to cheer us up. {lantern_hotel.check_out=Monday} {lantern_hotel.breakfast=True}
  - |
    U: I'm [Alec Munro](sleeper_rail.traveller), [one](sleeper_rail.tickets=1) ticket to [Carlisle](sleeper_rail.to_city) on the [7:15](sleeper_rail.leave_at), [no discount card](sleeper_rail.railcard=none).
    A: That's done. Can I help with anything else?
    U: A [bed for one](lantern_hotel.bed=single) in that town, and I'll check in at [three](lantern_hotel.eta). {lantern_hotel.city=Carlisle} {lantern_hotel.guest=Alec Munro}
    A: The hotel will expect you at [three](lantern_hotel.eta).
    U: Then there's no point leaving so early, is there? Give me the [11:15](sleeper_rail.leave_at).
  - |
    U: hotel till [thursday](lantern_hotel.check_out) and the return train [thursday](sleeper_rail.return_date) as well
    A: I have both ending on [thursday](lantern_hotel.check_out). Is that final?
    U: hotel yes, but I might go on to a friends after so wipe the return {sleeper_rail.return_date=}
---
services: posy_florist; saffron_table
conversations:
  - |
    U: It's [Owen Price](saffron_table.name), I'd like a table for [two](saffron_table.diners) on [Saturday](saffron_table.date) at [8](saffron_table.time).
    A: That's reserved. Is it a special occasion at all?
    U: [Bethan](posy_florist.recipient) [got promoted](posy_florist.card=congratulations), so send her [irises](posy_florist.flowers) from me that day at [10](posy_florist.time) in the morning. {posy_florist.date=Saturday} {posy_florist.sender=Owen Price}
  - |
    U: Flowers on [Friday](posy_florist.date) to [18 Holly Road](posy_florist.address) and lunch on [Sunday](saffron_table.date) for [seven](saffron_table.diners), that's Mother's Day sorted.
  - |
    U: Please send [lilies](posy_florist.flowers) to [Marjorie Platt](posy_florist.recipient) at [2pm](posy_florist.time) [tomorrow](posy_florist.date), about [£40](posy_florist.price) worth.
    A: They're ordered. Would you like to book a table as well?
    U: Yes, the same day at [7](saffron_table.time), and put it in her name as she'll get there first. {saffron_table.date=tomorrow} {saffron_table.name=Marjorie Platt}
    A: The table is booked for [7](saffron_table.time) under [Marjorie Platt](saffron_table.name).
    U: I've remembered she's at bridge until four, so have the bouquet come at [4:30](posy_florist.time).
  - |
    U: table for [6](saffron_table.diners) [inside](saffron_table.area=indoors), one of us [eats no animal products](saffron_table.diet=vegan), name of [Kaplan](saffron_table.name)
    A: All booked. Shall I put the same name on your flower order?
    U: no those are from my daughter [Noa](posy_florist.sender) to her teacher [Miss Lyle](posy_florist.recipient)
  - |
    U: I want the [daffodils](posy_florist.flowers) and the dinner both on [1 March](posy_florist.date), the one at [nine](posy_florist.time) and the other at [half seven](saffron_table.time). {saffron_table.date=1 March}
  - |
    A: The florist can deliver on [Thursday](posy_florist.date), and the restaurant has a table on [Thursday](saffron_table.date) too.
    U: That's fine for the flowers, but we can't get a sitter until [Saturday](saffron_table.date) for the meal. {posy_florist.date=Thursday}
  - |
    U: I [said something awful](posy_florist.card=apology) to [Imran](posy_florist.recipient), so send a bunch to [9 Wharf Side](posy_florist.address).
    A: Of course. Would a meal out help to make amends?
    U: It might. [Two](saffron_table.diners) of us on [Wednesday](saffron_table.date), [halal](saffron_table.diet) please, and my number's [07700 900418](saffron_table.phone).
  - |
    U: Dinner for [ten](saffron_table.diners) at [6](saffron_table.time) with [two](saffron_table.highchairs=2) baby seats, and a [£75](posy_florist.price) bouquet delivered at [5](posy_florist.time).
    A: That's dinner at [6](saffron_table.time) and flowers at [5](posy_florist.time). Is that right?
    U: Swap those two times over, so the babies eat early and the flowers come with pudding. {saffron_table.time=5} {posy_florist.time=6}
  - |
    U: could you get [carnations](posy_florist.flowers) to my nan on [the 22nd](posy_florist.date), she's [laid up with a broken hip](posy_florist.card=get well)
    A: Certainly. Would you like a table on [the 22nd](saffron_table.date) as well?
    U: she wont be going anywhere for six weeks so no, but any hour is fine for the delivery {posy_florist.time=dontcare}
