service: garrick_suit_hire
description: Hire a suit from a menswear shop
slots:
  suit:
    descriptions: Style of suit; outfit
    choices: lounge suit; dinner jacket; morning suit; kilt
  waistcoat:
    descriptions: Colour or pattern of the waistcoat; waistcoat
    examples: dove grey; buff; ivory brocade; tweed; navy check; burgundy; black satin; paisley
  tie:
    descriptions: Colour of the tie; neckwear shade
    examples: sage; dusky pink; silver; royal blue; gold; wine; lilac; burnt orange
  chest:
    descriptions: Chest size in inches; jacket size
    type: integer
    examples: 38; forty; 46
  waist:
    descriptions: Waist size in inches; trouser size
    type: integer
    examples: 32; thirty-six; 40
  shoes:
    descriptions: Whether shoes are hired too; include footwear
    choices: True; False
  out_on:
    descriptions: Day the suit is collected; start of hire
    type: date
    examples: Thursday; 5 June; the 11th
  back_on:
    descriptions: Day the suit is returned; end of hire
    type: date
    examples: Monday; 9 June; the 15th
  wearer:
    descriptions: Who will wear it; customer
    kind: person
    examples: Alec Dunn; Mr Sandhu; Theo
conversations:
  - |
    U: The groom's in a kilt but I haven't the legs, so [tails](suit=morning suit) for me, chest [42](chest), and any tie but pink.
  - |
    U: A [lounge suit](suit) with a [herringbone](waistcoat) waistcoat and a [teal](tie) tie, collecting on [Friday](out_on).
    A: That's a [herringbone](waistcoat) waistcoat and a [teal](tie) tie, ready on [Friday](out_on).
    U: It'll be thirty degrees, so I'm shedding the waistcoat. {waistcoat=}
    A: Very sensible. When will you bring the suit back?
    U: I'm away Monday and Tuesday, so it'll be [Wednesday](back_on).
  - |
    U: i only own trainers so ill need something for my feet with the [tux](suit=dinner jacket), im [jordan ellis](wearer) {shoes=True}
    A: I've added a pair of patent shoes to the [dinner jacket](suit).
    U: dads black ones fit me it turns out so thats one less thing {shoes=False}
  - |
    U: I was a 32 waist when I hired from you in 2011. Do you still have the shop on Bold Street?
    A: We do. Shall I put you down as a [32](waist) again?
    U: You flatter me. It's [38](waist) now, with a [44](chest) chest.
  - |
    U: Nobody will be looking at me, so whatever tie and waistcoat you have spare. It's for [Ranjit Bains](wearer), from [the 20th](out_on). {tie=dontcare} {waistcoat=dontcare}
  - |
    U: I'm [40](chest) round the chest and [34](waist) in the waist, out on [2 May](out_on) and back on [6 May](back_on).
    A: That's a [40](chest) jacket and [34](waist) trousers, from [2 May](out_on) to [6 May](back_on).
    U: After the Christmas I've had, I wouldn't rely on that trouser size. Take it off and measure me. {waist=}
  - |
    U: My son [Ewan Reid](wearer) needs [Highland dress](suit=kilt) with an [emerald](tie) tie for [Saturday](out_on).
    A: I have a [kilt](suit) and an [emerald](tie) tie for [Ewan Reid](wearer).
    U: His date's changed her dress, so it has to be [plum](tie) now.
  - |
    A: You could bring it back on [Sunday](back_on) or leave it until [Tuesday](back_on).
    U: I shan't be fit to drive on Sunday, so the other day, and I've my own brogues. {back_on=Tuesday} {shoes=False}
  - |
    U: Would a dinner jacket be wrong at a two o'clock wedding, or does nobody mind any more?
