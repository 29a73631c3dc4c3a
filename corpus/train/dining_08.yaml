service: french_bistro_answerline
description: Book a table at a French bistro over the phone
slots:
  prenom: {descriptions: First name of the customer; given name, kind: first_name, examples: Claire; hugo; Tamsin}
  nom: {descriptions: Last name of the customer; surname, kind: last_name, examples: Dubois; ward; Oyelowo}
  date: {descriptions: Date of the meal; day, type: date, examples: Friday; 14 July; tomorrow}
  time: {descriptions: Time of the meal; hour, type: time, examples: 7.30; 20h; one}
  couverts: {descriptions: Number of diners; party size, examples: 2; five; my partner and me; 4 adults and a child; only myself; ten}
conversations:
  - |
    U: oh hi yes it's [Tamara](prenom) [Blake](nom) I rang yesterday at about four but nobody picked up I'm after [Valentine's](date) for [two](couverts)
    A: I've [6](time) or [9:30](time).
    U: nothing at 8?
    A: Sorry, no.
    U: the late one then {time=9:30}
  - |
    A: How many, and what day?
    U: [6](couverts), [the 16th](date)
    A: Time?
    U: [12:30](time)
    A: Name?
    U: [Lefèvre](nom)
    U: I said 6 but it's [5](couverts)
  - |
    U: is [monday](date) free? we'd like that
    A: We close Mondays.
    U: ah. forget monday then {date=}
    A: Another day?
    U: [wednesday](date), [me and my boss](couverts)
  - "U: [Grant](prenom) [Page](nom)"
  - "A: How many?\nU: [my wife, myself and our two kids](couverts)"
  - "U: what's the corkage"
  - "U: [in 30 minutes](time) is that possible"
  - "U: Madame [Roux](nom)"
  - "U: [a month from today](date)"
  - "A: At what time?\nU: [ten to eight](time)"
  - "U: [8 adults](couverts)"
  - "A: Can you spell that first name?\nU: [n i a m h](prenom)"
  - "U: [saturday](date) [seven](time) [four](couverts) people"
  - "U: I'm [Joel](prenom), calling about a table"
  - "U: are you the one next to number 42"
  - "A: Surname?\nU: [Ashworth-Khan](nom)"
  - "U: not seven, [seven thirty](time)"
  - "A: How many?\nU: still counting heads"
---
service: paint_and_sip_signup
description: Reserve easels at a paint and wine evening
slots:
  first: {descriptions: First name of the person booking; first name, kind: first_name, examples: Kayla; dom; Rania}
  last: {descriptions: Last name of the person booking; last name, kind: last_name, examples: Brooks; li; Fernandes}
  class_date: {descriptions: Evening of the class; date, type: date, examples: Thurs; 4/18; next Saturday}
  class_time: {descriptions: Start of the class; time, type: time, examples: 6:30; 7pm; two}
  painters: {descriptions: How many people are painting; group size, examples: 3; seven; me and my bestie; 2 adults 1 kid; just me; 9 ladies}
  painting: {descriptions: Picture being copied; artwork, examples: Starry Night; sunflowers; The Great Wave; highland cow; Water Lilies; neon flamingo}
conversations:
  - |
    U: omg [me and my sisters](painters) wanna do [The Scream](painting) on [the 24th](class_date)
    A: Fun! It starts at [7](class_time). OK?
    U: yess {class_time=7}
    A: Name?
    U: [Destiny](first) [Hall](last)
  - |
    U: [4](painters) spots [sunday](class_date) [2pm](class_time), dont care what we paint {painting=dontcare}
    A: Last name?
    U: [Abdi](last)
    A: First?
    U: [Hodan](first)
  - |
    U: I did the cactus one in Feb. this time [Girl with a Pearl Earring](painting)
    A: That's [March 8](class_date) or [March 29](class_date).
    U: away for the first so the other {class_date=March 29}
    U: wait which painting did i say {?painting}
  - "U: [my mom and i](painters)"
  - "A: Full name?\nU: [Amber](first) [Rivers](last)"
  - "U: is wine included or byob"
  - "U: [a week from thursday](class_date)"
  - "U: the class starting [in 15](class_time)"
  - "U: Mrs. [Kaplan](last)"
  - "A: How many?\nU: [12](painters)"
  - "U: [2 adults & 3 tweens](painters)"
  - "A: Time?\nU: [6.30pm](class_time)"
  - "U: last name is spelled [G-A-U-T-H-I-E-R](last)"
  - "U: its [bri](first)"
  - "U: i cant even draw a stick man 😂"
  - "U: [Wen](first) [Xu](last) x[2](painters) [friday](class_date)"
  - "A: Date?\nU: anything except the 13th"
  - "U: clear the number of people pls {painters=}"
---
service: boba_shop_order
description: Order bubble tea
slots:
  tea: {descriptions: The drink; flavour, examples: taro; brown sugar milk tea; jasmine green; passionfruit; Thai tea; oolong}
  sugar: {descriptions: Sweetness in percent; sugar level, choices: 0; 25; 50; 75; 100}
  ice: {descriptions: Amount of ice; ice level, choices: none; less; regular}
  toppings: {descriptions: Toppings to add; add-ins, list: true, examples: pearls; grass jelly; pudding; cheese foam; aloe; red bean}
  cups: {descriptions: Number of cups; quantity, choices: 1; 2; 3; 4}
conversations:
  - |
    U: first time here whats good
    A: [Wintermelon](tea) is our best seller.
    U: k ill try [one](cups=1) {tea=Wintermelon}
    A: Sugar?
    U: [half](sugar=50)
    A: Ice?
    U: [go easy](ice=less)
    A: Toppings?
    U: [tapioca](toppings) n [lychee jelly](toppings)
    U: hm no [jelly](-toppings=lychee jelly)
    A: [Egg pudding](toppings) is free today.
    U: free is free {toppings=Egg pudding}
    U: my roommate wants the same so [2](cups=2)
  - |
    U: [3](cups=3) [honeydew](tea) [unsweetened](sugar=0) [no ice](ice=none) w [popping boba](toppings)
    A: Got it.
    U: unsweetened sounds grim, [quarter](sugar=25)
  - |
    A: Sugar and ice?
    U: dont mind either {sugar=dontcare} {ice=dontcare}
    A: Which tea?
    U: [hojicha latte](tea)
  - |
    U: [mango green](tea) w [basil seeds](toppings) and [sago](toppings)
    A: Sure.
    U: no toppings actually {toppings=}
  - "U: i have 9 stamps is the 10th free"
  - |
    U: [full sweet](sugar=100) [okinawa](tea)
    A: Ice?
    U: [normal](ice=regular)
  - "U: what sugar did i pick {?sugar}"
---
service: bouncy_castle_day_hire
description: Hire an inflatable for a party
slots:
  inflatable: {descriptions: Which inflatable; model, examples: pirate ship; princess castle; jungle slide; disco dome; obstacle course; unicorn}
  date: {descriptions: Day of hire; party date, type: date, examples: 3 Aug; Saturday; the 11th}
  setup: {descriptions: Time it is put up; drop-off time, type: time, examples: 9am; 10:30; eleven}
  takedown: {descriptions: Time it is taken away; collection time, type: time, examples: 5pm; six; 19:00}
  surface: {descriptions: Ground it stands on; surface, choices: grass; hard; indoor}
  postcode: {descriptions: Postcode of the party; postcode, kind: postcode, examples: M20 4WX; 4051; D04 K7}
conversations:
  - |
    U: [dino bounce](inflatable) for [14 June](date) at [NG7 2RD](postcode), going on the [lawn](surface=grass)
    A: Times?
    U: up at [10](setup) down at [4](takedown)
    U: guests won't leave by 4 who am I kidding. [6](takedown)
  - |
    A: What surface?
    U: [block paving](surface=hard)
    A: Then the [mini fort](inflatable) (£60) or the [mega slide](inflatable) (£140).
    U: the sixty quid one {inflatable=mini fort}
    A: Date?
    U: [bank holiday sunday](date)
  - |
    U: collect at [8pm](takedown), deliver [noon](setup), in a [sports hall](surface=indoor)
    A: Noted.
    U: caretaker hasnt confirmed noon so blank that {setup=}
  - |
    U: what if it rains on the day
    A: You can move for free.
    U: ok [Peppa Pig](inflatable) one, [sat 2nd](date)
  - |
    U: anything but the clown
    A: Any other preference?
    U: nope {inflatable=dontcare}
    A: Postcode?
    U: [c f one four three u x](postcode)
  - |
    A: Can we leave it overnight and collect at [8am](takedown)?
    U: no, [7pm](takedown) same evening
    U: does the blower need its own socket
  - "U: we're [4122](postcode), after the [jumping castle with the shark](inflatable)"
---
service: segway_city_glide
description: Book a guided Segway tour
slots:
  route: {descriptions: Route of the tour; tour, choices: old_town; riverside; parks; night_lights}
  riders: {descriptions: Number of riders; people, type: integer, examples: 2; five; 3}
  youngest: {descriptions: Age of the youngest rider; minimum age, kind: age, examples: 12; fourteen; 35}
  tourDay: {descriptions: Day of the tour; date, type: date, examples: tomorrow; 21 May; Sunday}
  leadName: {descriptions: Lead rider; name, kind: person, examples: Piet Smit; laura; Mr Chen}
  riddenBefore: {descriptions: Whether they have ridden before; experienced, choices: True; False}
conversations:
  - |
    U: we are [4](riders), youngest has [13](youngest) years, we like to go [along the water](route=riverside) on [friday](tourDay)
    A: Ridden before?
    U: never {riddenBefore=False}
    A: Name?
    U: [Katarzyna Wójcik](leadName)
  - |
    U: the [after dark](route=night_lights) one, [did it in Prague so we know how](riddenBefore=True)
    A: How many?
    U: [2](riders)
    A: Youngest?
    U: [58](youngest) ha
  - |
    A: [Tomorrow](tourDay) we run [parks](route=parks) and [old town](route=old_town).
    U: tomorrow's good, the historic one {tourDay=Tomorrow} {route=old_town}
    A: Riders?
    U: [six](riders), grandma is only watching
  - |
    U: [Doug Pratt](leadName), [3](riders) riders, [the 4th](tourDay)
    A: Booked.
    U: our ship docks on the 5th, oops. [the 5th](tourDay)
  - "U: is there a weight limit? I'm about 110kg"
  - |
    U: [gardens and green bits](route=parks) pls, youngest is [9](youngest)
    A: Riders must be 12.
    U: he'll stay with dad then, youngest is [15](youngest)
  - |
    A: Which route?
    U: you choose {route=dontcare}
    U: whose name is it in {?leadName}
---
service: hog_roast_caterer
description: Book a hog roast or barbecue caterer
slots:
  client: {descriptions: Who is booking; client, kind: person, examples: Phil Oakes; mandy; Rev Clarke}
  event_date: {descriptions: Day of the event; date, type: date, examples: 30 Aug; Sunday; 6/7}
  mouths: {descriptions: Number to be fed; guests, type: integer, examples: 80; 150; sixty}
  sides: {descriptions: Side dishes; sides, list: true, choices: coleslaw; potato_salad; corn; stuffing; beans}
  per_head: {descriptions: Budget for each guest; price a head, type: amount, examples: £12; $20; fifteen pounds}
  deposit: {descriptions: Deposit paid today; down payment, type: amount, examples: £100; $250; 200 quid}
conversations:
  - |
    U: [90](mouths) on [5 Sept](event_date) at [£14](per_head) a head, can put [£200](deposit) down
    A: Sides?
    U: [slaw](sides=coleslaw) and [spuds](sides=potato_salad)
    A: [Stuffing](sides=stuffing) too?
    U: go on {sides=stuffing}
    U: actually [cobs](sides=corn) rather than [spuds](-sides=potato_salad)
  - |
    A: The deposit is [£150](deposit).
    U: is it refundable
    A: Up to 30 days before.
    U: fine I'll pay that {deposit=£150}
    A: Name?
    U: [Trevor Bacon](client), don't laugh
  - |
    U: another lot quoted 18 each. I want [16](per_head)
    A: For how many?
    U: [110](mouths)
  - |
    U: [Nov 5](event_date) bonfire, [baked beans](sides=beans), [Scout Leader Ann](client)
    A: OK.
    U: council's not approved the date, take it off {event_date=}
  - "U: how many does one pig feed"
  - |
    A: Budget per head?
    U: not bothered so long as it's good {per_head=dontcare}
    A: Guests?
    U: [seventy five](mouths)
  - "U: what sides have we got {?sides}"
---
service: magic_show_matinee
description: Buy tickets for a family magic show
slots:
  performer: {descriptions: Magician or show; act, examples: Derren Brown; Penn and Teller; Dynamo; The Illusionists; Mr Marvel; Piff}
  show_day: {descriptions: Day of the show; date, type: date, examples: Sunday; 27 Dec; the 8th}
  grownups: {descriptions: Adult tickets; adults, choices: 1; 2; 3; 4}
  children: {descriptions: Child tickets; kids, choices: 0; 1; 2; 3; 4}
  aisle: {descriptions: Whether an aisle seat is needed; aisle, choices: True; False}
  email: {descriptions: Where tickets are sent; e-mail, kind: email, examples: jp@example.com; mum3@example.org; a.diaz@example.net}
conversations:
  - |
    U: [David Copperfield](performer) [Saturday](show_day), [both parents](grownups=2) and [three](children=3) kids
    A: Aisle seat?
    U: the little one's toilet training so yes {aisle=True}
    A: Email?
    U: [garcia.fam@example.com](email)
  - |
    A: Adults, then children?
    U: [1](grownups=1), [2](children=2)
    A: Which show?
    U: [shin lim](performer)
    U: grandad's coming too so [2](grownups=2) adults
  - |
    U: [four](grownups=4) adults [no kids](children=0), [middle of the row is fine](aisle=False)
    A: [The 9th](show_day) has seats.
    U: can't. [the 10th](show_day)?
  - |
    U: tickets to [sam@example.org](email)
    A: Sure.
    U: no it's a surprise and Sam will see. remove it {email=}
    A: Another address?
    U: [k.holt@example.net](email)
  - "U: will he really saw someone in half, my 6 year old is asking"
  - |
    U: [Mat Franco](performer), any date {show_day=dontcare}
    A: [May 2](show_day)?
    U: sure {show_day=May 2}
  - "U: [me](grownups=1) and [my boy](children=1) for [Basil the Great](performer)"
---
service: fishmonger_oyster_order
description: Order fresh seafood to collect
slots:
  catch: {descriptions: Fish or shellfish wanted; product, examples: oysters; sea bass; langoustines; barramundi; monkfish; mussels}
  weight_lb: {descriptions: Weight in pounds; lbs, type: decimal, examples: 2; 1.5; 3.25}
  prep: {descriptions: How it is prepared; preparation, choices: whole; gutted; filleted}
  collect_day: {descriptions: Collection day; date, type: date, examples: Friday; tomorrow; the 24th}
  phone: {descriptions: Number to ring when ready; contact, kind: phone, examples: 207-555-0133; 01632 960552; 07700 900017}
conversations:
  - |
    U: [2.5](weight_lb) lb [red snapper](catch), [off the bone](prep=filleted), [friday](collect_day)
    A: Phone?
    U: [504 555 0171](phone)
    U: make it [3](weight_lb)
  - |
    U: any turbot
    A: None today, but there's [brill](catch) or [John Dory](catch).
    U: the one with the man's name {catch=John Dory}
    A: Prepared how?
    U: [leave it as it is](prep=whole)
  - |
    A: How much?
    U: enough for 6
    A: About [4](weight_lb) pounds.
    U: ok {weight_lb=4}
    U: thats [mackerel](catch), [insides out](prep=gutted)
  - |
    U: [scallops](catch) [Saturday](collect_day), ring [01632 960318](phone)
    A: Will do.
    U: don't ring actually I'm on nights, delete the number {phone=}
  - "U: the crab on Wednesday was gorgeous"
  - |
    U: [pomfret](catch) [1.5](weight_lb) pounds
    A: Whole or filleted?
    U: anything is ok {prep=dontcare}
  - "U: not salmon, [sea trout](catch), for [the 31st](collect_day)"
---
services: magic_show_matinee; french_bistro_answerline
conversations:
  - |
    U: [Jamie Allan](magic_show_matinee.performer) on [Sunday](magic_show_matinee.show_day), [2](magic_show_matinee.grownups=2) adults [1](magic_show_matinee.children=1) child
    A: Done.
    U: lunch first for [the three of us](french_bistro_answerline.couverts) {french_bistro_answerline.date=Sunday}
    A: Time?
    U: [noon](french_bistro_answerline.time)
    A: Name?
    U: [Ines](french_bistro_answerline.prenom) [Carvalho](french_bistro_answerline.nom)
    U: oh and [end of the row](magic_show_matinee.aisle=True) at the show
  - |
    U: bistro [thursday](french_bistro_answerline.date), magic show [saturday](magic_show_matinee.show_day)
    A: How many at the bistro?
    U: [2](french_bistro_answerline.couverts)
    A: Children at the show?
    U: [4](magic_show_matinee.children=4)
---
services: hog_roast_caterer; bouncy_castle_day_hire
conversations:
  - |
    U: hog roast for [65](hog_roast_caterer.mouths) on [19 July](hog_roast_caterer.event_date)
    A: Booked.
    U: plus a [gladiator duel](bouncy_castle_day_hire.inflatable) that day {bouncy_castle_day_hire.date=19 July}
    A: Set up when?
    U: [11](bouncy_castle_day_hire.setup)
    U: whole thing's moved to [26 July](hog_roast_caterer.event_date) {bouncy_castle_day_hire.date=26 July}
  - |
    U: [bungee run](bouncy_castle_day_hire.inflatable) on a [field](bouncy_castle_day_hire.surface=grass)
    A: Catering too?
    U: maybe, what's it cost
    A: From [£11](hog_roast_caterer.per_head) a head.
    U: ok [50](hog_roast_caterer.mouths) people at that price {hog_roast_caterer.per_head=£11}
    U: I'm [Gill Tate](hog_roast_caterer.client)
---
services: fishmonger_oyster_order; paint_and_sip_signup
conversations:
  - |
    U: couple of errands
    A: Go ahead.
    U: [clams](fishmonger_oyster_order.catch), [two](fishmonger_oyster_order.weight_lb) pounds
    A: Which day?
    U: [Thursday](fishmonger_oyster_order.collect_day)
    U: and a paint class the same day for [me and my aunt](paint_and_sip_signup.painters) {paint_and_sip_signup.class_date=Thursday}
    A: [4pm](paint_and_sip_signup.class_time) or [7pm](paint_and_sip_signup.class_time)?
    U: evening {paint_and_sip_signup.class_time=7pm}
    A: Name?
    U: [Celia](paint_and_sip_signup.first) [Marsh](paint_and_sip_signup.last)
    U: dont want clams sitting in the car. collect those [Friday](fishmonger_oyster_order.collect_day)
    A: A number for the fishmonger?
    U: [508-555-0190](fishmonger_oyster_order.phone)
  - |
    U: want to paint [Almond Blossom](paint_and_sip_signup.painting) on [the 6th](paint_and_sip_signup.class_date)
    A: Reserved.
    U: unrelated, need some [hake](fishmonger_oyster_order.catch)
    A: How much?
    U: [1.75](fishmonger_oyster_order.weight_lb)
    A: For the 6th?
    U: no, [tomorrow](fishmonger_oyster_order.collect_day)
