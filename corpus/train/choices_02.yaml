service: nightjar_pest_callout
description: Call out a pest controller
slots:
  pest:
    descriptions: Kind of pest; what the infestation is
    choices: insects; rodents; birds; spiders
  property:
    descriptions: Type of premises; building type
    choices: house; apartment; shop; farm
  urgency:
    descriptions: How quickly help is needed; priority
    choices: emergency; routine
  poison_allowed:
    descriptions: Whether chemicals may be used; permits poison
    choices: True; False
  children_present:
    descriptions: Whether children live at the property; kids at the address
    choices: True; False
  caller:
    descriptions: Person making the booking; caller's name
    kind: person
    examples: Edith Marsh; Kofi; Mr Tan
  keyholder:
    descriptions: Who will let the technician in; person on site
    kind: person
    examples: Rosa; Bill Hart; Mrs Levy
  street:
    descriptions: Address to visit; site address
    kind: address
    examples: 3 Orchard Close; 118 High Street; 42 Lake Drive
  visit_on:
    descriptions: Day of the visit; appointment date
    type: date
    examples: today; Monday; 8 July
  first_noticed:
    descriptions: When the problem was first seen; date first spotted
    type: date
    examples: yesterday; last Friday; 1 July
conversations:
  - |
    U: There are [cockroaches](pest=insects) all over my [bakery](property=shop) and I need somebody [right this minute](urgency=emergency). I first saw one on [Sunday](first_noticed).
    A: We'll get someone moving. What's the address, and who will meet the technician?
    U: It's [27 Market Place](street). I'm stuck at the wholesaler's, so ask for [Nadia](keyholder).
  - |
    U: I thought we had birds in the loft of our [bungalow](property=house) but the droppings say [mice](pest=rodents).
    A: That's a common mix-up. Is this an emergency, or would a routine visit do?
    U: [It can wait](urgency=routine) until [next Thursday](visit_on). Traps only please, nothing toxic. {poison_allowed=False}
    A: Understood, we'll bring traps on [next Thursday](visit_on). Is there anything else we should know?
    U: Only that my twins are three and will want to help. {children_present=True}
  - |
    U: do you deal with spiders, and would that count as an emergency?
    A: We do treat spiders, though it's usually a routine call.
    U: ok thanks, its for a pub quiz really, we were arguing about it
  - |
    U: [Starlings](pest=birds) are nesting over the balcony of my [flat](property=apartment), and it's adults only here, no little ones. {children_present=False}
  - |
    U: We've got slugs coming in under the door at [5 Weir Cottages](street), and I'm [Pat Lomax](caller).
    A: We mainly handle insects, rodents, birds and spiders, but I can send someone to look.
    U: Please do, and they can spray whatever they like as far as I'm concerned. {poison_allowed=True}
  - |
    A: I see we treated your [farm](property) for [rodents](pest) in March. Is it the same again?
    U: Same place, but the rats are long gone. It's [hornets](pest=insects) this time. {property=farm}
    A: I can offer [tomorrow](visit_on) or [Saturday](visit_on) for the visit.
    U: We're at market tomorrow, so it has to be the other one. {visit_on=Saturday}
  - |
    U: [false widows](pest=spiders) in my [condo](property=apartment), noticed them [the 3rd](first_noticed), can you come [the 10th](visit_on)
  - |
    U: I'm [Leon Baptiste](caller) and my tenant [Carys](keyholder) says there are [ants](pest=insects) in the kitchen. She'll be in to open the door.
    A: Thank you. Shall I mark it as an [emergency](urgency) so we come today?
    U: Heavens no, an [ordinary appointment](urgency=routine) is fine. Actually she's away, so scrub her name until I find someone else. {keyholder=}
---
service: orchard_gate_produce_box
description: Set up a weekly box of farm produce
slots:
  contents:
    descriptions: What the box mainly holds; box type
    choices: fruit; vegetables; meat; fish; cheese
  box_size:
    descriptions: How big the box is; size
    choices: small; medium; large
  frequency:
    descriptions: How often it comes; delivery schedule
    choices: weekly; fortnightly; monthly
  organic:
    descriptions: Whether only organic produce is packed; organic only
    choices: True; False
  leave_if_out:
    descriptions: Whether the box may be left unattended; leave on doorstep
    choices: True; False
  never_send:
    descriptions: Items that must never be packed; dislikes
    list: true
    examples: celery; beetroot; liver; grapefruit; sprouts; kippers; fennel; blue cheese
  first_delivery:
    descriptions: Date of the first box; start date
    type: date
    examples: next Wednesday; 2 March; the 15th
  town:
    descriptions: Town the box goes to; delivery town
    kind: city
    examples: Ludlow; Exeter; Burlington
  email:
    descriptions: Email for the account; contact email
    kind: email
    examples: jo@example.com; r.singh@example.org; tbell88@example.net
  promo:
    descriptions: Discount code; promotion code
    kind: code
    examples: FRESH10; spring25; BOX-77
