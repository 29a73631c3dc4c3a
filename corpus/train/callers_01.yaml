service: harbour_brasserie_table_line
description: Reserve, change or cancel a table
slots:
  first_name: {descriptions: "First name of the guest; given name", kind: first_name, examples: "Martha; deepak; Luis"}
  last_name: {descriptions: "Surname of the guest; family name", kind: last_name, examples: "Okoye; brennan; Van Dyke"}
  date: {descriptions: "Day of the reservation; date", type: date, examples: "tomorrow; Friday the 9th; 3 June"}
  time: {descriptions: "Time of the reservation; time", type: time, examples: "7pm; half six; 20:15"}
  people: {descriptions: "How many people the table is for; party size", examples: "4; two; my wife and I; just me; eleven; me and a friend"}
conversations:
  - "U: Hello, I was hoping to get a table for [my husband and I](people) [tonight](date)."
  - "U: I need to cancel a reservation under the name of [Gloria](first_name) [Pemberton](last_name)."
  - "U: Could you squeeze [three](people) of us in [in 20 minutes](time)?"
  - "U: we're booked for [saturday](date) at 7 and I'd like to push it to [8.15](time)"
  - "U: Do you have highchairs, and is there room for a pram?"
  - "U: There will be [6](people) adults coming on [the 14th of August](date) at around [one](time)."
  - "U: Hi, it's [Mandeep](first_name), I'm just ringing about my booking."
  - "U: I can't make my [6:30 pm](time) table [tomorrow](date), the last name is [Kowalczyk](last_name)."
  - "U: What time does the kitchen shut on a Sunday?"
  - "U: Our party has gone from 5 to [8](people), is that a problem?"
  - "U: I'd like to come for lunch [a week today](date) if you've got anything."
  - "U: Is there still a booking there for [tobias](first_name) [renner](last_name) at [noon](time)?"
  - "U: My sister Anne recommended you, so I'd like to book for [four](people) people."
  - "U: I want to change my reservation please."
  - "U: Anything going at [quarter to nine](time) [this evening](date)? It's [only me](people)."
  - "A: And what name shall I put that under?\nU: [Colette](first_name) [Marchetti](last_name)"
  - "A: Could I have your surname, please?\nU: Yes, it's [Hunter](last_name)."
  - "A: May I take your first name for the booking?\nU: [Hunter](first_name)"
  - "A: How many will be dining with us?\nU: It'll be [me and my two daughters](people)."
  - "A: What time would you like the table for?\nU: Let's say [7](time), if that's free."
  - "A: How many people is the table for?\nU: There should be [7](people) of us altogether."
  - "A: Which day were you thinking of coming in?\nU: [Next Thursday](date) would be ideal, about [6pm](time)."
  - "A: What time shall we expect you?\nU: Depends, how late do you take your last orders?"
  - "A: Whose name is the reservation in?\nU: My wife made it, so it'll be under [Yolanda](first_name) [De la Cruz](last_name)."
  - "A: How large is your party going to be?\nU: I don't know yet, I'm waiting on two people to reply."
  - "A: When would you like to come?\nU: We're round the corner, so [in ten minutes](time) or so."
  - "A: Can I get a name for the table?\nU: Just put [Steve](first_name), that's fine."
  - "A: Which date is the booking you'd like to cancel?\nU: It was for [March 22nd](date), for [12](people) people."
  - "A: Would [9pm](time) be any good instead?\nU: No, that's too late for the children, we'd need [half past five](time)."
  - "A: Could you give me your full name, please?\nU: It's Mrs [Abernathy](last_name), [Joan](first_name)."
---
service: kingpin_alley_lane_line
description: Book a bowling lane by phone
slots:
  fname: {descriptions: "first name; Bowler's given name", kind: first_name, examples: "Tyler; shanice; Omar"}
  lname: {descriptions: "last name; Bowler's family name", kind: last_name, examples: "Gutierrez; webb; McAllister"}
  day: {descriptions: "day; When the lane is booked", type: date, examples: "today; this Saturday; July 8"}
  start: {descriptions: "start time; Time the first game begins", type: time, examples: "4 pm; eight thirty; 11am"}
  bowlers: {descriptions: "number of players; Who or how many will bowl", examples: "5; six; me and my son; the two of us; a dozen; 3"}
  bumpers: {descriptions: "Whether bumpers are wanted; bumpers up", choices: "True; False"}
