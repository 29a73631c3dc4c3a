service: flight_agent_by_phone
description: Book a return flight through a travel agent
slots:
  from_city:
    descriptions: City the flight leaves from; origin
    kind: city
    examples: Dublin; Chicago; Mumbai
  to_city:
    descriptions: City being flown to; destination
    kind: city
    examples: Lisbon; Toronto; Singapore
  via_city:
    descriptions: City where the traveller wants to change planes; stopover
    kind: city
    examples: Doha; Amsterdam; Dubai
  leave_on:
    descriptions: Date of the outbound flight; departure date
    type: date
    examples: 4 October; next Tuesday; the 22nd
  return_on:
    descriptions: Date of the flight home; return date
    type: date
    examples: 18 October; the Friday after; Jan 6
  travellers:
    descriptions: Number of people flying; seats
    choices: 1; 2; 3; 4; 5; 6
  cabin:
    descriptions: Class of travel; cabin
    choices: economy; premium_economy; business; first
  airline:
    descriptions: Airline the customer wants to fly with; preferred carrier
    examples: Emirates; KLM; Aer Lingus; Qantas; Delta; Air India
  max_fare:
    descriptions: Highest acceptable fare per person; fare limit
    type: amount
    examples: £600; 900 euros; $1,200
  contact_name:
    descriptions: Person making the booking; customer
    kind: person
    examples: Niamh Doyle; S. Iyer; greg holt
conversations:
  - |
    U: My daughter's having her first baby in [Perth](to_city), so [two](travellers=2) of us want to go out on [3 February](leave_on) from [Manchester](from_city), changing at [Singapore](via_city), and come home [the middle of March](return_on).
  - |
    U: It's a business trip but the firm only pays for [economy](cabin=economy). I need to be in [Frankfurt](to_city) and I'd fly [Monday](leave_on).
    A: Understood. [Lufthansa](airline) has a seat at £210 and [Ryanair](airline) has one at £64. Which would you like?
    U: The first one please, I'm too tall for the other lot. {airline=Lufthansa}
  - |
    U: Good afternoon, myself [Venkat Raman](contact_name), I am wanting [Chennai](from_city) to [Boston](to_city) on [12th August](leave_on).
    A: Good afternoon, Mr Raman. The best fare connects in London. Would that be acceptable?
    U: Kindly avoid London as transit visa is required, [Abu Dhabi](via_city) will be better.
  - |
    A: Do you have a preferred airline, or a preferred place to change planes?
    U: I really don't mind on either count, so long as it's under [€700](max_fare) each. {airline=dontcare} {via_city=dontcare}
  - |
    U: we'd like [Qatar](airline) to [Bangkok](to_city) in [premium economy](cabin=premium_economy), it's our honeymoon
    A: Congratulations! With [Qatar](airline) the fare is £1,480 each, though other airlines are cheaper.
    U: ouch, ok forget about the airline and lets see, our limit is [1100](max_fare) a head {airline=}
  - |
    U: I flew to Denver with United in 2019 and they lost my skis. Is the baggage allowance still 23 kilos these days?
  - |
    U: I'd like to fly into [Naples](to_city) out of [Cork](from_city) on [the 9th of June](leave_on), back on [the 16th](return_on).
    A: That's out on [the 9th of June](leave_on) and back on [the 16th](return_on). How many of you are going?
    U: There'll be [three](travellers=3) of us, and the wedding's on the 15th so push the return to [the 18th](return_on).
    A: I've moved the return to [the 18th](return_on). Whose name shall I hold it under?
    U: Hold it under [Orla Hegarty](contact_name), I spoke to your colleague Declan yesterday.
  - |
    U: Is there anything to [Reykjavik](to_city) on [Thursday](leave_on)? It's [only me](travellers=1) travelling this time.
    A: There is, and I could put you in [business](cabin=business) for £90 more. Would you like that?
    U: It's only three hours, so no thank you. I'd be leaving from [Glasgow](from_city), by the way.
  - |
    U: This is [Walter Nkosi](contact_name), can you remind me which airline you put us on? {?airline}
    A: You're flying with [Virgin Atlantic](airline), Mr Nkosi, in [economy](cabin=economy).
    U: Good. My back is playing up, so please move us into [buisness class](cabin=business).
---
service: self_storage_lockup
description: Rent a self-storage unit
slots:
  renter:
    descriptions: Person the unit is rented to; account holder
    kind: person
    examples: Alan Petrie; june okoro; Ms Vidal
  second_keyholder:
    descriptions: Another person allowed into the unit; extra keyholder
    kind: person
    examples: Chris Petrie; Bola; Mark Dunn
  branch:
    descriptions: Storage site to use; branch
    examples: Croydon; Riverside; the ring road site; Eastgate; Salford Quays; Northfield
  unit_size:
    descriptions: Floor area of the unit; size
    examples: 50 sq ft; 10 by 10; seventy five square feet; 6 square metres; 5x10; 100 square foot
  goods:
    descriptions: What will be stored; contents of the unit
    examples: furniture; books and records; shop stock; a motorbike; camping gear; old files
  move_in:
    descriptions: Day the rental starts; move-in date
    type: date
    examples: Saturday; 1 March; the 20th
  move_out:
    descriptions: Day the unit will be emptied; move-out date
    type: date
    examples: 30 June; the end of August; 5 Jan
  insured_value:
    descriptions: Value the goods are to be insured for; cover amount
    type: amount
    examples: £2,000; five thousand; $7500
  floor:
    descriptions: Where in the building the unit is; access type
    choices: ground_floor; upstairs; drive_up
  padlocks:
    descriptions: Number of padlocks to buy; padlocks
    choices: 0; 1; 2; 3
