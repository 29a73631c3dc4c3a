service: fernhollow_campsite_pitches
description: Reserve a pitch at a campsite
slots:
  unit:
    descriptions: What the campers sleep in; outfit
    choices: tent; caravan; campervan
  field:
    descriptions: Part of the site; camping area
    examples: Brook Meadow; Top Field; the Orchard; Pine Row; Lakeside; Badger Wood; the Paddock; Sunset Terrace
  surface:
    descriptions: What the pitch is made of; ground type
    choices: grass; hardstanding
  hookup:
    descriptions: Whether mains electricity is supplied; electric hook-up
    choices: True; False
  arrival:
    descriptions: First night; arrival date
    type: date
    examples: Friday; 28 July; the 4th
  departure:
    descriptions: Day of leaving; departure date
    type: date
    examples: Sunday; 2 August; the 9th
  adults:
    descriptions: Number of grown-ups; adults
    type: integer
    examples: 1; two; 4
  children:
    descriptions: Number of under-18s; kids
    type: integer
    examples: 1; three; 2
  camper_name:
    descriptions: Name on the booking; lead camper
    kind: person
    examples: Jo Hartley; Mr Mistry; Sven
conversations:
  - |
    U: We're [two](adults) adults and [two](children) kids [under canvas](unit=tent), hoping to come on [the 25th](arrival).
    A: There's space in [Swing Field](field), by the playground, or [Far Copse](field), which is very secluded.
    U: Near the playground, then we can watch them from our chairs. {field=Swing Field}
    A: Would you like an electric hook-up for five pounds a night?
    U: The whole point is to get them off their screens, so we'll go without. {hookup=False}
    A: And are you leaving on [Sunday](departure) or staying for the bank holiday until [Monday](departure)?
    U: Let's make the most of it and stay the extra night. {departure=Monday}
  - |
    A: Do you want [grass](surface) or [hardstanding](surface) for the [caravan](unit)?
    U: Gravel for it, please, we had to be towed off by a tractor last Easter. {surface=hardstanding} {unit=caravan}
  - |
    U: [rhi jenkins](camper_name), [1](adults) adult in a [vw camper](unit=campervan), [tonight](arrival) to [weds](departure), [need to plug in](hookup=True) for the fridge
  - |
    A: We're nearly full in August, with gaps starting on [the 3rd](arrival), [the 12th](arrival) and [the 27th](arrival).
    U: The last is too near term, and the first too soon, which leaves one. {arrival=the 12th}
    A: That gap is in [Heron Bank](field), on [grass](surface). Is that all right?
    U: That'll do us nicely, yes. {field=Heron Bank} {surface=grass}
  - |
    A: I have [three](adults) adults and [one](children) child under [Baxter](camper_name), from [6 June](arrival).
    U: It's [one](adults) adult and [three](children) children, heaven help me. Name and date are OK. {camper_name=Baxter} {arrival=6 June}
  - |
    U: We'd be towing a [tourer](unit=caravan), and it's our first time with you.
    A: Welcome. [Low Meadow](field) floods in spring, and the chip van visits on [Fridays](arrival).
    U: Thanks for the tip. Is the lane wide enough to pass on?
  - |
    A: I could fit you into [Oak Corner](field) from [Thursday](arrival) to [Saturday](departure).
    U: Good spot and good start, but we'd want to stop until [Tuesday](departure). {field=Oak Corner} {arrival=Thursday}
  - |
    U: The kids are going to their dad's now so take them off, and stick us in any field. {children=} {field=dontcare}
  - |
    A: Pitches in [Cliff Edge](field) are £34 and those in [Barn Close](field) are £22.
    U: is the dear one the one with the sea view
    A: Yes, it looks straight out over the bay.
    U: then its worth it, we'll have that {field=Cliff Edge}
