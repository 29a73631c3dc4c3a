service: farm_gate_meat_box
description: Order a box of meat from a farm butcher
slots:
  buyer: {descriptions: Name of the person paying for the box; customer, kind: person, examples: Rose Field; tom adeyemi; INÉS ROCA}
  recipient: {descriptions: Person who will take the box in; who it goes to, kind: person, examples: Will Page; auntie bea; Zoë Marsh}
  cuts: {descriptions: Cuts of meat to put in the box; items, list: true, examples: brisket; lamb shanks; streaky bacon; oxtail; chicken thighs; pork belly}
  box_weight: {descriptions: Total weight of the box; how heavy, examples: five kilos; 3kg; twelve pounds; two and a half kilos; 8 lb; ten kg}
  address: {descriptions: Address the box is delivered to; delivery address, kind: address, examples: nine mill lane; 42 Harbour Rd; two oh six elm street}
  delivery_day: {descriptions: Day the box should arrive; delivery date, type: date, examples: a week on friday; 3 May; the last thursday of the month}
  window: {descriptions: Time of day for the delivery; delivery window, type: time, examples: between two and four; 9ish; half past ten}
  phone: {descriptions: Number the driver can ring; contact phone, kind: phone, examples: 07700 900121; five five five oh one nine two; 0491 570 110}
  packing: {descriptions: How the meat is packed; wrapping, choices: vacuum; paper; frozen}
conversations:
  - |
    U: could you do us [duck legs](cuts) [pork belly](cuts) and uh [chip o latas](cuts) all [frozen](packing) we've got a big chest freezer
    A: Of course, that's [duck legs](cuts), [pork belly](cuts) and [chipolatas](cuts). Is there anything else?
    U: um add some [liver](cuts) for the for my husband
    A: I've added [liver](cuts). That brings it to roughly fifty eight pounds.
    U: oh that's that's a bit much lose the [duck](-cuts=duck legs) and bring it [ate days from now](delivery_day)
  - |
    U: [eigth pounds](box_weight) of [short ribs](cuts) to [2 oh 9 maple av](address), i paid forty pounds last time is it still that
    A: It's forty two now, I'm afraid. What time would you like it delivered?
    U: [7-9 in the eve](window), and its [Régis Aimé](buyer) on the card
  - |
    U: um yeah hi it's it's [dawn church](buyer) i'd like about [for kilos](box_weight) all told with some [bris ket](cuts) and uh [lamb shanks](cuts) in it going to [sixty two orchard way](address)
  - |
    U: PLEASE SEND [OXTAIL](cuts), [MINCE](cuts) AND [PORK CHOPS](cuts) TO MY FATHER [ERNEST BELL](recipient), HE IS 84 AND CANNOT OPEN THE VACUUM PACKS SO USE [PAPER](packing)
    A: Of course, that's [oxtail](cuts), [mince](cuts) and [pork chops](cuts) in [paper](packing). Which day would suit him?
    U: [THE SECOND TUESDAY OF NEXT MONTH](delivery_day). AND TAKE OUT THE [MINCE](-cuts), HE STILL HAS 2 BAGS FROM JUNE
  - |
    U: can i get [sausgaes](cuts) and [chiken thihgs](cuts) for [satruday](delivery_day), [vaccum](packing=vacuum) packed if thats no bother
    A: No bother at all. Would you like some [black pudding](cuts) as well while it's on offer?
    U: go on then, and swap the [thighs](-cuts=chiken thihgs) for [drumstiks](cuts), the kids like them beter {cuts=black pudding}
  - |
    U: Hello, this is [Siobhán Ní Bhriain](buyer), I'd like [six and a half kilos](box_weight) of [stewing beef](cuts) on [the Friday after next](delivery_day).
    A: Lovely, I have that down for [the Friday after next](delivery_day). Is there anything you'd like to ask?
    U: Is it still Martin who runs the farm? I was at school with him until 1994.
    A: It is, although his daughter Kate has done most of the work since March.
    U: Little Kate! She weighed barely five pounds when she was born, they lived at 3 Chapel Row then.
    A: She's in the shop on Wednesdays from 9 until 1 if you'd like to say hello.
    U: Wednesdays I mind the grandchildren until four, but I might see her at the show on the 19th.
    A: I'll tell her to look out for you. What time should the driver come with your box?
    U: Any time [between ten and half twelve](window) would be grand, thank you.
  - |
    A: Could I take a number for the driver, and the address it's going to?
    U: sure it's [oh seven seven double oh nine hundred for one ate](phone) and we're at uh [one hundred and three station road](address) opposite number ninety
  - |
    U: i had ribs last time and they were lush but this time just [sirloin](cuts) and [marrow bones](cuts) pls 🥩
    A: That's [sirloin](cuts) and [marrow bones](cuts). Would you like them vacuum packed, in paper or frozen?
    U: dont mind how. actually scrap both of those, make it [goat curry pieces](cuts) and nothing else {cuts=} {packing=dontcare}
  - |
    U: its for [hope](recipient) next door but im paying, [mark west](buyer), and she gets in [ten to six-ish](window)
