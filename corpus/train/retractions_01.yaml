service: kettlewell_blind_fitting
description: Order made-to-measure blinds and book the fitter
slots:
  room:
    descriptions: Room the blinds are for; where they will hang
    examples: kitchen; back bedroom; conservatory; upstairs bathroom; study; nursery; dining room; loft
  colour:
    descriptions: Colour of the fabric or slats; blind colour
    examples: sage; charcoal; off white; dusky pink; navy; mustard yellow; oatmeal; duck egg
  style:
    descriptions: Type of blind; blind style
    choices: roller; roman; venetian; vertical
  blackout:
    descriptions: Whether a blackout lining is wanted; blocks the light
    choices: True; False
  motorised:
    descriptions: Whether the blinds have a motor; electric operation
    choices: True; False
  measure_date:
    descriptions: Day the windows are measured; measuring visit
    type: date
    examples: Monday; 4 April; the 19th
  fitting_date:
    descriptions: Day the blinds are put up; installation date
    type: date
    examples: next Friday; 2 May; the 30th
  customer:
    descriptions: Name of the customer; who the order is for
    kind: person
    examples: Joan Petrie; Mr Aslam; Dev
  fitter_note:
    descriptions: Note for the fitter; anything they should know on arrival
    examples: use the side gate; bring a long ladder; baby may be asleep; park on the drive; bell is broken; shoes off indoors; ring when outside; the walls are tiled
conversations:
  - |
    U: I'm away Tuesday and my mother is here on Wednesday, so could somebody measure the [spare room](room) on [Thursday](measure_date)? We're thinking [roman](style) blinds in anything but blue.
  - |
    U: My neighbour Carol Binns had grey venetians from you on 3 March and won't stop talking about them. Do you still cover the villages north of the river?
  - |
    U: Please measure on [the 8th](measure_date) and fit on [the 22nd](fitting_date), and tell the fitter [the dog is loud but harmless](fitter_note).
    A: That's measuring on [the 8th](measure_date) and fitting on [the 22nd](fitting_date), and I've passed on the note.
    U: Leave the note off after all, he'll be at the kennels that month. {fitter_note=}
    A: I've removed it. Is everything else as you want it?
    U: Rub out the day for putting them up as well, until I hear from the plasterer. {fitting_date=}
  - |
    U: i work nights so the [bedroom](room) ones have to keep every bit of sun out, [cream](colour) [rollers](style=roller) ideally {blackout=True}
    A: I've put down [cream](colour) [roller](style) blinds with a blackout lining for the [bedroom](room).
    U: just been moved onto days as it happens so i'd quite like the morning light to wake me {blackout=False}
  - |
    U: This is [Harriet Dunmore](customer), and I'd like [olive](colour) blinds for the [landing](room), measured on [14 June](measure_date).
    A: Thank you, I have [olive](colour) for the [landing](room), with a visit on [14 June](measure_date).
    U: Sorry, my husband is pulling a face at me. Make that [terracotta](colour).
  - |
    A: Which style and colour did you have in mind for the new blinds?
    U: It's only the [utility room](room) and nobody sees it, so I don't mind about either, but I would like to work them from a remote. {style=dontcare} {colour=dontcare} {motorised=True}
    A: A motor adds £85 a window. Are you happy with that?
    U: For that money I can pull a cord like everybody else. {motorised=False}
  - |
    U: Would white show the grease in a kitchen, or is that an old wives' tale?
    A: It does a little. Most people go for [slate](colour) or [sand](colour) near a hob.
    U: Not slate, it's dark enough in there, so the other one for the [kitchen](room) please. {colour=sand}
  - |
    U: You can come and put them up whenever you like, but the measuring has to be [this Saturday](measure_date) because I hand the keys to the decorator on Monday. {fitting_date=dontcare}
  - |
    U: Could you measure up the [lounge](room) on [Wednesday](measure_date) and install on [9 October](fitting_date)?
    A: Yes, we'll measure on [Wednesday](measure_date) and come back on [9 October](fitting_date).
    U: Oh hang on, I meant [the 19th of October](fitting_date), I was looking at the wrong row of the calendar.
