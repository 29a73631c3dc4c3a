service: leaving_day_deep_clean
description: Book an end-of-tenancy clean
slots:
  tenant_name: {descriptions: Name of the customer who is moving out; tenant, kind: person, examples: Ciara Flynn; Max; Mr Adebayo}
  agent_name: {descriptions: Letting agent who inspects the clean; agent, kind: person, examples: Julian; Mrs Platt; Reena Gill}
  flat_address: {descriptions: Property to be cleaned; address being vacated, kind: address, examples: 21 Gasworks Road; 4 Trinity Court; 87 Cowley Street}
  forwarding_address: {descriptions: New address for the receipt; forwarding address, kind: address, examples: 6 Saxon Way; 33 Port Road; 110 Leys Avenue}
  clean_date: {descriptions: Day of the clean; cleaning date, type: date, examples: Thursday; 29 June; the 30th}
  inspection_date: {descriptions: Day the agent inspects; check-out date, type: date, examples: Friday; 1 July; the 2nd}
  start_time: {descriptions: Time the cleaners start; start time, type: time, examples: "9am; 13:30; half eight"}
  bedrooms: {descriptions: Number of bedrooms; bedroom count, choices: 1; 2; 3; 4; 5}
  oven: {descriptions: Whether the oven is cleaned too; include oven, choices: True; False}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900141; 555-0193; 07700 900862}
conversations:
  - |
    U: [Mr Sayle](agent_name) is inspecting on [the 28th](inspection_date), so I need my [two](bedrooms=2) bed flat cleaned on [the 26th](clean_date), [oven and all](oven=True).
  - |
    U: im leaving [14 Bright Street](flat_address) after 4 years and going to [2 Mariners Walk](forwarding_address), can you do the old place
    A: Of course. What name is the tenancy in, and when shall we start?
    U: its [Yara Haddad](tenant_name), and start at [10](start_time) cos the van leaves at 9
  - |
    U: It's a student house with [five](bedrooms=5) bedrooms, and I'm afraid it looks like it.
    A: We could send a team on [Tuesday](clean_date) and include the oven for £40.
    U: That day's good, but [skip the oven](oven=False), none of us ever turned it on. {clean_date=Tuesday}
  - |
    U: Could you clean on [3 August](clean_date), ready for an inspection on [5 August](inspection_date)? My number's [07700 900575](phone).
    A: The clean is on [3 August](clean_date) and the inspection on [5 August](inspection_date).
    U: The agency has just cancelled theirs with no new date, so take that off but still come. {inspection_date=}
  - |
    U: Does your guarantee cover limescale? My friend Oona lost £150 of her deposit over a shower screen.
---
service: ceilidh_band_diary
description: Book a dance band for an event
slots:
  organiser: {descriptions: Name of the customer booking the band; organiser, kind: person, examples: Morag Reid; Ben; Mrs Tully}
  dedicatee: {descriptions: Person the first dance is dedicated to; guest of honour, kind: person, examples: Elspeth; Iain Ross; Nana Jean}
  venue: {descriptions: Address where the band plays; venue address, kind: address, examples: 2 Drill Hall Lane; 40 Shore Road; Mains Farm}
  gig_date: {descriptions: Day of the event; performance date, type: date, examples: 25 January; Saturday; the 31st}
  starts: {descriptions: Time the music starts; start time, type: time, examples: "8pm; 19:30; half seven"}
  ends: {descriptions: Time the music stops; finish time, type: time, examples: "midnight; 11pm; 23:30"}
  musicians: {descriptions: Number of players in the band; line-up size, choices: 2; 3; 4; 5; 6}
  dancers: {descriptions: Number of guests expected; audience size, type: integer, examples: 60; ninety; 150}
  caller: {descriptions: Whether someone should call out the steps; dance caller needed, choices: True; False}
  fee_limit: {descriptions: Most the customer can pay; budget, type: amount, examples: £700; 900 euros; five hundred pounds}
conversations:
  - |
    U: We'd like a [four](musicians=4) piece from [eight](starts) until [half eleven](ends) on [7 November](gig_date), for about [a hundred](dancers) guests who'll have eaten at six.
  - |
    U: its my mum [Sheena](dedicatee)'s 70th and the first dance is for her, im [Callum Orr](organiser)
    A: How lovely. Would you like somebody to call out the steps?
    U: [definitely](caller=True), half of them are from Surrey and wont have a clue
  - |
    U: The school can stretch to [£550](fee_limit) for a dance at [18 Academy Street](venue), so what would that get us?
    A: A [duo](musicians=2) is £380 and a [trio](musicians=3) is £520 for the evening.
    U: We'll have the larger one, and [our PE teacher will do the calling](caller=False). {musicians=3}
  - |
    U: Start at [7.45](starts) and play until [one in the morning](ends), if the band has the stamina.
    A: They do, but most halls have to close by [midnight](ends).
    U: Oh, ours does too now you mention it, so go with that. {ends=midnight}
