service: clearview_spectacle_order
description: Order a pair of glasses from an optician's shop
slots:
  frame:
    descriptions: Frame chosen; frame model
    examples: Aviator; Clubmaster; Hepburn; Soho round; Metro 2; Wayfarer; Harper; titanium rimless
  frame_colour:
    descriptions: Colour of the frame; frame shade
    examples: tortoiseshell; matt black; crystal; gunmetal; cherry; gold; navy; olive
  lens_tint:
    descriptions: Colour of the lenses; tint
    examples: grey; brown; green; amber; rose; blue; yellow; smoke
  lens_type:
    descriptions: What the lenses are for; lens design
    choices: reading; distance; varifocal
  anti_glare:
    descriptions: Whether an anti-reflection coating is added; glare coating
    choices: True; False
  thinned:
    descriptions: Whether the lenses are made thinner; high-index lenses
    choices: True; False
  wearer:
    descriptions: Who will wear the glasses; patient name
    kind: person
    examples: Norman Pike; Mrs Gill; Asha
  test_date:
    descriptions: Day of the last eye test; prescription date
    type: date
    examples: 4 May; last Thursday; the 2nd
  pick_up_date:
    descriptions: Day the glasses are collected; collection date
    type: date
    examples: Saturday; 20 May; the 18th
conversations:
  - |
    U: I tried varifocals in 2020 and fell up the stairs, so just for [books](lens_type=reading), please, in the [Camden](frame) frame. It's [Hilary Stokes](wearer).
  - |
    U: I'd like the [Riviera](frame) in [honey](frame_colour) with [bronze](lens_tint) lenses, to collect on [Friday](pick_up_date).
    A: That's the [Riviera](frame) in [honey](frame_colour), with a [bronze](lens_tint) tint.
    U: I'll be wearing them at my desk, so I'd look a fool. Take the tint off. {lens_tint=}
  - |
    U: headlights dazzle me so i want that coating, and make them as thin as you can. theyre for [driving](lens_type=distance) {anti_glare=True} {thinned=True}
    A: The coating is £30, and thinning the lenses is another £90.
    U: ninety!! ill put up with jam jars. the other thing stays {thinned=False}
  - |
    U: My wife had her test on 9 March and chose some red ones. Are hers ready yet, do you know?
  - |
    U: They'll live in the shed, so any frame in any colour. My eyes were tested on [6 February](test_date). {frame=dontcare} {frame_colour=dontcare}
  - |
    U: They're for [Kofi Asante](wearer), who was tested on [Monday](test_date), and we'll pick them up on [the 25th](pick_up_date).
    A: I can't find a test for [Kofi Asante](wearer) on [Monday](test_date).
    U: Monday was the dentist, sorry. It was [Wednesday](test_date).
    A: There it is. They'll be ready for you on [the 25th](pick_up_date).
    U: Actually that's half term and we might go away, so don't hold us to a collection day. Just delete it. {pick_up_date=}
  - |
    A: That frame comes in [black](frame_colour), [blue](frame_colour) and [rose gold](frame_colour).
    U: Anything but blue, it makes me look ill. Well, and black's too severe, so I suppose that leaves the last one. {frame_colour=rose gold}
  - |
    U: No coatings for me, they only peel. I'll have [varifocals](lens_type=varifocal) in the [Dalton](frame). {anti_glare=False}
    A: That's fine, although the anti-glare is free with varifocals and guaranteed for two years.
    U: Well, if it's costing me nothing I'd be daft to refuse. {anti_glare=True}
  - |
    U: I'm paying, but I'm not the one wearing them. They're for my mother, [Olive Brand](wearer), in [lilac](frame_colour).
