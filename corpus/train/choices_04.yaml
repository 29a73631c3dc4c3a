service: petal_post_bouquets
description: Send flowers from a florist
slots:
  reason:
    descriptions: Why the flowers are being sent; occasion
    choices: sympathy; apology; thanks; congratulations; get well
  colour:
    descriptions: Main colour of the bouquet; colour theme
    choices: red; yellow; purple; white; pink
  relation:
    descriptions: How the recipient is related to the sender; relationship
    choices: partner; parent; sibling; friend; colleague
  vase:
    descriptions: Whether a vase is included; add a vase
    choices: True; False
  anonymous:
    descriptions: Whether the sender's name is withheld; send anonymously
    choices: True; False
  sender:
    descriptions: Who the flowers are from; customer
    kind: person
    examples: Neil Barr; Chiara; Mr Osman
  recipient:
    descriptions: Who the flowers are for; addressee
    kind: person
    examples: Lily Chen; Rob; Mrs Hale
  deliver_on:
    descriptions: Day they arrive; delivery date
    type: date
    examples: tomorrow; 14 February; Friday
  address:
    descriptions: Where they are delivered; delivery address
    kind: address
    examples: 6 Linden Grove; 402 Pine Street; Flat 9, 3 Quay Road
  spend:
    descriptions: Price of the bouquet; amount to spend
    type: amount
    examples: £35; fifty dollars; €60
conversations:
  - |
    U: I forgot our anniversary and need to [say sorry](reason=apology) to my [wife](relation=partner), so something [crimson](colour=red) for about [£60](spend).
    A: We'll make it a good one. What's her name, and where should they go?
    U: She's [Marta](recipient), and she'll be at [19 Cope Street](address) until five.
    A: Thank you. Would you like to add a vase for eight pounds?
    U: We've a cupboard full from all my other mistakes. Get them there [today](deliver_on) if you can. {vase=False}
  - |
    U: my [brother](relation=sibling) is [laid up in hospital](reason=get well) and the ward has nothing to stand flowers in so include something {vase=True}
    A: Of course. We have red, yellow, purple, white and pink arrangements.
    U: not white, too like a funeral. [golden like sunflowers](colour=yellow) would cheer him up
  - |
    U: Thanks for picking up. Is pink considered wrong for sympathy flowers, do you think?
    A: Not at all, although [white](colour) is the more traditional choice.
    U: I'll be traditional then. They're for my [boss](relation=colleague), whose [father has died](reason=sympathy). {colour=white}
  - |
    U: Send something [violet](colour=purple) to [Jamie Holt](recipient) on [Monday](deliver_on), and on no account say who it's from. {anonymous=True}
  - |
    U: A friend told me about you. I want orange flowers for my landlady, [to show my gratitude](reason=thanks) for feeding the cat.
    A: How kind. Whose name shall we put on the card?
    U: Sign it from [Ibrahim](sender), I do want her to know. {anonymous=False}
  - |
    A: Last time you sent [congratulations](reason) flowers to a [friend](relation). Is it the same again?
    U: Same message, as it happens, but it's my [mum](relation=parent) who's passed her driving test. {reason=congratulations}
    A: Good for her! Our [£40](spend) bouquet in [pink](colour) is very popular.
    U: The price is right but she loathes pink. Anything else is fine, I'll pick a colour when I've asked Dad. {spend=£40}
  - |
    U: from [Cass](sender) to my [best mate](relation=friend) [Yolanda](recipient), [fuchsia](colour=pink) please, to arrive [the friday before easter](deliver_on)
  - |
    U: I'd like a [lilac](colour=purple) bunch to say [well done](reason=congratulations) to my [boyfriend](relation=partner).
    A: That's a [purple](colour) bouquet for your [partner](relation). When should it arrive?
    U: He hears officially on the 8th, so [the 9th](deliver_on). And thinking about it, any colour is fine. {colour=dontcare}