---
service: lotus_pho_lunch_line
description: Order Vietnamese noodle soup to take away
slots:
  soup:
    descriptions: Soup ordered; bowl
    examples: rare beef pho; chicken pho; bun bo Hue; tofu pho; brisket pho; crab noodle soup; meatball pho; duck noodle soup
  noodles:
    descriptions: Type of noodle; which noodles
    choices: flat rice; vermicelli; egg
  bowls:
    descriptions: Number of bowls; soups wanted
    choices: 1; 2; 3; 4; 5
  rolls:
    descriptions: Number of summer rolls; rolls on the side
    type: integer
    examples: 2; four; 6
  garnish:
    descriptions: Extra garnish; what goes on top
    examples: Thai basil; beansprouts; fried shallots; lime and chilli; spring onion; mint; pickled garlic; coriander
  broth_separate:
    descriptions: Whether the broth is packed apart; broth in its own tub
    choices: True; False
  allergy:
    descriptions: Allergy the kitchen must know about; allergen
    examples: peanuts; shellfish; sesame; gluten; soya; egg; celery; fish sauce
  pick_up:
    descriptions: Time it is collected; ready time
    type: time
    examples: 12:15; one; twenty to two
  who:
    descriptions: Name on the bag; customer
    kind: first_name
    examples: Anh; Colin; Bree
conversations:
  - |
    U: [Two](bowls=2) [oxtail pho](soup) for [Dermot](who), with any noodle except the egg ones. My wife's allergic to prawns but she's not eating today.
  - |
    U: [3](bowls) [lemongrass chicken](soup) and [6](rolls) summer rolls for [12.40](pick_up), one of us cant have [sesame](allergy)
    A: That's [3](bowls) bowls and [6](rolls) rolls, with a warning about [sesame](allergy).
    U: shes gone out for lunch instead so the allergy thing can come off {allergy=}
    A: I've removed the warning. Is it still three bowls?
    U: oh good point, [2](bowls)
  - |
    U: I've a long drive, so keep the liquid away from the noodles or they'll turn to mush. It's the [beef shin](soup). {broth_separate=True}
    A: We'll pack the broth in its own tub for you.
    U: I'm going to eat it on the bench outside, in fact, so pour it all in together. {broth_separate=False}
  - |
    U: Is the bun rieu the one with crab? I had something in Hanoi in 2016 and I've been chasing it ever since.
  - |
    U: Put whatever you like on top and use any noodles, but I need the [mushroom pho](soup) by [five past one](pick_up). {garnish=dontcare} {noodles=dontcare}
  - |
    U: I'd like the [spicy pork](soup) with [thin](noodles=vermicelli) noodles, extra [chilli oil](garnish) and [four](rolls) rolls.
    A: That's [spicy pork](soup) with [vermicelli](noodles) and [chilli oil](garnish), plus [four](rolls) rolls.
    U: My eyes are bigger than my belly. Just the soup, and never mind the rolls. {rolls=}
  - |
    A: Today's specials are [five spice duck](soup) and [king prawn](soup), both at £9.
    U: I had duck last night, so the other one, for [Lucia](who) at [half one](pick_up). {soup=king prawn}
  - |
    U: so um [one](bowls=1) [chicken pho](soup) for [Matt](who) at [twelve](pick_up) with [crispy garlic](garnish)
    A: Thanks, [Matt](who), that's [chicken pho](soup) with [crispy garlic](garnish) at [twelve](pick_up).
    U: oh I'm at the hygienist after aren't I better make it [fresh mint](garnish)
  - |
    U: Last week you wrote gluten on my ticket, which is wrong. It's [peanuts](allergy) I can't have, and I'd like the [flank steak](soup).
---
service: dewpoint_facial_clinic
description: Book a facial at a skin clinic
slots:
  facial:
    descriptions: Facial wanted; treatment name
    examples: hydrating facial; glycolic peel; microdermabrasion; LED therapy; dermaplaning; deep cleanse; oxygen facial; microneedling
  concern:
    descriptions: Main skin problem; what the client wants help with
    examples: acne; dryness; fine lines; redness; blackheads; sun spots; dullness; scarring
  skin_type:
    descriptions: Client's skin type; kind of skin
    choices: dry; oily; combination; sensitive
  extractions:
    descriptions: Whether pores are cleared by hand; include extractions
    choices: True; False
  course:
    descriptions: Number of sessions booked; course length
    choices: 1; 3; 6
  gift_card:
    descriptions: Number of a gift card; voucher used to pay
    kind: code
    examples: GC-20418; 6630 1192; DEW775
  member_id:
    descriptions: Clinic membership number; member ID
    kind: code
    examples: M4410; 90218; DP-0077
  date:
    descriptions: Day of the first session; appointment date
    type: date
    examples: Wednesday; 7 April; the 19th
  clinic:
    descriptions: Clinic to attend; branch
    kind: city
    examples: Guildford; Leeds; Stirling
