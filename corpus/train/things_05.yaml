service: saigon_steam_noodle_bar
description: Order noodles and rice bowls for pickup
slots:
  dish_name:
    descriptions: Dish ordered; name of the bowl
    examples: pho tai; bun cha; pad see ew; tonkotsu; laksa; bibimbap; drunken noodles; tom yum and som tam
  customer_name:
    descriptions: Name of the customer; who ordered
    kind: person
    examples: Kim Tran; Josh; Mrs Adler
  extra_toppings:
    descriptions: Additional toppings; extras in the bowl
    examples: soft egg; Thai basil; tofu puffs; nori and sweetcorn; meatballs; fried garlic; chashu; beansprouts
  broth:
    descriptions: Stock used; soup base
    choices: beef; chicken; vegetable
  bowl_size:
    descriptions: Size of the bowl; portion
    choices: small; medium; large
  bowls:
    descriptions: Number of bowls; count
    type: integer
    examples: 1; three; 7
  pickup_time:
    descriptions: Collection time; when to have it ready
    type: time
    examples: 1 pm; half seven; 18:20
  phone:
    descriptions: Number to ring when ready; contact phone
    kind: phone
    examples: 07700 900654; 555 0199; 0161 496 0202
conversations:
  - |
    U: [Tom Young](customer_name) here, wanting [three](bowls) [medium](bowl_size) [tom kha](dish_name) soups with [king oyster mushrooms](extra_toppings) at [ten to seven](pickup_time).
  - |
    U: [bun bo hue](dish_name) is the only cure for this cold, ive had it since the 2nd
    A: Get well soon. Which size, and would you like anything added?
    U: [huge](bowl_size=large) please with [brisket and extra chilli](extra_toppings), text [07700 900118](phone) when its done
  - |
    U: My flatmates have gone for [khao soi, mee goreng and japchae](dish_name), and I'm collecting at [8](pickup_time).
    A: We'll have them packed by [8](pickup_time). Whose name goes on the order?
    U: Mine, since I'm paying, so [Pad Mehta](customer_name).
  - |
    A: Saigon Steam, hello. Today's specials are [duck ramen](dish_name) and [crab udon](dish_name).
    U: I'll have the first of those, on the [veggie stock](broth=vegetable), odd as that sounds. {dish_name=duck ramen}
    A: Not odd at all. Would you like [pickled ginger](extra_toppings) on it?
    U: Not ginger, but [spring onion](extra_toppings) would be good.
  - |
    U: can we do [2](bowls) [small](bowl_size) [wonton](dish_name) noodle soups with [char siu](extra_toppings)
    A: That's [2](bowls) of the [wonton](dish_name) with [char siu](extra_toppings) on top.
    U: hmm make [char siu](dish_name) the actual dish and nothing on top {extra_toppings=}
  - |
    U: I had pad thai for lunch, so [nasi lemak](dish_name) tonight, whenever you can manage it. {pickup_time=dontcare}
  - |
    U: um [shoyu](dish_name) ramen [one](bowls) bowl [chicken](broth) broth and the name is [Miso Kovac](customer_name)
    A: Thank you. Is there a number we can ring when it's ready?
    U: yeah [oh seven seven double oh nine hundred four four two](phone)
  - |
    U: Does [Hainanese chicken](dish_name) come with [cucumber and chilli sauce](extra_toppings)? Add them if not, and I'll have [two](bowls).
---
service: velvet_shaker_cocktail_table
description: Order cocktails to a table
slots:
  cocktail:
    descriptions: Cocktail ordered; name of the drink
    examples: Negroni; Tom Collins; Old Fashioned; espresso martini; Paloma; Dark and Stormy; French 75; mojito
  spirit_brand:
    descriptions: Brand of spirit to make it with; call brand
    examples: Tanqueray; Grey Goose; Maker's Mark; Havana Club; Patrón; Hendrick's; Jameson; Monkey 47
  garnish:
    descriptions: Garnish wanted; what goes on the glass
    examples: lemon twist; olives; salt rim; cucumber and mint; orange peel; cherry; celery; rosemary
  rounds:
    descriptions: Number of glasses; how many drinks
    choices: 1; 2; 3; 4; 5; 6
  measure:
    descriptions: Strength of the pour; measure
    choices: single; double
  ice:
    descriptions: Whether it is served over ice; on the rocks
    choices: True; False
  tab_name:
    descriptions: Name on the tab; who is paying
    kind: person
    examples: Nick Shaw; Bea; Mr Laurent
  server_name:
    descriptions: Bartender asked to make it; staff member
    kind: first_name
    examples: Luca; Dee; Anton
