service: koi_garden_sushi_seating_line
description: Phone reservations at a sushi restaurant
slots:
  first_name: {descriptions: "first name; What the caller's first name is", kind: first_name, examples: "Naomi; felix; Jorge"}
  last_name: {descriptions: "last name; What the caller's last name is", kind: last_name, examples: "Ito; marsh; Villanueva"}
  date: {descriptions: "date; What day the booking is for", type: date, examples: "Thursday; Oct 10; tomorrow"}
  time: {descriptions: "time; What time the booking is for", type: time, examples: "6 pm; 19:15; eight"}
  people: {descriptions: "people; Who or how many the booking is for", examples: "3; two; my date and I; 9; myself; me and two friends"}
conversations:
  - "U: I have a booking for [7:15 pm](time) that I would like to change to a different day."
  - "U: I'm going to be dining with a client, so it's [2](people) people on [Tuesday](date)."
  - "U: Could you look up a reservation under the name of [Cedric](first_name) [Faulkner](last_name) for me?"
  - "U: [My three kids and I](people) would like to eat [in half an hour](time)."
  - "U: I want to know if you have anything cooked, since my mother won't eat raw fish."
  - "U: We won't be needing the table for [10](people) on [August 18th](date) any more."
  - "U: Is [tonight](date) completely booked up, or could you do [9:45](time)?"
  - "U: I'm [Svetlana](first_name) [Morozova](last_name) and I would like a table [in 4 days](date)."
  - "U: Can the reservation be changed to [5](people) adults rather than 3?"
  - "U: Someone called me from this number about ten minutes ago."
  - "U: I was told to ask for Kenji, but I just need a table at [one thirty](time)."
  - "U: The [Harrington](last_name) party is going to have to cancel for [this Friday](date)."
  - "U: What's the biggest group you can seat at the counter?"
  - "U: I need it moved up to [11:45 am](time) because I've got a flight at 4."
  - "U: Book [me and my twin sister](people) in for [the 30th](date), it's our birthday."
  - "A: How many people will be in your party?\nU: It will be [myself and 4 others](people)."
  - "A: What is the name on the reservation?\nU: The reservation should be under [Odessa](first_name) [Blankenship](last_name)."
  - "A: What time would you like to come in?\nU: I was hoping for [8 in the evening](time)."
  - "A: Could you tell me your last name?\nU: [Lee](last_name), and my first name is [Morgan](first_name)."
  - "A: Could you tell me your first name?\nU: [Lee](first_name), and my last name is [Morgan](last_name)."
  - "A: For what date?\nU: For [Saturday the 12th of April](date), please."
  - "A: How many should we expect?\nU: You can expect [4](people), or no, [5](people) with my brother."
  - "A: What time is your reservation?\nU: I was hoping that you could tell me that. {?time}"
  - "A: When would you like the table?\nU: [An hour from now](time) would be perfect for us."
  - "A: May I have a name?\nU: You can put it under [Bao](first_name)."
  - "A: Which day works for you?\nU: Anything except Monday, let me think about it."
  - "A: How many guests will be joining you?\nU: Nobody, it's a table for [1](people)."
  - "A: What time should I change it to?\nU: Please change it to [20:30](time) on [the 5th](date)."
  - "A: Who am I speaking to?\nU: [ignacio](first_name) [robles](last_name), i have a table [today](date)"
  - "A: How many people is the booking for?\nU: First, is there a step at the door? One of us uses a wheelchair."
---
service: fairway_range_bay_line
description: Reserve a bay at a golf driving range
slots:
  player_first: {descriptions: "First name of the person booking; first", kind: first_name, examples: "Doug; hana; Seamus"}
  player_last: {descriptions: "Last name of the person booking; last", kind: last_name, examples: "Carmichael; oh; Naidoo"}
  play_on: {descriptions: "Date the bay is reserved for; on", type: date, examples: "Sunday; June 3; today"}
  tee_off: {descriptions: "Time the session starts; at", type: time, examples: "10am; 4:30; seven"}
  group: {descriptions: "Number of players, however it is put; group", examples: "4; two; me and my dad; a foursome; 8; my wife and me"}
  callback: {descriptions: "Contact phone number; phone", kind: phone, examples: "555-0142; 07700 900318; 312 555 0177"}
