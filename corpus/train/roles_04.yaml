service: paws_parlour_groom
description: Book a dog in to be groomed
slots:
  owner_name: {descriptions: Person who owns the dog; owner, kind: person, examples: Jan Pryor; Mr Sandhu; eve}
  dog_name: {descriptions: What the dog is called; dog, examples: Bruno; Molly; Sir Humphrey; Pickle; Frank; Nala}
  groomer_name: {descriptions: Groomer asked for; stylist, kind: person, examples: Shelley; Tom; Agata}
  breed_name: {descriptions: Breed of the dog; breed, examples: cockapoo; Westie; Jack Russell; Newfoundland; shih tzu; collie cross}
  treatment: {descriptions: Main grooming job; service, examples: full clip; bath and dry; hand strip; puppy trim; de-shed; teddy cut}
  dog_age: {descriptions: Age of the dog; age, kind: age, examples: 2; nine; 7 months}
  weight_kg: {descriptions: Weight of the dog in kilos; weight, type: decimal, examples: 8; 23.5; twelve}
  bring_time: {descriptions: Time the dog is brought in; drop-off, type: time, examples: 9am; half ten; 1.15}
  fetch_time: {descriptions: Time the dog is picked up; collection, type: time, examples: noon; 3pm; quarter to five}
  groom_day: {descriptions: Day of the appointment; date, type: date, examples: Friday; 8 April; tomorrow}
conversations:
  - |
    U: Hello, it's [Jack Rushton](owner_name). Could [Bev](groomer_name) give [Russell](dog_name) a [summer clip](treatment) on [Tuesday](groom_day)? He's the [Airedale](breed_name).
    A: She'd be happy to. Could you remind me of his age and his weight?
    U: He tips the scales at [24](weight_kg) these days and he'll be seven in June, so [six](dog_age).
  - |
    A: Welcome to the parlour. Who will we be grooming?
    U: [Susan](dog_name)
    A: Thank you. And what is your own name, please?
    U: [Rex](owner_name)
    A: Nice to meet you. How much does she weigh, in kilos?
    U: [9](weight_kg)
    A: And how old is she at the moment?
    U: [11](dog_age), so she needs a little sit down halfway through
  - |
    U: i can get [Coco](dog_name) at [1](fetch_time) on my lunch if i leave her with you at [8.30](bring_time), just a [wash and nails](treatment)
    A: That works well. Would you like [Chloe](groomer_name) to do her again?
    U: yes please she was so gentle with her in january {groomer_name=Chloe}
  - |
    U: [Charlie](groomer_name) usually does [Charles](dog_name), our [King Charles](breed_name), and it's under my wife's name, [Philippa Dean](owner_name).
  - |
    U: We have two dogs but Bonnie's fine, it's [Clyde](dog_name) who has rolled in something and needs a [deep clean](treatment) [today](groom_day).
    A: Oh dear. I can take [Clyde](dog_name) at [11](bring_time) or at [2.30](bring_time), whichever you prefer.
    U: The earlier the better, believe me, and I'll be back for him at [one](fetch_time). {bring_time=11}
    A: That's booked for [11](bring_time). What sort of dog is he?
    U: A [thirty one](weight_kg) kilo [golden retriever](breed_name), although he's mostly brown right now.
  - |
    U: My [4](dog_age) year old [pomeranian](breed_name) [Bear](dog_name) needs a [lion cut](treatment), and I'm [Kayla Wolf](owner_name).
    A: Thank you, Kayla. Is there a groomer that you would like?
    U: We're new in town so whoever is free [Saturday](groom_day) is good with us. {groomer_name=dontcare}
  - |
    U: I'm only the dog walker, but [Mrs Ellery](owner_name) asked me to book [Winston](dog_name) with [Hana](groomer_name) for [the 14th](groom_day).
    A: That's no problem. What would she like done for [Winston](dog_name)?
    U: A [face tidy](treatment), she said, and definitely not the full clip he had last time.
  - |
    U: Expect [Mabel](dog_name) at [ten](bring_time) and me again at [half twelve](fetch_time), once I've been to see my mother Doris.
    A: Lovely, that's [ten](bring_time) until [half twelve](fetch_time) for [Mabel](dog_name).
    U: On second thoughts rub out the collection time, I'll ring when I'm on my way. {fetch_time=}
