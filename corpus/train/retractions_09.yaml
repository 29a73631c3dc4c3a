service: mitre_corner_picture_framing
description: Have a picture framed
slots:
  artwork:
    descriptions: What is being framed; the piece
    examples: watercolour; degree certificate; football shirt; cross stitch; old map; wedding photo; concert poster; medals
  moulding:
    descriptions: Finish of the frame; frame material
    examples: light oak; black ash; gilt; walnut; brushed aluminium; white wood; limed pine; antique silver
  mount_colour:
    descriptions: Colour of the card surround; mount
    examples: ivory; snow white; charcoal; sage; navy; buff; burgundy; pale grey
  width_cm:
    descriptions: Width in centimetres; how wide
    type: decimal
    examples: 30; 42.5; sixty
  height_cm:
    descriptions: Height in centimetres; how tall
    type: decimal
    examples: 40; 29.7; eighty
  glazing:
    descriptions: What covers the picture; type of glass
    choices: standard; non-reflective; acrylic
  hanging_kit:
    descriptions: Whether cord and hooks are fitted; ready to hang
    choices: True; False
  plaque:
    descriptions: Words on a small plate; caption
    examples: Wembley 1966; Our first home; Class of 2020; Tenby Harbour; Sgt A Webb; Summer; For Dad; Champions
  due:
    descriptions: Day it is wanted; collection date
    type: date
    examples: Friday; 12 December; the 5th
conversations:
  - |
    U: It's a [linocut](artwork), [35](width_cm) wide by [50](height_cm) tall, and I'd like any frame that isn't gold. The last one you did for me was oak.
  - |
    U: Please do the [charcoal sketch](artwork) in [dark cherry](moulding) with a [cream](mount_colour) mount, and a plate reading [Whitby 1987](plaque).
    A: That's [dark cherry](moulding) with a [cream](mount_colour) mount, captioned [Whitby 1987](plaque).
    U: A caption makes it look like a museum. Dispense with that. {plaque=}
    A: No caption, then. Would you like to keep the mount?
    U: No, take it right to the edge of the frame without one. {mount_colour=}
  - |
    U: put string on the back so i can hang the [school photo](artwork) straight away, need it [thursday](due) {hanging_kit=True}
    A: We'll fit a cord and have it ready on [thursday](due).
    U: landlord wont allow nails so its just going to lean on a shelf, leave the back bare {hanging_kit=False}
  - |
    U: Is acrylic safer over a cot? A friend had a 60 by 90 print come down in the night.
    A: Yes, we always suggest [acrylic](glazing) for a child's room.
    U: Then that's what I'll have, on an [alphabet print](artwork). {glazing=acrylic}
  - |
    U: You've a better eye than me, so I leave the frame and the mount to you. It's a [sampler](artwork), for [the 21st](due). {moulding=dontcare} {mount_colour=dontcare}
  - |
    U: The [film poster](artwork) is [100](width_cm) across and [70](height_cm) high, and I'd like [no-glare](glazing=non-reflective) glass.
    A: So that's a landscape shape, [100](width_cm) wide and [70](height_cm) tall.
    U: No, it's an upright one, so I've given you those back to front. {width_cm=70} {height_cm=100}
  - |
    A: We could have it finished by [Wednesday](due), or by [Saturday](due) without the rush fee.
    U: I'm in Aberdeen on Wednesday anyway, so the cheaper day is fine. {due=Saturday}
  - |
    U: I'd like my [oil painting](artwork) in [ebony](moulding), and it's [45](width_cm) by [55](height_cm), width first.
    A: That's [ebony](moulding), at [45](width_cm) wide by [55](height_cm) high.
    U: Held against the wallpaper that's going to be funereal. [Maple](moulding), please.
  - |
    U: My brother wants his rugby shirt done at some point, but today it's only my [nursing diploma](artwork), with [ordinary](glazing=standard) glass.