---
service: golden_wok_collection
description: Order a Chinese takeaway for collection
slots:
  main:
    descriptions: Main dish ordered; the main course
    examples: beef in black bean; kung pao chicken; Singapore noodles; mapo tofu; lemon chicken; char siu; king prawn curry; roast duck
  starters:
    descriptions: Starters on the order; appetisers
    list: true
    examples: spring rolls; prawn toast; wonton soup; spare ribs; crispy seaweed; dumplings; satay skewers; salt and pepper squid
  rice:
    descriptions: Kind of rice; rice side
    choices: boiled; egg fried; coconut
  branch:
    descriptions: Shop to collect from; which branch
    kind: city
    examples: Leeds; Otley; Wakefield
  pickup_time:
    descriptions: When the food is collected; ready time
    type: time
    examples: 7pm; half six; 20:15
  cutlery:
    descriptions: Whether forks are packed; include disposable cutlery
    choices: True; False
  voucher_code:
    descriptions: Money-off code; promotional voucher
    kind: code
    examples: WOK10; FEAST5; NY-2288
  loyalty_number:
    descriptions: Number of the regulars' card; loyalty account
    kind: code
    examples: 77120; GW4401; 30 55 12
  order_name:
    descriptions: Name the order is under; customer name
    kind: person
    examples: Lee; Fiona Marsh; Mr Adu
conversations:
  - |
    U: I'd like the [crispy chilli beef](main) for [quarter to eight](pickup_time), and any rice except coconut, it gives me heartburn.
    A: Certainly. Will you collect from [Leeds](branch) or from [Pudsey](branch)?
    U: Not the Leeds branch, the other one, you can never park there. {branch=Pudsey}
  - |
    U: my card is [88213](loyalty_number) and ive got the code [DRAGON15](voucher_code) off a flyer, one [chicken chow mein](main) pls
    A: That code only applies to orders above £30, although I can leave it on.
    U: nah take it off, ill save it for saturday when the kids are round {voucher_code=}
  - |
    U: Last time my brother Sean ordered the duck for 6:30 and it wasn't ready till seven. Are you any quieter on a weeknight?
  - |
    U: We'll have [sesame toast](starters), [ribs](starters) and the [sweet and sour pork](main), and we're eating in the car so we'll need something to eat it with. {cutlery=True}
    A: That's [sesame toast](starters), [ribs](starters) and [sweet and sour pork](main), with forks in the bag.
    U: We're taking it home now, where there's a whole drawer of them. And lose the [ribs](-starters). {cutlery=False}
  - |
    U: It's for [Nadia](order_name), the [aubergine hotpot](main) with [plain](rice=boiled) rice from [Ilkley](branch) at [7.15](pickup_time).
    A: Lovely, it will be waiting in [Ilkley](branch) at [7.15](pickup_time).
    U: Scrap the time, the train has stopped outside Shipley and I've no idea when I'll be in. {pickup_time=}
    A: No problem, just let me know when you're moving again.
    U: Right, we're off, so call it [ten past eight](pickup_time).
  - |
    U: Whichever rice is going is fine with the [Szechuan prawns](main), but I do need it by [six](pickup_time) as choir starts at 7. {rice=dontcare}
  - |
    U: um can I get the [honey chicken](main) with [egg fried](rice) and the name's [Gareth](order_name)
    A: Of course, [honey chicken](main) with [egg fried](rice) rice for [Gareth](order_name).
    U: uh no wait I had that on Sunday let's go [Mongolian lamb](main) instead
  - |
    U: Is there peanut in the satay chicken? A girl at work swears by it but I have to be careful.
    A: Yes, there is. The [ginger chicken](main) is made without any nuts.
    U: Then satay is out and I'll take your suggestion, from the [Morley](branch) shop. {main=ginger chicken}
  - |
    U: Put it on card [GW7719](loyalty_number) with voucher [LUCKY8](voucher_code), and I'm driving so either shop will do. {branch=dontcare}
    A: That card seems to be registered to a Mrs Holroyd. Is that you?
    U: Oh, that's my old flatmate's, so don't use it. The voucher is mine though. {loyalty_number=}
