service: drovers_arms_pub_table_line
description: Tables at a country pub
slots:
  christian_name: {descriptions: "The customer's first name; first name", kind: first_name, examples: "Geoff; sian; Amara"}
  second_name: {descriptions: "The customer's surname; surname", kind: last_name, examples: "Tranter; ali; Llewellyn"}
  day_booked: {descriptions: "The day the table is wanted; day", type: date, examples: "Sunday; 12th May; tonight"}
  sitting: {descriptions: "The time the table is wanted; time", type: time, examples: "1pm; half twelve; 19:00"}
  heads: {descriptions: "How many are eating; numbers", examples: "4; ten; me and the missus; 2; my son and I; seven"}
conversations:
  - "U: Hiya, any chance you could fit [me and my other half](heads) in for a roast on [Sunday](day_booked)?"
  - "U: I'm ever so sorry but I've got to cancel [tonight](day_booked), it's under the name of [Pickering](second_name)."
  - "U: We're just finishing a walk and could be with you [in forty minutes](sitting), there's [5](heads) of us."
  - "U: Are muddy dogs allowed in the restaurant or only in the bar?"
  - "U: It's [Maureen](christian_name) [Stubbs](second_name) here, I've a table at [half one](sitting) and I need to add a chair."
  - "U: Could we come at [12](sitting) rather than 2, as Dad gets tired in the afternoon?"
  - "U: I'm after a table for [18](heads) people on [Friday the 20th](day_booked), it's after a funeral."
  - "U: Did my husband ring you? It would be under [Keith](christian_name) if he did."
  - "U: Is the quiz still on at 8 on Wednesdays?"
  - "U: I made a booking for [six](heads) at [six thirty](sitting) on [the 6th](day_booked) and I want to check it's there."
  - "U: Can I shift our lunch from this week to [next Saturday](day_booked), please?"
  - "U: table for [one](heads) please, [7ish](sitting), name of [dev](christian_name) [chauhan](second_name)"
  - "U: I need to cancel a booking but I can't think what day I made it for."
  - "U: Would you have room for [8](heads) adults on [Easter Monday](day_booked)?"
  - "U: [My neighbour and I](heads) thought we might pop in at [five to one](sitting)."
  - "A: How many of you will there be?\nU: Well, there's [me, my wife and her mother](heads)."
  - "A: What name is it, my love?\nU: It's [Barry](christian_name) [Entwistle](second_name), we've been in before."
  - "A: What time were you wanting to eat?\nU: The match finishes at five, so call it [quarter to six](sitting)."
  - "A: Can I take a surname for that?\nU: You can, it's [Cook](second_name), no e on the end."
  - "A: Which day are we talking about?\nU: [Tomorrow](day_booked), sorry, I should have said."
  - "A: And how many is the table for?\nU: Put down [fourteen](heads) and I'll ring if it changes."
  - "A: What's your first name?\nU: [Bronwen](christian_name), and the surname's [Rees](second_name)."
  - "A: What time would you like to move it to?\nU: Have you got anything a bit later on?"
  - "A: Whose name did you book in?\nU: I believe it was under the name of [Fiona](christian_name) [Garrick](second_name)."
  - "A: When were you thinking of coming?\nU: Pretty much now, say [in 5 minutes](sitting)."
  - "A: How many am I cancelling for?\nU: It was [4](heads) people, on [Thursday](day_booked) at [eight](sitting)."
  - "A: What day would you like the table?\nU: Before I say, do you do a vegan option?"
  - "A: I could do [2.45](sitting) if that's any use?\nU: Go on then, that'll do for [the three of us](heads). {sitting=2.45}"
  - "A: Who shall I say the table's for?\nU: Oh, just [Mick](christian_name), they all know me."
  - "A: What time shall I write down?\nU: Write down [1](sitting), and it's for [2](heads)."
