service: pilgrim_way_baggage_and_beds
description: Arrange a self-guided walking holiday
slots:
  trail:
    descriptions: Route to be walked; trail name
    examples: Camino Francés; West Highland Way; Offa's Dyke; Via Francigena; Coast to Coast; Kerry Way; Cotswold Way; Rota Vicentina
  start_town:
    descriptions: Where the walk begins; starting point
    kind: city
    examples: Sarria; Milngavie; Chepstow
  end_town:
    descriptions: Where the walk finishes; finishing point
    kind: city
    examples: Santiago; Fort William; Bath
  first_day:
    descriptions: Date walking begins; start date
    type: date
    examples: 3 May; Saturday; the 18th
  walking_days:
    descriptions: Number of days on foot; days
    type: integer
    examples: 5; seven; 12
  lodging:
    descriptions: Standard of overnight stops; accommodation
    choices: hostel; guesthouse; hotel
  maps:
    descriptions: How route notes are supplied; navigation
    choices: paper; app
  bag_transfer:
    descriptions: Whether luggage is moved between stops; luggage service
    choices: True; False
  walker:
    descriptions: Lead walker; booking name
    kind: person
    examples: Una Reilly; Mr Becker; Joss
conversations:
  - |
    U: I'm [Moira Kent](walker), and I've promised myself the [Great Glen Way](trail) before I turn sixty.
    A: You can cover it in [four](walking_days), [six](walking_days) or [eight](walking_days) days.
    U: I want to stop and look at things, so the most leisurely. {walking_days=eight}
    A: Would you like to stay in a [hostel](lodging), a [guesthouse](lodging) or a [hotel](lodging) each night?
    U: A homely B and B sort of place would suit me best. {lodging=guesthouse}
    A: And shall we move your bag from stop to stop?
    U: That feels like cheating, I'll carry it. {bag_transfer=False}
  - |
    A: Route notes come on [paper](maps) or in our [app](maps).
    U: Something that doesn't need a battery, please. {maps=paper}
  - |
    U: [porto](start_town) to [vigo](end_town) from [9 june](first_day), [cheap bunks](lodging=hostel) are fine but [please shift my rucksack](bag_transfer=True), did my back in 2024
  - |
    A: You could set off from [León](start_town), 300 kilometres out, or [Ponferrada](start_town), 200 out.
    U: I only have ten days' leave, so the closer start. {start_town=Ponferrada}
    A: And will you stop at [Santiago](end_town) or carry on to the sea at [Finisterre](end_town)?
    U: The cathedral is far enough for me, so the former. {end_town=Santiago}
  - |
    A: So you walk [Hadrian's Wall](trail) from [Bowness](start_town) to [Wallsend](end_town), starting [2 August](first_day).
    U: Yes, that's the plan, with the wind behind us all the way. {trail=Hadrian's Wall} {start_town=Bowness} {end_town=Wallsend} {first_day=2 August}
  - |
    U: We've settled on the [Dingle Way](trail), and we'd like [the notes on our phones](maps=app).
    A: Good choice. There's a festival in [Tralee](start_town) around [20 August](first_day), when beds get scarce.
    U: We'll bear that in mind. How boggy does it get?
  - |
    A: I've sketched out [five](walking_days) days on the [Ridgeway](trail) from [12 April](first_day).
    U: I like the route and the length, but that's Easter, so start on [19 April](first_day). {walking_days=five} {trail=Ridgeway}
  - |
    A: For a first trek I'd suggest the flat [Thames Path](trail) or the hillier [Dales Way](trail).
    U: I'd get bored without a climb or two, so the latter. {trail=Dales Way}
  - |
    U: Any start date in the season is fine, so long as we get [proper hotels](lodging=hotel) with a bath. {first_day=dontcare}
