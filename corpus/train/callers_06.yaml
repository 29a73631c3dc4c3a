service: wisteria_tea_room_booking_line
description: Book afternoon tea
slots:
  booking_first_name: {descriptions: "First name on the booking; first name", kind: first_name, examples: "Enid; priyanka; Joel"}
  booking_last_name: {descriptions: "Last name on the booking; last name", kind: last_name, examples: "Lavery; chen; Montague"}
  visit_day: {descriptions: "Day of the visit; day", type: date, examples: "Saturday; 8 June; tomorrow"}
  visit_time: {descriptions: "Time of the visit; time", type: time, examples: "3pm; half two; 12:30"}
  number_of_guests: {descriptions: "The number of guests; guests", examples: "2; five; my aunt and I; 10; me and my godson; three"}
  menu: {descriptions: "Which tea is wanted; menu", choices: "classic; champagne; vegan"}
conversations:
  - "U: I'd like to treat my mother on [Sunday](visit_day), so that's [two](number_of_guests) for the [champagne](menu) tea."
  - "U: I'm afraid I have to cancel, the name is [Philippa](booking_first_name) [Strang](booking_last_name) and it was for [3.30](visit_time)."
  - "U: Might you have a corner for [my friend and me](number_of_guests) [in twenty minutes](visit_time)?"
  - "U: Is there a dress code, or would jeans be all right?"
  - "U: It's a baby shower for [12](number_of_guests) ladies on [the 15th of March](visit_day), so no champagne."
  - "U: Our train doesn't get in until 2, could we come at [three](visit_time) instead?"
  - "U: I'm just checking you have [Yusuf](booking_first_name) [Demir](booking_last_name) in the book for [tomorrow](visit_day)."
  - "U: We'd like the [plant-based](menu=vegan) one, and it's for [4](number_of_guests) adults."
  - "U: My voucher runs out on the 30th, does that matter?"
  - "U: Can I bring my booking forward to [this Wednesday](visit_day), under the name of [Lacey](booking_last_name)?"
  - "U: One of us is poorly, so we'll only be [five](number_of_guests) [today](visit_day)."
  - "U: Does the vegan tea come with scones as well?"
  - "U: Hello dear, it's [Marjorie](booking_first_name), I'd like my usual table at [four o'clock](visit_time)."
  - "U: [My husband and I](number_of_guests) are up for the day on [Friday the 2nd](visit_day) and would love to come."
  - "U: I'd like to alter a booking, but I'm not sure who I speak to."
  - "A: How many will be taking tea?\nU: There will be [my two sisters and myself](number_of_guests)."
  - "A: And the name for the booking?\nU: It's [Violet](booking_first_name) [Brown](booking_last_name), both like the colours."
  - "A: What time would you like to join us?\nU: I should think [2](visit_time) would suit us nicely."
  - "A: Might I have your surname?\nU: Certainly, it's [Featherstonehaugh](booking_last_name)."
  - "A: Which menu would you like?\nU: Just the [traditional](menu=classic) one, as I'm driving."
  - "A: Which day would you like to visit?\nU: Could we say [a fortnight today](visit_day)?"
  - "A: What is your first name, please?\nU: It's [June](booking_first_name), and it's for [the 4th of May](visit_day)."
  - "A: How many guests shall I put?\nU: Put [6](number_of_guests) for now, please."
  - "A: What time were you booked in for?\nU: Oh goodness, it's on the calendar in the other room."
  - "A: Under what name?\nU: Under the name of [rukhsana](booking_first_name) [malik](booking_last_name)."
  - "A: When is the booking you wish to cancel?\nU: It's [next Tuesday](visit_day) at [1:15 pm](visit_time), for [three](number_of_guests)."
  - "A: How many are in the party?\nU: Is there a minimum for the private room?"
  - "A: We have [4.45](visit_time) left, would that do?\nU: Yes, that would do very well. {visit_time=4.45}"
  - "A: Who is the booking for?\nU: For the [Okamoto](booking_last_name) family, [7](number_of_guests) people."
  - "A: What day suits you?\nU: I don't mind which day, so long as it's at [noon](visit_time). {visit_day=dontcare}"
