service: team_lunch_order_copilot
description: Order a catered lunch for an office team
slots:
  caterer:
    descriptions: Restaurant or caterer to order from; supplier
    examples: Leon; Chipotle; Dishoom; Sweetgreen; Wasabi; Olive and Thyme
  dishes:
    descriptions: Dishes to order; food
    list: true
    examples: falafel wraps; sushi platter; Caesar salad; samosas; brownies; burrito bowls
  allergies:
    descriptions: Allergies the kitchen must know about; allergy note
    examples: nuts; gluten; sesame and soy; shellfish; eggs; lactose
  eaters:
    descriptions: Number of people eating; headcount
    type: integer
    examples: 12; twenty; 45
  vegans:
    descriptions: How many of them are vegan; vegan meals
    choices: 0; 1; 2; 3; 4; 5
  lunch_day:
    descriptions: Day of the lunch; date
    type: date
    examples: Thursday; 6 March; tomorrow
  arrive_at:
    descriptions: Time the food should arrive; delivery time
    type: time
    examples: 12:15; noon; quarter to one
  organiser:
    descriptions: Person placing the order; ordered by
    kind: person
    examples: Shona; Eric Tam; Ms Bright
  met_by:
    descriptions: Person who meets the driver; on-site contact
    kind: person
    examples: Jules; Abdi; Karen Moss
  cutlery:
    descriptions: Whether plates and cutlery are included; tableware
    choices: True; False
conversations:
  - |
    U: We shipped the release, so I'm buying lunch for all [eighteen](eaters) of the team on [Friday](lunch_day).
    A: Congratulations! These can all feed [eighteen](eaters):
       1. **[Comptoir](caterer):** [mezze boards](dishes) and [chicken shawarma](dishes), at [12:00](arrive_at), £216
       2. **[Itsu](caterer):** [salmon sushi](dishes) and [gyoza](dishes), at [12:45](arrive_at), £270
       Delivery times can slip by 15 minutes or so at the end of the week.
    U: We had sushi for Maya's leaving do, so let's have the other lot. {caterer=Comptoir} {dishes=mezze boards} {dishes=chicken shawarma} {arrive_at=12:00}
    A: Good choice. Are there any vegans or allergies?
    U: [Three](vegans=3) are vegan, and one person really can't go near [sesame](allergies).
    A: Thanks for flagging that. The [mezze boards](dishes) contain tahini, so you could replace them with:
       - [stuffed vine leaves](dishes)
       - [fattoush](dishes)
       - [lentil soup](dishes)
       All three are vegan, although the kitchen can't rule out traces.
    U: Okay, out with the [mezze](-dishes=mezze boards), and we'll have the first two of those. {dishes=stuffed vine leaves} {dishes=fattoush}
    A: Done. Who is ordering, and who will meet the driver?
    U: I'm [Callum Reid](organiser) but I'll be in a meeting until 1, so they should ask for [Bisi](met_by).
    A: Thank you. Would you like plates and cutlery?
    U: No need, we've a kitchen full. Make it [twenty](eaters) though, as the two testers are coming in. {cutlery=False}
  - |
    U: [Panera](caterer) [tomorrow](lunch_day) at [11:45](arrive_at) please, [turkey clubs](dishes) and [tomato soup](dishes) for [9](eaters), of whom [none](vegans=0) are vegan, up on floor 12.
  - |
    U: [Ritu](met_by) will be at the gate to receive it, this is [Sandeep](organiser) ordering [veg biryani](dishes) for [thirty five](eaters), and [do include plates and spoons](cutlery=True).
  - |
    U: The burritos we got on Tuesday were stone cold, and there were only 10 when we'd paid for 12.
  - |
    U: I need something for the board meeting on [the 14th](lunch_day), [8](eaters) people, and nothing messy like ribs.
    A: For a board meeting I'd suggest **[Benugo](caterer)**, with [finger sandwiches](dishes) and a [fruit platter](dishes), arriving at **[12:30](arrive_at)**. Everything can be eaten with one hand, but orders have to be confirmed by 3pm the day before. Shall I place it?
    U: All of that is fine, except they break at noon so it needs to come at [ten to twelve](arrive_at). {caterer=Benugo} {dishes=finger sandwiches} {dishes=fruit platter}
  - |
    A: Hi! What would the team like for lunch?
    U: they've voted for [pad see ew](dishes), [green curry](dishes) and [spring rolls](dishes), for [monday](lunch_day)
    A: Delicious. Is there a particular restaurant you'd like?
    U: nah whoever can do it, they all taste the same to me {caterer=dontcare}
    U: actually scratch the [rolls](-dishes=spring rolls), we're a bit over budget this month
  - |
    U: Please order [poke bowls](dishes) for [14](eaters), [two](vegans=2) of them vegan, with [Lars](met_by) meeting the driver.
    A: Here's the order:
       - **Food:** [poke bowls](dishes)
       - **People:** [16](eaters), including [2](vegans=2) vegans
       - **Met by:** [Lars](met_by)
       Raw fish shouldn't be left out for more than an hour, so time it close to when you'll eat.
    U: The vegans are part of the [14](eaters), not on top of it.
    A: Understood, and I've corrected it. Is there anything else?
    U: Lars is off sick, I've just heard, so leave that name blank and I'll find someone. {met_by=}
  - |
    U: Which days could [Mission Tacos](caterer) do next week? We have someone allergic to [avocado and lime](allergies), if that matters.
    A: They can work around that, and they have two slots left:
       1. **[Tuesday](lunch_day)** at [1:30](arrive_at)
       2. **[Thursday](lunch_day)** at [12:15](arrive_at)
       There's a minimum order of $150, and gratuity is added automatically for larger groups.
    U: Everyone would be starving by half one, so we'll take the other slot. {lunch_day=Thursday} {arrive_at=12:15}
  - |
    U: It's [Noreen](organiser) from accounts, I'd like to add [carrot cake](dishes) as it's Phil's 50th.
    A: I've added the [carrot cake](dishes). Who will meet the driver?
    U: I'll go down myself. What time is it all due to get here? {met_by=Noreen} {?arrive_at}
