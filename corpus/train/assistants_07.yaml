service: home_swap_matcher_ai
description: Arrange a holiday home exchange with another member
slots:
  my_city:
    descriptions: City where the member's own home is; home town
    kind: city
    examples: York; Portland; Hobart
  wanted_city:
    descriptions: City the member wants to stay in; destination
    kind: city
    examples: Bologna; Quebec; Valencia
  member_name:
    descriptions: Member asking for the swap; your name
    kind: person
    examples: Judith Amory; Raul; Kim Soo
  swap_host:
    descriptions: Owner of the other home; exchange partner
    kind: person
    examples: Marianne; Paolo Conti; Mr Berg
  must_haves:
    descriptions: Features the other home must have; amenities
    list: true
    examples: a cot; air conditioning; a garden; fast wifi; a lift; bikes
  check_in:
    descriptions: First night of the swap; arrival
    type: date
    examples: 4 August; Saturday; the 19th
  check_out:
    descriptions: Day the swap ends; departure
    type: date
    examples: 18 August; the 26th; 2 September
  sleeps:
    descriptions: Number of people travelling; party size
    choices: 1; 2; 3; 4; 5; 6
  home_type:
    descriptions: Kind of home wanted; property type
    choices: apartment; house; cabin; boat
  car_swap:
    descriptions: Whether cars are exchanged too; car included
    choices: True; False
conversations:
  - |
    U: We have a 3 bedroom terrace in [Bath](my_city) and the [four](sleeps=4) of us would love a summer in [Stockholm](wanted_city).
    A: Three members there are keen on [Bath](my_city):
       1. **[Annika](swap_host)**, an [apartment](home_type=apartment), [20 July](check_in) to [3 August](check_out)
       2. **[Per](swap_host)**, a [houseboat](home_type=boat), [27 July](check_in) to [10 August](check_out)
       3. **[Saga](swap_host)**, a lakeside [cabin](home_type=cabin), [10 August](check_in) to [24 August](check_out)
       Nothing is final until both sides agree.
    U: Would the boat be safe for a 3 year old, do you think?
    A: The listing says it isn't suitable for children under eight, I'm afraid.
    U: Shame. Then we'll ask for the one by the lake. {swap_host=Saga} {home_type=cabin} {check_in=10 August} {check_out=24 August}
    A: Lovely. Is there anything the home must have?
    U: We'd need [a washing machine](must_haves), [a high chair](must_haves) and [decent wifi](must_haves), as I'll be working a bit.
    A: Here's your request to [Saga](swap_host):
       - [Cabin](home_type=cabin) for [4](sleeps=4), [10 August](check_in) to [24 August](check_out)
       - **Needs:** [a washing machine](must_haves), [a high chair](must_haves), [decent wifi](must_haves)
       It's some way from a bus stop, so she has offered to swap cars as well. Do check your insurance first.
    U: Yes to the cars. We can bring our own booster seat, so drop [the chair](-must_haves=a high chair). {car_swap=True}
    A: Done. Whose name should I sign it with?
    U: Sign it [Harriet Lyle](member_name), and ask if we could stay on until [26 August](check_out).
  - |
    U: This is [Tom Ferreira](member_name), please ask [Giulia](swap_host) if she'd trade her [flat](home_type=apartment) in [Turin](wanted_city) for my house in [Austin](my_city) from [October 3](check_in).
  - |
    U: [My wife and I](sleeps=2) need [step-free access](must_haves) and [a bathtub](must_haves), a pool doesn't interest us, and we [won't be lending the car](car_swap=False).
  - |
    U: We swapped with a couple from Lyon last Easter and they left us 6 bottles of wine, wasn't that kind?
  - |
    U: anywhere going in [Cape Town](wanted_city)? it's [just me](sleeps=1), I'm based in [Berlin](my_city)
    A: Yes, **[Zanele](swap_host)** has a **[house](home_type=house)** near the beach, free from [5 January](check_in) to [26 January](check_out). She has excellent reviews, but you would need to feed her two cats while you're there. Shall I send her a request?
    U: love cats so yes, same start but I've got to leave by [the 19th](check_out) {swap_host=Zanele} {home_type=house} {check_in=5 January}
  - |
    A: Hello! Where would you like to stay, and where is your own home?
    U: [Kyoto](wanted_city) and [Vancouver](my_city), and we're hoping to get there on [March 28](check_in) for the blossom.
    A: How lovely. What kind of home would you like?
    U: We'd take any kind at that time of year, as long as it has [heating](must_haves). {home_type=dontcare}
  - |
    U: Please contact [Mr Dufour](swap_host) about [Nantes](wanted_city), leaving on [the 30th](check_out) and arriving on [the 16th](check_in).
    A: I've drafted the message:
       - **To:** [Mr Dufour](swap_host), in [Nantes](wanted_city)
       - **Dates:** [the 16th](check_in) to [the 30th](check_out)
       I should mention that he hasn't logged in for five months, and he has cancelled on two guests before.
    U: Oh dear, forget him then, but keep the town and the dates. {swap_host=}
    A: Of course. How many of you are travelling?
    U: There are [five](sleeps=5) of us if you count my mother, and we'd better.
  - |
    U: I'm offering my place in [Galway](my_city) and looking for a [house](home_type=house) in [Seville](wanted_city).
    A: Great! I'll search for members in **[Galway](wanted_city)** who would like to visit your home in **[Seville](my_city)**. It helps to add a few must-haves, for example [a dishwasher](must_haves) or [parking](must_haves), though each one narrows the results.
    U: I wish I lived there! No, home is [Galway](my_city), and all I need over there is [air con](must_haves).
  - |
    U: Can you add [a desk](must_haves) to what we need? My partner has exams on the 9th.
    A: I've added [a desk](must_haves) to your list.
    U: Thanks, and which day are we down to arrive? {?check_in}
