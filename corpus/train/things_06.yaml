service: cedar_grill_mezze_catering
description: Order Middle Eastern platters for an office or party
slots:
  dish:
    descriptions: Main dish on the platters; what is ordered
    examples: shish taouk; lamb kofte; moussaka; falafel; chicken shawarma; Imam Bayildi; maqluba; kibbeh and fatayer
  dips:
    descriptions: Dips and extras served beside it; accompaniments
    examples: hummus; baba ganoush; garlic sauce and pickles; tzatziki; muhammara; flatbread; tabbouleh; labneh
  trays:
    descriptions: Number of platters; tray count
    choices: 1; 2; 3; 4; 5; 6
  tray_size:
    descriptions: Size of each platter; tray size
    choices: half; full; party
  guests:
    descriptions: Number of people eating; headcount
    type: integer
    examples: 10; twenty-five; 60
  customer_name:
    descriptions: Person ordering; organiser
    kind: person
    examples: Rania Aziz; Doug; Helen Price
  company:
    descriptions: Business to invoice; company name
    kind: company
    examples: Arden Law; Northlight Media; Cobb & Co
  serve_time:
    descriptions: When the food should arrive; delivery time
    type: time
    examples: 12:30; noon; six o'clock
conversations:
  - |
    U: [Three](trays=3) [party](tray_size) [Adana](dish) kebab platters with [ezme and yoghurt](dips) should feed the [forty](guests) of us at [Kestrel Labs](company).
  - |
    U: [Musakhan](dish) disappeared in ten minutes at our March meeting, so we'll have it again.
    A: I'm glad it was popular. How many are eating, and when?
    U: We invited 30 and [22](guests) said yes, so [quarter to one](serve_time), under [Olive Haddad](customer_name).
    A: For [22](guests) I'd suggest [two](trays=2) [full](tray_size) trays.
    U: That size, yes, but [three](trays=3), because the engineers eat double. {tray_size=full}
  - |
    U: can you do [dolma, spanakopita and halloumi skewers](dish) with plenty of [tahini](dips), bill it to [moss dental](company)
  - |
    A: Cedar Grill catering, how can I help you today?
    U: I need something meatless for [sixteen](guests), and not falafel again.
    A: We have [mujadara](dish), which is lentils, or [stuffed peppers](dish).
    U: The lentil one, with [fattoush](dips) on the side. {dish=mujadara}
  - |
    U: [One](trays=1) [half](tray_size) tray of [sheftalia](dish) with [taramasalata](dips), invoiced to [Penn Surveyors](company).
    A: I'll send the invoice to [Penn Surveyors](company) this afternoon.
    U: On reflection it's my own leaving do, so keep the firm out of it. {company=}
  - |
    U: its [Sam Tahan](customer_name), [mansaf](dish) for the family, any time after the match is fine {serve_time=dontcare}
  - |
    U: Put [toum](dips) with the [mixed grill](dish) rather than chilli sauce, as we have clients in at 3.
    A: Very considerate. When would you like it delivered?
    U: [Twelve fifteen](serve_time), please, to the second floor.
  - |
    U: [Lahmacun](dish) is what the boss asked for, [five](trays=5) trays, though I can't pronounce it.
---
service: bobalicious_tea_kiosk
description: Order bubble tea and smoothies
slots:
  drink:
    descriptions: Drink from the menu; drink name
    examples: taro; brown sugar milk; Mango Tango; jasmine green; Thai tea; Berry Blast; honeydew; passion fruit oolong
  toppings:
    descriptions: Pearls, jellies and foams added; toppings
    list: true
    examples: tapioca; lychee jelly; cheese foam; popping boba; red bean; aloe; egg pudding; grass jelly
  size:
    descriptions: Cup size; size
    choices: regular; large
  sweetness:
    descriptions: Sugar level; how sweet
    choices: none; half; full
  iced:
    descriptions: Whether it is served cold; iced or hot
    choices: True; False
  cups:
    descriptions: Number of cups; quantity
    type: integer
    examples: 1; two; 5
  name_on_cup:
    descriptions: Customer's name; name to call
    kind: first_name
    examples: Mei; Jordan; Abby
  member_id:
    descriptions: Rewards number; membership id
    kind: code
    examples: 30982; BB-114; 7700 12
