service: fridge_freezer_callout
description: Report a faulty fridge or freezer and book a technician
slots:
  owner_name: {descriptions: Name of the customer; who owns the appliance, kind: person, examples: Val Hughes; Samir Haddad; mrs ito}
  make: {descriptions: Manufacturer of the appliance; brand, examples: Liebherr; Haier; frigidaire; Hisense; Electrolux; Sub-Zero}
  retailer: {descriptions: Shop it was bought from; seller, kind: company, examples: Currys; Home Depot; John Lewis}
  unit_type: {descriptions: Kind of appliance; unit, choices: fridge; freezer; wine_cooler}
  symptom: {descriptions: What it is doing wrong; the fault, examples: icing up; not getting cold; buzzing; leaking water; door won't seal; beeping all night}
  model_no: {descriptions: Model number on the label; model code, kind: code, examples: KGN39; RF28-T5; hrf 522}
  serial_no: {descriptions: Serial number on the label; serial, kind: code, examples: 20417733; BA9120044; 7z 55120}
  bought_on: {descriptions: Day it was bought; purchase date, type: date, examples: 4 May; last Easter; 12 Jan 2024}
  visit_on: {descriptions: Day the technician should come; visit date, type: date, examples: tomorrow; Friday; the 16th}
  food_spoiled: {descriptions: Whether food has been spoiled; food loss, choices: True; False}
conversations:
  - |
    U: The [Haier](make) [freezer](unit_type) we got from [Costco](retailer) on [6 June](bought_on) has [defrosted itself](symptom) and we've had to throw everything out. {food_spoiled=True}
  - |
    U: I'm [Nora Whitlock](owner_name), it's a [KGN36](model_no) with serial [88120457](serial_no), and I'd be grateful for a visit [the day after tomorrow](visit_on).
  - |
    U: the freezer's fine, it's the [refrigerator](unit_type=fridge) that's [humming like a tractor](symptom), could someone come [monday](visit_on) before my in-laws arrive on the 20th
  - |
    U: Our [wine cooler](unit_type=wine_cooler) [won't go below 18 degrees](symptom), it's a [Caple](make) if that helps.
    A: It does, thank you. I have a technician free on [the 9th](visit_on) and on [the 12th](visit_on).
    U: I'll have the sooner one, as we've got twenty people coming at the weekend. {visit_on=the 9th}
  - |
    A: Coldline Repairs, good morning. Who made the appliance, and where did you buy it?
    U: It came from [Harvey Norman](retailer) and it's a [Westinghouse](make), and there's [a puddle under it](symptom) every morning.
    A: Thank you. Have you lost any food because of it?
    U: No, it's all still cold. Come to think of it we got it at [The Good Guys](retailer). {food_spoiled=False}
  - |
    U: Please book someone for [Thursday](visit_on), my [Smeg](make) [fridge](unit_type) is [freezing the lettuce](symptom).
    A: Certainly, I've put your [Smeg](make) down for [Thursday](visit_on). Will somebody be in?
    U: Ah, no, I'm on jury service. Cancel the day and I'll ring when I know more. {visit_on=}
  - |
    U: hello my [deep freeze](unit_type=freezer) [keeps sounding its alarm](symptom) and i can't sleep
    A: How trying for you. Could you read me the model number from the label inside?
    U: i can only make out the serial, which is [four four nine one oh seven](serial_no)
    A: That will do nicely. Which day would you like us to come?
    U: you choose, i never go anywhere, and it's [Mr Lionel Tapp](owner_name) {visit_on=dontcare}
  - |
    U: Are Samsung ones any more reliable? My daughter has had hers for eleven years. {@fridge_freezer_callout}
    A: They are about average in our experience. Is your own giving you trouble?
    U: Yes, it's an [LG](make), model [GSL761](model_no), and the [ice maker is jammed](symptom).
    A: We can fix that. Do you remember when you bought it?
    U: It was [the 24th of November](bought_on), and they delivered it on the 1st.
  - |
    U: I'm calling about a [Hisense](make) with a [torn door seal](symptom), under the name [Paloma Reyes](owner_name).
    A: Thank you, Ms Reyes. Would [Saturday](visit_on) be convenient for the repair?
    U: Saturdays are hopeless with the kids' football, but [next Tuesday](visit_on) would work.
    A: Then [next Tuesday](visit_on) it is. Is there anything else you need?
    U: Do you still have my serial number from last time, and what is it? {?serial_no}
---
service: rail_delay_compensation_claim
description: Claim compensation for a late train
slots:
  traveller: {descriptions: Name of the passenger claiming; claimant, kind: person, examples: Ed Marsh; Yasmin Khan; dr price}
  origin: {descriptions: Station the journey began at; from station, kind: city, examples: York; Bristol; Glasgow}
  destination: {descriptions: Station the journey ended at; to station, kind: city, examples: Leeds; Cardiff; Norwich}
  journey_date: {descriptions: Day of the journey; travel date, type: date, examples: yesterday; 8 Feb; last Friday}
  due_time: {descriptions: Time the train should have arrived; scheduled arrival, type: time, examples: 09:12; 5pm; half six}
  actual_time: {descriptions: Time the train really arrived; actual arrival, type: time, examples: 10:40; 7pm; ten to eight}
  fare: {descriptions: Price paid for the ticket; ticket cost, type: amount, examples: £42; 18.60; ninety pounds}
  ticket_type: {descriptions: Kind of ticket held; ticket, choices: single; return; season}
  booking_ref: {descriptions: Booking reference; collection code, kind: code, examples: 7KX94TBC; 2210-884; hj55r2}
  pay_by: {descriptions: How the compensation should be paid; payout method, choices: bank_transfer; voucher; charity}
conversations:
  - |
    U: I got into [Newcastle](destination) at [21:50](actual_time) instead of [20:05](due_time) [last Thursday](journey_date), having come up from [Peterborough](origin).
  - |
    U: My [one-way](ticket_type=single) ticket cost [£67.40](fare) under [9PL42XRT](booking_ref), and I don't want vouchers, so [pay it into my account](pay_by=bank_transfer).
  - |
    U: it's [Megan Ashby](traveller) again, [season](ticket_type) ticket holder, and the 7.14 from [Reading](origin) made me late for the third time [today](journey_date)
  - |
    U: We were meant to reach [Exeter](destination) at [noon](due_time) on [the 5th](journey_date) and missed most of a wedding.
    A: I'm very sorry. What time did the train actually get in?
    U: Not until [twenty five past two](actual_time), and the ceremony was at one.
  - |
    A: Delay Repay, good afternoon. Which journey would you like to claim for?
    U: It was [Derby](origin) to [Sheffield](destination) on a [return](ticket_type) that cost me [nineteen quid](fare).
    A: Thank you, that's from [Derby](origin) to [Sheffield](destination). Is that the leg that was late?
    U: No, it was on the way home, so flip those two round. {origin=Sheffield} {destination=Derby}
  - |
    U: I'd like to claim on booking [KD7731QA](booking_ref), the train crawled in at [11.15pm](actual_time).
    A: Of course. Would you like a bank transfer, a voucher or a donation to charity?
    U: It's only going to be a few pounds, so I really don't mind which. {pay_by=dontcare}
  - |
    U: Can I claim for a taxi too? A man on the platform at Crewe said he got £40 back. {@rail_delay_compensation_claim}
    A: Only if you missed the last connection. Where were you travelling yourself?
    U: I went to [Chester](destination) from [Milton Keynes](origin) on [Sunday](journey_date).
    A: That service was due at [18:22](due_time) and arrived at [19:31](actual_time). Does that sound right?
    U: Yes, that's the one, I remember looking at the clock. {due_time=18:22} {actual_time=19:31}
  - |
    U: hi i'm [Idris Bello](traveller) and i paid [£31](fare) for a train that was over an hour late
    A: I'm sorry, Mr Bello. We could send you a [voucher](pay_by) today, if you like.
    U: nah i hardly ever travel, just [donate it](pay_by=charity)
    A: That's generous of you. I have the fare as [£31](fare).
    U: oh wait that was before my railcard, it was [£20.45](fare)
  - |
    U: Please open a claim for [14 December](journey_date), the reference is [5TT902](booking_ref).
    A: Certainly. Was your ticket a single, a return or a season ticket?
    U: It was a [round trip](ticket_type=return), and I'd be happy with [vouchers](pay_by=voucher).
    A: Thank you. I'm afraid [5TT902](booking_ref) isn't coming up on our system.
    U: Leave the reference empty then, that must be my hotel one. {booking_ref=}
---
service: noisy_neighbour_landlord_report
description: Report a nuisance neighbour to a housing association
slots:
  complainant: {descriptions: Resident making the complaint; who is complaining, kind: person, examples: Tina Marr; Yusuf Ozturk; mrs bright}
  neighbour: {descriptions: Person being complained about; alleged offender, kind: person, examples: Mr Doyle; Kerry; Jason Pike}
  myAddress: {descriptions: Where the complainant lives; own address, kind: address, examples: 4 Rowan House; 19 Lime Walk; Flat 7 Dale Court}
  theirAddress: {descriptions: Where the nuisance comes from; neighbour's address, kind: address, examples: 5 Rowan House; 21 Lime Walk; Flat 9 Dale Court}
  nuisance: {descriptions: What the neighbour is doing; the disturbance, examples: loud music; dog barking; drilling; shouting; bonfires; slamming doors}
  startsAt: {descriptions: Time the disturbance usually starts; from, type: time, examples: 11pm; midnight; six}
  stopsAt: {descriptions: Time the disturbance usually stops; until, type: time, examples: 3am; half two; dawn}
  nightsPerWeek: {descriptions: How many nights a week it happens; frequency, choices: 1; 2; 3; 4; 5; 6; 7}
  anonymous: {descriptions: Whether the complainant's name must be kept from the neighbour; stay anonymous, choices: True; False}
  wantsMediation: {descriptions: Whether the complainant would try mediation; open to mediation, choices: True; False}
conversations:
  - |
    U: I'm [Carol Finn](complainant) and [Darren Webb](neighbour) upstairs is [playing the drums](nuisance) until [2am](stopsAt), usually kicking off at about [eleven](startsAt).
  - |
    U: The [barking](nuisance) comes from [8 Sorrel Court](theirAddress) and I hear it [every night](nightsPerWeek=7) over at [3 Sorrel Court](myAddress), but please keep my name out of it. {anonymous=True}
  - |
    U: there are [parties](nuisance) [three](nightsPerWeek=3) nights a week and i've got two kids under 5, i'd gladly sit down with a mediator {wantsMediation=True}
  - |
    U: I wish to complain about [Mrs Gold](neighbour), who does her [hoovering](nuisance) at [half past five](startsAt) in the morning.
    A: I'm sorry it's disturbing you. Would you like to remain anonymous, and would you consider mediation?
    U: She can know it's me, but I'm not doing mediation, we tried that in 2022. {anonymous=False} {wantsMediation=False}
  - |
    A: Neighbourhood team, hello. Could you tell me your address and where the noise is coming from?
    U: It's coming from [42 Bede Street](theirAddress), I'm at [44 Bede Street](myAddress), and it's [motorbikes revving](nuisance).
    A: Thank you, I have you at [44 Bede Street](myAddress) and them at [42 Bede Street](theirAddress).
    U: Sorry, they're on the other side, so [46 Bede Street](theirAddress). The people at 42 are lovely.
  - |
    U: It's not music, it's [sawing and hammering](nuisance), and I think the man is called [Viktor](neighbour).
    A: Thank you. Shall I name [Viktor](neighbour) in the letter we send?
    U: Better leave the name off altogether, I'm not sure enough of it. {neighbour=}
  - |
    U: What counts as too late for noise, is it after 11 or after midnight? {@noisy_neighbour_landlord_report}
    A: Our quiet hours begin at 11pm. Is something keeping you awake?
    U: Yes, next door's [television blaring](nuisance) from [ten](startsAt) right through to [four](stopsAt).
    A: That sounds exhausting. How many nights a week would you say it happens?
    U: It used to be two, but since Christmas it's been [5](nightsPerWeek).
  - |
    U: hello this is [Amina Warsame](complainant) from [Flat 12 Orwell House](myAddress), the family above is always [dragging furniture](nuisance)
    A: Thank you. Would that be [Flat 16 Orwell House](theirAddress) or [Flat 17 Orwell House](theirAddress)?
    U: the first one you said, it is directly over my bedroom {theirAddress=Flat 16 Orwell House}
    A: I see. Would you like us to keep your name from them?
    U: it makes no difference to me, do how you think is best {anonymous=dontcare}
  - |
    U: [Lee Harmon](neighbour) has been [singing karaoke](nuisance) again, [twice](nightsPerWeek=2) a week without fail.
    A: I'm sorry. Our last record says it went on until [1am](stopsAt); is that still so?
    U: Yes, that hasn't changed, and I have to be up at 6 for work. {stopsAt=1am}
    A: Thank you. Would you be willing to try mediation with him?
    U: I'll have to talk to my wife about that and get back to you.
---
service: windscreen_chip_claim
description: Claim for damaged car glass and book a fitter
slots:
  policy_holder: {descriptions: Name of the insured driver; customer, kind: person, examples: Neil Cross; Adaeze Obi; ms varga}
  vehicle: {descriptions: Make and model of the car; car, examples: Nissan Qashqai; Audi A3; prius; Ford Transit; Mazda 3; Volvo XC60}
  plate: {descriptions: Registration number; number plate, kind: code, examples: BN68 KLO; 4XYZ902; wr21 ttv}
  policy_id: {descriptions: Insurance policy number; policy, kind: code, examples: GL-20941; 5583012; pm 7720}
  glass: {descriptions: Which glass is damaged; pane, choices: windscreen; rear_window; side_window; sunroof}
  chips: {descriptions: Number of chips in the glass; how many chips, choices: 1; 2; 3; 4}
  damaged_on: {descriptions: Day the damage happened; incident date, type: date, examples: yesterday; Monday; 2 March}
  fitting_on: {descriptions: Day the fitter should come; appointment, type: date, examples: Friday; the 18th; tomorrow}
  fitting_address: {descriptions: Where the car will be for the fitter; work location, kind: address, examples: 10 Depot Road; 55 Oak Ave; 3 Science Park}
  insurer: {descriptions: Insurance company; who covers the car, kind: company, examples: Aviva; Geico; Admiral}
conversations:
  - |
    U: A lorry threw up gravel on [Monday](damaged_on) and left [two](chips=2) chips in the [windshield](glass=windscreen) of my [Astra](vehicle), can you come on [Friday](fitting_on)?
  - |
    U: I'm with [Direct Line](insurer) under [DL-660182](policy_id), the car is [KP70 HRN](plate), and someone has put a brick through the [back window](glass=rear_window).
  - |
    U: i live at 4 Pound Lane but the [Tiguan](vehicle) will be at my office, [200 Riverside Drive](fitting_address), all day [tomorrow](fitting_on)
  - |
    U: This is [Shona Baxter](policy_holder), my [sun roof](glass=sunroof) cracked in the hail on [the 3rd](damaged_on).
    A: I'm sorry to hear that. Are you still insured with [Aviva](insurer), Ms Baxter?
    U: Not any more, they put it up to £900, so I went over to [Hastings](insurer).
  - |
    A: Autoglaze, good morning. Which piece of glass is damaged, and on what car?
    U: The [windscreen](glass) on a [Dacia Duster](vehicle), there's [one](chips=1) chip about the size of a 5p.
    A: That should be repairable. Which day would suit you for the fitter?
    U: Any day's fine. Oh, I've just spotted another, so that's [2](chips). {fitting_on=dontcare}
  - |
    U: The [driver's door window](glass=side_window) has shattered on [YA15 MXD](plate), and it's parked at [9 Kiln Close](fitting_address).
    A: We can be at [9 Kiln Close](fitting_address) on [Wednesday](fitting_on) or [Saturday](fitting_on).
    U: The weekday one please, I can't leave it open that long. {fitting_on=Wednesday}
  - |
    U: Would a chip fail the MOT? Mine's due on the 30th. {@windscreen_chip_claim}
    A: It can if it is in your line of sight. Would you like us to repair it?
    U: Yes please, it's a [Renault Clio](vehicle) and I'm [Hassan Jaber](policy_holder).
    A: Thank you. Could I have the registration and your policy number?
    U: The policy's [3391774](policy_id) and the car's [S G one nine U V B](plate).
  - |
    U: can you fix [3](chips) chips on [the 22nd](fitting_on) at [61 Garner Street](fitting_address), i'm covered by [State Farm](insurer)
    A: We can, and I've reserved [the 22nd](fitting_on). When did the damage happen?
    U: that was [last saturday](damaged_on), on the way back from my cousin's in Tulsa
    A: Thank you. Our fitter will need a covered space at [61 Garner Street](fitting_address).
    U: there isn't one, so scratch that address and i'll ask around {fitting_address=}
  - |
    U: It isn't the windscreen this time, it's the [rear window](glass=rear_window) of my [Berlingo](vehicle).
    A: Thank you. We could come to your home at [27 Tithe Barn](fitting_address) on [Tuesday](fitting_on).
    U: Home is fine, but I'm away until midweek so make it [Thursday](fitting_on). {fitting_address=27 Tithe Barn}
    A: That's booked for [Thursday](fitting_on). Can I help with anything else?
    U: Could you just tell me which policy number you've got against it? {?policy_id}
---
service: theatre_cloakroom_lost_items
description: Report something left behind at a theatre
slots:
  patron: {descriptions: Name of the person who lost the item; customer, kind: person, examples: Iris Kemp; Daniel Cho; mrs abara}
  picked_up_by: {descriptions: Who will collect the item; collector, kind: person, examples: Tom; Leah Kemp; Mr Singh}
  lost_thing: {descriptions: What was left behind; item, examples: silk scarf; opera glasses; car keys; pearl earring; trilby; Fitbit}
  show: {descriptions: Production that was attended; the show, examples: Hamlet; Les Mis; The Mousetrap; swan lake; Matilda; La Bohème}
  area: {descriptions: Part of the theatre; where it was left, choices: stalls; circle; balcony; bar; toilets}
  seat: {descriptions: Seat number; row and seat, kind: code, examples: F12; row B 7; AA3}
  cloak_ticket: {descriptions: Number on the cloakroom ticket; cloakroom tag, kind: code, examples: 214; C-88; 0571}
  performance_date: {descriptions: Day of the performance; show date, type: date, examples: last night; Saturday; 9 May}
  pickup_date: {descriptions: Day the item will be collected; collection day, type: date, examples: Monday; the 12th; tomorrow}
  post_it_back: {descriptions: Whether the item should be posted; return by post, choices: True; False}
conversations:
  - |
    U: I left my [bifocals](lost_thing) under [H14](seat) in the [stalls](area) at [Macbeth](show) on [Saturday](performance_date), and I can't read a thing without them.
  - |
    U: This is [Vera Lindqvist](patron). There's no need to post my [camel coat](lost_thing), as [Anders](picked_up_by) will call in [tomorrow](pickup_date) with ticket [318](cloak_ticket). {post_it_back=False}
  - |
    U: we sat in the circle for [Wicked](show) but i'm sure i left my [clutch bag](lost_thing) in the [ladies](area=toilets) at the interval
  - |
    U: Has a [gold bracelet](lost_thing) been found? I was at [The Nutcracker](show) [last night](performance_date) with my two nieces.
    A: Yes, one was handed in. Would you like us to post it to you?
    U: Yes please, I live ninety miles away and won't be back until Easter. {post_it_back=True}
  - |
    A: Stage door, hello. Where were you sitting, and at which performance?
    U: Up in the [balcony](area), [row C 22](seat), on [the 8th](performance_date), and it's a [blue flask](lost_thing) I'm missing.
    A: Thank you, I'll ask the ushers to check [row C 22](seat).
    U: I've found the stub now and it was actually [row D 22](seat), sorry.
  - |
    U: My [umbrella and gloves](lost_thing) are still in your cloakroom on number [0092](cloak_ticket).
    A: They are quite safe. The box office is open on [Wednesday](pickup_date) and [Friday](pickup_date) this week.
    U: The second of those suits me, and the name is [Gordon Achterberg](patron). {pickup_date=Friday}
  - |
    U: Is Cabaret still running in March? I'd love to bring my sister Anne. {@theatre_cloakroom_lost_items}
    A: It runs until the 28th of March. Can I help with anything else?
    U: Yes, I think I left a [Moleskine notebook](lost_thing) in the [bar](area) after [Othello](show).
    A: We have it here. Which day would you like to collect it?
    U: I pass every day, so whichever you like. {pickup_date=dontcare}
  - |
    U: hi im [Precious Dube](patron) and i lost my [inhaler](lost_thing) at [Six](show) on [friday](performance_date)
    A: We've found one in the [circle](area). Is that where you were sitting?
    U: yes that's where we were, my flatmate [Joss](picked_up_by) can grab it on [monday](pickup_date) {area=circle}
    A: Lovely, we'll expect [Joss](picked_up_by) on [Monday](pickup_date).
    U: actually take joss off, he's useless, i'll work out who's coming later {picked_up_by=}
  - |
    U: Good morning, [Alberto Rinaldi](patron) speaking, I mislaid a [fountain pen](lost_thing) during [Tosca](show).
    A: Good morning. We do have it, and could keep it for you until [Thursday](pickup_date).
    U: Thursday is impossible, I am afraid, but I could manage [a week today](pickup_date).
    A: That is no trouble. Who should we hand it over to?
    U: To me, I would not trust anybody else with it. {picked_up_by=Alberto Rinaldi}
---
service: marketplace_seller_problem_report
description: Report a problem with a seller on an online marketplace
slots:
  buyer_username: {descriptions: The buyer's own username; account name, examples: retro_jen; bookworm52; KitCat; d.silva; mumof3; vinylvic}
  seller_name: {descriptions: Shop or user that sold the item; seller, examples: TechBargains; oldgold_uk; Luna Crafts; sneakerhub; Bob's Spares; thrift.it}
  item: {descriptions: What was ordered; listing, examples: Nintendo DS; Le Creuset pan; Gucci belt; record player; Lego castle; wool rug}
  problem: {descriptions: What went wrong; complaint type, choices: never_arrived; counterfeit; damaged; wrong_item}
  order_no: {descriptions: Order number; purchase reference, kind: code, examples: 14-09921-330; MK88210; 5510274}
  tracking_no: {descriptions: Tracking number of the shipment; tracking id, kind: code, examples: RM4471902GB; 1Z88A02; jd 000221}
  item_price: {descriptions: Price of the item itself; cost, type: amount, examples: £35; $120; forty euros}
  postage: {descriptions: Amount paid for shipping; delivery charge, type: amount, examples: £3.50; $8; a fiver}
  ordered_on: {descriptions: Day the order was placed; order date, type: date, examples: 2 May; last Monday; the 19th}
  share_details: {descriptions: Whether the complaint may be shown to the seller; consent to share, choices: True; False}
conversations:
  - |
    U: The [Ray-Bans](item) I got from [sunnyspecs_uk](seller_name) are obviously [fake](problem=counterfeit), and I paid [£72](item_price) plus [£4.20](postage) to have them sent.
  - |
    U: i'm [plantdad88](buyer_username), order [MK40217](order_no) from [3 april](ordered_on) [still hasn't come](problem=never_arrived) and [RM7720931GB](tracking_no) hasn't moved in 12 days
  - |
    U: My [Denby teapot](item) arrived [in pieces](problem=damaged), and you're welcome to forward this message to [Attic Finds](seller_name). {share_details=True}
  - |
    U: I ordered a [Casio keyboard](item) and [they sent a toaster instead](problem=wrong_item), believe it or not.
    A: I'm sorry about that. May we show your complaint to the seller?
    U: Please don't, he was really rude when I messaged him on Tuesday. {share_details=False}
  - |
    A: Buyer protection, hello. How much did you pay for the item and for the shipping?
    U: Shipping was [$15](postage) on top of [$240](item_price), for some [Air Jordans](item) that are [counterfit](problem=counterfeit).
    A: Thank you, that's [$240](item_price) and [$15](postage) for shipping.
    U: Hold on, I used a coupon, so the shoes were [$215](item_price).
  - |
    U: It did arrive, so it's not lost, but the [oil painting](item) is badly [damaged](problem).
    A: I can see orders from [Galerie Nord](seller_name) and [art4less](seller_name). Which seller was it?
    U: The first one, I only bought a frame from the other. {seller_name=Galerie Nord}
  - |
    U: Is ToyBarn a trustworthy seller? They've got a train set for £30 that I'm eyeing up. {@marketplace_seller_problem_report}
    A: They have very good ratings. Is there an existing order I can help with?
    U: Yes, some [Pokémon cards](item) from [cardkingdom_jo](seller_name) that [never arrived](problem=never_arrived).
    A: I'm sorry. When did you place the order?
    U: On [the first of the month](ordered_on), and they were supposed to be here by the 6th.
  - |
    U: hello, my account is [lena.makes](buyer_username) and I have problem with a [sewing machine](item), tracking is [DE55120984](tracking_no)
    A: Thank you. Could you give me the order number as well?
    U: yes it is [22-10458-771](order_no), I copy it from the email
    A: I have the order, but [DE55120984](tracking_no) belongs to a different purchase.
    U: oh then please erase the tracking, I don't have another one {tracking_no=}
  - |
    U: I want to report [Vintage Vault](seller_name) over a [Barbour jacket](item) that cost [ninety pounds](item_price).
    A: Certainly. Is it order [7741260](order_no), placed on [18 October](ordered_on)?
    U: Will I have to pay to send it back? It weighs about two kilos.
    A: No, we would give you a prepaid label for that.
    U: Good. Then yes, that's the right order and the right date. {order_no=7741260} {ordered_on=18 October}
---
service: building_society_member_enquiries
description: Answer members' questions about savings and mortgage accounts
slots:
  amt: {descriptions: Money amount in the question; sum, type: amount, examples: £500; ten thousand; 75 pounds}
  org: {descriptions: Company or organisation named; firm, kind: company, examples: Barclays; HMRC; Aviva}
  who: {descriptions: Person named in the question; individual, kind: person, examples: Joan Pell; Marcus; Mr Ahmed}
  day: {descriptions: One specific day; single date, type: date, examples: Monday; 6 April; today}
  first_day: {descriptions: Start of a date range; from date, type: date, examples: 1 May; the 2nd; last Tuesday}
  last_day: {descriptions: End of a date range; to date, type: date, examples: 30 June; the 28th; Friday}
  cal_period: {descriptions: Calendar period referred to; month or year or week, kind: period, examples: last year; this month; March}
  how_long: {descriptions: A stretch of time; duration, kind: duration, examples: two years; 60 days; a month}
  at_time: {descriptions: Time of day; clock time, type: time, examples: 9am; half three; 17:00}
  number_of: {descriptions: How many withdrawals or payments or the like; count, type: integer, examples: 3; twelve; 2}
conversations:
  - |
    U: What rate would I get if I locked away [£15,000](amt) for [three years](how_long)?
  - |
    U: Has my pension from [Legal & General](org) gone in yet? It's normally there by [9am](at_time).
  - |
    U: I need to know the interest I earned from [6 April](first_day) to [31 December](last_day) for a form.
  - |
    U: I've already made [four](number_of) withdrawals [this year](cal_period), so will I be penalised for another?
  - |
    U: my nephew [Callum](who) says he paid in [two hundred pounds](amt) on [wednesday](day), can you see it
  - |
    U: The transfer from [Santander](org) has been pending for [nine working days](how_long), which seems an awfully long time.
  - |
    U: Could I come in at [quarter to four](at_time) on [the 21st](day) and take out [£2,500](amt) in cash?
  - |
    U: Can I pause the mortgage until [1 September](last_day), beginning on [1 June](first_day), while I'm on maternity leave?
  - |
    U: How many cheques did I write to [Mr Pemberton](who) in [November](cal_period)? He does my garden.
  - |
    U: Why have [2](number_of) direct debits to [Scottish Power](org) come out [this week](cal_period)?
  - |
    U: I'd like a list of everything paid in since [the 15th of March](first_day) by [Olivia Strand](who).
  - |
    U: is it right that i have to give [95 days](how_long) notice to get at [5k](amt) of my own money
  - |
    U: Did a payment of [£730](amt) go out on [the 1st](day) as it usually does?
    A: I can't see anything on [the 1st](day), which was a Sunday.
    U: Of course it was, have a look at [the 2nd](day) instead.
  - |
    U: I'm trying to trace some money I sent to [Prudential](org) a while ago.
    A: There were payments in [January](cal_period) and in [May](cal_period). Which would you like to look at?
    U: The later one, please, which should have been for [£1,200](amt). {cal_period=May}
  - |
    U: Could you print my last [twelve](number_of) payments to [Hilary Voss](who)?
    A: I can only find three payments to [Hilary Voss](who), I'm afraid.
    U: Never mind the name then, just print the last dozen whoever they went to. {who=dontcare}
  - |
    U: Please send me a statement running from [2 February](first_day) to [9 March](last_day).
    A: Certainly, that's from [2 February](first_day) to [9 March](last_day). Shall I post it today?
    U: Take the end date off for a minute, I need to ask my solicitor what she wants. {last_day=}
  - |
    A: Member services, good morning. What would you like to know?
    U: Whether [eight hundred](amt) reached [Nationwide](org) before [noon](at_time), as they keep chasing me.
  - |
    U: I don't want the five year bond, tell me about the one that runs for [18 months](how_long).
  - |
    U: My father opened this account for me in 1974, and you've always been very good to us. {@building_society_member_enquiries}
  - |
    U: It wasn't last month, it was [the month before last](cal_period) that [Thames Water](org) refunded me.
---
services: rail_delay_compensation_claim; theatre_cloakroom_lost_items
conversations:
  - |
    U: I'm [Fiona Tait](theatre_cloakroom_lost_items.patron) and I left a [tartan shawl](theatre_cloakroom_lost_items.lost_thing) at [Evita](theatre_cloakroom_lost_items.show) on [Friday](theatre_cloakroom_lost_items.performance_date).
    A: I've passed that to the cloakroom. Is there anything else I can do?
    U: Yes, my train home to [Stirling](rail_delay_compensation_claim.destination) that same evening was very late, so I'd like to claim. {rail_delay_compensation_claim.journey_date=Friday} {rail_delay_compensation_claim.traveller=Fiona Tait}
  - |
    U: Our train from [Bath](rail_delay_compensation_claim.origin) got in at [7.40](rail_delay_compensation_claim.actual_time), and in the rush I left my [cap](theatre_cloakroom_lost_items.lost_thing) in the theatre [bar](theatre_cloakroom_lost_items.area).
    A: I'll deal with both. Which day could you collect the cap?
    U: [Tuesday](theatre_cloakroom_lost_items.pickup_date) would be best, and the train was due at [6.30](rail_delay_compensation_claim.due_time) by the way.
---
services: fridge_freezer_callout; windscreen_chip_claim
conversations:
  - |
    U: It's [Doug Ferreira](fridge_freezer_callout.owner_name), can someone see to a [warm](fridge_freezer_callout.symptom) [fridge](fridge_freezer_callout.unit_type) on [the 11th](fridge_freezer_callout.visit_on)?
    A: Yes, that's booked for [the 11th](fridge_freezer_callout.visit_on). Can I help with anything else?
    U: As I'm off work anyway, get the [windscreen](windscreen_chip_claim.glass) on my [Yaris](windscreen_chip_claim.vehicle) done the same day. {windscreen_chip_claim.fitting_on=the 11th} {windscreen_chip_claim.policy_holder=Doug Ferreira}
  - |
    U: I need a glass fitter on [Monday](windscreen_chip_claim.fitting_on) for [FD66 OPA](windscreen_chip_claim.plate), and my [Beko](fridge_freezer_callout.make) is [frosting over](fridge_freezer_callout.symptom) too.
    A: The fitter is booked. Which day would you like the appliance technician?
    U: Not the same day, that's too much at once, so say [Wednesday](fridge_freezer_callout.visit_on).
---
service: mobility_scooter_repair_visits
description: Report a fault on a mobility scooter or powerchair
slots:
  user_name: {descriptions: Person who rides it; scooter's user, kind: person, examples: Stan Holt; Mrs Begum; edna}
  carer_name: {descriptions: Relative or carer making the call; caller, kind: person, examples: Jackie; Peter Holt; Blessing Ade}
  model: {descriptions: Make and model; which scooter, examples: Pride Colt; Kymco Mini; TGA Breeze; quickie q100; Shoprider; Invacare Leo}
  fault: {descriptions: What is wrong with it; problem, examples: won't charge; veers left; flat tyre; stops on slopes; seat is loose; horn stuck on}
  beeps: {descriptions: Number of beeps in the fault signal; beep code, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  rider_weight: {descriptions: Weight of the rider; user's weight, examples: 12 stone; 90kg; 210 pounds; seventy kilos; 15st 4; 180 lbs}
  failed_on: {descriptions: Day it went wrong; fault date, type: date, examples: Sunday; yesterday; the 3rd}
  visit_day: {descriptions: Day the engineer should call; appointment, type: date, examples: tomorrow; Friday; 12 June}
  priority: {descriptions: How urgent it is; urgency, choices: urgent; routine}
  needs_loan: {descriptions: Whether a loan scooter is needed; temporary replacement, choices: True; False}
conversations:
  - |
    U: It's [Maureen](carer_name) ringing about [Mr Ellwood](user_name), whose [Pride Colt](model) [won't move](fault) and gives [five](beeps=5) beeps, and it's [urgent](priority) as he can't get out.
  - |
    U: My [Kymco](model) has been [losing charge](fault) since [last Sunday](failed_on), so could you come on [the 14th](visit_day)? I've no need of a loan one. {needs_loan=False}
  - |
    U: dad's 82 and about [ninety four and a half kilos](rider_weight), and he'll need to borrow something while you fix the [wobbly tiller](fault) {needs_loan=True}
  - |
    U: The [basket bracket has snapped](fault) on my [TGA Breeze](model), but it's not urgent, just [routine](priority).
    A: Thank you. Our engineer is in your area on [Tuesday](visit_day) and [Friday](visit_day).
    U: The second one, dear, because Tuesday is my lunch club. {visit_day=Friday}
  - |
    A: Mobility repairs, good morning. Is the scooter beeping at all?
    U: Yes, it goes [3](beeps) times and then the [lights go out](fault), it began [yesterday](failed_on).
    A: Thank you, [3](beeps) beeps usually points to the battery.
    U: Hold on, I've just counted again and there are [four](beeps=4).
  - |
    U: Could you see to [Irene Platt](user_name)'s [Shoprider](model) on [Monday](visit_day)? It's got a [puncture](fault).
    A: Certainly, I've booked [Monday](visit_day). Will she need a loan scooter?
    U: She says no. And cancel Monday, she's at the hospital, I'll ring back with another day. {needs_loan=False} {visit_day=}
  - |
    U: Do you sell the folding ones? My friend Dot got one for £900. {@mobility_scooter_repair_visits}
    A: We do, in our showroom. Is your present one working properly?
    U: No, it [judders going uphill](fault), and I'm [Cyril Banks](user_name).
    A: We'll sort that out, Mr Banks. Which day would you like us to call?
    U: They're all alike to me, so come when you please. {visit_day=dontcare}
  - |
    U: hello i'm [Blessing Eze](carer_name), my client's [Quickie](model) has a [stuck joystick](fault)
    A: Thank you. Shall I mark it as [urgent](priority) and bring a loan chair?
    U: yes to both please, she can't manage without it {priority=urgent} {needs_loan=True}
    A: Of course. Roughly what does she weigh, so that we bring the right one?
    U: she was eleven stone in january but she's [ten stone](rider_weight) now
