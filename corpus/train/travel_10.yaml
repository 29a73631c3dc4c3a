service: ferry_company_info_line
description: General enquiries to a ferry operator
slots:
  single_date:
    descriptions: One date the customer asks about; date
    type: date
    examples: Sunday; 6 Aug; today
  range_start_date:
    descriptions: Outward date or first day of a range; date from
    type: date
    examples: 10 July; Friday; the 2nd
  range_end_date:
    descriptions: Return date or last day of a range; date to
    type: date
    examples: 24 July; Monday; the 16th
  calendar_period:
    descriptions: A whole week, month, season or year; period
    kind: period
    examples: next week; February; this summer
  duration:
    descriptions: Amount of time; how long
    kind: duration
    examples: 90 minutes; 5 days; an hour
  single_time:
    descriptions: One time of day; time
    type: time
    examples: 08:15; 3pm; midday
  range_start_time:
    descriptions: Earliest time; time from
    type: time
    examples: 7; 10am; 15:00
  range_end_time:
    descriptions: Latest time; time to
    type: time
    examples: 11; 2pm; 21:00
  adult_count:
    descriptions: Number of adults; adults
    type: integer
    examples: 2; one; 4
  child_count:
    descriptions: Number of children; children
    type: integer
    examples: 2; one; 3
  cabin_count:
    descriptions: Number of cabins; cabins
    type: integer
    examples: 1; two; 3
conversations:
  - "U: Good morning. We usually fly but my husband has been told not to after his operation, so we are looking at the boat for the first time in thirty years. It would be [two](adult_count) adults with [one](cabin_count) outside cabin, going on [9 September](range_start_date) and returning on [the 23rd](range_end_date). Is there a lift from the car deck?"
  - "U: we were meant to be on the 7am but the youngest has been sick all night so is there any chance of swapping to something between [2](range_start_time) and [6](range_end_time) [today](single_date) without paying again"
  - "U: my satnav is taking me to dock gate 4 but the email says follow signs for gate 10 and theres a massive queue of lorries, which is it"
  - "U: hi uh how long is the crossing someone told me it was [three and a half hours](duration) is that right"
  - "U: I commute for work and my employer needs a list of every crossing I made in [the last tax year](calendar_period), could you send that over when you get a sec"
  - "U: Ye left us standing in the rain for [two hours](duration) on [the 5th](single_date) with [three](child_count) small children and not so much as a cup of tea"
  - "U: thinking of maybe bringing the bikes some time, nothing definite, do they go free or is it like a fiver each"
  - "U: sorry me again, i said 2 adults but my brother has invited himself so [3](adult_count) and we'd better have [2](cabin_count) cabins because he snores"
  - |
    U: over on [19 July](range_start_date) home [2 Aug](range_end_date), [2](adult_count)A [2](child_count)C, [1](cabin_count) cabin
    A: £612.
    U: teenagers want their own so [2](cabin_count) cabins
    A: £701.
    U: and home on the [3rd](range_end_date)
  - |
    U: what sails between [9](range_start_time) and [noon](range_end_time) [tomorrow](single_date)
    A: The [09:40](single_time) and the [11:25](single_time).
    U: second pls {single_time=11:25}
  - |
    A: How many children?
    U: [3](child_count)
    A: Adults?
    U: just [1](adult_count), pray for me
  - |
    U: a [5 day](duration) return in [March](calendar_period)
    A: Which day out?
    U: whichever is cheapest {range_start_date=dontcare}
  - |
    U: add [one](cabin_count) cabin on [Thursday](single_date)
    A: It's £89.
    U: for 4 hours? no cabin {cabin_count=}
  - |
    U: Is the [14:00](single_time) sailing?
    A: Cancelled. I can put you on the [20:00](single_time).
    U: I'll think about it.
  - "U: how rough is it going to be [tonight](single_date)"
  - "U: do i need a passport"
  - "U: if i turn up [30 mins](duration) before is that enough"
  - "U: winter timetable from [1 Nov](range_start_date) to [28 Feb](range_end_date) pls"
  - "U: were there cancellations [last weekend](calendar_period)"
  - "U: is deck 7 the one with the dogs"
  - "U: day trip [sat](single_date) [four](adult_count) adults"
  - "U: stuck on the A55 wont make the [2.10](single_time)"
  - "U: Is the restaurant serving from [6](range_start_time) until [9.30](range_end_time)?"
  - "U: can we stay [an extra week](duration)"
  - "U: roof box makes us 2.2m high problem?"
  - "U: school party, [28](child_count) pupils and [4](adult_count) teachers, [next June](calendar_period)"
  - "U: need to be across by [5pm](range_end_time) on [the 12th](single_date)"
  - "U: unsubscribe"
  - "U: any cabins left for [easter sunday](single_date), need [three](cabin_count)"
  - "U: coming back [friday](range_end_date) not thursday"
  - "U: is there somewhere to charge my phone"
