service: anchor_motor_cover
description: Get a quote for car insurance
slots:
  policyholder: {descriptions: Person taking out the policy; main driver, kind: person, examples: Ben Tapp; Yasmin; Mrs Orr}
  age: {descriptions: Age of the policyholder; main driver's age, kind: age, examples: 34; sixty-one; 22}
  second_driver: {descriptions: Other person allowed to drive; additional driver, kind: person, examples: Kim Tapp; Joel; Mr Reddy}
  second_age: {descriptions: Age of the additional driver; second driver's age, kind: age, examples: 19; forty; 55}
  occupation: {descriptions: Policyholder's job; occupation, examples: teacher; bus driver; chef; software tester; midwife; farmer; bricklayer; student}
  postcode: {descriptions: Postcode where the car is kept; home postcode, kind: postcode, examples: LS6 2AB; CF10 3NP; G41 4RT}
  car: {descriptions: Make and model insured; vehicle, examples: Ford Puma; Audi A3; Dacia Duster; Fiesta; Toyota Prius; Mazda MX-5; Polo; Kia Niro}
  plate: {descriptions: Registration of the car; number plate, kind: code, examples: GX20 LLP; BN67 WQA; T44 RJM}
  car_value: {descriptions: What the car is worth; vehicle value, type: amount, examples: £7500; 12k; £21000}
  excess: {descriptions: Amount the driver pays on a claim; voluntary excess, type: amount, examples: £250; 500 pounds; £100}
  annual_miles: {descriptions: Miles driven each year; yearly mileage, type: integer, examples: 6000; 12000; 3500}
  no_claims: {descriptions: Years without a claim; no-claims years, type: integer, examples: 3; nine; 12}
  points: {descriptions: Penalty points on the licence; points, type: integer, examples: 0; three; 6}
  cover: {descriptions: Level of cover; cover type, choices: comprehensive; third party}
  use: {descriptions: What the car is used for; class of use, choices: social; commuting; business}
  overnight: {descriptions: Where the car is left at night; overnight parking, choices: street; driveway; garage}
  start_date: {descriptions: Day cover begins; policy start, type: date, examples: 1 May; Saturday; tomorrow}
  email: {descriptions: Where the quote is sent; email, kind: email, examples: ben@example.com; y.h@example.org; orr@example.net}
  breakdown: {descriptions: Whether roadside assistance is added; breakdown cover, choices: True; False}
conversations:
  - |
    U: I'm [Carys Bowen](policyholder), a [42](age) year old [pharmacist](occupation) at [SA3 5TR](postcode), with a [Honda Civic](car) worth [£9000](car_value). I do [8000](annual_miles) miles a year, mostly [to work and back](use=commuting), have [eleven](no_claims) years' no claims, and want [fully comp](cover=comprehensive) from [3 March](start_date).
  - |
    U: I want to add my son [Ollie](second_driver), he's [18](second_age) and passed his test on the 4th.
    A: Certainly. Where is the car left overnight, and what excess would you like?
    U: [By the kerb outside](overnight=street), and I'd go to [£500](excess) if it brings the price down.
  - |
    U: quote for [Ade Salami](policyholder), [29](age), [estate agent](occupation), [driving between viewings all day](use=business), [BMW 118](car) reg [YE21 SXO](plate), [3](points) points, [4](no_claims) years clean of claims, kept in a [lock-up](overnight=garage), with roadside rescue, send to [ade@example.net](email) {breakdown=True}
  - |
    U: It's an old [Micra](car), only for [shopping and visiting the grandchildren](use=social), with my husband [Ken](second_driver) on it too.
    A: Adding [Ken](second_driver) would raise the price by £140 a year.
    U: He hardly drives now, so leave him off and give me [the legal minimum](cover=third party). {second_driver=}
---
service: forecourt_handover
description: Arrange to collect a car bought from a dealer
slots:
  buyer: {descriptions: Who bought the car; buyer, kind: person, examples: Tess Amor; Idris; Mr Coyle}
  salesperson: {descriptions: Member of staff handing it over; salesperson, kind: person, examples: Darren; Mel Ives; Mr Shah}
  new_car: {descriptions: Car being bought; new vehicle, examples: Skoda Fabia; Tiguan; Hyundai i10; Renault Zoe; Ford Kuga; Lexus UX; Astra; Suzuki Swift}
  trade_in: {descriptions: Car given in part exchange; old vehicle, examples: Punto; Rover 75; Ford Ka; Saab 93; Zafira; Peugeot 206; Almera; Citroen C3}
  plate: {descriptions: Registration of the car being bought; new car's plate, kind: code, examples: KR23 MMB; OV72 TYP; LD19 AAX}
  price: {descriptions: Agreed price of the new car; sale price, type: amount, examples: £11500; 18k; £6995}
  date: {descriptions: Day of the handover; collection date, type: date, examples: Saturday; 2 September; the 9th}
  time: {descriptions: Time of the handover; collection time, type: time, examples: 10am; 4:30; noon}
conversations:
  - |
    U: I'm swapping my [Corolla](trade_in) for the [Kia Ceed](new_car) that [Darren](salesperson) showed me, and I'd like to come on [Saturday](date).
  - |
    U: hi its [Mo Farrell](buyer), when can I get the [Jimny](new_car)
    A: It will be valeted by [Thursday](date). Would [3pm](time) suit you?
    U: that day yes, but after work, more like [5:45](time) {date=Thursday}
  - |
    U: The windscreen said £8995 but we shook hands on [£8500](price) for [FP18 OHG](plate).
  - |
    U: I'll be leaving my [Meriva](trade_in) with you when I come at [eleven](time).
    A: Very good, I have the [Meriva](trade_in) down as your part exchange.
    U: Actually my nephew has just offered to buy it, so there's no part exchange. {trade_in=}
---
service: baseline_courts
description: Book a court at a sports centre
slots:
  member: {descriptions: Who the court is booked for; member name, kind: person, examples: Ali Kerr; Joy; Mr Mathur}
  member_id: {descriptions: Membership number; card number, kind: code, examples: M4471; 208815; BC-77}
  sport: {descriptions: Sport to be played; court type, choices: tennis; badminton; basketball; football}
  date: {descriptions: Day of play; booking date, type: date, examples: Tuesday; 6 May; tomorrow}
  time: {descriptions: When the court is wanted; start time, type: time, examples: 6pm; 7:20; ten}
  length: {descriptions: How long the court is kept; duration, kind: duration, examples: an hour; 40 minutes; two hours}
  players: {descriptions: People playing; number of players, type: integer, examples: 2; four; 10}
  floodlights: {descriptions: Whether the lights are needed; floodlights, choices: True; False}
conversations:
  - |
    U: We've bought a tube of [shuttlecocks](sport=badminton) and [four](players) of us would like [an hour](length) on [Wednesday](date).
  - |
    U: need the [five a side](sport=football) pitch at [8](time), it'll be dark so lights on please {floodlights=True}
    A: That's fine. Could I have your name and membership number?
    U: [Jay Okoye](member), [M3092](member_id), Sam usually books but he's injured
  - |
    U: My son and his mates want to [shoot some hoops](sport=basketball) [tomorrow](date), whenever it's quiet. {time=dontcare}
  - |
    U: Watching Wimbledon has inspired us to [dig out the rackets](sport=tennis), so is [Sunday](date) free?
    A: There's a court at [9am](time) for [45 minutes](length), or at [2pm](time) for [90 minutes](length).
    U: We'll take the longer session, we need the practice. {time=2pm} {length=90 minutes}
---
service: limber_physio
description: Book a physiotherapy session
slots:
  patient: {descriptions: Who needs treatment; patient, kind: person, examples: Kate Dunn; Emil; Mr Rahim}
  therapist: {descriptions: Physiotherapist wanted; therapist, kind: person, examples: Siobhan; Tom Vale; Ms Ueda}
  body_part: {descriptions: Region that hurts; injured area, choices: arm; leg; back; neck}
  injury_date: {descriptions: Day the injury happened; date of injury, type: date, examples: last Sunday; yesterday; 2 March}
  date: {descriptions: Day of the session; appointment date, type: date, examples: Thursday; 10 March; tomorrow}
  time: {descriptions: Time of the session; appointment time, type: time, examples: 8am; 12:45; five}
  length: {descriptions: Length of the session; duration, kind: duration, examples: 30 minutes; an hour; 45 minutes}
  insurer_ref: {descriptions: Authorisation code from the insurer; insurance reference, kind: code, examples: AX-99120; 7745031; BP/220}
conversations:
  - |
    U: I pulled my [hamstring](body_part=leg) on [Saturday](injury_date) and would love to be seen on [Monday](date).
  - |
    U: It's for my husband [Graham](patient), his [lumbago](body_part=back) has flared up again.
    A: I'm sorry to hear it. Is he paying himself or using insurance?
    U: Insurance, the code's [VH-40218](insurer_ref), and he got on well with [Siobhan](therapist).
  - |
    U: got [whiplash](body_part=neck) when a van hit me on [3 jan](injury_date), can I have [a full hour](length) at [5:15](time)
  - |
    U: Could [Tom](therapist) look at my [elbow](body_part=arm) on [Friday](date)?
    A: He only works Mondays now. Would you rather change the day or the therapist?
    U: Keep the day, and I'll see whoever happens to be in. {therapist=dontcare}
---
service: crumb_cakes
description: Order a celebration cake
slots:
  customer: {descriptions: Who is ordering the cake; customer, kind: person, examples: Lynn Webb; Farid; Mrs Tully}
  name_on_cake: {descriptions: Name to be iced on top; who the cake is for, kind: person, examples: Ava; Noah; Grandpa Joe}
  age: {descriptions: Age to show on the cake; age being celebrated, kind: age, examples: 5; seven; 40}
  flavour: {descriptions: Flavour of the sponge; flavour, examples: chocolate; lemon drizzle; red velvet; carrot and walnut; vanilla; coffee; coconut; black forest}
  servings: {descriptions: How many it must feed; portions, type: integer, examples: 12; twenty; 35}
  theme: {descriptions: Decoration theme; design, choices: space; dinosaurs; pirates; princess}
  date: {descriptions: Day the cake is collected; collection date, type: date, examples: Friday; 7 June; the 12th}
  time: {descriptions: Time the cake is collected; collection time, type: time, examples: 9am; 4:30; eleven}
conversations:
  - |
    U: [Arlo](name_on_cake) will be [six](age) and wants [a T. rex](theme=dinosaurs) on a [chocolate](flavour) cake big enough for [18](servings).
  - |
    U: her birthday's on the 9th but I'd collect on [the 8th](date), something with [rockets and planets](theme=space)
    A: Lovely. What name should go on it, and who is ordering?
    U: I'm [Bev Naylor](customer) and she's [Esme](name_on_cake)
  - |
    U: A [banana and toffee](flavour) one with a [skull and crossbones](theme=pirates), please, to pick up at [half nine](time).
  - |
    U: It's for [Maureen](name_on_cake), who's [70](age), and there'll be [thirty](servings) of us.
    A: So that's [Maureen](name_on_cake) with a big [70](age) on the top?
    U: On reflection she'd kill me, so leave the number off. {age=}
---
service: giggle_entertainers
description: Hire an entertainer for a children's party
slots:
  parent: {descriptions: Adult booking the party; customer, kind: person, examples: Sam Ogle; Nadia; Mr Frith}
  child: {descriptions: Child whose party it is; birthday child, kind: person, examples: Lola; Ezra; Mei}
  child_age: {descriptions: Age the child is turning; child's age, kind: age, examples: 4; eight; ten}
  act: {descriptions: Kind of entertainer; act, choices: magician; clown; disco; animals}
  kids: {descriptions: Children attending; number of guests, type: integer, examples: 10; fifteen; 28}
  address: {descriptions: Where the party is; party address, kind: address, examples: 6 School Lane; 41 Park Crescent; 2 Hall Road}
  date: {descriptions: Day of the party; party date, type: date, examples: Saturday; 8 June; the 13th}
  time: {descriptions: When the act begins; show time, type: time, examples: 2pm; 11:30; three}
conversations:
  - |
    U: We'd like someone to [pull a rabbit out of a hat](act=magician) for [twelve](kids) children when [Ivy](child) turns [seven](child_age).
  - |
    U: do you have the man with the [red nose and big shoes](act=clown) free on [sunday](date)
    A: We do. Where is the party, and when should he start?
    U: [14 Moorland Drive](address), kids arrive at 1 so start him at [1:45](time)
  - |
    U: This is [Claire Dunne](parent), and [Theo](child) wants [snakes and owls to handle](act=animals), not a disco like his sister had.
  - |
    U: I need a [DJ with flashing lights](act=disco) for [25](kids) children on [the 20th](date).
    A: That's a [disco](act) for [25](kids) on [the 20th](date). Is that right?
    U: She's invited the whole class behind my back, so it's [31](kids).
---
services: anchor_motor_cover; forecourt_handover
conversations:
  - |
    U: I'm [Nina Castle](forecourt_handover.buyer), collecting the [Mazda 2](forecourt_handover.new_car), [RK22 UJD](forecourt_handover.plate), on [Friday](forecourt_handover.date) and leaving my old [Clio](forecourt_handover.trade_in).
    A: That's arranged. Do you have insurance to drive it away?
    U: Not yet, so cover me on the new one from that day. {anchor_motor_cover.policyholder=Nina Castle} {anchor_motor_cover.car=Mazda 2} {anchor_motor_cover.plate=RK22 UJD} {anchor_motor_cover.start_date=Friday}
  - |
    U: Start the policy on [the 1st](anchor_motor_cover.start_date), to be safe, and I'll fetch the car on [the 2nd](forecourt_handover.date) at [ten](forecourt_handover.time).
  - |
    U: We agreed [£14250](forecourt_handover.price) with [Mel](forecourt_handover.salesperson), and I'll be in at [noon](forecourt_handover.time).
    A: Thank you. For the insurance, what is the car worth and what excess do you want?
    U: It's worth what I'm paying, I hope, and [£300](anchor_motor_cover.excess) for the excess. {anchor_motor_cover.car_value=£14250}
  - |
    U: I'm [Raj Verma](forecourt_handover.buyer) and I've bought an [Aygo](forecourt_handover.new_car) as a surprise.
    A: How generous. Will the insurance be in your name?
    U: No, in my daughter's. She's [Anika Verma](anchor_motor_cover.policyholder), [21](anchor_motor_cover.age), and put me on as the extra driver, I'm [54](anchor_motor_cover.second_age). {anchor_motor_cover.second_driver=Raj Verma} {anchor_motor_cover.car=Aygo}
  - |
    U: insure a [Golf GTI](anchor_motor_cover.car) from [saturday](anchor_motor_cover.start_date), it'll live [on the paved bit in front of my house](anchor_motor_cover.overnight=driveway)
    A: The quote is ready. Are you collecting that car from us?
    U: yep same day at [9:30](forecourt_handover.time) {forecourt_handover.new_car=Golf GTI} {forecourt_handover.date=saturday}
    A: The showroom says it won't be ready until [Monday](forecourt_handover.date), I'm afraid.
    U: ugh fine, and dont start the cover till then either {forecourt_handover.date=Monday} {anchor_motor_cover.start_date=Monday}
  - |
    U: I'm picking up the [Sportage](forecourt_handover.new_car) on [Tuesday](forecourt_handover.date), which work insures, but I need a quote for my wife's [Panda](anchor_motor_cover.car).
  - |
    A: I have the handover on [5 May](forecourt_handover.date) and the policy starting on [5 May](anchor_motor_cover.start_date).
    U: Leave the policy like that, but I can't get to the showroom until [7 May](forecourt_handover.date). {anchor_motor_cover.start_date=5 May}
  - |
    U: The price was [£7800](forecourt_handover.price), but insure it for [£8500](anchor_motor_cover.car_value) as I'm fitting a towbar, and I do [15000](anchor_motor_cover.annual_miles) miles a year.
    A: That's a sale price of [£7800](forecourt_handover.price) and an insured value of [£8500](anchor_motor_cover.car_value).
    U: Hang on, the salesman knocked a bit off for the scratch, so I'm paying [£7650](forecourt_handover.price).
  - |
    U: I'm a [paramedic](anchor_motor_cover.occupation) at [NE4 7BJ](anchor_motor_cover.postcode) and don't need breakdown cover. {anchor_motor_cover.breakdown=False}
    A: Thank you. And who are you meeting at the dealership?
    U: [Mr Lomax](forecourt_handover.salesperson), at [quarter to five](forecourt_handover.time), he's taking my [Vectra](forecourt_handover.trade_in) off me.
---
services: baseline_courts; limber_physio
conversations:
  - |
    U: I'm [Hugo Lane](baseline_courts.member) and I'd like a [tennis](baseline_courts.sport) court on [Thursday](baseline_courts.date) at [5](baseline_courts.time) for [an hour](baseline_courts.length).
    A: The court is yours. Is there anything else today?
    U: Get me [half an hour](limber_physio.length) with the physio afterwards, at [6:15](limber_physio.time), for my [wrist](limber_physio.body_part=arm). {limber_physio.date=Thursday} {limber_physio.patient=Hugo Lane}
  - |
    U: I want my [ankle](limber_physio.body_part=leg) checked on [Monday](limber_physio.date), and a pitch on [Friday](baseline_courts.date) for [ten](baseline_courts.players) of us to [have a kickabout](baseline_courts.sport=football).
  - |
    U: my daughter [Tilly](limber_physio.patient) hurt her [spine](limber_physio.body_part=back) [yesterday](limber_physio.injury_date), can she come [wednesday](limber_physio.date) at [4](limber_physio.time)
    A: She's booked in. Would you like to use the centre while you wait?
    U: why not, [badminton](baseline_courts.sport) at the same time, under my name [Ros Hale](baseline_courts.member) {baseline_courts.date=wednesday} {baseline_courts.time=4}
  - |
    U: My membership is [BC-5120](baseline_courts.member_id) for the court, and the insurer's code for the treatment is [AV-88301](limber_physio.insurer_ref).
  - |
    U: Physio with [Ms Ueda](limber_physio.therapist) at [9](limber_physio.time) on [the 4th](limber_physio.date), please.
    A: That's booked. Did you want a court as well?
    U: Yes, that day at [10](baseline_courts.time), to [practise my free throws](baseline_courts.sport=basketball). {baseline_courts.date=the 4th}
    A: You have the court at [10](baseline_courts.time), straight after your treatment.
    U: Thinking about it, she should see me after I've played, so move her to [11:30](limber_physio.time).
  - |
    A: The court is free for [two hours](baseline_courts.length), and the physio can give you [45 minutes](limber_physio.length).
    U: The physio's fine, but we'd collapse after [one hour](baseline_courts.length) of playing, so only book that. {limber_physio.length=45 minutes}
  - |
    U: I did my [knee](limber_physio.body_part=leg) in on your court on [Sunday](limber_physio.injury_date) and need it looked at [tomorrow](limber_physio.date).
    A: I'm sorry, that's booked now. Do you want your usual court next week?
    U: Yes, the other [three](baseline_courts.players) will still play [next Sunday](baseline_courts.date), with the lights off as it's daytime. {baseline_courts.floodlights=False}
  - |
    U: both under [Zoe Park](baseline_courts.member) and both on [saturday](baseline_courts.date), court and physio {limber_physio.patient=Zoe Park} {limber_physio.date=saturday}
    A: Both are in your name for [saturday](baseline_courts.date). What times would you like?
    U: court at [half ten](baseline_courts.time), the other whenever they've a gap {limber_physio.time=dontcare}
  - |
    U: Book a court for [7pm](baseline_courts.time) and a session for my [cricked neck](limber_physio.body_part=neck) at [8am](limber_physio.time).
    A: I have the court at [7pm](baseline_courts.time) and the physio at [8am](limber_physio.time).
    U: My partner hasn't confirmed, so take the court time off until she does. {baseline_courts.time=}
---
services: crumb_cakes; giggle_entertainers
conversations:
  - |
    U: I'm [Gemma Hurst](giggle_entertainers.parent) and I want [card tricks and a wand](giggle_entertainers.act=magician) for [Finley](giggle_entertainers.child), turning [eight](giggle_entertainers.child_age), on [Saturday](giggle_entertainers.date) at [3](giggle_entertainers.time).
    A: He's booked. Would you like a cake for the party too?
    U: Yes, with his name and age on, and I'll collect it that morning at [10](crumb_cakes.time). {crumb_cakes.name_on_cake=Finley} {crumb_cakes.age=eight} {crumb_cakes.date=Saturday} {crumb_cakes.customer=Gemma Hurst}
  - |
    U: There'll be [14](giggle_entertainers.kids) children watching the [man with the red nose and squirty flower](giggle_entertainers.act=clown), but the cake has to feed [30](crumb_cakes.servings) with all the parents.
  - |
    U: a [strawberry](crumb_cakes.flavour) cake with [Cinderella and a tiara](crumb_cakes.theme=princess) for [Amara](crumb_cakes.name_on_cake), collecting [friday](crumb_cakes.date)
    A: That's ordered. Is the party on [friday](giggle_entertainers.date) too, and would you like an entertainer?
    U: her party's [sunday](giggle_entertainers.date), and yes, [music and dancing](giggle_entertainers.act=disco) {giggle_entertainers.child=Amara}
    A: The disco is booked for [sunday](giggle_entertainers.date). Anything else?
    U: the cake'll be stale by then wont it, I'll get it [saturday](crumb_cakes.date) instead
  - |
    U: The entertainer is for [Jonah](giggle_entertainers.child), who is turning [five](giggle_entertainers.child_age), at [8 Bracken Rise](giggle_entertainers.address).
    A: That's noted. Shall I ice [Jonah](crumb_cakes.name_on_cake) on the cake?
    U: No, he's got one already. This cake's for his grandad [Stan](crumb_cakes.name_on_cake), who's [75](crumb_cakes.age) the same week.
  - |
    U: Cake at [noon](crumb_cakes.time) and the [petting zoo](giggle_entertainers.act=animals) at [2:30](giggle_entertainers.time), both on [11 May](crumb_cakes.date), please. {giggle_entertainers.date=11 May}
  - |
    U: I'm expecting [twenty](giggle_entertainers.kids) kids at the show, and I want one slice of cake each. {crumb_cakes.servings=twenty}
    A: That's [twenty](giggle_entertainers.kids) for both. Is there anything to change?
    U: Chickenpox has struck, so only [sixteen](giggle_entertainers.kids) are coming, but don't shrink the cake.
  - |
    A: The bakery can do [9am](crumb_cakes.time) or [4pm](crumb_cakes.time), and the magician can do [11am](giggle_entertainers.time) or [2pm](giggle_entertainers.time).
    U: The earlier one for the cake and the later one for the [magician](giggle_entertainers.act), please. {crumb_cakes.time=9am} {giggle_entertainers.time=2pm}
  - |
    U: My ex, [Paul Greer](giggle_entertainers.parent), is booking the act, and I'm [Tina Moss](crumb_cakes.customer), doing the [astronaut](crumb_cakes.theme=space) cake.
    A: I have both names. Which flavour would you like?
    U: Honestly any, they only eat the icing. The party's at his, [27 Weaver Street](giggle_entertainers.address). {crumb_cakes.flavour=dontcare}
  - |
    U: [Captain Hook](crumb_cakes.theme=pirates) cake and the party act both for [the 15th](crumb_cakes.date) {giggle_entertainers.date=the 15th}
    A: Both are booked for [the 15th](giggle_entertainers.date). Is that everything?
    U: oh no the hall's double booked, everything goes back a week to [the 22nd](giggle_entertainers.date) {crumb_cakes.date=the 22nd}
