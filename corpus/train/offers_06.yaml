service: fine_line_tattoo_diary
description: Book a session with a tattoo artist
slots:
  client: {descriptions: Person being tattooed; client name, kind: person, examples: Robyn Teal; Jax; Mr Ferreira}
  artist: {descriptions: Tattoo artist; who does the tattoo, kind: person, examples: Sable; Kenji; Lottie Vane}
  design: {descriptions: What the tattoo shows; motif, examples: swallow; fern; compass rose; moth; lighthouse; peony; koi carp; crescent moon}
  placement: {descriptions: Where on the body it goes; position, examples: forearm; left ankle; shoulder blade; ribs; calf; wrist; collarbone; upper arm}
  consult_date: {descriptions: Day of the consultation; design chat date, type: date, examples: Tuesday; 3 May; tomorrow}
  session_date: {descriptions: Day of the tattoo session; inking date, type: date, examples: 20 May; the 31st; Saturday}
  session_time: {descriptions: Time the session starts; start time, type: time, examples: 11am; 2:30; noon}
  quoted: {descriptions: Price accepted; agreed cost, type: amount, examples: £90; £240; $300}
  ink: {descriptions: Black or colour work; ink style, choices: black; colour}
  numbing_cream: {descriptions: Whether numbing cream is used; add anaesthetic cream, choices: True; False}
  aftercare_pack: {descriptions: Whether the aftercare pack is bought; add balm and film, choices: True; False}
conversations:
  - |
    U: I'd like a little [wren](design) on my [inner elbow](placement), just in [black](ink).
    A: [Mika](artist) could do it on [the 9th](session_date) for [£160](quoted), or our apprentice [Dot](artist) on [the 2nd](session_date) for [£70](quoted).
    U: It's there for life, so I'll wait for the later one. {artist=Mika} {session_date=the 9th} {quoted=£160}
  - |
    U: [snake](design) on the [shin](placement), [full colour](ink=colour), names [Reece Dolan](client)
    A: Nice. Do you want numbing cream and an aftercare pack with that?
    U: pfft, cream's for wimps. i'll have the pack though {numbing_cream=False} {aftercare_pack=True}
  - |
    U: Can we do the chat on [Thursday](consult_date) rather than Wednesday, and the real thing on [14 June](session_date)? Not the 7th, I'm a bridesmaid, and nothing before [one](session_time), so call it that.
  - |
    U: Put me in with [Vince](artist) for a consult on [Monday](consult_date) and the session on [the 26th](session_date).
    A: You're with [Vince](artist) on [Monday](consult_date), then again on [the 26th](session_date).
    U: I'm getting cold feet, so pull the session for now. I'd still like the consult. {session_date=}
  - |
    U: I've finally decided on a [sprig of lavender](design), I'm [Aoife Byrne](client).
    A: That will look lovely. Whereabouts on the body would you like it?
    U: Where does it hurt the least?
    A: Most people find the [outer thigh](placement) or the [bicep](placement) easiest.
    U: Okay, thanks, I'll draw it on with a biro and see.
  - |
    A: [Juno](artist) has drawn up your [octopus](design) in [colour](ink), and suggests putting it on the [back](placement).
    U: I adore the octopus and the colours, and I want Juno, but I'd never see it there. Put it on my [thigh](placement). {artist=Juno} {design=octopus} {ink=colour}
  - |
    U: My nan kept bees in Tralee for fifty years and got stung about twice, and she died on 3 February aged 94 with a jar of honey by the bed, so all six of us cousins are getting one. Mine's a [honeybee](design) [behind the ear](placement), and [please numb it](numbing_cream=True).
  - |
    U: any cancellations for a small [anchor](design)
    A: One has come up [tomorrow](session_date) at [10:00](session_time) with [Ash](artist).
    U: argh gutted, im working
    A: There's another on [Sunday](session_date) at [3:00](session_time), with [Bo](artist).
    U: yesss bagsy that {session_date=Sunday} {session_time=3:00} {artist=Bo}
  - |
    U: Who did the big tiger on your front page, and what did it cost?
    A: That [tiger](design) is by [Hiro](artist), and it came to [£1100](quoted).
    U: Cheers, it's a stunning bit of work.
