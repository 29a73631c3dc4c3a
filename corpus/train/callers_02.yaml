service: saffron_court_dining_line
description: Restaurant bookings taken over the phone
slots:
  forename: {descriptions: "Forename; The booker's first name", kind: first_name, examples: "Alice; ravi; Tomasz"}
  surname: {descriptions: "Surname; The booker's last name", kind: last_name, examples: "Nguyen; holt; Fitzgerald"}
  booking_date: {descriptions: "Date; Which day they will dine", type: date, examples: "tonight; 5 April; next Sunday"}
  booking_time: {descriptions: "Time; When they will arrive", type: time, examples: "8; 12:45; seven fifteen"}
  covers: {descriptions: "Number of diners; Size of the party in the caller's words", examples: "2; five; me and my mum; 16; my friend and I; three"}
conversations:
  - "U: I booked for [4](covers) people on [Monday](booking_date) but something has come up."
  - "U: Can I reserve for [myself and my fiancée](covers) on [Valentine's Day](booking_date)?"
  - "U: The reservation is under the name of [Winston](forename) [Achebe](surname)."
  - "U: Would there be a table [in an hour and a half](booking_time)?"
  - "U: Is there anything on the menu for someone who can't eat gluten?"
  - "U: I'd like to come at [18:00](booking_time) instead of 19:30."
  - "U: A party of [thirteen](covers), [two weeks from Friday](booking_date), is it doable?"
  - "U: Good evening, my name is [Ingrid](forename) [Solberg](surname) and I wish to cancel."
  - "U: Can you check if [Delgado](surname) is down for [today](booking_date)?"
  - "U: I'll be eating [alone](covers), at about [twenty past twelve](booking_time)."
  - "U: We ate with you on Tuesday and I'd like to thank our waiter, Marco."
  - "U: need a table for [2](covers) at [2](booking_time) on [the 2nd](booking_date)"
  - "U: Please take off the [8 p.m.](booking_time) booking for [Lashawn](forename) [Pruitt](surname) on [May 30](booking_date)."
  - "U: Is it possible to sit by the window?"
  - "U: I'm bringing my in-laws, so we'll be [six](covers) in total [tomorrow night](booking_date)."
  - "A: For how many people?\nU: [My wife, my son and me](covers)."
  - "A: What is your last name?\nU: My last name is [Szabo](surname)."
  - "A: What is your first name?\nU: [wendell](forename)"
  - "A: Under what name was it booked?\nU: It's either under my name or, no, it's [Harriet](forename) [Boon](surname)."
  - "A: At what time?\nU: [9](booking_time) would be good."
  - "A: How many guests are you expecting?\nU: I'm expecting [9](covers), maybe bring a spare chair."
  - "A: On which day would you like to dine?\nU: Are you open on bank holidays?"
  - "A: What time was the reservation for?\nU: It was for [11:30 in the morning](booking_time)."
  - "A: Who is the table for, please?\nU: The name's [Kapoor](surname), first name [Anjali](forename)."
  - "A: Which day shall I look at?\nU: Try [this coming Wednesday](booking_date) for [five](covers) adults."
  - "A: How many seats do you need?\nU: We'll be there at [quarter past eight](booking_time)."
  - "A: What time would be best for you?\nU: Any time at all, we're easy. {booking_time=dontcare}"
  - "A: Can I have your name?\nU: Ms. [Thibodeaux](surname)."
  - "A: Is that still for [four](covers) people?\nU: No, it's only [her and me](covers) now."
  - "A: When should we expect you?\nU: We should get there [in 15 mins](booking_time)."
