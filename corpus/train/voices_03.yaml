service: slipway_fish_hut
description: Reserve fish from a fishmonger
slots:
  customer: {descriptions: Name the order is under; customer, kind: person, examples: Ray Pike; nuno; Bríd Ní Néill}
  collector: {descriptions: Person who will pick it up; collector, kind: person, examples: Gill; my-an; Rob Waters}
  seafood: {descriptions: Fish and shellfish wanted; items, list: true, examples: hake; mussels; sea bass; king prawns; smoked haddock; squid}
  weight: {descriptions: Weight of each item; how much, examples: two pounds; 600g; a kilo and a quarter; eight ounces; three kilos; half a kilo}
  prep: {descriptions: How the fish is prepared; preparation, choices: whole; filleted; steaks}
  day: {descriptions: Day of collection; date, type: date, examples: good friday; the 23rd; a week on saturday}
  time: {descriptions: Time of collection; time, type: time, examples: half seven; 11.10; between nine and ten}
  phone: {descriptions: Contact number; phone, kind: phone, examples: 555-0151; oh seven seven double oh nine double oh eight two one; 0491 570 737}
conversations:
  - |
    U: [COD](seafood), [SQUID](seafood) AND [CLAMS](seafood) FOR A STEW, [SEVEN HUNDRED GRAMS](weight) OF EACH
    A: That's [cod](seafood), [squid](seafood) and [clams](seafood). The monkfish is very good today too.
    U: THEN GIVE ME [MONKFISH](seafood) IN PLACE OF THE [COD](-seafood)
    A: I've swapped that over. When will you be in for it?
    U: [THE TUESDAY AFTER NEXT](day), [BETWEEN NOON AND HALF ONE](time)
  - |
    U: um [to kilos](weight) each of [place](seafood) and [muscles](seafood) for [the day before christmas eve](day) there's there's nine of us this year
    A: That's [two kilos](weight) each of [plaice](seafood) and [mussels](seafood). Would you like the fish whole or filleted?
    U: [fill it ed](prep=filleted) please and chuck in some [scallops](seafood) to
    A: I've added [scallops](seafood), though they are forty pounds a kilo this week.
    U: how much no no take [those](-seafood=scallops) off again
  - |
    U: MY SON [FINN](collector) WILL FETCH THE [SALMON](seafood) AT [TEN TO EIGHT](time). PUT IT UNDER [MRS HERRING](customer)
  - |
    U: can i resreve [makerel](seafood) and [sardiens](seafood), left [hole](prep=whole) for the bbq 🐟
    A: There's no mackerel today, I'm sorry, but I have lovely [bream](seafood). Would that do?
    U: yeh swap it for that, about [a pound and a hlaf](weight) of each {-seafood=makerel} {seafood=bream}
  - |
    U: hello, [Conceição Brás](customer) here, I need [three and a half kilos](weight) of [salt cod](seafood) on [the Thursday before Easter](day).
    A: I'll put that by for you. Is it for a family meal?
    U: Yes, my mother arrives from Porto on the 2nd, her plane lands at 9.40 at night.
    A: How lovely. Does she do the cooking when she visits?
    U: She does not let me near it. She sold fish for thirty years, she could lift twenty kilos of octopus.
    A: She sounds formidable. Our Dennis would enjoy meeting her.
    U: She met him last August and told him his prawns were small, I wanted to die.
    A: He still mentions it. We close at one on Saturdays now, by the way.
    U: Good to know, my neighbour Sue came at two and found it shut.
    A: Please apologise to her for us. What time will you collect your order?
    U: Around [a quarter after ten](time), and my number is [07700 900 582](phone).
  - |
    A: Could I take a number in case the boat doesn't come in?
    U: yeah it's [five five five oh won for six](phone) and i'll be there [the first friday of of next month](day)
  - |
    U: i was going to ask for crab but my wifes allergic so [tuna](seafood) cut into [stakes](prep=steaks), [eight hundred grams](weight)
    A: That's [eight hundred grams](weight) of [tuna](seafood). When would you like to come for it?
    U: [tmrw](day), no prefrence on the time im off all day {time=dontcare}
