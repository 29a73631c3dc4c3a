service: marlow_jewellers_engraving
description: Have a piece of jewellery or a gift engraved
slots:
  item:
    descriptions: Object to be engraved; the piece
    examples: signet ring; hip flask; locket; pocket watch; bangle; cufflinks; tankard; christening spoon
  front_text:
    descriptions: Words on the front; main inscription
    examples: Always; Best Man; JRH; Carpe diem; Our Rock; With love; Captain; To the moon
  back_text:
    descriptions: Words on the back; reverse inscription
    examples: from Mum; Love Sam; Paris 2019; Never forget; your girls; Thank you; xx; Class of 98
  lettering:
    descriptions: Style of the letters; font
    choices: script; block; gothic
  metal:
    descriptions: What the piece is made of; material
    choices: gold; silver; pewter; steel
  polish:
    descriptions: Whether the piece is polished too; clean and buff
    choices: True; False
  bring_in:
    descriptions: Day the piece is left at the shop; drop-off date
    type: date
    examples: Monday; today; 8 May
  ready_by:
    descriptions: Day it must be finished; collection date
    type: date
    examples: Friday; the 20th; 15 May
  surname:
    descriptions: Customer's surname; name on the ticket
    kind: last_name
    examples: Pritchard; Osei; Lindo
conversations:
  - |
    U: I'd like [Skipper](front_text) on the front of a [compass](item) and [Fair winds](back_text) on the back, in anything but that gothic lettering.
    A: That's [Skipper](front_text) on the front and [Fair winds](back_text) on the reverse.
    U: Less is more, I think. Let's have nothing on the reverse. {back_text=}
  - |
    U: My grandfather's watch says For Long Service, 1971, in the loveliest script. Was that sort of thing done by hand?
  - |
    U: the [bracelet](item) is [silver](metal) and its gone black so make it shine while youve got it {polish=True}
    A: We'll polish the [bracelet](item) before we engrave it.
    U: mum says the tarnish is half its charm and im not to let you touch it {polish=False}
    A: We'll leave it just as it is. When do you need it back?
    U: no rush at all, any day suits {ready_by=dontcare}
  - |
    U: I can't get in on Saturday, so I'll leave the [trophy](item) on [Monday](bring_in) and want it for [the 24th](ready_by). The name's [Galloway](surname).
  - |
    U: It's a [pendant](item), to say [Katherine](front_text) in [joined-up writing](lettering=script).
    A: So that's [Katherine](front_text), in [script](lettering), on the [pendant](item).
    U: Thank goodness you read it back. It should be [Kathryn](front_text).
  - |
    U: You know best about the font, so I'll go along with any. It's a [stainless](metal=steel) [lighter](item), with [from the lads](back_text) on the underside. {lettering=dontcare}
  - |
    U: This is Mrs [Iqbal](surname). I'll drop the [napkin ring](item) off [tomorrow](bring_in) and collect on [Friday](ready_by).
    A: We'll expect the [napkin ring](item) [tomorrow](bring_in) and have it done for [Friday](ready_by).
    U: I can't lay my hands on the thing, so cancel the drop-off day for the moment. {bring_in=}
  - |
    U: It looks like [gold](metal) to me, and it's a [wedding band](item) that should read [Mine](front_text).
    A: If there's no hallmark it may be plated, which we'd treat differently.
    U: There isn't one, so you'd better not record any metal until you've tested it. {metal=}
  - |
    U: Would Happy Retirement fit on a pen, or should I be looking at a tankard?
    A: It would fit on a pen in small [block](lettering) capitals.
    U: Then do that, [Happy Retirement](front_text) on the [pen](item). {lettering=block}
