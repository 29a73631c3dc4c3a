service: school_run_taxi_contract
description: Set up a regular taxi to take a child to school and back
slots:
  parent:
    descriptions: Parent or guardian arranging the runs; account holder
    kind: person
    examples: Julie Banks; Mr Hussain; ade cole
  child:
    descriptions: Name of the child being driven; pupil
    kind: first_name
    examples: Oscar; Amara; Finn
  child_age:
    descriptions: How old the child is; age
    kind: age
    examples: 9; twelve; 14
  driver:
    descriptions: Driver the family asks for; preferred driver
    kind: first_name
    examples: Maureen; Asif; Keith
  home:
    descriptions: Address the child is collected from in the morning; morning pickup
    kind: address
    examples: 5 Beacon Rise; 82 Church Street; Pear Tree Farm
  afternoon_drop:
    descriptions: Address the child is taken to after school; afternoon drop-off
    kind: address
    examples: 11 Laurel Drive; 3 West End; 47 Kiln Road
  school:
    descriptions: School the child attends; school name
    examples: Oakfield Primary; St Bede's; King Edward's; Highgate Academy; Moorside; the Grammar
  morning_time:
    descriptions: Time of the morning pickup; am run
    type: time
    examples: 7.50; ten past eight; 8am
  afternoon_time:
    descriptions: Time of the pickup from school; pm run
    type: time
    examples: 3.20; quarter to four; 4pm
  days:
    descriptions: Weekdays on which the taxi is needed; days
    list: true
    choices: monday; tuesday; wednesday; thursday; friday
conversations:
  - |
    U: I'm [Nicola Frame](parent), and my son [Jude](child), who's [ten](child_age), would like [Winston](driver) to drive him to [Holy Family](school) again. He took our eldest, Sam, for five years.
  - |
    U: We need [Mondays](days=monday), [Tuesdays](days=tuesday) and [Thursdays](days=thursday), from [16 Ferry Lane](home) at [five to eight](morning_time), as I start work at 7.
    A: Of course, I have [Monday](days=monday), [Tuesday](days=tuesday) and [Thursday](days=thursday).
    U: Her dad's just said he can do [Tuesdays](-days=tuesday), but we're stuck for [Fridays](days=friday).
    A: I've swapped those over. What is your daughter's name?
    U: She's [Summer](child), and she'll be the one with the cello.
  - |
    U: After school he goes to his nan's at [4 Orchard Row](afternoon_drop), but in the mornings he's with me at [90 Gladstone Road](home).
    A: That's no problem. What times would you like for the two runs?
    U: The bell goes at 3.15 so get him at [3.25](afternoon_time), and [ten past eight](morning_time) going in.
  - |
    U: [aaliyah](child) is [7](child_age) and quite shy so we'd rather have the same person every day
    A: I understand. [Denise](driver) has a space and is wonderful with little ones. Shall I ask her?
    U: has she been police checked and everything?
    A: Yes, all our drivers have an enhanced check every year.
    U: ok then yes please, we'll go with her {driver=Denise}
  - |
    U: Do you still charge if there's a snow day? Our last firm billed us for three days in January when Park View was shut.
  - |
    A: Is there a driver you would prefer for the run?
    U: No, any of them is fine, as long as [Euan](child) gets to [Lomond Academy](school) on [Wednesdays](days=wednesday). {driver=dontcare}
  - |
    U: This is [Mr Siddiqui](parent), I'd like [Hamza](child) fetched at [8.05](morning_time) and brought home at [3.40](afternoon_time).
    A: That's [8.05](morning_time) in the morning and [3.40](afternoon_time) in the afternoon.
    U: He's just informed me he'd rather walk home with his friends, so mornings only. {afternoon_time=}
  - |
    U: My daughter [Niamh](child) starts at [Loreto College](school) in September, she's 12, no sorry, [eleven](child_age), and we're at [2 The Paddock](home).
    A: Thank you. And where should she be dropped after school?
    U: Back at the same house please, I'm always in by then. {afternoon_drop=2 The Paddock}
  - |
    U: It's [Karen Tull](parent), who is driving [Bobby](child) this term? {?driver}
    A: It will be [Raj](driver), collecting at [8.15](morning_time).
    U: Could he come at [eight](morning_time) instead? The roadworks are adding twenty minutes.
