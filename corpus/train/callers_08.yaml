service: bayou_belle_supper_line
description: Reservations for a Southern supper house
slots:
  firstname: {descriptions: "Caller's first name; firstname", kind: first_name, examples: "Loretta; deshawn; Amir"}
  lastname: {descriptions: "Caller's last name; lastname", kind: last_name, examples: "Boudreaux; king; Espinoza"}
  reservation_day: {descriptions: "Day the party is coming; day", type: date, examples: "Sunday; Feb 20; tomorrow"}
  reservation_hour: {descriptions: "Time the party is coming; hour", type: time, examples: "5:30; seven; 12 pm"}
  diners: {descriptions: "How many people will eat; diners", examples: "4; two; my mother and I; 15; me and my crew; six"}
conversations:
  - "U: Yes ma'am, I'd like a table for [my husband and I](diners) after church on [Sunday](reservation_day)."
  - "U: I booked for [7](diners) people at [6:45 pm](reservation_hour), but we aren't going to make it."
  - "U: Can y'all seat [two](diners) [in 20 minutes](reservation_hour), or should we try someplace else?"
  - "U: Is the gumbo real spicy? My aunt can't handle much."
  - "U: It's under the name of [Clementine](firstname) [Batiste](lastname), and I need it an hour later, at [8](reservation_hour)."
  - "U: We're having a reunion on [June 28](reservation_day) with [thirty-five](diners) folks."
  - "U: I want to see if my reservation for [tonight](reservation_day) ever went through."
  - "U: This is Deacon [Fontenot](lastname), I need to change my day to [Wednesday](reservation_day)."
  - "U: Does the band start at 7 or 8 on Fridays?"
  - "U: Make that [9](diners) adults, my cousins just called and they're coming too."
  - "U: I'd like [10:30 in the morning](reservation_hour) [six days from now](reservation_day), if you do brunch."
  - "U: Could you take [roy](firstname) [tillman](lastname) off the list for [the 4th](reservation_day)?"
  - "U: I was in there last night and I believe I left my reading glasses."
  - "U: I'm bringing one guest, so a table for [2](diners) at [half past five](reservation_hour)."
  - "U: What do I need to do to cancel, is there a charge?"
  - "A: How many are we feeding?\nU: It's [me, my daughter and her two kids](diners)."
  - "A: What name is that under?\nU: That's under [Earl](firstname) [Washington](lastname)."
  - "A: And what time, hon?\nU: I reckon [6](reservation_hour) would be about right."
  - "A: Can I get your last name?\nU: It's [James](lastname), that's my last name."
  - "A: Can I get your first name?\nU: It's [James](firstname), but don't call me Jim."
  - "A: What day are y'all coming?\nU: We're coming [the Friday after Thanksgiving](reservation_day)."
  - "A: How many in the party?\nU: There's going to be [eleven](diners) of us at [eleven](reservation_hour)."
  - "A: What time do you want the table?\nU: How long is the wait if we just walk in?"
  - "A: Whose reservation am I canceling?\nU: Mine, [Yesenia](firstname) [Cordova](lastname), for [tomorrow](reservation_day) at [noon](reservation_hour)."
  - "A: When would you like to come in?\nU: [Tonight](reservation_day), and it's [just me and him](diners)."
  - "A: How many guests will there be?\nU: Well, that depends on whether my son gets leave."
  - "A: What time would you like instead?\nU: Let's go with [7:20](reservation_hour) instead of 7."
  - "A: Is the name [Porter](lastname)?\nU: No, it's [Potter](lastname), with two t's."
  - "A: What date should I check?\nU: Check [the 13th](reservation_day) for [5](diners) people."
  - "A: Who do I have on the line?\nU: You've got Miss [Odette](firstname) on the line."
---
service: breakpoint_snooker_table_line
description: Reserve a table at a snooker and pool hall
slots:
  member_forename: {descriptions: "Forename of the player; forename", kind: first_name, examples: "Ronnie; asif; Bea"}
  member_surname: {descriptions: "Surname of the player; surname", kind: last_name, examples: "Higgs; butt; Kavanagh"}
  playing_date: {descriptions: "Date they want to play; date", type: date, examples: "tonight; Monday; 19 Jan"}
  playing_time: {descriptions: "Time they want to play; time", type: time, examples: "8pm; half three; 14:00"}
  players: {descriptions: "Who is playing, or how many; players", examples: "2; four; me and my uncle; 6; my mate and I; three"}
  game: {descriptions: "Which table is wanted; game", choices: "snooker; pool; darts"}