---
service: starlite_cinema_hold_line
description: Hold cinema tickets for collection
slots:
  FirstName: {descriptions: "FirstName; Customer's first name", kind: first_name, examples: "Nora; elijah; Pooja"}
  LastName: {descriptions: "LastName; Customer's last name", kind: last_name, examples: "Becker; diaz; Whitfield"}
  ShowDate: {descriptions: "ShowDate; Date of the screening", type: date, examples: "today; Friday; Jan 17"}
  ShowTime: {descriptions: "ShowTime; Time of the screening", type: time, examples: "7:10; 9 pm; one forty"}
  Group: {descriptions: "Group; How many people need seats", examples: "2; five; me and my niece; 12; my roommate and I; three"}
  Film: {descriptions: "Film; Title of the movie", examples: "Casablanca; dune; Toy Story; Jaws; The Matrix; spirited away"}
conversations:
  - "U: Could you hold seats for [my son and me](Group) for [Jurassic Park](Film) [tonight](ShowDate)?"
  - "U: I have [4](Group) tickets under the name of [Rosalind](FirstName) [Oakes](LastName) and I need to cancel them."
  - "U: Is it too late to get into the one that starts [in 15 minutes](ShowTime)?"
  - "U: Is Alien too scary for a 12 year old, do you think?"
  - "U: Our sitter is running late, so can we trade the 6:20 for the [9:05](ShowTime)?"
  - "U: I want to bring [twenty](Group) campers to see [Paddington](Film) on [July 11th](ShowDate)."
  - "U: hi this is [andre](FirstName) [boateng](LastName), did my seats for [saturday](ShowDate) go through"
  - "U: Do you validate parking for the garage on 5th Street?"
  - "U: I'd like [2](Group) adults for [1917](Film) at [8:00](ShowTime), please."
  - "U: We can't come Friday after all, so please move us to [Monday](ShowDate)."
  - "U: There should be something waiting at the window for [Lieberman](LastName)."
  - "U: It's [just me](Group), and I'd like the [noon](ShowTime) show [tomorrow](ShowDate)."
  - "U: I saw Vertigo there last week and the sound was way too loud."
  - "U: Can you change my hold to [six](Group) people? Two more want to come."
  - "U: Please release the [3:30 pm](ShowTime) seats for [Imani](FirstName) on [the 9th](ShowDate)."
  - "A: Which movie would you like to see?\nU: We wanted to see [Amelie](Film), the French one."
  - "A: What's your first name?\nU: It's [Amelie](FirstName), with an i-e."
  - "A: How many seats should I hold?\nU: Let's see, it's [my boyfriend and me](Group)."
  - "A: What showtime did you want?\nU: I think the paper said [four fifteen](ShowTime), so that one."
  - "A: What name will you pick them up under?\nU: Put them under [Grant](FirstName) [Douglas](LastName), please."
  - "A: And the last name?\nU: The last name is [Grant](LastName)."
  - "A: What day is this for?\nU: It's for [this coming Sunday](ShowDate), [3](Group) people."
  - "A: How many people are coming?\nU: Do I need a ticket for a baby on my lap?"
  - "A: What time works best?\nU: It really doesn't matter as long as it's [today](ShowDate). {ShowTime=dontcare}"
  - "A: Which tickets did you want to exchange?\nU: The [Rocky](Film) ones, for [Wednesday](ShowDate) at [7](ShowTime)."
  - "A: May I have your full name?\nU: Yes, my name is [Thanh](FirstName) [Pham](LastName)."
  - "A: How large is the group?\nU: We're going to be [nine](Group) all together."
  - "A: Which date would you like?\nU: I'll have to check with my wife and call you back."
  - "A: Is the hold under your own name?\nU: No, it's under my coworker, Mr. [Petrosyan](LastName)."
  - "A: When do you want to come in?\nU: [Two days from now](ShowDate), the [10:40 am](ShowTime) one."