---
service: mama_ivys_jerk_trays
description: Order party trays from a Caribbean takeaway
slots:
  main:
    descriptions: Main dish in the tray; meat or fish
    examples: jerk chicken; curry goat; oxtail; brown stew chicken; ackee and saltfish; escovitch fish; jerk pork; ital stew
  sides:
    descriptions: Side dishes; accompaniments
    list: true
    examples: rice and peas; plantain; festival; coleslaw; macaroni pie; callaloo; hard dough bread; fried dumplings
  adults:
    descriptions: Number of adults eating; grown-up portions
    type: integer
    examples: 10; twenty; 35
  children:
    descriptions: Number of children eating; child portions
    type: integer
    examples: 4; eight; 12
  pepper:
    descriptions: How much scotch bonnet; heat
    choices: mild; medium; hot
  served_hot:
    descriptions: Whether the food is handed over hot; hot rather than chilled
    choices: True; False
  plates:
    descriptions: Whether paper plates are supplied; plates and napkins
    choices: True; False
  date:
    descriptions: Day the food is wanted; party date
    type: date
    examples: Saturday; 6 August; the 15th
  time:
    descriptions: Time it is collected; pick-up time
    type: time
    examples: 2pm; half five; 13:00
conversations:
  - |
    U: It's for Dad's seventieth on [Sunday](date), [eighteen](adults) adults, and he doesn't eat goat, so [stew beef](main) with [roast breadfruit](sides).
  - |
    U: [jerk wings](main) for [25](adults) adults and [9](children) kids on [the 12th](date) at [3](time)
    A: That's [jerk wings](main) for [25](adults) adults and [9](children) children, at [3](time) on [the 12th](date).
    U: kids are getting nuggets now so take their portions out of it {children=}
  - |
    U: We'll be eating straight away so it needs to be piping, and we'll want plates. It's [curry chicken](main) for [thirty](adults). {served_hot=True} {plates=True}
    A: It'll be hot and ready to serve, with plates for [thirty](adults).
    U: The hall has a full kitchen, I've learnt, so give it to me cold and I'll warm it there. {served_hot=False}
    A: We'll chill it for you. Do you still need the plates?
    U: They've cupboards full of china as well. {plates=False}
  - |
    U: You did oxtail for sixty at Pastor Reid's anniversary, and people are still talking about it. Is it the same cook?
  - |
    U: Make it as hot or mild as you normally would, and I can fetch it any time on [Friday](date). We'd like [pepper shrimp](main). {pepper=dontcare} {time=dontcare}
  - |
    U: I'd like [fried snapper](main) with [bammy](sides), [plantain](sides) and [steamed cabbage](sides), [medium](pepper), for [twelve](adults).
    A: That's [fried snapper](main) with [bammy](sides), [plantain](sides) and [steamed cabbage](sides).
    U: Nobody will touch the [cabbage](-sides=steamed cabbage), so leave it. And my in-laws are coming, so tone it right down. {pepper=mild}
  - |
    A: On that day we can have it ready at [noon](time) or at [4pm](time).
    U: We'll still be in church at noon, so it has to be the other, for [fifteen](adults) grown-ups. {time=4pm}
  - |
    U: Put me down for [mutton](main) on [20 July](date) at [1.30](time), for [40](adults).
    A: That's [mutton](main) for [40](adults) on [20 July](date) at [1.30](time).
    U: My sister's saying I've got the wrong weekend. It's [27 July](date).
    A: I've moved it to [27 July](date), at the same time.
    U: She isn't sure of the time either, so let's not have one down yet. {time=}
  - |
    U: would hot be too much for a five year old or is it more of a warm glow
---
service: little_snips_childrens_cuts
description: Book a child's haircut
slots:
  child:
    descriptions: Child having the haircut; child's name
    kind: first_name
    examples: Albie; Zuri; Hana
  age:
    descriptions: Age of the child; how old
    kind: age
    examples: 2; five; 18 months
  parent:
    descriptions: Adult bringing the child; parent's name
    kind: person
    examples: Kirsty Bell; Mr Noor; Dan
  chair:
    descriptions: Novelty seat wanted; which chair
    choices: racing car; aeroplane; pony; ordinary
  cartoon:
    descriptions: Programme to put on the screen; what to watch
    examples: Bluey; Peppa Pig; Paw Patrol; Octonauts; Hey Duggee; Thomas; Numberblocks; Postman Pat
  clippers_ok:
    descriptions: Whether clippers may be used; happy with clippers
    choices: True; False
  keep_lock:
    descriptions: Whether a curl is saved as a keepsake; first haircut keepsake
    choices: True; False
  day:
    descriptions: Day of the haircut; date
    type: date
    examples: Saturday; tomorrow; 30 August
  time:
    descriptions: Time of the haircut; appointment time
    type: time
    examples: 9:30; four; quarter to eleven