---
service: metro_season_pass_office
description: Buy a public transport season pass
slots:
  holder:
    descriptions: Person who will carry the pass; pass holder
    kind: person
    examples: Imogen Clark; Dawit; Mr Szabo
  home_stop:
    descriptions: Stop where the commute begins; home station
    examples: Elm Park; Northwood; Harbour East; St Mary's; Kingsbury; Foundry; Ashgrove; Westbrook
  work_stop:
    descriptions: Stop where the commute ends; destination station
    examples: Central; University; Exchange Square; Tech Park; City Hall; Docklands; Museum; Royal Infirmary
  validity:
    descriptions: How long the pass runs; pass period
    choices: week; month; year
  modes:
    descriptions: Transport covered; network
    choices: bus only; tram only; all modes
  hours:
    descriptions: When it can be used; time restriction
    choices: anytime; off-peak
  starts:
    descriptions: First day of validity; start date
    type: date
    examples: Monday; 1 September; tomorrow
  auto_renew:
    descriptions: Whether it renews by itself; automatic renewal
    choices: True; False
  card_number:
    descriptions: Smartcard to load it on; card id
    kind: code
    examples: 6335 9901; MC-20418; 778104
conversations:
  - |
    U: I'm starting a job on [Monday](starts) and need a pass from then, [Highfield](home_stop) to [Cathedral](work_stop).
    A: Passes run for a [week](validity), a [month](validity) or a [year](validity).
    U: I'm on probation, so let's not tempt fate with the longest. The one below it. {validity=month}
    A: Would you like [anytime](hours) travel or the cheaper [off-peak](hours)?
    U: I'll be travelling in the thick of rush hour, so the unrestricted one. {hours=anytime}
    A: Shall I set it to renew automatically?
    U: I'd rather keep an eye on it myself. {auto_renew=False}
  - |
    A: You can have [bus only](modes), [tram only](modes) or [all modes](modes).
    U: Give me the lot, I never know which will turn up first. {modes=all modes}
  - |
    U: an [annual](validity=year) for my son [tomasz](holder), [just the buses](modes=bus only), on card [6335 2208](card_number) from [4 sept](starts), he's 14
  - |
    U: I live between two stops and I go in to [Law Courts](work_stop) every day.
    A: [Birchwood](home_stop) is in zone 3 and [Canal Bridge](home_stop) is in zone 2, which costs less.
    U: I'll walk a bit further and use the cheaper zone. {home_stop=Canal Bridge}
  - |
    A: That's a [week](validity) pass for [Ms Oyelowo](holder), [off-peak](hours), starting [tomorrow](starts).
    U: Mm-hm, that's it, you've got it all. {validity=week} {holder=Ms Oyelowo} {hours=off-peak} {starts=tomorrow}
    A: Should it go on card [440912](card_number) or the replacement, [440988](card_number)?
    U: The replacement, the other went through the wash. {card_number=440988}
  - |
    U: I only ever use [the tram](modes=tram only), so that's the pass I'd like.
    A: Fine. Note that [Market Street](work_stop) is closed for works until [18 May](starts).
    U: I don't go that way, luckily. Do I need a photo?
  - |
    A: Shall I renew your [month](validity) pass from [Greenacre](home_stop) to [Stadium](work_stop)?
    U: Same length and same start, but I work at [Science Park](work_stop) these days. {validity=month} {home_stop=Greenacre}
  - |
    U: I'm retired and [never go out before half nine](hours=off-peak), and please [just keep it rolling over](auto_renew=True).
  - |
    A: It can begin [today](starts), or on [the 1st](starts) so it lines up with the month.
    U: I've a few days left on the old one, so the second way. {starts=the 1st}
---
service: hearthgas_cylinder_delivery
description: Order bottled gas for home delivery
slots:
  gas:
    descriptions: Type of gas; fuel
    choices: propane; butane
  cylinder_kg:
    descriptions: Weight of each cylinder in kilograms; bottle size
    type: integer
    examples: 13; 19; 47
  full_wanted:
    descriptions: How many full cylinders to bring; quantity
    type: integer
    examples: 1; two; 4
  empties:
    descriptions: How many empty cylinders to take back; returns
    type: integer
    examples: 1; two; 3
  address:
    descriptions: Where to deliver; delivery address
    kind: address
    examples: Moor End Farm; 3 Quarry Cottages; 18 Shore Road
  delivery_day:
    descriptions: Day of delivery; date
    type: date
    examples: Tuesday; 9 Jan; tomorrow
  put_where:
    descriptions: Spot where the driver leaves them; drop point
    examples: in the cage; by the back door; behind the shed; at the gate; in the barn; beside the oil tank; under the porch; next to the van
  connect:
    descriptions: Whether the driver connects the new cylinder; hook it up
    choices: True; False
  account_no:
    descriptions: Customer account number; account
    kind: code
    examples: G20417; 88-1043; 550921