---
service: tiffin_lane_curry_delivery
description: Order a curry for home delivery
slots:
  curry:
    descriptions: Curry ordered; main dish
    examples: lamb rogan josh; chana masala; chicken jalfrezi; prawn bhuna; saag paneer; butter chicken; goat biryani; tarka dal
  heat:
    descriptions: How spicy it is made; spice level
    choices: mild; medium; hot
  bread:
    descriptions: Bread to go with it; naan or roti
    examples: garlic naan; chapati; peshwari naan; paratha; keema naan; tandoori roti; puri; cheese naan
  deliver_to:
    descriptions: Where the food goes; delivery address
    kind: address
    examples: 14 Sefton Road; Flat 6, Beech Court; 90 Ash Grove
  deliver_at:
    descriptions: When it should arrive; delivery time
    type: time
    examples: 8pm; half seven; 19:10
  kitchen_note:
    descriptions: Request for the chef; cooking note
    examples: no coriander; go easy on the oil; extra sauce; no onions; well done; less salt; sauce on the side; no cream
  driver_note:
    descriptions: Instruction for the driver; delivery note
    examples: don't ring the bell; round the back; top buzzer; call from the gate; leave it in the porch; green door; mind the step; use the lift
  tip:
    descriptions: Tip for the driver; gratuity
    type: amount
    examples: £2; three quid; 1.50
  poppadoms:
    descriptions: Whether the free poppadoms are included; add poppadoms
    choices: True; False
conversations:
  - |
    U: One [chicken dhansak](curry) to [7 Vine Street](deliver_to). Tell the chef [no pineapple](kitchen_note) and the driver [knock on the window](driver_note).
    A: I've passed both messages on with your [chicken dhansak](curry).
    U: The bell's working again, so the driver doesn't need telling anything. {driver_note=}
  - |
    U: my housemate had the vindaloo hot on friday and cried, so not that, ill have a [korma](curry) as [gentle](heat=mild) as it comes
  - |
    U: I'd like the [lamb karahi](curry) and a [plain naan](bread), and do throw in those free poppadoms. {poppadoms=True}
    A: That's a [lamb karahi](curry), a [plain naan](bread) and poppadoms.
    U: I've just remembered my temporary crown. Nothing crunchy for me, so give them to someone else. {poppadoms=False}
  - |
    U: Send the [aloo gobi](curry) at [8.30](deliver_at) and put [£3](tip) on for the driver.
    A: It'll be with you at [8.30](deliver_at), and I've added a [£3](tip) tip.
    U: I've found some coins, so take that off the card and I'll hand it over myself. {tip=}
    A: That's off. Which address is it going to?
    U: Not the office one you've got saved. I'm at home, [33 Linden Avenue](deliver_to).
  - |
    U: Any bread, any strength, I'm too hungry to choose. Just get a [king prawn balti](curry) to [5 Dock Cottages](deliver_to). {bread=dontcare} {heat=dontcare}
  - |
    U: Is the madras hotter than the jalfrezi, and would you still be delivering at 11?
    A: It's a little hotter, and our last run is at [10:30](deliver_at).
    U: I don't finish until quarter to, so that's no good. Another night, maybe.
  - |
    U: uh yeah a [paneer makhani](curry) with a [roti](bread) for [seven](deliver_at) please
    A: Certainly, [paneer makhani](curry) and a [roti](bread) for [seven](deliver_at).
    U: oh go on it's payday make it a [stuffed kulcha](bread)
  - |
    U: Can I have the [fish curry](curry), [medium](heat), with [no green chillies](kitchen_note), and tell him it's the [basement flat](driver_note)?
    A: Of course, although the chillies are already blended into that sauce.
    U: Never mind my request to the kitchen, then. Let them cook it as usual. {kitchen_note=}
  - |
    U: Don't come at six like last time, I'll be bathing the kids. [Quarter to eight](deliver_at) is ideal, for a [vegetable thali](curry).