---
service: pixel_medic_gadget_repair
description: Book a gadget in for repair at a high-street shop
slots:
  device:
    descriptions: Kind of device; gadget type
    choices: phone; tablet; laptop; console; camera
  damage:
    descriptions: What is wrong with it; fault
    choices: screen; liquid; battery; sound
  handover:
    descriptions: How the device reaches the shop; drop-off method
    choices: in person; by post
  backed_up:
    descriptions: Whether the data is saved elsewhere; has a backup
    choices: True; False
  under_warranty:
    descriptions: Whether the maker's warranty still applies; in warranty
    choices: True; False
  serial:
    descriptions: Serial number of the device; serial
    kind: code
    examples: F2LX90; SN-448210; C02ZK1
  passcode:
    descriptions: Code that unlocks the device; unlock PIN
    kind: code
    examples: 1234; 908070; 55 12
  owner:
    descriptions: Who the device belongs to; customer
    kind: person
    examples: Aidan Cole; Suki; Ms Brandt
  booked_for:
    descriptions: Day of the repair; appointment date
    type: date
    examples: today; Saturday; 11 April
  callback:
    descriptions: Number to call when it is done; contact number
    kind: phone
    examples: 07700 900180; 555-0133; 0113 496 0827
conversations:
  - |
    U: My [iPad](device=tablet) [went in the bath](damage=liquid) and none of the photos are saved anywhere else. Can I [walk it round](handover=in person) [today](booked_for)? {backed_up=False}
    A: Yes, come as soon as you can. How can we reach you afterwards?
    U: Phone me on [07700 900926](callback), and ask for [Celeste](owner).
  - |
    U: the screen on my [playstation](device=console) telly is fine but theres [no audio at all](damage=sound), guarantee ran out last year {under_warranty=False}
  - |
    U: I'm typing this on my laptop because my [Samsung mobile](device=phone) [dies after ten minutes off the charger](damage=battery).
    A: We can replace that. Will you come in person, or send it by post?
    U: I'm on Skye, so I'll [mail it](handover=by post). It's all in the cloud, so wipe it if you must. {backed_up=True}
    A: Thank you. We'll need the unlock code to test it.
    U: That's [4402](passcode), and the serial on the box is [R58M21](serial).
  - |
    U: Would liquid damage be covered if a camera was still under warranty?
    A: Usually not, as makers tend to exclude it.
    U: Then I'll leave it at home when we go rafting, thanks.
  - |
    U: My e-scooter has a [cracked display](damage=screen), and I only bought it in March so the maker's cover is still running. {under_warranty=True}
  - |
    A: We mend phones, tablets, laptops, consoles and cameras. What have you got?
    U: A [MacBook](device=laptop). You changed the battery in 2023, but now I've [had tea spilt into it](damage=liquid).
    A: I have a gap on [Wednesday](booked_for) and another on [Friday](booked_for).
    U: The sooner of the two, please, I've an essay due. {booked_for=Wednesday}
  - |
    U: its a [nikon dslr](device=camera), the [lcd is smashed](damage=screen), im [Piotr Zajac](owner) and ill [drop by](handover=in person)
    A: That's a [camera](device) with a broken [screen](damage), brought [in person](handover).
    U: actually the car's off the road so i'd better [stick it in a jiffy bag and post it](handover=by post)
  - |
    U: The [speakers crackle](damage=sound) on my [lap top](device=laptop), serial [5CD914](serial), and any day is fine. {booked_for=dontcare}
---
service: blackthorn_barbers_and_salon
description: Book a hair appointment
slots:
  treatment:
    descriptions: What is being done; service booked
    choices: cut; colour; perm; shave; styling
  hair_length:
    descriptions: Current length of the hair; how long it is now
    choices: short; medium; long
  hair_texture:
    descriptions: Natural texture of the hair; hair type
    choices: straight; wavy; curly
  quiet_chair:
    descriptions: Whether the client prefers no conversation; silent appointment
    choices: True; False
  wash_first:
    descriptions: Whether the hair is washed at the salon; include shampoo
    choices: True; False
  stylist:
    descriptions: Stylist requested; hairdresser
    kind: first_name
    examples: Gino; Tash; Meera
  client:
    descriptions: Who the appointment is for; client name
    kind: person
    examples: Holly Dunne; Arjun; Mrs Keane
  date:
    descriptions: Day of the appointment; date
    type: date
    examples: Thursday; 3 May; tomorrow
  time:
    descriptions: Time it starts; appointment time
    type: time
    examples: 10:30; four o'clock; 6pm
  leave_by:
    descriptions: Time the client must be gone; finish by
    type: time
    examples: noon; 5:15; half seven