---
service: copper_comb_colour_bar
description: Book a hair colouring appointment
slots:
  treatment:
    descriptions: Colour service wanted; type of colouring
    choices: roots; highlights; balayage; full colour
  shade:
    descriptions: Shade the client wants; target colour
    examples: ash blonde; chestnut; copper; blue black; honey; rose gold; silver; dark auburn
  colourist:
    descriptions: Member of staff requested; preferred stylist
    kind: first_name
    examples: Jade; Marco; Priya
  client:
    descriptions: Who the appointment is for; client's name
    kind: person
    examples: Beth Conway; Mrs Lall; Simone
  appointment_day:
    descriptions: Day of the colour appointment; booking date
    type: date
    examples: Saturday; 12 July; tomorrow
  patch_test_day:
    descriptions: Day of the allergy skin test; patch test date
    type: date
    examples: Wednesday; the 9th; today
  start_time:
    descriptions: Time of the appointment; start time
    type: time
    examples: 10am; half two; 16:45
  blow_dry:
    descriptions: Whether the hair is dried and styled afterwards; add a blow-dry
    choices: True; False
  mobile:
    descriptions: Number for reminders; client's phone
    kind: phone
    examples: 07700 900311; 07700900482; 0161 496 0220
conversations:
  - |
    U: I'd like my [regrowth](treatment=roots) done on [Friday](appointment_day) with anyone but Kayleigh, no offence to her, and not before ten.
  - |
    U: My sister went platinum with Dario last August and her ends snapped off. Is that normal, or was she unlucky?
    A: Bleach can be hard on long hair, so we always check it first. Would you like to book?
    U: Yes, but something gentler, [caramel](shade) [highlights](treatment), and the name is [Orla Finnegan](client).
  - |
    U: can i do the skin test [monday](patch_test_day) and the [balayage](treatment) [thursday](appointment_day) at [2ish](start_time)
    A: You can, that's the test on [monday](patch_test_day) and colour on [thursday](appointment_day).
    U: just found my card, i had a test with you 3 weeks ago so you can cross that visit out {patch_test_day=}
  - |
    U: I'm going straight on to a dinner, so I need to walk out properly styled after my [all-over colour](treatment=full colour) on [the 16th](appointment_day). {blow_dry=True}
    A: I've added a blow-dry to your [full colour](treatment) on [the 16th](appointment_day).
    U: Dinner's been called off, so I'll just leave with it damp and save the twenty quid. {blow_dry=False}
  - |
    A: Do you have a favourite colourist, or a time of day that suits you?
    U: Neither matters to me in the least, as long as it's [next Tuesday](appointment_day) and I come out [mahogany](shade). {colourist=dontcare} {start_time=dontcare}
  - |
    U: It's [Yasmin Cole](client), and I'd like to see [Freya](colourist) at [11:30](start_time) on [Saturday](appointment_day).
    A: You're in with [Freya](colourist) on [Saturday](appointment_day) at [11:30](start_time).
    U: I always muddle those two up. It's [Fern](colourist) I want, the one with the fringe.
  - |
    U: Don't text the number ending 204, that phone went in the sea. I'm on [07700 900655](mobile) these days.
  - |
    U: Have you got anything for [highlights](treatment) towards the end of the week?
    A: I could do [Thursday](appointment_day) at [9:15](start_time) or [Friday](appointment_day) at [3:45](start_time).
    U: I'm in court all day Thursday, so that settles it. {appointment_day=Friday} {start_time=3:45}
  - |
    U: Book me with [Tomas](colourist) for [cherry red](shade) on [2 December](appointment_day), reminders to [07700 900173](mobile).
    A: All booked with [Tomas](colourist) for [cherry red](shade) on [2 December](appointment_day).
    U: Could you leave the shade blank? I'm losing my nerve and want to look at the chart first. {shade=}
