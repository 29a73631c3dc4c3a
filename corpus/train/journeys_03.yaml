service: piano_moving_specialists
description: Have a piano moved by specialists
slots:
  giver:
    descriptions: Person who has the piano now; seller or giver
    kind: person
    examples: Mrs Aldous; Peter Roth; jean kay
  receiver:
    descriptions: Person the piano is going to; new owner
    kind: person
    examples: Lily Chang; Mr Osei; Ben Ward
  make:
    descriptions: Maker or model of the piano; brand
    examples: Yamaha U1; Steinway; Bechstein; Kawai; Broadwood; Knight K10
  shape:
    descriptions: Type of piano; form
    choices: upright; baby_grand; concert_grand; digital
  collect_address:
    descriptions: Where the piano is now; collection address
    kind: address
    examples: 7 Priory Road; 31 Wells Street; The Manse
  deliver_address:
    descriptions: Where the piano is going; delivery address
    kind: address
    examples: 90 Green Lane; Flat 3, 2 Albert Square; 15 Byron Close
  steps_at_collection:
    descriptions: Number of steps at the collection end; steps out
    type: integer
    examples: 3; twelve; 20
  steps_at_delivery:
    descriptions: Number of steps at the delivery end; steps in
    type: integer
    examples: 5; fourteen; 2
  move_day:
    descriptions: Day of the move; date
    type: date
    examples: Tuesday; 18 Feb; the 5th
  tuning:
    descriptions: Whether to tune the piano after the move; tuning wanted
    choices: True; False
conversations:
  - |
    U: My aunt [Vera Lomax](giver) is giving her [Bluthner](make) [upright](shape=upright) to my son [Theo](receiver), who's just passed grade 5. It has to get to [12 Cedar Walk](deliver_address) from [4 Abbey Terrace](collect_address).
  - |
    A: Are there any steps at either end that we should know about?
    U: There are [six](steps_at_delivery) up to our front door, and [two](steps_at_collection) to get it out of hers.
    A: Thank you. Would you like it tuned once it has settled in?
    U: Yes please, it hasn't been touched since about 1998. {tuning=True}
  - |
    U: I'm [Anika Bose](receiver) and I've bought a [Yamaha C3](make) from a man called [Mr Tolley](giver) for £6,000.
    A: Congratulations! We're in his area on [Wednesday](move_day) and again on [the 26th](move_day).
    U: The later date is better, as the carpet's being laid on Thursday. {move_day=the 26th}
  - |
    U: its not a concert grand or anything, only a [baby grand](shape=baby_grand), and its at [58 Norfolk Road](collect_address)
    A: That's no problem. Which day would you like it moved?
    U: any day at all, and dont worry about tuning because my brother does that {move_day=dontcare} {tuning=False}
  - |
    U: Could you move a [Clavinova](make) to [Flat 9, Regent House](deliver_address) on [Friday](move_day)? It's up [18](steps_at_delivery) stairs there.
    A: Yes, I've noted [18](steps_at_delivery) steps at [Flat 9, Regent House](deliver_address).
    U: I've just gone out and counted and it's actually [twenty six](steps_at_delivery), sorry.
  - |
    U: How heavy is an upright, roughly? Someone told me 250 kilos and I'm wondering whether the floor would take one.
  - |
    U: I'm [Douglas Finn](giver), and my old [Chappell](make) is going to [St Anne's Primary](deliver_address) on [1 March](move_day).
    A: That's a kind gift. I have it going to [St Anne's Primary](deliver_address).
    U: The head has changed her mind, so take the school off while I find another home for it. {deliver_address=}
  - |
    U: We need a [digital](shape=digital) piano taken from [3 Moor Lane](collect_address) to [77 Bath Street](deliver_address), please.
    A: Certainly, from [3 Moor Lane](collect_address) to [77 Bath Street](deliver_address). Who is receiving it?
    U: That's [Joy Whitaker](receiver), and I've given you those addresses the wrong way round. {collect_address=77 Bath Street} {deliver_address=3 Moor Lane}
  - |
    U: Which day are you coming for the [Petrof](make)? I need to book the morning off. {?move_day}
    A: We're coming on [Monday the 9th](move_day). Would you like a tuning for £70 as well?
    U: Let me think about that one. You'll be getting it from [Mrs Ng](giver), by the way.