---
service: regent_playhouse_box_office_line
description: Hold, exchange or return theatre tickets
slots:
  patron_first: {descriptions: "Patron's first name; first", kind: first_name, examples: "Edith; jamal; Noor"}
  patron_last: {descriptions: "Patron's last name; last", kind: last_name, examples: "Sinclair; wu; Papadakis"}
  perf_date: {descriptions: "Date of the performance; show date", type: date, examples: "Thursday; 19 Nov; tomorrow"}
  perf_time: {descriptions: "Time the performance starts; curtain", type: time, examples: "7.30; 2pm; eight"}
  party: {descriptions: "How many are attending; tickets for", examples: "2; four; my sister and I; 25; me and the wife; one"}
  show: {descriptions: "Title of the production; show", examples: "Hamlet; the mousetrap; Blood Brothers; Swan Lake; Cabaret; aladdin"}
conversations:
  - "U: Have you [two](party) seats left for [Macbeth](show) [tonight](perf_date)?"
  - "U: I'm returning tickets held in the name of [Beatrice](patron_first) [Ng](patron_last)."
  - "U: [My granddaughter and I](party) would love to see [The Nutcracker](show) on [the 23rd](perf_date)."
  - "U: How long is the interval, and is there a bar upstairs?"
  - "U: Can I swap my evening tickets for the [2.30](perf_time) on [Saturday](perf_date)?"
  - "U: I'm a teacher bringing [28](party) pupils to [An Inspector Calls](show)."
  - "U: is there anything left for the one starting [in 25 minutes](perf_time)"
  - "U: Hello, [Lionel](patron_first) [Crabtree](patron_last) speaking, I've mislaid my tickets for [Friday](perf_date)."
  - "U: Is Judi Dench really going to be in it?"
  - "U: We can't do the 4th any more, so could we come on [the 11th](perf_date)?"
  - "U: I'd like [3](party) adults for [Annie](show), under [Walsh](patron_last)."
  - "U: Cancel the [7:45](perf_time) on [June 2nd](perf_date) for me, would you, I'm in hospital that week."
  - "U: I paid £48 a seat and I'm behind a pillar."
  - "U: A ticket for [just myself](party), [next Tuesday](perf_date) at [seven](perf_time)."
  - "U: My friend [Oksana](patron_first) booked it, it'll be in her name."
  - "A: Which show would you like to see?\nU: [Oliver](show), if it isn't sold out."
  - "A: What's your first name, please?\nU: It's [Oliver](patron_first)."
  - "A: And your surname for the envelope?\nU: [Oliver](patron_last), like the chef."
  - "A: How many tickets would you like?\nU: Enough for [me and both my parents](party)."
  - "A: Which performance are you booked for?\nU: The [3pm](perf_time) on [Sunday 7th](perf_date)."
  - "A: What name will you be collecting under?\nU: [francesca](patron_first) [di maggio](patron_last)"
  - "A: Which date would you prefer?\nU: When does the run finish?"
  - "A: How many are in your party?\nU: There'll be [eight](party) ladies from the book club."
  - "A: What time would you like to see it?\nU: The [eight](perf_time), please."
  - "A: I can do [Wednesday](perf_date) or [Thursday](perf_date). Which suits?\nU: The first one's better for us. {perf_date=Wednesday}"
  - "A: Who made the original booking?\nU: I did, [Hamish](patron_first) [MacLeod](patron_last), for [5](party) people."
  - "A: When would you like to come?\nU: Let's go for [New Year's Eve](perf_date)."
  - "A: How many seats are you returning?\nU: Would I get money back or only a credit note?"
  - "A: Could I take a name?\nU: Reverend [Amadi](patron_last) will do."
  - "A: What day are your tickets for?\nU: They're for [today](perf_date), for [les mis](show)."
---
service: clay_corner_class_line
description: Places in pottery classes
slots:
  first: {descriptions: "first name; What the student is called", kind: first_name, examples: "Zoe; mateo; Aisling"}
  last: {descriptions: "last name; The student's surname", kind: last_name, examples: "Baptiste; cole; Yamamoto"}
  when_day: {descriptions: "class date; Day of the class", type: date, examples: "Monday; Sept 12; tomorrow"}
  when_time: {descriptions: "class time; Hour at which the class starts", type: time, examples: "10am; six thirty; 14:00"}
  attendees: {descriptions: "group size; How many people are coming", examples: "1; three; my daughter and I; 10; me plus one; two"}