---
service: rail_pass_trip_planner_ai
description: Choose a rail pass and reserve the first journey
slots:
  pass_name:
    descriptions: Rail pass to buy; pass
    examples: Interrail Global; JR Pass; Swiss Travel Pass; BritRail; Eurail Italy; USA Rail Pass
  holder:
    descriptions: Name printed on the pass; traveller
    kind: person
    examples: Finn Olsen; Maya Gupta; Mrs Teague
  holder_age:
    descriptions: Age of the traveller; age
    kind: age
    examples: 22; sixty four; 35
  lives_in:
    descriptions: Country where the traveller lives; residence
    kind: country
    examples: Canada; Ireland; India
  travel_days:
    descriptions: Number of travel days on the pass; pass length
    choices: 3; 4; 5; 7; 10; 15
  travel_class:
    descriptions: Class of carriage; class
    choices: first; second
  board_at:
    descriptions: City where the first journey starts; from
    kind: city
    examples: Paris; Zurich; Kyoto
  alight_at:
    descriptions: City where the first journey ends; to
    kind: city
    examples: Milan; Hiroshima; Prague
  valid_from:
    descriptions: Day the pass starts; activation date
    type: date
    examples: 1 July; next Monday; the 12th
  seat:
    descriptions: Where to sit or sleep; place on the train
    choices: window; aisle; couchette
conversations:
  - |
    U: I'm [19](holder_age), I live in [Scotland](lives_in), and I've got a month free before uni to see Europe by train.
    A: That's a great way to spend it. Here are your options:
       1. **[Interrail Flexi](pass_name)**, [7](travel_days=7) days, [second](travel_class=second) class, €286
       2. **[Interrail Plus](pass_name)**, [10](travel_days=10) days, [first](travel_class=first) class, €426
       3. **[Interrail Continuous](pass_name)**, [15](travel_days=15) days, [second](travel_class=second) class, €357
       Fast trains and sleepers need paid reservations on top.
    U: I'll take the first, I'm on a barista's wages. {pass_name=Interrail Flexi} {travel_days=7} {travel_class=second}
    A: Done. When should it start, and what's your opening journey?
    U: From [2 August](valid_from), and I want to get to [Vienna](alight_at) overnight from [Amsterdam](board_at), where my cousin lives.
    A: There's a night train on that route. Would you like a seat or a couchette?
    U: Definitely [a bunk](seat=couchette), I can't sleep sitting up. The name's [Isla Rennie](holder).
    A: Here's everything so far:
       - **[Interrail Flexi](pass_name)** for [Isla Rennie](holder), aged [19](holder_age)
       - [7](travel_days=7) days in [second](travel_class=second) class, from [2 August](valid_from)
       - [Amsterdam](board_at) to [Vienna](alight_at), in a [couchette](seat=couchette)
       The name must match your passport exactly, or the pass may be refused.
    U: Oh, my passport says [Isla Margaret Rennie](holder), so you'd better use that.
    U: And I've counted again and I need [ten](travel_days=10) days if I want to fit in Croatia.
  - |
    U: A [five](travel_days=5) day [Kansai Wide Pass](pass_name) from [April 3](valid_from) please, I'm resident in [Singapore](lives_in) and going to [Okayama](alight_at) out of [Osaka](board_at).
  - |
    U: It's my first time in Switzerland so I want a [window](seat=window), but [2nd](travel_class=second) class is fine, between [Chur](board_at) and [Tirano](alight_at).
  - |
    U: The pass is for my mother, [Doreen Platt](holder), who is [seventy six](holder_age) and needs an [aisle](seat=aisle) seat, I'm 50 and not going.
  - |
    U: Would a pass be worth it for only 3 trips, or should I buy singles like my friend did in Portugal?
    A: For so few trips, single tickets are often cheaper if you book early. If you value flexibility, though, the **[Eurail One Country](pass_name)** pass with [3](travel_days=3) days in [second](travel_class=second) class costs about €95. Would you like it?
    U: No, you've convinced me, I'll just buy the singles when I get there.
  - |
    A: Hello! Which rail pass are you interested in?
    U: The [German Rail Pass](pass_name) for [4](travel_days=4) days, I am coming from [Brazil](lives_in) where I live.
    A: Thank you. Do you have a preference for the class or the seat?
    U: [First](travel_class=first) class because it is my birthday trip, and the seat can be anywhere. {seat=dontcare}
  - |
    U: reserve me [lyon](board_at) to [turin](alight_at) and start my pass on [the 9th](valid_from)
    A: Here's the reservation:
       - **From:** [lyon](board_at)
       - **To:** [turin](alight_at)
       - **Pass starts:** [the 9th](valid_from)
       There's a rail strike announced for that day, so trains may be cancelled. You could leave the start date open and activate the pass later.
    U: ugh ok leave it open then, I'll see how things go {valid_from=}
    A: The date is cleared. What name should be on the pass?
    U: [Teo Marchetti](holder), and I'm [27](holder_age) until november so I should still get the youth price
  - |
    U: We're told the ride up to [Bergen](alight_at) is the one to do, starting in [Oslo](board_at).
    A: It's spectacular. I'd suggest the **[Scandinavia Pass](pass_name)** with **[5](travel_days=5) days** in **[first](travel_class=first)** class, and a [window](seat=window) seat on the left for the best views. Snow can delay trains on the plateau well into May. Shall I book that?
    U: Yes to everything but the class, [standard](travel_class=second) is good enough for us. {pass_name=Scandinavia Pass} {travel_days=5} {seat=window}
  - |
    U: Start my [Korail Pass](pass_name) on [the 6th](valid_from) please, the morning after I land.
    A: It will start on [the 6th](valid_from). Is there anything else?
    U: Sorry, [the 7th](valid_from), I forgot about the date line. How many days does it have on it? {?travel_days}