conversations:
  - |
    U: [Two](rounds=2) [double](measure) [Bloody Marys](cocktail) with [pickles and bacon](garnish), please, and put them on [Mary Doyle](tab_name)'s tab.
  - |
    U: [Margarita](cocktail) for me, made with [Don Julio](spirit_brand), and can [Rita](server_name) do it? She got it perfect on Friday.
    A: She's on tonight. Would you like it over ice, and whose tab is it?
    U: [Straight up](ice=False), and the tab's under [Julio Marquez](tab_name).
  - |
    U: whats good if i like things bitter and its been a very long week
    A: I'd make you a [Boulevardier](cocktail), or a [Hanky Panky](cocktail) if you prefer gin.
    U: gin always, use [plymouth](spirit_brand) and give it a [grapefruit twist](garnish) {cocktail=Hanky Panky}
  - |
    U: The hen party would like [Cosmopolitans, Bellinis and a Zombie](cocktail), all charged to [Steph](tab_name).
  - |
    A: Good evening and welcome to the Velvet Shaker. What can I mix you?
    U: A [Rob Roy](cocktail) [on the rocks](ice=True), and I'm not fussy which Scotch. {spirit_brand=dontcare}
    A: Very good. Shall I finish it with a [brandied cherry](garnish)?
    U: Please do, and bring [three](rounds=3), as my brothers have just parked. {garnish=brandied cherry}
  - |
    U: [four](rounds=4) [moscow mules](cocktail) with [Absolut](spirit_brand) and [lime wedges](garnish)
    A: That's [four](rounds=4) [moscow mules](cocktail) with [lime wedges](garnish). Singles or doubles?
    U: [singles](measure=single) we're working tomorrow, and no fruit actually {garnish=}
  - |
    U: We honeymooned in Manhattan in 1994, but it's a [Sidecar](cocktail) I want, with a [sugared rim](garnish).
  - |
    U: Ask [Alexander](server_name) for [one](rounds=1) [Brandy Alexander](cocktail), he'll enjoy that.
    A: He's heard it before, I'm afraid. Which brandy would you like in it?
    U: [Hennessy](spirit_brand), no, sorry, [Rémy Martin](spirit_brand), since the firm is paying.
---
service: screenfix_gadget_repairs
description: Book a gadget in for repair at a high street shop
slots:
  gadget:
    descriptions: Device to be repaired; model
    examples: iPhone 12; Switch Lite; AirPods Pro; DJI Mini 3; Galaxy Watch; Kindle Oasis; MacBook Pro; JBL Flip
  problem:
    descriptions: What is wrong; the fault
    examples: shattered back; no charge; swollen battery; muffled mic; boot loop; green lines; overheating and shutdowns; stuck button
  extras:
    descriptions: Things to buy or add during the repair; add-ons
    examples: tempered glass; deep clean; data backup; bumper case; cable and plug; skin; waterproof seal; extended warranty
  customer_name:
    descriptions: Owner; customer's name
    kind: person
    examples: Amy Cross; Bilal; Mr Finch
  technician:
    descriptions: Repairer asked for; staff member
    kind: first_name
    examples: Raj; Ewa; Connor
  turnaround:
    descriptions: Speed of service; how fast
    choices: same day; next day; economy
  under_warranty:
    descriptions: Whether it is still under warranty; covered
    choices: True; False
  drop_time:
    descriptions: When it is brought in; drop-off time
    type: time
    examples: 9 am; half ten; 13:00
  collect_time:
    descriptions: When it is picked up; collection time
    type: time
    examples: 5 pm; quarter to six; 16:30
