service: scoops_parlour_tubs
description: Order tubs of ice cream from a parlour for a party
slots:
  name: {descriptions: Name on the order; customer, kind: person, examples: Lou Grady; tanvi; Mr Rossi}
  flavours: {descriptions: Ice cream flavours; flavours, examples: "pistachio; vanilla and mint; rum raisin; mango, lemon and coconut; honeycomb; rocky road"}
  toppings: {descriptions: Toppings and sauces; extras, examples: "sprinkles; fudge and nuts; cherries; flakes, wafers and syrup; marshmallows; caramel"}
  tub_size: {descriptions: Size of each tub; size, choices: pint; quart; gallon}
  tubs: {descriptions: Number of tubs; quantity, choices: 1; 2; 3; 4; 5; 6}
  guests: {descriptions: Number of people at the party; headcount, type: integer, examples: 12; twenty; 45}
  pickup_day: {descriptions: Day of pickup; date, type: date, examples: Saturday; July 4; tomorrow}
  pickup_time: {descriptions: Time of pickup; time, type: time, examples: 2pm; eleven thirty; "16:15"}
  cones: {descriptions: Whether cones are included; with cones, choices: True; False}
  coupon: {descriptions: Coupon code; discount, kind: code, examples: SCOOP5; CHILL20; B1G1}
conversations:
  - |
    U: Hi, I'm [Tasha Greene](name) and I need [three](tubs=3) [quarts](tub_size=quart), [strawberry, cookie dough and butter pecan](flavours), for [Saturday](pickup_day). Hold the cones, we're using bowls. {cones=False}
  - |
    U: I'd like [chocolate](flavours) ice cream with [caramel](toppings) on top, for [fifteen](guests) kids at [3](pickup_time).
    A: Sure thing, [chocolate](flavours) ice cream with [caramel](toppings) topping.
    U: The birthday boy informs me I have that backwards, so please flip it. {flavours=caramel} {toppings=chocolate}
  - |
    U: Can I get a [gallon](tub_size) of [vanilla bean](flavours) with [peanuts, sprinkles and hot fudge](toppings), using coupon [SUNNY10](coupon)?
    A: You can. That's [vanilla bean](flavours) with [peanuts, sprinkles and hot fudge](toppings).
    U: I just remembered the school has rules about that stuff, so no toppings at all. {toppings=}
  - |
    U: A pint won't go anywhere with my family. We're [22](guests) people and we all love [peach](flavours).
    A: I'd suggest [2](tubs) tubs in the [gallon](tub_size) size, plus a box of cones.
    U: That amount sounds right, but we'll pass on the cones since it's going on cobbler. {tubs=2} {tub_size=gallon} {cones=False}
  - |
    U: Whatever happened to the blue bubblegum you had in the nineties? I ate two pints on my tenth birthday and was ill for days.
    A: We retired it in 2004, possibly for that reason. Can I get you something else?
    U: Sure, [one](tubs=1) tub [tomorrow](pickup_day), and surprise me on the flavor. {flavours=dontcare}
  - |
    U: order for [Miguel Santos](name), [4](tubs) tubs of [dulce de leche](flavours), code [COLD15](coupon), w cones {cones=True}
    A: Thanks. I'm sorry, but [COLD15](coupon) only works on weekdays. When are you picking up?
    U: [sunday](pickup_day) so yeah toss the code {coupon=}
    A: Done. And what time on [sunday](pickup_day) should we expect you?
    U: whenever, doesnt matter to me {pickup_time=dontcare}
  - |
    A: Thanks for calling Scoops. How many guests are you expecting?
    U: Oh shoot, hold on, my kid just let the dog out the front door.
    A: Go ahead, I'll stay right here.
    U: Got him. About [thirty](guests). No, [thirty five](guests) with the neighbors.
  - |
    U: I'll come by [Friday](pickup_day) at [5:30](pickup_time) for [two](tubs=2) [pints](tub_size=pint) of [coffee](flavours).
    A: Great. Would you like to add [whipped cream](toppings) for two dollars?
    U: I'm good, thanks. And erase the time, my boss just scheduled something. {pickup_time=}
  - |
    U: Anything fruity is a no for my dad, and so is mint, so let's do [maple walnut](flavours) under [Deb Kowalski](name).
