service: driving_school_office
description: General messages to a driving school's office
slots:
  day:
    descriptions: A single date mentioned; date
    type: date
    examples: Tuesday; 4 March; tomorrow
  first_day:
    descriptions: Start of a range of dates; from date
    type: date
    examples: the 3rd; Monday; 1 July
  last_day:
    descriptions: End of a range of dates; to date
    type: date
    examples: the 17th; Friday; 20 July
  period:
    descriptions: A calendar period; week or month meant
    kind: period
    examples: this week; next month; August
  duration:
    descriptions: A length of time; duration
    kind: duration
    examples: 2 hours; six weeks; 90 mins
  hour:
    descriptions: A single time; time
    type: time
    examples: 4pm; 9.30; eleven
  hour_from:
    descriptions: Start of a range of times; from time
    type: time
    examples: 3; 10am; 17:00
  hour_to:
    descriptions: End of a range of times; to time
    type: time
    examples: 5; noon; 19:00
  lessons:
    descriptions: Number of lessons; lesson count
    type: integer
    examples: 5; ten; 2
  learners:
    descriptions: Number of people learning; pupils
    type: integer
    examples: 1; two; 3
  person:
    descriptions: Someone named in the message; name
    kind: person
    examples: Jas; Colin Webb; Miss Ford
conversations:
  - "U: Hello, I am driving since many years in my country but here I must do the test again, so I think I need only [three](lessons) or so lessons for learn the roundabouts. I work nights so best is between [1pm](hour_from) and [4pm](hour_to), and I can begin from [next Monday](first_day). My name is [Farid Rahimi](person)."
  - "U: Hi, it's Josh's mum, nothing wrong, I just wanted to know roughly how he's getting on because all I get out of him is a grunt"
  - "U: so i failed again lol, third time, same junction. retest is [2 April](day) and i want like [6](lessons) lessons before then"
  - "U: I waited outside in the cold for [forty minutes](duration) on [Monday](day) and then got a text from [Clive](person) saying he'd double booked. Not impressed."
  - "U: um can we do half four no hang on i've got the dentist make it [half five](hour) on [friday](day)"
  - "U: im home from uni [14 dec](first_day) till [11 jan](last_day) is that enough time to learn from scratch be honest"
  - "U: my friend pays 34 an hour with another school and gets the first 2 half price, do you do anything like that"
  - "U: money's a bit tight [this month](period) so could i drop down to [1 hour](duration) each time instead of 2"
  - "U: there's [3](learners) of us in the same house all wanting to learn, could someone do us back to back [9](hour_from)-[12](hour_to) on [Sunday](day)"
  - "U: Do any of your cars have hand controls? I had a stroke a while ago and have been cleared to drive again."
  - |
    U: [10](lessons) lessons each for [2](learners) of us starting [6 jan](first_day)
    A: When are you free?
    U: [4](hour_from) to [7](hour_to)
    A: A block of [12](lessons) is only £20 more.
    U: go for it {lessons=12}
  - |
    U: move [thursday](day) with [Mandy](person) to [2.30](hour)
    A: She has [1](hour) or [4.15](hour).
    U: neither. leave the time, ill text her {hour=}
  - |
    A: Which dates are you away?
    U: [9th](first_day) to [23rd](last_day)
    U: [24th](last_day), forgot the flight's overnight
  - |
    U: need [three](lessons) lessons [next week](period)
    A: With anyone in particular?
    U: no anyone {person=dontcare}
  - |
    U: how long should a first lesson be
    A: We suggest [two hours](duration).
    U: ok that {duration=two hours}
  - |
    U: is [Sanjay](person) free [saturday](day)
    A: No.
    U: [sunday](day)?
  - "U: how many lessons have i got left"
  - "U: my instructor is [15 min](duration) late"
  - "U: I PASSED!!! only 2 minors"
  - "U: can i use the car for my test on [14 Nov](day) at [10:14](hour)"
  - "U: i paid for [five](lessons) [last month](period) and only had some of them"
  - "U: only free on my lunch [12](hour_from)-[1](hour_to)"
  - "U: havent driven for [eight years](duration) do u do refreshers"
  - "U: do you cover SE15"
  - "U: Discount for twins? That's [two](learners) learners, from [1 September](first_day)."
  - "U: tell [Dave](person) im sick [today](day)"
  - "U: is the waiting list shorter in [the spring](period)"
  - "U: im 17 soon what do i need"
  - "U: no lessons between [Dec 20](first_day) and [Jan 5](last_day) pls"
  - "U: must be finished by [3pm](hour_to) for the school run"
  - "U: gift voucher for [4](lessons) lessons for [Ellie Marsh](person)"
  - "U: sorry wrong number"
  - "U: is [7am](hour) too early"
