service: garage_reception_queries
description: General enquiries to a car repair garage
slots:
  date:
    descriptions: The single day being asked about; date
    type: date
    examples: Thursday; 11 Feb; today
  dateFrom:
    descriptions: First day of a range; starting
    type: date
    examples: Monday; the 2nd; 5 June
  dateTo:
    descriptions: Last day of a range; ending
    type: date
    examples: Friday; the 6th; 19 June
  datePeriod:
    descriptions: A week, month or year; calendar period
    kind: period
    examples: next week; last year; March
  duration:
    descriptions: How long something takes or has lasted; length of time
    kind: duration
    examples: an hour; 3 days; six months
  time:
    descriptions: A single clock time; time
    type: time
    examples: 8.30; 4pm; midday
  timeFrom:
    descriptions: When a time window opens; from time
    type: time
    examples: 9; 1pm; 07:30
  timeTo:
    descriptions: When a time window closes; to time
    type: time
    examples: 12; 3pm; 17:30
  quantity:
    descriptions: How many parts, tyres or cars; count
    type: integer
    examples: 2; four; 1
  amount:
    descriptions: A sum of money; amount
    type: amount
    examples: £60; $300; ninety quid
  person:
    descriptions: A person named by the customer; name
    kind: person
    examples: Mick; Sara Bloom; Mr Hussain
conversations:
  - |
    U: can i leave it with you [the 3rd](dateFrom) to [the 10th](dateTo) while im away
    A: Yes. What time will you bring it?
    U: [8](time)
    U: back on [the 11th](dateTo) sorry
  - |
    U: [Terry](person) quoted me [£240](amount) for [2](quantity) tyres
    A: I have [£260](amount) written here.
    U: he definitely said [£240](amount)
  - |
    A: When are you free?
    U: [tuesday](date) [10](timeFrom) til [2](timeTo)
    A: [10.30](time) then?
    U: grand {time=10.30}
  - |
    U: any slots [next week](datePeriod)
    A: Which day?
    U: all the same to me {date=dontcare}
  - |
    U: book [three](quantity) of our vans in on [Friday](date)
    A: Done.
    U: Friday's out, I'll ring with another day {date=}
  - |
    U: who should I ask for
    A: [Donna](person) runs the workshop.
    U: ok put me through to her {person=Donna}
  - "U: is my car ready"
  - "U: youve had it [9 days](duration) now"
  - "U: can i pick up at [5.45](time) [tonight](date)"
  - "U: what work did i have done in [2025](datePeriod)"
  - "U: is [Big Al](person) in [tomorrow](date)"
  - "U: do you work on the BMW 1 series"
  - "U: ring me if it goes over [$500](amount)"
  - "U: are you closed for lunch [1](timeFrom)-[2](timeTo)"
  - "U: just need [one](quantity) bulb changing can it be done in [10 mins](duration)"
  - "U: engine light came on, code P0420"
  - "U: Are you open between [27 December](dateFrom) and [2 January](dateTo)?"
  - "U: why was [£45](amount) taken on [the 6th](date)"
  - "U: can i spread it over [3 months](duration)"
  - "U: where do i put the keys"
  - "U: mot due [this month](datePeriod) i think"
  - "U: price for [4](quantity) injectors"
  - "U: cant get there till after [3](timeFrom)"
  - "U: cheers pal"
---
service: hotel_group_room_block
description: Hold a block of hotel rooms for a group
slots:
  organiser:
    descriptions: Person arranging the group; contact
    kind: person
    examples: Beth Cole; Samir; Mrs Adams
  group_name:
    descriptions: Name of the group or event; block name
    examples: Patel Wedding; Leeds Ladies Choir; Sales Kickoff; U14 Hawks; class of 99; DevSummit
  singles:
    descriptions: Number of single rooms; singles
    type: integer
    examples: 4; ten; 15
  doubles:
    descriptions: Number of double rooms; doubles
    type: integer
    examples: 6; twelve; 20
  check_in:
    descriptions: Arrival date; in
    type: date
    examples: 9 May; Friday; 10/3
  check_out:
    descriptions: Departure date; out
    type: date
    examples: 11 May; Sunday; 10/6
  billing:
    descriptions: Who pays for the rooms; billing method
    choices: master_account; guests_pay; split
  rate:
    descriptions: Nightly rate agreed; price per room
    type: amount
    examples: $139; £95; 110 euros