conversations:
  - |
    U: My [Pixel Fold](gadget) has a [dead inner display](problem), and I'd like a [hinge cover](extras) put on while you're at it. I'm [Mac Brennan](customer_name).
  - |
    U: [Joystick drift](problem) has made the [Steam Deck](gadget) unplayable, and the guarantee ran out in March. {under_warranty=False}
    A: We can fix that. When would you like to bring it and fetch it?
    U: I'll want it back at [5:15](collect_time), so I'll hand it over at [twenty past eight](drop_time). It has to be [today](turnaround=same day).
  - |
    U: the [remarkable 2](gadget) [wont wake up](problem) and [sofia](technician) fixed it last time so her again please
  - |
    A: Screenfix, good morning. What has happened, and to what?
    U: A wave happened, to my [Canon G7X](gadget) camera, and now there's [salt corrosion and a foggy lens](problem).
    A: Oh dear. We can do [next day](turnaround) for £90 or [economy](turnaround) for £55.
    U: The holiday's over, so the slow one is fine. {turnaround=economy}
  - |
    U: Both the [Fitbit Charge and the Oura](gadget) have [stopped pairing](problem), though they're [still covered](under_warranty=True).
    A: Bring them in and we'll look. Is there a technician you prefer?
    U: Anyone at all, and I'll be there about [noon](drop_time). {technician=dontcare}
  - |
    U: [Bose QC45](gadget) headphones, [snapped headband](problem), and ill have [new ear pads](extras) too
    A: The pads are £29 on top of the repair. What name shall I put?
    U: [Sonny Ericsson](customer_name), and at that price ill live with the old ones {extras=}
  - |
    U: I'm ringing on my wife's Samsung because my [Nothing Phone](gadget) [drops every call](problem).
    A: I can book it in at [10](drop_time) and have it ready at [4](collect_time).
    U: Ten's good, but I can't get back until [half five](collect_time). {drop_time=10}
  - |
    U: Would you give the [Game Boy Color](gadget) a [new shell and a clean](extras), and see to the [silent speaker](problem)?
---
service: open_road_camper_and_car_hire
description: Hire a particular car or camper
slots:
  vehicle_model:
    descriptions: Model to hire; which vehicle
    examples: VW California; Fiat Ducato; Wrangler; Tesla Model Y; Mini Cooper; Vito; Porsche Boxster; Hilux
  equipment:
    descriptions: Kit hired with the vehicle; optional extras
    examples: sat nav; child seat; snow chains; awning and chairs; roof box; bike rack; bedding; wifi dongle
  vehicles:
    descriptions: Number of vehicles; how many
    choices: 1; 2; 3
  transmission:
    descriptions: Gearbox; transmission
    choices: manual; automatic
  hirer_name:
    descriptions: Main driver; person hiring
    kind: person
    examples: Ellen Roy; Sam Okafor; Mr Baird
  second_driver:
    descriptions: Additional driver; who else will drive
    kind: person
    examples: Jill; Marco Neri; Tam
  from_city:
    descriptions: Where it is picked up; start depot
    kind: city
    examples: Glasgow; Lisbon; Denver
  to_city:
    descriptions: Where it is returned; end depot
    kind: city
    examples: Inverness; Porto; Phoenix
  hire_length:
    descriptions: How long the hire lasts; duration
    kind: duration
    examples: three days; a week; 10 days
conversations:
  - |
    U: We'd like [two](vehicles=2) [automatic](transmission) [Santa Fe](vehicle_model) SUVs with [ski racks](equipment), from [Salt Lake City](from_city), for [five days](hire_length).
  - |
    U: [Marco Polo](vehicle_model) is the camper we had in 2023 and we'd love it again. I'm [Dawn Fisher](hirer_name).
    A: It's available. Where will you start and finish, and who else will drive?
    U: We'll leave it in [Aberdeen](to_city) after setting off from [Edinburgh](from_city), and [Keith](second_driver) will share the wheel.
  - |
    U: a [Mustang](vehicle_model) for [a fortnight](hire_length) has been the dream since i was 12, dropping it in [san diego](to_city)
  - |
    U: What would carry six adults and a [wheelchair ramp](equipment), which we'd need from you?
    A: The [Tourneo](vehicle_model) is a manual, and the [Multivan](vehicle_model) is an automatic.
    U: I've only an [auto](transmission=automatic) licence, so that settles it. {vehicle_model=Multivan}
  - |
    A: I have you in an [Ibiza](vehicle_model) from [Seville](from_city) to [Malaga](to_city).
    U: The car's right, but flip the cities, because our flights changed. {vehicle_model=Ibiza} {from_city=Malaga} {to_city=Seville}
    A: That's done. Would you like any equipment with the car?
    U: A [booster seat and a phone holder](equipment), as our youngest is only 5.
  - |
    U: Book the [Jimny](vehicle_model) under [Jimmy Lau](hirer_name), with [Sierra Watts](second_driver) on the insurance too.
    A: A second driver is £12 a day. Shall I keep her on?
    U: No, she says she'd rather read the map. Either gearbox is fine. {second_driver=} {transmission=dontcare}
  - |
    U: for the wedding we want [a Bentley and a Morris Minor](vehicle_model) with [white ribbons](equipment), just for [one day](hire_length)
  - |
    U: The Sprinter was too big for the lanes, so [one](vehicles=1) [Caddy](vehicle_model) van this time, out of [Exeter](from_city).
    A: Certainly. How long would you like to keep it for?
    U: [Three days](hire_length), or no, better say [four days](hire_length) in case it rains.
