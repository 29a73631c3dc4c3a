service: dialaride_community_minibus
description: Book a door-to-door community minibus
slots:
  member:
    descriptions: Person being carried; passenger
    kind: person
    examples: Mrs Allsop; Cyril Dean; Pushpa
  escort:
    descriptions: Helper travelling along; carer
    kind: person
    examples: Tracy; Femi Ojo; Bob
  going_to:
    descriptions: Where the member is taken; destination
    examples: the lunch club; Sainsbury's; the eye hospital; the library; St Anne's Church; the garden centre; bingo; the market
  trip_day:
    descriptions: Day of the outing; date
    type: date
    examples: Tuesday; 4 March; tomorrow
  out_time:
    descriptions: When the bus collects from home; outward pickup
    type: time
    examples: 9:30; ten; quarter to eleven
  home_time:
    descriptions: When the bus brings them back; return pickup
    type: time
    examples: 12:30; two; half past three
  mobility_aid:
    descriptions: Equipment that travels with them; walking aid
    choices: none; frame; wheelchair; scooter
  repeat:
    descriptions: Whether the trip is booked every week; regular booking
    choices: True; False
  member_no:
    descriptions: Membership number; member id
    kind: code
    examples: 2214; DR-908; 77 31
conversations:
  - |
    U: Hello dear, it's [Mrs Tapping](member), and I'd like to get to [the covered market](going_to) this week.
    A: Hello. We go that way on [Wednesday](trip_day) and on [Saturday](trip_day).
    U: Not at the weekend, it's such a crush, so the other day. {trip_day=Wednesday}
    A: We could fetch you at [9:15](out_time) or at [10:45](out_time).
    U: The nurse comes to do my legs at nine, so it'll have to be the second. {out_time=10:45}
    A: And home again at [12:30](home_time) or [2:30](home_time)?
    U: I'd like time for a bit of dinner out, so the later bus. {home_time=2:30}
    A: Shall I make it a regular booking for every week?
    U: Oh, I don't like to commit myself at my age. {repeat=False}
    A: So that's [Wednesday](trip_day), out at [10:45](out_time), bringing your [frame](mobility_aid) as usual.
    U: That's it, dear, you are clever to remember. {mobility_aid=frame}
  - |
    A: Will he be bringing his [wheelchair](mobility_aid) or his [scooter](mobility_aid) this time?
    U: The motorised one, as there's nobody free to push him. {mobility_aid=scooter}
  - |
    U: member [3306](member_no), [mr kapoor](member), to [the stroke club](going_to) [every single week](repeat=True) starting [thursday](trip_day), with his niece [Anu](escort)
  - |
    A: The shopping run calls at [Lidl](going_to) first and then goes on to [Waitrose](going_to).
    U: Drop me at the first stop, I'm not made of money. {going_to=Lidl}
  - |
    A: I have [Olive Crane](member) going to [the chiropodist](going_to) at [11:00](out_time) with [Denise](escort).
    U: Denise has left the agency, it's [Blessing](escort) now, but the trip's the same. {member=Olive Crane} {going_to=the chiropodist} {out_time=11:00}
  - |
    U: I've just joined, my number is [DR-1142](member_no), and I [walk perfectly well unaided](mobility_aid=none).
    A: Welcome. There's a trip to [the seaside](going_to) on [18 July](trip_day), and the office opens at [8:30](out_time).
    U: I'll see how I get on first. Do I pay the driver?
  - |
    A: We could take you at [1:00](out_time) and bring you back at [3:00](home_time).
    U: Going is fine, but the clinic always runs late, so say [4:15](home_time) for coming back. {out_time=1:00}
  - |
    U: I shan't need bringing home after all, because my son's meeting me at [the town hall](going_to) at noon. {home_time=}
  - |
    A: Would you like [Monday](trip_day) or [Tuesday](trip_day) for [the day centre](going_to)?
    U: Yes, that's where I'm going, and one day's the same as another to me. {going_to=the day centre} {trip_day=dontcare}
