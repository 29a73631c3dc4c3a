service: casa_lumbre_tapas_line
description: Take and amend bookings for a tapas bar
slots:
  given: {descriptions: "given name; The diner's first name", kind: first_name, examples: "Marta; owen; Idris"}
  family: {descriptions: "family name; The diner's last name", kind: last_name, examples: "Serrano; bell; Kaminski"}
  date: {descriptions: "booking date; The date they want", type: date, examples: "Friday; 27 June; tonight"}
  time: {descriptions: "booking time; The time they want", type: time, examples: "9; 20:45; half seven"}
  party: {descriptions: "party; The number of people in the booking", examples: "2; eight; my girlfriend and I; 5; me and my parents; three"}
  area: {descriptions: "area; Part of the restaurant", choices: "terrace; inside; counter"}
conversations:
  - "U: I've got a table for [6](party) adults at [8:15 pm](time) and I'd like to cancel it."
  - "U: Could [my boyfriend and I](party) sit out on the [terrace](area) [tonight](date)?"
  - "U: I made a reservation yesterday under the name of [Tamsin](given) [Okoro](family)."
  - "U: The film ends soon, so we'd be with you [in 35 minutes](time)."
  - "U: Is the terrace covered if it starts to rain?"
  - "U: I want to modify my booking for [the 21st of July](date) so it's for [ten](party) people."
  - "U: Can you do [half nine](time) on [Thursday](date)? We'd be happy at the [counter](area)."
  - "U: Evening, [Rafael](given) [Ortiz](family) here, we're running about ten minutes behind."
  - "U: Is the 25 pound set menu only on weekdays?"
  - "U: I'd like to switch from tomorrow to [the day after](date), keeping everything else the same."
  - "U: There's [four](party) of us and we'd rather be [indoors](area=inside), it's too cold out."
  - "U: Do you still have [Lindsay](family) down for [7](time)? That's my surname."
  - "U: I'm meeting a friend called Sam, has he arrived yet?"
  - "U: Can you fit in [a couple](party) at [13:00](time) [next Sunday](date)?"
  - "U: Delete the booking for [noor](given) [haddad](family) on [12/9](date), thanks."
  - "A: How many is the booking for?\nU: It's for [me and six friends](party)."
  - "A: Can I take a name for that?\nU: Yes, it's [Lindsay](given) [Forbes](family)."
  - "A: What time are you thinking?\nU: Something like [ten to nine](time), after the concert."
  - "A: Where would you like to sit?\nU: [Outside](area=terrace) would be lovely if it's dry."
  - "A: What's your surname, please?\nU: It's [Garcia Lopez](family), two surnames."
  - "A: What day is it for?\nU: It's for [today](date), in fact [in 20 minutes](time) if you can."
  - "A: And your first name?\nU: My first name's [Bartholomew](given)."
  - "A: How many people, please?\nU: We'll be [12](party), at [12](time)."
  - "A: For what time?\nU: When does it tend to be quietest?"
  - "A: What name is the reservation under?\nU: Try [Whitcombe](family), I think that's what I gave."
  - "A: What date would you like to change it to?\nU: To [Monday the 3rd](date), if you're open."
  - "A: How many of you are there going to be?\nU: Just [the wife and me](party) this time."
  - "A: I only have the [counter](area) at [ten](time). Any good?\nU: No, we'll leave it then, thanks anyway."
  - "A: Who's calling, please?\nU: It's [Ximena](given), I booked for [five](party) on [Saturday](date)."
  - "A: Which day would you like?\nU: Sorry, is this the one on Bridge Street or the other branch?"
---
service: copper_pan_cookery_class_line
description: Enrol in or move a cookery class
slots:
  student_first_name: {descriptions: "Student's first name; first name", kind: first_name, examples: "Iris; kofi; Benedict"}
  student_surname: {descriptions: "Student's surname; surname", kind: last_name, examples: "Lowe; haddad; Christensen"}
  class_day: {descriptions: "The day the class runs; day", type: date, examples: "Saturday; Nov 8; tomorrow"}
  class_start: {descriptions: "The time the class starts; start", type: time, examples: "10am; 6:30; two"}
  headcount: {descriptions: "How many are taking part; headcount", examples: "2; one; my dad and I; 9; me and a neighbor; four"}
  course: {descriptions: "Subject of the class; course", examples: "sourdough; Thai curries; knife skills; fresh pasta; French pastry; dim sum"}
  gift: {descriptions: "Whether the booking is a gift; gift", choices: "True; False"}
