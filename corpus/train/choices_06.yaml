service: high_street_pharmacy_advice
description: Ask a pharmacy to set aside a remedy
slots:
  ailment:
    descriptions: What the remedy is for; complaint
    choices: pain; cold; allergy; stomach; skin
  form:
    descriptions: Form of the medicine; how it is taken
    choices: tablet; liquid; cream; spray
  for_whom:
    descriptions: Who will take it; patient group
    choices: adult; child
  drowsy_ok:
    descriptions: Whether a medicine that causes sleepiness is acceptable; may be drowsy
    choices: True; False
  generic_ok:
    descriptions: Whether an unbranded version is acceptable; own brand allowed
    choices: True; False
  other_medicines:
    descriptions: Medicines already being taken; current medication
    examples: warfarin; metformin and statins; thyroxine; an inhaler; sertraline; iron; ramipril; insulin
  lasted:
    descriptions: How long the symptoms have lasted; duration so far
    kind: duration
    examples: three days; a week; 48 hours
  patient:
    descriptions: Name of the patient; who it is for
    kind: person
    examples: Una Bell; Joel; Mr Farouk
  collector:
    descriptions: Who picks it up; person collecting
    kind: person
    examples: Kay; Dominic Ray; Mrs Oddie
  collect_at:
    descriptions: Time of collection; pick-up time
    type: time
    examples: 5:30; noon; ten past two
conversations:
  - |
    U: I've had [hay fever](ailment=allergy) for [a fortnight](lasted) and want [pills](form=tablet), but I drive a crane so they mustn't make me sleepy. {drowsy_ok=False}
    A: Understood. Are you taking anything else at the moment?
    U: Only [amlodipine](other_medicines). I stopped the antibiotics in April.
    A: That's fine. Our own version is half the price of the branded one.
    U: The cheap one will do nicely, and I'll be in at [quarter to six](collect_at). {generic_ok=True}
  - |
    U: my [five year old](for_whom=child) [Milo](patient) has [the sniffles and a cough](ailment=cold), he cant swallow a tablet so [syrup](form=liquid) please
    A: We'll put a bottle by. Who will be collecting it?
    U: his grandad [Terry](collector), if it knocks him out for the night so much the better {drowsy_ok=True}
  - |
    U: It's so cold out that my [eczema](ailment=skin) has flared, and it's a real pain getting to you.
    A: I'm sorry to hear it. We have a [cream](form) or a [spray](form) for that.
    U: The one you rub in, and it must be the proper brand, not a copy. {form=cream} {generic_ok=False}
  - |
    U: Is the liquid safe for a child, or is it meant for adults only? I found it at the back of the cupboard.
    A: Please bring it in so that we can check the label and the date.
    U: I will do. Nobody's poorly, I was only having a clear-out.
  - |
    U: My wife [Sheila](patient), who's [in her sixties](for_whom=adult), needs something for insomnia, and [Graham](collector) next door will fetch it.
  - |
    A: Is it for pain, a cold, an allergy, the stomach or the skin?
    U: It's [heartburn](ailment=stomach), going on [four days](lasted) now.
    A: I'd suggest a [liquid](form), which works fastest.
    U: I can't stand the taste of that. Have you [capsules](form=tablet)? I'll take those.
  - |
    U: got a [splitting headache](ailment=pain), any form is fine, im on [lithium and folic acid](other_medicines) if that matters {form=dontcare}
  - |
    U: Could you keep a [nasal mist](form=spray) for my [alergy](ailment=allergy) until [3pm](collect_at)?
    A: Certainly, a [spray](form) for an [allergy](ailment) at [3pm](collect_at).
    U: Mind you, I've a temperature too, so it's more likely [a touch of flu](ailment=cold). Go with that.