conversations:
  - |
    U: I'd like [highlights](treatment=colour) on [Friday](date). My hair is [down to my waist](hair_length=long) and [all ringlets](hair_texture=curly), so allow plenty of time.
    A: We will. Could you come at [1pm](time) with [Paloma](stylist)?
    U: Yes to both, provided I'm out by [half four](leave_by) for the school play. {time=1pm} {stylist=Paloma}
  - |
    U: just a [trim](treatment=cut), and no offence but i'd rather not chat. ill wash it before i come {quiet_chair=True} {wash_first=False}
  - |
    U: To cut a long story short, I had a perm in 1994 and swore never again.
    A: Quite understandable. What can we do for you this time?
    U: An [updo](treatment=styling) for a ball on [the 16th](date). It's [shoulder length](hair_length=medium) and [flat as a poker](hair_texture=straight).
    A: Lovely. Do you like to talk during your appointment, or sit in peace?
    U: Oh, I'll talk the poor girl's ear off. I'm [Maureen Tibbs](client). {quiet_chair=False}
  - |
    U: How long does a colour take, and would I need to come straight from a patch test?
  - |
    U: I want my [beard taken off with a razor](treatment=shave) by [Enzo](stylist) at [ten to twelve](time), and give my hair a shampoo too as I'm coming off a building site. {wash_first=True}
  - |
    A: Would you describe your hair as straight, wavy or curly?
    U: It changes with the weather, so I couldn't tell you. It's [cropped](hair_length=short), anyway.
    A: That's fine. Were you after a [cut](treatment) today?
    U: No, I'm growing it. I'd like [my greys dyed](treatment=colour), with whoever is free. {stylist=dontcare}
  - |
    U: do you do head lice treatment, its for my daughter [Isla](client) who has [wavey](hair_texture=wavy) hair, [tomorrow](date) if poss
  - |
    U: Book [Winston](client) a [hair cut](treatment=cut) at [3](time) on [Saturday](date), please.
    A: That's a [cut](treatment) for [Winston](client) at [3](time) on [Saturday](date).
    U: He's just said he wants a [permanent wave](treatment=perm) instead, like the footballers. Better start at [2](time).
---
service: cellar_door_drinks_merchant
description: Order a case of drinks from a merchant
slots:
  category:
    descriptions: Type of drink; drinks category
    choices: wine; beer; spirits; cider; soft drinks
  origin:
    descriptions: Country it comes from; country of origin
    choices: France; Italy; Spain; Scotland; USA
  sweetness:
    descriptions: How sweet it should be; taste
    choices: dry; medium; sweet
  chilled:
    descriptions: Whether it is supplied cold; pre-chilled
    choices: True; False
  glass_hire:
    descriptions: Whether glasses are borrowed too; glass loan
    choices: True; False
  bottles:
    descriptions: Number of bottles; quantity
    type: integer
    examples: 6; twelve; 48
  per_bottle:
    descriptions: Most to pay for one bottle; unit price limit
    type: amount
    examples: £12; twenty dollars; €8
  wanted_on:
    descriptions: Day the order is needed; date
    type: date
    examples: Friday; 23 December; the 1st
  company:
    descriptions: Business to invoice; company name
    kind: company
    examples: Harlow & Finch; Tessel Ltd; Northgate Dental
  contact:
    descriptions: Person ordering; contact name
    kind: person
    examples: Bea Lucas; Hamid; Mr Stroud
