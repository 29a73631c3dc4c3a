service: redrock_rv_rentals
description: Rent a motorhome for a road trip
slots:
  rv_model:
    descriptions: Motorhome chosen; vehicle model
    examples: Trailblazer 19; Sunseeker; Winnebago Solis; Family 30; Nomad Van; Coachmen Leprechaun; Compact 21; Big Sky
  pickup_city:
    descriptions: City where the trip begins; pickup location
    kind: city
    examples: Phoenix; Las Vegas; Denver
  dropoff_city:
    descriptions: City where the vehicle is returned; drop-off location
    kind: city
    examples: Seattle; Albuquerque; Reno
  pickup_date:
    descriptions: First day of the rental; start date
    type: date
    examples: May 5; next Friday; the 20th
  nights:
    descriptions: Length of the rental in nights; nights
    type: integer
    examples: 5; ten; 14
  mileage:
    descriptions: How distance is charged; mileage plan
    choices: per mile; unlimited
  bedding_kit:
    descriptions: Whether sheets and towels are supplied; linen kit
    choices: True; False
  generator:
    descriptions: Whether generator use is prepaid; generator package
    choices: True; False
  renter:
    descriptions: Main driver; renter's name
    kind: person
    examples: Hank Meyer; Lucia Ortiz; Mr Chen
conversations:
  - |
    U: We're picking up in [Salt Lake City](pickup_city) on [June 14](pickup_date) and touring the parks for [twelve](nights) nights.
    A: I've got the [Scout 20](rv_model), which sleeps three, and the [Homestead 28](rv_model), which sleeps seven.
    U: There's five of us, so that kind of makes the decision for me. {rv_model=Homestead 28}
    A: Do you want to pay [per mile](mileage) or go [unlimited](mileage)?
    U: I don't want to be watching the odometer the whole vacation. {mileage=unlimited}
    A: Would you like the bedding kit and the generator package?
    U: Yes on the first since we're flying in, but we'll have hookups so skip the second. {bedding_kit=True} {generator=False}
  - |
    A: For a one-way trip you could finish in [Los Angeles](dropoff_city), [Portland](dropoff_city) or [Tucson](dropoff_city).
    U: The one up in Oregon, our daughter's at school there. {dropoff_city=Portland}
  - |
    U: [dale rucker](renter), [boise](pickup_city) to [spokane](dropoff_city), [4](nights) nights, [ill pay for what i drive](mileage=per mile), its only like 400 miles
  - |
    A: That unit frees up on [April 3](pickup_date), and again on [April 24](pickup_date) at a higher rate.
    U: Let's do the less pricey date, and [we'll bring our own sleeping bags](bedding_kit=False). {pickup_date=April 3}
  - |
    A: Let me read that back: a [Roadrunner](rv_model), [Dallas](pickup_city) to [Austin](dropoff_city), for [six](nights) nights.
    U: You've got the cities backwards, but the rig and the nights are good. {rv_model=Roadrunner} {nights=six} {pickup_city=Austin} {dropoff_city=Dallas}
  - |
    U: I'm looking to start out from [Anchorage](pickup_city) sometime next summer.
    A: Our season there opens [May 15](pickup_date), and the average trip runs [nine](nights) nights.
    U: Interesting, I'll run that by my wife. Do I need a special license?
  - |
    A: We have a relocation deal from [Chicago](pickup_city) to [Miami](dropoff_city), leaving [October 8](pickup_date).
    U: I'm in for that route, as long as I can leave [October 10](pickup_date) instead. {pickup_city=Chicago} {dropoff_city=Miami}
    A: That works. Want to prepay the generator so you can run the air conditioning?
    U: In Florida? You bet I do. {generator=True}
  - |
    U: Any model is okay with us, and clear the drop-off city because we haven't figured out where we'll end up. {rv_model=dontcare} {dropoff_city=}
  - |
    A: Who should be the main driver, [Walt Jensen](renter) or [Carol Jensen](renter)?
    U: Put him down, he'd never let me behind the wheel anyhow. {renter=Walt Jensen}