---
service: hotel_spa_cabana_desk
description: Reserve a poolside cabana or sunbeds at a resort
slots:
  spot:
    descriptions: What to reserve; seating
    choices: sunbed; daybed; cabana
  area:
    descriptions: Part of the resort; location
    examples: infinity pool; the beach; rooftop; lagoon; adults pool; garden terrace
  on_day:
    descriptions: Day of the reservation; date
    type: date
    examples: tomorrow; Wed; the 8th
  villa:
    descriptions: Guest's room or villa number; room
    kind: code
    examples: V12; 3041; 88
  cooler:
    descriptions: Drinks and snacks to stock; order
    list: true
    examples: Corona; watermelon; rosé; coconut water; Pringles; Sprite
  guests:
    descriptions: Number of people; party
    type: integer
    examples: 2; five; 8
conversations:
  - |
    U: hi can we get [one of the curtained huts](spot=cabana) [tomorrow](on_day)
    A: Of course. At the [main pool](area) or the [cove](area)?
    U: which is quieter
    A: The cove.
    U: there {area=cove}
    A: For how many?
    U: [6](guests)
    A: Anything in the cooler?
    U: [Modelo](cooler), [Topo Chico](cooler), [mango](cooler)
    A: And your room?
    U: [2217](villa)
    A: All set. Our [guacamole](cooler) is famous.
    U: sold. and no [beer](-cooler=Modelo), we overdid it last night {cooler=guacamole}
    U: ugh we have the snorkel thing tomorrow. [friday](on_day)
  - |
    U: [loungers](spot=sunbed) for [two](guests), [beachfront](area), [today](on_day), villa [9](villa)
    A: The beach is full.
    U: anywhere then {area=dontcare}
  - |
    U: people put towels out at 6am its ridiculous
    A: I can reserve you a [daybed](spot=daybed).
    U: yes do {spot=daybed}
  - |
    A: Room number and party size?
    U: [410](villa), [4](guests)
    U: [3](guests) - one's sunburnt
  - |
    U: [Veuve](cooler) and [strawberries](cooler) on [the 14th](on_day)
    A: That's $210.
    U: empty the cooler lol {cooler=}
  - |
    U: Is the swim-up bar open until 7?
    A: Until 8.
    U: Then [the big double bed thing](spot=daybed) by the [sunset pool](area), please.
  - |
    U: which day did I book {?on_day}
    A: Your room?
    U: [B15](villa)
---
service: car_club_hourly
description: Reserve a shared car by the hour
slots:
  bay:
    descriptions: Street where the car is parked; location
    examples: Albert Road; Mission & 16th; Queen Sq; the library bay; Dale Street; Fitzroy St
  car_nickname:
    descriptions: Name of the shared car; vehicle
    examples: Betty; Gus; Pickle; Olive; Captain; Ziggy
  date:
    descriptions: Day of the reservation; day
    type: date
    examples: today; Sunday; 5 Feb
  from:
    descriptions: Start time; begins
    type: time
    examples: 10; 2.30pm; 18:00
  until:
    descriptions: End time; finishes
    type: time
    examples: 1; 5pm; 21:30
  purpose:
    descriptions: Whether the trip is private or for work; billing profile
    choices: personal; business
  waiver:
    descriptions: Whether the damage waiver is added; reduce excess
    choices: True; False