---
service: saturday_garden_tidy
description: Book a gardener for odd jobs
slots:
  client: {descriptions: Name of the client; customer, kind: person, examples: Ivy Bush; ramesh; José Peña}
  gardener: {descriptions: Gardener asked for; staff member, kind: first_name, examples: Herb; Dilys; moss}
  tasks: {descriptions: Jobs to be done; work list, list: true, choices: mowing; weeding; hedges; pruning; leaf_clearing; planting}
  address: {descriptions: Address of the garden; property, kind: address, examples: forty meadow way; 3 Lime Gr; one twelve birch road}
  hours: {descriptions: Hours of work booked; hours, choices: 1; 2; 3; 4; 5; 6}
  waste_bags: {descriptions: Bags of waste to take away; waste, type: integer, examples: ten; 4; fifteen}
  date: {descriptions: Day of the visit; date, type: date, examples: the second saturday in march; next fri; 7 Oct}
  start: {descriptions: Time work starts; start time, type: time, examples: eightish; 13.00; twenty past nine}
  padlock: {descriptions: Combination of the side gate padlock; gate code, kind: code, examples: three six nine; 0420; double one seven two}
conversations:
  - |
    U: could [heath](gardener) come for [thre](hours=3) hours of [weedign](tasks=weeding) and [plantign](tasks=planting), he did next doors hedges in may
    A: [Heath](gardener) is free for [weeding](tasks) and [planting](tasks). Will there be any waste to take?
    U: maybe [sevn](waste_bags) bags, and drop the [planting](-tasks) the roses havent come
    A: No problem at all. Which day would you like him?
    U: [the firday after the 15th](date) from [9 oclock ish](start) 🌱
  - |
    U: so it's the [hed ges](tasks=hedges) the the privet ones and some [weeding](tasks) about [for](hours=4) hours i'd think at [seventy too fox lane](address)
    A: That's [hedges](tasks) and [weeding](tasks) for [four](hours=4) hours. Shall we do the [mowing](tasks) too?
    U: yeah go on and uh skip the [weeds](-tasks=weeding) my wife says they're for the bees {tasks=mowing}
    A: Very good. How do we get into the back garden?
    U: there's a padlock it's [ate ate three won](padlock)
  - |
    U: PLEASE SEND [BASIL](gardener) TO [PRUNE](tasks=pruning) THE APPLE TREES ON [THE LAST SATURDAY IN FEBRUARY](date). THERE ARE SIX OF THEM
  - |
    U: need the [leafs cleard](tasks=leaf_clearing) and the [lawn cut](tasks=mowing), probly [twelv](waste_bags) bags to go 🍂
    A: We can do both of those. Would [Tuesday](date) at [eight](start) be convenient?
    U: tuesday yes but not that erly, [half tenish](start) {date=Tuesday}
  - |
    U: im [fern hill](client) at [two hundred and nine ridgeway](address), i want some bulbs [planted](tasks=planting) [three weeks on monday](date)
    A: That's in the diary for you. What sort of bulbs have you bought?
    U: eighty tulips and forty crocus, they came on the 4th from a man called piet
    A: They'll look wonderful. Have you grown tulips there before?
    U: not here, at our old place, 15 canal street, the squirrels had the lot by december
    A: They're a menace. Chicken wire over the bed usually stops them.
    U: my sister hazel says that, she spends five hours a day weeding so she would know
    A: She sounds dedicated. Does she open her garden to visitors?
    U: every june, 2 till 6, she had three hundred through last time
    A: I must go along. How many hours shall I book for your bulbs?
    U: [two](hours=2) should be plenty dont you think
  - |
    U: um we had [mowing](tasks) and [pruning](tasks) in mind for [a week to day](date) name's [Zoë Müller](client)
    A: I have [mowing](tasks) and [pruning](tasks) down. Is there a gardener you'd prefer?
    U: no any one and actually scrap all that it's it's only the [hedge](tasks=hedges) that's urgent {tasks=} {gardener=dontcare}
  - |
    U: the padlock isnt 1111 any more its [FIVE NINE OH TWO](padlock), come at [7.45 in the morn](start)