conversations:
  - |
    U: We're about to run out at [Larch Bothy](address), account [G77310](account_no), and need [two](full_wanted) bottles.
    A: Is that [propane](gas), in the red bottles, or [butane](gas), in the blue?
    U: Ours are red, so whichever you said that was. {gas=propane}
    A: They come in [19](cylinder_kg) and [47](cylinder_kg) kilos. Which do you have?
    U: The great tall heavy ones that I can't shift. {cylinder_kg=47}
    A: Would you like the driver to connect one for you?
    U: If he would, that'd be a kindness. {connect=True}
  - |
    A: The lorry is on your side of the valley on [Tuesday](delivery_day) and [Friday](delivery_day).
    U: We'll last till the end of the week, and there's [three](empties) to go back. {delivery_day=Friday}
  - |
    U: [1](full_wanted) x [15](cylinder_kg) kg [butane](gas) to [8 dune road](address) [tomorrow](delivery_day), leave it [behind the bins](put_where), last lot was on 2 nov
  - |
    A: Should he leave them [at the road end](put_where) or [in the lean-to](put_where)?
    U: Under cover, please, so the second, or they'll walk. {put_where=in the lean-to}
    A: Certainly. Do you need him to hook them up as well?
    U: I've been doing it for forty years, he can get on his way. {connect=False}
  - |
    A: So we bring [four](full_wanted) and take away [four](empties), on [the 14th](delivery_day).
    U: Bring that many on that day, yes, but only [two](empties) are empty. {full_wanted=four} {delivery_day=the 14th}
  - |
    U: I'd like [one](full_wanted) bottle for the barbecue when you're next passing.
    A: Sure. The [6](cylinder_kg) kilo size is out of stock everywhere, and there's no round on [Monday](delivery_day).
    U: I'll go and see what size mine is and call you back.
  - |
    A: Your usual order is [two](full_wanted) of the [13](cylinder_kg) kilo, to [Kiln House](address). Same again?
    U: Same size, same place, but with the cold snap make it [three](full_wanted). {cylinder_kg=13} {address=Kiln House}
  - |
    U: Come any day you like, and forget about the empties because my neighbour's taken them in. {delivery_day=dontcare} {empties=}
  - |
    A: You have two accounts, [H1182](account_no) for the house and [H1190](account_no) for the holiday let.
    U: This is for the one we rent out, the guests arrive on Saturday. {account_no=H1190}
---
service: quickstep_ballroom_classes
description: Join a social dance class
slots:
  dance:
    descriptions: Dance to be learned; style
    examples: salsa; waltz; Argentine tango; lindy hop; cha-cha; foxtrot; bachata; jive
  role:
    descriptions: Part danced; lead or follow
    choices: lead; follow
  dancer:
    descriptions: Person signing up; student
    kind: person
    examples: Clive Ross; Nia; Mrs Dutta
  partner:
    descriptions: Person they will dance with; partner's name
    kind: person
    examples: Bev; Andre Silva; Kim
  venue:
    descriptions: Hall where the class meets; location
    examples: St Luke's Hall; the Palais; Studio 2; the Legion; Corn Exchange; the Polish Club; Eastside Gym; Guildhall
  evening:
    descriptions: Day of the class; class night
    type: date
    examples: Monday; Thursdays; 6 Oct
  begins:
    descriptions: Time the class starts; start time
    type: time
    examples: 7 pm; quarter past eight; 18:30
  pass:
    descriptions: How classes are paid for; pricing
    choices: drop-in; block; unlimited
  social:
    descriptions: Whether they stay for the practice party; attend social
    choices: True; False