---
service: brightside_antivirus_renewals
description: Renew or change a consumer software subscription
slots:
  software:
    descriptions: Program being renewed; subscription product
    examples: Norton 360; Bitdefender; NordVPN; 1Password; Dropbox; Malwarebytes; Microsoft 365; Backblaze
  bolt_ons:
    descriptions: Optional features added; extras
    examples: parental controls; dark web monitoring; extra storage; dedicated IP; identity cover and VPN; file shredder; ad blocker; phone support
  complaint:
    descriptions: Trouble the customer has had with it; grievance
    examples: constant pop-ups; slow scans; dropped connections; false alarms; price rise; high CPU use; failed updates; nagging emails
  devices:
    descriptions: Number of devices covered; device count
    choices: 1; 3; 5; 10
  term:
    descriptions: Length of the renewal; term
    choices: one year; two years; three years
  auto_renew:
    descriptions: Whether it renews by itself; automatic renewal
    choices: True; False
  account_holder:
    descriptions: Name on the account; subscriber
    kind: person
    examples: Gordon Tait; Li Na; Mrs Quill
  licence_key:
    descriptions: Existing licence key; product key
    kind: code
    examples: AB12-CD34; 7741-0093; XK9P2
  order_ref:
    descriptions: Reference of the last order; order number
    kind: code
    examples: BR-20981; 551207; ORD88
conversations:
  - |
    U: I'd like a [two year](term=two years) [five](devices=5) device [Kaspersky Plus](software) licence with [Safe Kids](bolt_ons), for [Graham Norton-Lee](account_holder).
  - |
    U: [Surfshark](software) runs out on the 9th and I'll keep it, despite the [endless captchas](complaint).
    A: Thank you for staying. Could I have your key or your last order number?
    U: The receipt says order [77310](order_ref), and the key beneath it is [SS4-99QL](licence_key).
  - |
    U: renew [Evernote and Todoist](software) for [12 months](term=one year) but [dont take the money automatically](auto_renew=False) next time
  - |
    A: Your [McAfee](software) subscription is due. Shall I renew it for [three years](term)?
    U: No, [sluggish start-ups](complaint) have worn me out. Put me on [ESET](software), though that length is fine. {term=three years}
    A: Certainly. How many devices should it cover?
    U: We've two laptops and a tablet, so [three](devices=3).
  - |
    U: This is [Avril Gee](account_holder), and [AVG](software) has served me well, so same again with [webcam protection](bolt_ons).
    A: That adds £15 a year. Would you like it to renew automatically?
    U: Yes, or I'll forget. But fifteen pounds is silly when I've got tape, so no extras. {auto_renew=True} {bolt_ons=}
  - |
    U: my key is [PM-4410-Z](licence_key) and its for [Proton Mail](software), [just the one](devices=1) phone
    A: I can't find that key, but it looks like one of our order numbers.
    U: oh youre right it is, the key is [8HH2-KD07](licence_key) {order_ref=PM-4410-Z}
  - |
    U: [Sync conflicts and missing files](complaint) aside, [Tresorit](software) is decent, so renew it for whatever term you like. {term=dontcare}
  - |
    U: My grandson says Windows Defender is all anybody needs these days. Is he right?
    A: It's good, though it doesn't back up your files. Would you like something that does?
    U: I had [Acronis](software) once, so let's have that back, with [cloud vault](bolt_ons).