conversations:
  - |
    U: The spots cleared up years ago, and what bothers me now is [pigmentation](concern). I'd like a [vitamin C facial](facial), and nothing involving needles.
  - |
    U: My membership is [M7726](member_id) and I'm paying with gift card [GC-55091](gift_card), for a [back facial](facial).
    A: I'm sorry, that gift card expired at the end of November.
    U: Typical. Clear it off and I'll pay on the day. {gift_card=}
  - |
    U: [greasy](skin_type=oily) skin, [blocked pores](concern), squeeze everything you can find {extractions=True}
    A: We will, though it can leave you blotchy for a couple of days.
    U: ah ive got passport photos next morning, hands off then {extractions=False}
  - |
    A: That treatment is offered at our [Leeds](clinic) and [Harrogate](clinic) clinics.
    U: Not the Leeds branch, the other one, and I'll try [just the one](course=1) session first. {clinic=Harrogate}
  - |
    U: My mother had six peels with you for her wrinkles and looks ten years younger. Would that be safe on sensitive skin, in theory?
  - |
    U: Whichever facial you'd recommend for [rosacea](concern) is fine by me, at either clinic, on [the 13th](date). {facial=dontcare} {clinic=dontcare}
  - |
    U: I'd like [three](course=3) sessions of [radio frequency](facial) in [Chester](clinic), beginning on [Monday](date).
    A: That's [three](course=3) sessions in [Chester](clinic), starting on [Monday](date). A course of six is 20% off.
    U: You've twisted my arm, go for the bigger one. {course=6}
    A: I've made it [six](course=6). You'll need to stay out of the sun beforehand.
    U: I'm in Tenerife until Sunday night, so that start date won't do. Cancel it and I'll rebook. {date=}
  - |
    U: I think my skin's [combination](skin_type), and I want an [enzyme peel](facial) for [flaky patches](concern).
    A: Thank you. Have you ever had your skin type assessed?
    U: Only by a magazine quiz, so perhaps leave that question unanswered. {skin_type=}
  - |
    U: any day but thursday for a [collagen mask](facial), member no [31877](member_id), not 31788 like i told the girl on the phone
---
service: plumbline_bathroom_refit
description: Plan a bathroom refit with a plumber
slots:
  fixtures:
    descriptions: Things to be replaced; new fittings
    list: true
    examples: bath; basin; toilet; shower screen; towel rail; vanity unit; mirror cabinet; bidet
  wall_tiles:
    descriptions: Tiles for the walls; wall finish
    examples: white metro; green zellige; marble effect; pink gloss; stone mosaic; navy hexagon; cream ceramic; terrazzo
  floor_tiles:
    descriptions: Tiles for the floor; floor finish
    examples: black slate; chequerboard; grey porcelain; wood effect; limestone; Victorian pattern; terracotta; cork
  taps:
    descriptions: Finish of the taps; tap colour
    choices: chrome; brass; black
  heated_floor:
    descriptions: Whether underfloor heating is laid; warm floor
    choices: True; False
  skip:
    descriptions: Whether the plumber arranges a skip; waste removal
    choices: True; False
  budget:
    descriptions: Total to spend; overall budget
    type: amount
    examples: £5,000; 8k; three and a half thousand
  start:
    descriptions: Day work begins; start date
    type: date
    examples: 3 February; Monday week; the 17th
  max_duration:
    descriptions: Longest the job may take; time without a bathroom
    kind: duration
    examples: a week; ten days; 3 weeks
