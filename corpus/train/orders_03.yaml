service: office_coffee_round
description: Order barista drinks to be brought to an office
slots:
  drink:
    descriptions: The drink being ordered; beverage
    examples: flat white; iced latte; americano; chai latte; mocha; cortado
  syrup_or_extra:
    descriptions: Syrups, shots or toppings added to the drink; extras
    examples: vanilla syrup; extra shot; whipped cream; caramel and cinnamon; honey; marshmallows
  milk:
    descriptions: Kind of milk; milk choice
    choices: whole; skimmed; oat; soy; almond
  cup_size:
    descriptions: Size of the cup; size
    choices: small; regular; large
  cups:
    descriptions: Number of drinks; how many cups
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  sugars:
    descriptions: Spoons of sugar in each drink; sugar count
    choices: 0; 1; 2; 3
  decaf:
    descriptions: Whether it should be decaffeinated; decaf
    choices: True; False
  company:
    descriptions: Business the drinks are brought to; office name
    kind: company
    examples: Baxter Legal; Pixelworks; Orion Recruitment
  ask_for:
    descriptions: Person the runner should ask for at reception; contact on arrival
    kind: person
    examples: Jess; Omar Siddiq; Mrs Kline
  arrive_at:
    descriptions: Time the drinks should arrive; delivery time
    type: time
    examples: 9:15; ten to eleven; 3pm
conversations:
  - |
    U: Morning! Could you run [four](cups=4) [large](cup_size) [oat](milk) [cappuccinos](drink) over to [Fenwick Architects](company) for [9:50](arrive_at)? The clients get here at 10, and I'll be setting up so ask for [Bronwyn](ask_for).
  - |
    U: I'd like [two](cups=2) [lattes](drink) with [one](sugars=1) sugar in each and a bit of [hazelnut syrup](syrup_or_extra).
    A: Of course. Which milk would you like in those?
    U: Not soy, it went all lumpy last time. [Full fat](milk=whole) is fine.
    A: [Whole](milk) milk it is. And should they be decaf or normal?
    U: Oh we need the caffeine, we've been here since 6. {decaf=False}
  - |
    U: can i get [a](cups=1) [macchiato](drink) without caffeine, my doctor's on at me, and [no](sugars=0) sugar either {decaf=True}
    A: Certainly. Which company should we bring it to?
    U: I work for Deloitte but today I'm sat at [Harbourside Media](company)
  - |
    U: We want [6](cups) [hot chocolates](drink) with [cream and sprinkles](syrup_or_extra) at [half three](arrive_at), it's Gary's last day.
    A: That's [6](cups) [hot chocolates](drink) at [half three](arrive_at). Would you like small, regular or large?
    U: Whatever size fits in the tray is fine. And it's [7](cups), I forgot to count myself. {cup_size=dontcare}
  - |
    U: Is there a charge for almond milk? The place on King Street wants 60p, which I think is a cheek.
    A: There's no charge for any of our milks. Would you like to place an order?
    U: Good to know, I'll see what the others want after the 11 o'clock call.
  - |
    U: Hi, it's Pete from [Lumen Labs](company), and we need [three](cups=3) [cold brews](drink).
    A: Thanks, Pete. Our runner could be with you at [10:20](arrive_at). Should she ask for you?
    U: That time's good, but I'll be on a call so she'd better ask for [Anjali](ask_for). {arrive_at=10:20}
  - |
    U: I'll have a [small](cup_size) [matcha latte](drink) with [soya](milk=soy) and [lavender syrup](syrup_or_extra), thanks. {cups=1}
    A: Lovely, that's a [small](cup_size) [matcha latte](drink) with [lavender syrup](syrup_or_extra).
    U: My colleague says that tastes like soap, so can you do it without the syrup? {syrup_or_extra=}
  - |
    A: Good afternoon. How many drinks would you like, and how many sugars in each?
    U: That would be [five](cups=5) and [two](sugars=2), they're all builders.
    A: Very good. And what are they drinking?
    U: Just [English breakfast tea](drink) with [skim](milk=skimmed), as one of them is on a diet.
  - |
    U: It's only a small office so we just need [2](cups) [regular](cup_size) [piccolos](drink), at [Oat & Ivy Design](company).
    A: Certainly. What time would you like them to arrive?
    U: Could you aim for 8, or actually [quarter past eight](arrive_at), since the doors don't unlock until then.