---
service: bureau_holiday_cash
description: Order foreign currency at an exchange counter
slots:
  sell_currency: {descriptions: Currency the customer hands over; paying in, examples: pounds; US dollars; euros; Swiss francs; rupees; zloty}
  buy_currency: {descriptions: Currency the customer receives; wanted currency, examples: yen; Thai baht; pesos; Turkish lira; rand; dirhams}
  sum: {descriptions: How much is being handed over; amount to change, type: amount, examples: 500; two hundred; 1250}
  customer_name: {descriptions: Person buying the currency; customer, kind: person, examples: Ola Berg; Mr Yeo; trish}
  branch_name: {descriptions: Branch for collection; branch, kind: city, examples: Reading; Bath; Croydon}
  trip_city: {descriptions: City being travelled to; destination, kind: city, examples: Tokyo; Lisbon; Cape Town}
  collect_date: {descriptions: Day the cash is collected; pickup, type: date, examples: Friday; 3 July; tomorrow}
  travel_date: {descriptions: Day the trip begins; departure, type: date, examples: Sunday; 6 July; the 19th}
conversations:
  - |
    U: I need [koruna](buy_currency) for [Prague](trip_city) and I've got [300](sum) in [sterling](sell_currency), which I'd bring in to [Luton](branch_name).
    A: Certainly. When do you travel, and when would you like to collect?
    U: I'm off on [the 12th](travel_date), so I'd better call in on [the 10th](collect_date).
  - |
    A: Which of our branches is the most convenient for you?
    U: [Chester](branch_name)
    A: Thank you. And where are you travelling to?
    U: [Florence](trip_city)
    A: How lovely. What name should the order be in?
    U: [Geneva](customer_name)
    A: And how much would you like to change?
    U: [450](sum), as I took 200 last time and it was gone in two days
  - |
    U: got [180](sum) [canadian dollars](sell_currency) left from my cousins wedding in toronto and want them turned into [euros](buy_currency) by [thursday](collect_date)
  - |
    U: Could you give me [dollars](buy_currency) for my [kroner](sell_currency)? The name is [Frank Sterling](customer_name) and I leave for [Denver](trip_city) on [Monday](travel_date).
    A: Of course, Mr Sterling. You could collect in [York](branch_name) or in [Harrogate](branch_name).
    U: The second is nearer to my office, so I'll go there on [Friday](collect_date). {branch_name=Harrogate}
  - |
    U: Hello, I wish to change [euros](sell_currency) to [pounds](buy_currency), about [800](sum), at your shop in [Dover](branch_name).
    A: So you will give us [euros](sell_currency) and take away [pounds](buy_currency), is that right?
    U: Ah no, excuse my English, it is the contrary. I am going home to [Lyon](trip_city). {sell_currency=pounds} {buy_currency=euros}
    A: Thank you, I have corrected that. When would you like to come in?
    U: [Tomorrow](collect_date), because my ferry is [Saturday](travel_date) very early.
  - |
    U: What's the rate on rupees like? My son's in Goa. Anyway it's [dong](buy_currency) I want, for [Hanoi](trip_city), [six hundred](sum) [pounds](sell_currency) worth.
    A: I can order that in for you. Which branch would you like to use?
    U: I drive past all of them for work so it's all the same to me. {branch_name=dontcare}
  - |
    U: We fly to [Perth](trip_city) on [2 December](travel_date), and [Moira Gunn](customer_name), that's me, will pick up the [Aussie dollars](buy_currency) in [Dundee](branch_name).
    A: That's all noted. Which day would you like to come to [Dundee](branch_name)?
    U: [28 November](collect_date)
    A: Thank you. And how much will you be changing?
    U: Say [1000](sum), no, [1200](sum), we're there five weeks after all.
  - |
    U: Out of [ringgit](sell_currency) and into [won](buy_currency) please, ready at [Oxford](branch_name) on [Wednesday](collect_date) for [Dr Lim](customer_name).
