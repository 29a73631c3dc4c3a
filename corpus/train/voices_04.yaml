service: van_side_knife_grinder
description: Have blades sharpened by a travelling grinder
slots:
  client: {descriptions: Name of the customer; client, kind: person, examples: Hunter Steel; mei; Ramón Díaz}
  contact: {descriptions: Person who will hand the blades over; on-site contact, kind: person, examples: Cookie; big al; Noor Haddad}
  tools: {descriptions: Things to be sharpened; blades, list: true, examples: cleaver; shears; bread knife; chisels; axe; scissors}
  pieces: {descriptions: Total number of blades; count, type: integer, examples: fourteen; 6; twenty two}
  stop_at: {descriptions: Address the van should call at; address, kind: address, examples: nine cutler street; 40 Hope Rd; two ten market way}
  day: {descriptions: Day of the call; date, type: date, examples: monday week; the 8th; the first friday in may}
  time: {descriptions: Time of the call; time, type: time, examples: half three; 10-11; ten past two}
  pay: {descriptions: How the customer pays; payment, choices: cash; card; invoice}
conversations:
  - |
    U: [HEDGE SHEARS](tools), [LOPPERS](tools) AND A [SCYTHE](tools) FOR [FRANÇOIS](client) AT THE ALLOTMENTS
    A: I have all three down, though the scythe will cost fifteen pounds.
    U: THEN LEAVE THE [SCYTHE](-tools) AND DO MY [HOE](tools) INSTEAD
    A: Very good. When would you like the van to call?
    U: [THE SATURDAY AFTER THE CLOCKS CHANGE](day), [NINE TILL HALF TEN](time)
  - |
    U: um i've got [paring knives](tools) a [clever](tools) and some [secateurs](tools) that's [e leven](pieces) all told at [for oh six kiln road](stop_at)
    A: That's [eleven](pieces) pieces. Is there anything else while the van is there?
    U: the the [axe](tools) and leave the [secateurs](-tools) they're past saving so still [eleven](pieces)
    A: Very good. Which day would you like us to call?
    U: [the wens day after next](day) at [twenty five too three](time)
  - |
    U: ASK FOR [PEPPER](contact) IN THE KITCHEN AND SEND AN [INVOICE](pay) TO ME, [GUY SALT](client). WE OPEN AT 5
  - |
    U: need my [sissors](tools) and [pinkign shears](tools) doing, ill pay [csah](pay=cash) ✂️
    A: Certainly. We're in your area on [Tuesday](day) and on [Friday](day), so which suits?
    U: the frist one, [anytime b4 noon](time) {day=Tuesday}
  - |
    U: im [Agnès Côté](client), i have [eight](pieces) [chisels](tools) for [the last monday of the month](day)
    A: We'll be glad to do those. Are you a woodworker?
    U: since i retired in march, my teacher bruno has forty of them, all like razors
    A: He sounds thorough. Where does he hold his classes?
    U: the old school at 2 pound lane, thursdays from 7 to 9
    A: I know it. We sharpen their plane irons twice a year.
    U: yes he told me, he said you only took cash until 2020
    A: That's true, but we've moved with the times. What are you making?
    U: a cot for my granddaughter, she is due on the 18th so i must hurry
    A: Then we won't hold you up. Where should the van call?
    U: [fifty seven orchard rise](stop_at), and i will use my [visa](pay=card)
  - |
    A: Who should the driver ask for, and how many blades will there be?
    U: uh ask for [sunday](contact) she's our chef and there's [twenty for](pieces) no [twenty six](pieces)
    A: Thank you, [twenty six](pieces) blades. What time is quietest in the kitchen?
    U: some where [be tween three and half for](time) after the lunch rush
  - |
    U: just the [mower blaed](tools) at [thirten wells close](stop_at), any day is fine im always in {day=dontcare}
    A: That's noted. And how would you like to pay for it?
    U: by [crad](pay=card) if your machine works this time lol
