service: ember_steakhouse_host_line
description: Host stand phone line of a steakhouse
slots:
  guestFirstName: {descriptions: "Guest first name; The first name the reservation is under", kind: first_name, examples: "Carl; monique; Hiro"}
  guestLastName: {descriptions: "Guest last name; The last name the reservation is under", kind: last_name, examples: "Sandoval; price; O'Neal"}
  resDate: {descriptions: "Reservation date; The day they are coming", type: date, examples: "Friday; Dec 6; tonight"}
  resTime: {descriptions: "Reservation time; The time they are coming", type: time, examples: "6:45; eight pm; 5"}
  partySize: {descriptions: "Party size; The number of people, or who is coming", examples: "2; six; my boss and I; 18; me and my kids; four"}
  seating: {descriptions: "Where they want to sit; seating area", choices: "booth; patio; bar"}
conversations:
  - "U: Can I get a [booth](seating) for [me and my buddy](partySize) around [8](resTime)?"
  - "U: I'm calling to cancel for [Vernon](guestFirstName) [Tibbs](guestLastName), [this Saturday](resDate)."
  - "U: Is the patio heated this time of year?"
  - "U: We have [10](partySize) adults flying in on [November 3rd](resDate)."
  - "U: We could be there [in about 30 minutes](resTime), is there a wait?"
  - "U: I had 6 o'clock but my meeting's running over, so can we do [7:30](resTime)?"
  - "U: It's our 25th anniversary [tomorrow](resDate) and [my wife and I](partySize) would like to come."
  - "U: Do you have a reservation under the name of [Esposito](guestLastName)?"
  - "U: What's your corkage fee if I bring 2 bottles?"
  - "U: Change my party from eight to [twelve](partySize), the name is [Latoya](guestFirstName) [Simms](guestLastName)."
  - "U: we wanna sit [outside](seating=patio) [tonight](resDate) if possible"
  - "U: I need a table [three days from now](resDate) at [5 in the evening](resTime)."
  - "U: Hi, yes, [Gus](guestFirstName) here, just making sure we're still on."
  - "U: I'd like to make a reservation, if this is the right number."
  - "U: Scratch the [Sunday](resDate) reservation for [3](partySize), we're snowed in."
  - "A: How many in your party?\nU: It's [two couples](partySize)."
  - "A: Last name for the reservation?\nU: [Friday](guestLastName), believe it or not."
  - "A: What day did you want?\nU: [Friday](resDate), if you've got room."
  - "A: What time were you thinking?\nU: Oh, [six-ish](resTime), before the game."
  - "A: Can I get your name?\nU: Yeah, it's [Dwayne](guestFirstName) [Kessler](guestLastName)."
  - "A: And how many people will that be?\nU: [5](partySize) including me."
  - "A: What's the first name on that?\nU: It's probably under [Liz](guestFirstName)."
  - "A: Would you like a booth, the patio or the bar?\nU: We don't care, whatever's open. {seating=dontcare}"
  - "A: What time should I put you down for?\nU: What's the earliest you have?"
  - "A: What's the new time you'd like?\nU: Bump it to [a quarter after nine](resTime)."
  - "A: Who's the reservation for?\nU: For Dr. [Mehmet](guestFirstName) [Yilmaz](guestLastName), I'm his assistant."
  - "A: How many guests?\nU: [Only myself](partySize), the [bar](seating) is fine."
  - "A: Which date are you canceling?\nU: [The 27th](resDate), at [4:30 PM](resTime)."
  - "A: May I have your last name?\nU: Why do you need that, exactly?"
  - "A: I have [8:45](resTime) on [Thursday](resDate). Shall I take it?\nU: Yes, grab it, for [four](partySize) people. {resTime=8:45} {resDate=Thursday}"
---
service: neon_mic_karaoke_room_line
description: Private karaoke room hire
slots:
  name_given: {descriptions: "Host's given name; given", kind: first_name, examples: "Jade; minjun; Carlos"}
  name_family: {descriptions: "Host's family name; family", kind: last_name, examples: "Kim; reilly; Abubakar"}
  night: {descriptions: "Date of the session; date", type: date, examples: "Saturday; 31 Oct; tonight"}
  from_time: {descriptions: "When the session starts; time", type: time, examples: "9pm; 22:30; half eight"}
  singers: {descriptions: "How many are in the group; pax", examples: "8; four; me and my cousins; 20; my mate and me; six"}
  hire_length: {descriptions: "How long the room is hired for; length", kind: duration, examples: "2 hours; an hour; 90 minutes"}