conversations:
  - |
    U: I need [eighteen](bottles) bottles of [Chablis](category=wine) or anything else [French](origin=France), straight from the fridge as we're pouring at six. {chilled=True}
    A: Certainly. Do you prefer dry, medium or sweet?
    U: [Not a hint of sugar](sweetness=dry), and no more than [£16](per_bottle) each.
    A: Very good. We also lend glasses free of charge.
    U: That would be a godsend, we only own four. {glass_hire=True}
  - |
    U: [six](bottles) bottles of [single malt](category=spirits) from [the highlands](origin=Scotland), invoice [Greyfriars Legal](company)
  - |
    U: We're just back from Spain and I've had enough wine for a year.
    A: I know the feeling. What can I get you instead?
    U: [Lemonade and cola](category=soft drinks), [24](bottles) bottles for [Sunday](wanted_on). Room temperature is fine, we've ice. {chilled=False}
  - |
    U: Is the cider from France very sweet? My neighbour was asking and I said I'd find out.
    A: It's on the medium side, and quite low in alcohol.
    U: I'll tell him. For myself I'll have [twelve](bottles) [pale ales](category=beer), the [American](origin=USA) ones.
  - |
    U: Have you any [Malbec](category=wine) from Argentina under [fifteen pounds](per_bottle)? We'll use our own glasses. {glass_hire=False}
  - |
    A: This month's offer is a [sweet](sweetness) [wine](category) from [Italy](origin).
    U: I'll have the Italian wine, but sweet gives me a headache, so something [off-dry, in between](sweetness=medium). {category=wine} {origin=Italy}
    A: I have just the bottle. What name is the order under?
    U: [Lorenzo Hart](contact), and I'll want it on [New Year's Eve](wanted_on).
  - |
    U: everyone's in good spirits so lets get [thirty](bottles) [scrumpy](category=cider), [the sugary kind](sweetness=sweet), dont care where its from {origin=dontcare}
  - |
    U: I'd like [gin](category=spirits), the [Spanish](origin=Spain) one, billed to [Moss Lane Studios](company).
    A: That's [spirits](category) from [Spain](origin), on the [Moss Lane Studios](company) account.
    U: On reflection I'd better not put gin on the firm. Take the company off and I'll pay myself. {company=}
---
service: doorstep_lettings_search
description: Register with a letting agent to find a home to rent
slots:
  home_type:
    descriptions: Kind of home; property type
    choices: house; flat; room; boat
  setting:
    descriptions: Sort of area; surroundings
    choices: urban; suburban; rural; coastal
  bedrooms:
    descriptions: Number of bedrooms; beds
    choices: 1; 2; 3; 4
  furnished:
    descriptions: Whether it comes with furniture; furnished
    choices: True; False
  has_pets:
    descriptions: Whether the applicant has animals; pets
    choices: True; False
  smoker:
    descriptions: Whether the applicant smokes; smoking
    choices: True; False
  max_rent:
    descriptions: Highest monthly rent; rent ceiling
    type: amount
    examples: £950; 1400 dollars; twelve hundred
  current_city:
    descriptions: Where the applicant lives now; moving from
    kind: city
    examples: Derby; Austin; Cork
  target_city:
    descriptions: Where the applicant wants to live; moving to
    kind: city
    examples: York; Denver; Galway
  move_date:
    descriptions: When the tenancy should start; move-in date
    type: date
    examples: 1 September; the 15th; next Monday
  applicant:
    descriptions: Name of the applicant; prospective tenant
    kind: person
    examples: Tom Ashby; Lindiwe; Ms Park
conversations:
  - |
    U: My greyhound and I are leaving [Leicester](current_city) and want a [cottage](home_type=house) [out among fields](setting=rural) near [Hereford](target_city). {has_pets=True}
    A: That sounds idyllic. How many bedrooms do you need?
    U: [A couple](bedrooms=2), and it must be empty as I've a lorryload of my own things. {furnished=False}
    A: Noted. The landlords will also ask whether you smoke.
    U: I did for twenty years, but I gave up in 2020. {smoker=False}
  - |
    U: looking for an [apartment](home_type=flat) [right downtown](setting=urban), max [$1700](max_rent), i own nothing but a suitcase so it needs a bed and sofa and everything {furnished=True}
  - |
    U: We're in a flat at the moment and there's just no room for the baby.
    A: Would you like me to look for a [house](home_type) instead?
    U: Yes please, with [three](bedrooms=3) bedrooms, in [a leafy commuter area on the outskirts](setting=suburban). {home_type=house}
  - |
    U: Are furnished places dearer, and do any of your landlords take pets?
    A: They cost slightly more, and about half accept pets.
    U: Useful to know, although I haven't any animals myself. I'm [Shauna Reid](applicant). {has_pets=False}
  - |
    U: I'm after a lock-up garage in [Wigan](target_city) from [1 March](move_date), for no more than [£90](max_rent) a month.
  - |
    A: We list houses, flats, rooms and boats. Which are you interested in?
    U: I've always dreamed of a [narrowboat](home_type=boat). I should say I get through ten cigarettes a day. {smoker=True}
    A: That's no obstacle. When would you like to move?
    U: My notice runs out on the 30th, so [the 28th](move_date) to give me some overlap.
  - |
    U: just a [bedsit in a shared place](home_type=room), [by the sea](setting=coastal), going from [Luton](current_city) to [Brighton](target_city)
  - |
    U: We want a [bungalow](home_type=house) with [4](bedrooms) bedrooms for up to [£1,500](max_rent).
    A: At [£1,500](max_rent) I only have [rural](setting) ones, I'm afraid.
    U: Rural is no good without a car. Raise it to [£1,750](max_rent) and try [the city centre](setting=urban).
