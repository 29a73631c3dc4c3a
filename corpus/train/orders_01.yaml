service: corner_deli_sandwich_run
description: Order sandwiches from a deli for collection
slots:
  sandwich:
    descriptions: The sandwich chosen from the board; sandwich name
    examples: Reuben; coronation chicken; tuna melt; Italian Stallion; egg and cress; BLT
  extras:
    descriptions: Anything to be added to the filling; add-ons
    examples: gherkins; avocado and bacon; jalapeños; Swiss cheese; crispy onions; rocket, olives and pesto
  bread:
    descriptions: Which bread it is made on; bread type
    choices: white; wholemeal; rye; baguette; wrap
  quantity:
    descriptions: How many sandwiches are wanted; number of sandwiches
    choices: 1; 2; 3; 4; 5; 6
  toasted:
    descriptions: Whether the sandwich should be toasted; toast it
    choices: True; False
  customer_name:
    descriptions: Name of the person placing the order; customer
    kind: person
    examples: Dana Whitlock; Raj; Mr Oyelaran
  collector_name:
    descriptions: Who will come in to pick the order up, if somebody else; collector
    kind: person
    examples: Pete; Sunita Rao; Hollie
  pickup_time:
    descriptions: Time the order should be ready; collection time
    type: time
    examples: 12:30; quarter past one; noon
  loyalty_number:
    descriptions: Number on the customer's loyalty card; loyalty id
    kind: code
    examples: 448120; DL-9932; 70 15 88
conversations:
  - |
    U: Hi, this is [Marian Foley](customer_name) at the dentist's next door. Could we have [three](quantity=3) [pastrami melts](sandwich) on [rye](bread) for [ten to one](pickup_time)? I've got a patient until 1:30 so [Kieran](collector_name) will pop in for them.
  - |
    U: can I get the [chicken pesto](sandwich) with [sun dried tomatoes](extras) on white, actually no make it a [baguete](bread=baguette), I skipped breakfast
    A: Of course, that's the [chicken pesto](sandwich) on a [baguette](bread). What time would you like to collect it?
    U: My meeting is meant to end at 12, so let's say [12:20](pickup_time) to be safe.
    A: Lovely, we'll have it waiting on the counter at [12:20](pickup_time).
    U: Sorry, they've just pushed it back, so it'll have to be [1:15](pickup_time).
  - |
    U: I'd like [two](quantity=2) [ham and brie](sandwich) please, on anything but wholemeal, and don't toast them because we're taking them on the 2:05 train. {toasted=False}
  - |
    A: Good morning, you're through to Benny's Deli. What can we make for you today?
    U: I'll have [a](quantity=1) [Cubano](sandwich) with [pickled onions and hot sauce](extras), and my card number is [551093](loyalty_number) if I'm due a stamp.
    A: You are indeed. That's a [Cubano](sandwich) with [pickled onions and hot sauce](extras). Is there anything you'd like to change?
    U: On second thoughts leave off the add-ons, I've got an interview at 3. {extras=}
  - |
    U: My boss Helen has sent me to sort out lunch and she wants [4](quantity) of your [turkey club](sandwich).
    A: Happy to help. Would you like those on white, wholemeal or rye, or as a baguette or wrap?
    U: Honestly whatever you've got most of, nobody here is fussy. I'm [Callum](customer_name), by the way. {bread=dontcare}
  - |
    U: Is the [meatball marinara](sandwich) still on? If so I'd love that with [extra provolone](extras).
    A: It certainly is. Who is the order for, and will you be collecting it yourself?
    U: My husband [Tunde](collector_name) is fetching it on his way past, but put it under me, [Bisi Adeyemi](customer_name).
  - |
    U: hello, have you got anything without meat that I could grab at [half twelve](pickup_time)?
    A: We have the [falafel and hummus](sandwich) at £5.50 or the [roasted pepper and halloumi](sandwich) at £6.75. Would either of those suit you?
    U: The cheaper one sounds good, and could you put it in the toaster for me? {sandwich=falafel and hummus} {toasted=True}
  - |
    U: I had your salt beef on rye last Thursday and it was wonderful. Do you still close at 3 on Saturdays?
    A: I'm glad you enjoyed it, and yes, we do. Would you like to order something for today?
    U: Not just yet thanks, I'll ask the other five in the office first.
  - |
    U: um yeah [half a dozen](quantity=6) [cheese and pickle](sandwich) on [brown bread](bread=wholemeal) for the lads on the site at number 42
    A: That's [six](quantity=6) [cheese and pickle](sandwich) on [wholemeal](bread). Who will be coming in for them?
    U: That'll be [Wojtek](collector_name), he's the tall one in the orange jacket.
    A: Thank you, we'll look out for [Wojtek](collector_name). They'll be ready at [11:45](pickup_time) if that suits.
    U: That's spot on, we break at twelve anyway. {pickup_time=11:45}