conversations:
  - "U: got a room for [7](singers) of us [in 10 minutes](from_time)?"
  - "U: I'd like [two hours](hire_length) on [Friday](night), starting at [ten](from_time)."
  - "U: Can we get in [in two hours](from_time)? It's [me and three mates](singers)."
  - "U: The booking's under [Chloe](name_given) [Baptista](name_family) and we need to call it off."
  - "U: Do you have any Korean songs?"
  - "U: It's my 30th on [the 17th](night) and there'll be about [20](singers) people."
  - "U: Can we extend our [9pm](from_time) to [3 hours](hire_length)?"
  - "U: hiya its [jas](name_given), can i swap saturday for [sunday](night)"
  - "U: Are under 18s allowed in after 8?"
  - "U: Would you let [my sister and me](singers) have a small room [later today](night)?"
  - "U: I've paid a deposit in the name of [Oduya](name_family) for [Dec 19](night)."
  - "U: We said ten people but it's more like [sixteen](singers) now."
  - "U: Put us in for [midnight](from_time) [tomorrow](night), please."
  - "U: Can we bring our own cake?"
  - "U: Cancel [Rhys](name_given) [Pugh](name_family), [half nine](from_time), [5](singers) people."
  - "A: How many singers have you got?\nU: [Me and five others](singers), I think."
  - "A: What name's the room under?\nU: [yuki](name_given) [hasegawa](name_family)"
  - "A: How long would you like it for?\nU: [An hour](hire_length) is plenty."
  - "A: When do you want to come in?\nU: [In an hour](from_time), once we've eaten."
  - "A: What's your surname?\nU: It's [Singer](name_family), funnily enough."
  - "A: What night are you after?\nU: [Next Sat](night), for [9](singers) adults."
  - "A: What time should the room be ready?\nU: Have it ready for [11](from_time)."
  - "A: How big is your group?\nU: Does the price change if more turn up?"
  - "A: Can I grab your first name?\nU: Yep, [Temi](name_given)."
  - "A: How many of you are there?\nU: [11](singers) at the last count."
  - "A: Which booking do you want to change?\nU: The one [tonight](night) for [Marlon](name_given) [Sykes](name_family)."
  - "A: What date is the party?\nU: We've not fixed it yet, I'm just ringing round."
  - "A: Is [8pm](from_time) all right?\nU: Bit early, could you do [9.15](from_time)?"
  - "A: Who's hosting?\nU: That'd be me, [Ana Sofia](name_given) [Restrepo](name_family)."
  - "A: And which day is that for?\nU: It's for [Halloween](night)."
---
service: river_queen_cruise_seat_line
description: Seats on a sightseeing boat
slots:
  lead_fn: {descriptions: "Lead passenger first name; forename", kind: first_name, examples: "Norman; fatima; Elke"}
  lead_sn: {descriptions: "Lead passenger surname; surname", kind: last_name, examples: "Birch; costa; Lindgren"}
  sail_date: {descriptions: "Day of sailing; date", type: date, examples: "tomorrow; 21 July; Sunday"}
  sail_time: {descriptions: "Departure time; time", type: time, examples: "11am; 15:30; two"}
  pax: {descriptions: "Passengers travelling; how many", examples: "3; two; my husband and myself; 30; me and my grandson; nine"}