conversations:
  - "U: Do you have a bay for [me and my father-in-law](group) [tomorrow](play_on) around [ten](tee_off)?"
  - "U: It's pouring out, so go ahead and cancel [Brandt](player_last) for [2:00](tee_off) [today](play_on)."
  - "U: I'm on my way and can be there [in 25 minutes](tee_off) if something's open."
  - "U: How many balls do you get in the large bucket?"
  - "U: We're doing a bachelor party for [12](group) guys on [May 16](play_on)."
  - "U: My name's [Curtis](player_first) [Yoon](player_last) and you can reach me at [614-555-0129](callback)."
  - "U: Could you slide my 9 o'clock back to [11](tee_off)? I've got the dentist."
  - "U: I shot an 82 on Sunday so I'm feeling good, put me down for [Thursday](play_on)."
  - "U: Do you rent left-handed clubs, or does he need to bring his own?"
  - "U: It's under the name of [Patrice](player_first) [Lavoie](player_last), and we're [three](group) now instead of four."
  - "U: I'd like to reschedule the bay I have on [the 24th](play_on)."
  - "U: can [2](group) adults get in at [5.30pm](tee_off) [this fri](play_on)"
  - "U: Hey, it's [Skip](player_first), I need my usual spot for [Saturday](play_on)."
  - "U: Is bay 17 the one with the broken heater?"
  - "U: It'll be [just myself](group), first thing, say [7 am](tee_off)."
  - "A: How many players are you bringing?\nU: It's going to be [my two boys and me](group)."
  - "A: What's a good number for you?\nU: Use my cell, it's [555 0163](callback)."
  - "A: Can I get your last name?\nU: Sure thing, it's [Woods](player_last), no relation."
  - "A: What time would you like the bay?\nU: Let's do [3](tee_off), and there's [4](group) of us."
  - "A: What day did you want to come out?\nU: What's the weather supposed to do this week?"
  - "A: Who is the bay reserved under?\nU: That'd be [Annika](player_first) [Strand](player_last), for [tonight](play_on)."
  - "A: How many in the group?\nU: We've got [seven](group) signed up so far."
  - "A: And a first name?\nU: It's Robert, but put [Bobby](player_first)."
  - "A: When were you hoping to play?\nU: [Memorial Day](play_on), right around [noon](tee_off)."
  - "A: What time do you want to start?\nU: Whenever you've got something is fine by me. {tee_off=dontcare}"
  - "A: Which day should I move it to?\nU: Move it out to [a week from tomorrow](play_on)."
  - "A: What name should I use?\nU: Use [terrence](player_first) [okonkwo](player_last) for that."
  - "A: How many golfers?\nU: Do people who are only watching have to pay?"
  - "A: I have [1:15](tee_off) or [3:45](tee_off) open. Which would you like?\nU: We'll take the later one, thanks. {tee_off=3:45}"
  - "A: What was the time on the booking you're canceling?\nU: It was [twenty after six](tee_off), under [Mancuso](player_last)."
---
service: inkwell_study_room_line
description: Book a meeting room at a library
slots:
  bookerGiven: {descriptions: "Given name of whoever books; given name", kind: first_name, examples: "Hugo; leila; Chinedu"}
  bookerFamily: {descriptions: "Family name of whoever books; family name", kind: last_name, examples: "Novak; shah; Pennington"}
  useDate: {descriptions: "When the room is needed (day); date", type: date, examples: "Wednesday; 15 Jan; tomorrow"}
  useTime: {descriptions: "When the room is needed (hour); time", type: time, examples: "9am; 13:30; four"}
  occupancy: {descriptions: "How many will use the room; attendees", examples: "6; two; my tutor and I; 15; me on my own; four"}
