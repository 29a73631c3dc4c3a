service: pram_sale_valet
description: Have a pushchair collected, deep cleaned and returned
slots:
  customer: {descriptions: Name of the customer; who is booking the clean, kind: person, examples: Beth Carey; Anwar; Mrs Lund}
  hand_back_to: {descriptions: Who receives the pushchair afterwards; recipient, kind: person, examples: Gail; Sunil Mehra; Tasha}
  model: {descriptions: Make of pushchair; pram model, examples: Bugaboo Fox; Silver Cross; Joie; Maclaren; UPPAbaby Vista; iCandy Peach; Graco double; Babyzen Yoyo}
  collect_at: {descriptions: Where it is collected; collection address, kind: address, examples: 4 Linnet Close; 63 Manor Road; 12 Soho Street}
  return_at: {descriptions: Where it is returned; return address, kind: address, examples: 27 Fairway; 9 Bakers Row; 105 Ash Road}
  collect_on: {descriptions: Day it is collected; collection date, type: date, examples: Monday; 5 June; tomorrow}
  return_on: {descriptions: Day it is returned; return date, type: date, examples: Friday; the 12th; 9 June}
  seats: {descriptions: Number of seats on the pushchair; seat count, choices: 1; 2; 3}
  mould: {descriptions: Whether mould treatment is needed; treat mildew, choices: True; False}
  phone: {descriptions: Customer's phone number; contact number, kind: phone, examples: 07700 900175; 555-0152; 07700 900593}
conversations:
  - |
    U: Our [twin](seats=2) [Mountain Buggy](model) has been in the shed since 2022 and [has gone mouldy](mould=True), so could you fetch it on [Wednesday](collect_on)?
  - |
    U: im passing my [Nuna](model) on to my friend [Kirsty](hand_back_to), her baby is due on the 30th
    A: How kind. Where should we collect it and where does it go?
    U: she's at [16 Holm Lea](return_at) and you'd get it from me at [3 Gannet Road](collect_at)
  - |
    U: This is [Omar Siddiq](customer), and I need it back by [Saturday](return_on) because we fly on Sunday.
    A: Then we'd have to collect it [tomorrow](collect_on). Is that all right?
    U: That's fine, and [there's no mould](mould=False), only a great deal of banana. {collect_on=tomorrow}
  - |
    U: Take it on [the 6th](collect_on), no, [the 7th](collect_on), and bring it back whenever it's dry as we've a spare. {return_on=dontcare}
---
service: vintage_car_chauffeur
description: Hire a chauffeured classic car
slots:
  hirer: {descriptions: Name of the customer hiring the car; who is paying, kind: person, examples: Alec Munro; Divya; Mrs Hale}
  lead_passenger: {descriptions: Main person being driven; passenger, kind: person, examples: Sophie; Mr Lennox; Chidi Okafor}
  chauffeur: {descriptions: Chauffeur requested; driver, kind: person, examples: Graham; Mr Pruitt; Sylvia}
  start_address: {descriptions: Where the journey begins; pickup address, kind: address, examples: 8 Rosemary Lane; 51 Grand Avenue; Holly Lodge}
  end_address: {descriptions: Where the journey ends; destination, kind: address, examples: 1 Guildhall Square; 20 Minster Road; 74 Pier Street}
  hire_date: {descriptions: Day of the hire; journey date, type: date, examples: 12 July; Saturday; the 26th}
  pickup_time: {descriptions: Time the car arrives; pickup time, type: time, examples: "1pm; 18:15; half ten"}
  car: {descriptions: Which car; vehicle, choices: Bentley; Daimler; Jaguar; camper van}
  riders: {descriptions: Number of people riding; passengers, choices: 1; 2; 3; 4; 5}
  ribbon: {descriptions: Colour of the ribbon on the bonnet; ribbon colour, examples: ivory; burgundy; sage green; gold; pale blue; red and white; lilac; silver}