---
service: bytecare_laptop_bench_repairs
description: Book a laptop into a high street repair shop
slots:
  laptop:
    descriptions: Make and model; computer
    examples: MacBook Air; ThinkPad T14; Dell XPS 13; HP Pavilion; Acer Swift; Surface Laptop; Asus Zenbook; Chromebook
  part:
    descriptions: Component to be replaced; repair
    examples: keyboard; hinge; display; fan; battery; trackpad; charging socket; motherboard
  drive_size:
    descriptions: Capacity of a new drive; storage
    examples: 256GB; 512GB; 1TB; 2TB; 500 gig; one terabyte; 128GB; 4TB
  condition:
    descriptions: Whether parts are new or used; part condition
    choices: new; refurbished
  data:
    descriptions: What happens to the files; data handling
    choices: keep; wipe
  loaner:
    descriptions: Whether a spare laptop is lent; courtesy laptop
    choices: True; False
  bring_in:
    descriptions: Day it is handed in; drop-off day
    type: date
    examples: today; Monday; 5 Feb
  need_back:
    descriptions: Day it must be ready; collection day
    type: date
    examples: Friday; the 12th; 9 Feb
  serial:
    descriptions: Serial number; device serial
    kind: code
    examples: C02XK1ABJG5H; PF-3K88Q; 5CD1297
conversations:
  - |
    U: I tipped tea into my [Lenovo Yoga](laptop) and now the [keyboard](part) types nothing but sevens.
    A: I can use a [new](condition) part for £85 or a [refurbished](condition) one for £45.
    U: Second-hand is fine, the machine's six years old anyway. {condition=refurbished}
    A: You could bring it in [today](bring_in) before six, or on [Monday](bring_in).
    U: I can't get into town before you shut, so after the weekend. {bring_in=Monday}
    A: Would you like to borrow a laptop while we have yours?
    U: A few days offline will do me good, thanks all the same. {loaner=False}
  - |
    A: When we swap the drive, should we [keep](data) your files or [wipe](data) them?
    U: Get rid of the lot, I'm passing it on to my nephew. {data=wipe}
  - |
    U: [macbook pro](laptop) serial [FVFG20Q1](serial), cracked [screen](part), dropping it [tomorrow](bring_in) and need it by [thursday](need_back) as my thesis is due on the 30th
  - |
    A: We stock drives in [500GB](drive_size), [1TB](drive_size) and [2TB](drive_size).
    U: I edit a lot of video, so the largest, and [copy everything across](data=keep). {drive_size=2TB}
  - |
    A: The job sheet has a [Dell Inspiron](laptop), new [hinge](part), in on [the 4th](bring_in) and out on [the 8th](need_back).
    U: Yep, no changes, that's just what I told the lad on the counter. {laptop=Dell Inspiron} {part=hinge} {bring_in=the 4th} {need_back=the 8th}
  - |
    U: My [HP Envy](laptop) sounds like a hairdryer, so I'd like the [fan](part) replaced.
    A: Sure. That model shipped with a [256GB](drive_size) drive, and we do stocktaking on [Wednesday](bring_in).
    U: It's not even half full. Is the work guaranteed?
  - |
    A: It can be ready by [Tuesday](need_back) with the express fee, or by [Saturday](need_back) without.
    U: I'm not paying extra, but then [I will need that spare machine](loaner=True). {need_back=Saturday}
  - |
    A: I'd fit a [refurbished](condition) [battery](part) and have it back to you on [Friday](need_back).
    U: The job and day are fine, but I only want [factory fresh](condition=new) for something like that. {part=battery} {need_back=Friday}
  - |
    A: There are two numbers on the sticker you sent, [NXA41EK](serial) at the top and [7720931](serial) underneath.
    U: It's the lower one that has S/N printed beside it. {serial=7720931}
