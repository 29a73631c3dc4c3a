service: hedgerow_charity_shop_donation
description: Arrange to donate goods to a charity shop
slots:
  goods:
    descriptions: Kind of goods donated; donation category
    choices: clothes; books; toys; crockery; music
  cause:
    descriptions: Cause the proceeds support; fund
    choices: animals; health; homelessness; environment
  amount_of_stuff:
    descriptions: How much there is; volume
    choices: a little; a lot
  taxpayer:
    descriptions: Whether the donor pays income tax; eligible for tax relief
    choices: True; False
  newsletter:
    descriptions: Whether the donor wants news; mailing list
    choices: True; False
  donor:
    descriptions: Person donating; donor name
    kind: person
    examples: Hetty Cole; Rashid; Mr Lund
  in_memory_of:
    descriptions: Person the gift commemorates; dedication
    kind: person
    examples: Arthur Webb; Nana Rose; Jim
  drop_day:
    descriptions: Day the goods are brought; date
    type: date
    examples: Saturday; 3 February; tomorrow
  email:
    descriptions: Email of the donor; contact email
    kind: email
    examples: hetty@example.com; r.ali@example.org; lund5@example.net
conversations:
  - |
    U: I've [a whole carload](amount_of_stuff=a lot) of [vinyl records and CDs](goods=music), given in memory of [Stanley Firth](in_memory_of), and I'd like it to go to [cancer research](cause=health).
    A: That's very generous of you. May I ask whether you pay income tax?
    U: Not since I retired, my pension's too small. I'm [Peggy Firth](donor) and I'll come on [Thursday](drop_day). {taxpayer=False}
  - |
    U: [just one carrier bag](amount_of_stuff=a little) of [jumpers and jeans](goods=clothes), for the [donkeys and stray dogs](cause=animals), and please dont send me any emails {newsletter=False}
  - |
    U: I brought you books last time, and I hear you're overrun with toys.
    A: We are rather, but we're always short of [crockery](goods) and [clothes](goods).
    U: Then you can have my [teacups and dinner plates](goods=crockery), to help [rough sleepers](cause=homelessness).
    A: Thank you. Would you like to hear from us about how the money is spent?
    U: I would, actually, so write to [m.okell@example.com](email). {newsletter=True}
  - |
    U: How much of the money really goes to the environment fund? I'm asking a lot of shops the same thing.
  - |
    U: I've a stair lift to give away, and as I'm on the higher rate you can claim the tax back. The name is [Gerald Amin](donor). {taxpayer=True}
  - |
    A: We raise money for animals, health, homelessness and the environment.
    U: Put it wherever it's needed most. It's [paperbacks and an atlas](goods=books), and I'll bring them [tomorrow](drop_day). {cause=dontcare}
  - |
    U: some [teddies and board games](goods=toys) on [the 9th](drop_day), towards [planting trees and cleaning rivers](cause=environment) please
---
service: polar_air_appliance_showroom
description: Order a kitchen appliance from a showroom
slots:
  function:
    descriptions: What the appliance does; appliance group
    choices: cooling; cooking; laundry; dishwashing
  finish:
    descriptions: Colour of the casing; finish
    choices: white; black; silver; red
  fit:
    descriptions: How it is installed; installation style
    choices: built-in; freestanding
  remove_old:
    descriptions: Whether the old appliance is taken away; disposal
    choices: True; False
  extended_warranty:
    descriptions: Whether extra cover is bought; extended guarantee
    choices: True; False
  brand:
    descriptions: Preferred make; manufacturer
    examples: Bosch; Miele; Beko; Smeg; Whirlpool; LG; Neff; Hotpoint
  max_price:
    descriptions: Most to spend; budget
    type: amount
    examples: £400; 900 dollars; six hundred euros
  width_cm:
    descriptions: Width of the gap in centimetres; space available
    type: decimal
    examples: 60; 54.5; ninety
  delivery_day:
    descriptions: Day it is delivered; delivery date
    type: date
    examples: Friday; 12 August; the 2nd