---
service: reef_runner_dive_trips
description: Book a boat dive
slots:
  site:
    descriptions: Dive site; where the boat goes
    examples: Blue Hole; Manta Point; the Thistle wreck; Coral Garden; Shark Alley; Cathedral Cave; North Wall; Turtle Bay
  diver:
    descriptions: Person diving; customer
    kind: person
    examples: Elke Braun; Rob; Mr Santos
  buddy:
    descriptions: Person they dive with; dive buddy
    kind: person
    examples: Jana; Pete Lowe; Kiko
  logged_dives:
    descriptions: Dives done so far; experience
    type: integer
    examples: 6; forty; 220
  tanks:
    descriptions: Number of dives on the trip; tanks
    choices: 1; 2; 3
  gas:
    descriptions: Breathing gas; fill
    choices: air; nitrox
  wetsuit:
    descriptions: Cut of the rented suit; wetsuit type
    choices: shorty; full
  date:
    descriptions: Day of the trip; date
    type: date
    examples: tomorrow; Friday; 9 May
  boat_time:
    descriptions: When the boat leaves; departure
    type: time
    examples: 7:30; one; 6 pm
  photos:
    descriptions: Whether the photo package is bought; underwater pictures
    choices: True; False
conversations:
  - |
    U: I'm [Marcus Webb](diver), I have [twelve](logged_dives) dives logged, and I'd like to go out [tomorrow](date).
    A: We're visiting [Anemone City](site) at 14 metres and [the Abyss](site) at 35 metres.
    U: I'm only certified to eighteen, so the shallow one. {site=Anemone City}
    A: Would you like [air](gas) or [nitrox](gas) in your tanks?
    U: Just the regular stuff, I haven't done the other course. {gas=air}
    A: Our photographer is coming along, and the set costs forty dollars.
    U: I've got my own GoPro, so I'm good. {photos=False}
  - |
    A: The water's 25 degrees, so do you want a [shorty](wetsuit) or a [full](wetsuit) suit?
    U: I get cold in a bath, so give me the one with arms and legs. {wetsuit=full}
  - |
    U: [two](tanks=2) dives at [barracuda rock](site) on [sunday](date) for me, [lena](diver), with [joost](buddy), both on [enriched](gas=nitrox), we fly on tuesday at 6
  - |
    A: Boats leave at [8:00](boat_time), at [1:30](boat_time), and at [6:45](boat_time) for the night dive.
    U: I've always wanted to go down in the dark, so that one, [a single tank](tanks=1). {boat_time=6:45}
  - |
    A: The manifest shows [Ana Ruiz](diver) with [80](logged_dives) dives, buddied with [Carl](buddy), for [Pinnacles](site).
    U: It's [180](logged_dives), you've lost a hundred of them, but the rest is fine. {diver=Ana Ruiz} {buddy=Carl} {site=Pinnacles}
  - |
    U: I'd like to book for [Saturday](date), and [I want the pictures](photos=True) to prove it to my kids.
    A: Great. Yesterday's group saw a whale shark at [Outer Bank](site), and our guide [Tavita](buddy) got it on film.
    U: Wow, lucky them. Is lunch provided on the boat?
  - |
    A: I can put you on the [7:15](boat_time) to [Eel Garden](site) for [three](tanks=3) dives.
    U: That boat and that spot, yes, but my ears will only stand [two](tanks=2). {boat_time=7:15} {site=Eel Garden}
  - |
    A: As you're alone, I could pair you with [Sven](buddy), an instructor on holiday, or [Millie](buddy), who's just qualified.
    U: I'd feel safer with the experienced one, if he doesn't mind. {buddy=Sven}
  - |
    U: My buddy's got a cold so take him off, and I'll go to whichever site the skipper fancies. {buddy=} {site=dontcare}