conversations:
  - |
    U: [Mabel](car_nickname) on [Park Row](bay) [sat](date) [9](from)-[12.30](until) [ikea run](purpose=personal)
    A: Add the damage waiver for £4?
    U: ill risk it {waiver=False}
    U: who am i kidding, till [2](until)
  - |
    U: [client visit](purpose=business) [Tuesday](date), back by [17:00](until), leaving [13:00](from)
    A: [Otis](car_nickname) is 200m away, [Fern](car_nickname) 900m.
    U: nearest {car_nickname=Otis}
  - |
    A: Until when?
    U: [8](until)
    A: And from?
    U: [half 5](from)
    A: Which bay?
    U: any {bay=dontcare}
  - |
    U: not Bruno he smells of dog
    A: [Poppy](car_nickname) is at [Canal Walk](bay).
    U: perfect, [with the extra cover](waiver=True) {car_nickname=Poppy} {bay=Canal Walk}
  - |
    U: book [Dot](car_nickname) [tomorrow](date) from [7am](from)
    A: She's in for repair.
    U: clear the car, keep the rest {car_nickname=}
  - |
    U: got fined for being 10 min late on sunday, harsh
    A: I've waived it.
    U: legend. need one [thurs](date), [put it on expenses](purpose=business)
  - |
    U: when does my booking end {?until}
    A: At [4](until).
    U: push to [4.45](until)
---
service: multi_city_flight_change
description: Change a ticketed flight
slots:
  conf:
    descriptions: Confirmation code; booking ref
    kind: code
    examples: GH7T2K; 4rrp0z; LMN882
  leg:
    descriptions: Which flight to change; direction
    choices: outbound; return; both
  currentDate:
    descriptions: Date now on the ticket; original date
    type: date
    examples: May 2; Friday; the 9th
  newDate:
    descriptions: Date wanted instead; new date
    type: date
    examples: May 5; Monday; the 12th
  partOfDay:
    descriptions: Preferred time of day; when
    choices: morning; afternoon; evening; overnight
  maxFee:
    descriptions: Most the passenger will pay for the change; fee limit
    type: amount
    examples: $100; £60; 150 euros
  voucher:
    descriptions: Travel credit to use; voucher code
    kind: code
    examples: TC-55019; 0062 118; EV88KQ
conversations:
  - |
    U: [P9XW3D](conf) move [the flight home](leg=return) from [June 8](currentDate) to [June 11](newDate), [red eye](partOfDay=overnight) is fine
    A: The difference is $184.
    U: use credit [TC-20981](voucher)
  - |
    U: I'd like [the 20th](newDate) rather than [the 18th](currentDate), [going out](leg=outbound).
    A: What time of day?
    U: [After work](partOfDay=evening), and for no more than [£75](maxFee).
  - |
    A: Which flight are you changing?
    U: [the whole trip](leg=both)
    A: Confirmation code?
    U: [k k seven d as in dog two m](conf)
    A: New date?
    U: waiting on my boss
  - |
    U: anything on [sunday](newDate)? not mornings
    A: There's an [afternoon](partOfDay=afternoon) one for [$60](maxFee).
    U: ok ill pay that {partOfDay=afternoon} {maxFee=$60}
  - |
    U: voucher [EV1170](voucher) booking [ZT40AA](conf)
    A: The voucher would be used up in full.
    U: save it for another time then {voucher=}
  - |
    U: my dad's ill I need to fly [tomorrow](newDate) whatever it costs whatever time {maxFee=dontcare} {partOfDay=dontcare}
    A: I'm sorry. You're currently on [the 27th](currentDate)?
    U: yes {currentDate=the 27th}
  - |
    U: if i changed to tuesday would i keep my seat
    A: Not necessarily.
    U: leave it