---
service: fix_it_white_goods
description: Call out an independent repairer to a kitchen appliance
slots:
  custName: {descriptions: Name of the customer; customer, kind: person, examples: Ken Ward; ayesha; Mrs Lund}
  homeAddr: {descriptions: Where the appliance is; address, kind: address, examples: 18 Vine St; 7 Holt Close; 250 Ridge Ave}
  appliance: {descriptions: Kind of appliance; machine, choices: washer; dryer; dishwasher; fridge; oven}
  brand: {descriptions: Manufacturer; make, examples: Bosch; Hotpoint; Miele; samsung; Beko; Whirlpool}
  symptom: {descriptions: What it is doing wrong; fault, examples: "leaking; banging and smoking; not draining; beeping, flashing and stopping; icing up; tripping the fuse"}
  errorCode: {descriptions: Code on the display; error code, kind: code, examples: E15; F08; 4C}
  modelNo: {descriptions: Model number from the label; model, kind: code, examples: WAN281; DX7740; SMS46}
  callDay: {descriptions: Day of the visit; date, type: date, examples: Monday; 2 May; tomorrow}
  slot: {descriptions: Part of the day; time slot, choices: morning; afternoon; evening}
  underWarranty: {descriptions: Whether it is still under guarantee; in warranty, choices: True; False}
conversations:
  - |
    U: Our [Indesit](brand) [dishwasher](appliance) is [humming, leaking and leaving grit](symptom), and the guarantee ran out in March, naturally. Could you come [Wednesday](callDay)? {underWarranty=False}
  - |
    U: The [washing machine](appliance=washer) is showing [WM1480](errorCode) and the label says model [E21](modelNo).
    A: Thank you, though [WM1480](errorCode) doesn't look like any error that I know.
    U: I've copied them into the wrong boxes, haven't I? Swap them, please. {errorCode=E21} {modelNo=WM1480}
  - |
    U: I'm [Gita Sharma](custName), my [LG](brand) [fridge](appliance) is [buzzing](symptom) and it says [F22](errorCode).
    A: I have an [LG](brand) [fridge](appliance) showing [F22](errorCode). Is that right?
    U: Now I look properly, that's just the temperature. Ignore that code. {errorCode=}
  - |
    U: It's not the washer this time, that's been fine since you came. The [tumble dryer](appliance=dryer) is [not heating](symptom).
    A: I could be with you on [Thursday](callDay) [morning](slot), if that suits.
    U: Thursday yes, morning no, I'm at the hospital until one. {callDay=Thursday}
    A: Would the [afternoon](slot) or the [evening](slot) be better?
    U: The later of the two, to be on the safe side. {slot=evening}
  - |
    U: My mum's Hoover twin tub lasted 31 years. Which make would you buy yourself, if you were starting again?
    A: Probably a [Miele](brand), if I could afford it. Is something of yours broken?
    U: No, everything's behaving for once, I was just being nosy.
  - |
    U: [neff](brand) [oven](appliance) at [4 Clover Way](homeAddr), [door wont shut](symptom), any day any time im desperate {callDay=dontcare} {slot=dontcare}
    A: I understand. Is it still under the manufacturer's guarantee?
    U: hang on the paperwork is in the drawer of doom
    A: Take your time, every home has one of those.
    U: found it, no it ended last year {underWarranty=False}
  - |
    U: This is [Barry Noakes](custName) at [66 Downs Road](homeAddr), I'd like someone [Friday](callDay) [afternoon](slot) for the [cooker](appliance=oven).
    A: You're booked for [Friday](callDay) [afternoon](slot) at [66 Downs Road](homeAddr).
    U: My wife says we're out on Friday. Cancel the day, but an afternoon is still what we want. {callDay=}
  - |
    U: It's a [Zanussi](brand), model [ZWF814](modelNo), still covered until June, and it's [shaking violently](symptom). {underWarranty=True}
    A: Thank you, I have a [Zanussi](brand), model [ZWF814](modelNo).
    U: Sorry, that was the old one. This is an [AEG](brand), and I don't know its number so wipe that. {modelNo=}
  - |
    U: I can't do mornings at all, but my [Smeg](brand) [refrigerator](appliance=fridge) is [freezing the lettuce](symptom) and I'm at [2 Wharf House](homeAddr).