conversations:
  - |
    U: I'm [Martin Ellis](dancer), and [Josie](partner) and I need a first dance for our wedding in August.
    A: Most couples choose the slow, romantic [rumba](dance) or the lively [quickstep](dance).
    U: With my two left feet, the slower the better. {dance=rumba}
    A: That's on [Tuesday](evening) at [the Assembly Rooms](venue), or [Thursday](evening) at [Trinity Hall](venue).
    U: The second night and place, as she's on lates early in the week. {evening=Thursday} {venue=Trinity Hall}
    A: Would you like [drop-in](pass), a [block](pass) of six, or [unlimited](pass)?
    U: Half a dozen should be enough to stop me falling over. {pass=block}
    A: There's a practice party after each class, if you'd like to stay.
    U: We've a babysitter to get back for, sadly. {social=False}
  - |
    A: Would you like to learn to [lead](role) or to [follow](role)?
    U: I make decisions all day at work, so let somebody else steer. {role=follow}
  - |
    U: [keisha](dancer) here, [kizomba](dance) on [weds](evening) at [8](begins), ill [pay as i go](pass=drop-in) and [stay for the party](social=True)
  - |
    A: The [west coast swing](dance) classes begin at [6:45](begins) for newcomers and [8:00](begins) for improvers.
    U: That's the dance I want, and I did a year of it in Leeds, so not the newbies. {dance=west coast swing} {begins=8:00}
  - |
    A: I have [Pat](dancer) as a [follow](role), dancing with [Lesley](partner), at [the Drill Hall](venue).
    U: I'm the one who [leads](role=lead), actually, but the names and hall are right. {dancer=Pat} {partner=Lesley} {venue=the Drill Hall}
    A: Sorry about that. Do you want the [unlimited](pass) pass again?
    U: Yes, might as well, we're there most nights. {pass=unlimited}
  - |
    U: I'd like to sign up for [paso doble](dance), though I've nobody to dance with.
    A: That's no problem, we rotate. [Ramon](partner) helps out, and our summer ball is at [the Winter Gardens](venue).
    U: That's a relief. What sort of shoes should I wear?
  - |
    A: How about [samba](dance) on [Friday](evening) at [7:30](begins)?
    U: That slot is ideal, but my knees would prefer [slow waltz](dance). {evening=Friday} {begins=7:30}
  - |
    U: Derek's done his ankle, so take him off as my partner, and I'll dance either part. {partner=} {role=dontcare}
  - |
    A: We meet at [Moss Lane School](venue), on the 42 bus route, and at [Heath Pavilion](venue), which needs a car.
    U: i dont drive so thats an easy one {venue=Moss Lane School}
---
service: tick_tock_watch_workshop
description: Send a watch in for repair
slots:
  watch:
    descriptions: Make or model of the watch; timepiece
    examples: Omega Seamaster; Seiko 5; Tissot; Casio G-Shock; Longines; Rolex Datejust; Timex; Citizen Eco-Drive
  repair:
    descriptions: Work to be done; service
    examples: full overhaul; new battery; crystal replacement; crown repair; regulation; resealing; dial cleaning; link removal
  strap:
    descriptions: Material of a new strap; band type
    choices: leather; steel; fabric
  polish:
    descriptions: Whether scratches are polished out of the case; case refinishing
    choices: True; False
  watchmaker:
    descriptions: Craftsperson doing the work; technician
    kind: person
    examples: Mr Feld; Anya; Tobias Kranz
  owner:
    descriptions: Whose watch it is; customer
    kind: person
    examples: Giles Hart; Mrs Amin; Lou
  needed_by:
    descriptions: Day it must be finished; deadline
    type: date
    examples: 12 June; Friday; the 30th
  return_by:
    descriptions: How it comes back; return method
    choices: collect; post
  spend_limit:
    descriptions: Most that may be spent without asking; approval limit
    type: amount
    examples: £100; 250 pounds; £60
