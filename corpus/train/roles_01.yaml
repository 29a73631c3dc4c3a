service: harbour_liftout_booking
description: Book a boat to be lifted out and worked on at a small yard
slots:
  owner_name: {descriptions: Person who owns the boat; owner, kind: person, examples: Colm Feeney; Mrs Adair; priya nair}
  boat_name: {descriptions: Name painted on the boat; vessel's name, examples: Sea Wren; Mary Ellen; Second Wind; Kittiwake; Lady Jane; Osprey II}
  skipper_name: {descriptions: Person who will bring the boat in; who is at the helm, kind: person, examples: Jon Aske; Marta; Captain Reid}
  model_name: {descriptions: Make and model of the boat; boat model, examples: Westerly Centaur; Bavaria 34; Merry Fisher; Contessa 32; Sadler 26; Boston Whaler}
  lift_date: {descriptions: Day the boat comes out of the water; haul-out day, type: date, examples: Monday; 3 November; the 12th}
  launch_date: {descriptions: Day the boat goes back in the water; relaunch day, type: date, examples: 1 April; next Friday; the 28th}
  length_ft: {descriptions: Length of the boat in feet; length, type: integer, examples: 24; thirty; 41}
  props: {descriptions: Number of support stands to hire; stands, choices: 2; 3; 4; 5; 6; 7; 8}
  pressure_wash: {descriptions: Whether the hull is to be washed; hull wash, choices: True; False}
conversations:
  - |
    U: Morning, this is [Alan Petrie](owner_name). [Gwen Lloyd](skipper_name) is bringing [Annie Rose](boat_name) round for me on [the 9th](lift_date), as I'm stuck in Leeds until the 14th.
  - |
    U: [Josephine](boat_name) belongs to [Harriet Cole](owner_name), I just sail her. I'm [Dev Anand](skipper_name) and I'll be the one motoring in.
    A: Thank you, [Dev Anand](skipper_name). What sort of boat is [Josephine](boat_name), and how long is she?
    U: She's a [Moody 31](model_name), though with the davits she measures [33](length_ft) feet.
  - |
    A: Welcome to the yard. Could I start with what the boat is called?
    U: [Charlotte](boat_name)
    A: That's a lovely name. And who is her registered owner?
    U: [Sydney Marsh](owner_name)
    A: Thank you. Who will be at the helm when she comes in?
    U: [Ocean Reilly](skipper_name)
  - |
    U: I'd want her back in the water by [20 March](launch_date), so could you have her out on [6 February](lift_date)? It's a [Hunter Horizon](model_name), and [five](props=5) stands did it last time so the same again please.
  - |
    U: can you haul my [28](length_ft) foot [catalina](model_name) [next tuesday](lift_date) and splash it again [the friday after](launch_date), no need to wash it i'll do that myself {pressure_wash=False}
    A: Certainly, out [next tuesday](lift_date) and in [the friday after](launch_date). Whose name should I put on the job?
    U: put my wife down as she's the one on the title, [Lorna Diaz](owner_name), but it'll be me [Ray Diaz](skipper_name) driving it over
  - |
    U: We had you lift Puffin last winter but we've sold her. The new one is [Martha Gray](boat_name), and [Tom Gray](skipper_name) will deliver her.
    A: Congratulations on the new boat. Shall I list [Tom Gray](owner_name) as the owner as well?
    U: No, he's only my nephew, she's mine. The name is [Edith Gray](owner_name), and do blast the weed off her please. {pressure_wash=True}
  - |
    U: Hello, I have [Bright Star](boat_name) coming out on [the 4th](lift_date) and going back in on [the 18th](launch_date), with [Niall](skipper_name) steering.
    A: Yes, I have [Bright Star](boat_name) here with [Niall](skipper_name) at the helm. Has something changed?
    U: Niall has done his back in so [Orla](skipper_name) is standing in, and leave the relaunch open until we've seen the keel. {launch_date=}
  - |
    A: How many support stands would you like to hire for the winter?
    U: [6](props=6)
    A: That's fine. And what is her overall length in feet?
    U: [26](length_ft), or so the surveyor told us when we bought her in 2019
  - |
    U: Hello, I'm ringing about getting our boat out before the gales arrive in November.
    A: Of course. What make is she, please?
    U: [Nicholson](model_name)
    A: Thank you. And the surname of her owner?
    U: [Fairlie](owner_name)
    A: Good. What is she called, so we can find her on the moorings?
    U: [Tuesday](boat_name), which I know confuses everybody, and we'd like her out on [Thursday](lift_date).
---
service: village_piano_lessons
description: Arrange piano lessons for a child
slots:
  parent_name: {descriptions: Parent or guardian making the booking; parent, kind: person, examples: Helen Brook; Mr Osei; ana lima}
  pupil_name: {descriptions: Child who will have the lessons; pupil, kind: person, examples: Alfie; Mei Lin; Zara Khan}
  teacher_name: {descriptions: Teacher asked for; tutor, kind: person, examples: Miss Howe; Viktor; Mrs Bell}
  school_name: {descriptions: School that the child attends; school, examples: St Anne's; Oakfield Primary; King Edward's; Hillcrest; Lincoln Elementary; Park Road Juniors}
  pupil_age: {descriptions: Age of the child; age, kind: age, examples: 7; nine; 12}
  lesson_count: {descriptions: How many lessons to book; lessons in the block, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  first_day: {descriptions: Date of the first lesson; start date, type: date, examples: Monday; 8 January; next Saturday}
  lesson_time: {descriptions: Time the lesson starts; time, type: time, examples: 4pm; half past five; '16:15'}
  piece_name: {descriptions: Piece the child wants to learn; music to work on, examples: Clair de Lune; Let It Go; Minuet in G; The Entertainer; Imagine; Moonlight Sonata}
conversations:
  - |
    A: I'd be glad to set that up. Who are the lessons for?
    U: [Sunday](pupil_name)
    A: Thank you. And when would you like the first one to be?
    U: [Monday](first_day)
    A: Lovely. How old is your child at the moment?
    U: [6](pupil_age)
    A: And how many lessons shall I book to begin with?
    U: [4](lesson_count=4)
  - |
    U: Would [Mr Tanaka](teacher_name) have room to take on [Isla](pupil_name)? She's [eight](pupil_age) and desperate to play [Für Elise](piece_name). I'm her dad, [Greg Munro](parent_name).
  - |
    U: hi its [Bisi Ade](parent_name), my boy [Tobi](pupil_name) gets out of [Thomas More](school_name) at 3.15 so [4 o'clock](lesson_time) would suit us
    A: Thank you, I've noted [4 o'clock](lesson_time) for [Tobi](pupil_name). Is there a teacher you'd prefer?
    U: his sister Kemi had Mrs Platt and didnt get on with her so id rather he went to [Daniel](teacher_name)
  - |
    U: I'd like [six](lesson_count=6) lessons for my [five](pupil_age) year old, [April](pupil_name), beginning on [the first Tuesday in May](first_day) if you can manage it.
  - |
    U: [Noor](pupil_name) heard [Eleanor Rigby](piece_name) in the car and now she wants [Eleanor Shaw](teacher_name) to show her how it goes.
    A: What a good choice. [Eleanor Shaw](teacher_name) is free at [4.30](lesson_time) or [6.15](lesson_time) on [Wednesday](first_day).
    U: The earlier one that day is perfect, since she has Brownies at seven. {lesson_time=4.30} {first_day=Wednesday}
  - |
    U: Please book [Morgan](pupil_name) in with [Taylor](teacher_name) for [three](lesson_count=3) lessons, we were recommended by Jean at the post office.
    A: Of course, that's [three](lesson_count=3) lessons for [Morgan](pupil_name), taught by [Taylor](teacher_name). May I have your name?
    U: It's [Chris Vale](parent_name). Actually we don't mind who teaches him, so long as he starts soon. {teacher_name=dontcare}
  - |
    U: My neighbour Sue's girl does Thursdays with you, and now [Paris](pupil_name) wants a go too. She's at [Florence Nightingale Academy](school_name) and has just turned [ten](pupil_age).
  - |
    U: My twins both swim on Fridays, but only [Hunter](pupil_name) is interested in the piano.
    A: That's no problem. Who would he like to learn with?
    U: [Joy](teacher_name)
    A: She has a few spaces. How many lessons would you like to book?
    U: [8](lesson_count=8)
    A: And how old is he, so she can choose the right book?
    U: [7](pupil_age), although he'll tell you he's nearly eight
  - |
    U: [Mrs Abara](teacher_name) taught me twenty years ago and I'd love [Chidi](pupil_name) to have her too, say [two](lesson_count=2) lessons to see how he likes it.
---
service: farm_gate_feed_order
description: Order animal feed from a country store
slots:
  product_name: {descriptions: The feed being ordered; product, examples: layers pellets; sugar beet; mixed corn; Happy Hoof; ewe nuts; chick crumb}
  bag_count: {descriptions: Number of bags; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  bag_size: {descriptions: Size of each bag; size, choices: small; medium; large}
  customer_name: {descriptions: Person placing the order; customer, kind: person, examples: Bill Tovey; Mrs Rees; kate}
  farm_name: {descriptions: Farm or yard the order goes to; holding, examples: Home Farm; Long Acre; Willow Stables; Ty Gwyn; Upper Barton; Fox Hollow}
  receiver_name: {descriptions: Person who will be there to take it in; who signs for it, kind: person, examples: Jess; Old Ted; Marek Nowak}
  delivery_day: {descriptions: Day of delivery; when it goes out, type: date, examples: Friday; tomorrow; 2 June}
  extras: {descriptions: Non-feed items to add; sundries, examples: a salt lick; baler twine; two buckets; fly spray; a scoop; grit and straw}
  phone: {descriptions: Contact number; phone, kind: phone, examples: 07700 900341; 01632 960118; 555-0142}
conversations:
  - |
    U: Can I get [three](bag_count=3) [large](bag_size) [rolled barley](product_name) out to [Hill Top](farm_name) [tomorrow](delivery_day)? We've got 14 ewes in and they're eating us alive.
  - |
    U: [2](bag_count=2) [small](bag_size) [Alfa-A](product_name) please and chuck in [a hoof pick](extras), its for [Megan Pryce](customer_name)
    A: Certainly, [2](bag_count=2) [small](bag_size) bags of [Alfa-A](product_name). Will you be there to take it in?
    U: no im at work till 6, [Carys](receiver_name) will be on the yard though as Huw is off that week
  - |
    U: Leave it with [Stan](receiver_name) at [Martin's Croft](farm_name) and bill it to me, [Joyce Martin](customer_name). It's just [one](bag_count=1) [big](bag_size=large) [goat mix](product_name) this time.
  - |
    A: Good morning, this is the feed store. Whose order is this?
    U: [Heather Field](customer_name)
    A: Thank you. And which farm are we delivering to?
    U: [Rose Bank](farm_name)
    A: Got it. Who should the driver ask for when he arrives?
    U: [Friday](receiver_name), he's our stockman and you'll find him in the top shed
  - |
    U: I had four medium pig nuts last month, but they've gone off them, so make it [five](bag_count=5) [medium](bag_size) [sow rolls](product_name) on [Thursday](delivery_day).
    A: No problem, that's [five](bag_count=5) bags of [sow rolls](product_name). Would you like [a mineral block](extras) with that?
    U: Go on then, and ring [07700 900782](phone) when you're close because the gate's chained. {extras=a mineral block}
  - |
    U: we need [eight](bag_count=8) [little](bag_size=small) [duck grower](product_name) sacks, the large ones are too heavy for mum now she's 81
    A: Understood, [eight](bag_count=8) [small](bag_size) bags of [duck grower](product_name). Which day would suit you?
    U: any day is fine, someone's always in. sorry make it [six](bag_count=6), i've just found two in the shed {delivery_day=dontcare}
  - |
    U: Along with [some electric fence tape](extras) I'm after [a couple](bag_count=2) of [large](bag_size) [Speedi-Beet](product_name), and [Anil Rao](customer_name) is the name on the account.
  - |
    U: Afternoon, could you put me down for [seven](bag_count=7) [large](bag_size) [wild bird seed](product_name) and [a pair of gloves](extras)?
    A: Certainly. What name is the account in, please?
    U: [Wells](customer_name)
    A: Thank you. And what is the place called that we're bringing it to?
    U: [Kingsley](farm_name)
    A: I know it. Will you be there yourself to take it in?
    U: Yes that'll be me, I'm lambing so I won't be going anywhere. {receiver_name=Wells}
---
service: two_men_small_moves
description: Book a van and crew for a small house move
slots:
  from_address: {descriptions: Where the things are loaded; pickup address, kind: address, examples: 4 Mill Lane; 88 King Street; Flat 2 Ash Court}
  to_address: {descriptions: Where the things are unloaded; destination, kind: address, examples: 19 Orchard Way; 7 Quay Road; 310 Pine Ave}
  customer_name: {descriptions: Person booking and paying; customer, kind: person, examples: Lucy Tran; Mr Doyle; sam okoro}
  keyholder_name: {descriptions: Person who lets the crew in at the destination; keyholder, kind: person, examples: Pat; Irene Moss; Jamal}
  move_date: {descriptions: Day of the move; date, type: date, examples: Saturday; 30 June; the 1st}
  load_time: {descriptions: Time the crew starts loading; start, type: time, examples: 8am; half nine; noon}
  finish_time: {descriptions: Time by which the job must be done; deadline, type: time, examples: 3pm; five; '17:30'}
  crew_size: {descriptions: Number of movers; crew, choices: 1; 2; 3; 4}
  floor_number: {descriptions: Floor of the new home; destination floor, type: integer, examples: 1; 5; 12}
  largest_item: {descriptions: Bulkiest thing to be moved; biggest item, examples: corner sofa; upright piano; wardrobe; American fridge; pool table; king size bed}
conversations:
  - |
    U: Everything's going to [22 Larch Close](to_address) and you'll find it all boxed up at [5 Station Parade](from_address). The only awkward thing is the [Welsh dresser](largest_item).
  - |
    U: We have to be finished by [2pm](finish_time), so could [three](crew_size=3) of your lads turn up at [7.30](load_time) on [the last Friday of the month](move_date)?
    A: Yes, we can start at [7.30](load_time) with [three](crew_size=3) movers. What are the two addresses?
    U: I've just bought [14 Beacon Hill](to_address), after nine years of renting [60a Cross Street](from_address).
  - |
    A: How many movers do you think you will need on the day?
    U: [2](crew_size=2)
    A: Fine. And which floor is the new flat on?
    U: [4](floor_number)
    A: Thank you. What time should the crew start loading?
    U: [9](load_time)
  - |
    U: [Mrs Kowal](keyholder_name) will open up for you at [3 Abbey Mews](to_address), because I'll still be cleaning [91 Dover Road](from_address). My name's [Ben Achebe](customer_name) by the way.
  - |
    U: hiya need a [treadmill](largest_item) and some bags taken from [8 Elm Row](from_address) to [41 Canal Side](to_address) on [sunday](move_date)
    A: Happy to help. So we load at [8 Elm Row](from_address) and unload at [41 Canal Side](to_address)?
    U: oh god no i typed them the wrong way round, swap those over please {from_address=41 Canal Side} {to_address=8 Elm Row}
  - |
    U: This is [Fiona Watt](customer_name). My father is leaving [The Old Forge, Kelso](from_address) for [6 Priory Gardens](to_address), and the warden there, [Mr Baines](keyholder_name), has the key.
    A: Thank you. I could send a crew on [12 May](move_date) at [10am](load_time), if that would suit.
    U: The day is right, but he isn't dressed by ten, so let's say [11.30](load_time). {move_date=12 May}
  - |
    U: Do you go as far as Bristol? My brother might need you in August. For me it's only a [sofa bed](largest_item) up to floor [3](floor_number), and [one](crew_size=1) man will do.
  - |
    U: I'm after a quote for shifting a [chest freezer](largest_item) and about twenty boxes on [Wednesday](move_date).
    A: No problem. Where will everything be ending up?
    U: [16 York Road](to_address)
    A: Thank you. And where is it all at the moment?
    U: [61 York Street](from_address)
    A: Got it. Who will open the door for us at the other end?
    U: [Sol](keyholder_name) will, he's my new flatmate, and I'm [Kirsty Bain](customer_name).
---
service: corner_florist_bouquets
description: Send a bouquet from a local florist
slots:
  bouquet_name: {descriptions: The flowers or named bouquet; what is sent, examples: Spring Meadow; red roses; Sweet Caroline; peonies; sunflowers; Winter White}
  bouquet_size: {descriptions: Size of the bouquet; size, choices: petite; standard; deluxe}
  bouquet_count: {descriptions: How many bouquets; quantity, choices: 1; 2; 3; 4; 5}
  sender_name: {descriptions: Who the flowers are from; sender, kind: person, examples: Mark Ellis; Auntie Jo; wen}
  recipient_name: {descriptions: Who the flowers are for; recipient, kind: person, examples: Nora Quinn; Mrs Shah; Lily}
  delivery_address: {descriptions: Where the flowers go; deliver to, kind: address, examples: 2 Vine Street; 70 Park Ave; 15 Glebe Road}
  billing_address: {descriptions: Address of the payment card; billing, kind: address, examples: 9 North End; 120 Bay St; 33 Holly Drive}
  delivery_date: {descriptions: Day the flowers arrive; date, type: date, examples: Friday; 14 Feb; tomorrow}
  add_on: {descriptions: Gift to go with the flowers; extra, examples: chocolates; a balloon; glass vase; teddy bear; prosecco; scented candle}
conversations:
  - |
    U: I'd like [two](bouquet_count=2) [deluxe](bouquet_size) [Ruby Tuesday](bouquet_name) delivered on [Wednesday](delivery_date) to [Violet Amis](recipient_name), she's 90 on the Thursday.
  - |
    A: Who are the flowers going to, if I may ask?
    U: [Daisy](recipient_name)
    A: And which flowers would you like us to send her?
    U: [iris](bouquet_name)
    A: A lovely choice. Who shall I say they are from?
    U: [Austin](sender_name)
  - |
    U: My card's registered at [18 Fell View](billing_address) but for heaven's sake don't send them there, she works at [200 Deansgate](delivery_address).
    A: Understood, they will go to [200 Deansgate](delivery_address). Could I have both your names?
    U: [Amara Singh](recipient_name) should get them, with love from [Joel](sender_name), and pop some [truffles](add_on) in as well.
  - |
    U: [Peter Lund](sender_name) has asked me to order [one](bouquet_count=1) [standard](bouquet_size) [white lilies](bouquet_name) for [Dr Meyer](recipient_name). I'm only his assistant Carol, so leave me off the card.
  - |
    U: could u do [3](bouquet_count=3) [small](bouquet_size=petite) [tulip](bouquet_name) bunches to [12 Harbour Walk](delivery_address) for [saturday](delivery_date) morning
    A: Yes, [3](bouquet_count=3) [petite](bouquet_size) bunches for [saturday](delivery_date). What is the billing address for your card?
    U: same place, theyre just for my own kitchen before the in laws come {billing_address=12 Harbour Walk}
  - |
    U: Last year Jade sent me some, so this year it's [Jade Wu](recipient_name)'s turn to get them from me, [Holly Birch](sender_name). [Freesias](bouquet_name) with [a card and ribbon](add_on), please.
    A: How kind. Would you like the [deluxe](bouquet_size) size for ten pounds more?
    U: Not the deluxe, the [regular](bouquet_size=standard) one is plenty, and forget the extras after all. {add_on=}
  - |
    U: Please bill [7 Rue Court](billing_address) and have [a](bouquet_count=1) [petite](bouquet_size) [Autumn Glow](bouquet_name) waiting at [52 Moor Lane](delivery_address) when [Autumn](recipient_name) gets home on [the 21st](delivery_date).
  - |
    U: These are to [Mr Abbott](recipient_name) from [Year 6](sender_name), he's retiring and we've collected forty pounds between us.
    A: What a kind thought. Which flowers would you like for him?
    U: We thought [one](bouquet_count=1) [deluxe](bouquet_size) [Cottage Garden](bouquet_name), and [a bottle of port](add_on) to go with it.
    A: He'll be delighted. When should we deliver them?
    U: [19 July](delivery_date), which is the last day of term.
---
service: mower_workshop_intake
description: Book a garden machine in for repair
slots:
  customer_name: {descriptions: Owner of the machine; customer, kind: person, examples: Ian Frost; Mrs Patel; doug}
  model_name: {descriptions: Make and model of the machine; model, examples: Honda Izy; Stihl MS 180; Flymo; Mountfield SP46; Toro Recycler; Bosch Rotak}
  mechanic_name: {descriptions: Mechanic asked for; who does the job, kind: person, examples: Kev; Luis; Big Andy}
  fault: {descriptions: What is wrong with it; symptom, examples: won't start; smoking; leaking oil; cutting out; blunt blade; pull cord snapped}
  drop_off_day: {descriptions: Day the machine is brought in; in date, type: date, examples: Monday; 4 April; today}
  collect_day: {descriptions: Day the machine is picked up; out date, type: date, examples: Friday; the 19th; next week}
  serial_number: {descriptions: Serial number on the machine; serial, kind: code, examples: GX44102; 7781-B; SN90331}
  warranty_number: {descriptions: Number of the warranty; cover reference, kind: code, examples: W-2291; 550183; EXT77A}
  spend_limit: {descriptions: Most the customer will pay; ceiling, type: amount, examples: £80; $150; sixty quid}
conversations:
  - |
    U: [John Deere X350](model_name) is [surging](fault) again, and I'd like [Walt](mechanic_name) to look at it. This is [John Dearing](customer_name) out on Route 9.
  - |
    U: I need it back for [Saturday](collect_day), so if I run the [Hayter Harrier](model_name) over on [Tuesday](drop_off_day) is that enough time? It's been [rattling](fault) since Sunday.
    A: That should be fine. Do you have the serial number and the warranty details?
    U: It's covered under [HW-30418](warranty_number), and the plate on the deck is stamped [413902276](serial_number).
  - |
    A: Could you read me the number on your warranty card, please?
    U: [88214](warranty_number)
    A: Thank you. And the one on the sticker under the engine?
    U: [88640](serial_number)
    A: Got that. Which machine is it that we're looking at?
    U: [Murray](model_name)
    A: And finally, whose name shall I put on the ticket?
    U: [Webb](customer_name)
  - |
    U: paid 400 for this [husqvarna 135](model_name) two years ago and now the [chain keeps slipping](fault), dont go over [£90](spend_limit) fixing it or ill just buy another
  - |
    U: [Shaun](mechanic_name) told my husband Derek to bring the [Atco](model_name) in [tomorrow](drop_off_day) and he'd do it himself. It's mine though, so put [Maureen Tilley](customer_name).
    A: Of course, Mrs Tilley. It could be ready on [Thursday](collect_day) or on [the following Monday](collect_day).
    U: We're at the caravan until the weekend, so the second of those would be best. {collect_day=the following Monday}
  - |
    U: Hello, machine [ZT5-0092](serial_number) on policy [PL6631](warranty_number) is [losing power uphill](fault), and I would fetch it [the 16th](collect_day) having left it [the 11th](drop_off_day).
    A: Thank you, that is all noted. Is there a limit to what you'd like to spend?
    U: I don't know yet, I must ask my wife. Which serial did I give you just now? {?serial_number}
  - |
    U: Is Gary still with you? If he's retired then [Priya](mechanic_name) can have it. It's a [Ryobi strimmer](model_name) that's [overheating](fault) after ten minutes.
  - |
    U: Good morning, my old [Qualcast](model_name) is [backfiring](fault) and it's frightening the life out of the dog.
    A: We can look at that. When would you need to have it back?
    U: [the 22nd](collect_day)
    A: That's possible. And when can you get it to us?
    U: [the 12th](drop_off_day)
    A: Thank you. Is there anybody you would like to work on it?
    U: [Frank](mechanic_name), if he's about, tell him it's for [Lionel Shaw](customer_name).
---
service: high_street_minicab
description: Book a local minicab
slots:
  booker_name: {descriptions: Person making the booking; caller, kind: person, examples: Tina Holt; Mr Iqbal; rob}
  passenger_name: {descriptions: Person who is travelling; passenger, kind: person, examples: Edna Price; Luca; Dr Amin}
  driver_name: {descriptions: Driver asked for; preferred driver, kind: person, examples: Mo; Terry; Agnieszka}
  pickup_place: {descriptions: Where the ride starts; from, kind: address, examples: 3 Church Walk; the station; 45 High Street}
  drop_place: {descriptions: Where the ride ends; to, kind: address, examples: the infirmary; 10 Lime Grove; Terminal 2}
  ride_date: {descriptions: Day of the ride; date, type: date, examples: tonight; Friday; 5 July}
  out_time: {descriptions: Time of the outward pickup; pickup time, type: time, examples: 7pm; ten past eight; '06:45'}
  return_time: {descriptions: Time of the ride back; return, type: time, examples: midnight; 4.30; 11pm}
  seats: {descriptions: Number of people riding; passengers, choices: 1; 2; 3; 4; 5; 6}
  cases: {descriptions: Number of suitcases; luggage, choices: 1; 2; 3; 4; 5; 6}
conversations:
  - |
    U: Could [Imran](driver_name) take [Olive Hart](passenger_name) to [the health centre](drop_place) on [Monday](ride_date)? She's at [9 Almshouse Row](pickup_place), and this is her son [Keith](booker_name).
  - |
    U: we'll want fetching home at [11.45](return_time) and taking there at [7](out_time), the show itself starts at 7.30 and there's [four](seats=4) of us
    A: Certainly, out at [7](out_time) and back at [11.45](return_time). Where are you travelling between?
    U: [the Playhouse](drop_place) is where we're headed and we'll all be waiting at [27 Tanner Street](pickup_place)
  - |
    A: How many suitcases will you be bringing with you?
    U: [4](cases=4)
    A: That's no problem. And how many people are travelling?
    U: [2](seats=2)
    A: Thank you. What time would you like the car to come?
    U: [5](out_time), I'm afraid, because the flight leaves at ten past eight
  - |
    U: [Three](cases=3) big bags and [just me](seats=1), going to [Victoria](drop_place) from [the Albert Hotel](pickup_place) [tomorrow](ride_date) at [noon](out_time).
  - |
    U: It's [Sandra](booker_name) on reception here, I have a [Mr London](passenger_name) who needs to get to [Chester](drop_place) at [quarter to three](out_time).
    A: Thanks, [Sandra](booker_name). I have [Dean](driver_name) or [Yusuf](driver_name) free then. Does he have a preference?
    U: He's never met either of them so it really makes no difference who comes. {driver_name=dontcare}
  - |
    U: I'm [Leah Stone](booker_name) and the cab is for myself, from [the library](pickup_place) at [2pm](out_time) and back again at [6pm](return_time). {passenger_name=Leah Stone}
    A: That's booked for [2pm](out_time), with the return at [6pm](return_time). Is there anything else?
    U: Scrap the ride back actually, Jamie has just texted that he can run me home. {return_time=}
  - |
    U: Anyone but Clive please, [Bernie](driver_name) if she's on, to collect [Kit](passenger_name) outside [Greenway School](pickup_place) and bring him to [4 Pound Lane](drop_place).
  - |
    U: I'd like to sort out a car for [Friday](ride_date), it's for a guest of ours rather than for me.
    A: Certainly. Who will the driver be picking up?
    U: [Devon](passenger_name)
    A: Thank you. And where are they going?
    U: [Lincoln](drop_place)
    A: Very good. Could I take your own name for the booking?
    U: [Preston](booker_name), and the car should come to [the Swan Inn](pickup_place), round the back.
---
service: bakehouse_party_trays
description: Order trays of baked goods for collection
slots:
  item_name: {descriptions: The bake being ordered; item, examples: brownies; sausage rolls; lemon drizzle; baklava; cheese scones; Eccles cakes}
  tray_count: {descriptions: Number of trays; quantity, choices: 1; 2; 3; 4; 5; 6}
  tray_size: {descriptions: Size of tray; size, choices: small; medium; large}
  topping: {descriptions: Topping or finish; decoration, examples: sprinkles; icing sugar; sesame seeds; salted caramel; flaked almonds; pink icing}
  order_name: {descriptions: Person placing the order; customer, kind: person, examples: Gail Ross; Mr Chen; tariq}
  collector_name: {descriptions: Person who will pick the order up; collector, kind: person, examples: Ollie; Ruth Kane; Sunil}
  icing_name: {descriptions: Name to be piped on top; who is being celebrated, kind: first_name, examples: Ava; Grandad; Mateo}
  pickup_date: {descriptions: Day of collection; pickup day, type: date, examples: Saturday; 9 March; tomorrow}
  pickup_time: {descriptions: Time of collection; pickup time, type: time, examples: 9am; half ten; 2.15}
conversations:
  - |
    U: Could I have [two](tray_count=2) [large](tray_size) [rocky road](item_name) with [white chocolate drizzle](topping) for [Friday](pickup_date)? There'll be about 30 kids on the Saturday.
  - |
    U: [Marcus](collector_name) will come for it at [ten](pickup_time), it needs to say [Freya](icing_name) on top, and I'm [Jill Oduya](order_name), the one who's paying.
    A: Thank you, we'll pipe [Freya](icing_name) on it. And what are we baking for her?
    U: Just [one](tray_count=1) [medium](tray_size) [Victoria sponge](item_name), she's only turning 3 and won't eat much of it.
  - |
    A: What would you like piped on top of the tray?
    U: [June](icing_name)
    A: Lovely. And which day will it be picked up?
    U: [July 2](pickup_date)
    A: Noted. Who should we expect to come in for it?
    U: [Dallas](collector_name)
  - |
    U: [4](tray_count=4) [small](tray_size) [millionaire's shortbread](item_name) for the office pls, under [Niamh Burke](order_name) but [Aoife](collector_name) is grabbing them on her way in at [8.15](pickup_time)
  - |
    U: We're saying goodbye to [Hassan](icing_name) after 22 years, so please write his name across [three](tray_count=3) [big](tray_size=large) [carrot cake](item_name) trays.
    A: We'd be delighted. They usually come with [walnuts](topping) on top, would that be all right?
    U: No walnuts, Brenda's allergic. Use [orange zest](topping) instead, and I'll be in for them [a week on Tuesday](pickup_date).
  - |
    U: hi this is [Owen Tate](order_name), can i get [five](tray_count=5) [medium](tray_size) [cinnamon buns](item_name), no wait [apple turnovers](item_name), for [sunday](pickup_date)
    A: Of course, [five](tray_count=5) trays of [apple turnovers](item_name). Who will be collecting them?
    U: ill come myself straight after church, so around [12.30](pickup_time) {collector_name=Owen Tate}
  - |
    U: Are your large trays gluten free at all? Never mind, I'll take [six](tray_count=6) [small](tray_size) [madeleines](item_name) and [Madeleine Fox](collector_name) will fetch them.
  - |
    U: My niece wants [blondies](item_name) for her party instead of a proper cake, can you do that?
    A: We certainly can. What time would you like to collect them?
    U: [3](pickup_time)
    A: That's fine. And how many trays will you need?
    U: [2](tray_count=2)
    A: Lovely. Would you like anything on top of them?
    U: [Raspberries](topping) please, and write [Cherry](icing_name) on them because that's her name.
  - |
    U: [Dom](collector_name) can swing by at [four](pickup_time) for the [four](tray_count=4) [medium](tray_size) [Bakewell slices](item_name) that [Mrs Aldous](order_name) wants for the bowls club.
  - |
    U: Put [Enzo](icing_name) on it, not Renzo like last year, and [Gina](collector_name) will be round for it on [Monday](pickup_date).
---
services: corner_florist_bouquets; bakehouse_party_trays
conversations:
  - |
    U: This is [Ravi Menon](corner_florist_bouquets.sender_name), I'd like [one](corner_florist_bouquets.bouquet_count=1) [deluxe](corner_florist_bouquets.bouquet_size) [gerberas](corner_florist_bouquets.bouquet_name) sent to [Anjali](corner_florist_bouquets.recipient_name) on [the 17th](corner_florist_bouquets.delivery_date).
    A: That's arranged for [the 17th](corner_florist_bouquets.delivery_date). Is there anything else I can do for you?
    U: Yes, [a](bakehouse_party_trays.tray_count=1) [small](bakehouse_party_trays.tray_size) [red velvet](bakehouse_party_trays.item_name) tray to pick up the same day, with her name piped on it. {bakehouse_party_trays.pickup_date=the 17th} {bakehouse_party_trays.icing_name=Anjali} {bakehouse_party_trays.order_name=Ravi Menon}
  - |
    U: I need [two](bakehouse_party_trays.tray_count=2) [large](bakehouse_party_trays.tray_size) [flapjacks](bakehouse_party_trays.item_name) on [Thursday](bakehouse_party_trays.pickup_date), and [Bev Cotton](bakehouse_party_trays.collector_name) has kindly offered to fetch them.
    A: Those will be ready for [Bev Cotton](bakehouse_party_trays.collector_name) on [Thursday](bakehouse_party_trays.pickup_date).
    U: I ought to thank her really, so send her some [sweet peas](corner_florist_bouquets.bouquet_name) on [Saturday](corner_florist_bouquets.delivery_date). {corner_florist_bouquets.recipient_name=Bev Cotton}
---
services: village_piano_lessons; high_street_minicab
conversations:
  - |
    U: I'm [Dana Weiss](village_piano_lessons.parent_name) and I'd like [Eli](village_piano_lessons.pupil_name) to start with [Miss Ford](village_piano_lessons.teacher_name) on [9 September](village_piano_lessons.first_day) at [4.15](village_piano_lessons.lesson_time).
    A: That's in the diary. Which school does [Eli](village_piano_lessons.pupil_name) go to?
    U: [St Jude's](village_piano_lessons.school_name)
    A: Thank you, he's all booked in. Can I help with anything else?
    U: He'll need a cab from school that day, at about [3.50](high_street_minicab.out_time), since I can't get away. {high_street_minicab.passenger_name=Eli} {high_street_minicab.pickup_place=St Jude's} {high_street_minicab.ride_date=9 September} {high_street_minicab.booker_name=Dana Weiss}
  - |
    U: Can [Phil](high_street_minicab.driver_name) drive [Georgia](high_street_minicab.passenger_name) to [the music rooms](high_street_minicab.drop_place) on [Saturday](high_street_minicab.ride_date), and can [Anton](village_piano_lessons.teacher_name) give her a lesson when she gets there? {village_piano_lessons.pupil_name=Georgia} {village_piano_lessons.first_day=Saturday}
    A: Both should be possible. What time would you like the lesson to begin?
    U: [11](village_piano_lessons.lesson_time)
---
services: two_men_small_moves; high_street_minicab
conversations:
  - |
    U: [Grace Obi](two_men_small_moves.customer_name) here, I'm moving into [2 Weir Cottages](two_men_small_moves.to_address) on [3 August](two_men_small_moves.move_date), out of [77 Albion Street](two_men_small_moves.from_address).
    A: The van is booked for [3 August](two_men_small_moves.move_date). I'm afraid we can't carry passengers in it.
    U: Then get me a taxi from the old place to the new one that day at [1pm](high_street_minicab.out_time). {high_street_minicab.pickup_place=77 Albion Street} {high_street_minicab.drop_place=2 Weir Cottages} {high_street_minicab.ride_date=3 August} {high_street_minicab.booker_name=Grace Obi} {high_street_minicab.passenger_name=Grace Obi}
    A: Certainly. How many of you will be riding in the taxi?
    U: [3](high_street_minicab.seats=3), and while I think of it I'll want [2](two_men_small_moves.crew_size=2) men on the van.
---
services: mower_workshop_intake; farm_gate_feed_order
conversations:
  - |
    U: It's [Arthur Penn](mower_workshop_intake.customer_name), my [Kubota](mower_workshop_intake.model_name) is [dripping diesel](mower_workshop_intake.fault) so I'll trailer it in [Monday](mower_workshop_intake.drop_off_day) and have it back [Friday](mower_workshop_intake.collect_day).
    A: That's fine, we'll see you on [Monday](mower_workshop_intake.drop_off_day). Do you need anything from the store?
    U: Send [four](farm_gate_feed_order.bag_count=4) [large](farm_gate_feed_order.bag_size) [calf pencils](farm_gate_feed_order.product_name) up to [Crag End](farm_gate_feed_order.farm_name) on the day I get the mower back. {farm_gate_feed_order.delivery_day=Friday} {farm_gate_feed_order.customer_name=Arthur Penn}
    A: Will do. Who will be there to sign for the feed?
    U: [Wynn](farm_gate_feed_order.receiver_name)