---
service: parent_evening_slot_bot
description: Book a meeting with a teacher at a school parents' evening
slots:
  pupil:
    descriptions: Child the meeting is about; student
    kind: person
    examples: Alfie Green; Sana; Marcus Oyelowo
  parentName:
    descriptions: Parent who will attend; carer
    kind: person
    examples: Donna Green; Mr Hussain; Wei Ling
  teacher:
    descriptions: Teacher to be seen; staff member
    kind: person
    examples: Miss Carter; Mr Singh; Dr Bloom
  lesson:
    descriptions: School subject to discuss; subject
    examples: maths; chemistry; French; PE; history; drama
  concern:
    descriptions: What the parent wants to raise; topic
    examples: homework; bullying; exam stress; handwriting; moving up a set; reading
  yearGroup:
    descriptions: School year the child is in; grade
    choices: 7; 8; 9; 10; 11
  meetDay:
    descriptions: Day of the meeting; date
    type: date
    examples: Tuesday; 14 November; the 6th
  meetTime:
    descriptions: Time of the meeting; slot
    type: time
    examples: 4:40; ten past five; 6pm
  mode:
    descriptions: How the meeting is held; format
    choices: at_school; video; phone
  interpreter:
    descriptions: Whether an interpreter is needed; language support
    choices: True; False
conversations:
  - |
    U: I'm [Shazia Akram](parentName), and I'd like to see [Mr Lowe](teacher) about [Bilal](pupil), who's 13 and in year [9](yearGroup=9), and his [physics](lesson).
  - |
    U: [Evie](pupil) has been [crying over her homework](concern) most nights and I think I should speak to someone in [maths](lesson).
    A: I'm sorry to hear that. Her two teachers have these slots:
       1. **[Mrs Okonjo](teacher)** on [Wednesday](meetDay) at [4:20](meetTime), [at school](mode=at_school)
       2. **[Mr Tindall](teacher)** on [Thursday](meetDay) at [6:50](meetTime), by [video](mode=video)
       Each lasts only ten minutes, so it helps to bring your questions written down.
    U: I don't finish until 5:30, so it will have to be the later one. {teacher=Mr Tindall} {meetDay=Thursday} {meetTime=6:50} {mode=video}
    A: That's reserved. Which year is she in, and who will be attending?
    U: She's just gone into year [eight](yearGroup=8), and it'll be me, [Craig Dunn](parentName).
    A: Here's your appointment:
       - **Pupil:** [Evie](pupil), year [7](yearGroup=7)
       - **Teacher:** [Mr Tindall](teacher), for [maths](lesson)
       - **When:** [Thursday](meetDay) at [6:50](meetTime), by [video](mode=video)
       The call ends automatically when the time is up, so please join promptly.
    U: She was in 7 last year, she's in [8](yearGroup=8) now.
    A: Sorry, I've updated that. Is there anything else?
    U: Our internet is terrible in the evenings, could he just [ring me](mode=phone) instead?
    U: And her mum [Natalie Dunn](parentName) is going to take the call rather than me.
  - |
    U: My English is not so good so I [need a translator](interpreter=True) please, for [biology](lesson) of my daughter [Oana](pupil), on [Monday](meetDay) at [five](meetTime).
  - |
    U: Is Miss Avery still teaching art? She had my eldest back in year 10 and was wonderful.
  - |
    U: need ten minutes with [Dr Patel](teacher) about [predicted grades](concern), and not over the phone
    A: Of course. [Dr Patel](teacher) can see you **[at school](mode=at_school)** on **[the 12th](meetDay)** at **[5:10](meetTime)**. Parking is very limited on those evenings, so please allow some extra time or come on foot. Shall I book it?
    U: in person on the 12th is good but I've got the English teacher at 5:10, so [5:40](meetTime) {mode=at_school} {meetDay=the 12th}
  - |
    A: Good evening. Which pupil would you like to book a meeting about?
    U: It's my foster son [Kayden Mills](pupil), year [eleven](yearGroup=11), and it's mainly his [attendance](concern) I'm worried about.
    A: Thank you. Is there a particular teacher or time you'd like?
    U: I'll talk to anybody who knows him, at any time, provided it's on [Tuesday](meetDay). {teacher=dontcare} {meetTime=dontcare}
  - |
    U: Please book [Ms Romano](teacher) for [Spanish](lesson) regarding [Lily Chen](pupil), I want to raise [a friendship problem](concern).
    A: Certainly. Here's the request:
       - **Teacher:** [Ms Romano](teacher), for [Spanish](lesson)
       - **Pupil:** [Lily Chen](pupil)
       - **Topic:** [a friendship problem](concern)
       Please note that pupils can see the topic when they log in to the school portal.
    U: Then please erase the topic, I don't want her to know I'm asking. {concern=}
    A: It's erased. Would you like an interpreter to join?
    U: That's kind but no, I've lived here for twenty years. {interpreter=False}
  - |
    U: Has [Mr Grant](teacher) got anything left this week? It's about [Josh](pupil) and his [coursework](concern).
    A: He has only two slots left:
       1. [Monday](meetDay) at [3:45](meetTime), by [phone](mode=phone)
       2. [Friday](meetDay) at [4:00](meetTime), [at school](mode=at_school)
       If neither works, I can put you on his waiting list, although cancellations are rare.
    U: I can't do either, I'm on lates all week. I'll write him an email.
  - |
    U: I'd like to [come in](mode=at_school) to talk about [geography](lesson) at [quarter past six](meetTime), the name is [Mrs Abbott](parentName).
    A: That's booked for [quarter past six](meetTime), Mrs Abbott.
    U: Thank you. And which teacher is it that I'll be seeing? {?teacher}