conversations:
  - |
    U: Hi! Setting up rooms for the [Nguyen-Clark wedding](group_name), [Sept 19](check_in) to [Sept 21](check_out).
    A: Congratulations! How many singles and doubles?
    U: [5](singles) and [18](doubles)
    A: I can offer [$159](rate) a night.
    U: The Hyatt offered us $145.
    A: I can go to [$142](rate).
    U: Sold! {rate=$142}
    A: Who pays?
    U: [Everyone covers their own](billing=guests_pay)
    A: And your name?
    U: [Paige Clark](organiser)
    A: Here's your block:
       - **[5](singles)** singles, **[18](doubles)** doubles
       - [Sept 19](check_in) to [Sept 21](check_out) at [$142](rate)
    U: Two more couples just said yes so [20](doubles)
    U: Is there a shuttle to the church at 2?
  - |
    U: [Otago Rowing](group_name) [12](doubles) doubles [3](singles) singles [one invoice to the club](billing=master_account)
    A: Dates?
    U: [6 Mar](check_in) - [9 Mar](check_out)
  - |
    U: [eight](singles) singles and [two](doubles) doubles
    A: Noted.
    U: I've said that backwards, haven't I. Swap them. {singles=two} {doubles=eight}
  - |
    A: How will it be billed?
    U: [we pay rooms, they pay extras](billing=split)
    A: Contact name?
    U: not me, use [Gloria Tan](organiser)
  - |
    U: last year we had 30 rooms at £80
    A: This year it's [£92](rate).
    U: I'll have to take that to the committee
  - |
    U: [Rotary conference](group_name), out on [the 14th](check_out), [6](singles) singles
    A: Held.
    U: drop the singles entirely, they'll share {singles=}
  - |
    U: what rate did we agree for [Acme Offsite](group_name) {?rate}
    A: [€120](rate).
    U: yes good {rate=€120}
---
service: minibus_with_driver
description: Charter a minibus or coach with a driver
slots:
  depart_from:
    descriptions: Where the group is picked up; pickup point
    examples: St Anne's School; the rugby club; Market Square; 5 Albion St; campus gate; the Crown
  venue:
    descriptions: Where the group is going; destination
    examples: Alton Towers; Wembley; Aintree; Hunter Valley; the O2; Stonehenge
  trip_day:
    descriptions: Day of the outing; date
    type: date
    examples: 5 July; Saturday; 20/9
  out_time:
    descriptions: Time of leaving; outward time
    type: time
    examples: 8am; 10.15; noon
  back_time:
    descriptions: Time of the return pickup; return time
    type: time
    examples: 5pm; midnight; 22:30
  headcount:
    descriptions: Number of passengers; seats
    type: integer
    examples: 14; thirty; 49
  occasion:
    descriptions: Type of outing; purpose
    choices: school_trip; wedding; stag_or_hen; sports; corporate
