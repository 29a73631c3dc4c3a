service: potting_shed_hanging_baskets
description: Order planted hanging baskets from a garden centre
slots:
  flowers:
    descriptions: Plants to go in the baskets; planting
    list: true
    examples: petunias; lobelia; fuchsias; trailing geraniums; ivy; begonias; verbena; pansies
  scheme:
    descriptions: Colour scheme; colours wanted
    examples: pastels; red and white; hot colours; purple; all white; pink and silver; yellow; sunset shades
  baskets:
    descriptions: Number of baskets; how many
    type: integer
    examples: 2; four; 10
  diameter:
    descriptions: Width of each basket in inches; basket size
    choices: 12; 14; 16
  position:
    descriptions: Light where they will hang; aspect
    choices: sun; shade; mixed
  brackets:
    descriptions: Whether wall brackets are supplied; include brackets
    choices: True; False
  refill:
    descriptions: Whether the customer's own baskets are replanted; bring own baskets
    choices: True; False
  ready_on:
    descriptions: Day they are wanted; collection date
    type: date
    examples: 20 May; Saturday; the 1st
  spend_each:
    descriptions: Most to pay for one basket; price each
    type: amount
    examples: £25; 30 pounds; eighteen quid
conversations:
  - |
    U: The slugs had every petunia last year, so none of those. I'd like [three](baskets) baskets of [nasturtiums](flowers) and [bacopa](flowers), for a [north wall that gets no light](position=shade).
  - |
    U: [Six](baskets) baskets in [blue and gold](scheme) at up to [£35](spend_each) each, for [the 24th](ready_on).
    A: That's [six](baskets) in [blue and gold](scheme), ready on [the 24th](ready_on).
    U: The brewery's repainting the pub and won't say what shade, so hold the colours back for now. {scheme=}
  - |
    U: ill drop my old baskets in for you to fill and i need [2](baskets) doing, plus something to hang them off {refill=True} {brackets=True}
    A: We'll replant your [2](baskets) baskets and supply the brackets.
    U: just got them out the shed and theyve rusted through so itll have to be new ones {refill=False}
  - |
    U: The hotel on the front has twenty in red and white, and they're always magnificent. Do they water them twice a day?
  - |
    U: Any size and any colours, I just want the front of the house cheered up by [Friday](ready_on). [Four](baskets) should do it. {diameter=dontcare} {scheme=dontcare}
  - |
    U: I'd like the [16](diameter) inch ones with [calibrachoa](flowers) and [lobelia](flowers), in [full sun](position=sun).
    A: Those weigh about fifteen kilos wet. Will your wall take the [16](diameter) inch?
    U: It's only a wooden porch. Come down to the [smallest](diameter=12), and drop the [lobelia](-flowers) to make room.
  - |
    A: They could be ready on [10 May](ready_on), or on [31 May](ready_on) if you'd like them fuller.
    U: We get frosts up here until the middle of the month, so not the first date. I'll wait. {ready_on=31 May}
  - |
    U: I've hooks already, so just [two](baskets) baskets in [cream](scheme), no more than [£20](spend_each) apiece. {brackets=False}
    A: At [£20](spend_each) they would be rather sparse, I'm afraid.
    U: Oh, it's for Mum, so hang the expense and forget I set a limit. {spend_each=}
  - |
    U: anything but orange, and not before june as were in portugal. [five](baskets) of the [14](diameter) inch
---
service: griddle_and_fold_crepes
description: Order crepes from a takeaway hatch
slots:
  savoury_filling:
    descriptions: Filling of the savoury crepe; main course crepe
    examples: ham and cheese; spinach and feta; mushroom; chicken pesto; brie and bacon; ratatouille; smoked salmon; egg and chorizo
  sweet_filling:
    descriptions: Filling of the sweet crepe; dessert crepe
    examples: lemon and sugar; Nutella; banana toffee; apple and cinnamon; chestnut cream; strawberry; salted caramel; honey
  batter:
    descriptions: Batter used; flour
    choices: wheat; buckwheat; vegan
  cream:
    descriptions: Whether whipped cream is added; with cream
    choices: True; False
  hot_drink:
    descriptions: Hot drink ordered; drink
    examples: latte; hot chocolate; Earl Grey; flat white; chai; americano; mint tea; mocha
  boxed:
    descriptions: Whether it is boxed for travelling; box rather than a paper cone
    choices: True; False
  for_time:
    descriptions: When it should be ready; collection time
    type: time
    examples: 11:30; two; quarter to five
  for_name:
    descriptions: Name for the order; customer
    kind: first_name
    examples: Elodie; Jim; Sade
