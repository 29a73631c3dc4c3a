service: wick_and_wax_candle_blending
description: Order a custom scented candle
slots:
  scent_family:
    descriptions: Family of the fragrance; scent type
    choices: floral; fruity; spicy; woody; herbal
  container:
    descriptions: What the candle is poured into; vessel
    choices: glass; metal; ceramic
  strength:
    descriptions: How strong the scent is; intensity
    choices: subtle; strong
  boxed:
    descriptions: Whether it comes in a gift box; gift packaging
    choices: True; False
  label_text:
    descriptions: Words on the label; label
    examples: Home Sweet Home; For Mum; Sunday Morning; Thank You; Study Time; Love Always; No. 12; Breathe
  quantity:
    descriptions: Number of candles; how many
    type: integer
    examples: 1; three; 20
  buyer:
    descriptions: Person ordering; customer
    kind: person
    examples: Elin Roos; Tayo; Mrs Park
  recipient:
    descriptions: Person it is for; who receives it
    kind: person
    examples: Gwen; Arif Shah; Nana
conversations:
  - |
    U: I'd like [two](quantity) [cinnamon and clove](scent_family=spicy) candles in [tins](container=metal), done up in presentation cases for my neighbour [Maud](recipient). {boxed=True}
    A: How festive. Would you like the scent to be subtle or strong?
    U: She's lost most of her sense of smell, so [as powerful as you can make it](strength=strong).
  - |
    U: floral ones give me a headache so do [rosemary and thyme](scent_family=herbal), [barely there](strength=subtle), and its only for me so skip the packaging {boxed=False}
  - |
    U: Does the glass get very hot, and is the woody one anything like a bonfire?
    A: It does get warm, and our woody blend is closer to a pencil than a bonfire.
    U: Then I'll have [peach](scent_family=fruity) instead, in a [stoneware pot](container=ceramic), labelled [Summer Again](label_text).
  - |
    U: Could you make one that smells of petrol for my brother [Rick](recipient)? I'm [Jan Tully](buyer), and he's a mechanic.
  - |
    A: Your last order was [six](quantity) [fruity](scent_family) candles in [glass](container). Shall I repeat it?
    U: The same number and the same jars, but [jasmine](scent_family=floral) this time, please. {quantity=six} {container=glass}
  - |
    U: [cedar](scent_family=woody) please, in whatever holder you have spare, with [Dad's Shed](label_text) on the front {container=dontcare}
---
service: skyline_city_parking_reservation
description: Reserve a parking space
slots:
  vehicle:
    descriptions: Kind of vehicle; vehicle class
    choices: car; van; motorcycle; coach
  bay:
    descriptions: Where the space is; bay type
    choices: covered; open air
  purpose:
    descriptions: Reason for the visit; trip purpose
    choices: shopping; work; event; travel
  charger:
    descriptions: Whether a charging point is needed; EV charging
    choices: True; False
  disabled_bay:
    descriptions: Whether an accessible bay is needed; disabled parking
    choices: True; False
  plate:
    descriptions: Registration number; number plate
    kind: code
    examples: AB12 CDE; 6TRJ244; wr70 kpx
  date:
    descriptions: Day of parking; date
    type: date
    examples: Monday; 5 May; tomorrow
  entry:
    descriptions: Time of arrival; entry time
    type: time
    examples: 8am; half nine; 18:00
  exit:
    descriptions: Time of leaving; exit time
    type: time
    examples: 5pm; midnight; 22:30
conversations:
  - |
    U: I'm coming in for [a concert](purpose=event) on [Friday](date) in my [Nissan Leaf](vehicle=car), and it'll need plugging in while I'm there. {charger=True}
    A: We have a charging bay free. What times would you like it for?
    U: The doors open at seven, so from [6:15](entry) until [half eleven](exit), and [under a roof](bay=covered) if possible.
  - |
    U: space for a [ducati](vehicle=motorcycle) [tomorrow](date), im [at the office all day](purpose=work), [out in the yard](bay=open air) is fine
  - |
    U: In the event that I bring the van, would it fit in a covered bay?
    A: Only if it's under two metres, as the ceiling is rather low.
    U: I won't risk it, I'll bring the [hatchback](vehicle=car). I've a blue badge, so one of the wide bays please. {disabled_bay=True}
  - |
    U: I need to leave a quad trailer on [the 8th](date) while I [buy Christmas presents](purpose=shopping), and it certainly doesn't need charging. {charger=False}
  - |
    A: We take cars, vans, motorcycles and coaches. Which will you be bringing?
    U: It's a [fifty-seater tour bus](vehicle=coach), plate [YN21 GHT](plate), and we're all able-bodied so an ordinary bay is fine. {disabled_bay=False}
  - |
    U: im [catching a flight](purpose=travel) and leaving my [panel truck](vehicle=van) from [5am](entry), indoors or out i dont mind {bay=dontcare}
---
service: sweet_jar_pick_and_mix_hampers
description: Order a hamper of sweets
slots:
  sweet_type:
    descriptions: Kind of sweets; confectionery type
    choices: chocolate; chewy; hard; mints
  festival:
    descriptions: Holiday the hamper is for; seasonal theme
    choices: Christmas; Easter; Halloween; Diwali
  taste:
    descriptions: Taste profile; flavour
    choices: sweet; sour; salty
  sugar_free:
    descriptions: Whether it must contain no sugar; diabetic range
    choices: True; False
  ribbon:
    descriptions: Whether it is tied with a bow; add ribbon
    choices: True; False
  grams:
    descriptions: Weight in grams; size
    type: integer
    examples: 250; five hundred; 1000
  send_on:
    descriptions: Day it is sent; dispatch date
    type: date
    examples: Monday; 18 December; the 3rd
  recipient:
    descriptions: Who it is for; recipient
    kind: person
    examples: Bertie; Anya Kohli; Mr Flynn
conversations:
  - |
    U: I'd like [500](grams) grams of [gummy bears and toffees](sweet_type=chewy) for [trick or treaters](festival=Halloween), the kind [that makes your face pucker](taste=sour).
    A: They'll love those. Would you like the hamper tied with a bow?
    U: It'll be ripped open in seconds, so don't waste one. {ribbon=False}
  - |
    U: my grandad [Norris](recipient) is diabetic so nothing with sugar, he likes [gobstoppers and boiled drops](sweet_type=hard), its for [xmas](festival=Christmas) {sugar_free=True}
  - |
    U: That's sweet of you to ask, but we've still got chocolate left over from Easter.
    A: Then perhaps some [mints](sweet_type) would make a change, or something [chewy](sweet_type).
    U: [Spearmint imperials](sweet_type=mints) would be nice, the ordinary full-sugar sort, sent on [Thursday](send_on). {sugar_free=False}
  - |
    U: Have you any candyfloss? It's for Hanukkah, for my niece [Talia](recipient), with a great big bow on top. {ribbon=True}
  - |
    A: We make hampers for Christmas, Easter, Halloween and Diwali.
    U: It's for [Deepavali](festival=Diwali), and I'd like [truffles and pralines](sweet_type=chocolate), about [750](grams) grams.
  - |
    U: Is it hard to get the salty ones these days? I never see them anywhere.
---
service: lakeview_guesthouse_room
description: Book a room at a guesthouse
slots:
  view:
    descriptions: What the room looks out on; outlook
    choices: water; mountains; garden; street
  washing:
    descriptions: Bathroom fitting wanted; bathroom type
    choices: bath; shower
  breakfast:
    descriptions: Kind of breakfast; morning meal
    choices: cooked; continental; none
  parking:
    descriptions: Whether a parking space is needed; car space
    choices: True; False
  cot:
    descriptions: Whether a cot is put in the room; baby bed
    choices: True; False
  check_in:
    descriptions: Day of arrival; check-in
    type: date
    examples: Friday; 2 October; the 11th
  check_out:
    descriptions: Day of departure; check-out
    type: date
    examples: Sunday; 6 October; the 14th
  guest:
    descriptions: Name of the guest; booking name
    kind: person
    examples: Moira Ness; Julien; Dr Abbas
conversations:
  - |
    U: We'd like to look out over [the loch](view=water) from [Friday](check_in) to [Monday](check_out), and we're coming by train so we've nothing to park. {parking=False}
    A: I have a lovely room for you. Would you like breakfast in the mornings?
    U: Oh yes, [bacon, eggs, the full works](breakfast=cooked), and [a tub to soak in](washing=bath) after our walks.
  - |
    U: bringing our 8 month old so she needs something to sleep in, and just [croissants and jam](breakfast=continental) for us, name is [Tess Marr](guest) {cot=True}
  - |
    U: Last year we faced the street and the bin lorry woke us at six.
    A: I'm sorry about that. I can offer the [garden](view) side or the [mountains](view) this time.
    U: [The peaks](view=mountains), please, and somewhere to leave the Volvo. We [never eat in the morning](breakfast=none). {parking=True}
  - |
    U: We're driving up from Bath, and I wondered if showers are forecast for the weekend?
  - |
    U: I'd love a room overlooking the castle from [the 9th](check_in), and our son's outgrown cots so don't put one in. {cot=False}
  - |
    A: Would you prefer a room with a bath or one with a shower?
    U: Either is fine by me, so long as I can see [the rose beds and lawn](view=garden). {washing=dontcare}
---
service: tunewell_instrument_workshop
description: Book a musical instrument in for servicing
slots:
  family:
    descriptions: Family of the instrument; workshop bench
    choices: strings; brass; woodwind; keyboard; percussion
  problem:
    descriptions: What is wrong with it; fault
    choices: tuning; crack; dent; stuck part
  player:
    descriptions: Who plays it; player's standing
    choices: student; amateur; professional
  loaner:
    descriptions: Whether a substitute instrument is borrowed; loan wanted
    choices: True; False
  has_case:
    descriptions: Whether it comes in a case; case included
    choices: True; False
  drop_off:
    descriptions: Day it is brought in; drop-off date
    type: date
    examples: Tuesday; 4 March; tomorrow
  back_by:
    descriptions: Day it is needed back; deadline
    type: date
    examples: Saturday; 15 March; the 20th
  owner:
    descriptions: Owner of the instrument; customer
    kind: person
    examples: Cleo Vance; Bashir; Mr Tull
conversations:
  - |
    U: My [tuba](family=brass) fell off the bus and has [a big ding in the bell](problem=dent). I [play for a living](player=professional), so I'll need one to borrow. {loaner=True}
    A: We can lend you one. When could you bring yours in to us?
    U: On [Monday](drop_off), and I must have it back by [the 17th](back_by) for a recording on the 18th.
  - |
    U: a [clarinet](family=woodwind) with a [jammed key](problem=stuck part), my daughter's [learning at school](player=student), its wrapped in a towel as the box is lost {has_case=False}
  - |
    U: I thought it was a crack, but my [ukulele](family=strings) simply [won't stay in pitch](problem=tuning).
    A: That's usually the pegs. Would you like to borrow another in the meantime?
    U: No, I [only play for fun](player=amateur) and the neighbours deserve a rest. {loaner=False}
  - |
    U: Do you have a professional who looks at percussion, or do you send that away?
  - |
    U: I'm [Hamish Orr](owner) and my theremin has started humming. I'll bring it [tomorrow](drop_off) in its flight box. {has_case=True}
  - |
    A: We have benches for strings, brass, woodwind, keyboard and percussion.
    U: It's a set of [bongos](family=percussion), and [the shell has split](problem=crack) down one side.
---
service: fresh_start_house_cleaning
description: Book a home cleaner
slots:
  clean_type:
    descriptions: Kind of clean; service level
    choices: regular; deep; moving out; after building work
  priority_room:
    descriptions: Room to concentrate on; focus area
    choices: kitchen; bathroom; bedroom; living room
  entry:
    descriptions: How the cleaner gets in; access
    choices: someone home; key safe; neighbour
  eco_products:
    descriptions: Whether only green products are used; eco cleaning
    choices: True; False
  own_vacuum:
    descriptions: Whether the customer provides a vacuum cleaner; has a vacuum
    choices: True; False
  hours:
    descriptions: How long the clean lasts; duration
    kind: duration
    examples: two hours; 3 hours; half a day
  date:
    descriptions: Day of the clean; date
    type: date
    examples: Wednesday; 27 May; tomorrow
  cleaner:
    descriptions: Cleaner requested; staff member
    kind: first_name
    examples: Agata; Joy; Luis
conversations:
  - |
    U: It's an [end of tenancy](clean_type=moving out) job on [the 30th](date), mainly [the oven and hob](priority_room=kitchen), and the hoover's already gone in the van. {own_vacuum=False}
    A: We'll bring our own. How will the cleaner be able to get in?
    U: [The lady next door](entry=neighbour) has a spare key and is in all day.
  - |
    U: [the plasterers have just left and theres dust everywhere](clean_type=after building work), plant based sprays only please, [ill be in](entry=someone home) {eco_products=True}
  - |
    U: We had a deep clean in January, and my neighbour was very impressed.
    A: That's good to hear. Would you like another, or just a [regular](clean_type) visit?
    U: Just [the usual once-over](clean_type=regular) for [two hours](hours) with [Agnes](cleaner), and she can use my Henry for the carpets. {own_vacuum=True}
  - |
    U: It's the garage that needs the attention, on [Saturday](date), and use the harshest bleach you own. {eco_products=False}
  - |
    A: Should we concentrate on the kitchen, the bathroom, a bedroom or the living room?
    U: The [shower and loo](priority_room=bathroom), please. There's a [coded lockbox by the door](entry=key safe), and send whoever you like. {cleaner=dontcare}
  - |
    U: What exactly is the difference between regular and deep, apart from the price?
---
service: dockside_fishing_trip
description: Book a place on an angling trip
slots:
  water:
    descriptions: Kind of water fished; location
    choices: sea; river; lake
  bait:
    descriptions: Bait to be supplied; bait type
    choices: live; artificial
  skill:
    descriptions: Angler's ability; level
    choices: novice; experienced
  rod_hire:
    descriptions: Whether a rod is hired; needs tackle
    choices: True; False
  keep_catch:
    descriptions: Whether the catch is taken home; keeps fish
    choices: True; False
  anglers:
    descriptions: Number of people fishing; party size
    type: integer
    examples: 1; four; 6
  date:
    descriptions: Day of the trip; date
    type: date
    examples: Sunday; 16 June; the 2nd
  licence_no:
    descriptions: Fishing licence number; permit
    kind: code
    examples: FL-20931; 448 1207; R7710
conversations:
  - |
    U: [Three](anglers) of us want to go [out on the Atlantic](water=sea) on [Sunday](date). We've [never fished before](skill=novice) and own no gear at all. {rod_hire=True}
    A: We'll kit you out. Would you like to take home whatever you catch?
    U: That's the whole point, we've promised everyone a barbecue. {keep_catch=True}
  - |
    U: a day on [the Tweed](water=river) with [worms and maggots](bait=live), ive my own rod and everything goes back in {rod_hire=False} {keep_catch=False}
  - |
    U: I live by the sea, so I'm a bit bored of it, to be honest.
    A: We also run trips on the [river](water) and on the [lake](water), most days of the week.
    U: The still one, with [plastic lures](bait=artificial). I've [been at it forty years](skill=experienced), licence [FL-77302](licence_no). {water=lake}
  - |
    U: Would a novice be sick on the sea trip? My grandson is nagging me about it.
  - |
    U: Book [two](anglers) of us for [the 21st](date), and we'll use whichever bait your skipper swears by. {bait=dontcare}
---
service: stitchcraft_yarn_counter
description: Reserve yarn at a wool shop
slots:
  fibre:
    descriptions: Source of the fibre; material group
    choices: animal; plant; synthetic
  colour_family:
    descriptions: Colour of the yarn; shade group
    choices: red; blue; green; yellow; neutral
  project:
    descriptions: What is being made; project type
    choices: garment; accessory; toy; homeware
  machine_washable:
    descriptions: Whether it must survive a washing machine; easy care
    choices: True; False
  needles:
    descriptions: Whether needles are added; buy needles too
    choices: True; False
  balls:
    descriptions: Number of balls; quantity
    type: integer
    examples: 2; eight; 15
  dye_lot:
    descriptions: Dye lot to match; batch number
    kind: code
    examples: 4471; L-208; 19B
  hold_until:
    descriptions: Last day it is kept aside; hold date
    type: date
    examples: Saturday; 10 November; the 25th
conversations:
  - |
    U: I need [ten](balls) balls of [alpaca](fibre=animal) in [emerald](colour_family=green) for a [cardigan](project=garment), and I'm happy to wash it by hand. {machine_washable=False}
    A: That will be beautiful. Do you need any needles to go with it?
    U: I've a drawer full, thanks. Could you keep it until [Friday](hold_until)? {needles=False}
  - |
    U: im knitting a [stuffed animal](project=toy) so [acrylic](fibre=synthetic) in [mustard](colour_family=yellow), it has to cope with the washer {machine_washable=True}
  - |
    U: I bought the red last month, but it bled all over the cream stripes.
    A: I'm sorry about that. The [blue](colour_family) and the [neutral](colour_family) shades are both colourfast.
    U: [Oatmeal](colour_family=neutral) then, in [linen](fibre=plant), for some [cushion covers](project=homeware).
  - |
    U: Have you a purple from lot [L-551](dye_lot)? I'd want [two](balls) balls, and a pair of 4 mm pins as well. {needles=True}
  - |
    A: Are you making a garment, an accessory, a toy or some homeware?
    U: It's a [bobble hat](project=accessory) in [cobalt](colour_family=blue), and the fibre doesn't matter at all. {fibre=dontcare}
---
services: lakeview_guesthouse_room; dockside_fishing_trip
conversations:
  - |
    U: I'd like a room facing [the lake](lakeview_guesthouse_room.view=water) from [12 May](lakeview_guesthouse_room.check_in), with [a fry-up](lakeview_guesthouse_room.breakfast=cooked) every morning.
    A: That's reserved from [12 May](lakeview_guesthouse_room.check_in). Is there anything else I can book for you?
    U: Fishing on the day I arrive, on [a trout stream](dockside_fishing_trip.water=river), and I'll have to borrow tackle. {dockside_fishing_trip.date=12 May} {dockside_fishing_trip.rod_hire=True}
---
services: tunewell_instrument_workshop; skyline_city_parking_reservation
conversations:
  - |
    U: I'm bringing my [viola](tunewell_instrument_workshop.family=strings) in on [Thursday](tunewell_instrument_workshop.drop_off) because [a peg has seized](tunewell_instrument_workshop.problem=stuck part).
    A: We'll expect you on [Thursday](tunewell_instrument_workshop.drop_off). Will you need anything else that day?
    U: Somewhere to leave my [sedan](skyline_city_parking_reservation.vehicle=car) from [ten](skyline_city_parking_reservation.entry), ideally [underground](skyline_city_parking_reservation.bay=covered). {skyline_city_parking_reservation.date=Thursday}
