service: puffin_ferry
description: Book a crossing on a car ferry
slots:
  lead: {descriptions: Lead passenger; name on the booking, kind: person, examples: Morag Bell; Tomas; Mr Achebe}
  driver: {descriptions: Who drives the vehicle aboard; driver, kind: person, examples: Ewan; Sara Klein; Mrs Duffy}
  phone: {descriptions: Mobile for sailing alerts; contact number, kind: phone, examples: 07700 900208; 555-0187; 07700 900963}
  from_port: {descriptions: Port sailed from; departure port, kind: city, examples: Dover; Oban; Holyhead}
  to_port: {descriptions: Port sailed to; arrival port, kind: city, examples: Calais; Dublin; Stornoway}
  out_date: {descriptions: Day of the outward crossing; sailing date, type: date, examples: 4 July; Friday; the 19th}
  out_time: {descriptions: Time of the outward crossing; sailing time, type: time, examples: 08:15; 2pm; half six}
  back_date: {descriptions: Day of the crossing home; return date, type: date, examples: 18 July; Sunday; the 26th}
  back_time: {descriptions: Time of the crossing home; return time, type: time, examples: 17:40; 9am; noon}
  adults: {descriptions: Adults travelling; number of adults, choices: 1; 2; 3; 4; 5}
  children: {descriptions: Children travelling; number of children, choices: 0; 1; 2; 3; 4}
  vehicle: {descriptions: Kind of vehicle taken; vehicle class, choices: car; motorcycle; motorhome; bicycle}
  plate: {descriptions: Registration of the vehicle; number plate, kind: code, examples: SV19 KKD; 191-D-4420; WN07 PLO}
  height: {descriptions: Vehicle height in metres; height, type: decimal, examples: 1.8; 2.6; 3.1}
  cabins: {descriptions: Cabins wanted; number of cabins, choices: 0; 1; 2; 3}
  pet: {descriptions: Animal coming aboard; pet type, choices: dog; cat; bird}
  flexible: {descriptions: Whether the ticket can be changed free; flexible fare, choices: True; False}
  club_number: {descriptions: Frequent traveller number; membership id, kind: code, examples: PF88120; 440917; C-2231}
conversations:
  - |
    U: It's [Isobel Rennie](lead), member [PF30418](club_number). We're [two](adults=2) adults and [three](children=3) kids plus a [collie](pet=dog), [Portsmouth](from_port) to [Caen](to_port) on [22 July](out_date) at [22:45](out_time), home on [5 August](back_date), in a [Winnebago](vehicle=motorhome) that's [3.2](height) metres high, and we'd like [one](cabins=1) cabin.
  - |
    U: just [me](adults=1) and the [Harley](vehicle=motorcycle), coming back on the [16:30](back_time) on [sunday](back_date)
    A: Thank you. And when would you like to sail out?
    U: depends on the weather, so give me a ticket I can change {flexible=True}
  - |
    U: Booking for [Gus Ferris](lead), though [Maeve](driver) does the driving: [Volvo estate](vehicle=car), [KP68 ZRT](plate), into [Belfast](to_port) from [Cairnryan](from_port), [Thursday](out_date) at [7:30](out_time), [four](adults=4) grown-ups, [no](cabins=0) cabin, texts to [07700 900514](phone).
  - |
    U: We're taking the [tandem](vehicle=bicycle) over to [Dieppe](to_port), and my wife insists on bringing her [cockatiel](pet=bird).
    A: That's allowed, though it must stay in a carrier on the vehicle deck.
    U: Then he'll stay at home with her sister in Lewes, so take him off. {pet=}