conversations:
  - |
    U: I'll have [goat's cheese](savoury_filling) and then [cherry jam](sweet_filling), with a [cappuccino](hot_drink), for [Maud](for_name).
    A: That's [goat's cheese](savoury_filling), [cherry jam](sweet_filling) and a [cappuccino](hot_drink).
    U: I'd better be good and pass on the pudding one. {sweet_filling=}
  - |
    U: My daughter gets the Biscoff every Saturday and it makes my teeth ache to watch. Just [butter and sugar](sweet_filling) for me, on anything but the vegan batter.
  - |
    U: [white chocolate](sweet_filling) with a mountain of cream, and box it cos im on my bike {cream=True} {boxed=True}
    A: Sure, [white chocolate](sweet_filling) with cream, packed in a box.
    U: got a puncture so im walking, ill eat it as i go out of the paper {boxed=False}
  - |
    U: Is buckwheat actually wheat? The name's confusing, and I've a friend coming on the 9th who can't have it.
  - |
    U: Any sweet one will do, you pick, and whichever batter's on the go. I'll be there at [ten past three](for_time). {sweet_filling=dontcare} {batter=dontcare}
  - |
    U: A [tuna melt](savoury_filling) on [buckwheat](batter) and a [green tea](hot_drink) at [one](for_time), please.
    A: That's a [tuna melt](savoury_filling) and a [green tea](hot_drink), ready at [one](for_time).
    U: I'm flagging, so let's have a [double espresso](hot_drink).
    A: A [double espresso](hot_drink) it is. Our machine takes ten minutes to warm up, though.
    U: I can't hang about, so no drink, then. {hot_drink=}
  - |
    A: We've two savoury specials today, [leek and bacon](savoury_filling) or [roast squash](savoury_filling).
    U: I'm doing a month without meat, so you can guess which. It's for [Otto](for_name). {savoury_filling=roast squash}
  - |
    U: No cream on the [pear and almond](sweet_filling), thank you, I'm being weighed on Thursday. {cream=False}
    A: One [pear and almond](sweet_filling) without cream. Anything else?
    U: Oh, Thursday's days away. Give it a squirt. {cream=True}
  - |
    U: [three cheese](savoury_filling) and [blueberry](sweet_filling) for [kaz](for_name) at [half 4](for_time)
    A: I have [three cheese](savoury_filling) and [blueberry](sweet_filling) for [half 4](for_time).
    U: mums making tea so axe the savoury, still want the other {savoury_filling=}
---
service: mehndi_moon_henna_artist
description: Book a henna artist
slots:
  design:
    descriptions: Style of pattern; design
    examples: Arabic; Rajasthani; mandala; floral; Moroccan; minimalist; peacock; lace glove
  reach:
    descriptions: How far up the arm it goes; coverage
    choices: fingers; wrist; elbow
  feet:
    descriptions: Whether the feet are decorated too; include feet
    choices: True; False
  hidden_name:
    descriptions: Name worked into the pattern; hidden name
    kind: first_name
    examples: Arjun; Bilal; Tom
  client:
    descriptions: Main person being decorated; client
    kind: person
    examples: Sana Malik; Pooja; Leah Grant
  extra_guests:
    descriptions: Number of other people wanting henna; guests
    type: integer
    examples: 5; twelve; 20
  session_date:
    descriptions: Day the henna is applied; appointment date
    type: date
    examples: Thursday; 12 August; the 3rd
  session_time:
    descriptions: Time the artist arrives; start time
    type: time
    examples: 4pm; half ten; six
  glitter:
    descriptions: Whether glitter and gems are added; sparkle
    choices: True; False