conversations:
  - "U: Could [my flatmate and I](attendees) join the class on [Thursday](when_day)?"
  - "U: I signed up as [Peggy](first) [Underwood](last) and I need to drop out."
  - "U: Do I need to bring an apron or anything?"
  - "U: It's a hen do, [11](attendees) women, [the last Saturday in May](when_day)."
  - "U: I'm down for 10 but can I come to the [1 pm](when_time) one?"
  - "U: any chance of a spot [this morning](when_day) for [one](attendees) person"
  - "U: G'day, it's [Lachlan](first), I won't make it in [tomorrow](when_day)."
  - "U: When will the bowl I made on the 3rd be ready?"
  - "U: Kindly reserve [4](attendees) places on [16/10](when_day) in the name of [Subramanian](last)."
  - "U: Could I still get into the class that begins [in five minutes](when_time)?"
  - "U: Move [Dara](first) [Quinlan](last) to [Tuesday next week](when_day), please, at [half ten](when_time)."
  - "U: Is it $45 each or for the pair?"
  - "U: My boyfriend's backed out so it's [just me](attendees) at [6](when_time)."
  - "U: I'd like to book something for [Mother's Day](when_day)."
  - "U: I want to cancel for [two](attendees) people at [5:00 pm](when_time) on [April 9](when_day)."
  - "A: Who's coming along?\nU: [Me, my sister and her friend](attendees)."
  - "A: What name did you register with?\nU: [Summer](first) [Day](last), and yes that's really my name."
  - "A: Which day would you like?\nU: I work Mondays, so [Wednesday](when_day)."
  - "A: What time do you want to come?\nU: I'd prefer [eleven](when_time) if there's space."
  - "A: How many wheels should I set aside?\nU: We're a group of [seven](attendees)."
  - "A: Could I get your family name?\nU: It's [Hosseini](last), with two s's."
  - "A: And what should we call you?\nU: Everybody calls me [April](first)."
  - "A: What date is your class?\nU: Give me a moment and I'll look in my diary."
  - "A: How many places do you need?\nU: [2](attendees) adults, for [the day after next](when_day)."
  - "A: Your first and last name, please?\nU: [Jean-Luc](first) [Moreau](last)"
  - "A: What time is the class you're cancelling?\nU: It's the [7 o'clock](when_time) [tonight](when_day)."
  - "A: How many people is that for?\nU: Do children count, or can they just watch?"
  - "A: Would [Saturday](when_day) work for you?\nU: Not Saturday, I'm afraid, I'm away."
  - "A: May I ask who's calling?\nU: This is [nkechi](first) [obi](last), calling about [Friday](when_day)."
  - "A: When would you like to start?\nU: [January 12th](when_day) at [9.30am](when_time) sounds right."
---
service: summit_credit_card_queries
description: Credit card customer service
slots:
  amt: {descriptions: "amt; Money figure in the question", type: amount, examples: "$200; 19.95; fifty dollars"}
  merchant: {descriptions: "merchant; Shop or firm on the statement", kind: company, examples: "Walmart; uber; Delta"}
  who: {descriptions: "person; Someone named, such as an additional cardholder", kind: person, examples: "Tina Alvarez; greg; Mr Park"}
  dt: {descriptions: "date; One specific day", type: date, examples: "Aug 4; yesterday; the 17th"}
  start_dt: {descriptions: "start date; From when", type: date, examples: "Jan 1; Monday; the 5th"}
  end_dt: {descriptions: "end date; Until when", type: date, examples: "Jan 31; Sunday; the 25th"}
  period: {descriptions: "calendar period; A named week, month or year", kind: period, examples: "last month; December; this week"}
  span: {descriptions: "time span; Length of time or repeat interval", kind: duration, examples: "18 months; weekly; 5 days"}
  tm: {descriptions: "time; Time of day", type: time, examples: "3am; 14:20; noon"}
  n: {descriptions: "count; How many charges, cards or payments", type: integer, examples: "2; five; 8"}
  spend_type: {descriptions: "category; What sort of purchases", examples: "gas; dining; groceries; airfare; subscriptions; home improvement"}
