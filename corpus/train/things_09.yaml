service: nonna_pasta_window
description: Order fresh pasta to take away
slots:
  dish_name:
    descriptions: Pasta dish ordered; name of the dish
    examples: amatriciana; wild boar ragù; Alfredo; puttanesca; lasagne; pumpkin and sage; vongole; Norma
  customer_name:
    descriptions: Name of the customer; who is ordering
    kind: person
    examples: Gina Lowe; Marco; Mr Dacre
  extras:
    descriptions: Additions to the pasta; toppings
    examples: parmesan; burrata; chilli flakes; pancetta and peas; capers; truffle oil; pine nuts; rocket
  size:
    descriptions: Portion size; box size
    choices: small; regular; large
  quantity:
    descriptions: Number of portions; how many
    choices: 1; 2; 3; 4; 5
  gluten_free:
    descriptions: Whether gluten-free pasta is needed; gluten free
    choices: True; False
  ready_at:
    descriptions: Time to have it ready; pickup time
    type: time
    examples: 12:45; seven; half past six
  collector:
    descriptions: Who fetches it, if somebody else; collector
    kind: person
    examples: Theo; Bella Shaw; Ravi
conversations:
  - |
    U: This is [Norma Reid](customer_name), and we'd like [three](quantity=3) [large](size) [Sorrentina](dish_name) pastas with [mozzarella and basil](extras) for [ten past one](ready_at).
  - |
    U: [Arrabbiata](dish_name) would match my mood nicely, after two hours on hold to the bank.
    A: I'm sorry to hear it. Would you like anything added, and who is it for?
    U: Some [black olives](extras) might help. I'm [Alfredo Diaz](customer_name), but [Tess](collector) from reception will fetch it.
  - |
    U: we want [pesto, bolognese and four cheese](dish_name) and theyve all got to be [safe for a coeliac](gluten_free=True)
  - |
    A: Buonasera! Tonight we have [crab linguine](dish_name) and [porcini tagliatelle](dish_name) on the board.
    U: I'll go for the mushroom one, [two](quantity=2) [little](size=small) boxes, as we had a late lunch. {dish_name=porcini tagliatelle}
    A: Very good. It could be ready at [7:10](ready_at), with [shaved truffle](extras) if you like.
    U: That time is perfect, but truffle is wasted on us. {ready_at=7:10}
  - |
    U: um [one](quantity=1) [gricia](dish_name) with [extra guanciale](extras) and my brother [Luca](collector) is picking it up
    A: That's one [gricia](dish_name), and we'll look out for [Luca](collector) at the window.
    U: oh he's just fallen asleep on the sofa so nobody else I'll come myself {collector=}
  - |
    U: Your cannelloni was lovely on the 5th, but [aglio e olio](dish_name) is all I want today, in any size. {size=dontcare}
---
service: devtools_depot_seat_requests
description: Buy developer tools for a team
slots:
  tool:
    descriptions: Tool being bought; program name
    examples: PyCharm; Postman; Docker Desktop; Sublime Text; Sentry; Tower; Datadog and PagerDuty; Beyond Compare
  add_ons:
    descriptions: Paid add-ons; extra features
    examples: single sign-on; AI assistant; session replay; audit logs; extra build minutes; SCIM and backups; premium support; profiler
  blocker:
    descriptions: Problem the tool should solve; reason for the request
    examples: merge conflicts; flaky tests; memory leaks; slow builds; alert fatigue; lost secrets; schema drift; timeouts
  seats:
    descriptions: Number of seats; licences
    type: integer
    examples: 3; fifteen; 80
  plan:
    descriptions: Plan level; tier
    choices: individual; team; business
  requester:
    descriptions: Who is asking; requester's name
    kind: person
    examples: Ada Finn; Linus; Mei Wong
  approver:
    descriptions: Manager who signs it off; approver
    kind: person
    examples: Grace; Tom Beck; Mr Rao
  cost_centre:
    descriptions: Budget code to charge; cost centre
    kind: code
    examples: ENG-204; 7710; RD55