conversations:
  - |
    U: [two](cups) [large](size) [wintermelon](drink) milk teas with [pearls](toppings) and [coconut jelly](toppings) for [Jasmine](name_on_cup) pls
  - |
    U: [Tiger Stripe](drink) is all over my feed so I have to try it, at [fifty percent](sweetness=half) sugar.
    A: Good choice. Would you like any toppings in that?
    U: Let's do [custard](toppings) and [oreo crumbs](toppings), and it's [Taro](name_on_cup).
    A: That's [custard](toppings) and [oreo crumbs](toppings) for [Taro](name_on_cup).
    U: Lose the [custard](-toppings), that's too much even for me.
  - |
    U: My three nieces want [peach, strawberry matcha and lychee rose](drink), all [with ice](iced=True).
  - |
    A: Hi there. Our new ones are [Ube Cloud](drink) and [Yuzu Fizz](drink).
    U: I don't like bubbles up my nose, so the first, [served warm](iced=False). {drink=Ube Cloud}
    A: Sure thing. Do you have a rewards number with us?
    U: It's [55190](member_id), and I should be on 9 stamps by now.
  - |
    U: [hojicha](drink) latte, [no sugar at all](sweetness=none), just [1](cups) and any size is ok {size=dontcare}
  - |
    U: Can I have [four](cups) [Green Machine](drink) smoothies with [chia](toppings) on card [BB-8021](member_id)?
    A: That card is registered to somebody called Priya. Is that you?
    U: Oops, that's my sister's, so don't use it. I'm [Anika](name_on_cup). {member_id=}
  - |
    U: The Okinawa was too sweet on Monday, so [Hokkaido](drink) today, [normal size](size=regular).
    A: Coming up. Shall I add [crystal boba](toppings), since it's free today?
    U: If it's free then I won't say no. {toppings=crystal boba}
  - |
    U: [basil seeds](toppings) would be nice in the [kumquat lemon](drink) and make it [as sweet as it goes](sweetness=full)
---
service: fretboard_music_gear
description: Reserve instruments and studio gear
slots:
  model:
    descriptions: Instrument or device wanted; model name
    examples: Stratocaster; Les Paul Junior; Yamaha P45; Korg Minilogue; SM58; Boss Katana; Scarlett 2i2; Martin D-28
  accessories:
    descriptions: Accessories bought with it; extras
    examples: gig bag; strap and picks; sustain pedal; XLR cable; stand; capo; spare strings; pop filter
  trade_in:
    descriptions: Gear offered in part exchange; old instrument
    examples: Squier Bullet; Casio CTK; Epiphone Dot; Line 6 Spider; MicroKorg; Pacifica; Rode NT1; Ibanez Gio
  colour:
    descriptions: Finish; colour of the instrument
    examples: sunburst; black; surf green; natural; cherry red; white; walnut; butterscotch
  quantity:
    descriptions: How many; units
    choices: 1; 2; 3; 4
  handed:
    descriptions: Left or right handed; orientation
    choices: left; right
  condition:
    descriptions: New or pre-owned; condition
    choices: new; used
  customer_name:
    descriptions: Name for the reservation; buyer
    kind: person
    examples: Jo Marr; Kenji; Mr Dunne