conversations:
  - "U: [My study partner and I](occupancy) need somewhere quiet [this afternoon](useDate), have you got anything?"
  - "U: Please cancel the room held under the name of [Farida](bookerGiven) [Rahman](bookerFamily) on [Monday](useDate)."
  - "U: I've got a video interview and need a room [in 10 minutes](useTime), please help."
  - "U: Is there a projector in there, and does it take HDMI?"
  - "U: Our committee of [nine](occupancy) would like to meet on [the second Tuesday in March](useDate)."
  - "U: My lecture's been moved to 2, so can I have the room at [half three](useTime)?"
  - "U: Good morning, I am [Kwabena](bookerGiven) [Asante](bookerFamily), I want to prepone my booking to [today](useDate)."
  - "U: I've got three books due back on Friday, can I renew them with you?"
  - "U: We'll be [4](occupancy) students from [10 o'clock](useTime) on [Thursday](useDate)."
  - "U: Is there anything in the system for [Eriksen](bookerFamily)? I can't find the email."
  - "U: I no longer need the [9.30](useTime) slot, so someone else can have it."
  - "U: It's gone up to [eleven](occupancy) people, will we need the bigger room?"
  - "U: Are we allowed to eat our lunch in there?"
  - "U: could i get a room for [myself](occupancy) [tmrw](useDate) at [5pm](useTime)"
  - "U: My colleague [Judith](bookerGiven) booked it for [the 13th](useDate) and she's asked me to confirm."
  - "A: How many people will be using the room?\nU: It's [me and a pupil](occupancy), I teach maths."
  - "A: What name should the room go under?\nU: Could you put it under [Aurelio](bookerGiven) [Santangelo](bookerFamily)?"
  - "A: From what time do you need it?\nU: From [quarter past two](useTime), if nobody else has it."
  - "A: Which day is that for?\nU: My exam is on the 20th, so [the 19th](useDate)."
  - "A: May I have your family name?\nU: Yes, my family name is [Zhou](bookerFamily)."
  - "A: And your given name?\nU: [Precious](bookerGiven), the same as on my card."
  - "A: How many chairs will you need?\nU: We're expecting [16](occupancy), give or take."
  - "A: What time would you like?\nU: What time do you close the building?"
  - "A: Which booking are you ringing about?\nU: The one for [6](occupancy) people at [6](useTime) [tonight](useDate)."
  - "A: Who made the reservation?\nU: It was made by Dr [Mbeki](bookerFamily) from our department."
  - "A: When would you like to rebook for?\nU: [Friday next](useDate) at [midday](useTime) would be grand."
  - "A: How many are attending?\nU: I've sent the invitations but nobody has answered yet."
  - "A: Can I take your full name?\nU: It's [Anne-Marie](bookerGiven) [Le Roux](bookerFamily)."
  - "A: Would [Tuesday](useDate) at [11](useTime) do?\nU: The day is fine, but I'd need [12](useTime). {useDate=Tuesday}"
  - "A: When do you need the room?\nU: Quite soon, [in about an hour](useTime), for [three](occupancy) of us."
---
service: pocketpay_app_support_queries
description: Support for a digital bank account
slots:
  amount: {descriptions: "amount; Any sum of money", type: amount, examples: "₹2,000; 35 euros; 18.50"}
  company: {descriptions: "company; Any business named", kind: company, examples: "Swiggy; airbnb; Zara"}
  person: {descriptions: "person; Any person named", kind: person, examples: "Rohit Mehra; sofia; Mr Das"}
  date: {descriptions: "date; One day", type: date, examples: "today; 6th July; Sunday"}
  start_date: {descriptions: "start date; First of several days", type: date, examples: "1st July; Monday; the 9th"}
  end_date: {descriptions: "end date; Last of several days", type: date, examples: "15th July; Saturday; the 28th"}
  period: {descriptions: "period; A stretch of the calendar", kind: period, examples: "last week; February; this month"}
  frequency: {descriptions: "duration or frequency; How long or how often", kind: duration, examples: "daily; 48 hours; every quarter"}
  time: {descriptions: "time; Time on the clock", type: time, examples: "9 pm; 11:05; noon"}
  count: {descriptions: "count; Number of payments or attempts", type: integer, examples: "2; six; 15"}
  category: {descriptions: "category; Type of expense", examples: "shopping; transport; food; rent; health; holidays"}
conversations:
  - "U: [Rs 4,500](amount) got debited at [1:12 pm](time) but [Flipkart](company) is saying payment failed."
  - "U: Kindly share the statement from [1st April](start_date) till [30th September](end_date)."
  - "U: am i spending more on [taxis](category) [this month](period) than i should"
  - "U: I want to send [200 euros](amount) to [Mariam Toure](person) on [Friday](date)."
  - "U: It has been [72 hours](frequency) and still the refund from [MakeMyTrip](company) has not come."
  - "U: How do I change the mobile number linked to my account?"
  - "U: show me the [3](count) most recent transfers to [vikram](person)"
  - "U: Why am I getting charged [1.99](amount) [every single week](frequency)?"
  - "U: I entered the PIN wrongly [four](count) times [yesterday](date) and now it is blocked."
  - "U: What went out to [Deliveroo](company) over [the weekend](period)?"
  - "U: Set a limit of [300](amount) on [going out](category) until [the 31st](end_date)."
  - "U: Who sent me money at [midnight](time) on [the 8th](date)?"
  - "U: My friend says you give 4 percent on savings, is it true?"
  - "U: I have not made any of the payments after [Tuesday](start_date), my phone was stolen."
  - "U: Cancel the [yearly](frequency) one to [Adobe](company) before it renews."
  - "U: [Aunt Rekha](person) transferred [ten thousand rupees](amount) [last Monday](date), where is it?"
  - "U: Can I see [medical](category) expenses for [the previous year](period)?"
  - "U: Is it safe to use the card on hotel wifi?"
  - "U: There are [7](count) small charges from [Apple](company) between [the 2nd](start_date) and [the 5th](end_date)."
  - "U: Schedule it for [tomorrow](date) at [9 in the morning](time), not today."
  - "U: I need to split [ninety](amount) with [Jonas](person) for the [concert tickets](category)."
  - "U: Can I lock my savings away for [six months](frequency) starting [next Monday](start_date)?"
  - "U: what came in during [october](period), just the total is fine"
  - "U: The app keeps closing ever since I updated to version 12."
  - "U: Give me everything up to [yesterday](end_date) that's more than [€50](amount)."
  - "A: Who were you trying to pay?\nU: My tailor, [Imran Qureshi](person), it was only [800](amount)."
  - "A: At what time did you make the transfer?\nU: It was around [6.40](time) in fact, [today](date) itself."
  - "A: For which period do you need it?\nU: For [the last three months](period), it's for a visa."
  - "A: How many times were you charged?\nU: [2](count) times, both by [Uber](company)."
  - "A: What was the amount?\nU: That is exactly what I am trying to find out. {?amount}"