conversations:
  - |
    U: The bath's cast iron and it's staying. We just want a new [sink](fixtures) and [loo](fixtures), and not black taps, because our water's so hard.
  - |
    U: We'd like [sea green gloss](wall_tiles) on the walls and [encaustic](floor_tiles) on the floor, for around [£6,500](budget).
    A: That's [sea green gloss](wall_tiles) walls and an [encaustic](floor_tiles) floor, within [£6,500](budget).
    U: The samples clash horribly. Keep the walls, and we'll go back to the drawing board for underfoot. {floor_tiles=}
  - |
    U: want it toasty under my feet, and youll need to order a skip. start [the 10th](start) {heated_floor=True} {skip=True}
    A: I've allowed for underfloor heating and a skip from [the 10th](start).
    U: next door have one on their drive half empty and say we can fill it {skip=False}
    A: That will save you £240. The heating adds about £700.
    U: blimey. ill buy slippers {heated_floor=False}
  - |
    U: My brother's refit took seven weeks and came to twelve grand. What on earth could have gone so wrong?
  - |
    U: We've a second bathroom, so take as long as you need and begin whenever, but [4k](budget) is all there is. {max_duration=dontcare} {start=dontcare}
  - |
    U: It's a [walk-in shower](fixtures), [radiator](fixtures) and [extractor](fixtures), with [gold-coloured](taps=brass) taps, done inside [a fortnight](max_duration).
    A: That's three fittings with [brass](taps) taps, finished within [a fortnight](max_duration).
    U: We've only got the holiday cottage for [nine days](max_duration), so it'll have to be that. The [radiator](-fixtures) can stay if it helps.
  - |
    A: For a small room I'd use [large white](wall_tiles) or [pale blue](wall_tiles) on the walls.
    U: Anything but blue, we've had blue for twenty years. I'll go with your first idea. {wall_tiles=large white}
  - |
    U: Begin on [14 April](start), keep it below [£7,000](budget), and finish in [two weeks](max_duration).
    A: I could promise the price or the [two weeks](max_duration), but not both.
    U: The money matters more, so take the time limit away. {max_duration=}
  - |
    U: I don't mind about the taps one bit, but the floor has to be [non-slip vinyl](floor_tiles), because Mum fell on the marble at the hotel. {taps=dontcare}
---
service: brightsmile_dental_plan_join
description: Join a dental insurance plan
slots:
  member:
    descriptions: Main person covered; plan holder
    kind: person
    examples: Gail Hunter; Mr Osman; Rob Leckie
  partner:
    descriptions: Partner added to the plan; second adult
    kind: person
    examples: Chris Hunter; Amal; Jen Leckie
  children:
    descriptions: Number of children covered; kids on the plan
    choices: 0; 1; 2; 3; 4
  level:
    descriptions: Level of cover; plan
    choices: bronze; silver; gold
  practice:
    descriptions: Dental practice used; surgery
    examples: High Street Dental; The Smile Rooms; Park Lane Surgery; Abbey Dental; Riverside Practice; Oak House; Market Dental Care; The Old Bank
  braces_cover:
    descriptions: Whether orthodontics are covered; braces add-on
    choices: True; False
  starts:
    descriptions: Day the plan begins; cover start
    type: date
    examples: 1 January; today; next Monday
  first_payment:
    descriptions: Day the first payment is taken; first debit date
    type: date
    examples: the 28th; 5 January; Friday
  paperless:
    descriptions: Whether documents come by email only; no post
    choices: True; False
conversations:
  - |
    U: We've three children but the eldest is covered through her job, so just [two](children=2). I'm [Fran Okell](member), and bronze looks too thin, so [silver](level).
  - |
    U: Cover me, [Joel Marks](member), and [Simon Tay](partner) from [1 June](starts), taking the money on [the 26th](first_payment).
    A: That's [Joel Marks](member) and [Simon Tay](partner) from [1 June](starts), with payment on [the 26th](first_payment).
    U: My payday's changing, so unfix when the money comes out. The cover date is right. {first_payment=}
    A: I've done that. Is everything else as it should be?
    U: Simon's just said he gets dental at work, so he can come off. {partner=}
  - |
    U: my lads teeth are like a dropped xylophone so we need the braces bit, [one](children=1) child, [gold](level) {braces_cover=True}
    A: I've added orthodontic cover to a [gold](level) plan for [one](children=1) child.
    U: letter came today, nhs are doing them for free so no point paying {braces_cover=False}
  - |
    U: Would gold have paid for the crown my husband had at Bridge Dental in February? It was £640.
  - |
    U: We've only just moved here, so any practice will do, and post or email is all the same. Start it on [Monday](starts). {practice=dontcare} {paperless=dontcare}
  - |
    U: Send it all by email, please. I'm [Edith Crowe](member) and I go to [Castle Dental](practice). {paperless=True}
    A: You'll need to log in with a code from our app to read them.
    U: Oh, I can't be doing with apps. Put it through the letterbox. {paperless=False}
  - |
    U: I'd like [bronze](level) from [1 September](starts), at [Elm Road Surgery](practice), with [no](children=0) children.
    A: That's [bronze](level) cover at [Elm Road Surgery](practice) from [1 September](starts).
    U: My old plan runs a month longer than I thought, so [1 October](starts).
  - |
    A: Near you we work with [Quay Dental](practice) and [Church Street Practice](practice).
    U: The one on the quay took out the wrong tooth for my sister, so the other, please. {practice=Church Street Practice}
  - |
    U: My ex-husband Neil was on the old policy and mustn't be on this one. It's me, [Carol Dyer](member), and [Femi Ade](partner).