---
service: timberline_tree_planting
description: Have trees and shrubs supplied and planted
slots:
  species:
    descriptions: Tree or shrub to plant; species
    examples: silver birch; rowan; Red Robin; magnolia; copper beech; amelanchier; hawthorn and hazel; Victoria plum
  remove_plant:
    descriptions: Existing plant to take out; what is being cleared
    examples: leylandii; bamboo; buddleia; sycamore; brambles and ivy; pampas grass; laurel; elder
  aftercare:
    descriptions: Extras fitted at planting; aftercare items
    examples: mulch; irrigation bags; deer guards; root barrier; stakes and ties; weed matting; feed; drip line
  trees:
    descriptions: Number to plant; how many trees
    type: integer
    examples: 1; five; 40
  maturity:
    descriptions: Size of the stock; how grown
    choices: whip; standard; semi-mature
  soil:
    descriptions: Soil on the site; ground type
    choices: clay; sand; chalk; loam
  client:
    descriptions: Customer; property owner
    kind: person
    examples: Mr Birch; Una Kerr; Davinder
  planting_date:
    descriptions: Day of planting; work date
    type: date
    examples: 3 November; Monday; the 25th
conversations:
  - |
    U: We'd like [three](trees) [semi-mature](maturity) [Himalayan birch](species) trees with [bark mulch](aftercare), where the [conifers](remove_plant) are now.
  - |
    U: [Holly Oakes](client) speaking. The [cherry laurel](remove_plant) has to go, and [hornbeam](species) would look far better.
    A: It makes a fine hedge. What's your soil like, and how many plants?
    U: It's [heavy and sticky enough to make pots from](soil=clay), and I make it [45](trees) [whips](maturity=whip).
  - |
    U: what will put up with [thin chalk](soil=chalk) and a lot of wind, we're 2 miles from the coast
    A: [Whitebeam](species) does very well there, and so does the evergreen [holm oak](species).
    U: i want leaves all year so that one, [two](trees) of them with [rabbit spirals](aftercare) {species=holm oak}
  - |
    U: [Quince, medlar and mulberry](species) would make a proper old orchard, if you could plant on [the last Saturday in November](planting_date).
  - |
    A: Timberline here. We could plant your [liquidambar](species) on [Thursday](planting_date).
    U: Thursday's fine, but I've gone off that, and [ginkgo](species) is what I want now. {planting_date=Thursday}
    A: No problem. Is there anything to be dug out first?
    U: There's a half dead [lilac](remove_plant), but don't touch the wisteria beside it.
  - |
    U: Swap the [forsythia](remove_plant) for [one](trees) [Wedding Cake](species) tree, any size you have. {maturity=dontcare}
    A: Certainly. Taking out the [forsythia](remove_plant) would add £80 to the job.
    U: My son can do that for nothing, so just the planting, for [Mrs Alder](client). {remove_plant=}
  - |
    U: [olive](species) trees seem to like our [sandy](soil=sand) garden so [4](trees) more with [winter fleece and feed](aftercare)
  - |
    U: Dad planted a walnut in 1971 and it's enormous, so a [crab apple](species) is plenty for us.
    A: Much easier to live with. When would you like us to come?
    U: His birthday would be fitting, which is [12 March](planting_date).
---
service: little_rascals_toy_shop
description: Reserve toys at a toy shop
slots:
  toy:
    descriptions: Toy wanted; product name
    examples: Lego Millennium Falcon; Furby; Sylvanian Families; Hot Wheels; Barbie Dreamhouse; Magna-Tiles; Toniebox; Nerf Elite
  extras:
    descriptions: Things to go with the toy; add-ons
    examples: batteries; gift wrap; spare darts; card and balloon; storage bag; extra track; stickers; carry case
  size:
    descriptions: Size of the toy or set; size
    choices: mini; medium; giant
  quantity:
    descriptions: How many; number of toys
    type: integer
    examples: 1; two; 12
  child_name:
    descriptions: Child it is for; name on the tag
    kind: first_name
    examples: Evie; Kai; Harun
  child_age:
    descriptions: Age of the child; how old
    kind: age
    examples: 3; seven; 10
  customer_name:
    descriptions: Adult reserving it; customer
    kind: person
    examples: Sue Benton; Mr Ali; Gareth
  collect_day:
    descriptions: Day of collection; pickup date
    type: date
    examples: Saturday; 22 December; tomorrow