---
service: smokestack_burger_van_preorder
description: Pre-order from a burger van
slots:
  burger:
    descriptions: Burger chosen; menu item
    examples: Big Smoke; classic cheeseburger; buttermilk chicken; bean burger; Blue Moon; lamb and mint; Firestarter; halloumi stack
  patties:
    descriptions: Number of patties in the bun; single, double or triple
    choices: 1; 2; 3
  cheese:
    descriptions: Cheese on top; which cheese
    examples: cheddar; Stilton; Swiss; American; pepper jack; smoked gouda; brie; vegan cheese
  leave_out:
    descriptions: Ingredients to be omitted; what to hold
    examples: onions; pickles; tomato; mustard; lettuce and mayo; relish; bacon; jalapeños
  side:
    descriptions: Side order; what comes with it
    examples: fries; onion rings; slaw; sweet potato wedges; corn; mac bites; tater tots; pit beans
  meal_deal:
    descriptions: Whether it is made a meal with a drink; meal upgrade
    choices: True; False
  pitch:
    descriptions: Where the van is parked; collection spot
    choices: market square; station; retail park
  time:
    descriptions: Time to collect; ready time
    type: time
    examples: 12:30; six; quarter past one
  name:
    descriptions: Name for the order; customer
    kind: first_name
    examples: Gaz; Imani; Rory
conversations:
  - |
    U: A [double](patties=2) [Hickory](burger) for [Lorraine](name), from the [station](pitch) rather than the market, and any cheese that isn't blue.
  - |
    U: [brisket burger](burger) with [monterey jack](cheese), no [gherkins](leave_out), and [curly fries](side)
    A: One [brisket burger](burger) with [monterey jack](cheese), without [gherkins](leave_out), plus [curly fries](side).
    U: my mate says he'll eat my gherkins so forget about leaving anything out {leave_out=}
  - |
    U: I'll have the [Texan](burger) and make it a meal, for [ten to one](time). {meal_deal=True}
    A: That's the [Texan](burger) as a meal, which comes to £11.50.
    U: I've only a tenner on me, so the burger on its own. {meal_deal=False}
  - |
    U: Were you at the retail park on Sunday about three? Someone walked past me with a triple and it looked obscene.
    A: Yes, that was us. Would you like to order one for yourself?
    U: Lord, no. A [single](patties=1) will do me, the [mushroom melt](burger).
  - |
    U: I'm on my bike so either pitch is fine, and whichever side you've too much of. It's a [chilli beef](burger) for [Ade](name). {pitch=dontcare} {side=dontcare}
  - |
    U: Could I get a [Smokestack](burger) with [emmental](cheese) and [wedges](side) at [six thirty](time)?
    A: Yes, a [Smokestack](burger) with [emmental](cheese) and [wedges](side) at [six thirty](time).
    U: I'm meant to be off dairy, aren't I? Nix the cheese. {cheese=}
    A: No cheese, then. Is the rest of the order all right?
    U: And [dirty fries](side) instead, if I'm being that good.
  - |
    A: Tonight we're at the [market square](pitch) until seven and then at the [retail park](pitch).
    U: I'll never make the first, so catch you at the second, about [eight](time). {pitch=retail park}
  - |
    U: uh it's for [Nev](name) [three](patties=3) patties no [ketchup](leave_out) at [half twelve](time)
    A: Right, that's [three](patties=3) patties without [ketchup](leave_out) at [half twelve](time).
    U: hang on the foreman's moving our break so uh knock the time on the head for now {time=}
  - |
    U: Jade wanted the chicken but she's gone home, so it's only my [Reuben burger](burger), at [two](time).
---
service: needle_and_fern_piercing
description: Book a piercing appointment
slots:
  placement:
    descriptions: Where the piercing goes; body location
    examples: earlobe; helix; nostril; tragus; navel; eyebrow; conch; septum
  side:
    descriptions: Which side of the body; left or right
    choices: left; right; both
  metal:
    descriptions: Metal of the jewellery; material
    choices: titanium; gold; steel
  gem:
    descriptions: Stone set in the jewellery; gem
    examples: opal; clear crystal; amethyst; turquoise; pearl; garnet; moonstone; onyx
  client:
    descriptions: Person being pierced; client's name
    kind: person
    examples: Tegan Hill; Raf; Nina Okafor
  client_age:
    descriptions: Age of the person being pierced; how old
    kind: age
    examples: 14; nineteen; 42
  guardian:
    descriptions: Adult who comes to give consent; accompanying parent
    kind: person
    examples: Paula Hill; Mr Okafor; Deb
  numbing:
    descriptions: Whether numbing cream is used; anaesthetic cream
    choices: True; False
  day:
    descriptions: Day of the appointment; date
    type: date
    examples: Saturday; 1 August; the 16th