---
service: sable_street_barbers
description: Book a chair at a barber's
slots:
  cut:
    descriptions: Haircut wanted; style
    examples: skin fade; short back and sides; crew cut; scissor trim; taper; French crop; flat top; buzz cut
  top_grade:
    descriptions: Clipper grade on top; guard number for the top
    choices: 2; 3; 4; 5; 6
  side_grade:
    descriptions: Clipper grade on the sides; guard number for the sides
    choices: 0; 1; 2; 3
  beard_trim:
    descriptions: Whether the beard is trimmed too; add beard work
    choices: True; False
  barber:
    descriptions: Barber asked for; who cuts
    kind: first_name
    examples: Yusuf; Danny; Col
  name:
    descriptions: Who is having the haircut; customer
    kind: person
    examples: Ravi Shah; Ben; Mr Tate
  day:
    descriptions: Day of the haircut; date
    type: date
    examples: Saturday; tomorrow; the 11th
  time:
    descriptions: Time in the chair; appointment time
    type: time
    examples: 9:20; five; half twelve
conversations:
  - |
    U: Last time I had a 1 on the sides and looked like a convict, so a [3](side_grade) there and a [5](top_grade) on top, [Friday](day) if you can.
  - |
    U: [mid fade](cut) with [emre](barber) at [4](time) and sort my beard out while im there {beard_trim=True}
    A: You're with [emre](barber) at [4](time) for a [mid fade](cut) and a beard trim.
    U: had a go at it myself and ended up shaving the lot so theres nothing left to trim {beard_trim=False}
  - |
    U: It's [Alan Voss](name), for a [tidy-up](cut) on [Wednesday](day) at [ten to six](time).
    A: That's [Wednesday](day) at [ten to six](time) for a [tidy-up](cut).
    U: Erase the day, sorry, the rota's being redone. That hour will work whichever it turns out to be. {day=}
  - |
    U: My lad wants a mullet like his mate Finn got off Stevie. Please tell me you refuse to do them on twelve-year-olds.
  - |
    A: Is there a particular barber you'd like, and which day were you thinking of?
    U: First one with an empty chair is fine by me. I'm on nights till Thursday, so [Saturday](day). {barber=dontcare}
    A: On [Saturday](day) I have [8:40](time), [11](time) or [2:20](time).
    U: Not the early one, and I've football in the afternoon. {time=11}
  - |
    U: Give me a [four](top_grade=4) on top and a [two](side_grade=2) round the sides, name of [Jermaine](name).
    A: That's a [4](top_grade) on top and a [2](side_grade) on the sides.
    U: Forget a number for the top, he can judge it with scissors when he sees it. {top_grade=}
  - |
    U: I'd like [Luca](barber) to do me a [pompadour](cut) on [the 18th](day).
    A: [Luca](barber) can see you on [the 18th](day). What time would suit?
    U: Hang on, that's the wedding itself. I meant [the 17th](day), and any time at all. {time=dontcare}
  - |
    U: Leave the beard well alone, I'm growing it for charity, and just do a [number two](side_grade=2) on the sides at [half nine](time). {beard_trim=False}
    A: No problem, we won't touch the beard at [half nine](time).
    U: The sponsorship ended yesterday, apparently, so he can have at it. {beard_trim=True}
  - |
    U: This isn't for me, I'm bald as an egg. It's for my dad, [Winston Clarke](name), and he won't go to Mo because he talks too much.
---
service: greenacre_fence_install
description: Get a garden fence replaced
slots:
  fence_style:
    descriptions: Type of fence; panel style
    examples: closeboard; picket; lap panel; slatted; trellis top; post and rail; hit and miss; woven hazel
  length_metres:
    descriptions: Length of the run in metres; how long the fence is
    type: decimal
    examples: 12; 7.5; twenty
  height_feet:
    descriptions: Height in feet; how tall the fence is
    choices: 3; 4; 5; 6
  posts:
    descriptions: What the posts are made of; post material
    choices: timber; concrete; metal
  stain:
    descriptions: Colour the wood is treated; stain shade
    examples: dark oak; forest green; black; silver birch; red cedar; slate; natural; willow
  remove_old:
    descriptions: Whether the old fence is taken away; disposal
    choices: True; False
  add_gate:
    descriptions: Whether a gate is fitted; include a gate
    choices: True; False
  survey_day:
    descriptions: Day someone comes to look; site survey
    type: date
    examples: Tuesday; 3 June; tomorrow
  work_day:
    descriptions: Day the fence goes in; installation date
    type: date
    examples: 24 June; the 9th; next Thursday
