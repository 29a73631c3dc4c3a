service: diner_supper_club_hotline
description: Reserve a table at a supper club by phone
slots:
  caller_first_name: {descriptions: First name of the caller; first name, kind: first_name, examples: Marge; otis; Lucia}
  caller_last_name: {descriptions: Last name of the caller; last name, kind: last_name, examples: Olson; greer; Wozniak}
  requested_date: {descriptions: The date requested; day, type: date, examples: Friday; November 9th; tonight}
  requested_time: {descriptions: The time requested; time, type: time, examples: 5 pm; six thirty; 7:15}
  number_in_party: {descriptions: How many people are in the party; party size, examples: 2; six; me and my wife; 4 adults and 2 kids; just one; a dozen}
conversations:
  - |
    U: oh hi there we've been coming since nineteen eighty two and we'd like our usual [friday](requested_date) fish fry at [five](requested_time)
    A: Of course. How many?
    U: well [Don and me](number_in_party)
    A: And your name?
    U: [Lorraine](caller_first_name) [Schultz](caller_last_name)
    U: oh Don says the kids are coming so [six](number_in_party)
  - |
    A: Sorry, was that [fifteen](number_in_party) or [fifty](number_in_party)?
    U: the first, one five {number_in_party=fifteen}
    A: Date?
    U: [december sixth](requested_date)
    A: [4:30](requested_time) is all I have.
    U: that's not going to work
  - |
    U: [Hank](caller_first_name) [Dietz](caller_last_name) [saturday](requested_date) [seven](requested_time)
    A: Got it.
    U: don't put my first name on there {caller_first_name=}
    U: what time was that again {?requested_time}
  - "U: [me and my wife](number_in_party)"
  - "A: How many?\nU: it's going to be [3 adults and 2 little kids](number_in_party)"
  - "U: is prime rib only on saturdays"
  - "U: [Guy](caller_first_name) [Best](caller_last_name)"
  - "U: could you take us [in an hour or so](requested_time)"
  - "A: Name?\nU: Reverend [Pruitt](caller_last_name)"
  - "U: [one week from tonight](requested_date)"
  - "U: [quarter after six](requested_time)"
  - "A: Spell that last name?\nU: [j a n k o w s k i](caller_last_name)"
  - "U: my name's [Patty](caller_first_name)"
  - "U: [four](number_in_party) top"
  - "U: how do I get there from highway 12"
  - "A: Date?\nU: [the night before thanksgiving](requested_date)"
  - "U: last name [Yang](caller_last_name) first name [Mai](caller_first_name) party of [9](number_in_party)"
  - "U: any day, any time, we just want in {requested_date=dontcare} {requested_time=dontcare}"
  - "A: Time?\nU: [6](requested_time)"