conversations:
  - "U: hey can [me and my girlfriend](bowlers) get a lane [in an hour](start)"
  - "U: I've got [nine](bowlers) kids coming [Sunday](day) and they'll definitely need the bumpers. {bumpers=True}"
  - "U: This is [Darnell](fname) [Whitaker](lname), I have to cancel our lane for [Friday night](day)."
  - "U: How much is shoe rental if there's a big group?"
  - "U: We reserved under [Nakamura](lname) and we're stuck in traffic, can we make it [7:45](start)?"
  - "U: My son is turning 10 and I'd like a lane on [October 5th](day)."
  - "U: do you guys have anything open at [10 pm](start) [tonight](day)"
  - "U: Can you switch us from Tuesday over to [Wednesday](day), same time?"
  - "U: It's [4](bowlers) adults, no bumpers, we're not that bad. {bumpers=False}"
  - "U: Is league night still on Mondays?"
  - "U: Put it in the name of [kayla](fname) [st. john](lname) for [2](start) if you can."
  - "U: I'm calling to confirm a lane for [fifteen](bowlers) [the day after tomorrow](day)."
  - "U: yeah it's [Rico](fname) again, I just called a second ago"
  - "U: I think I left my jacket on lane 6 last night."
  - "U: One person dropped out so we're down to [five](bowlers) for the [3 o'clock](start)."
  - "A: How many are going to be bowling?\nU: Just [my dad and me](bowlers) this time."
  - "A: What's the last name on the reservation?\nU: should be [oyelaran](lname)"
  - "A: What time do you want to start?\nU: We get out of the movie at 8, so [8:30](start)."
  - "A: Who am I speaking with?\nU: You're speaking with [Brooke](fname) [Lindqvist](lname)."
  - "A: Do you want the bumpers up on that lane?\nU: Yes please, my youngest is only 4. {bumpers=True}"
  - "A: What day are you looking at?\nU: Either is fine really, whatever day is quietest. {day=dontcare}"
  - "A: And your first name?\nU: It's [Chase](fname), like the bank."
  - "A: How many players should I put down?\nU: What's the most you can have on one lane?"
  - "A: When did you want to come in?\nU: [tomorrow](day) at [six](start), and there's [six](bowlers) of us"
  - "A: Can I get a first and last name?\nU: sure, [Mary Beth](fname) [Tran](lname)"
  - "A: I have a lane free at [5:15](start), would that work?\nU: That works great for us, thanks. {start=5:15}"
  - "A: How many in your group?\nU: Um, [10](bowlers), I believe."
  - "A: Which reservation did you need to cancel?\nU: The one on [the 19th](day) for [Feldman](lname)."
  - "A: What name should I hold the lane under?\nU: Hang on, let me ask who's getting there first."
  - "A: What time works for you all?\nU: Could we do [45 minutes from now](start)?"
---
service: lockbox_escape_room_line
description: Reservations for escape rooms
slots:
  givenName: {descriptions: "Given name of the lead player; forename", kind: first_name, examples: "Isla; kwame; Pieter"}
  familyName: {descriptions: "Family name of the lead player; surname", kind: last_name, examples: "Doyle; patel; Ashworth-King"}
  gameDate: {descriptions: "The date of the game; game day", type: date, examples: "Saturday; 2nd May; tomorrow"}
  gameTime: {descriptions: "The time at which the game begins; slot time", type: time, examples: "3pm; 18:30; midday"}
  teamSize: {descriptions: "The size of the team; headcount", examples: "4; seven; my partner and I; 2; myself and three friends; five"}
  room: {descriptions: "Name of the room to be played; which game", examples: "The Vault; pharaoh's tomb; Cell Block 9; Submarine; the haunted manor; Moonbase"}