conversations:
  - |
    U: Next door have six foot lap panels on concrete posts and it's like living beside a prison. I want [four](height_feet=4) foot [palisade](fence_style), about [15](length_metres) metres.
  - |
    U: You'd need to cart off what the storm left, and we want a way through to the lane at the bottom. {remove_old=True} {add_gate=True}
    A: I've included disposal of the old fence and one gate.
    U: My brother-in-law has asked for the old panels for his bonfire, so just stack them by the shed. {remove_old=False}
    A: We'll leave them for him. Are you still having the gate?
    U: After the break-in up the road, I'd rather it was solid from end to end. {add_gate=False}
  - |
    U: come and look [friday](survey_day) and build it on [the 28th](work_day), roughly [22](length_metres) metres of [featheredge](fence_style)
    A: That's a survey on [friday](survey_day) and [22](length_metres) metres fitted on [the 28th](work_day).
    U: disregard my measurement, i only paced it out and ive got short legs {length_metres=}
  - |
    U: Do wooden posts really rot in five years, or was the man who came on Monday just trying to sell me metal?
  - |
    U: I'm not bothered what the posts are or what colour it ends up, so long as it's [6](height_feet) feet and the dog can't clear it. {posts=dontcare} {stain=dontcare}
  - |
    U: We'd like [venetian slats](fence_style) stained [charcoal](stain), [9](length_metres) metres long, on [wooden](posts=timber) posts.
    A: That's [9](length_metres) metres of [venetian slats](fence_style) in [charcoal](stain).
    U: I was holding the tape upside down, would you believe. It's [6](length_metres).
  - |
    A: Our surveyor is in your village on [Monday](survey_day) and again on [Thursday](survey_day).
    U: I have the dentist and then the grandchildren on Monday, so the later one. Please don't suggest green for the stain. {survey_day=Thursday}
  - |
    U: Survey on [2 May](survey_day), please, with the job on [16 May](work_day) and the wood done in [walnut](stain).
    A: You're down for a survey on [2 May](survey_day) and fitting on [16 May](work_day).
    U: There's a blackbird nesting in the ivy. Take the fitting out of the diary but still come and look. {work_day=}
  - |
    U: I was going to say picket, but the balls would go straight through, so [solid boards](fence_style), fitted any day but the 12th.
---
service: harbourline_motor_claim
description: Report a car insurance claim
slots:
  policy_number:
    descriptions: Number of the motor policy; policy reference
    kind: code
    examples: HM-220914; 7781042; MP55 301
  police_ref:
    descriptions: Reference given by the police; crime or incident number
    kind: code
    examples: CR/4471/26; 0912-33; INC8850
  driver:
    descriptions: Who was driving the insured car; driver at the time
    kind: person
    examples: Helen Roy; Mr Banda; Josh
  witness:
    descriptions: Someone who saw it happen; witness name
    kind: person
    examples: Mrs Ferris; Adam Cho; Pauline
  incident_date:
    descriptions: Day it happened; date of the accident
    type: date
    examples: yesterday; 9 October; last Sunday
  repair_date:
    descriptions: Day the car goes to the garage; repair booking
    type: date
    examples: Monday; 20 October; the 3rd
  damage:
    descriptions: Parts of the car that are damaged; damaged areas
    list: true
    examples: rear bumper; wing mirror; bonnet; headlight; passenger door; windscreen; boot lid; front wheel
  courtesy_car:
    descriptions: Whether a replacement car is needed; loan car
    choices: True; False
  garage_town:
    descriptions: Town of the repairer; which garage
    kind: city
    examples: Slough; Derby; Perth