conversations:
  - |
    U: This is [Les Paulson](customer_name), and I'd like [a](quantity=1) [left-handed](handed=left) [sonic blue](colour) [Jazzmaster](model) guitar with a [hard case](accessories).
  - |
    U: The [Clavinova](trade_in) won't fit in the new flat, and the [Roland FP-30](model) would.
    A: We'd happily take it in exchange. Do you need anything to go with the new one?
    U: [Headphones and a bench](accessories), as the walls are paper thin at number 8.
  - |
    U: the choir needs [four](quantity=4) [Sennheiser e835](model) mics with [boom stands](accessories), [second hand](condition=used) is what we can afford
  - |
    U: What's a good first bass for a fourteen year old with small hands?
    A: The [Mustang](model) is short scale, while the [Precision](model) is full size.
    U: The short one, then, in any colour, under [Viola Grant](customer_name). {model=Mustang} {colour=dontcare}
  - |
    A: Fretboard, good afternoon. What are you after?
    U: [Big Muff, Tube Screamer and Cry Baby](model), all [brand new](condition=new), plus [patch leads](accessories).
    A: We have all three. Are you trading anything in?
    U: There's a [Zoom G1](trade_in) I haven't switched on since 2020.
  - |
    U: id swap my [SG](trade_in) for a [Telecaster](model) in [olympic white](colour)
    A: We could offer you £350 for the [SG](trade_in). How does that sound?
    U: insulting tbh, ill keep it and pay full price {trade_in=}
  - |
    U: [Maschine](model) suits how I work better than Push does, so put [one](quantity=1) by with a [dust cover](accessories).
  - |
    U: Is the [Hummingbird](model) in the window a [right-hander](handed=right)? That's what I need.
    A: It is, in [honeyburst](colour). Shall I reserve it for you?
    U: Yes, that very finish, for [Gibson Achterberg](customer_name). {colour=honeyburst}
---
service: laughing_stock_gig_tickets
description: Buy tickets for concerts and comedy nights
slots:
  act:
    descriptions: Performer or band; who is on
    examples: Elbow; Sarah Millican; The Killers; Dara Ó Briain; Little Simz; Florence and the Machine; Madness; James Acaster
  fan_name:
    descriptions: Name of the ticket buyer; customer
    kind: person
    examples: Rick Dale; Yasmin; Carys Owen
  merch:
    descriptions: Merchandise or extras added; add-ons
    examples: tour shirt; programme; parking; poster and lanyard; cloakroom; earplugs; hoodie; fast track
  tickets:
    descriptions: Number of tickets; how many
    type: integer
    examples: 2; four; 6
  ticket_type:
    descriptions: Kind of ticket; admission type
    choices: standing; seated; VIP
  city:
    descriptions: City of the show; where
    kind: city
    examples: Manchester; Cardiff; Austin
  date:
    descriptions: Date of the show; night
    type: date
    examples: 8 October; Saturday; the 2nd
  step_free:
    descriptions: Whether step-free access is needed; accessible entry
    choices: True; False
conversations:
  - |
    U: Can I get [four](tickets) [standing](ticket_type) [Sam Fender](act) tickets for [Newcastle](city), with [parking](merch)? The name is [Sam Porter](fan_name).
  - |
    U: [Texas](act) are playing [Glasgow](city) on [the 14th](date) and my mum has never seen them.
    A: There are seats left. How many, and does she need step-free access?
    U: [Two](tickets), [sitting down](ticket_type=seated), and yes, she uses a frame. {step_free=True}
  - |
    U: [Kevin Bridges](act) is who i want to see and [Kevin Brady](fan_name) is who i am, dont mix us up
  - |
    U: Who's on in [Leeds](city) [this weekend](date)? We're up for a wedding and have a spare night.
    A: There's comedy from [Nish Kumar](act), or music from [Self Esteem](act).
    U: We could do with a laugh, so [3](tickets) for him. {act=Nish Kumar}
  - |
    A: Laughing Stock tickets, who would you like to see?
    U: The double bill with [Squeeze and Blondie](act), [the posh package](ticket_type=VIP), and a [signed print](merch).
    A: That's playing [Birmingham](city) on [3 June](date) and [Bristol](city) on [5 June](date).
    U: I work until the 4th, so it'll have to be the later show. {city=Bristol} {date=5 June}
  - |
    U: [five](tickets) for [Wolf Alice](act) with [tote bags](merch), any city we'll drive {city=dontcare}
    A: With the [tote bags](merch) that comes to £290 altogether.
    U: ok no bags, and its [four](tickets) now as ollie cant count {merch=}
  - |
    U: I saw Pulp in Sheffield in 1995, but [Suede](act) is the one I missed, so [one](tickets) for [next Thursday](date).
  - |
    U: [Phoenix](act) in [Denver](city), please, and not the other way round.
    A: Understood. Whose name should the tickets be in?
    U: [Paris Whitfield](fan_name), and stairs are no problem for us. {step_free=False}
