service: market_town_private_hire
description: Book a local taxi for yourself or somebody else
slots:
  booker_name:
    descriptions: Name of the person making the booking; who is calling
    kind: person
    examples: Helen Marsh; dev patel; Mr Quigley
  passenger_name:
    descriptions: Name of the person who will travel, when it is somebody else; rider
    kind: person
    examples: Edna; Joe Whitlock; Mrs Bajwa
  pickup_address:
    descriptions: Where the taxi collects the passenger; start of the ride
    kind: address
    examples: 4 Mill Lane; the Red Lion; 88 Station Road
  dropoff_address:
    descriptions: Where the passenger is going; destination
    kind: address
    examples: the General Hospital; 12 Orchard Way; the bus station
  travel_date:
    descriptions: Day of the ride; date
    type: date
    examples: tomorrow; this Friday; 9 May
  pickup_time:
    descriptions: Time of the outward pickup; when the car should come
    type: time
    examples: 7.30; quarter to nine; 6pm
  return_time:
    descriptions: Time of the ride back; return pickup
    type: time
    examples: 11pm; half four; midnight
  passengers:
    descriptions: How many people are travelling; seats needed
    choices: 1; 2; 3; 4; 5; 6
  vehicle:
    descriptions: Kind of vehicle wanted; car type
    choices: saloon; estate; minivan; wheelchair_accessible
  luggage:
    descriptions: What the passenger is bringing along; items carried
    examples: two suitcases; a folding pram; golf clubs; walking frame; a cello; some shopping bags