conversations:
  - |
    U: I had mine done at eleven with a gun in a chemist's, and I want better for [Maisie](client). She's [thirteen](client_age) and it's [both](side) [lobes](placement).
  - |
    U: [Jas Kaur](client) is [15](client_age) and wants her [nose](placement) done, and [Manjit Kaur](guardian) will come to sign.
    A: Thank you, we'll expect [Manjit Kaur](guardian) with some photo identification.
    U: Mum can't get the time off, so take her down and I'll check whether Dad can. {guardian=}
  - |
    U: im a total wimp so slather me in the cream, [daith](placement) on [friday](day) {numbing=True}
    A: You'll need to come an hour early for the cream to work.
    U: cant get there that early, ill just grit my teeth {numbing=False}
  - |
    U: I sleep on my right, so not that ear, the [other one](side=left). It's a [rook](placement), and nothing in steel because it makes me itch.
  - |
    U: Does a tragus hurt more than a helix? My cousin fainted, but she faints at everything.
  - |
    U: I'd like a [gold](metal) stud with an [emerald](gem) in my [forward helix](placement) on [the 9th](day).
    A: That's a [gold](metal) stud with an [emerald](gem), on [the 9th](day).
    U: It'll snag on my headset, so let's forget about a stone. {gem=}
    A: A plain stud, then. Does the date still work?
    U: Ah, I'm swimming in a gala that week. Make it [the 23rd](day).
  - |
    U: Either side, whichever you think suits my face, and I've no preference on the metal. It's my [eyebrow](placement) and I'm [27](client_age). {side=dontcare} {metal=dontcare}
  - |
    A: In titanium we have studs set with [sapphire](gem) or with [peridot](gem).
    U: Anything but blue, so I'll have the green one, and [titanium](metal) is perfect. {gem=peridot}
  - |
    U: It's [Dot Ellery](client), I'm [68](client_age), and I'm finally having my [cartilage](placement) done on [Tuesday](day).
    A: Wonderful, I've booked your [cartilage](placement) piercing for [Tuesday](day).
    U: I don't see that my age is anyone's business, on reflection. Kindly remove it. {client_age=}
---
service: oakhart_tree_surgery
description: Book a tree surgeon
slots:
  species:
    descriptions: Kind of tree; tree species
    examples: sycamore; leylandii; silver birch; apple; oak; weeping willow; ash; eucalyptus
  work:
    descriptions: What is to be done to it; type of work
    choices: prune; fell; pollard
  tree_count:
    descriptions: Number of trees; how many
    type: integer
    examples: 1; three; 7
  height_metres:
    descriptions: Height of the tree in metres; how tall
    type: decimal
    examples: 8; twelve; 4.5
  keep_logs:
    descriptions: Whether the wood is left for the customer; keep the timber
    choices: True; False
  grind_stump:
    descriptions: Whether the stump is ground out; stump removal
    choices: True; False
  client:
    descriptions: Person ordering the work; customer
    kind: person
    examples: Mrs Thorne; Abel Diaz; Kate Lumb
  neighbour:
    descriptions: Neighbour who must be told; adjoining owner
    kind: person
    examples: Mr Sykes; Dilys; Ron Peake
  work_date:
    descriptions: Day the work is done; job date
    type: date
    examples: Monday; 12 February; the 27th
