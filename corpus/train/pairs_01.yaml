service: upright_piano_relocation
description: Have a piano moved from one address to another
slots:
  customer_name: {descriptions: Name of the person booking the move; customer, kind: person, examples: Ruth Ansell; Dev; Mr Kowalczyk}
  receiver_name: {descriptions: Who will let the crew in at the destination; person receiving the piano, kind: person, examples: Joan Tibbs; Marco; Mrs Achebe}
  from_address: {descriptions: Where the piano is collected from; pickup address, kind: address, examples: "14 Larch Road; Flat 2, 90 Mill Street; 7 The Green"}
  to_address: {descriptions: Where the piano is taken to; destination address, kind: address, examples: 3 Abbey Close; 118 Weston Avenue; Rose Cottage}
  move_date: {descriptions: Day of the move; moving date, type: date, examples: Friday; 12 May; the 3rd}
  crew_time: {descriptions: Time the crew arrives to collect; arrival time, type: time, examples: 9am; half ten; 14:00}
  steps: {descriptions: Number of steps the piano must be carried over; stair count, type: integer, examples: 4; twelve; 20}
  piano_type: {descriptions: Kind of piano; instrument type, choices: upright; baby grand; grand; digital}
  insured: {descriptions: Whether extra transit cover is wanted; add insurance, choices: True; False}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900312; 555-0142; 0161 496 0021}
conversations:
  - |
    U: My aunt Vera has left me her [baby grand](piano_type), and it needs to get to [22 Orchard Rise](to_address) from [5 Canon Street](from_address) on [the last Friday in March](move_date), as the house is sold on 2 April.
  - |
    U: hi its [Owen Pryce](customer_name), ive got an [upright](piano_type) to shift and there's [nine](steps) steps, no hang on, [eleven](steps) counting the porch
    A: Thanks, Owen. Who will be there to let the crew in at the other end?
    U: my sister [Carys](receiver_name) will, because her husband Tom is away until the 20th
  - |
    U: Could you take our [electric piano](piano_type=digital) from [8 Kiln Lane](from_address) over to [41 Bridge Road](to_address) some time soon?
    A: We could collect from [8 Kiln Lane](from_address) on [Monday](move_date) at [8:30](crew_time). Would that be suitable?
    U: The day is fine but I'm on the school run then, so make it [ten](crew_time). {move_date=Monday}
    A: That's [Monday](move_date) at [ten](crew_time), going to [41 Bridge Road](to_address).
    U: Oh dear, I gave you those addresses backwards, it's the other way round. {from_address=41 Bridge Road} {to_address=8 Kiln Lane}
  - |
    U: The last firm charged me 300 pounds and scratched the lid, so this time I definitely want [the extra cover](insured=True).
    A: Very sensible. What time of day would you like the crew to arrive?
    U: I'm retired, so any hour will do, just ring [01632 960441](phone) when you set off. {crew_time=dontcare}
