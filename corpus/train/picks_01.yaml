service: outer_isles_car_ferry
description: Book a crossing on an island car ferry
slots:
  from_port:
    descriptions: Port the crossing starts from; departure port
    examples: Oban; Ullapool; Mallaig; Kennacraig; Uig; Ardrossan; Scrabster; Gills Bay
  to_port:
    descriptions: Port the traveller is going to; arrival port
    examples: Castlebay; Stornoway; Tarbert; Port Ellen; Brodick; Lochmaddy; Stromness; Craignure
  outward_date:
    descriptions: Day of the outward crossing; date of travel
    type: date
    examples: Friday; 14 May; the 3rd
  return_date:
    descriptions: Day of the crossing back; return date
    type: date
    examples: Sunday; 21 May; the 10th
  sailing_time:
    descriptions: Departure time of the outward boat; sailing
    type: time
    examples: 07:15; half past two; 6 pm
  vehicle:
    descriptions: What is being taken on board; vehicle category
    choices: none; bicycle; car; motorhome
  fare:
    descriptions: Ticket conditions; fare type
    choices: saver; flexible
  lounge:
    descriptions: Whether the quiet lounge is added; lounge access
    choices: True; False
  lead_passenger:
    descriptions: Name on the booking; lead traveller
    kind: person
    examples: Morag Baird; Tom Ellery; Mr Singh
conversations:
  - |
    U: We need to get the [camper](vehicle=motorhome) over from [Ullapool](from_port) to [Stornoway](to_port) on [the 9th of June](outward_date).
    A: There is deck space on the [10:30](sailing_time) and on the [17:45](sailing_time). Which would you prefer?
    U: It's a five hour drive up from Carlisle, so it had better be the later one. {sailing_time=17:45}
  - |
    A: Would you like the [saver](fare) ticket, which is fixed, or the [flexible](fare) one for twelve pounds more?
    U: Give me the one I can change, my mother's operation keeps being moved. It's for [Ishbel Munro](lead_passenger). {fare=flexible}
  - |
    U: hiya its just me [on foot](vehicle=none) going to [brodick](to_port), when have you got room this week
    A: I can offer [Tuesday](outward_date), [Wednesday](outward_date) or [Saturday](outward_date), all leaving from [Ardrossan](from_port).
    U: the middle one from there would be grand, im working the other two {outward_date=Wednesday} {from_port=Ardrossan}
    A: Lovely. Shall I add the quiet lounge for six pounds each way?
    U: nah i like standing out on deck anyway {lounge=False}
  - |
    A: To read that back, it is [Oban](from_port) to [Castlebay](to_port) on [3 August](outward_date), coming home on [10 August](return_date).
    U: Nearly, only we come home on [the 12th](return_date). The rest is just as you said. {from_port=Oban} {to_port=Castlebay} {outward_date=3 August}
  - |
    U: I'm thinking of taking the [car](vehicle) across to [Port Ellen](to_port) once the schools go back.
    A: Just so you know, the first boat each day is at [07:00](sailing_time) and [Mondays](outward_date) tend to be quietest.
    U: Right, and is there anywhere on board to get a cooked breakfast?
  - |
    U: Please book [Daniel Achterberg](lead_passenger) and his [push bike](vehicle=bicycle) from [Mallaig](from_port) on [Thursday week](outward_date), as he missed the 8:10 last time and was furious.
  - |
    U: Can you get me to [Lochmaddy](to_port) in time for a wedding on the 20th?
    A: How about [the 19th](outward_date) on the [9:20](sailing_time) out of [Uig](from_port)?
    U: The day and the port are fine, but put me on the [2:15](sailing_time) boat instead. {outward_date=the 19th} {from_port=Uig}
  - |
    A: For Orkney you can leave from [Scrabster](from_port), which takes ninety minutes, or [Gills Bay](from_port), which takes an hour.
    U: I get dreadfully seasick, so the shorter crossing, please. {from_port=Gills Bay}
    A: Understood. Would you come back on [Sunday](return_date) or on [Monday](return_date)?
    U: The former, and I would like that [quiet lounge](lounge=True) to lie down in. {return_date=Sunday}
  - |
    U: I don't mind which sailing it is, so long as we reach [Tarbert](to_port) [tomorrow](outward_date) on the [cheap non-refundable](fare=saver) ticket. {sailing_time=dontcare}