---
service: capsule_day_room
description: Rent a hotel room by the hour during the day
slots:
  near:
    descriptions: Station, airport or district; area
    examples: King's Cross; Narita; Midtown; gare de lyon; Andheri; Darling Harbour
  use_date:
    descriptions: Day of use; date
    type: date
    examples: today; 7 June; Weds
  check_in_time:
    descriptions: Time of arrival; from
    type: time
    examples: 9am; 11:00; one
  hours:
    descriptions: Number of hours; hours
    type: integer
    examples: 3; six; 8
  use:
    descriptions: What the room is for; purpose
    choices: sleep; work; freshen_up
  max_price:
    descriptions: Most to pay; budget
    type: amount
    examples: £60; $85; 5000 yen
conversations:
  - |
    U: landing at 5 and need [a nap](use=sleep) near [Paddington](near) from [7](check_in_time) for [5](hours) hours [tomorrow](use_date)
    A: Budget?
    U: [£70](max_price)
  - |
    U: [quiet desk for zoom interviews](use=work), [SoHo](near), [the 12th](use_date)
    A: Slots start at [9](check_in_time) or [1](check_in_time).
    U: afternoon {check_in_time=1}
    A: How many hours?
    U: [4](hours)
  - |
    A: From what time and for how many hours?
    U: [2](check_in_time) for [3](hours)
    U: no, [3](check_in_time) for [2](hours)
  - |
    U: just [a shower and change before a wedding](use=freshen_up)
    A: Where?
    U: anywhere at all {near=dontcare}
  - |
    U: under [40 euros](max_price) by [Termini](near)
    A: The lowest is [€52](max_price).
    U: too much, I'll sit in the park
  - |
    U: is it cheaper than a full night at 180
    A: About a third of that.
    U: nice. [friday](use_date), [six](hours) hrs
  - |
    U: [Shinjuku](near) [today](use_date) max [¥6000](max_price)
    A: Nothing found.
    U: remove max {max_price=}
---
service: rideshare_carpool_offer
description: Offer spare seats on a car journey
slots:
  origin:
    descriptions: Town the driver leaves from; start
    kind: city
    examples: Lyon; Leeds; Ottawa
  dest:
    descriptions: Town the driver is going to; end
    kind: city
    examples: Paris; London; Toronto
  via:
    descriptions: Towns where passengers can join; stopovers
    list: true
    kind: city
    examples: Dijon; Sheffield; Kingston
  leave_date:
    descriptions: Day of the drive; date
    type: date
    examples: Friday; 22 Dec; tomorrow
  leave_time:
    descriptions: Time of setting off; time
    type: time
    examples: 7am; 17:30; two
  seats:
    descriptions: Seats on offer; spare seats
    choices: 1; 2; 3; 4
  per_seat:
    descriptions: Price of a seat; contribution
    type: amount
    examples: €20; £15; $35
  pets_ok:
    descriptions: Whether animals may come; pets allowed
    choices: True; False
