service: needle_lane_tattoo_desk
description: Book a sitting at a small tattoo studio
slots:
  client: {descriptions: Person being tattooed; client, kind: person, examples: Roz Hale; mateo; Ms Fisk}
  artist: {descriptions: Artist requested; tattooist, kind: first_name, examples: Ziggy; Noor; Hank}
  design: {descriptions: What the tattoo shows; subject, examples: "swallow; moon and stars; koi; anchor, rope and compass; fern; tiger"}
  placement: {descriptions: Where on the body it goes; body part, examples: forearm; left calf; shoulder and neck; ankle; ribs; upper back}
  style: {descriptions: Style of the work; look, choices: traditional; fine_line; realism; geometric}
  sitting_day: {descriptions: Day of the sitting; date, type: date, examples: Friday; 8 Aug; the 26th}
  budget: {descriptions: Most the client will spend in total; budget, type: amount, examples: £200; 350 quid; $500}
  deposit: {descriptions: Sum paid up front; deposit, type: amount, examples: £30; fifty; $80}
  in_colour: {descriptions: Whether coloured ink is used; colour, choices: True; False}
  numbing: {descriptions: Whether numbing cream is wanted; numbing cream, choices: True; False}
conversations:
  - |
    U: I'm [Tia Brandt](client) and I'd like [a bee, a thistle and a key](design) on my [wrist](placement), black ink only. I won't need numbing cream, I've had two kids. {in_colour=False} {numbing=False}
  - |
    U: I can put [£300](deposit) down now and go up to [£60](budget) altogether, for a [wolf](design).
    A: That would make the deposit larger than the whole budget. Is that what you meant?
    U: No, obviously not, sorry. The two amounts want swapping. {deposit=£60} {budget=£300}
  - |
    U: Could [Inka](artist) do a [fine line](style=fine_line) [magpie](design) on my [collarbone](placement) on [the 19th](sitting_day)?
    A: She could. I should say that the [collarbone](placement) is one of the more painful spots.
    U: Right, forget that spot then, I'll work out where with her on the day. {placement=}
  - |
    U: nothing geometric, my brothers got that and id never hear the end of it. i want a [lighthouse](design) on my [thigh](placement)
    A: That would look great in a [traditional](style) style, and [Bruno](artist) specialises in it.
    U: style yes, bruno no, hes my landlord {style=traditional}
    A: Understood. Is there another artist you'd like?
    U: literally anyone else is fine {artist=dontcare}
  - |
    U: My grandad had a mermaid on his arm that he got in Malta for two shillings. Could he really have made it dance?
    A: If it was over the muscle, he probably could. Are you thinking of one yourself?
    U: Not me, I faint at flu jabs, I just wondered.
  - |
    U: This is [Yuki Tanabe](client), I want [peonies and waves](design) in full colour on [Saturday](sitting_day), for about [£450](budget). {in_colour=True}
    A: Lovely. Would you like numbing cream for ten pounds extra?
    U: No, I'll tough it out. Could we say [Sunday](sitting_day), though? {numbing=False}
  - |
    A: Needle Lane, hello. How much would you like to leave as a deposit?
    U: Let me just check my banking app, it's being really slow today.
    A: That's fine, let me know when it loads.
    U: I can manage [forty pounds](deposit), and it's for the [lifelike](style=realism) [portrait of my cat](design).
  - |
    U: Put me in with [Sable](artist) on [2 March](sitting_day) for [my boyfriend's initials](design), up to [£90](budget).
    A: You're booked with [Sable](artist) on [2 March](sitting_day), and the design is noted.
    U: So, there's been a development. Keep the appointment but delete the design. {design=}
  - |
    U: I honestly don't mind which style or which day, so long as I get a [hare](design) on my [shin](placement) before I turn 50. {style=dontcare} {sitting_day=dontcare}
---
service: harbour_fish_counter
description: Reserve fish from a harbour fishmonger
slots:
  surname: {descriptions: Family name for the order; surname, kind: last_name, examples: Murphy; Oyelaran; Voss}
  fish: {descriptions: Fish wanted; catch, examples: "haddock; cod and pollock; sea bass; mackerel, sardines and sprats; monkfish; lemon sole"}
  shellfish: {descriptions: Shellfish wanted; seafood, examples: "mussels; crab and prawns; scallops; clams, cockles and whelks; oysters; lobster"}
  amount: {descriptions: Weight of fish; how much, examples: a kilo; 600g; two pounds; half a kilo; 3 lb; 1.2kg}
  prep: {descriptions: How the fish is prepared; preparation, choices: whole; filleted; steaks; butterflied}
  skin_on: {descriptions: Whether the skin is left on; with skin, choices: True; False}
  ice_pack: {descriptions: Whether it is packed in ice; on ice, choices: True; False}
  pickup_day: {descriptions: Day of collection; date, type: date, examples: Friday; the 24th; tomorrow}
  pickup_hour: {descriptions: Time of collection; time, type: time, examples: 8am; half eleven; "14:30"}
conversations:
  - |
    U: Could you keep me [a kilo and a half](amount) of [salmon, cod and smoked haddock](fish) for [Friday](pickup_day)? Skin off please, and no ice as I'm only round the corner. {skin_on=False} {ice_pack=False}
  - |
    U: The name's [Gallagher](surname), I'd like [hake](fish), [filleted](prep), and some [mussels and clams](shellfish).
    A: Certainly, [filleted](prep) [hake](fish) along with [mussels and clams](shellfish).
    U: One of the guests has texted that she's allergic, so the shellfish will have to go. {shellfish=}
  - |
    U: I'm after [bream](fish), but not whole, I can't bear it looking at me.
    A: We could do it [butterflied](prep), and the [scallops](shellfish) are wonderful today.
    U: Do it that way, then. I'll resist the scallops, payday isn't until the 28th. {prep=butterflied}
  - |
    U: We caught forty mackerel off that pier one August when I was ten. Do they still come in like that?
    A: Not in those numbers, sadly. Can I put something by for you?
    U: Whatever fish is freshest, I don't mind, about [two pounds](amount) of it for [tomorrow](pickup_day). {fish=dontcare}
  - |
    U: [tuna](fish) [steaks](prep) pls, [800g](amount), ill be there at [10](pickup_hour) and need it iced for the drive to leeds {ice_pack=True}
    A: That's [800g](amount) of [tuna](fish), packed in ice for [10](pickup_hour).
    U: sorry [half 10](pickup_hour), and lets have [a full kilo](amount)
  - |
    A: Morning, Harbour Fish. What name shall I put on the order?
    U: Sorry, I can't hear a thing, there's a lorry reversing right beside me.
    A: Not to worry, I'll wait until it has gone.
    U: That's better. It's [Fernandes](surname), and I want [langoustines](shellfish) for [Saturday](pickup_day).
  - |
    U: I'll collect a [whole](prep) [turbot](fish) on [Thursday](pickup_day) at [noon](pickup_hour), skin and all. {skin_on=True}
    A: There's a gale forecast, so the boats may not be out before [Thursday](pickup_day).
    U: In that case don't fix a day or a time. I'll ring when the weather clears. {pickup_day=} {pickup_hour=}
    A: That's sensible. Would you take [brill](fish) if there's no turbot?
    U: No, my heart's set on it, I'd sooner wait.
  - |
    U: Not plaice and not coley, we had both last week. Give me [red mullet](fish), prepared any way you like. {prep=dontcare}
  - |
    U: I'm ordering [kippers](fish) for my neighbour, so put them under [Baptiste](surname), for [Wednesday](pickup_day).
    A: That's [kippers](fish) for [Wednesday](pickup_day). Would you like them packed in ice?
    U: They've been smoked, they'll survive a five minute walk without it. {ice_pack=False}
---
service: paws_at_home_sitters
description: Arrange drop-in visits for pets while the owner is away
slots:
  owner: {descriptions: Name of the pet owner; client, kind: person, examples: Liz Hunt; arturo; Mr Webb}
  pets: {descriptions: Names of the animals; pet names, examples: "Tigger; Salt and Pepper; Mochi; Huey, Dewey and Lou; Smudge; Nala"}
  key_holder: {descriptions: Neighbour who has the spare key; key contact, kind: person, examples: Mrs Gray; Tomas; Anne Bly}
  sitter: {descriptions: Sitter requested; staff member, kind: first_name, examples: Holly; Dev; Maren}
  chores: {descriptions: Household jobs done on each visit; extra tasks, examples: "watering; bins and post; curtains; lights, plants and mail; litter tray; filling the bird feeder"}
  first_visit: {descriptions: First day of cover; from, type: date, examples: Friday; 3 July; the 10th}
  last_visit: {descriptions: Last day of cover; until, type: date, examples: Monday; 12 July; the 17th}
  daily_visits: {descriptions: Visits each day; visits per day, choices: 1; 2; 3}
  updates: {descriptions: How news is sent; update channel, choices: text; whatsapp; email}
  medication: {descriptions: Whether medicine must be given; needs meds, choices: True; False}
conversations:
  - |
    U: I'm [Clare Dunphy](owner), and [Fig, Olive and Bean](pets) need feeding [twice](daily_visits=2) a day from [the 8th](first_visit) to [the 15th](last_visit). None of them is on any tablets. {medication=False}
  - |
    U: We need cover for [Marmite](pets) from [Sunday](first_visit) until [Thursday](last_visit), and [Mr Okafor](key_holder) next door has the key.
    A: That's [Sunday](first_visit) through to [Thursday](last_visit), with the key at [Mr Okafor](key_holder)'s.
    U: I was reading the return ticket first, so those days should be the other way round. {first_visit=Thursday} {last_visit=Sunday}
  - |
    U: Could [Bryony](sitter) look in on [Simba](pets), and do the [post, bins and tomatoes](chores) while she's there?
    A: She can. The [post, bins and tomatoes](chores) would add three pounds a visit.
    U: Oh, my brother can do those for nothing, so leave them out. {chores=}
  - |
    U: Don't email me, I won't see it on the ship. [Poppy](pets) has her thyroid pill every morning. {medication=True}
    A: We could update you by [WhatsApp](updates=whatsapp), and I'd suggest [3](daily_visits) visits a day.
    U: That app's fine, but three is excessive for a cat who sleeps twenty hours. {updates=whatsapp}
    A: How many visits would you like, in that case?
    U: [One](daily_visits=1) will do her perfectly well.
  - |
    U: The photo Jenna sent on the 4th of Otto in the laundry basket is now on our fridge. Does she do that for everyone?
  - |
    U: hi [Ben](key_holder) has the key and id like [Ash](sitter) to come and see to [Pickle](pets)
    A: Thanks, so [Ash](sitter) will collect the key from [Ben](key_holder).
    U: no wait bens your guy and ash is my neighbour, i crossed them over {sitter=Ben} {key_holder=Ash}
  - |
    A: Paws at Home, good evening. When does your trip begin?
    U: Get off the keyboard, you horror. Sorry, he's sitting on my hands.
    A: He clearly wants a say in this. Take your time.
    U: We leave on [22 December](first_visit), and any sitter and any way of messaging is fine. {sitter=dontcare} {updates=dontcare}
  - |
    U: This is [Henrik Dahl](owner), I'm away from [Monday](first_visit) to [the 30th](last_visit), and [Sylvia](key_holder) holds the key.
    A: I have visits until [the 30th](last_visit), with the key at [Sylvia](key_holder)'s.
    U: Sylvia's gone into a home, I quite forgot, so remove her. And it's [the 31st](last_visit). {key_holder=}
  - |
    U: [Thumper and Clover](pets) just need hay and a cuddle [tomorrow](first_visit), and a quick [text](updates) afterwards would be nice.
    A: Of course. Would you like us to do any [plant watering](chores) too?
    U: There's no point, the rabbits have eaten them all.
---
service: stitch_in_time_curtains
description: Order made-to-measure curtains from a home workroom
slots:
  name: {descriptions: Name of the customer; customer, kind: person, examples: Jan Ford; meera; Mr Quist}
  fabric: {descriptions: Fabric chosen; material, examples: linen; green velvet; Willow Bough; ticking stripe; wool and silk; gingham}
  trimmings: {descriptions: Decorative extras; trims, examples: "tiebacks; pelmet and tassels; pompoms; braid, fringe and piping; valance; matching cushions"}
  heading: {descriptions: Style of the top; heading, choices: pencil_pleat; eyelet; wave; tab_top}
  width: {descriptions: Width of the pole; track length, examples: 180cm; two metres; 72 inches; 1.5m; six feet; 240 cm}
  drop: {descriptions: Length from pole to hem; drop, examples: 137cm; 90 inches; 2.2m; seven feet; 228 cm; three metres}
  pairs: {descriptions: Number of pairs; quantity, choices: 1; 2; 3; 4}
  blackout: {descriptions: Whether to use blackout lining; blackout, choices: True; False}
  hang_service: {descriptions: Whether the maker hangs them; fitting wanted, choices: True; False}
  wanted_by: {descriptions: Day they should be ready; deadline, type: date, examples: Easter; 1 Oct; the 25th}
conversations:
  - |
    U: I'd like [two](pairs=2) pairs in [oatmeal linen](fabric), [200cm](width) across and [230cm](drop) long. No blackout, I like waking with the sun, and I'll hang them myself. {blackout=False} {hang_service=False}
  - |
    U: The pole is [54 inches](width) and they need to fall [96 inches](drop), with an [eyelet](heading) top.
    A: So that's [54 inches](width) wide, with a drop of [96 inches](drop).
    U: My husband wrote these down and he's labelled them wrongly. Please switch them. {width=96 inches} {drop=54 inches}
  - |
    U: I'm [Cordelia Wren](name), and I want [plum damask](fabric) with [tassels, swags and tiebacks](trimmings) by [Christmas](wanted_by).
    A: How grand. That's [plum damask](fabric) with [tassels, swags and tiebacks](trimmings).
    U: My daughter says it'll look like a funeral parlour. Drop the trimmings, but the damask stays. {trimmings=}
  - |
    U: Tab tops stick on the pole, so I don't want those again. It's [one](pairs=1) pair for the nursery, in [star print](fabric).
    A: I'd suggest [pencil pleat](heading=pencil_pleat) with blackout lining, and I can come and hang them.
    U: Yes to the pleat and the lining, but my dad will want to put them up. {heading=pencil_pleat} {blackout=True} {hang_service=False}
  - |
    U: Was it you who made the red velvet ones for the village hall? They must be twenty feet long.
    A: It was, and they took me all of February. Are you after some yourself?
    U: Something humbler, in [cotton check](fabric), and I couldn't care less what the top looks like. {heading=dontcare}
  - |
    U: can i order [3](pairs) pairs of [wave](heading) curtains in [grey voile](fabric) for [the 14th](wanted_by)
    A: You can. How long do they need to be?
    U: erm the tape only goes to a metre, let me find a chair
    A: Please be careful, and take your time.
    U: ok [2.4m](drop). no hang on thats to the skirting, [2.5m](drop)
  - |
    U: It's [Anjali Bose](name), I've picked [Strawberry Thief](fabric) for a [150cm](width) window, and please fit them for me. {hang_service=True}
    A: I'm sorry, but [Strawberry Thief](fabric) is out of stock until the autumn.
    U: Oh, what a pity. Take it off the order and I'll come and look through the books. {fabric=}
  - |
    U: There's no rush whatsoever, finish them whenever, but I'd like [mustard wool](fabric) with a [plain border](trimmings). {wanted_by=dontcare}
    A: Lovely. Would you like blackout lining for an extra forty pounds?
    U: It's a dining room, nobody sleeps there except Grandpa, so no. {blackout=False}
  - |
    U: How much more fabric would wave take than eyelet, in theory, on a three metre pole? I'm only daydreaming.
---
service: riverside_yoga_shed
description: Reserve places at a small yoga studio
slots:
  member: {descriptions: Person booking; student, kind: person, examples: Eve Lang; sanjay; Ms Roth}
  friend: {descriptions: Guest coming along; plus one, kind: person, examples: Carly; Bo Chen; Marta}
  teacher: {descriptions: Teacher requested; instructor, kind: first_name, examples: Sky; Anand; Ruthie}
  class_name: {descriptions: Class being booked; class, examples: Vinyasa; Slow Flow; yin; Ashtanga; Sunrise Stretch; restorative}
  injuries: {descriptions: Aches the teacher should know about; health notes, examples: "sciatica; bad knee and wrist; frozen shoulder; neck, hip and back; vertigo; tennis elbow"}
  level: {descriptions: Experience of the student; level, choices: beginner; intermediate; advanced}
  class_day: {descriptions: Day of the class; date, type: date, examples: Monday; 6 Jan; tomorrow}
  class_time: {descriptions: Time of the class; time, type: time, examples: 7am; half six; "19:15"}
  mat_hire: {descriptions: Whether a mat is needed; borrow a mat, choices: True; False}
  hands_on: {descriptions: Whether physical adjustments are welcome; touch consent, choices: True; False}
conversations:
  - |
    U: I'm [Sofia Marin](member), I'd like [Hatha](class_name) on [Tuesday](class_day) at [6:30](class_time). I'll bring my own mat, and I'd rather not be touched or adjusted. {mat_hire=False} {hands_on=False}
  - |
    U: Can you book me and my friend [Gemma](friend) into [Candlelit Yin](class_name) with [Pascal](teacher) on [Friday](class_day)?
    A: Of course, you and [Gemma](friend) are in [Candlelit Yin](class_name) on [Friday](class_day).
    U: She's bailed on me, as usual. Take her off but I'm still coming. {friend=}
  - |
    U: I'm certainly not advanced, I've [never done it before](level=beginner), and I've got [a stiff neck, sore wrists and a dodgy ankle](injuries).
    A: Then [Gentle Foundations](class_name) would be ideal, and there's one on [Sunday](class_day) at [8am](class_time).
    U: That class, that day, but not at that hour, I beg you. {class_name=Gentle Foundations} {class_day=Sunday}
    A: There's another at [11](class_time), if that's more civilised.
    U: Much more, thank you. I'll need to borrow a mat as well. {class_time=11} {mat_hire=True}
  - |
    U: bringing [Rowan](friend) to [Indie](teacher)'s [power yoga](class_name) [tonight](class_day)
    A: I have [Rowan](friend) as your guest, but we don't have a teacher named [Indie](teacher).
    U: my brain is mush, trade the names, indie is my flatmate {friend=Indie} {teacher=Rowan}
  - |
    U: I did a month of Ashtanga in Mysore in 2011, up at 4 every day. Where did your teachers train?
    A: Mostly in Kerala and London. Would you like to try a class?
    U: I might once the kids are back at school, but not just yet.
  - |
    U: This is [Graham Tull](member), [intermediate](level), and any class with any teacher is fine provided it's on [Thursday](class_day). {class_name=dontcare} {teacher=dontcare}
    A: Wonderful. Is there any injury that the teacher should know about?
    U: Just a second, my mother's calling and she never leaves a message.
  - |
    U: Please put me in [Core Flow](class_name) at [noon](class_time) on [the 12th](class_day), and mention my [tight hamstring](injuries). Adjustments are welcome. {hands_on=True}
    A: I've told the teacher about your [tight hamstring](injuries) for [the 12th](class_day).
    U: It'll have healed by then, so you can remove that, I don't want a fuss. {injuries=}
  - |
    U: I'd like the [5:45](class_time) [Pilates fusion](class_name) on [Wednesday](class_day), under [Mei Ling Ho](member).
    A: You're booked for [5:45](class_time). Would you like to hire a mat for a pound?
    U: No thanks, I was given one for my birthday. Oops, I meant the [6:45](class_time). {mat_hire=False}
  - |
    U: Neither Monday nor Saturday works with my shifts, but I'm keen on [aerial](class_name) and I'm [very experienced](level=advanced).
---
service: brush_and_roller_decorators
description: Ask a decorator to paint rooms in a home
slots:
  client_name: {descriptions: Name of the customer; client, kind: person, examples: Nick Vale; esme; Mr Rahman}
  job_addr: {descriptions: Home to be decorated; address, kind: address, examples: 5 Grove Pk; 61 Albert Rd; 2 The Maltings}
  spaces: {descriptions: Rooms to be painted; rooms, examples: "lounge; hall and stairs; main bedroom; kitchen, pantry and loo; study; landing"}
  wall_colour: {descriptions: Colour for the walls; walls, examples: sage; Elephant's Breath; navy; warm white; terracotta; pale pink}
  trim_colour: {descriptions: Colour for the woodwork; skirting and doors, examples: cream; Railings; brilliant white; olive; stone; charcoal}
  sheen: {descriptions: Finish of the paint; sheen, choices: matt; eggshell; satin; gloss}
  coats: {descriptions: Number of coats; coats, choices: 1; 2; 3}
  begin: {descriptions: Day work starts; start date, type: date, examples: Monday; 15 April; next month}
  ceilings: {descriptions: Whether ceilings are painted too; include ceilings, choices: True; False}
  top_price: {descriptions: Most the customer will pay; budget, type: amount, examples: £800; two grand; $1500}
conversations:
  - |
    U: We'd like the [hall, stairs and landing](spaces) done in [dove grey](wall_colour) with [white](trim_colour) skirting, from [Monday](begin). Leave the ceilings, they were done last year. {ceilings=False}
  - |
    U: I'm thinking [Hague Blue](wall_colour) on the walls and [ivory](trim_colour) on the woodwork in the [dining room](spaces).
    A: That would be striking, [Hague Blue](wall_colour) walls with [ivory](trim_colour) woodwork.
    U: Or is it too dark? Let's invert it and have the colours the other way round. {wall_colour=ivory} {trim_colour=Hague Blue}
  - |
    U: It's [Patrice Lemaire](client_name) at [14 Spa Road](job_addr), wanting the [bedroom](spaces) in [lemon](wall_colour), [two](coats=2) coats.
    A: Thank you, that's [2](coats) coats of [lemon](wall_colour) in the [bedroom](spaces).
    U: The tester has dried and it's hideous. Scrap lemon, I'll tell you when I've found something. {wall_colour=}
  - |
    U: No gloss anywhere, it goes yellow. It's the [kitchen and utility](spaces), and we have about [£900](top_price).
    A: I'd use [eggshell](sheen) in there, and I could do the ceilings at the same time.
    U: Happy with that finish, but the ceilings are wood panelled so no. {sheen=eggshell} {ceilings=False}
  - |
    U: When we stripped the lounge we found seven layers, including orange from 1973. What's the most you've ever come across?
    A: Eleven, in an old rectory. Is it the lounge that you'd like painted?
    U: No, that's finished. It's the [attic](spaces), ceiling included, starting whenever you have a gap. {ceilings=True} {begin=dontcare}
  - |
    U: rental flat at [3b Cobden St](job_addr), [magnolia](wall_colour), [1](coats) coat, dont care about the sheen {sheen=dontcare}
    A: I'd really recommend [3](coats) coats if the walls are marked.
    U: no chance, its students moving in
    A: Understood. When would you like us to begin?
    U: [the 1st](begin). tell a lie, they move out that day, [the 2nd](begin)
  - |
    A: Brush and Roller, good morning. What colour did you have in mind?
    U: Hang on, I've got the chart here somewhere, the dog's been lying on it.
    A: No problem, have a look and let me know.
    U: It's called [Setting Plaster](wall_colour), in [matt](sheen), and I'm [Dawn Ellis](client_name).
  - |
    U: Could you start the [nursery](spaces) on [10 February](begin), for no more than [£500](top_price), with [mint](trim_colour) doors?
    A: I have a start on [10 February](begin) and a budget of [£500](top_price).
    U: Ignore the figure and the date for the moment, as my in-laws are offering to organise it. {top_price=} {begin=}
  - |
    U: Your lad Connor painted my sister's porch in satin last June and she says he even swept the path. That's rare these days.
---
service: second_chapter_bookshop
description: Ask an independent bookshop to order a book in
slots:
  reader: {descriptions: Person ordering the book; customer, kind: person, examples: Ivo Marsh; lucy; Dr Amin}
  title: {descriptions: Title of the book or books; title, examples: Middlemarch; The Hobbit; Beloved; Emma and Persuasion; Wolf Hall; Small Island}
  author: {descriptions: Who wrote it; writer, kind: person, examples: Zadie Smith; Tolstoy; Ali Smith}
  format: {descriptions: Edition wanted; binding, choices: paperback; hardback; large_print; audiobook}
  copies: {descriptions: Number of copies; quantity, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  used_ok: {descriptions: Whether a second-hand copy is acceptable; used is fine, choices: True; False}
  max_price: {descriptions: Highest price for a copy; price limit, type: amount, examples: £10; fifteen pounds; $25}
  need_by: {descriptions: Day it is needed; deadline, type: date, examples: Friday; 12 Dec; the 1st}
  email: {descriptions: Where to send the arrival notice; email, kind: email, examples: ivo@example.com; l.hart@example.org; books4me@example.net}
conversations:
  - |
    U: Could you order [six](copies=6) [paperbacks](format=paperback) of [Piranesi](title) for our book group by [the 20th](need_by)? New ones only, please, Margaret won't touch second-hand. {used_ok=False}
  - |
    U: I'm [Anne Tyler](reader) and I'm looking for [Breathing Lessons](title) by [Joan Whitby](author).
    A: What an honour, though I thought that [Anne Tyler](reader) wrote that one.
    U: Oh dear, she did. I've put myself and the author in each other's places. {reader=Joan Whitby} {author=Anne Tyler}
  - |
    U: I'd like [Dune](title) in [hardback](format), for under [£15](max_price), and you can write to [t.okoye@example.com](email).
    A: I'm afraid a [hardback](format) will be hard to find for under [£15](max_price).
    U: Then disregard the price, I'll have a think about what I can stretch to. {max_price=}
  - |
    U: Not the audiobook, he just falls asleep. Dad wants anything at all by [Dick Francis](author). {title=dontcare}
    A: I can get [large print](format=large_print), and second-hand copies would be cheaper.
    U: Big type would be a godsend, but it's a present so it must be new. {format=large_print} {used_ok=False}
  - |
    U: I read Rebecca in one night when I was fourteen and failed a maths test the next day. What's your own favourite?
    A: Probably [Stoner](title) by [John Williams](author). Shall I put a copy aside?
    U: I tried it and found it dreary, sorry! I'll have [Frenchman's Creek](title) instead.
  - |
    U: need [Macbeth, Jekyll and Hyde and An Inspector Calls](title) for school by [monday](need_by), any edition, tatty is fine {format=dontcare} {used_ok=True}
    A: We can manage that. What's your email address, so we can let you know?
    U: brb mum is shouting about the dishwasher
    A: No problem, we'll be here when you get back.
    U: its [zaynab07@example.com](email)
  - |
    U: This is [Felix Brandt](reader), I'd like [2](copies) copies of [The Overstory](title), and my address is [felix@example.org](email).
    A: That's [2](copies) copies, and we'll write to [felix@example.org](email).
    U: Just the [one](copies=1), on reflection. And delete my email, I walk past every day anyway. {email=}
  - |
    U: Can you get [Gilead](title) by [Marilynne Robinson](author) in time for [Mother's Day](need_by)?
    A: We can. Would you like the signed [hardback](format) at forty pounds?
    U: That's lovely but she reads in the bath, so better not.
  - |
    U: Is the shop cat really named after Virginia Woolf? I counted three people photographing her on Saturday.
---
service: odd_jobs_handyman
description: Book a handyman for small jobs around the house
slots:
  householder: {descriptions: Person booking; customer, kind: person, examples: May Chu; declan; Mrs Platt}
  address: {descriptions: Where the jobs are; address, kind: address, examples: 9 Kirk Wynd; 404 Oak Blvd; 27 Lock View}
  to_mend: {descriptions: Things that need repairing; repairs, examples: "gate; tap and toilet seat; sticking door; fence, shed and step; drawer; banister"}
  to_mount: {descriptions: Things to be put up on a wall; wall mounting, examples: "TV; mirror and shelves; coat hooks; blinds, pictures and a clock; towel rail; whiteboard"}
  wall: {descriptions: What the walls are made of; wall type, choices: brick; plasterboard; concrete; tile}
  day: {descriptions: Day of the visit; date, type: date, examples: Tuesday; 3 Oct; tomorrow}
  from_time: {descriptions: Earliest the customer is home; available from, type: time, examples: 9am; ten; "13:00"}
  until_time: {descriptions: Time the customer has to leave; available until, type: time, examples: 3pm; half five; noon}
  ladder: {descriptions: Whether a ladder must be brought; ladder needed, choices: True; False}
conversations:
  - |
    U: The [gate, a drawer and the loo seat](to_mend) are all broken and I'd like a [mirror](to_mount) hung at [12 Tay Street](address). You won't need a ladder for any of it. {ladder=False}
  - |
    U: I need the [bookshelf](to_mend) repaired and the [cabinet](to_mount) put up, on [Thursday](day) if possible.
    A: Certainly, I'll mend the [bookshelf](to_mend) and mount the [cabinet](to_mount).
    U: Sorry, it's vice versa, I was distracted by the radio. {to_mend=cabinet} {to_mount=bookshelf}
  - |
    U: I'm [Kwame Boateng](householder), home on [Friday](day) from [10](from_time) until [2](until_time), and my [letterbox](to_mend) has fallen off.
    A: I'll come on [Friday](day), between [10](from_time) and [2](until_time).
    U: My afternoon appointment's been cancelled, so you can remove the two o'clock. {until_time=}
  - |
    U: It isn't brick, it sounds hollow, so it must be [stud wall](wall=plasterboard). I want a [55 inch telly](to_mount) on it.
    A: That's no trouble. I could come [tomorrow](day), any time from [8am](from_time).
    U: Tomorrow's grand, but I won't be back from the gym until [half nine](from_time). {day=tomorrow}
  - |
    U: My late husband put up one shelf in forty years and it fell on the vicar. Did you teach yourself all this?
    A: I learned from my uncle, who was a joiner. What can I do for you?
    U: The [curtain pole](to_mount) wants putting up, it's high so bring steps, and any day will do. {ladder=True} {day=dontcare}
  - |
    U: can u fix my [wardrobe door](to_mend) and hang [3 pictures and a bike rack](to_mount), [88 Moor St](address)
    A: I can. What are the walls made of, do you know?
    U: not a clue tbh, id have to ask the landlord
    A: It's worth asking whether he allows drilling, too.
    U: good point, he probs doesnt. forget the hanging and just do the door {to_mount=}
  - |
    A: Odd Jobs, Martin speaking. Which day would suit you?
    U: Oh, just a moment, Martin, I've left the tap running.
    A: You'd better see to that first, I'll hold.
    U: Crisis over. [Next Monday](day), please, and it's [Mrs Abernethy](householder).
  - |
    U: I'm in from [4](from_time) to [1](until_time) on [Saturday](day) and the [decking](to_mend) has a rotten board.
    A: Just checking, is that from [4](from_time) until [1](until_time)?
    U: Clearly I need more sleep. Turn those around, please. {from_time=1} {until_time=4}
  - |
    U: I'd like a [grab rail](to_mount) fixed to the [tiled](wall=tile) wall for my mum, at [5 Abbots Close](address).
    A: Of course. Shall I look at her [bath sealant](to_mend) while I'm there?
    U: No, leave that be, she's having the whole room redone in May.
---
services: stitch_in_time_curtains; brush_and_roller_decorators
conversations:
  - |
    U: I'm [Rhoda Finn](brush_and_roller_decorators.client_name), and I'd like the [sitting room](brush_and_roller_decorators.spaces) painted [ochre](brush_and_roller_decorators.wall_colour) from [3 March](brush_and_roller_decorators.begin), but not the ceiling. {brush_and_roller_decorators.ceilings=False}
    A: That's booked from [3 March](brush_and_roller_decorators.begin). Is there anything else?
    U: Yes, [one](stitch_in_time_curtains.pairs=1) pair of curtains in [teal velvet](stitch_in_time_curtains.fabric), with [fringe and tiebacks](stitch_in_time_curtains.trimmings). {stitch_in_time_curtains.name=Rhoda Finn}
    A: Lovely. Would you like blackout lining, and shall we hang them for you?
    U: Do hang them, but ordinary lining is enough. {stitch_in_time_curtains.hang_service=True} {stitch_in_time_curtains.blackout=False}
    A: That's all noted, so [teal velvet](stitch_in_time_curtains.fabric) against [ochre](brush_and_roller_decorators.wall_colour) walls.
    U: Put like that it sounds ghastly. Withdraw the ochre while I think. {brush_and_roller_decorators.wall_colour=}
  - |
    U: We need [eyelet](stitch_in_time_curtains.heading) curtains by [June](stitch_in_time_curtains.wanted_by), and the [spare room](brush_and_roller_decorators.spaces) painted in any finish you like. {brush_and_roller_decorators.sheen=dontcare}
    A: Certainly. What would you like to spend on the painting?
    U: Let me ask my wife, she's in the garden with the strimmer going.
---
services: paws_at_home_sitters; odd_jobs_handyman
conversations:
  - |
    U: This is [Neil Garvey](paws_at_home_sitters.owner), [Boris and Mog](paws_at_home_sitters.pets) need visits from [the 6th](paws_at_home_sitters.first_visit) to [the 13th](paws_at_home_sitters.last_visit), no medicines involved. {paws_at_home_sitters.medication=False}
    A: They're covered from [the 6th](paws_at_home_sitters.first_visit). Can I help with anything else?
    U: The [cat flap](odd_jobs_handyman.to_mend) is jammed, so could the handyman come on [the 4th](odd_jobs_handyman.day)? {odd_jobs_handyman.householder=Neil Garvey}
    A: He can come on [the 4th](odd_jobs_handyman.day) to look at the [cat flap](odd_jobs_handyman.to_mend).
    U: Great. For the cats, scratch the 13th, as we haven't booked the ferry home. {paws_at_home_sitters.last_visit=}
  - |
    U: I'd like a [key safe](odd_jobs_handyman.to_mount) put on the [brick](odd_jobs_handyman.wall) wall, so that [Lena](paws_at_home_sitters.sitter) can get in to feed [Toffee](paws_at_home_sitters.pets).
    A: Good idea. Shall Lena send you updates by [email](paws_at_home_sitters.updates)?
    U: Not email, my inbox has four thousand unread. A [text](paws_at_home_sitters.updates) is better.
  - |
    U: Could [Pudding](paws_at_home_sitters.pets) have [two](paws_at_home_sitters.daily_visits=2) visits a day from [Friday](paws_at_home_sitters.first_visit), with the [blinds and post](paws_at_home_sitters.chores) seen to?
    A: Of course. Is there anything our handyman could do while you're away?
    U: He could fix the [shed roof](odd_jobs_handyman.to_mend), any day he likes, and he can use our ladder instead of bringing one. {odd_jobs_handyman.day=dontcare} {odd_jobs_handyman.ladder=False}
    A: That's noted, the [shed roof](odd_jobs_handyman.to_mend) on whichever day suits him.
    U: And the sitter can skip those little chores, my neighbour has offered. {paws_at_home_sitters.chores=}