---
service: brannock_boiler_service
description: Book a gas engineer to service or repair a boiler
slots:
  job:
    descriptions: What the engineer is coming for; type of visit
    choices: annual service; repair; safety certificate
  boiler_make:
    descriptions: Manufacturer of the boiler; brand
    examples: Worcester Bosch; Vaillant; Baxi; Ideal; Potterton; Glow-worm; Viessmann; Alpha
  visit_date:
    descriptions: Day of the visit; when the engineer comes
    type: date
    examples: Tuesday; 5 November; the day after tomorrow
  arrival_time:
    descriptions: Time the engineer should arrive; visit time
    type: time
    examples: 8am; half past one; 15:00
  site_address:
    descriptions: Address where the boiler is; job address
    kind: address
    examples: 4 Quarry Lane; 118 Albert Road; Flat 2, Mill House
  billing_address:
    descriptions: Where the invoice is sent; address for the bill
    kind: address
    examples: 60 High Street; 9 The Croft; 23 Station Parade
  ring_ahead:
    descriptions: Whether the engineer phones before arriving; call on the way
    choices: True; False
  account_holder:
    descriptions: Person booking and paying; customer
    kind: person
    examples: Neil Sugden; Mrs Baptiste; Anwar
  door_contact:
    descriptions: Who will let the engineer in; person at the property
    kind: person
    examples: Lucy; Mr Tran; Graham Peel
conversations:
  - |
    U: The old one was a Baxi but what we have now is a [Vokera](boiler_make), and it needs its [yearly check](job=annual service). Mondays are hopeless for me, by the way.
  - |
    U: The boiler's at [17 Tanner Street](site_address), the bill goes to [3 Larch Close](billing_address), and my tenant [Ewa](door_contact) will open up.
    A: Thank you. The engineer will ask for [Ewa](door_contact) at [17 Tanner Street](site_address).
    U: She's just said she's on shift, so take her name off and I'll find out who can be there. {door_contact=}
    A: I've done that. Shall I still invoice [3 Larch Close](billing_address)?
    U: Better delete that one too, we complete on the sale next week. {billing_address=}
  - |
    U: no hot water since sunday, need it [fixed](job=repair) [tomorrow](visit_date) and i couldnt care less what time {arrival_time=dontcare}
  - |
    U: Could he give me a bell when he's setting off? I'll be at the allotment until he comes at [two](arrival_time). {ring_ahead=True}
    A: Yes, he'll phone before he arrives at [two](arrival_time).
    U: It's tipping down so I'll be indoors all day. He can just turn up and knock. {ring_ahead=False}
  - |
    U: If it turned out to be an Ideal from 2009, would you still be able to get parts? I'm asking for my dad over on Chapel Row.
  - |
    U: I'm [Rupert Ng](account_holder) and I need a [landlord's certificate](job=safety certificate) for [52 Viaduct Road](site_address) on [6 March](visit_date).
    A: That's a [safety certificate](job) at [52 Viaduct Road](site_address) on [6 March](visit_date).
    U: Fat fingers, that should say [25 Viaduct Road](site_address).
  - |
    A: The first visit I can offer is [Tuesday](visit_date) at [8:30](arrival_time). Would that do?
    U: The hour is fine but I'm away Tuesday, at a funeral in Carlisle. {arrival_time=8:30}
    A: I'm sorry to hear that. I have the same time on [Friday](visit_date).
    U: I'll be back by then, so yes. My son [Aled](door_contact) will answer the door. {visit_date=Friday}
  - |
    U: Please send someone on [Wednesday](visit_date) at [noon](arrival_time) to [mend](job=repair) our [Ariston](boiler_make).
    A: You're booked for [Wednesday](visit_date) at [noon](arrival_time) for the [Ariston](boiler_make).
    U: Don't go by what I said about the make, I was reading the label on the washing machine. {boiler_make=}
  - |
    U: Your last man, Keith, came at 7am and woke the whole street. This time make it [half ten](arrival_time), and no phone calls please, it sets the parrot off. {ring_ahead=False}