conversations:
  - "U: I'd like to sign [my husband and me](headcount) up for [dumplings](course) on [March 7th](class_day)."
  - "U: I'm registered under the name of [Adaeze](student_first_name) [Nwosu](student_surname) and I have to cancel."
  - "U: Do we get to eat what we make at the end?"
  - "U: It's a present, [two](headcount) places in [chocolate making](course), so don't call the house. {gift=True}"
  - "U: Could I switch from the morning class to the [5:30 pm](class_start)?"
  - "U: I've got [14](headcount) coworkers who want to do something [next Thursday](class_day)."
  - "U: Did anybody drop out of the class starting [in 45 minutes](class_start)?"
  - "U: I took the bread class in May and lost the recipe sheet."
  - "U: This is [Walter](student_first_name) [Brandvold](student_surname), I'm in [sushi rolling](course) [tonight](class_day) and I'll be late."
  - "U: Can you add a person, so we're [3](headcount) adults on [the 16th](class_day)?"
  - "U: Is Chef Maria the one who teaches on weekends?"
  - "U: It's not a gift, it's for [myself](headcount), at [eleven](class_start) on [Sunday](class_day). {gift=False}"
  - "U: Please move [Castillo](student_surname) to [a week from Saturday](class_day), we have a funeral."
  - "U: I need to drop the [6 o'clock](class_start) [macarons](course) class, I'm sorry."
  - "U: hi its [jo](student_first_name), is there still room [tomorrow](class_day)"
  - "A: How many spots would you like?\nU: Spots for [me and my teenage son](headcount), please."
  - "A: What's the student's name?\nU: The name is [Basil](student_first_name) [Rice](student_surname), I know, I know."
  - "A: Which class were you interested in?\nU: The [Indian breads](course) one, on [Friday](class_day)."
  - "A: What time would you prefer?\nU: I'd prefer [1](class_start), since I get off at noon."
  - "A: Is this a gift for someone?\nU: It is, yes, for her birthday on the 9th. {gift=True}"
  - "A: Could I have the last name?\nU: The last name would be [Baker](student_surname)."
  - "A: Which date works for you?\nU: [The second Saturday in June](class_day) works best."
  - "A: How many people are attending?\nU: Is there a discount if we get to ten?"
  - "A: And the first name?\nU: [Guadalupe](student_first_name), G as in George."
  - "A: How many should I put down?\nU: Put down [6](headcount) adults for the [2 pm](class_start)."
  - "A: What name did you sign up with?\nU: I used [min-seo](student_first_name) [choi](student_surname), I believe."
  - "A: What day was your class?\nU: I'm driving, so I can't look right now."
  - "A: There's room on [April 2](class_day) at [6:15](class_start). Shall I book it?\nU: Please do, it's [just me](headcount). {class_day=April 2} {class_start=6:15}"
  - "A: What time is the class you're in?\nU: It starts at [nine thirty](class_start), under [Dunleavy](student_surname)."
  - "A: Who will be cooking with us?\nU: [My best friend and I](headcount), and we're both hopeless."
---
service: lanterns_guesthouse_room_line
description: Reserve a room at a guesthouse
slots:
  name_first: {descriptions: "Guest's first name; name (first)", kind: first_name, examples: "Olive; stefan; Nia"}
  name_last: {descriptions: "Guest's last name; name (last)", kind: last_name, examples: "Hargreaves; meyer; Tembo"}
  night_of: {descriptions: "Date of arrival; date", type: date, examples: "tonight; 14 May; Friday"}
  eta: {descriptions: "Expected arrival time; eta", type: time, examples: "4pm; 21:00; half five"}
  who_stays: {descriptions: "Number of people staying; people", examples: "2; one; my wife and I; 4; me and my brother; three"}
  bed: {descriptions: "Type of room; bed", choices: "single; double; twin; family"}
