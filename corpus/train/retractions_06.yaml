service: pennywhistle_toy_shop_gifts
description: Have a toy shop wrap and post a present
slots:
  toy:
    descriptions: Toy being bought; the present
    examples: wooden train set; kite; doll's house; marble run; puppet theatre; chemistry kit; rocking horse; jigsaw
  recipient:
    descriptions: Child who receives it; who it is for
    kind: first_name
    examples: Otis; Lila; Kwame
  sender:
    descriptions: Who the present is from; name on the tag
    kind: person
    examples: Auntie Bea; Grandad; Jill Mercer
  recipient_age:
    descriptions: Age of the child; how old they will be
    kind: age
    examples: 3; six; 11
  paper:
    descriptions: Pattern of the wrapping paper; gift wrap design
    examples: dinosaurs; stars; rainbows; plain red; rockets; jungle animals; polka dots; mermaids
  tag_message:
    descriptions: Words on the gift tag; greeting
    examples: Happy birthday; Lots of love; Well done you; Get well soon; See you at Easter; Big hugs; Merry Christmas; For being brave
  batteries:
    descriptions: Whether batteries are put in the parcel; add batteries
    choices: True; False
  gift_receipt:
    descriptions: Whether a gift receipt is enclosed; exchange slip
    choices: True; False
  arrive_by:
    descriptions: Day it must arrive by; deadline
    type: date
    examples: Saturday; 18 December; the 7th
conversations:
  - |
    U: I sent Hattie a drum last year and her mother hasn't forgiven me. This is for [Barney](recipient), who'll be [four](recipient_age), and it's the [farm set](toy), in any paper but pink.
  - |
    U: The [robot dog](toy) is for [Zeke](recipient), from [Uncle Rob](sender), and write [Have a smashing day](tag_message) on the tag.
    A: The tag will say [Have a smashing day](tag_message), from [Uncle Rob](sender).
    U: I'm posting a card separately, so lose the greeting and just keep who it's from. {tag_message=}
  - |
    U: make sure the [walkie talkies](toy) work straight out the box, and put a slip in so they can swap them {batteries=True} {gift_receipt=True}
    A: I'll add batteries and a gift receipt to the [walkie talkies](toy).
    U: his dad says theyve a drawer full of rechargeables so dont waste yours {batteries=False}
  - |
    U: Would a microscope be too much for a seven-year-old? My colleague's boy got one at nine and never used it.
    A: It might be. At that age the [bug hotel](toy) or the [magic set](toy) goes down well.
    U: She screams at spiders, so it had better be the second. She's called [Wilma](recipient), and yes, she's [seven](recipient_age). {toy=magic set}
  - |
    U: The paper will be ripped off in two seconds, so use any you like, and it can get there whenever. It's the [stacking cups](toy) for [Nico](recipient). {paper=dontcare} {arrive_by=dontcare}
  - |
    U: I'd like the [pirate ship](toy) wrapped in [whales](paper), to reach [Esme](recipient) by [the 19th](arrive_by).
    A: The [pirate ship](toy) will be with [Esme](recipient) by [the 19th](arrive_by).
    U: I've just checked my birthday book and I'm three days out. [The 16th](arrive_by), please.
    A: We can manage that, but we've run out of the [whales](paper) paper.
    U: Then put the paper back to unchosen and I'll look at your website tonight. {paper=}
  - |
    U: Send [Jude](recipient) the [telescope](toy) from [Nana Pat](sender), with [Reach for the stars](tag_message) on it.
    A: I have the [telescope](toy) for [Jude](recipient), from [Nana Pat](sender).
    U: Wouldn't it be fun if he didn't know who'd sent it? Take my name off. {sender=}
  - |
    U: No receipt in the box, thanks, I know for a fact that [Ada](recipient) wants the [roller skates](toy). {gift_receipt=False}
    A: No gift receipt, then. Are you sure of her shoe size?
    U: Not remotely, now you mention it. Her mum had better have a way of changing them. {gift_receipt=True}
  - |
    U: It mustn't come on the 24th because they're at the other grandparents', so by [the 22nd](arrive_by), from [Grandpa Joe](sender).