---
service: fenwick_mutual_contents_quote
description: Get a quote for home contents insurance
slots:
  policyholder:
    descriptions: Main person insured; name on the policy
    kind: person
    examples: Iris Calloway; Mr Benedetti; Tom Achebe
  joint_holder:
    descriptions: Second person on the policy; joint policyholder
    kind: person
    examples: Sam Calloway; Ines; Mrs Rudd
  postcode:
    descriptions: Postcode of the insured home; risk postcode
    kind: postcode
    examples: LS6 2QT; BN1 4GH; g12 8rs
  sum_insured:
    descriptions: Total value of the contents; amount of cover
    type: amount
    examples: £40,000; 25k; sixty thousand pounds
  excess:
    descriptions: What the customer pays towards a claim; voluntary excess
    type: amount
    examples: £100; 250 pounds; £50
  start_date:
    descriptions: Day cover begins; policy start
    type: date
    examples: 1 May; next Monday; today
  accidental_damage:
    descriptions: Whether spills and breakages are covered; accidental damage option
    choices: True; False
  legal_cover:
    descriptions: Whether legal expenses are included; solicitor's costs add-on
    choices: True; False
  payment:
    descriptions: How often the premium is paid; payment plan
    choices: monthly; annually
conversations:
  - |
    U: My old insurer had me at £30,000, which was far too low, so quote for [£55,000](sum_insured) at [YO24 1AB](postcode), and I don't want to pay monthly if there's interest on it.
  - |
    U: With twins and a white sofa we definitely want spills covered, and put the legal expenses on too. {accidental_damage=True} {legal_cover=True}
    A: Both are included, which brings the premium to £212 a year.
    U: It turns out my union gives me a solicitor for nothing, so I'd be paying twice for that part. {legal_cover=False}
  - |
    U: It's for me, [Dinah Roscoe](policyholder), and my partner [Will Tennant](joint_holder), starting [the first of next month](start_date).
    A: I have [Dinah Roscoe](policyholder) and [Will Tennant](joint_holder) from [the first of next month](start_date).
    U: He isn't moving in until the summer now, so there shouldn't be a second name on it. {joint_holder=}
  - |
    U: would a £500 excess make much difference? my mate priya says it knocked loads off hers
    A: It usually saves about a tenth. What excess would you like me to use?
    U: not worth it then, go with [£150](excess) and ill pay [in one go](payment=annually)
  - |
    U: I need [20k](sum_insured) of cover with a [£200](excess) excess from [Friday](start_date).
    A: That's [20k](sum_insured) of cover from [Friday](start_date), with an excess of [£200](excess).
    U: I forgot about the piano. Bump it up to [28k](sum_insured).
  - |
    U: I've no strong feelings about the excess or how I pay, I just need something in place by [12 August](start_date) for the flat in [M20 3LP](postcode). {excess=dontcare} {payment=dontcare}
  - |
    U: We were burgled in 2019 at our old place in SE15 4QN and the claim came to £6,000. Do I have to declare that?
  - |
    U: Start it on [3 April](start_date) for [£35,000](sum_insured), with [£250](excess) as the excess, in the name of [Colm Brady](policyholder).
    A: Thank you, cover of [£35,000](sum_insured) would begin on [3 April](start_date).
    U: Withdraw that figure for the contents, would you? I ought to go round the rooms and add it up properly. {sum_insured=}
  - |
    A: Would you like to add accidental damage to the quote?
    U: I live alone and haven't broken so much as a cup in thirty years. {accidental_damage=False}
    A: Understood, I'll leave it out. Is there anything else?
    U: Mind you, my daughter's bringing the toddler to live here, so I'd better eat my words. {accidental_damage=True}
---
service: st_aidans_parents_evening
description: Book a parents' evening appointment at a secondary school
slots:
  pupil:
    descriptions: Name of the child; pupil being discussed
    kind: person
    examples: Maya Singh; Oscar; Leon Duffy
  parent:
    descriptions: Parent or carer attending; adult's name
    kind: person
    examples: Karen Duffy; Mr Singh; Abi
  teacher:
    descriptions: Teacher to be seen; member of staff
    kind: person
    examples: Mr Hale; Ms Okoro; Dr Whitby
  subject:
    descriptions: School subject to talk about; lesson
    examples: maths; French; chemistry; history; design technology; PE; English literature; music
  year_group:
    descriptions: School year of the pupil; year
    choices: 7; 8; 9; 10; 11
  evening:
    descriptions: Date of the meeting; which evening
    type: date
    examples: Tuesday; 18 November; the 20th
  slot_time:
    descriptions: Time of the appointment; meeting time
    type: time
    examples: 4:40; ten past five; 6pm
  format:
    descriptions: How the meeting is held; in school or remote
    choices: in person; video; phone
  interpreter:
    descriptions: Whether an interpreter is needed; language support
    choices: True; False