conversations:
  - |
    U: I'd like [apples, pears, plums, that sort of thing](contents=fruit), [every other week](frequency=fortnightly), in [the biggest box you do](box_size=large).
    A: Lovely. Would you like to start on [Tuesday](first_delivery)?
    U: Yes, that suits, and if I'm at work just pop it in the porch. {first_delivery=Tuesday} {leave_if_out=True}
  - |
    U: We gave up meat in January, so it's [veggies](contents=vegetables) for us, and only ones grown without pesticides. {organic=True}
    A: Of course. Is there anything you'd rather never see in the box?
    U: No [swede](never_send) and no [okra](never_send), I had enough of both at school.
    A: I've noted [swede](never_send) and [okra](never_send) as things to leave out.
    U: My partner says he likes [okra](-never_send), so allow that, but ban [radishes](never_send) instead.
  - |
    U: how much is the large cheese box if you get it monthly? just comparing prices for now
  - |
    U: Can you send [mackerel, cod and the like](contents=fish) to [Hexham](town) [every seven days](frequency=weekly)? Never leave it on the step, as next door's cat will have it. {leave_if_out=False}
  - |
    U: I used to get the small box but the boys are teenagers now and it lasted two days.
    A: We also do a [medium](box_size) and a [large](box_size). Which would you like?
    U: Try the [meduim](box_size=medium), filled with [beef and lamb](contents=meat). It needn't be organic. {organic=False}
  - |
    U: do you do a bread box? id want it [once a month](frequency=monthly), my email is [kaz.w@example.com](email)
    A: There's no bread, I'm afraid, only fruit, vegetables, meat, fish or cheese.
    U: shame. go on then, [cheddar and brie and stuff](contents=cheese), and ive got the code [TASTE15](promo)
  - |
    A: Most new customers choose a [weekly](frequency) box of [vegetables](contents). Shall I set that up?
    U: The vegetables yes, but weekly is far too often for one person. {contents=vegetables}
    A: Then would you prefer fortnightly or monthly?
    U: Either is fine, whichever fits your round in [Totnes](town). {frequency=dontcare}
  - |
    U: Just a [little](box_size=small) one with [berries and bananas](contents=fruit) from [the first Friday of next month](first_delivery), please.
---
service: cobblers_last_shoe_repair
description: Leave footwear with a cobbler
slots:
  footwear:
    descriptions: Kind of footwear; shoe type
    choices: boots; trainers; sandals; formal shoes
  part:
    descriptions: Part that needs repair; damaged area
    choices: heel; sole; zip; stitching
  shade:
    descriptions: Colour of the shoes; colour
    choices: black; brown; red; blue; white
  polish:
    descriptions: Whether they are polished afterwards; add a shine
    choices: True; False
  text_when_ready:
    descriptions: Whether to send a text on completion; SMS alert
    choices: True; False
  brand:
    descriptions: Maker of the shoes; brand
    examples: Clarks; Dr Martens; Loake; New Balance; Birkenstock; Red Wing; Church's; Ecco
  pairs:
    descriptions: Number of pairs; how many pairs
    type: integer
    examples: 1; two; 4
  shoe_size:
    descriptions: Size of the shoes; size
    type: decimal
    examples: 6.5; 42; nine
  collect_day:
    descriptions: Day they are collected; pick-up date
    type: date
    examples: Friday; the 22nd; 5 November
  customer:
    descriptions: Name on the ticket; customer
    kind: person
    examples: Ivor Rees; Mina; Ms Carver