---
service: hawthorn_absence_line
description: Tell a school that a pupil will be absent
slots:
  pupil:
    descriptions: Child who is absent; pupil's name
    kind: person
    examples: Josh Platt; Aaliyah; Niamh Burke
  caller:
    descriptions: Adult reporting the absence; parent or carer
    kind: person
    examples: Mrs Platt; Dean Burke; Samira
  class_name:
    descriptions: Pupil's class; form
    examples: 4B; Robins; Maple; 7JT; Reception; Otters; 9C; Year 2 Blue
  reason:
    descriptions: Why the child is off; cause of absence
    examples: tonsillitis; a funeral; sickness bug; orthodontist; a migraine; chickenpox; a music exam; a temperature
  off_from:
    descriptions: First day of absence; start
    type: date
    examples: today; Monday; 6 March
  back_on:
    descriptions: Day the child is expected back; return date
    type: date
    examples: Thursday; tomorrow; the 10th
  send_work:
    descriptions: Whether schoolwork is sent home; work wanted
    choices: True; False
  call_back:
    descriptions: Whether the office should ring the parent; wants a call
    choices: True; False
  teacher_message:
    descriptions: Message for the class teacher; note to pass on
    examples: reading book is in her tray; he's sorry about the play; project will be late; please water the cress; trip money is paid; she'll miss swimming; PE kit is on his peg; spellings are learnt
conversations:
  - |
    U: It was Jack last week, but he's back in. Now it's [Molly Tierney](pupil) in [Kingfishers](class_name), off [today](off_from) with [earache](reason).
  - |
    U: [Idris Cole](pupil) has [flu](reason), so he's off from [Tuesday](off_from) and back on [Friday](back_on).
    A: I've marked [Idris Cole](pupil) absent from [Tuesday](off_from), returning on [Friday](back_on).
    U: The doctor says it could drag on, so take out when he's coming back. {back_on=}
  - |
    U: can you send some worksheets home for [keira](pupil), shes got [a broken ankle](reason) and is bored stiff {send_work=True}
    A: Of course, I'll ask her teacher to put some together.
    U: the painkillers have knocked her out, she wont be up to any of it so dont trouble him {send_work=False}
  - |
    U: Is it true there's scarlet fever in 3M? Mine are both fine, I just heard it from Oscar's dad.
  - |
    U: This is [Anne Fofana](caller) about [Moussa](pupil). Tell his teacher [the hamster is safe with us](teacher_message), and could someone ring me? {call_back=True}
    A: I'll pass that on and have the office phone you this morning.
    U: I've just bumped into her in the car park and told her, so scrap the message. I'd still like the call. {teacher_message=}
  - |
    U: [Bella Marsh](pupil) of [5H](class_name) has [a hospital appointment](reason) on [the 12th](off_from).
    A: Thank you, I've put [Bella Marsh](pupil) down as absent on [the 12th](off_from).
    U: I've the letter in front of me now, and it says [the 21st](off_from).
  - |
    U: Send work or don't, as the teacher sees fit. [Ravi](pupil) is at [a family wedding](reason) and will be in again on [Monday](back_on). {send_work=dontcare}
  - |
    U: [Lewis Grant](pupil) is off with [a stomach bug](reason), and I'd like someone to phone and explain the rules. {call_back=True}
    A: The rule is 48 hours at home, so he could return on [Thursday](back_on).
    U: That's all I wanted to know, so nobody need ring. He'll be in then. {call_back=False} {back_on=Thursday}
  - |
    U: I'm [Paul Stead](caller), and [Amy Stead](pupil) is off [tomorrow](off_from) for [counselling](reason).
    A: Thank you, that will show on the register for her teachers.
    U: She'd be mortified. Could the why be left out altogether? {reason=}