---
service: cellar_door_tasting_chat
description: Book a tasting at a winery over chat
slots:
  visitorFirst: {descriptions: Visitor's first name; given name, kind: first_name, examples: Bronte; marc; Shreya}
  visitorLast: {descriptions: Visitor's last name; surname, kind: last_name, examples: Laurent; hill; Kapoor}
  visitDate: {descriptions: Day of the tasting; date, type: date, examples: Saturday; 3 Nov; tomorrow}
  visitTime: {descriptions: Time of the tasting; time, type: time, examples: 11am; 2:30; three}
  groupSize: {descriptions: How many are visiting; group, examples: 4; two; my partner and I; 6 adults and a toddler; 3 couples; just me}
  flight: {descriptions: Wines to taste; flight, choices: reds; whites; sparkling}
conversations:
  - |
    U: Hi! [Four](groupSize) of us, [Sunday](visitDate), we're at Penfolds at 11 so [1:30](visitTime) with you
    A: Which flight?
    U: [shiraz and cab](flight=reds)
    A: Name?
    U: [Lachlan](visitorFirst) [Reid](visitorLast)
  - |
    U: [bubbles](flight=sparkling) for [me and 5 bridesmaids](groupSize)
    A: I have [May 2](visitDate) at [noon](visitTime) or [May 9](visitDate) at [3](visitTime).
    U: 2nd option {visitDate=May 9} {visitTime=3}
    U: maid of honour cant do 3, [4](visitTime)
  - |
    A: Surname?
    U: [Rose](visitorLast)
    A: First name?
    U: [Martin](visitorFirst)
    A: Flight?
    U: we like it all {flight=dontcare}
  - "U: [my husband, my sister and me](groupSize)"
  - "U: is the fee waived if we buy 2 bottles"
  - "U: [Chiara](visitorFirst) [Di Marco](visitorLast)"
  - "A: When?\nU: we're just up the road, [in 10 minutes](visitTime)"
  - "U: [a fortnight today](visitDate)"
  - "U: Mr. [Botha](visitorLast) here"
  - "A: Group size?\nU: [8](groupSize)"
  - "U: [10:45am](visitTime)"
  - "U: surname is [L-E-C-L-E-R-C](visitorLast)"
  - "A: Who am I chatting with?\nU: [Indi](visitorFirst)"
  - "U: [4 adults + 1 baby](groupSize), [rieslings](flight=whites)"
  - "U: can you recommend a motel for the 14th"
  - "A: Date?\nU: [easter monday](visitDate)"
  - "U: first name is not Sean it's [Shaun](visitorFirst)"
  - "U: wipe the date please, plans changed {visitDate=}"
---
service: burrito_line_order
description: Order a burrito for pickup
slots:
  form: {descriptions: How it is served; format, choices: burrito; bowl; tacos; quesadilla}
  meat: {descriptions: Main filling; protein, examples: steak; carnitas; chicken; sofritas; chorizo; brisket}
  beans: {descriptions: Kind of beans; beans, choices: black; pinto; none}
  extras: {descriptions: Toppings; add-ons, list: true, examples: guac; sour cream; pico; queso; corn salsa; jalapeños}
  name: {descriptions: Name for the order; customer, kind: person, examples: Nico; Jess T; Abdul}
  eta: {descriptions: Pickup time; ready at, type: time, examples: 12:20; 7pm; one}
conversations:
  - |
    U: starving
    A: What can I get you?
    U: [barbacoa](meat), [no tortilla](form=bowl)
    A: Beans?
    U: [the brown ones](beans=pinto)
    A: Toppings?
    U: [cheese](extras) [lettuce](extras) [salsa verde](extras)
    A: [Guac](extras) is $2 extra.
    U: i know, add it {extras=Guac}
    U: no [lettuce](-extras) actually it goes soggy
    A: Ready at [12:10](eta)?
    U: [12:30](eta)
    A: Name?
    U: [Marisol](name)
    U: ya know what [wrap it up](form=burrito)
  - |
    U: [shrimp](meat) [tacos](form=tacos) [hold the beans](beans=none) [slaw](extras) [Ty](name) [6:45](eta)
    A: Done.
    U: my brother Jay's picking up but keep my name
  - |
    A: Black or pinto?
    U: either {beans=dontcare}
    A: Filling?
    U: not pork. [mushroom](meat)
  - |
    U: [quesadila](form=quesadilla) with [onions](extras) and [crema](extras)
    A: OK.
    U: its for a 4 yr old, no toppings at all {extras=}
  - "U: is the rice cooked in chicken stock"
  - |
    A: Same as last time, [steak](meat) with [black](beans=black) beans?
    U: same beans but [pollo asado](meat) {beans=black}
    U: when's it ready {?eta}
  - "U: [Kwabena](name), [quarter past one](eta)"
---
service: balloon_arch_decor
description: Order balloon decorations for a party
slots:
  display: {descriptions: Kind of display; product, choices: arch; column; bouquet; ceiling}
  colours: {descriptions: Balloon colours; palette, examples: pink and gold; navy; pastel rainbow; black or silver; sage; red white and blue}
  number_balloon: {descriptions: Age or figure shown in foil; foil number, type: integer, examples: 30; 1; sixty}
  how_many: {descriptions: Number of displays; quantity, type: integer, examples: 1; two; 8}
  install_on: {descriptions: Day to set up; date, type: date, examples: Saturday; 4 Aug; the 19th}
  max_cost: {descriptions: Most to spend; budget, type: amount, examples: £120; $250; 90 euro}
conversations:
  - |
    U: [one](how_many) [over the doorway](display=arch) in [rose gold, white and blush](colours) with a big [21](number_balloon), [sat 8th](install_on)
    A: Budget?
    U: [£180](max_cost)
    U: she's gone off pink. [emerald and gold](colours)
  - |
    U: [10](how_many) [bunches for the tables](display=bouquet)
    A: A foil number?
    U: [50](number_balloon)
    U: he doesn't want his age up. remove it {number_balloon=}
  - |
    A: For a shop opening I'd suggest [two](how_many) [columns](display=column), about [$160](max_cost).
    U: yes to all that {how_many=two} {display=column} {max_cost=$160}
    A: Colours?
    U: [teal](colours)
  - |
    U: baby's due 9 March, shower is [8 Feb](install_on)
    A: Colours?
    U: no blue or pink, anything else {colours=dontcare}
    A: Display?
    U: [floating overhead](display=ceiling)
  - "U: how long does helium last"
  - |
    U: cap it at [$100](max_cost)
    A: Arches start at $140.
    U: ugh [$150](max_cost)
    U: for [friday](install_on)
  - "U: what colours did we settle on {?colours}"
---
service: drop_in_yoga_mat
description: Reserve a place in a drop-in yoga class
slots:
  style: {descriptions: Type of class; class, examples: vinyasa; yin; hot yoga; Ashtanga; prenatal; restorative}
  teacher: {descriptions: Teacher wanted; instructor, kind: person, examples: Maya; Tom R; Devi}
  member: {descriptions: Who is attending; student, kind: person, examples: Lena Fox; amit; Jo Clarke}
  day: {descriptions: Day of the class; date, type: date, examples: tomorrow; Tuesday; 6th}
  time: {descriptions: Time of the class; start, type: time, examples: 6:30am; 18:00; noon}
  borrow_mat: {descriptions: Whether a mat is borrowed; mat hire, choices: True; False}
conversations:
  - |
    U: [Saskia](teacher)'s [kundalini](style) [thurs](day) [7pm](time) for [Beth Amory](member)
    A: Need a mat?
    U: got my own {borrow_mat=False}
    U: no i left it in the uber, [need one](borrow_mat=True)
  - |
    U: something gentle, bad back
    A: [Yin](style) with [Paulo](teacher) at [10](time), or [chair yoga](style) with [Gwen](teacher) at [2](time).
    U: afternoon one {style=chair yoga} {teacher=Gwen} {time=2}
    A: Name?
    U: [Stan Kubiak](member)
  - |
    A: Which teacher?
    U: dont mind {teacher=dontcare}
    A: Class?
    U: [power flow](style)
    A: When?
    U: [mon](day) [6am](time)
  - |
    U: [Bikram](style) at [5:30](time)
    A: Booked.
    U: meeting's running over, drop the time {time=}
  - "U: is Nadia back from Goa yet"
  - |
    U: im [Carmen](member), want [Joe](teacher)'s class
    A: [Sunday](day)?
    U: is there parking sundays
    A: Free all day.
    U: then yes {day=Sunday}
  - "U: who's my teacher {?teacher}"
---
service: grocery_missing_item_claim
description: Claim for a problem with a grocery delivery
slots:
  order_no: {descriptions: Order number; order id, kind: code, examples: 55120934; GR-7781; A19X4}
  product: {descriptions: Item with the problem; product, examples: eggs; Ben & Jerry's; chicken thighs; Persil; avocados; Coke Zero}
  problem: {descriptions: What went wrong; issue, choices: missing; damaged; expired; wrong_item}
  delivered_on: {descriptions: Day the order came; delivery date, type: date, examples: yesterday; Monday; 3 May}
  price_paid: {descriptions: Price of the item; amount, type: amount, examples: £3.50; $12; 4.99}
  remedy: {descriptions: What the customer wants; resolution, choices: refund; credit; redeliver}
conversations:
  - |
    U: order [7730215](order_no) came [yesterday](delivered_on) and the [Hellmann's](product) was [smashed all over the bag](problem=damaged). [£3.85](price_paid)
    A: Sorry! Refund, credit or replacement?
    U: [money back](remedy=refund)
    U: actually [knock it off my next shop](remedy=credit)
  - |
    U: the bread was fine but the [prawns](product) [went off on the 2nd](problem=expired) and you brought them [the 4th](delivered_on)
    A: Order number?
    U: [G R nine nine one two](order_no)
    A: Price?
    U: whole shop was 84, those were [6.50](price_paid)
  - |
    U: WHERE ARE MY [PAMPERS](product) {problem=missing}
    A: I can [send them today](remedy=redeliver).
    U: YES DO THAT {remedy=redeliver}
  - |
    U: ordered [cilantro](product), [got parsley](problem=wrong_item), order [A-2281](order_no)
    A: I can't find that number.
    U: oh thats my Amazon one, ignore it {order_no=}
    U: its [90417](order_no)
  - "U: your driver Sam was lovely on Friday"
  - |
    A: Refund or credit?
    U: whichever's quicker, I don't mind {remedy=dontcare}
    A: When was it delivered?
    U: [tuesday](delivered_on)
    U: no [wednesday](delivered_on)
  - "U: charged [$9](price_paid) for [Cheerios](product) that [never showed](problem=missing)"
---
service: murder_mystery_dinner
description: Book places at a murder mystery dinner
slots:
  plot: {descriptions: Which mystery; story, examples: Death on the Nile; Speakeasy; Murder at the Manor; The Last Waltz; Dead Reckoning; 80s Prom}
  night: {descriptions: Date of the dinner; date, type: date, examples: 31 Oct; Friday; the 16th}
  sleuths: {descriptions: Number of places; guests, type: integer, examples: 2; eight; 10}
  vegans: {descriptions: Number of vegan meals; vegan count, choices: 0; 1; 2; 3; 4}
  speaking_part: {descriptions: Whether they want to play a suspect; acting role, choices: True; False}
  lead_email: {descriptions: E-mail for the character packs; e-mail, kind: email, examples: hp@example.com; marple@example.org; j.f@example.net}
conversations:
  - |
    U: [8](sleuths) for [Poison at the Palace](plot) on [Nov 7](night), [two](vegans=2) plant based
    A: Would you like speaking parts?
    U: we're am-dram, try and stop us {speaking_part=True}
    A: Email?
    U: [players@example.org](lead_email)
  - |
    U: [I just want to watch, please don't pick on me](speaking_part=False)
    A: Noted. [Gatsby's End](plot) is on [the 3rd](night), [Blood on the Tracks](plot) on [the 17th](night).
    U: the train one {plot=Blood on the Tracks} {night=the 17th}
    A: Places?
    U: [2](sleuths)
  - |
    A: Any vegans?
    U: not one {vegans=0}
    U: wait Jo's doing veganuary, [1](vegans=1)
    A: Story?
    U: any {plot=dontcare}
  - |
    U: [six](sleuths) on [saturday](night), packs to [t dot ng at example dot com](lead_email)
    A: Done.
    U: saturday clashes with the rugby, unbook that date {night=}
  - "U: was it the butler last time? we left at 10"
  - |
    U: not the pirate one, [A Fatal Vintage](plot)
    A: How many?
    U: [four](sleuths), [all](vegans=4) vegan
  - "U: which email have you got {?lead_email}"
---
service: picnic_basket_setup
description: Order a ready-laid picnic in a park
slots:
  park: {descriptions: Where the picnic is laid; location, examples: Hyde Park; Central Park; Botanic Gardens; Phoenix Park; the Domain; Lodhi Garden}
  day: {descriptions: Day of the picnic; date, type: date, examples: Sunday; 21 June; tomorrow}
  at: {descriptions: Time it is ready; time, type: time, examples: 1pm; 5:30; noon}
  feeds: {descriptions: Number of people; serves, choices: 2; 4; 6; 8}
  goodies: {descriptions: Food in the basket; contents, list: true, examples: scotch eggs; quiche; strawberries; baguette; olives; lemonade}
  mobile: {descriptions: Contact number on the day; phone, kind: phone, examples: 07700 900664; 212-555-0155; 0491 570 159}
conversations:
  - |
    U: picnic for [me and her](feeds=2) in [Regent's Park](park), [saturday](day) [6pm](at)
    A: What shall we pack?
    U: [pork pie](goodies), [grapes](goodies), [macarons](goodies)
    U: [pork pie](-goodies) isnt very romantic. [smoked salmon](goodies)
    A: Mobile?
    U: [07700 900128](mobile)
  - |
    A: [Prospect Park](park) is shadier than [Bryant Park](park).
    U: shady one please {park=Prospect Park}
    A: For how many?
    U: [three couples](feeds=6)
    A: Add [iced tea](goodies)?
    U: sure {goodies=iced tea}
  - |
    U: [the 15th](day) at [1](at), [8](feeds=8) people
    A: Where?
    U: anywhere with grass {park=dontcare}
  - |
    U: call [646-555-0102](mobile) when it's set up
    A: Will do.
    U: no, she might see my phone. take it off {mobile=}
  - "U: do you clear up after? we'd leave about 4"
  - |
    U: [samosas](goodies) and [mango lassi](goodies) at [Cubbon Park](park)
    A: Time?
    U: [4.30](at)
    U: kindly repeat the items {?goodies}
  - "U: rain on tuesday, shift to [thursday](day)"
---
services: cellar_door_tasting_chat; picnic_basket_setup
conversations:
  - |
    U: tasting [Saturday](cellar_door_tasting_chat.visitDate) at [11](cellar_door_tasting_chat.visitTime) for [4](cellar_door_tasting_chat.groupSize)
    A: Name?
    U: [Freya](cellar_door_tasting_chat.visitorFirst) [Holm](cellar_door_tasting_chat.visitorLast)
    U: and a picnic afterwards for the same group {picnic_basket_setup.day=Saturday} {picnic_basket_setup.feeds=4}
    A: Time?
    U: [1](picnic_basket_setup.at)
  - |
    U: picnic at [Kings Park](picnic_basket_setup.park) [friday](picnic_basket_setup.day), winery [sunday](cellar_door_tasting_chat.visitDate)
    A: How many at the winery?
    U: [me and my nan](cellar_door_tasting_chat.groupSize)
    U: swap the two days round {picnic_basket_setup.day=sunday} {cellar_door_tasting_chat.visitDate=friday}
---
services: drop_in_yoga_mat; burrito_line_order
conversations:
  - |
    U: [Ash Verma](drop_in_yoga_mat.member) for [hatha](drop_in_yoga_mat.style) at [6](drop_in_yoga_mat.time)
    A: You're in.
    U: and a [tofu](burrito_line_order.meat) [bowl](burrito_line_order.form=bowl) for after {burrito_line_order.name=Ash Verma}
    A: Pickup time?
    U: [7:15](burrito_line_order.eta)
    U: oh [ill need a mat](drop_in_yoga_mat.borrow_mat=True)
  - |
    U: [chicken](burrito_line_order.meat) [burrito](burrito_line_order.form=burrito) at [noon](burrito_line_order.eta)
    A: OK.
    U: better book some yoga too {@drop_in_yoga_mat}
    A: Which day?
    U: [tomorrow](drop_in_yoga_mat.day)
---
services: diner_supper_club_hotline; balloon_arch_decor
conversations:
  - |
    U: it's dad's eightieth, table for [eleven](diner_supper_club_hotline.number_in_party) on [march ninth](diner_supper_club_hotline.requested_date)
    A: What time?
    U: [five thirty](diner_supper_club_hotline.requested_time)
    U: and balloons that day with a big [80](balloon_arch_decor.number_balloon) {balloon_arch_decor.install_on=march ninth}
    A: Colours?
    U: [green and gold](balloon_arch_decor.colours)
    A: Name for the table?
    U: [Carl](diner_supper_club_hotline.caller_first_name) [Lund](diner_supper_club_hotline.caller_last_name)
  - |
    U: [3](balloon_arch_decor.how_many) [pillars](balloon_arch_decor.display=column) for [Thursday](balloon_arch_decor.install_on)
    A: Ordered.
    U: separately I need a dinner reservation {@diner_supper_club_hotline}
    A: For how many?
    U: [2](diner_supper_club_hotline.number_in_party)
    A: Thursday?
    U: no, [Sunday](diner_supper_club_hotline.requested_date)