conversations:
  - |
    U: We need [eight](seats) [business](plan) [Linear](tool) seats with [time tracking](add_ons), charged to [PLT-310](cost_centre), and [Joan Clarke](approver) has agreed.
  - |
    U: [Rider](tool) opens our solution in ten seconds, whereas [constant freezes](blocker) are all we get from Visual Studio.
    A: That sounds worth having. How many seats, and who is making the request?
    U: There are nine of us but two use Vim, so [seven](seats). I'm [Ryder Kim](requester), and [Pia](approver) signs for it.
  - |
    U: [Charles](tool) is the proxy i want and [Charlie Webb](approver) is the boss who said yes, just [1](seats) licence
  - |
    U: [Missed outages and noisy alerts](blocker) cost us a customer in November, so what do you recommend?
    A: [Better Stack](tool) is quick to set up, while [Grafana Cloud](tool) is more flexible.
    U: Nobody has time to tinker, so the quick one, on whichever plan fits. {tool=Better Stack} {plan=dontcare}
  - |
    A: I have [Nadia](requester) requesting [TablePlus](tool), with [Owen](approver) approving it.
    U: The tool's right, but I'm [Owen](requester) and she's my manager, so swap us. {tool=TablePlus} {approver=Nadia}
  - |
    U: put [Cypress, Percy and BrowserStack](tool) on [QA-88](cost_centre) with [parallel runs](add_ons) please
    A: I'm afraid [QA-88](cost_centre) was closed at the end of the last quarter.
    U: ah ok leave the code empty and ill chase finance on monday {cost_centre=}
---
service: alpine_bench_cactus_club
description: Order cacti, succulents and bonsai
slots:
  plant:
    descriptions: Plant being ordered; species or variety
    examples: Old Man cactus; echeveria; lithops; Chinese elm; Bunny Ears; haworthia; juniper; agave and aeonium
  ailment:
    descriptions: Trouble with the customer's plants; problem to ask about
    examples: mealybug; root rot; leaf drop; scale; sunburn; red spider mite; wrinkling and stretching; gnats
  extras:
    descriptions: Supplies added to the order; sundries
    examples: pumice; akadama; copper wire; top dressing; drip tray and shears; cactus feed; gloves; clay pots
  count:
    descriptions: Number of plants; how many
    type: integer
    examples: 2; five; 20
  size:
    descriptions: Size of plant; grade
    choices: seedling; young; mature
  member_name:
    descriptions: Club member ordering; customer
    kind: person
    examples: Spike Doyle; Yumi; Mrs Thorn
  city:
    descriptions: Town it is posted to; destination
    kind: city
    examples: Hull; Tucson; Cork
  heat_pack:
    descriptions: Whether to pack it with a heat pack; winter packing
    choices: True; False