conversations:
  - "U: Have you a [double](bed) for [my wife and myself](who_stays) [tonight](night_of)?"
  - "U: We've broken down, and I doubt we'll reach you before [ten](eta), the name's [Ridley](name_last)."
  - "U: I'd like to cancel the room for [Anja](name_first) [Brandt](name_last) on [the 9th of August](night_of)."
  - "U: Is the twin any bigger than the double?"
  - "U: We're [2](who_stays) adults and we'd need [separate beds](bed=twin), arriving [Wednesday](night_of)."
  - "U: I saw your vacancy sign, I could be at the door [in five minutes](eta)."
  - "U: Could you change my night from Friday to [Saturday](night_of)? It's under the name of [Pell](name_last)."
  - "U: What time do you serve breakfast until?"
  - "U: I'm walking the coast path [on my own](who_stays) and should get in about [half past four](eta)."
  - "U: Hello, [Giorgos](name_first) [Nikolaidis](name_last), I have reserved for [tomorrow](night_of) and want to confirm."
  - "U: There's [four](who_stays) of us, so is the [family](bed) room free on [Good Friday](night_of)?"
  - "U: My family stayed in room 3 years ago and loved it."
  - "U: My sister's coming too now, so it's [three](who_stays) people."
  - "U: Is it all right if we turn up at [2pm](eta) instead of 6?"
  - "U: It's [Carys](name_first), I rang earlier about a [single](bed)."
  - "A: How many people is the room for?\nU: It's for [my colleague and me](who_stays)."
  - "A: What time do you expect to arrive?\nU: The ferry docks at 6, so about [7](eta)."
  - "A: May I have your name?\nU: Yes, it's [Desmond](name_first) [Achterberg](name_last)."
  - "A: Which night would that be?\nU: The night of [the 18th](night_of), just before the wedding."
  - "A: What sort of room would you like?\nU: Whatever you've got, I'm not fussy. {bed=dontcare}"
  - "A: Could I take the surname?\nU: [Church](name_last), as in the building."
  - "A: How many guests?\nU: Only [1](who_stays), that's me, on [Monday next](night_of)."
  - "A: And your first name?\nU: That would be [Rosamund](name_first)."
  - "A: When will you be getting here?\nU: Is there somebody on the desk all night?"
  - "A: Who was the room booked for?\nU: For Mr [Takahashi](name_last), arriving [3 October](night_of)."
  - "A: How far away are you?\nU: The satnav says we'll be there [in 50 minutes](eta)."
  - "A: What date are you looking at?\nU: It depends on when my daughter has the baby."
  - "A: How many of you will be staying?\nU: [Me, my husband and the baby](who_stays), that's all."
  - "A: I've a [twin](bed) left, would that do?\nU: That'll do, put it under [eoin](name_first) [gallagher](name_last). {bed=twin}"
  - "A: Which booking do you want to cancel?\nU: The [double](bed) for [two](who_stays) on [Sunday](night_of)."
---
service: atlas_travel_card_queries
description: Prepaid travel money card helpline
slots:
  sum: {descriptions: "sum; Money loaded, spent or charged", type: amount, examples: "£300; 80 euros; 12.40"}
  vendor: {descriptions: "vendor; Company that charged the card", kind: company, examples: "Ryanair; hilton; Avis"}
  holder: {descriptions: "holder; Person named", kind: person, examples: "Lena Fox; tom; Mrs Obi"}
  txn_day: {descriptions: "day; Date of one transaction or event", type: date, examples: "yesterday; 5 May; Tuesday"}
  trip_from: {descriptions: "from; Date a trip or range begins", type: date, examples: "Saturday; 1 June; the 10th"}
  trip_to: {descriptions: "to; Date a trip or range ends", type: date, examples: "Wednesday; 15 June; the 24th"}
  stretch: {descriptions: "period; Week, month or year", kind: period, examples: "last week; July; this year"}
  wait: {descriptions: "duration; Length of time or frequency", kind: duration, examples: "5 days; daily; a month"}
  txn_time: {descriptions: "time; Time of day of a transaction", type: time, examples: "11pm; 09:42; two"}
  qty: {descriptions: "count; Number of cards, attempts or withdrawals", type: integer, examples: "2; five; 3"}
  txn_kind: {descriptions: "kind; Kind of transaction", choices: "withdrawal; purchase; top_up; refund"}
