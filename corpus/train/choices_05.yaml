service: hearthside_meal_kits
description: Choose a recipe kit to cook at home
slots:
  cuisine:
    descriptions: Style of cooking; cuisine
    choices: Indian; Mexican; Japanese; Italian; Greek
  protein:
    descriptions: Main ingredient; protein
    choices: poultry; red meat; seafood; pulses
  heat:
    descriptions: How spicy it is; spice level
    choices: mild; medium; hot
  has_oven:
    descriptions: Whether the customer has an oven; oven available
    choices: True; False
  dessert:
    descriptions: Whether a dessert is added; include pudding
    choices: True; False
  diners:
    descriptions: Number of people eating; portions
    type: integer
    examples: 2; four; 6
  cook_time:
    descriptions: Longest the cooking may take; time limit
    kind: duration
    examples: 20 minutes; half an hour; an hour
  leave_out:
    descriptions: Ingredients to omit; things not to pack
    examples: coriander; mushrooms and olives; raw onion; aubergine; capers; coconut; ginger, garlic and leeks; raisins
  arrive_on:
    descriptions: Day the kit arrives; delivery day
    type: date
    examples: Monday; the 12th; 8 October
  account_name:
    descriptions: Name on the account; customer
    kind: person
    examples: Joss Whelan; Anita; Mrs Baird
conversations:
  - |
    U: I fancy [tacos](cuisine=Mexican) with [chicken](protein=poultry) for [four](diners), and make them [blow-your-head-off spicy](heat=hot).
    A: We can do that. Would you like churros to follow?
    U: We're all on diets, so we'd better not. Skip the [coriander and lime](leave_out) too. {dessert=False}
    A: No dessert, and no [coriander and lime](leave_out). When should it arrive?
    U: [Thursday](arrive_on), since we're out on Wednesday.
  - |
    U: my bedsit only has a hob so nothing baked, maybe a [curry from kerala](cuisine=Indian), yes that, with [lentils](protein=pulses) {has_oven=False}
  - |
    U: My husband is Italian so I never dare cook that for him.
    A: We also have [Indian](cuisine), [Mexican](cuisine), [Japanese](cuisine) and [Greek](cuisine) kits.
    U: The third one, with [salmon](protein=seafood), and ready in [25 minutes](cook_time) at most. {cuisine=Japanese}
  - |
    U: How hot is your medium, honestly? And does the seafood come frozen?
    A: Medium has a gentle kick, and all the seafood is fresh.
    U: Even that's too much for the children, so [no kick at all](heat=mild), and add something sweet for afters. {dessert=True}
  - |
    U: Have you a Moroccan kit with [lamb](protein=red meat) for [two](diners)? My cooker's been fixed so I can roast again. {has_oven=True}
  - |
    A: Last week you had the [Greek](cuisine) kit with [poultry](protein). Shall I repeat it?
    U: Greek again, yes, but we're sick of chicken. Try [prawns](protein=seafood). {cuisine=Greek}
    A: That's [Greek](cuisine) with [seafood](protein). Is it still for [three](diners)?
    U: It is, and the account's under [Rowena Pike](account_name) now, not my maiden name. {diners=three}
  - |
    U: its been so hot this week i cant face cooking long, [fifteen minutes](cook_time) tops, [pasta or risotto](cuisine=Italian), any protein {protein=dontcare}
  - |
    U: Send me the [mexcian](cuisine=Mexican) one with [steak](protein=red meat), [moderately spiced](heat=medium), minus the [jalapeños](leave_out).
    A: That's [Mexican](cuisine) with [red meat](protein), without [jalapeños](leave_out).
    U: Actually leave everything in, I can pick them out myself. {leave_out=}
