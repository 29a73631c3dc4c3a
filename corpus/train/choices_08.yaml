service: bubbles_service_laundry
description: Leave a load at a launderette for a service wash
slots:
  load_type:
    descriptions: What the load mainly is; kind of laundry
    choices: bedding; towels; workwear; sportswear; delicates
  temperature:
    descriptions: Water temperature; wash heat
    choices: cold; warm; hot
  drying:
    descriptions: How it is dried; drying method
    choices: machine; air
  softener:
    descriptions: Whether fabric softener is used; add conditioner
    choices: True; False
  ironing:
    descriptions: Whether it is ironed; pressing wanted
    choices: True; False
  bags:
    descriptions: Number of bags; how many loads
    type: integer
    examples: 1; three; 5
  drop_time:
    descriptions: When it is handed in; drop-off time
    type: time
    examples: 8am; half nine; 12:15
  collect_time:
    descriptions: When it is picked up; collection time
    type: time
    examples: 5pm; quarter to six; 18:30
  customer:
    descriptions: Name on the ticket; customer
    kind: person
    examples: Lil Barker; Samir; Mr Odum
conversations:
  - |
    U: I've got [three](bags) bags of [sheets and pillowcases](load_type=bedding) from the guest house, and they want [a good boil](temperature=hot) and every crease pressed out. {ironing=True}
    A: We can certainly do that for you. What time will you be bringing them in?
    U: Checkout is at ten, so I'll be round at [half past ten](drop_time) and back for them at [five](collect_time).
  - |
    U: its the whole under 12s [football kit](load_type=sportswear), dont put any conditioner in because it wrecks the fabric {softener=False}
    A: We'll leave that out. Would you like it dried by machine or in the air?
    U: [hang it on the line](drying=air) please, the numbers peeled off in the machine last time
  - |
    U: Would a hot wash shrink my towels, or is that only a problem with delicates?
    A: Towels are fine on any setting, and it's only the delicates that need care.
    U: Then I'll bring just the [lace and lingerie](load_type=delicates), to be done [with no heat in the water](temperature=cold), under [Mrs Lacey](customer).
  - |
    U: I've a muddy dog blanket and a tent flysheet in [one](bags) bag, and they can go [in the tumbler](drying=machine) with no need for pressing. {ironing=False}
  - |
    A: Last week we did your [bedding](load_type) on a [warm](temperature) wash. Is it the same again today?
    U: Keep the temperature, but it's my [overalls and hi-vis](load_type=workwear), and add the stuff that makes them smell nice. {temperature=warm} {softener=True}
    A: That's no trouble, and we could have them ready for you by [4pm](collect_time).
    U: I don't knock off until half five, so put [6pm](collect_time) on the ticket.
  - |
    U: its so cold out that nothing dries at home, ive [two](bags) loads of [bath sheets and flannels](load_type=towels) and any temperature will do {temperature=dontcare}
  - |
    U: This is [Aziz Karim](customer), and I'd like my [duvet covers](load_type=bedding) done [luke warm](temperature=warm), dropping them at [9](drop_time).
    A: That's [bedding](load_type) on a [warm](temperature) wash, coming in at [9](drop_time) o'clock.
    U: Take the time off, would you? I've no idea when the plumber will let me leave. {drop_time=}
---
service: encore_live_band_agency
description: Hire musicians for a private event
slots:
  style:
    descriptions: Style of music; genre
    choices: jazz; classical; rock; folk; Latin
  lineup:
    descriptions: Number of performers; size of the act
    choices: solo; duo; trio; full band
  setting:
    descriptions: Where they play; performance space
    choices: indoors; outdoors
  vocals:
    descriptions: Whether the act includes singing; with a singer
    choices: True; False
  power_available:
    descriptions: Whether mains electricity is on hand; has power
    choices: True; False
  event_date:
    descriptions: Day of the event; date
    type: date
    examples: 20 June; Saturday; the 5th
  fee_limit:
    descriptions: Most to pay; budget
    type: amount
    examples: £600; 1200 dollars; nine hundred euros
  must_play:
    descriptions: A piece they must perform; special request
    examples: Moon River; Canon in D; Mr Brightside; Wild Mountain Thyme; La Bamba; At Last; Take Five; Jolene
  host:
    descriptions: Person hiring; client name
    kind: person
    examples: Vic Marlowe; Adaeze; Mrs Strand