---
service: furniture_room_planner_ai
description: Choose a piece of furniture and arrange delivery
slots:
  piece:
    descriptions: Furniture to buy; item
    examples: corner sofa; oak sideboard; bunk bed; Billy bookcase; dining table; armchair
  take_away:
    descriptions: Old furniture to be taken away; item for recycling
    examples: futon; old mattress; broken recliner; pine wardrobe; coffee table; sofa bed
  material:
    descriptions: Fabric or material wanted; finish
    examples: green velvet; walnut; tan leather; rattan; grey linen; white gloss
  room:
    descriptions: Room it is for; where it goes
    choices: living_room; bedroom; kitchen; office; garden
  max_width:
    descriptions: Widest the piece may be; width limit
    examples: 180cm; six feet; 2.1 metres; 54 inches; 90 cm; a metre and a half
  door_width:
    descriptions: Width of the narrowest doorway; access width
    examples: 76cm; 30 inches; 0.8 metres; two and a half feet; 68 cm; 32in
  quantity:
    descriptions: How many to buy; number of pieces
    choices: 1; 2; 3; 4; 6
  price_cap:
    descriptions: Most the customer will spend; budget
    type: amount
    examples: £700; $1,200; four hundred euros
  delivery_on:
    descriptions: Day of delivery; delivery date
    type: date
    examples: Saturday; 18 November; the 2nd
  assembly:
    descriptions: Whether the crew puts it together; assembly service
    choices: True; False