---
service: harbour_water_taxi
description: Book a water taxi across the harbour
slots:
  name:
    descriptions: Name of the customer; booking name
    kind: person
    examples: Shane Webb; kylie tran; Mr Papadakis
  mobile:
    descriptions: Customer's mobile number; phone
    kind: phone
    examples: 0491 570 156; 0491 571 266; 021 555 0190
  from_wharf:
    descriptions: Wharf where the passengers board; departure jetty
    examples: Circular Quay; Manly; Rose Bay; Balmain East; Pier 2; Kirribilli
  to_wharf:
    descriptions: Wharf where the passengers get off; arrival jetty
    examples: Watsons Bay; Luna Park; Darling Harbour; Cockatoo Island; the zoo; Mosman
  boat:
    descriptions: Name of the boat requested; vessel
    examples: Sea Biscuit; Matilda; Blue Wren; Lady Rose; Pelican; Kookaburra II
  skipper:
    descriptions: Skipper the customer asks for; preferred captain
    kind: first_name
    examples: Mick; Jodie; Con
  day:
    descriptions: Day of the trip; date
    type: date
    examples: Saturday; tonight; 26 January
  time_over:
    descriptions: Time of the trip across; outward time
    type: time
    examples: 6pm; half eleven; 12:15
  time_back:
    descriptions: Time of the trip back; return time
    type: time
    examples: 10.30pm; four; midnight
  people:
    descriptions: Number of passengers; heads
    choices: 1; 2; 3; 4; 5; 6; 7; 8
conversations:
  - |
    U: G'day, it's [Bec Sandford](name), could [Johnno](skipper) run [six](people=6) of us over to [Clontarf](to_wharf) in [Miss Daisy](boat) on [Sunday](day)? It's Dad's 80th and he loves that boat.
  - |
    U: We've got a table at 7 so grab us from [Double Bay](from_wharf) at [6.30](time_over) and bring us home about [ten](time_back).
    A: No worries. Where are we taking you, and what's the best number for you?
    U: The restaurant's at [Woolloomooloo](to_wharf) and I'm on [0491 572 549](mobile).
  - |
    U: need a boat from [pier 4](from_wharf) for [5](people=5) people [tomorrow arvo](day)
    A: I can offer [Osprey](boat), which is open, or [Marlin](boat), which has a cabin.
    U: it's meant to bucket down so we'll have the covered one thanks {boat=Marlin}
  - |
    U: Anyone but Gaz at the wheel please, he soaked us at New Year. We're going to [Shark Island](to_wharf) at [noon](time_over).
    A: I'm sorry about that. [Leanne](skipper) is on that day, would she be all right?
    U: Yeah she's great, put us with her, and it's [me and my partner](people=2). {skipper=Leanne}
  - |
    U: Do you go as far as Parramatta, and could you fit ten at a push? Just getting ideas for the work Christmas do.
  - |
    A: Is there a particular boat or skipper you'd like for the trip?
    U: Nah, any boat and any skipper, we only need to get from [Greenwich](from_wharf) to [Barangaroo](to_wharf). {boat=dontcare} {skipper=dontcare}
  - |
    U: This is [Minh Dao](name), I'd like to go across at [5.45](time_over) on [Friday](day) and return at [11](time_back).
    A: That's over at [5.45](time_over) and back at [11](time_back). How many passengers?
    U: There's [seven](people=7) of us, but can the trip back, we'll probably kick on and get an Uber. {time_back=}
    A: That's one way only, then. Could I have a mobile number?
    U: Sure, it's [oh four nine one five seven three seven seven oh](mobile).
  - |
    U: Can you pick [three](people=3) of us up at [Taronga](from_wharf) at [3pm](time_over) and drop us at [Neutral Bay](to_wharf)?
    A: Certainly, we'll be at [Taronga](from_wharf) at [3pm](time_over).
    U: The seal show doesn't finish till 3.10, so better make it [twenty to four](time_over).
  - |
    U: It's [Rosa Bellini](name), which boat should I be looking out for [tonight](day)? {?boat}
    A: Look out for [Southern Star](boat), she's the yellow one.
    U: Ta. My phone's flat so ring [0491 574 632](mobile) if you're running late.
---
service: hospital_patient_transport
description: Arrange a non-emergency ride to a hospital appointment
slots:
  patient:
    descriptions: Name of the patient travelling; patient
    kind: person
    examples: Albert Cole; Mrs Begum; irene walsh
  escort:
    descriptions: Person travelling with the patient; companion
    kind: person
    examples: Sandra; Yasmin Begum; Paul Cole
  patient_age:
    descriptions: Age of the patient; age
    kind: age
    examples: 82; seventy six; 59
  home_address:
    descriptions: Where the patient is collected; pickup
    kind: address
    examples: 6 Holly Bank; Fairview Care Home; 101 Leek Road
  hospital:
    descriptions: Hospital being attended; destination
    examples: Royal Infirmary; St James's; the Christie; Queen Elizabeth; Southmead; County Hospital
  appt_date:
    descriptions: Date of the appointment; day
    type: date
    examples: 3 April; next Monday; the 17th
  appt_time:
    descriptions: Time of the hospital appointment; appointment time
    type: time
    examples: 10.40; 2pm; half nine
  collect_time:
    descriptions: Time the vehicle should come to the home; pickup time
    type: time
    examples: 9am; quarter past one; 8.20
  mobility:
    descriptions: How the patient travels; mobility
    choices: walking; wheelchair; stretcher
  equipment:
    descriptions: Medical equipment coming with the patient; kit carried
    examples: oxygen cylinder; zimmer frame; crutches; feeding pump; nebuliser; two sticks