conversations:
  - |
    U: The wedding's on Saturday, so I need you on [Thursday](session_date) for the colour to deepen. I'm [Hiba Rauf](client), and I'd like it [to the elbow](reach=elbow), with no peacocks.
  - |
    U: I'm [Riya Shah](client), I'd like [paisley](design) with [Kabir](hidden_name) hidden in it, and [eight](extra_guests) cousins want theirs done.
    A: Lovely, that's [paisley](design) with [Kabir](hidden_name) worked in, plus [eight](extra_guests) guests.
    U: He thinks the name-hunting game is cringe, so leave him out of the pattern. {hidden_name=}
    A: I will. Are the cousins still joining in?
    U: They've booked their own lady, so you can take that number off too. {extra_guests=}
  - |
    U: hands and feet pls with loads of sparkle, [the 18th](session_date) at [2](session_time) {feet=True} {glitter=True}
    A: That's hands and feet with glitter, on [the 18th](session_date) at [2](session_time).
    U: im wearing trainers under the lehenga lol so nobody would see, hands only {feet=False}
  - |
    U: You did my sister Amna's in a Khaleeji style in 2023, and twenty guests as well. How long did that take you?
  - |
    U: I trust you on the pattern, do whatever inspires you, and any time on [Sunday](session_date) is good. Only [up to the wrist](reach=wrist). {design=dontcare} {session_time=dontcare}
  - |
    U: Could you come at [five](session_time) on [6 April](session_date) for me and [ten](extra_guests) friends?
    A: Yes, that's [five](session_time) on [6 April](session_date), with [ten](extra_guests) guests.
    U: Word has got round the aunties, and we're up to [sixteen](extra_guests).
  - |
    A: For a first time I'd suggest a [lotus](design) or something [geometric](design).
    U: I'm not a flowery person, so the second, and [just my fingers](reach=fingers) because of work. {design=geometric}
  - |
    U: Keep it traditional with nothing shiny, a [Mughal](design) design for [Noreen Baig](client) at [eleven](session_time). {glitter=False}
    A: That's a plain [Mughal](design) design at [eleven](session_time).
    U: She's seen your photos and wants to twinkle after all. Also the hairdresser's nabbed that hour, so strike it for now. {glitter=True} {session_time=}
  - |
    U: It's my mother Shanti who's paying, but the henna is for me, [Devika](client), and the name to hide is [Oliver](hidden_name).
---
service: clearpane_window_round
description: Join a window cleaner's round
slots:
  address:
    descriptions: House to be cleaned; address
    kind: address
    examples: 21 Park View; 6 Saxon Way; 140 Leeds Road
  windows:
    descriptions: Number of windows; how many panes to clean
    type: integer
    examples: 8; twelve; 20
  frequency:
    descriptions: How often the cleaner comes; regularity
    choices: monthly; every two months; one-off
  insides:
    descriptions: Whether the insides are cleaned as well; interior glass
    choices: True; False
  text_before:
    descriptions: Whether a text is sent the night before; reminder
    choices: True; False
  first_clean:
    descriptions: Day of the first clean; start date
    type: date
    examples: Wednesday; 2 March; the 14th
  gate_code:
    descriptions: Code for the side gate; gate combination
    kind: code
    examples: 1966; 4402; C7731
  referral_code:
    descriptions: Code from a friend for a discount; referral
    kind: code
    examples: PAL10; SHINE-44; NB209
  pay_by:
    descriptions: How the customer pays; payment method
    choices: cash; card; direct debit