---
service: harbourview_guesthouse_rooms
description: Reserve a room at a seaside guesthouse
slots:
  guestName:
    descriptions: Person who will stay in the room; guest
    kind: person
    examples: Helen Marsh; Yusuf Demir; Dr Cole
  bookerName:
    descriptions: Person arranging the stay for somebody else; booked by
    kind: person
    examples: Pam Ridley; Owen; Ms Tanaka
  checkIn:
    descriptions: Date of arrival; first night
    type: date
    examples: 4 July; next Monday; the 22nd
  nights:
    descriptions: How many nights the stay lasts; number of nights
    type: integer
    examples: 2; three; 7
  roomName:
    descriptions: The named room chosen; which room
    examples: Puffin; the Crow's Nest; Garden Suite; Room 4; Driftwood; Captain's Cabin; Samphire; Old Nursery
  beds:
    descriptions: How the beds are made up; bed arrangement
    choices: single; double; twin
  board:
    descriptions: Meals included in the rate; meal plan
    choices: room only; breakfast; half board
  parking:
    descriptions: Whether a parking space is held; needs parking
    choices: True; False
  arrivalTime:
    descriptions: When the guest expects to arrive; check-in time
    type: time
    examples: 4 pm; half six; 21:00
conversations:
  - |
    U: My sister and I would like [three](nights) nights from [12 September](checkIn), in [separate beds](beds=twin) if you can.
    A: I have [Kittiwake](roomName) on the top floor at £110 and [Sea Pink](roomName) on the ground floor at £125.
    U: She's just had her hip done, so we'll take the one without any stairs. {roomName=Sea Pink}
  - |
    A: Would you like [room only](board), [breakfast](board) or [half board](board) for this stay?
    U: Oh, the last of those, I can't face hunting for a restaurant every evening. {board=half board}
    A: Very good. Should I hold one of our parking spaces for you?
    U: Don't trouble yourself, we're coming down on the coach and should be with you by [twenty past five](arrivalTime). {parking=False}
  - |
    U: This is [Carla Nunes](bookerName) from the festival office, booking for our speaker [Professor Adeleke](guestName) on [May 6th](checkIn).
    A: Thank you. So the guest is [Carla Nunes](guestName), arriving on [May 6th](checkIn), is that right?
    U: No, I'm only making the arrangements, it's the professor who is staying with you.
  - |
    U: just somewhere to sleep [tonite](checkIn), [no meals](board=room only), i have to be at the docks for 5am
  - |
    A: Three rooms are still free that week:
       1. [Lookout](roomName), £140
       2. [Net Loft](roomName), £85
       3. [Bosun](roomName), £98
    U: We're saving for a kitchen so whichever of them costs least, for [2](nights) nights. {roomName=Net Loft}
  - |
    U: I'd like [one big bed](beds=double) for myself and my wife, and the name is [Gareth Pugh](guestName).
    A: Certainly. Our most popular room is [Marram](roomName), and guests can check in from [3 pm](arrivalTime).
    U: Good to know. We'll be driving, so do keep us a space. {parking=True}
  - |
    A: I have you down for [four](nights) nights from [Friday the 8th](checkIn) with [breakfast](board). Is all of that correct?
    U: Yes, you've got it exactly, and thanks for ringing to check. {nights=four} {checkIn=Friday the 8th} {board=breakfast}
  - |
    U: Have you anything for [five](nights) nights around Easter? We stayed in Puffin two years ago.
    A: I could do [Tamarisk](roomName) from [2 April](checkIn), or [Whelk Cottage](roomName) from [7 April](checkIn).
    U: Let's go with the second option, though cut it to [four](nights) nights. {roomName=Whelk Cottage} {checkIn=7 April}
  - |
    U: Could you take the arrival time off my booking, as the trains are on strike and I've no idea now? {arrivalTime=}