---
service: residents_parking_visitor_pass
description: Get parking passes for visitors to a residential street
slots:
  resident:
    descriptions: Name of the resident; applicant
    kind: person
    examples: Ann Price; Mr Demir; Joel King
  visitor:
    descriptions: Name of the visitor; guest
    kind: person
    examples: Sue; Pete Walsh; Dr Ahmed
  home:
    descriptions: Resident's address; address
    kind: address
    examples: 14 Cedar Rd; Flat 2, 80 Bow St; 5 The Mews
  visitor_reg:
    descriptions: Visitor's number plate; reg
    kind: code
    examples: AV18 NNC; rj62 ktt; 5GHT118
  first_day:
    descriptions: First day of the pass; valid from
    type: date
    examples: today; Monday; 3 April
  last_day:
    descriptions: Last day of the pass; valid to
    type: date
    examples: Friday; the 9th; 6 April
  pass_type:
    descriptions: Kind of visitor; pass category
    choices: guest; tradesperson; carer
conversations:
  - |
    U: [plumber](pass_type=tradesperson) coming [mon](first_day) to [weds](last_day) at [27 Alma Terrace](home), van is [YB19 PLM](visitor_reg)
    A: Your name?
    U: [Faith Ncube](resident)
    U: he now says [friday](last_day) to finish
  - |
    U: [Lorna Pike](visitor) is [staying with me for a holiday](pass_type=guest). I'm [Iain Pike](resident).
    A: Her registration?
    U: Mine is SK20 ABF, hers is [SL68 UUR](visitor_reg).
  - |
    A: First and last day?
    U: [the 6th](first_day), only the one day {last_day=the 6th}
    A: Who is visiting?
    U: [Blessing](visitor), she [helps mum wash and dress](pass_type=carer)
  - |
    U: pass for [HN15 DDO](visitor_reg) from [tomorrow](first_day)
    A: Done.
    U: they're getting a hire car so scrub the reg for now {visitor_reg=}
  - |
    U: do they need one on sundays
    A: No, only Monday to Saturday, 8 to 6.
    U: oh good no need then
  - |
    U: I live at [3 Quay Street](home)
    A: Is that [3A Quay Street](home) or [3B Quay Street](home)?
    U: B {home=3B Quay Street}
  - |
    U: until [Jan 3](last_day), starting [Dec 27](first_day), for [Uncle Ray](visitor)
    A: That's £16.
    U: fine
---
service: caravan_dealer_viewing
description: View touring caravans for sale
slots:
  makes:
    descriptions: Makes the buyer wants to see; brands
    list: true
    examples: Bailey; Swift; Airstream; Jayco; Elddis; Hobby
  tow_car:
    descriptions: Car that will pull it; towing vehicle
    examples: Kodiaq; Discovery; Ford Everest; XC60; sorento; Prado
  sleeps:
    descriptions: Berths needed; sleeps
    choices: 2; 3; 4; 5; 6
  condition:
    descriptions: New or used; condition
    choices: new; used
  price_min:
    descriptions: Bottom of the price range; from
    type: amount
    examples: £8,000; 15k; $20,000
  price_max:
    descriptions: Top of the price range; up to
    type: amount
    examples: £14,000; 25k; $45,000
  view_on:
    descriptions: Day of the visit; viewing date
    type: date
    examples: Saturday; 2 March; tomorrow
conversations:
  - |
    U: [second hand](condition=used) [Coachman](makes) or [Lunar](makes), [4](sleeps=4) berth, [£10k](price_min)-[£16k](price_max), towing with a [Santa Fe](tow_car)
    A: When can you visit?
    U: [sunday](view_on)
    U: read bad things about damp in the [Lunars](-makes=Lunar), skip those
  - |
    U: Just retired, [only the two of us](sleeps=2), want one [straight from the factory](condition=new).
    A: Any make?
    U: We're open to all. {makes=dontcare}
    A: Budget?
    U: No more than [thirty thousand](price_max).
  - |
    A: What do you tow with?
    U: a Golf now but getting a [Touareg](tow_car) before we buy
    A: An [Adria](makes) would suit it.
    U: ok show me that and [Knaus](makes) {makes=Adria}
  - |
    U: under [$60k](price_max) but nothing below [$35k](price_min)
    A: There's a lovely one at $33k.
    U: fine no lower limit {price_min=}
  - |
    U: we sold our old Sprite for 4 grand
    A: Looking for another?
    U: yes [us and three kids](sleeps=5), new or used dont mind {condition=dontcare}
  - |
    U: can I come [Monday](view_on)
    A: We're closed Mondays. [Tuesday](view_on)?
    U: Tuesday's bowls. [Wednesday](view_on).
  - |
    U: do you do awning repairs
    A: We don't.
    U: righto