---
service: bridleway_riding_school
description: Book a horse riding lesson
slots:
  rider:
    descriptions: Person riding; pupil
    kind: person
    examples: Tilly Shaw; Mr Grant; Noor
  horse:
    descriptions: Horse or pony requested; mount
    examples: Biscuit; Major; Willow; Thunder; Pickles; Duchess; Smokey; Bramble
  coach:
    descriptions: Instructor; who teaches
    kind: person
    examples: Philippa; Sean Doyle; Mrs Hart
  session:
    descriptions: Kind of ride; lesson type
    choices: flatwork; jumping; hack
  arena:
    descriptions: Where the lesson is held; school
    choices: indoor; outdoor
  date:
    descriptions: Day of the lesson; date
    type: date
    examples: Saturday; 3 April; tomorrow
  time:
    descriptions: Time of the lesson; start
    type: time
    examples: 10 am; half two; 16:00
  rider_weight:
    descriptions: Weight of the rider in kilos; weight
    type: integer
    examples: 35; 68; 82
  borrow_hat:
    descriptions: Whether a riding hat is lent; hat hire
    choices: True; False
conversations:
  - |
    U: I'm [Fran Ashworth](rider), about [70](rider_weight) kilos, and I haven't sat on a horse since 2005.
    A: I'd put you on [Dumpling](horse), who is a steady old cob, or [Rocket](horse), who is more forward.
    U: The plodder, please, until I've got my nerve back. {horse=Dumpling}
    A: Would you like [flatwork](session), [jumping](session) or a [hack](session)?
    U: A nice amble out through the woods is what I had in mind. {session=hack}
    A: Do you need to borrow a hat, or have you still got one?
    U: Mine's ancient, so I'd better use one of yours. {borrow_hat=True}
  - |
    A: We can use the [indoor](arena) school or the [outdoor](arena) one on [Sunday](date).
    U: It's meant to be lovely that day, so let's be in the fresh air. {arena=outdoor} {date=Sunday}
  - |
    U: can [esme](rider) have [toffee](horse) with [georgia](coach) on [saturday](date) at [11](time), she fell off minstrel on the 2nd and wont go near him
  - |
    A: [Declan](coach) can take you at [9:00](time), or [Harriet](coach) at [3:30](time).
    U: I don't mind about the hour, but I got on better with her than with him. {coach=Harriet} {time=3:30}
    A: Lovely. Will you be wanting one of our hats?
    U: Got my own now, it was a Christmas present. {borrow_hat=False}
  - |
    A: The diary says [Oscar](rider) is riding [Jasper](horse) for [jumping](session) on [the 12th](date).
    U: He's not ready for fences, so [just schooling on the flat](session=flatwork), and the rest is right. {rider=Oscar} {horse=Jasper} {date=the 12th}
  - |
    U: I'd like a lesson for my husband [Raymond](rider) as a surprise.
    A: How nice. Our limit is [95](rider_weight) kilos, and our biggest horse, [Goliath](horse), is resting this month.
    U: I'll have to get him on the scales somehow. Do you sell gift cards?
  - |
    A: We have three greys: [Pearl](horse), [Ghost](horse) and [Misty](horse). Which did she ride before?
    U: The last one rings a bell, so she'll have that one again. {horse=Misty}
  - |
    A: I can do [Thursday](date) at [5:00](time) in the [outdoor](arena) school.
    U: That slot's good, only it'll be dark, so [under the roof](arena=indoor) if you can. {date=Thursday} {time=5:00}
  - |
    U: Any horse that'll carry [88](rider_weight) kilos is fine by me, and I'd like to [go over some fences](session=jumping). {horse=dontcare}
---
service: regent_hotel_meeting_rooms
description: Hire a meeting room in a business hotel
slots:
  room:
    descriptions: Meeting room; which room
    examples: Brunel; the Boardroom; Windsor Suite; Atrium 2; Nightingale; Skyline; the Study; Turing
  layout:
    descriptions: How the furniture is set; room layout
    choices: boardroom; theatre; cabaret
  delegates:
    descriptions: Number attending; delegates
    type: integer
    examples: 8; twenty; 60
  date:
    descriptions: Day of the meeting; event date
    type: date
    examples: 14 March; Tuesday; the 2nd
  from_time:
    descriptions: When the hire begins; start time
    type: time
    examples: 9:00; half eight; 1 pm
  to_time:
    descriptions: When the hire ends; finish time
    type: time
    examples: 5 pm; noon; 16:30
  catering:
    descriptions: Food served; refreshments
    examples: sandwich platter; hot buffet; pastries; bacon rolls; poke bowls; soup and bread; fruit and biscuits; three-course lunch
  company:
    descriptions: Organisation hiring the room; client company
    kind: company
    examples: Altair Ltd; Penrose Legal; NovaPharm
  video_link:
    descriptions: Whether video conferencing kit is needed; hybrid meeting
    choices: True; False