---
service: harbour_sushi_delivery
description: Order sushi to be delivered
slots:
  dish:
    descriptions: The roll, set or platter being ordered; sushi item
    examples: dragon roll; salmon nigiri set; spicy tuna maki; Tokyo Platter; chirashi bowl; California roll
  sides:
    descriptions: Side dishes to go with the sushi; sides
    list: true
    examples: edamame; miso soup; seaweed salad; pork gyoza; kimchi; prawn tempura
  portions:
    descriptions: How many portions of the dish; quantity
    choices: 1; 2; 3; 4; 5; 6
  chopstickPairs:
    descriptions: How many pairs of chopsticks to pack; chopsticks
    type: integer
    examples: 2; five; 8
  wasabi:
    descriptions: Whether to include wasabi; wasabi wanted
    choices: True; False
  deliveryAddress:
    descriptions: Where the food should be brought; delivery address
    kind: address
    examples: 18 Marine Parade; 404 Alder St, Apt 6; Flat 2, Quay House
  deliveryTime:
    descriptions: When the food should arrive; delivery time
    type: time
    examples: 7pm; half six; 20:15
  payment:
    descriptions: How the customer will pay; payment method
    choices: cash; card; paypal
  promoCode:
    descriptions: Discount code to apply; promo
    kind: code
    examples: ROLL10; fresh5; MAKI-22
  buzzerCode:
    descriptions: Code the rider needs to get into the building; door entry code
    kind: code
    examples: 4471; C1290; 0825#
conversations:
  - |
    U: Could you send [two](portions=2) [rainbow rolls](dish) and some [edamame](sides) over to [77 Pelham Court](deliveryAddress)? The rider will need [3902](buzzerCode) to get through the gate, and I've got [WELCOME15](promoCode) off your leaflet.
  - |
    U: We'd like the [Osaka Feast](dish) with [miso soup](sides) and [chicken karaage](sides) for [7:45](deliveryTime), it's our 10th anniversary.
    A: Congratulations! I have the [Osaka Feast](dish) with [miso soup](sides) and [chicken karaage](sides). Would you like anything else?
    U: Could you take the [soup](-sides=miso soup) off and give us [agedashi tofu](sides) instead? It leaked everywhere last time.
  - |
    U: i want [3](portions) [eel avocado rolls](dish), but please no wasabi as my 6 year old will be stealing some {wasabi=False}
    A: No problem at all. How many pairs of chopsticks should we pack?
    U: [four](chopstickPairs) should do it, one of us always drops theirs
  - |
    U: Your card machine never works on my street so I'll pay in [notes](payment=cash) this time. It's the [sashimi deluxe](dish), to [5 Ropewalk Lane](deliveryAddress).
  - |
    U: Hi there, I'd like the [veggie futomaki](dish) brought to [Flat 9, Ensign Wharf](deliveryAddress) this evening.
    A: Certainly. We're quite busy, so the first slot I can offer is [8:30](deliveryTime). Would that be all right?
    U: 8:30 is too late really, I start my night shift at 9. Could you manage [8](deliveryTime)?
    A: I've checked with the kitchen and [8](deliveryTime) is possible. How would you like to pay?
    U: I'll put it on my [Mastercard](payment=card), and do give me plenty of wasabi. {wasabi=True}
  - |
    U: My friend Yuki says the volcano roll is amazing. Is it very spicy, and would you take PayPal if I ordered some time?
  - |
    U: please apply [SUSHI2O](promoCode) to my order of [tuna tataki](dish), and the entry code downstairs is [1188](buzzerCode)
    A: I'm sorry, but the code [SUSHI2O](promoCode) isn't being recognised. Could you check it for me?
    U: oh it's a zero not a letter, so it should be [SUSHI20](promoCode)
    A: Thank you, although I'm afraid that one expired on 31 December.
    U: never mind then, just scrap it and I'll pay full price {promoCode=}
  - |
    A: Welcome to Harbour Sushi. What would you like, and when should we bring it?
    U: Just [one](portions=1) [salmon poke bowl](dish) please. I'm in all evening so any time at all is fine. {deliveryTime=dontcare}
  - |
    U: There are nine of us working late at [200 Commerce Way](deliveryAddress), so can we get [FIVE](portions=5) [party maki trays](dish) and [12](chopstickPairs) sets of chopsticks?
    A: Of course. Would you like to add [vegetable gyoza](sides) or [wakame salad](sides) to that?
    U: Go on, we'll have both of those. What address did I give you, just so I can check? {sides=vegetable gyoza} {sides=wakame salad} {?deliveryAddress}