conversations:
  - "U: I [topped up](txn_kind=top_up) [£400](sum) at [nine](txn_time) [this morning](txn_day) and it's not on there."
  - "U: [Europcar](vendor) have been holding [750 euros](sum) for [twelve days](wait)."
  - "U: I'm in Japan from [the 2nd](trip_from) to [the 19th](trip_to), will the card work?"
  - "U: Why was I charged for [three](qty) [withdrawals](txn_kind=withdrawal) [last week](stretch)?"
  - "U: Is there a fee for withdrawals, or is that free?"
  - "U: My son [Theo](holder) is stuck in Lisbon and needs [a hundred and fifty](sum) [today](txn_day)."
  - "U: I'm still waiting on a [refund](txn_kind) from [easyJet](vendor) from [August](stretch)."
  - "U: Can I take out [200](sum) [a day](wait) while I'm there?"
  - "U: There's a [purchase](txn_kind) at [03:17](txn_time) on [the 14th](txn_day) that wasn't me."
  - "U: What's your rate for dollars at the moment?"
  - "U: I need [2](qty) extra cards before we fly on [Friday](trip_from)."
  - "U: Could you list what I spent up to [30 April](trip_to) for my expenses?"
  - "U: You've taken [£2](sum) [every month](wait) just because I wasn't using it."
  - "U: It got declined [4](qty) times at [Carrefour](vendor) and I was mortified."
  - "U: How much did I [take out in cash](txn_kind=withdrawal) in [May](stretch)?"
  - "U: I've forgotten my PIN and I'm at gate 22."
  - "U: Move [sixty pounds](sum) across to [Harpreet Gill](holder)'s card, please."
  - "U: We've extended the trip until [next Thursday](trip_to), do you need to know?"
  - "U: The [Marriott](vendor) charged [$318.40](sum) [two days ago](txn_day) after I'd paid in cash."
  - "U: I'm going for [six weeks](wait), leaving on [8 January](trip_from)."
  - "U: Does it work on the Paris metro, do you know?"
  - "U: Show me the last [ten](qty) [purchases](txn_kind=purchase) since [Sunday](trip_from)."
  - "U: The machine swallowed it at about [half eleven](txn_time) [last night](txn_day)."
  - "U: I've [85 francs](sum) left over from [last year](stretch), can I have it back?"
  - "U: The card's in my wife's name, [Judith Amis](holder), is that a problem?"
  - "A: What are your travel dates?\nU: Out on [the 6th](trip_from) and back on [the 13th](trip_to)."
  - "A: How much would you like to load?\nU: Let's start with [five hundred](sum) and see how we go."
  - "A: Where did you last use the card?\nU: In [Starbucks](vendor), at roughly [4pm](txn_time)."
  - "A: How long has it been pending?\nU: It must be [a week and a half](wait) by now."
  - "A: Was it a purchase or a withdrawal?\nU: I can't tell, it's just a string of letters."