conversations:
  - |
    U: You do number 14 every month, and I'm across the road at [17 Birch Avenue](address). [Every other month](frequency=every two months) is plenty for us, and I never have cash in.
  - |
    U: The gate's [2580](gate_code), my friend gave me [SPARKLE5](referral_code), and there are [eleven](windows) windows.
    A: Thanks, I've saved the gate code and applied [SPARKLE5](referral_code).
    U: My husband doesn't like the combination being written down anywhere, so please wipe it. {gate_code=}
  - |
    U: do them inside and out on [friday](first_clean) and text me the night before {insides=True} {text_before=True}
    A: We'll text on Thursday. Someone needs to be home for the insides.
    U: ill be at work so just do what you can reach from the garden {insides=False}
  - |
    U: Our last chap charged £15 for nine windows and disappeared in October. You haven't bought his round, have you?
  - |
    U: Come whichever day you're in the street and I'll pay however suits you. It's [3 Glebe Court](address), [just the once](frequency=one-off). {first_clean=dontcare} {pay_by=dontcare}
  - |
    U: We have [fourteen](windows) windows at [48 Moor Lane](address), and I'd like them done [monthly](frequency) by [direct debit](pay_by).
    A: That's [fourteen](windows) windows at [48 Moor Lane](address), cleaned [monthly](frequency).
    U: I've just walked round and found two I never knew we had, so [sixteen](windows).
  - |
    A: We're on your estate on [Tuesday](first_clean) and again on [the 28th](first_clean).
    U: The builders are sandblasting on Tuesday, so that would be money down the drain. The later one. {first_clean=the 28th}
  - |
    U: No need to warn me, just turn up at [9 Ferry Road](address). I'll pay by [card](pay_by). {text_before=False}
    A: That's fine, as long as the back gate is left unbolted.
    U: It never is, so I'd better have a nudge the evening before. {text_before=True}
  - |
    U: start me [the 5th](first_clean) with code [NEW20](referral_code), gates [0713](gate_code)
    A: I'm afraid [NEW20](referral_code) is another firm's code, not ours.
    U: ha wrong leaflet, chuck that then {referral_code=}
---
service: towpath_boat_insurance
description: Insure a canal boat or small craft
slots:
  boat_name:
    descriptions: Name of the boat; vessel name
    examples: Kingfisher; Lady Jane; Dunworkin; Halcyon; Rosie; Slow Motion; Willow; Second Wind
  craft:
    descriptions: Type of boat; kind of craft
    choices: narrowboat; cruiser; dinghy; barge
  length_feet:
    descriptions: Length of the boat in feet; length
    type: integer
    examples: 32; fifty-seven; 70
  hull_value:
    descriptions: What the boat is worth; insured value
    type: amount
    examples: £45,000; 12k; eighty thousand
  belongings_value:
    descriptions: What the contents are worth; personal effects
    type: amount
    examples: £3,000; 500; two thousand
  mooring:
    descriptions: Where it is kept; home mooring
    examples: Braunston Marina; Little Venice; Saul Junction; Hebden Bridge; Foxton; Devizes Wharf; Ely; Skipton Basin
  live_aboard:
    descriptions: Whether it is the owner's home; residential use
    choices: True; False
  tidal:
    descriptions: Whether it goes on tidal waters; estuary cover
    choices: True; False
  cover_start:
    descriptions: Day cover begins; start date
    type: date
    examples: 1 April; Friday; the 15th
conversations:
  - |
    U: She was called Dave's Folly when we bought her, but she's [Marigold](boat_name) now, a [58](length_feet) foot [narrowboat](craft).
  - |
    U: The boat's worth [£62,000](hull_value) with [£4,000](belongings_value) of our things aboard, moored at [Crick](mooring).
    A: That's [£62,000](hull_value) for the boat and [£4,000](belongings_value) for contents, at [Crick](mooring).
    U: We've lost our berth, I've just heard, so the mooring will have to be left empty. {mooring=}
  - |
    U: selling the flat and moving onto [Tern](boat_name) full time from [1 may](cover_start) {live_aboard=True}
    A: I'll quote for residential use of [Tern](boat_name) from [1 may](cover_start).
    U: spent one night on her in february and im keeping the flat. weekends only {live_aboard=False}
  - |
    U: A couple we met at Stourport took their forty-footer down the Severn estuary. Would that sort of caper cost much more?
  - |
    U: We plan to cross the Wash in our [cabin cruiser](craft=cruiser), so we'll need cover for salt water. She's worth [19k](hull_value). {tidal=True}
    A: For tidal waters we'd need a survey, which costs about £600.
    U: The canals have always been good enough for us, and we'll stay on them. {tidal=False}
  - |
    U: She's out of the water until spring, so begin the policy on any date. It's a [14](length_feet) foot [dinghy](craft) called [Pickle](boat_name). {cover_start=dontcare}
  - |
    U: Insure [Grey Heron](boat_name) for [£90,000](hull_value) from [Saturday](cover_start). She's a Dutch [barge](craft).
    A: That's [Grey Heron](boat_name), valued at [£90,000](hull_value), from [Saturday](cover_start).
    U: That was the asking price, and we haggled. Put [£83,500](hull_value).
  - |
    A: Last year she was kept at [Napton](mooring) and valued at [£38,000](hull_value). Is that unchanged?
    U: The value's the same, but we left Napton when they doubled the fees. We're at [Cropredy](mooring). {hull_value=£38,000}
  - |
    U: Put down [£2,500](belongings_value) for contents and [£27,000](hull_value) for the boat herself.
    A: I have [£2,500](belongings_value) of contents on a boat worth [£27,000](hull_value).
    U: It's only a kettle and some damp paperbacks, really, so do away with the first amount. {belongings_value=}