---
service: builders_yard_timber_order
description: Order materials from a builders' merchant
slots:
  material: {descriptions: What is being ordered; goods, examples: sharp sand; postcrete; pea gravel; topsoil; ballast; bonding plaster}
  bag_qty: {descriptions: Number of bags; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  bag_size: {descriptions: Size of bag; size, choices: mini; standard; jumbo}
  account_name: {descriptions: Firm that holds the trade account; account, kind: company, examples: Kelly Roofing; J Webb & Son; Apex Builds}
  caller_name: {descriptions: Person phoning in the order; ordered by, kind: person, examples: Baz; Lee Cope; Marius}
  foreman_name: {descriptions: Person who takes delivery on site; site contact, kind: person, examples: Mick; Sandra Poole; Jurek}
  site_address: {descriptions: Where the goods go; site, kind: address, examples: 8 Quarry Lane; Plot 4 Meadow View; 51 Bridge St}
  account_no: {descriptions: Trade account number; account id, kind: code, examples: KR0021; 448170; T-992}
  order_no: {descriptions: Customer's purchase order number; PO, kind: code, examples: PO7731; 2291; JOB-14}
  drop_day: {descriptions: Day of delivery; date, type: date, examples: Monday; tomorrow; 17 May}
conversations:
  - |
    U: Alright, it's [Deano](caller_name) from [Peter Mason](account_name). Can you get [three](bag_qty=3) [jumbo](bag_size) [Type 1](material) over to [Gaz](foreman_name) at [14 Brick Row](site_address)?
    A: No problem at all. Do you have an account number and an order number?
    U: Book it against job [5512](order_no), and we're [30877](account_no) on your system.
  - |
    A: Trade counter here. Who am I speaking to, please?
    U: [Clay](caller_name)
    A: Morning. And what is it that you need today?
    U: [slate](material)
    A: Right. Which firm's account is it going on?
    U: [Stone Brothers](account_name)
    A: And who will be on site to sign for it?
    U: [Sandy](foreman_name), he'll be the one on the digger from about seven
  - |
    U: [8](bag_qty=8) [standard](bag_size) [multi finish](material) to [2 chapel yard](site_address) first thing [weds](drop_day), got 3 plasterers stood about otherwise
  - |
    U: [Irena](foreman_name) has run out up at [Plot 9, Kingsmead](site_address), so she's asked me, [Colin Tubb](caller_name), to order [four](bag_qty=4) [mini](bag_size) [kiln dried sand](material).
    A: We can have those with [Irena](foreman_name) on [Friday](drop_day), if that's soon enough.
    U: It isn't really, she's paving on Thursday. Can you push for [tomorrow](drop_day)?
    A: Yes, [tomorrow](drop_day) can be done. Which account shall I charge?
    U: [Tubb Landscapes](account_name), not the old Tubb and Harris one, that's closed.
  - |
    U: Our PO for this is [LH-204](order_no) and it should go on [A1190](account_no), for [two](bag_qty=2) [jumbo](bag_size) [Cotswold buff](material).
    A: Thank you, I have order [LH-204](order_no) on account [A1190](account_no).
    U: Sorry, the office says that one's been used already, so it's [LH-205](order_no).
  - |
    U: It's [Wojtek](caller_name), I need [six](bag_qty=6) [regular](bag_size=standard) [Blue Circle](material), and I will be on site myself to unload it. {foreman_name=Wojtek}
    A: That's fine. Where is the site, and which day do you want it?
    U: We finished Ash Grove, so now it's [73 Selby Road](site_address), and any day is okay. {drop_day=dontcare}
  - |
    U: How much is your bark? Actually never mind, just send [a](bag_qty=1) [jumbo](bag_size) [screened loam](material) for [Green & Tidy](account_name).
    A: Will do. Should the driver ask for [Phil](foreman_name) as usual?
    U: Phil left us at Easter, so it's [Nat](foreman_name) he wants now.
    A: Thanks for telling me. Have you an order number for it?
    U: [0417](order_no)
  - |
    U: [Five](bag_qty=5) [mini](bag_size) [hydrated lime](material) for [Ruth Archer Restoration](account_name), and this is [Ruth](caller_name) herself for once.
---
service: lens_and_light_portraits
description: Book a portrait sitting with a photographer
slots:
  client_name: {descriptions: Person booking and paying; client, kind: person, examples: Eva Moss; Mr Dlamini; carrie}
  sitter_name: {descriptions: Person being photographed; subject, kind: person, examples: Noah; Granny Pat; Simran Kaur}
  photographer_name: {descriptions: Photographer asked for; photographer, kind: person, examples: Jules; Ben Okri; Marta}
  package_name: {descriptions: Package chosen; package, examples: Little Stars; Graduate; Classic; Headshot Express; Golden Hour; First Year}
  location_name: {descriptions: Where the photos are taken; venue, examples: the studio; Victoria Park; Kew Gardens; our house; the beach; Clare College}
  shoot_date: {descriptions: Day of the sitting; shoot day, type: date, examples: Saturday; 4 October; the 11th}
  viewing_date: {descriptions: Day the pictures are viewed; viewing, type: date, examples: Tuesday; 12 October; the 20th}
  outfits: {descriptions: Number of outfits; costume changes, choices: 1; 2; 3; 4}
  prints: {descriptions: Number of prints; prints, choices: 1; 2; 3; 4; 5; 6; 7; 8}
conversations:
  - |
    U: I'd love [Marianne](photographer_name) to photograph [Albert](sitter_name) in [Alexandra Park](location_name), he's 100 next month. I'm his granddaughter, [Keira Holt](client_name).
    A: What an honour. When would you like the sitting and the viewing?
    U: We could all come and look at them on [the 15th](viewing_date), if they were taken on [the 8th](shoot_date).
  - |
    A: Who will be having their picture taken?
    U: [Savannah](sitter_name)
    A: Lovely. And where would you like the photos taken?
    U: [Hyde Park](location_name)
    A: How many different outfits will she be bringing?
    U: [2](outfits=2)
    A: And how many prints would you like afterwards?
    U: [4](prints=4), so that both sets of grandparents get one and we keep a couple
  - |
    U: [six](prints=6) prints and just the [one](outfits=1) outfit, its the [Cap and Gown](package_name) deal for my son [Tyrese](sitter_name) on [july 18](shoot_date)
  - |
    U: This is [Owen Price](client_name), and I need new pictures of myself for work, so the [Corporate](package_name) package I suppose. {sitter_name=Owen Price}
    A: Certainly. [Hal](photographer_name) works outdoors and [Simone](photographer_name) works in the studio. Who would you like?
    U: I'd rather be indoors, so her please, [next Monday](shoot_date) at [the studio](location_name). {photographer_name=Simone}
  - |
    U: You did Amelia's newborn pictures in 2024, and now we want [Tiny Toes](package_name) for her brother [August](sitter_name) on [3 September](shoot_date).
    A: Congratulations! Would you like to come and view them on [10 September](viewing_date)?
    U: Yes, that's fine, and please ask [Priti](photographer_name) to do it again. {viewing_date=10 September}
    A: I will. Could you remind me of your name?
    U: [Bronwyn Teague](client_name), it might still be under Bronwyn Lewis from before.
  - |
    U: [Mr Achterberg](client_name) is paying for [Lotte](sitter_name) to be photographed at [St Paul's](location_name) with [three](outfits=3) changes of costume.
    A: Thank you. Does he have a particular photographer in mind for [Lotte](sitter_name)?
    U: He says he trusts you and any of them will do. {photographer_name=dontcare}
  - |
    U: We're down for [Family Ties](package_name) on [Sunday](shoot_date), with the viewing on [Thursday](viewing_date) and [five](prints=5) prints.
    A: That's right, [Sunday](shoot_date) for the sitting and [Thursday](viewing_date) for the viewing.
    U: Could you take the viewing out for now? My shifts haven't come through yet. {viewing_date=}
    A: Of course. Is everything else still the same?
    U: Make it [seven](prints=7), two aunties have now put in requests.
  - |
    U: Have [Cameron](photographer_name) meet [Dame Edith](sitter_name) at [the Royal George](location_name), and send the account to [Nigel Platt](client_name), her agent.
---
service: pedal_hire_one_way
description: Hire bicycles for a one-way ride
slots:
  bike_model: {descriptions: Bike wanted; model, examples: Brompton; Trek FX; tandem; Dawes Galaxy; Giant Escape; cargo bike}
  frame_size: {descriptions: Size of frame; frame, choices: small; medium; large}
  bike_count: {descriptions: Number of bikes; quantity, choices: 1; 2; 3; 4; 5; 6}
  hire_days: {descriptions: Number of days; hire length in days, choices: 1; 2; 3; 4; 5; 6; 7}
  start_town: {descriptions: Town where the bikes are picked up; from, kind: city, examples: Whitehaven; Bath; Inverness}
  end_town: {descriptions: Town where the bikes are handed back; to, kind: city, examples: Tynemouth; Bristol; Oban}
  hirer_name: {descriptions: Person hiring; hirer, kind: person, examples: Jens Holm; Ms Okoye; will}
  guide_name: {descriptions: Guide asked to ride along; guide, kind: person, examples: Fran; Duncan; Ieuan}
  accessories: {descriptions: Kit to go with the bikes; extras, examples: panniers; a child seat; helmets and locks; a trailer; lights; a map holder}
conversations:
  - |
    U: We'd hand them back in [Lancaster](end_town) after setting off from [Kendal](start_town), and we need [two](bike_count=2) [medium](frame_size) [Ridgeback](bike_model) for [three](hire_days=3) days.
    A: That's a lovely ride. Would you like any extras with the bikes?
    U: [Bar bags and a pump](accessories) please, and the name is [Imogen Carlisle](hirer_name).
  - |
    A: Where would you like to finish your ride?
    U: [Beverley](end_town)
    A: Very good. And where will you be starting from?
    U: [Selby](start_town)
    A: Thank you. How many days will you need the bikes?
    U: [2](hire_days=2)
    A: And how many bikes would that be?
    U: [4](bike_count=4), since the fifth person has dropped out with a bad knee
    A: That's a shame. Could I have a name for the booking?
    U: [Shirley](hirer_name)
  - |
    U: coming up from london on the train, want [1](bike_count=1) [large](frame_size) [specialized diverge](bike_model) at [penrith](start_town) and ill dump it in [durham](end_town)
  - |
    U: [Rhys](guide_name) took my friend Anna round last year, and I'd like him to lead us to [Brecon](end_town) from [Cardiff](start_town). I'm [Paula Stein](hirer_name).
    A: He'd be delighted. Most people allow [two](hire_days=2) days for that, shall I book the same?
    U: We're all over seventy, so better give us [four](hire_days=4).
  - |
    U: Can I get [three](bike_count=3) [small](frame_size) [Frog](bike_model) for the kids for [a week](hire_days=7), with [stabilisers](accessories)?
    A: Of course. Where will you collect them and where will you leave them?
    U: We're picking up in [Padstow](start_town) and bringing them back to the same place. {end_town=Padstow}
    A: That's fine, [Padstow](start_town) both ways. Is there anything else?
    U: The kids are offended about the stabilisers, so leave those off. {accessories=}
  - |
    U: Good day, I am [Henk de Wit](hirer_name), riding [Hull](start_town) to [Liverpool](end_town) on [five](bike_count=5) [large](frame_size) [Gazelle](bike_model) with my colleagues.
    A: Thank you. I should warn you that the wind usually blows from the west.
    U: Then we are clever and ride it in the other direction. {start_town=Liverpool} {end_town=Hull}
  - |
    U: For [one](hire_days=1) day I'd like [six](bike_count=6) [medium](frame_size) bikes and [Morven](guide_name) to show us the way to [Killin](end_town).
    A: Certainly. Is there a particular model you'd like to ride?
    U: None of us would know the difference, so anything with two wheels. {bike_model=dontcare}
  - |
    U: My hotel is in Galway but I'll collect the [Cube Kathmandu](bike_model) in [Westport](start_town) and leave it at [Achill](end_town), with [a rain cape](accessories) if you have one.
---
service: tearoom_hamper_gift
description: Send an afternoon tea hamper from a tearoom
slots:
  hamper_name: {descriptions: Hamper chosen; hamper, examples: Duchess; Cream Tea; Picnic for Two; Lady Grey; Vegan Treat; Yorkshire}
  hamper_size: {descriptions: Size of the hamper; size, choices: small; large}
  hamper_count: {descriptions: Number of hampers; quantity, choices: 1; 2; 3; 4}
  tea_name: {descriptions: Tea to go inside; tea, examples: Earl Grey; Assam; peppermint; Darjeeling; rooibos; Russian Caravan}
  from_name: {descriptions: Who the gift is from; giver, kind: person, examples: Jo and Al; Mrs Kerr; dinesh}
  to_name: {descriptions: Who the gift is for; recipient, kind: person, examples: Auntie Flo; Ben Carter; Mum}
  to_postcode: {descriptions: Postcode it is delivered to; delivery postcode, kind: postcode, examples: LS6 2AB; BN1 4GH; EH3 9QT}
  card_postcode: {descriptions: Postcode of the payment card; billing postcode, kind: postcode, examples: M20 3LP; CF10 1AA; N8 7RE}
  arrive_on: {descriptions: Day it should arrive; delivery date, type: date, examples: Friday; Mother's Day; 2 May}
conversations:
  - |
    U: Please send [one](hamper_count=1) [large](hamper_size) [Queen Anne](hamper_name) with [Prince of Wales](tea_name) in it to [Anne King](to_name), who has just had her hip done.
    A: What a kind thought. Could I have her postcode and the one for your card?
    U: I'm at [SY3 7NB](card_postcode) and she's just over the river at [SY1 2DD](to_postcode).
  - |
    A: Which tea would you like us to tuck inside?
    U: [jasmine](tea_name)
    A: Certainly. And who is the hamper going to?
    U: [Saffron](to_name)
    A: Thank you. Who shall I say it is from?
    U: [Earl](from_name)
    A: And which of our hampers have you chosen?
    U: [Devon](hamper_name), because that's where we went on our first holiday together
  - |
    U: [2](hamper_count=2) [small](hamper_size) [high tea](hamper_name) going to [ne4 5tt](to_postcode) for [saturday](arrive_on), theyre for [Nana Rose](to_name) from [the twins](from_name)
  - |
    U: [Mrs Whitby](to_name) looked after my garden all August, so I, [Gordon Leith](from_name), owe her [a](hamper_count=1) [big](hamper_size=large) [Scone Lover](hamper_name).
    A: She'll be thrilled. It normally comes with [English Breakfast](tea_name), is that all right?
    U: She can't have caffeine, so swap it for [camomile](tea_name) please.
    A: Done. When would you like it to reach her?
    U: [Thursday](arrive_on), as she's at her daughter's from Friday.
  - |
    U: The card is registered to [G12 8QQ](card_postcode), and I'd like [three](hamper_count=3) [small](hamper_size) [Highland](hamper_name) for [Christmas Eve](arrive_on).
    A: Of course. Which postcode should we deliver them to?
    U: The same one, I'll hand them round myself on the day. {to_postcode=G12 8QQ}
  - |
    U: Hello, [Meera](from_name) here. Kavya told me about you, and I want to surprise [Lakshmi](to_name) with the [Garden Party](hamper_name).
    A: Lovely. Would she prefer [Nilgiri](tea_name), [Lapsang](tea_name) or [Ceylon](tea_name) with it?
    U: The middle one, she likes anything smoky, and she lives at [HA1 3UJ](to_postcode). {tea_name=Lapsang}
    A: Thank you. Shall I sign the card from [Meera](from_name)?
    U: Actually leave my name off altogether and let her wonder. {from_name=}
  - |
    U: Deliver to [TR11 4PF](to_postcode) rather than to my own [BS8 1TH](card_postcode), which is only for the payment, and mark it for [Captain Penrose](to_name).
    A: I will. Is there a certain day it should arrive?
    U: No, it isn't for an occasion, so whenever you like. {arrive_on=dontcare}
  - |
    U: From [all at Dobson's](from_name) to [Sheila](to_name), [four](hamper_count=4) [small](hamper_size) [Victoria](hamper_name) with [oolong](tea_name), one for each decade she's worked here.
---
service: leisure_pool_swim_class
description: Enrol a child in swimming classes
slots:
  swimmer_name: {descriptions: Child taking the class; swimmer, kind: person, examples: Ollie; Hana Said; Bea}
  guardian_name: {descriptions: Adult enrolling the child; guardian, kind: person, examples: Tom Reilly; Mrs Qureshi; jen}
  coach_name: {descriptions: Coach asked for; instructor, kind: person, examples: Becky; Coach Dan; Miriam}
  class_name: {descriptions: Class being joined; group, examples: Tadpoles; Sharks; Water Babies; Rookie Lifeguard; Seahorses; Improvers}
  swimmer_age: {descriptions: Age of the child; age, kind: age, examples: 4; seven; 10}
  stage: {descriptions: Swimming stage already reached; current level, choices: 1; 2; 3; 4; 5; 6; 7}
  weeks: {descriptions: Number of weeks booked; weeks, type: integer, examples: 6; ten; 12}
  class_day: {descriptions: Day of the class; day, type: date, examples: Saturday; Monday; 6 Jan}
  class_time: {descriptions: Time of the class; time, type: time, examples: 4pm; 9.30; half five}
conversations:
  - |
    U: [Marina](swimmer_name) is [6](swimmer_age) and has her stage [3](stage=3) badge, and we'd like [10](weeks) weeks of [Penguins](class_name) with [Brooke](coach_name).
    A: That sounds just right for her. May I have your name too?
    U: I'm her stepdad, [Aled Rivers](guardian_name), though her mum Kate will do most of the driving.
  - |
    A: Which stage has your child reached so far?
    U: [2](stage=2)
    A: Thank you. And how old is your child?
    U: [5](swimmer_age)
    A: Lovely. How many weeks would you like to book?
    U: [8](weeks)
    A: And what time would suit you best for the class?
    U: [4](class_time), as it takes us half an hour to walk from school
  - |
    U: can [Coach Abi](coach_name) take [Zak](swimmer_name) on [saturday](class_day) at [9](class_time), his brother Adam has football at 11 so it cant be later
  - |
    U: My name's [Sunday Okon](guardian_name) and I'd like [Blessing](swimmer_name) to join [Stingrays](class_name) on [Friday](class_day).
    A: Of course. We run [Stingrays](class_name) at [4.15](class_time) and at [5.45](class_time) that day.
    U: The later one, please, because I don't close the shop until five. {class_time=5.45}
    A: That's booked for [5.45](class_time). How old is she?
    U: She is [nine](swimmer_age), and she passed stage [five](stage=5) in July.
  - |
    U: [Rory](swimmer_name) has outgrown Ducklings and his teacher says he's ready for [Otters](class_name), so can we have [twelve](weeks) weeks?
    A: You can. Would you like him to stay with [Miss Jo](coach_name)?
    U: Oh yes, he adores her, he'd never forgive me otherwise. {coach_name=Miss Jo}
  - |
    U: I'd like to sign up a [seven](swimmer_age) year old who is nervous of the water.
    A: We're very gentle with beginners. What is the child's name?
    U: [Phoenix](swimmer_name)
    A: Thank you. And what is your own name?
    U: [Tuesday Grant](guardian_name)
    A: Which day would you like to come along?
    U: [Wednesday](class_day), and it really doesn't matter what time as I work from home. {class_time=dontcare}
  - |
    U: It's [Ian Webb](guardian_name), please book Esme in with [Pavel](coach_name), sorry, it's [Esther](swimmer_name) who's swimming, Esme is the baby.
  - |
    U: Stage [four](stage=4), aged [eight](swimmer_age), for [six](weeks) weeks please, and he's called [Finlay](swimmer_name) with an A.
---
service: picture_framer_counter
description: Have pictures framed
slots:
  artwork: {descriptions: Thing to be framed; the piece, examples: watercolour; football shirt; degree certificate; wedding photo; old map; cross stitch}
  frame_count: {descriptions: Number of frames; quantity, choices: 1; 2; 3; 4; 5; 6}
  frame_size: {descriptions: Size of frame; size, choices: small; medium; large}
  frame_colour: {descriptions: Colour or finish of the frame; moulding, examples: black; oak; antique gold; walnut; white; pewter}
  mount_colour: {descriptions: Colour of the card mount; mount, examples: ivory; grey; navy; off-white; sage; cream}
  customer_name: {descriptions: Person having it framed; customer, kind: person, examples: Di Lang; Mr Farouk; hugo}
  artist_name: {descriptions: Person who made the piece; artist, kind: person, examples: Hockney; Mary Fedden; J. Okafor}
  insured_value: {descriptions: What the piece is worth; value for insurance, type: amount, examples: £500; $2000; eighty pounds}
  budget: {descriptions: Most to be spent on framing; budget, type: amount, examples: £60; $150; a hundred quid}
  ready_by: {descriptions: Day it is wanted; deadline, type: date, examples: Friday; 14 Dec; next week}
conversations:
  - |
    U: I have [two](frame_count=2) [large](frame_size) [linocuts](artwork) by [Angie Lewin](artist_name) that I'd like done in [ash](frame_colour) with [pale blue](mount_colour) card around them.
    A: They'll look wonderful. Do you have a budget, and what are they worth?
    U: I paid [£700](insured_value) for the pair, which is what they'd fetch now, and I'd like to stay under [£180](budget).
  - |
    A: Could I take your name for the ticket, please?
    U: [Turner](customer_name)
    A: Thank you. And who is the picture by?
    U: [Smith](artist_name)
    A: What colour would you like for the mount?
    U: [stone](mount_colour)
    A: And what about the frame itself?
    U: [silver](frame_colour), to match the other three that are up the stairs
  - |
    U: [3](frame_count=3) [small](frame_size) [finger paintings](artwork) by my grandson [Teddy](artist_name), in [red](frame_colour) frames for [the 20th](ready_by), im [Pam Oakes](customer_name)
  - |
    U: Spend up to [$300](budget) if you need to, since the [oil portrait](artwork) was appraised at [$4,500](insured_value) last spring.
    A: We'll take great care. I'd suggest a [gilt](frame_colour) frame with a [linen](mount_colour) mount.
    U: Yes to the frame, but I want [charcoal](mount_colour) inside it. {frame_colour=gilt}
    A: Very good. Do you know who painted it?
    U: It's of my great-aunt Louisa, and it's signed [Walter Greaves](artist_name).
  - |
    U: I'm [Noor Haddad](customer_name) and these are my own work, [five](frame_count=5) [medium](frame_size) [charcoal sketches](artwork) for a show opening on the 9th. {artist_name=Noor Haddad}
    A: Congratulations on the show. When would you need them back?
    U: We hang on [the 7th](ready_by), so by then, all in plain [white](frame_colour).
  - |
    U: Could you put a [black](mount_colour) mount and a [maple](frame_colour) frame on [one](frame_count=1) [big](frame_size=large) [gig poster](artwork)?
    A: Of course, that's a [maple](frame_colour) frame with a [black](mount_colour) mount.
    U: Thinking about it, lose the mount, it'll never fit over the sofa. {mount_colour=}
    A: No problem. Is there a date you need it for?
    U: No, it's been in a tube since 2011 so whenever you get to it. {ready_by=dontcare}
  - |
    U: [Mrs Constable](customer_name) speaking, I've inherited a [small](frame_size) [etching](artwork) by [Norman Ackroyd](artist_name), valued at [nine hundred pounds](insured_value).
    A: How lovely. What would you like to spend on the frame?
    U: About [ninety](budget), although my husband thinks twenty would be plenty.
  - |
    U: Go with [dark green](frame_colour) outside and [buff](mount_colour) for the card on [four](frame_count=4) [little](frame_size=small) [pressed flowers](artwork), please.
---
services: paws_parlour_groom; lens_and_light_portraits
conversations:
  - |
    U: This is [Gail Soames](lens_and_light_portraits.client_name), I'd like [Rafe](lens_and_light_portraits.photographer_name) to photograph my daughter [Lucy](lens_and_light_portraits.sitter_name) on [12 June](lens_and_light_portraits.shoot_date).
    A: That's booked with [Rafe](lens_and_light_portraits.photographer_name). Can I help with anything else?
    U: [Monty](paws_parlour_groom.dog_name) will want to be in the picture, so he needs a [bath and brush](paws_parlour_groom.treatment) that same morning. {paws_parlour_groom.groom_day=12 June} {paws_parlour_groom.owner_name=Gail Soames}
    A: Of course. What time will you bring him to the parlour?
    U: [8](paws_parlour_groom.bring_time)
---
services: bureau_holiday_cash; pedal_hire_one_way
conversations:
  - |
    U: I'm [Ewan Tait](bureau_holiday_cash.customer_name) and I want [400](bureau_holiday_cash.sum) changed into [euros](bureau_holiday_cash.buy_currency) at [Stirling](bureau_holiday_cash.branch_name) for a trip to [Utrecht](bureau_holiday_cash.trip_city).
    A: That will be ready in [Stirling](bureau_holiday_cash.branch_name). Is there anything else for the trip?
    U: Yes, [two](pedal_hire_one_way.bike_count=2) [large](pedal_hire_one_way.frame_size) [Batavus](pedal_hire_one_way.bike_model) waiting when we get there, to be left in [Delft](pedal_hire_one_way.end_town). {pedal_hire_one_way.start_town=Utrecht} {pedal_hire_one_way.hirer_name=Ewan Tait}
    A: Certainly. For how many days will you want the bikes?
    U: [5](pedal_hire_one_way.hire_days=5)
---
services: picture_framer_counter; tearoom_hamper_gift
conversations:
  - |
    U: My friend [Ottilie Marsh](picture_framer_counter.artist_name) painted me a [seascape](picture_framer_counter.artwork) and I'd like it in [driftwood](picture_framer_counter.frame_colour) by [Friday](picture_framer_counter.ready_by). I'm [Bea Long](picture_framer_counter.customer_name).
    A: We'll have the [seascape](picture_framer_counter.artwork) ready for you on [Friday](picture_framer_counter.ready_by).
    U: And send her [a](tearoom_hamper_gift.hamper_count=1) [small](tearoom_hamper_gift.hamper_size) [Cornish](tearoom_hamper_gift.hamper_name) hamper from me to say thank you, arriving the same day. {tearoom_hamper_gift.to_name=Ottilie Marsh} {tearoom_hamper_gift.from_name=Bea Long} {tearoom_hamper_gift.arrive_on=Friday}
---
services: leisure_pool_swim_class; lens_and_light_portraits
conversations:
  - |
    U: I'm [Farida Noor](leisure_pool_swim_class.guardian_name), and I'd like [Idris](leisure_pool_swim_class.swimmer_name) in [Starfish](leisure_pool_swim_class.class_name) with [Kelly](leisure_pool_swim_class.coach_name) on [Sunday](leisure_pool_swim_class.class_day).
    A: [Idris](leisure_pool_swim_class.swimmer_name) is enrolled with [Kelly](leisure_pool_swim_class.coach_name). Was there anything else?
    U: Could I book the [Underwater](lens_and_light_portraits.package_name) photo package for him as well, on [the 30th](lens_and_light_portraits.shoot_date)? {lens_and_light_portraits.sitter_name=Idris} {lens_and_light_portraits.client_name=Farida Noor}
    A: Of course. How many prints would you like from it?
    U: [3](lens_and_light_portraits.prints=3), and I forgot to tell the pool that he's [4](leisure_pool_swim_class.swimmer_age).