conversations:
  - |
    U: My late father's [Tudor Prince](watch) loses ten minutes a day. My name is [Helen Garvey](owner).
    A: We could do a [quick adjustment](repair) for £40 or a [complete strip-down](repair) for £280.
    U: It's never been serviced, so do the thorough job. {repair=complete strip-down}
    A: Would you like the scratches polished out of the case?
    U: Oh, leave those, they're all his. {polish=False}
    A: Of course. Will you [collect](return_by) it, or shall we [post](return_by) it?
    U: I wouldn't trust it to the mail, so I'll come in. {return_by=collect}
  - |
    A: New straps come in [leather](strap), [steel](strap) or [fabric](strap).
    U: The metal bracelet, as I'm forever getting it wet. {strap=steel}
  - |
    U: [swatch](watch) needs a [battery](repair) and a [canvas](strap=fabric) strap by [thursday](needed_by), dont go over [£35](spend_limit), it only cost 50
  - |
    A: [Mr Abelson](watchmaker) has a six week queue, while his apprentice [Tilly](watchmaker) could start tomorrow.
    U: It's a valuable piece, so I'll wait for the master. {watchmaker=Mr Abelson}
    A: Should he ring you if it goes over [£200](spend_limit), or over [£500](spend_limit)?
    U: The lower figure, I like to know what's going on. {spend_limit=£200}
  - |
    A: Your ticket says [Hamilton Khaki](watch), [new glass](repair), by [the 18th](needed_by), back by [post](return_by).
    U: All as it should be, except I now need it by [the 11th](needed_by). {watch=Hamilton Khaki} {repair=new glass} {return_by=post}
  - |
    U: There's condensation inside my [Oris](watch) after a swim on Sunday.
    A: Bring it soon. Rust damage can run to [£400](spend_limit), and [Greta](watchmaker) sees a lot of it in summer.
    U: Oh dear. Should I put it in a bag of rice?
  - |
    A: I'd suggest a [pressure test](repair), a [leather](strap) strap and a light polish.
    U: Yes to the test and the polish, but the strap I've got is fine. {repair=pressure test} {polish=True}
  - |
    U: There's no deadline any longer as the party's off, and whoever is free can work on it. {needed_by=} {watchmaker=dontcare}
  - |
    A: You've left two with us, the [Cartier Tank](watch) and the [Garmin](watch). Which is this about?
    U: The dressy one, not the running one, and please [buff it up](polish=True). {watch=Cartier Tank}
---
service: terrace_afternoon_tea_bookings
description: Reserve afternoon tea at a hotel
slots:
  tea_menu:
    descriptions: Which afternoon tea; package
    examples: Classic; Champagne Tea; Mad Hatter; Savoury Tea; Cream Tea; Festive Tea; Garden Tea; Royal
  blend:
    descriptions: Tea in the pot; leaf tea
    examples: Earl Grey; Assam; jasmine; Darjeeling; rooibos; lapsang souchong; peppermint; oolong
  scones:
    descriptions: Kind of scone; scone choice
    choices: plain; fruit; cheese
  date:
    descriptions: Day of the visit; booking date
    type: date
    examples: Sunday; 10 March; the 27th
  sitting:
    descriptions: Time of the sitting; start time
    type: time
    examples: 1 pm; half three; 4:45
  covers:
    descriptions: Number of people; party size
    type: integer
    examples: 2; five; 8
  table:
    descriptions: Where the table is; table position
    choices: window; fireside; garden
  cake_name:
    descriptions: Name piped on a celebration cake; who the cake is for
    kind: first_name
    examples: Nana; Beatrice; Raj
  booked_by:
    descriptions: Person reserving; booking name
    kind: person
    examples: Clare Dunn; Mr Ito; Shona
  fizz:
    descriptions: Whether a glass of sparkling wine is added; add prosecco
    choices: True; False