---
service: lahore_lane_curry_order
description: Order a curry for delivery or collection
slots:
  curry:
    descriptions: The main dish wanted; curry name
    examples: lamb rogan josh; chicken jalfrezi; saag paneer; king prawn balti; tarka dal; butter chicken
  accompaniments:
    descriptions: Rice, breads and other things on the side; side orders
    examples: pilau rice; garlic naan and raita; poppadoms; onion bhajis; chapatis; mushroom rice and a paratha
  heat:
    descriptions: How spicy the curry should be; spice level
    choices: mild; medium; hot; extra_hot
  servings:
    descriptions: Number of portions of the curry; portions
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  fulfilment:
    descriptions: Whether the food is delivered or collected; delivery or collection
    choices: delivery; collection
  address:
    descriptions: Address the food goes to; drop-off address
    kind: address
    examples: 31 Cobden Street; 8b Mill Rise; 112 Leeds Road
  ready_time:
    descriptions: Time the customer wants the food; time wanted
    type: time
    examples: 6:30; eight o'clock; 9pm
  allergy:
    descriptions: Food allergy the kitchen must know about; allergens to avoid
    examples: peanuts; dairy; shellfish; sesame and mustard; gluten; tree nuts
  name:
    descriptions: Name on the order; customer name
    kind: person
    examples: Imran; Jo Pickering; Mrs Dhillon
  phone:
    descriptions: Number to ring about the order; contact phone
    kind: phone
    examples: 07700 900231; 0113 496 0172; 07700900554
conversations:
  - |
    U: Evening, it's [Gareth Pugh](name). Could I have [two](servings=2) [lamb bhunas](curry), [medium](heat), with [keema rice and a peshwari naan](accompaniments)? I finish at 6 so I'll [swing by for it](fulfilment=collection) at [twenty past](ready_time).
  - |
    U: I'd like a go at the [chicken chettinad](curry) but not hot please, the last one nearly finished me off.
    A: I understand. We can make it mild or medium, so which would you prefer?
    U: Keep it [as gentle as you can](heat=mild), and you should know that [cashews](allergy) bring me out in a rash.
  - |
    U: can you [deliver](fulfilment=delivery) [chana masala](curry) to [14 Hopwood Terrace](address) for [7](ready_time)
    A: Certainly, that's [chana masala](curry) to [14 Hopwood Terrace](address) at [7](ready_time). Is that all correct?
    U: oops I typed it backwards, we're at [41 Hopwood Terrace](address), 14 is the lady with the two dogs
  - |
    U: Kindly prepare [4](servings) portions of [Hyderabadi biryani](curry), [extra hot](heat=extra_hot). My in-laws are arriving from Pune at 5 and we would like to eat at [8.30 pm](ready_time).
  - |
    U: What would you recommend for somebody who normally has a korma?
    A: You might enjoy the [chicken pasanda](curry), the [Goan fish curry](curry) or the [malai kofta](curry), as they're all quite creamy.
    U: Does the second one have bones in it? I can't be doing with bones.
    A: No, it's made with boneless fillets, so you'd be quite safe.
    U: Lovely, then that's the one I'll have, with some [lemon rice](accompaniments). {curry=Goan fish curry}
  - |
    A: Lahore Lane, good evening. Could I start with a name and number for the order?
    U: Sure, it's [Niamh](name) on [07700 900817](phone), though it might come up as my dad Declan's account.
    A: Thank you, [Niamh](name). What can I get you, and how spicy would you like it?
    U: The [methi gosht](curry) please, and the chef can make it however he likes. {heat=dontcare}
  - |
    U: We're after [three](servings=3) [prawn dhansak](curry) with [Bombay potatoes](accompaniments) for [quarter to nine](ready_time).
    A: That's all noted for [quarter to nine](ready_time). Will that be delivery or collection?
    U: I don't know yet, and actually forget that time too. The match might go to penalties so I'll ring back. {ready_time=}
  - |
    U: Do you charge for delivery out to Shipley? My brother said he paid £3 in November.
  - |
    U: my daughter is allergic to [egg](allergy) so be careful with the [paneer makhani](curry) please, we need it [brought to the house](fulfilment=delivery)
    A: We'll take great care with that. Which address should the driver come to?
    U: we've just moved from Albion Street so it's [6 Tenter Croft](address) now
---
service: smokestack_burger_pickup
description: Order burgers ahead for pickup
slots:
  burger:
    descriptions: Which burger from the menu; burger name
    examples: Double Smokestack; mushroom swiss; Nashville chicken; The Big Kahuna; classic cheeseburger; black bean burger
  add_toppings:
    descriptions: Toppings to put on in addition; extra toppings
    examples: bacon; a fried egg; grilled onions and jalapeños; blue cheese; guacamole; onion rings
  leave_off:
    descriptions: Ingredients to leave off the burger; hold these
    examples: pickles; tomato; mayo and lettuce; raw onion; ketchup; mustard
  doneness:
    descriptions: How the patty is cooked; cook level
    choices: rare; medium; well_done
  qty:
    descriptions: Number of burgers; how many
    choices: 1; 2; 3; 4; 5; 6
  combo:
    descriptions: Whether to make it a meal with fries and a drink; meal upgrade
    choices: True; False
  location:
    descriptions: Branch where the order is picked up; store
    examples: Elm Street; Riverside Mall; downtown; Oak Park; Fifth and Main; Northgate
  pickup_at:
    descriptions: Time of pickup; ready by
    type: time
    examples: 6:15; noon; 1 pm
  order_name:
    descriptions: Name to call out when it is ready; name on the ticket
    kind: first_name
    examples: Tyler; Marisol; DeShawn
