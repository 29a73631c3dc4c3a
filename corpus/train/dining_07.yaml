service: tapas_bar_call_in
description: Telephone reservations for a tapas bar
slots:
  name_first: {descriptions: Caller's given name; first name, kind: first_name, examples: Pablo; erin; Chidi}
  name_last: {descriptions: Caller's family name; last name, kind: last_name, examples: Vega; nolan; Abbott}
  date: {descriptions: Date they are coming in; day, type: date, examples: Thursday; the 8th; tomorrow}
  time: {descriptions: Time they are coming in; arrival, type: time, examples: 9pm; half nine; 20:30}
  num_guests: {descriptions: How many guests; table size, examples: 4; six; me and my flatmate; 7 adults and 1 kid; a pair of us; fourteen}
conversations:
  - |
    U: howya, any hope of a table for [eight](num_guests) [Stephen's Day](date)
    A: We're closed then. [The 27th](date)?
    U: ah grand that'll do {date=The 27th}
    A: Time and name?
    U: [half seven](time), [Pádraig](name_first) [Ó Sé](name_last)
  - |
    A: Who's the booking for?
    U: [Lola](name_first)
    A: Surname?
    U: do you really need it
    A: It helps.
    U: [Marín](name_last). [nine pm](time), [five](num_guests) persons
  - |
    U: [tonight](date) at [8](time) for [3](num_guests)
    A: Done.
    U: when does happy hour end, 7?
    A: Yes.
    U: then we'll come at [6](time)
  - "U: [me and three others](num_guests)"
  - "A: Name?\nU: [Miles](name_first) [Young](name_last)"
  - "U: is the flamenco on fridays"
  - "U: say [in forty minutes](time)"
  - "U: Señor [Ibáñez](name_last)"
  - "A: What date?\nU: [a week today](date)"
  - "U: we are [2 adult and 3 childs](num_guests)"
  - "U: [quarter to nine](time)"
  - "A: For how many?\nU: probably [5 or 6](num_guests)"
  - "U: surname [q u i g l e y](name_last)"
  - "U: you're speaking to [Harriet](name_first)"
  - "U: sorry wrong number I wanted the dentist"
  - "U: [the first of next month](date), [two](num_guests)"
  - "A: Time?\nU: it's under [Baptiste](name_last)"
  - "U: scratch the time I gave you {time=}"
---
service: axe_throwing_lane_bot
description: Chat booking for an axe throwing lane
slots:
  firstName: {descriptions: Organiser's first name; given name, kind: first_name, examples: Brett; nina; Koa}
  lastName: {descriptions: Organiser's last name; surname, kind: last_name, examples: Hansen; ruiz; Steel}
  sessionDate: {descriptions: Date of the session; day, type: date, examples: sat; Feb 2; next friday}
  sessionTime: {descriptions: Time of the session; start, type: time, examples: 7pm; 3:30; noon}
  throwers: {descriptions: Number of people throwing; group, examples: 6; ten; me and my brother; 4 adults 2 teens; two couples; around 20}
  phone: {descriptions: Mobile number; contact number, kind: phone, examples: 303-555-0121; 0491 570 313; 07700 900845}
conversations:
  - |
    U: team outing, [15](throwers) heads, [Oct 9](sessionDate) [4pm](sessionTime). [Kendra](firstName) [Boyd](lastName) [720-555-0164](phone)
    A: Booked for [15](throwers) on [Oct 9](sessionDate).
    U: 3 are remote that week so [12](throwers)
  - |
    U: anything this arvo
    A: [Today](sessionDate) I have [2](sessionTime), [3:30](sessionTime) or [5](sessionTime).
    U: last one {sessionDate=Today} {sessionTime=5}
    A: Name and mobile?
    U: [Macca](firstName), [0491 570 737](phone)
  - |
    A: How many?
    U: [me and my buddy](throwers)
    A: Date?
    U: we're both off all month so whenever {sessionDate=dontcare}
    A: Number?
    U: rather not say
  - "U: [Hunter](firstName) [Woods](lastName)"
  - "U: can u drink beer while throwing"
  - "U: [5 adults and 2 teenagers](throwers)"
  - "A: Start time?\nU: [in 2 hours](sessionTime)"
  - "U: [weekend after next](sessionDate)"
  - "U: Mr [Singh](lastName), party of [4](throwers)"
  - "A: Last name?\nU: [S-C-H-M-I-D-T](lastName)"
  - "U: [730pm](sessionTime)"
  - "A: And your first name?\nU: [Ximena](firstName)"
  - "U: just [the two of us](throwers)"
  - "U: my friend Kyle booked for 8 last saturday, did he leave a jacket"
  - "U: [11/11](sessionDate) at [11](sessionTime)"
  - "U: lastname [Nakamura](lastName) firstname [Ren](firstName)"
  - "A: Group size?\nU: [nine](throwers) i think"
  - "U: cant do tues or weds"
---
service: thai_delivery_order
description: Order Thai food for delivery
slots:
  dishes: {descriptions: Dishes ordered; order, list: true, examples: pad thai; green curry; tom yum; larb; spring rolls; sticky rice}
  heat: {descriptions: How spicy; spice level, choices: mild; medium; hot; thai_hot}
  address: {descriptions: Where to deliver; delivery address, kind: address, examples: 14 Bay St; 3/22 King Rd; 901 Pine Ave Apt 4}
  deliver_at: {descriptions: When it should arrive; delivery time, type: time, examples: 7:30; 8pm; six}
  cutlery: {descriptions: Whether to include cutlery; utensils, choices: True; False}
  tip: {descriptions: Tip for the rider; tip, type: amount, examples: $5; £2; three dollars}
conversations:
  - |
    U: [massaman](dishes) and [pad see ew](dishes)
    A: How spicy?
    U: [im a wimp](heat=mild)
    A: [Roti](dishes) with that?
    U: ooh yes {dishes=Roti}
    U: change the [noodles](-dishes=pad see ew) to [khao soi](dishes)
    A: Address?
    U: [62 Fern St](address)
    U: no thats my old place, [8 Holt Ave](address)
    A: Cutlery?
    U: im at home, got forks {cutlery=False}
    A: Tip?
    U: [4 bucks](tip)
  - |
    U: [som tam](dishes) [like you'd make it in Bangkok](heat=thai_hot) to [210 W 9th St](address) at [1pm](deliver_at), [include chopsticks](cutlery=True)
    A: On its way.
    U: whats the address you have {?address}
  - "U: does the panang have peanuts"
  - |
    U: [satay](dishes), tip [$6](tip)
    A: Thanks!
    U: i'll tip cash, take it off {tip=}
  - "A: When would you like it?\nU: no rush, any time {deliver_at=dontcare}"
  - |
    A: Repeat your last order of [red curry](dishes) and [fish cakes](dishes)?
    U: just the curry, [middling](heat=medium) spice {dishes=red curry}
  - "U: [drunken noodels](dishes) for [8.15](deliver_at)"
---
service: symphony_subscription_seats
description: Book seats for an orchestral concert
slots:
  programme: {descriptions: Work or composer being played; concert, examples: Mahler 2; the Messiah; Beethoven's Ninth; The Planets; Sibelius; Four Seasons}
  concert_date: {descriptions: Date of the concert; date, type: date, examples: 18 Jan; Sunday; the 7th}
  tickets: {descriptions: Number of seats; seats, choices: 1; 2; 3; 4; 5; 6}
  price_band: {descriptions: Price band; seat category, choices: premium; standard; restricted_view}
  donation: {descriptions: Gift to add to the order; donation, type: amount, examples: £10; $25; five pounds}
  collect: {descriptions: How tickets are received; delivery method, choices: e_ticket; post; box_office}
conversations:
  - |
    U: [Two](tickets=2) for [Shostakovich 5](programme) on [5 March](concert_date), [best in the house](price_band=premium).
    A: How would you like them?
    U: I've no smartphone, so [Royal Mail](collect=post).
    A: Add a [£5](donation) donation?
    U: Very well. {donation=£5}
  - |
    U: student here, [behind a pillar is fine](price_band=restricted_view), [rach 3](programme), [only me](tickets=1)
    A: A donation?
    U: lol no
    U: [send to my phone](collect=e_ticket)
  - |
    A: [Carmina Burana](programme) is on [Friday](concert_date) and [Sunday](concert_date).
    U: Not Friday. The other. {programme=Carmina Burana} {concert_date=Sunday}
    A: How many?
    U: [my wife, our son and I](tickets=3)
  - |
    U: add [$50](donation) and hold them at [will call](collect=box_office)
    A: Thank you!
    U: Oh, I already gave in December. Remove that. {donation=}
  - "U: Who conducted the Brahms on the 12th? Marvellous."
  - |
    U: [4](tickets=4) seats, [Nutcracker](programme), any band {price_band=dontcare}
    A: Date?
    U: [Dec 21](concert_date)
  - "U: how many seats am I down for {?tickets}"
---
service: wholesale_bread_standing_order
description: Set up a bakery's regular delivery to a café
slots:
  cafe: {descriptions: Business being supplied; customer, kind: company, examples: Bean There; Café Luna; The Larder}
  product: {descriptions: Bread or pastry supplied; line, examples: ciabatta; brioche buns; pain au chocolat; seeded sourdough; focaccia; scones}
  weekday_qty: {descriptions: Units each weekday; Mon-Fri quantity, type: integer, examples: 20; forty; 12}
  weekend_qty: {descriptions: Units each weekend day; Sat-Sun quantity, type: integer, examples: 50; sixty; 36}
  by_time: {descriptions: Latest delivery time; deliver by, type: time, examples: 6am; 5:30; seven}
  starting: {descriptions: First delivery; start date, type: date, examples: Monday; 1 Feb; the 10th}
conversations:
  - |
    U: [Grindhouse](cafe) here, [almond croissants](product), [24](weekday_qty) in the week [48](weekend_qty) weekends
    A: By what time?
    U: we open at 7 so [6.15](by_time)
    A: Starting?
    U: [next monday](starting)
  - |
    A: How many on weekdays?
    U: [30](weekday_qty)
    A: Weekends?
    U: no different {weekend_qty=30}
    U: this is for [baguettes](product) btw
  - |
    U: sat and sun [15](weekend_qty), rest of week [40](weekday_qty), [bagels](product)
    A: OK.
    U: we're going to shut weekends so remove that figure {weekend_qty=}
  - |
    U: the rye isn't selling. try us on [milk bread](product)
    A: From [the 1st](starting), by [5am](by_time)?
    U: date yes. nobody's in at 5, say [6:30](by_time) {starting=the 1st}
  - "U: we were 6 short on Thursday"
  - "A: Deliver by?\nU: you have a key so it's all the same. It's [Two Spoons Ltd](cafe) {by_time=dontcare}"
  - "U: [cruffins](product) [eighteen](weekday_qty) per weekday from [3 June](starting) for [Moka](cafe)"
---
service: hot_air_balloon_flight
description: Book a hot air balloon ride
slots:
  launch: {descriptions: Town to fly from; launch site, kind: city, examples: Bath; Napa; Canberra}
  first_choice: {descriptions: Preferred flight date; date, type: date, examples: 6 June; Saturday; the 2nd}
  backup: {descriptions: Fallback date if the weather is bad; reserve date, type: date, examples: 13 June; Sunday; the 9th}
  flight: {descriptions: Morning or evening flight; time of day, choices: sunrise; sunset}
  riders: {descriptions: Number of passengers; people, type: integer, examples: 2; four; 1}
  total_kg: {descriptions: Combined passenger weight in kilos; weight, type: decimal, examples: 145; 82.5; 210}
conversations:
  - |
    U: [2](riders) from [Bristol](launch) at [dawn](flight=sunrise) on [9 Aug](first_choice), failing that [16 Aug](backup)
    A: Combined weight?
    U: rude! [152](total_kg)
  - |
    U: fallback [sunday](backup) but ideally [saturday](first_choice)
    A: Morning or evening?
    U: [not a morning person](flight=sunset)
    U: switch the two dates round actually {first_choice=sunday} {backup=saturday}
  - |
    U: [Albuquerque](launch), [three](riders) people, [231.5](total_kg) kg all together
    A: Date?
    U: [Oct 4](first_choice)
    A: And a reserve?
    U: any day after will do {backup=dontcare}
  - "U: my mum is 84, can she climb into the basket"
  - |
    A: I can offer [the 20th](first_choice), with [the 21st](backup) in reserve.
    U: ok to both {first_choice=the 20th} {backup=the 21st}
    U: hmm I work the 21st, no backup then {backup=}
  - |
    U: flew in Cappadocia once. want to try [Mareeba](launch)
    A: How many?
    U: [5](riders)
  - "U: what's my reserve date {?backup}"
---
service: knife_skills_cookery_school
description: Enrol on a cookery school course
slots:
  course: {descriptions: Course to take; class, examples: fresh pasta; knife skills; dim sum; macarons; Sri Lankan curries; sourdough 101}
  attendee: {descriptions: Who is attending; student, kind: person, examples: Tom Reid; aisha; Mr Novak}
  class_date: {descriptions: Date of the course; day, type: date, examples: 7 March; Sunday; the 25th}
  places: {descriptions: Number of places; spots, choices: 1; 2; 3; 4}
  allergies: {descriptions: Allergies to note; allergens, examples: nuts; shellfish and egg; gluten; sesame; dairy or soy; kiwi}
  voucher: {descriptions: Gift voucher code; voucher, kind: code, examples: CHEF-2210; GV88K; 551902}
conversations:
  - |
    U: got voucher [GV-7731](voucher) for xmas, want [ramen from scratch](course) for [me and my son](places=2)
    A: It runs [2 Feb](class_date) and [1 March](class_date).
    U: the march one {class_date=1 March}
    A: Allergies?
    U: he can't have [peanuts, cashews or prawns](allergies)
  - |
    A: Name?
    U: [Basil Cook](attendee)
    A: Course?
    U: [fish filleting](course), [one](places=1) spot
  - |
    U: [Wanjiru Kamau](attendee) [patisserie](course) [sat 14th](class_date) code [88120](voucher)
    A: That code has been used.
    U: oh. remove it, I'll pay by card {voucher=}
  - |
    U: is the vegan class hands on
    A: It's a demonstration.
    U: then no. [tapas night](course) for [four](places=4)
    U: [3](places=3) sorry
  - "U: allergic to [mustard](allergies), not celery like I said on the phone"
  - "A: Which date?\nU: Whichever is next, I'm easy {class_date=dontcare}"
  - "U: do we keep the apron"
---
services: axe_throwing_lane_bot; tapas_bar_call_in
conversations:
  - |
    U: axes [saturday](axe_throwing_lane_bot.sessionDate) [5](axe_throwing_lane_bot.sessionTime) for [7](axe_throwing_lane_bot.throwers), [Cal](axe_throwing_lane_bot.firstName) [Munro](axe_throwing_lane_bot.lastName)
    A: Done.
    U: tapas for all of us after at [7:30](tapas_bar_call_in.time) {tapas_bar_call_in.date=saturday} {tapas_bar_call_in.num_guests=7} {tapas_bar_call_in.name_first=Cal} {tapas_bar_call_in.name_last=Munro}
    A: Booked. A mobile for the lane?
    U: [07700 900903](axe_throwing_lane_bot.phone)
    U: move both to [sunday](axe_throwing_lane_bot.sessionDate) {tapas_bar_call_in.date=sunday}
  - |
    U: table for [4](tapas_bar_call_in.num_guests) at [9](tapas_bar_call_in.time)
    A: OK.
    U: also an axe lane some other week {@axe_throwing_lane_bot}
    A: For how many?
    U: [10](axe_throwing_lane_bot.throwers)
---
services: symphony_subscription_seats; thai_delivery_order
conversations:
  - |
    U: [two](symphony_subscription_seats.tickets=2) for [Bolero](symphony_subscription_seats.programme) [tonight](symphony_subscription_seats.concert_date)
    A: It starts at 7:30.
    U: then get a [jungle curry](thai_delivery_order.dishes) to me by [5:45](thai_delivery_order.deliver_at)
    A: How hot?
    U: [medium](thai_delivery_order.heat=medium), and [mid price](symphony_subscription_seats.price_band=standard) seats
  - |
    U: [tom kha](thai_delivery_order.dishes) to [5 Abbey Rd](thai_delivery_order.address), [£3](thai_delivery_order.tip) tip
    A: Ordered.
    U: now [Elgar](symphony_subscription_seats.programme) tickets, and give the orchestra the same as I tipped {symphony_subscription_seats.donation=£3}
    A: How many?
    U: [1](symphony_subscription_seats.tickets=1)
---
service: cheese_hamper_gift
description: Send a hamper of cheeses as a gift
slots:
  cheeses: {descriptions: Cheeses in the hamper; selection, list: true, examples: stilton; manchego; Comté; brie de meaux; gouda; Wensleydale}
  to_name: {descriptions: Who receives the hamper; recipient, kind: person, examples: Uncle Ray; Ana Costa; the Bells}
  from_name: {descriptions: Who is sending it; sender, kind: person, examples: Jo; Peter Lam; Ros}
  to_address: {descriptions: Where it is sent; recipient's address, kind: address, examples: 3 Church Row; 18 Dale Ave; 440 Hill St}
  arrive_by: {descriptions: Day it should arrive; delivery date, type: date, examples: 22 Dec; Friday; the 5th}
  spend: {descriptions: Most to spend; budget, type: amount, examples: £45; $80; sixty euro}
  crackers: {descriptions: Whether to include crackers; add biscuits, choices: True; False}
conversations:
  - |
    U: need a thank you present for the man who fed our cat for 3 weeks
    A: Lovely. Budget?
    U: [fifty quid](spend)
    A: Our favourites:
       1. **[Roquefort](cheeses)**, a salty blue
       2. **[Gruyère](cheeses)**, nutty and firm
       3. **[Époisses](cheeses)**, very pungent
    U: 1 and 2 {cheeses=Roquefort} {cheeses=Gruyère}
    U: and a [cheddar](cheeses)
    U: just remembered he can't stand [blue](-cheeses=Roquefort)
    A: Removed. Crackers?
    U: obviously {crackers=True}
    A: Who's it for?
    U: [Len Hobbs](to_name), [7 Quarry Close](to_address)
    A: From?
    U: [Di](from_name)
    A: When?
    U: no hurry, whenever {arrive_by=dontcare}
    U: what's in it again {?cheeses}
  - |
    U: [taleggio](cheeses) [pecorino](cheeses) [gorgonzola](cheeses) from [Gianni](from_name) to [Mrs Abbot](to_name) by [Thursday](arrive_by)
    A: Crackers?
    U: she's gluten free so no {crackers=False}
    A: Address?
    U: [90 Priory Gdns](to_address)
    U: [19 Priory Gdns](to_address) sorry
  - |
    A: Who is it from?
    U: [Sunita](from_name)
    A: And for?
    U: also me, treating myself {to_name=Sunita}
    A: Which cheeses?
    U: [camembert](cheeses), nothing goaty
    U: keep it under [$40](spend)
  - |
    U: for [Coach Miller](to_name), from [Hayley](from_name)
    A: Got it.
    U: make it anonymous, take my name off {from_name=}
    A: It can arrive [the 8th](arrive_by) or [the 12th](arrive_by).
    U: earlier {arrive_by=the 8th}
    A: Cheeses?
    U: monger's choice {cheeses=dontcare}
  - |
    U: is the Brie pasteurised? she's due in April
    A: No, but the [Red Leicester](cheeses) is.
    U: that then {cheeses=Red Leicester}
    A: Anything else?
    U: [edam](cheeses) and [some oatcakes on the side](crackers=True)
    U: going to [2 Marine Tce](to_address)
  - |
    U: [feta](cheeses) and [halloumi](cheeses), [€30](spend) max
    A: That comes to €34.
    U: ok [€35](spend)
    U: no, scrap both and do one big [parmesan](cheeses) {cheeses=}
    A: Delivery date?
    U: need to find out when he's home
  - |
    U: I spent £90 last Christmas and it came on the 27th
    A: I'm so sorry.
    U: this year it must arrive [20 December](arrive_by)
    A: Of course. For whom?
    U: [Geoffrey Platt](to_name)
    A: Same address, [Rose Cottage, Eyam](to_address)?
    U: yes {to_address=Rose Cottage, Eyam}
    A: Budget?
    U: no limit {spend=dontcare}
    U: [cheese only, no biscuits](crackers=False)
    A: Noted.
    U: we shall see
  - |
    U: [Cashel Blue](cheeses) for [Nuala](to_name)
    A: From?
    U: [all at number 6](from_name)
    A: Arriving [Tuesday](arrive_by)?
    U: she's at bingo Tuesdays, [Wednesday](arrive_by)
    U: who did I put as sender {?from_name}