---
service: larchmont_resit_entry
description: Enter a student for an exam resit
slots:
  student:
    descriptions: Student sitting the exam; candidate
    kind: person
    examples: Kyle Benson; Fatima Ali; Jo Wu
  subject:
    descriptions: Subject to resit; exam subject
    examples: maths; English language; biology; French; statistics; history; physics; computer science
  tier:
    descriptions: Level of paper; tier
    choices: foundation; higher
  sitting:
    descriptions: When the exam is taken; exam series
    choices: November; January; June
  candidate_number:
    descriptions: Student's exam number; candidate number
    kind: code
    examples: 4471; 0926; 8103
  receipt_number:
    descriptions: Number on the fee receipt; payment reference
    kind: code
    examples: R-20771; 550914; PAY338
  extra_time:
    descriptions: Whether extra time is requested; access arrangement
    choices: True; False
  revision_class:
    descriptions: Whether the student joins revision classes; attends revision
    choices: True; False
  results_email:
    descriptions: Where the result is sent; email for results
    kind: email
    examples: kyle.b@example.com; fali@example.org; jw07@example.net
conversations:
  - |
    U: I passed English, it's only [chemistry](subject) I need again. I'm [Owen Tudor](student), and not the higher paper this time, the [other one](tier=foundation).
  - |
    U: My candidate number is [3318](candidate_number) and the receipt is [R-60452](receipt_number), for [geography](subject) in [June](sitting).
    A: That receipt seems to be for a locker key, not an exam.
    U: Oh, then I haven't paid yet. Delete it and I'll go to the office. {receipt_number=}
  - |
    U: sign me up for the revision sessions, [maths](subject) in [nov](sitting=November), im [tasha green](student) {revision_class=True}
    A: You're in. The classes run on Saturdays at 8.30 in the morning.
    U: i work saturdays, guess its just me and youtube {revision_class=False}
  - |
    U: My friend Leo got extra time in January for his dyslexia and went up two grades. How do people get assessed for that?
  - |
    U: Whichever sitting has room and whichever tier his teacher thinks, we don't mind. It's [Harris Khan](student), for [German](subject). {sitting=dontcare} {tier=dontcare}
  - |
    U: [Ellen Frost](student) has her writing arm in plaster, so she'll need longer for [sociology](subject). {extra_time=True}
    A: I've requested extra time for [Ellen Frost](student). When does the plaster come off?
    U: Six weeks before the exam, now I count it, so she can manage in the same time as everyone else. {extra_time=False}
  - |
    U: Enter me for [economics](subject), number [7240](candidate_number), and send the result to [dad.h@example.com](results_email).
    A: I've entered [7240](candidate_number), and the result will go to [dad.h@example.com](results_email).
    U: Actually I'd like to see it before he does. [ruby.h@example.org](results_email), please.
  - |
    A: You could take it in [November](sitting) or wait until [June](sitting).
    U: I'm having my tonsils out in November, so that's no good. I'll wait. {sitting=June}
  - |
    U: [higher](tier) [physics](subject) for [sam oduya](student), results to [s.oduya@example.net](results_email)
    A: That's a school address, and it will be closed before results day.
    U: ah ok take it off then and ill make a new one {results_email=}