conversations:
  - "U: We are [4](pax) persons and we like to make the tour [today](sail_date)."
  - "U: Is there room on the boat leaving [in a quarter of an hour](sail_time)?"
  - "U: I must cancel, it's [Dorothy](lead_fn) [Ainsworth](lead_sn), [Wednesday](sail_date) at [two](sail_time)."
  - "U: Do you still sail if it's raining?"
  - "U: Tickets for [my father and me](pax) on [the 6th of September](sail_date), please."
  - "U: We've missed the 10:30, can you put us on the [12:30](sail_time)?"
  - "U: I've a coach of [42](pax) pensioners coming [a week on Monday](sail_date)."
  - "U: Have you got us down? It's under the name [Schreiber](lead_sn)."
  - "U: Where's the nearest car park to pier 3?"
  - "U: I booked for 2 but we're now [3](pax) adults."
  - "U: My name is [Paolo](lead_fn) [Venturi](lead_sn) and I would like the [6 pm](sail_time) cruise."
  - "U: The forecast's awful for Saturday so let's make it [Sunday](sail_date)."
  - "U: Could [the five of us](pax) go out at [noon](sail_time)?"
  - "U: We went with Captain Bob in 2019, is he still there?"
  - "U: I'd like to amend my booking for [this Friday](sail_date)."
  - "A: How many passengers will there be?\nU: [My partner and I](pax), nobody else."
  - "A: Which sailing would you like?\nU: The [quarter to four](sail_time) one."
  - "A: Could I have the lead passenger's name?\nU: [Gwendolyn](lead_fn) [Parry-Jones](lead_sn)."
  - "A: What day would you like to sail?\nU: We're only here till Thursday, so [tomorrow](sail_date)."
  - "A: And the surname, please?\nU: [van der Berg](lead_sn), three words."
  - "A: How many tickets is that?\nU: Make it [six](pax), please."
  - "A: What is your given name?\nU: My given name is [Wei](lead_fn)."
  - "A: What time would you like to leave?\nU: How long does the whole trip take?"
  - "A: When is your booking for?\nU: [August 1st](sail_date) at [10](sail_time), for [7](pax) people."
  - "A: What name is on the tickets?\nU: They're in my son's name, [isaac](lead_fn) [mwangi](lead_sn)."
  - "A: Who will be travelling?\nU: Just [me](pax) on this occasion."
  - "A: Which date suits you best?\nU: Any day, we're retired. {sail_date=dontcare}"
  - "A: What time shall I move you to?\nU: [1700](sail_time) if there's room."
  - "A: Can I take your name?\nU: Sorry, the line's bad, could you say that again?"
  - "A: How many are in the group?\nU: [Twenty two](pax), and it's under [Goldberg](lead_sn)."
---
service: homestead_store_order_queries
description: Customer care for a homeware shop
slots:
  price: {descriptions: "A price, refund or fee; money", type: amount, examples: "£25; 149.99; thirty euros"}
  brand: {descriptions: "A maker or another retailer; company", kind: company, examples: "Dyson; ikea; Bosch"}
  contact: {descriptions: "Somebody named by the shopper; person", kind: person, examples: "Ellie Shaw; martin; Mrs Dunn"}
  day: {descriptions: "A particular day; on", type: date, examples: "Saturday; 9 Feb; yesterday"}
  from: {descriptions: "Opening day of a date range; since", type: date, examples: "1 May; Monday; the 3rd"}
  to: {descriptions: "Closing day of a date range; until", type: date, examples: "31 May; Friday; the 18th"}
  period: {descriptions: "A week, month or year on the calendar; during", kind: period, examples: "next week; August; last year"}
  duration: {descriptions: "An amount of time or a frequency; for how long", kind: duration, examples: "28 days; two years; every month"}
  clock: {descriptions: "A time of day; at", type: time, examples: "9am; five thirty; 16:00"}
  how_many: {descriptions: "A number of items or orders; quantity", type: integer, examples: "2; six; 12"}
  department: {descriptions: "Kind of goods; product category", examples: "bedding; lighting; garden furniture; cookware; rugs; towels"}
conversations:
  - "U: I was charged [£18](price) for postage on [Tuesday](day) when it said free."
  - "U: I ordered [six](how_many) and the box was half empty."
  - "U: Will you have any [curtains](department) on offer [next month](period)?"
  - "U: My [Kenwood](brand) packed up after [five weeks](duration)."
  - "U: Is the sale on from [Boxing Day](from) to [the 5th of January](to)?"
  - "U: Can [Owen Pritchard](contact) collect it for me at [4](clock)?"
  - "U: Do you do gift wrapping at all?"
  - "U: [John Lewis](brand) have the same one for [£89](price)."
  - "U: what have i bought from you since [march 1st](from)"
  - "U: Could you hold [2](how_many) for me until [Saturday](to)?"
  - "U: I spoke to [Nadia](contact) [yesterday](day) about a [forty pound](price) refund."
  - "U: Can I spread [600](price) over [12 months](duration)?"
  - "U: Will you still be open at [7pm](clock) on [Christmas Eve](day)?"
  - "U: My order number is 771204 and I've a question."
  - "U: I need receipts for all the [kitchenware](department) I got in [October](period)."
  - "U: You email me [every single day](duration) and I want it to stop."
  - "U: [Three](how_many) of the [Denby](brand) ones arrived chipped."
  - "U: I'm away [the 8th](from) to [the 15th](to), so don't send it then."
  - "U: Have you any [mirrors](department) under [a hundred pounds](price)?"
  - "U: My gift card ran out [last week](period) with [£15](price) still on it."
  - "U: Is it the same returns policy online as in store?"
  - "U: I've placed [4](how_many) orders [this year](period) and not had any points."
  - "U: The voucher should be made out to [Auntie Bev](contact)."
  - "U: Is the code valid through [30 June](to) on [sofas](department)?"
  - "U: I was told [half past two](clock) [today](day) and I'm still waiting."
  - "A: When did you buy it?\nU: [Three weeks ago](day), for [59.99](price)."
  - "A: How long have you had it?\nU: Only about [three weeks](duration)."
  - "A: How many are you sending back?\nU: All [8](how_many), they're the wrong colour."
  - "A: Do you know who makes it?\nU: I think it's [Russell Hobbs](brand)."
  - "A: Who served you in the shop?\nU: A tall lad, I didn't catch his name."