---
service: lotus_loft_yoga_mat_line
description: Reserve mats in a yoga or fitness class
slots:
  nm1: {descriptions: "first name of the member; given name", kind: first_name, examples: "Tess; arjun; Marisol"}
  nm2: {descriptions: "last name of the member; family name", kind: last_name, examples: "Larkin; singh; Dubois"}
  dte: {descriptions: "date of the class; date", type: date, examples: "Tuesday; 4 Feb; tomorrow"}
  tme: {descriptions: "time of the class; time", type: time, examples: "6am; 17:45; nine thirty"}
  ppl: {descriptions: "people attending; how many", examples: "1; two; my mum and I; 5; me and a colleague; four"}
  cls: {descriptions: "kind of class; class", choices: "vinyasa; yin; pilates; prenatal"}
conversations:
  - "U: Is there space for [my daughter and me](ppl) in [pilates](cls) on [Monday](dte)?"
  - "U: I've hurt my back, so take me out of the [6.30am](tme) [tomorrow](dte), it's [Hollie](nm1) [Vance](nm2)."
  - "U: What's the difference between yin and vinyasa, for a total beginner?"
  - "U: Could I sneak into the class [in twenty minutes](tme) if I leave now?"
  - "U: I'd like to book [3](ppl) adults into [yin](cls) for [the 28th](dte)."
  - "U: I think I'm booked under my maiden name, which is [Castellanos](nm2)."
  - "U: Can I do the [7pm](tme) instead, because I won't be out of work by 5?"
  - "U: I'm 22 weeks along and I'd like the [pregnancy](cls=prenatal) class [this Thursday](dte)."
  - "U: Do you lend out mats or should I buy my own?"
  - "U: Hi, [Sanjay](nm1) here, I want to bring a mate so that's [two](ppl) for [tonight](dte)."
  - "U: Please move the booking under the name of [Erin](nm1) [McTavish](nm2) to [Saturday](dte)."
  - "U: Is Joanna still teaching, or has she left?"
  - "U: We're [a group of six](ppl) from the office and we'd like [12:15](tme)."
  - "U: not pilates this time, put me in [vinyasa](cls) at [8](tme)"
  - "U: I need to cancel [one](ppl) spot on [3rd March](dte), sorry for the short notice."
  - "A: Is it just yourself coming?\nU: No, it'll be [my husband and I](ppl), he's finally agreed."
  - "A: What name is your membership under?\nU: It's under [Dawn](nm1) [Winter](nm2)."
  - "A: Which class time would you like?\nU: The [quarter past seven](tme) would suit me best."
  - "A: Could I get your last name?\nU: Sure, it's [Achterberg](nm2), shall I spell that?"
  - "A: Which day do you want to come?\nU: Let's try [Wednesday week](dte), I'm away until then."
  - "A: How many mats should I put out?\nU: There'll be [4](ppl) of us, all first timers."
  - "A: And your first name is?\nU: [Sky](nm1), just like it sounds."
  - "A: Which class are you interested in?\nU: Which one is best for bad knees?"
  - "A: What time were you booked for?\nU: I was in the [10](tme), on [Sunday](dte)."
  - "A: Who am I booking in?\nU: [lucia](nm1) [ferreira](nm2), and it's [only me](ppl)"
  - "A: What date would you like instead?\nU: How about [the first of next month](dte)?"
  - "A: How many people is it for?\nU: I'm still trying to talk my friends into it."
  - "A: There's a spot in [yin](cls) at [8pm](tme), would you like it?\nU: No thanks, that's past my bedtime."
  - "A: Can I have your name, please?\nU: Of course, it's Miss [Adebayo](nm2)."
  - "A: When would you like to practise?\nU: [This evening](dte) at [5:45](tme), if it's not full."