---
service: domain_and_site_plan_bot
description: Register a domain name and choose a website plan
slots:
  domain:
    descriptions: Domain name to register; new address
    examples: fernandfig.com; kellyplumbing.ie; mapleyoga.ca; tinyloaf.co.uk; raoclinic.in; surfshed.com.au
  redirect_from:
    descriptions: Old domain that should forward to the new one; previous address
    examples: oldshop.net; kelly-and-sons.com; myblog.org; studio54b.co; firstsite.biz; janesbakes.com
  builder:
    descriptions: Software the site is made with; site builder
    examples: WordPress; Wix; Ghost; Webflow; Shopify; Squarespace
  site_purpose:
    descriptions: What the site is for; type of site
    examples: a portfolio; an online shop; a food blog; class bookings; a wedding site; a newsletter
  plan:
    descriptions: Hosting plan; tier
    choices: starter; business; pro
  reg_years:
    descriptions: Years to register the domain for; registration period
    choices: 1; 2; 3; 5; 10
  mailboxes:
    descriptions: Number of email mailboxes; inboxes
    choices: 0; 1; 2; 3; 5
  registrant:
    descriptions: Person who legally owns the domain; owner
    kind: person
    examples: Fern Adler; Sean Kelly; Dr Rao
  web_designer:
    descriptions: Person given access to build the site; technical contact
    kind: person
    examples: Milo; Anya Petrova; Dev Shah
  privacy:
    descriptions: Whether the owner's details are hidden from the public register; domain privacy
    choices: True; False
conversations:
  - |
    U: I'm starting a pottery business and I need [a little web shop](site_purpose), but the name I wanted is taken.
    A: These similar names are available:
       1. **[claybyjune.com](domain)**, [1](reg_years=1) year, on the [Starter](plan=starter) plan, £60
       2. **[junepottery.co.uk](domain)**, [2](reg_years=2) years, on the [Business](plan=business) plan, £190
       3. **[june.studio](domain)**, [3](reg_years=3) years, on the [Pro](plan=pro) plan, £420
       I haven't checked any of them for trademarks.
    U: I only sell in Britain, so the co.uk package makes the most sense. {domain=junepottery.co.uk} {reg_years=2} {plan=business}
    A: Good choice. Who will own it, and is anyone helping you build it?
    U: My friend [Caspar](web_designer) is putting it together in [WooCommerce](builder), but it should belong to me, [June Hollis](registrant).
    A: Thank you. How many mailboxes do you need, and should I hide your details?
    U: [Two](mailboxes=2) is enough, and yes please hide them, as I work from home. {privacy=True}
    A: Here's your order:
       - **[junepottery.co.uk](domain)** for [2](reg_years=2) years, on [Business](plan=business)
       - **Owner:** [June Hollis](registrant), with [privacy on](privacy=True)
       - **Designer:** [Caspar](web_designer), using [WooCommerce](builder)
       If you have an older address, I can forward it. Domain fees aren't refundable, so do check the spelling.
    U: Oh yes, anyone who goes to [junemakesthings.net](redirect_from) should end up at the new one.
    U: And register it for [five](reg_years=5), I'm bound to forget to renew.
  - |
    U: We're rebranding, so point [smithlegal.com](redirect_from) at [smithandobi.com](domain), which I want for [a decade](reg_years=10) with [5](mailboxes=5) inboxes.
  - |
    U: It's just [a travel blog](site_purpose) on [Ghost](builder), I'm no pro, so the [starter](plan=starter) plan and [no](mailboxes=0) email accounts will do.
  - |
    U: Is Wix bad for search rankings? A man at a networking breakfast told me that back in 2021.
  - |
    U: can you get me [tacosdelvalle.com](domain), it's for [our restaurant menu](site_purpose)
    A: It's available. For a simple site I'd suggest **[Carrd](builder)** on the **[Starter](plan=starter)** plan, with [1](mailboxes=1) mailbox for enquiries. That plan can't take online payments, so you would need to upgrade if you ever wanted ordering. Does that sound right?
    U: builder and the one mailbox sound good, but we do want ordering soon so go [business](plan=business) {builder=Carrd} {mailboxes=1}
  - |
    A: Hello! Which domain name would you like?
    U: [drmehtadental.in](domain) for [three](reg_years=3) years, in the name of [Dr Kavita Mehta](registrant), I am her receptionist.
    A: That one is free. Which site builder would you like?
    U: We have no preference, whichever you normally give is fine. {builder=dontcare}
  - |
    U: Give [Lenny Fox](web_designer) access to build [my photography portfolio](site_purpose) at [aldenshoots.com](domain).
    A: I can do that. Please be aware that [Lenny Fox](web_designer) would be able to:
       - edit or delete any page
       - read your mailboxes
       - see your billing history
       You can always add him later, once you've agreed terms.
    U: Hmm, I've only met him once, so leave him off for the time being. {web_designer=}
    A: He's not been added. Would you like your details hidden from the public register?
    U: No, they're all over my business cards anyway. {privacy=False}
  - |
    U: I want [northfieldchoir.org](domain), with our old [nfsingers.org](redirect_from) forwarding to it.
    A: Here's what I'll set up:
       - **Register:** [nfsingers.org](domain)
       - **Forward from:** [northfieldchoir.org](redirect_from)
       Changes can take up to 48 hours to reach everyone, and you'll need to keep paying for the old name. Shall I continue?
    U: That's back to front, we already own the short one. {domain=northfieldchoir.org} {redirect_from=nfsingers.org}
  - |
    U: Put me on the [PRO](plan=pro) plan, we got 40,000 visitors after being on the radio and it fell over.
    A: You're now on [Pro](plan=pro). Is there anything else you need?
    U: Yes, who is listed as the owner? It might be our old treasurer. {?registrant}
---
service: dinner_table_finder_ai
description: Find a restaurant and reserve a table
slots:
  restaurant:
    descriptions: Restaurant to book; place
    examples: Brasserie Blanc; Nobu; The Ivy; Casa Lupe; Golden Lotus; Hawksmoor
  cuisine:
    descriptions: Kind of food wanted; cuisine
    examples: Thai; seafood; Lebanese; steak; dim sum; French
  area:
    descriptions: Neighbourhood to eat in; district
    examples: Soho; the West Village; Fitzroy; Bandra; the old town; Ranelagh
  diners:
    descriptions: Number of people at the table; party size
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  date:
    descriptions: Day of the meal; date
    type: date
    examples: tonight; Saturday; 9 June
  time:
    descriptions: Time of the table; sitting
    type: time
    examples: 7pm; half eight; 19:45
  booking_name:
    descriptions: Name the table is under; booker
    kind: person
    examples: Laura Finch; Mr Osman; Teddy
  guest_of_honour:
    descriptions: Person being celebrated; whose occasion it is
    kind: person
    examples: Grandad Joe; Mei; Sasha Bell
  request:
    descriptions: Special request for the restaurant; note
    examples: a high chair; a candle in the dessert; a quiet corner; flowers on the table; room for a pram; no singing
  seating:
    descriptions: Where to sit; seating area
    choices: indoors; terrace; bar; private_room