---
service: pick_and_mix_sweet_jars
description: Order a jar of sweets from a sweet shop
slots:
  from_name: {descriptions: Person giving the jar; sender, kind: person, examples: Candy Lane; ife; Zoë Brontë}
  for_name: {descriptions: Person the jar is for; name on the label, kind: person, examples: Buddy; little jo; Mateo}
  sweets: {descriptions: Sweets to go in the jar; mix, list: true, examples: cola bottles; fudge; sherbet lemons; jelly beans; liquorice; toffees}
  weight: {descriptions: Weight of sweets in the jar; amount, examples: five hundred grams; 1kg; a pound; two and a half pounds; 750g; twelve ounces}
  jars: {descriptions: Number of jars; quantity, choices: 1; 2; 3; 4; 5; 6}
  ribbon: {descriptions: Colour of the ribbon; ribbon, choices: red; blue; green; silver}
  ready: {descriptions: Day the order is needed; date, type: date, examples: halloween; 5 Dec; a week on friday}
  phone: {descriptions: Contact number; phone, kind: phone, examples: 555-0163; oh seven seven double oh nine double oh four one five; 07700 900644}
conversations:
  - |
    U: can i get [licorish](sweets) and [sherbert lemons](sweets) for my grandad [ernest](for_name), hes 90 on the 3rd
    A: What a nice present. Would he like some [aniseed balls](sweets) as well?
    U: yes he loves those, and take out the [lemons](-sweets=sherbert lemons) they cut his mouth {sweets=aniseed balls}
    A: I've changed that. How much would you like in the jar?
    U: [six hundered and fifty grams](weight) with a [gren](ribbon=green) ribbon 🎀
  - |
    U: so [to](jars=2) jars [ate hundred grams](weight) each with um [pair drops](sweets) and [wine gums](sweets) they're for twins turning ten
    A: That's [pear drops](sweets) and [wine gums](sweets). Would you like some [fudge](sweets) in there too?
    U: yeah and and take out the [wine gums](-sweets) they've both got braces {sweets=fudge}
    A: Very wise. Which colour ribbon would you like?
    U: [blew](ribbon=blue) please and i need them [the day after to morrow](ready)
  - |
    U: [HUMBUGS](sweets) AND [BARLEY SUGAR](sweets) FOR [WALTER](for_name) FROM [BLOSSOM](from_name), [TWO POUNDS](weight) IN WEIGHT. I HAVE TEN POUNDS TO SPEND
  - |
    U: [marshmellows](sweets), [jely babies](sweets) n [bonbosn](sweets) with a [sliver](ribbon=silver) ribbon 🍬
    A: What a nice mix. Whose name should go on the label?
    U: [angel](for_name). wait shes vegan now so bin all that, only [skittles](sweets) {sweets=}
  - |
    U: hi [ginger](from_name) here, [four](jars=4) jars of [rhubarb and custards](sweets) for [the last day of term](ready)
    A: Those will be ready for you. Are they for the teachers?
    U: yes, theres thirty one kids in that class and mr webb deserves a medal
    A: He certainly does. When does school go back again?
    U: the 6th of january, 8.45 on the dot, not that im counting
    A: I won't tell. Did you enjoy the toffee you bought at Easter?
    U: my husband neil ate the whole kilo in two nights and lost a filling
    A: Oh no. I hope the dentist was kind to him.
    U: ninety quid kind. he wanted a red ribbon on the bill
    A: He has a sense of humour. Which number should we ring when they're ready?
    U: [oh seven seven double oh nine hundred two seven three](phone) thanks
  - |
    U: could you do [a kilo and a quater](weight) of [turkish delihgt](sweets) for [Şebnem](for_name) by [2 weeks on sunday](ready)
    A: Of course we can. The ribbons come in red, blue, green or silver.
    U: honestly whichever, and make it [thre](jars=3) jars so she can share {ribbon=dontcare}
  - |
    A: And could I take a name and number for the order?
    U: it's [will good](from_name) on [five five five oh won too ate](phone) that's that's my work one