conversations:
  - |
    U: We'd like [Mozart and Vivaldi](style=classical) played by [three musicians](lineup=trio) [on the lawn](setting=outdoors) on [8 July](event_date), purely instrumental. {vocals=False}
    A: That sounds delightful. Is there a socket anywhere near where they'll be playing?
    U: Nothing within two hundred yards, I'm afraid. They must do [Air on the G String](must_play) for my mother. {power_available=False}
  - |
    U: want a [ceilidh with fiddles](style=folk) [inside the barn](setting=indoors), plenty of plugs in there, and we can go to [£850](fee_limit) {power_available=True}
  - |
    U: My husband can't abide jazz, and we had a rock band at the last party.
    A: In that case you might enjoy something [classical](style), or perhaps a [Latin](style) act.
    U: [Samba and salsa](style=Latin) would get them dancing, and we'd want somebody belting out the words. {vocals=True}
    A: I have a [duo](lineup) and a [full band](lineup) who are both free this summer.
    U: Our front room is tiny, so it had better be the smaller one. {lineup=duo}
  - |
    U: How much more is a trio than a solo player, and will they perform outdoors in October?
  - |
    U: I'm [Errol James](host) and I'm looking for a reggae act for [the last Friday in August](event_date).
    A: We only list jazz, classical, rock, folk and Latin acts at the moment.
    U: Then I'll settle for [bebop and swing](style=jazz), with [just one person at a piano](lineup=solo).
  - |
    U: you folk were great last time, this year its [heavy metal](style=rock) and they have to know [Ace of Spades](must_play), any number of players {lineup=dontcare}
  - |
    A: I have you down for a [folk](style) [duo](lineup) on [the 3rd](event_date). Is all of that correct?
    U: The music and the date are right, but we've decided on [the whole group, all seven of them](lineup=full band). {style=folk} {event_date=the 3rd}
---
service: smile_street_dental_booking
description: Book a visit to the dentist
slots:
  visit_type:
    descriptions: Kind of appointment; treatment
    choices: check-up; cleaning; filling; extraction; cosmetic
  tooth_area:
    descriptions: Where in the mouth; position of the tooth
    choices: front; back
  discomfort:
    descriptions: How bad the pain is; pain level
    choices: none; mild; severe
  anxious:
    descriptions: Whether the patient is afraid of dentists; nervous patient
    choices: True; False
  reminder:
    descriptions: Whether a reminder is sent; send reminder
    choices: True; False
  patient:
    descriptions: Who is being seen; patient name
    kind: person
    examples: Toby Nash; Farida; Mrs Quinn
  dentist:
    descriptions: Dentist requested; practitioner
    kind: person
    examples: Dr Sethi; Ms Moran; Dr Kaya
  date:
    descriptions: Day of the appointment; date
    type: date
    examples: Monday; 17 October; tomorrow
  time:
    descriptions: Time of the appointment; start time
    type: time
    examples: 8:50; half four; 2pm