conversations:
  - |
    U: [Rosa](guest_of_honour) passed her bar exam so [six](diners=6) of us are taking her for [Korean barbecue](cuisine) in [Midtown](area) on [Friday](date), book it under [Neil](booking_name).
  - |
    U: I'm looking for good [seafood](cuisine) around [Leith](area) on [Saturday](date), it's my mum's 70th.
    A: These have tables on [Saturday](date):
       1. **[Fishers](restaurant)** at [6pm](time), [indoors](seating=indoors)
       2. **[The Shore](restaurant)** at [7:30pm](time), on the [terrace](seating=terrace)
       3. **[Heron](restaurant)** at [9pm](time), in a [private room](seating=private_room)
       The last has a minimum spend of £400, and outdoor tables depend on the weather.
    U: She feels the cold and she's in bed by ten, so the earliest. {restaurant=Fishers} {time=6pm} {seating=indoors}
    A: Sensible. How many will you be, and what name should I use?
    U: We're [seven](diners=7), under [Catriona Bell](booking_name), and the birthday girl is [Morag](guest_of_honour).
    A: Here's your reservation:
       - **[Fishers](restaurant)** in [Leith](area), [Saturday](date) at [6pm](time)
       - [7](diners=7) people, [indoors](seating=indoors), under [Catriona Bell](booking_name)
       - Celebrating [Morag](guest_of_honour)
       I can also pass on a request, such as [a candle in her dessert](request), though they can't always oblige.
    U: Do they charge if you bring your own cake? One place wanted £3 a slice.
    A: They don't charge for that, as long as you tell them beforehand.
    U: Ach, I'll not have time to bake anyway, so just do the candle like you said. {request=a candle in her dessert}
    U: My brother's flight has been cancelled, so we're down to [6](diners=6).
  - |
    U: A seat [at the counter](seating=bar) for [one](diners=1) at [Barrafina](restaurant) [tonight](date), about [quarter to nine](time), my show finishes at 8:15.
  - |
    U: We tried Dishoom on Sunday and waited 90 minutes for a table for 4, never again.
  - |
    U: somewhere in [Newtown](area) for [2](diners=2) [tomorrow](date), anything except Italian, we had pasta all week
    A: How about **[Bloodwood](restaurant)**? It serves [modern Australian](cuisine) food and has a table on the **[terrace](seating=terrace)** at **[8:30](time)**. It gets loud later in the evening, and they only hold tables for 15 minutes. Shall I book it?
    U: yeah that place, outside's good too, but we'd need [7](time) cos of the babysitter {restaurant=Bloodwood} {seating=terrace}
  - |
    A: Good afternoon! What sort of meal are you planning?
    U: A client dinner for [eight](diners=8) on [the 23rd](date), and we must have [a room to ourselves](seating=private_room).
    A: Certainly. Do you have a cuisine or a neighbourhood in mind?
    U: Any food is fine, but it should be in [Canary Wharf](area), as they're staying at the Marriott. {cuisine=dontcare}
  - |
    U: Book [Le Jardin](restaurant) at [8](time) for [my girlfriend and me](diners=2), and ask them to [hide a ring in the dessert](request).
    A: How exciting! I have [Le Jardin](restaurant) at [8](time) for [2](diners=2). One caveat: special requests are printed on the confirmation, and that goes to everyone who shares your calendar. Are you happy for it to appear there?
    U: No no no, she shares my calendar, delete the request! I'll phone them myself. {request=}
    A: It's deleted. Which day is the dinner?
    U: It's [a week on Sunday](date), exactly 3 years since we met.
  - |
    U: This is [Anand Rao](booking_name), we are giving a send-off to [Mr Kulkarni](guest_of_honour) at [Trishna](restaurant) on [30th June](date).
    A: Thank you. Here's the booking so far:
       - **Restaurant:** [Trishna](restaurant), on [30th June](date)
       - **Table under:** [Mr Kulkarni](booking_name)
       They'll ask for that name at the door, and may phone the day before to confirm. What time would you like?
    U: [8:30 pm](time), but the table must be under [Anand Rao](booking_name), otherwise the surprise is spoilt.
  - |
    U: We'd like [dim sum](cuisine) for [four](diners=4) at [noon](time), [inside](seating=indoors) please and not on the terrace.
    A: I've found you a table. Is there anything else you need?
    U: Just tell me which restaurant it is so I can send it to the others. {?restaurant}
---
service: game_key_store_assistant
description: Buy a video game for oneself or a friend
slots:
  game:
    descriptions: Game to buy; title
    examples: Elden Ring; Hades; Mario Kart; Baldur's Gate 3; The Sims 4; Forza Horizon
  dlc:
    descriptions: Expansion bought with the game; downloadable content
    examples: the season pass; Shadow of the Erdtree; the soundtrack; Cats and Dogs; the map pack; Phantom Liberty
  platform:
    descriptions: System it will be played on; platform
    choices: pc; playstation; xbox; switch
  edition:
    descriptions: Version of the game; edition
    choices: standard; deluxe; ultimate
  copies:
    descriptions: Number of copies; quantity
    choices: 1; 2; 3; 4
  my_tag:
    descriptions: The buyer's own gamer tag; account name
    examples: NightOwl88; pixel_pete; KiraX; frogmother; Dunc4n; slowpoke_sam
  friend_tag:
    descriptions: Gamer tag of the person receiving it as a gift; recipient's account
    examples: BlueMoth; tank_girl7; Ozzy2010; captain_naps; Rin_Rin; lagmonster
  unlock_on:
    descriptions: Day the gift is delivered; send date
    type: date
    examples: today; 25 December; Friday
  price_limit:
    descriptions: Most the buyer will pay; budget
    type: amount
    examples: $40; £25; sixty euros