conversations:
  - |
    U: I need a [fridge freezer](function=cooling) in [brushed chrome](finish=silver) for a [55](width_cm) centimetre gap, and you can cart the dead one off with you. {remove_old=True}
    A: We can do that. Would you like five years of extra cover for sixty pounds?
    U: I never buy those, they're a racket. Bring it on [Monday](delivery_day), before everything thaws. {extended_warranty=False}
  - |
    U: a [washing machine](function=laundry) thats [hidden behind a cupboard door](fit=built-in), [Siemens](brand) if you have it, my son's having the old one so leave that {remove_old=False}
  - |
    U: I was cooking last night when the thing that [cleans the plates](function=dishwashing) went bang, so I need another.
    A: Oh dear. We have one in [white](finish) and one in [black](finish), both in stock today.
    U: The old one was white and showed every mark, so the other. I'll have the long guarantee this time. {finish=black} {extended_warranty=True}
  - |
    U: Is built-in always dearer than freestanding, and do the red ones fade in the sun?
  - |
    U: I'm after a vacuum cleaner in purple, by [Dyson](brand), for no more than [£300](max_price).
  - |
    A: Our [cooking](function) range is on sale this week, starting from [£350](max_price).
    U: Good, I want an [oven and hob](function=cooking) that [stands on its own](fit=freestanding), in [cherry](finish=red), and I can go to [£800](max_price).
    A: I have one that fits the bill. Do you have a preferred make?
    U: They all come out of the same factory, so any will do. {brand=dontcare}
---
service: stable_yard_riding_lessons
description: Book a horse ride at a stable
slots:
  ride_type:
    descriptions: Kind of session; activity
    choices: lesson; trek; jumping; grooming
  fastest_pace:
    descriptions: Fastest pace the rider is happy with; top speed
    choices: walk; trot; gallop
  mount_size:
    descriptions: Size of animal wanted; mount
    choices: pony; horse
  own_helmet:
    descriptions: Whether the rider brings a helmet; has a hat
    choices: True; False
  ridden_before:
    descriptions: Whether the rider has ridden before; previous experience
    choices: True; False
  rider:
    descriptions: Name of the rider; who is riding
    kind: first_name
    examples: Poppy; Amir; Lotte
  rider_age:
    descriptions: Age of the rider; how old
    kind: age
    examples: 9; fifteen; 44
  weight_kg:
    descriptions: Weight of the rider in kilograms; rider weight
    type: integer
    examples: 30; sixty-five; 82
  date:
    descriptions: Day of the ride; date
    type: date
    examples: Sunday; 21 May; tomorrow
conversations:
  - |
    U: [Maisie](rider) is [seven](rider_age) and has never sat in a saddle. She'd love to [brush and plait](ride_type=grooming) a [Shetland](mount_size=pony) on [Saturday](date). {ridden_before=False}
    A: She'll have a wonderful time. Does she have a riding hat of her own?
    U: Only a bicycle one, so she'll need to borrow yours. {own_helmet=False}
  - |
    U: i hunted for years so id like a [long hack over the moor](ride_type=trek), [flat out](fastest_pace=gallop) where we can, and ill bring my own skull cap {ridden_before=True} {own_helmet=True}
  - |
    U: We'll walk up from the village, and please no jumping after what happened last time.
    A: Of course not. Would a [lesson](ride_type) in the arena feel safer, at no more than a [trot](fastest_pace)?
    U: A lesson, yes, but let's keep it to [a slow plod](fastest_pace=walk). {ride_type=lesson}
  - |
    U: What's the real difference between a pony and a horse? My daughter keeps asking me.
  - |
    U: I'm [Duncan](rider), I weigh [95](weight_kg) kilos, so I'll need a [big Clydesdale](mount_size=horse) for [going over fences](ride_type=jumping).
    A: We have just the fellow, and he's free on [the 14th](date) or [the 16th](date).
    U: The later day is better, and to be honest it's nearer [99](weight_kg) since Christmas. {date=the 16th}
  - |
    U: do you do carriage driving, its for my dad [Alf](rider) who is [81](rider_age), any day would suit him {date=dontcare}
---
service: keystone_removals_quote
description: Get a quote for moving house
slots:
  special_item:
    descriptions: Item needing special care; awkward load
    choices: instrument; artwork; aquarium; gym equipment; plants
  access:
    descriptions: How the new home is reached; access at destination
    choices: stairs; lift; level
  distance:
    descriptions: How far the move is; range
    choices: local; national; overseas
  packing:
    descriptions: Whether the crew packs the boxes; packing service
    choices: True; False
  flexible:
    descriptions: Whether the date can shift; flexible date
    choices: True; False
  from_town:
    descriptions: Town being left; origin
    kind: city
    examples: Bath; Leeds; Tampa
  to_town:
    descriptions: Town being moved to; destination
    kind: city
    examples: Truro; Lyon; Boise
  move_day:
    descriptions: Day of the move; date
    type: date
    examples: 30 June; Friday; the 1st
  boxes:
    descriptions: Number of boxes; box count
    type: integer
    examples: 20; forty; 75