conversations:
  - |
    U: My [wisdom tooth](tooth_area=back) needs [pulling](visit_type=extraction) and I'm [in absolute agony](discomfort=severe). I should say I'm terrified of the chair. {anxious=True}
    A: We'll look after you. [Dr Bose](dentist) is very gentle and could see you [today](date) at [3:20](time).
    U: Yes to all of that, thank you, and the name is [Lorcan Hayes](patient). {dentist=Dr Bose} {date=today} {time=3:20}
  - |
    U: just a [scale and polish](visit_type=cleaning) on [thursday](date), [nothing hurts](discomfort=none), and text me the day before or ill forget {reminder=True}
  - |
    U: I had a filling in March and I've only just got back from Canada.
    A: Welcome home. Is that tooth giving you any trouble, or is it something else?
    U: It's fine, I'd just like my [six-monthly once-over](visit_type=check-up). No need to remind me, it goes straight in my diary. {reminder=False}
  - |
    U: Is an extraction very painful afterwards? My lodger is filling in the form and wants to know.
  - |
    U: My son [Kit](patient) needs a gumshield made for rugby, and he actually enjoys coming to see you. {anxious=False}
    A: That's what we like to hear. Would he prefer a particular dentist?
    U: Anyone at all, so long as it's at [ten past four](time) once school is out. {dentist=dontcare}
  - |
    A: Would you describe the pain as mild or severe, or is there none at all?
    U: It's [only a slight twinge](discomfort=mild), but there's [a cavity to be plugged](visit_type=filling) in one of my [incisors](tooth_area=front).
  - |
    U: id like [whitening](visit_type=cosmetic) with [Dr Lind](dentist) on [the 12th](date) before my brothers wedding on the 19th
    A: That's a [cosmetic](visit_type) appointment with [Dr Lind](dentist) on [the 12th](date) of this month.
    U: ive just seen the price, so make that a [check up](visit_type=check-up) and ill buy better toothpaste
---
service: shutterbug_portrait_session
description: Book a session with a photographer
slots:
  sitter_type:
    descriptions: Who is being photographed; session type
    choices: family; couple; baby; pet; professional
  backdrop:
    descriptions: Where the pictures are taken; location
    choices: studio; beach; forest; city
  delivery:
    descriptions: How the pictures are supplied; product
    choices: digital; prints; album
  retouching:
    descriptions: Whether blemishes are edited out; airbrushing
    choices: True; False
  may_publish:
    descriptions: Whether the photographer may share the pictures; consent to publish
    choices: True; False
  shoot_date:
    descriptions: Day of the session; date
    type: date
    examples: Sunday; 11 May; the 26th
  needed_date:
    descriptions: Day the pictures are needed; deadline
    type: date
    examples: 1 June; Friday; the 30th
  length:
    descriptions: Length of the session; duration
    kind: duration
    examples: an hour; 40 minutes; two hours
  client:
    descriptions: Person booking; client
    kind: person
    examples: Asha Menon; Greg; Ms Tolley
conversations:
  - |
    U: I need a [headshot for LinkedIn](sitter_type=professional) by [the 20th](needed_date), just as [JPEG files](delivery=digital), and do smooth out the bags under my eyes. {retouching=True}
    A: Of course. We can shoot in the studio, or at the beach, in the forest or in the city.
    U: [Among the skyscrapers](backdrop=city) would look the part. Could we do it on [Tuesday](shoot_date)? Book that if so.
  - |
    U: its our [dachshund](sitter_type=pet), hes our baby really, and wed like him [down on the sands](backdrop=beach). put him all over your instagram if you want {may_publish=True}
  - |
    U: You did our couple shoot in the forest years ago, and the album is still on the coffee table.
    A: How lovely to hear that. What kind of session are you thinking of this time?
    U: [Us, the three kids and both grandmas](sitter_type=family), for about [ninety minutes](length). The children mustn't appear online anywhere. {may_publish=False}
    A: Understood, they'll stay private. Would you like another [album](delivery) to go with the first?
    U: No, this time we want [paper copies to frame](delivery=prints), wrinkles and all, so no editing. {retouching=False}
  - |
    U: Is the studio warm enough for a baby, and how long do prints usually take to arrive?
  - |
    U: I'm [Desmond Ure](client) and I'd like my vintage tractor photographed [in the bluebell woods](backdrop=forest) on [2 May](shoot_date).
  - |
    A: We have an [hour](length) free on [Saturday](shoot_date) in the [studio](backdrop), if that's any use to you.
    U: Saturday in the studio is good, but [half an hour](length) is all [my fiancée and I](sitter_type=couple) can stand. {shoot_date=Saturday} {backdrop=studio}
  - |
    U: our [three week old](sitter_type=baby) please, anywhere you think is best, and we want a [bound photo book](delivery=album) by [christmas eve](needed_date) {backdrop=dontcare}