conversations:
  - |
    U: Hello, this is [Carol Denby](booker_name) and I'm ringing for my dad, [Stan Denby](passenger_name), who's 88. He needs to get to [the eye clinic](dropoff_address) on [Thursday](travel_date).
  - |
    U: We're going to [the Corn Exchange](dropoff_address) [a week on Saturday](travel_date) and you can get us from [17 Larch Close](pickup_address). The show starts at 8 so come at [ten past seven](pickup_time).
    A: Of course, that's [ten past seven](pickup_time) from [17 Larch Close](pickup_address). How many of you will there be?
    U: There's [four](passengers=4) of us, no hang on, Pete's bringing his wife so it's [five](passengers=5).
  - |
    U: i don't need a minivan or anything, an [estate](vehicle=estate) will do, its [just me](passengers=1) and [a double bass](luggage)
  - |
    A: Good evening, you're through to Castle Cars. Where would you like to go?
    U: I'm stood outside [the Wheatsheaf](pickup_address) and my last bus went at 10.40, can you send someone?
    A: Certainly, I can have a car there at [11.15](pickup_time). Would that suit you, and where are we taking you?
    U: Yes that's fine, and home is [3 Fuller's Yard](dropoff_address). {pickup_time=11.15}
  - |
    U: Could you take [Mrs Adeyemi](passenger_name) to [St Luke's church hall](dropoff_address) at [2pm](pickup_time) and bring her back at [half past four](return_time)?
    A: Yes, we'll collect her at [2pm](pickup_time) and again at [half past four](return_time). Is there anything else?
    U: Her neighbour Sue has just offered to drive her home, so forget the ride back. {return_time=}
  - |
    U: How much would it be to the airport, roughly? My brother paid £45 in June and I thought that was steep.
  - |
    U: I need a car [tomorrow](travel_date) for [three](passengers=3) of us with [two rucksacks and a tent](luggage).
    A: Happily. Would you prefer a saloon, an estate or a minivan?
    U: Honestly whichever one is free, we really aren't fussy. {vehicle=dontcare}
  - |
    U: please send a taxi from [Beech House](pickup_address) to [40 Queen Street](dropoff_address), it must be [one with a ramp for my wheelchair](vehicle=wheelchair_accessible)
    A: I have an [accessible car](vehicle=wheelchair_accessible) going from [Beech House](pickup_address) to [40 Queen Street](dropoff_address).
    U: sorry i've told you that backwards, i'm starting at Queen Street and ending up at the other one {pickup_address=40 Queen Street} {dropoff_address=Beech House}
  - |
    U: It's [Tariq](booker_name) here, I booked for [Sunday](travel_date) but I can't remember what time I told you to come. {?pickup_time}
    A: We have you down for [9.20am](pickup_time) on [Sunday](travel_date), with Martin driving.
    U: That's too early now the match has moved, could he come at [10.45](pickup_time) instead?
---
service: hebridean_vehicle_ferry
description: Reserve a crossing on an island car ferry
slots:
  fromPort:
    descriptions: Port the outward sailing leaves from; departure port
    examples: Oban; Ullapool; Mallaig; Ardrossan; Uig; Kennacraig
  toPort:
    descriptions: Port or island being sailed to; arrival port
    examples: Craignure; Stornoway; Barra; Brodick; Tiree; Port Ellen
  outDate:
    descriptions: Date of the outward crossing; going on
    type: date
    examples: 3 June; next Monday; the 14th
  backDate:
    descriptions: Date of the return crossing; coming back on
    type: date
    examples: 10 June; the Sunday after; the 21st
  sailingTime:
    descriptions: Departure time of the outward boat; sailing
    type: time
    examples: 09:50; 2pm; half seven
  adults:
    descriptions: Number of adults travelling; grown-ups
    choices: 1; 2; 3; 4; 5; 6
  children:
    descriptions: Number of children travelling; kids
    choices: 0; 1; 2; 3; 4
  vehicleModel:
    descriptions: Make and model of the vehicle going on board; vehicle
    examples: Skoda Octavia; Transit; VW California; Land Rover Defender; Yaris; Kia Sportage
  vehicleLength:
    descriptions: Overall length of the vehicle; length
    examples: 5 metres; 6.4m; nineteen feet; 4.8 m; seven and a half metres; 22ft
  dogOnBoard:
    descriptions: Whether a dog is travelling; bringing a dog
    choices: True; False
conversations:
  - |
    U: We'd like to get over to [Islay](toPort) from [Kennacraig](fromPort) on [the 6th of May](outDate), home again on [the 13th](backDate). It's [my wife and me](adults=2) in a [Volvo V60](vehicleModel), for our 30th anniversary.
  - |
    U: Is there room for a [Fiat Ducato](vehicleModel) on [Friday](outDate)? She's [six and a half metres](vehicleLength) long and about 2.8 high.
    A: There is space on the [07:25](sailingTime) and on the [15:40](sailingTime). Which would you prefer?
    U: We're driving up from Leeds that morning so it had better be the later one. {sailingTime=15:40}
  - |
    A: Welcome to Sound Ferries. How many people will be travelling with you?
    U: There are [3](adults=3) adults and [2](children=2) kids, aged 4 and 6, and the spaniel is coming as well. {dogOnBoard=True}
    A: Lovely, that's [3](adults=3) adults, [2](children=2) children and a dog. Where are you sailing from?
    U: From [Mallaig](fromPort) please, because we got stuck at Oban for five hours last year.
  - |
    U: anything but the 06:45 please, i can't face it. we need to be on [Tiree](toPort) and we'd travel [next wednesday](outDate)
    A: The only other boat that day leaves at [13:10](sailingTime). Shall I hold it for you?
    U: is there a cafe on board that does hot food?
    A: Yes, the cafe serves hot meals for the whole crossing.
    U: grand, go ahead and hold that one for us then {sailingTime=13:10}
  - |
    U: I'm taking the [Berlingo](vehicleModel) across on [2 August](outDate) and returning [9 August](backDate).
    A: Thank you, I have you out on [2 August](outDate) and back on [9 August](backDate).
    U: Actually leave the return off for now, as I don't know how long the job will take. {backDate=}
  - |
    U: Do dogs have to stay in the car on the Stornoway boat? I'm only asking for a friend who's going at Easter.
  - |
    U: [Two](adults=2) of us from [Ardrossan](fromPort) to [Brodick](toPort) [this Saturday](outDate), with [no children](children=0) and no dog for once. {dogOnBoard=False}
    A: That sounds restful. Do you have a particular sailing in mind?
    U: Any of them would do, we've got the whole day to ourselves. {sailingTime=dontcare}
  - |
    U: I've put down the [Corsa](vehicleModel) for the [11am](sailingTime) boat out of [Uig](fromPort), I think.
    A: That's right, I can see a [Corsa](vehicleModel) on the [11am](sailingTime) sailing.
    U: Well it's failed its MOT, so we'll be in my son's [Hilux](vehicleModel), which is [5.3m](vehicleLength).
  - |
    U: Coming back on [Tuesday the 20th](backDate), going out [the Thursday before](outDate), and there'll be [one](children=1) child with us. She turns 5 on the 18th.
---
service: family_house_removals
description: Get a quote for moving house
slots:
  customer:
    descriptions: Name of the person who is moving; customer name
    kind: person
    examples: Ruth Kaplan; Owen Price; ms ito
  old_address:
    descriptions: Address being moved out of; load at
    kind: address
    examples: 5 Canal Street; Flat 2, 19 Hill Road; Ivy Cottage
  new_address:
    descriptions: Address being moved into; unload at
    kind: address
    examples: 61 Park Avenue; 7 The Maltings; 230 London Road
  survey_date:
    descriptions: Day the estimator visits to look at the contents; survey day
    type: date
    examples: Thursday; 2 March; tomorrow
  moving_date:
    descriptions: Day of the move itself; moving day
    type: date
    examples: 28 April; the last Friday in June; the 15th
  bedrooms:
    descriptions: Bedrooms in the home being left; size of current home
    choices: 1; 2; 3; 4; 5
  box_count:
    descriptions: Estimated number of boxes; boxes
    type: integer
    examples: 30; forty five; 12
  large_items:
    descriptions: Bulky pieces that need special handling; big items
    list: true
    examples: piano; American fridge; wardrobe; treadmill; chest freezer; corner sofa
  packing:
    descriptions: How much packing the crew does; packing service
    choices: full; fragile_only; none
  budget:
    descriptions: Most the customer wants to pay; budget
    type: amount
    examples: £900; 1500 pounds; two grand
conversations:
  - |
    U: Hi, we've finally exchanged and get the keys to [9 Alder Grove](new_address) on [the first Monday of next month](moving_date). We're leaving a [two](bedrooms=2) bed flat at [114 Cowley Road](old_address) for a four bed, so we're thrilled.
  - |
    U: The awkward things are the [grandfather clock](large_items), a [pool table](large_items) and the [chest freezer](large_items). The rest is about [50](box_count) boxes.
    A: Thank you, I've noted the [grandfather clock](large_items), [pool table](large_items) and [chest freezer](large_items).
    U: The buyers have offered us £200 for the [pool table](-large_items) so that's staying, but I forgot the [rowing machine](large_items).
  - |
    U: Could somebody come and look round on [Wednesday](survey_date)? We don't actually go until [19 July](moving_date).
    A: Of course, our estimator Gareth is free on [Wednesday](survey_date). Whose name shall I put on the visit?
    U: Put it under [Imogen Sallis](customer), though my lodger Ben will be the one letting him in.
  - |
    A: Would you like full packing, fragile items only, or no packing at all?
    U: We can't stretch to full, so [just do the china and glass](packing=fragile_only) please. I'd like to keep it under [£1,100](budget).
  - |
    U: another firm quoted me 1400 for a [3](bedrooms=3) bedroom semi and i've only got [950 quid](budget) to spend
    A: We could do it for that if you moved midweek, say on [Tuesday 8 October](moving_date). Would that work?
    U: no i teach on tuesdays, but i could manage [thursday the 10th](moving_date)
  - |
    U: This is [Kwame Boateng](customer). We're moving out of [2 Weir View](old_address) on [the 24th](moving_date) and [we'll box everything ourselves](packing=none).
    A: Thank you, Mr Boateng. I have the move from [2 Weir View](old_address) on [the 24th](moving_date).
    U: The solicitor has just rung and the chain's collapsed, so take the date off and I'll let you know. {moving_date=}
  - |
    U: If we did have a piano, would that cost extra? We had one when we moved in 2015 and it took four men.
  - |
    U: I'd like the [full](packing=full) service please, as I'm having my hip done on 3 May and can't lift.
    A: We'll take care of everything. Which day would suit you for the survey?
    U: I'm home all the time at the moment so any day is fine. {survey_date=dontcare}
    A: Thank you. And where will we be taking your things?
    U: To my daughter's annexe, which is [The Old Dairy, Marsh Lane](new_address).
  - |
    U: I said [thirty](box_count) boxes on the form, and could you remind me which day your man is coming to look? {?survey_date}
    A: He's coming on [Monday](survey_date), and I have [thirty](box_count) boxes down.
    U: Good. Having been up in the loft I'd make that [fifty five](box_count).