conversations:
  - |
    U: Hi, I'm trying to get dinner sorted before my daughter's recital at 7.
    A: I'd be glad to help. Which burger would you like?
    U: We both love the [Jalapeño Popper](burger), so [two](qty=2) of those.
    A: Great choice. How would you like them cooked?
    U: [Well done](doneness=well_done) please, and could you skip the [chipotle mayo](leave_off)?
    A: Of course. Which of our branches is best for you?
    U: Probably [Union Square](location), since the school is right around the corner.
    A: They could be ready there at [5:50](pickup_at) or [6:10](pickup_at). Which do you prefer?
    U: Is there parking at that one? I got a $45 ticket on Grant Street last week.
    A: Yes, there is a free lot behind the restaurant.
    U: Okay good, then let's go with the earlier time. {pickup_at=5:50}
    A: Perfect. What name should we call out?
    U: Use [Paige](order_name), she likes hearing her name.
    A: Will do. Would you like fries and a drink with those?
    U: Sure, why not, it's a special night. {combo=True}
    A: That's [two](qty=2) meals for [Paige](order_name) at [5:50](pickup_at). Is there anything else?
    U: She's just told me she isn't very hungry, so only [one](qty=1) after all.
  - |
    U: Hey, it's [Brandi](order_name), can I get [2](qty) [Texas Rangers](burger) with [avocado](add_toppings) and no [red onion](leave_off)? I'll hit your [Lakeview](location) store around [5:40](pickup_at) after I get Mason from practice.
  - |
    U: I'll take [one](qty=1) [Bourbon Bacon](burger), hold the [slaw](leave_off), and throw some [pepper jack](add_toppings) on there.
    A: You got it. Would you like that rare, medium or well done?
    U: [Cooked all the way through](doneness=well_done) please, I'm 7 months pregnant and my doctor is strict.
  - |
    U: need [four](qty=4) [patty melts](burger) for the guys at the shop, ready by [12:15](pickup_at)
    A: That's [four](qty=4) [patty melts](burger) at [12:15](pickup_at). Would you like them as meals with fries and a drink for $4 more each?
    U: nah just the burgers, we have a whole fridge of soda here {combo=False}
    A: No problem, I'll keep it to the burgers on their own.
    U: wait Luis just walked in so make that [5](qty)
  - |
    U: It's rare that I eat out, but it's my birthday so I want the [Triple Threat](burger) as a full meal, cooked [medium](doneness). {combo=True}
  - |
    U: Could I order the [Hawaiian Stack](burger) with [pineapple](leave_off) taken off and [mushrooms](add_toppings) added?
    A: Sure. Our [Midtown](location) branch could have it ready at [6:30](pickup_at). Does that work for you?
    U: That branch is fine, but I can't get there before [7](pickup_at) so make it then. {location=Midtown}
  - |
    U: what time does the Airport Road one close, and is the Firecracker really as hot as people say
    A: That branch closes at 11pm, and the [Firecracker](burger) is very hot indeed. Shall I put one in for you?
    U: lol no I'm too scared, give me the plain old [Junior Cheese](burger)
  - |
    U: I'd like the [Blue Moon](burger) with [candied bacon](add_toppings), under the name [Hunter](order_name).
    A: Thanks, [Hunter](order_name). The [candied bacon](add_toppings) adds $3.50. Which location would you like to pick up from?
    U: Three fifty? Forget that topping then. And any location works, I'm driving all over town today. {add_toppings=} {location=dontcare}
  - |
    U: Not the Westfield one, they messed up my order on Sunday. I want to pick up [a couple](qty=2) of [lamb burgers](burger) from [Canal Street](location).
  - |
    A: Thanks for choosing Smokestack. What name should I put on the ticket?
    U: Before I forget, it's the [crispy fish burger](burger) and it can't have any [tartar sauce](leave_off) on it.
    A: I've made a note of that for the kitchen. And the name?
    U: Oh right, sorry, it's [Xiomara](order_name), with an X at the front.
---
service: ember_roastery_beans
description: Order bags of coffee from a roastery by post
slots:
  coffee:
    descriptions: Name of the blend or single origin; which coffee
    examples: Night Owl; Ethiopia Guji; house espresso; Sumatra Mandheling; Sunday Morning; Swiss Water decaf
  grind:
    descriptions: How the beans should be ground; grind
    choices: whole_bean; espresso; filter; cafetiere
  bag_size:
    descriptions: Size of each bag; bag size
    choices: small; medium; large
  bags:
    descriptions: Number of bags; quantity
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  buyer:
    descriptions: Person paying for the order; buyer's name
    kind: person
    examples: Ellen Voss; Tomás Rey; Priya
  recipient:
    descriptions: Person the coffee is addressed to; addressee
    kind: person
    examples: Alan Birch; Mei Tan; Dr Kaplan
  ship_to:
    descriptions: Address the coffee is posted to; shipping address
    kind: address
    examples: 3 Foundry Row; 59 Kings Avenue, Bath; 21 Orchard Close
  billing_address:
    descriptions: Address the payment card is registered at; billing address
    kind: address
    examples: 10 Vicarage Lane; 88 Station Road, Hove; 4 The Maltings
  arrive_by:
    descriptions: Date the coffee has to arrive by; needed by
    type: date
    examples: Friday; 12 June; the end of next week
  discount_code:
    descriptions: Voucher or discount code; voucher
    kind: code
    examples: BREW10; firstbag; EM-7731