conversations:
  - |
    U: I'm [Olivia Brandt](booked_by) and I'd like tea for [three](covers) on [Mothering Sunday](date).
    A: We have sittings at [12:30](sitting), [2:45](sitting) and [5:00](sitting).
    U: One's lunch and one's supper, so the one in the middle. {sitting=2:45}
    A: Would you like a [window](table) table or one by the [fireside](table)?
    U: Mum's always cold, so put us where it's warm. {table=fireside}
    A: Shall I add a glass of sparkling for everyone?
    U: Tea's quite exciting enough for us, thank you. {fizz=False}
  - |
    A: Would you like [plain](scones), [fruit](scones) or [cheese](scones) scones?
    U: The ones with sultanas in, and a pot of [Ceylon](blend). {scones=fruit}
  - |
    U: [6](covers) for the [alice tea](tea_menu) on [19 july](date), [outside on the lawn](table=garden), cake should say [Effie](cake_name), shes turning 10
  - |
    A: The [Duchess](tea_menu) is £48 with lobster rolls, and the [Parlour](tea_menu) is £29.
    U: We're not lobster people, so the simpler one will do. {tea_menu=Parlour}
    A: And to drink, [English Breakfast](blend) or caffeine-free [chamomile](blend)?
    U: I'm expecting, so I'd better have the one without caffeine. {blend=chamomile}
  - |
    A: That's [four](covers) on [the 8th](date) at [3:00](sitting), with [Joan](cake_name) on the cake.
    U: It's [Joanne](cake_name), two more letters, and the remainder is quite right. {covers=four} {date=the 8th} {sitting=3:00}
  - |
    U: Could I reserve for [two](covers), with [bubbles for both](fizz=True)?
    A: With pleasure. Our pianist plays on [Saturdays](date), and the [Christmas Tea](tea_menu) starts in November.
    U: How nice. I'll check the date with my friend and come back to you.
  - |
    A: I can offer [Friday](date) at [4:15](sitting), in the [garden](table).
    U: The day and time are lovely, but with my hay fever I'd like [to look out from behind glass](table=window). {date=Friday} {sitting=4:15}
  - |
    U: No writing on the cake after all, she'd be mortified, and we'll have the [savoury](scones=cheese) scones. {cake_name=}
  - |
    A: We have [2 June](date) or [9 June](date) for a party that size.
    U: Let's have the 2nd, I mean the second one, the ninth. {date=9 June}
---
service: bay_city_scooter_rental
description: Rent a moped by the day
slots:
  model:
    descriptions: Scooter rented; model
    examples: Vespa Primavera; Honda PCX; Niu; Piaggio Liberty; Yamaha NMAX; Kymco Agility; Silence S01; Sym Fiddle
  engine:
    descriptions: Engine size in cc; power
    choices: 50; 125; 300
  days:
    descriptions: Number of days rented; rental days
    type: integer
    examples: 1; three; 7
  start:
    descriptions: First day of the rental; pickup date
    type: date
    examples: today; 5 August; Monday
  helmets:
    descriptions: Number of helmets; helmets needed
    choices: 0; 1; 2
  colour:
    descriptions: Paint colour; scooter colour
    examples: red; mint green; cream; matt black; yellow; sky blue; silver; orange
  insurance:
    descriptions: Level of cover; insurance
    choices: basic; full
  top_box:
    descriptions: Whether a luggage box is fitted; storage box
    choices: True; False
  licence_country:
    descriptions: Country that issued the licence; licence origin
    kind: country
    examples: Ireland; Germany; Canada