---
service: high_street_remittance
description: Send money to someone abroad
slots:
  sender:
    descriptions: Person who is sending the money; payer
    kind: person
    examples: Maria Santos; ali hassan; John Mwangi
  recipient:
    descriptions: Person who will receive the money; beneficiary
    kind: person
    examples: Lourdes Reyes; Amina Yusuf; Raj Thapa
  sender_phone:
    descriptions: The sender's own phone number; customer's mobile
    kind: phone
    examples: 07700 900123; 415 555 0132; 0491 570 110
  recipient_phone:
    descriptions: Phone number of the person being paid; beneficiary mobile
    kind: phone
    examples: +254 700 555 012; 0917 555 0144; +977 980 555 0101
  amount:
    descriptions: Sum to be sent; transfer amount
    type: amount
    examples: £200; 350 dollars; five hundred
  country:
    descriptions: Country the money goes to; destination country
    kind: country
    examples: Kenya; the Philippines; Nepal
  payout:
    descriptions: How the recipient gets the money; delivery method
    choices: cash; bank_deposit; mobile_wallet
  pay_with:
    descriptions: How the sender pays for the transfer; funding method
    choices: debit_card; credit_card; bank_transfer
  purpose:
    descriptions: What the money is for; reason for sending
    examples: school fees; rent; medical bills; a wedding; roof repairs; groceries
  send_date:
    descriptions: Day the money should be sent; send on
    type: date
    examples: today; Friday; the 28th