---
service: ridgeway_tool_hire
description: Hire a tool for the weekend
slots:
  tool_group:
    descriptions: What the tool does; tool category
    choices: cutting; digging; lifting; cleaning; access
  power:
    descriptions: What powers it; power source
    choices: petrol; mains; battery; manual
  account_type:
    descriptions: Kind of customer; account
    choices: trade; private
  safety_kit:
    descriptions: Whether protective gear is included; PPE wanted
    choices: True; False
  demo:
    descriptions: Whether staff demonstrate the tool; needs instruction
    choices: True; False
  from_date:
    descriptions: First day of hire; start
    type: date
    examples: Friday; 4 April; tomorrow
  to_date:
    descriptions: Day it is returned; end
    type: date
    examples: Monday; 7 April; the 10th
  hirer:
    descriptions: Person hiring; customer name
    kind: person
    examples: Barry Oakes; Lina; Mr Zielinski
  phone:
    descriptions: Contact number; mobile
    kind: phone
    examples: 07700 900288; 555-0191; 0117 496 0564
conversations:
  - |
    U: I'd like a [chainsaw](tool_group=cutting), a [cordless](power=battery) one, from [Saturday](from_date) to [Monday](to_date). I've never held one, so somebody had better show me. {demo=True}
    A: We'll take you through it. Would you like a helmet and gloves as well?
    U: Yes, I'm fond of my fingers. It's [just for my own garden, not a business](account_type=private). {safety_kit=True}
  - |
    U: need a [mini excavator](tool_group=digging) [tomorrow](from_date), im a [builder with an account](account_type=trade), driven them for years so skip the lesson {demo=False}
  - |
    U: I've finished all the digging, thank heaven, and now I'm cleaning up the mess on the roof.
    A: Well done. Which sort of tool would help you with the next part?
    U: Only a [long ladder](tool_group=access), and I've my own hard hat and harness. {safety_kit=False}
  - |
    U: Does the petrol one come with a manual, and do trade customers get a discount?
    A: Every tool has its instructions, and trade accounts save fifteen percent.
    U: Thanks, I'll have a word with my partner and call in later.
  - |
    U: Have you a dehumidifier that [plugs into the wall](power=mains)? I'm [Sian Probert](hirer) on [07700 900472](phone), and I'd keep it until [the 28th](to_date).
  - |
    A: Our tools run on petrol, mains or battery, and some are manual.
    U: I'd like a [hand-cranked](power=manual) one, please, an [engine hoist](tool_group=lifting) if you have it.
    A: We do, and it's free from [Wednesday](from_date) right through until [Sunday](to_date).
    U: I'll start when you said, but you can have it back on [Friday](to_date). {from_date=Wednesday}
  - |
    U: a [jet washer](tool_group=cleaning) for the drive, one that [runs on unleaded](power=petrol) as theres no socket out there
---
service: crumb_and_crust_office_buffet
description: Order a buffet for a meeting
slots:
  diet:
    descriptions: Dietary rule the food must follow; special diet
    choices: vegetarian; vegan; halal; kosher
  spread:
    descriptions: Kind of food; menu
    choices: pastries; sandwiches; salads; hot dishes; fruit
  tableware:
    descriptions: What it is served on; plates
    choices: disposable; reusable
  drinks:
    descriptions: Whether drinks are supplied; include beverages
    choices: True; False
  staffed:
    descriptions: Whether a server stays; waiting staff
    choices: True; False
  attendees:
    descriptions: Number of people eating; headcount
    type: integer
    examples: 10; twenty-five; 60
  date:
    descriptions: Day of the meeting; date
    type: date
    examples: Wednesday; 13 November; tomorrow
  serve_at:
    descriptions: When the food is laid out; serving time
    type: time
    examples: 12:30; nine; 1pm
  company:
    descriptions: Company ordering; client firm
    kind: company
    examples: Arden Audit; Pixel Forge; Lowe & Sons