conversations:
  - |
    U: We're [emigrating](distance=overseas) from [Norwich](from_town) to [Porto](to_town) with a [harp](special_item=instrument), and it has to be [4 April](move_day) and no other day. {flexible=False}
    A: We can manage that. Would you like our crew to do the packing for you?
    U: Please, I couldn't face wrapping another plate. {packing=True}
  - |
    U: only going [two streets away](distance=local), ive boxed it all myself, about [thirty](boxes) of them plus a [rowing machine](special_item=gym equipment) {packing=False}
  - |
    U: The old place has a lift, but the new one is [up four flights](access=stairs).
    A: Thanks for the warning. Is there an instrument, artwork or anything else that needs special care?
    U: We sold the piano, so only the [tropical fish tank](special_item=aquarium). We can go a week either side if it's cheaper. {flexible=True}
  - |
    U: Do you do overseas moves at all, and are plants allowed through customs?
    A: We do move people abroad, although most plants need a certificate.
    U: It's only a daydream for now, but that's handy to know.
  - |
    U: The tricky thing is a slate billiard table, and it's going to [Perth](to_town) from [Oban](from_town), into a building with an [elevator](access=lift).
  - |
    A: I have you moving from [Derby](from_town) to [Exeter](to_town) on [the 18th](move_day).
    U: The date's right but the towns are backwards, and do note my [marble sculpture](special_item=artwork). {move_day=the 18th} {from_town=Exeter} {to_town=Derby}
  - |
    U: its [the other end of the country](distance=national), [no steps at all](access=level) when you get there, and go easy on my [orchids and ferns](special_item=plants)
---
service: butchers_block_weekend_order
description: Order meat from a butcher
slots:
  meat:
    descriptions: Kind of meat; animal
    choices: beef; pork; lamb; poultry; game
  cooking_method:
    descriptions: How it will be cooked; intended use
    choices: roast; grill; stew
  fat:
    descriptions: How much fat is wanted; trim
    choices: lean; fatty
  bone_in:
    descriptions: Whether the bone is left in; on the bone
    choices: True; False
  marinated:
    descriptions: Whether the butcher seasons it; with marinade
    choices: True; False
  kilos:
    descriptions: Weight in kilograms; amount
    type: decimal
    examples: 1.5; two; 0.8
  serves:
    descriptions: Number of people to feed; servings
    type: integer
    examples: 4; eight; 12
  collect:
    descriptions: Day of collection; pick-up date
    type: date
    examples: Saturday; 23 December; tomorrow
  surname:
    descriptions: Surname for the order; family name
    kind: last_name
    examples: Rowntree; Dhillon; Costa
conversations:
  - |
    U: I'd like some [venison](meat=game) for a [slow casserole](cooking_method=stew), enough for [six](serves), with every bit of bone taken out. {bone_in=False}
    A: Certainly. Would you like us to put it in a red wine marinade overnight?
    U: No, I've my own recipe. I'll fetch it on [Friday](collect), and the name is [Lamb](surname). {marinated=False}
  - |
    U: [2.5](kilos) kilos of [chicken thighs](meat=poultry) for the [barbecue](cooking_method=grill), do them in your peri peri sauce {marinated=True}
  - |
    U: My son-in-law doesn't eat pork, and we had beef only last Sunday.
    A: Then may I suggest a shoulder of [lamb](meat), which is very good just now?
    U: I'm game for that, and it's [going in the oven with potatoes round it](cooking_method=roast). Leave the bone, the dog expects it. {meat=lamb} {bone_in=True}
  - |
    U: Is lean mince any good on the grill, or does it just dry out?
  - |
    U: Can you get goat by [the 20th](collect)? I'd want [three](kilos) kilos, [trimmed of all the white stuff](fat=lean).
  - |
    A: We have beef, pork, lamb, poultry and game in the window today.
    U: A [sirloin](meat=beef) please, [well marbled](fat=fatty), for [four](serves) of us.
    A: That's [beef](meat) for [four](serves), and I'll pick you a good piece.
    U: Hang on, at that price I'd better have [gammon](meat=pork) instead.