---
service: ember_grill_table_booking
description: Reserve a table at a charcoal grill restaurant
slots:
  date:
    descriptions: Day of the meal; reservation date
    type: date
    examples: tonight; Saturday; 18 Feb
  time:
    descriptions: Time the table is booked for; sitting
    type: time
    examples: 7:30; eight o'clock; 1 pm
  party_size:
    descriptions: Total number of diners; covers
    type: integer
    examples: 2; six; 11
  high_chairs:
    descriptions: How many high chairs are needed; baby seats
    choices: 0; 1; 2; 3
  area:
    descriptions: Where the party sits; seating area
    choices: dining room; terrace; counter
  menu:
    descriptions: Which menu they will eat from; menu type
    choices: a la carte; set; tasting
  name:
    descriptions: Name the table is held under; booking name
    kind: person
    examples: Lucy Hale; Mr Baptiste; Arjun
  phone:
    descriptions: Contact number for the booking; mobile
    kind: phone
    examples: 07700 900412; 555-0134; 020 7946 0021
  occasion:
    descriptions: What is being celebrated; special occasion
    examples: birthday; silver wedding; graduation; leaving do; engagement; retirement; first date; christening
conversations:
  - |
    U: Have you got a table for [six](party_size) on [Saturday](date)? It's my dad's [retirement](occasion).
    A: We could seat you at [5:45](time), [7:15](time) or [9:30](time) that evening.
    U: He likes to be in bed by nine, so the earliest you mentioned. {time=5:45}
  - |
    A: Would you rather be in the [dining room](area) or on the [terrace](area) this evening?
    U: It's far too nice to be stuck indoors, isn't it? There'll be [four](party_size) of us. {area=terrace}
  - |
    U: table for [2](party_size) [tomorrow](date) under [Mei Lin](name) pls, [up on the stools by the chefs](area=counter) like we had in march
  - |
    U: We're a group of [nine](party_size) coming in after a [graduation](occasion) on [17 July](date).
    A: For groups we offer the [tasting](menu) menu at £70 a head or the [set](menu) menu at £38.
    U: Half of them are students, so definitely not the expensive one. {menu=set}
    A: The [set](menu) menu it is. Will you be needing any high chairs?
    U: Ha, no, the youngest is twenty-one, we'll manage without. {high_chairs=0}
  - |
    U: Could I reserve for [Friday](date) at [eight](time), please, and my number is [07700 900318](phone).
    A: I'm afraid eight is full, but I have [6:30](time) at the [counter](area) or [8:45](time) in the [dining room](area).
    U: The latter will do nicely, we'll have a drink over the road first. {time=8:45} {area=dining room}
  - |
    A: So that's [five](party_size) people on [Sunday](date) at [1 pm](time), in the name of [Harding](name).
    U: It's [Hardinge](name) with an e on the end, but otherwise you're spot on. {party_size=five} {date=Sunday} {time=1 pm}
  - |
    U: I wanted to ask about bringing my team in on [the 14th](date), we'd be [twelve](party_size).
    A: That's fine. Last orders are at [10 pm](time), and a lot of teams enjoy the [tasting](menu) menu.
    U: I'll have to ask them about all that. Is there step-free access from the street?
  - |
    U: We've got the twins with us, so [two](high_chairs=2) high chairs, and we'll [just order off the normal card](menu=a la carte) at [noon](time).
  - |
    A: We've had a cancellation for [Thursday](date) at [7 pm](time) on the [terrace](area). Would you like it?
    U: I'll grab the slot, but could we be [inside in the main room](area=dining room)? My aunt feels the cold. {date=Thursday} {time=7 pm}
    A: Yes, I can arrange that. May I take a name and number?
    U: Of course, it's [Noor Siddiqui](name) and you can get me on [0161 496 0772](phone).
---
service: riverside_physio_appointments
description: Book a session at a physiotherapy clinic
slots:
  patient:
    descriptions: Who is being treated; patient name
    kind: person
    examples: Alan Frost; Keisha Brown; Milo
  therapist:
    descriptions: Physiotherapist the patient will see; clinician
    kind: person
    examples: Joanna; Mr Patel; Sven Olsen
  referred_by:
    descriptions: Doctor who sent the patient; referrer
    kind: person
    examples: Dr Ahmed; Dr Louise Kerr; Mr Finch
  body_part:
    descriptions: Where the trouble is; area to be treated
    examples: left knee; lower back; neck and shoulders; wrist; Achilles tendon; hip; jaw; right elbow
  visit_date:
    descriptions: Day of the session; appointment date
    type: date
    examples: Monday; 5 March; the 28th
  visit_time:
    descriptions: Start of the session; appointment time
    type: time
    examples: 8:20; ten past four; 2 pm
  format:
    descriptions: How the session is held; appointment format
    choices: clinic; video; home visit
  payer:
    descriptions: Who pays for treatment; funding
    choices: self; insurer; employer
  text_reminder:
    descriptions: Whether a text is sent the day before; SMS reminder
    choices: True; False