conversations:
  - |
    U: [32](headcount) to [Chester Zoo](venue) from [Oakfield Primary](depart_from) [12 June](trip_day) leave [9](out_time) return [2.15](back_time), [year 3 outing](occasion=school_trip)
    A: Does that include teachers?
    U: oops, [36](headcount)
  - |
    U: [bachelorette](occasion=stag_or_hen) party to [Napa](venue)!! [11](headcount) girls
    A: What time back?
    U: whenever the driver wants {back_time=dontcare}
  - |
    U: kick off is at 3 so leave [the Plough](depart_from) at [11.30](out_time) for [Anfield](venue), [away match](occasion=sports)
    A: Return at [5.30](back_time)?
    U: give us till [6.30](back_time)
  - |
    A: Out and back times?
    U: [1pm](out_time), [half past midnight](back_time)
    A: The occasion?
    U: [my son's getting married](occasion=wedding)
  - |
    U: [team away day](occasion=corporate) at [Go Ape](venue) on [Thursday](trip_day)
    A: Booked.
    U: HR have blocked Go Ape. Venue TBC. {venue=}
  - |
    U: can we drink on board
    A: Not on football trips.
    U: its for [Ascot](venue), [sixteen](headcount) of us
  - |
    U: from [the town hall](depart_from) on [3 May](trip_day)
    A: [7am](out_time) beats the traffic, or [9am](out_time) if you prefer.
    U: how long's the drive
    A: About two hours.
    U: the early start then {out_time=7am}
---
service: winter_tyre_hotel
description: Seasonal tyre change and storage
slots:
  kundnr:
    descriptions: Customer number; account id
    kind: code
    examples: 10442; K-2291; 77 031
  rack_tag:
    descriptions: Number on the stored set of tyres; storage tag
    kind: code
    examples: R14-22; 8803; S/551
  switch_to:
    descriptions: Tyres to be put on; set to fit
    choices: winter; summer; all_season
  slot_day:
    descriptions: Day of the change; date
    type: date
    examples: Nov 3; Monday; the 15th
  slot_time:
    descriptions: Time of the change; time
    type: time
    examples: 7:30; 4pm; ten
  also:
    descriptions: Other work while the wheels are off; extra jobs
    list: true
    examples: balancing; alignment; wheel wash; new valves; TPMS reset; brake check
  wait:
    descriptions: Whether the customer waits on site; waiting
    choices: True; False
conversations:
  - |
    U: [snows](switch_to=winter) on please, [Nov 12](slot_day) [8am](slot_time), customer [40918](kundnr) tag [C7-03](rack_tag)
    A: Will you wait?
    U: yep ill have a coffee {wait=True}
  - |
    U: Spring is here, time for [the warm weather set](switch_to=summer). Also [rotation](also) and [nitrogen fill](also).
    A: [Tuesday](slot_day) at [13:00](slot_time)?
    U: Time is good but [Wednesday](slot_day). {slot_time=13:00}
  - |
    A: Customer number?
    U: i have a tag that says [5521](rack_tag)
    A: That will do. When?
    U: any day any time {slot_day=dontcare} {slot_time=dontcare}
  - |
    U: sick of swapping, give me [ones i can leave on all year](switch_to=all_season)
    A: I'd add an [alignment](also).
    U: if you say so {also=alignment}
    U: wait had that done in august, [no](-also=alignment)
  - |
    U: are studs legal after April 15
    A: Only in wintry conditions.
    U: better do [April 14](slot_day), [I'll drop it and go](wait=False)
  - |
    U: [half three](slot_time) [tomorrow](slot_day)
    A: Booked.
    U: school run, cant do that time. will see whats free later {slot_time=}
  - |
    U: account [two two nine oh six](kundnr)
    A: Thanks, Mr Berg.
    U: I'm not Berg. [two two nine one six](kundnr)
---
service: hostel_walking_tours
description: Sign up for a hostel's tours and social events
slots:
  events:
    descriptions: Activities to join; sign-ups
    list: true
    examples: pub crawl; street art walk; salsa class; paella night; sunrise hike; karaoke
  who:
    descriptions: First name for the list; name
    kind: first_name
    examples: Mia; Jun; Diego
  from_country:
    descriptions: Where the guest is from; nationality
    kind: country
    examples: Brazil; Korea; Ireland
  bed_no:
    descriptions: Room and bed; bed number
    kind: code
    examples: 4C; 12-2; 207b
  day:
    descriptions: Day of the activity; date
    type: date
    examples: tonight; Friday; the 6th
  spots:
    descriptions: Places wanted; how many
    choices: 1; 2; 3; 4
conversations:
  - |
    U: [Finn](who) bed [6A](bed_no) [ghost tour](events) + [beer pong](events) [tonight](day) [just me](spots=1)
    A: Where are you from, Finn?
    U: [new zealand](from_country)
  - |
    U: whats on tmrw
    A: A [market walk](events) at 10, [kayaking](events) at 2 and a [quiz](events) at 9.
    U: the 2 o clock one [tmrw](day) for [me n my bf](spots=2) {events=kayaking}
    U: and the quiz why not {events=quiz}
  - |
    U: I am [Chad](who) from [Jordan](from_country), I like join [cooking class](events)
    A: Which day?
    U: every day is same for me {day=dontcare}
  - |
    U: put [3](spots=3) down for the [boat party](events) and [yoga](events)
    A: Done.
    U: who are we kidding, no [yoga](-events)
  - |
    A: Name and bed?
    U: [paloma](who) [11d](bed_no)
    U: they moved me, [9b](bed_no)
  - |
    U: just came from Croatia and the crawl there was 25 euro, how much here
    A: Twelve.
    U: maybe later
  - |
    U: [tapas tour](events) on [thurs](day)
    A: You're on.
    U: take me off everything im so ill {events=}
---
service: fleet_lease_return
description: Arrange the handback of a leased car
slots:
  agreement:
    descriptions: Lease agreement number; contract
    kind: code
    examples: LA-220981; 7745120; BX/4410
  odometer:
    descriptions: Current mileage; miles now
    type: integer
    examples: 28400; 41,200; 9050
  allowance:
    descriptions: Mileage allowed by the contract; limit
    type: integer
    examples: 30000; 24,000; 36000
  keys:
    descriptions: Number of keys being returned; keys
    choices: 1; 2; 3
  damage:
    descriptions: Damage to declare; marks
    examples: kerbed alloy; door ding; torn seat; cracked fog light; bumper scuff; stone chips
  collect_date:
    descriptions: Day the car is collected; handback date
    type: date
    examples: 30 June; Monday; 1/10
  collect_from:
    descriptions: Address for the collection; where
    kind: address
    examples: 8 Mere View; Unit 2, Apex Park; 140 High Rd
conversations:
  - |
    U: Agreement [VW-661204](agreement), [33,180](odometer) miles against [30,000](allowance), [both](keys=2) keys, collect [28 Feb](collect_date) from [3 Tanners Row](collect_from).
    A: Any damage?
    U: [A scratched tailgate and a chipped mirror](damage).
  - |
    U: allowed [20000](allowance) done [14650](odometer) do i get money back
    A: No, sorry. How many keys?
    U: dog ate the spare so [one](keys=1)
  - |
    A: We can collect on [the 3rd](collect_date) or [the 7th](collect_date).
    U: new car comes on the 5th so after that {collect_date=the 7th}
    A: From [22 Ash Grove](collect_from)?
    U: we moved. [61 Weaver St](collect_from)
  - |
    U: declare a [dented wing](damage)
    A: Noted.
    U: got it fixed today so strike that {damage=}
  - |
    U: is it 8p a mile over
    A: On which agreement?
    U: [90031877](agreement)
  - |
    U: clock says [51200](odometer)
    A: Thanks. When shall we come?
    U: any weekday {collect_date=dontcare}
    U: misread it, [57200](odometer)
  - |
    U: remind me what my mileage limit is {?allowance}
    A: It's [45,000](allowance).
    U: blimey, thought it was more
---
service: villa_rental_owner_calendar
description: Let a holiday-home owner block dates and set prices
slots:
  property:
    descriptions: Name of the holiday home; listing
    examples: Casa Azul; Dune House; the loft; Villa Rosa; Seaview 2; Le Mas
  block_from:
    descriptions: First blocked day; closed from
    type: date
    examples: 1 Aug; Friday; the 20th
  block_to:
    descriptions: Last blocked day; closed until
    type: date
    examples: 14 Aug; Monday; the 27th
  reason:
    descriptions: Why the dates are blocked; reason
    choices: owner_stay; maintenance; booked_elsewhere
  nightly:
    descriptions: Price per night; nightly rate
    type: amount
    examples: €180; £120; $260
  cleaning_fee:
    descriptions: One-off cleaning charge; cleaning
    type: amount
    examples: €60; £45; $90
  channels:
    descriptions: Sites where the home is advertised; platforms
    list: true
    examples: Airbnb; Vrbo; Booking.com; Expedia; Stayz; Tripadvisor
conversations:
  - |
    U: close [Olive Grove](property) [3 March](block_from) to [17 March](block_to), [pool's being retiled](reason=maintenance)
    A: Done.
    U: builder says [24 March](block_to) now, naturally
  - |
    U: [€210](nightly) a night plus [€75](cleaning_fee) for the cleaner on [Can Pep](property)
    A: Nearby homes average [€240](nightly).
    U: match them {nightly=€240}
  - |
    U: list it on [Agoda](channels) and [airbnb](channels)
    A: Added. [Vrbo](channels) as well?
    U: their fees are silly, no
    U: pull it from [Agoda](-channels) too actually
  - |
    A: Which dates?
    U: until [Jan 2](block_to), from [Dec 23](block_from)
    A: And the reason?
    U: [we're having Christmas there ourselves](reason=owner_stay)
  - |
    U: a guest moaned about the $120 clean. get rid of that fee on [Pine Cabin](property) {cleaning_fee=}
    A: Removed.
    U: and put the night up to [$199](nightly)
  - |
    U: [took a direct booking](reason=booked_elsewhere) for [the barn](property) starting [sat](block_from)
    A: Until?
    U: they haven't said yet
  - |
    U: when do I get paid for July
    A: On the 5th.
    U: ok. what am i charging per night at [Gull Cottage](property) {?nightly}
---
service: sailing_school_course
description: Book a sailing or powerboat course
slots:
  course:
    descriptions: Course to take; qualification
    examples: Day Skipper; Competent Crew; powerboat level 2; ASA 101; VHF radio; Yachtmaster
  student:
    descriptions: Who takes the course; name
    kind: person
    examples: Nell Gray; Hugo; Ama Boateng
  student_age:
    descriptions: Age of the student; age
    kind: age
    examples: 12; forty; 58
  starts:
    descriptions: First day of the course; start
    type: date
    examples: 7 April; Saturday; June 2
  can_swim:
    descriptions: Whether the student can swim; swimmer
    choices: True; False
  wetsuit:
    descriptions: Size of wetsuit to borrow; suit size
    choices: S; M; L; XL
  emergency_phone:
    descriptions: Number to ring in an emergency; next of kin phone
    kind: phone
    examples: 07700 900771; 401-555-0115; 021 555 0190
conversations:
  - |
    U: [Dinghy Level 1](course) for [Arlo](student), hes [11](student_age), [swims like a fish](can_swim=True), from [28 July](starts)
    A: Wetsuit size?
    U: [the smallest](wetsuit=S)
    A: Emergency number?
    U: [07700 900604](emergency_phone)
  - |
    U: I did Competent Crew in 2021 so what's next
    A: [Day Skipper](course), starting [5 May](starts) or [9 June](starts).
    U: yes, the June one {course=Day Skipper} {starts=9 June}
  - |
    A: Can you swim?
    U: not a stroke {can_swim=False}
    A: You'll wear a lifejacket. Suit size?
    U: [medium](wetsuit=M). no, after christmas [large](wetsuit=L)
  - |
    U: [Marina Costa](student), [34](student_age), [coastal navigation](course)
    A: Start date?
    U: first available, don't mind {starts=dontcare}
  - |
    U: borrow an [extra large](wetsuit=XL) please
    A: Reserved.
    U: bought my own, cancel the suit {wetsuit=}
  - |
    U: my number is 555-0120 but in an emergency call my partner on [555-0158](emergency_phone)
    A: Got it. Which course?
    U: [sea survival](course)
  - |
    U: is 70 too old
    A: Not at all.
    U: Good, I'm only [68](student_age). [Bernard Shaw](student), no relation.
---
services: hotel_group_room_block; minibus_with_driver
conversations:
  - |
    U: [10](hotel_group_room_block.doubles) doubles for [Valley Brass Band](hotel_group_room_block.group_name), [17 Oct](hotel_group_room_block.check_in) to [19 Oct](hotel_group_room_block.check_out)
    A: Held.
    U: and a bus to [Symphony Hall](minibus_with_driver.venue) on the day we check out {minibus_with_driver.trip_day=19 Oct}
    A: For how many?
    U: [21](minibus_with_driver.headcount)
    U: so add [1](hotel_group_room_block.singles) single for the conductor
  - |
    U: coach [Friday](minibus_with_driver.trip_day) at [4](minibus_with_driver.out_time) for [25](minibus_with_driver.headcount)
    A: Booked.
    U: we'll need beds that night as well, I'm [Jo Pratt](hotel_group_room_block.organiser) {hotel_group_room_block.check_in=Friday}
    A: How many singles?
    U: [7](hotel_group_room_block.singles)
---
services: fleet_lease_return; winter_tyre_hotel
conversations:
  - |
    U: lease [AL-5092](fleet_lease_return.agreement) goes back [March 31](fleet_lease_return.collect_date) and it needs its [original summers](winter_tyre_hotel.switch_to=summer) on first
    A: When for the tyres?
    U: [March 29](winter_tyre_hotel.slot_day)
    A: Storage tag?
    U: [D2-18](winter_tyre_hotel.rack_tag)
  - |
    U: [winters](winter_tyre_hotel.switch_to=winter) on [monday](winter_tyre_hotel.slot_day) at [9](winter_tyre_hotel.slot_time)
    A: Booked.
    U: have our other car, the leased one, collected same day {fleet_lease_return.collect_date=monday}
    A: Mileage?
    U: [38900](fleet_lease_return.odometer)
---
services: hostel_walking_tours; sailing_school_course
conversations:
  - |
    U: hiya can i do the [bbq](hostel_walking_tours.events) on [saturday](hostel_walking_tours.day)
    A: Sure. Bed number?
    U: [3F](hostel_walking_tours.bed_no)
    A: You're in.
    U: and the [taster sail](sailing_school_course.course) on the poster, same day {sailing_school_course.starts=saturday}
    A: Full name?
    U: [Elsa Brandt](sailing_school_course.student)
    A: Age?
    U: [23](sailing_school_course.student_age)
    A: Can you swim?
    U: yep {sailing_school_course.can_swim=True}
    A: Wetsuit size?
    U: [small](sailing_school_course.wetsuit=S) probably
    A: Booked. We're back ashore at 7.
    U: ah ill miss the food. sail on [sunday](sailing_school_course.starts)
    A: Moved.
    U: and [2](hostel_walking_tours.spots=2) for the bbq, made a friend
    U: do i need to bring anything
  - |
    U: [windsurf intro](sailing_school_course.course) for my mate [Rob Dunn](sailing_school_course.student)
    A: When?
    U: [the 9th](sailing_school_course.starts)
    A: An emergency number for him?
    U: use mine [0400 555 812](sailing_school_course.emergency_phone)
    A: Done.
    U: i'll do the [brewery tour](hostel_walking_tours.events) while he's at it {hostel_walking_tours.day=the 9th}
    A: Your name?
    U: [Lachie](hostel_walking_tours.who)
    A: Also the [pub quiz](hostel_walking_tours.events)?
    U: yeah nah
    U: oh and [he cant swim](sailing_school_course.can_swim=False) is that bad
