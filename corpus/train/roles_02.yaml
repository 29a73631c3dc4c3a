service: riverside_livery_intake
description: Move a horse in to a livery yard
slots:
  owner_name: {descriptions: Person who owns the horse; owner, kind: person, examples: Clare Dunn; Mr Bashir; emily}
  horse_name: {descriptions: What the horse is called; horse, examples: Biscuit; George; Midnight; Bella; Captain Jack; Dublin}
  rider_name: {descriptions: Person who rides the horse; rider, kind: person, examples: Poppy; Leo Marsh; Anika}
  breed_name: {descriptions: Breed of the horse; breed, examples: Connemara; Welsh cob; Arab; Shetland; Irish Draught; Morgan}
  horse_age: {descriptions: Age of the horse; age, kind: age, examples: 6; twelve; 19}
  weeks: {descriptions: Number of weeks of livery; length of stay in weeks, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  arrive_date: {descriptions: Day the horse arrives; move-in day, type: date, examples: Saturday; 1 May; the 15th}
  vet_phone: {descriptions: Number of the horse's own vet; vet contact, kind: phone, examples: 01632 960441; 555-0170; 07700 900264}
  owner_phone: {descriptions: Number of the owner; owner contact, kind: phone, examples: 07700 900118; 555-0133; 0491 570 110}
conversations:
  - |
    U: My daughter [Tilly](rider_name) rides [Henry](horse_name), but he's in my name, [Susan Platt](owner_name), and we need a stable from [the 1st](arrive_date).
    A: We'd be glad to have [Henry](horse_name). How old is he, and what is his breeding?
    U: He's a [fourteen](horse_age) year old [New Forest](breed_name), so two years older than she is.
  - |
    A: Welcome to the yard. What is the horse called, please?
    U: [Oliver](horse_name)
    A: Thank you. And who will be riding him?
    U: [Blaze](rider_name)
    A: How many weeks would you like to book for him?
    U: [5](weeks=5)
    A: And lastly, could you tell me his age?
    U: [8](horse_age), going by his passport, although the dentist thinks he's older
  - |
    U: If she colics ring the practice on [01632 960775](vet_phone) first and only then try me on [07700 900536](owner_phone), as I'll be in Spain.
    A: Understood, I have both numbers. Which horse are we talking about?
    U: [Florence](horse_name), the grey [Andalusian](breed_name) who's coming on [Sunday](arrive_date) for [three](weeks=3) weeks.
  - |
    U: hi im [Jade Corr](rider_name), i ride [Murphy](horse_name) for his owner [Mr Whitlock](owner_name) and hes asked me to find somewhere for [6](weeks=6) weeks
  - |
    U: We lost old Barney in March, and now we've bought a [four](horse_age) year old [Haflinger](breed_name) who goes by [Alice](horse_name).
    A: I'm sorry about Barney. We have a box free from [10 June](arrive_date) or from [24 June](arrive_date).
    U: The later date suits us, because [Ned](rider_name), who'll be riding her, has exams until the 20th. {arrive_date=24 June}
  - |
    U: You can reach me on [555-0188](owner_phone), and Dr Hale, who does his shots, is on [555-0121](vet_phone).
    A: Thank you, so your own number is [555-0188](owner_phone). Is that right?
    U: Sorry, I read those off the wrong lines, they should be the other way around. {owner_phone=555-0121} {vet_phone=555-0188}
    A: I've switched them over. And what name should I put with yours?
    U: [Bill Stetson](owner_name), and the horse answers to [Mr Darcy](horse_name).
  - |
    U: [Pepper](horse_name) is a [Fell pony](breed_name) who belongs to and is ridden by me, [Ros Ekwueme](owner_name). {rider_name=Ros Ekwueme}
    A: Lovely. How long would you like [Pepper](horse_name) to stay with us?
    U: Just [a fortnight](weeks=2) while our own field dries out, starting [next Wednesday](arrive_date).
  - |
    U: [Mrs Templeton](owner_name) has bought [Rupert](horse_name) for [Archie](rider_name) to compete on, and the lorry is booked for [Friday week](arrive_date).
---
service: hilltop_roastery_beans
description: Order bags of coffee from a roastery
slots:
  blend_name: {descriptions: Coffee being ordered; blend or origin, examples: Night Owl; Yirgacheffe; House Espresso; Monsoon Malabar; Old Town; decaf Colombian}
  bags: {descriptions: Number of bags; quantity, choices: 1; 2; 3; 4; 5; 6}
  bag_size: {descriptions: Size of bag; size, choices: small; medium; large}
  grind: {descriptions: How the coffee is ground; grind, choices: whole_bean; coarse; fine}
  buyer_name: {descriptions: Person paying for the order; buyer, kind: person, examples: Nick Faro; Ms Adeyemi; yuki}
  giftee_name: {descriptions: Person who receives it as a gift; recipient, kind: person, examples: Uncle Joe; Rina Das; Paul}
  ship_city: {descriptions: Town it is sent to; destination town, kind: city, examples: Leeds; Tucson; Galway}
  promo_code: {descriptions: Discount code; promo, kind: code, examples: BREW10; WELCOME5; X7K2}
  member_code: {descriptions: Loyalty membership number; member id, kind: code, examples: M-3302; 771045; HR882}
conversations:
  - |
    U: I'll have [two](bags=2) [large](bag_size) [Sunday Morning](blend_name) and leave them as [whole beans](grind=whole_bean), since I got a grinder for Christmas.
  - |
    U: Please send [three](bags=3) [small](bag_size) [Santa Clara](blend_name) to [Clara Voss](giftee_name) in [Santa Fe](ship_city), she's just had her second baby.
    A: What a thoughtful gift for [Clara Voss](giftee_name). And who is paying for it?
    U: That's me, [Miguel Orta](buyer_name), though my brother Luis is supposed to be giving me half.
  - |
    A: Which of our coffees would you like to send?
    U: [Kenya](blend_name)
    A: A good choice. And who is the present for?
    U: [India](giftee_name)
    A: Lovely. Which town does she live in?
    U: [Adelaide](ship_city)
    A: Thank you. May I have your own name as well?
    U: [Jordan](buyer_name), and please make sure the price isn't on the slip
  - |
    U: your email said [AUTUMN15](promo_code) gets me money off, and my points should go on [HR20417](member_code). [1](bags=1) [medium](bag_size) [black cat](blend_name) please
    A: Both are applied to your [black cat](blend_name). How would you like it ground?
    U: [fine](grind) please, the coarse you sent in june was useless in my machine
  - |
    U: [Four](bags=4) [big](bag_size=large) [Sumatra](blend_name) for our office in [Derby](ship_city), charged to [Hannah Lisle](buyer_name), because the Nottingham lot have drunk all ours.
    A: Certainly. Do you have a membership number or a discount code?
    U: I've been member [50931](member_code) for years, and I've a leaflet here with [7740](promo_code) on it.
    A: I'm afraid [7740](promo_code) expired at the end of last month.
    U: Oh well, take it off then and I'll pay the full price. {promo_code=}
  - |
    U: [Dad](giftee_name) liked the Brazil but this time let's try [a](bags=1) [small](bag_size) [Red Brick](blend_name), with love from [Carmen](buyer_name).
    A: Of course. Would he like that whole, coarse or fine?
    U: He's got every gadget going so honestly any of them would do. {grind=dontcare}
  - |
    U: Is the Geisha back yet? A friend in Oslo keeps going on about it.
    A: Not until March, I'm afraid, but [Finca Alta](blend_name) is very similar.
    U: All right, I'll try that, [five](bags=5) [medium](bag_size) ones sent to [Bergen](ship_city). {blend_name=Finca Alta}
  - |
    U: [Ines](giftee_name) is getting [six](bags=6) [small](bag_size) [Java](blend_name) from [Tom Baird](buyer_name), that's me, because she fed our cat for two weeks.
  - |
    U: Take something off with [FRIEND20](promo_code) if you would, and credit the stamps to [C4471](member_code) rather than to my husband's card.
---
service: signwriter_shopfront_job
description: Commission a painted shop sign
slots:
  contact_name: {descriptions: Person commissioning the sign; client, kind: person, examples: Rob Keane; Mrs Lal; simone}
  shop_name: {descriptions: Business name to go on the sign; lettering, kind: company, examples: Baker & Sons; Molly's; The Green Door}
  font_name: {descriptions: Typeface for the letters; font, examples: Gill Sans; Baskerville; Futura; Cooper Black; Georgia; Clarendon}
  letter_colour: {descriptions: Colour of the letters; text colour, examples: gold; white; cream; black; pillar box red; silver}
  board_colour: {descriptions: Colour of the background; board colour, examples: navy; bottle green; charcoal; burgundy; sky blue; ivory}
  width_cm: {descriptions: Width of the sign in centimetres; width, type: integer, examples: 240; 300; ninety}
  height_cm: {descriptions: Height of the sign in centimetres; height, type: integer, examples: 60; 45; eighty}
  survey_date: {descriptions: Day of the measuring visit; site visit, type: date, examples: Monday; 3 March; tomorrow}
  fit_date: {descriptions: Day the sign goes up; fitting, type: date, examples: 20 March; next Friday; the 30th}
conversations:
  - |
    U: I'm [Pauline Webb](contact_name) and I've just taken over [Arthur Finch](shop_name), the ironmonger's. I'd like the name redone in [cream](letter_colour) on [dark green](board_colour).
    A: That will look very smart. Do you know what size the board is?
    U: It stands [55](height_cm) tall and runs [380](width_cm) along the front of number 12.
  - |
    U: Paint the board [black](board_colour) and pick out [Lucia's](shop_name) in [copper](letter_colour), using [Bodoni](font_name) if you have it.
  - |
    A: What should the sign say, exactly as you want it?
    U: [Olive](shop_name)
    A: Thank you. What colour would you like behind the lettering?
    U: [plum](board_colour)
    A: And which colour for the letters themselves?
    U: [white](letter_colour)
    A: Lovely. Whose name should go on the estimate?
    U: [Amber](contact_name), and I'm in the shop every day except Mondays
  - |
    U: we open on the 9th so it has to be up on [the 7th](fit_date), could you come and measure on [the 1st](survey_date)? its for [Kebab King](shop_name)
    A: Yes, I can measure on [the 1st](survey_date) and fit on [the 7th](fit_date). Any thoughts on the typeface?
    U: not a clue about fonts mate, use whatever you like as long as its [yellow](letter_colour) {font_name=dontcare}
  - |
    U: The old sign is blue with red writing and I hate it. I want [rose pink](letter_colour) against [slate grey](board_colour) for [Harper Lane](shop_name).
    A: Certainly. I'd suggest [Caslon](font_name) for a classic look or [Avenir](font_name) for a modern one.
    U: The modern one, please, and address the quote to [Jo Harper](contact_name). {font_name=Avenir}
    A: I will. When may I come round to take measurements?
    U: [Thursday](survey_date) is best, as the electrician has the place on Wednesday.
  - |
    U: [Franklin Gothic](font_name) please, for [Benjamin Tailoring](shop_name), on a panel [200](width_cm) across and [70](height_cm) deep.
    A: Thank you, that's [200](width_cm) wide by [70](height_cm) high in [Franklin Gothic](font_name).
    U: The landlord has just told me it can't be taller than [50](height_cm), so we had better change that.
  - |
    U: Hello, [Tomasz Bielak](contact_name) from [Bielak Deli](shop_name) writing. Please hang it [14 October](fit_date), and before this you come to look on [2 October](survey_date).
    A: Both dates are in my diary, Mr Bielak. Is there anything else?
    U: Please remove the hanging date for now, the council permission is still not arrived. {fit_date=}
  - |
    U: It should read [Nancy Drake](shop_name), after my grandmother who started the shop in 1952, but you'll be dealing with me, [Ellen Drake](contact_name).
---
service: toddler_nursery_place
description: Apply for a place at a day nursery
slots:
  child_name: {descriptions: Child who will attend; child, kind: person, examples: Theo; Amina; Ruby Clark}
  parent_name: {descriptions: Parent applying; parent, kind: person, examples: Gemma Ford; Mr Haddad; li wei}
  pickup_name: {descriptions: Other adult allowed to collect the child; authorised collector, kind: person, examples: Nana Jean; Carlos; Mrs Boyd}
  room_name: {descriptions: Nursery room wanted; room, examples: Ducklings; Acorns; Sunflower; Little Owls; Rainbow; Bumblebees}
  child_age: {descriptions: Age of the child; age, kind: age, examples: 2; three; 18 months}
  days_per_week: {descriptions: Days a week the child attends; weekly days, choices: 1; 2; 3; 4; 5}
  drop_time: {descriptions: Time the child is brought in; arrival, type: time, examples: 8am; half seven; 9.15}
  home_time: {descriptions: Time the child is collected; leaving time, type: time, examples: 5pm; three; 12.30}
  start_date: {descriptions: First day at nursery; start, type: date, examples: Monday; 4 September; after Easter}
  allergies: {descriptions: Foods the child must avoid; allergies, examples: egg; peanuts; dairy and soya; kiwi; sesame; strawberries}
conversations:
  - |
    U: [Wren](child_name) is [two](child_age) and we'd like [three](days_per_week=3) days in [Robins](room_name), where her brother Max was until last summer.
  - |
    A: Thank you for thinking of us. What is your little one's name?
    U: [January](child_name)
    A: How lovely. When would you like her to begin?
    U: [March](start_date)
    A: And how old is she at the moment?
    U: [2](child_age)
    A: Thank you. How many days a week would she come?
    U: [4](days_per_week=4), because I have Fridays off work
  - |
    U: [Grandpa Lou](pickup_name) will fetch [Sami](child_name) at [4.30](home_time), after I've dropped him at [7.45](drop_time). I'm his mum, [Rania Aziz](parent_name).
    A: Thank you, that's all noted. Is there anything [Sami](child_name) can't eat?
    U: [Fish and lentils](allergies) bring him out in a rash, though he's grown out of the milk thing.
  - |
    U: i finish at 5 so id be there by [5.30](home_time), and id bring her in for [8](drop_time), [every weekday](days_per_week=5) from [6 jan](start_date)
    A: That's fine, [8](drop_time) until [5.30](home_time). Could I take both of your names?
    U: shes [Brooklyn](child_name) and im [Chelsea Moran](parent_name), sorry should have said that first
  - |
    U: This is [Adam Roth](parent_name). Please let our au pair [Ingrid](pickup_name) take [Levi](child_name) home from [Caterpillars](room_name) from now on, and not Marie.
  - |
    U: Have you any space for an [11 month](child_age) old called [Kofi](child_name), just [one](days_per_week=1) day a week to begin with?
    A: We have. He could join [Snowdrops](room_name) on [3 February](start_date), if that suits you.
    U: That room sounds sweet, but we're in Accra until the 10th so make it [17 February](start_date). {room_name=Snowdrops}
    A: Of course. Will anyone apart from you be collecting him?
    U: My sister [Comfort](pickup_name) might, and I'm [Abena Mensah](parent_name).
  - |
    U: I'd like [Hazel](child_name) to stay until [one](home_time) on her [two](days_per_week=2) days, and she mustn't have [hazelnuts](allergies), funnily enough.
    A: We'll take great care. What time will she arrive in the morning?
    U: [nine](drop_time), once I've walked the older two up to the big school
  - |
    U: [Mrs Doyle](pickup_name) next door will be taking [Finn](child_name) home at [three](home_time), since his dad Rory and I both work in Cork.
---
service: backstreet_garage_service
description: Book a car in at an independent garage
slots:
  customer_name: {descriptions: Person the bill goes to; customer, kind: person, examples: Neil Shaw; Mrs Duffy; omar}
  model_name: {descriptions: Make or model of the car; vehicle, examples: Fiesta; Honda Jazz; Octavia; Corolla; Kia Ceed; Golf}
  driver_name: {descriptions: Person who brings the car in; who drops it off, kind: person, examples: Josh; Anita Bell; Piotr}
  problem: {descriptions: What is wrong with the car; fault, examples: squealing brakes; misfiring; clutch slipping; flat battery; pulling left; knocking}
  in_time: {descriptions: Time the car is left; drop-off time, type: time, examples: 8am; half eight; 9.30}
  out_time: {descriptions: Time the car is needed back; collection time, type: time, examples: 5pm; four; 2.45}
  visit_day: {descriptions: Day of the booking; date, type: date, examples: Tuesday; 11 May; tomorrow}
  quote_amount: {descriptions: Price that was quoted; estimate, type: amount, examples: £220; $340; ninety pounds}
  deposit_amount: {descriptions: Sum paid up front; deposit, type: amount, examples: £50; $75; twenty quid}
conversations:
  - |
    U: [Zoe](driver_name) is bringing the [Clio](model_name) down on [Monday](visit_day) because it's [stalling](problem), but send the bill to me, [Martin Ash](customer_name).
  - |
    U: The [Zoe](model_name) [won't charge](problem), so [Cleo](driver_name) is going to limp it over to you at about [8.15](in_time).
    A: We'll look out for [Cleo](driver_name). Is she the one paying for the work?
    U: No, that falls to her long-suffering father, [Winston Ford](customer_name), and we'd like it back by [six](out_time).
  - |
    A: Good morning. Whose name is the account in?
    U: [Mercedes](customer_name)
    A: Thank you. And what car do you drive?
    U: [Leon](model_name)
    A: Right. Who is going to bring it in for us?
    U: [Bentley](driver_name)
    A: And what seems to be the trouble with it?
    U: It's been [juddering](problem) ever since we drove to Cornwall in August.
  - |
    U: ill put [£60](deposit_amount) down now against the [£310](quote_amount) you told me for the [qashqai](model_name), the main dealer wanted 500
    A: Thank you, that's [£60](deposit_amount) received. Which day would you like to come in?
    U: [friday](visit_day), id need it back at [3](out_time) for the school run so ill leave it at [half 7](in_time)
  - |
    U: Your mechanic said [$480](quote_amount) for the [coolant leak](problem) on my [Camry](model_name), and I can do [$100](deposit_amount) of that today.
    A: That's fine. We have [Wednesday](visit_day) at [7am](in_time) available, would that work?
    U: Sure, that works. My neighbor [Hank](driver_name) will drive it over since I'm on shift. {visit_day=Wednesday} {in_time=7am}
    A: Thanks, and what name should go on the invoice?
    U: [Loretta Pike](customer_name), and sorry, I can only manage [$80](deposit_amount) up front.
  - |
    U: It's not the Astra this time, it's the [Berlingo](model_name), and the [exhaust is blowing](problem). [Sean Tuohy](customer_name) is the name.
    A: Thanks, Sean. What time would you need to have it back?
    U: Ah there's no rush on it at all, any time will do me. {out_time=dontcare}
  - |
    U: Myself [Vikram Joshi](customer_name), I will personally bring the [Swift](model_name) [day after tomorrow](visit_day) as the [AC is not cooling](problem). {driver_name=Vikram Joshi}
    A: Very good, sir. At what time should we expect you?
    U: [10](in_time), and kindly finish by [1](out_time) as I have a meeting at 2.
  - |
    U: [Megan](driver_name) says the [Megane](model_name) is [leaking water](problem) into the footwell, so she'll leave it with you [Thursday](visit_day) at [nine](in_time).
---
service: garden_centre_plant_drop
description: Order potted plants for home delivery
slots:
  plant_name: {descriptions: Plant being ordered; plant, examples: lavender; box hedging; hydrangea; Japanese maple; hostas; rosemary}
  pot_count: {descriptions: Number of pots; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  pot_size: {descriptions: Size of pot; size, choices: small; medium; large}
  customer_name: {descriptions: Person ordering; customer, kind: person, examples: Enid Fry; Mr Gupta; carl}
  gardener_name: {descriptions: Gardener who will plant them; who plants, kind: person, examples: Seth; Maria Paz; Old Bob}
  street_address: {descriptions: Where the plants are delivered; address, kind: address, examples: 5 The Green; 18 Maple Drive; 202 Coast Road}
  drop_day: {descriptions: Day of delivery; delivery day, type: date, examples: Friday; 12 April; tomorrow}
  planting_day: {descriptions: Day they are to be planted; planting date, type: date, examples: Saturday; the 14th; next Monday}
  sundries: {descriptions: Other garden goods to add; extras, examples: bark chips; two stakes; bone meal; a watering can; compost; slug pellets}
conversations:
  - |
    U: I'd like [three](pot_count=3) [large](pot_size) [Gertrude Jekyll](plant_name) for the front border, and my name is [Marjorie Platt](customer_name).
    A: Those are beautiful roses. Would you like one of our gardeners to put them in?
    U: Yes, have [Callum](gardener_name) do it on [Friday](planting_day), so they'd better arrive on [Thursday](drop_day).
  - |
    U: [six](pot_count=6) [small](pot_size) [sweet william](plant_name) and [a bag of grit](sundries) to [9 Laurel Bank](street_address) please, the ones I had in 2022 have all died
  - |
    A: Thanks for calling the nursery. Who am I speaking to?
    U: [Ivy](customer_name)
    A: Hello there. Which plant would you like to order?
    U: [jasmine](plant_name)
    A: Lovely. Which of our gardeners would you like to plant it?
    U: [Rowan](gardener_name)
    A: And how many pots of it shall we bring along?
    U: [2](pot_count=2), one for each side of the front door
  - |
    U: We're digging them in on [the 16th](planting_day), so get the [eight](pot_count=8) [medium](pot_size) [Portuguese laurel](plant_name) to us on [the 13th](drop_day) if you can.
    A: We can do that. Would you like some [root grow](sundries) to help them along?
    U: No thanks, but I will take [some tree ties](sundries). We're at [Beech House, Cold Ash](street_address).
  - |
    U: [Heather](gardener_name) does my garden and she says I need [five](pot_count=5) [little](pot_size=small) [hellebores](plant_name) for the shady bit.
    A: She's quite right. Where should we send the [hellebores](plant_name), and for whom?
    U: To [Basil Crewe](customer_name) at [31 Fern Road](street_address). I used to be at number 8 so do check your records.
    A: I've updated that. Which day would suit you for delivery?
    U: I'm retired, my dear, so whichever day the van is passing. {drop_day=dontcare}
  - |
    U: can i get [4](pot_count=4) [big](pot_size=large) [bamboo](plant_name) with [a roll of root barrier](sundries) delivered [saturday](drop_day)
    A: Of course, that's [4](pot_count=4) [large](pot_size) pots of [bamboo](plant_name) for [saturday](drop_day).
    U: my neighbour says it'll take over lol, change it to [photinia](plant_name) and drop the barrier {sundries=}
  - |
    U: Please could [one](pot_count=1) [medium](pot_size) [Victoria plum](plant_name) be delivered and planted on [2 November](drop_day), in memory of our Albert. {planting_day=2 November}
    A: Of course we can. May I take your name for the order?
    U: It's [Mrs Appleby](customer_name), and I'd like [Idris](gardener_name) to do it as he knew him.
  - |
    U: Could [Tariq](gardener_name) put in [seven](pot_count=7) [large](pot_size) [Annabelle](plant_name) for [Mrs Lavender](customer_name)? She's my mother and she can't manage a spade now.
---
service: parish_hall_party_hire
description: Hire a hall for a private party
slots:
  hirer_name: {descriptions: Person responsible for the hire; hirer, kind: person, examples: Kay Munn; Mr Sesay; dan}
  guest_name: {descriptions: Person the party is for; guest of honour, kind: person, examples: Millie; Grandad Joe; Farah}
  band_name: {descriptions: Band or entertainer performing; act, examples: The Rockets; DJ Kool; Magic Mike; Blue Lagoon; Silly Billy; Ceilidh Crew}
  hall_date: {descriptions: Day of the party; date, type: date, examples: Saturday; 6 June; New Year's Eve}
  open_time: {descriptions: Time the hire starts; from, type: time, examples: 2pm; six; '18:30'}
  lock_time: {descriptions: Time the hire ends; until, type: time, examples: 11pm; midnight; five}
  adults: {descriptions: Number of adults coming; grown-ups, type: integer, examples: 40; twelve; 75}
  children: {descriptions: Number of children coming; kids, type: integer, examples: 20; eight; 15}
  tables: {descriptions: Number of trestle tables; tables, choices: 1; 2; 3; 4; 5; 6; 7; 8}
conversations:
  - |
    U: We're throwing [Doreen](guest_name) a surprise 80th on [12 July](hall_date), with [Johnny Marlowe](band_name) singing. I'm her daughter, [Lynn Carr](hirer_name).
    A: How lovely. What hours would you need the hall for?
    U: We'd be cleared away by [ten](lock_time) if you could let us in at [half past four](open_time).
  - |
    U: There'll be [18](children) little ones and [25](adults) of us parents, so [five](tables=5) tables should do. [Arlo](guest_name) is turning 6.
  - |
    A: How many children are you expecting at the party?
    U: [12](children)
    A: Thank you. And how many adults will there be?
    U: [6](adults)
    A: Fine. How many tables shall we put out for you?
    U: [3](tables=3)
    A: And what time would you like us to unlock?
    U: [2](open_time), which gives us an hour to blow up the balloons
  - |
    U: hi ive booked [Friday Night Fever](band_name) to play for [Shaz](guest_name) on [saturday](hall_date) and now i need somewhere to put them
    A: You're in luck, we're free on [saturday](hall_date) from [7pm](open_time) until [11.30](lock_time).
    U: brilliant we'll take that, stick it under [Gaz Whitby](hirer_name) {open_time=7pm} {lock_time=11.30}
  - |
    U: [Father Okeke](hirer_name) will sign the form, as it's a farewell for [Sister Agnes](guest_name), and we expect [sixty](adults) grown-ups plus [ten](children) from the junior choir.
    A: Thank you. Will there be any music or entertainment on the night?
    U: [The Brennan Sisters](band_name) have promised to play, as they did for Canon Hughes in 2019.
    A: Wonderful, I've noted [The Brennan Sisters](band_name). Is there anything else?
    U: They've just messaged to cancel, would you believe, so leave that blank. {band_name=}
  - |
    U: I'd like to ask about having the hall until [9](lock_time) for a birthday, starting from [5](open_time).
    A: Certainly. Whose birthday are we celebrating?
    U: [Easter](guest_name)
    A: Thank you. And which day would the party be on?
    U: [Boxing Day](hall_date), poor thing, she always gets joint presents
  - |
    U: It's my own 40th, I'm [Paolo Ricci](hirer_name), and I reckon on [50](adults) adults and [eight](tables=8) tables. {guest_name=Paolo Ricci}
  - |
    U: [Rosa Mendes](hirer_name) speaking, we have [Captain Custard](band_name) coming to entertain [Tiago](guest_name) and his friends, [fourteen](children) children altogether.
---
service: cobbler_counter_repairs
description: Leave shoes for repair at a cobbler's
slots:
  customer_name: {descriptions: Person whose shoes they are; customer, kind: person, examples: Ian Platt; Ms Rahman; bea}
  brand_name: {descriptions: Maker of the shoes; brand, examples: Loake; Dr Martens; Clarks; Red Wing; Birkenstock; Jimmy Choo}
  collector_name: {descriptions: Person who will pick them up; collector, kind: person, examples: Tim; Sara Wolfe; Nan}
  repair: {descriptions: Work to be done; job, examples: new heels; resoling; stretching; zip replaced; restitching; toe caps}
  pairs: {descriptions: Number of pairs; quantity, choices: 1; 2; 3; 4; 5}
  shoe_size: {descriptions: Size of the shoes; size, type: decimal, examples: 7; 9.5; 42}
  in_day: {descriptions: Day the shoes are left; drop-off, type: date, examples: today; Monday; the 5th}
  ready_day: {descriptions: Day they are wanted back; collection day, type: date, examples: Friday; 9 May; next Tuesday}
  polish: {descriptions: Whether to polish them too; add a shine, choices: True; False}
conversations:
  - |
    U: I've got [two](pairs=2) size [10](shoe_size) [Barker](brand_name) brogues wanting [leather soles](repair), and the name is [Cooper](customer_name).
    A: Thank you, Mr Cooper. When could you bring them in to us?
    U: I'm wearing one pair to a wedding on the 20th, so I'd want them on [the 18th](ready_day) and can leave them [tomorrow](in_day).
  - |
    U: [Steve Madden](brand_name) boots for [reheeling](repair), they belong to [Stella Marsden](customer_name) but I'm [Craig](collector_name) and I'll be the one coming back for them.
  - |
    A: Who are the shoes made by, do you know?
    U: [Ted Baker](brand_name)
    A: Thank you. And what name shall I put on the ticket?
    U: [Ed Butcher](customer_name)
    A: Right you are. What size are they?
    U: [5](shoe_size)
    A: And how many pairs are you leaving with us?
    U: [3](pairs=3), all with the same trouble, they need [new insoles](repair)
  - |
    U: can my flatmate [Ola](collector_name) get my [timberlands](brand_name) on [sat](ready_day) if i drop them [weds](in_day), theyre just in for [gluing](repair)
    A: Yes, that's no trouble. Shall we polish them while they're here?
    U: nah theyll be muddy again by sunday, and im [Kit Lowry](customer_name) btw {polish=False}
  - |
    U: You did my Church's beautifully in May. Now it's [one](pairs=1) pair of size [six and a half](shoe_size) [Russell & Bromley](brand_name) that need [widening](repair).
    A: Thank you very much. They could be ready on [Tuesday](ready_day), or [Monday](ready_day) for a small charge.
    U: I'll have the one without the charge, and do give them a good shine. {ready_day=Tuesday} {polish=True}
  - |
    U: Hello, [Mrs Ng](customer_name) here, my grandson [Felix](collector_name) is going to fetch my [Ecco](brand_name) sandals on [Thursday](ready_day).
    A: That's fine, we'll hand them to [Felix](collector_name) on [Thursday](ready_day).
    U: Oh, he has football that day, so it will be [Winnie](collector_name) instead.
    A: No problem, I've changed that. What work did they need?
    U: Only [new buckles](repair), the rest of them is as good as new.
  - |
    U: [Four](pairs=4) pairs of [Capezio](brand_name) need [taps refitted](repair) before our show, and I'll bring them [this afternoon](in_day).
  - |
    U: [Three](pairs=3) size [4](shoe_size) [Kickers](brand_name) need [patching](repair) before school goes back on the 5th, and [Yasmin](collector_name) will call in for them.
---
services: toddler_nursery_place; parish_hall_party_hire
conversations:
  - |
    U: I'm [Nadia Kerr](toddler_nursery_place.parent_name) and I'd like [Otis](toddler_nursery_place.child_name) to do [two](toddler_nursery_place.days_per_week=2) days a week from [5 May](toddler_nursery_place.start_date).
    A: We'd love to have [Otis](toddler_nursery_place.child_name). Is there anything else today?
    U: Could I also have the hall for his birthday on [31 May](parish_hall_party_hire.hall_date)? There'd be [nine](parish_hall_party_hire.children) toddlers. {parish_hall_party_hire.guest_name=Otis} {parish_hall_party_hire.hirer_name=Nadia Kerr}
    A: Of course. How many tables would you like for that?
    U: [3](parish_hall_party_hire.tables=3)
  - |
    U: [Auntie Pam](parish_hall_party_hire.hirer_name) is hiring the hall for [Bo](parish_hall_party_hire.guest_name) on [Sunday](parish_hall_party_hire.hall_date), from [11](parish_hall_party_hire.open_time) to [2](parish_hall_party_hire.lock_time).
    A: That's booked under [Auntie Pam](parish_hall_party_hire.hirer_name). Can I help with anything else?
    U: Add her to the people allowed to collect him from nursery too, would you? {toddler_nursery_place.pickup_name=Auntie Pam} {toddler_nursery_place.child_name=Bo}
---
services: garden_centre_plant_drop; hilltop_roastery_beans
conversations:
  - |
    U: This is [Una Boyle](garden_centre_plant_drop.customer_name), I'd like [four](garden_centre_plant_drop.pot_count=4) [medium](garden_centre_plant_drop.pot_size) [camellias](garden_centre_plant_drop.plant_name) and [Fergal](garden_centre_plant_drop.gardener_name) to plant them.
    A: Certainly, [Fergal](garden_centre_plant_drop.gardener_name) will see to that for you.
    U: He never takes a tip, so send him [one](hilltop_roastery_beans.bags=1) [large](hilltop_roastery_beans.bag_size) [Black Mountain](hilltop_roastery_beans.blend_name) coffee from me. {hilltop_roastery_beans.giftee_name=Fergal} {hilltop_roastery_beans.buyer_name=Una Boyle}
  - |
    U: [Three](hilltop_roastery_beans.bags=3) [small](hilltop_roastery_beans.bag_size) [Guatemala](hilltop_roastery_beans.blend_name) please, [coarse](hilltop_roastery_beans.grind), for me, [Ivan Petrov](hilltop_roastery_beans.buyer_name).
    A: That's ordered. Would you like anything from the garden centre?
    U: Yes, the same number of [tomato](garden_centre_plant_drop.plant_name) plants but in [large](garden_centre_plant_drop.pot_size) pots. {garden_centre_plant_drop.pot_count=3} {garden_centre_plant_drop.customer_name=Ivan Petrov}
---
services: backstreet_garage_service; cobbler_counter_repairs
conversations:
  - |
    U: [Maeve](backstreet_garage_service.driver_name) will drop the [Yaris](backstreet_garage_service.model_name) in on [Tuesday](backstreet_garage_service.visit_day) for the [wheel wobble](backstreet_garage_service.problem), on my account, [Con Daly](backstreet_garage_service.customer_name).
    A: That's in the book for [Tuesday](backstreet_garage_service.visit_day). Anything else for you?
    U: While she's in town she can pick up my [Dubarry](cobbler_counter_repairs.brand_name) boots from the cobbler that day. {cobbler_counter_repairs.collector_name=Maeve} {cobbler_counter_repairs.ready_day=Tuesday} {cobbler_counter_repairs.customer_name=Con Daly}
    A: I'll let them know. What were the boots having done?
    U: [waterproofing](cobbler_counter_repairs.repair)
---
services: riverside_livery_intake; signwriter_shopfront_job
conversations:
  - |
    U: I'm [Lou Farrow](riverside_livery_intake.owner_name) and I'm bringing [Duchess](riverside_livery_intake.horse_name) to you on [8 April](riverside_livery_intake.arrive_date) for [four](riverside_livery_intake.weeks=4) weeks.
    A: We'll have a stable ready for [Duchess](riverside_livery_intake.horse_name) on [8 April](riverside_livery_intake.arrive_date).
    U: I also need a sign for my shop, [Farrow Saddlery](signwriter_shopfront_job.shop_name). Could he measure up the day she arrives? {signwriter_shopfront_job.survey_date=8 April} {signwriter_shopfront_job.contact_name=Lou Farrow}
    A: Yes, he can. Which colours did you have in mind?
    U: [Tan](signwriter_shopfront_job.letter_colour) on [racing green](signwriter_shopfront_job.board_colour), and make the horse's stay [six](riverside_livery_intake.weeks=6) weeks after all.