---
service: clearview_opticians_visit
description: Book an appointment with an optician
slots:
  purpose:
    descriptions: Reason for the visit; appointment type
    choices: eye test; new glasses; contact lenses; repair
  trouble_with:
    descriptions: Range at which sight is poor; vision problem
    choices: near; distance; both
  funding:
    descriptions: Who pays; payer
    choices: self; employer; insurer
  new_patient:
    descriptions: Whether this is a first visit; new to the practice
    choices: True; False
  driving_home:
    descriptions: Whether the patient will drive afterwards; driving after the visit
    choices: True; False
  patient:
    descriptions: Name of the patient; who is being seen
    kind: person
    examples: Ian Frost; Leila; Mrs Dacosta
  optometrist:
    descriptions: Optometrist requested; practitioner
    kind: person
    examples: Dr Shah; Ms Reilly; Anders
  birth_date:
    descriptions: Patient's date of birth; born on
    type: date
    examples: 4 May 1971; 12/09/1988; June 2nd 2010
  visit_date:
    descriptions: Day of the appointment; date
    type: date
    examples: Tuesday; 15 March; tomorrow
  visit_time:
    descriptions: Time of the appointment; time
    type: time
    examples: 9:40; half two; 5pm
conversations:
  - |
    U: I [can't read menus any more](trouble_with=near), so I'd like [my sight checked](purpose=eye test). I've never been to you before. {new_patient=True}
    A: You're very welcome. May I take your name and date of birth?
    U: [Gordon Pyle](patient), born [9 November 1969](birth_date), and [my firm](funding=employer) is paying.
    A: Thank you. We may use drops, so will you be driving afterwards?
    U: No, I'll get the bus. Is [Thursday](visit_date) free? I'll take it if so. {driving_home=False}
  - |
    U: sat on my specs and [the arm needs putting back on](purpose=repair), i dont need an eye test i had one with you in june {new_patient=False}
  - |
    U: Are contact lenses any good for distance? My daughter keeps on about them.
    A: They work very well for most people. Would you like a trial?
    U: No, I couldn't touch my eye. I'll just [choose some fresh frames](purpose=new glasses), [out of my own pocket](funding=self).
  - |
    U: I'd like a hearing check for [Mabel Cross](patient) at [ten fifteen](visit_time), and she'll be taking her own car home. {driving_home=True}
  - |
    A: Is the difficulty with near vision, distance, or both?
    U: [Road signs are a blur](trouble_with=distance), though books are no bother.
    A: [Dr Amin](optometrist) and [Mr Lowe](optometrist) both have time on [Monday](visit_date).
    U: Monday's fine and I don't mind which, they're both nice. {visit_date=Monday} {optometrist=dontcare}
  - |
    U: want to try [daily disposables](purpose=contact lenses), [bupa](funding=insurer) covers it, [saturday](visit_date) at [noon](visit_time) with [Ms Okafor](optometrist)
  - |
    U: My employer used to pay but I'm retired now, so [I'll be footing the bill](funding=self).
    A: That's no problem. What sort of appointment do you need?
    U: An [eye exam](purpose=eye test), because things are fuzzy [close up and far away](trouble_with=both).
  - |
    U: Do I bring both pairs with me, and is there a car park near the shop?
---
service: rummage_lost_property_desk
description: Report something lost at a shopping centre
slots:
  item_kind:
    descriptions: Sort of thing lost; item category
    choices: bag; clothing; toy; electronics; jewellery
  colour:
    descriptions: Main colour of the item; colour
    choices: black; blue; green; red; grey
  lost_in:
    descriptions: Part of the centre where it was lost; last seen
    choices: toilets; food court; car park; lift
  labelled:
    descriptions: Whether the owner's name is on it; has a name tag
    choices: True; False
  post_back:
    descriptions: Whether it should be posted if found; return by mail
    choices: True; False
  feature:
    descriptions: Something that identifies it; distinguishing mark
    examples: broken strap; panda sticker; missing button; chewed ear; scratch on the back; tartan lining; gold tassel; coffee stain
  lost_date:
    descriptions: Day it was lost; date
    type: date
    examples: yesterday; Saturday; 2 March
  lost_time:
    descriptions: Roughly when it went missing; time
    type: time
    examples: 3pm; half eleven; 17:20
  reporter:
    descriptions: Person reporting the loss; contact name
    kind: person
    examples: Val Hughes; Chidi; Mr Novak
  phone:
    descriptions: Number to call if it turns up; phone
    kind: phone
    examples: 07700 900067; 555-0108; 0121 496 0450