---
service: borough_recycling_centre_slot
description: Book a visit to a household recycling centre
slots:
  material:
    descriptions: Main material being brought; waste type
    choices: glass; metal; wood; paper; garden waste; electricals
  arriving_by:
    descriptions: How the visitor arrives; mode of transport
    choices: car; van; bicycle; on foot
  load:
    descriptions: How much there is; load size
    choices: light; heavy
  trailer:
    descriptions: Whether a trailer is towed; bringing a trailer
    choices: True; False
  help_unloading:
    descriptions: Whether staff help is needed; assistance
    choices: True; False
  date:
    descriptions: Day of the visit; date
    type: date
    examples: Sunday; 6 June; tomorrow
  time:
    descriptions: Time of the visit; slot time
    type: time
    examples: 9:30; two o'clock; 11am
  postcode:
    descriptions: Home postcode; resident's postcode
    kind: postcode
    examples: SE15 4ST; b13 8jp; CF24 3AA
  permit:
    descriptions: Resident permit number; permit
    kind: code
    examples: RP-2291; 880412; W77-03
  bags:
    descriptions: Number of bags; how many sacks
    type: integer
    examples: 3; ten; 14
conversations:
  - |
    U: I've [eight](bags) sacks of [hedge clippings](material=garden waste) to bring in the [Fiesta](arriving_by=car) on [Sunday](date), and with my back I'll need a hand lifting them. {help_unloading=True}
    A: Someone will meet you. Would [10:15](time) be all right?
    U: I'm at church until eleven, so [11:45](time) would be better.
  - |
    U: [wine bottles and jam jars](material=glass), [weighs next to nothing](load=light), ill just [walk](arriving_by=on foot) over from [N16 0AS](postcode)
  - |
    U: Do I need a permit for a van, or only if there's a trailer on the back?
    A: Vans always need a permit, whether or not they're towing.
    U: In that case I'll use my [people carrier](arriving_by=car) with the trailer hitched on. It's [old fence panels](material=wood). {trailer=True}
    A: That's fine. Will you want any help unloading?
    U: No, I've two strapping sons for that. {help_unloading=False}
  - |
    U: I read in the paper that you take rubble now. I've got [twelve](bags) bags of it and they [weigh a ton](load=heavy).
  - |
    A: We accept glass, metal, wood, paper, garden waste and electricals.
    U: Good, I have a [dead toaster and a kettle](material=electricals), which I can manage on my [push bike](arriving_by=bicycle).
    A: There are spaces [today](date) at [3:30](time) and at [4:45](time).
    U: Whichever, I'm free all afternoon, so today is good. {date=today} {time=dontcare}
  - |
    U: last visit was metal but this lot is [newspapers and magazines](material=paper), coming in the [sprinter](arriving_by=van) with nothing on tow, permit [RP-5108](permit) {trailer=False}
  - |
    U: I'm bringing [copper pipe and tin cans](material=metal) on [the second Saturday in May](date).
    A: That's [metal](material) on [the second Saturday in May](date). Are you coming by [car](arriving_by)?
    U: I don't know yet, it depends whether my wife needs it.
  - |
    U: Please book me for [half nine](time) with some [card board and junk mail](material=paper), [not heavy at all](load=light).
