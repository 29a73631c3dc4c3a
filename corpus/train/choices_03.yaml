service: loupe_and_clasp_jewellery_repair
description: Have a piece of jewellery repaired
slots:
  piece:
    descriptions: Kind of jewellery; item type
    choices: ring; necklace; bracelet; earrings; watch
  metal:
    descriptions: Metal it is made of; material
    choices: gold; silver; platinum; steel
  work:
    descriptions: What needs doing; service
    choices: resize; clean; mend; engrave
  valuation:
    descriptions: Whether a written valuation is wanted; appraisal
    choices: True; False
  insured:
    descriptions: Whether the piece is insured; has insurance
    choices: True; False
  stone:
    descriptions: Gemstone set in the piece; stone
    examples: diamond; opal; garnet; freshwater pearl; sapphire; amber; moonstone; turquoise
  worth:
    descriptions: Rough value of the piece; estimated value
    type: amount
    examples: £500; two thousand dollars; €150
  spend_limit:
    descriptions: Most to spend on the work; repair budget
    type: amount
    examples: £60; $100; eighty pounds
  client:
    descriptions: Owner of the piece; customer name
    kind: person
    examples: Iris Penn; Tariq; Mrs Volkova
  due:
    descriptions: Day it is needed back; deadline
    type: date
    examples: Friday; 10 June; the 28th
conversations:
  - |
    U: My [wedding band](piece=ring) won't go over the knuckle and needs [making bigger](work=resize). It's [18 carat yellow](metal=gold), and it's covered on our house policy. {insured=True}
    A: That's a simple job. Is there a date you need it by?
    U: By [the 12th](due) if possible, and try to keep it under [£90](spend_limit).
  - |
    U: ring me when you can, i've a [sterling](metal=silver) [bangle](piece=bracelet) that's gone black and wants [polishing up](work=clean)
  - |
    U: I always believed Gran's [pendant and chain](piece=necklace) was gold, but it turns out to be brass.
    A: We can still work on it. Does it need anything in particular?
    U: The [clasp has snapped](work=mend) and the [garnet](stone) is loose. Don't bother appraising it, it's worth about [£20](worth). {valuation=False}
  - |
    U: Can you engrave platinum, or is it too hard? I haven't bought anything yet.
    A: We engrave gold, silver, platinum and steel every week.
    U: Thanks, then I'll come back once I've chosen something for her.
  - |
    U: I'd like [initials inscribed](work=engrave) on a [stainless](metal=steel) [Rolex](piece=watch), and a certificate saying what it would fetch. I'm [Conrad Ellis](client). {valuation=True}
  - |
    A: Is it a ring, a necklace, a bracelet, earrings or a watch?
    U: None of those, it's a brooch with an [amethyst](stone) in it, and it needs [fixing](work=mend).
    A: We can look at that. It would be ready on [Thursday](due), if that suits.
    U: That suits me nicely. Do take care, because I let the policy lapse. {due=Thursday} {insured=False}
  - |
    U: a pair of [studs](piece=earrings) in [platnum](metal=platinum), worth maybe [900 dollars](worth)
    A: Thank you. Would you like us to [clean](work) them?
    U: no they're clean enough, one of the posts is bent and needs [repairing](work=mend)
  - |
    U: Watch out for the [opal](stone) when you [take it down a size](work=resize), it's my mother's [signet](piece=ring).
---
service: copper_kettle_coffee_cart
description: Order a drink ahead from a coffee cart
slots:
  drinkType:
    descriptions: Kind of drink; drink category
    choices: coffee; tea; hot chocolate; juice
  milk:
    descriptions: Which milk to use; milk option
    choices: dairy; plant-based; no milk
  cupSize:
    descriptions: Size of the cup; drink size
    choices: small; regular; large
  decaf:
    descriptions: Whether it is made without caffeine; decaffeinated
    choices: True; False
  ownCup:
    descriptions: Whether the customer brings a cup; reusable cup
    choices: True; False
  snack:
    descriptions: Something to eat with it; pastry or snack
    examples: almond croissant; flapjack; banana bread; cheese scone; cinnamon bun; brownie; blueberry muffin; shortbread
  sugars:
    descriptions: Spoons of sugar; sugar count
    type: integer
    examples: 1; two; 3
  cups:
    descriptions: Number of drinks; quantity
    type: integer
    examples: 2; four; 1
  readyAt:
    descriptions: When it should be ready; pickup time
    type: time
    examples: 8:10; five to nine; noon
  cupName:
    descriptions: Name to write on the cup; customer's first name
    kind: first_name
    examples: Jess; Malik; Aoife
