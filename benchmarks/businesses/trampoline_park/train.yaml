# Invented business; conversations are model-written and model-labelled.
service: trampoline_park
description: Book a session at a trampoline park
slots:
  customer_name:
    description: Name of the person making the booking
  birthday_child:
    description: Name of the child whose birthday it is
  visit_date:
    description: Day of the visit
    type: date
  start_time:
    description: Time the session starts
    type: time
  session:
    description: Kind of session
    choices: open_jump; toddler; glow; party
  jumpers:
    description: Number of people jumping
    type: integer
  spectators:
    description: Number of people who only watch
    type: integer
  grip_socks:
    description: Whether grip socks are to be added
    choices: True; False
  food:
    description: Food ordered from the cafe
    list: true
  voucher_code:
    description: Voucher or discount code
conversations:
  - |
    U: Hi, I'd like to book [open jump](session=open_jump) for [four](jumpers) kids on [Saturday](visit_date) at [11am](start_time), please.
  - |
    U: My daughter [Isla](birthday_child) turns 8 on the 12th and we'd love a [party](session) on [the 14th](visit_date).
    A: How lovely. How many children will be jumping?
    U: There will be [12](jumpers) of them, plus [3](spectators) mums having a coffee.
  - |
    U: do you have room in the [under fives](session=toddler) slot [tomorrow](visit_date)?
    A: We do, at [9:30](start_time) or [10:45](start_time). Which would suit you?
    U: the later one please, she naps until 9 {start_time=10:45}
  - |
    U: This is [Marcus Bell](customer_name), I'm after [six](jumpers) places for the [UV night](session=glow) [this Friday](visit_date).
    A: Certainly. Will you need grip socks?
    U: No thanks, we all kept ours from last time. {grip_socks=False}
  - |
    U: Can I get [2](jumpers) tickets for [Sunday](visit_date) at 2, sorry, at [3pm](start_time)? We [need socks](grip_socks=True) as well.
  - |
    U: We'd like [hot dogs](food) and [chips](food) after [Theo](birthday_child)'s [birthday party](session=party).
    A: I have added [hot dogs](food) and [chips](food). Anything else?
    U: Actually take the [chips](-food) off and put [nachos](food) on instead.
  - |
    U: I've got a voucher, [BOUNCE20](voucher_code), and I want to use it for [three](jumpers) of us on [5 March](visit_date).
    A: I'm sorry, that voucher ran out in January.
    U: Never mind, scrap the code and I'll pay full price. {voucher_code=}
  - |
    U: How much is the glow session, and do you stay open after 8 on Fridays?
  - |
    A: Welcome to Skyhop. What day would you like to come?
    U: We were thinking of [next Wednesday](visit_date), and any time is fine. {start_time=dontcare}
    A: Great. And what name shall I put it under?
    U: Put it under [Priya Raman](customer_name), please.
  - |
    U: [Two](spectators) of us will just be watching while the [five](jumpers) kids do a [normal session](session=open_jump).
  - |
    U: I want to bring my boys on [Monday](visit_date) at [4pm](start_time).
    A: That one is full, but I could do [5pm](start_time).
    U: No, that's their teatime. Leave the time blank and I'll ring back. {start_time=}
  - |
    U: Hello, [Joanne Okoro](customer_name) here, I'm arranging a [party](session) for my nephew [Femi](birthday_child) on [22 June](visit_date).
    A: Wonderful. Would you like any food from the cafe?
    U: Yes, [chicken nuggets](food) and [ice cream](food), but no fizzy drinks.
  - |
    U: not the toddler one, they're 9 and 11, just [general jumping](session=open_jump) for the [two](jumpers) of them
  - |
    U: Please book [8](jumpers) jumpers for the [glow](session) session on [Saturday night](visit_date).
    A: That is [8](jumpers) for [glow](session), which starts at [7pm](start_time). Is that all right?
    U: That time is good, but make it [7](jumpers) because Sam has dropped out. {start_time=7pm}
  - |
    U: We came in August with ten kids and loved it. This time it's only [4](jumpers), on [the 3rd](visit_date), and we've [got our own socks](grip_socks=False).
  - |
    U: I'd like the [tots](session=toddler) session at [10](start_time) on [Thursday](visit_date).
    A: Of course. How many adults will be watching?
    U: It'll be just [one](spectators). Sorry, what time did I say? {?start_time}
  - |
    U: CAN I USE CODE [HALFTERM5](voucher_code) FOR [OPEN JUMP](session=open_jump) [TODAY](visit_date) AT [1.30](start_time)
  - |
    U: It's for [Maya](birthday_child), she's going to be seven and wants her [birthday do](session=party) with you.
    A: We have party rooms on [Saturday 9 May](visit_date) and [Sunday 10 May](visit_date).
    U: Is there parking at the weekend?
    A: Yes, it is free for three hours.
    U: Good, then we'll take the first of those. {visit_date=Saturday 9 May}
  - |
    U: I don't mind which day, we just want the [disco lights](session=glow) one for [five](jumpers) teenagers. {visit_date=dontcare}
  - |
    U: Could you put [3](jumpers) down to jump and [2](spectators) to watch?
    A: Yes, that is [3](jumpers) jumping and [2](spectators) watching.
    U: Oops, I got that backwards, it's [2](jumpers) jumping and [3](spectators) watching.
  - |
    U: my name is [tom hardcastle](customer_name) and i need [one](jumpers) ticket for [noon](start_time) [tomorrow](visit_date)
    A: Thank you. Shall I add grip socks for £2.50?
    U: yeah go on then {grip_socks=True}
  - |
    U: My friend Karen had a party there, but we only want a [regular bounce](session=open_jump) on [Good Friday](visit_date), with [toasties](food) afterwards.
  - |
    U: We're coming on [Tuesday](visit_date) with [6](jumpers) children.
    A: Would you like to pre-order food? The [fruit platter](food) is popular.
    U: Yes, add that, and some [slushies](food) too. {food=fruit platter}
    A: Both are on the order.
    U: Sorry, can we move it to [Wednesday](visit_date)? I forgot about swimming.
  - |
    U: Good morning, I am [Mrs Adeyemi](customer_name) and I wish to reserve [fifteen](jumpers) places at [half past two](start_time), with [socks for everyone](grip_socks=True).
  - |
    U: I'd like a [party](session) for [Oscar](birthday_child) but I don't know the date or numbers yet.
    A: No problem. Do you have a voucher code?
    U: I think so, yes, it says [GV-48213](voucher_code) on the card.
  - |
    U: We can't do Saturday, so it'll have to be [Sunday](visit_date), at [10:15](start_time) for the [preschool](session=toddler) bounce.
  - |
    U: Please add [sandwiches](food), [popcorn](food) and [cupcakes](food) to the booking for [Helen Wu](customer_name).
    A: Those are added. Is there anything else?
    U: Drop the [cupcakes](-food), as Grandma is baking.
  - |
    U: There's [nine](jumpers) of us from work wanting the [neon](session=glow) session.
    A: Great. Which day and time would you like?
    U: Let's say [the 28th](visit_date) at [8pm](start_time), under [Dev](customer_name).
  - |
    U: Book [two](jumpers) for [this afternoon](visit_date) and [add socks](grip_socks=True) please.
    A: Done, with socks for both.
    U: Ah, I've just found their old pairs, so [no socks](grip_socks=False) after all.
  - |
    U: I'm [Luis](customer_name), it's my son [Mateo](birthday_child)'s birthday and I have the code [PARTY10](voucher_code).
    A: Would you like a [party](session) package or ordinary [open jump](session=open_jump)?
    U: The first one, please, and [4](spectators) grown-ups will sit out. {session=party}