conversations:
  - |
    U: Could you hold [two](quantity) [giant](size) [Peter Rabbit](toy) plushes with [gift bags](extras) for [Beatrice Potts](customer_name) until I come in on [Friday](collect_day)?
  - |
    U: [Buzz Lightyear](toy) is all [Woody](child_name) has asked for, and yes, we named him that on purpose.
    A: How sweet. How old is he, and do you need anything with it?
    U: He'll be [five](child_age), and we'd better have [AA batteries](extras).
  - |
    U: [12](quantity) [mini](size) [Squishmallows](toy) for party bags pls, shes turning [9](child_age) and has invited half the school
  - |
    U: What would keep a [six](child_age) year old busy while his baby sister naps?
    A: [Marble Run](toy) is very absorbing, and [Kinetic Sand](toy) is quieter.
    U: Quiet is the whole point, so that, with [moulds and a tray](extras). {toy=Kinetic Sand}
  - |
    A: Little Rascals, good morning. What can we put aside for you?
    U: [Brio, Duplo and Play-Doh](toy), all for my granddaughter [Polly](child_name).
    A: Lucky girl. Would you like to collect them [tomorrow](collect_day)?
    U: Yes, after my chiropodist at 11. It's [Mrs Hornby](customer_name). {collect_day=tomorrow}
  - |
    U: [one](quantity) [Baby Annabell](toy) doll with a [pushchair](extras) and put [Annabel](child_name) on the tag
    A: That's one [Baby Annabell](toy), tagged for [Annabel](child_name). Anything else?
    U: leave the tag blank actually its meant to be from santa and she knows your writing {child_name=}
  - |
    U: I had Meccano in 1965, but I'm told [Gravitrax](toy) is the thing now, in whatever size you stock. {size=dontcare}
  - |
    U: Save me the [Scalextric](toy), sorry, no, he's changed his mind again, the [Tamagotchi](toy).
    A: The [Tamagotchi](toy) it is. Who should I save it for?
    U: I'm [Ken Mattel](customer_name) and the boy is [Reuben](child_name).
---
service: wayfarer_travel_clinic
description: Book travel vaccines and medicines
slots:
  vaccine:
    descriptions: Vaccine or medicine requested; what is to be given
    examples: typhoid; yellow fever; Malarone; hepatitis A; Twinrix; rabies and tetanus; doxycycline; Dukoral
  past_reaction:
    descriptions: Reaction to an earlier jab or drug; previous problem
    examples: fainting; hives; swollen arm; vivid dreams; fever and chills; vomiting; wheezing; sun sensitivity
  allergy:
    descriptions: Known allergy; what the traveller is allergic to
    examples: penicillin; eggs; latex; neomycin; gelatin; sulfa drugs; yeast; aspirin
  destination:
    descriptions: Country being visited; destination
    kind: country
    examples: Kenya; Peru; Vietnam
  traveller_name:
    descriptions: Person being treated; patient
    kind: person
    examples: Erin Walsh; Tobias; Mr Nair
  people:
    descriptions: Number of people attending; party size
    choices: 1; 2; 3; 4; 5
  appointment_date:
    descriptions: Day of the clinic visit; appointment
    type: date
    examples: Monday; 4 May; tomorrow
  departure_date:
    descriptions: Day the trip starts; flight date
    type: date
    examples: 30 June; the 18th; next Saturday
  certificate:
    descriptions: Whether a certificate is needed; proof of vaccination
    choices: True; False