---
service: toybox_gift_finder
description: Have a toy shop pick out a present
slots:
  toy_type:
    descriptions: Kind of toy; toy category
    choices: vehicle; doll; puzzle; building; instrument; outdoor
  made_of:
    descriptions: Material of the toy; what it is made from
    choices: wood; plastic; fabric; metal
  noise:
    descriptions: How noisy it may be; volume
    choices: quiet; loud
  batteries_ok:
    descriptions: Whether a battery-powered toy is acceptable; may need batteries
    choices: True; False
  gift_receipt:
    descriptions: Whether a gift receipt is included; exchange slip
    choices: True; False
  child_age:
    descriptions: Age of the child; how old
    kind: age
    examples: 3; eight; 18 months
  child:
    descriptions: Name of the child; recipient
    kind: first_name
    examples: Arlo; Nell; Zayn
  giver:
    descriptions: Who the present is from; name on the tag
    kind: person
    examples: Auntie Flo; Ken; Mrs Abbott
  price_cap:
    descriptions: Most to spend; budget
    type: amount
    examples: £20; thirty dollars; €15
  interest:
    descriptions: What the child is keen on; hobby
    examples: horses; outer space; sharks; ballet; volcanoes; football; mermaids; bugs and beetles
conversations:
  - |
    U: [Ravi](child) is [four](child_age) and I'd like to get him a [fire engine](toy_type=vehicle), [die-cast](made_of=metal) if possible, and nothing that needs charging or AAs. {batteries_ok=False}
    A: We have a fine one. How much would you like to spend?
    U: Up to [£25](price_cap), and pop in one of those slips so they can swap it. {gift_receipt=True}
  - |
    U: i want revenge on my brother so get his kid a [drum](toy_type=instrument), [as deafening as possible](noise=loud), from [Uncle Pete](giver)
  - |
    U: She has about forty dolls already, and her parents have banned plastic.
    A: Then perhaps a [puzzle](toy_type) or a [building](toy_type) set, made of [wood](made_of)?
    U: A [jigsaw](toy_type=puzzle) is a good idea, and wooden is perfect. She adores [otters](interest). {made_of=wood}
    A: I have just the thing. Shall I include a gift receipt?
    U: No need, she's certain to love it. {gift_receipt=False}
  - |
    U: It's a puzzle to me what children like these days. Are the outdoor toys in the same building?
    A: They are, just at the back beside the bicycles.
    U: Then I'll come in and have a wander before deciding anything.
  - |
    U: I'm after a chemistry set for a [ten](child_age) year old called [Imogen](child), and it's no problem if it takes batteries. {batteries_ok=True}
  - |
    A: We have toys in wood, plastic, fabric and metal.
    U: [Soft felt or cotton](made_of=fabric), please, as it's a [Barbie sort of figure](toy_type=doll) she'll take to bed.
    A: There's one at [£18](price_cap) that sings lullabies.
    U: Eighteen is a fine limit, but I want one that [makes no sound whatever](noise=quiet). {price_cap=£18}
  - |
    U: [lego](toy_type=building) or similar for twins who are [7](child_age), they like [castles and dragons](interest), price no object {price_cap=dontcare}
  - |
    U: Find me a [kite](toy_type=outdoor) for [Sam](child), from [Grandpa Joe](giver).
    A: That's an [outdoor](toy_type) toy for [Sam](child). How old is he?
    U: She, and she's [nine](child_age). Come to think of it she has a kite, so a [tractor](toy_type=vehicle) in [beech](made_of=wood).
---
service: linkline_broadband_switch
description: Order or change a home broadband plan
slots:
  main_use:
    descriptions: What the connection is mostly for; usage
    choices: gaming; streaming; work; browsing
  contract:
    descriptions: Length of commitment; contract term
    choices: monthly; one year; two years
  bills:
    descriptions: How bills are sent; billing format
    choices: paper; electronic
  landline:
    descriptions: Whether a home phone is included; phone line
    choices: True; False
  self_install:
    descriptions: Whether the customer sets up the router; self installation
    choices: True; False
  old_provider:
    descriptions: Company being left; current supplier
    kind: company
    examples: Vantel; CityFibre; Northern Cable
  go_live:
    descriptions: Day the service starts; activation date
    type: date
    examples: 1 June; next Tuesday; the 20th
  postcode:
    descriptions: Postcode of the home; postal code
    kind: postcode
    examples: G12 8QQ; ox4 1hp; 10027
  holder:
    descriptions: Account holder; customer name
    kind: person
    examples: Tia Morgan; Emeka; Mr Sands
  devices:
    descriptions: Number of devices connected; device count
    type: integer
    examples: 4; twelve; 20