conversations:
  - |
    U: My [tan](shade=brown) [brogues](footwear=formal shoes) have [worn through underneath](part=sole), and give them a good buff while you have them. {polish=True}
    A: We'll have them gleaming. When would you like to collect them?
    U: The wedding is on the 20th, so [the 18th](collect_day) at the latest. I'm [Hugh Farrant](customer).
  - |
    U: the [zipper](part=zip) has gone on my [navy](shade=blue) [chelsea ankle boots](footwear=boots), the heel is fine so leave that
  - |
    U: Can trainers be given a new sole, or is that only possible with boots?
    A: Most trainers can be resoled, depending on the make.
    U: Then I'll bring [two](pairs) pairs of [Asics](brand) [running shoes](footwear=trainers) for exactly that, size [10.5](shoe_size). {part=sole}
  - |
    U: I've got some green slippers where the [seam has come undone](part=stitching). Don't text me, I never switch the thing on. {text_when_ready=False}
  - |
    A: Is it the heel, the sole, the zip or the stitching that needs work?
    U: I honestly can't tell, they just squeak. They're [scarlet](shade=red) [flip flops](footwear=sandals), rather posh ones.
    A: We'll take a look. Would you like them polished for three pounds?
    U: I don't think that's worth it, but do drop me a message once they're done. {polish=False} {text_when_ready=True}
  - |
    U: You did my black boots last winter. This time it's [ivory](shade=white) [Jimmy Choo](brand) [evening shoes](footwear=formal shoes) with a snapped [heal](part=heel).
    A: We can have those ready on [Thursday](collect_day), if that's convenient.
    U: I'm in Leeds on Thursday, so could we say [Saturday](collect_day) instead?
  - |
    U: [three](pairs) pairs of [wellies](footwear=boots) all size [7](shoe_size) under the name [Bronwen](customer)
    A: That's [three](pairs) pairs of [boots](footwear). Are they [black](shade)?
    U: no they're yellow with ducks on, and sorry it's [four](pairs) pairs, I forgot the ones in the shed
  - |
    U: These [sneakers](footwear=trainers) were white once but I had them dyed [jet black](shade=black), and now they need [resoling](part=sole).
---
service: tidewater_boat_hire
description: Hire a boat on the lake
slots:
  craft:
    descriptions: How the boat is powered; boat type
    choices: paddle; sail; motor
  experience:
    descriptions: Hirer's boating experience; skill
    choices: none; some; expert
  session:
    descriptions: Part of the day; session
    choices: morning; afternoon; evening
  skipper:
    descriptions: Whether a member of staff comes along to steer; skipper required
    choices: True; False
  damage_cover:
    descriptions: Whether damage insurance is added; waiver
    choices: True; False
  adults:
    descriptions: Number of adults aboard; grown-ups
    type: integer
    examples: 2; three; 5
  children:
    descriptions: Number of children aboard; kids
    type: integer
    examples: 1; two; 4
  hire_date:
    descriptions: Day of the hire; date
    type: date
    examples: Sunday; 30 July; tomorrow
  hire_length:
    descriptions: How long the boat is out; hire period
    kind: duration
    examples: two hours; 90 minutes; half an hour
  hirer:
    descriptions: Name of the person hiring; lead name
    kind: person
    examples: Owen Platt; Zara; Mr Iqbal
conversations:
  - |
    U: We'd like a [canoe](craft=paddle) [after lunch](session=afternoon) on [Saturday](hire_date) for [two](adults) adults and [one](children) child. We've [never been on the water in our lives](experience=none).
  - |
    U: I [raced for my country for ten years](experience=expert), so I won't need anyone with me. Have you a [yacht](craft=sail) free? {skipper=False}
    A: We do. Would you like to go out in the morning, afternoon or evening?
    U: The wind was useless yesterday afternoon, so let's try [first thing](session=morning), for [three hours](hire_length).
  - |
    U: nothing with a motor please, the noise upsets my son
    A: No problem, that leaves [paddle](craft) boats and [sail](craft) boats.
    U: a [kayak](craft=paddle) then, and add the insurance because he will definitely hit something {damage_cover=True}
    A: Very sensible. How many of you will be going out?
    U: just [one](adults) grown up and [two](children) kids, they're 9 and 12
  - |
    U: Does the evening session come with a skipper, and do I have to be an expert to take a sail boat?
    A: A skipper is optional at any time, and some experience is enough for sailing.
    U: Right, I'll pass that on to the others and see what they think.
  - |
    U: It's our anniversary, so a [speed boat](craft=motor) at [sunset](session=evening) with one of your people at the wheel, please. {skipper=True}
    A: How romantic. I have one on [Friday](hire_date) for [an hour](hire_length), and damage cover is eight pounds.
    U: That day and that length are perfect. I'll skip the cover as I'm not the one driving. {hire_date=Friday} {hire_length=an hour} {damage_cover=False}
  - |
    U: name's [Gethin Moss](hirer), ive [been out a handful of times](experience=some), want something with an [outboard](craft=motor) on [the 9th](hire_date)
  - |
    A: Good morning, Tidewater boats. We have paddle, sail and motor boats available today.
    U: Good morning! I'll take anything that floats, for [four](adults) adults on [bank holiday Monday](hire_date). {craft=dontcare}
  - |
    U: Put us down for a [catamaran with a mainsail](craft=sail) in the [after noon](session=afternoon), under [Liesl Braun](hirer).
    A: That's a [sail](craft) boat in the [afternoon](session) for [Liesl Braun](hirer).
    U: Hold on, I'm not sure about the afternoon any more. Leave that blank until I've checked the trains. {session=}