---
service: dune_bay_resort_booking_queries
description: Questions to a holiday resort's reservations team
slots:
  checkIn: {descriptions: "Arrival day; in", type: date, examples: "Saturday; 19 July; the 1st"}
  checkOut: {descriptions: "Departure day; out", type: date, examples: "Tuesday; 26 July; the 8th"}
  activityDay: {descriptions: "Day of a meal, activity or payment; day", type: date, examples: "tomorrow; Wednesday; 22 July"}
  season: {descriptions: "General period of the year; when roughly", kind: period, examples: "half term; August; next summer"}
  stayLength: {descriptions: "How long a stay or session lasts; length", kind: duration, examples: "10 nights; two weeks; 45 minutes"}
  startsAt: {descriptions: "Time something begins; begins", type: time, examples: "10am; two; 18:30"}
  endsAt: {descriptions: "Time something finishes; finishes", type: time, examples: "1pm; six; 22:00"}
  nAdults: {descriptions: "Adults in the booking; adults", type: integer, examples: "2; five; 1"}
  nKids: {descriptions: "Children in the booking; kids", type: integer, examples: "3; one; 2"}
  nRooms: {descriptions: "Rooms in the booking; rooms", type: integer, examples: "2; one; 3"}
  board: {descriptions: "Meal plan; board basis", choices: "room_only; half_board; all_inclusive"}
conversations:
  - "U: What's the price for [2](nAdults) adults and [2](nKids) kids, [all inclusive](board=all_inclusive), in [October half term](season)?"
  - "U: We land on [the 7th](checkIn) and we'd be leaving you on [the 21st](checkOut)."
  - "U: Can the kids' club take my [three](nKids) from [9](startsAt) to [12](endsAt) on [Thursday](activityDay)?"
  - "U: Is half board much more than just having the room?"
  - "U: I'd like to add [one](nRooms) room for my parents, for [five nights](stayLength)."
  - "U: The music went on until [1am](endsAt) [last night](activityDay), which is not what we paid for."
  - "U: Is it very windy there in [April](season)? We were thinking of coming then."
  - "U: We don't want any meals, [just the room](board=room_only), from [Friday](checkIn)."
  - "U: Could we go home on [Monday](checkOut) instead of Wednesday without losing money?"
  - "U: How far is the beach from block 4?"
  - "U: There's [eight](nAdults) of us, all over 18, and we'd share [4](nRooms) rooms."
  - "U: Can I have the tennis court for [an hour](stayLength) from [5pm](startsAt)?"
  - "U: I'm a single mum with [1](nKids) son, what have you got [next June](season)?"
  - "U: Is it all right if I pay the balance on [the 28th](activityDay)?"
  - "U: [10 nights](stayLength) from [3rd sept](checkIn) [half board](board=half_board), how much"
  - "U: The confirmation has the children wrong, it should be [four](nKids) and not two."
  - "U: Do we need to bring our own pool towels?"
  - "U: Could we keep the room until [6pm](endsAt) when we leave on [Sunday](checkOut)?"
  - "U: Have you got [two](nRooms) with a connecting door for [Easter week](season)?"
  - "U: We'd like a babysitter on [Saturday](activityDay), [half seven](startsAt) till [eleven](endsAt)."
  - "U: My eldest counts as a grown-up now, so it's [3](nAdults) adults and [one](nKids) child."
  - "U: Is there availability [22 December](checkIn) through [2 January](checkOut)?"
  - "U: Our neighbours stayed for two weeks in May and said to ring you."
  - "U: Can we upgrade to [everything included](board=all_inclusive) for our [seven days](stayLength)?"
  - "U: We'll be turning up a day late, on [the 16th](checkIn)."
  - "A: How many adults and how many children?\nU: That's [2](nAdults) and [3](nKids), the youngest is 4."
  - "A: When would you like to travel?\nU: Ideally [the summer holidays](season), for [a fortnight](stayLength)."
  - "A: And what day will you be leaving us?\nU: We'd be off on [the following Saturday](checkOut)."
  - "A: How many rooms will that be?\nU: I think we can manage in [1](nRooms)."
  - "A: Which meal plan would you like?\nU: What do you actually get with each of them?"