conversations:
  - |
    U: We'd like [croissants and danishes](spread=pastries) for [eighteen](attendees) at [Marlin Freight](company), on [proper china](tableware=reusable), with pots of coffee and tea. {drinks=True}
    A: That's no problem at all. Which day is it, and when should we set up?
    U: The board meets on [Thursday](date) at nine, so have it out by [8:40](serve_at). Just leave it, we'll help ourselves. {staffed=False}
  - |
    U: [lasagne or a casserole](spread=hot dishes) for [30](attendees), [no animal products whatsoever](diet=vegan), and someone to stay and dish it up {staffed=True}
  - |
    U: We had sandwiches last time and half of them went in the bin.
    A: Then perhaps you'd prefer [salads](spread), or a platter of [fruit](spread) for a change.
    U: [Melon, grapes and pineapple](spread=fruit) sounds right, on [paper plates](tableware=disposable). We've a water cooler so nothing to drink. {drinks=False}
  - |
    U: Is your kitchen certified kosher, and is the chicken halal? I'm compiling a list of suppliers.
  - |
    U: It needs to be low in salt, as it's for [twelve](attendees) heart patients at [Beacon Clinic](company) on [the 9th](date).
    A: We can manage that. Should it also be [vegetarian](diet), like your last order?
    U: No, they all eat meat. [Filled rolls and baguettes](spread=sandwiches) would suit them.
  - |
    A: We can cater for vegetarian, vegan, halal or kosher diets. Do any apply?
    U: It should be [meat free, though eggs and cheese are fine](diet=vegetarian), something like [coleslaw and tabbouleh](spread=salads).
    A: Lovely. I have [forty](attendees) people on file from your last meeting.
    U: We've had redundancies since then, so it's only [thirty-two](attendees) now.
  - |
    U: everything has to be [hallal](diet=halal) for [tomorrow](date) at [quarter past twelve](serve_at), the menu i leave entirely to you {spread=dontcare}
---
services: shutterbug_portrait_session; smile_street_dental_booking
conversations:
  - |
    U: I'm [Petra Lang](shutterbug_portrait_session.client), and I'd like [my husband and me](shutterbug_portrait_session.sitter_type=couple) photographed [by the seaside](shutterbug_portrait_session.backdrop=beach) on [6 June](shutterbug_portrait_session.shoot_date).
    A: That's in the diary for [6 June](shutterbug_portrait_session.shoot_date). Is there anything else I can book?
    U: I'd better see the dentist about [veneers](smile_street_dental_booking.visit_type=cosmetic) well before then, say [12 May](smile_street_dental_booking.date). {smile_street_dental_booking.patient=Petra Lang}
---
services: crumb_and_crust_office_buffet; encore_live_band_agency
conversations:
  - |
    U: We need [a warm curry and rice](crumb_and_crust_office_buffet.spread=hot dishes) for [fifty](crumb_and_crust_office_buffet.attendees) on [18 December](crumb_and_crust_office_buffet.date), with juice and water too. {crumb_and_crust_office_buffet.drinks=True}
    A: The buffet is booked for [18 December](crumb_and_crust_office_buffet.date). Would you like anything else arranged?
    U: Yes, [a pair of players](encore_live_band_agency.lineup=duo) doing [Bach](encore_live_band_agency.style=classical) [in the boardroom](encore_live_band_agency.setting=indoors) that same day. {encore_live_band_agency.event_date=18 December}
---
service: glasshouse_window_cleaning_round
description: Join a window cleaner's round
slots:
  building:
    descriptions: Kind of building; property type
    choices: house; flat; shop; office
  sides:
    descriptions: Which faces of the glass are cleaned; coverage
    choices: outside; inside; both
  how_often:
    descriptions: How often the cleaner comes; frequency
    choices: once; monthly; quarterly
  gutters:
    descriptions: Whether gutters are cleared too; add gutter clearing
    choices: True; False
  gate_locked:
    descriptions: Whether the side gate is kept locked; locked access
    choices: True; False
  windows:
    descriptions: Number of windows; window count
    type: integer
    examples: 8; fourteen; 22
  storeys:
    descriptions: Number of floors; height in storeys
    type: integer
    examples: 1; two; 3
  address:
    descriptions: Address of the property; where to come
    kind: address
    examples: 12 Alder Road; 3 The Parade; 95 West Street
  first_visit:
    descriptions: Day of the first clean; start date
    type: date
    examples: Monday; 2 March; the 17th