conversations:
  - "U: Alright mate, got a [snooker](game) table for [me and my old man](players) [tonight](playing_date)?"
  - "U: I've a table at [half seven](playing_time) under the name of [Iqbal](member_surname) and I can't make it."
  - "U: Do you have to be a member to play pool there?"
  - "U: We'll be down [in about fifteen minutes](playing_time), [4](players) of us, for [pool](game)."
  - "U: Can you knock my booking back to [Thursday](playing_date)? I'm on lates till Wednesday."
  - "U: It's [Stuart](member_forename) [Bingley](member_surname), I want the [dartboard](game=darts) on [the 22nd](playing_date)."
  - "U: Has table 5 been re-covered yet?"
  - "U: I'd like to book for [10](players) adults at [2 in the afternoon](playing_time)."
  - "U: Not snooker this week, we'll have [pool](game), same as ever at [nine](playing_time)."
  - "U: can u check if [kieran](member_forename) [o'shea](member_surname) is booked in for [sat](playing_date)"
  - "U: I only want to practise [by myself](players) [tomorrow morning](playing_date)."
  - "U: Are you showing the final on the big screen on Sunday?"
  - "U: Two have cried off, so it's [three](players) of us at [8.45](playing_time)."
  - "U: Scrub [Monday the 9th](playing_date) for me, would you, it's [Terry](member_forename)."
  - "U: How much is it an hour before 6?"
  - "A: How many are playing?\nU: Just [my brother-in-law and me](players)."
  - "A: What name is it?\nU: It's [Jimmy](member_forename) [Black](member_surname), cheers."
  - "A: What time do you want it from?\nU: From [4](playing_time), if there's one free."
  - "A: Snooker or pool?\nU: [Snooker](game) please, for [two](players)."
  - "A: What's the surname?\nU: The surname's [Poole](member_surname), with an e."
  - "A: What day are you after?\nU: I'm after [a week on Friday](playing_date)."
  - "A: And your first name?\nU: [Zbigniew](member_forename), I'll spell it if you like."
  - "A: How many of you?\nU: Does it matter, if it's the one table?"
  - "A: When are you coming in?\nU: We'll be there [in half an hour](playing_time), tops."
  - "A: Which booking is it you're cancelling?\nU: [Tuesday](playing_date), [6pm](playing_time), name of [Lau](member_surname)."
  - "A: How many players shall I put?\nU: Put [8](players), it's the works team."
  - "A: What time suits you?\nU: Any time's fine, I'm off all day [Friday](playing_date). {playing_time=dontcare}"
  - "A: Who booked it?\nU: It'll have been [shabnam](member_forename) [akhtar](member_surname)."
  - "A: I can do [ten](playing_time), is that too late?\nU: No, that's spot on for us. {playing_time=ten}"
  - "A: What date do you want?\nU: Let me see what the lads say first."
---
service: chuckle_cellar_guest_list_line
description: Reserve seats at a comedy club
slots:
  listFirst: {descriptions: "First name for the door list; first", kind: first_name, examples: "Abby; tomas; Rashid"}
  listLast: {descriptions: "Last name for the door list; last", kind: last_name, examples: "Feld; moreno; Sutherland"}
  gigDate: {descriptions: "Night of the show; date", type: date, examples: "Saturday; Oct 3; tonight"}
  gigTime: {descriptions: "Start time of the show; time", type: time, examples: "8; 10:30 pm; seven"}
  seats: {descriptions: "Size of the group; seats", examples: "2; five; me and my date; 12; my sister and I; four"}
  section: {descriptions: "Where in the room; section", choices: "front; middle; back"}