conversations:
  - |
    U: I'm leaving [Orbit Telecom](old_provider) because my [Netflix](main_use=streaming) keeps freezing. I'll sign up for [24 months](contract=two years) if it's cheaper, and I can plug a router in myself. {self_install=True}
    A: It is cheaper. Would you like a home phone with it?
    U: Nobody has rung ours since 2015, so let's lose it. We're at [BS7 8NN](postcode). {landline=False}
    A: Thank you. We could switch you over on [the 11th](go_live).
    U: The 11th would work, yes, and [email the statements](bills=electronic). {go_live=the 11th}
  - |
    U: its mostly for [fortnite and xbox](main_use=gaming), about [nine](devices) gadgets, and i might move soon so [rolling thirty days](contract=monthly)
  - |
    U: I was tied in for two years with the last lot and I won't do that again.
    A: We also offer a [monthly](contract) plan or a [one year](contract) plan.
    U: [Twelve months](contract=one year) I can live with. Please send an engineer, as I'm hopeless with wires. {self_install=False}
  - |
    U: Does it work in a stone cottage, and is there a charge for paper bills?
    A: It does, and paper bills are two pounds each.
    U: I'll pay that, I like them [through the letterbox](bills=paper). And I must keep a house phone for my alarm pendant. {landline=True}
  - |
    U: I only need it to run the security cameras at an empty house, from [1 October](go_live). The account is for [Basil Reed](holder).
  - |
    A: Is it mainly for gaming, streaming, work or browsing?
    U: The kids did the gaming and they've moved out. Now it's [video meetings for my job](main_use=work).
    A: Then our middle plan would suit. How many devices are there?
    U: There are two of us, with maybe [six](devices) things between us.
  - |
    U: just [looking at the news and a bit of googling](main_use=browsing), any term is ok, im [Olive Tan](holder) {contract=dontcare}
  - |
    U: Start me on [the 3rd](go_live) with an [annual](contract=one year) deal, [paperless](bills=electronic).
    A: That's [one year](contract) with [electronic](bills) bills, from [the 3rd](go_live).
    U: The house sale's been delayed, so remove the start date until I hear from the solicitor. {go_live=}
---
service: dovetail_custom_furniture
description: Commission a piece from a furniture maker
slots:
  piece:
    descriptions: Kind of furniture; item to build
    choices: table; seat; bed; shelving; cabinet
  timber:
    descriptions: Class of timber; wood type
    choices: hardwood; softwood; reclaimed
  tone:
    descriptions: How dark the finish is; stain shade
    choices: light; dark
  for_room:
    descriptions: Room it is for; where it goes
    choices: kitchen; bedroom; bathroom; garden
  assembled:
    descriptions: Whether it arrives put together; fully assembled
    choices: True; False
  length_cm:
    descriptions: Length in centimetres; how long
    type: decimal
    examples: 180; 92.5; sixty
  depth_cm:
    descriptions: Depth in centimetres; front to back
    type: decimal
    examples: 40; 75; 33.5
  budget:
    descriptions: Most to spend; price limit
    type: amount
    examples: £900; two thousand dollars; €650
  wanted_by:
    descriptions: When it is needed; deadline
    type: date
    examples: 15 December; Easter Sunday; the 30th
  client:
    descriptions: Who is commissioning it; client
    kind: person
    examples: Flora Kemp; Idris; Dr Mahoney