---
service: quill_and_page_book_subscription
description: Give a book subscription as a present
slots:
  genre:
    descriptions: Sort of books to send; genre
    choices: crime; science fiction; romance; history; cookery; poetry
  binding:
    descriptions: Format of the books; edition
    choices: hardback; paperback; audio; ebook
  reader_group:
    descriptions: Age group of the reader; audience
    choices: child; teen; adult
  gift_wrap:
    descriptions: Whether each book is wrapped; wrapping
    choices: True; False
  auto_renew:
    descriptions: Whether it renews by itself; rolling subscription
    choices: True; False
  buyer:
    descriptions: Person paying; sender
    kind: person
    examples: Clare Dunn; Abdul; Mrs Ng
  recipient:
    descriptions: Person receiving the books; who it is for
    kind: person
    examples: Theo; Maggie Shaw; Priya
  term:
    descriptions: How long the subscription runs; length
    kind: duration
    examples: six months; a year; 3 months
  avoid_author:
    descriptions: Author not to send; writer to skip
    examples: Agatha Christie; Dan Brown; Asimov; Jilly Cooper; Mary Beard; Nigel Slater; Larkin; Lee Child
  start:
    descriptions: When the first book is sent; start date
    type: date
    examples: 1 December; next Monday; the 20th
conversations:
  - |
    U: My [grandmother](reader_group=adult) [Vera](recipient) devours [whodunnits](genre=crime), but her eyes are going so she needs [ones she can listen to](binding=audio).
    A: What a thoughtful present. How long should it run for?
    U: [Twelve months](term) and then stop, I don't want surprise charges. Skip [Ruth Rendell](avoid_author), she's had them all. {auto_renew=False}
  - |
    U: its for [Jonah](recipient) whos [fifteen](reader_group=teen) and into [aliens and spaceships](genre=science fiction), [paper back](binding=paperback) is fine
  - |
    U: She can't stand romance, and she went off poetry after university.
    A: We also have [crime](genre), [history](genre) and [cookery](genre), if any of those appeal.
    U: The last one, she's forever baking. Do them up in nice paper with a ribbon, would you? {genre=cookery} {gift_wrap=True}
  - |
    U: Are the hardback ones signed, and can you switch to ebook halfway through?
  - |
    U: I'm [Martin Oduya](buyer) and I'd like gardening books sent to [Celia](recipient) from [the 1st of March](start).
    A: We don't have a gardening list, I'm sorry. Would [history](genre) interest her?
    U: Not in the slightest. Try [love stories](genre=romance), for her [Kindle](binding=ebook).
  - |
    U: Books about [the Romans and the Tudors](genre=history) for my [seven year old](reader_group=child), in [hard covers](binding=hardback) so they survive. No need to wrap them. {gift_wrap=False}
  - |
    A: Welcome back. Last year you gave a [crime](genre) subscription in [paperback](binding).
    U: Keep that format, but he's discovered [sonnets and haiku](genre=poetry), of all things. {binding=paperback}
    A: Then it's [poetry](genre) in [paperback](binding). When should the first one go out?
    U: On [Valentine's Day](start), and just let it roll on until I cancel. {auto_renew=True}
  - |
    U: [sci fi](genre=science fiction) for [3 months](term) please, from [Lena](buyer) to [Max](recipient)
    A: That's from [Lena](buyer) to [Max](recipient), for [3 months](term).
    U: oops i typed that backwards, im Max and shes the one getting them {buyer=Max} {recipient=Lena}
---
service: brightside_stain_and_carpet_care
description: Book a stain removal visit
slots:
  stain:
    descriptions: What caused the stain; stain source
    choices: drink; food; ink; cosmetics; paint
  surface:
    descriptions: What has been stained; item to clean
    choices: carpet; upholstery; mattress; curtains
  room:
    descriptions: Room it is in; location in the home
    choices: living room; bedroom; hallway; office
  already_treated:
    descriptions: Whether the customer has tried to clean it; previous attempt made
    choices: True; False
  protector:
    descriptions: Whether a stain guard is applied afterwards; protective coating
    choices: True; False
  happened_on:
    descriptions: Day the stain was made; date of the spill
    type: date
    examples: yesterday; Saturday; 2 January
  appointment:
    descriptions: Day the cleaner comes; visit date
    type: date
    examples: tomorrow; Wednesday; the 14th
  arrival:
    descriptions: Time the cleaner arrives; appointment time
    type: time
    examples: 10am; half three; 17:45
  zip:
    descriptions: Postal code of the home; ZIP
    kind: postcode
    examples: 60614; M20 4WX; 02139
  contact:
    descriptions: Phone number to call; contact number
    kind: phone
    examples: 555-0119; 07700 900554; 312 555 0187
conversations:
  - |
    U: Somebody knocked a glass of [merlot](stain=drink) over the [couch](surface=upholstery) in the [lounge](room=living room) on [Saturday](happened_on), and I've already thrown salt at it. {already_treated=True}
    A: We'll do our best with it. Which day would suit you?
    U: [Tuesday](appointment) at [twenty past nine](arrival), before my mother-in-law turns up on Wednesday.
  - |
    U: my toddler got hold of a [lipstick](stain=cosmetics) and did the [drapes](surface=curtains). i havent touched it in case i make it worse {already_treated=False}
  - |
    U: Does paint ever come out of a carpet? I'm decorating next month and want to know the risks.
    A: Water-based paint usually does, provided that we get to it quickly.
    U: That's reassuring, I'll keep your number and hope not to need it.
  - |
    U: A [biro](stain=ink) burst on the [rug](surface=carpet) in my [study](room=office). The curtains escaped, thankfully.
    A: That's treatable. Would you like a stain guard applied for twenty dollars more?
    U: I'd better, given my record. The zip is [30307](zip) and I'm on [555-0163](contact). {protector=True}
  - |
    U: There's a rust mark on the [matress](surface=mattress) in our caravan, could you come on [the 21st](appointment)?
  - |
    A: Was the stain caused by drink, food, ink, cosmetics or paint?
    U: My son swore it was a drink but it's clearly [curry](stain=food), all over the [armchair](surface=upholstery) in [the room he sleeps in](room=bedroom).
    A: I can send someone [tomorrow](appointment) at [11am](arrival) or at [4pm](arrival).
    U: The later one is best, and don't try to sell me the coating. {appointment=tomorrow} {arrival=4pm} {protector=False}
  - |
    U: so the decorator dripped [emulsion](stain=paint) down the [entrance corridor](room=hallway) [yesterday](happened_on) and it's all in the [shag pile](surface=carpet)
  - |
    U: It's [espresso](stain=drink) on the [sofa cushions](surface=upholstery) in the [bed room](room=bedroom).
    A: I have a [drink](stain) stain on [upholstery](surface) in the [bedroom](room). Is that right?
    U: Nearly, we've since carried it through to the [sitting room](room=living room). What stain did you put down again? {?stain}
---
service: summit_sports_kit_resale
description: Sell used sports equipment through a shop
slots:
  sport_group:
    descriptions: Department the item belongs in; sport category
    choices: racket sports; water sports; winter sports; team sports; fitness
  wear:
    descriptions: How used it is; condition grade
    choices: unused; good; poor
  payout:
    descriptions: How the seller is paid; payout method
    choices: cash; bank transfer; store credit
  has_receipt:
    descriptions: Whether the seller has proof of purchase; receipt available
    choices: True; False
  open_to_offers:
    descriptions: Whether lower offers are considered; negotiable
    choices: True; False
  asking_price:
    descriptions: Price the seller wants; asking price
    type: amount
    examples: £60; 120 dollars; forty pounds
  original_price:
    descriptions: What it cost new; purchase price
    type: amount
    examples: £200; $349; ninety euros
  make:
    descriptions: Manufacturer; brand name
    examples: Wilson; Rossignol; O'Neill; Concept2; Yonex; Gray-Nicolls; Burton; Speedo
  seller:
    descriptions: Name of the seller; who is selling
    kind: person
    examples: Kit Lawson; Anneka; Mr Rahman
  bring_in:
    descriptions: Day the item is brought to the shop; drop-off date
    type: date
    examples: Saturday; the 7th; 12 October
conversations:
  - |
    U: I want to sell a [Burton](make) [snowboard](sport_group=winter sports) that's [still in its wrapper](wear=unused). I paid [£380](original_price) and want [£300](asking_price), not a penny less. {open_to_offers=False}
  - |
    U: ive taken up team sports so my [badminton](sport_group=racket sports) gear is going spare
    A: We'd be glad to sell it. Would you call it unused, good or poor?
    U: its [in decent nick](wear=good), though the receipt went in the bin years ago {has_receipt=False}
    A: That's fine. How would you like to be paid once it sells?
    U: [straight into my account](payout=bank transfer) please, name is [Dean Hobbs](seller)
  - |
    U: Do you give more in store credit than in cash?
    A: Yes, [store credit](payout) is worth ten percent more than [cash](payout).
    U: Even so I need [actual banknotes](payout=cash), the rent's due. It's a [treadmill](sport_group=fitness), and people are welcome to haggle. {open_to_offers=True}
  - |
    U: I've got an archery bow to sell for [ninety pounds](asking_price), and I've kept the invoice from the shop. {has_receipt=True}
  - |
    U: My [surf board](sport_group=water sports) is [pretty battered](wear=poor), I won't pretend it's good.
    A: In that state I'd suggest asking [£45](asking_price) for it.
    U: That's fair enough, and I'll lug it in on [Sunday](bring_in). {asking_price=£45}
  - |
    A: We take racket sports, water sports, winter sports, team sports and fitness equipment.
    U: Good, because I have a bag of [rugby](sport_group=team sports) kit by [Gilbert](make). I'll take a [voucher to spend with you](payout=store credit).
  - |
    U: Last spring you sold some fitness things for me and I was very pleased with the price.
    A: That's good to hear. Do you have something else for us?
    U: Yes, [ice skates](sport_group=winter sports), which cost me [$140](original_price). I'd like [$70](asking_price) for them.
    A: So that's [$70](asking_price) for the skates. When can you bring them in?
    U: [The Monday after next](bring_in), and take the price off for now, I want to see what others go for. {asking_price=}
  - |
    U: [dumbells](sport_group=fitness), [never once lifted](wear=unused), pay me however is easiest for you {payout=dontcare}
---
service: little_acorns_party_entertainer
description: Book an entertainer for a children's party
slots:
  act:
    descriptions: Kind of entertainment; act
    choices: magic; music; animals; science; crafts
  theme:
    descriptions: Theme of the party; party theme
    choices: dinosaurs; space; superheroes; princesses; pirates
  venue_type:
    descriptions: Where the party is held; setting
    choices: home; hall; outdoors
  party_bags:
    descriptions: Whether the entertainer supplies party bags; goody bags
    choices: True; False
  balloons:
    descriptions: Whether balloons may be used; balloons allowed
    choices: True; False
  child_name:
    descriptions: Name of the birthday child; child
    kind: first_name
    examples: Ava; Rohan; Freddie
  parent_name:
    descriptions: Adult making the booking; parent
    kind: person
    examples: Sally Kerr; Deepak; Mrs Costa
  turning:
    descriptions: Age the child is turning; birthday age
    kind: age
    examples: 5; seven; 10
  guests:
    descriptions: Number of children attending; headcount
    type: integer
    examples: 12; twenty; 8
  party_date:
    descriptions: Day of the party; date
    type: date
    examples: Saturday; 16 May; the 2nd
conversations:
  - |
    U: [Noah](child_name) will be [six](turning) and talks about nothing but [T. rex](theme=dinosaurs). Could a [conjuror](act=magic) come to [our house](venue_type=home) on [the 23rd](party_date)?
    A: Certainly. How many children are you expecting?
    U: We invited twenty but only [fourteen](guests) can come. I'll do the goody bags myself. {party_bags=False}
  - |
    U: She was all about princesses last year, but now it's [rockets and planets](theme=space).
    A: They do move on quickly. We offer magic, music, animals, science and crafts.
    U: [Fizzy experiments](act=science) would be perfect. One guest has a latex allergy, so nothing inflatable. {balloons=False}
  - |
    U: can you bring [rabbits and a tortoise](act=animals) to [the park](venue_type=outdoors) for [10](guests) kids, and a little bag of treats each to take home {party_bags=True}
  - |
    U: Is the magic too scary for under fives, and does the pirates theme involve swords?
    A: The magic is very gentle, and the swords are only made of balloons.
    U: Balloon swords are fine by me. Let's have [buccaneers](theme=pirates) then, and I'll think about the act. {balloons=True}
  - |
    U: I'm [Hannah Roth](parent_name), planning a football themed do for [Eli](child_name) at the [community centre](venue_type=hall).
  - |
    A: Our [crafts](act) leader is free on [Sunday](party_date). Shall I hold her for you?
    U: Sunday's right, but no crafts, I can't face the glitter. We want a [disco](act=music). {party_date=Sunday}
    A: A disco it is. Is there a theme for the party?
    U: [Batman and Spider-Man](theme=superheroes), and there'll be [eight](guests) of them, with the birthday boy turning [nine](turning).
  - |
    U: [Cinderella and Snow White](theme=princesses) for [Mei](child_name) please, with [clay modelling and sticking](act=crafts), not at home though
    A: Would that be in a hall, or somewhere outdoors?
    U: we haven't found anywhere yet, i'll let you know by friday
  - |
    U: Any act you have free on [4 July](party_date) would save my life, ours has cancelled. The theme is [dinasaurs](theme=dinosaurs). {act=dontcare}
---
services: little_acorns_party_entertainer; quill_and_page_book_subscription
conversations:
  - |
    U: I'm [Ruth Amis](little_acorns_party_entertainer.parent_name), and [Oscar](little_acorns_party_entertainer.child_name) wants an [astronaut](little_acorns_party_entertainer.theme=space) party with [card tricks](little_acorns_party_entertainer.act=magic) on [9 June](little_acorns_party_entertainer.party_date).
    A: That's booked for [9 June](little_acorns_party_entertainer.party_date). Can I help with anything else?
    U: Start a book subscription for him on that day too, [real stories of knights and Vikings](quill_and_page_book_subscription.genre=history). {quill_and_page_book_subscription.recipient=Oscar} {quill_and_page_book_subscription.start=9 June} {quill_and_page_book_subscription.buyer=Ruth Amis}
  - |
    U: I'd like [detective novels](quill_and_page_book_subscription.genre=crime) sent to my dad [Alan](quill_and_page_book_subscription.recipient), unwrapped. {quill_and_page_book_subscription.gift_wrap=False}
    A: That's set up for [Alan](quill_and_page_book_subscription.recipient). Was there something more?
    U: Separately, my daughter [Bea](little_acorns_party_entertainer.child_name) needs a [singalong](little_acorns_party_entertainer.act=music) for her party in the [garden](little_acorns_party_entertainer.venue_type=outdoors).
---
services: nightjar_pest_callout; brightside_stain_and_carpet_care
conversations:
  - |
    U: we've got [fleas](nightjar_pest_callout.pest=insects) in our [cottage](nightjar_pest_callout.property=house), can you come [wednesday](nightjar_pest_callout.visit_on)
    A: A technician will be with you on [Wednesday](nightjar_pest_callout.visit_on).
    U: send the stain people the same day, i dropped [ketchup](brightside_stain_and_carpet_care.stain=food) on the [settee](brightside_stain_and_carpet_care.surface=upholstery) and scrubbing it did nothing {brightside_stain_and_carpet_care.appointment=wednesday} {brightside_stain_and_carpet_care.already_treated=True}
  - |
    U: I spilt [mascara](brightside_stain_and_carpet_care.stain=cosmetics) on the [carpet](brightside_stain_and_carpet_care.surface) [last night](brightside_stain_and_carpet_care.happened_on) when something ran over my foot.
    A: We can clean that. Did you see what it was?
    U: A [rat](nightjar_pest_callout.pest=rodents), so I need pest control as well, [as fast as humanly possible](nightjar_pest_callout.urgency=emergency).