conversations:
  - |
    U: It's not about Ellie this time, she's doing fine in Year 11. It's [Jacob](pupil) in Year [8](year_group), and his [geography](subject).
  - |
    U: I'd like to see [Mrs Pryce](teacher) about [Zain Malik](pupil) on [Wednesday](evening) at [5:20](slot_time).
    A: You're down to see [Mrs Pryce](teacher) on [Wednesday](evening) at [5:20](slot_time).
    U: He tells me she left at half term, so wipe the teacher and I'll ask him who he's got now. {teacher=}
  - |
    U: My mother will [come to the school](format=in person) for me and she has only Polish, so she'll need somebody to translate. Her name is [Halina Wozniak](parent). {interpreter=True}
    A: I'll arrange an interpreter for [Halina Wozniak](parent).
    U: Her neighbour has offered to go along and do that, so you can stand yours down. {interpreter=False}
  - |
    U: any time and either night is ok, just not video cos our wifi is shocking. its for [tia brennan](pupil) {slot_time=dontcare} {evening=dontcare}
  - |
    U: Another mum said Mr Kemp ran forty minutes late last year and her 6:10 was nearer seven. Has the system changed?
    A: Yes, a bell now rings every ten minutes. Would you like an appointment?
    U: Go on then, [6:30](slot_time) for [physics](subject), though not with him if it can be helped.
  - |
    U: This is [Paul Ashby](parent), hoping for a [call](format=phone) with [Miss Devi](teacher) about my daughter [Rosa](pupil).
    A: Certainly, [Miss Devi](teacher) will phone you about [Rosa](pupil).
    U: Autocorrect has struck again, she's [Rosie](pupil).
  - |
    A: For Spanish we have [Monday](evening) or [Thursday](evening) left. Which would you prefer?
    U: Monday's when I take her brother swimming, so it'll have to be the other, around [quarter to five](slot_time). {evening=Thursday}
  - |
    U: Could I do [online](format=video) at [7pm](slot_time) on [the 14th](evening) for Year [ten](year_group=10) [art](subject)?
    A: That's a [video](format) meeting at [7pm](slot_time) on [the 14th](evening).
    U: Keep the date but let the slot go to someone else, I don't know when my shift ends yet. {slot_time=}
  - |
    U: Does Year 9 have its evening on 4 February, or is that the options talk?
---
service: larkfield_marquee_hire
description: Hire a marquee for an outdoor event
slots:
  occasion:
    descriptions: What the event is; type of occasion
    examples: wedding; fortieth birthday; village fete; christening; retirement do; product launch; graduation party; wake
  seated_guests:
    descriptions: Number of people sitting down to eat; seated headcount
    type: integer
    examples: 60; eighty; 120
  evening_guests:
    descriptions: Number of extra people coming in the evening; evening headcount
    type: integer
    examples: 30; fifty; 75
  put_up_date:
    descriptions: Day the marquee is erected; build day
    type: date
    examples: Thursday; 10 June; the 2nd
  take_down_date:
    descriptions: Day the marquee is dismantled; collection day
    type: date
    examples: Monday; 14 June; the 6th
  lining_colour:
    descriptions: Colour of the inside drapes; lining
    examples: ivory; blush; midnight blue; white; gold; burgundy; pale green; lilac
  flooring:
    descriptions: What goes on the ground; floor type
    choices: matting; boards; carpet
  heating:
    descriptions: Whether heaters are supplied; heated marquee
    choices: True; False
  budget:
    descriptions: Most the customer will spend; price limit
    type: amount
    examples: £2,000; 1500; three grand