conversations:
  - |
    U: driving to [Edinburgh](dest) on [sunday](leave_date), want to share petrol
    A: From where?
    U: [Nottingham](origin)
    A: You pass [Leeds](via), [York](via) and [Newcastle](via). Stop at any?
    U: first and last {via=Leeds} {via=Newcastle}
    A: Seats?
    U: [the whole back row, so 3](seats=3)
    A: We suggest [£28](per_seat).
    U: train's 90 so [£35](per_seat)
    A: Time?
    U: [10](leave_time)
    A: Pets?
    U: im allergic {pets_ok=False}
    A: Published.
    U: [leeds](-via=Leeds) is a nightmare to get in and out of, remove
    U: and my sister's taking one so [2](seats=2) left
  - |
    U: [Nantes](origin) [Bordeaux](dest) [14/7](leave_date) [8h30](leave_time) [3](seats=3) places [22€](per_seat) [dogs welcome](pets_ok=True)
    A: Published.
    U: merci
  - |
    U: [only the front seat](seats=1), [Calgary](origin) to [Banff](dest)
    A: What time?
    U: flexible, whatever suits the rider {leave_time=dontcare}
  - |
    U: post [Cork](origin) to [Dublin](dest)
    A: Done.
    U: agh I'm IN Dublin, turn it around {origin=Dublin} {dest=Cork}
  - |
    U: can I charge 100
    A: Only enough to cover costs.
    U: [$18](per_seat) then
  - |
    U: leaving at [6pm](leave_time), going through [Ghent](via)
    A: Understood.
    U: add [Bruges](via)
  - |
    U: [saturday](leave_date) to [Madrid](dest)
    A: Saved.
    U: car's in the shop so no date yet, unset {leave_date=}
---
service: alloy_wheel_refurb
description: Have alloy wheels repaired and refinished
slots:
  wheels:
    descriptions: Number of wheels; how many
    choices: 1; 2; 3; 4; 5
  inches:
    descriptions: Wheel diameter in inches; size
    type: integer
    examples: 17; nineteen; 21
  finish:
    descriptions: Type of finish; process
    choices: painted; powder_coat; diamond_cut
  shade:
    descriptions: Colour for the wheels; wheel colour
    examples: gloss black; anthracite; silver; bronze; gunmetal; satin gold
  caliper_shade:
    descriptions: Colour for the brake calipers; caliper colour
    examples: red; yellow; acid green; blue; orange; black
  in_on:
    descriptions: Day the wheels come in; drop-off
    type: date
    examples: Monday; 3 Oct; the 19th
conversations:
  - |
    U: [full set](wheels=4) of [20](inches)s [powder](finish=powder_coat) in [matt black](shade) with [red](caliper_shade) calipers [monday](in_on)
    A: £520.
    U: leave the calipers {caliper_shade=}
  - |
    U: kerbed [a](wheels=1) wheel on my wifes car need it fixed before she's back on the 9th
    A: Which finish?
    U: [shiny machined face](finish=diamond_cut)
    A: [Tomorrow](in_on)?
    U: lifesaver {in_on=Tomorrow}
  - |
    U: calipers [gold](caliper_shade), rims [graphite](shade)
    A: Size?
    U: [18](inches)
    U: [19](inches) just checked
  - |
    A: How many?
    U: [both fronts](wheels=2)
    A: Colour?
    U: dont care im selling it {shade=dontcare}
  - |
    U: theyre silver now, bored of it
    A: [Shadow chrome](shade) and [white](shade) are popular.
    U: white would be filthy in a day. the other {shade=Shadow chrome}
  - |
    U: [all four and the spare](wheels=5), [just a respray](finish=painted)
    A: When?
    U: after payday, I'll say
  - |
    U: can you weld a crack
    A: Yes, for £60.
    U: cool ill bring it [weds](in_on)