---
service: homework_hub_tutors
description: Find a tutor at a small tuition centre
slots:
  adult: {descriptions: Parent arranging tuition; parent, kind: person, examples: Mark Lyle; shreya; Mrs Abbot}
  student: {descriptions: Child being tutored; student, kind: first_name, examples: Ollie; Hana; Tobias}
  main_subject: {descriptions: Subject needing most help; priority subject, examples: maths; English; physics and chemistry; French; history; biology}
  second_subject: {descriptions: Subject covered if time allows; secondary subject, examples: Spanish; geography; spelling and grammar; Latin; computing; economics}
  tutor_name: {descriptions: Tutor requested; teacher, kind: person, examples: Mr Doyle; Ms Khan; Dr Levy}
  school_year: {descriptions: Year the child is in; grade, choices: 5; 6; 7; 8; 9; 10; 11}
  per_week: {descriptions: Sessions each week; weekly sessions, choices: 1; 2; 3}
  mode: {descriptions: How sessions are held; format, choices: centre; online; home_visit}
  start_date: {descriptions: Day of the first session; start, type: date, examples: Monday; 8 January; after half term}
  homework: {descriptions: Whether extra homework is set; set homework, choices: True; False}
conversations:
  - |
    U: I'm [Folake Bello](adult), and [Tomi](student) in year [9](school_year) needs [algebra, fractions and graphs](main_subject) [twice](per_week=2) a week. Please don't set homework, she's drowning already. {homework=False}
  - |
    U: We'd like mostly [German](main_subject), with a little [chemistry](second_subject) if there's time, for [Jacob](student).
    A: Certainly, [German](main_subject) as the priority and [chemistry](second_subject) second.
    U: His mock results have just come through, and we'd better reverse those. {main_subject=chemistry} {second_subject=German}
  - |
    U: Could [Mrs Petrakis](tutor_name) help [Aisha](student) with [essay writing](main_subject), and also some [RE](second_subject), from [Tuesday](start_date)?
    A: She could, though an hour is quite tight for two subjects.
    U: You're right, let's drop the second one and do the main thing properly. {second_subject=}
  - |
    U: He just plays games if it's online, so we can't have that. [Rory](student) is in year [seven](school_year=7).
    A: He could come to the [centre](mode) [3](per_week) times a week, which works well at that age.
    U: Coming to you is fine, but that often would cause a mutiny. Just [once](per_week=1). {mode=centre}
  - |
    U: Mr Grant got my niece from a 4 to an 8 in physics in two terms. How on earth does he do it?
    A: Mostly with patience and terrible jokes. Are you looking for a tutor yourself?
    U: Yes, for my son's [statistics](main_subject), though any of your tutors would do. {tutor_name=dontcare}
  - |
    U: hello i am [Nguyen Thi Lan](adult), my daughter [Vy](student) needs [reading](main_subject), please give much homework {homework=True}
    A: Of course. Which school year is she in?
    U: please wait, customer in my shop
    A: No problem at all, I'll wait for you.
    U: she is year [5](school_year). sorry, [6](school_year), she moved up in september
  - |
    U: Please start [Ewan](student) on [4 March](start_date) with [Dr Shah](tutor_name), [at our house](mode=home_visit).
    A: I'm afraid [Dr Shah](tutor_name) doesn't travel, and is away on [4 March](start_date).
    U: Then take out both the tutor and the date, because it has to be at home. {tutor_name=} {start_date=}
  - |
    U: We don't mind whether it's online or in person, or when it starts, but [Bella](student) really needs [trigonometry](main_subject). {mode=dontcare} {start_date=dontcare}
    A: We can do that. Would she like some [English](second_subject) as well?
    U: No, that's her best subject, she corrects my texts.
  - |
    U: I failed maths three times myself, back in year 11, so I'm no use to [Dylan](student), who needs help with [science](main_subject).
    A: You're not alone in that. Could he begin on [Saturday](start_date)?
    U: Saturday's football, and that's sacred, so no.
---
service: man_with_a_tip_run
description: Book a small rubbish clearance
slots:
  name: {descriptions: Name of the customer; customer, kind: person, examples: Sal Moon; viktor; Mrs Dyer}
  site_addr: {descriptions: Where the rubbish is; address, kind: address, examples: 3 Gas St; 140 Leys Ave; 8 Cobb Yard}
  take: {descriptions: Things to be taken away; rubbish, examples: "mattress; rubble and tiles; old shed; carpet, boxes and a bath; freezer; branches"}
  leave: {descriptions: Things that must not be taken; keep, examples: "the bike; mower and ladder; the dresser; tools, paint and pots; the pram; the piano"}
  load_size: {descriptions: How much of the van it fills; load, choices: quarter; half; full}
  located: {descriptions: Where on the property it is; location, choices: driveway; garden; garage; loft}
  date: {descriptions: Day of the clearance; date, type: date, examples: Friday; 11 June; tomorrow}
  price: {descriptions: Price agreed; quote, type: amount, examples: £70; ninety quid; £220}
  anyone_home: {descriptions: Whether someone will be in; attended, choices: True; False}