conversations:
  - |
    U: It's our [silver anniversary](occasion), with [seventy](seated_guests) for dinner and [40](evening_guests) more later. No carpet, please, we saw what happened to my cousin's in the rain.
    A: I have [seventy](seated_guests) seated and [40](evening_guests) in the evening. Would you prefer [matting](flooring) or [boards](flooring)?
    U: The wooden option. And forget the later crowd for now, we haven't decided whether to ask them. {flooring=boards} {evening_guests=}
  - |
    U: Put it up on [Friday the 5th](put_up_date) and fetch it away any day you please, the field's empty till harvest. {take_down_date=dontcare}
  - |
    U: Gran feels the cold terribly, so it must be warm in there for her [ninetieth](occasion). {heating=True}
    A: I'll include two heaters. Do you have a lining colour in mind?
    U: Anything other than black. And I've just seen they're forecasting 29 degrees, so those heaters can stay in your yard. {heating=False}
  - |
    U: The rugby club told me they paid £1,800 for 150 people last May. Was that with a lining or without?
  - |
    U: we've got [£2500](budget) tops for an [engagement party](occasion), [45](seated_guests) sitting down, [peach](lining_colour) drapes
    A: That's [45](seated_guests) seated with [peach](lining_colour) drapes, within [£2500](budget).
    U: make it [52](seated_guests), his lot from cork have all said yes
  - |
    U: We'd want it built on [18 July](put_up_date) and gone on [21 July](take_down_date), for under [four thousand pounds](budget).
    A: We can build on [18 July](put_up_date) and collect on [21 July](take_down_date).
    U: Pretend I never mentioned a figure, I'd rather see your honest price first. {budget=}
  - |
    A: We could come to take it down on [Sunday](take_down_date), if that helps.
    U: Sunday's no use, we'll all be nursing our heads. Come on [Tuesday](take_down_date).
  - |
    U: The floor and the drapes I'll leave entirely to you, it's only a [plant sale](occasion), but we can do without heaters. {flooring=dontcare} {lining_colour=dontcare} {heating=False}
  - |
    U: I'd like it lined in [champagne](lining_colour), not the ivory in your brochure, and up by [Wednesday](put_up_date), sorry, [Thursday](put_up_date).
---
service: ravensby_bulky_waste
description: Ask the council to take away large household items
slots:
  items:
    descriptions: Things to be taken away; bulky items
    list: true
    examples: sofa; double mattress; fridge; wardrobe; exercise bike; cooker; dining table; rolled carpet
  address:
    descriptions: Address the items are at; property
    kind: address
    examples: 8 Moor View; 41 Canal Street; 2b Priory Gardens
  collection_day:
    descriptions: Day the crew comes; collection date
    type: date
    examples: Thursday; 9 January; next Monday
  left_at:
    descriptions: Where the items will be left; pick-up point
    choices: front garden; back lane; driveway; bin store
  carry_out_help:
    descriptions: Whether the crew must carry items out of the home; assisted collection
    choices: True; False
  resident:
    descriptions: Name of the resident; who is asking
    kind: person
    examples: Edna Pratt; Kofi Mensah; Mr Lowe
  daytime_phone:
    descriptions: Number to ring in working hours; daytime contact
    kind: phone
    examples: 01632 960114; 07700 900820; 0113 496 0871
  evening_phone:
    descriptions: Number to ring after work; evening contact
    kind: phone
    examples: 01632 960772; 07700 900045; 0114 496 0300
  crew_note:
    descriptions: Message for the crew; access note
    examples: gate sticks; mind the pond; low branches on the lane; under a blue tarpaulin; knock loudly; steep steps; leave the bikes; road is one way