---
service: bracken_campsite
description: Reserve a pitch at a campsite
slots:
  camper: {descriptions: Name the pitch is under; camper, kind: person, examples: Jo Tranter; Anders; Mr Whyte}
  near: {descriptions: Town the campsite is near; location, kind: city, examples: Tobermory; Bayeux; Dingle}
  arrive: {descriptions: First night on the pitch; arrival date, type: date, examples: Friday; 8 August; the 2nd}
  arrive_time: {descriptions: When the campers reach the gate; arrival time, type: time, examples: 4pm; 19:30; half two}
  nights: {descriptions: Nights on the pitch; length of stay in nights, type: integer, examples: 3; seven; 10}
  people: {descriptions: People sleeping on the pitch; campers, type: integer, examples: 2; five; 6}
  unit: {descriptions: What they sleep in; pitch type, choices: tent; caravan; motorhome}
  hookup: {descriptions: Whether mains power is wanted; electric hook-up, choices: True; False}
  plate: {descriptions: Registration for the gate barrier; number plate, kind: code, examples: HJ15 RRW; MA70 XED; 08-G-771}
conversations:
  - |
    U: [Four](people) of us [under canvas](unit=tent) near [Bala](near) for [two](nights) nights, and we don't need power. {hookup=False}
  - |
    U: we're [towing a six berth Swift](unit=caravan) but theres only [3](people) of us
    A: That's fine. When will you arrive, and do you need electricity?
    U: [saturday](arrive) about [3](arrive_time), and yes we need to plug the fridge in {hookup=True}
  - |
    U: We stayed five nights last year as the Hendersons' guests, and this time I'd like [eight](nights) in my own name, [Bryn Lewis](camper).
  - |
    A: The barrier reads number plates. Which vehicle will you be bringing?
    U: Our [VW camper](unit=motorhome), which is [CU12 BUS](plate), sorry, [CU21 BUS](plate).
---
service: sprocket_print
description: Order printed materials
slots:
  customer: {descriptions: Who is ordering the printing; customer, kind: person, examples: Ada Finch; Rahul; Ms Moreno}
  company: {descriptions: Business the job is billed to; company, kind: company, examples: Oakleaf Teas; Zenko; Marsh and Bell}
  item: {descriptions: What is printed; product, choices: flyers; business cards; banner; stickers; brochures}
  copies: {descriptions: How many to print; print run, type: integer, examples: 500; two hundred; 50}
  proof_date: {descriptions: Day the proof is wanted; proof deadline, type: date, examples: Monday; 3 May; tomorrow}
  due_date: {descriptions: Day the finished job is wanted; delivery date, type: date, examples: Friday; 10 May; the 16th}
  ship_to: {descriptions: Where the job is sent; delivery address, kind: address, examples: 5 Market Place; 90 Dale Street; 14 Exchange Quay}
  finish: {descriptions: Surface of the paper; finish, choices: gloss; matt}
conversations:
  - |
    U: I need [2000](copies) [leaflets to push through doors](item=flyers), [nice and shiny](finish=gloss), by [the 12th](due_date) as polling day is the 20th.
  - |
    U: This is [Tom Akande](customer), I want some [little cards with my name and number for my wallet](item=business cards).
    A: Certainly. How many would you like, and who should we bill?
    U: [250](copies), and bill my new firm [Akande Design](company), not Studio Nine any more.
  - |
    U: can I see a proof by [wednesday](proof_date), the final deadline I'll confirm once the boss is back
  - |
    U: Send the [peel-off labels](item=stickers) to [33 Foundry Lane](ship_to), with [no shine on them](finish=matt).
    A: They'll go to [33 Foundry Lane](ship_to). The price breaks are at [100](copies), [500](copies) and [1000](copies).
    U: We'll have the largest, they don't go off after all. {copies=1000}
---
service: expo_stand_hire
description: Book a stand at a trade show
slots:
  exhibitor: {descriptions: Company exhibiting; exhibitor, kind: company, examples: Fernhill Gin; Robotix; Clay and Co}
  manager: {descriptions: Person in charge of the stand; stand manager, kind: person, examples: Lena Hart; Jamal; Mr Ricci}
  hall_address: {descriptions: Address of the exhibition hall; venue, kind: address, examples: 1 Arena Way; 200 Harbour Road; 12 Showground Lane}
  build_date: {descriptions: Day the stand is put up; set-up date, type: date, examples: Monday; 6 October; the 3rd}
  show_date: {descriptions: Day the show opens; opening date, type: date, examples: Tuesday; 7 October; the 4th}
  badges: {descriptions: Staff badges needed; exhibitor passes, type: integer, examples: 3; six; 10}
  area: {descriptions: Floor area in square metres; stand size, type: integer, examples: 9; eighteen; 24}
  sector: {descriptions: Section of the show; industry zone, choices: food; technology; health; travel}