---
service: doorstep_ironing_round
description: Book a basket of ironing to be done and brought back
slots:
  clientName: {descriptions: Name of the client; whose ironing it is, kind: person, examples: June Park; sunil rao; MRS LEWIS}
  ironer: {descriptions: Staff member asked to do the ironing; preferred ironer, kind: first_name, examples: Joy; Agnieszka; pat}
  garments: {descriptions: Kinds of item to be ironed; what is in the basket, list: true, examples: shirts; duvet covers; school skirts; napkins; saris; chinos}
  baskets: {descriptions: Number of baskets; basket count, choices: 1; 2; 3; 4; 5; 6}
  collectOn: {descriptions: Day the ironing is fetched; collection day, type: date, examples: monday week; the 8th; day after tomorrow}
  returnOn: {descriptions: Day the ironing is brought back; return day, type: date, examples: this coming friday; 12 June; the twenty first}
  finish: {descriptions: How the items come back; finish, choices: hangers; folded}
  starch: {descriptions: Whether to use starch; starch wanted, choices: True; False}
  gateCode: {descriptions: Code that opens the gate or key safe; entry code, kind: code, examples: four four one nine; 2580; C1966}
conversations:
  - |
    U: i've got [bed sheets](garments) [tea towels](garments) and a few [hankies](garments) to go on [the first wednesday of the new year](collectOn)
    A: Lovely, I have all three down. When would you like them back?
    U: um [three days after that](returnOn) and and forget the [tea towels](-garments) who irons tea towels
    A: Quite right. Is there a code for the gate?
    U: it's [too five ate oh](gateCode) then press the bell for flat six
  - |
    U: [MR STEEL](clientName) HERE. [SIX](baskets=6) BASKETS OF [CHEF WHITES](garments) AND I WANT [BLESSING](ironer) ON THEM NOT KEVIN
  - |
    U: so i've got uh [for](baskets=4) baskets mostly [shirts](garments) and and [pillow cases](garments) could you come [the day after to morrow](collectOn) the gate is [nine one double three](gateCode)
  - |
    U: hi its [summer rain](clientName) here, could [grace](ironer) do mine again, she did them lovely in april
    A: I'll ask [Grace](ironer) for you. Would you like everything folded or on hangers, and any starch?
    U: on [hnagers](finish=hangers) plz and no strach it makes my neck itch {starch=False}
  - |
    U: I NEED THEM BACK BY [THE THURSDAY BEFORE EASTER](returnOn) SO FETCH THEM [THIS COMING MONDAY](collectOn). [TABLECLOTHS](garments), [NAPKINS](garments) AND [APRONS](garments)
    A: Certainly, we'll collect [this coming Monday](collectOn). How many baskets will that come to?
    U: [TWO](baskets=2) I THINK, WE HAVE 14 COMING FOR LUNCH. LEAVE THE [APRONS](-garments) OUT NOBODY SEES THOSE
  - |
    U: just the [one](baskets=1) basket of [work trousers](garments) for [next tues](collectOn), [foldid](finish=folded) is fine
    A: That's booked for [next Tuesday](collectOn). Can I help with anything else today?
    U: random q but are you hiring, my niece amber finishes college on the 30th
    A: We may be in September. She could ring Paula on 555 0142 about it.
    U: cool she can do three days a week, she did two summers at the grand hotel
    A: That sounds ideal, as they get through about six baskets of sheets an hour there.
    U: ha yeah she says she never wants to see another duvet cover. ill tell her on sunday
    A: Please do. Is there a code we'll need to get in when we collect?
    U: yep its [seven oh seven two](gateCode), ignore the sticker that says 1234
  - |
    U: could you add [blouses](garments) and [kurtas](garments) to this week's lot, with plenty of starch 🙏 {starch=True}
    A: I've added [blouses](garments) and [kurtas](garments). We could have them back to you on [Friday](returnOn) or [Saturday](returnOn).
    U: the later one, and um not the [blouses](-garments) after all do the [lab coats](garments) instead {returnOn=Saturday}
  - |
    A: Would you like [Renée](ironer) again, and shall we collect on [Wednesday](collectOn) as usual?
    U: er any one can do it i'm not fussy but wednesday's out make it [a fortnight to day](collectOn) {ironer=dontcare}
  - |
    U: i said three baskets on the phone but its more like [fiev](baskets=5), weve been away 2 weeks, name is [joão peçanha](clientName)