conversations:
  - |
    U: Good morning, [Grace Wanjiru](recipient) is waiting for [£240](amount) from me for [school fees](purpose). I am [Peter Kamau](sender) and she is in [Kenya](country), on [M-Pesa](payout=mobile_wallet).
  - |
    U: I get paid on the 25th so please send [300 dollars](amount) to [Guatemala](country) on [the 26th](send_date).
    A: Certainly, [300 dollars](amount) on [the 26th](send_date). Should it go to a bank account, a mobile wallet or be collected in cash?
    U: My mother doesn't have a bank account, so she will get it in [cash](payout=cash). Her name is [Rosa Ixcot](recipient).
  - |
    U: you can text him on [+880 1711 555 019](recipient_phone) when its ready, and if theres any problem im on [07700 900481](sender_phone)
    A: Thank you, I have both numbers. How much would you like to send him?
    U: last time it was 150 but its eid so make it [two hundred and fifty](amount)
  - |
    U: I want to send [€500](amount) to my cousin [Oksana Melnyk](recipient) using my [credit card](pay_with=credit_card).
    A: I can do that, though credit cards carry a fee of €12, while a [debit card](pay_with=debit_card) is free. Would you like to switch?
    U: Oh yes, do that, there's no sense in paying twelve euros for nothing. {pay_with=debit_card}
  - |
    U: What is the rate for Pakistan today? My colleague Imran says he got 360 on Monday with another company.
  - |
    A: Could you tell me who is sending the money and who is receiving it?
    U: It's going to [Nimal Perera](recipient) from [Dilini Perera](sender), that's me, and it's to cover [his cataract operation](purpose).
    A: Thank you. That's from [Dilini Perera](sender) to [Nimal Perera](recipient). When should it go?
    U: It doesn't matter which day, the hospital is in no hurry. {send_date=dontcare}
  - |
    U: Please put [£80](amount) [straight into her account](payout=bank_deposit) in [Ghana](country), her number is [024 555 0187](recipient_phone).
    A: That's [£80](amount) to [Ghana](country), and we'll text [024 555 0187](recipient_phone).
    U: Ah, she lost that phone at Christmas. Delete it please, I don't have the new one yet. {recipient_phone=}
  - |
    U: I'm from Nigeria but the money's for my son [Tobi](recipient) who studies in [Canada](country). Send 600, sorry, [£650](amount), [today](send_date) if you can.
  - |
    U: hello my name [Linh Tran](sender), i like to send money for [funeral costs](purpose) and pay by [bank tranfer](pay_with=bank_transfer)
    A: I'm sorry for your loss. Which country is the money going to?
    U: is for my uncle [Tran Van Duc](recipient), he will need [1200](amount)
    A: Thank you, that's [1200](amount) for [Tran Van Duc](recipient). And in which country does he live?
    U: he live in [Vietnam](country), near to Da Nang
---
service: dales_cottage_agency
description: Book a self-catering holiday cottage
slots:
  lead_guest:
    descriptions: Name the booking is held under; lead guest
    kind: person
    examples: Fiona Garside; tom blake; Dr Rao
  cottage:
    descriptions: Name of the cottage wanted; property
    examples: Curlew Barn; The Old Forge; Rose Cottage; Beck Foot; Swallow's Nest; High Fold
  arrive:
    descriptions: First day of the stay; arrival date
    type: date
    examples: 12 April; Good Friday; next Saturday
  depart:
    descriptions: Day the guests leave; departure date
    type: date
    examples: 19 April; the Monday; 2 Jan
  guests:
    descriptions: Number of people staying; party size
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  dogs:
    descriptions: Number of dogs coming; dogs
    choices: 0; 1; 2; 3
  arrival_time:
    descriptions: When the guests expect to get there; ETA
    type: time
    examples: 4pm; about six; between 3 and 5
  hamper:
    descriptions: Groceries to be left in the kitchen for arrival; welcome hamper contents
    examples: milk and bread; eggs, bacon and tea; a bottle of red; oat milk; local cheese; scones and jam
  voucher:
    descriptions: Discount or gift voucher code; promo code
    kind: code
    examples: SPRING10; GV-4471; DALES25
  cot:
    descriptions: Whether a baby's cot is needed; cot wanted
    choices: True; False
