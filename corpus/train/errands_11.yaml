service: charter_coaches
description: Hire a coach for a group outing
slots:
  group: {descriptions: School or club hiring the coach; organisation, kind: company, examples: Hillside Primary; Otley Ramblers; St Anne's College}
  organiser: {descriptions: Person making the booking; organiser, kind: person, examples: Jan Mead; Kwame; Mrs Ferris}
  leader: {descriptions: Person in charge on the day; trip leader, kind: person, examples: Mr Boyd; Alice Tan; Miss Roper}
  leader_phone: {descriptions: Mobile of the trip leader; phone on the day, kind: phone, examples: 07700 900471; 555-0136; 07700 900928}
  driver: {descriptions: Coach driver asked for; driver, kind: person, examples: Barry; Lil Owens; Mr Nowak}
  email: {descriptions: Where the confirmation goes; email, kind: email, examples: office@example.org; jan@example.com; trips@example.net}
  pickup: {descriptions: Where the group boards; pickup address, kind: address, examples: 2 School Road; 45 Green Lane; 10 Market Square}
  destination: {descriptions: Where the group is taken; drop-off address, kind: address, examples: 1 Castle Street; 70 Marine Parade; 8 Abbey Gate}
  from_town: {descriptions: Town the trip starts from; origin, kind: city, examples: Selby; Frome; Kendal}
  to_town: {descriptions: Town being visited; destination town, kind: city, examples: York; Oxford; Chester}
  date: {descriptions: Day of the outing; travel date, type: date, examples: 12 June; Thursday; the 4th}
  payment_date: {descriptions: Day the balance will be paid; payment date, type: date, examples: 1 June; Friday; the 28th}
  depart: {descriptions: When the coach sets off; departure time, type: time, examples: 8:45; 9am; half seven}
  head_home: {descriptions: When the coach starts back; return departure, type: time, examples: 2:30; 4pm; five}
  children: {descriptions: Children on board; number of pupils, type: integer, examples: 30; forty-five; 58}
  adults: {descriptions: Adults on board; number of adults, type: integer, examples: 4; six; 35}
  wheelchairs: {descriptions: Wheelchair spaces needed; wheelchair users, choices: 0; 1; 2; 3}
  toilet: {descriptions: Whether the coach must have a toilet; on-board toilet, choices: True; False}
  deck: {descriptions: Kind of vehicle; coach type, choices: minibus; single deck; double deck}
  budget: {descriptions: Most the group can pay; budget, type: amount, examples: £450; 700 pounds; £1100}
conversations:
  - |
    U: This is [Mrs Calloway](organiser) at [Beech Lane Primary](group). We're taking [52](children) pupils and [seven](adults) staff from [Retford](from_town) to [Lincoln](to_town) on [18 June](date), leaving [4 Beech Lane](pickup) at [8:50](depart) and starting back at [2:15](head_home). [Mr Dhar](leader) is in charge on [07700 900377](leader_phone).
  - |
    U: the [Tuesday Bowls Club](group) would like [Barry](driver) again for our run to [Skegness](to_town), he was lovely in May
    A: I'll ask for him. How many are travelling, and is there anything special you need?
    U: [28](adults) of us, all over seventy, so a loo is a must, and [two](wheelchairs=2) use wheelchairs {toilet=True}
  - |
    U: [Ferndale Scouts](group) need [a little sixteen seater](deck=minibus) to [9 Quarry Road](destination) on [Saturday](date) at [7am](depart), [twelve](children) scouts and [three](adults) helpers, [£300](budget) at most. We'll pay on [the 1st](payment_date), confirm to [akela@example.org](email), and I'll let you know where we're meeting.
  - |
    U: We'd like [one with an upstairs](deck=double deck), going at [ten](depart) and heading home at [four](head_home).
    A: That's leaving at [ten](depart) and returning at [four](head_home). Is that right?
    U: The match might go to extra time, so don't fix the return yet. {head_home=}
---
service: relic_museum_groups
description: Book a group visit to a museum
slots:
  group_name: {descriptions: School or society visiting; group, kind: company, examples: Moor Park School; Leek History Society; Elm Academy}
  contact: {descriptions: Person leading the group; group contact, kind: person, examples: Miss Gray; Tom Ude; Mrs Pell}
  city: {descriptions: City of the museum; location, kind: city, examples: Bath; Leeds; Colchester}
  date: {descriptions: Day of the visit; visit date, type: date, examples: Wednesday; 9 July; the 17th}
  entry: {descriptions: Time the group goes in; entry slot, type: time, examples: 10am; 11:15; one}
  pupils: {descriptions: Child tickets; number of children, type: integer, examples: 28; sixty; 15}
  pupil_age: {descriptions: How old the children are; age of the group, kind: age, examples: 8; eleven; 14}
  workshop: {descriptions: Topic of the workshop; session, choices: Egyptians; Romans; Vikings; Victorians}
conversations:
  - |
    U: My class are doing [mummies and pyramids](workshop=Egyptians) this term, there are [31](pupils) of them and they're all [eight](pupil_age).
  - |
    U: [Miss Okoye](contact) from [Crofton Juniors](group_name), have you anything on [longships and Odin](workshop=Vikings)?
    A: We run that at [10:30](entry) and again at [1:30](entry).
    U: The one before lunch, please, they're useless in the afternoons. {entry=10:30}
  - |
    U: we came to your Leeds site in 2024 but this year its the [York](city) one, on [the last thursday of term](date)
  - |
    U: Please put down [40](pupils) children for [gladiators and centurions](workshop=Romans).
    A: That's [40](pupils) children for the [Romans](workshop). Which day would you like?
    U: Any day is fine by us, but it's [44](pupils), I left out a table. {date=dontcare}
---
service: iris_opticians
description: Book an eye appointment
slots:
  patient: {descriptions: Whose eyes are examined; patient, kind: person, examples: Val Noon; Hugo; Mr Bello}
  optician: {descriptions: Optician asked for; practitioner, kind: person, examples: Mr Lal; Fiona; Dr Szabo}
  reason: {descriptions: Reason for the visit; appointment type, choices: sight test; contact lenses; repair}
  date: {descriptions: Day of the appointment; date, type: date, examples: Monday; 22 April; tomorrow}
  time: {descriptions: Time of the appointment; time, type: time, examples: 9:20; 3pm; noon}
  last_visit: {descriptions: Date of the previous eye test; last examination, type: date, examples: 3 May 2024; 10 June; 1 March 2023}
  branch: {descriptions: Town of the practice; branch, kind: city, examples: Hexham; Truro; Bolton}
  phone: {descriptions: Number for reminders; contact number, kind: phone, examples: 07700 900192; 555-0121; 0191 496 0345}
conversations:
  - |
    U: I [sat on my glasses and an arm came off](reason=repair), so could I pop into [Morpeth](branch) [today](date)?
  - |
    U: my son [Idris](patient) [can't read the board at school](reason=sight test) any more
    A: We'd better have a look. When was he last examined, and when can he come?
    U: it was [8 August 2024](last_visit), and [friday](date) is an inset day so then
  - |
    U: I'd like [Fiona](optician) to fit me for [daily disposables](reason=contact lenses), and you can text me on [07700 900836](phone).
  - |
    A: You're booked with [Mr Lal](optician) at [9:20](time), but we've had a cancellation at [4:40](time).
    U: Oh, the later one would save me a morning off, still with him please. {time=4:40} {optician=Mr Lal}
---
service: molar_dental
description: Book a dental appointment
slots:
  patient: {descriptions: Who is seeing the dentist; patient, kind: person, examples: Erin Shaw; Malik; Mrs Toft}
  guardian: {descriptions: Adult bringing the patient; accompanying adult, kind: person, examples: Dave Shaw; Lucia; Mr Amin}
  dentist: {descriptions: Dentist wanted; dentist, kind: person, examples: Dr Quinn; Dr Mehta; Ms Orlov}
  need: {descriptions: What the visit is for; treatment, choices: check-up; hygiene; orthodontics; extraction; whitening}
  date: {descriptions: Day of the appointment; date, type: date, examples: Tuesday; 23 April; the 6th}
  time: {descriptions: Time of the appointment; time, type: time, examples: 8:40; 2pm; half eleven}
  town: {descriptions: Town of the surgery; practice location, kind: city, examples: Alnwick; Redruth; Bury}
  mobile: {descriptions: Number for reminders; mobile, kind: phone, examples: 07700 900663; 555-0195; 07700 900029}
  nervous: {descriptions: Whether the patient is anxious; nervous patient, choices: True; False}
conversations:
  - |
    U: A wire has come loose on [Poppy](patient)'s [braces](need=orthodontics), and her stepdad [Colin](guardian) can bring her at [four](time).
  - |
    U: I've been told this [wisdom tooth has to come out](need=extraction) and frankly I'm terrified {nervous=True}
    A: [Dr Mehta](dentist) is very gentle, and she has space on [Thursday](date).
    U: her, yes, but not that day, I need [Friday](date) so I can sleep it off {dentist=Dr Mehta}
  - |
    U: It's [Len Ashworth](patient), I'm due a [scale and polish](need=hygiene) at [Bury](town), and dentists don't bother me in the least. {nervous=False}
  - |
    U: I'm getting married on the 21st and want [my teeth a few shades brighter](need=whitening).
    A: We'd suggest about a week before. Which day would suit you?
    U: Let's say [the 14th](date), at [ten past nine](time) if you have it.
---
service: loft_web_hosting
description: Set up hosting for a website
slots:
  owner: {descriptions: Person who owns the account; account holder, kind: person, examples: Mia Frost; Arjun; Mr Lisle}
  email: {descriptions: Login email; account email, kind: email, examples: mia@example.com; web@example.org; aj@example.net}
  site_name: {descriptions: Title of the website; site name, examples: Mia Bakes; Trail Notes; The Sock Shop; Lisle Photography; Pixel Diary; Harbour Yoga; Cog and Chain; Daily Fern}
  site_type: {descriptions: What the site is for; kind of site, choices: shop; blog; portfolio; forum}
  launch_date: {descriptions: Day the site goes public; launch date, type: date, examples: 1 May; Friday; the 10th}
  launch_time: {descriptions: Time the site goes public; launch time, type: time, examples: 9am; midnight; 18:00}
  editors: {descriptions: People who can edit the site; editor logins, type: integer, examples: 1; three; 8}
  budget: {descriptions: Most to pay each month; monthly budget, type: amount, examples: £12; $25; 40 euros}
conversations:
  - |
    U: I want to [sell my candles online](site_type=shop) under the name [Wick and Wild](site_name), for no more than [£20](budget) a month.
  - |
    U: need somewhere [members can post questions and argue](site_type=forum), we've about 900 of them
    A: We can host that. How many people will need to edit the site?
    U: only the [four](editors) moderators, and I'm the owner, [Stu Rankin](owner)
  - |
    U: My [weekly posts about hiking](site_type=blog) should go public on [Sunday](launch_date) at [6pm](launch_time), login [ros@example.com](email).
  - |
    U: It's to [show my illustrations to art directors](site_type=portfolio), and it's called [Ink by Ida](site_name).
    A: There is already a site named [Ink by Ida](site_name). Would [Ida Draws](site_name) do instead?
    U: I quite like that, actually, so go with it. {site_name=Ida Draws}
---
service: postie_newsletter
description: Schedule an email newsletter
slots:
  from_name: {descriptions: Name shown as the sender; sender, kind: person, examples: Kate Orr; Benji; Dr Malik}
  reply_to: {descriptions: Address that replies go to; reply-to email, kind: email, examples: hello@example.com; kate@example.org; info@example.net}
  test_to: {descriptions: Address that gets the test copy; preview email, kind: email, examples: me@example.com; proof@example.org; ben@example.net}
  subject: {descriptions: Subject line; email subject, examples: We are open; Spring sale; News from the farm; Last chance; Meet the team; Your May update; Big changes; Thank you}
  audience: {descriptions: Who receives it; mailing list, choices: customers; staff; press}
  send_date: {descriptions: Day it goes out; send date, type: date, examples: Tuesday; 2 May; tomorrow}
  send_time: {descriptions: Time it goes out; send time, type: time, examples: 8am; 12:30; seven}
  cap: {descriptions: Most recipients to send to; recipient limit, type: integer, examples: 500; 2000; fifty}
conversations:
  - |
    U: Send [Harvest open day](subject) to [all the journalists](audience=press) on [Monday](send_date), the event itself being on the 19th.
  - |
    U: it should look like its from [Maggie Dunn](from_name) but replies go to [shop@example.com](reply_to)
    A: That's set. Would you like a test copy first?
    U: yes to me at [liam@example.com](test_to), Maggie never reads them
  - |
    U: Email [everyone on our payroll](audience=staff) at [half past four](send_time) with the heading [Office closed Friday](subject).
  - |
    U: Try it on the first [200](cap) [people who've bought from us](audience=customers).
    A: It's limited to [200](cap) [customers](audience). Shall I schedule it?
    U: Oh, be brave, remove the limit and send it [tonight](send_date). {cap=}
---
services: charter_coaches; relic_museum_groups
conversations:
  - |
    U: [Oakfield School](charter_coaches.group) needs a coach to [Chester](charter_coaches.to_town) on [7 May](charter_coaches.date) for [46](charter_coaches.children) children, leaving at [8:30](charter_coaches.depart).
    A: The coach is booked. Are you visiting the museum while you're there?
    U: Yes, book them all in for [10:15](relic_museum_groups.entry), for the [Julius Caesar](relic_museum_groups.workshop=Romans) session. {relic_museum_groups.group_name=Oakfield School} {relic_museum_groups.city=Chester} {relic_museum_groups.date=7 May} {relic_museum_groups.pupils=46}
  - |
    U: There'll be [60](charter_coaches.children) pupils on the coach, but only [30](relic_museum_groups.pupils) go to the museum while the other class does the cathedral.
  - |
    U: I'm [Mr Hendry](relic_museum_groups.contact), bringing [25](relic_museum_groups.pupils) children aged [ten](relic_museum_groups.pupil_age) to [Leeds](relic_museum_groups.city) on [Friday](relic_museum_groups.date) at [11](relic_museum_groups.entry).
    A: We look forward to seeing you. Do you need a coach to bring you?
    U: We do, for all of them, from [Ripon](charter_coaches.from_town) at [9:45](charter_coaches.depart), with me in charge. {charter_coaches.to_town=Leeds} {charter_coaches.date=Friday} {charter_coaches.children=25} {charter_coaches.leader=Mr Hendry}
    A: That's arranged. How many adults will be travelling with them?
    U: [Four](charter_coaches.adults), and we'll start back at [2](charter_coaches.head_home).
    A: Thank you. Which workshop would the children like?
    U: The one with [chimney sweeps and workhouses](relic_museum_groups.workshop=Victorians), please.
    A: That one only runs at [11:45](relic_museum_groups.entry), if you can go in later.
    U: That's fine, and we needn't set off until [10:30](charter_coaches.depart). {relic_museum_groups.entry=11:45}
    A: Both times are changed. Is there anything else?
    U: One boy's mum is driving him over, so it's [24](charter_coaches.children) on the bus.
  - |
    U: coach and museum both on [the 21st](charter_coaches.date) please, for [Dale Academy](charter_coaches.group) {relic_museum_groups.date=the 21st} {relic_museum_groups.group_name=Dale Academy}
    A: Both are booked for [the 21st](charter_coaches.date). When will you pay for the coach?
    U: the bursar does a payment run on [the 14th](charter_coaches.payment_date)
  - |
    U: I'm [Sue Pollard](charter_coaches.organiser) from the school office, and I'd like [Lil](charter_coaches.driver) to drive, collecting from [12 Hall Lane](charter_coaches.pickup).
    A: That's noted. Shall I give the museum your name as the contact?
    U: No, I don't go on the trips. Give them [Miss Adler](relic_museum_groups.contact).
  - |
    A: I have the coach leaving at [9](charter_coaches.depart) and museum entry at [9:30](relic_museum_groups.entry).
    U: We can leave then, but it's an hour's drive, so get us in at [10:30](relic_museum_groups.entry). {charter_coaches.depart=9}
  - |
    U: We do [Tutankhamun](relic_museum_groups.workshop=Egyptians) on [Tuesday](relic_museum_groups.date), which we can walk to, and the coach is for swimming on [Thursday](charter_coaches.date) at [3 Baths Road](charter_coaches.destination).
  - |
    U: [33](relic_museum_groups.pupils) child tickets and the same number of children on the coach, plus [5](charter_coaches.adults) teachers {charter_coaches.children=33}
    A: That's [33](relic_museum_groups.pupils) children for both the coach and the museum.
    U: two more consent forms just came in so [35](relic_museum_groups.pupils) all round {charter_coaches.children=35}
  - |
    U: We're based in [Hull](charter_coaches.from_town), and need a coach for [£550](charter_coaches.budget) or less.
    A: We can do that. Is it the [Hull](relic_museum_groups.city) museum you're visiting?
    U: No, the coach is taking us to the one in [York](relic_museum_groups.city), for the [Norse raiders](relic_museum_groups.workshop=Vikings). {charter_coaches.to_town=York}
---
services: iris_opticians; molar_dental
conversations:
  - |
    U: I'm [Paula Kerr](iris_opticians.patient) and I need [my eyes examined](iris_opticians.reason=sight test) in [Hexham](iris_opticians.branch) on [Monday](iris_opticians.date) at [10](iris_opticians.time).
    A: That's booked. Is there anything else while you're in town?
    U: Yes, my [six-monthly look at my teeth](molar_dental.need=check-up), there, that day, at [11:30](molar_dental.time). {molar_dental.patient=Paula Kerr} {molar_dental.town=Hexham} {molar_dental.date=Monday}
  - |
    U: [Josh](molar_dental.patient) needs his [retainer](molar_dental.need=orthodontics) seen to at [3:45](molar_dental.time), and his sister [Amy](iris_opticians.patient) needs the optician at [4:30](iris_opticians.time).
  - |
    U: dentist on [the 8th](molar_dental.date) with [Dr Quinn](molar_dental.dentist), text me on [07700 900554](molar_dental.mobile)
    A: You're booked with [Dr Quinn](molar_dental.dentist). Your eye test is overdue as well.
    U: ok do the [eye test](iris_opticians.reason=sight test) on [the 9th](iris_opticians.date), same number {iris_opticians.phone=07700 900554}
    A: The optician will see you on [the 9th](iris_opticians.date).
    U: hmm I've a work lunch on the 8th and dont want a numb face, make the teeth [the 10th](molar_dental.date)
  - |
    U: I'm [Tony Marsh](iris_opticians.patient), and [a screw has fallen out of my frames](iris_opticians.reason=repair).
    A: We can fix that. Is the dental appointment for you too?
    U: No, it's for my mother, [Edna Marsh](molar_dental.patient), who gets very jittery. I'll be bringing her. {molar_dental.guardian=Tony Marsh} {molar_dental.nervous=True}
  - |
    U: Could I get eyes and teeth both done on [Wednesday](iris_opticians.date) in [Truro](iris_opticians.branch), for [Kerensa Bray](iris_opticians.patient)? {molar_dental.date=Wednesday} {molar_dental.town=Truro} {molar_dental.patient=Kerensa Bray}
  - |
    A: The optician and the dentist have each offered you [2pm](iris_opticians.time), so one will have to move.
    U: Keep that for the [tartar removal](molar_dental.need=hygiene) and I'll do the eyes at [3:15](iris_opticians.time). {molar_dental.time=2pm}
  - |
    U: My last eye test was on [2 February](iris_opticians.last_visit), and I'd like [Dr Szabo](iris_opticians.optician) to check my [monthlies](iris_opticians.reason=contact lenses).
    A: Certainly. Did you want the dentist as well?
    U: Yes, on [Friday](molar_dental.date) for [bleaching](molar_dental.need=whitening), and any of them will do. {molar_dental.dentist=dontcare}
  - |
    U: optician at [9](iris_opticians.time), dentist at [noon](molar_dental.time) to [get a tooth pulled](molar_dental.need=extraction)
    A: That's the optician at [9](iris_opticians.time) and the dentist at [noon](molar_dental.time).
    U: I'd rather get the nasty one over with, can you flip them {molar_dental.time=9} {iris_opticians.time=noon}
  - |
    U: I go to the [Bolton](iris_opticians.branch) optician, on [Saturday](iris_opticians.date) if possible.
    A: That's booked. Shall I try the [Bolton](molar_dental.town) dentist on [Saturday](molar_dental.date) too?
    U: The same day, yes, but I'm registered in [Bury](molar_dental.town). {molar_dental.date=Saturday}
---
services: loft_web_hosting; postie_newsletter
conversations:
  - |
    U: I'm [Nell Harper](loft_web_hosting.owner), and my [online store](loft_web_hosting.site_type=shop) should open on [1 May](loft_web_hosting.launch_date) at [9am](loft_web_hosting.launch_time).
    A: That's scheduled. Would you like to announce it by email?
    U: Yes, from me, on the same day at [10:30](postie_newsletter.send_time), headed [We're open](postie_newsletter.subject). {postie_newsletter.from_name=Nell Harper} {postie_newsletter.send_date=1 May}
  - |
    U: Tell [the newspapers](postie_newsletter.audience=press) on [Tuesday](postie_newsletter.send_date), but keep the site hidden until [Thursday](loft_web_hosting.launch_date).
  - |
    U: my hosting login is [dev@example.org](loft_web_hosting.email) and the site's called [Moth Club](loft_web_hosting.site_name)
    A: The account is ready. Which addresses should the newsletter use?
    U: send the test to that one, but replies to [club@example.org](postie_newsletter.reply_to) {postie_newsletter.test_to=dev@example.org}
    A: A test copy is on its way to [dev@example.org](postie_newsletter.test_to).
    U: also change my login to [anna@example.org](loft_web_hosting.email), the test can stay as it is
  - |
    U: Give [five](loft_web_hosting.editors) people editing rights and limit the mailing to [1500](postie_newsletter.cap).
    A: That's [five](loft_web_hosting.editors) editors and at most [1500](postie_newsletter.cap) recipients.
    U: The intern leaves on Friday, so [four](loft_web_hosting.editors) is enough.
  - |
    U: Launch the site and fire off the email at the same moment, [noon](loft_web_hosting.launch_time) on [the 15th](loft_web_hosting.launch_date). {postie_newsletter.send_time=noon} {postie_newsletter.send_date=the 15th}
    A: It's safer to leave a gap. Could the email go at [2pm](postie_newsletter.send_time)?
    U: That's sensible, let's do it your way. {postie_newsletter.send_time=2pm}
  - |
    U: The mail to [our employees](postie_newsletter.audience=staff) comes from the chief executive, [Diane Foster](postie_newsletter.from_name).
    A: That's set. Should she own the hosting account as well?
    U: Goodness no, that's me, [Raj Patel](loft_web_hosting.owner), and I've [£50](loft_web_hosting.budget) a month for it.
  - |
    U: Call the site [Slow Kitchen](loft_web_hosting.site_name), it's [my cooking diary](loft_web_hosting.site_type=blog), and use that name as the email's subject too. {postie_newsletter.subject=Slow Kitchen}
  - |
    A: The site launch and the newsletter are both set for [Friday](loft_web_hosting.launch_date).
    U: Launch as planned, but I'm not ready to tell anyone, so leave the email without a date. {loft_web_hosting.launch_date=Friday} {postie_newsletter.send_date=}
  - |
    U: email [past buyers](postie_newsletter.audience=customers) [tomorrow](postie_newsletter.send_date) at [8](postie_newsletter.send_time)
    A: That's scheduled. When should the new site go public?
    U: [today](loft_web_hosting.launch_date) so the links work, time doesnt matter {loft_web_hosting.launch_time=dontcare}