---
service: yearly_boiler_check
description: Book a boiler service
slots:
  accountHolder: {descriptions: Name of the customer; person who holds the account, kind: person, examples: Len Harker; Amina; Ms Costa}
  personAtHome: {descriptions: Who will be in to open the door; access contact, kind: person, examples: Vi; George Tan; Mrs Reilly}
  engineer: {descriptions: Engineer requested; heating technician, kind: person, examples: Stuart; Kasia; Dean Moy}
  serviceAddress: {descriptions: Where the boiler is; property address, kind: address, examples: 12 Collier Row; 75 Abbey Road; 3 Pine Close}
  visitDate: {descriptions: Day of the service; appointment date, type: date, examples: Monday; 4 October; the 21st}
  visitTime: {descriptions: Time the engineer calls; appointment time, type: time, examples: "8am; 12:15; half three"}
  fuel: {descriptions: What the boiler burns; fuel type, choices: gas; oil; LPG}
  radiators: {descriptions: Number of radiators in the house; radiator count, type: integer, examples: 6; eleven; 14}
  planNumber: {descriptions: Care plan number; policy reference, kind: code, examples: CP-20931; 774410; HB 55 02}
  faultCode: {descriptions: Error code on the boiler display; fault code, kind: code, examples: F22; E119; L2}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 01632 960266; 555-0119; 07700 900033}
conversations:
  - |
    U: My plan is [CP-48812](planNumber) and the [gas](fuel) boiler keeps flashing [F75](faultCode), so could [Wayne](engineer) look at it on [Friday](visitDate)?
  - |
    U: its [Mr Okonkwo](accountHolder), the house is [9 Granary Close](serviceAddress) but i work away so my niece [Ada](personAtHome) will be in
    A: Thank you. Roughly how many radiators does the house have?
    U: five down and four up so thats [nine](radiators)
  - |
    U: We're on [heating oil](fuel=oil) and it was last serviced on 3 March, so we're rather overdue.
    A: [Lorraine](engineer) can come on [the 15th](visitDate) at [2:30](visitTime). Would that do?
    U: Yes to all of that, and she can ring [01632 960745](phone) if she gets lost. {engineer=Lorraine} {visitDate=the 15th} {visitTime=2:30}
  - |
    U: The display says [E133](faultCode) and I'd like somebody at [quarter past eight](visitTime) if possible.
    A: I've noted [E133](faultCode). Do you have your plan number handy?
    U: It's [902217](planNumber), and with my glasses on that error is actually [E138](faultCode).