conversations:
  - "U: Is [The Heist](room) free for [five](teamSize) people on [Saturday week](gameDate)?"
  - "U: I've a booking under the name of [Niamh](givenName) [O'Rourke](familyName) that I need to move."
  - "U: Are any of the rooms suitable for a nine year old?"
  - "U: [My brother and I](teamSize) would like to have a go [this afternoon](gameDate)."
  - "U: We did Cold War last year, so this time we fancy [Witch's Cottage](room)."
  - "U: Sorry, we've all got flu and have to cancel the [4.30](gameTime) [today](gameDate)."
  - "U: could we start [in half an hour](gameTime), we're already in town"
  - "U: It's a work outing, [14](teamSize) staff, on [Thursday 11th December](gameDate)."
  - "U: What happens if we don't get out in 60 minutes?"
  - "U: Morning, Mr [Adeyemi](familyName) here, I never got my confirmation email."
  - "U: Please change the name on it from Paul Grant to [Sunita](givenName) [Rao](familyName)."
  - "U: I'd like [half seven](gameTime), no sorry, [eight o'clock](gameTime)."
  - "U: Can I add one more so that we're [6](teamSize) on [Friday](gameDate)?"
  - "U: I've been given a voucher and I'm not sure how it works."
  - "U: my names [callum](givenName) and im after the [zombie lab](room) for [2moro](gameDate)"
  - "A: How many of you will be playing?\nU: [Myself and four colleagues](teamSize), all beginners."
  - "A: Could I take the lead player's name?\nU: [Rose](givenName) [Fairweather](familyName), that's me."
  - "A: And the surname?\nU: [Rose](familyName), as in the flower."
  - "A: Which room would you like to try?\nU: Which would you say is the least scary?"
  - "A: What time would suit your team?\nU: Somewhere around [2](gameTime) would be lovely."
  - "A: What date did you have in mind?\nU: Her birthday's on the 6th but we'd come on [the 8th](gameDate)."
  - "A: What's your first name, please?\nU: I'm [Xiaoling](givenName)."
  - "A: How big is the team?\nU: We are [3](teamSize) persons."
  - "A: Who was the game booked by?\nU: I think it went under [bianchi](familyName), for [11am](gameTime)."
  - "A: When would you like to play?\nU: [Tonight](gameDate) if at all possible."
  - "A: Shall I put you in [Clocktower](room) at [six](gameTime)?\nU: The room's fine but make it [seven](gameTime). {room=Clocktower}"
  - "A: What time is your current booking?\nU: I honestly can't remember, that's why I'm ringing."
  - "A: How many players will there be now?\nU: It's going to be [just the two of us](teamSize) after all."
  - "A: May I have a name for the booking?\nU: yes it is [ahmed](givenName) [el-sayed](familyName) thank you"
  - "A: Which day would you like to move it to?\nU: [The following Monday](gameDate), at [ten past five](gameTime)."
---
service: millbrook_bank_statement_queries
description: Questions about payments on a current account
slots:
  amount_of_money: {descriptions: "A sum of money the customer mentions; amount", type: amount, examples: "£40; 12.99; two hundred pounds"}
  company_name: {descriptions: "Business that was paid or that paid; company", kind: company, examples: "Tesco; british gas; Spotify"}
  person_name: {descriptions: "Person who sent or received money; person", kind: person, examples: "Jo Barker; daniel; Mrs Iqbal"}
  date: {descriptions: "A single day; date of the payment", type: date, examples: "yesterday; 4 May; Monday"}
  date_from: {descriptions: "First day of a range; start date", type: date, examples: "1 March; the 10th; last Friday"}
  date_to: {descriptions: "Last day of a range; end date", type: date, examples: "31 March; the 20th; today"}
  date_period: {descriptions: "A calendar period such as a week, month or year; period", kind: period, examples: "last month; April; this year"}
  time_period: {descriptions: "A length of time or how often something repeats; duration or frequency", kind: duration, examples: "3 days; monthly; two weeks"}
  number: {descriptions: "How many transactions or items; count", type: integer, examples: "3; ten; two"}
  category: {descriptions: "Kind of spending; spending category", examples: "groceries; petrol; eating out; clothes; travel; bills"}
conversations:
  - "U: Why has [Vodafone](company_name) taken [£62.40](amount_of_money) out of my account?"
  - "U: How much did I spend on [takeaways](category) [last month](date_period)?"
  - "U: Show me everything between [3 January](date_from) and [17 February](date_to)."
  - "U: I sent [fifty quid](amount_of_money) to [Liam Doherty](person_name) [yesterday](date) and he hasn't got it."
  - "U: Can you read me my last [five](number) transactions?"
  - "U: I've been waiting [ten days](time_period) for a refund from [ASOS](company_name)."
  - "U: I want to pay [Mrs Chaudhry](person_name) [£120](amount_of_money) [every week](time_period)."
  - "U: What's the difference between a standing order and a direct debit?"
  - "U: nothing has shown up on my statement since [the 9th](date_from)"
  - "U: Did my wages from [Balfour Beatty](company_name) go in on [Friday](date)?"
  - "U: There are [2](number) payments of [9.99](amount_of_money) that I don't recognise."
  - "U: Please pause the [gym](category) payments until [1st September](date_to)."
  - "U: I need statements for the whole of [2025](date_period) for my accountant."
  - "U: has [priya](person_name) paid me anything [this week](date_period)"
  - "U: Stop the [monthly](time_period) payment to [Sky](company_name), I've left them."
  - "U: One second, I'm just looking for my glasses."
  - "U: What went on [fuel](category) from [Monday](date_from) to [today](date_to)?"
  - "U: It wasn't £30, it was [£300](amount_of_money), and it left on [12/06](date)."
  - "U: Can I get an overdraft of [500](amount_of_money) for [three months](time_period)?"
  - "U: I'd like to see what I paid [amazon](company_name) in [November](date_period)."
  - "U: My card's been declined [4](number) times [today](date)."
  - "U: Start the standing order on [the first of May](date_from) and run it for [a year](time_period)."
  - "U: Why can't I log in to the app any more?"
  - "U: who is [K Mensah](person_name) and why did they get [eighty pounds](amount_of_money) from me"
  - "U: Total up my [Aldi](company_name) shopping up to [the 25th](date_to), please."
  - "A: Which dates should I search between?\nU: [the 2nd](date_from) and [the 16th](date_to)"
  - "A: How much was the payment for?\nU: About [75](amount_of_money), it was to [Halfords](company_name)."
  - "A: When did you notice it had gone?\nU: It came out [two days ago](date)."
  - "A: How often should the payment go out?\nU: [Fortnightly](time_period), to [Gareth](person_name)."
  - "A: Is there anything else I can look up for you?\nU: Yes, my [childcare](category) costs over [the last quarter](date_period)."