---
service: brush_and_rod_flue_sweep
description: Book a chimney sweep
slots:
  owner: {descriptions: Name of the householder; customer, kind: person, examples: Cole Burns; anjali; Håkon Lie}
  sweep: {descriptions: Sweep requested; staff member, kind: first_name, examples: Bert; Ember; zoltán}
  appliance: {descriptions: Kind of fire; appliance, choices: open_fire; wood_stove; range_cooker}
  flues: {descriptions: Number of chimneys; flues, choices: 1; 2; 3; 4; 5}
  issue: {descriptions: Problem noticed; symptom, examples: smoke in the room; bird's nest; soot falling; damp smell; poor draw; tar stains}
  address: {descriptions: Address of the house; property, kind: address, examples: eight coal lane; 31 Moor Vw; one fifty high road}
  visit: {descriptions: Day of the visit; date, type: date, examples: the week after next; 2 Oct; friday fortnight}
  arrival: {descriptions: Time of arrival; time, type: time, examples: eight to ten; 3pm; five past nine}
  last_swept: {descriptions: When it was last swept; previous sweep, type: date, examples: last october; two years ago; March 2024}
conversations:
  - |
    U: so it's [holly wood](owner) at [for teen tanner's row](address) we've got [tar stains](issue) coming through the the wall
    A: We should look at that soon. When was the chimney last swept?
    U: um [the first week of last march](last_swept) by a chap called rod
    A: Thank you. When would you like us to come this time?
    U: [three days from to day](visit) [any time after too](arrival) and who ever's free is fine {sweep=dontcare}
  - |
    U: it's a [would burner](appliance=wood_stove) just the [won](flues=1) chimney and um it was done [three years ago](last_swept) could you come [a week on choose day](visit)
    A: Yes, that day is free. Have you noticed any problems with it?
    U: there's there's [soot falling](issue) most evenings about seven
    A: We'll take a good look. What is the address, please?
    U: [ninety for furnace hill](address) the one with the the yellow gate
  - |
    U: THERE IS A [JACKDAW NEST](issue) AT [SIXTY ONE RECTORY LANE](address). SEND [ASH](sweep) PLEASE HE KNOWS THE HOUSE
    A: I'll send [Ash](sweep). Could he come on [the 12th](visit) at [eight](arrival)?
    U: THE 12TH YES BUT [A QUARTER TO ELEVEN](arrival), MY CARER COMES AT 8 {visit=the 12th}
  - |
    U: [tow](flues=2) chimneys both [opne fires](appliance=open_fire), last swept [novemeber before last](last_swept), name of [dusty rhodes](owner) 🔥
  - |
    U: I'm [Máire Ní Dhuibh](owner), the [Aga](appliance=range_cooker) has a [poor draw](issue), could you come [the second Thursday in October](visit)?
    A: We can indeed. Have you had the cooker a long time?
    U: It came with the house in 1988, a Mr Tierney put it in himself.
    A: They last for ever. Do you cook everything on it?
    U: Everything. I did a twenty two pound turkey last Christmas, in at five in the morning.
    A: That's dedication. How many were you feeding?
    U: Sixteen, with my sister's lot from 9 Strand Road. She has three chimneys and never lights one.
    A: She should still have them checked. We're out that way on Mondays.
    U: I'll tell her, but she's in Boston until the 20th.
    A: There's no hurry. What time would suit you for your own visit?
    U: [Half nine or thereabouts](arrival), after I've fed the hens.
  - |
    U: we get [smoek in the room](issue) at [two twenny birch way](address), can somone come [this comign saturday](visit) [1-3](arrival)
    A: That's booked for [Saturday](visit). When was it last swept?
    U: no idea we only moved in in june, ill ask the old onwer
    A: Thank you. How many chimneys does the house have?
    U: [thre](flues=3), and sorry saturdays out now, leave the day open for a bit {visit=}
---
service: photo_booth_print_counter
description: Order photo prints from a camera shop
slots:
  name: {descriptions: Name on the order; customer, kind: person, examples: Iris Day; kofi; Léa Fábián}
  picked_up_by: {descriptions: Person collecting the prints; collector, kind: person, examples: Matt; aunt su; Omar Reyes}
  subject: {descriptions: What the pictures are of; album, examples: wedding; safari; christening; graduation; ski trip; school play}
  prints: {descriptions: Number of prints; quantity, type: integer, examples: thirty six; 100; twelve}
  finish: {descriptions: Paper finish; finish, choices: gloss; matte; satin}
  upload_code: {descriptions: Code of the uploaded files; upload reference, kind: code, examples: U7741; six six two oh; t nine four}
  coupon: {descriptions: Money-off code; coupon, kind: code, examples: SNAP20; print ten; c one five}
  collect: {descriptions: Day of collection; date, type: date, examples: tomorrow; the 9th; a week today}
  at: {descriptions: Time of collection; time, type: time, examples: fiveish; 12.45; ten to one}