---
service: hillside_butcher_order
description: Order meat from a butcher for collection
slots:
  cut:
    descriptions: The meat or cut wanted; joint or cut
    examples: rib of beef; leg of lamb; pork belly; bronze turkey; venison haunch; brisket
  trimmings:
    descriptions: Other things bought to go with it; accompaniments
    examples: pigs in blankets; goose fat; sage stuffing; streaky bacon and chipolatas; marrow bones; mint jelly
  weight:
    descriptions: Weight of the meat; how heavy
    examples: 2kg; five pounds; three and a half kilos; 800 grams; 12 lb; 1.5 kg
  diners:
    descriptions: Number of people it has to feed; people eating
    type: integer
    examples: 6; ten; 14
  preparation:
    descriptions: How the butcher should prepare it; prep
    choices: on_the_bone; boned_and_rolled; diced; minced
  collect_date:
    descriptions: Day it will be collected; pickup date
    type: date
    examples: Saturday; 23 December; Maundy Thursday
  cook_date:
    descriptions: Day it will be cooked; day of the meal
    type: date
    examples: Sunday; Christmas Day; the 2nd
  surname:
    descriptions: Surname the order goes under; family name
    kind: last_name
    examples: Hargreaves; O'Neill; Kowalczyk
  deposit:
    descriptions: Deposit being paid now; down payment
    type: amount
    examples: £20; ten pounds; 35
  vacuum_pack:
    descriptions: Whether to vacuum pack it; vac packed
    choices: True; False
conversations:
  - |
    U: I'm doing a [goose](cut) for [eight](diners) on [Christmas Day](cook_date), so about [five and a half kilos](weight) I should think. I'll come in on [the 23rd](collect_date), and the name's [Lamb](surname), funnily enough.
  - |
    U: Could I order [four pounds](weight) of [silverside](cut) and leave [ten pounds](deposit) with you now?
    A: Of course, that's [four pounds](weight) of [silverside](cut). When would you like to collect it?
    U: It's for [Sunday](cook_date) lunch, so I'll pop by on [Friday](collect_date) after my shift.
  - |
    U: I want some [goat shoulder](cut) for a curry, not minced but [cut into chunks](preparation=diced).
    A: Certainly. Roughly how much would you like?
    U: I've no idea about weights, but there'll be [twelve](diners) of us.
    A: For [twelve](diners) I would suggest [3kg](weight). Does that sound all right?
    U: You haven't met my uncles, so let's say [4kg](weight).
  - |
    U: can you do me a [loin of pork](cut), [boned and rolled](preparation=boned_and_rolled), with some [apple sauce and black pudding](trimmings)
    A: We certainly can. Would you like it vacuum packed?
    U: yes please as it's got a 4 hour drive to Cornwall ahead of it {vacuum_pack=True}
    A: No problem. Is there anything you'd like to change before I write it up?
    U: yeah cross off those extra bits, my sister's bringing all that {trimmings=}
  - |
    U: It's Mrs [Petrakis](surname), I have a [whole lamb](cut) ordered for [Thursday](collect_date).
    A: Yes, I have it here for [Thursday](collect_date). What can I do for you?
    U: Our fridge is too small, so can I leave it with you until [Saturday](collect_date)? We roast it on [Easter Sunday](cook_date).
  - |
    U: How long would a 2 kilo chicken need in the oven? I got it from the supermarket, I'm ashamed to say.
  - |
    U: I'd like something special for our anniversary on [the 11th](cook_date), just for the [two](diners) of us.
    A: How about a [chateaubriand](cut) or a [rack of lamb](cut)? Both are lovely for two.
    U: My wife won't touch lamb, so it had better be the other one. {cut=chateaubriand}
    A: An excellent choice. Which day would you like to collect?
    U: Any day that week suits me, I'm retired. {collect_date=dontcare}
  - |
    A: Hillside Butchers, good morning. What name is the order under?
    U: It's [Nguyen](surname), and my neighbour Mr Baxter recommended you.
    A: That's good of him. What can we get for you?
    U: About [1.8 kg](weight) of [beef shin](cut), and [leave the bone in](preparation=on_the_bone). Ordinary paper is fine, don't vac pack it. {vacuum_pack=False}
  - |
    U: Please put by [two kilos](weight) of [chuck steak](cut), [put through the mincer](preparation=minced), with a tub of [beef dripping](trimmings).
    A: That comes to about £32. Would you like to leave a deposit?
    U: I'll do [fifteen](deposit) now and the rest when I get paid on the 28th.