conversations:
  - |
    U: The alcove takes up to [140cm](max_width) and the door's only [71cm](door_width), and I'd like a [writing desk](piece) in [oak](material) for the [study](room=office).
  - |
    U: Our dog has destroyed the [two seater](take_away), so that needs to go, and we have [£900](price_cap) for something new in the [lounge](room=living_room).
    A: These stand up well to pets:
       1. **[Harlow sofa](piece)** in [brown leather](material), arriving [12 March](delivery_on), £880
       2. **[Nook loveseat](piece)** in [blue microfibre](material), arriving [Saturday](delivery_on), £540
       3. **[Dune chaise](piece)** in [grey canvas](material), arriving [2 April](delivery_on), £760
       Claw marks aren't covered by the guarantee.
    U: Can the covers on the third one go in the washing machine? He's a very muddy spaniel.
    A: Yes, they unzip and can be washed at 30 degrees.
    U: Sold, we'll have that one and we don't mind the wait. {piece=Dune chaise} {material=grey canvas} {delivery_on=2 April}
    A: Lovely. How much space do you have, and how wide is your narrowest door?
    U: The wall is [two and a half metres](max_width) and the hall door is [78 centimetres](door_width).
    A: It will fit. Here's your order:
       - **[Dune chaise](piece)** in [grey canvas](material), for the [living room](room=living_room)
       - Delivery on [2 April](delivery_on)
       - Taking away the [two seater](take_away)
       It comes in three boxes. Would you like the crew to assemble it for £40?
    U: Yes, our marriage won't survive another flat pack. But leave the old sofa, the dog can have it in the garage. {assembly=True} {take_away=}
  - |
    U: I want [four](quantity=4) [bar stools](piece) in [black steel](material) for the [kitchen](room=kitchen), under [$400](price_cap) total, and [I'll build them myself](assembly=False).
  - |
    U: Does velvet mark easily? My sister paid 1,100 for a pink one and it looked awful within a year.
  - |
    U: need [a pair](quantity=2) of [nightstands](piece) for the [bedroom](room=bedroom), nothing in glass because of the toddler
    A: That makes sense. I have some with rounded corners in **[bamboo](material)**, which could arrive on **[Thursday](delivery_on)**, with [assembly](assembly=True) for $25. With a small child, I'd recommend anchoring them to the wall. Shall I order them?
    U: bamboo's nice and yes have them assembled, but nobody's home thursday so [friday](delivery_on) {material=bamboo} {assembly=True}
  - |
    A: Hello! What are you looking for today?
    U: A [sun lounger](piece), just the [one](quantity=1), for the [back yard](room=garden), and could you cart off a [rusty swing seat](take_away)?
    A: We can. Do you have a material or a delivery day in mind?
    U: No preference on either, I'm home all the time since I retired. {material=dontcare} {delivery_on=dontcare}
  - |
    U: Please bring the [Pax wardrobe](piece) on [the 21st](delivery_on) and remove our [chest of drawers](take_away) at the same time.
    A: Here's what I have:
       - **Buying:** [chest of drawers](piece)
       - **Removing:** [Pax wardrobe](take_away)
       - **Date:** [the 21st](delivery_on)
       Anything we take away must be empty and on the ground floor. Is all of that correct?
    U: It isn't, the wardrobe is the new one and the drawers are what's leaving. {piece=Pax wardrobe} {take_away=chest of drawers}
    A: I'm sorry, that's now the right way round. How wide is your doorway?
    U: I measured 80 but with the handle in the way it's really [74 cm](door_width).
  - |
    U: We've got 8 coming for Christmas and only 2 chairs, so I need [six](quantity=6) [dining chairs](piece) fast.
    A: These are in stock now:
       1. **[Beech](material)**, arriving [19 December](delivery_on), €45 each
       2. **[Moulded plastic](material)**, arriving [15 December](delivery_on), €29 each
       3. **[Bouclé](material)**, arriving [23 December](delivery_on), €89 each
       Deliveries in the last week before Christmas are the most likely to be late.
    U: The wooden ones please, that still leaves a few days in hand. {material=Beech} {delivery_on=19 December}
  - |
    U: I'm after a [TV unit](piece) no wider than [five feet](max_width), it's for a 55 inch screen.
    A: There are plenty of those. What would you like to spend?
    U: I haven't really thought about it yet. Did you get the width I gave you? {?max_width}
---
service: vpn_antivirus_bundle_bot
description: Buy or renew a home security software subscription
slots:
  suite:
    descriptions: Security product to buy; software
    examples: Norton 360; Bitdefender; NordVPN; ESET; Surfshark; Malwarebytes
  replacing:
    descriptions: Product being given up; old software
    examples: McAfee; AVG; ExpressVPN; Kaspersky; Avast; Trend Micro
  bolt_on:
    descriptions: Extra feature bought with it; add-on
    examples: password manager; identity monitoring; cloud backup; a dedicated IP; parental controls; ad blocker
  devices:
    descriptions: Number of devices covered; device count
    choices: 1; 3; 5; 10
  years:
    descriptions: Length of the subscription in years; term
    choices: 1; 2; 3
  key_email:
    descriptions: Email address the licence key is sent to; delivery email
    kind: email
    examples: pat@example.com; d.osei@example.org; nan44@example.net
  old_key:
    descriptions: Existing licence key, for a renewal; current key
    kind: code
    examples: 7HGT-22KD-90PL; NX4418820; AB12C-D34EF
  coupon:
    descriptions: Discount code; promo
    kind: code
    examples: SECURE20; blackfri; POD-15
  begins:
    descriptions: Day the subscription starts; start date
    type: date
    examples: today; 1 March; the 17th
  autorenew:
    descriptions: Whether it renews by itself; auto-renewal
    choices: True; False
conversations:
  - |
    U: [McAfee](replacing) came free with the computer and now it wants 110 pounds, so I'd like something else.
    A: Here are three well-regarded alternatives:
       1. **[ESET Essential](suite)**, [1](devices=1) device, [1](years=1) year, £35
       2. **[Bitdefender Total](suite)**, [5](devices=5) devices, [2](years=2) years, £70
       3. **[Norton Deluxe](suite)**, [10](devices=10) devices, [3](years=3) years, £150
       These are introductory prices, and renewals are usually about double.
    U: We've two laptops and two phones, so the five device one is about right. {suite=Bitdefender Total} {devices=5} {years=2}
    A: Good choice. When should it start, and should it renew automatically?
    U: The old one stops on the 12th so start on [the 11th](begins), and after what you just said, certainly not. {autorenew=False}
    A: Understood. Where should I send the licence key?
    U: Send it to [j.ashworth@example.com](key_email), and I heard the code [TECHPOD](coupon) on a podcast.
    A: That takes off 10%. Here's your order:
       - **[Bitdefender Total](suite)**, for [5](devices=5) devices and [2](years=2) years
       - Starting on [the 11th](begins), with [no auto-renewal](autorenew=False)
       - Key to [j.ashworth@example.com](key_email)
       You can also add a [password manager](bolt_on) or a [premium VPN](bolt_on) for £20.
    U: The password thing would be useful, ours are all on a sticky note. {bolt_on=password manager}
    U: Use my wife's email instead, [carol.a@example.org](key_email), as she's the one who'll install it.
  - |
    U: Renew my [F-Secure](suite) for [three](years=3) years on [3](devices=3) machines, [FS-88213-KQ](old_key) is what I have now and [LOYAL25](coupon) was in your email.
  - |
    U: I'm getting [Mullvad](suite) in place of [CyberGhost](replacing), from [today](begins), only for [my one phone](devices=1), and [let it keep renewing](autorenew=True).
  - |
    U: Do I even need Norton if I've got Windows Defender? My grandson says it's a waste of 60 dollars.
  - |
    U: i'm going to be working from bali for 6 months and want a decent vpn, just not Hola
    A: For long trips I'd suggest **[Proton VPN](suite)** for **[2](years=2) years**, with **[a dedicated IP](bolt_on)** so that your employer's systems don't keep blocking you. Do check that your company allows it before you go. Would you like that bundle?
    U: yep to proton and the IP, but [one](years=1) year is as far ahead as I can think {suite=Proton VPN} {bolt_on=a dedicated IP}
  - |
    A: Hello! Which product would you like today?
    U: [Sophos Home](suite) for [ten](devices=10) devices, we're a big family, and the key can go to [okafors@example.net](key_email).
    A: Thank you. How many years would you like, and from when?
    U: From [the first of next month](begins), and for the length I really have no preference. {years=dontcare}
  - |
    U: I would like [Avira Prime](suite) with [dark web monitoring](bolt_on), and my discount code is [WELCOME5](coupon).
    A: Here's your basket:
       - **Product:** [Avira Prime](suite)
       - **Extra:** [dark web monitoring](bolt_on), €30 a year
       - **Code:** [WELCOME5](coupon)
       One caveat: that extra only alerts you after a leak, and free services do much the same thing.
    U: Thank you for being honest. Then I do not want the monitoring. {bolt_on=}
    A: It's removed. How many devices should be covered?
    U: [Three](devices=3), the fourth one is so old that it does not turn on.
  - |
    U: My current key is [WB7-4410-ZZ9](old_key) and I'd like to carry on with [Webroot](suite) for another [two](years=2) years.
    A: I couldn't find that subscription. Here's what I searched for:
       - **Product:** [Webroot](suite)
       - **Key:** [WB7-4410-ZZ9](old_key)
       The letter Z and the digit 2 are easily confused, so it may be worth another look at your receipt.
    U: You're right, with my glasses on it says [WB7-4410-229](old_key).
  - |
    U: Sign me up for [TotalAV](suite) starting [Monday](begins), that's when the new PC arrives.
    A: That's arranged. Should it renew automatically?
    U: Yes, or I'll forget. Which email is the key going to? {autorenew=True} {?key_email}
---
service: marathon_entry_assistant
description: Enter a running race
slots:
  race:
    descriptions: Name of the race; event
    examples: Great North Run; Boston Marathon; City2Surf; Lakeside Trail; Dublin Night Run; Bay to Breakers
  distance:
    descriptions: Distance entered; race length
    choices: 5k; 10k; half; full
  runner:
    descriptions: Person who will run; entrant
    kind: person
    examples: Beth Cole; Samir Aziz; Jonno
  emergency_name:
    descriptions: Person to call in an emergency; next of kin
    kind: person
    examples: Mark Cole; Leila; Mrs Grant
  runner_phone:
    descriptions: The runner's own phone number; mobile
    kind: phone
    examples: 07700 900455; 617-555-0128; 0491 570 006
  emergency_phone:
    descriptions: Phone number of the emergency contact; next of kin's number
    kind: phone
    examples: 07700 900991; 617-555-0163; 01632 960208
  target:
    descriptions: Time the runner expects to take; predicted finish
    kind: duration
    examples: 55 minutes; four hours; 1:45
  charity:
    descriptions: Charity the runner raises money for; cause
    examples: Macmillan; Oxfam; the RNLI; St Jude; Mind; Beyond Blue
  club:
    descriptions: Running club the runner belongs to; affiliation
    examples: Serpentine; Leeds Harriers; Road Runners; Bondi Striders; Run Dem Crew; Valley AC
  shirt:
    descriptions: Size of the race T-shirt; shirt size
    choices: small; medium; large
conversations:
  - |
    U: I turn 40 in October and I've promised myself I'll run a proper race before then.
    A: What a good goal! These still have places:
       1. **[Riverside Dash](race)**, [10k](distance=10k), running for [Shelter](charity), on 4 May
       2. **[Royal Parks](race)**, [half marathon](distance=half), running for [Mind](charity), on 14 September
       3. **[Loch Ness](race)**, [full marathon](distance=full), running for [Marie Curie](charity), on 28 September
       Charity places come with a minimum fundraising target.
    U: The second one, a whole marathon would finish me off. {race=Royal Parks} {distance=half} {charity=Mind}
    A: Excellent. May I have your name, your number and an expected time?
    U: [Gemma Tait](runner), [07700 900614](runner_phone), and I do parkrun in 32 minutes so maybe [two and a half hours](target).
    A: Thank you. Who should we call in an emergency?
    U: My husband's hopeless with his phone, so ring my sister [Lorna](emergency_name) on [07700 900270](emergency_phone).
    A: Here's your entry:
       - **[Royal Parks](race)** [half](distance=half), for [Mind](charity)
       - **Runner:** [Gemma Tait](runner), on [07700 900270](runner_phone)
       - **Emergency:** [Lorna](emergency_name), on [07700 900614](emergency_phone)
       Entries can't be transferred to anyone else. Which T-shirt size would you like?
    U: A [medium](shirt=medium), but you've muddled the numbers, mine is the one ending 614. {runner_phone=07700 900614} {emergency_phone=07700 900270}
    A: Sorry about that, they're fixed. Are you in a running club?
    U: I joined [Ealing Eagles](club) last week, although I've only been the once.
  - |
    U: Enter [Diego Paz](runner) of [Mission Milers](club) in the [Turkey Trot](race) [5K](distance=5k), aiming for [22 minutes](target), and I'm his wife [Elena](emergency_name), the one to call if he keels over.
  - |
    U: I'm doing [all 26.2 miles](distance=full) at [Chester](race) for [Alzheimer's Society](charity) in memory of my dad Ron, and I take a [large](shirt=large).
  - |
    U: Half my office ran the Hackney 10k last year and they all said there was a large queue for water.
  - |
    U: I'd like to do [Two Oceans](race), I'm [Thandi Nkosi](runner) and I ran it in 2:05 a few years back.
    A: Welcome back, Thandi. Based on that, I'd enter you for the **[half](distance=half)** with a predicted time of **[2:05](target)**, and a [small](shirt=small) shirt as before. Your prediction decides your start pen, so it's best to be realistic. Is that right?
    U: Same distance and shirt, but I've had a baby since, so put [2:30](target). {distance=half} {shirt=small}
  - |
    A: Hi! Which race would you like to enter?
    U: the [Harbour Lights](race) one, the [ten k](distance=10k) not the five, my number's [0491 570 159](runner_phone)
    A: Great. What size T-shirt would you like?
    U: doesn't matter, it'll end up as a rag for the bike anyway {shirt=dontcare}
  - |
    U: Please put me down for [Brighton](race), running for [Guide Dogs](charity), my name is [Owen Pugh](runner).
    A: Thank you, Owen. Before I confirm, you should know that a [Guide Dogs](charity) place means:
       - a reduced entry fee of £25
       - a promise to raise at least **£600**
       - making up any shortfall yourself
       A standard place is £79, with no target.
    U: I'd never raise that much, so take the charity off and I'll pay the 79. {charity=}
    A: That's done. Who is your emergency contact?
    U: That's my mam, [Glenys Pugh](emergency_name), and she only has a landline, [01632 960754](emergency_phone).
  - |
    U: What's the difference between the distances at [Sunrise Run](race)? I definitely want to do one of them.
    A: There are three to choose from:
       1. **[5k](distance=5k)**, flat, starting at 8:30
       2. **[10k](distance=10k)**, with one hill, starting at 7:45
       3. **[Half](distance=half)**, mostly on trails, starting at 6:30
       If you're new to running, please check with a doctor first.
    U: The shortest, please, and I'll probably need [three quarters of an hour](target). {distance=5k}
  - |
    U: I've left Victoria Park Harriers, so my entry should now say [London Heathside](club).
    A: I've updated your club to [London Heathside](club).
    U: Cheers. Who have you got as my emergency contact? It might still be my ex. {?emergency_name}