---
service: yacht_delivery_crew
description: Have a boat sailed or trucked from one marina to another
slots:
  owner_name:
    descriptions: Owner of the boat; client
    kind: person
    examples: Giles Hart; anna sjoberg; Dr Price
  boat_name:
    descriptions: The boat's name; vessel name
    examples: Wanderer; Mary Ellen; Second Wind; Kestrel; Serendipity; Blue Moon
  boat_model:
    descriptions: Builder and model of the boat; type
    examples: Bavaria Cruiser; Westerly Konsort; Beneteau Oceanis; Sadler; Hallberg-Rassy; Lagoon catamaran
  loa:
    descriptions: Length of the boat overall; length
    examples: 36 feet; 11 metres; forty two foot; 9.8m; 28ft; twelve and a half metres
  draught:
    descriptions: Depth of the boat below the waterline; draught
    examples: 1.8m; five feet; 2.1 metres; 4ft 6; one and a half metres; 6 ft
  lying_at:
    descriptions: Where the boat is now; departure marina
    examples: Lymington; Largs; Falmouth; La Rochelle; Kinsale; Ipswich
  bound_for:
    descriptions: Where the boat is to be taken; destination marina
    examples: Dartmouth; Lagos; Pwllheli; Palma; Troon; Gosport
  earliest_start:
    descriptions: First day the boat can leave; start date
    type: date
    examples: 1 May; next week; the 10th
  needed_by:
    descriptions: Day the boat must have arrived; deadline
    type: date
    examples: 20 May; the end of June; Easter
  method:
    descriptions: How the boat is moved; by sea or road
    choices: sea; road
  owner_aboard:
    descriptions: Whether the owner sails with the crew; owner joining
    choices: True; False
conversations:
  - |
    U: I'm [Martin Ayre](owner_name) and I've just bought [Emily Jane](boat_name), a [Moody](boat_model) of [thirty four feet](loa), from a chap called Roger. She's in [Plymouth](lying_at) and I want her in [Conwy](bound_for).
  - |
    U: [Sea Otter](boat_name) has no mast at present, so she'll have to go [on a lorry](method=road) to [Woodbridge](bound_for).
    A: That's no trouble. Could you give me her length and draught?
    U: She draws [1.4m](draught) and she's [8.5m](loa) long, about four tonnes.
  - |
    U: We need her in [Cowes](bound_for) by [28 July](needed_by) for the regatta, and the yard relaunches her on [the 15th](earliest_start).
    A: That should be comfortable. Would you like to sail with the crew?
    U: I'd love to, I need the miles for my Yachtmaster. {owner_aboard=True}
    A: You'll be very welcome. Where is the yard?
    U: It's at [Milford Haven](lying_at), just inside the lock.
  - |
    U: what would it cost to get a [Jeanneau Sun Odyssey](boat_model) from [Brest](lying_at) to [Hamble](bound_for)
    A: It would be about £1,400 by [sea](method=sea) or £3,900 by [road](method=road).
    U: well thats an easy one, the cheaper way, and i wont be coming as i get sick {method=sea} {owner_aboard=False}
  - |
    U: Do your skippers cross Biscay in November? A friend of mine had Artemis taken to Vigo and they waited three weeks.
  - |
    A: Would you like the boat moved by sea or by road?
    U: I don't mind how she gets there, provided [Halcyon](boat_name) is in [Oban](bound_for) by [the end of April](needed_by). {method=dontcare}
  - |
    U: This is [Petra Vos](owner_name), my [Contessa](boat_model) should go from [Harwich](lying_at) on [6 June](earliest_start).
    A: Thank you, I have her ready to leave on [6 June](earliest_start).
    U: The surveyor has now found a problem with the keel, so please remove that date. {earliest_start=}
  - |
    U: She's called [Grace](boat_name), she's [40ft](loa) and she's going to [Brighton](bound_for).
    A: That's [Grace](boat_name), at [40ft](loa), bound for [Brighton](bound_for).
    U: With the bowsprit I suppose she's really [43ft](loa), and the berth's fallen through so make it [Eastbourne](bound_for).
  - |
    U: [Hugo Lyall](owner_name) here, what draught did I put on the form for [Tern](boat_name)? {?draught}
    A: You put [two metres](draught), which is a little deep for the canal.
    U: That's with the keel down. Put [0.9 metres](draught), which is with it lifted.
---
service: furniture_man_and_van
description: Have a second-hand purchase fetched from the seller
slots:
  buyer:
    descriptions: Person who bought the item and will receive it; buyer
    kind: person
    examples: Katie Moss; ahmed ali; Mr Dunn
  seller:
    descriptions: Person the item is fetched from; seller
    kind: person
    examples: Linda; Graham Pope; Mrs Wu
  buyer_phone:
    descriptions: The buyer's phone number; customer's number
    kind: phone
    examples: 07700 900222; 0161 496 0123; 07700900518
  seller_phone:
    descriptions: The seller's phone number; number at the collection end
    kind: phone
    examples: 07700 900871; 0113 496 0456; 020 7946 0033
  furniture:
    descriptions: What is being moved; the item
    examples: Chesterfield sofa; oak wardrobe; dining chairs; washing machine; bunk bed; Billy bookcase
  pieces:
    descriptions: How many of the item; quantity
    choices: 1; 2; 3; 4; 5; 6
  from_postcode:
    descriptions: Postcode of the seller's address; collection postcode
    kind: postcode
    examples: M20 4BX; LS6 2AB; SE15 3QT
  to_postcode:
    descriptions: Postcode the item goes to; delivery postcode
    kind: postcode
    examples: M4 1HN; BD18 3LA; N16 8JH
  helpers:
    descriptions: Number of movers needed; crew size
    choices: 1; 2; 3
  when:
    descriptions: Day of the job; date
    type: date
    examples: Saturday; tomorrow; 8 Feb