---
service: evening_sitter_agency
description: Book a babysitter
slots:
  parent: {descriptions: Name of the parent booking; customer, kind: person, examples: Joanna Pike; Emeka; Mr Laurent}
  child: {descriptions: Name of the child or children being minded; who is looked after, kind: first_name, examples: Lottie; Sam and Ava; Idris}
  sitter: {descriptions: Sitter requested; babysitter, kind: person, examples: Megan; Aisha Noor; Mrs Clegg}
  home: {descriptions: Address where the sitter comes; where the children are, kind: address, examples: 5 Nursery Road; 48 Clifton Hill; 17 Wren Close}
  night: {descriptions: Day the sitter is needed; booking date, type: date, examples: tonight; Saturday; 13 December}
  from_time: {descriptions: Time the sitter arrives; start time, type: time, examples: "6:30; 7pm; quarter to eight"}
  until_time: {descriptions: Time the parents are back; end time, type: time, examples: "11pm; midnight; 22:30"}
  kids: {descriptions: How many children; number of children, choices: 1; 2; 3; 4}
  youngest_age: {descriptions: Age of the youngest child; youngest, kind: age, examples: 2; eighteen months; six}
  parent_mobile: {descriptions: Parent's mobile number; number to ring while out, kind: phone, examples: 07700 900609; 555-0161; 07700 900218}
conversations:
  - |
    U: Could [Holly](sitter) mind [Ezra and Noa](child) on [Friday](night) from [seven](from_time) till [eleven](until_time)? We have tickets for 7:45.
  - |
    U: ive got [three](kids=3) and the littlest is [two](youngest_age), is that too much for one person
    A: Not at all. Which evening do you need, and at what address?
    U: [this thursday](night) at [23 Almond Grove](home), and im [Steph Kowal](parent)
  - |
    U: We need someone for [Bertie](child), [our only one](kids=1), on [New Year's Eve](night), which I know is a big ask.
    A: We have [Chantelle](sitter), who is a nurse, or [Freddie](sitter), who is a student.
    U: The nurse, please, and she can reach me on [07700 900954](parent_mobile). {sitter=Chantelle}
  - |
    U: please come at [half five](from_time) and we should be home by [ten](until_time)
    A: That's from [half five](from_time) until [ten](until_time). Is that definite?
    U: the start is but wipe the finish, it depends on the trains {until_time=}
---
service: white_goods_van_run
description: Have a large appliance carried between two addresses
slots:
  customer: {descriptions: Name of the person booking the van; customer, kind: person, examples: Rick Doyle; Mei; Mrs Farouk}
  seller: {descriptions: Person handing the appliance over; who it is collected from, kind: person, examples: Alison; Mr Grub; Tomasz Wojcik}
  appliance: {descriptions: What is being carried; item, examples: washing machine; chest freezer; tumble dryer; range cooker; dishwasher; American fridge; washer and dryer; wine cooler}
  origin: {descriptions: Address the van loads at; from address, kind: address, examples: 31 Tile Street; 8 Byron Road; 140 Leeds Road}
  destination: {descriptions: Address the van unloads at; to address, kind: address, examples: 2 Poppy Field; 66 Hanover Street; 19 Cliff Terrace}
  run_date: {descriptions: Day of the job; transport date, type: date, examples: Sunday; 18 February; tomorrow}
  load_time: {descriptions: Time the van loads; loading time, type: time, examples: "10:00; 4pm; half twelve"}
  porters: {descriptions: Number of people needed to lift; crew size, choices: 1; 2; 3}
  floor: {descriptions: Floor it is going up to; delivery floor, choices: ground; first; second; third}
  plumb_in: {descriptions: Whether it should be connected; install on arrival, choices: True; False}
  mobile: {descriptions: Customer's mobile; contact number, kind: phone, examples: 07700 900387; 555-0138; 07700 900796}
conversations:
  - |
    U: I've bought a [fridge freezer](appliance) from a lady called [Pauline](seller) at [7 Spire View](origin), and it needs to reach [54 Gladstone Road](destination) on [Saturday](run_date).
  - |
    U: [washer](appliance) going up to a [2nd](floor=second) floor flat with no lift, so send [two](porters=2) strong people
    A: Understood. Would you like them to connect it when they arrive?
    U: [yes please](plumb_in=True), last time i tried i flooded number 11
  - |
    U: It's [Abdi Warsame](customer), and the [cooker](appliance) is going to [10 Minster Yard](destination) from [25 Kent Street](origin).
    A: So that's from [10 Minster Yard](origin) to [25 Kent Street](destination), is that right?
    U: No, you've got it backwards, it's how I said it. Load at [three](load_time) if you can.
  - |
    U: [Mr Penhale](seller) says he's in all day on [the 8th](run_date), so load whenever suits you, and [just leave it in the hall unconnected](plumb_in=False). {load_time=dontcare}
---
service: high_street_sight_test
description: Book an eye test
slots:
  booked_by: {descriptions: Name of the person making the booking; customer, kind: person, examples: Sandra Yates; Hugo; Mr Nasser}
  patient: {descriptions: Who is being tested when it is someone else; patient name, kind: person, examples: Alfie; Doris Webb; Minh}
  optometrist: {descriptions: Optometrist requested; who does the test, kind: person, examples: Mr Parekh; Louise; Dr Stein}
  branch: {descriptions: Town of the branch; which shop, kind: city, examples: Ludlow; Stirling; Reading}
  test_day: {descriptions: Day of the eye test; appointment date, type: date, examples: Wednesday; 9 May; the 16th}
  test_time: {descriptions: Time of the eye test; appointment time, type: time, examples: "9:20; 3pm; ten to five"}
  patient_age: {descriptions: Age of the patient; how old they are, kind: age, examples: 7; sixty two; 45}
  test_type: {descriptions: Kind of appointment; test type, choices: standard; contact lens; retinal scan}
  step_free: {descriptions: Whether a step-free room is needed; wheelchair access, choices: True; False}
  telephone: {descriptions: Customer's phone number; number for reminders, kind: phone, examples: 01632 960534; 555-0175; 07700 900465}
conversations:
  - |
    U: I'm [Gillian Moss](booked_by), and my father [Stanley](patient), who's [84](patient_age) and [uses a wheelchair](step_free=True), needs a [routine](test_type=standard) test in [Hereford](branch).
  - |
    U: my daughter [Anya](patient) wants to try [contacts](test_type=contact lens), we live in Frome but [Bath](branch) is handier
    A: We have [Monday](test_day) at [4:10](test_time) or [Saturday](test_day) at [9:40](test_time).
    U: the after school one please, she's never awake at weekends {test_day=Monday} {test_time=4:10}
  - |
    U: Could my husband [Raj](patient) see [Ms Whitlow](optometrist) for [the scan of the back of the eye](test_type=retinal scan)?
    A: Certainly. Does he need a room on the ground floor?
    U: [No, he's fine on stairs](step_free=False), and any day is all right now he's retired. {test_day=dontcare}
  - |
    U: book [Ollie](patient) in for [the 3rd](test_day) at [twenty to four](test_time), he's [nine](patient_age), well he'll be ten in August
    A: That's booked. Which number should we send the reminder to?
    U: mine is [07700 900682](telephone)
---
service: seasoned_log_loads
description: Order firewood for delivery
slots:
  buyer: {descriptions: Name of the customer ordering; buyer, kind: person, examples: Tim Garrod; Freya; Mrs Maddox}
  received_by: {descriptions: Who will take the delivery; person receiving the logs, kind: person, examples: Ken; Olive Tranter; Mr Bright}
  tip_at: {descriptions: Address the logs are delivered to; delivery address, kind: address, examples: 3 Coppice Lane; Hill Top Farm; 28 Mill Bank}
  card_address: {descriptions: Address the card is registered to; billing address, kind: address, examples: 91 Albany Road; 6 Crown Mews; 44 Dale Street}
  wood: {descriptions: Kind of wood; timber species, examples: oak; ash; birch; mixed hardwood; beech and oak; larch; apple; hornbeam}
  crates: {descriptions: Number of crates of logs; quantity, choices: 1; 2; 3; 4}
  kindling_nets: {descriptions: Number of nets of kindling; kindling, type: integer, examples: 2; five; 10}
  delivery_day: {descriptions: Day of delivery; delivery date, type: date, examples: Friday; 2 November; the 11th}
  delivery_time: {descriptions: Time of delivery; when the truck comes, type: time, examples: "8am; 14:30; half ten"}
  stacked: {descriptions: Whether the logs should be stacked; stacking service, choices: True; False}
conversations:
  - |
    U: Could I have [two](crates=2) crates of [ash and birch](wood) and [six](kindling_nets) nets of kindling on [Thursday](delivery_day), before the snow they're promising for Sunday?
  - |
    U: its a present for my dad [Ivor](received_by) at [1 Quarry Cottages](tip_at), but my card's at [39 Holloway Road](card_address)
    A: What a good present. Would you like us to stack them for him?
    U: [oh yes do](stacked=True), hes 79 and will try to do it himself otherwise
  - |
    U: This is [Marjorie Platt](buyer), and I'd like [one](crates=1) crate of something that doesn't spit like that pine did.
    A: I'd recommend [beech](wood), and we could bring it [tomorrow](delivery_day) at [eleven](delivery_time).
    U: That wood sounds right and the day's fine, but come at [two](delivery_time), after my clinic. {wood=beech} {delivery_day=tomorrow}
  - |
    U: [3](crates) crates of [oak](wood) and [4](kindling_nets) kindling, [just tip it on the drive](stacked=False)
    A: That's [3](crates) crates of [oak](wood) with [4](kindling_nets) nets of kindling.
    U: lose the kindling actually, ive just found a load of old pallets {kindling_nets=}
---
service: will_signing_visit
description: Arrange an appointment with a solicitor to sign a will
slots:
  client_name: {descriptions: Name of the client making the will; customer, kind: person, examples: Edwin Shaw; Parveen Akhtar; Miss Lowell}
  executor: {descriptions: Person named to carry out the will; executor, kind: person, examples: Claire Shaw; Tom; Mr Benedict}
  witness: {descriptions: Person who will witness the signing; witness, kind: person, examples: Joan; Derek Pugh; Mrs Amin}
  solicitor: {descriptions: Solicitor requested; lawyer, kind: person, examples: Ms Harcourt; Nigel Frye; Anjali}
  meeting_address: {descriptions: Where the signing takes place; meeting address, kind: address, examples: 10 Rectory Gardens; 52 Bridge Street; 4 Lawn Road}
  meeting_date: {descriptions: Day of the signing; appointment date, type: date, examples: Tuesday; 17 March; the 23rd}
  meeting_time: {descriptions: Time of the signing; appointment time, type: time, examples: "10:30; 2pm; quarter past three"}
  copies: {descriptions: Number of certified copies; extra copies, choices: 1; 2; 3; 4}
  keep_original: {descriptions: Whether the firm stores the original; safe storage, choices: True; False}
  client_phone: {descriptions: Client's phone number; telephone, kind: phone, examples: 01632 960812; 555-0109; 07700 900251}
conversations:
  - |
    U: I'm [Audrey Finch](client_name). My son [Paul](executor) is to be executor and my neighbour [Mr Sandhu](witness) has agreed to witness, so may I see [Ms Cole](solicitor) on [Monday](meeting_date)?
  - |
    U: can someone come to [7 Lychgate Close](meeting_address) at [eleven](meeting_time), i dont get out much since my operation in june
    A: Of course. Would you like us to keep the original in our safe?
    U: [yes you keep it](keep_original=True) and let me have [two](copies=2) copies for the girls
  - |
    U: Put [Hannah](executor) as executor and [Rory](witness) as the witness, they're both old friends from the choir.
    A: I have [Hannah](executor) as executor and [Rory](witness) as witness.
    U: On reflection, switch them round, he's the one with a head for figures. {executor=Rory} {witness=Hannah}
  - |
    U: Old Mr Tapley drew up my last one in 1998, but I gather he's retired now.
    A: He has, but [Mrs Osborne](solicitor) took over his clients and is free on [the 20th](meeting_date).
    U: Then I'll see her on that day, and [I'll take the original home](keep_original=False). {solicitor=Mrs Osborne} {meeting_date=the 20th}
---
services: leaving_day_deep_clean; high_street_sight_test
conversations:
  - |
    U: I'm [Nisha Verma](leaving_day_deep_clean.tenant_name), and I need [18 Cobden Place](leaving_day_deep_clean.flat_address) cleaned on [27 May](leaving_day_deep_clean.clean_date) from [nine](leaving_day_deep_clean.start_time), with the inspection on [29 May](leaving_day_deep_clean.inspection_date).
    A: The cleaners will be there on [27 May](leaving_day_deep_clean.clean_date). Anything else?
    U: We have to be out while they work, so book my son [Rohan](high_street_sight_test.patient) an eye test on the day of the clean. {high_street_sight_test.test_day=27 May} {high_street_sight_test.booked_by=Nisha Verma}
    A: Good idea. What time would you like his test?
    U: Say [10:40](high_street_sight_test.test_time).
    A: That's booked. And how many bedrooms does the flat have?
    U: [Three](leaving_day_deep_clean.bedrooms=3), if you count the box room.
  - |
    U: eye test for my mum [Bridie](high_street_sight_test.patient) in [Newry](high_street_sight_test.branch) on [tuesday](high_street_sight_test.test_day) at [2](high_street_sight_test.test_time), reminders to [07700 900118](high_street_sight_test.telephone)
    A: [Bridie](high_street_sight_test.patient) is booked for [tuesday](high_street_sight_test.test_day). Can I help with anything more?
    U: yeah my own flat needs a moving out clean on [friday](leaving_day_deep_clean.clean_date), same number as before {leaving_day_deep_clean.phone=07700 900118}
    A: Certainly. Who is the letting agent you're dealing with?
    U: a fella called [Declan Hoy](leaving_day_deep_clean.agent_name)
    A: Thank you. And what time should the cleaners begin?
    U: [half 8](leaving_day_deep_clean.start_time), and what time was mums thing again {?high_street_sight_test.test_time}
---
services: ceilidh_band_diary; evening_sitter_agency
conversations:
  - |
    U: This is [Fiona Galbraith](ceilidh_band_diary.organiser), and I'd like a [five](ceilidh_band_diary.musicians=5) piece band on [14 February](ceilidh_band_diary.gig_date) from [8pm](ceilidh_band_diary.starts) to [11:30](ceilidh_band_diary.ends) at [3 Corn Street](ceilidh_band_diary.venue).
    A: The band is booked for [14 February](ceilidh_band_diary.gig_date). Do you need anything else?
    U: A sitter for [Angus](evening_sitter_agency.child) on the night of the dance, from [6:30](evening_sitter_agency.from_time) until [half past midnight](evening_sitter_agency.until_time). {evening_sitter_agency.night=14 February} {evening_sitter_agency.parent=Fiona Galbraith}
    A: Certainly. Should the sitter come to [3 Corn Street](evening_sitter_agency.home) as well?
    U: No, that's the hall, we live at [45 Braeside](evening_sitter_agency.home).
  - |
    U: i need [Jade](evening_sitter_agency.sitter) for my [two](evening_sitter_agency.kids=2) on [the 9th](evening_sitter_agency.night), we're off to look at a wedding venue
    A: [Jade](evening_sitter_agency.sitter) is free on [the 9th](evening_sitter_agency.night). Do you have music for the wedding?
    U: not yet, can we have your band on [22 august](ceilidh_band_diary.gig_date), [with a caller](ceilidh_band_diary.caller=True)
    A: You can. How many musicians would you like?
    U: [four](ceilidh_band_diary.musicians=4) sounds about right
    A: Lovely. Back to the sitter, what time should she arrive?
    U: [five](evening_sitter_agency.from_time) please
  - |
    U: We're having the band at [Glenview Farm](ceilidh_band_diary.venue) on [Saturday](ceilidh_band_diary.gig_date), starting at [seven](ceilidh_band_diary.starts) and stopping at [ten thirty](ceilidh_band_diary.ends), with the first dance for [Granny Mae](ceilidh_band_diary.dedicatee).
    A: That's all noted for [Saturday](ceilidh_band_diary.gig_date). Will there be children there?
    U: [Four](evening_sitter_agency.kids=4) little ones upstairs, so send a sitter to the same place that night for exactly the hours the band plays. {evening_sitter_agency.home=Glenview Farm} {evening_sitter_agency.night=Saturday} {evening_sitter_agency.from_time=seven} {evening_sitter_agency.until_time=ten thirty}
    A: A sitter will come from [seven](evening_sitter_agency.from_time) until [ten thirty](evening_sitter_agency.until_time).
    U: Keep the sitter on till [eleven](evening_sitter_agency.until_time), actually, while we stack the chairs.
---
services: white_goods_van_run; yearly_boiler_check
conversations:
  - |
    U: [Howard Linton](white_goods_van_run.customer) here. My mother [Enid](white_goods_van_run.seller) is giving me her [freezer](white_goods_van_run.appliance), so it's from [5 Sexton Close](white_goods_van_run.origin) to [62 Alder Road](white_goods_van_run.destination) on [Wednesday](white_goods_van_run.run_date).
    A: That's booked for [Wednesday](white_goods_van_run.run_date). Is there anything else?
    U: The boiler where you're collecting from is due a service, on my account. Make it [Friday](yearly_boiler_check.visitDate), and she'll be in. {yearly_boiler_check.serviceAddress=5 Sexton Close} {yearly_boiler_check.personAtHome=Enid} {yearly_boiler_check.accountHolder=Howard Linton}
    A: Very good. What time should the engineer call on her?
    U: [Eleven](yearly_boiler_check.visitTime), once she's had her coffee.
  - |
    U: boiler service at [29 Hartley Street](yearly_boiler_check.serviceAddress) on [the 4th](yearly_boiler_check.visitDate) at [1pm](yearly_boiler_check.visitTime) please, number is [07700 900806](yearly_boiler_check.phone)
    A: The engineer will come on [the 4th](yearly_boiler_check.visitDate) at [1pm](yearly_boiler_check.visitTime).
    U: can you also take a [dryer](white_goods_van_run.appliance) from there to my sisters at [8 Myrtle Place](white_goods_van_run.destination) on the day he comes, on the number i gave you {white_goods_van_run.origin=29 Hartley Street} {white_goods_van_run.run_date=the 4th} {white_goods_van_run.mobile=07700 900806}
    A: Yes. Would you like us to load at [1pm](white_goods_van_run.load_time) too?
    U: no theyd be tripping over each other, do [3.30](white_goods_van_run.load_time)
  - |
    U: I need [two](white_goods_van_run.porters=2) men to bring a [dishwasher](white_goods_van_run.appliance) to [13 Ropewalk](white_goods_van_run.destination) on [Monday](white_goods_van_run.run_date), collecting from [Mr Ferris](white_goods_van_run.seller) at [90 Tunnel Road](white_goods_van_run.origin).
    A: We'll see [Mr Ferris](white_goods_van_run.seller) on [Monday](white_goods_van_run.run_date). What else can I do?
    U: Service the [gas](yearly_boiler_check.fuel) boiler at the delivery end, on whichever day you like. {yearly_boiler_check.serviceAddress=13 Ropewalk} {yearly_boiler_check.visitDate=dontcare}
    A: Certainly. How many radiators are there at that address?
    U: There are [seven](yearly_boiler_check.radiators).
---
services: will_signing_visit; seasoned_log_loads
conversations:
  - |
    U: I am [Cecil Harbord](will_signing_visit.client_name), and I should like to sign my will at [2 Tollgate Lane](will_signing_visit.meeting_address) on [8 October](will_signing_visit.meeting_date) at [half past two](will_signing_visit.meeting_time), with [Miriam](will_signing_visit.executor) as executor.
    A: That is arranged for [8 October](will_signing_visit.meeting_date). May I help with anything else?
    U: As I'll be in, have [three](seasoned_log_loads.crates=3) crates of [oak](seasoned_log_loads.wood) brought there on the day of the signing, at [ten](seasoned_log_loads.delivery_time). {seasoned_log_loads.tip_at=2 Tollgate Lane} {seasoned_log_loads.delivery_day=8 October} {seasoned_log_loads.buyer=Cecil Harbord}
    A: Certainly. And how many copies of the will do you need?
    U: [Two](will_signing_visit.copies=2) will suffice.
  - |
    U: [one](seasoned_log_loads.crates=1) crate to the holiday cottage at [6 Strand Lane](seasoned_log_loads.tip_at) on [friday](seasoned_log_loads.delivery_day), [Bronwen](seasoned_log_loads.received_by) will take it in, card's at [71 Pembroke Road](seasoned_log_loads.card_address)
    A: [Bronwen](seasoned_log_loads.received_by) can expect us on [friday](seasoned_log_loads.delivery_day). Anything else?
    U: i've been putting off signing my will, could [Mr Vaughan](will_signing_visit.solicitor) come to the card address on [the 19th](will_signing_visit.meeting_date) {will_signing_visit.meeting_address=71 Pembroke Road}
    A: He could. Who will be acting as your witness?
    U: the same lady who's taking the logs in, she's driving up that week {will_signing_visit.witness=Bronwen}
  - |
    U: I want to sign on [Thursday](will_signing_visit.meeting_date) with [Keith](will_signing_visit.witness) witnessing, and quite separately I need [ten](seasoned_log_loads.kindling_nets) nets of kindling on [Saturday](seasoned_log_loads.delivery_day).
    A: Both are possible. What name shall I put on the two bookings?
    U: It's [Una Brennan](will_signing_visit.client_name) for both of them. {seasoned_log_loads.buyer=Una Brennan}
    A: Thank you. The solicitor could come at [9:30](will_signing_visit.meeting_time) and the truck at [noon](seasoned_log_loads.delivery_time).
    U: The truck's fine, but I'd rather see the solicitor at [four](will_signing_visit.meeting_time). {seasoned_log_loads.delivery_time=noon}
---
services: leaving_day_deep_clean; seasoned_log_loads
conversations:
  - |
    U: It's [Joss Whitaker](leaving_day_deep_clean.tenant_name), we're leaving [40 Gas Street](leaving_day_deep_clean.flat_address) for [Fell Cottage](leaving_day_deep_clean.forwarding_address), and need the [one](leaving_day_deep_clean.bedrooms=1) bed flat cleaned on [30 November](leaving_day_deep_clean.clean_date).
    A: That's booked for [30 November](leaving_day_deep_clean.clean_date). Is there anything you need for the move?
    U: The new place only has a stove, so send [four](seasoned_log_loads.crates=4) crates of logs there on [1 December](seasoned_log_loads.delivery_day). {seasoned_log_loads.tip_at=Fell Cottage} {seasoned_log_loads.buyer=Joss Whitaker}
    A: Of course. Which address is your card registered to?
    U: Still the flat you're cleaning, I haven't told the bank yet. {seasoned_log_loads.card_address=40 Gas Street}
  - |
    U: i need some [birch](seasoned_log_loads.wood) on [the 14th](seasoned_log_loads.delivery_day) and an end of tenancy clean on [the 21st](leaving_day_deep_clean.clean_date), different houses
    A: No problem. Would you like the oven included in the clean?
    U: [yeah go on](leaving_day_deep_clean.oven=True), its in a state
    A: And would you like the logs stacked when they arrive?
    U: [nah](seasoned_log_loads.stacked=False) the kids can earn their pocket money
---
services: evening_sitter_agency; will_signing_visit
conversations:
  - |
    U: I'm [Lydia Marchetti](will_signing_visit.client_name) on [07700 900437](will_signing_visit.client_phone), and I'd like to sign at your office at [15 Castle Street](will_signing_visit.meeting_address) on [Tuesday](will_signing_visit.meeting_date) at [6pm](will_signing_visit.meeting_time).
    A: We'll see you on [Tuesday](will_signing_visit.meeting_date). Who is to be your executor?
    U: My brother [Carlo](will_signing_visit.executor). I'll need a sitter for [Bea](evening_sitter_agency.child) that evening from [5:15](evening_sitter_agency.from_time), and they can use the same number. {evening_sitter_agency.night=Tuesday} {evening_sitter_agency.parent_mobile=07700 900437} {evening_sitter_agency.parent=Lydia Marchetti}
    A: Of course. How old is she, and where should the sitter come?
    U: She's [four](evening_sitter_agency.youngest_age), and we're at [9 Dovecote Lane](evening_sitter_agency.home).
  - |
    U: could [Mrs Dunphy](evening_sitter_agency.sitter) come to [34 Larkfield](evening_sitter_agency.home) on [monday](evening_sitter_agency.night) from [6](evening_sitter_agency.from_time) to [9](evening_sitter_agency.until_time)
    A: She can do [monday](evening_sitter_agency.night). Is there anything else to arrange?
    U: if shes there anyway she could witness my will, so send a solicitor to the house that night at [8.30](will_signing_visit.meeting_time) {will_signing_visit.witness=Mrs Dunphy} {will_signing_visit.meeting_address=34 Larkfield} {will_signing_visit.meeting_date=monday}
    A: I'm afraid our sitters aren't allowed to witness legal documents.
    U: oh ok take her off as witness then, she can still do the babysitting {will_signing_visit.witness=}
---
services: yearly_boiler_check; ceilidh_band_diary
conversations:
  - |
    U: This is [Reverend Amos](yearly_boiler_check.accountHolder), and the hall boiler at [1 Kirk Wynd](yearly_boiler_check.serviceAddress) is showing [F28](yearly_boiler_check.faultCode), so could [Dougie](yearly_boiler_check.engineer) come on [20 January](yearly_boiler_check.visitDate)?
    A: [Dougie](yearly_boiler_check.engineer) will be there on [20 January](yearly_boiler_check.visitDate). Is the hall in use soon?
    U: Yes, and I'd like your band there on [25 January](ceilidh_band_diary.gig_date) for about [eighty](ceilidh_band_diary.dancers) people. {ceilidh_band_diary.venue=1 Kirk Wynd} {ceilidh_band_diary.organiser=Reverend Amos}
    A: Gladly. For the engineer's notes, how many radiators are there?
    U: [Twelve](yearly_boiler_check.radiators), all stone cold.
    A: Thank you. And when should the music begin?
    U: At [half past seven](ceilidh_band_diary.starts), after the haggis.
  - |
    U: we want a [trio](ceilidh_band_diary.musicians=3) on [5 june](ceilidh_band_diary.gig_date) for under [£600](ceilidh_band_diary.fee_limit), first dance is for my wife [Catriona](ceilidh_band_diary.dedicatee)
    A: We can do a [trio](ceilidh_band_diary.musicians=3) on [5 june](ceilidh_band_diary.gig_date) for that. Anything else?
    U: boring one, boiler service on [thursday](yearly_boiler_check.visitDate), plan [HB-3307](yearly_boiler_check.planNumber), my wife will be the one at home {yearly_boiler_check.personAtHome=Catriona}
    A: That's booked for [thursday](yearly_boiler_check.visitDate), and we'll ask for [Catriona](yearly_boiler_check.personAtHome).
    U: dont mention the band to her, and actually that should be [12 june](ceilidh_band_diary.gig_date)
---
services: high_street_sight_test; white_goods_van_run
conversations:
  - |
    U: I'm [Paolo Greco](high_street_sight_test.booked_by), and I'd like [Dr Lam](high_street_sight_test.optometrist) to see my wife [Teresa](high_street_sight_test.patient) on [the 11th](high_street_sight_test.test_day) at [9:50](high_street_sight_test.test_time).
    A: [Teresa](high_street_sight_test.patient) is booked with [Dr Lam](high_street_sight_test.optometrist). Is that everything?
    U: I've also an [oven](white_goods_van_run.appliance) to fetch from [Sandra](white_goods_van_run.seller) at [27 Nightingale Road](white_goods_van_run.origin), any day except the day of the eye test. {white_goods_van_run.customer=Paolo Greco}
    A: The van is free on [the 13th](white_goods_van_run.run_date) at [two](white_goods_van_run.load_time). Would that do?
    U: That's ideal, and it's only going to the [ground](white_goods_van_run.floor) floor. {white_goods_van_run.run_date=the 13th} {white_goods_van_run.load_time=two}
  - |
    U: um I need a [fridge](white_goods_van_run.appliance) loading at [ten](white_goods_van_run.load_time) [tomorrow](white_goods_van_run.run_date) and an eye test for [Jacob](high_street_sight_test.patient) at [four](high_street_sight_test.test_time) the same day {high_street_sight_test.test_day=tomorrow}
    A: The van will load at [ten](white_goods_van_run.load_time) and the test is at [four](high_street_sight_test.test_time).
    U: sorry can we swap those times round, he's got football in the afternoon {white_goods_van_run.load_time=four} {high_street_sight_test.test_time=ten}