conversations:
  - |
    U: My husband [Norman Pugh](patient) is [84](patient_age) and is due at [the Royal Stoke](hospital) at [11.20](appt_time) on [the 6th](appt_date). I'm [Beryl](escort) and I'll be going with him, I'm 79 myself.
  - |
    U: Mum needs fetching from [Larkfield Lodge](home_address) at [half eight](collect_time) for a [ten o'clock](appt_time) scan.
    A: Of course. Is she able to walk, or will she need a wheelchair or stretcher?
    U: She's not walking since the fall, so [wheel chair](mobility=wheelchair) please, and her [oxygen concentrator](equipment) comes too.
  - |
    U: I'm [Harold Simms](patient) and I'm seeing Dr Anand at [Addenbrooke's](hospital) at [2.30](appt_time) [tomorrow](appt_date).
    A: Thank you, Mr Simms. We would collect you at [1pm](collect_time), if that's convenient.
    U: That'll do nicely, it gives me time for my lunch. {collect_time=1pm}
  - |
    A: Will anyone be travelling with the patient on the day?
    U: Yes, her carer [Blessing](escort) will go with her. The patient is [Ivy Drake](patient).
    A: Thank you, I've saved a seat for [Blessing](escort).
    U: Oh, the agency's just said she's off that week, so there'll be nobody. {escort=}
  - |
    U: my dad [has to stay lying flat](mobility=stretcher), he is [ninety one](patient_age) and lives at [23 Coronation Street](home_address)
    A: We'll send a [stretcher](mobility=stretcher) crew. When is his appointment?
    U: the letter came on the 2nd and it says [19 November](appt_date) at [9.05](appt_time)
  - |
    U: Does one have to be over 65 to use this service? My neighbour Jim got taken to the General last Tuesday and he's only 60.
  - |
    U: I [can get about on my own feet](mobility=walking) with my [rollator](equipment), and I need to get to [Whiston](hospital).
    A: That's fine. What time would you like us to come for you?
    U: Whenever suits the driver, love, I'm up at five anyway. {collect_time=dontcare}
  - |
    U: It's for [Gurdev Kaur](patient), going to [New Cross](hospital) on [Thursday](appt_date) for [3.15](appt_time).
    A: I have [Gurdev Kaur](patient) attending [New Cross](hospital) at [3.15](appt_time).
    U: They've just rung and moved her clinic to [Cannock Chase](hospital), though the time is the same.
  - |
    U: Could you tell me when you're picking up [Leonard Fry](patient)? He's written it on something and lost it. {?collect_time}
    A: We're collecting him at [7.50](collect_time) from [2 Dene Close](home_address).
    U: He's stopping with me this month, so come to [40 Spring Gardens](home_address) instead.
---
service: travel_money_counter
description: Order foreign currency for collection
slots:
  customerName:
    descriptions: Person ordering and paying; customer
    kind: person
    examples: Adele Frost; ken obi; Miss Lau
  collectorName:
    descriptions: Person who will pick the money up, if different; collector
    kind: person
    examples: Mike Frost; Tara; Sunil Rao
  haveCurrency:
    descriptions: Currency the customer is handing over; selling
    examples: sterling; US dollars; euros; Swiss francs; Aussie dollars; rand
  wantCurrency:
    descriptions: Currency the customer wants; buying
    examples: yen; Thai baht; Turkish lira; pesos; zloty; dirhams
  sum:
    descriptions: Amount to be changed; amount
    type: amount
    examples: 500; three hundred; 1,250
  notes:
    descriptions: Size of banknotes wanted; denominations
    choices: small; large; mixed
  branch:
    descriptions: Branch where the money is collected; pickup branch
    examples: Victoria; Terminal 2; the High Street; Meadowhall; Oxford Circus; Brighton
  collectOn:
    descriptions: Day the money is collected; pickup date
    type: date
    examples: Friday; 2 July; tomorrow
  tripDate:
    descriptions: Day the customer goes abroad; departure date
    type: date
    examples: Sunday; 9 July; the 15th
  buyBack:
    descriptions: Whether to add the buy-back guarantee; buy-back cover
    choices: True; False
conversations:
  - |
    U: We're off to Prague on [the 14th](tripDate), so I'd like [400](sum) in [sterling](haveCurrency) turned into [koruna](wantCurrency), and I'll call in at [Kingston](branch) on [the 12th](collectOn).
  - |
    U: I'd like [Canadian dollars](wantCurrency) for the [euros](haveCurrency) I've got left from Spain, there's [620](sum) of them.
    A: Certainly. Would you like small notes, large notes or a mixture?
    U: Nothing large, the taxis never have change, so [small](notes=small) ones please.
  - |
    U: The order's for me, [Gwen Probert](customerName), but I'm on shift so [Rhodri Probert](collectorName) will come in for it.
    A: That's fine if he brings ID. Would you like our buy-back guarantee for £4.99?
    U: No need, we have never once come home with anything left. {buyBack=False}
  - |
    U: can i get [rupees](wantCurrency) by [tomorrow](collectOn)? i fly [saturday](tripDate)
    A: We have them in stock at [Ealing](branch) and at [Heathrow](branch). Which is easier for you?
    U: the airport one's miles away so the other please {branch=Ealing}
  - |
    U: What's the rate on dollars at the moment? The Post Office offered me 1.24 on 500 yesterday.
    A: We're at 1.26 today for any amount over 300.
    U: Thanks, that's useful to know. I'll see how it looks after the weekend.
  - |
    A: How much would you like to change, and into which currency?
    U: Let's say 800, or no, the hotel's prepaid, so [five hundred and fifty](sum) into [Icelandic krona](wantCurrency), with the buy-back thing. {buyBack=True}
  - |
    U: It's [Omar Haddad](customerName), I'm collecting [Jordanian dinar](wantCurrency) on [Monday](collectOn) at [Edgware Road](branch).
    A: Thank you, it will be ready on [Monday](collectOn). Any preference about the notes?
    U: Whatever's in the drawer. Forget Monday though, I'll ring when I know my rota. {notes=dontcare} {collectOn=}
  - |
    U: I want to change [pounds](haveCurrency) into [Norwegian kroner](wantCurrency), [2000](sum) altogether.
    A: That's [2000](sum) from [pounds](haveCurrency) into [Norwegian kroner](wantCurrency).
    U: No sorry, my English, it is opposite, I have the kroner already. {haveCurrency=Norwegian kroner} {wantCurrency=pounds}
  - |
    U: This is [Sheila Dunne](customerName), how much did I order in the end? I'd like [a bit of each size](notes=mixed) if it's not too late. {?sum}
    A: You ordered [750](sum), and I've asked for [mixed](notes=mixed) notes.
    U: Lovely, and my grandson [Conor](collectorName) is going to fetch it on [Wednesday](collectOn).
---
service: student_summer_storage
description: Store a student's belongings between terms and bring them back
slots:
  student:
    descriptions: Name of the student whose things are stored; owner
    kind: person
    examples: Zara Malik; tom hughes; Chen Yu
  bill_payer:
    descriptions: Person paying, if not the student; payer
    kind: person
    examples: Farah Malik; Mr Hughes; Li Na
  current_hall:
    descriptions: Residence the things are taken from; leaving address
    examples: Owens Park; Pollock Halls; 14 Hyde Terrace; Block C; Unite House; Wills Hall
  next_address:
    descriptions: Where the things are returned next term; return address
    kind: address
    examples: 33 Brudenell Road; 5 Marchmont Crescent; 71 Tiverton Road
  out_day:
    descriptions: Day the things go into storage; start
    type: date
    examples: 14 June; Friday; the 30th
  back_day:
    descriptions: Day the things are brought back; end
    type: date
    examples: 20 September; 1 Oct; the 12th
  boxes:
    descriptions: Number of boxes; box count
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  heaviest_box:
    descriptions: Weight of the heaviest box; top weight
    examples: 20 kg; eighteen kilos; 25kg; 40 lb; 15 kilos; twenty two kg
  loose_items:
    descriptions: Things that do not go in a box; unboxed items
    list: true
    examples: bike; mini fridge; guitar; desk chair; monitor; clothes horse
  student_id:
    descriptions: University ID number, for the discount; student number
    kind: code
    examples: 20194471; s2210934; UB-77120
conversations:
  - |
    U: I'm [Anne Corrigan](bill_payer) and I'll be paying for my daughter [Maeve Corrigan](student), who has [five](boxes=5) boxes at [Carnatic Hall](current_hall). Her last exam is on the 9th so [11 June](out_day) would be ideal.
  - |
    U: hey ive got [3](boxes=3) boxes plus a [keyboard](loose_items) and a [rice cooker](loose_items), im in room 214
    A: No problem at all. Roughly how heavy is the heaviest box?
    U: the one with my law books is like [24 kilos](heaviest_box), the others are maybe 10
    A: That's within our limit. Is there anything else to add?
    U: my flatmate wants the [rice cooker](-loose_items) so swap that for my [mirror](loose_items)
  - |
    U: I need everything back on [18 September](back_day) at [62 Heeley Road](next_address), and I have to be out of [Mason Hall](current_hall) on [21 June](out_day).
  - |
    A: Where should we bring your things next term, and on which day?
    U: We haven't found a house yet so I can't say where, but it would be [the first of October](back_day).
    A: That's fine, you can tell us later. Do you have a student number for the discount?
    U: Yes it's [21077345](student_id), and my name is [Haruto Ishii](student).
  - |
    U: Could you take my [bike](loose_items) and [four](boxes=4) boxes before I fly to Lagos on the 28th?
    A: Our van is on campus on [the 24th](out_day) and [the 27th](out_day). Would either suit you?
    U: The day before my flight is cutting it fine, so the first one. {out_day=the 24th}
  - |
    U: Is it cheaper if two of us share an order? My friend Ola stored six boxes with you last July for about £90.
  - |
    U: I'm [Will Tennant](student), and [Graham Tennant](bill_payer) is going to cover the cost.
    A: Thank you, I'll send the invoice to [Graham Tennant](bill_payer).
    U: ok so dad says he's not paying after all lol, take his name off {bill_payer=}
  - |
    U: It's [six](boxes=6) boxes from [Eddington Court](current_hall), and none is over [fifteen kilos](heaviest_box).
    A: Thank you. When would you like them brought back?
    U: I'm not fussed which day. And I've had a clear-out, so it's only [4](boxes=4) now. {back_day=dontcare}
  - |
    U: Which address have you got for bringing my stuff back? I'm [Sadia Noor](student). {?next_address}
    A: We have [9 Ash Grove](next_address), and we can also store a [duvet bag](loose_items) free of charge.
    U: Oh yes please to that, but it's [19 Ash Grove](next_address), not 9. {loose_items=duvet bag}
---
service: interstate_auto_shipping
description: Ship a car across the country on a transporter
slots:
  shipper:
    descriptions: Person handing the car over; sender
    kind: person
    examples: Bill Novak; tanya reed; Mr Alvarez
  consignee:
    descriptions: Person taking delivery of the car; receiver
    kind: person
    examples: Josh Novak; Dee Carter; Amy Lin
  origin_city:
    descriptions: City the car is picked up in; from
    kind: city
    examples: Atlanta; Boise; Newark
  dest_city:
    descriptions: City the car is delivered to; to
    kind: city
    examples: Tampa; Sacramento; Omaha
  car:
    descriptions: Make and model of the car; vehicle
    examples: Tesla Model 3; Ford Bronco; Miata; Lexus RX; Corvette; Subaru Forester
  model_year:
    descriptions: Year the car was made; model year
    type: integer
    examples: 2018; 1967; 2005
  ready_date:
    descriptions: First day the car can be picked up; available from
    type: date
    examples: March 3; Monday; the 10th
  deliver_by:
    descriptions: Latest day for delivery; deadline
    type: date
    examples: March 15; Labor Day; the 25th
  trailer:
    descriptions: Kind of transporter; carrier type
    choices: open; enclosed
  runs:
    descriptions: Whether the car drives under its own power; operable
    choices: True; False
conversations:
  - |
    U: I'm [Frank DeLuca](shipper) and I'm sending my [2016](model_year) [Accord](car) to my granddaughter [Gia](consignee) in [Tempe](dest_city). It's here in [Buffalo](origin_city), has 90,000 miles and runs great. {runs=True}
  - |
    U: I've owned this [Camaro](car) since 1994, it's a [1969](model_year), and no way is it going on an open trailer. {trailer=enclosed}
    A: We'll keep it [enclosed](trailer=enclosed) all the way. Does it start and drive?
    U: Not right now, the engine's out, so you'll need a winch. {runs=False}
  - |
    U: It has to be in [Norfolk](dest_city) by [August 1](deliver_by) when I report for duty, and you can have it from [July 20](ready_date).
    A: Thank you. An [open](trailer=open) carrier is $1,150 and an [enclosed](trailer=enclosed) one is $1,700.
    U: The cheaper one's fine, it's just an old [Kia Soul](car). {trailer=open}
  - |
    U: Are you open on Saturdays? And is it true I can leave 100 pounds of stuff in the trunk?
  - |
    A: Who will be releasing the car, and who will be receiving it?
    U: I'm the buyer, [Renee Walsh](consignee), and you'd get the keys from [Hector Salas](shipper) in [El Paso](origin_city).
    A: Thank you, Ms Walsh. Where would you like it delivered?
    U: I work in Boston but bring it to [Worcester](dest_city), where I live.
  - |
    U: need my [rav4](car) moved from [portland](origin_city) to [austin](dest_city) by [the 15th](deliver_by)
    A: A guaranteed delivery by [the 15th](deliver_by) adds $300. Is that all right?
    U: yikes no, drop the deadline then, i can borrow my moms car {deliver_by=}
  - |
    U: We winter in [Sarasota](dest_city) and would like the [Buick Enclave](car) picked up in [Duluth](origin_city).
    A: Certainly. I have a truck leaving on [November 2](ready_date). Would the car be ready?
    U: No, we need it until the 5th, so say [November 6](ready_date), and either sort of trailer is fine. {trailer=dontcare}
  - |
    U: It's a [2020](model_year) [Ram 1500](car) and [Wade Burris](consignee) will sign for it.
    A: I have a [2020](model_year) [Ram 1500](car) going to [Wade Burris](consignee).
    U: I'm looking at the title now and it's really a [2021](model_year), my mistake.
  - |
    U: This is [Joanne Pak](shipper), can you tell me what pickup date I gave you? {?ready_date}
    A: You told us it would be ready on [Friday](ready_date).
    U: Good. I'm flying out to meet it, so put me down at the other end too. {consignee=Joanne Pak}
---
service: hotel_linen_contract
description: Order the weekly linen round for a guesthouse or restaurant
slots:
  business:
    descriptions: Name of the business being served; customer
    kind: company
    examples: Seaview Guesthouse; The Olive Tree; Park Lodge
  caller:
    descriptions: Member of staff placing the order; contact
    kind: person
    examples: Marta; Neil Bright; Mrs Chaudhry
  account_no:
    descriptions: Customer's account number; account
    kind: code
    examples: LN-2041; 55817; AC903
  docket_no:
    descriptions: Number on the last delivery docket; docket
    kind: code
    examples: D77310; 004512; DK-918
  article:
    descriptions: The kind of linen concerned; linen item
    examples: pillowcases; bath sheets; napkins; king duvet covers; chef's jackets; tea towels
  clean_wanted:
    descriptions: Number of clean pieces to be brought; quantity in
    type: integer
    examples: 60; two hundred; 35
  soiled_returned:
    descriptions: Number of dirty pieces to be taken away; quantity out
    type: integer
    examples: 48; ninety; 120
  round_day:
    descriptions: Day the van should call; round
    choices: monday; tuesday; wednesday; thursday; friday
  window:
    descriptions: Time the van should call; time slot
    type: time
    examples: before 9am; between 10 and 12; 2pm
  complaint:
    descriptions: What was wrong with the last lot; fault
    examples: torn; still damp; grey marks; smelling of smoke; frayed edges; badly creased
conversations:
  - |
    U: Hi, it's [Agnieszka](caller) at [The Bay Horse](business), we've got [85](soiled_returned) dirty [napkins](article) for you and need [120](clean_wanted) fresh on [Thursday](round_day=thursday), as there's a wake for 60 that weekend.
  - |
    U: The [bath towels](article) you left on Monday were [covered in rust spots](complaint), the slip says [D41877](docket_no).
    A: I'm very sorry about that. Could I have your account number so I can replace them?
    U: We're [LN-0832](account_no), and I'll need [forty](clean_wanted) to put it right.
  - |
    U: please dont come on friday any more, we're rammed with checkouts. this is [Harbour Lights B&B](business)
    A: Understood. The van is also in your street on [Tuesdays](round_day=tuesday), [between 1 and 3pm](window).
    U: that day's good but i do the school run then, could it be [before 11](window) {round_day=tuesday}
  - |
    A: How many are going back, and how many clean ones would you like?
    U: Bring us [seventy](clean_wanted) [double sheets](article) and there'll be [sixty four](soiled_returned) in the cage, across 12 rooms.
    A: Thank you. Which day and time would be best?
    U: Someone's always on the desk, so any day and any time. {round_day=dontcare} {window=dontcare}
  - |
    U: Do you supply spa robes as well? We may be opening four treatment rooms in April if the bank agrees.
  - |
    U: This is [Declan Roe](caller), account [77104](account_no), and the [tablecloths](article) have come back [scorched](complaint).
    A: I apologise, I've logged them as [scorched](complaint) and will tell the plant.
    U: Hold on, chef's just admitted that was us, so withdraw the complaint. {complaint=}
  - |
    U: Could we have [150](clean_wanted) [pillow slips](article) on [weds](round_day=wednesday) for [Hotel Marina](business)?
    A: Of course, that's [150](clean_wanted) on [Wednesday](round_day=wednesday). How many are coming back?
    U: The same number again, we're doing a straight swap. {soiled_returned=150}
  - |
    U: I need [30](clean_wanted) [aprons](article) on [Monday](round_day=monday) at [7am](window) please.
    A: That's [30](clean_wanted) [aprons](article) at [7am](window).
    U: Sorry, two new starters have just been confirmed, so make it [36](clean_wanted).
  - |
    U: It's [Pilar](caller) from [Casa Blanca](business), I'm covering for Tony and don't know our account number. {?account_no}
    A: Your account is [LN-5560](account_no), Pilar. Is there anything to collect?
    U: Yes, about [fifty](soiled_returned) [bath mats](article), they're in three blue sacks.
---
service: camino_bag_forwarding
description: Have a walker's bags taken on to the next night's lodging
slots:
  walker:
    descriptions: Name on the luggage tag; walker
    kind: person
    examples: Ingrid Moe; pat kearney; Soo-jin Lee
  from_lodging:
    descriptions: Lodging where the bags are left in the morning; tonight's hostel
    examples: Albergue San Roque; Casa Maria; Hotel Roma; Pension Lar; the Parador; Hostal Sol
  to_lodging:
    descriptions: Lodging the bags are taken to; next hostel
    examples: Casa Banderas; Albergue Ultreia; Hotel Xacobeo; O Mirador; Pension Arcano; La Posada
  from_town:
    descriptions: Town where the stage starts; start town
    kind: city
    examples: Sarria; Pamplona; Burgos
  to_town:
    descriptions: Town where the stage ends; end town
    kind: city
    examples: Portomarin; Estella; Arzua
  stage_date:
    descriptions: Day the bags are moved; date
    type: date
    examples: tomorrow; 12 May; Tuesday
  bag_count:
    descriptions: Number of bags; pieces
    choices: 1; 2; 3; 4; 5
  bag_weight:
    descriptions: Weight of the heaviest bag; weight
    examples: 12 kg; fifteen kilos; 9kg; 28 pounds; ten and a half kilos; 19 kilograms
  bag_look:
    descriptions: What the bag looks like; description
    examples: red Osprey rucksack; black duffel; blue wheeled case; green backpack; grey Samsonite; orange dry bag
  payment:
    descriptions: How the walker pays; payment method
    choices: cash; card; paypal
conversations:
  - |
    U: Hola, I'm [Marit Olsen](walker) and [tomorrow](stage_date) I walk the 22 km to [Melide](to_town), so please bring my [purple Deuter pack](bag_look) to [Pension Berenguela](to_lodging). Tonight I sleep at [Casa Curro](from_lodging).
  - |
    U: There are four of us but only [two](bag_count=2) bags, the bigger is [seventeen kilos](bag_weight), going [Logrono](from_town) to [Najera](to_town).
    A: That's no problem. Would you like to pay by cash, card or PayPal?
    U: We've run out of cash, so put it on my [Mastercard](payment=card).
  - |
    U: my knee has gone and i cant carry my [yellow backpack](bag_look) out of [Astorga](from_town) on [thursday](stage_date)
    A: I'm sorry to hear it. Most walkers stop at [Rabanal](to_town) or go on to [Foncebadon](to_town), 6 km further.
    U: definitely the nearer one with this knee {to_town=Rabanal}
  - |
    U: Please take [3](bag_count=3) bags from [Hotel Alfonso IX](from_lodging) to [Albergue Ferramenteiro](to_lodging), the name is [Brendan Tuohy](walker).
    A: That's [3](bag_count=3) bags to [Albergue Ferramenteiro](to_lodging).
    U: They've just told me they're full, so cancel that one and I'll message when we've found beds. {to_lodging=}
  - |
    U: What time do the bags have to be downstairs? In Leon it was 8 and I nearly missed it.
    A: They need to be at reception by 8 o'clock everywhere on the route.
    U: Good to know, thanks. I'll carry mine for now and see how the blisters go.
  - |
    A: Could you describe the bag and tell me roughly what it weighs?
    U: It's a [brown leather holdall](bag_look), about 11, no, with the boots in it's [13 kg](bag_weight).
  - |
    U: I would like [one](bag_count=1) bag moved on [the 3rd of June](stage_date), arriving [Santiago](to_town), starting [O Pedrouzo](from_town).
    A: Certainly, and well done for getting so far. How would you like to pay?
    U: However is easiest for you, it's all the same to me. {payment=dontcare}
  - |
    U: It's [Joon Park](walker), I booked for [Friday](stage_date) and I'll leave [coins in the envelope](payment=cash).
    A: Thank you, we'll collect on [Friday](stage_date).
    U: I decided to have a rest day, so please come [Saturday](stage_date), still from [Hostal Jakue](from_lodging).
  - |
    U: Where are you taking my bag today? I'm [Dolores Quinn](walker) and I've forgotten where I booked. {?to_lodging}
    A: It's going to [Casa Morgade](to_lodging), and there's €6 to pay.
    U: Oh thank goodness. I'll send that by [pay pal](payment=paypal) tonight.
---
services: piano_moving_specialists; student_summer_storage
conversations:
  - |
    U: My daughter [Elin Rees](student_summer_storage.student) wants her boxes back at [8 Cathays Terrace](student_summer_storage.next_address) on [22 September](student_summer_storage.back_day).
    A: That's arranged for [22 September](student_summer_storage.back_day). Is there anything else?
    U: Her gran's [Kemble](piano_moving_specialists.make) piano is going to her as well, same house and same day. {piano_moving_specialists.receiver=Elin Rees} {piano_moving_specialists.deliver_address=8 Cathays Terrace} {piano_moving_specialists.move_day=22 September}
    A: Lovely. Where will we find the piano?
    U: It's at [2 Heol Fawr](piano_moving_specialists.collect_address), down [four](piano_moving_specialists.steps_at_collection) steps.
---
services: travel_money_counter; camino_bag_forwarding
conversations:
  - |
    U: I'm [Noel Garvey](travel_money_counter.customerName) and I'd like [300](travel_money_counter.sum) changed into [euros](travel_money_counter.wantCurrency) to pick up on [2 May](travel_money_counter.collectOn).
    A: They'll be ready on [2 May](travel_money_counter.collectOn). Can I help with the trip itself?
    U: Yes, I'll want my bag carried from [Tui](camino_bag_forwarding.from_town) to [Porrino](camino_bag_forwarding.to_town). {camino_bag_forwarding.walker=Noel Garvey}
    A: Of course. Which day will you be walking that stage?
    U: That's on [6 May](camino_bag_forwarding.stage_date), and you'd better make the money [450](travel_money_counter.sum).
---
services: harbour_water_taxi; hospital_patient_transport
conversations:
  - |
    U: My father [Ron Tapsell](hospital_patient_transport.patient) is due at [Royal North Shore](hospital_patient_transport.hospital) on [Tuesday](hospital_patient_transport.appt_date) at [11](hospital_patient_transport.appt_time), and I'm [Gail Tapsell](hospital_patient_transport.escort), I'll ride with him.
    A: That's booked, and we'll collect him at [9.45](hospital_patient_transport.collect_time).
    U: Perfect. I'll need a water taxi from [Scotland Island](harbour_water_taxi.from_wharf) that morning at [8](harbour_water_taxi.time_over) to get to his place. {hospital_patient_transport.collect_time=9.45} {harbour_water_taxi.day=Tuesday} {harbour_water_taxi.name=Gail Tapsell}
---
services: interstate_auto_shipping; hotel_linen_contract
conversations:
  - |
    U: This is [Carla Voight](hotel_linen_contract.caller) at [Pine Ridge Inn](hotel_linen_contract.business), we need [90](hotel_linen_contract.clean_wanted) [queen sheets](hotel_linen_contract.article) on [Friday](hotel_linen_contract.round_day=friday).
    A: Those will come on [Friday](hotel_linen_contract.round_day=friday). Was there anything else?
    U: On a personal note, I'm handing over my [Volvo XC90](interstate_auto_shipping.car) to be shipped to [Reno](interstate_auto_shipping.dest_city). {interstate_auto_shipping.shipper=Carla Voight}
    A: Certainly. When will the car be ready?
    U: Any time from [June 3](interstate_auto_shipping.ready_date), once my son's done with it.
  - |
    U: Ship my [Prius](interstate_auto_shipping.car) out of [Denver](interstate_auto_shipping.origin_city) on [Monday](interstate_auto_shipping.ready_date), and separately the motel has [45](hotel_linen_contract.soiled_returned) [hand towels](hotel_linen_contract.article) to go back.
    A: I've noted both. Which day should the linen van call?
    U: [Thursday](hotel_linen_contract.round_day=thursday) is our quiet day, so let's do that.
  - |
    U: I'm [Russ Halloran](interstate_auto_shipping.consignee) and I'm expecting a [1972](interstate_auto_shipping.model_year) [Chevelle](interstate_auto_shipping.car) that I bought at auction.
    A: We can certainly move that. Where is it now, and who has the keys?
    U: [Darla Penn](interstate_auto_shipping.shipper) has them, at a dealership in [Scottsdale](interstate_auto_shipping.origin_city).
    A: Thank you. Would you like an open or an enclosed trailer?
    U: [Enclosed](interstate_auto_shipping.trailer=enclosed) please, even though it drives perfectly well. {interstate_auto_shipping.runs=True}
    A: Very good. Is there anything else I can do today?
    U: Yes, I run [Halloran's Grill](hotel_linen_contract.business) and we're nearly out of [table runners](hotel_linen_contract.article). {hotel_linen_contract.caller=Russ Halloran}
    A: How many would you like us to bring?
    U: I think [eighty](hotel_linen_contract.clean_wanted) would see us through to Thanksgiving.
    A: I could send those on [Tuesday](hotel_linen_contract.round_day=tuesday) at [6am](hotel_linen_contract.window). Would that work?
    U: The day is fine but nobody's in until [9.30](hotel_linen_contract.window), so come then. {hotel_linen_contract.round_day=tuesday}
    A: I've changed it to [9.30](hotel_linen_contract.window). And where is the car going?
    U: It's coming to [Spokane](interstate_auto_shipping.dest_city), hopefully by [December 1](interstate_auto_shipping.deliver_by).
    A: A fixed deadline adds $250 to the price, I'm afraid.
    U: Then forget the deadline, it can't be driven in the snow anyway. {interstate_auto_shipping.deliver_by=}
    A: That's removed. Could I have your linen account number to finish?
    U: I believe it's [LN-7719](hotel_linen_contract.account_no), going by last month's invoice.
    U: And the docket with it was [D20456](hotel_linen_contract.docket_no), if that helps you find us.