conversations:
  - |
    U: i'd like um [a hundred and for](prints) of the [ski trip](subject) not glossy the the [sat in](finish=satin) ones
    A: That's [104](prints) in [satin](finish). Do you have the upload code to hand?
    U: yep [t as in tango six six ate](upload_code) it's under [winter](name)
    A: I've found them, thank you. When will you collect?
    U: [the last day of the the month](collect) at [five too twelve](at)
  - |
    U: uh [seventy to](prints) of the [christening](subject) ones in [mat](finish=matte) the website gave me [u for nine nine won](upload_code) and i've a a voucher [snap ten](coupon)
    A: Thank you, I've found the files. When would you like to collect them?
    U: [the friday after this won](collect) about [quarter passed five](at) on my way from work
  - |
    U: [ONE HUNDRED AND FIFTY](prints) PRINTS OF OUR [CRUISE](subject), THE [SHINY](finish=gloss) KIND. MY GRANDSON [MATT](picked_up_by) WILL COLLECT
    A: That's [150](prints) in [gloss](finish). Whose name is the order under?
    U: [CONSTANCE YOUNG](name), I AM 88 AND DID THE UPLOAD MYSELF
  - |
    U: [fourty eigth](prints) [satni](finish=satin) prints of the [gradaution](subject) for [Jürgen Weiß](name) 📸
    A: Certainly. They can be ready at [noon](at) or [four](at) [tomorrow](collect), so which is better?
    U: the latter plz ive got lecturs til 3 {at=four} {collect=tomorrow}
  - |
    U: its [north](name), upload [three eight double five](upload_code), [twenty](prints) from the [safari](subject) please
    A: I have them here, and they're superb. When did you go?
    U: the 2nd to the 16th of february, we were up at 4.30 every day
    A: It was worth it. Who took the one of the leopard?
    U: our guide moses, he took about nine hundred on my camera
    A: He has a good eye. We run a wildlife course on Saturdays, you know.
    U: my partner kit did it in may, room 3 above the library right
    A: That's the one. There's a competition too, closing on the 30th.
    U: might enter, last years winner was just a glossy pigeon
    A: You'd stand a good chance. When would you like to collect these?
    U: [a fortnight on wednesday](collect), im away again till then
  - |
    U: the coupon is [PIX FIVE](coupon) and my freind [hope](picked_up_by) will get them at [10 past 2](at)
    A: I'm sorry, that coupon is only for canvases. Shall I leave it on?
    U: nah take it off then. who did i say was collectign {coupon=} {?picked_up_by}
---
service: weekly_fruit_barrow_bag
description: Order a bag of fruit and vegetables from a greengrocer
slots:
  customer: {descriptions: Name of the customer; who orders, kind: person, examples: Cherry Plum; arun; Noémi Tóth}
  produce: {descriptions: Fruit and vegetables wanted; items, list: true, examples: leeks; bananas; okra; new potatoes; plums; kale}
  never: {descriptions: Item that must never be sent as a substitute; dislike, examples: celery; sprouts; grapefruit; beetroot; fennel; turnip}
  kilos: {descriptions: Total weight of the bag; weight, examples: four kilos; 10 lb; six and a half kilos; 3kg; twelve pounds; nine kg}
  people: {descriptions: People in the household; household size, choices: 1; 2; 3; 4; 5; 6}
  address: {descriptions: Delivery address; address, kind: address, examples: two pear tree lane; 67 East St; three oh one grove road}
  first_drop: {descriptions: Day of the first delivery; start date, type: date, examples: next tuesday; 1 March; the monday after next}
  window: {descriptions: Delivery time; window, type: time, examples: six till eight; 7am; half twelve}
