service: cooker_and_hob_breakdown
description: Report a broken oven, hob or microwave
slots:
  customerName: {descriptions: Person reporting the breakdown; caller, kind: person, examples: Bev Norris; Anand Rao; mr clarke}
  landlordName: {descriptions: Landlord who will pay for the repair; property owner, kind: person, examples: Mr Costa; Jill Waring; Pat Noonan}
  brand: {descriptions: Maker of the appliance; make, examples: Rangemaster; Siemens; belling; Viking; Stoves; Panasonic}
  applianceKind: {descriptions: Which appliance is broken; type, choices: oven; hob; microwave; extractor}
  fuel: {descriptions: What it runs on; power source, choices: gas; electric}
  whatsWrong: {descriptions: The fault as described; problem, examples: won't heat up; door won't shut; keeps clicking; burns everything; sparking inside; fan is noisy}
  displayCode: {descriptions: Error code on the panel; fault code, examples: F3; E011; H98; er22; F10; SE}
  ringsAffected: {descriptions: Number of burners not working; dead rings, choices: 1; 2; 3; 4; 5}
  brokeOn: {descriptions: Day it stopped working; failure date, type: date, examples: Sunday; yesterday; 20 Dec}
  repairOn: {descriptions: Day the repairer should come; visit day, type: date, examples: Tuesday; the 4th; tomorrow}
conversations:
  - |
    U: [Two](ringsAffected=2) of the five burners on our [Rangemaster](brand) [gas](fuel) [hob](applianceKind) [won't stay lit](whatsWrong), and I've twelve people coming for Christmas dinner.
  - |
    U: I'm [Kirsty Vale](customerName), and [Mr Anand](landlordName), who owns the flat, told me to ring you about the [oven](applianceKind) showing [E115](displayCode).
  - |
    U: could you come [a week on thursday](repairOn), the [micro wave](applianceKind=microwave) has been [sparking](whatsWrong) since [last friday](brokeOn) so we've stopped using it
  - |
    U: Our [Siemens](brand) [oven](applianceKind) [locked itself shut](whatsWrong) on [Sunday](brokeOn) with the roast still in it.
    A: Oh no, what a waste. Is it a gas oven or an electric one?
    U: There's no gas in the village, so it's [electric](fuel) like everything else.
  - |
    A: Good afternoon, Cooker Care. What has gone wrong, and when did it happen?
    U: The [cooker hood](applianceKind=extractor) [started screeching](whatsWrong) on [the 7th](brokeOn), it's a [Faber](brand).
    A: Thank you. I could send Nick [tomorrow](repairOn), if that's not too soon.
    U: The sooner the better, I'll get my neighbour to let him in at 10. {repairOn=tomorrow}
  - |
    U: The [induction](fuel=electric) [cooktop](applianceKind=hob) has [one](ringsAffected=1) dead ring, and the bill should go to [Sheila Drummond](landlordName).
    A: Certainly, I'll invoice [Sheila Drummond](landlordName) as the landlord.
    U: On reflection take her name off, I'd better ask before I spend her money. {landlordName=}
  - |
    U: hi, my [GE](brand) [oven](applianceKind) [burns everything](whatsWrong) even when i set it to 300
    A: That sounds like the thermostat. Is there any code on the display?
    U: yeah it flashes [F2](displayCode) and then beeps about four times
    A: Thanks, I've noted [F2](displayCode). Which day would you like us to come?
    U: i'm on leave all month so it's all the same to me {repairOn=dontcare}
  - |
    U: Would it be cheaper to switch to gas, do you think? Our last bill was £310. {@cooker_and_hob_breakdown}
    A: It may be, though we only handle repairs. Is something broken?
    U: Yes, [3](ringsAffected) rings on the [Belling](brand) [take forever to warm up](whatsWrong).
    A: We can come on [Monday](repairOn) for £80 or on [Friday](repairOn) for £60.
    U: I'll go for the cheaper day, and the name is [Ted Hollins](customerName). {repairOn=Friday}
  - |
    U: This is [Marisol Vega](customerName), I need someone on [the 15th](repairOn) for a [Panasonic](brand) with [H97](displayCode) on it.
    A: Of course, Ms Vega. Is that the oven or the microwave?
    U: It's the [microwave](applianceKind), the [plate doesn't turn](whatsWrong) either.
    A: Thank you. So that's the [microwave](applianceKind), with a visit on [the 15th](repairOn).
    U: I said the 15th but I was looking at the wrong month, I need [the 17th](repairOn).