---
service: timber_axe_lane_line
description: Reserve an axe throwing lane
slots:
  fn: {descriptions: "fn; First name of the organizer", kind: first_name, examples: "Cody; renee; Malik"}
  ln: {descriptions: "ln; Last name of the organizer", kind: last_name, examples: "Stroud; garza; Wojcik"}
  day: {descriptions: "day; Date of the session", type: date, examples: "Friday; Sept 20; tonight"}
  hr: {descriptions: "hour; Time of the session", type: time, examples: "7; 8:30 pm; five fifteen"}
  size: {descriptions: "size; Number of throwers", examples: "6; four; me and my brother; 24; my fiance and I; ten"}
  coach: {descriptions: "Whether a coach is wanted; coach", choices: "True; False"}
conversations:
  - "U: So [me and my coworkers](size) want to come throw [tonight](day), like around [7](hr)."
  - "U: I've got a lane under [Shelby](fn) [Rasmussen](ln) and I need to push it to [next Friday](day)."
  - "U: Do we have to wear closed-toe shoes for this?"
  - "U: It's [8](size) adults and none of us have done it, so we'll want a coach. {coach=True}"
  - "U: We're at the brewery next door, could we walk over [in 15](hr)?"
  - "U: Go ahead and cancel the [6 pm](hr) on [the 11th](day), the groom broke his wrist."
  - "U: What's it cost for 90 minutes versus an hour?"
  - "U: this is [dominic](fn) [ferrante](ln), can you make us [nine](size) instead of 6"
  - "U: We throw in a league so skip the instructor, just a lane [Monday](day). {coach=False}"
  - "U: Is there anything [two Saturdays from now](day) for [a dozen](size) people?"
  - "U: I think my buddy booked it, try the last name [Tuiasosopo](ln)."
  - "U: Can I change the time to [a quarter to eight](hr)? We've got dinner at 6."
  - "U: My kid's 13, is that old enough?"
  - "U: I'd like a reservation for [my wife and me](size) at [4 o'clock](hr) on [Father's Day](day)."
  - "U: Hey, [Tasha](fn) calling back about the lane for [tomorrow](day)."
  - "A: How many throwers have you got?\nU: Looks like [five](size) of us, maybe one watching."
  - "A: What's the name for the lane?\nU: It's gonna be [Wade](fn) [Carpenter](ln)."
  - "A: What time do you want?\nU: Can we get [5](hr), or is that taken?"
  - "A: Would you like a coach with you?\nU: Yeah, we probably should, honestly. {coach=True}"
  - "A: Last name?\nU: That's [Przybylski](ln), good luck with that one."
  - "A: What day are you thinking?\nU: We were thinking [Thursday the 14th](day), after work."
  - "A: Who all is coming?\nU: It's just [me and my mom](size), she saw it on TV."
  - "A: Can I get your first name?\nU: Oh, sure, it's [Autumn](fn)."
  - "A: What time should I book?\nU: How early do we need to show up for the waivers?"
  - "A: Which reservation are we changing?\nU: The [Saturday](day) one, under the name of [Elena](fn) [Vasquez](ln)."
  - "A: How big is the group now?\nU: It's grown to [17](size), sorry about that."
  - "A: When did you want to come by?\nU: Like [in an hour or so](hr), there's [3](size) of us."
  - "A: What's the date of your event?\nU: My boss hasn't told me that yet."
  - "A: Do you want me to add a coach for $20?\nU: Nah, we're good without one. {coach=False}"
  - "A: Your name, please?\nU: [Nguyen](ln), [Kevin](fn), and it's for [9:30](hr)."