conversations:
  - |
    U: [Rafi](child) is [three](age) and naps from one till half two, so avoid that. [Ten](time) would be perfect, and please, anything but Peppa.
  - |
    U: Clippers are fine for [George](child), and he'd love the [plane](chair=aeroplane), on [Friday](day). {clippers_ok=True}
    A: I've saved the [aeroplane](chair) for [George](child) on [Friday](day).
    U: He's just heard his dad's shaver and hidden under the bed, so scissors only. {clippers_ok=False}
  - |
    U: its the first ever cut for [orla](child) so save me a curl, and put [Bing](cartoon) on. [thursday](day) at [11](time) {keep_lock=True}
    A: We'll keep a curl and have [Bing](cartoon) playing at [11](time).
    U: we're trying to cut down on screens so scrap the programme, ill bring a book {cartoon=}
  - |
    U: His cousin Teddy sat in the racing car when he was two and had to be prised out. Do you get that a lot?
  - |
    U: [Amara](child) will sit anywhere and watch anything, she's very easy. I'm her mum, [Ngozi Obi](parent). {chair=dontcare} {cartoon=dontcare}
  - |
    U: I'm [Steve Hallam](parent), bringing [Lucas](child), who's [six](age), on [Wednesday](day) at [3.45](time).
    A: We'll see you and [Lucas](child) on [Wednesday](day) at [3.45](time).
    U: I forgot he has Beavers. Can we say [Monday](day)?
    A: Yes, [Monday](day) is free at the same time.
    U: It may not be me who brings him that day, so take my name off the booking. {parent=}
  - |
    A: At that time we have the [pony](chair) or the [racing car](chair) free.
    U: She got thrown off a real pony in June, so definitely the other one. Her name's [Wren](child). {chair=racing car}
  - |
    U: No need for a keepsake, he's our fourth. It's [Joss](child), aged [20 months](age), [tomorrow](day). {keep_lock=False}
    A: That's fine, I've booked [Joss](child) in for [tomorrow](day).
    U: Now I feel awful, because the other three have all got one. Pop a bit in an envelope. {keep_lock=True}
  - |
    U: not the twins this time, just their big sister [Eva](child), shes [9](age) and far too grown up for anything but a [normal seat](chair=ordinary)
---
service: blackcap_chimney_sweep
description: Book a chimney sweep
slots:
  appliance:
    descriptions: What the chimney serves; type of fire
    choices: open fire; wood burner; range cooker
  flues:
    descriptions: Number of chimneys to sweep; how many flues
    choices: 1; 2; 3; 4
  fuel:
    descriptions: What is burnt; fuel used
    examples: logs; smokeless coal; peat; anthracite; briquettes; wood pellets; house coal; offcuts
  last_swept:
    descriptions: When it was last swept; previous sweep date
    type: date
    examples: last October; 3 March; September 2024
  sweep_on:
    descriptions: Day the sweep comes; appointment date
    type: date
    examples: Tuesday; 14 September; the 1st
  sweep_at:
    descriptions: Time the sweep comes; appointment time
    type: time
    examples: 8am; half two; eleven
  bird_guard:
    descriptions: Whether a bird guard is fitted; add a cowl
    choices: True; False
  certificate:
    descriptions: Whether a certificate is issued; paperwork for the insurer
    choices: True; False
  address:
    descriptions: Address of the house; where to come
    kind: address
    examples: 2 Forge Cottages; 19 Hill Street; 7 The Row