conversations:
  - |
    U: It's my car but I was at home in bed. [Niamh Doyle](driver) was driving, [last Friday](incident_date), and the [tailgate](damage) is stove in though the lights are fine.
  - |
    U: The policy is [HM-660218](policy_number), the police gave me [CR/1902/27](police_ref), and [Mr Okoye](witness) saw the whole thing.
    A: Thank you. May we contact [Mr Okoye](witness) for a statement?
    U: He's since told me he doesn't want to get involved, so keep his name out of it. {witness=}
    A: I've removed him. I can't match that police reference, unfortunately.
    U: I may have copied down the officer's badge. Strike it and I'll ring the station. {police_ref=}
  - |
    U: i cant get to work without wheels so ill need something while its in on [tuesday](repair_date) {courtesy_car=True}
    A: A loan car will be waiting for you on [tuesday](repair_date).
    U: boss says i can work from home that week so let someone else have it {courtesy_car=False}
  - |
    U: When my wife scraped a door in March you sent her to Luton and it took five weeks. Is it likely to be that slow again?
  - |
    U: It happened on [the 4th](incident_date), and I'd like it repaired on [the 15th](repair_date). It's the [grille](damage) and the [number plate](damage).
    A: So the accident was on [the 4th](incident_date), and the car goes in on [the 15th](repair_date).
    U: Looking at the dashcam, it was gone midnight, so strictly it was [the 5th](incident_date).
  - |
    A: We have approved repairers in [Stockport](garage_town) and [Bolton](garage_town).
    U: Not Stockport, they lost my locking wheel nut once. The other place can have it on whatever day they like. {garage_town=Bolton} {repair_date=dontcare}
  - |
    U: The other driver was a Mr Gaskell and his policy number is ZX-40417. Mine is [HM-118830](policy_number), and I'm [Tessa Bright](driver), I was at the wheel.
  - |
    U: There's damage to the [sill](damage), the [back door](damage) and the [roof](damage), and any of your garages will do. {garage_town=dontcare}
    A: I've listed the [sill](damage), [back door](damage) and [roof](damage).
    U: To be honest, that dent in the [roof](-damage) was there when I bought it.
  - |
    U: Book it into [Swindon](garage_town) on [Thursday](repair_date), under policy [9034471](policy_number).
    A: It's booked into [Swindon](garage_town) for [Thursday](repair_date).
    U: I've just been told I'm in Dublin then. Pull that date and I'll ring back with another. {repair_date=}
---
service: birchwood_after_school_club
description: Sign a child up for a primary school's after-school club
slots:
  child:
    descriptions: Child attending; pupil's name
    kind: first_name
    examples: Poppy; Idris; Theo
  child_age:
    descriptions: Age of the child; how old they are
    kind: age
    examples: 6; nine; 10
  activity:
    descriptions: Club activity chosen; which club
    examples: chess; football; coding; drama; recorder; gardening; Lego; street dance
  sessions_per_week:
    descriptions: How many afternoons a week; weekly sessions
    choices: 1; 2; 3; 4; 5
  first_day:
    descriptions: Day the child starts; first session
    type: date
    examples: Monday; 11 September; the 6th
  home_time:
    descriptions: Time the child is picked up; collection time
    type: time
    examples: 5pm; half four; 17:45
  main_collector:
    descriptions: Adult who usually collects; main pick-up person
    kind: person
    examples: Gemma Hart; Mr Ali; Rosa
  backup_collector:
    descriptions: Adult who collects if the usual one cannot; reserve pick-up person
    kind: person
    examples: Ken Hart; Mrs Diaz; Uncle Femi
  hot_tea:
    descriptions: Whether the child has a cooked meal; stays for tea
    choices: True; False