conversations:
  - |
    U: [Dr Whelan](referred_by) told me to get my [right shoulder](body_part) looked at after I fell on the 2nd.
    A: You could see [Priya Nair](therapist), who does sports injuries, or [Colin Webb](therapist), who works with older adults.
    U: I did it playing rugby, so the sports person sounds more like it. {therapist=Priya Nair}
  - |
    A: Will this be paid by [yourself](payer=self), by an [insurer](payer) or by your [employer](payer)?
    U: It's coming out of my own pocket, worse luck, since the Bupa policy ran out in June. {payer=self}
  - |
    U: i need something for my [lower back](body_part) on [wednesday](visit_date), name is [jo tranter](patient)
    A: On that day there's [8:40 am](visit_time) or [3:20 pm](visit_time) still open.
    U: im on the school run first thing so the afternoon one {visit_time=3:20 pm}
    A: That's booked. Would you like a text the day before to remind you?
    U: no need its already on the fridge {text_reminder=False}
  - |
    U: My father [Ernest Boakye](patient) can't leave the flat, so someone would have to [come out to him](format=home visit) about his [hip](body_part).
  - |
    A: I can fit you in with [Marta](therapist) on [Tuesday the 11th](visit_date) at [11:00](visit_time). How does that sound?
    U: Same day and time is good, but I'd rather stay with [Declan](therapist), who knows my history. {visit_date=Tuesday the 11th} {visit_time=11:00}
  - |
    U: I'd like a follow-up on my [ankle](body_part), and [work is covering it](payer=employer).
    A: No problem. For your information, [Hamid](therapist) is away until [the 19th](visit_date) and our rates rose in April.
    U: That's all right, it isn't my money. Let me find my diary and I'll ring back.
  - |
    A: We can see you at the [clinic](format) or by [video](format), whichever is easier for you.
    U: I'll come in, I think, because you can hardly prod a [knee](body_part) through a laptop. {format=clinic}
    A: Quite so. I have [6 October](visit_date), [9 October](visit_date) and [15 October](visit_date) available.
    U: The first two are while I'm in Spain, so it'll have to be the other one. {visit_date=15 October}
  - |
    U: It's for my son [Theo](patient), [Friday](visit_date) at [four](visit_time), for his [wrist](body_part).
    A: Let me confirm: [Theo](patient), [Friday](visit_date) at [four](visit_time), with [Anneke](therapist). Is that all right?
    U: That all sounds right to me, and do [send me a text](text_reminder=True) beforehand. {therapist=Anneke}
  - |
    U: Any of your physios will do, I only need my [neck](body_part) freed up on [Monday](visit_date) or I can't drive. {therapist=dontcare}
---
service: kingsway_van_hire
description: Hire a self-drive van
slots:
  driver:
    descriptions: Main driver on the agreement; hirer
    kind: person
    examples: Sam Okoro; Beth Lyons; Mr Varga
  second_driver:
    descriptions: Another person allowed to drive; additional driver
    kind: person
    examples: Kit; Paula Dean; Imran
  van_size:
    descriptions: Size of van; vehicle class
    choices: small; medium; large
  gearbox:
    descriptions: Kind of transmission; gearbox
    choices: manual; automatic
  pickup_depot:
    descriptions: Branch where the van is collected; collection depot
    examples: Salford; Mill Lane; Airport North; Croydon; Canal Street; Leith; Eastgate; Bedminster
  return_depot:
    descriptions: Branch where the van is left afterwards; drop-off depot
    examples: Stockport; Quarry Road; Heathrow; Digbeth; Station Yard; Govan; Westfield; Filton
  start_date:
    descriptions: First day of the hire; collection date
    type: date
    examples: Saturday; 30 Nov; the 1st
  hire_length:
    descriptions: How long the van is kept; hire period
    kind: duration
    examples: two days; 24 hours; a week
  excess_waiver:
    descriptions: Whether the damage excess is waived for a fee; extra cover
    choices: True; False