conversations:
  - |
    U: This is [Joanna Pryce](buyer), and I'd like to send [two](bags=2) [large](bag_size) [Copper Kettle](coffee) bags to [Martin Pryce](recipient) for his 65th. He has his own grinder so [leave them unground](grind=whole_bean).
  - |
    U: I want some [Kenya Nyeri](coffee) ground for a [French press](grind=cafetiere), and my card is registered at [27 Sandown Road](billing_address).
    A: Thank you, that's [Kenya Nyeri](coffee) for a [cafetiere](grind). Where should we post it?
    U: To that same address please, I work from home 4 days a week. {ship_to=27 Sandown Road}
  - |
    U: could I have [3](bags) bags of [Espresso Royale](coffee) by [a week on Tuesday](arrive_by), they're for a small office in Leith
    A: Certainly. Would you like whole beans, or ground for espresso, filter or cafetiere?
    U: we've got one of those [drip machines](grind=filter) with the paper cones
  - |
    U: It's going to [9 Heron Quay](ship_to) but the card lives at [140 Bramley Road](billing_address). Just [a single](bags=1) bag of [Monsoon Malabar](coffee), thanks.
  - |
    U: I'm after the [Colombia Huila](coffee) in the [biggest](bag_size=large) bag you do, with the code [NEWYEAR](discount_code).
    A: I'm sorry, the [Colombia Huila](coffee) has sold out. The [Peru Cajamarca](coffee) is very similar, if you'd like that instead?
    U: Yes, all right, I'll trust you on that one. {coffee=Peru Cajamarca}
    A: Wonderful. Is there a date you need it by?
    U: No deadline at all, I've still got half a bag from October. {arrive_by=dontcare}
  - |
    U: Please address the [Velvet Hammer](coffee) to [Sofia Lind](recipient), and I'm [Anders Berg](buyer).
    A: Of course, that's from [Anders Berg](buyer) to [Sofia Lind](recipient). Have I got that right?
    U: Actually it should be the other way round, she's the one paying and it's coming to me. {buyer=Sofia Lind} {recipient=Anders Berg}
  - |
    U: What's the difference between the filter and the espresso grind? I bought a moka pot in Naples in May and haven't a clue.
  - |
    U: Hello, I'd like [six](bags=6) [small](bag_size) bags of [Winter Solstice](coffee) to get here by [the 19th](arrive_by).
    A: That's [six](bags=6) [small](bag_size) bags of [Winter Solstice](coffee) by [the 19th](arrive_by). Do you have a discount code?
    U: I think I had one in an email on the 3rd but I can't find it now.
    A: Not to worry, you can add it at any point before we roast.
    U: Found it, it was in my junk folder! It's [k7 b as in boy 44](discount_code).
  - |
    U: I don't want whole bean again, my grinder broke. Can you do the [Brazil Santos](coffee) for [ESPRESSO](grind=espresso) this time?
    A: Yes, we can grind the [Brazil Santos](coffee) for [espresso](grind). Which size of bag would you like?
    U: The [middle one](bag_size=medium) please, that lasts us about 3 weeks.
---
service: buttercup_birthday_cakes
description: Order a celebration cake from a home bakery
slots:
  flavour:
    descriptions: Flavour of the cake; cake type
    examples: lemon drizzle; red velvet; chocolate fudge; Victoria sponge; coffee and walnut; salted caramel
  decoration:
    descriptions: Theme or decorations on the cake; design
    examples: dinosaurs; fresh berries and gold leaf; Peppa Pig; sugar roses; rainbow sprinkles; footballs
  inscription:
    descriptions: Words piped on top; writing on the cake
    examples: Happy Birthday Sam; Well done!; Forty and fabulous; We love you Nana; Bon voyage; Hip hip hooray
  tiers:
    descriptions: Number of tiers; tiers
    choices: 1; 2; 3; 4
  servings:
    descriptions: How many people the cake must feed; portions
    type: integer
    examples: 12; thirty; 45
  celebrant:
    descriptions: Who the cake is for; birthday person
    kind: first_name
    examples: Isla; Theo; Maureen
  celebrant_age:
    descriptions: Age the person is turning; age being celebrated
    kind: age
    examples: 5; eighteen; 60
  ordered_by:
    descriptions: Name of the customer ordering; customer
    kind: person
    examples: Kate Lomax; Femi Ajayi; Mrs Chow
  collection_date:
    descriptions: Day the cake is collected; pickup date
    type: date
    examples: Friday; 8 May; next Saturday
  party_date:
    descriptions: Day the cake will be eaten; date of the celebration
    type: date
    examples: Sunday; the 9th; 21 July
  gluten_free:
    descriptions: Whether the cake must be gluten free; GF
    choices: True; False