---
service: maple_court_serviced_flats
description: Rent a serviced apartment for a long stay
slots:
  building:
    descriptions: Apartment block; property
    examples: Maple Court; The Foundry; Quayside Lofts; Regent House; Park View; Cotton Mill; Station Heights; Abbey Mews
  size:
    descriptions: Size of the flat; apartment type
    choices: studio; one bedroom; two bedroom
  outlook:
    descriptions: Which way the windows face; aspect
    choices: street; courtyard
  move_in:
    descriptions: First day of the stay; arrival
    type: date
    examples: 1 October; Monday; the 15th
  stay:
    descriptions: How long the stay lasts; length
    kind: duration
    examples: six weeks; 3 months; a fortnight
  cleaning:
    descriptions: How often the flat is cleaned; housekeeping
    choices: daily; weekly; none
  occupant:
    descriptions: Person living there; guest
    kind: person
    examples: Dr Weiss; Anil Kumar; Sophie
  employer:
    descriptions: Company paying the rent; billed company
    kind: company
    examples: Siemens; Halden Rail; Corex Ltd
  welcome_pack:
    descriptions: Whether groceries are waiting on arrival; food hamper
    choices: True; False
conversations:
  - |
    U: [Norrland Steel](employer) is sending me over for [four months](stay) from [3 February](move_in), and they're paying.
    A: We have flats at [Dyers Wharf](building), ten minutes from the works, and [Crown Square](building), in the centre of town.
    U: I'd rather have some life around me in the evenings than a short commute. {building=Crown Square}
    A: Would you like to face the [street](outlook) or the [courtyard](outlook)?
    U: I'm a light sleeper, so away from the traffic. {outlook=courtyard}
    A: Shall we leave a grocery hamper for your arrival, at thirty pounds?
    U: I'll find a supermarket, it's a good way to explore. {welcome_pack=False}
  - |
    A: Housekeeping can be [daily](cleaning) or [weekly](cleaning), at different rates.
    U: The less frequent is plenty, I'm quite tidy. The guest name is [Irene Pappas](occupant). {cleaning=weekly}
  - |
    U: our house flooded on the 6th so we need [a flat with 2 bedrooms](size=two bedroom) from [friday](move_in) for [eight weeks](stay), [well do our own cleaning](cleaning=none)
  - |
    A: A [studio](size) is £1,400 a month and a [one bedroom](size) is £1,850.
    U: I can't sleep next to my own fridge, so the one with a separate room. {size=one bedroom}
    A: That's available from [the 8th](move_in), or from [the 22nd](move_in) with a week free.
    U: I can stay on a friend's sofa till then, so I'll take the deal. {move_in=the 22nd}
  - |
    A: To confirm, [Mr Yamamoto](occupant) stays at [Bell Tower](building) for [ten weeks](stay), billed to [Keio Systems](employer).
    U: Confirmed, and please [have some food in the fridge](welcome_pack=True), as he lands at midnight. {occupant=Mr Yamamoto} {building=Bell Tower} {stay=ten weeks} {employer=Keio Systems}
  - |
    U: I'm interested in a [studio](size), and that's the size I'll want whatever happens.
    A: Noted. [Deloitte](employer) has taken all of [Linen Hall](building) this year, and our minimum stay is [two weeks](stay).
    U: I see. Are bills included in the rent?
  - |
    A: I can offer a [street](outlook) side flat in [Granary Row](building) for [three months](stay).
    U: The flat sounds right, but my contract's been extended, so [five months](stay). {outlook=street} {building=Granary Row}
  - |
    U: The firm won't cover it after all, so remove them, and I don't mind which way it faces. {employer=} {outlook=dontcare}
  - |
    A: So the flat is a [two bedroom](size) with [daily](cleaning) cleaning, from [1 June](move_in).
    U: no to the first bit, its [just the one room](size=studio), but yes to the other two {cleaning=daily} {move_in=1 June}