conversations:
  - |
    U: There's [a sofa, two doors and a broken trampoline](take) on the [driveway](located) at [21 Fell Road](site_addr). Nobody will be in on [Thursday](date), so just help yourselves. {anyone_home=False}
  - |
    U: In the [garage](located), please take the [chest freezer](take) but leave the [workbench](leave), it's for [Norman Sykes](name).
    A: Understood, the [chest freezer](take) goes and the [workbench](leave) stays.
    U: Stop, I've said that back to front, and it's full of lamb! Reverse it. {take=workbench} {leave=chest freezer}
  - |
    U: Clear the [boxes and old carpet](take) from the [attic](located=loft), but don't touch the [train set](leave).
    A: We'll be careful to leave the [train set](leave) where it is.
    U: My brother's fetching that tonight, so you can forget that instruction. {leave=}
  - |
    U: It's nowhere near a full van, just some [hedge clippings](take) at [5 Orchard Rise](site_addr).
    A: That sounds like a [quarter](load_size) load, which would be [£80](price).
    U: You're right about the size, but I'm not paying eighty. {load_size=quarter}
    A: I could come down to [£65](price) if it's already bagged.
    U: It is, so you've got yourself a deal. {price=£65}
  - |
    U: What's the oddest thing you've ever cleared? My mate found a stuffed bear and £200 in a loft in Hove.
    A: A full-size Dalek, last spring. Have you anything that needs to go?
    U: Only a [divan](take), whichever day you're nearby, and I'm always home. {date=dontcare} {anyone_home=True}
  - |
    U: [Jas Gill](name) here, [half](load_size) a van of [plasterboard and bricks](take) in the [back garden](located=garden), [monday](date) if poss
    A: That's a [half](load_size) load on [monday](date). What's the address?
    U: two secs builder wants me
    A: No problem, go and see what he needs.
    U: [90 Mount Rd](site_addr). hes knocked another wall down so its a [full](load_size) one now
  - |
    U: We agreed [£150](price) for [the 8th](date), to clear [the greenhouse](take) at [2 Pound Lane](site_addr).
    A: That's right, although there's a surcharge if there's a lot of glass.
    U: There's a great deal, so scrap that price and quote me again when you've seen it. {price=}
  - |
    U: I'm [Elsie Tranter](name) and I'd like my [wardrobe](take) taken on [Saturday](date), but not [the mirror or the hangers](leave).
    A: Of course. Will somebody be there to let us in?
    U: No, I'm at my sister's, but the key's with the warden. Oh, make that [Friday](date). {anyone_home=False}
  - |
    U: Does it all go to landfill, or do you recycle? I'd feel bad if last year's three bikes had ended up in a hole.
---
service: calm_hands_massage_room
description: Book a treatment with a massage therapist
slots:
  client: {descriptions: Person having the treatment; client, kind: person, examples: Ria Bond; josef; Mrs Tan}
  therapist: {descriptions: Therapist requested; practitioner, kind: first_name, examples: Elke; Tom; Suda}
  treatment: {descriptions: Kind of massage; treatment, examples: Swedish; deep tissue; hot stones; reflexology; Thai; Indian head massage}
  work_on: {descriptions: Parts to concentrate on; focus areas, examples: "neck; shoulders and arms; lower back; calves, hips and glutes; jaw; hands"}
  stay_off: {descriptions: Parts not to be touched; avoid, examples: "feet; face and scalp; stomach; left knee; ribs, chest and throat; right wrist"}
  pressure: {descriptions: How hard to press; pressure, choices: light; medium; firm}
  minutes: {descriptions: Length in minutes; session length, choices: 30; 60; 90}
  day: {descriptions: Day of the treatment; date, type: date, examples: Friday; 3 Nov; tomorrow}
  time: {descriptions: Time of the treatment; time, type: time, examples: 11am; half three; "18:00"}
  music: {descriptions: Whether music is played; music on, choices: True; False}
  oils: {descriptions: Whether scented oils are used; aromatherapy oils, choices: True; False}