conversations:
  - "U: Could you put [my roommate and me](seats) on the list for the [9:30](gigTime) [tonight](gigDate)?"
  - "U: I need to cancel [4](seats) seats under the name of [Gideon](listFirst) [Marsh](listLast)."
  - "U: If we sit in the front, are we going to get picked on?"
  - "U: It's [6](seats) adults for [Friday](gigDate), way in the [back](section) please."
  - "U: Can we still get in to the show that starts [in 10 minutes](gigTime)?"
  - "U: I'm calling back to move my seats to [next Saturday](gigDate)."
  - "U: Is there a two drink minimum?"
  - "U: Hi, I'm [Priscilla](listFirst) [Yang](listLast), and I'd like the [7 pm](gigTime) instead of the late show."
  - "U: We've got [eighteen](seats) people for a birthday on [December 5th](gigDate)."
  - "U: Am I on the list for [tomorrow](gigDate)? It'd be under [Abramowitz](listLast)."
  - "U: Who's opening for Nate on the 14th?"
  - "U: I want to be [right by the stage](section=front), and it's [only me](seats)."
  - "U: We lost one, so change it to [three](seats) for the [eight o'clock](gigTime)."
  - "U: its [marco](listFirst), i gotta bail on [thursday](gigDate) sorry"
  - "U: How do I sign up to perform at the open mic?"
  - "A: How many seats do you need?\nU: Enough for [me and four buddies](seats)."
  - "A: What name should be at the door?\nU: Put [Joy](listFirst) [Summers](listLast) at the door."
  - "A: Which show did you want?\nU: The [10](gigTime), on [Saturday the 8th](gigDate)."
  - "A: Where would you like to sit?\nU: Somewhere in the [center](section=middle), not the front."
  - "A: And the last name?\nU: It's [De Luca](listLast), two words."
  - "A: What night were you thinking?\nU: We were thinking [this Sunday](gigDate), for [2](seats)."
  - "A: What's your first name?\nU: I go by [Trey](listFirst)."
  - "A: How many in your group?\nU: It's [10](seats) of us, counting the bride."
  - "A: What time did you want to come?\nU: What time do the doors open?"
  - "A: Who's the reservation under?\nU: My girlfriend, [Natalia](listFirst) [Sokolova](listLast)."
  - "A: Which date are you switching to?\nU: Switch us to [the 29th](gigDate), same seats."
  - "A: How many people?\nU: I'm not sure, can I tell you when we get there?"
  - "A: All I have left is the [back](section), is that okay?\nU: That's okay, it's just [my wife and I](seats). {section=back}"
  - "A: What time was the show you booked?\nU: I'm pretty sure it was [6:45](gigTime)."
  - "A: Can I have a name?\nU: Sure, last name [Okafor](listLast), first name [Ben](listFirst)."
---
service: harbourside_bank_payments_queries
description: Standing orders, direct debits and transfers
slots:
  money: {descriptions: "How much; money", type: amount, examples: "£25; 640; seventy pounds"}
  payee_company: {descriptions: "Organisation paid or paying; company", kind: company, examples: "Aviva; thames water; DVLA"}
  payee_person: {descriptions: "Individual paid or paying; person", kind: person, examples: "Ian Rudd; chloe; Mrs Sethi"}
  when: {descriptions: "One date; when", type: date, examples: "tomorrow; the 28th; 2 May"}
  first_date: {descriptions: "Where a series or search begins; first date", type: date, examples: "1 June; Monday; the 3rd"}
  final_date: {descriptions: "Where a series or search ends; final date", type: date, examples: "1 December; Friday; the 30th"}
  calendar_span: {descriptions: "A week, month or year; calendar span", kind: period, examples: "next month; March; last week"}
  repeat: {descriptions: "Frequency or duration; repeat", kind: duration, examples: "weekly; every two months; 4 days"}
  num: {descriptions: "Number of payments; num", type: integer, examples: "3; twelve; 2"}
  method: {descriptions: "Kind of payment; method", choices: "standing_order; direct_debit; transfer; cheque"}
conversations:
  - "U: I want to cancel the [direct debit](method=direct_debit) to [Admiral](payee_company) before it goes out [tomorrow](when)."
  - "U: Set up [£45](money) [every Friday](repeat) to [Olga Petrenko](payee_person), she's my cleaner."
  - "U: Did my [cheque](method) for [two hundred and ten pounds](money) clear on [Monday](when)?"
  - "U: What's going out of the account [next week](calendar_span)?"
  - "U: Would a transfer be quicker than writing a cheque?"
  - "U: The [standing order](method=standing_order) should run from [1 October](first_date) to [1 July](final_date)."
  - "U: [TV Licensing](payee_company) have taken [2](num) payments in [April](calendar_span)."
  - "U: My [transfer](method) to [Ade](payee_person) has been stuck for [two days](repeat)."
  - "U: Can you change the rent from 700 to [750](money) as of [the 1st](first_date)?"
  - "U: Where do I find my sort code?"
  - "U: How much have I had from [HMRC](payee_company) since [6 April](first_date)?"
  - "U: Keep paying [Mr Lightfoot](payee_person) until [the end of term](final_date), then stop."
  - "U: I've had [three](num) [direct debits](method=direct_debit) bounce [this month](calendar_span) and I'd the money there."
  - "U: Who did I pay [£18.99](money) to on [the 17th](when)?"
  - "U: Make it [monthly](repeat) rather than weekly, for [six](num) payments."
  - "U: I got a text saying it's from you, is it genuine?"
  - "U: pls send [30 quid](money) to [jade](payee_person) [today](when)"
  - "U: Have [Scottish Widows](payee_company) paid my pension for [December](calendar_span)?"
  - "U: I'd like all my [transfers](method=transfer) between [12 Jan](first_date) and [12 Feb](final_date) printed off."
  - "U: It's been going to [PureGym](payee_company) for [two years](repeat) and I never noticed."
  - "U: What's the most I can send in one go?"
  - "U: Stop the [cheque](method) I wrote to [Brian Tate](payee_person), it was for [£1,200](money)."
  - "U: Can the council tax come out on [the 25th](when), after I'm paid?"
  - "U: I need proof of my last [4](num) payments to [Student Finance](payee_company)."
  - "U: Was there anything over [a thousand pounds](money) in [the last six months](calendar_span)?"
  - "A: Who would you like to pay?\nU: My brother, [Sunil Varma](payee_person), [sixty](money) please."
  - "A: When should the first payment go?\nU: Start it on [the 15th](first_date) and do it [four-weekly](repeat)."
  - "A: And when should it finish?\nU: The last one should be [15 March](final_date)."
  - "A: Is it a standing order or a direct debit?\nU: No idea, all I know is it goes to [Oxfam](payee_company)."
  - "A: How much is the payment?\nU: Hold on, the invoice is upstairs."