---
service: guesthouse_review_complaint
description: Complain about a hotel stay
slots:
  hotel:
    descriptions: Hotel stayed at; property
    examples: Premier Inn Leeds; the Grand; Holiday Inn Express; Taj Palace; ibis budget; Sea Crest
  stayed_on:
    descriptions: Date of the stay; when
    type: date
    examples: last Friday; 3 May; the 22nd
  problems:
    descriptions: What was wrong; complaints
    list: true
    choices: noise; cleanliness; staff; temperature; billing; food
  staff_member:
    descriptions: Employee involved; staff name
    kind: person
    examples: Kevin; Ms Duarte; Anil
  paid:
    descriptions: What the stay cost; amount paid
    type: amount
    examples: £189; $420; 96 euros
  wants_back:
    descriptions: Refund requested; compensation
    type: amount
    examples: £50; $200; 40 euros
  contact_by:
    descriptions: How to reply; contact method
    choices: phone; email; letter
conversations:
  - |
    U: I paid [£240](paid) at the [Royal Clifton](hotel) on [9 June](stayed_on) and got [hairs in the bath](problems=cleanliness) and [a disco till 2](problems=noise). I expect [£120](wants_back) back.
    A: I apologise. How shall we reply?
    U: [In writing, by post](contact_by=letter).
  - |
    U: [receptionist was so rude](problems=staff), badge said [Craig](staff_member). maria in the bar was lovely tho
    A: Which hotel?
    U: [travelodge york](hotel)
    A: May I offer [£25](wants_back)?
    U: yeah ok {wants_back=£25}
  - |
    U: [charged twice](problems=billing) and [the aircon was broken](problems=temperature)
    A: The second charge was released today.
    U: oh yes i see it. just the aircon then {-problems=billing}
  - |
    A: What did you pay, and what refund do you seek?
    U: [$310](paid) and all of it {wants_back=$310}
    A: How can we reach you?
    U: [call me](contact_by=phone)
  - |
    U: [raw chicken at dinner](problems=food) on [saturday](stayed_on), want [80 euros](wants_back)
    A: I'm very sorry.
    U: actually its not about money, drop that, just fix the kitchen {wants_back=}
  - |
    U: We usually love your Bath hotel but the [Cheltenham Regent](hotel) was [freezing](problems=temperature)
    A: Phone or e-mail for our reply?
    U: Either {contact_by=dontcare}
  - |
    U: the manager [Paul](staff_member) promised to get back to me
    A: We have no Paul; perhaps [Saul](staff_member)?
    U: could be yes {staff_member=Saul}
---
service: hgv_driver_training
description: Book lorry or bus licence training
slots:
  trainee:
    descriptions: Person being trained; candidate
    kind: person
    examples: Dan Pop; Shona Reid; Ibrahim
  category:
    descriptions: Vehicle to learn; licence category
    choices: rigid_lorry; articulated; bus; car_and_trailer
  sponsor:
    descriptions: Employer paying for the course; company
    kind: company
    examples: Eddie Stobart; Tesco; Arriva
  medical_date:
    descriptions: Day of the medical; medical
    type: date
    examples: 3 Feb; Monday; the 10th
  course_date:
    descriptions: First day of training; course start
    type: date
    examples: 2 March; the 24th; next Tuesday
  penalty_points:
    descriptions: Points on the licence; endorsements
    type: integer
    examples: 0; three; 6