conversations:
  - |
    U: I've won [four](pieces=4) [Ercol chairs](furniture) on eBay for £140 and they need to come to [BS5 6HE](to_postcode). The lady selling is [Maggie](seller) in [BA2 3LR](from_postcode), and I'm [Tom Akers](buyer).
  - |
    U: Ring [Clive](seller) on [07700 900345](seller_phone) when you're near his, and then me on [07700 900916](buyer_phone) when you set off.
    A: We'll do that. What are we collecting from [Clive](seller)?
    U: It's [a](pieces=1) [cast iron bath](furniture), so you'll want [three](helpers=3) men, it's about 130 kilos.
  - |
    U: can you fetch a [tumble dryer](furniture) for me [tomorrow](when), i cant help lift as im 8 months pregnant
    A: Of course. I'd suggest [two](helpers=2) movers in that case, for £65. Is that all right?
    U: yeah that's fine, and i'm in [E17 4PP](to_postcode) on the 3rd floor {helpers=2}
  - |
    U: I need [a pair](pieces=2) of [bedside cabinets](furniture) taken from [NG7 1AA](from_postcode) to [NG2 5GH](to_postcode).
    A: That's from [NG7 1AA](from_postcode) to [NG2 5GH](to_postcode). Which day would suit you?
    U: Any day's OK, but I've muddled the postcodes, the first one is mine and the second is theirs. {when=dontcare} {from_postcode=NG2 5GH} {to_postcode=NG7 1AA}
  - |
    U: Would a three seater sofa fit in your van? I haven't bought one yet, I'm going to see a couple on Sunday.
    A: It would, as the van takes anything up to four metres long.
    U: Great, I'll be in touch if either of them is any good.
  - |
    A: Could I have the seller's name and number, please?
    U: I only know him as [Big Dave](seller) and the advert says [0114 496 0782](seller_phone).
    A: Thank you, we'll ring [0114 496 0782](seller_phone) on the day.
    U: I've just tried it and it's a chip shop, so get rid of that number. {seller_phone=}
  - |
    U: It's [Sunita Rai](buyer), I'm getting a [Welsh dresser](furniture) from my old boss [Mr Hale](seller), and he can't do Friday or Saturday.
    A: That's fine. Would [Monday](when) or [Wednesday](when) be any good?
    U: The second of those, and [the driver on his own](helpers=1) will do since we'll both help. {when=Wednesday}
  - |
    U: Its [3](pieces=3) [filing cabinets](furniture), the 4 drawer kind, for [the 19th](when) please.
    A: I have [3](pieces=3) [filing cabinets](furniture) on [the 19th](when).
    U: She's thrown in another one for nothing, so that's [4](pieces=4) now.
  - |
    U: Hello, [Owen Bright](buyer) here, which day is my [futon](furniture) coming? I've a new number too, [07700 900654](buyer_phone). {?when}
---
service: motorhome_holiday_hire
description: Hire a motorhome for a touring holiday
slots:
  hirer:
    descriptions: Person hiring the motorhome; lead name
    kind: person
    examples: Gail Munro; stefan koch; Mr Tait
  van_model:
    descriptions: The motorhome wanted; model
    examples: Swift Escape; Hymer; Bailey Autograph; VW Grand California; Elddis; Roller Team
  start_depot:
    descriptions: Depot where the hire begins; collection depot
    kind: city
    examples: Inverness; Auckland; Cairns
  end_depot:
    descriptions: Depot where the hire ends; return depot
    kind: city
    examples: Edinburgh; Wellington; Brisbane
  start_date:
    descriptions: Day the motorhome is collected; from
    type: date
    examples: 5 August; Monday; the 1st
  hire_length:
    descriptions: How long the hire lasts; duration
    kind: duration
    examples: ten days; a fortnight; 3 weeks
  berths:
    descriptions: Number of sleeping places needed; sleeps
    choices: 2; 3; 4; 5; 6
  drivers:
    descriptions: Number of people who will drive; named drivers
    choices: 1; 2; 3
  kit:
    descriptions: Extra camping kit to include; add-ons
    examples: bike rack; bedding and towels; a barbecue; table and chairs; an awning; levelling ramps
  cover:
    descriptions: Level of insurance; insurance package
    choices: basic; standard; premium