conversations:
  - |
    U: we usualy have [potatos](produce), [onoins](produce) and [cabage](produce) so those again for the [tow](people=2) of us
    A: That's [potatoes](produce), [onions](produce) and [cabbage](produce). Is there anything you'd like to change?
    U: actualy its too hot to cook, replace the lot with [tomatos](produce) and [peaches](produce) {produce=}
    A: Very sensible. How heavy would you like the bag to be?
    U: about [sevn pounds](kilos), and never [fenel](never) if ur out of anything
  - |
    U: um [leaks](produce) [pairs](produce) and [sweet potatoes](produce) there's [for](people=4) of us and never ever send [celery](never)
    A: That's [leeks](produce), [pears](produce) and [sweet potatoes](produce), and no [celery](never). Anything more?
    U: some [man goes](produce) in instead of the [pairs](-produce)
    A: I've swapped those for you. Where should we deliver?
    U: [a hundred and ate garden street](address) starting [the first thursday of next month](first_drop)
  - |
    U: I LIVE [ON MY OWN](people=1) SO [TWO AND A HALF KILOS](kilos) IS PLENTY. [CARROTS](produce) AND [APPLES](produce), [BEFORE TEN IN THE MORNING](window)
  - |
    U: [brocolli](produce), [zuchini](produce) and [rasberries](produce) for [berry white](customer) 🥦
    A: Lovely. We also have [figs](produce) and [sweetcorn](produce) this week, if you'd like either.
    U: ooh the frist, and no [rasberries](-produce) after all they went mouldy last time {produce=figs}
  - |
    U: hello, [Thùy Dương](customer) here, i want [five kilos](kilos) with [pak choi](produce) and [limes](produce) from [a week on monday](first_drop)
    A: That's all noted. How did you come to hear about us?
    U: my colleague dean at 12 west parade, there are six in his house and he gets the big one
    A: Dean is one of our best customers. He adores our parsnips.
    U: he brought parsnip cake to work on friday, it was surprisingly ok
    A: I must get the recipe. We're at the market by four every morning.
    U: four! my father did that for twenty years, he sold mangoes
    A: Then you'll know good fruit. We close for a week from 24 December.
    U: that is fine, we visit my aunt on the 23rd anyway
    A: Perfect. What time would you like your bag delivered?
    U: [from half 5 to 7ish](window), to [thirty nine canal side](address)
  - |
    A: How many are you feeding, and is there anything you can't stand?
    U: there's uh [five](people=5) now the baby's eating and no [beat root](never) please
---
service: sunday_league_trophy_engraver
description: Have a trophy or plaque engraved
slots:
  ordered_by: {descriptions: Person placing the order; customer, kind: person, examples: Victor Cupp; shona; Éric Pâris}
  winner: {descriptions: Name to be engraved; recipient, kind: person, examples: Chase Best; amina yusuf; Íñigo Sanz}
  award: {descriptions: Title of the award; wording, examples: player of the year; best marrow; top scorer; long service; most improved; quiz champion}
  item: {descriptions: What is engraved; item, choices: cup; shield; medal; plaque}
  qty: {descriptions: Number of pieces; quantity, type: integer, examples: twelve; 1; thirty}
  engraved_date: {descriptions: Date to be engraved on it; inscription date, type: date, examples: 4 May 2026; june the ninth; 12/12/26}
  needed: {descriptions: Day the order must be ready; deadline, type: date, examples: friday week; the 2nd; the end of the month}
  po: {descriptions: Purchase order number; order ref, kind: code, examples: PO-881; four four two; k seven oh}