conversations:
  - |
    U: I'm moving a three bedroom house on [the 27th](start_date) and need a van for [two days](hire_length).
    A: We have a [medium](van_size) at £62 a day or a [large](van_size) at £84 a day.
    U: Better have the bigger one, I don't want to be making four trips. {van_size=large}
    A: Good choice. Would you like to add the excess waiver at £15 a day?
    U: I'll take my chances, thanks, I've been driving for thirty years. {excess_waiver=False}
  - |
    A: Do you want a [manual](gearbox) or an [automatic](gearbox) for this hire?
    U: I never learned to use a clutch, so you can guess. Put it under [Tasha Greer](driver). {gearbox=automatic}
  - |
    U: i want to collect from [Hove](pickup_depot) and leave it somewhere in south london
    A: You could drop it at [Croydon](return_depot), [Lewisham](return_depot) or [Tooting](return_depot) for the same price.
    U: third one, my brother lives five mins from there {return_depot=Tooting}
  - |
    U: [Your littlest van](van_size=small) for [a week](hire_length), please, with me, [Igor Melnyk](driver), driving mostly and my cousin [Olena](second_driver) now and then.
  - |
    A: I have you collecting at [Bath Road](pickup_depot) and returning to [Dock Street](return_depot) on a hire starting [Monday](start_date).
    U: The day's right but you have the two branches the wrong way round. {start_date=Monday} {pickup_depot=Dock Street} {return_depot=Bath Road}
  - |
    U: What would I need to bring along if I hired one [this Friday](start_date)? I do want it for then.
    A: Just your licence and a card. Our [Ashton](pickup_depot) branch opens at seven, and most of the fleet is [manual](gearbox).
    U: OK, and does it matter that I got three points in 2023?
  - |
    A: We can do [four hours](hire_length) for £35 or [a full day](hire_length) for £55.
    U: It's only one sofa from across town, so the short hire is plenty. {hire_length=four hours}
    A: Fine. Do you want the extra cover in case of scrapes?
    U: Go on then, knowing my luck with bollards. {excess_waiver=True}
  - |
    U: Take my flatmate off as the other driver, he's lost his licence, and make the start [3 March](start_date). {second_driver=}
  - |
    U: Is there a [mid-sized](van_size=medium) one going anywhere near Leeds this weekend?
    A: There is one at [Hunslet](pickup_depot) from [Saturday](start_date), and one at [Pudsey](pickup_depot) from [Sunday](start_date).
    U: Whichever I can get sooner, and I'll bring it back to the same place. {pickup_depot=Hunslet} {start_date=Saturday} {return_depot=Hunslet}
---
service: clay_and_kiln_evening_classes
description: Enrol in a pottery class
slots:
  student:
    descriptions: Who will attend; student name
    kind: person
    examples: Nell Archer; Femi; Mrs Kowal
  tutor:
    descriptions: Teacher of the class; tutor
    kind: person
    examples: Bridget; Kenji Mori; Saul
  course:
    descriptions: Title of the course; class name
    examples: Wheel Basics; Glaze Lab; Raku Weekend; Hand Building; Teapots; Porcelain Jewellery; Tile Making; Big Pots
  level:
    descriptions: How much experience the student has; ability level
    choices: beginner; intermediate; advanced
  first_session:
    descriptions: Date the student starts; start date
    type: date
    examples: 8 January; next Tuesday; the 16th
  class_time:
    descriptions: Time the class begins; start time
    type: time
    examples: 6 pm; 19:30; ten
  payment_plan:
    descriptions: How the fee is paid; payment schedule
    choices: upfront; monthly
  borrow_tools:
    descriptions: Whether a tool kit is lent; needs tools
    choices: True; False
  email:
    descriptions: Where joining details are sent; email address
    kind: email
    examples: nell@example.com; f.ade@example.org; kowal7@example.net