conversations:
  - |
    U: There are four pots on the roof but three are blocked up, so just [one](flues=1), for the [stove](appliance=wood burner) at [5 Malt Lane](address).
  - |
    U: It was last done on [10 November](last_swept), and I'd like you on [Friday](sweep_on) at [nine](sweep_at).
    A: I have [10 November](last_swept) as the last sweep, and we'll come on [Friday](sweep_on).
    U: No, that was the boiler man. I've no idea when it was swept, so take that date away. {last_swept=}
  - |
    U: jackdaws keep getting in so put a cage on top, and ill need the bit of paper for the insurance {bird_guard=True} {certificate=True}
    A: We'll fit a guard and leave you a certificate.
    U: just been out with the binoculars and theres one up there already, so you can save yourself the climb {bird_guard=False}
  - |
    U: My gran burnt coal on an open fire for sixty years and had it swept every April. Is once a year still the advice?
  - |
    U: I'm housebound, so neither the day nor the hour makes any difference. It's the [Rayburn](appliance=range cooker) at [12 Pound Street](address). {sweep_on=dontcare} {sweep_at=dontcare}
  - |
    U: We've [two](flues=2) [open fires](appliance=open fire) and burn [ash logs](fuel). Could you do [the 8th](sweep_on) at [1pm](sweep_at)?
    A: Yes, that's [two](flues=2) chimneys on [the 8th](sweep_on) at [1pm](sweep_at).
    U: I always forget the little one in the bedroom. [Three](flues=3).
    A: Three it is, though I'd need to start earlier than [1pm](sweep_at).
    U: Then cross the hour out and I'll see when I can get off work. {sweep_at=}
  - |
    A: I'm in your village on [Monday](sweep_on), if that's any good to you.
    U: We're having people round Sunday night and the grate will still be hot, so no.
    A: Quite right. The next day I'm there is [the 19th](sweep_on).
    U: That'll do nicely. We're at [30 Chapel Brow](address). {sweep_on=the 19th}
  - |
    U: We gave up coal years ago and it's all [kiln-dried birch](fuel) now. Don't trouble with a certificate. {certificate=False}
    A: No certificate, then. Some insurers do ask for one, mind.
    U: You're right, it's here in the small print. I'll have to have it. {certificate=True}
  - |
    U: Don't follow the satnav to 8 Mill Road, that's the pub. We're [8 Mill Yard](address), and [half ten](sweep_at) suits.
---
service: spokesure_cycle_cover
description: Insure a bicycle
slots:
  bike:
    descriptions: Make and model of the bicycle; bike
    examples: Brompton C Line; Trek Domane; Giant Escape; Ribble Endurance; Specialized Sirrus; Cube Kathmandu; Raleigh Motus; Canyon Grail
  bike_value:
    descriptions: What the bicycle is worth; insured value
    type: amount
    examples: £1,200; 650; three thousand
  accessories_value:
    descriptions: What the lights, bags and other kit are worth; accessories cover
    type: amount
    examples: £150; 300; eighty pounds
  frame_number:
    descriptions: Number stamped on the frame; frame serial
    kind: code
    examples: WTU214C; GA88120; 2207 4419
  kept_in:
    descriptions: Where it is stored at night; storage
    choices: house; shed; garage; communal store
  racing:
    descriptions: Whether it is used in races; competition cover
    choices: True; False
  abroad:
    descriptions: Whether it is covered overseas; worldwide cover
    choices: True; False
  cover_from:
    descriptions: Day cover starts; start date
    type: date
    examples: today; 1 April; Saturday
  rider:
    descriptions: Owner of the bicycle; policyholder
    kind: person
    examples: Cal Munro; Ms Achebe; Ida Berg