---
service: skyport_airport_inn_queries
description: Questions to an airport hotel
slots:
  in_date: {descriptions: "The date the guest checks in; check in", type: date, examples: "tonight; May 4; Monday"}
  out_date: {descriptions: "The date the guest checks out; check out", type: date, examples: "tomorrow; May 6; Wednesday"}
  other_date: {descriptions: "Any other single date; date", type: date, examples: "yesterday; the 9th; Friday"}
  length_of_time: {descriptions: "Nights, hours or how often; length of time", kind: duration, examples: "one night; 6 hours; every 20 minutes"}
  time_point: {descriptions: "One time of day; time", type: time, examples: "4am; 23:30; five"}
  time_begin: {descriptions: "Beginning of a time range; begin", type: time, examples: "9am; ten; 13:00"}
  time_finish: {descriptions: "End of a time range; finish", type: time, examples: "5pm; three; 18:00"}
  adult_guests: {descriptions: "Number of adults; adults", choices: "1; 2; 3; 4; 5; 6"}
  child_guests: {descriptions: "Number of children; children", choices: "0; 1; 2; 3; 4"}
  rooms_needed: {descriptions: "Number of rooms; rooms", type: integer, examples: "1; two; 8"}
  airline: {descriptions: "Airline or other company named; company", kind: company, examples: "United; lufthansa; Air Canada"}
  rate: {descriptions: "Rate or charge mentioned; amount", type: amount, examples: "$129; 60 dollars; 18.50"}
conversations:
  - "U: [Delta](airline) canceled our flight and we need [two](rooms_needed) rooms [tonight](in_date)."
  - "U: Do you do day rooms, say [10](time_begin) to [4](time_finish) on [Tuesday](other_date)?"
  - "U: It's [two](adult_guests=2) adults and [one](child_guests=1) child, leaving [tomorrow](out_date)."
  - "U: Can I get on the [4:30 am](time_point) shuttle on [the 12th](other_date)?"
  - "U: Are you closer to terminal 1 or terminal 3?"
  - "U: I was quoted [$109](rate) for [one night](length_of_time) and that's not what I paid."
  - "U: Could I leave my car there for [nine days](length_of_time) after I check out [Sunday](out_date)?"
  - "U: I have a crew from [Icelandair](airline) needing [7](rooms_needed) rooms, [June 2](in_date) to [June 4](out_date)."
  - "U: There's [3](adult_guests) of us, [no kids](child_guests=0), can we share [one](rooms_needed) room?"
  - "U: Please hold my calls until [noon](time_finish), I've been flying all night."
  - "U: Can you hear the planes from the rooms?"
  - "U: My wake-up call for [5](time_point) never came [yesterday](other_date) and I missed my flight."
  - "U: Does the bus run [every half hour](length_of_time) even after [midnight](time_begin)?"
  - "U: I've got a voucher from [American Airlines](airline) for [150 dollars](rate), do you take those?"
  - "U: I'm traveling with my [three](child_guests=3) children and we get in [Thursday](in_date) at [11 pm](time_point)."
  - "U: We'd like to stay through [the 8th](out_date) because of the storm."
  - "U: I'm on flight 482, do you know if it's delayed?"
  - "U: What's this [$24](rate) from [Monday](other_date) on my folio?"
  - "U: Is the gym open between [5](time_begin) and [7 am](time_finish)?"
  - "U: How much for [4](adult_guests) adults and [2](child_guests) kids for [2 nights](length_of_time)?"
  - "U: Move my arrival to [the 17th](in_date), [Southwest](airline) rebooked me."
  - "U: I only need a bed for [five hours](length_of_time), is it still full price?"
  - "U: Is there somewhere I can print a boarding pass?"
  - "U: Drop it to [1](rooms_needed) room, it's only [one](adult_guests=1) adult now."
  - "U: Could I check out at [3 pm](time_point) on [Saturday](out_date) for [thirty bucks](rate)?"
  - "A: How many adults will be staying?\nU: [A couple](adult_guests=2) of us, plus the [twins](child_guests=2)."
  - "A: What time do you need the shuttle?\nU: My flight's at 8, so [quarter to six](time_point)."
  - "A: When are you checking in?\nU: On [Friday](in_date), and out again [Saturday](out_date)."
  - "A: Which airline are you with?\nU: We're with [JetBlue](airline), unfortunately."
  - "A: How many nights will you need?\nU: Nobody can tell us that until the snow stops."