---
service: flashbox_photo_booth_hire
description: Hire a photo booth for an event
slots:
  booth:
    descriptions: Kind of booth; booth style
    choices: enclosed; open air; magic mirror
  backdrop:
    descriptions: Background for the pictures; backdrop design
    examples: gold sequins; flower wall; plain white; jungle; brick; starry night; red curtain; balloons
  print_caption:
    descriptions: Words printed on each strip; caption
    examples: Sam is 40; Just Married; Prom Night; Team Awards; Happy Diwali; Farewell Jo; Winter Ball; Mia and Tom
  hire_length:
    descriptions: How long the booth runs; hire period
    kind: duration
    examples: two hours; 3 hours; ninety minutes
  opens_at:
    descriptions: Time the booth opens; start time
    type: time
    examples: 7pm; half eight; 20:00
  event_date:
    descriptions: Day of the event; date
    type: date
    examples: 19 December; Saturday; the 4th
  props:
    descriptions: Whether hats and props are supplied; dressing-up box
    choices: True; False
  album:
    descriptions: Whether a guest album is made; guest book
    choices: True; False
  host:
    descriptions: Person booking; client
    kind: person
    examples: Gina Rossi; Mr Appiah; Lou
conversations:
  - |
    U: The ceremony's at two but we don't want you until [eight](opens_at), for [three hours](hire_length), and please not the flower wall that everybody has.
  - |
    U: We'd like the [mirror one](booth=magic mirror) with [silver tinsel](backdrop) behind, and [Nina at 30](print_caption) on the prints.
    A: That's the [magic mirror](booth) with [silver tinsel](backdrop), captioned [Nina at 30](print_caption).
    U: She doesn't want the number advertised, so no wording on them, please. {print_caption=}
  - |
    U: bring all the silly hats and do us a book to keep, its [the 15th](event_date) {props=True} {album=True}
    A: I've added the prop box and a guest album for [the 15th](event_date).
    U: the chairman wants it dignified apparently, so wigs and moustaches stay in the van {props=False}
  - |
    U: At Dev's leaving do there was an enclosed one and nine people got stuck in it. Was that yours?
  - |
    U: Any style of booth and any background, they're sixteen and won't notice. It's [27 June](event_date), and I'm [Mrs Kendrick](host). {booth=dontcare} {backdrop=dontcare}
  - |
    U: I'm [Tobias Wren](host), and we want it for [four hours](hire_length) from [6.30](opens_at) on [Friday](event_date).
    A: That's [four hours](hire_length) from [6.30](opens_at) on [Friday](event_date).
    U: That would run over the speeches, so [7.45](opens_at).
    A: Then we'd finish at 11.45, and your venue closes at eleven.
    U: Hmm. Rub out the length and I'll ask if they can stay open. {hire_length=}
  - |
    A: In a room that size you could have the [enclosed](booth) booth or the [open air](booth) one.
    U: My aunt's claustrophobic, so not the box. We'll have the other, with [ivy](backdrop) behind. {booth=open air}
  - |
    U: We've bought our own guest book, so we only need the booth on [8 August](event_date). {album=False}
    A: No album from us, then, on [8 August](event_date).
    U: The puppy has just eaten it. I suppose we'll be having one of yours. {album=True}
  - |
    U: It mustn't say Congratulations, because he's being made redundant. Put [Cheers Alan](print_caption), on a [black velvet](backdrop) background.
---
service: strongroom_self_storage_let
description: Rent a self-storage unit
slots:
  unit_size:
    descriptions: Floor area in square feet; size of unit
    type: integer
    examples: 25; fifty; 150
  site:
    descriptions: Storage centre to use; branch
    kind: city
    examples: Croydon; Leeds; Newport
  level:
    descriptions: Floor the unit is on; position
    choices: ground; upper; drive-up
  move_in:
    descriptions: Day the rental starts; move-in date
    type: date
    examples: Saturday; 1 July; the 9th
  move_out:
    descriptions: Day the rental ends; move-out date
    type: date
    examples: 30 September; the 28th; 6 January
  contents_value:
    descriptions: What the stored goods are worth; insured value
    type: amount
    examples: £2,000; 5k; eight hundred pounds
  renter:
    descriptions: Person renting the unit; account holder
    kind: person
    examples: Max Irwin; Mrs Dube; Kay Nolan
  key_holder:
    descriptions: Another person allowed in; authorised visitor
    kind: person
    examples: Jo Irwin; Stefan; Mr Nolan
  padlock:
    descriptions: Whether a padlock is bought; needs a lock
    choices: True; False