conversations:
  - |
    U: Hi, I'm [Leanne Marsh](ordered_by) and my little boy [Arlo](celebrant) turns [4](celebrant_age) soon. We've got [20](servings) coming on [Sunday](party_date), so could I fetch a [vanilla sponge](flavour) covered in [diggers](decoration) on [Saturday](collection_date)?
  - |
    U: I'd love a [two](tiers=2) tier [carrot cake](flavour) that says [Still rocking, Dad](inscription) on the top.
    A: What a lovely idea. Does it need to be gluten free?
    U: Yes it does, my aunt Pauline was diagnosed coeliac in March. {gluten_free=True}
  - |
    U: we need a [Black Forest](flavour) for fifteen, no wait the cousins are coming so [twenty two](servings), and [Oma](celebrant) is going to be [ninety](celebrant_age)
  - |
    U: The do is on [14 February](party_date) and I was thinking [white chocolate and raspberry](flavour).
    A: That sounds delicious. You could collect on [12 February](collection_date) or [13 February](collection_date), whichever is easier.
    U: I'll take the later one so that it's as fresh as possible. {collection_date=13 February}
  - |
    U: Can you do [unicorns and stars](decoration) on a [funfetti](flavour) cake, with [Magical Maya](inscription) written across it?
    A: We certainly can, with [Magical Maya](inscription) in pink icing. How old is she going to be?
    U: She'll be [seven](celebrant_age), and her brother's 9 so nothing too babyish or he'll tease her.
    A: Understood, we'll keep it suitably grown up for a [seven](celebrant_age) year old.
    U: Actually, let's have no writing at all, I've bought a topper. {inscription=}
  - |
    U: You made a three tier lemon cake for my sister Grace in 2023 and people still talk about it. How much notice do you need these days?
  - |
    A: Hello and welcome to Buttercup Cakes. Who is the cake for, and which flavour would you like?
    U: It's for my colleague [Devon](celebrant), and any flavour will do because he eats everything. Ordinary flour is fine too. {flavour=dontcare} {gluten_free=False}
    A: That makes it easy. And may I have your name as well?
    U: Yes, it's [April Summers](ordered_by), and I'd come for it on [the first Monday of next month](collection_date).
  - |
    U: I've ordered a [pistachio and rose](flavour) cake, to pick up on [Thursday](collection_date).
    A: Yes, I can see the [pistachio and rose](flavour) down for [Thursday](collection_date). How can I help?
    U: Thursday's no good any more as the car's going into the garage. I'll let you know when I've sorted a lift. {collection_date=}
  - |
    U: anything except chocolate please, it's for [Bartek](celebrant) and it has to stretch to [35](servings) people
    A: For that many I'd suggest a [sticky toffee](flavour) cake in [three](tiers=3) tiers. How does that sound?
    U: the flavour is perfect but just do [one](tiers=1) big tier, I have to carry it up 4 floors {flavour=sticky toffee}
---
service: wild_stem_florist
description: Send a bouquet from a local florist
slots:
  bouquet:
    descriptions: The bouquet or flowers to send; flowers
    examples: pink peonies; Summer Meadow; sunflowers; white lilies and eucalyptus; The Duchess; tulips
  addOn:
    descriptions: Gift sent along with the flowers; add-on
    examples: chocolates; teddy bear; glass vase; helium balloon; prosecco; scented candle
  size:
    descriptions: Size of the bouquet; size
    choices: petite; standard; deluxe
  senderName:
    descriptions: Who the flowers are from; sender
    kind: person
    examples: Rob Haines; Aisha; Carlos Mena
  recipientName:
    descriptions: Who receives the flowers; recipient
    kind: person
    examples: Edith Cole; Lily; Mrs Banerjee
  recipientAddress:
    descriptions: Where the flowers are delivered; delivery address
    kind: address
    examples: 2 Larch Grove; 45 Abbey Street; Ward 6, St Luke's Hospital
  deliveryDate:
    descriptions: Day of delivery; delivery date
    type: date
    examples: tomorrow; 3 March; Mother's Day
  cardMessage:
    descriptions: Message written on the card; card text
    examples: Get well soon; Thinking of you; Love you always; Congratulations to you both; Sorry I forgot; Thanks for everything
  senderPhone:
    descriptions: The sender's own phone number; sender's phone
    kind: phone
    examples: 07700 900118; 020 7946 0331; 555-0147
  recipientPhone:
    descriptions: Number the driver can reach the recipient on; recipient's phone
    kind: phone
    examples: 07700 900642; 0161 496 0550; 555-0193
  budget:
    descriptions: Most the customer wants to spend; spending limit
    type: amount
    examples: £40; fifty quid; $75