conversations:
  - |
    U: Her big brother Max did judo when he was ten and hated it. [Ivy](child) is [seven](child_age) and she'd like [pottery](activity), [twice](sessions_per_week=2) a week.
  - |
    U: I'm [Carla Nunes](main_collector) and I'll normally fetch him at [5:15](home_time), with [Derek Shaw](backup_collector) if I'm held up.
    A: I have you collecting at [5:15](home_time), and [Derek Shaw](backup_collector) in reserve.
    U: Derek has given up driving, so he had better come off the form. {backup_collector=}
  - |
    U: we dont get in till late so please feed [alfie](child) before i come at [6](home_time) {hot_tea=True}
    A: [alfie](child) will have a cooked tea before you collect at [6](home_time).
    U: his nan is offended now and says shes doing his dinner every night {hot_tea=False}
  - |
    U: [Mabel](child) will join in with anything, so put her wherever there's room, from [next Monday](first_day). {activity=dontcare}
    A: Lovely. How many afternoons a week would she come?
    U: Five would wipe her out. Let's try [three](sessions_per_week=3) and see how she goes.
  - |
    U: Could a four-year-old do the drama club, or do they have to be in Year 1? It's for a friend who's moving here in April.
  - |
    U: Please sign [Samir](child) up for [netball](activity), starting [the 9th](first_day). He's [8](child_age).
    A: [Samir](child) is down for [netball](activity) from [the 9th](first_day).
    U: I'm being corrected from the back seat. It's [basketball](activity).
  - |
    U: Under no circumstances is Craig Mullen to collect her. It will always be me, [Joanne Firth](main_collector), or failing that [Sue Firth](backup_collector).
  - |
    U: [Erin](child) wants [choir](activity), [one](sessions_per_week=1) day a week from [4 November](first_day), going home at [half five](home_time).
    A: That's [choir](activity) from [4 November](first_day), with collection at [half five](home_time).
    U: She's come out in chickenpox, so we'd best have no start date for now. {first_day=}
    A: Poor thing. I'll keep everything else as it is.
    U: And could you empty the pick-up time too? My hours are changing. {home_time=}
  - |
    A: There are places left in [origami](activity), [tag rugby](activity) and [French](activity).
    U: Nothing muddy, and he gets enough French from his dad, so that leaves the first. His name's [Remy](child). {activity=origami}
---
service: neon_owl_party_dj
description: Book a DJ for a party
slots:
  party_date:
    descriptions: Date of the party; event day
    type: date
    examples: 14 February; Saturday; New Year's Eve
  venue:
    descriptions: Where the party is; venue name
    examples: the Railway Club; Oakley Village Hall; Hotel Bristol; the cricket pavilion; The Crown; Tithe Barn; St Mark's Hall; the Boathouse
  music_starts:
    descriptions: Time the DJ begins; start of the set
    type: time
    examples: 7:30; eight; 9pm
  music_ends:
    descriptions: Time the DJ stops; end of the set
    type: time
    examples: midnight; 1am; half eleven
  genre:
    descriptions: Kind of music to play; music style
    examples: Motown; nineties dance; indie; bhangra; disco; reggae; northern soul; chart pop
  opening_song:
    descriptions: First song of the night; opening track
    examples: Dancing Queen; September; At Last; Get Lucky; Superstition; Hey Ya; Valerie; Let's Dance
  closing_song:
    descriptions: Last song of the night; final track
    examples: New York, New York; Angels; Wonderwall; Last Dance; Hey Jude; Purple Rain; Sweet Caroline; Heroes
  smoke_machine:
    descriptions: Whether a smoke machine is used; fog effect
    choices: True; False
  takes_requests:
    descriptions: Whether guests may ask for songs; requests allowed
    choices: True; False