---
service: esign_envelope_assistant
description: Send a document out for electronic signature
slots:
  document:
    descriptions: Document to be signed; file
    examples: the tenancy agreement; offer letter; supplier contract; NDA; board minutes; consent form
  message:
    descriptions: Short note sent with the request; cover message
    examples: Please sign by Friday; As discussed; Welcome aboard; Call me with questions; Final version; Thanks for waiting
  signer:
    descriptions: Person who must sign; signatory
    kind: person
    examples: Anil Shah; Ms Romero; Kit
  witness:
    descriptions: Person who witnesses the signature; witness
    kind: person
    examples: Jo Lang; Mr Petrie; Amal
  signer_email:
    descriptions: Email address of the signer; send to
    kind: email
    examples: anil@example.com; m.romero@example.org; kit.b@example.net
  copy_email:
    descriptions: Email address that gets the finished copy; cc
    kind: email
    examples: legal@example.com; files@example.org; hr@example.net
  send_date:
    descriptions: Day the request goes out; send on
    type: date
    examples: today; Monday; 2 June
  expires:
    descriptions: Day the request lapses; expiry
    type: date
    examples: Friday; 30 June; the 15th
  verify:
    descriptions: How the signer proves who they are; identity check
    choices: none; sms_code; photo_id
  reminders:
    descriptions: Whether to chase the signer automatically; auto reminders
    choices: True; False