conversations:
  - |
    U: Could you take some [yellow freesias](bouquet) round to [Rose Tennant](recipientName) at [16 Chapel Walk](recipientAddress) [tomorrow](deliveryDate)? She came out of hospital on Monday. They're from [Iris](senderName).
  - |
    U: I'd like the [Cottage Garden](bouquet) in [de luxe](size=deluxe) with a [box of truffles](addOn), please.
    A: A beautiful choice. Could I take a phone number for you and one for the person receiving them?
    U: She's on [07700 900374](recipientPhone), but it's a surprise, so with any problems ring me on [07700 900926](senderPhone).
  - |
    U: no lilies whatever you do because she has 2 cats. maybe go with [gerberas](bouquet), and I can't go over [thirty five pounds](budget)
  - |
    U: This is [Owen Maddox](senderName), I want [red roses](bouquet) sent to my wife on [the 22nd](deliveryDate).
    A: Of course, Mr Maddox. What would you like us to write on the card?
    U: Just put [Twelve years and I'd do it all again](cardMessage), and her name's [Catrin](recipientName).
    A: That's lovely. I have [red roses](bouquet) for [Catrin](recipientName) on [the 22nd](deliveryDate).
    U: Oh help, I've just checked the certificate and it's [the 23rd](deliveryDate). Please don't tell her.
  - |
    U: I need something for our neighbour [Mr Aziz](recipientName), who watered the garden for three weeks in August.
    A: How kind. Our [Autumn Glow](bouquet) is popular, and I could add a [bottle of Merlot](addOn) to it. Would you like that?
    U: Yes to the flowers, but he doesn't drink so not the wine. {bouquet=Autumn Glow}
  - |
    U: Please send the [smallest](size=petite) [Blush Posy](bouquet) with a [balloon](addOn) to [Unit 4, Tanner's Yard](recipientAddress).
    A: Certainly, a [petite](size) [Blush Posy](bouquet) with a [balloon](addOn). Which day should it arrive?
    U: Any day suits, she's always there. And drop the balloon, she'd be mortified at work. {deliveryDate=dontcare} {addOn=}
  - |
    U: Is the deluxe much bigger than the standard? The one Daniel sent me last Valentine's looked tiny for £60.
  - |
    U: hello i would like send [orchids](bouquet) to my teacher [Halina Nowak](recipientName), she is retiring after 31 years
    A: What a thoughtful gift. Do you have a budget in mind?
    U: we collected 80 in the class but some is for cake, so maximum [55](budget)
  - |
    U: Can you remind me what I asked you to put on the card? I was half asleep when I rang at 7. {?cardMessage}
    A: Yes, the card currently says [Happy new home](cardMessage). Would you like to keep that?
    U: Change it to [Welcome to the street, from all at number 8](cardMessage) if you would.
---
service: ashdown_firewood_drop
description: Order a load of firewood for delivery
slots:
  product:
    descriptions: The kind of wood or fuel wanted; firewood product
    examples: kiln dried ash; seasoned oak; birch logs; mixed hardwood; heat briquettes; softwood offcuts
  sundries:
    descriptions: Small extras delivered with the load; add-ons
    examples: kindling; firelighters; kindling and matches; a tarpaulin; moisture meter; wood wool
  load_type:
    descriptions: How the wood is packed; packaging
    choices: net; bulk_bag; crate; loose
  load_count:
    descriptions: How many nets, bags, crates or loads; quantity
    choices: 1; 2; 3; 4; 5; 6
  log_length_cm:
    descriptions: Length the logs are cut to, in centimetres; log length
    type: integer
    examples: 25; thirty; 40
  address:
    descriptions: Property to deliver to; delivery address
    kind: address
    examples: Holly Cottage, Nutley; 7 Forge Lane; 52 Beacon Road
  drop_spot:
    descriptions: Where on the property to leave the wood; place to unload
    examples: driveway; side gate; carport; woodshed; front porch; back yard
  delivery_day:
    descriptions: Date of the delivery; delivery day
    type: date
    examples: Wednesday; 4 November; next Friday
  delivery_window:
    descriptions: Time of day for the delivery; time slot
    type: time
    examples: between 9 and 11; 2pm; before noon
  stacking:
    descriptions: Whether the driver should stack the logs; stacking service
    choices: True; False
  pay_by:
    descriptions: How the customer pays; payment method
    choices: cash; card; bank_transfer
conversations:
  - |
    U: We're down to our last few logs, so could you bring [two](load_count=2) [crates](load_type=crate) of [kiln dried beech](product) to [Pear Tree Farm, Oak Lane](address) [a week on Saturday](delivery_day), ideally [between 1 and 3pm](delivery_window)?
  - |
    U: I'd like [a](load_count=1) [dumpy bag](load_type=bulk_bag) of [seasoned hornbeam](product) plus some [kindling and firelighters](sundries).
    A: Of course. What length would you like the logs cut to?
    U: The stove is 38 wide inside, so [30](log_length_cm) would be about right.
    A: Very good, I've noted [30](log_length_cm) centimetres. Would you like us to stack them for £15?
    U: Oh yes please, I'm 81 and my back isn't what it was. {stacking=True}
  - |
    U: just [tip it off the truck](load_type=loose) by the [garage](drop_spot), not on the lawn like last year, and no need to stack as I've got two teenagers {stacking=False}
  - |
    U: When could you get some [silver birch](product) out to [3 Gorse Bank](address)?
    A: We're in your area on [Tuesday](delivery_day) and again on [Friday](delivery_day). Would either day work?
    U: I can't do Tuesday or Friday, I'm in London both days. It would have to be [the following Monday](delivery_day).
  - |
    U: Put me down for [4](load_count) [nets](load_type=net) of [apple wood](product) and I'll pay [cash](pay_by) on the day.
    A: Thank you. That comes to £38 for [4](load_count) [nets](load_type=net) of [apple wood](product), payable in [cash](pay_by).
    U: Come to think of it I won't be home, so I'll do it by [BACS](pay_by=bank_transfer). Leave them in the [lean-to](drop_spot).
  - |
    U: My neighbour at number 12 gets a crate of oak from you every September. Does that burn longer than ash?
    A: Yes, oak burns more slowly, although ash is easier to light. Would you like to order either?
    U: I'll have a think, since the stove isn't being fitted until the 20th anyway.
  - |
    U: Can I have [oak, ash and cherry](product) mixed, cut to [twenty five](log_length_cm), on [9 January](delivery_day)?
    A: You certainly can. Is there a time of day that's best, and where should we unload?
    U: I don't mind about either, we're in all day and there's loads of room. {delivery_window=dontcare} {drop_spot=dontcare}
  - |
    U: I want [three](load_count=3) [bulk bags](load_type=bulk_bag) of [larch](product) and a [log basket](sundries), on my [debit card](pay_by=card).
    A: That's [three](load_count=3) [bulk bags](load_type=bulk_bag) of [larch](product) and a [log basket](sundries). Shall I go ahead?
    U: Hold on, my wife says we've already got one in the loft, so take the basket off. {sundries=}
  - |
    U: Do you take cards on the doorstep, or is it cash only? I'm just ringing round a few places for prices.
---
services: buttercup_birthday_cakes; wild_stem_florist
conversations:
  - |
    U: I'm [Naomi Feld](buttercup_birthday_cakes.ordered_by) and I need a [lemon and elderflower](buttercup_birthday_cakes.flavour) cake for [Miriam](buttercup_birthday_cakes.celebrant), who's [70](buttercup_birthday_cakes.celebrant_age) this year. The party's on [6 June](buttercup_birthday_cakes.party_date).
    A: How lovely, I've noted a [lemon and elderflower](buttercup_birthday_cakes.flavour) cake for [Miriam](buttercup_birthday_cakes.celebrant). Is there anything else I can arrange?
    U: Yes, send her some [sweet peas](wild_stem_florist.bouquet) from me on the day of the party. {wild_stem_florist.recipientName=Miriam} {wild_stem_florist.senderName=Naomi Feld} {wild_stem_florist.deliveryDate=6 June}
    A: Of course. Which address should the flowers go to?
    U: She's at [11 Priory Gardens](wild_stem_florist.recipientAddress), just opposite the number 5 bus stop.
  - |
    U: Can I collect a [banoffee](buttercup_birthday_cakes.flavour) cake on [Friday](buttercup_birthday_cakes.collection_date), and separately have [blue hydrangeas](wild_stem_florist.bouquet) delivered to a client on [Monday](wild_stem_florist.deliveryDate)?
    A: Certainly. What would you like the card with the flowers to say?
    U: Something simple like [With thanks from the whole team](wild_stem_florist.cardMessage). Oh, and the cake has to feed [16](buttercup_birthday_cakes.servings).
---
services: lahore_lane_curry_order; ashdown_firewood_drop
conversations:
  - |
    U: We've just arrived at [Keeper's Lodge, Fairwarp](ashdown_firewood_drop.address) and it's freezing. Could you bring [2](ashdown_firewood_drop.load_count) [nets](ashdown_firewood_drop.load_type=net) of [dry ash](ashdown_firewood_drop.product) [today](ashdown_firewood_drop.delivery_day)?
    A: Yes, the driver can be there at [4pm](ashdown_firewood_drop.delivery_window) if that suits you.
    U: That's great. And can we get [lamb karahi](lahore_lane_curry_order.curry) [delivered](lahore_lane_curry_order.fulfilment=delivery) to the same place at [7:30](lahore_lane_curry_order.ready_time)? {ashdown_firewood_drop.delivery_window=4pm} {lahore_lane_curry_order.address=Keeper's Lodge, Fairwarp}
    A: Of course. How many portions of the [lamb karahi](lahore_lane_curry_order.curry) would you like?
    U: Better make it [five](lahore_lane_curry_order.servings=5), we've been driving since 9 this morning.
  - |
    U: I'll [collect](lahore_lane_curry_order.fulfilment=collection) a portion of [aloo gobi](lahore_lane_curry_order.curry) at [6](lahore_lane_curry_order.ready_time), and I also want to ask about logs. {lahore_lane_curry_order.servings=1} {@ashdown_firewood_drop}
    A: Your [aloo gobi](lahore_lane_curry_order.curry) is in for [6](lahore_lane_curry_order.ready_time). What sort of firewood are you after?
    U: Some [sweet chestnut](ashdown_firewood_drop.product) if you have it. And sorry, push the food back to [6:45](lahore_lane_curry_order.ready_time).