conversations:
  - |
    U: I've [never touched clay in my life](level=beginner) but I'd love to have a go this spring.
    A: You could try [Pinch and Coil](course), which is all by hand, or [First Throws](course), which is on the wheel.
    U: Oh, the spinning one, like in the film! I'm [Dora Keane](student). {course=First Throws}
  - |
    A: You can pay [upfront](payment_plan) or [monthly](payment_plan), and the total is the same.
    U: I'd sooner spread it out, what with Christmas coming. {payment_plan=monthly}
    A: That's fine. Shall we lend you a set of tools for the term?
    U: I'm all set, actually, my gran left me hers. {borrow_tools=False}
  - |
    U: please sign my daughter [Amara](student) up for [Glaze Chemistry](course) and send the details to [ruth.eze@example.com](email), she did two terms in Bristol
  - |
    U: Who is teaching [Lidded Jars](course) this term? I'd like a place on it.
    A: [Oskar](tutor) takes the [5:30](class_time) group and [Wendy Liu](tutor) takes the [7:45](class_time) group.
    U: I don't finish work until six, so put me in hers. {tutor=Wendy Liu} {class_time=7:45}
  - |
    A: New groups begin on [10 January](first_session), [7 February](first_session) and [6 March](first_session).
    U: Let's say the first one. No, hang on, I'm skiing then, so the one after that. {first_session=7 February}
  - |
    U: I'm [Paul Renner](student) and I want to join [Raku Firing](course) from [next Thursday](first_session).
    A: Thanks. That's [Paul Renner](student) for [Raku Firing](course), at [beginner](level) level, from [next Thursday](first_session).
    U: Not quite, I've been potting for fifteen years, so mark me as [advanced](level).
  - |
    U: I'd like to do [Slab Building](course), and I'll [pay the whole lot now](payment_plan=upfront).
    A: Wonderful. By the way, [Ines](tutor) is running a [Mug in a Day](course) workshop on [the 23rd](first_session) too.
    U: One thing at a time, I think. Send my receipt to [vik88@example.org](email).
  - |
    U: I'm [somewhere in the middle](level=intermediate) skill-wise and don't care who teaches, but I'll [need to borrow a kit](borrow_tools=True). {tutor=dontcare}
  - |
    A: There's one place left on [Surface Decoration](course) starting [Monday](first_session) at [6:15](class_time). Shall I put you down?
    U: Yes to the course and the hour, but I'll begin on [the 20th](first_session) if I may. {course=Surface Decoration} {class_time=6:15}
---
service: warmhome_boiler_callout
description: Arrange a boiler repair visit
slots:
  account_holder:
    descriptions: Customer who is billed; account name
    kind: person
    examples: Jean Moss; Tariq Aziz; Mr Lund
  person_at_home:
    descriptions: Who will let the engineer in; contact on site
    kind: person
    examples: Bev; Carlos; Mrs Doyle
  address:
    descriptions: Where the boiler is; property address
    kind: address
    examples: 14 Elm Grove; Flat 2, 90 High Street; 7 Tanners Row
  fault:
    descriptions: What is wrong; the problem reported
    examples: no hot water; losing pressure; banging noise; pilot light out; dripping underneath; cold radiators; keeps cutting out; frozen pipe
  boiler_make:
    descriptions: Manufacturer of the boiler; brand
    examples: Worcester Bosch; Vaillant; Baxi; Ideal; Potterton; Viessmann; Glow-worm; Alpha
  visit_day:
    descriptions: Day the engineer comes; visit date
    type: date
    examples: tomorrow; Thursday; 2 December
  window:
    descriptions: Part of the day for the visit; arrival window
    choices: morning; afternoon; evening
  priority:
    descriptions: Speed of response paid for; service level
    choices: standard; emergency
  add_service:
    descriptions: Whether the annual service is done at the same visit; add a yearly service
    choices: True; False