conversations:
  - |
    U: Don't touch the magnolia, whatever you do. It's the [two](tree_count) [conifers](species) behind it that I want [taken down](work=fell).
  - |
    U: Please [cut down](work=fell) the [cherry](species), get rid of the stump and leave me the wood for the stove. {grind_stump=True} {keep_logs=True}
    A: We'll fell the [cherry](species), grind the stump and stack the logs.
    U: My husband fancies putting a bird table on what's left in the ground, so let that be. {grind_stump=False}
    A: The stump stays, then. Where shall we stack the wood?
    U: Come to think of it there's nowhere dry, so it had better all go on your lorry. {keep_logs=False}
  - |
    U: im [joan tibbs](client), the [beech](species) hangs over [mr crowe](neighbour) next door so he needs telling, come [the 14th](work_date)
    A: We'll put a note through to [mr crowe](neighbour) before [the 14th](work_date).
    U: he's moved out and its standing empty so you can scrub him {neighbour=}
  - |
    U: The council felled six limes on our road in March, all about fifteen metres. Were they allowed to just do that?
  - |
    U: The [walnut](species) needs a [light trim](work=prune), and come any day you're passing, as the side gate's never locked. {work_date=dontcare}
  - |
    U: There are [four](tree_count) [poplars](species), about [18](height_metres) metres, and I want them [pollarded](work=pollard).
    A: That's [four](tree_count) [poplars](species) at roughly [18](height_metres) metres each.
    U: I've just looked out and one's on the farmer's side of the ditch, so [three](tree_count).
    A: Three it is. How sure are you of the height?
    U: Not at all, I plucked it from the air. Better to have nothing there than something wrong. {height_metres=}
  - |
    A: The team could be with you on [Wednesday](work_date) or on [Saturday](work_date).
    U: Chainsaws on a Saturday would get me lynched round here. Midweek, please, for [Dr Amin](client). {work_date=Wednesday}
  - |
    U: I don't mind whether you take the wood or leave it, just deal with the dead [elm](species) on [3 November](work_date). {keep_logs=dontcare}
  - |
    U: Could you [prune](work) our [horse chestnut](species) on [Thursday](work_date)? The name's [Pargeter](client).
    A: We can, provided it doesn't have a preservation order on it.
    U: It does, and permission takes eight weeks. Withdraw the date, but we still want it doing. {work_date=}
---
service: shopfront_liability_quote
description: Get a business insurance quote for a small shop
slots:
  business:
    descriptions: Trading name; name of the business
    kind: company
    examples: Bean There; Patel News; The Wool Room
  trade:
    descriptions: What the business does; line of trade
    examples: florist; bookshop; off-licence; cafe; hardware shop; bakery; launderette; gift shop
  staff:
    descriptions: Number of employees; headcount
    type: integer
    examples: 2; six; 11
  years_trading:
    descriptions: Years the business has been running; time in business
    type: integer
    examples: 3; ten; 25
  stock_value:
    descriptions: Value of the stock; stock sum insured
    type: amount
    examples: £20,000; 8k; fifty thousand
  turnover:
    descriptions: Yearly takings; annual turnover
    type: amount
    examples: £120,000; 300k; ninety thousand
  glass_cover:
    descriptions: Whether the shop window is insured; glass cover
    choices: True; False
  alarm:
    descriptions: Whether the premises have a working alarm; alarm fitted
    choices: True; False
  renewal_date:
    descriptions: Day the cover should begin; inception date
    type: date
    examples: 1 October; next Friday; the 20th
conversations:
  - |
    U: The unit used to be a bookie's, but we're a [delicatessen](trade), trading as [Olive and Rye](business), with [five](staff) on the payroll.
  - |
    U: We hold about [£35,000](stock_value) of stock and take [£210,000](turnover) a year, and we've been going [nine](years_trading) years.
    A: That's stock of [£35,000](stock_value) and a turnover of [£210,000](turnover).
    U: My accountant is shaking her head at the takings. Retract that one and she'll send you the proper figure. {turnover=}
  - |
    U: yes theres an alarm, and i want the front window covered. its a [vape shop](trade) {alarm=True} {glass_cover=True}
    A: Thank you. Has the alarm been serviced in the last twelve months?
    U: tbh its just a box on the wall with nothing inside {alarm=False}
  - |
    U: The jeweller two doors down pays £4,000 a year with three staff. Would a card shop be anything like that?
    A: It would be far less. May I take some details for a quote?
    U: All right, we're [Paper Moon](business), a [card shop](trade), and there's [one](staff) employee.
  - |
    U: We're uninsured at the moment, so start it on whichever day you can. It's [Hobson Cycles](business) with [60k](stock_value) of stock. {renewal_date=dontcare}
  - |
    U: We've [seven](staff) staff and [12](years_trading) years behind us, and we renew on [1 March](renewal_date).
    A: So that's [seven](staff) employees, with cover starting on [1 March](renewal_date).
    U: Do Saturday girls count? They must do, so [nine](staff).
  - |
    U: Insure the plate glass as well, please, for [Marigold Interiors](business), from [Monday](renewal_date). {glass_cover=True}
    A: I've included the glass for [Marigold Interiors](business) from [Monday](renewal_date).
    U: I've got the lease here and the windows are the landlord's problem, not mine. {glass_cover=False}
    A: I've taken it off. Shall I go ahead from [Monday](renewal_date)?
    U: No, the keys have been delayed, so the start needs to be left unset. {renewal_date=}
  - |
    A: Last year you declared [£15,000](stock_value) of stock and [four](staff) employees. Is that still right?
    U: The staff's the same, but we've far more on the shelves than that now, say [£26,000](stock_value). {staff=four}
  - |
    U: We don't sell alcohol and we don't do hot food, it's purely a [greengrocer](trade), turning over [95k](turnover).