---
service: seaview_hotel_front_desk_queries
description: Guest questions at a hotel front desk
slots:
  arrive: {descriptions: "check-in date; First day of the stay", type: date, examples: "Friday; 6 July; the 12th"}
  depart: {descriptions: "check-out date; Last day of the stay", type: date, examples: "Sunday; 9 July; the 15th"}
  on_day: {descriptions: "single date; One day that is neither the start nor the end of a stay", type: date, examples: "tomorrow; Tuesday; 8 July"}
  length: {descriptions: "duration; How long something lasts", kind: duration, examples: "3 nights; a week; two hours"}
  at: {descriptions: "time; A single time of day", type: time, examples: "7am; noon; 22:00"}
  time_from: {descriptions: "start time; Beginning of a span of hours", type: time, examples: "2pm; nine; 10:30"}
  time_to: {descriptions: "end time; End of a span of hours", type: time, examples: "5pm; eleven; 13:00"}
  adults: {descriptions: "adults; Number of grown-up guests", type: integer, examples: "2; one; four"}
  kids: {descriptions: "children; Number of child guests", type: integer, examples: "1; two; 3"}
  rooms: {descriptions: "rooms; Number of rooms", type: integer, examples: "1; two; 5"}
  guest: {descriptions: "person; Name of a guest", kind: person, examples: "Helen Marsh; Mr Osei; tanaka"}
conversations:
  - "U: Have you got [2](rooms) rooms from [the 4th](arrive) to [the 9th of June](depart)?"
  - "U: We're [two](adults) adults and [three](kids) children, would we all fit?"
  - "U: Could I have a wake-up call at [6.15](at) [tomorrow](on_day)?"
  - "U: Please don't clean the room between [1](time_from) and [3pm](time_to), the baby's asleep."
  - "U: What would [four nights](length) cost starting [Monday](arrive)?"
  - "U: I'd like to stay on until [Thursday](depart) if the room's free."
  - "U: Is there a lift, or is it all stairs?"
  - "U: I'm checking on a reservation for [Dr Anneke Visser](guest), arriving [tonight](arrive)."
  - "U: can we leave our bags with you till [5](time_to)"
  - "U: Is the pool open on [Christmas Day](on_day)?"
  - "U: I've been waiting [40 minutes](length) for towels in room 212."
  - "U: price for [1](rooms) room [2](adults) adults [1](kids) child [aug 3](arrive)-[aug 10](depart)"
  - "U: Our flight's late so we won't get there before [midnight](at)."
  - "U: We booked [three](rooms) doubles but the email only shows the deposit."
  - "U: There was drilling from [8am](time_from) until [half eleven](time_to) [yesterday](on_day)."
  - "U: My [two](kids) boys are 6 and 9, do they pay for breakfast?"
  - "U: We leave on [Sunday](depart), can we check out at [1pm](at)?"
  - "U: Can you put me through to [Mr Castellano](guest), please?"
  - "U: How far are you from terminal 2?"
  - "U: We'd be going home on [the 21st](depart), having come in on [the 18th](arrive)."
  - "U: Is the sauna free on [Saturday](on_day) from [4](time_from) onwards?"
  - "U: It's for [six](adults) grown-ups sharing [3](rooms) twins for [a fortnight](length)."
  - "U: Add my mother, [Lucia Ferraro](guest), so that makes [3](adults) adults."
  - "U: I need parking for [2 days](length), is that extra?"
  - "U: We're coming on [Wednesday](arrive) now rather than Tuesday."
  - "A: How many guests will be staying?\nU: [4](adults) of us plus [one](kids) toddler."
  - "A: And when will you be checking out?\nU: On [the 30th](depart), quite early."
  - "A: How many rooms do you need?\nU: Just [one](rooms), for [one night](length)."
  - "A: What time shall I order the taxi for?\nU: [Ten to eight](at), name of [Whitlock](guest)."
  - "A: Which dates were you interested in?\nU: We haven't decided, I only wanted to know if you take dogs."