---
service: bayside_oyster_house_waitlist
description: Join the waiting list at a walk-in seafood restaurant
slots:
  name:
    descriptions: Name called when the table is ready; guest
    kind: first_name
    examples: Dana; Luis; Kofi
  party:
    descriptions: Number in the group; party size
    type: integer
    examples: 2; four; 7
  kids:
    descriptions: How many are children; kids' menus
    type: integer
    examples: 1; two; 3
  seating:
    descriptions: Kind of table; seating preference
    choices: booth; high top; patio
  notify:
    descriptions: How the guest is told; alert method
    choices: text; buzzer
  cell:
    descriptions: Mobile number; phone
    kind: phone
    examples: 555-0142; 415 555 0199; (206) 555-0110
  come_back_at:
    descriptions: When the party will return; expected seating time
    type: time
    examples: 7:20; eight; 6:45 pm
  bar_drink:
    descriptions: Drink ordered while waiting; bar order
    examples: bloody mary; pilsner; iced tea; margarita; Muscadet; lemonade; old fashioned; club soda
  split_ok:
    descriptions: Whether the group may be seated at two tables; willing to split
    choices: True; False
conversations:
  - |
    U: Hi there, we're a party of [six](party), [two](kids) of them kids, and the name is [Renata](name).
    A: I can do the [patio](seating) at [6:20](come_back_at), or a [booth](seating) at [7:10](come_back_at).
    U: The kids are melting down, so whatever gets us fed faster. {seating=patio} {come_back_at=6:20}
    A: Would you be okay at two tables, if that's quicker still?
    U: We'd really like to stay together, it's Grandma's last night. {split_ok=False}
    A: Sure. Do you want a [text](notify) or a [buzzer](notify)?
    U: Give us the light-up thingy, they'll love holding it. {notify=buzzer}
  - |
    A: While you wait, happy hour has a [mojito](bar_drink) or a [draft lager](bar_drink) for six dollars.
    U: I'll take the beer, it's been a long drive. {bar_drink=draft lager}
  - |
    U: [tyler](name), [3](party) people, [one of the tall tables](seating=high top), [shoot me a message](notify=text) at [555-0168](cell), we'll be on pier 39
  - |
    A: I have a [high top](seating) and a [booth](seating) both opening up shortly.
    U: My dad can't climb onto a stool, so the other kind. {seating=booth}
  - |
    A: I've got [Shawn](name), party of [five](party), at [555-0123](cell). Is that correct?
    U: It's spelled [Sean](name), but the number and the headcount are good. {party=five} {cell=555-0123}
  - |
    U: Can you put down [Marguerite](name) for [two](party), please?
    A: Done. The kitchen closes at [9:30](come_back_at), and the bar's known for its [oyster shooter](bar_drink).
    U: Sounds terrifying. Where are the restrooms?
  - |
    A: For [ten](party) it would be [8:45](come_back_at) together, or [7:30](come_back_at) if you split up.
    U: That's our number, and we see enough of each other, so the earlier. {party=ten} {come_back_at=7:30} {split_ok=True}
  - |
    A: Can I get you a [glass of rosé](bar_drink) or an [Arnold Palmer](bar_drink) in the meantime?
    U: We're fine for now, thanks, we'll go look at the boats.
  - |
    U: We'll sit anywhere, and my sister just showed up so it's [four](party) of us instead of three. {seating=dontcare}
---
service: threadneedle_alterations_counter
description: Have clothes altered or mended
slots:
  garment:
    descriptions: Item of clothing; what is being altered
    examples: suit trousers; bridesmaid dress; winter coat; jeans; blazer; silk blouse; school skirt; leather jacket
  alteration:
    descriptions: Work to be done; job
    examples: shorten the hem; take in the waist; new zip; reline; patch the elbows; let out the seams; replace buttons; taper
  amount_cm:
    descriptions: How much to take off or add, in centimetres; adjustment
    type: decimal
    examples: 2; 3.5; 6
  stitching:
    descriptions: How it is sewn; finish
    choices: hand; machine
  thread:
    descriptions: Whether the thread blends in or stands out; thread colour
    choices: matching; contrast
  pinning_day:
    descriptions: Day the customer comes to be pinned; fitting date
    type: date
    examples: Tuesday; 5 May; tomorrow
  ready_day:
    descriptions: Day it is finished; collection date
    type: date
    examples: Saturday; 12 May; the 20th
  press:
    descriptions: Whether it is pressed afterwards; steam press
    choices: True; False
  tailor:
    descriptions: Who does the work; seamstress
    kind: person
    examples: Mrs Yilmaz; Paolo; Grace