conversations:
  - |
    U: I'm calling from [Larkin Foods](company), and we need a room for [eighteen](delegates) on [6 November](date).
    A: [Wren](room) is in the basement at £300, and [Hawksmoor](room) has big windows at £420.
    U: They'll fall asleep without daylight, so we'll pay the extra. {room=Hawksmoor}
    A: Would you like it set as [boardroom](layout), [theatre](layout) or [cabaret](layout)?
    U: Little round tables, since they'll be working in groups. {layout=cabaret}
    A: For lunch we offer [wraps and salads](catering) or a [curry buffet](catering).
    U: The cold option, as we only have half an hour. {catering=wraps and salads}
    A: Will you need our video conferencing equipment?
    U: Everyone's coming in person for once, thank goodness. {video_link=False}
    A: Then I have [eighteen](delegates) in [Hawksmoor](room), from [9:00](from_time) until [5:00](to_time).
    U: The start is fine, but we'll be done by [4:00](to_time). {from_time=9:00}
  - |
    A: Half days run from [8:30](from_time) to [12:30](to_time), or from [1:30](from_time) to [5:30](to_time).
    U: People are travelling down from Glasgow, so the afternoon block. {from_time=1:30} {to_time=5:30}
  - |
    U: [45](delegates) people [in rows facing the front](layout=theatre) on [the 21st](date) for [Oakline Insurance](company), and [our CEO is dialling in](video_link=True) from Boston at 3
  - |
    A: That room is free on [Monday](date), [Wednesday](date) and [Friday](date) next week.
    U: Midweek gets the best turnout, so let's go with that. {date=Wednesday}
  - |
    A: The contract shows [Mercer and Tate](company), [twelve](delegates) delegates, [Faraday](room), with [Danish pastries](catering).
    U: I've read it through and I'm happy with all of it. {company=Mercer and Tate} {delegates=twelve} {room=Faraday} {catering=Danish pastries}
  - |
    U: We're holding interviews, so we'd be [four](delegates) [around one long table](layout=boardroom).
    A: Certainly. There's a wedding in [the Ballroom](room) that week, and reception is staffed from [7 am](from_time).
    U: As long as there's no disco. Is there somewhere for candidates to wait?
  - |
    A: I'd recommend [Lovelace](room) with the [grazing table](catering), which is our most popular pairing.
    U: We'll take the room, but our budget only runs to [tea and biscuits](catering). {room=Lovelace}
  - |
    U: Cancel the food, we're going to the pub afterwards, and we can use any room you have spare. {catering=} {room=dontcare}
  - |
    A: Shall I invoice [Brightside Holdings](company) or its subsidiary, [Brightside Retail](company)?
    U: The parent company, please, it's coming out of the group's budget. {company=Brightside Holdings}
---
service: suntrap_solar_survey
description: Arrange a survey and quote for rooftop solar
slots:
  homeowner:
    descriptions: Owner of the house; customer
    kind: person
    examples: Pauline Webb; Mr Adeyemi; Jon
  surveyor:
    descriptions: Staff member who visits; assessor
    kind: person
    examples: Craig; Meera Shah; Tomos
  roof_side:
    descriptions: Direction of the roof used; roof orientation
    choices: south; east; west
  panels:
    descriptions: Number of panels quoted; array size
    type: integer
    examples: 8; twelve; 16
  battery:
    descriptions: Whether a storage battery is quoted; include battery
    choices: True; False
  finance:
    descriptions: How the system is paid for; purchase route
    choices: outright; loan; lease
  survey_date:
    descriptions: Day of the survey; visit date
    type: date
    examples: Tuesday; 8 April; the 19th
  survey_time:
    descriptions: Time of the survey; visit time
    type: time
    examples: 10:00; half four; 1 pm
  yearly_bill:
    descriptions: What electricity costs now each year; annual bill
    type: amount
    examples: £1,200; 900 pounds; £2,050