---
service: brightwave_mobile_bill_queries
description: Questions and complaints about a phone bill
slots:
  charge: {descriptions: "Sum the customer is asking about; money", type: amount, examples: "$15; 42.50; ten dollars"}
  thirdParty: {descriptions: "Another company named by the customer; firm", kind: company, examples: "Verizon; apple; Hulu"}
  lineUser: {descriptions: "Person who uses the line; name", kind: person, examples: "Maya; josh miller; Mr Ortega"}
  billDate: {descriptions: "One particular day; date", type: date, examples: "the 15th; yesterday; May 2"}
  since: {descriptions: "Day on which a range begins; from", type: date, examples: "June 1; Monday; the 3rd"}
  until: {descriptions: "Day on which a range ends; to", type: date, examples: "June 30; Friday; the 11th"}
  cycle: {descriptions: "Month or other calendar period; billing period", kind: period, examples: "this month; July; last week"}
  howLong: {descriptions: "Duration or frequency; how long or how often", kind: duration, examples: "20 minutes; every month; six weeks"}
  qty: {descriptions: "Number of calls, texts, lines or bills; count", type: integer, examples: "3; twelve; 40"}
  usage: {descriptions: "Type of usage in question; usage type", choices: "calls; texts; data; roaming"}
conversations:
  - "U: Why is my bill [$140](charge) [this month](cycle)?"
  - "U: I got charged for [17](qty) [texts](usage) I never sent."
  - "U: How much [data](usage) has [Ethan](lineUser) used since [the 1st](since)?"
  - "U: There's a [$4.99](charge) thing from [Google Play](thirdParty) on there [every month](howLong)."
  - "U: I'll be in Mexico [March 8](since) through [March 15](until) and I need [roaming](usage)."
  - "U: Can I hold off and pay it on [the 28th](billDate)?"
  - "U: my [internet](usage=data) has been crawling for [three days](howLong)"
  - "U: How do I set up paperless billing?"
  - "U: Send me copies of the last [six](qty) bills, would you?"
  - "U: [T-Mobile](thirdParty) offered me [4](qty) lines for [a hundred bucks](charge), can you match it?"
  - "U: I already paid [sixty dollars](charge) [last Tuesday](billDate) and you still cut me off."
  - "U: Suspend [Grandma Ruth](lineUser)'s line until [January 10th](until)."
  - "U: I want a list of the [calls](usage) made in [September](cycle)."
  - "U: It says I was on the [phone](usage=calls) for [94 minutes](howLong) on [the 6th](billDate), no way."
  - "U: Will my iPhone 13 work on 5G?"
  - "U: It's not the texts I'm worried about, it's the [roaming](usage) from [last week](cycle)."
  - "U: could i pay [25](charge) [weekly](howLong) till it's cleared"
  - "U: You promised me [Netflix](thirdParty) free for [12 months](howLong)."
  - "U: Take [Carla Jimenez](lineUser) off the plan starting [next Monday](since)."
  - "U: What did I pay you in total [last year](cycle)?"
  - "U: I've had no signal from [Saturday](since) right up to [this morning](until)."
  - "U: I have called [three](qty) times about this [$35](charge) late fee."
  - "U: Let me talk to a real person, please."
  - "U: Was the [March](cycle) payment sent from my [Chase](thirdParty) account?"
  - "U: my [SMS](usage=texts) stopped going through [today](billDate)"
  - "A: Which bill are you calling about?\nU: The one for [October](cycle), it's [88.12](charge)."
  - "A: How long has this been going on?\nU: Oh, [a couple of weeks](howLong) at least."
  - "A: Whose line is the charge on?\nU: It's on my daughter [Aaliyah](lineUser)'s."
  - "A: When does your trip end?\nU: I'm back on [the 22nd](until)."
  - "A: How much would you like to pay today?\nU: Well, what's the least I can get away with?"