---
service: neon_alley_games_night
description: Book an activity at an entertainment centre
slots:
  game:
    descriptions: Activity booked; game
    choices: bowling; karaoke; golf; escape room; arcade
  group_type:
    descriptions: Who the group is; kind of party
    choices: family; friends; colleagues; date
  challenge:
    descriptions: How hard it should be; difficulty
    choices: easy; hard
  bar_tab:
    descriptions: Whether a drinks tab is opened; run a tab
    choices: True; False
  wheelchair:
    descriptions: Whether anyone uses a wheelchair; accessible setup
    choices: True; False
  players:
    descriptions: Number of players; group size
    type: integer
    examples: 2; six; 14
  day:
    descriptions: Day of the booking; when
    type: date
    examples: tonight; Friday; 8 December
  start:
    descriptions: Start time; time
    type: time
    examples: 7pm; half six; 20:45
  team_name:
    descriptions: Name shown on the scoreboard; team name
    examples: Pin Pals; The Misfits; Accounts Payable; Gutter Gang; Smith Clan; Hole Lotta Love; Tone Deaf; Key Players
conversations:
  - |
    U: [Nine](players) of us [from the office](group_type=colleagues) want to [sing our hearts out](game=karaoke) on [Thursday](day), and put all the drinks on one bill. {bar_tab=True}
    A: That sounds like a good night. I have a booth free at [7:30](start), if that suits.
    U: It does, and we'll be [The Spreadsheets](team_name). {start=7:30}
  - |
    U: [ten pin](game=bowling) with [my wife and kids](group_type=family), our eldest is a wheelchair user so we need the ramp {wheelchair=True}
  - |
    U: It's hard to find a date we can all do, and we did the golf last time.
    A: We also have an [escape room](game) and an [arcade](game), both open until eleven.
    U: [Lock us in with the puzzles](game=escape room), the [fiendish](challenge=hard) one. It's me and [my old school mates](group_type=friends).
    A: Good luck with it. Does anyone use a wheelchair, and would you like a tab?
    U: We're all on our feet, and we'll pay as we go. {wheelchair=False} {bar_tab=False}
  - |
    U: Is the escape room easy enough for a family, or would bowling be a safer bet?
  - |
    U: Have you got dartboards? I'd want one for [four](players) people at [quarter to nine](start) [tonight](day).
  - |
    U: taking [a girl i met on hinge](group_type=date) for some [crazy putting](game=golf), the [beginners](challenge=easy) course so i dont embarrass myself, any time is fine {start=dontcare}
---
service: slumberland_mattress_fitting
description: Choose a mattress at a bed shop
slots:
  bed_size:
    descriptions: Size of the mattress; bed size
    choices: single; double; king
  firmness:
    descriptions: How firm it is; feel
    choices: soft; medium; firm
  sleep_position:
    descriptions: How the customer lies; sleeping position
    choices: back; side; front
  filling:
    descriptions: What it is filled with; construction
    choices: springs; foam; natural fibre
  sleeps_hot:
    descriptions: Whether the customer overheats at night; hot sleeper
    choices: True; False
  finance:
    descriptions: Whether the cost is spread monthly; pay on credit
    choices: True; False
  budget:
    descriptions: Most to spend; price limit
    type: amount
    examples: £500; 1,100 dollars; eight hundred
  deliver_on:
    descriptions: Day of delivery; date
    type: date
    examples: Tuesday; 19 March; the 7th
  address:
    descriptions: Where it is delivered; delivery address
    kind: address
    examples: 18 Moor Lane; 5 Chapel Yard; 260 Cedar Street
conversations:
  - |
    U: I've a bad back and I sleep [on my stomach](sleep_position=front), so I want something [hard as a board](firmness=firm). I wake up drenched every night, too. {sleeps_hot=True}
    A: Then I'd avoid foam. We also have [springs](filling) and [natural fibre](filling), which both breathe well.
    U: [Wool and horsehair](filling=natural fibre) appeals to me, up to [£900](budget), and I'll pay outright. {finance=False}
  - |
    U: im single but i want a [king size](bed_size=king), [like sinking into a cloud](firmness=soft), paid off bit by bit over the year {finance=True}
  - |
    U: Could you double check whether the foam ones come rolled up? Our stairs are very tight.
    A: They do, in a box that one person can carry up quite easily.
    U: Then it's a [memory foam](filling=foam) for a [one-person bed](bed_size=single), to [6 Weaver's Court](address) on [Friday](deliver_on).
  - |
    U: I need a round mattress for a caravan, with [pocket coils](filling=springs), and if anything I feel the cold at night. {sleeps_hot=False}
  - |
    A: Do you usually sleep on your back, your side or your front?
    U: My wife lies on her back, but it's for me, and I'm always [curled up on my left shoulder](sleep_position=side).
    A: In that case a [medium](firmness) one would suit you best, in a [double](bed_size).
    U: I'll trust you on the feel, but I must measure the frame before I pick a size. {firmness=medium}
  - |
    U: My firm is moving me back to London in the spring, so I'm only browsing for now.
