service: garage_warning_light_report
description: Describe a car fault to a garage and book it in
slots:
  driver: {descriptions: Name of the customer; car's owner, kind: person, examples: Pete Lomas; Zainab Ali; mrs tan}
  car: {descriptions: Make and model of the vehicle; which car, examples: Ford Focus; Corolla; VW Golf; subaru outback; Fiat 500; Maruti Swift}
  complaint: {descriptions: What the car is doing; fault described, examples: pulling to the left; juddering; won't start; squeaky brakes; overheating; blue smoke}
  also_do: {descriptions: Other work wanted while it is in; extra jobs, examples: oil change; new wipers; MOT; tyre rotation; air con regas; a wash}
  registration: {descriptions: Number plate of the car; licence plate, kind: code, examples: YK19 PLM; 7ABC214; 182-D-4410}
  obd_code: {descriptions: Diagnostic trouble code; scanner code, examples: P0420; p0171; C1234; U0100; P0302; B1000}
  drop_off: {descriptions: Day the car is brought in; booking day, type: date, examples: Monday; the 8th; tomorrow}
  needed_back: {descriptions: Day the customer needs the car back; return deadline, type: date, examples: Friday; 12 May; the weekend}
  spend_limit: {descriptions: Most that may be spent without asking; approval limit, type: amount, examples: £200; $500; three hundred quid}
  loan_car: {descriptions: Whether a courtesy car is wanted; loan vehicle, choices: True; False}
conversations:
  - |
    U: My [Skoda Octavia](car) is [stalling at junctions](complaint) and I've got to have it back by [Friday](needed_back), so could I leave it with you on [Tuesday](drop_off)?
  - |
    U: plate is [LD17 XWE](registration), my mate's scanner came up with [P0301](obd_code), and please don't go over [£250](spend_limit) without ringing me, i only paid 900 for the thing
  - |
    U: This is [Wendy Achebe](driver). The [Jazz](car) has a [clunk over speed bumps](complaint), and you could do the [MOT](also_do) while it's there. I won't need a courtesy car. {loan_car=False}
  - |
    U: The [Honda Civic](car) has been [losing power on hills](complaint) ever since we drove to Wales in August.
    A: That sounds worth checking soon. I could take it in [tomorrow](drop_off) and lend you a car, if that helps.
    U: Tomorrow's great, but no need for the car as my wife can run me about. {drop_off=tomorrow} {loan_car=False}
  - |
    A: Good morning, Dunmore Motors. What's the registration, and what seems to be the matter?
    U: It's um [two one one D four six nine](registration) and the [steering wheel shakes](complaint) once I'm over 80.
    A: Thank you. Is there a figure you'd like us to stay under?
    U: I don't care what it costs at this stage, I just want it sorted. {spend_limit=dontcare}
  - |
    U: I'd like to book my [Tacoma](car) in on [the 15th](drop_off) for a [coolant leak](complaint), plus [new wipers and a cabin filter](also_do).
    A: Certainly, that's the [Tacoma](car) on [the 15th](drop_off), with [new wipers and a cabin filter](also_do).
    U: On second thought skip the extras, my son-in-law says he'll do those for nothing. {also_do=}
  - |
    U: hi there, my [mini cooper](car) has the [engine light on](complaint) and the app says [P0171](obd_code)
    A: Thanks for the code. When could you bring it in, and when do you need it again?
    U: i can come [wednesday](drop_off) and i'm driving to my nan's on [saturday](needed_back) so it has to be done by then
    A: That's fine, in on [Wednesday](drop_off) and out by [Saturday](needed_back).
    U: oh hang on, i'm in leeds that day, i'll bring it [thursday](drop_off) instead
  - |
    U: Do you work on Teslas at all? I'm thinking of getting one next year. {@garage_warning_light_report}
    A: We do the brakes and tyres on them. Can we help with your present car?
    U: You can, it's a [Kia Sportage](car) with a [slipping clutch](complaint), and I'd need something to drive meanwhile. {loan_car=True}
    A: We can arrange that. Most people set a limit of [£400](spend_limit) or [£700](spend_limit) for a job like this.
    U: Go with the lower figure and phone me if it's looking worse than that. {spend_limit=£400}
  - |
    U: Hello, [Arjun Nair](driver) here, kindly note that my [Hyundai Creta](car) is [not starting in the mornings](complaint).
    A: I'm sorry to hear that, Mr Nair. Could I have the number plate, please?
    U: It is [KA 05 MN 2290](registration), and it has done only 31000 kilometres.
    A: Thank you. Shall we give it an [oil change](also_do) while we have it?
    U: No, that was done last month only, but please do the [wheel alignment](also_do).
---
service: cycle_workshop_fault_intake
description: Tell a bike shop what is wrong with a bicycle
slots:
  rider: {descriptions: Who rides the bike; bike's owner, kind: person, examples: Finn; Maya Lopez; mr holt}
  collector: {descriptions: Who will pick the bike up; person collecting, kind: person, examples: Jean Park; Rob; Ola}
  mechanic: {descriptions: Mechanic asked for; preferred mechanic, kind: first_name, examples: Sam; Bex; Luis}
  bike: {descriptions: Make or model of the bike; which bicycle, examples: Brompton; Trek Marlin; specialized allez; Raleigh; Giant Defy; Frog 52}
  trouble: {descriptions: What is wrong with it; fault, examples: gears skipping; buckled wheel; slow puncture; brakes rubbing; creaking; chain keeps falling off}
  parts_to_replace: {descriptions: Parts to be replaced; new parts wanted, list: true, examples: chain; brake pads; cassette; saddle; grips; rear tyre}
  turnaround: {descriptions: How fast the job is needed; speed of service, choices: same_day; next_day; within_a_week}
  bring_in_time: {descriptions: Time the bike will be dropped off; drop-off time, type: time, examples: 8.30; nine; 12pm}
  pick_up_time: {descriptions: Time the bike will be collected; collection time, type: time, examples: 5pm; half five; 17:45}
  used_parts_ok: {descriptions: Whether second-hand parts may be fitted; recycled parts allowed, choices: True; False}
conversations:
  - |
    U: My [Brompton](bike) [won't fold properly](trouble) and I need it back the [same day](turnaround=same_day), so I'd fetch it at [6](pick_up_time) and leave it with you at [8.15](bring_in_time).
  - |
    U: My daughter [Ivy](rider) would like [Luis](mechanic) to look at her [wobbly back wheel](trouble), and [Graham Stott](collector) will come for it as I'm away in Hull.
  - |
    U: can you put a new [chain](parts_to_replace) and [cassette](parts_to_replace) on my [cannondale](bike), not the tyres though, and second hand bits are absolutely fine {used_parts_ok=True}
  - |
    U: The [Giant Escape](bike) has [spongy brakes](trouble), so I reckon it needs [pads](parts_to_replace) and [cables](parts_to_replace).
    A: No problem, I've put down [pads](parts_to_replace) and [cables](parts_to_replace). Is there anything else it needs?
    U: Leave the [cables](-parts_to_replace) actually, they were new at Easter, but do the [bar tape](parts_to_replace).
  - |
    A: Hello, Spoke & Hub. Is there a mechanic you usually see when you come in?
    U: Anyone who's free, honestly. It's just a [clicking pedal](trouble) on an old [Peugeot](bike). {mechanic=dontcare}
    A: Lovely. We can do it the same day for £10 extra, or the next day at the normal price.
    U: I'm not paying extra, so [next day](turnaround=next_day) suits me fine, and any of the lads can do it. {mechanic=dontcare}
  - |
    U: I'll drop the [Orbea](bike) round at [ten](bring_in_time), it's got a [bent derailleur](trouble) from a crash on Sunday.
    A: Ouch, I hope you're all right. May we fit a used part if we have a good one?
    U: New only please, and better make it [half ten](bring_in_time) as the dentist always overruns. {used_parts_ok=False}
  - |
    U: hey i'm [Noor](rider) and my [gears keep jumping](trouble) on the way up to uni
    A: We can sort that out, Noor. [Bex](mechanic) does most of our gears, though [Tom](mechanic) is free sooner.
    U: i'll wait for the first one, [any time in the next seven days](turnaround=within_a_week) is ok {mechanic=Bex}
    A: Great, you're with [Bex](mechanic). Who will be picking the bike up afterwards?
    U: i'll come for it myself, probably about [quarter past four](pick_up_time) {collector=Noor}
  - |
    U: Please fit new [mudguards](parts_to_replace) to my [Dawes Galaxy](bike), and [Harriet](collector) will collect it at [5pm](pick_up_time).
    A: Of course. I'd also suggest a new [headset](parts_to_replace), as yours was worn last time.
    U: Go on then, add that. Do you still shut at 5.30 on Wednesdays? {parts_to_replace=headset}
    A: We do, yes, so [5pm](pick_up_time) will be fine for [Harriet](collector).
    U: Take the time off for now, would you, she's not sure when her train gets in. {pick_up_time=}
  - |
    U: Roughly what would you charge for a new fork, if it ever came to that? {@cycle_workshop_fault_intake}
    A: They start at about £90 fitted. Has something happened to the bike?
    U: My son [Otis](rider), who's 14, says his [Carrera](bike) is [rattling at the front](trouble).
    A: We'd be glad to look at it. What time could you bring it over?
    U: Not at 9 as that's rush hour, so let's say [11.30](bring_in_time).
---
service: household_contents_theft_claim
description: Claim on home insurance for stolen or damaged belongings
slots:
  claimant_name: {descriptions: Person making the claim; policyholder, kind: person, examples: Dora Finch; Luis Ortega; mr wu}
  item_claimed: {descriptions: What was stolen or damaged; the item, examples: MacBook Air; engagement ring; sofa; Rolex; lawnmower; Sony television}
  cause: {descriptions: What caused the loss; type of event, choices: theft; fire; water; storm; accident}
  price_paid: {descriptions: What the item originally cost; purchase price, type: amount, examples: £600; $1200; ninety pounds}
  replacement_cost: {descriptions: What it costs to replace today; amount claimed, type: amount, examples: £750; 1500 dollars; two grand}
  purchase_date: {descriptions: When the item was bought; date of purchase, type: date, examples: 3 May 2021; last Christmas; June 2019}
  incident_date: {descriptions: When the loss happened; date of loss, type: date, examples: Saturday; the 4th; yesterday}
  policy_number: {descriptions: Home policy number; policy id, kind: code, examples: HH-302918; 4410982; hc 7731}
  crime_number: {descriptions: Crime reference from the police; police reference, kind: code, examples: CR/2210/26; 5521-88; 01MP4471}
  has_receipt: {descriptions: Whether there is proof of purchase; receipt available, choices: True; False}
conversations:
  - |
    U: We were [burgled](cause=theft) on [Friday](incident_date) and they took my [Canon R6](item_claimed), which cost me [£1,900](price_paid) and would be [£2,200](replacement_cost) now.
  - |
    U: I'm [Beatriz Sousa](claimant_name), policy [HH-660341](policy_number). A [pipe burst](cause=water) over the [piano](item_claimed) and I'm afraid the receipt disappeared years ago. {has_receipt=False}
  - |
    U: i only bought the [LG OLED](item_claimed) on [2 november](purchase_date) and on [boxing day](incident_date) my 4 year old [knocked it over](cause=accident)
  - |
    U: My [lawnmower, strimmer and drill](item_claimed) were [stolen](cause=theft) from the shed, and the constable gave me [CR/8841/26](crime_number).
    A: I'm sorry, that's upsetting. Do you know what it would cost to replace them?
    U: About [£540](replacement_cost) at B&Q, though I got the lot for [three hundred](price_paid) in a sale.
  - |
    A: Home claims, good afternoon. Could you tell me what happened and when?
    U: The [gale](cause=storm) on [the 19th](incident_date) wrecked our [trampoline](item_claimed), it ended up at number 42.
    A: Goodness. I have the [trampoline](item_claimed) damaged on [the 19th](incident_date); do you still have the receipt?
    U: I do, it's in my emails. My husband's saying it was [the 18th](incident_date), and he's right. {has_receipt=True}
  - |
    U: I'd like to claim [$800](replacement_cost) for a [Persian rug](item_claimed) that cost [$1100](price_paid).
    A: Certainly, so you paid [$1100](price_paid) and a new one is [$800](replacement_cost). Is that correct?
    U: No, I've got them backwards, it's the other way around. Prices have gone up, not down. {price_paid=$800} {replacement_cost=$1100}
  - |
    U: Would I be covered if we ever had a flood? We live quite near the river. {@household_contents_theft_claim}
    A: Yes, flooding is included as standard. Did you want to make a claim today?
    U: Yes, but it's for a small [fire](cause), a candle caught the [curtains](item_claimed) [last night](incident_date).
    A: I'm glad you're safe. Could I have your name and policy number?
    U: It's [Alasdair Munro](claimant_name), and the letter here says [seven seven one nine oh four](policy_number).
  - |
    U: someone [nicked](cause=theft) my [Omega watch](item_claimed), the police ref is [3390-12](crime_number) and i'm on [HC88213](policy_number)
    A: Thank you, I've noted both numbers. When did you buy the watch?
    U: on [14 March 2020](purchase_date), it was a present to myself for turning 40, and i think it was [£3k](price_paid)
    A: I have [£3k](price_paid) as the purchase price. Shall I submit the claim?
    U: leave the price blank for now, i don't want to guess and get it wrong {price_paid=}
  - |
    U: It wasn't stolen, whatever my son told you, I just [dropped](cause=accident) my [hearing aid](item_claimed) on the tiles.
    A: Thank you for clearing that up. Our supplier quotes [£895](replacement_cost) for that model; shall I claim that amount?
    U: What's my excess again, is it £100 or £150?
    A: Your excess is £100, which we would take off the payment.
    U: Very well, put in for the figure you quoted, under [Mrs Ida Bloom](claimant_name). {replacement_cost=£895}
---
service: airline_missing_baggage_report
description: Report checked bags that did not arrive
slots:
  passengerName: {descriptions: Passenger whose bags are missing; traveller, kind: person, examples: Eva Lind; Chidi Eze; mr romano}
  flightNumber: {descriptions: Flight the bags were checked on; flight, kind: code, examples: BA117; ek 29; QF9}
  bagTag: {descriptions: Number on the baggage receipt; tag number, kind: code, examples: LH482910; 0125663104; af 220871}
  fromCity: {descriptions: City the flight left from; origin, kind: city, examples: Lisbon; Dubai; Chicago}
  toCity: {descriptions: City the flight landed in; destination, kind: city, examples: Dublin; Perth; Toronto}
  bagDescription: {descriptions: What the luggage looks like; bag's appearance, examples: red Samsonite; black holdall; silver Rimowa; green backpack; floral suitcase; golf bag}
  contents: {descriptions: Notable things inside; bag contents, examples: wedding suit; insulin; ski boots; baby clothes; work samples; two bottles of wine}
  bagsMissing: {descriptions: How many bags are missing; missing pieces, choices: 1; 2; 3; 4; 5}
  deliverTo: {descriptions: Address to bring the bags to; delivery address, kind: address, examples: 8 Harbour View; 450 King St West; 12 Rue Cler}
  mayOpenBag: {descriptions: Whether staff may open the bag to identify it; consent to open, choices: True; False}
conversations:
  - |
    U: I landed in [Manchester](toCity) on [TP1312](flightNumber) from [Lisbon](fromCity) and only two of our three cases came out, so we're [one](bagsMissing=1) short.
  - |
    U: It's a [navy Delsey](bagDescription) with my [bridesmaid's dress](contents) inside, the sticker says [EK771204](bagTag), and the wedding is on Saturday so please hurry.
  - |
    U: I'm Joan, writing for my father [Walter Reese](passengerName). [Both](bagsMissing=2) his bags are lost and he's staying at [19 Cedar Court](deliverTo). He doesn't want anyone going through them. {mayOpenBag=False}
  - |
    A: Baggage services, I'm sorry for the trouble. Which flight were you on today?
    U: I was on [AC 857](flightNumber), seat 34C, going from [London](fromCity) to [Toronto](toCity).
    A: Thank you. May our staff open the bag if the label has come off?
    U: Sure, go ahead, you'll find [hockey skates and a lot of tea](contents) in there. {mayOpenBag=True}
  - |
    U: my [orange rucksack](bagDescription) never showed up in [Cairns](toCity), can you send it on to [77 Lake Street](deliverTo)
    A: Of course, we'll bring it to [77 Lake Street](deliverTo) as soon as it's found.
    U: actually hold off on the address, we might be changing hostels and i'll tell you when i know {deliverTo=}
  - |
    U: We changed planes in Doha but we started in [Kochi](fromCity), and [3](bagsMissing) suitcases are not here.
    A: I'm sorry. I can see bookings for [Anil Thomas](passengerName) and [Mini Thomas](passengerName); who checked them in?
    U: They were all checked under my wife, the second name you said. {passengerName=Mini Thomas}
  - |
    U: Hi, I'm [Sofia Greco](passengerName) and I've been standing at belt 6 for two hours with no luggage.
    A: I do apologise, Ms Greco. Could you read me the number on your baggage receipt?
    U: I'm looking for it, but meanwhile I can tell you it's a [white hard-shell case](bagDescription).
    A: That's helpful, thank you. The receipt is usually stuck to your boarding pass.
    U: Found it, it's [AZ 30915](bagTag), sorry, there's another digit, [AZ 309157](bagTag).
  - |
    U: How much can I spend on clothes while I wait? Last time in Madrid you allowed 50 euros. {@airline_missing_baggage_report}
    A: It is 75 euros a day now. Would you like me to open a report?
    U: Yes please, it's [a](bagsMissing=1) [ski bag](bagDescription) that should have come off [LX355](flightNumber).
    A: Thank you. Should we deliver it to your home at [4 Birch Way](deliverTo)?
    U: Not to my home, nobody's there, send it to [22 Route des Pistes](deliverTo) instead.
  - |
    U: our bags didn't make it to [Denver](toCity) from [Austin](fromCity) and my [heart pills](contents) are in one of them
    A: I'll mark this as a priority. How many bags are you missing altogether?
    U: [four](bagsMissing=4), there are 5 of us but the baby doesn't have one
    A: Thank you, that's [four](bagsMissing=4) bags from [Austin](fromCity). Is there anything else you need?
    U: yes, can you tell me which flight number you have down for us? {?flightNumber}
---
service: water_supply_problem_line
description: Report a leak or supply problem to the water company
slots:
  caller: {descriptions: Name of the person reporting; caller's name, kind: person, examples: Ken Abbott; Rukhsana Mir; ms hale}
  home_address: {descriptions: Where the caller lives; billing address, kind: address, examples: 5 Orchard Rise; 18B Mill St; 230 Kings Road}
  problem_address: {descriptions: Where the problem is; site of the fault, kind: address, examples: 40 Park Avenue; 2 School Lane; 71 Bridge Road}
  problem_type: {descriptions: Kind of problem; category, choices: leak; no_water; low_pressure; discoloured; blocked_sewer}
  since_time: {descriptions: Time the problem began; start time, type: time, examples: 7am; lunchtime; ten past six}
  ring_back_at: {descriptions: Time to ring the caller back; call-back time, type: time, examples: 4pm; after six; 11.15}
  phone: {descriptions: Number to ring; contact number, kind: phone, examples: 07700 900118; 0161 496 0202; 555-0147}
  account_ref: {descriptions: Customer account reference; account number, kind: code, examples: 4402 1187; WA-90213; 7731902}
  people_in_home: {descriptions: Number of people living there; household size, choices: 1; 2; 3; 4; 5; 6}
  bottled_water: {descriptions: Whether bottled water should be brought; wants emergency water, choices: True; False}
conversations:
  - |
    U: There's a big [leak](problem_type) in the road outside [36 Tanner Street](problem_address). I live at [2 Abbey Mews](home_address) myself and only saw it walking the dog.
  - |
    U: We've had [nothing out of the taps](problem_type=no_water) since [6.30](since_time), there are [five](people_in_home=5) of us including a 3 month old, so yes please to bottled water. {bottled_water=True}
  - |
    U: it's not a leak, the water's just [coming out brown](problem_type=discoloured). ring me on [07700 900264](phone) [after 5](ring_back_at), the account is [5518 2290](account_ref)
  - |
    U: This is [Gwen Probert](caller) at [11 Heol Isaf](home_address), and the shower has been [barely a trickle](problem_type=low_pressure) all morning.
    A: I'm sorry about that, Mrs Probert. Is the problem at your own home?
    U: Yes, it's here at the house, though next door at 13 say they're fine. {problem_address=11 Heol Isaf}
  - |
    A: Thank you for calling Vale Water. What would you like to report?
    U: The [sewer is blocked](problem_type=blocked_sewer) behind my café at [90 Market Place](problem_address), it started backing up around [noon](since_time).
    A: We'll send a crew out. When would be a good time to ring you with an update?
    U: Any time you like, I'm stuck here with the doors shut anyway. {ring_back_at=dontcare}
  - |
    U: The [water's off](problem_type=no_water) at my mother's, that's [7 Larch Close](problem_address), and she [lives alone](people_in_home=1).
    A: Thank you for telling us. Would she like us to drop off some bottled water?
    U: No need, I took her twelve litres earlier. It's [17 Larch Close](problem_address), by the way, I mistyped. {bottled_water=False}
  - |
    U: hello, I think there is [leaking](problem_type=leak) under my meter, I can hear it since [4 in the morning](since_time)
    A: Thank you. An engineer could phone you at [10am](ring_back_at) or [1pm](ring_back_at) to talk it through.
    U: both are bad for me because of my english class, is [3pm](ring_back_at) possible
    A: Yes, [3pm](ring_back_at) is fine. Who should he ask for, and on which number?
    U: he can ask for [Dmytro Koval](caller) on [07700 900871](phone)
  - |
    U: I'd like to report [low pressure](problem_type=low_pressure), and you can reach me on [0113 496 0550](phone).
    A: Certainly. How many people live in the property at the moment?
    U: Normally four, but the twins are at university so it's just [2](people_in_home).
    A: Thank you. We'll call [0113 496 0550](phone) when we know more.
    U: Actually don't keep that number, it's the office and they don't like personal calls. {phone=}
  - |
    U: I got a card saying you're flushing the mains on the 9th from 8 until 2, is that still on? {@water_supply_problem_line}
    A: Yes, that is going ahead as planned. Have you noticed anything wrong?
    U: Well the water's a bit [discolored](problem_type=discoloured) already, and my reference is [WA-33108](account_ref).
    A: Thank you. I have that account at [64 Quarry Hill](home_address); is that still where you live?
    U: That's right, we've been here thirty one years come June. {home_address=64 Quarry Hill}
---
service: game_account_missing_purchase
description: Report in-game items or currency that never arrived
slots:
  gamertag: {descriptions: Player name of the buyer; own username, examples: NightOwl77; pixel_pia; xXRookXx; TeaAndToast; m4rco; SirLagsALot}
  gift_recipient: {descriptions: Player the purchase was a gift for; friend's username, examples: BlueFox9; lil_moth; Kaiju_Ken; sunnyD; Ghost404; MapleMage}
  game: {descriptions: Game the purchase was made in; title, examples: Fortnite; Rocket League; minecraft; Genshin Impact; Apex Legends; Roblox}
  missing_item: {descriptions: What was bought and did not arrive; purchased item, examples: battle pass; 1000 V-Bucks; dragon mount; season pass; starter pack; gold skin}
  platform: {descriptions: Device the game is played on; system, choices: pc; playstation; xbox; switch; mobile}
  transaction_id: {descriptions: Id on the receipt; payment reference, kind: code, examples: TX-9920417; GPA.3312-77; 88213094}
  error: {descriptions: Error code displayed; on-screen error, examples: CE-34878; 0x803F8001; error 43; 2811-7503; LS-0013; E502}
  paid: {descriptions: Amount paid; price, type: amount, examples: $9.99; £20; fifteen euros}
  bought_on: {descriptions: Day of the purchase; order date, type: date, examples: today; Sunday; 6 Dec}
  remedy: {descriptions: What the player wants done; fix wanted, choices: deliver_item; refund}
conversations:
  - |
    U: i bought the [battle pass](missing_item) in [Fortnite](game) on my [PS5](platform=playstation) [yesterday](bought_on) and it's still locked even though you took the [£7.99](paid)
  - |
    U: I'm [MossyBadger](gamertag) and I gifted a [phoenix mount](missing_item) to [Tilda_Rex](gift_recipient) for her birthday on the 3rd, but she's never received it.
  - |
    U: The shop crashed with [0x87DD0006](error) halfway through, but I've still got a receipt numbered [TX-5510382](transaction_id) and I'd like a [refund](remedy) please.
  - |
    U: My son spent [$20](paid) of his birthday money on [1700 Robux](missing_item) in [Roblox](game) and they haven't appeared.
    A: I'm sorry about that. Is he playing on a PC, a console or a mobile device?
    U: He does have an Xbox, but this was on my [iPhone](platform=mobile).
  - |
    A: Hi, this is player support. What's your player name, and which game is this about?
    U: it's [Stardew Valley](game) and i go by [turnip_queen](gamertag), i'm on the [switch](platform)
    A: Thanks. Would you rather we delivered the missing item or refunded you?
    U: honestly either, whichever is less hassle for you guys {remedy=dontcare}
  - |
    U: I want [my money back](remedy=refund) for the [Lunar bundle](missing_item) I got on [Monday](bought_on), it never unlocked.
    A: I understand. I could instead [add it to your account](remedy=deliver_item) right now, if you'd prefer.
    U: Oh, if you can do it straight away then yes, let's do that. {remedy=deliver_item}
  - |
    U: yo [Apex](game) ate my [2150 coins](missing_item), i paid and got nothing but [code 100](error)
    A: Sorry about that. I can see two payments, [TX-77120](transaction_id) on Friday and [TX-77988](transaction_id) on Saturday.
    U: it's the [saturday](bought_on) one, friday's went through fine {transaction_id=TX-77988}
    A: Got it. And which system were you playing on at the time?
    U: on [P C](platform=pc), i sold my playstation ages ago
  - |
    U: Hello, I sent the [Deluxe upgrade](missing_item) to [Kaz_99](gift_recipient) and he says there's nothing in his inbox.
    A: Let me check that for you. What is your own player name?
    U: Mine's [OldManHollis](gamertag), and it cost me [thirty euros](paid).
    A: Thank you. It looks as though it was bought for yourself rather than for [Kaz_99](gift_recipient).
    U: Oh, then take him off the report, I'll keep it. Just [get it onto my account](remedy=deliver_item) please. {gift_recipient=}
  - |
    U: If I moved from Xbox to PC one day, would my skins come with me? {@game_account_missing_purchase}
    A: Yes, they follow your account. Is anything missing from it at the moment?
    U: Yeah, the [Titanium White Octane](missing_item) in [Rocket League](game), the receipt's [4471 0092](transaction_id).
    A: Thanks, I've noted [4471 0092](transaction_id). Is that the whole number?
    U: My bad, it ends in three, so [4471 0093](transaction_id), and I'm still on [Xbox](platform=xbox) for now.
---
service: city_hotel_bill_enquiries
description: Answer hotel guests' questions about stays and charges
slots:
  sum: {descriptions: Amount of money in the question; charge or price, type: amount, examples: £30; 120 euros; forty dollars}
  business: {descriptions: Company named in the question; firm or booking site, kind: company, examples: Expedia; Deloitte; Hertz}
  guest: {descriptions: Person named in the question; guest's name, kind: person, examples: Mr Adler; Joy Mensah; Lucia}
  on_date: {descriptions: One particular day asked about; single date, type: date, examples: Friday; 9 May; tomorrow}
  from_date: {descriptions: First day of the stay or range; arrival, type: date, examples: the 3rd; Monday; 12 June}
  to_date: {descriptions: Last day of the stay or range; departure, type: date, examples: the 7th; Sunday; 15 June}
  calendar_period: {descriptions: Week or month or year asked about; named period, kind: period, examples: next month; last week; August}
  length: {descriptions: Length of time; how long, kind: duration, examples: two nights; a week; 3 hours}
  clock_time: {descriptions: Time of day in the question; hour, type: time, examples: 11am; midnight; half six}
  how_many: {descriptions: Number of rooms or people or things; count, type: integer, examples: 2; four; 12}
conversations:
  - |
    U: Why is there a charge of [£46](sum) on my bill for [Thursday](on_date) when I didn't eat in the hotel?
  - |
    U: We stayed from [the 4th](from_date) to [the 9th of May](to_date) and I still haven't been sent an invoice.
  - |
    U: I booked through [Booking.com](business) for [three nights](length) but your email only shows part of it.
  - |
    U: Could you tell me whether [Mr Yamamoto](guest) has checked in yet? He was due at [2pm](clock_time).
  - |
    U: I need copies of all [four](how_many) receipts from [last quarter](calendar_period) made out to [Siemens](business).
  - |
    U: is it really [35 euros](sum) to keep the room until [six in the evening](clock_time) on [sunday](on_date)
  - |
    U: My deposit of [two hundred dollars](sum) has been on hold for [over a fortnight](length) and I'd like it released.
  - |
    U: We leave on [Saturday](to_date), having arrived on [Tuesday](from_date), so why have we been billed for [6](how_many) breakfasts?
  - |
    U: Will the pool still be closed in [October](calendar_period)? It rather spoiled our anniversary.
  - |
    U: Can the bill for [Helga Brandt](guest) be sent to [Allianz](business) instead of going on her own card?
  - |
    U: I was only in the car park for [ninety minutes](length) on [12 March](on_date) and you charged me [£28](sum).
  - |
    U: hello, we are [seven](how_many) people arriving [next Friday](from_date) around [23:30](clock_time), will somebody be at reception?
  - |
    U: I think I was overcharged by [£60](sum) for a stay [last month](calendar_period).
    A: I'm sorry to hear that. Whose name was the room booked in?
    U: It was under my partner, [Colm Feeney](guest), and I've just redone the sum and it's [£80](sum).
  - |
    U: Could you resend the bill for the stay that began on [2 February](from_date)?
    A: Of course. Was that the one ending on [5 February](to_date), paid by [Unilever](business)?
    U: The date's right, but it was [Danone](business) who paid, I changed jobs in January. {to_date=5 February}
  - |
    U: What would it cost to stay on for [two more nights](length) with [3](how_many) rooms?
    A: I can check that for you. Is there a price you need to stay under?
    U: The price doesn't matter, the airline is paying for it all. {sum=dontcare}
  - |
    U: Somebody signed for drinks on my room at [1am](clock_time) on [the 16th](on_date).
    A: I can't see anything at [1am](clock_time), though there are other charges that day.
    U: Ignore the time then, and just tell me about everything on that day. {clock_time=}
  - |
    A: Front desk, good morning. Which dates is your question about?
    U: It's [Monday the 8th](from_date) until [Thursday the 11th](to_date), and we were in room 412.
  - |
    U: I don't mean this year's visits, I need the total for [2025](calendar_period) for my tax return.
  - |
    U: Please thank Maria on the third floor, she was wonderful with our two little ones. {@city_hotel_bill_enquiries}
  - |
    U: The refund was meant to come from [Agoda](business), not Expedia, and it should be [$312.40](sum).
---
services: airline_missing_baggage_report; city_hotel_bill_enquiries
conversations:
  - |
    U: I'm [Petra Novak](airline_missing_baggage_report.passengerName) and my [green trolley case](airline_missing_baggage_report.bagDescription) didn't arrive in [Vienna](airline_missing_baggage_report.toCity).
    A: I'm sorry, I have opened a report for you. Can I help with anything else?
    U: Please ask the hotel if they'll hold the room in my name until [11pm](city_hotel_bill_enquiries.clock_time). {city_hotel_bill_enquiries.guest=Petra Novak}
  - |
    U: Can we extend our hotel stay to [Wednesday](city_hotel_bill_enquiries.to_date)? We're still waiting on [two](airline_missing_baggage_report.bagsMissing=2) bags from flight [IB3166](airline_missing_baggage_report.flightNumber).
    A: I'll ask about [Wednesday](city_hotel_bill_enquiries.to_date). Where should the airline bring the bags?
    U: To [30 Calle Mayor](airline_missing_baggage_report.deliverTo), and you'd better make the hotel [Thursday](city_hotel_bill_enquiries.to_date) to be safe.
---
services: water_supply_problem_line; household_contents_theft_claim
conversations:
  - |
    U: This is [Moses Bangura](water_supply_problem_line.caller), your main has [burst](water_supply_problem_line.problem_type=leak) outside [3 Ferry Lane](water_supply_problem_line.problem_address).
    A: Thank you, a crew is on its way. Has anything of yours been damaged?
    U: Yes, the [water](household_contents_theft_claim.cause=water) ruined my [chest freezer](household_contents_theft_claim.item_claimed), so I'd like to claim [£350](household_contents_theft_claim.replacement_cost) on my insurance. {household_contents_theft_claim.claimant_name=Moses Bangura}
  - |
    U: I need to claim for a [carpet](household_contents_theft_claim.item_claimed) on policy [HH-120774](household_contents_theft_claim.policy_number), and to report a [blocked sewer](water_supply_problem_line.problem_type=blocked_sewer) as well.
    A: I can do both. What is your account reference with the water company?
    U: That one's [6609 4412](water_supply_problem_line.account_ref), and the carpet was spoiled on [Sunday](household_contents_theft_claim.incident_date).
---
service: dry_cleaner_damage_complaint
description: Complain about clothes spoiled by a dry cleaner
slots:
  customer: {descriptions: Person complaining; garment's owner, kind: person, examples: Lena Cross; Amit Shah; mrs doyle}
  served_by: {descriptions: Staff member who took the garment in; assistant, kind: first_name, examples: Jo; Hamza; Rita}
  garment: {descriptions: The item that was spoiled; clothing, examples: silk blouse; dinner jacket; sari; wool coat; wedding dress; kilt}
  harm: {descriptions: What happened to it; damage, examples: shrunk; scorch mark; buttons missing; colour has run; torn lining; shiny patches}
  ticket: {descriptions: Number on the cleaning ticket; docket, kind: code, examples: 44718; B-209; 0913}
  handed_in: {descriptions: Day it was left for cleaning; drop-off date, type: date, examples: Monday; 4 May; the 2nd}
  collected: {descriptions: Day it was picked up; collection date, type: date, examples: Friday; yesterday; the 9th}
  garment_value: {descriptions: What the garment is worth; value, type: amount, examples: £200; $450; ninety pounds}
  cleaning_fee: {descriptions: What was paid for the cleaning; charge, type: amount, examples: £12; $18.50; a tenner}
  settle_with: {descriptions: What the customer wants; resolution, choices: reclean; repair; compensation}
conversations:
  - |
    U: I paid you [£16](cleaning_fee) to clean a [£340](garment_value) [cashmere coat](garment) and it has [shrunk two sizes](harm), so I expect [compensation](settle_with).
  - |
    U: This is [May Thornton](customer), I gave [Hamza](served_by) my [linen suit](garment) on [the 3rd](handed_in) and when I fetched it on [the 8th](collected) it had [a scorch mark](harm).
  - |
    U: ticket [B-4471](ticket), i don't want money, just [clean it again](settle_with=reclean) because the [wine stain is still there](harm) and the wedding's on the 20th
  - |
    U: My [sherwani](garment) came back [yesterday](collected) with [half the beading gone](harm).
    A: I'm so sorry. Our seamstress could [repair](settle_with) it by next week, if you'd allow us.
    U: All right, let her try, as it was my father's and can't be replaced. {settle_with=repair}
  - |
    A: Good morning, Crisp Cleaners. Could I have your name and ticket number?
    U: It's [Bruno Keller](customer), number [two oh eight one](ticket), about some [curtains](garment) that have [faded](harm).
    A: Thank you. Would you like them recleaned, repaired or paid for?
    U: I don't mind which, as long as somebody does something about it. {settle_with=dontcare}
  - |
    U: I left a [prom dress](garment) with [Rita](served_by) on [Saturday](handed_in) and now the [zip is broken](harm).
    A: I apologise. I'll speak to [Rita](served_by) about it this afternoon.
    U: Oh, please leave her name out of it, I don't want her getting into trouble. {served_by=}
  - |
    U: Do you send leather away or do it yourselves? My last place charged £45. {@dry_cleaner_damage_complaint}
    A: We do it here in the shop. Was there a problem with something?
    U: Yes, my [suede jacket](garment) has [gone stiff](harm), and it's worth about [two hundred](garment_value).
    A: I'm sorry. I have its value as [two hundred](garment_value); is that right?
    U: I've found the receipt now, and it was actually [£265](garment_value).
  - |
    U: hi the [colour has run](harm) on my [striped shirt](garment) and i'd like the [$9](cleaning_fee) i paid looked at
    A: Of course. We have ticket [7710](ticket) from Monday and [7793](ticket) from Thursday; which was it?
    U: the one i dropped off [thursday](handed_in), monday's was just trousers {ticket=7793}
    A: Thank you. Is there anything else you'd like to know?
    U: yeah, what day does it say i picked it up? {?collected}