conversations:
  - |
    U: um [twenty to](qty) [medals](item=medal) saying [fun run finisher](award) we had thirty last year but but numbers are down
    A: That's [twenty two](qty) [medals](item=medal). Would you like a date engraved on them?
    U: yeah put [the forth of july](engraved_date) and we'd need them [the last monday in june](needed)
    A: That gives us plenty of time. Whose name is the order under?
    U: [miles walker](ordered_by) and the order number's [ate oh ate five](po)
  - |
    U: it's a [plack](item=plaque) for [norman long](winner) saying [for tea years service](award) and um i need it [the second thursday in in june](needed) he leaves on the twentieth
  - |
    U: [SIXTEEN](qty) [MEDALS](item=medal) FOR THE UNDER 11S, DATED [THE THIRD OF MAY](engraved_date), READY BY [THE LAST FRIDAY IN APRIL](needed)
    A: Certainly, that's [sixteen](qty) [medals](item=medal). What wording would you like on them?
    U: [LEAGUE CHAMPIONS](award). AND MAKE IT [SEVENTEEN](qty), I FORGOT THE GOALIE
    A: We can't have that. Does the club have an order number?
    U: YES [P O DOUBLE THREE NINE](po) AND I AM [BILL WARD](ordered_by)
  - |
    U: a [sheild](item=shield) for [Zoë Åberg](winner), [most imporved](award), im her coach [rob early](ordered_by) 🏆
    A: Lovely. Shall I put today's date, [2 March](engraved_date), on it?
    U: no put [the twentyfirst of march](engraved_date), thats the presentaion
  - |
    U: id like [one](qty) [cup](item) engraved [best marrow](award) for [herb gardner](winner) yes thats his real name
    A: What a fitting name. How big was the marrow?
    U: nineteen kilos, they weighed it at 2 oclock on the 7th and the table bowed
    A: Good heavens. Has he won it before?
    U: no, pauline had it five years running, she has a shield for onions too
    A: I believe we engraved that one. Did she take it well?
    U: she demanded a reweigh and went home to 4 mill cottages in a huff
    A: Village shows are serious business. Will you hold it again next year?
    U: second saturday in september as always, if the committee survives
    A: I'm sure it will. When do you need the cup?
    U: [three weeks from this friday](needed) would be grand
  - |
    U: uh order [k for one too](po) the name's not john it's it's [joan sparks](winner) and leave the date off {engraved_date=}
    A: I've corrected it to [Joan Sparks](winner). Is it still a [cup](item)?
    U: yep it is and could i have it [a week to morrow](needed) {item=cup}