---
service: caravan_damp_repair_bay
description: Book a caravan into the workshop for repairs
slots:
  keeper: {descriptions: Owner of the caravan; customer, kind: person, examples: Roy Tibbs; Maxine; Mr Lal}
  fitter: {descriptions: Workshop fitter on the job; technician, kind: person, examples: Gary; Ewa; Stu Marsh}
  caravan: {descriptions: Make and model; which caravan, examples: Swift Challenger; Bailey Pegasus; Elddis Avante; Coachman VIP; Lunar Quasar; Adria Altea; Sprite Major; Eriba Troll}
  jobs: {descriptions: Repairs to be done; work list, list: true, examples: soft floor; leaking rooflight; brake shoes; new tyres; fridge repair; gas check; awning rail; water pump}
  arrives: {descriptions: Day the caravan is brought in; drop-off date, type: date, examples: Monday; 10 February; the 6th}
  leaves: {descriptions: Day it must be ready; collection date, type: date, examples: Friday; 1 April; the 20th}
  estimate: {descriptions: Estimate accepted; agreed price, type: amount, examples: £220; £640; £1300}
  contact_number: {descriptions: Number to ring with news; phone, kind: phone, examples: 07700 900245; 01632 960118; 07700 900790}
  axles: {descriptions: Number of axles; single or twin, choices: single; twin}
  valet: {descriptions: Whether a valet is added; wash and polish, choices: True; False}
conversations:
  - |
    U: Our [Compass Casita](caravan) has a [damp front corner](jobs), and I can tow it over on [Tuesday](arrives).
    A: While it's here we could do a [habitation check](jobs), a [battery swap](jobs) and a valet.
    U: Just the first thing you said. The battery's new and washing it is my Sunday treat. {jobs=habitation check} {valet=False}
  - |
    U: how long would a [cracked window](jobs) take on a [twin](axles) axle [Buccaneer](caravan)
    A: With a genuine part it's ready on [the 28th](leaves) at [£590](estimate), and with a pattern part on [the 12th](leaves) at [£410](estimate).
    U: quicker and cheaper, thats a no brainer {leaves=the 12th} {estimate=£410}
  - |
    U: I can't bring it this week or on the 3rd, so say [the 5th](arrives), and it has to be done by [Maundy Thursday](leaves), because Good Friday's too late. Ring [07700 900631](contact_number) if you find anything nasty.
  - |
    U: I'm [Brenda Coe](keeper), on [01632 960455](contact_number), and it's coming in on [Friday](arrives) for a [hitch repair](jobs).
    A: Thank you, we'll ring [01632 960455](contact_number) when we've seen it on [Friday](arrives).
    U: Oh, rub that number out, the landline's being cut off. Friday's still happening. {contact_number=}
  - |
    U: We've just bought a caravan off a neighbour and it needs a [new door lock](jobs).
    A: We can do that. What make and model is it?
    U: It's white, with a sort of swoosh on the side.
  - |
    U: How far ahead are you booked up at the moment, roughly?
    A: Our first free bay is on [17 March](arrives), when [Neil](fitter) is back.
    U: Right you are, thanks. I'll see what the boss says.
  - |
    A: [Dougie](fitter) can start the [floor delamination](jobs) on [Wednesday](arrives), for [£480](estimate).
    U: Happy with Dougie, the job and the price, but I've no tow car until [Saturday](arrives), so it'll be then. {fitter=Dougie} {jobs=floor delamination} {estimate=£480}
    A: That's fine. Shall we valet it before you collect?
    U: Oh, why not, she deserves a treat. {valet=True}
  - |
    U: We were on a site near Tenby, pitch 42, when the wind got up at about three in the morning and next door's gazebo came over the hedge like a jellyfish, and they'd gone by breakfast. So it's a [dented side panel](jobs) on a [Bailey Unicorn](caravan), for [Malcolm Tye](keeper).
  - |
    U: id like [Sandra](fitter) to do the [heater](jobs) and the [toilet flush](jobs)
    A: She can. Would you like [new mattresses](jobs) fitted as well?
    U: steady on, im not made of money. in fact leave the [heater](-jobs) til autumn, just the loo