---
service: sympathy_tribute_flowers
description: Order flowers for a funeral
slots:
  arrangement:
    descriptions: Form of the tribute; arrangement style
    choices: wreath; casket_spray; posy; cross; letters
  flowers:
    descriptions: Which flowers it is made from; blooms
    examples: white roses; lilies and ivy; yellow chrysanthemums; carnations; cornflowers; irises and freesias
  ribbon_colour:
    descriptions: Colour of the ribbon; ribbon
    examples: ivory; royal blue; claret; pale pink; gold; lilac
  deceased_name:
    descriptions: Name of the person who has died; in memory of
    kind: person
    examples: Arthur Penn; Gladys Hume; Joseph Mensah
  ordered_by:
    descriptions: Name of the person ordering the flowers; customer
    kind: person
    examples: Susan Penn; David Achebe; Mrs Larkin
  funeral_director:
    descriptions: Firm of undertakers the flowers are sent to; undertaker
    kind: company
    examples: Co-op Funeralcare; Harris & Sons; Lodge Brothers
  funeral_date:
    descriptions: Date of the funeral; service date
    type: date
    examples: Tuesday; 9 February; the 16th
  service_time:
    descriptions: Time the service begins; start of the funeral
    type: time
    examples: 11am; half past two; 1:45
  deliver_by:
    descriptions: Time by which the flowers must arrive; delivery deadline
    type: time
    examples: 9am; ten o'clock; 8:30
  spend:
    descriptions: How much the customer wishes to spend; budget
    type: amount
    examples: £80; a hundred pounds; 150
conversations:
  - |
    U: My name is [Helen Garvey](ordered_by), and I'd like a [wreath](arrangement) of [cream roses](flowers) for my uncle, [Patrick Garvey](deceased_name). He died on the 4th and the funeral is on [the 19th](funeral_date), with [Doyle & Son](funeral_director).
  - |
    U: We'd like [the long one that lies on top of the coffin](arrangement=casket_spray), in [sunflowers and wheat](flowers) because he farmed for 50 years.
    A: That will be a beautiful tribute. When is the service, and when should we deliver?
    U: They've asked for flowers by [9:30](deliver_by), and we go into the church at [noon](service_time).
    A: We'll be there by [9:30](deliver_by). May I ask his name for the label?
    U: He was [William Tull](deceased_name), though everyone in Marden called him Bill.
  - |
    U: Nothing like a cross please, as she wasn't religious. Just a simple [posy](arrangement) for around [£45](spend).
    A: Of course. Are there any flowers she was especially fond of?
    U: She loved them all, so use whatever is looking best that week. {flowers=dontcare}
  - |
    U: the grandchildren want [NAN spelt out in flowers](arrangement=letters) with a [purple](ribbon_colour) ribbon for [next Friday](funeral_date)
    A: We can certainly do that for [next Friday](funeral_date), edged in [purple](ribbon_colour).
    U: sorry my cousin's just said she hated purple, can we have [peach](ribbon_colour)
  - |
    U: I need to order for the funeral of [Amara Osei](deceased_name), which is at [2pm](service_time) on [Monday](funeral_date).
    A: I'm very sorry for your loss. Shall we have the flowers there by [11am](deliver_by)?
    U: Yes, that leaves plenty of time. They should go to [Rowland Brothers](funeral_director). {deliver_by=11am}
    A: Thank you. And who shall I put the order under?
    U: Under me, [Kwame Osei](ordered_by). I am her eldest.
  - |
    U: Is it usual for a colleague to send a wreath, or is that only for family? When Mr Harris died in June we gave £50 to a charity.
  - |
    U: I ordered a [cross](arrangement) of [white carnations](flowers) for [12 March](funeral_date).
    A: Yes, I have that here for [12 March](funeral_date). Has something changed?
    U: The coroner hasn't released him, so that date's off and we don't have another yet. {funeral_date=}
  - |
    U: What could you do with [heather and thistles](flowers)? Dad was from Oban.
    A: We could make a [posy](arrangement) for [£50](spend) or a [wreath](arrangement) for [£95](spend).
    U: We'll have the round one at ninety five, with a [tartan](ribbon_colour) ribbon. {arrangement=wreath} {spend=£95}
  - |
    A: Good morning. Which funeral director is looking after things for you?
    U: We started with Dignity but we've moved to [A. W. Lymn](funeral_director).
    A: Thank you. Do you have a figure in mind for the flowers?
    U: There are 3 of us sharing it, so [a hundred and twenty](spend) altogether.
    A: That's plenty for something lovely. Is there anything else I can tell you?
    U: Could you check what time you have down for the service? My head's all over the place. {?service_time}
---
service: glaze_donut_boxes
description: Pre-order boxes of donuts
slots:
  flavors:
    descriptions: Donut flavors in the box; varieties
    list: true
    examples: Boston cream; maple bacon; original glazed; apple fritter; strawberry sprinkle; old fashioned; lemon poppy
  boxSize:
    descriptions: How many donuts each box holds; box size
    choices: half_dozen; dozen; two_dozen
  numBoxes:
    descriptions: Number of boxes; box count
    choices: 1; 2; 3; 4; 5
  beverage:
    descriptions: Drink ordered with the donuts; drink add-on
    examples: cold brew; orange juice; hot cider; dark roast; chocolate milk; iced tea
  vegan:
    descriptions: Whether the donuts must be vegan; plant based
    choices: True; False
  pickupDate:
    descriptions: Day of pickup; date
    type: date
    examples: tomorrow; March 3rd; Friday
  pickupTime:
    descriptions: Time of pickup; time
    type: time
    examples: 7am; 8:45; six thirty
  customerName:
    descriptions: Name the order is under; customer
    kind: person
    examples: Tina Alvarez; Coach Miller; Jin
  tip:
    descriptions: Gratuity added for the staff; tip
    type: amount
    examples: $5; three dollars; 10 bucks