conversations:
  - |
    U: I'd like [an hour](minutes=60) of [sports massage](treatment) on my [quads, calves and hamstrings](work_on) on [Monday](day), after Sunday's marathon. No whale music and no scented oil, please. {music=False} {oils=False}
  - |
    U: Please concentrate on my [left shoulder](work_on) and keep away from my [right shoulder](stay_off), I'm [Ivan Petrov](client).
    A: Certainly, we'll work on the [left shoulder](work_on) and avoid the [right shoulder](stay_off).
    U: I was looking in the mirror when I said that. It's the other way around. {work_on=right shoulder} {stay_off=left shoulder}
  - |
    U: Could [Anouk](therapist) do a [lymphatic drainage](treatment) at [2pm](time) on [the 13th](day), avoiding my [ankle](stay_off)?
    A: She can, and I've noted that she should avoid your [ankle](stay_off).
    U: Actually the physio signed it off yesterday, so that note can go. {stay_off=}
  - |
    U: Not firm, please, I was bruised for a week last time. It's my [neck](work_on) that's the problem.
    A: We could use [light](pressure) pressure, and I'd recommend [90](minutes) minutes.
    U: Gentle is just what I want, but I've only got my lunch break, so [half an hour](minutes=30). {pressure=light}
  - |
    U: I had a two hour Thai massage in Bangkok where a tiny lady walked on my back. Is that allowed here?
    A: It is with the right training, but we don't offer it. Would you like to book?
    U: Go on, a [shiatsu](treatment), and I'm easy about who does it and about the music. {therapist=dontcare} {music=dontcare}
  - |
    U: hiya [Chloe Yates](client), [pregnancy massage](treatment) [thursday](day) at [10](time) pls, no smelly oils they make me heave {oils=False}
    A: Of course, [thursday](day) at [10](time). How long would you like?
    U: sorry one sec, midwife on the other line
    A: That's more important, so please take it.
    U: she wants me at 10 so take that time off, ill message later {time=}
  - |
    U: I'm [Desmond Achterberg](client) and I like it [really strong](pressure=firm), with [Marco](therapist), on [Saturday](day) at [4](time).
    A: That's [Saturday](day) at [4](time). Would you like to try [cupping](treatment) this time?
    U: I saw the marks it left on my neighbour, so no thank you. Could it be [5](time)?
  - |
    U: Book me a [60](minutes) minute [hot stone](treatment) for [tomorrow](day), with [medium](pressure) pressure and some music on. {music=True}
    A: I'm sorry, our stone heater is being repaired until next week.
    U: Never mind, cancel that treatment but hold the slot, and I'll pick another when I arrive. {treatment=}
  - |
    U: Whatever Lena did to my husband's back on Friday, he's mowed the lawn twice since. You're miracle workers.
---
service: signs_by_hand_shop
description: Commission a painted sign from a signwriter
slots:
  contact_name: {descriptions: Person commissioning the sign; customer, kind: person, examples: Abe Lord; kiran; Ms Moreau}
  wording: {descriptions: What the sign says; text, examples: The Crown; Open Daily; Rose Cottage; Fresh Eggs; No Parking; Baker & Son}
  motifs: {descriptions: Pictures painted on it; artwork, examples: "a wheatsheaf; hops and barley; a fox; stars, moon and clouds; scissors; an anchor"}
  letter_colour: {descriptions: Colour of the letters; lettering, examples: gold; white; black; cream; scarlet; sky blue}
  ground_colour: {descriptions: Colour behind the letters; background, examples: navy; racing green; burgundy; grey; ochre; teal}
  sign_type: {descriptions: Kind of sign; format, choices: fascia; hanging; a_board; window}
  install_day: {descriptions: Day it goes up; installation date, type: date, examples: Monday; 30 April; the 6th}
  budget: {descriptions: Most to spend; budget, type: amount, examples: £350; five hundred; $800}
  lit: {descriptions: Whether it has lights; illuminated, choices: True; False}