---
service: greenbin_waste_utility_queries
description: Bills and collections for household refuse service
slots:
  fee: {descriptions: "A fee or balance; fee", type: amount, examples: "$32; 18.50; forty dollars"}
  hauler: {descriptions: "Another company; company", kind: company, examples: "Republic; waste pro; Recology"}
  resident: {descriptions: "A person named; resident", kind: person, examples: "Ann Doyle; Mr Vega; curtis"}
  svc_date: {descriptions: "One date; date", type: date, examples: "Thursday; May 6; today"}
  hold_start: {descriptions: "First date of a range; start", type: date, examples: "July 1; Monday; the 8th"}
  hold_end: {descriptions: "Last date of a range; end", type: date, examples: "July 31; Friday; the 22nd"}
  bill_period: {descriptions: "Calendar period; period", kind: period, examples: "this quarter; June; last week"}
  cadence: {descriptions: "Frequency or duration; cadence", kind: duration, examples: "weekly; three weeks; twice a month"}
  tod: {descriptions: "Time of day; time", type: time, examples: "6am; 7:15; noon"}
  carts: {descriptions: "Number of carts or bags; count", type: integer, examples: "2; one; 5"}
  stream: {descriptions: "Kind of waste; category", choices: "trash; recycling; yard_waste"}
conversations:
  - "U: You skipped my [recycling](stream) on [Tuesday](svc_date) and I'm still being billed [$28](fee)."
  - "U: We're away [August 3](hold_start) to [August 24](hold_end), can you pause the service?"
  - "U: Why am I paying for [three](carts) carts when I've got just the one?"
  - "U: The truck came at [5:15 am](tod) [today](svc_date) and woke the whole street."
  - "U: Does glass go in the recycling or the trash?"
  - "U: Could I get the [garbage](stream=trash) done [every other week](cadence) and pay less?"
  - "U: My bill for [this quarter](bill_period) went up to [a hundred and four dollars](fee)."
  - "U: [Waste Management](hauler) only charges my sister [$22](fee) [a month](cadence)."
  - "U: I've got [12](carts) bags of [leaves](stream=yard_waste), can you take them [Friday](svc_date)?"
  - "U: The account's still in my late husband's name, [Harold Finch](resident)."
  - "U: Is the dump on Highway 6 open to the public?"
  - "U: Nobody has been down our road in [three weeks](cadence)."
  - "U: Start the [yard waste](stream=yard_waste) on [April 1st](hold_start), please."
  - "U: I had it at the curb by [six](tod), so why the [$10](fee) return fee?"
  - "U: Can I get a record of what I paid [last year](bill_period)?"
  - "U: My tenant [Bianca Ruiz](resident) is only there until [the 30th](hold_end)."
  - "U: A raccoon chewed through the lid, what do I do?"
  - "U: I'd like [2](carts) more for [trash](stream), just for [December](bill_period)."
  - "U: I mailed you [65](fee) on [the 2nd](svc_date), did it get there?"
  - "U: It's been piling up since [last Monday](hold_start) and it stinks."
  - "U: I got a letter saying [GFL](hauler) is taking over [next month](bill_period)."
  - "U: Is there service on [the Fourth of July](svc_date)?"
  - "U: Can I speak to whoever's in charge over there?"
  - "U: How much is a dumpster for [ten days](cadence), from [Saturday](hold_start)?"
  - "U: [Glenn](resident) in your office said he'd waive the [fifteen dollars](fee)."
  - "A: Which cart was missed?\nU: The [recycle](stream=recycling) one, [yesterday](svc_date)."
  - "A: What time did you put it out?\nU: It was out there by [6:30](tod), same as always."
  - "A: When should service resume?\nU: Keep it on hold through [September 9](hold_end)."
  - "A: How many carts do you have?\nU: We have [two](carts), both the 96 gallon."
  - "A: Who was your previous hauler?\nU: I couldn't say, the landlord dealt with it."