conversations:
  - |
    U: Is [Lapwing Barn](cottage) free from [14 September](arrive) until [the 21st](depart)? There'd be [six](guests=6) of us and [two](dogs=2) elderly labradors, it's for my mum's 70th.
  - |
    U: We stayed at Mill House in 2022 and found it damp, so this time we'd like [Holly Tree](cottage), arriving [Easter Monday](arrive).
    A: [Holly Tree](cottage) is available then. Would you like anything left in the kitchen, such as milk or eggs?
    U: Some [bread, butter and marmalade](hamper) would be lovely, as the shop shuts at 5 and we won't be there till [about seven](arrival_time).
  - |
    U: I'm after somewhere for [4](guests=4) people, leaving on [New Year's Day](depart).
    A: I have [Shepherd's Rest](cottage) at £780 and [The Granary](cottage) at £640. Does either appeal?
    U: We'll go for the cheaper one, and the name is [Alasdair Finch](lead_guest). {cottage=The Granary}
  - |
    U: hi its [jo pemberton](lead_guest), i've got a code [WINTER15](voucher) and we'll need a cot for the baby {cot=True}
    A: Thank you, Jo. The cot is free, and [WINTER15](voucher) takes 15% off, though it can only be used once.
    U: oh in that case take it off, i'll save it for our two weeks in august {voucher=}
  - |
    A: Will you be bringing any dogs, and do you need a cot?
    U: [No dogs](dogs=0), they're going to kennels, and Archie is 3 now so he's past needing a cot. {cot=False}
  - |
    U: Does Rose Cottage have a bath, and how far is it from the pub in Reeth? We haven't decided on anything yet.
    A: It has a bath, and the pub is a ten minute walk away.
    U: That's sold it, we'll take [Rose Cottage](cottage) for [the two of us](guests=2) from [Friday week](arrive).
  - |
    U: We'd come on [3 June](arrive) and go home on [7 June](depart), with [one](dogs=1) small terrier.
    A: That's [3 June](arrive) to [7 June](depart). Did you have a cottage in mind?
    U: Any of them is fine as long as the dog's allowed. And sorry, we'd stay on until [the 8th](depart). {cottage=dontcare}
  - |
    U: My sister Kate is paying but the booking should be in my name, [Meera Nair](lead_guest). We should reach [Gill Head](cottage) [between 4 and 5pm](arrival_time).
  - |
    U: We were going to be eight but two have dropped out, so we're [6](guests=6). Which day do we have to be out by? {?depart}
    A: You leave on [Sunday the 11th](depart), by ten in the morning.
    U: Fine. Could you also leave us [firelighters and a pint of milk](hamper), if it's no trouble?
---
service: county_flatbed_towing
description: Have a broken-down vehicle towed
slots:
  caller:
    descriptions: Name of the person asking for the tow; caller
    kind: person
    examples: Dwayne Fox; maria lopez; Mr Chen
  driver:
    descriptions: Person waiting with the vehicle, if not the caller; who is on scene
    kind: person
    examples: Kayla; Luis Ortega; Hunter
  vehicle:
    descriptions: Make and model to be towed; vehicle
    examples: Honda Civic; F-150; 2012 Camry; Jeep Wrangler; Chevy Malibu; Prius
  problem:
    descriptions: What is wrong with the vehicle; fault
    examples: won't start; overheating; flat tire; dead battery; leaking oil; stuck in gear
  tow_from:
    descriptions: Where the vehicle is now; breakdown location
    kind: address
    examples: 400 Elm Street; the Walmart lot; I-80 exit 12
  tow_to:
    descriptions: Where the vehicle should be taken; tow destination
    kind: address
    examples: Ray's Auto; 19 Birch Court; the Ford dealer
  plate:
    descriptions: License plate of the vehicle; tag
    kind: code
    examples: 7ABC123; KLM 4490; HXT-2281
  member_no:
    descriptions: Roadside club membership number; member ID
    kind: code
    examples: 620 4471; RC-99102; M55018
  riders:
    descriptions: People who need a seat in the tow truck; ride-alongs
    choices: 0; 1; 2; 3
  truck:
    descriptions: Type of tow truck; equipment
    choices: flatbed; wheel_lift; heavy_duty
conversations:
  - |
    U: This is [Denise Carver](caller), my daughter [Maddie](driver) is stuck at [the Shell on Route 9](tow_from) and her [Corolla](vehicle) is [overheating](problem). She's only 17 so please hurry.
  - |
    U: I need my [Outback](vehicle) taken to [Miller's Garage](tow_to), it's sitting at [82 Prospect Avenue](tow_from).
    A: We can do that. Since it's all-wheel drive I'd recommend a [flatbed](truck=flatbed). Is that okay?
    U: Sure, whatever you just said is good, and [nobody](riders=0) needs a ride because I'm working from home. {truck=flatbed}
  - |
    A: Could I have your membership number and the plate, please?
    U: The card says [RC-40775](member_no) and the truck is [8KDP219](plate). I've been with you guys since 2009.
    A: Thank you for that. And what seems to be wrong with it?
    U: I thought it was the battery but that tested fine, it's a [snapped drive belt](problem).
  - |
    U: my [mustang](vehicle) has a [busted axle](problem), do NOT send a wheel lift, it has to go on a [flat bed](truck=flatbed)
    A: Understood, we'll send a [flatbed](truck=flatbed). Where should we take it?
    U: take it home to [310 Walnut Drive](tow_to), the dealer doesn't open until 8 on monday
  - |
    U: Please haul it from [the Costco lot](tow_from) over to [Pep Boys](tow_to), and [two](riders=2) of us will ride along.
    A: That's from [the Costco lot](tow_from) to [Pep Boys](tow_to), with [two](riders=2) riders.
    U: They just told me they're full, so scratch that shop and I'll call around for another. {tow_to=}
  - |
    U: What do you charge per mile after the first ten? I got towed from Dayton last winter and it was $210.
  - |
    U: [Marcus](driver) is with the van, I'm just his boss, [Tina Wu](caller). The tag is [JRT 5521](plate).
    A: Thank you, Tina. I have the plate as [JRT 5521](plate). Is that right?
    U: Hold on, I read you the other van's, it should be [JRT 5530](plate).
  - |
    U: The [Silverado](vehicle) [won't go into gear](problem) and I don't care what kind of truck you send, I'm at [mile marker forty two](tow_from). {truck=dontcare}
  - |
    U: I've got a [blown head gasket](problem) and no idea where to take it, I only moved here from Tulsa in May.
    A: The nearest shops are [Ace Motors](tow_to), two miles away, and [Hilltop Auto](tow_to), six miles away.
    U: Let's do the closer one, and I'll need a seat for [just myself](riders=1). {tow_to=Ace Motors}
---
service: doorstep_laundry_round
description: Have washing collected from home and brought back clean
slots:
  name:
    descriptions: Customer's name; account holder
    kind: person
    examples: Sara Lund; nick obi; Mrs Tan
  collectFrom:
    descriptions: Address where the dirty laundry is collected; collection address
    kind: address
    examples: 8 Dover Street; Flat 6, Kings Wharf; 22 Ash Road
  returnTo:
    descriptions: Address the clean laundry goes back to; return address
    kind: address
    examples: 1 Canada Square; 45 Bridge Street; 9 Elm Mews
  collectDay:
    descriptions: Day the laundry is collected; collection day
    type: date
    examples: Monday; tomorrow; 4 Feb
  returnDay:
    descriptions: Day the laundry is brought back; return day
    type: date
    examples: Thursday; the 7th; this Saturday
  bags:
    descriptions: Number of bags; bag count
    choices: 1; 2; 3; 4; 5; 6
  weight:
    descriptions: Rough total weight of the washing; load weight
    examples: 8 kg; twelve kilos; 20 lbs; 6.5kg; five and a half kilos; 15 pounds
  contents:
    descriptions: What is being sent for washing; the laundry itself
    examples: bed linen; work shirts; towels and sheets; a king size duvet; gym kit; baby clothes
  stain:
    descriptions: A stain that needs treating; stain type
    examples: red wine; grass; coffee; biro; candle wax; curry
  finish:
    descriptions: How the laundry is finished; service level
    choices: wash_and_fold; wash_and_iron; dry_clean
conversations:
  - |
    U: Our machine died on Sunday, so I've got [three](bags=3) bags of [towels and school uniforms](contents), about [fourteen and a half kilos](weight) in all. Could you come [tomorrow](collectDay)?
  - |
    U: I'd like it back at my office, [20 Finsbury Circus](returnTo), but you'd be fetching it from [6 Maple Court](collectFrom).
    A: Of course. Would you like it folded, ironed or dry cleaned?
    U: They're [cotton shirts](contents) so there's no need for dry cleaning, just [washed and pressed](finish=wash_and_iron) please.
  - |
    U: someone got [gravy](stain) all over my [linen tablecloth](contents) and i need it back by [friday](returnDay) as the in-laws come saturday
    A: We can manage that if we collect it [this evening](collectDay). Will you be in?
    U: no im at work till 10, make it [wednesday](collectDay) and i'll leave it in the porch
  - |
    U: This is [Yusuf Demir](name), please collect [2](bags=2) bags from [51 Albion Street](collectFrom).
    A: Certainly, Mr Demir. And where should we bring the clean washing?
    U: Just bring it back to the same place you got it from. {returnTo=51 Albion Street}
  - |
    U: It's a [wool coat](contents) for [dry-cleaning](finish=dry_clean), and there's some [lipstick](stain) on the collar.
    A: I've noted the [lipstick](stain). Stain treatment adds £4 to the price.
    U: Actually I've just had a go with a sponge and it's come out, so take that off. {stain=}
  - |
    A: Which days would you like for collection and return?
    U: Collect it on [Monday](collectDay) please, and it can come back whenever, I'm not bothered. {returnDay=dontcare}
  - |
    U: Do you do curtains at all? My neighbour at number 12 said she sent you ten kilos of them last month.
    A: We do, and they are charged by the metre. Would you like to book some in?
    U: Not just now, thanks, I'll measure them first and get back to you.
  - |
    U: It'll be [four](bags=4) bags of [football kit](contents) from the under 11s, [wash and fold](finish=wash_and_fold) only.
    A: That's [four](bags=4) bags for [wash and fold](finish=wash_and_fold). Do you know roughly what they weigh?
    U: I'd guess [22 kg](weight) with the mud, and sorry, I've just found another so it's [5](bags=5).
  - |
    U: I'm [Bronagh Kelly](name) and I'd want my [bedding](contents) home by [the 16th](returnDay), so would [the 13th](collectDay) do for taking it away?
---
service: overnight_express_coach
description: Buy long-distance coach tickets
slots:
  origin:
    descriptions: City the coach is boarded in; leaving from
    kind: city
    examples: Leeds; Bristol; Glasgow
  destination:
    descriptions: City being travelled to; going to
    kind: city
    examples: London; Cardiff; Aberdeen
  out_date:
    descriptions: Date of the outward journey; outbound
    type: date
    examples: Friday; 5 Nov; tomorrow
  return_date:
    descriptions: Date of the journey home; inbound
    type: date
    examples: Sunday; 12 Nov; the 30th
  departure:
    descriptions: Time the outward coach leaves; departure time
    type: time
    examples: 22:30; 11pm; half past six
  traveller:
    descriptions: Name printed on the ticket; who is travelling
    kind: person
    examples: Ellie Shaw; Mo Farouk; jakub nowak
  payer:
    descriptions: Name of the person paying; cardholder
    kind: person
    examples: Janet Shaw; R Singh; Paul Dunn
  tickets:
    descriptions: Number of seats; ticket count
    choices: 1; 2; 3; 4; 5; 6
  cases:
    descriptions: Number of cases for the hold; hold luggage
    choices: 0; 1; 2; 3; 4
  seat:
    descriptions: Where the traveller wants to sit; seat preference
    choices: window; aisle; front_row
conversations:
  - |
    U: I'm buying [a](tickets=1) ticket for my grandson [Callum Reid](traveller) to come down to [Plymouth](destination) from [Dundee](origin) on [the 18th](out_date). The card is mine, [Moira Reid](payer).
  - |
    U: we need [2](tickets=2) seats to [london](destination) [thursday](out_date) with [3](cases=3) suitcases, theyre about 20 kilos each
    A: Certainly. There are coaches at [21:15](departure), [23:00](departure) and [23:55](departure). Which would you like?
    U: the middle one sounds good, our flight isn't until 11 the next morning {departure=23:00}
  - |
    A: Would you like a window seat, an aisle seat or the front row?
    U: Please not the aisle, I got knocked all the way to Carlisle last time. I'll have a [window](seat=window).
  - |
    U: I live in Bath but I'll be getting on in [Swindon](origin), heading for [Newcastle](destination) on [2 March](out_date).
    A: That's [Swindon](origin) to [Newcastle](destination) on [2 March](out_date). Will you need a return?
    U: Probably, but I don't know when yet, it depends how the interview goes.
  - |
    U: Book me from [Hull](origin) to [Manchester](destination) on the [6.40](departure), I've [only got a handbag](cases=0).
    A: I have you leaving [Hull](origin) for [Manchester](destination) at [6.40](departure).
    U: Oh what am I saying, it's the other way round, I'm in Manchester now. {origin=Manchester} {destination=Hull}
  - |
    U: There are [three](tickets=3) of us going [this Friday](out_date) and coming home [bank holiday Monday](return_date), and we'll sit anywhere. {seat=dontcare}
    A: That's [three](tickets=3) returns, coming back on [bank holiday Monday](return_date).
    U: We've been offered a lift home now, so just make them singles. {return_date=}
  - |
    U: Does the night coach stop at Birmingham, and is there a toilet on it? It's nine hours and I'm 74.
  - |
    U: The ticket's for [Anjali Menon](traveller), who gets travel sick so she needs to be [right at the front](seat=front_row).
    A: I've reserved that for her. And whose name is on the card?
    U: She's paying for it herself, so it's the same name. {payer=Anjali Menon}
  - |
    U: Can you tell me what time my coach to [Inverness](destination) goes? I've lost the email. {?departure}
    A: It leaves at [22:45](departure) from stand 14, and you have one case booked.
    U: Thanks, and could you up that to [two](cases=2), as I've been shopping.
---
services: market_town_private_hire; overnight_express_coach
conversations:
  - |
    U: I'd like [two](overnight_express_coach.tickets=2) seats on the [23:10](overnight_express_coach.departure) to [Edinburgh](overnight_express_coach.destination) on [6 December](overnight_express_coach.out_date), please.
    A: Those are booked for [6 December](overnight_express_coach.out_date). Can I help with anything else?
    U: We'll both need a taxi that night from [9 Vicarage Road](market_town_private_hire.pickup_address), at [quarter past ten](market_town_private_hire.pickup_time) to be safe. {market_town_private_hire.travel_date=6 December} {market_town_private_hire.passengers=2}
  - |
    U: I'm [Lorna Beattie](market_town_private_hire.booker_name) and I need a cab for my niece [Isla Beattie](market_town_private_hire.passenger_name) on [Sunday](market_town_private_hire.travel_date).
    A: Of course, I have a cab for [Isla Beattie](market_town_private_hire.passenger_name) on [Sunday](market_town_private_hire.travel_date).
    U: She also needs a coach to [York](overnight_express_coach.destination) on [the 20th](overnight_express_coach.out_date), and I'm paying for that too. {overnight_express_coach.traveller=Isla Beattie} {overnight_express_coach.payer=Lorna Beattie}
---
services: hebridean_vehicle_ferry; dales_cottage_agency
conversations:
  - |
    U: We'd like [Otter Bothy](dales_cottage_agency.cottage) from [10 July](dales_cottage_agency.arrive) to [17 July](dales_cottage_agency.depart) if it's still going.
    A: It is, and I've reserved it. Will you need the ferry as well?
    U: Yes, from [Oban](hebridean_vehicle_ferry.fromPort), out and back on those same days, in a [Honda Jazz](hebridean_vehicle_ferry.vehicleModel). {hebridean_vehicle_ferry.outDate=10 July} {hebridean_vehicle_ferry.backDate=17 July}
  - |
    U: [Two](hebridean_vehicle_ferry.adults=2) adults are sailing on [Friday](hebridean_vehicle_ferry.outDate), and we want a cottage from [Saturday](dales_cottage_agency.arrive) as we're with friends the first night.
    A: Certainly. How many people will be staying in the cottage?
    U: It'll be [five](dales_cottage_agency.guests=5), because the others are flying in.
---
services: family_house_removals; doorstep_laundry_round
conversations:
  - |
    U: It's [Hannah Voss](family_house_removals.customer), we're going from [3 Tanner Row](family_house_removals.old_address) to [28 Linden Avenue](family_house_removals.new_address) on [12 May](family_house_removals.moving_date).
    A: Thank you, the move is pencilled in for [12 May](family_house_removals.moving_date).
    U: Could you wash our [curtains](doorstep_laundry_round.contents) too? Take them from the old house and bring them to the new one. {doorstep_laundry_round.name=Hannah Voss} {doorstep_laundry_round.collectFrom=3 Tanner Row} {doorstep_laundry_round.returnTo=28 Linden Avenue}
    A: With pleasure. Which day should we collect the curtains?
    U: [The 9th](doorstep_laundry_round.collectDay) would be best, and the move itself has slipped to [13 May](family_house_removals.moving_date).
---
services: county_flatbed_towing; high_street_remittance
conversations:
  - |
    U: My name is [Carlos Mejia](county_flatbed_towing.caller) and my [Altima](county_flatbed_towing.vehicle) [won't start](county_flatbed_towing.problem), my wife [Elena](county_flatbed_towing.driver) is waiting with it.
    A: A truck is on its way to her. Is there anything else today?
    U: While I have you, I need to send [$200](high_street_remittance.amount) to [Honduras](high_street_remittance.country) before I forget. {high_street_remittance.sender=Carlos Mejia}
    A: Of course. Who will be receiving the money?
    U: That goes to my sister, [Dania Mejia](high_street_remittance.recipient), the same as every month.
  - |
    U: I'd like to wire [$400](high_street_remittance.amount) to [Andre Pierre](high_street_remittance.recipient) in [Haiti](high_street_remittance.country), and this is [Marie Pierre](high_street_remittance.sender) speaking.
    A: Thank you, that's [$400](high_street_remittance.amount) to [Andre Pierre](high_street_remittance.recipient). Can I help with anything else?
    U: Yes, my [Sentra](county_flatbed_towing.vehicle) has had a [dead alternator](county_flatbed_towing.problem) since Tuesday and it needs towing. {county_flatbed_towing.caller=Marie Pierre}
    A: I'm sorry to hear that. Where is the car at the moment?
    U: It's still outside my work, at [700 Flatbush Avenue](county_flatbed_towing.tow_from).
    A: And where would you like us to take it?
    U: What would it cost to go as far as Queens? My cousin has a shop out there.
    A: That would be about $180, or it's $75 to [Nostrand Auto](county_flatbed_towing.tow_to) around the corner.
    U: The one around the corner then, I can't spend that much. {county_flatbed_towing.tow_to=Nostrand Auto}
    A: That's arranged. Will anybody be riding in the truck?
    U: [Only me](county_flatbed_towing.riders=1). And with this bill coming, you'd better cut Andre's money to [$325](high_street_remittance.amount).
    A: I've changed it to [$325](high_street_remittance.amount). How will he receive it?
    U: He'll collect it in [cash](high_street_remittance.payout=cash), and I'll pay with my [debit card](high_street_remittance.pay_with=debit_card).
  - |
    U: My brother [Sam](county_flatbed_towing.driver) has broken down at [the Denny's on Highway 50](county_flatbed_towing.tow_from) in his [Tacoma](county_flatbed_towing.vehicle).
    A: We can reach him in about forty minutes. May I have your name?
    U: I'm [Leah Brandt](county_flatbed_towing.caller). Can I send him [$120](high_street_remittance.amount) for [a motel room](high_street_remittance.purpose) as well? {high_street_remittance.sender=Leah Brandt} {high_street_remittance.recipient=Sam}
    A: You can. What number should we text when it's ready for him?
    U: His cell is [775 555 0148](high_street_remittance.recipient_phone), although he says it's on 9 percent.
  - |
    U: Could you send [two hundred pounds](high_street_remittance.amount) to [Poland](high_street_remittance.country) on [Friday](high_street_remittance.send_date) for me, please?
    A: Certainly, it will go on [Friday](high_street_remittance.send_date). Was there anything else?
    U: How much do you charge for towing, just so I know? My Astra is making a funny noise but it still goes.
    A: Local tows start at £70. Would you like to book one?
    U: No thanks, not yet. The money is for [Zofia Wrona](high_street_remittance.recipient), by the way.
    A: Thank you, I've added [Zofia Wrona](high_street_remittance.recipient) as the recipient.
    U: And please send it [today](high_street_remittance.send_date) after all, she's just messaged me.