conversations:
  - |
    U: We tried 50 square feet last time and couldn't shut the door, so [75](unit_size) from [Friday](move_in), and not upstairs because of the piano.
  - |
    U: It's in my name, [Gordon Pyle](renter), with access for [Tracy Pyle](key_holder), from [3 May](move_in) to [3 August](move_out).
    A: I have [Tracy Pyle](key_holder) as a key holder, from [3 May](move_in) until [3 August](move_out).
    U: Our purchase has fallen through, so the leaving date is anyone's guess. Take it off. {move_out=}
    A: I've left it open. Is there anything else to change?
    U: My solicitor says nobody but me should have access, so revoke hers. {key_holder=}
  - |
    U: [35](unit_size) sq ft in [stockport](site) and ill buy a lock off you {padlock=True}
    A: That's [35](unit_size) square feet in [stockport](site), and padlocks are £18.
    U: ive got one on my gym locker that'll do {padlock=False}
  - |
    A: We have that size free at [Leeds](site) and at [Wakefield](site).
    U: Not Leeds, I'd be in the clean air zone with a van. The other one, on whatever floor. {site=Wakefield} {level=dontcare}
  - |
    U: My lodger keeps about £500 of records in your Derby place. Does it get damp there in winter?
  - |
    U: I'd like [100](unit_size) square feet that I can [back the car up to](level=drive-up), with [£6,000](contents_value) of goods inside.
    A: That's a [drive-up](level) unit of [100](unit_size) square feet, insured for [£6,000](contents_value).
    U: The clock's been valued and I had to sit down. Better say [£11,000](contents_value).
  - |
    U: It's all one to me which branch, as the removal men are doing the driving. We need it from [the 16th](move_in), for [Una Blake](renter). {site=dontcare}
  - |
    U: Give me [40](unit_size) square feet in [Luton](site) from [Monday](move_in), for things worth [1500](contents_value).
    A: Will [40](unit_size) square feet be enough? It's about a garden shed.
    U: I really can't picture it. Unselect the size and I'll come and look at a few. {unit_size=}
  - |
    U: The stuff is my daughter Hannah's, but she's in Peru, so I'm the one renting. [Malcolm Frith](renter), until [20 December](move_out).
---
services: garrick_suit_hire; flashbox_photo_booth_hire
conversations:
  - |
    U: I'm [Seb Lowell](flashbox_photo_booth_hire.host) and I need a booth on [14 June](flashbox_photo_booth_hire.event_date) with a [navy](flashbox_photo_booth_hire.backdrop) backdrop.
    A: The booth is booked for [14 June](flashbox_photo_booth_hire.event_date), with a [navy](flashbox_photo_booth_hire.backdrop) background.
    U: I'll want a [dinner jacket](garrick_suit_hire.suit) for myself from [the 12th](garrick_suit_hire.out_on), with a [red](garrick_suit_hire.tie) tie. {garrick_suit_hire.wearer=Seb Lowell}
    A: Your [dinner jacket](garrick_suit_hire.suit) and [red](garrick_suit_hire.tie) tie will be ready on [the 12th](garrick_suit_hire.out_on).
    U: I'd vanish against that background in a dark suit, so scratch it and I'll pick another. {flashbox_photo_booth_hire.backdrop=}
---
services: plumbline_bathroom_refit; strongroom_self_storage_let
conversations:
  - |
    U: The plumber can start on [9 March](plumbline_bathroom_refit.start), and I'll want [25](strongroom_self_storage_let.unit_size) square feet of storage from the same day. {strongroom_self_storage_let.move_in=9 March}
    A: Both the refit and your storage unit begin on [9 March](plumbline_bathroom_refit.start).
    U: I can't be in two places, can I? Make the unit [7 March](strongroom_self_storage_let.move_in), at any of your sites. {strongroom_self_storage_let.site=dontcare}