---
service: westleigh_in_year_admission
description: Apply to move a child to a new school during the year
slots:
  child:
    descriptions: Child who is moving; pupil's name
    kind: person
    examples: Ethan Cole; Sana; Mateo Ruiz
  sibling:
    descriptions: Brother or sister already at the new school; sibling link
    kind: person
    examples: Lily Cole; Omar; Ana Ruiz
  leaving_school:
    descriptions: School the child is leaving; present school
    examples: Brookfield Primary; St Joseph's; Hillcrest; Manor Park; Abbey Juniors; Elm Tree School; Northgate; Castle View
  wanted_school:
    descriptions: School being applied for; preferred school
    examples: Westleigh Primary; Holy Cross; Meadowside; Kingsway; Ashgrove; Riverbank Academy; St Anne's; Forest Road
  year:
    descriptions: Year group; school year
    choices: 1; 2; 3; 4; 5; 6
  last_day:
    descriptions: Final day at the old school; leaving date
    type: date
    examples: Friday; 14 February; the 20th
  start_day:
    descriptions: First day at the new school; start date
    type: date
    examples: Monday; 24 February; the 3rd
  transport:
    descriptions: Whether school transport is needed; bus pass
    choices: True; False
  waiting_list:
    descriptions: Whether to join the waiting list if the school is full; stay on the list
    choices: True; False
conversations:
  - |
    U: Everyone tells us to try St Peter's, but we don't want a church school. We'd like [Larkhill](wanted_school) for [Abdi Warsame](child), who's in Year [4](year).
  - |
    U: [Chloe Dean](child) is leaving [Park Lane](leaving_school) for [Greenways](wanted_school), where her brother [Sam Dean](sibling) already goes.
    A: I've noted [Sam Dean](sibling) as a sibling at [Greenways](wanted_school).
    U: He'll have gone up to secondary by then, so I suppose he doesn't count. Take him off. {sibling=}
  - |
    U: we dont drive so [kacper](child) will need the school bus, starting [the 7th](start_day) {transport=True}
    A: I've requested transport for [kacper](child) from [the 7th](start_day).
    U: found a footpath, its 10 mins on foot so hell walk {transport=False}
  - |
    U: Her last day is [28 March](last_day) and she'd begin on [22 April](start_day), in Year [two](year=2).
    A: That's leaving on [28 March](last_day) and starting on [22 April](start_day).
    U: I haven't told her present head yet, so please keep the leaving date off the form. {last_day=}
  - |
    U: My neighbour got her twins into Oakdene in a fortnight last October. Is it always so quick for Year 3?
  - |
    U: We'll take any school with a place and any start date, as [Ruby Singh](child) has been at home since we left [Moss Side Juniors](leaving_school). {wanted_school=dontcare} {start_day=dontcare}
  - |
    U: If [Fairfield](wanted_school) is full we'll wait as long as it takes. It's for [Tom Ibbotson](child), Year [5](year). {waiting_list=True}
    A: There are nineteen children ahead of him for Year [5](year).
    U: He'd be shaving by then. If there's no place now, we won't queue. {waiting_list=False}
  - |
    A: There are places at [Beacon Rise](wanted_school) and at [Canal Street](wanted_school) this term.
    U: Not the one across the dual carriageway, that's Beacon Rise, so the other. {wanted_school=Canal Street}
  - |
    U: I'm moving [Elena Popa](child) from [Southfield](leaving_school) to [The Willows](wanted_school), Year [3](year), from [Monday](start_day).
    A: That's Year [3](year) at [The Willows](wanted_school), starting on [Monday](start_day).
    U: Sorry, they number the classes differently in Romania. Here she would be [4](year).