conversations:
  - |
    U: Get [Paula Dietz](signer) to sign the [consulting agreement](document) in front of [Ravi](witness), and once it's done a copy goes to [contracts@example.com](copy_email).
  - |
    U: I need the [share transfer form](document) signed by [Edmund Clarke](signer), he's our last holdout out of 6.
    A: I can send it in one of two ways:
       1. **Standard:** out [today](send_date), expiring [31 March](expires), with [no identity check](verify=none)
       2. **Secure:** out [tomorrow](send_date), expiring [14 March](expires), with a [photo ID](verify=photo_id) check
       Some documents need a witness to be valid, so ask your solicitor if you're unsure.
    U: There's a lot of money involved, so use the secure option. {send_date=tomorrow} {expires=14 March} {verify=photo_id}
    A: Certainly. What is his email address, and will there be a witness?
    U: He's [e.clarke@example.org](signer_email), and his neighbour [Dr Anand](witness) has agreed to watch him sign.
    A: Here's the envelope:
       - **Document:** [share transfer form](document)
       - **Signer:** [Edmund Clarke](signer), at [e.clarke@example.org](signer_email)
       - **Witness:** [Dr Anand](witness)
       - **Check:** [photo ID](verify=photo_id)
       Would you like to add a note, such as "[Please sign at your earliest convenience](message)"?
    U: That's a bit stiff, just write [Last one, I promise](message).
    A: I've added that. Shall I chase him automatically?
    U: Please don't, he's 84 and it would only fluster him. {reminders=False}
    U: In fact he'll never manage the camera, so do the [code by text](verify=sms_code) instead.
  - |
    U: The [offer letter](document) should lapse on [the 12th](expires) and go out on [the 5th](send_date), to [zara.n@example.net](signer_email), saying [We can't wait to have you](message).
  - |
    U: Is an electronic signature valid on a will? My uncle Frank signed his on an iPad in 2022.
  - |
    U: send the [photo release](document) to [Mia Torres](signer) pls, she's [mia.t@example.com](signer_email)
    A: Of course. For a simple form like this I'd suggest sending it **[today](send_date)** with **[no identity check](verify=none)** and **[automatic reminders](reminders=True)** every three days. Requests sometimes land in spam, so it's worth telling her to expect it.
    U: all good except wait till [monday](send_date), she's on her honeymoon {verify=none} {reminders=True}
  - |
    A: Hello! What would you like to have signed?
    U: The [lease renewal](document), by my tenant [Mr Adebayo](signer), and [do keep nudging him](reminders=True) as he's slow.
    A: I will. When should the request expire, and how should he prove his identity?
    U: It can expire whenever, I don't mind, and there's [no need for any check](verify=none). {expires=dontcare}
  - |
    U: Please send the [settlement deed](document) to [tom@example.org](signer_email), copying [payroll@example.org](copy_email), with [Nia](witness) as the witness.
    A: Here's what will go out:
       - **Document:** [settlement deed](document)
       - **To:** [tom@example.org](signer_email)
       - **Copy:** [payroll@example.org](copy_email)
       - **Witness:** [Nia](witness)
       That copy address is a shared mailbox, so everyone in the team will be able to read the document.
    U: Good catch, it's confidential, so don't copy anyone in. {copy_email=}
    A: The copy is removed. What is the signer's full name?
    U: It's [Thomas Eriksen](signer), with an e at the end rather than an o.
  - |
    U: [Gail Hunter](signer) is signing the [loan note](document) and [Ben Foley](witness) is only there to witness it.
    A: Thanks. I have **[Ben Foley](signer)** as the signer and **[Gail Hunter](witness)** as the witness for the [loan note](document). The witness must be in the same room, and shouldn't be a relative of the signer. Shall I send it?
    U: Stop, no, Ben isn't the one borrowing the money. Switch them back. {signer=Gail Hunter} {witness=Ben Foley}
  - |
    U: I'd like the [purchase order](document) to go out [today](send_date), but I don't have their address yet.
    A: No problem, I'll save it as a draft until you do.
    U: Thanks. When is it currently set to expire? {?expires}
---
service: book_box_recommender_ai
description: Set up a book subscription for oneself or as a gift
slots:
  first_title:
    descriptions: Book to be sent first; opening title
    examples: Piranesi; The Thursday Murder Club; Dune; Wolf Hall; Educated; Small Things Like These
  fav_author:
    descriptions: Author the reader likes; favourite writer
    examples: Agatha Christie; Murakami; Zadie Smith; Terry Pratchett; Stephen King; Maeve Binchy
  genres:
    descriptions: Kinds of book to send; genres
    list: true
    choices: crime; romance; fantasy; sci_fi; history; memoir; poetry
  reader:
    descriptions: Person who receives the books; recipient
    kind: person
    examples: Nana Jean; Arjun; Cleo Ward
  payer:
    descriptions: Person paying; buyer
    kind: person
    examples: Tom Ward; Bea; Mr Iqbal
  format:
    descriptions: Format of the books; edition
    choices: paperback; hardback; ebook; audiobook
  per_month:
    descriptions: Books sent each month; monthly quantity
    choices: 1; 2; 3
  n_months:
    descriptions: How many months the subscription lasts; length
    choices: 3; 6; 12
  starts_on:
    descriptions: Day the first book arrives; start date
    type: date
    examples: 1 December; Friday; the 10th
  post_to:
    descriptions: Address the books are posted to; delivery address
    kind: address
    examples: 7 Church Walk; 230 Vine Street; Flat 5, 11 Queen's Road
conversations:
  - |
    U: My aunt [Winnie](reader) is laid up for 8 weeks with a broken ankle, and she's read every [Ruth Rendell](fav_author) there is, she adores her.
    A: Poor Winnie! Here are some plans she might enjoy:
       1. **[Crime](genres=crime)** in [paperback](format=paperback), for [3](n_months=3) months, opening with [The Dry](first_title)
       2. **[History](genres=history)** in [hardback](format=hardback), for [6](n_months=6) months, opening with [The Five](first_title)
       If she has already read one, she can exchange it for free.
    U: The first plan sounds just like her, but she'll get through [three](per_month=3) a month easily. {genres=crime} {format=paperback} {n_months=3} {first_title=The Dry}
    A: Wonderful. Would she like any other kinds of book mixed in?
    U: Some [autobiographies](genres=memoir) and a bit of [romance](genres=romance), but nothing with dragons or spaceships.
    A: Noted. Where should they be sent, and who are they from?
    U: To [3 Beacon Cottages](post_to), from [Alison](payer), and I'd like the first there by [Saturday](starts_on).
    A: Here's the subscription:
       - **For** [Winnie](reader), **from** [Alison](payer)
       - [Crime](genres=crime), [memoir](genres=memoir) and [romance](genres=romance), in [paperback](format=paperback)
       - [3](per_month=3) books a month for [3](n_months=3) months
       Some of our modern love stories are fairly explicit, in case that's a concern.
    U: Heavens, then take out the [romance](-genres=romance) and give her [history](genres=history) in its place.
    U: And let it run for [six](n_months=6), it can count as her birthday present too.
  - |
    U: I love [Ursula Le Guin](fav_author), so [science fiction](genres=sci_fi) and [fantasy](genres=fantasy) please, [two](per_month=2) a month [on my Kindle](format=ebook), starting with [Hyperion](first_title).
  - |
    U: It's from me, [Graham Lee](payer), to [Sophie](reader) at [19 Harcourt Terrace](post_to), [a full year](n_months=12) of [poems](genres=poetry) beginning on [14 February](starts_on).
  - |
    U: I finished A Brief History of Seven Killings last night and honestly it's a crime that more people haven't read it.
  - |
    U: I drive 3 hours a day so it has to be [something I can listen to](format=audiobook), and I like [whodunnits](genres=crime).
    A: You could start with **[Magpie Murders](first_title)**, which is beautifully narrated, and take **[2](per_month=2)** books a month for **[12](n_months=12)** months at our lowest rate. Do note that the yearly plan is paid up front. How does that sound?
    U: I've heard that one already, so start with [Case Histories](first_title). The rest of it is fine. {per_month=2} {n_months=12}
  - |
    A: Hello! Who are the books for?
    U: They're for myself, [Yolanda Cruz](reader), and I'm paying too, just [one](per_month=1) a month. {payer=Yolanda Cruz}
    A: Lovely. Which format would you like?
    U: I'm happy with any format, I just want to get back into [memoirs](genres=memoir). {format=dontcare}
  - |
    U: start my nephew [Idris](reader) off with [The Hobbit](first_title) in [hardcover](format=hardback), he's 10
    A: A fine choice. Here's the order so far:
       - **Reader:** [Idris](reader)
       - **First book:** [The Hobbit](first_title), in [hardback](format=hardback)
       It's a very common gift, so it may be worth checking that he doesn't have a copy.
    U: just texted his mum and he's got two lol. remove that title, I'll think of another {first_title=}
    A: It's removed. Where should the books be sent?
    U: they've just moved from Cardiff to [42 Orchard Lane](post_to)
  - |
    U: Could you suggest where to begin for someone who likes [Hilary Mantel](fav_author)? It's for my own shelf.
    A: Certainly. Here are three ideas:
       1. **[Hamnet](first_title)**, 370 pages, in [paperback](format=paperback)
       2. **[The Luminaries](first_title)**, 830 pages, in [paperback](format=paperback)
       3. **[The Fraud](first_title)**, 460 pages, in [hardback](format=hardback)
       Tastes differ, of course, so you can swap it if it doesn't grab you.
    U: Give me the longest one, I've a whole winter to fill. {first_title=The Luminaries} {format=paperback}
  - |
    U: Please post my books to [88 Calle Luna](post_to) from now on, and no hardbacks, they don't fit the mailbox.
    A: I've changed the address. Would [paperback](format=paperback) suit you?
    U: Yes, that's ideal. Which genres am I signed up for? {format=paperback} {?genres}
---
service: travel_cover_quote_ai
description: Get a quote for travel insurance
slots:
  insured_name:
    descriptions: Main person insured; policyholder
    kind: person
    examples: Hugh Barr; Nalini Rao; Mrs Cheng
  oldest_age:
    descriptions: Age of the oldest traveller; eldest's age
    kind: age
    examples: 34; sixty eight; 81
  home_country:
    descriptions: Country where the travellers live; residence
    kind: country
    examples: the UK; Australia; Canada
  trip_country:
    descriptions: Country being visited; destination
    kind: country
    examples: Mexico; Thailand; France
  out_date:
    descriptions: First day of the trip; cover starts
    type: date
    examples: 3 February; next Friday; the 11th
  home_date:
    descriptions: Last day of the trip; cover ends
    type: date
    examples: 17 February; the 25th; 2 March
  condition:
    descriptions: Existing medical condition to declare; health declaration
    examples: high blood pressure; asthma; a heart murmur; diabetes; arthritis; migraines
  sport:
    descriptions: Risky activity to be covered; adventure cover
    examples: skiing; scuba diving; trekking; surfing; quad biking; paragliding
  trip_cost:
    descriptions: What the trip cost, for cancellation cover; trip value
    type: amount
    examples: £2,400; $6,000; 900 euros
  deductible:
    descriptions: Amount paid towards each claim; excess
    type: amount
    examples: £50; $250; 100 euros
  tier:
    descriptions: Level of cover; plan
    choices: bronze; silver; gold
conversations:
  - |
    U: We live in [New Zealand](home_country) and we're off [snowboarding](sport) in [Japan](trip_country), home on [28 January](home_date) after leaving on [the 14th](out_date).
  - |
    U: It's our silver wedding and we've spent [£5,200](trip_cost) on two weeks in [Costa Rica](trip_country), so I want it properly insured.
    A: Congratulations! There are three levels:
       1. **[Bronze](tier=bronze)**, [£200](deductible) excess, cancellation up to £2,000, £48
       2. **[Silver](tier=silver)**, [£100](deductible) excess, cancellation up to £5,000, £71
       3. **[Gold](tier=gold)**, [£50](deductible) excess, cancellation up to £10,000, £104
       Prices may rise once I know your ages and health.
    U: Only the top one would cover what we've paid, so it had better be that. {tier=gold} {deductible=£50}
    A: Agreed. How old is the elder of you, and is there anything medical to declare?
    U: I'm 54 and Derek is [61](oldest_age), and he takes tablets for [high cholesterol](condition).
    A: Thank you. What are your travel dates?
    U: We fly on [6 November](out_date) and land back on [20 November](home_date), and we're going [zip lining](sport) on the 9th.
    A: Here's your quote, at £139:
       - **[Gold](tier=gold)** cover for [Costa Rica](trip_country), with a [£50](deductible) excess
       - [6 November](out_date) to [20 November](home_date)
       - **Declared:** [high cholesterol](condition)
       - **Activity:** [zip lining](sport)
       Anything you don't declare could void a claim. Whose name should it be in?
    U: Put it in mine, [Maureen Sykes](insured_name), since I do all the paperwork.
    U: Derek has just seen a video of the zip wire and refuses, so you can delete that. {sport=}
  - |
    U: I'm arranging this for my father [Suresh Pillai](insured_name), aged [74](oldest_age) with [type 2 diabetes](condition), who is visiting me in [Canada](trip_country) from [India](home_country).
  - |
    U: Would the bronze plan have paid out when my bag went missing in Spain last June?
  - |
    U: going [rock climbing](sport) in [Greece](trip_country) for a week, I'm [26](oldest_age) and pretty broke
    A: The cheapest plan that covers climbing is **[silver](tier=silver)**, and choosing a **[€300](deductible)** excess brings it down to €29. It only applies when you're using ropes, and mountain rescue is capped at €10,000. Would you like that?
    U: that plan yes, but I could never find 300 in a hurry so make the excess [€100](deductible) {tier=silver}
  - |
    A: Hello! To quote for travel insurance I'll need:
       - **where you're going**, and your dates
       - **the age** of the oldest traveller
       - **any medical conditions**, for example asthma
       An estimate of the trip's cost helps too, although it's optional.
    U: It's [Morocco](trip_country) from [next Saturday](out_date), and the whole thing only cost [$900](trip_cost).
    A: Thanks. Which level of cover would you like, and what excess?
    U: The tour company just needs to see a policy, so I don't care about either. {tier=dontcare} {deductible=dontcare}
  - |
    U: I am [Anke de Vries](insured_name), living in [Belgium](home_country) and travelling to [Tanzania](trip_country) until [9 August](home_date).
    A: Thank you. Here's what I have:
       - **Name:** [Anke de Vries](insured_name)
       - **Living in:** [Belgium](home_country)
       - **Visiting:** [Tanzania](trip_country)
       - **Leaving on:** [9 August](out_date)
       Cover has to begin on the day you leave home, so please check that carefully.
    U: No, [9 August](home_date) is when I return. I leave on [22 July](out_date).
    A: I've corrected that. Will you be doing any risky activities?
    U: Not diving this time, but we do some [high altitude trekking](sport) on Kilimanjaro.
  - |
    U: I need [GOLD](tier=gold) cover for [the USA](trip_country), my wife had a scare there once and the bill was 40,000 dollars.
    A: That's wise. With [gold](tier=gold) you can choose an excess of:
       1. **[£25](deductible)**, for a premium of £162
       2. **[£150](deductible)**, for a premium of £118
       The excess applies to each person and each claim, so it can add up.
    U: I'll have the lower excess, I don't mind paying a bit more now. {deductible=£25}
  - |
    U: I should mention I've been having [dizzy spells](condition) since March, in case that changes anything.
    A: Thank you for telling me, I've added it to the declaration.
    U: And what date does my cover run until, as it stands? {?home_date}
---
services: rail_pass_trip_planner_ai; travel_cover_quote_ai
conversations:
  - |
    U: I'm [Colm Hayes](rail_pass_trip_planner_ai.holder), [67](rail_pass_trip_planner_ai.holder_age), living in [Ireland](rail_pass_trip_planner_ai.lives_in), and I'd like to see Italy by train from [5 May](rail_pass_trip_planner_ai.valid_from).
    A: There are two senior passes that would suit:
       1. [Italy Flexi](rail_pass_trip_planner_ai.pass_name), [4](rail_pass_trip_planner_ai.travel_days=4) days, [second](rail_pass_trip_planner_ai.travel_class=second) class, €138
       2. [Italy Comfort](rail_pass_trip_planner_ai.pass_name), [7](rail_pass_trip_planner_ai.travel_days=7) days, [first](rail_pass_trip_planner_ai.travel_class=first) class, €265
       High-speed trains need a reservation of about €13 each time.
    U: The dearer one, sure you only live once. {rail_pass_trip_planner_ai.pass_name=Italy Comfort} {rail_pass_trip_planner_ai.travel_days=7} {rail_pass_trip_planner_ai.travel_class=first}
    U: I'll want insurance for myself for [Italy](travel_cover_quote_ai.trip_country) too, starting the same day as the pass. {travel_cover_quote_ai.out_date=5 May} {travel_cover_quote_ai.insured_name=Colm Hayes} {travel_cover_quote_ai.oldest_age=67} {travel_cover_quote_ai.home_country=Ireland}
    A: Of course. When will you be home?
    U: On [19 May](travel_cover_quote_ai.home_date). And get me a [window](rail_pass_trip_planner_ai.seat=window) on the train if you can.
---
services: team_lunch_order_copilot; esign_envelope_assistant
conversations:
  - |
    U: Send the [partnership agreement](esign_envelope_assistant.document) to [Ines Faro](esign_envelope_assistant.signer) on [Thursday](esign_envelope_assistant.send_date), and order [tapas](team_lunch_order_copilot.dishes) for [twelve](team_lunch_order_copilot.eaters) that day to celebrate. {team_lunch_order_copilot.lunch_day=Thursday}
    A: Here's what I have for [Thursday](team_lunch_order_copilot.lunch_day):
       - **Signature:** [partnership agreement](esign_envelope_assistant.document), from [Ines Faro](esign_envelope_assistant.signer)
       - **Lunch:** [tapas](team_lunch_order_copilot.dishes) for [twelve](team_lunch_order_copilot.eaters)
       I still need someone to meet the driver, since reception won't accept food deliveries. Who should that be?
    U: [Dermot](team_lunch_order_copilot.met_by) can do that, and he can witness the signature as well. {esign_envelope_assistant.witness=Dermot}
    A: He's down for both. Is there anything else?
    U: Move the lunch to [Friday](team_lunch_order_copilot.lunch_day), in case she takes a day to sign.