conversations:
  - |
    U: I'd like a [bookcase](piece=shelving) in [mahogany](timber=hardwood), [120](length_cm) long and [28](depth_cm) deep. The stairs are narrow so send it in pieces. {assembled=False}
    A: We can do that. Would you like the finish light or dark?
    U: [Nearly black](tone=dark), to match the piano, and no more than [£1,100](budget).
  - |
    U: a [bench](piece=seat) for the [patio](for_room=garden) made from [old scaffold boards](timber=reclaimed), delivered ready to sit on {assembled=True}
  - |
    U: You made our kitchen table ten years ago and it's still perfect.
    A: That's lovely to hear. What can we build for you now?
    U: A [cupboard](piece=cabinet) for the [en suite](for_room=bathroom), in plain [pine](timber=softwood).
    A: That would be about [£480](budget), and ready by [9 May](wanted_by).
    U: I'll agree to the price, but guests come on the 5th so I need it by [2 May](wanted_by). {budget=£480}
  - |
    U: Is reclaimed wood as strong as hardwood, and does a light finish go yellow?
  - |
    U: Could you make a front door in [teak](timber=hardwood) for [Mr Ashworth](client)? That's me, I should say.
  - |
    A: We make tables, seats, beds, shelving and cabinets to order.
    U: Then I'd like [bunks](piece=bed) for [the room where the boys sleep](for_room=bedroom), in something [pale and blond](tone=light).
    A: Certainly. Do you have a timber in mind?
    U: Anything but softwood, they'd wreck it. Let me look at your samples first.
  - |
    U: a [desk](piece=table), [70](length_cm) long and [140](depth_cm) deep, for [Noor Haddad](client)
    A: That would be [70](length_cm) long and [140](depth_cm) deep, which is unusual.
    U: ah ive mixed them up, flip them {length_cm=140} {depth_cm=70}
  - |
    U: I want a [stool](piece=seat) for [where I do the cooking](for_room=kitchen), from whatever wood you've offcuts of. {timber=dontcare}
---
service: harbourside_bank_appointment
description: Book a meeting at a bank branch
slots:
  topic:
    descriptions: What the meeting is about; subject
    choices: mortgage; savings; loan; fraud; bereavement
  channel:
    descriptions: How the meeting is held; meeting format
    choices: branch; phone; video
  id_document:
    descriptions: Identity document to be shown; proof of identity
    choices: passport; driving licence; national ID
  existing_customer:
    descriptions: Whether the person already banks here; current customer
    choices: True; False
  interpreter:
    descriptions: Whether an interpreter is needed; language support
    choices: True; False
  customer:
    descriptions: Person attending; customer name
    kind: person
    examples: Greta Holm; Yaw; Mr Pereira
  adviser:
    descriptions: Adviser requested; staff member
    kind: person
    examples: Ms Doherty; Kamal; Jean Booth
  date:
    descriptions: Day of the meeting; date
    type: date
    examples: Monday; 21 January; tomorrow
  time:
    descriptions: Time of the meeting; start
    type: time
    examples: 11:00; half three; 9am
  sum:
    descriptions: Amount of money concerned; sum involved
    type: amount
    examples: £5,000; 200,000 dollars; eight hundred pounds
conversations:
  - |
    U: We're [buying our first house](topic=mortgage) and need about [£210,000](sum). We bank elsewhere at present, and we'd like to [come in and sit down with someone](channel=branch). {existing_customer=False}
    A: Congratulations. Which day would be convenient for you?
    U: [Saturday](date) at [ten](time), and I'll bring my [driver's license](id_document=driving licence).
  - |
    U: somebody [cloned my card](topic=fraud) and took [£640](sum), ive been with you thirty years, can someone [call my mobile](channel=phone) [today](date) {existing_customer=True}
  - |
    U: The mortgage is paid off, thank goodness, and I don't want a loan whatever your letters say.
    A: Quite right. What would you like to talk about?
    U: [Opening an ISA](topic=savings), over [Teams with the camera on](channel=video) as I can't get to the branch.
    A: [Priya Nair](adviser) can do [2:30](time), or [Colin West](adviser) can do [4pm](time).
    U: I'll have Colin, and his time is fine. {adviser=Colin West} {time=4pm}
  - |
    U: Would you accept an expired passport, or does it have to be a driving licence?
    A: It has to be in date, but a national ID is fine as well.
    U: Then I'll show my [Polish identity card](id_document=national ID). My English is good, so I need nobody to translate. {interpreter=False}
  - |
    U: I want to change some money into yen on [the 6th](date), and my name is [Tobias Finn](customer).
  - |
    A: We can help with a mortgage, savings, a loan, fraud or a bereavement.
    U: [My father passed away](topic=bereavement) and my mother, [Amina Yusuf](customer), has to close his account. She speaks only Somali. {interpreter=True}
    A: I'm so sorry. Would a [phone](channel) appointment be easier for her?
    U: No, she'd manage better [face to face](channel=branch).
  - |
    U: need to [borrow for a car](topic=loan), around [seven thousand](sum), any time on [friday](date) {time=dontcare}
  - |
    U: I'd like a [morgage](topic=mortgage) chat with [Mrs Lyle](adviser), and I'll have my [pass port](id_document=passport) with me.
    A: That's a [mortgage](topic) meeting with [Mrs Lyle](adviser). Which day?
    U: [The Tuesday after the bank holiday](date). Remind me which ID I said? {?id_document}