conversations:
  - |
    U: My best mate is stuck at home after surgery and I want to get us something co-op, I've got about [£50](price_limit).
    A: That's a kind idea. These are great with two players:
       1. **[It Takes Two](game)** on [PlayStation](platform=playstation), [1](copies=1) copy, £18
       2. **[Deep Rock Galactic](game)** on [PC](platform=pc), [2](copies=2) copies, £44
       3. **[Overcooked](game)** on [Switch](platform=switch), [2](copies=2) copies, £30
       Keys can't be refunded once they've been revealed.
    U: Neither of us owns a console so that narrows it down, get that one. {game=Deep Rock Galactic} {platform=pc} {copies=2}
    A: Great. What are your two account names?
    U: He goes by [SirLoin_99](friend_tag) and I'm [moss_boss](my_tag), don't judge us, we were 14.
    A: No judgement here! You could also add:
       - the **[Deluxe](edition=deluxe)** edition, for £12 more
       - **[the Supporter Pack](dlc)**, for £5
       Both are purely cosmetic, and taking the two together would put you over your [£50](price_limit) limit.
    U: Just the pack then, and keep the edition [standard](edition=standard). {dlc=the Supporter Pack}
    A: Done. When should he receive it?
    U: He's discharged from the ward on Tuesday so send it [Wednesday](unlock_on).
    U: Oh, his brother wants in too, so [three](copies=3) copies and I'll stretch to [£75](price_limit).
  - |
    U: Send [Zelda Tears of the Kingdom](game) for [Nintendo](platform=switch) to [LunaBug12](friend_tag) on [December 25](unlock_on), from her aunt [jen_plays](my_tag).
  - |
    U: I want to switch my order to [Cyberpunk](game) on [PS5](platform=playstation), the [delux](edition=deluxe) one, with [Phantom Liberty](dlc) included.
  - |
    U: is Starfield any better now? I put 30 hours in on xbox at launch and got bored
  - |
    U: I'm looking for [Civilization](game) for my [Windows laptop](platform=pc), I last played it in about 2005.
    A: Welcome back! It comes in three editions:
       1. **[Standard](edition=standard)**, $30
       2. **[Deluxe](edition=deluxe)**, with [Rise and Fall](dlc), $45
       3. **[Ultimate](edition=ultimate)**, with [every expansion](dlc), $80
       The expansions add a lot of rules, which can be overwhelming at first.
    U: The cheapest is plenty for an old man like me. {edition=standard}
  - |
    A: Hey! Which game can I get for you?
    U: [Sea of Thieves](game), [four](copies=4) copies for the whole crew, we're all on [Series X](platform=xbox)
    A: Nice. Which edition would you like?
    U: don't care, whichever, just keep the lot under [120 dollars](price_limit) {edition=dontcare}
  - |
    U: Please buy [Planet Zoo](game) with [the aquatic pack](dlc) for my daughter, her name on there is [otter_queen](friend_tag).
    A: Here's the gift so far:
       - **Game:** [Planet Zoo](game)
       - **Expansion:** [the aquatic pack](dlc)
       - **For:** [otter_queen](friend_tag)
       That expansion is likely to be half price in next week's sale, though I can't be certain.
    U: I'll wait for the sale for that bit, so only the game for now. {dlc=}
    A: No problem. When should she get it?
    U: Her report comes out on the 17th, so let's say [the 18th](unlock_on) and hope she's earned it.
  - |
    U: gift [Hollow Knight](game) to [Vexa](friend_tag) from me, [toastghost](my_tag)
    A: Sure. I'll send **[Hollow Knight](game)** from [Vexa](my_tag) to [toastghost](friend_tag). I'd suggest the **[PC](platform=pc)** version, delivered **[today](unlock_on)**. Keys are region locked, so you'll both need to be in the same country. Is that all correct?
    U: pc and today are right but you've got sender and receiver flipped {platform=pc} {unlock_on=today} {my_tag=toastghost} {friend_tag=Vexa}
  - |
    U: I'd like [a](copies=1) copy of [Gran Turismo](game), not the ultimate edition, I don't need 400 cars.
    A: Understood. Would the [standard](edition=standard) edition be all right?
    U: Yes, that's the one. Which account is it going on? {edition=standard} {?my_tag}
---
service: volunteer_shift_matcher_ai
description: Apply for a volunteering role and pick a first shift
slots:
  volunteer:
    descriptions: Person who will volunteer; applicant
    kind: person
    examples: Nora Blake; Imtiaz; Peter Oduya
  character_ref:
    descriptions: Person who can vouch for the volunteer; referee
    kind: person
    examples: Rev. Shaw; Lynn Carter; Mr Abe
  organisation:
    descriptions: Charity or group to volunteer with; host organisation
    examples: the Red Cross; FareShare; Age UK; Habitat for Humanity; Foodbank Victoria; the city library
  role:
    descriptions: Volunteer job wanted; role
    examples: driver; befriender; shop assistant; reading helper; gardener; kitchen hand
  skills:
    descriptions: Skills the volunteer offers; abilities
    list: true
    examples: first aid; bookkeeping; Polish; carpentry; social media; cooking
  shift_day:
    descriptions: Day of the first shift; start date
    type: date
    examples: Saturday; 8 April; next Monday
  induction_day:
    descriptions: Day of the training session beforehand; induction date
    type: date
    examples: Thursday; 2 April; the 29th
  hours_weekly:
    descriptions: Hours offered each week; weekly commitment
    type: integer
    examples: 3; six; 12
  part_of_day:
    descriptions: When in the day the volunteer is free; availability
    choices: morning; afternoon; evening
  drives:
    descriptions: Whether the volunteer can drive; has a licence
    choices: True; False