---
service: anatolia_grill_kebabs
description: Order kebabs from a charcoal grill
slots:
  kebab:
    descriptions: Kebab ordered; which meat
    examples: lamb shish; chicken doner; adana; mixed grill; kofte; halloumi; iskender; chicken beyti
  size:
    descriptions: Portion size; how big
    choices: small; regular; large
  served_in:
    descriptions: What it comes in or on; base
    choices: pitta; wrap; rice; chips
  sauce:
    descriptions: Sauce poured on the kebab; main sauce
    examples: garlic; chilli; mint yoghurt; tahini; burger sauce; garlic and chilli; barbecue; mayo
  dip:
    descriptions: Dip in a separate pot; side dip
    examples: hummus; cacik; ezme; baba ganoush; tarama; beetroot dip; feta dip; ketchup
  salad:
    descriptions: Whether salad goes in; with salad
    choices: True; False
  delivered:
    descriptions: Whether it is brought to the customer; delivery rather than collection
    choices: True; False
  wanted_at:
    descriptions: Time the food is wanted; order time
    type: time
    examples: 11pm; half nine; 18:40
  phone:
    descriptions: Customer's number; contact phone
    kind: phone
    examples: 07700 900914; 07700900127; 01632 960580
conversations:
  - |
    U: [large](size) [lamb doner](kebab) in a [wrap](served_in) and dont go near it with the garlic, ive got a date tomorrow
  - |
    U: I'll have the [chicken shish](kebab) with [hot sauce](sauce) on it and a pot of [aubergine dip](dip), for [9.15](wanted_at).
    A: That's [chicken shish](kebab) with [hot sauce](sauce), and [aubergine dip](dip) on the side.
    U: I'm a pound short, so put the little pot back. {dip=}
  - |
    U: Can you bring a [regular](size) [falafel](kebab) round to me? I can't face going out. My number's [07700 900348](phone). {delivered=True}
    A: We can, but the drivers are running about ninety minutes behind.
    U: I'll have starved by then. I'll put my shoes on and walk down. {delivered=False}
  - |
    U: Is the adana the spicy one? Mehmet at work always gets it on rice and I can never remember the name.
  - |
    A: What would you like that served in, and which sauce shall I put on?
    U: Chef's choice on both counts, just make it a [big](size=large) [lamb kofte](kebab) with all the salad. {served_in=dontcare} {sauce=dontcare} {salad=True}
    A: One [large](size) [lamb kofte](kebab) with salad, coming up.
    U: Who am I fooling, I only ever pick it out. Meat and nothing green. {salad=False}
  - |
    U: erm a [small](size) [chicken wings](kebab) on [chips](served_in) with [sweet chilli](sauce) for [ten](wanted_at) o'clock
    A: That's a [small](size) [chicken wings](kebab) on [chips](served_in), ready at [ten](wanted_at).
    U: no do you know what I had chips at lunch do it on [rice](served_in)
    A: On [rice](served_in) it is. Still with the [sweet chilli](sauce)?
    U: nah have it dry {sauce=}
  - |
    U: The number you've got ending 771 is my ex-wife's, so please use [07700 900463](phone). I'd like the [lamb chops](kebab).
  - |
    U: A [mixed shish](kebab) in [pitta](served_in) at [half past eleven](wanted_at), please, with [yoghurt](dip) in a pot.
    A: It'll be ready for you at [half past eleven](wanted_at).
    U: It's gone to extra time, so forget when I said and I'll ring as I leave the pub. {wanted_at=}
  - |
    A: We've sold out of doner, but there's [lamb ribs](kebab) or [quail](kebab) on the grill.
    U: I couldn't eat a little bird like that. I'll take the other, and any size you've got. {kebab=lamb ribs} {size=dontcare}