---
service: quayside_aparthotel_account_queries
description: Stay and invoice questions for serviced apartments
slots:
  move_in: {descriptions: "First night; start date", type: date, examples: "Monday; 3 Feb; the 10th"}
  move_out: {descriptions: "Day of leaving; end date", type: date, examples: "Friday; 28 Feb; the 24th"}
  single_day: {descriptions: "A lone date; date", type: date, examples: "tomorrow; 12 Feb; Sunday"}
  rough_period: {descriptions: "Month, week or season; period", kind: period, examples: "next month; October; this week"}
  duration: {descriptions: "Length of stay or frequency; duration", kind: duration, examples: "three months; weekly; 4 nights"}
  clock: {descriptions: "Time of day; time", type: time, examples: "3pm; ten; 08:30"}
  adults: {descriptions: "adults; Number of adults staying", type: integer, examples: "1; two; 4"}
  children: {descriptions: "children; Number of children staying", type: integer, examples: "2; one; 3"}
  bedrooms: {descriptions: "rooms; Number of bedrooms", choices: "1; 2; 3; 4"}
  total: {descriptions: "Price, deposit or charge; amount", type: amount, examples: "£900; 120; two thousand pounds"}
  billed_to: {descriptions: "Company involved; company", kind: company, examples: "Deloitte; siemens; AXA"}
  occupant: {descriptions: "Person staying; person", kind: person, examples: "Eva Lund; Mr Rao; pierre"}
conversations:
  - "U: I need a [two](bedrooms=2) bedroom flat from [6 January](move_in) for [three months](duration)."
  - "U: Can the invoice for [November](rough_period) go straight to [KPMG](billed_to)?"
  - "U: We're [2](adults) adults and [3](children) children, and our house has flooded."
  - "U: Why has [£75](total) been kept from my deposit? I left on [the 12th](move_out)."
  - "U: Is there a washing machine in every apartment?"
  - "U: Could the cleaner come [twice a week](duration), at about [eleven](clock)?"
  - "U: I'm arranging a stay for [Dr Hanne Moller](occupant), [the 4th](move_in) to [the 18th](move_out)."
  - "U: What have you got for under [£2,500](total) in [the spring](rough_period)?"
  - "U: My contract's been extended, so I'd like to stay until [31 May](move_out)."
  - "U: The fire alarm went off at [2am](clock) on [Sunday](single_day) for no reason."
  - "U: I'm in flat 4 and I can't work the oven."
  - "U: [Aviva](billed_to) are paying, and they've approved [six weeks](duration) at [140](total) a night."
  - "U: Would [four](adults) adults fit in a [3](bedrooms) bed?"
  - "U: My [two](children) kids are visiting [next weekend](rough_period), is that extra?"
  - "U: Can I get the keys at [9.30](clock) when I arrive on [Thursday](move_in)?"
  - "U: Is the rent being taken [today](single_day)? It should be [£1,860](total)."
  - "U: Do you allow cats if they stay indoors?"
  - "U: It will be [Marek Novotny](occupant) staying now, not Mr Hill."
  - "U: price pls for [1](bedrooms) bedroom, [1](adults) adult, [9 mar](move_in) to [2 apr](move_out)"
  - "U: The lift's been out for [five days](duration) and I'm on the sixth floor."
  - "U: We're starting a week later than planned, on [the 23rd](move_in)."
  - "U: I need all the receipts for [last year](rough_period) made out to [Arup](billed_to)."
  - "U: Can someone look at the shower [tomorrow](single_day) at [four](clock)?"
  - "U: What's the difference between you and a normal hotel?"
  - "U: I'm out on [Saturday](move_out), when do I get my [five hundred](total) back?"
  - "A: How many bedrooms do you need?\nU: [Three](bedrooms=3), as we've [two](children) teenagers."
  - "A: How long will you be staying?\nU: Roughly [eight weeks](duration), from [Monday](move_in)."
  - "A: Who is the apartment for?\nU: It's for [Ms Adjei](occupant), who's joining us at [Unilever](billed_to)."
  - "A: How many adults will there be?\nU: Just [two](adults), and [one](children) newborn."
  - "A: When would you be moving out?\nU: That's down to the builders, I'm afraid."