---
service: clearspring_water_billing_queries
description: Water company billing and supply enquiries
slots:
  value: {descriptions: "Monetary value; £", type: amount, examples: "£33; 410.75; ninety pounds"}
  org: {descriptions: "Organisation named; org", kind: company, examples: "Barclays; homeserve; Dyno-Rod"}
  name: {descriptions: "Person named; name", kind: person, examples: "Colin Ward; Mrs Afzal; jenny"}
  d: {descriptions: "Single date; date", type: date, examples: "Monday; 7 June; yesterday"}
  d_start: {descriptions: "Start date; from date", type: date, examples: "1 April; the 2nd; Friday"}
  d_end: {descriptions: "End date; to date", type: date, examples: "30 September; the 16th; Sunday"}
  d_period: {descriptions: "Calendar period; period", kind: period, examples: "last summer; May; this year"}
  dur: {descriptions: "Duration or frequency; dur", kind: duration, examples: "three days; twice a year; 10 months"}
  t_start: {descriptions: "Start time; from time", type: time, examples: "8am; ten; 13:30"}
  t_end: {descriptions: "End time; to time", type: time, examples: "4pm; noon; 18:00"}
  occupants: {descriptions: "Number of people living at the property; occupants", type: integer, examples: "1; four; 2"}
conversations:
  - "U: How can the bill be [£612](value) when there's only [two](occupants) of us living here?"
  - "U: The card says the water's off from [9](t_start) till [3](t_end) on [Wednesday](d), is that still right?"
  - "U: We've had brown water coming out of the tap for [four days](dur)."
  - "U: I only rented the place from [10 January](d_start) to [9 July](d_end), so the rest isn't mine."
  - "U: Is there a hosepipe ban on at the moment?"
  - "U: I've had a letter from [Lowell](org) saying I owe you [three hundred and six pounds](value)."
  - "U: My father, [Stanley Cope](name), passed away on [the 2nd](d) and I need to close his account."
  - "U: Could I pay [£20](value) [a fortnight](dur) until [the end of March](d_end)?"
  - "U: Why did we use so much more in [July](d_period)?"
  - "U: There's been no pressure since [6 o'clock](t_start) [this morning](d)."
  - "U: I've changed banks to [Nationwide](org), will the direct debit move on its own?"
  - "U: Would a meter be cheaper for a household of [5](occupants)?"
  - "U: There's water bubbling up outside number 40, I thought you should know."
  - "U: I'd like the refund of [74.10](value) that I was promised [last month](d_period)."
  - "U: Do you only read the meter [every six months](dur)?"
  - "U: The new tenant is [Agnieszka Lis](name) and she's there from [Saturday](d_start)."
  - "U: Someone will be in until [half four](t_end), but not after that."
  - "U: I paid [Pimlico Plumbers](org) [£180](value) and it turned out to be your pipe."
  - "U: Can you tell me where my stopcock is likely to be?"
  - "U: can i have a payment break for [2 months](dur) from [1st feb](d_start)"
  - "U: Your drilling went on from [11pm](t_start) to [2am](t_end) and none of us slept."
  - "U: What's it going up to [next year](d_period)?"
  - "U: Can I change my payment day from the 1st to [the 15th](d)?"
  - "U: My lodger [Tariq](name) has moved out, so it's down to [1](occupants) person."
  - "U: I'd like my usage for [April 1](d_start) through [today](d_end), please."
  - "A: How many people live at the property?\nU: There's [six](occupants) of us, counting the baby."
  - "A: How long has it been leaking?\nU: I'd say [a good week](dur), maybe longer."
  - "A: When could our technician call?\nU: [Friday](d), any time from [noon](t_start) to [five](t_end)."
  - "A: Whose name is on the bill?\nU: It's addressed to [Mr P Donnelly](name)."
  - "A: What date did you move in?\nU: I'd need to dig out the tenancy agreement."