conversations:
  - "U: Somebody used my card at [Best Buy](merchant) at [2:40 am](tm) for [$899](amt)."
  - "U: Could you raise my limit to [six thousand dollars](amt)?"
  - "U: What did I put on the card for [restaurants](spend_type) in [June](period)?"
  - "U: I'm traveling from [the 10th](start_dt) till [the 24th](end_dt), so don't block me."
  - "U: [Lyft](merchant) billed me [three](n) times on [Saturday](dt)."
  - "U: I'd like a card for my husband, [Raymond Tso](who)."
  - "U: Is the zero percent good for the whole [15 months](span)?"
  - "U: Where do I find the security code?"
  - "U: I paid at [4:55](tm) [yesterday](dt) and you still hit me with [$29](amt)."
  - "U: list my [10](n) biggest purchases [this year](period)"
  - "U: How much has [Becca](who) spent at [Sephora](merchant) since [Thanksgiving](start_dt)?"
  - "U: Set up [150](amt) [a month](span) beginning [February 1st](start_dt)."
  - "U: The new card was due [last Wednesday](dt) and it's not here."
  - "U: Keep it frozen until [Friday](end_dt) in case it turns up."
  - "U: My card ends in 4471, is that the one with the miles?"
  - "U: Did I get cash back on [groceries](spend_type) [last quarter](period)?"
  - "U: Anything over [100 dollars](amt) between [5/1](start_dt) and [5/15](end_dt)?"
  - "U: I canceled [Peloton](merchant) and they keep charging me [every four weeks](span)."
  - "U: I've missed [2](n) payments and I'm worried about my score."
  - "U: That [$12](amt) has been pending for [over a week](span)."
  - "U: Can you explain what APR actually means?"
  - "U: It wasn't Target, sorry, it was [Costco](merchant), on [the 3rd](dt)."
  - "U: I want my [hotel](spend_type) charges up through [December 31](end_dt)."
  - "U: Have someone call me [tomorrow](dt) at [ten](tm) about this."
  - "U: Why was there interest in [the past two months](period)?"
  - "A: Which merchant is the charge from?\nU: It says [Wayfair](merchant), [two forty-nine](amt)."
  - "A: How many charges don't you recognize?\nU: [Four](n), all of them [this week](period)."
  - "A: From what date should I start looking?\nU: Go back to [July 20](start_dt)."
  - "A: Who else has a card on the account?\nU: Only [Denise Holloway](who), my mother."
  - "A: How much was it for?\nU: I don't have the receipt on me, sorry."
---
service: northgrid_energy_account_queries
description: Gas and electricity account enquiries
slots:
  sum_mentioned: {descriptions: "The sum of money that the customer brings up; sum", type: amount, examples: "£95; 210 pounds; 64.20"}
  other_supplier: {descriptions: "An energy firm other than us; supplier", kind: company, examples: "Octopus; EDF; scottish power"}
  named_person: {descriptions: "A person the customer names; name", kind: person, examples: "Alan Frith; Mrs Begum; carol"}
  specific_day: {descriptions: "The one day that the question is about; day", type: date, examples: "Tuesday; 8 Jan; today"}
  range_begins: {descriptions: "The day a stretch of days begins; beginning", type: date, examples: "1 October; Monday; the 6th"}
  range_ends: {descriptions: "The day a stretch of days ends; ending", type: date, examples: "31 December; Friday; the 27th"}
  billing_period: {descriptions: "The month, season or year in question; period", kind: period, examples: "last winter; March; this month"}
  duration_or_frequency: {descriptions: "How long it lasted or how often it happens; length", kind: duration, examples: "6 hours; quarterly; two days"}
  hour_from: {descriptions: "The time of day something starts; from hour", type: time, examples: "8am; midnight; 13:00"}
  hour_to: {descriptions: "The time of day something ends; to hour", type: time, examples: "noon; 6pm; 07:00"}
  fuel: {descriptions: "Which supply is meant; fuel", choices: "gas; electricity"}