---
service: front_parlour_nail_table
description: Book a manicure with a home nail technician
slots:
  client: {descriptions: Person having their nails done; client, kind: person, examples: Ruby Rose; tamsin; Chloé N'Diaye}
  friend: {descriptions: Friend who recommended the salon; referrer, kind: person, examples: Jade; bev mills; Anaïs}
  treatment: {descriptions: Treatment wanted; service, examples: gel manicure; acrylics; french tips; infills; pedicure; soak off}
  shade: {descriptions: Colour of the polish; colour, examples: coral; cherry red; nude; midnight blue; lilac; chrome}
  shape: {descriptions: Shape of the nails; shape, choices: square; oval; almond; coffin}
  day: {descriptions: Day of the appointment; date, type: date, examples: thurs; the 17th; saturday week}
  time: {descriptions: Time of the appointment; time, type: time, examples: half two; 6.10; elevenish}
  mobile: {descriptions: Mobile number; phone, kind: phone, examples: 07700 900391; five five five oh one five four; 0491 571 266}
conversations:
  - |
    U: hiya um just a [soak off](treatment) [this coming fry day](day) it's for for me [crystal](client)
    A: Of course. I have [half past one](time) or [five](time) free that day.
    U: the the later one cos i don't finish till for {time=five}
    A: You're booked in at [five](time). May I take a mobile number?
    U: [oh for nine one five seven one too six six](mobile) that's a new one
  - |
    U: omg hi im [violet](client), [coral](friend) sent me, i want [acrilics](treatment) in [lilac](shade) 💅
    A: Welcome, Violet. Would you like them square, oval, almond or coffin?
    U: [almnod](shape=almond) pls, had square last time n kept scratching myself
    A: [Almond](shape) it is. When would you like to come in?
    U: [the sat after nxt](day) at [half 12ish](time)
  - |
    U: um [in fills](treatment) on [the day be fore new year's eve](day) at [ten too six](time) my number's [oh seven seven double oh nine double oh ate for for](mobile)
  - |
    U: A [PEDICURE](treatment) IN [PILLAR BOX RED](shade) FOR MY MOTHER [DOLORÈS](client), SHE IS 79
    A: We'd love to see her. I have [Monday](day) at [ten](time), if that's convenient?
    U: MONDAY IS GOOD BUT [TWENTY PAST TWO](time), SHE SLEEPS LATE {day=Monday}
  - |
    U: its [star](client), [french tips](treatment) please, [oval](shape), on [the second friday in june](day)
    A: That's in the book. Is it for a special occasion?
    U: my cousin bella is getting married on the 14th, theres seven bridesmaids
    A: How exciting. What colour are the dresses?
    U: sage green, she wanted us in coffin nails too but we rebelled 😂
    A: Good for you. Is it an early start on the day?
    U: hair at 6.30 with someone called marcy, then church at one
    A: That's a long morning. Is the reception nearby?
    U: the barn at 20 mill lane, a hundred and ten guests and one toilet
    A: Oh dear. What time shall I put you down for your nails?
    U: [quarter to four](time), text me on [555 0119](mobile) if it changes
  - |
    U: a [gell manicrue](treatment) in [nude](shade) tomorow if u can, no wait im working, [wendsday](day)
    A: [Wednesday](day) is fine. May I ask who recommended us?
    U: [precious](friend) from the gym. and forget nude ill pick when i get there {shade=}
---
service: back_lane_skip_drop
description: Hire a skip for household rubbish
slots:
  hirer: {descriptions: Name of the hirer; customer, kind: person, examples: Skip Mason; dee; Paweł Żak}
  waste: {descriptions: What is going in the skip; rubbish, examples: rubble; old carpet; soil; kitchen units; garden waste; plasterboard}
  est_weight: {descriptions: Estimated weight of the rubbish; weight, examples: two tonnes; 800kg; half a ton; six hundred kilos; a tonne and a half; 900 lbs}
  size: {descriptions: Size of the skip; size, choices: mini; midi; maxi}
  site: {descriptions: Where the skip is left; site address, kind: address, examples: twelve brick lane; 90 Tip Rd; four oh one yard street}
  drop: {descriptions: Day it is delivered; delivery, type: date, examples: monday; 6 April; the day after tomorrow}
  lift: {descriptions: Day it is taken away; collection, type: date, examples: the friday after; 13 April; ten days later}
  on_road: {descriptions: Whether it will stand on the public road; needs a permit, choices: True; False}
  permit: {descriptions: Council permit number; permit, kind: code, examples: SK-2210; nine nine four; h three oh}
conversations:
  - |
    U: its only [kitchen unitts](waste), maybe [four hundered kilos](est_weight), so the [smallest](size=mini) you have pls
    A: A [mini](size) will do nicely. Will it stand on the road or on your own land?
    U: on the road, the council gave me [s k two oh nine](permit) on the 5th {on_road=True}
    A: Thank you. When would you like it delivered?
    U: [the frist saturday of next month](drop), and pick it up [the following tusday](lift)
  - |
    U: [GRANT HILL](hirer) HERE, I NEED A SKIP FOR [HEDGE CLIPPINGS](waste) AT [SEVENTY THE RIDINGS](site)
    A: Certainly. We have mini, midi and maxi skips, so which would you like?
    U: NOT THE MAXI IT WONT FIT THROUGH THE GATE. THE [MIDDLE ONE](size=midi)
    A: A [midi](size) it is. Which day shall we bring it?
    U: [A WEEK ON THURSDAY](drop), THE GARDENER COMES ON THE FRIDAY
    A: That's booked for you. Is there anything else you'd like to check?
    U: YES READ ME BACK THE ADDRESS YOU HAVE {?site}
  - |
    U: uh a [mini](size) for about [ate hundred kilos](est_weight) of [top soil](waste) at [sixty for clay street](site) it'll go on the the drive {on_road=False}
    A: That's a [mini](size) skip on your drive. Which dates would you like?
    U: take it away [the last monday in may](lift) and bring it um [the thurs day before that](drop)
  - |
    U: [MAXI](size) SKIP ON THE ROAD OUTSIDE [TWO HUNDRED AND ELEVEN STATION PARADE](site), PERMIT IS [H SEVEN SEVEN TWO](permit) {on_road=True}
    A: Thank you. What will be going in it, and roughly how heavy is it?
    U: [BRICKS AND TILES](waste), THE BUILDER RECKONS [THREE AND A HALF TONNES](est_weight)
  - |
    U: im [clay stone](hirer), need a [meedi](size=midi) for [old carpte](waste) from [a week on satruday](drop)
    A: That's booked. Are you doing up the whole house?
    U: just 3 rooms, the last owner mrs pugh laid it in 1979 and its orange
    A: That sounds memorable. When does the new floor arrive?
    U: the 22nd between 8 and 1, forty boxes of laminate 😩
    A: That's a lot of carrying. Do you have anyone to help?
    U: my mate woody from number 8, he had your maxi in feb and filled it in a day
    A: Neighbours do tend to add things overnight, I'm afraid.
    U: yeah he found two mattresses in it on the sunday morning
    A: We can supply a cover. When should we take yours away?
    U: [the wendesday of the week after](lift), its [seventeen rowan walk](site) btw
  - |
    A: We could deliver on [Tuesday](drop) and collect on [Friday](lift). Would that work for you?
    U: tuesday's good but um leave it till [a fort night on friday](lift) the name's [Jérôme Bâ](hirer) {drop=Tuesday}
---
services: weekly_fruit_barrow_bag; pick_and_mix_sweet_jars
conversations:
  - |
    U: it's [olive branch](weekly_fruit_barrow_bag.customer) um [plums](weekly_fruit_barrow_bag.produce) and [kale](weekly_fruit_barrow_bag.produce) from [the tuesday after next](weekly_fruit_barrow_bag.first_drop) please
    A: That's arranged for you, Olive. Is there anything else today?
    U: yeah [won](pick_and_mix_sweet_jars.jars=1) jar of [toffees](pick_and_mix_sweet_jars.sweets) from me for the same day ha {pick_and_mix_sweet_jars.ready=the tuesday after next} {pick_and_mix_sweet_jars.from_name=olive branch}
    A: A balanced diet. How much toffee would you like in it?
    U: [for hundred grams](pick_and_mix_sweet_jars.weight) and swap the [kale](-weekly_fruit_barrow_bag.produce) for [spin itch](weekly_fruit_barrow_bag.produce)
  - |
    U: [STRAWBERRIES](weekly_fruit_barrow_bag.produce) TO [NINE ABBEY GATE](weekly_fruit_barrow_bag.address) AND A JAR OF [NOUGAT](pick_and_mix_sweet_jars.sweets) FOR [RÉMI](pick_and_mix_sweet_jars.for_name)
    A: Certainly. How heavy would you like the bag of fruit to be?
    U: [THREE KILOS](weekly_fruit_barrow_bag.kilos), I AM MAKING JAM ON SUNDAY
---
services: brush_and_rod_flue_sweep; back_lane_skip_drop
conversations:
  - |
    U: need the [log burnr](brush_and_rod_flue_sweep.appliance=wood_stove) swept at [eigthy two moor road](brush_and_rod_flue_sweep.address) on [the frist monday in march](brush_and_rod_flue_sweep.visit)
    A: That's in the diary. Can I help with anything else?
    U: a [mini](back_lane_skip_drop.size) skip there too for [plasterbord](back_lane_skip_drop.waste), but not till [the 20th](back_lane_skip_drop.drop) {back_lane_skip_drop.site=eigthy two moor road}
    A: Certainly. Will the skip be standing on the road?
    U: yep we have no drive, and the sweep can come at [half 8ish](brush_and_rod_flue_sweep.arrival) {back_lane_skip_drop.on_road=True}
  - |
    U: um this is [rusty nail](back_lane_skip_drop.hirer) could you lift my skip [the day after to morrow](back_lane_skip_drop.lift)
    A: Yes, we'll collect it then. Is there anything else you need?
    U: yeah book me a sweep for [to](brush_and_rod_flue_sweep.flues=2) chimneys there's a a [damp smell](brush_and_rod_flue_sweep.issue) {brush_and_rod_flue_sweep.owner=rusty nail}