conversations:
  - |
    U: We need a [hanging](sign_type) sign saying [The Tipsy Hen](wording), with [a hen, a barrel and some hops](motifs). It can't be lit, as we're in a conservation area. {lit=False}
  - |
    U: I'd like [black](letter_colour) letters on [yellow](ground_colour) for the [fascia](sign_type), reading [Patel Hardware](wording).
    A: That's [black](letter_colour) lettering on a [yellow](ground_colour) ground.
    U: It might look like a hazard warning. Let's try those colours swapped. {letter_colour=yellow} {ground_colour=black}
  - |
    U: I'm [Fern Adler](contact_name), and I want [Fern's Ferns](wording) with [leaves and a watering can](motifs), for about [£400](budget).
    A: The [leaves and a watering can](motifs) would take it a fair way over that, I'm afraid.
    U: Then lose the pictures, the words will have to speak for themselves. {motifs=}
  - |
    U: The council confiscates A-boards round here, so that's no use. It just needs to say [Walk-ins Welcome](wording).
    A: I could paint it on the [window](sign_type), in [gold](letter_colour).
    U: On the glass is a great idea. Gold's too posh for a barber, though. {sign_type=window}
    A: How about [red](letter_colour), to match your pole?
    U: Now you're talking, let's do that. {letter_colour=red}
  - |
    U: There's a faded Bovril sign on Mill Street, white on blue, that must be from 1920. How has the paint lasted?
    A: It was full of lead, unfortunately. Do you need a sign yourself?
    U: No, I just photograph old ones at weekends.
  - |
    U: need an [a board](sign_type=a_board) saying [Hot Soup](wording) by [friday](install_day), colours totally up to you {letter_colour=dontcare} {ground_colour=dontcare}
    A: I can do that for [friday](install_day). What's your budget?
    U: hang on till is jammed
    A: No rush, sort the till out first.
    U: say [£120](budget). ok [£140](budget) tops
  - |
    U: This is [Giorgio Bassi](contact_name), we open on the 20th so I need the [shopfront](sign_type=fascia) up on [the 18th](install_day), with lights. {lit=True}
    A: I have it going up on [the 18th](install_day). What should it say?
    U: [Trattoria Bassi](wording). But the builders are late again, so remove the date for now. {install_day=}
  - |
    U: Please paint [Curl Up and Dye](wording) in [pink](letter_colour) on [charcoal](ground_colour), for [Tracey Mullen](contact_name).
    A: Certainly. Would you like it lit, with [a comb](motifs) painted at one end?
    U: No lights and no comb. In fact wipe the wording too, there's a salon in Leeds with that name. {lit=False} {wording=}
  - |
    U: It used to say Smith's Dairy in green, but we'd like [The Milk House](wording), put up any day you please. {install_day=dontcare}
---
service: two_rivers_bookkeeping
description: Set up a first meeting with a small bookkeeping practice
slots:
  owner: {descriptions: Person enquiring; business owner, kind: person, examples: Pia Lowe; darren; Mr Osman}
  trading_name: {descriptions: Name of the business; company, kind: company, examples: Lowe Ceramics; DK Tiling; Osman Foods Ltd}
  help_with: {descriptions: Work to be taken on; services, examples: "payroll; VAT and invoicing; tax return; receipts, wages and pensions; year end; cash flow"}
  software: {descriptions: Accounting program in use; package, examples: Xero; QuickBooks; Sage; FreeAgent; Excel; Zoho Books}
  structure: {descriptions: Legal form of the business; entity, choices: sole_trader; partnership; limited_company; charity}
  turnover: {descriptions: Yearly sales; revenue, type: amount, examples: £60k; £120000; ninety thousand}
  profit: {descriptions: Yearly profit; net earnings, type: amount, examples: £18k; £30000; twelve thousand}
  meet_on: {descriptions: Day of the meeting; date, type: date, examples: Tuesday; 5 April; next week}
  meet_by: {descriptions: How to meet; meeting format, choices: office; phone; video}
  vat_registered: {descriptions: Whether registered for VAT; VAT status, choices: True; False}