---
service: fairground_craft_stall_booking
description: Book a stall at a craft fair
slots:
  trader:
    descriptions: Name of the stallholder's business; trading name
    kind: company
    examples: Knit Wits; Clay Days; Fox and Fern
  goods:
    descriptions: What is sold; products
    examples: candles; silver jewellery; fudge; prints; wooden toys; soap; knitted hats; pottery
  fair_date:
    descriptions: Day of the fair; date
    type: date
    examples: 30 November; Sunday; the 7th
  pitch:
    descriptions: Where the stall stands; pitch location
    choices: main hall; foyer; courtyard
  tables:
    descriptions: Number of tables; trestles needed
    choices: 1; 2; 3
  helpers:
    descriptions: Number of helper passes; extra people
    choices: 0; 1; 2; 3
  power:
    descriptions: Whether a socket is needed; electricity
    choices: True; False
  next_to:
    descriptions: Trader the stall should be beside; requested neighbour
    kind: company
    examples: Bee Kind; The Felt Shed; Paper Boats
  setup_time:
    descriptions: Time the trader arrives to set up; unloading slot
    type: time
    examples: 7:30; eight; quarter to nine
conversations:
  - |
    U: We used to do cushions, but [Moth and Moon](trader) is all [lampshades](goods) now. Anywhere but the courtyard, please, we froze there last year.
  - |
    U: It's [Salt Pots](trader), with [two](tables=2) tables on [the 14th](fair_date), and could we be beside [Hazel Weaves](next_to)?
    A: I'll put [Salt Pots](trader) next to [Hazel Weaves](next_to) on [the 14th](fair_date).
    U: She's started selling mugs too, the cheek of it. Cancel my neighbour request. {next_to=}
  - |
    U: need a plug for my fairy lights, selling [stained glass](goods), [1](tables) table and [1](helpers) helper {power=True}
    A: That's fine, but anything plugged in needs a safety test certificate.
    U: ill get battery ones then and not bother your sockets {power=False}
  - |
    U: The fudge man told me he took £900 in the foyer on 2 December. Is that really the best spot?
    A: It's busy but draughty. We have the [foyer](pitch) and the [main hall](pitch) left.
    U: I sell [paper sculptures](goods), so a draught would be fatal. The other one. {pitch=main hall}
  - |
    U: Put us wherever you've a gap and give us any unloading slot. We're [Tin Robin](trader), for [Saturday](fair_date). {pitch=dontcare} {setup_time=dontcare}
  - |
    U: We'll arrive at [7.45](setup_time) with [three](helpers=3) helpers and need [three](tables=3) tables for our [chutneys](goods).
    A: That's [three](tables=3) tables and [three](helpers=3) passes, unloading at [7.45](setup_time).
    U: One of the girls has a netball match, so we're down to [two](helpers=2).
    A: I've changed the passes. Is the unloading time still good?
    U: It depends on dropping her off, so release that slot for now. {setup_time=}
  - |
    U: I can't do the November one as I'm at my son's in Hull, so [12 December](fair_date), and I'll be [by myself](helpers=0).
  - |
    U: I shan't need electricity for my [pressed flowers](goods), just [a single](tables=1) table. {power=False}
    A: One table without power. Most customers do pay by card, by the way.
    U: My reader only holds its charge for an hour, so I'd better be near a socket. {power=True}
  - |
    U: Don't put me by Wick and Wax again, the smell gave me a migraine. [Oak Spoon](next_to) would be nice to have next door.
---
service: colbeck_bin_replacement
description: Ask the council for a new wheelie bin
slots:
  bin:
    descriptions: Which bin is needed; waste stream
    choices: general; recycling; garden; food
  capacity:
    descriptions: Size of the bin; capacity
    choices: small; standard; large
  why:
    descriptions: Reason a bin is needed; what happened
    examples: stolen; split lid; wheel came off; new build; melted; fell in the lorry; cracked base; bigger family
  household:
    descriptions: Number of people living there; household size
    type: integer
    examples: 2; five; 7
  address:
    descriptions: Where the bin goes; home address
    kind: address
    examples: 13 Cross Street; 2 Warren Close; 88 Dale Road
  drop_date:
    descriptions: Day the bin is delivered; delivery date
    type: date
    examples: Thursday; 8 February; the 20th
  take_old:
    descriptions: Whether the old bin is taken away; collect the old one
    choices: True; False
  reconditioned_ok:
    descriptions: Whether a used bin is acceptable; accepts a refurbished bin
    choices: True; False
  where_to_leave:
    descriptions: Where the driver should leave it; drop spot
    examples: behind the hedge; by the garage; in the passage; inside the gate; on the drive; under the carport; beside the porch; round the back