---
service: drip_stop_plumbing_jobs
description: Book a plumber for a small job
slots:
  job:
    descriptions: Work needed; plumbing task
    examples: dripping tap; blocked sink; running toilet; new shower; radiator swap; outside tap; burst pipe; low pressure
  room:
    descriptions: Where in the house; room
    examples: kitchen; en suite; utility room; downstairs loo; loft; main bathroom; cellar; garage
  plumber:
    descriptions: Tradesperson who comes; plumber
    kind: person
    examples: Gaz; Marta Kos; Mr Ellis
  client:
    descriptions: Customer; name on the job
    kind: person
    examples: Mrs Boyle; Imran Butt; Sal
  parts_from:
    descriptions: Who supplies the fittings; parts supplied by
    choices: customer; plumber
  day:
    descriptions: Day of the visit; date
    type: date
    examples: Monday; 3 May; tomorrow
  time:
    descriptions: Arrival time; time
    type: time
    examples: 8 am; half twelve; 15:00
  agreed_price:
    descriptions: Price accepted; quote
    type: amount
    examples: £85; 140 pounds; £260
  take_waste:
    descriptions: Whether old fittings are taken away; rubbish removal
    choices: True; False
conversations:
  - |
    U: The tap in my [kitchen](room) has dripped since Christmas and I can't stand it any longer.
    A: We could do a [washer change](job) for [£60](agreed_price), or a [tap replacement](job) for [£150](agreed_price).
    U: It's been patched twice already, so let's do the proper job. {job=tap replacement} {agreed_price=£150}
    A: Will [you](parts_from=customer) be buying the tap, or shall [we](parts_from=plumber) bring one?
    U: You'll know what fits better than I would, so I'll leave that to your man. {parts_from=plumber}
    A: For five pounds he can take the old one away.
    U: I'm going to the tip on Sunday anyway. {take_waste=False}
  - |
    A: [Darren](plumber) is free on [Tuesday](day), and [Kasia](plumber), who did your shower, on [Friday](day).
    U: I'll wait for the one who's been before, she was so tidy. {plumber=Kasia} {day=Friday}
  - |
    U: [tony marsh](client), [blocked toilet](job) in the [upstairs bathroom](room), [today](day) at [4](time) if you can, we've got 8 people staying
  - |
    A: He could be there at [7:30](time), [11:00](time) or [4:45](time).
    U: Number two, please, and [I've already bought the bits](parts_from=customer). {time=11:00}
  - |
    A: That's a [leaking trap](job) in the [cloakroom](room), on [the 9th](day), for [£95](agreed_price).
    U: Your colleague said [£80](agreed_price) on the phone, but I agree with the rest. {job=leaking trap} {room=cloakroom} {day=the 9th}
    A: You're right, I'm sorry, it's [£80](agreed_price). Is the name [Mrs Hale](client)?
    U: That's me, yes, at the end house. {client=Mrs Hale}
  - |
    U: I need a [towel rail fitted](job), whenever things quieten down for you.
    A: No problem. Our minimum charge is [£55](agreed_price), and [Lee](plumber) is on holiday until [the 20th](day).
    U: All right. Will the water have to be off for long?
  - |
    A: How about [Wednesday](day) at [2:00](time), with [Stuart](plumber)?
    U: Fine by me, apart from the time, as I'm not back until [3:30](time). {day=Wednesday} {plumber=Stuart}
  - |
    U: Send anybody, but [he must cart the old bath off](take_waste=True), as it's been in the yard since March. {plumber=dontcare}
  - |
    A: Which would you like him to tackle, the [laundry room](room) or the [shower room](room)?
    U: The former, that's where the ceiling is going brown. {room=laundry room}
---
service: ace_point_tennis_coaching
description: Book tennis coaching at a club
slots:
  player:
    descriptions: Person being coached; player
    kind: person
    examples: Sasha Green; Will; Mrs Devlin
  coach:
    descriptions: Professional giving the lesson; coach
    kind: person
    examples: Pablo; Anna Kerr; Mr Novak
  focus:
    descriptions: What to work on; lesson focus
    examples: serve; backhand; volleys; footwork; match tactics; topspin; doubles play; return of serve
  surface:
    descriptions: Type of court; court surface
    choices: clay; grass; hard
  format:
    descriptions: Lesson format; private or group
    choices: private; group
  length:
    descriptions: Length of the lesson; duration
    kind: duration
    examples: 30 minutes; an hour; two hours
  day:
    descriptions: Day of the lesson; date
    type: date
    examples: Saturday; 7 June; tomorrow
  time:
    descriptions: Start of the lesson; time
    type: time
    examples: 8 am; half five; 19:00
  video_analysis:
    descriptions: Whether strokes are filmed and reviewed; video feedback
    choices: True; False
conversations:
  - |
    U: I'm [Niall Burke](player), and I've got the club championship on the 28th with no game to speak of.
    A: In one lesson we could work on your [second serve](focus) or your [net play](focus).
    U: I hit nine double faults last week, so the first. {focus=second serve}
    A: Would you like to be on [clay](surface), [grass](surface) or [hard](surface)?
    U: The red stuff, it's kinder on my knees. {surface=clay}
    A: We can film it and go through the footage afterwards.
    U: I really don't want to see what it looks like, thanks. {video_analysis=False}
  - |
    A: A [private](format) lesson is £45 and a [group](format) one is £14.
    U: I'm mainly doing it to meet people, so in with the others. {format=group}
  - |
    U: [one to one](format=private) for [amelie](player) with [coach dan](coach), [45 mins](length) on her [forehand](focus), [monday](day) at [5](time), shes got a match on weds
  - |
    A: [Ivana](coach) played on the tour, and [Rupert](coach) has taught juniors for thirty years.
    U: It's for a six-year-old, so the one who's good with kids. {coach=Rupert}
    A: He does [half an hour](length) or [a full hour](length) with that age.
    U: Her attention span says the shorter. {length=half an hour}
  - |
    A: You're down for [Sunday](day) at [10:30](time) with [Leo](coach), on [grass](surface).
    U: Yep, all correct, and [bring the camera](video_analysis=True) this time. {day=Sunday} {time=10:30} {coach=Leo} {surface=grass}
  - |
    U: I'd like some help with my [slice](focus) at some point this month.
    A: Sure. The [grass](surface) courts don't open until [1 May](day), and floodlights go off at [10 pm](time).
    U: Fair enough. Do I have to be a member to book?
  - |
    A: I have [90 minutes](length) free on [Thursday](day) at [6:30](time).
    U: I'll take that start and that day, but [an hour](length) would finish me off. {day=Thursday} {time=6:30}
  - |
    A: There's [7:00](time) before work or [8:30](time) under the lights.
    U: im not a morning person in any way so the second {time=8:30}
  - |
    U: Any court is fine, and forget the backhand, I'll let the coach see what's wrong on the day. {surface=dontcare} {focus=}
---
service: orchard_family_doctor_line
description: Book an appointment at a family doctor's surgery
slots:
  patient:
    descriptions: Who needs to be seen; patient name
    kind: person
    examples: Harry Cole; Mrs Mensah; Zoya
  clinician:
    descriptions: Named member of staff; who they will see
    kind: person
    examples: Dr Price; Nurse Adams; Dr Sana Malik
  reason:
    descriptions: What it is about; complaint
    examples: a cough; back pain; medication review; earache; dizziness; a sick note; blood pressure; stomach cramps
  contact:
    descriptions: Form of the appointment; consultation type
    choices: face to face; telephone
  length:
    descriptions: Appointment length; single or double
    choices: single; double
  date:
    descriptions: Day of the appointment; date
    type: date
    examples: today; Monday; 15 Jan
  time:
    descriptions: Time of the appointment; time
    type: time
    examples: 8:40; ten past three; 5 pm
  pharmacy:
    descriptions: Where prescriptions are sent; nominated chemist
    examples: Boots; Rowlands; Well Pharmacy; Patel's; the Tesco chemist; Lloyds; Day Lewis; Village Pharmacy
  student_present:
    descriptions: Whether a medical student may sit in; consent to student
    choices: True; False
conversations:
  - |
    U: It's [Gillian Frost](patient), I've had [headaches](reason) since the 3rd and I'd like to see someone.
    A: [Dr Anand](clinician), the locum, is free [today](date), or your own doctor, [Dr Reeve](clinician), on [the 19th](date).
    U: I can't wait that long, so I'll see the stand-in. {clinician=Dr Anand} {date=today}
    A: Would you like that [face to face](contact) or by [telephone](contact)?
    U: I'd rather come down and be looked at properly. {contact=face to face}
    A: He has a student with him. Would you mind her sitting in?
    U: Not at all, they've got to learn somehow. {student_present=True}
  - |
    A: We have a trainee observing on that day. Is it all right if he stays?
    U: It's a bit personal, so I'd just as soon he didn't. {student_present=False}
  - |
    U: [asthma review](reason) for my son [ayaan](patient), [a call is fine](contact=telephone), [thursday](date) at [4.20](time), and send the inhaler to [superdrug](pharmacy)
  - |
    A: Do you need a [single](length) appointment or a [double](length)?
    U: I've got a list of three things, so I'd better have the longer. {length=double}
    A: The doubles are at [9:10](time) and [2:50](time) on [Friday](date).
    U: The morning one that day, before he's running an hour behind. {time=9:10} {date=Friday}
  - |
    A: Should the prescription go to [Cohens](pharmacy) next door, or to [Asda](pharmacy) as before?
    U: The usual place, since I'll be doing my shop there. {pharmacy=Asda}
  - |
    A: I've booked [Mr Lacey](patient) with [Nurse Obi](clinician) on [Tuesday](date) at [11:30](time).
    U: It's for [Mrs Lacey](patient), my wife, not for me. The appointment itself is fine. {clinician=Nurse Obi} {date=Tuesday} {time=11:30}
  - |
    U: I'd like to talk to someone about my [cholesterol result](reason).
    A: Of course. [Dr Whyte](clinician) retired last month, and the phones are quietest after [2 pm](time).
    U: Oh, I hadn't heard, he delivered both of mine. Was there a collection?
  - |
    A: I can give you a [telephone](contact) slot [tomorrow](date) at [12:10](time).
    U: That time's OK, but it's [a rash](reason), so somebody needs to [see it in the flesh](contact=face to face). {date=tomorrow} {time=12:10}
  - |
    U: Whoever's free is fine, it's only [ten minutes' worth](length=single) about [my repeat tablets](reason). {clinician=dontcare}
---
service: steam_valley_dining_train
description: Book a meal aboard a heritage steam railway
slots:
  service_name:
    descriptions: Dining train booked; named train
    examples: Moorland Pullman; Fish and Chip Special; Murder Mystery; Breakfast Belle; Santa Express; Gin Train; Sunday Luncheon; Curry Night
  join_at:
    descriptions: Station where the party boards; boarding station
    examples: Grosmont; Bewdley; Alresford; Minehead; Loughborough; Haworth; Corfe; Sheringham
  date:
    descriptions: Day of travel; date
    type: date
    examples: 12 July; Sunday; the 30th
  carriage:
    descriptions: Class of coach; seating class
    choices: standard; first; observation
  facing:
    descriptions: Direction the seats face; seat direction
    choices: forward; backward
  diners:
    descriptions: Number of people; seats
    type: integer
    examples: 2; four; 8
  starter:
    descriptions: First course; starter
    examples: leek soup; prawn cocktail; ham hock terrine; melon; smoked trout; goat's cheese tart; pâté; garlic mushrooms
  own_table:
    descriptions: Whether a table is guaranteed unshared; private table
    choices: True; False
  name:
    descriptions: Booking name; lead passenger
    kind: person
    examples: Mr Oldroyd; Jean Barr; Vikram
conversations:
  - |
    U: I'd like to take my father on one of your trains for his birthday, so [two](diners) seats.
    A: There's the [Ploughman's Rambler](service_name) at lunchtime and the [Twilight Limited](service_name) in the evening.
    U: He'll want to see the scenery, so the one in daylight. {service_name=Ploughman's Rambler}
    A: Would you like [standard](carriage), [first](carriage) or the [observation](carriage) car?
    U: The third you mentioned, with the big windows. {carriage=observation}
    A: For twenty pounds I can guarantee you won't share a table.
    U: He loves a captive audience, so don't worry about that. {own_table=False}
  - |
    A: We have seats in [first](carriage) and in [standard](carriage) class on that train.
    U: The second one is good enough for us, under [Mrs Haigh](name). {carriage=standard}
  - |
    U: [6](diners) for the [real ale flyer](service_name) on [5 oct](date) from [bridgnorth](join_at), [table to ourselves](own_table=True) as we get loud by pint 3
  - |
    A: Would you like to sit facing [forward](facing) or [backward](facing)?
    U: I go green unless I can see where I'm going. {facing=forward}
    A: And to start, [potted shrimps](starter) or [tomato and basil soup](starter)?
    U: Soup on a moving train is asking for trouble, so the other. {starter=potted shrimps}
  - |
    A: You can board at [Pickering](join_at), where the run begins, or at [Levisham](join_at), twenty minutes along.
    U: We want our money's worth, so right from the start. {join_at=Pickering}
  - |
    A: I have [four](diners) in the name of [Sugden](name) on the [Harvest Pullman](service_name), [21 September](date).
    U: Quite right, except that it's [28 September](date), the weekend after. {diners=four} {name=Sugden} {service_name=Harvest Pullman}
  - |
    U: We'd like to travel [first class](carriage=first) when we come.
    A: Very good. Flying Scotsman visits on [3 August](date), and the museum at [Highley](join_at) is worth a look.
    U: That'll be mobbed, I expect. Is there a dress code?
  - |
    A: There are [two](diners) [backward](facing) facing seats left for [Saturday](date).
    U: We'll have them, beggars can't be choosers, and we'll both start with the [pea soup](starter). {diners=two} {facing=backward} {date=Saturday}
  - |
    U: We're now [seven](diners) rather than nine, and nobody minds which way round they sit. {facing=dontcare}