---
service: guest_laundry_pressing
description: Send clothes to a hotel's laundry
slots:
  roomNumber:
    descriptions: Guest's room; room
    kind: code
    examples: 803; 22; 1511
  garments:
    descriptions: Clothes being sent; items
    list: true
    examples: suit; silk blouse; jeans; kurta; tuxedo; gym kit
  treatment:
    descriptions: What to do with them; service
    choices: wash_and_fold; dry_clean; press_only
  neededDay:
    descriptions: Day they must be back; return date
    type: date
    examples: tomorrow; tonight; Thursday
  neededTime:
    descriptions: Time they must be back; return time
    type: time
    examples: 7am; 6pm; noon
  stain:
    descriptions: What was spilt; stain
    examples: red wine; coffee; ink; curry; lipstick; grass
  starch:
    descriptions: Whether to use starch; starched
    choices: True; False
conversations:
  - |
    U: [1207](roomNumber), [blazer](garments) and [chinos](garments), [just get the creases out](treatment=press_only), by [8](neededTime) [tomorrow](neededDay)
    A: Starch?
    U: a little {starch=True}
  - |
    U: HELP [soy sauce](stain) all down my [bridesmaid dress](garments)
    A: We can [dry clean](treatment=dry_clean) it by [4pm](neededTime).
    U: yes clean it but photos are at 3 so [2pm](neededTime) {treatment=dry_clean}
    A: We'll manage. Room?
    U: [415](roomNumber)
  - |
    U: [socks](garments), [t-shirts](garments), [cashmere jumper](garments), [normal wash](treatment=wash_and_fold)
    A: The jumper may shrink.
    U: take [it](-garments=cashmere jumper) out
  - |
    A: When do you need them?
    U: here all week, any day any time {neededDay=dontcare} {neededTime=dontcare}
    A: Starch?
    U: never {starch=False}
  - |
    U: $9 for a pair of socks??
    A: There's a launderette on 5th Street.
    U: ill go there
  - |
    U: There is [blood](stain) on the [dress shirt](garments). Shaving, nothing sinister.
    A: Back on [Friday](neededDay)?
    U: I leave Friday at dawn. [Thursday](neededDay).
  - |
    U: mark on the [skirt](garments) is [oil](stain)
    A: Noted.
    U: honestly not sure what it is, dont put oil {stain=}
---
service: private_jet_quote
description: Request a quote for a private flight
slots:
  dep:
    descriptions: Departure city; from
    kind: city
    examples: Nice; Aspen; Geneva
  arr:
    descriptions: Arrival city; to
    kind: city
    examples: Ibiza; Miami; Olbia
  flight_date:
    descriptions: Day of the flight; date
    type: date
    examples: 12 July; Friday; tomorrow
  wheels_up:
    descriptions: Take-off time; departure time
    type: time
    examples: 10am; 16:00; noon
  souls:
    descriptions: Number of passengers; pax
    type: integer
    examples: 4; nine; 2
  aircraft:
    descriptions: Aircraft preferred; jet type
    examples: Citation XLS; Gulfstream; Phenom 300; King Air; Global 6000; learjet
  catering:
    descriptions: Food wanted on board; catering
    examples: sushi; fruit platter; Nobu; afternoon tea; burgers; caviar
conversations:
  - |
    U: [Farnborough](dep) [Mykonos](arr) [3 Aug](flight_date) [11:00](wheels_up) [7](souls) pax [Challenger 350](aircraft)
    A: Catering?
    U: [oysters, salad and cookies](catering)
  - |
    U: My principal must be in [Davos](arr) by 2 on [Monday](flight_date), leaving [Milan](dep).
    A: A [PC-24](aircraft) at €9,000 or a [Falcon 2000](aircraft) at €17,000, departing [11.30](wheels_up).
    U: The larger, and that time is fine. {aircraft=Falcon 2000} {wheels_up=11.30}
  - |
    A: How many passengers?
    U: [5](souls) plus 2 dogs
    A: Aircraft preference?
    U: none {aircraft=dontcare}
  - |
    U: just curious what vegas would cost lol
    A: From about $14,000.
    U: lmao ok bye
  - |
    U: to [Nassau](arr) from [Teterboro](dep) with [lobster rolls](catering)
    A: Certainly.
    U: They'll eat beforehand. No catering. {catering=}
  - |
    U: wheels up [nine](wheels_up) on [the 4th](flight_date)
    A: Noted.
    U: He's pushed it. [Three](wheels_up), same day.
  - |
    U: not a turboprop this time, a [HondaJet](aircraft) for [three](souls)
    A: To?
    U: [Jersey](arr)