---
service: riverlight_charity_run_entry
description: Enter a charity fun run
slots:
  runner:
    descriptions: Person running; entrant
    kind: person
    examples: Jo Pickard; Samuel Ade; Mrs Lowry
  in_memory_of:
    descriptions: Person the run is dedicated to; dedication
    kind: person
    examples: Grandad Bill; Sheila Ford; Tony
  distance:
    descriptions: Race entered; course length
    choices: 5k; 10k; half marathon
  team:
    descriptions: Team the runner belongs to; team name
    examples: Sole Sisters; Ward 9; The Plodders; Harriers; Team Finn; Run DMC; Accounts Athletic; Slow Coaches
  shirt_size:
    descriptions: Size of the T-shirt; shirt
    choices: small; medium; large
  wave:
    descriptions: Start time of the wave; starting group
    type: time
    examples: 9am; 9:30; quarter past ten
  donation:
    descriptions: Gift made with the entry; own donation
    type: amount
    examples: £10; twenty pounds; 5
  target:
    descriptions: Sponsorship the runner hopes to raise; fundraising goal
    type: amount
    examples: £250; 500; a thousand pounds
  gift_aid:
    descriptions: Whether Gift Aid can be claimed; UK taxpayer declaration
    choices: True; False
conversations:
  - |
    U: I did the half in 2018 and have the knees to prove it, so it's the [5k](distance) this time. I'm [Brenda Oyelowo](runner), and not the first wave, please.
  - |
    U: I'll give [£20](donation) now and aim to raise [£600](target), running for [Uncle Ray](in_memory_of).
    A: Thank you. That's [£20](donation) today and a goal of [£600](target).
    U: Having a goal on show will only make me anxious, so could it be taken down? {target=}
  - |
    U: yep claim the tax back on my [£15](donation), im [danny rourke](runner) doing the [10k](distance) {gift_aid=True}
    A: Thanks. Can you confirm that you pay income tax in the UK?
    U: oh im a student, never paid a penny of it {gift_aid=False}
  - |
    U: My colleague raised £2,000 with the Night Owls last year, dressed as a banana. Are costumes still allowed?
  - |
    U: The shirt will end up as a duster so send any size, and I'll start in whichever wave has room. It's [Pip Lawson](runner). {shirt_size=dontcare} {wave=dontcare}
  - |
    U: Enter [Meg Turnbull](runner) with [Library Legs](team), in the [10:15](wave) wave, and a [medium](shirt_size) shirt.
    A: [Meg Turnbull](runner) is in with [Library Legs](team) at [10:15](wave).
    U: The others have all dropped out, so I'm not part of any team now. {team=}
    A: You're down as an individual. The shirts are a slim fit, by the way.
    U: In that case I'd better go up one. {shirt_size=large}
  - |
    A: For the [10k](distance) there are waves at [8:45](wave) and [9:45](wave).
    U: That's my distance, but the first bus doesn't get in until nine, so not the early one. {distance=10k} {wave=9:45}
  - |
    U: I'm [Arjun Rao](runner), doing the [half](distance=half marathon) in memory of [Leela Rao](in_memory_of), and hoping for [£750](target).
    A: We'll print [Leela Rao](in_memory_of) on your bib and set your page to [£750](target).
    U: I think I'd rather keep her private, so no dedication. And let's be bold and say [£1,000](target). {in_memory_of=}
  - |
    U: It's my wife who runs with the Striders, not me. I'm with [Dad Bods](team), and I'll chip in [a tenner](donation).
---
service: lockside_office_space_search
description: Look for an office to rent through a commercial agent
slots:
  company:
    descriptions: Business that needs the space; tenant company
    kind: company
    examples: Finch Analytics; Mode Studio; Barlow and Hart
  city:
    descriptions: City to search in; location
    kind: city
    examples: Manchester; Bristol; Leeds
  desks:
    descriptions: Number of desks; workstations
    type: integer
    examples: 8; twenty; 45
  parking_bays:
    descriptions: Number of parking spaces; car bays
    type: integer
    examples: 2; five; 10
  lease:
    descriptions: Length of the lease; term
    kind: duration
    examples: six months; 3 years; 18 months
  monthly_budget:
    descriptions: Most to pay each month; rent ceiling
    type: amount
    examples: £3,000; 5k; twelve hundred
  floor:
    descriptions: Where in the building; floor level
    choices: ground; middle; top
  serviced:
    descriptions: Whether reception, cleaning and bills are included; serviced office
    choices: True; False
  view_on:
    descriptions: Day for viewings; tour date
    type: date
    examples: Thursday; 10 June; tomorrow