---
service: chargepoint_home_install
description: Order a home charger for an electric car
slots:
  charger:
    descriptions: Charger model; unit
    examples: Ohme Pro; Zappi; Pod Solo; Easee One; Wallbox Pulsar; Hypervolt; Andersen A2; EO Mini
  cable:
    descriptions: Whether the lead is attached; cable style
    choices: tethered; socket
  cable_metres:
    descriptions: Length of the lead in metres; cable length
    type: decimal
    examples: 5; 7.5; 10
  wall:
    descriptions: Where it is mounted; position
    examples: garage wall; front porch; side passage; carport post; gable end; back fence; under the kitchen window; gatepost
  car:
    descriptions: Car to be charged; vehicle
    examples: Kia Niro; Model Y; Renault Zoe; ID.3; MG4; Polestar 2; Ioniq 5; Leaf
  car_arrives:
    descriptions: Day the car is delivered; vehicle delivery date
    type: date
    examples: 1 March; next Friday; the 24th
  install_on:
    descriptions: Day the charger is fitted; installation date
    type: date
    examples: 20 February; Monday; the 11th
  surge_guard:
    descriptions: Whether surge protection is added; surge device
    choices: True; False
  customer:
    descriptions: Name on the order; customer
    kind: person
    examples: Tim Okafor; Ms Reyes; Beth