conversations:
  - "U: You've put my direct debit up to [£187](sum_mentioned) and I want to know why."
  - "U: The [power](fuel=electricity) was off from [6pm](hour_from) to [half past ten](hour_to) [last night](specific_day)."
  - "U: How much [gas](fuel) did we get through in [January](billing_period)?"
  - "U: I left [British Gas](other_supplier) on [the 12th](specific_day) and they're still billing me."
  - "U: The flat was empty from [2 July](range_begins) to [30 August](range_ends)."
  - "U: Can I be billed [every three months](duration_or_frequency) rather than monthly?"
  - "U: I keep getting letters for a [Mr Tadeusz Wrona](named_person) who doesn't live here."
  - "U: Which number on the meter am I meant to read?"
  - "U: I waited in for [five hours](duration_or_frequency) on [Monday](specific_day) and nobody came."
  - "U: is the [electric](fuel=electricity) cheaper after [11](hour_from)"
  - "U: I'm [three hundred pounds](sum_mentioned) in credit, can I have it back?"
  - "U: Is my price fixed until [31 March](range_ends)?"
  - "U: My reading is 48213, if that's any use."
  - "U: [Ovo](other_supplier) quoted me [£1,400](sum_mentioned) [a year](duration_or_frequency)."
  - "U: Put the account in [Shirin Daneshvar](named_person)'s name from [next Friday](range_begins)."
  - "U: Why is [this quarter](billing_period) so much dearer than usual?"
  - "U: The engineer can come [Thursday](specific_day) between [9](hour_from) and [1](hour_to)."
  - "U: We've had no [gas](fuel) since [Sunday](range_begins) and I've a baby in the house."
  - "U: I topped up [a tenner](sum_mentioned) [this morning](specific_day) and it's not showing."
  - "U: Are you the ones digging up the road?"
  - "U: It trips [twice a day](duration_or_frequency) ever since the smart meter went in."
  - "U: I'm only at home until [2.30](hour_to) [tomorrow](specific_day)."
  - "U: Send me the [electricity](fuel) bills for [2026](billing_period), please."
  - "U: I was promised [£50](sum_mentioned) by someone called [Darren](named_person)."
  - "U: bill covers [14 nov](range_begins) - [13 dec](range_ends) but its all estimated"
  - "A: Who is your current supplier?\nU: We've been with [E.ON](other_supplier) for [nine years](duration_or_frequency)."
  - "A: When did the supply go off?\nU: At [4ish](hour_from), and it stayed off till [7](hour_to)."
  - "A: What can you afford to pay?\nU: Maybe [20](sum_mentioned) [a week](duration_or_frequency)."
  - "A: Is it about your gas or your electricity?\nU: Neither really, I can't get on the website."
  - "A: Which bill do you mean?\nU: [Last month](billing_period)'s, the [£240](sum_mentioned) one."