---
service: pinecrest_lodge_stay_queries
description: Availability and billing questions for a mountain lodge
slots:
  date_from: {descriptions: "Date a stay or range starts; from date", type: date, examples: "Feb 2; Friday; the 14th"}
  date_to: {descriptions: "Date a stay or range ends; to date", type: date, examples: "Feb 9; Monday; the 19th"}
  date: {descriptions: "A date on its own; date", type: date, examples: "tomorrow; March 3; Sunday"}
  date_period: {descriptions: "A calendar stretch without exact days; period", kind: period, examples: "next weekend; July; this week"}
  time_period: {descriptions: "Length of time; duration", kind: duration, examples: "2 nights; a week; an hour"}
  time: {descriptions: "Clock time; time", type: time, examples: "8am; 3; 21:00"}
  num_adults: {descriptions: "Adult count; adults", type: integer, examples: "2; four; 1"}
  num_children: {descriptions: "Child count; kids", type: integer, examples: "1; three; 2"}
  num_rooms: {descriptions: "Room count; rooms", type: integer, examples: "1; two; 4"}
  cost: {descriptions: "Money mentioned; amount", type: amount, examples: "$180; 75 dollars; 320"}
  agency: {descriptions: "Booking site or other company; company", kind: company, examples: "Expedia; booking.com; Hertz"}
conversations:
  - "U: Do you have anything [next weekend](date_period) for [2](num_adults) adults?"
  - "U: I booked through [Expedia](agency) and got billed [$412](cost) twice."
  - "U: We need [three](num_rooms) rooms, in on [Thursday](date_from) and out on [Sunday](date_to)."
  - "U: Is there a shuttle at [7:30](time) on [Saturday](date)?"
  - "U: There's [four](num_children) kids and [two](num_adults) parents, staying [5 nights](time_period)."
  - "U: Can I get something under [150](cost) in [February](date_period)?"
  - "U: Do I need chains to get up the road?"
  - "U: Please shorten our stay so we leave [tomorrow](date_to)."
  - "U: I'd like to cancel [one](num_rooms) room for [January 8](date_from) to [12](date_to)."
  - "U: The hot tub's been closed for [two days](time_period) now."
  - "U: what is this [35 dollar](cost) resort fee from [last night](date)"
  - "U: We're bringing [1](num_children) child, she's 7."
  - "U: Could we check in at [eleven](time) when we arrive [Monday](date_from)?"
  - "U: [Priceline](agency) says you're full all [this month](date_period), is that right?"
  - "U: I'm in room 14 and the TV won't turn on."
  - "U: How much for [a week](time_period) beginning [the 20th of December](date_from)?"
  - "U: Actually it's [5](num_adults) adults, not 4, and still [2](num_rooms) rooms."
  - "U: Is the restaurant doing anything on [New Year's Day](date)?"
  - "U: Can we rent skis from [today](date_from) through [Wednesday](date_to)?"
  - "U: I stayed in [August](date_period) and never got my [$200](cost) deposit back."
  - "U: Does the bus really only run [every two hours](time_period)?"
  - "U: [one](num_adults) adult [two](num_children) teenagers [one](num_rooms) room, what would that be"
  - "U: Are dogs allowed in the cabins?"
  - "U: My company, [Alder Systems](agency), wants [12](num_rooms) rooms [next spring](date_period)."
  - "U: I'd like breakfast sent up at [quarter to seven](time)."
  - "A: When will you be arriving?\nU: [The 3rd](date_from), for [three nights](time_period)."
  - "A: Any children with you?\nU: Yes, [2](num_children), aged 3 and 11."
  - "A: How many adults?\nU: [3](num_adults), and we're staying till [Friday](date_to)."
  - "A: Do you have dates in mind?\nU: Sometime in [early March](date_period), I guess."
  - "A: How many rooms would you like?\nU: That depends on how big they are."