conversations:
  - |
    U: I'd like something for [four](days) days from [tomorrow](start), on a licence from [Portugal](licence_country).
    A: We have [50](engine) cc for around town or [125](engine) cc for the hills.
    U: We want to ride up to the monastery, so the more powerful one. {engine=125}
    A: Do you want [basic](insurance) cover or [full](insurance)?
    U: I've seen how people drive here, so cover me for everything. {insurance=full}
    A: And a top box for three euros a day?
    U: We'll manage with a rucksack, and we need [a helmet each for the two of us](helmets=2). {top_box=False}
  - |
    A: That one comes in [white](colour), [coral](colour) or [navy](colour).
    U: ooh the pinky one, itll look great in photos {colour=coral}
  - |
    U: Just a [Lambretta](model) for [one](days) day on [Saturday](start), with [the minimum cover](insurance=basic), and [I have my own helmet](helmets=0) from home in Leeds.
  - |
    A: There's the petrol [Peugeot Tweet](model) or the electric [Super Soco](model).
    U: I've nowhere to charge at the apartment, so the first. {model=Peugeot Tweet}
    A: It's 30 a day for [two](days) days, or 22 a day if you take [five](days).
    U: Go for the better daily rate, we're here all week. {days=five}
  - |
    A: So it's a [grey](colour) [Aprilia SR](model), [three](days) days from [the 9th](start).
    U: Yes, perfect, and my licence is from [Norway](licence_country) if you need that. {colour=grey} {model=Aprilia SR} {days=three} {start=the 9th}
  - |
    U: I'd like the [smallest engine](engine=50), since I've never ridden before.
    A: Good idea. The owner rides a [Honda Forza](model), but he's had twenty years' practice. It's windy on [Thursday](start), by the way.
    U: Good for him. Could someone show me the controls first?
  - |
    A: I have a [Vespa GTS](model) in [bronze](colour) free from [Sunday](start).
    U: I love the bike and the colour, but I need it from [Friday](start). {model=Vespa GTS} {colour=bronze}
  - |
    U: Colour's irrelevant, but I [need the box on the back](top_box=True) for groceries and [a single helmet](helmets=1). {colour=dontcare}
  - |
    A: You mentioned licences from both [Brazil](licence_country) and [Italy](licence_country). Which will you use?
    U: The European one, it's simpler for the insurance. {licence_country=Italy}
---
service: northgate_blood_test_lab
description: Book a blood test at a walk-in laboratory
slots:
  patient:
    descriptions: Person giving the sample; patient
    kind: person
    examples: Carol Nye; Abdi Warsame; Mr Holt
  ordering_doctor:
    descriptions: Doctor who requested the test; requester
    kind: person
    examples: Dr Shah; Dr Emma Boyd; Dr Klein
  birth_date:
    descriptions: Patient's date of birth; DOB
    type: date
    examples: 4 May 1970; 12/03/1988; 1 January 2001
  panel:
    descriptions: Test to be run; blood panel
    examples: cholesterol; thyroid function; full blood count; vitamin D; liver panel; HbA1c; iron studies; allergy screen
  draw_date:
    descriptions: Day blood is taken; appointment date
    type: date
    examples: Monday; 17 Feb; tomorrow
  draw_time:
    descriptions: Time blood is taken; appointment time
    type: time
    examples: 7:10; half eight; 1 pm
  method:
    descriptions: How the sample is taken; sampling method
    choices: vein; finger prick
  turnaround:
    descriptions: How fast results come; results speed
    choices: same day; routine
  numbing_cream:
    descriptions: Whether anaesthetic cream is used; numbing
    choices: True; False