conversations:
  - |
    U: [Two](cups) [oat](milk=plant-based) [lattes](drinkType=coffee) for [Bex](cupName) at [8:40](readyAt), and I've got my own flasks with me. {ownCup=True}
  - |
    U: I've had three coffees already, so an [Earl Grey](drinkType=tea) please, [black](milk=no milk).
    A: Of course. Would you like small, regular or large?
    U: Just [the normal size](cupSize=regular), with [one](sugars) sugar and a [lemon slice cake](snack).
  - |
    U: is your hot chocolate made with dairy? and how large is a large
    A: It can be made with any milk, and a large is sixteen ounces.
    U: ok a [cocoa](drinkType=hot chocolate) with [semi skimmed](milk=dairy) but only a [tiny](cupSize=small) one
  - |
    U: A [cappucino](drinkType=coffee) with no caffeine in it please, doctor's orders, for [quarter past ten](readyAt). {decaf=True}
    A: Certainly. You'd save thirty pence by bringing a cup.
    U: I've left it on my desk, so it'll have to be a paper one. {ownCup=False}
  - |
    U: Just a bottle of sparkling water and a [pain au raisin](snack), under [Tomasz](cupName).
  - |
    A: Morning! Your usual [large](cupSize) [coffee](drinkType) today?
    U: Same size, but make it [freshly squeezed orange](drinkType=juice), I've a cold coming. {cupSize=large}
    A: One [large](cupSize) [juice](drinkType). Can I tempt you with a [ginger biscuit](snack)?
    U: Oh go on then, and I'll be there at [five past](readyAt) if the bus behaves. {snack=ginger biscuit}
  - |
    U: you gave me decaf yesterday and i nearly fell asleep, so a full strength [americano](drinkType=coffee) please, [biggest you have](cupSize=large) {decaf=False}
  - |
    U: Could I have [three](cups) [chais](drinkType=tea) with [soya](milk=plant-based) and [two](sugars) sugars in each?
    A: That's [three](cups) cups of [tea](drinkType) with [two](sugars) sugars.
    U: Sorry, Dawn wants one as well, so [four](cups). And we've run out of soya fans, any milk will do. {milk=dontcare}
---
service: wayfarer_holiday_finder
description: Find a package holiday at a travel agent
slots:
  region:
    descriptions: Part of the world to visit; destination region
    choices: Europe; Asia; Africa; South America; Caribbean
  holiday_style:
    descriptions: Sort of holiday; trip type
    choices: beach; city; wildlife; skiing; cruise
  travel_by:
    descriptions: How to get there; transport
    choices: plane; train; boat; coach
  all_inclusive:
    descriptions: Whether all meals and drinks are included; all-inclusive
    choices: True; False
  with_children:
    descriptions: Whether children are travelling; family trip
    choices: True; False
  leaving_from:
    descriptions: City the trip starts in; departure city
    kind: city
    examples: Glasgow; Bristol; Dublin
  depart:
    descriptions: Outbound date; leaving on
    type: date
    examples: 5 August; next Saturday; the 18th
  back:
    descriptions: Return date; coming home on
    type: date
    examples: 19 August; the 25th; 2 January
  travellers:
    descriptions: Number of people going; party size
    type: integer
    examples: 2; four; 7
  budget:
    descriptions: Most to spend in total; price ceiling
    type: amount
    examples: £2,000; three thousand euros; $4500
