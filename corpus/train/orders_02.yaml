service: larder_gift_hampers
description: Send a food hamper as a gift
slots:
  hamper:
    descriptions: Name of the hamper from the range; hamper chosen
    examples: The Balmoral; Cheese Lover's Box; Afternoon Tea; Taste of Cornwall; Fireside Feast; Vegan Treats
  extra_items:
    descriptions: Items added to the standard contents; extras
    examples: shortbread; stilton and port; chilli jam; smoked salmon; fudge, tea and honey; mince pies
  packaging:
    descriptions: What the hamper comes in; container
    choices: wicker_basket; wooden_crate; gift_box
  alcohol_free:
    descriptions: Whether alcohol must be left out; no alcohol
    choices: True; False
  how_many:
    descriptions: Number of hampers; quantity
    choices: 1; 2; 3; 4; 5; 6; 7; 8
  from_name:
    descriptions: Person giving the hamper; sender
    kind: person
    examples: Fiona Gault; Sanjay; Tom Reilly
  to_name:
    descriptions: Person receiving the hamper; recipient
    kind: person
    examples: Auntie Pat; Gordon Lyle; Nadia Haddad
  to_postcode:
    descriptions: Postcode the hamper is going to; recipient's postcode
    kind: postcode
    examples: EH4 2LP; bs7 9qd; YO23 1AB
  card_postcode:
    descriptions: Postcode the payment card is registered to; billing postcode
    kind: postcode
    examples: N8 7RT; cf10 3at; LS6 4HG
  arrival_date:
    descriptions: Date it should arrive; delivery date
    type: date
    examples: 20 December; Thursday; Christmas Eve