---
service: hillside_observatory_ticket_line
description: Tickets for planetarium and stargazing sessions
slots:
  visitorForename: {descriptions: "The visitor's forename; forename", kind: first_name, examples: "Ewan; lakshmi; Greta"}
  visitorSurname: {descriptions: "The visitor's surname; surname", kind: last_name, examples: "Munro; iyer; Halvorsen"}
  sessionDate: {descriptions: "Date of the session; which day", type: date, examples: "Friday; 12 August; tonight"}
  sessionTime: {descriptions: "Time of the session; which time", type: time, examples: "9pm; 14:00; half ten"}
  visitors: {descriptions: "How many visitors; party", examples: "3; two; my nephew and I; 26; me and the twins; six"}
  ticketDelivery: {descriptions: "How the tickets are received; delivery", choices: "email; post; collect"}
conversations:
  - "U: Are there places for [my grandson and me](visitors) at the [8pm](sessionTime) session [tonight](sessionDate)?"
  - "U: I have tickets under the name of [Alasdair](visitorForename) [Reid](visitorSurname) that I can't use now."
  - "U: What happens if it's cloudy, do we get our money back?"
  - "U: I'd like [4](visitors) adults for [the 13th of December](sessionDate), and I'll [pick them up](ticketDelivery=collect) at the desk."
  - "U: We're in the car park, is there a show we could join [in ten minutes](sessionTime)?"
  - "U: Could you change our date from the 3rd to [the 10th](sessionDate)? The name is [Osei](visitorSurname)."
  - "U: I run a Brownie pack and there'd be [twenty four](visitors) of us."
  - "U: Will we be able to see Saturn in October?"
  - "U: Please [email](ticketDelivery) the tickets for [Saturday](sessionDate), as the post is hopeless here."
  - "U: Ten's too late for the wee one, so can we swap to [half six](sessionTime)?"
  - "U: Hello, I am [Mirela](visitorForename) [Popescu](visitorSurname), I want [one](visitors) ticket for [tomorrow](sessionDate)."
  - "U: I got an email from you about parking and I didn't follow it."
  - "U: Cancel [two](visitors) for [21:30](sessionTime) on [Thursday](sessionDate), please, we've double-booked ourselves."
  - "U: My son [Finlay](visitorForename) made the booking and I'd like to check it."
  - "U: Is there anything on [three weeks from today](sessionDate) for [a family of five](visitors)?"
  - "A: How many tickets do you need?\nU: It's for [me, my partner and our daughter](visitors)."
  - "A: Whose name shall I put on them?\nU: Mine, please, [Stella](visitorForename) [Moon](visitorSurname)."
  - "A: Which session would you like?\nU: We'd like the [eleven o'clock](sessionTime) one."
  - "A: How would you like to get your tickets?\nU: [Pop them in the mail](ticketDelivery=post), I don't have a computer."
  - "A: And what's the surname?\nU: It's [Abdi-Clarke](visitorSurname), with a hyphen."
  - "A: What date are you hoping for?\nU: Which night is the meteor shower meant to be best?"
  - "A: Could I take your forename?\nU: Aye, it's [Morag](visitorForename)."
  - "A: How many are coming?\nU: There are [8](visitors) coming, on [the 8th](sessionDate)."
  - "A: What time is on your tickets?\nU: They say [7.15 pm](sessionTime), [Friday 6 Feb](sessionDate)."
  - "A: What name was it booked in?\nU: It'll be in the name of [henrik](visitorForename) [dahl](visitorSurname)."
  - "A: Which day would you like instead?\nU: [The Sunday after next](sessionDate) would be easiest for us."
  - "A: How many people is that?\nU: Let me count them up and ring you back."
  - "A: Shall I [email](ticketDelivery) them to you?\nU: Yes please, that's easiest. {ticketDelivery=email}"
  - "A: What time would you like to come?\nU: It makes no difference to [my wife and me](visitors). {sessionTime=dontcare}"
  - "A: May I ask your name?\nU: You may, it's Professor [Banerjee](visitorSurname)."