conversations:
  - |
    U: We'd love a [safari](holiday_style=wildlife) in [Kenya](region=Africa), just the [two](travellers) of us now the kids have left home. {with_children=False}
    A: How exciting. When were you thinking of going?
    U: Out on [3 September](depart) and home on [17 September](back), [flying](travel_by=plane) from [Manchester](leaving_from).
  - |
    U: We did the Caribbean last year and I won't get on a plane again after that landing.
    A: I understand. You could travel by [train](travel_by), [boat](travel_by) or [coach](travel_by) instead.
    U: [Rail](travel_by=train) sounds civilised. Somewhere in [Italy](region=Europe), with [museums and busy streets](holiday_style=city).
    A: Rome would be ideal. Do you have a budget in mind?
    U: About [£1,800](budget), and we like finding our own restaurants so no meal package. {all_inclusive=False}
  - |
    U: somewhere with [sand and sun loungers](holiday_style=beach) in [thailand](region=Asia), taking our 4 and 6 year olds, all food and drink paid up front {with_children=True} {all_inclusive=True}
  - |
    U: Do you need jabs for South America, and is a cruise there very expensive?
  - |
    U: I want to visit my cousin in Australia, leaving [Cardiff](leaving_from) on [the 2nd of December](depart).
    A: We cover Europe, Asia, Africa, South America and the Caribbean, but not Australia.
    U: That's a pity. In that case show me [Peru](region=South America), which was my second choice.
  - |
    A: We have a [skiing](holiday_style) week in [Europe](region) on special offer, going by [coach](travel_by).
    U: The holiday and the place sound great, but twenty hours on a coach doesn't. We'd [fly](travel_by=plane). {holiday_style=skiing} {region=Europe}
  - |
    U: [five](travellers) of us want [barbados](region=Caribbean) for under [six grand](budget)
    A: I can look at the [Caribbean](region) for [five](travellers). What sort of holiday would you like?
    U: really dont mind as long as its hot, oh and its [six](travellers) now, Mo's coming {holiday_style=dontcare}
  - |
    U: My coach at the gym recommended you. I'd like to take the [ferry](travel_by=boat) to [Norway](region=Europe) and [hit the slopes](holiday_style=skiing).
---
service: handy_hal_home_fixes
description: Book a tradesperson for a small household job
slots:
  trade:
    descriptions: Trade the job calls for; type of work
    choices: plumbing; electrical; carpentry; decorating; roofing
  tenure:
    descriptions: Customer's relation to the property; occupancy
    choices: owner; tenant; landlord
  contact_by:
    descriptions: How to get in touch; preferred contact method
    choices: phone; text; email
  supplies_parts:
    descriptions: Whether the customer provides the materials; customer has parts
    choices: True; False
  quote_first:
    descriptions: Whether a price is wanted before work starts; estimate required
    choices: True; False
  job_address:
    descriptions: Where the work is; job site
    kind: address
    examples: 9 Quarry Lane; 210 Elm Street; Flat 4, 17 Canal Wharf
  billing_address:
    descriptions: Where the bill goes; invoice address
    kind: address
    examples: 55 Park Crescent; PO Box 190; 2 The Green
  day:
    descriptions: Day of the job; date
    type: date
    examples: Monday; 13 March; tomorrow
  start_time:
    descriptions: When work starts; arrival time
    type: time
    examples: 8am; half past one; 15:00
  name:
    descriptions: Customer's name; who is booking
    kind: person
    examples: Wendy Cho; Stefan; Mr Abara