---
service: village_cheese_barrow
description: Put together a cheese board from a cheesemonger
slots:
  giver: {descriptions: Person buying the board; buyer, kind: person, examples: Colby Jack; farah; Hervé Lüthi}
  giftee: {descriptions: Person the board is for; recipient, kind: person, examples: Brie; mr and mrs cole; Ngozi}
  cheeses: {descriptions: Cheeses on the board; selection, list: true, examples: stilton; comté; manchego; mature cheddar; taleggio; gouda}
  side: {descriptions: Accompaniment to go with the cheese; extra, examples: quince paste; oatcakes; fig jam; grapes; pickled walnuts; crackers and chutney}
  wedge: {descriptions: Weight of each wedge; portion, examples: two hundred grams; 150g; half a pound; six ounces; a quarter kilo; 300 grams}
  send_to: {descriptions: Delivery address; address, kind: address, examples: nine dairy lane; 120 Court St; thirty three the green}
  send_on: {descriptions: Delivery date; day, type: date, examples: the friday before christmas; 2/11; monday week}
  limit: {descriptions: Most to spend; budget, type: amount, examples: forty pounds; $70; fifty five euros}
conversations:
  - |
    U: it's for [king](giftee) that's that's his name he likes [goat's cheese](cheeses) and [em men tal](cheeses)
    A: That's [goat's cheese](cheeses) and [Emmental](cheeses) for [King](giftee). Anything to go with them?
    U: um [quince paste](side) and add a bit of [double gloucester](cheeses) i can go to [sixty quid](limit)
    A: Very good. Who shall I say it's from?
    U: from [précieuse](giver) and send it [ten days from to day](send_on)
  - |
    U: could i have uh [cam em bear](cheeses) [red lester](cheeses) and [man chego](cheeses) [too hundred grams](wedge) of each with some [fig jam](side)
    A: That's [Camembert](cheeses), [Red Leicester](cheeses) and [Manchego](cheeses). Would you like a blue as well?
    U: ooh yes [rock fort](cheeses) in instead of [the spanish one](-cheeses=man chego)
    A: I've made that swap. Where should we send the board?
    U: to [for tea nine castle street](send_to) on [the saturday after next](send_on)
  - |
    U: FROM [ANDRÉ](giver) TO [MRS GOODE](giftee), NO MORE THAN [FORTY FIVE POUNDS](limit), SHE LIKES [WENSLEYDALE](cheeses) SO THAT PLEASE
  - |
    U: id like [gorgonzolla](cheeses) and [gruyear](cheeses) with [oatcaeks](side) for my freind [misty](giftee) 🧀
    A: Lovely, that's [Gorgonzola](cheeses) and [Gruyère](cheeses) with [oatcakes](side). Is that everything?
    U: oh no shes pregnent, take the [gorgonzolla](-cheeses) off. and no oatcakes ill see what she has {side=}
  - |
    U: hi its [bill cotton](giver), a board of [Époisses](cheeses) and [comté](cheeses) for [the last day of next month](send_on) please
    A: An excellent pair. Have you tried the Époisses before?
    U: in dijon in 2016, we took half a kilo on the train and cleared the carriage
    A: It does have that effect. Were you on holiday there?
    U: honeymoon, married on the 3rd of september, claire still brings it up
    A: We hold a tasting on Thursdays at seven, if she'd like to come.
    U: is that the twenty five pound one? her brother went and came home with a whole stilton
    A: That's the one. It's held upstairs at 4 Cross Street.
    U: ill ask her, thursdays are usually her choir until nine
    A: Do let us know. How large would you like each wedge on your board?
    U: [a hundred and seventy five grams](wedge) each, to [sixteen weavers court](send_to)
  - |
    A: I could suggest [Brie](cheeses), [Cheshire](cheeses) or [smoked cheddar](cheeses). Do any of those appeal?
    U: um the first and the the last and keep it under [thirty for dollars](limit) {cheeses=Brie} {cheeses=smoked cheddar}
  - |
    U: just [halloumi](cheeses) and [fetta](cheeses), [hafl a pound](wedge) each, for [2moro](send_on) if poss