conversations:
  - |
    U: The garden one's fine, it's the [one for bottles and paper](bin=recycling) that has [a hole in the side](why). We're at [31 Larch Road](address).
  - |
    U: Bring a [large](capacity) [general](bin) bin on [Wednesday](drop_date) and leave it [by the shed](where_to_leave). There are [six](household) of us.
    A: It will be left [by the shed](where_to_leave) on [Wednesday](drop_date).
    U: He won't get past the scaffolding, so disregard where I said to put it. {where_to_leave=}
  - |
    U: take the broken one away when you bring the new [garden](bin) bin, second hand is fine {take_old=True} {reconditioned_ok=True}
    A: We'll swap it for a reconditioned [garden](bin) bin.
    U: hubby wants to grow potatoes in the old one so leave it with us {take_old=False}
  - |
    U: Number 20 have two large bins and there are only three of them. How did they wangle that?
  - |
    U: Any size and any day, I just need a [food](bin) caddy because mine was [carried off by a fox](why). {capacity=dontcare} {drop_date=dontcare}
  - |
    U: A used one would do for our [rubbish](bin=general), at [7 Kirk Lane](address). {reconditioned_ok=True}
    A: Thank you. They're washed, but may still have old house numbers painted on.
    U: That'd start a war on our street. It had better be brand new. {reconditioned_ok=False}
  - |
    U: We're a family of [four](household) at [56 Tower Hill](address), and could it come on [the 9th](drop_date)?
    A: That's a household of [four](household), with delivery on [the 9th](drop_date).
    U: The baby came on Sunday and I'm still not used to saying it. [Five](household).
  - |
    A: Our van can call on [Tuesday](drop_date) or [Friday](drop_date) next week.
    U: I'm away Tuesday and it would only get pinched again, so the other day, [inside the porch](where_to_leave). {drop_date=Friday}
  - |
    U: my [recycling](bin) bin was [stolen](why) so i need a [small](capacity) one on [monday](drop_date)
    A: If it was [stolen](why), we do ask you to report it to the police.
    U: it might just have blown away tbh, dont put a reason {why=}
---
services: clearpane_window_round; colbeck_bin_replacement
conversations:
  - |
    U: Clean the windows at [10 Sandy Lane](clearpane_window_round.address) on [Thursday](clearpane_window_round.first_clean), please, outsides only. {clearpane_window_round.insides=False}
    A: We'll be at [10 Sandy Lane](clearpane_window_round.address) on [Thursday](clearpane_window_round.first_clean).
    U: The same house needs a new [garden](colbeck_bin_replacement.bin) bin on [Friday](colbeck_bin_replacement.drop_date), and not one of the little ones. {colbeck_bin_replacement.address=10 Sandy Lane}
    A: The council will bring your [garden](colbeck_bin_replacement.bin) bin on [Friday](colbeck_bin_replacement.drop_date).
    U: There's a gale forecast, so call off the window day and I'll pick another. {clearpane_window_round.first_clean=}
---
services: fairground_craft_stall_booking; potting_shed_hanging_baskets
conversations:
  - |
    U: [Bramble Prints](fairground_craft_stall_booking.trader) would like [two](fairground_craft_stall_booking.tables=2) tables on [6 June](fairground_craft_stall_booking.fair_date), and [two](potting_shed_hanging_baskets.baskets) hanging baskets to dress the stall.
    A: That's [two](fairground_craft_stall_booking.tables=2) tables and [two](potting_shed_hanging_baskets.baskets) baskets. What colours would you like?
    U: I'm easy on colour, but one at each corner would look better, so make it [four](potting_shed_hanging_baskets.baskets). {potting_shed_hanging_baskets.scheme=dontcare}
