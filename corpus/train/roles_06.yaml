service: bridal_salon_fitting
description: Book a dress fitting at a bridal shop
slots:
  bride_name: {descriptions: Person getting married; bride, kind: person, examples: Amy Cole; Sana Mirza; Jo}
  dress_name: {descriptions: Name of the gown; dress style, examples: Arabella; Willow; Grace; Monaco; Odette; Ivy}
  designer_name: {descriptions: Label that makes the gown; designer, examples: Maggie Sottero; Pronovias; Vera Wang; Stella York; Jenny Packham; Morilee}
  fitter_name: {descriptions: Seamstress asked for; fitter, kind: person, examples: Rosa; Mrs Dunn; Thuy}
  alteration: {descriptions: Change to be made to the dress; alteration, examples: hemming; add sleeves; take in the waist; bustle; shorten straps; lower the back}
  fitting_date: {descriptions: Day of the fitting; appointment day, type: date, examples: Saturday; 4 March; the 10th}
  wedding_date: {descriptions: Day of the wedding; big day, type: date, examples: 20 June; 1 August; New Year's Eve}
  companions: {descriptions: Number of people coming along; guests at the fitting, choices: 1; 2; 3; 4; 5}
  dress_size: {descriptions: Size of the dress; size, type: integer, examples: 10; sixteen; 22}
conversations:
  - |
    U: I'm [Eleanor Hart](bride_name), I bought [Josephine](dress_name) by [Justin Alexander](designer_name), and I was told [Maureen](fitter_name) is the one to see about [taking up the hem](alteration).
    A: She certainly is. When is the wedding, and when could you come in?
    U: I could do [12 April](fitting_date), which leaves plenty of time before [30 May](wedding_date).
  - |
    A: Good afternoon, and welcome. Could I have the name of the bride?
    U: [Sienna](bride_name)
    A: Thank you. And which of our gowns has she chosen?
    U: [Victoria](dress_name)
    A: That's a beautiful one. What size was it ordered in?
    U: [8](dress_size)
    A: And how many people will she be bringing to the fitting?
    U: [4](companions=4), if there's room, because both grandmothers are insisting on coming
  - |
    U: getting married [sept 6](wedding_date) and need a fitting [this sunday](fitting_date), its a size [14](dress_size) [Allure](designer_name) and ill have [2](companions=2) friends with me
  - |
    U: I'm ringing for my daughter [Hope](bride_name), my own name's Faith, and she needs [Charity](dress_name) [let out](alteration) a little.
    A: Of course. [Lidia](fitter_name) is free on [Tuesday](fitting_date) and [Bernice](fitter_name) is free on [Friday](fitting_date).
    U: She works Tuesdays, so it had better be the other lady. {fitter_name=Bernice} {fitting_date=Friday}
    A: That's booked with [Bernice](fitter_name). Will anybody be coming with her?
    U: [Only me](companions=1), her sisters are both up in Aberdeen.
  - |
    U: I tried on Camille and Juliet, but it was [Delphine](dress_name) I ordered in the end, in a [twelve](dress_size).
    A: I remember it well. Is there a fitter you would like to see?
    U: No, anyone at all, as long as she can do [new buttons](alteration) before [the 28th](wedding_date), when I walk down the aisle. {fitter_name=dontcare}
  - |
    U: It's [Kemi Balogun](bride_name), I have [Anh](fitter_name) on [3 May](fitting_date) for my wedding on [17 May](wedding_date).
    A: Yes, I have you with [Anh](fitter_name) on [3 May](fitting_date). How can I help?
    U: The venue has flooded, so we've moved the whole thing to [5 July](wedding_date).
    A: Oh, I'm sorry. Would you like to keep the same fitting?
    U: No, take it out and I'll rebook nearer the time. {fitting_date=}
  - |
    U: [Three](companions=3) bridesmaids will come and watch [Pilar](fitter_name) pin [Carmen Ruiz](bride_name) into her [Rosa Clará](designer_name) on [Monday](fitting_date).
  - |
    U: The label says [Sophia Tolli](designer_name), the style is [Margot](dress_name), and I'm just plain [Sophie Toll](bride_name), which confuses everyone.
---
service: taproom_keg_order
description: Order kegs of beer from a microbrewery
slots:
  beer_name: {descriptions: Beer being ordered; beer, examples: Old Tom; Hazy Jane; Session Pale; Black Dog; Harvest Gold; pilsner}
  keg_size: {descriptions: Size of keg; size, choices: mini; half; full}
  keg_count: {descriptions: Number of kegs wanted; quantity, choices: 1; 2; 3; 4; 5; 6}
  empties: {descriptions: Number of empty kegs to take back; returns, choices: 1; 2; 3; 4; 5; 6}
  pub_name: {descriptions: Pub or venue it goes to; venue, examples: the Crown; Nelson Arms; Murphy's; the Black Horse; Bar Nine; the cricket club}
  landlord_name: {descriptions: Licensee who pays; licensee, kind: person, examples: Pat Doyle; Mrs Gill; vince}
  cellar_name: {descriptions: Person who meets the dray; cellar hand, kind: person, examples: Ollie; Big Sue; Mateusz}
  dray_day: {descriptions: Day of delivery; delivery day, type: date, examples: Thursday; tomorrow; 9 Dec}
  freebies: {descriptions: Promotional items wanted; point of sale, examples: pump clips; beer mats; pint glasses; bar runners; a banner; T-shirts}
conversations:
  - |
    U: Send [three](keg_count=3) [full](keg_size) [Lord Nelson](beer_name) to [the Lady Hamilton](pub_name) on [Friday](dray_day), and there's [two](empties=2) waiting to go back.
    A: Certainly. Who will be there to open the cellar for us?
    U: [Dougie](cellar_name) will, as I'm at the bank, but it's my account, [Sheila Nunn](landlord_name).
  - |
    A: Brewery orders, good morning. Which pub is this for?
    U: [the Fox](pub_name)
    A: Thank you. And which beer would you like this week?
    U: [Red Lion](beer_name)
    A: Good choice. How many empties have you got for us?
    U: [4](empties=4)
    A: And how many full ones shall we bring along?
    U: [2](keg_count=2), because it's always dead quiet here once the students go home
  - |
    U: [5](empties=5) to collect and [6](keg_count=6) [half](keg_size) [citra](beer_name) to drop at [the george](pub_name) pls, and some [drip mats](freebies) if theres any going
  - |
    U: [George](landlord_name) has asked me to order [one](keg_count=1) [mini](keg_size) [Saint George](beer_name), and I'm [Tash](cellar_name), I'll be the one taking it in.
    A: Thanks, [Tash](cellar_name). We're in your area on [Tuesday](dray_day) and on [Thursday](dray_day).
    U: The first, since the quiz is on Wednesday and we'll need it. {dray_day=Tuesday}
  - |
    U: The porter didn't shift at all, so this month we'll try [four](keg_count=4) [full](keg_size) [Summer Lightning](beer_name) at [the Wheatsheaf](pub_name).
    A: Very good. Would you like some [branded glasses](freebies) to go with it?
    U: Yes please, ours keep walking out of the door. {freebies=branded glasses}
    A: I'll add a box. Which day shall we deliver?
    U: We live over the pub, so any day suits us. {dray_day=dontcare}
  - |
    U: It's [Niall Brophy](landlord_name) at [Brophy's](pub_name), I want [two](keg_count=2) of the [stout](beer_name) and I've [five](empties=5) for you to take.
    A: So that's [two](keg_count=2) to deliver and [five](empties=5) to take away, is that right?
    U: No, sorry, I said that backwards, it's the other way about. {keg_count=5} {empties=2}
    A: No harm done. Who should the driver ask for?
    U: Ask for myself, the young lad is off with his exams. {cellar_name=Niall Brophy}
  - |
    U: Could [the Railway Tavern](pub_name) have [a](keg_count=1) [half](keg_size) [Flying Scotsman](beer_name) with [a chalkboard](freebies) for [the 5th](dray_day)?
    A: Of course, and I've put [a chalkboard](freebies) on the van as well.
    U: Actually don't bother with the board, Lenny has just found last year's. {freebies=}
  - |
    U: [Mrs Porter](landlord_name) wants [three](keg_count=3) [mini](keg_size) [mild](beer_name) left with [Amber](cellar_name) round the back of [the Legion](pub_name).
---
service: opticians_glasses_collect
description: Book an eye test and choose frames at an optician's
slots:
  patient_name: {descriptions: Person whose eyes are tested; patient, kind: person, examples: Roy Adams; Mrs Chu; ayla}
  caller_name: {descriptions: Person making the booking; caller, kind: person, examples: Deb Adams; Mr Noor; fran}
  optician_name: {descriptions: Optometrist asked for; optometrist, kind: person, examples: Mr Shah; Dr Bright; Helen}
  frame_name: {descriptions: Frames wanted; frame brand or model, examples: Ray-Ban; Oakley; Lindberg; Clubmaster; Silhouette; Paul Smith}
  symptom: {descriptions: Trouble with the eyes; complaint, examples: headaches; floaters; squinting; blurry; dry eyes; double vision}
  patient_age: {descriptions: Age of the patient; age, kind: age, examples: 8; seventy; 43}
  pairs: {descriptions: Number of pairs of glasses; pairs, choices: 1; 2; 3; 4}
  test_day: {descriptions: Day of the new eye test; appointment, type: date, examples: Monday; 6 May; tomorrow}
  last_test: {descriptions: When the eyes were last tested; previous test, type: date, examples: March 2023; last June; 2019}
conversations:
  - |
    U: This is [Tom Forde](caller_name), my wife [Anita](patient_name) would like [Mr Kapoor](optician_name) to see her on [Thursday](test_day), and she has her eye on the [Tom Ford](frame_name) frames.
    A: Certainly. Has she been having any trouble with her sight?
    U: She's had [watery eyes](symptom) since about Easter, and her last check was in [October 2024](last_test).
  - |
    A: Thank you for calling. Who is the eye test for?
    U: [Iris](patient_name)
    A: Lovely. And how old is she, if I may ask?
    U: [4](patient_age)
    A: Thank you. How many pairs of glasses will she need?
    U: [2](pairs=2)
    A: And may I take your own name for the booking?
    U: [Ray Bannon](caller_name), I'm her grandad and I'll be the one bringing her
  - |
    U: havent been since [2021](last_test) and im getting [halos](symptom) driving at night, can i come [saturday](test_day)? im [58](patient_age) and its [Lorna Kemp](patient_name) {caller_name=Lorna Kemp}
  - |
    U: [Hugo](patient_name) has sat on his [Hugo Boss](frame_name) again and needs [three](pairs=3) pairs the same, so there's always a spare.
    A: He is due a test first. Would he like [Dr Amis](optician_name) as before?
    U: He found her a bit brisk, so could he see [Mr Lowe](optician_name) instead?
    A: Of course. [Mr Lowe](optician_name) is in on [the 9th](test_day) and [the 16th](test_day).
    U: The earlier, please, he's walking into furniture. I'm [Celia Strand](caller_name), by the way. {test_day=the 9th}
  - |
    U: His teacher Miss Dale says [Kofi](patient_name), who's [nine](patient_age), is [struggling to see the board](symptom), so I'd like him seen [next Wednesday](test_day).
    A: We'll be glad to. Is there an optometrist he would prefer?
    U: He's never been before, so whoever is good with children is fine by us. {optician_name=dontcare}
  - |
    U: I'm [Nurse Oduya](caller_name) from Maple House, booking for [Mr Tibbs](patient_name), aged [91](patient_age), who is [seeing flashes](symptom).
    A: We should see him [today](test_day). When was he last tested?
    U: Yes, we'll bring him straight over. His notes say [February](last_test). {test_day=today}
  - |
    U: Can I have [one](pairs=1) pair of [Kate Spade](frame_name) after my test with [Kate](optician_name) on [Friday](test_day)?
    A: Yes, I've put the [Kate Spade](frame_name) frames aside for [Friday](test_day).
    U: On reflection don't hold any frames, I'd like to try a few on. {frame_name=}
  - |
    U: [2 June](test_day) would be good, which is exactly two years after [Dr Wynn](optician_name) last saw me, and I'd like her again.
---
service: allotment_skip_drop
description: Hire a skip from a local firm
slots:
  waste_type: {descriptions: What is going in the skip; waste, examples: rubble; garden waste; old kitchen; soil; plasterboard; household junk}
  skip_size: {descriptions: Size of skip; size, choices: mini; midi; maxi}
  skip_count: {descriptions: Number of skips; quantity, choices: 1; 2; 3; 4}
  hirer_name: {descriptions: Person hiring the skip; customer, kind: person, examples: Gus Hale; Mrs Ito; brenda}
  builder_name: {descriptions: Tradesperson who will be filling it; builder, kind: person, examples: Vic; Darren Cox; Ionut}
  skip_address: {descriptions: Where the skip is placed; site, kind: address, examples: 10 Kiln Road; 4 The Croft; 77 Bath Street}
  home_address: {descriptions: Where the customer lives; billing address, kind: address, examples: 2 Pear Walk; 31 Long Lane; Flat 5 Rye House}
  drop_date: {descriptions: Day the skip is delivered; delivery, type: date, examples: Monday; 3 April; tomorrow}
  lift_date: {descriptions: Day the skip is taken away; removal, type: date, examples: Friday; 10 April; the 30th}
conversations:
  - |
    U: I live at [8 Warren Drive](home_address), but it's my late mother's at [45 Coronation Street](skip_address) that we're clearing, so [two](skip_count=2) [maxi](skip_size) for [old furniture](waste_type).
    A: I'm sorry for your loss. Which dates would you like them for?
    U: They must be gone by [the 19th](lift_date), when the buyers come, so bring them on [the 12th](drop_date).
  - |
    A: Good morning, skip hire. Whose name is the booking in?
    U: [Mason](hirer_name)
    A: Thank you. And who is doing the work on site?
    U: [Carpenter](builder_name)
    A: Right you are. What will be going into the skip?
    U: [tiles](waste_type)
    A: And which day would you like it taken away again?
    U: [Friday](lift_date), so that the drive is clear before the weekend
  - |
    U: [1](skip_count=1) [midi](skip_size) for [turf and hedge cuttings](waste_type) outside [23 larkfield](skip_address), there [tues](drop_date) gone [thurs](lift_date) if poss
  - |
    U: [Skip Jensen](builder_name) is ripping out our bathroom and says I should order [a](skip_count=1) [mini](skip_size). I'm [Paula Wren](hirer_name), at [6 Dene Close](home_address).
    A: Thank you. Is the skip going to that address too?
    U: Yes, on the drive there, from [Monday](drop_date), and it'll all be [ceramics and pipework](waste_type). {skip_address=6 Dene Close}
    A: That's fine. When should we come back for it?
    U: Heaven knows, the last job overran by a month, so I'll have to ring you.
  - |
    U: We had a midi at Fore Street in spring, but [90 Union Road](skip_address) needs [three](skip_count=3) of your [biggest](skip_size=maxi) for [hardcore](waste_type).
    A: We could deliver on [6 June](drop_date) and collect on [13 June](lift_date). Would that do?
    U: Delivery's fine, but [Radu](builder_name) won't have filled them until [20 June](lift_date). {drop_date=6 June}
  - |
    U: Hello, it's [Mr Achebe](hirer_name), the invoice should go to [11 Grove Park](home_address) and the skip to [11 Grove Road](skip_address).
    A: I'll take care not to mix them up. What size would you like?
    U: The [smallest](skip_size=mini) you do, it's only [carpet](waste_type) from two bedrooms.
    A: Certainly. Is there a particular day for delivery?
    U: The house is empty so it makes no difference to me. {drop_date=dontcare}
  - |
    U: You're collecting on [Saturday](lift_date) from [2 Mount Pleasant](skip_address), where [Terry](builder_name) has been working.
    A: That's right, we are due there on [Saturday](lift_date). Is there a problem?
    U: He's found another shed, so make it [Wednesday](lift_date) would you.
  - |
    U: [Jean Brick](hirer_name) is paying and [Lofty](builder_name) is loading, [four](skip_count=4) [midi](skip_size) of [clay](waste_type) from the new pond.
---
service: barber_chair_booking
description: Book a haircut at a barber's shop
slots:
  client_name: {descriptions: Person having the haircut; client, kind: person, examples: Jamal; Pete Ross; little Leo}
  booker_name: {descriptions: Person making the booking; booked by, kind: person, examples: Tina Ross; Mr Ali; col}
  barber_name: {descriptions: Barber asked for; barber, kind: person, examples: Mehmet; Sal; Jonny}
  style_name: {descriptions: Haircut wanted; style, examples: skin fade; crew cut; French crop; mullet; short back and sides; buzz cut}
  add_on: {descriptions: Extra service; add-on, examples: beard trim; hot towel; eyebrows; nose wax; wet shave; head massage}
  sides_grade: {descriptions: Clipper grade on the sides; sides, choices: 1; 2; 3; 4; 5; 6}
  top_grade: {descriptions: Clipper grade on top; top, choices: 1; 2; 3; 4; 5; 6}
  cut_day: {descriptions: Day of the haircut; day, type: date, examples: Saturday; today; the 4th}
  cut_time: {descriptions: Time of the haircut; time, type: time, examples: 10am; half three; 5.15}
conversations:
  - |
    U: Can [Cesar](barber_name) give [Marcus](client_name) a [Caesar](style_name) on [Friday](cut_day) at [4](cut_time)? This is his mum, [Yvette Grant](booker_name).
    A: He certainly can. Which clipper grades does [Marcus](client_name) usually have?
    U: A [5](top_grade=5) on top and a [2](sides_grade=2) round the ears, the school won't allow a 1.
  - |
    A: What grade would you like on the sides?
    U: [2](sides_grade=2)
    A: No problem. And what grade do you have on top?
    U: [4](top_grade=4)
    A: Got it. What time would you like to come in?
    U: [3](cut_time)
    A: And who would you like to cut it for you?
    U: [Friday](barber_name), the tall lad by the window, he did a great job last time
  - |
    U: its [Kyle](client_name), need a [taper](style_name) and a [line up](add_on) with [Kyran](barber_name) [tmrw](cut_day), got an interview monday {booker_name=Kyle}
  - |
    U: I'd like to book my father [Stavros](client_name) in for a [scissor cut](style_name), with [an ear singe](add_on) thrown in as a treat.
    A: With pleasure. [Ali](barber_name) is free at [9.30](cut_time) and [Dom](barber_name) is free at [2](cut_time).
    U: He naps after lunch, so the morning one please. {barber_name=Ali} {cut_time=9.30}
    A: That's booked with [Ali](barber_name). Could I take your name as well?
    U: [Eleni Pappas](booker_name), and it's for [Tuesday](cut_day), I should have said.
  - |
    U: Do me a [three](sides_grade=3) at the sides and a [six](top_grade=6) up top at [one](cut_time) o'clock, nothing fancy.
    A: Right you are. Is there a barber you would like?
    U: Whoever's chair is empty, it's hardly brain surgery. {barber_name=dontcare}
  - |
    U: [Wes](booker_name) here, the best man, and I want [Luigi](barber_name) to do the groom, [Andy Poole](client_name), on [the 21st](cut_day).
    A: Congratulations to him. Would he like a [cut-throat shave](add_on) with his haircut?
    U: Oh go on, he'll love that, and a [pompadour](style_name) rather than his usual mop. {add_on=cut-throat shave}
    A: Excellent, a [pompadour](style_name) and a [cut-throat shave](add_on) it is.
    U: Hang on, the bride says he's to keep the beard, so no shave. {add_on=}
  - |
    U: Last time I had a one all over and my wife cried, so a [four](top_grade=4) on top and [two](sides_grade=2) below, [Saturday](cut_day) at [nine](cut_time).
  - |
    U: [Harry](client_name) wants an [Ivy League](style_name) like his cousin Edgar has, and he wants [Barry](barber_name) to do it.
---
service: candle_studio_favours
description: Order hand-poured candles with a custom label
slots:
  scent_name: {descriptions: Fragrance of the candle; scent, examples: Fig Leaf; vanilla; Sea Salt; Winter Spice; lemongrass; Black Orchid}
  jar_size: {descriptions: Size of the jar; size, choices: small; medium; large}
  jar_count: {descriptions: Number of candles; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  wick_count: {descriptions: Wicks in each candle; wicks, choices: 1; 2; 3}
  label_name: {descriptions: Name printed on the label; personalised name, kind: first_name, examples: Nana; Chloe; Sam}
  buyer_name: {descriptions: Person ordering; customer, kind: person, examples: Ros Hill; Mr Dean; anjali}
  wax_colour: {descriptions: Colour of the wax; wax, examples: white; blush; sage; black; honey; lilac}
  ribbon_colour: {descriptions: Colour of the ribbon; ribbon, examples: gold; navy; red; cream; silver; forest green}
  needed_on: {descriptions: Day they are needed; deadline, type: date, examples: Friday; 12 Dec; next week}
conversations:
  - |
    U: I'd like [four](jar_count=4) [large](jar_size) [Amber Noir](scent_name) with [three](wick_count=3) wicks, poured in [ivory](wax_colour) and tied with [burgundy](ribbon_colour).
    A: Those will be lovely. Would you like a name on the labels?
    U: Print [Rosemary](label_name) on them, they're for her 60th, and charge them to me, [Glen Ashworth](buyer_name).
  - |
    A: Which fragrance would you like for your candles?
    U: [lavender](scent_name)
    A: Lovely. And what colour should the wax be?
    U: [mint](wax_colour)
    A: Very pretty. What name would you like on the label?
    U: [Rose](label_name)
    A: And lastly, which colour would you like for the ribbon?
    U: [violet](ribbon_colour), to go with the curtains in her new flat
  - |
    U: [8](jar_count=8) [small](jar_size) [pumpkin chai](scent_name) by [oct 28](needed_on) please, [single](wick_count=1) wick is fine, name is [Dee Marlow](buyer_name)
  - |
    U: Put a [black](ribbon_colour) bow on [two](jar_count=2) [medium](jar_size) [Tobacco and Oak](scent_name), and make the candles themselves [grey](wax_colour).
    A: Certainly, [grey](wax_colour) wax with a [black](ribbon_colour) ribbon. Is that right?
    U: Hmm, I think it would look smarter with those two colours swapped. {wax_colour=black} {ribbon_colour=grey}
    A: I agree. When would you like to have them?
    U: By [Thursday](needed_on), since Father's Day is on the Sunday.
  - |
    U: My sister [Jasmine](label_name) can't stand jasmine, so hers should be [one](jar_count=1) [big](jar_size=large) [Coconut](scent_name) with her name on.
    A: Understood. That size comes with [two](wick_count=2) wicks, is that all right?
    U: That's fine, and I honestly don't mind what colour the ribbon is. {wick_count=2} {ribbon_colour=dontcare}
  - |
    U: Hello, this is [Mrs Wick](buyer_name), I'm after some of your [Christmas Eve](scent_name) for [1 December](needed_on).
    A: Of course. How many wicks would you like in each one?
    U: [2](wick_count=2)
    A: Thank you. And how many candles shall we pour?
    U: [6](jar_count=6), one for each of the ladies in my book group
  - |
    U: Could [Theo](label_name) go on [five](jar_count=5) [little](jar_size=small) [Baby Powder](scent_name) in [pale blue](wax_colour)? They're christening favours.
    A: How sweet. That's [five](jar_count=5) candles labelled [Theo](label_name).
    U: My husband says to use his full name, so [Theodore](label_name).
  - |
    U: [Three](jar_count=3) [medium](jar_size) [Sandalwood](scent_name) for [Sandra Wood](buyer_name) please, the same as I had at the market in May.
---
service: caravan_tow_and_store
description: Have a caravan towed from one site to another
slots:
  owner_name: {descriptions: Person who owns the caravan; owner, kind: person, examples: Ken Platt; Mrs Evans; julie}
  model_name: {descriptions: Make and model of the caravan; caravan, examples: Swift Challenger; Bailey Pegasus; Elddis; Airstream; Lunar Quasar; Adria Altea}
  warden_name: {descriptions: Person who receives it at the far end; site warden, kind: person, examples: Glyn; Mrs Rowe; Stefan}
  from_site: {descriptions: Site the caravan is on now; origin, examples: Sandy Bay; Oak Farm; Lakeside; Golden Sands; High Moor; Riverside Park}
  to_site: {descriptions: Site it is being taken to; destination, examples: Cliff Top; Meadow Storage; Pine Ridge; Seaview; Castle Fields; The Orchards}
  from_pitch: {descriptions: Pitch it is standing on; current pitch, kind: code, examples: 14; B7; 102}
  to_pitch: {descriptions: Pitch it is to be put on; new pitch, kind: code, examples: 9; C22; 61}
  tow_date: {descriptions: Day of the move; date, type: date, examples: Monday; 31 October; the 2nd}
  berths: {descriptions: Number of berths; sleeps, choices: 2; 3; 4; 5; 6}
conversations:
  - |
    U: It's [Ron Bailey](owner_name), and I want my [Coachman](model_name) taken to [Heron Lake](to_site), where [Maggie](warden_name) is expecting it. It's sat at [Dunes End](from_site) just now.
    A: We can do that. Do you know the pitch numbers at each end?
    U: She's giving us [31](to_pitch), and you'll find it on [13](from_pitch), next to the shower block.
  - |
    A: Good morning. Could I have the owner's surname, please?
    U: [Swift](owner_name)
    A: Thank you. And what make is the caravan?
    U: [Bailey](model_name)
    A: Right. How many berths does it have?
    U: [4](berths=4)
    A: And which pitch is it standing on at the moment?
    U: [6](from_pitch), right at the bottom of the field where it gets boggy
  - |
    U: need our [6](berths=6) berth [sprite major](model_name) off [A12](from_pitch) at [blue dolphin](from_site) and onto [D4](to_pitch) at [primrose valley](to_site) on [nov 1](tow_date)
  - |
    U: We're leaving [Windmill Farm](from_site) because Mr Crabb has put the fees up, and [Dilys](warden_name) has found us a spot at [Bryn Glas](to_site).
    A: I see. We could tow it on [the 8th](tow_date) or on [the 15th](tow_date).
    U: The first one, or he'll charge us another week. The name is [Huw Parry](owner_name). {tow_date=the 8th}
    A: That's booked for [the 8th](tow_date). What sort of caravan is it?
    U: An old [two](berths=2) berth [Eriba](model_name), we've had it for 25 years.
  - |
    U: I'm calling for my neighbour [Mrs Oakley](owner_name), whose [Compass](model_name) has to go into [Barn Store](to_site) from [Sunny Glade](from_site).
    A: That's no problem. Which day would suit [Mrs Oakley](owner_name) best?
    U: She says any day you're passing, as she won't be there anyway. {tow_date=dontcare}
  - |
    U: It only has to move within [Holly Bank](from_site), from [22](from_pitch) up to [48](to_pitch), and [Len](warden_name) will guide you in. {to_site=Holly Bank}
    A: Understood, from pitch [22](from_pitch) to pitch [48](to_pitch) on the same site.
    U: Len has just said that one's flooded, so leave the new pitch blank for now. {to_pitch=}
  - |
    U: Hello, we looked at Brighthouse but settled on [Loch View](to_site), so could you bring the [Hobby](model_name) there on [Good Friday](tow_date)?
    A: We can. Where is the [Hobby](model_name) being kept at present?
    U: [Glen Isla](from_site)
    A: Thank you. Who should we ask for when we arrive?
    U: [Isla](warden_name), oddly enough, and tell her it belongs to [the Frasers](owner_name).
  - |
    U: Hand the keys to [Mr Ash](warden_name) at [Ashdown](to_site) and say it's [Ashley Cole](owner_name)'s [five](berths=5) berth [Buccaneer](model_name).
---
service: bookshop_signed_copies
description: Reserve signed books at an independent bookshop
slots:
  book_title: {descriptions: Title of the book; title, examples: Wolf Hall; Matilda; The Salt Path; Small Island; Piranesi; Normal People}
  author_name: {descriptions: Who wrote the book; author, kind: person, examples: Ali Smith; Zadie Smith; Mick Herron}
  customer_name: {descriptions: Person reserving; customer, kind: person, examples: Di Moss; Mr Ahmed; lewis}
  dedication_name: {descriptions: Person the book is inscribed to; dedicate to, kind: first_name, examples: Mum; Arthur; Zainab}
  binding: {descriptions: Format of the book; binding, choices: hardback; paperback}
  copies: {descriptions: Number of copies; quantity, choices: 1; 2; 3; 4; 5}
  tickets: {descriptions: Seats at the author's talk; event tickets, choices: 1; 2; 3; 4; 5}
  collect_on: {descriptions: Day the books are collected; pickup, type: date, examples: Saturday; 9 Nov; tomorrow}
conversations:
  - |
    U: Could [Maggie O'Farrell](author_name) sign [two](copies=2) [hardback](binding) [Hamnet](book_title) to [Judith](dedication_name)? I'm [Will Hathaway](customer_name).
    A: I'm sure she will. Would you like seats at her talk as well?
    U: Yes, [three](tickets=3) please, and I'll take the books home on [Thursday](collect_on).
  - |
    A: Which book would you like us to put aside?
    U: [James](book_title)
    A: Certainly. And who should it be inscribed to?
    U: [Emma](dedication_name)
    A: Thank you. What name is the reservation under?
    U: [Rebecca](customer_name)
    A: And how many copies would you like of it?
    U: Just [1](copies=1), although I may well be back for more before Christmas
  - |
    U: [4](tickets=4) seats for the [ann cleeves](author_name) evening and [1](copies=1) [paperback](binding) [raven black](book_title), were all sharing it, name's [Jo Perez](customer_name)
  - |
    U: My niece loved Coraline, so I'd like [Skandar](book_title) made out to her, [Maya](dedication_name), from me, [Uncle Rob](customer_name).
    A: What a nice present. Would you like it in hardback or in paperback?
    U: Either is fine, she'll have wrecked it in a week. {binding=dontcare}
    A: Understood. When will you be in to collect it?
    U: On [the 14th](collect_on), since her birthday's on the 16th.
  - |
    U: This is [Mrs Lucy Barton](customer_name), and I want [three](copies=3) of [Olive Kitteridge](book_title) signed by [Elizabeth Strout](author_name).
    A: Of course. Shall she dedicate them to [Lucy](dedication_name)?
    U: No, they're for the raffle, so no name in them at all.
    A: Very well. And how many seats would you like for the talk?
    U: [2](tickets=2)
  - |
    U: I'm after [five](copies=5) [softcover](binding=paperback) [Shuggie Bain](book_title) for our reading group, and [five](tickets=5) places to hear him.
    A: That's [five](copies=5) books and [five](tickets=5) seats. Could I have your name?
    U: [Moira Stuart](customer_name), and make it [four](tickets=4) seats as Agnes can't do evenings.
  - |
    U: Ask [Richard Osman](author_name) to write it to [Richard](dedication_name), my father-in-law, and I'll fetch it [Monday](collect_on).
    A: I will. Which of his books would you like for [Richard](dedication_name)?
    U: Not the first one, he's read that. [We Solve Murders](book_title), in [hard cover](binding=hardback).
  - |
    U: [Eleanor Oliphant](book_title) for [Eleanor Pike](customer_name) please, [two](copies=2) of them, and inscribed to [Raymond](dedication_name) if there's time.
---
services: bridal_salon_fitting; candle_studio_favours
conversations:
  - |
    U: I'm [Lara Quinn](bridal_salon_fitting.bride_name), marrying on [8 August](bridal_salon_fitting.wedding_date), and I'd like [Dot](bridal_salon_fitting.fitter_name) to fit [Aurora](bridal_salon_fitting.dress_name) on [11 July](bridal_salon_fitting.fitting_date).
    A: That's booked with [Dot](bridal_salon_fitting.fitter_name) on [11 July](bridal_salon_fitting.fitting_date). Is there anything else?
    U: I also want [six](candle_studio_favours.jar_count=6) [small](candle_studio_favours.jar_size) [Orange Blossom](candle_studio_favours.scent_name) candles, ready on the day of the fitting. {candle_studio_favours.needed_on=11 July} {candle_studio_favours.buyer_name=Lara Quinn}
    A: Certainly. What colour would you like the ribbon to be?
    U: [champagne](candle_studio_favours.ribbon_colour)
---
services: barber_chair_booking; opticians_glasses_collect
conversations:
  - |
    U: It's [Sunita Rai](barber_chair_booking.booker_name), could [Gio](barber_chair_booking.barber_name) give my son [Arjun](barber_chair_booking.client_name) a [trim](barber_chair_booking.style_name) on [Saturday](barber_chair_booking.cut_day) at [10](barber_chair_booking.cut_time)?
    A: Yes, [Arjun](barber_chair_booking.client_name) is booked with [Gio](barber_chair_booking.barber_name) at [10](barber_chair_booking.cut_time).
    U: He's been [rubbing his eyes](opticians_glasses_collect.symptom) a lot too, so can the optician see him the same day? {opticians_glasses_collect.patient_name=Arjun} {opticians_glasses_collect.test_day=Saturday} {opticians_glasses_collect.caller_name=Sunita Rai}
    A: Of course. Could you tell me how old he is?
    U: [11](opticians_glasses_collect.patient_age)
---
services: caravan_tow_and_store; allotment_skip_drop
conversations:
  - |
    U: [Barry Nott](caravan_tow_and_store.owner_name) here, the [Abbey](caravan_tow_and_store.model_name) needs towing to [Fir Trees](caravan_tow_and_store.to_site) from [Marsh Farm](caravan_tow_and_store.from_site) on [2 October](caravan_tow_and_store.tow_date).
    A: We'll move the [Abbey](caravan_tow_and_store.model_name) on [2 October](caravan_tow_and_store.tow_date). Anything else for you?
    U: I'll need [a](allotment_skip_drop.skip_count=1) [mini](allotment_skip_drop.skip_size) skip at the site we're leaving, that same day, for the [old decking](allotment_skip_drop.waste_type). {allotment_skip_drop.skip_address=Marsh Farm} {allotment_skip_drop.drop_date=2 October} {allotment_skip_drop.hirer_name=Barry Nott}
    A: Certainly. When shall we take the skip away again?
    U: [5 October](allotment_skip_drop.lift_date)
---
services: taproom_keg_order; bookshop_signed_copies
conversations:
  - |
    U: This is [Fay Dunn](taproom_keg_order.landlord_name) at [the Ship](taproom_keg_order.pub_name), I need [two](taproom_keg_order.keg_count=2) [full](taproom_keg_order.keg_size) [Mermaid](taproom_keg_order.beer_name) left with [Alfie](taproom_keg_order.cellar_name) on [Wednesday](taproom_keg_order.dray_day).
    A: Those will be with [Alfie](taproom_keg_order.cellar_name) on [Wednesday](taproom_keg_order.dray_day). Can I do anything else?
    U: He's leaving us soon, so reserve [one](bookshop_signed_copies.copies=1) [The Wager](bookshop_signed_copies.book_title) inscribed to him, and I'll collect it [Friday](bookshop_signed_copies.collect_on). {bookshop_signed_copies.dedication_name=Alfie} {bookshop_signed_copies.customer_name=Fay Dunn}