conversations:
  - |
    U: We've had [no heating](fault) since Sunday at [22 Larch Close](address), and it's a [Baxi](boiler_make).
    A: I can send someone as an [emergency](priority) for £160, or as a [standard](priority) call for £85.
    U: We've got a fan heater, so we can wait and pay less. {priority=standard}
  - |
    A: Would [morning](window), [afternoon](window) or [evening](window) suit you best on [Thursday](visit_day)?
    U: Any time before lunch that day is good, and my neighbour [Sheila](person_at_home) has the key. {window=morning} {visit_day=Thursday}
  - |
    U: the [vaillant](boiler_make) in my rental at [5b orchard street](address) is [leaking](fault), bill me, [raj malhotra](account_holder), but the tenant [lottie](person_at_home) will be in
  - |
    U: My boiler is [making a kettling noise](fault) and I'd like it looked at [tomorrow](visit_day).
    A: Certainly. While he's there, would you like the annual service done for £60?
    U: Maybe another time, it was only done in October. {add_service=False}
  - |
    A: Our records show two properties for you, [18 Mount Pleasant](address) and [3 Weir Cottages](address). Which has the fault?
    U: It's the second of those, and the thing [won't ignite](fault). {address=3 Weir Cottages}
    A: Thank you. An engineer is free on [the 12th](visit_day) or [the 15th](visit_day).
    U: The sooner the better, please, there's a baby in the house. {visit_day=the 12th}
  - |
    A: To recap, it's an [Ideal](boiler_make) with [low pressure](fault), and we're coming [Monday](visit_day) [afternoon](window).
    U: All correct apart from the slot, I said [after work, from six](window=evening). {boiler_make=Ideal} {fault=low pressure} {visit_day=Monday}
  - |
    U: This is [Maureen Tully](account_holder), and I've got [lukewarm water](fault) from every tap.
    A: Sorry to hear that. We see it a lot on [Potterton](boiler_make) models, and we're usually busiest on [Fridays](visit_day).
    U: I couldn't tell you what mine is, it's up in the loft and I don't do ladders.
  - |
    U: Get somebody here [as an urgent job, whatever it costs](priority=emergency), and he may as well [do the yearly service](add_service=True) too.
  - |
    A: Will it be [Mr Haddad](person_at_home) or [Mrs Haddad](person_at_home) opening the door for the engineer?
    U: Neither as it turns out, we're both away, so our son [Sami](person_at_home) will be there.
---
service: corn_exchange_box_office
description: Buy tickets for shows at a town theatre
slots:
  show:
    descriptions: Production the tickets are for; show title
    examples: The Crucible; Swan Lake; Jack and the Beanstalk; Blood Brothers; Tosca; An Inspector Calls; Hamlet; Guys and Dolls
  performance_date:
    descriptions: Day of the performance; show date
    type: date
    examples: Saturday; 19 December; the 4th
  curtain_time:
    descriptions: When the performance starts; show time
    type: time
    examples: 2:30; 7.45pm; eight
  adult_tickets:
    descriptions: Number of full-price tickets; adults
    type: integer
    examples: 1; two; 5
  child_tickets:
    descriptions: Number of tickets for under-16s; children
    type: integer
    examples: 1; three; 4
  section:
    descriptions: Part of the auditorium; seating section
    choices: stalls; circle; gallery
  delivery:
    descriptions: How the tickets reach the buyer; ticket delivery
    choices: email; post; collect
  programme:
    descriptions: Whether a programme is pre-ordered; add a programme
    choices: True; False
  buyer:
    descriptions: Name of the purchaser; customer
    kind: person
    examples: Iris Bell; Ahmed Noor; Mr Quill
conversations:
  - |
    U: I'd like [two](adult_tickets) adults and [three](child_tickets) children for [Aladdin](show) on [Boxing Day](performance_date).
    A: There are performances at [2:00](curtain_time) and at [7:00](curtain_time) that day.
    U: The matinee, please, as the little one is only four. {curtain_time=2:00}
  - |
    A: Seats are £42 in the [stalls](section), £35 in the [circle](section) and £18 in the [gallery](section).
    U: It's our anniversary so let's splash out on the dearest, [2](adult_tickets) of them. {section=stalls}
    A: Lovely. Can I tempt you with a souvenir programme for five pounds?
    U: We're good, thanks, they only end up in a drawer. {programme=False}
  - |
    U: what have you got on [friday](performance_date), i want to take my mum to something
    A: We have [Macbeth](show) in the main house and a comedy, [Noises Off](show), in the studio.
    U: she'd want the funny one, she's had a rotten year {show=Noises Off}
  - |
    A: Should I send the tickets by [email](delivery) or [post](delivery), or will you [collect](delivery) them?
    U: I'll just pick them up at the desk on the night, under [Winston Clarke](buyer). {delivery=collect}
  - |
    U: [One](adult_tickets) seat [right up in the gods](section=gallery) for [La Bohème](show), please; I saw Carmen from there in May and heard every note.
  - |
    U: Can I get [four](adult_tickets) for [The Mousetrap](show) on [the 21st](performance_date), all grown-ups?
    A: So that's [four](adult_tickets) for [The Mousetrap](show) on [the 31st](performance_date) at [7:30](curtain_time).
    U: The time's fine, but I said the [21st](performance_date), we're away over New Year. {curtain_time=7:30}
  - |
    U: I'm after seats for [Giselle](show) and I'd like them [sent to my inbox](delivery=email).
    A: Of course. It runs until [9 March](performance_date), and the critics say the view from the [circle](section) is best.
    U: Critics say all sorts. How long is the interval, do you know?
  - |
    A: I can hold [three](adult_tickets) seats in the [circle](section) for [Tuesday](performance_date). Would that work?
    U: That night and those seats, yes, but we're [five](adult_tickets) now that Jan and Rob are coming. {section=circle} {performance_date=Tuesday}
  - |
    U: Scrap the children's tickets as they've got chickenpox, but [do add a programme](programme=True) for me to take home to them. {child_tickets=}