conversations:
  - |
    U: [Two](people=2) of us need [Japanese encephalitis](vaccine) jabs on [Tuesday](appointment_date), as we leave for [Cambodia](destination) on [the 26th](departure_date).
  - |
    U: [Stamaril](vaccine) is required for [Ghana](destination), apparently, along with [the yellow card to prove it](certificate=True).
    A: That's right. Have you any allergies, or any trouble with injections before?
    U: [Amoxicillin](allergy) is my only allergy, though the flu jab gave me [dizzy spells](past_reaction).
  - |
    U: its for my daughter [India Rowe](traveller_name) whos off to [Nepal](destination) and needs [cholera, polio and hep B](vaccine)
  - |
    U: Lariam gave me [nightmares](past_reaction) in 2016, so what else is there for [Tanzania](destination)?
    A: The nurse can discuss [atovaquone](vaccine) or the cheaper [doxycycline](vaccine) with you.
    U: Put me down for the cheaper one, and I can come any day. {vaccine=doxycycline} {appointment_date=dontcare}
  - |
    A: I have your appointment on [9 April](appointment_date) and your flight on [2 April](departure_date).
    U: That wouldn't be much use, would it? Those need swapping over. {appointment_date=2 April} {departure_date=9 April}
    A: My apologies, that's corrected. What are you coming in for?
    U: The [Revaxis](vaccine) booster, and the name is [Chad Morgan](traveller_name).
  - |
    U: [diamox](vaccine) was suggested for the altitude in [Bolivia](destination), im allergic to [shellfish](allergy) if that matters
    A: I'll note [shellfish](allergy) for the nurse. Do you need a certificate?
    U: no certificate, and remove the allergy, mum says it was just a bad prawn {certificate=False} {allergy=}
  - |
    U: My colleague caught dengue in Brazil, so [Qdenga](vaccine) seems wise for [all four](people=4) of us before [Sri Lanka](destination).
  - |
    U: Can I get [MenACWY](vaccine) done [the day after tomorrow](appointment_date)? It's [only me](people=1).
    A: Yes, there's space that day. When do you travel?
    U: The group goes on the 3rd but I follow on [the 6th](departure_date).
---
services: wayfarer_travel_clinic; open_road_camper_and_car_hire
conversations:
  - |
    U: I'm [Lars Holm](wayfarer_travel_clinic.traveller_name), and I need [Havrix](wayfarer_travel_clinic.vaccine) before I go to [Namibia](wayfarer_travel_clinic.destination).
    A: We can arrange that. Do you need anything else for the trip?
    U: A [Land Cruiser](open_road_camper_and_car_hire.vehicle_model) with a [roof tent](open_road_camper_and_car_hire.equipment), picking up in [Windhoek](open_road_camper_and_car_hire.from_city). {open_road_camper_and_car_hire.hirer_name=Lars Holm}
  - |
    U: [Pajero](open_road_camper_and_car_hire.vehicle_model) for [nine days](open_road_camper_and_car_hire.hire_length) please, with my wife [Noor](open_road_camper_and_car_hire.second_driver) driving as well.
    A: That's reserved, with [Noor](open_road_camper_and_car_hire.second_driver) on the insurance.
    U: She still needs her [rabies](wayfarer_travel_clinic.vaccine) shot, so book her in on [Monday](wayfarer_travel_clinic.appointment_date). {wayfarer_travel_clinic.traveller_name=Noor}
---
services: screenfix_gadget_repairs; saigon_steam_noodle_bar
conversations:
  - |
    U: my [Xperia 10](screenfix_gadget_repairs.gadget) has a [cracked camera](screenfix_gadget_repairs.problem), im [Dee Palmer](screenfix_gadget_repairs.customer_name) and ill fetch it at [6](screenfix_gadget_repairs.collect_time)
    A: It will be ready by [6](screenfix_gadget_repairs.collect_time). Can I help with anything else?
    U: have a [large](saigon_steam_noodle_bar.bowl_size) [pho ga](saigon_steam_noodle_bar.dish_name) waiting next door at the same time {saigon_steam_noodle_bar.pickup_time=6} {saigon_steam_noodle_bar.customer_name=Dee Palmer}
  - |
    U: [Two](saigon_steam_noodle_bar.bowls) [yaki soba](saigon_steam_noodle_bar.dish_name) with [bonito flakes](saigon_steam_noodle_bar.extra_toppings), since the last lot ended up on my laptop.
    A: Those are ordered. Does the laptop need some attention too?
    U: It does, the [Yoga Slim](screenfix_gadget_repairs.gadget) has had [sticky keys](screenfix_gadget_repairs.problem) ever since.