---
service: starlight_picturehouse_tickets
description: Buy cinema tickets
slots:
  genre:
    descriptions: Kind of film; genre
    choices: comedy; horror; animation; documentary; action
  seat_zone:
    descriptions: Where to sit; part of the auditorium
    choices: front; middle; back
  audio_language:
    descriptions: How a foreign film is presented; version
    choices: subtitled; dubbed
  three_d:
    descriptions: Whether it is the 3D showing; 3D
    choices: True; False
  aisle:
    descriptions: Whether seats must be at the end of a row; aisle seats
    choices: True; False
  tickets:
    descriptions: Number of tickets; seats
    type: integer
    examples: 2; five; 3
  show_date:
    descriptions: Day of the showing; date
    type: date
    examples: tonight; Saturday; 19 July
  show_time:
    descriptions: Start time; showing
    type: time
    examples: 7:45; six thirty; 21:00
  snacks:
    descriptions: Food and drink to pre-order; refreshments
    list: true
    examples: salted popcorn; nachos; hot dog; Maltesers; lemonade; choc ice; pick and mix; iced tea
  email:
    descriptions: Where the tickets are sent; email address
    kind: email
    examples: finn@example.com; a.diaz@example.org; kp77@example.net
conversations:
  - |
    U: [Two](tickets) for something [that'll make us laugh](genre=comedy) [tonight](show_date), in [the very last row](seat_zone=back), and on the end because of my long legs. {aisle=True}
    A: There's one at [8:15](show_time). Would you like any refreshments?
    U: That time's good. We'll have [sweet popcorn](snacks) and a [ginger beer](snacks). {show_time=8:15}
    A: I've added [sweet popcorn](snacks) and a [ginger beer](snacks) to the order.
    U: Swap the [popcorn](-snacks=sweet popcorn) for [wine gums](snacks), I've just had a filling.
  - |
    U: a [cartoon](genre=animation) for [4](tickets), the kids cant read yet so it has to be [voiced in english](audio_language=dubbed), and none of those glasses, they make me sick {three_d=False}
  - |
    U: We saw a horror last week and I still haven't slept properly.
    A: Then how about a [documentary](genre) or an [action](genre) film this time?
    U: The factual one, thanks, and seats [in the centre](seat_zone=middle). {genre=documentary}
  - |
    U: Is the 3D showing subtitled, and what time would we be back outside?
  - |
    U: I'd like [three](tickets) for that new musical on [Sunday](show_date), sent to [odile@example.com](email).
    A: Certainly. Would you like the front, middle or back?
    U: [As close to the screen as we can get](seat_zone=front), and we don't need to be on the aisle. {aisle=False}
  - |
    A: Welcome to the Starlight. What are you in the mood for?
    U: [Car chases and explosions](genre=action), with the glasses so it all flies out at me. {three_d=True}
    A: We have a Korean one, shown either [dubbed](audio_language) or [subtitled](audio_language).
    U: I can't bear it dubbed, give me [the original with captions](audio_language=subtitled).
  - |
    U: [zombies or a slasher](genre=horror), [half past ten](show_time) on [halloween](show_date), sit us wherever {seat_zone=dontcare}
  - |
    U: Could I get [5](tickets) for the [documentry](genre=documentary) at [6pm](show_time)?
    A: That's [5](tickets) tickets for the [documentary](genre) at [6pm](show_time).
    U: Gareth's dropped out, so only [4](tickets). What time did I say again? {?show_time}
---
service: homeguard_contents_claim
description: Report a claim on home contents insurance
slots:
  cause:
    descriptions: What caused the loss; claim type
    choices: theft; fire; water; storm; accident
  item_class:
    descriptions: Sort of belongings affected; item category
    choices: electronics; jewellery; furniture; clothing; tools
  settlement:
    descriptions: How the claim should be settled; preferred outcome
    choices: repair; replacement; money
  police_told:
    descriptions: Whether it was reported to the police; police informed
    choices: True; False
  has_photos:
    descriptions: Whether pictures of the items exist; photo evidence
    choices: True; False
  policy_no:
    descriptions: Policy number; insurance reference
    kind: code
    examples: HG-771203; 55 0918; C4410
  crime_ref:
    descriptions: Police reference number; crime number
    kind: code
    examples: CR/2231; 4410987; LX-09-77
  incident_date:
    descriptions: When it happened; date of loss
    type: date
    examples: last night; 4 January; Tuesday
  value:
    descriptions: Value of what was lost; amount claimed
    type: amount
    examples: £800; two thousand pounds; $350
  policyholder:
    descriptions: Name on the policy; claimant
    kind: person
    examples: Enid Shaw; Marcus Obi; Mr Lim
conversations:
  - |
    U: We were [burgled](cause=theft) on [Saturday](incident_date) and they took the [television and the stereo](item_class=electronics). An officer came and gave us the number [CR/8840](crime_ref). {police_told=True}
    A: I'm very sorry. Could I take your policy number and name?
    U: It's [HG-204417](policy_no), in the name of [Denise Okoro](policyholder).
    A: Thank you. We can offer repair, replacement or money.
    U: There's nothing left to repair, so just [send us new ones](settlement=replacement).
  - |
    U: a [pipe burst](cause=water) over the wardrobe and ruined all my [suits](item_class=clothing), about [£1,200](value) worth, i took loads of pictures {has_photos=True}
  - |
    U: Would I be covered for fire if it started in the shed? Nothing's happened, I'm only reading the small print.
    A: Yes, outbuildings are covered for theft, fire, water and storm damage.
    U: That's put my mind at rest, thank you very much.
  - |
    U: I first thought it was theft, but in fact I [knocked it off the shelf myself](cause=accident) and it rolled under the mower. It's my [diamond brooch](item_class=jewellery).
    A: I see. Did you speak to the police at all?
    U: Luckily I never rang them. I'd like it [mended](settlement=repair) if it can be. {police_told=False}
  - |
    U: Moths have destroyed my stamp collection, which was valued at [three thousand pounds](value), and I never photographed it. {has_photos=False}
  - |
    A: Our records show a [water](cause) claim for [furniture](item_class) in 2021. Is this related?
    U: No, that's long closed. The [gale](cause=storm) on [the 3rd](incident_date) took the shed roof and my [drills and saws](item_class=tools) with it.
    A: We could arrange a [replacement](settlement) for each of them.
    U: I'd sooner have [a cheque](settlement=money) and choose my own.
  - |
    U: [candle set light](cause=fire) to the [dining table](item_class=furniture) [last night](incident_date), policy [90 3321](policy_no)
  - |
    U: My [necklace](item_class=jewellery) was [stolen](cause=theft), and I'm claiming [£650](value).
    A: That's [£650](value) for [jewellery](item_class), following a [theft](cause).
    U: I've just found the receipt and it was actually [£720](value), sorry.
---
services: starlight_picturehouse_tickets; blackthorn_barbers_and_salon
conversations:
  - |
    U: I've a date on [Friday](starlight_picturehouse_tickets.show_date), so [two](starlight_picturehouse_tickets.tickets) for something [scary](starlight_picturehouse_tickets.genre=horror) at [8pm](starlight_picturehouse_tickets.show_time).
    A: Those are booked for [Friday](starlight_picturehouse_tickets.show_date). Anything else for the big night?
    U: A [blow dry](blackthorn_barbers_and_salon.treatment=styling) earlier that day, finished by [six](blackthorn_barbers_and_salon.leave_by), and shampoo it for me first. {blackthorn_barbers_and_salon.date=Friday} {blackthorn_barbers_and_salon.wash_first=True}
---
services: homeguard_contents_claim; petal_post_bouquets
conversations:
  - |
    U: This is [Alun Rees](homeguard_contents_claim.policyholder). The [washing machine flooded](homeguard_contents_claim.cause=water) [yesterday](homeguard_contents_claim.incident_date) and wrecked our [armchairs](homeguard_contents_claim.item_class=furniture).
    A: I've opened the claim. Is there anything else I can do?
    U: My [sister](petal_post_bouquets.relation=sibling) [Non](petal_post_bouquets.recipient) mopped for hours, so send her flowers [to thank her](petal_post_bouquets.reason=thanks). {petal_post_bouquets.sender=Alun Rees}
  - |
    U: [lemon coloured](petal_post_bouquets.colour=yellow) flowers to my [dad](petal_post_bouquets.relation=parent) on [tuesday](petal_post_bouquets.deliver_on) please
    A: They'll arrive on [Tuesday](petal_post_bouquets.deliver_on). Can I help with anything else?
    U: yes my [leather jacket](homeguard_contents_claim.item_class=clothing) got [nicked](homeguard_contents_claim.cause=theft), havent reported it to anyone yet {homeguard_contents_claim.police_told=False}