---
service: breakdown_cover_signup
description: Take out roadside breakdown cover
slots:
  policyholder:
    descriptions: Name on the policy; member
    kind: person
    examples: Gail Ross; Tunde Ade; Mr Lim
  level:
    descriptions: Level of cover; plan
    choices: roadside; national_recovery; european
  addons:
    descriptions: Optional extras; bolt-ons
    list: true
    choices: home_start; key_cover; hire_car; misfuelling
  begins:
    descriptions: Day cover starts; start date
    type: date
    examples: today; 1 March; Monday
  car_age:
    descriptions: Age of the car in years; vehicle age
    type: integer
    examples: 3; twelve; 8
  current_provider:
    descriptions: Company the customer is leaving; existing cover
    examples: the AA; RAC; Green Flag; NRMA; AutoAid; Britannia Rescue
  pay_freq:
    descriptions: How often to pay; billing
    choices: monthly; annually
conversations:
  - |
    U: [RAC](current_provider) want 210 to renew, joke. need cover from [the 15th](begins), [driving to France](level=european), cars [9](car_age) yrs old
    A: £128. Pay monthly or yearly?
    U: [in one go](pay_freq=annually)
    A: Name?
    U: [Neil Frost](policyholder)
  - |
    U: [basic](level=roadside) plus [if it wont start on my drive](addons=home_start)
    A: [Key cover](addons=key_cover) is £1 a month.
    U: go on {addons=key_cover}
    U: hmm home insurance does [keys](-addons=key_cover) already
  - |
    U: It's for my daughter [Lucy Amis](policyholder), I want her [towed home from anywhere in the country](level=national_recovery).
    A: Extras?
    U: [Wrong fuel](addons=misfuelling), she's done it twice. And [a replacement vehicle](addons=hire_car).
  - |
    A: How old is the car?
    U: 2015 so [twelve](car_age)
    A: Payment?
    U: either {pay_freq=dontcare}
  - |
    U: can i join now and get rescued straight away
    A: Cover begins [tomorrow](begins) at the earliest.
    U: fine, [spread the cost](pay_freq=monthly) {begins=tomorrow}
  - |
    U: switching from [Start Rescue](current_provider) on [1 June](begins)
    A: Noted.
    U: need to check when it runs out, scrap the date {begins=}
  - |
    U: are caravans included
    A: Up to 7 metres.
    U: thanks just comparing
---
service: hop_on_sightseeing_bus
description: Buy tickets for an open-top tour bus
slots:
  pass:
    descriptions: How long the ticket lasts; ticket type
    choices: 24_hours; 48_hours; 72_hours
  start_stop:
    descriptions: Stop where the customer first boards; boarding point
    examples: Marble Arch; Times Square; the cathedral; Circular Quay; Plaça Catalunya; cruise terminal
  first_use:
    descriptions: Day of first use; date
    type: date
    examples: today; Saturday; 2 May
  adults:
    descriptions: Adult tickets; adults
    type: integer
    examples: 2; one; 5
  seniors:
    descriptions: Senior tickets; over-65s
    type: integer
    examples: 1; two; 4
  youths:
    descriptions: Child tickets; kids
    type: integer
    examples: 1; three; 2
  audio:
    descriptions: Language of the audio guide; commentary
    examples: French; Portuguese; hindi; Korean; Arabic; Dutch