---
service: fibrelink_home_bill_queries
description: Broadband and landline account questions
slots:
  disputedAmount: {descriptions: "The money that the caller is querying; amount", type: amount, examples: "$59; 12.50; eighty dollars"}
  providerName: {descriptions: "Another provider or service mentioned; company", kind: company, examples: "Telstra; optus; Foxtel"}
  personName: {descriptions: "A person mentioned by name; person", kind: person, examples: "Kylie; Mr Tan; brett nolan"}
  eventDate: {descriptions: "The day something happened or is to happen; date", type: date, examples: "Tuesday; 9 March; today"}
  periodStart: {descriptions: "The first day of a run of days; start", type: date, examples: "the 1st; Monday; 4 May"}
  periodEnd: {descriptions: "The last day of a run of days; end", type: date, examples: "the 30th; Thursday; 18 May"}
  calendarPeriod: {descriptions: "A whole week, month or year; calendar period", kind: period, examples: "last week; April; next month"}
  timeSpan: {descriptions: "A length of time, or how often; span", kind: duration, examples: "24 months; every night; an hour"}
  timeOfDay: {descriptions: "A moment on the clock; time", type: time, examples: "8pm; 10:15; midday"}
  occurrences: {descriptions: "How many times, calls or bills; number", type: integer, examples: "3; nine; 14"}
  chargeType: {descriptions: "What the charge is for; category of charge", examples: "line rental; installation; late fee; international calls; modem hire; exit fee"}
conversations:
  - "U: Yeah, I've been slugged [$99](disputedAmount) for [installation](chargeType) and I was told it was free."
  - "U: The net drops out [every evening](timeSpan) at about [7](timeOfDay), it's driving me mad."
  - "U: We had nothing from [the 12th](periodStart) to [the 17th](periodEnd), do I get a credit for that?"
  - "U: If I go over to [Aussie Broadband](providerName) [next month](calendarPeriod), what's the [exit fee](chargeType)?"
  - "U: There are [11](occurrences) calls on here from [Sunday](eventDate) that none of us made."
  - "U: Which of the lights on the modem is meant to be green?"
  - "U: [Jarrod](personName) said he'd ring me back at [3pm](timeOfDay) [yesterday](eventDate) and he never did."
  - "U: Can you give me till [Friday week](periodEnd) to find the [hundred and ten dollars](disputedAmount)?"
  - "U: What did the [overseas calls](chargeType) come to in [December](calendarPeriod)?"
  - "U: I've been a customer for [fifteen years](timeSpan) and new people get a better deal."
  - "U: I never signed up for [Kayo](providerName), so why's it on my bill?"
  - "U: I'm on the 50 plan, is that quick enough for gaming?"
  - "U: I'd like my daughter [Simone Aquilina](personName) to be able to speak for me."
  - "U: You've sent [two](occurrences) bills [this month](calendarPeriod), which one do I pay?"
  - "U: Put the service on hold from [1 June](periodStart) for [six weeks](timeSpan), we're going up north."
  - "U: paid [79.95](disputedAmount) on [the 3rd](eventDate) and its still showing overdue"
  - "U: It isn't the rental I mind, it's the [paper bill fee](chargeType) of [$2.20](disputedAmount)."
  - "U: The landline has been dead since [Thursday](periodStart) and Mum relies on it."
  - "U: Do you have a shop anywhere near Geelong?"
  - "U: Can the tech come at [8.30](timeOfDay) on [the 21st](eventDate) instead?"
  - "U: I've restarted it [five](occurrences) times and been on hold [50 minutes](timeSpan)."
  - "U: My discount was supposed to last until [30 November](periodEnd)."
  - "U: [TPG](providerName) will do it for [65](disputedAmount), so what can you offer?"
  - "U: Could you email me the bills for [last financial year](calendarPeriod)?"
  - "U: Hello, can you hear me all right, or is it cutting out?"
  - "A: What time did the connection go down?\nU: It'd have been [ten past nine](timeOfDay), [last night](eventDate)."
  - "A: Which charge are you asking about?\nU: The [reconnection](chargeType) one, for [forty dollars](disputedAmount)."
  - "A: How many times has it happened?\nU: At least [7](occurrences) since [Monday](periodStart)."
  - "A: Who were you with before us?\nU: We were with [iiNet](providerName) up until [14 August](periodEnd)."
  - "A: Which month's bill is it?\nU: Hang on, I've left it out in the car."