conversations:
  - |
    U: I run the [newsagent's](building=shop) at [41 Bank Street](address) and want the glass done [in and out](sides=both), [twelve times a year](how_often=monthly).
    A: We'd be glad to add you to the round. Could we start on [Tuesday](first_visit)?
    U: Tuesday's perfect, and leave the gutters, as they're the landlord's problem. {first_visit=Tuesday} {gutters=False}
  - |
    U: its a [semi](building=house) with a flat roof, [two](storeys) floors and [eleven](windows) windows, side gate is always open so just walk round {gate_locked=False}
  - |
    U: We had someone monthly once, but it was more than we needed.
    A: We also offer a [quarterly](how_often) clean, or we can come just [once](how_often).
    U: [Every three months](how_often=quarterly) then, [exterior only](sides=outside), and scoop the leaves out of the guttering while you're up there. {gutters=True}
  - |
    U: I'm at the office at the moment, so could you tell me roughly what you charge for inside work?
  - |
    U: It's a chapel with [nine](windows) tall windows and we need a [one-off](how_often=once) before Easter. The gate's padlocked, so ring the warden. {gate_locked=True}
  - |
    A: Is the property a house, a flat, a shop or an office?
    U: It's a [penthouse apartment](building=flat), and the block does the outside, so only [the interior](sides=inside).
    A: That's fine. Is there a particular day you'd like us to begin?
    U: I work from home, so whichever day you're passing is all right. {first_visit=dontcare}
---
service: pedal_palace_bike_shop_test_ride
description: Arrange a test ride at a bicycle shop
slots:
  riding:
    descriptions: What the bike will be used for; kind of riding
    choices: commuting; racing; off-road; touring; cargo
  frame:
    descriptions: Frame material; what it is made of
    choices: steel; aluminium; carbon
  rider_height:
    descriptions: How tall the rider is; height band
    choices: short; average; tall
  motor:
    descriptions: Whether it has electric assistance; e-bike
    choices: True; False
  trade_in:
    descriptions: Whether an old bike is part-exchanged; has a trade-in
    choices: True; False
  budget:
    descriptions: Most to spend; price limit
    type: amount
    examples: £700; two thousand dollars; €1,200
  ride_day:
    descriptions: Day of the test ride; date
    type: date
    examples: Saturday; 15 April; tomorrow
  rider:
    descriptions: Who will ride; rider's name
    kind: person
    examples: Jo Penrose; Matteo; Ms Adjei
conversations:
  - |
    U: I want something for [getting to work and back](riding=commuting), with a battery to help me up the hill. I'm [six foot five](rider_height=tall), if that matters. {motor=True}
    A: It does, and we have a large frame in. What would you like to spend?
    U: Up to [£1,600](budget), less whatever you'll give me for my old Raleigh. {trade_in=True}
  - |
    U: for [muddy trails and jumps](riding=off-road), in [alloy](frame=aluminium), leg power only thanks, can i try one [sunday](ride_day) {motor=False}
  - |
    U: My racing days are over and I cracked my last carbon frame anyway.
    A: Then you might like a [touring](riding) bike, which we build in [steel](frame).
    U: Yes to both, I fancy riding across France. I'm keeping the old one for spares. {riding=touring} {frame=steel} {trade_in=False}
  - |
    U: I'm a bit short of money this month, so what's the average price of a cargo bike?
  - |
    U: My nephew [Felix](rider) wants one for circus tricks, and he's [on the small side](rider_height=short). Could he come on [the 6th](ride_day)? Put him down if so.
  - |
    A: Our frames come in steel, aluminium or carbon. Do you have a preference?
    U: Not in the least, provided it can [haul two children and the weekly shop](riding=cargo). {frame=dontcare}
    A: We have one that you could try on [Friday](ride_day) or on [Saturday](ride_day).
    U: The second, please, so I can bring the children as ballast. {ride_day=Saturday}