---
service: corner_bakery_party_tray
description: Order trays of pastries and sandwiches from a bakery
slots:
  ordered_by: {descriptions: Person placing the order; customer name, kind: person, examples: Bill Rivers; amara; Chloé Dupont}
  collector: {descriptions: Person who will pick the trays up; who collects, kind: person, examples: Chase; dev patel; OLGA}
  items: {descriptions: Baked goods on the trays; tray contents, list: true, examples: croissants; sausage rolls; éclairs; cheese scones; baklava; brownies}
  leave_out: {descriptions: Ingredient that must be avoided; allergy, examples: sesame; nuts; raw onion; egg; soy and dairy; mustard}
  guests: {descriptions: Number of people to feed; headcount, type: integer, examples: twenty five; 12; forty}
  pickup_date: {descriptions: Day of collection; pickup date, type: date, examples: the first saturday in june; 9/14; tomorrow}
  pickup_time: {descriptions: Time of collection; pickup time, type: time, examples: quarter to nine; 0730; about noonish}
  budget: {descriptions: Most the customer wants to spend; budget, type: amount, examples: eighty dollars; £60; a hundred and ten}
  tray_style: {descriptions: What the food is presented on; tray type, choices: cardboard; wicker; slate}
conversations:
  - |
    U: [ÉCLAIRS](items) AND [JAM TARTS](items) ON [SLATE](tray_style) FOR [SIXTEEN](guests), NOTHING WITH [SESAME](leave_out) IN IT
    A: That's [éclairs](items) and [jam tarts](items) for [sixteen](guests). Would you like something savoury too?
    U: COME TO THINK OF IT MAKE IT ALL SAVOURY. JUST [SAMOSAS](items) AND [PORK PIES](items) {items=}
    A: I've changed it to [samosas](items) and [pork pies](items). Do you have a budget in mind?
    U: [SEVENTY FIVE POUNDS](budget) IS WHAT THE COMMITTEE GAVE ME ON MONDAY
  - |
    U: uh we're gonna be [thirty too](guests) people it's for my boss's sixtieth so like [cinnamon buns](items) and [mini key shes](items) and i can't go over [a hundred and forty dollars](budget)
  - |
    U: this is [penny lane](ordered_by) yes really 😂 my brother [miles](collector) will grab it at [twenty five past 8](pickup_time)
    A: Thank you, Penny, I've noted that [Miles](collector) is collecting. Which day will that be?
    U: [the last friday of this month](pickup_date), the do itself is on the saturday
  - |
    U: [crossaints](items), [pain au choclat](items) and [flapjaks](items) on the [wikker](tray_style=wicker) one, absolutly no [peenuts](leave_out)
    A: Understood, no [peanuts](leave_out). I'm afraid the [flapjacks](items) are made next to nuts, though.
    U: oh drop thsoe then and put [shortbred](items) in there place {-items=flapjaks}
    A: I've put [shortbread](items) in instead. How many people are you feeding?
    U: [eigtheen](guests), was 20 but two cancled
  - |
    U: I WOULD LIKE [CHEESE STRAWS](items) FOR [FORTY](guests) ON [SUNDAY WEEK](pickup_date) AT [10.15 AM](pickup_time)
    A: That's all noted for [Sunday week](pickup_date). Is it for a special occasion?
    U: THE BOWLS CLUB IS 75 YEARS OLD. WE HAD NINETY MEMBERS ONCE
    A: Congratulations to you all. I believe we catered your dinner last November.
    U: YOU DID, DEREK ORDERED IT AND PAID £200. HE STILL TALKS ABOUT THE PORK PIES
    A: That's kind of him. We're repainting the shop on the 3rd, so it will look different.
    U: I SAW THE SIGN WHEN I WALKED PAST AT 7 THIS MORNING. SORRY CAPS IS STUCK
    A: No trouble at all. And what name shall I put on this order?
    U: [IRIS STONE](ordered_by). REMIND ME WHAT TIME I SAID {?pickup_time}
  - |
    U: is slate extra? if so plain [card board](tray_style=cardboard) is fine, i just need [pastéis de nata](items) [three weeks from tomorrow](pickup_date)
  - |
    A: So far I have [doughnuts](items) and [bagels](items) as suggestions. Would either of those do?
    U: yeah both both are good and um some [fruit scones](items) to {items=doughnuts} {items=bagels}
    A: Lovely, that makes three things on the tray. When would you like to collect it?
    U: [sometime between eleven and one](pickup_time) oh and lose the [bagels](-items) they go hard
  - |
    U: keep it under [fifty quid](budget) and have it ready for [o seven forty five](pickup_time), my shift starts at eight