---
service: freshway_grocer_loyalty_queries
description: Supermarket loyalty and receipt questions
slots:
  spend: {descriptions: "Money spent, owed or saved; spend", type: amount, examples: "£50; 8.40; twenty pounds"}
  partner: {descriptions: "Partner firm or brand; partner", kind: company, examples: "Esso; boots; Heinz"}
  member: {descriptions: "Name of a cardholder or other person; who", kind: person, examples: "Pat Lomax; Mrs Okafor; dean"}
  visit_date: {descriptions: "Day of a single visit or delivery; when", type: date, examples: "Saturday; 2 Nov; today"}
  valid_from: {descriptions: "Date something runs from; from", type: date, examples: "Monday; 1 Dec; the 8th"}
  valid_to: {descriptions: "Date something runs to; to", type: date, examples: "Sunday; 24 Dec; the 22nd"}
  timeframe: {descriptions: "Week, month or year asked about; timeframe", kind: period, examples: "this week; June; last year"}
  every_or_for: {descriptions: "Frequency or length of time; every or for", kind: duration, examples: "weekly; three months; 10 days"}
  points: {descriptions: "Number of loyalty points; points", type: integer, examples: "500; 1200; two hundred"}
  aisle: {descriptions: "Category of shopping; category", examples: "wine; baby things; fresh fruit; frozen food; toiletries; bakery"}
conversations:
  - "U: I spent [£84](spend) on [Saturday](visit_date) and not a single point has gone on."
  - "U: What would [2500](points) points get me at [Cineworld](partner)?"
  - "U: Is the offer on [wine](aisle) running until [Sunday](valid_to)?"
  - "U: Could you add my partner, [Joss Whitmore](member), to the same card?"
  - "U: How much have I saved with the card [this year](timeframe)?"
  - "U: I shop with you [twice a week](every_or_for) and I never get any coupons."
  - "U: My card has snapped in half, can I still use it?"
  - "U: I need copies of my receipts from [6 May](valid_from) to [20 May](valid_to) for work."
  - "U: [Four hundred](points) points vanished off my account [yesterday](visit_date)."
  - "U: I filled up at [Shell](partner) for [sixty pounds](spend), does that count?"
  - "U: What am I spending on [meat](aisle) in a typical shop, going by [March](timeframe)?"
  - "U: The voucher says it starts on [the 14th](valid_from), can't I use it sooner?"
  - "U: I've been waiting [three weeks](every_or_for) for my [£10](spend) voucher."
  - "U: Why have you moved the eggs to aisle 12?"
  - "U: can i give [1000](points) of my points to [sandra](member)"
  - "U: You overcharged me [2.75](spend) on the [cheese](aisle) [this morning](visit_date)."
  - "U: Does the delivery pass last [six months](every_or_for) from [today](valid_from)?"
  - "U: Was it double points on [Cadbury](partner) [last week](timeframe)?"
  - "U: I'd like to stop getting the text messages, please."
  - "U: The app says [310](points) but I'm sure it was 900 before."
  - "U: Hold my deliveries between [Friday](valid_from) and [the 29th](valid_to), I'm having an operation."
  - "U: A lady called [Yvonne](member) said I'd get [a fiver](spend) back."
  - "U: Is there anything coming up on [pet food](aisle) in [January](timeframe)?"
  - "U: I forgot to scan my card on [the 11th](visit_date), is it too late?"
  - "U: Do the points ever run out if you don't use them?"
  - "A: How much did the shop come to?\nU: It came to [112.30](spend), mostly [cleaning stuff](aisle)."
  - "A: How many points are missing?\nU: I make it about [150](points), all from [Tuesday](visit_date)."
  - "A: What's the expiry date on the coupon?\nU: It says [31/10](valid_to) at the bottom."
  - "A: How often do you shop with us?\nU: Usually [every ten days](every_or_for) or so."
  - "A: Which day were you in the store?\nU: It wasn't me that went, so I'm not sure."