conversations:
  - |
    U: We'd like the [Adria Matrix](van_model) for [twelve days](hire_length) from [the 3rd of January](start_date), finishing in [Christchurch](end_depot) and starting in [Queenstown](start_depot). It has to sleep [four](berths=4), though only [two](drivers=2) of us drive.
  - |
    U: I retire on the 30th and we're setting off on [the 2nd](start_date) for [six weeks](hire_length).
    A: Congratulations! Would you like basic, standard or premium cover?
    U: I'm not risking basic on those roads, give me [the top one](cover=premium).
    A: That's [premium](cover=premium) cover. Is there any kit you'd like with it?
    U: Some [deckchairs, a windbreak and a kettle](kit) would be grand. We've got our own bedding.
  - |
    U: looking for a [6](berths=6) berth out of [Perth](start_depot) at [easter](start_date)
    A: I have the [Maui River](van_model), which is new this year, or an older [Britz Frontier](van_model).
    U: with 4 kids we'd better have the old one, they'd wreck the other {van_model=Britz Frontier}
  - |
    U: I'm [Lars Henning](hirer) and I will take the camper in [Glasgow](start_depot) for [nine nights](hire_length).
    A: Thank you, Mr Henning. Where would you like to return it?
    U: To the same depot, we are making a circle by Skye and Ullapool. {end_depot=Glasgow}
  - |
    U: Can you drive a six berth on an ordinary licence? I passed my test in 2004 and I've heard there's a 3.5 tonne rule.
  - |
    U: We'd want [standard](cover=standard) insurance and [a roof box](kit), with [only me](drivers=1) driving.
    A: Certainly. With [a roof box](kit) the height goes up to 3.4 metres.
    U: That won't get under the bridge at my mother's, so scrap the box. {kit=}
  - |
    A: Did you have a particular model in mind, and how many should it sleep?
    U: I wouldn't know one from another so any is fine, it's for [three](berths=3) of us. {van_model=dontcare}
  - |
    U: Put me down for the [Chausson](van_model) for [a week](hire_length) from [10 May](start_date), the name's [Bev Oakes](hirer).
    A: That's the [Chausson](van_model) for [a week](hire_length) from [10 May](start_date).
    U: My husband's shouting that he's got more leave, so could we have [ten days](hire_length)?
  - |
    U: Which level of insurance did we take? We're dropping off in [Darwin](end_depot) and I'm worried about kangaroos. {?cover}
    A: You have [basic](cover=basic), but [premium](cover=premium) includes animal strikes. Shall I upgrade you?
    U: Yes, you'd better, and we'll have [3](drivers=3) drivers now my son's coming. {cover=premium}
---
service: bank_wire_between_accounts
description: Make a bank transfer to another person's account
slots:
  from_acct:
    descriptions: The customer's account that the money leaves; source account
    choices: current; savings; joint; business
  payee:
    descriptions: Person being paid; beneficiary name
    kind: person
    examples: Laura Finch; M Okeke; danny ross
  account_holder:
    descriptions: Customer making the transfer; payer
    kind: person
    examples: Simon Veal; Mrs Iqbal; jo hart
  payee_bank:
    descriptions: Bank where the payee has their account; receiving bank
    examples: Barclays; Monzo; Nationwide; HSBC; Santander; Credit Suisse
  payee_acct_no:
    descriptions: Payee's account number; destination account
    kind: code
    examples: 40118822; 7730 1954; 00912345
  pay_ref:
    descriptions: Reference to appear on the payee's statement; payment reference
    kind: code
    examples: INV-204; FLAT3; JUNE RENT
  amt:
    descriptions: Amount to transfer; sum
    type: amount
    examples: £75; 1,200 pounds; sixty quid
  pay_date:
    descriptions: Day the money should leave; payment date
    type: date
    examples: today; the 1st; next Friday
  repeat:
    descriptions: How often the payment is made; frequency
    choices: once; weekly; monthly