conversations:
  - |
    U: I'm off to Japan for a year and need about [60 square feet](unit_size) at [Wandsworth](branch) for my [books, bed and bicycle](goods), starting [the last Saturday in August](move_in).
  - |
    U: The unit would be in my name, [Derek Lyle](renter), but [Shona Lyle](second_keyholder) needs to be able to get in too.
    A: That's no problem, I've added [Shona Lyle](second_keyholder). How much should we insure the contents for?
    U: We paid about 9,000 for it all new, but [four thousand pounds](insured_value) would cover it now.
  - |
    U: i've got a load of [plumbing supplies](goods) and i cant be lugging them upstairs
    A: In that case I'd suggest a [drive-up](floor=drive_up) unit of [80 sq ft](unit_size). How does that sound?
    U: driving up is perfect but thats too big, [40 sq ft](unit_size) is plenty {floor=drive_up}
  - |
    A: When would you like the unit from, and until when?
    U: We'd be out again by [30 November](move_out), all being well, and we'd bring things in on [2 September](move_in).
    A: I have that as [2 September](move_in) until [30 November](move_out).
    U: Knowing our builder, you'd better leave the end date open. {move_out=}
  - |
    U: Are you open on Sundays, and can I get in after 8pm? The place I used in Luton locked up at 6.
  - |
    U: I'd like a [10x15](unit_size) on the [ground floor](floor=ground_floor) for my late mother's [furniture](goods).
    A: I'm sorry for your loss. Would you like to buy a padlock, and which branch is best for you?
    U: I'll take [two](padlocks=2) please, and any of your branches will do as I've got the car. {branch=dontcare}
  - |
    U: Hi, it's [Priya Shah](renter), I put [Tom Ellery](second_keyholder) down for a key when I signed up.
    A: Yes, I can see [Tom Ellery](second_keyholder) on your account. What would you like to do?
    U: We've split up, so please take him off and don't put anyone else on. {second_keyholder=}
  - |
    U: Can I start [tomorrow](move_in) at the [Harbour Road](branch) site? It's twelve boxes of [vinyl records](goods), worth 2000, or no, say [£3,000](insured_value).
    A: You can, and I've put the cover at [£3,000](insured_value). Do you need a padlock?
    U: I [won't need one](padlocks=0), thanks, I've still got mine from the gym.
  - |
    U: What size did I reserve last week? The name's [Colm Furey](renter) and I've forgotten already. {?unit_size}
    A: You reserved [35 sq ft](unit_size), and it's 10% cheaper if you take one [upstairs](floor=upstairs).
    U: Is there a lift big enough to take a sofa?
    A: Yes, the goods lift takes up to 1,000 kg.
    U: Then I'll go for that and have the discount, thanks. {floor=upstairs}
---
service: one_way_car_rental
description: Rent a car and drop it off at another branch
slots:
  MainDriver:
    descriptions: Name of the main driver; renter
    kind: person
    examples: Beth Collins; Omar Said; li wei
  ExtraDriver:
    descriptions: Name of an additional driver; second driver
    kind: person
    examples: Dan Collins; Sofia; Pat Riley
  DriverAge:
    descriptions: Age of the main driver; renter's age
    kind: age
    examples: 24; thirty one; 67
  PickupBranch:
    descriptions: Where the car is collected; pick-up location
    examples: Denver airport; downtown Seattle; Faro; LAX; Union Station; Christchurch
  ReturnBranch:
    descriptions: Where the car is handed back; drop-off location
    examples: Las Vegas; Portland; Porto airport; SFO; Queenstown; Miami Beach
  PickupDate:
    descriptions: First day of the rental; start date
    type: date
    examples: May 3; Friday; the 11th
  ReturnDate:
    descriptions: Last day of the rental; end date
    type: date
    examples: May 10; next Monday; the 19th
  CarClass:
    descriptions: Category of car; vehicle class
    choices: compact; sedan; suv; convertible; minivan
  Gearbox:
    descriptions: Transmission wanted; gearbox
    choices: manual; automatic
  Extras:
    descriptions: Add-ons to go in the car; optional extras
    list: true
    examples: GPS; booster seat; snow chains; roof rack; toll pass; wifi hotspot
conversations:
  - |
    U: We land at [Phoenix airport](PickupBranch) on [April 6](PickupDate) and want to leave the car in [San Diego](ReturnBranch) on [the 15th](ReturnDate). A [convertible](CarClass=convertible), please, since I'm turning 50 that week.
  - |
    U: I'm [Jordan Pike](MainDriver), I'm [23](DriverAge), and my dad [Russ Pike](ExtraDriver) will share the driving, he's 58.
    A: Thank you, Jordan. Would you like a manual or an automatic?
    U: Neither of us ever learned manual, so it has to be the other. {Gearbox=automatic}
  - |
    U: i'd like an [SUV](CarClass=suv) with a [ski rack](Extras) and [GPS](Extras) from [Salt Lake City](PickupBranch)
    A: Certainly, with a [ski rack](Extras) and [GPS](Extras). May I suggest [snow chains](Extras) for the canyon roads?
    U: yes add those, and drop the [GPS](-Extras) since i can use my phone {Extras=snow chains}
  - |
    U: I'll get it in [Nelson](PickupBranch) on [Tuesday](PickupDate) and drop it at [Picton](ReturnBranch) for the 2pm ferry.
    A: That's collecting in [Nelson](PickupBranch) and returning at [Picton](ReturnBranch). Which day will you return it?
    U: It'll be that same day, it's only a couple of hours' drive. {ReturnDate=Tuesday}
  - |
    U: Is there a surcharge if someone is under 25? My nephew might join us in Austin but nothing's settled.
  - |
    A: We have compacts, sedans, SUVs and minivans available that week. Which would you like?
    U: A [mini van](CarClass=minivan) would be best with five kids, and stick or automatic makes no difference to me. {Gearbox=dontcare}
    A: Very good. Could I have the main driver's name and age?
    U: That would be my wife, [Carmen Ruiz](MainDriver), and she's [forty one](DriverAge).
  - |
    U: Please book a [compact](CarClass=compact) for [June 2](PickupDate) through [June 9](ReturnDate) with [Alex Moy](ExtraDriver) as the other driver.
    A: Of course. Adding [Alex Moy](ExtraDriver) costs $13 a day, is that all right?
    U: That's more than I expected, so leave Alex off and I'll drive it all. {ExtraDriver=}
  - |
    U: I am returning the car in [Seville](ReturnBranch), I take it in [Madrid Atocha](PickupBranch), and I prefer [with gear stick](Gearbox=manual).
    A: Thank you, a [manual](Gearbox=manual) from [Madrid Atocha](PickupBranch) to [Seville](ReturnBranch).
    U: Excuse me, my friend says our flight home is from [Malaga](ReturnBranch), so not Seville.
  - |
    U: I need a [sedan](CarClass=sedan) and a [child seat](Extras) for my 3 year old [this weekend](PickupDate).
    A: For $8 more a day I could upgrade you to an [SUV](CarClass=suv). Are you interested?
    U: No, I'd never get it in my garage, but I will take a [toll pass](Extras).
---
service: builders_plant_hire
description: Hire tools and small machinery
slots:
  equipment:
    descriptions: The machine or tool being hired; item
    examples: mini digger; cement mixer; floor sander; wacker plate; scaffold tower; dehumidifier
  accessories:
    descriptions: Attachments or consumables to go with it; add-ons
    examples: a trenching bucket; sanding discs; extension lead; ear defenders; spare blade; a can of fuel
  qty:
    descriptions: How many of the machine; quantity
    choices: 1; 2; 3; 4; 5
  on_hire:
    descriptions: Day the hire starts; from date
    type: date
    examples: Monday; 6 April; tomorrow
  off_hire:
    descriptions: Day the hire ends; until date
    type: date
    examples: Friday; 13 April; the 30th
  site_addr:
    descriptions: Where the equipment will be used and delivered; site address
    kind: address
    examples: 14 Quarry Road; Plot 6, Meadow Rise; 3 Chapel Lane
  billing_addr:
    descriptions: Where the invoice is sent; billing address
    kind: address
    examples: Unit 4, Vale Park; 70 High Street; PO Box 12
  ordered_by:
    descriptions: Person placing the order; hirer
    kind: person
    examples: Gary Stubbs; ana costa; Mr Gill
  site_contact:
    descriptions: Person who will sign for it on site; receiver
    kind: person
    examples: Baz; Tomasz Lis; Kieran
  power:
    descriptions: What the machine runs on; power source
    choices: petrol; diesel; electric
  po_number:
    descriptions: Customer's purchase order number; PO
    kind: code
    examples: PO-5521; 88104; JB/2207
conversations:
  - |
    U: Morning, it's [Steve Harker](ordered_by), can I get [two](qty=2) [concrete breakers](equipment) over to [45 Foundry Street](site_addr) for [Wednesday](on_hire)? [Marek](site_contact) will be there from 7 to sign for them.
  - |
    U: I want to hire [a](qty=1) [rotavator](equipment) from [Saturday](on_hire) till [Monday](off_hire) to do about 200 square metres of allotment.
    A: Certainly. We have a petrol one and an electric one, so which would you prefer?
    U: There's no socket down there so electric's useless, give me the [petrol](power=petrol).
  - |
    U: send the bill to [Unit 9, Brook Estate](billing_addr) but the [scissor lift](equipment) goes to [St Mary's School](site_addr)
    A: Thank you, I've noted both addresses. Do you have an order number for us?
    U: yeah its [HB-3092](po_number), ignore 3088 that was last month's job
  - |
    U: I'm stripping the boards in three bedrooms and need a [drum sander](equipment) for [the 12th](on_hire).
    A: Most people also take [a dust mask and coarse belts](accessories) with that. Shall I include them?
    U: Yes, you'd better, I haven't got anything like that at home. {accessories=a dust mask and coarse belts}
  - |
    U: We've had a flood and need [3](qty=3) [industrial fans](equipment) [today](on_hire), with [a 20 metre cable](accessories).
    A: I can send [3](qty=3) this afternoon. When will you be finished with them?
    U: I couldn't tell you yet. Make it [four](qty=4) though, the cellar's wet as well.
    A: That's [four](qty=4) fans and [a 20 metre cable](accessories).
    U: Oh and scrap the cable, my neighbour's just lent me one. {accessories=}
  - |
    U: Would a 1.5 tonne digger fit through a 90cm gate? I'm just working out whether the job is possible at all.
  - |
    A: Where is the equipment going, and where should we send the invoice?
    U: It's my own house so both are [8 Pinfold Close](site_addr), and it's a [wood chipper](equipment) I'm after. {billing_addr=8 Pinfold Close}
    A: Lovely. Would you like the petrol or the diesel model?
    U: Whichever you've got in the yard, it's all the same to me. {power=dontcare}
  - |
    U: This is [Nadia Rahman](ordered_by), we've got your [deisel](power=diesel) [generator](equipment) and I need to know when it's due back. {?off_hire}
    A: It's due back on [Thursday](off_hire), and [Colin](site_contact) is the contact on site.
    U: We'll keep it until [the following Tuesday](off_hire), and Colin's left so ask for [Femi](site_contact).
  - |
    U: Can I have a [tile cutter](equipment) until [the 28th](off_hire)? I had the angle grinder off you in March and it chipped everything.
    A: Of course. I can deliver on [Friday](on_hire) or on [Saturday](on_hire), whichever suits you.
    U: The earlier the better, please, and bring [a diamond blade](accessories) with it. {on_hire=Friday}
---
service: station_hotel_reservations
description: Reserve hotel rooms
slots:
  booked_by:
    descriptions: Person making the reservation; booker
    kind: person
    examples: Claire Dunmore; j. park; Mr Abara
  guest:
    descriptions: Person who will stay, if not the booker; guest name
    kind: person
    examples: Dr Weiss; Tom Lacey; Yuki Mori
  check_in:
    descriptions: Date of arrival; check-in day
    type: date
    examples: 8 Nov; Thursday; tonight
  nights:
    descriptions: Length of the stay in nights; nights
    choices: 1; 2; 3; 4; 5; 6; 7
  rooms:
    descriptions: Number of rooms; room count
    choices: 1; 2; 3; 4
  room_type:
    descriptions: Kind of room; room category
    choices: single; double; twin; suite
  breakfast:
    descriptions: Whether breakfast is included; with breakfast
    choices: True; False
  employer:
    descriptions: Company to be invoiced; bill-to company
    kind: company
    examples: Norland Ltd; Siemens; Hale & Webb
  room_gift:
    descriptions: Something to be waiting in the room; in-room treat
    examples: champagne; a dozen roses; chocolates; a fruit basket; birthday cake; balloons
  request:
    descriptions: A wish about the room itself; room request
    examples: high floor; away from the lift; sea view; feather-free pillows; a bath; quiet side
conversations:
  - |
    U: Hello, [Pauline Grey](booked_by) from [Ashby Engineering](employer) here, they'll be paying. I need a [single](room_type=single) for our auditor [Henrik Dahl](guest), [three](nights=3) nights from [Monday the 4th](check_in).
  - |
    U: We'd like [two](rooms=2) [twins](room_type=twin) for [4](nights=4) nights, getting in on the 6.15 train on [Friday](check_in).
    A: Certainly. Would you like breakfast included, at £14 a head?
    U: No thanks, we'll be out running by seven every morning. {breakfast=False}
  - |
    U: It's our tenth anniversary, so could there be [prosecco and strawberries](room_gift) in the room, and could we be [overlooking the river](request)?
    A: Of course. I have a [double](room_type=double) at £130 or a [suite](room_type=suite) at £210 on that side.
    U: Oh go on, we'll have the dearer one, it's only for the [one](nights=1) night. {room_type=suite}
  - |
    U: i'm travelling alone but i dont want a single, the beds are tiny. a [double](room_type=double) for [tomorrow](check_in) with breakfast please {breakfast=True}
  - |
    U: Please reserve [a](rooms=1) room for [Professor Okafor](guest) on [22 May](check_in) and invoice [Leeds Analytics](employer).
    A: I've reserved it for [Professor Okafor](guest), with the bill going to [Leeds Analytics](employer).
    U: I've just been told he's settling it himself, so remove the company. {employer=}
  - |
    A: What kind of room would you like, and for how many nights?
    U: Any kind is fine as long as it's [on the ground floor](request), and I'd stay [a week](nights=7). {room_type=dontcare}
    A: That's no trouble at all. May I take your name?
    U: It's [Winifred Ash](booked_by). I was in room 12 last spring and it was very nice.
  - |
    U: What time is breakfast served, and do the suites have a kettle? I'm comparing you with the Grand at the moment.
    A: Breakfast is from 7 to 10, and every room has a kettle.
    U: Thank you, I'll talk it over with Geoff and ring you back on Tuesday.
  - |
    U: I'm [Ravi Kohli](booked_by) and I'd like [3](rooms=3) rooms for [2](nights=2) nights from [17 December](check_in).
    A: Thank you, that's [3](rooms=3) rooms for [2](nights=2) nights.
    U: Sorry, I mixed those up, it's [2](rooms=2) rooms and we're staying [3](nights=3).
  - |
    U: My wife [Lucia Ferri](guest) is staying with you and I'd like [white tulips](room_gift) put in her room. Which day does she arrive? {?check_in}
    A: She arrives on [Wednesday](check_in). Would you like to add breakfast for her too?
    U: Yes, add that please, and the card should say it's from me, [Marco Ferri](booked_by). {breakfast=True}
---
service: horsebox_transport
description: Have a horse moved between yards or to a show
slots:
  owner:
    descriptions: Name of the horse's owner; client
    kind: person
    examples: Philippa Crane; sean daly; Mrs Holt
  horse_name:
    descriptions: Name of the horse; animal's name
    examples: Bramble; Sir Percy; Midnight; Toffee; Murphy; Lady Jane
  breed:
    descriptions: Breed of the horse; type of horse
    examples: Connemara; thoroughbred; Welsh cob; Shetland; Irish Draught; Arab
  height:
    descriptions: Height of the horse; size in hands
    examples: 15.2hh; 16 hands; fourteen two; 148cm; 12.1; seventeen hands
  horse_age:
    descriptions: Age of the horse; how old it is
    kind: age
    examples: 7; twelve; 18 months
  load_at:
    descriptions: Yard where the horse is collected; from
    examples: Manor Farm; Oakley Stud; Brook Livery; Tattersalls; Hill Top Stables; Church Farm
  unload_at:
    descriptions: Place the horse is taken to; destination
    examples: Hickstead; Willow Livery; Burghley; Long Acre; Addington; Fox Covert Farm
  date:
    descriptions: Day of the journey; travel date
    type: date
    examples: Saturday; 7 July; the 2nd
  receiver:
    descriptions: Person meeting the horse at the other end; contact on arrival
    kind: person
    examples: Jill Barr; Eoin; Sam Tate
  bales:
    descriptions: Number of hay bales travelling with the horse; bales
    choices: 0; 1; 2; 3; 4; 5
conversations:
  - |
    U: I've just bought [Duke](horse_name), a [nine](horse_age) year old [Clydesdale](breed) of [17.1hh](height), and he needs bringing to [Rookery Farm](unload_at) from [Ashgrove Stud](load_at). I'm [Harriet Poole](owner).
  - |
    U: [Poppy](horse_name) is going on loan to [Emma Stokes](receiver), who'll meet you at [Greenacres](unload_at). My daughter's 14 now and has outgrown her.
    A: They do grow quickly. Which day would you like [Poppy](horse_name) moved?
    U: Not a weekend if you can help it, so let's say [next Thursday](date).
  - |
    A: Could you tell me the horse's height and age, please?
    U: He's [six](horse_age) and stands about [fifteen three](height), and he's called [George](horse_name).
    A: Thank you. Will any hay be travelling with him?
    U: Yes, [a couple](bales=2) of bales, they're about 20 kilos apiece.
  - |
    U: can you take my [Dartmoor](breed) from [Lower Barton](load_at) to [Bicton Arena](unload_at), her class is at 11
    A: I have a lorry passing that way on [the 8th](date). Is that the right day?
    U: thats the one, and [no hay](bales=0) as she's on a diet {date=the 8th}
  - |
    U: This is [Fergal Moran](owner), the mare's going to [Goffs](unload_at) on [Monday](date) and [Paddy Byrne](receiver) will take her off you.
    A: Very good, we'll hand her to [Paddy Byrne](receiver) at [Goffs](unload_at).
    U: Paddy's just texted that he can't make it, so leave that blank till I find someone. {receiver=}
  - |
    U: Do your lorries have cameras in the back? My old gelding Jasper went down on the M5 once and I've never got over it.
  - |
    U: I need a [Friesian](breed) collected from [Elm Tree Livery](load_at) with [4](bales=4) bales, on any day that suits you. {date=dontcare}
    A: That's very helpful. How tall is the horse?
    U: The passport says 15.3 but that was as a three year old, he's [16.2](height) now.
  - |
    U: Please bring [Willow](horse_name) from [Castle Farm](load_at) over to [Pound Lane Stables](unload_at) on [3 October](date).
    A: That's [Willow](horse_name) on [3 October](date), from [Castle Farm](load_at).
    U: Sorry, Willow's lame, so it's her sister [Hazel](horse_name) who's going, she's [five](horse_age).
  - |
    U: It's [Bea Lambert](owner) here, where did I say you were collecting [Rocket](horse_name) from? {?load_at}
    A: We have him being collected from [Heath House](load_at).
    U: That's right. I'll be meeting him at the far end myself. {receiver=Bea Lambert}
---
service: wedding_guest_shuttle
description: Hire a bus to carry wedding guests between venues
slots:
  organiser:
    descriptions: Person arranging the bus; contact
    kind: person
    examples: Lucy Tran; Best Adebayo; rob finch
  couple:
    descriptions: Names of the couple, for the sign on the bus; who is getting married
    examples: Amy and Jack; Priya & Tom; Sean and Marco; Liz and Kat; Wei and Anna; Jo and Ade
  board_at:
    descriptions: Place where guests get on; first venue
    examples: St Peter's Church; the town hall; the Premier Inn; Market Square; the gurdwara; Holy Trinity
  alight_at:
    descriptions: Place the guests are taken to; second venue
    examples: Tithe Barn; Hedsor House; the rugby club; Lake Pavilion; Oak Manor; the Boathouse
  wedding_date:
    descriptions: Date of the wedding; day of hire
    type: date
    examples: 14 June; 2 August next year; the 27th
  out_time:
    descriptions: When the bus leaves with the guests; outward time
    type: time
    examples: 2.30pm; three o'clock; 13:45
  home_time:
    descriptions: When the bus brings guests back at night; return time
    type: time
    examples: midnight; 11.30; 1am
  guest_count:
    descriptions: Number of guests riding the bus; passengers
    type: integer
    examples: 45; sixty; 28
  bus_style:
    descriptions: Kind of bus; vehicle style
    choices: double_decker; vintage; modern_coach; minibus
  ribbon_colour:
    descriptions: Colour of the ribbons on the bus; ribbons
    examples: ivory; sage green; navy; dusky pink; gold; burgundy
conversations:
  - |
    U: I'm the best man, [Dan Okell](organiser), sorting a bus for [Ruth and Imran](couple) on [20 September](wedding_date). There are 120 invited but only [fifty two](guest_count) need a lift.
  - |
    U: The reception's at [Cripps Barn](alight_at) and everyone will be coming out of [All Saints](board_at). The service is at 1, so we'd leave at [2.15](out_time).
    A: That sounds lovely. Would you like a run back at the end of the night?
    U: Yes please, the band stops at 11.30 so make it [quarter to twelve](home_time).
  - |
    U: we'd love a [double decker](bus_style=double_decker) with [lilac](ribbon_colour) ribbons, the bridesmaids are in silver
    A: I'm afraid the lane there has a low bridge, but our [1950s coach](bus_style=vintage) would fit. Would that do?
    U: oh that sounds even nicer actually, yes lets have that {bus_style=vintage}
  - |
    A: How many guests will be riding, and what colour ribbons would you like?
    U: It's [38](guest_count) at the last count, and I honestly couldn't care less about the colour. {ribbon_colour=dontcare}
  - |
    U: Please take [70](guest_count) people from [the Guildhall](board_at) at [4pm](out_time) and bring them back at [half past midnight](home_time).
    A: That's [70](guest_count) guests, out at [4pm](out_time) and back at [half past midnight](home_time).
    U: Most of them are camping there, it turns out, so we won't need the late run. {home_time=}
    A: I've taken that off. Is the number still the same?
    U: It's gone up a bit to [74](guest_count), as the Canadian cousins are coming.
  - |
    U: Are people allowed to drink on board? At my sister's do in Harrogate the driver took twelve bottles off us.
  - |
    U: Nothing vintage please, Grandma needs air conditioning, so a [modern coach](bus_style=modern_coach) on [the second Saturday in July](wedding_date).
    A: Of course. What names should go on the sign at the front?
    U: It should say [Hope and Daniel](couple). I'm her mother, [Gloria Mensah](organiser).
  - |
    U: A [minibus](bus_style=minibus) is enough for [fourteen](guest_count) of us going to [the Vintage Tea Rooms](alight_at).
    A: Certainly. I could do [12.30](out_time) or [1.15](out_time) for the departure.
    U: Neither really works with the photos, could you do [ten to two](out_time)?
  - |
    U: Hi, it's [Megan Rhys](organiser), I'm printing the invitations and need the time the bus leaves. {?out_time}
    A: It leaves [Bethel Chapel](board_at) at [3pm](out_time), with [cream](ribbon_colour) ribbons.
    U: Thanks. Could we change those to [burnt orange](ribbon_colour) to match the flowers?
---
service: airline_special_baggage
description: Add oversized or sports luggage to a flight
slots:
  pax_name:
    descriptions: Passenger the item belongs to; traveller
    kind: person
    examples: Nora Blake; Kenji Sato; a. mendes
  booking_ref:
    descriptions: Reference of the booking; PNR
    kind: code
    examples: X7K2LP; QW88RT; ZB41MM
  flight_no:
    descriptions: Number of the flight; flight
    kind: code
    examples: BA287; EI 104; QF9
  item:
    descriptions: The thing being carried; special item
    examples: surfboard; golf bag; cello; road bike; skis; fishing rods
  pieces:
    descriptions: How many such items; piece count
    choices: 1; 2; 3; 4
  item_weight:
    descriptions: Weight of each item when packed; weight
    examples: 18 kg; twenty three kilos; 40 lbs; 9.5kg; thirty two kilos; 12 kilograms
  item_length:
    descriptions: Longest side of the item; length
    examples: 190 cm; six foot; 1.4 metres; 7ft 2; 62 inches; two metres
  leg:
    descriptions: Which flights the item goes on; direction
    choices: outbound; return; both_ways
  flight_date:
    descriptions: Date of the flight; travel date
    type: date
    examples: 5 Jan; Sunday; the 23rd
  fragile:
    descriptions: Whether to tag the item as fragile; fragile label
    choices: True; False
conversations:
  - |
    U: I'm on [TP1351](flight_no) on [the 7th of October](flight_date) and want to bring [two](pieces=2) [longboards](item), each [nine foot two](item_length) and about [8 kilos](item_weight). My confirmation says [HJ5T9Q](booking_ref).
  - |
    U: My son [Elias Berg](pax_name) is taking his [trombone](item) to a competition, and please mark it fragile. {fragile=True}
    A: Of course. Is that for the outbound flight, the return, or both?
    U: It'll be [there and back](leg=both_ways), unless he loses and throws it in the river.
  - |
    U: i bought a [rug](item) in marrakech so its only for the [flight home](leg=return), rolled up its [2.1m](item_length)
    A: That's fine. Do you know how much it weighs?
    U: the man said ten but the hotel scales say [thirteen and a half kilos](item_weight)
  - |
    A: Could I have your booking reference and flight number, please?
    U: Sure, it's [um K as in kilo 4 4 P R 8](booking_ref) and we're on [AC 855](flight_no), seats 22A and B.
    A: Thank you, I've found it. What would you like to add?
    U: We've got [3](pieces=3) [snowboards](item), and they don't need a fragile sticker, they're battered already. {fragile=False}
  - |
    U: What's the limit for a bike box these days? Last year mine was 31 kg and I was charged £65 at Geneva.
  - |
    U: Please add [a](pieces=1) [kayak](item) for [Tess Moloney](pax_name) on the [outbound](leg=outbound) only, it's [25kg](item_weight).
    A: I've added a [kayak](item) of [25kg](item_weight) on the way out.
    U: Actually don't record that weight, it was a guess and I'll weigh it properly tonight. {item_weight=}
  - |
    U: I'm [Hugh Ballard](pax_name) and I'd like to take my [golf clubs](item) to Faro on [Sunday](flight_date).
    A: I can see you on flight [FR7412](flight_no) that day. Is that the one?
    U: That's the one, yes, and my wife's bringing hers so it's [two](pieces=2) sets. {flight_no=FR7412}
  - |
    U: The booking is [MM20XD](booking_ref), and it's a [hang glider](item) that packs down to [four metres](item_length).
    A: Thank you. Would you like it tagged as fragile?
    U: Tag it or don't, I don't mind. The reference ends in B though, [MM20XB](booking_ref). {fragile=dontcare}
  - |
    U: Not the return, just [on the way out](leg=outbound), because I'm leaving the [pushchair](item) with my sister. What's my flight number again? {?flight_no}
    A: You're on [LS219](flight_no), and the [pushchair](item) travels free of charge.
    U: Brilliant, thanks. It's under [Chloe Marsden](pax_name) if you need that.
---
services: flight_agent_by_phone; station_hotel_reservations
conversations:
  - |
    U: This is [Ian Prewitt](flight_agent_by_phone.contact_name), I need [one](flight_agent_by_phone.travellers=1) seat from [Bristol](flight_agent_by_phone.from_city) to [Munich](flight_agent_by_phone.to_city) on [11 March](flight_agent_by_phone.leave_on).
    A: That's booked for [11 March](flight_agent_by_phone.leave_on). Will you need somewhere to stay?
    U: Yes, a [double](station_hotel_reservations.room_type=double) for [two](station_hotel_reservations.nights=2) nights from the day I fly. {station_hotel_reservations.check_in=11 March} {station_hotel_reservations.booked_by=Ian Prewitt}
  - |
    U: We fly on [Friday](flight_agent_by_phone.leave_on) to [Tokyo](flight_agent_by_phone.to_city), [four](flight_agent_by_phone.travellers=4) of us, and we'll need a hotel too. {@station_hotel_reservations}
    A: Certainly. Which night should the hotel start, and how many rooms?
    U: We don't land until [Saturday](station_hotel_reservations.check_in), and [two](station_hotel_reservations.rooms=2) will be enough.
---
services: flight_agent_by_phone; airline_special_baggage
conversations:
  - |
    U: I'm [Freya Lind](flight_agent_by_phone.contact_name) and I'd like to fly myself to [Innsbruck](flight_agent_by_phone.to_city) on [9 January](flight_agent_by_phone.leave_on), home on [the 16th](flight_agent_by_phone.return_on).
    A: You're booked out on [9 January](flight_agent_by_phone.leave_on). Is there any special luggage?
    U: My [skis](airline_special_baggage.item) on that [outbound](airline_special_baggage.leg=outbound) flight, they're [170cm](airline_special_baggage.item_length). {airline_special_baggage.pax_name=Freya Lind} {airline_special_baggage.flight_date=9 January}
    A: I've added your [skis](airline_special_baggage.item) to the outbound flight.
    U: Thanks, and could I come home on [the 17th](flight_agent_by_phone.return_on) instead?
---
services: self_storage_lockup; builders_plant_hire
conversations:
  - |
    U: We're redoing the floors, so I need a [belt sander](builders_plant_hire.equipment) from [6 May](builders_plant_hire.on_hire) to [13 May](builders_plant_hire.off_hire). The name is [Neil Ashworth](builders_plant_hire.ordered_by).
    A: That's reserved, Mr Ashworth. Can I help with anything else?
    U: I'll want a unit for the [dining furniture](self_storage_lockup.goods) over the same dates. {self_storage_lockup.move_in=6 May} {self_storage_lockup.move_out=13 May} {self_storage_lockup.renter=Neil Ashworth}
  - |
    U: I'd like a [25 sq ft](self_storage_lockup.unit_size) unit from [Monday](self_storage_lockup.move_in), with a key for [Jas Sandhu](self_storage_lockup.second_keyholder).
    A: Of course, that starts on [Monday](self_storage_lockup.move_in).
    U: And on [the 30th](builders_plant_hire.on_hire) I need a [pallet truck](builders_plant_hire.equipment), which he can sign for. {builders_plant_hire.site_contact=Jas Sandhu}
---
services: wedding_guest_shuttle; one_way_car_rental
conversations:
  - |
    U: It's [Paula Reyes](wedding_guest_shuttle.organiser), I need a bus for [40](wedding_guest_shuttle.guest_count) out to [Sunset Ranch](wedding_guest_shuttle.alight_at) on [October 5](wedding_guest_shuttle.wedding_date).
    A: That's reserved for [October 5](wedding_guest_shuttle.wedding_date). Anything else for the big day?
    U: My brother [Nico Reyes](one_way_car_rental.MainDriver) wants to rent a [soft top](one_way_car_rental.CarClass=convertible) starting that day. {one_way_car_rental.PickupDate=October 5}
    A: Certainly. How old is he, and where will he return it?
    U: He's [29](one_way_car_rental.DriverAge), and he'll leave it at [Tucson airport](one_way_car_rental.ReturnBranch).
  - |
    U: I'm renting a [minivan](one_way_car_rental.CarClass=minivan) at [Logan airport](one_way_car_rental.PickupBranch) on [June 12](one_way_car_rental.PickupDate), and I'll be driving, I'm [Todd Mercer](one_way_car_rental.MainDriver).
    A: That's reserved for you, Mr Mercer. What brings you to town?
    U: My daughter's wedding on [June 14](wedding_guest_shuttle.wedding_date), and I've been put in charge of booking the guest bus. {wedding_guest_shuttle.organiser=Todd Mercer}
    A: We can help with that too. Where should the bus take everyone?
    U: Out to [Willowdale Estate](wedding_guest_shuttle.alight_at), and they'll all be waiting at [the Marriott](wedding_guest_shuttle.board_at).
    A: Thank you. How many guests will there be, and when should it leave?
    U: About [thirty five](wedding_guest_shuttle.guest_count), and the vows are at 4 so let's say [3.10](wedding_guest_shuttle.out_time).
    A: I have [thirty five](wedding_guest_shuttle.guest_count) guests at [3.10](wedding_guest_shuttle.out_time). And when will you return the minivan?
    U: Does it cost more if I keep it past the weekend?
    A: It's $58 for each further day, or I can do a weekly rate until [June 19](one_way_car_rental.ReturnDate).
    U: The weekly rate sounds good, let's do that. {one_way_car_rental.ReturnDate=June 19}
    A: That's done. Would you like anything added to the car?
    U: A [booster seat](one_way_car_rental.Extras) for the flower girl, and the bus is now [37](wedding_guest_shuttle.guest_count) people.