---
service: energy_bill_complaint_desk
description: Challenge a gas or electricity bill
slots:
  account_holder: {descriptions: Name on the energy account; bill payer, kind: person, examples: Ron Pickett; Hana Sato; mrs boyle}
  speaking_for_them: {descriptions: Person calling on the account holder's behalf; representative, kind: person, examples: Julie Pickett; Sam; Emeka Obi}
  account_no: {descriptions: Energy account number; customer number, kind: code, examples: A-7731F20; 850022914; 4419 0027}
  meter_serial: {descriptions: Serial printed on the meter; meter id, kind: code, examples: 21L4409812; G4A0091; e6s 11720}
  supply: {descriptions: Which fuel the bill is for; fuel, choices: gas; electricity; both}
  billed_reading: {descriptions: Reading shown on the bill; estimated reading, type: integer, examples: 44810; 9120; 30277}
  actual_reading: {descriptions: Reading on the meter now; true reading, type: integer, examples: 43102; 8875; 29140}
  bill_amount: {descriptions: Total of the disputed bill; amount billed, type: amount, examples: £412; $230; six hundred pounds}
  can_pay: {descriptions: What the customer offers to pay now; affordable payment, type: amount, examples: £50; $100; eighty quid}
  pause_direct_debit: {descriptions: Whether to pause the direct debit; hold payments, choices: True; False}
conversations:
  - |
    U: You've guessed my [electric](supply=electricity) at [51200](billed_reading) but I'm stood in front of it and it says [48733](actual_reading), so that [£690](bill_amount) can't be right.
  - |
    U: This is [Lorna Geddes](speaking_for_them), I'm ringing for my dad [Archie Geddes](account_holder), who's 84 and has had a [gas](supply) bill for [nine hundred pounds](bill_amount).
  - |
    U: the meter has [20L7731045](meter_serial) on it and i'm customer [A-19C44B](account_no), please stop the direct debit until this is sorted {pause_direct_debit=True}
  - |
    U: I can manage [£60](can_pay) this month, but there's no way I can find [£384](bill_amount).
    A: I understand. Would you like me to pause your direct debit while we investigate?
    U: No, leave it running, and I could stretch to [£75](can_pay) actually. {pause_direct_debit=False}
  - |
    A: Billing team, good morning. Is your query about gas, electricity or both?
    U: It's [the two of them](supply=both), I'm afraid, and I'm [Winston Clarke](account_holder) on [771 204 889](account_no).
    A: Thank you, Mr Clarke. Could you pay [£120](can_pay) for now, while we check the rest?
    U: That seems fair enough, I get paid on the 25th anyway. {can_pay=£120}
  - |
    U: The bill says [6410](billed_reading) and my meter says [7022](actual_reading), so I think I'm being overcharged.
    A: If the meter shows [7022](actual_reading), you would actually owe a little more. Are you sure?
    U: Oh, I've read them out back to front, the bigger one is what's on the bill. {billed_reading=7022} {actual_reading=6410}
  - |
    U: Why does my friend in a bigger house only pay £95 a month for gas? {@energy_bill_complaint_desk}
    A: It may be a different tariff. Is there a bill of yours you would like checked?
    U: Yes, the [electricty](supply=electricity) one for [£267.18](bill_amount) that came on Monday.
    A: Certainly. Could you tell me what the meter shows at the moment?
    U: Hang on, it's under the stairs, right, it's [one nine four four six](actual_reading).
  - |
    U: hello i am [Mihai](speaking_for_them), my mother [Elena Popa](account_holder) doesn't speak english so i write for her
    A: That's no problem, Mihai. Do you have her account number there?
    U: i have only the number from the meter, it is [G4K0082217](meter_serial), and she can give [40 pounds](can_pay)
    A: Thank you. Shall I take the [40 pounds](can_pay) today?
    U: no please remove this offer, she wants first to speak with the advice centre {can_pay=}
  - |
    U: It's not the electricity, that's fine, it's the [gas](supply) bill on account [30918842](account_no) I object to.
    A: I see. Would you like the direct debit paused in the meantime?
    U: I'm easy either way, do whatever's simplest at your end. {pause_direct_debit=dontcare}
    A: Very well. Is there anything else you would like to know?
    U: Yes, what reading did you actually base the bill on? {?billed_reading}
---
service: cab_left_item_tracing
description: Trace something left in a taxi
slots:
  rider_name: {descriptions: Name of the passenger; customer, kind: person, examples: Gina Ross; Tobias Klein; mr amin}
  driver_name: {descriptions: Name of the driver; who drove, kind: first_name, examples: Ali; Brenda; Marius}
  left_item: {descriptions: What was left in the cab; lost property, examples: phone; handbag; crutches; passport; birthday cake; Nintendo Switch}
  where_in_cab: {descriptions: Part of the car it was left in; position, choices: back_seat; front_seat; boot; floor}
  ride_from: {descriptions: Where the ride began; pick-up address, kind: address, examples: 8 Castle Street; 120 Broadway; 3 Mill Row}
  ride_to: {descriptions: Where the ride ended; drop-off address, kind: address, examples: 45 Queens Road; 9 Elm Court; 700 Bay St}
  return_to: {descriptions: Where the item should be brought; return address, kind: address, examples: 2 Commerce Way; 16 Vine Lane; 88 Hill Road}
  ride_time: {descriptions: Time of the ride; when picked up, type: time, examples: 11pm; half one; 08:30}
  return_time: {descriptions: Time the item should be brought back; hand-over time, type: time, examples: 5pm; noon; after six}
  share_number: {descriptions: Whether the driver may be given the passenger's number; pass on phone number, choices: True; False}
conversations:
  - |
    U: [Yusuf](driver_name) drove me home to [14 Poplar Avenue](ride_to) from [60 Deansgate](ride_from) at about [midnight](ride_time), and I think my [purse](left_item) slid onto the [floor](where_in_cab).
  - |
    U: My [pushchair](left_item) is still in the [trunk](where_in_cab=boot), could it be dropped at [5 Nursery Road](return_to) by [3pm](return_time)? You can give the driver my number. {share_number=True}
  - |
    U: it's [Cass Delaney](rider_name), i was in the [back](where_in_cab=back_seat) not the front, and i've left my [keys, lanyard and glasses](left_item) like an idiot
  - |
    U: I took one of your cabs at [7.20](ride_time) and left a [suit carrier](left_item) in it, and I've an interview at 2.
    A: Let's be quick, then. [Pavel](driver_name) and [Denise](driver_name) were both out at that time; who drove you?
    U: It was the lady, she was telling me all about her trip to Malta. {driver_name=Denise}
  - |
    A: City Cars, hello. Where did we pick you up, and where did we take you?
    U: From [22 Albert Square](ride_from) to [9 Linden Gardens](ride_to), and it's my [iPad](left_item) I've lost.
    A: The driver has it. Where would you like him to bring it?
    U: Just back to where he dropped me off, I'll be in all evening. {return_to=9 Linden Gardens}
  - |
    U: Could someone bring my [walking frame](left_item) to [31 Seaview Road](return_to)? I'm [Mrs Olive Penn](rider_name).
    A: Of course, Mrs Penn. What time would suit, and may the driver have your number?
    U: Any time at all, dear, but I'd rather you didn't give my number out. {return_time=dontcare} {share_number=False}
  - |
    U: do you charge for bringing stuff back? uber wanted 20 dollars last time {@cab_left_item_tracing}
    A: There's no charge within the city. What have you left with us?
    U: my [Bose headphones](left_item), they'll be on the [passenger seat next to the driver](where_in_cab=front_seat)
    A: They've been found. We could bring them over at [4pm](return_time), if that suits.
    U: i'm in a meeting at 4, can we say [5:30](return_time) at [410 Market St](return_to)
  - |
    U: I left a [bag of shopping](left_item) in the cab that collected me from [2 Station Approach](ride_from) at [ten](ride_time).
    A: I have no booking from [2 Station Approach](ride_from) at [ten](ride_time). Could it have been another time?
    U: Now you mention it, the news was just finishing, so it was [half ten](ride_time).
    A: Yes, that was [Gurpreet](driver_name) in a silver Prius. Does that sound right?
    U: That's him, such a nice man, he carried the other three bags in. {driver_name=Gurpreet}
  - |
    U: Hi, [Andre Baptiste](rider_name) here, I need my [saxophone](left_item) brought to [18 Chapel Walk](return_to) at [6](return_time).
    A: Certainly. May I pass your number to the driver in case he's delayed?
    U: Yes, that's no problem at all, I'll keep my phone on me. {share_number=True}
    A: Thank you. He will be at [18 Chapel Walk](return_to) at [6](return_time).
    U: Sorry, drop the address, the rehearsal's being moved and I don't know where yet. {return_to=}
---
service: flight_disruption_payout_claim
description: Claim compensation for a delayed or cancelled flight
slots:
  lead_passenger: {descriptions: Person making the claim; main passenger, kind: person, examples: Clare Dunn; Rohit Verma; mr svensson}
  airline: {descriptions: Airline that operated the flight; carrier, kind: company, examples: KLM; Wizz Air; Qantas}
  booked_through: {descriptions: Agent or site the ticket was bought from; travel agent, kind: company, examples: Opodo; Trailfinders; Kiwi}
  flight_no: {descriptions: Number of the disrupted flight; flight, kind: code, examples: KL1082; w6 2201; FR 664}
  pnr: {descriptions: Booking reference; record locator, kind: code, examples: X7K2PQ; hhb41z; 9TRLMA}
  disruption: {descriptions: What happened to the flight; kind of disruption, choices: delayed; cancelled; overbooked; diverted}
  flight_date: {descriptions: Day the flight was meant to leave; scheduled date, type: date, examples: 4 July; last Sunday; the 19th}
  time_lost: {descriptions: How late the passenger arrived; length of delay, kind: duration, examples: five hours; a whole day; 200 minutes}
  party_size: {descriptions: Number of passengers claiming; people on the claim, choices: 1; 2; 3; 4; 5; 6}
  expenses_for: {descriptions: What the passenger had to pay for; out-of-pocket items, examples: hotel; taxi; dinner; train tickets; extra parking; phone calls}
conversations:
  - |
    U: Our [Lufthansa](airline) flight [LH921](flight_no) on [8 March](flight_date) was [cancelled](disruption) and all [four](party_size=4) of us got home [26 hours](time_lost) late.
  - |
    U: I bought the ticket on [eDreams](booked_through) but it was [Vueling](airline) who [bumped me off a full plane](disruption=overbooked), and my confirmation says [Q8N4ZD](pnr).
  - |
    U: i'm [Sinead Moran](lead_passenger), it's [just me](party_size=1) claiming, and i had to fork out for [a hotel, two meals and a taxi](expenses_for)
  - |
    U: The flight wasn't cancelled, it was [delayed](disruption) by [six and a half hours](time_lost) on [Good Friday](flight_date).
    A: I'm sorry about that. How many passengers would you like to include?
    U: [Me and my husband](party_size=2). Our son is 23 and he's doing his own.
  - |
    A: Welcome to FlightRedress. Could you give me the flight number and booking reference?
    U: The booking is [B as in boy 7 7 K L T](pnr) and the flight was [UA 918](flight_no).
    A: Thank you. That flight was [diverted](disruption) on [June 2](flight_date); is that the one you mean?
    U: That's the one, we ended up in Shannon of all places. {disruption=diverted} {flight_date=June 2}
  - |
    U: I'd like to claim against [TUI](airline) for [5](party_size) people, including what we spent on [airport food](expenses_for).
    A: Of course. We would need receipts for the [airport food](expenses_for); do you have them?
    U: No, they went in the bin, so forget about the food. {expenses_for=}
  - |
    U: Is it right that you get 600 euros if it's more than four hours? {@flight_disruption_payout_claim}
    A: On long flights, yes. How late did you arrive yourself?
    U: We were [five hours](time_lost) behind with [Air France](airline), booked via [Expedia](booked_through).
    A: Thank you, I have [Air France](airline) and a delay of [five hours](time_lost).
    U: My wife says it was nearer [seven hours](time_lost), and she's the one who kept notes.
  - |
    U: Sir, my [IndiGo](airline) flight got [canceled](disruption=cancelled) and I am wanting to claim for the same.
    A: I can help with that. Was it the morning flight [6E 204](flight_no) or the evening one, [6E 771](flight_no)?
    U: The evening one only, it was on [last Wednesday](flight_date). {flight_no=6E 771}
    A: Thank you. In whose name should I open the claim?
    U: Please put [Venkat Subramanian](lead_passenger), although my brother Ravi paid for the ticket.
  - |
    U: we were [held up](disruption=delayed) on [EZY8813](flight_no) and missed the last bus so had to get a [cab](expenses_for)
    A: That should be claimable. Did you book directly or through an agent?
    U: through [Loveholidays](booked_through), back in january, for [3](party_size) of us
    A: Thank you, I've found the booking for [3](party_size) passengers.
    U: great, whats the booking reference? i've lost the email {?pnr}
---
service: watch_and_clock_mending
description: Report a fault with a watch or clock and arrange repair
slots:
  client: {descriptions: Name of the customer; who is sending it in, kind: person, examples: Hugo Lane; Mrs Farouk; beth carr}
  timepiece: {descriptions: The watch or clock; make or kind, examples: Seiko 5; grandfather clock; Tag Heuer; cuckoo clock; Cartier Tank; pocket watch}
  ailment: {descriptions: What is wrong with it; fault, examples: losing time; stopped; misted up; won't chime; crown came off; second hand sticks}
  engraving: {descriptions: Words to be engraved on it; inscription, examples: Love always; For Dad; J & M; Well done Sam; Forever yours; Tempus fugit}
  jobs: {descriptions: Extra work to be done; additional services, list: true, choices: battery; strap; polish; glass; pressure_test}
  case_number: {descriptions: Number stamped on the case; serial, kind: code, examples: 7S26-0020; 4471902; w5200}
  valued_at: {descriptions: What the piece is worth; insurance value, type: amount, examples: £800; $3000; two hundred pounds}
  max_cost: {descriptions: Most the customer will pay for the repair; repair budget, type: amount, examples: £90; $250; fifty quid}
  wanted_by: {descriptions: Day it is needed back; deadline, type: date, examples: 14 Feb; Friday; the 30th}
  original_parts_only: {descriptions: Whether only the maker's own parts may be used; genuine parts, choices: True; False}
conversations:
  - |
    U: My [Longines](timepiece) is [gaining ten minutes a day](ailment). It's worth about [£1,400](valued_at), but I don't want to spend more than [£200](max_cost) on it.
  - |
    U: Could you put a new [battery](jobs) and [band](jobs=strap) on my wife's [Tissot](timepiece) and have it say [Still my girl](engraving) on the back by [9 May](wanted_by)?
  - |
    U: I am [Edmund Achterley](client) and my [carriage clock](timepiece), stamped [20817](case_number), [no longer strikes](ailment). I must insist on genuine parts. {original_parts_only=True}
  - |
    U: my [G-Shock](timepiece) [fogged up inside](ailment) after swimming, so i guess it needs a [pressure test](jobs=pressure_test) and a [polish](jobs)
    A: We can do the [pressure test](jobs=pressure_test), but a resin case can't really take a [polish](jobs).
    U: ok lose the [polish](-jobs) and do the [battery](jobs) while you've got it open
  - |
    A: Good morning, Pendle Clocks. What have you got for us today?
    U: It's my late mother's [mantel clock](timepiece), and it [stops after an hour](ailment) however much I wind it.
    A: We'd be glad to help. Do you have a budget or a deadline in mind?
    U: Neither matters to me, take as long as you like and charge what it costs. {max_cost=dontcare} {wanted_by=dontcare}
  - |
    U: The [winder has come off](ailment) my [Hamilton Khaki](timepiece), and cheaper copy parts are fine by me. {original_parts_only=False}
    A: Thank you. The [glass](jobs) is often scratched on those; shall we replace it as well?
    U: Yes, go on, as long as it all stays under [$150](max_cost). {jobs=glass}
  - |
    U: Do you do valuations? A man on television had a Rolex that went for £20,000. {@watch_and_clock_mending}
    A: We do, by appointment. Is there something you need repaired as well?
    U: Only a humble [Sekonda](timepiece) with a [loose minute hand](ailment), which I'd like back by [Saturday](wanted_by).
    A: I could have it ready on [Friday](wanted_by), in fact, if you'd prefer.
    U: No, keep it as it is, I'm only in town at weekends. The name's [Mavis Cole](client).
  - |
    U: Please service my son's [Oris Aquis](timepiece) and engrave it with [Onwards and upwards](engraving) for his 21st.
    A: What a nice idea. What value should we insure it for while it's here?
    U: Put [two thousand](valued_at), although I paid fifteen hundred in 2018.
    A: Done. I should say that engraving will cover part of the maker's design.
    U: Oh, then let's not have any wording, he loves that design. {engraving=}
  - |
    U: Hi, it's [Nikhil Joshi](client), my [Titan Edge](timepiece) has [completely stopped](ailment).
    A: It may only need a [battery](jobs). Could you read me the number on the back?
    U: Yes, please change that, and the number is [679SL01](case_number). {jobs=battery}
    A: Thank you, I've written down [679SL01](case_number) for the case.
    U: Sorry, that first digit is an eight, so [879SL01](case_number).
---
service: locked_shop_account_recovery
description: Get back into a hacked or locked online shop account
slots:
  full_name: {descriptions: Name on the account; account owner, kind: person, examples: Tess Holloway; Wei Zhang; mr nkosi}
  old_email: {descriptions: Email currently on the account; existing address, kind: email, examples: tess@example.com; wz1988@example.net; nk@example.org}
  new_email: {descriptions: Email to use from now on; replacement address, kind: email, examples: tess.h@example.org; wei@example.com; home@example.net}
  trouble: {descriptions: Why the customer cannot use the account; access problem, choices: hacked; forgot_password; suspended; no_code_received}
  last_real_purchase: {descriptions: Last thing the customer really bought; genuine order, examples: kettle; dog lead; printer ink; yoga mat; Harry Potter box set; socks}
  unknown_purchase: {descriptions: Thing ordered by someone else; suspicious order, examples: PlayStation 5; gift cards; drone; Dyson Airwrap; gold chain; three iPhones}
  last_login: {descriptions: Day the customer last got in; last access, type: date, examples: Monday; 3 Oct; yesterday}
  callback_day: {descriptions: Day the security team should call; call-back date, type: date, examples: tomorrow; Friday; the 8th}
  verify_by: {descriptions: How to verify identity; check method, choices: sms; email; phone_call}
  remove_saved_cards: {descriptions: Whether to delete stored cards; wipe payment methods, choices: True; False}
conversations:
  - |
    U: [Somebody has got into my account](trouble=hacked) and ordered a [GoPro](unknown_purchase), when all I've bought lately is [cat litter](last_real_purchase). Please delete my cards. {remove_saved_cards=True}
  - |
    U: I'd like to start using [r.okeke@example.org](new_email), because [rokeke@example.com](old_email) was my old job's and now I [can't remember my password](trouble=forgot_password).
  - |
    U: im [Dani Rossi](full_name), it worked fine on [tuesday](last_login) and now it says [suspended](trouble), can someone call me [tomorrow](callback_day)
  - |
    U: I haven't been hacked, it's just that [the six digit code never arrives](trouble=no_code_received) when I try to sign in.
    A: I'm sorry about that. We can verify you by text, email or a phone call.
    U: Not text, since that's the whole problem, so [give me a ring](verify_by=phone_call).
  - |
    A: Account security, hello. Can you tell me the last thing you bought from us?
    U: That would be a [bread maker](last_real_purchase), and I'm [Harold Quist](full_name), at [hquist@example.net](old_email).
    A: Thank you. There is also an order for [six Xbox controllers](unknown_purchase); was that someone else?
    U: It most certainly was, I'm 79 and wouldn't know what to do with them. {unknown_purchase=six Xbox controllers}
  - |
    U: My account's been [hacked](trouble) and I haven't been able to get in since [the 14th](last_login).
    A: We'll secure it now. Shall I remove your saved cards, and how should we verify you?
    U: Leave the cards as they've expired anyway, and any method's fine. {remove_saved_cards=False} {verify_by=dontcare}
  - |
    U: I got an email saying I'd won an iPad, was that really from you? {@locked_shop_account_recovery}
    A: No, it wasn't, so please don't click on it. Can you still sign in?
    U: I can't, but only because I've [forgotten the password](trouble=forgot_password) for [moss.family@example.com](old_email).
    A: Our team can call you on [Wednesday](callback_day) or [Thursday](callback_day) to reset it.
    U: The first of those, please, as I have the grandchildren on Thursdays. {callback_day=Wednesday}
  - |
    U: please move my account over to [jules.b@example.net](new_email), the name is [Julie Bernard](full_name)
    A: Certainly. May I send a code by [SMS](verify_by=sms) to confirm that it's you?
    U: yes that's fine, i've got my phone right here {verify_by=sms}
    A: Thank you. I'm afraid [jules.b@example.net](new_email) is already used by another account.
    U: oh that's weird, ok scrap that one and i'll set up a fresh address tonight {new_email=}
  - |
    U: There's an [espresso machine](unknown_purchase) on its way to Glasgow that I never ordered, so I've clearly been [HACKED](trouble=hacked).
    A: I've stopped that order. When did you last sign in yourself?
    U: It was [last Saturday](last_login), when I bought some [hiking socks](last_real_purchase).
    A: Thank you, I can see the [hiking socks](last_real_purchase), though they were ordered on [Friday](last_login).
    U: You're quite right, it was that day, I lose track when I'm on nights. {last_login=Friday}
---
service: seaside_resort_guest_questions
description: Answer questions from guests of a resort hotel
slots:
  price: {descriptions: Sum of money the guest mentions; amount, type: amount, examples: €90; £15; two hundred dollars}
  firm: {descriptions: Company the guest mentions; tour operator or other business, kind: company, examples: Jet2; Avis; Hotels.com}
  named_person: {descriptions: Person the question is about; name, kind: person, examples: Mrs Kay; Paolo Conti; Ingrid}
  the_day: {descriptions: Single day the question is about; date, type: date, examples: Sunday; 14 August; tonight}
  start: {descriptions: Date a stay or range starts; check-in date, type: date, examples: 2 July; the 8th; Saturday}
  end: {descriptions: Date a stay or range ends; check-out date, type: date, examples: 9 July; the 15th; Monday}
  season_period: {descriptions: Calendar period asked about; month or week or year, kind: period, examples: next year; June; this weekend}
  span: {descriptions: How long something lasts; duration, kind: duration, examples: ten nights; an hour; a fortnight}
  hour: {descriptions: Time of day asked about; time, type: time, examples: 8pm; noon; half seven}
  qty: {descriptions: Number of guests or rooms or items; count, type: integer, examples: 2; five; 8}
conversations:
  - |
    U: Have you anything for [ten nights](span) in [September](season_period) for less than [€1,500](price)?
  - |
    U: Our [Jet2](firm) transfer doesn't come until [9pm](hour) on [Saturday](the_day), so is there somewhere to leave the cases?
  - |
    U: I'd like to check you have us down from [the 18th of July](start) till [the 1st of August](end).
  - |
    U: why have we been charged [48 euros](price) for [four](qty) beach towels that we handed back
  - |
    U: My mother, [Mrs Aldridge](named_person), arrives on [Thursday](start) and I wondered if she could have a ground floor room.
  - |
    U: We've been without air conditioning for [two days](span) now and [Stavros](named_person) promised it would be fixed by [noon](hour).
  - |
    U: Is the [£250](price) I paid to [On the Beach](firm) showing against our booking yet?
  - |
    U: Could you fit [nine](qty) of us in for dinner at [half past eight](hour) [tomorrow](the_day)? It's my dad's 70th.
  - |
    U: If we stayed until [the 23rd](end) and came on [the 16th](start), would the kids' club be running?
  - |
    U: Have the prices for [next summer](season_period) come out yet, or do I have to wait for [TUI](firm)?
  - |
    U: Can I book [Ingrid Sol](named_person) a massage for [an hour and a half](span) on [3 June](the_day)?
  - |
    U: hi we want [2](qty) extra beds from [monday](start) onwards, is it still [€20](price) each
  - |
    U: How much would it be to stay for [a week](span) starting on [5 May](start)?
    A: For [a week](span) from [5 May](start) it would be €840 with breakfast.
    U: That's less than I feared, so make it [twelve nights](span) and tell me again.
  - |
    U: Is there a shuttle to the airport on [Friday](the_day)? We don't want to pay for a taxi.
    A: Yes, there's one at [6.15am](hour) and another at [1pm](hour).
    U: The afternoon one would do us, and there are [three](qty) of us. {hour=1pm}
  - |
    U: Do you have any sea view rooms left in [April](season_period) at around [£130](price)?
    A: Not in [April](season_period), I'm afraid. Could you come at another time?
    U: We're retired, so any month will do as long as we can see the water. {season_period=dontcare}
  - |
    U: Did [Europcar](firm) leave some keys at reception for [Mr Oduya](named_person)?
    A: I have nothing from [Europcar](firm), though there is an envelope in that name.
    U: Forget which company I said, my wife booked it and I may have it wrong. {firm=}
  - |
    A: Good evening, reception speaking. When are you due to leave us?
    U: On [Wednesday](end), and I wanted to ask whether we can keep the room until [2](hour).
  - |
    U: We don't need it for the whole weekend, only for [Sunday](the_day), and only [one](qty) cot.
  - |
    U: We first came here in 1998 on our honeymoon and it's hardly changed a bit. {@seaside_resort_guest_questions}
  - |
    U: The minibar came to sixty, sorry, [sixteen euros](price), and I'd like to know what it was for.
---
services: flight_disruption_payout_claim; seaside_resort_guest_questions
conversations:
  - |
    U: Our [Aegean](flight_disruption_payout_claim.airline) flight has been [cancelled](flight_disruption_payout_claim.disruption) and I want to claim for all [three](flight_disruption_payout_claim.party_size=3) of us.
    A: I've started the claim. Would you like me to contact your hotel too?
    U: Yes, ask if they have space for the same number of people until [Tuesday](seaside_resort_guest_questions.end). {seaside_resort_guest_questions.qty=three}
  - |
    U: Will reception be open at [3am](seaside_resort_guest_questions.hour)? Flight [LS219](flight_disruption_payout_claim.flight_no) is badly [delayed](flight_disruption_payout_claim.disruption) and I'll be claiming for it.
    A: Reception is open all night. What name should go on the claim?
    U: It's [Barry Nuttall](flight_disruption_payout_claim.lead_passenger), and tell the hotel it's now looking like [4am](seaside_resort_guest_questions.hour).
---
services: cooker_and_hob_breakdown; energy_bill_complaint_desk
conversations:
  - |
    U: I'm [Una McBride](cooker_and_hob_breakdown.customerName) and my [oven](cooker_and_hob_breakdown.applianceKind) [won't switch off](cooker_and_hob_breakdown.whatsWrong) unless I pull the fuse.
    A: Please leave the fuse out until we come. Is there anything else?
    U: Yes, I want to dispute my [electricity](energy_bill_complaint_desk.supply) bill of [£520](energy_bill_complaint_desk.bill_amount) while I'm on. {energy_bill_complaint_desk.account_holder=Una McBride}
  - |
    U: The [gas](energy_bill_complaint_desk.supply) bill on account [6620913](energy_bill_complaint_desk.account_no) is wrong, the meter only says [3318](energy_bill_complaint_desk.actual_reading).
    A: Thank you, I'll have it recalculated. Can I help with anything more?
    U: Could a repairer come on [Monday](cooker_and_hob_breakdown.repairOn) to look at our [Neff](cooker_and_hob_breakdown.brand), which keeps showing [E305](cooker_and_hob_breakdown.displayCode)?
---
service: boat_damage_insurance_notice
description: Tell a marine insurer about damage to a boat
slots:
  skipper: {descriptions: Owner making the claim; insured person, kind: person, examples: Tom Garvey; Astrid Holm; mr baines}
  boat_name: {descriptions: Name of the insured boat; own vessel, examples: Kittiwake; Second Wind; Lady Jane; Osprey; Serenity; Dunworkin}
  other_boat: {descriptions: Name of the other boat involved; third-party vessel, examples: Sea Fox; Molly B; Valhalla; Blue Moon; Puffin; Carpe Diem}
  damage: {descriptions: What was damaged; the damage, examples: cracked hull; bent propeller; torn mainsail; broken mast; flooded engine; smashed rail}
  cause: {descriptions: How it happened; cause of loss, choices: collision; grounding; storm; fire; vandalism}
  happened_on: {descriptions: Day of the incident; date of loss, type: date, examples: Sunday; 8 August; yesterday}
  survey_on: {descriptions: Day the surveyor should inspect; inspection date, type: date, examples: Thursday; the 15th; tomorrow}
  repair_quote: {descriptions: Estimated cost of repair; quote, type: amount, examples: £2400; $900; three thousand euros}
  still_afloat: {descriptions: Whether the boat is still in the water; afloat, choices: True; False}
conversations:
  - |
    U: I'm [Ross Kinnear](skipper), and [Valkyrie](other_boat) [ran into](cause=collision) my [Morning Star](boat_name) on [Saturday](happened_on), leaving a [hole above the waterline](damage).
  - |
    U: We [ran aground](cause=grounding) on [the 6th](happened_on) and the yard wants [£3,800](repair_quote) for the [bent rudder](damage). She's been lifted out, so come and see her on [the 13th](survey_on). {still_afloat=False}
  - |
    U: it wasn't the storm, it was [vandals](cause=vandalism), they've left [Tilly](boat_name) with [slashed covers and broken windows](damage) but she's still floating {still_afloat=True}
  - |
    U: There was a small [fire](cause) aboard [Halcyon](boat_name) and the [galley is gutted](damage).
    A: I'm glad you're safe. Our surveyor could come on [Monday](survey_on), if that suits you.
    U: I can't get down to the marina on Monday, so could it be [Wednesday](survey_on)?
  - |
    A: Marine claims, good afternoon. Which boats were involved?
    U: They were [Puffin](boat_name) and [Grey Goose](other_boat), it was a [collision](cause) in the lock.
    A: Thank you. So [Puffin](boat_name) is yours, and [Grey Goose](other_boat) is the other party's?
    U: No, it's the other way about, I should have said. {boat_name=Grey Goose} {other_boat=Puffin}
  - |
    U: The [gales](cause=storm) [last Tuesday](happened_on) left us with a [snapped boom](damage), and I'm guessing [$2,000](repair_quote).
    A: I'm sorry. Is [$2,000](repair_quote) a written quote from a yard?
    U: No, so you'd better leave the figure out until I've had one. {repair_quote=}
  - |
    U: Would I be covered if I took her over to France in July? {@boat_damage_insurance_notice}
    A: Yes, as far south as Brest. Did you also want to report something?
    U: I'm afraid so, [Wanderer](boat_name) has a [chewed up propeller](damage), and this is [Ann Petrie](skipper).
    A: Thank you. Which day would you like the surveyor to visit?
    U: I live aboard, so any day he likes is fine with me. {survey_on=dontcare}
  - |
    U: hi, a hire boat called [Jolly Roger](other_boat) [hit us](cause=collision) and we've a [dented bow](damage)
    A: I can see two estimates on file, [£1,150](repair_quote) and [£1,600](repair_quote). Which should we use?
    U: the cheaper one, the other yard can't start until october {repair_quote=£1,150}
    A: Very good. Is your boat still in the water?
    U: yes she's on her mooring, and it happened [the day before yesterday](happened_on) {still_afloat=True}