conversations:
  - |
    U: I'm [Dorothy Akers](homeowner), we spend [£1,650](yearly_bill) a year on electricity, and I'd like a quote.
    A: From the aerial photo, we could fit [ten](panels) panels on the house, or [fourteen](panels) using the garage too.
    U: If we're having scaffolding anyway, let's fit as many as we can. {panels=fourteen}
    A: Would you buy [outright](finance), take a [loan](finance), or [lease](finance) the system?
    U: We've some savings doing nothing, so we'll just write a cheque. {finance=outright}
    A: Shall I include a storage battery in the quote?
    U: Maybe down the line, but not for the moment. {battery=False}
  - |
    A: Your roof has an [east](roof_side) slope and a [west](roof_side) slope. Which would you like to use?
    U: We're mostly home late in the day, so the side that gets the evening sun. {roof_side=west}
  - |
    U: [ravi menon](homeowner), [south](roof_side) facing, want it [with storage](battery=True), can someone come [thursday](survey_date), my neighbour got 12 panels for 7k
  - |
    A: [Gemma](surveyor) could come on [the 5th](survey_date), or [Alistair](surveyor) on [the 9th](survey_date).
    U: Whoever's coming sooner, as the grant closes on the 15th. {surveyor=Gemma} {survey_date=the 5th}
    A: She can do [8:30](survey_time), [12:00](survey_time) or [3:30](survey_time).
    U: Midday is good, I can nip home in my lunch hour. {survey_time=12:00}
  - |
    A: My notes say [nine](panels) panels on a [lease](finance), and a yearly bill of [£980](yearly_bill).
    U: The numbers are right, but I wanted to [borrow the money and own them](finance=loan). {panels=nine} {yearly_bill=£980}
  - |
    U: I'd like a survey on [Saturday](survey_date), just to see what's possible.
    A: Of course. A typical home takes [eleven](panels) panels and currently pays about [£1,100](yearly_bill).
    U: I've honestly no idea what we pay. Do pigeons nest under them?
  - |
    A: Could [Huw](surveyor) call on [Monday](survey_date) at [2:00](survey_time)?
    U: He's welcome at that time, but on [Tuesday](survey_date), please. {surveyor=Huw} {survey_time=2:00}
  - |
    U: I said eight hundred earlier but I've found the statement and it's [£1,340](yearly_bill), and send whoever you like. {surveyor=dontcare}
  - |
    A: We have a cancellation [tomorrow](survey_date) at [9:15](survey_time), if you'd like it.
    U: Ah, that's a bit sudden for us, we'll hang on for now.
---
service: clearskin_dermatology_desk
description: Book a skin clinic consultation
slots:
  patient:
    descriptions: Person to be seen; patient
    kind: person
    examples: Megan Ross; Mr Farouk; Theo
  consultant:
    descriptions: Specialist; dermatologist
    kind: person
    examples: Dr Varga; Professor Ng; Dr Amy Lister
  concern:
    descriptions: Skin problem; reason for the visit
    examples: eczema; a changing mole; acne; psoriasis; rosacea; hair loss; a rash; skin tags
  body_area:
    descriptions: Where it is on the body; site
    examples: scalp; left forearm; back; cheeks; both hands; neck; shin; eyelid
  how_long:
    descriptions: How long it has been there; duration of symptoms
    kind: duration
    examples: three weeks; six months; two years
  visit_kind:
    descriptions: How the consultation happens; appointment type
    choices: in person; video; photo review
  date:
    descriptions: Day of the consultation; date
    type: date
    examples: Monday; 13 June; the 28th
  time:
    descriptions: Time of the consultation; time
    type: time
    examples: 9:40; three; ten past six
  chaperone:
    descriptions: Whether a chaperone is present; wants chaperone
    choices: True; False