---
service: inkling_translation_bureau
description: Have a personal document translated
slots:
  document_type:
    descriptions: Kind of document; subject field
    choices: legal; medical; academic; personal
  into_language:
    descriptions: Language to translate into; target language
    choices: English; German; Arabic; Japanese; Spanish
  speed:
    descriptions: How fast it is needed; turnaround
    choices: standard; urgent
  certified:
    descriptions: Whether an official stamp is needed; sworn translation
    choices: True; False
  hard_copy:
    descriptions: Whether a paper copy is posted; printed copy
    choices: True; False
  source_language:
    descriptions: Language it is written in now; original language
    examples: Hungarian; Tamil; French; Swahili; Russian; Korean; Dutch; Turkish
  pages:
    descriptions: Number of pages; length
    type: integer
    examples: 1; four; 26
  due:
    descriptions: Day it is needed; deadline
    type: date
    examples: Friday; 10 January; the 24th
  client:
    descriptions: Person ordering; client name
    kind: person
    examples: Eszter Nagy; Karim; Mrs Holt
conversations:
  - |
    U: I have a [divorce decree](document_type=legal) in [Romanian](source_language), [three](pages) pages long, to go into [Deutsch](into_language=German), and the court insists on a sworn stamp. {certified=True}
    A: We can certainly do that. Would you like our standard service or the urgent one?
    U: [The hearing's in two days so as fast as you can](speed=urgent), and a PDF alone is enough. {hard_copy=False}
  - |
    U: my grans [love letters](document_type=personal) from [Italian](source_language) into [english](into_language=English), nothing official, [no rush](speed=standard) {certified=False}
  - |
    U: Sorry, my English is not so good. Is it legal to translate my own papers?
    A: It is, although most offices will only accept a certified translation.
    U: Then please do my [university transcript](document_type=academic) into [español](into_language=Spanish), and send it printed in an envelope. {hard_copy=True}
  - |
    U: I need a dishwasher manual put into Finnish by [the 15th](due), and my name is [Aino Berg](client).
  - |
    A: Last time we put a [legal](document_type) document into [Japanese](into_language) for you.
    U: It's the same language again, but these are [blood test results and a surgeon's notes](document_type=medical), [twelve](pages) pages. {into_language=Japanese}
    A: Thank you. We could have those finished by [Wednesday](due) of next week.
    U: I fly on the Tuesday, so it has to be [Monday](due), I'm afraid.
  - |
    U: Is Arabic dearer than German, and how much do you add for urgent work?
---
services: keystone_removals_quote; polar_air_appliance_showroom
conversations:
  - |
    U: We're moving [just round the corner](keystone_removals_quote.distance=local) on [9 May](keystone_removals_quote.move_day), and there's a [double bass](keystone_removals_quote.special_item=instrument) to be careful of.
    A: I've noted the move for [9 May](keystone_removals_quote.move_day). Is there anything else you need?
    U: A [tumble dryer](polar_air_appliance_showroom.function=laundry) delivered the day we move in, and there's no old one to take. {polar_air_appliance_showroom.delivery_day=9 May} {polar_air_appliance_showroom.remove_old=False}
---
services: neon_alley_games_night; butchers_block_weekend_order
conversations:
  - |
    U: [Eight](neon_alley_games_night.players) of us, [all cousins and aunts](neon_alley_games_night.group_type=family), want the [pinball and slot machines](neon_alley_games_night.game=arcade) on [Saturday](neon_alley_games_night.day).
    A: That's booked for [eight](neon_alley_games_night.players) on [Saturday](neon_alley_games_night.day). Can I help with anything else?
    U: I'm feeding the same crowd afterwards, so order a [turkey](butchers_block_weekend_order.meat=poultry) that I can pick up on [Friday](butchers_block_weekend_order.collect). {butchers_block_weekend_order.serves=Eight}