---
service: roadside_key_cutter
description: Get keys cut or a lock changed by a locksmith
slots:
  caller: {descriptions: Name of the person calling; customer, kind: person, examples: Bob Locke; yasmin; Mónica Ibáñez}
  tenant: {descriptions: Person living at the property; occupant, kind: person, examples: Rain; mr dube; Kit Ward}
  problem: {descriptions: What is wrong with the lock; fault, examples: snapped key; jammed; loose handle; lost keys; stiff cylinder; won't latch}
  door: {descriptions: Which door it is; door, choices: front; back; garage; patio}
  copies: {descriptions: Number of spare keys; key copies, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  key_code: {descriptions: Code stamped on the key; key number, kind: code, examples: y four one seven; AB2290; double three eight}
  job_ref: {descriptions: Reference of an earlier job; job number, kind: code, examples: J-118; nine oh two six; r five five}
  site: {descriptions: Address of the property; address, kind: address, examples: eighteen gate street; 5c Tower Rd; six forty ash avenue}
  day: {descriptions: Day of the visit; date, type: date, examples: today; the 11th; a week on wednesday}
  slot: {descriptions: Time of the visit; time window, type: time, examples: two till four; 9am; half six}
conversations:
  - |
    U: you came on the 3rd, job [j ate one for](job_ref), and now the [front](door) door [won't latch](problem) again
    A: I'm sorry to hear that. When would you like us to come back?
    U: [the day after tomorow](day), [8-10 in the am](slot), my lodger [sonny](tenant) will be home
    A: That's booked, and there'll be no charge. Do you need any spare keys?
    U: just the [won](copies=1) seeing as youre coming anyway
  - |
    U: yeah the the [back](door) door's [jammed](problem) at [won won for hill street](site) my tenant [autumn](tenant) is in [be tween too and five](slot)
  - |
    U: I NEED [SEVEN](copies=7) SPARES OF THE KEY STAMPED [M FOUR FOUR NINE](key_code). YOU FITTED IT UNDER JOB [TWO OH SIX ONE](job_ref)
    A: I've found that job, thank you. May I take your name?
    U: [CHASTITY OKAFOR](caller). MAKE IT [EIGHT](copies=8), THE CLEANER WANTS ONE
  - |
    U: theres a [snaped key](problem) in the [pattio](door=patio) door, front ones fine, can u come [todya](day) 🔑
    A: We can come [today](day) at [one](slot) or at [half past five](slot). Which is better?
    U: the erlier one pls, its [thrity flint close](site) {slot=one}
  - |
    U: this is [grant west](caller), the [garage](door) has a [seized lock](problem), could you do [the first tuesday after new year](day)
    A: Yes, that day is free. How long has it been like that?
    U: since the frost on the 10th, my neighbour dale at 44 had a go with some oil
    A: Oil can make it worse, I'm afraid. Did it move at all?
    U: no he bent two keys and went home at six for his tea
    A: That's a common story. Is there anything in there you need urgently?
    U: only the christmas tree, we bought another for thirty quid on saturday
    A: At least you'll have a spare. Is the front door behaving itself?
    U: touch wood, it was stiff in july but it sorted itself out
    A: Good to hear. How many keys would you like for the new lock?
    U: [three](copies=3), and come [any time before half eleven](slot)
  - |
    A: Could you read me the code on the key, and tell me how many you need?
    U: uh it's [b as in boy seven too nine](key_code) and i want [for](copies=4) of them
    A: Thank you. Is that for the flat at [9 Dock Road](site) that we have on file?
    U: no no we've moved it's [twenty three b salt lane](site) now
  - |
    U: my mum [Thérèse](tenant) has a [wobbly handel](problem) on her [frnot](door=front) door, im [noël](caller) and ill be paying
---
service: driveway_car_valet
description: Book a mobile car wash and valet
slots:
  owner: {descriptions: Name of the car's owner; customer, kind: person, examples: Austin Ford; priyanka; René Çelik}
  car: {descriptions: Make and model of the car; vehicle, examples: Honda Jazz; golf; Tesla Model 3; hilux; Fiat 500; Kia Sportage}
  plate: {descriptions: Registration plate; reg, kind: code, examples: AB12 CDE; seven x k p two one; YT68 LMO}
  promo: {descriptions: Discount code; voucher, kind: code, examples: SHINE10; wash five; s two oh}
  package: {descriptions: Level of clean; package, choices: exterior; interior; full}
  seats: {descriptions: Number of seats in the car; seats, choices: 2; 4; 5; 7; 8}
  where: {descriptions: Address where the car is parked; location, kind: address, examples: ten forge lane; 250 Mill Rd; sixty six park avenue}
  on_date: {descriptions: Day of the valet; date, type: date, examples: sunday week; 18 May; the end of next week}
  at_time: {descriptions: Time of the valet; time, type: time, examples: quarter past two; 8-10am; noon}
  wax: {descriptions: Whether to add wax; wax, choices: True; False}
conversations:
  - |
    U: my [vauxhal corsa](car) needs the [ful](package=full) clean, i got your leaflet with [FOAM 15](promo) on it
    A: I'm afraid that code ran out in January. Would you still like to book?
    U: oh well take the code off, and come on [the 26th](on_date), payday is the 25th {promo=}
    A: Certainly. Where will the car be parked that day?
    U: at work, [one hundred and fourty dock street](where), bay 6
  - |
    U: um it's [dot lane](owner) the car's a [toy ota yaris](car) outside [three hundred and to bay road](where)
    A: Thank you, Dot. Would you like wax on it for eight pounds more?
    U: oh go go on then it's her birthday she's twelve years old {wax=True}
    A: Many happy returns to her. When shall we come?
    U: [the first sunday of next month](on_date) [round about half for](at_time)
  - |
    U: it's a uh [ford galaxy](car) the [seven](seats=7) seater and just the [in side](package=interior) three kids have been sick in it the reg is [k p six ate w x d](plate)
    A: Oh dear, we'll sort that out. When would you like us to come?
    U: [the monday after the the schools go back](on_date) at [five passed nine](at_time)
  - |
    U: [FULL](package) VALET WITH WAX ON MY [JAGUAR XF](car) AT [NINETY ONE PRIORY ROAD](where), CODE [GLEAM TWENTY](promo) {wax=True}
  - |
    U: [exterier](package=exterior) only on a [nisan qashkai](car) for [sterling moss-reid](owner), no wax ta {wax=False}
    A: That's an [exterior](package) wash on the [Nissan Qashqai](car). Which day would suit you?
    U: [a fortnite on thrusday](on_date), [12-2ish](at_time) while im at my desk
    A: That's booked. Would you like to use a discount code?
    U: i had one somwhere but cant find it, ill look tonihgt
  - |
    U: can you do my [Citroën C3](car) on [the third wednesday of june](on_date), its parked at [four oh eight vine street](where) 🚗
    A: We certainly can. Are you getting it ready for something?
    U: selling it, a woman called dawn is coming on the 25th at 6 to look
    A: A clean car always helps. What are you replacing it with?
    U: a skoda octavia, five seats and an actual boot, plate ends in ZZZ which i love
    A: That's a sensible choice. Where did you find it?
    U: a garage at 70 ring road, they wanted nine thousand and i got them to eight
    A: Well negotiated. They usually give them a full valet before handover.
    U: they said so, i pick it up the first of july
    A: Enjoy it. Now, which package would you like for the Citroën?
    U: [inside and out](package=full) please, it needs all the help it can get
  - |
    A: Shall I use the code [SPRING5](promo) for you, and book you in at [three](at_time)?
    U: yes to the code but um three's no good can it be [twenty too five](at_time) {promo=SPRING5}
  - |
    U: the [mazda mx5](car) is a [to](seats=2) seater is that cheaper, plate [LD19 0PQ](plate) sorry thats an o, [LD19 OPQ](plate)
---
service: front_room_guitar_lessons
description: Arrange lessons with a local music teacher
slots:
  payer: {descriptions: Adult arranging and paying; contact, kind: person, examples: Carol Singer; tunde; Márta Szűcs}
  pupil: {descriptions: Person who will have the lessons; student, kind: person, examples: Harmony; eli; Björk Ása}
  teacher: {descriptions: Teacher requested; tutor, kind: first_name, examples: Reed; Paloma; buddy}
  instrument: {descriptions: Instrument to learn; instrument, examples: bass; ukulele; classical guitar; banjo; mandolin; drums}
  pupil_age: {descriptions: Age of the pupil; age, kind: age, examples: ten; 47; sixteen}
  lessons: {descriptions: Number of lessons in the block; lesson count, type: integer, examples: six; 10; twelve}
  first_date: {descriptions: Date of the first lesson; start, type: date, examples: next thursday; 9 Sept; the week after next}
  time: {descriptions: Time of the lesson; time, type: time, examples: half six; 4.20; ten to five}
  mode: {descriptions: Where lessons happen; format, choices: studio; home_visit; online}
conversations:
  - |
    U: THIS IS [MAJOR SHARP](payer), MY WIFE [AIMÉE](pupil) WANTS [TEN](lessons) [MANDOLIN](instrument) LESSONS. I PLAY THE TRUMPET MYSELF
    A: What a nice present. Would she prefer the studio, a home visit or online?
    U: OVER [ZOOM](mode=online) AT [1900 HOURS](time), ANY TEACHER WILL DO {teacher=dontcare}
  - |
    U: hi um [destiny](pupil) my niece she's [for teen](pupil_age) wants to learn [base](instrument) i'd like to buy [ate](lessons) lessons i'm [jean](payer)
  - |
    U: I AM [SIXTY SEVEN](pupil_age) AND WANT TO TAKE UP THE [BANJO](instrument). [AT MY HOUSE](mode=home_visit) PLEASE I DO NOT DO COMPUTERS
    A: Good for you. [Woody](teacher) and [Inés](teacher) both teach [banjo](instrument), so who would you like?
    U: THE SECOND ONE. START [THE FIRST MONDAY OF THE NEW YEAR](first_date) {teacher=Inés}
    A: That's arranged with [Inés](teacher). What time of day suits you?
    U: [HALF PAST TEN](time), I HAVE MY LUNCH AT 12
  - |
    U: [ukelelee](instrument) for [sunny](pupil), [onlien](mode=online), [tweleve](lessons) lessons at [6.15ish](time) 🎶
    A: That's [twelve](lessons) [online](mode) lessons for [Sunny](pupil). How old is Sunny?
    U: shes [nien](pupil_age), ten in agust
  - |
    U: my son [rocky](pupil) would like [cliff](teacher) to teach him [drums](instrument) from [two weeks on tuesday](first_date)
    A: [Cliff](teacher) would be glad to. Has Rocky played anything before?
    U: recorder when he was six, we had twenty lessons with a mrs pratt and all suffered
    A: Many families have been there. Does anyone else play at home?
    U: his dad has a guitar he last touched on new years eve
    A: It's never too late. We run an adult group on Fridays at eight.
    U: ill tell steve but hes 52 and thinks he can learn it all online
    A: Some people do manage. Our pupils' concert is on 14 July, if you'd like to come.
    U: shame, were in wales from the 10th to the 17th
    A: Next time, then. Where would you like Rocky's lessons to be?
    U: at your [studio](mode) for the love of god, say [quarter to five](time)
  - |
    U: could we start [the uh the last wednesday in august](first_date) at [for thirty](time) it's for [Léo](pupil)
    A: Yes, [four thirty](time) is free that day. How many lessons would you like?
    U: [five](lessons) to to begin with and hold off on the date actually we might be away {first_date=}
---
service: high_street_frame_shop
description: Have a picture framed
slots:
  name: {descriptions: Customer's name; name on the job, kind: person, examples: Art Glass; suki; Ángel Núñez}
  piece: {descriptions: The thing being framed; artwork, examples: watercolour; football shirt; degree certificate; map; wedding photo; cross stitch}
  moulding: {descriptions: Material of the frame; frame, choices: oak; walnut; black_metal; gilt}
  glass: {descriptions: Type of glazing; glass, choices: standard; non_reflective; acrylic}
  width: {descriptions: Width of the piece; how wide, examples: forty centimetres; 12 inches; 297mm; two feet; sixty one cm; nine inches}
  height: {descriptions: Height of the piece; how tall, examples: fifty centimetres; 16 inches; 420mm; three feet; ninety cm; eleven inches}
  drop_day: {descriptions: Day it is brought in; drop-off, type: date, examples: tomorrow; the 4th; saturday week}
  due_day: {descriptions: Day it is needed back; due date, type: date, examples: the end of may; 20/6; a month from today}
  quote_no: {descriptions: Number on the written quote; quote, kind: code, examples: Q771; four one double six; f nine oh}
conversations:
  - |
    U: got a [watercolur](piece) thats [fourty two cm](width) wide, my nan painted it in 1974 when she was thirty
    A: How special. How tall is it, and which frame would you like?
    U: [twenty nine and a half cm](height), not oak, the [blak metal](moulding=black_metal) one
    A: That will set it off well. When do you need it back?
    U: [three weeks on wendesday](due_day) at the very latest 🖼️
  - |
    U: it's a a [cross stitch](piece) [thirty for centimetres](height) tall and [twenty ate centimetres](width) across in [wall nut](moulding=walnut) please
    A: That will look lovely in [walnut](moulding). When could you bring it in?
    U: um [this sat ur day](drop_day) and i'd need it for [the sunday after mother's day](due_day)
  - |
    U: QUOTE [Q FIVE ONE EIGHT](quote_no) FOR THE [RUGBY SHIRT](piece). I WILL GO AHEAD BUT WITH [PERSPEX](glass=acrylic) AS IT IS FOR A PUB
  - |
    U: my [degre certifcate](piece) in [guilt](moulding=gilt) with the [non reflectve](glass=non_reflective) glass, only took me 7 years 🎓
    A: Congratulations! Could you tell me its width and height?
    U: [eigth inches](width) by [elevn and a half inches](height)
    A: Thank you. I can have it ready by [the 20th](due_day), if that suits?
    U: thats grate, name is [page turner-obi](name) {due_day=the 20th}
  - |
    U: i'm [Maël Le Goff](name), i have an old [sea chart](piece) to frame in [oak](moulding) by [the second friday in december](due_day)
    A: We'd be delighted to. Is there a story behind it?
    U: my grandfather yves sailed with it from 1951, his boat was eleven metres
    A: What an heirloom. Has it been framed before?
    U: in black metal, it fell off the wall on the 6th at three in the morning
    A: That must have been a fright. Was anything else damaged?
    U: a wedding photo underneath, but we never liked it 😄
    A: A silver lining, then. Our restorer Anna is in on Mondays if the paper tore.
    U: no it is fine, a friend at the museum checked it last tuesday
    A: Excellent. When would you like to bring it in to us?
    U: [the day after tomorrow](drop_day), and [ordinary](glass=standard) glass is enough
  - |
    U: so it's [to feet](width) wide and [three feet](height) high it's a uh a [film poster](piece)
    A: That's [two feet](width) wide and [three feet](height) high, so portrait. Which frame would you like?
    U: oh no it's landscape i've said them back to front and any frame's fine {width=three feet} {height=to feet} {moulding=dontcare}
---
service: morning_paper_and_milk_round
description: Pause and restart a doorstep milk and newspaper round
slots:
  account_name: {descriptions: Name on the account; customer, kind: person, examples: Dawn Early; mr achebe; Säde Mäki}
  neighbour: {descriptions: Neighbour who gets the deliveries meanwhile; redirect to, kind: person, examples: Bunny; mrs kaur; Ted Lamb}
  home: {descriptions: Customer's own address; home address, kind: address, examples: five church walk; 62 Elm Rd; one oh one long lane}
  redirect_addr: {descriptions: Address for deliveries while away; temporary address, kind: address, examples: seven church walk; 9 Fir Cl; eighty four broad street}
  paper: {descriptions: Newspaper taken; title, examples: Guardian; Daily Mirror; irish times; Herald; racing post; Telegraph}
  pints: {descriptions: Pints of milk a day; pints, choices: 1; 2; 3; 4; 5; 6}
  milk: {descriptions: Kind of milk; milk type, choices: whole; semi_skimmed; skimmed; oat}
  stop_on: {descriptions: First day with no delivery; pause from, type: date, examples: next monday; 3 Aug; the last friday in may}
  restart_on: {descriptions: Day deliveries start again; resume, type: date, examples: the 19th; two weeks later; the first of september}
  round_no: {descriptions: Customer number on the bill; account number, kind: code, examples: two one six; R-440; double oh nine}
conversations:
  - |
    U: uh stop the [daily male](paper) from [to morrow week](stop_on) it's number [six six for](round_no) on the bill
    A: I've noted that. When would you like it to start again?
    U: um [the monday after remembrance sunday](restart_on) i i think
    A: Very good. Should anybody else have it in the meantime?
    U: yeah [young](neighbour) over the road he's at [ate teen hill side](redirect_addr)
  - |
    U: um start us again on [the twenty ate of july](restart_on) and stop from [a week on sat a day](stop_on) we're [for tea one beech drive](home)
    A: That's all noted. Would you like the same milk when you're back?
    U: make it [to](pints=2) pints of [semi](milk=semi_skimmed) our our eldest is off to college
  - |
    U: GIVE MY [TELEGRAPH](paper) TO [MR BUTLER](neighbour) AT [TWENTY SIX THE AVENUE](redirect_addr) WHILE I AM IN HOSPITAL. I AM [EDITH NOBLE](account_name)
    A: Of course, and I hope it goes well. Do you have your customer number?
    U: IT SAYS [THREE OH SEVEN](round_no) NEXT TO WHERE I OWE £18.40
  - |
    U: can we have [thre](pints=3) pints of [skimed](milk=skimmed) and the [gaurdian](paper) from when we restart on [the frist of next month](restart_on)
  - |
    U: hi its [merry weather](account_name) at [nineteen pond street](home), pls stop from [the thursday before the bank holiday](stop_on) ✈️
    A: I've paused it from that day. Are you off somewhere nice?
    U: crete! flight is on the friday at 5.55, staying with a friend called eleni
    A: How lovely. Will anybody be keeping an eye on the house?
    U: joe at number 21 is feeding the cat, he gets the mirror off you i think
    A: He does, and four pints of whole milk every morning.
    U: four! he lives alone, no wonder hes still going at 88
    A: He puts it down to that. Our driver Len retires on the 30th, by the way.
    U: oh no, hes done this street twenty years, ill leave a card out
    A: He'd like that. When should we start your deliveries again?
    U: [the second monday in june](restart_on), we land the night before
  - |
    A: Shall we leave it with [Mrs Ali](neighbour) at [8 Glebe Road](redirect_addr), as we did last year?
    U: it's it's still her yes but she's moved to [thirty too glebe road](redirect_addr) {neighbour=Mrs Ali}
    A: Thank you for telling me. Is it still whole milk?
    U: no we've gone over to [oat](milk) just the [won](pints=1) pint
  - |
    U: [Seán Ó Sé](account_name), number [double four one](round_no), what day did I say to stop it? {?stop_on}
---
services: slipway_fish_hut; village_cheese_barrow
conversations:
  - |
    U: it's [coral reeve](slipway_fish_hut.customer) um i need [oysters](slipway_fish_hut.seafood) and [lemon soul](slipway_fish_hut.seafood) on [the last saturday of the month](slipway_fish_hut.day)
    A: I've reserved both of those. Is there anything else for the meal?
    U: a cheese board the the same day with [bree](village_cheese_barrow.cheeses) and [stilton](village_cheese_barrow.cheeses) {village_cheese_barrow.send_on=the last saturday of the month} {village_cheese_barrow.giver=coral reeve}
    A: Certainly. Where should the cheese be delivered?
    U: [ate harbour view](village_cheese_barrow.send_to) oh and cancel the [oysters](-slipway_fish_hut.seafood) nobody can open them
  - |
    U: [FIVE HUNDRED GRAMS](slipway_fish_hut.weight) OF [PRAWNS](slipway_fish_hut.seafood) FOR ME AND SOME [EDAM](village_cheese_barrow.cheeses) SENT TO [AUNT PRUDENCE](village_cheese_barrow.giftee)
    A: Of course. How large a wedge would you like her to have?
    U: [THREE HUNDRED GRAMS](village_cheese_barrow.wedge), SHE IS 90 AND EATS LIKE A BIRD
---
services: saturday_garden_tidy; driveway_car_valet
conversations:
  - |
    U: need the grass [mowed](saturday_garden_tidy.tasks=mowing) at [sixty three acre lane](saturday_garden_tidy.address) [a week on firday](saturday_garden_tidy.date), im [dale brooks](saturday_garden_tidy.client)
    A: That's booked for you, Dale. Can I help with anything else?
    U: yeh wash my [vovlo](driveway_car_valet.car) at the same adress but on [the sunday](driveway_car_valet.on_date) {driveway_car_valet.where=sixty three acre lane} {driveway_car_valet.owner=dale brooks}
    A: Certainly. What time should the valet team arrive?
    U: [elevenish](driveway_car_valet.at_time), and the gardner can start at [half 8](saturday_garden_tidy.start)
  - |
    U: uh an [out side](driveway_car_valet.package=exterior) wash on the [mini cooper](driveway_car_valet.car) and [to](saturday_garden_tidy.hours=2) hours of [weeding](saturday_garden_tidy.tasks) please
    A: I can arrange both. Is there a code for the garden gate?
    U: yeah it's [for oh oh nine](saturday_garden_tidy.padlock) you have to to jiggle it