---
services: outer_isles_car_ferry; harbourview_guesthouse_rooms
conversations:
  - |
    U: I'm [Fiona Laidlaw](outer_isles_car_ferry.lead_passenger) and I'd like to take the [car](outer_isles_car_ferry.vehicle) to [Craignure](outer_isles_car_ferry.to_port) next month.
    A: There is room on [5 May](outer_isles_car_ferry.outward_date) or on [8 May](outer_isles_car_ferry.outward_date). Which is better for you?
    U: The later date, as I've a dentist's appointment on the 6th. {outer_isles_car_ferry.outward_date=8 May}
    A: That's reserved. Is there anything else I can arrange for the trip?
    U: Yes, a room for myself from that same day, for [two](harbourview_guesthouse_rooms.nights) nights. {harbourview_guesthouse_rooms.checkIn=8 May} {harbourview_guesthouse_rooms.guestName=Fiona Laidlaw}
    A: I have [Otter](harbourview_guesthouse_rooms.roomName), facing the sea, or [Rowan](harbourview_guesthouse_rooms.roomName), facing the garden.
    U: I'd love to wake up looking at the water, so that one. {harbourview_guesthouse_rooms.roomName=Otter}
  - |
    U: we want [bed and breakfast](harbourview_guesthouse_rooms.board=breakfast) from [the 15th](harbourview_guesthouse_rooms.checkIn), and a boat from [oban](outer_isles_car_ferry.from_port) that day as well {outer_isles_car_ferry.outward_date=the 15th}
    A: Boats leave at [9:50](outer_isles_car_ferry.sailing_time) and [13:55](outer_isles_car_ferry.sailing_time). Do you also need parking at the guesthouse?
    U: first boat, and dont bother with parking, we're [walking on](outer_isles_car_ferry.vehicle=none) {outer_isles_car_ferry.sailing_time=9:50} {harbourview_guesthouse_rooms.parking=False}
---
services: corn_exchange_box_office; ember_grill_table_booking
conversations:
  - |
    U: Could I have [four](corn_exchange_box_office.adult_tickets) tickets for [Chicago](corn_exchange_box_office.show) on [Saturday](corn_exchange_box_office.performance_date)?
    A: Yes, we have the [3 pm](corn_exchange_box_office.curtain_time) or the [7:45 pm](corn_exchange_box_office.curtain_time) performance.
    U: The evening one, and we'd all like to eat at the grill beforehand. {corn_exchange_box_office.curtain_time=7:45 pm} {ember_grill_table_booking.date=Saturday} {ember_grill_table_booking.party_size=four}
    A: The grill has tables at [5:15](ember_grill_table_booking.time) and [6:30](ember_grill_table_booking.time) that day.
    U: I hate rushing a meal, so let's have the earlier of the two. {ember_grill_table_booking.time=5:15}
  - |
    U: I need a table for [two](ember_grill_table_booking.party_size) on [the 9th](ember_grill_table_booking.date), in the name of [Oliver Stroud](ember_grill_table_booking.name).
    A: Done. The theatre next door has [Private Lives](corn_exchange_box_office.show) that night, if you'd like seats.
    U: I'll pass on that, but get me [one](corn_exchange_box_office.adult_tickets) for [King Lear](corn_exchange_box_office.show) on [the 16th](corn_exchange_box_office.performance_date). {corn_exchange_box_office.buyer=Oliver Stroud}