conversations:
  - |
    U: [Dr Mahmood](ordering_doctor) wants a [fasting glucose](panel) done, and I'm [Trevor Sykes](patient).
    A: On [Wednesday](draw_date) I have [7:20](draw_time) or [11:50](draw_time).
    U: If I can't eat beforehand, make it the early one that day. {draw_date=Wednesday} {draw_time=7:20}
    A: Results can be [same day](turnaround) for £25 or [routine](turnaround) at no charge.
    U: The free one's fine, I don't see her until the 20th. {turnaround=routine}
    A: Would you like numbing cream for the needle?
    U: I was a blood donor for years, it doesn't bother me. {numbing_cream=False}
  - |
    A: We can take it from a [vein](method) or do a [finger prick](method).
    U: I faint at needles in the arm, so definitely the other way. {method=finger prick}
  - |
    U: [sofia marin](patient), born [22 june 1995](birth_date), need [B12](panel) on [friday](draw_date), last one was in march and it was low
  - |
    A: There are two requests on file, [kidney function](panel) from [Dr Lister](ordering_doctor) and [PSA](panel) from [Dr Oke](ordering_doctor).
    U: It's the second I'm booking, the other was done last week. {panel=PSA} {ordering_doctor=Dr Oke}
    A: We're open on [Saturday](draw_date) or [Monday](draw_date) for that.
    U: The weekend suits me better, so I needn't take time off. {draw_date=Saturday}
  - |
    A: I have [Jill Avery](patient), born [9 August 1962](birth_date), coming at [9:40](draw_time).
    U: You've aged me, it's [9 August 1972](birth_date). Name and time are right. {patient=Jill Avery} {draw_time=9:40}
  - |
    U: I need a [coeliac screen](panel) for my boy, and he'll [want the magic cream](numbing_cream=True).
    A: Of course. Our children's nurse is off on [Thursday](draw_date), and the car park fills by [9](draw_time).
    U: We'll be on the bus anyway. Can he sit on my lap?
  - |
    A: I can do [tomorrow](draw_date) at [8:00](draw_time), with [routine](turnaround) results.
    U: The appointment's fine, but my surgeon needs them [by that evening](turnaround=same day). {draw_date=tomorrow} {draw_time=8:00}
  - |
    U: Any time on [the 23rd](draw_date) will do, and [take it from my arm](method=vein) as the little stabs never give enough. {draw_time=dontcare}
  - |
    A: I have two patients of that name, born [3 March 1950](birth_date) and [17 October 1984](birth_date).
    U: I'm the younger one, the other is my father. {birth_date=17 October 1984}
---
services: fernhollow_campsite_pitches; hearthgas_cylinder_delivery
conversations:
  - |
    U: We'd like to bring the [caravan](fernhollow_campsite_pitches.unit) for Whitsun, and we'll need gas too.
    A: You could arrive on [22 May](fernhollow_campsite_pitches.arrival) or [24 May](fernhollow_campsite_pitches.arrival).
    U: The earlier, with [one](hearthgas_cylinder_delivery.full_wanted) bottle delivered that same day. {fernhollow_campsite_pitches.arrival=22 May} {hearthgas_cylinder_delivery.delivery_day=22 May}
    A: Would that be the [7](hearthgas_cylinder_delivery.cylinder_kg) kilo or the [13](hearthgas_cylinder_delivery.cylinder_kg) kilo?
    U: Only the small one fits in the locker. {hearthgas_cylinder_delivery.cylinder_kg=7}
  - |
    A: I have [two](fernhollow_campsite_pitches.adults) adults in [Mill Meadow](fernhollow_campsite_pitches.field). Would you like [butane](hearthgas_cylinder_delivery.gas) delivered?
    U: pitch is right, and were fine for gas thanks {fernhollow_campsite_pitches.adults=two} {fernhollow_campsite_pitches.field=Mill Meadow}
---
services: terrace_afternoon_tea_bookings; quickstep_ballroom_classes
conversations:
  - |
    U: I'm [Ida Sorensen](quickstep_ballroom_classes.dancer) and I'd like to try the [Charleston](quickstep_ballroom_classes.dance) class.
    A: It meets on [Wednesday](quickstep_ballroom_classes.evening) and on [Sunday](quickstep_ballroom_classes.evening).
    U: The latter, and could I have tea for [two](terrace_afternoon_tea_bookings.covers) earlier that day? {quickstep_ballroom_classes.evening=Sunday} {terrace_afternoon_tea_bookings.date=Sunday} {terrace_afternoon_tea_bookings.booked_by=Ida Sorensen}
    A: Yes, at [1:30](terrace_afternoon_tea_bookings.sitting) or at [4:00](terrace_afternoon_tea_bookings.sitting).
    U: I can't dance on a full stomach, so the one that leaves longer to digest. {terrace_afternoon_tea_bookings.sitting=1:30}
  - |
    U: Book tea on [the 14th](terrace_afternoon_tea_bookings.date) with [Rosa](terrace_afternoon_tea_bookings.cake_name) on the cake, and put her down as my partner for [merengue](quickstep_ballroom_classes.dance). {quickstep_ballroom_classes.partner=Rosa}