conversations:
  - |
    U: I've had [an itchy patch](concern) on my [elbow](body_area) for [four months](how_long) and I'm sick of it.
    A: We can see you [in person](visit_kind), by [video](visit_kind), or through a [photo review](visit_kind).
    U: Sending in some pictures sounds the least hassle. {visit_kind=photo review}
    A: Those are read by [Dr Okada](consultant) on [Tuesday](date) or [Dr Byrne](consultant) on [Friday](date).
    U: Whichever gets me an answer earlier in the week. {consultant=Dr Okada} {date=Tuesday}
  - |
    A: For a full skin check you're welcome to have a chaperone in the room.
    U: I'm a retired nurse, nothing embarrasses me, so there's no call for one. {chaperone=False}
  - |
    U: my son [jaden](patient) has had [spots](concern) on his [chest and back](body_area) for [a year](how_long), [face to face](visit_kind=in person) pls, his exams end on 20 june
  - |
    A: [Professor Hale](consultant) charges £290 and his registrar, [Dr Mistry](consultant), charges £180.
    U: The junior one will be fine, it's only [a wart](concern). {consultant=Dr Mistry}
    A: She has [8:20](time) or [5:40](time) on [the 16th](date).
    U: On my way home from work that day would be easiest. {time=5:40} {date=the 16th}
  - |
    A: I've recorded [a lump](concern) on the [right ear](body_area), present for [six weeks](how_long).
    U: More like [six months](how_long), I'm ashamed to say, but the rest is accurate. {concern=a lump} {body_area=right ear}
  - |
    U: I'd like someone to look at my [vitiligo](concern), and I'm [Sunil Rao](patient).
    A: Certainly. [Dr Castell](consultant) is speaking at a conference on it, so the clinic is shut on [the 9th](date).
    U: That's fine, I'm in no rush. Do I need a letter from my GP?
  - |
    A: I could offer a [video](visit_kind) call on [Wednesday](date) at [1:15](time).
    U: I'm free then, but I'd feel better [coming to the clinic](visit_kind=in person), [with a nurse present](chaperone=True). {date=Wednesday} {time=1:15}
  - |
    A: We can only treat one area per visit, so would you like the [forehead](body_area) or the [shoulder](body_area) first?
    U: The one people can see, since I've a wedding coming up. {body_area=forehead}
  - |
    U: I'll see any of the doctors [over the webcam](visit_kind=video), so long as it's [this Thursday](date). {consultant=dontcare}
---
service: palace_museum_timed_entry
description: Book timed entry to a museum
slots:
  exhibition:
    descriptions: Special exhibition to be seen; show
    examples: Pharaohs; Monet's Garden; Vikings; Space Race; Silk Roads; Dinosaur Giants; Frida; Tudor Portraits
  date:
    descriptions: Day of the visit; entry date
    type: date
    examples: Saturday; 2 April; tomorrow
  entry:
    descriptions: Time of admission; entry slot
    type: time
    examples: 10:30; two; quarter past four
  full_price:
    descriptions: Number of standard tickets; adults
    type: integer
    examples: 1; two; 4
  students:
    descriptions: Number of student tickets; concessions
    type: integer
    examples: 1; three; 12
  guide:
    descriptions: How the visit is guided; tour option
    choices: none; audio; live
  entrance:
    descriptions: Door to be used; gate
    examples: Main Steps; Garden Gate; North Door; Queen Street; River Entrance; Group Lobby; East Porch; the Rotunda
  donation:
    descriptions: Voluntary gift added; donation amount
    type: amount
    examples: £2; five pounds; £10
  catalogue:
    descriptions: Whether the exhibition book is bought; add catalogue
    choices: True; False
