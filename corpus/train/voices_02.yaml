service: market_stall_bouquet
description: Order a hand-tied bouquet from a flower stall
slots:
  sender: {descriptions: Person sending the flowers; from, kind: person, examples: Mark Down; leïla; PETER OSEI}
  recipient: {descriptions: Person receiving the flowers; to, kind: person, examples: Daisy Hill; nana jo; Mme Côté}
  flowers: {descriptions: Flowers to go in the bouquet; stems wanted, list: true, examples: tulips; sweet peas; peonies; eucalyptus; freesias; sunflowers}
  card_text: {descriptions: Words to write on the card; message, examples: get well soon; love you mum; SORRY; congrats on the new job; miss you; félicitations}
  size: {descriptions: Size of the bouquet; size, choices: small; medium; large}
  deliver_to: {descriptions: Delivery address; where it goes, kind: address, examples: twelve park row; 88 Bay St; flat two nine queens road}
  deliver_on: {descriptions: Delivery day; date, type: date, examples: the day before mothers day; 14 Feb; friday week}
  spend: {descriptions: Amount to spend; price limit, type: amount, examples: thirty pounds; $45; twenty five euro}
conversations:
  - |
    U: i'd like [iris es](flowers) and [snap dragons](flowers) for uh for [rose](recipient) it's her ninetieth on the sixth
    A: That's [irises](flowers) and [snapdragons](flowers) for [Rose](recipient). Would you like any greenery?
    U: yeah some [ferns](flowers) and um take the [snap dragons](-flowers) out she she never liked them
    A: Of course. Which day would you like them to arrive?
    U: [the fifth of of next month](deliver_on) so she's got them for the party at [won oh two abbey road](deliver_to)
  - |
    U: the [bigest](size=large) you do with [protea](flowers), from [Thaís Araújo](sender), card to say [told you so](card_text) 😘
  - |
    U: um they're for [lily](recipient) but no lilies ha she's got a cat so [to lips](flowers) and [free sias](flowers) about [thirty five pounds](spend) worth
  - |
    U: A [LARGE](size) ONE FROM [JACK FROST](sender) TO [VIOLET AMES](recipient) AND WRITE [FORTY YEARS ON SUNDAY](card_text) ON THE CARD
    A: What a lovely message. Which day should it arrive, and at what address?
    U: [THE SATURDAY BEFORE THE 12TH](deliver_on) AT [SEVENTEEN ALBION TERRACE](deliver_to), THE GREEN DOOR
  - |
    U: id love [peonys](flowers), [hydrangas](flowers) and some [eucaliptus](flowers) in a [meduim](size=medium) bunch 💐
    A: I'm afraid peonies finished in June. I could use [garden roses](flowers) or [dahlias](flowers) instead.
    U: aw ok the secnod one in there place then {-flowers=peonys} {flowers=dahlias}
    A: [Dahlias](flowers) it is. Would you like anything written on the card?
    U: just put [thinking of you](card_text) and that its from [bee](sender)
  - |
    U: could you send [sunflowers](flowers) to [Renée Aubé](recipient) on [the second Friday of next month](deliver_on) for her last day at work
    A: Of course, [sunflowers](flowers) for [Renée](recipient). Is she retiring?
    U: yes after thirty one years, she started on the 2nd of may and never took a sick day
    A: That's remarkable. Is the office doing anything to mark it?
    U: drinks at 5 at the crown on union street, graham collected about £300 for a watch
    A: She'll be delighted. We did the flowers for a party there last week.
    U: oh the orchids? i saw those, they were for helen from accounts i think
    A: Those were ours, yes. How much would you like to spend on yours?
    U: lets say [forty quid](spend), and pop some [cornflowers](flowers) in with them
  - |
    A: And what's the address that the flowers are going to, please?
    U: it's going to uh forty no sorry [for teen rose mary lane](deliver_to) and it needs to be there [a week to morrow](deliver_on)
  - |
    U: can u do [carnatoins](flowers) and [babys breth](flowers), [smal](size=small) is plenty its only for a windowsill
    A: Certainly, a [small](size) bunch of [carnations](flowers) and [baby's breath](flowers). Anything else in it?
    U: my wife says carnations are for funerals 🙈 start again, only [daffs](flowers) {flowers=}
  - |
    U: send it to [don summers](recipient), no card message, and spend no more than [twenty two fifty](spend)
    A: Thank you. We could deliver on [Thursday](deliver_on), if that would suit him?
    U: yeah that that works he's home from hospital on the wednesday {deliver_on=Thursday}
---
service: ladder_and_bucket_round
description: Book a window cleaner for a house
slots:
  householder: {descriptions: Name of the customer; householder, kind: person, examples: Heath Lane; oyelaran; Søren Bøe}
  keyholder: {descriptions: Neighbour or relative who can let the cleaner in; key holder, kind: person, examples: Pat; mrs young; Ivy Chen}
  house: {descriptions: Address to be cleaned; property, kind: address, examples: thirty one west view; 7 Kings Ct; two twenty oak drive}
  extras: {descriptions: Extra jobs besides the windows; add-ons, list: true, choices: gutters; conservatory; solar_panels; skylights; garage_door}
  window_count: {descriptions: Number of windows; windows, type: integer, examples: fourteen; 9; twenty two}
  floors: {descriptions: Number of storeys; floors, choices: 1; 2; 3; 4}
  day: {descriptions: Day of the clean; date, type: date, examples: the last monday in april; tues; 19/10}
  arrive: {descriptions: When the cleaner should arrive; arrival time, type: time, examples: eight til ten; 1pm; twenty to three}
  frequency: {descriptions: How often to come; repeat, choices: once; monthly; quarterly}
conversations:
  - |
    U: we've [twenty won](window_count) windows at [ate hundred pine crest](house) could you come uh [mid day ish](arrive)
  - |
    U: [GUTTERS](extras), [SKYLIGHTS](extras) AND THE [GARAGE DOOR](extras=garage_door) AT [TWO HUNDRED AND SIX LONDON ROAD](house) PLEASE
    A: Certainly, I have all three. With twelve windows that would be about £95.
    U: THERE ARE [FIFTEEN](window_count) NOT TWELVE. AND FORGET THE [GARAGE](-extras=garage_door), IT IS BEING REPLACED ON THE 9TH
    A: Thank you for correcting me. When would you like us to come?
    U: [THE FIRST WEDNESDAY IN SPRING HALF TERM](day), [11 TILL 1](arrive)
  - |
    U: can u come [evry month](frequency=monthly) starting [2 weeks on mondy](day), nieghbour [joy](keyholder) has a key
  - |
    U: so it's [six teen](window_count) windows over [to](floors=2) floors at [fifty five clover way](house) and could you do the the [gutters](extras) while you're up there
  - |
    U: WE ARE AWAY BUT [MRS BIRD](keyholder) AT NUMBER 12 HAS THE KEY. WE ARE [10 SEA VIEW](house), NAME OF [FISHER](householder)
  - |
    U: pls add the [conservatry](extras=conservatory) and the [soler pannels](extras=solar_panels) to my [monthley](frequency=monthly) clean
    A: I've added the [conservatory](extras) and [solar panels](extras=solar_panels). The panels come to £40 extra.
    U: ouch, skip the [pannels](-extras=solar_panels) the rain can do those, do the [sky lights](extras=skylights) insted
  - |
    U: its a [bungalow](floors=1) with [nine](window_count) windows, can you come [the tuesday after next](day) [from half eight to tenish](arrive)
    A: Yes, that's in the diary. Have you used a window cleaner before?
    U: we had a lad called kyle for three years, came monthly till he moved to leeds
    A: I know Kyle. He used to do the big house at 1 Manor Drive.
    U: thats right, forty two windows and four floors, he said it took till 6 at night
    A: We do it now, and it does. The gutters alone take an hour.
    U: rather you than me 😅 theyre selling it on the 28th i heard
    A: So I'm told. How often would you like us to come to yours?
    U: [every three months](frequency=quarterly) will do, and im [will power](householder), blame my parents
  - |
    A: We could do your [garage door](extras=garage_door) and [gutters](extras) on the same visit. Would you like those?
    U: um the door yes the gutters no they were they were done in march {extras=garage_door}
    A: Just the [garage door](extras=garage_door), then. What time would suit you?
    U: any time really i work from home but make it [this friday coming](day) {arrive=dontcare}
  - |
    U: just a [one off](frequency=once) before we sell, [twenty three](window_count) windows, [thre](floors=3) storeys, ask for [Iñigo Peña](householder)
  - |
    U: come at [5 to 9](arrive) and my lodger [dusty](keyholder) will let you in round the back
    A: Thank you, I've noted that [Dusty](keyholder) will be there at [8:55](arrive).
    U: oh wait hes on earlies, forget him ill find someone. and make it [nine thirty five](arrive) {keyholder=}
---
service: refill_shop_pantry_order
description: Order loose groceries from a refill shop
slots:
  shopper: {descriptions: Name on the order; customer, kind: person, examples: Olive Rice; kwame; Anaïs Petit}
  goods: {descriptions: Groceries to weigh out; shopping list, list: true, examples: oats; red lentils; basmati; cashews; cocoa powder; penne}
  each_weight: {descriptions: Weight wanted of each item; portion weight, examples: five hundred grams; 1kg; two pounds; a kilo and a half; 250g; twelve ounces}
  jars_returned: {descriptions: Empty jars being brought back; returned jars, type: integer, examples: seven; 3; a dozen}
  container: {descriptions: What to pack the goods in; packaging, choices: jar; paper_bag; own_tub}
  collect_day: {descriptions: Day of collection; pickup day, type: date, examples: saturday week; the 6th; day after tomorrow}
  collect_time: {descriptions: Time of collection; pickup time, type: time, examples: just gone five; 12.30; between three and for}
  member_id: {descriptions: Membership number; member, kind: code, examples: R4410; three oh oh seven; z one nine}
conversations:
  - |
    U: um [three hundred grams](each_weight) each of [time](goods) [bay leaves](goods) and [pepper corns](goods) please in in [jars](container=jar)
    A: That's a great deal of [thyme](goods) and [bay leaves](goods). Are you sure about the weight?
    U: oh god no [thirty grams](each_weight) and put some [cumin seeds](goods) on there to
    A: That sounds more like it. When would you like to collect?
    U: [to morrow week](collect_day) at about [five and twenty past ten](collect_time)
  - |
    U: can i get uh [seven hundred and fifty grams](each_weight) each of [chick peas](goods) [plain flower](goods) and um [cous cous](goods) i'm bringing back [for](jars_returned) jars
  - |
    U: [quinao](goods), [almnods](goods) and [brown suger](goods) in [papper bags](container=paper_bag) for [ginger brown](shopper) thx
    A: That's [quinoa](goods), [almonds](goods) and [brown sugar](goods), Ginger. How much of each would you like?
    U: [half a killo](each_weight), and can the [nuts](-goods=almnods) be [walnuts](goods) instaed
  - |
    U: MEMBER [EIGHT EIGHT ONE SIX](member_id) HERE, I WILL BE IN [THE DAY AFTER THE BANK HOLIDAY](collect_day) AT [TWENTY PAST ELEVEN](collect_time)
  - |
    U: hi, [two kilos](each_weight) each of [porridge oats](goods) and [raisins](goods) please, i'll bring [my own tubs](container=own_tub)
    A: Lovely, I'll set those aside for you. Are you baking for something?
    U: flapjack for the school fair on the 8th, i promised miss reid sixty pieces 😬
    A: That's a lot of flapjack. What time does the fair start?
    U: 2 till 5, last year i got through three kilos of golden syrup
    A: Goodness. Our Marco makes his with dates and honey, if you want the recipe.
    U: tried honey at easter and it all fell apart, my son ate it with a spoon
    A: Best to stay with what works. When will you come in for these?
    U: [this thursday](collect_day) around [qtr to 6](collect_time) on my way home
    A: They'll be ready for you then. Is the order complete as it stands?
    U: take the [raisins](-goods) off actually, half the kids pick them out
  - |
    A: Last time you had [rye flour](goods), [sea salt](goods) and [yeast](goods). Shall I do the same again?
    U: yeah all all but the salt i've still got like nine hundred grams of it {goods=rye flour} {goods=yeast}
  - |
    U: C'est [Aurélie Noël](shopper), I would like [café moulu](goods) in a [jar](container), I return [eleven](jars_returned) empty ones 🫙
    A: Thank you, Aurélie. Do you have your membership number to hand?
    U: I think it is [A two five oh](member_id), I joined in 2021. What did I put for the packaging? {?container}
  - |
    U: do you sell saffron? no matter if not, just [a pound and a half](each_weight) of [toor dal](goods) for [tomorow](collect_day)
---
service: two_lads_and_a_luton
description: Hire a van and helpers to move furniture
slots:
  booker: {descriptions: Person booking the van; customer, kind: person, examples: Van Morris; aisha bello; Łukasz Wójcik}
  met_by: {descriptions: Person waiting at the destination; contact on arrival, kind: person, examples: Autumn; uncle ray; Chen Jie}
  pickup: {descriptions: Address the load leaves from; origin, kind: address, examples: six dock road; 14 Fern St; one ninety main}
  dropoff: {descriptions: Address the load goes to; destination, kind: address, examples: eighty hill rise; 2b Vine Ct; nine oh five lake avenue}
  load: {descriptions: The thing being moved; item, examples: sofa bed; fridge freezer; wardrobe; treadmill; pool table; chest of drawers}
  weight: {descriptions: Weight of the load; how heavy, examples: ninety kilos; 200 lbs; eleven stone; 45kg; a hundred and five kilos; sixty pounds}
  helpers: {descriptions: Number of movers needed; crew, choices: 1; 2; 3; 4}
  move_date: {descriptions: Day of the move; date, type: date, examples: the last day of the month; sat 4th; a fortnight on monday}
  move_time: {descriptions: Time the van should come; start time, type: time, examples: seven sharp; 10-12; half one}
  cell: {descriptions: Customer's phone number; contact, kind: phone, examples: 555-0126; oh seven seven double oh nine double oh one one nine; 0491 570 006}
conversations:
  - |
    U: [POOL TABLE](load) FROM [SEVENTY SEVEN GAS STREET](pickup), THE SELLER SAYS IT IS [TWO HUNDRED AND THIRTY KILOS](weight)
    A: That will need [four](helpers=4) movers, I think. Is that all right, and where is it going?
    U: YES FINE. TO [FIVE THE PADDOCKS](dropoff) WHERE [BUD](met_by) WILL OPEN THE GARAGE {helpers=4}
    A: Thank you. Which day and time would suit you both?
    U: [THE THIRD SATURDAY OF NEXT MONTH](move_date) AT [0830](move_time), THE MATCH IS AT 3
  - |
    U: ring me on [oh for nine one five seven oh three one three](cell) about the the [ward robe](load) i'm [cliff](booker)
  - |
    U: it's a [tread mill](load) about [a hundred and ten kilos](weight) going to [for oh for cedar street](dropoff) and you'd get it from uh from [nine teen mill bank](pickup)
  - |
    U: NEED [TWO](helpers=2) MEN FOR A [WELSH DRESSER](load) ON [THE LAST SUNDAY BEFORE CHRISTMAS](move_date), THERE ARE 3 FLIGHTS OF STAIRS
    A: We can do that with [two](helpers=2) movers. Who will be there at the other end?
    U: MY DAUGHTER [MERCY](met_by). I AM [FRANK STRONG](booker) ON [555 0177](cell)
  - |
    U: movign a [washign machiene](load) from [3 brook st](pickup) to [71 elm grve](dropoff) sometime [btwn 2 n 4](move_time)
    A: So that's from [3 Brook St](pickup) to [71 Elm Grove](dropoff). Have I got that right?
    U: ugh no i typed them the wrong way round sory {pickup=71 elm grve} {dropoff=3 brook st}
  - |
    U: hey im [chance miller](booker), got a [gun safe](load) thats [four hundred pounds](weight) needing moved [three weeks from friday](move_date)
    A: That's no problem for us. Have you had it moved before?
    U: once in 2018, me and my buddy cole dragged it out of 16 ranch road ourselves
    A: That must have been quite a day. Did it go smoothly?
    U: started at 7 am and were in the er by noon, he broke two toes
    A: Oh dear. We bring a stair climber, so nobody's toes are at risk.
    U: good, hes getting married june 5 and his fiancee would kill me. she had yall move a piano for ninety bucks
    A: I remember it well. For that weight I'd suggest [three](helpers=3) movers. Is that all right?
    U: yep whatever keeps it upright {helpers=3}
    A: Very good. And what's the best number to reach you on?
    U: [six one five five five five zero one three eight](cell), texts are best
  - |
    A: What time should the van come, and how many helpers will you need?
    U: um [ten to ate](move_time) in the morning and just the [won](helpers=1) i can take the other end
  - |
    U: [Zoé](met_by) will be waiting at [twenty-six Rue Lane](dropoff) for the [futon](load), I'll be at work until six 🙃
  - |
    U: i'd said [the nineteenth](move_date) for the [bunk beds](load) they're about [fifty five kilos](weight) all in
    A: Yes, I have [the nineteenth](move_date) for those. Is that still right?
    U: well the the keys are delayed so take the date off for now i'll ring monday {move_date=}
---
service: backstreet_barber_chair
description: Book a haircut at a barber shop
slots:
  client: {descriptions: Person having the haircut; who is in the chair, kind: person, examples: Ace; tomás; Harry Long}
  booked_by: {descriptions: Person making the booking for someone else; caller, kind: person, examples: Dawn Price; mo; ÉLISE}
  barber: {descriptions: Barber requested; staff member, kind: first_name, examples: Buzz; Kemal; red}
  cut: {descriptions: Style of haircut; the cut, examples: skin fade; crew cut; short back and sides; mullet; taper; french crop}
  beard: {descriptions: What to do with the beard; beard service, choices: trim; shave; leave}
  client_age: {descriptions: Age of the client; age, kind: age, examples: seven; 68; fifteen}
  appt_day: {descriptions: Day of the appointment; day, type: date, examples: this sat; the 22nd; a week on tuesday}
  appt_time: {descriptions: Time of the appointment; time, type: time, examples: half five; 11.20; five past one}
  gift_card: {descriptions: Gift card number; voucher, kind: code, examples: GC771; four four oh nine; p six two}
conversations:
  - |
    U: um my twin got a mohawk but i just want a a [buzz cut](cut) [this thurs day](appt_day) with [chip](barber)
    A: [Chip](barber) has [ten](appt_time) or [twenty past three](appt_time) free. Which would you like?
    U: the the morning one please and the name's [lance bright](client) {appt_time=ten}
  - |
    U: its [patience](booked_by), my dad [art](client) needs a [flat topp](cut) before my gradutation on the 11th
    A: We'd be glad to see [Art](client). Pensioners pay less, so may I ask his age?
    U: hes [sevnty two](client_age), and he wants a proper wet [shaev](beard=shave) as well
    A: Very good. Which day and time would suit him best?
    U: [the monday of next week](appt_day), [quater past nine](appt_time) once his bus pass works
  - |
    U: I HAVE GIFT CARD [DOUBLE SEVEN THREE B](gift_card) FROM MY SISTER ANN AND WOULD LIKE [ÇAĞLAR](barber) TO DO A [POMPADOUR](cut)
  - |
    U: hi it's [may](booked_by) i'm ringing for my boy [august](client) he's [thir teen](client_age) and wants a a [skin fade](cut) [next sat a day](appt_day)
  - |
    U: can [rusty](barber) do me a [frnech crop](cut) and a beard [trimm](beard=trim) at [haf 5](appt_time)
    A: Rusty leaves at five, I'm afraid, but [Deniz](barber) is free at [5:30](appt_time). Would that do?
    U: ye hes sound, book him in for [tomoz](appt_day) {barber=Deniz}
  - |
    U: MY HUSBAND [EARL](client) IS [EIGHTY ONE](client_age) AND NEEDS A [SHORT BACK AND SIDES](cut). [DO NOT TOUCH](beard=leave) THE BEARD
  - |
    U: [josé ángel](client) here, after a [low taper](cut) on [the friday before the long weekend](appt_day) at [ten past 12](appt_time) 💈
    A: You're booked in, José. Are you going anywhere nice for the weekend?
    U: lisbon, flight is 6.40 on saturday morning so ill be up at three
    A: That's an early start. Are you travelling with anyone?
    U: my brother nico, hes 19 and has had a mullet since december, its tragic
    A: Send him to us. Leon has rescued worse than that.
    U: lol ill try, he only goes to some guy called tony who charges eight quid
    A: Fair enough. Will you be using a gift card for your own cut?
    U: oh yeah i have one, [g c nine one for four](gift_card), expires on the 31st
  - |
    A: Do you have a barber in mind, and what time were you thinking of?
    U: no anyone'll do um [some where between for and five](appt_time) and i want the beard [all off](beard=shave) {barber=dontcare}
  - |
    U: not a buzz cut like last time, just a [scisor cut](cut), [2 weeks from 2day](appt_day) at [0900 hrs](appt_time)
    A: That's a [scissor cut](cut) at [nine](appt_time). Whose name shall I put down?
    U: [wade pool](client), and which day did that work out as {?appt_day}
---
service: lakeside_pedalo_and_canoe
description: Hire a small boat on a lake
slots:
  lead_name: {descriptions: Person responsible for the hire; hirer, kind: person, examples: Marina Wells; jun; Ólafur Jónsson}
  craft: {descriptions: Kind of boat; boat type, choices: pedalo; canoe; kayak; rowing_boat}
  adults: {descriptions: Number of adults; grown-ups, choices: 1; 2; 3; 4; 5; 6}
  kids: {descriptions: Number of children; children, choices: 0; 1; 2; 3; 4}
  heaviest: {descriptions: Weight of the heaviest person; top weight, examples: ninety five kilos; 210 lbs; fifteen stone; 80kg; twelve and a half stone; a hundred kilos}
  date: {descriptions: Day of the hire; date, type: date, examples: sunday week; 1 Aug; the first day of the holidays}
  out_at: {descriptions: Time the boat goes out; start, type: time, examples: ten thirty; 2pm; quarter to one}
  back_at: {descriptions: Time the boat comes back; end, type: time, examples: noon; half four; 1715}
  deposit_ref: {descriptions: Reference of the deposit paid; payment reference, kind: code, examples: DP-3381; seven seven two oh; x five one}
conversations:
  - |
    U: we're um [six](adults=6) adults for a hen do on [the last saturday be fore september](date) name of [gay moore](lead_name)
    A: How lovely. We have pedalos, canoes, kayaks and rowing boats, so which would you like?
    U: god not kayaks we'd we'd drown [pedalos](craft=pedalo) from [twelve noon](out_at) till uh [half won](back_at)
    A: That's booked. Roughly what does the heaviest person weigh?
    U: i'd guess [a hundred and ninety pounds](heaviest) don't tell her i said
  - |
    U: paid the depsoit yesterday, ref [q three three nine](deposit_ref), but we want to be back at [5 to 5](back_at) not 4 ⛵
  - |
    U: uh a [ped a low](craft=pedalo) for [to](adults=2) adults and [three](kids=3) kids they're six eight and ten going out at [quarter too eleven](out_at)
  - |
    U: WE MUST BE BACK BY [HALF THREE](back_at) SO WE WILL SET OFF AT [ONE OCLOCK](out_at), [FOUR](adults=4) ADULTS [NO](kids=0) CHILDREN
    A: That's [one](out_at) until [half three](back_at). What does the heaviest of you weigh?
    U: THAT WOULD BE ME AT [SEVENTEEN AND A HALF STONE](heaviest), I WAS NINETEEN IN JANUARY
  - |
    U: a [kayack](craft=kayak) for [just me](adults=1) on [the secnod sunday in agust](date), im [sixty eigth kilos](heaviest)
  - |
    U: hello its [brook rivers](lead_name), we'd like a [canoo](craft=canoe) [a week on sunday](date) from [10.30ish](out_at) 🛶
    A: A [canoe](craft) is reserved for you. Have you been to the lake before?
    U: not since i was 12, my dad took five of us out in a rowing boat
    A: It hasn't changed much. The café is new, and opens from eight to four.
    U: oh nice, do they still do the duck race? it was always the first of may
    A: They do. This year's winner was number 407, owned by a Mr Singh.
    U: amazing, i bought three ducks every year and never won a thing
    A: Perhaps next spring. What time do you expect to bring the canoe back?
    U: say [twenty to two](back_at), our train is at 2.25
  - |
    A: I can see a deposit was paid. Could you read me the reference?
    U: yep it's [d p for ate ate one](deposit_ref) that was twenty pounds on the the third under [Noémie Gagné](lead_name)
  - |
    U: is the pedalo hard work? hmm we'll have the [rowboat](craft=rowing_boat) then, [2](out_at) till [4.15](back_at)
    A: Very good, the [rowing boat](craft=rowing_boat) from [2](out_at). How many will be aboard?
    U: [thre](adults=3) of us grown ups and [one](kids=1) todler, sorry [two](kids=2), my sisters bringing hers
---
service: kitchen_table_alterations
description: Have a garment altered by a local seamstress
slots:
  customer: {descriptions: Person bringing the garment; customer, kind: person, examples: Taylor Swan; bisi; Inês Sá}
  wearer: {descriptions: Person who will wear it; who it is for, kind: person, examples: Scarlet; grandad joe; Aarav}
  garment: {descriptions: The piece of clothing; garment, examples: prom dress; suit trousers; lehenga; wool coat; jeans; kilt}
  alteration: {descriptions: Change to be made; work, examples: hemming; taking in; new lining; shorter sleeves; letting out; new buttons}
  fitting_day: {descriptions: Day of the fitting; fitting date, type: date, examples: next weds; the 5th; monday fortnight}
  fitting_time: {descriptions: Time of the fitting; fitting time, type: time, examples: sixish; 10.45; twenty past two}
  needed_by: {descriptions: Day it must be finished; deadline, type: date, examples: the end of june; 12/12; the thursday before the wedding}
  rush: {descriptions: Whether to pay for the express service; express, choices: True; False}
  phone: {descriptions: Contact number; phone, kind: phone, examples: 07700 900740; five five five oh one one five; 555-0184}
conversations:
  - |
    U: it's my my son [tanner](wearer)'s [blazer](garment) it needs [new buttons](alteration) before [the first day of next term](needed_by)
    A: That's an easy job. Could he come on [Saturday](fitting_day) at [nine](fitting_time) or [eleven](fitting_time)?
    U: the later one he's four teen he doesn't do mornings {fitting_day=Saturday} {fitting_time=eleven}
    A: I quite understand. What name and number shall I take?
    U: [wren fields](customer) on [oh seven seven double oh nine hundred six one too](phone)
  - |
    U: MY [KILT](garment) NEEDS [LETTING OUT](alteration) BY TWO INCHES FOR [A WEEK ON FRIDAY](needed_by), I WILL PAY FOR EXPRESS {rush=True}
    A: Express it is, then. When could you come in to be measured?
    U: [TOMORROW](fitting_day) [ANY TIME AFTER HALF FOUR](fitting_time), I HAVE THE DENTIST AT 2
  - |
    U: so my daughter [amber](wearer)'s [prom dress](garment) needs um needs [taking in](alteration) we could come [this wens day](fitting_day) and she has to have it by [the last friday in june](needed_by)
  - |
    U: [suit trousres](garment) need [hemmign](alteration), no need for express theres no hury {rush=False}
    A: That's no trouble. I could fit you on [Monday](fitting_day) at [ten](fitting_time), if that suits?
    U: the day is fine but [twenty 5 to one](fitting_time) is beter, its my lunch {fitting_day=Monday}
  - |
    U: THIS IS [PEARL BUTTON](customer) ON [OH ONE SIX THREE TWO NINE SIX OH FOUR FOUR TWO](phone) ABOUT A [NEW LINING](alteration) FOR MY [WINTER COAT](garment)
  - |
    U: i've a [sherwani](garment) that wants [letting out](alteration) for [Déepak](wearer) by [two weeks on saturday](needed_by)
    A: I can do that in good time. Is it for a wedding?
    U: his cousin anil's, four hundred guests, it runs from the 14th to the 17th
    A: How splendid. Have you got your own outfit sorted out?
    U: yes a green sari, a lady on ealing road shortened the blouse last monday
    A: That would be Mrs Shah, I expect. She's very good.
    U: she is but shes shut till april now, her number just rings out, the 0199 one
    A: She's visiting family, I believe. When could he come for a fitting?
    U: [the day after tomorrow](fitting_day) any time [from 6 to half 7](fitting_time)
  - |
    A: For ten pounds more I can have it done in two days. Would you like that?
    U: yes yes please do and text me on [five five five oh won nine for](phone) it's [ruby king](customer) {rush=True}
  - |
    U: need [shorter sleves](alteration) on a [leather jaket](garment), cant do tuesday or weds for the fitting so [thurs](fitting_day) 🧵
---
service: allotment_egg_and_honey_stand
description: Reserve eggs and honey from a smallholding
slots:
  who: {descriptions: Name the order is kept under; customer, kind: person, examples: Honey Bell; dai; Małgorzata}
  fetched_by: {descriptions: Someone else who will fetch it; collector, kind: person, examples: Drew; my-linh; Colin Fox}
  eggs: {descriptions: Number of eggs; egg count, type: integer, examples: eighteen; 6; two dozen}
  bird: {descriptions: Kind of egg; bird, choices: hen; duck; quail; goose}
  jars: {descriptions: Number of jars of honey; honey jars, choices: 1; 2; 3; 4; 5; 6}
  honey: {descriptions: Variety of honey; honey type, examples: heather; wildflower; clover; lime blossom; borage; orange blossom}
  fetch_on: {descriptions: Day it will be fetched; date, type: date, examples: sunday; the first of next month; a week today}
  box_code: {descriptions: Code the customer picks for the collection locker; locker code, kind: code, examples: one nine eight four; 3030; double two five}
conversations:
  - |
    U: hi um [ate](eggs) [goose](bird) eggs for [norm](who) and my wife [fern](fetched_by) will get them [a fort night on sunday](fetch_on)
    A: They'll be ready for [Fern](fetched_by). Would you like to choose a locker code?
    U: [for for nine won](box_code) oh and actually she might be working so take her name off {fetched_by=}
    A: I've removed it. Can I tempt you with any honey?
    U: go on [won](jars=1) jar of the [ivy](honey) if there's any left from october
  - |
    U: not duck this time they were too rich, [thrity six](eggs) [hens](bird=hen) eggs for the cafe 🥚
    A: That's [thirty six](eggs) [hen](bird) eggs. What name shall I keep them under?
    U: [Amélie](who), and how many did i just say sorry {?eggs}
  - |
    U: could you put by [twenty for](eggs) [duck](bird) eggs and uh [to](jars=2) jars of the [wild flower](honey) for [heather](who) please
  - |
    U: [THIRTY](eggs) [CHICKEN](bird=hen) EGGS FOR [THE SATURDAY AFTER NEXT](fetch_on). MY GRANDSON [COLT](fetched_by) WILL CYCLE OVER
    A: They'll be waiting for [Colt](fetched_by). Which code would you like on the locker?
    U: MAKE IT [TWO OH ONE TWO](box_code), THE YEAR HE WAS BORN
  - |
    U: [a dozn](eggs) [qauil](bird=quail) eggs and [one](jars=1) jar of [hether](honey) for [clover dean](who) 🐝
    A: I've set those aside, Clover. The bees have had a good year.
    U: i saw! your post on the 9th said ninety kilos from five hives
    A: That's right, though we lost a swarm to number 30 down the lane.
    U: thats my uncle bernard lol, he keeps two geese and now apparently bees
    A: He's welcome to them. He brought us six goose eggs to say sorry.
    U: sounds like him, hes 70 on tuesday and were all going round at 3
    A: Do wish him well from us. When will you fetch your order?
    U: [the frist monday of next month](fetch_on), and make it [three](jars=3) jars so he can have one
  - |
    A: We have [borage](honey) at six pounds and [lime blossom](honey) at eight. Which would you like?
    U: um the the cheaper one and i'll have [for](jars=4) of them no eggs this week {honey=borage}
  - |
    U: any kind of egg is fine, i just need [fiveteen](eggs) by [this comming friday](fetch_on), name is [Günter Maaß](who) {bird=dontcare}
---
services: market_stall_bouquet; backstreet_barber_chair
conversations:
  - |
    U: um i'm [miles young](backstreet_barber_chair.client) i need a [crew cut](backstreet_barber_chair.cut) on [the thursday after next](backstreet_barber_chair.appt_day) at [ten passed for](backstreet_barber_chair.appt_time)
    A: That's booked for you, Miles. Is there anything else I can arrange?
    U: yeah flowers from me to [poppy](market_stall_bouquet.recipient) that same day uh [sweet peas](market_stall_bouquet.flowers) and [stocks](market_stall_bouquet.flowers) {market_stall_bouquet.sender=miles young} {market_stall_bouquet.deliver_on=the thursday after next}
    A: Lovely. Which address should the bouquet be delivered to?
    U: [thirty ate west gate](market_stall_bouquet.deliver_to) and push the hair cut to [five](backstreet_barber_chair.appt_time) would you
  - |
    U: [RED ROSES](market_stall_bouquet.flowers) FOR [ZOË](market_stall_bouquet.recipient) AND A BEARD [TRIM](backstreet_barber_chair.beard) WITH [DUKE](backstreet_barber_chair.barber), BIG NIGHT 🌹
    A: Certainly. How much would you like to spend on the flowers?
    U: [SIXTY DOLLARS](market_stall_bouquet.spend), DINNER IS ALREADY COSTING ME TWO HUNDRED
---
services: refill_shop_pantry_order; allotment_egg_and_honey_stand
conversations:
  - |
    U: [sage cook](refill_shop_pantry_order.shopper) here, id like [bred flour](refill_shop_pantry_order.goods) and [curants](refill_shop_pantry_order.goods) for [a week on firday](refill_shop_pantry_order.collect_day)
    A: Those will be ready [a week on Friday](refill_shop_pantry_order.collect_day). Do you need anything else?
    U: [eigthteen](allotment_egg_and_honey_stand.eggs) eggs from the stand, ill fetch them the same day {allotment_egg_and_honey_stand.fetch_on=a week on firday} {allotment_egg_and_honey_stand.who=sage cook}
    A: I've reserved the eggs. What code would you like for the locker?
    U: [six one six one](allotment_egg_and_honey_stand.box_code), oh and [sultanas](refill_shop_pantry_order.goods) rather than the [curants](-refill_shop_pantry_order.goods)
  - |
    U: i'd like [to](allotment_egg_and_honey_stand.jars=2) jars of [clover](allotment_egg_and_honey_stand.honey) honey and tell the refill shop i've got uh [nine](refill_shop_pantry_order.jars_returned) empties for them
    A: I'll let them know. What time will you be at the refill shop?
    U: oh [between half ten and and eleven](refill_shop_pantry_order.collect_time) after my nine o'clock class