---
service: silver_scoop_ice_cream_van
description: Hire an ice cream van for an event
slots:
  event:
    descriptions: Kind of event; occasion
    choices: wedding; school; corporate; festival
  treat:
    descriptions: Main treat served; menu
    choices: cones; lollies; sundaes; milkshakes
  who_pays:
    descriptions: Who pays for the ices; payment arrangement
    choices: host; guests
  chimes:
    descriptions: Whether the van plays its tune; music on arrival
    choices: True; False
  vegan_option:
    descriptions: Whether dairy-free ices are stocked; vegan choice
    choices: True; False
  headcount:
    descriptions: Number of people; attendance
    type: integer
    examples: 60; two hundred; 35
  date:
    descriptions: Day of the event; date
    type: date
    examples: 12 July; Saturday; the 28th
  arrive_at:
    descriptions: When the van arrives; start time
    type: time
    examples: 2pm; half three; 13:15
  stay_for:
    descriptions: How long the van stays; duration
    kind: duration
    examples: an hour; 90 minutes; three hours
  venue:
    descriptions: Name of the venue; where it is held
    examples: Holt Farm; St Anne's Primary; Riverside Park; Tithe Barn; Unit 5 car park; Castle Green; the Guildhall; Marlow Rugby Club
conversations:
  - |
    U: It's for [our big day, when I marry Tom](event=wedding), on [2 August](date) at [Oakley Barn](venue). [We'll pick up the bill](who_pays=host), and please roll up with the jingle playing. {chimes=True}
    A: How lovely. What would you like us to serve?
    U: Classic [99s in a wafer cornet](treat=cones) for [ninety](headcount), and something without milk for my cousins. {vegan_option=True}
  - |
    U: [year 6 sports day](event=school), [popsicles](treat=lollies) for [120](headcount), keep the music off because there are exams next door {chimes=False}
  - |
    U: I saw you at a festival in June and thought you'd be ideal for our [staff away day](event=corporate).
    A: We'd love to come. Will the host be paying, or the guests?
    U: Budgets are tight, so [everyone buys their own](who_pays=guests).
    A: That's fine. We could come at [3pm](arrive_at) and stay for [two hours](stay_for).
    U: Three is good, but [45 minutes](stay_for) will be plenty. {arrive_at=3pm}
  - |
    U: Do sundaes cost much more than cones, and have you ever done a wedding on a beach?
  - |
    U: This may sound odd, but it's for a funeral on [Thursday](date) at [Elmwood Chapel](venue). Nobody's vegan, so don't bother with that. {vegan_option=False}
  - |
    A: We serve cones, lollies, sundaes and milkshakes.
    U: [Knickerbocker glories](treat=sundaes), definitely. It's a [weekend of bands in a field](event=festival).
    A: That sounds fun. How many people do you expect?
    U: We had 300 last year, so plan for [450](headcount).
  - |
    U: [milk shakes](treat=milkshakes) for the [company picnic](event=corporate), turn up whenever you like on [the 19th](date) {arrive_at=dontcare}
  - |
    U: Book us [ice pops](treat=lollies) for the [PTA fair](event=school) at [one](arrive_at).
    A: That's [lollies](treat) at a [school](event) event, arriving at [one](arrive_at).
    U: The head says no lollies because of the sticks, so [cornets](treat=cones) instead.