conversations:
  - |
    U: This is [Eleanor Voysey](account_holder), I'd like [£1,850](amt) to go to my roofer [Sean Platt](payee) out of [savings](from_acct=savings) [today](pay_date). He quoted 2,100 but knocked a bit off.
  - |
    U: I bank with you but my daughter [Ayla](payee) is with [Starling](payee_bank), and I want to send her [forty pounds](amt) [every week](repeat=weekly) while she's at college.
    A: Of course. Could I have her account number, and which account should it come from?
    U: She's [55120987](payee_acct_no), and don't touch the joint one, use my [current](from_acct=current) account.
  - |
    U: pay [320 quid](amt) to [31774060](payee_acct_no) and put [WK4471](pay_ref) on it so they know its me
    A: Certainly. Is that a single payment, or should it repeat?
    U: god no [just the one time](repeat=once), i hope never to see that garage again
  - |
    U: I need to pay my landlord [Mr Kowalczyk](payee) [£925](amt) [each month](repeat=monthly).
    A: The first payment could leave on [the 28th](pay_date), the day after your salary arrives. Would that suit?
    U: Yes, that's sensible, and take it from [the one I share with my husband](from_acct=joint). {pay_date=the 28th}
  - |
    U: Is there a daily limit? I might have to send 30,000 to a solicitor in March if our offer's accepted.
    A: The limit is £25,000 online, but there is none if you come into a branch.
    U: That's fine, there's one near my office. Nothing to send for now.
  - |
    U: Send [£60](amt) to [Holly March](payee) with the reference [HEN DO](pay_ref), please.
    A: That's [£60](amt) to [Holly March](payee), marked [HEN DO](pay_ref).
    U: Wait, her fiance sees that account and it's a secret, so no reference at all. {pay_ref=}
  - |
    A: Which account shall I take it from, and on what day?
    U: Whichever has enough in it, and make it [the last working day of the month](pay_date). {from_acct=dontcare}
  - |
    U: I'm [Idris Bello](account_holder) and I owe [Carl Jensen](payee) [two hundred and ten](amt) from the [business](from_acct=business) account.
    A: I have [Carl Jensen](payee) saved with an account at [Lloyds](payee_bank). Is that still right?
    U: No, he left them in the spring and he's at [NatWest](payee_bank) now, on [68203311](payee_acct_no).
    A: Thank you, I've updated that. Shall I send [two hundred and ten](amt)?
    U: I forgot the VAT, so it should be [£252](amt).
  - |
    U: How much did I say to send to [Auntie Pat](payee)? It's none of my business, but I think she's short this month. {?amt}
---
service: ski_resort_transfer
description: Book a minibus between the airport and a ski resort
slots:
  leadName:
    descriptions: Name on the driver's sign; lead passenger
    kind: person
    examples: Jess Holden; Marc Dubois; the Patels
  airport:
    descriptions: Airport the party flies into; airport
    examples: Geneva; Lyon; Salzburg; Turin; Grenoble; Zurich
  resort:
    descriptions: Resort the party is staying in; destination
    examples: Morzine; Val Thorens; Mayrhofen; Tignes; Verbier; La Plagne
  arrivalFlight:
    descriptions: Number of the flight out to the mountains; arriving flight
    kind: code
    examples: EZY8467; BA724; LX353
  homeFlight:
    descriptions: Number of the flight home; departing flight
    kind: code
    examples: EZY8472; BA731; LS918
  arrivalDate:
    descriptions: Day the party lands; arrival
    type: date
    examples: 11 Feb; Saturday; Boxing Day
  homeDate:
    descriptions: Day the party flies home; departure
    type: date
    examples: 18 Feb; the next Sunday; 2 January
  seats:
    descriptions: Number of passengers; party size
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  skiBags:
    descriptions: Number of ski or snowboard bags; equipment bags
    choices: 0; 1; 2; 3; 4; 5; 6
  service:
    descriptions: Whether the minibus is shared or private; transfer type
    choices: shared; private
conversations:
  - |
    U: There are [seven](seats=7) of us with [five](skiBags=5) board bags heading for [Avoriaz](resort), landing at [Geneva](airport) on [13 January](arrivalDate) and leaving on [the 20th](homeDate). Put [Stu Gilchrist](leadName) on the sign.
  - |
    U: We go home on [BA2755](homeFlight) and come in on [BA2754](arrivalFlight), which lands at 10.25.
    A: Thank you, I have both flights. Would you like a shared or a private minibus?
    U: We shared last year and it took five hours, so [a van to ourselves](service=private) this time.
  - |
    U: hiya, [2](seats=2) people from [Chambery](airport) to [Meribel](resort) on [sunday](arrivalDate) please
    A: That's €48 each [shared](service=shared) or €260 for a [private](service=private) van.
    U: we're students so definitely the first, and [no ski bags](skiBags=0) as we're hiring there {service=shared}
  - |
    U: We're going to [St Anton](resort) on [3 March](arrivalDate) and back on [10 March](homeDate), under [Fenwick](leadName).
    A: That's out on [3 March](arrivalDate) and back on [10 March](homeDate).
    U: We've decided to take the train on to Vienna afterwards, so we won't need the way back. {homeDate=}
    A: That's one way only, then. Which airport are you landing at?
    U: We looked at Munich, but in the end we booked [Innsbruck](airport).
  - |
    U: What happens if our plane's late? We sat at Gatwick for four hours last February and missed the last bus to Flaine.
  - |
    A: How many passengers will there be, and how many ski bags?
    U: It's [four](seats=4) and [three](skiBags=3), since my youngest is 6 and hires hers.
    A: Thank you. Would you prefer shared or private?
    U: Either, really, whatever gets us to [Les Gets](resort). {service=dontcare}
  - |
    U: My flight is [U2 2291](arrivalFlight) into [Lyon](airport) on [Christmas Eve](arrivalDate), and I'm [travelling alone](seats=1).
    A: I'm afraid I can't find [U2 2291](arrivalFlight) on that day. Could you check it?
    U: Oops, that's the one I go home on. The one I arrive on is [U2 2290](arrivalFlight). {homeFlight=U2 2291}
  - |
    U: It's a private chalet in [Courchevel](resort) but a [shared](service=shared) bus is fine for us [five](seats=5).
    A: Certainly, that's [five](seats=5) seats to [Courchevel](resort).
    U: Josh has just broken his wrist, so we're down to [four](seats=4).
  - |
    U: This is [Amelie Roux](leadName), how many ski bags did I declare for our trip to [Zermatt](resort)? {?skiBags}