conversations:
  - |
    U: [Marius Ionescu](trainee), [class 1](category=articulated), medical [12 Jan](medical_date) course [9 Feb](course_date), [Wincanton](sponsor) pays
    A: Any points?
    U: [3](penalty_points), from 2024
  - |
    U: want to drive [double deckers](category=bus)
    A: I can do a medical on [Friday](medical_date) and start you on [the 19th](course_date).
    U: medical yes, but start [the 26th](course_date) {medical_date=Friday}
  - |
    U: I need to [pull a horsebox behind the Land Rover](category=car_and_trailer)
    A: Is an employer paying?
    U: I wish
    A: Name?
    U: [Pippa Lyle](trainee)
  - |
    U: [Biffa](sponsor) are sending me for [bin wagon size](category=rigid_lorry)
    A: Great.
    U: theyve pulled the funding, remove them {sponsor=}
  - |
    A: When for the medical and the course?
    U: whenever for the medical, course on [1 July](course_date) {medical_date=dontcare}
    A: Points?
    U: [zero](penalty_points)
  - |
    U: would 9 points stop me
    A: Most firms allow six.
    U: asking for a mate. I've got [six](penalty_points)
  - |
    U: this is Sue in HR at [Greggs](sponsor), booking for [Lee Tran](trainee)
    A: Start date?
    U: I'll confirm by Thursday
---
services: guesthouse_review_complaint; hotel_spa_cabana_desk
conversations:
  - |
    U: [drilling since 7am](guesthouse_review_complaint.problems=noise) next to our room
    A: I'm sorry. May I offer [$75](guesthouse_review_complaint.wants_back) off?
    U: [$150](guesthouse_review_complaint.wants_back), and a [cabana](hotel_spa_cabana_desk.spot=cabana) [today](hotel_spa_cabana_desk.on_day) to escape it
    A: Agreed. Room?
    U: [1130](hotel_spa_cabana_desk.villa)
    A: How many of you?
    U: [four](hotel_spa_cabana_desk.guests)
    U: confirm the refund [to my inbox](guesthouse_review_complaint.contact_by=email)
  - |
    U: [sunbeds](hotel_spa_cabana_desk.spot=sunbed) at the [lap pool](hotel_spa_cabana_desk.area) on [Monday](hotel_spa_cabana_desk.on_day)
    A: Reserved.
    U: also, [Nico](guesthouse_review_complaint.staff_member) [snapped at my daughter](guesthouse_review_complaint.problems=staff)
    A: When was this?
    U: [Saturday](guesthouse_review_complaint.stayed_on)
---
services: car_club_hourly; caravan_dealer_viewing
conversations:
  - |
    U: want to see the [Eriba](caravan_dealer_viewing.makes) on [the 7th](caravan_dealer_viewing.view_on)
    A: You're booked.
    U: need a club car to get there, [10](car_club_hourly.from) to [3](car_club_hourly.until) {car_club_hourly.date=the 7th}
    A: From which bay?
    U: [Hope Street](car_club_hourly.bay)
    A: Waiver?
    U: yes {car_club_hourly.waiver=True}
    U: move both to [the 8th](caravan_dealer_viewing.view_on) {car_club_hourly.date=the 8th}
---
services: multi_city_flight_change; residents_parking_visitor_pass
conversations:
  - |
    U: change [my way back](multi_city_flight_change.leg=return) on [RB22QX](multi_city_flight_change.conf) to [14 Oct](multi_city_flight_change.newDate)
    A: Done.
    U: so the house sitter's parking pass has to run to that date too {residents_parking_visitor_pass.last_day=14 Oct}
    A: Her name and plate?
    U: [Tilly Moon](residents_parking_visitor_pass.visitor), [OE17 JJB](residents_parking_visitor_pass.visitor_reg)
    A: Address?
    U: [50 Park Crescent](residents_parking_visitor_pass.home)
    A: Thanks. What time of day for the flight?
    U: [first thing](multi_city_flight_change.partOfDay=morning)
  - |
    U: pass for [my electrician](residents_parking_visitor_pass.pass_type=tradesperson) from [Tuesday](residents_parking_visitor_pass.first_day)
    A: Issued.
    U: and I must shift my flight off [Wednesday](multi_city_flight_change.currentDate)
    A: To when?
    U: [Saturday](multi_city_flight_change.newDate)