conversations:
  - |
    U: We're [Wold Cheeses](exhibitor), we [make cheddar and chutney](sector=food), and [twelve](area) square metres with [four](badges) passes would do us.
  - |
    U: we sell [hearing aids](sector=health) and want to be in the show that opens on [9 may](show_date)
    A: There's space for you. Who will be running the stand?
    U: I'm only the PA, it'll be [Dr Sunita Bose](manager) on the day
  - |
    U: Our carpenters want to get into [1 Festival Way](hall_address) on [Sunday](build_date) to put the stand together.
  - |
    U: We run [safari holidays](sector=travel) and had nine square metres last year, which was a squeeze.
    A: I can offer [15](area) on a corner or [20](area) by the café.
    U: The one by the café, since everyone has to walk past it. {area=20}
---
service: fade_barbers
description: Book a hair or grooming appointment
slots:
  client: {descriptions: Whose hair is being done; client, kind: person, examples: Marlon; Kate Sims; Mr Yilmaz}
  stylist: {descriptions: Member of staff wanted; stylist, kind: person, examples: Gio; Tasha; Lee Park}
  treatment: {descriptions: Service wanted; treatment, choices: cut; colour; shave; updo}
  date: {descriptions: Day of the appointment; date, type: date, examples: Saturday; 5 June; tomorrow}
  time: {descriptions: Time of the appointment; time, type: time, examples: 9am; 4:15; half ten}
  heads: {descriptions: How many people are being seen; number of clients, choices: 1; 2; 3; 4}
  branch: {descriptions: Town of the salon; branch, kind: city, examples: Ealing; Stockport; Paisley}
  mobile: {descriptions: Number for the reminder text; mobile, kind: phone, examples: 07700 900381; 555-0102; 07700 900747}
conversations:
  - |
    U: My [grey roots are showing](treatment=colour) and I've a reunion on the 15th, could [Tasha](stylist) fit me in on [the 13th](date)?
  - |
    U: [short back and sides](treatment=cut) for [both my boys](heads=2) after school, say [4](time)
    A: We can do that. Which branch, and is there a stylist they like?
    U: [Sale](branch) please, and anyone patient will do {stylist=dontcare}
  - |
    U: It's [Vince](client), tell [Gio](stylist) I want [this beard gone with the hot towel and razor](treatment=shave), and text me on [07700 900609](mobile).
  - |
    U: Could I come at [eleven](time) on [Friday](date) for a [chignon](treatment=updo)?
    A: [Eleven](time) has gone, I'm afraid, but [Lee](stylist) is free at [noon](time).
    U: That's alright, I'll see Lee then instead. {time=noon} {stylist=Lee}
---
service: aperture_portraits
description: Book a photographer for a portrait sitting
slots:
  booker: {descriptions: Who is booking and paying; customer, kind: person, examples: Helen Ross; Arun; Mrs Kiely}
  subject: {descriptions: Who is being photographed; sitter, kind: person, examples: Isla; Jack Munn; Mr Farouk}
  photographer: {descriptions: Photographer requested; photographer, kind: person, examples: Remy; Cat Doyle; Mr Sung}
  occasion: {descriptions: What the pictures are for; type of shoot, choices: graduation; newborn; corporate; engagement}
  date: {descriptions: Day of the shoot; sitting date, type: date, examples: Sunday; 18 July; the 6th}
  time: {descriptions: Time of the shoot; sitting time, type: time, examples: 11am; 3:30; two}
  sitters: {descriptions: People in the pictures; group size, type: integer, examples: 2; five; 9}
  town: {descriptions: Town where the shoot happens; location, kind: city, examples: Bath; Leith; Harrogate}