---
service: veil_and_pin_bridal_hair
description: Book a mobile stylist for wedding hair and make-up
slots:
  bride:
    descriptions: Name of the bride; main client
    kind: person
    examples: Amy Lister; Ruksana; Jo Whelan
  day_contact:
    descriptions: Person to ring on the morning; contact on the day
    kind: person
    examples: Steph; Mrs Lister; Tara Quinn
  hairstyle:
    descriptions: How the bride's hair is done; look
    examples: low chignon; loose waves; French twist; braided crown; half up; sleek ponytail; Hollywood curls; messy bun
  accessory:
    descriptions: What is worn in the hair; hair ornament
    examples: tiara; pearl pins; fresh flowers; cathedral veil; silver comb; ribbon; gypsophila; headband
  bridesmaids:
    descriptions: Number of bridesmaids to be styled; attendants
    type: integer
    examples: 2; four; 5
  trial_date:
    descriptions: Day of the practice run; trial
    type: date
    examples: 2 April; next Sunday; the 13th
  wedding_date:
    descriptions: Day of the wedding; ceremony date
    type: date
    examples: 20 June; 5 September; the 28th
  ready_time:
    descriptions: Time everyone must be finished; ready by
    type: time
    examples: noon; 1:15; half ten
  make_up:
    descriptions: Whether make-up is done as well; include make-up
    choices: True; False
conversations:
  - |
    U: I'm [Sinead Gallagher](bride), getting married on [14 August](wedding_date), and I'd like [soft curls](hairstyle). My mother wants me in her tiara, and that is not happening.
  - |
    U: The wedding's on [9 May](wedding_date) and I'd like a trial on [21 March](trial_date), for a [ballerina bun](hairstyle) with [orchids](accessory).
    A: That's a trial on [21 March](trial_date), ahead of the wedding on [9 May](wedding_date).
    U: I'll be in Lisbon for my hen do, so the practice date has to go. {trial_date=}
    A: I've taken it out. Are you still having the [orchids](accessory)?
    U: The florist can't get them, so nothing in the hair for the moment. {accessory=}
  - |
    U: me plus [3](bridesmaids) bridesmaids, faces as well as hair, done by [12.30](ready_time) {make_up=True}
    A: That's hair and make-up for you and [3](bridesmaids) bridesmaids, by [12.30](ready_time).
    U: my cousin works on a beauty counter and is doing our faces as her present so just bring the tongs {make_up=False}
  - |
    U: At my friend Becca's on 3 June there were seven bridesmaids and they had to start at five in the morning. Is that normal?
  - |
    U: Any day will do for the trial, and I'm open to any style at all, but the wedding is fixed for [2 October](wedding_date). {trial_date=dontcare} {hairstyle=dontcare}
  - |
    U: The bride is [Mei Chan](bride), and on the morning you should ring [Lottie](day_contact). We need to be ready for [one](ready_time).
    A: I'll have [Mei Chan](bride) ready by [one](ready_time), and [Lottie](day_contact) is my contact.
    U: The photographer wants us earlier than that, so [quarter past twelve](ready_time).
    A: I've brought it forward to [quarter past twelve](ready_time) for you.
    U: And there's been a falling-out, so please unname the contact. I'll tell you who instead next week. {day_contact=}
  - |
    A: With a high neckline I'd suggest either a [French pleat](hairstyle) or a [side plait](hairstyle).
    U: I wore a plait every day at school and never again. The first, with my gran's [jet comb](accessory). {hairstyle=French pleat}
  - |
    U: There are six bridesmaids, but two are toddlers and won't sit still, so you'd only be doing [four](bridesmaids).
  - |
    U: I never wear make-up and don't plan to start, so it's only [beach waves](hairstyle) on [the 26th](wedding_date). {make_up=False}
    A: Hair only, then, with [beach waves](hairstyle) on [the 26th](wedding_date).
    U: I've just seen our engagement photos and I look like a ghost. Bring your brushes. {make_up=True}