conversations:
  - |
    U: My [Enyaq](car) is being delivered on [14 April](car_arrives) and I've nowhere to plug it in.
    A: We fit the [Volt Basic](charger) for £799 and the [Volt Solar](charger), which links to roof panels, for £1,099.
    U: We haven't got panels, so there's no point in the fancy one. {charger=Volt Basic}
    A: Would you like it [tethered](cable) or with a [socket](cable)?
    U: With the lead built in, so I'm not rummaging in the boot in the rain. {cable=tethered}
    A: The lead comes in [5](cable_metres) or [8](cable_metres) metres.
    U: Longer is safer, as I sometimes park the other way round. {cable_metres=8}
    A: We could install on [9 April](install_on) or [23 April](install_on).
    U: Whichever is before the car turns up. {install_on=9 April}
    A: Finally, would you like surge protection for ninety pounds?
    U: I reckon I've spent enough for one day. {surge_guard=False}
  - |
    A: From your photos it could go on the [house front](wall) or [inside the garage](wall).
    U: My wife doesn't want it on show, so tuck it out of sight. {wall=inside the garage}
  - |
    U: [sam achebe](customer), want an [indra smart](charger) [without a fixed lead](cable=socket) on the [side wall](wall), fitted [tuesday](install_on), my old one from 2019 died
  - |
    A: I have the car arriving on [2 June](car_arrives) and the fitting on [30 May](install_on), for a [BMW i4](car).
    U: The dealer's slipped to [16 June](car_arrives), but keep the fitting, and that's the car. {install_on=30 May} {car=BMW i4}
  - |
    U: I've ordered a [Cupra Born](car) and I'm starting to look into chargers.
    A: The dealer may push the [Wallbox Max](charger), and the grant ends on [31 March](install_on).
    U: He did mention something. Will my fuse box need upgrading?
  - |
    A: I'd suggest the [Rolec Zura](charger) with a [6.5](cable_metres) metre lead on the [boundary wall](wall).
    U: Happy with the unit and the spot, but I've paced it out and need [10](cable_metres). {charger=Rolec Zura} {wall=boundary wall}
  - |
    A: Is this for the [Fiat 500e](car) or the [Mercedes EQB](car) on your quote?
    U: The big one, and [put the surge thing in](surge_guard=True), as we get a lot of storms. {car=Mercedes EQB}
  - |
    A: Our fitter has [Monday](install_on), [Tuesday](install_on) or [Thursday](install_on) next week.
    U: Any but the first two, I'm in Leeds for those. {install_on=Thursday}
  - |
    U: Mount it wherever the electrician thinks best, and the order's for [Mrs Galloway](customer). {wall=dontcare}