conversations:
  - |
    U: Hey y'all, this is [Renee Dubois](customerName). I need [three](numBoxes=3) boxes of a [dozen](boxSize), mixed [chocolate cake](flavors) and [blueberry](flavors), [tomorrow](pickupDate) at [7:15](pickupTime), since the teachers' meeting starts at 8.
  - |
    U: I'd like [a](numBoxes=1) box of [six](boxSize=half_dozen) with [cruller](flavors), [jelly](flavors) and [coconut](flavors).
    A: Sure thing, that's a [half dozen](boxSize=half_dozen) with [cruller](flavors), [jelly](flavors) and [coconut](flavors). Anything else?
    U: Swap the [coconut](-flavors) for [cinnamon sugar](flavors), I forgot my husband can't stand it.
    A: Done. Would you like to add a tip for the bakers?
    U: Of course, put [four dollars](tip) on there for them.
  - |
    U: my niece doesn't eat eggs or dairy or any animal stuff so they all have to be ok for her. can we do [raspberry glaze](flavors) on [Saturday](pickupDate) {vegan=True}
    A: Absolutely. What time would you like to pick them up on [Saturday](pickupDate)?
    U: literally any time works, we're staying across the street {pickupTime=dontcare}
  - |
    U: What's good this month? I'm treating the night shift, so I want the box of [24](boxSize=two_dozen).
    A: Our specials are [pumpkin cheesecake](flavors), [s'mores](flavors) and [salted pretzel](flavors). Would you like any of them?
    U: Give me the first and the last, and a jug of [French roast](beverage) to go with them. {flavors=pumpkin cheesecake} {flavors=salted pretzel}
  - |
    U: Put me down for [2](numBoxes) boxes of [bear claws](flavors) at [6am](pickupTime), name of [Walt Jessup](customerName).
    A: I'm sorry, we don't open until [6:30](pickupTime). Could you come then?
    U: I guess that'll work, the fish can wait half an hour. {pickupTime=6:30}
  - |
    U: Do your vegan ones taste any different? I had a dozen from Voodoo in Portland once and honestly couldn't tell.
  - |
    U: I want [twelve](boxSize=dozen) [sour cream](flavors) donuts and some [lemonade](beverage) for [June 9th](pickupDate).
    A: Great, that's a [dozen](boxSize) plus [lemonade](beverage) on [June 9th](pickupDate). Do they need to be vegan?
    U: Nope, regular is fine. And cancel the drink, the church has its own. {vegan=False} {beverage=}
  - |
    U: add a [$10](tip) tip to my order of [tres leches](flavors), you guys saved my life last Tuesday
    A: That's very generous, thank you! I've added [$10](tip).
    U: oh shoot I'm nearly overdrawn, can that be [$6](tip)? sorry!!
  - |
    A: Thanks for calling Glaze. What day would you like your donuts?
    U: Well first off, no maple and nothing with nuts. I'd like [vanilla bean](flavors) and [Oreo](flavors).
    A: Got it, [vanilla bean](flavors) and [Oreo](flavors). And which day was that for?
    U: It's for [the Monday after Thanksgiving](pickupDate), and we'll need [four](numBoxes=4) boxes for 45 people.
---
service: tailored_shirt_order
description: Order made-to-measure shirts
slots:
  cloth:
    descriptions: The fabric chosen from the book; shirting
    examples: white poplin; sky blue Oxford; Bengal stripe; pink herringbone; chambray; navy gingham
  collar_size:
    descriptions: Neck measurement in inches; collar
    type: decimal
    examples: 15.5; sixteen; 17
  sleeve_length:
    descriptions: Sleeve measurement in inches; arm length
    type: decimal
    examples: 33; thirty five; 34.5
  fit:
    descriptions: Cut of the body; fit
    choices: slim; classic; relaxed
  cuff:
    descriptions: Style of cuff; cuffs
    choices: button; double
  shirts:
    descriptions: Number of shirts; quantity
    choices: 1; 2; 3; 4; 5; 6
  monogram:
    descriptions: Initials embroidered on the shirt; monogram letters
    examples: JRH; A.K.; MdS; TW; P.J.O.; RB
  wearer:
    descriptions: Person the shirts are made for; wearer
    kind: person
    examples: James Holt; Anil Kapoor; Theo
  cutter:
    descriptions: Tailor who should make them; preferred cutter
    kind: person
    examples: Mr Levy; Giovanna; Samuel Ash
  wanted_by:
    descriptions: Date they have to be finished; completion date
    type: date
    examples: 1 September; mid May; the 20th
conversations:
  - |
    U: My husband [Charles Renn](wearer) would like [Mr Abadi](cutter) to make him [three](shirts=3) more in the [ivory twill](cloth). He's a [16.5](collar_size) neck with a [35](sleeve_length) arm, and we sail on the 12th so I need them by [the 8th](wanted_by).
  - |
    U: I'd like [two](shirts=2) in [lilac end-on-end](cloth), with [the sort of cuffs that take cufflinks](cuff=double).
    A: Certainly. Would you prefer a slim, classic or relaxed fit?
    U: I haven't been slim since 1998, so give me the [roomiest](fit=relaxed) one.
    A: Very good. And your collar and sleeve measurements, please?
    U: I believe they're [eighteen](collar_size) and [thirty four](sleeve_length), unless I've shrunk.
  - |
    U: Can you put [D.M.F.](monogram) on the [Sea Island cotton](cloth) one? It's a graduation present for [Daniel](wearer).
    A: Of course, we'll embroider [D.M.F.](monogram) on the cuff.
    U: His mother thinks initials are naff, so we'd better go without. {monogram=}
  - |
    U: i need [one](shirts=1) [marcella dress shirt](cloth) in a [slim](fit) fit, collar 15, no hang on the tape slipped, [15.5](collar_size)
    A: Thank you, that's a [15.5](collar_size) collar. Is there a particular cutter you'd like?
    U: anyone's fine, I've never been in before {cutter=dontcare}
  - |
    U: I'm after something cool for Singapore, where I'm moving in April.
    A: I'd recommend our [Irish linen](cloth) at £140 a shirt or our [cotton voile](cloth) at £115.
    U: Does the linen crease badly? I'll be in meetings from 8 until 6.
    A: It does crease rather a lot, I'm afraid, whereas the other stays crisp.
    U: Then I'll have [five](shirts=5) of the one that stays crisp, with plain [buttons](cuff=button) at the wrist. {cloth=cotton voile}
  - |
    U: Is Mr Pinto still with you? He made my father a classic fit in 1985 and it's still going strong.
  - |
    U: The shirts are for me, [Olu Fashola](wearer), and I'd like them by [the end of October](wanted_by).
    A: Thank you. [Mrs Carmichael](cutter) could have them finished by then. Shall I give the order to her?
    U: Yes please, I've heard good things. Same [classic](fit) cut that I always have. {cutter=Mrs Carmichael}
  - |
    U: I'd like [4](shirts) in [Tattersall check](cloth), with the sleeves at [33.5](sleeve_length).
    A: That's [4](shirts) in [Tattersall check](cloth). Would you like [double](cuff) cuffs on those?
    U: No, not double, they'd be ridiculous on a farm. Add an inch to the arms though, so [34.5](sleeve_length).
  - |
    U: What collar size have you got on file for [Henrik Dahl](wearer)? I want to order him [a pair](shirts=2) in [brushed flannel](cloth) without him knowing. {?collar_size}
---
service: greenacre_turf_and_soil
description: Order turf, soil and other garden materials by the load
slots:
  material:
    descriptions: What is being ordered; garden material
    examples: topsoil; bark chippings; Cotswold gravel; lawn turf; sharp sand; mushroom compost
  area_sqm:
    descriptions: Area to be covered, in square metres; coverage
    type: decimal
    examples: 24; sixty; 12.5
  depth_cm:
    descriptions: Depth of the layer, in centimetres; depth
    type: integer
    examples: 5; ten; 15
  bulk_bags:
    descriptions: Number of bulk bags; bags
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  vehicle:
    descriptions: Vehicle used for the delivery; lorry type
    choices: van; tipper; crane_lorry
  site_address:
    descriptions: Address of the garden it goes to; site
    kind: address
    examples: 23 Linden Way; Plot 4, Meadow View; 90 Park Crescent
  invoice_address:
    descriptions: Address the invoice is sent to; billing address
    kind: address
    examples: Unit 2, Cole Yard; 15 High Street; 7 Barley Mow
  site_contact:
    descriptions: Person who will be there to receive it; who meets the driver
    kind: person
    examples: Mick; Mrs Fairley; Andrzej Lis
  drop_date:
    descriptions: Delivery date; day of the drop
    type: date
    examples: Monday; 6 April; the day after tomorrow
  trade_account:
    descriptions: Trade account number; account no
    kind: code
    examples: TR-1180; 55021; GA774
  po_number:
    descriptions: Customer's purchase order or job reference; PO
    kind: code
    examples: PO-3391; JOB88; 2027/014
conversations:
  - |
    U: It's Steve on account [TR-4062](trade_account). I need [three](bulk_bags=3) bags of [blue slate](material) at [48 Cedar Drive](site_address) on [Tuesday](drop_date), where [Marek](site_contact) will see you in, and the bill goes to [1 Depot Road](invoice_address).
  - |
    U: We're finally doing the back garden and need enough [screened loam](material) to go [10](depth_cm) deep over [forty five](area_sqm) square metres.
    A: That works out at about [six](bulk_bags=6) bulk bags. Shall I put that many on the order?
    U: Yes, go with your figure, maths was never my subject. {bulk_bags=6}
    A: Very good. Where should we deliver them?
    U: To [5 Nightingale Close](site_address), and you can send the invoice there as well. {invoice_address=5 Nightingale Close}
  - |
    U: Don't send the tipper, it won't fit down our lane. [One](bulk_bags=1) bag of [play bark](material) on [the Transit](vehicle=van) will do.
  - |
    U: can you put [JOB-271](po_number) on the paperwork for the [pea shingle](material) and charge it to [88310](trade_account)
    A: Certainly, that's reference [JOB-271](po_number) on account [88310](trade_account).
    U: my mistake, 271 was the patio in Frome. this one's [JOB-274](po_number)
  - |
    U: I'd like [80](area_sqm) square metres of [shade tolerant turf](material), and it needs [lifting over the hedge with the crane](vehicle=crane_lorry).
    A: We can do that on [Wednesday](drop_date) or [Saturday](drop_date). Which would you prefer?
    U: The weekend one, so that I can lay it straight away. {drop_date=Saturday}
    A: Good idea. Who will be there to meet the driver?
    U: I'm taking Evie swimming at 9, so it'll be my father-in-law, [Ron](site_contact).
  - |
    U: How much does a bag of sharp sand weigh? We had 2 from Jewson last year and they cracked the drive.
    A: Each one is about 850 kilos, so we'd put it on the verge. Would you like to order some?
    U: Let me talk to my builder first, he's back on Thursday.
  - |
    U: I want [well rotted manure](material) for the allotments at [Gasworks Lane](site_address), [2](bulk_bags) bags please.
    A: Of course. Do you have a preferred day, or a preference for the vehicle?
    U: No preference for either, the gate's never locked. {drop_date=dontcare} {vehicle=dontcare}
  - |
    U: Tell the driver to find [Mrs Quinlan](site_contact) when he brings the [Scottish cobbles](material) on [3 May](drop_date).
    A: I've noted that [Mrs Quinlan](site_contact) will meet him on [3 May](drop_date).
    U: Actually take her name off, she's going to be in Spain. I'll tell you who once I know. {site_contact=}
  - |
    U: Send the [MOT type 1](material) to [12 Rook Street](site_address) on the [tipper](vehicle) and invoice [60 Vale Road](invoice_address).
    A: So that's delivery to [12 Rook Street](site_address), with the invoice to [60 Vale Road](invoice_address).
    U: No, I've given you those back to front, haven't I? Switch them over. {site_address=60 Vale Road} {invoice_address=12 Rook Street}
---
service: chapter_one_book_order
description: Order a book from an independent bookshop
slots:
  title:
    descriptions: Title of the book; book
    examples: Middlemarch; The Salt Path; Dune; Where the Wild Things Are; Wolf Hall; A Fine Balance
  author:
    descriptions: Who wrote the book; author
    kind: person
    examples: Hilary Mantel; Frank Herbert; Zadie Smith
  binding:
    descriptions: Edition format; binding
    choices: hardback; paperback; audiobook
  copies:
    descriptions: Number of copies; quantity
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  used_ok:
    descriptions: Whether a second-hand copy is acceptable; used copy ok
    choices: True; False
  customer:
    descriptions: Name of the person ordering; customer
    kind: person
    examples: Ruth Ellis; Ben Okri-Smith; Ms Tanaka
  gift_for:
    descriptions: Person the book is a present for; gift recipient
    kind: person
    examples: Poppy; Uncle Ray; Leila Nasser
  notify_by:
    descriptions: How to tell the customer it has arrived; notification
    choices: text; phone_call; email
  mobile:
    descriptions: Customer's phone number; contact number
    kind: phone
    examples: 07700 900350; 087 555 0143; 555-0119
  isbn:
    descriptions: ISBN of the exact edition; ISBN
    kind: code
    examples: 9780141439549; 0-571-22538-1; 978 1 4088 5565 2
conversations:
  - |
    U: Hello, I'm [Moira Kent](customer) and I'd like [Small Things Like These](title) by [Claire Keegan](author) in [hardback](binding). It's for [Eileen](gift_for), who turns 80 on the 6th.
  - |
    U: Our book club is doing [Jane Eyre](title) in March, so I need [seven](copies=7) [paper backs](binding=paperback).
    A: Certainly. Would second-hand copies be acceptable?
    U: Oh yes, the cheaper the better, we only spill wine on them. {used_ok=True}
    A: Wonderful. Shall we text, phone or email when they arrive?
    U: Don't ring, I teach all day. [Send an SMS](notify_by=text) to [07700 900761](mobile).
  - |
    U: I'm looking for the one by [Kazuo Ishiguro](author) about the butler, but the name's gone right out of my head.
    A: That would be [The Remains of the Day](title). Shall I order it for you?
    U: That's it! Yes please, and [on CD](binding=audiobook), as my eyes are not good these days. {title=The Remains of the Day}
  - |
    U: can you order [Gray's Anatomy](title), it has to be [9780702077050](isbn) cos that's the one on the reading list
    A: Of course. That edition is £160 new, or we can find a used one for about £70.
    U: new please, the used ones never have the online code {used_ok=False}
  - |
    U: I'd like [two](copies=2) of [Twelve Angry Men](title), under the name [Victor Hale](customer).
    A: That's [two](copies=2) copies for [Victor Hale](customer). Hardback or paperback?
    U: Either is fine, they're only for rehearsals. Make it [three](copies=3) though, as the prompter needs one. {binding=dontcare}
  - |
    U: I've just finished Circe and cried on the bus. Is Madeline Miller doing any signings near here this year?
  - |
    U: I want [Emma](title) as a present for [Charlotte](gift_for), and the number on mine is [0141439580](isbn).
    A: I'm afraid the edition with ISBN [0141439580](isbn) is out of stock until spring.
    U: Then forget the ISBN, I'll come in and look at the covers myself. {isbn=}
  - |
    A: Chapter One, good afternoon. Which book can I find for you?
    U: It's [The Gruffalo's Child](title), not the first Gruffalo, because little [Idris](gift_for) already has that.
    A: Lovely. Could I take your name and number?
    U: I'm [Gwen Parry](customer) on [01632 960488](mobile), and it's a landline so you'll have to [ring me](notify_by=phone_call).
  - |
    U: Could you get me [a](copies=1) copy of [Gilead](title) by Marilyn Monroe, good grief, I mean [Marilynne Robinson](author).
    A: Of course, that's [Gilead](title) by [Marilynne Robinson](author). How should we let you know when it's in?
    U: An [e-mail](notify_by=email) is best, since I'm in Lisbon until the 14th.
---
service: quayside_fish_and_chips
description: Order from a fish and chip shop
slots:
  main_item:
    descriptions: The fish or other main item; main
    examples: cod; haddock; scampi; battered sausage; steak and kidney pie; plaice
  on_the_side:
    descriptions: Sides and sauces; side items
    examples: mushy peas; curry sauce; gravy and a pickled egg; scraps; bread and butter; baked beans
  chips_size:
    descriptions: Size of the chips; chip portion
    choices: small; regular; large
  portions:
    descriptions: How many of the main; number of portions
    choices: 1; 2; 3; 4; 5; 6
  cooking:
    descriptions: How the fish is cooked; coating
    choices: battered; breaded; grilled
  salt_vinegar:
    descriptions: Whether to put salt and vinegar on; salt and vinegar
    choices: True; False
  time_wanted:
    descriptions: When the order should be ready; collection time
    type: time
    examples: 5:30; six o'clock; quarter to seven
  name:
    descriptions: Name for the order; customer
    kind: first_name
    examples: Sandra; Mo; Keith
  car_reg:
    descriptions: Registration of the car to bring the food out to; number plate
    kind: code
    examples: YK19 TRZ; bd70 wxa; LM08 KPE
  paying:
    descriptions: How they will pay; payment
    choices: cash; card; gift_voucher
conversations:
  - |
    U: Hiya, it's [Tracey](name), can I have [three](portions=3) [lemon sole](main_item) with [large](chips_size) chips and [tartare sauce](on_the_side) for [ten past six](time_wanted)? I'll have the baby asleep in the back, so bring it out to [FP21 HGD](car_reg).
  - |
    U: I'd like [one](portions=1) [hake](main_item), but not battered as I'm meant to be watching my cholesterol.
    A: Of course. We can do it breaded or grilled, whichever you like.
    U: I suppose it had better be [grilled](cooking), with just a [small](chips_size) chips.
    A: Very good. Would you like salt and vinegar on those?
    U: No, leave them plain, the nurse would have my head. {salt_vinegar=False}
  - |
    U: can we get [4](portions) [fishcakes](main_item) and [peas and gravy](on_the_side) for [5](time_wanted), drown them in salt n vinegar {salt_vinegar=True}
    A: Certainly, that's [4](portions) [fishcakes](main_item) ready at [5](time_wanted).
    U: make that [half 5](time_wanted), the traffic on the A64 is shocking
  - |
    U: Have you got any skate tonight? My dad always had it on a Friday.
    A: I'm sorry, we haven't, but the [rock salmon](main_item) is very good today. Would you like that?
    U: No thanks, I've never got on with it. I'll have [whiting](main_item) [in breadcrumbs](cooking=breaded).
  - |
    U: I won one of your [vouchers](paying=gift_voucher) in the school raffle, so I'll spend it on [two](portions=2) [jumbo haddock](main_item).
    A: Congratulations! What size chips would you like with them?
    U: Any size, we never finish them anyway. The name's [Colin](name). {chips_size=dontcare}
  - |
    U: Are you still cash only? We came by at 9 on Saturday with a card and had to go home hungry.
  - |
    U: I'll have the [halloumi](main_item), [in batter](cooking=battered), and I'm in a red Fiesta, [WR66 OJB](car_reg).
    A: Thank you, we'll bring it out to [WR66 OJB](car_reg) when it's ready.
    U: Oh, there's nowhere to park, so forget the car and I'll walk down. I'll pay [contactless](paying=card). {car_reg=}
  - |
    A: Quayside Fish Bar, what can I get you this evening?
    U: Could I have [a couple](portions=2) of [cheese and onion pies](main_item) and a [normal](chips_size=regular) chips?
    A: You can. They'll be ready at [7:20](time_wanted), and would you like [curry sauce](on_the_side) with them?
    U: Yes to both, that gives me time to walk the dog. {time_wanted=7:20} {on_the_side=curry sauce}
  - |
    U: It's [six](portions=6) lots of [mini cod](main_item) for the bowls club, and Arthur's given me the [cash](paying).
    A: Lovely. What name shall I put on it?
    U: Put [Win](name), short for Winifred. What time did I say we'd want them? {?time_wanted}
---
services: hillside_butcher_order; glaze_donut_boxes
conversations:
  - |
    U: We're having a barbecue for [fifteen](hillside_butcher_order.diners), so I need [baby back ribs](hillside_butcher_order.cut) to pick up on [July 3rd](hillside_butcher_order.collect_date).
    A: Certainly, the [baby back ribs](hillside_butcher_order.cut) will be ready on [July 3rd](hillside_butcher_order.collect_date). Anything else?
    U: Yes, I'll grab [two](glaze_donut_boxes.numBoxes=2) boxes of [key lime](glaze_donut_boxes.flavors) donuts on the same trip. {glaze_donut_boxes.pickupDate=July 3rd}
    A: Of course. What time should the donuts be ready?
    U: Around [10:30](glaze_donut_boxes.pickupTime), and I forgot to say we're grilling on [the Fourth](hillside_butcher_order.cook_date).
  - |
    U: I'd like a [dozen](glaze_donut_boxes.boxSize) [churro](glaze_donut_boxes.flavors) donuts on [Friday](glaze_donut_boxes.pickupDate), and also [three pounds](hillside_butcher_order.weight) of [flank steak](hillside_butcher_order.cut).
    A: No problem. Will you collect the steak on [Friday](hillside_butcher_order.collect_date) too?
    U: No, I want that as fresh as possible, so I'll come back on [Sunday](hillside_butcher_order.collect_date).
---
services: chapter_one_book_order; sympathy_tribute_flowers
conversations:
  - |
    U: This is [Frances Adair](sympathy_tribute_flowers.ordered_by). I need a [posy](sympathy_tribute_flowers.arrangement) of [violets](sympathy_tribute_flowers.flowers) for my old teacher, [Miss Enid Rowe](sympathy_tribute_flowers.deceased_name).
    A: I'm so sorry. I have a [posy](sympathy_tribute_flowers.arrangement) of [violets](sympathy_tribute_flowers.flowers) noted. Can I help with anything else?
    U: I'm doing a reading, so could you order me [Four Quartets](chapter_one_book_order.title) by [T. S. Eliot](chapter_one_book_order.author)? {chapter_one_book_order.customer=Frances Adair}
    A: Of course. And what day is the funeral?
    U: It's on [the 27th](sympathy_tribute_flowers.funeral_date), at [half past ten](sympathy_tribute_flowers.service_time).
  - |
    U: Please order [Badger's Parting Gifts](chapter_one_book_order.title) for my granddaughter [Lottie](chapter_one_book_order.gift_for), who's 5 and has a lot of questions.
    A: That's a very gentle book, and I'll order it today. Is there anything else?
    U: Yes, a [wreath](sympathy_tribute_flowers.arrangement) for her other grandad, [Ken Booth](sympathy_tribute_flowers.deceased_name), up to about [£70](sympathy_tribute_flowers.spend).