---
service: voltwise_car_charger_install
description: Book an electrician to install a car charger
slots:
  charger:
    descriptions: Make of charger; unit wanted
    examples: Zappi; Ohme; Pod Point; Wallbox; Easee; Hypervolt; Andersen; EO Mini
  car:
    descriptions: Car that will be charged; vehicle model
    examples: Nissan Leaf; Kia Niro; Tesla Model 3; MG4; Renault Zoe; Polestar 2; ID.3; Fiat 500e
  mount_on:
    descriptions: Where the charger is fixed; mounting position
    examples: garage wall; side of the house; a post; front porch; carport; gable end; garden wall; inside the garage
  cable_run:
    descriptions: Metres from the fuse box to the charger; cable distance
    type: decimal
    examples: 5; 12.5; eighteen
  casing:
    descriptions: Colour of the unit; casing colour
    choices: black; white; grey
  tethered:
    descriptions: Whether the lead is permanently attached; built-in cable
    choices: True; False
  solar_link:
    descriptions: Whether it connects to solar panels; solar integration
    choices: True; False
  install_day:
    descriptions: Day of the installation; fitting date
    type: date
    examples: Monday; 23 February; the 4th
  car_arrives:
    descriptions: Day the car is delivered; vehicle handover date
    type: date
    examples: 1 March; Friday; the 12th
conversations:
  - |
    U: The diesel Golf goes back next month and my [Skoda Enyaq](car) comes on [the 10th](car_arrives). I'd like an [Ohme Pro](charger), in anything other than white.
  - |
    U: I want the lead fixed to the unit, and it should run off our panels when it's sunny. Put it on the [barn wall](mount_on). {tethered=True} {solar_link=True}
    A: That's a tethered charger on the [barn wall](mount_on), linked to your solar panels.
    U: They've had cables cut off for the copper all down our lane, so I'll keep mine in the boot and plug it in each time. {tethered=False}
  - |
    U: car turns up [5 april](car_arrives) so fit it [2 april](install_day), its a [Cupra Born](car)
    A: We'll install on [2 april](install_day), in time for the car on [5 april](car_arrives).
    U: dealer now says he cant give me a date so remove that one, you still come as planned {car_arrives=}
  - |
    U: The chap opposite has a Zappi on a post, about twenty metres from his house. Did he need planning permission for that?
  - |
    U: The brand and the colour are both immaterial to me. It's about [7](cable_run) metres to the [coach house](mount_on). {charger=dontcare} {casing=dontcare}
  - |
    U: A [grey](casing) [Indra](charger), please, on [Wednesday](install_day), with a run of [eleven](cable_run) metres.
    A: That's a [grey](casing) [Indra](charger) with [eleven](cable_run) metres of cable, on [Wednesday](install_day).
    U: It has to go round the conservatory, which I hadn't allowed for. Call it [sixteen](cable_run).
  - |
    A: We could fit it on [Monday](install_day), or otherwise on [the 27th](install_day).
    U: They're tarmacking our drive on Monday so you'd not get on it. I'll wait for the later date. {install_day=the 27th}
  - |
    U: Mount a [Myenergi](charger) on the [front wall](mount_on) for our [Mini Electric](car), and hook it up to the solar. {solar_link=True}
    A: In a conservation area the [front wall](mount_on) may not be allowed.
    U: We are in one. Scratch the position, then, and your man can advise when he comes. {mount_on=}
    A: I will. How many panels do you have on the roof?
    U: None yet, and the quote came back at twelve thousand, so it'll be mains only. {solar_link=False}
  - |
    U: We test drove an Ioniq and a Megane, and in the end we bought neither. It's a [Volvo EX30](car).