conversations:
  - |
    U: I'm [Denise Clay](booker) and I'd like pictures of my son [Aaron](subject) in his [cap and gown](occasion=graduation) in [Lancaster](town).
  - |
    U: I need a [headshot for LinkedIn](occasion=corporate) before I start the new job on the 1st.
    A: [Remy](photographer) could see you on [Tuesday](date) at [9:30](time). Would that work?
    U: Remy and the day are fine, but make it [1pm](time) if you can. {photographer=Remy} {date=Tuesday}
  - |
    U: little [Zara](subject) is [nine days old](occasion=newborn) and we'd like all [4](sitters) of us in the photos
  - |
    U: [She said yes](occasion=engagement) in Paris last week, so we want photos of the [two](sitters) of us on [Sunday](date).
    A: Congratulations! I have you down for [Sunday](date). Where would you like them taken?
    U: In [Whitstable](town), but scrap the day until the ring's been resized. {date=}
---
services: puffin_ferry; bracken_campsite
conversations:
  - |
    U: We're sailing from [Oban](puffin_ferry.from_port) to [Craignure](puffin_ferry.to_port) on [3 June](puffin_ferry.out_date) at [9:50](puffin_ferry.out_time) in our [camper](puffin_ferry.vehicle=motorhome), [SJ18 VAN](puffin_ferry.plate).
    A: Your crossing is booked. Do you need a pitch on the island?
    U: Yes, near where we land, that same night, for the same van. We'll pull in about [noon](bracken_campsite.arrive_time). {bracken_campsite.near=Craignure} {bracken_campsite.arrive=3 June} {bracken_campsite.unit=motorhome} {bracken_campsite.plate=SJ18 VAN}
  - |
    U: It's [four](puffin_ferry.adults=4) adults on the boat, but only [two](bracken_campsite.people) of us are camping, for [five](bracken_campsite.nights) nights, as my parents prefer a hotel.
  - |
    U: a pitch near [Dingle](bracken_campsite.near) from [the 11th](bracken_campsite.arrive) for our [tipi](bracken_campsite.unit=tent), name of [Cal Brennan](bracken_campsite.camper)
    A: That's reserved. Are you taking the ferry over?
    U: yes [Fishguard](puffin_ferry.from_port) to [Rosslare](puffin_ferry.to_port) on [the 10th](puffin_ferry.out_date), same name {puffin_ferry.lead=Cal Brennan}
    A: You're booked to sail on [the 10th](puffin_ferry.out_date). Anything else?
    U: we might stop a night in Cork on the way so start the camping on [the 12th](bracken_campsite.arrive)
  - |
    U: Put us on the [14:00](puffin_ferry.out_time) sailing and warn the site we won't be at the gate before [9pm](bracken_campsite.arrive_time).
    A: I've done both. There is also an earlier boat at [08:00](puffin_ferry.out_time) with space.
    U: Oh, take that one, and then we can be pitching by [3pm](bracken_campsite.arrive_time). {puffin_ferry.out_time=08:00}
  - |
    U: The ferry's under [Nadine Roux](puffin_ferry.lead), with [Paul Roux](puffin_ferry.driver) driving the [Peugeot hatchback](puffin_ferry.vehicle=car).
    A: Thank you. Whose name should go on the campsite booking?
    U: The driver's, since he's the club member, and we'll want a socket. {bracken_campsite.camper=Paul Roux} {bracken_campsite.hookup=True}
  - |
    U: We cross on [Saturday](puffin_ferry.out_date) and camp from that night near [Bayeux](bracken_campsite.near), sailing home on [the 30th](puffin_ferry.back_date) at [16:30](puffin_ferry.back_time). {bracken_campsite.arrive=Saturday}
  - |
    U: I'm [walking my bike aboard](puffin_ferry.vehicle=bicycle) on [Monday](puffin_ferry.out_date), [on my own](puffin_ferry.adults=1).
    A: That's booked. Is the pitch for one person as well?
    U: No, I'm meeting friends who have a [touring caravan](bracken_campsite.unit=caravan), so we'll be [three](bracken_campsite.people), and their car is [BD64 NMS](bracken_campsite.plate).
  - |
    U: [2](puffin_ferry.cabins=2) cabins on the boat and [6](bracken_campsite.nights) nights at the site please
    A: That's [two](puffin_ferry.cabins=2) cabins and [6](bracken_campsite.nights) nights. Is that right?
    U: just seen the price, we'll all squash into [one](puffin_ferry.cabins=1) and spend it on making the stay [7](bracken_campsite.nights)
  - |
    A: I have your crossing and your first night's camping both on [8 August](puffin_ferry.out_date).
    U: It's an overnight boat, so that's right for the crossing but the pitch should be from [9 August](bracken_campsite.arrive). {puffin_ferry.out_date=8 August}