conversations:
  - |
    U: [2](adults) adults [1](seniors) oap [3](youths) kids [two days](pass=48_hours) from [tomorrow](first_use)
    A: Boarding where?
    U: [tower bridge](start_stop)
  - |
    U: We are from Brazil but prefer [Spanish](audio) audio. [One day](pass=24_hours) only.
    A: How many?
    U: [four](adults) adults
    U: my father is 70, so [three](adults) and [one](seniors) senior
  - |
    A: The nearest stops are [Opera House](start_stop), 2 minutes away, and [Town Hall](start_stop), 10.
    U: closer one {start_stop=Opera House}
    A: Language?
    U: we wont listen anyway, any {audio=dontcare}
  - |
    U: [the longest ticket](pass=72_hours) for [2](seniors) pensioners
    A: Starting?
    U: depends on the rain
  - |
    U: last bus at 6?
    A: 5.30.
    U: then we start [monday](first_use) not today
  - |
    U: [1](youths) child [1](adults) adult
    A: Under-5s are free.
    U: shes 3, remove hers {youths=}
  - |
    U: where's a good place for lunch
    A: Try the market at stop 8.
    U: thanks
---
services: capsule_day_room; hop_on_sightseeing_bus
conversations:
  - |
    U: long layover on [3 April](capsule_day_room.use_date), room near [Centraal](capsule_day_room.near) to [crash](capsule_day_room.use=sleep)
    A: From when?
    U: [8](capsule_day_room.check_in_time)
    A: Hours?
    U: [4](capsule_day_room.hours)
    A: Booked.
    U: then the tour bus from there afterwards, [1](hop_on_sightseeing_bus.adults) adult {hop_on_sightseeing_bus.start_stop=Centraal} {hop_on_sightseeing_bus.first_use=3 April}
    A: Language?
    U: [Turkish](hop_on_sightseeing_bus.audio)
  - |
    U: [48h](hop_on_sightseeing_bus.pass=48_hours) bus from [Friday](hop_on_sightseeing_bus.first_use), and a day room on [Sunday](capsule_day_room.use_date)
    A: Budget for the room?
    U: [$90](capsule_day_room.max_price)
    U: bus from [Thursday](hop_on_sightseeing_bus.first_use) sorry
---
services: rideshare_carpool_offer; breakdown_cover_signup
conversations:
  - |
    U: offering [3](rideshare_carpool_offer.seats=3) seats [Bristol](rideshare_carpool_offer.origin) to [Inverness](rideshare_carpool_offer.dest) on [20 Dec](rideshare_carpool_offer.leave_date)
    A: Published.
    U: better get breakdown cover starting that day, [get-you-home level](breakdown_cover_signup.level=national_recovery) {breakdown_cover_signup.begins=20 Dec}
    A: Age of the car?
    U: [16](breakdown_cover_signup.car_age) 😬
    A: And the price per seat?
    U: [£45](rideshare_carpool_offer.per_seat)
    A: Name for the policy?
    U: [Rory Bain](breakdown_cover_signup.policyholder)
---
services: guest_laundry_pressing; private_jet_quote
conversations:
  - |
    U: Suite [40](guest_laundry_pressing.roomNumber). Have the [linen suit](guest_laundry_pressing.garments) back by [9](guest_laundry_pressing.neededTime) on [Sunday](guest_laundry_pressing.neededDay).
    A: Certainly.
    U: And a jet to [Palma](private_jet_quote.arr) that day at [1](private_jet_quote.wheels_up). {private_jet_quote.flight_date=Sunday}
    A: Passengers?
    U: [Two](private_jet_quote.souls).
    A: From [Cannes](private_jet_quote.dep)?
    U: Naturally. {private_jet_quote.dep=Cannes}
    U: Add a [waistcoat](guest_laundry_pressing.garments) to the laundry.
    A: How shall we treat them?
    U: [Only ironed](guest_laundry_pressing.treatment=press_only).