conversations:
  - |
    U: My son left his [teddy](item_kind=toy) in the [restrooms](lost_in=toilets) [yesterday](lost_date). It's [charcoal](colour=grey) with a [patched foot](feature), and his name's sewn on. {labelled=True}
    A: We'll look straight away. How can we reach you?
    U: I'm [Fran Adair](reporter) on [07700 900519](phone), and we live close so I'd come and get it. {post_back=False}
  - |
    U: lost an [olive](colour=green) [rucksack](item_kind=bag) in the [elevator](lost_in=lift) around [quarter to four](lost_time)
  - |
    U: I've already checked the car park and it isn't there, and my bag is safe.
    A: I'm glad of that. What is it that you've lost?
    U: A [burgundy](colour=red) [scarf](item_kind=clothing). I had it [where all the burger and noodle stalls are](lost_in=food court).
    A: Does it have your name on it anywhere?
    U: At my age? No. If it turns up please mail it, as I'm back in Inverness. {labelled=False} {post_back=True}
  - |
    U: I've mislaid an orange umbrella with a [duck's head handle](feature), some time on [Tuesday](lost_date).
  - |
    A: Someone has handed in a [black](colour) [bag](item_kind) from the [toilets](lost_in). Could that be yours?
    U: No, mine's a pair of [headphones](item_kind=electronics), in [navy](colour=blue).
    A: I'll make a report. Where did you last have them?
    U: On [level 3 next to where I'd parked](lost_in=car park), at about [6:10](lost_time).
  - |
    U: How long do you keep jewellery before it goes to charity? I'm asking for an article I'm writing.
  - |
    U: my [locket](item_kind=jewellery) came off in the [foodcourt](lost_in=food court) on [friday](lost_date)
    A: I have [jewellery](item_kind) lost in the [food court](lost_in) on [Friday](lost_date).
    U: to be honest im not sure where it was now, so dont put a place. it has a [tiny engraved star](feature) {lost_in=}
  - |
    U: Completely out of the blue my [ebony coloured](colour=black) [handbag](item_kind=bag) vanished at [midday](lost_time). This is [Mrs Iyer](reporter).
---
service: fernbank_plant_nursery_order
description: Reserve plants at a garden centre
slots:
  plant_group:
    descriptions: Kind of plant; plant category
    choices: herb; tree; succulent; climber; bulb
  light:
    descriptions: Light where it will grow; aspect
    choices: sun; shade
  soil:
    descriptions: Soil it will grow in; ground type
    choices: clay; sandy; chalk
  pet_safe:
    descriptions: Whether it must be harmless to pets; non-toxic only
    choices: True; False
  potted:
    descriptions: Whether it is supplied in a decorative pot; with pot
    choices: True; False
  quantity:
    descriptions: Number of plants; how many
    type: integer
    examples: 3; ten; 25
  max_height:
    descriptions: Tallest it may grow, in metres; height limit
    type: decimal
    examples: 1.5; four; 0.6
  pickup_day:
    descriptions: Day of collection; date
    type: date
    examples: Saturday; 20 April; the 2nd
  surname:
    descriptions: Surname for the reservation; family name
    kind: last_name
    examples: Ellery; Gupta; McBride
  sundries:
    descriptions: Other goods to add; extras
    list: true
    examples: compost; bamboo canes; twine; bone meal; grit; watering can; slug tape; gloves
conversations:
  - |
    U: I'd like [six](quantity) [basil](plant_group=herb) plants for a [south-facing sill that bakes all day](light=sun), plus some [plant labels](sundries) and [potting mix](sundries).
    A: Certainly. Would you like them in glazed pots?
    U: The plastic ones they come in will do. Drop the [labels](-sundries=plant labels) as well, I've found some. {potted=False}
  - |
    U: need a [cactus](plant_group=succulent) or similar that wont poison the kitten if she chews it, in a nice ceramic container {pet_safe=True} {potted=True}
  - |
    U: The last tree I bought died, and I've had no luck with bulbs either.
    A: Perhaps a [climber](plant_group) would do better. What's your soil like?
    U: Yes, let's try one. It's [heavy sticky stuff you could make pots from](soil=clay), and the wall [never gets any direct light](light=shade). {plant_group=climber}
    A: I have one that would love it. When can you collect?
    U: [A week on Sunday](pickup_day), under [Thackeray](surname).
  - |
    U: How do I tell whether I've got chalk or clay? And do herbs mind shade?
  - |
    U: Please keep me [two](quantity) [silver birches](plant_group=tree) that stay under [8](max_height) metres. We've no animals, so toxicity doesn't come into it. {pet_safe=False}
  - |
    A: We stock herbs, trees, succulents, climbers and bulbs. What are you after?
    U: Pond lilies, really, [three](quantity) of them if you can get them in.
    A: I can order those specially for [the 14th](pickup_day).
    U: The 14th is my operation, so make it [the 21st](pickup_day).
  - |
    U: [fifty](quantity) [daffodils](plant_group=bulb) please, we're by the dunes so the ground's [basically beach](soil=sandy)
    A: That's [fifty](quantity) [bulbs](plant_group=bulb) for [sandy](soil) soil.
    U: go up to [eighty](quantity), the squirrels had thirty last year
  - |
    U: My name's [Herbert](surname) and I'm after a [clematis](plant_group=climber) for [chalky downland](soil=chalk), any height. {max_height=dontcare}
---
service: masquerade_costume_hire
description: Hire a fancy-dress costume
slots:
  character:
    descriptions: Sort of character; costume category
    choices: animal; monster; royalty; food; uniform
  era:
    descriptions: Period the outfit comes from; era
    choices: ancient; medieval; Victorian; modern
  size:
    descriptions: Costume size; fit
    choices: small; medium; large
  wig:
    descriptions: Whether a wig is included; add a wig
    choices: True; False
  try_on:
    descriptions: Whether the customer tries it on beforehand; fitting wanted
    choices: True; False
  out_date:
    descriptions: Day the costume is taken; hire starts
    type: date
    examples: Friday; 29 October; the 6th
  return_date:
    descriptions: Day it comes back; hire ends
    type: date
    examples: Monday; 2 November; the 9th
  wearer:
    descriptions: Who will wear it; wearer's name
    kind: person
    examples: Gil; Posy Clarke; Mr Adu
  props:
    descriptions: Accessories to go with it; props
    examples: sword and shield; sceptre; fangs; handcuffs; lantern; fan, gloves and parasol; tail; top hat
  deposit:
    descriptions: Deposit to be left; security amount
    type: amount
    examples: £25; forty dollars; €30
conversations:
  - |
    U: I want to go as a [vampire](character=monster) [from Dickens's day](era=Victorian), with a [cape and cane](props). My own hair is perfect for it, so no hairpiece. {wig=False}
    A: Splendid. What size are you, and when do you need it?
    U: [XL](size=large), from [the 30th](out_date) until [the 1st](return_date).
    A: That's reserved. We ask for a deposit of [£30](deposit), if that's acceptable.
    U: That's fine, and I'd like to pop in and see how it fits first. {deposit=£30} {try_on=True}
  - |
    U: a [penguin](character=animal) suit for [Otto](wearer), hes [petite](size=small), no time to try it so we'll chance it {try_on=False}
  - |
    U: I went as royalty last year and couldn't sit down all night.
    A: Our [food](character) and [uniform](character) costumes are much comfier.
    U: I'll be a [banana](character=food) then. It's a large party, but I'm only a [meduim](size=medium).
  - |
    U: Do the medieval ones come with a wig, or is that charged separately?
    A: Wigs are four pounds extra, whichever costume you choose.
    U: Worth it, I'm bald as an egg. Make me a [king](character=royalty) from [the Middle Ages](era=medieval). {wig=True}
  - |
    U: I need a robot outfit for [Sanne](wearer) from [Friday](out_date), with a [ray gun](props) if you have one.
  - |
    A: The periods we stock are ancient, medieval, Victorian and modern.
    U: [Present day](era=modern), please, as I'm going as a [firefighter](character=uniform).
    A: We have that available from [Thursday](out_date) to [Sunday](return_date).
    U: Thursday's good, but I'll be in no state on Sunday, so back on [Tuesday](return_date). {out_date=Thursday}
  - |
    U: ive got a monster of a hangover so bear with me, i want a [pharaoh's queen](character=royalty), [old egypt](era=ancient), any size thats left {size=dontcare}
  - |
    U: Put me down for a [were wolf](character=monster) with [claws](props), would you?
    A: That's a [monster](character) costume with [claws](props). Who is it for?
    U: For me, [Barnaby Holt](wearer). Wait, my wife says I'm to be a [sheep](character=animal), so forget the claws. {props=}
---
service: sprocket_and_spoke_driving_school
description: Book driving lessons
slots:
  licence:
    descriptions: Type of vehicle to learn on; licence category
    choices: car; motorcycle; lorry; bus
  gearbox:
    descriptions: Transmission of the training vehicle; gearbox
    choices: manual; automatic
  focus:
    descriptions: Skill to concentrate on; lesson topic
    choices: parking; junctions; motorways; night driving
  instructor_gender:
    descriptions: Preferred gender of instructor; instructor preference
    choices: female; male
  theory_passed:
    descriptions: Whether the theory test is passed; has theory certificate
    choices: True; False
  learner:
    descriptions: Name of the learner; pupil
    kind: person
    examples: Zoe Platt; Hassan; Mr Quigley
  pickup:
    descriptions: Where the lesson starts; pick-up address
    kind: address
    examples: 31 Station Road; 8 College Way; 140 Oak Lane
  lesson_date:
    descriptions: Day of the lesson; date
    type: date
    examples: Wednesday; 7 July; tomorrow
  test_date:
    descriptions: Day of the practical test; exam date
    type: date
    examples: 22 August; the 30th; next Friday
  length:
    descriptions: Length of the lesson; duration
    kind: duration
    examples: an hour; 90 minutes; two hours
conversations:
  - |
    U: My test is on [12 May](test_date) and I still can't [reverse into a bay](focus=parking). Could I have [two hours](length) on [Monday](lesson_date) with a [woman](instructor_gender=female)?
    A: Of course. Are you learning in a manual or an automatic?
    U: It's a [stick shift](gearbox=manual), a little [supermini](licence=car), and I got my theory in January. {theory_passed=True}
  - |
    U: i already drive a car, its the [HGV](licence=lorry) ticket im after. failed the theory twice so far {theory_passed=False}
    A: Third time lucky. Where should the instructor meet you?
    U: at the depot, [4 Brunel Way](pickup), ask for [Stu Garner](learner)
  - |
    U: Is an automatic easier to pass in, and are learners allowed on motorways now?
    A: Many find it easier, and yes, they are when with an instructor.
    U: Then give me [one with no clutch](gearbox=automatic). Motorways can wait, it's [roundabouts and crossroads](focus=junctions) that scare me.
  - |
    U: I come in on the bus, and I'd like to learn to ride a [moped](licence=motorcycle) starting [next Saturday](lesson_date).
  - |
    U: I need some practice at hill starts in a tractor, for about [an hour and a half](length).
    A: I'd have to ask about that. Would you prefer a male or female instructor?
    U: It makes no odds to me so long as they're patient. {instructor_gender=dontcare}
  - |
    A: Your last lesson was on [parking](focus). Shall we carry on with that?
    U: I think I've cracked it. I'd rather go [out after dark](focus=night driving), with a [bloke](instructor_gender=male) this time.
    A: I can do [the 5th](lesson_date) or [the 8th](lesson_date), both at seven.
    U: The later date please, as the 5th is bonfire night. {lesson_date=the 8th}
  - |
    U: [Nkechi](learner) wants to drive [double deckers](licence=bus), [manuel](gearbox=manual) gears, from [16 Abbey Street](pickup)
  - |
    U: I've passed the written part and want a session on [the M25 and M1](focus=motorways) on [the 9th](lesson_date). {theory_passed=True}
    A: That's [motorways](focus) on [the 9th](lesson_date). Is your test booked?
    U: Yes, for [the 23rd](test_date). It was the 16th but they moved it.
---
service: snug_nest_babysitters
description: Book a babysitter
slots:
  child_stage:
    descriptions: Age group of the youngest child; stage
    choices: baby; toddler; school age; teenager
  language:
    descriptions: Language the sitter must speak; sitter's language
    choices: English; Spanish; French; Polish; Chinese
  duty:
    descriptions: Main extra duty; task for the sitter
    choices: cooking; homework; bath; school run
  overnight:
    descriptions: Whether the sitter stays the night; sleeps over
    choices: True; False
  pets_at_home:
    descriptions: Whether there are animals in the house; household pets
    choices: True; False
  children:
    descriptions: Number of children; how many kids
    type: integer
    examples: 1; two; 3
  date:
    descriptions: Day of the sit; date
    type: date
    examples: Friday; 18 November; tonight
  from_time:
    descriptions: When the sitter arrives; start time
    type: time
    examples: 6pm; half seven; 15:15
  until_time:
    descriptions: When the sitter can leave; end time
    type: time
    examples: 11pm; midnight; 22:30
  sitter:
    descriptions: Sitter requested; preferred babysitter
    kind: first_name
    examples: Chloe; Ines; Marek
  parent:
    descriptions: Parent booking; customer
    kind: person
    examples: Dan Foley; Xiu Li; Mrs Arden
conversations:
  - |
    U: We need someone for our [newborn](child_stage=baby) on [Saturday](date) from [seven](from_time) to [eleven](until_time), ideally speaking [Mandarin](language=Chinese). She can go home once we're back. {overnight=False}
    A: I'll find someone. Are there any animals in the house?
    U: Just an elderly cat who'll ignore her. I'm [Wei Zhang](parent). {pets_at_home=True}
  - |
    U: [two](children) kids, youngest is [in year 4](child_stage=school age), they need help with their [maths and spellings](duty=homework), their french teacher sets loads
  - |
    U: She isn't a baby any more, she's [two and into everything](child_stage=toddler).
    A: A lively age. Should the sitter help with cooking, a bath or anything else?
    U: No cooking, I'll leave a meal, but she'll need [a scrub in the tub](duty=bath).
    A: [Amelie](sitter) is free, and so is [Rosa](sitter), who sat for you in June.
    U: The one we had before, and she'd better sleep over as we won't be home till morning. {sitter=Rosa} {overnight=True}
  - |
    U: Do any of your sitters speak Spanish, and what would overnight cost, roughly?
    A: Several do, and a night is ninety pounds.
    U: I'll mention it to my sister, it's her that's looking.
  - |
    U: We'd like a Portuguese speaker for [three](children) children on [the 27th](date). There are no animals here since the hamster died. {pets_at_home=False}
  - |
    A: Snug Nest here. How can I help with the children?
    U: I need somebody to [fetch them from the school gates](duty=school run) at [3:15](from_time) and speak [Polski](language=Polish) with them.
    A: Certainly. Would the sitter stay until [6pm](until_time)?
    U: My train's never on time, so say [6:45](until_time).
  - |
    U: my [14 year old](child_stage=teenager) insists he doesnt need a sitter but someone has to [make his dinner](duty=cooking), anyone will do {sitter=dontcare}
  - |
    U: Could [Maud](sitter) come [tomorrow](date)? We need a [francophone](language=French) for our [infant](child_stage=baby).
    A: [Maud](sitter) is away until Thursday, I'm afraid.
    U: Then take her name off and keep the rest as it is. {sitter=}
---
service: tin_roof_campsite_pitch
description: Reserve a pitch at a campsite
slots:
  shelter:
    descriptions: What the guests sleep in; unit type
    choices: tent; caravan; campervan; cabin
  spot:
    descriptions: Part of the site; pitch location
    choices: waterside; woodland; meadow
  ground:
    descriptions: Surface of the pitch; pitch surface
    choices: grass; hardstanding
  electric:
    descriptions: Whether mains power is needed; electric hook-up
    choices: True; False
  campfire:
    descriptions: Whether a fire pit is wanted; campfire
    choices: True; False
  arrive:
    descriptions: Arrival date; first night
    type: date
    examples: Friday; 25 July; the 3rd
  nights:
    descriptions: Number of nights; length of stay
    type: integer
    examples: 2; seven; 4
  campers:
    descriptions: Number of people; party size
    type: integer
    examples: 3; five; 2
  lead_name:
    descriptions: Name for the booking; lead guest
    kind: person
    examples: Ros Tanner; Eoin; Mr Visser
  home_country:
    descriptions: Country the guests live in; country of residence
    kind: country
    examples: Ireland; Germany; Canada
conversations:
  - |
    U: [Four](campers) of us are bringing a [tipi](shelter=tent) for [three](nights) nights from [6 August](arrive), and we'd love to be [right by the river](spot=waterside).
    A: There's a lovely pitch there. Do you need a hook-up?
    U: We're going off grid, but we do want to toast marshmallows over some logs. {electric=False} {campfire=True}
  - |
    U: our [VW bus with the pop top](shelter=campervan) sank in the grass last year so [gravel or concrete](ground=hardstanding) please, and we need to plug the fridge in {electric=True}
  - |
    U: We sold the caravan in the spring and I'm too old for a tent.
    A: In that case you might like a [cabin](shelter), in the [woodland](spot) or the [meadow](spot).
    U: A cabin would be bliss, [in among the trees](spot=woodland). {shelter=cabin}
    A: Lovely. Would you like a fire pit outside it?
    U: No, smoke sets off my asthma. The name is [Joyce Harker](lead_name). {campfire=False}
  - |
    U: Are the waterside pitches full of midges, and is the meadow on a slope?
  - |
    U: I just sleep in a hammock, so I only need two posts for [one](nights) night on [Thursday](arrive). I'm walking over from [Belgium](home_country), where I live.
  - |
    A: We take tents, caravans and campervans, and we have cabins too.
    U: We'll be towing a [touring trailer](shelter=caravan), and we like [the open field](spot=meadow) with [turf](ground=grass) underfoot.
    A: I can offer [five](nights) nights from [the 18th](arrive).
    U: The 18th is right but we can only stay [four](nights). {arrive=the 18th}
  - |
    U: [camper van](shelter=campervan), [2](campers) people, [9](nights) nights, park us anywhere on the site {spot=dontcare}
  - |
    U: I'd like a [log chalet](shelter=cabin) [on the lake shore](spot=waterside) for [Pieter Smit](lead_name).
    A: That's a [cabin](shelter) on the [waterside](spot). Which country do you live in?
    U: I was born in Holland, but home is [Scotland](home_country) these days.
---
services: tin_roof_campsite_pitch; hearthside_meal_kits
conversations:
  - |
    U: I'm [Lars Engel](tin_roof_campsite_pitch.lead_name), booking a [wooden lodge](tin_roof_campsite_pitch.shelter=cabin) for [five](tin_roof_campsite_pitch.campers) from [Friday](tin_roof_campsite_pitch.arrive).
    A: Your [cabin](tin_roof_campsite_pitch.shelter) is reserved. Can I arrange anything else?
    U: A [souvlaki](hearthside_meal_kits.cuisine=Greek) kit with [turkey](hearthside_meal_kits.protein=poultry) for all of us, arriving when we do. {hearthside_meal_kits.diners=five} {hearthside_meal_kits.arrive_on=Friday} {hearthside_meal_kits.account_name=Lars Engel}
---
services: masquerade_costume_hire; snug_nest_babysitters
conversations:
  - |
    U: I need a [nurse's outfit](masquerade_costume_hire.character=uniform) from [the 12th](masquerade_costume_hire.out_date), with some false hair to go under the cap. {masquerade_costume_hire.wig=True}
    A: That's held from [the 12th](masquerade_costume_hire.out_date). Is there anything else?
    U: A sitter that same evening for my [six month old](snug_nest_babysitters.child_stage=baby), until [1am](snug_nest_babysitters.until_time). {snug_nest_babysitters.date=the 12th}
  - |
    U: sitter for [tonight](snug_nest_babysitters.date) please, she'll need to [rustle up tea](snug_nest_babysitters.duty=cooking) and put up with our two dogs {snug_nest_babysitters.pets_at_home=True}
    A: I've found someone for [tonight](snug_nest_babysitters.date). Can I help with anything more?
    U: for another party i need a [zombie](masquerade_costume_hire.character=monster) costume, ill tell you the date later