---
service: vowsafe_wedding_insurance
description: Take out insurance for a wedding
slots:
  first_partner:
    descriptions: Person taking out the policy; policyholder
    kind: person
    examples: Dan Healey; Ms Oduya; Clara Finn
  second_partner:
    descriptions: Person they are marrying; fiancé or fiancée
    kind: person
    examples: Robin Shah; Marco; Beth Yates
  ceremony_venue:
    descriptions: Where the vows are made; ceremony location
    examples: St Luke's; Leeds Town Hall; the Orangery; Camden register office; Holy Trinity; Gurdwara Sahib; the Old Library; Castle Chapel
  reception_venue:
    descriptions: Where the party is held; reception location
    examples: Manor Barn; the Grand Hotel; The Plough; Lakeside Lodge; the golf club; Hawthorn Farm; the Assembly Rooms; Pier Pavilion
  date:
    descriptions: Date of the wedding; wedding day
    type: date
    examples: 12 June; 30 September; the 1st of May
  total_cost:
    descriptions: What the whole wedding costs; cancellation sum
    type: amount
    examples: £15,000; 22k; nine thousand
  ring_value:
    descriptions: Value of the rings; ring cover
    type: amount
    examples: £1,200; 800; two thousand
  marquee_cover:
    descriptions: Whether a marquee is insured; tent extension
    choices: True; False
  liability:
    descriptions: Whether public liability is included; cover for damage by guests
    choices: True; False
conversations:
  - |
    U: We looked at Ripley Castle and nearly fainted at the price, so it's [All Saints](ceremony_venue) and then [the Black Bull](reception_venue), on [17 July](date).
  - |
    U: The whole thing comes to [£18,500](total_cost), and the rings are worth [£2,100](ring_value).
    A: I'll quote on [£18,500](total_cost), with [£2,100](ring_value) for the rings.
    U: They're already on our house insurance, I've discovered, so that second figure can be deleted. {ring_value=}
  - |
    U: were having a big tent at [Glebe Farm](reception_venue) so that needs covering, and in case anyone breaks anything {marquee_cover=True} {liability=True}
    A: I've added marquee cover and public liability for [Glebe Farm](reception_venue).
    U: farmer says we can use his barn instead so no canvas involved now {marquee_cover=False}
  - |
    U: My sister lost £7,000 when her hotel went bust a week before, in April. Would you have paid out for that?
    A: Yes, supplier failure is covered as standard. Would you like a quote?
    U: I would. I'm [Priti Desai](first_partner), marrying [Owen Marsh](second_partner), and we're spending [twelve thousand](total_cost).
  - |
    U: I'm [Luke Farrow](first_partner) and my fiancée is [Anna Berg](second_partner). The date is [4 September](date).
    A: Thank you, that's [Luke Farrow](first_partner) and [Anna Berg](second_partner) on [4 September](date).
    U: Don't ever tell her I got this wrong, but it's [5 September](date).
  - |
    U: I'm indifferent about the liability part, so put it in or leave it out. What I care about is getting back our [25k](total_cost). {liability=dontcare}
  - |
    U: The service is at [the Guildhall](ceremony_venue) and the meal's at [Brasserie Nord](reception_venue), on [22 May](date).
    A: I have [the Guildhall](ceremony_venue), followed by [Brasserie Nord](reception_venue).
    U: The restaurant's just announced it's closing down, so you'd better blank it while we hunt for another. {reception_venue=}
  - |
    U: its only 20 of us in my mums garden so we dont need the liability thing. total is about [£4000](total_cost) {liability=False}
    A: Understood, I'll quote for [£4000](total_cost) without public liability.
    U: the caterer wont set foot in the place unless we have it apparently, so fine {liability=True}
  - |
    U: Supposing we moved it from June to October, would we need a whole new policy?
---
service: millbrook_school_trip_consent
description: Give consent and choices for a school trip
slots:
  pupil:
    descriptions: Child going on the trip; pupil's name
    kind: person
    examples: Leo Banks; Amina; Grace Odell
  sit_with:
    descriptions: Friend the child wants to sit beside; coach partner
    kind: first_name
    examples: Harvey; Isla; Zain
  trip:
    descriptions: Where the trip goes; destination
    examples: Science Museum; Chester Zoo; Hadrian's Wall; the aquarium; Warwick Castle; the pantomime; Eden Project; the farm park
  school_lunch:
    descriptions: Whether the school provides a packed lunch; lunch from the kitchen
    choices: True; False
  sandwich:
    descriptions: Sandwich in the packed lunch; filling
    choices: cheese; ham; tuna; egg
  photo_consent:
    descriptions: Whether the child may be photographed; permission for pictures
    choices: True; False
  medical_note:
    descriptions: Health information for staff; medical needs
    examples: asthma; travel sickness; nut allergy; hay fever; wears a hearing aid; type 1 diabetes; eczema; sprained wrist
  contribution:
    descriptions: Amount paid towards the trip; voluntary contribution
    type: amount
    examples: £12; 8.50; twenty pounds
  spending_money:
    descriptions: Cash the child carries; pocket money
    type: amount
    examples: £5; three pounds; 2.50