---
services: reef_runner_dive_trips; maple_court_serviced_flats
conversations:
  - |
    U: I'm [Tove Nilsen](maple_court_serviced_flats.occupant) and I'd like a flat for [a month](maple_court_serviced_flats.stay) while I do some diving.
    A: We have [Harbour Steps](maple_court_serviced_flats.building) by the jetty or [Palm Heights](maple_court_serviced_flats.building) up the hill.
    U: Down by the boats, and put me on [Friday](reef_runner_dive_trips.date)'s trip as well. {maple_court_serviced_flats.building=Harbour Steps} {reef_runner_dive_trips.diver=Tove Nilsen}
    A: That day we go to [Seahorse Reef](reef_runner_dive_trips.site) and to [the Liberty wreck](reef_runner_dive_trips.site).
    U: I can never resist a sunken ship. {reef_runner_dive_trips.site=the Liberty wreck}
  - |
    A: You move in on [6 May](maple_court_serviced_flats.move_in). Would you like to dive that same day?
    U: That's the right date, but I'll be jet-lagged, so dive on [8 May](reef_runner_dive_trips.date). {maple_court_serviced_flats.move_in=6 May}
---
services: orchard_family_doctor_line; dialaride_community_minibus
conversations:
  - |
    U: This is [Albert Moon](orchard_family_doctor_line.patient), I need my [flu jab](orchard_family_doctor_line.reason) and a lift to get to it.
    A: The nurse has [Monday](orchard_family_doctor_line.date) at [10:20](orchard_family_doctor_line.time) or [Thursday](orchard_family_doctor_line.date) at [3:40](orchard_family_doctor_line.time).
    U: The afternoon one, and book me the minibus to [the surgery](dialaride_community_minibus.going_to) for it. {orchard_family_doctor_line.date=Thursday} {orchard_family_doctor_line.time=3:40} {dialaride_community_minibus.trip_day=Thursday} {dialaride_community_minibus.member=Albert Moon}
    A: The bus can call for you at [2:45](dialaride_community_minibus.out_time) or [3:15](dialaride_community_minibus.out_time).
    U: I'd sooner be early than fretting, so the first. {dialaride_community_minibus.out_time=2:45}
  - |
    U: mum sees [dr quinn](orchard_family_doctor_line.clinician) on [the 12th](orchard_family_doctor_line.date), please book that
    A: Done. Would she like the minibus at [9:00](dialaride_community_minibus.out_time) to get there?
    U: ill run her down myself, but thanks for thinking of it