conversations:
  - |
    U: My daughter [Keira](lead_passenger) has her prom on [28 June](hire_date), and she and her friends, [four](riders=4) in all, have set their hearts on the [VW](car=camper van).
  - |
    U: we'd like the [Jag](car=Jaguar) from [6 Abbots Way](start_address) to [30 Guild Street](end_address), the ceremony is at 2
    A: Then I'd suggest a pickup at [1:15](pickup_time), with [white](ribbon) ribbon.
    U: time's good but can the ribbon be [navy and gold](ribbon) {pickup_time=1:15}
  - |
    U: I'm [Neville Trask](hirer), and I'd like [Desmond](chauffeur) to take my mother [Olive](lead_passenger) out in the [Daimler](car).
    A: [Desmond](chauffeur) would be delighted, but he only drives the [Bentley](car).
    U: The driver matters more to her, so have that one instead. {car=Bentley}
  - |
    U: Come at [noon](pickup_time) with [pink](ribbon) ribbons, there will be [two](riders=2) of us.
    A: That's [noon](pickup_time) for [two](riders=2) passengers, with [pink](ribbon) ribbon.
    U: Hold off on the ribbon colour, the bridesmaids are still arguing about it. {ribbon=}
---
service: wasp_and_mouse_control
description: Book a pest controller
slots:
  caller: {descriptions: Name of the customer; person reporting the problem, kind: person, examples: Maggie Orr; Luis; Mr Tembo}
  occupier: {descriptions: Who will be at the property; on-site contact, kind: person, examples: Dean; Mrs Karim; Lily Shaw}
  site: {descriptions: Address to be treated; property, kind: address, examples: 11 Granby Street; 2 Orchard End; 96 Dock Road}
  report_to: {descriptions: Address the written report is posted to; report address, kind: address, examples: 5 Temple Row; 38 Elmfield; 170 High Road}
  pest: {descriptions: Which pest it is; infestation, choices: wasps; mice; rats; moths; ants}
  where_seen: {descriptions: Part of the property affected; location of the problem, examples: loft; kitchen; garden shed; under the stairs; cellar and garage; airing cupboard; porch; back bedroom}
  treatment_date: {descriptions: Day of the first treatment; visit date, type: date, examples: today; Thursday; 14 August}
  followup_date: {descriptions: Day of the return check; follow-up date, type: date, examples: the 28th; next Monday; 2 September}
  arrival: {descriptions: Time of the first visit; arrival time, type: time, examples: "9am; 16:45; half one"}
  caller_phone: {descriptions: Customer's phone number; callback number, kind: phone, examples: 07700 900329; 555-0187; 01632 960150}
conversations:
  - |
    U: There's a [wasps](pest) nest in the [bathroom vent](where_seen) at [19 Clover Road](site), and my son was stung twice on Sunday, so please come [today](treatment_date).
  - |
    U: my tenant [Bashir](occupier) says theres scratching in the [attic](where_seen), i thought rats but the droppings say [mice](pest)
    A: We'll take a look. Where should we post the written report?
    U: to me, [Carol Denny](caller), at [44 Windsor Drive](report_to)
  - |
    U: Something has been eating my jumpers, and I've seen [little beige fluttery things](pest=moths) in the [wardrobe](where_seen).
    A: We could treat on [the 3rd](treatment_date) and check again on [the 17th](followup_date).
    U: The first is fine but I'm away for the second, so make that [the 24th](followup_date). {treatment_date=the 3rd}
  - |
    U: It's a café, so come at [6am](arrival) before we open, and ring [07700 900760](caller_phone) rather than knocking. It's [ants](pest) again.
---
service: bespoke_suit_measuring
description: Book a tailor to measure for a suit
slots:
  payerName: {descriptions: Name of the customer ordering the suit; who is paying, kind: person, examples: Ronald Ince; Maya; Mr Bright}
  wearerName: {descriptions: Who the suit is for when it is someone else; wearer, kind: person, examples: Jamie; Tunde Ajayi; Leo}
  cutter: {descriptions: Tailor requested; cutter, kind: person, examples: Mr Rossi; Edie; Samir}
  measureDate: {descriptions: Day measurements are taken; measuring appointment, type: date, examples: Tuesday; 6 February; the 10th}
  measureTime: {descriptions: Time of the measuring appointment; appointment time, type: time, examples: "11:30; 5pm; quarter to one"}
  neededBy: {descriptions: Day the suit must be ready; deadline, type: date, examples: 1 May; the 29th; 18 April}
  cloth: {descriptions: Cloth wanted; material and pattern, examples: navy flannel; grey herringbone; cream linen; black barathea; brown corduroy; blue pinstripe; green tweed; charcoal worsted}
  pieces: {descriptions: Two or three piece suit; number of pieces, choices: 2; 3}
  monogram: {descriptions: Whether initials are stitched in; add monogram, choices: True; False}
  contactNumber: {descriptions: Customer's phone number; telephone, kind: phone, examples: 020 7946 0731; 555-0111; 07700 900048}
conversations:
  - |
    U: My son [Alexei](wearerName) graduates on 12 July, so I'd like a [three](pieces=3) piece in [dark blue mohair](cloth) ready by [5 July](neededBy).
  - |
    U: can [Mr Levy](cutter) measure my husband [Don](wearerName) on [friday](measureDate), he's lost 2 stone and nothing fits
    A: He has [10:00](measureTime) or [4:30](measureTime) free on that day.
    U: the earlier, and [no initials](monogram=False), he'd think it was showing off {measureTime=10:00}
  - |
    U: I'm [Winston Hale](payerName), and I want [just jacket and trousers](pieces=2) in [grey flannel](cloth).
    A: Very good, sir. Do you have a preference among our cutters?
    U: None at all, and I think I'll have [Prince of Wales check](cloth) instead. {cutter=dontcare}
  - |
    U: How many weeks does a suit usually take? My brother Alan said his took nine, but that was over Christmas.
---
service: lounge_carpet_laying
description: Arrange for a carpet to be measured and laid
slots:
  name: {descriptions: Name of the customer; who is ordering the carpet, kind: person, examples: Diane Ford; Marek; Mr Appiah}
  fitter: {descriptions: Fitter requested; carpet layer, kind: person, examples: Gary; Nuno; Steve Bell}
  let_in_by: {descriptions: Who lets the fitter in; access contact, kind: person, examples: Jean; Mr Zielinski; Priti}
  address: {descriptions: Where the carpet is laid; fitting address, kind: address, examples: 7 Weavers Close; 83 Park Hill; 25 Union Road}
  survey_day: {descriptions: Day the rooms are measured; survey date, type: date, examples: Monday; 3 March; the 8th}
  laying_day: {descriptions: Day the carpet is laid; fitting date, type: date, examples: 20 March; next Friday; the 25th}
  laying_time: {descriptions: Time the fitter starts; start time, type: time, examples: "8am; 12:30; half nine"}
  room_count: {descriptions: How many rooms; number of rooms, choices: 1; 2; 3; 4; 5}
  area: {descriptions: Floor area in square metres; size, type: decimal, examples: "18.5; 32; 11.25"}
  uplift: {descriptions: Whether the old carpet is taken up and removed; remove old carpet, choices: True; False}
conversations:
  - |
    U: Could you measure on [the 4th](survey_day) and lay on [the 18th](laying_day)? It's [two](room_count=2) rooms, about [27.5](area) square metres, and the painter finishes on the 15th.
  - |
    U: its [Bev Archer](name), id like [Kenny](fitter) again and my mum [Rita](let_in_by) will let him in
    A: Lovely. Would you like him to take the old carpet away?
    U: [please](uplift=True), its been down since 1994
  - |
    U: It's just the [one](room_count=1) bedroom at [50 Stanley Road](address), and [it's bare boards already](uplift=False).
    A: We could lay it on [Thursday](laying_day), starting at [7:30](laying_time).
    U: The neighbours would lynch me, so that day but from [nine](laying_time). {laying_day=Thursday}
  - |
    U: I paced it out at [40](area) square metres across [three](room_count=3) rooms, if that helps.
    A: Thank you, I've written down [40](area) square metres for now.
    U: Better delete that figure, my wife says I can't count, and come and measure [tomorrow](survey_day). {area=}
---
service: front_room_pedicure
description: Book a foot care visit at home
slots:
  arranged_by: {descriptions: Name of the person booking; customer, kind: person, examples: Susan Kemp; Arif; Mrs Doherty}
  patient: {descriptions: Whose feet are being treated; person being seen, kind: person, examples: Albert; Mrs Chin; Peggy Lowe}
  practitioner: {descriptions: Chiropodist requested; practitioner, kind: person, examples: Wendy; Mr Salim; Jo Harte}
  age: {descriptions: Age of the person being seen; patient's age, kind: age, examples: 78; ninety; 66}
  problems: {descriptions: What needs attention; foot problems, list: true, examples: corns; ingrown nail; hard skin; verruca; cracked heels; bunion; thick nails; blisters}
  where: {descriptions: Address for the visit; patient's home, kind: address, examples: 2 Sheltered Court; 41 Lilac Avenue; 9 Church View}
  when_day: {descriptions: Day of the visit; appointment date, type: date, examples: Wednesday; 22 April; the 5th}
  when_time: {descriptions: Time of the visit; appointment time, type: time, examples: "10am; 2:45; half three"}
  diabetic: {descriptions: Whether the patient has diabetes; diabetic, choices: True; False}
  phone: {descriptions: Phone number of the person booking; contact number, kind: phone, examples: 01632 960977; 555-0164; 07700 900281}
conversations:
  - |
    U: I'm [Lesley Crow](arranged_by), and my uncle [Sid](patient), who is [87](age) and [diabetic](diabetic=True), has [corns](problems) and [overgrown nails](problems).
  - |
    U: mum's got a [callus](problems) and a [verruca](problems), can [Tina](practitioner) pop round on [tuesday](when_day)
    A: She can. I've noted the [callus](problems) and the [verruca](problems).
    U: oh she says the [verruca](-problems) has gone but theres [athletes foot](problems) now
  - |
    U: It's for [Mrs Aldous](patient) at [12 Hospital Lane](where), any time after her lunch club really.
    A: Would [three o'clock](when_time) on [the 9th](when_day) suit her? And is she diabetic?
    U: That would suit nicely, and [no she isn't](diabetic=False), that's her sister. {when_time=three o'clock} {when_day=the 9th}
---
service: canal_day_boat
description: Hire a narrowboat for the day
slots:
  lead_name: {descriptions: Name of the customer hiring the boat; lead hirer, kind: person, examples: Pete Sallis; Ingrid; Ms Baxter}
  helm: {descriptions: Person who will steer; helmsman, kind: person, examples: Roy; Clare Dunn; Sanjit}
  boat: {descriptions: Name of the boat wanted; vessel, examples: Kingfisher; Lady Jane; Otter; Moorhen; Bramble; Little Gem; Dragonfly; Rosie}
  sail_date: {descriptions: Day of the hire; trip date, type: date, examples: Sunday; 16 August; the 2nd}
  cast_off: {descriptions: Time the boat leaves; departure time, type: time, examples: "9:30; 10am; half eight"}
  back_by: {descriptions: Time the boat is returned; return time, type: time, examples: "4pm; 17:30; six"}
  aboard: {descriptions: Total number of people on board; party size, type: integer, examples: 4; eight; 10}
  child_jackets: {descriptions: Number of children's life jackets; small buoyancy aids, choices: 0; 1; 2; 3; 4}
  tuition: {descriptions: Whether a steering lesson is wanted; tuition, choices: True; False}
  mobile: {descriptions: Customer's mobile number; number for the day, kind: phone, examples: 07700 900714; 555-0135; 07700 900066}
conversations:
  - |
    U: We'd like [Heron](boat) on [bank holiday Monday](sail_date) for [nine](aboard) people, out at [ten](cast_off) and home by [five](back_by), with [two](child_jackets=2) little life jackets.
  - |
    U: im [Zoe Platt](lead_name) but my father in law [Geoff](helm) is steering, he was in the navy for 22 years
    A: Then would he still like the short steering lesson before you go?
    U: he'll say no but [yes, definitely](tuition=True)
  - |
    U: There are [six](aboard) of us, [all grown-ups](child_jackets=0), hoping to go out on [the 19th](sail_date).
    A: [Willow](boat) has a galley and [Teasel](boat) has an open deck. Both are free.
    U: We'll take the one we can make tea on, and my number's [07700 900539](mobile). {boat=Willow}
  - |
    U: uh leave at [nine](cast_off) back at [three](back_by) no wait the pub's two hours each way so back at [half four](back_by)
---
service: picture_frame_workshop
description: Have pictures framed and delivered
slots:
  customer_name: {descriptions: Name of the customer; who is ordering the framing, kind: person, examples: Nora Beck; Hassan; Dr Pryor}
  gift_for: {descriptions: Who the framed picture is given to; recipient, kind: person, examples: Milly; Owen Rees; Mrs Stark}
  artwork: {descriptions: What is being framed; the item, examples: watercolour; degree certificate; football shirt; old map; wedding photo; cross stitch; concert poster; medals and ribbons}
  moulding: {descriptions: Frame finish; frame style, choices: oak; black; gilt; white}
  frames: {descriptions: How many frames; quantity, type: integer, examples: 1; three; 6}
  bring_in: {descriptions: Day the customer brings the item in; drop-off date, type: date, examples: tomorrow; Saturday; 7 October}
  deliver_on: {descriptions: Day the framed item is delivered; delivery date, type: date, examples: 21 October; the 30th; next Thursday}
  deliver_to: {descriptions: Address it is delivered to; delivery address, kind: address, examples: 14 Studio Walk; 59 Queen Street; 3 Fell Road}
  uv_glass: {descriptions: Whether fade-proof glass is used; conservation glass, choices: True; False}
conversations:
  - |
    U: I'll bring a [signed rugby jersey](artwork) in on [Saturday](bring_in), to be framed in [black](moulding) and delivered to [Gareth](gift_for) on [1 March](deliver_on).
  - |
    U: ive got [four](frames) [botanical prints](artwork) from about 1890 and they'll hang opposite a window
    A: In that case I'd suggest fade-proof glass and perhaps a [gilt](moulding) frame.
    U: [yes to the glass](uv_glass=True) but gold's too fussy, plain [oak](moulding) please
  - |
    U: It's [Harriet Vane](customer_name), and the [charcoal sketch](artwork) should go to [22 Mecklenburgh Road](deliver_to) when it's done.
    A: Certainly. Which finish would you like for the frame itself?
    U: You're the expert, so whichever you like, with [ordinary glass](uv_glass=False). {moulding=dontcare}
---
services: bespoke_suit_measuring; wasp_and_mouse_control
conversations:
  - |
    U: I'm [Adrian Moyo](bespoke_suit_measuring.payerName) on [07700 900883](bespoke_suit_measuring.contactNumber), and I'd like my son [Tendai](bespoke_suit_measuring.wearerName) measured on [9 April](bespoke_suit_measuring.measureDate) for a suit he needs by [30 May](bespoke_suit_measuring.neededBy).
    A: We'll see [Tendai](bespoke_suit_measuring.wearerName) on [9 April](bespoke_suit_measuring.measureDate). Is there anything else?
    U: Well, [moths](wasp_and_mouse_control.pest) ate his last one, so have the house treated on the day he's measured, and use the number I gave you. {wasp_and_mouse_control.treatment_date=9 April} {wasp_and_mouse_control.caller_phone=07700 900883} {wasp_and_mouse_control.caller=Adrian Moyo}
    A: Of course. When would you like us to come back and check?
    U: [23 April](wasp_and_mouse_control.followup_date) would be fine.
    A: Thank you. And what time should the tailor expect him?
    U: He could be there for [half past three](bespoke_suit_measuring.measureTime).
  - |
    U: we've got [rats](wasp_and_mouse_control.pest) in the [outhouse](wasp_and_mouse_control.where_seen), come [monday](wasp_and_mouse_control.treatment_date) at [8](wasp_and_mouse_control.arrival) and again on [the 22nd](wasp_and_mouse_control.followup_date)
    A: That's [monday](wasp_and_mouse_control.treatment_date), with a check on [the 22nd](wasp_and_mouse_control.followup_date).
    U: ive taken the day of the check off work so i could get measured for a suit then too {bespoke_suit_measuring.measureDate=the 22nd}
    A: We have [11:15](bespoke_suit_measuring.measureTime) with [Mr Costa](bespoke_suit_measuring.cutter) or [2:00](bespoke_suit_measuring.measureTime) with [Ruth](bespoke_suit_measuring.cutter).
    U: the afternoon one please {bespoke_suit_measuring.measureTime=2:00} {bespoke_suit_measuring.cutter=Ruth}
    A: Very good. And who will be at home for the pest controller?
    U: my wife [Dawn](wasp_and_mouse_control.occupier) will
  - |
    U: I need a [two](bespoke_suit_measuring.pieces=2) piece in [olive twill](bespoke_suit_measuring.cloth) by [the 30th](bespoke_suit_measuring.neededBy). Do you also deal with wasps? My neighbour Colin had a nest last year.
    A: We do. Would you like me to book a visit for him?
    U: No, I was only curious, but do [stitch my initials in](bespoke_suit_measuring.monogram=True) the jacket.
---
services: vintage_car_chauffeur; picture_frame_workshop
conversations:
  - |
    U: This is [Eleanor Stubbs](vintage_car_chauffeur.hirer), and I'd like the [Bentley](vintage_car_chauffeur.car) to take my father [Harold](vintage_car_chauffeur.lead_passenger) from [4 Elm Court](vintage_car_chauffeur.start_address) to [17 Regatta Road](vintage_car_chauffeur.end_address) on [3 September](vintage_car_chauffeur.hire_date).
    A: The [Bentley](vintage_car_chauffeur.car) is reserved for [3 September](vintage_car_chauffeur.hire_date). Anything else?
    U: I'm having his [service medals](picture_frame_workshop.artwork) framed for him, and they should be delivered that day to where the car drops him. {picture_frame_workshop.gift_for=Harold} {picture_frame_workshop.deliver_on=3 September} {picture_frame_workshop.deliver_to=17 Regatta Road} {picture_frame_workshop.customer_name=Eleanor Stubbs}
    A: What a fine present. When can you bring them in to us?
    U: I could manage [15 August](picture_frame_workshop.bring_in).
    A: Thank you. And how many people will ride in the car?
    U: [Three](vintage_car_chauffeur.riders=3), including him.
  - |
    U: [2](picture_frame_workshop.frames) frames in [white](picture_frame_workshop.moulding), delivered to me at [38 Osprey Way](picture_frame_workshop.deliver_to) on [the 11th](picture_frame_workshop.deliver_on)
    A: They'll be with you on [the 11th](picture_frame_workshop.deliver_on). Can I help with anything else?
    U: a wedding car on [the 25th](vintage_car_chauffeur.hire_date) leaving from that address, for [5](vintage_car_chauffeur.riders) of us with [silver](vintage_car_chauffeur.ribbon) ribbon {vintage_car_chauffeur.start_address=38 Osprey Way}
    A: Certainly. Where will the car be taking you all?
    U: the registry office, [2 Town Hall Parade](vintage_car_chauffeur.end_address)
    A: That's noted. Is everything else as you want it?
    U: make it [3](picture_frame_workshop.frames) frames, i just found another picture
  - |
    U: Could [Maurice](vintage_car_chauffeur.chauffeur) collect [Anita](vintage_car_chauffeur.lead_passenger) at [seven](vintage_car_chauffeur.pickup_time) on [Friday](vintage_car_chauffeur.hire_date) from [10 Bath Place](vintage_car_chauffeur.start_address), going to [65 Opera Street](vintage_car_chauffeur.end_address)?
    A: He will be there at [seven](vintage_car_chauffeur.pickup_time). Is there something more?
    U: Send a framed [opera programme](picture_frame_workshop.artwork) to where you're collecting her from, on [the 20th](picture_frame_workshop.deliver_on), but it's for her flatmate [Suzanne](picture_frame_workshop.gift_for). {picture_frame_workshop.deliver_to=10 Bath Place}
---
services: lounge_carpet_laying; canal_day_boat
conversations:
  - |
    U: It's [Phil Garner](lounge_carpet_laying.name). Please measure [four](lounge_carpet_laying.room_count=4) rooms on [2 June](lounge_carpet_laying.survey_day) and lay them on [16 June](lounge_carpet_laying.laying_day) from [eight](lounge_carpet_laying.laying_time), and [Mrs Oduya](lounge_carpet_laying.let_in_by) will let you in.
    A: We'll measure on [2 June](lounge_carpet_laying.survey_day) and lay on [16 June](lounge_carpet_laying.laying_day).
    U: We'll need to be out of the way on the day of the fitting, so let's have a boat then for [five](canal_day_boat.aboard). {canal_day_boat.sail_date=16 June} {canal_day_boat.lead_name=Phil Garner}
    A: A fine plan. What time would you like to cast off?
    U: Not before [ten](canal_day_boat.cast_off).
    A: That's fine. And who is going to be steering?
    U: My eldest, [Natalie](canal_day_boat.helm), she's the only one who can reverse.
  - |
    U: can we have [Puffin](canal_day_boat.boat) on [saturday](canal_day_boat.sail_date) from [9.30](canal_day_boat.cast_off) to [4](canal_day_boat.back_by), [3](canal_day_boat.child_jackets) kids jackets
    A: [Puffin](canal_day_boat.boat) is yours on [saturday](canal_day_boat.sail_date). Anything else at all?
    U: carpet at [21 Tanyard Lane](lounge_carpet_laying.address), someone to measure on [tuesday](lounge_carpet_laying.survey_day)
    A: No problem. How many rooms are we measuring?
    U: [2](lounge_carpet_laying.room_count) i think
    A: Thanks. And how many people will be on the boat in total?
    U: [7](canal_day_boat.aboard) with the grandparents
  - |
    U: I've got the carpet going down on [the 10th](lounge_carpet_laying.laying_day) and I want a boat on [the 12th](canal_day_boat.sail_date), with [a lesson first](canal_day_boat.tuition=True).
    A: That's the carpet on [the 10th](lounge_carpet_laying.laying_day) and the boat on [the 12th](canal_day_boat.sail_date).
    U: The forecast's awful, so scrub the date for our trip and I'll ring back, but leave the other as it is. {canal_day_boat.sail_date=}
---
services: pram_sale_valet; front_room_pedicure
conversations:
  - |
    U: Hi, I'm [Jasmine Cole](pram_sale_valet.customer), could you take our [Cybex](pram_sale_valet.model) from [5 Swift Close](pram_sale_valet.collect_at) on [Monday](pram_sale_valet.collect_on) and return it to my mum [Verna](pram_sale_valet.hand_back_to) at [48 Kingsley Road](pram_sale_valet.return_at) on [Thursday](pram_sale_valet.return_on)?
    A: We'll bring it to [Verna](pram_sale_valet.hand_back_to) on [Thursday](pram_sale_valet.return_on). Is there anything else?
    U: She needs her [bunions](front_room_pedicure.problems) seeing to, so send someone to hers on the day the pram comes back. {front_room_pedicure.patient=Verna} {front_room_pedicure.where=48 Kingsley Road} {front_room_pedicure.when_day=Thursday} {front_room_pedicure.arranged_by=Jasmine Cole}
    A: Certainly. How old is she, and does she have diabetes?
    U: She's [71](front_room_pedicure.age), and [yes, type 2](front_room_pedicure.diabetic=True).
  - |
    U: foot lady for grandad [Ernie](front_room_pedicure.patient) at [3 Providence Row](front_room_pedicure.where) on [the 14th](front_room_pedicure.when_day) at [11](front_room_pedicure.when_time), ring me on [07700 900622](front_room_pedicure.phone)
    A: That's booked for [the 14th](front_room_pedicure.when_day). Would you like anything else?
    U: get my buggy cleaned, pick it up on [the 16th](pram_sale_valet.collect_on), not from his though, im at [77 Sherwood Street](pram_sale_valet.collect_at), same phone {pram_sale_valet.phone=07700 900622}
    A: Of course. Where would you like it brought back to?
    U: just where you got it from {pram_sale_valet.return_at=77 Sherwood Street}
    A: Thank you. And how many seats does it have?
    U: its a [double](pram_sale_valet.seats=2)
---
services: canal_day_boat; bespoke_suit_measuring
conversations:
  - |
    U: I'm the best man, [Ewan Tait](canal_day_boat.lead_name), and I want a boat for [ten](canal_day_boat.aboard) on [4 May](canal_day_boat.sail_date), with the groom, [Lachlan](canal_day_boat.helm), steering.
    A: That's a boat for [ten](canal_day_boat.aboard) on [4 May](canal_day_boat.sail_date). Anything else for him?
    U: I'm buying his suit as well, so have him measured on [3 May](bespoke_suit_measuring.measureDate) at [five](bespoke_suit_measuring.measureTime). {bespoke_suit_measuring.wearerName=Lachlan} {bespoke_suit_measuring.payerName=Ewan Tait}
    A: Very generous. By what date must the suit be ready?
    U: By [20 July](bespoke_suit_measuring.neededBy) at the latest.
    A: Noted. And what time will you bring the boat back?
    U: Let's say [half six](canal_day_boat.back_by).
  - |
    U: so I want [Giulia](bespoke_suit_measuring.cutter) to do a [cream linen](bespoke_suit_measuring.cloth) suit measuring on [Wednesday](bespoke_suit_measuring.measureDate) and ready for [the first of August](bespoke_suit_measuring.neededBy)
    A: She can have it ready for [the first of August](bespoke_suit_measuring.neededBy). What's the occasion?
    U: a day on the canal actually so book me any boat for the day the suit's ready {canal_day_boat.sail_date=the first of August} {canal_day_boat.boat=dontcare}
    A: Gladly. May I have a phone number for these two bookings?
    U: yes it's [07700 900997](canal_day_boat.mobile) for both {bespoke_suit_measuring.contactNumber=07700 900997}
---
services: wasp_and_mouse_control; lounge_carpet_laying
conversations:
  - |
    U: My name is [Sunita Bedi](wasp_and_mouse_control.caller), and my rental at [26 Canning Street](wasp_and_mouse_control.site) has [mice](wasp_and_mouse_control.pest). Treat it on [6 February](wasp_and_mouse_control.treatment_date) and post the report to [8 Highfield Gardens](wasp_and_mouse_control.report_to).
    A: We'll do that, and we could check again on [20 February](wasp_and_mouse_control.followup_date).
    U: Yes, do. They've chewed the carpet too, so measure up at the rental on the first visit and lay it on [27 February](lounge_carpet_laying.laying_day). {wasp_and_mouse_control.followup_date=20 February} {lounge_carpet_laying.address=26 Canning Street} {lounge_carpet_laying.survey_day=6 February} {lounge_carpet_laying.name=Sunita Bedi}
    A: Certainly. Who will be there to let our people in?
    U: The tenant, [Marcin](lounge_carpet_laying.let_in_by), for both jobs. {wasp_and_mouse_control.occupier=Marcin}
  - |
    U: [Col](lounge_carpet_laying.fitter) is meant to lay [14.5](lounge_carpet_laying.area) square metres for me on [friday](lounge_carpet_laying.laying_day) at [1](lounge_carpet_laying.laying_time) but ive just found [ants](wasp_and_mouse_control.pest) in the [hallway](wasp_and_mouse_control.where_seen)
    A: Then we should treat them first. Which day would suit you?
    U: [wednesday](wasp_and_mouse_control.treatment_date) if you can
    A: We can do [wednesday](wasp_and_mouse_control.treatment_date). What time should we arrive?
    U: same time as the carpet man, its my lunch hour {wasp_and_mouse_control.arrival=1}
---
services: front_room_pedicure; vintage_car_chauffeur
conversations:
  - |
    U: I'm [Deborah Klein](front_room_pedicure.arranged_by), and my mother [Esther](front_room_pedicure.patient) would like [Noreen](front_room_pedicure.practitioner) at [15 Cedar Lodge](front_room_pedicure.where) on [7 June](front_room_pedicure.when_day) at [ten](front_room_pedicure.when_time).
    A: [Noreen](front_room_pedicure.practitioner) will call on [7 June](front_room_pedicure.when_day). Is it for a special occasion?
    U: She turns a hundred on [9 June](vintage_car_chauffeur.hire_date), and I want the [Daimler](vintage_car_chauffeur.car) to fetch her from home that day at [noon](vintage_car_chauffeur.pickup_time). {vintage_car_chauffeur.lead_passenger=Esther} {vintage_car_chauffeur.start_address=15 Cedar Lodge} {vintage_car_chauffeur.hirer=Deborah Klein}
    A: How marvellous. Where is she being driven to?
    U: To my house, [82 Temple Fortune Lane](vintage_car_chauffeur.end_address).
  - |
    U: car for [two](vintage_car_chauffeur.riders=2) on [sunday](vintage_car_chauffeur.hire_date) at [3](vintage_car_chauffeur.pickup_time) and a chiropodist for my wife [Lin](front_room_pedicure.patient) on [friday](front_room_pedicure.when_day), shes got [blisters](front_room_pedicure.problems)
    A: For the foot care, we have [9:15](front_room_pedicure.when_time) or [1:45](front_room_pedicure.when_time) available.
    U: neither really, could they do [5](front_room_pedicure.when_time)
    A: Yes, that's fine. Do you have a chauffeur in mind for the car?
    U: we liked [Basil](vintage_car_chauffeur.chauffeur) last time
---
services: picture_frame_workshop; pram_sale_valet
conversations:
  - |
    U: This is [Tom Ridley](picture_frame_workshop.customer_name). I'll drop a [baby footprint](picture_frame_workshop.artwork) in on [the 2nd](picture_frame_workshop.bring_in), to go to my sister [Alice](picture_frame_workshop.gift_for) at [6 Mallow Drive](picture_frame_workshop.deliver_to) on [the 15th](picture_frame_workshop.deliver_on).
    A: It will reach [Alice](picture_frame_workshop.gift_for) on [the 15th](picture_frame_workshop.deliver_on). Anything more?
    U: She's getting our old [Stokke](pram_sale_valet.model) too, so clean it and hand it to her at the same address on the same day. {pram_sale_valet.hand_back_to=Alice} {pram_sale_valet.return_at=6 Mallow Drive} {pram_sale_valet.return_on=the 15th} {pram_sale_valet.customer=Tom Ridley}
    A: Certainly. Where and when should we collect the pushchair?
    U: From [31 Porter Street](pram_sale_valet.collect_at) on [the 9th](pram_sale_valet.collect_on), please.
  - |
    U: pram pickup on [tuesday](pram_sale_valet.collect_on) and back [saturday](pram_sale_valet.return_on), its a [single](pram_sale_valet.seats=1), and i need some [school photos](picture_frame_workshop.artwork) framing
    A: The pram is booked. How many frames will you need?
    U: [five](picture_frame_workshop.frames) altogether
    A: Lovely. Which day can you bring the photos in?
    U: the day you take the pram, ill have my hands free for once {picture_frame_workshop.bring_in=tuesday}