conversations:
  - |
    U: [Dylan Price](pupil) can go to [the Roman baths](trip), but please don't put him next to Kayden. He'd like to sit with [Yusuf](sit_with).
  - |
    U: I'll pay [£15](contribution) towards it, and [Nia](pupil) will have [£4](spending_money) for the shop.
    A: Thank you, that's [£15](contribution) paid and [£4](spending_money) in her purse.
    U: The letter says they aren't visiting the shop, so cancel what she's carrying. {spending_money=}
  - |
    U: can the kitchen do [ollie](pupil) a packed lunch, any sandwich hes not picky {school_lunch=True} {sandwich=dontcare}
    A: Yes, the kitchen will make up a lunch for [ollie](pupil).
    U: hes just got a new spiderman lunchbox and is desperate to use it so ill do it myself, cross off the sandwich {school_lunch=False} {sandwich=}
  - |
    U: Snap away as much as you like, [Tilly Grant](pupil) loves a camera. She does get [coach sickness](medical_note). {photo_consent=True}
    A: Thank you. The pictures will go on our public website.
    U: Oh, I thought they were just for the classroom wall. In that case keep her out of shot. {photo_consent=False}
  - |
    U: When her brother went to the zoo it was £9 and he came back with somebody else's coat. What time are they due back this year?
  - |
    U: For [the planetarium](trip), [Reuben Katz](pupil) would like [tuna](sandwich) and to sit by [Max](sit_with). He has [an ear infection](medical_note).
    A: I've noted [tuna](sandwich), a seat by [Max](sit_with) and the ear infection.
    U: It'll have cleared up long before they go, so that needn't be on there. {medical_note=}
    A: I've removed it. Is everything else correct?
    U: They've fallen out since breakfast, and now it's [Felix](sit_with).
  - |
    A: The kitchen can do [cheese](sandwich) or [ham](sandwich) for the trip. Which would she like?
    U: We don't eat pork, so that decides it. She's happy next to anyone on the coach. {sandwich=cheese} {sit_with=dontcare}
  - |
    U: It's her twin who has the asthma, not her. [Cora Blake](pupil) is fit as a fiddle, and I'm sending [ten pounds](contribution) for the cost.
  - |
    U: put [£20](contribution) down for [the steam railway](trip) and [£3](spending_money) pocket money for [archie](pupil)
    A: That's [£20](contribution) towards [the steam railway](trip), with [£3](spending_money) to spend.
    U: sorry moneys tighter than i thought, make that [£10](contribution)
---
service: gantry_conference_badges
description: Register a delegate for a trade conference
slots:
  delegate:
    descriptions: Person attending; name on the badge
    kind: person
    examples: Ines Duarte; Dr Kapoor; Will Stead
  employer:
    descriptions: Company on the badge; organisation
    kind: company
    examples: Norvale Foods; Acme Plastics; Brightside Ltd
  job_title:
    descriptions: Title printed on the badge; role
    examples: Head of Sales; buyer; CTO; consultant; operations manager; founder; research fellow; account director
  pass:
    descriptions: Kind of ticket; pass type
    choices: one day; two day; online
  morning_session:
    descriptions: Workshop chosen before lunch; morning workshop
    examples: Pricing; Export Basics; Net Zero; Hiring Well; Data Ethics; Storytelling; Cash Flow; Automation
  afternoon_session:
    descriptions: Workshop chosen after lunch; afternoon workshop
    examples: Negotiation; Supply Chains; Branding; Tax Update; Leadership; Packaging; Tendering; Social Media
  gala_dinner:
    descriptions: Whether the delegate attends the evening dinner; dinner ticket
    choices: True; False
  share_details:
    descriptions: Whether sponsors may have the delegate's details; consent to share
    choices: True; False
  discount_code:
    descriptions: Code for a reduced price; promo code
    kind: code
    examples: EARLY20; MEMBER-5; SPK2027