conversations:
  - |
    U: The [kitchen tap won't stop dripping](trade=plumbing) at [12 Ferry Road](job_address). I [let the place out](tenure=landlord), so bill me at [3 Manor Walk](billing_address).
    A: Certainly. Would you like a price before we begin?
    U: No, just get on with it, and [WhatsApp or SMS](contact_by=text) me when it's done. {quote_first=False}
  - |
    U: my landlord said to call you, i [rent](tenure=tenant) here and two [sockets have gone dead](trade=electrical)
    A: We can send someone [tomorrow](day) at [9am](start_time). Does that work?
    U: tomorrow yes but im on nights so not till [2pm](start_time) {day=tomorrow}
  - |
    U: I need [bookshelves built](trade=carpentry) on [Friday](day), and the timber and screws are already in my garage. {supplies_parts=True}
  - |
    U: Do you do roofing in winter, or should I leave it until the weather improves?
    A: We do, so long as it's dry and there isn't much wind.
    U: Then please come and [replace some slipped slates](trade=roofing), but tell me the cost beforehand. I'm [Agnes Rourke](name). {quote_first=True}
  - |
    U: I've locked myself out of [40 Sefton Street](job_address) and need the lock drilled. Don't email, my laptop's inside, [give me a ring](contact_by=phone).
  - |
    A: We cover plumbing, electrical, carpentry, decorating and roofing. What do you need?
    U: The plumbing was all done in May, so now it's [wallpapering](trade=decorating). You'd have to bring everything, I haven't bought a thing. {supplies_parts=False}
    A: No problem. Are you the owner, or a tenant?
    U: I was a tenant until we [bought it](tenure=owner) in the spring.
  - |
    U: need a [sparky](trade=electrical) [the wednesday after easter](day) at [eight thirty](start_time), [e mail](contact_by=email) is best
  - |
    U: The [toilet is blocked](trade=plumbing) at [7 Dock Street](job_address), and the invoice should go to [88 Vale Road](billing_address).
    A: So that's work at [7 Dock Street](job_address) and the bill to [88 Vale Road](billing_address).
    U: Actually, send the bill to the same place as the job, it's simpler. {billing_address=7 Dock Street}
---
service: inkwell_tattoo_consultation
description: Book a consultation at a tattoo studio
slots:
  body_area:
    descriptions: Where the tattoo goes; placement
    choices: arm; leg; back; chest; hand
  subject:
    descriptions: What the design shows; motif
    choices: animal; plant; lettering; portrait; pattern
  palette:
    descriptions: Ink used; colour scheme
    choices: colour; black and grey
  first_tattoo:
    descriptions: Whether it is the client's first tattoo; first timer
    choices: True; False
  cover_up:
    descriptions: Whether it hides an older tattoo; cover-up
    choices: True; False
  artist:
    descriptions: Artist requested; tattooist
    kind: first_name
    examples: Roxy; Kenji; Sol
  client:
    descriptions: Name of the client; who is being tattooed
    kind: person
    examples: Jade Mercer; Paulo; Nat Singh
  width_cm:
    descriptions: Width of the design in centimetres; size
    type: decimal
    examples: 5; 12.5; twenty
  client_age:
    descriptions: Age of the client; age
    kind: age
    examples: 19; thirty-two; 58
  consult_date:
    descriptions: Day of the consultation; date
    type: date
    examples: Thursday; 22 August; the 6th
conversations:
  - |
    U: I'd like a [fox](subject=animal) on my [calf](body_area=leg), about [15](width_cm) cm across. I've never been inked before so go gently. {first_tattoo=True}
    A: We will. Would you like it in colour, or black and grey?
    U: [Bright oranges and greens](palette=colour), please. I'm [Erin Walsh](client) and I'm [24](client_age).
  - |
    U: im back again for number six, [a fern](subject=plant) on the [bicep](body_area=arm) this time, with [Marco](artist) if hes in {first_tattoo=False}
  - |
    U: Does the chest hurt more than the back? And does colour fade faster?
    A: Most people find the chest worse, and colour does fade a little sooner.
    U: Then I'll go [between the shoulder blades](body_area=back), in [monochrome](palette=black and grey).
  - |
    U: I need my ex's name buried under something, maybe, no definitely, a [mandala](subject=pattern). {cover_up=True}
    A: [Yuki](artist) is our geometric specialist and [Bram](artist) does most of our cover-ups.
    U: The cover-up one, please, on [the 19th](consult_date) if he has a gap. {artist=Bram}
  - |
    U: I want a lighthouse on the side of my neck, [6](width_cm) centimetres wide, on bare skin with nothing there already. {cover_up=False}
  - |
    A: We do animal, plant, lettering, portrait and pattern work. What did you have in mind?
    U: [My late father's face](subject=portrait), [over my heart](body_area=chest). My sister has hers on her arm.
    A: That's a lovely tribute. Could you come in on [Saturday](consult_date)?
    U: I'll have to check my shifts first, so don't put anything down yet.
  - |
    U: [a line from a poem](subject=lettering) across my [knuckles](body_area=hand), name's [Dom](client)
    A: That's [lettering](subject) on the [hand](body_area). Do be aware that it fades quickly there.
    U: hmm and my boss would flip, put it on the [fore arm](body_area=arm) then, any artist is fine {artist=dontcare}
  - |
    U: On the one hand I like roses, on the other hand everyone has them, so it'll be an [octopus](subject=animal) on my [thigh](body_area=leg).
---
service: kingfisher_leisure_class_pass
description: Sign up for a class at a leisure centre
slots:
  activity:
    descriptions: Kind of class; activity group
    choices: dance; martial arts; swimming; yoga; cycling
  intensity:
    descriptions: How hard the class is; effort level
    choices: gentle; moderate; intense
  days:
    descriptions: Part of the week; when in the week
    choices: weekday; weekend
  concession:
    descriptions: Discount group; reduced rate
    choices: student; senior; unemployed
  is_member:
    descriptions: Whether the person belongs to the centre; existing member
    choices: True; False
  locker:
    descriptions: Whether a locker is reserved; needs locker
    choices: True; False
  participant:
    descriptions: Person attending; participant name
    kind: person
    examples: Lorna Tate; Femi; Mr Szabo
  instructor:
    descriptions: Preferred instructor; teacher
    kind: person
    examples: Carla; Big Steve; Anil Mehta
  class_time:
    descriptions: Start time of the class; time
    type: time
    examples: 6:30pm; seven; 09:15
  injury:
    descriptions: Injury the instructor should know of; health note
    examples: bad knee; frozen shoulder; asthma; slipped disc; tennis elbow; weak ankle; new hip; sciatica
  emergency_phone:
    descriptions: Number to ring in an emergency; next of kin phone
    kind: phone
    examples: 07700 900301; 555-0150; 020 7946 0712
conversations:
  - |
    U: I'm a [pensioner](concession=senior) with a [stiff hip](injury) and I'd like to try [tango](activity=dance), [nothing too strenuous](intensity=gentle).
    A: We have just the thing. Are you a member here already?
    U: No, I've never set foot in the place. The name is [Walter Finch](participant). {is_member=False}
  - |
    U: [judo](activity=martial arts) on [saturdays](days=weekend) please, ive had my membership card since 2018 and ill need somewhere to lock my bag {is_member=True} {locker=True}
  - |
    U: I was a student until June, so I suppose I pay full price now?
    A: Unless you are a senior or unemployed, I'm afraid so.
    U: Well, I am [out of work](concession=unemployed) as it happens. Put me in a [spin](activity=cycling) class that'll [absolutely destroy me](intensity=intense).
  - |
    U: I'll be cycling over to you, so how far is the yoga studio from the bike racks?
  - |
    U: I'd like to join the badminton session at [7pm](class_time) on [Tuesdays](days=weekday), and I'll keep my things with me. {locker=False}
  - |
    A: We offer dance, martial arts, swimming, yoga and cycling. Does anything appeal?
    U: Not swimming, chlorine ruins my hair. I think [vinyasa](activity=yoga), at a [medium pace](intensity=moderate).
    A: [Shona](instructor) teaches that at [6:15](class_time) and [Raj](instructor) at [8pm](class_time).
    U: Eight is too late for me, so the first one. {instructor=Shona} {class_time=6:15}
  - |
    U: want to work on my [front crawl](activity=swimming), im [at uni](concession=student), cant do the weekend so [monday to friday](days=weekday) only
    A: That's fine. Who should we ring in an emergency?
    U: my mum on [07700 900745](emergency_phone), and tell the teacher about my [dodgy shoulder](injury)
  - |
    U: Sign [Keisha Grant](participant) up for [karate](activity=martial arts) at the [week end](days=weekend).
    A: That's [martial arts](activity) at the [weekend](days). Does she qualify for the [student](concession) rate?
    U: She doesn't, she's a dentist. And she's just told me she'd rather do [salsa](activity=dance).
---
service: old_mill_picture_framing
description: Have something framed
slots:
  artwork:
    descriptions: What is being framed; item type
    choices: painting; photograph; document; textile
  frame_material:
    descriptions: What the frame is made of; moulding
    choices: wood; metal; plastic
  finish:
    descriptions: Surface finish of the frame; sheen
    choices: matte; gloss
  orientation:
    descriptions: Which way round it hangs; orientation
    choices: portrait; landscape
  mount:
    descriptions: Whether a card border goes round it; with mount
    choices: True; False
  uv_glass:
    descriptions: Whether fade-resistant glass is used; UV protection
    choices: True; False
  width:
    descriptions: Width in centimetres; how wide
    type: decimal
    examples: 30; 42.5; sixty
  height:
    descriptions: Height in centimetres; how tall
    type: decimal
    examples: 40; 29.7; ninety
  frame_colour:
    descriptions: Colour of the frame; shade
    examples: black; antique gold; duck egg blue; natural; off-white; dark green; bronze; cherry red
  customer:
    descriptions: Customer's name; name for the order
    kind: person
    examples: Naomi Field; Gus; Dr Achterberg
  ready_by:
    descriptions: Day it should be finished; collection date
    type: date
    examples: Friday; 20 December; the 9th
conversations:
  - |
    U: I'd like my [degree certificate](artwork=document) in [oak](frame_material=wood), hung [upright](orientation=portrait), with a card border round it. {mount=True}
    A: Very smart. What are the measurements?
    U: It's [21](width) across and [29.7](height) tall, and I'm [Sunil Rao](customer).
  - |
    U: It's a [watercolour](artwork=painting) of a landscape, and it will hang in full sun so I want the glass that stops it fading. {uv_glass=True}
    A: Of course. Would you like the frame in wood, metal or plastic?
    U: [Aluminium](frame_material=metal) in [slate grey](frame_colour), and [not shiny at all](finish=matte).
  - |
    U: can you frame a [cross stitch](artwork=textile) right to the edge with no border, [wider than it is tall](orientation=landscape), by [mothers day](ready_by) {mount=False}
  - |
    U: Is plastic much cheaper than wood, and does gloss show fingerprints?
    A: It's about half the price, and yes, gloss does mark more easily.
    U: I'll take [acrylic](frame_material=plastic) then, but let me think about the finish. Plain glass will do. {uv_glass=False}
  - |
    U: I've got my grandfather's war medals to put in a [walnut](frame_material=wood) frame, along the lines of the photograph you did for my aunt.
  - |
    A: For that [photograph](artwork) I'd suggest a [black](frame_colour) frame with a [gloss](finish) finish.
    U: Yes, it's the photograph, and I like the shine, but black is too funereal. Make it [cream](frame_colour). {artwork=photograph} {finish=gloss}
  - |
    U: a [wedding snap](artwork=photograph), [50](width) wide by [70](height) high
    A: So that's [50](width) wide and [70](height) high. Is that correct?
    U: no wait i held the tape wrong, swap those two round {width=70} {height=50}
  - |
    U: My [signed football shirt](artwork=textile) needs framing by [the 30th](ready_by), in any material except metal, with a [high shine](finish=gloss).
---
service: rescue_road_breakdown_line
description: Get roadside help for a vehicle
slots:
  fault:
    descriptions: What has gone wrong; breakdown cause
    choices: tyre; battery; fuel; keys; engine
  vehicle:
    descriptions: Type of vehicle; what is being driven
    choices: car; truck; motorbike; bus
  road_type:
    descriptions: Where the vehicle has stopped; location type
    choices: motorway; street; car park; driveway
  safe_place:
    descriptions: Whether the occupants are out of danger; in a safe spot
    choices: True; False
  tow_wanted:
    descriptions: Whether the vehicle should be towed; recovery needed
    choices: True; False
  nearest_town:
    descriptions: Town closest to the breakdown; current location
    kind: city
    examples: Kendal; Dayton; Swindon
  tow_to:
    descriptions: Town to take the vehicle to; destination
    kind: city
    examples: Preston; Columbus; Oxford
  policy_number:
    descriptions: Breakdown policy number; membership id
    kind: code
    examples: RR-48810; 772 019; P55102
  registration:
    descriptions: Number plate; vehicle registration
    kind: code
    examples: LM68 TRV; 4XYZ901; ek20 bwd
  people:
    descriptions: Number of people with the vehicle; occupants
    type: integer
    examples: 1; three; 5
conversations:
  - |
    U: I've got a [puncture](fault=tyre) on [the M6](road_type=motorway) near [Penrith](nearest_town). The [three](people) of us are well behind the barrier. {safe_place=True}
    A: Good, please stay there. What are you driving?
    U: A [Honda Civic](vehicle=car), plate [PN17 XRD](registration), and the policy is [RR-20931](policy_number).
  - |
    U: left the lights on all night and its [completely flat, needs a jump](fault=battery), im in the [multi storey](road_type=car park) so no need to tow it anywhere {tow_wanted=False}
  - |
    U: It's not the battery, I had that replaced in May. I've stupidly [run out of diesel](fault=fuel) in my [lorry](vehicle=truck).
    A: It happens to everyone. Are you on a motorway?
    U: No, on [a residential road](road_type=street), but it's a blind bend and things are swerving round me. {safe_place=False}
  - |
    U: Does my cover include a motorbike, and would you come out for lost keys?
    A: It covers any car, truck, motorbike or bus, including lost keys.
    U: Great, nothing's wrong at the moment, I'm only planning a trip.
  - |
    U: The [head gasket has blown](fault=engine) on our [minibus](vehicle=bus) outside [Stirling](nearest_town), so please haul it back to [Dundee](tow_to). {tow_wanted=True}
    A: We'll recover it to [Dundee](tow_to). How many people are with you?
    U: We set off with twelve, but four got a taxi, so [eight](people).
  - |
    U: My windscreen has shattered and the [SUV](vehicle=car) is sitting [on my own drive](road_type=driveway) in [Corby](nearest_town).
  - |
    A: Is the trouble with a tyre, the battery, fuel, keys or the engine?
    U: I [dropped the fob down a drain](fault=keys), and my [Harley](vehicle=motorbike) won't start without it.
    A: We could take it to the dealer in [Reading](tow_to) for you.
    U: Yes, do that please, there's nothing else for it. {tow_to=Reading} {tow_wanted=True}
  - |
    U: yeah the [pick up](vehicle=truck) has a flat [tire](fault=tyre) on the [interstate](road_type=motorway) policy number [66 104](policy_number)
---
services: rescue_road_breakdown_line; copper_kettle_coffee_cart
conversations:
  - |
    U: My [convertible](rescue_road_breakdown_line.vehicle=car) has [no petrol left](rescue_road_breakdown_line.fault=fuel) and [two](rescue_road_breakdown_line.people) of us are stuck in the [parking lot](rescue_road_breakdown_line.road_type=car park) by your cart.
    A: A patrol will be with you in about forty minutes.
    U: Then we'll have a [peppermint infusion](copper_kettle_coffee_cart.drinkType=tea) each while we wait, in takeaway cups. {copper_kettle_coffee_cart.cups=two} {copper_kettle_coffee_cart.ownCup=False}
---
services: old_mill_picture_framing; handy_hal_home_fixes
conversations:
  - |
    U: I'm [Delia Marsh](old_mill_picture_framing.customer) and I need an [oil on canvas](old_mill_picture_framing.artwork=painting) framed in [pine](old_mill_picture_framing.frame_material=wood) by [Thursday](old_mill_picture_framing.ready_by).
    A: It will be ready on [Thursday](old_mill_picture_framing.ready_by). Is there anything else you need?
    U: Send a handyman that day to [wire in a picture light](handy_hal_home_fixes.trade=electrical), which I've already bought. {handy_hal_home_fixes.day=Thursday} {handy_hal_home_fixes.name=Delia Marsh} {handy_hal_home_fixes.supplies_parts=True}
  - |
    U: need a [joiner](handy_hal_home_fixes.trade=carpentry) on [the 4th](handy_hal_home_fixes.day) to rehang a door
    A: That's booked for [the 4th](handy_hal_home_fixes.day). Can I help with something else?
    U: yes i want an old [title deed](old_mill_picture_framing.artwork=document) framed in [brass](old_mill_picture_framing.frame_material=metal), no rush on that one