---
service: first_dance_salsa_lessons
description: Book private dance lessons for a couple
slots:
  booker: {descriptions: Person booking; customer name, kind: person, examples: Ellie Shaw; Mr Kumar; Jo}
  partner: {descriptions: Who they will dance with; dance partner, kind: person, examples: Sam; Tariq Aziz; Nell}
  teacher: {descriptions: Dance teacher; instructor, kind: person, examples: Carlos; Miss Vera; Anton Reed}
  style: {descriptions: Dance to learn; dance style, examples: salsa; waltz; foxtrot; lindy hop; rumba; Argentine tango; jive; bachata}
  song: {descriptions: Song they will dance to; music, examples: At Last; Moon River; Perfect; Sway; Fly Me to the Moon; Lover; La Vie en Rose; Harvest Moon}
  first_class: {descriptions: Day of the first lesson; start date, type: date, examples: Thursday; 9 March; next week}
  class_time: {descriptions: Time of the lesson; lesson time, type: time, examples: 7pm; 8:15; six}
  event_day: {descriptions: Day they must be ready for; wedding or party date, type: date, examples: 12 July; the 30th; 4 October}
  lessons: {descriptions: Number of lessons; how many classes, type: integer, examples: 3; eight; 5}
  choreography: {descriptions: Whether a bespoke routine is added; custom routine, choices: True; False}
  room: {descriptions: Where the lesson is held; venue, choices: studio; home}
conversations:
  - |
    U: [Marcus](partner) and I get married on [23 August](event_day), and we'd like to learn a [slow foxtrot](style).
    A: [Lucia](teacher) is free on [Monday](first_class) at [6:30](class_time), and [Gregor](teacher) on [Wednesday](first_class) at [8:00](class_time).
    U: We'll go with the second, Mondays are always chaos. {teacher=Gregor} {first_class=Wednesday} {class_time=8:00}
  - |
    U: just [two](lessons) lessons so we dont fall over during [Stand by Me](song)
    A: Most couples book [six](lessons), with a bespoke routine. Can I tempt you?
    U: god no, we only want to shuffle convincingly {choreography=False}
  - |
    U: Five is too early for my wife and nine is too late for me, so [a quarter past seven](class_time), [in our own front room](room=home), for the [cha-cha](style). I'm [Derek Lamb](booker).
  - |
    U: We want a [Viennese waltz](style) to [Kiss from a Rose](song), starting [Friday](first_class).
    A: That's a [Viennese waltz](style) to [Kiss from a Rose](song), from [Friday](first_class).
    U: My fiancée has vetoed the song, so take that off. It's still going to be that waltz. {song=}
  - |
    U: I'm [Priya Nand](booker) and I want to surprise everyone by dancing with my dad, [Vikram](partner).
    A: What a lovely idea. Which style would you like to learn?
    U: You should know that he has two left feet and a new hip.
  - |
    U: whats the song you hear most often? we're trying to avoid it
    A: Without a doubt it's [Thinking Out Loud](song), usually as a [rumba](style).
    U: lol thank you, crossing it off now
  - |
    A: I'd suggest [five](lessons) lessons with [Paloma](teacher) in the [studio](room), plus a choreographed routine.
    U: Paloma, the studio and the routine, yes please, but we can only afford [three](lessons). {teacher=Paloma} {room=studio} {choreography=True}
  - |
    U: We met at the Locarno in Coventry in 1974, when he trod on my foot during the last number and had to walk me to the bus, and he's not danced since. Our golden do is on [9 November](event_day), so [Frank](partner) and I need the [quickstep](style), with any teacher at all. {teacher=dontcare}
  - |
    U: could we start [salsa](style) with [Yoel](teacher) soon
    A: He has [Saturday](first_class) at [10am](class_time) open. Shall I book it?
    U: saturday yes, 10am not so much {first_class=Saturday}
    A: He could also see you at [1pm](class_time) or [4pm](class_time).
    U: the later the better {class_time=4pm}