---
service: tri_county_credit_union_queries
description: Member questions about transfers and spending
slots:
  dollars: {descriptions: "How much money; dollar figure", type: amount, examples: "$75; 1,200; forty bucks"}
  business: {descriptions: "A business on the other end of a payment; business", kind: company, examples: "Kroger; geico; Comcast"}
  individual: {descriptions: "A person on the other end of a payment; individual", kind: person, examples: "Tom Reyes; shauna; Mr Boyd"}
  posted_on: {descriptions: "The day of one payment; day", type: date, examples: "Friday; the 1st; April 15"}
  window_open: {descriptions: "Earliest day of a range; range start", type: date, examples: "May 1; the 7th; last Monday"}
  window_close: {descriptions: "Latest day of a range; range end", type: date, examples: "May 31; the 21st; today"}
  month_or_year: {descriptions: "Calendar week, month or year; period", kind: period, examples: "last month; 2024; this week"}
  interval: {descriptions: "How often or how long; interval", kind: duration, examples: "every two weeks; 60 months; four days"}
  tally: {descriptions: "Number of checks, fees or transactions; count", type: integer, examples: "3; seven; 20"}
  bucket: {descriptions: "Budget category; category", examples: "rent; fast food; utilities; insurance; entertainment; medical"}
conversations:
  - "U: Hi, I'm looking at my account and there's [$214.60](dollars) to [State Farm](business) that I don't remember okaying."
  - "U: I wrote a check to [Pastor Greene](individual) back on [the 4th](posted_on) and I want to know if it's cleared."
  - "U: Could you add up everything I spent on [coffee](bucket) [last month](month_or_year)? I'm a little scared to hear it."
  - "U: You all charged me [three](tally) overdraft fees [this week](month_or_year) and I really don't think that's fair."
  - "U: My lawyer needs every statement from [January 1st](window_open) through [June 30th](window_close), can you print those?"
  - "U: I'd like to move [two hundred dollars](dollars) into savings [every other week](interval) so I don't spend it."
  - "U: I just moved here from Ohio and I was wondering what I need to open an account."
  - "U: my paycheck from [Home Depot](business) was supposed to hit [this morning](posted_on) and theres nothing there"
  - "U: Can you tell me how much I've sent my grandson [Marcus](individual) since [Labor Day](window_open)?"
  - "U: You've been holding my [$3,000](dollars) deposit for [eight days](interval) now and I have bills to pay."
  - "U: Just read me the last [4](tally) things from [Walgreens](business), I'm trying to balance my checkbook."
  - "U: Keep the [daycare](bucket) payments going until [August 15](window_close), and after that she starts school."
  - "U: Is the drive-through on Route 9 the one that has the coin machine?"
  - "U: I meant to send fifteen but I sent [150](dollars) to [Dana Kowalski](individual), can you pull it back?"
  - "U: What would my payment be if I borrowed [twelve thousand](dollars) over [four years](interval)?"
  - "U: I need the total for [charity](bucket) in [2025](month_or_year), my tax guy keeps asking me for it."
  - "U: Was there anything from [PayPal](business) between [last Thursday](window_open) and [yesterday](window_close)? I got a weird email."
  - "U: The ATM only gave me [sixty](dollars) on [Sunday](posted_on) and then it kept my card."
  - "U: I forgot my online password again and it won't send me the little code."
  - "U: Please schedule [6](tally) payments to [Dr. Anand](individual), [monthly](interval), starting on [the 10th](window_open)."
  - "U: I'm not asking about April, I've got that one, it's [May](month_or_year) that never came in the mail."
  - "U: Why does [Planet Fitness](business) get to take [24.99](dollars) when I closed that membership?"
  - "U: Can you show me just the [gas station](bucket) stuff up until [the 20th](window_close), nothing after that?"
  - "U: I'd like to wire [$950](dollars) to my landlord, [Hector Salinas](individual), and it has to go [today](posted_on)."
  - "U: No, that's everything, you've been a lot more help than the last 2 people."
  - "A: What date range would you like me to pull?\nU: Let's do [the 15th](window_open) to [the end of the month](window_close), that ought to cover it."
  - "A: Who was the payment made out to?\nU: It was to [Ace Hardware](business), for something like [eighty-five dollars](dollars)."
  - "A: How often would you like that transfer to repeat?\nU: [Once a month](interval) is fine, and make it [50](dollars) each time."
  - "A: How many checks went missing?\nU: I think it's [five](tally), and they were taken out of my car on [Tuesday](posted_on)."
  - "A: When did you make the deposit?\nU: Gosh, I couldn't tell you, my husband usually takes care of all that."