conversations:
  - |
    U: The freezer's staying, it's only the [armchair](items) and the [bed frame](items) that are going from [6 Orchard Rise](address), and please not on a Friday.
  - |
    U: I've done my back in and can't shift the [washing machine](items) an inch by myself. {carry_out_help=True}
    A: The crew can come in and carry out the [washing machine](items) for you.
    U: My grandson has just dragged it onto the [drive](left_at=driveway), so they needn't set foot indoors. {carry_out_help=False}
  - |
    U: I'm [Maureen Platt](resident), on [01632 960458](daytime_phone) in the day and [07700 900219](evening_phone) after six.
    A: Thank you, I've recorded both of those numbers for you.
    U: I'm not meant to take calls at the office, come to think of it, so strike that one out. {daytime_phone=}
  - |
    U: somebody at number 30 has had a mattress on the pavement since 2 october, is that one of yours or has it been dumped
  - |
    U: There's a [piano stool](items) and a [filing cabinet](items) to go on [the 11th](collection_day). Tell them [the latch lifts upwards](crew_note).
    A: They'll come on [the 11th](collection_day), and I've added your message.
    U: The gate's blown off in the night so that message is pointless now. Also a neighbour wants the [cabinet](-items=filing cabinet). {crew_note=}
  - |
    A: Which day would suit you, and where will you leave the things?
    U: I'm retired, so one day's the same as another, and they'll be in the [alley behind the house](left_at=back lane). {collection_day=dontcare}
  - |
    U: Could you take a [chest of drawers](items) from [19 Kiln Road](address) on [Monday](collection_day)?
    A: Yes, the crew will be at [19 Kiln Road](address) on [Monday](collection_day).
    U: Ah, that's the bank holiday and we're in Whitby. [Wednesday](collection_day), then.
  - |
    U: My landlord, Mr Sethi, said to give you his number, but I'd rather you dealt with me, [Jon Reeve](resident), at [73 Bank Terrace](address).
  - |
    U: please take the [tumble dryer](items) on [thursday](collection_day), itll be in the [front garden](left_at)
    A: That's booked for [thursday](collection_day) from the [front garden](left_at).
    U: the new one isnt coming when they said so unbook the day and ill get back to you {collection_day=}
---
services: brannock_boiler_service; ravensby_bulky_waste
conversations:
  - |
    U: I'm [Sylvia Crane](brannock_boiler_service.account_holder) at [12 Ferry Lane](brannock_boiler_service.site_address), and I need a [repair](brannock_boiler_service.job) on [Thursday](brannock_boiler_service.visit_date).
    A: An engineer will be at [12 Ferry Lane](brannock_boiler_service.site_address) on [Thursday](brannock_boiler_service.visit_date).
    U: I also want the council to take an old [sideboard](ravensby_bulky_waste.items) from here, but not the same day or they'll block each other in. {ravensby_bulky_waste.address=12 Ferry Lane} {ravensby_bulky_waste.resident=Sylvia Crane}
  - |
    U: Have the [bunk beds](ravensby_bulky_waste.items) collected on [4 May](ravensby_bulky_waste.collection_day) and the boiler [serviced](brannock_boiler_service.job=annual service) on [7 May](brannock_boiler_service.visit_date).
    A: The crew comes on [4 May](ravensby_bulky_waste.collection_day) and the engineer on [7 May](brannock_boiler_service.visit_date).
    U: Take the gas man's date back out, I need to check it with my wife. {brannock_boiler_service.visit_date=}
---
services: copper_comb_colour_bar; golden_wok_collection
conversations:
  - |
    U: I'd like my [roots](copper_comb_colour_bar.treatment) done at [five](copper_comb_colour_bar.start_time), and a [tofu curry](golden_wok_collection.main) to pick up at [7:30](golden_wok_collection.pickup_time).
    A: That's the salon at [five](copper_comb_colour_bar.start_time) and your food at [7:30](golden_wok_collection.pickup_time).
    U: Drop the time on the food, since colour always overruns. I'm easy about who does my hair. {golden_wok_collection.pickup_time=} {copper_comb_colour_bar.colourist=dontcare}
  - |
    U: This is [Anita Bose](copper_comb_colour_bar.client), after [balayage](copper_comb_colour_bar.treatment) [tomorrow](copper_comb_colour_bar.appointment_day), and nothing too orange this time.
    A: You're booked in for [balayage](copper_comb_colour_bar.treatment) [tomorrow](copper_comb_colour_bar.appointment_day). Can I help with anything else?
    U: Yes, order me a [duck chow mein](golden_wok_collection.main) under the same name, from anywhere but the Bradford shop. {golden_wok_collection.order_name=Anita Bose}