---
service: bridal_gown_fitting_room
description: Book a wedding dress fitting and alterations
slots:
  clientName: {descriptions: Name of the client being fitted; who the appointment is for, kind: person, examples: Amy Roe; Priyanka; Ms Dunne}
  seamstress: {descriptions: Staff member doing the fitting; preferred seamstress, kind: person, examples: Olga; Mrs Bell; Tran}
  fittingDate: {descriptions: Day of the fitting; appointment date, type: date, examples: Tuesday; 4 June; next Saturday}
  fittingTime: {descriptions: Time of the fitting; appointment time, type: time, examples: "11am; 3:15; quarter to two"}
  weddingDate: {descriptions: Day of the wedding; when the dress will be worn, type: date, examples: 9 August; May 30th; the 21st}
  alterations: {descriptions: Work needed on the dress; alterations wanted, list: true, examples: hem; bustle; straps; waist; sleeves; zip; neckline; bust cups}
  companions: {descriptions: How many people come along with the client; guests at the fitting, choices: 0; 1; 2; 3; 4}
  steaming: {descriptions: Whether the dress should be steamed; add steaming, choices: True; False}
  mobile: {descriptions: Client's mobile number; phone for reminders, kind: phone, examples: 07700 900871; 555 0199; 087 555 0123}
conversations:
  - |
    U: I'm getting married on [14 September](weddingDate) and would love to see [Irina](seamstress) on [2 August](fittingDate), since she did my cousin Beth's dress so beautifully.
  - |
    U: The [hem](alterations) drags and the [straps](alterations) keep slipping, so I think I need to come in fairly soon.
    A: We have [Wednesday](fittingDate) with [Paula](seamstress) or [Friday](fittingDate) with [Mei](seamstress). Which would you prefer?
    U: The later one please, and forget the [straps](-alterations), Mum says she can do those herself. {fittingDate=Friday} {seamstress=Mei}
  - |
    U: um so it's [Shauna Keane](clientName) and I'd like [twenty past four](fittingTime) if you have it, I finish at three
    A: That time is free. Will anybody be coming along with you?
    U: no [just me](companions=0), all four bridesmaids live abroad unfortunately
  - |
    U: Please put me down for [the 18th](fittingDate) at [noon](fittingTime), and I'd like it [steamed](steaming=True) as it's been boxed since 2019.
    A: You're booked for [the 18th](fittingDate) at [noon](fittingTime), with steaming included.
    U: Keep the day but take the time off for now, I need to look at my rota. {fittingTime=}
---
service: village_private_hire_car
description: Book a private hire car
slots:
  passenger: {descriptions: Name of the customer travelling; passenger name, kind: person, examples: Colin Webb; Asha; Dr Lim}
  driver: {descriptions: Driver the customer asks for; requested driver, kind: person, examples: Mick; Imran; Sue Platt}
  pickup: {descriptions: Where the car picks up; start address, kind: address, examples: 6 Elm Grove; 77 High Street; Manor Farm}
  dropoff: {descriptions: Where the car is going; destination, kind: address, examples: 19 Station Road; 2 Quay Parade; 140 London Road}
  ride_date: {descriptions: Day of the journey; travel date, type: date, examples: tomorrow; Sunday; 8 July}
  ride_time: {descriptions: Time the car should come; pickup time, type: time, examples: "7pm; 06:45; ten past nine"}
  seats: {descriptions: Number of people travelling; seats needed, choices: 1; 2; 3; 4; 5; 6}
  payment: {descriptions: How the fare is paid; payment method, choices: cash; card; account}
  contact_number: {descriptions: Number the driver should ring; passenger's phone, kind: phone, examples: 07700 900222; 555-0107; 01632 960118}
conversations:
  - |
    U: Could [Derek](driver) fetch [three](seats=3) of us from [12 Vicarage Lane](pickup) at [quarter to seven](ride_time) [tomorrow](ride_date)? The show starts at 7:30 and Maureen hates being late.
  - |
    U: need a car to [30 Dock Street](dropoff) on [saturday](ride_date), anyone but Barry please, he talked for 40 minutes last time
    A: Understood. Where should the car pick you up, and how will you pay?
    U: im at [4 Heron Court](pickup) and ill [tap my visa](payment=card) if thats ok
  - |
    A: Good evening, Village Cars here. What name shall I put on the booking?
    U: It's [Mrs Lindqvist](passenger), and I'd like collecting at [5.50](ride_time) in the morning, [on my own](seats=1).
    A: Certainly. [Hassan](driver) is on earlies this week, shall I give the job to him?
    U: Yes, he'll do nicely, and could you remind me what time I just said? {driver=Hassan} {?ride_time}
  - |
    U: Do your cars go as far as Norwich? My son Felix might visit around the 12th, but nothing is settled.
---
service: hand_tied_bouquet_round
description: Send a bouquet to somebody
slots:
  sender: {descriptions: Name of the customer ordering the flowers; who they are from, kind: person, examples: Neil Barr; Fatima; Mr Osei}
  recipient: {descriptions: Who the flowers are for; recipient name, kind: person, examples: Edith Cole; Jo; Mrs Patel}
  delivery_address: {descriptions: Where the flowers are delivered; recipient's address, kind: address, examples: 9 Poplar Way; 52 Castle Hill; 1 Church Walk}
  billing_address: {descriptions: Address the payment card is registered at; billing address, kind: address, examples: 16 Ash Street; 203 Park Road; 8 Weir View}
  delivery_date: {descriptions: Day the flowers arrive; delivery day, type: date, examples: Monday; 14 February; the 9th}
  flowers: {descriptions: Which flowers go in the bouquet; blooms, examples: "red roses; tulips; lilies and ferns; sunflowers; peonies; freesias, stocks and phlox; dahlias; sweet peas"}
  stems: {descriptions: Number of stems; how many flowers, type: integer, examples: 12; twenty; 6}
  budget: {descriptions: Most the customer wants to spend; price limit, type: amount, examples: £40; 55 dollars; thirty quid}
  vase: {descriptions: Whether a vase is included; add a vase, choices: True; False}
  wrap: {descriptions: How the bouquet is wrapped; wrapping, choices: kraft paper; cellophane; hat box}
conversations:
  - |
    U: [Nora Quill](recipient) turns 80 on Sunday, so I'd like [fifteen](stems) [yellow roses](flowers) to reach her on [Saturday](delivery_date), from [Patrick](sender).
  - |
    U: I'm after [irises, tulips and eucalyptus](flowers) for no more than [£45](budget), done up in [brown paper](wrap=kraft paper).
    A: That sounds lovely. Which address should we take them to?
    U: My card is registered at [3 Tanner Row](billing_address) but they're going to [61 Albion Street](delivery_address), and she has plenty of vases already. {vase=False}
  - |
    U: i want to say sorry to [Lucia](recipient) and i honestly dont mind which flowers you use {flowers=dontcare}
    A: We could do a [hat box](wrap) arrangement and deliver it on [Thursday](delivery_date). How does that sound?
    U: love the box idea but shes in Leeds till the weekend so do [next monday](delivery_date) {wrap=hat box}
  - |
    U: Please send [24](stems) [carnations](flowers) to [Mr Abara](recipient), spending up to [sixty pounds](budget).
    A: I have [24](stems) [carnations](flowers) for [Mr Abara](recipient). Is there anything else to add?
    U: Scrap the spending limit, the whole department of 30 has chipped in now. {budget=}
---
service: sash_window_cleaning_visit
description: Arrange for a window cleaner to call
slots:
  householder: {descriptions: Name of the customer; who is booking, kind: person, examples: Gail Munro; Yusuf; Mr Dacre}
  keyholder: {descriptions: Neighbour or friend who holds the gate key; keyholder, kind: person, examples: Bill; Anita Shah; Mrs Frost}
  property: {descriptions: Address where the windows are cleaned; job address, kind: address, examples: 27 Beech Drive; 4 Marine Terrace; The Old Forge}
  invoice_address: {descriptions: Where the bill is posted; invoice address, kind: address, examples: 10 King Street; PO Box 44; 85 Moor Lane}
  visit_date: {descriptions: Day of the clean; visit date, type: date, examples: Wednesday; 6 April; a week today}
  visit_time: {descriptions: Time the cleaner arrives; start time, type: time, examples: "8am; 1:30; half two"}
  windows: {descriptions: How many windows there are; window count, type: integer, examples: 8; fourteen; 22}
  storeys: {descriptions: How many floors the building has; storeys, choices: 1; 2; 3; 4}
  inside: {descriptions: Whether the insides are cleaned too; interior glass, choices: True; False}
  tel: {descriptions: Customer's telephone number; contact phone, kind: phone, examples: 01632 960777; 555-0166; 07700 900654}
conversations:
  - |
    U: I let out a [bungalow](storeys=1) at [17 Fern Close](property) with [nine](windows) windows, [outsides only](inside=False), and the bill should come to me at [2 Regent Square](invoice_address).
  - |
    U: Could somebody come [a week on Tuesday](visit_date)? I'll be in Spain but [Mr Hobbs](keyholder) at number 6 has the key.
    A: That's no trouble at all. May I take your own name and number?
    U: Of course, I'm [Delia Marsh](householder) and you can get me on [07700 900483](tel).
  - |
    U: we've got [sixteen](windows) windows over [three](storeys=3) floors and the builders left them filthy [inside and out](inside=True)
    A: We can start at [8am](visit_time) or at [1pm](visit_time) on [Friday](visit_date). Which is better?
    U: the morning one, and add two for the garage so that's [eighteen](windows) {visit_time=8am} {visit_date=Friday}
  - |
    U: It's [Raymond](householder) again, and [Sheila](keyholder) will have the gate key as usual.
    A: Thanks, Raymond. I've noted that [Sheila](keyholder) holds the key for us.
    U: Actually take her off, I've just remembered the lock broke in the storm on Monday. {keyholder=}
---
service: gastropub_back_room_table
description: Reserve a table at a pub
slots:
  booking_name: {descriptions: Name the table is held under; customer name, kind: person, examples: Hugh Lacey; Mina; Ms Torres}
  guest_of_honour: {descriptions: Person being celebrated; whose occasion it is, kind: person, examples: Grace; Alf Dunn; Kofi}
  server: {descriptions: Member of staff requested to wait on the table; waiter, kind: person, examples: Luca; Becky; Jean-Paul}
  date: {descriptions: Day of the meal; reservation date, type: date, examples: tonight; Sunday; 23 November}
  time: {descriptions: Time of the sitting; reservation time, type: time, examples: "8pm; 12:45; half six"}
  covers: {descriptions: Number of people eating; party size, type: integer, examples: 2; seven; 12}
  highchairs: {descriptions: Number of high chairs needed; baby seats, choices: 0; 1; 2; 3}
  area: {descriptions: Where the table is; seating area, choices: bar; garden; back room; fireside}
  phone_number: {descriptions: Number for the booking; customer's phone, kind: phone, examples: 07700 900019; 555-0133; 020 7946 0555}
conversations:
  - |
    U: It's [Gwen](guest_of_honour)'s retirement after 31 years, so [ten](covers) of us would like the [back room](area) at [7.15](time), under [Mistry](booking_name).
  - |
    U: can we get a table [outside](area=garden) on [sunday](date), and is [Marek](server) working? he was great with the twins
    A: He is, and I'll put you in his section. How many will you be?
    U: [six](covers) altogether and we'll need [a pair of](highchairs=2) high chairs
  - |
    U: I'd like to book for [four](covers) people at [six](time) on [the 11th](date), if you have room.
    A: That's [four](covers) at [six](time). Would you like the [fireside](area) table?
    U: No, Dad gets too hot there. And sorry, I muddled it, we're [six](covers) people at [four](time).
  - |
    U: This is [Bronagh Teague](booking_name) on [07700 900736](phone_number), wanting a table [tonight](date), and you can sit us wherever you like. {area=dontcare}
---
service: garage_annual_roadworthiness
description: Book a car in for its annual test
slots:
  owner_name: {descriptions: Name of the car's owner who is booking; customer, kind: person, examples: Ian Sharpe; Zainab; Mrs Cho}
  mechanic: {descriptions: Mechanic asked for; technician, kind: person, examples: Gaz; Pavel; Lorna Hay}
  collected_by: {descriptions: Somebody else who will fetch the car; collector, kind: person, examples: Sam; Rita Nunes; Abdul}
  registration: {descriptions: Number plate of the car; registration, kind: code, examples: AB12 CDE; 7XKR221; yk68 wmo}
  car_model: {descriptions: Make or model of the car; vehicle, examples: Ford Focus; Yaris; Skoda Octavia; Mini; Honda Jazz; Golf; Kia Sportage; Volvo V60}
  test_date: {descriptions: Day of the test; booking date, type: date, examples: Thursday; 19 January; the 2nd}
  drop_time: {descriptions: Time the car is left at the garage; drop-off time, type: time, examples: "8:15; nine; 10am"}
  ready_time: {descriptions: Time the car is needed back; collection time, type: time, examples: "4pm; half five; 13:00"}
  wash: {descriptions: Whether the car is washed too; add a wash, choices: True; False}
  owner_phone: {descriptions: Owner's phone number; contact number, kind: phone, examples: 07700 900555; 555-0178; 0113 496 0808}
conversations:
  - |
    U: My [Corsa](car_model) runs out on the 30th, so could I leave it at [half eight](drop_time) on [the 26th](test_date) and have it back by [three](ready_time)?
  - |
    U: yeah it's a [Nissan Leaf](car_model), plate is [LM19 TRV](registration), and I'd like [Stefan](mechanic) on it if he's about
    A: He is in all week. Will you be collecting the car yourself afterwards?
    U: no my daughter [Keeley](collected_by) will, and [don't bother washing it](wash=False), we live down a farm track
  - |
    U: I'm [Norman Eze](owner_name) and I need the test doing on [Monday](test_date) if at all possible.
    A: Monday is fine. Could you give me the registration of the car?
    U: I can never remember it, let me go and look, it's parked outside number 14.
    A: Take your time, I'll hold the line while you check.
    U: Right, it's [SD66 OPL](registration), and it could do with [a wash](wash=True) as well.
---
service: loft_clutter_storage_unit
description: Rent a storage unit with a van collection
slots:
  renter: {descriptions: Name of the customer renting the unit; account holder, kind: person, examples: Tess Obi; Martin; Dr Vance}
  second_keyholder: {descriptions: Another person allowed into the unit; additional access, kind: person, examples: Lee; Hana Sato; Mr Grey}
  collect_from: {descriptions: Address the van collects the goods from; collection address, kind: address, examples: 33 Holly Road; 5 Mount Pleasant; 71 Canal Side}
  return_to: {descriptions: Address the goods go to when storage ends; return address, kind: address, examples: 12 New Street; 48 Lime Avenue; Brook House}
  start_date: {descriptions: Day storage begins; move-in date, type: date, examples: 1 March; Saturday; the 15th}
  end_date: {descriptions: Day storage ends; move-out date, type: date, examples: 30 June; October 2nd; the 28th}
  boxes: {descriptions: Number of boxes to store; box count, type: integer, examples: 10; twenty five; 40}
  unit_size: {descriptions: Size of the unit; space needed, choices: locker; small; medium; large}
  heated: {descriptions: Whether the unit must be heated; climate control, choices: True; False}
conversations:
  - |
    U: We need a [medium](unit_size) unit until [9 May](end_date), starting [3 February](start_date), for about [thirty](boxes) boxes that are now at [26 Cable Street](collect_from).
  - |
    U: im off to Canada for a year and my records [mustnt get cold](heated=True), what would you suggest
    A: A [locker](unit_size) is £18 a month and a [small](unit_size) unit is £42. Both can be heated.
    U: the bigger of those, under [Jude Farrow](renter), and let my brother [Eli](second_keyholder) have access {unit_size=small}
  - |
    U: Everything should come back to [7 Sorrel Way](return_to) on [the first of November](end_date), once the builders are out.
    A: I've noted [7 Sorrel Way](return_to) for [the first of November](end_date). Where are we collecting from?
    U: It's the very same house, we're only clearing it for the roof work. {collect_from=7 Sorrel Way}
---
services: bridal_gown_fitting_room; village_private_hire_car
conversations:
  - |
    U: Hello, I'm [Leila Haddad](bridal_gown_fitting_room.clientName), the wedding is on [20 June](bridal_gown_fitting_room.weddingDate) and I'd like a fitting on [6 May](bridal_gown_fitting_room.fittingDate) at [two](bridal_gown_fitting_room.fittingTime).
    A: You're booked with [Sonia](bridal_gown_fitting_room.seamstress) if that's all right with you.
    U: She'll be perfect. I also need a car on the day of the fitting, at [quarter past one](village_private_hire_car.ride_time). {bridal_gown_fitting_room.seamstress=Sonia} {village_private_hire_car.ride_date=6 May} {village_private_hire_car.passenger=Leila Haddad}
    A: Certainly. How many people will be travelling in the car?
    U: There'll be [three](village_private_hire_car.seats=3), counting me.
  - |
    U: can you send a car to [15 Gorse Lane](village_private_hire_car.pickup) on [friday](village_private_hire_car.ride_date) at [9](village_private_hire_car.ride_time), my number is [07700 900264](village_private_hire_car.contact_number)
    A: That's booked for [friday](village_private_hire_car.ride_date) at [9](village_private_hire_car.ride_time). Is there anything else today?
    U: yes my dress needs the [zip](bridal_gown_fitting_room.alterations) looking at, [monday](bridal_gown_fitting_room.fittingDate) ideally, text the number i gave you {bridal_gown_fitting_room.mobile=07700 900264}
    A: We can see you on [monday](bridal_gown_fitting_room.fittingDate). What time would suit you?
    U: [half eleven](bridal_gown_fitting_room.fittingTime) would be good
    A: Lovely, your fitting is at [half eleven](bridal_gown_fitting_room.fittingTime).
    U: oh and push the car back to [9.30](village_private_hire_car.ride_time), the dentist is running late that day
  - |
    U: I'd like a fitting at [10am](bridal_gown_fitting_room.fittingTime) on [the 8th](bridal_gown_fitting_room.fittingDate), and separately a car for the wedding itself on [the 29th](bridal_gown_fitting_room.weddingDate). {village_private_hire_car.ride_date=the 29th}
    A: Wonderful. For the fitting first, how many people are you bringing with you?
    U: Only [two](bridal_gown_fitting_room.companions=2), my mum and my gran.
    A: Thank you. And what time should the car come on the big day?
    U: Let's say [12:40](village_private_hire_car.ride_time), as the church wants us there by half one.
---
services: upright_piano_relocation; sash_window_cleaning_visit
conversations:
  - |
    U: This is [Alistair Boon](upright_piano_relocation.customer_name), I need a [grand](upright_piano_relocation.piano_type) taken from [9 Priory Walk](upright_piano_relocation.from_address) to [64 Seaview Road](upright_piano_relocation.to_address) on [17 April](upright_piano_relocation.move_date).
    A: That's in the diary for [17 April](upright_piano_relocation.move_date). Can I help with anything else?
    U: Yes, the landlord wants the windows done at the place you're collecting from, on [the 19th](sash_window_cleaning_visit.visit_date). {sash_window_cleaning_visit.property=9 Priory Walk} {sash_window_cleaning_visit.householder=Alistair Boon}
    A: Of course. Where would you like the window cleaner's invoice to be posted?
    U: Send it to where the piano's going, since I'll be living there by then. {sash_window_cleaning_visit.invoice_address=64 Seaview Road}
  - |
    U: there's [twelve](sash_window_cleaning_visit.windows) windows to clean at [3 Rook Hill](sash_window_cleaning_visit.property) and [Janice](sash_window_cleaning_visit.keyholder) next door has the key
    A: Thank you, I have [twelve](sash_window_cleaning_visit.windows) windows at [3 Rook Hill](sash_window_cleaning_visit.property).
    U: i've also bought a piano off a man at [80 Foundry Street](upright_piano_relocation.from_address) and it needs bringing to that same house {upright_piano_relocation.to_address=3 Rook Hill}
    A: We can do that. How many steps will the crew have to manage?
    U: about [five](upright_piano_relocation.steps) i think
    A: That's fine. Who will be there to receive the piano?
    U: the neighbour i mentioned, she's always in {upright_piano_relocation.receiver_name=Janice}
  - |
    U: Could the piano crew come at [eight](upright_piano_relocation.crew_time) on [Thursday](upright_piano_relocation.move_date), and the window cleaner at [two](sash_window_cleaning_visit.visit_time) on [Saturday](sash_window_cleaning_visit.visit_date)?
    A: The piano is down for [Thursday](upright_piano_relocation.move_date) and the windows for [Saturday](sash_window_cleaning_visit.visit_date).
    U: Thinking about it, swap those two days over but leave each at its own time. {upright_piano_relocation.move_date=Saturday} {sash_window_cleaning_visit.visit_date=Thursday}
---
services: gastropub_back_room_table; hand_tied_bouquet_round
conversations:
  - |
    U: I'm [Tom Ferreira](gastropub_back_room_table.booking_name) and I'd like a table for [eight](gastropub_back_room_table.covers) on [12 October](gastropub_back_room_table.date), as it's my wife [Inês](gastropub_back_room_table.guest_of_honour)'s fiftieth.
    A: How lovely. I have [eight](gastropub_back_room_table.covers) on [12 October](gastropub_back_room_table.date). What time would you like?
    U: [Half seven](gastropub_back_room_table.time) please. Could you also send her some [peonies](hand_tied_bouquet_round.flowers) on the day of the meal? {hand_tied_bouquet_round.recipient=Inês} {hand_tied_bouquet_round.sender=Tom Ferreira} {hand_tied_bouquet_round.delivery_date=12 October}
    A: Certainly. How many stems would you like in the bouquet?
    U: [Fifty](hand_tied_bouquet_round.stems), one for every year.
  - |
    U: please send [gerberas](hand_tied_bouquet_round.flowers) to [Mrs Dlamini](hand_tied_bouquet_round.recipient) at [28 Acre Lane](hand_tied_bouquet_round.delivery_address) on [wednesday](hand_tied_bouquet_round.delivery_date), she fed our cat for 2 weeks
    A: They'll be with [Mrs Dlamini](hand_tied_bouquet_round.recipient) on [wednesday](hand_tied_bouquet_round.delivery_date). Anything else?
    U: nothing to do with her but i want a table [by the fire](gastropub_back_room_table.area=fireside) for [two](gastropub_back_room_table.covers) on [friday](gastropub_back_room_table.date)
    A: That's available. What name should I hold the table under?
    U: [Kit Sorensen](gastropub_back_room_table.booking_name), and put that on the flowers too so she knows who sent them {hand_tied_bouquet_round.sender=Kit Sorensen}
  - |
    U: We're [14](gastropub_back_room_table.covers) for lunch on [Sunday](gastropub_back_room_table.date), and I also want [20](hand_tied_bouquet_round.stems) [tulips](hand_tied_bouquet_round.flowers) sent to my godmother [Pam](hand_tied_bouquet_round.recipient).
    A: The florist can deliver on [Tuesday](hand_tied_bouquet_round.delivery_date), and the pub can seat you at [1pm](gastropub_back_room_table.time).
    U: The lunch time is great, but she's at bridge that day so try [Thursday](hand_tied_bouquet_round.delivery_date). {gastropub_back_room_table.time=1pm}
    A: The tulips will go on [Thursday](hand_tied_bouquet_round.delivery_date) instead. Is everything else correct?
    U: Make it [16](gastropub_back_room_table.covers), because the Harrisons have just said they're coming.
---
services: garage_annual_roadworthiness; village_private_hire_car
conversations:
  - |
    U: [Moira Strachan](garage_annual_roadworthiness.owner_name) here, on [07700 900948](garage_annual_roadworthiness.owner_phone). I'll drop the [Fiesta](garage_annual_roadworthiness.car_model) in at [8:45](garage_annual_roadworthiness.drop_time) on [Tuesday](garage_annual_roadworthiness.test_date) for its test.
    A: That's booked, and [Kev](garage_annual_roadworthiness.mechanic) is free that day if you'd like him.
    U: I don't mind who does it. I'll need a taxi that same day at [nine](village_private_hire_car.ride_time) to [50 College Road](village_private_hire_car.dropoff). {garage_annual_roadworthiness.mechanic=dontcare} {village_private_hire_car.ride_date=Tuesday} {village_private_hire_car.passenger=Moira Strachan} {village_private_hire_car.contact_number=07700 900948}
    A: The taxi is arranged. When do you need your own car back?
    U: By [five](garage_annual_roadworthiness.ready_time), if you can.
  - |
    U: I want [Winston](village_private_hire_car.driver) to take me from [2 Cherry Orchard](village_private_hire_car.pickup) at [6.20am](village_private_hire_car.ride_time) on [the 4th](village_private_hire_car.ride_date), as I'm off to Lisbon.
    A: [Winston](village_private_hire_car.driver) will be there at [6.20am](village_private_hire_car.ride_time). Is there anything more?
    U: While I'm away, test my [Audi A3](garage_annual_roadworthiness.car_model) on [the 7th](garage_annual_roadworthiness.test_date), and my lodger [Femi](garage_annual_roadworthiness.collected_by) will fetch it after.
    A: No problem. What time will it be left at the garage?
    U: He says [ten](garage_annual_roadworthiness.drop_time) or thereabouts.
  - |
    U: car test on [march 3rd](garage_annual_roadworthiness.test_date) please, reg [PO15 KLA](garage_annual_roadworthiness.registration), and i need it ready for [4.30](garage_annual_roadworthiness.ready_time)
    A: It will be ready by [4.30](garage_annual_roadworthiness.ready_time). Would you like a taxi to bring you back to us?
    U: go on then, from [11 Spinney Road](village_private_hire_car.pickup) at [4](village_private_hire_car.ride_time) on the test day, paying [cash](village_private_hire_car.payment) {village_private_hire_car.ride_date=march 3rd}
    A: Your taxi will come at [4](village_private_hire_car.ride_time) on [march 3rd](village_private_hire_car.ride_date).
    U: actually leave the taxi time blank till i've asked my boss, the garage bit stays as it is {village_private_hire_car.ride_time=}
---
services: loft_clutter_storage_unit; hand_tied_bouquet_round
conversations:
  - |
    U: My name's [Carmen Ruiz](loft_clutter_storage_unit.renter) and I've [18](loft_clutter_storage_unit.boxes) boxes to be fetched from [40 Linden Gardens](loft_clutter_storage_unit.collect_from) on [1 July](loft_clutter_storage_unit.start_date).
    A: Thank you. Should anybody else be allowed into the unit?
    U: Yes, my old flatmate [Bea Holt](loft_clutter_storage_unit.second_keyholder), who's staying on in the flat.
    A: I've added [Bea Holt](loft_clutter_storage_unit.second_keyholder) to the account. Anything else?
    U: I'd like to send her [sunflowers](hand_tied_bouquet_round.flowers) on [3 July](hand_tied_bouquet_round.delivery_date), at the address the van is going to. {hand_tied_bouquet_round.recipient=Bea Holt} {hand_tied_bouquet_round.delivery_address=40 Linden Gardens} {hand_tied_bouquet_round.sender=Carmen Ruiz}
  - |
    U: uh I need [ten](hand_tied_bouquet_round.stems) [white lilies](hand_tied_bouquet_round.flowers) sent to [6 Almond Court](hand_tied_bouquet_round.delivery_address) and my card's registered at [93 Ferry Road](hand_tied_bouquet_round.billing_address)
    A: That's all noted. Did you want to arrange anything else while you're on?
    U: yeah a [large](loft_clutter_storage_unit.unit_size) storage unit from [next Monday](loft_clutter_storage_unit.start_date), and pick the stuff up from my billing address {loft_clutter_storage_unit.collect_from=93 Ferry Road}
    A: Certainly. Roughly how many boxes will there be for the van?
    U: oh [forty five](loft_clutter_storage_unit.boxes) at least
  - |
    U: We're storing things from [5 January](loft_clutter_storage_unit.start_date) to [22 March](loft_clutter_storage_unit.end_date), and then it all goes to Mum's new place at [1 Teal Drive](loft_clutter_storage_unit.return_to).
    A: I have the goods going to [1 Teal Drive](loft_clutter_storage_unit.return_to) on [22 March](loft_clutter_storage_unit.end_date).
    U: Could some [daffodils](hand_tied_bouquet_round.flowers) arrive there the day the storage ends, [in a vase](hand_tied_bouquet_round.vase=True) as hers will still be packed? {hand_tied_bouquet_round.delivery_address=1 Teal Drive} {hand_tied_bouquet_round.delivery_date=22 March}
    A: What a kind thought. What name should go on the envelope?
    U: She's [Iris Pemberton](hand_tied_bouquet_round.recipient).
---
services: sash_window_cleaning_visit; gastropub_back_room_table
conversations:
  - |
    U: Morning, it's [Sanjay Rao](sash_window_cleaning_visit.householder) on [01632 960325](sash_window_cleaning_visit.tel), after a window clean at [11](sash_window_cleaning_visit.visit_time) on [Friday](sash_window_cleaning_visit.visit_date).
    A: That's fine. How many windows does the house have?
    U: [Thirteen](sash_window_cleaning_visit.windows), with the landing.
    A: Thank you, that's [thirteen](sash_window_cleaning_visit.windows) windows on [Friday](sash_window_cleaning_visit.visit_date).
    U: Now a pub table for [five](gastropub_back_room_table.covers) on [Saturday](gastropub_back_room_table.date) at [eight](gastropub_back_room_table.time), same name and number. {gastropub_back_room_table.booking_name=Sanjay Rao} {gastropub_back_room_table.phone_number=01632 960325}
  - |
    U: We're having a christening lunch for little [Orla](gastropub_back_room_table.guest_of_honour) on [9 June](gastropub_back_room_table.date), and I'm her mother, [Aoife Nolan](gastropub_back_room_table.booking_name).
    A: Congratulations to you both. Is there anything else you need before the day?
    U: Everyone's coming back to ours afterwards, so get the windows at [21 Maple Crescent](sash_window_cleaning_visit.property) done on [6 June](sash_window_cleaning_visit.visit_date). {sash_window_cleaning_visit.householder=Aoife Nolan}
    A: That's booked. Going back to the lunch, how many high chairs will you want?
    U: [Two](gastropub_back_room_table.highchairs=2) should do it.
    A: Thank you. And how many floors does the house have?
    U: Also [two](sash_window_cleaning_visit.storeys=2), funnily enough.
  - |
    U: book the windows for [tomorrow](sash_window_cleaning_visit.visit_date) at [3pm](sash_window_cleaning_visit.visit_time) and a table in the [bar](gastropub_back_room_table.area) for [3](gastropub_back_room_table.covers) some other day
    A: The windows are booked. Which day and time would you like the table?
    U: [the 16th](gastropub_back_room_table.date), and any time you've got is fine by us {gastropub_back_room_table.time=dontcare}
---
services: upright_piano_relocation; garage_annual_roadworthiness
conversations:
  - |
    U: I'm [Hilary Voss](upright_piano_relocation.customer_name), and my [upright](upright_piano_relocation.piano_type) is going to my nephew [Jonah](upright_piano_relocation.receiver_name) on [the second of May](upright_piano_relocation.move_date).
    A: We'll make sure [Jonah](upright_piano_relocation.receiver_name) knows when to expect us. Anything else?
    U: My [Saab](garage_annual_roadworthiness.car_model) needs its test too, but not that day, as I have to stay in for the crew. {garage_annual_roadworthiness.owner_name=Hilary Voss}
    A: The garage has [30 April](garage_annual_roadworthiness.test_date) or [7 May](garage_annual_roadworthiness.test_date) free at present.
    U: The first of those, and my nephew will pick the car up for me. {garage_annual_roadworthiness.test_date=30 April} {garage_annual_roadworthiness.collected_by=Jonah}
  - |
    U: i'll bring the [Berlingo](garage_annual_roadworthiness.car_model) in at [7.45](garage_annual_roadworthiness.drop_time) on [weds](garage_annual_roadworthiness.test_date), ring [07700 900190](garage_annual_roadworthiness.owner_phone) if it fails
    A: We will do. Is there anything else I can book for you?
    U: a piano move out of [13 Glebe Street](upright_piano_relocation.from_address) on the day of the test, you've already got my number {upright_piano_relocation.move_date=weds} {upright_piano_relocation.phone=07700 900190}
    A: Certainly. What time would you like the crew to arrive?
    U: not before lunch so [2pm](upright_piano_relocation.crew_time), and what time did i say for the van? {?garage_annual_roadworthiness.drop_time}
---
services: bridal_gown_fitting_room; loft_clutter_storage_unit
conversations:
  - |
    U: It's [Yasmin Clarke](bridal_gown_fitting_room.clientName), could [Dorota](bridal_gown_fitting_room.seamstress) look at my [sleeves](bridal_gown_fitting_room.alterations) on [11 July](bridal_gown_fitting_room.fittingDate)? We marry on [3 August](bridal_gown_fitting_room.weddingDate).
    A: [Dorota](bridal_gown_fitting_room.seamstress) will see you on [11 July](bridal_gown_fitting_room.fittingDate). Can I do anything else?
    U: We need a [small](loft_clutter_storage_unit.unit_size) unit for the decorations from [20 July](loft_clutter_storage_unit.start_date) right up to the wedding day. {loft_clutter_storage_unit.end_date=3 August} {loft_clutter_storage_unit.renter=Yasmin Clarke}
    A: That's reserved. Would you like anybody else to have a key?
    U: My fiancé, [Rob Tennant](loft_clutter_storage_unit.second_keyholder).
  - |
    U: i need a [locker](loft_clutter_storage_unit.unit_size) for [4](loft_clutter_storage_unit.boxes) boxes starting [saturday](loft_clutter_storage_unit.start_date), plus a dress fitting on [the 25th](bridal_gown_fitting_room.fittingDate) with [1](bridal_gown_fitting_room.companions) friend coming
    A: Both are possible. Shall I put the fitting at [3:30](bridal_gown_fitting_room.fittingTime) and make the locker a heated one?
    U: yes to the time, [no to the heating](loft_clutter_storage_unit.heated=False), its only old textbooks {bridal_gown_fitting_room.fittingTime=3:30}
