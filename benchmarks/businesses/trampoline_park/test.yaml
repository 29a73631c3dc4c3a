# Invented business; conversations are model-written and model-labelled.
service: trampoline_park
conversations:
  - |
    U: Could I reserve [five](jumpers) spots at [open jump](session=open_jump) for [2pm](start_time) [this Sunday](visit_date)?
  - |
    U: Our son [Reuben](birthday_child) is 10 on the 2nd, so we want his [party](session) on [the 6th](visit_date).
    A: Lovely. How many are you expecting?
    U: We have [14](jumpers) bouncing and [5](spectators) parents looking on.
  - |
    U: is there space at the [tots](session=toddler) bounce on [friday](visit_date)
    A: Yes, we have [9am](start_time) and [11:15](start_time) free.
    U: the earlier one is better as we have lunch at 12 {start_time=9am}
  - |
    U: Hiya, it's [Chloe Dunne](customer_name), can [four](jumpers) of us come to the [UV](session=glow) session?
    A: Of course. Does anyone need grip socks?
    U: Yes please, none of us has been before. {grip_socks=True}
  - |
    U: I need tickets for 3, no wait, [4](jumpers) children on [Monday](visit_date), and they [already have socks](grip_socks=False).
  - |
    U: For [Amara](birthday_child)'s [party](session) we'll have [burgers](food) and [jelly](food).
    A: I have noted [burgers](food) and [jelly](food) for you.
    U: Could you swap the [jelly](-food) for [brownies](food)?
  - |
    U: Please apply [SPRING15](voucher_code) to a booking for [two](jumpers) on [18 April](visit_date).
    A: That code is only valid for groups of six or more.
    U: Oh well, take it off then. {voucher_code=}
  - |
    U: What age does the toddler session go up to, and is it on during Easter week?
  - |
    A: Hello, this is Skyhop. When would you like to visit?
    U: Any day works for us as long as it's at [4:30](start_time). {visit_date=dontcare}
    A: Thank you. May I have your name?
    U: Sure, I'm [Gareth Pugh](customer_name).
  - |
    U: My [three](jumpers) grandchildren want a [standard session](session=open_jump) and the [two](spectators) of us will watch from the cafe.
  - |
    U: We'd like to come at [1pm](start_time) on [Saturday](visit_date).
    A: I'm afraid we are closed that day. Would [Sunday](visit_date) do?
    U: No, we're away then. Forget the day for now and I'll check with my wife. {visit_date=}
  - |
    U: I'm [Siobhan Kelly](customer_name) and my goddaughter [Niamh](birthday_child) would like a [birthday party](session=party) on [3 October](visit_date).
    A: We would be delighted. Any food for the table?
    U: Just [fish fingers](food) and [carrot sticks](food), definitely not sweets.
  - |
    U: we don't want glow, the lights bother him, so a [normal](session=open_jump) session for [one](jumpers) please
  - |
    U: Can you fit [3](jumpers) little ones into [toddler](session) time on [Tuesday](visit_date)?
    A: Yes, it begins at [9:45](start_time). Shall I book that?
    U: Yes that's fine, though it's [2](jumpers) now as one has chickenpox. {start_time=9:45}
  - |
    U: Last year we brought twenty scouts in May. Now I need [eleven](jumpers) places on [7 July](visit_date), [with socks](grip_socks=True).
  - |
    U: Put us in for the [neon night](session=glow) on [the 19th](visit_date) at [7.30pm](start_time).
    A: Certainly. How many will be jumping?
    U: There are [six](jumpers) of us. Can you remind me which date that was? {?visit_date}
  - |
    U: I HAVE VOUCHER [JUMP241](voucher_code) AND WANT [2](jumpers) TICKETS FOR [TOMORROW](visit_date) AT [5](start_time)
  - |
    U: [Zayn](birthday_child) is turning six and has begged for a [party](session) at yours.
    A: I can offer [11 January](visit_date) or [18 January](visit_date).
    U: Are we allowed to bring our own cake?
    A: You are, and we provide plates.
    U: Brilliant, we'll go for the second date. {visit_date=18 January}
  - |
    U: Whatever time you have is fine, it's for [two](jumpers) at the [under 5s](session=toddler) on [Wednesday](visit_date). {start_time=dontcare}
  - |
    U: We'll be [4](spectators) watching and [6](jumpers) on the trampolines.
    A: So that is [6](jumpers) jumpers and [4](spectators) spectators.
    U: Sorry, other way round, [6](spectators) watching and [4](jumpers) jumping.
  - |
    U: this is [aisha malik](customer_name), could i get [three](jumpers) tickets for [6pm](start_time) [today](visit_date)
    A: You can. Would you like grip socks with those?
    U: nah we're sorted thanks {grip_socks=False}
  - |
    U: My neighbour Paul recommended the glow night, but we'd prefer [general jumping](session=open_jump) on [Boxing Day](visit_date) and [hot chocolate](food) after.
  - |
    U: I'm bringing [7](jumpers) kids on [Thursday](visit_date).
    A: Would they like something to eat? Many groups choose the [chicken wraps](food).
    U: Those sound good, and [crisps](food) as well. {food=chicken wraps}
    A: I have added both.
    U: Hang on, it needs to be [Friday](visit_date), they're in school the day before.
  - |
    U: Dear team, please reserve [eighteen](jumpers) places at [quarter past ten](start_time) on [2 December](visit_date). Kind regards, [Dr Anand Iyer](customer_name)
  - |
    U: We want to throw a [birthday bash](session=party) for [Poppy](birthday_child), though I'm not sure of the time yet.
    A: That's fine. Is there a discount code to add?
    U: Yes, the email gave me [GV-90377](voucher_code).
  - |
    U: Ten is too early for us, so make it [12:30](start_time) on [bank holiday Monday](visit_date) for a [regular session](session=open_jump).
  - |
    U: It's [Ben Foster](customer_name) here, and I'd like to order [paninis](food), [fries](food) and [milkshakes](food).
    A: All three are on your booking.
    U: On second thoughts lose the [milkshakes](-food), they'll only be sick.
  - |
    U: Our netball team fancies the [disco](session=glow) session, that's [ten](jumpers) of us.
    A: Sounds fun. When were you thinking?
    U: We'd like [8:15](start_time) [next Friday](visit_date), and my name's [Roz](customer_name).
  - |
    U: Just [one](jumpers) jumper for [tonight](visit_date), and he [doesn't need socks](grip_socks=False).
    A: That is booked without socks.
    U: Turns out they're too small, so he [will need a pair](grip_socks=True).
  - |
    U: My name's [Ingrid](customer_name) and we're celebrating my daughter [Freya](birthday_child)'s ninth birthday.
    A: Would you prefer [open jump](session=open_jump) or the full [party](session) package?
    U: The second, with [2](spectators) adults supervising from the side. {session=party}
  - |
    U: I finish work at 3, so could we have [4:15](start_time) on [Tuesday](visit_date) for [two](jumpers) children?
  - |
    U: Hi, [Kofi Mensah](customer_name) here, wanting the [glow in the dark](session=glow) jump on [Halloween](visit_date) with code [SPOOKY31](voucher_code).
  - |
    U: My twins are 3, so I'd want the [preschool](session=toddler) hour for the [two](jumpers) of them.
    A: Lovely. How many will be coming just to watch?
    U: That'll be [three](spectators), counting their nan.
  - |
    U: If we did a party, would hot dogs be included in the price?
    A: They are extra, at £3 each.
    U: Okay, we'll stick to [open jump](session=open_jump) for [8](jumpers) then.
  - |
    U: Can we come on the 20th, sorry I mean [the 21st](visit_date), at [midday](start_time)?
  - |
    U: The [party](session) is for [Hunter](birthday_child) and the booking should be under [Rose Whitaker](customer_name).
  - |
    U: I'd like to use my gift card [GC7741](voucher_code) on [Saturday](visit_date).
    A: I can't find [GC7741](voucher_code). Could you check it?
    U: My mistake, it reads [GC7714](voucher_code).
  - |
    U: we are [five](jumpers) persons for jumping on [9 august](visit_date), please we [need also the socks](grip_socks=True)
  - |
    U: Do you have anything for [four](jumpers) people [this evening](visit_date)?
    A: There is a [glow](session) session at [7pm](start_time). Would that work?
    U: Perfect, we'll have that. {session=glow} {start_time=7pm}
  - |
    U: I want an [ordinary bounce](session=open_jump) on [the 30th](visit_date).
    A: I could put you in at [10am](start_time).
    U: That's a bit early, can we do [1:45](start_time) instead?
  - |
    U: Could we have [garlic bread](food) and [pasta](food) ready for the [nine](jumpers) kids when they come off?
  - |
    U: I'm planning [Arjun](birthday_child)'s [party](session) for [Sunday 16 March](visit_date).
    A: Great. What time would you like to start?
    U: Around [2:30](start_time), please.
    A: And how many will be jumping?
    U: Put down [13](jumpers) for now.
    A: Would you like grip socks for them?
    U: Yes, we'd better. {grip_socks=True}
  - |
    U: I've hurt my knee so there'll be [one](spectators) spectator, and [3](jumpers) jumping at [11](start_time).
  - |
    U: We have [2](jumpers) jumping at [3pm](start_time) with [waffles](food) after.
    A: That is all noted for you.
    U: Cancel the [waffles](-food), we're going to my sister's for tea at 5.
  - |
    U: I don't mind what kind of session it is, I just need to tire out [three](jumpers) boys [tomorrow](visit_date). {session=dontcare}
  - |
    A: Good afternoon. Who am I speaking to?
    U: It's [Wendy Zhao](customer_name), and I'm ringing about a [party](session) for little [Kai](birthday_child).
  - |
    U: My son left his blue coat there on Sunday at about 4, has anyone handed it in?
  - |
    U: um so it's the [toddler](session) one I want, uh, [next Monday](visit_date) at [nine thirty](start_time), and we've [got the socks already](grip_socks=False)
  - |
    U: Book [six](jumpers) for [open jump](session=open_jump) on [Friday](visit_date), please.
    A: Done. There is also a [glow](session) session that day for £2 more.
    U: Ooh, switch us to that one. {session=glow}
  - |
    U: Please use [NHS10](voucher_code) for my booking, the name is [Olu Bankole](customer_name).
    A: Thank you, the discount is applied.
    U: How many jumpers have you got me down for? {?jumpers}
  - |
    U: There'll be [16](jumpers) at [Evie](birthday_child)'s [birthday party](session=party), and we'd like [sausage rolls](food) and [doughnuts](food).
  - |
    U: We're coming [a week on Saturday](visit_date) with [4](spectators) adults who won't be jumping.
    A: I have noted [4](spectators) spectators.
    U: Actually clear the spectators, I don't know who's staying yet. {spectators=}
  - |
    U: Any day and any time will do for the [tots session](session=toddler), I'm on maternity leave. {visit_date=dontcare} {start_time=dontcare}
  - |
    U: I'd like [two](jumpers) places for [Sunday](visit_date).
    A: Certainly. What time would you like?
    U: Before I forget, I have a code, [WELCOME5](voucher_code).
    A: That is added. And the time?
    U: Let's go with [10.30](start_time).
  - |
    U: It's not a party, only [three](jumpers) friends wanting the [UV lights](session=glow) session at [eight](start_time).
  - |
    U: Can I book [5](jumpers) in for [12 February](visit_date)?
    A: Yes. Would you like to add [nachos](food) for the group?
    U: Not those, but we'll have some [cookies](food).
  - |
    U: The name is [Stefan Novak](customer_name) and I'd like [3:30](start_time) on [Thursday](visit_date).
    A: Thank you, [Stefan Novak](customer_name).
    U: Better put it under my wife, [Petra Novak](customer_name), since she's bringing them.
  - |
    U: hey can me and my mates do [open jump](session=open_jump) at [5pm](start_time), theres [7](jumpers) of us and we all [want socks](grip_socks=True)
  - |
    U: Her brother Jack had his there in June, and now [Lottie](birthday_child) wants a [party](session) too, on [14 November](visit_date).
  - |
    U: I'd like the [under fives](session=toddler) bounce for [one](jumpers) child.
    A: We run it on [Monday](visit_date) at [10am](start_time). Does that suit?
    U: The time is fine but we'd need [Wednesday](visit_date). {start_time=10am}
