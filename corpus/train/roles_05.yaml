service: family_butcher_joints
description: Order meat from a family butcher
slots:
  cut_name: {descriptions: Meat being ordered; cut, examples: ribeye; pork belly; lamb shanks; chicken; gammon; brisket}
  piece_count: {descriptions: Number of pieces; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  piece_size: {descriptions: Size of each piece; size, choices: small; medium; large}
  marinade: {descriptions: Rub or stuffing to be added; flavouring, examples: garlic and rosemary; jerk; sage and onion; piri piri; mint; black pepper}
  diners: {descriptions: Number of people it must feed; serves, type: integer, examples: 4; ten; 14}
  customer_name: {descriptions: Person ordering; customer, kind: person, examples: Ann Lacey; Mr Bello; stuart}
  butcher_name: {descriptions: Butcher asked to prepare it; who cuts it, kind: person, examples: Reg; Young Tom; Halima}
  pickup_day: {descriptions: Day it is collected; collection, type: date, examples: Friday; 23 Dec; tomorrow}
  meal_day: {descriptions: Day it will be eaten; day of the meal, type: date, examples: Sunday; Christmas Day; the 9th}
conversations:
  - |
    U: We're [twelve](diners) for lunch on [Sunday](meal_day), so I'll come in on [Saturday](pickup_day) for [two](piece_count=2) [large](piece_size) [fore rib](cut_name).
    A: That will be plenty for [twelve](diners). Whose name is the order in?
    U: It's [Mrs Lamb](customer_name), and ask [Geoff](butcher_name) to tie them as he knows how I like it.
  - |
    A: Good morning, what can I put by for you?
    U: [Barnsley chops](cut_name)
    A: Certainly. How many people are you feeding with them?
    U: [3](diners)
    A: And how many chops would you like altogether?
    U: [6](piece_count=6)
    A: Right you are. What name shall I write on the bag?
    U: [Bacon](customer_name), and yes that really is my name, you can check my card
  - |
    U: [4](piece_count=4) [medium](piece_size) [spatchcock](cut_name) in [lemon and thyme](marinade) pls, grabbing them [fri](pickup_day) for a bbq on [sat](meal_day)
  - |
    U: [Dennis](butcher_name) told my husband Ray he could get us [one](piece_count=1) [small](piece_size) [goose](cut_name), and it should go under [Carol Finch](customer_name).
    A: He can indeed. Would you like it stuffed with [chestnut](marinade) or with [apple and prune](marinade)?
    U: The fruity one, please, as there's a nut allergy among the [five](diners) of us. {marinade=apple and prune}
    A: Very wise. Which day will you be collecting it?
    U: [The 22nd](pickup_day), though we aren't eating it until [Boxing Day](meal_day).
  - |
    U: The sirloin last week was a bit tough, so this time give me [eight](piece_count=8) [big](piece_size=large) [Denver steaks](cut_name) with [chimichurri](marinade).
    A: I'm sorry to hear that. I have [eight](piece_count=8) [Denver steaks](cut_name) in [chimichurri](marinade) for you.
    U: Actually leave them plain, my son Mateo wants to make his own. {marinade=}
  - |
    U: Hello, for [Eid](meal_day) I am needing [three](piece_count=3) [large](piece_size) [goat legs](cut_name), we will be [twenty five](diners) persons.
    A: We can do that. Would you like a particular butcher to prepare them?
    U: Any of them is fine, they are all good. My name is [Yusuf Baig](customer_name). {butcher_name=dontcare}
  - |
    U: It's [Wellington](customer_name) here, could I have [a](piece_count=1) [medium](piece_size) [beef fillet](cut_name) for our anniversary dinner [tomorrow](meal_day)?
    A: Congratulations. When would you like to pick up the [beef fillet](cut_name)?
    U: On the day itself, I've no room in the fridge. {pickup_day=tomorrow}
    A: That's fine. How many will be at the table?
    U: Only the [two](diners) of us, it's been 31 years.
  - |
    U: Have [Moira](butcher_name) do [five](piece_count=5) [small](piece_size) [pheasants](cut_name) for [Colonel Partridge](customer_name), who'll want them on [Wednesday](pickup_day).
---
service: phone_doctor_swap
description: Move data from an old phone to a new one at a repair kiosk
slots:
  old_model: {descriptions: Phone the data comes from; old handset, examples: iPhone 8; Galaxy S9; Moto G7; Nokia 5; Pixel 4a; Huawei P30}
  new_model: {descriptions: Phone the data goes to; new handset, examples: iPhone 15; Pixel 8; Galaxy A54; Fairphone; OnePlus 12; Doro 8100}
  customer_name: {descriptions: Person arranging the job; customer, kind: person, examples: Tia Moore; Mr Wan; abdul}
  user_name: {descriptions: Person who uses the phone; phone's user, kind: person, examples: Grandad; Ellie; Mrs Roy}
  app_name: {descriptions: App that matters most; must-keep app, examples: WhatsApp; Signal; Candy Crush; Strava; Monzo; Duolingo}
  old_fault: {descriptions: What is wrong with the old phone; fault, examples: cracked screen; won't charge; freezing; water damage; swollen battery; no sound}
  leave_time: {descriptions: Time the phones are left; drop-off, type: time, examples: 10am; noon; half two}
  back_time: {descriptions: Time they are picked up; collection, type: time, examples: 4pm; five; 6.30}
  job_day: {descriptions: Day of the job; date, type: date, examples: today; Saturday; 5 March}
conversations:
  - |
    U: I've bought [Mum](user_name) a [Galaxy A15](new_model) to replace her [iPhone 7](old_model), which keeps [switching itself off](old_fault). I'm [Dawn Kirby](customer_name).
    A: We can move everything across. Is there an app she can't do without?
    U: She doesn't care about Facebook, but she'd be lost without [Wordle](app_name).
  - |
    A: Which phone are we moving everything onto?
    U: [iPhone 13](new_model)
    A: Thank you. And which one is it all on now?
    U: [iPhone 11](old_model)
    A: Got it. Who is the person that uses the phone?
    U: [Siri](user_name)
    A: And may I have your own name for the receipt?
    U: [Alexa Lund](customer_name), I know, our family gets a lot of jokes about it
  - |
    U: need everything off my [redmi note 9](old_model) and onto a [nothing phone](new_model) [today](job_day), ill be back for them at [5](back_time) if i drop them at [12](leave_time)
  - |
    U: The [Pixel 9](new_model) arrived on Monday and I still can't get [Telegram](app_name) over from the [Xperia](old_model), because the [touchscreen is dead](old_fault).
    A: We can sort that out. Could you come on [Thursday](job_day) at [9.30](leave_time)?
    U: Yes, that's fine, and I'll collect after work at [six](back_time). {job_day=Thursday} {leave_time=9.30}
    A: Perfect. What name shall I put on the job?
    U: [Jon Baptiste](customer_name), and it's my own phone. {user_name=Jon Baptiste}
  - |
    U: [Kieran](user_name) is inheriting my [S21](new_model) now that his [Moto E](old_model) has [gone through the wash](old_fault), and I'm his dad, [Pete Salt](customer_name).
    A: Oh dear. What time would you like to bring them both in?
    U: I'm off all day [Friday](job_day), so any time you like. {leave_time=dontcare}
  - |
    U: Please copy from the [Oppo A78](old_model) to the [Vivo Y28](new_model), especially [PhonePe](app_name), it is very important.
    A: Certainly, everything goes from the [Oppo A78](old_model) onto the [Vivo Y28](new_model).
    U: Sorry sorry, I have told it ulta, it should go the other way. {old_model=Vivo Y28} {new_model=Oppo A78}
  - |
    U: I'm [Sister Clare](customer_name), ringing for [Father Dunne](user_name), whose [BlackBerry](old_model) has finally [stopped ringing](old_fault).
    A: It has done well to last. What is he changing to?
    U: The bishop has an iPhone, but we've got him a [Nokia G22](new_model).
    A: A sensible choice. When would you like to collect them?
    U: By [three](back_time), please, as he has a funeral at four.
  - |
    U: If I hand over the [Honor 90](new_model) and the old [LG](old_model) at [quarter past ten](leave_time), can [Spotify](app_name) and the rest be done by [one](back_time)?
---
service: celebrant_naming_day
description: Book a celebrant for a baby's naming ceremony
slots:
  baby_name: {descriptions: Child being named; baby, kind: first_name, examples: Elsie; Kai; Amara}
  parent_name: {descriptions: Parent making the booking; parent, kind: person, examples: Lou Grant; Mr Nwosu; steph}
  godparent_name: {descriptions: Person standing as godparent; godparent, kind: person, examples: Uncle Raj; Hattie Bloom; Seb}
  celebrant_name: {descriptions: Celebrant asked for; who leads the ceremony, kind: person, examples: Wendy; Mark Ellis; Oona}
  venue_name: {descriptions: Where the ceremony is held; venue, examples: the Old Barn; our garden; Rose Hall; the Kings Arms; Elm Lodge; the rowing club}
  song_name: {descriptions: Song to be played; music, examples: Here Comes the Sun; Isn't She Lovely; Forever Young; Three Little Birds; Songbird; Yellow}
  birth_date: {descriptions: Day the baby was born; date of birth, type: date, examples: 4 March; 12/01/26; New Year's Day}
  ceremony_date: {descriptions: Day of the ceremony; event date, type: date, examples: 20 June; next Sunday; the 5th}
  guests: {descriptions: Number of guests; headcount, type: integer, examples: 30; forty five; 18}
conversations:
  - |
    U: We'd like [Rosalind](celebrant_name) to name [Jude](baby_name) on [14 May](ceremony_date), with [Hey Jude](song_name) playing, of course. He arrived on [2 January](birth_date).
    A: How lovely. Who is making the booking, and is there a godparent?
    U: My oldest friend [Carys Bevan](godparent_name) has said yes, and I'm [Nia Pugh](parent_name).
  - |
    A: Congratulations! What have you decided to call the baby?
    U: [May](baby_name)
    A: That's beautiful. And when was she born?
    U: [April 9](birth_date)
    A: Thank you. When would you like to hold the ceremony?
    U: [June 21](ceremony_date)
    A: And who will be standing as her godparent?
    U: [Winter](godparent_name), my cousin, who is flying over from Oslo specially
  - |
    U: about [35](guests) of us at [the Prince Albert](venue_name) on [the 18th](ceremony_date) for baby [Alberta](baby_name), im her dad [Femi](parent_name) and [Tunde](godparent_name) is godfather
  - |
    U: You named our first, Oscar, in 2023, and now it's [Matilda](baby_name)'s turn, at [Charlton House](venue_name) again.
    A: We remember it well. Would you like [Graham](celebrant_name) to lead it as before?
    U: Yes please, and we want [Waltzing Matilda](song_name) for the Australian side. {celebrant_name=Graham}
    A: Wonderful. How many guests are you expecting this time?
    U: We invited seventy but it's going to be [52](guests).
  - |
    U: [Dev](godparent_name) will make the promises for [Arya](baby_name), [Joan Tully](celebrant_name) should lead, and the bill comes to me, [Nisha Rao](parent_name).
    A: Thank you, I have [Dev](godparent_name) as godparent. Do you have a song in mind?
    U: Not a particular one, play whatever you think is nice. {song_name=dontcare}
  - |
    U: Our son was born on [Halloween](birth_date) and we're thinking of [1 March](ceremony_date) at [my parents' farm](venue_name).
    A: We're free on [1 March](ceremony_date). What is the little boy called?
    U: [Denver](baby_name)
    A: Thank you. And may I have your own name?
    U: [Paris Whitlow](parent_name), and please take the venue off for now as Dad is being difficult. {venue_name=}
  - |
    U: Hello, it's [Aoife Breen](parent_name) about the day for [Saoirse](baby_name), where [Conor](godparent_name) is down as godfather.
    A: Yes, I have [Conor](godparent_name) here. Has anything changed?
    U: He can't get home from Sydney, so [Eoin](godparent_name) is doing it in his place.
  - |
    U: Play [Isabella's Lullaby](song_name) as [Bella](baby_name) is carried into [St George's Hall](venue_name) by her godmother [Georgina](godparent_name), please.
---
service: dry_cleaner_van_round
description: Have clothes collected for dry cleaning and brought back
slots:
  garment: {descriptions: What is being cleaned; item, examples: suits; wedding dress; duvets; silk saris; overcoat; curtains}
  item_count: {descriptions: Number of items; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  stain: {descriptions: What has marked it; stain, examples: red wine; coffee; engine oil; grass; lipstick; curry}
  customer_name: {descriptions: Person whose clothes they are; customer, kind: person, examples: Hugh Bell; Ms Iyer; lorraine}
  porter_name: {descriptions: Person who hands the clothes to the driver; who has the bag, kind: person, examples: Sam; Mrs Lopez; Viktor}
  collect_address: {descriptions: Where the clothes are collected; from, kind: address, examples: 6 Park Row; 200 Fleet Street; Flat 9 Kew Court}
  return_address: {descriptions: Where they are brought back; to, kind: address, examples: 41 Ivy Road; 3 Temple Yard; 18 Shore Drive}
  collect_day: {descriptions: Day of collection; pickup day, type: date, examples: Monday; today; 2 May}
  return_day: {descriptions: Day they come back; return day, type: date, examples: Thursday; the 6th; next Friday}
conversations:
  - |
    U: Bring them back to [9 Linden Gardens](return_address), but they're at my office, [55 Bishopsgate](collect_address), where [Femi](porter_name) on reception has the bag.
    A: Certainly. What is in the bag, and whose are they?
    U: [Three](item_count=3) [wool jackets](garment) belonging to me, [Alistair Coates](customer_name), one with [biro](stain) on the pocket.
  - |
    A: Which day would you like your things brought back?
    U: [Friday](return_day)
    A: That's fine. And when should we come and get them?
    U: [Monday](collect_day)
    A: Thank you. Who will hand them to our driver?
    U: [Sunday](porter_name)
    A: And is there any stain we should know about?
    U: [Port](stain), all down the front, from my uncle's retirement do in Lisbon
  - |
    U: got [candle wax](stain) on [2](item_count=2) [tablecloths](garment) and need them for [the 24th](return_day), can you get them [tomorrow](collect_day) from [7 holly mount](collect_address)
  - |
    U: My housekeeper [Marta](porter_name) will give you [one](item_count=1) [ball gown](garment) at [2 Eaton Mews](collect_address). This is [Lady Farrant](customer_name).
    A: Thank you. Where would you like the [ball gown](garment) returned to?
    U: Back where you found it, naturally, and no later than [Thursday](return_day). {return_address=2 Eaton Mews}
    A: Of course. Is it marked with anything in particular?
    U: I had thought it was champagne but Marta says it's [foundation](stain).
  - |
    U: I've [five](item_count=5) [kilts](garment) from a wedding, covered in [mud](stain), and they've to go back to the hire shop at [30 George Street](return_address).
    A: We can help. Our van could collect on [Tuesday](collect_day) and return them on [Saturday](return_day).
    U: The collection's fine, but they're due back [Friday](return_day) or I pay extra. {collect_day=Tuesday}
  - |
    U: hi its [Mina Park](customer_name), pls collect [6](item_count=6) [shirts](garment) from [12 Dock Road](collect_address) and drop them at [80 Crown Street](return_address)
    A: Will do. Who should the driver ask for at [12 Dock Road](collect_address)?
    U: just me, ill be in all morning {porter_name=Mina Park}
    A: Thank you. Is there a day you need them back?
    U: not really ive got plenty of others so whenever {return_day=dontcare}
  - |
    U: It's not the trousers this week, it's [four](item_count=4) [choir robes](garment), and [Mr Abel](porter_name) the verger will have them ready on [Wednesday](collect_day).
    A: Thank you, we'll see [Mr Abel](porter_name) on [Wednesday](collect_day). Which address is that?
    U: [The Vestry, Church Lane](collect_address), and do put them under [Canon Hurst](customer_name).
  - |
    U: [Jersey](customer_name) is the surname, and it's [two](item_count=2) [cashmere cardigans](garment) with [beetroot](stain) on them, I'm ashamed to say.
---
service: aquarium_shop_livestock
description: Reserve fish at an aquarium shop
slots:
  species_name: {descriptions: Fish to be reserved; species, examples: neon tetras; guppies; clown loach; angelfish; cherry shrimp; koi}
  fish_qty: {descriptions: How many fish; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  fish_size: {descriptions: Size of the fish; size, choices: small; medium; large}
  tankmate_name: {descriptions: Fish already living in the tank; current stock, examples: mollies; a betta; goldfish; corydoras; tiger barbs; discus}
  tank_name: {descriptions: Make or model of the tank; aquarium, examples: Juwel Rio; Fluval Flex; biOrb; Aqua One; Red Sea Max; Eheim}
  tank_litres: {descriptions: Volume of the tank in litres; litres, type: integer, examples: 60; 180; ninety}
  water_temp: {descriptions: Water temperature in degrees; temperature, type: integer, examples: 24; twenty six; 18}
  customer_name: {descriptions: Person reserving; customer, kind: person, examples: Al Pike; Mrs Soto; jun}
  hold_until: {descriptions: Day they will be collected; pickup day, type: date, examples: Saturday; 3 May; tomorrow}
conversations:
  - |
    U: I keep [platies](tankmate_name) at the moment and I'd like to add [six](fish_qty=6) [small](fish_size) [harlequins](species_name) to the [Fluval Roma](tank_name).
    A: They should get along well. How big is the tank, and how warm?
    U: It sits at about [25](water_temp) and holds [125](tank_litres), and I've had it running for 2 years.
  - |
    A: Which fish would you like us to hold for you?
    U: [oscar](species_name)
    A: Certainly. And what is in the tank already?
    U: [Jack Dempsey](tankmate_name)
    A: That can work. What name is the reservation under?
    U: [Molly](customer_name)
    A: Thank you. And how many would you like?
    U: Only [1](fish_qty=1), since I'm told they grow to about a foot long
  - |
    U: can u keep [4](fish_qty=4) [medium](fish_size) [kuhli loach](species_name) for [Sturgeon](customer_name) til [sunday](hold_until), theyre going in with my [rasboras](tankmate_name)
  - |
    U: Would [two](fish_qty=2) [large](fish_size) [pearl gourami](species_name) please be put aside, as company for the [danios](tankmate_name) my son Theo won at the fair?
    A: Of course. What temperature do you keep the water at?
    U: [26](water_temp)
    A: That's ideal. And how many litres does it hold?
    U: [96](tank_litres), it's a [Juwel Lido](tank_name) that we got second hand for forty pounds.
  - |
    U: I was thinking about puffers but I've read they bite, so I'll take [eight](fish_qty=8) [little](fish_size=small) [ember tetras](species_name) on [Friday](hold_until).
    A: I only have [five](fish_qty=5) of those in stock, I'm afraid. Would that do?
    U: That'll have to do for now, put them under [Ray Gill](customer_name). {fish_qty=5}
  - |
    U: My [200](tank_litres) litre [Oase](tank_name) has only [bristlenose](tankmate_name) in it and it wants [three](fish_qty=3) [rams](species_name).
    A: A fine choice. Would you like small, medium or large [rams](species_name)?
    U: Size doesn't bother me as long as they're healthy. {fish_size=dontcare}
    A: Understood. When will you be in to collect them?
    U: [The 11th](hold_until), as we're in Tenerife until the 10th.
  - |
    U: Hello, [Coral Baines](customer_name) here, I'd like [seven](fish_qty=7) [big](fish_size=large) [shubunkins](species_name) held until [Monday](hold_until).
    A: That's [seven](fish_qty=7) [shubunkins](species_name) held for you until [Monday](hold_until).
    U: Better scratch Monday, the pond liner hasn't come and I'll have to let you know. {hold_until=}
  - |
    U: The [swordtails](tankmate_name) are mine already, it's the [panda corys](species_name) I want from you, [five](fish_qty=5) [small](fish_size) ones.
---
service: guesthouse_room_gift
description: Reserve a room at a small guesthouse
slots:
  booker_name: {descriptions: Person making the reservation; booker, kind: person, examples: Liam Ford; Mrs Abe; cath}
  guest_name: {descriptions: Person who will be staying; guest, kind: person, examples: Prof Adler; Nell Gray; Omar}
  room_name: {descriptions: Room asked for; room, examples: Bluebell; the Attic; Wordsworth; Garden Suite; Skye; the Snug}
  home_city: {descriptions: Town the guest is coming from; travelling from, kind: city, examples: Leeds; Munich; Austin}
  arrival_date: {descriptions: Day of arrival; check-in, type: date, examples: Friday; 8 May; the 2nd}
  nights: {descriptions: Number of nights; nights, choices: 1; 2; 3; 4; 5; 6; 7}
  people: {descriptions: Number of people in the room; occupants, choices: 1; 2; 3; 4}
  arrival_time: {descriptions: Time the guest will arrive; ETA, type: time, examples: 4pm; half six; '21:00'}
  breakfast_time: {descriptions: Time breakfast is wanted; breakfast, type: time, examples: 8am; 7.15; nine}
conversations:
  - |
    U: I'd like [Charlotte](room_name) for my aunt [Emily Shaw](guest_name), who's coming down from [Halifax](home_city) on [the 6th](arrival_date). This is [Anne Brunt](booker_name).
    A: That room is free. What times should we expect for arrival and breakfast?
    U: She likes to eat at [eight](breakfast_time), and her train should have her with you by [seven](arrival_time) the evening before.
  - |
    A: How many people will be sharing the room?
    U: [2](people=2)
    A: Thank you. And how many nights will it be?
    U: [4](nights=4)
    A: Lovely. What is the name of the lead guest?
    U: [Kingston](guest_name)
    A: And where will they be travelling from?
    U: [Regina](home_city), so they'll be pretty tired after two flights and a bus
  - |
    U: [3](people=3) of us for [2](nights=2) nights from [fri](arrival_date) in [the loft](room_name), wont be there til [10pm](arrival_time) as were driving from [glasgow](home_city)
  - |
    U: [Dr Okafor](guest_name) is examining for us on the 12th and needs [one](nights=1) night on [the 11th](arrival_date). I'm the department secretary, [Jill Mace](booker_name).
    A: We have [Keats](room_name) on the ground floor or [Shelley](room_name) up two flights.
    U: He walks with a stick, so the one without the stairs. {room_name=Keats}
    A: Very good. When would he like his breakfast?
    U: [7.30](breakfast_time), because the viva starts at nine sharp.
  - |
    U: We had Primrose last time but found it noisy, so may we have [Foxglove](room_name) for [a week](nights=7) from [3 August](arrival_date)?
    A: You may indeed. Could I take the name, please?
    U: [Hilary Vane](booker_name), and it's me that's staying, along with my husband, so [two](people=2). {guest_name=Hilary Vane}
  - |
    U: Good evening, I am [Kenji Mori](booker_name) and I reserve for my director [Mr Sato](guest_name), [alone](people=1), [five](nights=5) nights, coming from [Osaka](home_city).
    A: Thank you. Is there a room that [Mr Sato](guest_name) would prefer?
    U: He has no preference, any room is acceptable to him. {room_name=dontcare}
    A: Very well. At what time will he reach us?
    U: He lands at 14:10, so at your house about [17:00](arrival_time).
  - |
    U: Breakfast at [6.45](breakfast_time) please for [Bryn](guest_name), who'll roll up around [6.15](arrival_time) on [Monday](arrival_date) evening.
    A: I've noted breakfast at [6.45](breakfast_time) for [Bryn](guest_name).
    U: He now says he never eats it, so cross the breakfast off. {breakfast_time=}
  - |
    U: Put [the Hendersons](guest_name) in [York](room_name) for [three](nights=3) nights please, they're driving over from [Lancaster](home_city) on [Thursday](arrival_date).
---
service: music_shop_instrument_rent
description: Rent an instrument from a music shop
slots:
  instrument_name: {descriptions: Instrument to be rented; instrument, examples: cello; alto sax; clarinet; cornet; violin; French horn}
  maker_name: {descriptions: Brand of the instrument; make, examples: Yamaha; Stentor; Buffet; Jupiter; Trevor James; Besson}
  instrument_size: {descriptions: Size of the instrument; size, choices: quarter; half; three_quarter; full}
  player_name: {descriptions: Person who will play it; player, kind: person, examples: Ruby; Jun Park; Eddie}
  renter_name: {descriptions: Person who signs the agreement; renter, kind: person, examples: Mrs Cole; Sanjay Rao; beth}
  tutor_name: {descriptions: The player's teacher; tutor, kind: person, examples: Mr Lyle; Olga; Ms Finch}
  months: {descriptions: Number of months to rent; term, choices: 1; 2; 3; 4; 5; 6}
  player_age: {descriptions: Age of the player; age, kind: age, examples: 8; eleven; 45}
  from_date: {descriptions: Day the rental starts; start, type: date, examples: Saturday; 1 Sept; tomorrow}
conversations:
  - |
    U: [Mr Horn](tutor_name) says [Viola](player_name) needs a [half](instrument_size) size [violin](instrument_name), and I'm her mother, [Tess Piper](renter_name).
    A: We have several. How old is she, and how long would you like it?
    U: Let's try [three](months=3) months, as she's [seven](player_age) and gave up ballet after two weeks.
  - |
    A: Which instrument are you hoping to rent?
    U: [viola](instrument_name)
    A: Certainly. And who is going to play it?
    U: [Harper](player_name)
    A: Thank you. For how many months would you like it?
    U: [6](months=6)
    A: And how old is the player?
    U: [9](player_age), but tall for it, nearly up to my shoulder already
  - |
    U: after a [full](instrument_size) size [Eastman](maker_name) [double bass](instrument_name) for [2](months=2) months from [the 1st](from_date), mines being repaired in leeds
  - |
    U: I'm [Martin Gibson](renter_name) and at [sixty four](player_age) I've decided to learn the [banjo](instrument_name) myself. {player_name=Martin Gibson}
    A: Good for you. We have a [Deering](maker_name) at thirty a month and an [Ozark](maker_name) at fifteen.
    U: The cheaper one will do until I know I can stick at it. {maker_name=Ozark}
    A: Very sensible. Have you found a teacher yet?
    U: Yes, [Dolly Reed](tutor_name), who my neighbour Clive swears by.
  - |
    U: [Amir](player_name) studies with [Mrs Bach](tutor_name), who'd like him on a [Bach](maker_name) [trumpet](instrument_name) from [next Monday](from_date).
    A: We have one in stock. Who will be signing the agreement for [Amir](player_name)?
    U: His father is abroad, so it will be his aunt, [Leila Nasser](renter_name).
  - |
    U: Her sister plays flute, but [Connie](player_name) is set on a [3/4](instrument_size=three_quarter) [cello](instrument_name) for [four](months=4) months.
    A: We can do that. Is there a make that you would prefer?
    U: We wouldn't know one from another, so any make is fine. {maker_name=dontcare}
    A: No problem. When would you like to start?
    U: [Saturday](from_date), and sorry, her teacher [Ben](tutor_name) has just texted to say [half](instrument_size) size.
  - |
    U: Please rent a [Pearl](maker_name) [piccolo](instrument_name) for [one](months=1) month to [Pearl Adjei](renter_name), for her son [Kojo](player_name).
    A: Certainly, that's a [piccolo](instrument_name) for [Kojo](player_name). How old is he?
    U: He turned [15](player_age) on the 3rd and his concert is on the 28th.
  - |
    U: It's [Luka](player_name) who'll be playing the [accordion](instrument_name), [Ivana](tutor_name) who'll be teaching him, and poor old [Goran](renter_name), me, who'll be paying.
---
service: key_cutter_callout
description: Call out a locksmith and order spare keys
slots:
  caller_name: {descriptions: Person calling; caller, kind: person, examples: Bea Cox; Mr Anand; rich}
  occupier_name: {descriptions: Person who lives at the property; occupier, kind: person, examples: Mrs Gold; Tariq; Ena Boyd}
  lock_name: {descriptions: Make or kind of lock; lock, examples: Yale; Chubb; Banham; euro cylinder; Schlage; mortice}
  trouble: {descriptions: What has gone wrong; problem, examples: locked out; key snapped; jammed; lost keys; won't turn; break-in}
  door_address: {descriptions: Address with the faulty lock; job address, kind: address, examples: 5 Well Street; 62 Oak Road; Flat 3 The Maltings}
  waiting_address: {descriptions: Where the customer is waiting; where to meet, kind: address, examples: 7 Well Street; the Red Lion; 1 Market Square}
  lock_count: {descriptions: Number of locks to change; locks, choices: 1; 2; 3; 4}
  key_count: {descriptions: Number of keys to cut; keys, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  visit_time: {descriptions: Time the locksmith should come; time, type: time, examples: 3pm; noon; half seven}
conversations:
  - |
    U: This is [Sam Locke](caller_name), my gran [Edna](occupier_name) is [shut out](trouble) of [14 Vicarage Road](door_address) and she's sitting in [number 16](waiting_address) with a cup of tea.
    A: We'll get to her quickly. Do you know what kind of lock it is?
    U: I think the back door's a Chubb, but the one she needs open is a [Yale](lock_name).
  - |
    A: How many keys would you like us to cut?
    U: [4](key_count=4)
    A: Thank you. And how many locks are being changed?
    U: [2](lock_count=2)
    A: Right. What time would you like us there?
    U: [3](visit_time)
    A: And who am I speaking to, please?
    U: [Keys](caller_name), Mrs, and I promise I'm not making that up
  - |
    U: im in [costa on mill street](waiting_address) cos my [key is stuck](trouble) in the [ultion](lock_name) at [88 mill street](door_address), come at [5.30](visit_time) pls
  - |
    U: We've just bought [3 Tannery Close](door_address) and want [six](key_count=6) keys to go with [three](lock_count=3) new [Union](lock_name) locks.
    A: Congratulations on the house. We could come at [ten](visit_time) or at [two](visit_time).
    U: The afternoon one, as the removal men are here until lunch. {visit_time=two}
    A: That's booked for [two](visit_time). May I have your name?
    U: [Priya Lal](caller_name), and I'm the one living there now. {occupier_name=Priya Lal}
  - |
    U: [Mr Dobbs](occupier_name) at [Flat 7, Regent House](door_address) says his [latch is sticking](trouble), and I'm the caretaker, [Winston](caller_name).
    A: Thank you, [Winston](caller_name). Where should our locksmith meet you?
    U: I'll be waiting right there outside his flat. {waiting_address=Flat 7, Regent House}
    A: Very good. What time would suit you both?
    U: We're neither of us going anywhere, so any time. {visit_time=dontcare}
  - |
    U: My [bag was stolen](trouble) in Camden last night, so I need [one](lock_count=1) [Kwikset](lock_name) replaced and [two](key_count=2) keys.
    A: I'm so sorry. That's [one](lock_count=1) lock and [two](key_count=2) keys, is that right?
    U: Better say [three](key_count=3), I forgot that my cleaner Ana has one.
  - |
    U: Pick me up from [20 Harbour Street](waiting_address), where I work, and we'll go on to [4 Cliff Terrace](door_address), where the [handle just spins](trouble).
    A: That's no trouble. Who lives at [4 Cliff Terrace](door_address)?
    U: My lodger [Anders](occupier_name) does, and you can ask for [Mrs Trewin](caller_name) at the shop.
  - |
    U: On behalf of [Miss Havers](occupier_name), who is 94, [Nurse Bola](caller_name) would like [five](key_count=5) keys cut for the carers.
---
services: guesthouse_room_gift; celebrant_naming_day
conversations:
  - |
    U: I'm [Helen Tan](celebrant_naming_day.parent_name), and we're naming [Rafi](celebrant_naming_day.baby_name) on [9 July](celebrant_naming_day.ceremony_date) with [Josh Adler](celebrant_naming_day.godparent_name) as godfather.
    A: That's in our diary for [9 July](celebrant_naming_day.ceremony_date). Is there anything else?
    U: The godfather needs a room from that day for [two](guesthouse_room_gift.nights=2) nights, he's coming from [Bristol](guesthouse_room_gift.home_city). {guesthouse_room_gift.guest_name=Josh Adler} {guesthouse_room_gift.arrival_date=9 July} {guesthouse_room_gift.booker_name=Helen Tan}
    A: Certainly. How many people will be in the room?
    U: [1](guesthouse_room_gift.people=1)
---
services: key_cutter_callout; dry_cleaner_van_round
conversations:
  - |
    U: It's [Joe Marr](key_cutter_callout.caller_name), the [Mul-T-Lock](key_cutter_callout.lock_name) at [6 Canal Wharf](key_cutter_callout.door_address) has [seized](key_cutter_callout.trouble) and I've ruined my clothes trying to fix it.
    A: We'll send a locksmith to [6 Canal Wharf](key_cutter_callout.door_address). Can we help with the clothes?
    U: Yes, collect [two](dry_cleaner_van_round.item_count=2) [linen shirts](dry_cleaner_van_round.garment) from there, it's [graphite](dry_cleaner_van_round.stain), and return them to [1 Law Courts Road](dry_cleaner_van_round.return_address). {dry_cleaner_van_round.collect_address=6 Canal Wharf} {dry_cleaner_van_round.customer_name=Joe Marr}
---
services: music_shop_instrument_rent; phone_doctor_swap
conversations:
  - |
    U: [Carla Diaz](music_shop_instrument_rent.renter_name) here, my son [Nico](music_shop_instrument_rent.player_name) needs an [oboe](music_shop_instrument_rent.instrument_name) from [Saturday](music_shop_instrument_rent.from_date) for lessons with [Ms Kwan](music_shop_instrument_rent.tutor_name).
    A: The [oboe](music_shop_instrument_rent.instrument_name) will be ready for [Nico](music_shop_instrument_rent.player_name) on [Saturday](music_shop_instrument_rent.from_date).
    U: While we're in town that day, can the kiosk move his stuff to a [Pixel 7](phone_doctor_swap.new_model) from his [iPhone SE](phone_doctor_swap.old_model)? {phone_doctor_swap.job_day=Saturday} {phone_doctor_swap.user_name=Nico} {phone_doctor_swap.customer_name=Carla Diaz}
    A: Yes, they can. What time will you leave the phones?
    U: [11](phone_doctor_swap.leave_time)
---
services: family_butcher_joints; aquarium_shop_livestock
conversations:
  - |
    U: Could I have [four](family_butcher_joints.piece_count=4) [large](family_butcher_joints.piece_size) [T-bones](family_butcher_joints.cut_name) to collect on [Thursday](family_butcher_joints.pickup_day) and eat on [Friday](family_butcher_joints.meal_day)? The name's [Des Orton](family_butcher_joints.customer_name).
    A: Those will be ready on [Thursday](family_butcher_joints.pickup_day). Anything from the other shops?
    U: Hold me [six](aquarium_shop_livestock.fish_qty=6) [small](aquarium_shop_livestock.fish_size) [cardinals](aquarium_shop_livestock.species_name) at the aquarium shop, I'll get them when I get the meat. {aquarium_shop_livestock.hold_until=Thursday} {aquarium_shop_livestock.customer_name=Des Orton}