conversations:
  - |
    U: I left Corvus Steel in January, so the badge should say [Lintel Group](employer). I'm [Moses Adjei](delegate), and I'll do any morning workshop except the tax one.
  - |
    U: Put me in [Forecasting](morning_session) before lunch and [Crisis Comms](afternoon_session) after, on a [single day](pass=one day) pass.
    A: You're in [Forecasting](morning_session) and then [Crisis Comms](afternoon_session).
    U: My train doesn't get in until twelve, so free up the earlier one for somebody else. {morning_session=}
  - |
    U: [both days](pass=two day) and the dinner pls, and sponsors are welcome to my email. [Bex Tolley](delegate) {gala_dinner=True} {share_details=True}
    A: That's a [two day](pass) pass with the dinner, and your details will be shared.
    U: just noticed its black tie. ill be in my room with a club sandwich {gala_dinner=False}
    A: No problem, I've taken the dinner off your booking.
    U: and my boss says he got 200 sales calls after last year so keep me under wraps {share_details=False}
  - |
    U: Our finance director, Paul Ng, got in with SUMMIT50 last year. Is there anything like that going this time?
  - |
    U: It's [Sara Lindgren](delegate), [Interim Director](job_title) at [Fjord Marine](employer), with the code [PARTNER15](discount_code).
    A: The badge will read [Sara Lindgren](delegate), [Interim Director](job_title), [Fjord Marine](employer).
    U: My title may well have changed by June, so print it without one. {job_title=}
    A: I'll do that. Unfortunately the code isn't being accepted.
    U: Oh, I've misread my own writing. Try [PARTNER75](discount_code).
  - |
    U: I'm only coming to network, so slot me into whichever workshops are empty, morning and afternoon. The name is [Hal Brody](delegate). {morning_session=dontcare} {afternoon_session=dontcare}
  - |
    A: After lunch there's still room in [Procurement](afternoon_session) and [Public Speaking](afternoon_session).
    U: I'd sooner die than stand up and talk, so the other one, and I'll be [joining remotely](pass=online). {afternoon_session=Procurement}
  - |
    U: Register [Yvonne Tse](delegate) of [Calder Glass](employer) using [STUDENT30](discount_code), please.
    A: That code needs a valid student card to be shown at the door.
    U: She graduated years ago, so we'd better not claim it. Pull it off the booking. {discount_code=}
  - |
    U: Jerome was going to come but he's on paternity leave, so it's [Alice Munro-Hart](delegate), our [quality lead](job_title), and she won't stay for the meal. {gala_dinner=False}
---
service: brightpath_jobseeker_profile
description: Record a jobseeker's preferences with a recruiter
slots:
  wanted_role:
    descriptions: Job being sought; target role
    examples: bookkeeper; project manager; HGV driver; teaching assistant; web developer; dental nurse; estimator; copywriter
  current_role:
    descriptions: Job held now; present position
    examples: cashier; team leader; porter; nanny; analyst; waiter; joiner; call handler
  location:
    descriptions: Town to work in; job location
    kind: city
    examples: Norwich; Sheffield; Dundee
  current_salary:
    descriptions: What the person earns now; present pay
    type: amount
    examples: £26,000; 31k; forty thousand
  minimum_salary:
    descriptions: Least they would accept; salary floor
    type: amount
    examples: £30,000; 35k; forty-five thousand
  contract:
    descriptions: Kind of contract; employment type
    choices: permanent; fixed term; temporary
  will_relocate:
    descriptions: Whether they would move house for a job; open to relocation
    choices: True; False
  weekends:
    descriptions: Whether they can work Saturdays and Sundays; weekend availability
    choices: True; False
  available_from:
    descriptions: First day they could start; availability date
    type: date
    examples: 1 February; Monday; the 15th