conversations:
  - |
    U: I retired in March after 31 years and I'm climbing the walls, I could give [ten](hours_weekly) hours a week.
    A: That would be very welcome. These roles are open nearby:
       1. **[Delivery driver](role)** with [Meals on Wheels](organisation), [mornings](part_of_day=morning)
       2. **[Workshop helper](role)** with [Repair Cafe](organisation), [afternoons](part_of_day=afternoon)
       3. **[Helpline listener](role)** with [Samaritans](organisation), [evenings](part_of_day=evening)
       Some need a background check, which can take several weeks.
    U: I [gave up my licence](drives=False) last year, but the mending one is right up my street. {role=Workshop helper} {organisation=Repair Cafe} {part_of_day=afternoon}
    A: Wonderful. What skills could you bring?
    U: I'm good at [soldering](skills) and [woodwork](skills), and I can do a bit of [upholstery](skills), but no computers.
    A: They'll be thrilled. What's your name, and who could give you a reference?
    U: [Stan Kowalski](volunteer), and my old foreman [Barry Teague](character_ref) would put in a word.
    A: Here's your application:
       - **[Stan Kowalski](volunteer)**, as a [Workshop helper](role) at [Repair Cafe](organisation)
       - **Skills:** [soldering](skills), [woodwork](skills), [upholstery](skills)
       They could train you on [6 May](induction_day), with a first shift on [10 May](shift_day). You may be asked to use any skill you list.
    U: Both dates are fine. In that case cross out [upholstery](-skills), I've only ever done the one chair. {induction_day=6 May} {shift_day=10 May}
    U: The wife says ten is too many with the allotment, so call it [six](hours_weekly).
  - |
    U: I could begin as a [dog walker](role) for [Battersea](organisation) on [the 15th](shift_day) if I do the training on [the 11th](induction_day), [before lunch](part_of_day=morning) ideally.
  - |
    U: My son [Arman](volunteer) is 16 and needs [2](hours_weekly) hours a week for school, he knows [Farsi](skills) and [coding](skills), and [Ms Delgado](character_ref) will vouch for him.
  - |
    U: My neighbour does Tuesday evenings at Oxfam and says they never have enough people, is that true everywhere?
  - |
    U: I'd like to help at [Second Harvest](organisation), and I [have my own car](drives=True) if that's any use.
    A: It certainly is. They need a **[collection driver](role)** for about **[8](hours_weekly)** hours a week in the **[mornings](part_of_day=morning)**. Mileage is repaid, but you should tell your insurer, and there's some lifting involved. Would that suit you?
    U: The job and the mornings suit me, but I can only spare [four](hours_weekly). {role=collection driver} {part_of_day=morning}
  - |
    A: Hello, and thank you for your interest! What would you like to do?
    U: I want to be an [English tutor](role) for refugees, after work in the [evenings](part_of_day=evening), my name is [Chiara Neri](volunteer).
    A: That's much needed. Is there an organisation you'd prefer?
    U: No, I'm glad to go wherever they are short of people. {organisation=dontcare}
  - |
    U: put me down as a [marshal](role) with [parkrun](organisation) starting [this saturday](shift_day), I've got [first aid](skills)
    A: Thank you! Here's what I have:
       - **Role:** [marshal](role) with [parkrun](organisation)
       - **First shift:** [this saturday](shift_day)
       - **Skills:** [first aid](skills)
       You'd need to be there by 8:15, whatever the weather, so bring a waterproof.
    U: ah I've got a wedding the night before, scrap that date and I'll pick another later {shift_day=}
    A: No problem. Could you come to a short briefing on [Wednesday](induction_day)?
    U: yeah I can do that, it's my day off {induction_day=Wednesday}
  - |
    U: I am [Grace Mutua](volunteer) and [Father Brennan](character_ref) suggested that I apply to [St Vincent de Paul](organisation), he will be my referee.
    A: Thank you, Grace. They have two openings:
       1. **[Home visitor](role)**, with training on [3 February](induction_day)
       2. **[Shop cashier](role)**, with training on [20 January](induction_day)
       Visitors always go out in pairs, and the work can be emotionally demanding.
    U: I was a nurse so that does not frighten me, I will do the visiting. {role=Home visitor} {induction_day=3 February}
  - |
    U: Please add [sign language](skills) to my profile, I passed level 2 on Friday.
    A: Congratulations! I've added [sign language](skills).
    U: Thanks! When's my training session, I've lost the email? {?induction_day}
---
service: electricity_tariff_switch_ai
description: Compare electricity tariffs and switch supplier
slots:
  supplier_now:
    descriptions: Company supplying the home at present; current supplier
    examples: British Gas; AGL; Con Edison; EDF; Electric Ireland; Origin
  supplier_next:
    descriptions: Company to move to; new supplier
    examples: Octopus; Ovo; Red Energy; Energia; Good Energy; Bord Gáis
  tariff:
    descriptions: Kind of tariff; rate type
    choices: fixed; variable; off_peak
  appliance:
    descriptions: Appliance that uses the most power; heavy load
    examples: heat pump; electric car; hot tub; storage heaters; kiln; pool pump
  yearly_kwh:
    descriptions: Electricity used in a year, in kWh; annual usage
    type: integer
    examples: 2900; 4,500; six thousand
  meter_reading:
    descriptions: Number showing on the meter now; current reading
    type: integer
    examples: 48213; 10977; 73,402
  account_no:
    descriptions: Account number with the present supplier; customer number
    kind: code
    examples: 8500 1127 44; A-77120C; 30918842
  meter_serial:
    descriptions: Serial number printed on the meter; meter id
    kind: code
    examples: 21L4409183; K09B 55120; Z17N002
  switch_on:
    descriptions: Day the new supply starts; switch date
    type: date
    examples: 1 October; next Monday; the 15th
  green:
    descriptions: Whether the power must be renewable; green energy only
    choices: True; False