---
service: linkline_business_phone_queries
description: Billing desk for company phone accounts
slots:
  invoice_amount: {descriptions: "Sum on or missing from an invoice; amount", type: amount, examples: "£420; 1,075.60; ninety pounds"}
  firm: {descriptions: "A company named in the query; company", kind: company, examples: "Harlow Joinery; BT; acme ltd"}
  employee: {descriptions: "Member of staff named; employee", kind: person, examples: "Gemma Price; raj; Mr Cole"}
  dated: {descriptions: "A single date; dated", type: date, examples: "3 March; Friday; today"}
  period_from: {descriptions: "Start of the dates asked about; from", type: date, examples: "1 April; Monday; the 6th"}
  period_to: {descriptions: "End of the dates asked about; to", type: date, examples: "30 June; Friday; the 20th"}
  accounting_period: {descriptions: "Month, quarter or year; period", kind: period, examples: "Q2; last month; October"}
  recurrence_or_length: {descriptions: "How often or how long; frequency or duration", kind: duration, examples: "quarterly; 36 months; two hours"}
  handsets: {descriptions: "Number of phones or lines; count", type: integer, examples: "4; twelve; 30"}
  cost_head: {descriptions: "Category of cost; category", examples: "roaming; conference calls; handset insurance; data add-ons; premium numbers; voicemail"}
  copy_format: {descriptions: "Format a document is wanted in; format", choices: "pdf; spreadsheet; paper"}
conversations:
  - "U: I'm ringing from [Dunmore Logistics](firm) about an invoice for [£2,318](invoice_amount)."
  - "U: Can I have [last quarter](accounting_period)'s calls as a [spreadsheet](copy_format)?"
  - "U: [Keiran Moss](employee) left on [the 5th](dated) and we're still paying for his phone."
  - "U: We've only got [14](handsets) lines, but you're billing us for 17."
  - "U: Who is our account manager these days?"
  - "U: How much went on [roaming](cost_head) between [8 May](period_from) and [22 May](period_to)?"
  - "U: Could we be invoiced [quarterly](recurrence_or_length) from [1 January](period_from)?"
  - "U: Somebody has run up [three hundred quid](invoice_amount) on [directory enquiries](cost_head) [this month](accounting_period)."
  - "U: The auditors want a [hard copy](copy_format=paper) of the bill dated [28 February](dated)."
  - "U: [EE](firm) will give us [twenty](handsets) phones on [24 months](recurrence_or_length), what can you do?"
  - "U: The PDF won't open, is something wrong at your end?"
  - "U: Please bar [international calls](cost_head) on [Sophie](employee)'s mobile until [Monday](period_to)."
  - "U: We paid [860.40](invoice_amount) on [Tuesday](dated), so why have we had a final demand?"
  - "U: Our lines were down for [three hours](recurrence_or_length) [yesterday](dated) and we lost orders."
  - "U: What did [Mr Adeleke](employee) spend in [September](accounting_period)?"
  - "U: Does the price you quoted include VAT at 20 percent?"
  - "U: I need [five](handsets) more SIMs for temps, [3 November](period_from) to [24 December](period_to)."
  - "U: The name on the invoice should be [Northway Dental Ltd](firm)."
  - "U: Send all of [2026](accounting_period) over in [Excel](copy_format=spreadsheet), would you?"
  - "U: What's the [£6.50](invoice_amount) for [insurance](cost_head) that appears [each month](recurrence_or_length)?"
  - "U: Are we tied in until [31 August](period_to), or can we leave sooner?"
  - "U: I'm only covering for someone, so I don't know much about it."
  - "U: [Two](handsets) of the phones have had no service since [Wednesday](period_from)."
  - "U: We were promised a credit of [£150](invoice_amount) back in [June](accounting_period)."
  - "U: Can you give us another [30 days](recurrence_or_length) to settle it?"
  - "A: Which company are you calling from?\nU: It's [Patel and Webb](firm), and my name's [Lorna](employee)."
  - "A: How would you like the copy sent?\nU: A [PDF](copy_format=pdf) is fine, just for [April](accounting_period)."
  - "A: How many handsets are affected?\nU: All [nine](handsets) in the sales team."
  - "A: What's the date on the invoice?\nU: It's dated [11/07](dated), for [£604](invoice_amount)."
  - "A: Whose phone is it?\nU: I've only got the number, so I'd have to find out."