conversations:
  - |
    U: Play [eighties pop](genre) from [8](music_starts) till [12](music_ends), and if I hear Come On Eileen I'm not paying.
  - |
    U: We'd like to open with [Lovely Day](opening_song) and finish on [Mr Brightside](closing_song), at [the Corn Exchange](venue).
    A: That's [Lovely Day](opening_song) to begin and [Mr Brightside](closing_song) to close.
    U: We've had a row about the ending, so chuck that one out until peace is restored. {closing_song=}
  - |
    U: i want the floor covered in fog, and let people come up and ask for stuff. its on [the 30th](party_date) {smoke_machine=True} {takes_requests=True}
    A: Fog and requests are both noted for [the 30th](party_date).
    U: hall says it sets the alarms off and the fire brigade charge 300 quid, so thats that {smoke_machine=False}
    A: Understood, we'll leave the machine behind.
    U: also uncle barry is coming now so on reflection stick to the playlist whatever anyone begs for {takes_requests=False}
  - |
    U: You did my niece's eighteenth at the Legion on 6 May, all drum and bass until 2am. Do you ever do anything quieter?
  - |
    U: It's at [Holly Lodge](venue) on [19 August](party_date), with music from [seven](music_starts) to [eleven](music_ends).
    A: We'll play at [Holly Lodge](venue) from [seven](music_starts) until [eleven](music_ends).
    U: They've extended the licence, so you can go on to [half past twelve](music_ends).
  - |
    U: Start with whatever you like and end with whatever you like, as long as what's in between is [funk and soul](genre). {opening_song=dontcare} {closing_song=dontcare}
  - |
    U: We've got [the Sailing Club](venue) for [Saturday week](party_date) and we'd love some [ska](genre).
    A: I have [the Sailing Club](venue) in the diary for [Saturday week](party_date).
    U: They've double-booked us, so scrub the location. The date's not moving, even if it's in a car park. {venue=}
  - |
    A: Most people have me start at [7pm](music_starts) and finish at [midnight](music_ends).
    U: The finish is right, but we'll still be eating at seven. Come in at [quarter to nine](music_starts). {music_ends=midnight}
  - |
    U: Her first wedding opened with Perfect, so obviously not that. We've chosen [You're My Best Friend](opening_song).
---
service: eastmoor_allotment_list
description: Join the council's waiting list for an allotment
slots:
  applicant:
    descriptions: Person applying for a plot; applicant's name
    kind: person
    examples: Bill Hardy; Mrs Kaur; Zofia Nowak
  co_worker:
    descriptions: Person who will share the plot; named helper
    kind: person
    examples: Jean; Ade Cole; Mr Finch
  first_choice:
    descriptions: Site most wanted; preferred allotment site
    examples: Gas Lane; Hilltop; Brook Meadow; Railway Fields; Cemetery Road; The Butts; Long Acre; Pound Farm
  second_choice:
    descriptions: Site wanted if the first is full; fallback site
    examples: Marsh End; Windmill Hill; Church Piece; Canal Side; North Common; Kiln Field; Spring Bank; The Leas
  plot_size:
    descriptions: Size of plot; how much ground
    choices: quarter; half; full
  raised_beds:
    descriptions: Whether an accessible plot with raised beds is needed; raised beds
    choices: True; False
  keep_hens:
    descriptions: Whether the applicant wants to keep chickens; poultry permission
    choices: True; False
  home_postcode:
    descriptions: Postcode where the applicant lives; home postcode
    kind: postcode
    examples: WF1 3QB; NE4 9PL; ox4 2er
  contact_email:
    descriptions: Email for offers of a plot; contact address
    kind: email
    examples: bill@example.com; z.nowak@example.org; veg4@example.net