conversations:
  - |
    U: We're with [Scottish Power](supplier_now) and since getting the [Tesla](appliance) we're using about [6,800](yearly_kwh) units a year.
    A: With a car to charge, these are worth a look:
       1. **[Octopus](supplier_next)**, [off-peak](tariff=off_peak), [fully renewable](green=True), about £1,290 a year
       2. **[E.ON Next](supplier_next)**, [fixed](tariff=fixed), about £1,710 a year
       3. **[Utilita](supplier_next)**, [variable](tariff=variable), about £1,840 a year
       The first needs a smart meter and assumes that you charge overnight.
    U: What hours count as overnight? I leave for work at 5:30.
    A: The cheap rate runs from 11:30pm to 5:30am, so that fits well.
    U: Perfect, the cheapest it is, and I do want it to be green. {supplier_next=Octopus} {tariff=off_peak} {green=True}
    A: Great. What's your account number, and could you read the meter for me?
    U: The bill says [1604 8822 19](account_no), and the display is showing [31544](meter_reading) with [19M1207745](meter_serial) printed underneath.
    A: Here's your switch:
       - From **[Scottish Power](supplier_now)** to **[Octopus](supplier_next)**, [off-peak](tariff=off_peak)
       - **Account:** [1604 8822 19](account_no)
       - **Meter:** [19M1207745](meter_serial), reading [31544](meter_reading)
       It could start on [Monday](switch_on), but check for exit fees first, as they can be £75 or more.
    U: My fix runs out on the 31st, so wait until [the 1st](switch_on).
    U: I had another look with a torch and that 5 is a 6, it's [31644](meter_reading).
  - |
    U: Move me over to [Amber](supplier_next) from [EnergyAustralia](supplier_now) on [1 July](switch_on), and I want the price [locked in](tariff=fixed) because the [ducted aircon](appliance) runs all summer.
  - |
    U: The meter marked [K11C 70422](meter_serial) reads [58,019](meter_reading) today, and we got through [3100](yearly_kwh) last year in a 2 bed flat.
  - |
    U: I had the boiler fixed on Thursday and the engineer said everyone's leaving Ovo, is there anything in that?
  - |
    U: i just want a lower bill, I'm with [SSE](supplier_now) and I [don't need it to be renewable](green=False)
    A: The lowest I can find is **[Outfox](supplier_next)**, on a **[variable](tariff=variable)** rate, starting on **[the 20th](switch_on)**. It would save about £14 a month, although variable prices can go up with 30 days' notice. Shall I start the switch?
    U: them and that date yes, but I can't cope with surprises so make it [fixed](tariff=fixed) {supplier_next=Outfox} {switch_on=the 20th}
  - |
    A: Hello! To compare tariffs, it helps to know:
       - **your present supplier**
       - **your yearly usage**, for example 2,700 kWh
       - **any heavy loads**, such as a heat pump
       You'll find most of that on your latest bill.
    U: It's [Flogas](supplier_now), around [five thousand](yearly_kwh), and the [immersion and the tumble dryer](appliance) are never off.
    A: Thank you. Is there a supplier or a kind of tariff you'd prefer?
    U: I've no loyalty to any of them and no opinion on tariffs either. {supplier_next=dontcare} {tariff=dontcare}
  - |
    U: Please switch account [77-301984](account_no) to [Green Mountain](supplier_next), the reading is [20450](meter_reading).
    A: Here's what I have:
       - **Account:** [77-301984](account_no)
       - **New supplier:** [Green Mountain](supplier_next)
       - **Reading:** [20450](meter_reading)
       That's lower than the figure on your last bill, which would suggest that the meter has run backwards. Could you check it?
    U: Oops, I must have read the gas meter. Wipe that and I'll send the right one tonight. {meter_reading=}
    A: It's wiped. When would you like the switch to happen?
    U: On [September 15](switch_on), once we're back from my daughter's in Dallas.
  - |
    U: I would like to leave [Iberdrola](supplier_now) for [Holaluz](supplier_next), with [cheaper power at night](tariff=off_peak) for my [pottery kiln](appliance).
    A: Certainly. I'll move you from [Iberdrola](supplier_now) to **[Holaluz](supplier_next)** on a **[fixed](tariff=fixed)** tariff. There's a 14 day cooling-off period, and your supply won't be interrupted at any point. Is everything correct?
    U: The companies are correct but I did not say fixed, I want the [off peak](tariff=off_peak) one.
  - |
    U: It has to be [wind or solar only](green=True), and my customer number is [C-4419027](account_no).
    A: That's noted. Do you know roughly how much you use in a year?
    U: Not off the top of my head. Which day is the switch set for? {?switch_on}
---
service: photo_book_maker_ai
description: Make and order a printed photo book
slots:
  album:
    descriptions: Album the photos are taken from; source folder
    examples: Italy 2026; Camera Roll; Wedding; Baby's First Year; Favourites; Christmas
  cover_title:
    descriptions: Words printed on the cover; book title
    examples: Our Big Adventure; Sixty Years Young; Summer Days; The Early Years; Home; With Love
  cover:
    descriptions: Kind of cover; binding
    choices: softcover; hardcover; linen; leather
  shape:
    descriptions: Shape of the book; orientation
    choices: square; landscape; portrait
  pages:
    descriptions: Number of pages; page count
    type: integer
    examples: 24; forty; 100
  copies:
    descriptions: Number of books to print; copies
    choices: 1; 2; 3; 4; 5
  photos_from:
    descriptions: Date of the earliest photos to use; range start
    type: date
    examples: 1 January; 12 June; last Easter
  photos_to:
    descriptions: Date of the latest photos to use; range end
    type: date
    examples: 31 December; 26 June; yesterday
  wanted_by:
    descriptions: Day the book must arrive; delivery date
    type: date
    examples: Friday; 20 December; the 8th
  post_address:
    descriptions: Where the book is sent; delivery address
    kind: address
    examples: 15 Elder Grove; 602 Spruce Street; 4 Marine Parade