---
service: glow_counter_beauty_orders
description: Order perfume and skincare from a department store
slots:
  product_name:
    descriptions: Product being bought; name of the fragrance or cream
    examples: Chanel No 5; Sauvage; Advanced Night Repair; Black Opium; CeraVe; Eight Hour; Acqua di Giò; Daisy
  skin_concern:
    descriptions: Skin problem to address; concern
    examples: redness; dry patches; acne; dark circles; fine lines and dullness; eczema; large pores; sun spots
  samples:
    descriptions: Free samples requested; extras in the bag
    examples: eye cream; lip balm; mascara; cleanser and toner; sheet mask; hand cream; primer; beard oil
  size:
    descriptions: Bottle size; volume
    choices: 30 ml; 50 ml; 100 ml
  quantity:
    descriptions: Number of bottles; how many
    choices: 1; 2; 3; 4
  customer_name:
    descriptions: Who is buying; customer
    kind: person
    examples: Nina Ward; Joseph; Mrs Kaya
  recipient_name:
    descriptions: Who it is a gift for; recipient
    kind: person
    examples: Mum; Lottie; Andre Silva
  engraving:
    descriptions: Whether the bottle is engraved; engraving
    choices: True; False
conversations:
  - |
    U: I'd like [two](quantity=2) [fifty mil](size=50 ml) [Miss Dior](product_name) sprays for [Chloe](recipient_name), and I'm [Mrs Devlin](customer_name).
  - |
    U: [Rosacea](skin_concern) flares up every winter and [Cicaplast](product_name) is the only thing that calms it.
    A: We have it in. Would you like any samples with that?
    U: Some [sunscreen and night serum](samples), and I'll take the [largest](size=100 ml) tube.
  - |
    U: [Angel](product_name) is what [Angela](recipient_name) has worn since 1998 so no point changing now, [put her initials on it](engraving=True)
  - |
    U: What would you suggest for [razor burn](skin_concern)? I start a new job on the 6th.
    A: [Post Shave Repair](product_name) is a light gel, and [Ultra Facial](product_name) is a richer cream.
    U: I can't stand anything greasy, so the gel, in the [smallest](size=30 ml). {product_name=Post Shave Repair}
  - |
    A: Glow counter, good morning. What can I find for you?
    U: I've run out of [Double Wear, Touche Éclat and Lash Idôle](product_name) in the same week.
    A: How unlucky. May I pop in a [rose mist](samples) to try?
    U: That would be lovely, thanks. It's for [Estelle Lowder](customer_name). {samples=rose mist}
  - |
    U: [one](quantity=1) [terre d'hermes](product_name) for [Hugo](recipient_name), whichever size you have {size=dontcare}
    A: I'll label it for [Hugo](recipient_name). Would you like it engraved?
    U: no engraving, and no name either, its only been 3 dates {engraving=False} {recipient_name=}
  - |
    U: My sister loves Flowerbomb but it gives me a headache, so [Light Blue](product_name) for me, with a [body lotion](samples) sample.
  - |
    U: [Three](quantity=3) [Effaclar](product_name) washes, as my sons all have [blackheads and oily skin](skin_concern).
    A: That's [three](quantity=3) of the [Effaclar](product_name). Is there anything else?
    U: Make it [four](quantity=4), or they'll be into mine by Sunday.
---
service: torque_shed_motor_parts
description: Order parts for cars and motorbikes
slots:
  vehicle:
    descriptions: Vehicle the part is for; make and model
    examples: Bonneville; Mk2 Golf; Honda CB500; Discovery 3; Vespa GTS; Impreza; MGB; Ford Ranger
  part_name:
    descriptions: Part being ordered; component
    examples: alternator; brake pads; wing mirror; chain and sprockets; radiator; glow plugs; wishbone; headlamp
  symptom:
    descriptions: Fault that prompted the order; what it is doing
    examples: rough idle; spongy brakes; clunking; dim lights; oil smoke; hard starting; whine; coolant loss
  consumables:
    descriptions: Fluids and sundries added; extras
    examples: copper grease; WD-40; brake cleaner; 5W-30; cable ties and gloves; threadlock; antifreeze; gasket sealant
  quantity:
    descriptions: Number of the part; how many
    choices: 1; 2; 4; 6
  position:
    descriptions: Where on the vehicle it fits; front or rear
    choices: front; rear
  year:
    descriptions: Year of the vehicle; model year
    type: integer
    examples: 2009; 1987; 2021
  customer_name:
    descriptions: Buyer; customer's name
    kind: person
    examples: Dev Mistry; Sal; Mr Croft
conversations:
  - |
    U: I need [two](quantity=2) [rear](position) [shock absorbers](part_name) for a [2012](year) [Astra](vehicle), plus some [penetrating oil](consumables).
  - |
    U: The [Fireblade](vehicle) has a [misfire when hot](symptom), and I've owned it since 2015 without a hiccup.
    A: That's often the [ignition coils](part_name). What year is the bike?
    U: It's a [2008](year), and yes, send me [four](quantity=4) of them. {part_name=ignition coils}
  - |
    U: [harley davis](customer_name) here, after [discs, pads and shoes](part_name) for the [sportster](vehicle)
  - |
    A: Torque Shed parts desk. What are you working on?
    U: A [Beetle](vehicle) from [1973](year), with [wandering steering and a knock](symptom).
    A: It could be the [track rod ends](part_name) or the [steering damper](part_name).
    U: I did the damper in May, so it must be the others. {part_name=track rod ends}
  - |
    U: [one](quantity=1) [water pump](part_name) for the [Octavia](vehicle) and chuck in [G13 coolant](consumables)
    A: That's the [water pump](part_name) with [G13 coolant](consumables). What name is it?
    U: [Tavi Rusu](customer_name), and no coolant, just found 5 litres in the shed {consumables=}
  - |
    U: [Droning above fifty](symptom) tells me the [Civic](vehicle) wants a [wheel bearing](part_name), on the [front](position).
  - |
    U: It's not for the Transit this time, it's my daughter's [Twingo](vehicle), and she needs [wiper blades](part_name).
    A: No problem. Is that for the windscreen or the back window?
    U: The [back](position=rear), and the car's a 2016, no, a [2017](year).
  - |
    U: [six](quantity=6) [iridium plugs](part_name) for the [Supra](vehicle) along with [dielectric grease and rags](consumables)
---
service: ledgerline_vendor_demo
description: Request a demonstration of business software
slots:
  product:
    descriptions: Product to be demonstrated; software of interest
    examples: HubSpot; Workday; Asana; Odoo; Freshdesk; BambooHR; Jira and Confluence; Pipedrive
  current_tool:
    descriptions: What is used today; incumbent system
    examples: Trello; spreadsheets; Zoho; SAP; Basecamp; Act; pen and paper; Dynamics
  modules:
    descriptions: Modules to include in the demo; features to show
    examples: time tracking; forecasting; onboarding; invoicing and inventory; live chat; dashboards; approvals; mobile app
  team_size:
    descriptions: Number of future users; team size
    type: integer
    examples: 8; fifty; 300
  hosting:
    descriptions: Where it would run; deployment
    choices: cloud; on-premises
  format:
    descriptions: How the demo is given; demo format
    choices: video call; on site; recording
  prospect_name:
    descriptions: Person asking for the demo; contact
    kind: person
    examples: Irene Moss; Chidi; Paul Varga
  rep_name:
    descriptions: Sales representative; account manager
    kind: person
    examples: Brett; Lauren Hsu; Marcus
  demo_date:
    descriptions: Day of the demo; date
    type: date
    examples: Wednesday; 19 January; next Monday
conversations:
  - |
    U: We'd like to see a [sixty](team_size) seat [cloud](hosting) [Sage Intacct](product) setup with [fixed assets](modules), on [Thursday](demo_date) if you can.
  - |
    U: [Smartsheet](current_tool) is creaking under 400 projects, and [Wrike](product) keeps being recommended.
    A: We'd be pleased to show you. Who am I speaking with?
    U: [Clay Porter](prospect_name). I met your [Hannah](rep_name) at the Olympia show, so ask her to run it.
  - |
    U: could someone [come to our office](format=on site) and show [Personio](product), mainly [leave, payroll and reviews](modules)
  - |
    U: Our [12](team_size) salespeople live in [Outlook](current_tool) and it's chaos.
    A: [Copper](product) is the simpler option, and [Salesforce](product) does a great deal more.
    U: Simple, please, and just [send a video I can watch later](format=recording). {product=Copper}
  - |
    A: I have you seeing [Intercom](product), moving from [Help Scout](current_tool).
    U: It's the reverse, I'm afraid, we're trying to spend less. {product=Help Scout} {current_tool=Intercom}
    A: Sorry about that. Could [Diego](rep_name) call you on [Friday](demo_date)?
    U: He's welcome to, but not until [the Tuesday after the bank holiday](demo_date). {rep_name=Diego}
  - |
    U: [GitLab](product) has to run [on our own servers](hosting=on-premises), and any of your people can present it. {rep_name=dontcare}
  - |
    U: im [Tess Lang](prospect_name) and [Looker](product) is on our shortlist, show us [embedded reports](modules) on [the 8th](demo_date)
    A: That's booked for [the 8th](demo_date), concentrating on [embedded reports](modules).
    U: on second thoughts just do the general tour, [over teams](format=video call) {modules=}
  - |
    U: The board wants [Coupa and Concur](product) compared side by side for our [250](team_size) staff before year end.
---
service: pondlife_aquatic_plants
description: Order plants for ponds and aquariums
slots:
  plant:
    descriptions: Water plant ordered; plant name
    examples: Java fern; hornwort; marsh marigold; Amazon sword; water hawthorn; anubias; frogbit and duckweed; flag iris
  water_problem:
    descriptions: Problem in the pond or tank; what needs curing
    examples: blanket weed; green water; snails; black beard algae; sludge; cloudiness; mosquito larvae; low oxygen
  supplies:
    descriptions: Planting supplies added; extras
    examples: aquatic soil; mesh baskets; root tabs; gravel and hessian; lead weights; barley straw; plant glue; tweezers
  quantity:
    descriptions: Number of plants or bunches; how many
    type: integer
    examples: 3; ten; 15
  size:
    descriptions: Size supplied; plant size
    choices: plug; potted; specimen
  setting:
    descriptions: Where it will grow; pond or tank
    choices: pond; aquarium
  customer_name:
    descriptions: Customer; name on the order
    kind: person
    examples: Neil Waters; Asha; Mrs Pike
  dispatch_date:
    descriptions: Day to send the plants; dispatch date
    type: date
    examples: Monday; 2 May; next week
conversations:
  - |
    U: Could you send [two](quantity) [specimen](size) [James Brydon](plant) water lilies with [planting crates](supplies) to [Lily James](customer_name)?
  - |
    U: [Hair algae](water_problem) has taken over my [tank](setting=aquarium) since I changed the light in November.
    A: Fast growers help, such as [water sprite](plant) or the floating [salvinia](plant).
    U: I'd like the floating one, [6](quantity) portions, and some [liquid carbon](supplies). {plant=salvinia}
  - |
    U: [water mint, brooklime and ragged robin](plant) for the new [wildlife pond](setting=pond), [little starter](size=plug) ones are fine
  - |
    A: Pondlife Aquatics, what can we send you?
    U: [Monte Carlo](plant) makes the best carpet, so [eight](quantity) [pots](size=potted) of it.
    A: Lovely. We could post them [tomorrow](dispatch_date) if you'll be in.
    U: I'm away until the 10th, so hold them until [the 11th](dispatch_date).
  - |
    U: I'm [Reed Marlow](customer_name), and [pickerel weed](plant) is meant to help with [murky water](water_problem).
    A: It does. Would you like [clay pellets](supplies) to plant it in?
    U: Yes, add those, and whatever size is looking healthiest. {supplies=clay pellets} {size=dontcare}
  - |
    U: [twelve](quantity) [vallisneria](plant) with [fertiliser balls](supplies) going out on [friday](dispatch_date)
    A: Plants sent on [friday](dispatch_date) can sit in the post all weekend.
    U: good point, take the day off it and ill let you know {dispatch_date=}
  - |
    U: A heron took nine of our goldfish, so [water soldier](plant) might give the rest somewhere to hide.
  - |
    U: Not parrot's feather, it's banned, but [five](quantity) bunches of [willow moss](plant) for the [foam and scum](water_problem).
    A: That's [five](quantity) bunches of [willow moss](plant). Who is the order for?
    U: It's for the school, but put [Mr Moss](customer_name), which is me.
---
services: laughing_stock_gig_tickets; fretboard_music_gear
conversations:
  - |
    U: [Two](laughing_stock_gig_tickets.tickets) for [Johnny Marr](laughing_stock_gig_tickets.act) in [Salford](laughing_stock_gig_tickets.city), under [Bev Royle](laughing_stock_gig_tickets.fan_name), please.
    A: Those are yours. Is there anything else I can do for you?
    U: He plays a [Jaguar](fretboard_music_gear.model), so reserve me one in [metallic gold](fretboard_music_gear.colour). {fretboard_music_gear.customer_name=Bev Royle} {fretboard_music_gear.quantity=1}
  - |
    U: [Nord Stage](fretboard_music_gear.model) with a [flight case](fretboard_music_gear.accessories) for [Ola Berg](fretboard_music_gear.customer_name) please, shes our keyboard player
    A: That's reserved in her name. Anything for yourself?
    U: [one](laughing_stock_gig_tickets.tickets) ticket for [Hot Chip](laughing_stock_gig_tickets.act) on [friday](laughing_stock_gig_tickets.date) would do me
---
services: ledgerline_vendor_demo; cedar_grill_mezze_catering
conversations:
  - |
    U: I'm [Asif Rana](ledgerline_vendor_demo.prospect_name), and all [18](ledgerline_vendor_demo.team_size) of us want to see [ClickUp](ledgerline_vendor_demo.product) [here at the office](ledgerline_vendor_demo.format=on site).
    A: We'll arrange that. Would you like lunch laid on?
    U: Yes, for everyone, and [chicken musahab](cedar_grill_mezze_catering.dish) with [moutabal](cedar_grill_mezze_catering.dips) always goes down well. {cedar_grill_mezze_catering.guests=18} {cedar_grill_mezze_catering.customer_name=Asif Rana}
  - |
    U: [Four](cedar_grill_mezze_catering.trays=4) [full](cedar_grill_mezze_catering.tray_size) [souvlaki](cedar_grill_mezze_catering.dish) platters for [fifty](cedar_grill_mezze_catering.guests) visitors, please.
    A: Those are ordered. Can I help with anything else today?
    U: Counting them in [Excel](ledgerline_vendor_demo.current_tool) was a nightmare, so [Eventbrite](ledgerline_vendor_demo.product) deserves a demo.