---
service: motorcycle_recovery_van
description: Have a motorcycle recovered after a breakdown
slots:
  rider:
    descriptions: Name of the rider; customer
    kind: person
    examples: Mick Dawes; tash green; Mr Singh
  bike:
    descriptions: Make and model of the motorcycle; machine
    examples: Bonneville; Honda CB500; Ducati Monster; Vespa; BMW GS; Royal Enfield
  fault:
    descriptions: What has gone wrong; symptom
    examples: snapped chain; cutting out; rear puncture; no spark; leaking coolant; seized brake
  damage:
    descriptions: Existing cosmetic damage to record before loading; marks on the bike
    examples: scratched tank; cracked fairing; bent lever; dented exhaust; scuffed pannier; missing mirror
  stranded_at:
    descriptions: Where the bike is now; location
    kind: address
    examples: Tebay services; the A470 lay-by; 12 Bank Street
  take_to:
    descriptions: Where the bike should go; destination
    kind: address
    examples: 6 Croft Road; Fowlers; the Honda dealer
  reg:
    descriptions: Registration of the bike; number plate
    kind: code
    examples: YX19 KLO; RE70 BVC; SN15 TTA
  policy:
    descriptions: Breakdown policy number; cover reference
    kind: code
    examples: MC448120; BK-99031; 7710 2245
  pillion:
    descriptions: Whether a passenger also needs a lift; pillion present
    choices: True; False
  bike_weight:
    descriptions: Weight of the motorcycle; kerb weight
    examples: 200 kg; 380 kilos; a hundred and sixty kilos; 550 lb; 245kg; 120 kilograms