conversations:
  - |
    U: Good afternoon, [Malcolm Reid](from_name) here. I'd like the [Highland Pantry](hamper) in a [wicker basket](packaging=wicker_basket) to reach [Jean Abbott](to_name) on [the 17th](arrival_date), as she's off to Tenerife on the 19th.
  - |
    U: I want to send the [Ploughman's Picnic](hamper) with some [piccalilli and pork pies](extra_items) thrown in.
    A: Certainly. Could I have the postcode for delivery and the one your card is registered to?
    U: I live at [SE15 4NB](card_postcode) and he's up in [NE2 3AD](to_postcode).
  - |
    U: it's for [Farida](to_name) who doesn't drink, so nothing boozy in it please. I was looking at the [Sweet Tooth](hamper) one {alcohol_free=True}
    A: That's no trouble. Would you like it in a wicker basket, a wooden crate or a gift box?
    U: not the basket, she got one at Eid and it's still in the hall. the [wooden one](packaging=wooden_crate) I think
  - |
    U: We have eleven staff but only [seven](how_many=7) are getting the [Directors' Choice](hamper), sorry, I mean the [Festive Favourites](hamper).
    A: Thank you, that's [seven](how_many=7) of the [Festive Favourites](hamper). When would you like them to arrive?
    U: By [the second Friday in December](arrival_date) please, since we close on the 18th.
    A: That's booked. Is it all right for them to include wine?
    U: Oh yes, leave the wine in, there'd be a mutiny otherwise. {alcohol_free=False}
  - |
    U: What could I send to a couple who've just had twins? It's [Beth and Marcus](to_name).
    A: I'd suggest the [New Parents' Survival Kit](hamper) at £45 or the [Breakfast in Bed](hamper) at £62. Do you like the sound of either?
    U: Let's have the dearer one, they've earned it. {hamper=Breakfast in Bed}
    A: Lovely. And how would you like it packed?
    U: I really don't mind what it comes in, they'll be too tired to notice. {packaging=dontcare}
  - |
    U: Does the Balmoral come in a gift box? My brother Neil got one from work and said it was enormous.
  - |
    U: Please add [oatcakes](extra_items) to the [Artisan Cheese Board](hamper) I'm sending to [G12 8QQ](to_postcode).
    A: Of course, I've added [oatcakes](extra_items), which takes the total to £53.
    U: Ah, that puts me over the £50 we agreed in the family. Take them out again, would you? {extra_items=}
  - |
    A: Welcome to the Larder. Who is the hamper for, and who shall we say it's from?
    U: Say it's from [Grandad Joe](from_name), and it's going to young [Phoebe Lister](to_name) at university.
    A: Thank you. Which hamper would you like to send to [Phoebe Lister](to_name)?
    U: Just [the one](how_many=1) [Midnight Munchies](hamper), in a [cardboard box](packaging=gift_box) so she can recycle it.
  - |
    U: I'd like [2](how_many) [Spanish Tapas](hamper) hampers delivered on [Wednesday](arrival_date) to [BN3 5FD](to_postcode).
    A: Certainly. What postcode is the card registered at?
    U: It's the same one, they're coming to my house so I can hand them over on Sunday. {card_postcode=BN3 5FD}
    A: Thank you, that has gone through. Is there anything else I can do?
    U: Just tell me which day I said again, I need to write it on the calendar. {?arrival_date}
---
service: vine_street_wine_merchant
description: Order bottles from an independent wine shop
slots:
  wine:
    descriptions: The wine wanted, by name, grape or region; wine
    examples: Chablis; Cloudy Bay; Rioja Reserva; Picpoul de Pinet; Barolo; Whispering Angel
  substitute:
    descriptions: Wine to send if the first choice is out of stock; fallback wine
    examples: Sancerre; Malbec; Côtes du Rhône; Albariño; Chianti Classico; cava
  vintage:
    descriptions: Year of the wine; vintage
    type: integer
    examples: 2018; 2021; 2015
  bottles:
    descriptions: Number of bottles; bottle count
    type: integer
    examples: 6; twelve; 3
  bottleSize:
    descriptions: Size of bottle; format
    choices: half; standard; magnum
  maxPerBottle:
    descriptions: Most the customer will pay for one bottle; price cap per bottle
    type: amount
    examples: £15; twenty pounds; €30
  chilled:
    descriptions: Whether the wine should be chilled ready; pre-chilled
    choices: True; False
  handover:
    descriptions: Delivered or collected from the shop; fulfilment
    choices: delivery; collection
  neededOn:
    descriptions: Day the wine is wanted; date required
    type: date
    examples: Saturday; 30 December; this Friday
  accountName:
    descriptions: Name on the customer's account; customer
    kind: person
    examples: Hugh Denning; Clara Ruiz; Ms Okoye
conversations:
  - |
    U: Hello, it's [Philippa Crane](accountName). I'd like [eight](bottles) bottles of the [2019](vintage) [Meursault](wine) for [Friday](neededOn), and if you've run out then [Pouilly-Fuissé](substitute) would do. We've got 14 for dinner.
  - |
    U: my dad was born in 1958 and I want to get him a [magnum](bottleSize) of [Châteauneuf-du-Pape](wine)
    A: What a good present. Do you have a particular vintage in mind?
    U: any year's fine so long as it stays under [£90](maxPerBottle) {vintage=dontcare}
  - |
    U: Could you have [4](bottles) [Bollinger](wine) cold and waiting? I'll [call in for them](handover=collection) [this afternoon](neededOn) on my way to Sam's leaving do. {chilled=True}
  - |
    U: I'm after [a dozen](bottles) of your [Gavi](wine), [brought round to the house](handover=delivery) if possible.
    A: Of course. If we're short of the [Gavi](wine), would you accept [Soave](substitute) in its place?
    U: No, not Soave, I had far too much of it in Verona. [Vermentino](substitute) would be a better backup.
    A: Understood, I'll note [Vermentino](substitute). Should we chill it for you?
    U: No need, it's going straight down to the cellar until Easter. {chilled=False}
  - |
    U: Put me down for [Fleurie](wine), with [Morgon](substitute) as the second choice, in [half bottles](bottleSize=half).
    A: Certainly, that's [Fleurie](wine) first and [Morgon](substitute) as the fallback. Is that right?
    U: You know what, swap those two round, I've just reread my tasting notes. {wine=Morgon} {substitute=Fleurie}
  - |
    U: I paid £22 for a 2016 Barbaresco from you last spring. How long can I keep it before it turns?
    A: That should keep happily for another ten years. Would you like to order any more?
    U: Not today thanks, I only wanted to be sure I hadn't missed my chance.
  - |
    U: I need [18](bottles) bottles of [prosecco](wine) at no more than [eleven quid](maxPerBottle) each for [the last Saturday in May](neededOn).
    A: The cheapest we have is £12.50, which is a little above your [eleven quid](maxPerBottle).
    U: Oh, forget the price limit then, I'll talk to my sister about what we can afford. {maxPerBottle=}
    A: Very well. Will you collect them, or shall we deliver?
    U: I haven't worked that out yet, it depends on whether Dave brings the van.
  - |
    U: Do you have any [Vega Sicilia](wine) in? The account's under [Ignacio Beltrán](accountName).
    A: We do, Mr Beltrán. We have the [2012](vintage) and the [2014](vintage) in stock.
    U: I'll take the older of the two, [normal sized](bottleSize=standard) bottles, and [three](bottles) of them. {vintage=2012}
  - |
    U: can i get [6](bottles) of the [pinot grigo](wine) for [colection](handover=collection) on [thurs](neededOn)
    A: Yes, that's [6](bottles) bottles ready for [collection](handover) on [thurs](neededOn).
    U: sorry, [9](bottles), three more people just said yes in the group chat
---
service: village_stores_grocery_box
description: Order groceries from the village shop for home delivery
slots:
  basket:
    descriptions: Groceries on the order; shopping list
    list: true
    examples: semi-skimmed milk; Weetabix; bananas; Fairy Liquid; cheddar; tinned tomatoes; free range eggs; Marmite
  customer:
    descriptions: Person placing and paying for the order; account holder
    kind: person
    examples: Sheila Dunn; Arjun; Mr Pollard
  deliver_to_person:
    descriptions: Who the shopping is for, if not the caller; recipient
    kind: person
    examples: Betty Shaw; Len; Mrs Ivanova
  address:
    descriptions: Where the shopping goes; delivery address
    kind: address
    examples: 4 Glebe Cottages; 19 School Lane; The Old Forge
  day:
    descriptions: Delivery day; date
    type: date
    examples: tomorrow; Monday; the 12th
  earliest:
    descriptions: Earliest time someone can take the delivery; not before
    type: time
    examples: 9am; ten; 1:30
  latest:
    descriptions: Latest time the delivery may come; not after
    type: time
    examples: 5pm; midday; half four
  allow_substitutes:
    descriptions: Whether similar items may be sent when something is out; substitutions ok
    choices: True; False
  payment:
    descriptions: How the order is paid for; payment
    choices: cash; card; account
conversations:
  - |
    U: This is [Carol Finch](customer), ringing for my mother [Doreen Platt](deliver_to_person) at [2 Almshouse Row](address). She needs [Yorkshire Tea](basket), [digestives](basket) and [lamb chops](basket) [tomorrow](day), and she's 92 so do knock loudly.
  - |
    U: Could I get [porridge oats](basket), [leeks](basket) and [Lurpak](basket) on [Thursday](day)?
    A: Of course. Between which times will somebody be at home?
    U: I have to leave by [3](latest) for the school run, and I'm not back from the gym until [10:30](earliest).
    A: We'll come between [10:30](earliest) and [3](latest). May we send something similar if an item is out?
    U: I'd rather you didn't, last time I asked for limes and got kiwis. {allow_substitutes=False}
  - |
    U: hiya can you send up [nappies](basket), [oat milk](basket) and [crumpets](basket), and just [stick it on my tab](payment=account)
    A: Certainly, I have [nappies](basket), [oat milk](basket) and [crumpets](basket), on your [account](payment).
    U: actually lose the [crumpets](-basket) and give me [bagels](basket), and I've found more [nappies](-basket) in the car so not those either
  - |
    U: I don't need bread or eggs this week, only [basmati rice](basket) and [red lentils](basket), and any brand is fine if mine's sold out. {allow_substitutes=True}
  - |
    U: I'd like [sausages](basket) and [Maris Pipers](basket) brought to [Mill House, Brook End](address) please.
    A: With pleasure. We have [gravy granules](basket) and [frozen peas](basket) on offer, if you'd like either?
    U: I'll have the peas but I make my own gravy, thank you very much. {basket=frozen peas}
    A: Quite right. What's the latest we could call?
    U: As late as you like, I never go to bed before 11. {latest=dontcare}
  - |
    U: Are you open on the bank holiday Monday? Mrs Gill said you shut at 1 last year.
  - |
    U: Please bring [cat litter](basket) and [Ribena](basket) on [Tuesday](day), some time after [2pm](earliest).
    A: That's booked for [Tuesday](day), no earlier than [2pm](earliest). How would you like to pay?
    U: I'll [tap my Visa](payment=card) at the door. And my hospital appointment's been cancelled, so you can scrub the bit about after 2. {earliest=}
  - |
    A: Village Stores, good morning. Which address is the order going to?
    U: It's my neighbour's, [8 Pound Close](address), not mine at number 10. He's called [Stan Wojcik](deliver_to_person) and he's just had his hip done.
    A: That's kind of you. What would he like?
    U: He doesn't want much this week, only [oxtail soup](basket) and [satsumas](basket). I'll leave [cash](payment) on his table.
  - |
    U: Could I have [self raising flour](basket) and [caster sugar](basket) on Friday, or no, [Wednesday](day), because the fete's been moved.
    A: Of course, we'll bring them on [Wednesday](day). Whose name shall I put on it?
    U: It's [Mrs Ashworth](customer), and I'm sure young Toby knows the way by now.
---
service: oakhouse_sofa_order
description: Order a made-to-order sofa or armchair
slots:
  model:
    descriptions: Name of the sofa or chair range; model
    examples: Harlow; Chesterfield; Oslo corner unit; Bluebell; Camden sofa bed; Winslow
  fabric_colour:
    descriptions: Colour of the upholstery; colour
    examples: mustard; slate grey; bottle green; oatmeal; navy; burnt orange
  material:
    descriptions: What it is covered in; upholstery
    choices: velvet; linen; leather; wool
  seats:
    descriptions: How many people it seats; seater size
    choices: 1; 2; 3; 4; 5
  doorway_width_cm:
    descriptions: Width of the narrowest door it must pass through, in cm; door width
    type: integer
    examples: 76; eighty; 69
  floor:
    descriptions: Which floor of the building it goes to; storey
    choices: ground; first; second; third
  remove_old:
    descriptions: Whether the old sofa should be taken away; old sofa removal
    choices: True; False
  delivery_date:
    descriptions: Preferred delivery date; delivery day
    type: date
    examples: 14 April; next Thursday; the end of June
  deposit:
    descriptions: Amount paid up front; deposit
    type: amount
    examples: £200; three hundred pounds; 450
  customer:
    descriptions: Name of the buyer; customer
    kind: person
    examples: Gemma Royle; Idris Bello; Mr Sandhu
  salesperson:
    descriptions: Member of staff who helped in the showroom; sales adviser
    kind: first_name
    examples: Craig; Anita; Louis
conversations:
  - |
    U: Hi, I'm [Nina Castell](customer) and [Darren](salesperson) showed us the [Marlowe](model) last Sunday. We've decided on the [three](seats=3) seater in [teal](fabric_colour) [velvet](material), and can put [£400](deposit) down today.
  - |
    U: We'd like the [Ashby](model) but definitely not in leather, the dog would shred it within a week.
    A: That's understandable. It also comes in velvet, linen or wool, so which would you prefer?
    U: Let's go with [wool](material), in the [heather](fabric_colour) shade.
    A: Lovely. Which floor is it going to, and how wide is the narrowest door?
    U: We're in flat 3 but it's at [street level](floor=ground), and the door is [74](doorway_width_cm) across.
  - |
    U: This is my first sofa ever! I want the [Pebble](model) as a [2](seats) seater, and I'm on the [second](floor) floor with no lift, sorry.
  - |
    U: When could you deliver a [charcoal](fabric_colour) [Lennox](model)?
    A: The earliest would be [9 March](delivery_date). Shall I reserve that for you?
    U: Would you take my old one away at the same time? I'd like rid of it. {remove_old=True}
    A: Yes, we'll take it for recycling at a cost of £40.
    U: In that case the date you said is fine, the carpet goes down on the 7th. {delivery_date=9 March}
  - |
    U: I said [£500](deposit) for the deposit on the [Fairfax](model), and it was [Priti](salesperson) who served me.
    A: Thank you, I have a deposit of [£500](deposit) on the [Fairfax](model). Is that still right?
    U: Could we make it [£350](deposit)? The boiler's just cost me £900.
  - |
    U: If I went for linen, would it fade in a south facing room? My mum's cream one was ruined in two summers.
  - |
    U: just an [armchair for one](seats=1) from the [Hepburn](model) range, in [real hide](material=leather). it's for the garage so I couldn't care less about the colour {fabric_colour=dontcare}
    A: Very good. Would you like us to take an old chair away?
    U: no I'm hanging on to it, my son Ollie wants it for his flat {remove_old=False}
  - |
    U: I have a [dusky pink](fabric_colour) [Isla](model) coming on [22 August](delivery_date), under [Robert Tran](customer).
    A: Yes, Mr Tran, I can see it booked for [22 August](delivery_date). How can I help?
    U: Our house purchase has stalled, so please take the date off altogether until I hear from the solicitor. {delivery_date=}
  - |
    A: Thank you for contacting Oakhouse. Did anybody look after you in the showroom?
    U: Yes, a nice lad called [Kofi](salesperson), although I think Janet made the tea.
    A: I'll make sure [Kofi](salesperson) gets the credit. What did you decide on?
    U: The [Belgrave](model) in [LINEN](material=linen), big enough for all [four](seats=4) of us. The hall is 110 wide but the lounge door's only [seventy one](doorway_width_cm).
---
service: hartley_school_uniform_shop
description: Order school uniform for a child
slots:
  garment:
    descriptions: Item of uniform wanted; clothing item
    examples: blazer; PE shorts; polo shirts; pleated skirt; V-neck jumper; rugby top
  school:
    descriptions: School the uniform is for; school name
    examples: St Bede's; Highfield Primary; King Edward's; Parkside Academy; Holy Trinity; Moor Lane Juniors
  size:
    descriptions: Garment size; size
    choices: small; medium; large; extra_large
  qty:
    descriptions: How many of the item; quantity
    choices: 1; 2; 3; 4; 5; 6
  childName:
    descriptions: Name of the pupil who will wear it; child
    kind: person
    examples: Amelia; Zayn Malik-Ross; Freddie Cole
  childAge:
    descriptions: Age of the pupil; child's age
    kind: age
    examples: 7; eleven; 14
  parentName:
    descriptions: Name of the adult ordering; parent or guardian
    kind: person
    examples: Lisa Kerr; Mr Adebayo; Hannah Wu
  nameLabels:
    descriptions: Whether name labels should be sewn in; sew in labels
    choices: True; False
  collectOn:
    descriptions: Day the order is picked up; collection date
    type: date
    examples: Saturday; 28 August; next Tuesday
  termStart:
    descriptions: Day the child starts or goes back to school; first day of term
    type: date
    examples: 4 September; Monday; the 6th
conversations:
  - |
    U: My son [Reuben](childName) is [11](childAge) and starts at [Oakwood High](school) on [3 September](termStart). Could I get [two](qty=2) [blazers](garment) and come in for them on [the 29th](collectOn)? I'm [Dawn Ellery](parentName).
  - |
    U: I need [five](qty=5) [white blouses](garment) for [St Anne's](school), one for each day so I only wash once.
    A: Very sensible. What size does she take?
    U: She was a small in June but she's shot up, so go [medium](size).
    A: That's [five](qty=5) in [medium](size). Would you like name labels sewn in?
    U: Oh yes, she lost three cardigans last year. It's [Esme Whitaker](childName). {nameLabels=True}
  - |
    U: hello i am [Oksana Melnyk](parentName), i write for my nephew [Danylo](childName), he needs [tracksuit bottoms](garment) in [XL](size=extra_large) because he is very tall for [thirteen](childAge)
  - |
    U: Can I order [a](qty=1) [house tie](garment) for [Grange Park](school) and pick it up on [Monday](collectOn)?
    A: I'm afraid we're closed on Mondays. Would [Tuesday](collectOn) be all right instead?
    U: That'll do, as he isn't back in until [Thursday](termStart) anyway. {collectOn=Tuesday}
  - |
    U: I'd like [3](qty) [summer dresses](garment) for [Tilly](childName), who's [6](childAge) and going into Year 2.
    A: Thank you, that's [3](qty) [summer dresses](garment) for [Tilly](childName), aged [6](childAge).
    U: Sorry, it's [Martha](childName) who needs them, and she's [8](childAge). I always muddle the two of them.
  - |
    U: Do your large jumpers come up big? We got one for Jacob when he was 12 and it drowned him.
    A: They are quite generous, so many parents go down a size. Would you like to order one?
    U: I'll measure him tonight after football and get back to you.
  - |
    U: Don't bother with labels, I've got a stamp. I just want [a couple](qty=2) of [fleeces](garment) for [Ridgeway Infants](school), size [small](size). {nameLabels=False}
    A: Of course. Which day would you like to collect them?
    U: Whichever day they're ready, I only live 5 minutes away. {collectOn=dontcare}
  - |
    U: Please put aside a [large](size) [games hoodie](garment) for [Bishop Hall](school). {qty=1}
    A: I've put aside a [large](size) [games hoodie](garment) for you. What name is it under?
    U: [Mr Okonkwo](parentName). Actually leave the size blank for now, I'll bring him in to try them on. {size=}
  - |
    U: They go back on [the 7th](termStart) and I'm away until the 4th, so I'd have to fetch the [shin pads and socks](garment) on [the 5th](collectOn).
    A: That's no problem at all. Which school is it for?
    U: She's moving from Elmhurst to [Queen Mary's](school) this year.
---
service: keepsake_engraved_gifts
description: Order a personalised engraved gift
slots:
  item:
    descriptions: The gift to be engraved; product
    examples: hip flask; silver locket; oak chopping board; cufflinks; fountain pen; whisky tumbler
  engraving:
    descriptions: Exact text to engrave; inscription
    examples: Forever yours; J & M 2019; World's Best Grandpa; Carpe diem; To the moon and back; Head Chef
  font:
    descriptions: Lettering style; font
    choices: script; block; typewriter
  gift_wrap:
    descriptions: Whether to gift wrap it; wrapping
    choices: True; False
  shipping:
    descriptions: How fast it is posted; postage
    choices: standard; express; next_day
  purchaser:
    descriptions: Who is buying the gift; buyer
    kind: person
    examples: Ian Moss; Keisha Grant; Valentina
  addressee:
    descriptions: Who the gift is posted to; recipient
    kind: person
    examples: Harold Beck; Su-Jin Park; Aunt Viv
  proof_email:
    descriptions: Email address the proof is sent to; email for the proof
    kind: email
    examples: ian.moss@example.com; kgrant@example.org; val_r@example.net
  gift_card_no:
    descriptions: Number of a gift card used to pay; gift card
    kind: code
    examples: GC-448102; 6034 9921; KS77120
  previous_order:
    descriptions: Reference of an earlier order whose design should be matched; earlier order number
    kind: code
    examples: 100482; ORD-7719; A55310
conversations:
  - |
    U: I'd like a [pewter tankard](item) that reads [Best Man, 12.08.27](engraving) in [block](font) letters. It goes to [Will Hardy](addressee), and I'm the groom, [Adam Frost](purchaser).
  - |
    U: Could you do another [christening bracelet](item) just like [ORD-20931](previous_order)? I've still got £30 left on [GC-581177](gift_card_no) to put towards it.
    A: Of course. What would you like engraved this time?
    U: The last one said Noah, and this one should say [Eliza May](engraving).
  - |
    U: want a [zippo lighter](item) with [Stay gold](engraving) on it in that [curly handwriting style](font=script)
    A: That will look great. Would you like standard, express or next day postage?
    U: next day is way too pricey and his birthday's not til the 30th, [standard](shipping) is fine
    A: Very good. Shall we gift wrap it for £3?
    U: yeah go on, my wrapping looks like a dog did it {gift_wrap=True}
  - |
    U: Send the proof of the [slate house sign](item) to [r.patel@example.com](proof_email) please.
    A: Certainly, the proof will go to [r.patel@example.com](proof_email) by this evening.
    U: Wait, my wife reads that one and it's a surprise. Use [rohan.work@example.org](proof_email) instead.
  - |
    U: Can you fit a whole poem on a pocket watch? And is typewriter lettering readable when it's that small?
  - |
    U: I need a retirement present for [Sister Bernadette](addressee), and it has to [be there tomorrow](shipping=next_day).
    A: We could engrave a [brass bookmark](item), a [crystal paperweight](item) or a [photo frame](item) today. Would any of those suit her?
    U: The first one, she's never without a book. Pick whichever lettering you think is nicest. {item=brass bookmark} {font=dontcare}
  - |
    U: I'm paying for the [compass](item) with gift card [7712 0045](gift_card_no), and there's no need to wrap it. {gift_wrap=False}
    A: Thank you. Card [7712 0045](gift_card_no) has £12 on it, which leaves £26 to pay.
    U: Is that all? Don't use it then, I'll save it for something else. {gift_card_no=}
  - |
    A: Hello and welcome to Keepsake. What would you like engraved, and with what words?
    U: A [dog tag necklace](item) please, and I'd like it to say [Come home safe](engraving).
    A: We'd be honoured. Who should we post it to?
    U: To my brother, [Corporal Liam Dace](addressee), and send it [express](shipping) because he ships out on the 15th.
  - |
    U: This is [Yolanda Marsh](purchaser). I want the [wine stopper](item) in script, hmm, no, [type writer](font=typewriter) would suit them better.
    A: Of course, we'll use the [typewriter](font) style. Are we matching an earlier order?
    U: Yes, from back in 2025, and the number on the slip is [four four one nine oh](previous_order).
---
service: northlight_fine_art_prints
description: Order an art print, framed or unframed
slots:
  artwork:
    descriptions: Title of the picture; artwork
    examples: Harbour at Dusk; The Great Wave; Blue Hare; Winter Birches; Starry Night; Two Figs
  artist:
    descriptions: Who made the picture; artist's name
    kind: person
    examples: Hokusai; Angela Harding; Tom Reeve
  customer_name:
    descriptions: Who is buying the print; buyer
    kind: person
    examples: Judith Amis; Pavel Horak; Simone
  paper_size:
    descriptions: Size of the print; paper size
    choices: A4; A3; A2; A1
  frame:
    descriptions: Frame finish; frame
    choices: unframed; black; white; oak
  copies:
    descriptions: Number of copies; quantity
    choices: 1; 2; 3; 4; 5
  signed:
    descriptions: Whether a signed copy is wanted; signed by the artist
    choices: True; False
  ship_city:
    descriptions: Town or city the print is shipped to; destination city
    kind: city
    examples: Leeds; Dublin; Portland
  need_by:
    descriptions: Date the print has to arrive; deadline
    type: date
    examples: 2 May; Friday week; the 18th
  member_no:
    descriptions: Gallery friends membership number; member id
    kind: code
    examples: F-2210; 88415; NL0934
conversations:
  - |
    U: My name's [Colette Byrne](customer_name) and I fell in love with [White Horses](artwork) by [Ewan Marr](artist) at your Edinburgh show. Could I have it in [A2](paper_size) with an [oak](frame) frame, sent to [Galway](ship_city)?
  - |
    U: I'd like [two](copies=2) of [Black Swan Rising](artwork), one for me and one for my sister in Perth.
    A: Certainly. Would you like them framed in black, white or oak?
    U: [Just rolled in a tube](frame=unframed) please, and send both to me here in [Adelaide](ship_city).
    A: Of course. Would you like them signed for an extra $40 each?
    U: No, I don't think the signature's worth that to us. {signed=False}
  - |
    U: have you got anything by [Mabel Okafor](artist)? that's who I want, for our hallway
    A: We have [Market Morning](artwork), which is very colourful, and [Low Tide](artwork), which is in soft greys.
    U: the colourful one for sure, and as [big as you do it](paper_size=A1) {artwork=Market Morning}
  - |
    U: Please send [Orchard in Snow](artwork) in [a3](paper_size=A3) with a [white](frame) frame, by [14 February](need_by).
    A: That's [Orchard in Snow](artwork) in [A3](paper_size), framed in [white](frame), by [14 February](need_by).
    U: I've just held a sheet against the wall and white disappears completely. Let's say [black](frame).
  - |
    U: Is the Hockney in your window an A1? I walked past on Tuesday and wondered who had framed it.
  - |
    U: I'm a Friend of the gallery, number [F-7302](member_no), and I'd love [one](copies=1) [Night Ferry](artwork) with the artist's autograph on it. {signed=True}
    A: Thank you. Which size would you like, and which frame?
    U: I'm easy on both, so send whatever you have in stock. {paper_size=dontcare} {frame=dontcare}
  - |
    U: I need [3](copies) copies of [Allotment No. 5](artwork) in [Sheffield](ship_city) by [next Wednesday](need_by).
    A: To arrive by [next Wednesday](need_by) there would be a rush fee of £25. Is that all right?
    U: No, remove the deadline for now and I'll find out when the office actually opens. {need_by=}
  - |
    A: Good morning, Northlight Prints. Could I take your name and the artist you're interested in?
    U: It's the [Frida Kahlo](artist) I'm after, and I'm [Rosa Delgado](customer_name).
    A: Thank you. Which of her pictures would you like?
    U: It's called [Viva la Vida](artwork), the one with the watermelons, and not A4 because that's too tiny.
    A: No problem, we also print it in A3, A2 and A1.
    U: Then [A3](paper_size) should be right for above the kitchen table.
  - |
    U: Could you look up my membership number for me? It's [Dennis Achterberg](customer_name), and I joined in about 2018. {?member_no}
---
service: whitegoods_spare_parts
description: Order a spare part for a household appliance
slots:
  part:
    descriptions: The spare part needed; part name
    examples: door seal; drain pump; fan element; cutlery basket; carbon brushes; salad drawer
  fault:
    descriptions: What the appliance is doing wrong; symptom
    examples: leaking; won't spin; not heating up; grinding noise; tripping the fuse; icing up
  appliance:
    descriptions: Type of appliance; machine
    choices: washing_machine; dishwasher; oven; fridge; tumble_dryer
  brand:
    descriptions: Maker of the appliance; make
    examples: Bosch; Hotpoint; Miele; Beko; Samsung; Zanussi
  model_no:
    descriptions: Model number of the appliance; model
    kind: code
    examples: WAN28281GB; DFN05320; HX-6021
  part_no:
    descriptions: Manufacturer's number for the part; part number
    kind: code
    examples: C00143605; 00611332; 4055-113
  qty:
    descriptions: How many of the part; quantity
    choices: 1; 2; 3; 4
  appliance_age:
    descriptions: How old the appliance is; age of the machine
    kind: duration
    examples: 5 years; eighteen months; 12 years
  genuine_only:
    descriptions: Whether it must be a genuine manufacturer's part; OEM only
    choices: True; False
  postcode:
    descriptions: Postcode to send the part to; delivery postcode
    kind: postcode
    examples: M20 6RE; ng7 2rd; TR11 4SG
conversations:
  - |
    U: Our [Indesit](brand) [washer](appliance=washing_machine) has been [dripping from the front](fault) since Sunday and I reckon it needs [a](qty=1) new [door gasket](part). It's only [three years](appliance_age) old.
  - |
    U: I need the [lower spray arm](part) for a [Neff](brand) [dish washer](appliance=dishwasher), please.
    A: Certainly. Do you have the model number or the part number to hand?
    U: The old arm has [11012631](part_no) stamped on it, and the sticker inside the door says [S513K60X1G](model_no).
    A: That's very helpful. We have a genuine one at £34 or a compatible one at £15.
    U: The copy will do fine, we're moving house in 6 months. {genuine_only=False}
  - |
    U: it's not the fridge this time it's the [cooker](appliance=oven), an [AEG](brand), and it's [burning everything](fault)
    A: That sounds like a failed [thermostat](part). Would you like me to order one?
    U: yes do, but it has to be the proper branded part or my landlord will moan {part=thermostat} {genuine_only=True}
  - |
    U: Can you post [two](qty=2) [door hinges](part) for a [Liebherr](brand) [refrigerator](appliance=fridge) to [OX4 1JE](postcode)?
    A: Of course, that's [two](qty=2) [door hinges](part) going to [OX4 1JE](postcode).
    U: Sorry, that's my old place. I've been at [OX3 7LF](postcode) since July.
  - |
    U: I bought a heating element from you for my mother's Hoover about 2 years ago. How long was the guarantee on that?
  - |
    U: I want a [drive belt](part) for my [dryer](appliance=tumble_dryer), and I think the part is [421307854161](part_no). {qty=1}
    A: I'm afraid [421307854161](part_no) comes up as a filter rather than a belt.
    U: Ignore that number then, I got it off some forum. The machine's a [White Knight](brand). {part_no=}
    A: Thank you. Do you know the model number?
    U: I've no idea, I'll have to pull it out when my son gets home at 6.
  - |
    A: Hello, you're through to spares. What seems to be the trouble with the appliance?
    U: Well it keeps [stopping mid cycle](fault), and it's a [Candy](brand) we've had from new for [nine years](appliance_age).
    A: I'm sorry to hear that. Is it a washing machine, a dishwasher or a tumble dryer?
    U: It's [the one that does the plates](appliance=dishwasher), and my mate Terry says to get a [float switch](part).
  - |
    U: um I need [four](qty=4) [control knobs](part) for a [Rangemaster](brand), model [c l a s nine zero d f](model_no)
    A: Thank you. Would you like genuine knobs, or are pattern parts acceptable?
    U: makes no difference to me, whichever turns up first {genuine_only=dontcare}
  - |
    U: My [Smeg](brand) is [humming loudly](fault) all night. I don't want the compressor, just the [evaporator fan](part), sent to [CT5 2BP](postcode).
---
services: vine_street_wine_merchant; larder_gift_hampers
conversations:
  - |
    U: It's [Edmund Shaw](vine_street_wine_merchant.accountName), and I'd like [six](vine_street_wine_merchant.bottles) bottles of [Crémant de Loire](vine_street_wine_merchant.wine) for [21 December](vine_street_wine_merchant.neededOn).
    A: Certainly, Mr Shaw, that's [six](vine_street_wine_merchant.bottles) bottles for [21 December](vine_street_wine_merchant.neededOn). Is there anything else?
    U: Yes, I want the [Boxing Day Spread](larder_gift_hampers.hamper) hamper to get to my cleaner, [Marta Silva](larder_gift_hampers.to_name), on the same day. {larder_gift_hampers.arrival_date=21 December} {larder_gift_hampers.from_name=Edmund Shaw}
    A: Of course. How many hampers would that be?
    U: Only [one](larder_gift_hampers.how_many=1). And thinking about it, put the wine up to [ten](vine_street_wine_merchant.bottles).
  - |
    U: Could I have [two](larder_gift_hampers.how_many=2) [Curry Night](larder_gift_hampers.hamper) hampers sent to [LE2 1TE](larder_gift_hampers.to_postcode), and some [Riesling](vine_street_wine_merchant.wine) that I'll [pick up myself](vine_street_wine_merchant.handover=collection)?
    A: With pleasure. How many bottles of the [Riesling](vine_street_wine_merchant.wine) would you like?
    U: I think [3](vine_street_wine_merchant.bottles) is plenty, as there are only 4 of us.
---
services: northlight_fine_art_prints; oakhouse_sofa_order
conversations:
  - |
    U: I'm [Tess Varga](oakhouse_sofa_order.customer), and I want the [Alderney](oakhouse_sofa_order.model) in [rust](oakhouse_sofa_order.fabric_colour) [velvet](oakhouse_sofa_order.material), delivered on [5 October](oakhouse_sofa_order.delivery_date).
    A: That's all booked for [5 October](oakhouse_sofa_order.delivery_date). Can I help with anything else?
    U: I'd like the [Desert Road](northlight_fine_art_prints.artwork) print to hang above it, so it needs to be here by then too. {northlight_fine_art_prints.need_by=5 October} {northlight_fine_art_prints.customer_name=Tess Varga}
    A: Of course. Which frame would you like on it?
    U: The [natural wood](northlight_fine_art_prints.frame=oak) one, to go with the floorboards.
  - |
    U: Please send [Lemons on a Plate](northlight_fine_art_prints.artwork) to [Norwich](northlight_fine_art_prints.ship_city) in a [black](northlight_fine_art_prints.frame) frame.
    A: I've ordered that for you. Was there something else today?
    U: Yes, a [two](oakhouse_sofa_order.seats=2) seater [Dalston](oakhouse_sofa_order.model) sofa, although I haven't chosen a colour yet.
    A: That's no problem, you can tell us later. Which floor would it be going to?
    U: We're on the [third](oakhouse_sofa_order.floor), above the chemist. Oh, and I'd like that print [unframed](northlight_fine_art_prints.frame) after all.