conversations:
  - |
    U: I've bought a [ball gown](garment) online and I'm tripping over it, so it needs [hemming](alteration).
    A: With your heels on I'd take off [4](amount_cm) centimetres, or [6](amount_cm) if you'll wear flats.
    U: I'll have kicked the heels off by ten, so go with the bigger number. {amount_cm=6}
    A: We can finish it by [hand](stitching) for £45 or by [machine](stitching) for £25.
    U: Nobody's going to be inspecting my ankles, so the cheap way. {stitching=machine}
    A: Would you like it pressed before you collect it?
    U: It'll only crease in the car, so save yourself the bother. {press=False}
  - |
    A: For the darn, do you want [matching](thread) thread or a [contrast](thread)?
    U: Let's make a feature of it, it's only my gardening [cardigan](garment). {thread=contrast}
  - |
    U: [chinos](garment) need [taking up](alteration) by [3](amount_cm) cm, ill come for pinning [monday](pinning_day) and need them [friday](ready_day), interview is on the 17th
  - |
    A: [Mr Aziz](tailor) does menswear and [Rosalind](tailor) does bridal. Who would you like?
    U: It's my grandmother's [wedding dress](garment), so the second of them. {tailor=Rosalind}
    A: She could pin it on [the 6th](pinning_day) or on [the 13th](pinning_day).
    U: I'm hoping to lose a few pounds first, so as late as she can. {pinning_day=the 13th}
  - |
    A: The ticket reads [overcoat](garment), [new lining](alteration), ready on [2 December](ready_day).
    U: Perfect, that's just what I wanted, and [give it a steam](press=True) too. {garment=overcoat} {alteration=new lining} {ready_day=2 December}
  - |
    U: Could you do something about the [torn pocket](alteration) on this [parka](garment)?
    A: Easily. [Agata](tailor) mended one just like it, and we close early on [Wednesday](ready_day).
    U: Good, I was afraid it was done for. Do I pay now or later?
  - |
    A: I'd pin on [Thursday](pinning_day) and have it ready by [the 28th](ready_day).
    U: The pinning's fine, but I fly before that, so I need it by [the 24th](ready_day). {pinning_day=Thursday}
  - |
    A: We could [move the buttons](alteration) or, for more money, [add side panels](alteration).
    U: Try the simple fix first and see if I can breathe. {alteration=move the buttons}
  - |
    U: I don't mind who does it, but it's vintage silk, so [no machines](stitching=hand) and [thread you can't see](thread=matching). {tailor=dontcare}
---
service: lifeline_first_aid_courses
description: Book a first aid training course
slots:
  course:
    descriptions: Course title; qualification
    examples: Emergency First Aid; Paediatric Care; Outdoor First Aid; CPR and Defib; Mental Health Aider; Sports Injuries; Refresher; First Aid at Work
  learner:
    descriptions: Person attending; delegate
    kind: person
    examples: Jo Banks; Mr Osei; Hannah
  manager:
    descriptions: Person who approves the booking; line manager
    kind: person
    examples: Steve Rudd; Ms Clarke; Anil
  centre:
    descriptions: Town of the training centre; venue
    kind: city
    examples: Derby; Swansea; Perth
  course_date:
    descriptions: Day of the course; start date
    type: date
    examples: 9 March; Monday; the 21st
  cert_expires:
    descriptions: When the current certificate runs out; expiry date
    type: date
    examples: 30 April; the 1st; 15 June
  study:
    descriptions: How it is taught; delivery
    choices: classroom; blended
  payment:
    descriptions: How it is paid; payment method
    choices: card; invoice
  manual:
    descriptions: Whether a printed handbook is bought; course book
    choices: True; False
conversations:
  - |
    U: I'm [Carly Nunn](learner), I work in a nursery, and my certificate runs out on [20 May](cert_expires).
    A: We run [Workplace Basics](course), which covers adults, and [Babies and Children](course).
    U: Mine are all under four, so it's got to be the second. {course=Babies and Children}
    A: There are places on [12 May](course_date) and on [26 May](course_date).
    U: The one before I expire, please. {course_date=12 May}
    A: Would you like the printed handbook for twelve pounds?
    U: We've a shelf full of them in the staff room. {manual=False}
  - |
    A: It can be all [classroom](study), or [blended](study) with half done online.
    U: I can only be spared for one day, so the part-at-home version. {study=blended}
  - |
    U: please book [dom farrell](learner) on [forestry first aid](course) in [carlisle](centre), signed off by [liz tate](manager), and [bill the company](payment=invoice), PO to follow by the 5th
  - |
    A: That course is running in [Exeter](centre), [Norwich](centre) and [York](centre) next month.
    U: The northern one, since I can stay at my sister's. {centre=York}
    A: And would you like to pay by [card](payment) or on [invoice](payment)?
    U: I'll put it on my Visa and claim it back. {payment=card}
  - |
    A: I have [Paula Grant](learner) attending, approved by [Neil Shah](manager), on [3 October](course_date).
    U: It's Neil who's attending and Paula who approved it. The date is right. {learner=Neil Shah} {manager=Paula Grant} {course_date=3 October}
  - |
    U: I'd like to do [Basic Life Support](course), just for my own peace of mind.
    A: That's great. Our head office is in [Leicester](centre), and the guidelines change on [1 January](course_date).
    U: I didn't know they ever changed. Is there a lot of kneeling?
  - |
    A: I can offer [Requalification](course) in [Reading](centre) on [Friday](course_date).
    U: That course and that day, but is [Slough](centre) possible? Book me there if so. {course=Requalification} {course_date=Friday}
  - |
    A: Who should sign this off, [Mr Dace](manager) in operations or [Fiona Wu](manager) in HR?
    U: Send it to personnel, she's quicker, and [add the book](manual=True). {manager=Fiona Wu}
  - |
    U: I'll travel to any of your centres, but I want it [all taught in the room](study=classroom). {centre=dontcare}
---
service: pedal_city_bike_hire
description: Hire bicycles by the day
slots:
  bike:
    descriptions: Type of bicycle; bike model
    choices: city; electric; tandem; cargo
  count:
    descriptions: Number of bicycles; how many
    type: integer
    examples: 1; two; 5
  child_seat:
    descriptions: Where a child seat is mounted; child carrier
    choices: none; front; rear
  collect_from:
    descriptions: Shop where the hire starts; pickup point
    examples: Central Station; Vondel Gate; Old Harbour; Museum Square; the ferry dock; University; West Park; Flower Market
  return_to:
    descriptions: Shop where the hire ends; drop-off point
    examples: Beach Pavilion; North Pier; the zoo; Castle Yard; East Docks; Town Hall; the windmill; Airport Hub
  day:
    descriptions: Day of the hire; date
    type: date
    examples: today; Sunday; 4 May
  back_by:
    descriptions: When the bikes are returned; return time
    type: time
    examples: 5 pm; noon; half six
  theft_cover:
    descriptions: Whether theft insurance is added; insurance
    choices: True; False
  route_map:
    descriptions: Self-guided route handed out; suggested tour
    examples: Canal Loop; Tulip Fields; Dune Trail; Cheese Villages; Street Art Ride; Forest Circuit; River Run; Lighthouse Route
conversations:
  - |
    U: We'd like [two](count) bikes [tomorrow](day), picking up at [Dam Corner](collect_from).
    A: Would you like [city](bike) bikes at 12 euros or [electric](bike) at 29?
    U: It's dead flat here, so we can manage without motors. {bike=city}
    A: I can give you the [Polder Circuit](route_map), 45 kilometres, or the [Parks Ramble](route_map), 15.
    U: We haven't cycled in years, so the short one. {route_map=Parks Ramble}
    A: Would you like theft cover at three euros a bike?
    U: We won't let them out of our sight, so no need. {theft_cover=False}
  - |
    A: The child seat can go on the [front](child_seat) or on the [rear](child_seat).
    U: She's four and quite heavy, so behind me, I think. {child_seat=rear}
  - |
    U: [one](count) of those [bicycles made for two](bike=tandem) on [saturday](day) from [rose bridge](collect_from), back by [4](back_by), im proposing at 2 so wish me luck
  - |
    A: You can leave them at [Lock Keeper's](return_to), which shuts at [5:00](back_by), or [Grand Station](return_to), which shuts at [10:00](back_by).
    U: We'll want the whole evening, so the one that's open late, right at closing. {return_to=Grand Station} {back_by=10:00}
  - |
    A: That's [three](count) [electric](bike) bikes from [Mint Tower](collect_from) to [Sandy Bay](return_to).
    U: Right, only we'll be bringing them back to where we got them. {count=three} {bike=electric} {collect_from=Mint Tower} {return_to=Mint Tower}
  - |
    U: I need [the one with the big box on the front](bike=cargo) for moving some plants.
    A: Sure. The marathon closes the centre on [Sunday](day), and our [Rope Walk](collect_from) shop has moved.
    U: Thanks for the heads-up. How much weight will it take?
  - |
    A: I have [four](count) left for [Friday](day) at [Arsenal Quay](collect_from). Shall I reserve them?
    U: Yes for that day and shop, though [three](count) is enough, and [insure them](theft_cover=True). {day=Friday} {collect_from=Arsenal Quay}
  - |
    A: Our favourite rides are the [Brewery Trail](route_map), the [Castle Loop](route_map) and the [Seal Coast](route_map).
    U: the kids would go mad for the one with animals {route_map=Seal Coast}
  - |
    U: The toddler's staying with her gran, so [no seat after all](child_seat=none), and we'll finish at any of your shops. {return_to=dontcare}
---
service: calm_harbour_counselling_intake
description: Arrange a first counselling session
slots:
  client:
    descriptions: Person seeking counselling; client
    kind: person
    examples: Ellen Ward; Raf; Mr Idowu
  counsellor:
    descriptions: Therapist assigned; counsellor
    kind: person
    examples: Judith; Sam Okoye; Dr Lim
  topic:
    descriptions: What they want help with; presenting issue
    examples: bereavement; work stress; anxiety; sleep; a break-up; confidence; anger; exam nerves
  who_attends:
    descriptions: Who comes to sessions; session type
    choices: individual; couple; family
  medium:
    descriptions: How sessions are held; format
    choices: in person; video; phone
  first_date:
    descriptions: Day of the first session; start date
    type: date
    examples: Monday; 8 Feb; the 17th
  first_time:
    descriptions: Time of the session; time
    type: time
    examples: 10 am; six; half past one
  fee:
    descriptions: Fee per session on the sliding scale; rate
    type: amount
    examples: £30; 45 pounds; £60
  voicemail_ok:
    descriptions: Whether messages may be left on their phone; can leave voicemail
    choices: True; False
conversations:
  - |
    U: My name is [Joanna Pike](client), and I think I need to talk to someone about [burnout](topic).
    A: I'm glad you called. We meet [in person](medium), by [video](medium) or by [phone](medium).
    U: I stare at a screen all day, so I'd like to sit in an actual room. {medium=in person}
    A: Our sliding scale is [£25](fee), [£45](fee) or [£65](fee), and you choose what's fair.
    U: I'm neither hard up nor well off, so the middle rate. {fee=£45}
    A: If we ring and you don't answer, may we leave a message?
    U: Best not, it's a work phone and my assistant picks them up. {voicemail_ok=False}
  - |
    A: Would this be [individual](who_attends) sessions, or would you come as a [couple](who_attends)?
    U: He's finally agreed to come along, so both of us. {who_attends=couple}
  - |
    U: im [marcus](client), its about [panic attacks](topic), id like [just voice calls](medium=phone) starting [next tuesday](first_date), i saw someone in 2021 and it helped
  - |
    A: [Bernard](counsellor) has room on [Monday](first_date) at [11:00](first_time), and [Asha](counsellor) on [Wednesday](first_date) at [6:30](first_time).
    U: I'd find it easier with a woman, so I'll take her slot. {counsellor=Asha} {first_date=Wednesday} {first_time=6:30}
  - |
    A: Let me check I have it right: [family](who_attends) sessions with [Colette](counsellor), by [video](medium), at [£50](fee).
    U: Yes, that's right, and [messages on my mobile are fine](voicemail_ok=True). {who_attends=family} {counsellor=Colette} {medium=video} {fee=£50}
  - |
    U: I lost my mother in the spring and I'd like some help with [grief](topic).
    A: I'm so sorry. Our director [Ruth Adler](counsellor) has written a booklet, and there's a remembrance walk on [the 9th](first_date).
    U: I'm not ready for that kind of thing. How many sessions do people have?
  - |
    A: I could start you with [Tomas](counsellor) on [the 14th](first_date) at [9:00](first_time).
    U: I'm happy with him and the date, but I'd need [12:30](first_time). {counsellor=Tomas} {first_date=the 14th}
  - |
    A: You mentioned both [insomnia](topic) and [money worries](topic). Which shall I put as the main thing?
    U: The second, really, because it's what causes the first. {topic=money worries}
  - |
    U: It would be [me on my own](who_attends=individual), and I'm happy to see whoever has space. {counsellor=dontcare}
---
service: big_top_circus_tickets
description: Buy tickets for a touring circus
slots:
  town:
    descriptions: Town on the tour; venue town
    kind: city
    examples: Taunton; Hull; Stirling
  date:
    descriptions: Day of the show; date
    type: date
    examples: Saturday; 16 August; the 2nd
  show_time:
    descriptions: Start of the show; performance time
    type: time
    examples: 2 pm; five; 7:30
  seating:
    descriptions: Where the seats are; ticket tier
    choices: ringside; grandstand; bench
  performance:
    descriptions: Style of performance; show type
    choices: standard; relaxed
  grown_ups:
    descriptions: Adult tickets; adults
    type: integer
    examples: 1; two; 4
  little_ones:
    descriptions: Child tickets; children
    type: integer
    examples: 1; three; 6
  birthday_child:
    descriptions: Child to get a shout-out from the ringmaster; birthday name
    kind: first_name
    examples: Evie; Omar; Jack
  souvenir:
    descriptions: Keepsake ordered ahead; merchandise
    examples: light-up wand; juggling balls; clown nose; poster; spinning plate; T-shirt; colouring book; toy drum
conversations:
  - |
    U: We'd like [two](grown_ups) adults and [three](little_ones) children when you come to our part of the world.
    A: We're in [Kendal](town) on [the 12th](date) and [Penrith](town) on [the 19th](date).
    U: The first stop is much nearer to us, so that one. {town=Kendal} {date=the 12th}
    A: Would you like [ringside](seating), [grandstand](seating) or [bench](seating) seats?
    U: Right at the front where the clowns throw water. {seating=ringside}
    A: Can I add a [flashing sword](souvenir) for each of the children?
    U: Not on your life, they'd have each other's eyes out.
  - |
    A: We have a [standard](performance) show, and a [relaxed](performance) one with softer sound and lights.
    U: My son's autistic, so the gentler one would be wonderful. {performance=relaxed}
  - |
    U: [1](grown_ups) adult [4](little_ones) kids in [ipswich](town) on [sunday](date), [cheapest planks you've got](seating=bench), and its [Ruby](birthday_child)'s 7th birthday
  - |
    A: On [Saturday](date) there are shows at [11:00](show_time), [3:00](show_time) and [7:00](show_time).
    U: That's our day, and she naps after lunch, so the one before that. {date=Saturday} {show_time=11:00}
    A: Her ticket includes a [rainbow windmill](souvenir) or a [tin whistle](souvenir).
    U: Whichever makes no noise, I beg you. {souvenir=rainbow windmill}
  - |
    A: That's [four](grown_ups) adults in the [grandstand](seating) at [5:30](show_time), with a shout-out for [Alfie](birthday_child).
    U: It's [Archie](birthday_child) who has the birthday, Alfie's his brother. The rest is fine. {grown_ups=four} {seating=grandstand} {show_time=5:30}
  - |
    U: We'll be coming in [Worcester](town), to [the ordinary show](performance=standard).
    A: Lovely. We move on to [Hereford](town) on [the 24th](date), and the gates open at [1:00](show_time).
    U: I see. You don't use any animals, do you?
  - |
    A: I can do [ringside](seating) on [Friday](date) at [6:00](show_time).
    U: The show's right, but that's too close for my nerves, so [the raised seats](seating=grandstand) please. {date=Friday} {show_time=6:00}
  - |
    U: She's gone shy and doesn't want her name read out, so drop that and get her a [top hat](souvenir) instead. {birthday_child=}
  - |
    A: The family ticket covers [two](little_ones) children and the party ticket covers [eight](little_ones).
    U: We've invited half the class, so the larger, at any time of day. {little_ones=eight} {show_time=dontcare}
---
service: pocket_mobile_sim_plans
description: Change a mobile phone plan
slots:
  plan:
    descriptions: Plan chosen; tariff
    examples: Mini 5; Everyday 30; Unlimited Max; Talk Only; Student 50; Roamer; Family Share; Data Lite
  line:
    descriptions: Number whose plan changes; mobile number
    kind: phone
    examples: 07700 900101; 07700 900876; 07700 900455
  sim:
    descriptions: Form of the SIM; SIM type
    choices: physical; esim
  starts:
    descriptions: Day the new plan applies; change date
    type: date
    examples: today; 1 July; the 14th
  spend_cap:
    descriptions: Limit on extra charges; bill cap
    type: amount
    examples: £5; twenty pounds; £50
  perk:
    descriptions: Free extra included; bonus subscription
    examples: Spotify; Netflix; cinema tickets; cloud storage; Audible; sports channel; coffee vouchers; newspaper
  roaming:
    descriptions: Whether the travel add-on is included; roaming pass
    choices: True; False
  account_holder:
    descriptions: Who pays the bill; account name
    kind: person
    examples: Gail Turner; Mr Das; Leon
  user:
    descriptions: Who uses the phone; line user
    kind: person
    examples: Maisie; Tom Das; Grandad
conversations:
  - |
    U: I'm [Sandra Leigh](account_holder), and my daughter [Immy](user) runs out of data by the 10th of every month.
    A: She could move to [Plus 40](plan) for £14 or to [Endless](plan) for £22.
    U: Give her the one that can't run out, for the sake of peace. {plan=Endless}
    A: It comes with either [Apple Music](perk) or [Disney Plus](perk) for six months.
    U: She'd want the songs rather than the films. {perk=Apple Music}
    A: Would you like to add the roaming pass as well?
    U: She's not going anywhere until she's passed her exams. {roaming=False}
    A: And should extra charges be capped at [£0](spend_cap), [£10](spend_cap) or [£30](spend_cap)?
    U: Not a penny over, so the first. {spend_cap=£0}
  - |
    A: Would you like a [physical](sim) SIM or an [eSIM](sim=esim)?
    U: The downloadable sort, so I needn't wait for the post. {sim=esim}
  - |
    U: put [07700 900632](line) on [saver 10](plan) from [tomorrow](starts), and [i need it to work abroad](roaming=True) cos im in malta on the 22nd
  - |
    A: There are two lines on the account, [07700 900214](line) and [07700 900977](line).
    U: It's the one ending in double seven that I want to change. {line=07700 900977}
    A: I can switch it [today](starts) with a part-month charge, or from [the 28th](starts) with none.
    U: I'll hold on and avoid the messy bill. {starts=the 28th}
  - |
    A: So that's [Flex 20](plan) for [Owen](user), with a [£15](spend_cap) cap and [Kindle Unlimited](perk).
    U: All correct, but bring the cap down to [£5](spend_cap). {plan=Flex 20} {user=Owen} {perk=Kindle Unlimited}
  - |
    U: I'd like [a little plastic card](sim=physical) sent out, as my handset's quite old.
    A: Of course. Just to mention, [Classic 2](plan) is being withdrawn on [30 September](starts).
    U: I don't think that's mine. Will I lose my contacts?
  - |
    A: As a loyal customer you can have [Gold 100](plan) with [Now TV](perk), starting [Monday](starts).
    U: I'll take the plan from then, but I don't watch telly so leave that off. {plan=Gold 100} {starts=Monday}
  - |
    A: I have [Mr Petrou](account_holder) paying and [Eleni](user) using the phone.
    U: Uh-huh, that's how it is, she's my mum. {account_holder=Mr Petrou} {user=Eleni}
  - |
    U: Take the spending limit off altogether, and any of the freebies will do. {spend_cap=} {perk=dontcare}
---
services: pedal_city_bike_hire; bayside_oyster_house_waitlist
conversations:
  - |
    U: We're [four](bayside_oyster_house_waitlist.party) for dinner, and we want a bike each until then. {pedal_city_bike_hire.count=four}
    A: The restaurant can seat you at [6:00](bayside_oyster_house_waitlist.come_back_at) or [7:45](bayside_oyster_house_waitlist.come_back_at).
    U: The later one, and we'll hand the bikes in at [7:15](pedal_city_bike_hire.back_by). {bayside_oyster_house_waitlist.come_back_at=7:45}
    A: Would you like [city](pedal_city_bike_hire.bike) or [electric](pedal_city_bike_hire.bike) bikes for the hills?
    U: We'll take all the help we can get. {pedal_city_bike_hire.bike=electric}
  - |
    A: I have [Noel](bayside_oyster_house_waitlist.name) down for the [patio](bayside_oyster_house_waitlist.seating). Want to try our [Harbor Loop](pedal_city_bike_hire.route_map) ride while you wait?
    U: that's me and that's the table, but we're too hungry to pedal {bayside_oyster_house_waitlist.name=Noel} {bayside_oyster_house_waitlist.seating=patio}
---
services: pilgrim_way_baggage_and_beds; lifeline_first_aid_courses
conversations:
  - |
    U: I'm [Gwil Parry](pilgrim_way_baggage_and_beds.walker) and I'm leading friends along the [Pennine Way](pilgrim_way_baggage_and_beds.trail).
    A: We have beds for a start on [7 June](pilgrim_way_baggage_and_beds.first_day) or [5 July](pilgrim_way_baggage_and_beds.first_day).
    U: The later, which gives me time to do a first aid course myself. {pilgrim_way_baggage_and_beds.first_day=5 July} {lifeline_first_aid_courses.learner=Gwil Parry}
    A: There's [Office Essentials](lifeline_first_aid_courses.course) or [Remote Rescue](lifeline_first_aid_courses.course), both on [14 June](lifeline_first_aid_courses.course_date).
    U: The wilderness one, clearly, and that date's fine. {lifeline_first_aid_courses.course=Remote Rescue} {lifeline_first_aid_courses.course_date=14 June}
  - |
    U: book me a course in [keswick](lifeline_first_aid_courses.centre) and a walk that starts from the same town and ends in [ulverston](pilgrim_way_baggage_and_beds.end_town) {pilgrim_way_baggage_and_beds.start_town=keswick}