conversations:
  - |
    U: I'd like [four](count) [young](size) [Golden Barrel](plant) cacti with [grit and labels](extras), posted to [Jade Prickett](member_name) in [Stirling](city).
  - |
    U: [Black mould](ailment) is creeping over my windowsill collection, yet [Burro's Tail](plant) still tempts me.
    A: We'll include some advice on that. Would you like a heat pack in the box?
    U: It was minus 6 here last night, so yes, and make it [two](count) plants. {heat_pack=True}
  - |
    U: [ficus, larch and trident maple](plant) are the three my teacher suggested, as [tiny starters](size=seedling) with some [training wire](extras)
  - |
    A: Hello from the Alpine Bench. This month we have [Blue Torch](plant) and [Moonstones](plant) ready.
    U: Nothing with spines, as we've a toddler, so the second, any size you like. {plant=Moonstones} {size=dontcare}
    A: That's sensible. Are we still posting to you in [Lancaster](city)?
    U: No, we moved on the 1st, and it's [Kendal](city) from now on.
  - |
    U: My jade has [yellow leaves and soft stems](ailment), so I'm replacing it with [one](count) [Gollum](plant), plus [perlite](extras).
    A: That's one [Gollum](plant) with [perlite](extras). Is there anything else you need?
    U: No, and in fact I've half a sack in the garage, so only the plant. {extras=}
---
service: autoglow_valet_studio
description: Book a car for cleaning and detailing
slots:
  car:
    descriptions: Car being cleaned; make and model
    examples: Cayenne; Fiesta ST; Tesla Model S; Kangoo; Jaguar XF; Scenic; Lexus RX; Up
  mess:
    descriptions: Stain, smell or mark to deal with; problem
    examples: dog hair; spilt milk; tree sap; smoke smell; swirl marks; sand and mud; mould; bird lime
  extras:
    descriptions: Treatments added; optional extras
    examples: ceramic coat; leather feed; engine bay; headlight polish; wax and tyre shine; rain repellent; ozone; mat shampoo
  package:
    descriptions: Level of valet; package
    choices: mini; full; showroom
  owner:
    descriptions: Owner of the car; customer name
    kind: person
    examples: Carl Benz; Leah; Mr Amin
  date:
    descriptions: Day of the valet; date
    type: date
    examples: Friday; 3 May; tomorrow
  time:
    descriptions: Start time; appointment time
    type: time
    examples: 9 am; half one; 15:30
  mobile:
    descriptions: Whether the team comes to the customer; mobile service
    choices: True; False
conversations:
  - |
    U: The [Sharan](car) has [melted crayon and yoghurt](mess) all over the back, so a [full](package) valet with [fabric guard](extras), please.
  - |
    U: [Portia Lane](owner) here. My [Macan](car) goes back to the lease company on the 30th and needs to look untouched.
    A: We could give it the [showroom](package) treatment on [the 28th](date) at [ten](time).
    U: That package and that day, but [two in the afternoon](time), and could you [come to the house](mobile=True)? {package=showroom} {date=the 28th}
  - |
    U: [tar spots](mess) all down the side of the [Leon](car) after they resurfaced our road, im [leon clark](owner) and any day works {date=dontcare}
  - |
    A: Autoglow Valet Studio, good morning. Which car are we cleaning for you?
    U: Both of them, the [Tiguan and the Smart](car), with [clay bar and sealant](extras) on each.
    A: Those treatments add about £70 a car. Shall I keep them on?
    U: Not at that price, just [the quick basic clean](package=mini), and I'll [drive them over](mobile=False). {extras=}
  - |
    U: My mate's Audi came out like new, so see what you can do about the [fishy smell](mess) in my [Navara](car) on [Saturday](date).
---
service: starlight_comic_pull_list
description: Order comics and manga from a comic shop
slots:
  series:
    descriptions: Comic or manga wanted; series title
    examples: Saga; One Piece; Ms Marvel; Sandman; Spy x Family; Hellboy; Monstress; Asterix and Tintin
  dropping:
    descriptions: Series to stop receiving; cancelled title
    examples: X-Men; Naruto; Spawn; Detective Comics; Bleach; The Flash; Invincible; 2000 AD
  issue_number:
    descriptions: Issue or volume number; which number
    type: integer
    examples: 1; twelve; 300
  copies:
    descriptions: Number of copies; how many
    choices: 1; 2; 3; 4
  cover:
    descriptions: Which cover; cover version
    choices: regular; variant; foil
  extras:
    descriptions: Storage supplies added; extras
    examples: bags and boards; long box; Mylar sleeves; dividers; top loader; frame; sticker; tape
  customer_name:
    descriptions: Name on the pull list; customer
    kind: person
    examples: Pete Barker; Kamala; Mr Wayne
  pickup_day:
    descriptions: Day of collection; pickup
    type: date
    examples: Wednesday; the 14th; next Saturday
conversations:
  - |
    U: Can you save [two](copies=2) [foil](cover) [Jessica Jones](series) comics, number [five](issue_number), with [acid-free bags](extras) for [Jessica Hale](customer_name)?
  - |
    U: [Daredevil](dropping) has gone downhill since the new writer, and [Poison Ivy](series) can have its place.
    A: I'll swap those over. Which issue would you like to start from?
    U: I've read the first 3 online, so [4](issue_number), and I'll be in on [Thursday](pickup_day).
  - |
    U: [berserk, vagabond and vinland saga](series) should keep me going through exams, volume [one](issue_number) of each, any cover {cover=dontcare}
  - |
    A: Starlight Comics here. [Paper Girls](series) and [Judge Dredd](series) both came in this morning.
    U: Put the first one by for [Robin Grayson](customer_name), with the [alternative artwork](cover=variant) if you have it. {series=Paper Girls}
  - |
    U: stop my [Green Lantern](dropping) and give me [Chainsaw Man](series) number [17](issue_number) instead
    A: Are you sure? There are only two issues of [Green Lantern](dropping) left in the story.
    U: ugh fine dont cancel anything, ill pick it all up [saturday](pickup_day) {dropping=}
---
service: clearview_contact_lens_reorder
description: Reorder contact lenses and eye care products
slots:
  lens_brand:
    descriptions: Lenses being ordered; product name
    examples: Acuvue Oasys; Biofinity; Dailies Total1; Air Optix; MyDay; Clariti; Proclear; Biotrue
  eye_problem:
    descriptions: Discomfort to mention to the optician; problem
    examples: dryness; redness; halos at night; itching and watering; blurring; grittiness; stinging; headaches
  care_products:
    descriptions: Drops and solutions added; extras
    examples: Opti-Free; Hycosan; saline; travel case; Systane and lid wipes; Blink; AOSept; eye mask
  boxes:
    descriptions: Number of boxes; how many
    choices: 1; 2; 3; 4; 6
  pack_size:
    descriptions: Lenses in each box; pack size
    choices: 30 pack; 90 pack
  wearer_name:
    descriptions: Who wears the lenses; patient
    kind: person
    examples: Iris Tate; Kwesi; Miss Lund
  optician_name:
    descriptions: Optician who prescribed them; optometrist
    kind: person
    examples: Mr Patel; Dr Amy Ross; Helen
  needed_by:
    descriptions: Day they are needed; deadline
    type: date
    examples: Friday; 2 August; next week
conversations:
  - |
    U: I'd like [four](boxes=4) [ninety pack](pack_size=90 pack) [Precision1](lens_brand) lenses with some [Thealoz](care_products) drops, for [Daley Moore](wearer_name).
  - |
    U: [Avaira](lens_brand) is what [Mrs Chandra](optician_name) put me on in the spring, though I get [sore lids](eye_problem) by teatime.
    A: I'll mention that to her. When do you need the next boxes by?
    U: We sail on the 14th, so by [the 12th](needed_by), and [two](boxes=2) boxes should cover it.
  - |
    U: its for my son [Eli](wearer_name), [MiSight](lens_brand) again plus [a mirror case and saline pods](care_products), either pack size is fine {pack_size=dontcare}
  - |
    A: Last time you ordered [SofLens](lens_brand) along with a bottle of [Renu](care_products).
    U: The same lenses, please, but the solution caused [burning and tears](eye_problem), so I'll try [Regard](care_products). {lens_brand=SofLens}
    A: That one is out of stock until the end of the month, I'm afraid.
    U: Then send only the lenses, [one](boxes=1) box of [thirty](pack_size=30 pack). {care_products=}
  - |
    U: My sister wears Moist, but [Ultra](lens_brand) suits me better, so [three](boxes=3) of those by [a week tomorrow](needed_by).
---
service: old_copper_whisky_shop
description: Buy spirits from a specialist shop
slots:
  bottle_name:
    descriptions: Spirit being bought; name on the label
    examples: Lagavulin 16; Redbreast; Buffalo Trace; Hibiki; Monkey Shoulder; Talisker and Oban; Diplomático; Highland Park
  usual_dram:
    descriptions: What the drinker normally has; current favourite
    examples: Famous Grouse; Jack Daniel's; Glenfiddich; Bushmills; Bell's; Laphroaig; Jim Beam; Chivas
  extras:
    descriptions: Glassware and gifts added; extras
    examples: tumblers; hip flask; whisky stones; water jug and pipette; tablet; gift tube; tasting notes; decanter
  bottle_size:
    descriptions: Size of the bottle; volume
    choices: miniature; half; full
  bottles:
    descriptions: Number of bottles; how many
    type: integer
    examples: 1; three; 40
  budget:
    descriptions: Most to spend; price limit
    type: amount
    examples: £50; eighty pounds; $120
  customer_name:
    descriptions: Who is buying; customer
    kind: person
    examples: Glen Reid; Morag; Mr Ito
  gift_for:
    descriptions: Who it is a present for; recipient
    kind: person
    examples: Grandpa; Ewan; Sally Boyd
conversations:
  - |
    U: We need [sixty](bottles) [miniature](bottle_size) [Johnnie Walker](bottle_name) bottles with [tartan ribbon](extras) as wedding favours, under [Jack Daniels-Roy](customer_name).
  - |
    U: [Teacher's](usual_dram) is all [Uncle Hamish](gift_for) ever drinks, and I'd like to raise his standards for under [£60](budget).
    A: [Ardmore](bottle_name) is gently smoky, while [Balvenie DoubleWood](bottle_name) is on the sweeter side.
    U: He smoked a pipe for 40 years, so the smoky one, with [two glasses](extras). {bottle_name=Ardmore}
  - |
    U: [springbank, bunnahabhain and caol ila](bottle_name) are missing from my shelf, [halves](bottle_size=half) if you have them, money no object {budget=dontcare}
  - |
    U: [Green Spot](bottle_name) would be a nice thank-you for [Declan](gift_for), and I can go to [forty quid](budget).
    A: I'm afraid [Green Spot](bottle_name) is £52 these days. Shall I suggest something else?
    U: No, he did fix the whole roof, so forget the limit and give me [one](bottles). {budget=}
  - |
    U: I normally drink [Wild Turkey](usual_dram), but [Yamazaki](bottle_name) has me curious, so [a proper sized one](bottle_size=full) for [Ken Sato](customer_name), that's me.
---
service: focus_wearables_store
description: Order smart watches and fitness trackers
slots:
  model:
    descriptions: Watch or tracker wanted; model name
    examples: Apple Watch Ultra; Venu 3; Fitbit Inspire; Coros Pace; Whoop; Polar Vantage; Amazfit Bip; Suunto Race
  paired_phone:
    descriptions: Phone it will pair with; customer's handset
    examples: iPhone 15; Galaxy S23; Pixel 8a; Oppo Reno; Honor 90; Moto Edge; iPhone SE; Poco X5
  extras:
    descriptions: Straps and accessories added; extras
    examples: Milanese loop; chest strap; charging dock; screen guard; nylon band and bumper; bike mount; foot pod; leather strap
  case_size:
    descriptions: Size of the watch case; size
    choices: small; large
  cellular:
    descriptions: Whether it needs its own mobile connection; LTE version
    choices: True; False
  quantity:
    descriptions: How many; units
    choices: 1; 2; 3; 4
  customer_name:
    descriptions: Buyer; customer's name
    kind: person
    examples: Tim Garner; Suki; Mrs Ode
  email:
    descriptions: Where the receipt goes; email address
    kind: email
    examples: tim@example.com; suki.k@example.org; ode@example.net
conversations:
  - |
    U: I'd like [two](quantity=2) [small](case_size) [Garmin Lily](model) watches with [silicone straps](extras), and the name is [Lily Garman](customer_name).
  - |
    U: Will the [ScanWatch](model) get along with my [Fairphone 4](paired_phone)? I'll have it if it does.
    A: It will work perfectly. Which size, and where should the receipt go?
    U: I've wrists like a bricklayer, so [the bigger](case_size=large), and use [d.mason@example.com](email).
  - |
    U: my dad is 79 and wont carry his [Doro 8100](paired_phone), so it [needs to make calls by itself](cellular=True)
    A: The [Galaxy Watch FE](model) can do that for £249, or the [Pixel Watch](model) for £399.
    U: he'll only lose it so the cheaper, with [a spare charger and an easy clasp](extras) {model=Galaxy Watch FE}
  - |
    U: [Instinct and Vivosmart](model) are our his and hers picks, and [Bluetooth only](cellular=False) is fine for both.
  - |
    U: [Charge 6](model) with a [woven band](extras), please, in either size. {case_size=dontcare}
    A: That's the [Charge 6](model) with a [woven band](extras). Is that all correct?
    U: Now I think about it, [Sense 2](model) has the bigger screen, and the strap it comes with will do. {extras=}
---
services: nonna_pasta_window; old_copper_whisky_shop
conversations:
  - |
    U: It's [Carla Bruno](nonna_pasta_window.customer_name), and [two](nonna_pasta_window.quantity=2) [large](nonna_pasta_window.size) [Genovese](nonna_pasta_window.dish_name) pastas with [ricotta](nonna_pasta_window.extras) will do for dinner.
    A: Those will be ready shortly. Would you like anything for afterwards?
    U: [Disaronno](old_copper_whisky_shop.bottle_name) would round it off nicely, just [one](old_copper_whisky_shop.bottles) [half](old_copper_whisky_shop.bottle_size) bottle. {old_copper_whisky_shop.customer_name=Carla Bruno}
---
services: autoglow_valet_studio; starlight_comic_pull_list
conversations:
  - |
    U: the [Corolla](autoglow_valet_studio.car) has [coffee stains](autoglow_valet_studio.mess) on both seats, can you do it [wednesday](autoglow_valet_studio.date), im [Clark Dent](autoglow_valet_studio.owner)
    A: That's booked for [wednesday](autoglow_valet_studio.date), and it will take about two hours.
    U: then ill collect [Transformers](starlight_comic_pull_list.series) number [20](starlight_comic_pull_list.issue_number) while i wait {starlight_comic_pull_list.pickup_day=wednesday} {starlight_comic_pull_list.customer_name=Clark Dent}