conversations:
  - |
    U: I'm bringing my grandson on [Thursday](date), so that's [one](full_price) adult and [one](students) student.
    A: Would you like [Roman Gladiators](exhibition) or [Dutch Flower Paintings](exhibition)?
    U: He's nineteen, so I suspect it'll be the one with the swords. {exhibition=Roman Gladiators}
    A: You can add an [audio](guide) guide or join a [live](guide) tour.
    U: Neither, thanks, we like to potter round by ourselves. {guide=none}
    A: Would you care to add a donation of [£3](donation), [£5](donation) or [£20](donation)?
    U: The smallest, I'm afraid, I'm only on a pension. {donation=£3}
  - |
    A: You can come in by the [Grand Staircase](entrance) or by the step-free [Mews Door](entrance).
    U: We'll have a pushchair, so whichever we can roll straight into. {entrance=Mews Door}
  - |
    U: [15](students) students and [2](full_price) staff for [bauhaus](exhibition) on [11 feb](date) at [10](entry), [with a real person showing us round](guide=live), coach gets in 9.30
  - |
    A: The remaining slots on [Sunday](date) are [10:00](entry), [1:20](entry) and [4:40](entry).
    U: We'll go that day at opening time, before the crowds build up. {date=Sunday} {entry=10:00}
    A: Would you like the catalogue at the advance price of £25?
    U: My shelves are groaning already, so I'll resist. {catalogue=False}
  - |
    A: You have [three](full_price) adults and [two](students) students for [Hokusai](exhibition) at [3:00](entry).
    U: Swap the counts round, there are more students than adults, and then it's right. {full_price=two} {students=three} {exhibition=Hokusai} {entry=3:00}
  - |
    U: I'd like [two](full_price) tickets for [Ice Age Art](exhibition), if it's still running.
    A: It is, until [30 June](date). Last admission is [5:15](entry), and visitors give [£4](donation) on average.
    U: All right, I'll check with my friend about when. Is photography allowed?
  - |
    A: I can get you into [Fabergé](exhibition) on [Friday](date) at [11:45](entry).
    U: Lovely, except I'd need [12:45](entry), and [I'll have the headphones](guide=audio). {exhibition=Fabergé} {date=Friday}
  - |
    U: Take the donation off, I'll put something in the box, but [I do want the book](catalogue=True). {donation=}
  - |
    A: There's a late opening on [the 7th](date) and a family day on [the 8th](date).
    U: anything but screaming kids pls so the first {date=the 7th}
---
service: gala_suit_and_gown_hire
description: Hire formal wear for an event
slots:
  outfit:
    descriptions: Garment hired; style
    examples: dinner jacket; morning suit; kilt; ball gown; three-piece tweed; white tie; sherwani; cocktail dress
  shade:
    descriptions: Colour of the outfit; colour
    examples: navy; charcoal; emerald; black; ivory; burgundy; dove grey; midnight blue
  fit:
    descriptions: Cut of the garment; fit
    choices: slim; classic
  neckwear:
    descriptions: What is worn at the collar; tie style
    choices: bow tie; cravat; necktie
  chest:
    descriptions: Chest size in inches; size
    type: integer
    examples: 36; 40; 46
  event_date:
    descriptions: Day it is worn; date of the event
    type: date
    examples: 14 June; Saturday; New Year's Eve
  fitting_date:
    descriptions: Day it is tried on; fitting
    type: date
    examples: Tuesday; 2 June; the 9th
  shoes:
    descriptions: Whether shoes are hired as well; add shoes
    choices: True; False
  wearer:
    descriptions: Who will wear it; customer
    kind: person
    examples: Josh Tan; Mr Bell; Amelia