conversations:
  - |
    U: I trained as a teacher and never want to see a classroom again. I'm a [barman](current_role) now and I'd like to be a [training officer](wanted_role), anywhere but London.
  - |
    U: I'm on [£28,500](current_salary) and wouldn't move for less than [£33,000](minimum_salary), ideally in [Derby](location).
    A: I have [£28,500](current_salary) as your current pay and [£33,000](minimum_salary) as your minimum.
    U: I've been advised never to reveal what I'm earning, so could you strike that from the record? {current_salary=}
  - |
    U: id move anywhere for the right [sous chef](wanted_role) job and im fine with sat and sun {will_relocate=True} {weekends=True}
    A: Great, I'll say that you'll relocate and can work weekends.
    U: actually we just got our daughter into a good school so were staying put {will_relocate=False}
  - |
    U: A friend of mine gets 52k as a scrum master in Manchester. Is that typical, or is she having me on?
  - |
    U: Permanent or temp, I'll take either, and the town doesn't matter as I drive. I can start as a [storeman](wanted_role) on [Monday](available_from). {contract=dontcare} {location=dontcare}
  - |
    U: I'm a [legal secretary](current_role) looking for something [permanent](contract) in [Exeter](location), from [3 March](available_from).
    A: So you're available from [3 March](available_from) for [permanent](contract) work in [Exeter](location).
    U: I've reread my contract and it's three months' notice, not one. [3 May](available_from).
  - |
    U: Find me [payroll clerk](wanted_role) jobs in [Hull](location) paying at least [30k](minimum_salary). I'm at [24k](current_salary) now.
    A: At [30k](minimum_salary) I can only find one vacancy in [Hull](location).
    U: Then take away the floor and let me see the lot. {minimum_salary=}
  - |
    A: I have [surveyor](wanted_role) vacancies in both [Preston](location) and [Carlisle](location).
    U: That's the job I want, but not the Preston one, my old boss runs it. The other. {wanted_role=surveyor} {location=Carlisle}
  - |
    U: I have my boys every Saturday and Sunday, so it's weekdays only, as a [fitter](wanted_role). {weekends=False}
    A: I'll only put you forward for Monday to Friday roles.
    U: Their mum's agreed to swap to midweek, so that's no longer an obstacle. {weekends=True}
---
services: veil_and_pin_bridal_hair; vowsafe_wedding_insurance
conversations:
  - |
    U: I'm [Tamsin Rowe](vowsafe_wedding_insurance.first_partner), and I need to insure my wedding on [11 June](vowsafe_wedding_insurance.date) for [£14,000](vowsafe_wedding_insurance.total_cost).
    A: You're covered for [£14,000](vowsafe_wedding_insurance.total_cost) on [11 June](vowsafe_wedding_insurance.date).
    U: I'm the bride and I'll need my hair doing that day too, in anything but an updo, with a trial on [8 May](veil_and_pin_bridal_hair.trial_date). {veil_and_pin_bridal_hair.wedding_date=11 June} {veil_and_pin_bridal_hair.bride=Tamsin Rowe}
    A: The stylist will see you for a trial on [8 May](veil_and_pin_bridal_hair.trial_date).
    U: Oh, that's my dress fitting. Rub it out and I'll find another day. {veil_and_pin_bridal_hair.trial_date=}
---
services: pennywhistle_toy_shop_gifts; millbrook_school_trip_consent
conversations:
  - |
    U: [Sonny](millbrook_school_trip_consent.pupil) may go to [the canal museum](millbrook_school_trip_consent.trip) with [£5](millbrook_school_trip_consent.spending_money) in his pocket. Separately, send my niece [Flo](pennywhistle_toy_shop_gifts.recipient) a [yo-yo](pennywhistle_toy_shop_gifts.toy).
    A: The consent form is done, and the [yo-yo](pennywhistle_toy_shop_gifts.toy) is going to [Flo](pennywhistle_toy_shop_gifts.recipient).
    U: He'd only lose a note, so make it [£2](millbrook_school_trip_consent.spending_money). Any wrapping is fine for hers. {pennywhistle_toy_shop_gifts.paper=dontcare}