---
services: sprocket_print; expo_stand_hire
conversations:
  - |
    U: [Nimbus Drones](expo_stand_hire.exhibitor) would like a stand at [40 Arena Road](expo_stand_hire.hall_address), building on [4 November](expo_stand_hire.build_date) for the opening on [5 November](expo_stand_hire.show_date).
    A: Your stand is booked. Do you need anything printed for it?
    U: [300](sprocket_print.copies) [booklets about our range](sprocket_print.item=brochures), billed to us and sent straight there on set-up day. {sprocket_print.company=Nimbus Drones} {sprocket_print.ship_to=40 Arena Road} {sprocket_print.due_date=4 November}
  - |
    U: We need [five](expo_stand_hire.badges) staff passes for the show and [two](sprocket_print.copies) of those [big vinyl signs to hang overhead](sprocket_print.item=banner).
  - |
    U: I'm [Greg Toft](sprocket_print.customer), and I need [1000](sprocket_print.copies) [handbills](sprocket_print.item=flyers) at [6 Mint Street](sprocket_print.ship_to) by [Friday](sprocket_print.due_date).
    A: They're ordered. Will you be managing the stand yourself?
    U: No, [Alice Wong](expo_stand_hire.manager) will, and we belong with the [software and gadgets](expo_stand_hire.sector=technology) lot.
    A: I've put [Alice Wong](expo_stand_hire.manager) down. Which day is she setting up?
    U: On [Wednesday](expo_stand_hire.build_date), which means I need the printing by [Tuesday](sprocket_print.due_date), doesn't it?
  - |
    U: show opens [the 18th](expo_stand_hire.show_date) so I want proofs on [the 8th](sprocket_print.proof_date) and the finished job on [the 15th](sprocket_print.due_date)
  - |
    U: The stand is for [Kindred Physio](expo_stand_hire.exhibitor), [nine](expo_stand_hire.area) square metres among the [clinics and therapists](expo_stand_hire.sector=health).
    A: That's reserved. Should the printing be billed to [Kindred Physio](sprocket_print.company) too?
    U: No, our sponsor [Flexiband](sprocket_print.company) is paying for the [bumper decals](sprocket_print.item=stickers).
  - |
    A: The stand package comes with [four](expo_stand_hire.badges) badges, and I'd suggest [500](sprocket_print.copies) flyers to go with it.
    U: That many badges is fine, but we ran out of [flyers](sprocket_print.item) last time, so print [800](sprocket_print.copies). {expo_stand_hire.badges=four}
  - |
    U: Put me, [Rosa Diaz](expo_stand_hire.manager), down as running the stand and as the name on the print order. {sprocket_print.customer=Rosa Diaz}
    A: You're on both. Is there anything else to change?
    U: My deputy [Finn](expo_stand_hire.manager) will have to take over at the show, as I'm due in hospital that week.
  - |
    U: We're at [2 Pavilion Drive](expo_stand_hire.hall_address) with our [craft beers](expo_stand_hire.sector=food), and need [400](sprocket_print.copies) [business cards](sprocket_print.item).
    A: Shall I have the cards delivered to [2 Pavilion Drive](sprocket_print.ship_to)?
    U: Things get lost there, so send them to the brewery at [17 Malt Row](sprocket_print.ship_to).
  - |
    U: can we do the stand build and get the printing on [monday](expo_stand_hire.build_date), shiny or not I dont mind {sprocket_print.due_date=monday} {sprocket_print.finish=dontcare}
    A: The hall has now moved all set-up to [Tuesday](expo_stand_hire.build_date). Is that acceptable?
    U: it'll have to be, but still get the print to me the day I said {expo_stand_hire.build_date=Tuesday}
