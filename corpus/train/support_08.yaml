service: espresso_machine_service_centre
description: Report a faulty coffee machine and have it collected for repair
slots:
  contact: {descriptions: Person reporting the fault; customer, kind: person, examples: Gianni Russo; Kate Lowe; mr aziz}
  cafe_name: {descriptions: Business the machine belongs to; customer's company, kind: company, examples: Bean There; The Daily Grind; Holt & Co}
  machine: {descriptions: Make and model of the machine; which machine, examples: Gaggia Classic; Sage Barista; jura e8; La Marzocco; Nespresso Vertuo; De'Longhi Magnifica}
  fault: {descriptions: What it is doing wrong; symptom, examples: no steam; leaking underneath; grinder jammed; coffee is cold; low pressure; won't descale}
  extras: {descriptions: Supplies to send back with it; add-on purchases, examples: descaler; water filter; milk jug; cleaning tablets; tamper; spare gasket}
  alarm_code: {descriptions: Code on the machine's screen; error, examples: Error 8; E05; A14; al2; E20; code 3}
  serial: {descriptions: Serial number; machine serial, kind: code, examples: 2209-4471; LM88120; 7730914}
  collect_at: {descriptions: Address to collect it from; pick-up address, kind: address, examples: 5 Corn Street; 210 Hope Road; 18 The Parade}
  return_at: {descriptions: Address to return it to; delivery address, kind: address, examples: 9 Vale View; 44 Dock Lane; 3 Queen Sq}
  descaled: {descriptions: Whether it has been descaled lately; recently descaled, choices: True; False}
conversations:
  - |
    U: It's [Bella Conti](contact) from [Little Owl](cafe_name), our [La Spaziale](machine) has [no steam](fault) and we do 200 flat whites a day.
  - |
    U: The [Jura](machine) says [Error 2](alarm_code), and when it's mended it should go to [7 Ivy Lane](return_at), but you'll find it at [40 Commercial Road](collect_at).
  - |
    U: my [sage bambino](machine) is [dribbling](fault) even though i descaled it on sunday, and could you pop [two water filters](extras) in when you send it back {descaled=True}
  - |
    U: Our [Rancilio Silvia](machine) [takes ages to heat up](fault), and the plate on it reads [RS-220914](serial).
    A: Thank you. Has the [Rancilio Silvia](machine) been descaled recently?
    U: I'm ashamed to say not once in four years, so you'd better add some [descaler](extras). {descaled=False}
  - |
    A: Good morning, Crema Repairs. Where should we collect the machine from?
    U: From [12 Fleet Row](collect_at), it's the office [Krups](machine) at [Dalton Architects](cafe_name).
    A: Of course. And where would you like it delivered afterwards?
    U: Back to the same address, before there's a mutiny on the second floor. {return_at=12 Fleet Row}
  - |
    U: The [grinder is jammed](fault) on my [Philips 3200](machine), and I'd like a [milk frother](extras) as well.
    A: Certainly. The [milk frother](extras) is £39 on top of the repair.
    U: That's more than I thought, so leave it off and just do the repair. {extras=}
  - |
    U: Would you recommend a Rocket for a small bakery? We might upgrade in the spring. {@espresso_machine_service_centre}
    A: They're very good machines. Is your current one giving you trouble?
    U: It is, it's a [Fracino](machine) that's [leaking from the group head](fault) and showing [A7](alarm_code).
    A: We can collect it from the shop at [2 Mill Yard](collect_at) or your unit at [15 Forge Way](collect_at).
    U: The shop, please, and ask for me, [Rory Maclean](contact). {collect_at=2 Mill Yard}
  - |
    U: hello, my [Saeco](machine) [makes only cold coffee](fault) and on screen is [E14](alarm_code)
    A: I'm sorry about that. Could you read me the serial number inside the door?
    U: yes, there is 230V 50Hz and then [TW9021447](serial)
    A: Thank you, I have [TW9021447](serial) and the code [E14](alarm_code).
    U: I looked again and the code is [E19](alarm_code), excuse me
  - |
    U: I'm [Dr Hale](contact) and the [Miele](machine) at [Parkside Surgery](cafe_name) [won't stop rinsing](fault).
    A: We can fix that. Would you like some [cleaning tablets](extras) sent back with it?
    U: Not tablets, we have boxes of them, but a [new drip tray](extras) would be useful.
    A: I'll add a [new drip tray](extras). Which of your two sites should it go back to?
    U: It makes no difference, someone drives between them every day. {return_at=dontcare}
---
service: health_cash_plan_claim
description: Claim back dental, optical or therapy costs from a health plan
slots:
  planholder: {descriptions: Person who holds the plan; member, kind: person, examples: Sue Archer; Nabil Karam; mr lund}
  patient: {descriptions: Person who had the treatment; who was treated, kind: person, examples: Ella; Tom Archer; Yara}
  practitioner: {descriptions: Person who gave the treatment; clinician, kind: person, examples: Dr Patel; Mr Greaves; Anna Kos}
  treatment: {descriptions: What was done or bought; treatment, examples: root canal; varifocals; sports massage; scale and polish; acupuncture; contact lenses}
  benefit: {descriptions: Benefit being claimed under; category, choices: dental; optical; physio; chiropody}
  sessions: {descriptions: Number of appointments claimed; visits, choices: 1; 2; 3; 4; 5; 6}
  cost: {descriptions: Amount paid; receipt total, type: amount, examples: £85; €120; sixty pounds}
  treated_on: {descriptions: Day of the treatment; appointment date, type: date, examples: 4 May; Monday; the 12th}
  paid_on: {descriptions: Day the bill was paid; payment date, type: date, examples: 9 May; yesterday; the 20th}
  other_cover: {descriptions: Whether another policy also covers it; insured elsewhere, choices: True; False}
conversations:
  - |
    U: This is [Maggie Orton](planholder), [Dr Sethi](practitioner) did a [filling](treatment) for my son [Callum](patient) and I'd like the [£95](cost) back from my [dental](benefit) allowance.
  - |
    U: I've had [four](sessions=4) lots of [physiotherapy](benefit=physio) for my knee at [£180](cost) in all, and no, I haven't any other insurance. {other_cover=False}
  - |
    U: i settled the [optician](benefit=optical) on [the 20th](paid_on) but the [eye test](treatment) itself was on [the 6th](treated_on), hope that's ok
  - |
    U: I'd like to claim [€140](cost) for an [ingrown toenail removal](treatment) with [Niamh Casey](practitioner).
    A: Certainly. That would come under [chiropody](benefit), if you're happy with that.
    U: That's grand, yes. It was on [Tuesday](treated_on) and I paid there and then. {benefit=chiropody} {paid_on=Tuesday}
  - |
    A: Claims line, good afternoon. Whose plan is it, and who had the treatment?
    U: It's my plan, [Victor Amadi](planholder), and the [crown](treatment) was for me as well. {patient=Victor Amadi}
    A: Thank you, Mr Amadi. How much did the [crown](treatment) cost?
    U: I was quoted five hundred, but in the end it came to [£560](cost).
  - |
    U: My wife [Leona](patient) had [3](sessions) visits for [dry needling](treatment), and her work policy pays a bit too. {other_cover=True}
    A: Thank you, that's [3](sessions) visits for [Leona](patient). Is that all of them?
    U: She's shouting from the kitchen that it was [five](sessions=5).
  - |
    U: Is teeth whitening covered? I was thinking of having it done before June. {@health_cash_plan_claim}
    A: I'm afraid cosmetic work isn't included. Is there anything else to claim?
    U: Yes, some [reading glasses](treatment) under [optical](benefit), which were [seventy nine pounds](cost).
    A: I can see receipts dated [2 April](paid_on) and [30 April](paid_on). When did you pay for those?
    U: On the earlier date, the other receipt is for something else. {paid_on=2 April}
  - |
    U: hi im [Jodie Kerr](planholder), claiming for [one](sessions=1) [hygienist visit](treatment) with [Mr Bloom](practitioner)
    A: Thanks, Jodie. I can't find a [Mr Bloom](practitioner) on the register.
    U: oh he might have been a locum, just take the name off for now {practitioner=}
    A: That's fine. On which day was the appointment?
    U: [last friday](treated_on), it was meant to be wednesday but they moved it
  - |
    U: It's not for dental this time, it's [physio](benefit) for my daughter [Isha](patient), who is 15.
    A: Of course. What treatment did she have, and who gave it?
    U: [Karen Doyle](practitioner) did [ultrasound and taping](treatment) after a netball injury.
    A: Thank you. The clinic has already sent us the invoice directly.
    U: Oh good, how much does it say we paid? {?cost}
---
service: ev_charger_session_fault
description: Report a failed or wrongly billed session at a public car charger
slots:
  driverName: {descriptions: Name of the driver; account holder, kind: person, examples: Ben Tully; Aoife Ryan; mr zhang}
  chargerId: {descriptions: Number on the charging post; charger reference, kind: code, examples: UK-20417; 5512B; cp 908}
  rfidCard: {descriptions: Number of the driver's charge card; card id, kind: code, examples: 04A2 77F1; C-881204; 9920 1147}
  site: {descriptions: Where the charger is; location, examples: Gretna services; Ikea Wembley; Park Street; the airport; Westfield; Cobham}
  car: {descriptions: The vehicle being charged; make and model, examples: Tesla Model 3; Kia Niro; MG4; ioniq 5; Renault Zoe; Polestar 2}
  whatHappened: {descriptions: What went wrong; fault, examples: cable is stuck; screen is blank; stopped early; very slow; card not accepted; billed twice}
  connector: {descriptions: Plug that was used; connector type, choices: ccs; chademo; type_2}
  pluggedIn: {descriptions: Time charging began; start time, type: time, examples: 2pm; 09:10; half eight}
  unplugged: {descriptions: Time charging ended; end time, type: time, examples: 3pm; 09:55; ten past nine}
  kwh: {descriptions: Energy actually delivered in kWh; units received, type: decimal, examples: 12.4; 3; 41.7}
  remoteRestart: {descriptions: Whether we may restart the charger remotely; permission to reboot, choices: True; False}
conversations:
  - |
    U: I'm at [Tibshelf services](site) on post [UK-31180](chargerId) and the [cable won't release](whatHappened) from my [Enyaq](car), so reboot it if you need to. {remoteRestart=True}
  - |
    U: I was plugged in from [1.15](pluggedIn) to [2.40](unplugged) on the [CCS](connector=ccs) and got just [6.2](kwh) kWh, which isn't much for a 150 kW unit.
  - |
    U: this is [Hal Jensen](driverName), my card [04F1 22C9](rfidCard) [keeps getting rejected](whatHappened) by [7718](chargerId) and i'm down to 4 percent
  - |
    U: The charger at [Lidl Stroud](site) [cut out halfway](whatHappened) while my [Leaf](car) was on it.
    A: I'm sorry about that. Were you using the CCS connector?
    U: No, mine's an old one so it takes the [Chademo](connector=chademo).
  - |
    A: Charge network support. What time did the session start and finish?
    U: I came off at [ten past five](unplugged), having started at [four](pluggedIn), and I've been [billed for the whole night](whatHappened).
    A: That can't be right. I have [four](pluggedIn) until [ten past five](unplugged).
    U: My parking ticket says I left at [5.25](unplugged), so go with that.
  - |
    U: The [screen is frozen](whatHappened) on [CP-2204](chargerId), but my [ID.3](car) is still charging off it.
    A: Thank you for telling us. May I restart it from here?
    U: Please don't, I need another 20 minutes to get home. {remoteRestart=False}
  - |
    U: Are you putting any chargers in at Aviemore? We go up every February. {@ev_charger_session_fault}
    A: Four are planned for the autumn. Have you had a problem today?
    U: Yes, the [type two](connector=type_2) at [Perth park and ride](site) is [painfully slow](whatHappened).
    A: I have two there, [5510](chargerId) by the entrance and [5511](chargerId) by the bus shelter.
    U: It's the one next to the shelter, and it's given me [1.8](kwh) so far. {chargerId=5511}
  - |
    U: hi, [charged twice](whatHappened) for one session with my [Model Y](car), card is [C-40918](rfidCard)
    A: Thanks. Card [C-40918](rfidCard) seems to belong to a different network.
    U: oops wrong card, delete that, i think i used the app {rfidCard=}
    A: No problem. What name is the account in, and when did you plug in?
    U: [Sunita Bose](driverName), about [7.30](pluggedIn) just before my shift
  - |
    U: There's a [burning smell](whatHappened) coming from the unit at [Marina Way](site), so I've moved my car.
    A: Thank you, please keep clear. Your session shows [14.6](kwh) kWh from [11:02](pluggedIn); is that right?
    U: The start time's right, but my dashboard says only [9.5](kwh) went in. {pluggedIn=11:02}
    A: I'll correct that. Do you mind if we restart the unit afterwards?
    U: It's all the same to me, I'm leaving now anyway. {remoteRestart=dontcare}
---
service: festival_lost_and_found_chat
description: Report something lost at a music festival
slots:
  name: {descriptions: Name of the person who lost it; owner, kind: person, examples: Ella Shaw; Kieran; Dev Anand}
  friend: {descriptions: Friend who can be contacted instead; alternative contact, kind: person, examples: Mia; Jonno; Sara Lutz}
  own_phone: {descriptions: The owner's phone number; own number, kind: phone, examples: 07700 900145; 087 555 0123; 555-0188}
  friend_phone: {descriptions: The friend's phone number; other number, kind: phone, examples: 07700 900672; 0491 570 110; 555-0104}
  lost_item: {descriptions: What was lost; item, examples: bum bag; driving licence; film camera; car keys; sunglasses; silver ring}
  during_act: {descriptions: Performer who was on when it was lost; act, examples: Pulp; Dua Lipa; fontaines dc; Little Simz; Foo Fighters; Bicep}
  zone: {descriptions: Part of the site; where lost, choices: main_stage; dance_tent; campsite; food_court; car_park}
  day_lost: {descriptions: Day it was lost; when, type: date, examples: Friday; last night; 24 June}
  wristband: {descriptions: Number on the wristband; band id, kind: code, examples: W-88120; 440917; vip 2210}
  donate_if_unclaimed: {descriptions: Whether it may go to charity if not collected; ok to donate, choices: True; False}
conversations:
  - |
    U: lost my [iPhone](lost_item) at the [main stage](zone=main_stage) during [Pulp](during_act) so obviously you can't ring me, try [Becca](friend) on [07700 900318](friend_phone)
  - |
    U: I'm [Jonah Reeve](name), band [W-55102](wristband), and my [car keys](lost_item) went missing in the [camp site](zone=campsite) on [Saturday](day_lost), and we drive home Monday.
  - |
    U: It's only an old [fleece](lost_item), so give it to charity if I don't show up, but my number's [07700 900841](own_phone) just in case. {donate_if_unclaimed=True}
  - |
    U: I think my [Olympus camera](lost_item) fell out of my bag while [Jamie xx](during_act) was playing.
    A: Oh no. That set was in the [dance tent](zone=dance_tent); is that where you were?
    U: Yeah, right down the front, it was [Friday](day_lost) about 1am. {zone=dance_tent}
  - |
    A: Lost and found, hello. Could I have a name and a number or two?
    U: I'm [Saoirse](name) on [087 555 0164](own_phone), and if that's dead [Cian](friend) is on [086 555 0190](friend_phone).
    A: Thank you, I'll try [Cian](friend) if I can't reach you.
    U: Actually take him and his number off, he's gone home in a huff. {friend=} {friend_phone=}
  - |
    U: I left my [tote bag](lost_item) by the [food stalls](zone=food_court), not the car park like I told the steward.
    A: Thanks for correcting that. May we donate it if it isn't collected in a month?
    U: Please don't, it's got my late nan's brooch pinned on it. {donate_if_unclaimed=False}
  - |
    U: what time are Blur on tonight, is it 9 or half 9? {@festival_lost_and_found_chat}
    A: They're on at half past nine. Have you lost anything?
    U: yeah my [prescription sunglasses](lost_item), sometime during [Wet Leg](during_act) [yesterday](day_lost)
    A: We'll keep an eye out for them. What's the number on your wristband?
    U: it's a bit muddy but i think it's [four four one eight two](wristband)
  - |
    U: Hello, I am [Lotte Jansen](name) and I cannot find my [passport and wallet](lost_item).
    A: That's worrying, I'm sorry. Do you remember who was playing at the time?
    U: It was Hozier, or no, he had finished, it was [Sam Fender](during_act).
    A: Thank you. Which number should we ring if they're handed in?
    U: My own is [+31 6 5550 1422](own_phone), I have it always with me.
  - |
    U: has anyone handed in a [green bucket hat](lost_item), i dropped it in the [car park](zone=car_park)
    A: Not yet. Your ticket lists [Amir](friend) and [Tasha](friend); who is the better second contact?
    U: the first one, tasha never charges her phone {friend=Amir}
    A: Lovely. Would you mind if it went to charity after a month?
    U: don't care tbh, it cost me a fiver {donate_if_unclaimed=dontcare}
---
service: sewing_machine_workshop_faults
description: Book a sewing machine or overlocker in for repair
slots:
  owner: {descriptions: Name of the machine's owner; customer, kind: person, examples: Joyce Lam; Farida Noor; mr webb}
  make_model: {descriptions: Make and model; which machine, examples: Singer 201; Janome; bernina 830; Brother Innov-is; Pfaff; Juki}
  machine_type: {descriptions: Kind of machine; type, choices: sewing; overlocker; embroidery; industrial}
  trouble: {descriptions: What is going wrong; fault, examples: skipping stitches; thread keeps snapping; won't reverse; bobbin jams; pedal is dead; tension is off}
  fabric: {descriptions: Material it was sewing when it failed; cloth, examples: denim; silk; leather; jersey; canvas; velvet}
  machine_age: {descriptions: How old the machine is; age, kind: age, examples: 5; forty; 12}
  last_serviced: {descriptions: When it was last serviced; previous service, type: date, examples: 3 May; last March; June 2021}
  bring_on: {descriptions: Day it will be brought in; drop-off day, type: date, examples: Saturday; the 7th; tomorrow}
  ceiling: {descriptions: Most to spend without checking; cost limit, type: amount, examples: £60; $100; eighty pounds}
  full_service: {descriptions: Whether to do a full service too; add service, choices: True; False}
conversations:
  - |
    U: My [Bernina](make_model) is [thirty](machine_age) years old and began [skipping stitches](trouble) on some [denim](fabric), so could I bring it on [Saturday](bring_on)?
  - |
    U: This is [Parveen Akhtar](owner), my [serger](machine_type=overlocker) [keeps chewing the edge](trouble), and do give it a full service as long as it's under [£90](ceiling). {full_service=True}
  - |
    U: you serviced it on [4 february](last_serviced) so it doesn't need another, but the [needle bar is stuck](trouble) and i'll drop it in [tomorrow](bring_on) {full_service=False}
  - |
    U: Our [Juki](make_model) [industrial](machine_type) [seized up](trouble) halfway through a [sailcloth](fabric) order for twenty bags.
    A: We can see it on [Monday](bring_on) or [Thursday](bring_on), whichever you prefer.
    U: The sooner of the two, since I've three people standing idle. {bring_on=Monday}
  - |
    A: Good morning, Stitch in Time. What sort of machine is it, and how old?
    U: It's an [embroidery](machine_type) one, a [Brother](make_model), about [6](machine_age) years old, and the [hoop won't move](trouble).
    A: Thank you. Is there a limit you'd like us to keep to?
    U: No, spend whatever it takes, a new one would be two thousand. {ceiling=dontcare}
  - |
    U: I'm [Enid Shaw](owner), I'm 83, and my [Singer 99K](make_model) [won't pick up the bobbin thread](trouble). I could come on [the 10th](bring_on).
    A: That would be fine, Mrs Shaw, we'll see you on [the 10th](bring_on).
    U: Oh, wait, the buses are on strike then. Rub that out and I'll ask my son when he's free. {bring_on=}
  - |
    U: Do you sell overlockers too? I've seen a Janome in Lidl for £150. {@sewing_machine_workshop_faults}
    A: We have a few reconditioned ones. Does your own machine need attention?
    U: Yes, it's an ordinary [sewing](machine_type) machine, an [Elna](make_model), and it [puckers](trouble) anything in [chiffon](fabric).
    A: That's often the tension. Would you like a full service while it's here?
    U: Go on then, it hasn't had one since [March 2019](last_serviced). {full_service=True}
  - |
    U: hi my [Toyota](make_model) [makes a knocking sound](trouble) and i can only afford [forty quid](ceiling)
    A: I understand. What were you sewing when the noise began?
    U: i thought it was cotton but the label says [upholstery velvet](fabric), which was probably stupid
    A: It may have knocked the timing out, which usually costs [£55](ceiling) to put right.
    U: ok i can go up to that, but not a penny more {ceiling=£55}
  - |
    U: Hello, [Marta Nowak](owner) speaking, the [foot pedal is dead](trouble) on my [Pfaff](make_model).
    A: We keep those in stock. Could you bring it in on [Wednesday](bring_on)?
    U: Wednesday I teach all day, but [Friday](bring_on) I am free.
    A: Then we'll see you on [Friday](bring_on). Is there anything else?
    U: Can you see in your book when it was last serviced? {?last_serviced}
---
service: airline_wheelchair_and_pram_damage
description: Report a wheelchair, pushchair or sports item damaged on a flight
slots:
  passenger: {descriptions: Passenger the equipment belongs to; traveller, kind: person, examples: Ida Marsh; Kofi Mensah; mr bauer}
  reporter: {descriptions: Person reporting on their behalf; caller, kind: person, examples: Leon; Grace Marsh; Ana Ruiz}
  equipment: {descriptions: Kind of item damaged; item type, choices: wheelchair; pushchair; bicycle; golf_clubs; surfboard}
  brand: {descriptions: Maker of the item; brand, examples: Bugaboo; Permobil; canyon; Callaway; Silver Cross; TiLite}
  damage: {descriptions: What is broken; damage, examples: bent frame; wheel missing; torn hood; cracked joystick; snapped shaft; brake won't hold}
  flight: {descriptions: Flight number; which flight, kind: code, examples: VS3; dl 402; EI 154}
  report_no: {descriptions: Number of the report made at the airport; damage report reference, kind: code, examples: LHRVS20417; JFK-8812; dub 44190}
  landed_at: {descriptions: Time the flight landed; arrival time, type: time, examples: 6am; 14:20; half ten}
  call_back_at: {descriptions: Time to phone back; call time, type: time, examples: 5pm; noon; after 7}
  usable: {descriptions: Whether it can still be used; still works, choices: True; False}
conversations:
  - |
    U: I'm [Nadine Cole](reporter), and my brother [Marcus Cole](passenger) got his [wheel chair](equipment=wheelchair) back off [DL 88](flight) with a [bent axle](damage). He can't use it at all. {usable=False}
  - |
    U: We got in at [6.40](landed_at) and the [Bugaboo](brand) [stroller](equipment=pushchair) has a [ripped hood](damage), so ring me at [1](call_back_at) when the baby's asleep.
  - |
    U: the desk gave me [MANEK30917](report_no) for my [Canyon](brand) [bike](equipment=bicycle) which came off [EK17](flight) with [cracked forks](damage)
  - |
    U: It's not my suitcase, it's my [golf clubs](equipment=golf_clubs), the [driver has been snapped](damage) clean in two.
    A: I'm very sorry. Could a claims handler phone you at [10am](call_back_at)?
    U: I tee off at ten with borrowed ones, so [3.30](call_back_at) would be better.
  - |
    A: Special baggage claims, good evening. What has been damaged, and can it still be used?
    U: My [surfboard](equipment) has a [dinged rail](damage), though I can still ride it. I'm [Kai Brennan](passenger). {usable=True}
    A: Thank you. Were you on [QF11](flight) this morning or [QF17](flight) this evening?
    U: The morning one, we touched down about [quarter past six](landed_at). {flight=QF11}
  - |
    U: My mother [Rosa Lima](passenger) has a [Permobil](brand) with a [smashed joystick](damage), and the report is [GRU-7712](report_no).
    A: I'm sorry. I'm afraid [GRU-7712](report_no) is a report from two years ago.
    U: Then clear it, she keeps every piece of paper and gave me the wrong one. {report_no=}
  - |
    U: Can I take a bicycle for free next time, or is it still $75? {@airline_wheelchair_and_pram_damage}
    A: There is still a fee, I'm afraid. Was anything damaged on your last flight?
    U: Yes, our [buggy](equipment=pushchair) came back with [a wheel missing](damage), it's a [Joie](brand).
    A: I do apologise. What time would you like us to call about a replacement?
    U: Any time is fine, with twins I'm always awake. {call_back_at=dontcare}
  - |
    U: hello this is [Omar](reporter) writing for my teammate [Jens Vogel](passenger), his [bicycle](equipment) has a [buckled rear wheel](damage)
    A: Thank you, Omar. Which flight was he on, and when did it land?
    U: it was [LH 1806](flight), supposed to be 11:15 but we landed [12:50](landed_at)
    A: I have [LH 1806](flight), landing at [12:50](landed_at).
    U: sorry that is our return flight, today's was [LH 1802](flight)
  - |
    U: The [brakes no longer hold](damage) on my [TiLite](brand) [wheelchair](equipment) since you put it in the hold.
    A: I'm very sorry. An engineer could ring you at [4pm](call_back_at) today.
    U: Will he be able to bring a loan chair with him afterwards?
    A: Yes, he carries several in the van for that purpose.
    U: Then that time's fine, because this one isn't safe to use. {call_back_at=4pm} {usable=False}
---
service: council_bin_collection_complaint
description: Report a missed or damaged household bin
slots:
  householder: {descriptions: Name of the resident; who is reporting, kind: person, examples: Des Payne; Shabnam Ali; mrs york}
  address: {descriptions: Address of the home; property, kind: address, examples: 3 Birch Close; 118 Oxford Road; 7a Sea Street}
  bin: {descriptions: Which bin it is about; waste stream, choices: general; recycling; garden; food; glass}
  issue: {descriptions: What happened; complaint type, choices: missed; damaged; stolen; spillage}
  left_where: {descriptions: Where the bin is put out; collection point, examples: the kerb; the back alley; the end of the drive; the front gate; the bin store; the corner}
  due_on: {descriptions: Day it should have been emptied; scheduled collection, type: date, examples: Tuesday; yesterday; the 6th}
  recollect_on: {descriptions: Day the crew should come back; return visit, type: date, examples: Friday; tomorrow; the 9th}
  extra_bags: {descriptions: Extra bags to be taken as well; additional sacks, choices: 0; 1; 2; 3; 4; 5}
  may_enter_garden: {descriptions: Whether the crew may come onto the property; access permission, choices: True; False}
conversations:
  - |
    U: You [missed](issue) our [recycling](bin) at [46 Tennyson Road](address) on [Tuesday](due_on), so please come back by [Friday](recollect_on) as there are [three](extra_bags=3) more bags now.
  - |
    U: I'm [Norman Leach](householder) and the lorry has [split the lid](issue=damaged) of my [garden](bin) waste bin, which I leave at [the top of the lane](left_where).
  - |
    U: the glass was taken fine but someone's [pinched](issue=stolen) the [food](bin) caddy, you can come through the gate to leave a new one {may_enter_garden=True}
  - |
    U: Our [ordinary rubbish](bin=general) [wasn't collected](issue=missed) [yesterday](due_on), although number 12 had theirs done.
    A: I'm sorry about that. The crew could return on [Thursday](recollect_on) or [Saturday](recollect_on).
    U: The first, please, it's got nappies in it and it's 28 degrees out. {recollect_on=Thursday}
  - |
    A: Waste services, good morning. Could I take your name and address?
    U: [Cynthia Boateng](householder) at [9 Alma Place](address), and your men [dropped half of it all over the pavement](issue=spillage).
    A: I do apologise. Which bin was that, and may they come into the garden to tidy up?
    U: It was the [glass](bin), and no, keep them out as the dog will go for them. {may_enter_garden=False}
  - |
    U: The [recyling](bin=recycling) was [skipped](issue=missed) again and I've [2](extra_bags) sacks of cardboard beside it.
    A: We'll take the [2](extra_bags) sacks as well. Which day would suit you?
    U: Any day, I'll just leave it out. And it's [four](extra_bags=4) sacks, we've had a sofa delivered. {recollect_on=dontcare}
  - |
    U: Are collections a day later after the bank holiday on the 26th? {@council_bin_collection_complaint}
    A: Yes, everything moves by one day that week. Is there a problem to report?
    U: There is, my [general](bin) bin has [lost a wheel](issue=damaged), I'm at [71 Grange Avenue](address).
    A: We'll replace it. Do you put it out at [the kerb](left_where)?
    U: No, on our terrace they all go in [the back alley](left_where).
  - |
    U: hi, can you come [tomorrow](recollect_on) for the [garden](bin) bin that got [missed](issue) on [the 3rd](due_on)
    A: Yes, I've booked [tomorrow](recollect_on). Will there be any extra bags?
    U: [none](extra_bags=0), it all fits, it's [22 Priors Walk](address) by the way
    A: Thank you. Please have it out by 6.30 in the morning.
    U: ah i'm away tonight, scrap tomorrow and i'll message when i'm back {recollect_on=}
  - |
    U: This is [Mr Iqbal](householder), my bin has been [stolen](issue) from [the communal store](left_where).
    A: I'm sorry, Mr Iqbal. Are you still at [Flat 4, 30 Lorne Street](address)?
    U: Yes, I am still there, it will be ten years in August. {address=Flat 4, 30 Lorne Street}
    A: Thank you. Was it your general bin or your recycling one?
    U: The [recycling](bin) one, nobody would want to steal the other.
---
service: airport_hotel_account_line
description: Answer questions about bookings and bills at an airport hotel
slots:
  amountOfMoney: {descriptions: Money mentioned by the guest; amount, type: amount, examples: £79; $25; fifty euros}
  company: {descriptions: Airline or employer or site mentioned; business name, kind: company, examples: Emirates; KPMG; Priceline}
  person: {descriptions: Individual mentioned; guest or staff name, kind: person, examples: Captain Reid; Lucy Tan; Mr Haas}
  date: {descriptions: A single date mentioned; the day, type: date, examples: tonight; 5 March; Monday}
  dateFrom: {descriptions: First date of a stay or range; from, type: date, examples: the 2nd; Friday; 10 Oct}
  dateTo: {descriptions: Last date of a stay or range; to, type: date, examples: the 6th; Sunday; 17 Oct}
  period: {descriptions: Calendar period mentioned; week or month or year, kind: period, examples: next week; January; last year}
  duration: {descriptions: Length of time mentioned; how long, kind: duration, examples: one night; six hours; 15 days}
  time: {descriptions: Clock time mentioned; time, type: time, examples: 4am; 22:00; midday}
  count: {descriptions: Number of rooms or guests or bags; how many, type: integer, examples: 1; three; 14}
conversations:
  - |
    U: Can I have a room for just [six hours](duration) from [10am](time) on [the 12th](date), between two flights?
  - |
    U: [British Airways](company) said they'd cover the room, so why has [£139](amountOfMoney) gone on my own card?
  - |
    U: We'd be leaving the car with you from [9 August](dateFrom) and picking it up on [23 August](dateTo).
  - |
    U: I asked [Daniela](person) for a wake-up call at [quarter to four](time) and nobody rang, so I missed my plane.
  - |
    U: I need [fourteen](count) rooms [tonight](date) for a stranded [Finnair](company) crew, can you do it?
  - |
    U: how many nights did [Mr Castellanos](person) stay with you [last month](period), i'm doing his expenses
  - |
    U: Is the [ninety five dollar](amountOfMoney) rate for [Boeing](company) staff still going [next year](period)?
  - |
    U: Could you look after [3](count) suitcases for [five days](duration) while we go off to Bruges?
  - |
    U: My invoice should end on [Thursday](dateTo) and begin on [Monday](dateFrom), and you have put something quite different.
  - |
    U: I cancelled at [11.50pm](time) on [the 7th](date), so I don't see why I owe you [€110](amountOfMoney).
  - |
    U: Is the restaurant going to be shut for the whole of [Christmas week](period)? There will be [eight](count) of us.
  - |
    U: Please tell [Ms Whitfield](person) that the car from [Addison Lee](company) will be [twenty minutes](duration) late.
  - |
    U: What would parking cost for [ten days](duration) starting [next Saturday](dateFrom)?
    A: It would be £68 for [ten days](duration), including the shuttle.
    U: My wife's just reminded me we're away [two weeks](duration), so what's that?
  - |
    U: I need the shuttle on [Friday](date) for [two](count) people, our flight's at nine.
    A: There are shuttles at [5.30](time) and [6.15](time). Which would you like?
    U: The earlier one, I'd rather sit at the gate than run for it. {time=5.30}
  - |
    U: Have you a room for [one night](duration) on [2 April](date) at under [£90](amountOfMoney)?
    A: I have nothing below [£90](amountOfMoney) on that date, I'm afraid.
    U: Then I don't mind what it costs, I can't sleep in the terminal at my age. {amountOfMoney=dontcare}
  - |
    U: Could you send me the bills for [Ola Nilsen](person) from [1 May](dateFrom) up to [15 May](dateTo)?
    A: Certainly. Should I stop at [15 May](dateTo), even though there is a later stay?
    U: Take the end date out for now and I'll check with her first. {dateTo=}
  - |
    A: Good evening, reservations. Which company is the booking under?
    U: It should be [Rolls-Royce](company), for a [Dr Amin](person) who's checking in on [Sunday](dateFrom).
  - |
    U: I didn't book with Expedia, it was [Trip.com](company), and I paid them [£102](amountOfMoney).
  - |
    U: Is Terminal 5 within walking distance, or is that only Terminal 4? {@airport_hotel_account_line}
  - |
    U: We were there in June, sorry, [July](period), and I think we left [2](count) chargers behind.
---
services: airline_wheelchair_and_pram_damage; airport_hotel_account_line
conversations:
  - |
    U: I'm [Ruth Okonjo](airline_wheelchair_and_pram_damage.passenger) and my [wheelchair](airline_wheelchair_and_pram_damage.equipment) came off [KQ100](airline_wheelchair_and_pram_damage.flight) with a [twisted footrest](airline_wheelchair_and_pram_damage.damage).
    A: I'm so sorry, and I've reported it. Is there anything else you need?
    U: Ask the hotel if they have a room in my name for [two nights](airport_hotel_account_line.duration) while it's repaired. {airport_hotel_account_line.person=Ruth Okonjo}
  - |
    U: Can we keep our room until [2pm](airport_hotel_account_line.time)? We're also reporting a [pram](airline_wheelchair_and_pram_damage.equipment=pushchair) with a [broken handle](airline_wheelchair_and_pram_damage.damage).
    A: The room is yours until then. When should the airline call you back?
    U: About [11](airline_wheelchair_and_pram_damage.call_back_at) would be good, while we're still near a phone.
---
services: espresso_machine_service_centre; council_bin_collection_complaint
conversations:
  - |
    U: It's [Enzo Marino](espresso_machine_service_centre.contact), please collect my [Gaggia](espresso_machine_service_centre.machine) from [8 Bell Street](espresso_machine_service_centre.collect_at), it's [tripping the fuse](espresso_machine_service_centre.fault).
    A: That's arranged for you. Can I help with anything else?
    U: Yes, tell the council they [missed](council_bin_collection_complaint.issue) the [food](council_bin_collection_complaint.bin) waste at that address. {council_bin_collection_complaint.address=8 Bell Street} {council_bin_collection_complaint.householder=Enzo Marino}
  - |
    U: The [glass](council_bin_collection_complaint.bin) bin at my home, [15 Rectory Lane](council_bin_collection_complaint.address), is [cracked](council_bin_collection_complaint.issue=damaged), and the [Jura](espresso_machine_service_centre.machine) at work needs mending too.
    A: I've reported the bin. Where should the coffee machine be collected from?
    U: Not from home, it's at [60 Exchange Street](espresso_machine_service_centre.collect_at), and it says [Error 5](espresso_machine_service_centre.alarm_code).