conversations:
  - |
    U: I'm [Callie Drew](owner) of [Drew Dog Walks](trading_name), a [sole trader](structure=sole_trader) and not VAT registered, and I need help with [receipts, mileage and my tax return](help_with). {vat_registered=False}
  - |
    U: We take about [£25k](turnover) a year and clear [£140k](profit), and everything's in [Xero](software).
    A: A profit of [£140k](profit) on sales of [£25k](turnover) would be quite remarkable.
    U: And that's why I need a bookkeeper. Those figures go the other way. {turnover=£140k} {profit=£25k}
  - |
    U: It's [Ibrahim Sesay](owner), our sales are roughly [£200,000](turnover), and I could come to your [office](meet_by) on [Thursday](meet_on).
    A: Thank you, I've noted [£200,000](turnover) and a meeting on [Thursday](meet_on).
    U: That number was a wild guess, please strike it until I've looked. {turnover=}
  - |
    U: Not video, our broadband is hopeless on the farm. My brother and I are [partners](structure=partnership) and it's the [wages](help_with) we struggle with.
    A: We could talk by [phone](meet_by) on [Monday](meet_on), if you like.
    U: A call's fine, but Monday is market day so I can't. {meet_by=phone}
  - |
    U: My old accountant Clive did everything in pencil and charged £300 a year. Does anyone still use paper ledgers?
    A: One client does, and they're beautiful. What do you use at the moment?
    U: [Google Sheets](software), badly. I'll meet whenever and however you like. {meet_on=dontcare} {meet_by=dontcare}
  - |
    U: hi we're [Loaf Ltd](trading_name), a [limited company](structure=limited_company), vat registered, need [payroll and pensions](help_with) {vat_registered=True}
    A: We'd be glad to help. What is your yearly turnover, roughly?
    U: oven timer, dont go anywhere
    A: I'll be here when the bread is out.
    U: about [£310k](turnover). sorry [£130k](turnover), floury fingers
  - |
    U: I run [Eastside Youth Trust](trading_name), which is a [charity](structure), and we'd like a [Zoom](meet_by=video) on [the 9th](meet_on) about [grant reports](help_with).
    A: That's booked for [the 9th](meet_on). Would you like us to move you onto [Sage](software)?
    U: Our treasurer would resign, so no. And she can't make the 9th, so unbook that. {meet_on=}
  - |
    U: We aren't a limited company yet, whatever the website says. I'm [Noemi Varga](owner) and I use [QuickBooks](software).
    A: Thank you. Are you registered for VAT?
    U: No, I'm well under the threshold, I only made [£9,000](profit) after costs. {vat_registered=False}
  - |
    U: Supposing I did hit ninety thousand one day, would I have to register straight away? It's purely a fantasy at present.
---
service: hedgerow_plant_nursery
description: Order plants from a small nursery
slots:
  gardener: {descriptions: Name of the customer; buyer, kind: person, examples: Win Ash; pedro; Mrs Kerr}
  plants: {descriptions: Plants being ordered; varieties, examples: "hawthorn; beech and holly; Bramley apple; thyme, sage and mint; wisteria; hellebores"}
  supplies: {descriptions: Other garden goods; sundries, examples: "compost; stakes and ties; bark; grit, bonemeal and canes; rabbit guards; fleece"}
  count: {descriptions: Number of plants; quantity, type: integer, examples: 6; twenty; 150}
  root_form: {descriptions: How the plants are supplied; form, choices: bare_root; potted; plug}
  aspect: {descriptions: Light where they will grow; position, choices: sun; part_shade; shade}
  send_to: {descriptions: Where to deliver; address, kind: address, examples: 4 Lea Green; Yew Tree Farm; 72 Hill Rd}
  send_on: {descriptions: Day of delivery; date, type: date, examples: Friday; 10 November; next week}
  planting: {descriptions: Whether staff plant them; planting service, choices: True; False}
conversations:
  - |
    U: I'd like [sixty](count) [bare root](root_form=bare_root) [hazel, blackthorn and field maple](plants) sent to [Brook Farm](send_to). We'll put them in ourselves, so no planting service. {planting=False}
  - |
    U: This is [Olive Marsh](gardener), could I have [three](count) [camellias](plants) with [ericaceous compost and feed](supplies) on [Tuesday](send_on)?
    A: Of course, [three](count) [camellias](plants) along with [ericaceous compost and feed](supplies).
    U: My neighbour has half a pallet going spare, so you can take all that off and just send the plants. {supplies=}
  - |
    U: No plugs, the slugs had every one last May. I want [twelve](count) [lupins](plants) for a [south facing, sunny](aspect=sun) bed.
    A: I have them [potted](root_form), and we could plant them for you.
    U: In pots is good, but planting is the bit I enjoy. {root_form=potted} {planting=False}
  - |
    U: Is your big monkey puzzle really ninety years old? We had two at my school and I was terrified of them.
    A: It was planted in 1934 by the founder. Are you looking for anything today?
    U: Something for deep [shade](aspect), I don't mind what, about [five](count) of them. {plants=dontcare}
  - |
    U: [25](count) [privet](plants) to [19 Elder Rd](send_to) pls, any day, and can your lot plant them {send_on=dontcare} {planting=True}
    A: We can. How long is the gap that you're filling?
    U: ten metres ish
    A: For that length I'd suggest [40](count) plants, plus some [mulch](supplies).
    U: ok on the number, got my own mulch tho {count=40}
  - |
    A: Hedgerow Nursery, good morning. Where shall we deliver to?
    U: Just a moment, I've got compost up to my elbows and the phone's slipping.
    A: Do go and rinse off, I don't mind waiting.
    U: That's better. It's [7 Tanyard Lane](send_to), for [Cedric Boyle](gardener).
  - |
    U: Please send a [Victoria plum](plants), [in a pot](root_form=potted), to [33 Glen View](send_to) on [14 February](send_on).
    A: That will go to [33 Glen View](send_to) on [14 February](send_on).
    U: If it goes there she'll see it. Remove the address and I'll find a hiding place. {send_to=}
  - |
    U: I'm [Rose Gardner](gardener), yes really, and I'd like [8](count) [dahlias](plants) on [Saturday](send_on).
    A: What a perfect name. That's [8](count) [dahlias](plants) on [Saturday](send_on).
    U: Sorry, I meant [peonies](plants), I was looking at the wrong page.
  - |
    U: It doesn't get full sun and it isn't really shade either, it's [dappled](aspect=part_shade), and I fancy [foxgloves and astrantia](plants).
    A: Both would do well there. Would you like [twenty](count), to make a good drift?
    U: I couldn't possibly fit twenty, let me go and pace it out.