---
services: fade_barbers; aperture_portraits
conversations:
  - |
    U: I'd like [Cat Doyle](aperture_portraits.photographer) to take my [pictures for the company website](aperture_portraits.occasion=corporate) in [Leeds](aperture_portraits.town) on [Thursday](aperture_portraits.date) at [2](aperture_portraits.time).
    A: She's booked. Would you like your hair done beforehand?
    U: Good thinking, [a trim](fade_barbers.treatment=cut) at your branch there, same day, at [11:30](fade_barbers.time). {fade_barbers.branch=Leeds} {fade_barbers.date=Thursday}
  - |
    U: [Three](fade_barbers.heads=3) of us need [our hair pinned up](fade_barbers.treatment=updo) at [9](fade_barbers.time), and then all [eight](aperture_portraits.sitters) will be photographed at [1](aperture_portraits.time).
  - |
    U: I'm [Sandra Obi](aperture_portraits.booker), booking photos of [Chidi](aperture_portraits.subject), who [gets his degree](aperture_portraits.occasion=graduation) that week, for [12 July](aperture_portraits.date).
    A: That's in the diary. Does anyone need a salon appointment?
    U: He does, to [get that stubble off](fade_barbers.treatment=shave), on [11 July](fade_barbers.date). {fade_barbers.client=Chidi}
    A: [Chidi](fade_barbers.client) is booked for [11 July](fade_barbers.date). What time suits him?
    U: Say [five](fade_barbers.time), and send the reminder to me on [07700 900266](fade_barbers.mobile) or he'll forget.
    A: Done. And what time would you like the photographs?
    U: [Ten](aperture_portraits.time) in the morning, with [four](aperture_portraits.sitters) of us in the group.
    A: That's [four](aperture_portraits.sitters) people at [ten](aperture_portraits.time). Anything else?
    U: He says he's working until half five, so the barber needs to be [six](fade_barbers.time).
  - |
    U: [highlights](fade_barbers.treatment=colour) with [Jade](fade_barbers.stylist) on [tuesday](fade_barbers.date) pls
    A: You're booked with [Jade](fade_barbers.stylist). Who would you like for your photo shoot?
    U: dont know any of them so whoever, but not till [saturday](aperture_portraits.date) so the colour settles {aperture_portraits.photographer=dontcare}
  - |
    U: I want [Remy](aperture_portraits.photographer) behind the camera and [Gio](fade_barbers.stylist) with the [scissors](fade_barbers.treatment=cut), both on [the 20th](aperture_portraits.date). {fade_barbers.date=the 20th}
  - |
    A: I have the salon at [3pm](fade_barbers.time) and the photographer at [11am](aperture_portraits.time).
    U: That's no use, I need my hair done before the pictures. Switch them round. {fade_barbers.time=11am} {aperture_portraits.time=3pm}
  - |
    U: It's [Megan Lowe](fade_barbers.client), I'd like the [Didsbury](fade_barbers.branch) salon at [ten](fade_barbers.time) [tomorrow](fade_barbers.date).
    A: That's booked for you. Can I help with anything else?
    U: Yes, I'm also treating my sister to photos of her [new baby](aperture_portraits.occasion=newborn) [Otis](aperture_portraits.subject), over in [Buxton](aperture_portraits.town). {aperture_portraits.booker=Megan Lowe}
  - |
    U: Hair and photos both on [Friday](fade_barbers.date) please, for our [we're-getting-married announcement](aperture_portraits.occasion=engagement). {aperture_portraits.date=Friday}
    A: Both are down for [Friday](fade_barbers.date), although heavy rain is forecast.
    U: Then move the shoot to [Sunday](aperture_portraits.date). Rain doesn't matter at the hairdresser's.
  - |
    U: book [Marlon](fade_barbers.stylist) for [2:30](fade_barbers.time) and the portrait for [4](aperture_portraits.time)
    A: [Marlon](fade_barbers.stylist) is off that day, but the portrait is confirmed for [4](aperture_portraits.time).
    U: ok take his name off and I'll ask around about the others, keep the time tho {fade_barbers.stylist=}