---
service: oakfield_building_society_queries
description: Savings and mortgage enquiries
slots:
  figure: {descriptions: "The figure in pounds; figure", type: amount, examples: "£5,000; 250; eight hundred pounds"}
  institution: {descriptions: "Another bank or firm; institution", kind: company, examples: "Santander; lloyds; Aviva"}
  third_party: {descriptions: "Another person involved; third party", kind: person, examples: "Grace Tully; Mr Hale; edward"}
  on_date: {descriptions: "Date of one event; on", type: date, examples: "Monday; 6 April; yesterday"}
  from_date: {descriptions: "Date counted from; from", type: date, examples: "1 January; the 5th; last Tuesday"}
  to_date: {descriptions: "Date counted up to; to", type: date, examples: "5 April; the 26th; today"}
  in_period: {descriptions: "Month or year concerned; in", kind: period, examples: "this tax year; June; last month"}
  term: {descriptions: "A term, wait or frequency; term", kind: duration, examples: "two years; annually; 90 days"}
  times: {descriptions: "Number of withdrawals, payments or letters; times", type: integer, examples: "2; four; 6"}
  product: {descriptions: "Kind of account; product", choices: "isa; bond; mortgage; easy_access"}
conversations:
  - "U: How much interest has my [ISA](product=isa) earned [this tax year](in_period)?"
  - "U: I'd like to overpay the [mortgage](product) by [£2,000](figure) on [the 1st](on_date)."
  - "U: What rate would I get if I tied up [ten thousand](figure) for [three years](term)?"
  - "U: I asked [Halifax](institution) to transfer it [a fortnight ago](on_date) and there's no sign of it."
  - "U: Is a bond better than an ISA for someone my age?"
  - "U: I've made [three](times) withdrawals since [6 April](from_date), will I be penalised?"
  - "U: I want to give [£500](figure) to my granddaughter [Poppy](third_party) out of the [instant access](product=easy_access)."
  - "U: The solicitor wants statements covering [1 May](from_date) to [31 October](to_date)."
  - "U: Can the interest on my [bond](product) be paid [monthly](term)?"
  - "U: Why did my payment jump to [1,140](figure) in [February](in_period)?"
  - "U: Is it true that you're closing the branch on Market Street?"
  - "U: My fixed rate runs until [30 September](to_date), what happens after that?"
  - "U: I hold power of attorney for [Mrs Edna Royle](third_party) and I'm ringing about her [bonds](product=bond)."
  - "U: You've sent me [4](times) identical letters [this month](in_period)."
  - "U: I paid in a cheque from [Prudential](institution) for [£3,862.15](figure) on [Thursday](on_date)."
  - "U: Could we take a [six month](term) break from the [home loan](product=mortgage), starting [1st July](from_date)?"
  - "U: My passbook is full up, how do I get another?"
  - "U: Can I put in [fifty pounds](figure) [each week](term) until [Christmas](to_date)?"
  - "U: It's not the mortgage I'm calling about, it's the [isa](product) I opened [last year](in_period)."
  - "U: Has [Colm Fahey](third_party) paid in his half [today](on_date)?"
  - "U: I've got [18](times) payments left, what would it cost to clear them on [Friday](on_date)?"
  - "U: [Virgin Money](institution) are offering 4.5 percent for [one year](term), can you beat it?"
  - "U: What's been taken out from [the 3rd](from_date) up to [yesterday](to_date)?"
  - "U: Do I really have to give [120 days](term) notice for [£900](figure)?"
  - "U: I'm 67 and I'd just like some general advice, really."
  - "A: How much would you like to withdraw?\nU: About [fifteen hundred](figure), and I need it on [the 9th](on_date)."
  - "A: Which account is this about?\nU: It's the [easy access](product=easy_access) one I share with [Norman](third_party)."
  - "A: How long would you like to fix for?\nU: We were leaning towards [five years](term)."
  - "A: Where is the money coming from?\nU: It's coming from [NatWest](institution), in [2](times) lots."
  - "A: Up to what date do you need the figures?\nU: I'll have to ask my accountant about that."