---
services: signs_by_hand_shop; two_rivers_bookkeeping
conversations:
  - |
    U: I'm [Nadine Roux](two_rivers_bookkeeping.owner), just opening [Roux Bakes](two_rivers_bookkeeping.trading_name), and I'd like to talk about [invoices and wages](two_rivers_bookkeeping.help_with) on [Monday](two_rivers_bookkeeping.meet_on).
    A: You're in the diary for [Monday](two_rivers_bookkeeping.meet_on). Is there anything else?
    U: I need a [hanging](signs_by_hand_shop.sign_type) sign with the business name on it, unlit, put up on [Wednesday](signs_by_hand_shop.install_day). {signs_by_hand_shop.wording=Roux Bakes} {signs_by_hand_shop.lit=False} {signs_by_hand_shop.contact_name=Nadine Roux}
    A: That's the meeting on [Monday](two_rivers_bookkeeping.meet_on) and the sign on [Wednesday](signs_by_hand_shop.install_day).
    U: Could those two change places? I want the sign up as soon as possible. {two_rivers_bookkeeping.meet_on=Wednesday} {signs_by_hand_shop.install_day=Monday}
  - |
    U: I've [£300](signs_by_hand_shop.budget) for a [window](signs_by_hand_shop.sign_type) sign, and separately I need my [year end](two_rivers_bookkeeping.help_with) done over the [phone](two_rivers_bookkeeping.meet_by).
    A: Certainly. Is the business registered for VAT?
    U: It isn't. And forget the sign budget until I know what tax I owe. {two_rivers_bookkeeping.vat_registered=False} {signs_by_hand_shop.budget=}
---
services: man_with_a_tip_run; hedgerow_plant_nursery
conversations:
  - |
    U: Could you take [a rotten fence and some slabs](man_with_a_tip_run.take) from [16 Byre Close](man_with_a_tip_run.site_addr) on [Friday](man_with_a_tip_run.date)? It's [Hal Munro](man_with_a_tip_run.name).
    A: We'll clear those on [Friday](man_with_a_tip_run.date). Can I help with anything else?
    U: I'd like [thirty](hedgerow_plant_nursery.count) [yew](hedgerow_plant_nursery.plants) delivered there to replace it, but not until it's gone, so not Friday. {hedgerow_plant_nursery.send_to=16 Byre Close} {hedgerow_plant_nursery.gardener=Hal Munro}
    A: We could deliver on [Saturday](hedgerow_plant_nursery.send_on), with [stakes](hedgerow_plant_nursery.supplies).
    U: Saturday is ideal, and I've plenty of stakes already. {hedgerow_plant_nursery.send_on=Saturday}
  - |
    U: I need a [quarter](man_with_a_tip_run.load_size) load of [turf](man_with_a_tip_run.take) removed, leaving [the sundial](man_with_a_tip_run.leave), and then some [lavender](hedgerow_plant_nursery.plants) sent.
    A: Of course. How many lavender plants would you like?
    U: Hang on, there's a wasp in the kitchen and I need to deal with it.
    A: Good luck, I'll wait here for you.
    U: It's gone. [Eighteen](hedgerow_plant_nursery.count), please, in whatever form they come. {hedgerow_plant_nursery.root_form=dontcare}