---
service: grand_meridian_guest_relations_queries
description: Guest relations line of a city hotel
slots:
  stay_start: {descriptions: "Day the stay begins; arrival", type: date, examples: "Monday; 2 April; the 16th"}
  stay_end: {descriptions: "Day the stay ends; departure", type: date, examples: "Thursday; 6 April; the 20th"}
  one_date: {descriptions: "A single day on which something happens; date", type: date, examples: "yesterday; Sunday; 5 April"}
  cal_period: {descriptions: "A month, week or weekend; period", kind: period, examples: "this weekend; May; next month"}
  how_long: {descriptions: "Number of nights or other length of time; duration", kind: duration, examples: "two nights; 3 hours; a week"}
  hour: {descriptions: "A time of day; time", type: time, examples: "6am; half two; 19:00"}
  grownups: {descriptions: "How many adults; adults", type: integer, examples: "2; three; one"}
  children: {descriptions: "How many children; children", type: integer, examples: "1; two; 4"}
  room_count: {descriptions: "How many rooms; rooms", type: integer, examples: "1; two; 6"}
  money: {descriptions: "A charge or a budget; money", type: amount, examples: "€120; 45 euros; 300"}
  person: {descriptions: "A guest or staff member who is named; name", kind: person, examples: "Clara Voss; Mr Idowu; miguel"}
conversations:
  - "U: I checked out [yesterday](stay_end) and there's [€38](money) on the bill for a minibar I never opened."
  - "U: We'd need [two](room_count) rooms next to each other for [3](grownups) adults and [2](children) children, if you have them."
  - "U: Could you tell me if you've anything free from [the 11th](stay_start) until [the 14th of May](stay_end)?"
  - "U: I'm ringing on behalf of [Professor Lindholm](person), who arrives on [Tuesday](stay_start) at about [ten](hour)."
  - "U: Is it always this expensive in [September](cal_period), or is there something on in town?"
  - "U: The people next door were shouting at [3 in the morning](hour) on [Saturday](one_date) and nobody came up."
  - "U: I was wondering whether the rooms at the back have a bath or only a shower."
  - "U: If I pay now for [six nights](how_long), can you get it below [900 euros](money)?"
  - "U: My conference has been extended, so I'll be needing the room through [Friday](stay_end) now."
  - "U: Can I get a massage on [the 9th](one_date), ideally [an hour](how_long) at around [four](hour)?"
  - "U: It's [one](grownups) adult and [one](children) little girl, and she's only 2 so she'll need a cot."
  - "U: I'd like to say thank you to [Beatriz](person) for everything she did for us [last week](cal_period)."
  - "U: we've a wedding party coming and want to block off [15](room_count) rooms from [june 20](stay_start)"
  - "U: Sorry, I've got the wrong piece of paper here, bear with me a minute."
  - "U: You've had a hold of [250](money) on my card for [nearly a month](how_long) and I'd like it released."
  - "U: We were meant to come on the 5th, but the train strike means it's [the 6th](stay_start)."
  - "U: Do you have any deals on [this weekend](cal_period) for a family with [three](children) kids?"
  - "U: I left a charger behind on [Wednesday](one_date), the booking was for [Samir Haddad](person)."
  - "U: Is the number 27 tram the one that stops outside, or do I want the metro?"
  - "U: Could you price up [4](grownups) adults in [2](room_count) doubles, [12/08](stay_start) to [19/08](stay_end), with breakfast?"
  - "U: Our flight isn't till the evening, so could we hand the keys back at [2pm](hour) [tomorrow](one_date)?"
  - "U: I need an invoice for all of my stays [this year](cal_period), it's for my tax return."
  - "U: The air conditioning has been broken for [two days](how_long), so I don't see why I should pay [€210](money)."
  - "U: One couple has pulled out, so can you bring it down to [three](room_count) rooms?"
  - "U: How do I join the loyalty scheme, and does it cost anything?"
  - "A: Which dates will you be with us?\nU: We get in on [Sunday](stay_start) and fly home on [the 23rd](stay_end)."
  - "A: How many people will be in the room?\nU: There's [two](grownups) of us adults and then our [two](children) girls."
  - "A: How long are you planning to stay?\nU: Only [the one night](how_long), we're just passing through on [Thursday](stay_start)."
  - "A: Do you remember who you spoke to?\nU: I believe it was [Anton](person), and it would have been on [Monday](one_date)."
  - "A: What sort of budget did you have in mind?\nU: I'd rather hear what you charge first, to be honest with you."