---
service: mobility_scooter_holiday_loan
description: Hire a mobility scooter or wheelchair for a stay
slots:
  rider: {descriptions: Who will use the equipment; user's name, kind: person, examples: Elsie Ward; Mr Banerjee; Stan}
  arranged_by: {descriptions: Who is making the booking; caller, kind: person, examples: Karen Ward; Dev; Mrs Holt}
  equipment: {descriptions: Item hired; model, examples: boot scooter; powerchair; folding wheelchair; Pride Colt; rollator; beach wheelchair; road scooter; transit chair}
  staying_at: {descriptions: Where it is delivered; accommodation, examples: the Imperial; Sandy Bay Park; 4 Cliff Terrace; the Premier Inn; Seagull Cottage; the Metropole; Haven; the Esplanade Hotel}
  from_day: {descriptions: First day of hire; start date, type: date, examples: Saturday; 7 June; the 14th}
  to_day: {descriptions: Last day of hire; end date, type: date, examples: Friday; 14 June; the 21st}
  drop_time: {descriptions: Time it is delivered; delivery time, type: time, examples: 10am; 3:30; two}
  weekly_rate: {descriptions: Weekly price accepted; hire rate, type: amount, examples: £55; £80; £110}
  rider_age: {descriptions: Age of the user; years old, kind: age, examples: 78; ninety; 64}
  rain_canopy: {descriptions: Whether a rain canopy is fitted; add weather hood, choices: True; False}
  puncture_cover: {descriptions: Whether breakdown cover is taken; add call-out cover, choices: True; False}
conversations:
  - |
    U: I'm [Lesley Crowe](arranged_by), and my father [Jack](rider), who's [88](rider_age), needs something to get along the prom.
    A: There's the [Go-Go Elite](equipment) at [£60](weekly_rate) a week or the [Sterling S700](equipment) at [£95](weekly_rate).
    U: The first, I think. He'd be a menace on anything faster. {equipment=Go-Go Elite} {weekly_rate=£60}
  - |
    U: a [pavement scooter](equipment) to [the Savoy](staying_at) from [monday](from_day) to [friday](to_day) please
    A: Certainly. Would you like a rain canopy and breakdown cover?
    U: its blackpool so yes to the roof, and i'll chance it on the other {rain_canopy=True} {puncture_cover=False}
  - |
    U: Our coach doesn't get in until one and we can't have the room at two, so bring the [manual wheelchair](equipment) to [the Cliffs Hotel](staying_at) at [half three](drop_time) on [the 8th](from_day).
  - |
    U: It's for [Mavis Dunn](rider), from [10 September](from_day) until [17 September](to_day), at [Belle Vue](staying_at).
    A: That's [Belle Vue](staying_at), from [10 September](from_day) to [17 September](to_day).
    U: I've just found out they've no lift, so take the hotel off while I find another. The dates won't change. {staying_at=}
  - |
    U: I'd like to hire a [three-wheeler](equipment) for myself, [Harold Binns](rider).
    A: Of course, Mr Binns. Where will you be staying?
    U: You'll have to speak up, the kettle's on.
    A: Sorry, which hotel should we deliver it to?
    U: Oh, [the Queens](staying_at), same as the last twenty years.
  - |
    U: Do any of them go on the sand? I've seen people with great fat tyres.
    A: Yes, that's the [Tramper](equipment), which is [£150](weekly_rate) a week.
    U: Fancy that. Thank you, dear, I'll tell my sister.
  - |
    A: We can drop off the [Shoprider](equipment) on [Sunday](from_day) at [9am](drop_time).
    U: That's the right scooter and the right day, but we'll be having breakfast, so [10:15](drop_time). {equipment=Shoprider} {from_day=Sunday}
    A: No trouble. Would you like a canopy on it?
    U: And look like the Pope? Not likely. {rain_canopy=False}
  - |
    U: Mum was a Bluecoat in 1961 and still thinks she can do the splits, which is how she came to break her hip at our Darren's fortieth in March. She's [Rita Noon](rider), she's [eighty-three](rider_age), and she'll need a [lightweight scooter](equipment) [with the breakdown cover](puncture_cover=True).
  - |
    U: can i have a [knee walker](equipment) from [thursday](from_day), any time of day is fine {drop_time=dontcare}
    A: Yes. Shall we collect it again on [the 19th](to_day), after a week?
    U: hmm dont put that, depends what the consultant says
---
service: long_haul_coach_seats
description: Book seats on a long-distance coach
slots:
  passenger_name: {descriptions: Name on the ticket; traveller, kind: person, examples: Luc Martin; Abi Stone; Ms Wójcik}
  origin: {descriptions: City of departure; from, kind: city, examples: London; Lille; Bristol}
  destination: {descriptions: City of arrival; to, kind: city, examples: Paris; Amsterdam; Cologne}
  outbound: {descriptions: Day of the outward trip; leaving date, type: date, examples: Friday; 2 December; tonight}
  inbound: {descriptions: Day of the trip back; return date, type: date, examples: Sunday; 6 December; the 11th}
  coach_time: {descriptions: Departure time; when the coach leaves, type: time, examples: 22:00; 7.30am; midnight}
  ticket_cost: {descriptions: Fare accepted; price, type: amount, examples: £19; €34; £52}
  tickets: {descriptions: Number of tickets; passengers, choices: 1; 2; 3; 4; 5}
  hold_bags: {descriptions: Number of bags in the hold; suitcases, choices: 0; 1; 2; 3}
  seat: {descriptions: Seat type; where to sit, choices: standard; front row; extra legroom}
  empty_neighbour: {descriptions: Whether the adjacent seat is bought too; keep next seat free, choices: True; False}
conversations:
  - |
    U: I need [one](tickets=1) ticket from [Birmingham](origin) to [Brussels](destination) on [the 18th](outbound).
    A: There are two coaches that day:
       1. [21:45](coach_time), [£38](ticket_cost)
       2. [08:15](coach_time), [£49](ticket_cost)
    U: The earlier one, I can never sleep on those things. {coach_time=08:15} {ticket_cost=£49}
  - |
    U: [two](tickets=2) to [Ghent](destination) [tonight](outbound), [normal](seat=standard) seats
    A: For £7 each I can give you [extra legroom](seat). Would you like that?
    U: we're both five foot two so it'd be wasted on us
  - |
    U: Thursday's no good, I've a seminar, and I can't come back Sunday as the party's on Sunday. So out on [Friday](outbound), back on [Tuesday](inbound), [Leeds](origin) to [Rotterdam](destination), with [hand luggage only](hold_bags=0).
  - |
    U: It's [Noemi Varga](passenger_name), going to [Lyon](destination) on [4 May](outbound) on the [23:00](coach_time).
    A: You're on the [23:00](coach_time) to [Lyon](destination) on [4 May](outbound).
    U: Could you unset the time? I want to see when my shift ends. It's definitely the fourth. {coach_time=}
  - |
    U: I'm moving back to [Nantes](destination) and I want a seat [right at the front](seat=front row).
    A: That's available. How many bags will you have for the hold?
    U: I haven't dared to start packing yet, honestly.
  - |
    U: how cheap does it ever get, like in the dead of winter
    A: In January, [London](origin) to [Paris](destination) can be as little as [£12](ticket_cost).
    U: mad. thanks!
  - |
    A: I can do [Saturday](outbound) from [Dover](origin) at [14:20](coach_time), returning [Monday](inbound).
    U: Book the outward exactly like that, but leave the return, I'm getting a lift. {outbound=Saturday} {origin=Dover} {coach_time=14:20}
    A: Done. Would you like to keep the seat beside you empty, for £11?
    U: Best eleven quid I'll ever spend. {empty_neighbour=True}
  - |
    U: Last time I sat next to a man from Ostend who ate nine boiled eggs between Calais and Lille, and told me about his divorce in two languages until four in the morning. So [I'll pay for the spare seat](empty_neighbour=True), to [Antwerp](destination), with [one](hold_bags=1) suitcase, for [Gil Parry](passenger_name).
  - |
    U: [three](tickets=3) of us need to get from [Reading](origin) to [Bruges](destination)
    A: The next coach with room is on [Wednesday](outbound) at [05:10](coach_time).
    U: absolutely not lol
    A: Otherwise there's [Thursday](outbound) at [12:40](coach_time), for [£44](ticket_cost).
    U: thats more like it {outbound=Thursday} {coach_time=12:40} {ticket_cost=£44}
---
service: nordmann_fir_doorstep_trees
description: Order a Christmas tree for delivery
slots:
  customer: {descriptions: Who is ordering; buyer's name, kind: person, examples: Clare Voss; Mr Eze; Hamish}
  gift_for: {descriptions: Who receives the tree as a gift; recipient, kind: person, examples: Granny Pat; Lena Cho; Uncle Bob}
  species: {descriptions: Kind of tree; variety, examples: Nordmann fir; Norway spruce; Fraser fir; blue spruce; Scots pine; noble fir; Douglas fir; Serbian spruce}
  height_feet: {descriptions: Height of the tree in feet; tree size, choices: 4; 5; 6; 7; 8}
  address: {descriptions: Where the tree goes; delivery address, kind: address, examples: 12 Holly Road; 3 Albert Mansions; 45 Queens Drive}
  deliver_on: {descriptions: Day the tree arrives; delivery date, type: date, examples: 5 December; Saturday; the 12th}
  take_away_on: {descriptions: Day the tree is taken for recycling; removal date, type: date, examples: 6 January; the 3rd; Twelfth Night}
  tree_price: {descriptions: Price accepted; tree cost, type: amount, examples: £45; £68; £90}
  trimmings: {descriptions: Other goods ordered; add-ons, list: true, examples: stand; wreath; mistletoe; lights; garland; tree skirt; baubles; pine cones}
  set_up: {descriptions: Whether the driver puts the tree up; installation, choices: True; False}
conversations:
  - |
    U: I'd like a [six](height_feet=6) footer delivered to [8 Cedar Walk](address) on [the 7th](deliver_on).
    A: We have [lodgepole pine](species) at [£42](tree_price) or [Korean fir](species) at [£64](tree_price).
    U: The latter, if it's the one that doesn't drop. {species=Korean fir} {tree_price=£64}
    A: It is. Would you like a [stand](trimmings), a [door wreath](trimmings) or some [mistletoe](trimmings)?
    U: Got a stand, and nobody's kissing anybody, so only the middle one. {trimmings=door wreath}
  - |
    U: a [5](height_feet) foot [Fraser](species) for [Ines Roca](customer) please
    A: For £12 more you could have [seven](height_feet=7) feet, and our driver can put it up for you.
    U: it'd go through the ceiling! but yes let him wrestle with it {set_up=True}
  - |
    U: The 1st is too early, it'll be bald by Christmas, and on the 15th we're at the panto. Bring it on [10 December](deliver_on) and fetch it away on [4 January](take_away_on), to [27 Maple Crescent](address).
  - |
    U: Deliver on [Saturday](deliver_on) and collect on [2 January](take_away_on), it's a [balsam fir](species) I want.
    A: That's delivery on [Saturday](deliver_on) and removal on [2 January](take_away_on).
    U: My neighbour says his goats would like it afterwards, so cancel the removal. Saturday's still good. {take_away_on=}
  - |
    U: I'm [Owen Pike](customer), and I want to send a tree to my aunt, [Dorothy Lane](gift_for).
    A: How thoughtful. What height would suit her room?
    U: I haven't been in that house since I was eleven, and everything seemed enormous.
  - |
    U: When do you stop delivering? We always leave it to the last minute.
    A: Our final round is on [22 December](deliver_on), and by then it's usually only [spruce](species) left.
    U: Duly noted, thanks for the warning.
  - |
    A: Last year you had an [eight](height_feet=8) foot [noble fir](species) at [14 Park Villas](address). The same again?
    U: Same kind and same house, but we've got a toddler now so [four](height_feet=4) feet, up on the table. {species=noble fir} {address=14 Park Villas}
    A: Understood. Shall the driver set it up for you?
    U: I think we can manage a little one, thanks. {set_up=False}
  - |
    U: We've had a plastic one from Woolworths since 1996, and every year it's lost another branch, until last Christmas our Ben said it looked like a television aerial. So a real [Nordmann](species), with [warm white lights](trimmings), for [Sue Garside](customer), on whatever day you're passing. {deliver_on=dontcare}
  - |
    U: can you get a [potted spruce](species) to [2 Wharf Street](address)
    A: We're in that area on [Tuesday](deliver_on) and again on [Friday](deliver_on).
    U: not tuesday
    A: Then shall I put you down for [Friday](deliver_on)?
    U: yeah go for it {deliver_on=Friday}
---
service: mortgage_broker_first_chat
description: Book an appointment with a mortgage adviser
slots:
  applicant: {descriptions: Main applicant; client name, kind: person, examples: Hannah Leigh; Mr Sesay; Tom}
  co_applicant: {descriptions: Second person on the mortgage; joint applicant, kind: person, examples: Will Leigh; Mariam; Jo Park}
  adviser: {descriptions: Adviser they will meet; broker, kind: person, examples: Gordon; Ms Tahir; Beth Crane}
  appt_day: {descriptions: Day of the appointment; meeting date, type: date, examples: Monday; 11 March; tomorrow}
  appt_time: {descriptions: Time of the appointment; meeting time, type: time, examples: 9am; 12:30; six}
  property_price: {descriptions: Price of the home; purchase price, type: amount, examples: "£240,000; 310k; £185,000"}
  deposit: {descriptions: Deposit saved; down payment, type: amount, examples: "£20,000; 45k; £12,500"}
  meeting_type: {descriptions: How the meeting is held; format, choices: office; phone; video}
  buyer_type: {descriptions: Kind of borrower; situation, choices: first-time; moving; remortgage}
  insurance_review: {descriptions: Whether a life insurance review is added; add protection chat, choices: True; False}
conversations:
  - |
    U: We're [buying our first place](buyer_type=first-time), at about [£265,000](property_price), and we've scraped together [£27,000](deposit).
    A: [Alison](adviser) has [Tuesday](appt_day) at [1:00](appt_time), and [Kwesi](adviser) has [Thursday](appt_day) at [5:45](appt_time).
    U: The second's easier, we won't need time off. {adviser=Kwesi} {appt_day=Thursday} {appt_time=5:45}
  - |
    U: need to [remortgage](buyer_type), can someone [ring me](meeting_type=phone) on [friday](appt_day)
    A: Of course. Shall we add twenty minutes to review your life insurance?
    U: one depressing thing at a time eh {insurance_review=False}
  - |
    U: I'm [Dana Mercer](applicant), applying with [Chris Bell](co_applicant). He can't do Monday and I can't do Wednesday, and lunchtimes are hopeless for both of us, so [Tuesday](appt_day) at [8.30](appt_time).
  - |
    U: The house is [£340,000](property_price) and our deposit is [£50,000](deposit), and we'd like to see [Mr Rennie](adviser).
    A: I've noted a price of [£340,000](property_price) and a deposit of [£50,000](deposit).
    U: The agent's just texted, we've been outbid. Clear the price, though the deposit's obviously the same. {property_price=}
  - |
    U: We're [selling up and going somewhere bigger](buyer_type=moving), and my name's [Ed Kowal](applicant).
    A: Thanks, Ed. How much will you have as a deposit?
    U: That's sort of what I was hoping you'd tell me.
  - |
    U: Is there anyone there who knows about self-employed people? It's for my brother really.
    A: Yes, [Farida](adviser) specialises in that, and does [video](meeting_type) calls every [Wednesday](appt_day).
    U: Perfect, thanks, I'll pass that along to him.
  - |
    A: I can offer you [Niall](adviser) at the [office](meeting_type) on [the 14th](appt_day) at [3pm](appt_time).
    U: Keep all of that, except could it be [on Teams](meeting_type=video)? Parking there is a nightmare. {adviser=Niall} {appt_day=the 14th} {appt_time=3pm}
    A: Certainly. Would you like the insurance review too?
    U: I suppose we ought to, with the baby coming. {insurance_review=True}
  - |
    U: Our landlord's put the rent up to £1,450, the third rise in two years, and there's been a mushroom growing in the bathroom since April that we've started calling Keith. So [Yara](co_applicant) and I want to [come in](meeting_type=office) on [Saturday](appt_day), with [18k](deposit) saved.
  - |
    U: could i see [Joanne](adviser) some time next week
    A: She has [10:00](appt_time) or [11:30](appt_time) on [Monday](appt_day).
    U: mornings are a write off for me im afraid, and monday's worst of all
---
service: stained_glass_leadlight_mend
description: Arrange the repair of a leaded or stained glass panel
slots:
  client_name: {descriptions: Person asking for the repair; customer, kind: person, examples: Rev Amos; Tilly Gray; Mr Sharma}
  glazier: {descriptions: Craftsperson doing the repair; glass worker, kind: person, examples: Bryony; Mr Kempe; Luka}
  panel: {descriptions: Which piece of glass; item to repair, examples: front door panel; fanlight; landing window; porch light; Tiffany lamp; chapel window; skylight; cabinet door}
  broken_pieces: {descriptions: Number of broken panes; how many pieces, type: integer, examples: 2; five; 11}
  town: {descriptions: Town the property is in; location, kind: city, examples: York; Frome; Paisley}
  removal_day: {descriptions: Day the panel is taken out; removal date, type: date, examples: Monday; 8 May; the 2nd}
  refit_day: {descriptions: Day the panel is put back; refitting date, type: date, examples: 29 May; the 23rd; Friday week}
  cost: {descriptions: Price accepted; agreed quote, type: amount, examples: £140; £375; £820}
  glass_grade: {descriptions: Replacement glass used; glass type, choices: modern; antique}
  encapsulate: {descriptions: Whether the panel is sealed in a double-glazed unit; add encapsulation, choices: True; False}
conversations:
  - |
    U: A football has gone through our [hall window](panel) and broken [four](broken_pieces) pieces.
    A: It would be [£190](cost) with [modern](glass_grade) glass or [£310](cost) with [antique](glass_grade).
    U: The first, seeing as it's coming out of his pocket money. {cost=£190} {glass_grade=modern}
  - |
    U: im [Hester Boyle](client_name) in [Ludlow](town), our [door surround](panel) is bowing
    A: We can flatten it. Would you like it sealed into a double-glazed unit at the same time?
    U: the conservation officer would have kittens, so better not {encapsulate=False}
  - |
    U: You can't take the [vestry window](panel) out on Sunday, obviously, or on Monday, when there's a funeral. Come on [Tuesday](removal_day), and refit it on [12 December](refit_day) rather than the 19th.
  - |
    U: Please have [Rowena](glazier) take it out on [3 April](removal_day) and put it back on [24 April](refit_day).
    A: That's [Rowena](glazier), removing on [3 April](removal_day) and refitting on [24 April](refit_day).
    U: The decorators may overrun, so let's not have a refit date yet. The third is firm. {refit_day=}
  - |
    U: We have a damaged [stair window](panel) at our house in [Buxton](town).
    A: I'm sorry to hear that. How many pieces are broken?
    U: It's twenty feet up and I don't do ladders.
  - |
    U: Who restored the big rose window at the cathedral, was that you?
    A: It was, [Mr Ashby](glazier) led it, using [antique](glass_grade) glass throughout.
    U: How interesting, thank you. It's quite beautiful.
  - |
    A: [Col](glazier) could remove it on [Thursday](removal_day), and we'd advise [antique](glass_grade) glass and encapsulation.
    U: Thursday with Col is fine, and do use the old glass, but I'll live with the draught. {glazier=Col} {removal_day=Thursday} {glass_grade=antique} {encapsulate=False}
  - |
    U: It survived a bomb at the end of the road in 1941 and three generations of slammed doors, and then last Tuesday I walked into it carrying an ironing board. It's the [galleon panel](panel), [seven](broken_pieces) pieces gone, and I'm [Miles Tranter](client_name).
  - |
    U: when could somebody come for my [transom](panel) in [Whitby](town)
    A: [Freya](glazier) is there on [the 20th](removal_day), and [Ansel](glazier) on [the 6th](removal_day).
    U: sooner the better, its held in with tape {glazier=Ansel} {removal_day=the 6th}
---
services: long_haul_coach_seats; mobility_scooter_holiday_loan
conversations:
  - |
    U: I'm [Olive Trent](long_haul_coach_seats.passenger_name), going to [Torquay](long_haul_coach_seats.destination) on [6 May](long_haul_coach_seats.outbound) and home on [13 May](long_haul_coach_seats.inbound).
    A: That's booked. Would you like a [small scooter](mobility_scooter_holiday_loan.equipment) for those dates, with a rain canopy?
    U: The scooter would be a godsend, but I've a perfectly good mac. {mobility_scooter_holiday_loan.equipment=small scooter} {mobility_scooter_holiday_loan.from_day=6 May} {mobility_scooter_holiday_loan.to_day=13 May} {mobility_scooter_holiday_loan.rider=Olive Trent} {mobility_scooter_holiday_loan.rain_canopy=False}
  - |
    U: i need a [wheelchair](mobility_scooter_holiday_loan.equipment) for my gran [Ivy](mobility_scooter_holiday_loan.rider), and a coach for me to [Weymouth](long_haul_coach_seats.destination) to meet her
    A: Coaches leave at [07:30](long_haul_coach_seats.coach_time) for [£16](long_haul_coach_seats.ticket_cost) and at [11:00](long_haul_coach_seats.coach_time) for [£23](long_haul_coach_seats.ticket_cost).
    U: later one, its worth seven quid for the sleep {long_haul_coach_seats.coach_time=11:00} {long_haul_coach_seats.ticket_cost=£23}
---
services: stained_glass_leadlight_mend; nordmann_fir_doorstep_trees
conversations:
  - |
    U: This is [Anne Sewell](stained_glass_leadlight_mend.client_name). Could you refit my [porch window](stained_glass_leadlight_mend.panel) on [9 December](stained_glass_leadlight_mend.refit_day)?
    A: Yes, that's in the diary. Is there anything else you need before Christmas?
    U: A [seven](nordmann_fir_doorstep_trees.height_feet=7) foot tree, on the same day, since I'll be in. {nordmann_fir_doorstep_trees.deliver_on=9 December} {nordmann_fir_doorstep_trees.customer=Anne Sewell}
    A: Certainly, though carrying a tree past new glass is a little risky.
    U: You have a point. Take the day off the tree order, and leave the window where it is. {nordmann_fir_doorstep_trees.deliver_on=}