---
service: seasoned_log_drop
description: Have a load of firewood delivered
slots:
  name: {descriptions: Customer's name; who is ordering, kind: person, examples: Reed Hall; marta; Björn Ek}
  wood: {descriptions: Species of wood wanted; timber, examples: ash; silver birch; red gum; hickory; mixed hardwood; larch}
  load_kg: {descriptions: Weight of the load; how much wood, examples: half a tonne; 250kg; three hundred kilos; one ton; 600 lbs; eighty kilos}
  kindling_bags: {descriptions: Bags of kindling to add; kindling count, choices: 1; 2; 3; 4; 5; 6; 7; 8}
  drop_addr: {descriptions: Where the logs are tipped; delivery address, kind: address, examples: four fell view; 18 Quarry St; Holly Cottage}
  bill_addr: {descriptions: Where the invoice is sent; billing address, kind: address, examples: PO Box 12; seventy king street; 5a The Mews}
  when: {descriptions: Day of delivery; delivery date, type: date, examples: end of next week; Nov 2; the monday after christmas}
  account_no: {descriptions: Customer account number; account, kind: code, examples: LG-204; double five eight one; w nine two}
  stacking: {descriptions: Whether the driver should stack the logs; stacking service, choices: True; False}
conversations:
  - |
    U: [ONE AND A HALF TONNES](load_kg) OF [LARCH](wood) FOR THE PUB AT [ONE MARKET SQUARE](drop_addr) PLEASE
    A: Certainly. Should the invoice go to the same address?
    U: NO THE BREWERY PAYS, THEY ARE AT [SIXTY MALT LANE](bill_addr)
    A: Thank you. Which day would you like it delivered?
    U: [THE WEDNESDAY AFTER BONFIRE NIGHT](when), NOT THURSDAY THAT IS THE QUIZ
  - |
    U: could i have [two hundered kilos](load_kg) of [hornbeem](wood) on [the last workign day of the month](when)
    A: Certainly, that's [two hundred kilos](load_kg) of [hornbeam](wood). Where should we deliver it?
    U: [fourty one bramble end](drop_addr), its the one after 39 with the red van
    A: Thank you. Would you like the driver to stack it for ten pounds?
    U: yeh go on, and chuck in [a couple](kindling_bags=2) bags of kindeling {stacking=True}
  - |
    U: any wood is fine so long as it's dry, i'm [forest gale](name) and the account's [w six oh for](account_no) {wood=dontcare}
  - |
    U: right so [three hundred and fifty kilos](load_kg) of [beach](wood) to [twenty ate ridge road](drop_addr) and uh [to](kindling_bags=2) bags of kindling with it
  - |
    U: SEND THE BILL TO [9 CANAL WHARF](bill_addr) BUT THE WOOD GOES TO [TOP BARN, MOOR LANE](drop_addr). LAST YEAR YOU MIXED THEM UP
    A: I'm sorry about that. Could I have your account number, and would you like it stacked?
    U: [K SEVEN FOUR OH TWO](account_no). NO JUST TIP IT I HAVE THREE SONS {stacking=False}
  - |
    U: hi im [ash wood](name) and funnily enough i want [oak](wood) 🌳 about [half a ton](load_kg)
  - |
    U: i'm after [kiln dired brich](wood) for [the first wendesday in novemebr](when), stakced please as my back is bad {stacking=True}
    A: We can certainly stack it for you. I'm sorry to hear about your back.
    U: did it on the 12th lifting a 25 kilo bag of compost like an idiot
    A: That sounds painful. Have you been able to see anybody about it?
    U: physio on thrusday, a dr holt at 40 bridge street, ive had four sessions alredy
    A: I hope it helps. Our driver Sam swears by swimming twice a week.
    U: my neighbor says the same, hes the one who burns pine and smokes out the whole road
    A: Pine will do that. Would you like any bags of kindling with your load?
    U: yeah [thre](kindling_bags=3) should see me through to febuary
  - |
    A: I can offer you [Tuesday the 9th](when) or [Friday the 12th](when). Does either of those work?
    U: um neither really we're we're away could it be [the monday after the clocks go back](when)
    A: Yes, that's free. Where should we bring it, and where does the invoice go?
    U: [one one seven beacon hill](drop_addr) and same for the in voice {bill_addr=one one seven beacon hill}
  - |
    U: account [double six three nine](account_no) no sorry that's my pin ha it's [double six nine three](account_no) under [françois bélanger](name)
---
service: mobile_piano_tuner_visit
description: Book a piano tuner to call at the house
slots:
  owner: {descriptions: Person booking the visit; customer, kind: person, examples: Faith Long; mr okoro; Hélène Roy}
  tuner: {descriptions: Tuner the customer asks for; technician, kind: first_name, examples: Art; Nadia; frank}
  make: {descriptions: Maker of the piano; brand, examples: Yamaha; Bechstein; kawai; Broadwood; Steinway; Petrof}
  fault: {descriptions: What is wrong with the piano; problem, examples: sticky keys; buzzing; a broken string; squeaky pedal; flat in the bass; loose hammer}
  shape: {descriptions: Type of piano; form, choices: upright; grand; spinet}
  piano_age: {descriptions: How old the piano is; age of instrument, kind: age, examples: forty years; 12 years; about a hundred years}
  visit_date: {descriptions: Day of the visit; date, type: date, examples: a week tomorrow; 4 Feb; the third monday in may}
  visit_time: {descriptions: Time of the visit; time, type: time, examples: half three; 2-4pm; ten oclock}
  tel: {descriptions: Contact number; phone, kind: phone, examples: 555 0171; oh one six three two nine six oh one one two; 07700900455}
conversations:
  - |
    U: um it's a [beck stein](make) it's [a hundred and twelve years](piano_age) old and there's a a [dead note](fault) about for keys up from middle c
    A: We'd be glad to look at it. Would [Monday the 6th](visit_date) at [eleven](visit_time) suit you?
    U: monday's fine but could it be [be tween one and half too](visit_time) {visit_date=Monday the 6th}
    A: Yes, that's booked. May I take your name and a phone number?
    U: [melody sharp](owner) and it's [oh four nine one five seven oh double two nine](tel)
  - |
    U: our [kawaii](make) [uprigth](shape=upright) has [craked ivories](fault) since the move on the 4th 😭
  - |
    U: it's a a [yama ha](make) [up right](shape=upright) about [thirty five years](piano_age) old and it's got [sticking keys](fault) my daughter's nine and she's got grade three coming up
  - |
    U: Could [Ray](tuner) come [a week on Thursday](visit_date)? It's [Mme Lefèvre](owner), the one with the [Pleyel](make) 🎹
    A: [Ray](tuner) is free at [9:30](visit_time) or [2:15](visit_time) that day. Which would you prefer?
    U: The afternoon one please, I teach until 12 {visit_time=2:15}
  - |
    U: my [stienway](make) has a [ratteling pedal](fault), its a baby [grnad](shape=grand), can someone come [tomorow](visit_date) [3-5ish](visit_time)
    A: Yes, we can be there [tomorrow](visit_date). Have you had the piano long?
    U: only 6 years, it was my aunt violets, she played untill she was ninety one
    A: How wonderful. Did she have it looked after regularly, do you know?
    U: a man called george came every march at 8 sharp, he did her old kemble upright too
    A: That may have been George Ames, who retired from here in 2019.
    U: thats him! i found his card in the stool, 555 0108, dont suppose that works now
    A: I'm afraid it doesn't. What's the best number to reach you on?
    U: mine is [five five five oh one six seven](tel), i never answer before 10
  - |
    U: NOT A GRAND JUST A LITTLE [SPINET](shape). THERE IS A [BUZZING NOISE](fault). RING ME ON [01632 960 774](tel)
  - |
    U: could we do [the twenty ninth of next month](visit_date) at [quarter passed for](visit_time)
    A: That's [the twenty ninth](visit_date) at [quarter past four](visit_time). Do you have a preferred tuner?
    U: who ever's free and um actually leave the time blank i need to to check the school run {tuner=dontcare} {visit_time=}
  - |
    U: name's [sky walker-boyd](owner), had victor last time but id rather have [dot](tuner) if shes about
---
service: village_hall_chair_loan
description: Hire folding chairs and tables for an event
slots:
  hirer: {descriptions: Person hiring the furniture; hirer, kind: person, examples: Cliff Banks; noor; Seán Óg Daly}
  chairs: {descriptions: Number of chairs; chair count, type: integer, examples: sixty; 24; a hundred and ten}
  tables: {descriptions: Number of tables; table count, type: integer, examples: six; 10; fifteen}
  colour: {descriptions: Colour of the chairs; chair colour, choices: white; black; gold; natural_wood}
  from_date: {descriptions: First day of the hire; start, type: date, examples: friday week; 2 Aug; the day before new years eve}
  to_date: {descriptions: Day the furniture goes back; end, type: date, examples: the following monday; 5 Aug; the ninth}
  venue: {descriptions: Address of the event; where to deliver, kind: address, examples: eleven green lane; 300 Pine Ave; two the crescent}
  voucher: {descriptions: Discount code; promo, kind: code, examples: SIT10; party twenty; b four six}
conversations:
  - |
    U: its [robin banks](hirer), can we keep the chairs til [the mondya after next](to_date), the party got moved to the 9th
  - |
    U: you can have them back [the second of next month](to_date) if we can get them [this coming thurs day](from_date) it's [for tea five](chairs) chairs
    A: That's [forty five](chairs) chairs from [this coming Thursday](from_date). Do you need any tables?
    U: uh [seven](tables) no wait there's the cake so [nine](tables) and any colour's fine on the chairs {colour=dontcare}
    A: Very good. Whose name should go on the hire agreement?
    U: put [Agnès Lefèbvre](hirer), i'm only the neighbour making the calls
  - |
    U: we need um [ate](tables) tables and [sixty for](chairs) chairs the [white](colour) ones from [the first friday in july](from_date) till [the tuesday after that](to_date)
  - |
    U: hiya [holly black](hirer) here, after [a hundred and twenty](chairs) of the [glod](colour=gold) chairs for my wedding 💍
    A: Congratulations! That's [120](chairs) [gold](colour) chairs. Where is the wedding being held?
    U: [fourteen hundred lakeshore drive](venue), my parents place, we live at number 6
  - |
    U: [THIRTY](chairs) CHAIRS FROM [A WEEK NEXT SATURDAY](from_date), CODE [SEAT FIFTEEN](voucher)
    A: Thank you, I've applied the code. Is there anything you'd like to know?
    U: HOW HEAVY ARE THEY. MY HUSBAND ROY IS 78 AND WILL INSIST ON CARRYING THEM
    A: About four kilos each, and they come on trolleys of twenty five.
    U: GOOD. THE CHURCH LENT US FIFTY BLACK ONES IN MAY AND THEY WEIGHED A TON
    A: Ours are much lighter. The scouts at 2 Mill Road use them every Monday.
    U: OUR GRANDSON GOES THERE, HE TURNS ELEVEN ON THE 16TH
    A: Happy birthday to him. When would you like us to take the chairs away?
    U: [THE MONDAY MORNING AFTER](to_date) IF YOU CAN MANAGE IT
  - |
    U: [twleve](tables) tables and [fourty](chairs) chairs plz, voucher is [HALL5](voucher)
    A: I'm sorry, that voucher expired on 31 March. Shall I go ahead without it?
    U: yeh take it off, and make it [ten](tables) tabels then to save a bit {voucher=}
  - |
    A: We have white, black, gold and natural wood. Which would you like?
    U: oh the the [wooden](colour=natural_wood) ones not white they show every thing and it's going to [ninety nine high street](venue)
---
service: high_street_shoe_mender
description: Leave shoes with a cobbler for repair
slots:
  cust: {descriptions: Name on the repair ticket; customer, kind: person, examples: Guy Foot; li wei; Núria Solà}
  footwear: {descriptions: The shoes being mended; item, examples: brogues; Doc Martens; walking boots; stilettos; loafers; sandals}
  jobs: {descriptions: Repairs to be carried out; work wanted, list: true, choices: heels; soles; stitching; zip; polish; stretching}
  pairs: {descriptions: Number of pairs; how many pairs, choices: 1; 2; 3; 4}
  ready_by: {descriptions: Day the shoes are needed; deadline, type: date, examples: this time next week; the 14th; friday}
  ticket: {descriptions: Number of the repair ticket; ticket, kind: code, examples: three one eight; T-5521; oh nine four}
  loyalty_no: {descriptions: Loyalty card number; member card, kind: code, examples: 88120; m two two six; double one five oh}
  mobile: {descriptions: Number to text when ready; phone, kind: phone, examples: 07700 900318; five five five oh one two two; 0491 570 313}
conversations:
  - |
    U: the [zipp](jobs=zip) and the [heeels](jobs=heels) on my [ankel boots](footwear) please, the soles are fine
    A: That's the [zip](jobs) and [heels](jobs). Shall we give them a [polish](jobs) as well?
    U: yes why not, and leave the [heels](-jobs) till payday on the 25th {jobs=polish}
    A: No problem at all. When do you need them back?
    U: by [a week next wendsday](ready_by), txt me on [oh seven seven oh oh nine oh oh two six four](mobile)
  - |
    U: i've lost the stub but i think it was [nine for too](ticket) it's [three](pairs=3) pairs of [tap shoes](footwear) under [star lowe](cust)
  - |
    U: yeah my [cow boy boots](footwear) need new [souls](jobs=soles) and [heals](jobs=heels) they're a size eleven just the [won](pairs=1) pair
  - |
    U: ticket [four one seven](ticket), the [brouges](footwear), can you do [stiching](jobs=stitching) and a [pollish](jobs=polish) on them
    A: Certainly, that's [stitching](jobs) and a [polish](jobs). The polish is six pounds extra.
    U: six quid! ill [shine](-jobs=polish) them myself, but do [strech](jobs=stretching) them a bit
  - |
    U: MY CARD IS [TWO TWO NINE OH FIVE](loyalty_no) AND THE STUB YOU GAVE ME SAYS [B63](ticket). TEXT [07700 900872](mobile) WHEN DONE
  - |
    U: i'm [april moss](cust), the [zip](jobs) has gone on my [riding boots](footwear) and i need them [two days before the bank holiday](ready_by)
    A: We can manage that. Are you riding somewhere special that weekend?
    U: a show on the 27th, my horse is called duke and hes 16 now 🐴
    A: Good luck to you both. Have you competed there before?
    U: came third last august, number 212, my friend jade won it in trainers lol
    A: That's impressive. We do a lot of soles for the riding school, by the way.
    U: yeah carol said you did four pairs for her in one afternoon
    A: We did indeed. Is it only the zip on yours, or anything more?
    U: may as well do the [heels](jobs) too while youve got them
  - |
    U: I've got [two](pairs=2) pairs of [espadrilles](footwear) that want [resoling](jobs=soles), name of [Begoña Muñoz](cust).
    A: Having looked at them, I'd suggest [stitching](jobs) would be enough. What do you think?
    U: Then just do that instead, if it'll last until October. {jobs=} {jobs=stitching}
---
service: after_school_swim_class
description: Enrol a child in swimming lessons
slots:
  parent: {descriptions: Name of the parent enrolling; guardian, kind: person, examples: Sandy Shore; imran malik; ZOË KING}
  child: {descriptions: Name of the child who will swim; pupil, kind: first_name, examples: River; Éabha; max}
  coach: {descriptions: Instructor requested; teacher, kind: first_name, examples: Bob; Marisol; pearl}
  child_age: {descriptions: Age of the child; age, kind: age, examples: six; 9; four and a half}
  level: {descriptions: Swimming level; ability, choices: beginner; improver; advanced}
  start: {descriptions: Date of the first lesson; start date, type: date, examples: the week after half term; 6 Jan; next monday}
  lesson_time: {descriptions: Time of the lesson; class time, type: time, examples: half four; 5.15pm; between four and five}
  emergency_phone: {descriptions: Number to ring in an emergency; emergency contact, kind: phone, examples: 555-0190; 07700 900233; oh four nine one five seven oh one five nine}
conversations:
  - |
    U: i'd like [cedar](child) to start on [the second saturday after easter](start) with [Maëva](coach) if she has room
    A: She does have room. Has Cedar had any lessons before?
    U: a few, shes somewhere [in the middle](level=improver), she did ten metres in november
    A: That's a good start. Where was she swimming then?
    U: the leisure centre on 8 bath street, a man called gus taught her on fridays at 4
    A: Gus trained here, as it happens. He's a very patient teacher.
    U: he is, he got my nephew ollie in the water and he was only three
    A: That sounds like him. Would you like to watch from the gallery?
    U: maybe, i usually have a call at half five so ill see how it goes
    A: Of course. What time would you like Cedar's lesson to be?
    U: [ten forty five](lesson_time) if you have it 🏊
  - |
    U: [bear](child) just turned [for](child_age) and he's [never swum before](level=beginner) um could he go at [half passed three](lesson_time)
    A: He certainly could. [Coral](coach) and [Imran](coach) both teach then, so who would you like?
    U: the the first one please and start him [the tuesday after half term](start) {coach=Coral}
    A: That's all arranged. And could I take your own name?
    U: it's [christian hope](parent) his mum's tessa but i'll be bringing him
  - |
    U: [NOÉ](child) IS [ELEVEN](child_age) AND HAS HIS 400 METRE BADGE SO [ADVANCED](level) PLEASE, AT [17.45](lesson_time)
    A: Wonderful, I've put [Noé](child) in [advanced](level). Which number should we ring in an emergency?
    U: [FIVE FIVE FIVE ZERO ONE SEVEN THREE](emergency_phone), NOT THE OLD ONE ENDING 48
  - |
    U: my son [hunter](child) is [ate](child_age) and he'd like [brook](coach) to teach him um he's a a total [be ginner](level=beginner) his sister's twelve and she's advanced
  - |
    U: THIS IS [JOY DAY](parent) ABOUT [ANDRÉS](child). CAN HE START [THE FIRST MONDAY AFTER THE HOLIDAYS](start)
    A: Yes, he can. We have classes at [4pm](lesson_time) and at [5:30](lesson_time) that day.
    U: BOTH NO GOOD. I SAW [TEN PAST SIX](lesson_time) ON THE POSTER, WE WILL TAKE THAT
  - |
    U: id like [willow](child) in the [imporver](level=improver) class at [4.45ish](lesson_time), shes [seven and a half](child_age)
    A: I've put [Willow](child) in the [improver](level) class. Do you have any questions about the pool?
    U: how warm is it, the one we tried in january was 26 and she went blue 🥶
    A: We keep it at 31 degrees, and Tom checks it at six every morning.
    U: oh good. her cousin finn is five and might come next year, his mum beth was asking
    A: He'd be welcome. Beth can ring us on 555 0133 any weekday.
    U: ill pass it on when i see her saturday, shes on nights till the 20th
    A: Thank you. Which number should we ring in an emergency during Willow's lesson?
    U: [oh seven seven double oh nine double oh five six one](emergency_phone), thats me, [robin frost](parent)
  - |
    U: she'll start [two weeks on wensday](start), any teacher is fine, and its [Maëlle](child) not Noelle like your form says {coach=dontcare}
---
services: corner_bakery_party_tray; village_hall_chair_loan
conversations:
  - |
    U: um i'm [basil green](corner_bakery_party_tray.ordered_by) i need [sausage roles](corner_bakery_party_tray.items) for [twenty six](corner_bakery_party_tray.guests) people on [the third saturday in may](corner_bakery_party_tray.pickup_date)
    A: That's in the book for you, Basil. Is there anything else you need?
    U: yeah a chair for each of them from that that same day and [for](village_hall_chair_loan.tables) tables {village_hall_chair_loan.chairs=twenty six} {village_hall_chair_loan.from_date=the third saturday in may} {village_hall_chair_loan.hirer=basil green}
    A: I've reserved the chairs and tables. Which colour would you like?
    U: [black](village_hall_chair_loan.colour) and on the food swap the [rolls](-corner_bakery_party_tray.items=sausage roles) for [spinach puffs](corner_bakery_party_tray.items)
  - |
    U: [FIFTY](village_hall_chair_loan.chairs) CHAIRS TO [EIGHT ABBEY CLOSE](village_hall_chair_loan.venue) AND A TRAY OF [MACARONS](corner_bakery_party_tray.items) 🎉
    A: Certainly. What time would you like to collect the tray from the bakery?
    U: [HALF NINE](corner_bakery_party_tray.pickup_time), MY NEPHEW [CHIP](corner_bakery_party_tray.collector) WILL COME FOR IT
---
services: doorstep_ironing_round; high_street_shoe_mender
conversations:
  - |
    U: its [rich baker](doorstep_ironing_round.clientName), need my [dress shrits](doorstep_ironing_round.garments) ironed and back [a week on firday](doorstep_ironing_round.returnOn)
    A: They'll be back with you [a week on Friday](doorstep_ironing_round.returnOn). Can I help with anything else?
    U: my [oxfrods](high_street_shoe_mender.footwear) need [heeling](high_street_shoe_mender.jobs=heels) by the same day, interview is the monday after {high_street_shoe_mender.ready_by=a week on firday} {high_street_shoe_mender.cust=rich baker}
    A: That's fine. Do you have a loyalty card with the cobbler?
    U: yes [five oh five one eight](high_street_shoe_mender.loyalty_no), and for the ironing the key safe is [two six two six](doorstep_ironing_round.gateCode)
  - |
    U: could you uh [polish](high_street_shoe_mender.jobs) [three](high_street_shoe_mender.pairs=3) pairs of [school shoes](high_street_shoe_mender.footwear) before they all go back
    A: Of course we can. Do you have any ironing for us this week as well?
    U: only [won](doorstep_ironing_round.baskets=1) basket it's [pina fores](doorstep_ironing_round.garments) and [polo shirts](doorstep_ironing_round.garments) all [folded](doorstep_ironing_round.finish) please