---
service: citygas_heating_plan_queries
description: Heating bills and service plan complaints
slots:
  Amount: {descriptions: "Amount; A dollar amount in the complaint", type: amount, examples: "$310; 48.75; ninety dollars"}
  Contractor: {descriptions: "Contractor; An outside company", kind: company, examples: "Carrier; roto-rooter; Apex Heating"}
  Person: {descriptions: "Person; A technician, agent or relative named", kind: person, examples: "Luis; Ms Carter; bill hanley"}
  Date: {descriptions: "Date; A single day", type: date, examples: "Tuesday; Jan 9; today"}
  StartDate: {descriptions: "StartDate; When a range of days starts", type: date, examples: "Dec 1; Sunday; the 4th"}
  EndDate: {descriptions: "EndDate; When a range of days ends", type: date, examples: "Dec 31; Friday; the 19th"}
  Period: {descriptions: "Period; A month, season or year", kind: period, examples: "last winter; January; this year"}
  Duration: {descriptions: "Duration; How long or how often", kind: duration, examples: "two days; once a year; 3 hours"}
  StartTime: {descriptions: "StartTime; When a time window opens", type: time, examples: "8; noon; 1 pm"}
  EndTime: {descriptions: "EndTime; When a time window closes", type: time, examples: "12; five; 4 pm"}
  Appliance: {descriptions: "Appliance; The equipment concerned", choices: "furnace; water_heater; stove; meter"}
conversations:
  - "U: My [January](Period) bill was [$486](Amount) and we keep the thermostat at 65."
  - "U: The [furnace](Appliance) has been out since [Sunday](StartDate) and it's freezing in here."
  - "U: You gave me a window of [8](StartTime) to [noon](EndTime) [today](Date) and no one showed."
  - "U: I paid [Ace Plumbing](Contractor) [$225](Amount) to fix the [hot water tank](Appliance=water_heater), will you reimburse me?"
  - "U: Does the plan cover stoves, or is that separate?"
  - "U: We'll be in Florida from [November 15](StartDate) until [April 1](EndDate), can you shut it off?"
  - "U: Your tech [Dwight](Person) was here for [ten minutes](Duration) and charged me [ninety-five dollars](Amount)."
  - "U: Nobody has read my [meter](Appliance) in [five months](Duration)."
  - "U: Can I get an extension until [the 23rd](EndDate) on the [170](Amount) I owe?"
  - "U: What exactly is a therm, anyway?"
  - "U: I'd like to compare what I used [last winter](Period), if you have that."
  - "U: I'm home after [3:30](StartTime) on [Wednesday](Date), could they come then?"
  - "U: Is the tune-up supposed to be [every year](Duration)? Because I've never had one."
  - "U: A man from [Direct Energy](Contractor) came to my door [yesterday](Date), is he with you?"
  - "U: I'm calling for my neighbor, [Mrs. Lombardi](Person), her [range](Appliance=stove) won't light."
  - "U: You billed me [Feb 2](StartDate) to [Mar 4](EndDate) but I didn't even live there."
  - "U: Can I pay at the grocery store like I used to?"
  - "U: the [water heater](Appliance=water_heater) bangs from about [5am](StartTime) till [7](EndTime)"
  - "U: I'd like to do the budget plan at [$110](Amount) [per month](Duration)."
  - "U: They need to be finished by [2 pm](EndTime) on [the 12th](Date), I work nights."
  - "U: [Monica](Person) told me [last week](Period) that the fee would come off."
  - "U: It's not the furnace, that's fine, it's the [meter](Appliance) that's ticking."
  - "U: Start my service on [Monday](StartDate), and is the deposit really [two hundred](Amount)?"
  - "U: I've been with you [22 years](Duration) and I've never been late once."
  - "U: My account number starts with 55, I can't read the rest."
  - "A: What hours would you be available?\nU: Anywhere between [ten](StartTime) and [two](EndTime) on [Friday](Date)."
  - "A: Who installed it?\nU: An outfit called [Baker and Sons](Contractor), back in [2021](Period)."
  - "A: How long have you been without heat?\nU: Going on [36 hours](Duration) now."
  - "A: How much were you overcharged?\nU: By my math it's [62.18](Amount), on the [December](Period) bill."
  - "A: Which appliance is giving you trouble?\nU: I don't know what it's called, it's down in the basement."