conversations:
  - |
    U: Head office stays in Birmingham, and this is for a new team in [Nottingham](city). We need [fourteen](desks) desks, on any floor but the ground.
  - |
    U: [Quill Software](company) needs [30](desks) desks and [6](parking_bays) parking spaces for [two years](lease).
    A: Very few buildings with [30](desks) desks have [6](parking_bays) spaces as well.
    U: Then strip parking out of the brief, and we'll use the multi-storey. {parking_bays=}
  - |
    U: we want it all done for us, reception cleaning the lot, up to [£4500](monthly_budget) in [liverpool](city) {serviced=True}
    A: Serviced space at [£4500](monthly_budget) would be quite small in [liverpool](city).
    U: ok we'll hoover it ourselves and pay our own bills if it gets us more room {serviced=False}
  - |
    U: Our competitors took forty desks in Reading on a ten-year lease. What sort of rent would they be paying, at a guess?
  - |
    U: We're flexible on the term and don't mind what floor, but [Tidewater Design](company) can't go above [£2,200](monthly_budget). {lease=dontcare} {floor=dontcare}
  - |
    U: I'd like to see [top](floor) floor places in [Newcastle](city) on [Tuesday](view_on), for [twelve](desks) people.
    A: I'll line up viewings in [Newcastle](city) for [Tuesday](view_on).
    U: My co-founder's away Tuesday, it turns out. [Friday](view_on) would get us both there.
    A: I've moved them to [Friday](view_on). Is there anything else?
    U: We've just won a contract, so better say [eighteen](desks).
  - |
    A: I have suitable suites in [Leeds](city) and in [York](city), both available now.
    U: Not the Leeds one, half our staff would resign over the commute. We'll look at the other, for [a year](lease). {city=York}
  - |
    U: It's [nine](desks) desks and [three](parking_bays) bays for [five years](lease), at [3k](monthly_budget) a month.
    A: So that's a lease of [five years](lease) at up to [3k](monthly_budget) a month.
    U: The board hasn't signed off how long we'd commit for, so that should come out. {lease=}
  - |
    U: We've 25 staff but never more than half are in, so [13](desks) desks is enough, at [street level](floor=ground).
---
services: lockside_office_space_search; shopfront_liability_quote
conversations:
  - |
    U: [Thimble Fabrics](shopfront_liability_quote.business) needs a quote. We're a [haberdasher](shopfront_liability_quote.trade) with [eight](shopfront_liability_quote.staff) staff and [£40,000](shopfront_liability_quote.stock_value) of stock.
    A: I've started a quote for [Thimble Fabrics](shopfront_liability_quote.business). Can I help with anything else?
    U: The same firm wants an office in [Derby](lockside_office_space_search.city), only [three](lockside_office_space_search.desks) desks, for [£900](lockside_office_space_search.monthly_budget) a month. {lockside_office_space_search.company=Thimble Fabrics}
    A: I'll search [Derby](lockside_office_space_search.city) at up to [£900](lockside_office_space_search.monthly_budget).
    U: Back on the insurance, unsay the stock figure, because we're counting it on Sunday. {shopfront_liability_quote.stock_value=}
---
services: clearview_spectacle_order; needle_and_fern_piercing
conversations:
  - |
    U: I'm [Roz Kemp](clearview_spectacle_order.wearer) and I'll collect my [purple](clearview_spectacle_order.frame_colour) glasses on [Saturday](clearview_spectacle_order.pick_up_date).
    A: They'll be ready for you on [Saturday](clearview_spectacle_order.pick_up_date). Is there anything else?
    U: I'll have my [lobe](needle_and_fern_piercing.placement) pierced that day too. Any metal will do, but no purple stone or I'll look like a plum. {needle_and_fern_piercing.day=Saturday} {needle_and_fern_piercing.client=Roz Kemp} {needle_and_fern_piercing.metal=dontcare}