conversations:
  - |
    U: I'm best man on [23 August](event_date) and I've been told to get a [tailcoat](outfit).
    A: We have those in [slate](shade) and in [pale silver](shade).
    U: The darker one, I'm bound to spill something down it. {shade=slate}
    A: Would you like a [slim](fit) or a [classic](fit) cut?
    U: I need room for a three-course dinner, so the more forgiving. {fit=classic}
    A: And a [bow tie](neckwear), a [cravat](neckwear) or a [necktie](neckwear)?
    U: Just an ordinary long one, like you'd wear to the office. {neckwear=necktie}
    A: We can add patent shoes for fifteen pounds.
    U: I'll give my own a polish instead. {shoes=False}
  - |
    A: You measure between a [40](chest) and a [42](chest). Which shall I order?
    U: I'm on a diet, so let's be optimistic and go for the smaller. {chest=40}
  - |
    U: [tux](outfit) for my son [reece](wearer), prom is [4 july](event_date), hes a [34](chest) and wants it [really fitted](fit=slim) with a [dickie bow](neckwear=bow tie)
  - |
    A: I have fittings on [the 3rd](fitting_date), [the 10th](fitting_date) and [the 17th](fitting_date).
    U: The do is on [the 12th](event_date), so the latest one that's still before it. {fitting_date=the 10th}
  - |
    A: That's a [bottle green](shade) [velvet jacket](outfit) for [Mr Costa](wearer), size [44](chest).
    U: It was the [plum](shade) one I settled on, though you have everything else right. {outfit=velvet jacket} {wearer=Mr Costa} {chest=44}
  - |
    U: I need an [evening gown](outfit) for an awards dinner on [9 May](event_date).
    A: How exciting. [Gold](shade) has been everywhere this season, and the shop is closed on [Monday](fitting_date).
    U: I'd want to see a few on before deciding. Do you do alterations?
  - |
    A: The groom has picked a [lounge suit](outfit) in [royal blue](shade) with a [cravat](neckwear) for the ushers.
    U: I'll go along with all that, and [I'll need footwear](shoes=True) as I only own trainers. {outfit=lounge suit} {shade=royal blue} {neckwear=cravat}
  - |
    U: Colour doesn't matter to me at all, but move the fitting from Friday to [Saturday](fitting_date). {shade=dontcare}
  - |
    A: For a Scottish wedding you could wear a [Prince Charlie kilt](outfit) or [tartan trews](outfit).
    U: Nobody needs to see my knees, so the trousers. {outfit=tartan trews}
---
services: regent_hotel_meeting_rooms; palace_museum_timed_entry
conversations:
  - |
    U: We're planning an away day for [ten](regent_hotel_meeting_rooms.delegates) from [Kestrel Design](regent_hotel_meeting_rooms.company).
    A: I have a room on [12 September](regent_hotel_meeting_rooms.date) or [19 September](regent_hotel_meeting_rooms.date).
    U: The first, and afterwards I'd like to take them all to the museum, at full price. {regent_hotel_meeting_rooms.date=12 September} {palace_museum_timed_entry.date=12 September} {palace_museum_timed_entry.full_price=ten}
    A: They have [Pop Posters](palace_museum_timed_entry.exhibition) at [3:30](palace_museum_timed_entry.entry) and [Medieval Maps](palace_museum_timed_entry.exhibition) at [4:15](palace_museum_timed_entry.entry).
    U: The more modern of the two is closer to what we do. {palace_museum_timed_entry.exhibition=Pop Posters} {palace_museum_timed_entry.entry=3:30}
  - |
    A: Your meeting ends at [1:00](regent_hotel_meeting_rooms.to_time) and your museum entry is at [1:15](palace_museum_timed_entry.entry).
    U: The meeting's right, but that's too tight, so make the museum [2:00](palace_museum_timed_entry.entry). {regent_hotel_meeting_rooms.to_time=1:00}
---
services: suntrap_solar_survey; bytecare_laptop_bench_repairs
conversations:
  - |
    U: I'm taking a day off to get things done, starting with a solar survey for [Mr Lowell](suntrap_solar_survey.homeowner), that's me.
    A: The surveyor is free on [Wednesday](suntrap_solar_survey.survey_date) or [Friday](suntrap_solar_survey.survey_date).
    U: The latter gives me a long weekend, and I'll drop my [Acer Aspire](bytecare_laptop_bench_repairs.laptop) at the shop then too. {suntrap_solar_survey.survey_date=Friday} {bytecare_laptop_bench_repairs.bring_in=Friday}
  - |
    U: my [zenbook](bytecare_laptop_bench_repairs.laptop) needs a new [battery](bytecare_laptop_bench_repairs.part), and separately id like a quote for [6](suntrap_solar_survey.panels) panels
    A: Certainly. Should the solar quote include a storage battery too?
    U: one battery's enough for this month lol {suntrap_solar_survey.battery=False}