---
service: voltway_prepaid_sim_queries
description: Pay-as-you-go credit and top-up questions
slots:
  credit: {descriptions: "Credit, top-up or charge in money; credit", type: amount, examples: "£10; 5 quid; 2.50"}
  shop_or_network: {descriptions: "Retailer or other network; company", kind: company, examples: "O2; asda; Lebara"}
  contact_name: {descriptions: "Person called, texted or topped up; contact", kind: person, examples: "Ola; Uncle Joe; maria santos"}
  happened: {descriptions: "Date of the event; date", type: date, examples: "yesterday; Friday; 5 Aug"}
  first_day: {descriptions: "Start of the date range; first day", type: date, examples: "Monday; 1 Aug; the 4th"}
  last_day: {descriptions: "End of the date range; last day", type: date, examples: "Sunday; 14 Aug; the 18th"}
  wk_mth_yr: {descriptions: "Week, month or year; period", kind: period, examples: "this week; July; last month"}
  lasting: {descriptions: "Duration or how often; lasting", kind: duration, examples: "30 days; two minutes; weekly"}
  clock_time: {descriptions: "Time of the event; time", type: time, examples: "8am; 23:10; half four"}
  units: {descriptions: "Number of texts, calls or SIMs; units", type: integer, examples: "20; three; 100"}
conversations:
  - "U: I put [£15](credit) on at [Sainsbury's](shop_or_network) [yesterday](happened) and it's gone already."
  - "U: How did a call to [Babcia](contact_name) of [three minutes](lasting) cost me [4.50](credit)?"
  - "U: Can you see where my credit went between [Monday](first_day) and [Thursday](last_day)?"
  - "U: I got [12](units) spam texts at [4 in the morning](clock_time), was I charged for them?"
  - "U: What number do I dial to hear my balance?"
  - "U: I'd like it to top up [ten pounds](credit) by itself [every month](lasting)."
  - "U: I asked to bring my number over from [giffgaff](shop_or_network) on [the 6th](happened) and nothing's happened."
  - "U: How much have I put on altogether [this year](wk_mth_yr)?"
  - "U: My bundle was meant to last until [the 25th](last_day) but it's stopped."
  - "U: can i send [a fiver](credit) of my credit to [deji](contact_name)"
  - "U: I haven't used the phone for [eight months](lasting), is the number still mine?"
  - "U: The voucher has 16 digits but it's only asking me for 12."
  - "U: I'll be in Poland from [20 December](first_day), will it work over there?"
  - "U: You took [£2](credit) at [00:01](clock_time) on [Sunday](happened) while I was asleep."
  - "U: I need [4](units) SIMs for the family, can I have them by [Friday](happened)?"
  - "U: Could I get a list of who I rang in [November](wk_mth_yr)?"
  - "U: I've tried [Father Michael](contact_name) [six](units) times and it won't connect."
  - "U: Is your signal any good up in the Highlands?"
  - "U: [Lycamobile](shop_or_network) give you [30 days](lasting) for [£5](credit), why don't you?"
  - "U: Block the premium numbers from [today](first_day) till [1 March](last_day), it's my son's phone."
  - "U: I never got my free credit for [last month](wk_mth_yr)."
  - "U: It was twenty I paid, sorry no, [thirty](credit), at the [Post Office](shop_or_network)."
  - "U: My calls keep cutting off after [ten seconds](lasting)."
  - "U: Did my text to [Hannah Birch](contact_name) at [9.15](clock_time) actually send?"
  - "U: I don't understand any of this, my grandson normally does it."
  - "A: How much did you top up?\nU: It was [20](credit), at about [two o'clock](clock_time)."
  - "A: Where did you buy the voucher?\nU: I got it in [Spar](shop_or_network) on [Wednesday](happened)."
  - "A: Since when have you had no service?\nU: Since [last Saturday](first_day), so [five days](lasting) now."
  - "A: How many messages failed?\nU: There's [9](units) with a red mark next to them."
  - "A: Which network are you moving to?\nU: I haven't made my mind up about that yet."
