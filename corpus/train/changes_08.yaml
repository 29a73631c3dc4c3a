service: top_knot_hair_salon
description: Book a cut or colour at a village hair salon
slots:
  client: {descriptions: Person having their hair done; client, kind: person, examples: Di Howell; yasmin; Mrs Grech}
  stylist: {descriptions: Hairdresser requested; stylist, kind: first_name, examples: Gina; Paolo; Bree}
  service: {descriptions: What is being done; treatment, examples: "balayage; cut and blow dry; perm; roots, toner and trim; highlights; keratin"}
  shade_now: {descriptions: Present hair colour; current shade, examples: mousy; dark brown; grey; ginger; black; ash blonde}
  shade_wanted: {descriptions: Colour the client wants; target shade, examples: copper; platinum; chestnut; honey; plum; caramel}
  hair_length: {descriptions: Length of the hair; length, choices: short; shoulder; long}
  day: {descriptions: Day of the appointment; date, type: date, examples: Friday; 16 May; tomorrow}
  time: {descriptions: Time of the appointment; time, type: time, examples: 10am; quarter to two; "17:30"}
  patch_tested: {descriptions: Whether a skin test has been done; patch test done, choices: True; False}
  chat: {descriptions: Whether the client wants conversation; small talk, choices: True; False}
conversations:
  - |
    U: I'm [Renee Dubois](client), I'd like [a wash, cut and gloss](service) with [Kerry](stylist) on [Thursday](day). I haven't had a skin test, and I'd love a silent appointment if that's not rude. {patch_tested=False} {chat=False}
  - |
    U: I'm [auburn](shade_now) at the moment and want to go [blonde](shade_wanted), and my hair's [down to my waist](hair_length=long).
    A: So we'd be taking you from [auburn](shade_now) to [blonde](shade_wanted), which may need two visits.
    U: Oh, what am I saying? It's the opposite, I want my natural colour back. {shade_now=blonde} {shade_wanted=auburn}
  - |
    U: Can I have a [full head of colour](service) in [cherry red](shade_wanted) on [Saturday](day) at [9](time)?
    A: You can, so that's [cherry red](shade_wanted) on [Saturday](day) at [9](time).
    U: I've just read the staff handbook. Take the red off and I'll find something they allow. {shade_wanted=}
  - |
    U: i cant do weekends and i dont want a perm whatever my mum told you, just a [fringe trim](service)
    A: [Dani](stylist) could fit you in on [Tuesday](day) at [4](time).
    U: dani and tuesday yes but i dont finish til half 4 {stylist=Dani} {day=Tuesday}
    A: Then would [5:15](time) give you enough time to get here?
    U: yep loads, thank you {time=5:15}
  - |
    U: A woman stopped me in Boots on Monday to ask who did my highlights, so I gave her Steph's name. I hope that's all right.
    A: That's more than all right, thank you. Would you like to rebook?
    U: Not just yet, they've got a good six weeks left in them.
  - |
    U: This is [Maud Ferris](client), for my [shampoo and set](service) on [Friday](day). Any of the girls will do, and I do like a natter. {stylist=dontcare} {chat=True}
    A: Lovely. What time would suit you on [Friday](day)?
    U: Hold on, dear, my hearing aid's whistling.
    A: Not to worry, I'll wait a moment.
    U: There we are. [Eleven](time). No, [half past eleven](time), the bus has changed.
  - |
    U: I had my patch test on the 2nd, so can [Luis](stylist) do my [lowlights](service) on [the 9th](day) at [1](time)? {patch_tested=True}
    A: I'm sorry, [Luis](stylist) is on holiday on [the 9th](day).
    U: I'll wait for him, so scrap the day and time and keep his name on it. {day=} {time=}
  - |
    U: My hair's [short](hair_length) and [salt and pepper](shade_now), and I need a [restyle](service) at whatever time you have. {time=dontcare}
    A: Of course. Have you thought about trying a [silver](shade_wanted) tint?
    U: I have, and I've decided I earned this colour fair and square.
  - |
    U: Would going from black to lilac wreck long hair? I'm asking for my daughter, who is fifteen and not getting it done.