conversations:
  - |
    U: I'm at [the Hartside summit car park](stranded_at) and my [Fireblade](bike) keeps [stalling](fault), I've nursed it for 20 miles. Can you get it to [14 Eden Place](take_to)? I'm [Col Birkett](rider) and I'm on my own. {pillion=False}
  - |
    U: The [clutch cable has gone](fault) on my [Street Triple](bike). There's a [dent in the tank](damage) too but that's from last year.
    A: Thank you, I've recorded both. Could I have the registration and your policy number?
    U: The policy is [MC205517](policy), and the bike's [PO68 XRW](reg).
  - |
    U: its a [Goldwing](bike) so bring a decent ramp, she's [390 kilos](bike_weight) and my wife's here needing a lift too {pillion=True}
    A: We'll send the big van. The nearest workshop is [Kestrel Motorcycles](take_to), shall we take it there?
    U: are they open on a monday though
    A: Yes, they're open until half past five today.
    U: go on then take it there, we're sat in [the Little Chef on the A65](stranded_at) {take_to=Kestrel Motorcycles}
  - |
    A: What seems to be the trouble with the bike?
    U: It isn't a puncture or anything, it's [pouring petrol](fault) all over the drive at [3 Sandy Lane](stranded_at).
  - |
    U: Does my cover work in France? Six of us are riding to Le Mans in April and my mate's Ducati always breaks.
  - |
    U: Take my [Lambretta](bike) from [Madeira Drive](stranded_at) to [Scooter World](take_to) please, it [won't kick over](fault).
    A: Of course, we'll take it to [Scooter World](take_to).
    U: No wait, they shut at 4, so bring it to [27 Ditchling Rise](take_to) and I'll sort it tomorrow.
  - |
    U: I'm [Jade Okoro](rider), and before you load it, note there's a [cracked screen](damage).
    A: I've noted the [cracked screen](damage). Where would you like the bike taken?
    U: Any garage you like. And ignore the crack, I've wiped it and it was a dead fly. {take_to=dontcare} {damage=}
  - |
    U: The plate is [L for lima D 21 F G H](reg) and it's a [KTM Duke](bike) that's [stuck in second](fault).
    A: Thank you. Do you know roughly what it weighs?
    U: Not a lot, maybe [a hundred and fifty kilos](bike_weight), plus a 10 kilo top box I can take off.
  - |
    U: It's [Arthur Penhale](rider), the garage wants my policy number and my papers are at home. {?policy}
    A: Your policy number is [BK-31006](policy), Mr Penhale.
    U: Ta. My grandson was on the back, so he'll want a seat in the van as well. {pillion=True}
---
service: backwater_houseboat_stay
description: Book a night or more on a houseboat
slots:
  guest_name:
    descriptions: Name of the guest booking; customer
    kind: person
    examples: Anil Kurup; sarah bell; Mrs Desai
  houseboat:
    descriptions: Name of the houseboat; boat
    examples: Lotus Queen; Kingfisher; Vembanad Pearl; Maya; River Song; Coconut Grove
  boarding_jetty:
    descriptions: Where the guests board; start point
    examples: Alleppey; Kumarakom; Kollam; Punnamada; Kottayam; Nedumudy
  leaving_jetty:
    descriptions: Where the guests get off; end point
    examples: Thottappally; Muhamma; Kainakary; Champakulam; Alumkadavu; Pallathuruthy
  stay_date:
    descriptions: Day the stay begins; boarding date
    type: date
    examples: 14th December; coming Saturday; 2 Oct
  nights:
    descriptions: Number of nights on board; nights
    choices: 1; 2; 3; 4
  cabins:
    descriptions: Number of bedrooms needed; cabins
    choices: 1; 2; 3; 4; 5
  meals:
    descriptions: Kind of food served on board; diet
    choices: vegetarian; non_vegetarian; jain; vegan
  special_dish:
    descriptions: A dish the guests would like cooked; dish request
    examples: karimeen pollichathu; appam and stew; prawn curry; payasam; banana fritters; puttu
  advance:
    descriptions: Sum paid now to hold the booking; deposit
    type: amount
    examples: Rs 5000; 3,000 rupees; ten thousand
conversations:
  - |
    U: Hello, this is [Shreya Kulkarni](guest_name) from Pune, we are 6 adults needing [three](cabins=3) bedrooms for [two](nights=2) nights from [26th December](stay_date). All are [pure veg](meals=vegetarian).
  - |
    U: We'd like to get off at [Kumarakom](leaving_jetty), as our next hotel's there, and get on at [Alappuzha](boarding_jetty).
    A: Certainly. [Water Lily](houseboat) has an upper deck, while [Golden Oar](houseboat) is on one level.
    U: My mother can't manage stairs, so it had better be the second. {houseboat=Golden Oar}
  - |
    U: My wife is not vegetarian and neither am I, so [non veg](meals=non_vegetarian) please, and can the cook make [duck roast](special_dish)?
    A: He would be delighted to. We ask for an advance of [Rs 4000](advance), is that all right?
    U: I can send [Rs 2500](advance) today and the rest after salary comes on the 1st.
  - |
    U: is [Blue Jasmine](houseboat) available [day after tomorrow](stay_date) for [one](nights=1) night? it is my parents 40th anniversary
    A: Yes, she is free. Would you like a special dish, such as fish molee or payasam?
    U: they will be happy with anything, but the food must be [jain](meals=jain) {special_dish=dontcare}
  - |
    U: Does the air conditioning run all night? On a boat we took in Kashmir in 2018 the power went off at 10.
    A: It runs from nine at night until six in the morning.
    U: All right, let me check with my brother-in-law and revert by Friday.
  - |
    U: I'm [Daniel Frey](guest_name), we want [2](cabins=2) cabins for [3](nights=3) nights and some [crab masala](special_dish).
    A: That's [2](cabins=2) cabins for [3](nights=3) nights, with [crab masala](special_dish).
    U: I've just remembered Anna's allergic to shellfish, so please cancel that dish. {special_dish=}
  - |
    A: Where would you like to board, and where should we drop you?
    U: We'll leave the car at [Finishing Point](boarding_jetty), so both should be there. {leaving_jetty=Finishing Point}
    A: Very good. On which date will you be joining us?
    U: Onam is on the 5th so we'll come on [the 7th](stay_date), for [a single](nights=1) night.
  - |
    U: Please book [Malabar Star](houseboat) from [9 Jan](stay_date), I will pay [six thousand](advance) now itself.
    A: Thank you, [Malabar Star](houseboat) is held from [9 Jan](stay_date).
    U: Sorry sorry, our train reaches one day late, make it [10 Jan](stay_date).
  - |
    U: [Farida Merchant](guest_name) here, which boat have you given us? Also we eat [no animal products at all](meals=vegan), not even ghee. {?houseboat}
---
services: ski_resort_transfer; bank_wire_between_accounts
conversations:
  - |
    U: I'm [Kit Lawson](ski_resort_transfer.leadName), we're [six](ski_resort_transfer.seats=6) going to [Alpe d'Huez](ski_resort_transfer.resort) on [4 February](ski_resort_transfer.arrivalDate).
    A: Your transfer is booked for [4 February](ski_resort_transfer.arrivalDate). Is there anything else?
    U: I also need to pay [Bridget Shaw](bank_wire_between_accounts.payee) my [£480](bank_wire_between_accounts.amt) for the chalet. {bank_wire_between_accounts.account_holder=Kit Lawson}
    A: Certainly. When should that money leave your account?
    U: Send it [tomorrow](bank_wire_between_accounts.pay_date), and put her name on the driver's sign instead of mine. {ski_resort_transfer.leadName=Bridget Shaw}
---
services: furniture_man_and_van; bank_wire_between_accounts
conversations:
  - |
    U: Could you fetch a [pine dresser](furniture_man_and_van.furniture) from [Ken Abbott](furniture_man_and_van.seller) on [Saturday](furniture_man_and_van.when)? I'm [Rhian Pugh](furniture_man_and_van.buyer).
    A: Yes, we'll collect it from [Ken Abbott](furniture_man_and_van.seller) on [Saturday](furniture_man_and_van.when).
    U: And please transfer [£150](bank_wire_between_accounts.amt) to him on the same day. {bank_wire_between_accounts.payee=Ken Abbott} {bank_wire_between_accounts.pay_date=Saturday} {bank_wire_between_accounts.account_holder=Rhian Pugh}
    A: Of course. Could I have his account number?
    U: He's written down [20993817](bank_wire_between_accounts.payee_acct_no), and his mobile is [07700 900733](furniture_man_and_van.seller_phone) for the driver.
---
services: yacht_delivery_crew; motorhome_holiday_hire
conversations:
  - |
    U: This is [Ewan Baird](yacht_delivery_crew.owner_name), I'd like [Curlew](yacht_delivery_crew.boat_name) taken from [Largs](yacht_delivery_crew.lying_at) to [Inverness](yacht_delivery_crew.bound_for) by [8 June](yacht_delivery_crew.needed_by).
    A: We can do that. Will you be sailing with her?
    U: No, we'll follow by land, so I want a motorhome for [five days](motorhome_holiday_hire.hire_length), dropping it off where the boat ends up. {yacht_delivery_crew.owner_aboard=False} {motorhome_holiday_hire.end_depot=Inverness} {motorhome_holiday_hire.hirer=Ewan Baird}
    A: Certainly. Where and when would you like to collect it?
    U: From [Glasgow](motorhome_holiday_hire.start_depot) would be handiest, on [3 June](motorhome_holiday_hire.start_date).
---
services: motorcycle_recovery_van; school_run_taxi_contract
conversations:
  - |
    U: I'm [Lee Garner](motorcycle_recovery_van.rider), my [Tracer](motorcycle_recovery_van.bike) has a [flat battery](motorcycle_recovery_van.fault) and it's at home, [8 Weaver Street](motorcycle_recovery_van.stranded_at).
    A: We'll be with you within the hour. Can I help with anything else?
    U: With no bike I'll need [Evie](school_run_taxi_contract.child) driven from here to [Brookside Juniors](school_run_taxi_contract.school) on [Fridays](school_run_taxi_contract.days=friday). {school_run_taxi_contract.home=8 Weaver Street} {school_run_taxi_contract.parent=Lee Garner}
  - |
    U: My bike's going to [Hunts Motorcycles](motorcycle_recovery_van.take_to), and separately my boy [Zac](school_run_taxi_contract.child) needs a school taxi at [8.20](school_run_taxi_contract.morning_time).
    A: I've noted both. Where should the taxi collect him?
    U: He'll be at his mum's, which is [51 Kingsway](school_run_taxi_contract.home).
  - |
    U: Hello, I'm [Moira Kent](school_run_taxi_contract.parent) and I'd like to set up a taxi for my grandson [Reece](school_run_taxi_contract.child), who lives with me.
    A: We'd be glad to help. Which school does he go to, and how old is he?
    U: He's [thirteen](school_run_taxi_contract.child_age) and he's just moved from Hillview to [Ashdown High](school_run_taxi_contract.school).
    A: Thank you. Where should we collect him, and on which days?
    U: We're at [7 Malt House Lane](school_run_taxi_contract.home), and it's [Mondays](school_run_taxi_contract.days=monday) and [Wednesdays](school_run_taxi_contract.days=wednesday) when I'm at dialysis.
    A: To be there for registration I would suggest [7.55](school_run_taxi_contract.morning_time). Is that all right?
    U: He won't like it, but yes, that's fine. {school_run_taxi_contract.morning_time=7.55}
    A: That's all set up for you. Is there anything else today?
    U: My late husband's [Norton Commando](motorcycle_recovery_van.bike) is at the same address and needs taking away to be mended. {motorcycle_recovery_van.stranded_at=7 Malt House Lane} {motorcycle_recovery_van.rider=Moira Kent}
    A: Of course. Do you know what is wrong with it?
    U: The man next door says it has a [seized engine](motorcycle_recovery_van.fault), and there's [rust on the mudguards](motorcycle_recovery_van.damage) already.
    A: I've noted both of those. Where would you like it taken?
    U: To [Classic Cycles](motorcycle_recovery_van.take_to), please, they looked after it for thirty years.
    A: We'll take it to [Classic Cycles](motorcycle_recovery_van.take_to). Was there anything more?
    U: Going back to Reece, they've moved one of my sessions, so swap [Wednesday](-school_run_taxi_contract.days=wednesday) for [Thursday](school_run_taxi_contract.days=thursday).