conversations:
  - |
    U: I'd like [Orchard Lane](first_choice), or [Tanyard](second_choice) failing that, but never Riverside, which floods every February. A [half](plot_size) plot would do.
    A: I have [Orchard Lane](first_choice) first and [Tanyard](second_choice) second.
    U: I've just walked to the reserve one and it's miles. Do away with my second choice. {second_choice=}
  - |
    U: My late father had a full plot at Gas Lane for forty years, with a dozen hens. Is his old shed still standing, do you know?
  - |
    U: I'm [Rhoda Quill](applicant) at [WF2 7DN](home_postcode), and I'm hoping to have a few layers for the eggs. {keep_hens=True}
    A: That's allowed, but they must be checked twice every day.
    U: I'm away far too much for that. I'll stick to vegetables. {keep_hens=False}
  - |
    U: any site and any size honestly, ive been waiting since 2021, email me on [tam.r@example.com](contact_email) {first_choice=dontcare} {plot_size=dontcare}
  - |
    U: The application's in my name, [Oskar Lund](applicant), and [Phil Garvey](co_worker) will share it. He can't bend, so we need the waist-high beds. {raised_beds=True}
    A: I've added [Phil Garvey](co_worker) and asked for raised beds.
    U: Phil's thought better of it, so it's only me, and I'm perfectly happy digging at ground level. {co_worker=} {raised_beds=False}
  - |
    U: Put [Beacon Hill](first_choice) top and [Mill Race](second_choice) underneath, for a [quarter](plot_size) plot.
    A: The wait is six years at [Beacon Hill](first_choice) and one at [Mill Race](second_choice).
    U: In that case turn them the other way round. {first_choice=Mill Race} {second_choice=Beacon Hill}
  - |
    U: This is [Nasreen Akhtar](applicant), of [BD8 7HT](home_postcode), and my email is [nasreen@example.org](contact_email).
    A: Thank you, I have you at [BD8 7HT](home_postcode).
    U: That's where we used to live, it's force of habit. [BD9 4JL](home_postcode).
    A: I've updated it. Shall we write to you at that email?
    U: It's a work one and I retire in June, so best to unlist it. {contact_email=}
  - |
    U: A full plot would kill me at my age, so the [smallest](plot_size=quarter) you do, at [Priory Fields](first_choice).
  - |
    U: If I put Hilltop first, would that count against me at the other sites?
    A: Not at all, each site keeps its own list.
    U: Good to know. I'll talk it over with Marjorie on Sunday before I choose.
---
services: sable_street_barbers; neon_owl_party_dj
conversations:
  - |
    U: I need a DJ at [the Drill Hall](neon_owl_party_dj.venue) on [Saturday](neon_owl_party_dj.party_date) from [eight](neon_owl_party_dj.music_starts), playing anything but country.
    A: You're booked at [the Drill Hall](neon_owl_party_dj.venue) on [Saturday](neon_owl_party_dj.party_date).
    U: And get me a [taper](sable_street_barbers.cut) that same day at [two](sable_street_barbers.time), with whoever's in. {sable_street_barbers.day=Saturday} {sable_street_barbers.barber=dontcare}
    A: The barber will see you at [two](sable_street_barbers.time) on [Saturday](sable_street_barbers.day).
    U: Axe the haircut time, I might be putting up bunting then. {sable_street_barbers.time=}
---
services: marlow_jewellers_engraving; harbourline_motor_claim
conversations:
  - |
    U: The car's going in on [Monday](harbourline_motor_claim.repair_date) for its [bumper](harbourline_motor_claim.damage), so I can't bring you the [locket](marlow_jewellers_engraving.item) then. Say [Wednesday](marlow_jewellers_engraving.bring_in).
    A: That's the garage on [Monday](harbourline_motor_claim.repair_date) and the jeweller on [Wednesday](marlow_jewellers_engraving.bring_in).
    U: Sorry, [Thursday](marlow_jewellers_engraving.bring_in), I forgot you close for the half day.
  - |
    U: [Ida Marsh](harbourline_motor_claim.witness) saw the crash and stayed with me, so I'd like a [keyring](marlow_jewellers_engraving.item) engraved [Thank you](marlow_jewellers_engraving.front_text) for her, in any lettering. {marlow_jewellers_engraving.lettering=dontcare}