---
service: willow_spa_day_treatments
description: Book a treatment at a day spa
slots:
  treatment:
    descriptions: Kind of treatment; service
    choices: massage; facial; nails; hair removal; heat room
  pressure:
    descriptions: How firm the touch is; pressure
    choices: light; medium; firm
  scent:
    descriptions: Fragrance family of the oils; aroma
    choices: floral; citrus; woody; unscented
  pregnant:
    descriptions: Whether the guest is pregnant; expecting
    choices: True; False
  lunch:
    descriptions: Whether lunch is added; meal included
    choices: True; False
  guest:
    descriptions: Who has the treatment; guest name
    kind: person
    examples: Cora Blake; Anjali; Mr Dunn
  therapist:
    descriptions: Therapist requested; staff member
    kind: first_name
    examples: Noi; Beth; Stefan
  date:
    descriptions: Day of the visit; date
    type: date
    examples: Sunday; 9 March; tomorrow
  length:
    descriptions: Length of the treatment; duration
    kind: duration
    examples: 30 minutes; an hour; 75 minutes
  voucher:
    descriptions: Gift voucher number; voucher code
    kind: code
    examples: WS-3318; 77 4102; GIFT90
conversations:
  - |
    U: I'm six months along and would love a [back rub](treatment=massage), [ever so gentle](pressure=light), with [lavender](scent=floral). {pregnant=True}
    A: We have a special couch for that. Which day suits you?
    U: [Wednesday](date), for [fifty minutes](length), and I'll stay for a bite as I'm always starving. {lunch=True}
  - |
    U: [pedicure](treatment=nails) with [Linh](therapist) on [friday](date), ill have eaten so no food, voucher is [WS-9047](voucher) {lunch=False}
  - |
    U: I had a facial last time and the citrus oil made me sneeze.
    A: I'm sorry. We also have [floral](scent), [woody](scent) and [unscented](scent) oils.
    U: [Fragrance free](scent=unscented) is safest. This time it's a [leg wax](treatment=hair removal).
    A: Certainly. Our notes say you were expecting, is that still so?
    U: No, she was born in May and she's thriving. {pregnant=False}
  - |
    U: Can you have a massage if you're pregnant? It's just something my friend and I were wondering about.
  - |
    U: My firm gave me voucher [55 8120](voucher), and I'd like to spend it on a spray tan on [the 17th](date).
  - |
    A: Would you like the pressure light, medium or firm?
    U: [Really dig in](pressure=firm), I've knots like walnuts. And [sandalwood](scent=woody) if you have it.
    A: We do. [Oskar](therapist) is best for deep work, and he's free on [Monday](date).
    U: He sounds ideal, but I work Mondays, so [Tuesday](date). {therapist=Oskar}
  - |
    U: just [half an hour](length) in the [sauna](treatment=heat room) for [Mikko Aho](guest), dont care what it smells of {scent=dontcare}
  - |
    U: I'd like [my face cleansed and a mask put on](treatment=facial), with the [grapefruit](scent=citrus) oil.
    A: That's a [facial](treatment) with [citrus](scent) oil. What name is it for?
    U: It's a present from me, Judith, so book it for [Carol Ames](guest).
---
service: brushstroke_evening_classes
description: Enrol on an adult evening course
slots:
  subject_area:
    descriptions: Subject area of the course; department
    choices: languages; art; computing; cooking; sciences
  attendance:
    descriptions: How the course is attended; study mode
    choices: classroom; remote
  term:
    descriptions: Season in which it starts; term
    choices: autumn; winter; spring; summer
  certificate:
    descriptions: Whether a certificate is wanted; accredited
    choices: True; False
  instalments:
    descriptions: Whether the fee is spread over several payments; pay by instalments
    choices: True; False
  student:
    descriptions: Person enrolling; student name
    kind: person
    examples: Meg Doran; Sabir; Mr Whitlow
  referred_by:
    descriptions: Who recommended the college; referrer
    kind: person
    examples: Alice Ward; Tunde; Mrs Gill
  email:
    descriptions: Email for course details; contact email
    kind: email
    examples: meg@example.com; s.k@example.org; learner4@example.net
  earliest_start:
    descriptions: Earliest time a class may begin; not before
    type: time
    examples: 6pm; half six; 19:15
  goal:
    descriptions: What the student hopes to achieve; aim
    examples: change career; talk to my in-laws; meet people; build a website; pass an exam; keep my brain active; open a café; sell my work