conversations:
  - |
    U: Use the [Japan](album) folder, everything between [2 April](photos_from) and [19 April](photos_to), call it [Lost in Kyoto](cover_title), and I need it by [10 May](wanted_by).
  - |
    U: I've got 900 pictures in [Ollie Year One](album) and I'd like to turn them into something for the grandparents.
    A: They'll treasure it. I can lay it out in three ways:
       1. **[Square](shape=square)** [softcover](cover=softcover), [30](pages) pages, £19
       2. **[Landscape](shape=landscape)** [hardcover](cover=hardcover), [60](pages) pages, £42
       3. **[Portrait](shape=portrait)** [linen](cover=linen), [100](pages) pages, £78
       I choose the sharpest shots automatically, so do look through the preview.
    U: The first looks a bit flimsy and the last is too dear, so the other. {shape=landscape} {cover=hardcover} {pages=60}
    A: Good choice. What should the cover say, and how many copies would you like?
    U: [Look Who's One](cover_title), and one for each set of grandparents plus ours makes [three](copies=3).
    A: Lovely. Which dates should the photos cover?
    U: From the day he was born, [7 March](photos_from), up to [yesterday](photos_to), which was his party.
    A: Here's your book:
       - **"[Look Who's One](cover_title)"**, from [Ollie Year One](album)
       - [Landscape](shape=landscape) [hardcover](cover=hardcover), [60](pages) pages, [3](copies=3) copies
       Printing takes about five days, and personalised books can't be returned. Where should I send them, and by when?
    U: All to us at [28 Larkhill Road](post_address), by [the 28th](wanted_by) as everyone's coming on the 30th.
    U: I've looked at the preview and can't bear to cut any, so go up to [80](pages).
  - |
    U: [Two](copies=2) copies in [leather](cover=leather), [fifty](pages) pages for their 50 years together, shipped to [901 Cedar Lane](post_address).
  - |
    U: Most of my photos are landscapes and there's one portrait of my nan, will they print all right from an old phone?
  - |
    U: make something from [Hen Weekend](album), just [1](copies=1), it's a joke present so nothing expensive
    A: I'd suggest a **[square](shape=square)** **[softcover](cover=softcover)** with **[20](pages)** pages, titled "[What Happens in Lisbon](cover_title)", for £12. A few of the night-time shots are blurry and may look worse in print. Shall I go ahead with that?
    U: haha yes to all of it except the title, call it [Evidence](cover_title) {shape=square} {cover=softcover} {pages=20}
  - |
    A: Hello! Which photos would you like to use?
    U: The ones in [Garden](album), starting from [1st March](photos_from), in a [hardback](cover=hardcover) please.
    A: Certainly. Which shape would you like, and when do you need it?
    U: The shape is up to you, and it's only for me so any date will do. {shape=dontcare} {wanted_by=dontcare}
  - |
    U: I want a [linen](cover=linen) book of the [Dad](album) album with [In Loving Memory](cover_title) on the front.
    A: I'm sorry for your loss. Here's what I have:
       - **Album:** [Dad](album)
       - **Cover:** [linen](cover=linen), titled "[In Loving Memory](cover_title)"
       On this cover the words are stamped over the photograph, so they may hide part of it.
    U: I don't want anything across his face, so let's have no wording at all. {cover_title=}
    A: Of course. How many copies would you like?
    U: One for me and each of my 3 sisters, so [4](copies=4) altogether.
  - |
    U: Please take the [Camino](album) pictures up to [28 September](photos_to), and get the book to me by [15 October](wanted_by).
    A: Here's the plan:
       - **Album:** [Camino](album)
       - **Photos until:** [15 October](photos_to)
       - **Delivery by:** [28 September](wanted_by)
       Those dates look rather unusual together, so could you confirm that I've understood them before I start the layout?
    U: You haven't, I'm afraid, they need to be exchanged with each other. {photos_to=28 September} {wanted_by=15 October}
  - |
    U: Send it to my office at [5 Exchange Square](post_address) so that my wife doesn't see the box.
    A: I've changed the address to [5 Exchange Square](post_address).
    U: Great, and how many pages did it end up being? {?pages}
---
services: home_swap_matcher_ai; dinner_table_finder_ai
conversations:
  - |
    U: We're [three](home_swap_matcher_ai.sleeps=3) adults from [Cardiff](home_swap_matcher_ai.my_city) hoping for a swap in [Lisbon](home_swap_matcher_ai.wanted_city), I'm [Bethan Rees](home_swap_matcher_ai.member_name).
    A: Two members would like to visit [Cardiff](home_swap_matcher_ai.my_city):
       1. [Duarte](home_swap_matcher_ai.swap_host), with an [apartment](home_swap_matcher_ai.home_type=apartment), from [3 May](home_swap_matcher_ai.check_in)
       2. [Leonor](home_swap_matcher_ai.swap_host), with a [house](home_swap_matcher_ai.home_type=house), from [14 June](home_swap_matcher_ai.check_in)
       The city is very hilly, and neither home has a lift, so bear that in mind.
    U: The June one. Could you also find a table for all of us on the night we arrive, somewhere in [Alfama](dinner_table_finder_ai.area)? {home_swap_matcher_ai.swap_host=Leonor} {home_swap_matcher_ai.home_type=house} {home_swap_matcher_ai.check_in=14 June} {dinner_table_finder_ai.date=14 June} {dinner_table_finder_ai.diners=3} {dinner_table_finder_ai.booking_name=Bethan Rees}
    A: Of course. What time would you like to eat?
    U: Around [nine](dinner_table_finder_ai.time), as we land at 5. And tell the host we'll need [a fan](home_swap_matcher_ai.must_haves).
---
services: game_key_store_assistant; parent_evening_slot_bot
conversations:
  - |
    U: I need to see [Mrs Naylor](parent_evening_slot_bot.teacher) about [Reuben](parent_evening_slot_bot.pupil) and his [English](parent_evening_slot_bot.lesson) on [Thursday](parent_evening_slot_bot.meetDay).
    A: She's free at [4:30](parent_evening_slot_bot.meetTime) or [6:10](parent_evening_slot_bot.meetTime). Which would you like?
    U: The later one. I've also promised him [Rocket League](game_key_store_assistant.game) on the [Xbox](game_key_store_assistant.platform=xbox) for trying so hard. {parent_evening_slot_bot.meetTime=6:10}
    A: Here's where both stand:
       - **Meeting:** [Mrs Naylor](parent_evening_slot_bot.teacher), [Thursday](parent_evening_slot_bot.meetDay) at [6:10](parent_evening_slot_bot.meetTime)
       - **Game:** [Rocket League](game_key_store_assistant.game) on [Xbox](game_key_store_assistant.platform=xbox)
       To send it as a gift I'll need his gamer tag, and the day it should arrive.
    U: He's [Roo_2013](game_key_store_assistant.friend_tag), and send it on the day of the meeting. {game_key_store_assistant.unlock_on=Thursday}