conversations:
  - |
    U: My Boardman was stolen from the shed in May, so the new [Genesis Tour](bike) lives [in the hallway](kept_in=house). It cost [£1,450](bike_value).
  - |
    U: The bike's worth [£2,300](bike_value) with [£400](accessories_value) of kit on it, and the frame number is [SN40771K](frame_number).
    A: That's [£2,300](bike_value) for the bike and [£400](accessories_value) for accessories.
    U: I always take the lights and bags with me, so remove the amount for those. {accessories_value=}
  - |
    U: doing a triathlon in mallorca so need racing and overseas on the [Cervelo P5](bike) {racing=True} {abroad=True}
    A: I've added both race cover and worldwide cover for the [Cervelo P5](bike).
    U: couldnt get flights so ive entered one in bolton instead, it wont be leaving the country {abroad=False}
  - |
    U: Would a £5,000 e-bike be covered in a communal store? I'm only daydreaming, I haven't bought one.
  - |
    U: I'm [Hamish Orr](rider), with a [Dawes Galaxy](bike) in the [garage](kept_in), and the start date is neither here nor there. {cover_from=dontcare}
  - |
    U: Cover my [Orbea Vibe](bike) for [£1,900](bike_value) from [Tuesday](cover_from), frame number [OB22-7315](frame_number).
    A: Your [Orbea Vibe](bike) will be insured for [£1,900](bike_value) from [Tuesday](cover_from).
    U: The shop's rung and I can have it early, so [Sunday](cover_from).
    A: I've brought it forward to [Sunday](cover_from). Is the frame number right?
    U: That was the order number, now I look. Get rid of it and I'll turn the bike over when it comes. {frame_number=}
  - |
    U: I only potter to the shops on my [Pashley](bike), so I'm hardly going to be competing. {racing=False}
    A: Understood, I'll leave race cover off the policy.
    U: Well, my grandson has signed us both up for a time trial, so it seems I am. {racing=True}
  - |
    U: It's my boyfriend's account but the bike belongs to me, [Lotte Visser](rider), and I'd put it at [eight hundred](bike_value).
  - |
    A: Your old policy had it in the [shed](kept_in), valued at [£700](bike_value). Shall I copy that?
    U: The value's fine, but the shed blew down and it's in the [flats' bike room](kept_in=communal store) now. {bike_value=£700}
---
service: cedar_hall_lettings_desk
description: Hire a school's hall or sports facilities out of hours
slots:
  space:
    descriptions: Facility wanted; which space
    choices: main hall; gym; drama studio; astro pitch
  group:
    descriptions: Club or organisation hiring; hirer
    kind: company
    examples: Northside Karate; Tuesday Singers; Little Kickers
  activity:
    descriptions: What the space is used for; purpose
    examples: badminton; choir practice; a quiz night; yoga; five-a-side; a jumble sale; ballet; a public meeting
  date:
    descriptions: Day of the hire; date
    type: date
    examples: Saturday; 9 November; the 23rd
  from:
    descriptions: Time the hire begins; start
    type: time
    examples: 6pm; half nine; 18:30
  until:
    descriptions: Time the hire ends; finish
    type: time
    examples: 8pm; noon; 21:30
  chairs:
    descriptions: Number of chairs to set out; seating
    type: integer
    examples: 20; fifty; 120
  tables:
    descriptions: Number of tables to set out; trestles
    type: integer
    examples: 4; ten; 15
  kitchen:
    descriptions: Whether the kitchen is used; kitchen access
    choices: True; False
conversations:
  - |
    U: The gym echoes too much for [a ceilidh](activity), so we'd like the [big hall](space=main hall) on [25 January](date), for [Caledonian Society](group).
  - |
    U: We'll need [60](chairs) chairs and [12](tables) tables from [7](from) until [10](until).
    A: The caretaker will put out [60](chairs) chairs and [12](tables) tables for [7](from).
    U: It's going to be a talk and not a supper, so he can forget the tables. {tables=}
  - |
    U: [Eastside Scrabble Club](group) here, [sunday](date) from [2](from), and well want the kitchen for teas {kitchen=True}
    A: That's fine, but the kitchen adds £25 to the hire.
    U: for a kettle? well bring flasks {kitchen=False}
  - |
    U: I hear the Zumba lady has the studio on Mondays from six to seven. Does she pay the same rate as a charity would?
  - |
    U: Any of your rooms would do for [a committee meeting](activity), on any date next month, with [nine](chairs) chairs. {space=dontcare} {date=dontcare}
  - |
    U: [Rovers Under 9s](group) would like the [all-weather pitch](space=astro pitch) on [Thursday](date), [5pm](from) to [6pm](until).
    A: I have the [astro pitch](space) on [Thursday](date) from [5pm](from) to [6pm](until).
    U: An hour's never enough once they've done their laces. Take it to [6.30](until).
  - |
    A: The hall is free on [the 6th](date) and [the 13th](date), from [ten](from).
    U: The 6th clashes with the carnival, so the other Saturday, and ten's fine. It's for [a book fair](activity). {date=the 13th} {from=ten}
  - |
    U: We want the [drama studio](space) for [auditions](activity) from [half six](from) until [nine](until), with [twenty](chairs) chairs.
    A: That's the [drama studio](space) from [half six](from) until [nine](until).
    U: I can't say when we'll be done until I know how many are coming, so erase the end for now. {until=}
    A: I've erased it. Do you still want the chairs?
    U: The same goes for those, come to think of it. {chairs=}
  - |
    U: We used to be called Harmony Belles but we're [Vox Nova](group) now, and we can't start before [quarter to eight](from).
---
service: northgate_reference_request
description: Give a recruiter referees for a job offer
slots:
  applicant:
    descriptions: Person the references are about; candidate
    kind: person
    examples: Jade Morris; Kunal Shah; Mr Evans
  work_referee:
    descriptions: Manager giving a work reference; professional referee
    kind: person
    examples: Sandra Pike; Tom Adler; Dr Rahman
  character_referee:
    descriptions: Person giving a personal reference; character referee
    kind: person
    examples: Rev Cole; Ann Whitlow; Mr Baines
  employer:
    descriptions: Company the work reference comes from; former employer
    kind: company
    examples: Halden Foods; Metro Bank; Carter and Sons
  referee_email:
    descriptions: Email of the work referee; where to write
    kind: email
    examples: s.pike@example.com; hr@example.org; tadler@example.net
  referee_phone:
    descriptions: Phone number of the work referee; where to ring
    kind: phone
    examples: 01632 960241; 07700 900588; 0121 496 0733
  employed_from:
    descriptions: When the job began; employment start
    type: date
    examples: March 2019; 4 June 2021; last April
  employed_to:
    descriptions: When the job ended; employment end
    type: date
    examples: May 2024; 30 November; last Friday
  contact_now:
    descriptions: Whether referees may be approached straight away; permission to contact
    choices: True; False
conversations:
  - |
    U: Please don't ask Gordon Leach, we didn't part on good terms. Use [Nadine Foy](work_referee), who was my team leader at [Aspen Care](employer).
  - |
    U: My work reference is [Paul Otieno](work_referee), on [01632 960819](referee_phone) or [p.otieno@example.com](referee_email).
    A: Thank you, I have both a number and an email for [Paul Otieno](work_referee).
    U: He loathes being rung, so lose the number and just write to him. {referee_phone=}
  - |
    U: go ahead and get in touch with them today, im [shauna breen](applicant) and its [Dunlop Travel](employer) {contact_now=True}
    A: We'll write to [Dunlop Travel](employer) this afternoon, then.
    U: WAIT i havent handed my notice in, they cant find out from you {contact_now=False}
  - |
    U: Can a referee be a relative? My flatmate used her uncle, Father Doyle, and nobody said a word.
    A: I'm afraid it can't be anyone in your family.
    U: Then for the personal one put [Mrs Greenhalgh](character_referee), my old netball coach.
  - |
    U: I was at [Brill Logistics](employer) from [August 2020](employed_from) to [January 2025](employed_to).
    A: That's [Brill Logistics](employer), from [August 2020](employed_from) until [January 2025](employed_to).
    U: I've found my first payslip, and it was [October 2020](employed_from).
  - |
    U: Anybody in HR at [Kestrel Homes](employer) can do the work one, it doesn't matter who. For character, ask [Ian Sproat](character_referee). {work_referee=dontcare}
  - |
    U: I'm [Viktor Hale](applicant), with [Joyce Lam](work_referee) for work and [Bill Nuttall](character_referee) as my personal referee.
    A: I'll send forms to [Joyce Lam](work_referee) and [Bill Nuttall](character_referee).
    U: Bill's on a cruise until April, so he's no use. Drop him and I'll think of someone. {character_referee=}
  - |
    U: I started in [June 2022](employed_from) and finish on [the 31st](employed_to), and nobody's to be approached just yet. {contact_now=False}
    A: Understood, we'll wait until you give us the word.
    U: I've just told my boss and she was lovely, so fire away. She's asked me to stay a bit longer, so blank the leaving date. {contact_now=True} {employed_to=}
  - |
    U: The address on my CV, jb@example.org, bounces now. She's at [j.barr@example.net](referee_email).
---
service: aldersey_streetlight_report
description: Report a faulty street light to the council
slots:
  street:
    descriptions: Street the light is on; road name
    examples: Station Approach; Holly Road; Bridge End; Coronation Street; Weir Lane; Market Place; Alma Terrace; Fox Hill
  column_number:
    descriptions: Number painted on the lamp post; column ID
    kind: code
    examples: 14; L22; 007B
  outside_number:
    descriptions: House number nearest the light; nearest house
    kind: code
    examples: 31; 108; 6a
  problem:
    descriptions: What is wrong with it; fault
    choices: not lit; flickering; on all day; damaged
  first_seen:
    descriptions: Day the fault was first seen; since when
    type: date
    examples: Monday; last night; 2 December
  dangerous:
    descriptions: Whether there is a risk of injury; exposed wires or leaning post
    choices: True; False
  wants_updates:
    descriptions: Whether the reporter is told about progress; send updates
    choices: True; False
  reporter:
    descriptions: Person reporting it; name
    kind: person
    examples: Ivor Lane; Mrs Chopra; Bea
  email:
    descriptions: Reporter's email; contact address
    kind: email
    examples: ivor@example.com; bea.t@example.org; chopra5@example.net
conversations:
  - |
    U: I live on Ash Road, but the light I'm ringing about is on [Tanpit Lane](street). Post 8 is fine and it's [9](column_number) that's [dead](problem=not lit).
  - |
    U: It's column [23](column_number), outside number [57](outside_number) on [Prospect Road](street), and it keeps [blinking](problem=flickering).
    A: That's column [23](column_number), outside [57](outside_number) [Prospect Road](street).
    U: I only saw the number on the post in the dark, and I don't trust it. Strike that and go by the house. {column_number=}
  - |
    U: a van [backed into it](problem=damaged) on [saturday](first_seen) and theres wires hanging out {dangerous=True}
    A: I'll send an emergency crew. Please keep well away from it.
    U: had a look from the window with my glasses on, its only old bunting. just a dent, nobody could get hurt {dangerous=False}
  - |
    U: You fixed the one outside 40 Queen Street in two days last March, so thank you. Are they all going over to those white LEDs?
  - |
    U: I'm [Pauline Ashe](reporter), at [p.ashe@example.com](email), and do let me know how you get on. {wants_updates=True}
    A: We'll email you at each stage, which is usually five messages.
    U: Five! I'll see for myself when it comes back on, thank you. {wants_updates=False}
    A: Very well, we won't send you anything.
    U: Then you've no need of my email, so please delete it. {email=}
  - |
    U: Tell me or don't tell me when it's done, I'm not bothered, but the one on [Cobden Street](street) [never switches off](problem=on all day). {wants_updates=dontcare}
  - |
    U: The lamp outside [16](outside_number) [Rowan Drive](street) has been [out](problem=not lit) since [Tuesday](first_seen).
    A: I've logged a light out on [Rowan Drive](street) since [Tuesday](first_seen).
    U: I always do that, it's [Rowan Close](street).
  - |
    U: This is [Ted Marlow](reporter), and the light by number [72](outside_number) has been [strobing](problem=flickering) since [the 4th](first_seen).
    A: Thank you. Your name may appear on our public fault map.
    U: I'd prefer to be anonymous, in that case. {reporter=}
  - |
    A: Is it the light on [Dean Road](street), or the one round the corner on [Dean Passage](street)?
    U: Not the main road, the other one, and my neighbour says it's been off a month though I only noticed [yesterday](first_seen). {street=Dean Passage}
---
services: cedar_hall_lettings_desk; mama_ivys_jerk_trays
conversations:
  - |
    U: We'd like the [main hall](cedar_hall_lettings_desk.space) on [3 May](cedar_hall_lettings_desk.date) from [five](cedar_hall_lettings_desk.from), and we'll need the kitchen. {cedar_hall_lettings_desk.kitchen=True}
    A: The [main hall](cedar_hall_lettings_desk.space) and kitchen are yours on [3 May](cedar_hall_lettings_desk.date).
    U: Order [jerk chicken](mama_ivys_jerk_trays.main) for [fifty](mama_ivys_jerk_trays.adults) that day, handed over hot, which means we won't be going near the school's ovens after all. {mama_ivys_jerk_trays.date=3 May} {mama_ivys_jerk_trays.served_hot=True} {cedar_hall_lettings_desk.kitchen=False}
---
services: little_snips_childrens_cuts; blackcap_chimney_sweep
conversations:
  - |
    U: Book the sweep for [Tuesday](blackcap_chimney_sweep.sweep_on) at [nine](blackcap_chimney_sweep.sweep_at), and a trim for [Kit](little_snips_childrens_cuts.child) at [four](little_snips_childrens_cuts.time) the same day. {little_snips_childrens_cuts.day=Tuesday}
    A: That's the sweep at [nine](blackcap_chimney_sweep.sweep_at) and the haircut at [four](little_snips_childrens_cuts.time).
    U: The sweep can come at any hour, really. It's the haircut time I need you to delete, as he may have a party. {blackcap_chimney_sweep.sweep_at=dontcare} {little_snips_childrens_cuts.time=}