---
service: boxed_in_storage_yard
description: Rent a unit at a family-run storage yard
slots:
  renter: {descriptions: Person renting the unit; customer, kind: person, examples: Al Price; monika; Mr Deng}
  second_key: {descriptions: Other person allowed access; authorised person, kind: person, examples: Bev Price; Jon; Ms Arden}
  contents: {descriptions: What will be stored; goods, examples: "furniture; books and records; a motorbike; tools, tyres and ladders; stock; camping gear"}
  unit: {descriptions: Size of unit; unit size, choices: locker; small; medium; container}
  floor: {descriptions: Level the unit is on; floor, choices: ground; upper}
  move_in: {descriptions: First day of rental; start date, type: date, examples: Saturday; 1 June; the 14th}
  move_out: {descriptions: Last day of rental; end date, type: date, examples: 30 September; Christmas; the 28th}
  monthly_max: {descriptions: Most to pay each month; budget, type: amount, examples: £50; eighty pounds; $130}
  cover: {descriptions: Whether the yard's insurance is taken; insurance, choices: True; False}
  padlock: {descriptions: Whether a padlock is bought; buy a lock, choices: True; False}
conversations:
  - |
    U: I need a [small](unit) unit from [Monday](move_in) for [skis, suitcases and a cot](contents). My home policy covers it and I've got my own lock, so neither of those. {cover=False} {padlock=False}
  - |
    U: I'd be in from [1 September](move_in) to [20 June](move_out), it's my [uni stuff](contents) over the summer.
    A: Over the summer would usually start in June. Are those dates the right way round?
    U: They're not, those are my term dates. Flip them for me. {move_in=20 June} {move_out=1 September}
  - |
    U: It's [Joanne Petty](renter), I'd like a [medium](unit) on the [ground](floor) floor, and [Craig Petty](second_key) can have access too.
    A: Thank you, I've put [Craig Petty](second_key) down as a second key holder.
    U: My solicitor has just advised otherwise. Please remove him. {second_key=}
  - |
    U: I can't manage stairs so upstairs is no use, it'll have to be [street level](floor=ground). It's only [photo albums and china](contents).
    A: A [locker](unit) would hold that, and our insurance is four pounds a month.
    U: I'll take the insurance, but a locker sounds far too poky. {cover=True}
    A: Then the [small](unit) unit would be the next size up.
    U: Yes, that one, and I'd like it from [the 3rd](move_in). {unit=small}
  - |
    U: Do you ever auction off abandoned containers like on television? I saw one go for $400 with a Harley inside.
    A: Rarely, and it's mostly old mattresses. Do you need some storage?
    U: I do, for [market stall gear](contents), on either floor, up to [£70](monthly_max) a month. {floor=dontcare}
  - |
    U: [Piotr Nowak](renter) is renting and [Lee Chan](second_key) gets the spare key, one [container](unit) please
    A: That's a [container](unit) in the name of [Piotr Nowak](renter).
    U: lee says he should be the main one since hes paying, so switch us {renter=Lee Chan} {second_key=Piotr Nowak}
  - |
    A: Boxed In Storage, hello. When would you like to move your things in?
    U: Sorry, I'm carrying one end of a sofa, can I put it down first?
    A: Please do, and mind your back.
    U: Phew. [Today](move_in) if you can, and I'll need to buy a lock. {padlock=True}
  - |
    U: We'll store our [kitchen units](contents) from [4 May](move_in) until [30 June](move_out), for no more than [£90](monthly_max).
    A: I have you from [4 May](move_in) until [30 June](move_out).
    U: The builder laughed when I said June, so leave the end date off. I can go to [£100](monthly_max), too. {move_out=}
  - |
    U: We had a container with you for two years after Mum died, and your Terry was so kind about it. I don't need one now, I just saw the van and remembered.
---
service: crusty_cob_sandwich_bar
description: Order sandwiches ahead from a lunch counter
slots:
  for_name: {descriptions: Name to call out; customer, kind: first_name, examples: Baz; Ines; Kwesi}
  filling: {descriptions: Main filling; sandwich, examples: "tuna mayo; ham and cheese; falafel; bacon, brie and cranberry; pastrami; egg"}
  salad: {descriptions: Salad to add; salad, examples: "lettuce; tomato and onion; rocket; cucumber, peppers and olives; gherkins; jalapenos"}
  drink: {descriptions: Drink with the order; beverage, examples: Coke; flat white; orange juice; tea and a water; Fanta; ginger beer}
  bread: {descriptions: Kind of bread; bread, choices: baguette; wrap; bagel; ciabatta}
  sauce: {descriptions: Sauce used; dressing, choices: mayo; mustard; chilli; pesto}
  qty: {descriptions: Number of sandwiches; quantity, choices: 1; 2; 3; 4; 5; 6}
  ready_at: {descriptions: Time of collection; pickup time, type: time, examples: noon; ten past one; "12:40"}
  toasted: {descriptions: Whether it is toasted; heated, choices: True; False}
  butter: {descriptions: Whether the bread is buttered; with butter, choices: True; False}
conversations:
  - |
    U: Can I get [two](qty=2) [chicken, bacon and avocado](filling) [baguettes](bread=baguette) for [12:30](ready_at), not toasted and no butter? It's for [Shona](for_name). {toasted=False} {butter=False}
  - |
    U: I'll have [roast beef](filling) on [ciabatta](bread) with [mustard](sauce), [rocket and red onion](salad), and a [lemonade](drink).
    A: Lovely, that's [roast beef](filling) with [rocket and red onion](salad), and a [lemonade](drink).
    U: Knock the lemonade off, I've just found a can in my desk. {drink=}
  - |
    U: no mayo for the love of god, last time it was swimming. just [turkey](filling) in a [wrap](bread)
    A: Sorry about that. Would you like [pesto](sauce) instead, and shall I toast it?
    U: toast it yeah but no pesto, nut allergy {toasted=True}
  - |
    U: Is the Big Dave named after a real Dave? I saw a man eat two with chilli on Friday and I'm still thinking about it.
    A: It is, and that was probably him. What can I get for you?
    U: Just [a](qty=1) [cheese and pickle](filling), on any bread you need to use up. {bread=dontcare}
  - |
    U: It's [Marcus](for_name) from the bank, [4](qty) [smoked salmon](filling) [bagels](bread=bagel) for [1](ready_at), please.
    A: That's [4](qty) [bagels](bread=bagel) for [1](ready_at). Any drinks with those?
    U: No drinks. Sorry, [5](qty), Denise has just looked up hopefully.
    A: [5](qty) it is. Would you like them buttered?
    U: Hang on, I'll have to go round and ask everybody.
  - |
    U: [halloumi](filling) with [chilli](sauce) and [spinach, tomato and olives](salad) pls, ready for [quarter to one](ready_at)
    A: No problem, with [chilli](sauce) sauce, ready for [quarter to one](ready_at).
    U: actually ive got a client after so ditch the sauce, and the salad gets in my teeth so that too {sauce=} {salad=}
  - |
    A: Crusty Cob, what can I get you today?
    U: Er, wait, I'm crossing the road, don't want to die for a sandwich.
    A: Quite right, get to the pavement first.
    U: Safe. [Coronation chicken](filling), plenty of butter, and any salad you like. {butter=True} {salad=dontcare}
  - |
    U: I usually have the tuna baguette but I'm sick of it, so make it [hummus and carrot](filling) for [Priya](for_name).
    A: A change is as good as a rest. Would you like a [smoothie](drink) for a pound more?
    U: Not a smoothie, but I'd take an [oat latte](drink) if that's in the deal.
  - |
    U: Could I have a [sausage](filling) [ciabatta](bread) at [11:15](ready_at), and I'm not fussy about which sauce. {sauce=dontcare}
    A: I'm afraid the [ciabatta](bread) hasn't been delivered yet this morning.
    U: Forget that then, I'll look at what you've got when I come in. {bread=}
---
service: sweep_and_stove_visits
description: Book a chimney sweep for fires and stoves
slots:
  occupier: {descriptions: Name of the customer; householder, kind: person, examples: Ned Cole; ailsa; Mrs Birch}
  address: {descriptions: Where the chimney is; address, kind: address, examples: 2 Smithy Row; The Old Manse; 58 Fore St}
  stove_make: {descriptions: Make of the stove; stove, examples: Clearview; Morso Squirrel; Aga; Jotul; Charnwood; Stovax}
  concerns: {descriptions: Problems noticed; symptoms, examples: "smoking; soot and twigs; poor draw; tar, damp and a smell; jackdaws; whistling"}
  fuel: {descriptions: What is burned; fuel, choices: wood; coal; oil; gas}
  flues: {descriptions: Number of chimneys to sweep; flues, choices: 1; 2; 3; 4}
  visit_on: {descriptions: Day of the visit; appointment, type: date, examples: Tuesday; 6 October; next week}
  last_swept: {descriptions: When it was last swept; previous sweep, type: date, examples: last autumn; March 2022; two years ago}
  certificate: {descriptions: Whether an insurance certificate is needed; certificate, choices: True; False}
  fit_cowl: {descriptions: Whether to fit a bird guard; cowl wanted, choices: True; False}
conversations:
  - |
    U: We've [two](flues=2) chimneys at [4 Glebe Cottages](address), both burning [logs](fuel=wood), last done in [the spring](last_swept). We don't need a certificate or a bird guard. {certificate=False} {fit_cowl=False}
  - |
    U: It was swept on [12 November](last_swept) and I'd like you on [3 October](visit_on), for the [Esse](stove_make).
    A: Thank you. My book shows that we came on 3 October last year, as it happens.
    U: Then I've got my two dates crossed, do exchange them. {last_swept=3 October} {visit_on=12 November}
  - |
    U: I'm [Hilary Stott](occupier), there's been [scratching, twigs and falling soot](concerns), so could you come on [Friday](visit_on)?
    A: That sounds like a nest, which we can't disturb until the chicks have left.
    U: Oh, bless them. Cancel Friday, then, and I'll ring when it goes quiet. {visit_on=}
  - |
    U: We haven't burned coal since the nineties, it's [gas](fuel) now, and there's just the [one](flues=1) flue.
    A: I can come on [Wednesday](visit_on), and fit a bird guard while I'm there.
    U: Come that day by all means, but we've never had birds so skip the guard. {visit_on=Wednesday} {fit_cowl=False}
  - |
    U: Do you still get asked to weddings for luck? A sweep kissed my mother outside the church on 5 June 1965.
    A: About three times a year, top hat and all. Do you need a sweep?
    U: We do, at [Larch House](address), any day at all, and the insurers want paperwork. {visit_on=dontcare} {certificate=True}
  - |
    U: just moved in, think its a [Villager](stove_make), last swept [2019](last_swept) maybe, keeps [smoking](concerns)
    A: Thank you, I have a [Villager](stove_make), last swept in [2019](last_swept).
    U: tbh i made that year up, take it off. and the door says [Hunter](stove_make) {last_swept=}
  - |
    A: Good morning, Sweep and Stove. How many chimneys are there?
    U: Do you know, I'll have to go out in the garden and count. Stay there.
    A: I'm not going anywhere, take your time.
    U: There are four pots but we only want [three](flues=3) done. It's [Colonel Marsh](occupier).
  - |
    U: Please service the [Rayburn](stove_make), which runs on [oil](fuel), on [the 21st](visit_on), and put a cowl on. {fit_cowl=True}
    A: Certainly. The cowl would be ninety five pounds, fitted.
    U: As much as that? We'll go without it for another year. {fit_cowl=False}
  - |
    U: I can't be in on Monday or Tuesday, but the fire has a [tarry smell](concerns) and I'm at [9 Bridge End](address).
    A: How about [Thursday](visit_on), first thing in the morning?
    U: That's out too, I'm sorry, I'll have to look at next month.
---
service: party_box_balloon_hire
description: Order decorations and games from a party shop
slots:
  host: {descriptions: Person ordering; customer, kind: person, examples: Kay Dunn; rafael; Mrs Amadi}
  birthday_child: {descriptions: Child whose party it is; child's name, kind: first_name, examples: Lola; Ezra; Minh}
  turning: {descriptions: Age the child will be; new age, kind: age, examples: 5; seven; 10}
  children: {descriptions: Number of children coming; guests, type: integer, examples: 12; twenty; 30}
  theme: {descriptions: Theme of the party; theme, examples: dinosaurs; Frozen; pirates and mermaids; space; Minecraft; jungle}
  games: {descriptions: Games to hire; activities, examples: "giant Jenga; skittles and hoopla; a ball pit; limbo, sacks and beanbags; a pinata; Twister"}
  balloons: {descriptions: Kind of balloon display; balloons, choices: arch; bouquet; column; garland}
  party_date: {descriptions: Day of the party; date, type: date, examples: Saturday; 9 March; the 22nd}
  helium: {descriptions: Whether balloons are filled with helium; helium, choices: True; False}
  goody_bags: {descriptions: Whether party bags are supplied; favours, choices: True; False}
conversations:
  - |
    U: I'm [Steph Okoro](host), [Zuri](birthday_child) turns [six](turning) and wants [unicorns, rainbows and sharks](theme) on [Sunday](party_date). No helium, and no party bags, they only go in the bin. {helium=False} {goody_bags=False}
  - |
    U: He'll be [14](turning) and there are [8](children) kids coming, for a [Paw Patrol](theme) party.
    A: That's [Paw Patrol](theme) for a boy turning [14](turning). Have I got that right?
    U: He'd never forgive me! No, the age and the guest count need swapping. {turning=8} {children=14}
  - |
    U: We'd like an [arch](balloons) and [a parachute, hoops and space hoppers](games) for [the 17th](party_date), for [Theo](birthday_child).
    A: Lovely, an [arch](balloons), plus [a parachute, hoops and space hoppers](games).
    U: The hall has just told me they've got games we can use, so cancel ours. {games=}
  - |
    U: Not superheroes again, we've done that three years running. [Nico](birthday_child) is into [volcanoes](theme) now.
    A: We could do a red and orange [column](balloons), and party bags to match.
    U: The bags would save me a job, but a column would be flattened in seconds. {goody_bags=True}
  - |
    U: For my fifth birthday I had four friends, a jelly and one balloon. When did it all get so elaborate?
    A: Around the time of Instagram, I think. Are you planning a party?
    U: Sadly yes, for [twenty five](children) of them, and I truly don't care about the theme. {theme=dontcare}
  - |
    U: hi [Amy Lau](host) here, need a [garland](balloons) for [sat](party_date), shes turning [3](turning)
    A: How exciting. What's the birthday girl's name?
    U: omg shes drawing on the wall brb
    A: Oh dear, I'll be here when you're back.
    U: [Poppy](birthday_child). and its [sun](party_date) not sat
  - |
    U: Please do a [Harry Potter](theme) [bouquet](balloons) with helium for [2 November](party_date), for [16](children) children. {helium=True}
    A: That's [Harry Potter](theme) on [2 November](party_date), for [16](children) children.
    U: She's gone off it overnight, so blank the theme. The numbers aren't firm either, so blank those. {theme=} {children=}
  - |
    U: Any sort of balloons will do for [Idris](birthday_child), but he must have [a coconut shy](games). {balloons=dontcare}
    A: We have one available. Would you like party bags at two pounds each?
    U: They're getting a slice of cake in a napkin, like we did. {goody_bags=False}
  - |
    U: The gold arch you made for Ava's party on the 4th is still standing in my sister's lounge. How long do they last?
---
service: keys_in_tune_piano_care
description: Arrange a visit from a piano tuner
slots:
  owner: {descriptions: Person booking the tuner; customer, kind: person, examples: Ida Frank; marcel; Mr Oyama}
  where: {descriptions: Where the piano is; address, kind: address, examples: 6 Minster Yard; 31 Kent Rd; St Anne's Hall}
  maker: {descriptions: Make of the piano; brand, examples: Yamaha; Steinway; Bechstein; Kawai; Knight; Broadwood}
  shape: {descriptions: Kind of piano; type, choices: upright; grand; digital}
  faults: {descriptions: Problems besides tuning; faults, examples: "sticky keys; buzzing and rattling; squeaky pedal; moths, dust and a broken string; dead note; chipped ivory"}
  tune_day: {descriptions: Day of the visit; tuning date, type: date, examples: Monday; 7 Dec; next week}
  concert_day: {descriptions: Day of the performance or exam; event date, type: date, examples: Friday; 12 Dec; the 19th}
  arrive_at: {descriptions: Time the tuner arrives; time, type: time, examples: 9am; two; "15:30"}
  valuation: {descriptions: Whether a written valuation is wanted; appraisal, choices: True; False}
  yearly_reminder: {descriptions: Whether to send a reminder each year; annual reminder, choices: True; False}
conversations:
  - |
    U: Our [Chappell](maker) [upright](shape) has [two sticking keys, a buzz and a loose pedal](faults). It's worth nothing so no valuation, and please don't send yearly reminders. {valuation=False} {yearly_reminder=False}
  - |
    U: Could you tune it on [Saturday](tune_day), ready for the recital on [Thursday](concert_day), at [the Methodist Hall](where)?
    A: That would leave five days in a cold hall between tuning and recital.
    U: No, no, I've told you them in the wrong order, it's only two days. {tune_day=Thursday} {concert_day=Saturday}
  - |
    U: I'm [Miriam Adler](owner), my daughter's exam is on [the 24th](concert_day), so could you come on [the 20th](tune_day) at [ten](arrive_at)?
    A: Yes, [the 20th](tune_day) at [ten](arrive_at), ahead of the exam on [the 24th](concert_day).
    U: She's just withdrawn from the exam, so delete that, but do still come. {concert_day=}
  - |
    U: It isn't a grand, whatever my husband told you, it's a little [Kemble](maker) [upright](shape) at [8 Priory Gardens](where).
    A: I could come on [Tuesday](tune_day) at [8:30](arrive_at), and value it too.
    U: Tuesday suits, but not so early, and we don't want it valued. {tune_day=Tuesday} {valuation=False}
    A: What time would you prefer, in that case?
    U: Otherwise I'm not bothered, just turn up when you can. {arrive_at=dontcare}
  - |
    U: Is it true that you once tuned a Steinway for Elton John? The man in the music shop says it took six hours.
    A: It was his support act, but I let the story stand. Do you have a piano?
    U: Only a keyboard under the bed, I just love a bit of gossip.
  - |
    U: inherited a [Bluthner](maker) [baby grand](shape=grand), want to know what its worth, name [Sol Brenner](owner) {valuation=True}
    A: That's a fine instrument. Which day shall I come?
    U: wait the cat is walking on it and i cant think
    A: Everyone's a musician. Take your time.
    U: [the 11th](tune_day). hmm no, [the 12th](tune_day)
  - |
    U: Please come to [40 Regent Terrace](where) on [Friday](tune_day) at [3](arrive_at), there's a [rattle in the bass](faults).
    A: I'll be there on [Friday](tune_day) to look at the [rattle in the bass](faults).
    U: Mystery solved, it was a pencil. You can strike the fault off and simply tune it. {faults=}
  - |
    U: This is [Father Dominic](owner), the [Petrof](maker) needs tuning before the carols on [22 December](concert_day), on any day you like. {tune_day=dontcare}
    A: Certainly. Shall I send you a reminder each year?
    U: There's no need, Mrs Doyle reminds me of everything. {yearly_reminder=False}
  - |
    U: I learned on a Bentley with a missing F sharp, at 4 every Wednesday, and now I've finally bought my own [Schimmel](maker).
---
service: fresh_press_dry_cleaner
description: Arrange dry cleaning with collection from the door
slots:
  customer: {descriptions: Name of the customer; name, kind: person, examples: Eli Ward; sunny; Ms Baptiste}
  clothes: {descriptions: Items to be cleaned; garments, examples: "suit; coat and scarf; silk blouse; shirts, ties and trousers; ball gown; sari"}
  marks: {descriptions: Stains to treat; stains, examples: "lipstick; wine and gravy; ink; mud, grass and blood; curry; sun cream"}
  get_from: {descriptions: Where the items are collected; collection address, kind: address, examples: 7 Ash Ct; 200 Bank St; 15 Cliff Rd}
  return_to: {descriptions: Where the items are brought back; return address, kind: address, examples: 3 Dale View; 1 Exchange Sq; 48 Fir Ave}
  back_by: {descriptions: Day they must be back; return date, type: date, examples: Friday; 6 June; tomorrow}
  starch: {descriptions: Amount of starch; starch level, choices: light; medium; heavy}
  packed: {descriptions: How they come back; packaging, choices: hangers; folded; boxed}
  plastic_cover: {descriptions: Whether plastic covers are used; poly wrap, choices: True; False}
  loyalty_no: {descriptions: Loyalty card number; member number, kind: code, examples: FP2210; 448190; L-7731}
conversations:
  - |
    U: Please collect [a tux, a waistcoat and two shirts](clothes) from [11 Crane Wharf](get_from) and have them back by [Thursday](back_by) on [hangers](packed), without those plastic covers. {plastic_cover=False}
  - |
    U: You can grab my [linen suit](clothes) at [5 Union Square](get_from) and bring it back to [62 Myrtle Road](return_to).
    A: So we collect from [5 Union Square](get_from) and return it to [62 Myrtle Road](return_to).
    U: I'm at home today and in the office later on, so it should be the reverse. {get_from=62 Myrtle Road} {return_to=5 Union Square}
  - |
    U: I'm [Victor Hale](customer), card [FP6612](loyalty_no), and I'd like my [dress shirts](clothes) [folded](packed) with [heavy](starch) starch.
    A: Certainly, [folded](packed) with [heavy](starch) starch, on card [FP6612](loyalty_no).
    U: That's my wife's card and she's saving the points, so take it off. {loyalty_no=}
  - |
    U: Not folded, it creases terribly. My [christening gown](clothes) has [milk and rust](marks) on it.
    A: We could return it [boxed](packed) in tissue, by [the 30th](back_by).
    U: A box would be lovely, but the 30th is after the christening. {packed=boxed}
    A: Then we'll hurry it through. Would [the 24th](back_by) do?
    U: That would be perfect, thank you so much. {back_by=the 24th}
  - |
    U: Why is it called dry cleaning if there's a liquid involved? You got beetroot out of my cream coat in January and I've wondered ever since.
    A: It's because there's no water in it. Have you anything for us today?
    U: Just a [cashmere jumper](clothes), back whenever, packed however you like. {back_by=dontcare} {packed=dontcare}
  - |
    U: [bridesmaid dress](clothes) covered in [prosecco, fake tan and cake](marks), im [Tilly Ross](customer)
    A: It sounds like a good wedding. Where should we collect it from?
    U: ugh give me a min, head is pounding and i dont know whose flat this is
    A: Take your time, and perhaps have some water.
    U: apparently [8 Argyle St](get_from). no [18 Argyle St](get_from)
  - |
    U: Send my [uniforms](clothes) back to [2 Barrack Lane](return_to) by [Monday](back_by), with [medium](starch) starch and covers on. {plastic_cover=True}
    A: That's [2 Barrack Lane](return_to) by [Monday](back_by), with [medium](starch) starch.
    U: I may be posted before then, so clear the address. I'll confirm it tomorrow. {return_to=}
  - |
    U: It's [Ana Figueroa](customer), with [chef's whites](clothes) to be picked up from [90 Dock Street](get_from).
    A: Of course. Would you like [light](starch) starch, and plastic covers?
    U: A touch of starch, yes, but we're trying to cut out plastic. {starch=light} {plastic_cover=False}
  - |
    U: I thought it was coffee on my [trench coat](clothes) but it isn't, it's [soy sauce](marks), and I need it for [Wednesday](back_by).
---
service: lakeview_tackle_and_bait
description: Reserve a peg and bait at a small fishing lake
slots:
  angler: {descriptions: Person booking; angler, kind: person, examples: Reg Dean; tomek; Mrs Lyle}
  companion: {descriptions: Person fishing alongside; guest, kind: person, examples: Alfie; Stan Wood; Jodie}
  lake: {descriptions: Which water; lake, choices: carp; match; trout; beginners}
  peg: {descriptions: Number of the fishing spot; peg, type: integer, examples: 7; twelve; 23}
  rods: {descriptions: Number of rods fished; rods, choices: 1; 2; 3; 4}
  bait: {descriptions: Bait to have ready; bait, examples: "maggots; worms and casters; boilies; hemp, corn and pellets; luncheon meat; groundbait"}
  hire_gear: {descriptions: Tackle to borrow; hire, examples: "landing net; chair and umbrella; a reel; mat, sling and scales; bivvy; keepnet"}
  day: {descriptions: Day of the visit; date, type: date, examples: Sunday; 16 June; tomorrow}
  overnight: {descriptions: Whether staying through the night; night fishing, choices: True; False}
conversations:
  - |
    U: It's [Mick Tandy](angler), I'd like peg [14](peg) on the [carp](lake) lake on [Saturday](day) with [pellets, corn and worms](bait). I'm not stopping the night, I've promised to be home for tea. {overnight=False}
  - |
    U: Put me on peg [2](peg) with [3](rods) rods on the [match](lake) pool for [Friday](day), please.
    A: That's peg [2](peg) with [3](rods) rods, although the limit on that pool is two.
    U: I know it is, I've typed the numbers in each other's places. {peg=3} {rods=2}
  - |
    U: I'm bringing my grandson [Harvey](companion) to the [beginners](lake) pond, and we'll borrow [a whip, a net and a stool](hire_gear).
    A: We'll have [a whip, a net and a stool](hire_gear) ready for [Harvey](companion).
    U: It turns out he's getting all that for his birthday, so we shan't need to hire anything. {hire_gear=}
  - |
    U: Not the trout lake, I can't cast a fly to save my life. I'm free on [the 8th](day).
    A: Then try the [carp](lake) lake, where peg [9](peg) has been fishing well.
    U: That lake's fine, but nine is right by the toilets, so no. {lake=carp}
    A: Is there another peg that you'd prefer?
    U: Stick me on any of the others, I don't mind. {peg=dontcare}
  - |
    U: Is Big Bertha still in there? I lost her on peg 6 in 2018 on a single maggot and I've never got over it.
    A: She came out at thirty four pounds in May. Fancy another try?
    U: My heart couldn't take it, but I'm glad she's well.
  - |
    U: [Darek Lis](angler) plus my mate [Kev](companion), [2](rods) rods, staying overnight on [friday](day) {overnight=True}
    A: That's you and [Kev](companion) on [friday](day). Would you like any bait?
    U: hold on think ive got a bite
    A: Go on, don't lose it on my account.
    U: just weed. any bait will do. and kevs not allowed out so take him off {bait=dontcare} {companion=}
  - |
    U: Could I have [red maggots](bait) waiting on [Wednesday](day), for [one](rods=1) rod on the [match](lake) lake?
    A: Certainly. Would you like to hire an [umbrella](hire_gear), as rain is forecast?
    U: I've been wet before. Better say [Thursday](day), though, if it's going to pour.
  - |
    U: I'm [Sandra Whelan](angler) and I'd like the [trout](lake) water on [1 April](day), peg [5](peg).
    A: I'm sorry, peg [5](peg) is closed while the swans are nesting.
    U: Then rub that out and I'll walk round and choose one on the morning. {peg=}
  - |
    U: My dad always swore by cheese paste, but I'll have [bread and hemp](bait) for [tomorrow](day), daytime only. {overnight=False}
---
services: top_knot_hair_salon; fresh_press_dry_cleaner
conversations:
  - |
    U: I'm [Carys Bowen](top_knot_hair_salon.client), I need an [updo](top_knot_hair_salon.service) on [Saturday](top_knot_hair_salon.day) at [8:30](top_knot_hair_salon.time), and no chatting as I'll be learning my speech. {top_knot_hair_salon.chat=False}
    A: You're booked for [Saturday](top_knot_hair_salon.day) at [8:30](top_knot_hair_salon.time). Is there anything else?
    U: My [green jumpsuit](fresh_press_dry_cleaner.clothes) needs cleaning by that day too, and sending back [boxed](fresh_press_dry_cleaner.packed). {fresh_press_dry_cleaner.back_by=Saturday} {fresh_press_dry_cleaner.customer=Carys Bowen}
    A: It will be back by [Saturday](fresh_press_dry_cleaner.back_by), [boxed](fresh_press_dry_cleaner.packed).
    U: Forget the box, actually, and the hair time too until I hear when the cars come. {fresh_press_dry_cleaner.packed=} {top_knot_hair_salon.time=}
  - |
    U: I've got [hair dye](fresh_press_dry_cleaner.marks) on my [blazer](fresh_press_dry_cleaner.clothes), and I need the salon to do a [colour correction](top_knot_hair_salon.service), as I'm now [orange](top_knot_hair_salon.shade_now).
    A: We can help with both. Have you had a skin test with the salon?
    U: No, never. I'll see any stylist who can look at me without laughing. {top_knot_hair_salon.patch_tested=False} {top_knot_hair_salon.stylist=dontcare}
---
services: party_box_balloon_hire; crusty_cob_sandwich_bar
conversations:
  - |
    U: We need an [arch](party_box_balloon_hire.balloons) for [Otis](party_box_balloon_hire.birthday_child), who'll be [four](party_box_balloon_hire.turning), and [six](crusty_cob_sandwich_bar.qty=6) [ham and tomato](crusty_cob_sandwich_bar.filling) [wraps](crusty_cob_sandwich_bar.bread=wrap) for the parents.
    A: Lovely. Would you like the wraps toasted, and party bags for the children?
    U: Bags yes, toasting no, as they'll be sitting out for an hour. {party_box_balloon_hire.goody_bags=True} {crusty_cob_sandwich_bar.toasted=False}
    A: That's noted. What time will you collect the sandwiches?
    U: [11:45](crusty_cob_sandwich_bar.ready_at). And I've measured the doorway and the arch won't fit, so take it off. {party_box_balloon_hire.balloons=}
  - |
    U: I'd like [skittles and a pinata](party_box_balloon_hire.games) for [ten](party_box_balloon_hire.children) children, and an [egg and cress](crusty_cob_sandwich_bar.filling) with a [tea](crusty_cob_sandwich_bar.drink) to keep me going.
    A: That's games for [ten](party_box_balloon_hire.children) children, and your lunch is being made.
    U: Two more mums have just replied, so it's [twelve](party_box_balloon_hire.children).