---
service: stride_shoe_shop_customer_queries
description: Refund and stock questions for a shoe retailer
slots:
  money_value: {descriptions: "Price or refund in question; value", type: amount, examples: "€70; 54.95; a hundred euro"}
  label: {descriptions: "Shoe brand or rival shop; company", kind: company, examples: "Nike; clarks; Schuh"}
  named: {descriptions: "Name of a person in the query; name", kind: person, examples: "Aoife; Mr Byrne; conor daly"}
  the_day: {descriptions: "The day of purchase, return or visit; date", type: date, examples: "Saturday; 3 May; yesterday"}
  starting: {descriptions: "Date a range starts; starting", type: date, examples: "Monday; 1 June; the 7th"}
  ending: {descriptions: "Date a range ends; ending", type: date, examples: "Sunday; 14 June; the 21st"}
  during: {descriptions: "Calendar period; during", kind: period, examples: "last month; August; next week"}
  elapsed: {descriptions: "Length of time or frequency; elapsed", kind: duration, examples: "six weeks; 14 days; every day"}
  pairs: {descriptions: "Number of pairs; count", type: integer, examples: "2; three; 10"}
  line: {descriptions: "Category of footwear; category", examples: "trainers; school shoes; wellies; sandals; hiking boots; slippers"}
  refund_to: {descriptions: "How a refund should be given; refund method", choices: "card; cash; store_credit"}
conversations:
  - "U: I bought [runners](line) off you on [Saturday](the_day) and the sole's coming away already."
  - "U: I sent back [two](pairs) pairs [three weeks ago](the_day) and I'm still owed [€130](money_value)."
  - "U: Will you be getting more [Birkenstock](label) in [next month](during)?"
  - "U: Could I have the [eighty euro](money_value) back in [cash](refund_to)?"
  - "U: Would a 39 be the same as a size 6?"
  - "U: Is the deal on [school shoes](line) from [the 10th](starting) to [the 31st](ending)?"
  - "U: I've only had these [Adidas](label) for [a month](elapsed) and they let in water."
  - "U: Can you keep [1](pairs) pair aside for [Siobhan Kehoe](named) until [Thursday](ending)?"
  - "U: [Sports Direct](label) has them for [45](money_value), do you price match?"
  - "U: I don't want a voucher, put it back on my [Visa](refund_to=card)."
  - "U: Do you measure children's feet or do I need an appointment?"
  - "U: What would you charge the club for [20](pairs) pairs of [football boots](line)?"
  - "U: I need a receipt for something I got in [March](during), it was about [€95](money_value)."
  - "U: Is it [28 days](elapsed) for returns, counting from [the 2nd](starting)?"
  - "U: [Declan](named) in your Cork shop said they'd be in [today](the_day)."
  - "U: I paid by card, is that why it's taking so long?"
  - "U: Have you any [sandals](line) for less than [thirty](money_value)?"
  - "U: I wear them [five days a week](elapsed), should [Ecco](label) not last longer than this?"
  - "U: A [credit note](refund_to=store_credit) is grand, I'll be back in [next week](during) anyway."
  - "U: I ordered one pair and you've charged me for [3](pairs)."
  - "U: What have I ordered between [1 September](starting) and [today](ending)?"
  - "U: Where exactly are you in the shopping centre?"
  - "U: They were a present from my aunt [Nuala](named), bought [last December](during)."
  - "U: The website took [59.99](money_value) on [the 18th](the_day) and never sent a confirmation."
  - "U: Are the [wellies](line) staying half price till [Sunday](ending)?"
  - "A: How would you like the refund?\nU: Back onto the [card](refund_to), please, all [72 euro](money_value) of it."
  - "A: What make are they?\nU: They're [Skechers](label), the [slip-ons](line)."
  - "A: How many pairs are you returning?\nU: [Two](pairs), they were both too tight in a 7."
  - "A: When did you get them?\nU: It was [the Friday before last](the_day), I'm nearly sure."
  - "A: How much did you pay for them?\nU: I haven't a clue, they were a gift."