conversations:
  - |
    U: I'd like to learn [Portuguese](subject_area=languages) so I can [chat with my grandchildren](goal), starting in [October](term=autumn). I don't need any piece of paper at the end. {certificate=False}
    A: What a good reason. Would you attend in the classroom or remotely?
    U: [From my sofa on the laptop](attendance=remote), and not before [seven](earliest_start).
  - |
    U: [python programming](subject_area=computing) please, i need proof for my boss and id like to split the cost over a few months {certificate=True} {instalments=True}
  - |
    U: I did your cooking course last spring, and [Dilys Owen](referred_by) says I should come back for more.
    A: We'd be delighted. What would you like to try next?
    U: [Life drawing](subject_area=art), [there in the room with everyone](attendance=classroom), in [January](term=winter).
    A: The fee is £180, which can be paid in three parts.
    U: I'll pay the lot in one go and have done with it. I'm [Howard Teague](student). {instalments=False}
  - |
    U: Do any of the sciences run in the summer, or does everything stop?
    A: Astronomy runs in [summer](term), and geology in [spring](term).
    U: I'll take the [stargazing](subject_area=sciences) one, when you said it runs. {term=summer}
  - |
    U: I want to enrol for car maintenance in order to [stop paying garages](goal), and my email is [vic.r@example.com](email).
  - |
    A: We teach languages, art, computing, cooking and sciences.
    U: There's an art to choosing, isn't there? I'll go for [bread baking](subject_area=cooking), in the [fall](term=autumn).
  - |
    U: [Yasmin Ali](student) here, [Ben](referred_by) sent me, [biology](subject_area=sciences) in any term, not remote though as my wifi is awful {term=dontcare}
    A: Then I'll put you down for the [classroom](attendance), shall I?
    U: yes thats what i meant {attendance=classroom}
  - |
    U: Sign me up for [spread sheets](subject_area=computing) in [April](term=spring).
    A: That's [computing](subject_area) in the [spring](term) term.
    U: Leave the term open for now, would you? I may be having my knee done. {term=}
---
services: willow_spa_day_treatments; high_street_pharmacy_advice
conversations:
  - |
    U: I'm [Nell Foster](willow_spa_day_treatments.guest) and I'd like [shiatsu](willow_spa_day_treatments.treatment=massage) on [Friday](willow_spa_day_treatments.date), with [rose](willow_spa_day_treatments.scent=floral) oil.
    A: That's booked for [Friday](willow_spa_day_treatments.date). Can I do anything else?
    U: Ask the pharmacy to keep me some [ointment](high_street_pharmacy_advice.form=cream) for my [aching back](high_street_pharmacy_advice.ailment=pain), unbranded is fine. {high_street_pharmacy_advice.patient=Nell Foster} {high_street_pharmacy_advice.generic_ok=True}
---
services: silver_scoop_ice_cream_van; toybox_gift_finder
conversations:
  - |
    U: We'd like the van at [Hillside Infants](silver_scoop_ice_cream_van.venue) for the [end of term assembly](silver_scoop_ice_cream_van.event=school), with [thirty](silver_scoop_ice_cream_van.headcount) children and [the bill coming to me](silver_scoop_ice_cream_van.who_pays=host).
    A: The van is booked for [thirty](silver_scoop_ice_cream_van.headcount). Anything else today?
    U: I also need a raffle prize, a [xylophone](toybox_gift_finder.toy_type=instrument) for under [£15](toybox_gift_finder.price_cap).
